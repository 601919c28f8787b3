import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { statSync } = require$("node:fs");
const { join, resolve } = require$("node:path");
import { Gn as flag, dn as withoutPromptMark, jt as sameBytes, kt as asBuffer, un as unquoted } from "./core.js";
import { _ as fromBase64, f as pathIn, g as unwrap, h as schemeOf, l as isDer, p as readKeyFile, v as pastedText, y as pemBlocks } from "./cms-reading.js";
const shortestLine = 32;
const mostLayers = 3;
const widestGap = 80;
const largeFileBytes = 262144;
const inRun = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[\w+/\\-]/.test(String.fromCharCode(byte))));
const wideDashes = Buffer.from("-----", "utf16le");
function isInRun(bytes, index) {
	return index < bytes.length && inRun[bytes[index]] === 1;
}
function endOfRun(bytes, start) {
	let end = start;
	while (isInRun(bytes, end)) end++;
	return end;
}
function nextLongRun(bytes, from) {
	for (let start = from; start + shortestLine <= bytes.length;) {
		let index = start + shortestLine - 1;
		while (index >= start && isInRun(bytes, index)) index--;
		if (index < start) return start;
		start = index + 1;
	}
}
function nextLine(bytes, from) {
	for (let start = from; start < from + widestGap; start++) if (isInRun(bytes, start) && isInRun(bytes, start + 1)) return start;
}
function base64Digits(bytes) {
	let digits = "";
	for (let start = nextLongRun(bytes, 0); start !== void 0;) {
		const end = endOfRun(bytes, start);
		digits += bytes.toString("latin1", start, end);
		start = (end - start >= shortestLine ? nextLine(bytes, end) : void 0) ?? nextLongRun(bytes, end);
	}
	if (!digits.includes("\\")) return digits;
	return digits.replace(/\\+(u002[bf]|u000[ad]|[rnt])?/gi, (_, escaped = "") => {
		if (/^u002/i.test(escaped)) return /b$/i.test(escaped) ? "+" : "/";
		return /^[RNT]$/.test(escaped) ? escaped : "";
	});
}
function startsAsUtf16(bytes) {
	if (bytes[0] !== 0 && bytes[1] !== 0 && (bytes[0] ?? 0) < 254) return false;
	const start = bytes.toString("latin1", 0, 9);
	return /^(\xff\xfe|\xfe\xff|\0?([\t-~]\0){4})/.test(start);
}
function isEncodedBinary(bytes) {
	const start = bytes.subarray(0, 256);
	if (bytes.length < largeFileBytes || endOfRun(start, 0) < start.length) return false;
	const decodesToText = (skipped) => Buffer.from(start.toString("latin1", skipped), "base64").every((byte) => byte >= 32 || byte === 9 || byte === 10 || byte === 13);
	if ([
		0,
		1,
		2,
		3
	].some(decodesToText)) return false;
	return Buffer.from(bytes.toString("latin1"), "base64").length === bytes.length * 3 >> 2;
}
function findInEncodings(bytes, find, layer = 0) {
	const found = find(bytes);
	if (found !== void 0 || layer === mostLayers || isEncodedBinary(bytes)) return found;
	const digits = base64Digits(startsAsUtf16(bytes) || layer > 0 && bytes.includes(wideDashes) ? Buffer.from(bytes.toString("latin1").replaceAll("\0", ""), "latin1") : bytes);
	for (let skipped = 0; skipped < 4 && digits !== ""; skipped++) {
		const inner = findInEncodings(Buffer.from(digits.slice(skipped), "base64"), find, layer + 1);
		if (inner !== void 0) return inner;
	}
}
const pieceBytes = 16;
const wholeFileOption = /^config$|File$/;
const updateKeyOption = /^(sparkle|tauri)Key$/;
const publicLabel = /CERTIFICATE|PUBLIC KEY|PARAMETERS|PKCS7|CRL/;
const loginFileVariables = new Map([
	["awskms", "AWS_WEB_IDENTITY_TOKEN_FILE"],
	["azurekms", "AZURE_FEDERATED_TOKEN_FILE"],
	["gcpkms", "GOOGLE_APPLICATION_CREDENTIALS"]
]);
async function unlessItFails(work) {
	try {
		return await work();
	} catch {
		return;
	}
}
async function loginFileOf(uri, { env }) {
	const scheme = schemeOf(uri) ?? "";
	if (scheme === "pkcs11") {
		const { parseTokenUri } = await import("./keys-token-uri.js").then((n) => n.a);
		return unlessItFails(() => parseTokenUri(unquoted(uri), flag("key")).pinSource);
	}
	if (scheme === "hashivault" || scheme === "openbao") {
		const home = env.HOME || env.USERPROFILE;
		return home && join(home, ".vault-token");
	}
	const variable = loginFileVariables.get(scheme);
	return variable && env[variable]?.trim();
}
async function placesInUse(settings, context) {
	const { certificate, key, installerCertificate, installerKey, apiKey } = settings;
	const given = {
		certificate,
		key,
		installerCertificate,
		installerKey,
		apiKey
	};
	const places = [];
	for (const [option, values] of Object.entries(given)) for (const value of [values].flat()) {
		if (typeof value !== "string") continue;
		const path = pathIn(value, context);
		if (path) places.push({
			option,
			path,
			mayBePipe: true
		});
		else if (!schemeOf(value)) places.push({
			option,
			content: value
		});
		else places.push({
			option,
			path: await loginFileOf(value, context)
		});
	}
	const id = unquoted(settings.apiKeyId ?? "");
	if (id !== "") {
		const { usualApiKeyPaths } = await import("./keys-api-key.js").then((n) => n.t);
		places.push(...usualApiKeyPaths(id, context).map((path) => ({
			option: "apiKey",
			path
		})));
	}
	return places;
}
function bytesAt({ path, content, mayBePipe }, context) {
	if (!path) return content === void 0 ? void 0 : Buffer.from(unquoted(content));
	const stats = statSync(resolve(context.cwd, path));
	return stats.isFile() || mayBePipe && stats.isFIFO() ? readKeyFile(path, context) : void 0;
}
function blocksIn(bytes) {
	const content = unwrap(bytes) ?? bytes;
	if (isDer(content)) return [{
		label: "",
		der: content,
		pem: ""
	}];
	const bare = /"private_key"\s*:\s*"([\w+/=\s]+)"/.exec(pastedText(content))?.[1];
	return bare ? blocksIn(Buffer.from(bare)) : pemBlocks(content);
}
function secretPiecesOf(key) {
	const { p, d } = key.export({ format: "jwk" });
	return lastPiecesOf(Buffer.from(p ?? d ?? "", "base64url"));
}
function lastPiecesOf(secret) {
	return [secret.subarray(-32, -16), secret.subarray(-16)].filter((piece) => new Set(piece).size >= pieceBytes / 2);
}
function updateKeyPiecesOf(option, bytes) {
	const text = withoutPromptMark(unquoted(pastedText(bytes)));
	const decoded = fromBase64(text);
	if (option === "sparkleKey") return decoded ? lastPiecesOf(decoded.subarray(0, 32)) : [];
	const [, line = ""] = (decoded?.toString() ?? text).split(/\r?\n/);
	return lastPiecesOf(Buffer.from(line, "base64").subarray(0, -32));
}
async function patternsOf(block, passwords, context) {
	const { isEncrypted, readBlock, unlocker } = await import("./cms-writing.js").then((n) => n.d);
	const { asPublicKey } = await import("./cms-reading.js").then((n) => n.i);
	if (publicLabel.test(block.label) && !isEncrypted(block)) return [];
	const whole = block.der.length >= 32 ? [asBuffer(block.der)] : [];
	for (const password of passwords) {
		const unlock = unlocker(password, "certificatePassword", { secret() {} });
		const patterns = await unlessItFails(async () => {
			const { keys } = await readBlock(block, "", unlock, context);
			if (keys.length === 0) return [];
			return [...keys.flatMap(secretPiecesOf), ...isEncrypted(block) ? whole : []];
		});
		if (patterns) return patterns;
	}
	return asPublicKey(block.der) ? [] : whole;
}
async function keyFinder(named, settings, context) {
	const places = [...await placesInUse(settings, context), ...named.filter((one) => one.isSecret)];
	const passwords = [...new Set([settings.certificatePassword, settings.installerCertificatePassword])].sort((a, b) => Number(!a) - Number(!b));
	const seen = [];
	const wholeFiles = [];
	const patterns = [];
	for (const place of places) {
		const { option, path } = place;
		const bytes = await unlessItFails(() => bytesAt(place, context));
		if (!bytes || pastedText(bytes).trim() === "") continue;
		if (seen.some((other) => sameBytes(other, bytes))) continue;
		seen.push(bytes);
		const blocks = wholeFileOption.test(option) ? [] : await unlessItFails(() => blocksIn(bytes));
		const found = updateKeyOption.test(option) ? updateKeyPiecesOf(option, bytes) : [];
		for (const block of blocks ?? []) found.push(...await patternsOf(block, passwords, context));
		patterns.push(...found.map((piece) => ({
			option,
			bytes: piece
		})));
		const isPublic = found.length === 0 && (blocks?.length ?? 0) > 0;
		if (path && !isPublic) wholeFiles.push({
			option,
			bytes: asBuffer(bytes)
		});
	}
	const sizes = [...wholeFiles, ...patterns].map(({ bytes }) => bytes.length);
	if (sizes.length === 0) return void 0;
	const patternIn = (bytes) => patterns.find((pattern) => bytes.includes(pattern.bytes));
	return {
		smallestBytes: Math.min(...sizes),
		optionIn(bytes) {
			const copy = wholeFiles.find((file) => file.bytes.length === bytes.length && sameBytes(file.bytes, bytes));
			if (copy || patterns.length === 0) return copy?.option;
			return findInEncodings(bytes, patternIn)?.option;
		}
	};
}
export { keyFinder };
