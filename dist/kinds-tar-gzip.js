import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { createGunzip } = require$("node:zlib");
import { At as roundUp, Bn as defectOf, Dt as unpackOrDiscard, Pn as limits, a as draftOfFile, xn as fileAt, xt as sliceSource, yt as readStart, zn as damaged } from "./core.js";
import { An as gzipHeader, Tn as numberAt, jn as statedGzipSize, wn as looksLikeTar } from "./verifying.js";
import { a as inflateThrough, o as streamChunkBytes } from "./system-decoding.js";
import { i as writeGzip, n as isZlibError, r as peekDeflated } from "./kinds-archive-compression.js";
import { n as UnpackSpool } from "./kinds-archive-spool.js";
import { openTar } from "./kinds-tar-archive.js";
const tellingBytes = 64 << 20;
async function openGzip(source, context, options) {
	const { budget, wants } = options;
	const name = /^(.*[^.].*)\.gz$/is.exec(options.name)?.[1] ?? options.name;
	const header = gzipHeader(source);
	const start = peekDeflated(sliceSource(source, header.size, source.size - header.size));
	if (wants && start?.length && !wants({
		path: name,
		peek: () => start
	})) return void 0;
	const content = await unpackOrDiscard(context, (unpacking) => gunzip(source, budget, unpacking));
	const inner = looksLikeTar(readStart(content, 512)) ? await openTar(content, context, options) : loneFile(name, content);
	return {
		tree: inner.tree,
		rewrite: async (tree, context) => writeGzip(await inner.rewrite(tree, context), context, header)
	};
}
function loneFile(name, content) {
	return {
		tree: draftOfFile(name, {
			mode: 493,
			content
		}),
		rewrite: async (changed) => fileAt(changed, name)?.content ?? content
	};
}
function tarFollower(output) {
	const header = Buffer.alloc(512);
	let headerAt = 0;
	return (chunk) => {
		const [start, end] = [output.size, output.size + chunk.length];
		while (headerAt < end) {
			chunk.copy(header, Math.max(0, start - headerAt), Math.max(0, headerAt - start));
			const dataAt = headerAt + header.length;
			if (dataAt > end) return;
			const size = statedFileSize(header);
			if (size !== void 0) output.expectFile(dataAt, size);
			headerAt = dataAt + roundUp(size ?? Number.POSITIVE_INFINITY, header.length);
		}
	};
}
function statedFileSize(header) {
	try {
		const size = looksLikeTar(header) ? numberAt(header, "size") : -1;
		return size >= 0 && size <= limits.expandedBytes.most ? size : void 0;
	} catch (error) {
		defectOf(error);
		return;
	}
}
async function gunzip(source, budget, context) {
	budget.spend({ unpacked: 1 });
	const output = new UnpackSpool(context);
	const follow = tarFollower(output);
	const inflater = createGunzip({ chunkSize: streamChunkBytes });
	const statedSize = statedGzipSize(source);
	try {
		for await (const chunk of inflateThrough(inflater, source)) {
			context.signal.throwIfAborted();
			budget.spend({ bytes: chunk.length });
			follow(chunk);
			output.write(chunk);
			const { size } = output;
			if (size > tellingBytes && size / inflater.bytesWritten > limits.expansion.most) budget.foresee(statedSize - size);
		}
	} catch (error) {
		throw isZlibError(error) ? damaged("The gzip data is corrupt or cut short") : error;
	}
	return output.finish();
}
export { openGzip };
