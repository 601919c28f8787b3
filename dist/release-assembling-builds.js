import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { dirname, join, relative, sep } = require$("node:path");
import { i as requireOneVersion, o as versionInName } from "./assemble-names.js";
import { J as Artifact, S as ownFileTest, d as repairBuild, u as repairOptions } from "./signing.js";
import { Gn as flag, Hn as inFile, It as finding, Ln as MachsealError, Xn as phrase, j as withSlashes } from "./core.js";
import { M as diskTree, _ as namedFile, b as stemOf, g as isWrapperName, gt as entryOf, n as ancestorsOf, v as namedItem, wr as isBundleFolder, xt as renamed } from "./verifying.js";
import { a as filesToPack, r as contentsOf } from "./release-packaging.js";
const { existsSync } = require$("node:fs");
function openAppSettings(options) {
	const { appName, appVersion, bundleId, executable } = options;
	const icon = options.icon === void 0 ? void 0 : namedFile(options.icon);
	const infoPlist = options.infoPlist === void 0 ? void 0 : namedFile(options.infoPlist);
	const resource = (options.resource ?? []).map(namedItem);
	const sources = [
		icon ?? [],
		infoPlist ?? [],
		resource
	].flat().map(({ source }) => source);
	const opened = new Map();
	function treeAt(location) {
		if (!opened.has(location)) {
			const tree = existsSync(location) ? diskTree(location) : void 0;
			opened.set(location, tree);
			if (tree) sources.push(tree);
		}
		return opened.get(location);
	}
	return {
		appName,
		appVersion,
		bundleId,
		executable,
		icon,
		infoPlist,
		resource,
		libraryPath: (options.libraryPath ?? []).map((path) => {
			const tree = diskTree(path);
			if (entryOf({
				tree,
				name: tree.name
			}).kind === "directory") return libraryFolder(tree.path, path, treeAt);
			throw new MachsealError("usage", "It is not a folder", {
				path,
				hint: phrase`Give ${flag("libraryPath")} the folder that holds the library.`
			});
		}),
		sources
	};
}
function libraryFolder(folder, label, treeAt) {
	return {
		label,
		open(path) {
			const tree = treeAt(`${folder}/${path}`);
			if (!tree) return void 0;
			const own = join(label, path);
			const beside = libraryFolder(tree.folder, dirname(own), treeAt);
			return {
				tree,
				name: tree.name,
				label: own,
				beside
			};
		}
	};
}
async function assembleInputs(inputs, options, context) {
	const settings = openAppSettings(options);
	const parts = [];
	for (const input of inputs) parts.push(await openPart(input, options, context));
	const assembled = [];
	for (const group of groupsOf(parts, options)) assembled.push(await assemble(group, options, settings, context));
	return assembled;
}
async function openPart(input, { receipt }, context) {
	const artifact = new Artifact({
		input,
		output: input
	});
	artifact.fillFromDisk(diskTree(input.path, ownFileTest(receipt, context.cwd)));
	const files = await filesToPack(artifact, context);
	const item = contentsOf(files);
	const part = {
		input,
		sources: artifact.sources
	};
	if (item !== files) return {
		...item,
		...part,
		label: `${input.label}/${item.name}`
	};
	const isArchiveTop = isWrapperName(item.name) && entryOf(item).kind === "directory";
	return {
		...isArchiveTop ? renamed(item, stemOf(item.name)) : item,
		...part,
		isArchiveTop,
		label: input.label
	};
}
function isApp({ tree, name }) {
	return /\.app$/i.test(name) && isBundleFolder({
		tree,
		path: name
	});
}
function groupsOf(parts, { universal, wantsApp }) {
	const together = (some) => {
		const [first, ...rest] = some;
		return first ? [[first, ...rest]] : [];
	};
	if (universal) {
		const byName = [...new Set(parts.map(({ name }) => name))].map((name) => parts.filter((part) => part.name === name));
		return !wantsApp && byName.every(({ length }) => length > 1) ? byName.flatMap(together) : together(parts);
	}
	const wrapped = parts.filter((part) => wantsApp && !isApp(part));
	const apart = parts.filter((part) => !wrapped.includes(part));
	return [...together(wrapped), ...apart.map((part) => [part])];
}
async function assemble(group, options, settings, context) {
	const [first] = group;
	requireOneVersion(group.filter(({ tree, name }) => !isBundleFolder({
		tree,
		path: name
	})).map(({ label, name, input }) => ({
		label,
		version: versionInName(name) ?? versionInName(input.name)
	})));
	const steps = [];
	const findings = [];
	async function step(action, label, work) {
		const { item, notes, findings: found = [] } = await work();
		if (notes.length > 0) steps.push({
			action,
			notes
		});
		findings.push(...found);
		return {
			...item,
			label
		};
	}
	const repaired = [];
	for (const part of group) {
		const { isLeftAlone } = repairOptions(part.input.label, options);
		const repair = () => repairBuild(part, context, { isLeftAlone });
		repaired.push(options.preset === "none" ? part : await step("repair", part.label, repair));
	}
	let item = repaired[0] ?? first;
	const isMerged = options.universal === true || group.length > 1;
	if (isMerged) {
		const { mergeBuilds } = await import("./assemble-merge.js");
		item = await step("merge", first.label, () => mergeBuilds(repaired, context));
	}
	const isWrapped = options.wantsApp && !isApp(item);
	if (isWrapped) {
		const { makeApp } = await import("./assemble-app.js");
		item = await step("bundle", first.label, () => makeApp({
			...item,
			archiveName: first.archiveName
		}, settings, context));
	}
	const isInArchive = first.label !== first.input.label;
	const isNew = isMerged || isWrapped || isInArchive;
	const folder = join(commonFolder(group), isMerged && !isWrapped ? "universal" : "");
	const place = isNew ? withSlashes(join(folder, item.name)) : first.input.label;
	item = {
		...item,
		label: place,
		isArchiveTop: first.isArchiveTop && !isWrapped
	};
	if (settings.libraryPath.length > 0) {
		requireBundle(item, first.label);
		const { bringInLibraries } = await import("./assemble-libraries.js");
		const unsigned = repairOptions(place, {
			exclude: options.exclude,
			shallow: options.shallow
		});
		const before = item;
		item = await step("link", place, () => inFile(place, () => bringInLibraries(before, settings.libraryPath, context, unsigned)));
		if (options.staysUnsigned && item.tree !== before.tree) findings.push(finding("unsigned", place, "Its code was edited to find its libraries, so it must be signed", {
			severity: "warning",
			hint: "Run `machseal sign` or `machseal release` on it."
		}));
	} else if (options.staysUnsigned && isWrapped) {
		const { missingLibraries } = await import("./assemble-libraries.js");
		findings.push(...await missingLibraries(item, context));
	}
	if (!isNew && steps.every(({ action }) => action === "repair")) return first.input;
	const build = {
		files: item,
		parts: isNew ? group.map(({ input }) => input) : void 0,
		sources: [...group.flatMap(({ sources }) => sources), ...settings.sources],
		isWrapped,
		steps,
		findings
	};
	return {
		label: place,
		path: first.input.path,
		name: item.name,
		build
	};
}
function requireBundle({ tree, name }, label) {
	if (isBundleFolder({
		tree,
		path: name
	})) return;
	throw new MachsealError("usage", "Libraries go into a bundle, and this is none", {
		path: label,
		hint: phrase`Have one made, with the format app, or leave out ${flag("libraryPath")}.`
	});
}
function commonFolder([first, ...others]) {
	if (others.length === 0) return join(first.input.label, "..");
	const holdsAll = (folder) => others.every(({ input }) => input.path.startsWith(join(folder, sep)));
	const common = ancestorsOf(first.input.path).find(holdsAll);
	return common !== void 0 && common !== dirname(common) ? join(first.input.label, relative(first.input.path, common)) : ".";
}
export { assembleInputs };
