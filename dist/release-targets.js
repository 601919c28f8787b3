import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { basename, dirname, join, resolve } = require$("node:path");
import { Gn as flag, Ln as MachsealError, Xn as phrase, vn as formats } from "./core.js";
import { Mr as hasBundleExtension, h as formatOfName, i as findInputs, n as ancestorsOf } from "./verifying.js";
import { B as isIntoFolder, C as pendingFolderOf, H as productFormats, I as findOwnInputs, K as targetsOf, U as realPath, V as outputAt, z as isInPlace } from "./signing.js";
function isAssembling({ universal, package: asked, libraryPath }) {
	return universal === true || asked?.includes("app") === true || !!libraryPath?.length;
}
async function findReleaseTargets(patterns, options, context) {
	if (!isAssembling(options) && options.artifactName === void 0) return targetsFor(await findOwnInputs(patterns, options, context), options, context);
	return targetsOfRealInputs(await withoutMergedResults(await findInputs(patterns, context), options, context), options, context);
}
async function targetsOfRealInputs(found, options, context) {
	const first = Math.min(...found.map(rankByName));
	const rankOf = (input) => input.isMatch ? rankByName(input) : first;
	const taken = new Set();
	let targets = [];
	for (let rest = found; rest.length > 0;) {
		const rank = Math.min(...rest.map(rankOf));
		for (const input of rest) if (rankOf(input) === rank) taken.add(input);
		const inputs = found.filter((input) => taken.has(input));
		targets = options.universal && inputs.length === 1 && found.length > 1 ? [] : await targetsFor(inputs, options, context);
		const written = targets.flatMap((target) => isInPlace(target) ? [] : target.output.path);
		const overlaps = new Set([...written, ...written.flatMap(ancestorsOf)]);
		rest = rest.filter((input) => !taken.has(input) && !passOver(input, overlaps.has(input.path), context));
	}
	return targets;
}
function passOver({ label }, isWritten, context) {
	if (isWritten) context.report({
		type: "info",
		message: `Passing over ${label}, which this run will write`
	});
	return isWritten;
}
function rankByName({ name }) {
	const format = formatOfName(name);
	return format ? 1 + formats.length - formats.indexOf(format) : hasBundleExtension(name) ? 1 : 0;
}
async function withoutMergedResults(found, { universal, output }, context) {
	if (!universal || found.length < 3) return found;
	const place = output === void 0 ? void 0 : realPath(resolve(context.cwd, output));
	const isAtOutput = ({ path, isMatch }) => isMatch === true && [path, dirname(path)].some((at) => place ? at === place : basename(at) === "universal");
	const results = new Set(found.filter(isAtOutput));
	if (found.length - results.size < 2) {
		const { inputFacts } = await import("./release-naming.js");
		for (const input of results) if ((await inputFacts(input, context)).arch !== "universal") results.delete(input);
	}
	if (found.length - results.size < 2) return found;
	return found.filter((input) => !passOver(input, results.has(input), context));
}
async function targetsFor(found, options, context) {
	const { artifactName, package: asked = [] } = options;
	const inputs = isAssembling(options) ? await (await import("./release-assembling-builds.js")).assembleInputs(found, {
		...options,
		wantsApp: asked.includes("app")
	}, context) : found;
	const targets = oneNamedFile(inputs, options, context.cwd) ?? targetsOf(inputs, options, context.cwd);
	if (artifactName !== void 0) return (await import("./release-naming.js")).namedTargets(targets, artifactName, options, context);
	if (options.feed || options.checksums) await (await import("./release-naming.js")).requireSameArchs(targets, context);
	return targets;
}
function oneNamedFile(inputs, options, cwd) {
	const { output } = options;
	if (output === void 0 || isIntoFolder(output, cwd)) return void 0;
	const format = formatOfName(basename(output));
	const [input] = inputs;
	if (!format || !input) return void 0;
	const others = productFormats(options).filter((asked) => asked !== format);
	if (inputs.length > 1 || others.length > 0) throw new MachsealError("usage", "The output names one file, and there are several results", {
		path: output,
		hint: phrase`Give ${flag("output")} a folder, and name the files with ${flag("artifactName")}.`
	});
	if (formatOfName(input.name) === format) return void 0;
	const file = {
		input,
		output: outputAt(output, cwd),
		format,
		isNamed: true
	};
	const { label, path } = pendingFolderOf({
		input,
		output: outputAt(`${output}.contents`, cwd)
	});
	return [{
		input,
		output: {
			label: `${label}/${input.name}`,
			path: join(path, input.name)
		},
		packedInto: file.output
	}, file];
}
export { findReleaseTargets };
