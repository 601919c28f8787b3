import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { existsSync } = require$("node:fs");
const { basename, join } = require$("node:path");
import { Bn as defectOf, Gn as flag, Hn as inFile, Ln as MachsealError, Xn as phrase } from "./core.js";
import { M as diskTree, h as formatOfName, xt as renamed } from "./verifying.js";
import { a as withStatedVersion, i as readFacts, n as factsOf } from "./release-facts.js";
import { V as outputAt, W as refuseOutput, z as isInPlace } from "./signing.js";
function inputFacts({ path, name, label, build }, context) {
	if (build) return readFacts(build.files, context);
	const tree = diskTree(path);
	return inFile(label, () => readFacts(renamed({
		tree,
		name: tree.name
	}, name), context));
}
function fillIn(template, facts, label) {
	return template.replace(/\{(name|version|arch)\}/g, (_, key) => {
		const value = facts[key];
		if (value) return value.replace(/[/\\:\p{Cc}]+|^\.+/gu, "-");
		throw new MachsealError("usage", phrase`${flag("artifactName")} has {${key}}, and this has none`, {
			path: label,
			hint: key === "version" ? phrase`Set CFBundleShortVersionString, or for a program give ${flag("appVersion")}.` : "Take it out of the name."
		});
	}).trim();
}
async function namedTargets(targets, template, options, context) {
	const facts = new Map();
	for (const input of new Set(targets.map((target) => target.input))) facts.set(input, withStatedVersion(await inputFacts(input, context), options));
	const named = targets.map((target) => {
		const { input, output } = target;
		const own = facts.get(input);
		if (!own || target.isNamed || target.packedInto) return target;
		const format = target.format ?? (isInPlace(target) ? void 0 : formatOfName(input.name));
		const beside = (...names) => ({
			...target,
			output: outputAt(join(output.label, "..", ...names), context.cwd)
		});
		if (format) return beside(`${fillIn(template, own, input.label)}.${format}`);
		if (isInPlace(target) || own.arch === void 0) return target;
		const apart = beside(own.arch, basename(output.path));
		return targets.some((other) => other !== target && other.output.path === output.path) || existsSync(apart.output.path) || holdsOtherArch(target, own) ? apart : target;
	});
	if (!template.includes("{arch}")) await requireSameArchs(named, context);
	return named;
}
async function requireSameArchs(targets, context) {
	for (const { input, output, format, isNamed } of targets) {
		if (!format || isNamed || !existsSync(output.path)) continue;
		const { arch } = await inputFacts(input, context);
		if (arch === void 0 || arch === "universal") continue;
		const tree = diskTree(output.path);
		const earlier = await readFacts({
			tree,
			name: tree.name
		}, context).catch((error) => void defectOf(error));
		if (earlier?.arch === void 0 || earlier.arch === arch) continue;
		refuseOutput(output, `It is the ${earlier.arch} download, which the ${arch} one would replace`, phrase`Tell them apart, with ${flag("artifactName", "{name}-{arch}")}, or remove this file.`);
	}
}
function holdsOtherArch({ output }, { arch }) {
	if (!existsSync(output.path)) return false;
	const tree = diskTree(output.path);
	const earlier = factsOf({
		tree,
		name: tree.name
	}).arch;
	return earlier !== void 0 && earlier !== arch;
}
export { inputFacts, namedTargets, requireSameArchs };
