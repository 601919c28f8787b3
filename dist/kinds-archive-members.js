import { Ht as yieldToEventLoop, Vt as shouldYield, an as parentOf, at as bytesSource, ct as readBytes, en as entryAt, gn as MachsealError, in as nameOf, ln as walk, lt as readStart, on as pathBelow, rn as joinPath, t as Draft, ut as readWhole, vn as damaged, xn as inFile } from "./core.js";
import { Gt as looksLikeAppleDouble, Kt as parseAppleDouble, Wt as encodeAppleDouble } from "./verifying.js";
const windowBytes = 65536;
function readAhead(source) {
	let window = Buffer.alloc(0);
	let start = 0;
	return {
		size: source.size,
		readInto(target, offset) {
			if (target.length >= windowBytes) return source.readInto(target, offset);
			if (offset < start || offset + target.length > start + window.length) {
				window = readBytes(source, offset, Math.min(windowBytes, source.size - offset));
				start = offset;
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
	const companions = [...walk(draft)].flatMap(([path, entry]) => {
		const attributes = inFile(path, () => attributesIn(path, entry));
		return attributes ? [{
			path,
			owner: ownerOf(path),
			attributes
		}] : [];
	});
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
export { treeOfMembers as a, readAhead as i, companionPath as n, foldAppleDoubles as r, companionOf as t };
