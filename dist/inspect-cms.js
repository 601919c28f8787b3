import { Nn as enforceLimit, Nt as toHex, Pn as limits, Yt as digest, jt as sameBytes, kt as asBuffer } from "./core.js";
import { Ir as parseDictionary, Si as readOid, Ti as readTime, fi as firstElement, ji as wholeElement, ni as isArray, si as childrenOf, xi as readOctets } from "./verifying.js";
import { n as parseTicket } from "./formats-ticket.js";
import { A as signerOf, I as parseSignedData, K as certificateName, U as missingIssuerProblems, V as hasPurpose, X as issuerNameOf, w as parseToken } from "./cms-reading.js";
import { Bt as hashWithOid, Ht as markers, It as attributeOids, Lt as contentTypes, Rt as extensionOids, Ut as signatureOids, Vt as keyPurposes } from "./signing.js";
function oidNamer(...tables) {
	const names = new Map(tables.flatMap(Object.entries).map(([name, oid]) => [oid, name]));
	return (oid) => names.get(oid) ?? oid;
}
const extensionName = oidNamer(extensionOids, markers);
const purposeName = oidNamer(keyPurposes);
function parseEach(ders, trust, damage) {
	return ders.flatMap((der) => damage.attempt("A certificate", () => trust.parse(der)) ?? []);
}
function certificatesAmong(bytes) {
	const opening = /\x30\x82..\x30\x82..\xa0.{4}/gs;
	const found = [];
	for (const { index } of bytes.toString("latin1").matchAll(opening)) {
		if (found.length === limits.certificates.most) break;
		found.push(bytes.subarray(index, index + 4 + bytes.readUInt16BE(index + 2)));
	}
	return found;
}
function describeCertificates(leaf, carried, trust, damage) {
	const chain = leaf && trust.chainOf(leaf, carried);
	const links = chain?.certificates.filter((one) => carried.includes(one)) ?? [];
	const ordered = [...new Set([...links, ...carried])];
	const pem = ordered.map(({ x509 }) => x509.toString()).join("");
	return {
		summary: {
			signature: chain && signerOf(chain).kind,
			authorities: chain?.certificates.map(({ subject }) => subject.CN ?? "")
		},
		details: ordered.flatMap((one) => damage.attempt("A certificate", () => detailsOf(one)) ?? []),
		pem: pem ? Buffer.from(pem) : void 0,
		apple: chain?.apple ?? false,
		problems: (chain && damage.attempt("A certificate", () => missingIssuerProblems(chain))) ?? []
	};
}
function detailsOf(certificate) {
	const { der, x509, publicKey, extensions, criticalExtensions } = certificate;
	const { modulusLength, namedCurve } = publicKey.asymmetricKeyDetails ?? {};
	return {
		name: certificateName(certificate),
		subject: certificate.subject,
		issuer: issuerNameOf(certificate),
		serialNumber: x509.serialNumber.toLowerCase(),
		notBefore: certificate.notBefore.toISOString(),
		notAfter: certificate.notAfter.toISOString(),
		key: [publicKey.asymmetricKeyType, modulusLength ?? namedCurve].join(" ").trim(),
		purposes: [...certificate.keyPurposes].map(purposeName),
		policies: [...certificate.policies],
		extensions: [...extensions].map((oid) => extensionName(oid) + (criticalExtensions.includes(oid) ? " (critical)" : "")),
		sha1: toHex(digest("sha1", der)),
		sha256: toHex(digest("sha256", der))
	};
}
const attributeName = oidNamer(attributeOids);
const contentTypeName = oidNamer(contentTypes);
const algorithmName = oidNamer(...Object.entries(signatureOids).map(([key, oids]) => Object.fromEntries(Object.entries(oids).map(([hash, oid]) => [hash === "key" ? key : `${key} with ${hash}`, oid]))));
const attributeReaders = {
	[attributeOids.contentType]: (value) => contentTypeName(readOid(value)),
	[attributeOids.signingTime]: (value) => readTime(value).toISOString(),
	[attributeOids.messageDigest]: (value) => toHex(readOctets(value)),
	[attributeOids.hashAgility](value) {
		const listed = parseDictionary(readOctets(value)).get("cdhashes");
		return (isArray(listed) ? listed : []).filter((one) => one instanceof Uint8Array).map(toHex);
	},
	[attributeOids.hashAgilityV2](value) {
		const [algorithm, hash] = childrenOf(value);
		const oid = readOid(algorithm);
		return `${hashWithOid(oid) ?? oid} ${toHex(readOctets(hash))}`;
	}
};
function inspectCms(bytes, trust, damage) {
	const data = damage.attempt("The CMS signature", () => parseSignedData(bytes));
	const certificates = data ? certificatesOf(data, trust, damage) : salvagedCertificates(bytes, trust, damage);
	for (const problem of certificates.problems) damage.note(problem);
	const token = data?.timestampToken;
	const timestamp = token && timestampDetails(token, trust, damage);
	return {
		summary: {
			...certificates.summary,
			timestamp: timestamp?.time,
			signingTime: data?.signingTime?.toISOString()
		},
		details: {
			...data && signerDetails(data, damage),
			certificates: certificates.details,
			timestamp
		},
		raw: {
			cms: data ? firstElement(bytes).bytes : bytes,
			certificates: certificates.pem,
			timestamp: token
		}
	};
}
function certificatesOf(data, trust, damage) {
	const carried = parseEach(data.certificates, trust, damage);
	const leaf = carried.find(({ issuerName, serialNumber }) => sameBytes(issuerName, data.issuerName) && sameBytes(serialNumber, data.serialNumber));
	if (!leaf) damage.note("The certificate of the signer is missing");
	return describeCertificates(leaf, carried, trust, damage);
}
function salvagedCertificates(bytes, trust, damage) {
	const found = parseEach(certificatesAmong(asBuffer(bytes)), trust, damage);
	return describeCertificates(found.find((one) => hasPurpose(one, "code") || hasPurpose(one, "package")), found, trust, damage);
}
function signerDetails(data, damage) {
	const attributes = [...data.attributes].map(([oid, values]) => {
		const name = attributeName(oid);
		const read = attributeReaders[oid] ?? (({ bytes }) => toHex(bytes));
		const texts = damage.attempt(`The attribute ${name}`, () => values.flatMap(read));
		return [name, texts?.length === 1 ? texts[0] : texts];
	});
	return {
		digest: data.hash,
		algorithm: algorithmName(data.signatureOid),
		attributes: Object.fromEntries(attributes),
		signature: toHex(data.signature)
	};
}
function timestampDetails(bytes, trust, damage) {
	return damage.attempt("The timestamp", () => {
		const { time, imprintHash, imprint, nonce, tstInfo, signedData } = parseToken(bytes);
		const [, policy, , serialNumber] = childrenOf(firstElement(tstInfo));
		const { apple, details } = certificatesOf(signedData, trust, damage);
		return {
			time: time.toISOString(),
			apple,
			policy: readOid(policy),
			serialNumber: serialNumber && toHex(serialNumber.contents),
			nonce: nonce && toHex(firstElement(nonce).contents),
			imprint: `${imprintHash} ${toHex(imprint)}`,
			...signerDetails(signedData, damage),
			certificates: details
		};
	});
}
function ticketDetails(bytes, own, trust, damage) {
	const ticket = damage.attempt("The ticket", () => parseTicket(bytes));
	if (!ticket) return void 0;
	const ders = damage.attempt("The ticket\u2019s chain", () => childrenOf(wholeElement(ticket.chain)))?.map((element) => element.bytes) ?? [];
	enforceLimit("certificates", ders.length);
	const carried = parseEach(ders, trust, damage);
	const hashes = ticket.hashes.map(({ hash }) => toHex(hash));
	return {
		issued: ticket.issued.toISOString(),
		listsItem: hashes.some((hash) => own.includes(hash)),
		hashes,
		certificates: describeCertificates(carried[0], carried, trust, damage).details
	};
}
export { describeCertificates, inspectCms, parseEach, ticketDetails };
