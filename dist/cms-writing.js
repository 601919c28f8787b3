import { n as __exportAll } from "./rolldown-runtime.js";
import { Et as Retry, Gn as flag, Hn as inFile, Ln as MachsealError, Nn as enforceLimit, Nt as toHex, Pn as limits, Wn as withDetails, Xn as phrase, Yn as passwordOption, Yt as digest, Zn as quotedFlag, jt as sameBytes, kt as asBuffer, un as unquoted } from "./core.js";
import { Ai as time, Ci as readSmallInteger, Di as setOf, Ei as sequence, Oi as tagged, _i as octets, ci as derNull, di as expectTag, hi as integer, ji as wholeElement, li as derTags, mi as indefinite, si as childrenOf, ui as derTrue, vi as oid, wi as readText } from "./verifying.js";
import { It as attributeOids, Lt as contentTypes, Q as allHashes, Rt as extensionOids, Ut as signatureOids, Wt as subjectOids, et as identityKinds, st as pLimit, tt as isSameKey, zt as hashOids } from "./signing.js";
import { $ as parseCertificate, C as notAppleTimestampMessage, D as leafOf, E as isFirstGeneration, H as isValidAt, K as certificateName, M as agilityAttributes, O as purposeOf, Q as keyUsages, V as hasPurpose, Y as isValidSignature, Z as keyTypeOf, a as fingerprintOf, b as checkToken, c as inMaterial, d as oncePerRun, f as pathIn, h as schemeOf, k as requireValid, l as isDer, m as readMaterial, n as asPublicKey, t as asCertificate, w as parseToken, y as pemBlocks } from "./cms-reading.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { promisify } = require$("node:util");
const { createPrivateKey, createPublicKey, privateDecrypt, randomBytes, sign, verify } = require$("node:crypto");
const keyIdentifierTag = 128;
function issueCertificate(terms, issuer) {
	const algorithm = signatureAlgorithm(issuer.key);
	const body = sequence(tagged(derTags.context0, integer(2n)), integer(randomPositive()), algorithm, encodeName(issuer.subject), sequence(time(terms.notBefore), time(terms.notAfter)), encodeName(terms.subject), terms.publicKey.export({
		type: "spki",
		format: "der"
	}), tagged(derTags.context3, sequence(...extensionsOf(terms, createPublicKey(issuer.key)))));
	return sequence(body, algorithm, bitString(0, sign("sha256", body, issuer.key)));
}
function signatureAlgorithm(key) {
	const keyType = keyTypeOf(key);
	return sequence(oid(signatureOids[keyType].sha256), ...keyType === "rsa" ? [derNull] : []);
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
		extension(extensionOids.basicConstraints, true, isAuthority ? sequence(derTrue) : sequence()),
		extension(extensionOids.authorityKeyIdentifier, false, authorityKey),
		...hasPurposes ? [extension(extensionOids.extKeyUsage, true, sequence(...keyPurposes.map(oid)))] : [],
		extension(extensionOids.subjectKeyIdentifier, false, octets(keyIdentifier(terms.publicKey))),
		extension(extensionOids.keyUsage, true, usage),
		...markers.map((marker) => extension(marker, hasPurposes, derNull))
	];
}
function extension(type, critical, value) {
	return sequence(oid(type), ...critical ? [derTrue] : [], octets(value));
}
function encodeName(subject) {
	const parts = [...subjectOids].flatMap(([field, type]) => {
		const text = subject[field];
		if (text === void 0) return [];
		const value = tagged(field === "C" ? derTags.printableString : derTags.utf8String, Buffer.from(text));
		return tagged(derTags.set, sequence(oid(type), value));
	});
	return sequence(...parts);
}
function keyIdentifier(publicKey) {
	const [, bits] = childrenOf(wholeElement(publicKey.export({
		type: "spki",
		format: "der"
	})));
	return digest("sha1", expectTag(bits, derTags.bitString).contents.subarray(1));
}
function bitString(unusedBits, bytes) {
	return tagged(derTags.bitString, Uint8Array.of(unusedBits), bytes);
}
async function certificateRequest(commonName, publicKey, sign) {
	const algorithm = signatureAlgorithm(publicKey);
	const body = sequence(integer(0n), encodeName({ CN: commonName }), publicKey.export({
		type: "spki",
		format: "der"
	}), tagged(derTags.context0));
	return `-----BEGIN CERTIFICATE REQUEST-----\n${sequence(body, algorithm, bitString(0, await sign(body))).toString("base64").replace(/.{64}(?=.)/g, "$&\n")}\n-----END CERTIFICATE REQUEST-----\n`;
}
const signOffThread = promisify(sign);
function asPrivateKey(der) {
	for (const type of [
		"pkcs8",
		"pkcs1",
		"sec1"
	]) try {
		return createPrivateKey({
			key: asBuffer(der),
			format: "der",
			type
		});
	} catch {}
}
function requireWorking(key) {
	keyTypeOf(key);
	const message = Buffer.from("machseal");
	try {
		if (verify("sha256", message, key, sign("sha256", message, key))) return;
	} catch {}
	throw new MachsealError("bad-credentials", "The private key is damaged", { hint: "Copy or export it again." });
}
function decryptWith(key) {
	return (ciphertext) => privateDecrypt({
		key,
		oaepHash: "sha256"
	}, ciphertext);
}
function localIdentity(chain, key) {
	requireWorking(key);
	return {
		chain,
		hashes: allHashes,
		concurrency: 16,
		async sign({ message, hash, signal }) {
			signal.throwIfAborted();
			return signOffThread(hash, message, key);
		},
		decrypt: decryptWith(key),
		async close() {}
	};
}
function localKey(key) {
	return {
		publicKey: createPublicKey(key),
		privateKey: key,
		signBytes: async ({ message, hash }) => sign(hash, message, key),
		identity: (chain) => localIdentity(chain, key)
	};
}
var credentials_exports = __exportAll({
	isEncrypted: () => isEncrypted,
	readBlock: () => readBlock,
	unlocker: () => unlocker
});
function spellingsOf(password) {
	return [
		password,
		password.replace(/\r?\n$/, ""),
		password.trim()
	].flatMap((text) => [
		text,
		text.normalize("NFC"),
		text.normalize("NFD")
	]);
}
function unlocker(given, option, context) {
	let known = given ?? "";
	async function tryKnown(attempt) {
		for (const password of new Set([...spellingsOf(known), ""])) {
			if (password.trim() !== "") context.secret(password);
			const result = await attempt(password);
			if (result !== void 0) return result;
		}
	}
	return async (what, attempt) => {
		let result = await tryKnown(attempt);
		if (result === void 0 && !given && context.prompt) {
			known = await context.prompt(`Password for ${what}`, "hidden");
			result = await tryKnown(attempt);
		}
		if (result !== void 0) return result;
		const places = passwordOption(option);
		throw known === "" ? new MachsealError("bad-credentials", "It is encrypted, and no password was given", { hint: phrase`Set ${places}. If a secret gives it, check that the secret is set for this run.` }) : new MachsealError("wrong-password", "Wrong password", { hint: phrase`Set ${places} to the one that was chosen when the file was exported.` });
	};
}
function merge(parts) {
	return {
		certificates: parts.flatMap(({ certificates }) => certificates),
		keys: parts.flatMap(({ keys }) => keys)
	};
}
function refuse(message) {
	throw new MachsealError("bad-credentials", message, { hint: "In Keychain Access, export the certificate with its key from My Certificates, as .p12." });
}
function isPkcs12(der) {
	const length = der[1] ?? 0;
	const start = 2 + (length > 128 ? length - 128 : 0);
	return der[start] === 2 && der[start + 1] === 1 && der[start + 2] === 3;
}
function isEncrypted({ label, der, pem }) {
	return isPkcs12(der) || label === "ENCRYPTED PRIVATE KEY" || pem.includes("DEK-Info:");
}
function openTraditionalKey(pem, passphrase) {
	try {
		return createPrivateKey({
			key: pem,
			passphrase
		});
	} catch (error) {
		if (error.code !== "ERR_OSSL_EVP_UNSUPPORTED") return void 0;
		throw new MachsealError("unsupported", "The key is encrypted with an obsolete cipher", { hint: "Encrypt it again with `openssl pkcs8 -topk8`." });
	}
}
async function readBlock({ label, der, pem }, what, unlock, context) {
	if (pem.includes("DEK-Info:")) return {
		certificates: [],
		keys: [await unlock(what, async (password) => openTraditionalKey(pem, password))]
	};
	if (isPkcs12(der) || label === "ENCRYPTED PRIVATE KEY") {
		const { openEncryptedKey, openPkcs12 } = await import("./pki-pkcs12.js").then((n) => n.a);
		const open = isPkcs12(der) ? openPkcs12 : openEncryptedKey;
		const { certificates, keys } = await unlock(what, (password) => oncePerRun(context, `open ${toHex(digest("sha256", der))} ${password}`, () => open(der, password)));
		return {
			certificates: certificates.map((der) => asCertificate(der) ?? refuse("A certificate in it is damaged")),
			keys: keys.map((der) => asPrivateKey(der) ?? refuse("A key in it is damaged"))
		};
	}
	const certificate = asCertificate(der);
	if (certificate) return {
		certificates: [certificate],
		keys: []
	};
	return {
		certificates: [],
		keys: [asPrivateKey(der) ?? refuse("It is damaged, or is not a .p12, certificate or key")]
	};
}
async function readCredentials(value, option, unlock, context) {
	const bytes = readMaterial(value, option, context);
	return inMaterial(value, option, context, async () => {
		const blocks = isDer(bytes) ? [{
			label: "PKCS12",
			der: bytes,
			pem: ""
		}] : pemBlocks(bytes);
		const useful = blocks.filter(({ label }) => /(CERTIFICATE|PRIVATE KEY|PKCS12)$/.test(label));
		if (useful.length === 0) refuse(`It holds ${blocks[0] ? `a PEM ${blocks[0].label}, but ` : ""}no certificate or private key`);
		const parts = [];
		const what = pathIn(value, context) ?? String(option);
		for (const block of useful) parts.push(await readBlock(block, what, unlock, context));
		const credentials = merge(parts);
		enforceLimit("certificates", credentials.certificates.length);
		return credentials;
	});
}
const relay = async () => (await import("./keys-remote-relay.js")).openRelayKeys;
const server = async () => (await import("./keys-remote-server.js")).openServerKeys;
const sources = new Map([
	["awskms", async () => (await import("./keys-cloud-aws.js")).openAwsKey],
	["gcpkms", async () => (await import("./keys-cloud-google.js")).openGoogleKey],
	["azurekms", async () => (await import("./keys-cloud-azure.js")).openAzureKey],
	["hashivault", async () => (await import("./keys-cloud-vault.js")).openVaultKey],
	["openbao", async () => (await import("./keys-cloud-vault.js")).openVaultKey],
	["pkcs11", async () => (await import("./keys-token-token.js").then((n) => n.t)).openToken],
	["keychain", async () => (await import("./keys-keychain-keychain.js")).openKeychain],
	["winstore", async () => (await import("./keys-windows-store.js")).openWindowsStore],
	["exec", async () => (await import("./keys-exec.js")).openProgram],
	["wss", relay],
	["ws", relay],
	["https", server],
	["http", server]
]);
function sourceFor(scheme, option) {
	const load = sources.get(scheme);
	if (load) return load();
	throw new MachsealError("unsupported", phrase`${option} is a URI of a kind that is not supported`, { hint: `Give the path of a key file, its PEM text, or a URI of: ${[...sources.keys()].join(", ")}.` });
}
function localSource({ certificates, keys }) {
	return {
		certificates,
		keys: keys.map(localKey)
	};
}
function callersSource(own, option) {
	const certificates = inFile(option, () => own.chain.map((der) => parseCertificate(der)));
	const identity = (chain) => ({
		chain,
		hashes: own.hashes,
		concurrency: own.concurrency,
		sign: async (request) => Buffer.from(await own.sign(request)),
		async close() {}
	});
	return {
		certificates,
		keys: certificates.slice(0, 1).map(({ publicKey }) => ({
			publicKey,
			identity
		}))
	};
}
function readPublicKey(value, context) {
	const bytes = readMaterial(value, flag("publicKey"), context);
	return inMaterial(value, flag("publicKey"), context, () => {
		const key = asPublicKey(isDer(bytes) ? bytes : pemBlocks(bytes)[0]?.der ?? bytes);
		if (key) return key;
		throw new MachsealError("bad-credentials", "It is not a public key", { hint: "Give a file that starts with BEGIN PUBLIC KEY, as `openssl pkey -pubout` writes." });
	});
}
function isGiven(value) {
	return typeof value === "string" ? value.trim() !== "" : value !== void 0;
}
function leavesOf(all) {
	const isIssuer = (one) => all.some((other) => other !== one && sameBytes(other.issuerName, one.subjectName));
	const leaves = all.filter((one) => one.pathLength === void 0 || one.keyPurposes.size > 0 && !isIssuer(one));
	return leaves.length > 0 ? leaves : all;
}
async function openAvailableKeys(settings, { purpose, isLooking }, context) {
	const installerFiles = purpose === "package" && settings.installerCertificate || [];
	const isInstallerOnly = installerFiles.some(isGiven);
	const filesOption = flag(isInstallerOnly ? "installerCertificate" : "certificate");
	const unlock = unlocker(isInstallerOnly && settings.installerCertificatePassword || settings.certificatePassword, isInstallerOnly ? "installerCertificatePassword" : "certificatePassword", context);
	const files = [];
	for (const value of (isInstallerOnly ? installerFiles : settings.certificate) ?? []) {
		if (!isGiven(value)) continue;
		files.push(await readCredentials(value, filesOption, unlock, context));
	}
	const given = localSource(merge(files));
	const hasInstallerKey = purpose === "package" && (isInstallerOnly || !!settings.installerKey);
	const key = hasInstallerKey ? settings.installerKey : settings.key;
	const option = hasInstallerKey ? flag("installerKey") : flag("key");
	async function openSource() {
		if (!isGiven(key)) return given;
		if (typeof key !== "string") return callersSource(key, option);
		const scheme = pathIn(key, context) ? void 0 : schemeOf(key);
		if (!scheme) return localSource(await readCredentials(key, option, unlock, context));
		const wanted = settings.publicKey ? [readPublicKey(settings.publicKey, context)] : leavesOf(given.certificates).map(({ publicKey }) => publicKey);
		const uri = scheme + unquoted(key).slice(scheme.length);
		return (await sourceFor(scheme, option))({
			uri,
			option,
			purpose,
			isLooking,
			wanted,
			settings
		}, context);
	}
	const source = await openSource();
	const all = [...given.certificates, ...source.certificates];
	const certificates = [...new Map(all.map((one) => [toHex(one.der), one])).values()];
	return {
		...source,
		certificates,
		option,
		isInstallerOnly
	};
}
var open_exports = __exportAll({
	isNamed: () => isNamed,
	openIdentity: () => openIdentity
});
function listOf(candidates) {
	return candidates.map((one) => {
		const until = one.notAfter.toISOString().slice(0, 10);
		return `\n  ${fingerprintOf(one)} ${JSON.stringify(certificateName(one))}, until ${until}`;
	}).join("");
}
function prefer(candidates, test) {
	return candidates.some(test) ? candidates.filter(test) : candidates;
}
function foldCase(name) {
	return name.normalize("NFC").toLowerCase();
}
function isNamed({ der, subject }, name) {
	const text = foldCase(unquoted(name));
	const fingerprints = [digest("sha1", der), digest("sha256", der)].map(toHex);
	return foldCase(certificateName({ subject })).includes(text) || fingerprints.includes(text.replace(/[\s:]/g, ""));
}
function named(all, text, criteria) {
	const matches = all.filter((one) => isNamed(one, text));
	if (matches.length === 0) {
		if (criteria.isInstallerOnly) return all;
		throw new MachsealError("no-identity", phrase`${flag("identity")} matches none of these:${listOf(all)}`, { hint: "Give part of a name, or a fingerprint." });
	}
	if (criteria.purpose === "code" || matches.some((one) => hasPurpose(one, "package"))) return matches;
	const teams = prefer(matches, (one) => foldCase(certificateName(one)) === text).map(({ subject }) => subject.OU);
	const installers = all.filter((one) => hasPurpose(one, "package") && teams.includes(one.subject.OU));
	return installers.length > 0 ? installers : matches;
}
function isSameButForDates(one, other) {
	const traits = ({ extensions, keyPurposes, publicKey }) => [
		publicKey.asymmetricKeyType,
		...extensions,
		...keyPurposes
	].sort().join();
	return sameBytes(one.subjectName, other.subjectName) && sameBytes(one.issuerName, other.issuerName) && traits(one) === traits(other);
}
function replaces(newer, older) {
	if (isSameButForDates(newer, older)) {
		const later = (date) => newer[date].getTime() - older[date].getTime();
		return (later("notBefore") || later("notAfter")) > 0;
	}
	return certificateName(newer) === certificateName(older) && isFirstGeneration(older) && !isFirstGeneration(newer);
}
function chooseIdentity(all, criteria) {
	const text = foldCase(unquoted(criteria.identity ?? ""));
	const fitting = [
		(one) => hasPurpose(one, criteria.purpose),
		(one) => foldCase(certificateName(one)) === text,
		({ der }) => purposeOf(der) === criteria.purpose,
		(one) => isValidAt(one, criteria.now)
	].reduce(prefer, text ? named(all, text, criteria) : all);
	const left = prefer(fitting, (one) => !fitting.some((other) => replaces(other, one)));
	const [first] = left;
	if (first && left.length === 1) return first;
	if (!left.some((one) => hasPurpose(one, criteria.purpose))) {
		const kind = identityKinds[criteria.purpose];
		throw new MachsealError("no-identity", `None of these is an ${kind} identity:${listOf(left)}`, { hint: `Add a Developer ID ${kind} certificate with its key.` });
	}
	throw new MachsealError("ambiguous-identity", `Several identities fit:${listOf(left)}`, { hint: phrase`Choose one with ${flag("identity")}, by part of its name or by its fingerprint.` });
}
async function openIdentity(settings, purpose, context) {
	const available = await openAvailableKeys(settings, {
		purpose,
		isLooking: false
	}, context);
	const { certificates, keys, option, isInstallerOnly } = available;
	const close = async () => available.close?.();
	try {
		const candidates = certificates.flatMap((certificate) => {
			const key = keys.find(({ publicKey }) => isSameKey(publicKey, certificate.publicKey));
			return key ? [{
				...certificate,
				key
			}] : [];
		});
		if (candidates.length === 0) throw noPair(certificates.length, keys.length, option);
		const leaf = chooseIdentity(candidates, {
			purpose,
			identity: available.name || settings.identity,
			isInstallerOnly,
			now: context.now()
		});
		const others = certificates.map(({ der }) => der).filter((der) => der !== leaf.der);
		return {
			...leaf.key.identity([leaf.der, ...others]),
			close
		};
	} catch (error) {
		await close();
		throw error;
	}
}
function noPair(certificates, keys, keyOption) {
	if (certificates === 0 && keys === 0) return new MachsealError("no-identity", "No signing certificate was given", { hint: phrase`Set ${flag("certificate")}. If a secret gives it, that secret is empty: check its name, and mind that a fork\u2019s pull request gets none. To go without one, release has ${flag("rehearse")} and sign has ${flag("adHoc")}.` });
	if (certificates === 0) return new MachsealError("no-identity", "A private key was given, but no certificate", { hint: phrase`Add the .cer file that Apple issued for it with ${flag("certificate")}.` });
	if (keys === 0) return new MachsealError("no-identity", "A certificate was given, but no private key", { hint: phrase`Export both as a .p12 from My Certificates in Keychain Access, or set ${keyOption}.` });
	return new MachsealError("bad-credentials", "The private key matches no certificate given", { hint: "Use the key with which the certificate was requested." });
}
var cms_sign_exports = __exportAll({ signCodeDirectories: () => signCodeDirectories });
const keysInUse = new WeakMap();
async function signCodeDirectories(signing) {
	const [primary] = signing.directories;
	if (!primary) throw new MachsealError("internal", "There is no CodeDirectory to sign");
	const attributes = agilityAttributes(signing.directories);
	return signCms({
		...signing,
		content: primary.bytes,
		hash: "sha256",
		attributes
	});
}
async function signCms(signing) {
	const { identity, signer, subject, content, hash, attributes = [], signingTime, signal } = signing;
	const { message, finish } = prepareSignedData({
		leaf: keyOf(identity).leaf,
		certificates: signer.chain.map(({ der }) => der),
		content,
		hash,
		signingTime,
		attributes
	});
	const signature = await signChecked(identity, {
		message,
		hash,
		subject,
		signal
	});
	const token = await signing.timestamp?.(signature, signal);
	if (token) requireValid(signer.chain, parseToken(token).time);
	return finish(signature, token);
}
async function signChecked(identity, request) {
	const { leaf, limit } = keyOf(identity);
	const { message, hash, signal } = request;
	const key = `The key of "${certificateName(leaf)}"`;
	if (!identity.hashes.includes(hash)) throw new MachsealError("unsupported", `${key} cannot sign with ${hash}`, { hint: `It offers ${identity.hashes.join(", ")}. Use a key that also offers ${hash}.` });
	const signature = await limit(async () => {
		signal.throwIfAborted();
		try {
			return await identity.sign(request);
		} catch (cause) {
			signal.throwIfAborted();
			if (cause instanceof MachsealError) throw cause;
			const reason = cause instanceof Error ? cause.message : String(cause);
			throw new MachsealError("signer-failed", `${key} could not sign: ${reason}`, {
				hint: "Check that the key is still within reach, then run this again.",
				cause
			});
		}
	});
	if (isValidSignature(leaf, hash, message, signature)) return signature;
	throw new MachsealError("signer-failed", `${key} made a signature that is not valid`, { hint: "Check that the key belongs to the certificate, and signs with PKCS#1 v1.5 or ECDSA." });
}
function keyOf(identity) {
	const key = keysInUse.get(identity) ?? {
		leaf: parseCertificate(leafOf(identity.chain)),
		limit: pLimit(identity.concurrency)
	};
	keysInUse.set(identity, key);
	return key;
}
function prepareSignedData(terms) {
	const { leaf, certificates, content, embedAs, hash } = terms;
	const { context0, context1, set } = derTags;
	const contentType = oid(embedAs ?? contentTypes.data);
	const attributes = [
		{
			type: attributeOids.contentType,
			values: [contentType]
		},
		{
			type: attributeOids.signingTime,
			values: [time(terms.signingTime)]
		},
		{
			type: attributeOids.messageDigest,
			values: [octets(digest(hash, content))]
		},
		...terms.attributes
	].map(encodeAttribute);
	function finish(signature, token) {
		const keyType = keyTypeOf(leaf.publicKey);
		const digestAlgorithm = sequence(oid(hashOids[hash]), derNull);
		const timestamp = token && {
			type: attributeOids.timeStampToken,
			values: [token]
		};
		const signerInfo = sequence(integer(1n), sequence(leaf.issuerName, leaf.serialNumber), digestAlgorithm, setOf(context0, attributes), sequence(oid(signatureOids[keyType][hash]), ...keyType === "rsa" ? [derNull] : []), octets(signature), ...timestamp ? [tagged(context1, encodeAttribute(timestamp))] : []);
		const enclose = embedAs ? tagged : indefinite;
		const embedded = embedAs ? [tagged(context0, octets(content))] : [];
		const signedData = enclose(derTags.sequence, integer(embedAs ? 3n : 1n), tagged(set, digestAlgorithm), enclose(derTags.sequence, contentType, ...embedded), setOf(context0, certificates), tagged(set, signerInfo));
		return enclose(derTags.sequence, oid(contentTypes.signedData), enclose(context0, signedData));
	}
	return {
		message: setOf(set, attributes),
		finish
	};
}
function encodeAttribute({ type, values }) {
	return sequence(oid(type), setOf(derTags.set, values));
}
var timestamp_exports = __exportAll({
	appleTimestampUrl: () => appleTimestampUrl,
	encodeTimestampQuery: () => encodeTimestampQuery,
	timestamper: () => timestamper
});
const appleTimestampUrl = "http://timestamp.apple.com/ts01";
const mostInFlight = 16;
const timeoutSeconds = 15;
const mostDriftSeconds = 180;
const failureNames = Object.entries({
	badAlg: 0,
	badRequest: 2,
	badDataFormat: 5,
	timeNotAvailable: 14,
	unacceptedPolicy: 15,
	unacceptedExtension: 16,
	addInfoNotAvailable: 17,
	systemFailure: 25
});
const grantedStatuses = [0, 1];
function timestamper(service, context) {
	const limit = pLimit(mostInFlight);
	let hasCompared = false;
	function compareClocks(token) {
		const seconds = Math.abs(parseToken(token).time.getTime() - context.now().getTime()) / 1e3;
		if (seconds <= mostDriftSeconds) return;
		const message = `This machine\u2019s clock is ${Math.round(seconds)} s from the timestamp server\u2019s. Correct it: it gives the signing time.`;
		context.report({
			type: "notice",
			message
		});
	}
	return (signatureValue, signal) => limit(async () => {
		signal.throwIfAborted();
		const nonce = randomPositive();
		const token = await context.http({
			service: "The timestamp server",
			hint: phrase`Check the network, any proxy and ${quotedFlag("timestampUrl")}, then run this again.`,
			request: () => ({
				url: service.url,
				method: "POST",
				headers: { "content-type": "application/timestamp-query" },
				body: encodeTimestampQuery(signatureValue, nonce)
			}),
			read: (response) => readReply(response, signatureValue, nonce, service),
			timeoutSeconds,
			maxBytes: limits.cmsBytes.most / 2,
			signal
		});
		if (!hasCompared) compareClocks(token);
		hasCompared = true;
		return token;
	}).catch((error) => {
		throw withDetails(error, { appleError: "errSecTimestampServiceNotAvailable" });
	});
}
function readReply({ status, body }, signatureValue, nonce, { trust, demandApple }) {
	if (status !== 200) return new Retry(`answered HTTP ${status}`);
	const reply = checkReply(body, signatureValue, nonce, trust);
	if (reply instanceof Retry) return reply;
	if (demandApple && !reply.apple) throw new MachsealError("service-failed", notAppleTimestampMessage, { hint: phrase`Leave out ${quotedFlag("timestampUrl")}. For a test authority, give its root with ${quotedFlag("appleRoot")}.` });
	return reply.token;
}
function checkReply(body, signatureValue, nonce, trust) {
	try {
		const [statusInfo, granted] = childrenOf(wholeElement(body));
		const [status, ...details] = childrenOf(statusInfo);
		const code = readSmallInteger(status);
		if (!granted || !grantedStatuses.includes(code)) return new Retry(`refused with status ${code}${details.flatMap(reasonsIn).join("")}`);
		const token = parseToken(granted.bytes);
		const { chain, problems } = checkToken(token, signatureValue, trust);
		if (!(token.nonce && sameBytes(token.nonce, integer(nonce))) || token.imprintHash !== "sha256") problems.push("It answers another request");
		if (problems.length > 0) return new Retry(`sent a bad token (${problems[0]})`);
		return {
			token: granted.bytes,
			apple: chain.apple
		};
	} catch (error) {
		if (!(error instanceof MachsealError)) throw error;
		return new Retry(`sent something other than a timestamp (${error.message})`);
	}
}
function reasonsIn(detail) {
	if (detail.tag === derTags.sequence) return childrenOf(detail).map(readText).map(quoted);
	const bits = detail.contents.subarray(1);
	return failureNames.filter(([, bit]) => (bits[bit >> 3] ?? 0) & 128 >> (bit & 7)).map(([name]) => ` (${name})`);
}
function quoted(text) {
	return ` ${JSON.stringify(text.slice(0, 200))}`;
}
function encodeTimestampQuery(signatureValue, nonce) {
	const algorithm = sequence(oid(hashOids.sha256), derNull);
	const imprint = sequence(algorithm, octets(digest("sha256", signatureValue)));
	return sequence(integer(1n), imprint, integer(nonce), derTrue);
}
export { bitString as _, signCms as a, keyIdentifier as b, open_exports as c, credentials_exports as d, readCredentials as f, requireWorking as g, decryptWith as h, signChecked as i, leavesOf as l, asPrivateKey as m, cms_sign_exports as n, isNamed as o, unlocker as p, prepareSignedData as r, openIdentity as s, timestamp_exports as t, openAvailableKeys as u, certificateRequest as v, randomPositive as x, issueCertificate as y };
