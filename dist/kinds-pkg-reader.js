import { An as walk, Cn as joinPath, Dn as pathBelow, Dt as unpackOrDiscard, En as parentOf, Ln as MachsealError, Nn as enforceLimit, bn as entryAt, bt as readWhole, ht as bytesSource, i as Draft, vt as readBytes, wn as nameOf, xn as fileAt } from "./core.js";
import { ft as decodeBom, pt as encodeBom } from "./signing.js";
import { l as updateDistributionSizes, u as updatePackageInfoTotals } from "./formats-installer.js";
import { r as rewriteXar, t as memberElements } from "./formats-xar-members.js";
import { d as readXar } from "./formats-xar-toc.js";
import { i as foldAppleDoubles, r as findSpecial } from "./kinds-archive-members.js";
import { i as listPayload, n as describePayload, o as totalsOf, t as compressPayload } from "./kinds-pkg-payload.js";
import { n as openMembers, r as unpackArchive, t as BoundedSpool } from "./kinds-pkg-unpack.js";
function archivesAmong(paths) {
	if (!paths.has("Distribution") && !paths.has("PackageInfo")) throw new MachsealError("unsupported", "The XAR archive is not an installer package", { hint: "A package has a Distribution or a PackageInfo at its top." });
	const ofComponents = [...paths].filter((path) => parentOf(path) === "" || paths.has(joinPath(parentOf(path), "PackageInfo")));
	if (ofComponents.some((path) => nameOf(path) === "LargeSegmentedPayload")) throw new MachsealError("unsupported", "The package has a segmented payload, which is not read", { hint: "Build it without --large-payload." });
	return new Set(ofComponents.filter((path) => ["Payload", "Scripts"].includes(nameOf(path))));
}
function* lossesIn(tree, archive, { compression, hasHardLinks }, companions) {
	if (compression !== "gzip") yield {
		message: `${archive} is written with gzip instead of ${compression}`,
		matters: false
	};
	if (hasHardLinks) yield {
		message: `Hard links in ${archive} become copies`,
		matters: false
	};
	const special = findSpecial(tree, archive);
	if (special !== void 0) yield {
		message: `${special} is a device, pipe or socket, which is not kept`,
		matters: true
	};
	const orphan = [...companions].find(([path, owner]) => pathBelow(archive, path) !== void 0 && !entryAt(tree, owner));
	if (orphan) yield {
		message: `Attributes that belong to no file go, as in ${orphan[0]}`,
		matters: false
	};
}
function openPackage(source, context) {
	return unpackOrDiscard(context, (unpacking) => unpack(source, unpacking));
}
async function unpack(source, context) {
	const xar = readXar(source);
	const candidates = archivesAmong(new Set(memberElements(xar.toc).keys()));
	const members = await openMembers(xar, (path) => candidates.has(path), context);
	const draft = new Draft(members);
	const output = new BoundedSpool(context, source.size);
	const unpacked = new Map();
	for (const folder of candidates) {
		const member = fileAt(members, folder);
		if (!member?.content.size) continue;
		draft.put(folder, {
			kind: "directory",
			mode: 493,
			mtime: member.mtime
		});
		unpacked.set(folder, await unpackArchive(member.content, {
			draft,
			folder,
			output
		}, context));
	}
	output.finish();
	const companions = foldAppleDoubles(draft);
	const expanded = draft.settled();
	const opened = {
		members,
		expanded,
		archives: new Set(unpacked.keys())
	};
	const { compressedToc } = xar;
	return {
		tree: expanded,
		bareNames: new Map([...unpacked].map(([path, { bareName }]) => [path, bareName])),
		losses: [...unpacked].flatMap(([path, facts]) => [...lossesIn(expanded, path, facts, companions)]),
		async rewrite(tree, context) {
			const current = readXar(source);
			if (!current.compressedToc.equals(compressedToc)) throw new MachsealError("input-changed", "The package changed after it was opened", { hint: "Let the build finish, then run this again." });
			return rewriteXar(current, await changedMembers(opened, tree, context), context.signal);
		}
	};
}
const bomBytesPerPath = 256;
function differs(before, after, folder) {
	const [old, current] = [before.list(folder), after.list(folder)];
	if (old.size !== current.size || entryAt(before, folder) !== entryAt(after, folder)) return true;
	return [...current].some(([name, entry]) => entry.kind === "directory" ? differs(before, after, joinPath(folder, name)) : entry !== old.get(name));
}
function replace(draft, path, content) {
	draft.put(path, {
		mode: 420,
		mtime: 0,
		...entryAt(draft, path),
		kind: "file",
		content
	});
}
function correctXml(draft, path, correct) {
	const content = fileAt(draft, path)?.content;
	if (!content) return;
	replace(draft, path, bytesSource(correct(readWhole(content, "xmlBytes"))));
}
function bomAt(members, path) {
	const content = fileAt(members, path)?.content;
	if (!content) return new Map();
	enforceLimit("entries", content.size / bomBytesPerPath, path);
	return decodeBom(readBytes(content, 0, content.size));
}
async function describeComponent(draft, component, items, { members, expanded }, signal) {
	const bomPath = joinPath(component, "Bom");
	const old = bomAt(members, bomPath);
	const known = ({ name, path, entry }) => name === "." || entry === entryAt(expanded, path) ? old.get(name) : void 0;
	const bom = await describePayload(items, known, signal);
	const totals = totalsOf(bom);
	replace(draft, bomPath, bytesSource(encodeBom(bom)));
	correctXml(draft, joinPath(component, "PackageInfo"), (xml) => updatePackageInfoTotals(xml, totals));
	return totals.installKBytes;
}
async function changedMembers(opened, tree, context) {
	const { members, expanded, archives } = opened;
	const outside = { list: (folder) => archives.has(folder) ? new Map() : tree.list(folder) };
	const draft = new Draft(members);
	for (const [path] of walk(members)) if (entryAt(expanded, path) && !entryAt(tree, path)) draft.remove(path);
	for (const [path, entry] of walk(outside)) if (!(archives.has(path) && entry.kind === "directory") && entry !== entryAt(expanded, path)) draft.put(path, entry);
	const sizes = new Map();
	for (const path of archives) {
		const root = entryAt(tree, path);
		if (root?.kind !== "directory" || !differs(expanded, tree, path)) continue;
		const items = listPayload({
			tree,
			folder: path,
			root
		}, expanded);
		replace(draft, path, await compressPayload(items, context));
		if (nameOf(path) !== "Payload") continue;
		const component = parentOf(path);
		sizes.set(component, await describeComponent(draft, component, items, opened, context.signal));
	}
	if (sizes.size > 0) correctXml(draft, "Distribution", (xml) => updateDistributionSizes(xml, sizes));
	return draft.changes();
}
export { openPackage };
