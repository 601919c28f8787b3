import { En as parentOf, St as zeroSource, bn as entryAt, en as shouldYield, gt as concatSources, jn as walkSorted, tn as yieldToEventLoop, xt as sliceSource, zn as damaged } from "./core.js";
import { Cn as encodeMember, Dn as tarTypes, En as readMember, Sn as attributeOf } from "./verifying.js";
import { a as readAhead, i as foldAppleDoubles, o as treeOfMembers, t as companionOf } from "./kinds-archive-members.js";
const namingNoFile = ["g", "V"];
const devicesAndPipes = [
	"3",
	"4",
	"6"
];
async function openTar(source, context, { budget }) {
	const tar = readAhead(source);
	const members = [];
	const entries = [];
	const earlier = new Map();
	let end = 0;
	for (let member = readMember(tar, end); member; member = readMember(tar, end)) {
		if (shouldYield()) await yieldToEventLoop(context.signal);
		budget.spend({ entries: 1 });
		end += member.record.size;
		const path = namingNoFile.includes(member.type) ? void 0 : pathOf(member.name);
		members.push({
			...member,
			path
		});
		if (path === void 0) continue;
		const entry = entryOf(member, earlier);
		earlier.set(path, entry);
		entries.push([path, entry]);
	}
	const tree = await treeOfMembers(entries, context.signal);
	const original = {
		tree,
		members,
		owners: foldAppleDoubles(tree)
	};
	const tail = sliceSource(source, end, source.size - end);
	return {
		tree,
		rewrite: async (changed) => concatSources([...rewriteMembers(original, changed), tail])
	};
}
function entryOf(member, earlier) {
	const { type, name, linkName, mode, mtime, pax, data } = member;
	if (type === tarTypes.hardLink) {
		const entry = earlier.get(pathOf(linkName));
		if (entry && entry.kind !== "directory") return entry;
		throw damaged(`The entry ${JSON.stringify(name)} is a hard link to no file in the tar`);
	}
	const found = [...pax].map(([key, value]) => attributeOf(key, value)).filter((pair) => !!pair);
	const metadata = {
		mode,
		mtime,
		...found.length > 0 && { attributes: new Map(found) }
	};
	if (type === tarTypes.directory) return {
		kind: "directory",
		...metadata
	};
	if (type === tarTypes.symlink) return {
		kind: "symlink",
		...metadata,
		target: linkName
	};
	if (devicesAndPipes.includes(type)) return {
		kind: "special",
		...metadata
	};
	return {
		kind: "file",
		...metadata,
		content: data
	};
}
function pathOf(name) {
	return name.split("/").filter((part) => part !== "" && part !== ".").join("/");
}
function rewriteMembers(original, tree) {
	const lastIn = new Map();
	for (const member of original.members) for (let path = member.path; path !== void 0; path = path ? parentOf(path) : void 0) lastIn.set(path, member);
	const named = new Set(original.members.map(({ path }) => path));
	const following = new Map();
	for (const [path, entry] of walkSorted(tree)) {
		if (named.has(path) || lastIn.has(path) && entry.kind === "directory") continue;
		let folder = path;
		while (folder !== "" && !lastIn.has(folder)) folder = parentOf(folder);
		const neighbour = lastIn.get(folder);
		if (!neighbour) throw new Error("An empty tar cannot gain entries");
		const parts = following.get(neighbour) ?? [];
		parts.push(...encodeEntry(modelledOn(neighbour, path, entry), entry));
		following.set(neighbour, parts);
	}
	return original.members.flatMap((member) => [...rewrittenMember(member, original, tree), ...following.get(member) ?? []]);
}
function rewrittenMember(member, original, tree) {
	const { path, record } = member;
	if (!path) return [record];
	const owner = original.owners.get(path);
	const [before, entry] = [entryAt(original.tree, owner ?? path), entryAt(tree, owner ?? path)];
	if (owner !== void 0) {
		if (entry?.attributes === before?.attributes && (entry || !before)) return [record];
		const companion = entry && companionOf(entry);
		return companion ? encodeEntry(member, companion) : [];
	}
	if (!entry) return before ? [] : [record];
	return (member.type === tarTypes.hardLink ? isSameFile(entry, entryAt(tree, pathOf(member.linkName))) : entry === before) ? [record] : encodeEntry(member, entry);
}
function isSameFile(left, right) {
	if (left.kind !== "file" || right?.kind !== "file") return left === right;
	return left.content === right.content && left.mode === right.mode;
}
function modelledOn(neighbour, path, { kind }) {
	const lead = /^\.?\//.exec(neighbour.name)?.[0] ?? "";
	return {
		...neighbour,
		name: `${lead}${path}${kind === "directory" ? "/" : ""}`,
		pax: new Map([...neighbour.pax].filter(([key]) => /^[ug](id|name)$/.test(key)))
	};
}
function encodeEntry(old, entry) {
	const { kind, mode, mtime, attributes } = entry;
	const pax = [...old.pax].filter(([key, value]) => {
		const [name] = attributeOf(key, value) ?? [];
		return name === void 0 || attributes?.has(name);
	});
	const description = {
		...old,
		name: kind === "directory" ? old.name : old.name.replace(/\/+$/, ""),
		type: kind === "special" ? old.type : tarTypes[kind],
		linkName: kind === "symlink" ? entry.target : "",
		mode,
		mtime,
		pax: new Map(pax)
	};
	return encodeMember(description, kind === "file" ? entry.content : zeroSource(0));
}
export { openTar };
