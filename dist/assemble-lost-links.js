import { $t as haveSameBytes, An as walk, Bn as defectOf, Cn as joinPath, Dn as pathBelow, En as parentOf, It as finding, On as resolvePath, P as isMachOCode, Pn as limits, bn as entryAt, bt as readWhole, en as shouldYield, tn as yieldToEventLoop, vt as readBytes, xn as fileAt } from "./core.js";
import { Rt as decodeSeal, Ur as sealName, Wr as signatureFolder } from "./verifying.js";
function linkTextOf(entry) {
	if (entry?.kind !== "file" || entry.content.size > limits.symlinkBytes.most) return void 0;
	const text = readBytes(entry.content, 0, entry.content.size).toString().trim();
	return /^[^\p{Cc}\ufffd]+$/u.test(text) ? text : void 0;
}
function putLink(path, target, { draft, tally, restored }) {
	const link = {
		kind: "symlink",
		target,
		mode: 493,
		mtime: (entryAt(draft, path) ?? entryAt(draft, parentOf(path)))?.mtime ?? 0
	};
	draft.put(path, link);
	restored.add(link);
	tally.links++;
}
async function firstUnequalPair(pair, repair, comparison = {}) {
	const { draft, signal } = repair;
	if (shouldYield()) await yieldToEventLoop(signal);
	const [copy, original] = [entryAt(draft, pair.copy), entryAt(draft, pair.original)];
	if (original?.kind === "symlink") {
		const target = copy?.kind === "symlink" ? copy.target : linkTextOf(copy);
		if (!copy || target === original.target) return void 0;
		const end = resolvePath(draft, pair.original);
		return end === void 0 ? pair : firstUnequalPair({
			...pair,
			original: end
		}, repair, comparison);
	}
	if (!copy || !original) {
		if (copy) comparison.extras?.push(pair);
		return comparison.extras ? void 0 : pair;
	}
	if (copy.kind === "file" && original.kind === "file") return await haveSameBytes(copy.content, original.content, signal) ? void 0 : pair;
	if (copy.kind !== "directory" || original.kind !== "directory") return pair;
	const names = new Set([...draft.list(pair.copy).keys(), ...draft.list(pair.original).keys()]);
	names.delete(".DS_Store");
	for (const name of names) {
		const difference = await firstUnequalPair({
			copy: joinPath(pair.copy, name),
			original: joinPath(pair.original, name)
		}, repair, comparison);
		if (difference) return difference;
	}
}
function describeDifference({ copy, original }, { draft, labelOf }) {
	const [path, other] = entryAt(draft, copy) ? [copy, original] : [original, copy];
	const fault = entryAt(draft, other) ? `It differs from ${labelOf(other)}` : `It has no counterpart at ${labelOf(other)}`;
	return {
		path: labelOf(path),
		message: `${fault}, though a lost symlink had made the two one`
	};
}
const systemPath = /^\/(System|Library)\//;
async function restoreSealedLinks(root, top, repair) {
	const { draft, labelOf } = repair;
	const sealed = sealedEntries(draft, root);
	const pending = new Map();
	const foldersWithFiles = new Set();
	for (const [below, { symlink }] of sealed) {
		const path = joinPath(root, below);
		if (!symlink) foldersWithFiles.add(parentOf(path));
		else if (isPlainPath(below) && entryAt(draft, path)?.kind !== "symlink") pending.set(path, symlink);
	}
	for (const path of pending.keys()) if (!entryAt(draft, parentOf(path)) && foldersWithFiles.has(parentOf(path)) || repair.isLeftAlone?.(labelOf(path), labelOf(top))) pending.delete(path);
	const differences = [];
	for (let round = 0; round < limits.symlinkHops.most; round++) {
		const before = pending.size;
		for (const [path, target] of pending) {
			if (!liesInFolders(draft, path)) continue;
			const entry = entryAt(draft, path);
			const original = endOf(draft, path, target, top);
			const isCopy = entry !== void 0 && linkTextOf(entry) !== target;
			if (original === void 0 && (isCopy || !systemPath.test(target))) continue;
			pending.delete(path);
			const difference = isCopy && original !== void 0 && await firstUnequalPair({
				copy: path,
				original
			}, repair);
			if (difference) differences.push(difference);
			else putLink(path, target, repair);
		}
		if (pending.size === before) break;
	}
	for (const difference of differences) {
		const { path, message } = describeDifference(difference, repair);
		repair.tally.findings.push(finding("differing-copies", path, message));
	}
}
function mustMatchSeal(path, { draft, isBeforeSigning }) {
	if (isBeforeSigning) return false;
	for (let root = parentOf(path); root !== ""; root = parentOf(root)) {
		const sealed = sealedEntries(draft, root);
		const below = pathBelow(root, path) ?? path;
		if (sealed.has(below) && !sealed.get(below)?.cdhash) return true;
		if (foldersIn(sealed).has(below)) return true;
	}
	return false;
}
const sealedFolders = new WeakMap();
function foldersIn(sealed) {
	const known = sealedFolders.get(sealed);
	if (known) return known;
	const folders = new Set();
	for (const path of sealed.keys()) for (let at = parentOf(path); at !== "" && !folders.has(at); at = parentOf(at)) folders.add(at);
	sealedFolders.set(sealed, folders);
	return folders;
}
const parsedSeals = new WeakMap();
function sealedEntries(tree, root) {
	const seal = fileAt(tree, joinPath(root, `${signatureFolder}/${sealName}`))?.content;
	if (!seal) return new Map();
	let entries = parsedSeals.get(seal);
	try {
		entries ??= decodeSeal(readWhole(seal, "plistBytes"))?.files2;
	} catch (error) {
		defectOf(error);
	}
	entries ??= new Map();
	parsedSeals.set(seal, entries);
	return entries;
}
function isPlainPath(path) {
	return path.split("/").every((name) => !/^\.{0,2}$|\0/.test(name));
}
function liesInFolders(tree, path) {
	const parent = parentOf(path);
	if (parent === "") return true;
	const kind = entryAt(tree, parent)?.kind;
	return kind ? kind === "directory" : liesInFolders(tree, parent);
}
function endOf(tree, path, target, top) {
	if (target.startsWith("/")) return void 0;
	const steps = target.split("/");
	let from = parentOf(path);
	for (; steps[0] === ".." && from !== ""; steps.shift()) from = parentOf(from);
	const end = resolvePath(tree, joinPath(from, steps.join("/")));
	if (end === void 0 || pathBelow(top, end) === void 0) return void 0;
	return pathBelow(path, end) === void 0 ? end : void 0;
}
function restoreLibraryStubs(paths, top, repair) {
	for (const path of paths) {
		const target = linkTextOf(entryAt(repair.draft, path));
		if (target && isCode(followText(repair.draft, path, top)) && !mustMatchSeal(path, repair)) putLink(path, target, repair);
	}
}
function restoreTextLinks(top, repair) {
	const { draft, labelOf } = repair;
	for (const [path, entry] of [...walk(draft, top)]) {
		const target = linkTextOf(entry);
		if (entry.kind !== "file" || !target || Buffer.byteLength(target) < entry.content.size) continue;
		const end = followText(draft, path, top);
		if (!end || repair.isLeftAlone?.(labelOf(path), labelOf(top)) || mustMatchSeal(path, repair)) continue;
		const isBareName = /^\.?\/?[^/]*\/?$/.test(target);
		if (isCode(end) || end.kind === "directory" && !isBareName) putLink(path, target, repair);
		else {
			const message = `It holds only \u201C${target}\u201D, and may have been a symlink to that`;
			repair.tally.findings.push(finding("possible-link", labelOf(path), message));
		}
	}
}
function isCode(entry) {
	return entry?.kind === "file" && isMachOCode(entry.content);
}
function followText(tree, start, top) {
	let path = start;
	for (let hops = 0; hops < limits.symlinkHops.most; hops++) {
		const entry = entryAt(tree, path);
		const target = linkTextOf(entry);
		const next = target && endOf(tree, path, target, top);
		if (!next) return path === start ? void 0 : entry;
		path = next;
	}
}
export { putLink as i, mustMatchSeal, firstUnequalPair as n, linkTextOf as r, restoreLibraryStubs, restoreSealedLinks, restoreTextLinks, describeDifference as t };
