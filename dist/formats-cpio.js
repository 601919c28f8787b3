import { isUtf8 } from "node:buffer";
import { _t as asBuffer, fn as enforceLimit, ft as zeroSource, gn as MachsealError, ot as concatSources, vn as damaged, vt as roundUp } from "./core.js";
import { Jt as S_IFLNK } from "./verifying.js";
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
			const { done, value } = await this.#pieces.next();
			if (done) throw damaged("The cpio archive is cut short");
			this.#rest = this.#rest.length > 0 ? Buffer.concat([this.#rest, value]) : asBuffer(value);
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
export { writeCpio as i, kindOfMode as n, readCpio as r, fileTypes as t };
