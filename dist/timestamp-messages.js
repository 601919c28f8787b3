import { createPublicKey, randomBytes, sign } from "node:crypto";
import { D as tags, H as Integer, U as Null, _ as childrenOf, c as attributeOids, d as hashOids, g as subjectOids, h as signatureOids, i as keyUsages, k as wholeElement, l as contentTypes, r as keyTypeOf, st as fromDER, u as extensionOids, v as expectTag } from "./certificate.js";
import { a as PKIStatus, i as MessageImprint, n as octetString, o as TSTInfo, r as prepareSignedData, s as TimeStampReq, t as algorithm } from "./signed-data-writer.js";
import { h as digest } from "./secrets.js";
import { a as encoded, c as oid, d as tagged, f as time, o as integer, p as wholeSeconds, r as imprintHashes, s as octets, u as sequence } from "./timestamp-token.js";
const asn1Null = tagged(tags.null);
const asn1True = tagged(tags.boolean, Uint8Array.of(255));
const keyIdentifierTag = 128;
function issueCertificate(terms, issuer) {
	const keyType = keyTypeOf(issuer.key);
	const algorithm = sequence(oid(signatureOids[keyType].sha256), ...keyType === "rsa" ? [asn1Null] : []);
	const body = sequence(tagged(tags.context0, integer(2n)), integer(randomPositive()), algorithm, encodeName(issuer.subject), sequence(time(terms.notBefore), time(terms.notAfter)), encodeName(terms.subject), terms.publicKey.export({
		type: "spki",
		format: "der"
	}), tagged(tags.context3, sequence(...extensionsOf(terms, createPublicKey(issuer.key)))));
	return sequence(body, algorithm, bitString(0, sign("sha256", body, issuer.key)));
}
function randomPositive() {
	return randomBytes(8).readBigUInt64BE() >> 2n | 1n << 62n;
}
function extensionsOf(terms, issuerKey) {
	const { role, keyPurposes = [], markers = [] } = terms;
	const isAuthority = role === "authority";
	const hasPurposes = keyPurposes.length > 0;
	const usage = isAuthority ? bitString(2, Uint8Array.of(keyUsages.keyCertSign)) : bitString(7, Uint8Array.of(keyUsages.digitalSignature));
	const authorityKey = sequence(tagged(keyIdentifierTag, keyIdentifier(issuerKey)));
	return [
		extension(extensionOids.basicConstraints, true, isAuthority ? sequence(asn1True) : sequence()),
		extension(extensionOids.authorityKeyIdentifier, false, authorityKey),
		...hasPurposes ? [extension(extensionOids.extKeyUsage, true, sequence(...keyPurposes.map(oid)))] : [],
		extension(extensionOids.subjectKeyIdentifier, false, octets(keyIdentifier(terms.publicKey))),
		extension(extensionOids.keyUsage, true, usage),
		...markers.map((marker) => extension(marker, hasPurposes, asn1Null))
	];
}
function extension(type, critical, value) {
	return sequence(oid(type), ...critical ? [asn1True] : [], octets(value));
}
function encodeName(subject) {
	const parts = [...subjectOids].flatMap(([field, type]) => {
		const text = subject[field];
		if (text === void 0) return [];
		const value = tagged(field === "C" ? tags.printableString : tags.utf8String, Buffer.from(text));
		return tagged(tags.set, sequence(oid(type), value));
	});
	return sequence(...parts);
}
function keyIdentifier(publicKey) {
	const [, bits] = childrenOf(wholeElement(publicKey.export({
		type: "spki",
		format: "der"
	})));
	return digest("sha1", expectTag(bits, tags.bitString).contents.subarray(1));
}
function bitString(unusedBits, bytes) {
	return tagged(tags.bitString, Uint8Array.of(unusedBits), bytes);
}
const defaultPolicy = "1.2.3";
function encodeTimestampQuery(signatureValue, nonce) {
	const query = {
		version: 1,
		messageImprint: new MessageImprint({
			hashAlgorithm: algorithm(hashOids.sha256, new Null()),
			hashedMessage: octetString(digest("sha256", signatureValue))
		}),
		nonce: Integer.fromBigInt(nonce),
		certReq: true
	};
	return encoded(new TimeStampReq(query).toSchema());
}
function answerQuery(request, signer, now) {
	const query = parseQuery(request);
	if (query?.version !== 1 || query.extensions) return rejection("The request is malformed");
	const { messageImprint, nonce, reqPolicy = defaultPolicy } = query;
	const hash = imprintHashes.find((name) => hashOids[name] === messageImprint.hashAlgorithm.algorithmId);
	if (!hash || digest(hash, request).length !== messageImprint.hashedMessage.getValue().byteLength) return rejection("The imprint is neither SHA-1 nor SHA-256");
	const tstInfo = new TSTInfo({
		version: 1,
		policy: reqPolicy,
		messageImprint,
		serialNumber: Integer.fromBigInt(randomPositive()),
		genTime: wholeSeconds(now),
		...nonce && { nonce }
	});
	const certificateId = sequence(octets(digest("sha1", signer.leaf.der)));
	const token = prepareSignedData({
		leaf: signer.leaf,
		certificates: query.certReq ? signer.chain : [],
		content: encoded(tstInfo.toSchema()),
		embedAs: contentTypes.tstInfo,
		hash: "sha256",
		signingTime: now,
		attributes: [{
			type: attributeOids.signingCertificate,
			values: [sequence(sequence(certificateId))]
		}]
	});
	const signature = sign("sha256", token.message, signer.key);
	return sequence(statusInfo(PKIStatus.granted, "Operation Okay"), token.finish(signature));
}
function parseQuery(request) {
	try {
		const { offset, result } = fromDER(new Uint8Array(request));
		return offset < 0 ? void 0 : new TimeStampReq({ schema: result });
	} catch {
		return;
	}
}
function rejection(reason) {
	return sequence(statusInfo(PKIStatus.rejection, reason));
}
function statusInfo(status, text) {
	return sequence(integer(BigInt(status)), sequence(tagged(tags.utf8String, Buffer.from(text))));
}
export { randomPositive as i, encodeTimestampQuery as n, issueCertificate as r, answerQuery as t };
