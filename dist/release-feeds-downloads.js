import { Gn as flag, Ln as MachsealError, Xn as phrase, vn as formats } from "./core.js";
import { i as compareBundleVersions, r as isSemver } from "./formats-release-version.js";
import { g as isWrapperName, h as formatOfName } from "./verifying.js";
const nameByArchitecture = phrase`Give each architecture its own name, as with ${flag("artifactName", "{name}-{version}-{arch}")}.`;
const formatRanks = {
	dmg: 1,
	zip: 2,
	"tar.gz": 3,
	pkg: 4
};
const preferredFormats = formats.toSorted((left, right) => formatRanks[left] - formatRanks[right]);
function appsIn(downloads, format, client) {
	const [first, ...rest] = downloads.filter((one) => one.format === format && one.facts.app);
	if (first) return requireOneRelease([first, ...rest], downloads);
	throw new MachsealError("usage", `${client} needs a ${format} that holds an app`, { hint: phrase`Add one, as with ${flag("package", format)}.` });
}
function requireOneRelease(chosen, all) {
	for (const [index, one] of chosen.entries()) {
		const { name, version, arch } = one.facts;
		const refuse = (other, problem, hint) => {
			if (!other) return;
			const message = `One feed cannot also list ${other.fileName}, which ${problem}`;
			throw new MachsealError("usage", message, {
				path: one.fileName,
				hint
			});
		};
		const before = chosen.slice(0, index);
		const apart = "Release one of the two at a time, or into a folder each.";
		refuse(all.find(({ facts }) => facts.name === name && (facts.version ?? version) !== version), "is another version", "Name only the files of the new version, and not their folder.");
		refuse(before.find(({ facts }) => facts.name !== name), "is another product", apart);
		refuse(before.find(({ facts }) => facts.arch === arch), "is for the same architecture", apart);
	}
	return chosen;
}
function downloadFor(downloads, arch) {
	const having = (wanted) => downloads.find(({ facts }) => (facts.arch ?? "universal") === wanted);
	return having(arch) ?? having("universal");
}
function pathInside({ format }, path) {
	const [top = "", ...below] = path.split("/");
	return (format === "dmg" && !/\.app$/i.test(top) || isWrapperName(top) || formatOfName(top) === "dmg") && below.length > 0 ? below.join("/") : path;
}
function highestMinimumOs(downloads) {
	return downloads.flatMap(({ facts: { arch, minimumOs = "" } }) => {
		return arch === "arm64" && compareBundleVersions(minimumOs, "11.0") <= 0 || !/^\d+(\.\d+)*$/.test(minimumOs) ? [] : [minimumOs];
	}).sort(compareBundleVersions).at(-1)?.split(".").map(Number);
}
function semverOf({ fileName, facts }, client) {
	const { version = "" } = facts;
	const filled = version.replace(/^\d+(\.\d+)?$/, (short, minor) => short + (minor ? ".0" : ".0.0"));
	if (isSemver(filled)) return filled.trim().replace(/^v/, "");
	throw new MachsealError("usage", `${client} cannot read the version ${JSON.stringify(version)}`, {
		path: fileName,
		hint: "Give CFBundleShortVersionString a semantic version, such as 1.2.3 or 1.2.3-beta.1."
	});
}
export { pathInside as a, semverOf as c, nameByArchitecture as i, downloadFor as n, preferredFormats as o, highestMinimumOs as r, requireOneRelease as s, appsIn as t };
