import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { crc32, deflateSync } = require$("node:zlib");
const { createHash } = require$("node:crypto");
import { At as roundUp, Cn as joinPath, Ln as MachsealError, Nn as enforceLimit, Nt as toHex, Pn as limits, St as zeroSource, Yt as digest, et as partOfRecord, gt as concatSources, ht as bytesSource, it as uint32s, nt as readUint64LE, ot as utf16, rt as uint16s, st as writeUint64, tt as readUint64, vt as readBytes, xt as sliceSource, zn as damaged } from "./core.js";
import { Ln as encodeTrailer, an as S_IFREG, cn as finderInfoName, nn as S_IFDIR, rn as S_IFLNK, sn as addToGroup, un as resourceForkName } from "./verifying.js";
import { a as isZeroPiece, c as encodeResources, i as endOfStream, l as masterCrcOf, o as pieceBytes, r as deflatePieces, t as Spool } from "./kinds-archive-spool.js";
import { i as freeBytes } from "./system-decoding.js";
import { t as byteProgress } from "./kinds-archive-compression.js";
const headerOffset = 1024;
const header = {
	attributes: 4,
	lastMountedVersion: 8,
	createDate: 16,
	modifyDate: 20,
	checkedDate: 28,
	fileCount: 32,
	blockSize: 40,
	rsrcClumpSize: 56,
	nextCatalogID: 64,
	encodingsBitmap: 72,
	finderInfo: 80,
	allocationFile: 112,
	extentsFile: 192,
	catalogFile: 272,
	attributesFile: 352
};
const item = {
	flags: 2,
	valence: 4,
	id: 8,
	createDate: 12,
	contentModDate: 16,
	ownerID: 32,
	groupID: 36,
	ownerFlags: 41,
	fileMode: 42,
	special: 44,
	finderInfo: 48,
	folderCount: 84,
	dataFork: 88,
	resourceFork: 168
};
const kHasCustomIcon = 1024;
const kIsInvisible = 16384;
const secondsFrom1904To1970 = 0x7c25b080;
function toHfsDate(milliseconds) {
	const seconds = Math.floor(milliseconds / 1e3) + secondsFrom1904To1970;
	return Math.min(Math.max(seconds, 0), 0xffffffff);
}
function fromHfsDate(date) {
	return Math.max(0, date - secondsFrom1904To1970) * 1e3;
}
const decomposable = /[^\u1b00-\u1b7f\u2000-\u2fff\uf900-\ufaff\u{10000}-\u{10ffff}]+/gu;
function hfsName(name) {
	return name.replace(decomposable, (run) => run.normalize("NFD"));
}
function storedName(name) {
	return hfsName(name).replaceAll(":", "/").replaceAll("\u2400", "\0");
}
function posixName(stored) {
	return stored.replaceAll("/", ":").replaceAll("\0", "\u2400");
}
function encodeUniStr(name) {
	return Buffer.concat([uint16s(name.length), utf16(name)]);
}
function readUniStr(record, offset) {
	const count = partOfRecord(record, offset, 2).readUInt16BE(0);
	return Buffer.from(partOfRecord(record, offset + 2, 2 * count)).swap16().toString("utf16le");
}
const lowerCase = `
  1 110 126 132 13F 141 14A 152 166 182 184 187 18B 191 198 1A2 1A4 1A7 1AC 1B3 1B5 1B8 1BC 1C5
  1 1C8 1CB 1E4 1F2 3E2-3EE/2 460-474/2 478-480/2 490-4BE/2 4C3 4C7 4CB
  2 1C4 1C7 1CA 1F1
  10 2160-216F
  20 41-5A C6 D0 D8 DE 391-3A1 3A3-3A9 410-418 41A-42F FF21-FF3A
  30 531-556 10A0-10C5
  4F 18E
  50 402 404-406 408-40B 40F
  CA 18F
  CB 190
  CD 189 18A 193
  CE 186
  CF 194
  D1 197
  D2 181
  D3 196 19C
  D5 19D
  D6 19F
  D9 1B1 1B2
  DA 1A9 1AE
  DB 1B7
  FFFF 0`;
const ignored = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g;
const folded = new Map();
for (const line of lowerCase.trim().split("\n")) {
	const [distance = "", ...ranges] = line.trim().split(" ");
	for (const range of ranges) {
		const [first = 0, last = first, step = 1] = range.split(/[-/]/).map((hex) => parseInt(hex, 16));
		for (let unit = first; unit <= last; unit += step) folded.set(String.fromCharCode(unit), String.fromCharCode(unit + parseInt(distance, 16)));
	}
}
function foldName(stored) {
	return Array.from(stored.replace(ignored, ""), (unit) => folded.get(unit) ?? unit).join("");
}
function compareUnits(left, right) {
	return left < right ? -1 : Number(left > right);
}
const kBTLeafNode = -1;
const kBTIndexNode = 0;
const kBTHeaderNode = 1;
const kBTMapNode = 2;
const clumpBytes = 65536;
const descriptorBytes = 14;
const headerRecordBytes = 106;
const userRecordBytes = 128;
function keyOf(record) {
	return partOfRecord(record, 0, 2 + partOfRecord(record, 0, 2).readUInt16BE(0));
}
function keyCompareTypeOf(file) {
	return readBytes(file, 51, 1).readUInt8(0);
}
function* leafRecords(file) {
	if (file.size === 0) return;
	const header = readBytes(file, descriptorBytes, headerRecordBytes);
	const nodeSize = header.readUInt16BE(18);
	if (nodeSize < 512) throw damaged(`An HFS+ B-tree has nodes of ${nodeSize} bytes`);
	const seen = new Set();
	let remaining = header.readUInt32BE(6);
	for (let number = header.readUInt32BE(10); number !== 0;) {
		if (seen.has(number)) throw damaged("The nodes of an HFS+ B-tree form a loop");
		seen.add(number);
		const node = readBytes(file, number * nodeSize, nodeSize);
		if (node.readInt8(8) !== kBTLeafNode) throw damaged("An HFS+ B-tree links to a wrong node");
		const count = node.readUInt16BE(10);
		const offsets = partOfRecord(node, nodeSize - 2 * (count + 1), 2 * (count + 1));
		for (let index = count; index > 0; index--) {
			const start = offsets.readUInt16BE(2 * index);
			const record = partOfRecord(node, start, offsets.readUInt16BE(2 * index - 2) - start);
			const key = keyOf(record);
			yield {
				key,
				data: record.subarray(key.length)
			};
		}
		remaining -= count;
		number = node.readUInt32BE(0);
	}
	if (remaining !== 0) throw damaged("An HFS+ B-tree has not as many records as its header says");
}
function encodeNode(size, kind, height, records) {
	const node = Buffer.alloc(size);
	node.writeInt8(kind, 8);
	node.writeUInt8(height, 9);
	node.writeUInt16BE(records.length, 10);
	let offset = descriptorBytes;
	for (const [index, record] of records.entries()) {
		node.writeUInt16BE(offset, size - 2 * (index + 1));
		offset += record.copy(node, offset);
	}
	node.writeUInt16BE(offset, size - 2 * (records.length + 1));
	return node;
}
function* fillNodes(records, nodeSize) {
	const room = nodeSize - descriptorBytes - 2;
	let group = [];
	let used = 0;
	for (const record of records) {
		if (used + record.length + 2 > room) {
			yield group;
			group = [];
			used = 0;
		}
		group.push(record);
		used += record.length + 2;
	}
	if (group.length > 0) yield group;
}
function leadingBits(count, bytes) {
	const whole = Math.floor(count / 8);
	const bitmap = Buffer.alloc(bytes).fill(255, 0, whole);
	if (count % 8 > 0) bitmap[whole] = 65280 >> count % 8;
	return bitmap;
}
function encodeBTree(records, shape) {
	const { nodeSize } = shape;
	const nodes = [];
	let depth = 0;
	let leafRecordCount = 0;
	function addLevel(level) {
		const before = nodes.length;
		const height = depth + 1;
		for (const group of fillNodes(level, nodeSize)) {
			const node = encodeNode(nodeSize, height === 1 ? kBTLeafNode : kBTIndexNode, height, group);
			if (nodes.length > before) {
				nodes.at(-1)?.writeUInt32BE(nodes.length + 1, 0);
				node.writeUInt32BE(nodes.length, 4);
			}
			nodes.push(node);
			if (height === 1) leafRecordCount += group.length;
			depth = height;
		}
		return nodes.length - before;
	}
	function* pointersTo(count) {
		const before = nodes.length - count;
		for (const [index, node] of nodes.slice(before).entries()) yield Buffer.concat([keyOf(node.subarray(descriptorBytes)), uint32s(before + index + 1)]);
	}
	const lastLeaf = addLevel(records);
	for (let count = lastLeaf; count > 1;) count = addLevel(pointersTo(count));
	const root = nodes.length;
	const headerMapBytes = nodeSize - 256;
	const nodeMapBytes = nodeSize - 20;
	let mapNodes = 0;
	while (8 * (headerMapBytes + mapNodes * nodeMapBytes) < 1 + root + mapNodes) mapNodes++;
	const total = 1 + root + mapNodes;
	const map = leadingBits(total, headerMapBytes + mapNodes * nodeMapBytes);
	const header = Buffer.alloc(headerRecordBytes);
	header.writeUInt16BE(depth, 0);
	header.set(uint32s(root, leafRecordCount, Math.min(1, lastLeaf), lastLeaf), 2);
	header.writeUInt16BE(nodeSize, 18);
	header.writeUInt16BE(shape.maxKeyLength, 20);
	header.writeUInt32BE(total, 22);
	header.writeUInt32BE(clumpBytes, 32);
	header.writeUInt8(shape.keyCompareType, 37);
	header.writeUInt32BE(shape.attributes, 38);
	const headerRecords = [
		header,
		Buffer.alloc(userRecordBytes),
		map.subarray(0, headerMapBytes)
	];
	const headerNode = encodeNode(nodeSize, kBTHeaderNode, 0, headerRecords);
	let previous = headerNode;
	for (let offset = headerMapBytes; offset < map.length; offset += nodeMapBytes) {
		previous.writeUInt32BE(nodes.length + 1, 0);
		previous = encodeNode(nodeSize, kBTMapNode, 0, [map.subarray(offset, offset + nodeMapBytes)]);
		nodes.push(previous);
	}
	return concatSources([headerNode, ...nodes].map(bytesSource));
}
function readFork(blocks, fork, overflow = []) {
	const { volume, blockSize } = blocks;
	const size = readUint64(partOfRecord(fork, 0, 80), 0);
	const parts = [];
	let missing = size;
	for (const extents of [fork.subarray(16), ...overflow]) for (let offset = 0; offset < 64 && missing > 0; offset += 8) {
		const length = Math.min(missing, extents.readUInt32BE(offset + 4) * blockSize);
		parts.push(sliceSource(volume, extents.readUInt32BE(offset) * blockSize, length));
		missing -= length;
	}
	if (missing > 0 || size > volume.size) throw damaged("A file on the HFS+ volume is larger than its blocks");
	return parts[0] && parts.length === 1 ? parts[0] : concatSources(parts);
}
function readOverflow(extentsFile) {
	const records = new Map();
	let count = 0;
	for (const { key, data } of leafRecords(extentsFile)) {
		enforceLimit("entries", ++count);
		const id = partOfRecord(key, 4, 4).readUInt32BE(0);
		addToGroup(records, `${id} ${key.readUInt8(2)}`, partOfRecord(data, 0, 64));
	}
	return (id, forkType) => records.get(`${id} ${forkType}`) ?? [];
}
function encodeFork(size, startBlock, blockCount) {
	const fork = Buffer.allocUnsafe(80).fill(0);
	writeUint64(fork, 0, size);
	if (blockCount > 0) fork.set(uint32s(blockCount, startBlock, blockCount), 12);
	return fork;
}
const gptEntries = 128;
const gptEntryBytes = 128;
const gptTableSectors = 32;
const firstUsableSector = 34;
const volumeSector = 40;
const appleHfs = "005346480000aa11aa1100306543ecac";
const efiSystem = "28732ac11ff8d211ba4b00a0c93ec93b";
const unusedEntry = "0".repeat(32);
const apmBookkeeping = /^Apple_(partition_map|Free|Void|Driver|Patches|FWDriver)/;
function entriesAt(disk, offset, count, size) {
	if (count > limits.partitions.most || size > 4096) throw damaged("The partition map is too large");
	return Array.from({ length: count }, (_, index) => readBytes(disk, offset + index * size, size));
}
function gptPartitions(disk, header) {
	return entriesAt(disk, readUint64LE(header, 72) * 512, header.readUInt32LE(80), header.readUInt32LE(84)).map((entry) => partOfRecord(entry, 0, gptEntryBytes)).filter((entry) => ![unusedEntry, efiSystem].includes(toHex(entry.subarray(0, 16)))).map((entry) => {
		const [first, last] = [readUint64LE(entry, 32), readUint64LE(entry, 40)];
		return sliceSource(disk, first * 512, (last + 1 - first) * 512);
	});
}
function apmPartitions(disk, blockBytes) {
	return entriesAt(disk, blockBytes, readBytes(disk, blockBytes, 8).readUInt32BE(4), blockBytes).filter((entry) => !apmBookkeeping.test(entry.toString("latin1", 48, 80))).map((entry) => sliceSource(disk, entry.readUInt32BE(8) * blockBytes, entry.readUInt32BE(12) * blockBytes));
}
function mbrPartitions(disk) {
	return entriesAt(disk, 446, 4, 16).filter((entry) => entry[4] !== 0).map((entry) => sliceSource(disk, entry.readUInt32LE(8) * 512, entry.readUInt32LE(12) * 512));
}
function readPartitions(disk) {
	const start = readBytes(disk, 0, 4096);
	const has = (text, offset) => start.toString("latin1", offset, offset + text.length) === text;
	if (has("EFI PART", 512)) return gptPartitions(disk, start.subarray(512));
	const apmBlockBytes = has("ER", 0) && [512, 2048].find((size) => has("PM", size));
	if (apmBlockBytes) return apmPartitions(disk, apmBlockBytes);
	return has("U\u00AA", 510) ? mbrPartitions(disk) : [disk];
}
function derivedGuid(seed, purpose) {
	const guid = digest("sha256", Buffer.concat([seed, Buffer.from(purpose)])).subarray(0, 16);
	guid.writeUInt8(guid.readUInt8(7) & 15 | 64, 7);
	guid.writeUInt8(guid.readUInt8(8) & 63 | 128, 8);
	return guid;
}
function gptDisk(volume, seed) {
	const backupTable = volumeSector + volume.size / 512;
	const lastSector = backupTable + gptTableSectors;
	const mbr = Buffer.alloc(512);
	mbr.write("00feffffeefeffff01000000", 446, "hex");
	mbr.writeUInt32LE(Math.min(lastSector, 0xffffffff), 458);
	mbr.write("55aa", 510, "hex");
	const table = Buffer.alloc(16384);
	table.write(appleHfs, "hex");
	table.set(derivedGuid(seed, "partition"), 16);
	table.writeBigUInt64LE(BigInt(volumeSector), 32);
	table.writeBigUInt64LE(BigInt(backupTable - 1), 40);
	table.write("disk image", 56, "utf16le");
	function header(own, other, tableSector) {
		const bytes = Buffer.alloc(512);
		const length = 92;
		bytes.write("EFI PART", "latin1");
		bytes.writeUInt32LE(65536, 8);
		bytes.writeUInt32LE(length, 12);
		bytes.writeBigUInt64LE(BigInt(own), 24);
		bytes.writeBigUInt64LE(BigInt(other), 32);
		bytes.writeBigUInt64LE(BigInt(firstUsableSector), 40);
		bytes.writeBigUInt64LE(BigInt(backupTable - 1), 48);
		bytes.set(derivedGuid(seed, "disk"), 56);
		bytes.writeBigUInt64LE(BigInt(tableSector), 72);
		bytes.writeUInt32LE(gptEntries, 80);
		bytes.writeUInt32LE(gptEntryBytes, 84);
		bytes.writeUInt32LE(crc32(table), 88);
		bytes.writeUInt32LE(crc32(bytes.subarray(0, length)), 16);
		return bytes;
	}
	const region = (name, bytes) => ({
		name,
		content: bytesSource(bytes)
	});
	const gap = zeroSource(3072);
	return [
		region("Protective Master Boot Record (MBR : 0)", mbr),
		region("GPT Header (Primary GPT Header : 1)", header(1, lastSector, 2)),
		region("GPT Partition Data (Primary GPT Table : 2)", table),
		{
			name: " (Apple_Free : 3)",
			content: gap,
			isFree: true
		},
		{
			name: "disk image (Apple_HFS : 4)",
			content: volume
		},
		region("GPT Partition Data (Backup GPT Table : 5)", table),
		region("GPT Header (Backup GPT Header : 6)", header(lastSector, 1, backupTable))
	];
}
const blockSize = 4096;
const spareBlocks = 256;
const kBTBigKeysMask = 2;
const variableKeys = 6;
const btreeShapes = {
	extents: {
		nodeSize: 4096,
		maxKeyLength: 10,
		keyCompareType: 0,
		attributes: kBTBigKeysMask
	},
	catalog: {
		nodeSize: 4096,
		maxKeyLength: 516,
		keyCompareType: 207,
		attributes: variableKeys
	},
	attributes: {
		nodeSize: 8192,
		maxKeyLength: 266,
		keyCompareType: 0,
		attributes: variableKeys
	}
};
function itemsOf(tree, options) {
	return listItems(tree, {
		kind: "directory",
		mode: 493,
		mtime: options.time.getTime(),
		...options.root
	}, options).sort((left, right) => left.id - right.id);
}
function checkHfs(tree, options) {
	const items = itemsOf(tree, options);
	const place = ({ size }) => encodeFork(size, 0, 0);
	for (const _ of catalogRecords(items, place, false));
	for (const _ of attributeRecords(items, place));
}
function layOutHfs(tree, options) {
	const { caseSensitive = false, identity } = options;
	const time = options.time.getTime();
	const items = itemsOf(tree, options);
	const parts = [];
	let usedBlocks = 1;
	function place(content, itsParts = [content]) {
		const blocks = Math.ceil(content.size / blockSize);
		for (const part of itsParts) parts.push(part);
		parts.push(zeroSource(blocks * blockSize - content.size));
		usedBlocks += blocks;
		return encodeFork(content.size, usedBlocks - blocks, blocks);
	}
	const hash = createHash("sha256").update(String(time));
	function* hashed(records) {
		for (const record of records) {
			hash.update(record);
			yield record;
		}
	}
	const catalog = encodeBTree(hashed(catalogRecords(items, place, caseSensitive)), caseSensitive ? {
		...btreeShapes.catalog,
		keyCompareType: 188
	} : btreeShapes.catalog);
	const attributes = encodeBTree(attributeRecords(items, place), btreeShapes.attributes);
	const seed = hash.digest();
	const header$1 = Buffer.alloc(512);
	const placeSpecialFile = (offset, content) => {
		header$1.set(place(content, content.parts), offset);
		header$1.writeUInt32BE(clumpBytes, offset + 8);
	};
	placeSpecialFile(header.extentsFile, encodeBTree([], btreeShapes.extents));
	placeSpecialFile(header.catalogFile, catalog);
	placeSpecialFile(header.attributesFile, attributes);
	const otherBlocks = usedBlocks + spareBlocks + 1;
	const bitmapBlocks = Math.ceil(otherBlocks / (8 * blockSize - 1));
	const totalBlocks = otherBlocks + bitmapBlocks;
	const bitmap = leadingBits(usedBlocks + bitmapBlocks, bitmapBlocks * blockSize);
	bitmap[Math.floor((totalBlocks - 1) / 8)] = 128 >> (totalBlocks - 1) % 8;
	placeSpecialFile(header.allocationFile, bytesSource(bitmap));
	const date = toHfsDate(time);
	const folders = items.filter(({ entry }) => entry.kind === "directory").length;
	header$1.write(caseSensitive ? "HX\0" : "H+\0", "latin1");
	header$1.writeUInt32BE(0x80000100, header.attributes);
	header$1.write("10.0", header.lastMountedVersion, "latin1");
	header$1.writeUInt32BE(identity?.createDate ?? date, header.createDate);
	header$1.writeUInt32BE(date, header.modifyDate);
	header$1.writeUInt32BE(date, header.checkedDate);
	header$1.set(uint32s(items.length - folders, folders - 1), header.fileCount);
	header$1.set(uint32s(blockSize, totalBlocks, spareBlocks), header.blockSize);
	header$1.set(uint32s(clumpBytes, clumpBytes), header.rsrcClumpSize);
	header$1.writeUInt32BE(Math.max(16, (items.at(-1)?.id ?? 0) + 1), header.nextCatalogID);
	writeUint64(header$1, header.encodingsBitmap, 1);
	const finderInfo = identity?.finderInfo ?? Buffer.concat([Buffer.alloc(24), seed.subarray(0, 8)]);
	header$1.set(finderInfo, header.finderInfo);
	const blockWithHeader = (offset) => bytesSource(Buffer.concat([Buffer.alloc(offset), header$1], blockSize));
	return {
		content: concatSources([
			blockWithHeader(headerOffset),
			...parts,
			zeroSource(spareBlocks * blockSize),
			blockWithHeader(3072)
		]),
		seed
	};
}
const noChildren = [];
const highestKeptId = 0x7fffffff;
function unstorable(path, message, hint) {
	return new MachsealError("unsupported", message, {
		path,
		hint
	});
}
function checkedName(name, path) {
	const stored = storedName(name);
	if (stored.length > 255) throw unstorable(path, `The name ${JSON.stringify(name)} is longer than the 255 characters that HFS+ holds`, "Shorten it. Each accent counts as a character.");
	return stored;
}
function idAllocator(identities) {
	const reserved = new Set(Array.from(identities?.values() ?? [], ({ id }) => id));
	const unclaimed = new Set([...reserved].filter((id) => id >= 16 && id <= highestKeptId));
	let next = 16;
	return (wanted) => {
		if (wanted !== void 0 && unclaimed.delete(wanted)) return wanted;
		while (reserved.has(next)) next++;
		return next++;
	};
}
function listItems(tree, root, naming) {
	const { volumeName, caseSensitive, identities } = naming;
	const takeId = idAllocator(identities);
	const items = [];
	function childrenOf(folder, parent, depth) {
		enforceLimit("folderDepth", depth, folder);
		const sorted = Array.from(tree.list(folder), ([original, entry]) => {
			const path = joinPath(folder, original);
			const name = checkedName(original, path);
			return {
				path,
				name,
				entry,
				key: caseSensitive ? name : foldName(name)
			};
		}).sort((left, right) => compareUnits(left.key, right.key));
		return sorted.map(({ path, name, entry, key }, index) => {
			if (key === "") throw unstorable(path, "HFS+ takes this name to be empty", "Rename it.");
			const previous = sorted[index - 1];
			if (previous?.key === key) throw unstorable(path, `${JSON.stringify(previous.path)} and ${JSON.stringify(path)} are the same name on HFS+`, "Rename one: HFS+ ignores case and how accents are encoded.");
			return add(path, name, entry, parent, depth + 1);
		});
	}
	function add(path, name, entry, parent, depth) {
		const identity = identities?.get(path);
		const id = path === "" ? 2 : takeId(identity?.id);
		const item = {
			path,
			name,
			id,
			parent,
			entry,
			identity,
			children: entry.kind === "directory" ? childrenOf(path, id, depth) : noChildren
		};
		enforceLimit("entries", items.push(item));
		return item;
	}
	const name = storedName(volumeName);
	if (foldName(name) === "" || name.length > 255) throw new MachsealError("usage", `A volume's name must have 1 to 255 characters`, { hint: "Give the volume another name." });
	add("", name, root, 1, 0);
	return items;
}
const kHFSThreadExistsMask = 2;
const kHFSHasAttributesMask = 4;
const kHFSHasSecurityMask = 8;
const kHFSHasFolderCountMask = 16;
const kHFSMaxAttrNameLen = 127;
const mostInlineBytes = 3802;
const securityName = "com.apple.system.Security";
const unknownOwner = {
	uid: 99,
	gid: 99
};
function encodeKey(...parts) {
	const bytes = Buffer.concat([uint16s(0), ...parts]);
	bytes.writeUInt16BE(bytes.length - 2);
	return bytes;
}
function treeAttributes({ entry }) {
	return [...entry.attributes ?? []].filter(([name, value]) => !(name === "com.apple.FinderInfo" && value.length === 32) && !(name === "com.apple.ResourceFork" && entry.kind !== "directory"));
}
function finderInfoOf({ entry, identity }) {
	const info = Buffer.alloc(32);
	const given = entry.attributes?.get(finderInfoName);
	if (given?.length === info.length) info.set(given);
	if (entry.kind === "symlink") info.write("slnkrhap", "latin1");
	const flags = info.readUInt16BE(8);
	if (identity?.isHidden) info.writeUInt16BE(flags | kIsInvisible, 8);
	return info;
}
function itemRecord(item$1, place, countsFolders) {
	const { entry, children } = item$1;
	if (entry.kind === "special") throw unstorable(item$1.path, "A disk image cannot hold a device, pipe or socket", "Remove it.");
	const isFolder = entry.kind === "directory";
	const record = Buffer.allocUnsafe(isFolder ? 88 : 248).fill(0);
	const modified = toHfsDate(entry.mtime);
	const created = item$1.identity ? toHfsDate(item$1.identity.created) : modified;
	const { uid, gid } = entry.owner ?? unknownOwner;
	const type = {
		directory: S_IFDIR,
		file: S_IFREG,
		symlink: S_IFLNK
	}[entry.kind];
	record.writeUInt16BE(isFolder ? 1 : 2);
	record.set(uint32s(item$1.id, created, modified, modified, modified), item.id);
	record.set(uint32s(uid, gid), item.ownerID);
	record.writeUInt16BE(type | entry.mode, item.fileMode);
	record.writeUInt32BE(1, item.special);
	record.set(finderInfoOf(item$1), item.finderInfo);
	let flags = treeAttributes(item$1).length > 0 ? kHFSHasAttributesMask : 0;
	if (entry.attributes?.has(securityName)) flags |= kHFSHasSecurityMask;
	if (isFolder) {
		record.writeUInt32BE(children.length, item.valence);
		if (countsFolders) {
			flags |= kHFSHasFolderCountMask;
			const folders = children.filter((child) => child.entry.kind === "directory");
			record.writeUInt32BE(folders.length, item.folderCount);
		}
	} else {
		flags |= kHFSThreadExistsMask;
		const content = entry.kind === "file" ? entry.content : bytesSource(Buffer.from(entry.target));
		record.set(place(content), item.dataFork);
		const resourceFork = entry.attributes?.get(resourceForkName);
		if (resourceFork) record.set(place(bytesSource(resourceFork)), item.resourceFork);
	}
	record.writeUInt16BE(flags, item.flags);
	return record;
}
function* catalogRecords(items, place, isHfsx) {
	const named = (item) => Buffer.concat([encodeKey(uint32s(item.parent), encodeUniStr(item.name)), itemRecord(item, place, isHfsx)]);
	for (const item of items) {
		if (item.id === 2) yield named(item);
		const isFolder = item.entry.kind === "directory";
		yield Buffer.concat([
			encodeKey(uint32s(item.id), encodeUniStr("")),
			uint16s(isFolder ? 3 : 4, 0),
			uint32s(item.parent),
			encodeUniStr(item.name)
		]);
		for (const child of item.children) yield named(child);
	}
}
function* attributeRecords(items, place) {
	for (const item of items) {
		const attributes = treeAttributes(item).sort(([left], [right]) => compareUnits(left, right));
		for (const [name, value] of attributes) {
			if (name === "" || name.length > kHFSMaxAttrNameLen) {
				const message = `HFS+ cannot hold an attribute named ${JSON.stringify(name)}`;
				throw unstorable(item.path, message, "Remove the attribute.");
			}
			const data = value.length <= mostInlineBytes ? [uint32s(16, 0, 0, value.length), value] : [uint32s(32, 0), place(bytesSource(value))];
			const record = Buffer.concat([encodeKey(uint16s(0), uint32s(item.id, 0), encodeUniStr(name)), ...data]);
			yield Buffer.concat([record], roundUp(record.length, 2));
		}
	}
}
const chunkBuffer = Buffer.allocUnsafeSlow(pieceBytes);
const zlibHeader = Buffer.of(120, 156);
const mostFrameBytes = zlibHeader.length + endOfStream.length + 4;
function adler32(plain) {
	const stream = deflateSync(plain, {
		level: 0,
		chunkSize: plain.length + 1024
	});
	const checksum = Buffer.from(stream.subarray(-4));
	freeBytes(stream);
	return checksum;
}
function storeChunk(piece, image) {
	const { deflated, isLast } = piece;
	const plain = chunkBuffer.subarray(0, piece.plain.size);
	piece.plain.readInto(plain, 0);
	if (isZeroPiece(plain)) return "zero";
	if ((Buffer.isBuffer(deflated) ? deflated.length : deflated.size) + mostFrameBytes >= plain.length) {
		image.add(plain);
		return "raw";
	}
	image.add(zlibHeader);
	image.add(deflated);
	if (!isLast) image.add(endOfStream);
	image.add(adler32(plain));
	return "zlib";
}
async function storeRegion({ content, isFree }, image, context, advance) {
	if (isFree) {
		advance(content.size);
		return {
			chunks: [{
				kind: "free",
				sectors: content.size / 512,
				offset: image.size,
				length: 0
			}],
			crc: 0
		};
	}
	const chunks = [];
	let crc = 0;
	for await (const piece of deflatePieces([{ parts: content.parts ?? [content] }], context)) {
		const { plain } = piece;
		if (plain.size === 0) continue;
		if (plain.size % 512 !== 0) throw new Error("A piece of the image ends inside a sector");
		const offset = image.size;
		const kind = storeChunk(piece, image);
		chunks.push({
			kind,
			sectors: plain.size / 512,
			offset,
			length: image.size - offset
		});
		crc = piece.crc;
		advance(plain.size);
	}
	return {
		chunks,
		crc
	};
}
async function writeDiskImage(tree, options, context) {
	const volume = layOutHfs(tree, options);
	const regions = gptDisk(volume.content, volume.seed);
	const total = regions.reduce((sum, { content }) => sum + content.size, 0);
	const advance = byteProgress(context, total);
	const image = new Spool(context);
	const tables = [];
	let sectors = 0;
	for (const region of regions) {
		const stored = await storeRegion(region, image, context, advance);
		tables.push({
			name: region.name,
			firstSector: sectors,
			...stored
		});
		sectors += region.content.size / 512;
	}
	const plist = encodeResources(tables, options.resources);
	const span = {
		offset: image.size,
		length: plist.length
	};
	image.add(plist);
	image.add(encodeTrailer(span, masterCrcOf(tables.map(({ crc }) => crc)), sectors));
	return image.finish();
}
export { posixName as _, leafRecords as a, toHfsDate as b, compareUnits as c, fromHfsDate as d, header as f, kHasCustomIcon as g, item as h, keyCompareTypeOf as i, encodeUniStr as l, hfsName as m, checkHfs as n, readFork as o, headerOffset as p, readPartitions as r, readOverflow as s, writeDiskImage as t, foldName as u, readUniStr as v, storedName as y };
