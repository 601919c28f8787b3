import { At as roundUp, Cn as joinPath, Dt as unpackOrDiscard, Hn as inFile, Ln as MachsealError, Mn as enforceExpansion, Nn as enforceLimit, Pn as limits, Qt as forEachChunk, St as zeroSource, Tn as ownerAfter, Zt as chunkBytes, at as upToNul, bt as readWhole, et as partOfRecord, gt as concatSources, ht as bytesSource, i as Draft, nt as readUint64LE, vt as readBytes, wn as nameOf, xt as sliceSource, yt as readStart, zn as damaged } from "./core.js";
import { Bn as unreadableImage, In as describeUnreadableImage, an as S_IFREG, cn as finderInfoName, in as S_IFMT, ln as isFolder, nn as S_IFDIR, on as UF_HIDDEN, sn as addToGroup, un as resourceForkName, zn as readTrailer } from "./verifying.js";
import { _ as posixName, a as leafRecords, d as fromHfsDate, f as header, h as item, i as keyCompareTypeOf, m as hfsName, o as readFork, p as headerOffset, r as readPartitions, s as readOverflow, t as writeDiskImage, v as readUniStr } from "./kinds-dmg-writer.js";
import { r as findSpecial } from "./kinds-archive-members.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { crc32 } = require$("node:zlib");
import { d as sectorsOf, l as masterCrcOf, n as UnpackSpool, s as crcWithZeros, u as parseResources } from "./kinds-archive-spool.js";
import { i as freeBytes, t as decodeInOrder } from "./system-decoding.js";
import { t as byteProgress } from "./kinds-archive-compression.js";
const kHFSCatalogFileID = 4;
const kHFSAttributesFileID = 8;
const kHFSVolumeJournaledMask = 8192;
const kHFSHasLinkChainMask = 32;
const hardLinkFolder = posixName("\0\0\0\0HFS+ Private Data");
const journalFiles = [".journal", ".journal_info_block"];
const privateFolders = [hardLinkFolder, ".HFS+ Private Directory Data\r"];
const noContent = zeroSource(0);
const noAttributes = new Map();
function looksLikeHfs(volume) {
	const start = readStart(volume, headerOffset + 4).toString("latin1", headerOffset);
	return start === "H+\0" || start === "HX\0";
}
function readAttributes(blocks, file) {
	const attributes = new Map();
	const forks = [];
	let count = 0;
	for (const { key, data } of leafRecords(file)) {
		enforceLimit("entries", ++count);
		const name = readUniStr(key, 12);
		const id = key.readUInt32BE(4);
		const type = partOfRecord(data, 0, 16).readUInt32BE(0);
		if (type === 16) addToGroup(attributes, id, [name, bytesSource(partOfRecord(data, 16, data.readUInt32BE(12)))]);
		else if (type === 32) forks.push({
			id,
			name,
			fork: data.subarray(8),
			overflow: []
		});
		else if (type === 48) forks.at(-1)?.overflow.push(partOfRecord(data, 8, 64));
		else throw damaged(`The attribute ${JSON.stringify(name)} is of an unknown kind`);
	}
	for (const { id, name, fork, overflow } of forks) addToGroup(attributes, id, [name, readFork(blocks, fork, overflow)]);
	return attributes;
}
function visibleFinderInfo(record, mode) {
	const info = Buffer.from(partOfRecord(record, item.finderInfo, 32));
	info.fill(0, 16, 24).fill(0, 28);
	if ((mode & 61440) === 40960) info.fill(0, 0, 8);
	return info.some((byte) => byte !== 0) ? info : void 0;
}
function readInode$1(record, blocks, overflow, all) {
	const isFile = record.readUInt16BE(0) === 2;
	const id = record.readUInt32BE(item.id);
	const fork = (offset, type) => isFile ? readFork(blocks, record.subarray(offset), overflow(id, type)) : noContent;
	const stored = record.readUInt16BE(item.fileMode);
	const mode = stored & 61440 ? stored : (isFile ? S_IFREG : S_IFDIR) | 493;
	if (isFile === ((mode & 61440) === 16384)) throw damaged("An HFS+ item has the wrong type");
	const attributes = all.get(id) ?? [];
	const finderInfo = visibleFinderInfo(record, mode);
	if (finderInfo) attributes.push([finderInfoName, bytesSource(finderInfo)]);
	const resourceFork = fork(item.resourceFork, 255);
	if (resourceFork.size > 0) attributes.push([resourceForkName, resourceFork]);
	return {
		id,
		mode,
		uid: record.readUInt32BE(item.ownerID),
		gid: record.readUInt32BE(item.groupID),
		created: fromHfsDate(record.readUInt32BE(item.createDate)),
		modified: fromHfsDate(record.readUInt32BE(item.contentModDate)),
		flags: record.readUInt8(item.ownerFlags),
		content: fork(item.dataFork, 0),
		attributes: attributes.length > 0 ? new Map(attributes) : noAttributes
	};
}
function hardLinkTarget(record, name) {
	const typeAndCreator = record.toString("latin1", item.finderInfo, item.finderInfo + 8);
	if (typeAndCreator === "fdrpMACS" && record.readUInt16BE(item.flags) & kHFSHasLinkChainMask) throw unreadableImage(`${JSON.stringify(name)} is a hard link to a folder`);
	return typeAndCreator === "hlnkhfs+" ? `iNode${record.readUInt32BE(item.special)}` : void 0;
}
function readCatalog(catalog, inodeOf) {
	const entries = [];
	const ids = new Set();
	for (const { key, data } of leafRecords(catalog)) {
		const type = partOfRecord(data, 0, 2).readUInt16BE(0);
		if (type === 3 || type === 4) continue;
		const isFile = type === 2;
		if (!isFile && type !== 1) throw damaged("The HFS+ catalog has a record of an unknown kind");
		const record = partOfRecord(data, 0, isFile ? 248 : 88);
		const inode = inodeOf(record);
		if (ids.has(inode.id)) throw damaged("Two items on the HFS+ volume have the same ID");
		enforceLimit("entries", ids.add(inode.id).size);
		const name = posixName(readUniStr(key, 6));
		const linkTarget = isFile ? hardLinkTarget(record, name) : void 0;
		entries.push({
			parent: key.readUInt32BE(2),
			name,
			inode,
			linkTarget
		});
	}
	return entries;
}
function resolveHardLinks(entries) {
	const folder = entries.find(({ parent, name }) => parent === 2 && name === hardLinkFolder);
	const targets = new Map(entries.filter(({ parent }) => parent === folder?.inode.id).map((e) => [e.name, e.inode]));
	return entries.map((entry) => {
		if (entry.linkTarget === void 0) return entry;
		const inode = targets.get(entry.linkTarget);
		if (!inode) throw damaged(`The hard link ${JSON.stringify(entry.name)} leads nowhere`);
		return {
			...entry,
			inode
		};
	});
}
function readHfs(volume) {
	const header$1 = readBytes(volume, headerOffset, 512);
	const blocks = {
		volume,
		blockSize: header$1.readUInt32BE(header.blockSize)
	};
	const overflow = readOverflow(readFork(blocks, header$1.subarray(header.extentsFile)));
	const treeFile = (offset, id) => readFork(blocks, header$1.subarray(offset), overflow(id, 0));
	const catalog = treeFile(header.catalogFile, kHFSCatalogFileID);
	const attributes = readAttributes(blocks, treeFile(header.attributesFile, kHFSAttributesFileID));
	const entries = resolveHardLinks(readCatalog(catalog, (record) => readInode$1(record, blocks, overflow, attributes)));
	const root = entries.find(({ inode }) => inode.id === 2);
	if (!root) throw damaged("The HFS+ volume has no root folder");
	const hidden = header$1.readUInt32BE(header.attributes) & kHFSVolumeJournaledMask ? [...privateFolders, ...journalFiles] : privateFolders;
	return {
		name: root.name,
		caseSensitive: header$1.toString("latin1", 0, 2) === "HX" && keyCompareTypeOf(catalog) === 188,
		root: root.inode,
		entries: entries.filter((entry) => entry !== root && !(entry.parent === 2 && hidden.includes(entry.name))),
		identity: {
			createDate: header$1.readUInt32BE(header.createDate),
			finderInfo: partOfRecord(header$1, header.finderInfo, 32)
		}
	};
}
const APFS_TYPE_INODE = 3;
const APFS_TYPE_XATTR = 4;
const APFS_TYPE_FILE_EXTENT = 8;
const APFS_TYPE_DIR_REC = 9;
const INO_EXT_TYPE_DSTREAM = 8;
const XATTR_DATA_STREAM = 1;
const XATTR_FILE_SYSTEM_OWNED = 4;
const SYMLINK_EA_NAME = "com.apple.fs.symlink";
const inodeBytes = 92;
function streamsOf(device, extents) {
	const streams = new Map();
	function assemble(id) {
		const parts = [];
		let end = 0;
		for (const [key, value] of extents.get(id) ?? []) {
			const offset = readUint64LE(partOfRecord(key, 8, 8), 0);
			const length = Number(BigInt.asUintN(56, partOfRecord(value, 0, 16).readBigUInt64LE(0)));
			const start = readUint64LE(value, 8) * device.blockSize;
			if (offset < end) throw damaged("The extents of a file on the APFS volume overlap");
			if (offset > end) parts.push(zeroSource(offset - end));
			parts.push(start === 0 ? zeroSource(length) : sliceSource(device.disk, start, length));
			end = offset + length;
		}
		return concatSources([...parts, zeroSource(Number.POSITIVE_INFINITY)]);
	}
	return (id, size) => {
		const stream = streams.get(id) ?? assemble(id);
		streams.set(id, stream);
		return sliceSource(stream, 0, size);
	};
}
function sizeOf(inode) {
	if (inode.length === inodeBytes) return 0;
	const types = partOfRecord(inode, 96, 4 * partOfRecord(inode, inodeBytes, 2).readUInt16LE(0));
	let data = 96 + types.length;
	for (let offset = 0; offset < types.length; offset += 4) {
		if (types[offset] === INO_EXT_TYPE_DSTREAM) return readUint64LE(partOfRecord(inode, data, 8), 0);
		data += roundUp(types.readUInt16LE(offset + 2), 8);
	}
	return 0;
}
function readInode(id, value, xattrs, streams) {
	const mode = partOfRecord(value, 0, inodeBytes).readUInt16LE(80);
	const attributes = new Map();
	let content = streams(readUint64LE(value, 8), sizeOf(value));
	for (const [key, xattr] of xattrs) {
		const name = upToNul(key.subarray(10)).toString();
		const flags = partOfRecord(xattr, 0, 4).readUInt16LE(0);
		const data = partOfRecord(xattr, 4, xattr.readUInt16LE(2));
		if (name === SYMLINK_EA_NAME && (mode & 61440) === 40960) content = bytesSource(data.subarray(0, -1));
		else if (flags & XATTR_DATA_STREAM) attributes.set(name, streams(readUint64LE(partOfRecord(data, 0, 16), 0), readUint64LE(data, 8)));
		else if (!(flags & XATTR_FILE_SYSTEM_OWNED)) attributes.set(name, bytesSource(data));
	}
	const time = (offset) => Number(value.readBigUInt64LE(offset) / 1000000n);
	return {
		id,
		mode,
		uid: value.readUInt32LE(72),
		gid: value.readUInt32LE(76),
		created: time(16),
		modified: time(24),
		flags: value.readUInt32LE(68),
		content,
		attributes
	};
}
function readFiles(device, records, hashesNames) {
	const values = new Map();
	const xattrs = new Map();
	const extents = new Map();
	const links = [];
	const counts = new Map();
	for (const record of records) {
		const [key, value] = record;
		const high = partOfRecord(key, 0, 8).readUInt32LE(4);
		const [type, id] = [high >>> 28, (high & 0xfffffff) * 2 ** 32 + key.readUInt32LE(0)];
		const count = (counts.get(type) ?? 0) + 1;
		counts.set(type, count);
		enforceLimit("entries", count);
		if (type === APFS_TYPE_INODE) values.set(id, value);
		if (type === APFS_TYPE_XATTR) addToGroup(xattrs, id, record);
		if (type === APFS_TYPE_FILE_EXTENT) addToGroup(extents, id, record);
		if (type === APFS_TYPE_DIR_REC && (id === 2 || id >= 16)) {
			const name = upToNul(key.subarray(hashesNames ? 12 : 10)).toString();
			if (id === 2 && privateFolders.includes(name)) continue;
			links.push({
				parent: id,
				name,
				id: readUint64LE(partOfRecord(value, 0, 8), 0)
			});
		}
	}
	const streams = streamsOf(device, extents);
	const inodes = new Map(Array.from(values, ([id, value]) => [id, readInode(id, value, xattrs.get(id) ?? [], streams)]));
	const inodeOf = (id) => {
		const inode = inodes.get(id);
		if (!inode) throw damaged(`Inode ${id} of the APFS volume is missing`);
		return inode;
	};
	return {
		root: inodeOf(2),
		entries: links.map(({ parent, name, id }) => ({
			parent,
			name,
			inode: inodeOf(id)
		}))
	};
}
const BTNODE_ROOT = 1;
const BTNODE_FIXED_KV_SIZE = 4;
const OMAP_VAL_DELETED = 1;
const nodeHeaderBytes = 56;
const treeInfoBytes = 40;
const objectMapEntryBytes = 16;
function transactionOf(object) {
	return readUint64LE(object, 16);
}
function hasValidObjectChecksum(object) {
	const modulus = 0xffffffff;
	let [low, high] = [0, 0];
	for (let offset = 8; offset < object.length; offset += 4) {
		low += object.readUInt32LE(offset);
		if (low >= modulus) low -= modulus;
		high += low;
		if (high >= modulus) high -= modulus;
	}
	const first = modulus - (low + high) % modulus;
	const second = modulus - (low + first) % modulus;
	return object.readUInt32LE(0) === first && object.readUInt32LE(4) === second;
}
function readBlock({ disk, blockSize }, block) {
	return readBytes(disk, block * blockSize, blockSize);
}
function readObject(device, block) {
	const object = readBlock(device, block);
	if (!hasValidObjectChecksum(object)) throw damaged(`Block ${block} of the APFS volume is damaged`);
	return object;
}
function entriesOf(node, isLeaf) {
	const flags = node.readUInt16LE(32);
	const isFixed = flags & BTNODE_FIXED_KV_SIZE;
	const entryBytes = isFixed ? 4 : 8;
	const tableStart = nodeHeaderBytes + node.readUInt16LE(40);
	const table = partOfRecord(node, tableStart, node.readUInt32LE(36) * entryBytes);
	const keys = tableStart + node.readUInt16LE(42);
	const values = node.length - (flags & BTNODE_ROOT ? treeInfoBytes : 0);
	return Array.from({ length: table.length / entryBytes }, (_, index) => {
		const at = (position) => table.readUInt16LE(index * entryBytes + position);
		return isFixed ? [partOfRecord(node, keys + at(0), objectMapEntryBytes), partOfRecord(node, values - at(2), isLeaf ? objectMapEntryBytes : 8)] : [partOfRecord(node, keys + at(0), at(2)), partOfRecord(node, values - at(4), at(6))];
	});
}
function* treeRecords(device, root, blockOf) {
	const seen = new Set();
	const pending = [root];
	for (let id = pending.pop(); id !== void 0; id = pending.pop()) {
		const block = blockOf(id);
		if (seen.has(block)) throw damaged("The nodes of an APFS B-tree form a loop");
		seen.add(block);
		const node = readObject(device, block);
		const isLeaf = node.readUInt16LE(34) === 0;
		const entries = entriesOf(node, isLeaf);
		if (isLeaf) yield* entries;
		else for (const [, child] of entries.reverse()) pending.push(readUint64LE(partOfRecord(child, 0, 8), 0));
	}
}
function readObjectMap(device, block, transaction) {
	const root = readUint64LE(readObject(device, block), 48);
	const blocks = new Map();
	for (const [key, value] of treeRecords(device, root, (physical) => physical)) {
		if (readUint64LE(partOfRecord(key, 0, objectMapEntryBytes), 8) > transaction) continue;
		const id = readUint64LE(key, 0);
		if (partOfRecord(value, 0, objectMapEntryBytes).readUInt32LE(0) & OMAP_VAL_DELETED) blocks.delete(id);
		else enforceLimit("entries", blocks.set(id, readUint64LE(value, 8)).size);
	}
	return (id) => {
		const found = blocks.get(id);
		if (found === void 0) throw damaged(`Object ${id} of the APFS volume is missing`);
		return found;
	};
}
const NX_MAX_FILE_SYSTEMS = 100;
const APFS_FS_UNENCRYPTED = 1;
const APFS_INCOMPAT_CASE_INSENSITIVE = 1;
const APFS_INCOMPAT_SEALED_VOLUME = 32;
function magicOf(object) {
	return object.toString("latin1", 32, 36);
}
function looksLikeApfs(disk) {
	return magicOf(readStart(disk, 36)) === "NXSB";
}
function newestSuperblock(device) {
	let newest = readObject(device, 0);
	const [count, base] = [newest.readUInt32LE(104), readUint64LE(newest, 112)];
	if (count * device.blockSize > limits.checkpointBytes.most) throw unreadableImage("The APFS container's checkpoints are scattered or too many");
	for (let index = 0; index < count; index++) {
		const copy = readBlock(device, base + index);
		if (magicOf(copy) === "NXSB" && transactionOf(copy) > transactionOf(newest) && hasValidObjectChecksum(copy)) newest = copy;
	}
	return newest;
}
function readVolume(device, superblock, transaction) {
	if (magicOf(superblock) !== "APSB") throw damaged("The APFS volume has no superblock");
	if (!(superblock.readUInt32LE(264) & APFS_FS_UNENCRYPTED)) throw unreadableImage("The APFS volume is encrypted");
	const features = superblock.readUInt32LE(56);
	if (features & APFS_INCOMPAT_SEALED_VOLUME) throw unreadableImage("The APFS volume is sealed");
	const objects = readObjectMap(device, readUint64LE(superblock, 128), transaction);
	const records = treeRecords(device, readUint64LE(superblock, 136), objects);
	const hashesNames = features & 9;
	return {
		name: upToNul(superblock.subarray(704, 960)).toString(),
		caseSensitive: !(features & APFS_INCOMPAT_CASE_INSENSITIVE),
		...readFiles(device, records, hashesNames !== 0)
	};
}
function listApfsVolumes(disk) {
	const blockSize = readBytes(disk, 36, 4).readUInt32LE(0);
	if (![
		4096,
		8192,
		16384,
		32768,
		65536
	].includes(blockSize)) throw damaged(`The APFS container has blocks of ${blockSize} bytes`);
	const device = {
		disk,
		blockSize
	};
	const superblock = newestSuperblock(device);
	const transaction = transactionOf(superblock);
	const objects = readObjectMap(device, readUint64LE(superblock, 160), transaction);
	return Array.from({ length: NX_MAX_FILE_SYSTEMS }, (_, i) => readUint64LE(superblock, 184 + 8 * i)).filter((id) => id !== 0).map((id) => () => readVolume(device, readObject(device, objects(id)), transaction));
}
const decmpfsName = "com.apple.decmpfs";
const headerBytes = 16;
const blockBytes = 65536;
const methods = {
	3: "zlib",
	7: "lzvn",
	11: "lzfse"
};
const rawMarkers = {
	zlib: 255,
	lzvn: 6,
	lzfse: 255
};
function blockOf(method, stored, size) {
	if (readBytes(stored, 0, 1)[0] === rawMarkers[method]) return {
		codec: "raw",
		stored: sliceSource(stored, 1, size),
		size
	};
	if (method !== "lzvn") return {
		codec: method,
		stored,
		size
	};
	const header = Buffer.from("bvxn".padEnd(12));
	header.writeUInt32LE(size % 2 ** 32, 4);
	header.writeUInt32LE(stored.size % 2 ** 32, 8);
	return {
		codec: "lzfse",
		stored: concatSources([
			bytesSource(header),
			stored,
			bytesSource(Buffer.from("bvx$"))
		]),
		size
	};
}
function storedBlock(method, fork, index) {
	if (method === "zlib") {
		const table = readBytes(fork, 0, 4).readUInt32BE(0) + 4;
		const entry = readBytes(fork, table + 4 + 8 * index, 8);
		return sliceSource(fork, table + entry.readUInt32LE(0), entry.readUInt32LE(4));
	}
	const entry = readBytes(fork, 4 * index, 8);
	return sliceSource(fork, entry.readUInt32LE(0), entry.readUInt32LE(4) - entry.readUInt32LE(0));
}
function readCompressedFile({ attributes }) {
	const attribute = attributes.get(decmpfsName);
	const header = attribute && readBytes(attribute, 0, headerBytes);
	if (!attribute || header?.toString("latin1", 0, 4) !== "fpmc") throw damaged("The file is marked as compressed, but does not say how");
	const type = header.readUInt32LE(4);
	const size = readUint64LE(header, 8);
	const usesResourceFork = type % 2 === 0;
	const method = methods[usesResourceFork ? type - 1 : type];
	if (!method) throw unreadableImage(`The file is compressed by decmpfs method ${type}`);
	const data = usesResourceFork ? attributes.get(resourceForkName) : sliceSource(attribute, headerBytes, attribute.size - headerBytes);
	if (!data) throw damaged("The compressed file has lost its resource fork");
	return {
		size,
		usesResourceFork,
		*blocks() {
			const step = usesResourceFork ? blockBytes : size;
			for (let offset = 0; offset < size; offset += step) {
				const stored = usesResourceFork ? storedBlock(method, data, offset / step) : data;
				yield blockOf(method, stored, Math.min(step, size - offset));
			}
		}
	};
}
function isStored(chunk) {
	return chunk.kind !== "zero" && chunk.kind !== "free";
}
function spanSource(image, { offset, length }) {
	return sliceSource(image, offset, length);
}
function requireCrc(stated, actual, part) {
	if (stated === void 0 || stated === actual) return;
	throw damaged(`The disk image is damaged: the checksum of ${part} is wrong`);
}
function readResources(image, trailer) {
	if (trailer.segmentCount > 1) throw unreadableImage("The disk image is split into segments");
	if (trailer.plist.length === 0) throw unreadableImage("The disk image has no XML block table");
	try {
		return parseResources(readWhole(spanSource(image, trailer.plist), "plistBytes"));
	} catch (error) {
		if (!(error instanceof MachsealError) || error.code !== "bad-plist") throw error;
		throw damaged(`The disk image's block table is damaged: ${error.message}`);
	}
}
function* piecesOf(data, chunk) {
	const stored = spanSource(data, chunk);
	const size = chunk.sectors * 512;
	if (chunk.kind !== "raw") return yield {
		codec: chunk.kind,
		stored,
		size
	};
	for (let offset = 0; offset < size; offset += chunkBytes) {
		const length = Math.min(chunkBytes, size - offset);
		yield {
			codec: "raw",
			stored: sliceSource(stored, offset, length),
			size: length
		};
	}
}
async function decodeToScratch(chunks, total, context) {
	const output = new UnpackSpool(context);
	const advance = byteProgress(context, total);
	for await (const plain of decodeInOrder(chunks, context.signal)) {
		output.expectFile(output.size, plain.length);
		output.write(plain);
		advance(plain.length);
		freeBytes(plain);
	}
	return output.finish();
}
async function crcOf(source, start, signal) {
	let crc = start;
	await forEachChunk(source, signal, (chunk) => {
		crc = crc32(chunk, crc);
	});
	return crc;
}
async function decodeDisk(image, trailer, tables, context) {
	const ordered = tables.toSorted((left, right) => left.firstSector - right.firstSector);
	let end = 0;
	for (const table of ordered) {
		if (table.firstSector < end) throw damaged("The disk image's partitions overlap");
		end = table.firstSector + sectorsOf(table);
	}
	if (!Number.isSafeInteger(end * 512)) throw damaged("The disk image has an absurd size");
	const stored = ordered.flatMap(({ chunks }) => chunks.filter(isStored));
	const total = stored.reduce((sum, { sectors }) => sum + sectors * 512, 0);
	const toRead = stored.reduce((sum, { length }) => sum + length, 0);
	enforceExpansion(image.size, Math.max(total, toRead), context.packed.bytes);
	const crcs = tables.flatMap(({ crc }) => crc ?? []);
	requireCrc(trailer.masterCrc, masterCrcOf(crcs), "its block tables");
	const data = spanSource(image, trailer.data);
	if (trailer.dataCrc !== void 0) requireCrc(trailer.dataCrc, await crcOf(data, 0, context.signal), "its data");
	function* pieces() {
		for (const chunk of stored) yield* piecesOf(data, chunk);
	}
	const decoded = await decodeToScratch(pieces(), total, context);
	const parts = [];
	let [taken, sector] = [0, 0];
	for (const table of ordered) {
		parts.push(zeroSource((table.firstSector - sector) * 512));
		let crc = 0;
		for (const chunk of table.chunks) {
			const size = chunk.sectors * 512;
			const part = isStored(chunk) ? sliceSource(decoded, taken, size) : zeroSource(size);
			parts.push(part);
			if (chunk.kind === "zero") crc = crcWithZeros(crc, size);
			if (!isStored(chunk)) continue;
			crc = await crcOf(part, crc, context.signal);
			taken += size;
		}
		requireCrc(table.crc, crc, `the partition at sector ${table.firstSector}`);
		sector = table.firstSector + sectorsOf(table);
	}
	return concatSources(parts);
}
const licenceResource = "LPic";
function loss(applies, matters, message) {
	return applies ? [{
		message,
		matters
	}] : [];
}
function findVolume(disk) {
	const volumes = readPartitions(disk).flatMap((partition) => {
		if (looksLikeApfs(partition)) return listApfsVolumes(partition);
		return [looksLikeHfs(partition) ? () => readHfs(partition) : void 0];
	});
	const read = volumes.find((candidate) => candidate !== void 0);
	if (!read) throw unreadableImage("The disk image holds no HFS+ or APFS volume");
	return {
		volume: read(),
		count: volumes.length
	};
}
function imageLosses(image, trailer, { tables, extras }) {
	const kinds = new Set(tables.flatMap(({ chunks }) => chunks.map(({ kind }) => kind)));
	const other = [
		"bzip2",
		"lzfse",
		"xz"
	].find((kind) => kinds.has(kind));
	const hasOldLicence = trailer.resourceFork.length > 0 && !extras.has(licenceResource) && readWhole(spanSource(image, trailer.resourceFork), "plistBytes").includes(licenceResource);
	return [
		...loss(other !== void 0, false, `The image's compression changes from ${other} to zlib`),
		...loss(!other && !kinds.has("zlib"), false, "The uncompressed image becomes compressed"),
		...loss(hasOldLicence, true, "The licence agreement, kept in an old resource fork, is lost")
	];
}
function fileLosses(placed, tree) {
	const paths = placed.map(([path]) => path);
	const inodes = new Set(placed.map(([, inode]) => inode));
	const special = findSpecial(tree);
	const renamed = paths.filter((path) => hfsName(nameOf(path)) !== nameOf(path));
	const sealed = renamed.find((path) => /[^/]\.\w+\//.test(path));
	const example = JSON.stringify(sealed ?? renamed[0]);
	return [
		...loss(inodes.size < placed.length, false, "Hard links become separate files"),
		...loss([...inodes].some(isCompressed), false, "Files that macOS compressed are stored plain"),
		...loss(special !== void 0, true, `The device or pipe ${JSON.stringify(special)} is lost`),
		...loss(renamed.length > 0, sealed !== void 0, `HFS+ decomposes names such as ${example}`)
	];
}
function rebuildOptions(volume) {
	const identities = new Map();
	for (const [path, { id, created, flags }] of [["", volume.root], ...placeInodes(volume)]) identities.set(path, {
		id,
		created,
		isHidden: (flags & UF_HIDDEN) !== 0
	});
	return {
		volumeName: volume.name,
		caseSensitive: volume.caseSensitive,
		time: new Date(volume.root.created),
		root: metadataOf(volume.root),
		identity: volume.identity,
		identities
	};
}
function openDiskImage(source, context) {
	return unpackOrDiscard(context, (unpacking) => unpack(source, unpacking));
}
async function unpack(source, context) {
	const problem = describeUnreadableImage(source);
	if (problem) throw unreadableImage(problem);
	const trailer = readTrailer(source);
	const resources = readResources(source, trailer);
	const disk = await decodeDisk(source, trailer, resources.tables, context);
	const { volume, count } = findVolume(disk);
	const placed = placeInodes(volume);
	const tree = await buildTree(placed, source.size, context);
	const others = `The image has ${count} volumes, and only ${JSON.stringify(volume.name)} is read`;
	return {
		tree,
		volumeName: volume.name,
		unread: count > 1 ? others : void 0,
		losses: [
			...loss(count > 1, true, others),
			...loss(!volume.identity, false, "The APFS volume becomes HFS+"),
			...imageLosses(source, trailer, resources),
			...fileLosses(placed, tree)
		],
		rewrite(changed, rewriting) {
			const options = {
				...rebuildOptions(findVolume(disk).volume),
				resources: resources.extras
			};
			return writeDiskImage(changed, options, rewriting);
		}
	};
}
function placeInodes({ root, entries }) {
	const children = new Map();
	for (const entry of entries) addToGroup(children, entry.parent, entry);
	const placed = [];
	const folders = new Set();
	function visit(folder, { id }, depth) {
		enforceLimit("folderDepth", depth);
		if (folders.has(id)) throw damaged(`The folder ${JSON.stringify(folder)} is in two places`);
		folders.add(id);
		const names = new Set();
		for (const { name, inode } of children.get(id) ?? []) {
			if (name === "" || name.includes("/") || names.has(name)) throw damaged(`The volume has an impossible or repeated name, ${JSON.stringify(name)}`);
			names.add(name);
			const path = joinPath(folder, name);
			placed.push([path, inode]);
			if (isFolder(inode)) visit(path, inode, depth + 1);
		}
	}
	visit("", root, 0);
	return placed;
}
function isCompressed(inode) {
	return (inode.mode & 61440) === 32768 && (inode.flags & 32) !== 0;
}
function attributeBytesOf({ attributes }) {
	return [...attributes.values()].reduce((sum, { size }) => sum + size, 0);
}
function withAttributes(entry, inode) {
	const { attributes } = inode;
	if (attributes.size === 0) return entry;
	enforceLimit("attributeBytes", attributeBytesOf(inode));
	return {
		...entry,
		get attributes() {
			return new Map([...attributes].map(([name, value]) => [name, readBytes(value, 0, value.size)]));
		}
	};
}
function metadataOf(inode) {
	const { mode, modified, uid, gid } = inode;
	return withAttributes({
		mode: mode & 4095,
		mtime: modified,
		owner: {
			uid,
			gid
		}
	}, inode);
}
function entryOf(inode, last) {
	const { content, uid, gid, modified: mtime } = inode;
	const mode = inode.mode & 4095;
	const owner = ownerAfter(last, uid, gid);
	if (isFolder(inode)) return {
		kind: "directory",
		mode,
		mtime,
		owner
	};
	const type = inode.mode & S_IFMT;
	if (type === 32768) return {
		kind: "file",
		mode,
		mtime,
		owner,
		content
	};
	if (type !== 40960) return {
		kind: "special",
		mode,
		mtime,
		owner
	};
	const target = content.size > limits.symlinkBytes.most ? "" : readBytes(content, 0, content.size).toString();
	if (target === "" || target.includes("\0")) throw damaged("The symlink has no valid target");
	return {
		kind: "symlink",
		mode,
		mtime,
		owner,
		target
	};
}
async function buildTree(placed, imageBytes, context) {
	let [expanded, unpacked] = [0, 0];
	const compressed = new Map();
	for (const [path, inode] of placed) {
		expanded += inode.content.size + attributeBytesOf(inode);
		const packed = isCompressed(inode) && inFile(path, () => readCompressedFile(inode));
		if (!packed) continue;
		compressed.set(path, {
			packed,
			offset: unpacked
		});
		unpacked += packed.size;
	}
	enforceExpansion(imageBytes, expanded + unpacked, context.packed.bytes);
	function* blocks() {
		let toRead = 0;
		for (const { packed } of compressed.values()) for (const block of packed.blocks()) {
			toRead += block.stored.size;
			enforceExpansion(imageBytes, toRead);
			yield block;
		}
	}
	const decoded = await decodeToScratch(blocks(), unpacked, context);
	const tree = new Draft();
	let owner;
	for (const [path, inode] of placed) {
		let plain = inode;
		const found = compressed.get(path);
		if (found) {
			const { packed, offset } = found;
			const attributes = new Map(inode.attributes);
			attributes.delete(decmpfsName);
			if (packed.usesResourceFork) attributes.delete(resourceForkName);
			plain = {
				...inode,
				attributes,
				content: sliceSource(decoded, offset, packed.size)
			};
		}
		const entry = inFile(path, () => withAttributes(entryOf(plain, owner), plain));
		owner = entry.owner;
		tree.put(path, entry);
	}
	return tree.settled();
}
export { openDiskImage };
