#!/usr/bin/env node
import { $n as variableName, In as sizeThreadPool, Ln as MachsealError, Xn as phrase, qn as kebabName } from "./core.js";
import { Ct as quotedIfSafe, D as isFor, Dt as print, E as byFlag, Ot as runToExit, St as didYouMean, T as allOptions, Tt as paintFor, _t as booleanOf, i as readCommand, it as errorLines, mt as groupBy, n as familyOf, ot as outputLines, pt as findingLines, r as findVerb, s as runRequest, t as allVerbs, wt as exitOnOtherNode } from "./options.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { parseArgs } = require$("node:util");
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
function optionOf({ name, rawName, value }, verb) {
	const negated = byFlag.get(name.replace(/^no-/, ""));
	const option = byFlag.get(name) ?? (negated?.type.placeholder ? void 0 : negated);
	const seeHelp = `See machseal ${verb.command} --help.`;
	if (option === void 0) {
		const known = [...byFlag].filter(([, other]) => isFor(other, verb) && other.reach !== "structured").map(([flag, other]) => other.negated ? `--no-${flag}` : `--${flag}`);
		throw usage(`Unknown option ${quotedIfSafe(rawName)}`, didYouMean(rawName, known) ?? seeHelp);
	}
	if (option.reach === "structured") throw usage(`${rawName} is not a flag`, `Put "${option.name}" in the config file.`);
	const isTurnedOff = option.safeguard && (!byFlag.has(name) || booleanOf(value ?? "") === false);
	if (isFor(option, verb) || isTurnedOff) return option;
	throw usage(`${verb.command} has no option ${rawName}`, seeHelp);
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
const widest = 100;
const narrowest = 60;
const exitCodes = [
	["0", "Done, or the answer is yes."],
	["1", "The answer is no: a failed verification or check, or a rejection by the notary."],
	["2", "Wrong usage, bad input or credentials, or a file that cannot be read or written."],
	["3", "An outside service or signer failed for good."],
	["4", "Still pending at the timeout. The submission id is printed."],
	["70", "A bug in machseal. Only this prints a stack trace."],
	["128 + N", "Stopped by signal N, after cleaning up: 130 for SIGINT, 143 for SIGTERM."]
];
const aboutPaths = "PATHS are files, bundles, archives, folders of these, or globs.";
function usageOf({ command, operand }) {
	return operand ? `${command} ${operand}` : command;
}
function flagOf({ name, short, negated, reach, type }) {
	if (reach) return void 0;
	const flag = `${short ? `-${short}, ` : ""}--${negated ? "no-" : ""}${kebabName(name)}`;
	return type.placeholder ? `${flag} ${type.placeholder}` : flag;
}
function describe({ help, byDefault }) {
	return byDefault ? phrase`${help} Default: ${byDefault}.` : help;
}
function wrapped(text, width, indent = 0) {
	return (text.match(new RegExp(`\\S.{0,${width - indent - 1}}(?=\\s|$)|\\S+`, "g")) ?? []).join(`\n${" ".repeat(indent)}`);
}
function laidOut(blocks, columns) {
	const width = Math.min(Math.max(columns || widest, narrowest), widest);
	const section = ([title, rows, indent = 32]) => {
		const lines = rows.map((row) => {
			if (typeof row === "string") return `  ${row}`;
			const term = `  ${row[0]}`;
			return (term.length + 2 > indent ? `${term}\n${" ".repeat(indent)}` : term.padEnd(indent)) + wrapped(row[1], width, indent);
		});
		return [`${title}:`, ...lines].join("\n");
	};
	return blocks.map((block) => typeof block === "string" ? wrapped(block, width) : section(block)).join("\n\n");
}
function commandRows(listed) {
	return listed.map((verb) => [usageOf(verb), verb.summary]);
}
function examplesOf({ command, examples }) {
	return examples.map((example) => `machseal ${command} ${example}`);
}
function mainBlocks() {
	const codesign = ["codesign ARGS", "Stand in for Apple\u2019s codesign, with its options and messages"];
	const options = [["-h, --help", "Show the options and examples of a command"], ["-V, --version", "Show the version"]];
	const onPaths = allVerbs.filter(({ operand }) => operand?.startsWith("PATH"));
	return [
		"Sign, notarize and staple Mac builds on any OS.",
		"Usage: machseal COMMAND [options]",
		[
			"Commands",
			[...commandRows(allVerbs), codesign],
			22
		],
		[
			"Options",
			options,
			22
		],
		["Examples", onPaths.flatMap((verb) => examplesOf(verb).slice(0, 1))],
		[
			"Exit codes",
			exitCodes,
			12
		]
	];
}
function familyBlocks(word, family) {
	return [
		`Usage: machseal ${word} COMMAND [options]`,
		[
			"Commands",
			commandRows(family),
			22
		],
		["Examples", family.flatMap(examplesOf)],
		"Each has a --help of its own."
	];
}
function optionRow(option, verb) {
	const meaning = verb.help?.[option.name] ?? describe(option);
	const more = option.type.repeatable ? " Repeatable." : "";
	return [flagOf(option) ?? variableName(option.name), `${meaning}${more}`];
}
function verbBlocks(verb) {
	const options = allOptions.filter((one) => isFor(one, verb) && one.reach !== "structured");
	const groups = groupBy(options, ({ heading }) => heading).map((group) => [group[0].heading, group.map((option) => optionRow(option, verb))]);
	const hasPassword = options.some(({ reach }) => reach === "no-flag");
	return [
		`${verb.summary}.`,
		`Usage: machseal ${usageOf(verb)} [options]`,
		...verb.operand === "PATHS" ? [aboutPaths] : [],
		["Examples", examplesOf(verb)],
		...groups,
		"An option such as --host-arch is also the variable MACHSEAL_HOST_ARCH, and hostArch in machseal.yml. Flags win over variables, and variables over the file.",
		...hasPassword ? ["A password has a variable and no flag, since others can read a command line."] : []
	];
}
function helpFor(words, columns) {
	const [word = ""] = words;
	const verb = findVerb(words);
	if (verb) return laidOut(verbBlocks(verb), columns);
	const family = familyOf(word);
	return laidOut(family.length > 0 ? familyBlocks(word, family) : mainBlocks(), columns);
}
function pipePart({ report, style }) {
	if (report.part === void 0 || style.json || process.stdout.isTTY) return false;
	process.stdout.write(Buffer.from(report.part, "hex"));
	print(process.stderr, findingLines(report.findings, true, paintFor(process.stderr)));
	return true;
}
function printOutcome(outcome) {
	print(process.stdout, outputLines(outcome, paintFor(process.stdout)));
	print(process.stderr, errorLines(outcome, paintFor(process.stderr)));
}
async function runCommand(args, env) {
	if (args[0] === "codesign") return (await import("./frontends-codesign-main.js")).runCodesign(args.slice(1), env);
	const line = splitArguments(args);
	const { words } = line;
	if (args.length === 0) {
		print(process.stderr, [helpFor([], process.stderr.columns)]);
		return 2;
	}
	if (hasFlag(line, "help") || words[0] === "help") {
		const topic = words[0] === "help" ? words.slice(1) : words;
		print(process.stdout, [helpFor(topic, process.stdout.columns)]);
		return 0;
	}
	if (hasFlag(line, "version") && words.length === 0) {
		print(process.stdout, ["1.0.0"]);
		return 0;
	}
	const json = hasFlag(line, "json") || booleanOf(env.MACHSEAL_JSON ?? "") === true;
	const outcome = await runRequest({
		env,
		json,
		read: () => readRequest(line)
	});
	if (!pipePart(outcome)) printOutcome(outcome);
	return outcome.status;
}
exitOnOtherNode("error: ", 2);
sizeThreadPool(process.env);
runToExit(() => runCommand(process.argv.slice(2), process.env));
export {};
