import { F as variableName, M as didYouMean, N as kebabName, P as mention, b as isFor, y as allOptions } from "./options.js";
import { et as MachsealError, it as exitStatusOf } from "./core.js";
import { r as verbs } from "./secrets.js";
import { availableParallelism } from "node:os";
import { parseArgs, styleText } from "node:util";
const nodeDefault = 4;
const mostThreads = 32;
function sizeThreadPool(env) {
	const threads = Math.min(Math.max(nodeDefault, availableParallelism()), mostThreads);
	env.UV_THREADPOOL_SIZE ||= String(threads);
}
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
export { safeJson as a, findVerb as c, readRequest as d, splitArguments as f, runToExit as i, hasFlag as l, plain as n, safeLine as o, sizeThreadPool as p, print as r, safeLines as s, paintFor as t, readCommand as u };
