import { n as __exportAll } from "./rolldown-runtime.js";
import { basename, join } from "node:path";
import { $t as formats, S as onWindows, Ut as alternatives, cn as underFolder, gn as MachsealError, kn as phrase, ln as walk, n as draftOfFile, tn as fileAt, vn as damaged, wn as flag, xn as inFile } from "./core.js";
import { P as renamed, _r as lostLinksHint, dn as unsupportedCompression, f as isWrapperName, h as productName, i as findOnlyInput, ln as openContainer, on as extensionPattern, sn as kindOfFile, x as verifyOptionsOf } from "./verifying.js";
import { D as requireNoRealResult, M as isIntoFolder, N as outputAt, O as requireRelatedArchive, R as withoutResults, c as requireWorkingLinks, k as requireReplaceable, o as runPlan, z as Artifact } from "./signing.js";
var packaging_exports = __exportAll({ buildPackage: () => buildPackage });
const products = {
	dmg: async (...given) => (await import("./release-products-dmg.js")).diskImageProduct(...given),
	pkg: async (...given) => (await import("./release-products-pkg.js")).packageProduct(...given),
	zip: async (...given) => (await import("./release-products-zip.js")).zipProduct(...given)
};
function filesOf({ choices }) {
	return choices.flatMap(([, , file]) => file ?? []);
}
async function unwrap(name, content, context) {
	const kind = kindOfFile(content);
	const container = kind?.codeKind === "archive" && await openContainer(kind, name, content, context);
	if (!container) throw unsupportedCompression(content) ?? damaged("The file does not start as a zip or a tarball does");
	return container.tree;
}
async function filesToPack(artifact, context) {
	const { name } = artifact.target.input;
	const item = renamed(artifact.files, name);
	const file = isWrapperName(name) ? fileAt(item.tree, name) : void 0;
	if (!file) return item;
	const tree = artifact.openContainer()?.tree ?? await inFile(artifact.label, () => unwrap(name, file.content, context));
	return {
		tree: underFolder(name, tree, file.mtime),
		name
	};
}
function contentsOf(files) {
	const [only, ...others] = (isWrapperName(files.name) ? [...files.tree.list(files.name).keys()] : []).filter((name) => name !== ".DS_Store");
	if (only === void 0 || others.length > 0) return files;
	return {
		...renamed({
			tree: files.tree,
			name: `${files.name}/${only}`
		}, only),
		archiveName: files.name
	};
}
function requireRealLinks({ tree, name }) {
	for (const [path, { kind }] of walk(tree, name)) {
		if (kind !== "file" || !path.endsWith(".framework/Versions/Current")) continue;
		throw new MachsealError("bad-bundle", "It is a file, where a framework has a symlink", {
			path,
			hint: lostLinksHint
		});
	}
}
async function planProduct(target, product, source, guard, context) {
	const { files } = source;
	const { label, sources } = source.artifact;
	const contents = contentsOf(files);
	const labelled = {
		...contents,
		label: contents === files ? label : `${label}/${contents.name}`
	};
	for (const shipped of [labelled, ...filesOf(product)]) {
		await guard.checkFiles(shipped);
		requireWorkingLinks(shipped, context.cwd);
	}
	if (onWindows) requireRealLinks(contents);
	inFile(label, () => product.check(contents));
	requireReplaceable(target, contents);
	if (contents === files && !isWrapperName(files.name)) await requireRelatedArchive(target.output, files.name, context);
	const artifact = new Artifact(target);
	artifact.sources.push(...sources, ...filesOf(product).map((file) => file.source));
	return artifact;
}
function buildTask(artifact, product, source, after, context) {
	return {
		action: "build",
		artifacts: [artifact],
		after,
		note: `from ${source.label}`,
		async run() {
			context.report({
				type: "step",
				message: `Packing ${artifact.label}`
			});
			const contents = contentsOf(await source.files());
			const content = await inFile(source.label, () => product.build(contents, source.scripts?.files));
			const name = artifact.target.output.path.replace(/.*[\\/]/, "");
			artifact.fill({
				tree: draftOfFile(name, {
					mtime: context.now().getTime(),
					content
				}),
				name
			});
		}
	};
}
function formatOf(asked, file) {
	const named = formats.find((format) => extensionPattern([format]).test(basename(file ?? "")));
	if (asked && named && asked !== named) throw new MachsealError("usage", `The format is ${asked}, but the output ends in .${named}`, { hint: phrase`Change ${flag("format")} or ${flag("output")}.` });
	const format = asked ?? named;
	if (format) return format;
	throw new MachsealError("usage", "Nothing says what to build", { hint: phrase`Pass ${flag("format")} ${alternatives(formats)}, or an ${flag("output")} with such an extension.` });
}
function targetOf(input, options, cwd) {
	const { output: given = join(input.label, "../") } = options;
	const file = isIntoFolder(given, cwd) ? void 0 : given;
	const format = formatOf(options.format, file);
	return {
		input,
		format,
		output: outputAt(file ?? join(given, productName(input.name, format)), cwd)
	};
}
async function buildPackage(paths, options, context) {
	const targetsFor = (one) => [targetOf(one, options, context.cwd)];
	const input = await findOnlyInput(paths, context, (found) => withoutResults(found, targetsFor, options, context));
	const target = targetOf(input, options, context.cwd);
	const product = await products[target.format](options, context);
	return runPlan([target], options, context, async (placer, guard) => {
		if (options.rehearse) await requireNoRealResult(target, await verifyOptionsOf(options, context), context);
		const source = placer.open({
			input,
			output: input
		});
		const { label } = source;
		const files = await filesToPack(source, context);
		const artifact = await planProduct(target, product, {
			artifact: source,
			files
		}, guard, context);
		const task = buildTask(artifact, product, {
			label,
			files: async () => files
		}, [], context);
		const findings = product.doubts?.(contentsOf(files), artifact.label);
		return {
			tasks: [task],
			results: [artifact],
			findings
		};
	});
}
export { packaging_exports as a, filesToPack as i, contentsOf as n, planProduct as o, filesOf as r, products as s, buildTask as t };
