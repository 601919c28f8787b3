import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { constants, crc32, deflateRaw, deflateRawSync } = require$("node:zlib");
import { Xt as shouldYield, Zt as yieldToEventLoop, _t as sliceSource, dt as bytesSource, ft as concatSources, jn as MachsealError, vt as zeroSource } from "./core.js";
import { a as readAhead } from "./kinds-archive-members.js";
const { availableParallelism } = require$("node:os");
const { promisify } = require$("node:util");
import { i as freeBytes } from "./system-decoding.js";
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
const sectorBytes = 512;
const endOfStream = Buffer.of(3, 0);
function* sharedSizes(fileSize) {
	for (let left = fileSize; left >= leastSharedBytes; left -= pieceBytes) yield Math.min(pieceBytes, left - left % sectorBytes);
}
const zeros = Buffer.alloc(pieceBytes);
function isZeroPiece(bytes) {
	return zeros.subarray(0, bytes.length).equals(bytes);
}
const comparisonBuffer = Buffer.allocUnsafeSlow(pieceBytes);
function findPiece(plain, crc, { packed }) {
	const piece = packed.pieces.get(crc);
	if (piece?.plain.size !== plain.length) return void 0;
	const bytes = comparisonBuffer.subarray(0, plain.length);
	try {
		piece.plain.readInto(bytes, 0);
	} catch (error) {
		if (error instanceof MachsealError) return void 0;
		throw error;
	}
	return bytes.equals(plain) ? piece : void 0;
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
function remember({ source, crc }, bytes, context) {
	const sink = context.scratch();
	sink.write(bytes);
	freeBytes(bytes);
	const piece = {
		plain: source,
		deflated: sink.finish()
	};
	context.packed.pieces.set(crc, piece);
	return piece;
}
async function finish(started, context) {
	const { place, crc } = started;
	const result = await started.result;
	if (!place) return Buffer.isBuffer(result) ? result : result.deflated;
	const piece = Buffer.isBuffer(result) ? remember(started, result, context) : result;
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
var Unpacked = class {
	size = 0;
	#context;
	#spool;
	#expected = [];
	#gathered;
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
		const isLongRun = bytes.length >= leastZeros && isZeroPiece(bytes);
		this.#spool.add(isLongRun ? zeroSource(bytes.length) : bytes);
	}
	#gather(bytes, end) {
		this.#gathered ??= Buffer.allocUnsafeSlow(pieceBytes);
		const size = this.size - this.#spool.size;
		this.#gathered.set(bytes, size - bytes.length);
		if (this.size < end) return;
		const plain = this.#gathered.subarray(0, size);
		const known = findPiece(plain, crc32(plain), this.#context);
		if (known) this.#spool.add(known.plain);
		else this.#keep(plain);
		this.#expected.shift();
	}
	finish() {
		if (this.#gathered) this.#spool.add(this.#gathered.subarray(0, this.size - this.#spool.size));
		this.#gathered = void 0;
		return readAhead(this.#spool.finish());
	}
};
export { isZeroPiece as a, endOfStream as i, Unpacked as n, pieceBytes as o, deflatePieces as r, crcWithZeros as s, Spool as t };
