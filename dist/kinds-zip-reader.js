import { n as __exportAll } from "./rolldown-runtime.js";
import { crc32, createInflateRaw, inflateRawSync } from "node:zlib";
import { Bt as forEachChunk, Ht as yieldToEventLoop, Rt as digestSource, Vt as shouldYield, Y as decodeName, ct as readBytes, dt as sliceSource, gn as MachsealError, lt as readStart, pn as limits, vn as damaged, yt as sameBytes } from "./core.js";
import { a as readDirectory, n as planRewrite, o as describeEntry, r as writeItems } from "./kinds-zip-writer.js";
import { a as peekDeflated, i as isZlibError, o as streamChunkBytes, r as inflateThrough, t as byteProgress } from "./kinds-archive-compression.js";
import { a as treeOfMembers, i as readAhead, r as foldAppleDoubles } from "./kinds-archive-members.js";
import { V as withRecords } from "./signing.js";
var reader_exports = __exportAll({ openWantedZip: () => openWantedZip });
async function openZip(source, context) {
	context.signal.throwIfAborted();
	return unpack(source, await readDirectory(readAhead(source), context.signal), context);
}
async function openWantedZip(source, context, { budget, wants }) {
	const directory = await readDirectory(readAhead(source), context.signal);
	const { members } = directory;
	const bytes = members.reduce((sum, { header }) => sum + header.size, 0);
	budget.spend({
		bytes,
		entries: members.length
	});
	if (wants && !await holdsWanted(members, wants, context.signal)) return void 0;
	budget.spend({ unpacked: 1 });
	return unpack(source, directory, context);
}
async function holdsWanted(members, wants, signal) {
	for (const member of members) {
		if (shouldYield()) await yieldToEventLoop(signal);
		const { kind, path, header } = member;
		if (kind === "file" && wants({
			path,
			size: header.size,
			peek: () => peekMember(member)
		})) return true;
	}
	return false;
}
async function unpack(source, directory, context) {
	const { members, prefix, end } = directory;
	const fingerprint = await fingerprintOf(source, directory, context.signal);
	const contents = await inflateMembers(members, context);
	const tree = await treeOfMembers(entriesOf(members, contents), context.signal);
	const original = {
		tree,
		members,
		owners: foldAppleDoubles(tree)
	};
	return {
		tree,
		async rewrite(changed, context) {
			if (!sameBytes(fingerprint, await fingerprintOf(source, directory, context.signal))) throw new MachsealError("input-changed", "The zip changed after it was opened", { hint: "Let the build finish, then run this again." });
			const frame = {
				prefix,
				base: end.base,
				comment: end.comment
			};
			const recorded = await withRecords(tree, changed, context.signal);
			return writeItems(planRewrite(original, recorded), context, frame);
		}
	};
}
async function fingerprintOf(source, { end }, signal) {
	const listing = sliceSource(source, end.base + end.offset, end.size);
	const [fingerprint] = await digestSource(listing, ["sha256"], signal);
	return fingerprint;
}
function* entriesOf(members, contents) {
	let offset = 0;
	for (const member of members) {
		yield [member.path, entryOf(member, sliceSource(contents, offset, member.header.size))];
		offset += member.header.size;
	}
}
function entryOf({ kind, mode, mtime, header }, content) {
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
	if (!target || target.length === 0 || target.includes(0)) throw damaged(`${describeEntry(header.name)} is a symlink whose target is not a path`);
	return {
		kind,
		mode,
		mtime,
		target: decodeName(target)
	};
}
function peekMember({ header, compressed }) {
	return header.method === 0 ? readStart(compressed, 512) : peekDeflated(compressed);
}
async function inflateMembers(members, context) {
	const sink = context.scratch();
	const total = members.reduce((sum, { header }) => sum + header.size, 0);
	const advance = byteProgress(context, total);
	for (const member of members) {
		if (shouldYield()) await yieldToEventLoop(context.signal);
		const { header } = member;
		const corrupt = () => damaged(`${describeEntry(header.name)} is corrupt`);
		let [size, crc] = [0, 0];
		await inflate(member, context.signal, (chunk) => {
			size += chunk.length;
			if (size > header.size) throw corrupt();
			crc = crc32(chunk, crc);
			sink.write(chunk);
			advance(chunk.length);
		}).catch((error) => {
			throw isZlibError(error) ? corrupt() : error;
		});
		if (size !== header.size || crc !== header.crc) throw corrupt();
	}
	return sink.finish();
}
async function inflate({ header, compressed }, signal, use) {
	if (header.method === 0 || compressed.size === 0) return forEachChunk(compressed, signal, use);
	if (Math.max(header.size, compressed.size) <= 1048576) {
		const room = header.size + 64;
		const input = readBytes(compressed, 0, compressed.size);
		return use(inflateRawSync(input, {
			chunkSize: room,
			maxOutputLength: room
		}));
	}
	return inflateThrough(createInflateRaw({ chunkSize: streamChunkBytes }), compressed, signal, use);
}
export { reader_exports as n, openZip as t };
