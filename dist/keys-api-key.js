import { n as __exportAll } from "./rolldown-runtime.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { existsSync } = require$("node:fs");
const { basename, dirname, join, resolve } = require$("node:path");
import { Gn as flag, Ln as MachsealError, Xn as phrase, an as decodeText, un as unquoted } from "./core.js";
import { _ as fromBase64, c as inMaterial, f as pathIn, l as isDer, m as readMaterial, v as pastedText, y as pemBlocks } from "./cms-reading.js";
import { g as requireWorking, m as asPrivateKey } from "./cms-writing.js";
var api_key_exports = __exportAll({ usualApiKeyPaths: () => usualApiKeyPaths });
const uuid = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const usualId = /^[A-Z0-9]{10,12}$/;
const appleId = /^[^\s@/\\]{1,64}@[a-z0-9.-]{1,255}\.[a-z]{2,}$/i;
const appSpecificPassword = /^[a-z]{4}(-[a-z]{4}){3}$/;
const keysPage = "App Store Connect, under Users and Access > Integrations";
function refuse(message, hint = `Make or look up the key in ${keysPage}.`) {
	throw new MachsealError("bad-credentials", message, { hint });
}
function refuseLogin(value, option, context) {
	const isPassword = appSpecificPassword.test(value);
	if (isPassword) context.secret(value);
	if (!isPassword && !appleId.test(value)) return;
	refuse(phrase`${option} looks like ${isPassword ? "an app-specific password" : "an Apple ID"}, but the notary's API takes only an API key`);
}
function checkIds(id, issuer, context) {
	refuseLogin(id, flag("apiKeyId"), context);
	refuseLogin(issuer, flag("apiIssuer"), context);
	if (uuid.test(id) && usualId.test(issuer)) refuse(phrase`${flag("apiKeyId")} and ${flag("apiIssuer")} are swapped`, "The issuer is the UUID.");
	if (uuid.test(id)) refuse(phrase`${flag("apiKeyId")} holds a UUID, which belongs in ${flag("apiIssuer")}`);
	if (!/^[a-z0-9]{0,20}$/i.test(id)) refuse(phrase`${flag("apiKeyId")} is not a key id, such as 2X9R4HXF34`);
	if (issuer === "" || uuid.test(issuer)) return;
	refuse(phrase`${flag("apiIssuer")} ${usualId.test(issuer) ? "looks like a team or key id, but must be" : "is not"} a UUID`, `Copy the Issuer ID from ${keysPage}. For an individual key, leave it out.`);
}
function usualApiKeyPaths(id, { cwd, env }) {
	const home = env.HOME || env.USERPROFILE;
	return ["private_keys", ...home ? [
		"private_keys",
		".private_keys",
		".appstoreconnect/private_keys"
	].map((folder) => join(home, folder)) : []].map((folder) => resolve(cwd, folder, `AuthKey_${id}.p8`));
}
function findKeyFile(id, context) {
	if (id === "") refuse("No API key was given for the notary", phrase`Set ${flag("apiKey")}, ${flag("apiKeyId")} and ${flag("apiIssuer")}, from ${keysPage}. If they are set, the secrets may be empty: check their names, and mind that a fork\u2019s pull request gets none.`);
	const paths = usualApiKeyPaths(id, context);
	return paths.find((path) => existsSync(path)) ?? refuse(phrase`${flag("apiKey")} is empty or not set, and the key's file is in none of the usual folders`, phrase`Set ${flag("apiKey")}. If a secret gives it, check that secret\u2019s name. Or put AuthKey_<key id>.p8 in one of: ${paths.map(dirname).join(", ")}.`);
}
function parseKey(bytes) {
	const block = isDer(bytes) ? {
		label: "",
		der: bytes
	} : pemBlocks(bytes).find(({ label }) => label.endsWith("PRIVATE KEY"));
	const hint = "Give the AuthKey_<key id>.p8 file as Apple made it, not the signing certificate.";
	if (block?.label.startsWith("ENCRYPTED")) refuse("The API key is encrypted", hint);
	const key = (block && asPrivateKey(block.der)) ?? refuse("It is damaged, or is no API key", hint);
	if (key.asymmetricKeyDetails?.namedCurve !== "prime256v1") refuse("It is not a P-256 key, so it is no API key", hint);
	requireWorking(key);
	return key;
}
function parseKeyJson(text) {
	const hint = "It needs \"key_id\", \"private_key\" and, for a team key, \"issuer_id\".";
	let fields;
	try {
		fields = JSON.parse(text);
	} catch {
		refuse("The key file is not valid JSON", hint);
	}
	const field = (name) => {
		const value = fields[name] ?? "";
		return typeof value === "string" ? value.trim() : refuse(`"${name}" is not a string`, hint);
	};
	const encoded = field("private_key") || refuse("The key file has no \"private_key\"", hint);
	return {
		key: parseKey(fromBase64(encoded) ?? Buffer.from(encoded)),
		id: field("key_id"),
		issuer: field("issuer_id")
	};
}
function readKey(value, context) {
	const path = pathIn(value, context);
	const text = unquoted(dirname(value) === context.cwd ? basename(value) : value);
	if (path === void 0 && !text.endsWith(".json")) refuseLogin(text, flag("apiKey"), context);
	if (path === void 0 && usualId.test(text)) refuse(phrase`${flag("apiKey")} looks like a key id`, phrase`Put that in ${flag("apiKeyId")}, and the .p8 file in ${flag("apiKey")}.`);
	const bytes = readMaterial(value, flag("apiKey"), context);
	return inMaterial(value, flag("apiKey"), context, () => {
		if (/^\s*\{|"private_key"/.test(pastedText(bytes))) return parseKeyJson(unquoted(decodeText(bytes)));
		const id = /^(?:Auth|Api)Key_([A-Z0-9]{10,12})\b/.exec(basename(path ?? ""))?.[1] ?? "";
		return {
			key: parseKey(bytes),
			id
		};
	});
}
function openApiKey(settings, context) {
	const [givenId, givenIssuer] = [unquoted(settings.apiKeyId ?? ""), unquoted(settings.apiIssuer ?? "")];
	checkIds(givenId, givenIssuer, context);
	const value = settings.apiKey?.trim() ? settings.apiKey : findKeyFile(givenId, context);
	const found = readKey(value, context);
	const [id, issuer] = [givenId || found.id, givenIssuer || found.issuer || ""];
	inMaterial(value, flag("apiKey"), context, () => checkIds(id, issuer, context));
	if (id === "") refuse("The API key's id is not known", phrase`Set ${flag("apiKeyId")}, from ${keysPage}.`);
	return {
		key: found.key,
		id,
		...issuer && { issuer }
	};
}
export { openApiKey as n, api_key_exports as t };
