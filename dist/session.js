import { $ as didYouMean, B as isFor, R as verbs, X as exitStatusOf, d as safeError, et as kebabName, l as variableLayer, nt as variableName, o as declareSecrets, q as MachsealError, r as resolveSettings, t as Secrets, tt as mention, u as invoke, z as allOptions } from "./secrets.js";
import { parseArgs, styleText } from "node:util";
import { constants } from "node:os";
const byFlag = new Map(allOptions.map((option) => [kebabName(option.name), option]));
function splitArguments(args) {
	const declared = [...byFlag].map(([flag, { type, short }]) => [flag, {
		type: type.placeholder ? "string" : "boolean",
		...short && { short }
	}]);
	const { tokens, positionals } = parseArgs({
		args: [...args],
		options: {
			...Object.fromEntries(declared),
			help: {
				type: "boolean",
				short: "h"
			},
			version: {
				type: "boolean",
				short: "V"
			}
		},
		strict: false,
		tokens: true
	});
	return {
		words: positionals,
		flags: tokens.filter((token) => token.kind === "option")
	};
}
function hasFlag({ flags }, name) {
	return flags.some((flag) => flag.name === name);
}
function findVerb(words) {
	return Object.values(verbs).find(({ command }) => command.split(" ").every((word, index) => words[index] === word));
}
function readCommand(words) {
	const verb = findVerb(words);
	if (verb) return {
		verb,
		operands: words.slice(verb.command.split(" ").length)
	};
	const commands = Object.values(verbs).map(({ command }) => command);
	const family = commands.filter((command) => command.startsWith(`${words[0]} `));
	const typed = words.slice(0, family.length > 0 ? 2 : 1).join(" ");
	const choices = `The commands are: ${(family.length > 0 ? family : commands).join(", ")}.`;
	throw usage(typed === "" ? "No command is given" : `Unknown command ${mention(typed)}`, didYouMean(typed, commands) ?? `${choices} See machseal --help.`);
}
function readRequest({ words, flags }) {
	const password = flags.find(({ name }) => byFlag.get(name)?.reach === "no-flag")?.name;
	if (password !== void 0) throw usage(`--${password} is not a flag, because other processes can read a command line`, `Set ${variableName(password)}, use --${password}-file, or type it at the prompt.`);
	const { verb, operands } = readCommand(words);
	return {
		verb,
		operands,
		given: flagLayer(flags, verb)
	};
}
function flagLayer(flags, verb) {
	const given = new Map();
	for (const flag of flags) {
		const option = optionOf(flag, verb);
		const value = flagValue(flag, option);
		const earlier = given.get(option)?.value;
		const { repeatable, placeholder } = option.type;
		if (placeholder && !repeatable && earlier !== void 0 && earlier !== value) throw usage(`${flag.rawName} is given twice`, "It takes one value.");
		given.set(option, {
			option,
			value: repeatable ? [earlier ?? [], value].flat() : value,
			origin: { label: `--${flag.name}` }
		});
	}
	return [...given.values()];
}
function optionOf({ name, rawName }, verb) {
	const negated = byFlag.get(name.replace(/^no-/, ""));
	const option = byFlag.get(name) ?? (negated?.type.placeholder ? void 0 : negated);
	const seeHelp = `See machseal ${verb.command} --help.`;
	if (option === void 0) {
		const known = [...byFlag].filter(([, other]) => isFor(other, verb.name) && other.reach !== "structured").map(([flag, other]) => other.negated ? `--no-${flag}` : `--${flag}`);
		throw usage(`Unknown option ${mention(rawName)}`, didYouMean(rawName, known) ?? seeHelp);
	}
	if (option.reach === "structured") throw usage(`${rawName} is not a flag`, `Put "${option.name}" in the config file.`);
	if (!isFor(option, verb.name)) throw usage(`${verb.command} has no option ${rawName}`, seeHelp);
	return option;
}
function flagValue({ name, rawName, value, inlineValue }, option) {
	const { placeholder } = option.type;
	if (placeholder === void 0) {
		if (byFlag.has(name)) return value ?? true;
		if (value === void 0) return false;
		throw usage(`${rawName} takes no value`, `Write ${rawName} alone.`);
	}
	const isNextFlag = !inlineValue && /^(--[a-z]|-[a-z]$)/.test(value ?? "");
	if (value !== void 0 && !isNextFlag) return value;
	throw usage(`${rawName} needs a value`, `Write ${rawName} ${placeholder}. If a variable gives the value, check that it is not empty.`);
}
function usage(message, hint) {
	return new MachsealError("usage", message, { hint });
}
const unprintable = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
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
const mostAlike = 5;
const alwaysListed = [
	"file-added",
	"file-modified",
	"file-missing"
];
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
	return groupBy(findings.toSorted((a, b) => isError(b) - isError(a)), ({ severity, code, message }) => `${severity} ${code} ${message}`).flatMap((group) => {
		const files = groupBy(group, ({ path }) => path);
		const listed = listAll || alwaysListed.includes(group[0].code) ? files : files.slice(0, mostAlike);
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
function withMore({ message, more }) {
	return more ? `${message}; the same in ${count(more, "more file")}` : message;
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
	const folded = foldFindings(findings, verbose);
	const line = (one) => {
		return `  ${paint(one.severity === "error" ? "red" : "yellow", `${one.severity}:`)} ${safeLines(withMore(one), "    ")} ${paint("dim", `[${one.code}]`)}`;
	};
	const files = groupBy(folded, ({ path }) => path).flatMap((group) => [paint("bold", safeLine(group[0].path)), ...group.map(line)]);
	const hints = hintsOf(findings).map(({ codes, hint }) => `hint (${codes}): ${safeLines(hint)}`);
	const unfold = folded.some(({ more }) => more > 0) ? ["--verbose lists every file."] : [];
	return [
		...files,
		...hints,
		...unfold
	];
}
function signerOf({ signature, authorities }) {
	const name = authorities?.[0] ?? "an unnamed certificate";
	if (signature === void 0) return "not signed";
	if (signature === "ad-hoc") return "signed ad hoc";
	if (signature === "linker") return "signed ad hoc by the linker";
	return signature === "self-signed" ? `self-signed by ${name}` : `signed by ${name}`;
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
	return ({ path, kind, slices, stapled }) => {
		const [signer = kind === "archive" ? kind : "not signed", other] = new Set(slices.map(signerOf));
		return [
			other ? slices.map((slice) => `${slice.arch} ${signerOf(slice)}`).join(", ") : signer,
			slices.length > 0 && slices.every(({ timestamp }) => timestamp) && "timestamped",
			stapled && "stapled",
			faulty.has(path) && "with errors",
			result.rehearsal && "rehearsal only"
		].filter(Boolean).join(", ");
	};
}
function entitlementOf([key, value]) {
	return value === true ? key : `${key} = ${JSON.stringify(value)}`;
}
function bySlice({ slices }, name) {
	const first = slices[0]?.[name];
	if (slices.every((slice) => slice[name] === first)) return first?.toString();
	return slices.map((slice) => `${slice[name] ?? "none"} (${slice.arch})`).join(", ");
}
function fieldsOf(settings) {
	return {
		identifier: settings.identifier,
		team: settings.teamId,
		flags: settings.flags.join(", ") || "none",
		runtime: bySlice(settings, "runtimeVersion"),
		digests: settings.digests.join(", "),
		"page size": bySlice(settings, "pageSize"),
		timestamp: settings.timestamp ? "yes" : "no",
		entitlements: Object.entries(settings.entitlements ?? {}).map(entitlementOf),
		requirements: settings.requirements?.trim().split("\n"),
		profile: settings.profile
	};
}
function planLines(steps, paint) {
	return steps.flatMap(({ action, path, settings, reasons }) => [paint("bold", `${action} ${safeLine(path)}`), ...Object.entries({
		...settings && fieldsOf(settings),
		why: reasons
	}).flatMap(([name, values]) => [values ?? []].flat().map((value, at) => `  ${(at ? "" : name).padEnd(14)}${safeLine(value)}`))]);
}
const plain = (_, text) => text;
function paintFor(stream) {
	if (!stream.isTTY || !stream.hasColors()) return plain;
	return (format, text) => styleText(format, text, { validateStream: false });
}
function print(stream, lines) {
	if (lines.length > 0) stream.write(`${lines.join("\n")}\n`);
}
function flushed(stream) {
	return new Promise((resolve) => stream.write("", resolve));
}
function reportBug(error) {
	print(process.stderr, [safeLines(String(error.stack), "")]);
	return exitStatusOf("internal");
}
async function runToExit(main) {
	let lost;
	process.stderr.on("error", () => {});
	process.stdout.on("error", ({ code }) => {
		if (code !== "EPIPE" && code !== "ECONNRESET") lost ??= code;
	});
	process.once("beforeExit", () => process.exit(reportBug(new Error("The work never ended"))));
	const status = await main().catch(reportBug);
	await flushed(process.stdout);
	if (lost) print(process.stderr, [`error: Cannot write to standard output: ${lost}`]);
	await flushed(process.stderr);
	process.exit(status || (lost ? 2 : 0));
}
const rehearsalLabel = "Rehearsal: stand-ins took the place of Apple, so the result is not for distribution.";
function submissionLine({ id, status, name, createdDate }) {
	return safeLine([
		"Submission",
		id,
		status,
		createdDate,
		name
	].filter(Boolean).join("  "));
}
function verdictOf({ ok, findings, plan }) {
	const counts = ["error", "warning"].flatMap((severity) => {
		const number = findings.filter((one) => one.severity === severity).length;
		return number > 0 ? [count(number, severity)] : [];
	});
	const word = ok ? plan ? "Dry run, nothing was changed" : "OK" : "Failed";
	return counts.length > 0 ? `${word}: ${counts.join(", ")}` : word;
}
function summaryLines(report, verbose) {
	const { items = [], outputs = [] } = report;
	const describe = itemDescriber(report);
	return [...(verbose ? items : topItems(items)).map((item) => `${item.path}: ${describe(item)}`), ...outputs.map((path) => `Output: ${path}`)].map(safeLine);
}
function resultLines({ report, style, verb }, paint) {
	if (style.json) return [safeJson(report, 2)];
	const { quiet = false, verbose = false } = style;
	const { ok, plan, log, findings, submissions = [], rehearsal, error } = report;
	const hasVerdict = !quiet && !error && verb?.operand === "PATHS";
	const isEmptyList = !quiet && report.submissions?.length === 0 && verb?.operand === void 0;
	return [
		...plan ? planLines(plan.steps, paint) : [],
		...log === void 0 ? [] : [safeJson(log, 2)],
		...findingLines(findings, verbose, paint),
		...quiet ? [] : summaryLines(report, verbose),
		...submissions.map(submissionLine),
		...isEmptyList ? ["There are no submissions."] : [],
		...hasVerdict ? [paint(ok ? "green" : "red", verdictOf(report))] : [],
		...rehearsal ? [paint("yellow", rehearsalLabel)] : []
	];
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
function printOutcome(outcome) {
	print(process.stdout, resultLines(outcome, paintFor(process.stdout)));
	print(process.stderr, errorLines(outcome, paintFor(process.stderr)));
}
const barWidth = 20;
const millisecondsBetweenLogLines = 1e4;
const millisecondsBetweenFrames = 80;
function isShown({ type }, { quiet, verbose }) {
	return type === "notice" || !quiet && (type !== "detail" || verbose === true);
}
function amount({ done, total, unit }) {
	if (unit === "items") return `${done} of ${total}`;
	return `${(done / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`;
}
function bar({ done, total }) {
	const filled = Math.round(barWidth * (Math.min(Math.max(done / total, 0), 1) || 0));
	return "█".repeat(filled).padEnd(barWidth, "░");
}
function logDisplay(style, write, clock = Date.now) {
	let lastLineAt = clock();
	const show = (line) => {
		lastLineAt = clock();
		write(line);
	};
	return {
		report(event) {
			if (event.type !== "progress") {
				if (isShown(event, style)) show(safeLines(event.message));
			} else if (!style.quiet && clock() - lastLineAt >= millisecondsBetweenLogLines) show(`  ${amount(event)}`);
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
	return {
		report(event) {
			if (event.type === "step") step = safeLine(event.message);
			if (event.type !== "progress" && (event.type !== "step" || style.verbose)) log.report(event);
			if (event.type === "step") spinner.start().text = step;
			if (event.type !== "progress" || Date.now() - drawnAt < millisecondsBetweenFrames) return;
			drawnAt = Date.now();
			spinner.start().text = `${step}  ${bar(event)} ${amount(event)}`;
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
			const { ask } = await import("./prompt.js");
			display.close();
			return ask(question, answer, signal);
		}
	};
}
const stopSignals = ["SIGINT", "SIGTERM"];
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
async function runSession(front) {
	const interruptions = new Interruptions();
	const secrets = new Secrets();
	const declared = new Set();
	const secret = (value) => {
		if (declared.has(value)) return;
		declared.add(value);
		secrets.add(value);
		front.mask?.(value);
	};
	const { env } = front;
	let settings = { json: front.json };
	let verb;
	let display;
	const ended = (ending) => {
		const { json, quiet, verbose, rehearse } = settings;
		const report = rehearse ? {
			...ending.report,
			rehearsal: true
		} : ending.report;
		return {
			...ending,
			report,
			verb,
			style: {
				json,
				quiet,
				verbose
			}
		};
	};
	try {
		declareSecrets(variableLayer(env), secret);
		const request = front.read(secret);
		verb = request.verb;
		settings = await resolveSettings(verb.name, request.given, {
			env,
			secret
		});
		const { signal } = interruptions.controller;
		display = await openDisplay(settings, env, signal);
		const { report, prompt } = display;
		const host = {
			signal,
			env,
			secret,
			report,
			prompt,
			now: () => new Date()
		};
		const result = await invoke(verb, request.operands, settings, host, secrets);
		if (interruptions.crash) throw interruptions.crash.error;
		return ended({
			report: result,
			status: result.ok ? 0 : 1
		});
	} catch (thrown) {
		const { crash, stoppedBy } = interruptions;
		const error = safeError(crash ? crash.error : thrown, secrets);
		return ended(stoppedBy && !crash ? interrupted(stoppedBy, error) : failed(error));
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
export { readCommand as _, print as a, topItems as c, withMore as d, safeJson as f, hasFlag as g, findVerb as h, verdictOf as i, foldFindings as l, safeLines as m, printOutcome as n, runToExit as o, safeLine as p, rehearsalLabel as r, itemDescriber as s, runSession as t, hintsOf as u, readRequest as v, splitArguments as y };
