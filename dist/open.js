import { F as enforceLimit, h as digest, q as MachsealError, w as toHex } from "./secrets.js";
import { a as nameOf } from "./certificate.js";
import { s as serves } from "./chain-rules.js";
import { n as purposeOf } from "./signer.js";
import { a as unquoted, c as pemBlocks, i as readMaterial, n as isDer, r as pathIn, t as inMaterial } from "./material.js";
import { createPrivateKey } from "node:crypto";
import { t as asCertificate } from "./certificates.js";
import { n as localKey, t as asPrivateKey } from "./local-key.js";
function listOf(candidates) {
	return candidates.map(({ der, subject, notAfter }) => {
		return `\n  ${toHex(digest("sha1", der)).toUpperCase()} ${JSON.stringify(nameOf({ subject }))}, until ${notAfter.toISOString().slice(0, 10)}`;
	}).join("");
}
function prefer(candidates, test) {
	return candidates.some(test) ? candidates.filter(test) : candidates;
}
function fold(name) {
	return name.normalize("NFC").toLowerCase();
}
function isNamed({ der, subject }, text) {
	const fingerprints = [digest("sha1", der), digest("sha256", der)].map(toHex);
	return fold(nameOf({ subject })).includes(text) || fingerprints.includes(text.replace(/[\s:]/g, ""));
}
function named(all, text, wish) {
	const matches = all.filter((one) => isNamed(one, text));
	if (matches.length === 0) {
		if (wish.isInstallerOnly) return all;
		throw new MachsealError("no-identity", `--identity matches none of these:${listOf(all)}`, { hint: "Give part of a name, or a fingerprint." });
	}
	if (wish.purpose === "code" || matches.some((one) => serves(one, "package"))) return matches;
	const teams = prefer(matches, (one) => fold(nameOf(one)) === text).map(({ subject }) => subject.OU);
	const installers = all.filter((one) => serves(one, "package") && teams.includes(one.subject.OU));
	return installers.length > 0 ? installers : matches;
}
function choose(all, wish) {
	const text = fold(unquoted(wish.identity ?? ""));
	const left = [
		(one) => serves(one, wish.purpose),
		(one) => fold(nameOf(one)) === text,
		({ der }) => purposeOf(der) === wish.purpose,
		({ notBefore, notAfter }) => notBefore <= wish.now && wish.now <= notAfter
	].reduce(prefer, text ? named(all, text, wish) : all);
	const [first] = left;
	if (first && left.length === 1) return first;
	if (!left.some((one) => serves(one, wish.purpose))) {
		const kind = wish.purpose === "code" ? "Application" : "Installer";
		throw new MachsealError("no-identity", `None of these is an ${kind} identity:${listOf(left)}`, { hint: `Add a Developer ID ${kind} certificate with its key.` });
	}
	throw new MachsealError("ambiguous-identity", `Several identities fit:${listOf(left)}`, { hint: "Choose one with --identity, by part of its name or by its fingerprint." });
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
async function readBlock({ label, der, pem }, what, unlock) {
	if (pem.includes("DEK-Info:")) return {
		certificates: [],
		keys: [await unlock(what, async (password) => openTraditionalKey(pem, password))]
	};
	if (isPkcs12(der) || label === "ENCRYPTED PRIVATE KEY") {
		const { openEncryptedKey, openPkcs12 } = await import("./pkcs12.js");
		const open = isPkcs12(der) ? openPkcs12 : openEncryptedKey;
		const { certificates, keys } = await unlock(what, (password) => open(der, password));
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
	return inMaterial(value, option, async () => {
		const blocks = isDer(bytes) ? [{
			label: "PKCS12",
			der: bytes,
			pem: ""
		}] : pemBlocks(bytes);
		const useful = blocks.filter(({ label }) => /(CERTIFICATE|PRIVATE KEY|PKCS12)$/.test(label));
		if (useful.length === 0) refuse(`It holds ${blocks[0] ? `a PEM ${blocks[0].label}, but ` : ""}no certificate or private key`);
		const parts = [];
		for (const block of useful) parts.push(await readBlock(block, pathIn(value) ?? option, unlock));
		const credentials = merge(parts);
		enforceLimit("certificates", credentials.certificates.length);
		return credentials;
	});
}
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
		const places = `${`MACHSEAL_${option.toUpperCase().replaceAll("-", "_")}`}, --${option}-file or the action's ${option}`;
		throw known === "" ? new MachsealError("bad-credentials", "It is encrypted, and no password was given", { hint: `Set ${places}.` }) : new MachsealError("wrong-password", "Wrong password", { hint: `Give the one chosen when the file was exported, in ${places}.` });
	};
}
function localSource({ certificates, keys }) {
	return {
		certificates,
		keys: keys.map(localKey)
	};
}
function schemeOf(value) {
	return pathIn(value) ? void 0 : /^([a-z][a-z0-9+.-]+):\S/i.exec(unquoted(value))?.[1];
}
async function openKeySource(value, option, unlock, context) {
	if (!schemeOf(value)) return localSource(await readCredentials(value, option, unlock, context));
	throw new MachsealError("unsupported", `${option} is a URI of a kind that is not supported`, { hint: "Give the path of a key file, or its PEM text." });
}
function isSameKey(left, right) {
	return left.asymmetricKeyType === right.asymmetricKeyType && left.equals(right);
}
function nonBlank(values = []) {
	return values.filter((value) => value.trim() !== "");
}
async function openIdentity(settings, purpose, context) {
	const installerFiles = purpose === "package" ? nonBlank(settings.installerCertificate) : [];
	const isInstallerOnly = installerFiles.length > 0;
	const prefix = isInstallerOnly ? "installer-" : "";
	const unlock = unlocker(isInstallerOnly && settings.installerCertificatePassword || settings.certificatePassword, `${prefix}certificate-password`, context);
	const files = [];
	for (const value of isInstallerOnly ? installerFiles : nonBlank(settings.certificate)) files.push(await readCredentials(value, `--${prefix}certificate`, unlock, context));
	const given = localSource(merge(files));
	const hasInstallerKey = purpose === "package" && (isInstallerOnly || !!settings.installerKey);
	const [key] = nonBlank([(hasInstallerKey ? settings.installerKey : settings.key) ?? ""]);
	const keyOption = hasInstallerKey ? "--installer-key" : "--key";
	const source = key ? await openKeySource(key, keyOption, unlock, context) : given;
	const all = [...given.certificates, ...source.certificates];
	const certificates = [...new Map(all.map((one) => [toHex(one.der), one])).values()];
	const candidates = certificates.flatMap((certificate) => {
		const match = source.keys.find(({ publicKey }) => isSameKey(publicKey, certificate.publicKey));
		return match ? [{
			...certificate,
			key: match
		}] : [];
	});
	if (candidates.length === 0) throw noPair(certificates.length, source.keys.length, keyOption);
	const leaf = choose(candidates, {
		purpose,
		identity: settings.identity,
		isInstallerOnly,
		now: context.now()
	});
	const others = certificates.map(({ der }) => der).filter((der) => der !== leaf.der);
	return leaf.key.identity([leaf.der, ...others]);
}
function noPair(certificates, keys, keyOption) {
	if (certificates === 0 && keys === 0) return new MachsealError("no-identity", "No signing certificate was given", { hint: "Set --certificate, or ask for --ad-hoc. In a fork's pull request, secrets are empty." });
	if (certificates === 0) return new MachsealError("no-identity", "A private key was given, but no certificate", { hint: "Add the .cer file that Apple issued for it with --certificate." });
	if (keys === 0) return new MachsealError("no-identity", "A certificate was given, but no private key", { hint: `Export both as a .p12 from My Certificates in Keychain Access, or set ${keyOption}.` });
	return new MachsealError("bad-credentials", "The private key matches no certificate given", { hint: "Use the key with which the certificate was requested." });
}
export { openIdentity };
