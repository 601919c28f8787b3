import { Ln as MachsealError, Mn as enforceExpansion, Nn as enforceLimit, Pn as limits, Qt as forEachChunk, bt as readWhole, jt as sameBytes, kt as asBuffer, vt as readBytes, xt as sliceSource, yt as readStart, zn as damaged } from "./core.js";
import { l as tag, n as childElements, t as childElement, u as textTag } from "./formats-xml.js";
import { t as memberElements } from "./formats-xar-members.js";
import { a as heapBytesOf, c as layOutHeap, d as readXar, f as requireIntactToc, g as styleOf, h as storedTocChecksum, n as encodeToc, o as heapEnd, r as hasChecksum, s as heapRanges, t as checksumIn } from "./formats-xar-toc.js";
function signatureElements(toc) {
	return {
		rsa: childElements(toc, "signature").find((element) => styleOf(element) === "rsa"),
		cms: childElements(toc, "x-signature").find((element) => styleOf(element) === "cms")
	};
}
function certificatesIn(signature) {
	const elements = [...signature.getElementsByTagName("X509Certificate")];
	enforceLimit("certificates", elements.length);
	return elements.map((element) => Buffer.from(element.textContent ?? "", "base64"));
}
function readXarSignature(source) {
	const xar = readXar(source);
	const checksum = storedTocChecksum(xar);
	const hash = [
		"sha1",
		"sha256",
		"sha512"
	].find((name) => name === checksum?.style);
	if (!checksum || !hash) throw new MachsealError("unsupported", "The table of contents has no SHA checksum", { hint: "Sign the package, which gives it one." });
	const { rsa, cms } = signatureElements(xar.toc);
	return {
		compressedToc: xar.compressedToc,
		checksum: {
			hash,
			stored: checksum.stored
		},
		rsa: rsa && {
			certificates: certificatesIn(rsa),
			value: readWhole(heapBytesOf(xar, rsa), "cmsBytes")
		},
		cms: cms && readWhole(heapBytesOf(xar, cms), "cmsBytes"),
		ticket: ticketIn(bytesAfterHeap(xar))
	};
}
function signatureTags({ certificates, rsaBytes, cmsBytes }) {
	const chain = certificates.map((der) => textTag("X509Certificate", asBuffer(der).toString("base64").replace(/.{72}(?=.)/g, "$&\n")));
	const fields = (offset, size) => [
		textTag("offset", offset),
		textTag("size", size),
		tag("KeyInfo", { xmlns: "http://www.w3.org/2000/09/xmldsig#" }, [tag("X509Data", {}, chain)])
	];
	return [tag("signature", { style: "RSA" }, fields(20, rsaBytes)), tag("x-signature", { style: "CMS" }, fields(20 + rsaBytes, cmsBytes))];
}
function prepareXarSignature(source, room) {
	const xar = readXar(source);
	requireIntactToc(xar);
	if (heapEnd(xar.toc) > xar.heap.size) throw damaged("The package is cut short");
	const { rsaBytes = 0, cmsBytes = 0 } = room ?? {};
	const runs = layOutHeap(xar.toc, 20 + rsaBytes + cmsBytes, room && signatureTags(room));
	const { header, compressedToc, checksum } = encodeToc(xar.toc);
	const heapStart = source.size - xar.heap.size;
	function patches(signatures) {
		const fields = Buffer.alloc(rsaBytes + cmsBytes);
		if (signatures) {
			if (signatures.rsa.length !== rsaBytes || signatures.cms.length > cmsBytes) throw new MachsealError("internal", "The signatures do not fit the room made for them");
			fields.set(signatures.rsa);
			fields.set(signatures.cms, rsaBytes);
		}
		const front = Buffer.concat([
			header,
			compressedToc,
			checksum,
			fields
		]);
		return [0, ...runs.map((run) => heapStart + run.offset + run.length)].map((offset, index) => {
			const next = runs[index];
			return {
				offset,
				remove: (next ? heapStart + next.offset : source.size) - offset,
				insert: index === 0 ? front : new Uint8Array()
			};
		}).filter(({ remove }) => remove > 0);
	}
	return {
		compressedToc,
		checksum,
		patches
	};
}
const TrailerTypeTerminator = 1;
const TrailerTypeTicket = 2;
const recordBytes = 16;
function record(type, length) {
	const bytes = Buffer.alloc(recordBytes);
	bytes.write("t8lr");
	bytes.writeUInt16LE(1, 4);
	bytes.writeUInt16LE(type, 6);
	bytes.writeUInt32LE(length, 8);
	return bytes;
}
function bytesAfterHeap({ heap, toc }) {
	const end = heapEnd(toc);
	return sliceSource(heap, end, Math.max(0, heap.size - end));
}
function ticketIn(tail) {
	const length = tail.size - 32;
	if (length <= 0 || length > limits.ticketBytes.most) return void 0;
	return sameBytes(readStart(tail, recordBytes), record(TrailerTypeTerminator, 0)) && sameBytes(readBytes(tail, recordBytes + length, recordBytes), record(TrailerTypeTicket, length)) ? readBytes(tail, recordBytes, length) : void 0;
}
function stapleXar(source, ticket) {
	enforceLimit("ticketBytes", ticket.length);
	const trailer = [
		record(TrailerTypeTerminator, 0),
		ticket,
		record(TrailerTypeTicket, ticket.length)
	];
	const { size } = bytesAfterHeap(readXar(source));
	return [{
		offset: source.size - size,
		remove: size,
		insert: Buffer.concat(trailer)
	}];
}
async function isZeros(source, signal) {
	let zeros = true;
	await forEachChunk(source, signal, (chunk) => {
		zeros &&= !chunk.some(Boolean);
	});
	return zeros;
}
async function* problemsIn(xar, signal) {
	if (xar.headerSize !== 28) yield "The header has extra bytes that nothing covers";
	requireIntactToc(xar);
	const { rsa, cms } = signatureElements(xar.toc);
	const signatureFields = [
		childElement(xar.toc, "checksum"),
		rsa,
		cms
	];
	const paths = new Map([...memberElements(xar.toc)].map(([path, element]) => [element, path]));
	const describe = (element) => {
		const path = element.parentElement && paths.get(element.parentElement);
		if (!path) return `The <${element.nodeName}> field`;
		return element.nodeName === "ea" ? `An extended attribute of ${path}` : `The member ${path}`;
	};
	let [end, hashed] = [0, 0];
	for (const { element, offset, length } of heapRanges(xar.toc)) {
		if (offset + length > xar.heap.size) {
			yield `${describe(element)} lies past the end of the file`;
			return;
		}
		if (offset > end && !await isZeros(sliceSource(xar.heap, end, offset - end), signal)) yield `${offset - end} bytes at ${end} of the heap belong to no member`;
		end = Math.max(end, offset + length);
		if (length === 0 || signatureFields.includes(element)) continue;
		hashed += length;
		enforceExpansion(xar.source.size, hashed);
		const checksum = checksumIn(element, "archived-checksum");
		if (!checksum) yield `${describe(element)} has no checksum`;
		else if (!await hasChecksum(heapBytesOf(xar, element), checksum, signal)) yield `${describe(element)} does not match its checksum`;
	}
	const tail = bytesAfterHeap(xar);
	if (tail.size > 0 && !ticketIn(tail)) yield `${tail.size} bytes that are not a stapled ticket follow the end of the package`;
}
async function checkXarHeap(source, signal) {
	const problems = [];
	try {
		for await (const problem of problemsIn(readXar(source), signal)) problems.push(problem);
	} catch (error) {
		if (!(error instanceof MachsealError && error.code === "damaged")) throw error;
		problems.push(error.message);
	}
	return problems;
}
export { checkXarHeap, prepareXarSignature, readXarSignature, signatureElements, stapleXar };
