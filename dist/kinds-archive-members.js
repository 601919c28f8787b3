import { An as walk, Cn as joinPath, Dn as pathBelow, En as parentOf, Hn as inFile, Ln as MachsealError, bn as entryAt, bt as readWhole, en as shouldYield, ht as bytesSource, i as Draft, tn as yieldToEventLoop, wn as nameOf, yt as readStart, zn as damaged } from "./core.js";
import { $t as encodeAppleDouble, en as looksLikeAppleDouble, tn as parseAppleDouble } from "./verifying.js";
const windowBytes = 65536;
function readAhead(source) {
	let window;
	let [start, end] = [0, 0];
	return {
		size: source.size,
		locate: (offset, length) => source.locate?.(offset, length),
		readInto(target, offset) {
			if (target.length >= windowBytes) return source.readInto(target, offset);
			window ??= Buffer.allocUnsafeSlow(Math.min(windowBytes, source.size));
			if (offset < start || offset + target.length > end) {
				const size = Math.min(windowBytes, source.size - offset);
				end = -1;
				source.readInto(window.subarray(0, size), offset);
				start = offset;
				end = offset + size;
			}
			window.copy(target, 0, offset - start, offset - start + target.length);
		}
	};
}
async function treeOfMembers(members, signal) {
	const tree = new Draft();
	const listed = new Map();
	for (const [path, entry] of members) {
		if (shouldYield()) await yieldToEventLoop(signal);
		const { kind } = entry;
		const earlier = listed.get(path);
		listed.set(path, kind);
		if (earlier && (earlier !== "directory" || kind !== "directory")) throw damaged(`The entry ${JSON.stringify(path)} is in the archive twice`);
		if (path === "" && kind === "directory") continue;
		if (kind !== "directory" && entryAt(tree, path)) throw new MachsealError("unsafe-path", `The entry ${JSON.stringify(path)} is a ${kind}, but other entries lie below it`, { hint: "Make the archive again from a plain folder." });
		tree.put(path, entry);
	}
	return tree;
}
function findSpecial(tree, folder = "") {
	for (const [path, { kind }] of walk(tree, folder)) if (kind === "special") return path;
}
const sequesterFolder = "__MACOSX";
function companionPath(path) {
	return `${sequesterFolder}/${joinPath(parentOf(path), `._${nameOf(path)}`)}`;
}
function companionOf({ attributes, mtime }) {
	if (!attributes?.size) return void 0;
	return {
		kind: "file",
		mode: 420,
		mtime,
		content: bytesSource(encodeAppleDouble(attributes))
	};
}
function foldAppleDoubles(draft) {
	const companions = [];
	for (const [path, entry] of walk(draft)) {
		const attributes = inFile(path, () => attributesIn(path, entry));
		if (attributes) companions.push({
			path,
			owner: ownerOf(path),
			attributes
		});
	}
	for (const { path } of companions) draft.remove(path);
	const sequestered = [...walk(draft, sequesterFolder)].map(([path]) => path);
	for (const path of [...sequestered.reverse(), sequesterFolder]) if (entryAt(draft, path)?.kind === "directory" && draft.list(path).size === 0) draft.remove(path);
	for (const { owner, attributes } of companions) {
		const entry = entryAt(draft, owner);
		if (!entry || attributes.size === 0) continue;
		draft.put(owner, {
			...entry,
			attributes: new Map([...entry.attributes ?? [], ...attributes])
		});
	}
	return new Map(companions.map(({ path, owner }) => [path, owner]));
}
function attributesIn(path, entry) {
	if (entry.kind !== "file" || !/^\._./s.test(nameOf(path))) return void 0;
	if (!looksLikeAppleDouble(readStart(entry.content, 8))) return void 0;
	return parseAppleDouble(readWhole(entry.content, "attributeBytes"));
}
function ownerOf(companion) {
	const folder = parentOf(companion);
	const name = nameOf(companion).slice(2);
	return joinPath(pathBelow(sequesterFolder, folder) ?? folder, name);
}
export { readAhead as a, foldAppleDoubles as i, companionPath as n, treeOfMembers as o, findSpecial as r, companionOf as t };
