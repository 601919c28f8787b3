import { In as sizeThreadPool, Ln as MachsealError, Lt as hasErrors, Vn as exitStatusOf, hn as partsOfSecret, in as alternatives, qn as kebabName } from "./core.js";
import { At as safeJson, C as flatLayer, D as isFor, Dt as print, E as byFlag, Et as plain, Mt as safeLines, Ot as runToExit, S as declareSecrets, _t as booleanOf, a as verbs, at as listedFindings, ct as verdictLine, dt as topItems, ft as count, gt as withMore, ht as hintsOf, i as readCommand, jt as safeLine, lt as outputHeading, mt as groupBy, o as valueText, ot as outputLines, s as runRequest, st as rehearsalLabel, ut as itemDescriber, wt as exitOnOtherNode, xt as toggle, yt as linesOf } from "./options.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { randomUUID } = require$("node:crypto");
const { appendFileSync, existsSync, writeFileSync } = require$("node:fs");
const { tmpdir } = require$("node:os");
const { join } = require$("node:path");
import * as os from "os";
import * as crypto from "crypto";
import * as fs from "fs";
import * as path from "path";
function toCommandValue(input) {
	if (input === null || input === void 0) return "";
	else if (typeof input === "string" || input instanceof String) return input;
	return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
	if (!Object.keys(annotationProperties).length) return {};
	return {
		title: annotationProperties.title,
		file: annotationProperties.file,
		line: annotationProperties.startLine,
		endLine: annotationProperties.endLine,
		col: annotationProperties.startColumn,
		endColumn: annotationProperties.endColumn
	};
}
function issueCommand(command, properties, message) {
	const cmd = new Command(command, properties, message);
	process.stdout.write(cmd.toString() + os.EOL);
}
const CMD_STRING = "::";
var Command = class {
	constructor(command, properties, message) {
		if (!command) command = "missing.command";
		this.command = command;
		this.properties = properties;
		this.message = message;
	}
	toString() {
		let cmdStr = CMD_STRING + this.command;
		if (this.properties && Object.keys(this.properties).length > 0) {
			cmdStr += " ";
			let first = true;
			for (const key in this.properties) if (this.properties.hasOwnProperty(key)) {
				const val = this.properties[key];
				if (val) {
					if (first) first = false;
					else cmdStr += ",";
					cmdStr += `${key}=${escapeProperty(val)}`;
				}
			}
		}
		cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
		return cmdStr;
	}
};
function escapeData(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
function issueFileCommand(command, message) {
	const filePath = process.env[`GITHUB_${command}`];
	if (!filePath) throw new Error(`Unable to find environment variable for file command ${command}`);
	if (!fs.existsSync(filePath)) throw new Error(`Missing file at path: ${filePath}`);
	fs.appendFileSync(filePath, `${toCommandValue(message)}${os.EOL}`, { encoding: "utf8" });
}
function prepareKeyValueMessage(key, value) {
	const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
	const convertedValue = toCommandValue(value);
	if (key.includes(delimiter)) throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
	if (convertedValue.includes(delimiter)) throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
	return `${key}<<${delimiter}${os.EOL}${convertedValue}${os.EOL}${delimiter}`;
}
var ExitCode;
(function(ExitCode) {
	ExitCode[ExitCode["Success"] = 0] = "Success";
	ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setSecret(secret) {
	issueCommand("add-mask", {}, secret);
}
function addPath(inputPath) {
	if (process.env["GITHUB_PATH"] || "") issueFileCommand("PATH", inputPath);
	else issueCommand("add-path", {}, inputPath);
	process.env["PATH"] = `${inputPath}${path.delimiter}${process.env["PATH"]}`;
}
function setOutput(name, value) {
	if (process.env["GITHUB_OUTPUT"] || "") return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
	process.stdout.write(os.EOL);
	issueCommand("set-output", { name }, toCommandValue(value));
}
function isDebug() {
	return process.env["RUNNER_DEBUG"] === "1";
}
function debug(message) {
	issueCommand("debug", {}, message);
}
function error(message, properties = {}) {
	issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
	issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
	process.stdout.write(message + os.EOL);
}
const mostOfType = 10;
function textOf(path, ...lines) {
	return (path === void 0 ? "" : `${safeLine(path)}: `) + safeLines(lines.filter(Boolean).join("\n"), "");
}
function findingsBesideError({ report, verb }) {
	const { error } = report;
	const findings = report.findings.filter(({ path, message }) => path !== error?.path || message !== error.message);
	return listedFindings({
		report: {
			...report,
			findings
		},
		verb
	});
}
function mostTelling(findings, room) {
	const inTurns = (groups) => groups.flatMap((group) => group.map((one, turn) => ({
		one,
		turn
	}))).sort((left, right) => left.turn - right.turn).map(({ one }) => one);
	return inTurns(groupBy(findings, ({ code }) => code).map((kind) => inTurns(groupBy(kind, ({ message }) => message)))).slice(0, Math.max(0, room));
}
function chooseAnnotations(outcome, earlierWarnings) {
	const { error, rehearsal } = outcome.report;
	const all = findingsBesideError(outcome);
	const taken = {
		error: error ? 1 : 0,
		warning: earlierWarnings + (rehearsal ? 1 : 0)
	};
	const findings = ["error", "warning"].flatMap((type) => mostTelling(all.filter(({ severity }) => severity === type), mostOfType - taken[type]));
	return {
		findings,
		unlisted: all.length - findings.length
	};
}
function annotate(outcome, chosen) {
	const { report, verb } = outcome;
	const { ok, error: failure, findings, submissions, rehearsal } = report;
	if (rehearsal) warning(rehearsalLabel, { title: "machseal: rehearsal" });
	if (failure) {
		const { code, path, message, hint } = failure;
		error(textOf(path, message, hint), { title: `machseal: ${code}` });
	} else if (!ok && !hasErrors(findings)) {
		const refused = submissions?.find(({ status }) => status !== "Accepted");
		const otherwise = verb?.verdict ? verdictLine(outcome) : "The step failed";
		const message = refused ? `Submission ${refused.id} is ${refused.status}` : otherwise;
		error(safeLine(message), { title: "machseal" });
	}
	for (const finding of chosen.findings) {
		const { severity, code, path, hint, appleMessage } = finding;
		const quoted = appleMessage && `Apple\u2019s words: ${appleMessage}`;
		const rest = finding === chosen.findings.at(-1) && chosen.unlisted > 0 ? `The log lists ${count(chosen.unlisted, "more finding")}.` : void 0;
		const first = chosen.findings.find((one) => one.code === code && one.hint === hint);
		const advice = severity === "error" || finding === first ? hint : void 0;
		(severity === "error" ? error : warning)(textOf(path, withMore(finding), quoted, advice, rest), { title: `machseal: ${code}` });
	}
}
const counterparts = {
	input_path: { input: "path" },
	output_path: { input: "output" },
	sign: { instead: "remove it: `command: sign` only signs, and `command: notarize` does not sign" },
	notarize: { instead: "remove it: the default command notarizes, and `command: sign` does not" },
	staple: { instead: "remove it: what is notarized is stapled, and `command: staple` does only that" },
	p12_file: { input: "certificate" },
	p12_password: { input: "certificate-password" },
	pem_file: { input: "certificate" },
	certificate_der_file: { input: "certificate" },
	remote_sign_public_key: { input: "remote-public-key" },
	remote_sign_public_key_pem_file: { input: "remote-public-key" },
	remote_sign_shared_secret: { input: "remote-secret" },
	app_store_connect_api_key_json_file: { input: "api-key" },
	app_store_connect_api_issuer: { input: "api-issuer" },
	app_store_connect_api_key: { input: "api-key-id" },
	config_file: { instead: "write its settings as YAML, and name that file in `config`" },
	profile: { instead: "here it is a provisioning profile, so choose settings with `config`" },
	sign_args: { instead: "give each argument as an input, such as `entitlements` or `flags`" },
	rcodesign_version: { instead: "remove it: the ref after `uses:` is the version" }
};
const secretArguments = /(?<=--[\w-]*(?:password|secret|pin)(?:=|\s+))\S.*/g;
function declareOtherSecrets(read, secret) {
	for (const [name, { input = "" }] of Object.entries(counterparts)) {
		const value = read(name);
		if (!value) continue;
		const type = byFlag.get(input === "api-key-id" && value.length > 20 ? "api-key" : input)?.type;
		for (const part of type?.secrets?.(value, {
			label: name,
			flat: true
		}) ?? []) secret(part);
	}
	for (const [value] of read("sign_args")?.matchAll(secretArguments) ?? []) secret(value);
}
function isTheirProfile(value, verb) {
	const option = byFlag.get("profile");
	return /^[\w-]+$/.test(value) && !existsSync(value) && !!option && isFor(option, verb);
}
function refuseOtherInputs(read, verb) {
	const misspelt = [
		"dry_run",
		"dryRun",
		"rehearsal"
	].find((name) => read(name) !== void 0);
	if (misspelt) throw new MachsealError("usage", `There is no input \`${misspelt}\``, { hint: `Write \`${misspelt === "rehearsal" ? "rehearse" : "dry-run"}\`.` });
	const found = Object.entries(counterparts).filter(([name]) => {
		const value = read(name);
		return value !== void 0 && (name !== "profile" || isTheirProfile(value.trim(), verb));
	});
	if (found.length === 0) return;
	const lines = found.map(([name, { input, instead }]) => `\`${name}\`: ${instead ?? `use \`${input}\``}.`);
	throw new MachsealError("usage", "This step has inputs of indygreg/apple-code-sign-action", { hint: [...lines, "A variable named INPUT_\u2026 in `env:` counts as an input. docs/migrating.md has the whole table."].join("\n") });
}
const inputSpelling = ({ name, value }) => {
	const input = kebabName(name);
	const isSwitch = byFlag.get(input)?.type.placeholder === void 0;
	const given = value ?? (isSwitch ? true : void 0);
	return given === void 0 ? `\`${input}\`` : `\`${input}: ${given}\``;
};
function rawInput(env, name) {
	return env[`INPUT_${name.toUpperCase()}`];
}
function inputOf(env, name) {
	return rawInput(env, name) || void 0;
}
const onlyInstall = {
	...verbs.verify,
	command: "install",
	operand: void 0,
	render: () => [],
	load: async () => async () => ({
		ok: true,
		findings: [],
		outputs: []
	})
};
function installingFirst(verb) {
	return {
		...verb,
		load: async () => async (operands, settings, context) => {
			await (await import("./frontends-action-install.js")).install(context);
			return (await verb.load())(operands, settings, context);
		}
	};
}
function readInputs(env, secret) {
	const given = flatLayer(({ name }) => kebabName(name), (name) => inputOf(env, name));
	declareSecrets(given, {
		env,
		secret
	});
	declareOtherSecrets((name) => rawInput(env, name), secret);
	const command = inputOf(env, "command")?.trim() || "release";
	const installs = toggle.parse(inputOf(env, "install") ?? false, { label: "install" });
	const hasWork = command !== "release" || inputOf(env, "path")?.trim();
	const { verb, operands } = readCommand(command.split(/\s+/));
	refuseOtherInputs((name) => rawInput(env, name), verb);
	if (installs && !hasWork) return {
		verb: installingFirst(onlyInstall),
		operands: [],
		given
	};
	if (operands.length > 0 && verb.operand !== "ID") throw new MachsealError("usage", `command holds more than "${verb.command}"`, { hint: "Give paths in the path input, and each option in the input of its name." });
	const inputs = {
		PATHS: ["path"],
		PATH: ["path"],
		"A B": ["path"],
		ID: ["submission", "path"],
		"JOIN-STRING": ["path"]
	};
	const [named = []] = (verb.operand ? inputs[verb.operand] : []).map((name) => linesOf(inputOf(env, name) ?? "")).filter((lines) => lines.length > 0);
	const scripts = inputOf(env, "pkg-scripts") ?? env.MACHSEAL_PKG_SCRIPTS;
	const packsOnlyScripts = verb.command === "package" && Boolean(scripts);
	if (verb.operand && operands.length + named.length === 0 && !packsOnlyScripts) {
		const [name] = inputs[verb.operand];
		throw new MachsealError("usage", `${verb.command} needs the ${name} input`, { hint: `Add "${name}:" under "with:". If an expression gives it, check that it is not empty.` });
	}
	return {
		verb: installs ? installingFirst(verb) : verb,
		operands: operands.length > 0 ? operands : named,
		given
	};
}
function inputWarnings({ verb, given }) {
	return given.map(({ option }) => option).filter((option) => ["package", "format"].includes(option.name)).filter((option) => verb.writes && !isFor(option, verb)).map(({ name }) => {
		const own = verb.options.find((one) => one === "package" || one === "format");
		const outcome = own ? `: it takes the format from \`${own}\`` : ", and packs nothing more";
		return `The command ${verb.command} has no use for \`${name}\`${outcome}`;
	});
}
const mostRows = 100;
const mostCharacters = 500;
function html(text, most = mostCharacters) {
	const short = text.length > most ? `${text.slice(0, most)}\u2026` : text;
	return safeLine(short.replace(/\r?\n/g, " ")).replace(/[&<>"`*[\]|]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
function prose(text) {
	return text.split(/\r?\n/, mostRows).map((line) => html(line)).join("<br>").replace(/&#96;(.+?)&#96;/g, "<code>$1</code>");
}
function table(headings, rows) {
	if (rows.length === 0) return [];
	const row = (tag, cells) => `<tr>${cells.map((cell) => `<${tag}>${html(cell)}</${tag}>`).join("")}</tr>`;
	const listed = rows.slice(0, mostRows).map((cells) => row("td", cells));
	const rest = rows.length - listed.length;
	return [[
		"<table>",
		row("th", headings),
		...listed,
		"</table>"
	].join("\n"), ...rest > 0 ? [`<p>The log has ${rest} more.</p>`] : []];
}
function commandSummary(command) {
	return `<p>To lend this job a key, run this where the key is:</p>\n\n<pre>${html(command, command.length)}</pre>\n\n`;
}
function outputTable(report) {
	const { items = [], outputs = [], artifacts = [] } = report;
	const files = new Map(artifacts.flatMap((one) => one.sha256 ? [[one.path, one]] : []));
	if (files.size > 0) {
		const rows = outputs.map((path) => {
			const { size, sha256 = "" } = files.get(path) ?? {};
			return [
				path,
				size?.toLocaleString("en") ?? "",
				sha256
			];
		});
		return table([
			outputHeading(report),
			"Bytes",
			"SHA-256"
		], rows);
	}
	const listed = topItems(items).map(({ path }) => path);
	const saysMore = outputs.join("\n") !== listed.join("\n");
	return table([outputHeading(report)], saysMore ? outputs.map((path) => [path]) : []);
}
function jobSummary(outcome) {
	const { report, verb } = outcome;
	const { error, items = [], submissions = [], plan } = report;
	const findings = findingsBesideError(outcome);
	const listed = topItems(items);
	const describe = itemDescriber(report);
	const title = verb ? `machseal ${verb.command}` : "machseal";
	const verdict = error?.code === "pending" ? "Pending" : verdictLine(outcome);
	const place = error?.path ? `${html(error.path)}: ` : "";
	return `${[
		`<h3>${title}: ${verdict}</h3>`,
		...report.rehearsal ? [`<p><strong>${rehearsalLabel}</strong></p>`] : [],
		...error ? [`<p><strong>${place}${prose(error.message)}</strong></p>`] : [],
		...error?.hint ? [`<p>${prose(error.hint)}</p>`] : [],
		...table(["Item", "Signature"], listed.map((item) => [item.path, describe(item)])),
		...table([
			"Path",
			"Slice",
			"Field",
			"A",
			"B"
		], (report.differences ?? []).map(({ path, arch = "", field, a, b }) => [
			path,
			arch,
			field,
			valueText(a),
			valueText(b)
		])),
		...outputTable(report),
		...table([
			"Submission",
			"Status",
			"Name"
		], submissions.map(({ id, status, name = "" }) => [
			id,
			status,
			name
		])),
		...table([
			"Step",
			"Path",
			"Why"
		], (plan?.steps ?? []).map(({ action, path, reasons }) => [
			action,
			path,
			reasons.join("; ")
		])),
		...table([
			"Severity",
			"Code",
			"Path",
			"Finding"
		], findings.map((one) => [
			one.severity,
			one.code,
			one.path,
			withMore(one)
		])),
		...hintsOf(findings).slice(0, mostRows).map(({ codes, hint }) => `<p><strong>${html(codes)}:</strong> ${prose(hint)}</p>`)
	].join("\n\n")}\n`;
}
function mainSubmission({ submissions = [] }) {
	return submissions.find(({ status }) => status !== "Accepted") ?? submissions[0];
}
function pathsOf(format, plural) {
	return {
		description: `The paths of the ${plural} among the results, one a line.`,
		valueIn: ({ artifacts = [] }) => artifacts.flatMap((one) => one.format === format ? one.path : []).join("\n")
	};
}
function writeResultFile(report, env) {
	try {
		const file = join(env.RUNNER_TEMP || tmpdir(), `machseal-result-${randomUUID()}.json`);
		writeFileSync(file, `${safeJson(report)}\n`);
		return file;
	} catch (cause) {
		warning(`Cannot write the result file: ${cause}`);
		return;
	}
}
const outputs = {
	path: {
		description: "The path of the first result.",
		valueIn: (report) => report.outputs?.[0]
	},
	paths: {
		description: "The paths of all results, one a line.",
		valueIn: (report) => report.outputs?.join("\n")
	},
	app: pathsOf("app", "apps"),
	dmg: pathsOf("dmg", "disk images"),
	pkg: pathsOf("pkg", "installer packages"),
	zip: pathsOf("zip", "zips"),
	"tar-gz": pathsOf("tar.gz", "tarballs"),
	artifacts: {
		description: "A JSON list of the results. Each has a `path` and a `format`, and as they apply a `name`, `version`, `arch`, `size`, `sha256` and `stapled`.",
		valueIn: ({ artifacts = [] }) => safeJson(artifacts)
	},
	"submission-id": {
		description: "The id of the notary submission. Of several, the first that is not accepted.",
		valueIn: (report) => mainSubmission(report)?.id
	},
	status: {
		description: "The status of that submission: Accepted, In Progress, Invalid or Rejected.",
		valueIn: (report) => mainSubmission(report)?.status
	},
	result: {
		description: "The whole result, as the JSON that `machseal COMMAND --json` prints. For a large app it is too long for a variable in `env:`, so prefer `result-file`.",
		valueIn: (report) => safeJson(report)
	},
	"result-file": {
		description: "The path of a file that holds the whole result. It lasts until the job ends.",
		valueIn: writeResultFile
	}
};
function watchingSettings(verb, see) {
	return {
		...verb,
		load: async () => async (operands, settings, context) => {
			see(settings);
			return (await verb.load())(operands, settings, context);
		}
	};
}
function unmadeWarnings({ report, verb }, settings) {
	if (!report.ok || report.plan || !verb?.options.includes("package")) return [];
	const unmade = (settings.package ?? []).filter((format) => !report.artifacts?.some((one) => one.format === format));
	if (unmade.length === 0) return [];
	const reason = "It is made once the notary has accepted: run this again without `wait: false`.";
	const message = `This step made no ${alternatives(unmade)}, although \`package\` asks for it.`;
	return [settings.wait === false ? `${message} ${reason}` : message];
}
function addToSummary(env, summary) {
	try {
		if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, summary);
	} catch (cause) {
		warning(`Cannot write the job summary: ${cause}`);
	}
}
const emptyJob = "A job starts with no files: build or download what `path` names in an earlier step. An artifact holds what is in the uploaded folder, and not the folder itself.";
function withEmptyJobHint(report, paths) {
	const { error } = report;
	if (error?.code !== "not-found" || !paths.includes(error.path ?? "")) return report;
	return {
		...report,
		error: {
			...error,
			hint: `${error.hint} ${emptyJob}`
		}
	};
}
function printResult(outcome, { unlisted }) {
	const { style, stack } = outcome;
	print(process.stdout, outputLines(outcome, plain, style.verbose || unlisted > 0));
	if (stack) print(process.stderr, [safeLines(stack, "")]);
}
async function runStep(env) {
	let warnings = [];
	let settings = {};
	const outcome = await runRequest({
		env,
		read(secret) {
			const request = readInputs(env, secret);
			warnings = inputWarnings(request);
			for (const message of warnings) warning(message, { title: "machseal" });
			const verb = watchingSettings(request.verb, (resolved) => {
				settings = resolved;
			});
			return {
				...request,
				verb
			};
		},
		json: booleanOf(inputOf(env, "json") ?? env.MACHSEAL_JSON ?? "") === true,
		fetchKoffi: async (context) => (await import("./frontends-action-koffi.js")).fetchKoffi(context),
		mask(secret) {
			for (const part of partsOfSecret(secret)) setSecret(part);
		},
		spelling: inputSpelling,
		waitsFor: (command) => addToSummary(env, commandSummary(command))
	});
	const report = withEmptyJobHint(outcome.respelt ?? outcome.report, linesOf(inputOf(env, "path") ?? ""));
	const unmade = unmadeWarnings(outcome, settings);
	for (const message of unmade) warning(message, { title: "machseal" });
	const annotated = chooseAnnotations({
		...outcome,
		report
	}, warnings.length + unmade.length);
	printResult(outcome.style.json ? outcome : {
		...outcome,
		report
	}, annotated);
	annotate({
		...outcome,
		report
	}, annotated);
	addToSummary(env, jobSummary({
		...outcome,
		report
	}));
	try {
		for (const [name, output] of Object.entries(outputs)) setOutput(name, output.valueIn(outcome.report, env) ?? "");
	} catch (cause) {
		error(`Cannot set the outputs: ${cause}`);
		return outcome.status || exitStatusOf("io");
	}
	return outcome.status;
}
exitOnOtherNode("::error title=machseal::", 1);
sizeThreadPool(process.env);
runToExit(() => runStep(process.env));
export { isDebug as i, debug as n, info as r, addPath as t };
