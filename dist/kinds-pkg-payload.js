import { Cn as joinPath, F as isProgram, Ln as MachsealError, Nn as enforceLimit, P as isMachOCode, R as parseMachO, St as zeroSource, bn as entryAt, en as shouldYield, ht as bytesSource, tn as yieldToEventLoop, wn as nameOf, yt as readStart } from "./core.js";
import { en as looksLikeAppleDouble, ht as asPacked, vt as isSetId, yt as openMode } from "./verifying.js";
import { dt as cksum } from "./signing.js";
import { a as fileTypes, o as writeCpio } from "./kinds-pkg-unpack.js";
import { i as writeGzip } from "./kinds-archive-compression.js";
import { t as companionOf } from "./kinds-archive-members.js";
const noChildren = new Map();
const noSlices = [];
const folderBytesPerLink = 32;
function requireStorable(path, entry) {
	const isUtf8 = path.isWellFormed() && (entry.kind !== "symlink" || entry.target.isWellFormed());
	if (isUtf8 && entry.kind !== "special") return;
	throw new MachsealError("unsupported", `A package cannot hold ${isUtf8 ? "a device, pipe or socket" : "a name that is not UTF-8"}`, {
		path,
		hint: isUtf8 ? "Remove it." : "Rename it."
	});
}
function listPayload({ tree, folder, root }, earlier) {
	const items = [];
	function add(path, name, entry, inherited) {
		requireStorable(path, entry);
		enforceLimit("folderDepth", name.split("/").length - 1, path);
		const owner = entry.owner ?? (earlier && entryAt(earlier, path)?.owner) ?? inherited;
		const children = entry.kind === "directory" ? tree.list(path) : noChildren;
		const link = entry.kind === "symlink" ? bytesSource(Buffer.from(entry.target)) : zeroSource(0);
		const item = {
			path,
			name,
			entry,
			uid: owner.uid,
			gid: owner.gid,
			mode: fileTypes[entry.kind] | entry.mode,
			nlink: entry.kind === "directory" ? children.size + 2 : 1,
			mtime: Math.min(Math.max(0, Math.floor(entry.mtime / 1e3)), 2 ** 32 - 1),
			data: entry.kind === "file" ? entry.content : link
		};
		items.push(item);
		for (const [child, below] of children) {
			const added = add(joinPath(path, child), `${name}/${child}`, below, owner);
			const companion = companionOf(below);
			if (!companion || children.has(`._${child}`)) continue;
			items.push({
				...added,
				name: `${name}/._${child}`,
				mode: fileTypes.file | companion.mode,
				nlink: 1,
				data: companion.content,
				isCompanion: true
			});
		}
		return item;
	}
	add(folder, ".", root, {
		uid: 0,
		gid: 0
	});
	return items;
}
async function compressPayload(items, context) {
	return writeGzip(writeCpio(items), context);
}
function parsedSlices(content) {
	try {
		return isMachOCode(content) ? parseMachO(content).slices : [];
	} catch (error) {
		if (error instanceof MachsealError && [
			"damaged",
			"unsupported",
			"limit-exceeded"
		].includes(error.code)) return [];
		throw error;
	}
}
function isCompanion({ isCompanion, name, data }) {
	return isCompanion ?? (nameOf(name).startsWith("._") && looksLikeAppleDouble(readStart(data, 8)));
}
async function bomRecordOf(item, signal) {
	const { entry, data, mode, uid, gid, mtime } = item;
	const record = (kind, size, checksum = 0, slices = noSlices) => {
		return {
			kind,
			mode,
			uid,
			gid,
			mtime,
			size,
			checksum,
			slices
		};
	};
	if (isCompanion(item)) {
		const ownersMode = fileTypes[entry.kind === "special" ? "file" : entry.kind] | entry.mode;
		return {
			...record("file", 0),
			mode: ownersMode,
			uid: 0,
			gid: 0,
			mtime: 0,
			isCompanion: true
		};
	}
	if (entry.kind === "directory") return record("directory", item.nlink * folderBytesPerLink);
	const { size } = data;
	const checksum = await cksum(data, signal);
	if (entry.kind === "symlink") return {
		...record("symlink", size, checksum),
		target: entry.target
	};
	const slices = [];
	for (const { cpuType, cpuSubtype, source } of parsedSlices(data)) {
		const sum = source.size === size ? checksum : await cksum(source, signal);
		slices.push({
			cpuType,
			cpuSubtype,
			size: source.size,
			checksum: sum
		});
	}
	return record("file", size, checksum, slices.length > 0 ? slices : noSlices);
}
async function describePayload(items, known, signal) {
	const bom = new Map();
	for (const item of items) {
		if (shouldYield()) await yieldToEventLoop(signal);
		bom.set(item.name, known(item) ?? await bomRecordOf(item, signal));
	}
	return bom;
}
function totalsOf(bom) {
	const records = [...bom.values()].filter(({ mode }) => mode !== 0);
	const bytes = records.reduce((sum, { kind, size }) => sum + (kind === "directory" ? 0 : size), 0);
	return {
		numberOfFiles: records.length,
		installKBytes: Math.ceil(bytes / 1024)
	};
}
function listInstalled(folder, modeOf, { time, clampTimes }) {
	const owner = {
		uid: 0,
		gid: 0
	};
	const latest = clampTimes ? time.getTime() : Number.POSITIVE_INFINITY;
	const install = (path, entry) => asPacked(entry, modeOf(path, entry), latest);
	const installed = { list: (directory) => new Map([...folder.tree.list(directory)].sort(([left], [right]) => left < right ? -1 : 1).map(([name, entry]) => [name, install(joinPath(directory, name), entry)])) };
	const root = {
		kind: "directory",
		mode: 493,
		mtime: time.getTime(),
		owner
	};
	return listPayload({
		tree: installed,
		folder: folder.name,
		root
	});
}
function listScripts(folder, options) {
	const modeOf = (path, entry) => {
		if (entry.kind === "symlink") return entry.mode;
		return entry.kind === "file" && !isSetId(entry) && isProgram(entry.content) ? 493 : openMode(path, entry) & -3;
	};
	return listInstalled(folder, modeOf, options);
}
export { listScripts as a, listPayload as i, describePayload as n, totalsOf as o, listInstalled as r, compressPayload as t };
