import { createRequire } from "node:module";
import { inspect } from "node:util";
import { closeSync, existsSync, ftruncateSync, mkdtempSync, openSync, readSync, readdirSync, rmSync, statSync, writeSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { hostname, tmpdir } from "node:os";
import { setImmediate, setTimeout } from "node:timers/promises";
import { threadId } from "node:worker_threads";
import { createHash } from "node:crypto";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
};
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
var __require = (() => createRequire(import.meta.url))();
function kebabName(name) {
	return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
function variableName(name) {
	return `MACHSEAL_${kebabName(name).replaceAll("-", "_").toUpperCase()}`;
}
function mention(typed) {
	return /^-{0,2}[a-z][\w .-]{0,29}$/i.test(typed) ? `"${typed}"` : "(not shown)";
}
function didYouMean(typed, known) {
	const bare = (name) => name.toLowerCase().replace(/[-_]/g, "");
	const word = bare(typed.slice(0, 64));
	const [nearest] = known.map((name) => ({
		name,
		distance: editDistance(word, bare(name))
	})).filter(({ distance }) => distance <= Math.min(2, word.length / 2)).sort((a, b) => a.distance - b.distance);
	return nearest && `Did you mean "${nearest.name}"?`;
}
function editDistance(a, b) {
	let row = Array.from({ length: b.length + 1 }, (_, index) => index);
	for (const [i, letter] of [...a].entries()) {
		let diagonal = i;
		let left = i + 1;
		row = row.map((above, j) => {
			if (j > 0) left = Math.min(above + 1, left + 1, diagonal + (letter === b[j - 1] ? 0 : 1));
			diagonal = above;
			return left;
		});
	}
	return row[b.length] ?? 0;
}
const exitStatuses = {
	usage: 2,
	"bad-config": 2,
	"not-found": 2,
	io: 2,
	busy: 2,
	"input-changed": 2,
	damaged: 2,
	unsupported: 2,
	"limit-exceeded": 2,
	"unsafe-path": 2,
	"no-code": 2,
	"not-signed": 2,
	"appended-data": 2,
	"no-header-room": 2,
	"bad-bundle": 2,
	"bad-plist": 2,
	"bad-entitlements": 2,
	"bad-requirement": 2,
	"bad-profile": 2,
	"bad-receipt": 2,
	"no-identity": 2,
	"bad-credentials": 2,
	"wrong-password": 2,
	"ambiguous-identity": 2,
	"unfit-certificate": 2,
	"notary-account": 2,
	"service-failed": 3,
	"signer-failed": 3,
	"no-ticket": 3,
	pending: 4,
	internal: 70
};
var MachsealError = class extends Error {
	name = "MachsealError";
	code;
	path;
	hint;
	result;
	constructor(code, message, details = {}) {
		super(message, details.cause === void 0 ? void 0 : { cause: details.cause });
		this.code = code;
		this.path = details.path;
		this.hint = details.hint;
		this.result = details.result;
	}
};
function exitStatusOf(code) {
	return exitStatuses[code];
}
function damaged(message) {
	return new MachsealError("damaged", message, { hint: "Build or download the file again." });
}
function withDetails(error, details) {
	if (!(error instanceof MachsealError)) return error;
	return new MachsealError(error.code, error.message, {
		path: error.path ?? details.path,
		hint: error.hint ?? details.hint,
		cause: error.cause,
		result: details.result || error.result ? {
			...details.result,
			...error.result
		} : void 0
	});
}
function inFile(path, work) {
	const rethrow = (error) => {
		throw withDetails(error, { path });
	};
	try {
		const result = work();
		return result instanceof Promise ? result.catch(rethrow) : result;
	} catch (error) {
		return rethrow(error);
	}
}
const fatalCodes = [
	"io",
	"not-found",
	"input-changed",
	"limit-exceeded"
];
function defectOf(error) {
	if (error instanceof MachsealError && !fatalCodes.includes(error.code)) return error;
	throw error;
}
function option(declaration) {
	return declaration;
}
function invalid(origin, problem, hint) {
	return new MachsealError(origin.file === void 0 ? "usage" : "bad-config", `${origin.label} ${problem}`, {
		path: origin.file,
		hint
	});
}
function stringOf(given, origin) {
	if (typeof given === "string" && !given.includes("\0")) return given;
	throw invalid(origin, "must be text", "Give it one string.");
}
function isRecord(given) {
	return Object.prototype.toString.call(given) === "[object Object]";
}
function linesOf(text) {
	return text.split(/[\r\n]+/).map((line) => line.trim()).filter(Boolean);
}
function booleanOf(word) {
	if (/^(true|yes|on|1)$/i.test(word)) return true;
	return /^(false|no|off|0)$/i.test(word) ? false : void 0;
}
const toggle = { parse(given, origin) {
	const value = typeof given === "string" ? booleanOf(given.trim()) : given;
	if (typeof value === "boolean") return value;
	throw invalid(origin, "must be true or false", "Write true or false.");
} };
function text(placeholder) {
	return {
		placeholder,
		parse: (given, origin) => stringOf(given, origin).trim()
	};
}
function checkedText(placeholder, wanted, example, isValid) {
	return {
		placeholder,
		parse(given, origin) {
			const value = stringOf(given, origin).trim();
			if (isValid(value)) return value;
			throw invalid(origin, `must be ${wanted}`, `For example: ${example}`);
		}
	};
}
function number(placeholder, wanted, example, isValid) {
	return {
		placeholder,
		parse(given, origin) {
			const value = typeof given === "string" && /^(\d+|\d*\.\d+)$/.test(given.trim()) ? Number(given) : given;
			if (typeof value === "number" && isValid(value)) return value;
			throw invalid(origin, `must be ${wanted}`, `For example: ${example}`);
		}
	};
}
function oneOf(words, placeholder = words.join("|")) {
	return {
		placeholder,
		parse(given, origin) {
			const typed = stringOf(given, origin).trim();
			const word = words.find((known) => known === typed.toLowerCase());
			if (word !== void 0) return word;
			const hint = [didYouMean(typed, words), `The choices are: ${words.join(", ")}.`];
			throw invalid(origin, `has an unknown value ${mention(typed)}`, hint.join(" ").trim());
		}
	};
}
function wordsOf(given, origin) {
	return [given].flat().flatMap((item) => stringOf(item, origin).split(/[\s,]+/)).filter(Boolean);
}
function someOf(word) {
	return {
		placeholder: "LIST",
		repeatable: true,
		parse(given, origin) {
			const chosen = wordsOf(given, origin).map((typed) => word.parse(typed, origin));
			if (chosen.length > 0) return [...new Set(chosen)];
			throw invalid(origin, "is an empty list", "Give it a value, or leave it out.");
		}
	};
}
function anyOf(word) {
	return {
		placeholder: "LIST|none",
		repeatable: true,
		parse(given, origin) {
			const words = wordsOf(given, origin);
			if (!(Array.isArray(given) && given.length === 0) && !words.includes("none")) return someOf(word).parse(words, origin);
			if (words.every((typed) => typed === "none")) return [];
			throw invalid(origin, "has \"none\" beside other values", "Give one or the other.");
		}
	};
}
function listOf(item, split = linesOf) {
	const itemsOf = (given, { flat }) => flat ? split(String(given)) : [given].flat().filter((value) => value !== "");
	return {
		placeholder: item.placeholder,
		repeatable: true,
		parse: (given, origin) => itemsOf(given, origin).map((value) => item.parse(value, origin)),
		secrets: (given, origin) => itemsOf(given, origin).flatMap((value) => item.secrets?.(value, origin) ?? [])
	};
}
function located(name, { file, flat }) {
	if (flat) return name.trim();
	return file === void 0 || isAbsolute(name) ? name : join(dirname(file), name);
}
function path(placeholder) {
	return {
		placeholder,
		parse: (given, origin) => located(stringOf(given, origin), origin)
	};
}
function pathOrContent(placeholder, isContent) {
	return {
		placeholder,
		parse(given, origin) {
			const value = stringOf(given, origin);
			const file = located(value, origin);
			return isContent(value) && !existsSync(file) ? value : file;
		}
	};
}
function isKeyContent(value) {
	return /-----BEGIN|^\s*\{/.test(value) || value.length >= 64 && !/[^\w+/=\s\\"'-]/.test(value);
}
const credential = {
	...pathOrContent("FILE", isKeyContent),
	secrets(given, origin) {
		if (typeof given !== "string" || existsSync(located(given, origin))) return [];
		return isKeyContent(given) || !/\.\w{1,8}\s*$/.test(given) ? [given] : [];
	}
};
function splitCredentials(value) {
	const lines = linesOf(value);
	const isWhole = (line) => existsSync(line) || /^MI.{200}/.test(line);
	return isKeyContent(value) && !lines.every(isWhole) ? [value] : lines;
}
const generalOptions = {
	config: option({
		help: "The config file.",
		type: path("FILE"),
		byDefault: "machseal.yml in the working directory, if it is there",
		verbs: "all"
	}),
	hostArch: option({
		help: "The architecture of the Mac to act as. It picks the slice of a universal file that codesign would take there.",
		type: oneOf([
			"arm64",
			"arm64e",
			"x86_64",
			"x86_64h",
			"i386"
		], "ARCH"),
		byDefault: "arm64",
		verbs: "all"
	}),
	jobs: option({
		help: "How much work to do at once.",
		type: number("N", "a whole number from 1", 4, (jobs) => Number.isSafeInteger(jobs) && jobs > 0),
		short: "j",
		verbs: "all"
	}),
	json: option({
		help: "Print the result as one JSON object, on failure too.",
		type: toggle,
		verbs: "all"
	}),
	quiet: option({
		help: "Print no progress and no summary: only findings, errors and what was asked for.",
		type: toggle,
		short: "q",
		verbs: "all"
	}),
	verbose: option({
		help: "Print each step, each retry and all nested code.",
		type: toggle,
		short: "v",
		verbs: "all"
	})
};
const verbs$2 = ["release", "sign"];
const password = {
	placeholder: "PASSWORD",
	verbatim: true,
	parse: stringOf,
	secrets: (given) => typeof given === "string" ? [given] : []
};
const identityOptions = {
	certificate: option({
		help: "A .p12, PEM or .cer file with the signing certificate, its key or its chain: a path, or the content as PEM or base64.",
		type: listOf(credential, splitCredentials),
		mayBeEmpty: true,
		verbs: verbs$2
	}),
	certificatePassword: option({
		help: "The password of the .p12 file or of an encrypted key.",
		type: password,
		reach: "no-flag",
		verbs: verbs$2
	}),
	certificatePasswordFile: option({
		help: "A file that holds the password of the certificate. One final line break is dropped.",
		type: path("FILE"),
		verbs: verbs$2
	}),
	key: option({
		help: "The private key, where it is apart from the certificate: a path, or the content as PEM.",
		type: credential,
		mayBeEmpty: true,
		verbs: verbs$2
	}),
	identity: option({
		help: "Part of a name, or a fingerprint, to choose among several certificates.",
		type: text("NAME"),
		mayBeEmpty: true,
		verbs: verbs$2
	}),
	adHoc: option({
		help: "Sign with no certificate. Such code runs on Apple silicon, but cannot be notarized.",
		type: toggle,
		verbs: verbs$2
	})
};
const submitting = ["release", "notarize"];
const asking = [
	...submitting,
	"notaryStatus",
	"notaryLog",
	"notaryList"
];
const mostSeconds = 2e6;
const notaryOptions = {
	apiKey: option({
		help: "An App Store Connect API key: a path or the content, as .p8, base64 or rcodesign’s JSON.",
		type: credential,
		mayBeEmpty: true,
		verbs: asking
	}),
	apiKeyId: option({
		help: "The id of the API key.",
		type: text("ID"),
		mayBeEmpty: true,
		verbs: asking
	}),
	apiIssuer: option({
		help: "The issuer id of a team’s API key. An individual key has none.",
		type: text("UUID"),
		mayBeEmpty: true,
		verbs: asking
	}),
	wait: option({
		help: "With --no-wait, or with wait set to false, end after the upload and print the submission id.",
		type: toggle,
		negated: true,
		verbs: submitting
	}),
	submission: option({
		help: "Go on with an earlier submission, without uploading again.",
		type: text("ID"),
		verbs: submitting
	}),
	timeout: option({
		help: "How long to wait for the notary before ending with exit code 4.",
		type: number("SECONDS", `a number of seconds, at most ${mostSeconds}`, 3600, (seconds) => seconds >= 0 && seconds <= mostSeconds),
		verbs: [...submitting, "staple"]
	}),
	pollInterval: option({
		help: "The first delay between questions to the notary. Fractions are allowed.",
		type: number("SECONDS", `a number of seconds above 0, at most ${mostSeconds}`, 5, (seconds) => seconds > 0 && seconds <= mostSeconds),
		verbs: [...submitting, "staple"]
	})
};
const releaseOptions = {
	output: option({
		help: "Where the result goes. It is a folder to write into if it is a plain folder or ends in /, or with several inputs or --package; otherwise it is the result’s own path.",
		type: path("PATH"),
		short: "o",
		byDefault: "in place",
		verbs: [
			"release",
			"sign",
			"notarize",
			"staple"
		]
	}),
	package: option({
		help: "Distributables to add, each named after its input: zip.",
		type: someOf(oneOf(["zip"])),
		verbs: ["release"]
	}),
	rehearse: option({
		help: "Run the whole release on a copy, against stand-ins for Apple on this machine. It needs no credentials, and the result is not for distribution.",
		type: toggle,
		safeguard: true,
		verbs: ["release"]
	}),
	receipt: option({
		help: "A JSON file that records each upload. The same command, run again with it, signs and uploads nothing twice.",
		type: path("FILE"),
		verbs: ["release", "notarize"]
	})
};
function isHttpUrl(value) {
	return /^https?:\/\//i.test(value) && URL.canParse(value);
}
const url = checkedText("URL", "an http or https URL", "https://example.com", isHttpUrl);
const serviceOptions = {
	timestampUrl: option({
		help: "The RFC 3161 timestamp server, or none for no timestamp.",
		type: checkedText("URL|none", "an http or https URL, or none", "http://timestamp.example.com", (value) => value === "none" || isHttpUrl(value)),
		byDefault: "Apple’s",
		verbs: "all"
	}),
	notaryUrl: option({
		help: "The notary service.",
		type: url,
		byDefault: "Apple’s",
		verbs: "all"
	}),
	s3Url: option({
		help: "The S3 endpoint that takes the upload, in path style.",
		type: url,
		byDefault: "Amazon’s",
		verbs: "all"
	}),
	ticketUrl: option({
		help: "The service that hands out notarization tickets.",
		type: url,
		byDefault: "Apple’s",
		verbs: "all"
	}),
	appleRoot: option({
		help: "A root certificate to treat as Apple’s, for code, timestamps, tickets and profiles.",
		type: listOf(path("FILE")),
		verbs: "all"
	})
};
const codeFlags = {
	host: 1,
	adhoc: 2,
	hard: 256,
	kill: 512,
	expires: 1024,
	restrict: 2048,
	enforcement: 4096,
	"library-validation": 8192,
	runtime: 65536,
	"linker-signed": 131072
};
function flagNames(flags) {
	return Object.entries(codeFlags).filter(([, bit]) => flags & bit).map(([name]) => name);
}
const settable = Object.entries(codeFlags).filter(([name]) => name !== "adhoc");
function parseFlags(words) {
	let flags = 0;
	for (const word of words) {
		const matches = settable.filter(([name]) => name.startsWith(word));
		const named = matches.length === 1 ? matches[0]?.[1] : void 0;
		const bits = /^(0x[\da-f]{1,7}|\d{1,9})$/i.test(word) ? Number(word) : named;
		if (bits === void 0) throw new MachsealError("usage", `${JSON.stringify(word)} is not a signature flag`, { hint: `Choose among ${settable.map(([name]) => name).join(", ")}.` });
		flags |= bits;
	}
	return flags;
}
const isoTime = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(Z|[+-]\d\d:?\d\d)?$/i;
const hint = "Write it as 2026-01-31T12:00:00Z, or as seconds since 1970.";
const year10000 = Date.UTC(1e4, 0, 1);
function millisecondsOf(given, origin) {
	if (given instanceof Date) return given.getTime();
	const value = typeof given === "string" || typeof given === "number" ? String(given).trim() : "";
	if (/^\d+$/.test(value)) return Number(value) * 1e3;
	const [, day, clock = "00:00", zone] = isoTime.exec(value) ?? [];
	if (day === void 0) return NaN;
	if (zone === void 0) throw invalid(origin, "has no time zone", hint);
	return new Date(day).getUTCDate() === Number(day.slice(-2)) ? Date.parse(`${day}T${clock}${zone.toUpperCase()}`) : NaN;
}
const time = {
	placeholder: "TIME",
	parse(given, origin) {
		const milliseconds = millisecondsOf(given, origin);
		if (milliseconds >= 0 && milliseconds < year10000) return new Date(milliseconds);
		throw invalid(origin, "is not a time between the years 1970 and 9999", hint);
	}
};
const verbs$1 = ["release", "sign"];
const entitlementsText = pathOrContent("FILE", (value) => /^\s*[<{]/.test(value));
function isPlistData(value, depth) {
	if (!Array.isArray(value) && !isRecord(value)) return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
	return depth < 32 && Object.values(value).every((item) => isPlistData(item, depth + 1));
}
function isVersion(value) {
	const fits = (part, index) => Number(part) < (index ? 256 : 65536);
	return /^\d+(\.\d+){0,2}$/.test(value) && value.split(".").every(fits);
}
const perPathOptions = {
	identifier: option({
		help: "The signing identifier of the top item.",
		type: text("ID"),
		byDefault: "the bundle’s identifier, or a stable one from the old signature or the file name",
		verbs: verbs$1
	}),
	entitlements: option({
		help: "The entitlements of the top item: a property list, as a path or as its text. The config file and the library also take a mapping.",
		type: {
			placeholder: "FILE",
			parse(given, origin) {
				if (typeof given === "string") return entitlementsText.parse(given, origin);
				if (isRecord(given) && isPlistData(given, 0)) return given;
				throw invalid(origin, "must be a path, a property list or a mapping of entitlements", "Give each key a value: true, false, text, a number, a list or a mapping.");
			}
		},
		verbs: verbs$1
	}),
	flags: option({
		help: "Signature flags: runtime, kill, hard, restrict, library-validation, enforcement, expires, host.",
		type: anyOf({ parse(given, origin) {
			const word = String(given).toLowerCase();
			try {
				parseFlags([word]);
				return word;
			} catch (error) {
				if (!(error instanceof MachsealError)) throw error;
				throw invalid(origin, `has an unknown flag ${mention(word)}`, error.hint ?? "");
			}
		} }),
		byDefault: "runtime for macOS executables that are signed with a certificate",
		verbs: verbs$1
	}),
	runtimeVersion: option({
		help: "The version of the hardened runtime.",
		type: checkedText("VERSION", "a version of up to three numbers", "14.2", isVersion),
		byDefault: "the version of the SDK",
		verbs: verbs$1
	}),
	requirements: option({
		help: "The requirements to embed in the top item: their text, or a file of text or compiled requirements.",
		type: pathOrContent("TEXT|FILE", (value) => /[\s=]/.test(value)),
		byDefault: "the designated requirement that codesign writes",
		verbs: verbs$1
	}),
	digest: option({
		help: "The hashes to make CodeDirectories with: sha1, sha256, sha384.",
		type: someOf(oneOf([
			"sha1",
			"sha256",
			"sha384"
		])),
		byDefault: "sha256, with sha1 where the minimum OS needs it",
		verbs: verbs$1
	}),
	pageSize: option({
		help: "The number of bytes that each code hash covers, or 0 for one hash over all.",
		type: number("BYTES", "0, or a power of two from 512 to 1073741824", 4096, (size) => size === 0 || size >= 512 && size <= 2 ** 30 && Number.isInteger(Math.log2(size))),
		byDefault: "16384 for arm64, otherwise 4096",
		verbs: verbs$1
	}),
	profile: option({
		help: "A provisioning profile to embed in the bundle that it is for.",
		type: listOf(path("FILE")),
		verbs: verbs$1
	}),
	preset: option({
		help: "With auto, executables are hardened, and those of Electron, Node, Bun, Deno and the JVM get the entitlements that they need to start.",
		type: oneOf(["auto", "none"]),
		byDefault: "auto",
		verbs: verbs$1
	}),
	preserve: option({
		help: "What to keep of an old signature: identifier, entitlements, requirements, flags, runtime, launch-constraints, library-constraints.",
		type: anyOf(oneOf([
			"identifier",
			"entitlements",
			"requirements",
			"flags",
			"runtime",
			"launch-constraints",
			"library-constraints"
		])),
		byDefault: "what is fit to ship, as --dry-run shows",
		verbs: verbs$1
	}),
	teamId: option({
		help: "To sign: the team, where the certificate is not Apple’s. To verify: the team that the code must have.",
		type: text("TEAM"),
		verbs: [...verbs$1, "verify"]
	})
};
const ruleFields = new Map([["match", { type: text("GLOB") }], ...Object.entries(perPathOptions)]);
function parseRule(given, origin) {
	const example = "A rule is a mapping such as { match: Contents/MacOS/helper, flags: runtime }.";
	if (!isRecord(given)) throw invalid(origin, "is not a rule", example);
	const rule = {};
	for (const [name, value] of Object.entries(given)) {
		const field = ruleFields.get(name);
		if (field === void 0) {
			const names = [...ruleFields.keys()];
			const hint = didYouMean(name, names) ?? `A rule takes: ${names.join(", ")}.`;
			throw invalid(origin, `has an unknown key ${mention(name)}`, hint);
		}
		if (value === void 0 || value === null) continue;
		const place = {
			...origin,
			label: `${origin.label}.${name}`
		};
		if (value === "") throw invalid(place, "is empty", "Give it a value, or leave it out.");
		rule[name] = field.type.parse(value, place);
	}
	if (typeof rule.match !== "string") throw invalid(origin, "has no \"match\"", example);
	return {
		...rule,
		match: rule.match
	};
}
const rules = {
	placeholder: "RULES",
	parse(given, origin) {
		if (!Array.isArray(given)) throw invalid(origin, "must be a list", "Start each rule with \"- \".");
		return given.map((rule, at) => parseRule(rule, {
			...origin,
			label: `${origin.label}[${at}]`
		}));
	}
};
const groups = {
	Results: releaseOptions,
	Identity: identityOptions,
	Signing: {
		...perPathOptions,
		rules: option({
			help: "Signing options for nested code: a list, each with a glob in \"match\" and the options for the paths that fit it. Later rules win.",
			type: rules,
			reach: "structured",
			verbs: verbs$1
		}),
		shallow: option({
			help: "Sign only the top item. The code nested in it must be signed already.",
			type: toggle,
			verbs: verbs$1
		}),
		exclude: option({
			help: "A glob below the top item. What fits it is left as it is, but sealed.",
			type: listOf(text("GLOB")),
			verbs: verbs$1
		}),
		signingTime: option({
			help: "The time of signing: ISO 8601 with a zone, or seconds since 1970.",
			type: time,
			fallbackVariable: "SOURCE_DATE_EPOCH",
			byDefault: "SOURCE_DATE_EPOCH, or now",
			verbs: verbs$1
		}),
		dryRun: option({
			help: "Print the plan, and change nothing.",
			type: toggle,
			safeguard: true,
			verbs: verbs$1
		})
	},
	Verifying: {
		requirement: option({
			help: "A requirement that the top item must meet, in Apple’s requirement language.",
			type: text("TEXT"),
			verbs: ["verify"]
		}),
		stapled: option({
			help: "Demand a stapled notarization ticket.",
			type: toggle,
			verbs: ["verify"]
		})
	},
	Notary: notaryOptions,
	Services: serviceOptions,
	General: generalOptions
};
const allOptions = Object.entries(groups).flatMap(([group, all]) => Object.entries(all).map(([name, option]) => ({
	...option,
	name,
	group
})));
function isFor({ verbs }, verb) {
	return verbs === "all" || verbs.includes(verb);
}
const apiKey = "--api-key AuthKey.p8 --api-key-id KEY_ID --api-issuer ISSUER";
const submissionId = "2efe2717-52ef-43a5-96dc-0797e4ca1041";
const verbs = {
	release: {
		name: "release",
		command: "release",
		operand: "PATHS",
		summary: "Sign, check, notarize, staple and verify",
		writes: true,
		examples: [
			"Demo.app --rehearse",
			`Demo.app --certificate id.p12 ${apiKey}`,
			"'dist/*.app' --package zip --output out/ --receipt receipt.json"
		],
		load: async () => (await import("./release.js")).release
	},
	sign: {
		name: "sign",
		command: "sign",
		operand: "PATHS",
		summary: "Sign binaries, bundles and zips, from the inside out",
		writes: true,
		examples: [
			"Demo.app --certificate id.p12 --certificate-password-file password.txt",
			"Demo.app --certificate id.p12 --entitlements app.plist --dry-run",
			"tool --ad-hoc"
		],
		load: async () => (await import("./sign.js")).sign
	},
	verify: {
		name: "verify",
		command: "verify",
		operand: "PATHS",
		summary: "Check every signature, seal and stapled ticket, offline",
		examples: ["Demo.app", "Demo.zip --stapled --team-id ABCDE12345"],
		load: async () => (await import("./verify.js").then((n) => n.n)).verify
	},
	notarize: {
		name: "notarize",
		command: "notarize",
		operand: "PATHS",
		summary: "Upload signed code to Apple, wait for the verdict and staple",
		writes: true,
		examples: [
			`Demo.app ${apiKey}`,
			"Demo.app --no-wait",
			`Demo.app --submission ${submissionId}`
		],
		load: async () => (await import("./notarize.js")).notarize
	},
	staple: {
		name: "staple",
		command: "staple",
		operand: "PATHS",
		summary: "Attach the ticket of code that is already notarized",
		writes: true,
		examples: ["Demo.app"],
		load: async () => (await import("./staple.js").then((n) => n.n)).staple
	},
	notaryStatus: {
		name: "notaryStatus",
		command: "notary status",
		operand: "ID",
		summary: "Show the status of a submission",
		examples: [`${submissionId} ${apiKey}`],
		load: async () => (await import("./notary.js").then((n) => n.r)).notaryStatus
	},
	notaryLog: {
		name: "notaryLog",
		command: "notary log",
		operand: "ID",
		summary: "Show Apple’s log of a submission",
		examples: [`${submissionId} ${apiKey}`],
		load: async () => (await import("./notary.js").then((n) => n.r)).notaryLog
	},
	notaryList: {
		name: "notaryList",
		command: "notary list",
		summary: "List the latest submissions",
		examples: [apiKey],
		load: async () => (await import("./notary.js").then((n) => n.r)).notaryList
	}
};
var Retry = class {
	reason;
	constructor(reason) {
		this.reason = reason;
	}
};
const KiB = 1024;
const MiB = 1024 * KiB;
const GiB = 1024 * MiB;
const limits = {
	settingsBytes: {
		most: 4 * MiB,
		of: "bytes in a config, key, entitlements or receipt file"
	},
	plistBytes: {
		most: 256 * MiB,
		of: "bytes in a property list or resource seal"
	},
	plistDepth: {
		most: 128,
		of: "levels in a property list"
	},
	plistValues: {
		most: 1e7,
		of: "values in a property list"
	},
	requirementBytes: {
		most: 256 * KiB,
		of: "bytes in a requirement"
	},
	requirementDepth: {
		most: 1e3,
		of: "levels in a requirement"
	},
	machOBytes: {
		most: 4 * GiB - 1,
		of: "bytes in a Mach-O file"
	},
	loadCommandBytes: {
		most: 16 * MiB,
		of: "bytes of load commands in a slice"
	},
	signatureBytes: {
		most: 256 * MiB,
		of: "bytes in a code signature"
	},
	cmsBytes: {
		most: 1 * MiB,
		of: "bytes in a CMS signature or timestamp"
	},
	certificates: {
		most: 256,
		of: "certificates in one file or signature"
	},
	keyIterations: {
		most: 1e7,
		of: "key derivation rounds in a .p12 file"
	},
	ticketBytes: {
		most: 16 * MiB,
		of: "bytes in a notarization ticket"
	},
	entries: {
		most: 2e6,
		of: "files and folders in one input"
	},
	folderDepth: {
		most: 256,
		of: "levels of folders"
	},
	expandedBytes: {
		most: 128 * GiB,
		of: "bytes in an unpacked archive"
	},
	expansion: {
		most: 200,
		of: "times its own size that an archive unpacks to, past 2 GiB"
	},
	attributeBytes: {
		most: 64 * MiB,
		of: "bytes of extended attributes on one file"
	},
	archiveDepth: {
		most: 8,
		of: "archives inside one another"
	},
	replyBytes: {
		most: 64 * MiB,
		of: "bytes in the reply of a service"
	}
};
function enforceLimit(limit, value, path) {
	const { most, of } = limits[limit];
	if (value <= most) return;
	throw new MachsealError("limit-exceeded", `More than ${most.toLocaleString("en")} ${of}`, {
		path,
		hint: "Check that this is the right file. docs/limits.md lists every limit."
	});
}
function enforceExpansion(storedBytes, expandedBytes) {
	enforceLimit("expandedBytes", expandedBytes);
	if (expandedBytes > 2 * GiB) enforceLimit("expansion", expandedBytes / storedBytes);
}
const defaults = {
	attempts: 7,
	timeoutSeconds: 60
};
const firstDelayMilliseconds = 200;
const longestDelayMilliseconds = 12e4;
var HttpClient = class {
	#run;
	#dispatcher;
	constructor(run) {
		this.#run = run;
	}
	async call(call) {
		const signal = AbortSignal.any([this.#run.signal, ...call.signal ? [call.signal] : []]);
		const attempts = call.attempts ?? defaults.attempts;
		for (let attempt = 1;; attempt++) {
			const request = await call.request();
			const response = await this.#exchange(request, call, signal);
			const outcome = response instanceof Retry ? response : await judge(call, response);
			if (!(outcome instanceof Retry)) return outcome;
			const failure = `${call.service} (${new URL(request.url).host}) ${outcome.reason}`;
			if (attempt >= attempts) throw new MachsealError("service-failed", `${failure}, after ${attempts} tries`, { hint: call.hint ?? "Check the network and any proxy, then run this again." });
			this.#run.report({
				type: "detail",
				message: `${failure}; trying again`
			});
			const asked = response instanceof Retry ? 0 : retryAfter(response, this.#run.now());
			const backoff = firstDelayMilliseconds * 2 ** (attempt - 1) * (.5 + Math.random() / 2);
			await pause(Math.min(Math.max(asked, backoff), longestDelayMilliseconds), signal);
		}
	}
	async close() {
		await (await this.#dispatcher?.catch(() => void 0))?.destroy();
	}
	async #exchange({ url, method, headers, body }, call, signal) {
		this.#dispatcher ??= proxyDispatcher(this.#run.env);
		const dispatcher = await this.#dispatcher;
		const { origin, pathname, search } = new URL(url);
		const seconds = call.timeoutSeconds ?? defaults.timeoutSeconds;
		const maxBytes = call.maxBytes ?? limits.replyBytes.most;
		const deadline = AbortSignal.timeout(Math.ceil(seconds * 1e3));
		try {
			const reply = await dispatcher.request({
				origin,
				path: pathname + search,
				method,
				headers: {
					"user-agent": "machseal",
					...headers
				},
				body,
				signal: AbortSignal.any([signal, deadline])
			});
			const chunks = [];
			let size = 0;
			for await (const chunk of reply.body) {
				size += chunk.length;
				if (size > maxBytes) return new Retry(`sent more than ${maxBytes} bytes`);
				chunks.push(chunk);
			}
			const fields = Object.entries(reply.headers).map(([name, value]) => [name, String(value)]);
			return {
				status: reply.statusCode,
				headers: Object.fromEntries(fields),
				body: Buffer.concat(chunks)
			};
		} catch (error) {
			signal.throwIfAborted();
			if (deadline.aborted) return new Retry(`did not answer in ${seconds} s`);
			const { code, message } = error;
			return new Retry(`could not be reached: ${code?.startsWith("E") ? code : message}`);
		}
	}
};
function proxyUrl(value = "") {
	return value === "" || value.includes("://") ? value : `http://${value}`;
}
async function proxyDispatcher(env) {
	const { EnvHttpProxyAgent } = await import("./undici.js").then((m) => __toESM(m.default, 1));
	try {
		return new EnvHttpProxyAgent({
			httpProxy: proxyUrl(env.http_proxy || env.HTTP_PROXY),
			httpsProxy: proxyUrl(env.https_proxy || env.HTTPS_PROXY),
			noProxy: env.no_proxy || env.NO_PROXY || "",
			proxyTunnel: false,
			autoSelectFamily: true,
			headersTimeout: 0,
			bodyTimeout: 0
		});
	} catch {
		throw new MachsealError("usage", "HTTP_PROXY or HTTPS_PROXY is not a URL", { hint: "Write it as http://HOST:PORT." });
	}
}
async function pause(milliseconds, signal) {
	await setTimeout(milliseconds, void 0, { signal }).catch(() => signal.throwIfAborted());
}
async function judge(call, response) {
	const { status } = response;
	return status === 408 || status === 429 || status >= 500 ? new Retry(`answered HTTP ${status}`) : call.read(response);
}
function retryAfter({ headers }, now) {
	const value = headers["retry-after"] ?? "";
	if (/^\d+$/.test(value)) return Number(value) * 1e3;
	return Date.parse(value) - (Date.parse(headers.date ?? "") || now.getTime()) || 0;
}
const explanations = {
	ENOENT: ["there is no such file or folder", "Check the path and the working directory."],
	ENOTDIR: ["a part of the path is not a folder", "Check the path."],
	EISDIR: ["it is a folder", "Name a file."],
	EACCES: ["permission is denied", "Check the permissions of the file and of its folder."],
	EPERM: ["it is not permitted", "Check the permissions of the file and of its folder."],
	EROFS: ["the file system is read-only", "Write elsewhere with --output."],
	ENOSPC: ["the disk is full", "Free some space there and in the temporary folder."],
	EDQUOT: ["the disk quota is used up", "Free some space there and in the temporary folder."],
	ELOOP: ["its symlinks form a loop", "Remove the loop."],
	EMFILE: ["too many files are open", "Raise the limit with `ulimit -n`, or lower --jobs."],
	EEXIST: ["the name is taken", "If two names differ only in case, use a disk that tells them apart."],
	EBUSY: ["it is in use, or is a mount point", "Close it, or write elsewhere with --output."],
	EXDEV: ["it is on another file system than its folder", "Write elsewhere with --output."],
	ENAMETOOLONG: ["the name is too long", "Check the path."]
};
function errnoOf(error) {
	return error instanceof Error && "syscall" in error && "code" in error ? String(error.code) : void 0;
}
function ioError(error, verb, path) {
	const errno = errnoOf(error);
	if (!errno) return error;
	const [problem, hint] = explanations[errno] ?? [errno, "Check the disk, and try again."];
	return new MachsealError(errno === "ENOENT" && verb === "read" ? "not-found" : "io", `Cannot ${verb} it: ${problem}`, {
		path,
		hint,
		cause: error
	});
}
function succeeds(work) {
	try {
		work();
		return true;
	} catch (error) {
		if (errnoOf(error)) return false;
		throw error;
	}
}
function withIo(verb, path, work) {
	try {
		return work();
	} catch (error) {
		throw ioError(error, verb, path);
	}
}
function inputChanged(path) {
	return new MachsealError("input-changed", "It changed while it was being read", {
		path,
		hint: "Let the build finish, then run this again."
	});
}
function withOpenFile(path, use) {
	return withIo("read", path, () => {
		const descriptor = openSync(path, "r");
		try {
			return use(descriptor);
		} finally {
			closeSync(descriptor);
		}
	});
}
var FileSource = class {
	file;
	size;
	constructor(file, size) {
		this.file = file;
		this.size = size;
	}
	readInto(target, offset) {
		withOpenFile(this.file, (descriptor) => {
			for (let done = 0; done < target.length;) {
				const count = readSync(descriptor, target, done, target.length - done, offset + done);
				if (count === 0) throw inputChanged(this.file);
				done += count;
			}
		});
	}
};
function fileSource(path, size) {
	return new FileSource(path, size ?? withIo("read", path, () => statSync(path).size));
}
function readSettingsFile(path) {
	return withOpenFile(path, (descriptor) => {
		const bytes = Buffer.allocUnsafeSlow(limits.settingsBytes.most + 1);
		for (let size = 0;;) {
			const count = readSync(descriptor, bytes, size, bytes.length - size, null);
			if (count === 0) return Buffer.from(bytes.subarray(0, size));
			size += count;
			enforceLimit("settingsBytes", size, path);
		}
	});
}
var FileSink = class {
	size = 0;
	#path;
	#descriptor;
	constructor(path, flags = "wx") {
		this.#path = path;
		this.#descriptor = withIo("write", path, () => openSync(path, flags, 384));
	}
	write(bytes, offset = this.size) {
		this.#use((descriptor) => {
			for (let done = 0; done < bytes.length;) done += writeSync(descriptor, bytes, done, bytes.length - done, offset + done);
		});
		this.size = Math.max(this.size, offset + bytes.length);
	}
	finish(size = this.size) {
		this.#use((descriptor) => ftruncateSync(descriptor, size));
		this.close();
		return fileSource(this.#path, size);
	}
	close() {
		const descriptor = this.#descriptor;
		this.#descriptor = void 0;
		if (descriptor !== void 0) withIo("write", this.#path, () => closeSync(descriptor));
	}
	#use(work) {
		const descriptor = this.#descriptor;
		if (descriptor === void 0) throw new Error(`${this.#path} is no longer open`);
		withIo("write", this.#path, () => work(descriptor));
	}
};
function asBuffer(bytes) {
	return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
function toHex(bytes) {
	return asBuffer(bytes).toString("hex");
}
function sameBytes(left, right) {
	return Buffer.compare(left, right) === 0;
}
function roundUp(value, multiple) {
	return Math.ceil(value / multiple) * multiple;
}
const turnMilliseconds = 8;
let turnStart = performance.now();
function isTurnOver() {
	return performance.now() - turnStart > turnMilliseconds;
}
async function breathe(signal) {
	await setImmediate();
	turnStart = performance.now();
	signal.throwIfAborted();
}
const chunkBytes = 1 << 20;
const shared = Buffer.allocUnsafeSlow(chunkBytes);
async function forEachChunk(source, signal, use) {
	for (let offset = 0; offset < source.size; offset += chunkBytes) {
		if (isTurnOver()) await breathe(signal);
		const chunk = shared.subarray(0, Math.min(chunkBytes, source.size - offset));
		source.readInto(chunk, offset);
		use(chunk, offset);
	}
}
function digest(hash, bytes) {
	return createHash(hash).update(bytes).digest();
}
async function digestSource(source, hashes, signal) {
	const running = hashes.map((hash) => createHash(hash));
	await forEachChunk(source, signal, (chunk) => {
		for (const state of running) state.update(chunk);
	});
	return running.map((state) => state.digest());
}
const started = String(Math.round(performance.timeOrigin));
function hostTag() {
	return toHex(digest("sha256", Buffer.from(hostname()))).slice(0, 8);
}
function ownerTag() {
	return `${hostTag()}-${process.pid}-${threadId}-${started}`;
}
function isOwnerGone(tag) {
	const [host, pid, thread, start] = tag.split("-");
	if (host !== hostTag() || !(Number(pid) > 0)) return false;
	if (Number(pid) === process.pid) return Number(thread) === threadId && start !== started;
	try {
		process.kill(Number(pid), 0);
		return false;
	} catch (error) {
		return errnoOf(error) === "ESRCH";
	}
}
const prefix = "machseal-scratch-";
function removeFoldersOfKilledRuns() {
	try {
		for (const name of readdirSync(tmpdir())) {
			if (!name.startsWith(prefix) || !isOwnerGone(name.slice(17))) continue;
			rmSync(join(tmpdir(), name), {
				recursive: true,
				force: true
			});
		}
	} catch {}
}
var Scratch = class {
	#folder;
	#sinks = [];
	create() {
		if (this.#folder === void 0) {
			removeFoldersOfKilledRuns();
			const template = join(tmpdir(), `${prefix}${ownerTag()}-`);
			this.#folder = withIo("write", tmpdir(), () => mkdtempSync(template));
		}
		const sink = new FileSink(join(this.#folder, String(this.#sinks.length)));
		this.#sinks.push(sink);
		return sink;
	}
	remove() {
		for (const sink of this.#sinks.splice(0)) sink.close();
		if (this.#folder !== void 0) rmSync(this.#folder, {
			recursive: true,
			force: true
		});
		this.#folder = void 0;
	}
};
async function withContext(host, work) {
	const ended = new AbortController();
	const run = {
		...host,
		signal: AbortSignal.any([host.signal, ended.signal])
	};
	const client = new HttpClient(run);
	const scratch = new Scratch();
	try {
		return await work({
			...run,
			http: (call) => client.call(call),
			scratch: () => scratch.create()
		});
	} finally {
		ended.abort();
		await client.close();
		scratch.remove();
	}
}
function checkOperands({ command, operand }, operands) {
	const refuse = (problem) => {
		throw new MachsealError("usage", `${command} ${problem}`, { hint: `The form is: machseal ${command} ${operand ?? ""}`.trim() });
	};
	if (operand === void 0 && operands.length > 0) refuse("takes no path or id");
	if (operand === "ID" && operands.length !== 1) refuse("needs one submission id");
	if (operand === "PATHS" && operands.length === 0) refuse("needs at least one path");
	if (operands.some((text) => text === "" || text.includes("\0"))) refuse("was given an argument that is empty or holds a NUL");
}
async function invoke(verb, operands, settings, host, secrets) {
	checkOperands(verb, operands);
	const run = await verb.load();
	host.signal.throwIfAborted();
	const report = (event) => host.report(secrets.redactData(event));
	const result = await withContext({
		...host,
		report
	}, (context) => run(operands, settings, context));
	return secrets.redactData(result);
}
function safeError(thrown, secrets) {
	const error = thrown instanceof MachsealError ? thrown : internalError(thrown);
	const redact = (text) => text && secrets.redactText(text);
	const cause = inspect(error.cause, {
		depth: 8,
		maxStringLength: null
	});
	const safe = new MachsealError(error.code, secrets.redactText(error.message), {
		path: redact(error.path),
		hint: redact(error.hint),
		result: secrets.redactData(error.result),
		cause: redact(cause) === cause ? error.cause : void 0
	});
	safe.stack = redact(thrown instanceof Error ? thrown.stack : error.stack);
	return safe;
}
function internalError(cause) {
	return new MachsealError("internal", `Unexpected error: ${cause instanceof Error ? cause.message : String(cause)}`, {
		hint: "This is a bug in machseal. Please report it, with the stack trace.",
		cause
	});
}
function flatLayer(nameOf, read) {
	return allOptions.flatMap((option) => {
		const label = option.reach === "structured" ? void 0 : nameOf(option);
		const value = label && read(label);
		if (label === void 0 || value === void 0) return [];
		return [{
			option,
			value,
			origin: {
				label,
				flat: true
			}
		}];
	});
}
function variableLayer(env) {
	return flatLayer(({ name }) => variableName(name), (name) => env[name]);
}
function objectLayer(values, file) {
	const whole = {
		label: file === void 0 ? "The options object" : "The config file",
		file
	};
	if (!isRecord(values)) throw invalid(whole, "must map option names to values", "For example: { adHoc: true }");
	const known = allOptions.filter(({ name }) => file === void 0 || name !== "config");
	return Object.entries(values).flatMap(([key, value]) => {
		const option = known.find(({ name }) => name === key);
		if (option === void 0) {
			const hint = didYouMean(key, known.map(({ name }) => name)) ?? "docs/reference.md lists every option.";
			throw invalid(whole, `has an unknown key ${mention(key)}`, hint);
		}
		if (value === void 0 || value === null) return [];
		return [{
			option,
			value,
			origin: {
				label: key,
				file
			}
		}];
	});
}
function declareSecrets(layer, secret) {
	for (const { option, value, origin } of layer) for (const part of option.type.secrets?.(value, origin) ?? []) secret(part);
}
function isAnyArrayBuffer(x) {
	if (x instanceof ArrayBuffer) return true;
	if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
	if (!x || typeof x.byteLength !== "number") return false;
	const s = Object.prototype.toString.call(x);
	return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
	if (x instanceof Uint8Array) return x;
	if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
	if (isAnyArrayBuffer(x)) {
		if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
		try {
			return new Uint8Array(x);
		} catch {
			return new Uint8Array();
		}
	}
	throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
	const u8 = fromSource(input);
	if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
	if (u8.length < 2) return null;
	if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
	if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
	return null;
}
function decodeText(bytes) {
	try {
		return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
	} catch {
		throw new MachsealError("damaged", "The file is not UTF-8 text", { hint: "Save it as UTF-8." });
	}
}
const usualNames = ["machseal.yml", "machseal.yaml"];
const problems = {
	BAD_INDENT: "wrong indentation or an unclosed bracket",
	BAD_DQ_ESCAPE: "a backslash in double quotes",
	DUPLICATE_KEY: "a key that is given twice",
	MISSING_CHAR: "a missing quote, comma, colon or space",
	MULTIPLE_DOCS: "a second document",
	TAB_AS_INDENT: "a tab as indentation"
};
async function configLayer(named) {
	const file = named ?? usualNames.find((name) => existsSync(name));
	if (file === void 0) return [];
	const text = inFile(file, () => decodeText(readSettingsFile(file))).replace(/\r\n?/g, "\n");
	const yaml = await import("./yaml.js").then((m) => __toESM(m.default, 1));
	return objectLayer(inFile(file, () => parseConfig(yaml, text)) ?? {}, file);
}
function parseConfig(yaml, text) {
	const lineCounter = new yaml.LineCounter();
	const document = yaml.parseDocument(text, {
		lineCounter,
		logLevel: "error",
		stringKeys: true
	});
	const refuse = (offset, problem) => {
		const { line } = lineCounter.linePos(offset);
		throw notYaml(`Line ${line} has ${text.split("\n")[line - 1]?.includes("\xA0") ? "a no-break space" : problem}`);
	};
	const [fault] = [...document.errors, ...document.warnings];
	if (fault) refuse(fault.pos[0], problems[fault.code] ?? "something that is not valid YAML");
	yaml.visit(document, {
		Scalar(_, { anchor, value, range }) {
			if (anchor && value === null) refuse(range?.[0] ?? 0, "a value that starts with &");
		},
		Alias(_, alias) {
			if (!alias.resolve(document)) refuse(alias.range?.[0] ?? 0, "a value that starts with *");
		}
	});
	keepText(yaml, document);
	try {
		return document.toJS();
	} catch {
		throw notYaml("Its aliases expand too far");
	}
}
function keepText({ visit, isPair, isScalar, isCollection }, document) {
	const holdsEntitlements = (node) => isPair(node) && isScalar(node.key) && node.key.value === "entitlements" && isCollection(node.value);
	visit(document, { Scalar(role, scalar, ancestors) {
		const { type, value, source = "" } = scalar;
		if (role === "key" || type !== "PLAIN" || value === null) return;
		if (!ancestors.some(holdsEntitlements)) scalar.value = source;
		else if (typeof value === "string") scalar.value = booleanOf(value) ?? value;
	} });
}
function notYaml(message) {
	return new MachsealError("bad-config", message, { hint: "Indent with spaces, give each key once, and put single quotes around a value that starts with a mark such as * or !, or holds \": \"." });
}
const groupsThatRehearsalIgnores = [
	"Identity",
	"Notary",
	"Services"
];
async function resolveSettings(verb, explicit, { env, secret }) {
	const forVerb = (layer) => {
		declareSecrets(layer, secret);
		return layer.filter(({ option }) => isFor(option, verb));
	};
	const direct = [explicit, variableLayer(env)].map(forVerb);
	const config = await configLayer(settingsOf(only(direct, "config")).config);
	const fallbacks = flatLayer((option) => option.fallbackVariable, (name) => env[name]);
	let layers = [
		...direct,
		forVerb(config),
		forVerb(fallbacks)
	];
	if (settingsOf(only(layers, "rehearse")).rehearse) layers = keep(layers, ({ option }) => !groupsThatRehearsalIgnores.includes(option.group));
	layers = withOneIdentity(layers);
	const settings = settingsOf(without(layers, "certificatePasswordFile"));
	const file = passwordFile(layers);
	if (file === void 0) return settings;
	const certificatePassword = readPassword(file);
	secret(certificatePassword);
	return {
		...settings,
		certificatePassword
	};
}
function keep(layers, isKept) {
	return layers.map((layer) => layer.filter(isKept));
}
function only(layers, name) {
	return keep(layers, ({ option }) => option.name === name);
}
function without(layers, ...names) {
	return keep(layers, ({ option }) => !names.includes(option.name));
}
function isSet({ option, value, origin }) {
	if (option.type.verbatim) return value !== "" || !origin.flat;
	if (![value].flat().every((item) => typeof item === "string" && item.trim() === "")) return true;
	if (origin.flat || option.mayBeEmpty) return false;
	if (Array.isArray(value) && value.length === 0) return true;
	throw invalid(origin, "is empty", "Give it a value, or leave it out.");
}
function find(layer, ...names) {
	return layer.find((given) => names.includes(given.option.name) && isSet(given));
}
function settingsOf(layers) {
	const settings = {};
	for (const given of layers.flat()) {
		const { name, type } = given.option;
		if (!(name in settings) && isSet(given)) settings[name] = type.parse(given.value, given.origin);
	}
	return settings;
}
function conflict(one, other) {
	return invalid(one.origin, `and ${other.origin.label} are both given`, "Remove one of them.");
}
function withOneIdentity(layers) {
	for (const layer of layers) {
		const adHoc = find(layer, "adHoc");
		if (adHoc && settingsOf([[adHoc]]).adHoc) {
			const signer = find(layer, "certificate", "key");
			if (signer) throw conflict(adHoc, signer);
			return keep(layers, (given) => given.option.group !== "Identity" || given === adHoc);
		}
		if (adHoc) return layers;
		if (layer.some(({ option }) => option.name === "certificate" || option.name === "key")) return without(layers, "adHoc");
	}
	return layers;
}
function passwordFile(layers) {
	for (const layer of layers) {
		const password = find(layer, "certificatePassword");
		const file = find(layer, "certificatePasswordFile");
		if (password && file) throw conflict(password, file);
		if (password || file) return file;
	}
}
function readPassword({ option, value, origin }) {
	const path = String(option.type.parse(value, origin));
	try {
		return decodeText(readSettingsFile(path)).replace(/\r?\n$/, "");
	} catch (error) {
		if (!(error instanceof MachsealError)) throw error;
		throw new MachsealError(error.code, `The file of ${origin.label}: ${error.message}`, { hint: error.hint });
	}
}
const mask = "***";
const unmistakableInProse = 12;
const unmistakableInData = 24;
const proseFields = new Set([
	"message",
	"hint",
	"reasons",
	"log",
	"status"
]);
function partsOfSecret(value) {
	const lines = value.split(/[\r\n]+|\\n/);
	const whole = /[\r\n]/.test(value) || value.trim() === "" ? [] : [value];
	const parts = lines.map((line) => line.trim()).filter((line) => line.length >= 4);
	return [...new Set([...whole, ...parts])];
}
function patternOf(secret) {
	const literal = secret.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
	const start = secret.length < 4 || /^[a-z]+$/i.test(secret) ? `(?<=["'=])` : "(?<![\\w/\\\\.-])";
	return new RegExp(`${start}${literal}(?![\\w/\\\\]|[.-]\\w)`, "g");
}
var Secrets = class {
	#known = [];
	add(value) {
		const added = partsOfSecret(value).filter((part) => !/^-----[A-Z\d ]+-----$/.test(part)).map((part) => ({
			length: part.length,
			pattern: part.length >= unmistakableInProse ? part : patternOf(part)
		}));
		this.#known = [...this.#known, ...added].sort((a, b) => b.length - a.length);
	}
	redactText(text) {
		return this.#redact(text, 0);
	}
	redactData(data) {
		return this.#known.length === 0 ? data : this.#walk(data, unmistakableInData);
	}
	#walk(value, shortest) {
		if (typeof value === "string") return this.#redact(value, shortest);
		if (Array.isArray(value)) return value.map((item) => this.#walk(item, shortest));
		if (typeof value !== "object" || value === null) return value;
		const fields = Object.entries(value).map(([key, item]) => [key, this.#walk(item, proseFields.has(key) ? 0 : shortest)]);
		return Object.fromEntries(fields);
	}
	#redact(text, shortest) {
		let redacted = text;
		for (const { length, pattern } of this.#known) if (length >= shortest && length <= text.length) redacted = redacted.replaceAll(pattern, mask);
		return redacted;
	}
};
export { didYouMean as $, ioError as A, isFor as B, sameBytes as C, inputChanged as D, fileSource as E, enforceLimit as F, isRecord as G, flagNames as H, limits as I, damaged as J, linesOf as K, Retry as L, withIo as M, pause as N, readSettingsFile as O, enforceExpansion as P, withDetails as Q, verbs as R, roundUp as S, FileSink as T, parseFlags as U, codeFlags as V, booleanOf as W, exitStatusOf as X, defectOf as Y, inFile as Z, chunkBytes as _, getBOMEncoding as a, __require as at, isTurnOver as b, objectLayer as c, safeError as d, kebabName as et, withContext as f, digestSource as g, digest as h, decodeText as i, __exportAll as it, succeeds as j, errnoOf as k, variableLayer as l, ownerTag as m, partsOfSecret as n, variableName as nt, declareSecrets as o, __toESM as ot, isOwnerGone as p, MachsealError as q, resolveSettings as r, __commonJSMin as rt, flatLayer as s, Secrets as t, mention as tt, invoke as u, forEachChunk as v, toHex as w, asBuffer as x, breathe as y, allOptions as z };
