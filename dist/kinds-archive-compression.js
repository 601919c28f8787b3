import { pipeline } from "node:stream";
import { promisify } from "node:util";
import { constants, crc32, deflateRaw, deflateRawSync, inflateRawSync } from "node:zlib";
import { Bt as forEachChunk, Ht as yieldToEventLoop, Vt as shouldYield, at as bytesSource, ct as readBytes, lt as readStart } from "./core.js";
import { _n as encodeGzipTrailer } from "./verifying.js";
const stepBytes = 1 << 20;
function byteProgress(context, total) {
	let [done, reported] = [0, 0];
	return (bytes) => {
		done += bytes;
		if (done - reported < stepBytes && (done < total || bytes === 0)) return;
		reported = done;
		context.report({
			type: "progress",
			done,
			total,
			unit: "bytes"
		});
	};
}
const streamChunkBytes = 262144;
const peekBytes = 1024;
function isZlibError(error) {
	const code = error instanceof Error && "code" in error ? String(error.code) : "";
	return /^(Z_|ERR_BUFFER_TOO_LARGE)/.test(code);
}
async function inflateThrough(inflater, source, signal, use) {
	pipeline(chunksOf(source), inflater, () => {});
	for await (const chunk of inflater) {
		signal.throwIfAborted();
		use(chunk);
	}
}
function peekDeflated(compressed) {
	try {
		const options = {
			finishFlush: constants.Z_SYNC_FLUSH,
			chunkSize: 2 * peekBytes
		};
		const start = inflateRawSync(readStart(compressed, peekBytes), options);
		return start.length >= 512 || compressed.size <= peekBytes ? start.subarray(0, 512) : void 0;
	} catch (error) {
		if (isZlibError(error)) return void 0;
		throw error;
	}
}
function* chunksOf(source) {
	for (let offset = 0; offset < source.size; offset += streamChunkBytes) yield readBytes(source, offset, Math.min(streamChunkBytes, source.size - offset));
}
const blockBytes = 262144;
const inlineBytes = 8192;
const blocksAhead = 32;
const deflateOnPool = promisify(deflateRaw);
async function* deflateBlocks(sources, signal, level) {
	const started = [];
	for (const block of startBlocks(sources, level)) {
		if (shouldYield()) await yieldToEventLoop(signal);
		started.push(block);
		const oldest = started.length > blocksAhead && started.shift();
		if (oldest) yield oldest;
	}
	yield* started;
}
function* startBlocks(sources, level) {
	for (const source of sources) {
		let crc = 0;
		let dictionary;
		for (let offset = 0; offset === 0 || offset < source.size; offset += blockBytes) {
			const size = Math.min(blockBytes, source.size - offset);
			const input = readBytes(source, offset, size);
			crc = crc32(input, crc);
			const facts = {
				size,
				crc,
				isLast: offset + size === source.size
			};
			const options = {
				level,
				dictionary,
				finishFlush: facts.isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH,
				chunkSize: size + 256
			};
			yield size < inlineBytes ? {
				bytes: deflateRawSync(input, options),
				...facts
			} : deflateOnPool(input, options).then((bytes) => ({
				bytes,
				...facts
			}));
			dictionary = input.subarray(-32768);
		}
	}
}
const plainHeader = bytesSource(Buffer.from("1f8b0800000000000003", "hex"));
async function writeGzip(content, context, header = plainHeader) {
	const sink = context.scratch();
	const advance = byteProgress(context, content.size);
	await forEachChunk(header, context.signal, (chunk) => sink.write(chunk));
	for await (const block of deflateBlocks([content], context.signal)) {
		sink.write(block.bytes);
		advance(block.size);
		if (block.isLast) sink.write(encodeGzipTrailer(block.crc, content.size));
	}
	return sink.finish();
}
export { peekDeflated as a, isZlibError as i, deflateBlocks as n, streamChunkBytes as o, inflateThrough as r, writeGzip as s, byteProgress as t };
