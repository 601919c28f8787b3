import { n as __exportAll } from "./rolldown-runtime.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { crc32, createInflateRaw, inflateRawSync } = require$("node:zlib");
import { Dt as unpackOrDiscard, Ln as MachsealError, Pn as limits, Q as decodeName, Qt as forEachChunk, Xt as digestSource, en as shouldYield, jt as sameBytes, tn as yieldToEventLoop, vt as readBytes, xt as sliceSource, yt as readStart, zn as damaged } from "./core.js";
import { a as readDirectory, n as planRewrite, o as readDirectoryWithHeaders, r as writeItems, s as describeEntry } from "./kinds-zip-writer.js";
import { a as inflateThrough, i as freeBytes, o as streamChunkBytes } from "./system-decoding.js";
import { n as isZlibError, r as peekDeflated, t as byteProgress } from "./kinds-archive-compression.js";
import { a as readAhead, i as foldAppleDoubles, o as treeOfMembers } from "./kinds-archive-members.js";
import { n as UnpackSpool } from "./kinds-archive-spool.js";
import { X as withRecords } from "./signing.js";
var reader_exports = __exportAll({ openWantedZip: () => openWantedZip });
function directoryOf(source, { signal, packed }) {
	return readDirectory(readAhead(source), signal, packed.bytes);
}
async function openZip(source, context) {
	context.signal.throwIfAborted();
	const directory = await directoryOf(source, context);
	return unpackOrDiscard(context, (unpacking) => unpack(source, directory, unpacking));
}
async function openWantedZip(source, context, { budget, wants }) {
	const directory = await directoryOf(source, context);
	const { members } = directory;
	const bytes = members.reduce((sum, { size }) => sum + size, 0);
	budget.spend({
		bytes,
		entries: members.length
	});
	if (wants && !await holdsWanted(members, wants, context.signal)) return void 0;
	budget.spend({ unpacked: 1 });
	return unpackOrDiscard(context, (unpacking) => unpack(source, directory, unpacking));
}
async function holdsWanted(members, wants, signal) {
	for (const member of members) {
		if (shouldYield()) await yieldToEventLoop(signal);
		const { kind, path, size } = member;
		if (kind === "file" && wants({
			path,
			size,
			peek: () => peekMember(member)
		})) return true;
	}
	return false;
}
async function unpack(source, directory, context) {
	const { members, end } = directory;
	const fingerprint = await fingerprintOf(source, end, context.signal);
	const contents = await inflateMembers(members, context);
	const draft = await treeOfMembers(entriesOf(members, contents), context.signal);
	const owners = foldAppleDoubles(draft);
	const tree = draft.settled();
	return {
		tree,
		async rewrite(changed, context) {
			if (!sameBytes(fingerprint, await fingerprintOf(source, end, context.signal))) throw new MachsealError("input-changed", "The zip changed after it was opened", { hint: "Let the build finish, then run this again." });
			const { members, prefix } = await readDirectoryWithHeaders(readAhead(source), context.signal, context.packed.bytes);
			const frame = {
				prefix,
				base: end.base,
				comment: end.comment
			};
			const recorded = await withRecords(tree, changed, context.signal);
			return writeItems(planRewrite({
				tree,
				members,
				owners
			}, recorded), context, frame);
		}
	};
}
async function fingerprintOf(source, end, signal) {
	const listing = sliceSource(source, end.base + end.offset, end.size);
	const [fingerprint] = await digestSource(listing, ["sha256"], signal);
	return fingerprint;
}
function* entriesOf(members, contents) {
	let offset = 0;
	for (const member of members) {
		yield [member.path, entryOf(member, sliceSource(contents, offset, member.size))];
		offset += member.size;
	}
}
function entryOf({ name, kind, mode, mtime }, content) {
	if (kind === "directory") return {
		kind,
		mode,
		mtime
	};
	if (kind === "file") return {
		kind,
		mode,
		mtime,
		content
	};
	const target = content.size <= limits.symlinkBytes.most && readBytes(content, 0, content.size);
	if (!target || target.length === 0 || target.includes(0)) throw damaged(`${describeEntry(name)} is a symlink whose target is not a path`);
	return {
		kind,
		mode,
		mtime,
		target: decodeName(target)
	};
}
function peekMember({ method, compressed }) {
	return method === 0 ? readStart(compressed, 512) : peekDeflated(compressed);
}
async function inflateMembers(members, context) {
	const output = new UnpackSpool(context);
	const total = members.reduce((sum, { size }) => sum + size, 0);
	const advance = byteProgress(context, total);
	for (const member of members) {
		if (shouldYield()) await yieldToEventLoop(context.signal);
		const corrupt = () => damaged(`${describeEntry(member.name)} is corrupt`);
		let [size, crc] = [0, 0];
		output.expectFile(output.size, member.size);
		await inflate(member, context.signal, (chunk) => {
			size += chunk.length;
			if (size > member.size) throw corrupt();
			crc = crc32(chunk, crc);
			output.write(chunk);
			advance(chunk.length);
		}).catch((error) => {
			throw isZlibError(error) ? corrupt() : error;
		});
		if (size !== member.size || crc !== member.crc) throw corrupt();
	}
	return output.finish();
}
async function inflate({ method, size, compressed }, signal, use) {
	if (method === 0 || compressed.size === 0) return forEachChunk(compressed, signal, use);
	if (Math.max(size, compressed.size) <= 1048576) {
		const room = size + 64;
		const input = readBytes(compressed, 0, compressed.size);
		const plain = inflateRawSync(input, {
			chunkSize: room,
			maxOutputLength: room
		});
		use(plain);
		return freeBytes(plain);
	}
	const inflater = createInflateRaw({ chunkSize: streamChunkBytes });
	for await (const chunk of inflateThrough(inflater, compressed)) {
		signal.throwIfAborted();
		use(chunk);
	}
}
export { reader_exports as n, openZip as t };
