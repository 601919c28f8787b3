import { bn as exitStatusOf, gn as MachsealError } from "./core.js";
import { Ct as safeJson, Tt as safeLines, ct as briefFindings, dt as foldFindings, it as verdictOf, rt as resultLines, st as identityLines, wt as safeLine } from "./options.js";
import { t as nodeVersionProblem } from "./frontends-common-node-version.js";
import * as builtin$1 from "node:fs"; const { writeSync } = builtin$1;
import * as builtin$2 from "node:util"; const { styleText } = builtin$2;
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
	return "█".repeat(filled).padEnd(barWidth, "░");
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
		"…",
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
export { outputLines as a, exitOnOtherNode as c, print as d, runToExit as f, listedFindings as i, paintFor as l, openDisplay as n, rehearsalLabel as o, errorLines as r, verdictLine as s, logDisplay as t, plain as u };
