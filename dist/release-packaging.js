import { n as __exportAll } from "./rolldown-runtime.js";
import { Gn as flag, Hn as inFile, It as finding, Kn as joinTexts, Xn as phrase, a as draftOfFile, kn as underFolder, xn as fileAt, zn as damaged } from "./core.js";
import { _n as kindOfFile, g as isWrapperName, xn as unsupportedCompression, xt as renamed, yn as openContainer } from "./verifying.js";
import { F as requireReplaceable, J as Artifact, P as requireRelatedArchive, c as requireWorkingLinks } from "./signing.js";
const formatOfOption = {
	volumeName: "dmg",
	volumeIcon: "dmg",
	background: "dmg",
	windowSize: "dmg",
	iconSize: "dmg",
	iconPosition: "dmg",
	extraFile: "dmg",
	dmgLicense: "dmg",
	pkgIdentifier: "pkg",
	pkgVersion: "pkg",
	pkgTitle: "pkg",
	pkgInstallLocation: "pkg",
	pkgScripts: "pkg",
	pkgLicense: "pkg",
	pkgWelcome: "pkg",
	pkgReadme: "pkg",
	pkgConclusion: "pkg",
	pkgMinimumOs: "pkg",
	pkgDistribution: "pkg"
};
function takesPackageVersion({ appVersion, artifactName, feed }, label) {
	return (artifactName?.includes("{version}") || feed !== void 0) && appVersion === void 0 && !/\.app[/\\]?$/i.test(label);
}
function unusedOptionFindings(settings, built, label) {
	const given = Object.keys(formatOfOption).filter((name) => [settings[name] ?? []].flat().length > 0 && !(name === "pkgVersion" && takesPackageVersion(settings, label)));
	return ["dmg", "pkg"].flatMap((format) => {
		const unused = given.filter((name) => formatOfOption[name] === format).map((name) => flag(name));
		if (built.includes(format) || unused.length === 0) return [];
		const message = phrase`No ${format} is built, so nothing uses ${joinTexts(unused, ", ")}`;
		return finding("unused-option", label, message);
	});
}
var packaging_exports = __exportAll({ assemblyTasks: () => assemblyTasks });
const products = {
	dmg: async (...given) => (await import("./release-products-dmg.js")).diskImageProduct(...given),
	pkg: async (...given) => (await import("./release-products-pkg.js")).packageProduct(...given),
	zip: async (...given) => (await import("./release-products-zip.js")).zipProduct(...given),
	"tar.gz": async (...given) => (await import("./release-products-tarball.js")).tarballProduct(...given)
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
	const { input } = artifact.target;
	const name = input.build?.files.isArchiveTop ? `${input.name}.zip` : input.name;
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
	await inFile(label, () => product.check(contents));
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
function assemblyTasks(artifact, context, steps = artifact.target.input.build?.steps ?? []) {
	const tasks = [];
	for (const { action, notes } of steps) tasks.push({
		action,
		artifacts: [artifact],
		after: tasks.slice(-1),
		note: notes.join("; "),
		async run() {
			for (const message of notes) context.report({
				type: "info",
				message
			});
		}
	});
	return tasks;
}
const appOptionNames = [
	"appName",
	"executable",
	"icon",
	"infoPlist",
	"resource"
];
function unusedOptions(options, targets) {
	const label = targets[0]?.input.label ?? "";
	const ofProducts = unusedOptionFindings(options, targets.flatMap(({ format }) => format ?? []), label);
	const unused = appOptionNames.filter((name) => [options[name] ?? []].flat().length > 0);
	if (unused.length === 0 || targets.some(({ input }) => input.build?.isWrapped)) return ofProducts;
	const names = joinTexts(unused.map((name) => flag(name)), ", ");
	const message = phrase`No app is made of a program, so nothing uses ${names}`;
	return [...ofProducts, finding("unused-option", label, message)];
}
export { filesToPack as a, products as c, filesOf as i, unusedOptions as l, buildTask as n, packaging_exports as o, contentsOf as r, planProduct as s, assemblyTasks as t };
