import { n as __exportAll } from "./rolldown-runtime.js";
import { Bn as defectOf, Gt as readSettingsFile, Hn as inFile, It as finding, Ln as MachsealError, Nn as enforceLimit, Nt as toHex, Pn as limits, Xn as phrase, Yt as digest, dn as withoutPromptMark, fn as getBOMEncoding, jt as sameBytes, kt as asBuffer, rn as findingKinds, s as purposes, un as unquoted, zn as damaged } from "./core.js";
import "./options.js";
import { Ci as readSmallInteger, Ei as sequence, Ir as parseDictionary, Lr as encodeXmlPlist, Si as readOid, Ti as readTime, _i as octets, bi as paddedElement, ci as derNull, di as expectTag, gi as malformedDer, hi as integer, ji as wholeElement, ki as takeIf, li as derTags, ni as isArray, si as childrenOf, vi as oid, wi as readText, xi as readOctets, yi as onlyChild } from "./verifying.js";
import { Bt as hashWithOid, Ft as appleArc, Ht as markers, It as attributeOids, Lt as contentTypes, Rt as extensionOids, Ut as signatureOids, Vt as keyPurposes, Wt as subjectOids, zt as hashOids } from "./signing.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { existsSync, statSync } = require$("node:fs");
const { resolve } = require$("node:path");
const { X509Certificate, createPublicKey, verify } = require$("node:crypto");
const keyUsages = {
	digitalSignature: 128,
	nonRepudiation: 64,
	keyCertSign: 4
};
const authorityInfoAccess = "1.3.6.1.5.5.7.1.1";
const ocspAccess = "1.3.6.1.5.5.7.48.1";
const uriTag = 134;
const alreadyParsed = new WeakMap();
function parseCertificate(der) {
	try {
		const certificate = alreadyParsed.get(der) ?? readCertificate(Buffer.from(der));
		alreadyParsed.set(certificate.der, certificate);
		return certificate;
	} catch {
		throw damaged("A certificate is damaged");
	}
}
function certificateName({ subject }) {
	return subject.CN ?? subject.O ?? subject.OU ?? "(no name)";
}
function issuerNameOf({ issuerName }) {
	const subject = readName(wholeElement(issuerName));
	const name = `"${certificateName({ subject })}"`;
	return subject.CN && subject.OU ? `${name} (${subject.OU})` : name;
}
function responderOf({ authorityAccess }) {
	return (authorityAccess ? childrenOf(wholeElement(authorityAccess)) : []).map((description) => childrenOf(description)).filter(([method, location]) => readOid(method) === ocspAccess && location?.tag === uriTag).map(([, location]) => location?.contents.toString("latin1") ?? "").find((url) => /^https?:\/\//i.test(url) && URL.canParse(url));
}
function keyTypeOf({ asymmetricKeyType: type }) {
	if (type === "rsa" || type === "ec") return type;
	throw new MachsealError("unfit-certificate", `macOS cannot check a signature by a ${type} key`, { hint: "Use a certificate with an RSA or ECDSA key." });
}
function isValidSignature({ publicKey }, hash, message, signature) {
	try {
		return verify(hash, message, publicKey, signature);
	} catch {
		return false;
	}
}
function readCertificate(der) {
	const x509 = new X509Certificate(der);
	if (!x509.raw.equals(der)) throw malformedDer();
	const fields = childrenOf(childrenOf(wholeElement(der))[0]);
	const isVersion1 = !takeIf(fields, derTags.context0);
	const [serialNumber, , issuer, validity, subject] = fields;
	const [notBefore, notAfter] = childrenOf(validity);
	const issuerName = expectTag(issuer, derTags.sequence).bytes;
	const subjectName = expectTag(subject, derTags.sequence).bytes;
	const extensions = readExtensions(fields.find(({ tag }) => tag === derTags.context3));
	const listIn = (oid) => {
		const extension = extensions.get(oid);
		return extension ? childrenOf(wholeElement(extension.value)) : [];
	};
	const keyUsage = extensions.get(extensionOids.keyUsage);
	const policies = listIn(extensionOids.certificatePolicies);
	return {
		der,
		x509,
		publicKey: x509.publicKey,
		serialNumber: expectTag(serialNumber, derTags.integer).bytes,
		issuerName,
		subjectName,
		subject: readName(subject),
		notBefore: readTime(notBefore),
		notAfter: readTime(notAfter),
		extensions: new Set(extensions.keys()),
		criticalExtensions: [...extensions].filter(([, { critical }]) => critical).map(([oid]) => oid),
		policies: new Set(policies.map((policy) => readOid(childrenOf(policy)[0]))),
		keyUsage: keyUsage && (expectTag(wholeElement(keyUsage.value), derTags.bitString).contents[1] ?? 0),
		keyPurposes: new Set(listIn(extensionOids.extKeyUsage).map(readOid)),
		authorityAccess: extensions.get(authorityInfoAccess)?.value,
		pathLength: isVersion1 && issuerName.equals(subjectName) ? Number.POSITIVE_INFINITY : readPathLength(listIn(extensionOids.basicConstraints))
	};
}
function readName(name) {
	const subject = {};
	for (const pair of childrenOf(name).flatMap((set) => childrenOf(set, derTags.set))) {
		const [type, value] = childrenOf(pair);
		const oid = readOid(type);
		for (const [field, fieldOid] of subjectOids) if (fieldOid === oid) subject[field] = readText(value);
	}
	return subject;
}
function readExtensions(list) {
	const extensions = new Map();
	for (const extension of list ? childrenOf(onlyChild(list, derTags.context3)) : []) {
		const fields = childrenOf(extension);
		const oid = readOid(fields.shift());
		if (extensions.has(oid)) throw malformedDer();
		extensions.set(oid, {
			critical: takeFlag(fields),
			value: readOctets(fields[0])
		});
	}
	return extensions;
}
function readPathLength(constraints) {
	if (!takeFlag(constraints)) return void 0;
	return constraints[0] ? readSmallInteger(constraints[0]) : Number.POSITIVE_INFINITY;
}
function takeFlag(fields) {
	return Boolean(takeIf(fields, derTags.boolean)?.contents[0]);
}
function digestInfo(hash, message) {
	return sequence(sequence(oid(hashOids[hash]), derNull), octets(digest(hash, message)));
}
function ecdsaDer(raw) {
	const halves = [raw.subarray(0, raw.length / 2), raw.subarray(raw.length / 2)];
	return sequence(...halves.map((half) => integer(BigInt(`0x0${toHex(half)}`))));
}
const appleCertificates = {
	appleRoot: fromBase64$1(`
    MIIEuzCCA6OgAwIBAgIBAjANBgkqhkiG9w0BAQUFADBiMQswCQYDVQQGEwJVUzETMBEGA1UEChMKQXBwbGUgSW5jLjEmMCQG
    A1UECxMdQXBwbGUgQ2VydGlmaWNhdGlvbiBBdXRob3JpdHkxFjAUBgNVBAMTDUFwcGxlIFJvb3QgQ0EwHhcNMDYwNDI1MjE0
    MDM2WhcNMzUwMjA5MjE0MDM2WjBiMQswCQYDVQQGEwJVUzETMBEGA1UEChMKQXBwbGUgSW5jLjEmMCQGA1UECxMdQXBwbGUg
    Q2VydGlmaWNhdGlvbiBBdXRob3JpdHkxFjAUBgNVBAMTDUFwcGxlIFJvb3QgQ0EwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAw
    ggEKAoIBAQDkkakJH5HbHkdQ6wXtXnmELes2oldMVeyLGYne+Uts9QerIjAC6Bg++FAJ039BqJj50cpmnCRrEdCju+QbKsMf
    lZ56DKRHi1vUFjczy8QPTc4UadHJGXL1XQ7Vf1+b8iUDulWPTV0N8WQ1IxVLFVkds5T39pyez1C6wVhQZ48ItCD3y6wsIG9w
    tj8BMIy3Q88PnT3zK0koGsj+zrW5DtleHNbLPbU6rfQPDgCSC7EhFi501TwN22IWq6NxkkdTVcGvL0Gz+PvjcM3mo0xFfh9M
    a1CWQYnEdGILEINBhzOKgbEwWOxaBDKMaLOPHd5lc/9nXmW8Sdh2nzMUZaF3lMktAgMBAAGjggF6MIIBdjAOBgNVHQ8BAf8E
    BAMCAQYwDwYDVR0TAQH/BAUwAwEB/zAdBgNVHQ4EFgQUK9BpR5R2Cf70a40uQKb3R01/CF4wHwYDVR0jBBgwFoAUK9BpR5R2
    Cf70a40uQKb3R01/CF4wggERBgNVHSAEggEIMIIBBDCCAQAGCSqGSIb3Y2QFATCB8jAqBggrBgEFBQcCARYeaHR0cHM6Ly93
    d3cuYXBwbGUuY29tL2FwcGxlY2EvMIHDBggrBgEFBQcCAjCBthqBs1JlbGlhbmNlIG9uIHRoaXMgY2VydGlmaWNhdGUgYnkg
    YW55IHBhcnR5IGFzc3VtZXMgYWNjZXB0YW5jZSBvZiB0aGUgdGhlbiBhcHBsaWNhYmxlIHN0YW5kYXJkIHRlcm1zIGFuZCBj
    b25kaXRpb25zIG9mIHVzZSwgY2VydGlmaWNhdGUgcG9saWN5IGFuZCBjZXJ0aWZpY2F0aW9uIHByYWN0aWNlIHN0YXRlbWVu
    dHMuMA0GCSqGSIb3DQEBBQUAA4IBAQBcNplMLXi37Yyb3PN3m/J20ncwT8EfhYOFG5k9RzfyqZtAjizUsZAS2L70c5vu0mQP
    y3lPNNiiPvl4/2vIB+x9OYOLUyDTOMSxv5pPCmv/K/xZpwUJfBdAVhEedNO3iyM7R6PVbyTi69G3cN8PReEnyvFteO3ntRcX
    qNx+IjXKJdXZD9Zr1KIkIxH3oayPc4FgxhtbCS+SsvhESPBgOJ4V9T0mZyCKM2r3DYLP3uujL/lTaltkwGMzd/c6ByxW69oP
    IQ7aunMZT7XZNn/Bh1XZp5m5MkL72NVxnn6hUrcbvZNCJBIqxw8dtk2cXmPIS4AXUKqK1drk/NAJBzewdXUh
  `),
	appleRootG2: fromBase64$1(`
    MIIFkjCCA3qgAwIBAgIIAeDltYNno+AwDQYJKoZIhvcNAQEMBQAwZzEbMBkGA1UEAwwSQXBwbGUgUm9vdCBDQSAtIEcyMSYw
    JAYDVQQLDB1BcHBsZSBDZXJ0aWZpY2F0aW9uIEF1dGhvcml0eTETMBEGA1UECgwKQXBwbGUgSW5jLjELMAkGA1UEBhMCVVMw
    HhcNMTQwNDMwMTgxMDA5WhcNMzkwNDMwMTgxMDA5WjBnMRswGQYDVQQDDBJBcHBsZSBSb290IENBIC0gRzIxJjAkBgNVBAsM
    HUFwcGxlIENlcnRpZmljYXRpb24gQXV0aG9yaXR5MRMwEQYDVQQKDApBcHBsZSBJbmMuMQswCQYDVQQGEwJVUzCCAiIwDQYJ
    KoZIhvcNAQEBBQADggIPADCCAgoCggIBANgREkhI2imKScUcx+xuM23+TfvgHN6sXuI2pyT5f1BrTM65MFQn5bPW7SXmMLYF
    N14UIhHF6Kob0vuy0gmVOKTvKkmMXT5xZgM4+xb1hYjkWpIMBDLyyED7Ul+f9sDx47pFoFDVEovy3d6RhiPw9bZyLgHaC/Yu
    OQhfGaFjQQscp5TBhsRTL3b2CtcM0YM/GlMZ81fVJ3/8E7j4ko380yhDPLVoACVdJ2LT3VXdRCCQgzWTxb+4Gftr49wIQuav
    bfqeQMpOhYV4SbHXw8EwOTKrfl+q04tvny0aIWhwZ7Oj8ZhBbZF8+NfbqOdfIRqMM78xdLe40fTgIvS/cjTf94FNcX1RoeKz
    8NMoFnNvzcytN31O661A4T+B/fc9Cj6i8b0xlilZ3MIZgIxbdMYs0xBTJh0UT8TUgWY8h2czJxQI6bR3hDRSj4n4aJgXv8O7
    qhOTH11UL6jHfPsNFL4VPSQ08prcdUFmIrQB1guvkJ4M6mL4m1k8COKWNORj3rw31OsMiANDC1CvoDTdUE0V+1ok2Az6DGOe
    HwOx4e7hqkP0ZmUoNwIx7wHHHtHMn23KVDpA287PT0aLSmWaasZobNfMmRtHsHLDd4/E92GcdB/O/WuhwpyUgquUoue9G7q5
    cDmVF8Up8zlYNPXEpMZ7YLlmQ1A/bmH8DvmGqmAMQ0uVAgMBAAGjQjBAMB0GA1UdDgQWBBTEmRNsGAPCe8CjoA1/coB6HHcm
    jTAPBgNVHRMBAf8EBTADAQH/MA4GA1UdDwEB/wQEAwIBBjANBgkqhkiG9w0BAQwFAAOCAgEAUabz4vS4PZO/Lc4Pu1vhVRRO
    TtHlznldgX/+tvCHM/jvlOV+3Gp5pxy+8JS3ptEwnMgNCnWefZKVfhidfsJxaXwU6s+DDuQUQp50DhDNqxq6EWGBeNjxtUVA
    eKuowM77fWM3aPbn+6/Gw0vsHzYmE1SGlHKy6gLti23kDKaQwFd1z4xCfVzmMX3zybKSaUYOiPjjLUKyOKimGY3xn83uamW8
    GrAlvacp/fQ+onVJv57byfenHmOZ4VxG/5IFjPoeIPmGlFYl5bRXOJ3riGQUIUkhOb9iZqmxospvPyFgxYnURTbImHy99v6Z
    SYA7LNKmp4gDBDEZt7Y6YUX6yfIjyGNzv1aJMbDZfGKnexWoiIqrOEDCzBL/FePwN983csvMmOa/orz6JopxVtfnJBtIRD6e
    /J/JzBrsQzwBvDR4yGn1xuZW7AYJNpDrFEobXsmII9oDMJELuDY++ee1KG++P+w8j2Ud5cAeh6Squpj9kuNsJnfdBrRkBof0
    Tta6SqoWqPQFZ2aWuuJVecMsXUmPgEkrihLHdoBR37q9ZV0+N0djMenl9MU/S60EinpxLK8JQzcPqOMyT/RFtm2XNuyE9QoB
    6he7hY1Ck3DDUOUUi78/w0EP3SIEIwiKum1xRKtzCTrJ+VKACd+66eYWyi4uTLLT3OUEVLLUNIAytbwPF+E=
  `),
	appleRootG3: fromBase64$1(`
    MIICQzCCAcmgAwIBAgIILcX8iNLFS5UwCgYIKoZIzj0EAwMwZzEbMBkGA1UEAwwSQXBwbGUgUm9vdCBDQSAtIEczMSYwJAYD
    VQQLDB1BcHBsZSBDZXJ0aWZpY2F0aW9uIEF1dGhvcml0eTETMBEGA1UECgwKQXBwbGUgSW5jLjELMAkGA1UEBhMCVVMwHhcN
    MTQwNDMwMTgxOTA2WhcNMzkwNDMwMTgxOTA2WjBnMRswGQYDVQQDDBJBcHBsZSBSb290IENBIC0gRzMxJjAkBgNVBAsMHUFw
    cGxlIENlcnRpZmljYXRpb24gQXV0aG9yaXR5MRMwEQYDVQQKDApBcHBsZSBJbmMuMQswCQYDVQQGEwJVUzB2MBAGByqGSM49
    AgEGBSuBBAAiA2IABJjpLz1AcqTtkyJygRMc3RCV8cWjTnHcFBbZDuWmBSp3ZHtfTjjTuxxEtX/1H7YyYl3J6YRbTzBPEVoA
    /VhYDKX1DyxNB0cTddqXl5dvMVztK517IDvYuVTZXpmkOlEKMaNCMEAwHQYDVR0OBBYEFLuw3qFYM4iapIqZ3r6966/ayySr
    MA8GA1UdEwEB/wQFMAMBAf8wDgYDVR0PAQH/BAQDAgEGMAoGCCqGSM49BAMDA2gAMGUCMQCD6cHEFl4aXTQY2e3v9GwOAEZL
    uN+yRhHFD/3meoyhpmvOwgPUnPWTxnS4at+qIxUCMG1mihDK1A3UT82NQz60imOlM27jbdoXt2QfyFMm+YhidDkLF1vLUagM
    6BgD56KyKA==
  `),
	developerIdG1: fromBase64$1(`
    MIIEBDCCAuygAwIBAgIIGHqpqMKWIQwwDQYJKoZIhvcNAQELBQAwYjELMAkGA1UEBhMCVVMxEzARBgNVBAoTCkFwcGxlIElu
    Yy4xJjAkBgNVBAsTHUFwcGxlIENlcnRpZmljYXRpb24gQXV0aG9yaXR5MRYwFAYDVQQDEw1BcHBsZSBSb290IENBMB4XDTEy
    MDIwMTIyMTIxNVoXDTI3MDIwMTIyMTIxNVoweTEtMCsGA1UEAwwkRGV2ZWxvcGVyIElEIENlcnRpZmljYXRpb24gQXV0aG9y
    aXR5MSYwJAYDVQQLDB1BcHBsZSBDZXJ0aWZpY2F0aW9uIEF1dGhvcml0eTETMBEGA1UECgwKQXBwbGUgSW5jLjELMAkGA1UE
    BhMCVVMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQCJdk8GW5pB7qUjKwKjX9dzP8A1sIuECj8GJH+nlT/rTw6T
    r7QO0Mg+5W0Ysx/oiUe/1wkI5P9WmCkV55SduTWjCs20wOHiYPTK7Cl4RWlpYGtfipL8niPmOsIiszFPHLrytjRZQu6wqQID
    GJEEtrN4LjMfgEUNRW+7Dlpbfzrn2AjXCw4ybfuGNuRsq8QRinCEJqqfRNHxuMZ7lBebSPcLWBa6I8WfFTl+yl3DMl8P4FJ/
    QOq+rAhklVvJGpzlgMofakQcbD7EsCYfHex7r16gaj1HqVgSMT8gdihtHRywwk4RaSaLy9bQEYLJTg/xVnTQ2QhLZniiq6yn
    4tJMh1nJAgMBAAGjgaYwgaMwHQYDVR0OBBYEFFcX7aLP3HyYoRDg/L6HLSzy4xdUMA8GA1UdEwEB/wQFMAMBAf8wHwYDVR0j
    BBgwFoAUK9BpR5R2Cf70a40uQKb3R01/CF4wLgYDVR0fBCcwJTAjoCGgH4YdaHR0cDovL2NybC5hcHBsZS5jb20vcm9vdC5j
    cmwwDgYDVR0PAQH/BAQDAgGGMBAGCiqGSIb3Y2QGAgYEAgUAMA0GCSqGSIb3DQEBCwUAA4IBAQBCOXRrodzGpI83KoyzHQpE
    vJUsf7xZuKxh+weQkjK51L87wVA5akR0ouxbH3Dlqt1LbBwjcS1f0cWTvu6binBlgp0W4xoQF4ktqM39DHhYSQwofzPuAHob
    tHastrW7T9+oG53IGZdKC1ZnL8I+trPEgzrwd210xC4jUe6apQNvYPSlSKcGwrta4h8fRkV+5Jf1JxC3ICJyb3LaxlB1xT0l
    j12jAOmfNoxIOY+zO+qQgC6VmmD0eM70DgpTPqL6T9geroSVjTK8Vk2J6XgY4KyaQrp6RhuEoonOFOiI0ViL9q5WxCwFKkWv
    C9lLqQIPNKyIx2FViUTJJ3MH7oLlTvVw
  `),
	developerIdG2: fromBase64$1(`
    MIIEPjCCAyagAwIBAgIUf7QAP82XSXrLg02SpIp4c8KEXUMwDQYJKoZIhvcNAQELBQAwYjELMAkGA1UEBhMCVVMxEzARBgNV
    BAoTCkFwcGxlIEluYy4xJjAkBgNVBAsTHUFwcGxlIENlcnRpZmljYXRpb24gQXV0aG9yaXR5MRYwFAYDVQQDEw1BcHBsZSBS
    b290IENBMB4XDTIxMDkyMjE4NTUxMFoXDTMxMDkxNzAwMDAwMFowXjEtMCsGA1UEAwwkRGV2ZWxvcGVyIElEIENlcnRpZmlj
    YXRpb24gQXV0aG9yaXR5MQswCQYDVQQLDAJHMjETMBEGA1UECgwKQXBwbGUgSW5jLjELMAkGA1UEBhMCVVMwggEiMA0GCSqG
    SIb3DQEBAQUAA4IBDwAwggEKAoIBAQDTLJVoIVSRir9lccIYTvbNDeGRKHXXA7qVH9MSmVJE3oBGZ/wpiwCFiIowh01Mbkq0
    x+UC49djTKrM6uzbQi+RfSXpX6RLKlRvF6wwnykoNKR/j+V4410jKiFG0InDX/hql51xGxiosgzJAwo1sgKnLfWz3BuDxSch
    QHKm5zd2Mee7Br90svZwrEysLc3JXkWLz/sI5mLVQJW1N1zMGw7h79yl5Y3JULdAnwojJUVAj5Rne+CU6jnTeKU00cLL4DN/
    LrYsw+Um1SXOqo0qd/yeFJaX4PVfLvLop3GnO6OZTHoio03vcBHV1oaBgvFnM5MzWkCxksSqc5YdxFz/4es3AgMBAAGjge8w
    gewwEgYDVR0TAQH/BAgwBgEB/wIBADAfBgNVHSMEGDAWgBQr0GlHlHYJ/vRrjS5ApvdHTX8IXjBEBggrBgEFBQcBAQQ4MDYw
    NAYIKwYBBQUHMAGGKGh0dHA6Ly9vY3NwLmFwcGxlLmNvbS9vY3NwMDMtYXBwbGVyb290Y2EwLgYDVR0fBCcwJTAjoCGgH4Yd
    aHR0cDovL2NybC5hcHBsZS5jb20vcm9vdC5jcmwwHQYDVR0OBBYEFPg6DGkRduDtrNHrpln6N9XEVbAeMA4GA1UdDwEB/wQE
    AwIBBjAQBgoqhkiG92NkBgIGBAIFADANBgkqhkiG9w0BAQsFAAOCAQEAwf1DClm/8bG3QxBa1hgyMBRWJuERSGMraXKXSB+O
    W8peJhX7dCOAM1QzGaEihlrYuEtpqqfOlpbCCsc1atBvzoppg2JtSjn1/oNN16LUiB/tiMAP+PkzHrQQt8JcETdENwSwpESd
    jGgNe30dfsy1k/DWbz0VeoCldNPhj33SiOgxp5jFH9/iglmugIFgRhbsnrmKQKobKuFhhgqMcA/ZSizsTKIFEdZ5jKVjJSEj
    Am+TW1pXoddFbd/M93+fX9vH7WSnb0Qvb009eHgKVrQ71zrIK2Wik+rbWOqO1LnEwDD8MhpNupIMJDmYgjqgmd7n5OS8DryF
    r1qrXND828wQww==
  `),
	developerRelationsG3: fromBase64$1(`
    MIIEUTCCAzmgAwIBAgIQfK9pCiW3Of57m0R6wXjF7jANBgkqhkiG9w0BAQsFADBiMQswCQYDVQQGEwJVUzETMBEGA1UEChMK
    QXBwbGUgSW5jLjEmMCQGA1UECxMdQXBwbGUgQ2VydGlmaWNhdGlvbiBBdXRob3JpdHkxFjAUBgNVBAMTDUFwcGxlIFJvb3Qg
    Q0EwHhcNMjAwMjE5MTgxMzQ3WhcNMzAwMjIwMDAwMDAwWjB1MUQwQgYDVQQDDDtBcHBsZSBXb3JsZHdpZGUgRGV2ZWxvcGVy
    IFJlbGF0aW9ucyBDZXJ0aWZpY2F0aW9uIEF1dGhvcml0eTELMAkGA1UECwwCRzMxEzARBgNVBAoMCkFwcGxlIEluYy4xCzAJ
    BgNVBAYTAlVTMIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA2PWJ/KhZC4fHTJEuLVaQ03gdpDDppUjvC0O/LYT7
    JF1FG+XrWTYSXFRknmxiLbTGl8rMPPbWBpH85QKmHGq0edVny6zpPwcR4YS8Rx1mjjmi6LRJ7TrS4RBgeo6TjMrA2gzAg9Dj
    +ZHWp4zIwXPirkbRYp2SqJBgN31ols2N4Pyb+ni743uvLRfdW/6AWSN1F7gSwe0b5TTO/iK1nkmw5VW/j4SiPKi6xYaVFuQA
    yZ8D0MyzOhZ71gVcnetHrg21LYwOaU1A0EtMOwSejSGxrC5DVDDOwYqGlJhL32oNP/77HK6XF8J4CjDgXx9UO0m3JQAaN4LS
    VpelUkl8YDib7wIDAQABo4HvMIHsMBIGA1UdEwEB/wQIMAYBAf8CAQAwHwYDVR0jBBgwFoAUK9BpR5R2Cf70a40uQKb3R01/
    CF4wRAYIKwYBBQUHAQEEODA2MDQGCCsGAQUFBzABhihodHRwOi8vb2NzcC5hcHBsZS5jb20vb2NzcDAzLWFwcGxlcm9vdGNh
    MC4GA1UdHwQnMCUwI6AhoB+GHWh0dHA6Ly9jcmwuYXBwbGUuY29tL3Jvb3QuY3JsMB0GA1UdDgQWBBQJ/sAVkPmvZAqSErkm
    KGMMl+ynsjAOBgNVHQ8BAf8EBAMCAQYwEAYKKoZIhvdjZAYCAQQCBQAwDQYJKoZIhvcNAQELBQADggEBAK1lE+j24IF3RAJH
    Qr5fpTkg6mKp/cWQyXMT1Z6b0KoPjY3L7QHPbChAW8dVJEH4/M/BtSPp3Ozxb8qAHXfCxGFJJWevD8o5Ja3T43rMMygNDi6h
    V0Bz+uZcrgZRKe3jhQxPYdwyFot30ETKXXIDMUacrptAGvr04NM++i+MZp+XxFRZ79JI9AeZSWBZGcfdlNHAwWx/eCHvDOs7
    bJmCS1JgOLU5gm3sUjFTvg+RTElJdI+mUcuER04ddSduvfnSXPN/wmwLCTbiZOTCNwMUGdXqapSqqdv+9poIZ4vvK7iqF0mD
    r8/LvOnP6pVxsLRFoszlh6oKw0E6eVzaUDSdlTs=
  `),
	timestamp: fromBase64$1(`
    MIIEBzCCAu+gAwIBAgIIfUxXY5/z8LcwDQYJKoZIhvcNAQELBQAwYjELMAkGA1UEBhMCVVMxEzARBgNVBAoTCkFwcGxlIElu
    Yy4xJjAkBgNVBAsTHUFwcGxlIENlcnRpZmljYXRpb24gQXV0aG9yaXR5MRYwFAYDVQQDEw1BcHBsZSBSb290IENBMB4XDTEy
    MDQwNTEyMDI0NFoXDTI3MDQwNTEyMDI0NFowfDEwMC4GA1UEAwwnQXBwbGUgVGltZXN0YW1wIENlcnRpZmljYXRpb24gQXV0
    aG9yaXR5MSYwJAYDVQQLDB1BcHBsZSBDZXJ0aWZpY2F0aW9uIEF1dGhvcml0eTETMBEGA1UECgwKQXBwbGUgSW5jLjELMAkG
    A1UEBhMCVVMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQDTdxih95kQZ1zSLp64jyNnPvxC4gl9Coq4GPxzQC+9
    xNhQxSfI/rg0cKANEzy9CE6ak285N9qeZfW0Y/SQyEltXSDTOf0JuvQ6885KaWQFmUbg2jXEZRgexhajEmG0LvXwiQ2M3D32
    Bs9vhiVMCcIbyA54iI3BIri6IRObyu6Knt17W/+j6dGjgX7+/+aMSeQ7CvkQpnIzuyzESlpyCjlQdN0obnlffqeoFM9Ws1Zs
    penwxK756iCOGMcodOIITYkmQnle9mDjRVih+1FJXpJKTbnv1HO12gR741Kfy6MZXaxrmGye4ux0LUQ+4GE+B0V+NHUmmECb
    dZ7IMO1Lv3ePAgMBAAGjgaYwgaMwHQYDVR0OBBYEFDTNJU7N3jeFOKFYJvj54ine8hyTMA8GA1UdEwEB/wQFMAMBAf8wHwYD
    VR0jBBgwFoAUK9BpR5R2Cf70a40uQKb3R01/CF4wLgYDVR0fBCcwJTAjoCGgH4YdaHR0cDovL2NybC5hcHBsZS5jb20vcm9v
    dC5jcmwwDgYDVR0PAQH/BAQDAgGGMBAGCiqGSIb3Y2QGAgkEAgUAMA0GCSqGSIb3DQEBCwUAA4IBAQA20vXecVMHySPYeJtl
    vPPVW+m4fxsjx6LPtKko6fjdcIghOfPbM5zDckPWPUJRl7qtHY6S0nWLw12c9cuM3GpqOt3rVH3tFGvz1j6TyG16VF/yQ44Q
    0HZcmwAMHU7KPM365vfCPnK3uN7oNKoVoK5cZ6gMrJseZbPjDzBCNOmu0wHTp91Cc3V8UUOFmmAQ3K4n0mtnyTNFb8mYHqCa
    f00Rk+Fp/+xLRfNOyiIOV9ciB+UitIfpnNNFy24/5Y64/EbVXMmwqwU6bTcoo6hGZW9VoWiI6lI+yfTU5vo/pOQmgLU6a9bD
    5fkygcgyokjhjgajGeSzyztL3+DMDrKvmNGD
  `),
	timestamp2: fromBase64$1(`
    MIIC3jCCAmSgAwIBAgIIBOMrC/oKIwEwCgYIKoZIzj0EAwMwZzEbMBkGA1UEAwwSQXBwbGUgUm9vdCBDQSAtIEczMSYwJAYD
    VQQLDB1BcHBsZSBDZXJ0aWZpY2F0aW9uIEF1dGhvcml0eTETMBEGA1UECgwKQXBwbGUgSW5jLjELMAkGA1UEBhMCVVMwHhcN
    MTgxMTI4MDAxMDMyWhcNMzMxMTE2MDAwMDAwWjBpMR0wGwYDVQQDDBRBcHBsZSBUaW1lc3RhbXAgQ0EgMjEmMCQGA1UECwwd
    QXBwbGUgQ2VydGlmaWNhdGlvbiBBdXRob3JpdHkxEzARBgNVBAoMCkFwcGxlIEluYy4xCzAJBgNVBAYTAlVTMFkwEwYHKoZI
    zj0CAQYIKoZIzj0DAQcDQgAExQQc8hQtQzJbztNAjmtMUhmqQzhVwzb5gMRmujpXr1y9keTBb7uf9yR2wH/doi3iM0UmiH//
    FD6zif4mipXTXqOB9zCB9DAPBgNVHRMBAf8EBTADAQH/MB8GA1UdIwQYMBaAFLuw3qFYM4iapIqZ3r6966/ayySrMEYGCCsG
    AQUFBwEBBDowODA2BggrBgEFBQcwAYYqaHR0cDovL29jc3AuYXBwbGUuY29tL29jc3AwMy1hcHBsZXJvb3RjYWczMDcGA1Ud
    HwQwMC4wLKAqoCiGJmh0dHA6Ly9jcmwuYXBwbGUuY29tL2FwcGxlcm9vdGNhZzMuY3JsMB0GA1UdDgQWBBRcZbkOpnTQaNM+
    A+WExIB1i8EceDAOBgNVHQ8BAf8EBAMCAQYwEAYKKoZIhvdjZAYCCQQCBQAwCgYIKoZIzj0EAwMDaAAwZQIxALz6GTzHdtNH
    2Lc7YM3oJjKwH2MtubGpiAlBen9GmJW7aNnqcmJB6gxHJL+b6mthewIwXSzcsjfv87qZ2YNlp65G1sUVjfrXJQi9wyqh/LBd
    iOdLx85OZJxAU4z0baGvQOZJ
  `)
};
function fromBase64$1(text) {
	return Buffer.from(text, "base64");
}
var trust_exports = __exportAll({ appleTrust: () => appleTrust });
function appleTrust(extraRoots = []) {
	const parsed = new Map();
	const links = new Map();
	const apple = [...Object.values(appleCertificates), ...extraRoots.map((der) => parse(der).der)];
	function parse(der) {
		const key = asBuffer(der).toString("latin1");
		const certificate = parsed.get(key) ?? parseCertificate(der);
		parsed.set(key, certificate);
		return certificate;
	}
	function hasIssued(issuer, certificate) {
		if (!sameBytes(issuer.subjectName, certificate.issuerName)) return false;
		const tried = links.get(certificate) ?? new Map();
		const isSigned = tried.get(issuer) ?? certificate.x509.verify(issuer.publicKey);
		links.set(certificate, tried.set(issuer, isSigned));
		return isSigned;
	}
	function* candidatesFor(certificate, others) {
		for (const der of apple) if (asBuffer(der).includes(asBuffer(certificate.issuerName))) yield parse(der);
		yield certificate;
		yield* others;
	}
	function issuerOf(certificate, others) {
		for (const issuer of candidatesFor(certificate, others)) if (hasIssued(issuer, certificate)) return issuer;
	}
	const isRoot = (certificate) => hasIssued(certificate, certificate);
	const isAppleRoot = (certificate) => apple.some((der) => sameBytes(der, certificate.der)) && isRoot(certificate);
	function search(leaf, others, isEnd, isFit) {
		let longest = {
			certificates: [leaf],
			last: leaf
		};
		if (isEnd(leaf)) return longest;
		const seen = new Set([leaf]);
		const queue = [longest];
		for (const { certificates, last } of queue) {
			if (certificates.length === limits.chainLength.most) break;
			for (const issuer of candidatesFor(last, others)) {
				if (seen.has(issuer) || !isFit(issuer, certificates.length)) continue;
				if (!hasIssued(issuer, last)) continue;
				const path = {
					certificates: [...certificates, issuer],
					last: issuer
				};
				if (isEnd(issuer)) return path;
				if (path.certificates.length > longest.certificates.length) longest = path;
				seen.add(issuer);
				queue.push(path);
			}
		}
		return longest;
	}
	function chainOf(leaf, others, at) {
		const isUsable = (issuer, height) => mayIssue(issuer, height) && (!at || isValidAt(issuer, at));
		for (const isEnd of [isAppleRoot, isRoot]) for (const isFit of [isUsable, () => true]) {
			const { certificates, last } = search(leaf, others, isEnd, isFit);
			if (isEnd(last)) return {
				leaf,
				certificates,
				apple: isEnd === isAppleRoot
			};
		}
		const usable = search(leaf, others, isRoot, isUsable);
		const { certificates, last } = issuerOf(usable.last, others) ? search(leaf, others, isRoot, () => true) : usable;
		return {
			leaf,
			certificates,
			orphan: last,
			apple: false
		};
	}
	return {
		parse,
		issuerOf,
		chainOf
	};
}
const understoodExtensions = Object.values(extensionOids);
const markerArcs = [
	6,
	11,
	12,
	13,
	15
].map((number) => `${appleArc}.${number}.`);
const installerPurposes = [
	keyPurposes.developerIdInstaller,
	keyPurposes.appStoreInstaller,
	keyPurposes.softwareUpdate
];
function chainProblems(chain) {
	return chain.flatMap((certificate, height) => {
		const faults = certificate.criticalExtensions.filter((oid) => !isUnderstood(oid)).map((oid) => `has the unknown critical extension ${oid}`);
		const { digitalSignature, nonRepudiation } = keyUsages;
		const { keyUsage = 255 } = certificate;
		if (height === 0 && !(keyUsage & (digitalSignature | nonRepudiation))) faults.push("has a key usage that does not allow signatures");
		if (height > 0 && !mayIssue(certificate, height)) faults.push("may not issue the certificates below it");
		return faults.map((fault) => certificateProblem(certificate, fault));
	});
}
function mayIssue({ keyUsage = 255, pathLength = -1 }, height) {
	return (keyUsage & keyUsages.keyCertSign) !== 0 && pathLength >= height - 1;
}
function isValidAt({ notBefore, notAfter }, at) {
	return notBefore <= at && at <= notAfter;
}
function validityProblems(chain, at) {
	return chain.flatMap((certificate) => {
		const { notBefore, notAfter } = certificate;
		if (at > notAfter) return certificateProblem(certificate, `expired on ${describeTime(notAfter)}`);
		if (at < notBefore) return certificateProblem(certificate, `is not valid until ${describeTime(notBefore)}`);
		return [];
	});
}
function purposeProblems(leaf, purpose) {
	if (hasPurpose(leaf, purpose)) return [];
	if (purpose === "package") return [certificateProblem(leaf, "is not for signing installer packages")];
	if (hasPurpose(leaf, "package")) return [certificateProblem(leaf, "signs installer packages, not code")];
	return [certificateProblem(leaf, "lacks the codeSigning extended key usage")];
}
function missingIssuerProblems({ orphan }) {
	return orphan ? [missingIssuer(orphan)] : [];
}
function unusedCertificateProblems(chain, carried, trust) {
	const stray = carried.find((certificate) => !chain.certificates.includes(certificate) && (chain.orphan || !trust.issuerOf(certificate, carried)));
	return stray ? [certificateProblem(stray, "is damaged, or belongs to no chain")] : [];
}
function missingIssuer(orphan) {
	return certificateProblem(orphan, `was issued by ${issuerNameOf(orphan)}, and no certificate at hand fits`);
}
function hasPurpose(leaf, purpose) {
	const signsCode = leaf.keyPurposes.has(keyPurposes.codeSigning);
	if (purpose === "code") return signsCode;
	const marked = [...leaf.extensions].some((oid) => oid.startsWith(`${appleArc}.6.1.`));
	return installerPurposes.some((oid) => leaf.keyPurposes.has(oid)) || signsCode && !marked;
}
function describeTime(time) {
	return time.toISOString().replace(/T(.{8}).*/, " at $1 UTC");
}
function certificateProblem(certificate, fault) {
	return `The certificate "${certificateName(certificate)}" ${fault}`;
}
function isUnderstood(oid) {
	return understoodExtensions.includes(oid) || markerArcs.some((arc) => oid.startsWith(arc));
}
function parseSignedData(bytes) {
	enforceLimit("cmsBytes", bytes.length);
	const [type, body, afterBody] = childrenOf(paddedElement(bytes));
	if (readOid(type) !== contentTypes.signedData || afterBody) throw malformedDer();
	const [version, hashes, encapsulated, ...rest] = childrenOf(onlyChild(body, derTags.context0));
	const carried = takeIf(rest, derTags.context0);
	const certificates = carried ? childrenOf(carried, derTags.context0) : [];
	enforceLimit("certificates", certificates.length);
	takeIf(rest, derTags.context1);
	const signerInfo = readSignerInfo(onlyChild(rest.shift(), derTags.set));
	const [contentOid, content, afterContent] = childrenOf(encapsulated);
	const contentType = readOid(contentOid);
	if (!(readSmallInteger(version) === (contentType === contentTypes.data ? 1 : 3) && childrenOf(hashes, derTags.set).map(readHash).includes(signerInfo.hash)) || afterContent || rest.length > 0) throw malformedDer();
	return {
		...signerInfo,
		contentType,
		content: content && readOctets(onlyChild(content, derTags.context0)),
		certificates: certificates.map((certificate) => certificate.bytes)
	};
}
function checkSignedData(data, content, trust, at) {
	const carried = data.certificates.map((der) => trust.parse(der));
	const leaf = carried.find(({ issuerName, serialNumber }) => sameBytes(issuerName, data.issuerName) && sameBytes(serialNumber, data.serialNumber));
	if (!leaf) throw damaged("The certificate of the signer is missing");
	const chain = trust.chainOf(leaf, carried, at);
	return {
		chain,
		problems: [
			...signatureProblems(data, content, leaf),
			...chainProblems(chain.certificates),
			...unusedCertificateProblems(chain, carried, trust)
		]
	};
}
function onlyValue(attributes, type) {
	const values = attributes.get(type);
	if (values && values.length !== 1) throw malformedDer();
	return values?.[0];
}
function readHash(algorithm) {
	const oid = readAlgorithm(algorithm);
	const hash = hashWithOid(oid);
	if (!hash) throw damaged(`The digest algorithm ${oid} is unknown`);
	return hash;
}
function parseProblem(what, error) {
	if (!(error instanceof MachsealError)) throw error;
	return `${what} cannot be read. ${error.message}`;
}
function signatureProblems({ attributes, contentType, hash, message, signature, signatureOid }, content, leaf) {
	const fitting = signatureOids[keyTypeOf(leaf.publicKey)];
	if (signatureOid !== fitting.key && signatureOid !== fitting[hash]) return [`The signature algorithm ${signatureOid} does not fit the key and digest`];
	if (!isValidSignature(leaf, hash, message ?? content, signature)) return ["The signature does not match its certificate and what it covers"];
	if (!message) return contentType === contentTypes.data ? [] : ["The content type is not signed"];
	return readOid(onlyValue(attributes, attributeOids.contentType)) === contentType && digest(hash, content).equals(readOctets(onlyValue(attributes, attributeOids.messageDigest))) ? [] : ["The signature was made for other content"];
}
function readSignerInfo(element) {
	const [version, identifier, hash, ...rest] = childrenOf(element);
	const signed = takeIf(rest, derTags.context0);
	const [algorithm, signature, unsigned, afterUnsigned] = rest;
	const [issuerName, serialNumber, afterSerial] = childrenOf(identifier);
	if (readSmallInteger(version) !== 1 || afterSerial || afterUnsigned) throw malformedDer();
	const attributes = readAttributes(signed, derTags.context0);
	const signingTime = onlyValue(attributes, attributeOids.signingTime);
	const unsignedAttributes = readAttributes(unsigned, derTags.context1);
	for (const type of unsignedAttributes.keys()) if (type !== attributeOids.timeStampToken) throw damaged(`The attribute ${type} is unknown`);
	return {
		issuerName: expectTag(issuerName, derTags.sequence).bytes,
		serialNumber: expectTag(serialNumber, derTags.integer).bytes,
		hash: readHash(hash),
		attributes,
		message: signed && Buffer.concat([Uint8Array.of(derTags.set), signed.bytes.subarray(1)]),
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
		if (extra || attributes.has(oid)) throw malformedDer();
		attributes.set(oid, childrenOf(values, derTags.set));
	}
	return attributes;
}
function readAlgorithm(element) {
	const [type, ...parameters] = childrenOf(element);
	const oid = readOid(type);
	if (takeIf(parameters, derTags.null)?.contents.length || parameters.length > 0) throw damaged(`The algorithm ${oid} has parameters that are not supported`);
	return oid;
}
function agilityAttributes(directories) {
	const { cdhashes, uncut } = hashesOf(directories);
	const plist = encodeXmlPlist(new Map([["cdhashes", cdhashes]]));
	return [{
		type: attributeOids.hashAgility,
		values: [octets(plist)]
	}, {
		type: attributeOids.hashAgilityV2,
		values: uncut
	}];
}
function bindsDirectories(attributes, directories) {
	const plist = onlyValue(attributes, attributeOids.hashAgility);
	const values = attributes.get(attributeOids.hashAgilityV2)?.map(({ bytes }) => bytes);
	if (!plist && !values) return void 0;
	const { cdhashes, uncut } = hashesOf(directories);
	const listed = plist ? parseDictionary(readOctets(plist)).get("cdhashes") : cdhashes;
	return isArray(listed) && isSameList(listed, cdhashes) && (!values || isSameList(values.sort(Buffer.compare), uncut.sort(Buffer.compare)));
}
function hashesOf(directories) {
	const hashes = directories.map(({ hash, bytes }) => ({
		hash,
		value: digest(hash, bytes)
	})).sort((left, right) => left.value.length - right.value.length);
	return {
		cdhashes: hashes.map(({ value }) => value.subarray(0, 20)),
		uncut: hashes.map(({ hash, value }) => sequence(oid(hashOids[hash]), octets(value)))
	};
}
function isSameList(found, expected) {
	return found.length === expected.length && expected.every((bytes, index) => {
		const other = found[index];
		return other instanceof Uint8Array && sameBytes(other, bytes);
	});
}
var signer_exports = __exportAll({
	describeSigner: () => describeSigner,
	isFirstGeneration: () => isFirstGeneration,
	leafOf: () => leafOf,
	purposeOf: () => purposeOf,
	requireUsableSigner: () => requireUsableSigner,
	requireValid: () => requireValid,
	signerOf: () => signerOf
});
const warningMilliseconds = 2592e6;
const kindsWithTeam = [
	"developer-id-application",
	"development",
	"distribution"
];
const purposeHints = {
	code: "Sign code with a Developer ID Application certificate, or another made for code signing.",
	package: "Sign packages with a Developer ID Installer certificate."
};
let firstAuthority;
function describeSigner(certificates, trust, at) {
	enforceLimit("certificates", certificates.length);
	const parsed = certificates.map((der) => trust.parse(der));
	const chain = trust.chainOf(leafOf(parsed), parsed, at);
	if (chain.orphan) throw new MachsealError("bad-credentials", missingIssuer(chain.orphan), { hint: "Add the issuer\u2019s certificate, and any above it, to the .p12 or PEM file. Apple\u2019s are at https://www.apple.com/certificateauthority/." });
	return signerOf(chain);
}
function signerOf(chain) {
	const kind = kindOf(chain);
	const teamId = kindsWithTeam.includes(kind) ? chain.leaf.subject.OU : void 0;
	return {
		chain: chain.certificates,
		name: certificateName(chain.leaf),
		kind,
		...teamId && { teamId },
		...chain.apple && isFirstGeneration(chain.leaf) && { isFirstGeneration: true }
	};
}
function isFirstGeneration({ x509 }) {
	firstAuthority ??= parseCertificate(appleCertificates.developerIdG1);
	return x509.verify(firstAuthority.publicKey);
}
function requireUsableSigner(signer, purpose, at) {
	const chain = signer.chain.map(({ der }) => parseCertificate(der));
	const leaf = leafOf(chain);
	refuse(purposeProblems(leaf, purpose), purposeHints[purpose]);
	keyTypeOf(leaf.publicKey);
	refuse(chainProblems(chain), "Have the certificate issued again, or use another.");
	if (purpose === "package" && signer.isFirstGeneration) throw new MachsealError("unfit-certificate", `\u201C${signer.name}\u201D comes from Apple\u2019s first Developer ID authority (G1), whose packages do not install from 2027-02-01, even with a timestamp`, { hint: findingKinds["retired-authority"].fix });
	requireValid(chain, at);
	return expiryWarnings(signer, at);
}
function requireValid(chain, at) {
	const hint = chain.some(({ notAfter }) => at > notAfter) ? "Make a new certificate. For Developer ID, choose the G2 authority." : `Wait until then, or correct the clock, which says ${describeTime(at)}.`;
	refuse(validityProblems(chain, at), hint);
}
function purposeOf(leafDer) {
	const leaf = parseCertificate(leafDer);
	return ["code", "package"].find((purpose) => hasPurpose(leaf, purpose));
}
function leafOf([leaf]) {
	if (leaf) return leaf;
	throw new MachsealError("bad-credentials", "The identity has no certificate", { hint: "Give the certificate along with its key." });
}
function kindOf({ leaf, certificates: [, issuer], apple }) {
	if (!apple) return "self-signed";
	const has = (...oids) => oids.some((oid) => leaf.extensions.has(oid));
	if (issuer?.extensions.has(markers.developerIdAuthority)) {
		if (has(markers.developerIdApplication)) return "developer-id-application";
		if (has(markers.developerIdInstaller)) return "developer-id-installer";
	}
	if (has(markers.iphoneDeveloper, markers.macDeveloper)) return "development";
	if (has(markers.iphoneDistribution, markers.macDistribution)) return "distribution";
	return has(markers.macInstaller) ? "app-store-installer" : "other-apple";
}
function expiryWarnings({ chain, name, isFirstGeneration }, at) {
	const end = new Date(Math.min(...chain.map(({ notAfter }) => notAfter.getTime())));
	if (!isFirstGeneration && end.getTime() - at.getTime() >= warningMilliseconds) return [];
	const message = `The certificate ${isFirstGeneration ? "comes from Apple\u2019s retiring G1 authority, and " : ""}cannot sign after ${describeTime(end)}`;
	return [finding("certificate-expiring", name, message)];
}
function refuse([problem], hint) {
	if (problem) throw new MachsealError("unfit-certificate", problem, { hint });
}
var cms_verify_exports = __exportAll({
	openSignedContent: () => openSignedContent,
	verifyCodeDirectories: () => verifyCodeDirectories
});
function verifyCms(cms, content, trust, policy) {
	try {
		return verifyDetached(parseSignedData(cms), content, trust, policy);
	} catch (error) {
		return { problems: [parseProblem("The CMS signature", error)] };
	}
}
function verifyCodeDirectories(cms, directories, trust, expiry) {
	const [primary] = directories;
	if (!primary) return { problems: ["There is no CodeDirectory"] };
	try {
		const data = parseSignedData(cms);
		const verdict = verifyDetached(data, primary.bytes, trust, {
			...expiry,
			purpose: "code"
		});
		if (verdict.problems.length > 0) return verdict;
		const binds = bindsDirectories(data.attributes, directories);
		if (binds === false) return {
			...verdict,
			problems: ["The CodeDirectories are not the ones that were signed"]
		};
		return {
			...verdict,
			boundDirectories: binds ? directories.length : 1
		};
	} catch (error) {
		return { problems: [parseProblem("The CMS signature", error)] };
	}
}
function openSignedContent(cms, trust) {
	let content = new Uint8Array();
	try {
		const data = parseSignedData(cms);
		if (!data.content) return {
			content,
			problems: ["The CMS signature holds no content"]
		};
		content = data.content;
		const { chain, problems } = checkSigner(data, content, trust);
		return {
			content,
			problems,
			...!chain.orphan && { signer: signerOf(chain) }
		};
	} catch (error) {
		return {
			content,
			problems: [parseProblem("The CMS signature", error)]
		};
	}
}
function verifyDetached(data, content, trust, { purpose, now, demandUnexpired }) {
	const { chain, problems } = checkSigner(data, content, trust, stampedTime(data) ?? now);
	if (data.content) problems.push("The CMS signature holds content of its own");
	problems.push(...purposeProblems(chain.leaf, purpose));
	const stamp = verifyTimestamp(data, chain, trust);
	if (!data.timestampToken && demandUnexpired) problems.push(...validityProblems(chain.certificates, now));
	return {
		...stamp,
		problems: [...problems, ...stamp.problems],
		...!chain.orphan && { signer: signerOf(chain) },
		...data.signingTime && { signingTime: data.signingTime }
	};
}
function stampedTime({ timestampToken }) {
	try {
		return timestampToken && parseToken(timestampToken).time;
	} catch (error) {
		defectOf(error);
		return;
	}
}
function checkSigner(data, content, trust, at) {
	const { chain, problems } = checkSignedData(data, content, trust, at);
	if (data.contentType !== contentTypes.data) problems.push("The signed content is not plain data");
	return {
		chain,
		problems: [...missingIssuerProblems(chain), ...problems]
	};
}
function verifyTimestamp({ timestampToken, signature }, signerChain, trust) {
	if (!timestampToken) return { problems: [] };
	try {
		const token = parseToken(timestampToken);
		const { chain, problems } = checkToken(token, signature, trust);
		if (problems.length > 0) return { problems: problems.map((problem) => `The timestamp is not valid. ${problem}`) };
		const outOfDate = validityProblems(signerChain.certificates, token.time);
		return {
			timestamp: {
				time: token.time,
				apple: chain.apple
			},
			problems: [...signerChain.apple && !chain.apple ? [notAppleTimestampMessage] : [], ...outOfDate.map((problem) => `${problem}, which rules out the time of its timestamp`)]
		};
	} catch (error) {
		return { problems: [parseProblem("The timestamp", error)] };
	}
}
const imprintHashes = ["sha1", "sha256"];
const notAppleTimestampMessage = "The timestamp is not from Apple\u2019s authority, and macOS takes no other with a certificate from Apple";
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
		nonce: optional.find(({ tag }) => tag === derTags.integer)?.bytes,
		tstInfo,
		signedData
	};
}
function checkToken({ time, imprintHash, imprint, tstInfo, signedData }, signatureValue, trust) {
	const { chain, problems } = checkSignedData(signedData, tstInfo, trust, time);
	if (!imprintHashes.includes(imprintHash)) problems.push(`Its imprint is ${imprintHash}, which macOS does not take`);
	if (!digest(imprintHash, signatureValue).equals(imprint)) problems.push("It was issued for another signature");
	if (!chain.leaf.keyPurposes.has(keyPurposes.timeStamping)) problems.push(certificateProblem(chain.leaf, "is not for timestamps"));
	if (!namesCertificate(signedData, chain.leaf)) problems.push(certificateProblem(chain.leaf, "is not the one that the token names"));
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
		const algorithm = takeIf(fields, derTags.sequence);
		return digest(algorithm ? readHash(algorithm) : defaultHash, leaf.der).equals(readOctets(fields[0]));
	});
}
const boundary = /-----(BEGIN|END)\s+([A-Z0-9#.\s]{1,64})-----/g;
const encryptionHeaders = /^\s*Proc-Type:\s*4,ENCRYPTED\s*DEK-Info:\s*([\w-]+,[0-9A-Fa-f]+)/;
function pastedText(bytes) {
	return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes).replace(/\\{1,2}[rn]/g, "\n");
}
function fromBase64(text) {
	const digits = text.replace(/\s+/g, "");
	return digits !== "" && !/[^A-Za-z0-9+/]/.test(digits.replace(/={1,2}$/, "")) ? Buffer.from(digits, "base64") : void 0;
}
function damagedPem(problem) {
	return new MachsealError("bad-credentials", `A PEM block ${problem}`, { hint: "Copy the whole file again, from its BEGIN line to its END line." });
}
function readBlock(label, body) {
	const [headers = "", cipher] = encryptionHeaders.exec(body) ?? [];
	const der = fromBase64(body.slice(headers.length));
	if (!der) throw damagedPem("holds something other than base64");
	return {
		label,
		der,
		pem: [
			`-----BEGIN ${label}-----`,
			...cipher ? [
				"Proc-Type: 4,ENCRYPTED",
				`DEK-Info: ${cipher}`,
				""
			] : [],
			der.toString("base64").replace(/.{64}(?=.)/g, "$&\n"),
			`-----END ${label}-----\n`
		].join("\n")
	};
}
function pemBlocks(bytes) {
	const text = pastedText(bytes);
	const blocks = [];
	let start;
	for (const { 0: line, 1: side, 2: label = "", index } of text.matchAll(boundary)) if (side === "BEGIN") {
		if (start !== void 0) break;
		start = index + line.length;
	} else {
		if (start === void 0) throw damagedPem("has no BEGIN line");
		blocks.push(readBlock(label.replace(/\s+/g, " "), text.slice(start, index)));
		start = void 0;
	}
	if (start !== void 0) throw damagedPem("has no END line");
	return blocks;
}
var material_exports = __exportAll({ schemeOf: () => schemeOf });
const fileName = /^.{1,250}\.(p12|pfx|p8|pem|key|cer|crt|der|json|txt|b64|base64)$/i;
const shortestSecret = 16;
const remembered = new WeakMap();
function oncePerRun({ scratch }, name, work) {
	const results = remembered.get(scratch) ?? new Map();
	remembered.set(scratch, results);
	if (!results.has(name)) results.set(name, work());
	return results.get(name);
}
function readKeyFile(path, context) {
	const file = resolve(context.cwd, path);
	const read = () => readSettingsFile(file);
	return existsSync(file) && statSync(file).isFIFO() ? oncePerRun(context, `pipe ${file}`, read) : read();
}
function pathIn(value, { cwd }) {
	return [value, unquoted(value)].filter(Boolean).map((path) => resolve(cwd, path)).find((path) => existsSync(path));
}
function schemeOf(value) {
	return /^([a-z][a-z0-9+.-]+):(?!\s)/i.exec(unquoted(value))?.[1]?.toLowerCase();
}
function inMaterial(value, option, context, work) {
	return inFile(pathIn(value, context) ?? option, work);
}
function isDer(bytes) {
	const [tag, length = 0] = bytes;
	return tag === 48 && (length >= 128 && length <= 132 || length === bytes.length - 2);
}
function unwrap(bytes) {
	if (isDer(bytes)) return bytes;
	const text = unquoted(pastedText(bytes));
	if (text.startsWith("{") || /-----(BEGIN|END)\s/.test(text)) return bytes;
	const decoded = fromBase64(withoutPromptMark(text));
	return decoded && unwrap(decoded);
}
function readMaterial(value, option, context) {
	const path = pathIn(value, context);
	const text = unquoted(value);
	if (path !== void 0 || fileName.test(text)) {
		const bytes = readKeyFile(path ?? text, context);
		if (pastedText(bytes).trim() !== "") return unwrap(bytes) ?? bytes;
		throw new MachsealError("bad-credentials", phrase`The file given as ${option} is empty`, {
			path,
			hint: "If it is written from a secret, check that the secret is set for this run."
		});
	}
	if (text.length >= shortestSecret) context.secret(text);
	enforceLimit("settingsBytes", text.length, option);
	const content = unwrap(Buffer.from(text));
	if (content) return content;
	throw new MachsealError("bad-credentials", phrase`${option} ${text === "" ? "is empty" : "names no file, and is not a key or certificate"}`, { hint: "Give a path, PEM text, or the whole output of `base64 < FILE`." });
}
var certificates_exports = __exportAll({
	asPublicKey: () => asPublicKey,
	readCertificates: () => readCertificates
});
function asCertificate(der) {
	try {
		return parseCertificate(der);
	} catch {
		return;
	}
}
function asPublicKey(der) {
	try {
		return createPublicKey({
			key: asBuffer(der),
			format: "der",
			type: "spki"
		});
	} catch {
		return;
	}
}
function fingerprintOf({ x509 }) {
	return x509.fingerprint.replaceAll(":", "");
}
function readCertificates(value, option, context) {
	const bytes = readMaterial(value, option, context);
	return inMaterial(value, option, context, () => {
		const blocks = isDer(bytes) ? [{ der: bytes }] : pemBlocks(bytes).filter(({ label }) => label.endsWith("CERTIFICATE"));
		enforceLimit("certificates", blocks.length);
		const certificates = blocks.flatMap(({ der }) => asCertificate(der)?.der ?? []);
		if (certificates.length > 0 && certificates.length === blocks.length) return certificates;
		throw new MachsealError("bad-credentials", "It holds no certificate, or a damaged one", { hint: phrase`Give ${option} a PEM or .cer file.` });
	});
}
function keySummary({ asymmetricKeyType: type, asymmetricKeyDetails: details }) {
	return { keyType: [type?.toUpperCase(), details?.modulusLength ?? details?.namedCurve].join(" ").trim() };
}
function certificateSummary(leaf, { certificates, trust, now }) {
	const { name, kind, chain } = signerOf(trust.chainOf(leaf, certificates, now));
	const meantFor = purposes.filter((purpose) => hasPurpose(leaf, purpose));
	let findings = [];
	let problem;
	try {
		findings = requireUsableSigner(describeSigner([leaf, ...certificates].map(({ der }) => der), trust, now), meantFor[0] ?? "code", now);
	} catch (error) {
		if (!(error instanceof MachsealError)) throw error;
		problem = error.message;
	}
	return {
		certificate: {
			name,
			kind,
			teamId: leaf.subject.OU,
			sha1: fingerprintOf(leaf),
			sha256: leaf.x509.fingerprint256.replaceAll(":", ""),
			notBefore: leaf.notBefore.toISOString(),
			notAfter: leaf.notAfter.toISOString(),
			authorities: chain.slice(1).map(certificateName),
			signs: problem ? [] : meantFor,
			problem
		},
		findings
	};
}
export { parseCertificate as $, signerOf as A, describeTime as B, notAppleTimestampMessage as C, leafOf as D, isFirstGeneration as E, parseProblem as F, trust_exports as G, isValidAt as H, parseSignedData as I, ecdsaDer as J, certificateName as K, readAttributes as L, agilityAttributes as M, bindsDirectories as N, purposeOf as O, onlyValue as P, keyUsages as Q, appleTrust as R, imprintHashes as S, verifyCms as T, missingIssuerProblems as U, hasPurpose as V, purposeProblems as W, issuerNameOf as X, isValidSignature as Y, keyTypeOf as Z, fromBase64 as _, fingerprintOf as a, checkToken as b, inMaterial as c, oncePerRun as d, responderOf as et, pathIn as f, unwrap as g, schemeOf as h, certificates_exports as i, signer_exports as j, requireValid as k, isDer as l, readMaterial as m, asPublicKey as n, keySummary as o, readKeyFile as p, digestInfo as q, certificateSummary as r, readCertificates as s, asCertificate as t, material_exports as u, pastedText as v, parseToken as w, cms_verify_exports as x, pemBlocks as y, chainProblems as z };
