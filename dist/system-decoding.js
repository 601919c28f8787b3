import { i as __toESM, n as __exportAll } from "./rolldown-runtime.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { availableParallelism } = require$("node:os");
const { Readable } = require$("node:stream");
const { promisify } = require$("node:util");
const { MessageChannel } = require$("node:worker_threads");
const { constants: constants$1, createGunzip, createInflate, inflate } = require$("node:zlib");
import { Fn as WorkerGroup, Ln as MachsealError, Nn as enforceLimit, Zt as chunkBytes, en as shouldYield, ht as bytesSource, tn as yieldToEventLoop, vt as readBytes, zn as damaged } from "./core.js";
const LZFSE_MATCHES_PER_BLOCK = 1e4;
const LZFSE_LITERALS_PER_BLOCK = 4e4;
const packedHeaderBytes = 32;
const noBits = Array(16).fill(0);
const literalLengthBits = [
	...noBits,
	2,
	3,
	5,
	8
];
const matchLengthBits = [
	...noBits,
	3,
	5,
	8,
	11
];
const distanceBits = Array.from({ length: 64 }, (_, symbol) => symbol >> 2);
var ValueReader = class {
	#symbols;
	#bits;
	#widths;
	#bases = [0];
	constructor(table, state, bits, widths) {
		this.#symbols = new SymbolReader(table, state, bits);
		this.#bits = bits;
		this.#widths = widths;
		for (const width of widths) this.#bases.push((this.#bases.at(-1) ?? 0) + (1 << width));
	}
	next() {
		const symbol = this.#symbols.next();
		return (this.#bases[symbol] ?? 0) + this.#bits.take(this.#widths[symbol] ?? 0);
	}
};
function decodeEntropyBlock(source, start, output) {
	const header = readBytes(source, start, packedHeaderBytes);
	const packed = (word, shift, width) => Number(BigInt.asUintN(width, header.readBigUInt64LE(8 + 8 * word) >> BigInt(shift)));
	const [literalCount, matchCount] = [packed(0, 0, 20), packed(0, 40, 20)];
	if (literalCount > LZFSE_LITERALS_PER_BLOCK || matchCount > LZFSE_MATCHES_PER_BLOCK) throw damaged("An LZFSE block is too large");
	let position = start + packedHeaderBytes;
	const next = (length) => {
		position += length;
		return readBytes(source, position - length, length);
	};
	const frequencies = frequencyReader(next(packed(2, 0, 32) - packedHeaderBytes));
	const literalBits = new BackwardBits(next(packed(0, 20, 20)), 7 - packed(0, 60, 3));
	const tripleBits = new BackwardBits(next(packed(1, 40, 20)), 7 - packed(1, 60, 3));
	const values = (widths, states, state) => new ValueReader(stateTable(frequencies(widths.length), states), state, tripleBits, widths);
	const literalLengths = values(literalLengthBits, 64, packed(2, 32, 10));
	const matchLengths = values(matchLengthBits, 64, packed(2, 42, 10));
	const distances = values(distanceBits, 256, packed(2, 52, 10));
	const table = stateTable(frequencies(256), 1024);
	const lanes = [
		0,
		10,
		20,
		30
	].map((at) => new SymbolReader(table, packed(1, at, 10), literalBits));
	const literals = new Uint8Array(literalCount);
	for (let index = 0; index < literalCount; index++) literals[index] = lanes[index & 3]?.next() ?? 0;
	for (let index = 0, used = 0, distance = 0; index < matchCount; index++) {
		const literalLength = literalLengths.next();
		const matchLength = matchLengths.next();
		distance = distances.next() || distance;
		output.copy(literals, used, literalLength);
		used += literalLength;
		output.repeat(distance, matchLength);
	}
	return position;
}
function decodeLzfse(stored, capacity) {
	const source = bytesSource(stored);
	const output = new Output(capacity);
	const word = (offset) => readBytes(source, offset, 4).readUInt32LE();
	for (let position = 0;;) {
		const magic = readBytes(source, position, 4).toString("latin1");
		if (magic === "bvx$") return output.bytes.subarray(0, output.size);
		const size = word(position + 4);
		const end = output.size + size;
		if (magic === "bvx2") position = decodeEntropyBlock(source, position, output);
		else if (magic === "bvxn") {
			const block = readBytes(source, position + 12, word(position + 8));
			decodeLzvn(block, output);
			position += 12 + block.length;
		} else if (magic === "bvx-") {
			output.copy(stored, position + 8, size);
			position += 8 + size;
		} else throw damaged(`An LZFSE block has the unknown type ${JSON.stringify(magic)}`);
		if (output.size !== end) throw damaged("An LZFSE block does not have the size that it states");
	}
}
var Output = class {
	bytes;
	size = 0;
	constructor(capacity) {
		this.bytes = new Uint8Array(capacity);
	}
	copy(from, start, length) {
		const { bytes, size } = this;
		if (start + length > from.length || size + length > bytes.length) throw damaged("An LZFSE block runs past its end");
		for (let index = 0; index < length; index++) bytes[size + index] = from[start + index] ?? 0;
		this.size += length;
	}
	repeat(distance, length) {
		if (length === 0) return;
		if (distance === 0 || distance > this.size) throw damaged("An LZFSE match points nowhere");
		this.copy(this.bytes, this.size - distance, length);
	}
};
var BackwardBits = class {
	#view;
	#position;
	constructor(payload, unused) {
		const padded = new Uint8Array(payload.length + 4);
		padded.set(payload);
		this.#view = new DataView(padded.buffer);
		this.#position = payload.length * 8 - unused;
	}
	take(count) {
		const position = this.#position - count;
		if (position < 0) throw damaged("An LZFSE block is cut short");
		this.#position = position;
		return this.#view.getInt32(position >> 3, true) >> (position & 7) & (1 << count) - 1;
	}
};
function stateTable(frequencies, states) {
	if (frequencies.reduce((sum, frequency) => sum + frequency) > states) throw damaged("An LZFSE block has impossible frequencies");
	const table = new Int32Array(states);
	let state = 0;
	for (const [symbol, frequency] of frequencies.entries()) for (let rank = frequency; rank < 2 * frequency; rank++) {
		const bits = Math.clz32(rank) - Math.clz32(states);
		table[state++] = (rank << bits) - states << 16 | bits << 8 | symbol;
	}
	return table;
}
var SymbolReader = class {
	#table;
	#bits;
	#state;
	constructor(table, state, bits) {
		if (state >= table.length) throw damaged("An LZFSE block starts in an impossible state");
		this.#table = table;
		this.#state = state;
		this.#bits = bits;
	}
	next() {
		const entry = this.#table[this.#state] ?? 0;
		this.#state = (entry >> 16) + this.#bits.take(entry >> 8 & 255);
		return entry & 255;
	}
};
function frequencyReader(packed) {
	let position = 0;
	const take = (count) => {
		let value = 0;
		for (let bit = 0; bit < count; bit++, position++) value |= ((packed[position >> 3] ?? 0) >> (position & 7) & 1) << bit;
		return value;
	};
	const frequency = () => {
		if (!take(1)) return take(1);
		if (!take(1)) return 2 + take(1);
		if (!take(1)) return 4 + take(2);
		return take(1) ? 24 + take(10) : 8 + take(4);
	};
	return (count) => Array.from({ length: count }, frequency);
}
const endOfStream = 6;
function isUndefined(opcode) {
	return opcode >> 4 === 7 || opcode >> 4 === 13 || opcode < 64 && (opcode & 7) === 6;
}
function decodeLzvn(block, output) {
	let position = 0;
	let distance = 0;
	const byte = () => {
		const value = block[position++];
		if (value === void 0) throw damaged("An LZVN block is cut short");
		return value;
	};
	for (let opcode = byte(); opcode !== endOfStream; opcode = byte()) {
		if (opcode === 14 || opcode === 22) continue;
		if (isUndefined(opcode)) throw damaged("An LZVN block has an unknown operation");
		let literals = 0;
		let match = 0;
		if (opcode >= 240) match = opcode & 15 || byte() + 16;
		else if (opcode >= 224) literals = opcode & 15 || byte() + 16;
		else if (opcode >> 5 === 5) {
			const word = byte() | byte() << 8;
			literals = opcode >> 3 & 3;
			match = ((opcode & 7) << 2 | word & 3) + 3;
			distance = word >> 2;
		} else {
			literals = opcode >> 6;
			match = (opcode >> 3 & 7) + 3;
			if ((opcode & 7) === 7) distance = byte() | byte() << 8;
			else if ((opcode & 7) !== 6) distance = (opcode & 7) << 8 | byte();
		}
		output.copy(block, position, literals);
		position += literals;
		output.repeat(distance, match);
	}
}
var decoding_exports = __exportAll({ decodeChunk: () => decodeChunk });
function undecodable(codec, error) {
	if (error instanceof MachsealError) return error;
	const reason = error instanceof Error ? error.message : String(error);
	return damaged(`The ${codec} data is damaged: ${reason}`);
}
function* pieces(source) {
	for (let offset = 0; offset < source.size; offset += chunkBytes) yield readBytes(source, offset, Math.min(chunkBytes, source.size - offset));
}
let closedPort;
function freeBytes({ buffer }) {
	if (buffer.byteLength <= Buffer.poolSize || !(buffer instanceof ArrayBuffer)) return;
	closedPort ??= new MessageChannel().port1;
	closedPort.close();
	closedPort.postMessage(void 0, [buffer]);
}
const streamChunkBytes = 262144;
async function* inflateThrough(inflater, source) {
	async function feed() {
		const buffer = Buffer.allocUnsafe(Math.min(streamChunkBytes, source.size));
		for (let offset = 0; offset < source.size && !inflater.destroyed; offset += buffer.length) {
			const input = buffer.subarray(0, source.size - offset);
			source.readInto(input, offset);
			await new Promise((resolve) => inflater.write(input, resolve));
		}
		inflater.end();
	}
	feed().catch((error) => inflater.destroy(error));
	for await (const piece of inflater) {
		yield piece;
		if (piece.byteOffset + piece.length === piece.buffer.byteLength) freeBytes(piece);
	}
}
function inflateStream(codec, stored) {
	const chunkSize = Math.min(chunkBytes, 1024 + 8 * stored.size);
	return inflateThrough((codec === "gzip" ? createGunzip : createInflate)({ chunkSize }), stored);
}
async function* bunzip(stored) {
	const { default: Bunzip } = await import("./seek-bzip.js").then((m) => __toESM(m.default, 1));
	const rest = pieces(stored);
	let piece = new Uint8Array();
	let [position, consumed] = [0, 0];
	const readByte = () => {
		if (position === piece.length) [piece, position] = [rest.next().value ?? new Uint8Array(), 0];
		const byte = piece[position++];
		if (byte === void 0) throw new Error("it is cut short");
		consumed++;
		return byte;
	};
	const read = (target, at, length) => {
		target.set(Array.from({ length }, readByte), at);
		return length;
	};
	const full = [];
	let [output, size] = [new Uint8Array(chunkBytes), 0];
	const writeByte = (byte) => {
		output[size++] = byte;
		if (size < output.length) return;
		full.push(output);
		output = new Uint8Array(chunkBytes);
		size = 0;
	};
	do {
		const decoder = new Bunzip({
			readByte,
			read
		}, { writeByte });
		while (decoder._init_block()) {
			decoder._read_bunzip();
			yield* full.splice(0);
		}
		if (decoder.reader.read(32) >>> 0 !== decoder.streamCRC) throw new Error("its CRC is wrong");
	} while (startsBzip2(stored, consumed));
	yield output.subarray(0, size);
}
function startsBzip2(source, offset) {
	return offset + 3 <= source.size && readBytes(source, offset, 3).toString("latin1") === "BZh";
}
async function* unxz(stored) {
	if (readBytes(stored, 0, 8).readUInt8(7) === 10) throw new MachsealError("unsupported", "The xz data has a SHA-256 check, which is not read", { hint: "Compress it again with `xz --check=crc64`." });
	const { default: xz } = await import("./xz-decompress.js").then((m) => __toESM(m.default, 1));
	const input = Readable.toWeb(Readable.from(pieces(stored), { objectMode: false }));
	yield* new xz.XzReadableStream(input);
}
async function* decodeStream(codec, stored) {
	try {
		if (codec === "raw") yield* pieces(stored);
		else if (codec === "bzip2") yield* bunzip(stored);
		else if (codec === "xz") yield* unxz(stored);
		else yield* inflateStream(codec, stored);
	} catch (error) {
		throw undecodable(codec, error);
	}
}
async function decodeAtMost({ codec, stored, size }) {
	if (codec === "raw") return stored;
	if (codec === "lzfse") return decodeLzfse(stored, size);
	if (codec === "zlib") {
		const chunkSize = Math.max(size + 1, constants$1.Z_MIN_CHUNK);
		return promisify(inflate)(stored, {
			chunkSize,
			maxOutputLength: size + 1
		}).catch((error) => {
			throw undecodable(codec, error);
		});
	}
	const plain = new Uint8Array(size);
	let filled = 0;
	for await (const piece of decodeStream(codec, bytesSource(stored))) {
		if (filled + piece.length > size) throw damaged(`A ${codec} chunk holds over ${size} bytes`);
		plain.set(piece, filled);
		filled += piece.length;
	}
	return plain.subarray(0, filled);
}
async function decodeChunk(job) {
	const plain = await decodeAtMost(job);
	if (plain.length === job.size) return plain;
	throw damaged(`A ${job.codec} chunk holds ${plain.length} bytes instead of ${job.size}`);
}
const MiB = 1 << 20;
const mostBytesAhead = 128 * MiB;
const mostThreads = 8;
const millisecondsPerMiB = {
	raw: 0,
	zlib: 0,
	lzfse: 10,
	xz: 40,
	bzip2: 300
};
const workerStartMilliseconds = 100;
async function* decodeInOrder(chunks, signal) {
	const threads = Math.min(availableParallelism(), mostThreads);
	const workers = new WorkerGroup(threads);
	const ahead = [];
	let milliseconds = 0;
	function start({ codec, stored, size }) {
		const job = {
			codec,
			size,
			stored: readBytes(stored, 0, stored.size)
		};
		const cost = millisecondsPerMiB[codec] * size / MiB;
		milliseconds += cost;
		const plain = cost > 0 && milliseconds > workerStartMilliseconds ? workers.run({
			kind: "decode",
			...job
		}) : decodeChunk(job);
		plain.then(() => codec === "zlib" && freeBytes(job.stored), () => {});
		return plain;
	}
	async function* drainWhile(isFull) {
		while (ahead[0] && isFull()) {
			const plain = await ahead[0].plain;
			ahead.shift();
			if (shouldYield()) await yieldToEventLoop(signal);
			signal.throwIfAborted();
			yield plain;
		}
	}
	try {
		for (const chunk of chunks) {
			enforceLimit("chunkBytes", Math.max(chunk.size, chunk.stored.size));
			const memory = chunk.size + chunk.stored.size;
			const total = () => ahead.reduce((sum, next) => sum + next.memory, memory);
			yield* drainWhile(() => ahead.length >= 2 * threads || total() > mostBytesAhead);
			ahead.push({
				plain: start(chunk),
				memory
			});
		}
		yield* drainWhile(() => true);
	} finally {
		await workers.close();
	}
}
export { inflateThrough as a, freeBytes as i, decodeStream as n, streamChunkBytes as o, decoding_exports as r, decodeInOrder as t };
