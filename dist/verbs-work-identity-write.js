import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { generateKeyPair, randomBytes } = require$("node:crypto");
const { resolve } = require$("node:path");
const { promisify } = require$("node:util");
import { Gn as flag, Jt as writeNewFile, Ln as MachsealError, Xn as phrase, gn as defaults, jt as sameBytes, un as unquoted } from "./core.js";
import { $ as parseCertificate, K as certificateName, R as appleTrust, h as schemeOf, o as keySummary, r as certificateSummary, s as readCertificates } from "./cms-reading.js";
import { Vt as keyPurposes, tt as isSameKey } from "./signing.js";
import { a as connect, c as attributeOf, d as keysOn, f as mechanism, g as tokenFailure, h as CKR, i as logInToWrite, l as certificatesOn, m as templateArguments, n as touchPolicies, o as onlyToken, p as publicKeyIn, r as givenPin, s as CKO, u as findObjects } from "./keys-token-token.js";
import { n as parseTokenUri, r as pivSlots, t as keyUri } from "./keys-token-uri.js";
import { y as issueCertificate } from "./cms-writing.js";
import { E as verifyOptionsOf } from "./verifying.js";
const CKM_RSA_PKCS_KEY_PAIR_GEN = 0;
const CKK_RSA = 0;
const CKC_X_509 = 0;
const signatureSlotId = Buffer.of(2);
const placeholderName = /^YubiKey PIV Slot \w+$/;
async function withWritable(text, wanted, settings, context, work) {
	const uri = parseTokenUri(text, flag("key"));
	const pin = givenPin(uri, settings, context);
	const { sessions, close } = await connect(uri, "write", context);
	try {
		const session = await onlyToken(sessions, uri, { wanted });
		await logInToWrite(session, pin, settings, context);
		return await work(session, uri);
	} finally {
		await close();
	}
}
async function remove({ cryptoki, handle, isYubiKey }, objects) {
	for (const object of isYubiKey ? [] : objects) await cryptoki.call("DestroyObject", handle, object);
}
function generateOnToken(text, settings, context) {
	return withWritable(text, [], settings, context, async (session, uri) => {
		const { cryptoki, handle, isYubiKey } = session;
		if (settings.touch && !isYubiKey) throw new MachsealError("usage", phrase`${flag("touch")} is for a YubiKey, through Yubico\u2019s module`, { hint: "Leave it out." });
		const ID = uri.id ?? (isYubiKey ? signatureSlotId : randomBytes(8));
		const LABEL = uri.label ?? "machseal";
		const slot = ID.length === 1 ? pivSlots[ID.readUInt8() - 1] : void 0;
		if (isYubiKey && !slot) throw new MachsealError("usage", "The id names no slot of a YubiKey", { hint: "Write pkcs11:piv-slot=9c." });
		const place = uri.id || isYubiKey ? { ID } : { LABEL };
		const old = [];
		for (const CLASS of Object.values(CKO)) old.push(...await findObjects(session, {
			CLASS,
			...place
		}));
		if (old.length > 0 && !settings.replace) {
			const what = isYubiKey ? `Slot ${slot}` : `That ${uri.id ? "id" : "label"}`;
			throw new MachsealError("usage", `${what} is in use on "${session.fields.token}"`, { hint: phrase`Choose another ${isYubiKey ? "piv-slot" : "id or object"} in the URI, or destroy the key there for good with ${flag("replace")}.` });
		}
		const common = {
			KEY_TYPE: CKK_RSA,
			TOKEN: true,
			ID,
			LABEL
		};
		const made = [0];
		context.report({
			type: "step",
			message: `Making a key on "${session.fields.token}"`
		});
		const status = await cryptoki.attempt("GenerateKeyPair", handle, mechanism(CKM_RSA_PKCS_KEY_PAIR_GEN), ...templateArguments({
			...common,
			CLASS: CKO.PUBLIC_KEY,
			PRIVATE: false,
			VERIFY: true,
			MODULUS_BITS: 2048,
			PUBLIC_EXPONENT: Buffer.of(1, 0, 1)
		}), ...templateArguments({
			...common,
			CLASS: CKO.PRIVATE_KEY,
			PRIVATE: true,
			SIGN: true,
			SENSITIVE: true,
			EXTRACTABLE: isYubiKey ? void 0 : false,
			YUBICO_TOUCH_POLICY: settings.touch && Buffer.of(touchPolicies[settings.touch])
		}), made, [0]);
		if (status === CKR.ATTRIBUTE_TYPE_INVALID && settings.touch) {
			const message = phrase`${flag("touch")} needs version 2.3 or later of Yubico\u2019s ykcs11`;
			throw new MachsealError("unsupported", message, {
				path: cryptoki.path,
				hint: phrase`Install a newer yubico-piv-tool, or leave out ${flag("touch")}. No key was made.`
			});
		}
		if (status !== 0) throw tokenFailure("GenerateKeyPair", status);
		const publicKey = await publicKeyIn(session, made[0]);
		if (!publicKey) throw new MachsealError("signer-failed", "The token made a key, but does not show its public half", { hint: "Look at it with the token\u2019s own tool." });
		await remove(session, old);
		return {
			publicKey,
			uri: keyUri(session.fields, ID, cryptoki.path)
		};
	});
}
function importToToken(text, certificates, settings, context) {
	return withWritable(text, certificates.map(({ publicKey }) => publicKey), settings, context, async (session, uri) => {
		const [pair, ...others] = (await keysOn(session, "PRIVATE_KEY", uri)).flatMap((key) => certificates.filter(({ publicKey }) => isSameKey(publicKey, key.publicKey)).map((certificate) => ({
			key,
			certificate
		})));
		if (!pair) throw new MachsealError("bad-credentials", "The token holds no key for this certificate", { hint: "Import the certificate that was issued for this token\u2019s request." });
		if (others.length > 0) throw new MachsealError("ambiguous-identity", "Several certificates or keys fit", { hint: "Give one certificate, and the id of its key in the URI." });
		const { key, certificate } = pair;
		const written = {
			...key,
			certificate,
			uri: keyUri(session.fields, key.id, session.cryptoki.path)
		};
		const old = await certificatesOn(session, key.id);
		if (old.some((one) => sameBytes(one.certificate.der, certificate.der))) return written;
		const existingName = old.map((one) => certificateName(one.certificate)).find((name) => !placeholderName.test(name));
		if (existingName !== void 0 && !settings.replace) throw new MachsealError("usage", `The key already has the certificate "${existingName}"`, { hint: phrase`Put the new one in its place with ${flag("replace")}.` });
		const template = templateArguments({
			CLASS: CKO.CERTIFICATE,
			CERTIFICATE_TYPE: CKC_X_509,
			TOKEN: true,
			PRIVATE: false,
			ID: key.id,
			LABEL: await attributeOf(session, key.object, "LABEL"),
			SUBJECT: certificate.subjectName,
			ISSUER: certificate.issuerName,
			SERIAL_NUMBER: certificate.serialNumber,
			VALUE: certificate.der
		});
		await session.cryptoki.call("CreateObject", session.handle, ...template, [0]);
		await remove(session, old.map(({ object }) => object));
		return written;
	});
}
const dayMilliseconds = 864e5;
const selfSignedDays = 3650;
function tokenUriIn({ key }) {
	return typeof key === "string" && schemeOf(key) === "pkcs11" ? unquoted(key) : void 0;
}
function selfSignedCertificate(name, keys, now) {
	const subject = { CN: name };
	const daysOn = (days) => new Date(now.getTime() + days * dayMilliseconds);
	const terms = {
		subject,
		publicKey: keys.publicKey,
		notBefore: daysOn(-1),
		notAfter: daysOn(selfSignedDays),
		role: "leaf",
		keyPurposes: [keyPurposes.codeSigning]
	};
	return parseCertificate(issueCertificate(terms, {
		subject,
		key: keys.privateKey
	}));
}
async function generateFile(output, settings, context) {
	const keys = await promisify(generateKeyPair)("rsa", { modulusLength: 2048 });
	const { certificatePassword: passphrase, commonName = defaults.commonName } = settings;
	const encryption = passphrase ? {
		cipher: "aes-256-cbc",
		passphrase
	} : {};
	const keyPem = keys.privateKey.export({
		type: "pkcs8",
		format: "pem",
		...encryption
	});
	const now = context.now();
	const leaf = settings.selfSigned ? selfSignedCertificate(commonName, keys, now) : void 0;
	writeNewFile(resolve(context.cwd, output), `${keyPem}${leaf?.x509 ?? ""}`, 384);
	const identity = {
		certificate: (leaf && certificateSummary(leaf, {
			certificates: [],
			trust: appleTrust(),
			now
		}))?.certificate,
		...keySummary(keys.publicKey),
		hasKey: true
	};
	return {
		ok: true,
		findings: [],
		outputs: [output],
		identities: [identity]
	};
}
async function identityGenerate(_paths, settings, context) {
	const { key, output, selfSigned, touch, replace } = settings;
	const token = tokenUriIn(settings);
	if (token && !output && !selfSigned) {
		const { publicKey, uri } = await generateOnToken(token, settings, context);
		return {
			ok: true,
			findings: [],
			identities: [{
				...keySummary(publicKey),
				hasKey: true,
				key: uri
			}]
		};
	}
	if (output && !key && !touch && !replace) return generateFile(output, settings, context);
	throw new MachsealError("usage", "identity generate makes either a file or a key on a token", { hint: phrase`Give ${flag("output")} FILE [${flag("selfSigned")}], or ${flag("key")} pkcs11:\u2026 [${flag("touch")} POLICY] [${flag("replace")}]. A cloud key is made with the vendor\u2019s own tool.` });
}
async function identityImport(_paths, settings, context) {
	const token = tokenUriIn(settings);
	if (!token || !settings.certificate?.length) throw new MachsealError("usage", "identity import stores a certificate on a token", { hint: phrase`Give ${flag("certificate")} FILE and ${flag("key")} pkcs11:\u2026. With any other key, give the certificate each time you sign.` });
	const trust = await (await verifyOptionsOf(settings, context)).trust();
	const certificates = settings.certificate.flatMap((value) => readCertificates(value, flag("certificate"), context)).map((der) => trust.parse(der));
	const { certificate: leaf, publicKey, uri } = await importToToken(token, [...new Set(certificates)], settings, context);
	const { certificate, findings } = certificateSummary(leaf, {
		certificates,
		trust,
		now: context.now()
	});
	return {
		ok: true,
		findings,
		identities: [{
			certificate,
			...keySummary(publicKey),
			hasKey: true,
			key: uri
		}]
	};
}
export { identityGenerate, identityImport };
