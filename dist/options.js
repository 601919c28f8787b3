import { i as __toESM } from "./rolldown-runtime.js";
import { $ as findingKinds, B as Retry, F as succeeds, I as withIo, M as readSettingsFile, N as errnoOf, O as toHex, Q as partNames, R as isLoopback, Z as limits, _ as decodeText, at as inFile, et as MachsealError, k as FileSink, y as digest } from "./core.js";
import { hostname, tmpdir } from "node:os";
import { inspect } from "node:util";
import { chmodSync, existsSync, lchownSync, lstatSync, mkdtempSync, readdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { unescape } from "node:querystring";
import { addAbortListener } from "node:events";
import { setTimeout } from "node:timers/promises";
import { threadId } from "node:worker_threads";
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
function option(declaration) {
	return declaration;
}
function invalid(origin, problem, hint) {
	const code = origin.file === void 0 ? "usage" : "bad-config";
	return new MachsealError(code, `${origin.label} ${problem}`, {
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
const password = {
	placeholder: "PASSWORD",
	verbatim: true,
	parse: stringOf,
	secrets: (given) => typeof given === "string" ? [given] : []
};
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
const checkOptions = {
	allow: option({
		help: "A finding to pass over: its code, and after a colon a glob for the paths that it may be found at or below.",
		type: listOf({
			placeholder: "CODE[:GLOB]",
			parse(given, origin) {
				const [pair, another] = isRecord(given) ? Object.entries(given) : [];
				const [typed = "", glob] = (pair && !another ? `${pair[0]}:${stringOf(pair[1], origin)}` : stringOf(given, origin)).split(/:(.*)/s).map((part) => part.trim());
				const codes = Object.keys(findingKinds);
				const code = codes.find((known) => known === typed);
				if (code === void 0) {
					const hint = didYouMean(typed, codes) ?? "Give one code at a time, from docs/findings.md.";
					throw invalid(origin, `has an unknown code ${mention(typed)}`, hint);
				}
				if (glob !== "") return {
					code,
					glob
				};
				throw invalid(origin, "has no glob after its colon", "To allow every path, leave out the colon.");
			}
		}),
		verbs: [
			"release",
			"check",
			"notarize"
		]
	}),
	uploadAnyway: option({
		help: "Upload even if the check finds errors, and let the notary judge. They are shown as warnings.",
		type: toggle,
		verbs: ["release", "notarize"]
	})
};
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
const keyVerbs = [
	"release",
	"sign",
	"remoteSign",
	"remoteServe",
	"identityShow",
	"identityList",
	"identityGenerate",
	"identityRequest",
	"identityImport"
];
function isUri(given) {
	return typeof given === "string" && /^\s*["']?[a-z][a-z\d+.-]+:(?!\s)[^\0]*$/i.test(given);
}
function checkedIdentity(given, origin) {
	const { chain, hashes, concurrency = 0, sign } = given;
	if (Array.isArray(chain) && chain.length > 0 && chain.every((der) => der instanceof Uint8Array) && concurrency >= 1 && (Number.isInteger(concurrency) || concurrency === 1e400) && Array.isArray(hashes) && typeof sign === "function") return given;
	throw invalid(origin, "is neither text nor an Identity", "An Identity has chain (DER certificates, the leaf first), hashes, concurrency and sign.");
}
const keyLocation = {
	placeholder: "KEY",
	parse(given, origin) {
		if (typeof given === "object" && given !== null) return checkedIdentity(given, origin);
		if (!isUri(given)) return credential.parse(given, origin);
		const program = /^exec:(.*[/\\].*)$/.exec(given)?.[1];
		if (!program || !origin.file || isAbsolute(program)) return given;
		return `exec:${resolve(dirname(origin.file), program)}`;
	},
	secrets(given, origin) {
		if (!isUri(given)) return credential.secrets?.(given, origin) ?? [];
		return [...given.matchAll(/(?<=pin-value=)[^;?&]+|(?<=\/\/[^/@:]*:)[^/@]+(?=@)/g)].flatMap(([found]) => [found.trim(), unescape(found.trim())]);
	}
};
const tokenWriters = ["identityGenerate", "identityImport"];
const keyOptions = {
	keyPin: option({
		help: "The PIN of the token that holds the key. A wrong one is tried once.",
		type: password,
		reach: "no-flag",
		verbs: keyVerbs
	}),
	keyPinFile: option({
		help: "A file that holds the PIN. One final line break is dropped.",
		type: path("FILE"),
		verbs: keyVerbs
	}),
	keyRole: option({
		help: "Log in to the key service with the job’s OIDC token, as this: a role’s ARN (AWS), a workload identity provider (Google), TENANT/CLIENT (Azure) or a role (Vault).",
		type: text("ROLE"),
		byDefault: "the credentials in the vendor’s own variables",
		verbs: keyVerbs.filter((verb) => !tokenWriters.includes(verb))
	}),
	commonName: option({
		help: "The name in the request or the self-signed certificate. Apple puts its own in what it issues.",
		type: checkedText("NAME", "at most 64 characters on one line", "Example Ltd", (name) => /^\P{Cc}{1,64}$/u.test(name)),
		byDefault: "machseal",
		verbs: ["identityGenerate", "identityRequest"]
	}),
	selfSigned: option({
		help: "Add a self-signed code signing certificate to the key file. It cannot be notarized.",
		type: toggle,
		verbs: ["identityGenerate"]
	}),
	publicKey: option({
		help: "The public half of an exec: key that has no certificate yet.",
		type: credential,
		verbs: ["identityRequest"]
	}),
	touch: option({
		help: "When a YubiKey wants a touch for the new key. With cached, one lasts 15 seconds; always means one for each slice of each file.",
		type: oneOf([
			"never",
			"cached",
			"always"
		]),
		byDefault: "never",
		verbs: ["identityGenerate"]
	}),
	replace: option({
		help: "Overwrite the key or certificate in that place on the token. A key is lost for good.",
		type: toggle,
		verbs: tokenWriters
	}),
	managementKey: option({
		help: "The management key of a YubiKey, in hex. It is not needed if the PIN protects it.",
		type: password,
		reach: "no-flag",
		verbs: tokenWriters
	}),
	managementKeyFile: option({
		help: "A file that holds the management key.",
		type: path("FILE"),
		verbs: tokenWriters
	})
};
const verbs$2 = [
	"release",
	"sign",
	"remoteSign",
	"remoteServe"
];
const identityOptions = {
	certificate: option({
		help: "A .p12, PEM or .cer file with the signing certificate, its key or its chain: a path, or the content as PEM or base64.",
		type: listOf(credential, splitCredentials),
		mayBeEmpty: true,
		verbs: keyVerbs
	}),
	certificatePassword: option({
		help: "The password of the .p12 file or of an encrypted key.",
		type: password,
		reach: "no-flag",
		verbs: keyVerbs
	}),
	certificatePasswordFile: option({
		help: "A file that holds the password of the certificate. One final line break is dropped.",
		type: path("FILE"),
		verbs: keyVerbs
	}),
	key: option({
		help: "The private key, where it is apart from the certificate: a path, the content as PEM, or a URI: awskms://, gcpkms://, azurekms://, hashivault://, openbao://, pkcs11:, keychain:, exec:, a relay’s wss:// or a signing server’s https://.",
		type: keyLocation,
		mayBeEmpty: true,
		verbs: keyVerbs
	}),
	installerCertificate: option({
		help: "As --certificate, for the Developer ID Installer identity that signs packages.",
		type: listOf(credential, splitCredentials),
		byDefault: "an Installer identity in --certificate",
		mayBeEmpty: true,
		verbs: verbs$2
	}),
	installerCertificatePassword: option({
		help: "The password of the installer certificate or of its key.",
		type: password,
		byDefault: "the password of the certificate",
		reach: "no-flag",
		verbs: verbs$2
	}),
	installerCertificatePasswordFile: option({
		help: "A file that holds the password of the installer certificate. One final line break is dropped.",
		type: path("FILE"),
		verbs: verbs$2
	}),
	installerKey: option({
		help: "As --key, for the installer certificate.",
		type: keyLocation,
		mayBeEmpty: true,
		verbs: verbs$2
	}),
	identity: option({
		help: "Part of a name, or a fingerprint, to choose among several certificates.",
		type: text("NAME"),
		mayBeEmpty: true,
		verbs: keyVerbs
	}),
	adHoc: option({
		help: "Sign with no certificate. Such code runs on Apple silicon, but cannot be notarized.",
		type: toggle,
		verbs: ["release", "sign"]
	})
};
const inspectOptions = {
	nested: option({
		help: "The code inside the input to look at: its path below the input, or enough of the end of that to be unique.",
		type: text("PATH"),
		verbs: ["inspect"]
	}),
	part: option({
		help: `Write out one raw part, to --output or to standard output: ${partNames.join(", ")}.`,
		type: oneOf(partNames, "PART"),
		verbs: ["inspect"]
	}),
	arch: option({
		help: "The slice to take --part from.",
		type: text("ARCH"),
		byDefault: "the one that --host-arch picks",
		verbs: ["inspect"]
	}),
	times: option({
		help: "Also compare signing times, timestamps and the values that follow from them.",
		type: toggle,
		verbs: ["diff"]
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
const verbs$1 = ["release", "package"];
const formats = [
	"dmg",
	"pkg",
	"zip"
];
const format = oneOf(formats);
const windowSize = {
	placeholder: "WxH",
	parse(given, origin) {
		const [, width, height] = /^(\d+)\s*[x×,]\s*(\d+)$/i.exec(stringOf(given, origin).trim()) ?? [];
		if (width && height) return {
			width: Number(width),
			height: Number(height)
		};
		throw invalid(origin, "must be a width and a height", "For example: 640x400");
	}
};
const iconPosition = {
	placeholder: "NAME=X,Y",
	parse(given, origin) {
		const [, name, x, y] = /^(.+)=\s*(\d+)\s*,\s*(\d+)\s*$/s.exec(stringOf(given, origin)) ?? [];
		if (name) return [name.trim(), {
			x: Number(x),
			y: Number(y)
		}];
		throw invalid(origin, "must be a name and a point", "For example: Demo.app=160,180");
	}
};
const textFormats = "RTF or HTML by its extension, and otherwise plain text.";
const packagingOptions = {
	format: option({
		help: "What to build.",
		type: format,
		byDefault: "the extension of --output",
		verbs: ["package"]
	}),
	volumeName: option({
		help: "The name of the disk image’s volume.",
		type: text("NAME"),
		byDefault: "the name of the input",
		verbs: verbs$1
	}),
	volumeIcon: option({
		help: "An .icns file for the disk image’s volume.",
		type: path("FILE"),
		verbs: verbs$1
	}),
	background: option({
		help: "A picture for the disk image’s window.",
		type: path("FILE"),
		verbs: verbs$1
	}),
	windowSize: option({
		help: "The size of that window, in points.",
		type: windowSize,
		byDefault: "the size of a PNG background, or else one that fits the icons",
		verbs: verbs$1
	}),
	iconSize: option({
		help: "The size of its icons, in points.",
		type: number("N", "a whole number from 16 to 512", 96, (size) => Number.isInteger(size) && size >= 16 && size <= 512),
		byDefault: "128",
		verbs: verbs$1
	}),
	iconPosition: option({
		help: "Where the centre of an icon lies, from the top left of the window.",
		type: listOf(iconPosition),
		verbs: verbs$1
	}),
	extraFile: option({
		help: "A file or folder to put in the disk image beside the input.",
		type: listOf(path("PATH")),
		verbs: verbs$1
	}),
	pkgIdentifier: option({
		help: "The identifier of the installer package.",
		type: text("ID"),
		byDefault: "a bundle’s CFBundleIdentifier, a tool’s signing identifier, or a folder’s name",
		verbs: verbs$1
	}),
	pkgVersion: option({
		help: "The version of the package.",
		type: text("VERSION"),
		byDefault: "a bundle’s own version, or 0",
		verbs: verbs$1
	}),
	pkgTitle: option({
		help: "The name that Installer shows.",
		type: text("TEXT"),
		byDefault: "the name of the input",
		verbs: verbs$1
	}),
	pkgInstallLocation: option({
		help: "The folder that the package installs into.",
		type: text("PATH"),
		byDefault: "/Applications for an app, /usr/local/bin for tools, / for a folder of folders",
		verbs: verbs$1
	}),
	pkgScripts: option({
		help: "A folder with preinstall, postinstall or both, and anything that they need.",
		type: path("DIR"),
		verbs: verbs$1
	}),
	pkgLicense: option({
		help: `The licence that Installer asks the user to accept: ${textFormats}`,
		type: path("FILE"),
		verbs: verbs$1
	}),
	pkgWelcome: option({
		help: `The text of Installer’s first page: ${textFormats}`,
		type: path("FILE"),
		verbs: verbs$1
	}),
	pkgReadme: option({
		help: `The text of Installer’s Read Me page: ${textFormats}`,
		type: path("FILE"),
		verbs: verbs$1
	}),
	pkgConclusion: option({
		help: `The text of Installer’s last page: ${textFormats}`,
		type: path("FILE"),
		verbs: verbs$1
	}),
	pkgMinimumOs: option({
		help: "The oldest macOS that the package installs on.",
		type: checkedText("VERSION", "a version", "11.0", (given) => /^\d+(\.\d+){0,2}$/.test(given)),
		byDefault: "a bundle’s LSMinimumSystemVersion",
		verbs: verbs$1
	})
};
const releaseOptions = {
	output: option({
		help: "Where the result goes. It is a folder to write into if it is a plain folder or ends in /, or with several inputs or --package; otherwise it is the result’s own path. For extract it is always a folder, for inspect the file that takes --part, and for the identity commands a new file.",
		type: path("PATH"),
		short: "o",
		byDefault: "in place, or beside the input for package",
		verbs: [
			"release",
			"sign",
			"unsign",
			"universal",
			"notarize",
			"staple",
			"package",
			"extract",
			"inspect",
			"identityGenerate",
			"identityRequest"
		]
	}),
	package: option({
		help: "Distributables to add, each named after its input: dmg, pkg, zip.",
		type: someOf(format),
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
const borrowing = ["release", "sign"];
const pairing = [...borrowing, "remoteSign"];
const listening = ["remoteRelay", "remoteServe"];
const address = {
	placeholder: "HOST:PORT",
	parse(given, origin) {
		const [, name, ipv6, port] = /^(?:([\w.-]+)|\[([\da-f:.]+)\]):(\d+)$/i.exec(stringOf(given, origin).trim()) ?? [];
		const host = name ?? ipv6;
		if (host !== void 0 && Number(port) <= 65535) return {
			host,
			port: Number(port)
		};
		throw invalid(origin, "must be HOST:PORT", "For example: 127.0.0.1:8080, or [::]:443");
	}
};
const remoteOptions = {
	remotePublicKey: option({
		help: "With a relay as the key: the RSA public key or certificate of whoever lends the key, as a path, PEM or base64.",
		type: {
			...credential,
			secrets: void 0
		},
		mayBeEmpty: true,
		verbs: borrowing
	}),
	remoteSecret: option({
		help: "With a relay: the secret that the job and the lender share, in place of a public key.",
		type: password,
		reach: "no-flag",
		verbs: pairing
	}),
	remoteSecretFile: option({
		help: "A file that holds the shared secret.",
		type: path("FILE"),
		verbs: pairing
	}),
	remoteTimeout: option({
		help: "How long to wait for the other end to join, sign or say anything.",
		type: number("SECONDS", "more than 0 and at most 21600", 600, (seconds) => seconds > 0 && seconds <= 21600),
		byDefault: "600 through a relay, and 30 for each try with a signing server",
		verbs: pairing
	}),
	relay: option({
		help: "The one relay that the lender may connect to.",
		type: text("URL"),
		verbs: ["remoteSign"]
	}),
	pairingKey: option({
		help: "The RSA private key that opens a join string made for its public key: a path, or the content as PEM.",
		type: credential,
		byDefault: "the signing key, if it is in a file",
		verbs: ["remoteSign"]
	}),
	yes: option({
		help: "Show each request, but sign it without asking.",
		type: toggle,
		short: "y",
		verbs: ["remoteSign"]
	}),
	listen: option({
		help: "The address to listen on. Port 0 picks a free one.",
		type: address,
		verbs: listening
	}),
	tlsCertificate: option({
		help: "The TLS certificate and its chain, as PEM.",
		type: path("FILE"),
		byDefault: "no TLS, for use behind a proxy",
		verbs: listening
	}),
	tlsKey: option({
		help: "The key of the TLS certificate, as PEM with no password.",
		type: path("FILE"),
		byDefault: "the one in the certificate’s file",
		verbs: listening
	}),
	policy: option({
		help: "The YAML or JSON file that says which jobs may sign what.",
		type: path("FILE"),
		verbs: ["remoteServe"]
	}),
	auditLog: option({
		help: "The file to which a line of JSON is added for each signature and each refusal.",
		type: path("FILE"),
		byDefault: "standard error",
		verbs: ["remoteSign", "remoteServe"]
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
const verbs = ["release", "sign"];
const entitlementsText = pathOrContent("FILE", (value) => /^\s*[<{]/.test(value));
function isPlistData(value, depth) {
	if (!Array.isArray(value) && !isRecord(value)) return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
	return depth < 32 && Object.values(value).every((item) => isPlistData(item, depth + 1));
}
function isVersion(value) {
	const fits = (part, index) => Number(part) < (index ? 256 : 65536);
	return /^\d+(\.\d+){0,2}$/.test(value) && value.split(".").every(fits);
}
function constraint(of) {
	return option({
		help: `The top item’s constraint on ${of}: a property list, as a path or as its text.`,
		type: pathOrContent("FILE", (value) => /^\s*</.test(value)),
		verbs
	});
}
const perPathOptions = {
	identifier: option({
		help: "The signing identifier of the top item.",
		type: text("ID"),
		byDefault: "the bundle’s identifier, or a stable one from the old signature or the file name",
		verbs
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
		verbs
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
		verbs
	}),
	runtimeVersion: option({
		help: "The version of the hardened runtime.",
		type: checkedText("VERSION", "a version of up to three numbers", "14.2", isVersion),
		byDefault: "the version of the SDK",
		verbs
	}),
	requirements: option({
		help: "The requirements to embed in the top item: their text, or a file of text or compiled requirements.",
		type: pathOrContent("TEXT|FILE", (value) => /[\s=]/.test(value)),
		byDefault: "the designated requirement that codesign writes",
		verbs
	}),
	launchConstraintSelf: constraint("its own launch"),
	launchConstraintParent: constraint("the process that launches it"),
	launchConstraintResponsible: constraint("the process that is responsible for it"),
	libraryConstraint: constraint("the libraries that it loads"),
	digest: option({
		help: "The hashes to make CodeDirectories with: sha1, sha256, sha384.",
		type: someOf(oneOf([
			"sha1",
			"sha256",
			"sha384"
		])),
		byDefault: "sha256, with sha1 where the minimum OS needs it",
		verbs
	}),
	pageSize: option({
		help: "The number of bytes that each code hash covers, or 0 for one hash over all.",
		type: number("BYTES", "0, or a power of two from 512 to 1073741824", 4096, (size) => size === 0 || size >= 512 && size <= 2 ** 30 && Number.isInteger(Math.log2(size))),
		byDefault: "16384 for arm64, otherwise 4096",
		verbs
	}),
	profile: option({
		help: "A provisioning profile to embed in the bundle that it is for. Give one for the app and one for each extension.",
		type: listOf(path("FILE")),
		verbs
	}),
	preset: option({
		help: "With auto, executables are hardened, and those of Electron, Node, Bun, Deno and the JVM get the entitlements that they need to start.",
		type: oneOf(["auto", "none"]),
		byDefault: "auto",
		verbs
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
		verbs
	}),
	teamId: option({
		help: "To sign: the team, where the certificate is not Apple’s. To verify: the team that the code must have.",
		type: text("TEAM"),
		verbs: [...verbs, "verify"]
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
const signingOptions = {
	...perPathOptions,
	rules: option({
		help: "Signing options for nested code: a list, each with a glob in \"match\" and the options for the paths that fit it. Later rules win.",
		type: rules,
		reach: "structured",
		verbs
	}),
	shallow: option({
		help: "Change only the top item. To sign it, the code nested in it must be signed already.",
		type: toggle,
		verbs: [...verbs, "unsign"]
	}),
	exclude: option({
		help: "A glob below the top item. What fits it is left as it is, but sealed.",
		type: listOf(text("GLOB")),
		verbs: [...verbs, "unsign"]
	}),
	bundleId: option({
		help: "A new CFBundleIdentifier for the top bundle. Its extensions and helpers follow it.",
		type: checkedText("ID", "a bundle identifier", "com.example.app", (id) => /^[A-Za-z\d-]+(\.[A-Za-z\d-]+)*$/.test(id)),
		verbs
	}),
	unsignArchives: option({
		help: "Remove the signature that a jar or wheel has of its own, where signing the code in it would break that.",
		type: toggle,
		verbs: [...verbs, "unsign"]
	}),
	signingTime: option({
		help: "The time of signing, and of what is packed: ISO 8601 with a zone, or seconds since 1970.",
		type: time,
		fallbackVariable: "SOURCE_DATE_EPOCH",
		byDefault: "SOURCE_DATE_EPOCH, or now",
		verbs: [...verbs, "package"]
	}),
	dryRun: option({
		help: "Print the plan, and change nothing.",
		type: toggle,
		safeguard: true,
		verbs: [...verbs, "unsign"]
	})
};
const verifyOptions = {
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
};
const groups = {
	Results: releaseOptions,
	Identity: {
		...identityOptions,
		...keyOptions
	},
	"Remote signing": remoteOptions,
	Signing: signingOptions,
	Packaging: packagingOptions,
	Verifying: verifyOptions,
	Checking: checkOptions,
	Inspecting: inspectOptions,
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
const defaults = {
	attempts: 7,
	timeoutSeconds: 60
};
const firstDelayMilliseconds = 200;
const firstThrottledMilliseconds = 500;
const longestDelayMilliseconds = 12e4;
const quietMilliseconds = 15e3;
var HttpClient = class {
	#run;
	#dispatchers = new Map();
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
			const delay = delayAfter(attempt, response, this.#run.now());
			const message = `${failure}; trying again in ${Math.ceil(delay / 1e3)} s`;
			this.#run.report({
				type: delay < quietMilliseconds ? "detail" : "info",
				message
			});
			await pause(delay, signal);
		}
	}
	async close() {
		for (const dispatcher of this.#dispatchers.values()) await (await dispatcher.catch(() => void 0))?.destroy();
	}
	#dispatcherFor(url) {
		const key = bypassesProxy(url, this.#run.env);
		const dispatcher = this.#dispatchers.get(key) ?? dispatcherFor(url, this.#run.env);
		this.#dispatchers.set(key, dispatcher);
		return dispatcher;
	}
	async #exchange({ url, method, headers, body }, call, signal) {
		const target = new URL(url);
		const dispatcher = await this.#dispatcherFor(target);
		const { origin, pathname, search } = target;
		const seconds = call.timeoutSeconds ?? defaults.timeoutSeconds;
		const maxBytes = call.maxBytes ?? limits.replyBytes.most;
		const deadline = AbortSignal.timeout(Math.ceil(seconds * 1e3));
		const wanted = AbortSignal.any([signal, deadline]);
		try {
			const reply = await unlessAborted(dispatcher.request({
				origin,
				path: pathname + search,
				method,
				headers: {
					"user-agent": "machseal",
					...headers
				},
				body,
				signal: wanted
			}), wanted);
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
			return new Retry(troubleOf(error));
		}
	}
};
function unlessAborted(work, signal) {
	return new Promise((resolve, reject) => {
		const listener = addAbortListener(signal, () => reject(signal.reason));
		work.then(resolve, reject).finally(() => listener[Symbol.dispose]());
	});
}
function troubleOf({ code = "", message }) {
	if (/^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/.test(code)) return `has a TLS certificate that is out of date by this machine’s clock (${code})`;
	if (/SELF_SIGNED|^UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/.test(code)) return "has a TLS certificate from an authority that neither Node nor NODE_EXTRA_CA_CERTS knows";
	return `could not be reached: ${code.startsWith("E") ? code : message}`;
}
function bypassesProxy(url, env) {
	const proxy = proxyUrl(env.http_proxy || env.HTTP_PROXY);
	const isProxyHere = URL.canParse(proxy) && isLoopback(new URL(proxy));
	return isLoopback(url) && !url.protocol.endsWith("s:") && !isProxyHere;
}
function proxyUrl(value = "") {
	return value === "" || value.includes("://") ? value : `http://${value}`;
}
async function dispatcherFor(url, variables) {
	const env = bypassesProxy(url, variables) ? {} : variables;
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
function delayAfter(attempt, reply, now) {
	const asked = reply instanceof Retry ? 0 : retryAfter(reply, now);
	const backoff = (!(reply instanceof Retry) && reply.status === 429 && !reply.headers["retry-after"] ? firstThrottledMilliseconds : firstDelayMilliseconds) * 2 ** (attempt - 1) * (.5 + Math.random() / 2);
	return Math.min(Math.max(asked, backoff), longestDelayMilliseconds);
}
function retryAfter({ headers }, now) {
	const value = headers["retry-after"] ?? "";
	if (/^\d+$/.test(value)) return Number(value) * 1e3;
	return Date.parse(value) - (Date.parse(headers.date ?? "") || now.getTime()) || 0;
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
const onWindows = process.platform === "win32";
function statOf(path) {
	try {
		return lstatSync(path, { throwIfNoEntry: false });
	} catch (error) {
		if (errnoOf(error) === "ENOTDIR") return void 0;
		throw error;
	}
}
function tryToOwn(path, owner) {
	if (!owner || succeeds(() => lchownSync(path, owner.uid, owner.gid))) return;
	succeeds(() => lchownSync(path, -1, owner.gid));
}
function move(from, to) {
	for (let wait = 10; onWindows && wait < 2e3; wait *= 2) {
		if (succeeds(() => renameSync(from, to))) return;
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
	}
	renameSync(from, to);
}
function makeFoldersWritable(path) {
	if (!statOf(path)?.isDirectory()) return;
	succeeds(() => chmodSync(path, 448));
	for (const name of readdirSync(path)) makeFoldersWritable(join(path, name));
}
function removeAll(path) {
	if (succeeds(() => rmSync(path, {
		recursive: true,
		force: true
	}))) return;
	makeFoldersWritable(path);
	rmSync(path, {
		recursive: true,
		force: true,
		maxRetries: onWindows ? 5 : 0
	});
}
const prefix = "machseal-scratch-";
function removeFoldersOfKilledRuns() {
	try {
		for (const name of readdirSync(tmpdir())) {
			if (!name.startsWith(prefix) || !isOwnerGone(name.slice(17))) continue;
			removeAll(join(tmpdir(), name));
		}
	} catch {}
}
var Scratch = class {
	#folder;
	#sinks = [];
	create() {
		const sink = new FileSink(join(this.#root(), String(this.#sinks.length)));
		this.#sinks.push(sink);
		return sink;
	}
	createFolder() {
		return withIo("write", tmpdir(), () => realpathSync.native(mkdtempSync(join(this.#root(), "folder-"))));
	}
	#root() {
		if (this.#folder === void 0) {
			removeFoldersOfKilledRuns();
			const template = join(tmpdir(), `${prefix}${ownerTag()}-`);
			this.#folder = withIo("write", tmpdir(), () => mkdtempSync(template));
		}
		return this.#folder;
	}
	remove() {
		for (const sink of this.#sinks.splice(0)) sink.close();
		const folder = this.#folder;
		if (folder !== void 0) succeeds(() => removeAll(folder));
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
			scratch: () => scratch.create(),
			scratchFolder: () => scratch.createFolder()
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
	if (operand === "A B" && operands.length !== 2) refuse("needs two paths");
	if (operand === "JOIN-STRING" && operands.length === 0) refuse("needs the join string");
	if (operand === "PATHS" && operands.length === 0) refuse("needs at least one path");
	if (operands.some((text) => text === "" || text.includes("\0"))) refuse("was given an argument that is empty or holds a NUL");
}
async function invoke(verb, operands, settings, host, secrets) {
	checkOperands(verb, operands);
	const run = await verb.load();
	host.signal.throwIfAborted();
	const report = (event) => host.report(secrets.redactData(event));
	return published(await withContext({
		...host,
		report
	}, (context) => run(operands, settings, context)), secrets);
}
function published(result, secrets) {
	const findings = result.findings?.map(({ appleError: _, ...found }) => found);
	return secrets.redactData(findings ? {
		...result,
		findings
	} : result);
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
		result: error.result && published(error.result, secrets),
		cause: redact(cause) === cause ? error.cause : void 0
	});
	safe.stack = redact(thrown instanceof Error ? thrown.stack : error.stack);
	return safe;
}
function internalError(cause) {
	const message = cause instanceof Error ? cause.message : String(cause);
	return new MachsealError("internal", `Unexpected error: ${message}`, {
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
	return file === void 0 ? [] : objectLayer(await readYaml(file) ?? {}, file);
}
async function readYaml(file) {
	const text = inFile(file, () => decodeText(readSettingsFile(file))).replace(/\r\n?/g, "\n");
	const yaml = await import("./yaml.js").then((m) => __toESM(m.default, 1));
	return inFile(file, () => parseConfig(yaml, text));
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
const passwords = allOptions.filter(({ reach }) => reach === "no-flag").map(({ name }) => name);
const signers = [
	"certificate",
	"key",
	"installerCertificate",
	"installerKey"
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
	const settings = settingsOf(without(layers, ...passwords.map(fileOptionOf)));
	const fromFiles = passwords.flatMap((name) => {
		const file = passwordFile(layers, name);
		if (file === void 0) return [];
		const password = readPassword(file);
		secret(password);
		return [[name, password]];
	});
	return {
		...settings,
		...Object.fromEntries(fromFiles)
	};
}
function fileOptionOf(password) {
	return `${password}File`;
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
			const signer = find(layer, ...signers);
			if (signer) throw conflict(adHoc, signer);
			return keep(layers, (given) => given.option.group !== "Identity" || given === adHoc);
		}
		if (adHoc) return layers;
		if (layer.some(({ option }) => signers.includes(option.name))) return without(layers, "adHoc");
	}
	return layers;
}
function passwordFile(layers, name) {
	for (const layer of layers) {
		const password = find(layer, name);
		const file = find(layer, fileOptionOf(name));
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
export { number as A, flagNames as C, checkedText as D, booleanOf as E, variableName as F, didYouMean as M, kebabName as N, isRecord as O, mention as P, codeFlags as S, formats as T, dispatcherFor as _, objectLayer as a, isFor as b, safeError as c, onWindows as d, removeAll as f, ownerTag as g, isOwnerGone as h, flatLayer as i, toggle as j, linesOf as k, withContext as l, tryToOwn as m, readYaml as n, variableLayer as o, statOf as p, declareSecrets as r, invoke as s, resolveSettings as t, move as u, pause as v, parseFlags as w, perPathOptions as x, allOptions as y };
