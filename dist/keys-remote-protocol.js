import { C as optional, D as picklist, F as string, H as variant, L as transform, M as safeParse, O as pipe, S as object, T as parseJson, f as literal, k as rawTransform, m as maxLength, t as array } from "./valibot.js";
import { Ct as asPrivateUrl, Ln as MachsealError, Pn as limits, Xn as phrase, kt as asBuffer } from "./core.js";
const bytes = pipe(string(), rawTransform(({ dataset: { value }, addIssue }) => {
	const decoded = Buffer.from(value, "base64");
	if (decoded.toString("base64") !== value) addIssue();
	return decoded;
}));
function toWire(message) {
	return JSON.stringify(withBase64(message));
}
function fromWire(schema, text) {
	const { most } = limits.remoteValues;
	if (text.split(/[[{,]/, most + 1).length > most) return void 0;
	const parsed = safeParse(pipe(string(), parseJson(), schema), text);
	return parsed.success ? parsed.output : void 0;
}
function quoted(value) {
	return JSON.stringify(value).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => character.split("").map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`).join(""));
}
const peerText = pipe(string(), transform((text) => text.slice(0, 1e3).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, " ")));
function withBase64(value) {
	if (value instanceof Uint8Array) return asBuffer(value).toString("base64");
	if (Array.isArray(value)) return value.map(withBase64);
	if (typeof value !== "object" || value === null) return value;
	return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withBase64(item)]));
}
const hash = picklist([
	"sha1",
	"sha256",
	"sha384",
	"sha512"
]);
const path = pipe(string(), maxLength(4096));
const subject = variant("kind", [object({
	kind: literal("code"),
	path,
	codeDirectories: array(bytes),
	entitlements: optional(object({
		xml: bytes,
		der: bytes
	}))
}), object({
	kind: literal("package"),
	path,
	compressedToc: bytes
})]);
const offer = object({
	certificate: bytes,
	chain: optional(pipe(array(bytes), maxLength(limits.certificates.most)), []),
	purpose: optional(picklist(["code", "package"])),
	hashes: optional(array(hash), ["sha256"])
});
const signRequest = object({
	message: bytes,
	hash,
	subject
});
const routes = {
	session: "/v1/session",
	sign: "/v1/sign",
	health: "/health"
};
function isProtected(text, scheme) {
	const url = asPrivateUrl(text, scheme);
	return url !== void 0 && !url.username && !url.password && !url.hash;
}
function protectedUrl(text, scheme, option) {
	if (isProtected(text, scheme)) return new URL(text);
	throw new MachsealError("usage", phrase`${option} must be a ${scheme}s:// URL`, { hint: `Plain ${scheme}:// is only for 127.0.0.1, [::1] and localhost. Leave out any user, password or #fragment.` });
}
function audienceOf({ origin, pathname }) {
	return origin + pathname.replace(/\/$/, "");
}
export { offer as a, quoted as c, toWire as d, isProtected as i, routes as l, bytes as n, peerText as o, fromWire as r, protectedUrl as s, audienceOf as t, signRequest as u };
