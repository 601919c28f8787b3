import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { resolve } = require$("node:path");
import { Gn as flag, Jt as writeNewFile, Ln as MachsealError, Xn as phrase, Yn as passwordOption, Yt as digest, jt as sameBytes } from "./core.js";
import { g as requireWorking, o as isNamed, u as openAvailableKeys } from "./cms-writing.js";
import { K as certificateName, a as fingerprintOf, f as pathIn, h as schemeOf, o as keySummary, r as certificateSummary } from "./cms-reading.js";
import { Lt as contentTypes, tt as isSameKey } from "./signing.js";
const { createCipheriv, createHmac, randomBytes } = require$("node:crypto");
import { Di as setOf, E as verifyOptionsOf, Ei as sequence, Oi as tagged, _i as octets, ci as derNull, hi as integer, ji as wholeElement, li as derTags, vi as oid } from "./verifying.js";
import { i as pkcs12Cipher, n as idPbeSha1TripleDes, o as sha1, r as ids, t as deriveKey } from "./pki-pkcs12.js";
const idFriendlyName = "1.2.840.113549.1.9.20";
const idLocalKeyId = "1.2.840.113549.1.9.21";
const idX509Certificate = "1.2.840.113549.1.9.22.1";
const rounds = 2048;
const saltBytes = 8;
function typeAndValue(id, value, ...attributes) {
	return sequence(oid(id), tagged(derTags.context0, value), ...attributes);
}
function encrypt(plain, text) {
	const parameters = sequence(octets(randomBytes(saltBytes)), integer(BigInt(rounds)));
	const { name, key, iv } = pkcs12Cipher(idPbeSha1TripleDes, wholeElement(parameters), {
		text,
		legacy: text
	});
	const cipher = createCipheriv(name, key, iv);
	return {
		algorithm: sequence(oid(idPbeSha1TripleDes), parameters),
		data: Buffer.concat([cipher.update(plain), cipher.final()])
	};
}
function pairingAttributes({ name, leaf }) {
	const attributes = [sequence(oid(idLocalKeyId), tagged(derTags.set, octets(digest("sha1", leaf)))), sequence(oid(idFriendlyName), tagged(derTags.set, tagged(derTags.bmpString, Buffer.from(name, "utf16le").swap16())))];
	return setOf(derTags.set, attributes);
}
function certificateSafe(contents, password) {
	const bag = (der, ...attributes) => typeAndValue(ids.certBag, typeAndValue(idX509Certificate, octets(der)), ...attributes);
	const bags = [bag(contents.leaf, pairingAttributes(contents)), ...contents.issuers.map((der) => bag(der))];
	const { algorithm, data } = encrypt(sequence(...bags), password);
	const implicitOctets = tagged(derTags.context0 & -33, data);
	const encrypted = sequence(oid(contentTypes.data), algorithm, implicitOctets);
	return typeAndValue(ids.encryptedData, sequence(integer(0n), encrypted));
}
function keySafe(contents, password) {
	const { algorithm, data } = encrypt(contents.key.export({
		type: "pkcs8",
		format: "der"
	}), password);
	const bag = typeAndValue(ids.pkcs8ShroudedKeyBag, sequence(algorithm, octets(data)), pairingAttributes(contents));
	return typeAndValue(contentTypes.data, octets(sequence(bag)));
}
function macData(content, text) {
	const salt = randomBytes(saltBytes);
	const key = deriveKey(sha1, "mac", {
		password: {
			text,
			legacy: text
		},
		salt,
		rounds
	}, sha1.bytes);
	const mac = createHmac(sha1.name, key).update(content).digest();
	const digestInfo = sequence(sequence(oid(sha1.oid), derNull), octets(mac));
	return sequence(digestInfo, octets(salt), integer(BigInt(rounds)));
}
function writePkcs12(contents, password) {
	const safes = sequence(certificateSafe(contents, password), keySafe(contents, password));
	return sequence(integer(3n), typeAndValue(contentTypes.data, octets(safes)), macData(safes, password));
}
function requireLocalKey({ key }, context) {
	if (!key || typeof key === "string" && (pathIn(key, context) || !schemeOf(key))) return;
	throw new MachsealError("usage", "Only a key in a file or a secret can be exported", { hint: phrase`A key that is held elsewhere needs no .p12 file: sign with ${flag("key")} and ${flag("certificate")}.` });
}
function onlyPair({ certificates, keys }, name) {
	if (certificates.length === 0 || keys.length === 0) {
		const missing = certificates.length === 0 ? "certificate" : "private key";
		throw new MachsealError("no-identity", `There is no ${missing} to export`, { hint: phrase`Give the .cer file as ${flag("certificate")}, and the key that it was requested with as ${flag("key")}.` });
	}
	const pairs = certificates.flatMap((leaf) => {
		const key = keys.find(({ publicKey }) => isSameKey(publicKey, leaf.publicKey))?.privateKey;
		return key ? [{
			leaf,
			key
		}] : [];
	});
	if (pairs.length === 0) throw new MachsealError("bad-credentials", "The private key matches no certificate given", { hint: "Use the key with which the certificate was requested." });
	const [pair, ...others] = pairs.filter(({ leaf }) => !name || isNamed(leaf, name));
	if (pair && others.length === 0) return pair;
	const list = (pair ? [pair, ...others] : pairs).map(({ leaf }) => `\n  ${fingerprintOf(leaf)} ${JSON.stringify(certificateName(leaf))}`).join("");
	const hint = phrase`Choose one with ${flag("identity")}, by part of its name or by its fingerprint.`;
	throw pair ? new MachsealError("ambiguous-identity", `Several identities fit:${list}`, { hint }) : new MachsealError("no-identity", phrase`${flag("identity")} matches none of these:${list}`, { hint });
}
async function newPassword(given, { prompt, secret }) {
	const password = given || await prompt?.("Password for the new file", "hidden");
	if (!password?.trim()) throw new MachsealError("usage", "The new .p12 file needs a password", { hint: phrase`Set ${passwordOption("certificatePassword")}.` });
	secret(password);
	if (given || await prompt?.("The same password again", "hidden") === password) return password;
	throw new MachsealError("usage", "The two passwords differ", { hint: "Run this again." });
}
async function identityExport(_paths, settings, context) {
	const { output } = settings;
	if (!output) throw new MachsealError("usage", "identity export writes a new .p12 file", { hint: phrase`Name it with ${flag("output")}.` });
	requireLocalKey(settings, context);
	const available = await openAvailableKeys(settings, {
		purpose: "code",
		isLooking: true
	}, context);
	const { leaf, key } = onlyPair(available, settings.identity);
	requireWorking(key);
	const password = await newPassword(settings.certificatePassword, context);
	const { certificates } = available;
	const trust = await (await verifyOptionsOf(settings, context)).trust();
	const issuers = trust.chainOf(leaf, certificates, context.now()).certificates.slice(1).filter(({ der, issuerName, subjectName }) => !sameBytes(issuerName, subjectName) || certificates.some((one) => sameBytes(one.der, der))).map(({ der }) => der);
	const file = writePkcs12({
		name: certificateName(leaf),
		key,
		leaf: leaf.der,
		issuers
	}, password);
	const { certificate, findings } = certificateSummary(leaf, {
		certificates,
		trust,
		now: context.now()
	});
	writeNewFile(resolve(context.cwd, output), file, 384);
	const identity = {
		certificate,
		...keySummary(leaf.publicKey),
		hasKey: true
	};
	return {
		ok: true,
		findings,
		outputs: [output],
		identities: [identity]
	};
}
export { identityExport };
