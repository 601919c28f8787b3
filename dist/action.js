import { a as safeJson, i as runToExit, o as safeLine, p as sizeThreadPool, s as safeLines, u as readCommand } from "./streams.js";
import { appendFileSync } from "node:fs";
import * as os from "os";
import * as crypto from "crypto";
import * as fs from "fs";
import * as path from "path";
import { a as verdictOf, c as topItems, d as hintsOf, f as withMore, i as rehearsalLabel, o as valueText, r as printOutcome, s as itemDescriber, t as runSession, u as foldFindings } from "./session.js";
import { E as booleanOf, N as kebabName, i as flatLayer, j as toggle, k as linesOf, r as declareSecrets, y as allOptions } from "./options.js";
import { n as partsOfSecret, r as verbs } from "./secrets.js";
import { et as MachsealError, g as hasErrors, it as exitStatusOf } from "./core.js";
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
const mostAnnotations = 50;
const flags = new Set(allOptions.map(({ name }) => `--${kebabName(name)}`));
function withInputNames(text) {
	if (/\bmachseal [a-z]/.test(text)) return text;
	return text.replace(/(?<![\w/.-])--[a-z][a-z3-]*/g, (flag) => flags.has(flag) ? flag.slice(2) : flag);
}
function textOf(path, message, hint) {
	return (path === void 0 ? "" : `${safeLine(path)}: `) + safeLines([message, ...hint ? [hint] : []].map(withInputNames).join("\n"), "");
}
function annotate(report) {
	const { ok, error: failure, findings, submissions, rehearsal, differences } = report;
	if (rehearsal) warning(rehearsalLabel, { title: "machseal: rehearsal" });
	if (failure) {
		const { code, path, message, hint } = failure;
		error(textOf(path, message, hint), { title: `machseal: ${code}` });
	} else if (!ok && !hasErrors(findings)) {
		const refused = submissions?.find(({ status }) => status !== "Accepted");
		const otherwise = differences ? verdictOf(report) : "The step failed";
		const message = refused ? `Submission ${refused.id} is ${refused.status}` : otherwise;
		error(safeLine(message), { title: "machseal" });
	}
	for (const finding of foldFindings(findings).slice(0, mostAnnotations)) {
		const { severity, code, path, hint } = finding;
		(severity === "error" ? error : warning)(textOf(path, withMore(finding), hint), { title: `machseal: ${code}` });
	}
}
function inputOf(env, name) {
	return env[`INPUT_${name.toUpperCase()}`] || void 0;
}
const onlyInstall = {
	...verbs.verify,
	command: "install",
	operand: void 0,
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
			await (await import("./install.js")).install(context);
			return (await verb.load())(operands, settings, context);
		}
	};
}
function readInputs(env, secret) {
	const given = flatLayer(({ name }) => kebabName(name), (name) => inputOf(env, name));
	declareSecrets(given, secret);
	const command = inputOf(env, "command")?.trim() || "release";
	const installs = toggle.parse(inputOf(env, "install") ?? false, { label: "install" });
	const hasWork = command !== "release" || inputOf(env, "path")?.trim();
	if (installs && !hasWork) return {
		verb: installingFirst(onlyInstall),
		operands: [],
		given
	};
	const { verb, operands } = readCommand(command.split(/\s+/));
	if (operands.length > 0 && verb.operand !== "ID") throw new MachsealError("usage", `command holds more than "${verb.command}"`, { hint: "Give paths in the path input, and each option in the input of its name." });
	const inputs = {
		PATHS: ["path"],
		PATH: ["path"],
		"A B": ["path"],
		ID: ["submission", "path"],
		"JOIN-STRING": ["path"]
	};
	const [named = []] = (verb.operand ? inputs[verb.operand] : []).map((name) => linesOf(inputOf(env, name) ?? "")).filter((lines) => lines.length > 0);
	if (verb.operand && operands.length + named.length === 0) {
		const [name] = inputs[verb.operand];
		throw new MachsealError("usage", `${verb.command} needs the ${name} input`, { hint: `Add "${name}:" under "with:". If an expression gives it, check that it is not empty.` });
	}
	return {
		verb: installs ? installingFirst(verb) : verb,
		operands: operands.length > 0 ? operands : named,
		given
	};
}
function mainSubmission({ submissions = [] }) {
	return submissions.find(({ status }) => status !== "Accepted") ?? submissions[0];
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
	"submission-id": {
		description: "The id of the notary submission. Of several, the first that is not accepted.",
		valueIn: (report) => mainSubmission(report)?.id
	},
	status: {
		description: "The status of that submission: Accepted, In Progress, Invalid or Rejected.",
		valueIn: (report) => mainSubmission(report)?.status
	},
	result: {
		description: "The whole result, as the JSON that the command prints with --json.",
		valueIn: (report) => safeJson(report)
	}
};
const mostRows = 100;
const mostCharacters = 500;
function html(text, most = mostCharacters) {
	const short = text.length > most ? `${text.slice(0, most)}…` : text;
	return safeLine(short.replace(/\r?\n/g, " ")).replace(/[&<>"`*[\]|]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
function paragraph(text) {
	return text ? [`<p>${html(text)}</p>`] : [];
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
function jobSummary({ report, verb }) {
	const { error, findings, items = [], outputs = [], submissions = [], plan } = report;
	const describe = itemDescriber(report);
	return `${[
		`<h3>${verb ? `machseal ${verb.command}` : "machseal"}: ${error?.code === "pending" ? "Pending" : verdictOf(report)}</h3>`,
		...report.rehearsal ? [`<p><strong>${rehearsalLabel}</strong></p>`] : [],
		...paragraph([error?.path, error?.message].filter(Boolean).join(": ")),
		...paragraph(error?.hint),
		...table(["Item", "Signature"], topItems(items).map((item) => [item.path, describe(item)])),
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
		...table(["Output"], outputs.map((path) => [path])),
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
		], foldFindings(findings).map((one) => [
			one.severity,
			one.code,
			one.path,
			withMore(one)
		])),
		...table(["Code", "What to do"], hintsOf(findings).map(({ codes, hint }) => [codes, hint]))
	].join("\n\n")}\n`;
}
function addToSummary(env, summary) {
	try {
		if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, summary);
	} catch (cause) {
		warning(`Cannot write the job summary: ${cause}`);
	}
}
async function runStep(env) {
	const outcome = await runSession({
		env,
		read: (secret) => readInputs(env, secret),
		json: booleanOf(inputOf(env, "json") ?? env.MACHSEAL_JSON ?? "") === true,
		fetchKoffi: async (context) => (await import("./koffi2.js")).fetchKoffi(context),
		mask(secret) {
			for (const part of partsOfSecret(secret)) setSecret(part);
		},
		waitsFor: (command) => addToSummary(env, commandSummary(command))
	});
	printOutcome(outcome);
	annotate(outcome.report);
	addToSummary(env, jobSummary(outcome));
	try {
		for (const [name, output] of Object.entries(outputs)) setOutput(name, output.valueIn(outcome.report) ?? "");
	} catch (cause) {
		error(`Cannot set the outputs: ${cause}`);
		return outcome.status || exitStatusOf("io");
	}
	return outcome.status;
}
sizeThreadPool(process.env);
runToExit(() => runStep(process.env));
export { isDebug as i, debug as n, info as r, addPath as t };
