import { J as damaged, h as digest } from "./secrets.js";
import { D as tags, E as readTime, G as ObjectIdentifier, H as Integer, O as takeIf, S as readOctets, _ as childrenOf, c as attributeOids, et as UTCTime, k as wholeElement, l as contentTypes, p as keyPurposes, q as Primitive, z as GeneralizedTime } from "./certificate.js";
import { l as validityProblems, t as about } from "./chain-rules.js";
import { i as readHash, n as onlyValue, r as parseSignedData, t as checkSignedData } from "./signed-data.js";
function opaque(der) {
	const { tag, contents } = wholeElement(der);
	return block(tag, contents);
}
function tagged(tag, ...parts) {
	return encoded(block(tag, Buffer.concat(parts)));
}
function sequence(...parts) {
	return tagged(tags.sequence, ...parts);
}
function octets(bytes) {
	return tagged(tags.octetString, bytes);
}
function oid(dotted) {
	return encoded(new ObjectIdentifier({ value: dotted }));
}
function integer(value) {
	return encoded(Integer.fromBigInt(value));
}
function time(date) {
	const year = date.getUTCFullYear();
	return encoded(new (year >= 1950 && year < 2050 ? UTCTime : GeneralizedTime)({ valueDate: wholeSeconds(date) }));
}
function wholeSeconds(date) {
	return new Date(date.getTime() - date.getUTCMilliseconds());
}
function encoded(value) {
	return Buffer.from(value.toBER());
}
function block(tag, contents) {
	const idBlock = {
		tagClass: (tag >> 6) + 1,
		tagNumber: tag & 31
	};
	const value = new Primitive({
		idBlock,
		valueHex: new Uint8Array(contents)
	});
	value.idBlock.isConstructed = (tag & 32) !== 0;
	return value;
}
const imprintHashes = ["sha1", "sha256"];
const foreignTimestamp = "The timestamp is not from Apple’s authority, and macOS takes no other with a certificate from Apple";
const certificateAttributes = [{
	type: attributeOids.signingCertificate,
	defaultHash: "sha1"
}, {
	type: attributeOids.signingCertificateV2,
	defaultHash: "sha256"
}];
function parseToken(bytes) {
	const signedData = parseSignedData(bytes);
	const { contentType, content: tstInfo } = signedData;
	if (contentType !== contentTypes.tstInfo || !tstInfo) throw damaged("It holds no time");
	const [, , messageImprint, , genTime, ...optional] = childrenOf(wholeElement(tstInfo));
	const [hash, imprint] = childrenOf(messageImprint);
	return {
		time: readTime(genTime),
		imprintHash: readHash(hash),
		imprint: readOctets(imprint),
		nonce: optional.find(({ tag }) => tag === tags.integer)?.bytes,
		tstInfo,
		signedData
	};
}
function checkToken({ time, imprintHash, imprint, tstInfo, signedData }, signatureValue, trust) {
	const { chain, problems } = checkSignedData(signedData, tstInfo, trust);
	if (!imprintHashes.includes(imprintHash)) problems.push(`Its imprint is ${imprintHash}, which macOS does not take`);
	if (!digest(imprintHash, signatureValue).equals(imprint)) problems.push("It was issued for another signature");
	if (!chain.leaf.keyPurposes.has(keyPurposes.timeStamping)) problems.push(about(chain.leaf, "is not for timestamps"));
	if (!namesCertificate(signedData, chain.leaf)) problems.push(about(chain.leaf, "is not the one that the token names"));
	problems.push(...validityProblems(chain.certificates, time));
	return {
		chain,
		problems
	};
}
function namesCertificate({ attributes }, leaf) {
	return certificateAttributes.every(({ type, defaultHash }) => {
		const value = onlyValue(attributes, type);
		if (!value) return true;
		const [identifiers] = childrenOf(value);
		const fields = childrenOf(childrenOf(identifiers)[0]);
		const algorithm = takeIf(fields, tags.sequence);
		return digest(algorithm ? readHash(algorithm) : defaultHash, leaf.der).equals(readOctets(fields[0]));
	});
}
export { encoded as a, oid as c, tagged as d, time as f, parseToken as i, opaque as l, foreignTimestamp as n, integer as o, wholeSeconds as p, imprintHashes as r, octets as s, checkToken as t, sequence as u };
