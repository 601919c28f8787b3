import { n as __exportAll } from "./rolldown-runtime.js";
import { Ln as MachsealError, Xn as phrase } from "./core.js";
var uri_exports = __exportAll({ parseTokenUri: () => parseTokenUri });
const tokenFields = [
	"token",
	"manufacturer",
	"model",
	"serial",
	"slot-id"
];
const understood = [
	...tokenFields,
	"id",
	"object",
	"piv-slot",
	"module-path",
	"module-name",
	"pin-value",
	"pin-source"
];
const ignored = /^(type|library-(manufacturer|description|version)|slot-(manufacturer|description))$/;
const pivSlots = [
	"9a",
	"9c",
	"9d",
	"9e",
	...Array.from({ length: 20 }, (_, index) => (130 + index).toString(16))
];
function parseTokenUri(uri, option) {
	const refuse = (problem, hint) => {
		throw new MachsealError("usage", phrase`The pkcs11: URI of ${option} ${problem}`, { hint });
	};
	const values = new Map();
	for (const part of uri.slice(7).split(/[;?&]/).filter(Boolean)) {
		const [, name = "", value = ""] = /^([^=]*)=(.*)$/s.exec(part) ?? [];
		if (ignored.test(name)) continue;
		if (!understood.includes(name) || values.has(name)) refuse("has an unknown or repeated attribute", `It takes ${understood.join(", ")}. In a value, write ; ? & as %3B %3F %26.`);
		if (/%(?![\da-f]{2})/i.test(value)) refuse("has a stray %", "Write it as %25.");
		values.set(name, percentDecoded(value));
	}
	const text = (name) => values.get(name)?.toString();
	const slot = text("piv-slot")?.toLowerCase();
	if (slot !== void 0 && (!pivSlots.includes(slot) || values.has("id"))) refuse("has a wrong piv-slot, or an id beside it", "The slots are 9a, 9c, 9d, 9e and 82 to 95.");
	return {
		token: Object.fromEntries(tokenFields.filter((name) => values.has(name)).map((name) => [name, text(name)])),
		id: slot ? Buffer.of(pivSlots.indexOf(slot) + 1) : values.get("id"),
		label: text("object"),
		modulePath: text("module-path"),
		moduleName: text("module-name"),
		pin: text("pin-value"),
		pinSource: text("pin-source")?.replace(/^file:(\/\/)?(\/(?=[a-z]:[\\/]))?/i, "")
	};
}
function percentDecoded(value) {
	const pieces = value.split(/%([\da-f]{2})/i);
	return Buffer.concat(pieces.map((piece, index) => Buffer.from(piece, index % 2 ? "hex" : "utf8")));
}
function keyUri(token, id, modulePath) {
	return `pkcs11:${[
		`token=${encodeURIComponent(token.token)}`,
		`serial=${encodeURIComponent(token.serial)}`,
		`id=${id.toString("hex").replace(/../g, "%$&")}`
	].join(";")}?module-path=${encodeURIComponent(modulePath).replaceAll("%2F", "/")}`;
}
export { uri_exports as a, tokenFields as i, parseTokenUri as n, pivSlots as r, keyUri as t };
