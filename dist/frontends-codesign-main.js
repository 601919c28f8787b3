import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { appendFileSync, existsSync, readFileSync, statSync, writeFileSync } = require$("node:fs");
const { join, resolve } = require$("node:path");
import { Bt as errnoOf, Dn as pathBelow, Gt as readSettingsFile, Hn as inFile, Ln as MachsealError, P as isMachOCode, Vt as fileSource, Wn as withDetails, bt as readWhole, ct as compareCpus, lt as familyOf, qt as withIo, xn as fileAt } from "./core.js";
import { Dt as print, Et as plain, T as allOptions, a as verbs, et as slots, it as errorLines, jt as safeLine, s as runRequest } from "./options.js";
import { Bi as placeAt, Gt as signatureStoreOf, Pi as executablePath, Ur as sealName, _r as componentsFromBlobs, ar as signatureFilePath, d as openInput, jr as badBundle, o as inputAt, qr as parseRequirementSet, s as isSearchedFolder, vr as decodeDetached } from "./verifying.js";
const usage = [
	"Usage: codesign -s identity [-fv*] [-o flags] [-r reqs] [-i ident] path ... # sign",
	"       codesign -v [-v*] [-R=<req string>|-R <req file path>] path ... # verify",
	"       codesign -d [options] path ... # display contents",
	"       codesign --remove-signature path ...",
	"       codesign --install folder # put this command there",
	"This is machseal, standing in for Apple\u2019s tool. docs/codesign.md lists its options."
];
const texts = {
	errSecCSAmbiguousBundleFormat: "bundle format is ambiguous (could be app or framework)",
	errSecCSBadFrameworkVersion: "embedded framework contains modified or invalid version",
	errSecCSBadLVArch: "library validation flag cannot be used with an i386 binary",
	errSecCSBadMainExecutable: "main executable failed strict validation",
	errSecCSBadNestedCode: "nested code is modified or invalid",
	errSecCSBadObjectFormat: "object file format unrecognized, invalid, or unsuitable",
	errSecCSCMSTooLarge: "signature too large to embed (size limitation of on-disk representation)",
	errSecCSInfoPlistFailed: "invalid Info.plist (plist or signature have been modified)",
	errSecCSInvalidAssociatedFileData: "resource fork, Finder information, or similar detritus not allowed",
	errSecCSRegularFile: "the main executable or Info.plist must be a regular file (no symlinks, etc.)",
	errSecCSResourceDirectoryFailed: "invalid resource directory (directory or signature have been modified)",
	errSecCSResourceNotSupported: "unsupported resource found (something not a directory, file or symlink)",
	errSecCSResourcesInvalid: "the sealed resource directory is invalid",
	errSecCSResourcesNotFound: "code has no resources but signature indicates they must be present",
	errSecCSSignatureInvalid: "invalid or unsupported format for signature",
	errSecCSStaticCodeNotFound: "cannot find code object on disk",
	errSecCSUnsealedAppRoot: "unsealed contents present in the bundle root",
	errSecCSUnsealedFrameworkRoot: "unsealed contents present in the root directory of an embedded framework",
	errSecCSUnsigned: "code object is not signed at all",
	errSecCSWeakResourceEnvelope: "resource envelope is obsolete (version 1 signature)",
	errSecCSWeakResourceRules: "resource envelope is obsolete (custom omit rules)",
	errSecTimestampServiceNotAvailable: "The timestamp service is not available."
};
const badBundleText = "bundle format unrecognized, invalid, or unsuitable";
const badResource = "a sealed resource is missing or invalid";
const badSignature = "invalid signature (code or signature have been modified)";
const ofFindings = {
	unsigned: texts.errSecCSUnsigned,
	"file-added": badResource,
	"file-modified": badResource,
	"file-missing": badResource,
	"bad-symlink": "invalid destination for symbolic link in bundle",
	"bad-layout": badBundleText,
	"damaged-file": texts.errSecCSBadObjectFormat
};
const ofErrors = {
	"appended-data": texts.errSecCSBadMainExecutable,
	"bad-bundle": badBundleText,
	"bad-plist": "a required plist file or resource is malformed",
	"bad-requirement": "invalid or corrupted code requirement(s)",
	damaged: texts.errSecCSBadObjectFormat,
	"no-header-room": "internal error in Code Signing subsystem",
	"no-identity": "no identity found",
	"ambiguous-identity": "ambiguous (matches several identities)"
};
const ofSystem = {
	EACCES: "Permission denied",
	ENOENT: "No such file or directory",
	ENOTDIR: "Not a directory",
	EPERM: "Operation not permitted"
};
const resourceWords = {
	"file-added": "added",
	"file-modified": "modified",
	"bad-symlink": "modified",
	"unmet-requirement": "modified",
	"file-missing": "missing"
};
function errorText({ appleError, code, cause }) {
	return appleError ? texts[appleError] : ofErrors[code] ?? ofSystem[errnoOf(cause) ?? ""];
}
const ofWholeFile = [
	"errSecCSBadMainExecutable",
	"errSecCSBadNestedCode",
	"errSecCSResourceDirectoryFailed",
	"errSecCSResourcesNotFound"
];
function refusalLines(operand, { finding, subcomponent }) {
	const { appleError, code, arch } = finding;
	return [
		`${operand}: ${appleError ? texts[appleError] : ofFindings[code] ?? badSignature}`,
		...subcomponent ? [`In subcomponent: ${subcomponent}`] : [],
		...arch && !ofWholeFile.includes(appleError) ? [`In architecture: ${arch}`] : []
	];
}
function resourceLines({ resources }) {
	return [
		"added",
		"modified",
		"missing"
	].flatMap((word) => resources.filter(({ code }) => resourceWords[code] === word).map(({ path }) => `file ${word}: ${path}`));
}
function formatOf(code) {
	if (code.kind === "disk-image") return "disk image";
	const { machO } = code;
	const arches = machO?.slices.toSorted(compareCpus).map(({ arch }) => arch);
	const ofFile = arches ? `Mach-O ${machO?.fatEntries ? "universal" : "thin"} (${arches.join(" ")})` : "generic";
	if (code.kind !== "bundle") return ofFile;
	const { executable, infoPlist, info } = code.layout;
	if (executable === infoPlist?.path) return "bundle";
	return `${info.get("CFBundlePackageType") === "APPL" ? "app " : ""}bundle with ${ofFile}`;
}
function say(stream, lines) {
	print(stream, lines.map((line) => line.replace(/[^\t].*/s, safeLine)));
}
function note({ line }, level, ...lines) {
	if (line.verbosity >= level) say(process.stderr, lines);
}
function explain({ context }, message) {
	context.report({
		type: "notice",
		message: `machseal: ${message}`
	});
}
function reportError(run, subject, error, input) {
	if (!(error instanceof MachsealError) || run.context.signal.aborted) throw error;
	const text = errorText(error);
	const isNested = input && error.path && pathBelow(input.label, error.path);
	if (text) note(run, 0, `${subject ?? "codesign"}: ${text}`, ...isNested ? [`In subcomponent: ${error.path}`] : []);
	const place = text ? void 0 : isNested ? error.path : subject;
	const message = place === void 0 ? error.message : `${place}: ${error.message}`;
	explain(run, error.hint ? `${message}\n${error.hint}` : message);
	return 1;
}
async function forEachOperand(run, work) {
	const { line, context } = run;
	let status = 0;
	for (const operand of line.operands) {
		let input;
		let own;
		try {
			input = codesignInput(operand, line.value("bundle-version"), context);
			own = await work(input, operand);
		} catch (error) {
			own = reportError(run, operand, error, input);
		}
		status ||= own;
		if (own !== 0 && line.operation !== "verify" && !line.has("continue")) break;
	}
	return status;
}
async function readSubject({ line, context }, input) {
	const whole = subjectOf(await openInput(input, context, "no-containers"));
	const arch = line.value("architecture");
	const code = arch === void 0 ? whole : withOneSlice(whole, arch);
	const path = line.value("detached");
	if (path === void 0) return code;
	const bytes = readWhole(fileSource(path), "signatureBytes");
	try {
		return {
			...code,
			detached: decodeDetached(bytes)
		};
	} catch (error) {
		throw withDetails(error, { appleError: "errSecCSSignatureInvalid" });
	}
}
function readRequirements(given) {
	return inFile(given, () => {
		const fromFile = () => given === "-" ? withIo("read", given, () => readFileSync(0)) : readSettingsFile(given);
		const bytes = given.startsWith("=") ? Buffer.from(given.slice(1)) : fromFile();
		parseRequirementSet(bytes, "identifier", readSettingsFile);
		return bytes;
	});
}
function writeOut(destination, content, mode) {
	const isBytes = content instanceof Uint8Array;
	if (destination === "-") {
		if (isBytes) process.stdout.write(content);
		else say(process.stdout, content);
		return;
	}
	const data = isBytes ? content : content.map((line) => `${line}\n`).join("");
	const write = mode === "append" ? appendFileSync : writeFileSync;
	withIo("write", destination, () => write(destination, data));
}
function listFiles({ line }, code, blobs) {
	const destination = line.value("file-list");
	if (destination === void 0) return;
	const paths = [executablePath(code)];
	if (code.kind === "bundle") {
		const stored = new Map([...blobs].filter(([slot]) => slot !== slots.requirements));
		const names = code.machO ? [] : componentsFromBlobs(stored).keys();
		paths.push(...[...names, sealName].map((name) => signatureFilePath(code, name)));
	}
	writeOut(destination, paths.map((path) => placeAt(code, path).label), "append");
}
function codesignInput(operand, bundleVersion, context) {
	const named = inputAt(operand, context);
	if (isSearchedFolder(named)) throw badBundle("The folder has no Info.plist", "To sign what a folder holds, use `machseal sign`.");
	const input = bundleVersion === void 0 ? named : versionOf(named, bundleVersion, context);
	return {
		...input,
		label: input.path
	};
}
function versionOf(input, version, context) {
	const has = (...names) => existsSync(join(input.path, ...names));
	if (!has("./") || has("Contents")) return input;
	if (has("Versions", version)) return inputAt(join(input.path, "Versions", version), context);
	throw new MachsealError("not-found", `The bundle has no version ${version}`, { appleError: "errSecCSStaticCodeNotFound" });
}
function subjectOf({ codes: [code] }) {
	if (!code) throw new Error("An open input holds code");
	return asSignable(code);
}
function asSignable(code) {
	if (code.kind === "unreadable") throw code.error;
	if (code.kind !== "archive" && signatureStoreOf(code).form === "code-directory") return code;
	const { tree, path, label } = code;
	const file = fileAt(tree, path);
	if (!file) throw new Error("An archive is a file");
	return {
		kind: "file",
		tree,
		path,
		label,
		file
	};
}
function withOneSlice(code, arch) {
	if (!code.machO) return code;
	const { slices } = code.machO;
	const slice = slices.find((one) => [one.arch, `${one.cpuType},${one.cpuSubtype}`].includes(arch)) ?? slices.find((one) => [familyOf(one), `${one.cpuType}`].includes(arch));
	if (slice) return {
		...code,
		machO: {
			source: slice.source,
			slices: [slice]
		}
	};
	throw new MachsealError("not-found", `It has no slice for ${arch}`, {
		hint: `It has ${slices.map((one) => one.arch).join(" and ")}.`,
		appleError: "errSecCSBadObjectFormat"
	});
}
function refuse(message) {
	throw new MachsealError("usage", message);
}
function getopt(args, table) {
	const names = Object.keys(table);
	const rest = args.toReversed();
	const options = [];
	const operands = [];
	function readLong(word) {
		const [, typed = "", value] = /^--([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
		const fitting = names.filter((name) => name.startsWith(typed));
		const [name, other] = fitting.includes(typed) ? [typed] : fitting;
		if (!name) refuse(`unrecognized option \`--${typed}'`);
		if (other) refuse(`option \`--${typed}' is ambiguous`);
		const takes = table[name].value;
		if (!takes && value !== void 0) refuse(`option \`--${name}' doesn't allow an argument`);
		const next = () => rest.pop() ?? refuse(`option \`--${name}' requires an argument`);
		options.push({
			name,
			value: value ?? (takes === "required" ? next() : void 0)
		});
	}
	function readLetters(word) {
		for (let at = 1; at < word.length; at++) {
			const name = names.find((known) => table[known].short === word[at]);
			if (!name) refuse(`invalid option -- ${word[at]}`);
			if (table[name].value !== "required") {
				options.push({ name });
				continue;
			}
			const value = word.slice(at + 1) || rest.pop();
			options.push({
				name,
				value: value ?? refuse(`option requires an argument -- ${word[at]}`)
			});
			return;
		}
	}
	for (let word = rest.pop(); word !== void 0; word = rest.pop()) {
		if (word === "--") return {
			options,
			operands: [...operands, ...rest.reverse()]
		};
		if (word.startsWith("--")) readLong(word);
		else if (word.length > 1 && word.startsWith("-")) readLetters(word);
		else operands.push(word);
	}
	return {
		options,
		operands
	};
}
const value = "required";
function needsMac(operation, what) {
	return { refused: {
		in: operation,
		because: `it needs a Mac\u2019s ${what}`
	} };
}
const obsolete = { refused: {
	in: "sign",
	because: "it makes a kind of signature that macOS no longer accepts"
} };
const declared = {
	sign: {
		value,
		short: "s",
		selects: "sign"
	},
	"remove-signature": { selects: "remove" },
	verify: { selects: "verify" },
	display: {
		short: "d",
		selects: "display"
	},
	dump: { selects: "display" },
	install: {
		value,
		selects: "install"
	},
	help: {},
	verbose: {
		value: "optional",
		short: "v"
	},
	"all-architectures": {},
	architecture: {
		value,
		short: "a"
	},
	"bundle-version": { value },
	"check-expiration": {},
	continue: {},
	deep: {},
	"deep-verify": {},
	der: {},
	detached: {
		value,
		short: "D"
	},
	"digest-algorithm": { value },
	dryrun: {},
	entitlements: { value },
	"extract-certificates": { value: "optional" },
	"file-list": { value },
	force: { short: "f" },
	"force-library-entitlements": {},
	identifier: {
		value,
		short: "i"
	},
	"ignore-resources": {},
	"launch-constraint-parent": { value },
	"launch-constraint-responsible": { value },
	"launch-constraint-self": { value },
	"library-constraint": { value },
	"no-strict": {},
	options: {
		value,
		short: "o"
	},
	pagesize: {
		value,
		short: "P"
	},
	prefix: { value },
	"preserve-metadata": { value: "optional" },
	requirements: {
		value,
		short: "r"
	},
	"runtime-version": { value },
	"signature-size": { value },
	"signing-time": { value },
	strict: { value: "optional" },
	"team-identifier": { value },
	"test-requirement": {
		value,
		short: "R"
	},
	timestamp: { value: "optional" },
	xml: {},
	"generate-entitlement-der": {},
	keychain: { value },
	"preserve-afsc": {},
	"single-threaded-signing": {},
	"strip-disallowed-xattrs": {},
	"check-notarization": needsMac("verify", "line to the notary"),
	"check-revocation": needsMac("verify", "revocation checks"),
	"detached-database": {
		value: "optional",
		...needsMac("sign", "database of signatures")
	},
	"enforce-constraint-validity": needsMac("sign", "list of the keys that a constraint may have"),
	"validate-constraint": needsMac(void 0, "list of the keys that a constraint may have"),
	hosting: {
		short: "h",
		...needsMac(void 0, "running processes")
	},
	"legacy-signing": obsolete,
	"resource-rules": {
		value,
		...obsolete
	},
	"seal-root": obsolete
};
function readLine(args) {
	const { options, operands } = getopt(args, declared);
	const values = (name) => options.filter((option) => option.name === name).map((option) => option.value);
	const level = values("verbose").reduce((sofar, given) => given === void 0 ? sofar + 1 : Number.parseInt(given, 10) || 0, 0);
	const selected = options.flatMap(({ name }) => declared[name].selects ?? []).at(-1);
	const isImplied = selected === void 0 && level > 0;
	const operation = isImplied ? "verify" : selected;
	for (const { name } of options) {
		const { refused } = declared[name];
		if (!refused || (refused.in ?? operation) !== operation) continue;
		throw new MachsealError("unsupported", `--${name} is not supported: ${refused.because}`);
	}
	return {
		operation,
		verbosity: isImplied ? level - 1 : level,
		operands,
		values,
		has: (name) => values(name).length > 0,
		value: (name) => values(name).at(-1)
	};
}
function wordsAmong(list, known, refusal) {
	return list.split(",").flatMap((typed) => {
		if (typed === "") return [];
		const word = known.find((one) => one.startsWith(typed));
		if (word) return [word];
		throw new MachsealError("usage", `${refusal} - ${typed}`, { hint: `Choose among ${known.join(", ")}.` });
	});
}
const operations = {
	sign: async (run) => (await import("./frontends-codesign-sign.js")).sign(run),
	remove: async (run) => (await import("./frontends-codesign-sign.js")).remove(run),
	verify: async (run) => (await import("./frontends-codesign-verify.js")).verify(run),
	display: async (run) => (await import("./frontends-codesign-display.js")).display(run),
	async install({ line }) {
		const { bundleFolder, writeLauncher } = await import("./frontends-common-launchers.js");
		const folder = resolve(line.value("install") ?? "");
		say(process.stdout, [writeLauncher(folder, "codesign", bundleFolder())]);
		return 0;
	}
};
async function perform(operation, run) {
	requireSafeDestinations(run.line);
	if (run.settings.dryRun) explain(run, "dry-run is set, so nothing is changed");
	return operations[operation](run);
}
function layerOf(line) {
	const identity = line.operation === "sign" ? line.value("sign") : "-";
	const values = {
		quiet: [true, "--quiet"],
		json: [false, "--json"],
		adHoc: [identity === "-", "--sign"],
		identity: [identity === "-" ? void 0 : identity, "--sign"],
		dryRun: [writesOtherFiles(line) && line.has("dryrun") || void 0, "--dryrun"],
		timestampUrl: [line.value("timestamp") || void 0, "--timestamp"],
		signingTime: [line.value("signing-time"), "--signing-time"]
	};
	return allOptions.flatMap((option) => {
		const [value, label = ""] = values[option.name] ?? [];
		return value === void 0 ? [] : [{
			option,
			value,
			origin: { label }
		}];
	});
}
async function runCodesign(args, env) {
	let line;
	try {
		line = readLine(args);
	} catch (error) {
		if (!(error instanceof MachsealError)) throw error;
		const isUsage = error.code === "usage";
		say(process.stderr, [`codesign: ${error.message}`, ...isUsage ? usage : []]);
		return isUsage ? 2 : 1;
	}
	const { operation, operands } = line;
	if (!operation || line.has("help") || operands.length === 0 !== (operation === "install")) {
		say(process.stderr, usage);
		return 2;
	}
	let status = 1;
	const verb = {
		...operation === "sign" || operation === "remove" ? verbs.sign : verbs.verify,
		operand: void 0,
		load: async () => async (_, settings, context) => {
			const run = {
				line,
				settings,
				context
			};
			status = await perform(operation, run).catch((error) => reportError(run, error instanceof MachsealError ? error.path : void 0, error));
			return {
				ok: status === 0,
				findings: []
			};
		}
	};
	const read = () => ({
		verb,
		operands: [],
		given: layerOf(line),
		safeguards: writesOtherFiles(line) ? { dryRun: "refuse" } : void 0
	});
	const outcome = await runRequest({
		env,
		json: false,
		read
	});
	const { error } = outcome.report;
	print(process.stderr, errorLines(outcome, plain));
	if (!error) return status;
	return error.code === "interrupted" || error.code === "internal" ? outcome.status : 1;
}
function identityOf(path) {
	try {
		const stats = statSync(path, { bigint: true });
		return stats.isFile() ? `${stats.dev}:${stats.ino}` : void 0;
	} catch {
		return;
	}
}
function destinationsOf({ operation, value }) {
	if (operation === "sign") return [value("file-list"), value("detached")];
	if (operation !== "display") return [];
	return [
		value("file-list"),
		value("requirements"),
		value("entitlements")?.replace(/^:/, "")
	];
}
function writesOtherFiles(line) {
	if (line.operation === "install") return true;
	if (line.operation === "sign") return false;
	if (line.operation === "display" && line.has("extract-certificates")) return true;
	return destinationsOf(line).some((path) => path && path !== "-");
}
function requireSafeDestinations(line) {
	for (const path of destinationsOf(line)) {
		const identity = path && path !== "-" && identityOf(path);
		if (!identity) continue;
		if (!line.operands.some((operand) => identityOf(operand) === identity) && !isMachOCode(fileSource(path))) continue;
		throw new MachsealError("usage", "The output would be written over code", {
			path,
			hint: "Name another file after the option."
		});
	}
}
export { listFiles as a, readSubject as c, subjectOf as d, writeOut as f, resourceLines as h, forEachOperand as i, reportError as l, refusalLines as m, asSignable as n, note as o, formatOf as p, explain as r, runCodesign, readRequirements as s, wordsAmong as t, say as u };
