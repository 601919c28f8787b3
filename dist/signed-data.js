import { C as sameBytes, F as enforceLimit, J as damaged, h as digest, q as MachsealError } from "./secrets.js";
import { C as readOid, D as tags, E as readTime, O as takeIf, S as readOctets, _ as childrenOf, b as onlyChild, c as attributeOids, f as hashWithOid, h as signatureOids, l as contentTypes, r as keyTypeOf, t as hasSigned, v as expectTag, w as readSmallInteger, x as paddedElement, y as malformed } from "./certificate.js";
import { c as strayProblems, n as chainProblems } from "./chain-rules.js";
function parseSignedData(bytes) {
	enforceLimit("cmsBytes", bytes.length);
	const [type, body, afterBody] = childrenOf(paddedElement(bytes));
	if (readOid(type) !== contentTypes.signedData || afterBody) throw malformed();
	const [version, hashes, encapsulated, ...rest] = childrenOf(onlyChild(body, tags.context0));
	const carried = takeIf(rest, tags.context0);
	const certificates = carried ? childrenOf(carried, tags.context0) : [];
	enforceLimit("certificates", certificates.length);
	takeIf(rest, tags.context1);
	const signerInfo = readSignerInfo(onlyChild(rest.shift(), tags.set));
	const [contentOid, content, afterContent] = childrenOf(encapsulated);
	const contentType = readOid(contentOid);
	if (!(readSmallInteger(version) === (contentType === contentTypes.data ? 1 : 3) && childrenOf(hashes, tags.set).map(readHash).includes(signerInfo.hash)) || afterContent || rest.length > 0) throw malformed();
	return {
		...signerInfo,
		contentType,
		content: content && readOctets(onlyChild(content, tags.context0)),
		certificates: certificates.map((certificate) => certificate.bytes)
	};
}
function checkSignedData(data, content, trust) {
	const carried = data.certificates.map((der) => trust.parse(der));
	const leaf = carried.find(({ issuerName, serialNumber }) => sameBytes(issuerName, data.issuerName) && sameBytes(serialNumber, data.serialNumber));
	if (!leaf) throw damaged("The certificate of the signer is missing");
	const chain = trust.chainOf(leaf, carried);
	return {
		chain,
		problems: [
			...signatureProblems(data, content, leaf),
			...chainProblems(chain.certificates),
			...strayProblems(chain, carried, trust)
		]
	};
}
function onlyValue(attributes, type) {
	const values = attributes.get(type);
	if (values && values.length !== 1) throw malformed();
	return values?.[0];
}
function readHash(algorithm) {
	const oid = readAlgorithm(algorithm);
	const hash = hashWithOid(oid);
	if (!hash) throw damaged(`The digest algorithm ${oid} is unknown`);
	return hash;
}
function unreadable(what, error) {
	if (!(error instanceof MachsealError)) throw error;
	return `${what} cannot be read. ${error.message}`;
}
function signatureProblems({ attributes, contentType, hash, message, signature, signatureOid }, content, leaf) {
	const fitting = signatureOids[keyTypeOf(leaf.publicKey)];
	if (signatureOid !== fitting.key && signatureOid !== fitting[hash]) return [`The signature algorithm ${signatureOid} does not fit the key and digest`];
	if (!hasSigned(leaf, hash, message ?? content, signature)) return ["The signature does not match its certificate and what it covers"];
	if (!message) return contentType === contentTypes.data ? [] : ["The content type is not signed"];
	return readOid(onlyValue(attributes, attributeOids.contentType)) === contentType && digest(hash, content).equals(readOctets(onlyValue(attributes, attributeOids.messageDigest))) ? [] : ["The signature was made for other content"];
}
function readSignerInfo(element) {
	const [version, identifier, hash, ...rest] = childrenOf(element);
	const signed = takeIf(rest, tags.context0);
	const [algorithm, signature, unsigned, afterUnsigned] = rest;
	const [issuerName, serialNumber, afterSerial] = childrenOf(identifier);
	if (readSmallInteger(version) !== 1 || afterSerial || afterUnsigned) throw malformed();
	const attributes = readAttributes(signed, tags.context0);
	const signingTime = onlyValue(attributes, attributeOids.signingTime);
	const unsignedAttributes = readAttributes(unsigned, tags.context1);
	for (const type of unsignedAttributes.keys()) if (type !== attributeOids.timeStampToken) throw damaged(`The attribute ${type} is unknown`);
	return {
		issuerName: expectTag(issuerName, tags.sequence).bytes,
		serialNumber: expectTag(serialNumber, tags.integer).bytes,
		hash: readHash(hash),
		attributes,
		message: signed && Buffer.concat([Uint8Array.of(tags.set), signed.bytes.subarray(1)]),
		signatureOid: readAlgorithm(algorithm),
		signature: readOctets(signature),
		signingTime: signingTime && readTime(signingTime),
		timestampToken: onlyValue(unsignedAttributes, attributeOids.timeStampToken)?.bytes
	};
}
function readAttributes(list, tag) {
	const attributes = new Map();
	for (const attribute of list ? childrenOf(list, tag) : []) {
		const [type, values, extra] = childrenOf(attribute);
		const oid = readOid(type);
		if (extra || attributes.has(oid)) throw malformed();
		attributes.set(oid, childrenOf(values, tags.set));
	}
	return attributes;
}
function readAlgorithm(element) {
	const [type, ...parameters] = childrenOf(element);
	const oid = readOid(type);
	if (takeIf(parameters, tags.null)?.contents.length || parameters.length > 0) throw damaged(`The algorithm ${oid} has parameters that are not supported`);
	return oid;
}
export { unreadable as a, readHash as i, onlyValue as n, parseSignedData as r, checkSignedData as t };
