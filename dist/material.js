import { existsSync } from "node:fs";
import { F as enforceLimit, O as readSettingsFile, Z as inFile, a as getBOMEncoding, q as MachsealError } from "./secrets.js";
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
const fileName = /^.{1,250}\.(p12|pfx|p8|pem|key|cer|crt|der|json|txt|b64|base64)$/i;
const shortestSecret = 16;
function unquoted(value) {
	return value.trim().replace(/^(["'])(.*)\1$/s, "$2").trim();
}
function pathIn(value) {
	return [value, unquoted(value)].find((path) => existsSync(path));
}
function inMaterial(value, option, work) {
	return inFile(pathIn(value) ?? option, work);
}
function isDer(bytes) {
	const [tag, length = 0] = bytes;
	return tag === 48 && (length >= 128 && length <= 132 || length === bytes.length - 2);
}
function unwrap(bytes) {
	if (isDer(bytes)) return bytes;
	const text = unquoted(pastedText(bytes));
	if (text.startsWith("{") || /-----(BEGIN|END)\s/.test(text)) return bytes;
	const decoded = fromBase64(text.replace(/%$/, ""));
	return decoded && unwrap(decoded);
}
function readMaterial(value, option, context) {
	const path = pathIn(value);
	const text = unquoted(value);
	if (path !== void 0 || fileName.test(text)) {
		const bytes = readSettingsFile(path ?? text);
		if (pastedText(bytes).trim() !== "") return unwrap(bytes) ?? bytes;
		throw new MachsealError("bad-credentials", `The file given as ${option} is empty`, {
			path,
			hint: "If it is written from a secret, check that the secret is set for this run."
		});
	}
	if (text.length >= shortestSecret) context.secret(text);
	enforceLimit("settingsBytes", text.length, option);
	const content = unwrap(Buffer.from(text));
	if (content) return content;
	throw new MachsealError("bad-credentials", `${option} ${text === "" ? "is empty" : "names no file, and is not a key or certificate"}`, { hint: "Give a path, PEM text, or the whole output of `base64 < FILE`." });
}
export { unquoted as a, pemBlocks as c, readMaterial as i, isDer as n, fromBase64 as o, pathIn as r, pastedText as s, inMaterial as t };
