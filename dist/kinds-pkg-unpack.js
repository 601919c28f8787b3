import { n as __exportAll } from "./rolldown-runtime.js";
import { At as roundUp, Cn as joinPath, Ln as MachsealError, Mn as enforceExpansion, Nn as enforceLimit, St as zeroSource, Tn as ownerAfter, bn as entryAt, en as shouldYield, gt as concatSources, i as Draft, kt as asBuffer, tn as yieldToEventLoop, vt as readBytes, xt as sliceSource, yt as readStart, zn as damaged } from "./core.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { isUtf8 } = require$("node:buffer");
import { rn as S_IFLNK } from "./verifying.js";
import { n as readMembers } from "./formats-xar-members.js";
import { f as requireIntactToc, m as startChecksum, r as hasChecksum } from "./formats-xar-toc.js";
import { n as decodeStream, t as decodeInOrder } from "./system-decoding.js";
import { n as UnpackSpool } from "./kinds-archive-spool.js";
const fileTypes = {
	file: 32768,
	directory: 16384,
	symlink: S_IFLNK
};
const trailerName = "TRAILER!!!";
function fields(names, digits) {
	return names.split(" ").map((name) => [name, digits]);
}
const odc = {
	radix: 8,
	alignment: 1,
	fields: [
		...fields("dev ino mode uid gid nlink rdev", 6),
		["mtime", 11],
		["namesize", 6],
		["filesize", 11]
	]
};
const newc = {
	radix: 16,
	alignment: 4,
	fields: fields("ino mode uid gid nlink mtime filesize dev devminor rdev rdevminor namesize check", 8)
};
function kindOfMode(mode) {
	return [
		"file",
		"directory",
		"symlink"
	].find((kind) => fileTypes[kind] === (mode & 61440)) ?? "special";
}
const dialects = new Map([
	["070707", odc],
	["070701", newc],
	["070702", newc]
]);
var Cursor = class {
	position = 0;
	#pieces;
	#rest = Buffer.alloc(0);
	constructor(pieces) {
		this.#pieces = pieces;
	}
	async read(offset, length) {
		for (;;) {
			const skipped = Math.min(offset - this.position, this.#rest.length);
			this.#rest = this.#rest.subarray(skipped);
			this.position += skipped;
			if (this.position === offset && this.#rest.length >= length) return this.#rest.subarray(0, length);
			const kept = Buffer.from(this.#rest);
			const { done, value } = await this.#pieces.next();
			if (done) throw damaged("The cpio archive is cut short");
			this.#rest = kept.length > 0 ? Buffer.concat([kept, value]) : asBuffer(value);
		}
	}
	async text(offset, length) {
		enforceLimit("cpioNameBytes", length);
		const bytes = await this.read(offset, length);
		if (isUtf8(bytes)) return bytes.toString();
		throw new MachsealError("unsupported", `The name ${JSON.stringify(`${bytes}`)} is not UTF-8`, { hint: "A Mac cannot hold it. Rename it, and make the package again." });
	}
};
function parseHeader(text, { fields, radix }) {
	if (!(radix === 8 ? /^[0-7]+$/ : /^[0-9a-f]+$/i).test(text)) throw damaged("A cpio header is damaged");
	const header = {};
	let at = 6;
	for (const [name, digits] of fields) {
		header[name] = Number.parseInt(text.slice(at, at + digits), radix);
		at += digits;
	}
	return header;
}
function unknownArchive(magic) {
	if (!/^(AA01|YAA1)/.test(magic)) return damaged("The contents are not a cpio archive");
	return new MachsealError("unsupported", "The contents are an Apple Archive, which is not read", { hint: "Open it on a Mac." });
}
async function* readCpio(pieces) {
	const cursor = new Cursor(pieces);
	const magic = (await cursor.read(0, 6)).toString("latin1");
	const dialect = dialects.get(magic);
	if (!dialect) throw unknownArchive(magic);
	const headerBytes = dialect.fields.reduce((sum, [, digits]) => sum + digits, magic.length);
	for (let start = 0;;) {
		const text = (await cursor.read(start, headerBytes)).toString("latin1");
		if (!text.startsWith(magic)) throw damaged("A cpio header is damaged");
		const header = parseHeader(text, dialect);
		const name = (await cursor.text(start + headerBytes, header.namesize)).replace(/\0$/, "");
		if (name === trailerName) return;
		const offset = roundUp(start + headerBytes + header.namesize, dialect.alignment);
		const target = (header.mode & 61440) === 40960 ? await cursor.text(offset, header.filesize) : void 0;
		yield Object.assign(header, {
			name,
			offset,
			target
		});
		start = roundUp(offset + header.filesize, dialect.alignment);
	}
}
const inodes = 8 ** 6;
const blockBytes = 512;
function tooLarge(path, field) {
	const [problem, hint] = field === "filesize" ? ["a file of 8 GiB or more", "Split the file, or ship a disk image."] : [`so large a ${field}`, "Give the file an ordinary owner and name."];
	return new MachsealError("limit-exceeded", `A package cannot hold ${problem}`, {
		path,
		hint
	});
}
var Header = class {
	size;
	#text;
	constructor(item, index) {
		const values = {
			dev: Math.floor(index / inodes),
			ino: index % inodes,
			mode: item.mode,
			uid: item.uid,
			gid: item.gid,
			nlink: Math.min(item.nlink, inodes - 1),
			mtime: item.mtime,
			namesize: Buffer.byteLength(item.name) + 1,
			filesize: item.data.size
		};
		const fields = odc.fields.map(([field, digits]) => {
			const text = (values[field] ?? 0).toString(8).padStart(digits, "0");
			if (text.length > digits) throw tooLarge(item.name.replace(/^\.\//, ""), field);
			return text;
		});
		this.#text = [
			"070707",
			...fields,
			item.name,
			"\0"
		].join("");
		this.size = Buffer.byteLength(this.#text);
	}
	readInto(target, offset) {
		Buffer.from(this.#text).copy(target, 0, offset);
	}
};
function writeCpio(items) {
	const data = zeroSource(0);
	const trailer = {
		name: trailerName,
		mode: 0,
		uid: 0,
		gid: 0,
		nlink: 1,
		mtime: 0,
		data
	};
	const parts = [...items, trailer].flatMap((item, index) => [new Header(item, index), item.data]);
	const size = parts.reduce((sum, part) => sum + part.size, 0);
	return concatSources([...parts, zeroSource(roundUp(size, blockBytes) - size)]);
}
const xzMagic = Buffer.from("\u00FD7zXZ\0", "latin1");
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
var unpack_exports = __exportAll({
	BoundedSpool: () => BoundedSpool,
	openMembers: () => openMembers,
	unpackArchive: () => unpackArchive
});
var BoundedSpool = class {
	#output;
	#storedBytes;
	#ownBytes;
	#promisedBytes = 0;
	#finished;
	constructor(context, storedBytes) {
		this.#output = new UnpackSpool(context);
		this.#storedBytes = storedBytes;
		this.#ownBytes = context.packed.bytes;
	}
	get size() {
		return this.#output.size;
	}
	expect(bytes) {
		this.#promisedBytes += bytes;
		enforceExpansion(this.#storedBytes, this.#promisedBytes, this.#ownBytes);
	}
	expectFile(offset, size) {
		this.expect(size);
		this.#output.expectFile(offset, size);
	}
	write(bytes) {
		enforceExpansion(this.#storedBytes, this.size + bytes.length, this.#ownBytes);
		this.#output.write(bytes);
	}
	#whole = {
		size: Number.MAX_SAFE_INTEGER,
		readInto: (target, offset) => this.finish().readInto(target, offset),
		locate: (offset, length) => this.finish().locate?.(offset, length)
	};
	slice(start, size) {
		return sliceSource(this.#whole, start, size);
	}
	finish() {
		this.#finished ??= this.#output.finish();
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
	const output = new BoundedSpool(context, xar.source.size);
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
	["\u008B", "gzip"],
	["pbzx", "pbzx"],
	["BZh", "bzip2"],
	["\u00FD7zXZ", "xz"],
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
async function decodeCpio(plain, output, signal) {
	const start = output.size;
	async function* copied() {
		for await (const piece of plain) {
			if (shouldYield()) await yieldToEventLoop(signal);
			yield piece;
			output.write(piece);
		}
	}
	const pieces = copied();
	const members = [];
	try {
		for await (const record of readCpio(pieces)) {
			output.expectFile(start + record.offset, record.filesize);
			const entry = cpioEntryOf(record, output.slice(start + record.offset, record.filesize), members.at(-1)?.entry.owner);
			enforceLimit("entries", members.push({
				name: record.name,
				entry,
				inode: inodeOf(record)
			}));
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
function cpioEntryOf(record, content, last) {
	const { uid, gid, target = "" } = record;
	const kind = kindOfMode(record.mode);
	const [mode, mtime] = [record.mode & 4095, record.mtime * 1e3];
	const owner = ownerAfter(last, uid, gid);
	if (kind === "file") return {
		kind,
		content,
		mode,
		mtime,
		owner
	};
	if (kind !== "symlink") return {
		kind,
		mode,
		mtime,
		owner
	};
	if (target !== "" && !target.includes("\0")) return {
		kind,
		target,
		mode,
		mtime,
		owner
	};
	throw damaged(`The entry ${JSON.stringify(record.name)} is a symlink whose target is not a path`);
}
async function unpackArchive(archive, destination, { signal }) {
	const compression = compressionOf(archive);
	const { draft, folder, output } = destination;
	const members = await decodeCpio(decode(archive, compression, signal), output, signal);
	const shared = new Map();
	let hasHardLinks = false;
	for (const { entry, inode } of members) {
		hasHardLinks ||= shared.has(inode);
		if (inode && entry.kind === "file" && !shared.get(inode)?.size) shared.set(inode, entry.content);
	}
	function withSharedContent({ entry, inode }) {
		const content = shared.get(inode);
		if (!content || entry.kind !== "file") return entry;
		output.expect(content.size - entry.content.size);
		return {
			...entry,
			content
		};
	}
	for (const member of members) {
		if (shouldYield()) await yieldToEventLoop(signal);
		const entry = withSharedContent(member);
		const path = joinPath(folder, pathOf(member.name));
		if (entry.kind !== "directory" && (path === folder || entryAt(draft, path)?.kind === "directory")) throw damaged(`The entry ${JSON.stringify(member.name)} is both a folder and a ${entry.kind}`);
		if (path !== "") draft.put(path, entry);
	}
	const bareName = members.find(({ name }) => !/^\.(\/|$)/.test(name))?.name;
	return {
		compression,
		hasHardLinks,
		bareName
	};
}
export { fileTypes as a, unpack_exports as i, openMembers as n, writeCpio as o, unpackArchive as r, BoundedSpool as t };
