import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { basename, join } = require$("node:path");
import { B as isIntoFolder, N as requireNoRealResult, V as outputAt, d as repairBuild, o as runPlan, q as withoutResults } from "./signing.js";
import { Gn as flag, Ln as MachsealError, Xn as phrase, i as Draft, in as alternatives, xn as fileAt, yn as packageFormats } from "./core.js";
import { E as verifyOptionsOf, M as diskTree, b as stemOf, h as formatOfName, o as inputAt, r as findAnyInputs, u as onlyInput, y as productName } from "./verifying.js";
import { a as withStatedVersion, n as factsOf } from "./release-facts.js";
import { t as staleFeedFindings } from "./release-feeds-stale-feeds.js";
import { namedTargets } from "./release-naming.js";
import { a as filesToPack, c as products, l as unusedOptions, n as buildTask, r as contentsOf, s as planProduct, t as assemblyTasks } from "./release-packaging.js";
async function buildPackage(paths, options, context) {
	const target = await findTarget(paths, options, context);
	return runPlan([target], options, context, async (placer, guard) => {
		if (options.rehearse) await requireNoRealResult(target, await verifyOptionsOf(options, context), context);
		const plan = target.format ? await planDistributable(target, target.format, placer, guard, options, context) : planApp(target, placer, context);
		const findings = [
			...target.input.build?.findings ?? [],
			...plan.findings ?? [],
			...unusedOptions(options, [target]),
			...staleFeedFindings(plan.results)
		];
		return {
			...plan,
			findings
		};
	});
}
function planApp(target, placer, context) {
	const artifact = placer.open(target);
	const facts = new Map([[artifact, factsOf(artifact.files)]]);
	return {
		tasks: assemblyTasks(artifact, context),
		results: [artifact],
		facts
	};
}
async function planDistributable(target, format, placer, guard, options, context) {
	const product = await products[format](settingsFor(target.input, options, context), context);
	const source = placer.open({
		input: target.input,
		output: target.input
	});
	const given = await filesToPack(source, context);
	const { item: files, notes, findings = [] } = await repairBuild({
		...given,
		label: source.label
	}, context);
	const repair = notes.length > 0 ? [{
		action: "repair",
		notes
	}] : [];
	const assembly = assemblyTasks(source, context, [...target.input.build?.steps ?? [], ...repair]);
	const artifact = await planProduct(target, product, {
		artifact: source,
		files
	}, guard, context);
	const from = {
		label: source.label,
		files: async () => files
	};
	return {
		tasks: [...assembly, buildTask(artifact, product, from, assembly, context)],
		results: [artifact],
		findings: [...findings, ...await product.warnings?.(contentsOf(files), artifact.label) ?? []],
		facts: new Map([[artifact, withStatedVersion(factsOf(contentsOf(files)), options)]])
	};
}
function settingsFor({ build }, options, context) {
	if (!((build?.parts?.length ?? 0) > 1) || options.pkgInstallLocation === void 0) return options;
	const message = phrase`Each component keeps its own place, so ${flag("pkgInstallLocation")} is not used`;
	context.report({
		type: "notice",
		message
	});
	return {
		...options,
		pkgInstallLocation: void 0
	};
}
function formatOf(asked, file) {
	const named = /.\.app$/i.test(file ?? "") ? "app" : formatOfName(basename(file ?? ""));
	if (asked && named && asked !== named) throw new MachsealError("usage", `The format is ${asked}, but the output ends in .${named}`, { hint: phrase`Change ${flag("format")} or ${flag("output")}.` });
	const format = asked ?? named;
	if (format) return format;
	throw new MachsealError("usage", "Nothing says what to build", { hint: phrase`Pass ${flag("format")} ${alternatives(packageFormats)}, or an ${flag("output")} with such an extension.` });
}
async function findTarget(paths, options, context) {
	const { output, artifactName } = options;
	const { cwd } = context;
	const isAppFolder = options.format === "app" && !/\.app$/i.test(output ?? "") && !formatOfName(output ?? "");
	const file = output === void 0 || isAppFolder || isIntoFolder(output, cwd) ? void 0 : output;
	const format = formatOf(options.format, file);
	function targetOf(input) {
		const folder = output ?? join(input.label, "..");
		const name = format === "app" ? `${stemOf(input.name)}.app` : productName(input.name, format);
		return {
			input,
			output: outputAt(file ?? join(folder, name), cwd),
			isNamed: file !== void 0,
			...format !== "app" && { format }
		};
	}
	const all = await findAnyInputs(paths, context);
	const target = targetOf(await inputOf(withoutResults(all, (input) => [targetOf(input)], options, context), format, file, options, context));
	if (artifactName === void 0) return target;
	const [named = target] = await namedTargets([target], artifactName, options, context);
	return named;
}
async function inputOf(found, format, file, options, context) {
	const isOnlyScripts = found.length === 0 && options.pkgScripts !== void 0;
	const isComponents = found.length > 1 && found.every(({ name }) => formatOfName(name) === "pkg");
	if (format === "pkg" && (isOnlyScripts || isComponents)) return folderOf(found, found[0] ?? inputAt(options.pkgScripts ?? "", context), file);
	if (format !== "app" && !options.libraryPath?.length) return onlyInput(found);
	const { assembleInputs } = await import("./release-assembling-builds.js");
	const parts = format === "app" && found.length > 0 ? found : [onlyInput(found)];
	const input = onlyInput(await assembleInputs(parts, {
		...options,
		wantsApp: format === "app",
		staysUnsigned: true
	}, context));
	if (format !== "app" || input.build || options.libraryPath?.length) return input;
	throw new MachsealError("usage", "It is an app already, so there is none to make", {
		path: input.label,
		hint: phrase`Name the program to make an app of, or choose another ${flag("format")}.`
	});
}
function folderOf(components, first, file) {
	if (file === void 0) throw new MachsealError("usage", "No one input can give this package its name", { hint: phrase`Name the file, as in ${flag("output", "Product.pkg")}.` });
	const name = basename(file).replace(/\.pkg$/i, "");
	const tree = new Draft();
	tree.put(name, {
		kind: "directory",
		mode: 493,
		mtime: 0
	});
	const sources = components.map((component, index) => {
		const source = diskTree(component.path);
		const entry = fileAt(source, source.name);
		if (!entry) throw new MachsealError("unsupported", "It is an old-style package, which is a folder", {
			path: component.label,
			hint: "Build a flat package of its files, with `machseal package`."
		});
		const isTaken = tree.list(name).has(component.name);
		tree.put(`${name}/${isTaken ? `${index + 1}-` : ""}${component.name}`, entry);
		return source;
	});
	const build = {
		files: {
			tree,
			name
		},
		parts: components,
		sources,
		steps: [],
		findings: []
	};
	return {
		label: name,
		path: first.path,
		name,
		build: {
			...build,
			isWrapped: false
		}
	};
}
export { buildPackage };
