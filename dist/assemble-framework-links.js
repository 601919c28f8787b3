import { Bn as defectOf, Ln as MachsealError, P as isMachOCode, R as parseMachO, bn as entryAt, wn as nameOf, xn as fileAt } from "./core.js";
import { Ot as installNameOf } from "./signing.js";
import { Pr as readLayout, Wr as signatureFolder } from "./verifying.js";
import { i as putLink, mustMatchSeal, n as firstUnequalPair, r as linkTextOf, t as describeDifference } from "./assemble-lost-links.js";
const usualLinks = [
	"Resources",
	"Headers",
	"PrivateHeaders",
	"Modules",
	"Libraries",
	"Helpers",
	"Frameworks",
	"PlugIns",
	"XPCServices",
	"Autoupdate",
	"Updater.app"
];
const neverLinked = [
	"Versions",
	".DS_Store",
	"module.map",
	signatureFolder
];
async function restoreFrameworkLinks(framework, repair) {
	const { draft } = repair;
	if (!hasLibraryOrPlist(draft, framework) || mustMatchSeal(framework, repair)) return false;
	const currentPath = `${framework}/Versions/Current`;
	const current = entryAt(draft, currentPath);
	const version = await findVersion(framework, repair);
	const root = `${framework}/Versions/${version}`;
	for (const [name, entry] of [...draft.list(framework)]) {
		if (entry.kind === "symlink" || neverLinked.includes(name)) continue;
		const pair = {
			copy: `${framework}/${name}`,
			original: `${root}/${name}`
		};
		const text = linkTextOf(entry);
		if (text?.replace(/^(\.\/)?Versions\/[^/]+\//, "/") === `/${name}`) {
			putLink(pair.copy, text, repair);
			continue;
		}
		if (current?.kind === "symlink" && !entryAt(draft, pair.original)) continue;
		const isWholeCopy = current !== void 0 && entryAt(draft, pair.original) !== void 0;
		const extras = [];
		const difference = await firstUnequalPair(pair, repair, isWholeCopy ? {} : { extras });
		if (difference) throw differingCopies(difference, repair);
		for (const extra of extras) draft.copy(draft, extra.copy, extra.original);
		repair.tally.moved += extras.length;
		putLink(pair.copy, `Versions/Current/${name}`, repair);
	}
	if (current?.kind === "symlink") return false;
	const wereDropped = current === void 0;
	for (const name of [...libraryName(root, repair), ...wereDropped ? usualLinks : ["Resources"]]) if (entryAt(draft, `${root}/${name}`) && !entryAt(draft, `${framework}/${name}`)) putLink(`${framework}/${name}`, `Versions/Current/${name}`, repair);
	putLink(currentPath, version, repair);
	return current?.kind === "file";
}
function hasLibraryOrPlist(tree, framework) {
	return [...tree.list(`${framework}/Versions`).keys()].some((version) => [stemOf(framework), "Resources/Info.plist"].some((name) => fileAt(tree, `${framework}/Versions/${version}/${name}`)));
}
function stemOf(framework) {
	return nameOf(framework).replace(/\.[^.]*$/, "");
}
function libraryName(root, { draft, labelOf }) {
	const ownName = stemOf(root.replace(/\/Versions\/[^/]+$/, ""));
	try {
		const layout = readLayout(draft, root, labelOf(root));
		const named = layout?.executable !== layout?.infoPlist?.path && layout?.executable;
		return [named ? nameOf(named) : ownName];
	} catch (error) {
		defectOf(error);
		return [ownName];
	}
}
async function findVersion(framework, repair) {
	const { draft } = repair;
	const folder = `${framework}/Versions`;
	const currentPath = `${folder}/Current`;
	const current = entryAt(draft, currentPath);
	const versions = [...draft.list(folder)].flatMap(([name, { kind }]) => kind === "directory" && name !== "Current" ? [name] : []);
	if (current?.kind === "symlink") return current.target;
	if (current?.kind === "directory") return versionCopiedTo(currentPath, versions, repair);
	if (current) {
		const named = linkTextOf(current)?.replace(/^\.\/|\/$/g, "");
		if (named && versions.includes(named)) return named;
		throw unknownVersion(folder, repair);
	}
	const [only, ...others] = versions;
	if (only && others.length === 0) return only;
	const named = versionInInstallName(draft, `${framework}/${stemOf(framework)}`);
	if (named && versions.includes(named)) return named;
	throw unknownVersion(folder, repair);
}
async function versionCopiedTo(copy, versions, repair) {
	const framework = copy.replace(/\/Versions\/Current$/, "");
	const pathOf = (version) => `${framework}/Versions/${version}`;
	const named = versionInInstallName(repair.draft, `${copy}/${stemOf(framework)}`);
	if (versions.length === 0 && named) {
		repair.draft.copy(repair.draft, copy, pathOf(named));
		return named;
	}
	let first;
	for (const version of versions.toSorted((a, b) => Number(b === named) - Number(a === named))) {
		const difference = await firstUnequalPair({
			copy,
			original: pathOf(version)
		}, repair);
		if (!difference) return version;
		first ??= difference;
	}
	throw first ? differingCopies(first, repair) : unknownVersion(`${framework}/Versions`, repair);
}
function versionInInstallName(tree, library) {
	const content = fileAt(tree, library)?.content;
	try {
		if (!content || !isMachOCode(content)) return void 0;
		const name = installNameOf(parseMachO(content).slices[0]) ?? "";
		return /\.framework\/Versions\/(?!Current\/)(\w[^/]*)\/[^/]+$/.exec(name)?.[1];
	} catch (error) {
		defectOf(error);
		return;
	}
}
function differingCopies(difference, repair) {
	const { path, message } = describeDifference(difference, repair);
	return new MachsealError("bad-bundle", message, {
		path,
		hint: "Copy the right one over the other and run this again, or start from a zip or tar archive that has the symlinks."
	});
}
function unknownVersion(folder, { labelOf }) {
	return new MachsealError("bad-bundle", "The symlink Current is lost, and nothing tells which version it led to", {
		path: labelOf(folder),
		hint: "Make it again, as in `ln -s A Current`, or leave just one version there."
	});
}
export { restoreFrameworkLinks };
