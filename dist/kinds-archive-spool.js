import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { constants, crc32, deflateRaw, deflateRawSync } = require$("node:zlib");
import { Ln as MachsealError, Nn as enforceLimit, St as zeroSource, en as shouldYield, et as partOfRecord, gt as concatSources, ht as bytesSource, it as uint32s, kt as asBuffer, st as writeUint64, tn as yieldToEventLoop, tt as readUint64, xt as sliceSource, zn as damaged } from "./core.js";
import { a as readAhead } from "./kinds-archive-members.js";
const { availableParallelism } = require$("node:os");
const { promisify } = require$("node:util");
import { Bn as unreadableImage, Ir as parseDictionary, Lr as encodeXmlPlist, Rn as readCrc, Vn as writeCrc, ni as isArray, ri as isDictionary } from "./verifying.js";
import { i as freeBytes } from "./system-decoding.js";
const headerBytes = 204;
const entryBytes = 40;
const comment = 0x7ffffffe;
const terminator = 0xffffffff;
const adc = 0x80000004;
const chunkTypes = {
	zero: 0,
	raw: 1,
	free: 2,
	zlib: 0x80000005,
	bzip2: 0x80000006,
	lzfse: 0x80000007,
	xz: 0x80000008
};
const layoutResources = new Set([
	"blkx",
	"plst",
	"cSum",
	"nsiz",
	"size"
]);
const kinds = Object.keys(chunkTypes);
function sectorsOf({ chunks }) {
	return chunks.reduce((sum, chunk) => sum + chunk.sectors, 0);
}
function kindOf(type) {
	const kind = kinds.find((candidate) => chunkTypes[candidate] === type);
	if (kind) return kind;
	const method = type === adc ? "ADC (UDCO)" : `the unknown method 0x${type.toString(16)}`;
	throw unreadableImage(`The disk image is compressed with ${method}`);
}
function parseBlockTable(resource) {
	const data = isDictionary(resource) ? resource.get("Data") : void 0;
	const bytes = data instanceof Uint8Array ? asBuffer(data) : void 0;
	if (bytes?.toString("latin1", 0, 4) !== "mish") throw damaged("A partition of the disk image has no block table");
	const count = partOfRecord(bytes, 0, headerBytes).readUInt32BE(200);
	enforceLimit("entries", count);
	const chunks = [];
	let next = 0;
	for (let index = 0; index < count; index++) {
		const entry = partOfRecord(bytes, headerBytes + index * entryBytes, entryBytes);
		const type = entry.readUInt32BE(0);
		if (type === comment || type === terminator) continue;
		if (readUint64(entry, 8) !== next) throw damaged("The disk image's chunks are out of order");
		const sectors = readUint64(entry, 16);
		const offset = readUint64(bytes, 24) + readUint64(entry, 24);
		chunks.push({
			kind: kindOf(type),
			sectors,
			offset,
			length: readUint64(entry, 32)
		});
		next += sectors;
	}
	if (next !== readUint64(bytes, 16)) throw damaged("A partition of the disk image lacks chunks");
	return {
		firstSector: readUint64(bytes, 8),
		crc: readCrc(bytes, 64),
		chunks
	};
}
function encodeBlockTable(table, index) {
	const bytes = Buffer.alloc(headerBytes + (table.chunks.length + 1) * entryBytes);
	bytes.write("mish", "latin1");
	bytes.writeUInt32BE(1, 4);
	writeUint64(bytes, 8, table.firstSector);
	writeUint64(bytes, 16, sectorsOf(table));
	bytes.writeUInt32BE(2056, 32);
	bytes.writeUInt32BE(index, 36);
	if (table.crc !== void 0) writeCrc(bytes, 64, table.crc);
	bytes.writeUInt32BE(table.chunks.length + 1, 200);
	let [at, sector] = [headerBytes, 0];
	for (const { kind, sectors, offset, length } of table.chunks) {
		bytes.writeUInt32BE(chunkTypes[kind], at);
		writeUint64(bytes, at + 8, sector);
		writeUint64(bytes, at + 16, sectors);
		writeUint64(bytes, at + 24, offset);
		writeUint64(bytes, at + 32, length);
		at += entryBytes;
		sector += sectors;
	}
	bytes.writeUInt32BE(terminator, at);
	writeUint64(bytes, at + 8, sector);
	return bytes;
}
function parseResources(plist) {
	const fork = parseDictionary(plist).get("resource-fork");
	const blkx = isDictionary(fork) ? fork.get("blkx") : void 0;
	if (!isDictionary(fork) || !isArray(blkx)) throw damaged("The disk image lists no partitions");
	return {
		tables: blkx.map(parseBlockTable),
		extras: new Map([...fork].filter(([type]) => !layoutResources.has(type)))
	};
}
function resource(id, name, data) {
	return new Map(Object.entries({
		Attributes: "0x0050",
		Data: data,
		ID: String(id),
		Name: name
	}));
}
function encodeResources(tables, extras = new Map()) {
	const blkx = tables.map((table, index) => resource(index - 1, table.name, encodeBlockTable(table, index)).set("CFName", table.name));
	const plst = Buffer.alloc(1032);
	plst.set([
		1,
		0,
		1
	], 517);
	const fork = new Map(extras).set("blkx", blkx).set("plst", [resource(0, "", plst)]);
	return encodeXmlPlist(new Map([["resource-fork", fork]]));
}
function masterCrcOf(partitionCrcs) {
	return partitionCrcs.reduce((master, crc) => crc32(uint32s(crc), master), 0);
}
const polynomial = 0xedb88320;
const oneByte = 8388608;
function multiply(left, right) {
	let product = 0;
	for (let bit = 31, shifted = right; bit >= 0; bit--) {
		if (left >>> bit & 1) product ^= shifted;
		shifted = shifted >>> 1 ^ (shifted & 1 ? polynomial : 0);
	}
	return product;
}
function shift(start, count) {
	let state = start;
	for (let rest = count, power = oneByte; rest > 0 && state !== 0; rest = Math.floor(rest / 2)) {
		if (rest % 2 === 1) state = multiply(state, power);
		power = multiply(power, power);
	}
	return state;
}
function crcWithZeros(crc, count) {
	return ~shift(~crc, count) >>> 0;
}
function joinCrcs(first, second, secondBytes) {
	return (shift(first, secondBytes) ^ second) >>> 0;
}
const pieceBytes = 1 << 20;
const leastSharedBytes = 65536;
const endOfStream = Buffer.of(3, 0);
function* sharedSizes(fileSize) {
	for (let left = fileSize; left >= leastSharedBytes; left -= pieceBytes) yield Math.min(pieceBytes, left - left % 512);
}
const zeros = Buffer.alloc(pieceBytes);
function isZeroPiece(bytes) {
	return zeros.subarray(0, bytes.length).equals(bytes);
}
const comparisonBuffer = Buffer.allocUnsafeSlow(pieceBytes);
function liesAt({ file, offset }, plain) {
	if (offset + plain.length > file.size) return false;
	const bytes = comparisonBuffer.subarray(0, plain.length);
	try {
		file.readInto(bytes, offset);
	} catch (error) {
		if (error instanceof MachsealError) return false;
		throw error;
	}
	return bytes.equals(plain);
}
function findPiece(plain, crc, { packed }) {
	const piece = packed.pieces.get(crc);
	return piece?.size === plain.length && liesAt(piece.place, plain) ? piece : void 0;
}
const piecesOfFile = new WeakMap();
function packedBefore({ place }, { packed }) {
	const earlier = place && piecesOfFile.get(place.file)?.get(place.offset);
	return earlier && packed.pieces.get(earlier.crc) === earlier.piece ? earlier : void 0;
}
function* cut({ parts }) {
	let run = [];
	let runBytes = 0;
	function takeRun(role) {
		const source = concatSources(run);
		run = [];
		runBytes = 0;
		return {
			source,
			role
		};
	}
	for (const part of parts) {
		let offset = 0;
		for (const size of sharedSizes(part.size)) {
			if (runBytes > 0) yield takeRun("between");
			yield {
				source: sliceSource(part, offset, size),
				role: "shared",
				place: {
					file: part,
					offset
				}
			};
			offset += size;
		}
		while (offset < part.size) {
			const size = Math.min(part.size - offset, pieceBytes - runBytes);
			run.push(sliceSource(part, offset, size));
			runBytes += size;
			offset += size;
			if (runBytes === 1048576) yield takeRun("between");
		}
	}
	yield takeRun("last");
}
const inlineBytes = 8192;
const mostAhead = 32;
const level = 4;
const deflateOnPool = promisify(deflateRaw);
function deflate(plain, finishFlush) {
	if (plain.length === 0) return endOfStream;
	const options = {
		level,
		finishFlush,
		chunkSize: plain.length + 1024
	};
	if (plain.length < inlineBytes) return deflateRawSync(plain, options);
	return deflateOnPool(plain, {
		...options,
		memLevel: 9
	});
}
function remember({ source, crc }, place, bytes, context) {
	const sink = context.scratch();
	sink.write(bytes);
	freeBytes(bytes);
	const piece = {
		place,
		size: source.size,
		deflated: sink.finish()
	};
	context.packed.pieces.set(crc, piece);
	return piece;
}
async function finish(started, context) {
	const { place, crc } = started;
	const result = await started.result;
	if (!place) return Buffer.isBuffer(result) ? result : result.deflated;
	const piece = Buffer.isBuffer(result) ? remember(started, place, result, context) : result;
	const pieces = piecesOfFile.get(place.file) ?? new Map();
	piecesOfFile.set(place.file, pieces.set(place.offset, {
		crc,
		piece
	}));
	return piece.deflated;
}
async function* deflatePieces(streams, context) {
	const ahead = [];
	let [bytesAhead, streamCrc] = [0, 0];
	const spare = [];
	function start(stream, next) {
		const { source, role, place } = next;
		const earlier = packedBefore(next, context);
		if (earlier) return {
			stream,
			source,
			role,
			place,
			crc: earlier.crc,
			result: earlier.piece
		};
		const bytes = source.size < leastSharedBytes ? Buffer.allocUnsafe(source.size) : Buffer.from(spare.pop() ?? new ArrayBuffer(1048576), 0, source.size);
		source.readInto(bytes, 0);
		const crc = crc32(bytes);
		const known = role === "shared" ? findPiece(bytes, crc, context) : void 0;
		const flush = role === "last" ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
		return {
			stream,
			source,
			role,
			place,
			bytes,
			crc,
			result: known ?? deflate(bytes, flush)
		};
	}
	async function* finishWhile(isFull) {
		for (let oldest = ahead[0]; oldest && isFull(); oldest = ahead[0]) {
			const { stream, source, role, bytes } = oldest;
			const deflated = await finish(oldest, context);
			const plain = bytes ? bytesSource(bytes) : source;
			const crc = joinCrcs(streamCrc, oldest.crc, source.size);
			streamCrc = role === "last" ? 0 : crc;
			yield {
				stream,
				plain,
				deflated,
				crc,
				isLast: role === "last"
			};
			ahead.shift();
			if (role === "between" && Buffer.isBuffer(deflated)) freeBytes(deflated);
			bytesAhead -= source.size;
			if (bytes && bytes.length >= leastSharedBytes) spare.push(bytes.buffer);
		}
	}
	const mostBytes = (availableParallelism() + 4) * pieceBytes;
	const isFull = () => ahead.length >= mostAhead || bytesAhead >= mostBytes;
	for (const stream of streams) for (const next of cut(stream)) {
		if (shouldYield()) await yieldToEventLoop(context.signal);
		context.signal.throwIfAborted();
		ahead.push(start(stream, next));
		bytesAhead += next.source.size;
		context.packed.bytes += next.source.size;
		if (isFull()) yield* finishWhile(isFull);
	}
	yield* finishWhile(() => true);
}
const bufferBytes = 65536;
var Spool = class {
	size = 0;
	#sink;
	#buffer = Buffer.allocUnsafeSlow(bufferBytes);
	#buffered = 0;
	#inserts = [];
	constructor(context) {
		this.#sink = context.scratch();
	}
	add(next) {
		if (!(next instanceof Uint8Array)) {
			this.#inserts.push({
				at: this.#sink.size + this.#buffered,
				source: next
			});
			this.size += next.size;
			return;
		}
		if (this.#buffered + next.length > bufferBytes) this.#flush();
		if (next.length > bufferBytes) this.#sink.write(next);
		else {
			this.#buffer.set(next, this.#buffered);
			this.#buffered += next.length;
		}
		this.size += next.length;
	}
	#flush() {
		this.#sink.write(this.#buffer.subarray(0, this.#buffered));
		this.#buffered = 0;
	}
	finish() {
		this.#flush();
		const written = this.#sink.finish();
		if (this.#inserts.length === 0) return written;
		const parts = [];
		let taken = 0;
		for (const { at, source } of this.#inserts) {
			parts.push(sliceSource(written, taken, at - taken), source);
			taken = at;
		}
		return concatSources([...parts, sliceSource(written, taken, written.size - taken)]);
	}
};
const leastZeros = 4096;
var UnpackSpool = class {
	size = 0;
	#context;
	#spool;
	#expected = [];
	#gathered;
	#run;
	constructor(context) {
		this.#context = context;
		this.#spool = new Spool(context);
	}
	expectFile(offset, fileSize) {
		if (this.#context.packed.pieces.size === 0) return;
		let start = offset;
		for (const size of sharedSizes(fileSize)) {
			this.#expected.push({
				start,
				end: start + size
			});
			start += size;
		}
	}
	write(bytes) {
		for (let rest = bytes; rest.length > 0;) {
			const [piece] = this.#expected;
			const isInside = piece && this.size >= piece.start;
			const stop = isInside ? piece.end : piece?.start ?? Number.POSITIVE_INFINITY;
			const taken = rest.subarray(0, stop - this.size);
			rest = rest.subarray(taken.length);
			this.size += taken.length;
			if (isInside) this.#gather(taken, piece.end);
			else this.#keep(taken);
		}
	}
	#keep(bytes) {
		this.#endRun();
		const isLongRun = bytes.length >= leastZeros && isZeroPiece(bytes);
		this.#spool.add(isLongRun ? zeroSource(bytes.length) : bytes);
	}
	#gather(bytes, end) {
		this.#gathered ??= Buffer.allocUnsafeSlow(pieceBytes);
		const size = this.#gatheredBytes();
		this.#gathered.set(bytes, size - bytes.length);
		if (this.size < end) return;
		this.#expected.shift();
		const plain = this.#gathered.subarray(0, size);
		const run = this.#run;
		if (run && liesAt({
			file: run.file,
			offset: run.offset + run.size
		}, plain)) {
			this.#run = {
				...run,
				size: run.size + size
			};
			return;
		}
		this.#endRun();
		const place = findPiece(plain, crc32(plain), this.#context)?.place;
		if (place) this.#run = {
			...place,
			size
		};
		else this.#keep(plain);
	}
	#gatheredBytes() {
		return this.size - this.#spool.size - (this.#run?.size ?? 0);
	}
	#endRun() {
		if (this.#run) this.#spool.add(sliceSource(this.#run.file, this.#run.offset, this.#run.size));
		this.#run = void 0;
	}
	finish() {
		this.#endRun();
		if (this.#gathered) this.#spool.add(this.#gathered.subarray(0, this.#gatheredBytes()));
		this.#gathered = void 0;
		return readAhead(this.#spool.finish());
	}
};
export { isZeroPiece as a, encodeResources as c, sectorsOf as d, endOfStream as i, masterCrcOf as l, UnpackSpool as n, pieceBytes as o, deflatePieces as r, crcWithZeros as s, Spool as t, parseResources as u };
