import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { constants, inflateRawSync } = require$("node:zlib");
import { Qt as forEachChunk, ht as bytesSource, yt as readStart } from "./core.js";
import { kn as encodeGzipTrailer } from "./verifying.js";
import { r as deflatePieces, t as Spool } from "./kinds-archive-spool.js";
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
const peekBytes = 1024;
function isZlibError(error) {
	const code = error instanceof Error && "code" in error ? String(error.code) : "";
	return /^(Z_|ERR_BUFFER_TOO_LARGE)/.test(code);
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
const plainHeader = bytesSource(Buffer.from("1f8b0800000000000003", "hex"));
async function writeGzip(content, context, header = plainHeader) {
	const output = new Spool(context);
	const advance = byteProgress(context, content.size);
	await forEachChunk(header, context.signal, (chunk) => output.add(chunk));
	const stream = { parts: content.parts ?? [content] };
	for await (const { plain, deflated, crc, isLast } of deflatePieces([stream], context)) {
		output.add(deflated);
		advance(plain.size);
		if (isLast) output.add(encodeGzipTrailer(crc, content.size));
	}
	return output.finish();
}
export { writeGzip as i, isZlibError as n, peekDeflated as r, byteProgress as t };
