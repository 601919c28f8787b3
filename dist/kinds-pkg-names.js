import { wn as nameOf } from "./core.js";
import { St as slug, hn as extensionPattern, vn as kinds } from "./verifying.js";
const archiveExtension = extensionPattern(kinds.flatMap((kind) => kind.wrapperExtensions ?? []));
const versionPattern = /(?:^|[-_ @]|(?<!\d)\.)v?(\d+(?:\.\d+)+(?:[-.]?(?:alpha|beta|rc|pre|dev)(?:\.?\d+)?)?)/i;
const buildWord = new RegExp(`(?:^|[-_ .])(?:darwin\\d*|mac(?:os)?x?\\d*|osx|apple|universal2?|arm64e?|aarch64|amd64|x86[-_]64|x64|v\\d+|\\d{4}-\\d\\d-\\d\\d|g?(?=[a-f]*\\d)[\\da-f]{7,40})(?=$|[-_ .])`, "gi");
const genericName = /^[._]?(root|(pkg|package|dst|dest|install)[-_]?(root|dir)|payload|pkg|package|dist|build|out|output|target|release|debug|stage|staging|install|prefix|publish|artifacts?|archive|files|bin|usr|local|opt|library|applications|tmp(\..*)?|temp|)$/i;
function isGenericName(name) {
	return genericName.test(name);
}
function parseReleaseName(name) {
	const stem = name.replace(archiveExtension, "");
	const version = versionPattern.exec(stem);
	const words = stem.slice(0, version?.index);
	const later = [...words.matchAll(buildWord)].find((word) => word.index > 0 || words.replace(buildWord, "") === "");
	return {
		product: slug(words.slice(0, later?.index)),
		version: version?.[1]
	};
}
function releaseNameOf({ name, archiveName = "" }) {
	const [own, outer] = [parseReleaseName(nameOf(name)), parseReleaseName(archiveName)];
	return {
		product: isGenericName(own.product) && !isGenericName(outer.product) ? outer.product : own.product,
		version: own.version ?? outer.version
	};
}
export { parseReleaseName as n, releaseNameOf as r, isGenericName as t };
