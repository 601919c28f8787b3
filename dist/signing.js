import { n as __exportAll } from "./rolldown-runtime.js";
import { $ as encodeName, An as walk, At as roundUp, Bn as defectOf, Bt as errnoOf, C as statOf, Cn as joinPath, D as canHoldName, Dn as pathBelow, E as canHoldLink, En as parentOf, F as isProgram, Ft as distinct, G as embeddedInfoPlist, Gn as flag, Gt as readSettingsFile, Hn as inFile, Ht as inputChanged, It as finding, J as findSegment, Kn as joinTexts, Kt as succeeds, Ln as MachsealError, Lt as hasErrors, Nn as enforceLimit, Nt as toHex, O as makeReplaceable, On as resolvePath, P as isMachOCode, Pn as limits, Pt as asWarning, Q as decodeName, Qt as forEachChunk, R as parseMachO, Rn as amended, S as requireWritable, Sn as foldersBelow, U as withSlices, Ut as ioError, Vt as fileSource, W as Fields, Xn as phrase, Xt as digestSource, Y as headerSize, Yt as digest$1, Zt as chunkBytes, _ as startHashingWorkers, _t as patchSource, at as upToNul, b as pause, bn as entryAt, bt as readWhole, d as bytesBeforeWorkers, dt as isForMacOs, en as shouldYield, ft as nativeSlice, gn as defaults, gt as concatSources, h as hashPages, ht as bytesSource, i as Draft, it as uint32s, j as withSlashes, jt as sameBytes, k as onWindows, kt as asBuffer, lt as familyOf, mt as parseVersion, o as isDeveloperId, pt as packVersion, q as findCommand, qt as withIo, t as FileBatches, tn as yieldToEventLoop, ut as formatVersion, v as firstMissing, vt as readBytes, w as tryToOwn, wn as nameOf, xn as fileAt, xt as sliceSource, y as move, yt as readStart, z as readFatTable, zn as damaged, zt as FileSink } from "./core.js";
import { $ as teamIdentifier, $n as requirementsOf, $r as opcodeMask, Ar as unsealedFindings, At as examineCms, B as validationProblem, Bi as placeAt, Br as isStagingName, Cr as holdsNoLinks, Ct as asSealedCode, Dr as miscasedFindings, Dt as flatten, E as verifyOptionsOf, Er as bundleScope, Et as examineAll, F as bareToolFindings, Fi as isContainer, Fr as encodeBinaryPlist, Ft as itemKindOf, G as applicationIdentifier, Gn as constraintKinds, Gt as signatureStoreOf, H as allowJit, Hn as boundBlob, Hr as scanResources, Ht as ownRequirementFindings, I as believedTeam, Ii as isExecutable, Ir as parseDictionary, It as nativePart, J as disableLibraryValidation, Jn as entitlementValuesOf, Jr as wordPattern, Jt as stapledTicket, K as debugEntitlement, Kn as decodeConstraint, Kr as keywords, Kt as sliceSignature, L as modeFindings, Li as isSignable, Lr as encodeXmlPlist, Lt as summarizeItems, M as diskTree, Mi as allCode, Mr as hasBundleExtension, N as notUtf8, Ni as childrenOf, Nt as claimsOf, O as globMatcher, Or as nameFindings, P as readEntry, Pi as executablePath, Pr as readLayout, Pt as designatedRequirement, Q as sparkleEntitlements, Qn as parseSignature, Qr as encodeRequirementSet, R as pageSizeFindings, Ri as isSignedContainer, Rr as StagingFolder, S as applyAllowances, Sr as UnpackBudget, Tr as isUnmistakableBundle, Tt as examine, U as allowUnsignedMemory, Ur as sealName, Ut as canHoldTicket, V as allowDyldVariables, Vi as topItems, Vr as defaultRules, W as appSandbox, Wn as compileConstraint, Wr as signatureFolder, Wt as readSignature, X as isDeviceEntitlement, Xt as ticketHashOf, Y as disablePageProtection, Yn as entitlementsXmlOf, Yr as decodeRequirement, Z as restrictedEntitlements, Zn as isLinkerSigned, Zr as encodeRequirement, _n as kindOfFile, _r as componentsFromBlobs, ai as plistToJson, ar as signatureFilePath, at as forEachCode, br as ResourceCache, cn as finderInfoName, cr as isForMac, ct as isInPackage, dn as mayBeCode, dr as freeHeaderBytes, dt as hasExecutable, ei as defaultDesignatedRequirement, et as unknownEntitlements, f as pendingSuffix, fn as openCode, ft as isLaunched, gn as isPlainData, gt as entryOf, h as formatOfName, hr as withSignatureRoom, i as findInputs, ii as plistFromJson, ir as removeOldSignature, it as allClaims, j as assertUnchanged, kr as resourceFindings, kt as verdictFindings, l as noCode, lr as parseEmbeddedInfo, lt as isOuter, mn as claimedType, mr as signingExtent, n as ancestorsOf, ni as isArray, nt as xcodeVariable, oi as stringAt, ot as grants, pi as formatTimestamp, pr as requireSignable, pt as mendedMode, q as deviceApplicationIdentifier, qn as directorySlot, qr as parseRequirementSet, qt as slicesOf, ri as isDictionary, rr as parseEntitlements, rt as authorityFindings, s as isSearchedFolder, sr as isDeviceApp, st as isHardened, ti as requirementTypes, tr as entitlementsOf, tt as usageEntitlements, un as resourceForkName, ur as codeLimitOf, ut as subjectsOf, vt as isSetId, wr as isBundleFolder, wt as descriptionsOf, xn as unsupportedCompression, xr as ResourceDigests, y as productName, yn as openContainer, z as validatesLibraries, zi as outerItems, zr as fittingName, zt as encodeSeal } from "./verifying.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { isDeepStrictEqual } = require$("node:util");
const { basename, dirname, join, posix, resolve, sep } = require$("node:path");
import { $ as encodeSuperBlob, A as executableOnlyOptions, B as flagNames, G as reservedDirectorySize, I as topItemOptions, J as CSMAGIC_EMBEDDED_DER_ENTITLEMENTS, L as cdhashOf, M as inlineTextPatterns, N as optionsForContents, P as pickOptions, R as codeFlags, V as hashTypeOf, W as parseFlags, Y as CSMAGIC_EMBEDDED_ENTITLEMENTS, et as slots, j as inheritedOptions, k as containerOptions, q as CSMAGIC_BLOBWRAPPER, rt as wrapBlob, tt as superBlobHeaderSize, z as encodeCodeDirectory } from "./options.js";
const { isUtf8 } = require$("node:buffer");
const { randomUUID } = require$("node:crypto");
const { chmodSync, constants: constants$1, copyFileSync, existsSync, linkSync, lstatSync, lutimesSync, mkdirSync, readdirSync, readlinkSync, realpathSync, statSync, symlinkSync, unlinkSync, writeFileSync } = require$("node:fs");
const { tmpdir } = require$("node:os");
const { copyFile } = require$("node:fs/promises");
const appleArc = "1.2.840.113635.100";
const markers = {
	iphoneDeveloper: `${appleArc}.6.1.2`,
	iphoneDistribution: `${appleArc}.6.1.4`,
	macDistribution: `${appleArc}.6.1.7`,
	macInstaller: `${appleArc}.6.1.8`,
	macDeveloper: `${appleArc}.6.1.12`,
	developerIdApplication: `${appleArc}.6.1.13`,
	developerIdInstaller: `${appleArc}.6.1.14`,
	kext: `${appleArc}.6.1.18`,
	ticketSigner: `${appleArc}.6.1.30`,
	developerRelationsAuthority: `${appleArc}.6.2.1`,
	developerIdAuthority: `${appleArc}.6.2.6`,
	timestampAuthority: `${appleArc}.6.2.9`,
	ticketAuthority: `${appleArc}.6.2.17`
};
const keyPurposes = {
	codeSigning: "1.3.6.1.5.5.7.3.3",
	timeStamping: "1.3.6.1.5.5.7.3.8",
	ocspSigning: "1.3.6.1.5.5.7.3.9",
	softwareUpdate: `${appleArc}.4.1`,
	appStoreInstaller: `${appleArc}.4.9`,
	developerIdInstaller: `${appleArc}.4.13`
};
const extensionOids = {
	subjectKeyIdentifier: "2.5.29.14",
	keyUsage: "2.5.29.15",
	subjectAltName: "2.5.29.17",
	basicConstraints: "2.5.29.19",
	certificatePolicies: "2.5.29.32",
	authorityKeyIdentifier: "2.5.29.35",
	extKeyUsage: "2.5.29.37"
};
const subjectOids = new Map([
	["UID", "0.9.2342.19200300.100.1.1"],
	["CN", "2.5.4.3"],
	["D", "2.5.4.13"],
	["OU", "2.5.4.11"],
	["O", "2.5.4.10"],
	["STREET", "2.5.4.9"],
	["L", "2.5.4.7"],
	["ST", "2.5.4.8"],
	["C", "2.5.4.6"]
]);
const contentTypes = {
	data: "1.2.840.113549.1.7.1",
	signedData: "1.2.840.113549.1.7.2",
	tstInfo: "1.2.840.113549.1.9.16.1.4"
};
const attributeOids = {
	contentType: "1.2.840.113549.1.9.3",
	messageDigest: "1.2.840.113549.1.9.4",
	signingTime: "1.2.840.113549.1.9.5",
	signingCertificate: "1.2.840.113549.1.9.16.2.12",
	timeStampToken: "1.2.840.113549.1.9.16.2.14",
	signingCertificateV2: "1.2.840.113549.1.9.16.2.47",
	hashAgility: `${appleArc}.9.1`,
	hashAgilityV2: `${appleArc}.9.2`
};
const hashOids = {
	sha1: "1.3.14.3.2.26",
	sha256: "2.16.840.1.101.3.4.2.1",
	sha384: "2.16.840.1.101.3.4.2.2",
	sha512: "2.16.840.1.101.3.4.2.3"
};
function hashWithOid(oid) {
	return Object.keys(hashOids).find((hash) => hashOids[hash] === oid);
}
const signatureOids = {
	rsa: {
		key: "1.2.840.113549.1.1.1",
		sha1: "1.2.840.113549.1.1.5",
		sha256: "1.2.840.113549.1.1.11",
		sha384: "1.2.840.113549.1.1.12",
		sha512: "1.2.840.113549.1.1.13"
	},
	ec: {
		key: "1.2.840.10045.2.1",
		sha1: "1.2.840.10045.4.1",
		sha256: "1.2.840.10045.4.3.2",
		sha384: "1.2.840.10045.4.3.3",
		sha512: "1.2.840.10045.4.3.4"
	}
};
const magic = "BOMStore";
const headerBytes = 512;
const leastIndexSlots = 2730;
const nodeHeaderBytes = 12;
const pairsInNode = 256;
function wordAt(block, offset) {
	return readBytes(block, offset, 4).readUInt32BE();
}
var StoreWriter = class {
	#bytes = Buffer.alloc(headerBytes);
	#size = headerBytes;
	#places = [0, 0];
	add(bytes) {
		const block = this.#places.push(0, 0) / 2 - 1;
		if (bytes) this.set(block, bytes);
		return block;
	}
	set(block, bytes) {
		this.#places[2 * block] = this.#append(bytes);
		this.#places[2 * block + 1] = bytes.length;
	}
	#append(bytes) {
		const offset = this.#size;
		this.#size += bytes.length;
		if (this.#size > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * this.#size);
		this.#bytes.set(bytes, offset);
		return offset;
	}
	addTree(nodeBytes = 4096) {
		const [block, root] = [this.add(), this.add()];
		const node = (isLeaf, pairs, next = 0, previous = 0) => Buffer.concat([uint32s((isLeaf ? 65536 : 0) + pairs.length, next, previous, ...pairs.flat())], nodeBytes);
		const fill = (pairs) => {
			let level = pairs;
			while (level.length > pairsInNode) {
				const [below, isLeaf] = [level, level === pairs];
				const nodes = Array.from({ length: Math.ceil(below.length / pairsInNode) }, () => this.add());
				level = nodes.map((number, index) => {
					const own = below.slice(index * pairsInNode, (index + 1) * pairsInNode);
					this.set(number, node(isLeaf, own, nodes[index + 1], nodes[index - 1]));
					return [number, own.at(-1)?.[1] ?? 0];
				});
			}
			this.set(root, node(level === pairs, level));
			this.set(block, Buffer.concat([Buffer.from("tree"), uint32s(1, root, nodeBytes, pairs.length)], 21));
		};
		return {
			block,
			fill
		};
	}
	encode(names) {
		const variables = Buffer.concat([uint32s(Object.keys(names).length), ...Object.entries(names).flatMap(([name, block]) => [
			uint32s(block),
			Buffer.of(name.length),
			Buffer.from(name)
		])]);
		const blocks = this.#places.length / 2;
		const slots = Math.max(leastIndexSlots, blocks);
		const index = Buffer.alloc(4 + 8 * slots + 20);
		index.writeUInt32BE(slots);
		for (const [at, value] of this.#places.entries()) index.writeUInt32BE(value, 4 + 4 * at);
		const [variablesAt, indexAt] = [this.#append(variables), this.#append(index)];
		const fields = uint32s(1, blocks - 1, indexAt, index.length, variablesAt, variables.length);
		this.#bytes.set(fields, this.#bytes.write(magic));
		return this.#bytes.subarray(0, this.#size);
	}
};
var StoreReader = class {
	#file;
	#index;
	#variables;
	constructor(bytes) {
		const file = bytesSource(bytes);
		if (readBytes(file, 0, 8).toString("latin1") !== magic) throw damaged("The Bom is damaged");
		this.#file = file;
		this.#index = sliceSource(file, wordAt(file, 16), wordAt(file, 20));
		this.#variables = sliceSource(file, wordAt(file, 24), wordAt(file, 28));
	}
	block(number) {
		const at = 4 + 8 * number;
		return sliceSource(this.#file, wordAt(this.#index, at), wordAt(this.#index, at + 4));
	}
	named(name) {
		for (let left = wordAt(this.#variables, 0), at = 4; left > 0; left--) {
			const length = readBytes(this.#variables, at + 4, 1).readUInt8();
			if (readBytes(this.#variables, at + 5, length).toString("latin1") === name) return this.block(wordAt(this.#variables, at));
			at += 5 + length;
		}
	}
	*pairs(name) {
		const tree = this.named(name);
		const seen = new Set();
		for (let number = tree ? wordAt(tree, 8) : 0; number !== 0;) {
			if (seen.has(number)) throw damaged("The nodes of the Bom form a loop");
			seen.add(number);
			const node = this.block(number);
			const [isLeaf, count] = [wordAt(node, 0) >>> 16 !== 0, wordAt(node, 0) & 65535];
			for (let index = 0; isLeaf && index < count; index++) {
				const at = nodeHeaderBytes + 8 * index;
				yield [wordAt(node, at), wordAt(node, at + 4)];
			}
			number = wordAt(node, isLeaf ? 4 : nodeHeaderBytes);
		}
	}
};
const LC_LOAD_DYLIB = 12;
const LC_ID_DYLIB$1 = 13;
const LC_LOAD_WEAK_DYLIB = 0x80000018;
const LC_REEXPORT_DYLIB = 0x8000001f;
const LC_LOAD_UPWARD_DYLIB = 0x80000023;
const LC_RPATH = 0x8000001c;
const LC_DYLD_INFO = 34;
const LC_DYLD_INFO_ONLY = 0x80000022;
const LC_DYLD_EXPORTS_TRIE = 0x80000033;
const loadCommands = [
	LC_LOAD_DYLIB,
	LC_LOAD_WEAK_DYLIB,
	LC_REEXPORT_DYLIB,
	LC_LOAD_UPWARD_DYLIB
];
const trieNodeBytes = 16384;
function pathIn({ fields }) {
	return fields.text(fields.u32(8));
}
function importsOf(slice) {
	return slice.commands.filter(({ type }) => loadCommands.includes(type)).map((command) => ({
		path: pathIn(command),
		isWeak: command.type === LC_LOAD_WEAK_DYLIB
	}));
}
function linkedLibraries(slice) {
	return importsOf(slice).map(({ path }) => path);
}
function rpathsOf(slice) {
	return slice.commands.filter(({ type }) => type === LC_RPATH).map(pathIn);
}
function installNameOf(slice) {
	const command = findCommand(slice, LC_ID_DYLIB$1);
	return command && pathIn(command);
}
function compatibilityVersionOf(slice) {
	return findCommand(slice, LC_ID_DYLIB$1)?.fields.u32(20) ?? 0;
}
function versionAskedFor(slice, path) {
	const version = slice.commands.find((one) => loadCommands.includes(one.type) && pathIn(one) === path)?.fields.u32(20) ?? 0;
	return version === 0xffffffff ? 0 : version;
}
function splitAnchor(path) {
	const [, anchor, rest = path] = /^@(executable|loader)_path(\/.*|$)/s.exec(path) ?? [];
	return {
		anchor,
		rest
	};
}
function withLinkage(slice, linkage) {
	const { head, encoding } = slice;
	const withPath = (before, path) => {
		const bytes = Buffer.concat([before, Buffer.from(`${path}\0`)]);
		const command = Buffer.concat([bytes], roundUp(bytes.length, encoding.wordBytes));
		new Fields(command, encoding).setU32(4, command.length);
		return command;
	};
	const renamed = (command, path = pathIn(command)) => {
		const { fields } = command;
		if (path === pathIn(command)) return fields.bytes;
		if (fields.u32(8) < 24) throw damaged("The name of a library overlaps its load command");
		return withPath(fields.part(0, fields.u32(8)).bytes, path);
	};
	const imports = linkage.imports.values();
	const unplacedRpaths = new Set(linkage.rpaths);
	const commands = slice.commands.flatMap((command) => {
		const { type, fields } = command;
		if (loadCommands.includes(type)) return renamed(command, imports.next().value);
		if (type === LC_ID_DYLIB$1) return renamed(command, linkage.installName);
		return type !== LC_RPATH || unplacedRpaths.delete(pathIn(command)) ? fields.bytes : [];
	});
	const rpath = new Fields(Buffer.alloc(12), encoding);
	rpath.setU32(0, LC_RPATH);
	rpath.setU32(8, rpath.bytes.length);
	for (const path of unplacedRpaths) commands.push(withPath(rpath.bytes, path));
	const edited = Buffer.concat([head.subarray(0, headerSize(encoding)), ...commands]);
	const header = new Fields(edited, encoding);
	header.setU32(16, commands.length);
	header.setU32(20, edited.length - headerSize(encoding));
	if (edited.equals(head)) return slice.source;
	if (edited.length - head.length > Math.max(0, freeHeaderBytes(slice))) return void 0;
	const insert = Buffer.concat([edited], Math.max(edited.length, head.length));
	return patchSource(slice.source, [{
		offset: 0,
		remove: insert.length,
		insert
	}]);
}
function exportTrie(slice) {
	const trie = findCommand(slice, LC_DYLD_EXPORTS_TRIE)?.fields;
	if (trie) return {
		offset: trie.u32(8),
		size: trie.u32(12)
	};
	const info = (findCommand(slice, LC_DYLD_INFO_ONLY) ?? findCommand(slice, LC_DYLD_INFO))?.fields;
	return info && {
		offset: info.u32(40),
		size: info.u32(44)
	};
}
function exportsSymbolStartingWith(slice, prefix) {
	const trie = exportTrie(slice);
	if (!trie || trie.offset + trie.size > slice.source.size) return false;
	let rest = prefix;
	let node = 0;
	while (node !== void 0 && node < trie.size) {
		const length = Math.min(trieNodeBytes, trie.size - node);
		const edges = readEdges(readBytes(slice.source, trie.offset + node, length));
		if (edges.some(({ label }) => label.startsWith(rest))) return true;
		const edge = edges.find(({ label }) => label !== "" && rest.startsWith(label));
		rest = rest.slice(edge?.label.length);
		node = edge?.node;
	}
	return false;
}
function readEdges(bytes) {
	let position = 0;
	const readUleb = () => {
		let value = 0;
		for (let scale = 1; scale < 2 ** 35; scale *= 128) {
			const byte = bytes[position++] ?? 0;
			value += (byte & 127) * scale;
			if (byte < 128) break;
		}
		return value;
	};
	const terminalBytes = readUleb();
	position += terminalBytes;
	const edges = [];
	for (let count = bytes[position++] ?? 0; count > 0; count--) {
		const end = bytes.indexOf(0, position);
		if (end < 0) break;
		const label = bytes.toString("latin1", position, end);
		position = end + 1;
		edges.push({
			label,
			node: readUleb()
		});
	}
	return edges;
}
const alsoInMacOs = /^lib(swift|(c\+\+|c\+\+abi|iconv|sqlite3|xml2|z)\.)/;
function isSystemPath(path) {
	return /^\/(usr\/lib|System|Library\/Apple)(\/|$)/.test(posix.normalize(path));
}
function imagesOf(subject) {
	return subject.parts.flatMap(({ slice, ...rest }) => slice && ["arm64", "x86_64"].includes(familyOf(slice)) ? [{
		subject,
		part: {
			...rest,
			slice
		}
	}] : []);
}
function rootOf({ code, holders }) {
	return [...holders, code].find(({ kind, tree }) => kind === "bundle" && tree === code.tree)?.path ?? "";
}
function macPathResolver() {
	const folded = new Map();
	const fold = (name) => name.normalize("NFD").toLowerCase();
	function actualName(tree, folder, name) {
		if (tree.list(folder).has(name)) return name;
		const folders = folded.get(tree) ?? new Map();
		const names = folders.get(folder) ?? new Map([...tree.list(folder).keys()].map((one) => [fold(one), one]));
		folded.set(tree, folders.set(folder, names));
		return names.get(fold(name)) ?? name;
	}
	return (tree, path) => {
		let at = "";
		for (const name of path.split("/")) {
			at = resolvePath(tree, joinPath(at, actualName(tree, at, name)));
			if (at === void 0) return void 0;
		}
		return at;
	};
}
function codeLookup(subjects) {
	const byFile = new Map(subjects.map((subject) => [subject.code.file, subject]));
	const resolve = macPathResolver();
	return (tree, path) => {
		const at = resolve(tree, path);
		const file = at === void 0 ? void 0 : fileAt(tree, at);
		return file && {
			file,
			subject: byFile.get(file)
		};
	};
}
function folderOf({ subject }) {
	return parentOf(executablePath(subject.code)) || ".";
}
function searchedFor(name, rpaths) {
	const isSwift = ({ path }) => /^\/usr\/lib\/swift\/?$/.test(path);
	if (!name.startsWith("libswift")) return rpaths.filter((place) => !isSwift(place));
	const index = rpaths.findIndex(isSwift);
	return index < 0 ? rpaths : rpaths.slice(0, index + 1);
}
function load(main, find) {
	const { tree } = main.subject.code;
	const root = rootOf(main.subject);
	function locate(path, from) {
		if (path.startsWith("/")) return {
			kind: isSystemPath(path) ? "system" : "outside",
			path
		};
		const { anchor, rest } = splitAnchor(path);
		if (!anchor) return {
			kind: "relative",
			path
		};
		const at = `${folderOf(anchor === "loader" ? from : main)}${rest}`;
		const plain = posix.normalize(at);
		if (/^\.\.(\/|$)/.test(plain)) return {
			kind: "outside",
			path
		};
		return {
			kind: pathBelow(root, plain) === void 0 ? "outside" : "inside",
			path,
			at
		};
	}
	function follow(wanted, from, rpaths) {
		const [, below] = /^@rpath\/(.*)/s.exec(wanted.path) ?? [];
		const places = below === void 0 ? [locate(wanted.path, from)] : searchedFor(nameOf(below), rpaths).map(({ kind, path, at }) => ({
			kind,
			path: `${path.replace(/\/$/, "")}/${below}`,
			at: at && `${at}/${below}`
		}));
		let misfit;
		for (const [index, { at }] of places.entries()) {
			const { file, subject } = (at === void 0 ? void 0 : find(tree, at)) ?? {};
			if (file && !subject && isMachOCode(file.content)) return {
				...wanted,
				from,
				isUnexamined: true,
				tried: places.slice(0, index + 1)
			};
			const found = subject && imagesOf(subject).find(({ part }) => familyOf(part.slice) === familyOf(main.part.slice));
			if (found) return {
				...wanted,
				from,
				found,
				tried: places.slice(0, index + 1)
			};
			misfit ??= subject;
		}
		return {
			...wanted,
			from,
			misfit,
			tried: places
		};
	}
	const links = [];
	const strayRpaths = [];
	const loaded = new Set([main.subject]);
	const queue = [{
		image: main,
		inherited: []
	}];
	for (const { image, inherited } of queue) {
		const own = rpathsOf(image.part.slice).map((rpath) => {
			const place = locate(rpath, image);
			if (place.kind === "outside") strayRpaths.push({
				from: image,
				rpath
			});
			return place;
		});
		const rpaths = [...new Map([...own, ...inherited].map((place) => [place.at ?? place.path, place])).values()];
		for (const wanted of importsOf(image.part.slice)) {
			const link = follow(wanted, image, rpaths);
			links.push(link);
			if (!link.found || loaded.has(link.found.subject)) continue;
			loaded.add(link.found.subject);
			queue.push({
				image: link.found,
				inherited: rpaths
			});
		}
	}
	const known = new Set(links.flatMap(({ path, found, isUnexamined }) => found || isUnexamined ? [path] : []));
	const isSettled = ({ path, found }) => !found && path.startsWith("@rpath/") && known.has(path);
	return {
		links: links.filter((link) => !isSettled(link)),
		strayRpaths
	};
}
const integrityBlockBytes = 4 << 20;
function readHeader(source) {
	const words = readBytes(source, 0, 16);
	if (words.readUInt32LE(0) !== 4) throw damaged("This is not an asar archive");
	return {
		json: readWhole(sliceSource(source, 16, words.readUInt32LE(12)), "plistBytes"),
		end: 8 + words.readUInt32LE(4)
	};
}
function asarHeaderHash(source) {
	return digest$1("sha256", readHeader(source).json).toString("hex");
}
function listAsar(source) {
	const { json, end } = readHeader(source);
	const members = new Map();
	function visit(path, node, depth) {
		enforceLimit("folderDepth", depth);
		const { files, offset, ...fields } = node ?? {};
		const isFolder = files instanceof Object;
		const content = typeof offset === "string" && /^\d+$/.test(offset) && Number.isInteger(fields.size) ? sliceSource(source, end + Number(offset), Number(fields.size)) : void 0;
		if (depth > 0) members.set(path, {
			fields,
			isFolder,
			content
		});
		for (const [name, child] of isFolder ? Object.entries(files) : []) visit(joinPath(path, name), child, depth + 1);
	}
	visit("", parseHeader(json), 0);
	return members;
}
function readAsar(source) {
	return new Map([...listAsar(source)].flatMap(([path, { content }]) => content ? [[path, content]] : []));
}
function parseHeader(bytes) {
	try {
		return JSON.parse(bytes.toString());
	} catch {
		throw damaged("The header of the asar archive is not JSON");
	}
}
async function asarFieldsOf(content, signal) {
	const hashOf = async (part) => (await digestSource(part, ["sha256"], signal))[0].toString("hex");
	const { size } = content;
	const blocks = [];
	for (let start = 0; start <= size; start += integrityBlockBytes) {
		const length = Math.min(integrityBlockBytes, size - start);
		blocks.push(await hashOf(sliceSource(content, start, length)));
	}
	return {
		size,
		integrity: {
			algorithm: "SHA256",
			hash: await hashOf(content),
			blockSize: integrityBlockBytes,
			blocks
		}
	};
}
function writeAsar(members) {
	const folders = new Map([["", Object.create(null)]]);
	const contents = [];
	let size = 0;
	for (const [path, { fields, isFolder, content }] of members) {
		const parent = folders.get(parentOf(path));
		if (!parent) throw damaged(`The asar archive has no folder for ${JSON.stringify(path)}`);
		if (isFolder) folders.set(path, Object.create(null));
		parent[nameOf(path)] = {
			...fields,
			files: folders.get(path),
			offset: content && String(size)
		};
		if (content) contents.push(content);
		size += content?.size ?? 0;
	}
	const json = Buffer.from(JSON.stringify({ files: folders.get("") }));
	const header = Buffer.alloc(16 + roundUp(json.length, 4));
	for (const [index, word] of [
		4,
		header.length - 8,
		header.length - 12,
		json.length
	].entries()) header.writeUInt32LE(word, index * 4);
	json.copy(header, 16);
	return concatSources([bytesSource(header), ...contents]);
}
const firstLineBytes = 512;
const absentInterpreters = /^\/(bin\/(env|ash|python[\d.]*|perl|ruby|node)|usr\/bin\/(sh|bash|dash|zsh|ksh|python(2[\d.]*)?|pythonw|node|php|pwsh|fish|mono|lua))$/;
function executableFindings$1(subject) {
	const { code } = subject;
	if (code.kind !== "bundle") return [];
	if (!hasExecutable(code)) return missingFindings$1(code, subject);
	const problem = isLaunched(code) && (code.machO ? machOProblem(code) : scriptProblem(code));
	if (!problem) return [];
	const severity = isOuter(subject) && !problem.isGuess ? "error" : "warning";
	const { label } = placeAt(code, code.layout.executable);
	return [finding("bad-executable", label, problem.message, {
		severity,
		hint: problem.hint
	})];
}
function missingFindings$1(bundle, subject) {
	const { label, layout, children } = bundle;
	const named = stringAt(layout.info, "CFBundleExecutable");
	const isRenamed = children.some(({ kind, path }) => kind === "mach-o" && parentOf(path) === `${layout.root}/MacOS`);
	const isLostPlugIn = named && isRenamed && !isInPackage(subject);
	const isLostFramework = named && /\.framework$/i.test(bundle.path);
	if (!isLaunched(bundle) && !isLostPlugIn && !isLostFramework) return [];
	const message = named ? `Its executable \u201C${named}\u201D is missing` : "Its Info.plist names no executable";
	const severity = (isOuter(subject) ? !isLostFramework : isRenamed && isLaunched(bundle)) ? "error" : "warning";
	return [finding("missing-executable", label, message, { severity })];
}
function machOProblem(bundle) {
	const slices = bundle.machO?.slices ?? [];
	if (!isExecutable(bundle)) return { message: "It is a library, not a program" };
	if (!isForMac(bundle)) return bundle.layout.style === "flat" ? void 0 : { message: "It is not built for macOS" };
	if (slices.some((slice) => ["arm64", "x86_64"].includes(familyOf(slice)))) return void 0;
	return { message: `It is built only for ${slices.map(({ arch }) => arch).join(" and ")}, which macOS 10.15 and later cannot run` };
}
function scriptProblem({ file }) {
	const start = readStart(file.content, firstLineBytes).toString("latin1");
	if (start === "") return { message: "It is empty" };
	if (start.startsWith("ELF")) return { message: "It is a program for Linux" };
	if (start.startsWith("MZ")) return { message: "It is a program for Windows" };
	const hint = "Start it with a line such as #!/bin/sh, and save it as plain UTF-8 with LF endings.";
	if (start.startsWith("\u00EF\u00BB\u00BF#!")) return {
		message: "It has a byte order mark before its #! line",
		hint
	};
	const interpreter = /^#![ \t]*([^ \t\n#]+)/.exec(start)?.[1];
	if (!interpreter) return {
		message: "It is not Mach-O code, and names no interpreter",
		hint
	};
	if (/^[^\n#]*\r/.test(start.slice(2))) return {
		message: "Its #! line ends in a carriage return, as on Windows",
		hint
	};
	const shipIt = "Use #!/bin/sh, and let that start an interpreter that the app ships.";
	const isThroughEnv = interpreter === "/usr/bin/env";
	const path = isThroughEnv ? startedByEnv(start) : interpreter;
	const isAbsent = !path.startsWith("/") || absentInterpreters.test(path);
	if (!isAbsent && /^\/(bin|usr\/bin|System)\//.test(path)) return void 0;
	return {
		message: `Its interpreter ${path} is no part of macOS`,
		hint: shipIt,
		isGuess: isThroughEnv || !isAbsent
	};
}
function startedByEnv(script) {
	const name = script.slice(2).split("\n", 1).join("").trim().split(/[ \t]+/).slice(1).find((word) => !word.startsWith("-") && !word.includes("=")) ?? "env";
	if (name.includes("/")) return name;
	return /^(ba|da|z|k)?sh$/.test(name) ? `/bin/${name}` : `/usr/bin/${name}`;
}
function packageTypeFindings(subject) {
	const { code, plan } = subject;
	if (code.kind !== "bundle" || !/\.app$/i.test(code.path)) return [];
	if (!isOuter(subject) || isInPackage(subject) || code.machO && !isForMac(code)) return [];
	const type = stringAt(plan?.info ?? code.layout.info, "CFBundlePackageType");
	if (type === "APPL") return [];
	const message = type ? `Its CFBundlePackageType is \u201C${type}\u201D, not APPL` : "It has no CFBundlePackageType";
	return [finding("not-an-app", code.label, message, type ? {} : { severity: "warning" })];
}
function frameworkFindings({ code }) {
	if (!(code.kind === "bundle" && code.machO && /\.framework$/i.test(code.path)) || code.layout.infoPlist) return [];
	return [finding("no-info-plist", code.label, "The framework has no Info.plist")];
}
function profilePath({ layout }) {
	const name = layout.style === "flat" ? "embedded.mobileprovision" : "embedded.provisionprofile";
	return `${layout.root}/${name}`;
}
function bundleIdOf(info) {
	return stringAt(info, "CFBundleIdentifier") ?? "";
}
async function parseProfile(label, bytes, trust) {
	const { openSignedContent } = await import("./cms-reading.js").then((n) => n.x);
	const signed = openSignedContent(bytes, trust);
	const values = contentOf(signed);
	const entitlements = values?.get("Entitlements");
	if (!values || !isDictionary(entitlements)) throw new MachsealError("bad-profile", "This is not a provisioning profile", {
		path: label,
		hint: "Download it again from Apple\u2019s developer site, and pass the file as it is."
	});
	const appId = stringAt(entitlements, "com.apple.application-identifier") ?? stringAt(entitlements, "application-identifier");
	const [, prefix = "", bundleId = "*"] = /^([^.]*)\.(.*)/s.exec(appId ?? "") ?? [];
	const expires = values.get("ExpirationDate");
	return {
		label,
		bytes,
		signatureProblem: signatureProblemOf(signed),
		bundleId,
		prefix,
		teamId: String(listOf(values.get("TeamIdentifier"))[0] ?? prefix),
		platforms: listOf(values.get("Platform")).map(String),
		expires: expires instanceof Date ? expires : void 0,
		namesDevices: values.has("ProvisionedDevices") || values.get("ProvisionsAllDevices") === true,
		certificates: listOf(values.get("DeveloperCertificates")).filter((item) => item instanceof Uint8Array),
		entitlements
	};
}
async function embeddedProfile(bundle, trust) {
	const { tree, path, label } = placeAt(bundle, profilePath(bundle));
	const file = fileAt(tree, path);
	if (!file) return void 0;
	return parseProfile(label, inFile(label, () => readWhole(file.content, "settingsBytes")), await trust()).catch(defectOf);
}
function matchesWildcard(pattern, value) {
	return pattern.endsWith("*") ? value.startsWith(pattern.slice(0, -1)) : value === pattern;
}
function allows(granted, claimed) {
	if (granted === void 0) return false;
	if (granted === "*" || claimed === false) return true;
	if (isArray(claimed)) return claimed.every((item) => allows(granted, item));
	if (isArray(granted)) return granted.some((item) => allows(item, claimed));
	if (isDictionary(granted) && isDictionary(claimed)) return [...claimed].every(([key, item]) => allows(granted.get(key), item));
	return typeof granted === "string" && typeof claimed === "string" ? matchesWildcard(granted, claimed) : isDeepStrictEqual(granted, claimed);
}
function listOf(value) {
	if (value === void 0) return [];
	return isArray(value) ? value : [value];
}
function contentOf({ content }) {
	try {
		return parseDictionary(content);
	} catch (error) {
		defectOf(error);
		return;
	}
}
function signatureProblemOf({ problems: [problem], signer }) {
	if (problem || signer?.kind === "other-apple") return problem;
	return `It is signed by \u201C${signer?.name}\u201D`;
}
const LC_DYSYMTAB = 11;
const mostImports = 65536;
const mostStringBytes = 16 << 20;
const nameWindowBytes = 65536;
const longestName = 64;
function fileNameOf(code) {
	return nameOf(executablePath(code));
}
function remembered(work) {
	const facts = new WeakMap();
	return (key) => {
		const fact = facts.get(key) ?? work(key);
		facts.set(key, fact);
		return fact;
	};
}
const linkedNames = remembered(({ machO }) => [...new Set(machO?.slices.flatMap(linkedLibraries).map(nameOf))]);
function exportsAny({ machO }, prefixes = []) {
	return (machO?.slices ?? []).some((slice) => prefixes.some((name) => exportsSymbolStartingWith(slice, name)));
}
function importedSymbols({ machO }) {
	return new Set(machO?.slices.flatMap(undefinedSymbols));
}
function undefinedSymbols(slice) {
	const { source, encoding } = slice;
	const table = findCommand(slice, 2)?.fields;
	const runs = findCommand(slice, LC_DYSYMTAB)?.fields;
	if (!table || !runs) return [];
	const entryBytes = 8 + encoding.wordBytes;
	const start = table.u32(8) + runs.u32(24) * entryBytes;
	const count = Math.min(runs.u32(28), mostImports);
	if (start + count * entryBytes > source.size) return [];
	const entries = new Fields(readBytes(source, start, count * entryBytes), encoding);
	const offsets = Array.from({ length: count }, (_, index) => entries.u32(index * entryBytes)).map((offset) => table.u32(16) + offset).filter((offset) => offset < source.size).sort((left, right) => left - right);
	let window = Buffer.alloc(0);
	let windowStart = -1e400;
	return offsets.map((offset) => {
		if (offset + longestName > windowStart + nameWindowBytes) {
			windowStart = offset;
			window = readBytes(source, offset, Math.min(nameWindowBytes, source.size - offset));
		}
		const at = offset - windowStart;
		return window.toString("latin1", at, at + longestName).split("\0", 1)[0] ?? "";
	});
}
function cStringsOf(code) {
	return textSection(code, "__cstring");
}
function constantsOf(code) {
	return textSection(code, "__const");
}
function textSection({ machO }, sectionName) {
	const slice = machO?.slices[0];
	const section = (slice && findSegment(slice, "__TEXT"))?.sections.find(({ name }) => name === sectionName);
	if (!slice || !section || section.offset + section.size > slice.source.size) return Buffer.alloc(0);
	return readBytes(slice.source, section.offset, Math.min(section.size, mostStringBytes));
}
const shippedIn = remembered((app) => {
	const all = allCode([app]).filter(isSignable).filter(({ machO }) => machO);
	const libraries = all.filter((code) => !isExecutable(code));
	return {
		programs: all.filter(isExecutable),
		libraries: new Map(libraries.map((code) => [fileNameOf(code), code]))
	};
});
function loadedNames(program, { libraries }) {
	const names = new Set(linkedNames(program));
	for (const name of names) {
		const library = libraries.get(name);
		for (const next of library ? linkedNames(library) : []) names.add(next);
	}
	return [...names];
}
const jvm = {
	id: "jvm",
	name: "the JVM",
	needs: [allowJit, allowUnsignedMemory],
	libraries: /^lib(jli|jvm)\.dylib$/,
	exports: ["_JLI_Launch", "_gHotSpotVMStructs"],
	marks: ["JLI_Launch\0"],
	entryPoints: ["JNI_CreateJavaVM\0"]
};
const dotNet = {
	id: "dotnet",
	name: ".NET",
	needs: [allowJit],
	libraries: /^lib(coreclr|hostfxr)\.dylib$/,
	exports: ["_DotNetRuntimeInfo", "_coreclr_initialize"],
	marks: ["hostfxr_main"],
	entryPoints: ["hostfxr_initialize_for_", "coreclr_initialize\0"]
};
const mono = {
	id: "mono",
	name: "Mono",
	needs: [allowJit, allowUnsignedMemory],
	alternatives: [allowUnsignedMemory, disablePageProtection],
	libraries: /^libmono(bdwgc|sgen|boehm)?[-.\d]*\.dylib$/,
	exports: ["_mono_jit_init"],
	entryPoints: ["mono_jit_init"]
};
const v8 = {
	id: "v8",
	name: "V8",
	needs: [allowJit],
	isLaxOnIntel: true,
	libraries: /^lib(node|v8)[.\d]*\.dylib$/,
	exports: ["__ZN2v87Isolate3New"],
	marks: ["v8::HandleScope::CreateHandle()"]
};
const python = {
	id: "python",
	name: "Python",
	needs: [allowUnsignedMemory],
	alternatives: [disablePageProtection],
	isGuess: true,
	libraries: /^(Python3?T?|libpython[.\d]+[a-z]*\.dylib)$/,
	exports: ["_Py_Initialize"],
	entryPoints: [
		"Py_Initialize",
		"Py_BytesMain\0",
		"Py_Main\0"
	]
};
const wasmtime = {
	id: "wasmtime",
	name: "Wasmtime",
	needs: [allowUnsignedMemory, allowJit],
	alternatives: [disablePageProtection],
	isGuess: true,
	libraries: /^libwasmtime[.\d]*\.dylib$/,
	exports: [
		"_wasmtime_module_new",
		"__ZN8wasmtime7runtime11code_memory",
		"__ZN12wasmtime_jit11code_memory"
	]
};
const dart = {
	id: "dart",
	name: "Dart",
	needs: [allowUnsignedMemory],
	alternatives: [disablePageProtection],
	isGuess: true
};
const knownEngines = [
	jvm,
	dotNet,
	mono,
	v8,
	python,
	{
		id: "luajit",
		name: "LuaJIT",
		needs: [allowUnsignedMemory, allowJit],
		alternatives: [disablePageProtection],
		libraries: /^(libluajit.*\.dylib|LuaJIT)$/i,
		exports: ["_luaJIT_setmode"],
		version: /LuaJIT(?<![^\0]LuaJIT) 2\.\d\.[\w.-]{1,32}(?:\0| -- )/
	},
	wasmtime,
	{
		id: "other-compiler",
		name: "Julia, PyPy or Wasmer",
		needs: [allowUnsignedMemory, allowJit],
		alternatives: [disablePageProtection, allowJit],
		isGuess: true,
		libraries: /^lib(julia|pypy[.\d]*-c|wasmer)[.\d]*\.dylib$/
	}
];
const jitImports = ["_pthread_jit_write_protect_np", "_pthread_jit_write_with_callback_np"];
const unknownEngine = {
	id: "unknown",
	name: "a JIT compiler",
	needs: [allowJit],
	isGuess: true
};
const chromiumFramework = "Chromium Embedded Framework";
const javaInfoKeys = [
	"JVMRuntime",
	"JVMMainClassName",
	"JVMOptions",
	"Eclipse"
];
const telltales = new RegExp([
	...knownEngines.flatMap(({ marks = [], entryPoints = [], version }) => [...marks, ...entryPoints].map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).concat(version?.source ?? [])),
	chromiumFramework,
	"ChromeMain\0",
	/lib[\w.-]{1,40}\.dylib/.source
].join("|"), "g");
const standardModules = /^(_(struct|socket|json|ssl|hashlib|datetime|random)|math|select|binascii|unicodedata)(\.cpython-[^.]+)?\.so$/;
const modulesThatMakeCode = /^(_ctypes|_cffi_backend|_objc|libllvmlite)\./;
const enginesExportedBy = remembered((code) => knownEngines.filter(({ exports }) => exportsAny(code, exports)));
const librariesByEngine = remembered(({ libraries }) => {
	const names = [...libraries.keys()];
	return new Map(knownEngines.map((engine) => [engine, names.filter((name) => engine.libraries.test(name))]));
});
const shipsPlainPython = remembered(({ libraries }) => {
	const ships = (pattern) => [...libraries.keys()].some((name) => pattern.test(name));
	return ships(standardModules) && !ships(modulesThatMakeCode);
});
const enginesByCode = new WeakMap();
function enginesOf(code, app = code) {
	return isExecutable(code) && isForMac(code) ? enginesAmong(code, shippedIn(app)) : [];
}
function enginesAmong(code, shipped) {
	const engines = enginesByCode.get(code) ?? findEngines(code, shipped);
	enginesByCode.set(code, engines);
	return engines;
}
function isElectron(code) {
	return isExecutable(code) && linkedNames(code).includes("Electron Framework");
}
function helperRole({ path }) {
	return /\((Renderer|GPU|Plugin)\)\.app$/.exec(path)?.[1];
}
function findEngines(code, shipped) {
	if (isElectron(code)) return [chromiumEngine("Electron", code)];
	if (hostsJavaScript(code)) return [forProcessors({
		...v8,
		id: "javascript-host",
		name: "Node, Bun or Deno"
	}, code)];
	const imports = importedSymbols(code);
	const isInert = imports.size > 0 && !imports.has("_dlopen") && !imports.has("_mprotect");
	const strings = new Set(isInert ? [] : cStringsOf(code).toString("latin1").match(telltales));
	const loaded = loadedNames(code, shipped);
	const files = [code, ...loaded.flatMap((name) => shipped.libraries.get(name) ?? [])];
	const evidence = {
		code,
		shipped,
		imports,
		strings,
		loaded,
		linked: new Set([...files.flatMap(enginesExportedBy), ...knownEngines.filter(({ libraries }) => loaded.some((name) => libraries.test(name)))])
	};
	const engines = knownEngines.flatMap((engine) => {
		const verdict = judge(engine, evidence);
		if (!verdict) return [];
		const { needs, ...rest } = forProcessors(engine, code);
		const more = loadsInstalledRuntime(engine, evidence) ? [disableLibraryValidation] : [];
		const isGuess = engine.isGuess || verdict === "may run";
		const absentRuntime = lacksRuntime(engine, evidence) ? engine.libraries : void 0;
		return [{
			...rest,
			needs: [...needs, ...more],
			isGuess,
			absentRuntime
		}];
	});
	const all = [
		...chromiumIn(evidence),
		...engines,
		...mapsDartSnapshot(code) ? [dart] : []
	];
	return !all.some(({ needs }) => needs.includes("com.apple.security.cs.allow-jit")) && jitImports.some((name) => imports.has(name)) ? [...all, unknownEngine] : all;
}
function judge(engine, evidence) {
	const { code, shipped, loaded, linked, imports, strings } = evidence;
	const holds = (texts = []) => texts.some((text) => strings.has(text));
	if (engine === python && shipsPlainPython(shipped)) return void 0;
	if (linked.has(engine) || holds(engine.marks)) return "runs";
	if (engine === wasmtime && holdsStrippedWasmtime(evidence)) return "runs";
	if (engine === jvm && isJavaLauncher(code)) return "runs";
	if (engine === python && code.machO?.slices.some(isPyInstallerOneFile)) return "runs";
	const libraries = librariesOf(engine, shipped);
	const holdsVersion = [...strings].some((text) => engine.version?.test(text));
	if (libraries.length === 0) {
		const isUnity = loaded.includes("UnityPlayer.dylib") || shipped.libraries.has("GameAssembly.dylib");
		if (engine === mono && isUnity) return void 0;
		return holdsVersion || holds(engine.entryPoints) ? "may run" : void 0;
	}
	if (holds(engine.entryPoints) || holds(libraries)) return "runs";
	if (engine === mono && loaded.includes("UnityPlayer.dylib")) return "runs";
	const runsEngine = (program) => enginesAmong(program, shipped).some(({ id }) => id === engine.id);
	const isOnlyHost = code.kind === "bundle" && imports.has("_dlopen") && librariesOf(engine, shippedIn(code)).length > 0 && !shippedIn(code).programs.some((other) => other !== code && runsEngine(other));
	return holdsVersion || isOnlyHost ? "may run" : void 0;
}
function librariesOf(engine, shipped) {
	return librariesByEngine(shipped).get(engine) ?? [];
}
function holdsStrippedWasmtime({ code, imports }) {
	return imports.has("___register_frame") && imports.has("_mprotect") && constantsOf(code).includes("unable to make memory executable");
}
function mapsDartSnapshot(code) {
	if (!exportsAny(code, ["_Dart_LoadELF"])) return false;
	if (!exportsAny(code, ["_Dart_LoadMachODylib"])) return true;
	return [...code.tree.list(parentOf(executablePath(code))).keys()].some((name) => {
		const snapshot = /\.(snapshot|aot)$/.test(name) && fileBeside(code, name);
		return snapshot && readStart(snapshot, 4).toString("latin1") === "ELF";
	});
}
function fileBeside(code, name) {
	const path = resolvePath(code.tree, joinPath(parentOf(executablePath(code)), name));
	return path === void 0 ? void 0 : fileAt(code.tree, path)?.content;
}
function lacksRuntime(engine, { code, shipped }) {
	if (engine !== jvm && engine !== dotNet) return false;
	return librariesOf(engine, shipped).length === 0 && !enginesExportedBy(code).includes(engine);
}
function forProcessors(engine, { machO }) {
	const { id, name, needs, alternatives, isLaxOnIntel } = engine;
	return {
		id,
		name,
		alternatives,
		needs: isLaxOnIntel && machO?.slices.some(({ arch }) => arch.startsWith("x86_64")) ? [...needs, allowUnsignedMemory] : needs
	};
}
function loadsInstalledRuntime(engine, { code, shipped, strings }) {
	if (engine === jvm) {
		const opensJvm = strings.has("JLI_Launch\0") || strings.has("JNI_CreateJavaVM\0");
		return code.kind === "bundle" && opensJvm && librariesOf(jvm, shipped).length === 0;
	}
	if (engine !== dotNet || librariesOf(dotNet, shipped).length > 0) return false;
	const config = fileBeside(code, `${fileNameOf(code)}.runtimeconfig.json`);
	return config !== void 0 && /"frameworks?"\s*:/.test(String(readStart(config, 65536)));
}
function chromiumEngine(name, code) {
	const more = helperRole(code) === "Plugin" ? [allowUnsignedMemory, disableLibraryValidation] : [];
	return {
		id: "chromium",
		name,
		needs: [allowJit, ...more]
	};
}
function chromiumIn({ code, shipped, loaded, strings }) {
	const engine = chromiumEngine("Chromium", code);
	if (loaded.includes("QtWebEngineCore") && fileNameOf(code).startsWith("QtWebEngineProcess")) return [engine];
	const opensChromium = loaded.includes(chromiumFramework) || strings.has(chromiumFramework) || strings.has("ChromeMain\0");
	if (helperRole(code)) {
		const isShipped = [...shipped.libraries.keys()].some((name) => name.endsWith(" Framework"));
		return opensChromium || isShipped ? [engine] : [];
	}
	const hasRenderer = shipped.programs.some((program) => helperRole(program) === "Renderer");
	return opensChromium && !hasRenderer ? [{
		...engine,
		isGuess: true
	}] : [];
}
function hostsJavaScript(code) {
	const isPacked = (slice) => ["NODE_SEA", "__BUN"].some((name) => findSegment(slice, name));
	return code.machO?.slices.some(isPacked) || exportsAny(code, ["_napi_create_function"]);
}
function isJavaLauncher(code) {
	const folder = parentOf(executablePath(code));
	const config = joinPath(parentOf(folder), `app/${fileNameOf(code)}.cfg`);
	if (nameOf(folder) === "MacOS" && fileAt(code.tree, config)) return true;
	return code.kind === "bundle" && javaInfoKeys.some((key) => code.layout.info.has(key));
}
const pyInstallerCookie = Buffer.from("MEI\f\v\n\v", "latin1");
function isPyInstallerOneFile({ source, signatureRange }) {
	const end = Math.min(signatureRange?.offset ?? source.size, source.size);
	const length = Math.min(end, 256);
	return readBytes(source, end - length, length).includes(pyInstallerCookie);
}
function profileFindings(code, claims, given) {
	const { profile } = given;
	const keys = keysNeedingProfile(code, claims);
	const isNeeded = isDeviceApp(code) ? claims.signer !== void 0 : keys.length > 0;
	if (!profile) return isNeeded ? [missingProfile(code, keys)] : [];
	const findings = profile instanceof MachsealError ? [finding("unfit-profile", code.label, "Its provisioning profile cannot be read")] : [...given.isRehearsal ? [] : originProblems(profile, claims.signer), ...scopeProblems(code, profile, given)].map((problem) => finding("unfit-profile", code.label, `Its profile ${problem}`)).concat(entitlementFindings(code, claims, keys, profile));
	return isNeeded ? findings : findings.map(asWarning);
}
function storeFindings(code, { signer, entitlements }) {
	if (!(signer?.kind === "distribution" && isExecutable(code) && isForMac(code)) || entitlements?.get("com.apple.security.app-sandbox") === true) return [];
	return [finding("no-sandbox", code.label, "It is signed for the App Store, but not sandboxed")];
}
function keysNeedingProfile(code, { entitlements }) {
	if (!entitlements || !isExecutable(code)) return [];
	return isDeviceApp(code) ? [...entitlements.keys()] : restrictedEntitlements(entitlements);
}
function missingProfile(code, keys) {
	if (isDeviceApp(code)) {
		const message = "It has no provisioning profile, so no device will run it";
		const hint = phrase`Give ${flag("profile")} once for the app and once for each extension.`;
		return finding("missing-profile", code.label, message, { hint });
	}
	const hint = code.kind === "bundle" ? void 0 : "A bare tool has no place for one: put it in a bundle, or remove the entitlement.";
	const message = `It has no provisioning profile for ${keys.join(", ")}`;
	return finding("missing-profile", code.label, message, { hint });
}
function originProblems(profile, signer) {
	const { signatureProblem, teamId, certificates } = profile;
	const problems = signatureProblem ? [`does not have Apple\u2019s signature. ${signatureProblem}`] : [];
	const leaf = signer?.chain[0];
	if (signer?.teamId && signer.teamId !== teamId) problems.push(`is of the team ${teamId}, and its certificate of ${signer.teamId}`);
	else if (!leaf) problems.push(`is of the team ${teamId}, and cannot cover an ad hoc signature`);
	else if (!certificates.some((der) => sameBytes(der, leaf.der))) problems.push(`does not list the certificate \u201C${signer.name}\u201D`);
	return problems;
}
function scopeProblems(code, profile, given) {
	const { expires, platforms } = profile;
	const { bundleId = "", now } = given;
	const problems = [];
	if (expires && expires < now) problems.push(`expired on ${expires.toISOString().slice(0, 10)}`);
	const isMac = isForMac(code);
	if (code.machO && platforms.length > 0 && !platforms.some((name) => name === "OSX" === isMac)) problems.push(`is for ${platforms.join(", ")}, and the code is not`);
	if (!matchesWildcard(profile.bundleId, bundleId)) problems.push(`is for ${profile.bundleId}, not for ${bundleId}`);
	return problems;
}
function entitlementFindings(code, { entitlements }, keys, profile) {
	const hint = "Turn the capability on for the app ID and make the profile again, or remove the entitlement.";
	return [...entitlements ?? []].filter(([key, value]) => keys.includes(key) && !allows(profile.entitlements.get(key), value)).map(([key, value]) => `${key} = ${JSON.stringify(plistToJson(value))}`).map((claim) => finding("missing-profile", code.label, `Its profile does not allow ${claim}`, { hint }));
}
async function provisioningFindings(subject, { trust, now, isRehearsal }) {
	const { code, plan } = subject;
	const all = allClaims(subject);
	if (all.length === 0) return [];
	const { profile, bundleId } = code.kind === "bundle" ? {
		profile: plan?.profile ?? await embeddedProfile(code, trust),
		bundleId: bundleIdOf(plan?.info ?? code.layout.info)
	} : {};
	const isUncovered = !profile && isExecutable(code) && isForMac(code);
	const findings = all.flatMap((claims) => {
		const { entitlements } = claims;
		const unknown = isUncovered && entitlements ? unknownEntitlements(entitlements) : [];
		return [
			...profileFindings(code, claims, {
				profile,
				bundleId,
				now,
				isRehearsal
			}),
			...storeFindings(code, claims),
			...variableFindings(code, entitlements),
			...unknown.map((key) => finding("unknown-entitlement", code.label, `It has ${key}, and no provisioning profile`))
		];
	});
	return distinct(findings);
}
function variableFindings(code, entitlements) {
	const [variable] = JSON.stringify(plistToJson(entitlements ?? new Map())).match(xcodeVariable) ?? [];
	if (!variable) return [];
	const message = `Its entitlements hold ${variable}, which macOS does not expand`;
	return [finding("bad-entitlements", code.label, message, {
		severity: "warning",
		hint: "Write the value in its place, and sign it again."
	})];
}
function isDenied(subject, entitlement) {
	return allClaims(subject).some((claims) => isHardened(claims) && !grants(claims, entitlement));
}
function runtimeFindings(subject, input) {
	const { code } = subject;
	if (!isExecutable(code)) return [];
	const findings = [...engineFindings(subject), ...launcherFindings(subject, input)];
	if (allClaims(subject).some(validatesLibraries) && code.machO?.slices.some(isPyInstallerOneFile)) findings.push(finding("library-validation", code.label, "It is a PyInstaller one-file program, and the libraries packed in it are not signed with it", { severity: "warning" }));
	return findings;
}
function enginesIn({ code, holders }) {
	return enginesOf(code, holders.slice(holders.findLastIndex(isSignedContainer) + 1).find((holder) => holder.kind === "bundle"));
}
const libraryNames = remembered(({ subjects }) => subjects.flatMap(({ code }) => code.machO && !isExecutable(code) ? [fileNameOf(code)] : []));
function launcherFindings(subject, input) {
	if (!allClaims(subject).some(validatesLibraries)) return [];
	return enginesIn(subject).flatMap(({ name, absentRuntime, isGuess }) => {
		if (!absentRuntime || libraryNames(input).some((file) => absentRuntime.test(file))) return [];
		const message = `It ${isGuess ? "may load" : "loads"} ${name}, which is neither built in nor shipped with it, and macOS will refuse an installed copy that another team signed`;
		return [finding("library-validation", subject.code.label, message, { severity: "warning" })];
	});
}
function engineFindings(subject) {
	const { code, parts } = subject;
	const hardened = parts.filter(({ claims }) => isHardened(claims));
	if (hardened.length === 0) return [];
	return enginesIn(subject).flatMap((engine) => {
		const { name, needs, alternatives = [], isGuess } = engine;
		const denied = hardened.filter(({ claims }) => ![needs[0], ...alternatives].some((key) => grants(claims, key)));
		if (denied.length === 0) return [];
		const message = `It ${isGuess ? "may run" : "runs"} ${name}, and is hardened without ${needs[0]}`;
		const severity = denied.some((part) => willCrash(engine, part)) ? "error" : "warning";
		return [finding("missing-jit-entitlement", code.label, message, { severity })];
	});
}
function willCrash({ needs: [needed], isGuess }, { slice, claims }) {
	if (isGuess || claims?.isPresetOff || claims?.entitlements?.get(needed) === false) return false;
	if (needed === "com.apple.security.cs.allow-jit" && slice?.arch.startsWith("arm64")) return true;
	return ![
		allowJit,
		allowUnsignedMemory,
		disablePageProtection
	].some((key) => grants(claims, key));
}
function infoOf(code) {
	if (code.kind === "bundle") return code.layout.info;
	const section = code.machO && embeddedInfoPlist(code.machO.slices[0]);
	return section && parseEmbeddedInfo(section);
}
function infoFindings(subject) {
	const { code } = subject;
	const info = isExecutable(code) && allClaims(subject).some(isHardened) && infoOf(code);
	if (!info) return [];
	const environment = isDenied(subject, "com.apple.security.cs.allow-dyld-environment-variables") ? info.get("LSEnvironment") : void 0;
	const variables = isDictionary(environment) ? [...environment.keys()] : [];
	return [...usageEntitlements(info).filter(({ entitlement }) => isDenied(subject, entitlement)).map(({ usage, entitlement }) => finding("missing-usage-entitlement", code.label, `It has ${usage}, but not ${entitlement}`)), ...variables.filter((name) => name.startsWith("DYLD_")).map((name) => finding("ignored-environment", code.label, `Its LSEnvironment sets ${name}`))];
}
function filesNamed(isWanted, place) {
	return [...foldersBelow(place.tree, place.path)].flatMap(([folder, listing]) => {
		const found = [];
		for (const [name, file] of listing) if (file.kind === "file" && isWanted(name)) found.push({
			label: placeAt(place, joinPath(folder, name)).label,
			file
		});
		return found;
	});
}
function placesOf(codes) {
	const insides = allCode(codes).flatMap((code) => "container" in code && code.container ? [{
		tree: code.container.tree,
		path: "",
		label: code.label
	}] : []);
	return [...codes, ...insides];
}
function isUniversalArchive(content) {
	const start = readStart(content, 20);
	if (start.length < 20 || start.readUInt32BE(0) !== 0xcafebabe) return false;
	const first = start.readUInt32BE(16);
	return first + 8 <= content.size && readBytes(content, first, 8).toString() === "!<arch>\n";
}
function staticLibraryFindings({ codes, subjects }) {
	const frameworks = subjects.flatMap(({ code }) => code.kind === "bundle" && !code.machO ? [code] : []);
	return placesOf(codes).flatMap((place) => filesNamed((name) => name.endsWith(".a"), place)).concat(frameworks).filter(({ file }) => isUniversalArchive(file.content)).map(({ label }) => finding("static-library", label, "It is a universal static library"));
}
function extensionFindings({ codes }) {
	const all = allCode(codes);
	const reported = new Set(all.flatMap(({ kind, label }) => kind === "unreadable" ? [label] : []));
	return placesOf(codes).flatMap((place) => filesNamed((name) => claimedType(name) !== void 0, place)).flatMap(({ label, file: { content } }) => {
		const type = claimedType(label)?.type;
		if (!type || reported.has(label) || type.detect(readStart(content, 512), content)) return [];
		return [finding("wrong-extension", label, `It is named as ${type.noun}, and is not`)];
	});
}
function sealedNameFindings(subject) {
	const { code, plan } = subject;
	return code.kind === "bundle" && !plan && isOuter(subject) ? nameFindings(code) : [];
}
function asarFindings(subject) {
	const { code } = subject;
	const claims = allClaims(subject).find(validatesLibraries);
	if (code.kind !== "bundle" || !isOuter(subject) || !isExecutable(code)) return [];
	if (!claims) return [];
	const team = believedTeam(claims);
	return filesNamed((name) => /\.asar$/i.test(name), code).flatMap(({ label, file }) => foreignModules(file, team).map((path) => finding("code-in-asar", `${label}/${path}`, "It is not signed by the app\u2019s team")));
}
function foreignModules(archive, team) {
	try {
		return [...readAsar(archive.content)].filter(([path, content]) => path.endsWith(".node") && isMachOCode(content)).filter(([, content]) => !team || !isOfTeam(content, team)).map(([path]) => path);
	} catch (error) {
		defectOf(error);
		return [];
	}
}
function isOfTeam(module, team) {
	try {
		return parseMachO(module).slices.every((slice) => sliceSignature(slice)?.best.teamId === team);
	} catch (error) {
		defectOf(error);
		return false;
	}
}
const MH_BUNDLE = 8;
const [MH_DYLDLINK, MH_PIE, MH_DYLIB_IN_CACHE] = [
	4,
	2097152,
	0x80000000
];
const [VM_PROT_READ, VM_PROT_WRITE, VM_PROT_EXECUTE] = [
	1,
	2,
	4
];
const SG_READ_ONLY = 16;
const LC_REQ_DYLD = 0x80000000;
const LC_UNIXTHREAD = 5;
const LC_ID_DYLIB = 13;
const LC_LOAD_DYLINKER = 14;
const LC_UUID = 27;
const LC_SEGMENT_SPLIT_INFO = 30;
const LC_VERSION_MIN_MACOSX = 36;
const LC_BUILD_VERSION = 50;
const LC_MAIN = 0x80000028;
const commandsWithText = [
	12,
	13,
	19,
	20,
	21,
	0x80000018,
	0x8000001c,
	0x8000001f,
	0x80000023
];
const LC_FILESET_ENTRY = 0x80000035;
const fixedSizes = new Map([
	[2, 24],
	[11, 80],
	[LC_UUID, 24],
	[LC_SEGMENT_SPLIT_INFO, 16],
	[34, 48],
	[0x80000022, 48],
	[LC_VERSION_MIN_MACOSX, 16],
	[38, 16],
	[LC_MAIN, 24],
	[44, 24],
	[0x80000033, 16],
	[0x80000034, 16],
	[54, 16],
	[55, 16],
	[56, 16]
]);
const spring = (year) => year;
const fall = (year) => year + .5;
function epochOf(slice) {
	const { platform, sdk, minOs } = slice;
	if (platform === 0) return fall(familyOf(slice) === "arm64" ? 2020 : 2009);
	const version = sdk === 0 && findCommand(slice, LC_VERSION_MIN_MACOSX) ? minOs : sdk;
	const [major, minor, patch] = [
		version >>> 16,
		version >>> 8 & 255,
		version & 255
	];
	const isMacOs = platform === 1;
	if (isMacOs && major < 11) {
		if (major < 10) return 0;
		return patch >= 4 ? spring(2003 + minor) : fall(2004 + minor);
	}
	const year = major >= 26 ? 1999 + major : Math.min((isMacOs ? 2009 : 2006) + major, 2026);
	return minor >= (isMacOs && major <= 13 ? 3 : 4) ? spring(year + 1) : fall(year);
}
function flagsOf({ head, encoding }) {
	return new Fields(head, encoding).u32(24);
}
function countOf({ commands }, wanted) {
	return commands.filter(({ type }) => type === wanted).length;
}
function firstRepeated(names) {
	const seen = new Set();
	return names.find((name) => seen.size === seen.add(name).size);
}
function dyldRefusals(slice, isToBeSigned = false) {
	const { fileType, platform, encoding } = slice;
	if (!(fileType === 2 ? (flagsOf(slice) & MH_DYLDLINK) !== 0 : [6, MH_BUNDLE].includes(fileType)) || !isForMacOs({ platform }) || encoding.wordBytes !== 8 || !encoding.littleEndian) return [];
	const malformed = slice.commands.map(commandProblem).find(Boolean);
	if (malformed) return [{ message: malformed }];
	const epoch = epochOf(slice);
	return [...[
		...identityProblems(slice, epoch),
		...slice.segments.map((segment) => segmentProblem(slice, segment, epoch, isToBeSigned)),
		layoutProblem(slice, epoch),
		fileType === 2 ? entryProblem(slice, epoch) : void 0
	].flatMap((message) => message ? [{ message }] : []), ...repetitions(slice, epoch)];
}
function commandProblem({ type, fields }) {
	const name = `Its load command 0x${type.toString(16)}`;
	const { length } = fields.bytes;
	if (commandsWithText.includes(type)) return length >= 12 && fields.bytes.includes(0, fields.u32(8)) ? void 0 : `${name} has a name that runs past its end`;
	const size = type === LC_BUILD_VERSION ? 24 + 8 * fields.u32(20) : fixedSizes.get(type);
	if (size !== void 0) return size === length ? void 0 : `${name} has the wrong size`;
	return type >= LC_REQ_DYLD && type !== LC_FILESET_ENTRY ? `${name} is marked as required, and dyld does not know it` : void 0;
}
function identityProblems(slice, epoch) {
	const { fileType, commands } = slice;
	const problems = [];
	if (commands.flatMap(({ type, fields }) => {
		if (type === LC_VERSION_MIN_MACOSX) return [1];
		return type === LC_BUILD_VERSION ? [fields.u32(8)] : [];
	}).some((one) => one !== 1 && one !== 6)) problems.push("It names platforms that cannot be combined");
	const uuids = countOf(slice, LC_UUID);
	if (uuids > 1) problems.push("It has more than one LC_UUID");
	if (uuids === 0 && epoch >= fall(fileType === 2 ? 2025 : 2021)) problems.push("It has no LC_UUID");
	const names = countOf(slice, LC_ID_DYLIB);
	if (fileType !== 6 && names > 0) problems.push("It has an LC_ID_DYLIB, and is no dylib");
	if (fileType === 6 && names !== 1) problems.push(`It has ${names === 0 ? "no" : "more than one"} LC_ID_DYLIB`);
	if (epoch >= spring(2025) && linkedLibraries(slice).length === 0) problems.push("It links no library, not even libSystem");
	return problems;
}
function repetitions(slice, epoch) {
	return [{
		name: firstRepeated(linkedLibraries(slice)),
		verb: "links",
		since: fall(2024)
	}, {
		name: firstRepeated(rpathsOf(slice)),
		verb: "has the rpath",
		since: spring(2025),
		hint: "Remove one with `install_name_tool -delete_rpath`, before signing."
	}].filter(({ name, since }) => name !== void 0 && epoch >= since).map(({ name, verb, hint }) => ({
		message: `It ${verb} ${name} twice`,
		hint,
		isPast: epoch < fall(2025)
	}));
}
function mappingOf({ command: { fields } }) {
	return {
		address: fields.word(24),
		length: fields.word(32),
		protection: fields.u32(60),
		flags: fields.u32(68)
	};
}
function demandedProtection(slice, name, epoch) {
	if (name === "__TEXT") return epoch >= fall(2019) ? VM_PROT_READ | VM_PROT_EXECUTE : void 0;
	if (name === "__LINKEDIT") return epoch >= fall(slice.fileType === 2 ? 2025 : 2015) ? VM_PROT_READ : void 0;
	return (name === "__DATA" || name === "__DATA_CONST") && epoch >= fall(2025) ? VM_PROT_READ | VM_PROT_WRITE : void 0;
}
function segmentProblem(slice, segment, epoch, isToBeSigned) {
	const { name, offset, size, sections, command } = segment;
	const { address, length, protection, flags } = mappingOf(segment);
	const its = `Its segment ${name}`;
	if (command.fields.bytes.length !== 72 + 80 * sections.length) return `${its} has a load command of the wrong size`;
	if (!(isToBeSigned && name === "__LINKEDIT")) {
		if (offset + size > slice.source.size) return `${its} runs past the end of the file`;
		if (size > 0 && length === 0 && protection === 0) return void 0;
		if (size > length) return `${its} is larger in the file than in memory`;
	}
	if (protection !== (demandedProtection(slice, name, epoch) ?? protection & 7)) return `${its} has the wrong permissions`;
	if (name === "__DATA_CONST" && epoch >= fall(2025) && !(flags & SG_READ_ONLY)) {
		const isForCache = slice.fileType === 6 && findCommand(slice, LC_SEGMENT_SPLIT_INFO)?.fields.u32(12);
		const isStatic = slice.fileType === 2 && !findCommand(slice, LC_LOAD_DYLINKER);
		if (!isForCache && !isStatic) return `${its} is not marked SG_READ_ONLY`;
	}
	const stray = sections.find((section, index) => {
		const start = command.fields.word(72 + 80 * index + 32);
		return start < address || epoch >= fall(2020) && start + section.size > address + length;
	});
	return stray && `Its section ${stray.name} lies outside the segment ${name}`;
}
function overlapOf(ranges) {
	const sorted = ranges.filter(([, , size]) => size > 0).sort((left, right) => left[1] - right[1]);
	for (const [index, [name, start, size]] of sorted.entries()) {
		const next = sorted[index + 1];
		if (next && next[1] < start + size) return `${name} and ${next[0]}`;
	}
}
function layoutProblem(slice, epoch) {
	const text = findSegment(slice, "__TEXT");
	if (!text) return "It has no __TEXT segment";
	if (text.offset !== 0 || text.size < slice.head.length) return "Its __TEXT segment does not hold its load commands";
	const segments = slice.segments.map((segment) => ({
		...segment,
		...mappingOf(segment)
	}));
	const overlap = overlapOf(segments.map(({ name, address, length }) => [
		name,
		address,
		length
	])) ?? overlapOf(segments.map(({ name, offset, size }) => [
		name,
		offset,
		size
	]));
	if (overlap) return `Its segments ${overlap} overlap`;
	const twin = epoch >= fall(2025) ? firstRepeated(segments.map(({ name }) => name)) : void 0;
	if (twin !== void 0) return `It has two segments named \u201C${twin}\u201D`;
	const isProgram = slice.fileType === 2;
	if (epoch < fall(isProgram ? 2025 : 2019)) return void 0;
	const hasFixedAddresses = isProgram && familyOf(slice) === "x86_64" && !(flagsOf(slice) & MH_PIE);
	const early = segments.slice(0, -1).find(({ offset, size, address }, index) => {
		const before = segments[index - 1];
		if (!before) return false;
		return size > 0 && offset < before.offset || !hasFixedAddresses && address < before.address;
	});
	return early && `Its segment ${early.name} is out of order`;
}
function entryProblem(slice, epoch) {
	if (flagsOf(slice) >= MH_DYLIB_IN_CACHE && epoch >= fall(2021)) return "It is a program, and is marked as part of the shared cache";
	const entries = countOf(slice, LC_MAIN) + countOf(slice, LC_UNIXTHREAD);
	return entries === 1 ? void 0 : `It has ${entries === 0 ? "no" : "more than one"} entry point`;
}
function sliceFinding({ subject, part }, code, isSure, { message, hint }) {
	const severity = isSure ? "error" : "warning";
	return finding(code, subject.code.label, message, {
		severity,
		hint,
		arch: part.slice.arch
	});
}
async function linkageFindings(input) {
	const subjects = input.subjects.filter(({ code }) => isForMac(code));
	const find = codeLookup(input.subjects);
	const byCode = new Map(subjects.map((subject) => [subject.code, subject]));
	const names = new Set(subjects.map(({ code }) => nameOf(code.path).replace(/\.framework$/, "")));
	const linked = new Set();
	const required = new Set();
	const isInstalled = (subject, path) => isInPackage(subject) && names.has(nameOf(path));
	function ofExecutable(subject) {
		if (!isExecutable(subject.code)) return [];
		const isAlone = subject.holders.length === 0 && parentOf(subject.code.path) === "";
		const isBlind = ({ path }) => path.startsWith("@") ? isAlone && subject.code.kind === "mach-o" : isInstalled(subject, path);
		return imagesOf(subject).flatMap((main) => {
			const process = load(main, find);
			for (const { found, isWeak } of process.links) {
				if (found) linked.add(found.subject);
				if (found && !isWeak) required.add(found.part.slice);
			}
			return [...process.links.flatMap((link) => {
				const { found, isWeak, isUnexamined } = link;
				if (found) return [...validationFindings(main, found, !isWeak), ...platformFindings(main, link)];
				return isWeak || isUnexamined || isBlind(link) ? [] : missingFindings(main, link);
			}), ...danglingFindings(main, process)];
		});
	}
	function ofPlugIn(subject) {
		if (isExecutable(subject.code) || linked.has(subject)) return [];
		const host = subject.holders.map((holder) => byCode.get(holder)).findLast((holder) => holder && isExecutable(holder.code));
		const hostImages = host ? imagesOf(host) : [];
		return imagesOf(subject).flatMap((image) => {
			const { slice } = image.part;
			if (slice.fileType === 11) return [];
			const main = hostImages.find(({ part }) => part.slice.cpuType === slice.cpuType);
			const isAbsent = (path) => {
				if (path.startsWith("/")) return !isSystemPath(path) && !isInstalled(subject, path);
				const [, rest] = /^@loader_path(\/.*)/s.exec(path) ?? [];
				return !!main && !!rest && !find(subject.code.tree, `${folderOf(image)}${rest}`);
			};
			const strangers = importsOf(slice).filter(({ path, isWeak }) => !isWeak && isAbsent(path));
			return [...main ? validationFindings(main, image, false) : [], ...strangers.map(({ path }) => sliceFinding(image, "missing-library", false, { message: notShipped(path) }))];
		});
	}
	function ofLoadCommands(subject) {
		const { code, holders, plan } = subject;
		const isNeeded = isExecutable(code) || holders.every(({ kind }) => kind !== "bundle");
		return imagesOf(subject).flatMap((image) => {
			const { slice } = image.part;
			return dyldRefusals(slice, plan !== void 0).map(({ message, hint, isPast }) => sliceFinding(image, "dyld-refusal", !isPast && (isNeeded || required.has(slice)), {
				message: isPast ? `${message}, which macOS 15.4 and 15.5 refuse` : message,
				hint
			}));
		});
	}
	const onMac = {
		...input,
		subjects
	};
	return oncePerCause([
		...await forEachCode(ofExecutable)(onMac),
		...await forEachCode(ofPlugIn)(onMac),
		...await forEachCode(ofLoadCommands)(onMac)
	]);
}
function oncePerCause(findings) {
	const kept = new Map();
	for (const found of findings) {
		const { code, path, arch, message, severity } = found;
		const key = JSON.stringify([
			code,
			path,
			arch,
			code === "library-validation" || message
		]);
		const earlier = kept.get(key);
		if (!earlier || severity === "error" && earlier.severity !== "error") kept.set(key, found);
	}
	return [...kept.values()];
}
function notShipped(path) {
	return `It loads ${path}, which is no part of macOS and is not shipped with it`;
}
function validationFindings(main, library, isSure) {
	const problem = validationProblem(main.part.claims, library.part.claims);
	return problem ? [sliceFinding(library, "library-validation", isSure, problem)] : [];
}
function platformFindings(main, { from, path, found, isWeak }) {
	if (!found || isWeak || isForMac(found.subject.code)) return [];
	const message = `It loads ${path}, which is not built for macOS`;
	return [sliceFinding(from, "missing-library", main.subject.code.kind === "bundle", {
		message,
		hint: "Ship the library\u2019s build for macOS."
	})];
}
function missingFindings(main, { from, path, tried, misfit }) {
	const { claims, slice } = main.part;
	const kinds = new Set(tried.map(({ kind }) => kind));
	if (kinds.has("system")) return [];
	const obeysEnvironment = grants(claims, allowDyldVariables);
	const relative = tried.find(({ kind }) => kind === "relative");
	if (relative && !kinds.has("outside")) {
		const message = `It looks for ${relative.path} in the working directory`;
		return [sliceFinding(from, "relative-import", isHardened(claims) && !obeysEnvironment, { message })];
	}
	return [sliceFinding(from, "missing-library", main.subject.code.kind === "bundle" && !obeysEnvironment && !kinds.has("outside") && !alsoInMacOs.test(nameOf(path)), misfit ? {
		message: `It loads ${path}, which has no ${slice.arch} slice`,
		hint: "Build the library for every architecture that the executable has."
	} : { message: notShipped(path) })];
}
function danglingFindings(main, { links, strayRpaths }) {
	const { subject, part } = main;
	if (!(subject.code.kind === "bundle" && isOuter(subject) && !isInPackage(subject)) || !grants(part.claims, "com.apple.security.cs.disable-library-validation")) return [];
	const searched = links.flatMap(({ from, tried, isWeak }) => tried.flatMap(({ kind, path }) => kind === "outside" ? [{
		from,
		path,
		isWeak
	}] : []));
	const isSearched = (rpath) => searched.some(({ path }) => path.startsWith(rpath));
	return [...searched.map(({ from, path, isWeak }) => sliceFinding(from, "dangling-path", !isWeak, { message: `It looks outside the app for ${path}` })), ...strayRpaths.filter(({ rpath }) => !isSearched(rpath)).map(({ from, rpath }) => sliceFinding(from, "dangling-path", false, { message: `Its rpath ${rpath} leads out of the app` }))];
}
const forTheStore = "That certificate is for the App Store, whose builds are not notarized: `machseal check --for store` judges them. For the notary, sign with a Developer ID.";
const oldestSdk = packVersion(10, 9);
function signatureFindings(subject) {
	const { code, parts } = subject;
	if (!code.machO && !isSignedContainer(code) && !isOuter(subject)) return [];
	return parts.flatMap((part) => {
		const { slice, claims } = part;
		return [
			...slice ? sdkProblems(slice) : [],
			...claims ? [...signerProblems(claims, part, subject), ...optionProblems(claims, part)] : [],
			...entitlementProblems(part)
		].map(([kind, message, severity, hint]) => finding(kind, code.label, message, {
			severity,
			hint,
			arch: slice?.arch
		}));
	});
}
function sdkProblems({ platform, sdk, fileType }) {
	if (![0, 1].includes(platform) || sdk >= oldestSdk) return [];
	if (sdk) return [["old-sdk", `It was built with the ${formatVersion(sdk)} SDK`]];
	return [[
		"old-sdk",
		"It names no SDK",
		fileType === 11 ? "warning" : "error"
	]];
}
function signerProblems({ signer, timestamp }, { slice, xar }, { code }) {
	const problems = [];
	const wanted = signatureStoreOf(code).purpose === "package" ? "developer-id-installer" : "developer-id-application";
	if (signer?.kind !== wanted) problems.push([
		"not-developer-id",
		signer ? `It is signed by \u201C${signer.name}\u201D` : "It is signed ad hoc",
		"error",
		signer?.kind === "distribution" || signer?.kind === "app-store-installer" ? forTheStore : void 0
	]);
	else if (slice?.fileType === 11 && !signer.chain[0]?.extensions.has(markers.kext)) problems.push(["no-kext-certificate", `\u201C${signer.name}\u201D may not sign kernel extensions`]);
	if (xar && !xar.cms) problems.push(["no-cms-signature", "It has only an RSA signature"]);
	else if (!timestamp?.apple) problems.push(["no-timestamp", timestamp ? "Its timestamp is not Apple\u2019s" : "It has no timestamp"]);
	return problems;
}
function optionProblems(claims, { slice }) {
	const { digests } = claims;
	const problems = [];
	if (grants(claims, "com.apple.security.get-task-allow") && !grants(claims, "com.apple.security.cs.disable-library-validation")) problems.push(["debug-entitlement", `It has the entitlement ${debugEntitlement}`]);
	if (slice?.fileType === 2 && !isHardened(claims)) problems.push(["no-hardened-runtime", "It does not have the hardened runtime"]);
	if (digests.length > 0 && !digests.includes("sha256")) problems.push(["weak-digest", "It has no SHA-256 CodeDirectory"]);
	return problems;
}
function entitlementProblems({ signature, claims }) {
	const bad = (fault) => [["bad-entitlements", `Its entitlements ${fault}`]];
	try {
		const xml = signature ? entitlementsXmlOf(signature) : claims?.plannedEntitlements;
		if (!xml) return [];
		const text = asBuffer(xml).toString("latin1");
		if (text.startsWith("bplist")) return bad("are a binary property list");
		if (/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(text)) return bad("start with a byte order mark");
		if (!/^\s*</.test(text)) return bad("are not XML");
		parseDictionary(xml);
		return /[\x80-\xff]/.test(text) ? bad("hold characters that are not ASCII") : [];
	} catch (error) {
		return bad(`cannot be read. ${defectOf(error).message}`);
	}
}
function ticketableFindings({ codes, descriptions }) {
	return codes.flatMap((code) => {
		const none = (message, more) => [finding("no-code", code.label, message, more)];
		if (code.kind === "file") return none("It is not Mach-O code, nor an archive that holds any");
		const items = topItems([code]);
		if (items.length > 0 && items.every(isDeviceApp)) return none("It holds no app for macOS", { hint: "Apps for iOS and its kin are not notarized this way: `machseal check --for store` judges them." });
		if (!isSignedContainer(code) || !code.container || allCode(code.children).length > 0) return [];
		return none("It holds no code", { severity: descriptions.get(code)?.some(({ claims }) => claims) ? "warning" : "error" });
	});
}
const mostBlockBytes = 4096;
function encodeTotals(bom) {
	const totals = new Map([[0, 0]]);
	for (const { kind, slices, size } of bom.values()) {
		if (kind === "directory") continue;
		for (const part of slices.length > 0 ? slices : [{
			cpuType: 0,
			size
		}]) totals.set(part.cpuType, (totals.get(part.cpuType) ?? 0) + part.size);
	}
	const rows = [...totals].flatMap(([cpuType, size]) => [
		cpuType,
		0,
		size % 2 ** 32,
		0
	]);
	return uint32s(1, bom.size + 1, totals.size, ...rows);
}
function encodeBom(bom) {
	const store = new StoreWriter();
	const BomInfo = store.add(encodeTotals(bom));
	const [paths, hardLinks, VIndex] = [
		store.addTree(),
		store.addTree(),
		store.add()
	];
	const [virtualPaths, sizes] = [store.addTree(128), store.addTree()];
	store.set(VIndex, Buffer.concat([uint32s(1, virtualPaths.block, 0), Buffer.of(0)]));
	hardLinks.fill([]);
	virtualPaths.fill([]);
	const ids = new Map();
	const keyed = [];
	const large = [];
	for (const [path, record] of bom) {
		const id = keyed.length + 1;
		if (record.kind === "directory") ids.set(path, id);
		const block = store.add(encodeRecord(record));
		const key = Buffer.concat([uint32s(ids.get(parentOf(path)) ?? 0), Buffer.from(`${nameOf(path)}\0`)]);
		const keyBlock = store.add(key);
		keyed.push({
			key: key.toString("latin1"),
			pair: [store.add(uint32s(id, block)), keyBlock]
		});
		const high = Math.floor(record.size / 2 ** 32);
		if (high > 0) large.push([store.add(uint32s(high, record.size % 2 ** 32)), store.add(uint32s(block))]);
	}
	paths.fill(keyed.sort((left, right) => left.key < right.key ? -1 : 1).map(({ pair }) => pair));
	sizes.fill(large);
	return store.encode({
		BomInfo,
		Paths: paths.block,
		HLIndex: hardLinks.block,
		VIndex,
		Size64: sizes.block
	});
}
function decodeBom(bytes) {
	return decodeBomAs(bytes, (record) => record);
}
function decodeBomAs(bytes, keep) {
	const store = new StoreReader(bytes);
	const read = (number) => {
		const block = store.block(number);
		return readBytes(block, 0, Math.min(block.size, mostBlockBytes));
	};
	const highWords = new Map();
	for (const [value, key] of store.pairs("Size64")) highWords.set(wordAt(store.block(key), 0), wordAt(store.block(value), 0));
	const bom = new Map();
	const folders = new Map([[0, {
		path: "",
		depth: 0
	}]]);
	for (const [value, key] of store.pairs("Paths")) {
		const parent = folders.get(wordAt(store.block(key), 0));
		if (!parent) throw damaged("A path in the Bom has no parent");
		const path = joinPath(parent.path, upToNul(read(key).subarray(4)).toString());
		if (bom.has(path)) throw damaged(`The Bom lists ${JSON.stringify(path)} twice`);
		enforceLimit("folderDepth", parent.depth);
		const [id, block] = [wordAt(store.block(value), 0), wordAt(store.block(value), 4)];
		const record = decodeRecord(read(block));
		bom.set(path, keep({
			...record,
			size: record.size + (highWords.get(block) ?? 0) * 2 ** 32
		}));
		enforceLimit("entries", bom.size);
		if (record.kind === "directory") folders.set(id, {
			path,
			depth: parent.depth + 1
		});
	}
	return bom;
}
const kinds = [
	"file",
	"directory",
	"symlink",
	"special"
];
const commonBytes = 27;
const [nameOnly, allFields, thin, universal] = [
	1,
	15,
	4096,
	8192
];
const sliceBytes = 16;
function encodeSlices(slices) {
	const fields = slices.flatMap((slice) => [
		slice.cpuType,
		slice.cpuSubtype,
		slice.size,
		slice.checksum
	]);
	return uint32s(slices.length, ...fields);
}
function decodeSlices(bytes) {
	const slices = [];
	for (let at = 4; slices.length < bytes.readUInt32BE(); at += sliceBytes) slices.push({
		cpuType: bytes.readUInt32BE(at),
		cpuSubtype: bytes.readUInt32BE(at + 4),
		size: bytes.readUInt32BE(at + 8),
		checksum: bytes.readUInt32BE(at + 12)
	});
	return slices;
}
const nameOnlyFolder = {
	kind: "directory",
	mode: 0,
	uid: 0,
	gid: 0,
	mtime: 0,
	size: 0,
	checksum: 0,
	slices: []
};
function encodeRecord(record) {
	const { kind, slices, target } = record;
	const code = slices.length > 1 ? universal : slices.length * thin;
	const common = Buffer.alloc(commonBytes);
	common.set([kinds.indexOf(kind) + 1, 1]);
	common.writeUInt16BE(record.mode === 0 || record.isCompanion ? nameOnly : allFields | code, 2);
	common.writeUInt16BE(record.mode, 4);
	common.writeUInt32BE(record.uid, 6);
	common.writeUInt32BE(record.gid, 10);
	common.writeUInt32BE(record.mtime, 14);
	common.writeUInt32BE(record.size % 2 ** 32, 18);
	common.writeUInt8(1, 22);
	common.writeUInt32BE(record.checksum, 23);
	const link = Buffer.from(target === void 0 ? "" : `${target}\0`);
	return Buffer.concat([
		common,
		...code ? [Buffer.of(1), encodeSlices(slices)] : [],
		uint32s(link.length),
		link,
		Buffer.alloc(record.isCompanion ? 0 : {
			file: 4,
			directory: 0,
			symlink: 8,
			special: 4
		}[kind])
	]);
}
function decodeRecord(bytes) {
	const kind = kinds[(bytes[0] ?? 0) - 1];
	if (!kind || bytes.length < commonBytes) throw damaged("A record of the Bom is damaged");
	const rest = bytes.subarray(commonBytes);
	const isCode = kind === "file" && bytes.readUInt16BE(2) >= thin;
	try {
		return {
			kind,
			mode: bytes.readUInt16BE(4),
			uid: bytes.readUInt32BE(6),
			gid: bytes.readUInt32BE(10),
			mtime: bytes.readUInt32BE(14),
			size: bytes.readUInt32BE(18),
			checksum: bytes.readUInt32BE(23),
			slices: isCode ? decodeSlices(rest.subarray(1)) : [],
			...kind === "file" && bytes.readUInt16BE(2) === nameOnly && { isCompanion: true },
			...kind === "symlink" && { target: rest.toString("utf8", 4, 3 + rest.readUInt32BE()) }
		};
	} catch {
		throw damaged("A record of the Bom is cut short");
	}
}
const polynomial = 79764919;
const table = new Int32Array(2048);
for (let byte = 0; byte < 256; byte++) {
	let crc = byte << 24;
	for (let bit = 0; bit < 64; bit++) {
		crc = crc << 1 ^ (crc < 0 ? polynomial : 0);
		if (bit % 8 === 7) table[256 * (bit >> 3) + byte] = crc;
	}
}
function lookUp(word, base) {
	return (table[base + 768 + (word >>> 24)] ?? 0) ^ (table[base + 512 + (word >>> 16 & 255)] ?? 0) ^ (table[base + 256 + (word >>> 8 & 255)] ?? 0) ^ (table[base + (word & 255)] ?? 0);
}
function addByte(crc, byte) {
	return crc << 8 ^ (table[crc >>> 24 ^ byte] ?? 0);
}
function addBytes(start, bytes) {
	const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
	let crc = start;
	let at = 0;
	for (; at + 8 <= bytes.length; at += 8) crc = lookUp(crc ^ view.getInt32(at), 1024) ^ lookUp(view.getInt32(at + 4), 0);
	for (; at < bytes.length; at++) crc = addByte(crc, view.getUint8(at));
	return crc;
}
async function cksum(source, signal) {
	let crc = 0;
	await forEachChunk(source, signal, (chunk) => {
		crc = addBytes(crc, chunk);
	});
	for (let size = source.size; size > 0; size = Math.floor(size / 256)) crc = addByte(crc, size % 256);
	return ~crc >>> 0;
}
function componentsOf(tree) {
	return ["", ...tree.list("").keys()].filter((folder) => fileAt(tree, joinPath(folder, "PackageInfo")));
}
async function packageFindings({ code, parts }, input) {
	if (code.kind !== "package" || !code.container) return [];
	const { parseXml } = await import("./formats-xml.js").then((n) => n.d);
	const { tree } = code.container;
	const components = componentsOf(tree);
	const documents = ["Distribution", ...components.map((folder) => joinPath(folder, "PackageInfo"))];
	const hash = parts[0]?.xar?.checksum.hash ?? "sha1";
	const otherChecksum = finding("bad-package", code.label, `Its checksum is ${hash}, not sha1`, {
		severity: "warning",
		hint: "Sign it with `machseal sign`, which writes the checksum that Apple\u2019s tools do."
	});
	return [
		...hash === "sha1" ? [] : [otherChecksum],
		...documents.flatMap((path) => readMember(code, path, (bytes) => parseXml(bytes, "It") && [])),
		...(isToBeRebuilt(code, input) ? [] : components).flatMap((folder) => readMember(code, joinPath(folder, "Bom"), (bytes) => payloadFindings(code, tree, joinPath(folder, "Payload"), bytes)))
	];
}
function isToBeRebuilt({ children }, { subjects }) {
	const inside = new Set(allCode(children));
	return subjects.some(({ code, plan }) => plan && inside.has(code));
}
function readMember({ container, label }, path, read) {
	const file = container && fileAt(container.tree, path);
	try {
		return file ? read(readWhole(file.content, "plistBytes")) : [];
	} catch (error) {
		return [finding("bad-package", `${label}/${path}`, defectOf(error).message)];
	}
}
function payloadFindings({ container, label }, tree, payload, bomBytes) {
	const modes = decodeBomAs(bomBytes, ({ mode }) => mode);
	const place = `${label}/${payload}`;
	const bare = container?.bareNames?.get(payload);
	if (bare !== void 0 && modes.has(`./${bare}`)) return [finding("bad-package", place, `It has \u201C${bare}\u201D where its Bom has \u201C./${bare}\u201D`)];
	if (entryAt(tree, payload)?.kind !== "directory") return [];
	const isReal = (name) => !nameOf(name).startsWith("._");
	let unlisted;
	for (const [path] of walk(tree, payload)) {
		const name = `.${path.slice(payload.length)}`;
		if (!modes.delete(name) && isReal(name)) unlisted ??= name;
	}
	const [absent] = [...modes].find(([name, mode]) => name !== "." && mode !== 0 && isReal(name)) ?? [];
	return [...unlisted ? [`It holds ${unlisted}, which its Bom does not list`] : [], ...absent ? [`It lacks ${absent}, which its Bom lists`] : []].map((message) => finding("bad-package", place, message, { severity: "warning" }));
}
async function installFindings({ code }) {
	if (code.kind !== "package" || !code.container) return [];
	const { parseXml } = await import("./formats-xml.js").then((n) => n.d);
	const { firstOnSystemVolume, installedPath } = await import("./kinds-pkg-places.js");
	const { componentFolderOf } = await import("./formats-installer.js").then((n) => n.o);
	const { tree } = code.container;
	const documentAt = (path) => {
		const file = fileAt(tree, path);
		try {
			return file && parseXml(readWhole(file.content, "xmlBytes"), "It");
		} catch (error) {
			defectOf(error);
			return;
		}
	};
	const distribution = documentAt("Distribution");
	if (distribution && installsOnlyInHome(distribution)) return [];
	return componentsOf(tree).flatMap((folder) => {
		const info = documentAt(joinPath(folder, "PackageInfo"));
		if (!info) return [];
		const payload = joinPath(folder, "Payload");
		const location = info.getAttribute("install-location") ?? "/";
		function* installed() {
			for (const [path, entry] of walk(tree, payload)) yield [installedPath(location, path.slice(payload.length)), entry];
		}
		const place = `${code.label}/${payload}`;
		const isInDoubt = code.isBundled || distribution && mayGoElsewhere(distribution, (url) => componentFolderOf(url) === folder);
		const findings = [];
		const unwritable = firstOnSystemVolume(installed());
		if (unwritable !== void 0) {
			const message = `It installs ${unwritable} on the system volume, which is read-only`;
			findings.push(finding("system-volume", place, message, { severity: isInDoubt ? "warning" : "error" }));
		}
		const mayBeMended = isInDoubt || info.getElementsByTagName("postinstall").length > 0;
		for (const [path, entry] of installed()) {
			const fault = launchdFault(path, entry);
			if (fault === void 0) continue;
			const message = `launchd will not load ${path}, because ${fault}`;
			findings.push(finding("bad-launchd-mode", place, message, { severity: mayBeMended ? "warning" : "error" }));
		}
		return findings;
	});
}
function launchdFault(path, { kind, mode, owner }) {
	if (kind !== "file" || !/^\/Library\/Launch(Daemons|Agents)\/[^/]+\.plist$/i.test(path)) return void 0;
	if (mode & 18) return `its mode is ${mode.toString(8)}`;
	return owner?.uid ? "it does not belong to root" : void 0;
}
function installsOnlyInHome(distribution) {
	const [domains] = distribution.getElementsByTagName("domains");
	const isOn = (name) => /^(true|yes)$/i.test(domains?.getAttribute(name) ?? "");
	return isOn("enable_currentUserHome") && !isOn("enable_localSystem") && !isOn("enable_anywhere");
}
function mayGoElsewhere(distribution, isItsUrl) {
	const references = [...distribution.getElementsByTagName("pkg-ref")];
	const ids = references.filter(({ textContent }) => isItsUrl(textContent ?? "")).map((reference) => reference.getAttribute("id"));
	const isConditional = (element) => [
		"active",
		"selected",
		"start_selected",
		"customLocation"
	].some((name) => !/^(true|yes|)$/i.test(element?.getAttribute(name) ?? ""));
	return references.filter((reference) => ids.includes(reference.getAttribute("id"))).some((reference) => isConditional(reference) || isConditional(reference.parentElement));
}
const housekeeping = /(^|\/)\.(DS_Store|Trashes|fseventsd|Spotlight-V100|journal\w*|HFS\+[^/]*|TemporaryItems|DocumentRevisions-V100)(\/|$)/;
function isPrivate(entry, isProgram) {
	const { kind, mode } = entry;
	if (kind !== "file" && kind !== "directory" || isSetId(entry)) return false;
	const needed = kind === "directory" || isProgram && mode & 73 ? 5 : 4;
	return (mode & needed) !== needed;
}
function privatePaths({ tree, path }, inside) {
	const programs = new Set(allCode(inside).flatMap((code) => isSignable(code) && code.tree === tree && (isExecutable(code) || !code.machO) ? [executablePath(code)] : []));
	const own = path === "" ? void 0 : entryAt(tree, path);
	const found = own && isPrivate(own, false) ? [path] : [];
	for (const [folder, listing] of foldersBelow(tree, path)) for (const [name, entry] of listing) {
		if ((entry.mode & 5) === 5) continue;
		const below = joinPath(folder, name);
		if (isPrivate(entry, entry.mode & 73 ? programs.has(below) : false) && !housekeeping.test(below)) found.push(below);
	}
	return found;
}
function summary(place, paths, severity) {
	const [first] = paths;
	if (first === void 0) return [];
	const message = `Only the owner can use it${paths.length > 1 ? ` and ${paths.length - 1} more` : ""}`;
	return [finding("private-file", placeAt(place, first).label, message, { severity })];
}
function looseFindings(code) {
	if (!("container" in code) || !code.container) return [];
	const place = {
		tree: code.container.tree,
		path: "",
		label: code.label
	};
	const bundles = code.children.filter(({ kind }) => kind === "bundle");
	return summary(place, privatePaths(place, code.children).filter((path) => code.kind !== "package" || /^([^/]+\/)?Payload\//.test(path)).filter((path) => bundles.every((bundle) => pathBelow(bundle.path, path) === void 0)), "warning");
}
function isInstalledAsItIs({ code, holders }) {
	const inPayload = /^([^/]+\/)??Payload\/.+\.app$/is.exec(code.path);
	if (holders.at(-1)?.kind !== "package" || !inPayload) return false;
	const info = fileAt(code.tree, `${inPayload[1] ?? ""}PackageInfo`);
	return !!info && !readStart(info.content, limits.xmlBytes.most).includes("<postinstall");
}
function findingsIn(tops, { subjects }) {
	const wanted = new Set(tops);
	return [...subjects.flatMap((subject) => {
		const { code, holders } = subject;
		if (code.kind !== "bundle" || !isOuter(subject) || !wanted.has(holders[0] ?? code)) return [];
		const severity = isInstalledAsItIs(subject) ? "error" : "warning";
		return summary(code, privatePaths(code, [code]), severity);
	}), ...tops.flatMap(looseFindings)];
}
function shippedPermissionFindings(input) {
	return findingsIn(input.codes.filter(isSignedContainer), input);
}
function unpackedPermissionFindings(input) {
	return findingsIn(input.codes.filter((code) => !isSignedContainer(code)), input);
}
var fitness_exports = __exportAll({ fitnessFindings: () => fitnessFindings });
const rules = {
	notary: [
		ticketableFindings,
		forEachCode(signatureFindings),
		forEachCode(packageFindings),
		extensionFindings,
		staticLibraryFindings,
		forEachCode(frameworkFindings)
	],
	store: [async (input) => (await import("./check-store-rules.js")).appStoreFindings(input)],
	launch: [
		forEachCode(({ code, parts }) => ownRequirementFindings(code, parts)),
		forEachCode(authorityFindings),
		forEachCode(executableFindings$1),
		forEachCode(packageTypeFindings),
		forEachCode(modeFindings),
		shippedPermissionFindings,
		forEachCode(pageSizeFindings),
		forEachCode(installFindings),
		forEachCode(provisioningFindings),
		forEachCode(runtimeFindings),
		forEachCode(infoFindings),
		forEachCode(asarFindings),
		forEachCode(sealedNameFindings),
		linkageFindings
	],
	advice: [unpackedPermissionFindings, forEachCode(bareToolFindings)]
};
async function applyRules(questions, input) {
	const answers = [];
	for (const question of questions) for (const rule of rules[question]) {
		const findings = await rule(input);
		answers.push(question === "launch" ? excusePacked(findings, input.codes) : findings);
	}
	const isSuperseded = ({ code, severity }) => questions.includes("store") && code === "no-sandbox" && severity === "warning";
	return answers.flat().filter((found) => !isSuperseded(found));
}
function excusePacked(findings, codes) {
	if (findings.length === 0) return [];
	const bundled = allCode(allCode(codes).filter(({ kind }) => kind === "bundle"));
	const archives = new Set(bundled.flatMap(({ kind, label }) => kind === "archive" ? [label] : []));
	const isPacked = (path) => path !== "" && (archives.has(path) || isPacked(parentOf(path)));
	return findings.flatMap((found) => {
		if (!isPacked(found.path)) return [found];
		return found.code === "not-executable" ? [] : [asWarning(found)];
	});
}
async function fitnessFindings(examinations, questions, verifyOptions, context) {
	const codes = examinations.map(({ code }) => code);
	const descriptions = descriptionsOf(examinations);
	const subjects = subjectsOf(codes, descriptions);
	const input = {
		...verifyOptions,
		codes,
		descriptions,
		subjects,
		now: context.now()
	};
	const signable = examinations.filter(({ code }) => code.kind !== "file");
	const defects = flatten(signable).flatMap(integrityFindings);
	return distinct([...defects, ...await applyRules(questions, input)]);
}
async function forecastFindings({ codes, descriptions, planned, hasDeveloperId }, verifyOptions, context) {
	const subjects = subjectsOf(codes, descriptions, planned);
	const input = {
		...verifyOptions,
		codes,
		descriptions,
		subjects,
		now: context.now()
	};
	return [...hasDeveloperId ? await applyRules(["notary"], input) : subjects.flatMap(signatureFindings).filter(isBeyondSigning), ...await applyRules(["launch"], input)];
}
function isBeyondSigning({ code }) {
	return code === "old-sdk";
}
function integrityFindings({ code, findings, sealedAsData }) {
	const isIgnored = sealedAsData && isSignable(code) && !code.machO && !isSignedContainer(code);
	return findings.flatMap((found) => {
		if (found.code === "invalid-ticket") return [];
		if (signatureStoreOf(code).isOptional && found.code === "unsigned") return [finding("unsigned-image", found.path, "The disk image itself is not signed")];
		if (code.kind === "package" && found.code === "damaged-file") return [finding("bad-package", found.path, found.message)];
		return [isIgnored ? asWarning(found) : found];
	});
}
function isFitToShip(examination, hasDeveloperId) {
	if (hasErrors(flatten([examination]).flatMap(integrityFindings))) return false;
	const descriptions = descriptionsOf([examination]);
	if (!hasDeveloperId) return [...descriptions.values()].flat().every(({ claims }) => claims?.signer);
	return subjectsOf([examination.code], descriptions).flatMap(signatureFindings).every(isBeyondSigning);
}
var Node = class {
	value;
	next;
	constructor(value) {
		this.value = value;
	}
};
var Queue = class {
	#head;
	#tail;
	#size;
	constructor() {
		this.clear();
	}
	enqueue(value) {
		const node = new Node(value);
		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}
		this.#size++;
	}
	dequeue() {
		const current = this.#head;
		if (!current) return;
		this.#head = this.#head.next;
		this.#size--;
		if (!this.#head) this.#tail = void 0;
		return current.value;
	}
	peek() {
		if (!this.#head) return;
		return this.#head.value;
	}
	clear() {
		this.#head = void 0;
		this.#tail = void 0;
		this.#size = 0;
	}
	get size() {
		return this.#size;
	}
	*[Symbol.iterator]() {
		let current = this.#head;
		while (current) {
			yield current.value;
			current = current.next;
		}
	}
	*drain() {
		while (this.#head) yield this.dequeue();
	}
};
function pLimit(concurrency) {
	let rejectOnClear = false;
	if (typeof concurrency === "object") ({concurrency, rejectOnClear = false} = concurrency);
	validateConcurrency(concurrency);
	if (typeof rejectOnClear !== "boolean") throw new TypeError("Expected `rejectOnClear` to be a boolean");
	const queue = new Queue();
	let activeCount = 0;
	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};
	const next = () => {
		activeCount--;
		resumeNext();
	};
	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();
		resolve(result);
		try {
			await result;
		} catch {}
		next();
	};
	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = { reject };
		new Promise((internalResolve) => {
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(void 0, function_, resolve, arguments_));
		if (activeCount < concurrency) resumeNext();
	};
	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});
	Object.defineProperties(generator, {
		activeCount: { get: () => activeCount },
		pendingCount: { get: () => queue.size },
		clearQueue: { value() {
			if (!rejectOnClear) {
				queue.clear();
				return;
			}
			const abortError = AbortSignal.abort().reason;
			while (queue.size > 0) queue.dequeue().reject(abortError);
		} },
		concurrency: {
			get: () => concurrency,
			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;
				queueMicrotask(() => {
					while (activeCount < concurrency && queue.size > 0) resumeNext();
				});
			}
		},
		map: { async value(iterable, function_) {
			const promises = [];
			try {
				Array.from(iterable, (value, index) => {
					const promise = generator(function_, value, index);
					promises.push(promise);
					return promise;
				});
			} catch (error) {
				for (const promise of promises) promise.catch(() => {});
				throw error;
			}
			return Promise.all(promises);
		} }
	});
	return generator;
}
function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) throw new TypeError("Expected `concurrency` to be a number from 1 and up");
}
const { COPYFILE_EXCL, COPYFILE_FICLONE } = constants$1;
var Copier = class {
	#folder;
	#limit = pLimit(2);
	#ahead = new Map();
	#started = [];
	#stopped = false;
	constructor(folder) {
		this.#folder = folder;
	}
	start(file) {
		if (this.#ahead.has(file)) return;
		const path = join(this.#folder, `copy-${this.#started.length}`);
		const copy = this.#limit(async () => {
			if (!this.#stopped) await copyFile(file, path, COPYFILE_FICLONE);
			return path;
		});
		this.#ahead.set(file, copy);
		this.#started.push(copy.catch(() => void 0));
	}
	async copy(file, size, path) {
		if (size > 1048576) this.start(file);
		const ahead = this.#ahead.get(file);
		this.#ahead.delete(file);
		try {
			if (ahead) {
				writeFileSync(path, "", { flag: "wx" });
				move(await ahead, path);
			} else copyFileSync(file, path, COPYFILE_EXCL | COPYFILE_FICLONE);
		} catch (error) {
			throw errnoOf(error) === "ENOENT" ? inputChanged(file) : error;
		}
		if (statSync(path).size !== size) throw inputChanged(file);
	}
	async stop() {
		this.#stopped = true;
		await Promise.all(this.#started);
	}
};
function isWorthPatching(size) {
	return size > chunkBytes;
}
async function writeContent(content, path, copier, signal) {
	const { base, patches } = (isWorthPatching(content.patched?.base.size ?? 0) ? content.patched : void 0) ?? {
		base: content,
		patches: []
	};
	if (base.file !== void 0) {
		await copier.copy(base.file, base.size, path);
		if (patches.length === 0) return;
		chmodSync(path, 384);
	}
	const sink = new FileSink(path, base.file === void 0 ? "wx" : "r+");
	try {
		const moving = patches.find(({ remove, insert }) => remove !== insert.length);
		const start = base.file === void 0 ? 0 : moving?.offset ?? content.size;
		for (const { offset, insert } of patches) if (offset < start) sink.write(insert, offset);
		const rest = sliceSource(content, start, content.size - start);
		await forEachChunk(rest, signal, (chunk, offset) => sink.write(chunk, start + offset));
		sink.finish(content.size);
	} finally {
		sink.close();
	}
}
function childOf(folder, name) {
	const path = folder + sep + name;
	if (!name.isWellFormed()) throw notUtf8(path);
	if (canHoldName(name)) return path;
	throw new MachsealError("unsafe-path", "This system cannot hold a file of that name", {
		path,
		hint: "Rename it, or keep the result in an archive."
	});
}
function writeSymlink({ tree }, link, { path, staged, target }) {
	if (!link.isWellFormed()) throw notUtf8(`${target} -> ${link}`);
	if (link === "" || link.includes("\0")) throw new MachsealError("unsafe-path", "The symlink does not hold a path", {
		path: target,
		hint: "Remove it, or make it again."
	});
	if (!canHoldLink(link)) throw new MachsealError("unsupported", `Windows cannot hold a symlink to ${link}`, {
		path: target,
		hint: "Work on a zip, which keeps it."
	});
	const end = onWindows ? entryAt(tree, resolvePath(tree, path) ?? path) : void 0;
	try {
		symlinkSync(link, staged, end?.kind === "directory" ? "dir" : "file");
	} catch (error) {
		if (errnoOf(error) !== "EPERM") throw error;
		throw new MachsealError("io", "A symlink cannot be made there", {
			path: target,
			hint: "Keep the result in a zip, or on Windows turn on Developer Mode."
		});
	}
}
async function writeEntry(job, entry, place) {
	const { staged, target } = place;
	if (entry.kind === "special") throw new MachsealError("unsupported", "A device, pipe or socket cannot be written", {
		path: target,
		hint: "Remove it from the input."
	});
	try {
		if (entry.kind === "file") await writeContent(entry.content, staged, job.copier, job.signal);
		else if (entry.kind === "directory") mkdirSync(staged);
		else writeSymlink(job, entry.target, place);
		tryToOwn(staged, place.owner);
		if (entry.kind === "symlink") return;
		chmodSync(staged, entry.kind === "file" ? entry.mode : entry.mode | 448);
	} catch (error) {
		const isOfStaged = error instanceof MachsealError && error.path === staged;
		throw ioError(isOfStaged ? error.cause : error, "write", target);
	}
}
function setTime({ mtime }, { staged }) {
	lutimesSync(staged, new Date(), new Date(mtime));
}
function isSmall(content) {
	return content.size <= 32768 && content.file === void 0 && !content.patched;
}
async function writeTrees(job, tops) {
	const batches = new FileBatches();
	const folders = [];
	async function write(entry, place, depth) {
		const { path, staged, target, owner } = place;
		enforceLimit("folderDepth", depth, target);
		if (shouldYield()) await yieldToEventLoop(job.signal);
		if (entry.kind === "directory") {
			await writeEntry(job, entry, place);
			for (const [name, child] of job.tree.list(path)) await write(child, {
				path: joinPath(path, name),
				staged: staged + sep + name,
				owner,
				target: childOf(target, name)
			}, depth + 1);
			folders.push({
				entry,
				place,
				depth
			});
		} else if (entry.kind === "file" && isSmall(entry.content)) {
			const { content, mode, mtime } = entry;
			batches.add({
				staged,
				target,
				owner,
				mode,
				mtime,
				bytes: readStart(content, content.size)
			});
		} else {
			await writeEntry(job, entry, place);
			if (!(entry.kind === "file" && entry.content.patched)) withIo("write", target, () => setTime(entry, place));
		}
	}
	try {
		for (const [entry, place] of tops) await write(entry, place, 0);
		await batches.finish();
	} finally {
		await batches.close();
	}
	for (const { entry, place, depth } of folders) withIo("write", place.target, () => {
		if (depth > 0) chmodSync(place.staged, entry.mode);
		setTime(entry, place);
	});
}
function folderModeOf(entry) {
	return entry.kind === "directory" ? entry.mode : void 0;
}
async function prepareWhole(job, name) {
	const { destination: target, path: folder } = job.folder;
	const entry = entryAt(job.tree, name);
	if (!entry) throw new Error(`The tree has no ${name}`);
	const staged = join(folder, "new");
	await writeTrees(job, [[entry, {
		path: name,
		staged,
		target,
		owner: withIo("write", target, () => statOf(target))
	}]]);
	return [{
		target,
		staged,
		folderMode: folderModeOf(entry)
	}];
}
async function isWrittenAlready(job, path, entry, target) {
	if (!withIo("write", target, () => statOf(target))) return false;
	const found = readEntry(target);
	if (entry.kind === "symlink") return found.kind === "symlink" && found.target === entry.target;
	if (entry.kind === "file") {
		const hasSameMode = onWindows || found.mode === entry.mode;
		if (found.kind !== "file" || !hasSameMode || found.content.size !== entry.content.size) return false;
		const [ours] = await digestSource(entry.content, ["sha256"], job.signal);
		const [theirs] = await digestSource(found.content, ["sha256"], job.signal);
		return ours.equals(theirs);
	}
	const listing = job.tree.list(path);
	if (found.kind !== "directory" || withIo("read", target, () => readdirSync(target)).length !== listing.size) return false;
	for (const [name, child] of listing) if (!await isWrittenAlready(job, `${path}/${name}`, child, childOf(target, name))) return false;
	return true;
}
async function prepareAdditions(job) {
	const { destination, path: folder } = job.folder;
	const holder = withIo("write", destination, () => statOf(destination));
	const isOurs = holder?.uid === process.geteuid?.() && holder?.gid === process.getegid?.();
	const owner = holder && !isOurs ? {
		uid: holder.uid,
		gid: holder.gid
	} : void 0;
	const top = join(folder, "new");
	withIo("write", destination, () => mkdirSync(top));
	const tops = [];
	const steps = [];
	for (const [name, entry] of job.tree.list("")) {
		const target = childOf(destination, name);
		const folderMode = folderModeOf(entry);
		if (await isWrittenAlready(job, name, entry, target)) {
			if (folderMode !== void 0) steps.push({
				target,
				folderMode,
				keepsContents: true
			});
			continue;
		}
		requireFree(target);
		const staged = top + sep + name;
		tops.push([entry, {
			path: name,
			staged,
			target,
			owner
		}]);
		steps.push({
			target,
			staged,
			folderMode,
			isNew: true
		});
	}
	await writeTrees(job, tops);
	return steps;
}
async function prepareChanges(job, name, changes) {
	const { destination, path: folder } = job.folder;
	const top = withIo("write", destination, () => statOf(destination));
	if (top?.isSymbolicLink()) throw new Error(`${destination} is not the input's real path`);
	const steps = [];
	for (const { path, entry } of changes) {
		if (shouldYield()) await yieldToEventLoop(job.signal);
		const below = pathBelow(name, path);
		if (below === void 0) throw new Error(`${path} lies outside ${name}`);
		const target = below === "" ? destination : below.split("/").reduce(childOf, destination);
		if (!entry) {
			steps.push({ target });
			continue;
		}
		const staged = join(folder, `new-${steps.length}`);
		await writeEntry(job, entry, {
			path,
			staged,
			target,
			owner: withIo("write", target, () => statOf(target)) ?? top
		});
		steps.push({
			target,
			staged,
			folderMode: folderModeOf(entry),
			keepsContents: true
		});
	}
	return steps;
}
function undoableMove(from, to, undo) {
	move(from, to);
	undo.push(() => move(to, from));
}
function undoableChmod(path, mode, undo) {
	const old = lstatSync(path).mode & 4095;
	if (old === mode) return;
	chmodSync(path, mode);
	undo.push(() => chmodSync(path, old));
}
function backUp(path, stats, backup) {
	if (stats.isSymbolicLink()) symlinkSync(readlinkSync(path), backup);
	else if (onWindows || !succeeds(() => linkSync(path, backup))) {
		copyFileSync(path, backup, constants$1.COPYFILE_FICLONE);
		tryToOwn(backup, stats);
	}
}
function liesInRealFolders(path, top) {
	if (path === top) return true;
	const parent = dirname(path);
	return liesInRealFolders(parent, top) && statOf(parent)?.isDirectory() === true;
}
function requireFree(target) {
	if (!withIo("write", target, () => statOf(target))) return;
	throw new MachsealError("usage", "It is there already, and is never replaced", {
		path: target,
		hint: phrase`Remove it, or choose another ${flag("output")}.`
	});
}
function apply(step, backup, isOnlyStep, undo) {
	const { target, staged } = step;
	if (step.isNew) requireFree(target);
	const old = statOf(target);
	const isFolder = step.folderMode !== void 0;
	if (old?.isDirectory() && isFolder && step.keepsContents) return;
	if (old?.isDirectory() || onWindows && old?.isFile()) undoableChmod(target, old.mode & 4095 | 128, undo);
	if (old && staged && !isFolder && (old.isFile() || old.isSymbolicLink())) {
		if (!isOnlyStep) backUp(target, old, backup);
		move(staged, target);
		undo.push(() => {
			makeReplaceable(target);
			move(backup, target);
		});
		return;
	}
	if (old) undoableMove(target, backup, undo);
	if (staged) undoableMove(staged, target, undo);
}
function commitSteps(batches) {
	const undo = [];
	const isOnlyStep = batches.length === 1 && batches[0]?.steps.length === 1;
	let destination;
	try {
		for (const { steps, folder } of batches) {
			destination = folder.destination;
			applyAll(steps, folder, isOnlyStep, undo);
		}
	} catch (cause) {
		if (undo.reverse().map(succeeds).every(Boolean)) throw cause;
		throw new MachsealError("io", "Writing failed, and not every old file could be put back", {
			path: destination,
			hint: "Each file is whole, old or new. Check the disk, then run this again.",
			cause
		});
	}
}
function applyAll(steps, folder, isOnlyStep, undo) {
	const { destination } = folder;
	for (const [index, step] of steps.entries()) {
		const { target, staged } = step;
		const backup = target === destination ? folder.previous : join(folder.path, `old-${index}`);
		withIo("write", target, () => {
			if (liesInRealFolders(target, destination)) apply(step, backup, isOnlyStep, undo);
			else if (staged) throw inputChanged(dirname(target));
		});
	}
	for (const { target, folderMode } of steps.toReversed()) {
		if (folderMode === void 0) continue;
		withIo("write", target, () => undoableChmod(target, folderMode, undo));
	}
}
const mostLockTries = 250;
async function withStaging(destination, signal, work, where = "beside") {
	signal.throwIfAborted();
	const folder = new StagingFolder(resolve(destination), where);
	const copier = new Copier(folder.path);
	const ended = new AbortController();
	let preparing;
	let steps;
	async function prepareWith(tree, write) {
		if (preparing) throw new Error("A staging folder is prepared only once");
		preparing = write({
			tree,
			folder,
			copier,
			signal: AbortSignal.any([signal, ended.signal])
		});
		steps = await preparing;
	}
	function take() {
		if (!steps) throw new Error("Nothing is prepared");
		return {
			steps: steps.splice(0),
			folder
		};
	}
	try {
		return await work({
			excludeNested: (input) => folder.excludeNested(input),
			precopy(sources) {
				for (const source of sources) {
					const { file, size } = source.patched?.base ?? source;
					if (file !== void 0 && isWorthPatching(size)) copier.start(file);
				}
			},
			prepare: ({ tree, name, changes }) => prepareWith(tree, (job) => changes ? prepareChanges(job, name, changes) : prepareWhole(job, name)),
			prepareAdditions: (tree) => prepareWith(tree, prepareAdditions),
			commit(others = []) {
				signal.throwIfAborted();
				commitSteps([take(), ...others.map((other) => other.take())]);
			},
			take
		});
	} finally {
		ended.abort();
		await preparing?.catch(() => void 0);
		await copier.stop();
		folder.release();
	}
}
function lockSmallFile(path) {
	for (let tries = 1;; tries++) try {
		return new StagingFolder(resolve(path));
	} catch (error) {
		if (!(error instanceof MachsealError && error.code === "busy") || tries === mostLockTries) throw error;
		pause(Math.random() * 40);
	}
}
function writeFileWhole(path, content) {
	const folder = lockSmallFile(path);
	try {
		const bytes = typeof content === "function" ? content() : content;
		withIo("write", path, () => {
			const staged = join(folder.path, "new");
			const old = statOf(path);
			writeFileSync(staged, bytes, { flush: true });
			tryToOwn(staged, old);
			if (old?.isFile()) chmodSync(staged, old.mode);
			if (old?.isFile()) makeReplaceable(path);
			move(staged, path);
		});
	} finally {
		folder.release();
	}
}
function printRequirement(expression) {
	return print(expression, "or", 1).trimStart();
}
function printRequirementSet(set) {
	return requirementTypes.map((type) => {
		const blob = set.get(type);
		return blob ? `${type} => ${printRequirement(decodeRequirement(blob))}\n` : "";
	}).join("");
}
function print(node, within, depth) {
	enforceLimit("requirementDepth", depth);
	switch (node.op) {
		case "and":
		case "or": {
			const { op, left, right } = node;
			const text = `${print(left, op, depth + 1)} ${op} ${print(right, op, depth + 1)}`;
			return within === "or" || within === op ? text : `(${text})`;
		}
		case "not": return `! ${print(node.operand, "not", depth + 1)}`;
		case "identifier": return `identifier ${name(node.name)}`;
		case "named anchor": return `anchor apple ${name(node.name)}`;
		case "named code": return `(${name(node.name)})`;
		case "cdhash": return `cdhash H"${toHex(node.hash)}"`;
		case "platform": return `platform = ${node.platform}`;
		case "info":
		case "entitlement": return `${node.op}[${name(node.key, dottedWord)}]${match(node.match)}`;
		case "certificate": return `${certificate(node.slot)} = H"${toHex(node.hash)}"`;
		case "trusted": return `${certificate(node.slot)}${slotNames.has(node.slot) ? " " : ""}trusted`;
		case "subject": return `${certificate(node.slot)}[${name(node.key, dottedWord)}]${match(node.match)}`;
		case "field":
		case "policy":
		case "timestamp": return `${certificate(node.slot)}[${node.op}.${node.oid}]${match(node.match)}`;
		case "unknown": {
			const note = `/* opcode ${node.opcode & opcodeMask} */`;
			return node.next ? ` ${note} ${print(node.next, within, depth + 1)}` : ` false ${note}`;
		}
		case "constraint": return `/* constraint 0x${toHex(node.der)} */`;
		default: return node.op;
	}
}
const slotNames = new Map([[0, "leaf"], [-1, "root"]]);
function certificate(slot) {
	return `certificate ${slotNames.get(slot) ?? slot}`;
}
function match(node) {
	if ("date" in node) return ` ${node.test} timestamp "${formatTimestamp(node.date)}"`;
	if (!("value" in node)) return node.test === "exists" ? " /* exists */" : " absent ";
	const text = value(node.value);
	if (node.test === "contains") return ` ~ ${text}`;
	if (node.test === "prefix") return ` = ${text}*`;
	return node.test === "suffix" ? ` = *${text}` : ` ${node.test} ${text}`;
}
const plainWord = /^[A-Za-z][A-Za-z\d]*$/;
const dottedWord = new RegExp(`^${wordPattern.source}$`);
function value(bytes) {
	return /^[\t-\r -[\]-~]*$/.test(asBuffer(bytes).toString("latin1")) ? name(bytes) : `0x${toHex(bytes)}`;
}
function name(bytes, bare = plainWord) {
	const text = asBuffer(bytes).toString();
	if (bare.test(text) && !keywords.has(text)) return text;
	if (!isUtf8(bytes) || /[^\t-\r\P{Cc}]/u.test(text)) return `0x${toHex(bytes)}`;
	return `"${text.replace(/["\\]/g, "\\$&")}"`;
}
const allHashes = [
	"sha1",
	"sha256",
	"sha384",
	"sha512"
];
const identityKinds = {
	code: "Application",
	package: "Installer"
};
function availableKey(publicKey, { uri, ...signing }) {
	return {
		publicKey,
		uri,
		signBytes: signing.sign,
		identity: (chain) => ({
			...signing,
			chain,
			async close() {}
		})
	};
}
function isSameKey(left, right) {
	return left.asymmetricKeyType === right.asymmetricKeyType && left.equals(right);
}
function isWanted(publicKey, { wanted }) {
	return wanted.some((one) => isSameKey(one, publicKey));
}
async function withKeyring(settings, { isForNotary, trust, timestampsOnlyDeveloperId }, context, work) {
	const opened = [];
	const findings = [];
	const keys = {};
	async function open(purpose) {
		const [{ openIdentity }, { describeSigner, requireUsableSigner }, timestamps] = await Promise.all([
			import("./cms-writing.js").then((n) => n.c),
			import("./cms-reading.js").then((n) => n.j),
			import("./cms-writing.js").then((n) => n.t)
		]);
		const identity = await openIdentity(settings, purpose, context);
		opened.push(identity);
		const signer = describeSigner(identity.chain, await trust(), context.now());
		const warnings = requireUsableSigner(signer, purpose, context.now());
		if (isForNotary && !isDeveloperId(signer)) throw notForNotary(purpose, `\u201C${signer.name}\u201D`);
		findings.push(...warnings);
		const { preset, timestampUrl } = settings;
		const url = !(timestampsOnlyDeveloperId ?? (preset === "none" && timestampUrl === void 0)) || isDeveloperId(signer) ? timestampUrl ?? timestamps.appleTimestampUrl : "none";
		const service = {
			url,
			trust: await trust(),
			demandApple: signer.kind !== "self-signed"
		};
		const timestamp = url === "none" ? void 0 : timestamps.timestamper(service, context);
		const signingTime = settings.signingTime ?? context.now();
		return {
			identity,
			signer,
			timestamp,
			isTimestampAsked: !(timestampsOnlyDeveloperId ?? timestampUrl === void 0),
			signingTime
		};
	}
	function keyFor(purpose) {
		const key = keys[purpose] ?? open(purpose);
		keys[purpose] = key;
		return key;
	}
	if (isForNotary && settings.adHoc) throw notForNotary("code", "an ad hoc signature");
	try {
		return await work({
			isForNotary,
			findings,
			async openEarly(purpose) {
				const { schemeOf } = await import("./cms-reading.js").then((n) => n.u);
				const key = purpose === "package" && (settings.installerCertificate || settings.installerKey) ? settings.installerKey : settings.key;
				const isElsewhere = typeof key === "string" && schemeOf(key) !== void 0;
				return settings.dryRun && isElsewhere && !keys[purpose] ? void 0 : keyFor(purpose);
			},
			forCode: async () => settings.adHoc ? void 0 : keyFor("code"),
			async forPackages() {
				if (!settings.adHoc || settings.installerCertificate || settings.installerKey) return keyFor("package");
				throw new MachsealError("usage", "A package cannot be signed ad hoc", { hint: phrase`Give an Installer certificate with ${flag("installerCertificate")}, or leave the package unsigned.` });
			}
		});
	} finally {
		for (const identity of opened) await identity.close();
	}
}
function notForNotary(purpose, what) {
	const message = `The notary takes only a Developer ID ${identityKinds[purpose]} certificate from Apple, not ${what}`;
	return new MachsealError("unfit-certificate", message, { hint: phrase`Give one with ${flag("certificate")}. To try a release without one, use ${flag("rehearse")}; to sign only, use \`machseal sign\`.` });
}
const restOfAttribute = String.raw`.*(?:\r?\n .*)*\r?\n`;
const digest = new RegExp(String.raw`^[\w-]+-Digest: ${restOfAttribute}`, "gim");
const bareSection = new RegExp(String.raw`(?<=\n\r?\n)Name: ${restOfAttribute}(?:\r?\n|$)`, "gi");
function jarManifestWithoutDigests(manifest) {
	const text = manifest.toString("latin1");
	return Buffer.from(text.replace(digest, "").replace(bareSection, ""), "latin1");
}
const rowPattern = /^(?:"((?:[^"]|""){1,65536})"|([^,\r\n]+)),.*(\r?\n|$)/gm;
function updateWheelRecord(record, files, unlisted) {
	const text = decodeName(record);
	const newline = text.includes("\r\n") ? "\r\n" : "\n";
	const pending = new Map(files);
	const rowOf = (path) => {
		const file = files.get(path);
		const field = /[",\r\n]/.test(path) ? `"${path.replaceAll("\"", "\"\"")}"` : path;
		return file ? `${field},sha256=${file.sha256.toString("base64url")},${file.size}${newline}` : "";
	};
	const updated = text.replace(rowPattern, (row, quoted, plain) => {
		const path = quoted?.replaceAll("\"\"", "\"") ?? plain ?? "";
		pending.delete(path);
		return files.has(path) ? rowOf(path) : row;
	});
	const added = unlisted === "add" ? [...pending.keys()].map(rowOf).join("") : "";
	return encodeName(added && /[^\n]$/.test(updated) ? updated + newline + added : updated + added);
}
const jarSignature = /^META-INF\/(.*\.(SF|RSA|DSA|EC)|SIG-.*)$/i;
const wheelSignature = /\.dist-info\/RECORD\.(jws|p7s)$/;
function secondLevel(tree) {
	return [...tree.list("").keys()].flatMap((folder) => [...tree.list(folder).keys()].map((name) => `${folder}/${name}`));
}
function archiveSignatureFiles(tree) {
	const paths = secondLevel(tree);
	const ofJar = paths.filter((path) => jarSignature.test(path));
	return [...ofJar.some((path) => /\.SF$/i.test(path)) ? ofJar : [], ...paths.filter((path) => wheelSignature.test(path))];
}
function requireNoArchiveSignature(tree, label) {
	const [file] = archiveSignatureFiles(tree);
	if (file === void 0) return;
	const message = `It has a signature of its own (${file}), which a change to its code would break`;
	throw new MachsealError("signed-archive", message, {
		path: label,
		hint: phrase`Sign the code before the archive is signed. Or pass ${flag("unsignArchives")} to remove its signature, or ${flag("exclude")} the archive if its code is signed already.`
	});
}
function removeArchiveSignature(draft) {
	for (const path of archiveSignatureFiles(draft)) draft.remove(path);
	const path = secondLevel(draft).find((path) => path.toUpperCase() === "META-INF/MANIFEST.MF");
	const manifest = path && fileAt(draft, path);
	if (!manifest) return;
	const content = bytesSource(jarManifestWithoutDigests(readWhole(manifest.content, "manifestBytes")));
	draft.put(path, {
		...manifest,
		content
	});
}
async function withRecords(original, tree, signal) {
	const records = [...tree.list("").keys()].flatMap((name) => {
		const path = `${name}/RECORD`;
		const file = name.endsWith(".dist-info") && fileAt(tree, path);
		return file ? [{
			path,
			file
		}] : [];
	});
	if (records.length === 0) return tree;
	const files = new Map();
	for (const [path, { kind }] of walk(original)) if (kind === "file" && !fileAt(tree, path)) files.set(path, void 0);
	for (const [path, entry] of walk(tree)) {
		if (entry.kind !== "file" || entry.content === fileAt(original, path)?.content) continue;
		const [sha256] = await digestSource(entry.content, ["sha256"], signal);
		files.set(path, {
			sha256,
			size: entry.content.size
		});
	}
	const draft = new Draft(tree);
	for (const { path, file } of records) {
		const old = readWhole(file.content, "manifestBytes");
		const updated = updateWheelRecord(old, files, records.length === 1 ? "add" : "leave");
		if (!updated.equals(old)) draft.put(path, {
			...file,
			content: bytesSource(updated)
		});
	}
	return draft;
}
var Edits = class {
	#drafts = new Map();
	#time;
	constructor(time) {
		this.#time = time.getTime();
	}
	draftOf(tree) {
		const draft = this.#drafts.get(tree) ?? new Draft(tree);
		this.#drafts.set(tree, draft);
		return draft;
	}
	write({ tree, path }, content) {
		const draft = this.draftOf(tree);
		const old = fileAt(draft, path);
		const mode = old?.mode ?? 420;
		const attributes = lastingAttributes(old?.attributes, content);
		const owner = ownerAt(draft, path);
		const folder = parentOf(path);
		if (folder !== "" && !entryAt(draft, folder)) draft.put(folder, {
			kind: "directory",
			mode: 493,
			owner,
			mtime: this.#time
		});
		draft.put(path, {
			kind: "file",
			mode,
			owner,
			mtime: this.#time,
			content,
			...attributes && { attributes }
		});
	}
	async repack(holder, context) {
		const { container, label } = holder;
		const inside = container && this.draftOf(container.tree);
		if (!container || !inside?.changes().length) return;
		if (holder.kind === "archive") {
			requireNoArchiveSignature(inside, label);
			for (const [link, path] of holder.hardLinks) {
				const file = fileAt(inside, path);
				if (file) inside.put(link, file);
			}
		}
		context.report({
			type: "step",
			message: `Packing ${label}`
		});
		this.write(holder, await inFile(label, () => container.rewrite(inside, context)));
	}
};
function lastingAttributes(attributes, content) {
	if (!attributes) return void 0;
	const refused = isMachOCode(content) ? [resourceForkName, finderInfoName] : [];
	const lasting = [...attributes].filter(([name]) => !name.startsWith("com.apple.cs.") && !refused.includes(name));
	if (lasting.length === attributes.size) return attributes;
	return lasting.length > 0 ? new Map(lasting) : void 0;
}
function ownerAt(tree, path) {
	return path === "" ? void 0 : entryAt(tree, path)?.owner ?? ownerAt(tree, parentOf(path));
}
var Artifact = class {
	label;
	target;
	isIntermediate;
	sources = [];
	isSigned = false;
	signedLocation;
	origin;
	notarization;
	#draft = new Draft();
	#name = "";
	#basePath;
	#opened;
	#resourceCache = new ResourceCache(isPlainData);
	#examinations;
	constructor(target, { label, isIntermediate = false } = {}) {
		this.target = target;
		this.label = label ?? (target.format ? target.output : target.input).label;
		this.isIntermediate = isIntermediate;
	}
	get files() {
		return {
			tree: this.#draft,
			name: this.#name
		};
	}
	get isFilled() {
		return this.#name !== "";
	}
	fill({ tree, name }) {
		this.#draft = new Draft(tree);
		this.#name = name;
		this.#basePath = void 0;
		this.#forgetCode();
	}
	fillFromDisk(tree) {
		this.fill({
			tree,
			name: tree.name
		});
		this.#basePath = tree.path;
		this.sources.push(tree);
	}
	takeOver(other) {
		this.#draft = other.#draft;
		this.#name = other.#name;
		this.#basePath = other.#basePath;
		this.#opened = other.#opened;
		this.#examinations = other.#examinations;
		this.sources.push(...other.sources);
	}
	copyIn(other, paths) {
		this.sources.push(...other.sources);
		for (const path of paths) {
			this.#draft.remove(path);
			this.#draft.copy(other.#draft, path, path);
		}
		this.#forgetCode();
	}
	apply(edits) {
		const changes = edits.draftOf(this.#draft).changes();
		for (const { path, entry } of changes) if (entry) this.#draft.put(path, entry);
		else this.#draft.remove(path);
		if (changes.length > 0) this.#forgetCode();
	}
	changesAt(path) {
		if (path !== this.#basePath) return void 0;
		const isInFolder = (change) => change.path === this.#name || entryAt(this.#draft, parentOf(change.path))?.kind === "directory";
		return this.#draft.changes().filter(isInFolder);
	}
	async codes(context) {
		return this.#opened?.codes ?? this.#search(false, context);
	}
	async codesWithContents(context) {
		const opened = this.#opened;
		return opened && (opened.hasContents || !allCode(opened.codes).some(isSignedContainer)) ? opened.codes : this.#search(true, context);
	}
	async #search(hasContents, context) {
		const place = {
			tree: this.#draft,
			path: this.#name,
			label: this.label
		};
		const codes = await openCode(place, context, hasContents ? "everything" : "outsides", this.#resourceCache);
		if (codes.length === 0) throw noCode(this.label);
		this.#opened = {
			hasContents,
			codes
		};
		return codes;
	}
	onRead(listener) {
		this.#resourceCache.onRead = listener;
	}
	openContainer() {
		const [whole] = this.#opened?.codes ?? [];
		return whole?.kind === "archive" && whole.path === this.#name ? whole.container : void 0;
	}
	async examine(verifyOptions, context) {
		this.#examinations ??= await examineAll(await this.codes(context), verifyOptions, context);
		return this.#examinations;
	}
	#forgetCode() {
		this.#opened = void 0;
		this.#examinations = void 0;
	}
};
function isInPlace({ input, output }) {
	return input.path === output.path && !input.build?.parts;
}
function productFormats({ package: asked = [] }) {
	return asked.filter((format) => format !== "app");
}
function isFolder(path) {
	return existsSync(path) && statSync(path).isDirectory();
}
function realPath(path) {
	if (existsSync(path)) return realpathSync.native(path);
	return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}
function outputAt(given, cwd) {
	const path = resolve(cwd, given);
	let isLink = false;
	succeeds(() => {
		isLink = statOf(path)?.isSymbolicLink() === true;
	});
	const real = isLink ? join(realPath(dirname(path)), basename(path)) : realPath(path);
	return {
		label: withSlashes(given),
		path: real
	};
}
function isIntoFolder(output, cwd) {
	const path = resolve(cwd, output);
	const isBundle = isUnmistakableBundle(path, (below) => existsSync(join(path, below)));
	return /[\\/]$/.test(output) || isFolder(path) && !isBundle;
}
function isCopyOfFolder(input, output, cwd) {
	const path = resolve(cwd, output);
	const names = isIntoFolder(input.path, cwd) && !/[\\/]$/.test(output) && isFolder(path) ? readdirSync(path) : [];
	const isInInput = (name) => name !== input.name && statOf(join(input.path, name)) !== void 0;
	if (names.length === 0 || !names.every(isInInput)) return false;
	const tree = diskTree(path);
	for (const [, entry] of walk(tree)) if (entry.kind === "file" && isMachOCode(entry.content)) return true;
	return false;
}
function targetsOfOne(input, file, options, cwd) {
	const output = !input.build?.parts && (file === void 0 || realPath(resolve(cwd, file)) === input.path) ? {
		label: withSlashes(file ?? input.label),
		path: input.path
	} : outputAt(file ?? input.label, cwd);
	const formats = productFormats(options).filter((format) => format !== formatOfName(input.name));
	const beside = (format) => outputAt(join(options.packageFolder ?? join(output.label, ".."), productName(input.name, format)), cwd);
	return [{
		input,
		output
	}, ...formats.map((format) => ({
		input,
		output: beside(format),
		format
	}))];
}
function isOwnPath(input, output, options, cwd) {
	const formats = productFormats(options).filter((format) => format !== formatOfName(input.name));
	const isFile = !isIntoFolder(output, cwd);
	if (options.package === void 0) return isFile || isCopyOfFolder(input, output, cwd);
	const isApp = input.build !== void 0 && /\.app$/i.test(input.name) && /\.app$/i.test(output);
	const format = formatOfName(basename(output));
	return isFile && (isApp || formats.length === 0 && !!format && format === formatOfName(input.name));
}
function targetsOf(inputs, options, cwd) {
	const { output } = options;
	const [only] = inputs.length === 1 ? inputs : [];
	if (only && output !== void 0 && isOwnPath(only, output, options, cwd)) return targetsOfOne(only, output, options, cwd).map((target) => target.format ? target : {
		...target,
		isNamed: true
	});
	return inputs.flatMap((input) => targetsOfOne(input, output === void 0 ? output : join(output, input.name), options, cwd));
}
function withoutResults(found, targetsFor, { output }, context) {
	const written = new Set(found.flatMap(targetsFor).flatMap((target) => isInPlace(target) ? [] : target.output.path));
	if (output !== void 0 && found.length > 1) written.add(realPath(resolve(context.cwd, output)));
	return found.filter(({ label, path, isMatch }) => {
		const isWritten = written.has(path) || ancestorsOf(path).some((above) => isResult(above));
		if (!isMatch || !isWritten) return true;
		context.report({
			type: "info",
			message: `Passing over ${label}, which this run will write`
		});
		return false;
	});
	function isResult(folder) {
		return written.has(folder) && folder !== realPath(resolve(context.cwd, output ?? ""));
	}
}
function findOwnInputs(patterns, options, context) {
	const { output } = options;
	const targetsFor = (input) => targetsOfOne(input, output && join(output, input.name), options, context.cwd);
	return findInputs(patterns, context, (found) => withoutResults(found, targetsFor, options, context));
}
async function findTargets(patterns, options, context) {
	return targetsOf(await findOwnInputs(patterns, options, context), options, context.cwd);
}
function refuseOutput({ label }, message, hint = phrase`Choose another ${flag("output")}.`) {
	throw new MachsealError("usage", message, {
		path: label,
		hint
	});
}
function asDiskSeesIt(path) {
	if (existsSync(path)) return path;
	if (process.platform === "darwin") return path.normalize("NFD").toLowerCase();
	return onWindows ? path.toLowerCase() : path;
}
function overlapTest(paths) {
	const [own, above] = [new Set(paths), new Set(paths.flatMap(ancestorsOf))];
	return (path) => above.has(path) || [path, ...ancestorsOf(path)].some((one) => own.has(one));
}
function requireSeparateOutputs(targets, options, cwd) {
	const { namedFiles = [], receipt } = options;
	const named = [receipt, ...namedFiles.map(({ path }) => path)].flatMap((path) => path === void 0 ? [] : realPath(resolve(cwd, path)));
	const overlapsInput = overlapTest(targets.flatMap(({ input }) => (input.build?.parts ?? [input]).map(({ path }) => path)));
	const overlapsNamed = overlapTest(named);
	const taken = new Set();
	for (const target of targets) {
		const { output, format } = target;
		if (taken.has(asDiskSeesIt(output.path))) refuseOutput(output, "Two results would have this path", options.package ? phrase`To tell architectures apart, give ${flag("artifactName", "{name}-{arch}")}. Otherwise name only what was built, or quote the glob.` : phrase`Name only what was built, or quote the glob, or choose another ${flag("output")}.`);
		taken.add(asDiskSeesIt(output.path));
		if (isInPlace(target) && format === void 0) continue;
		if (overlapsInput(output.path)) refuseOutput(output, "The output would replace an input, or lie inside one", phrase`Choose another ${flag("output")}. If the shell found the inputs, put the glob in quotes, so that it leaves out earlier results.`);
		if (overlapsNamed(output.path)) refuseOutput(output, "The output would replace a key or another file that this run reads, or lie inside one");
	}
}
function itemAt(output) {
	const stats = withIo("write", output.label, () => statOf(output.path));
	if (stats?.isSymbolicLink()) refuseOutput(output, "The output is a symlink, and neither it nor what it points to is replaced", phrase`Remove the link, or choose another ${flag("output")}.`);
	const tree = stats && diskTree(output.path);
	return tree && {
		tree,
		name: tree.name
	};
}
function refuseUnrelated(output, reason) {
	refuseOutput(output, `This is no earlier result, so it is not replaced: ${reason}`, phrase`Remove it, or choose another ${flag("output")}. One that ends in / is a folder to write into.`);
}
function requireReplaceable(target, input, bundleId) {
	const { output, format } = target;
	const old = itemAt(output);
	if (!old) return;
	if (!format && target.input.build?.parts && output.label === target.input.label) requireSameApp(old, input, output);
	const inputFile = fileAt(input.tree, input.name);
	if (format || inputFile) requireFileOfKind(old, (format && claimedType(`.${format}`)?.kind) ?? (inputFile && kindOfFile(inputFile.content)), output);
	else if (entryAt(old.tree, old.name)?.kind !== "directory") refuseUnrelated(output, "it is a file, and the result is a folder");
	else if (!isEarlierBundle(old, input, bundleId)) {
		const lost = firstLostPath(old, input);
		if (lost !== void 0) refuseUnrelated(output, `it holds ${lost}, which the result does not`);
	}
}
function requireSameApp(old, made, output) {
	const [was, is] = [old, made].map((item) => {
		const layout = layoutOf(item);
		const program = layout && fileAt(item.tree, layout.executable)?.content;
		const slices = program && isMachOCode(program) ? parseMachO(program).slices : [];
		return {
			id: layout && stringAt(layout.info, "CFBundleIdentifier"),
			isSealed: (layout && fileAt(item.tree, `${layout.root}/_CodeSignature/CodeResources`)) !== void 0,
			archs: slices.map(({ arch }) => arch)
		};
	});
	if (was?.id !== is?.id) refuseUnrelated(output, `its identifier is ${was?.id ?? "missing"}`);
	const lost = was?.archs.find((arch) => !is?.archs.includes(arch));
	if (lost) refuseUnrelated(output, `it has ${lost} code, which the result has not`);
	const lostPath = was?.isSealed ? void 0 : firstLostPath(old, made);
	if (lostPath) refuseUnrelated(output, `it holds ${lostPath}, which the result does not`);
}
function requireNoCodeAt(output) {
	const old = itemAt(output);
	if (old) requireFileOfKind(old, void 0, output);
}
function requireFileOfKind(old, kind, output) {
	const entry = entryAt(old.tree, old.name);
	if (entry?.kind === "special") return;
	if (entry?.kind !== "file") refuseOutput(output, "The result is a file, and cannot replace this folder");
	const oldKind = kindOfFile(entry.content);
	const isDamaged = !oldKind && claimedType(old.name)?.kind === kind;
	if (oldKind?.codeKind !== kind?.codeKind && entry.content.size > 0 && !isDamaged) refuseUnrelated(output, "it is another kind of file than the result");
}
function layoutOf({ tree, name }) {
	try {
		return isBundleFolder({
			tree,
			path: name
		}) ? readLayout(tree, name, name) : void 0;
	} catch (error) {
		defectOf(error);
		return;
	}
}
function isEarlierBundle(old, input, bundleId) {
	const [was, is] = [layoutOf(old), layoutOf(input)];
	if (!was || !is) return false;
	const isSealed = fileAt(old.tree, `${was.root}/${signatureFolder}/${sealName}`) !== void 0;
	const [oldId, newId] = [was, is].map(({ info }) => stringAt(info, "CFBundleIdentifier"));
	if (oldId !== newId && oldId !== bundleId) return isSealed && !fileAt(old.tree, `${was.root}/CodeResources`);
	const program = fileAt(old.tree, was.executable);
	return isSealed || program !== void 0 && isMachOCode(program.content);
}
async function requireRelatedArchive(output, name, context) {
	const old = itemAt(output);
	const content = old && fileAt(old.tree, old.name)?.content;
	const kind = content && kindOfFile(content);
	if (!content || kind?.codeKind !== "archive") return;
	let stranger;
	let isRelated = false;
	const wants = (entry) => {
		isRelated ||= pathBelow(name, entry.path) !== void 0 || mayBeCode(entry);
		stranger ??= entry.path;
		return false;
	};
	const budget = new UnpackBudget();
	budget.admit(content.size);
	await kind.open(content, context, {
		name,
		budget,
		wants
	}).catch(defectOf);
	if (stranger !== void 0 && !isRelated) refuseUnrelated(output, `it holds ${stranger}, and no code`);
}
async function firstDifference(signed, input, signal) {
	const identityOf = async (entry) => {
		if (entry?.kind !== "file") return entry?.kind === "symlink" ? entry.target : entry?.kind;
		if (isMachOCode(entry.content)) return parseMachO(entry.content).slices.map(({ arch, uuid }) => `${arch} ${uuid && toHex(uuid)}`).sort().join();
		return kindOfFile(entry.content)?.name ?? toHex((await digestSource(entry.content, ["sha256"], signal))[0]);
	};
	const paths = [input.name, ...Array.from(walk(input.tree, input.name), ([path]) => path)];
	for (const path of paths) {
		const below = pathBelow(input.name, path) ?? path;
		if (addedPaths.test(below) || nameOf(below) === "Info.plist") continue;
		const [ours, theirs] = [entryAt(input.tree, path), entryAt(signed.tree, joinPath(signed.name, below))];
		if (await identityOf(ours) !== await identityOf(theirs)) return below || input.name;
	}
	return firstLostPath(signed, input);
}
const addedPaths = /(^|\/)(_CodeSignature(\/[^/]+)?|Contents\/CodeResources|embedded\.(provisionprofile|mobileprovision))$/;
function firstLostPath(old, input) {
	for (const [path] of walk(old.tree, old.name)) {
		const below = pathBelow(old.name, path) ?? path;
		if (!(entryAt(input.tree, joinPath(input.name, below)) || addedPaths.test(below)) && nameOf(below) !== ".DS_Store") return below;
	}
}
async function codeAt({ path, label }, context) {
	if (!withIo("read", label, () => statOf(path))) return void 0;
	const tree = diskTree(path, (_, name) => name.endsWith(pendingSuffix));
	const codes = await openCode({
		tree,
		path: tree.name,
		label
	}, context, "outsides");
	return {
		tree,
		name: tree.name,
		codes
	};
}
async function holdsRelease(target, context) {
	const isInput = target.input.path === target.output.path;
	for (const item of topItems((await codeAt(target.output, context))?.codes ?? [])) if (!canHoldTicket(item)) {
		if (!isInput && item.kind !== "file") return true;
	} else if (await stapledTicket(item).catch((error) => void defectOf(error))) return true;
	return false;
}
const rehearsalOrganization = "machseal release --rehearse, not for distribution";
async function signedByAt(output, verifyOptions, context) {
	const { codes } = await codeAt(output, context) ?? {};
	if (!codes) return void 0;
	return (await examineAll(topItems(codes), {
		...verifyOptions,
		depth: "signature"
	}, context)).map(({ parts: [part] }) => {
		const leaf = part?.claims?.signer?.chain[0];
		if (!leaf) return "nobody";
		return leaf.subject.O === "machseal release --rehearse, not for distribution" ? "rehearsal" : "certificate";
	});
}
async function isFreeForRehearsal(output, verifyOptions, context) {
	const signers = await signedByAt(output, verifyOptions, context);
	return !signers || signers.length > 0 && signers.every((signer) => signer === "rehearsal");
}
async function requireNoRealResult(target, verifyOptions, context) {
	const { input, output } = target;
	if (!(input.path === output.path || (await signedByAt(output, verifyOptions, context))?.includes("certificate"))) return;
	refuseOutput(output, "A rehearsal never replaces a real result", phrase`Choose another ${flag("output")}, or remove this one.`);
}
function isChangedInside(target) {
	return isInPlace(target) && isSearchedFolder(target.input);
}
function pendingFolderOf(target) {
	const { label, path } = target.output;
	const name = fittingName(path, "", pendingSuffix);
	const up = isChangedInside(target) ? "." : "..";
	return {
		label: join(label, up, name).replaceAll("\\", "/"),
		path: join(path, up, name)
	};
}
function ownFileTest(receipt, cwd) {
	const path = receipt === void 0 ? void 0 : realPath(resolve(cwd, receipt));
	const top = path && (firstMissing(path) ?? path);
	return (folder, name) => isStagingName(name) || name.endsWith(".machseal-pending") || top !== void 0 && join(folder, name) === top;
}
async function withPlacer(targets, options, context, work) {
	const { dryRun, receipt, bundleId, placesNothing } = options;
	const reserved = [...targets];
	const stagings = new Map();
	const unlocks = [];
	const searched = new Set();
	const stopWriting = new AbortController();
	let hasBegun = false;
	if (receipt) requireNotInBundle(realPath(resolve(context.cwd, receipt)), receipt, targets);
	const isOurs = ownFileTest(receipt, context.cwd);
	const placer = {
		open(target) {
			const artifact = new Artifact(target);
			const { path, build } = target.input;
			if (build) {
				artifact.fill(build.files);
				artifact.sources.push(...build.sources);
			} else artifact.fillFromDisk(diskTree(path, isOurs));
			if (path === target.output.path) return artifact;
			requireReplaceable(target, artifact.files, bundleId);
			if (hasBundleExtension(build ? target.input.name : path) && !hasBundleExtension(target.output.path)) {
				const message = phrase`${target.output.label} will be the bundle itself. To write into a folder, end ${flag("output")} with /`;
				context.report({
					type: "notice",
					message
				});
			}
			return artifact;
		},
		async reserve(target) {
			reserved.push(target);
			requireSeparateOutputs(reserved, options, context.cwd);
			requirePlace(target, dryRun);
			if (!dryRun) await lock(target);
		},
		precopy: ({ target }, sources) => stagings.get(target)?.precopy(sources),
		hasBegun: () => hasBegun,
		async place(artifacts, { despiteSignal = false } = {}) {
			hasBegun = true;
			if (placesNothing) return;
			const { signal } = despiteSignal ? stopWriting : context;
			signal.addEventListener("abort", () => stopWriting.abort(signal.reason));
			const prepared = [];
			await yieldToEventLoop(signal);
			for (const artifact of artifacts) {
				if (artifact.target.packedInto) await lock(artifact.target);
				const staging = stagings.get(artifact.target);
				if (!staging) throw new Error(`${artifact.label} is not locked`);
				await staging.prepare({
					...artifact.files,
					changes: artifact.changesAt(artifact.target.output.path)
				});
				prepared.push(staging);
			}
			await requireUnchanged(artifacts, {
				...context,
				signal
			});
			await yieldToEventLoop(signal);
			const [first, ...others] = prepared;
			first?.commit(others);
		}
	};
	function lock(target) {
		return new Promise((onLocked, onFailure) => {
			const hold = (staging) => {
				staging.excludeNested(searched.has(target.input) ? void 0 : target.input.path);
				searched.add(target.input);
				stagings.set(target, staging);
				onLocked();
				return new Promise((release) => {
					unlocks.push(() => {
						release();
						return held;
					});
				});
			};
			const where = isChangedInside(target) ? "inside" : "beside";
			const held = withStaging(target.output.path, stopWriting.signal, hold, where);
			held.catch(onFailure);
		});
	}
	context.signal.throwIfAborted();
	if (placesNothing) return work(placer);
	for (const target of targets) requirePlace(target, dryRun);
	try {
		for (const target of dryRun ? [] : targets) if (!target.packedInto) await lock(target);
		return await work(placer);
	} finally {
		await unlockAll(unlocks);
	}
}
async function unlockAll(unlocks) {
	const errors = [];
	for (const unlock of unlocks.toReversed()) await unlock().catch((error) => errors.push(error));
	if (errors.length > 0) throw errors[0];
}
function requirePlace(target, dryRun) {
	const { path, label } = target.output;
	if (firstMissing(path) !== void 0) requireWritable(path, label);
	else if (dryRun) requireWritable(isChangedInside(target) ? path : dirname(path), label);
}
async function requireUnchanged(artifacts, context) {
	const whole = new Set();
	for (const artifact of artifacts) {
		if (!artifact.notarization || !isChangedInside(artifact.target)) {
			for (const tree of artifact.sources) whole.add(tree);
			continue;
		}
		const codes = await artifact.codes(context);
		const tops = new Set(codes.map(({ path }) => path));
		const isCode = (path) => path !== "" && (tops.has(path) || isCode(parentOf(path)));
		for (const tree of artifact.sources) assertUnchanged(tree, isCode);
	}
	for (const tree of whole) assertUnchanged(tree);
}
function requireNotInBundle(path, label, targets) {
	const holder = targets.find(({ input }) => path.startsWith(join(input.path, "/")));
	if (!holder) return;
	const folders = path.slice(holder.input.path.length).split(/[\\/]/).slice(0, -1);
	if (isSearchedFolder(holder.input) && !folders.some(hasBundleExtension)) return;
	throw new MachsealError("usage", "The receipt would lie inside a bundle, and break its seal", {
		path: label,
		hint: phrase`Choose another ${flag("receipt")}.`
	});
}
function requireChangeable(artifact, codes) {
	const { files, target } = artifact;
	if (!artifact.changesAt(target.output.path)) return;
	const folders = new Set(codes.filter(({ tree }) => tree === files.tree).flatMap((code) => [parentOf(isSignable(code) ? executablePath(code) : code.path), ...code.kind === "bundle" ? [code.layout.root, `${code.layout.root}/${signatureFolder}`] : []]));
	for (const folder of folders) {
		const path = join(dirname(target.output.path), folder);
		requireWritable(path, path);
	}
}
const firstWithoutSha1 = {
	[1]: packVersion(10, 11, 4),
	[2]: packVersion(11),
	[3]: packVersion(11),
	[4]: packVersion(12)
};
const CS_EXECSEG_MAIN_BINARY = 1;
const execSegmentFlags = {
	"get-task-allow": 16,
	"run-unsigned-code": 16,
	"com.apple.private.cs.debugger": 32,
	"dynamic-codesigning": 64,
	"com.apple.private.skip-library-validation": 128,
	"com.apple.private.amfi.can-load-cdhash": 256,
	"com.apple.private.amfi.can-execute-cdhash": 512
};
function defaultDigests({ machO }) {
	const isOld = ({ platform, minOs }) => minOs < (firstWithoutSha1[platform] ?? 0);
	return machO?.slices.some(isOld) ? ["sha1", "sha256"] : ["sha256"];
}
function defaultPageSize(slice) {
	if (!slice) return 0;
	return familyOf(slice).startsWith("arm64") && slice.platform !== 3 ? 16384 : 4096;
}
function execSegmentOf(slice, entitlements) {
	const text = slice?.platform ? findSegment(slice, "__TEXT") : void 0;
	const flags = Object.entries(execSegmentFlags).filter(([key]) => entitlements?.get(key) === true).reduce((all, [, flag]) => all | flag, slice?.fileType === 2 ? CS_EXECSEG_MAIN_BINARY : 0);
	return {
		base: text?.offset ?? 0,
		limit: text?.size ?? 0,
		flags
	};
}
const generated = /-(55554944[\da-f]{32}|[\da-f]{40}|[\da-f]{16})$|^(a\.out|a)?$/;
function isGenerated(identifier) {
	return generated.test(identifier);
}
function declaredIdentifier(code, info) {
	const name = code.kind === "bundle" ? info && stringAt(info, "CFBundleName") : void 0;
	return info && stringAt(info, "CFBundleIdentifier") || name || void 0;
}
function identifierFromName(path) {
	const name = nameOf(path).replace(/(?<=.)\.[^\d.][^.]*$/s, "");
	if (/^[\d.]/.test(name)) return name;
	let stem = name.length;
	while (/[\d.]/.test(name.charAt(stem - 1))) stem--;
	return name.slice(0, stem) + (/^\.?\d*/.exec(name.slice(stem))?.[0] ?? "");
}
function uniqueSuffix(code, slice) {
	const image = signatureStoreOf(code).trailer?.locate(code.file.content);
	if (image) return toHex(digest$1("sha1", image.trailerForSigning));
	if (!slice) return toHex(digest$1("sha1", readWhole(code.file.content, "plistBytes")));
	if (slice.uuid) return toHex(Buffer.concat([Buffer.from("UUID"), slice.uuid]));
	const commands = slice.head.subarray(headerSize(slice.encoding));
	return toHex(digest$1("sha1", Buffer.concat([slice.head.subarray(0, 28), commands])));
}
const asData = { weight: 20 };
const fewFiles = 3;
function escaped(text) {
	return text.replace(/[\\[\]{}().+*?^$|]/g, "\\$&");
}
function subfoldersAbove(path, { match }) {
	const folders = [];
	for (let at = parentOf(path); at.includes("/") && match(at)?.nested; at = parentOf(at)) folders.unshift(at);
	return folders;
}
function codeFolderOf(path, scope) {
	return parentOf(subfoldersAbove(path, scope)[0] ?? path);
}
function dataRules(data, code, scope) {
	const surplus = new Map();
	const count = (path, step) => {
		for (const folder of subfoldersAbove(path, scope)) surplus.set(folder, (surplus.get(folder) ?? 0) + step);
	};
	for (const { path } of data) count(path, 1);
	for (const path of code) count(path, -1);
	const patterns = [];
	const filesByFolder = new Map();
	for (const { path, kind } of data) {
		const folder = subfoldersAbove(path, scope).find((above) => (surplus.get(above) ?? 0) > 0) ?? (kind === "directory" ? path : void 0);
		if (folder === void 0) {
			const parent = parentOf(path);
			filesByFolder.set(parent, (filesByFolder.get(parent) ?? new Set()).add(nameOf(path)));
		} else patterns.push(`^${escaped(folder)}($|/)`);
	}
	const ofFiles = [...filesByFolder].flatMap(([folder, names]) => filePatterns(folder, names, scope));
	return new Map([...patterns, ...ofFiles].map((pattern) => [pattern, asData]));
}
function extensionOf(name) {
	return /\.\w+$/.exec(name)?.[0] ?? "";
}
function filePatterns(folder, names, scope) {
	const counts = new Map();
	for (const [name, { kind }] of scope.tree.list(joinPath(scope.root, folder))) {
		if (kind === "symlink") continue;
		const extension = extensionOf(name);
		counts.set(extension, names.has(name) ? (counts.get(extension) ?? 0) + 1 : -1e400);
	}
	return [...names].map((name) => {
		const extension = extensionOf(name);
		return folder !== "" && extension !== "" && (counts.get(extension) ?? 0) > fewFiles ? `^${escaped(folder)}/[^/]*${escaped(extension)}$` : `^${escaped(joinPath(folder, name))}$`;
	});
}
function withoutUnshippable(kept, provision) {
	const { code, signer, explain } = provision;
	const values = new Map(kept);
	const drop = (keys, why) => {
		const present = keys.filter((key) => values.delete(key));
		if (present.length > 0) explain(`Dropped ${present.join(", ")}: ${why}`);
	};
	if (signer?.kind === "developer-id-application") drop([debugEntitlement, "get-task-allow"], "the notary refuses debuggable code");
	if (signer?.kind === "distribution") drop([debugEntitlement], "the store refuses debuggable code");
	drop(sparkleEntitlements(values), "Sparkle\u2019s own recipe for signing leaves it out");
	if (code.kind !== "bundle") drop(restrictedEntitlements(values), "a bare tool has no place for the profile that it takes");
	return values;
}
function withRuntimeNeeds(before, provision, origin) {
	const { code, app, appEntitlements, isInSandbox, explain } = provision;
	const values = new Map(before);
	const add = (keys, why) => {
		const lacking = keys.filter((key) => !values.has(key));
		for (const key of lacking) values.set(key, true);
		if (lacking.length > 0) explain(`Added ${lacking.join(", ")}, ${why}`);
	};
	for (const { name, needs, alternatives = [] } of enginesOf(code, app)) {
		const isSettled = before.has(needs[0]) || alternatives.some((key) => before.get(key) === true);
		if (origin === "given" || !isSettled) add(needs, `for ${name}, which makes code as it runs`);
	}
	if (appEntitlements && !isInSandbox && isElectron(code) && !helperRole(code)) add([...appEntitlements].flatMap(([key, value]) => value === true ? [key] : []).filter(isDeviceEntitlement), "since this helper opens devices for the app");
	return values;
}
const inherit = "com.apple.security.inherit";
const applicationGroups = "com.apple.security.application-groups";
const decidedByProfile = ["get-task-allow", "beta-reports-active"];
function isForStore({ signer }) {
	return signer?.kind === "distribution" || signer?.kind === "development";
}
function adaptedToProfile(old, provision) {
	const { code, profile, explain } = provision;
	if (!profile) return old;
	const isDevice = isDeviceApp(code);
	const oldPrefix = stringAt(old, appIdKey(code))?.split(".")[0] ?? stringAt(old, "com.apple.developer.team-identifier");
	const identity = identityOf(profile, provision);
	const values = new Map();
	for (const [key, value] of old) {
		const moved = oldPrefix ? withPrefix(value, oldPrefix, profile.prefix) : value;
		const granted = profile.entitlements.get(key);
		const isAllowed = !isDevice || allows(granted, moved);
		const next = identity.get(key) ?? (isAllowed ? moved : nearestGranted(granted, moved));
		if (next === void 0) explain(`Dropped ${key}: the profile does not allow it`);
		else values.set(key, next);
		if (next !== void 0 && !isAllowed) explain(`Changed ${key} to what the profile allows`);
	}
	for (const key of isDevice ? decidedByProfile : []) {
		const granted = profile.entitlements.get(key);
		if (granted !== void 0) values.set(key, granted);
	}
	return values;
}
function withRequiredEntitlements(given, provision) {
	const { code, profile, explain } = provision;
	const values = new Map(given);
	const add = (entries, why) => {
		const lacking = [...entries].filter(([key]) => !values.has(key));
		for (const [key, value] of lacking) values.set(key, value);
		if (lacking.length > 0) explain(`Added ${lacking.map(([key]) => key).join(", ")}: ${why}`);
	};
	if (profile && (isDeviceApp(code) || isForStore(provision))) add(identityOf(profile, provision), "they tie the code to its profile");
	if (provision.isInSandbox && isForStore(provision) && isForMac(code) && !given.has("com.apple.security.app-sandbox")) add(helperSandbox(code), "every executable of a sandboxed app must be sandboxed");
	const team = electronTeam(given, provision);
	if (team) {
		const group = [`${team}.${provision.bundleId}`];
		add(new Map([[applicationGroups, group]]), "Electron reaches its helpers through that group");
	}
	return values;
}
function electronTeam(entitlements, provision) {
	const { code, signer, isInSandbox } = provision;
	return code.kind === "bundle" && !isInSandbox && entitlements?.get("com.apple.security.app-sandbox") === true && isForStore(provision) && isElectron(code) ? signer?.teamId : void 0;
}
function helperSandbox(code) {
	const isLoginItem = code.path.includes("/Library/LoginItems/");
	const isChild = code.kind !== "bundle" || isElectron(code);
	return new Map((isLoginItem ? [appSandbox] : isChild ? [appSandbox, inherit] : []).map((key) => [key, true]));
}
function appIdKey(code) {
	return isDeviceApp(code) ? deviceApplicationIdentifier : applicationIdentifier;
}
function identityOf(profile, { code, bundleId }) {
	const name = profile.bundleId.endsWith("*") ? bundleId : profile.bundleId;
	const identity = new Map([[appIdKey(code), `${profile.prefix}.${name}`]]);
	return profile.entitlements.has("com.apple.developer.team-identifier") ? identity.set(teamIdentifier, profile.teamId) : identity;
}
function withPrefix(value, from, to) {
	if (isArray(value)) return value.map((item) => withPrefix(item, from, to));
	return typeof value === "string" && value.startsWith(`${from}.`) ? to + value.slice(from.length) : value;
}
function nearestGranted(granted, claimed) {
	const named = listOf(granted).filter((item) => typeof item !== "string" || !item.endsWith("*"));
	if (!isArray(claimed)) return named[0];
	return [claimed.filter((item) => allows(granted, item)), named].find(({ length }) => length > 0);
}
const modifiers = new Map([
	["lower", (value) => value.toLowerCase()],
	["upper", (value) => value.toUpperCase()],
	["rfc1034identifier", (value) => value.replace(/[^A-Za-z\d.-]/g, "-")],
	["identifier", (value) => value.replace(/\W/g, "_")],
	["c99extidentifier", (value) => value.replace(/[^\p{L}\p{N}_]/gu, "_")]
]);
function settingsOf(facts) {
	const { code, bundleId, teamId, appIdPrefix = teamId } = facts;
	const name = nameOf(code.path);
	return new Map([
		["PRODUCT_BUNDLE_IDENTIFIER", bundleId],
		["CFBundleIdentifier", bundleId],
		["PRODUCT_NAME", code.kind === "bundle" ? name.replace(/\.[^.]*$/, "") : name],
		["EXECUTABLE_NAME", nameOf(executablePath(code))],
		["DEVELOPMENT_TEAM", teamId],
		["TeamIdentifierPrefix", teamId ? `${teamId}.` : ""],
		["AppIdentifierPrefix", appIdPrefix ? `${appIdPrefix}.` : ""]
	]);
}
function expandVariables(entitlements, facts) {
	const settings = settingsOf(facts);
	function settingFor(variable) {
		const [name = "", ...changes] = variable.slice(2, -1).split(":");
		let value = settings.get(name);
		for (const change of changes) value = value && modifiers.get(change)?.(value);
		if (value !== void 0) return value;
		const known = [...settings].flatMap(([key, text]) => text === void 0 ? [] : [key]);
		const message = `The entitlements hold ${variable}, whose value only Xcode knows`;
		throw new MachsealError("bad-entitlements", message, { hint: `Write the value in its place. These are expanded here: ${known.join(", ")}.` });
	}
	const expandText = (text) => text.replace(xcodeVariable, settingFor).replace(xcodeVariable, settingFor);
	const expandAll = (values) => new Map([...values].map(([key, value]) => [expandText(key), expand(value)]));
	function expand(value) {
		if (isDictionary(value)) return expandAll(value);
		if (isArray(value)) return value.map(expand);
		return typeof value === "string" ? expandText(value) : value;
	}
	return expandAll(entitlements);
}
const electronTeamKey = "ElectronTeamID";
const keptByDefault = [
	"identifier",
	"entitlements",
	"launch-constraints",
	"library-constraints"
];
function resolveSignature(code, pathOptions, key, hostArch, bundleFacts = {}) {
	const reasons = [];
	const previous = readPrevious(code, hostArch);
	if (previous === "damaged") reasons.push("The old signature is damaged, so nothing is kept of it");
	const native = code.machO && nativeSlice(code.machO.slices, hostArch);
	const embedded = code.kind === "mach-o" && native ? embeddedInfoPlist(native) : void 0;
	const preserve = pathOptions.preserve ?? keptByDefault;
	const info = code.kind === "bundle" ? bundleFacts.info ?? code.layout.info : embedded && parseEmbeddedInfo(embedded);
	const input = {
		...bundleFacts,
		code,
		pathOptions,
		signer: key?.signer,
		native,
		info,
		bundleId: info ? bundleIdOf(info) : "",
		isAuto: pathOptions.preset !== "none",
		kept: (part) => previous !== "damaged" && preserve.includes(part) ? previous : void 0,
		explain: (reason) => reasons.push(reason)
	};
	const identifier = chooseIdentifier(input);
	const teamId = chooseTeam(input);
	const flags = chooseFlags(input);
	const settings = {
		identifier,
		teamId,
		flags,
		digests: [...new Set(pathOptions.digests ?? defaultDigests(code))].sort((left, right) => hashTypeOf(left).type - hashTypeOf(right).type),
		entitlements: chooseEntitlements(input, {
			identifier,
			teamId,
			flags
		}),
		requirements: chooseRequirements(input, identifier),
		constraints: chooseConstraints(input, teamId),
		runtimeVersions: chooseRuntimeVersions(input, flags),
		pageSize: pathOptions.pageSize,
		signatureSize: pathOptions.signatureSize,
		detached: pathOptions.detached,
		isPresetOff: !input.isAuto,
		key
	};
	return {
		settings,
		reasons,
		info: changedInfo(input, settings)
	};
}
function changedInfo(input, settings) {
	const { code, info, isAuto, explain } = input;
	if (code.kind !== "bundle" || !info) return void 0;
	const team = isAuto ? electronTeam(settings.entitlements?.values, input) : void 0;
	if (team && info.get(electronTeamKey) !== team) {
		explain(`Set ${electronTeamKey} in Info.plist, which Electron needs in the sandbox`);
		return new Map(info).set(electronTeamKey, team);
	}
	return isDeepStrictEqual(info, code.layout.info) ? void 0 : info;
}
function packageSettings(key) {
	return {
		requirements: new Map(),
		constraints: new Map(),
		runtimeVersions: new Map(),
		identifier: "",
		flags: 0,
		digests: [],
		key
	};
}
function claimsFrom(settings) {
	const { identifier, teamId, flags, digests, entitlements, key } = settings;
	const signer = key?.signer;
	const timestamp = key?.timestamp ? { apple: signer?.kind !== "self-signed" } : void 0;
	return {
		identifier,
		teamId,
		flags,
		digests,
		pageSize: settings.pageSize,
		entitlements: entitlements?.values,
		plannedEntitlements: entitlements?.xml,
		isPresetOff: settings.isPresetOff,
		designated: settings.requirements.get("designated"),
		signer,
		timestamp
	};
}
function chooseIdentifier(input) {
	const { code, pathOptions, signer, native, info, isAuto, kept, explain } = input;
	if (pathOptions.identifier !== void 0) return pathOptions.identifier;
	const old = kept("identifier")?.signature.best.identifier;
	if (old && (pathOptions.preserve || !isAuto)) return old;
	const declared = declaredIdentifier(code, info);
	const prefixed = (name) => name.includes(".") ? name : (pathOptions.prefix ?? "") + name;
	if (declared) return prefixed(declared);
	if (old && !isGenerated(old)) return old;
	const named = prefixed(isAuto && reverseDnsName(code) || identifierFromName(code.path));
	if (isAuto) explain("Took the identifier from the file\u2019s name, so that it is stable");
	return isAuto || signer || named.includes(".") ? named : `${named}-${uniqueSuffix(code, native)}`;
}
function reverseDnsName(code) {
	const name = code.path.slice(code.path.lastIndexOf("/") + 1);
	return code.kind === "mach-o" && isExecutable(code) && /^([a-z]{2}|com|org|net|edu|gov|app|dev|info|xyz)(\.[a-z\d][\w-]*)+\.[a-z][\w-]*$/i.test(name) ? name : void 0;
}
function chooseTeam({ pathOptions, signer, kept }) {
	const teamId = pathOptions.teamId ?? kept("team-identifier")?.signature.best.teamId;
	if (signer?.teamId && teamId && teamId !== signer.teamId) {
		const message = `The certificate is of the team ${signer.teamId}, not ${teamId}`;
		throw new MachsealError("unfit-certificate", message, { hint: phrase`Leave out ${flag("teamId")}, or use that team\u2019s certificate.` });
	}
	return signer?.teamId ?? teamId;
}
function declaredFlags(info) {
	const value = info?.get("CSFlags");
	if (value === void 0) return void 0;
	return parseFlags(String(value).split(",").filter(Boolean));
}
function chooseFlags({ code, pathOptions, signer, info, isAuto, kept, explain }) {
	const old = kept("flags")?.signature.best.flags;
	const oldRuntime = (kept("runtime")?.signature.best.flags ?? 0) & codeFlags.runtime;
	const given = pathOptions.flags ?? declaredFlags(info) ?? old ?? oldRuntime;
	const hardens = isAuto && signer && pathOptions.flags === void 0 && isExecutable(code) && isForMac(code);
	if (hardens) explain("Enabled the hardened runtime, which the notary demands of executables");
	const flags = given & ~codeFlags.adhoc | (hardens ? codeFlags.runtime : 0);
	if (flags & codeFlags["library-validation"] && code.machO?.slices.some(({ arch }) => arch === "i386")) throw new MachsealError("unsupported", "An i386 slice cannot have library validation", {
		hint: "Remove the flag or the slice.",
		appleError: "errSecCSBadLVArch"
	});
	return signer ? flags : flags | codeFlags.adhoc;
}
function chooseEntitlements(input, { identifier, teamId, flags }) {
	const { code, pathOptions, profile, isAuto, kept, explain } = input;
	if (!isExecutable(code) && !pathOptions.forceLibraryEntitlements) return void 0;
	const given = pathOptions.entitlements;
	const start = given ?? kept("entitlements")?.entitlements;
	if (!given && start?.values.size) explain("Kept the entitlements of the old signature");
	if (!isAuto) return start;
	const before = start?.values ?? new Map();
	const bundleId = input.bundleId || identifier;
	const own = given ? expandVariables(before, {
		code,
		bundleId,
		teamId,
		appIdPrefix: profile?.prefix
	}) : withoutUnshippable(adaptedToProfile(before, input), input);
	const after = withRequiredEntitlements((flags & codeFlags.runtime) !== 0 ? withRuntimeNeeds(own, input, given ? "given" : "kept") : own, input);
	if (isDeepStrictEqual(before, after)) return start;
	return after.size > 0 ? entitlementsOf(after) : void 0;
}
function chooseRequirements({ pathOptions, signer, kept }, identifier) {
	const given = pathOptions.requirements && parseRequirementSet(pathOptions.requirements, identifier, readSettingsFile);
	const set = new Map(given ?? kept("requirements")?.requirements);
	if (signer && !set.has("designated")) {
		const isApple = signer.kind !== "self-signed";
		set.set("designated", encodeRequirement(defaultDesignatedRequirement(identifier, signer.chain, isApple)));
	}
	return set;
}
function partOf(kind) {
	return kind === "libraryConstraint" ? "library-constraints" : "launch-constraints";
}
function chooseConstraints({ pathOptions, kept, explain }, teamId) {
	const constraints = new Map();
	for (const kind of constraintKinds) {
		const slot = slots[kind];
		const given = pathOptions[kind];
		if (given) constraints.set(slot, given);
		const old = constraintKinds.some((other) => pathOptions[other] && partOf(other) === partOf(kind)) ? void 0 : kept(partOf(kind));
		const blob = old && boundBlob(old.signature, slot);
		if (!blob) continue;
		if (pathOptions.preserve || old.signature.best.teamId === teamId) constraints.set(slot, blob);
		else explain("Dropped a constraint of another team, which would keep the code from starting");
	}
	return constraints;
}
function chooseRuntimeVersions({ code, pathOptions, kept }, flags) {
	const versionOf = (slice) => kept("runtime")?.runtimeVersions.get(slice?.arch) || pathOptions.runtimeVersion || slice?.sdk || 0;
	const isHardened = (flags & codeFlags.runtime) !== 0;
	return new Map(slicesOf(code).map((slice) => [slice?.arch, isHardened ? versionOf(slice) : 0]));
}
function readPrevious(code, hostArch) {
	try {
		const signature = readSignature(code, code.machO && nativeSlice(code.machO.slices, hostArch));
		if (!signature || isLinkerSigned(signature)) return void 0;
		const xml = entitlementsXmlOf(signature);
		const values = xml ? void 0 : entitlementValuesOf(signature);
		return {
			signature,
			entitlements: xml ? parseEntitlements(xml) : values && entitlementsOf(values),
			requirements: requirementsOf(signature),
			runtimeVersions: new Map(slicesOf(code).map((slice) => [slice?.arch, readSignature(code, slice)?.best.runtimeVersion ?? 0]))
		};
	} catch (error) {
		defectOf(error);
		return "damaged";
	}
}
function allSteps(steps) {
	return steps.flatMap((step) => [...allSteps(step.after), step]);
}
function expectedParts(step) {
	if (step.action === "unsign") return slicesOf(step.code).map((slice) => ({ slice }));
	if (step.action !== "sign") return step.action === "keep" ? step.examination.parts : [];
	const claims = claimsFrom(step.settings);
	return slicesOf(step.code).map((slice) => ({
		slice,
		claims
	}));
}
function forecast(steps) {
	return new Map(allSteps(steps).flatMap((step) => step.action === "keep" ? flatten([step.examination]).map(({ code, parts }) => [code, parts]) : [[step.code, expectedParts(step)]]));
}
function printablePlan(steps) {
	return allSteps(steps).map((step) => ({
		path: step.code.label,
		kind: itemKindOf(step.code),
		action: step.action,
		settings: step.action === "sign" ? printableSettings(step) : void 0,
		reasons: step.reasons,
		after: step.after.map(({ code }) => code.label)
	}));
}
function printableSettings({ code, settings, profile }) {
	const { identifier, teamId, digests, entitlements, requirements, key } = settings;
	const constraints = constraintKinds.flatMap((kind) => {
		const blob = settings.constraints.get(slots[kind]);
		return blob ? [[kind, plistToJson(decodeConstraint(blob)).reqs]] : [];
	});
	return {
		identifier,
		teamId,
		flags: flagNames(settings.flags),
		digests,
		entitlements: entitlements && plistToJson(entitlements.values),
		requirements: printRequirementSet(requirements).trim() || void 0,
		constraints: constraints.length > 0 ? Object.fromEntries(constraints) : void 0,
		profile: profile?.label,
		timestamp: key?.timestamp !== void 0,
		slices: slicesOf(code).map((slice) => {
			const version = settings.runtimeVersions.get(slice?.arch);
			return {
				arch: slice?.arch,
				pageSize: settings.pageSize ?? defaultPageSize(slice),
				runtimeVersion: version ? formatVersion(version) : void 0
			};
		})
	};
}
function keepStep(examination, reason) {
	return {
		action: "keep",
		code: examination.code,
		examination,
		reasons: [reason],
		after: []
	};
}
function planSeal(bundle, { after: inner, profile }, outerScopes, options) {
	const { root } = bundle.layout;
	const usual = defaultRules(bundle.layout.resources);
	const usualScope = bundleScope(bundle, usual.rules2);
	const stepsByPath = new Map(inner.filter(({ code }) => !isContainer(code)).map((step) => [step.code.path, step]));
	const findings = [...unsealedFindings(bundle), ...executableFindings(bundle)];
	const data = unrecognisedBundles(bundle, usualScope);
	const unrecognised = data.map(({ path }) => path);
	const code = [];
	const mayBeCodeOrLink = (path, { kind }) => kind !== "file" || !path.startsWith(bundle.layout.resources);
	const resources = scanResources(usualScope, mayBeCodeOrLink);
	for (const { path, entry, nested } of resources) {
		if (!nested || entry.kind === "special") continue;
		if (unrecognised.some((folder) => pathBelow(folder, path))) continue;
		const step = stepsByPath.get(joinPath(root, path));
		const faults = step?.action === "keep" ? keptCodeFindings(step, options) : [];
		if (step?.action === "sign" || step?.action === "keep" && !(step.isExcluded && hasErrors(faults))) {
			code.push(path);
			for (const found of step.action === "sign" ? nestedCodeFindings(step) : faults) findings.push(found);
		} else data.push({
			path,
			kind: entry.kind
		});
	}
	const profileName = nameOf(profilePath(bundle));
	if (profile && usualScope.match(profileName)?.nested && !entryAt(bundle.tree, profilePath(bundle))) data.push({
		path: profileName,
		kind: "file"
	});
	const rules2 = new Map([...usual.rules2, ...dataRules(data, code, usualScope)]);
	const scope = bundleScope(bundle, rules2);
	const sealed = data.length > 0 ? scanResources(scope, mayBeCodeOrLink) : resources;
	return {
		rules: {
			...usual,
			rules2
		},
		findings: [
			...findings,
			...dataFindings(bundle, data, usualScope),
			...resourceFindings(bundle, sealed, [scope, ...outerScopes])
		]
	};
}
function unrecognisedBundles({ layout, children }, { match }) {
	return children.flatMap((child) => {
		const path = pathBelow(layout.root, child.path) ?? "";
		if (child.kind !== "bundle" || nameOf(path).includes(".") && match(path)?.nested) return [];
		return match(`${path}/_CodeSignature`)?.nested ? [{
			path,
			kind: "directory"
		}] : [];
	});
}
function dataFindings(bundle, data, scope) {
	const folders = new Map();
	for (const { path } of data) {
		const folder = codeFolderOf(path, scope);
		const { first = path, count = 0 } = folders.get(folder) ?? {};
		folders.set(folder, {
			first,
			count: count + 1
		});
	}
	return [...folders.values()].map(({ first, count }) => {
		const { label } = placeAt(bundle, joinPath(bundle.layout.root, first));
		const message = count === 1 ? "It lies where code is expected, and is sealed as data" : `It and ${count - 1} more lie where code is expected, and are sealed as data`;
		return finding("data-in-code-folder", label, message);
	});
}
function executableFindings({ tree, path, label, layout }) {
	if (layout.executable !== layout.infoPlist?.path) return [];
	const expected = nameOf(path).replace(/\.framework$/, "");
	const library = layout.style === "versioned" ? fileAt(tree, `${layout.root}/${expected}`) : void 0;
	if (library && isMachOCode(library.content)) {
		const message = `Its Info.plist does not name the library ${expected}, so macOS finds no executable`;
		return [finding("bad-layout", label, message, { hint: `Set CFBundleExecutable to ${expected}.` })];
	}
	return [];
}
function nestedCodeFindings(step) {
	const { code, settings } = step;
	const refuse = (message, hint) => [finding("bad-layout", code.label, message, { hint })];
	const designated = settings.requirements.get("designated");
	if (designated && /[\\\p{Cc}]/u.test(settings.identifier)) return refuse("A seal cannot hold its identifier", "Give it a plain one, through a rule.");
	if (step.after.filter((inner) => code.kind === "bundle" && code.otherVersions.includes(inner.code)).some(({ action }) => action !== "sign" || !designated)) return refuse("Every version of a nested framework must meet one requirement, which takes a certificate", "Remove the versions that are not current, or sign them all with a certificate.");
	return ownRequirementFindings(code, expectedParts(step)).map((found) => reworded(found, `${found.message}, so the bundle around it would not verify`, "Give it a requirement that its identifier and the certificate meet, or leave the requirement out."));
}
function reworded({ code, path, arch, appleError }, message, hint) {
	return finding(code, path, message, {
		severity: "error",
		arch,
		appleError,
		hint
	});
}
function keptCodeFindings({ code, examination }, { hostArch }) {
	const hint = phrase`Sign the nested code first, or leave out ${flag("shallow")}.`;
	const errorsOf = (examined) => verdictFindings(examined).filter(({ severity }) => severity === "error").map((found) => reworded(found, found.wording?.message ?? found.message, hint));
	const errors = errorsOf(examination);
	const designated = errors.length === 0 && isSignable(code) && designatedRequirement(code, examination.parts, hostArch);
	if (!designated) return errors;
	return errorsOf(asSealedCode(examination, { requirement: printRequirement(designated) })).filter((found) => found.code !== "unmet-requirement");
}
function isSealedFile(resource) {
	return resource.entry.kind === "file" && !resource.nested;
}
async function buildSeal(bundle, sealing) {
	const { tree, rules, digests: hashes, signal } = sealing;
	const { layout } = bundle;
	const scan = (some) => scanResources(bundleScope({
		tree,
		layout
	}, some));
	const contentsOf = (files) => files.map(({ entry }) => entry.content);
	const files = scan(rules.rules).filter(isSealedFile);
	const files2 = scan(rules.rules2);
	const digests = new ResourceDigests(bundle.resourceCache);
	await digests.add(contentsOf(files), ["sha1", ...hashes], signal);
	await digests.add(contentsOf(files2.filter(isSealedFile)), hashes, signal);
	const children = new Map(bundle.children.map((child) => [child.path, child]));
	function entryOf({ path, entry, rule, nested }, wanted) {
		const { optional } = rule;
		if (nested) return {
			...nestedEntry(children.get(joinPath(layout.root, path)), sealing),
			optional
		};
		if (entry.kind === "symlink") return {
			symlink: entry.target,
			optional
		};
		if (entry.kind !== "file") throw new Error(`The plan let ${path} pass, which cannot be sealed`);
		const known = digests.of(entry.content);
		const sealed = { optional };
		for (const hash of wanted) sealed[hash] = known[hash];
		return sealed;
	}
	return encodeSeal({
		...rules,
		files: {
			items: files,
			entryOf: (file) => entryOf(file, ["sha1"])
		},
		files2: {
			items: files2,
			entryOf: (resource) => entryOf(resource, hashes)
		}
	});
}
function nestedEntry(code, { signed, hostArch }) {
	const parts = code && signed.get(code);
	if (code && parts && isSignable(code)) {
		const requirement = designatedRequirement(code, parts, hostArch);
		const { signature } = nativePart(code, parts, hostArch);
		if (requirement && signature) return {
			cdhash: cdhashOf(signature.best),
			requirement: printRequirement(requirement)
		};
	}
	throw new Error("The plan left unsigned code where a seal expects signed code");
}
const usualCmsRoom = 18e3;
const cmsBytesBesideChain = 1e4;
async function signExecutable(code, settings, bundleSlots, options) {
	const { label, machO, file } = code;
	const { trailer } = signatureStoreOf(code);
	if (trailer) {
		const emptied = patchSource(file.content, trailer.patches(file.content, encodeSuperBlob(new Map())));
		const { codeLimit, trailerForSigning } = trailer.locate(emptied);
		const part = await makeSignature({
			label,
			settings,
			hashed: new Map([[slots.diskImageTrailer, trailerForSigning]])
		}, sliceSource(file.content, 0, codeLimit), options);
		const patches = trailer.patches(file.content, encodeSuperBlob(part.signature.blobs));
		return {
			parts: [part],
			content: patchSource(file.content, patches)
		};
	}
	if (!machO) return { parts: [await makeSignature({
		label,
		settings,
		hashed: bundleSlots ?? new Map()
	}, file.content, options)] };
	const signed = await Promise.all(machO.slices.map((slice) => {
		const info = bundleSlots ? void 0 : embeddedInfoPlist(slice);
		const hashed = bundleSlots ?? new Map(info ? [[slots.infoPlist, info]] : []);
		return signSlice({
			label,
			settings,
			slice,
			hashed
		}, slice, options);
	}));
	const content = withSlices(machO, signed.map(({ slice }) => slice));
	return {
		parts: signed.map(({ part }) => part),
		content
	};
}
async function signSlice(request, slice, options) {
	if (request.settings.detached) return {
		part: await makeSignature(request, sliceSource(slice.source, 0, signingExtent(slice)), options),
		slice
	};
	const size = reservedSize(request, codeLimitOf(slice));
	const room = withSignatureRoom(slice, size);
	const part = await makeSignature(request, room.code, options);
	const superBlob = encodeSuperBlob(part.signature.blobs);
	if (superBlob.length > size) throw new MachsealError("unsupported", "The certificates and the timestamp are too large to embed", {
		hint: "Use a shorter chain, or another timestamp server.",
		appleError: "errSecCSCMSTooLarge"
	});
	return {
		part,
		slice: {
			...slice,
			source: room.withSignature(superBlob)
		}
	};
}
function fieldsOf({ settings, slice }, codeLimit) {
	const { identifier, teamId, flags, entitlements } = settings;
	return {
		identifier,
		teamId,
		flags,
		codeLimit,
		pageSize: settings.pageSize ?? defaultPageSize(slice),
		execSegment: execSegmentOf(slice, entitlements?.values),
		runtimeVersion: settings.runtimeVersions.get(slice?.arch) ?? 0
	};
}
function embeddedBlobs({ requirements, entitlements, constraints }) {
	const blobs = new Map([[slots.requirements, encodeRequirementSet(requirements)], ...constraints]);
	if (!entitlements) return blobs;
	return blobs.set(slots.entitlements, wrapBlob(CSMAGIC_EMBEDDED_ENTITLEMENTS, entitlements.xml)).set(slots.derEntitlements, wrapBlob(CSMAGIC_EMBEDDED_DER_ENTITLEMENTS, entitlements.der));
}
function reservedSize(request, codeLimit) {
	const { digests, key, signatureSize } = request.settings;
	const embedded = embeddedBlobs(request.settings);
	const specialSlotCount = Math.max(...embedded.keys(), ...request.hashed.keys());
	const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
	const chainBytes = sum(key?.signer.chain.map(({ der }) => der.length) ?? []);
	const sizes = [
		...[...embedded.values()].map(({ length }) => length),
		...digests.map((hash) => reservedDirectorySize(fieldsOf(request, codeLimit), hash, specialSlotCount)),
		signatureSize ?? Math.max(usualCmsRoom, chainBytes + cmsBytesBesideChain)
	];
	return roundUp(superBlobHeaderSize(sizes.length) + sum(sizes), 16);
}
async function makeSignature(request, code, options) {
	const { label, settings, slice, hashed } = request;
	const fields = fieldsOf(request, code.size);
	const blobs = new Map(embeddedBlobs(settings));
	const specialSlots = new Map([...hashed, ...blobs]);
	const directories = (await hashPages(code, fields.pageSize, settings.digests.map(hashTypeOf), options.context.signal)).map(({ hash, digests }) => ({
		hash,
		bytes: encodeCodeDirectory(fields, hash, specialSlots, digests)
	}));
	const [xml, der] = [blobs.get(slots.entitlements), blobs.get(slots.derEntitlements)];
	const subject = {
		kind: "code",
		path: label,
		codeDirectories: directories.map(({ bytes }) => bytes),
		entitlements: xml && der && {
			xml,
			der
		}
	};
	const signing = settings.key && {
		...settings.key,
		subject,
		directories,
		signal: options.context.signal
	};
	const cms = signing && await (await import("./cms-writing.js").then((n) => n.n)).signCodeDirectories(signing);
	for (const [index, { bytes }] of directories.entries()) blobs.set(directorySlot(index), bytes);
	blobs.set(slots.cms, wrapBlob(CSMAGIC_BLOBWRAPPER, cms ?? new Uint8Array()));
	const signature = parseSignature(blobs);
	const { problems, ...made } = await examineCms(signature, options, options.context);
	if (problems.length > 0) throw new MachsealError("unfit-certificate", `The new signature is not valid. ${problems[0]}`, { hint: "Check the certificate, the timestamp server and this machine\u2019s clock." });
	return {
		slice,
		signature,
		ticketHash: ticketHashOf(signature),
		claims: claimsOf(signature, made)
	};
}
async function executeSteps(steps, options) {
	const { context, edits } = options;
	const signed = forecast(steps);
	const limit = pLimit(options.jobs ?? defaults.jobs);
	const total = allSteps(steps).filter(({ action }) => action === "sign").length;
	let done = 0;
	async function execute(step) {
		await Promise.all(step.after.map(execute));
		if (step.action === "repack" && step.unsigns) {
			const inside = edits.draftOf(step.code.container.tree);
			if (inside.changes().length > 0) removeArchiveSignature(inside);
		}
		const { code } = step;
		if (code.kind === "archive" || isSignedContainer(code)) await edits.repack(code, context);
		if (step.action === "unsign") await inFile(code.label, () => signatureStoreOf(code).remove(step.code, edits));
		if (step.action !== "sign") return;
		const parts = await limit(() => inFile(step.code.label, () => signCode(step, signed, options)));
		signed.set(step.code, parts);
		context.report({
			type: "detail",
			message: `Signed ${step.code.label} as ${step.settings.identifier}`
		});
		context.report({
			type: "progress",
			done: ++done,
			total,
			unit: "items"
		});
	}
	await Promise.all(steps.map(execute));
	return signed;
}
async function signCode(step, signed, options) {
	const { code, settings, rules } = step;
	const { edits, context } = options;
	context.signal.throwIfAborted();
	const bundleSlots = code.kind === "bundle" && rules ? await sealBundle(code, step, rules, signed, options) : void 0;
	const file = fileAt(edits.draftOf(code.tree), executablePath(code)) ?? code.file;
	const { parts, content } = signatureStoreOf(code).form === "xar" && settings.key ? await (await import("./sign-package.js")).signPackage({
		...code,
		file
	}, settings.key, options) : await signExecutable({
		...code,
		file
	}, settings, bundleSlots, options);
	if (content) edits.write({
		tree: code.tree,
		path: executablePath(code)
	}, content);
	if (step.mode !== void 0) {
		const draft = edits.draftOf(code.tree);
		const path = executablePath(code);
		draft.put(path, {
			...fileAt(draft, path) ?? file,
			mode: step.mode
		});
	}
	const blobs = parts[0]?.signature?.blobs;
	if (code.kind === "bundle" && !content && blobs) for (const [name, bytes] of componentsFromBlobs(blobs)) edits.write({
		tree: code.tree,
		path: signatureFilePath(code, name)
	}, bytesSource(bytes));
	return parts;
}
async function sealBundle(bundle, step, rules, signed, { edits, context, hostArch }) {
	const { tree, layout } = bundle;
	const draft = edits.draftOf(tree);
	removeOldSignature(bundle, edits);
	if (step.isTop) dropAttributes(step, edits);
	if (step.profile) edits.write({
		tree,
		path: profilePath(bundle)
	}, bytesSource(step.profile.bytes));
	const info = layout.infoPlist && writeInfo(bundle, layout.infoPlist, step.info, edits);
	const { digests } = step.settings;
	const seal = await buildSeal(bundle, {
		tree: draft,
		rules,
		digests,
		signed,
		hostArch,
		signal: context.signal
	});
	edits.write({
		tree,
		path: signatureFilePath(bundle, sealName)
	}, sourceOfSeal(seal, context));
	const hashed = new Map([[slots.resources, seal]]);
	return info ? hashed.set(slots.infoPlist, info) : hashed;
}
function sourceOfSeal(seal, context) {
	if (seal.length < 4194304) return bytesSource(seal);
	const sink = context.scratch();
	sink.write(seal);
	return sink.finish();
}
function writeInfo({ tree }, { path, bytes: old }, info, edits) {
	if (!info) return old;
	const bytes = old.toString("latin1", 0, 6) === "bplist" ? encodeBinaryPlist(info) : encodeXmlPlist(info);
	edits.write({
		tree,
		path
	}, bytesSource(bytes));
	return bytes;
}
function dropAttributes(step, edits) {
	const { tree, path: top } = step.code;
	const draft = edits.draftOf(tree);
	const kept = new Set(allSteps([step]).flatMap(({ action, code }) => action === "keep" && code.tree === tree ? [code.path] : []));
	const isInKept = (path) => path !== "" && (kept.has(path) || isInKept(parentOf(path)));
	const clean = (path, entry) => {
		if (!entry?.attributes) return;
		const isKept = isInKept(path);
		const staying = [...entry.attributes].filter(([name]) => isKept && name.startsWith("com.apple.cs."));
		draft.put(path, {
			...entry,
			attributes: staying.length > 0 ? new Map(staying) : void 0
		});
	};
	clean(top, entryAt(draft, top));
	for (const [folder, listing] of foldersBelow(draft, top)) for (const [name, entry] of listing) if (entry.attributes) clean(joinPath(folder, name), entry);
}
async function resolveForPosition(code, { top = code, isInSandbox, appEntitlements }, pathOptions, given, options) {
	const { bundleId, hostArch } = options;
	const key = given && isDeviceApp(top) ? forDevice(given) : given;
	const around = {
		app: top,
		isInSandbox,
		appEntitlements
	};
	if (code.kind !== "bundle") return resolveSignature(code, pathOptions, key, hostArch, around);
	const info = bundleId !== void 0 && top.kind === "bundle" ? renamedInfo(code, top, bundleId) : code.layout.info;
	const profile = chooseProfile(code, {
		bundleId: bundleIdOf(info),
		isTop: code === top
	}, pathOptions.profiles ?? []);
	return {
		...resolveSignature(code, pathOptions, key, hostArch, {
			...around,
			info,
			profile: profile ?? await ownProfile(code, key, options)
		}),
		profile
	};
}
function forDevice(key) {
	return key.isTimestampAsked || isDeveloperId(key.signer) ? key : {
		...key,
		timestamp: void 0
	};
}
async function ownProfile(bundle, key, { trust }) {
	const profile = key && isDeviceApp(bundle) ? await embeddedProfile(bundle, trust) : void 0;
	return profile instanceof Error || profile?.teamId !== key?.signer.teamId ? void 0 : profile;
}
function chooseProfile(bundle, { bundleId, isTop }, profiles) {
	if (!isTop && !isExecutable(bundle)) return void 0;
	const takesWildcard = isTop || /\.appex$/i.test(bundle.path) || bundle.layout.style === "flat";
	const [widest] = profiles.filter((profile) => takesWildcard && matchesWildcard(profile.bundleId, bundleId)).sort((left, right) => right.bundleId.length - left.bundleId.length);
	const matching = profiles.find((profile) => profile.bundleId === bundleId) ?? widest;
	const [only, ...others] = profiles;
	if (matching || !isTop || !only || others.length > 0) return matching;
	return allCode(bundle.children).some((code) => code.kind === "bundle" && matchesWildcard(only.bundleId, bundleIdOf(code.layout.info))) ? void 0 : only;
}
function requireProfilesUsed({ general, rules }, steps) {
	const used = new Set(allSteps(steps).map((step) => step.action === "sign" && step.profile));
	const unused = [general, ...rules.map(({ options }) => options)].flatMap(({ profiles }) => profiles ?? []).find((profile) => !used.has(profile));
	if (!unused) return;
	throw new MachsealError("bad-profile", `The profile is for ${unused.bundleId}, and no bundle takes it`, {
		path: unused.label,
		hint: phrase`Give the profile that was made for the app\u2019s CFBundleIdentifier, or change that with ${flag("bundleId")}. A bare tool has no place for one.`
	});
}
const identifierKeys = [
	"CFBundleIdentifier",
	"WKCompanionAppBundleIdentifier",
	"WKAppBundleIdentifier"
];
function requireOneBundle(tops) {
	const bundles = tops.filter((code) => code.kind === "bundle");
	const [only] = bundles;
	if (only && bundles.length === 1 && isExecutable(only) && bundleIdOf(only.layout.info)) return;
	throw new MachsealError("usage", phrase`${flag("bundleId")} needs exactly one app that has an identifier`, { hint: bundles.length > 0 ? "Name one app or .ipa at a time." : phrase`To make an app of a program, release it with ${flag("package", "app")}.` });
}
function renamedInfo(bundle, top, to) {
	const from = bundleIdOf(top.layout.info);
	const rename = (info) => new Map([...info].map(([key, value]) => {
		if (isDictionary(value)) return [key, rename(value)];
		return [key, typeof value === "string" && `${value}.`.startsWith(`${from}.`) && identifierKeys.includes(key) ? to + value.slice(from.length) : value];
	}));
	return isExecutable(bundle) ? rename(bundle.layout.info) : bundle.layout.info;
}
async function missingKeyFindings({ label }, keyring) {
	const problem = await keyProblem(keyring.forCode());
	if (problem === void 0) return [];
	return [finding("unfit-contents", label, phrase`The code inside cannot be signed. ${problem}`, { hint: phrase`Give a Developer ID Application certificate too, with ${flag("certificate")}.` })];
}
async function whyNotSignable(code, codeKey, keyring) {
	if (!codeKey) return "An ad hoc signature is not worth building it again";
	return signatureStoreOf(code).purpose === "package" ? (await keyProblem(keyring.forPackages()))?.toString() : void 0;
}
async function keyProblem(opening) {
	try {
		await opening;
		return;
	} catch (thrown) {
		const { code, wording } = defectOf(thrown);
		if (code !== "no-identity" && code !== "unfit-certificate") throw thrown;
		return wording.message;
	}
}
function unusedOptionFindings({ label }, options) {
	const unused = optionsForContents.filter((name) => options.general[name] !== void 0);
	if (options.shallow || unused.length === 0) return [];
	const names = unused.map((name) => phrase`${flag(name === "digests" ? "digest" : name)}`).reduce((list, name) => phrase`${list}, ${name}`);
	const message = phrase`It is fit to ship and stays as it is, without the given ${names}`;
	return [finding("ignored-options", label, message)];
}
function rebuildFindings({ label, container }) {
	const losses = container?.losses ?? [];
	const serious = losses.find(({ matters }) => matters);
	if (!serious) return losses.map(({ message }) => finding("container-rebuilt", label, message));
	throw new MachsealError("unsupported", `Signing the code inside takes a rebuild, which would lose something. ${serious.message}`, { hint: phrase`Sign the code before it is packed, or sign only the outside with ${flag("shallow")}.` });
}
function requireOpened({ unopened }, shallow) {
	if (!unopened) return [];
	const { code, path = "" } = unopened;
	const { message } = unopened.wording;
	if (code !== "unsupported") throw unopened;
	if (shallow) return [finding("unreadable-archive", path, message)];
	throw new MachsealError(code, message, {
		path,
		hint: phrase`${unopened.wording.hint ?? ""} To sign only the outside, use ${flag("shallow")}.`
	});
}
function unsignFindings({ container, label }, steps, { unsignArchives }) {
	if (!allSteps(steps).some(({ action }) => action === "sign")) return [];
	if (!unsignArchives) requireNoArchiveSignature(container.tree, label);
	const files = archiveSignatureFiles(container.tree).join(", ");
	return files ? [finding("archive-unsigned", label, `Its own signature is removed: ${files}`)] : [];
}
function notCode({ label, tree, path }, hint) {
	const content = fileAt(tree, path)?.content;
	const compressed = content && unsupportedCompression(content, label);
	if (compressed) return compressed;
	return new MachsealError("no-code", "This is not Mach-O code, nor an archive that holds any", {
		path: label,
		hint
	});
}
const LC_ENCRYPTION_INFO = 33;
const LC_ENCRYPTION_INFO_64 = 44;
const cryptidOffset = 16;
function codeBesidePayload({ children }) {
	return children.some(({ path }) => /^Payload\/[^/]+\.app$/.test(path)) ? children.filter(({ path }) => !path.startsWith("Payload/")) : [];
}
function requireUnencrypted({ machO }) {
	if (!machO?.slices.flatMap(({ commands }) => commands).filter(({ type }) => type === LC_ENCRYPTION_INFO || type === LC_ENCRYPTION_INFO_64).some(({ fields }) => fields.u32(cryptidOffset) !== 0)) return;
	throw new MachsealError("unsupported", "The App Store has encrypted this code, so it cannot run under another signature", { hint: "Sign the build that Xcode exported, not a download from the store." });
}
function compileGlob(text) {
	return {
		text,
		isUsed: false,
		test: globMatcher(text)
	};
}
var Selection = class {
	#rules;
	#exclusions;
	constructor({ rules, exclude }) {
		this.#rules = rules.map(({ match, options }) => ({
			glob: compileGlob(match),
			options
		}));
		this.#exclusions = exclude.map(compileGlob);
	}
	optionsFor(code, bases) {
		const paths = pathsOf(code, bases);
		const fitting = this.#rules.filter(({ glob }) => fits(glob, paths));
		return Object.assign({}, ...fitting.map(({ options }) => options));
	}
	passOver(code, input) {
		for (const inner of allCode([code])) this.optionsFor(inner, [input, code.label]);
	}
	isExcluded(code, input, top) {
		if (code.label === input) return false;
		const paths = pathsOf(code, top ? [input, top.label] : [input]).flatMap(withParents);
		return this.#exclusions.filter((glob) => fits(glob, paths)).length > 0;
	}
	requireAllUsed(tops) {
		const rule = this.#rules.find(({ glob }) => !glob.isUsed);
		const fitsData = ({ test }) => tops.some(({ tree, path }) => [...walk(tree, path)].some(([below]) => test(pathBelow(path, below) ?? "")));
		const exclusion = this.#exclusions.find((glob) => !glob.isUsed && !fitsData(glob));
		const hint = phrase`Globs start below the top item, as in Contents/MacOS/*. Correct it in ${flag("exclude")} or machseal.yml. \`machseal inspect\` lists the paths.`;
		if (rule) throw new MachsealError("bad-config", `The rule for ${rule.glob.text} matches no code that is signed`, { hint });
		if (exclusion) throw new MachsealError("usage", phrase`${flag("exclude")} ${exclusion.text} matches nothing`, { hint });
	}
};
function fits(glob, paths) {
	const found = paths.some(glob.test);
	glob.isUsed ||= found;
	return found;
}
function pathsOf(code, bases) {
	const labels = [code.label, ...isSignable(code) ? [placeAt(code, executablePath(code)).label] : []];
	return bases.flatMap((base) => labels.flatMap((label) => pathBelow(base, label) || []));
}
function withParents(path) {
	return path === "" ? [] : [path, ...withParents(parentOf(path))];
}
const modeIsMended = "Gave it the execute permission, which it had lost";
const nameIsMended = "Gave CFBundleExecutable the letter case of the executable\u2019s name";
const onlyTheTop = "Only the top item is signed";
const noApplicationKey = "There is no Application certificate to sign it with";
async function planSigning(inputs, options, context) {
	const planner = {
		options,
		context,
		selection: new Selection(options),
		findings: [],
		rejections: []
	};
	const all = inputs.flatMap(({ codes }) => codes);
	if (options.bundleId !== void 0) requireOneBundle(topItems(all));
	const steps = [];
	for (const { label, codes } of inputs) for (const step of await planAll(codes, {
		input: label,
		scopes: []
	}, planner)) steps.push(step);
	if (!options.isPartial) {
		planner.selection.requireAllUsed(outerItems(all));
		requireProfilesUsed(options, steps);
	}
	return {
		steps,
		findings: planner.findings,
		rejections: planner.rejections
	};
}
async function planAll(codes, position, planner) {
	const steps = [];
	for (const code of codes) {
		if (shouldYield()) await yieldToEventLoop(planner.context.signal);
		steps.push(await inFile(code.label, () => planCode(code, position, planner)));
	}
	return steps;
}
async function planCode(code, position, planner) {
	const { options, selection, context } = planner;
	const { input, top } = position;
	const isExcluded = selection.isExcluded(code, input, top);
	if (isExcluded || top && (options.shallow || options.keeps?.(code))) return {
		...keep(await examine(code, options, context, position.scopes), isExcluded ? "It is excluded" : onlyTheTop, planner),
		isExcluded
	};
	if (code.kind === "unreadable") {
		if (code.isData) return keep(await examine(code, options, context), "It cannot be read", planner);
		throw code.error;
	}
	if (code.kind === "archive") return planArchive(code, position, planner);
	const { detached } = options.general;
	if (code.kind === "file" && !detached) throw notCode(code, "Scripts, data and static libraries are signed as part of a bundle. Name the bundle.");
	if (isSignedContainer(code)) return code.isBundled && await keepBundled(code, position, planner) || planSignedContainer(code, position, planner);
	if (code.machO && !detached) requireSignable(code.machO);
	requireUnencrypted(code);
	const pathOptions = optionsAskedFor(code, position, planner);
	const resolved = await resolveForPosition(code, position, pathOptions, await options.keyring.forCode(), options);
	const mode = pathOptions.preset !== "none" && (!top || top.tree === code.tree) ? mendedMode(code) : void 0;
	const step = {
		action: "sign",
		code,
		isTop: !top,
		after: [],
		...resolved,
		mode,
		reasons: [...resolved.reasons, ...mode === void 0 ? [] : [modeIsMended]]
	};
	if (pathOptions.entitlements && !step.settings.entitlements) planner.findings.push(finding("ignored-entitlements", code.label, "It is no Mach-O executable, so it gets no entitlements"));
	if (code.kind !== "bundle") return step;
	const canRename = pathOptions.preset !== "none" && code.layout.infoPlist !== void 0;
	if (!canRename) planner.findings.push(...miscasedFindings(code));
	return planBundle(code, canRename ? withExactName(code, step) : step, position, planner);
}
function withExactName({ layout }, step) {
	if (layout.miscasedName === void 0) return step;
	const exact = joinPath(parentOf(layout.miscasedName), nameOf(layout.executable));
	return {
		...step,
		info: new Map(step.info ?? layout.info).set("CFBundleExecutable", exact),
		reasons: [...step.reasons, nameIsMended]
	};
}
async function planArchive(archive, outer, planner) {
	const { options, context } = planner;
	const position = {
		input: outer.input,
		top: outer.top,
		isPacked: outer.isPacked,
		scopes: []
	};
	const beside = new Set(codeBesidePayload(archive));
	const after = await planAll(archive.children.filter((code) => !beside.has(code)), position, planner);
	for (const examination of await examineAll([...beside], options, context)) after.push(keep(examination, "It is no part of the app", planner));
	const findings = unsignFindings(archive, after, options);
	planner.findings.push(...findings);
	return {
		action: "repack",
		code: archive,
		unsigns: findings.length > 0,
		reasons: [],
		after
	};
}
function keep(examination, reason, planner) {
	for (const examined of flatten([examination])) {
		const { code, findings } = examined;
		const isVerified = planner.options.isForNotary && isSignable(code) && (code.machO || signatureStoreOf(code).form === "xar");
		const refused = new Set(isVerified ? integrityFindings(examined) : []);
		for (const found of findings) if (refused.has(found)) planner.rejections.push(found);
		else planner.findings.push(asWarning(found));
	}
	return keepStep(examination, reason);
}
async function keepBundled(code, { input }, planner) {
	const { options, context, selection } = planner;
	const key = await options.keyring.forCode();
	const examination = await examine(code, options, context);
	const reason = options.isFit(examination, key) ? "It is fit to ship" : await whyNotSignable(code, key, options.keyring);
	if (reason === void 0) return void 0;
	selection.passOver(code, input);
	return keep(examination, reason, planner);
}
async function planSignedContainer(code, position, planner) {
	const { options, findings } = planner;
	findings.push(...requireOpened(code, options.shallow));
	let own;
	if (signatureStoreOf(code).purpose === "package") {
		const key = await options.keyring.forPackages();
		own = {
			settings: packageSettings(key),
			reasons: []
		};
		if (!key.identity.hashes.includes("sha1")) findings.push(finding("sha256-package", code.label, "The key cannot sign with SHA-1"));
	} else {
		const all = optionsAskedFor(code, position, planner);
		own = resolveSignature(code, !code.container && !code.unopened ? all : pickOptions(all, containerOptions), await options.keyring.forCode(), options.hostArch);
	}
	const after = await planContents(code, own.settings.key, position.input, planner);
	if (after.some(({ action }) => action !== "keep")) findings.push(...rebuildFindings(code));
	return {
		action: "sign",
		code,
		isTop: !position.top,
		after,
		...own
	};
}
async function planContents(holder, key, input, planner) {
	const { options, context, selection, findings } = planner;
	const examinations = await examineAll(holder.children, options, context);
	const unfit = new Set(examinations.filter((examination) => !options.isFit(examination, key)));
	const obstacles = unfit.size === 0 ? [] : options.shallow ? [finding("unfit-contents", holder.label, "The code inside is not fit to ship, and stays so")] : await missingKeyFindings(holder, options.keyring);
	findings.push(...obstacles);
	const whyUnsigned = options.shallow ? onlyTheTop : noApplicationKey;
	const steps = [];
	for (const examination of examinations) {
		const { code } = examination;
		if (unfit.has(examination) && obstacles.length === 0) {
			steps.push(...await planAll([code], {
				input,
				scopes: [],
				isPacked: true
			}, planner));
			continue;
		}
		selection.passOver(code, input);
		if (!unfit.has(examination)) findings.push(...unusedOptionFindings(code, options));
		steps.push(keep(examination, unfit.has(examination) ? whyUnsigned : "It is fit to ship", planner));
	}
	return steps;
}
function optionsAskedFor(code, { input, top, shared, isPacked }, planner) {
	const { general, nested } = planner.options;
	const own = top ? [] : isPacked ? executableOnlyOptions : topItemOptions;
	const ruled = planner.selection.optionsFor(code, [input, (top ?? code).label]);
	return {
		...(top && nested) ?? pickOptions(general, inheritedOptions),
		...ruled,
		...shared,
		...pickOptions(general, own)
	};
}
async function planBundle(bundle, step, position, planner) {
	const { input, top = bundle, scopes } = position;
	const ownScope = bundleScope(bundle, defaultRules(bundle.layout.resources).rules2);
	const appEntitlements = step.settings.entitlements?.values;
	const isInSandbox = position.isInSandbox || appEntitlements?.get("com.apple.security.app-sandbox") === true;
	const inner = await planAll(bundle.children, {
		input,
		top,
		isInSandbox,
		appEntitlements,
		scopes: [ownScope, ...scopes]
	}, planner);
	const { identifier, requirements } = step.settings;
	const shared = {
		identifier,
		requirements: encodeRequirementSet(requirements)
	};
	const versions = await planAll(bundle.otherVersions, {
		input,
		top,
		scopes,
		shared
	}, planner);
	const { rules, findings } = planSeal(bundle, {
		...step,
		after: inner
	}, scopes, planner.options);
	for (const found of [...findings, ...step.isTop ? nameFindings(bundle) : []]) planner.findings.push(found);
	const reasons = [...step.reasons, ...step.isTop && hasAttributes(bundle) ? [attributesAreDropped] : []];
	return {
		...step,
		rules,
		reasons,
		after: [...inner, ...versions]
	};
}
const attributesAreDropped = "Dropped the extended attributes in the bundle, since some fail verification";
function hasAttributes({ tree, path }) {
	return [...foldersBelow(tree, path)].some(([, listing]) => [...listing.values()].some(({ attributes }) => attributes));
}
const mostKeyFileBytes = 262144;
const keyBytes = 16384;
const plainArchiveName = /\.(asar|tar)$/i;
const mostArchiveDepth = 3;
function secretGuard(options, context) {
	const { namedFiles = [], apiKeyId } = options;
	const hasSecret = namedFiles.some(({ isSecret }) => isSecret) || apiKeyId !== void 0 || typeof options.key === "string";
	let loading;
	function loadFinder() {
		if (hasSecret) loading ??= import("./keys-finder.js").then(({ keyFinder }) => keyFinder(namedFiles, options, context));
		return loading;
	}
	const seen = new WeakSet();
	const cleared = new Set();
	async function checkFile(content, label, depth, keys) {
		let kind;
		for (let offset = 0; offset === 0 || offset + keyBytes < content.size; offset += 245760) {
			if (shouldYield()) await yieldToEventLoop(context.signal);
			const bytes = readBytes(content, offset, Math.min(mostKeyFileBytes, content.size - offset));
			const option = keys.optionIn(bytes);
			if (option !== void 0) throw secretFound(label, option);
			if (bytes.length < content.size) continue;
			kind = kindOfFile(bytesSource(bytes));
			break;
		}
		if (kind?.codeKind !== "archive" || depth >= mostArchiveDepth) return;
		const container = await openContainer(kind, nameOf(label), content, context).catch((error) => void defectOf(error));
		if (container) await checkFolder({
			tree: container.tree,
			name: "",
			label
		}, depth + 1, keys);
	}
	async function checkFolder({ tree, name, label }, depth, keys) {
		for (const [folder, listing] of foldersBelow(tree, name)) {
			if (seen.has(listing)) continue;
			seen.add(listing);
			for (const [child, entry] of listing) {
				if (!mayHoldKey(child, entry, keys) || cleared.has(entry.content)) continue;
				await checkFile(entry.content, joinPath(label, pathBelow(name, joinPath(folder, child)) ?? child), depth, keys);
			}
		}
	}
	return {
		async watch(artifact) {
			const top = entryOf(artifact.files);
			const finder = (top.kind === "file" ? kindOfFile(top.content)?.open : top.kind === "directory") ? await loadFinder() : void 0;
			if (!finder) return;
			artifact.onRead((content, bytes) => {
				if (bytes.length >= finder.smallestBytes && finder.optionIn(bytes) === void 0) cleared.add(content);
			});
		},
		async checkFiles(item) {
			const finder = await loadFinder();
			if (!finder) return;
			const top = entryOf(item);
			if (mayHoldKey(item.name, top, finder)) await checkFile(top.content, item.label, 0, finder);
			await checkFolder(item, 0, finder);
		},
		async checkCode(codes) {
			const folders = allCode(codes).flatMap((code) => {
				const { label } = code;
				if (code.kind === "bundle") return [{
					tree: code.tree,
					name: code.path,
					label
				}];
				return "container" in code && code.container ? [{
					tree: code.container.tree,
					name: "",
					label
				}] : [];
			});
			const finder = folders.length > 0 ? await loadFinder() : void 0;
			if (!finder) return;
			for (const folder of folders) await checkFolder(folder, 0, finder);
		}
	};
}
function mayHoldKey(name, entry, { smallestBytes }) {
	return entry.kind === "file" && entry.content.size >= smallestBytes && (entry.content.size <= mostKeyFileBytes || plainArchiveName.test(name));
}
function secretFound(path, option) {
	return new MachsealError("usage", phrase`It holds a private key or password of this run, from ${flag(option)}, and would be shipped`, {
		path,
		hint: "Move it out of what you release, or name only the build. If it has been published before, revoke the key."
	});
}
function emptyTally() {
	return {
		links: 0,
		moved: 0,
		modes: 0,
		findings: []
	};
}
function describeRepair({ links, moved, modes }) {
	const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
	const restored = [...links > 0 ? [counted(links, "symlink")] : [], ...modes > 0 ? [counted(modes, "execute permission")] : []];
	if (restored.length === 0) return void 0;
	const moves = moved > 0 ? `, and moved ${counted(moved, "item")} into Versions` : "";
	return `restored ${restored.join(" and ")}${moves}`;
}
async function repairBuild(item, context, options = {}) {
	const draft = new Draft(item.tree);
	const tally = emptyTally();
	await repairDraft({
		tree: draft,
		path: item.name,
		label: item.label
	}, tally, options, context);
	const { findings } = tally;
	const done = describeRepair(tally);
	if (!done) return {
		item,
		notes: [],
		findings
	};
	return {
		item: {
			...item,
			tree: draft
		},
		notes: [`Repaired ${item.label}: ${done}`],
		findings
	};
}
async function repairDraft(place, tally, options, { signal }) {
	const labelOf = (path) => placeAt(place, path).label;
	await repairFolder(place.path, void 0, {
		...options,
		draft: place.tree,
		signal,
		labelOf,
		tally,
		restored: new Set(),
		withTextLinks: new Set()
	});
}
async function repairFolder(folder, top, repair) {
	const { draft, labelOf } = repair;
	enforceLimit("folderDepth", folder.split("/").length, folder);
	if (shouldYield()) await yieldToEventLoop(repair.signal);
	const isLeftAlone = (path) => repair.isLeftAlone?.(labelOf(path), top && labelOf(top)) === true;
	const isBundle = hasBundleExtension(folder) || isContentsBundle(draft, folder);
	if (isBundle && isLeftAlone(folder)) return false;
	const outermost = top ?? (isBundle ? folder : void 0);
	if (outermost && isBundle && hasLostFrameworkLinks(draft, folder)) {
		const { restoreFrameworkLinks } = await import("./assemble-framework-links.js");
		if (await restoreFrameworkLinks(folder, repair)) repair.withTextLinks.add(outermost);
	}
	let hasLinks = false;
	const stubs = [];
	for (const [name, entry] of draft.list(folder)) if (entry.kind === "directory") {
		if (await repairFolder(joinPath(folder, name), outermost, repair)) hasLinks = true;
	} else if (entry.kind === "symlink") hasLinks ||= !repair.restored.has(entry);
	else if (outermost && isLibraryStub(name, entry)) stubs.push(joinPath(folder, name));
	if (!outermost) return hasLinks;
	if (!hasLinks && draft.list(folder).has("_CodeSignature") && sealListsLinks(draft, folder)) await (await import("./assemble-lost-links.js")).restoreSealedLinks(folder, outermost, repair);
	const hadTextLinks = repair.withTextLinks.has(folder);
	if (hadTextLinks || stubs.length > 0) {
		const { restoreLibraryStubs, restoreTextLinks } = await import("./assemble-lost-links.js");
		if (hadTextLinks) restoreTextLinks(folder, repair);
		restoreLibraryStubs(stubs.filter((path) => !isLeftAlone(path)), outermost, repair);
	}
	if (folder === outermost && hasLostModes(draft, folder)) await (await import("./assemble-lost-modes.js")).restoreModes(folder, repair);
	return hasLinks;
}
function isContentsBundle(tree, folder) {
	return tree.list(folder).has("Contents") && tree.list(joinPath(folder, "Contents")).has("Info.plist");
}
function hasLostFrameworkLinks(tree, bundle) {
	const top = tree.list(bundle);
	if (top.get("Versions")?.kind !== "directory" || top.has("Contents")) return false;
	const current = entryAt(tree, `${bundle}/Versions/Current`);
	if (!current) return /\.framework$/i.test(bundle);
	if (current.kind !== "symlink") return true;
	const version = tree.list(`${bundle}/Versions/${current.target}`);
	return [...top].some(([name, { kind }]) => kind !== "symlink" && version.has(name));
}
function isLibraryStub(name, entry) {
	return name.endsWith(".dylib") && entry.kind === "file" && entry.content.size < limits.symlinkBytes.most;
}
function sealListsLinks(tree, root) {
	const seal = fileAt(tree, joinPath(root, `${signatureFolder}/${sealName}`))?.content;
	if (!seal || seal.size > limits.plistBytes.most) return false;
	return readWhole(seal, "plistBytes").includes("<key>symlink</key>");
}
function hasLostModes(tree, bundle) {
	const current = entryAt(tree, `${bundle}/Versions/Current`);
	const folder = current?.kind === "symlink" ? `Versions/${current.target}` : "Contents/MacOS";
	const files = [...tree.list(`${bundle}/${folder}`).values()].filter((entry) => entry.kind === "file");
	return files.every(({ mode }) => (mode & 73) === 0) && files.some(({ content }) => isProgram(content));
}
async function planRepair(artifact, settings, context) {
	if (settings.preset === "none") return [];
	const { label, files } = artifact;
	const options = repairOptions(label, settings);
	const tally = emptyTally();
	const newEdits = () => new Edits(settings.signingTime ?? context.now());
	await artifact.codesWithContents(context);
	const loose = newEdits();
	const draft = loose.draftOf(files.tree);
	await repairDraft({
		tree: draft,
		path: files.name,
		label
	}, tally, options, context);
	requireRepairable(artifact, draft.changes());
	artifact.apply(loose);
	const packed = newEdits();
	await repairArchives(await artifact.codesWithContents(context), packed, tally, options, context);
	artifact.apply(packed);
	return tasksFor(artifact, tally, context);
}
function requireRepairable(artifact, changes) {
	if (onWindows && changes.some(({ entry }) => entry?.kind === "symlink") && !canMakeSymlinks()) throw new MachsealError("io", "It has lost symlinks, and this account cannot make any", {
		path: artifact.label,
		hint: "Pack it with `machseal package --format zip`, which restores them, and sign the zip. Or turn on Developer Mode."
	});
	const { path: top } = artifact.target.output;
	if (changes.length === 0 || !artifact.changesAt(top)) return;
	for (const folder of new Set(changes.map(({ path }) => parentOf(path)))) {
		const path = join(dirname(top), folder);
		requireWritable(path, path);
	}
}
function canMakeSymlinks() {
	const probe = join(tmpdir(), `machseal-${randomUUID()}`);
	return succeeds(() => symlinkSync(".", probe, "file")) && succeeds(() => unlinkSync(probe));
}
async function repairArchives(codes, edits, tally, options, context) {
	for (const code of codes) {
		if (code.kind !== "archive" || holdsNoLinks(code.container.tree)) continue;
		const { container, label, children } = code;
		if (options.isLeftAlone?.(label, void 0)) continue;
		await repairArchives(children, edits, tally, options, context);
		await repairDraft({
			tree: edits.draftOf(container.tree),
			path: "",
			label
		}, tally, options, context);
		await edits.repack({
			...code,
			hardLinks: new Map()
		}, context);
	}
}
function repairOptions(input, { exclude = [], rules = [], shallow }) {
	const plainRules = rules.filter(({ preset }) => preset === "none").map(({ match }) => match);
	const globs = [...exclude, ...plainRules].map(globMatcher);
	const isMatch = (path) => path !== "" && (globs.some((test) => test(path)) || isMatch(parentOf(path)));
	return {
		isBeforeSigning: true,
		isLeftAlone(label, top) {
			if (top !== void 0 && shallow) return true;
			const bases = top === void 0 ? [input] : [input, top];
			return globs.length > 0 && bases.some((base) => isMatch(pathBelow(base, label) ?? ""));
		}
	};
}
function tasksFor(artifact, tally, context) {
	const done = describeRepair(tally);
	const findings = tally.findings;
	if (!done && findings.length === 0) return [];
	async function run() {
		if (done) context.report({
			type: "info",
			message: `Repaired ${artifact.label}: ${done}`
		});
		return { findings };
	}
	return [{
		action: "repair",
		artifacts: [artifact],
		after: [],
		note: done ?? "left files that may have been symlinks",
		run
	}];
}
const placesOnMac = /^\/((Applications|Library|System|Users\/Shared|Volumes|bin|dev|opt|sbin|usr)|(private\/)?(etc|var(?!\/folders)))(\/|$)/;
function* strayLinks({ tree, name }, folder = name) {
	if (hasBundleExtension(folder)) return;
	const inside = { list: (directory) => tree.list(joinPath(name, directory)) };
	for (const [child, entry] of tree.list(folder)) {
		const path = joinPath(folder, child);
		if (entry.kind === "directory") yield* strayLinks({
			tree,
			name
		}, path);
		if (entry.kind !== "symlink") continue;
		const below = pathBelow(name, path) ?? path;
		if (resolvePath(inside, below) === void 0) yield [below, entry.target];
	}
}
function strayLink(path, message) {
	return new MachsealError("unsafe-path", message, {
		path,
		hint: "Put the file itself there, as `cp -L` does, or remove the link. A link to something that the Mac has needs a full path."
	});
}
function requireWorkingLinks(item, cwd) {
	for (const [path, target] of strayLinks(item)) {
		const isInBuild = cwd.split("/").length > 2 && target.startsWith(`${cwd}/`);
		if (placesOnMac.test(target) && !isInBuild) continue;
		throw strayLink(`${item.label}/${path}`, `The symlink leads to ${target}, which is not among the files that ship`);
	}
}
function requireNoLinkedCode(item, location) {
	for (const [path, target] of strayLinks(item)) {
		const link = join(location, path);
		if (!existsSync(link) || placesOnMac.test(target)) continue;
		if (statSync(link).isFile() ? isMachOCode(fileSource(link)) : hasBundleExtension(target)) throw strayLink(`${item.label}/${path}`, `The symlink leads to ${target}, which is code that would not be released`);
	}
}
function requireCopyable(item, cwd) {
	requireWorkingLinks(item, cwd);
	for (const [folder, listing] of foldersBelow(item.tree, item.name)) for (const [name, { kind }] of listing) {
		if (kind !== "special") continue;
		throw new MachsealError("unsupported", "A device, pipe or socket cannot be written", {
			path: joinPath(item.label, pathBelow(item.name, joinPath(folder, name)) ?? name),
			hint: "Remove it from the input."
		});
	}
}
const sealFaults = ["file-modified", "invalid-signature"];
async function runPlan(targets, options, context, makePlan) {
	requireSeparateOutputs(targets, options, context.cwd);
	return withPlacer(targets, options, context, async (placer) => {
		const guard = secretGuard(options, context);
		const plan = await makePlan(placer, guard);
		for (const artifact of plan.results) {
			const { target, files, label } = artifact;
			if (!(artifact.isFilled && !target.format && !isInPlace(target))) continue;
			await guard.checkFiles({
				...files,
				label
			});
			requireCopyable({
				...files,
				label
			}, context.cwd);
		}
		const outcomes = {
			findings: [...plan.findings ?? []],
			items: new Map()
		};
		const placed = plan.results.filter(({ target }) => !target.packedInto || options.wait === false);
		if (options.dryRun) return dryRun(plan, placed, outcomes);
		if (hasErrors(outcomes.findings)) return {
			ok: false,
			findings: distinct(outcomes.findings)
		};
		const artifacts = [...new Set([...submitted(plan), ...plan.results])];
		const pending = submitted(plan).length > 0 && !options.rehearse ? await import("./release-resuming-pending.js").then((n) => n.a) : void 0;
		try {
			await runTasks(plan.tasks, outcomes, context);
			if (hasErrors(outcomes.findings)) {
				if (outcomes.findings.some(({ code }) => sealFaults.includes(code))) await requireUnchanged(artifacts, context);
				pending?.clearAfterFailure(artifacts, context);
				return {
					ok: false,
					...unfinished(plan, outcomes)
				};
			}
			const result = finished(plan, placed, outcomes);
			const summaries = plan.facts && await (await import("./release-summaries.js").then((n) => n.n)).summarize(placed, plan.facts, result, context);
			report(plan.tasks.length, {
				action: "place",
				artifacts: placed
			}, context);
			await placer.place(placed, { despiteSignal: pending && artifacts.some(pending.isLive) });
			if (!options.placesNothing) pending?.clearAfterPlacing(artifacts);
			if (options.wait !== false) pending?.clearPackedInputs(plan.results);
			return {
				...result,
				...summaries && { artifacts: summaries }
			};
		} catch (error) {
			const advice = await pending?.keepForResuming(artifacts, plan.results, placer, options, context);
			throw stopped(error, unfinished(plan, outcomes), advice, context);
		}
	});
}
function submitted({ tasks }) {
	return tasks.flatMap(({ action, artifacts }) => action === "notarize" ? artifacts : []);
}
function report(index, { action, artifacts }, context) {
	const what = artifacts.length === 1 ? artifacts[0]?.label : `${artifacts.length} items`;
	context.report({
		type: "detail",
		message: `Task ${index + 1}: ${action} ${what}`
	});
}
async function runTasks(tasks, outcomes, context) {
	const inTurn = pLimit(1);
	const successes = new Map();
	const errors = [];
	async function runOne(task, index) {
		if (errors.length > 0) return false;
		try {
			context.signal.throwIfAborted();
			report(index, task, context);
			const { findings = [], items } = await task.run() ?? {};
			for (const found of findings) outcomes.findings.push(found);
			if (items) outcomes.items.set(task, items);
			return !hasErrors(findings);
		} catch (error) {
			errors.push(error);
			return false;
		}
	}
	async function runWhenReady(task, index) {
		if (!(await Promise.all(task.after.map((before) => successes.get(before)))).every(Boolean)) return false;
		return task.action === "notarize" || task.action === "staple" ? runOne(task, index) : inTurn(() => runOne(task, index));
	}
	for (const [index, task] of tasks.entries()) successes.set(task, runWhenReady(task, index));
	await Promise.all(successes.values());
	const isTimeout = (error) => error instanceof MachsealError && error.code === "pending";
	const faults = errors.filter((error) => !isTimeout(error));
	if (faults.length > 0) throw faults[0];
	if (errors.length > 0 && !hasErrors(outcomes.findings)) throw errors[0];
}
async function dryRun({ tasks, steps }, placed, { findings }) {
	for (const task of tasks) {
		if (task.action !== "check" || task.after.length > 0) continue;
		for (const found of (await task.run())?.findings ?? []) findings.push(found);
	}
	const numbers = new Map(tasks.map((task, index) => [task, index + 1]));
	const printed = tasks.map(({ action, artifacts, after, note }) => ({
		action,
		paths: artifacts.map(({ label }) => label),
		after: after.flatMap((before) => numbers.get(before) ?? []),
		note
	}));
	const awaited = new Set(printed.flatMap(({ after }) => after));
	const place = {
		action: "place",
		paths: placed.map(({ target }) => target.output.label),
		after: [...numbers.values()].filter((number) => !awaited.has(number))
	};
	const plan = {
		steps: steps?.() ?? [],
		tasks: [...printed, place]
	};
	return {
		ok: !hasErrors(findings),
		findings: distinct(findings),
		plan
	};
}
function unfinished(plan, { findings }) {
	const submissions = submitted(plan).flatMap(({ notarization }) => notarization?.submission ?? []);
	return {
		findings: distinct(findings),
		...submissions.length > 0 && { submissions }
	};
}
function finished(plan, placed, outcomes) {
	const outputs = new Map(placed.map(({ label, target }) => [label, target.output.label]));
	for (const { label, target } of plan.results) if (!outputs.has(label)) outputs.set(label, `${target.packedInto?.label}/${target.input.name}`);
	const hasMoves = [...outputs].some(([from, to]) => from !== to);
	const moved = (path) => {
		for (let top = path; hasMoves && top !== ""; top = parentOf(top)) {
			const output = outputs.get(top);
			if (output !== void 0) return output + path.slice(top.length);
		}
		return path;
	};
	const { findings, submissions } = unfinished(plan, outcomes);
	const items = plan.tasks.flatMap((task) => outcomes.items.get(task) ?? []).map((item) => ({
		...item,
		path: moved(item.path),
		parent: item.parent && moved(item.parent)
	}));
	return {
		ok: true,
		findings: findings.map((found) => ({
			...found,
			path: moved(found.path)
		})),
		outputs: placed.map(({ target }) => target.output.label),
		...submissions && { submissions },
		...outcomes.items.size > 0 && { items }
	};
}
function stopped(error, sofar, kept, context) {
	const result = {
		...sofar,
		...kept && { outputs: kept.outputs }
	};
	if (error instanceof MachsealError) {
		const findings = distinct([...result.findings, ...error.result?.findings ?? []]);
		const hint = error.hint || kept ? joinTexts([error.wording.hint, kept?.hint], "\n") : void 0;
		return amended(error, {
			hint,
			result: {
				...result,
				findings
			}
		});
	}
	if (!context.signal.aborted || !sofar.submissions) return error;
	return new MachsealError("pending", "The run was stopped after a submission was made", {
		hint: kept?.hint ?? "Run the command again to finish.",
		cause: error,
		result
	});
}
async function planUnsigning(inputs, options, context) {
	const selection = new Selection({
		rules: [],
		exclude: options.exclude
	});
	async function planOne(code, input, top) {
		const kept = async (reason) => keepStep(await examine(code, options, context), reason);
		if (selection.isExcluded(code, input, top)) return kept("It is excluded");
		if (top && options.shallow) return kept("Only the top item is changed");
		if (code.kind === "unreadable" && code.isData) return kept("It cannot be read");
		if (code.kind === "unreadable") throw code.error;
		if (code.kind === "file") throw notCode(code, "Name the bundle that it is part of.");
		const after = [];
		for (const child of childrenOf(code)) after.push(await planOne(child, input, code.kind === "archive" ? top : top ?? code));
		return code.kind === "archive" ? {
			action: "repack",
			code,
			unsigns: options.unsignArchives === true,
			reasons: [],
			after
		} : {
			action: "unsign",
			code,
			reasons: [],
			after
		};
	}
	const steps = [];
	for (const { label, codes } of inputs) for (const code of codes) steps.push(await planOne(code, label));
	selection.requireAllUsed(inputs.flatMap(({ codes }) => topItems(codes)));
	return steps;
}
async function readSigningOptions(settings, verifyOptions) {
	const rules = [];
	for (const rule of settings.rules ?? []) rules.push({
		match: rule.match,
		options: await readPathOptions(rule, verifyOptions)
	});
	return {
		general: await readPathOptions(settings, verifyOptions),
		rules,
		exclude: settings.exclude ?? [],
		shallow: settings.shallow ?? false,
		hostArch: settings.hostArch,
		bundleId: settings.bundleId,
		unsignArchives: settings.unsignArchives
	};
}
async function readPathOptions(given, { trust }) {
	const { identifier, pageSize, preset, preserve, teamId } = given;
	const options = {
		identifier,
		entitlements: given.entitlements === void 0 ? void 0 : readEntitlements(given.entitlements),
		requirements: given.requirements === void 0 ? void 0 : readRequirements(given.requirements),
		profiles: given.profile && await Promise.all(given.profile.map(async (path) => parseProfile(path, readSettingsFile(path), await trust()))),
		flags: given.flags && parseFlags(given.flags),
		runtimeVersion: given.runtimeVersion === void 0 ? void 0 : parseVersion(given.runtimeVersion),
		digests: given.digest,
		pageSize,
		preset,
		preserve,
		teamId
	};
	const constraints = constraintKinds.map((kind) => [kind, readConstraint(given[kind])]);
	return Object.fromEntries([...Object.entries(options), ...constraints].filter(([, value]) => value !== void 0));
}
function parsePathOrText(value, looksLikeText, parse) {
	if (looksLikeText.test(value) && !existsSync(value)) return parse(Buffer.from(value));
	return inFile(value, () => parse(readSettingsFile(value)));
}
function readEntitlements(given) {
	if (typeof given !== "string") return entitlementsOf(plistFromJson(given));
	return parsePathOrText(given, inlineTextPatterns.entitlements, parseEntitlements);
}
function readConstraint(given) {
	return given === void 0 ? void 0 : parsePathOrText(given, inlineTextPatterns.constraint, compileConstraint);
}
function readRequirements(given) {
	return parsePathOrText(given.replace(/^=/, ""), inlineTextPatterns.requirements, (bytes) => {
		parseRequirementSet(bytes, "identifier", readSettingsFile);
		return bytes;
	});
}
async function warmUp(item, precopy, signal) {
	try {
		for await (const content of largeFiles(item, signal)) {
			if (!isMachOCode(content)) continue;
			if (readFatTable(content).length === 0) precopy([content]);
			startHashingWorkers();
		}
	} catch (error) {
		if (signal.aborted || !(error instanceof MachsealError)) throw error;
	}
}
async function* largeFiles(item, signal) {
	const top = entryOf(item);
	if (top.kind === "file" && top.content.size >= bytesBeforeWorkers) yield top.content;
	if (top.kind !== "directory" || !hasBundleExtension(item.name)) return;
	let count = 0;
	for (const [, listing] of foldersBelow(item.tree, item.name)) {
		if (shouldYield()) await yieldToEventLoop(signal);
		for (const entry of listing.values()) if (entry.kind === "file" && entry.content.size >= bytesBeforeWorkers) yield entry.content;
		count += listing.size;
		if (count >= 4096) return;
	}
}
var signing_exports = __exportAll({
	sign: () => sign,
	unsign: () => unsign
});
async function planSignatures(artifacts, signingOptions, { options, verifyOptions, keyring, placer }, context) {
	const inputs = [];
	for (const artifact of artifacts) inputs.push({
		label: artifact.label,
		codes: await (signingOptions.isOutsideOnly ? artifact.codes(context) : artifact.codesWithContents(context))
	});
	const { isForNotary } = keyring;
	const { steps, findings, rejections } = await planSigning(inputs, {
		...signingOptions,
		...verifyOptions,
		keyring,
		isForNotary,
		isFit: (examination, key) => isFitToShip(examination, isDeveloperId(key?.signer))
	}, context);
	requireValidResult(findings);
	const changing = changingCode(steps);
	for (const artifact of artifacts) requireChangeable(artifact, changing.get(artifact.files.tree) ?? []);
	const unfit = await forecastFindings(forecastOf(inputs.flatMap((input) => input.codes), steps), verifyOptions, context);
	const noted = [...keyring.findings, ...findings];
	return {
		steps,
		findings: isForNotary ? applyAllowances([
			...noted,
			...rejections,
			...unfit
		], options, context) : [...noted, ...unfit.map(asWarning)],
		async make() {
			announce(steps, artifacts, context);
			for (const artifact of artifacts) {
				const thin = (changing.get(artifact.files.tree) ?? []).flatMap((code) => isSignable(code) && code.machO && !code.machO.fatEntries ? [code.machO.source] : []);
				placer.precopy(artifact, thin);
			}
			const edits = new Edits(options.signingTime ?? context.now());
			const signed = await executeSteps(steps, {
				...verifyOptions,
				context,
				edits,
				jobs: options.jobs
			});
			for (const artifact of artifacts) {
				artifact.apply(edits);
				artifact.isSigned = true;
			}
			return signed;
		}
	};
}
function changingCode(steps) {
	const byTree = new Map();
	for (const { action, code } of allSteps(steps)) {
		if (action === "keep") continue;
		if (!byTree.has(code.tree)) byTree.set(code.tree, []);
		byTree.get(code.tree)?.push(code);
	}
	return byTree;
}
function signersOf(steps) {
	return new Set(allSteps(steps).flatMap((step) => step.action === "sign" ? [step.settings.key?.signer] : []));
}
function signerNames(steps) {
	const names = [...signersOf(steps)].map((signer) => signer ? `as ${signer.name}` : "ad hoc");
	return [...new Set(names)].join(" and ");
}
const errorCodes = {
	unsigned: "not-signed",
	"unmet-requirement": "bad-requirement"
};
function requireValidResult(findings) {
	const first = findings.find(({ severity }) => severity === "error");
	if (!first) return;
	const { code, path } = first;
	const { message, hint } = first.wording ?? first;
	throw new MachsealError(errorCodes[code] ?? "bad-bundle", message, {
		path,
		hint,
		result: { findings }
	});
}
function forecastOf(codes, steps) {
	const signing = allSteps(steps).filter((step) => step.action === "sign");
	return {
		codes,
		descriptions: forecast(steps),
		planned: new Map(signing.map((step) => [step.code, step])),
		hasDeveloperId: [...signersOf(steps)].some(isDeveloperId)
	};
}
function announce(steps, artifacts, context) {
	const what = artifacts.length === 1 ? artifacts[0]?.label : `${artifacts.length} inputs`;
	context.report({
		type: "step",
		message: `Signing ${what} ${signerNames(steps)}`
	});
	const choices = new Map();
	for (const { code, action, reasons } of allSteps(steps)) for (const reason of action === "sign" ? reasons : []) choices.set(reason, {
		label: code.label,
		count: (choices.get(reason)?.count ?? 0) + 1
	});
	for (const [reason, { label, count }] of choices) context.report({
		type: "info",
		topic: reason,
		message: `${reason} (${label}${count > 1 ? ` and ${count - 1} more` : ""})`
	});
}
async function findCodeAndRefuseSecrets(artifacts, guard, context) {
	const all = [];
	for (const artifact of artifacts) {
		await guard.watch(artifact);
		const codes = await (artifact.notarization ? artifact.codes(context) : artifact.codesWithContents(context));
		await guard.checkCode(codes);
		for (const code of codes) all.push(code);
	}
	return all;
}
async function sign(paths, options, context) {
	const targets = await (options.universal ? (await import("./release-targets.js")).findReleaseTargets : findTargets)(paths, options, context);
	const packed = targets.find(({ format }) => format);
	if (packed) throw new MachsealError("usage", `sign builds no ${packed.format}`, {
		path: packed.output.label,
		hint: "Name an app or a folder as the output, or use `machseal release`."
	});
	const verifyOptions = await verifyOptionsOf(options, context);
	const signingOptions = await readSigningOptions(options, verifyOptions);
	return withKeyring(options, {
		...verifyOptions,
		isForNotary: false
	}, context, (keyring) => runPlan(targets, options, context, async (placer, guard) => {
		const artifacts = targets.map(placer.open);
		const assembly = [];
		const signsAll = !options.dryRun && !options.shallow && !options.exclude?.length;
		for (const artifact of artifacts) {
			if (artifact.target.input.build) assembly.push(...(await import("./release-packaging.js").then((n) => n.o)).assemblyTasks(artifact, context));
			if (signsAll) await warmUp(artifact.files, (large) => placer.precopy(artifact, large), context.signal);
			await guard.watch(artifact);
			assembly.push(...await planRepair(artifact, options, context));
		}
		const codes = await findCodeAndRefuseSecrets(artifacts, guard, context);
		const { steps, findings, make } = await planSignatures(artifacts, signingOptions, {
			options,
			verifyOptions,
			keyring,
			placer
		}, context);
		const task = {
			action: "sign",
			artifacts,
			after: assembly,
			note: signerNames(steps),
			run: async () => ({ items: summarizeItems(codes, await make()) })
		};
		return {
			tasks: [...assembly, task],
			results: artifacts,
			findings: [...targets.flatMap(({ input }) => input.build?.findings ?? []), ...findings],
			steps: () => printablePlan(steps)
		};
	}));
}
async function unsign(paths, options, context) {
	const targets = await findTargets(paths, options, context);
	const verifyOptions = await verifyOptionsOf(options, context);
	return runPlan(targets, options, context, async (placer) => {
		const artifacts = targets.map(placer.open);
		const inputs = [];
		for (const artifact of artifacts) inputs.push({
			label: artifact.label,
			codes: await artifact.codes(context)
		});
		const { exclude = [], shallow = false, unsignArchives } = options;
		const steps = await planUnsigning(inputs, {
			...verifyOptions,
			exclude,
			shallow,
			unsignArchives
		}, context);
		const changing = changingCode(steps);
		for (const artifact of artifacts) requireChangeable(artifact, changing.get(artifact.files.tree) ?? []);
		async function run() {
			const edits = new Edits(options.signingTime ?? context.now());
			const descriptions = await executeSteps(steps, {
				...verifyOptions,
				context,
				edits
			});
			for (const artifact of artifacts) artifact.apply(edits);
			const codes = inputs.flatMap((input) => input.codes);
			return { items: summarizeItems(codes, descriptions) };
		}
		return {
			tasks: [{
				action: "unsign",
				artifacts,
				after: [],
				run
			}],
			results: artifacts,
			steps: () => printablePlan(steps)
		};
	});
}
export { availableKey as $, isFreeForRehearsal as A, rpathsOf as At, isIntoFolder as B, hashWithOid as Bt, pendingFolderOf as C, alsoInMacOs as Ct, codeAt as D, importsOf as Dt, withPlacer as E, compatibilityVersionOf as Et, requireReplaceable as F, appleArc as Ft, requireSeparateOutputs as G, productFormats as H, markers as Ht, findOwnInputs as I, attributeOids as It, Artifact as J, targetsOf as K, findTargets as L, contentTypes as Lt, requireNoCodeAt as M, versionAskedFor as Mt, requireNoRealResult as N, withLinkage as Nt, firstDifference as O, installNameOf as Ot, requireRelatedArchive as P, StoreReader as Pt, allHashes as Q, isFolder as R, extensionOids as Rt, ownFileTest as S, writeAsar as St, requireUnchanged as T, macPathResolver as Tt, realPath as U, signatureOids as Ut, outputAt as V, keyPurposes as Vt, refuseOutput as W, subjectOids as Wt, withRecords as X, Edits as Y, withKeyring as Z, forecast as _, listOf as _t, readSigningOptions as a, withStaging as at, isGenerated as b, asarHeaderHash as bt, requireWorkingLinks as c, fitnessFindings as ct, repairBuild as d, cksum as dt, identityKinds as et, secretGuard as f, decodeBom as ft, allSteps as g, embeddedProfile as gt, executeSteps as h, bundleIdOf as ht, signing_exports as i, printRequirementSet as it, rehearsalOrganization as j, splitAnchor as jt, holdsRelease as k, linkedLibraries as kt, planRepair as l, fitness_exports as lt, Selection as m, nameOnlyFolder as mt, planSignatures as n, isWanted as nt, runPlan as o, writeFileWhole as ot, planSigning as p, encodeBom as pt, withoutResults as q, signerNames as r, printRequirement as rt, requireNoLinkedCode as s, pLimit as st, findCodeAndRefuseSecrets as t, isSameKey as tt, repairOptions as u, unpackedPermissionFindings as ut, printablePlan as v, parseProfile as vt, requireChangeable as w, isSystemPath as wt, uniqueSuffix as x, listAsar as xt, identifierFromName as y, asarFieldsOf as yt, isInPlace as z, hashOids as zt };
