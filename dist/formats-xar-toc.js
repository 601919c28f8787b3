import { n as __exportAll } from "./rolldown-runtime.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { createHash } = require$("node:crypto");
const { deflateSync, inflateSync } = require$("node:zlib");
import { Nn as enforceLimit, Qt as forEachChunk, Yt as digest, st as writeUint64, tt as readUint64, vt as readBytes, xt as sliceSource, yt as readStart, zn as damaged } from "./core.js";
import { Fn as xarMagic, Pn as looksLikeXar } from "./verifying.js";
import { a as insertTag, c as removeElement, i as encodeXml, l as tag, n as childElements, o as newXml, r as childText, s as parseXml, t as childElement, u as textTag } from "./formats-xml.js";
var toc_exports = __exportAll({
	checksumIn: () => checksumIn,
	encodeToc: () => encodeToc,
	hasChecksum: () => hasChecksum,
	headerBytes: () => 28,
	heapBytesOf: () => heapBytesOf,
	heapEnd: () => heapEnd,
	heapRanges: () => heapRanges,
	layOutHeap: () => layOutHeap,
	newToc: () => newToc,
	numberIn: () => numberIn,
	readXar: () => readXar,
	requireIntactToc: () => requireIntactToc,
	sha1Bytes: () => 20,
	startChecksum: () => startChecksum,
	storedTocChecksum: () => storedTocChecksum,
	styleOf: () => styleOf,
	tocTime: () => tocTime
});
const headerFields = {
	size: 4,
	version: 6,
	toc_length_compressed: 8,
	toc_length_uncompressed: 16,
	cksum_alg: 24
};
const headerBytes = 28;
const sha1Bytes = 20;
const checksumStyles = [
	"none",
	"sha1",
	"md5",
	"sha256",
	"sha512"
];
function inflateToc(compressed, size) {
	try {
		const plain = inflateSync(compressed, { maxOutputLength: size });
		if (plain.length === size) return plain;
	} catch {}
	throw damaged("The table of contents is damaged");
}
function readXar(source) {
	if (!looksLikeXar(readStart(source, 4))) throw damaged("The file is not a XAR archive");
	const header = readBytes(source, 0, 28);
	const headerSize = header.readUInt16BE(headerFields.size);
	if (header.readUInt16BE(headerFields.version) !== 1 || headerSize < 28) throw damaged("The XAR header is damaged");
	const compressedSize = readUint64(header, headerFields.toc_length_compressed);
	const size = readUint64(header, headerFields.toc_length_uncompressed);
	enforceLimit("xmlBytes", Math.max(size, compressedSize));
	const compressedToc = readBytes(source, headerSize, compressedSize);
	const toc = childElement(parseXml(inflateToc(compressedToc, size), "The table of contents"), "toc");
	if (!toc) throw damaged("The table of contents is empty");
	const heapStart = headerSize + compressedSize;
	return {
		source,
		headerSize,
		checksumStyle: checksumStyles[header.readUInt32BE(headerFields.cksum_alg)],
		compressedToc,
		toc,
		heap: sliceSource(source, heapStart, source.size - heapStart)
	};
}
function numberIn(element, name) {
	const text = childText(element, name)?.trim() ?? "";
	if (/^\d{1,15}$/.test(text)) return Number(text);
	throw damaged(`A <${element.nodeName}> in the table of contents has no valid <${name}>`);
}
function rangeOf(element) {
	const lengthField = childElement(element, "length") ? "length" : "size";
	return {
		element,
		offset: numberIn(element, "offset"),
		length: numberIn(element, lengthField)
	};
}
function heapBytesOf(xar, element) {
	const { offset, length } = rangeOf(element);
	return sliceSource(xar.heap, offset, length);
}
function heapRanges(toc) {
	return [...toc.getElementsByTagName("offset")].map((offset) => rangeOf(offset.parentElement ?? toc)).sort((left, right) => left.offset - right.offset);
}
function heapEnd(toc) {
	return heapRanges(toc).reduce((end, { offset, length }) => Math.max(end, offset + length), 0);
}
function tocTime(milliseconds) {
	return new Date(milliseconds).toISOString().slice(0, 19);
}
const checksumTag = tag("checksum", { style: "sha1" }, [textTag("offset", 0), textTag("size", 20)]);
function newToc(time) {
	return insertTag(newXml(tag("xar")), tag("toc", {}, [textTag("creation-time", tocTime(time.getTime()))]));
}
function layOutHeap(toc, reserved, signatures = []) {
	for (const name of [
		"checksum",
		"signature",
		"x-signature",
		"signature-creation-time"
	]) for (const element of childElements(toc, name)) removeElement(element);
	const runs = [];
	let shift = reserved;
	for (const { element, offset, length } of heapRanges(toc)) {
		const last = runs.at(-1);
		const end = last ? last.offset + last.length : 0;
		if (last && offset <= end) last.length = Math.max(end, offset + length) - last.offset;
		else {
			runs.push({
				offset,
				length
			});
			shift -= offset - end;
		}
		for (const field of childElements(element, "offset")) field.textContent = String(offset + shift);
	}
	let previous = childElement(toc, "creation-time");
	for (const content of [checksumTag, ...signatures]) previous = insertTag(toc, content, previous);
	return runs;
}
function encodeToc(toc) {
	const plain = encodeXml(toc);
	enforceLimit("xmlBytes", plain.length);
	const compressedToc = deflateSync(plain, { level: 9 });
	const header = Buffer.alloc(28);
	header.write(xarMagic);
	header.writeUInt16BE(28, headerFields.size);
	header.writeUInt16BE(1, headerFields.version);
	writeUint64(header, headerFields.toc_length_compressed, compressedToc.length);
	writeUint64(header, headerFields.toc_length_uncompressed, plain.length);
	header.writeUInt32BE(checksumStyles.indexOf("sha1"), headerFields.cksum_alg);
	return {
		header,
		compressedToc,
		checksum: digest("sha1", compressedToc)
	};
}
function styleOf(element) {
	return element?.getAttribute("style")?.toLowerCase() ?? "none";
}
function checksumIn(data, name) {
	const element = childElement(data, name);
	const style = styleOf(element);
	if (style === "none") return void 0;
	return {
		style,
		hex: element?.textContent?.trim().toLowerCase() ?? ""
	};
}
function startChecksum(style) {
	if (checksumStyles.includes(style)) return createHash(style);
	throw damaged(`The table of contents has the unknown checksum style ${JSON.stringify(style)}`);
}
async function hasChecksum(source, { style, hex }, signal) {
	const hash = startChecksum(style);
	await forEachChunk(source, signal, (chunk) => hash.update(chunk));
	return hash.digest("hex") === hex;
}
function storedTocChecksum(xar) {
	const element = childElement(xar.toc, "checksum");
	const style = styleOf(element);
	if (style !== xar.checksumStyle) throw damaged("The header and the table of contents name different checksums");
	if (!element || style === "none") return void 0;
	const bytes = heapBytesOf(xar, element);
	if (bytes.size > 64) throw damaged("The checksum of the table of contents is too long");
	return {
		style,
		stored: readBytes(bytes, 0, bytes.size)
	};
}
function requireIntactToc(xar) {
	const checksum = storedTocChecksum(xar);
	if (!checksum) return;
	if (!startChecksum(checksum.style).update(xar.compressedToc).digest().equals(checksum.stored)) throw damaged("The table of contents does not match its checksum");
}
export { tocTime as _, heapBytesOf as a, layOutHeap as c, readXar as d, requireIntactToc as f, styleOf as g, storedTocChecksum as h, headerBytes as i, newToc as l, startChecksum as m, encodeToc as n, heapEnd as o, sha1Bytes as p, hasChecksum as r, heapRanges as s, checksumIn as t, numberIn as u, toc_exports as v };
