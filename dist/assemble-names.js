import { Ln as MachsealError } from "./core.js";
const architectures = "x64|x86[_-]64h?|amd64|arm64e?|aarch64";
const architectureWord = new RegExp(`(?<![a-z\\d])(${architectures})(?![a-z\\d])`, "i");
const versionWord = /(?<!mac|macos|osx|darwin)[-_ ]v?(\d+\.\d+(?:\.\d+)*)/i;
const sameAppHint = "Give one build of the same app and version for each architecture.";
function namesArchitecture(path) {
	return architectureWord.test(path);
}
function without(words, name) {
	return name.replace(new RegExp(`[-_. ](${words})(?![a-z\\d])`, "gi"), "").replace(new RegExp(`^(${words})([-_ ]|(?=\\.)|$)`, "i"), "");
}
function mergedName(first, names) {
	if (names.every((name) => name === first)) return first;
	const name = without(`${architectures}|arm|intel`, first);
	return /^(\.|$)/.test(name) ? `universal${name}` : name;
}
function versionInName(name) {
	return versionWord.exec(name)?.[1];
}
function programNameIn(name) {
	return without(architectures, name.slice(0, versionWord.exec(name)?.index)) || name;
}
function requireOneVersion(builds) {
	const [first, ...others] = builds.filter(({ version }) => version !== void 0);
	const other = others.find(({ version }) => version !== first?.version);
	if (!first || !other) return;
	const message = `By their names, it is version ${first.version} and ${other.label} is ${other.version}`;
	throw new MachsealError("builds-differ", message, {
		path: first.label,
		hint: sameAppHint
	});
}
export { sameAppHint as a, requireOneVersion as i, namesArchitecture as n, versionInName as o, programNameIn as r, mergedName as t };
