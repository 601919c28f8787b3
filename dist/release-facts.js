import { An as walk, Bn as defectOf, P as isMachOCode, R as parseMachO, bn as entryAt, kn as underFolder, lt as familyOf, ut as formatVersion, wn as nameOf, xn as fileAt } from "./core.js";
import { Pr as readLayout, _n as kindOfFile, b as stemOf, oi as stringAt, wr as isBundleFolder, xt as renamed, yn as openContainer } from "./verifying.js";
import { r as releaseNameOf } from "./kinds-pkg-names.js";
const mostAppDepth = 5;
async function readFacts(item, context) {
	const file = fileAt(item.tree, item.name);
	const name = nameOf(item.name);
	const container = file && await openContainer(kindOfFile(file.content), name, file.content, context);
	return factsOf(container ? contentsAs(name, container.tree) : item);
}
async function factsOfInputs(artifacts, context) {
	const facts = new Map();
	for (const artifact of artifacts) {
		const { files, target } = artifact;
		const [whole] = fileAt(files.tree, files.name) ? await artifact.codes(context) : [];
		const tree = whole && "container" in whole ? whole.container?.tree : void 0;
		const { name } = target.input;
		facts.set(artifact, factsOf(tree ? contentsAs(name, tree) : renamed(files, name)));
	}
	return facts;
}
function contentsAs(name, tree) {
	return {
		tree: underFolder(name, tree, 0),
		name
	};
}
function factsOf(item) {
	const { tree } = item;
	const path = bundlePathOf(item);
	const layout = path === void 0 ? void 0 : ifReadable(() => readLayout(tree, path, path));
	const named = releaseNameOf(item);
	if (path === void 0 || !layout) return {
		item,
		name: named.product || stemOf(nameOf(item.name)),
		version: named.version,
		...codeFacts(firstSlices(tree, item.name))
	};
	const { info, executable } = layout;
	const code = codeFacts(slicesAt(tree, executable) ?? firstSlices(tree, path));
	const version = stringAt(info, "CFBundleShortVersionString") || stringAt(info, "CFBundleVersion");
	return {
		item,
		name: stemOf(nameOf(path)),
		version: version || named.version,
		arch: code.arch,
		minimumOs: stringAt(info, "LSMinimumSystemVersion") || code.minimumOs,
		app: {
			tree,
			name: path,
			info
		}
	};
}
function withStatedVersion(facts, options) {
	const stated = options.appVersion ?? options.pkgVersion;
	return facts.app || stated === void 0 ? facts : {
		...facts,
		version: stated
	};
}
function bundlePathOf({ tree, name }) {
	if (isBundleFolder({
		tree,
		path: name
	})) return name;
	const isPackage = /\.pkg$/i.test(name);
	let folders = [name];
	for (let depth = 0; depth < mostAppDepth; depth++) {
		const level = folders.flatMap((folder) => [...tree.list(folder)].map(([inner, { kind }]) => ({
			path: `${folder}/${inner}`,
			kind
		})));
		folders = level.flatMap(({ path, kind }) => kind === "directory" ? path : []);
		const apps = folders.filter((path) => /\.app$/i.test(path));
		const [only, another] = apps.length > 1 ? apps.filter((app) => !isUninstaller(app)) : apps;
		if (apps.length > 0) return another ? void 0 : only;
		if ((folders.length > 1 || level.some(({ path }) => slicesAt(tree, path))) && !isPackage) return void 0;
	}
}
function isUninstaller(path) {
	return /uninstall/i.test(nameOf(path));
}
function slicesAt(tree, path) {
	const content = fileAt(tree, path)?.content;
	return content && isMachOCode(content) ? ifReadable(() => parseMachO(content).slices) : void 0;
}
function ifReadable(read) {
	try {
		return read();
	} catch (error) {
		defectOf(error);
		return;
	}
}
function firstSlices(tree, path) {
	if (entryAt(tree, path)?.kind !== "directory") return slicesAt(tree, path) ?? [];
	let library;
	for (const [below] of walk(tree, path)) {
		const slices = slicesAt(tree, below);
		if (slices?.[0]?.fileType === 2) return slices;
		library ??= slices;
	}
	return library ?? [];
}
function codeFacts(slices) {
	const families = new Set(slices.map(familyOf));
	const arch = ["arm64", "x86_64"].filter((family) => families.has(family));
	const versions = slices.flatMap(({ minOs }) => minOs > 0 ? minOs : []);
	return {
		arch: arch.length > 1 ? "universal" : arch[0] ?? [...families][0],
		minimumOs: versions.length > 0 ? formatVersion(Math.min(...versions)) : void 0
	};
}
export { withStatedVersion as a, readFacts as i, factsOf as n, factsOfInputs as r, contentsAs as t };
