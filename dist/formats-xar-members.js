import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { promisify } = require$("node:util");
const { deflate } = require$("node:zlib");
import { Cn as joinPath, En as parentOf, Ln as MachsealError, Nn as enforceLimit, Xt as digestSource, gt as concatSources, ht as bytesSource, vt as readBytes, wn as nameOf, xt as sliceSource, zn as damaged } from "./core.js";
import { a as insertTag, c as removeElement, l as tag, n as childElements, r as childText, t as childElement, u as textTag } from "./formats-xml.js";
import { _ as tocTime, a as heapBytesOf, c as layOutHeap, l as newToc, n as encodeToc, t as checksumIn, u as numberIn } from "./formats-xar-toc.js";
const encodings = {
	raw: "application/octet-stream",
	zlib: "application/x-gzip",
	bzip2: "application/x-bzip2",
	xz: "application/x-xz"
};
function nameIn(element) {
	const [name = "", other] = new Set(childElements(element, "name").map((field) => {
		const text = field.textContent ?? "";
		return field.getAttribute("enctype") === "base64" ? Buffer.from(text, "base64").toString() : text;
	}));
	if (other !== void 0) throw damaged(`The member ${JSON.stringify(name)} has two names`);
	return name;
}
function memberElements(parent, directory = "", found = new Map()) {
	enforceLimit("folderDepth", directory.split("/").length);
	for (const element of childElements(parent, "file")) {
		const name = nameIn(element);
		const path = joinPath(directory, name);
		if (/^\.{0,2}$|[/\0]/.test(name)) throw new MachsealError("unsafe-path", `A member has the unsafe name ${JSON.stringify(name)}`, { hint: "Make the package again from a plain folder." });
		if (found.has(path)) throw damaged(`The member ${JSON.stringify(path)} is listed twice`);
		memberElements(element, path, found.set(path, element));
	}
	return found;
}
function readData(xar, element, path) {
	const style = childElement(element, "encoding")?.getAttribute("style") ?? encodings.raw;
	const codec = Object.keys(encodings).find((key) => encodings[key] === style);
	if (!codec) throw new MachsealError("unsupported", `The member ${path} has the unknown encoding ${style}`, { hint: "Make the package again with the default compression." });
	return {
		stored: heapBytesOf(xar, element),
		codec,
		size: numberIn(element, "size"),
		archived: checksumIn(element, "archived-checksum"),
		extracted: checksumIn(element, "extracted-checksum")
	};
}
function readMembers(xar) {
	const elements = [...memberElements(xar.toc)];
	const dataById = new Map();
	const dataByPath = new Map();
	for (const [path, element] of elements) {
		const field = childElement(element, "data");
		if (!field) continue;
		const data = readData(xar, field, path);
		dataById.set(element.getAttribute("id"), data);
		dataByPath.set(path, data);
	}
	const created = Date.parse(`${childText(xar.toc, "creation-time")}Z`) || 0;
	return elements.map(([path, element]) => {
		const type = childText(element, "type") ?? "file";
		const mode = Number.parseInt(childText(element, "mode") ?? "", 8);
		const mtime = Date.parse(childText(element, "mtime") ?? "");
		const [uid, gid] = [Number(childText(element, "uid")), Number(childText(element, "gid"))];
		const common = {
			path,
			mode: Number.isNaN(mode) ? type === "file" ? 420 : 493 : mode & 4095,
			mtime: Number.isNaN(mtime) ? created : mtime,
			owner: uid >= 0 && gid >= 0 ? {
				uid,
				gid
			} : void 0,
			attributes: new Map(childElements(element, "ea").map((ea) => [nameIn(ea), readData(xar, ea, path)]))
		};
		if (type === "directory") return {
			...common,
			kind: type
		};
		if (type === "symlink") return {
			...common,
			kind: type,
			target: childText(element, "link") ?? ""
		};
		if (type !== "file" && type !== "hardlink") return {
			...common,
			kind: "special"
		};
		const original = childElement(element, "type")?.getAttribute("link");
		const data = dataByPath.get(path) ?? (original ? dataById.get(original) : void 0);
		return {
			...common,
			kind: "file",
			data
		};
	});
}
const rawNames = ["Payload", "Scripts"];
const mostDeflatedBytes = 32 << 20;
function nameTag(name) {
	if (/^[ -~]*$/.test(name)) return textTag("name", name);
	return tag("name", { enctype: "base64" }, Buffer.from(name).toString("base64"));
}
function fieldsOf(path, entry) {
	if (entry.kind === "special") throw new MachsealError("unsupported", "A package cannot hold a device, pipe or socket", {
		path,
		hint: "Remove it."
	});
	return [
		nameTag(nameOf(path)),
		textTag("type", entry.kind),
		textTag("mode", entry.mode.toString(8).padStart(4, "0")),
		textTag("uid", entry.owner?.uid ?? 0),
		textTag("gid", entry.owner?.gid ?? 0),
		textTag("mtime", `${tocTime(entry.mtime)}Z`),
		...entry.kind === "symlink" ? [tag("link", { type: "file" }, entry.target)] : []
	];
}
async function storeData(name, content, offset, signal) {
	const isRaw = rawNames.includes(name) || content.size > mostDeflatedBytes;
	const stored = isRaw ? content : bytesSource(await promisify(deflate)(readBytes(content, 0, content.size)));
	const [extracted] = await digestSource(content, ["sha1"], signal);
	const [archived] = isRaw ? [extracted] : await digestSource(stored, ["sha1"], signal);
	return {
		stored,
		data: tag("data", {}, [
			textTag("length", stored.size),
			textTag("offset", offset),
			textTag("size", content.size),
			tag("encoding", { style: isRaw ? encodings.raw : encodings.zlib }),
			tag("extracted-checksum", { style: "sha1" }, extracted.toString("hex")),
			tag("archived-checksum", { style: "sha1" }, archived.toString("hex"))
		])
	};
}
async function applyChanges(toc, oldHeap, changes, signal) {
	const elements = memberElements(toc);
	let lastId = [...elements.values()].reduce((most, element) => Math.max(most, Number(element.getAttribute("id")) || 0), 0);
	const parts = [oldHeap];
	let end = oldHeap.size;
	for (const { path, entry } of changes) {
		const old = elements.get(path);
		if (!entry) {
			if (old) removeElement(old);
			continue;
		}
		const element = old ?? insertTag(elements.get(parentOf(path)) ?? toc, tag("file", { id: ++lastId }));
		elements.set(path, element);
		const fields = fieldsOf(path, entry);
		if (entry.kind === "file" && entry.content.size > 0) {
			const { stored, data } = await storeData(nameOf(path), entry.content, end, signal);
			fields.push(data);
			parts.push(stored);
			end += stored.size;
		}
		for (const name of [
			"data",
			"link",
			...fields.map((field) => field.name)
		]) for (const field of childElements(element, name)) removeElement(field);
		for (const field of fields) insertTag(element, field);
	}
	const heap = concatSources(parts);
	const runs = layOutHeap(toc, 20).map((run) => sliceSource(heap, run.offset, run.length));
	const { header, compressedToc, checksum } = encodeToc(toc);
	return concatSources([...[
		header,
		compressedToc,
		checksum
	].map(bytesSource), ...runs]);
}
function writeXar(members, time, signal) {
	return applyChanges(newToc(time), concatSources([]), members, signal);
}
function rewriteXar({ toc, heap }, changes, signal) {
	return applyChanges(toc, heap, changes, signal);
}
export { writeXar as i, readMembers as n, rewriteXar as r, memberElements as t };
