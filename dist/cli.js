#!/usr/bin/env node
import { c as findVerb, d as readRequest, f as splitArguments, i as runToExit, l as hasFlag, p as sizeThreadPool, r as print } from "./streams.js";
import { E as booleanOf, F as variableName, N as kebabName, b as isFor, y as allOptions } from "./options.js";
import { r as verbs } from "./secrets.js";
import { l as pipePart, r as printOutcome, t as runSession } from "./session.js";
const width = 100;
const column = 32;
const exitCodes = [
	["0", "Done, or the answer is yes."],
	["1", "The answer is no: a failed verification or check, or a rejection by the notary."],
	["2", "Wrong usage, bad input or credentials, or a file that cannot be read or written."],
	["3", "An outside service or signer failed for good."],
	["4", "Still pending at the timeout. The submission id is printed."],
	["70", "A bug in machseal. Only this prints a stack trace."],
	["130, 143", "Stopped by SIGINT or SIGTERM, after cleaning up."]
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
	return byDefault ? `${help} Default: ${byDefault}.` : help;
}
function row(term, meaning, indent = column) {
	const lines = meaning.match(new RegExp(`\\S.{0,${width - indent - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
	const margin = `\n${" ".repeat(indent)}`;
	return (term.length + 4 > indent ? `  ${term}${margin}` : `  ${term}`.padEnd(indent)) + lines.join(margin);
}
function section(title, lines) {
	return [`${title}:`, ...lines].join("\n");
}
function optionRow(option) {
	const more = option.type.repeatable ? " Repeatable." : "";
	return row(flagOf(option) ?? variableName(option.name), describe(option) + more);
}
function mainHelp() {
	const all = Object.values(verbs);
	return [
		"Sign, notarize and staple Mac builds on any OS.",
		"Usage: machseal COMMAND [options]",
		section("Commands", [...all.map((verb) => row(usageOf(verb), verb.summary, 22)), row("codesign ARGS", "Stand in for Apple’s codesign, with its options and messages", 22)]),
		section("Options", [row("-h, --help", "Show the options and examples of a command", 22), row("-V, --version", "Show the version", 22)]),
		section("Examples", all.filter(({ operand }) => operand?.startsWith("PATH")).map(({ command, examples }) => `  machseal ${command} ${examples[0]}`)),
		section("Exit codes", exitCodes.map(([status, meaning]) => row(status, meaning, 12)))
	].join("\n\n");
}
function verbHelp(verb) {
	const options = allOptions.filter((one) => isFor(one, verb.name) && one.reach !== "structured");
	const groups = [...new Set(options.map(({ group }) => group))].map((title) => section(title, options.filter(({ group }) => group === title).map(optionRow)));
	return [
		`${verb.summary}.`,
		`Usage: machseal ${usageOf(verb)} [options]`,
		...verb.operand === "PATHS" ? [aboutPaths] : [],
		section("Examples", verb.examples.map((example) => `  machseal ${verb.command} ${example}`)),
		...groups,
		"An option such as --api-key-id is also the variable MACHSEAL_API_KEY_ID, and apiKeyId in\nmachseal.yml. Flags win over variables, and variables over the file."
	].join("\n\n");
}
async function runCommand(args, env) {
	if (args[0] === "codesign") return (await import("./main.js")).runCodesign(args.slice(1), env);
	const line = splitArguments(args);
	const { words } = line;
	if (args.length === 0) {
		print(process.stderr, [mainHelp()]);
		return 2;
	}
	if (hasFlag(line, "help") || words[0] === "help") {
		const verb = findVerb(words[0] === "help" ? words.slice(1) : words);
		print(process.stdout, [verb ? verbHelp(verb) : mainHelp()]);
		return 0;
	}
	if (hasFlag(line, "version") && words.length === 0) {
		print(process.stdout, ["0.1.0"]);
		return 0;
	}
	const json = hasFlag(line, "json") || booleanOf(env.MACHSEAL_JSON ?? "") === true;
	const outcome = await runSession({
		env,
		json,
		read: () => readRequest(line)
	});
	if (!pipePart(outcome)) printOutcome(outcome);
	return outcome.status;
}
sizeThreadPool(process.env);
runToExit(() => runCommand(process.argv.slice(2), process.env));
export {};
