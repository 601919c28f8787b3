import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { basename, resolve } = require$("node:path");
import { i as requireOneVersion, o as versionInName } from "./assemble-names.js";
import { Gn as flag, H as universalLayoutProblem, Hn as inFile, It as finding, L as joinSlices, Ln as MachsealError, P as isMachOCode, R as parseMachO, Xn as phrase, a as draftOfFile, ct as compareCpus, xn as fileAt } from "./core.js";
import { B as isIntoFolder, F as requireReplaceable, J as Artifact, K as targetsOf, N as requireNoRealResult, R as isFolder, o as runPlan } from "./signing.js";
import { C as examinedItems, E as verifyOptionsOf, M as diskTree, c as matchesOf, g as isWrapperName, h as formatOfName } from "./verifying.js";
function outputMissing() {
	return new MachsealError("usage", phrase`universal needs ${flag("output")}`, { hint: "The form is: machseal universal PATHS --output PATH" });
}
async function universal(patterns, settings, context) {
	const labels = [];
	for (const pattern of patterns) labels.push(...await matchesOf(pattern, context.cwd));
	const isBuild = (label) => isWrapperName(label) || isFolder(resolve(context.cwd, label));
	const { output } = settings;
	const file = output && !isIntoFolder(output, context.cwd) ? basename(output) : "";
	if (!labels.some(isBuild)) {
		if (/.\.app$/i.test(file)) throw new MachsealError("usage", "Joining programs gives a program, not an app", {
			path: output,
			hint: "To make an app of them, run `machseal package` on them with this output."
		});
		if (!formatOfName(file)) return joinFiles(labels, patterns, settings, context);
	}
	if (!output) throw outputMissing();
	const { mergeInputs } = await import("./release-assembling-merging.js");
	return mergeInputs(patterns, {
		...settings,
		output
	}, context);
}
async function joinFiles(labels, patterns, settings, context) {
	const { cwd } = context;
	const all = labels.map((label) => inFile(label, () => openPiece(label, cwd)));
	const [first] = all;
	const [named] = first && settings.output ? targetsOf([first.input], { output: settings.output }, cwd) : [];
	if (!first || !named) throw outputMissing();
	const { output } = named;
	const replaced = all.find(({ input }) => input.path === output.path);
	const supplied = new Set(all.flatMap((piece) => piece === replaced ? [] : piece.slices.map(({ arch }) => arch)));
	const isLastResult = replaced && !patterns.includes(replaced.input.label) && replaced.slices.every(({ arch }) => supplied.has(arch));
	const pieces = all.filter((piece) => !isLastResult || piece !== replaced);
	const { input } = pieces.find((piece) => piece === replaced) ?? pieces[0] ?? first;
	requireOneVersion(pieces.map(({ input: { label, name } }) => ({
		label,
		version: versionInName(name)
	})));
	const target = {
		input,
		output
	};
	const verifyOptions = {
		...await verifyOptionsOf(settings, context),
		depth: "signature"
	};
	return runPlan([target], settings, context, async () => {
		if (settings.rehearse) await requireNoRealResult(target, verifyOptions, context);
		if (!replaced) requireReplaceable(target, {
			tree: first.tree,
			name: first.tree.name
		});
		const content = joinSlices(joinableSlices(pieces).sort(compareCpus));
		const artifact = new Artifact(target, { label: output.label });
		artifact.sources.push(...pieces.map(({ tree }) => tree));
		async function run() {
			const file = {
				...(pieces[0] ?? first)?.file,
				mtime: context.now().getTime(),
				content
			};
			artifact.fill({
				tree: draftOfFile("file", file),
				name: "file"
			});
			const examinations = await artifact.examine(verifyOptions, context);
			return {
				findings: examinations.flatMap(mixedSliceFindings),
				items: examinedItems(examinations)
			};
		}
		return {
			tasks: [{
				action: "build",
				artifacts: [artifact],
				after: [],
				run
			}],
			results: [artifact]
		};
	});
}
function mixedSliceFindings({ code, parts }) {
	if (new Set(parts.map(({ claims }) => claims && JSON.stringify([
		claims.identifier,
		claims.teamId,
		claims.signer?.name
	]))).size === 1) return [];
	const unsigned = parts.flatMap(({ claims, slice }) => claims ? [] : slice?.arch ?? []);
	const problem = unsigned.length > 0 ? `Its ${unsigned.join(" and ")} code is not signed` : "Its slices are signed differently";
	return [finding("unsigned", code.label, `${problem}, so the result must be signed`, {
		severity: "warning",
		hint: "Run `machseal sign` or `machseal release` on it."
	})];
}
function openPiece(label, cwd) {
	const tree = diskTree(resolve(cwd, label));
	const file = fileAt(tree, tree.name);
	if (!file || !isMachOCode(file.content)) throw new MachsealError("no-code", "This is not a Mach-O program or library", { hint: "Name programs, libraries, bundles, or zips and tarballs of them. Unpack wheels and jars first. For static libraries and object files, use llvm-lipo." });
	const machO = parseMachO(file.content);
	const problem = universalLayoutProblem(machO);
	if (!problem) return {
		input: {
			label,
			path: tree.path,
			name: basename(label)
		},
		tree,
		file,
		slices: machO.slices
	};
	throw new MachsealError("appended-data", `${problem}, which joining would drop`, { hint: "Join the thin files that it was made from." });
}
function joinableSlices(pieces) {
	const all = pieces.flatMap(({ input: { label }, slices }) => slices.map((slice) => ({
		label,
		slice
	})));
	for (const [index, { label, slice }] of all.entries()) for (const earlier of all.slice(0, index)) {
		const refuse = (message) => {
			throw new MachsealError("usage", message, {
				path: label,
				hint: "Give one build of the same program or library for each architecture."
			});
		};
		if (earlier.slice.arch === slice.arch) refuse(`${earlier.label} holds ${slice.arch} too`);
		if (earlier.slice.fileType !== slice.fileType) refuse(`It is another type of Mach-O file than ${earlier.label}`);
	}
	return all.map(({ slice }) => slice);
}
export { universal };
