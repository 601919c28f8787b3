import { i as __toESM } from "./rolldown-runtime.js";
import { $n as variableName, Bt as errnoOf, Dn as pathBelow, En as parentOf, Et as Retry, Gn as flag, Gt as readSettingsFile, Hn as inFile, Jn as optionsIn, Kn as joinTexts, Kt as succeeds, Ln as MachsealError, Nt as toHex, Pn as limits, Qn as spell, Rn as amended, Rt as publicFinding, Tt as isPrivate, Un as respellError, Vn as exitStatusOf, Xn as phrase, Yt as digest, Zn as quotedFlag, _n as feedNames, an as decodeText, cn as retinaPair, gn as defaults$1, mn as Secrets, nn as partNames, pn as isRecord, qn as kebabName, qt as withIo, rn as findingKinds, un as unquoted, vn as formats, wt as isLoopback, x as removeAll, yn as packageFormats, zn as damaged, zt as FileSink } from "./core.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { constants, hostname, tmpdir } = require$("node:os");
const { threadId } = require$("node:worker_threads");
const { existsSync, mkdtempSync, readdirSync, readlinkSync, realpathSync, writeSync } = require$("node:fs");
const { inspect: inspect$1, styleText } = require$("node:util");
const { basename, dirname, isAbsolute, join, relative, resolve, sep } = require$("node:path");
const { isUtf8 } = require$("node:buffer");
const { unescape } = require$("node:querystring");
const { setTimeout } = require$("node:timers/promises");
const { addAbortListener } = require$("node:events");
const unprintable = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;
const commandMarks = /(?<=^|\s):(?=:)|#(?=#(?:vso)?\[)/g;
function escaped(character) {
	return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
function safeLine(text) {
	return text.replace(unprintable, escaped).replace(commandMarks, escaped);
}
function safeLines(text, indent = "  ") {
	return text.split(/\r?\n/).map(safeLine).join(`\n${indent}`);
}
function safeJson(value, indent) {
	return safeLines(JSON.stringify(value, void 0, indent), "");
}
function nodeVersionProblem(version = process.versions.node) {
	const [major = 0, minor = 0] = version.split(".").map(Number);
	if (major === 20 && minor >= 19 || major === 22 && minor >= 2 || major > 22) return void 0;
	return `machseal cannot run on Node ${version}: use Node 20 from 20.19, or 22.2 or later`;
}
const plain = (_, text) => text;
function paintFor(stream) {
	if (!stream.isTTY || !stream.hasColors()) return plain;
	return (format, text) => styleText(format, text, { validateStream: false });
}
function print(stream, lines) {
	if (lines.length > 0) stream.write(`${lines.join("\n")}\n`);
}
function exitOnOtherNode(prefix, descriptor) {
	const problem = nodeVersionProblem();
	if (!problem) return;
	writeSync(descriptor, `${prefix}${problem}\n`);
	process.exit(exitStatusOf("unsupported"));
}
function flushed(stream) {
	return new Promise((resolve) => stream.write("", resolve));
}
function reportBug(error) {
	print(process.stderr, [safeLines(String(error.stack), "")]);
	return exitStatusOf("internal");
}
const largeHeapBytes = 64 << 20;
function curbLargeHeap() {
	const watch = setInterval(async () => {
		if (process.memoryUsage().heapUsed < largeHeapBytes) return;
		clearInterval(watch);
		const { setFlagsFromString } = await import("node:v8");
		setFlagsFromString("--heap-growing-percent=10");
	}, 500).unref();
}
async function runToExit(main) {
	let lost;
	process.stderr.on("error", () => {});
	process.stdout.on("error", ({ code }) => {
		if (code !== "EPIPE" && code !== "ECONNRESET") lost ??= code;
	});
	process.once("beforeExit", () => process.exit(reportBug(new Error("The work never ended"))));
	curbLargeHeap();
	const status = await main().catch(reportBug);
	await flushed(process.stdout);
	if (lost) print(process.stderr, [`error: Cannot write to standard output: ${lost}`]);
	await flushed(process.stderr);
	process.exit(status || (lost ? 2 : 0));
}
function option(declaration) {
	return declaration;
}
function ignoredWith(switches, table) {
	const marked = Object.entries(table).map(([name, one]) => [name, {
		...one,
		ignoredWith: switches
	}]);
	return Object.fromEntries(marked);
}
function namesOf$1(table) {
	return Object.keys(table);
}
function invalid(origin, problem, hint) {
	const code = origin.file === void 0 ? "usage" : "bad-config";
	return new MachsealError(code, `${origin.label} ${problem}`, {
		path: origin.file,
		hint
	});
}
function quotedIfSafe(typed) {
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
function stringOf(given, origin) {
	if (typeof given === "string" && !given.includes("\0")) return given;
	throw invalid(origin, "must be text", "Give it one string.");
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
function numberIn(placeholder, wanted, example, range) {
	const { type, minimum = -1e400, exclusiveMinimum = -1e400, maximum = 1e400 } = range;
	const isValid = (value) => (type === "number" || Number.isSafeInteger(value)) && value >= minimum && value > exclusiveMinimum && value <= maximum;
	return {
		...number(placeholder, wanted, example, isValid),
		range
	};
}
function oneOf(words, placeholder = words.join("|")) {
	return {
		placeholder,
		choices: words,
		parse(given, origin) {
			const typed = stringOf(given, origin).trim();
			const word = words.find((known) => known === typed.toLowerCase());
			if (word !== void 0) return word;
			const listed = wordsOf(typed.toLowerCase(), origin);
			if (listed.length > 1 && listed.every((one) => words.some((known) => known === one))) throw invalid(origin, "takes only one value", `Choose one of: ${words.join(", ")}.`);
			const hint = [didYouMean(typed, words), `The choices are: ${words.join(", ")}.`];
			throw invalid(origin, `has an unknown value ${quotedIfSafe(typed)}`, hint.join(" ").trim());
		}
	};
}
function wordsOf(given, origin) {
	return [given].flat().flatMap((item) => stringOf(item, origin).split(/[\s,]+/)).filter(Boolean);
}
function someOf(word) {
	return {
		placeholder: "LIST",
		choices: word.choices,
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
		choices: word.choices,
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
	const itemsOf = (given, origin) => origin.flat ? split(String(given), origin) : [given].flat().filter((value) => value !== "");
	return {
		placeholder: item.placeholder,
		repeatable: true,
		parse: (given, origin) => itemsOf(given, origin).map((value) => item.parse(value, origin)),
		secrets: (given, origin) => itemsOf(given, origin).flatMap((value) => item.secrets?.(value, origin) ?? []),
		files: (given, origin) => itemsOf(given, origin).flatMap((value) => item.files?.(value, origin) ?? [])
	};
}
const isoTime = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(Z|[+-]\d\d:?\d\d)?$/i;
const timeHint = "Write it as 2026-01-31T12:00:00Z, or as seconds since 1970.";
const year10000 = Date.UTC(1e4, 0, 1);
function millisecondsOf(given, origin) {
	if (given instanceof Date) return given.getTime();
	const value = typeof given === "string" || typeof given === "number" ? String(given).trim() : "";
	if (/^\d+$/.test(value)) return Number(value) * 1e3;
	const [, day, clock = "00:00", zone] = isoTime.exec(value) ?? [];
	if (day === void 0) return NaN;
	if (zone === void 0) throw invalid(origin, "has no time zone", timeHint);
	return new Date(day).getUTCDate() === Number(day.slice(-2)) ? Date.parse(`${day}T${clock}${zone.toUpperCase()}`) : NaN;
}
const time = {
	placeholder: "TIME",
	parse(given, origin) {
		const milliseconds = millisecondsOf(given, origin);
		if (milliseconds >= 0 && milliseconds < year10000) return new Date(milliseconds);
		throw invalid(origin, "is not a time between the years 1970 and 9999", timeHint);
	}
};
const mostAlike = 5;
const mostOfKind = {
	"file-added": 1e400,
	"file-modified": 1e400,
	"file-missing": 1e400,
	"not-executable": 1
};
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);
		if (group) group.push(item);
		else groups.set(key, [item]);
	}
	return [...groups.values()];
}
function foldFindings(findings, listAll = false) {
	const isError = ({ severity }) => Number(severity === "error");
	return groupBy(findings.toSorted((a, b) => isError(b) - isError(a)), ({ severity, code, message }) => !listAll && mostOfKind[code] === 1 ? code : `${severity} ${code} ${message}`).flatMap((group) => {
		const files = groupBy(group, ({ path }) => path);
		const listed = listAll ? files : files.slice(0, mostOfKind[group[0].code] ?? mostAlike);
		return listed.map((slices, index) => {
			const [first] = slices;
			const arches = [...new Set(slices.flatMap(({ arch }) => arch ?? []))].join(", ");
			const message = arches ? `${first.message} (${arches})` : first.message;
			const more = index === listed.length - 1 ? files.length - listed.length : 0;
			return {
				...first,
				message,
				more
			};
		});
	});
}
function count(number, noun) {
	return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
function withMore({ message, more, others }) {
	return `${message}${more ? `; the same in ${count(more, "more file")}` : ""}${others ? `; ${others} more of this kind` : ""}`;
}
function hintsOf(findings) {
	return groupBy(findings, ({ hint }) => hint ?? "").flatMap((group) => {
		const { hint } = group[0];
		return hint ? [{
			codes: [...new Set(group.map(({ code }) => code))].join(", "),
			hint
		}] : [];
	});
}
function findingLines(findings, verbose, paint) {
	return foldedLines(foldFindings(findings, verbose), paint, findings);
}
function foldedLines(folded, paint, explained = folded) {
	const line = (one) => {
		const severity = paint(one.severity === "error" ? "red" : "yellow", `${one.severity}:`);
		const below = one.output && pathBelow(one.output, one.path);
		return `  ${severity} ${safeLines(`${below ? `${safeLine(below)}: ` : ""}${withMore(one)}`, "    ")} ${paint("dim", `[${one.code}]`)}`;
	};
	const files = groupBy(folded, ({ output, path }) => output ?? path).flatMap((group) => [paint("bold", safeLine(group[0].output ?? group[0].path)), ...group.map(line)]);
	const hints = hintsOf(explained).map(({ codes, hint }) => `hint (${codes}): ${safeLines(hint)}`);
	const quoted = groupBy(explained.filter(({ appleMessage }) => appleMessage), ({ code }) => code).map(([{ code, appleMessage = "" }]) => `Apple\u2019s words (${code}): ${safeLine(appleMessage)}`);
	const isCut = folded.some(({ more, others }) => more || others);
	return [
		...files,
		...quoted,
		...hints,
		...isCut ? [`${flag("verbose")} lists every file.`] : []
	];
}
const warningLines = 2;
function outputFinder({ outputs = [] }) {
	const known = new Map(outputs.map((output) => [output.replace(/\/$/, ""), output]));
	return (path) => {
		for (let above = path; above !== ""; above = parentOf(above)) if (known.has(above)) return known.get(above);
	};
}
function sourceOf(output, { artifacts = [] }) {
	const own = artifacts.find(({ path }) => path === output);
	if (!formats.some((format) => format === own?.format)) return output;
	return artifacts.find(({ name, arch }) => name === own?.name && arch === own?.arch)?.path ?? output;
}
function withoutCopies(warnings, outputOf) {
	return groupBy(warnings, ({ code, message }) => `${code} ${message}`).flatMap((alike) => {
		const first = outputOf(alike[0].path);
		return alike.filter(({ path }) => outputOf(path) === first);
	});
}
function condensed(warnings) {
	const kinds = groupBy(foldFindings(warnings, true), ({ code }) => code);
	const share = Math.max(1, Math.floor(warningLines / kinds.length));
	return kinds.flatMap((kind) => {
		const messages = groupBy(kind, ({ message }) => message);
		const unlisted = messages.slice(share).flat().length;
		return messages.slice(0, share).map((files, index, listed) => ({
			...files[0],
			appleMessage: void 0,
			more: files.length - 1,
			others: index === listed.length - 1 ? unlisted : 0
		}));
	});
}
function briefFindings(result) {
	const { findings, outputs = [], items = [] } = result;
	const outputOf = outputFinder(result);
	const sources = new Map(outputs.map((output) => [output, sourceOf(output, result)]));
	const inputOf = (path) => sources.get(outputOf(path) ?? "");
	const covered = new Set(items.flatMap(({ path, stapled }) => {
		const source = sources.get(path);
		return stapled && source !== void 0 && source !== path ? [source] : [];
	}));
	const isRemedied = ({ code, path }) => code === "cannot-staple" && covered.has(inputOf(path) ?? "");
	const errors = findings.filter(({ severity }) => severity === "error");
	const warnings = findings.filter((found) => found.severity === "warning" && !isRemedied(found));
	return [...foldFindings(errors), ...groupBy(warnings, ({ path }) => inputOf(path) ?? "").flatMap((ofInput) => condensed(withoutCopies(ofInput, outputOf)).map((one) => ({
		...one,
		output: outputOf(one.path)
	})))];
}
const kinds = {
	"developer-id-application": "Developer ID Application: for notarized releases",
	"developer-id-installer": "Developer ID Installer: for notarized releases",
	development: "Apple Development: for your own machines, and not for the notary",
	distribution: "Apple Distribution: for the App Store, and not for the notary",
	"app-store-installer": "Mac Installer Distribution: for the App Store, and not for the notary",
	"other-apple": "another of Apple\u2019s: not for the notary",
	"self-signed": "not from Apple: Gatekeeper and the notary refuse it"
};
const targets = {
	code: "code and disk images",
	package: "installer packages"
};
function certificateRows(about) {
	const signs = about.signs.map((purpose) => targets[purpose]).join(", ");
	return [
		["Kind", kinds[about.kind]],
		["Team", about.teamId],
		["Issued by", about.authorities.join(" < ")],
		["Valid", `${about.notBefore.slice(0, 10)} to ${about.notAfter.slice(0, 10)}`],
		["Signs", signs || `nothing. ${about.problem}`],
		["SHA-1", about.sha1],
		["SHA-256", about.sha256]
	];
}
function identityLines(identities) {
	if (identities.length === 0) return ["There are no keys."];
	return identities.flatMap(({ certificate, keyType, hasKey, key, hashes }) => {
		const rows = [
			...certificate ? certificateRows(certificate) : [],
			["Key", hasKey ? keyType : `${keyType}; the private key is not at hand`],
			["Hashes", hashes?.join(", ")],
			["URI", key]
		];
		return [certificate?.name ?? "A key with no certificate", ...rows.flatMap(([label, text]) => text ? `  ${label.padEnd(11)}${text}` : [])].map(safeLine);
	});
}
function signerText({ signature, authorities, damaged }) {
	const name = authorities?.[0] ?? "an unnamed certificate";
	if (signature === void 0) return damaged ? "signer unreadable" : "not signed";
	if (signature === "ad-hoc") return "signed ad hoc";
	if (signature === "linker") return "signed ad hoc by the linker";
	return signature === "self-signed" ? `self-signed by ${name} (its root is not Apple\u2019s)` : `signed by ${name}`;
}
function topItems(items) {
	const archives = new Set();
	return items.filter(({ path, kind, parent }) => {
		const isTop = parent === void 0 || archives.has(parent);
		if (isTop && kind === "archive") archives.add(path);
		return isTop;
	});
}
function pathsWithErrors({ findings }) {
	const paths = new Set();
	for (const { severity, path } of findings) {
		if (severity !== "error") continue;
		paths.add(path);
		for (const { index } of path.matchAll(/\//g)) paths.add(path.slice(0, index));
	}
	return paths;
}
function itemDescriber(result) {
	const faulty = pathsWithErrors(result);
	const holdsStapled = new Set(result.items?.flatMap(({ parent, stapled }) => stapled ? [parent] : []));
	return ({ path, kind, slices, stapled, notarized }) => {
		const [signer = kind === "archive" ? kind : "not signed", other] = new Set(slices.map(signerText));
		return [
			other ? slices.map((slice) => `${slice.arch} ${signerText(slice)}`).join(", ") : signer,
			slices.length > 0 && slices.every(({ timestamp }) => timestamp) && "timestamped",
			notarized && "notarized",
			stapled && "stapled",
			faulty.has(path) && "with errors",
			!stapled && kind === "disk-image" && holdsStapled.has(path) && "but its app is stapled",
			result.rehearsal && "rehearsal only"
		].filter(Boolean).join(", ");
	};
}
function entitlementOf([key, value]) {
	return value === true ? key : `${key} = ${JSON.stringify(value)}`;
}
function bySlice$1({ slices }, name) {
	const first = slices[0]?.[name];
	if (slices.every((slice) => slice[name] === first)) return first?.toString();
	return slices.map((slice) => `${slice[name] ?? "none"} (${slice.arch})`).join(", ");
}
function fieldsOf(settings) {
	return {
		identifier: settings.identifier,
		team: settings.teamId,
		flags: settings.flags.join(", ") || "none",
		runtime: bySlice$1(settings, "runtimeVersion"),
		digests: settings.digests.join(", "),
		"page size": bySlice$1(settings, "pageSize"),
		timestamp: settings.timestamp ? "yes" : "no",
		entitlements: Object.entries(settings.entitlements ?? {}).map(entitlementOf),
		requirements: settings.requirements?.trim().split("\n"),
		constraints: Object.entries(settings.constraints ?? {}).map(entitlementOf),
		profile: settings.profile
	};
}
function stepLines(steps, paint) {
	return steps.flatMap(({ action, path, settings, reasons }) => [paint("bold", `${action} ${safeLine(path)}`), ...Object.entries({
		...settings && fieldsOf(settings),
		why: reasons
	}).flatMap(([name, values]) => [values ?? []].flat().map((value, at) => `  ${(at ? "" : name).padEnd(14)}${safeLine(value)}`))]);
}
function taskLine({ action, paths, note }, index) {
	const line = `${String(index + 1).padStart(3)}. ${action.padEnd(9)}${paths.join(", ")}`;
	return safeLine(note ? `${line} (${note})` : line);
}
function planLines({ steps, tasks }, paint) {
	return [
		...stepLines(steps, paint),
		paint("bold", "tasks"),
		...tasks.map(taskLine)
	];
}
function submissionLine({ id, status, name, createdDate }) {
	return safeLine([
		"Submission",
		id,
		status,
		createdDate,
		name
	].filter(Boolean).join("  "));
}
function submissionLines({ ok, submissions = [] }, { isBrief, quiet }) {
	const isDone = ok && submissions.every(({ status }) => status === "Accepted");
	if (!isBrief || quiet || !isDone || submissions.length < 2) return submissions.map(submissionLine);
	return [safeLine(`Submissions  ${submissions.map(({ id }) => id).join(", ")}  Accepted`)];
}
function verdictOf(result, yes = "OK", no = "Failed", isBrief = false) {
	const { ok, findings, plan } = result;
	const all = foldFindings(findings, true);
	const listed = {
		error: all,
		warning: isBrief ? briefFindings(result) : all
	};
	const counts = ["error", "warning"].flatMap((severity) => {
		const number = listed[severity].filter((one) => one.severity === severity).length;
		return number > 0 ? [count(number, severity)] : [];
	});
	const word = ok ? plan ? "Dry run, nothing was changed" : yes : no;
	return counts.length > 0 ? `${word}: ${counts.join(", ")}` : word;
}
function outputHeading({ ok }) {
	return ok ? "Output" : "Kept";
}
function briefItemLines(result) {
	const describe = itemDescriber(result);
	const outputOf = outputFinder(result);
	const tops = topItems(result.items ?? []);
	const code = tops.filter(({ kind }) => kind !== "archive");
	return groupBy(code.length > 0 ? code : tops, describe).map((alike) => {
		const places = groupBy(alike, ({ path }) => outputOf(path) ?? path).map(([first, ...rest]) => rest.length > 0 ? `${outputOf(first.path)} (${rest.length + 1} items)` : first.path);
		const others = places.length > 2 ? [`${places.length - 1} more`] : places.slice(1);
		return `${[places[0], ...others].join(" and ")}: ${describe(alike[0])}`;
	});
}
function summaryLines(result, verbose, isBrief = false) {
	const { items = [], outputs = [] } = result;
	const describe = itemDescriber(result);
	return [...isBrief ? briefItemLines(result) : (verbose ? items : topItems(items)).map((item) => `${item.path}: ${describe(item)}`), ...outputs.map((path) => `${outputHeading(result)}: ${path}`)].map(safeLine);
}
function resultLines(result, view) {
	const { plan, findings } = result;
	const { quiet, verbose, isBrief, paint, listsFindings } = view;
	const listed = () => isBrief ? foldedLines(briefFindings(result), paint) : findingLines(findings, verbose, paint);
	return [
		...plan ? planLines(plan, paint) : [],
		...listsFindings ? listed() : [],
		...quiet ? [] : summaryLines(result, verbose, isBrief),
		...submissionLines(result, view)
	];
}
function withVerdict(result, view) {
	const words = verdictOf(result, "OK", "Failed", view.isBrief);
	const verdict = view.paint(result.ok ? "green" : "red", words);
	return [...resultLines(result, view), ...view.quiet ? [] : [verdict]];
}
const rehearsalLabel = "Rehearsal: stand-ins took the place of Apple, so the result is not for distribution.";
function isBrief({ verb, style }) {
	return verb?.writes === true && !style.verbose;
}
function listedFindings({ report, verb }) {
	return verb?.writes ? briefFindings(report) : foldFindings(report.findings);
}
function verdictLine({ report, verb }) {
	if (verb?.verdict && !report.error) return verb.verdict(report);
	return verdictOf(report, "OK", "Failed", verb?.writes);
}
function outputLines({ report, style, verb }, paint, listsFindings = true) {
	if (style.json) return [safeJson(report, 2)];
	const { quiet = false, verbose = false } = style;
	const view = {
		quiet,
		verbose,
		isBrief: isBrief({
			verb,
			style
		}),
		paint,
		listsFindings
	};
	const lines = verb && !report.error ? verb.render(report, view) : [...report.identities ? identityLines(report.identities) : [], ...resultLines(report, view)];
	return report.rehearsal ? [...lines, paint("yellow", rehearsalLabel)] : lines;
}
function errorLines({ report, style, stack }, paint) {
	const { error, rehearsal } = report;
	const place = error?.path === void 0 ? "" : `${safeLine(error.path)}: `;
	return [
		...rehearsal && style.json ? [paint("yellow", rehearsalLabel)] : [],
		...error ? [`${paint("red", "error:")} ${place}${safeLines(error.message)}`] : [],
		...error?.hint ? [`hint: ${safeLines(error.hint)}`] : [],
		...stack ? [safeLines(stack, "")] : []
	];
}
const shortestKeyText = 64;
function resolvedPath(given, { file, flat, cwd }) {
	const name = flat ? given.trim() : given;
	if (isAbsolute(name)) return name;
	const path = file === void 0 ? name : join(dirname(file), name);
	return cwd === void 0 ? path : resolve(cwd, path);
}
function isText(given) {
	return typeof given === "string" && given.trim() !== "" && !given.includes("\0");
}
function path(placeholder, role) {
	const parse = (given, origin) => resolvedPath(stringOf(given, origin), role === "result" ? {
		...origin,
		cwd: void 0
	} : origin);
	return {
		placeholder,
		parse,
		files: (given, origin) => isText(given) ? [{
			role,
			path: resolvedPath(given, origin)
		}] : []
	};
}
function pathOrContent(placeholder, role, isContent, bare = (value) => value) {
	function parse(given, origin) {
		const value = stringOf(given, origin);
		const names = [value, bare(value)].filter(Boolean).map((name) => resolvedPath(name, origin));
		return names.find((name) => existsSync(name)) ?? (isContent(value) ? value : names.at(-1) ?? value);
	}
	function files(given, origin) {
		if (!isText(given)) return [];
		const value = parse(given, origin);
		const existing = [...new Set([value, bare(value)])].filter((name) => existsSync(name));
		if (existing.length > 0) return existing.map((path) => ({
			role,
			path
		}));
		if (!isContent(given)) return [{
			role,
			path: value
		}];
		return role === "secret" ? [{
			role,
			content: value
		}] : [];
	}
	return {
		placeholder,
		parse,
		files
	};
}
function isKeyContent(value) {
	if (/-----BEGIN|^\s*["']?\{/.test(value)) return true;
	return value.length >= shortestKeyText && !/[^\w+/=\s\\"'-]/.test(value.replace(/%["'\s]*$/, ""));
}
const publicCredential = pathOrContent("FILE", "read", isKeyContent, unquoted);
const credential = {
	...pathOrContent("FILE", "secret", isKeyContent, unquoted),
	secrets(given, origin) {
		if (typeof given !== "string" || existsSync(resolvedPath(given, origin))) return [];
		return isKeyContent(given) || !/\.\w{1,8}\s*$/.test(given) ? [given] : [];
	}
};
function splitCredentials(value, origin) {
	const lines = linesOf(value);
	const isWhole = (line) => existsSync(resolvedPath(line, origin)) || /^MI.{200}/.test(line);
	return isKeyContent(value) && !lines.every(isWhole) ? [value] : lines;
}
function isFileName(name) {
	return /^(?!\.)[^/\\:\p{Cc}]+$/u.test(name);
}
const appOptions = {
	appName: option({
		help: "The name of the app that is made from a program or a folder.",
		type: checkedText("NAME", "a file name without a slash or a colon", "Demo", isFileName),
		byDefault: phrase`${flag("executable")}, or else the name of the input`
	}),
	appVersion: option({
		help: "The version of that app. A leading v, as in a Git tag, is dropped.",
		type: checkedText("VERSION", "a version", "1.2.0", (given) => /^v?\d[\w.+-]*$/.test(given)),
		byDefault: `the one in the input\u2019s name, or ${defaults$1.appVersion}`
	}),
	executable: option({
		help: "Which program of a folder the app starts. For a lone program, its name in the app.",
		type: checkedText("NAME", "the name of a file, without its folder", "demo", isFileName),
		byDefault: "the only program at the top of the folder, or the one that is named as the app"
	}),
	icon: option({
		help: "The app\u2019s icon: a square PNG, best of 1024 pixels, or an .icns file.",
		type: path("FILE", "shipped")
	}),
	infoPlist: option({
		help: "A property list that is merged over the generated keys of the app\u2019s Info.plist.",
		type: path("FILE", "shipped")
	}),
	resource: option({
		help: "A file or folder to put in the app\u2019s Resources, such as a ready Assets.car.",
		type: listOf(path("PATH", "shipped"))
	}),
	libraryPath: option({
		help: "A folder with libraries. Those that the app loads and macOS lacks are copied into it.",
		type: listOf(path("DIR", "shipped"))
	})
};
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
					throw invalid(origin, `has an unknown code ${quotedIfSafe(typed)}`, hint);
				}
				if (glob !== "") return {
					code,
					glob
				};
				throw invalid(origin, "has no glob after its colon", "To allow every path, leave out the colon.");
			}
		})
	}),
	uploadAnyway: option({
		help: "Upload even if the check finds errors, and let the notary judge. They are shown as warnings.",
		type: toggle
	})
};
const destinationOptions = { for: option({
	help: "Whose rules to judge by: the notary\u2019s or the App Store\u2019s. Default: the store\u2019s for an app for iOS or its kin and for code with a store certificate, and otherwise the notary\u2019s.",
	type: oneOf(["notary", "store"])
}) };
const verifyOptions = {
	requirement: option({
		help: "A requirement that the outermost code must meet, in Apple\u2019s requirement language.",
		type: text("TEXT")
	}),
	stapled: option({
		help: "Demand a stapled notarization ticket.",
		type: toggle
	}),
	online: option({
		help: "Also ask Apple whether each item is notarized, and whether its certificates are revoked.",
		type: toggle
	})
};
const inspectOptions = {
	nested: option({
		help: "The code inside the input to look at: its path below the input, or enough of the end of that to be unique.",
		type: text("PATH")
	}),
	part: option({
		help: phrase`Write out one raw part, to ${flag("output")} or to standard output: ${partNames.join(", ")}.`,
		type: oneOf(partNames, "PART")
	}),
	arch: option({
		help: phrase`The slice to take ${flag("part")} from.`,
		type: text("ARCH"),
		byDefault: phrase`the one that ${flag("hostArch")} picks`
	}),
	times: option({
		help: "Also compare signing times, timestamps and the values that follow from them.",
		type: toggle
	})
};
function outputHelp(takesPackage) {
	const orPackage = takesPackage ? phrase` or ${flag("package")} is given. A name such as Demo.dmg gives only that file` : "";
	return phrase`The path of the result. It is instead a folder to write into if it ends in / or is a folder that is no bundle, or if there are several inputs${orPackage}.`;
}
const releaseOptions = {
	output: option({
		help: phrase`${outputHelp(true)} For extract it is always a folder. For inspect it is the file that ${flag("part")} is written to, and for the identity commands a new file.`,
		type: path("PATH", "result"),
		short: "o",
		byDefault: "in place, or beside the input for package"
	}),
	package: option({
		help: `What to make of each input: ${packageFormats.join(", ")}. app wraps a program or a folder, and the other formats then hold that app.`,
		type: someOf(oneOf(packageFormats))
	}),
	format: option({
		help: "What to build.",
		type: oneOf(packageFormats),
		byDefault: phrase`the extension of ${flag("output")}`
	}),
	universal: option({
		help: "First merge the inputs, which are builds of one app or program for different architectures, or archives of them.",
		type: toggle
	}),
	artifactName: option({
		help: "The name of each distributable, less its extension. {name}, {version} and {arch} stand for those of the build.",
		type: checkedText("TEMPLATE", "a file name with no folder, in which braces hold only name, version or arch", "{name}-{version}-{arch}", (template) => /^(?!\.)(?:\{(?:name|version|arch)\}|[^{}$/\\:\p{Cc}])+$/u.test(template)),
		byDefault: "the name of the input"
	}),
	notaryRounds: option({
		help: "With 1, only the images and packages go to the notary, so that you wait for Apple once. The app inside them then has no ticket of its own.",
		type: numberIn("1|2", "1 or 2", 1, {
			type: "integer",
			minimum: 1,
			maximum: 2
		}),
		byDefault: defaults$1.notaryRounds
	}),
	rehearse: option({
		help: "Run the whole release on a copy, against stand-ins for Apple on this machine. It needs no credentials, and the result is not for distribution.",
		type: toggle,
		safeguard: true
	}),
	receipt: option({
		help: "A JSON file that records each upload. The same command, run again with it, signs and uploads nothing twice.",
		type: path("FILE", "record")
	})
};
const generalOptions = {
	config: option({
		help: "The config file. A file that is found without this option is trusted less: it cannot name a program, a server or a root certificate, nor pack or write files outside its folder.",
		type: path("FILE", "read"),
		byDefault: "machseal.yml in the working directory, if it is there"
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
		byDefault: defaults$1.hostArch
	}),
	jobs: option({
		help: "How many files to sign at once.",
		type: numberIn("N", "a whole number from 1", 4, {
			type: "integer",
			minimum: 1
		}),
		short: "j",
		byDefault: defaults$1.jobs
	}),
	json: option({
		help: "Print the result as one JSON object, on failure too.",
		type: toggle
	}),
	quiet: option({
		help: "Print no progress and no summary: only findings, errors and what was asked for.",
		type: toggle,
		short: "q"
	}),
	verbose: option({
		help: "Print each step, each retry and all nested code.",
		type: toggle,
		short: "v"
	})
};
function isHttpUrl(value) {
	return /^https?:\/\//i.test(value) && URL.canParse(value);
}
const url = checkedText("URL", "an http or https URL", "https://example.com", isHttpUrl);
const serviceOptions = ignoredWith(["rehearse"], {
	timestampUrl: option({
		help: "The RFC 3161 timestamp server, or none for no timestamp.",
		type: checkedText("URL|none", "an http or https URL, or none", "http://timestamp.example.com", (value) => value === "none" || isHttpUrl(value)),
		privilege: (value) => value === "none" ? void 0 : "a server",
		byDefault: "Apple\u2019s"
	}),
	notaryUrl: option({
		help: "The notary service.",
		type: url,
		privilege: () => "a server",
		byDefault: "Apple\u2019s"
	}),
	s3Url: option({
		help: "The S3 endpoint that takes the upload, in path style.",
		type: url,
		privilege: () => "a server",
		byDefault: "Amazon\u2019s"
	}),
	ticketUrl: option({
		help: "The service that hands out notarization tickets.",
		type: url,
		privilege: () => "a server",
		byDefault: "Apple\u2019s"
	}),
	ocspUrl: option({
		help: "The OCSP responder that an online verification asks whether a certificate is revoked.",
		type: url,
		privilege: () => "a server",
		byDefault: "the one that the certificate names"
	}),
	appleRoot: option({
		help: "A root certificate to treat as Apple\u2019s, for code, timestamps, tickets and profiles: a path, or the content as PEM.",
		type: listOf(publicCredential, splitCredentials),
		privilege: (roots) => roots.length > 0 ? "a root to trust" : void 0
	})
});
function isUri(given) {
	return typeof given === "string" && /^\s*(["']\s*)?[a-z][a-z\d+.-]+:(?!\s)[^\0]*$/i.test(given);
}
function checkedIdentity(given, origin) {
	const { chain, hashes, concurrency = 0, sign } = given;
	if (Array.isArray(chain) && chain.length > 0 && chain.every((der) => der instanceof Uint8Array) && concurrency >= 1 && (Number.isInteger(concurrency) || concurrency === 1e400) && Array.isArray(hashes) && typeof sign === "function") return given;
	throw invalid(origin, "is neither text nor an Identity", "An Identity has chain (DER certificates, the leaf first), hashes, concurrency and sign.");
}
const fileAttribute = /[:;?&](pin-source|module-path)=([^;?&]+)/g;
const keyLocation = {
	placeholder: "KEY",
	parse(given, origin) {
		if (typeof given === "object" && given !== null) return checkedIdentity(given, origin);
		if (!isUri(given)) return credential.parse(given, origin);
		const program = /^exec:(.*[/\\].*)$/.exec(given)?.[1];
		if (!program || !origin.file || isAbsolute(program)) return given;
		return `exec:${resolve(origin.cwd ?? "", dirname(origin.file), program)}`;
	},
	secrets(given, origin) {
		if (!isUri(given)) return credential.secrets?.(given, origin) ?? [];
		return [...given.matchAll(/(?<=pin-value=)[^;?&]+|(?<=\/\/[^/@:]*:)[^/@]+(?=@)/g)].flatMap(([found]) => [found.trim(), unescape(found.trim())]);
	},
	files(given, origin) {
		if (!isUri(given)) return credential.files?.(given, origin) ?? [];
		const uri = unquoted(String(keyLocation.parse(given, origin)));
		const program = /^exec:(.*[/\\].*)$/i.exec(uri)?.[1];
		if (program) return [{
			role: "read",
			path: program
		}];
		return [.../^pkcs11:/i.test(uri) ? uri.matchAll(fileAttribute) : []].map(([, name, value = ""]) => ({
			role: name === "pin-source" ? "secret" : "read",
			path: unescape(value).replace(/^file:(\/\/)?(\/(?=[a-z]:[\\/]))?/i, "")
		}));
	}
};
const confinedUri = /^(awskms:\/\/\/|(gcpkms|hashivault|openbao|keychain|winstore|pkcs11):)/i;
function keyPrivilege(key) {
	if (!isUri(key)) return void 0;
	const uri = unquoted(key);
	if (isProgramKey(uri)) return "a program to run";
	if (/^pkcs11:(.*[;?&])?module-/is.test(uri)) return "a token\u2019s module to load";
	return confinedUri.test(uri) ? void 0 : "a key on a host of its choice";
}
function mayRunVendorCommand(key) {
	return isUri(key) && /^(awskms|gcpkms):/i.test(unquoted(key));
}
function isProgramKey(key) {
	return isUri(key) && /^exec:/i.test(unquoted(key));
}
const link = {
	read(text, env) {
		if (/^https?:\/\//i.test(text)) return void 0;
		const home = env.HOME || env.USERPROFILE;
		if (home && text.startsWith("~/")) return join(home, text.slice(2));
		return text.replace(/^file:\/\/(\/(?=[a-z]:))?|^data:[^,]*;base64,/i, "");
	},
	refuse: (_, origin) => invalid(origin, "is a URL, and machseal downloads no keys: whoever has the URL has the file", "Put the output of `base64 < FILE` in it, or download the file first and give its path.")
};
function holderIn(text) {
	return /^env:(.*)/.exec(text)?.[1];
}
const indirect = {
	holder: holderIn,
	read(text, env) {
		const holder = holderIn(text);
		if (holder === void 0) return text;
		return Object.hasOwn(env, holder) && env[holder]?.trim() || void 0;
	},
	refuse: (text, origin) => invalid(origin, `names the variable ${quotedIfSafe(holderIn(text) ?? "")}, which is empty or not set`, "Set it for this step. In a fork\u2019s pull request, secrets are empty.")
};
const toolNames = [
	"electron-builder",
	"tauri",
	"quill"
];
const tools = {
	"electron-builder": {
		variables: {
			certificate: "CSC_LINK",
			certificatePassword: "CSC_KEY_PASSWORD",
			identity: "CSC_NAME",
			installerCertificate: "CSC_INSTALLER_LINK",
			installerCertificatePassword: "CSC_INSTALLER_KEY_PASSWORD",
			apiKey: "APPLE_API_KEY",
			apiKeyId: "APPLE_API_KEY_ID",
			apiIssuer: "APPLE_API_ISSUER"
		},
		forms: {
			certificate: link,
			installerCertificate: link
		},
		loginPassword: "APPLE_APP_SPECIFIC_PASSWORD"
	},
	tauri: {
		variables: {
			certificate: "APPLE_CERTIFICATE",
			certificatePassword: "APPLE_CERTIFICATE_PASSWORD",
			identity: "APPLE_SIGNING_IDENTITY",
			apiKey: "APPLE_API_KEY_PATH",
			apiKeyId: "APPLE_API_KEY",
			apiIssuer: "APPLE_API_ISSUER",
			tauriKey: "TAURI_SIGNING_PRIVATE_KEY",
			tauriKeyPassword: "TAURI_SIGNING_PRIVATE_KEY_PASSWORD"
		},
		loginPassword: "APPLE_PASSWORD"
	},
	quill: {
		variables: {
			certificate: "QUILL_SIGN_P12",
			certificatePassword: "QUILL_SIGN_PASSWORD",
			apiKey: "QUILL_NOTARY_KEY",
			apiKeyId: "QUILL_NOTARY_KEY_ID",
			apiIssuer: "QUILL_NOTARY_ISSUER"
		},
		forms: {
			certificate: indirect,
			apiKey: indirect
		}
	}
};
const keyless = ["rehearse", "adHoc"];
const keyOptions = ignoredWith(keyless, {
	certificate: option({
		help: "A .p12, PEM or .cer file with the signing certificate, its key or its chain: a path, or the content as PEM or base64.",
		type: listOf(credential, splitCredentials),
		namesSigner: true,
		mayBeEmpty: true
	}),
	certificatePassword: option({
		help: "The password of the .p12 file or of an encrypted key.",
		type: password,
		reach: "no-flag"
	}),
	certificatePasswordFile: option({
		help: "A file that holds the password of the certificate. One final line break is dropped.",
		type: path("FILE", "secret"),
		holds: "certificatePassword"
	}),
	key: option({
		help: "The private key, where it is apart from the certificate: a path, the content as PEM, or a URI: awskms://, gcpkms://, azurekms://, hashivault://, openbao://, pkcs11:, keychain:, winstore:, exec:, a relay\u2019s wss:// or a signing server\u2019s https://.",
		type: keyLocation,
		namesSigner: true,
		privilege: keyPrivilege,
		mayBeEmpty: true
	}),
	identity: option({
		help: "Part of a name, or a fingerprint, to choose among several certificates.",
		type: text("NAME"),
		mayBeEmpty: true
	}),
	credentialsFrom: option({
		help: "Also read the certificate and API key from the variables of another tool: electron-builder (CSC_LINK), tauri (APPLE_CERTIFICATE) or quill (QUILL_SIGN_P12). Our own options win.",
		type: oneOf(toolNames, "TOOL")
	}),
	keyPin: option({
		help: "The PIN of the token that holds the key. A wrong one is tried once.",
		type: password,
		reach: "no-flag"
	}),
	keyPinFile: option({
		help: "A file that holds the PIN. One final line break is dropped.",
		type: path("FILE", "secret"),
		holds: "keyPin"
	})
});
const installerOptions = ignoredWith(keyless, {
	installerCertificate: option({
		help: phrase`As ${flag("certificate")}, for the Developer ID Installer identity that signs packages.`,
		type: listOf(credential, splitCredentials),
		namesSigner: true,
		byDefault: phrase`an Installer identity in ${flag("certificate")}`,
		mayBeEmpty: true
	}),
	installerCertificatePassword: option({
		help: "The password of the installer certificate or of its key.",
		type: password,
		byDefault: "the password of the certificate",
		reach: "no-flag"
	}),
	installerCertificatePasswordFile: option({
		help: "A file that holds the password of the installer certificate. One final line break is dropped.",
		type: path("FILE", "secret"),
		holds: "installerCertificatePassword"
	}),
	installerKey: option({
		help: phrase`As ${flag("key")}, for the installer certificate.`,
		type: keyLocation,
		namesSigner: true,
		privilege: keyPrivilege,
		mayBeEmpty: true
	})
});
const otherKeyOptions = ignoredWith(keyless, {
	adHoc: option({
		help: "Sign with no certificate. Such code runs on Apple silicon, but cannot be notarized.",
		type: toggle
	}),
	keyRole: option({
		help: "Log in to the key service with the job\u2019s OIDC token, as this: a role\u2019s ARN (AWS), a workload identity provider (Google), TENANT/CLIENT (Azure) or a role (Vault).",
		type: text("ROLE"),
		byDefault: "the login in the vendor\u2019s own variables or command"
	}),
	commonName: option({
		help: "The name in the request or the self-signed certificate. Apple puts its own in what it issues.",
		type: checkedText("NAME", "at most 64 characters on one line", "Example Ltd", (name) => /^\P{Cc}{1,64}$/u.test(name)),
		byDefault: defaults$1.commonName
	}),
	selfSigned: option({
		help: "Add a self-signed code signing certificate to the key file. It cannot be notarized.",
		type: toggle
	}),
	publicKey: option({
		help: "The public half of an exec: key that has no certificate yet.",
		type: {
			...publicCredential,
			secrets: credential.secrets
		}
	}),
	touch: option({
		help: "When a YubiKey wants a touch for the new key. With cached, one lasts 15 seconds; always means one for each slice of each file.",
		type: oneOf([
			"never",
			"cached",
			"always"
		]),
		byDefault: "never"
	})
});
const tokenOptions = ignoredWith(keyless, {
	replace: option({
		help: "Overwrite the key or certificate in that place on the token. A key is lost for good.",
		type: toggle,
		privilege: (isOn) => isOn ? "consent to destroy a key" : void 0
	}),
	managementKey: option({
		help: "The management key of a YubiKey, in hex. It is not needed if the PIN protects it.",
		type: password,
		reach: "no-flag"
	}),
	managementKeyFile: option({
		help: "A file that holds the management key.",
		type: path("FILE", "secret"),
		holds: "managementKey"
	})
});
const mostSeconds = 2e6;
const apiKeyOptions = ignoredWith(["rehearse"], {
	apiKey: option({
		help: "An App Store Connect API key: a path or the content, as .p8, base64 or rcodesign\u2019s JSON.",
		type: credential,
		mayBeEmpty: true
	}),
	apiKeyId: option({
		help: "The id of the API key.",
		type: text("ID"),
		byDefault: "the one in the key\u2019s file name or JSON",
		mayBeEmpty: true
	}),
	apiIssuer: option({
		help: "The issuer id of a team\u2019s API key. An individual key has none.",
		type: text("UUID"),
		mayBeEmpty: true
	})
});
const submissionOptions = ignoredWith(["rehearse"], {
	wait: option({
		help: phrase`With ${flag("wait", false)}, end after the upload and print the submission id.`,
		type: toggle,
		negated: true
	}),
	submission: option({
		help: "Go on with an earlier submission, without uploading again.",
		type: text("ID")
	})
});
const pollingOptions = ignoredWith(["rehearse"], {
	timeout: option({
		help: "How long to wait for the notary before ending with exit code 4.",
		type: numberIn("SECONDS", `a number of seconds, at most ${mostSeconds}`, 3600, {
			type: "number",
			minimum: 0,
			maximum: mostSeconds
		}),
		byDefault: `${defaults$1.notaryTimeoutSeconds}, and ${defaults$1.staplePolls} poll intervals for staple`
	}),
	pollInterval: option({
		help: "The first delay between questions to the notary. Fractions are allowed.",
		type: numberIn("SECONDS", `a number of seconds above 0, at most ${mostSeconds}`, 5, {
			type: "number",
			exclusiveMinimum: 0,
			maximum: mostSeconds
		}),
		byDefault: defaults$1.pollSeconds
	})
});
const windowSize = {
	placeholder: "WxH",
	parse(given, origin) {
		const [, width, height] = /^(\d+)\s*[x\u00D7,]\s*(\d+)$/i.exec(stringOf(given, origin).trim()) ?? [];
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
const picture = path("FILE", "shipped");
const background = {
	...picture,
	files: (given, origin) => (picture.files?.(given, origin) ?? []).flatMap((file) => {
		return [file, ...retinaPair(file.path ?? "").filter((one) => one !== file.path && existsSync(one)).map((path) => ({
			role: file.role,
			path
		}))];
	})
};
const packagingOptions = {
	volumeName: option({
		help: "The name of the disk image\u2019s volume.",
		type: text("NAME"),
		byDefault: "the name of the input"
	}),
	volumeIcon: option({
		help: "The icon of the disk image\u2019s volume: an .icns file or a PNG.",
		type: path("FILE", "shipped")
	}),
	background: option({
		help: "A PNG, JPEG, TIFF, GIF or BMP for the disk image\u2019s window. A NAME@2x.png beside NAME.png serves Retina displays.",
		type: background
	}),
	windowSize: option({
		help: "The size of that window, in points. One as high as the background grows by its title bar.",
		type: windowSize,
		byDefault: "the size of the background, or else one that fits the icons"
	}),
	iconSize: option({
		help: "The size of its icons, in points.",
		type: numberIn("N", "a whole number from 16 to 512", 96, {
			type: "integer",
			minimum: 16,
			maximum: 512
		}),
		byDefault: defaults$1.iconSize
	}),
	iconPosition: option({
		help: "Where the centre of an icon lies, from the top left of the window.",
		type: listOf(iconPosition)
	}),
	extraFile: option({
		help: "A file or folder to put in the disk image beside the input.",
		type: listOf(path("PATH", "shipped"))
	}),
	dmgLicense: option({
		help: "The agreement that is shown before the disk image mounts: RTF or plain text.",
		type: path("FILE", "shipped")
	}),
	pkgIdentifier: option({
		help: "The identifier of the installer package.",
		type: text("ID"),
		byDefault: "a bundle\u2019s CFBundleIdentifier, a tool\u2019s signing identifier, or a folder\u2019s name without its version"
	}),
	pkgVersion: option({
		help: "The version of the package.",
		type: text("VERSION"),
		byDefault: "a bundle\u2019s own version, the one in the input\u2019s name, or 0"
	}),
	pkgTitle: option({
		help: "The name that Installer shows.",
		type: text("TEXT"),
		byDefault: "the name of the input"
	}),
	pkgInstallLocation: option({
		help: "The folder that the package installs into.",
		type: text("PATH"),
		byDefault: "/Applications for an app, /usr/local/bin for tools, /usr/local for a Unix prefix, / for a disk\u2019s root"
	}),
	pkgScripts: option({
		help: "A folder with preinstall, postinstall or both, and anything that they need.",
		type: path("DIR", "shipped")
	}),
	pkgLicense: option({
		help: `The licence that Installer asks the user to accept: ${textFormats}`,
		type: path("FILE", "shipped")
	}),
	pkgWelcome: option({
		help: `The text of Installer\u2019s first page: ${textFormats}`,
		type: path("FILE", "shipped")
	}),
	pkgReadme: option({
		help: `The text of Installer\u2019s Read Me page: ${textFormats}`,
		type: path("FILE", "shipped")
	}),
	pkgConclusion: option({
		help: `The text of Installer\u2019s last page: ${textFormats}`,
		type: path("FILE", "shipped")
	}),
	pkgMinimumOs: option({
		help: "The oldest macOS that the package installs on.",
		type: checkedText("VERSION", "a version", "11.0", (given) => /^\d+(\.\d+){0,2}$/.test(given)),
		byDefault: "a bundle\u2019s LSMinimumSystemVersion"
	}),
	pkgDistribution: option({
		help: "Your own Distribution XML. The files that it names are taken from a Resources folder beside it, or else from its own folder.",
		type: path("FILE", "shipped")
	})
};
function isFolderUrl(given) {
	if ([
		...formats,
		"tgz",
		"xml",
		"yml",
		"json"
	].some((extension) => given.toLowerCase().endsWith(`.${extension}`)) || given.includes("${")) return false;
	const text = given.replaceAll("{version}", "1");
	if (!/^https?:\/\/[^?#{}\\\p{Cc}]+$/iu.test(text) || !URL.canParse(text)) return false;
	const { username, password } = new URL(text);
	return username === "" && password === "";
}
function isKeyText(value) {
	return !/\.\w{1,8}$/.test(unquoted(value));
}
const keyOrPath = pathOrContent("FILE", "secret", isKeyText, unquoted);
const updateKey = {
	...keyOrPath,
	secrets(given, origin) {
		if (typeof given !== "string" || given.includes("\0") || !isKeyText(given)) return [];
		return existsSync(keyOrPath.parse(given, origin)) ? [] : [given, unquoted(given)];
	}
};
const feedOptions = {
	feed: option({
		help: `Update feeds to write beside the distributables: ${feedNames.join(", ")}. One that is there already is added to.`,
		type: someOf(oneOf(feedNames))
	}),
	downloadUrl: option({
		help: "The folder that the distributables will be served from. {version} stands for their version.",
		type: checkedText("URL", "the http or https URL of a folder, with no file name, password or query, and no placeholder but {version}", "https://github.com/OWNER/REPO/releases/download/v{version}", isFolderUrl)
	}),
	releaseNotes: option({
		help: "What is new, for the feeds: HTML or Markdown by its extension, and otherwise plain text.",
		type: path("FILE", "shipped")
	}),
	channel: option({
		help: "The update channel, such as beta.",
		type: checkedText("NAME", "letters, digits, dots, dashes and underscores", "beta", (name) => /^[a-z\d][\w.-]{0,63}$/i.test(name)),
		byDefault: "the one that every user gets"
	}),
	checksums: option({
		help: "A file to write the SHA-256 of each distributable to, as `sha256sum -c` reads it.",
		type: path("FILE", "result")
	})
};
const updateKeyOptions = ignoredWith(["rehearse"], {
	sparkleKey: option({
		help: "The private EdDSA key for Sparkle, as its generate_keys -x exports it: a path or the content.",
		type: updateKey,
		mayBeEmpty: true
	}),
	tauriKey: option({
		help: "The private key for Tauri\u2019s updater, as tauri signer generate writes it: a path or the content.",
		type: updateKey,
		mayBeEmpty: true
	}),
	tauriKeyPassword: option({
		help: phrase`The password of ${flag("tauriKey")}.`,
		type: password,
		reach: "no-flag"
	}),
	tauriKeyPasswordFile: option({
		help: "A file that holds the password of the Tauri key. One final line break is dropped.",
		type: path("FILE", "secret"),
		holds: "tauriKeyPassword"
	})
});
const previousOptions = { previous: option({
	help: "The last release: an app, or an archive, disk image or package with it. It is an error if its users could not update to this one.",
	type: path("PATH", "read")
}) };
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
const remoteOptions = ignoredWith(["rehearse"], {
	remotePublicKey: option({
		help: "With a relay as the key: the RSA public key or certificate of whoever lends the key, as a path, PEM or base64.",
		type: publicCredential,
		mayBeEmpty: true
	}),
	relay: option({
		help: "The one relay that the lender may connect to.",
		type: text("URL"),
		privilege: () => "a server"
	}),
	pairingKey: option({
		help: "The RSA private key that opens a join string made for its public key: a path, or the content as PEM.",
		type: credential,
		byDefault: "the signing key, if it is in a file"
	}),
	yes: option({
		help: "Show each request, but sign it without asking.",
		type: toggle,
		privilege: (isOn) => isOn ? "consent to sign without asking" : void 0,
		short: "y"
	}),
	policy: option({
		help: "The YAML or JSON file that says which jobs may sign what.",
		type: path("FILE", "read"),
		privilege: () => "who may sign with the key"
	}),
	auditLog: option({
		help: "The file to which a line of JSON is added for each signature and each refusal.",
		type: path("FILE", "record"),
		byDefault: "standard error"
	})
});
const pairingOptions = ignoredWith(["rehearse"], {
	remoteSecret: option({
		help: "With a relay: the secret that the job and the lender share, in place of a public key.",
		type: password,
		reach: "no-flag"
	}),
	remoteSecretFile: option({
		help: "A file that holds the shared secret.",
		type: path("FILE", "secret"),
		holds: "remoteSecret"
	}),
	remoteTimeout: option({
		help: "How long to wait for the other end to join, sign or say anything.",
		type: numberIn("SECONDS", "more than 0 and at most 21600", 600, {
			type: "number",
			exclusiveMinimum: 0,
			maximum: 21600
		}),
		byDefault: `${defaults$1.relayTimeoutSeconds} through a relay, and ${defaults$1.signingServerTimeoutSeconds} for each try with a signing server`
	})
});
const listeningOptions = ignoredWith(["rehearse"], {
	listen: option({
		help: "The address to listen on. Port 0 picks a free one.",
		type: address
	}),
	tlsCertificate: option({
		help: "The TLS certificate and its chain, as PEM.",
		type: path("FILE", "secret"),
		byDefault: "no TLS, for use behind a proxy"
	}),
	tlsKey: option({
		help: "The key of the TLS certificate, as PEM with no password.",
		type: path("FILE", "secret"),
		byDefault: "the one in the certificate\u2019s file"
	})
});
const CSMAGIC_CODEDIRECTORY = 0xfade0c02;
const CSMAGIC_EMBEDDED_SIGNATURE = 0xfade0cc0;
const CSMAGIC_EMBEDDED_ENTITLEMENTS = 0xfade7171;
const CSMAGIC_EMBEDDED_DER_ENTITLEMENTS = 0xfade7172;
const CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT = 0xfade8181;
const CSMAGIC_BLOBWRAPPER = 0xfade0b01;
const slots = {
	codeDirectory: 0,
	infoPlist: 1,
	requirements: 2,
	resources: 3,
	entitlements: 5,
	diskImageTrailer: 6,
	derEntitlements: 7,
	launchConstraintSelf: 8,
	launchConstraintParent: 9,
	launchConstraintResponsible: 10,
	libraryConstraint: 11,
	firstAlternateDirectory: 4096,
	cms: 65536,
	ticket: 65538
};
function wrapBlob(magic, content) {
	const header = Buffer.alloc(8);
	header.writeUInt32BE(magic, 0);
	header.writeUInt32BE(8 + content.length, 4);
	return Buffer.concat([header, content]);
}
function unwrapBlob(magic, blob) {
	if (blobAt(blob, 0).length !== blob.length || blob.readUInt32BE(0) !== magic) throw damaged(`A part of the signature is not the blob 0x${magic.toString(16)} that it should be`);
	return blob.subarray(8);
}
function blobAt(bytes, offset) {
	const length = offset + 8 <= bytes.length ? bytes.readUInt32BE(offset + 4) : 0;
	if (length < 8 || offset + length > bytes.length) throw damaged("The signature is cut short or has an impossible length");
	return bytes.subarray(offset, offset + length);
}
function superBlobHeaderSize(count) {
	return 12 + 8 * count;
}
function encodeSuperBlob(blobs, magic = CSMAGIC_EMBEDDED_SIGNATURE) {
	const ordered = [...blobs].sort(([left], [right]) => left - right);
	const header = Buffer.alloc(superBlobHeaderSize(ordered.length));
	let offset = header.length;
	for (const [index, [slot, blob]] of ordered.entries()) {
		header.writeUInt32BE(slot, superBlobHeaderSize(index));
		header.writeUInt32BE(offset, superBlobHeaderSize(index) + 4);
		offset += blob.length;
	}
	header.writeUInt32BE(magic, 0);
	header.writeUInt32BE(offset, 4);
	header.writeUInt32BE(ordered.length, 8);
	return Buffer.concat([header, ...ordered.map(([, blob]) => blob)]);
}
function decodeSuperBlob(bytes, magic = CSMAGIC_EMBEDDED_SIGNATURE) {
	const whole = blobAt(bytes, 0);
	const content = unwrapBlob(magic, whole);
	const count = content.length < 4 ? Number.POSITIVE_INFINITY : content.readUInt32BE(0);
	if (superBlobHeaderSize(count) > whole.length) throw damaged("The signature\u2019s index is cut short");
	const blobs = new Map();
	for (let index = 0; index < count; index++) {
		const slot = whole.readUInt32BE(superBlobHeaderSize(index));
		const offset = whole.readUInt32BE(superBlobHeaderSize(index) + 4);
		if (blobs.has(slot) || offset < superBlobHeaderSize(count)) throw damaged("The signature\u2019s index is inconsistent");
		blobs.set(slot, blobAt(whole, offset));
	}
	return blobs;
}
const hashTypes = [
	{
		type: 4,
		hash: "sha384",
		size: 48
	},
	{
		type: 2,
		hash: "sha256",
		size: 32
	},
	{
		type: 3,
		hash: "sha256",
		size: 20
	},
	{
		type: 1,
		hash: "sha1",
		size: 20
	}
];
const versions = [
	{
		version: 132352,
		headerBytes: 96
	},
	{
		version: 132096,
		headerBytes: 88
	},
	{
		version: 131840,
		headerBytes: 64
	},
	{
		version: 131584,
		headerBytes: 52
	},
	{
		version: 131328,
		headerBytes: 48
	},
	{
		version: 131073,
		headerBytes: 44
	}
];
const longestHeaderBytes = versions[0].headerBytes;
const compatibilityLimit = 192512;
const u32Max = 0xffffffff;
function hashTypeOf(hash) {
	return hashTypes.find((candidate) => candidate.hash === hash);
}
function strongestOf(directories) {
	return hashTypes.flatMap(({ type }) => directories.filter((one) => one.hashType === type))[0];
}
function cdhashOf({ hash, bytes }) {
	return digest(hash, bytes).subarray(0, 20);
}
function pageCount({ codeLimit, pageSize }) {
	return pageSize ? Math.ceil(codeLimit / pageSize) : Math.sign(codeLimit);
}
function headerBytesOf(version) {
	return versions.find((known) => known.version <= version)?.headerBytes ?? 0;
}
function versionFor(fields) {
	if (fields.runtimeVersion) return 132352;
	if (fields.execSegment.limit) return 132096;
	if (fields.codeLimit > u32Max) return 131840;
	return fields.teamId ? 131584 : 131328;
}
function namesOf({ identifier, teamId }) {
	return Buffer.from(teamId ? `${identifier}\0${teamId}\0` : `${identifier}\0`);
}
function reservedDirectorySize(fields, hash, specialSlotCount) {
	const hashes = specialSlotCount + pageCount(fields);
	return longestHeaderBytes + namesOf(fields).length + hashes * hashTypeOf(hash).size;
}
function encodeCodeDirectory(fields, hash, specialSlots, pageHashes) {
	const { type, size } = hashTypeOf(hash);
	const version = versionFor(fields);
	const headerBytes = headerBytesOf(version);
	const names = namesOf(fields);
	const specialSlotCount = Math.max(0, ...specialSlots.keys());
	const special = Buffer.alloc(specialSlotCount * size);
	for (const [slot, content] of specialSlots) special.set(digest(hash, content), special.length - slot * size);
	const hashOffset = headerBytes + names.length + special.length;
	const header = Buffer.alloc(longestHeaderBytes);
	header.writeUInt32BE(CSMAGIC_CODEDIRECTORY, 0);
	header.writeUInt32BE(hashOffset + pageHashes.length, 4);
	header.writeUInt32BE(version, 8);
	header.writeUInt32BE(fields.flags >>> 0, 12);
	header.writeUInt32BE(hashOffset, 16);
	header.writeUInt32BE(headerBytes, 20);
	header.writeUInt32BE(specialSlotCount, 24);
	header.writeUInt32BE(pageCount(fields), 28);
	header.writeUInt32BE(Math.min(fields.codeLimit, u32Max), 32);
	header.writeUInt8(size, 36);
	header.writeUInt8(type, 37);
	header.writeUInt8(fields.pageSize && Math.log2(fields.pageSize), 39);
	if (fields.teamId) header.writeUInt32BE(headerBytes + Buffer.byteLength(fields.identifier) + 1, 48);
	if (fields.codeLimit > u32Max) header.writeBigUInt64BE(BigInt(fields.codeLimit), 56);
	header.writeBigUInt64BE(BigInt(fields.execSegment.base), 64);
	header.writeBigUInt64BE(BigInt(fields.execSegment.limit), 72);
	header.writeBigUInt64BE(BigInt(fields.execSegment.flags), 80);
	header.writeUInt32BE(fields.runtimeVersion, 88);
	return Buffer.concat([
		header.subarray(0, headerBytes),
		names,
		special,
		pageHashes
	]);
}
function parseCodeDirectory(bytes) {
	const version = unwrapBlob(0xfade0c02, bytes).length < 4 ? 0 : bytes.readUInt32BE(8);
	const headerBytes = headerBytesOf(version);
	if (!headerBytes || version > compatibilityLimit) throw damaged(`The CodeDirectory has the unknown version 0x${version.toString(16)}`);
	if (bytes.length < headerBytes) throw damaged("The CodeDirectory is cut short");
	const header = Buffer.concat([bytes.subarray(0, headerBytes)], longestHeaderBytes);
	const u32 = (offset) => header.readUInt32BE(offset);
	const u64 = (offset) => Number(header.readBigUInt64BE(offset));
	const hashType = hashTypes.find(({ type, size }) => size === header[36] && type === header[37]);
	if (!hashType) throw damaged("The CodeDirectory has an unknown hash type");
	if (u32(44)) throw damaged("The CodeDirectory has a scatter table, which macOS no longer writes");
	const { type, hash, size } = hashType;
	const [hashOffset, specialSlotCount] = [u32(16), u32(24)];
	const pages = {
		codeLimit: u64(56) || u32(32),
		pageSize: header[39] ? 2 ** header[39] : 0
	};
	const end = hashOffset + u32(28) * size;
	if (hashOffset < specialSlotCount * size || end > bytes.length || pageCount(pages) !== u32(28)) throw damaged("The CodeDirectory\u2019s hashes do not fit its size or its code");
	if (specialSlotCount > limits.specialSlots.most) throw damaged("The CodeDirectory has too many slots");
	const specialHashes = new Map();
	for (let slot = 1; slot <= specialSlotCount; slot++) {
		const value = bytes.subarray(hashOffset - slot * size, hashOffset - (slot - 1) * size);
		if (value.some(Boolean)) specialHashes.set(slot, value);
	}
	return {
		...pages,
		bytes,
		version,
		flags: u32(12),
		identifier: nameAt(bytes, u32(20)),
		teamId: u32(48) ? nameAt(bytes, u32(48)) : void 0,
		hash,
		hashType: type,
		hashSize: size,
		platform: header.readUInt8(38),
		execSegment: {
			base: u64(64),
			limit: u64(72),
			flags: u64(80)
		},
		runtimeVersion: u32(88),
		specialSlotCount,
		specialHashes,
		pageHashes: bytes.subarray(hashOffset, end)
	};
}
function nameAt(bytes, offset) {
	const end = bytes.indexOf(0, offset);
	if (end < 0) throw damaged("A name in the CodeDirectory runs past its end");
	return bytes.toString("utf8", offset, end);
}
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
const inlineTextPatterns = {
	entitlements: /^\s*[<{]/,
	constraint: /^\s*</,
	requirements: /[\s=]/
};
const scopes = {
	identifier: {
		appliesTo: "top-item",
		isForContainer: true
	},
	requirements: {
		appliesTo: "top-item",
		isForContainer: true
	},
	entitlements: {
		appliesTo: "top-executable",
		warnsIfUnused: true
	},
	flags: {
		appliesTo: "all",
		warnsIfUnused: true
	},
	runtimeVersion: {
		appliesTo: "all",
		warnsIfUnused: true
	},
	digests: {
		appliesTo: "all",
		warnsIfUnused: true
	},
	pageSize: {
		appliesTo: "all",
		warnsIfUnused: true
	},
	launchConstraintSelf: {
		appliesTo: "top-executable",
		warnsIfUnused: true
	},
	launchConstraintParent: {
		appliesTo: "top-executable",
		warnsIfUnused: true
	},
	launchConstraintResponsible: {
		appliesTo: "top-executable",
		warnsIfUnused: true
	},
	libraryConstraint: {
		appliesTo: "top-executable",
		warnsIfUnused: true
	},
	teamId: {
		appliesTo: "all",
		isForContainer: true
	},
	preset: {
		appliesTo: "all",
		isForContainer: true
	},
	preserve: {
		appliesTo: "all",
		isForContainer: true
	},
	prefix: { appliesTo: "all" },
	forceLibraryEntitlements: { appliesTo: "all" },
	profiles: { appliesTo: "all" },
	signatureSize: { appliesTo: "all" },
	detached: { appliesTo: "all" }
};
function optionsWhere(test) {
	return Object.keys(scopes).filter((name) => test(scopes[name]));
}
const inheritedOptions = optionsWhere(({ appliesTo }) => appliesTo === "all");
const topItemOptions = optionsWhere(({ appliesTo }) => appliesTo !== "all");
const executableOnlyOptions = optionsWhere(({ appliesTo }) => appliesTo === "top-executable");
const optionsForContents = optionsWhere(({ warnsIfUnused }) => warnsIfUnused);
const containerOptions = optionsWhere(({ isForContainer }) => isForContainer);
function pickOptions(options, names) {
	const given = names.filter((name) => options[name] !== void 0);
	return Object.fromEntries(given.map((name) => [name, options[name]]));
}
function productOptions({ teamId, preset, preserve }) {
	return {
		teamId,
		preset,
		preserve
	};
}
const entitlementsText = pathOrContent("FILE", "shipped", (value) => inlineTextPatterns.entitlements.test(value));
function isPlistData(value, depth) {
	if (!Array.isArray(value) && !isRecord(value)) return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
	return depth < 32 && Object.values(value).every((item) => isPlistData(item, depth + 1));
}
const entitlements = {
	placeholder: "FILE",
	parse(given, origin) {
		if (typeof given === "string") return entitlementsText.parse(given, origin);
		if (isRecord(given) && isPlistData(given, 0)) return given;
		throw invalid(origin, "must be a path, a property list or a mapping of entitlements", "Give each key a value: true, false, text, a number, a list or a mapping.");
	},
	files: entitlementsText.files
};
function isVersion(value) {
	const fits = (part, index) => Number(part) < (index ? 256 : 65536);
	return /^\d+(\.\d+){0,2}$/.test(value) && value.split(".").every(fits);
}
function constraint(of) {
	return option({
		help: `The outermost code\u2019s constraint on ${of}: a property list, as a path or as its text.`,
		type: pathOrContent("FILE", "shipped", (value) => inlineTextPatterns.constraint.test(value))
	});
}
const perPathOptions = {
	identifier: option({
		help: "The signing identifier of the outermost code, such as the app. Nested code has its own.",
		type: text("ID"),
		byDefault: "the bundle\u2019s identifier, or a stable one from the old signature or the file name"
	}),
	entitlements: option({
		help: "The entitlements of the outermost code, such as the app: a property list, as a path or as its text. The config file and the library also take a mapping. They are added to the preset\u2019s, and a key that is false opts out.",
		type: entitlements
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
				throw invalid(origin, `has an unknown flag ${quotedIfSafe(word)}`, error.hint ?? "");
			}
		} }),
		byDefault: "runtime for macOS executables that are signed with a certificate"
	}),
	runtimeVersion: option({
		help: "The version of the hardened runtime.",
		type: checkedText("VERSION", "a version of up to three numbers", "14.2", isVersion),
		byDefault: "the version of the SDK"
	}),
	requirements: option({
		help: "The requirements to embed in the outermost code: their text, or a file of text or compiled requirements.",
		type: pathOrContent("TEXT|FILE", "shipped", (value) => inlineTextPatterns.requirements.test(value), (value) => value.replace(/^=/, "")),
		byDefault: "the designated requirement that codesign writes"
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
		byDefault: "sha256, with sha1 where the minimum OS needs it"
	}),
	pageSize: option({
		help: "The number of bytes that each code hash covers, or 0 for one hash over all.",
		type: number("BYTES", "0, or a power of two from 512 to 1073741824", 4096, (size) => size === 0 || size >= 512 && size <= 2 ** 30 && Number.isInteger(Math.log2(size))),
		byDefault: "16384 for arm64, otherwise 4096"
	}),
	profile: option({
		help: "A provisioning profile to embed in the bundle that it is for. Give one for the app and one for each extension.",
		type: listOf(path("FILE", "shipped"))
	}),
	preset: option({
		help: "With auto, executables are hardened, and engines such as Electron, Node, .NET and the JVM get the entitlements that they need to start. Lost symlinks and execute permissions are restored.",
		type: oneOf(["auto", "none"]),
		byDefault: "auto"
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
		byDefault: phrase`the old signature\u2019s settings, less those that would stop a release; ${flag("dryRun")} shows them`
	}),
	teamId: option({
		help: "To sign: the team, where the certificate is not Apple\u2019s. To verify: the team that the code must have.",
		type: text("TEAM")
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
			throw invalid(origin, `has an unknown key ${quotedIfSafe(name)}`, hint);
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
	},
	files: (given, origin) => [given].flat().filter(isRecord).flatMap((rule) => Object.entries(rule)).flatMap(([name, value]) => ruleFields.get(name)?.type.files?.(value, origin) ?? [])
};
const signingOptions = {
	...perPathOptions,
	rules: option({
		help: "Signing options for nested code: a list, each with a glob in \"match\" and the options for the paths that fit it. Later rules win.",
		type: rules,
		reach: "structured"
	}),
	bundleId: option({
		help: "The CFBundleIdentifier of an app that is made, or a new one for the top bundle. Its extensions and helpers follow it.",
		type: checkedText("ID", "a bundle identifier", "com.example.app", (id) => /^[A-Za-z\d-]+(\.[A-Za-z\d-]+)*$/.test(id))
	}),
	signingTime: option({
		help: "The time of signing, and of what is packed: ISO 8601 with a zone, or seconds since 1970.",
		type: time,
		fallbackVariable: "SOURCE_DATE_EPOCH",
		byDefault: "SOURCE_DATE_EPOCH, or now"
	}),
	dryRun: option({
		help: "Print the plan, and change nothing.",
		type: toggle,
		safeguard: true
	})
};
const scopeOptions = {
	shallow: option({
		help: "Change only the outermost code, such as the app itself. To sign it, the code nested in it must be signed already.",
		type: toggle
	}),
	exclude: option({
		help: "A glob, relative to the bundle, folder or archive. Code that matches is left as it is, but its bundle still seals it.",
		type: listOf(text("GLOB"))
	}),
	unsignArchives: option({
		help: "Remove the signature that a jar or wheel has of its own, where signing the code in it would break that.",
		type: toggle
	})
};
const allOptions = Object.entries({
	Results: [releaseOptions],
	Identity: [
		keyOptions,
		installerOptions,
		otherKeyOptions,
		tokenOptions
	],
	"Remote signing": [
		pairingOptions,
		remoteOptions,
		listeningOptions
	],
	Signing: [signingOptions, scopeOptions],
	"Making an app": [appOptions],
	Packaging: [packagingOptions],
	Publishing: [
		feedOptions,
		updateKeyOptions,
		previousOptions
	],
	Verifying: [verifyOptions],
	Checking: [destinationOptions, checkOptions],
	Inspecting: [inspectOptions],
	Notary: [
		apiKeyOptions,
		submissionOptions,
		pollingOptions
	],
	Services: [serviceOptions],
	General: [generalOptions]
}).flatMap(([heading, tables]) => tables.flatMap((table) => Object.entries(table)).map(([name, option]) => ({
	...option,
	name,
	heading
})));
const byFlag = new Map(allOptions.map((option) => [kebabName(option.name), option]));
function isFor({ name }, verb) {
	return name in generalOptions || name in serviceOptions || verb.options.includes(name);
}
function withFormat(option, form, env) {
	const textOf = (given) => String(given).trim();
	const type = {
		...option.type,
		parse(given, origin) {
			const value = form.read(textOf(given), env);
			if (value === void 0) throw form.refuse(textOf(given), origin);
			return option.type.parse(value, origin);
		},
		secrets(given, origin) {
			const value = form.read(textOf(given), env);
			return value === void 0 ? [textOf(given)] : option.type.secrets?.(value, origin) ?? [];
		},
		files: (given, origin) => option.type.files?.(form.read(textOf(given), env) ?? "", origin) ?? []
	};
	return {
		...option,
		type
	};
}
function toolLayer(name, env, cwd) {
	const { variables, forms } = tools[name];
	return allOptions.flatMap((option) => {
		const label = variables[option.name];
		const value = label && env[label];
		if (!label || !value) return [];
		const form = forms?.[option.name];
		const origin = {
			label,
			flat: true,
			cwd
		};
		return [{
			option: form ? withFormat(option, form, env) : option,
			value,
			origin
		}];
	});
}
function toolsNamedIn(layer) {
	const words = layer.flatMap(({ option, value }) => option.name === "credentialsFrom" && typeof value === "string" ? value.trim().toLowerCase() : []);
	return toolNames.filter((name) => words.includes(name));
}
function toolSecrets(name, env, cwd) {
	const { loginPassword } = tools[name];
	const password = loginPassword && env[loginPassword];
	const secrets = toolLayer(name, env, cwd).flatMap(({ option, value, origin }) => option.type.secrets?.(value, origin) ?? [String(value)].filter((text) => option.name === "apiKeyId" && isKeyContent(text)));
	return password ? [...secrets, password] : secrets;
}
function withoutToolVariables(tool, env) {
	const names = Object.entries(tool.variables).flatMap(([option, variable]) => [variable, tool.forms?.[option]?.holder?.(env[variable]?.trim() ?? "")]);
	const hidden = new Set([...names, tool.loginPassword].map((name) => name?.toUpperCase()));
	return Object.fromEntries(Object.entries(env).filter(([name]) => !hidden.has(name.toUpperCase())));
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
		if (key === "$schema" && file !== void 0) return [];
		const option = known.find(({ name }) => name === key);
		if (option === void 0) {
			const names = known.map(({ name }) => name);
			const hint = /^paths?$/.test(key) ? "Paths are given with the command, and are no option." : didYouMean(key, names) ?? "docs/reference.md lists every option.";
			throw invalid(whole, `has an unknown key ${quotedIfSafe(key)}`, hint);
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
function withCwd(layer, cwd) {
	return layer.map((given) => ({
		...given,
		origin: {
			...given.origin,
			cwd
		}
	}));
}
function declareSecrets(layer, { env, secret }, cwd) {
	for (const { option, value, origin } of layer) for (const part of option.type.secrets?.(value, origin) ?? []) secret(part);
	for (const tool of toolsNamedIn(layer)) for (const part of toolSecrets(tool, env, cwd)) secret(part);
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
function findConfig(cwd = "") {
	return usualNames.find((name) => existsSync(resolve(cwd, name)));
}
async function configLayer(file, cwd) {
	if (file === void 0) return [];
	return withCwd(objectLayer(await readYaml(cwd === void 0 ? file : resolve(cwd, file)) ?? {}, file), cwd);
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
		throw notYaml(`Line ${line} has ${text.split("\n")[line - 1]?.includes("\u00A0") ? "a no-break space" : problem}`);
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
function filesOf({ option, value, origin }) {
	return option.type.files?.(value, origin) ?? [];
}
function holdsSecret({ option, value, origin }) {
	return option.type.secrets?.(value, origin).some(Boolean) ?? false;
}
function namedFiles(all, config, cwd = "") {
	const files = all.flatMap((given) => filesOf(given).filter(({ role }) => role !== "result").map(({ role, path, content }) => ({
		option: given.option.name,
		...path === void 0 ? { content } : { path: resolve(cwd, path) },
		isSecret: role === "secret"
	})));
	if (config.file === void 0) return files;
	const path = resolve(cwd, config.file);
	return [{
		option: "config",
		path,
		isSecret: config.layer.some(holdsSecret)
	}, ...files.filter((file) => file.option !== "config" || file.path !== path)];
}
const mostLinks = 40;
function attempt(read) {
	try {
		return read();
	} catch {
		return;
	}
}
function destinationOf(start) {
	const missing = [];
	let path = start;
	for (let links = 0; links <= mostLinks;) {
		const parent = dirname(path);
		const real = attempt(() => realpathSync.native(path));
		if (real !== void 0) return join(real, missing.reverse().join(sep));
		if (parent === path) return void 0;
		const name = basename(path);
		const target = attempt(() => readlinkSync(`${parent}${sep}${name}`));
		if (target === void 0) {
			missing.push(name);
			path = parent;
		} else {
			links++;
			path = isAbsolute(target) ? target : `${parent}${sep}${target}`;
		}
	}
}
function isWithin(folder, path) {
	const home = realpathSync.native(folder);
	return [resolve(folder, path), isAbsolute(path) ? path : `${folder}${sep}${path}`].map(destinationOf).every((place) => {
		const below = place === void 0 ? ".." : relative(home, place);
		return below.split(sep)[0] !== ".." && !isAbsolute(below);
	});
}
const confinedRoles = {
	shipped: "a file to pack from outside its folder",
	record: "a file to write outside its folder",
	result: "a file to write outside its folder"
};
function privilegeOf({ option, value, origin }) {
	if (!option.privilege || value === "") return void 0;
	try {
		return option.privilege(option.type.parse(value, origin));
	} catch (error) {
		if (error instanceof MachsealError) return void 0;
		throw error;
	}
}
function refuseUntrustedSettings(found, cwd = "") {
	for (const given of found) {
		const outside = filesOf(given).find(({ role, path }) => confinedRoles[role] && path && !isWithin(resolve(cwd), path));
		const named = privilegeOf(given) ?? (outside && confinedRoles[outside.role]);
		if (named === void 0) continue;
		throw invalid(given.origin, `names ${named}, which a config file that was only found may not do`, phrase`If you trust this file, name it with ${quotedFlag("config", given.origin.file)} or MACHSEAL_CONFIG. Otherwise remove it.`);
	}
}
const passwordFiles = new Map(allOptions.flatMap(({ name, holds }) => holds ? [[holds, name]] : []));
const signers = allOptions.filter(({ namesSigner }) => namesSigner).map(({ name }) => name);
async function resolveSettings(verb, explicit, context) {
	const { env, cwd } = context;
	const declared = (layer) => {
		declareSecrets(layer, context, cwd);
		return layer;
	};
	const direct = [explicit, variableLayer(env)].map((layer) => declared(withCwd(layer, cwd)));
	const named = settingsOf(only([withCwd(direct.flat(), void 0)], "config")).config;
	const file = named ?? (verb.ignoresFoundConfig ? void 0 : findConfig(cwd));
	const config = declared(await configLayer(file, cwd));
	if (named === void 0) refuseUntrustedSettings(config, cwd);
	const fallbacks = flatLayer((option) => option.fallbackVariable, (name) => env[name]);
	const levels = [
		...direct,
		config,
		fallbacks
	];
	const all = levels.flat();
	const fromTools = toolsNamedIn(all).flatMap((tool) => toolLayer(tool, env, cwd));
	const files = namedFiles([...all, ...fromTools], {
		file,
		layer: config
	}, cwd);
	const settings = settingsFor(verb, levels, context);
	const isCloudKeyUntrusted = named === void 0 && ["key", "installerKey"].some((name) => mayRunVendorCommand(settings[name]) && !find(direct.flat(), name));
	const own = typeof verb.safeguards === "function" ? verb.safeguards(settings) : verb.safeguards;
	return {
		...settings,
		...applySafeguards(all, {
			...own,
			...context.safeguards
		}),
		...file !== void 0 && { config: settings.config ?? file },
		...files.length > 0 && { namedFiles: files },
		...isCloudKeyUntrusted && { isCloudKeyUntrusted }
	};
}
function applySafeguards(all, safeguards) {
	const noted = {};
	for (const name of ["rehearse", "dryRun"]) {
		if (safeguards[name] === "honour" || safeguards[name] === "ignore") continue;
		const given = find(all, name);
		if (!given || !settingsOf([[given]])[name]) continue;
		if (safeguards[name] === "refuse") throw safeguardRefusal(given, safeguards);
		noted[name] = true;
	}
	return noted;
}
function settingsFor(verb, levels, { env, secret, cwd }) {
	const forVerb = (layer) => layer.filter(({ option }) => isFor(option, verb));
	let layers = levels.map(forVerb);
	if (settingsOf(only(layers, "rehearse")).rehearse) layers = keep(layers, ({ option }) => !option.ignoredWith?.includes("rehearse"));
	layers = withOneIdentity(layers);
	const tool = settingsOf(only(layers, "credentialsFrom")).credentialsFrom;
	const toolSettings = tool && { toolVariables: variablesLeftTo(tool, layers.flat()) };
	if (tool) layers = [...layers, forVerb(toolLayer(tool, env, cwd))];
	const settings = settingsOf(without(layers, ...passwordFiles.values()));
	const fromFiles = [...passwordFiles].flatMap(([name, fileOption]) => {
		const file = passwordFile(layers, name, fileOption);
		if (file === void 0) return [];
		const password = readPassword(file);
		secret(password);
		return [[name, password]];
	});
	return {
		...settings,
		...Object.fromEntries(fromFiles),
		...toolSettings
	};
}
function variablesLeftTo(tool, own) {
	const isLeft = (name) => !find(own, name, passwordFiles.get(name) ?? name);
	const all = Object.entries(tools[tool].variables);
	return Object.fromEntries(all.filter(([name]) => isLeft(name)));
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
			return keep(layers, (given) => !given.option.ignoredWith?.includes("adHoc") || given === adHoc);
		}
		if (adHoc) return layers;
		if (layer.some(({ option }) => signers.includes(option.name)) || find(layer, "credentialsFrom")) return without(layers, "adHoc");
	}
	return layers;
}
function passwordFile(layers, name, fileOption) {
	for (const layer of layers) {
		const password = find(layer, name);
		const file = find(layer, fileOption);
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
		throw new MachsealError(error.code, `The file of ${origin.label}: ${error.message}`, { hint: error.wording.hint });
	}
}
function safeguardRefusal({ option, origin }, { dryRun }) {
	const isRehearsal = option.name === "rehearse";
	const forReal = `To run this for real, remove ${origin.label} or set it to false.`;
	return invalid(origin, `asks for a ${isRehearsal ? "rehearsal" : "dry run"}, which this command cannot do`, isRehearsal ? `${`Only release can be rehearsed${dryRun === "honour" ? ", but this command has a dry run" : ""}.`} ${forReal}` : forReal);
}
const codes = ["no-identity", "bad-credentials"];
function setFor(tool, options, env) {
	const isKeyId = /^[A-Z\d]{10,12}$/.test(env.APPLE_API_KEY?.trim() ?? "");
	return Object.entries(tools[tool].variables).filter(([option, variable]) => options.includes(option) && env[variable]?.trim()).filter(([option, name]) => name !== "APPLE_API_KEY" || isKeyId === (option === "apiKeyId")).map(([, variable]) => variable);
}
function toolAdvice(options, settings, env) {
	const asked = settings.credentialsFrom;
	if (asked && setFor(asked, options, env).length > 0) return [];
	return toolNames.flatMap((tool) => {
		const [variable] = setFor(tool, options, env);
		return variable ? phrase`${variable} is set as ${tool} takes it: use ${quotedFlag("credentialsFrom", tool)}.` : [];
	});
}
function loginAdvice(env) {
	const variable = toolNames.map((tool) => tools[tool].loginPassword).find((name) => name && env[name]);
	return variable ? [`${variable} cannot stand in: the notary\u2019s API takes an API key, and no Apple ID password.`] : [];
}
function adviceOn(error, settings, env) {
	if (!codes.includes(error.code)) return [];
	const named = Object.values(error.wording).flatMap(optionsIn);
	const lacks = (option) => !settings[option] || option in (settings.toolVariables ?? {});
	if (named.includes("certificate") && lacks("certificate")) return toolAdvice(["certificate"], settings, env);
	if (!(named.includes("apiKey") || named.includes("apiKeyId")) || !lacks("apiKey")) return [];
	const others = toolAdvice(["apiKey", "apiKeyId"], settings, env);
	return others.length > 0 || settings.apiKey ? others : loginAdvice(env);
}
function withToolAdvice(error, settings, env) {
	if (!(error instanceof MachsealError)) return error;
	const advice = adviceOn(error, settings, env);
	const { toolVariables } = settings;
	if (advice.length === 0 && !toolVariables) return error;
	const renamed = respellError(error, ({ name }) => toolVariables?.[name]);
	const hint = joinTexts([...advice, renamed.wording.hint], " ");
	return amended(renamed, { hint: String(hint) ? hint : void 0 });
}
const defaults = {
	attempts: 7,
	timeoutSeconds: 60
};
const mostRedirects = 3;
const firstDelayMilliseconds = 200;
const firstThrottledMilliseconds = 500;
const longestDelayMilliseconds = 12e4;
const quietMilliseconds = 15e3;
var HttpClient = class {
	#context;
	#dispatchers = new Map();
	constructor(context) {
		this.#context = context;
	}
	async call(call) {
		const signal = AbortSignal.any([this.#context.signal, ...call.signal ? [call.signal] : []]);
		const attempts = call.attempts ?? defaults.attempts;
		for (let attempt = 1;; attempt++) {
			let request = await call.request();
			let response = await this.#exchange(request, call, signal);
			for (let hops = 0; call.followsRedirects && isRedirect(response); hops++) {
				if (hops === mostRedirects) {
					response = new Retry("redirects without end");
					break;
				}
				request = {
					...request,
					url: redirectTarget(call.service, request.url, response)
				};
				response = await this.#exchange(request, call, signal);
			}
			const outcome = response instanceof Retry ? response : await readOrRetry(call, response);
			if (!(outcome instanceof Retry)) return outcome;
			const failure = `${call.service} (${new URL(request.url).host}) ${outcome.reason}`;
			if (attempt >= attempts) throw new MachsealError("service-failed", `${failure}, after ${attempts} tries`, { hint: call.hint ?? "Check the network and any proxy, then run this again." });
			const delay = delayAfter(attempt, response, this.#context.now());
			const message = `${failure}; trying again in ${Math.ceil(delay / 1e3)} s`;
			this.#context.report({
				type: delay < quietMilliseconds ? "detail" : "info",
				message
			});
			await sleep(delay, signal);
		}
	}
	async close() {
		for (const dispatcher of this.#dispatchers.values()) await (await dispatcher.catch(() => void 0))?.destroy();
	}
	#dispatcherFor(url, authorities) {
		const { env } = this.#context;
		const key = `${bypassesProxy(url, env)} ${authorities}`;
		const dispatcher = this.#dispatchers.get(key) ?? dispatcherFor(url, env, authorities);
		this.#dispatchers.set(key, dispatcher);
		return dispatcher;
	}
	async #exchange({ url, method, headers, body }, call, signal) {
		const target = new URL(url);
		const dispatcher = await this.#dispatcherFor(target, call.authorities);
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
			const failure = error;
			if (proxyStatusOf(failure) === "407") throw proxyWantsLogin(call.service, target);
			return new Retry(describeNetworkError(failure, call, this.#context.env));
		}
	}
};
function isRedirect(reply) {
	return !(reply instanceof Retry) && (reply.status === 307 || reply.status === 308);
}
function redirectTarget(service, from, { headers }) {
	const { location } = headers;
	const to = location && URL.canParse(location, from) ? new URL(location, from) : void 0;
	if (to && isPrivate(to) && (to.protocol === "https:" || from.startsWith("http:"))) return to.href;
	const place = to ? `${to.protocol}//${to.host}, which has no TLS` : "no address";
	throw new MachsealError("service-failed", `${service} redirects to ${place}`, { hint: "Have the server name an https address, or use the address of its active node." });
}
function unlessAborted(work, signal) {
	return new Promise((resolve, reject) => {
		const listener = addAbortListener(signal, () => reject(signal.reason));
		work.then(resolve, reject).finally(() => listener[Symbol.dispose]());
	});
}
function proxyStatusOf({ message }) {
	return /^Proxy [\w ]+\((\d{3})\)/.exec(message)?.[1];
}
function proxyWantsLogin(service, { host }) {
	const message = `${service} (${host}) could not be reached: the proxy wants another login (HTTP 407)`;
	return new MachsealError("service-failed", message, { hint: "Write HTTP_PROXY and HTTPS_PROXY as http://USER:PASSWORD@HOST:PORT, with the password percent-encoded." });
}
function describeNetworkError(error, { authorities }, env) {
	const { code = "", message } = error;
	const refusal = proxyStatusOf(error);
	if (refusal) return `could not be reached: the proxy refused it (HTTP ${refusal})`;
	const has = [
		env.https_proxy,
		env.HTTPS_PROXY,
		env.http_proxy,
		env.HTTP_PROXY
	].some((url) => url?.startsWith("https:")) ? "or its proxy has" : "has";
	if (/^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/.test(code)) return `${has} a TLS certificate that is out of date by this machine\u2019s clock (${code})`;
	if (/SELF_SIGNED|^UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/.test(code)) {
		if (authorities) return `${has} a TLS certificate from none of the authorities that were given`;
		return `${has} a TLS certificate from an authority that neither Node nor NODE_EXTRA_CA_CERTS knows`;
	}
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
async function dispatcherFor(url, variables, authorities) {
	const env = bypassesProxy(url, variables) ? {} : variables;
	const tls = {
		ca: authorities,
		allowPartialTrustChain: true
	};
	const { EnvHttpProxyAgent } = await import("./http.js").then((n) => n.t);
	try {
		return new EnvHttpProxyAgent({
			httpProxy: proxyUrl(env.http_proxy || env.HTTP_PROXY),
			httpsProxy: proxyUrl(env.https_proxy || env.HTTPS_PROXY),
			noProxy: env.no_proxy || env.NO_PROXY || "",
			proxyTunnel: false,
			autoSelectFamily: true,
			...authorities && {
				connect: tls,
				requestTls: tls
			},
			headersTimeout: 0,
			bodyTimeout: 0
		});
	} catch {
		throw new MachsealError("usage", "HTTP_PROXY or HTTPS_PROXY is not a URL", { hint: "Write it as http://HOST:PORT." });
	}
}
async function sleep(milliseconds, signal) {
	await setTimeout(milliseconds, void 0, { signal }).catch(() => signal.throwIfAborted());
}
async function readOrRetry(call, response) {
	const { status } = response;
	if (!(status === 408 || status === 429 || status >= 500)) return call.read(response);
	const words = call.explain?.(response);
	return new Retry(`answered HTTP ${status}${words ? `: ${words}` : ""}`);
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
async function withContext(base, work) {
	const ended = new AbortController();
	const run = {
		...base,
		signal: AbortSignal.any([base.signal, ended.signal])
	};
	const client = new HttpClient(run);
	const scratch = new Scratch();
	try {
		return await work({
			...run,
			http: (call) => client.call(call),
			scratch: () => scratch.create(),
			scratchFolder: () => scratch.createFolder(),
			packed: {
				pieces: new Map(),
				bytes: 0,
				pageDigests: new WeakMap()
			}
		});
	} finally {
		ended.abort();
		await client.close();
		scratch.remove();
	}
}
function makeTemporaryFolder(prefix) {
	try {
		return withIo("write", tmpdir(), () => mkdtempSync(join(tmpdir(), prefix)));
	} catch (error) {
		if (!(error instanceof MachsealError)) throw error;
		throw amended(error, { hint: "This is the temporary folder. Set TMPDIR, or TEMP on Windows, to one that can be written and has room." });
	}
}
const scratchPrefix = "machseal-scratch-";
function removeFoldersOfKilledRuns() {
	try {
		for (const name of readdirSync(tmpdir())) {
			if (!name.startsWith(scratchPrefix) || !isOwnerGone(name.slice(17))) continue;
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
			this.#folder = makeTemporaryFolder(`${scratchPrefix}${ownerTag()}-`);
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
const processStart = String(Math.round(performance.timeOrigin));
function machineTag() {
	return toHex(digest("sha256", Buffer.from(hostname()))).slice(0, 8);
}
function ownerTag() {
	return `${machineTag()}-${process.pid}-${threadId}-${processStart}`;
}
function isOwnerGone(tag) {
	const [machine, pid, thread, start] = tag.split("-");
	if (machine !== machineTag() || !(Number(pid) > 0)) return false;
	if (Number(pid) === process.pid) return Number(thread) === threadId && start !== processStart;
	try {
		process.kill(Number(pid), 0);
		return false;
	} catch (error) {
		return errnoOf(error) === "ESRCH";
	}
}
function checkOperands({ command, operand, examples }, operands, settings) {
	const refuse = (problem) => {
		throw new MachsealError("usage", `${command} ${problem}`, { hint: `The form is: machseal ${command} ${operand ?? examples[0] ?? ""}`.trim() });
	};
	if (operand === void 0 && operands.length > 0) refuse("takes no path or id");
	if (operand === "ID" && operands.length !== 1) refuse("needs one submission id");
	if (operand === "A B" && operands.length !== 2) refuse("needs two paths");
	if (operand === "JOIN-STRING" && operands.length === 0) refuse("needs the join string");
	const needsNoPath = command === "package" && settings.pkgScripts !== void 0;
	if (operand === "PATHS" && operands.length === 0 && !needsNoPath) refuse("needs at least one path");
	if (operands.some((text) => text === "" || text.includes("\0"))) refuse("was given an argument that is empty or holds a NUL");
}
async function invoke(verb, operands, settings, host) {
	checkOperands(verb, operands, settings);
	const run = await verb.load();
	if (settings.config) host.report({
		type: "info",
		message: `Read the config file ${settings.config}`
	});
	host.signal.throwIfAborted();
	const tool = settings.credentialsFrom;
	const env = tool ? withoutToolVariables(tools[tool], host.env) : host.env;
	return withContext({
		...host,
		env
	}, (context) => run(operands, settings, context)).catch((error) => {
		throw withToolAdvice(error, settings, host.env);
	});
}
function publicEvent(event, secrets, spelling) {
	if (event.type === "progress") return event;
	const message = spelling ? spell(event.message, spelling) : String(event.message);
	return secrets.redactData({
		...event,
		message
	});
}
function publicResult(result, secrets, spelling) {
	const findings = result.findings?.map((found) => publicFinding(found, spelling));
	return secrets.redactData(findings ? {
		...result,
		findings
	} : result);
}
function publicError(thrown, secrets, spelling) {
	const ours = thrown instanceof MachsealError ? thrown : internalError(thrown);
	const error = spelling ? respellError(ours, spelling) : ours;
	const redact = (text) => text && secrets.redactText(text);
	const cause = inspect$1(error.cause, {
		depth: 8,
		maxStringLength: null
	});
	const safe = new MachsealError(error.code, secrets.redactText(error.message), {
		path: redact(error.path),
		hint: redact(error.hint),
		result: error.result && publicResult(error.result, secrets, spelling),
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
const barWidth = 20;
const usualColumns = 80;
const spinnerColumns = 3;
const millisecondsBetweenLogLines = 1e4;
const mostMillisecondsBetweenLogLines = 3e5;
const millisecondsBetweenFrames = 80;
function isShown({ type }, { quiet, verbose }) {
	return type === "notice" || !quiet && (type !== "detail" || verbose === true);
}
function amount({ done, total, unit }) {
	if (unit === "items") return `${done} of ${total}`;
	if (total < 1e6) return `${Math.ceil(done / 1e3)} of ${Math.ceil(total / 1e3)} kB`;
	return `${(done / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`;
}
function bar({ done, total }) {
	const filled = Math.round(barWidth * (Math.min(Math.max(done / total, 0), 1) || 0));
	return "\u2588".repeat(filled).padEnd(barWidth, "\u2591");
}
function statusLine(step, progress, columns) {
	const isMoving = progress !== void 0 && progress.done < progress.total;
	const whole = isMoving ? `${step}  ${bar(progress)} ${amount(progress)}` : step;
	if (whole.length <= columns) return whole;
	const end = isMoving ? ` ${Math.floor(100 * progress.done / progress.total)}%` : "";
	const letters = [...step];
	const room = columns - end.length;
	if (letters.length <= room) return step + end;
	const half = Math.max(1, Math.floor((room - 1) / 2));
	return [
		...letters.slice(0, half),
		"\u2026",
		...letters.slice(-half),
		end
	].join("");
}
const milestone = /^(Signing|Waiting)\b/;
function logDisplay(style, write, clock = Date.now) {
	const isBrief = style.hasManySteps && !style.verbose;
	const said = new Set();
	let unsaidStep = "";
	let lastLineAt = clock();
	let progressLines = 0;
	const show = (line) => {
		lastLineAt = clock();
		write(line);
	};
	function isNews(event) {
		if (event.type === "notice") return true;
		const topic = event.type === "step" ? milestone.exec(event.message)?.[0] : event.type === "info" && event.topic || event.message;
		if (topic === void 0 || said.has(topic)) return false;
		said.add(topic);
		return true;
	}
	function showProgress(progress) {
		const interval = millisecondsBetweenLogLines * (isBrief ? 3 ** (progressLines + 1) : 1);
		if (clock() - lastLineAt < Math.min(interval, mostMillisecondsBetweenLogLines)) return;
		progressLines += 1;
		show(`${unsaidStep}  ${amount(progress)}`);
	}
	return {
		report(event) {
			if (event.type === "progress") {
				if (!style.quiet) showProgress(event);
				return;
			}
			const isWritten = isShown(event, style) && (!isBrief || isNews(event));
			if (event.type === "step") unsaidStep = isWritten ? "" : safeLine(event.message);
			if (isWritten) show(safeLines(event.message));
		},
		close() {}
	};
}
async function terminalDisplay(style, log) {
	const { default: createSpinner } = await import("./yocto-spinner.js");
	const spinner = createSpinner({
		stream: process.stderr,
		handleSignals: false
	});
	let step = "";
	let drawnAt = 0;
	const draw = (progress) => {
		const room = (process.stderr.columns || usualColumns) - spinnerColumns;
		spinner.start().text = statusLine(step, progress, room);
	};
	return {
		report(event) {
			if (event.type === "step") step = safeLine(event.message);
			if (event.type !== "progress" && (event.type !== "step" || style.verbose)) log.report(event);
			if (event.type === "step") draw();
			if (event.type !== "progress") return;
			if (event.done < event.total && Date.now() - drawnAt < millisecondsBetweenFrames) return;
			drawnAt = Date.now();
			draw(event);
		},
		close: () => spinner.stop()
	};
}
async function openDisplay(style, env, signal) {
	const log = logDisplay(style, (line) => print(process.stderr, [line]));
	const isCi = [env.CI, env.GITHUB_ACTIONS].some((value) => value && !/^(0|false)$/i.test(value));
	if (!process.stderr.isTTY || isCi) return log;
	const display = style.quiet || env.TERM === "dumb" ? log : await terminalDisplay(style, log);
	if (!process.stdin.isTTY) return display;
	return {
		...display,
		async prompt(question, answer) {
			display.close();
			return ask(question, answer, signal);
		}
	};
}
async function ask(question, answer, signal) {
	const { createInterface } = await import("node:readline");
	signal.throwIfAborted();
	const prompt = `${safeLines(question).trimEnd()} `;
	const output = answer === "shown" ? process.stderr : void 0;
	const reader = createInterface({
		input: process.stdin,
		output,
		prompt,
		terminal: true,
		signal
	});
	reader.on("SIGINT", () => process.emit("SIGINT"));
	if (output) reader.prompt();
	else process.stderr.write(prompt);
	const line = await new Promise((resolve) => {
		reader.once("line", resolve).once("close", () => resolve(void 0));
	});
	reader.close();
	if (!output || line === void 0) process.stderr.write("\n");
	signal.throwIfAborted();
	if (line !== void 0) return line;
	throw new MachsealError("usage", "The question was not answered", { hint: "Run the command again, and end the answer with Enter." });
}
const stopSignals = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP",
	"SIGBREAK"
];
function statusAfter(signal) {
	return 128 + constants.signals[signal];
}
var Interruptions = class {
	controller = new AbortController();
	stoppedBy;
	crash;
	constructor() {
		let firstAt = Number.POSITIVE_INFINITY;
		for (const signal of stopSignals) process.on(signal, () => {
			if (performance.now() - firstAt > 1e3) process.exit(statusAfter(signal));
			firstAt = Math.min(firstAt, performance.now());
			this.stoppedBy ??= signal;
			this.controller.abort();
		});
		process.on("uncaughtException", (error) => {
			if (!this.controller.signal.aborted) this.crash = { error };
			this.controller.abort();
		});
	}
};
async function runRequest(front) {
	const interruptions = new Interruptions();
	const secrets = new Secrets();
	const declared = new Set();
	const secret = (value) => {
		if (declared.has(value)) return;
		declared.add(value);
		secrets.add(value);
		front.mask?.(value);
	};
	const { env, fetchKoffi, spelling } = front;
	let settings = { json: front.json };
	let verb;
	let display;
	const ended = (endingIn) => {
		const { json, quiet, verbose, rehearse } = settings;
		const isRehearsal = rehearse && verb?.options.includes("rehearse");
		const marked = ({ report }) => isRehearsal ? {
			...report,
			rehearsal: true
		} : report;
		const ending = endingIn();
		const respelt = spelling && marked(endingIn(spelling));
		return {
			...ending,
			report: marked(ending),
			respelt,
			verb,
			style: {
				json,
				quiet,
				verbose
			}
		};
	};
	try {
		declareSecrets(variableLayer(env), {
			env,
			secret
		});
		const request = front.read(secret);
		verb = request.verb;
		settings = await resolveSettings(verb, request.given, {
			env,
			secret,
			safeguards: request.safeguards
		});
		const { signal } = interruptions.controller;
		const hasManySteps = ["release", "notarize"].includes(verb.command);
		display = await openDisplay({
			...settings,
			hasManySteps
		}, env, signal);
		const { report: show, prompt } = display;
		const report = (reported) => {
			const event = publicEvent(reported, secrets, spelling);
			if (event.type === "notice" && event.command) front.waitsFor?.(event.command);
			show(event);
		};
		const host = {
			signal,
			env,
			cwd: process.cwd(),
			secret,
			report,
			prompt,
			fetchKoffi,
			now: () => new Date()
		};
		const result = await invoke(verb, request.operands, settings, host);
		if (interruptions.crash) throw interruptions.crash.error;
		return ended((names) => ({
			report: publicResult(result, secrets, names),
			status: result.ok ? 0 : 1
		}));
	} catch (thrown) {
		const { crash, stoppedBy } = interruptions;
		return ended((names) => {
			const error = publicError(crash ? crash.error : thrown, secrets, names);
			return stoppedBy && !crash ? interrupted(stoppedBy, error) : failed(error);
		});
	} finally {
		display?.close();
	}
}
function reportOf(error, result) {
	const { ok: _, findings = [], ...rest } = result ?? {};
	return {
		ok: false,
		findings,
		...rest,
		error
	};
}
function failed(error) {
	const { code, message, path, hint, result, stack } = error;
	return {
		report: reportOf({
			code,
			message,
			path,
			hint
		}, result),
		status: exitStatusOf(code),
		stack: code === "internal" ? stack : void 0
	};
}
function interrupted(signal, { code, hint, result }) {
	return {
		report: reportOf({
			code: "interrupted",
			message: `Stopped by ${signal}`,
			hint: code === "pending" ? hint : "Run the command again to finish."
		}, result),
		status: statusAfter(signal)
	};
}
const onlyReads = {
	rehearse: "ignore",
	dryRun: "ignore"
};
const onlyForReal = {
	rehearse: "refuse",
	dryRun: "refuse"
};
const hasDryRun = {
	rehearse: "refuse",
	dryRun: "honour"
};
const makesNewFiles = {
	rehearse: "ignore",
	dryRun: "refuse"
};
const mayReplaceFiles = {
	rehearse: "note",
	dryRun: "refuse"
};
function verb(declaration) {
	return declaration;
}
const rewrittenOutputHelp = phrase`${outputHelp(false)} Default: in place.`;
const optionsForSigning = [
	...namesOf$1(keyOptions),
	...namesOf$1(installerOptions),
	"keyRole",
	"adHoc",
	...namesOf$1(pairingOptions),
	"remotePublicKey",
	...namesOf$1(signingOptions),
	...namesOf$1(scopeOptions)
];
const exampleApiKey = "--api-key AuthKey.p8 --api-key-id KEY_ID --api-issuer ISSUER";
const exampleSubmission = "2efe2717-52ef-43a5-96dc-0797e4ca1041";
const check = verb({
	command: "check",
	operand: "PATHS",
	summary: "Tell, offline, whether the notary or the store will accept it and whether it will start",
	examples: [
		"Demo.app",
		"Demo.pkg --for store",
		"Demo.dmg --allow 'library-validation:PlugIns/*'"
	],
	options: [
		"for",
		"previous",
		"allow"
	],
	safeguards: onlyReads,
	load: async () => (await import("./verifying.js").then((n) => n.t)).check,
	render: withVerdict
});
function valueText(value) {
	if (value === void 0) return "(none)";
	return typeof value === "string" ? value : JSON.stringify(value);
}
function diffVerdict(differences, ok) {
	if (ok) return "The signatures are the same. Neither is verified";
	if (differences.length === 0) return "The signatures cannot be compared in full";
	return `The signatures differ in ${count(new Set(differences.map(({ path }) => path)).size, "path")}`;
}
function sideLines(side, value) {
	return (Array.isArray(value) && value.length > 0 ? value : [value]).map((one, at) => safeLine(`    ${at ? "  " : `${side}:`} ${valueText(one)}`));
}
function changeLines(ofPath, paint) {
	return groupBy(ofPath, ({ field, a, b }) => JSON.stringify([
		field,
		a,
		b
	])).flatMap((slices) => {
		const [{ field, a, b }] = slices;
		const arches = slices.flatMap(({ arch }) => arch ?? []).join(", ");
		return [
			safeLine(`  ${field}${arches && ` (${arches})`}`),
			...sideLines("A", a).map((line) => paint("red", line)),
			...sideLines("B", b).map((line) => paint("green", line))
		];
	});
}
function differenceLines(result, paint) {
	const { items = [], differences = [] } = result;
	const describe = itemDescriber(result);
	return [...items.map((item, at) => {
		const about = item.kind === "archive" ? "the code in it" : describe(item);
		return safeLine(`${at ? "B" : "A"}: ${item.path}: ${about}`);
	}), ...groupBy(differences, ({ path }) => path).flatMap((group) => [paint("bold", safeLine(group[0].path === "." ? "The top item" : group[0].path)), ...changeLines(group, paint)])];
}
function verdict({ differences, ok }) {
	return diffVerdict(differences, ok);
}
function render$2(result, { verbose, paint }) {
	return [
		...differenceLines(result, paint),
		...findingLines(result.findings, verbose, paint),
		paint(result.ok ? "green" : "red", verdict(result))
	];
}
const diff = verb({
	command: "diff",
	operand: "A B",
	summary: "List what differs between two signatures, and exit 1 if anything does",
	examples: ["old/Demo.app new/Demo.app", "Demo.dmg Demo.app --times"],
	options: ["times"],
	safeguards: onlyReads,
	load: async () => (await import("./verbs-work-inspecting.js")).diff,
	render: render$2,
	verdict
});
const extract = verb({
	command: "extract",
	operand: "PATH",
	summary: "Take the files out of a disk image, a package, a XIP or an archive",
	writes: true,
	examples: ["Demo.dmg --output files/"],
	options: ["output"],
	help: { output: "The folder to write into. Required." },
	safeguards: makesNewFiles,
	load: async () => (await import("./release-extracting.js")).extract,
	render: withVerdict
});
const feed = verb({
	command: "feed",
	operand: "PATHS",
	summary: "Write update feeds and checksums for files that are released already",
	writes: true,
	examples: ["out/Demo.dmg --feed sparkle --sparkle-key sparkle.key --download-url https://example.com/v{version}", "out/ --checksums out/SHA256SUMS"],
	options: [
		...namesOf$1(feedOptions),
		...namesOf$1(updateKeyOptions),
		"credentialsFrom",
		"signingTime",
		"allow",
		"dryRun"
	],
	help: { signingTime: "The date of the release in the feeds. Default: now." },
	safeguards: hasDryRun,
	load: async () => (await import("./verbs-work-feed.js")).feed,
	render: withVerdict
});
const exampleToken = "--key 'pkcs11:piv-slot=9c'";
function render$1(result, view) {
	return [...identityLines(result.identities), ...resultLines(result, view)];
}
function lookingAtKey({ key }) {
	return isProgramKey(key) ? onlyForReal : onlyReads;
}
const identityShow = verb({
	command: "identity show",
	summary: "Explain a certificate: its kind, team, chain, expiry and what it can sign",
	examples: ["--certificate id.p12", "--certificate id.cer --key awskms:///alias/signing"],
	options: [...namesOf$1(keyOptions), "keyRole"],
	safeguards: lookingAtKey,
	load: async () => (await import("./verbs-work-identity.js")).identityShow,
	render: render$1
});
const identityList = verb({
	command: "identity list",
	summary: "List the keys on a token or in the Keychain",
	examples: ["--key pkcs11:", "--key keychain:"],
	options: [...namesOf$1(keyOptions), "keyRole"],
	safeguards: lookingAtKey,
	load: async () => (await import("./verbs-work-identity.js")).identityList,
	render: render$1
});
const identityGenerate = verb({
	command: "identity generate",
	summary: "Make a key in a file or on a token, or a self-signed identity",
	writes: true,
	examples: [
		"--output key.pem",
		"--output id.pem --self-signed --common-name Example",
		`${exampleToken} --touch cached`
	],
	options: [
		"output",
		...namesOf$1(keyOptions),
		...namesOf$1(tokenOptions),
		"commonName",
		"selfSigned",
		"touch"
	],
	help: { output: phrase`The new key file. Without it, ${flag("key")} must name a place on a token.` },
	safeguards: ({ key }) => key ? onlyForReal : makesNewFiles,
	load: async () => (await import("./verbs-work-identity-write.js")).identityGenerate,
	render: render$1
});
const identityRequest = verb({
	command: "identity request",
	summary: "Write the certificate signing request that Apple asks for",
	writes: true,
	examples: ["--key key.pem --output request.csr", "--key hashivault://signing"],
	options: [
		"output",
		...namesOf$1(keyOptions),
		"keyRole",
		"commonName",
		"publicKey"
	],
	help: { output: "A new file for the request. Default: standard output." },
	safeguards: onlyForReal,
	load: async () => (await import("./verbs-work-identity.js")).identityRequest,
	render: (result, view) => [...result.outputs ? [] : [result.request.trimEnd()], ...resultLines(result, view)]
});
const identityImport = verb({
	command: "identity import",
	summary: "Store an issued certificate on the token that holds its key",
	writes: true,
	examples: [`--certificate developerID_application.cer ${exampleToken}`],
	options: [...namesOf$1(keyOptions), ...namesOf$1(tokenOptions)],
	safeguards: onlyForReal,
	load: async () => (await import("./verbs-work-identity-write.js")).identityImport,
	render: render$1
});
const identityExport = verb({
	command: "identity export",
	summary: "Join a certificate and its key in a .p12 file",
	writes: true,
	examples: ["--certificate developerID_application.cer --key key.pem --output id.p12"],
	options: ["output", ...namesOf$1(keyOptions)],
	help: { output: "The new .p12 file. It is encrypted with the password of the certificate." },
	ignoresFoundConfig: true,
	safeguards: onlyForReal,
	load: async () => (await import("./verbs-work-identity-export.js")).identityExport,
	render: render$1
});
const identitySparkle = verb({
	command: "identity sparkle",
	summary: "Make a key for Sparkle\u2019s updates, or show the SUPublicEDKey of one",
	writes: true,
	examples: ["--output sparkle.key", "--sparkle-key sparkle.key"],
	options: ["output", "sparkleKey"],
	help: { output: "The new key file. Only its owner can read it." },
	ignoresFoundConfig: true,
	safeguards: makesNewFiles,
	load: async () => (await import("./verbs-work-identity-sparkle.js")).identitySparkle,
	render: (result, view) => [`SUPublicEDKey: ${result.publicKey}`, ...resultLines(result, view)]
});
const certificateKinds = {
	"developer-id-application": "Developer ID Application",
	"developer-id-installer": "Developer ID Installer",
	development: "for development",
	distribution: "for the App Store",
	"app-store-installer": "for App Store packages",
	"other-apple": "from Apple",
	"self-signed": "not from Apple"
};
function known({ details }) {
	return details ?? {};
}
function timeText(iso) {
	return iso.replace(/T(.{8}).*/, " $1 UTC");
}
function isHardened({ flags }) {
	return flags?.includes("runtime") ?? false;
}
function kindText({ kind, slices }) {
	if (kind === "file") return slices.length > 0 ? "a file that is not code" : "unreadable";
	const fileType = slices[0] && known(slices[0]).machO?.fileType;
	if (kind === "mach-o") return `Mach-O ${fileType}`;
	return kind === "bundle" && fileType ? `bundle with a Mach-O ${fileType}` : kind.replace("-", " ");
}
function certificateText(slice) {
	const { signature } = slice;
	const { rsa, cms } = known(slice);
	const leaf = (rsa ?? cms)?.certificates[0];
	if (!leaf || !signature || signature === "ad-hoc" || signature === "linker") return void 0;
	return `${certificateKinds[signature]}, valid until ${timeText(leaf.notAfter)}`;
}
function signedAtText(slice) {
	const { timestamp, signingTime } = slice;
	if (!timestamp) return signingTime && `${timeText(signingTime)} by its own clock, no timestamp`;
	const isApple = known(slice).cms?.timestamp?.apple;
	return `${timeText(timestamp)}, timestamped ${isApple ? "by Apple" : "but not by Apple"}`;
}
function builtForText(slice) {
	const { platform, minOs = "any", sdk = "unknown" } = known(slice).machO ?? {};
	return platform && `${platform} ${minOs} or later, SDK ${sdk}`;
}
function entitlementTexts({ arch, entitlements, cdhash, damaged }) {
	const texts = Object.entries(entitlements ?? {}).map(entitlementOf);
	return texts.length > 0 ? texts : arch && cdhash && !damaged && "none";
}
const sliceRows = {
	"Built for": builtForText,
	Identifier: ({ identifier }) => identifier,
	Signature: (slice) => signerText(slice) + (slice.damaged ? ", damaged" : ""),
	Certificate: certificateText,
	Team: ({ teamId }) => teamId,
	"Signed at": signedAtText,
	Hardened: (slice) => slice.arch && slice.flags && (isHardened(slice) ? "yes" : "no"),
	Flags: ({ flags }) => flags?.join(", "),
	Entitlements: entitlementTexts,
	Constraints: (slice) => Object.keys(known(slice).constraints ?? {}),
	cdhash: ({ cdhash }) => cdhash
};
function listed(values) {
	return values ? [values].flat() : [];
}
function bySlice(slices, valuesOf) {
	const groups = groupBy(slices, (slice) => JSON.stringify(listed(valuesOf(slice))));
	return groups.flatMap((group) => {
		const arches = groups.length > 1 ? ` (${group.map(({ arch }) => arch).join(", ")})` : "";
		return listed(valuesOf(group[0])).map((value) => value + arches);
	});
}
function sealText({ version, files = 0, symlinks = 0, nested = 0 }) {
	if (version === 1) return "of an obsolete kind";
	return [
		count(files, "file"),
		count(symlinks, "symlink"),
		count(nested, "nested item")
	].join(", ");
}
function ticketText(item) {
	const { ticket } = known(item);
	if (!item.stapled) return item.stapled === false && "not stapled";
	if (!ticket) return "stapled, but unreadable";
	return `stapled, issued ${timeText(ticket.issued)}${ticket.listsItem ? "" : " for other code"}`;
}
function rowsOf(item) {
	const { bundle, seal, profile } = known(item);
	const rows = {
		Kind: [kindText(item), ...item.slices.flatMap(({ arch }) => arch ?? [])].join(", "),
		Version: [bundle?.version, bundle?.build && `(${bundle.build})`].join(" ").trim(),
		...Object.fromEntries(Object.entries(sliceRows).map(([name, valuesOf]) => [name, bySlice(item.slices, valuesOf)])),
		Seal: seal ? sealText(seal) : bundle && "none",
		Profile: profile && `for ${profile.bundleId}, expires ${timeText(profile.expires ?? "never")}`,
		Ticket: ticketText(item)
	};
	return Object.entries(rows).map(([name, values]) => [name, listed(values)]);
}
const notVerified = "Not verified: this is what the signatures say. `machseal verify` checks that it is true.";
const nameWidth = 14;
const widestPath = 60;
function shortSigner(slice) {
	return slice.signature?.startsWith("developer-id") && slice.teamId ? `Developer ID of ${slice.teamId}` : signerText(slice);
}
function briefOf({ kind, slices, stapled }, parent) {
	if (slices.length === 0) return kind === "archive" ? kind : "unreadable";
	const isSame = (slice) => slice.authorities !== void 0 && parent.slices.some((above) => signerText(above) === signerText(slice));
	return bySlice(slices, (slice) => {
		const entitlements = Object.keys(slice.entitlements ?? {}).length;
		return [
			isSame(slice) ? "same signer" : shortSigner(slice),
			slice.damaged && "damaged",
			slice.authorities && !slice.timestamp && "no timestamp",
			isHardened(slice) && "hardened",
			entitlements > 0 && count(entitlements, "entitlement")
		].filter(Boolean).join(", ");
	}).join("; ") + (stapled ? ", stapled" : "");
}
function branches(parent, childrenOf, indent = "") {
	return childrenOf(parent).flatMap((child, at, all) => {
		const isLast = at === all.length - 1;
		const name = pathBelow(parent.path, child.path) ?? child.path;
		return [[`${indent}${isLast ? "\u2514\u2500" : "\u251C\u2500"} ${name}`, briefOf(child, parent)], ...branches(child, childrenOf, `${indent}${isLast ? " " : "\u2502"}  `)];
	});
}
function treeLines(item, childrenOf) {
	const tree = branches(item, childrenOf);
	const width = tree.reduce((most, [{ length }]) => length > widestPath ? most : Math.max(most, length), 0);
	const lines = tree.map(([path, brief]) => `  ${path.padEnd(width)}  ${brief}`);
	return tree.length > 0 ? [`  ${"Nested code".padEnd(nameWidth)}${count(tree.length, "item")}`, ...lines] : [];
}
function fieldLines(name, value, indent, seen) {
	if (value === void 0) return [];
	if (typeof value !== "object" || value === null) return [`${indent}${name}: ${value}`];
	const fields = Object.entries(value);
	if (Array.isArray(value) && value.every((one) => typeof one !== "object")) {
		const line = `${indent}${name}: ${value.join(", ") || "none"}`;
		if (line.length <= 100) return [line];
		return [`${indent}${name}:`, ...value.map((one) => `${indent}  ${one}`)];
	}
	if ("notAfter" in value && "name" in value && typeof value.name === "string") {
		const whole = JSON.stringify(value);
		if (seen.has(whole)) return [`${indent}${name}: ${value.name}, as above`];
		seen.add(whole);
	}
	const lines = fields.flatMap(([key, field]) => fieldLines(key, field, `${indent}  `, seen));
	return [`${indent}${name}:${lines.length > 0 ? "" : " none"}`, ...lines];
}
function detailLines({ slices, details }, seen) {
	return [...slices.flatMap((slice) => fieldLines(slice.arch ?? "signature", slice.details, "  ", seen)), ...Object.entries(details ?? {}).flatMap(([key, field]) => fieldLines(key, field, "  ", seen))];
}
function inspectionLines(items, verbose, paint) {
	const families = new Map(groupBy(items, ({ parent }) => parent ?? "").map((group) => [group[0].parent, group]));
	const childrenOf = ({ path }) => families.get(path) ?? [];
	const seen = new Set();
	function page(item) {
		const children = childrenOf(item);
		const isWrapped = item.kind !== "bundle" && children.length === 1 && children[0]?.kind !== "archive";
		const lines = [
			...rowsOf(item).flatMap(([name, values]) => values.map((value, at) => `  ${(at ? "" : name).padEnd(nameWidth)}${value}`)),
			...isWrapped ? [] : treeLines(item, childrenOf),
			...verbose ? detailLines(item, seen) : []
		];
		return [
			paint("bold", safeLine(item.path)),
			...lines.map(safeLine),
			"",
			...verbose || isWrapped ? children.flatMap(page) : []
		];
	}
	return (families.get(void 0) ?? []).flatMap(page);
}
function partLines(hex) {
	const bytes = Buffer.from(hex, "hex");
	if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString().trimEnd().replaceAll("	", "  ").split(/\r?\n/).map(safeLine);
	return [`The part is ${bytes.length} bytes of binary data. Write it to a file with ${flag("output")}.`];
}
function render(result, view) {
	const { items, part, findings } = result;
	const { verbose, paint } = view;
	const damage = findingLines(findings, verbose, paint);
	if (items) return [
		...inspectionLines(items, verbose, paint),
		...damage,
		notVerified
	];
	return [...part === void 0 ? summaryLines(result, verbose) : partLines(part), ...damage];
}
const inspect = verb({
	command: "inspect",
	operand: "PATHS",
	summary: "Show what signatures say, without verifying them",
	examples: [
		"Demo.app",
		"Demo.dmg --nested Helper.app --verbose",
		"tool --part cms --arch x86_64 --output cms.der"
	],
	options: [
		"output",
		"nested",
		"part",
		"arch"
	],
	help: { output: phrase`The file that takes ${flag("part")}. Default: standard output.` },
	safeguards: ({ output, part }) => output && part ? mayReplaceFiles : {
		...onlyReads,
		rehearse: "note"
	},
	load: async () => (await import("./verbs-work-inspecting.js")).inspect,
	render,
	verdict: (result) => verdictOf(result, "Not verified", "Damaged")
});
const notarize = verb({
	command: "notarize",
	operand: "PATHS",
	summary: "Upload signed code to Apple, wait for the verdict and staple",
	writes: true,
	examples: [
		`Demo.app ${exampleApiKey}`,
		"Demo.app --no-wait",
		`Demo.app --submission ${exampleSubmission}`
	],
	options: [
		"output",
		"credentialsFrom",
		"dryRun",
		...namesOf$1(apiKeyOptions),
		...namesOf$1(submissionOptions),
		...namesOf$1(pollingOptions),
		...namesOf$1(checkOptions),
		"receipt"
	],
	help: { output: rewrittenOutputHelp },
	safeguards: hasDryRun,
	load: async () => (await import("./release-notarizing.js").then((n) => n.n)).notarize,
	render: withVerdict
});
const notaryStatus = verb({
	command: "notary status",
	operand: "ID",
	summary: "Show the status of a submission",
	examples: [`${exampleSubmission} ${exampleApiKey}`],
	options: [...namesOf$1(apiKeyOptions), "credentialsFrom"],
	safeguards: onlyReads,
	load: async () => (await import("./verbs-work-notary.js")).notaryStatus,
	render: resultLines
});
const notaryLog = verb({
	command: "notary log",
	operand: "ID",
	summary: "Show Apple\u2019s log of a submission",
	examples: [`${exampleSubmission} ${exampleApiKey}`],
	options: [...namesOf$1(apiKeyOptions), "credentialsFrom"],
	safeguards: onlyReads,
	load: async () => (await import("./verbs-work-notary.js")).notaryLog,
	render: (result, view) => [safeJson(result.log, 2), ...resultLines(result, view)]
});
const notaryList = verb({
	command: "notary list",
	summary: "List the latest submissions",
	examples: [exampleApiKey],
	options: [...namesOf$1(apiKeyOptions), "credentialsFrom"],
	safeguards: onlyReads,
	load: async () => (await import("./verbs-work-notary.js")).notaryList,
	render: (result, view) => result.submissions.length === 0 && !view.quiet ? ["There are no submissions."] : resultLines(result, view)
});
const buildPackage = verb({
	command: "package",
	operand: "PATHS",
	summary: "Build an unsigned app, disk image, installer package or archive",
	writes: true,
	examples: [
		"Demo.app --format dmg",
		"Demo.app --output Demo.dmg --background window.png --icon-position Demo.app=160,180",
		"tool --output tool.pkg --pkg-identifier com.example.tool --pkg-version 1.2.0"
	],
	options: [
		"output",
		"format",
		"artifactName",
		...namesOf$1(appOptions),
		"bundleId",
		...namesOf$1(packagingOptions),
		"signingTime",
		"dryRun"
	],
	help: {
		bundleId: "The CFBundleIdentifier of the app that is made from a program or a folder.",
		output: "The file to write, or a folder to write it into. Default: beside the input."
	},
	safeguards: {
		rehearse: "note",
		dryRun: "honour"
	},
	load: async () => (await import("./release-package.js")).buildPackage,
	render: withVerdict
});
const release = verb({
	command: "release",
	operand: "PATHS",
	summary: "Sign, check, notarize, staple and verify",
	writes: true,
	examples: [
		"Demo.app --rehearse",
		`Demo.app --certificate id.p12 ${exampleApiKey}`,
		"'dist/*.app' --package dmg,pkg --output out/ --receipt receipt.json"
	],
	options: [
		"output",
		"package",
		"universal",
		"artifactName",
		"notaryRounds",
		"rehearse",
		...optionsForSigning,
		...namesOf$1(appOptions),
		...namesOf$1(packagingOptions),
		...namesOf$1(feedOptions),
		...namesOf$1(updateKeyOptions),
		"previous",
		...namesOf$1(apiKeyOptions),
		...namesOf$1(submissionOptions),
		...namesOf$1(pollingOptions),
		...namesOf$1(checkOptions),
		"receipt"
	],
	help: { output: phrase`${outputHelp(true)} Default: in place.` },
	safeguards: {
		rehearse: "honour",
		dryRun: "honour"
	},
	load: async () => async (paths, settings, context) => settings.rehearse ? (await import("./rehearsal-rehearse.js")).rehearse(paths, settings, context) : (await import("./release-release.js")).release(paths, settings, context),
	render: withVerdict
});
const remoteRelay = verb({
	command: "remote relay",
	summary: "Pass encrypted messages between jobs and those who lend them a key",
	serves: true,
	examples: ["--listen 127.0.0.1:8080", "--listen '[::]:443' --tls-certificate chain.pem --tls-key key.pem"],
	options: [...namesOf$1(listeningOptions)],
	safeguards: onlyReads,
	load: async () => (await import("./verbs-work-remote.js")).remoteRelay,
	render: resultLines
});
const remoteSign = verb({
	command: "remote sign",
	operand: "JOIN-STRING",
	summary: "Lend a key to one waiting job",
	serves: true,
	examples: ["JOIN-STRING --relay wss://relay.example.com --certificate id.p12"],
	options: [
		...namesOf$1(keyOptions),
		...namesOf$1(installerOptions),
		"keyRole",
		"auditLog",
		...namesOf$1(pairingOptions),
		"relay",
		"pairingKey",
		"yes"
	],
	safeguards: onlyForReal,
	load: async () => (await import("./verbs-work-remote.js")).remoteSign,
	render: resultLines
});
const remoteServe = verb({
	command: "remote serve",
	summary: "Sign for the GitHub jobs that a policy admits",
	serves: true,
	examples: ["--listen 127.0.0.1:8080 --policy policy.yml --certificate id.p12"],
	options: [
		...namesOf$1(keyOptions),
		...namesOf$1(installerOptions),
		"keyRole",
		"auditLog",
		...namesOf$1(listeningOptions),
		"policy"
	],
	safeguards: onlyForReal,
	load: async () => (await import("./verbs-work-remote.js")).remoteServe,
	render: resultLines
});
const sign = verb({
	command: "sign",
	operand: "PATHS",
	summary: "Sign binaries, bundles and archives, from the inside out",
	writes: true,
	examples: [
		"Demo.app --certificate id.p12 --certificate-password-file password.txt",
		"Demo.app --certificate id.p12 --entitlements app.plist --dry-run",
		"tool --ad-hoc"
	],
	options: [
		"output",
		"universal",
		...optionsForSigning
	],
	help: { output: rewrittenOutputHelp },
	safeguards: hasDryRun,
	load: async () => (await import("./signing.js").then((n) => n.i)).sign,
	render: withVerdict
});
const staple = verb({
	command: "staple",
	operand: "PATHS",
	summary: "Attach the ticket of code that is already notarized",
	writes: true,
	examples: ["Demo.app"],
	options: [
		"output",
		"dryRun",
		...namesOf$1(pollingOptions)
	],
	help: {
		output: rewrittenOutputHelp,
		timeout: `How long to wait for a ticket that is late. Default: ${defaults$1.staplePolls} poll intervals.`
	},
	safeguards: hasDryRun,
	load: async () => (await import("./release-stapling.js").then((n) => n.r)).staple,
	render: withVerdict
});
const universal = verb({
	command: "universal",
	operand: "PATHS",
	summary: "Merge programs or apps of different architectures into one",
	writes: true,
	examples: ["arm64/tool x86_64/tool --output tool", "arm64/Demo.app x64/Demo.app --output Demo.app"],
	options: ["output"],
	help: { output: "The universal program or app to write, or a .zip or .tar.gz to pack it in. Of plain Mach-O files, it may be one of the inputs. Required." },
	safeguards: mayReplaceFiles,
	load: async () => (await import("./verbs-work-universal.js")).universal,
	render: withVerdict
});
const verbs = {
	release,
	sign,
	unsign: verb({
		command: "unsign",
		operand: "PATHS",
		summary: "Remove signatures, seals and tickets",
		writes: true,
		examples: ["Demo.app", "Demo.app --exclude Sparkle.framework --dry-run"],
		options: [
			"output",
			...namesOf$1(scopeOptions),
			"signingTime",
			"dryRun"
		],
		help: {
			output: rewrittenOutputHelp,
			signingTime: "The time that changed files get in an archive: ISO 8601 with a zone, or seconds since 1970. Default: SOURCE_DATE_EPOCH, or now."
		},
		safeguards: hasDryRun,
		load: async () => (await import("./signing.js").then((n) => n.i)).unsign,
		render: withVerdict
	}),
	universal,
	verify: verb({
		command: "verify",
		operand: "PATHS",
		summary: "Check every signature, seal and stapled ticket; on request, ask Apple too",
		examples: [
			"Demo.app",
			"Demo.zip --stapled --team-id ABCDE12345",
			"tool --online"
		],
		options: [...namesOf$1(verifyOptions), "teamId"],
		safeguards: onlyReads,
		load: async () => (await import("./verifying.js").then((n) => n.t)).verify,
		render: withVerdict
	}),
	check,
	notarize,
	staple,
	package: buildPackage,
	feed,
	extract,
	inspect,
	diff,
	notaryStatus,
	notaryLog,
	notaryList,
	remoteRelay,
	remoteSign,
	remoteServe,
	identityShow,
	identityList,
	identityGenerate,
	identityRequest,
	identityImport,
	identityExport,
	identitySparkle
};
const allVerbs = Object.values(verbs);
function findVerb(words) {
	return allVerbs.find(({ command }) => command.split(" ").every((word, index) => words[index] === word));
}
function familyOf(word) {
	return allVerbs.filter(({ command }) => command.startsWith(`${word} `));
}
function readCommand(words) {
	const verb = findVerb(words);
	if (verb) return {
		verb,
		operands: words.slice(verb.command.split(" ").length)
	};
	const commands = allVerbs.map(({ command }) => command);
	const family = familyOf(words[0] ?? "").map(({ command }) => command);
	const typed = words.slice(0, family.length > 0 ? 2 : 1).join(" ");
	const choices = `The commands are: ${(family.length > 0 ? family : commands).join(", ")}.`;
	const message = typed === "" ? "No command is given" : `Unknown command ${quotedIfSafe(typed)}`;
	const hint = didYouMean(typed, commands) ?? `${choices} See machseal --help.`;
	throw new MachsealError("usage", message, { hint });
}
export { encodeSuperBlob as $, executableOnlyOptions as A, safeJson as At, flagNames as B, flatLayer as C, quotedIfSafe as Ct, isFor as D, print as Dt, byFlag as E, plain as Et, productOptions as F, reservedDirectorySize as G, pageCount as H, topItemOptions as I, CSMAGIC_EMBEDDED_DER_ENTITLEMENTS as J, strongestOf as K, cdhashOf as L, inlineTextPatterns as M, safeLines as Mt, optionsForContents as N, perPathOptions as O, runToExit as Ot, pickOptions as P, decodeSuperBlob as Q, codeFlags as R, declareSecrets as S, didYouMean as St, allOptions as T, paintFor as Tt, parseCodeDirectory as U, hashTypeOf as V, parseFlags as W, CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT as X, CSMAGIC_EMBEDDED_ENTITLEMENTS as Y, CSMAGIC_EMBEDDED_SIGNATURE as Z, dispatcherFor as _, booleanOf as _t, verbs as a, listedFindings as at, resolveSettings as b, number as bt, logDisplay as c, verdictLine as ct, publicEvent as d, topItems as dt, slots as et, publicResult as f, count as ft, withContext as g, withMore as gt, ownerTag as h, hintsOf as ht, readCommand as i, errorLines as it, inheritedOptions as j, safeLine as jt, containerOptions as k, nodeVersionProblem as kt, invoke as l, outputHeading as lt, makeTemporaryFolder as m, groupBy as mt, familyOf as n, unwrapBlob as nt, valueText as o, outputLines as ot, isOwnerGone as p, findingLines as pt, CSMAGIC_BLOBWRAPPER as q, findVerb as r, wrapBlob as rt, runRequest as s, rehearsalLabel as st, allVerbs as t, superBlobHeaderSize as tt, publicError as u, itemDescriber as ut, sleep as v, checkedText as vt, objectLayer as w, exitOnOtherNode as wt, readYaml as x, toggle as xt, withToolAdvice as y, linesOf as yt, encodeCodeDirectory as z };
