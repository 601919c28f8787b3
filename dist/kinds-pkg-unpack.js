import { Ht as yieldToEventLoop, Vt as shouldYield, ct as readBytes, dn as enforceExpansion, dt as sliceSource, en as entryAt, fn as enforceLimit, ft as zeroSource, gn as MachsealError, lt as readStart, rn as joinPath, t as Draft, vn as damaged } from "./core.js";
import { n as kindOfMode, r as readCpio } from "./formats-cpio.js";
import { n as readMembers } from "./formats-xar-members.js";
import { d as requireIntactToc, f as startChecksum, r as hasChecksum } from "./formats-xar-toc.js";
import { n as decodeStream, t as decodeInOrder } from "./system-decoding.js";
import { i as readAhead } from "./kinds-archive-members.js";
const xzMagic = Buffer.from("ý7zXZ\0", "latin1");
function readPbzx(source) {
	const chunks = [];
	for (let offset = 12; offset < source.size;) {
		const header = readBytes(source, offset, 16);
		const size = Number(header.readBigUInt64BE(0));
		const stored = sliceSource(source, offset + 16, Number(header.readBigUInt64BE(8)));
		const isRaw = stored.size === size || !xzMagic.equals(readStart(stored, xzMagic.length));
		enforceLimit("entries", chunks.push({
			codec: isRaw ? "raw" : "xz",
			stored,
			size
		}));
		offset += 16 + stored.size;
	}
	return chunks;
}
var UnpackedData = class {
	#sink;
	#storedBytes;
	#promisedBytes = 0;
	#finished;
	constructor(context, storedBytes) {
		this.#sink = context.scratch();
		this.#storedBytes = storedBytes;
	}
	get size() {
		return this.#sink.size;
	}
	expect(bytes) {
		this.#promisedBytes += bytes;
		enforceExpansion(this.#storedBytes, this.#promisedBytes);
	}
	write(bytes) {
		enforceExpansion(this.#storedBytes, this.size + bytes.length);
		this.#sink.write(bytes);
	}
	slice(start, size) {
		return {
			size,
			readInto: (target, offset) => this.finish().readInto(target, start + offset)
		};
	}
	finish() {
		this.#finished ??= readAhead(this.#sink.finish());
		return this.#finished;
	}
};
function mismatch(path) {
	return damaged(`The member ${path} does not match its checksum`);
}
async function decodeMember(path, { codec, stored, size, extracted }, output, signal) {
	const start = output.size;
	const hash = extracted && startChecksum(extracted.style);
	for await (const piece of decodeStream(codec, stored)) {
		if (shouldYield()) await yieldToEventLoop(signal);
		hash?.update(piece);
		output.write(piece);
		if (output.size - start > size) break;
	}
	if (output.size - start !== size) throw damaged(`The member ${path} is not of its stated size`);
	if (hash?.digest("hex") !== extracted?.hex) throw mismatch(path);
	return output.slice(start, size);
}
function dataOf(member) {
	return [...member.kind === "file" && member.data ? [member.data] : [], ...member.attributes.values()];
}
async function openMembers(xar, isUnpacked, context) {
	const { signal } = context;
	requireIntactToc(xar);
	const members = readMembers(xar);
	const output = new UnpackedData(context, xar.source.size);
	for (const data of members.flatMap(dataOf)) output.expect(Math.max(data.size, data.stored.size));
	const contents = new Map();
	for (const member of members) for (const data of dataOf(member).filter((each) => !contents.has(each))) {
		const { stored, archived } = data;
		if (archived && !await hasChecksum(stored, archived, signal)) throw mismatch(member.path);
		const isReady = archived && data.codec === "raw" && isUnpacked(member.path);
		contents.set(data, isReady ? stored : await decodeMember(member.path, data, output, signal));
	}
	output.finish();
	const contentOf = (data) => contents.get(data) ?? zeroSource(0);
	const tree = new Draft();
	for (const member of members) tree.put(member.path, xarEntryOf(member, contentOf));
	return tree;
}
function xarEntryOf(member, contentOf) {
	const { path, mode, mtime, owner } = member;
	const values = [...member.attributes].map(([name, data]) => [name, contentOf(data)]);
	const attributeBytes = values.reduce((sum, [, value]) => sum + value.size, 0);
	enforceLimit("attributeBytes", attributeBytes, path);
	const attributes = new Map(values.map(([name, value]) => [name, readBytes(value, 0, value.size)]));
	const metadata = {
		mode,
		mtime,
		owner,
		...attributes.size > 0 && { attributes }
	};
	if (member.kind === "file") return {
		...metadata,
		kind: "file",
		content: contentOf(member.data)
	};
	if (member.kind === "symlink") return {
		...metadata,
		kind: "symlink",
		target: member.target
	};
	return {
		...metadata,
		kind: member.kind
	};
}
const magics = [
	["", "gzip"],
	["pbzx", "pbzx"],
	["BZh", "bzip2"],
	["ý7zXZ", "xz"],
	["0707", "raw"]
];
function compressionOf(archive) {
	const start = readStart(archive, 6).toString("latin1");
	const found = magics.find(([magic]) => start.startsWith(magic));
	if (found) return found[1];
	const message = `The contents have an unknown encoding, which starts ${JSON.stringify(start)}`;
	throw new MachsealError("unsupported", message, { hint: "Only cpio is read: plain, or compressed with gzip, pbzx, bzip2 or xz." });
}
function decode(archive, compression, signal) {
	if (compression !== "pbzx") return decodeStream(compression, archive);
	const chunks = readPbzx(archive);
	const size = chunks.reduce((sum, chunk) => sum + chunk.size, 0);
	enforceExpansion(archive.size, size);
	return decodeInOrder(chunks, signal);
}
async function decodeCpio(plain, { folder, output, onFile }, signal) {
	const start = output.size;
	let latest = new Uint8Array();
	async function* copied() {
		for await (const piece of plain) {
			if (shouldYield()) await yieldToEventLoop(signal);
			output.write(piece);
			latest = piece;
			yield piece;
		}
	}
	const pieces = copied();
	const members = [];
	try {
		for await (const record of readCpio(pieces)) {
			output.expect(record.filesize);
			const data = output.slice(start + record.offset, record.filesize);
			enforceLimit("entries", members.push({
				record,
				data
			}));
			const at = start + record.offset - (output.size - latest.length);
			if (!onFile || inodeOf(record) || at < 0 || at + data.size > latest.length) continue;
			const entry = cpioEntryOf(record, data);
			if (entry.kind === "file") onFile(joinPath(folder, pathOf(record.name)), entry, latest.subarray(at, at + data.size));
			if (shouldYield()) await yieldToEventLoop(signal);
		}
		for await (const _ of pieces);
		return members;
	} finally {
		await pieces.return(void 0);
	}
}
function inodeOf({ dev, devminor, ino, nlink, mode }) {
	return nlink > 1 && kindOfMode(mode) === "file" ? `${dev}:${devminor}:${ino}` : void 0;
}
function pathOf(name) {
	const names = name.split("/").filter((part) => part !== "" && part !== ".");
	if (!name.startsWith("/") && !names.includes("..")) return names.join("/");
	throw new MachsealError("unsafe-path", `The entry ${JSON.stringify(name)} lies outside its folder`, { hint: "Make the package again from a plain folder." });
}
function cpioEntryOf(record, content) {
	const { uid, gid, target = "" } = record;
	const kind = kindOfMode(record.mode);
	const metadata = {
		mode: record.mode & 4095,
		mtime: record.mtime * 1e3,
		owner: {
			uid,
			gid
		}
	};
	if (kind === "file") return {
		kind,
		content,
		...metadata
	};
	if (kind !== "symlink") return {
		kind,
		...metadata
	};
	if (target !== "" && !target.includes("\0")) return {
		kind,
		target,
		...metadata
	};
	throw damaged(`The entry ${JSON.stringify(record.name)} is a symlink whose target is not a path`);
}
async function unpackArchive(archive, destination, { signal }) {
	const compression = compressionOf(archive);
	const { draft, folder, output } = destination;
	const members = await decodeCpio(decode(archive, compression, signal), destination, signal);
	const shared = new Map();
	let hasHardLinks = false;
	for (const { record, data } of members) {
		const inode = inodeOf(record);
		hasHardLinks ||= shared.has(inode);
		if (inode && !shared.get(inode)?.size) shared.set(inode, data);
	}
	for (const { record, data } of members) {
		if (shouldYield()) await yieldToEventLoop(signal);
		const content = shared.get(inodeOf(record)) ?? data;
		output.expect(content.size - record.filesize);
		const entry = cpioEntryOf(record, content);
		const path = joinPath(folder, pathOf(record.name));
		if (entry.kind !== "directory" && (path === folder || entryAt(draft, path)?.kind === "directory")) throw damaged(`The entry ${JSON.stringify(record.name)} is both a folder and a ${entry.kind}`);
		if (path !== "") draft.put(path, entry);
	}
	const bareName = members.find(({ record }) => !/^\.(\/|$)/.test(record.name))?.record.name;
	return {
		compression,
		hasHardLinks,
		bareName
	};
}
export { openMembers as n, unpackArchive as r, UnpackedData as t };
