import { createGunzip } from "node:zlib";
import { dt as sliceSource, lt as readStart, n as draftOfFile, pn as limits, tn as fileAt, vn as damaged } from "./core.js";
import { mn as looksLikeTar, vn as gzipHeader, yn as statedGzipSize } from "./verifying.js";
import { a as peekDeflated, i as isZlibError, o as streamChunkBytes, r as inflateThrough, s as writeGzip } from "./kinds-archive-compression.js";
import { openTar } from "./kinds-tar-archive.js";
const zeros = Buffer.alloc(streamChunkBytes);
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
	const content = await gunzip(source, budget, context);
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
async function gunzip(source, budget, context) {
	budget.spend({ unpacked: 1 });
	const sink = context.scratch();
	const inflater = createGunzip({ chunkSize: streamChunkBytes });
	const statedSize = statedGzipSize(source);
	let size = 0;
	await inflateThrough(inflater, source, context.signal, (chunk) => {
		budget.spend({ bytes: chunk.length });
		if (!chunk.equals(zeros.subarray(0, chunk.length))) sink.write(chunk, size);
		size += chunk.length;
		if (size > tellingBytes && size / inflater.bytesWritten > limits.expansion.most) budget.foresee(statedSize - size);
	}).catch((error) => {
		sink.finish(0);
		throw isZlibError(error) ? damaged("The gzip data is corrupt or cut short") : error;
	});
	return sink.finish(size);
}
export { openGzip };
