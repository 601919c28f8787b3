import { a as matchesWildcard, c as debugEntitlement, i as runtimeOf, l as restrictedEntitlements, n as rejectionFindings, o as parseProfile, r as startFindings, s as profilePath } from "./fitness.js";
import { a as targetsOf, c as Edits, d as defaultDesignatedRequirement, l as designatedRequirement, m as pLimit, o as withStagedTargets, t as commitEdits, u as nativePart } from "./targets.js";
import { $ as componentsFromBlobs, A as ticketPath, At as formatVersion, B as requirementsOf, C as sliceLayoutProblem, Ct as isMachOCode, D as resourceFindings, Dt as findSegment, E as bundleScope, Et as findCommand, F as directorySlot, Ft as familyOf, G as decodeRequirement, H as encodeCodeDirectory, Ht as plistToJson, I as entitlementValuesOf, It as nativeSlice, J as opcodeMask, Jt as isStagingName, K as encodeRequirement, L as entitlementsXmlOf, M as signatureFilePath, Mt as parseVersion, N as slicesOf, Nt as Fields, O as unsealedFindings, Ot as headerSize, P as boundBlob, R as isLinkerSigned, Rt as parseDictionary, S as isZeroRange, St as defaultRules, T as universalLayoutProblem, Tt as embeddedInfoPlist, U as hashTypeOf, Ut as stringAt, V as cdhashOf, Vt as plistFromJson, W as reservedDirectorySize, X as requirementTypes, Y as formatTimestamp, Z as encodeDerPlist, _t as topItems, a as examine, an as fileAt, at as superBlobHeaderSize, b as wordPattern, bt as signatureFolder, c as verdictFindings, cn as parentOf, ct as findInputs, d as hashPages, dn as walk, et as CSMAGIC_BLOBWRAPPER, f as claimsOf, gt as placeAt, h as meetsRequirement, ht as isSignable, in as entryAt, it as slots, j as readSignature, jt as packVersion, kt as segmentFields, ln as pathBelow, m as encodeXmlPlist, mt as isExecutable, n as itemKindOf, nt as CSMAGIC_EMBEDDED_ENTITLEMENTS, on as joinPath, ot as wrapBlob, p as encodeSeal, pt as executablePath, q as encodeRequirementSet, r as itemsOf, rt as encodeSuperBlob, s as flatten, sn as nameOf, t as verifyOptionsOf, tt as CSMAGIC_EMBEDDED_DER_ENTITLEMENTS, u as examineCms, ut as openInput, v as parseRequirementSet, vt as scanResources, w as stringTableEnd, wt as withSlices, x as declaredEnd, xt as dataRule, y as keywords, yt as sealName, z as parseSignature } from "./verify-options.js";
import { F as enforceLimit, H as flagNames, J as damaged, O as readSettingsFile, S as roundUp, U as parseFlags, V as codeFlags, Y as defectOf, Z as inFile, b as isTurnOver, g as digestSource, h as digest, ot as __toESM, q as MachsealError, rt as __commonJSMin, w as toHex, x as asBuffer, y as breathe } from "./secrets.js";
import { i as hasErrors, r as finding, t as asWarning } from "./finding.js";
import { o as readWhole, r as patchSource, t as bytesSource } from "./source.js";
import { isUtf8 } from "node:buffer";
import { isDeepStrictEqual } from "node:util";
import { t as require_picomatch } from "./picomatch.js";
import { existsSync } from "node:fs";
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
async function buildSeal(bundle, sealing) {
	const { tree, rules, digests, signal } = sealing;
	const { layout } = bundle;
	const children = new Map(bundle.children.map((child) => [child.path, child]));
	const forOldSystems = new Map(scanResources(bundleScope({
		tree,
		layout
	}, rules.rules)).map((found) => [found.path, found]));
	const withSha1 = [...new Set(["sha1", ...digests])];
	const files = new Map();
	const files2 = new Map();
	for (const { path, entry, rule, nested } of scanResources(bundleScope({
		tree,
		layout
	}, rules.rules2))) {
		const { optional } = rule;
		if (nested) files2.set(path, {
			...nestedEntry(children.get(joinPath(layout.root, path)), sealing),
			optional
		});
		else if (entry.kind === "symlink") files2.set(path, {
			symlink: entry.target,
			optional
		});
		else if (entry.kind === "file") {
			const old = forOldSystems.get(path);
			const hashes = await hashFile(entry.content, old ? withSha1 : digests, signal);
			files2.set(path, {
				...hashes,
				sha1: digests.includes("sha1") ? hashes.sha1 : void 0,
				optional
			});
			if (old) files.set(path, {
				sha1: hashes.sha1,
				optional: old.rule.optional
			});
		}
	}
	for (const [path, { entry, rule }] of forOldSystems) {
		if (entry.kind !== "file" || files.has(path)) continue;
		files.set(path, {
			...await hashFile(entry.content, ["sha1"], signal),
			optional: rule.optional
		});
	}
	return encodeSeal({
		...rules,
		files,
		files2
	});
}
async function hashFile(content, hashes, signal) {
	const digests = await digestSource(content, hashes, signal);
	const entry = {};
	for (const [index, hash] of hashes.entries()) entry[hash] = digests[index];
	return entry;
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
const commandBytes = 16;
const linkeditAlignment = 16384;
function appendedData(message) {
	return new MachsealError("appended-data", `${message}, and signing would drop or hide them`, { hint: "Put the payload in a segment or in a file of its own. Newer PyInstaller, pkg, Bun and Deno do that." });
}
function linkeditOf(slice) {
	const linkedit = findSegment(slice, "__LINKEDIT");
	if (!linkedit) throw damaged("The Mach-O file has no __LINKEDIT segment");
	return linkedit;
}
function codeLimitOf(slice) {
	return slice.signatureRange?.offset ?? roundUp(slice.source.size, 16);
}
function requireSignable(machO) {
	const problem = universalLayoutProblem(machO);
	if (problem) throw appendedData(problem);
	for (const slice of machO.slices) {
		requireWholeCode(slice);
		if (!slice.signatureRange) requireHeaderRoom(slice);
	}
}
function requireWholeCode(slice) {
	const { source, signatureRange } = slice;
	const linkedit = linkeditOf(slice);
	const problem = sliceLayoutProblem(slice);
	const linkeditEnd = linkedit.offset + linkedit.size;
	if (problem && linkeditEnd < source.size) throw appendedData(problem);
	const codeEnd = signatureRange?.offset ?? linkeditEnd;
	if (codeEnd > source.size) throw damaged("The Mach-O file is cut short");
	const isPastLinkeditStart = (segment) => segment !== linkedit && segment.size > 0 && segment.offset + segment.size > linkedit.offset;
	if (declaredEnd(slice) !== linkeditEnd || linkedit.offset < slice.head.length || slice.segments.some(isPastLinkeditStart)) throw damaged("__LINKEDIT is not the last part of the Mach-O file");
	if (codeEnd < linkedit.offset || (stringTableEnd(slice) ?? 0) > codeEnd) throw damaged("The old signature overlaps the code or its symbols");
	const signatureEnd = codeEnd + (signatureRange?.size ?? 0);
	if (!isZeroRange(source, signatureEnd, source.size)) throw appendedData(`${source.size - signatureEnd} bytes follow the old signature`);
}
function requireHeaderRoom(slice) {
	const end = slice.head.length + commandBytes;
	const isInTheWay = ({ offset, size }) => offset > 0 && size > 0 && offset < end;
	if (slice.segments.some((segment) => isInTheWay(segment) || segment.sections.some(isInTheWay))) throw new MachsealError("no-header-room", "There is no room for a signature load command", { hint: "Link again with -headerpad 0x100." });
}
function withSignatureRoom(slice, size) {
	const codeLimit = codeLimitOf(slice);
	enforceLimit("machOBytes", codeLimit + size);
	const existing = findCommand(slice, 29);
	const head = Buffer.concat([slice.head], slice.head.length + (existing ? 0 : commandBytes));
	const fields = new Fields(head, slice.encoding);
	const command = fields.part(existing?.offset ?? slice.head.length, commandBytes);
	if (!existing) {
		fields.setU32(16, fields.u32(16) + 1);
		fields.setU32(20, fields.u32(20) + commandBytes);
		command.setU32(0, 29);
		command.setU32(4, commandBytes);
	}
	command.setU32(8, codeLimit);
	command.setU32(12, size);
	const linkedit = linkeditOf(slice);
	const linkeditSize = codeLimit + size - linkedit.offset;
	const { vmsize, filesize } = segmentFields(slice.encoding);
	fields.setWord(linkedit.command.offset + filesize, linkeditSize);
	fields.setWord(linkedit.command.offset + vmsize, roundUp(linkeditSize, linkeditAlignment));
	const kept = Math.min(codeLimit, slice.source.size);
	const endingWith = (tail) => patchSource(slice.source, [headPatch(head), tailPatch(slice, kept, tail)]);
	const padding = Buffer.alloc(codeLimit - kept);
	return {
		code: endingWith(padding),
		withSignature: (superBlob) => endingWith(Buffer.concat([padding, superBlob], padding.length + size))
	};
}
function headPatch(head) {
	return {
		offset: 0,
		remove: head.length,
		insert: head
	};
}
function tailPatch({ source }, offset, insert) {
	return {
		offset,
		remove: source.size - offset,
		insert
	};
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
const usualCmsRoom = 18e3;
const cmsBytesBesideChain = 1e4;
async function signExecutable(code, settings, ofBundle, session) {
	const { label, machO, file } = code;
	if (!machO) return { parts: [await makeSignature({
		label,
		settings,
		hashed: ofBundle ?? new Map()
	}, file.content, session)] };
	const signed = await Promise.all(machO.slices.map((slice) => {
		const info = ofBundle ? void 0 : embeddedInfoPlist(slice);
		const hashed = ofBundle ?? new Map(info ? [[slots.infoPlist, info]] : []);
		return signSlice({
			label,
			settings,
			slice,
			hashed
		}, slice, session);
	}));
	const content = withSlices(machO, signed.map(({ slice }) => slice));
	return {
		parts: signed.map(({ part }) => part),
		content
	};
}
async function signSlice(order, slice, session) {
	const size = reservedSize(order, codeLimitOf(slice));
	const room = withSignatureRoom(slice, size);
	const part = await makeSignature(order, room.code, session);
	const superBlob = encodeSuperBlob(part.signature.blobs);
	if (superBlob.length > size) throw new MachsealError("unsupported", "The certificates and the timestamp are too large to embed", { hint: "Use a shorter chain, or another timestamp server." });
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
function reservedSize(order, codeLimit) {
	const { digests, signer } = order.settings;
	const embedded = embeddedBlobs(order.settings);
	const specialSlotCount = Math.max(...embedded.keys(), ...order.hashed.keys());
	const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
	const chainBytes = sum(signer?.chain.map(({ der }) => der.length) ?? []);
	const sizes = [
		...[...embedded.values()].map(({ length }) => length),
		...digests.map((hash) => reservedDirectorySize(fieldsOf(order, codeLimit), hash, specialSlotCount)),
		Math.max(usualCmsRoom, chainBytes + cmsBytesBesideChain)
	];
	return roundUp(superBlobHeaderSize(sizes.length) + sum(sizes), 16);
}
async function makeSignature(order, code, session) {
	const { label, settings, slice, hashed } = order;
	const fields = fieldsOf(order, code.size);
	const blobs = new Map(embeddedBlobs(settings));
	const specialSlots = new Map([...hashed, ...blobs]);
	const directories = (await hashPages(code, fields.pageSize, settings.digests.map(hashTypeOf), session.context.signal)).map(({ hash, pageHashes }) => ({
		hash,
		bytes: encodeCodeDirectory(fields, hash, specialSlots, pageHashes)
	}));
	const [xml, der] = [blobs.get(slots.entitlements), blobs.get(slots.derEntitlements)];
	const cms = await session.signCms?.(directories, {
		kind: "code",
		path: label,
		codeDirectories: directories.map(({ bytes }) => bytes),
		entitlements: xml && der && {
			xml,
			der
		}
	});
	for (const [index, { bytes }] of directories.entries()) blobs.set(directorySlot(index), bytes);
	blobs.set(slots.cms, wrapBlob(CSMAGIC_BLOBWRAPPER, cms ?? new Uint8Array()));
	const signature = parseSignature(blobs);
	const { problems, ...made } = await examineCms(signature, session, session.context);
	if (problems.length > 0) throw new MachsealError("unfit-certificate", `The new signature is not valid. ${problems[0]}`, { hint: "Check the certificate, the timestamp server and this machine’s clock." });
	return {
		slice,
		signature,
		claims: claimsOf(signature, made)
	};
}
function entitlementsOf(values) {
	return {
		values,
		der: encodeDerPlist(values),
		xml: encodeXmlPlist(values)
	};
}
function parseEntitlements(fileBytes) {
	enforceLimit("settingsBytes", fileBytes.length);
	let repeats = false;
	try {
		const values = parseDictionary(fileBytes, (key, earlier, later) => {
			repeats = true;
			if (isDeepStrictEqual(earlier, later)) return;
			const message = `The entitlement ${JSON.stringify(key)} is given twice, with different values`;
			throw new MachsealError("bad-entitlements", message, { hint: "Remove one of them." });
		});
		if (repeats || !isClean(asBuffer(fileBytes).toString("latin1"))) return entitlementsOf(values);
		return {
			values,
			xml: fileBytes,
			der: encodeDerPlist(values)
		};
	} catch (error) {
		if (!(error instanceof MachsealError) || error.code !== "bad-plist") throw error;
		throw new MachsealError("bad-entitlements", error.message, {
			hint: "Entitlements are a property list with one <dict>, saved as UTF-8.",
			cause: error
		});
	}
}
const cleanPrologue = /^(?:<\?xml version="1\.0" encoding="(?:UTF|utf)-8"\?>\s*)?(?:<!DOCTYPE plist [\w "/:.-]*>\s*)?<plist version="1\.0">/;
const cleanParts = /<\/?(?:dict|array|key|string)>|<(?:dict|array|true|false)\/>|<integer>(?:0|-?[1-9]\d*)<\/integer>|<data>[\w+/=\s]*<\/data>|&(?:amp|lt|gt);/g;
function isClean(xml) {
	const prologue = cleanPrologue.exec(xml)?.[0];
	if (prologue === void 0 || xml.includes("\r")) return false;
	return /^[^<&]*<\/plist>[ \t\n]*$/.test(xml.slice(prologue.length).replace(cleanParts, ""));
}
function entitlementsToShip(code, kept, { signer, hardened }, explain) {
	const values = new Map(kept?.values);
	const drop = (keys, why) => {
		const present = keys.filter((key) => values.delete(key));
		if (present.length > 0) explain(`Dropped ${present.join(", ")}: ${why}`);
	};
	if (signer?.kind === "developer-id-application") drop([debugEntitlement, "get-task-allow"], "the notary refuses debuggable code");
	if (code.kind !== "bundle") drop(restrictedEntitlements(values), "a bare tool has no place for the profile that it takes");
	const remaining = values.size;
	const runtime = hardened ? runtimeOf(code) : void 0;
	const added = (runtime && !values.has(runtime.needs[0] ?? "") ? runtime.needs : []).filter((key) => !values.has(key));
	for (const key of added) values.set(key, true);
	if (added.length > 0) explain(`Added ${added.join(", ")}: ${runtime?.name} cannot start without`);
	if (added.length === 0 && remaining === (kept?.values.size ?? 0)) return kept;
	return values.size > 0 ? entitlementsOf(values) : void 0;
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
	if (!slice) return toHex(digest("sha1", readWhole(code.file.content, "plistBytes")));
	if (slice.uuid) return toHex(Buffer.concat([Buffer.from("UUID"), slice.uuid]));
	const commands = slice.head.subarray(headerSize(slice.encoding));
	return toHex(digest("sha1", Buffer.concat([slice.head.subarray(0, 28), commands])));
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
const keptByDefault = [
	"identifier",
	"entitlements",
	"launch-constraints",
	"library-constraints"
];
function resolveSettings(code, asked, { signer, timestamp, hostArch }) {
	const reasons = [];
	const previous = readPrevious(code, hostArch);
	if (previous === "damaged") reasons.push("The old signature is damaged, so nothing is kept of it");
	const native = code.machO && nativeSlice(code.machO.slices, hostArch);
	const embedded = code.kind === "mach-o" && native ? embeddedInfoPlist(native) : void 0;
	const preserve = asked.preserve ?? keptByDefault;
	const situation = {
		code,
		asked,
		signer,
		native,
		info: code.kind === "bundle" ? code.layout.info : embedded && parseEmbeddedInfo(embedded),
		isAuto: asked.preset !== "none",
		kept: (part) => previous !== "damaged" && preserve.includes(part) ? previous : void 0,
		explain: (reason) => reasons.push(reason)
	};
	const identifier = chooseIdentifier(situation);
	const teamId = chooseTeam(situation);
	const flags = chooseFlags(situation);
	return {
		settings: {
			identifier,
			teamId,
			flags,
			digests: [...new Set(asked.digests ?? defaultDigests(code))].sort((left, right) => hashTypeOf(left).type - hashTypeOf(right).type),
			entitlements: chooseEntitlements(situation, flags),
			requirements: chooseRequirements(situation, identifier),
			constraints: chooseConstraints(situation, teamId),
			runtimeVersions: chooseRuntimeVersions(situation, flags),
			pageSize: asked.pageSize,
			signer,
			timestamp
		},
		reasons
	};
}
function claimsFrom(settings) {
	const { identifier, teamId, flags, digests, entitlements, signer } = settings;
	const timestamp = settings.timestamp ? { apple: signer?.kind !== "self-signed" } : void 0;
	return {
		identifier,
		teamId,
		flags,
		digests,
		entitlements: entitlements?.values,
		designated: settings.requirements.get("designated"),
		signer,
		timestamp
	};
}
function parseEmbeddedInfo(section) {
	const isText = section.toString("latin1", 0, 6) !== "bplist";
	return parseDictionary(isText ? section.subarray(0, section.findLastIndex(Boolean) + 1) : section);
}
function chooseIdentifier(situation) {
	const { code, asked, signer, native, info, isAuto, kept, explain } = situation;
	if (asked.identifier !== void 0) return asked.identifier;
	const old = kept("identifier")?.signature.best.identifier;
	if (old && (asked.preserve || !isAuto)) return old;
	const declared = declaredIdentifier(code, info);
	if (declared) return declared;
	if (old && !isGenerated(old)) return old;
	const named = identifierFromName(code.path);
	if (isAuto) explain(`Took the identifier ${named} from the name, so that every build has the same`);
	return isAuto || signer || named.includes(".") ? named : `${named}-${uniqueSuffix(code, native)}`;
}
function chooseTeam({ asked, signer }) {
	if (signer?.teamId && asked.teamId && asked.teamId !== signer.teamId) {
		const message = `The certificate is of the team ${signer.teamId}, not ${asked.teamId}`;
		throw new MachsealError("unfit-certificate", message, { hint: "Leave out --team-id, or use that team’s certificate." });
	}
	return signer?.teamId ?? asked.teamId;
}
function declaredFlags(info) {
	const value = info?.get("CSFlags");
	if (value === void 0) return void 0;
	return parseFlags(String(value).split(",").filter(Boolean));
}
function chooseFlags({ code, asked, signer, info, isAuto, kept, explain }) {
	const old = kept("flags")?.signature.best.flags;
	const oldRuntime = (kept("runtime")?.signature.best.flags ?? 0) & codeFlags.runtime;
	const given = asked.flags ?? declaredFlags(info) ?? old ?? oldRuntime;
	const isForMac = code.machO?.slices.some(({ platform }) => [
		0,
		1,
		6
	].includes(platform));
	const hardens = isAuto && signer && asked.flags === void 0 && isExecutable(code) && isForMac;
	if (hardens) explain("Enabled the hardened runtime, which the notary demands of executables");
	const flags = given & ~codeFlags.adhoc | (hardens ? codeFlags.runtime : 0);
	if (flags & codeFlags["library-validation"] && code.machO?.slices.some(({ arch }) => arch === "i386")) throw new MachsealError("unsupported", "An i386 slice cannot have library validation", { hint: "Remove the flag or the slice." });
	return signer ? flags : flags | codeFlags.adhoc;
}
function chooseEntitlements(situation, flags) {
	const { code, asked, signer, isAuto, kept, explain } = situation;
	if (!isExecutable(code)) return void 0;
	if (asked.entitlements) return asked.entitlements;
	const old = kept("entitlements")?.entitlements;
	if (old?.values.size) explain("Kept the entitlements of the old signature");
	const hardened = (flags & codeFlags.runtime) !== 0;
	return isAuto ? entitlementsToShip(code, old, {
		signer,
		hardened
	}, explain) : old;
}
function chooseRequirements({ asked, signer, kept }, identifier) {
	const given = asked.requirements && parseRequirementSet(asked.requirements, identifier);
	const set = new Map(given ?? kept("requirements")?.requirements);
	if (signer && !set.has("designated")) {
		const isApple = signer.kind !== "self-signed";
		set.set("designated", encodeRequirement(defaultDesignatedRequirement(identifier, signer.chain, isApple)));
	}
	return set;
}
function chooseConstraints({ asked, kept, explain }, teamId) {
	const sources = [
		[slots.launchConstraintSelf, kept("launch-constraints")],
		[slots.launchConstraintParent, kept("launch-constraints")],
		[slots.launchConstraintResponsible, kept("launch-constraints")],
		[slots.libraryConstraint, kept("library-constraints")]
	];
	const constraints = new Map();
	for (const [slot, old] of sources) {
		const blob = old && boundBlob(old.signature, slot);
		if (!blob) continue;
		if (asked.preserve || old.signature.best.teamId === teamId) constraints.set(slot, blob);
		else explain("Dropped a constraint of another team, which would keep the code from starting");
	}
	return constraints;
}
function chooseRuntimeVersions({ code, asked, kept }, flags) {
	const versionOf = (slice) => kept("runtime")?.runtimeVersions.get(slice?.arch) || asked.runtimeVersion || slice?.sdk || 0;
	const isHardened = (flags & codeFlags.runtime) !== 0;
	return new Map(slicesOf(code).map((slice) => [slice?.arch, isHardened ? versionOf(slice) : 0]));
}
function allSteps(steps) {
	return steps.flatMap((step) => [...allSteps(step.after), step]);
}
function expectedParts(step) {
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
const defaultJobs = 32;
async function executePlan(steps, run) {
	const { context, edits } = run;
	const signed = forecast(steps);
	const limit = pLimit(run.jobs ?? defaultJobs);
	const total = allSteps(steps).filter(({ action }) => action === "sign").length;
	let done = 0;
	async function execute(step) {
		await Promise.all(step.after.map(execute));
		if (step.action === "repack") await edits.repack(step.code, context);
		if (step.action !== "sign") return;
		const parts = await limit(() => inFile(step.code.label, () => signCode(step, signed, run)));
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
async function signCode(step, signed, run) {
	const { code, settings, rules } = step;
	const { edits, context } = run;
	context.signal.throwIfAborted();
	const { parts, content } = await signExecutable(code, settings, code.kind === "bundle" && rules ? await sealBundle(code, step, rules, signed, run) : void 0, run);
	if (content) edits.write({
		tree: code.tree,
		path: executablePath(code)
	}, content);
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
	}, bytesSource(seal));
	const hashed = new Map([[slots.resources, seal]]);
	return layout.infoPlist ? hashed.set(slots.infoPlist, layout.infoPlist.bytes) : hashed;
}
function removeOldSignature(bundle, edits) {
	const draft = edits.draftOf(bundle.tree);
	const folder = `${bundle.layout.root}/${signatureFolder}`;
	if (entryAt(draft, folder)?.kind !== "directory") draft.remove(folder);
	for (const name of [...draft.list(folder).keys()]) draft.remove(`${folder}/${name}`);
	const ticket = ticketPath(bundle);
	if (ticket) draft.remove(ticket);
}
function dropAttributes(step, edits) {
	const { tree, path: top } = step.code;
	const draft = edits.draftOf(tree);
	const kept = allSteps([step]).flatMap(({ action, code }) => action === "keep" ? [code] : []);
	const clean = (path, entry) => {
		if (!entry?.attributes) return;
		const isKept = kept.some((code) => pathBelow(code.path, path) !== void 0);
		const staying = [...entry.attributes].filter(([name]) => isKept && name.startsWith("com.apple.cs."));
		draft.put(path, {
			...entry,
			attributes: staying.length > 0 ? new Map(staying) : void 0
		});
	};
	clean(top, entryAt(draft, top));
	for (const [path, entry] of walk(draft, top)) clean(path, entry);
}
function nameFindings(bundle) {
	const findings = [];
	const seen = new Map();
	for (const [path] of walk(bundle.tree, bundle.path)) {
		const name = path.slice(parentOf(path).length + 1);
		const refuse = (message, hint) => findings.push(finding("bad-layout", placeAt(bundle, path).label, message, { hint }));
		const isAscii = /^[ -~]*$/.test(name);
		const decomposed = isAscii ? name : name.normalize("NFD");
		const folded = `${parentOf(path)}/${decomposed.toLowerCase()}`;
		const twin = seen.get(folded);
		seen.set(folded, name);
		if (twin !== void 0) refuse(`A Mac cannot tell its name from “${twin}”`, "Rename or remove one of the two.");
		else if (name.startsWith("._")) refuse("A Mac folds ._ files into attributes, which breaks the seal", "Remove such files: find BUNDLE -name \"._*\" -delete");
		else if (isStagingName(name)) refuse("A run that was killed left this behind", "Remove it.");
		else if (!isAscii && !name.isWellFormed()) refuse("The name is not UTF-8, so a Mac cannot hold it", "Rename it.");
		else if (decomposed !== name) findings.push(finding("unstable-name", placeAt(bundle, path).label, "A Mac may decompose its accents"));
	}
	return findings;
}
function profilesUsed(steps) {
	return new Set(allSteps(steps).map((step) => step.action === "sign" ? step.profile : void 0));
}
function chooseProfile({ code, isTop }, profiles, inner, findings) {
	if (code.kind !== "bundle" || !(isTop || isExecutable(code))) return void 0;
	const bundleId = stringAt(code.layout.info, "CFBundleIdentifier") ?? "";
	const takesWildcard = isTop || code.path.endsWith(".appex") || code.layout.style === "flat";
	const [widest] = profiles.filter((profile) => takesWildcard && matchesWildcard(profile.bundleId, bundleId)).sort((left, right) => right.bundleId.length - left.bundleId.length);
	const matching = profiles.find((profile) => profile.bundleId === bundleId) ?? widest;
	const [only, ...others] = profiles;
	if (matching || !isTop || !only || others.length > 0 || profilesUsed(inner).has(only)) return matching;
	const message = `Its profile is for ${only.bundleId}, not for ${bundleId}`;
	findings.push(finding("missing-profile", code.label, message, { severity: "warning" }));
	return only;
}
function requireProfilesUsed({ general, rules }, steps) {
	const used = profilesUsed(steps);
	const unused = [general, ...rules.map(({ options }) => options)].flatMap(({ profiles }) => profiles ?? []).find((profile) => !used.has(profile));
	if (!unused) return;
	throw new MachsealError("bad-profile", `The profile is for ${unused.bundleId}, and no bundle takes it`, {
		path: unused.label,
		hint: "Give the profile that was made for the app’s CFBundleIdentifier. A bare tool has no place for one."
	});
}
function planSeal(bundle, inner, outerScopes, options) {
	const usual = defaultRules(bundle.layout.resources);
	const rules2 = new Map(usual.rules2);
	const stepsByPath = new Map(inner.map((step) => [step.code.path, step]));
	const findings = [...unsealedFindings(bundle), ...executableFindings(bundle)];
	let resources = scanResources(bundleScope(bundle, rules2));
	for (const { path: below, entry, nested } of resources) {
		if (!nested || entry.kind === "special") continue;
		const { path, label } = placeAt(bundle, joinPath(bundle.layout.root, below));
		const step = stepsByPath.get(path);
		const faults = step?.action === "keep" ? keptCodeFindings(step, options) : [];
		if (step?.action === "sign") findings.push(...nestedCodeFindings(step));
		else if (step?.action === "keep" && (options.shallow || !hasErrors(faults))) findings.push(...faults);
		else {
			rules2.set(...dataRule(below, entry.kind === "directory" ? "directory" : "file"));
			findings.push(finding("data-in-code-folder", label, "It lies where code is expected, and is sealed as data"));
		}
	}
	const scope = bundleScope(bundle, rules2);
	if (rules2.size > usual.rules2.size) resources = scanResources(scope);
	return {
		rules: {
			...usual,
			rules2
		},
		findings: [...findings, ...resourceFindings(bundle, resources, [scope, ...outerScopes])]
	};
}
function executableFindings({ tree, path, label, layout }) {
	if (layout.executable !== layout.infoPlist?.path) return [];
	const named = stringAt(layout.info, "CFBundleExecutable");
	const expected = nameOf(path).replace(/\.framework$/, "");
	const library = layout.style === "versioned" ? fileAt(tree, `${layout.root}/${expected}`) : void 0;
	if (library && isMachOCode(library.content)) {
		const message = `Its Info.plist does not name the library ${expected}, so macOS finds no executable`;
		return [finding("bad-layout", label, message, { hint: `Set CFBundleExecutable to ${expected}.` })];
	}
	return named ? [finding("missing-executable", label, `Its executable “${named}” is missing`)] : [];
}
function nestedCodeFindings(step) {
	const { code, settings } = step;
	const refuse = (message, hint) => [finding("bad-layout", code.label, message, { hint })];
	const designated = settings.requirements.get("designated");
	if (designated && /[\\\p{Cc}]/u.test(settings.identifier)) return refuse("A seal cannot hold its identifier", "Give it a plain one, through a rule.");
	if (step.after.filter((inner) => code.kind === "bundle" && code.otherVersions.includes(inner.code)).some(({ action }) => action !== "sign" || !designated)) return refuse("Every version of a nested framework must meet one requirement, which takes a certificate", "Remove the versions that are not current, or sign them all with a certificate.");
	return [];
}
function keptCodeFindings({ code, examination }, { hostArch }) {
	const hint = "Sign the nested code first, or leave out --shallow.";
	const errors = verdictFindings(examination).filter(({ severity }) => severity === "error");
	if (errors.length > 0) return errors.map((found) => ({
		...found,
		hint
	}));
	if (code.kind === "archive" || code.kind === "unreadable") return [];
	const { parts } = examination;
	const designated = designatedRequirement(code, parts, hostArch);
	const meets = (some) => !!designated && meetsRequirement(code, some, designated) !== false;
	if (meets(parts) || !meets([nativePart(code, parts, hostArch)])) return [];
	return [finding("invalid-signature", code.label, "Its slices are not signed alike, and its parent’s seal holds one requirement for all", { hint })];
}
var import_posix = __toESM(__commonJSMin(((exports, module) => {
	module.exports = require_picomatch();
}))(), 1);
function compileGlob(text) {
	const pattern = text.replace(/^\.\/|\/$/g, "");
	const matches = (0, import_posix.default)(pattern.replace(/(?<!\\)[()]/g, "\\$&") || "/", {
		dot: true,
		nonegate: true
	});
	const isPath = pattern.includes("/");
	return {
		text,
		isUsed: false,
		test: (path) => path === pattern || matches(isPath ? path : nameOf(path))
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
	isExcluded(code, bases) {
		const paths = pathsOf(code, bases).flatMap(withParents);
		return this.#exclusions.filter((glob) => fits(glob, paths)).length > 0;
	}
	requireAllUsed(tops) {
		const rule = this.#rules.find(({ glob }) => !glob.isUsed);
		const fitsData = ({ test }) => tops.some(({ tree, path }) => [...walk(tree, path)].some(([below]) => test(pathBelow(path, below) ?? "")));
		const exclusion = this.#exclusions.find((glob) => !glob.isUsed && !fitsData(glob));
		const hint = "Globs start below the top item, as in Contents/MacOS/*. With --dry-run and no globs, every path is listed.";
		if (rule) throw new MachsealError("bad-config", `The rule for ${rule.glob.text} matches no code that is signed`, { hint });
		if (exclusion) throw new MachsealError("usage", `--exclude ${exclusion.text} matches nothing`, { hint });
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
async function planSigning(inputs, options, context) {
	const planner = {
		options,
		context,
		selection: new Selection(options),
		findings: []
	};
	const steps = [];
	for (const { label, codes } of inputs) for (const step of await planAll(codes, {
		input: label,
		scopes: []
	}, planner)) steps.push(step);
	planner.selection.requireAllUsed(inputs.flatMap(({ codes }) => topItems(codes)));
	requireProfilesUsed(options, steps);
	return {
		steps,
		findings: planner.findings
	};
}
async function planAll(codes, position, planner) {
	const steps = [];
	for (const code of codes) {
		if (isTurnOver()) await breathe(planner.context.signal);
		steps.push(await inFile(code.label, () => planCode(code, position, planner)));
	}
	return steps;
}
async function planCode(code, position, planner) {
	const { options, selection, context } = planner;
	const { input, top } = position;
	const isExcluded = !(code.label === input) && selection.isExcluded(code, top ? [input, top.label] : [input]);
	if (isExcluded || top && options.shallow) {
		const examination = await examine(code, options, context, position.scopes);
		for (const found of verdictFindings({
			...examination,
			sealedAsData: true
		})) planner.findings.push(found);
		return {
			action: "keep",
			code,
			examination,
			reasons: [isExcluded ? "It is excluded" : "Only the top item is signed"],
			after: []
		};
	}
	if (code.kind === "unreadable") throw code.error;
	if (code.kind === "archive") return {
		action: "repack",
		code,
		reasons: [],
		after: await planAll(code.children, position, planner)
	};
	if (code.kind === "file") throw new MachsealError("no-code", "This is not Mach-O code, nor an archive that holds any", { hint: "Scripts, data and static libraries are signed as part of a bundle. Name the bundle." });
	if (code.machO) requireSignable(code.machO);
	const asked = askedOf(code, position, planner);
	const step = {
		action: "sign",
		code,
		isTop: !top,
		after: [],
		...resolveSettings(code, asked, options)
	};
	if (asked.entitlements && !step.settings.entitlements) planner.findings.push(finding("ignored-entitlements", code.label, "It is no Mach-O executable, so it gets no entitlements"));
	return code.kind === "bundle" ? planBundle(code, step, asked, position, planner) : step;
}
function askedOf(code, { input, top, shared }, planner) {
	const { identifier, entitlements, requirements, ...inherited } = planner.options.general;
	const ruled = planner.selection.optionsFor(code, [input, (top ?? code).label]);
	const asked = {
		...inherited,
		...ruled,
		...shared
	};
	if (top) return asked;
	return {
		...asked,
		identifier: identifier ?? asked.identifier,
		entitlements: entitlements ?? asked.entitlements,
		requirements: requirements ?? asked.requirements
	};
}
async function planBundle(bundle, step, asked, position, planner) {
	const { input, top = bundle, scopes } = position;
	const ownScope = bundleScope(bundle, defaultRules(bundle.layout.resources).rules2);
	const inner = await planAll(bundle.children, {
		input,
		top,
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
	const { rules, findings } = planSeal(bundle, inner, scopes, planner.options);
	for (const found of [...findings, ...step.isTop ? nameFindings(bundle) : []]) planner.findings.push(found);
	const profile = chooseProfile(step, asked.profiles ?? [], inner, planner.findings);
	return {
		...step,
		rules,
		profile,
		after: [...inner, ...versions]
	};
}
function printablePlan(steps) {
	return { steps: allSteps(steps).map((step) => ({
		path: step.code.label,
		kind: itemKindOf(step.code),
		action: step.action,
		settings: step.action === "sign" ? printableSettings(step) : void 0,
		reasons: step.reasons,
		after: step.after.map(({ code }) => code.label)
	})) };
}
function printableSettings({ code, settings, profile }) {
	const { identifier, teamId, digests, entitlements, requirements, timestamp } = settings;
	return {
		identifier,
		teamId,
		flags: flagNames(settings.flags),
		digests,
		entitlements: entitlements && plistToJson(entitlements.values),
		requirements: printRequirementSet(requirements).trim() || void 0,
		profile: profile?.label,
		timestamp,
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
async function withSigningKey(settings, verifying, context, work) {
	if (settings.adHoc) return work({
		timestamp: false,
		findings: []
	});
	const [{ openIdentity }, { describeSigner, requireFit }, { signCodeDirectories }, timestamps] = await Promise.all([
		import("./open.js"),
		import("./signer.js").then((n) => n.a),
		import("./cms-sign.js"),
		import("./timestamp.js")
	]);
	const identity = await openIdentity(settings, "code", context);
	try {
		const trust = await verifying.trust();
		const signer = describeSigner(identity.chain, trust);
		const findings = requireFit(signer, "code", context.now());
		const signingTime = settings.signingTime ?? context.now();
		const isUsual = settings.preset !== "none" || signer.kind === "developer-id-application";
		const url = settings.timestampUrl ?? (isUsual ? timestamps.appleTimestampUrl : "none");
		const timestamp = url === "none" ? void 0 : timestamps.timestamper({
			url,
			trust,
			demandApple: signer.kind !== "self-signed"
		}, context);
		const { signal } = context;
		return await work({
			signer,
			findings,
			timestamp: timestamp !== void 0,
			signCms: (directories, subject) => signCodeDirectories({
				identity,
				signer,
				subject,
				directories,
				signingTime,
				timestamp,
				signal
			})
		});
	} finally {
		await identity.close();
	}
}
async function readSigningOptions(settings, verifying) {
	const rules = [];
	for (const rule of settings.rules ?? []) rules.push({
		match: rule.match,
		options: await readPathOptions(rule, verifying)
	});
	return {
		general: await readPathOptions(settings, verifying),
		rules,
		exclude: settings.exclude ?? [],
		shallow: settings.shallow ?? false,
		hostArch: settings.hostArch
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
	return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== void 0));
}
function parsePathOrText(value, looksLikeText, parse) {
	if (looksLikeText.test(value) && !existsSync(value)) return parse(Buffer.from(value));
	return inFile(value, () => parse(readSettingsFile(value)));
}
function readEntitlements(given) {
	if (typeof given !== "string") return entitlementsOf(plistFromJson(given));
	return parsePathOrText(given, /^\s*[<{]/, parseEntitlements);
}
function readRequirements(given) {
	return parsePathOrText(given.replace(/^=/, ""), /[\s=]/, (bytes) => {
		parseRequirementSet(bytes, "identifier");
		return bytes;
	});
}
async function sign(paths, settings, context) {
	return signTargets(targetsOf(await findInputs(paths, context), settings.output), "any", settings, context);
}
async function signTargets(targets, audience, settings, context) {
	const verifying = await verifyOptionsOf(settings, context);
	const asked = await readSigningOptions(settings, verifying);
	return withSigningKey(settings, verifying, context, async (key) => {
		if (audience === "notary") requireDeveloperId(key.signer);
		async function plan(inputs) {
			const { steps, findings } = await planSigning(inputs, {
				...asked,
				...verifying,
				signer: key.signer,
				timestamp: key.timestamp
			}, context);
			requireValidResult(findings);
			const unfit = fitnessFindings(inputs.flatMap(({ codes }) => codes), steps, key);
			return {
				steps,
				findings: [
					...key.findings,
					...findings,
					...audience === "notary" ? unfit : unfit.map(asWarning)
				]
			};
		}
		if (settings.dryRun) {
			const inputs = [];
			for (const { input } of targets) inputs.push(await openInput(input, context));
			const { steps, findings } = await plan(inputs);
			return {
				ok: !hasErrors(findings),
				findings,
				plan: printablePlan(steps)
			};
		}
		return withStagedTargets(targets, context, async (staged) => {
			const { steps, findings } = await plan(staged.map(({ input }) => input));
			if (hasErrors(findings)) return {
				ok: false,
				findings
			};
			announce(steps, staged, key.signer, context);
			for (const target of staged) startCopies(target, steps);
			const edits = new Edits(settings.signingTime ?? context.now());
			const { signCms } = key;
			const signed = await executePlan(steps, {
				...verifying,
				context,
				signCms,
				edits,
				jobs: settings.jobs
			});
			await commitEdits(staged, edits);
			return {
				ok: true,
				findings,
				outputs: targets.map(({ output }) => output.label),
				items: staged.flatMap(({ input, output }) => movedTo(output, input, itemsOf(input.codes, signed)))
			};
		});
	});
}
function requireDeveloperId(signer) {
	if (signer?.kind === "developer-id-application") return;
	const what = signer ? `“${signer.name}”` : "an ad hoc signature";
	throw new MachsealError("unfit-certificate", `The notary takes only a Developer ID Application certificate from Apple, not ${what}`, { hint: "Give one with --certificate. To try a release without one, use --rehearse; to sign only, use `machseal sign`." });
}
function requireValidResult(findings) {
	const [first] = findings.filter(({ severity }) => severity === "error");
	if (!first) return;
	const { path, message, hint } = first;
	const code = first.code === "unsigned" ? "not-signed" : "bad-bundle";
	throw new MachsealError(code, message, {
		path,
		hint,
		result: { findings }
	});
}
function fitnessFindings(codes, steps, { signer }) {
	const descriptions = forecast(steps);
	const gettingProfile = allSteps(steps).flatMap((step) => step.action === "sign" && step.profile ? [step.code] : []);
	const matters = ({ code }) => signer?.kind === "developer-id-application" || code === "old-sdk";
	return [...rejectionFindings(codes, descriptions).filter(matters), ...startFindings(codes, descriptions, new Set(gettingProfile))];
}
function announce(steps, staged, signer, context) {
	const what = staged.length === 1 ? staged[0]?.input.label : `${staged.length} inputs`;
	context.report({
		type: "step",
		message: `Signing ${what} ${signer ? `as ${signer.name}` : "ad hoc"}`
	});
	const choices = new Map();
	for (const { code, action, reasons } of allSteps(steps)) for (const reason of action === "sign" ? reasons : []) choices.set(reason, {
		label: code.label,
		count: (choices.get(reason)?.count ?? 0) + 1
	});
	for (const [reason, { label, count }] of choices) context.report({
		type: "info",
		message: `${reason} (${label}${count > 1 ? ` and ${count - 1} more` : ""})`
	});
}
function startCopies({ input, staging }, steps) {
	const thin = allSteps(steps).flatMap((step) => {
		const machO = step.action === "sign" && step.code.tree === input.tree ? step.code.machO : void 0;
		return machO && !machO.fatEntries ? [machO.source] : [];
	});
	staging.precopy(thin);
}
function movedTo(output, input, items) {
	const move = (label) => output.label + label.slice(input.label.length);
	return items.map((item) => ({
		...item,
		path: move(item.path),
		parent: item.parent && move(item.parent)
	}));
}
export { sign, signTargets, readSigningOptions as t };
