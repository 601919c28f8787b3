import { Nn as enforceLimit, Nt as toHex, kt as asBuffer, nt as readUint64LE, zn as damaged } from "./core.js";
const hashBytes = 20;
const signatureBytes = 72;
const envelopeStart = Buffer.from("s8ch\0\0\0");
const envelopeHeaderBytes = 16;
const bodyStart = Buffer.concat([Buffer.from("g8tk"), Buffer.of(2, 0, hashBytes, 0)]);
const bodyHeaderBytes = 24;
const entryBytes = 21;
function requireHeader(part, start, headerBytes) {
	if (part.length < headerBytes || !start.equals(part.subarray(0, start.length))) throw notATicket();
}
function notATicket() {
	return damaged("The bytes are not laid out as a notarization ticket");
}
function parseTicket(bytes) {
	enforceLimit("ticketBytes", bytes.length);
	const signed = asBuffer(bytes).subarray(0, -72);
	requireHeader(signed, envelopeStart, envelopeHeaderBytes);
	const chainEnd = envelopeHeaderBytes + signed.readUInt32LE(8);
	if (chainEnd + signed.readUInt32LE(12) !== signed.length) throw notATicket();
	const body = signed.subarray(chainEnd);
	requireHeader(body, bodyStart, bodyHeaderBytes);
	if (bodyHeaderBytes + body.readUInt32LE(8) * entryBytes !== body.length) throw notATicket();
	const issued = new Date(readUint64LE(body, 16) * 1e3);
	if (Number.isNaN(issued.getTime())) throw damaged("The ticket has an impossible date");
	const hashes = [];
	for (let at = chainEnd + bodyHeaderBytes; at < signed.length; at += entryBytes) {
		const hashType = bytes[at];
		if (hashType !== 1 && hashType !== 2) continue;
		hashes.push({
			hashType,
			hash: bytes.subarray(at + 1, at + entryBytes)
		});
	}
	return {
		chain: bytes.subarray(envelopeHeaderBytes, chainEnd),
		issued,
		hashes,
		flags: body.readUInt32LE(12),
		signed,
		signature: bytes.subarray(-72)
	};
}
function encodeTicket({ chain, issued, hashes }, sign) {
	const entries = hashes.flatMap(({ hashType, hash }) => [Buffer.of(hashType), hash]);
	const body = Buffer.concat([Buffer.concat([bodyStart], bodyHeaderBytes), ...entries]);
	body.writeUInt32LE(hashes.length, 8);
	body.writeBigUInt64LE(BigInt(issued.getTime()) / 1000n, 16);
	const signed = Buffer.concat([
		Buffer.concat([envelopeStart], envelopeHeaderBytes),
		chain,
		body
	]);
	signed.writeUInt32LE(chain.length, 8);
	signed.writeUInt32LE(body.length, 12);
	return Buffer.concat([signed, sign(signed)], signed.length + signatureBytes);
}
function ticketRecordName({ hashType, hash }) {
	return `2/${hashType}/${toHex(hash)}`;
}
export { parseTicket as n, ticketRecordName as r, encodeTicket as t };
