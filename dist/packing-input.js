import { existsSync } from "node:fs";
import { isAbsolute, sep } from "node:path";
import { Z as MachsealError } from "./core.js";
import { c as findInputs } from "./verifying.js";
async function matchesOf(pattern) {
	if (existsSync(pattern)) return [pattern];
	const { glob } = await import("./tinyglobby.js");
	return glob(pattern.replaceAll(sep, "/"), {
		expandDirectories: false,
		onlyFiles: false,
		followSymbolicLinks: false,
		absolute: isAbsolute(pattern)
	});
}
async function findOnlyInput(patterns, context) {
	const [pattern] = patterns;
	const matches = pattern && patterns.length === 1 ? await matchesOf(pattern) : patterns;
	if (matches.length > 1) throw new MachsealError("usage", `One path is wanted, and there are ${matches.length}`, { hint: "Run the command once for each." });
	const [input] = await findInputs(matches.length > 0 ? matches : patterns, context);
	return input;
}
export { findOnlyInput as t };
