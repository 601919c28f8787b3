import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { join } = require$("node:path");
import { Bn as defectOf, Cn as joinPath, Dn as pathBelow, En as parentOf, Ft as distinct, Gn as flag, Hn as inFile, It as finding, Ln as MachsealError, Lt as hasErrors, Nn as enforceLimit, Nt as toHex, On as resolvePath, X as parseSlice, Xn as phrase, Yt as digest, en as shouldYield, ft as nativeSlice, kt as asBuffer, nn as partNames, tn as yieldToEventLoop, ut as formatVersion, vt as readBytes, wn as nameOf, xn as fileAt, xt as sliceSource, z as readFatTable } from "./core.js";
import { Bi as placeAt, E as verifyOptionsOf, Ft as itemKindOf, Gt as signatureStoreOf, Ir as parseDictionary, Jt as stapledTicket, Li as isSignable, Ni as childrenOf, Ot as unopenedFindings, Pi as executablePath, Pr as readLayout, Ri as isSignedContainer, Rt as decodeSeal, Tt as examine, Ut as canHoldTicket, Wr as signatureFolder, Xr as decodeRequirementSet, Yr as decodeRequirement, Yt as storedBlobs, a as findOnlyInput, ai as plistToJson, ar as signatureFilePath, d as openInput, i as findInputs, jt as sealBytes, nr as parseDerPlist, oi as stringAt, or as ticketPath, qn as directorySlot, qt as slicesOf } from "./verifying.js";
import { B as isIntoFolder, G as requireSeparateOutputs, M as requireNoCodeAt, V as outputAt, W as refuseOutput, gt as embeddedProfile, ot as writeFileWhole, rt as printRequirement } from "./signing.js";
import { B as flagNames, H as pageCount, J as CSMAGIC_EMBEDDED_DER_ENTITLEMENTS, K as strongestOf, L as cdhashOf, Q as decodeSuperBlob, R as codeFlags, U as parseCodeDirectory, X as CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT, Y as CSMAGIC_EMBEDDED_ENTITLEMENTS, et as slots, nt as unwrapBlob, tt as superBlobHeaderSize } from "./options.js";
const { isDeepStrictEqual } = require$("node:util");
function bundleDetails({ path, layout }) {
	return {
		identifier: stringAt(layout.info, "CFBundleIdentifier"),
		version: stringAt(layout.info, "CFBundleShortVersionString"),
		build: stringAt(layout.info, "CFBundleVersion"),
		executable: pathBelow(path, layout.executable)
	};
}
function ruleText({ weight = 1, ...marks }) {
	return [...Object.entries(marks).flatMap(([name, isSet]) => isSet ? [name] : []), `weight ${weight}`].join(", ");
}
function inspectSeal(bundle, damage) {
	const bytes = sealBytes(bundle);
	const read = bytes && damage.attempt("The resource seal", () => ({ seal: decodeSeal(bytes) }));
	if (!read?.seal) return {
		bytes,
		details: read && { version: 1 }
	};
	const { files2, rules2 } = read.seal;
	const countOf = (field) => [...files2.values()].filter((entry) => entry[field] !== void 0).length;
	const [symlinks, nested] = [countOf("symlink"), countOf("requirement")];
	const rules = Object.fromEntries([...rules2].map(([pattern, rule]) => [pattern, ruleText(rule)]));
	return {
		bytes,
		entries: files2,
		details: {
			version: 2,
			files: files2.size - symlinks - nested,
			symlinks,
			nested,
			rules
		}
	};
}
function sealedPlainFiles(bundle, entries = new Map()) {
	const { tree, layout } = bundle;
	const known = new Set([layout.executable, ...childrenOf(bundle).map(({ path }) => path)]);
	return [...entries].flatMap(([name, { requirement }]) => {
		const path = `${layout.root}/${name}`;
		const file = requirement !== void 0 && !known.has(path) && resolvePath(tree, path) === path && fileAt(tree, path);
		return file ? [{
			...placeAt(bundle, path),
			kind: "file",
			file
		}] : [];
	});
}
async function profileDetails(bundle, { trust }, damage) {
	const profile = await embeddedProfile(bundle, trust);
	if (profile instanceof MachsealError) {
		damage.note(`The provisioning profile cannot be read. ${profile.message}`);
		return;
	}
	return profile && {
		bundleId: profile.bundleId,
		teamId: profile.teamId,
		platforms: profile.platforms,
		expires: profile.expires?.toISOString(),
		certificates: profile.certificates.map((der) => toHex(digest("sha256", der))),
		entitlements: plistToJson(profile.entitlements)
	};
}
function allInspections(inspections) {
	return inspections.flatMap((one) => [one, ...allInspections(one.children)]);
}
function damageLog(code, path, arch) {
	const findings = [];
	const note = (message) => void findings.push(finding(code, path, message, { arch }));
	function attempt(what, read) {
		try {
			return read();
		} catch (error) {
			note(`${what} cannot be read. ${defectOf(error).message}`);
			return;
		}
	}
	return {
		findings,
		note,
		attempt
	};
}
const mostNamed = 5;
function someOf(inspections) {
	return inspections.slice(0, mostNamed).map(({ code }) => code.label).join(", ") + (inspections.length > mostNamed ? ", \u2026" : "");
}
function selectNested(tops, label, nested) {
	const wanted = nested.replace(/^(\.\/)+|\/+$/g, "");
	const all = allInspections(tops);
	const exact = all.find(({ code }) => code.label === `${label}/${wanted}`);
	const matches = exact ? [exact] : all.filter(({ code }) => `/${code.label}`.endsWith(`/${wanted}`));
	const [match, other] = matches;
	if (match && !other) return match;
	if (match) throw new MachsealError("usage", phrase`${flag("nested")} matches ${matches.length} items`, {
		path: label,
		hint: `Give more of the path: ${someOf(matches)}.`
	});
	throw new MachsealError("not-found", `It holds no code at ${nested}`, {
		path: label,
		hint: phrase`Run \`machseal inspect\` without ${flag("nested")} to list the code in it.`
	});
}
function onlySignable(inspections, label) {
	const [only, other] = inspections;
	if (only && !other) return only.code.kind === "archive" ? onlySignable(only.children, label) : only;
	throw new MachsealError("usage", `It holds ${inspections.length} items`, {
		path: label,
		hint: phrase`Choose one with ${flag("nested")}: ${someOf(inspections)}.`
	});
}
function selectPart({ code, slices, raw, findings }, name, { arch, hostArch }) {
	const details = {
		path: code.label,
		result: { findings }
	};
	const machO = isSignable(code) ? code.machO : void 0;
	const wanted = arch ?? (machO && nativeSlice(machO.slices, hostArch).arch);
	const slice = machO ? slices.find(({ summary }) => summary.arch === wanted) : slices[0];
	if (machO && !slice) {
		const hint = `It has: ${machO.slices.map((one) => one.arch).join(", ")}.`;
		throw new MachsealError("not-found", `It has no ${wanted} slice`, {
			...details,
			hint
		});
	}
	const parts = {
		...slice?.raw,
		...raw
	};
	const part = parts[name];
	if (part) return part;
	const others = partNames.filter((other) => parts[other]);
	throw new MachsealError("not-found", `It has no part "${name}"`, {
		...details,
		hint: others.length > 0 ? `Its parts are: ${others.join(", ")}.` : "It has no signature that can be read."
	});
}
const mostBlobs = 32;
const slotNames = new Map(Object.entries(slots).map(([name, slot]) => [slot, name]));
function slotName(slot) {
	return slotNames.get(slot) ?? `0x${slot.toString(16)}`;
}
function readStored(code, slice, damage) {
	const { trailer } = signatureStoreOf(code);
	if (!slice && !trailer) {
		const blobs = damage.attempt("The signature", () => storedBlobs(code));
		return blobs && { blobs };
	}
	const stored = slice ? embeddedBytes(slice, damage) : damage.attempt("The signature", () => trailer?.locate(code.file.content).signature);
	if (!stored) return void 0;
	const bytes = asBuffer(stored);
	const blobs = damage.attempt("The list of blobs", () => decodeSuperBlob(bytes));
	return blobs ? {
		blobs,
		superBlob: bytes.subarray(0, bytes.readUInt32BE(4))
	} : {
		blobs: salvagedBlobs(bytes),
		superBlob: bytes
	};
}
function embeddedBytes({ source, signatureRange }, damage) {
	if (!signatureRange) return void 0;
	const offset = Math.min(signatureRange.offset, source.size);
	const size = Math.min(signatureRange.size, source.size - offset);
	enforceLimit("signatureBytes", size);
	if (size < signatureRange.size) damage.note(`The signature is cut short: ${size} of its ${signatureRange.size} bytes are there`);
	return readBytes(source, offset, size);
}
function salvagedBlobs(bytes) {
	const blobs = new Map();
	let indexEnd = Math.min(bytes.length, superBlobHeaderSize(mostBlobs));
	for (let entry = superBlobHeaderSize(0); entry + 8 <= indexEnd; entry += 8) {
		const [slot, offset] = [bytes.readUInt32BE(entry), bytes.readUInt32BE(entry + 4)];
		if (!(offset > entry && offset + 8 <= bytes.length) || bytes.readUInt16BE(offset) !== 64222 || blobs.has(slot)) continue;
		indexEnd = Math.min(indexEnd, offset);
		blobs.set(slot, bytes.subarray(offset, offset + bytes.readUInt32BE(offset + 4)));
	}
	return blobs;
}
function readDirectories(blobs, damage) {
	if (!blobs.has(directorySlot(0))) damage.note("The signature has no main CodeDirectory");
	const directories = Array.from({ length: 6 }, (_, index) => {
		const blob = blobs.get(directorySlot(index));
		const what = index === 0 ? "The main CodeDirectory" : "An alternate CodeDirectory";
		return (blob && damage.attempt(what, () => parseCodeDirectory(blob))) ?? [];
	}).flat();
	if (new Set(directories.map(digestName)).size < directories.length) damage.note("The signature has two CodeDirectories of one hash type");
	return directories;
}
function digestName({ hash, hashType }) {
	return hashType === 3 ? `${hash}-truncated` : hash;
}
function hexNumber(value) {
	return `0x${value.toString(16)}`;
}
function directoryDetails(directory) {
	const { bytes, execSegment, runtimeVersion, specialHashes } = directory;
	return {
		cdhash: toHex(cdhashOf(directory)),
		fullHash: toHex(digest(directory.hash, bytes)),
		size: bytes.length,
		version: hexNumber(directory.version),
		identifier: directory.identifier,
		teamId: directory.teamId,
		flags: hexNumber(directory.flags),
		platform: directory.platform,
		runtimeVersion: runtimeVersion ? formatVersion(runtimeVersion) : void 0,
		codeLimit: directory.codeLimit,
		pageSize: directory.pageSize,
		pages: pageCount(directory),
		pageHashesDigest: toHex(digest("sha256", directory.pageHashes)),
		execSegment: {
			...execSegment,
			flags: hexNumber(execSegment.flags)
		},
		specialSlotCount: directory.specialSlotCount,
		specialSlots: Object.fromEntries([...specialHashes].map(([slot, hash]) => [slotName(slot), toHex(hash)]))
	};
}
const constraintParts = new Map([
	[slots.launchConstraintSelf, "launch-constraint-self"],
	[slots.launchConstraintParent, "launch-constraint-parent"],
	[slots.launchConstraintResponsible, "launch-constraint-responsible"],
	[slots.libraryConstraint, "library-constraint"]
]);
const wrappedParts = new Map([
	[slots.entitlements, "entitlements"],
	[slots.derEntitlements, "der-entitlements"],
	...constraintParts
]);
const claimSlots = [slots.requirements, ...wrappedParts.keys()];
function inspectClaims(stored, best, damage) {
	const isBound = (slot) => best?.specialHashes.has(slot) ?? stored.has(slot);
	for (const slot of claimSlots.filter((one) => isBound(one) && !stored.has(one))) damage.note(`The blob ${slotName(slot)} was signed, and cannot be found`);
	const blobs = new Map([...stored].filter(([slot]) => isBound(slot)));
	function plistIn(slot, magic, parse) {
		const blob = blobs.get(slot);
		const what = `The blob ${slotName(slot)}`;
		return blob && damage.attempt(what, () => plistToJson(parse(unwrapBlob(magic, blob))));
	}
	const xml = plistIn(slots.entitlements, CSMAGIC_EMBEDDED_ENTITLEMENTS, parseDictionary);
	const der = plistIn(slots.derEntitlements, CSMAGIC_EMBEDDED_DER_ENTITLEMENTS, parseDerPlist);
	const constraints = [...constraintParts.keys()].filter((slot) => blobs.has(slot)).map((slot) => [slotName(slot), plistIn(slot, CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT, parseDerPlist)]);
	const ignored = claimSlots.filter((slot) => stored.has(slot) && !isBound(slot));
	const contents = [...wrappedParts].map(([slot, name]) => [name, stored.get(slot)?.subarray(8)]);
	return {
		entitlements: der ?? xml,
		details: {
			requirements: requirementTexts(blobs.get(slots.requirements), damage),
			constraints: constraints.length > 0 ? Object.fromEntries(constraints) : void 0,
			xmlEntitlements: der && !isDeepStrictEqual(xml, der) ? xml : void 0,
			ignoredBlobs: ignored.length > 0 ? ignored.map(slotName) : void 0
		},
		raw: {
			...Object.fromEntries(contents),
			requirements: stored.get(slots.requirements)
		}
	};
}
function requirementTexts(blob, damage) {
	const texts = [...(blob && damage.attempt("The requirements", () => decodeRequirementSet(blob))) ?? []].map(([type, bytes]) => [type, damage.attempt(`The ${type} requirement`, () => printRequirement(decodeRequirement(bytes)))]);
	return Object.fromEntries(texts);
}
const fileTypes = {
	2: "executable",
	6: "library",
	7: "dynamic linker",
	8: "plug-in",
	11: "kernel extension"
};
const platforms = [
	void 0,
	"macOS",
	"iOS",
	"tvOS",
	"watchOS",
	"bridgeOS",
	"Mac Catalyst",
	"iOS Simulator",
	"tvOS Simulator",
	"watchOS Simulator",
	"DriverKit",
	"visionOS",
	"visionOS Simulator"
];
function machODetails(slice) {
	const { fileType, platform, minOs, sdk, uuid, signatureRange } = slice;
	return {
		fileType: fileTypes[fileType] ?? `type ${fileType}`,
		platform: platform ? platforms[platform] ?? `platform ${platform}` : void 0,
		minOs: minOs ? formatVersion(minOs) : void 0,
		sdk: sdk ? formatVersion(sdk) : void 0,
		uuid: uuid && toHex(uuid),
		signatureOffset: signatureRange?.offset,
		signatureSize: signatureRange?.size
	};
}
function directorySummary(best) {
	const { identifier, teamId, flags } = best;
	const adHocKind = flags & codeFlags["linker-signed"] ? "linker" : "ad-hoc";
	return {
		identifier,
		teamId,
		cdhash: toHex(cdhashOf(best)),
		flags: flagNames(flags),
		signature: flags & codeFlags.adhoc ? adHocKind : void 0
	};
}
async function inspectSignature(code, slice, { trust }, damage) {
	const arch = slice?.arch;
	const machO = slice && machODetails(slice);
	const stored = readStored(code, slice, damage);
	if (!stored) return {
		summary: {
			arch,
			details: machO && { machO }
		},
		raw: {}
	};
	const { blobs, superBlob } = stored;
	const contentOf = (slot) => {
		const content = blobs.get(slot)?.subarray(8);
		return content?.length ? content : void 0;
	};
	const directories = readDirectories(blobs, damage);
	const best = strongestOf(directories);
	const own = best && directorySummary(best);
	if (code.kind === "bundle" && !fileAt(code.tree, signatureFilePath(code, "CodeResources")) && best?.specialHashes.has(slots.resources)) damage.note("The resource seal was signed, and cannot be found");
	const claims = inspectClaims(blobs, best, damage);
	const cmsBytes = own?.signature ? void 0 : contentOf(slots.cms);
	if (own && !own.signature && !cmsBytes) damage.note("The signature is not ad hoc, yet it holds no CMS signature");
	const cms = cmsBytes && (await import("./inspect-cms.js")).inspectCms(cmsBytes, await trust(), damage);
	const details = {
		machO,
		codeDirectories: Object.fromEntries(directories.map((one) => [digestName(one), directoryDetails(one)])),
		...claims.details,
		cms: cms?.details,
		blobs: Object.fromEntries([...blobs].map(([slot, blob]) => [slotName(slot), blob.length]))
	};
	return {
		summary: {
			arch,
			...own,
			entitlements: claims.entitlements,
			...cms?.summary,
			details
		},
		raw: {
			signature: superBlob,
			"code-directory": blobs.get(slots.codeDirectory),
			"alternate-code-directory": blobs.get(slots.firstAlternateDirectory),
			ticket: signatureStoreOf(code).trailer ? contentOf(slots.ticket) : void 0,
			...claims.raw,
			...cms?.raw
		}
	};
}
async function inspectAll(codes, options, context) {
	const inspections = [];
	for (const code of codes) {
		if (shouldYield()) await yieldToEventLoop(context.signal);
		inspections.push(await inFile(code.label, () => inspectCode(code, options, context)));
	}
	return inspections;
}
function itemOf({ code, slices, stapled, details }, parent) {
	const summaries = slices.map(({ summary }) => summary);
	return {
		path: code.label,
		kind: itemKindOf(code),
		slices: summaries,
		parent,
		stapled,
		details
	};
}
function itemsOf(inspections, parent) {
	return inspections.flatMap((one) => [itemOf(one, parent), ...itemsOf(one.children, one.code.label)]);
}
async function inspectCode(code, options, context) {
	if (code.kind === "unreadable") return inspectUnreadable(code, options, context);
	if (code.kind === "archive") return {
		code,
		slices: [],
		findings: [],
		children: await inspectAll(code.children, options, context)
	};
	const { slices, findings } = await inspectSlices(code, options);
	const damage = damageLog("damaged-file", code.label);
	const bundle = code.kind === "bundle" ? code : void 0;
	const seal = bundle && inspectSeal(bundle, damage);
	const profile = bundle && await profileDetails(bundle, options, damage);
	const ticket = bundle ? await stapledTicket(bundle) : slices[0]?.raw.ticket;
	const ticketDamage = damageLog("invalid-ticket", code.label);
	const cdhashes = slices.map(({ summary }) => summary.cdhash);
	const details = {
		bundle: bundle && bundleDetails(bundle),
		seal: seal?.details,
		profile,
		ticket: ticket && (await import("./inspect-cms.js")).ticketDetails(ticket, cdhashes, await options.trust(), ticketDamage)
	};
	const inside = [...childrenOf(code), ...bundle ? sealedPlainFiles(bundle, seal?.entries) : []];
	return {
		code,
		slices,
		details: bundle || ticket ? details : void 0,
		raw: {
			seal: seal?.bytes,
			ticket
		},
		stapled: canHoldTicket(code) ? ticket !== void 0 : void 0,
		sealed: seal?.entries,
		findings: distinct([
			...findings,
			...damage.findings,
			...ticketDamage.findings,
			...isSignedContainer(code) ? unopenedFindings(code) : []
		]),
		children: await inspectAll(inside, options, context)
	};
}
async function inspectUnreadable(code, options, context) {
	const { findings } = await examine(code, options, context);
	const remains = readableSlicesOf(code);
	const rest = remains && await inspectCode(remains, options, context);
	return rest?.code.path === code.path ? {
		...rest,
		findings: [...findings, ...rest.findings]
	} : {
		code,
		slices: [],
		findings,
		children: rest ? [rest] : []
	};
}
async function inspectSlices(code, options) {
	const slices = [];
	const findings = [];
	for (const slice of slicesOf(code)) {
		const damage = damageLog("invalid-signature", code.label, slice?.arch);
		const { summary, raw } = signatureStoreOf(code).form === "xar" ? await (await import("./inspect-package.js")).inspectPackage(code, options, damage) : await inspectSignature(code, slice, options, damage);
		const isDamaged = damage.findings.length > 0;
		slices.push({
			summary: isDamaged ? {
				...summary,
				damaged: true
			} : summary,
			raw
		});
		findings.push(...damage.findings);
	}
	return {
		slices,
		findings
	};
}
function quietly(read) {
	try {
		return read();
	} catch (error) {
		defectOf(error);
		return;
	}
}
function readableSlicesOf(code) {
	const { tree, label } = code;
	const path = fileAt(tree, code.path) ? code.path : quietly(() => readLayout(tree, code.path, label))?.executable;
	const file = path === void 0 ? void 0 : fileAt(tree, path);
	if (path === void 0 || !file) return void 0;
	const source = file.content;
	const [first, ...others] = (quietly(() => readFatTable(source)) ?? []).flatMap(({ offset, size }) => quietly(() => parseSlice(sliceSource(source, offset, Math.min(size, source.size - offset)))) ?? []);
	const machO = first && {
		source,
		slices: [first, ...others]
	};
	return machO && {
		...placeAt(code, path),
		kind: "mach-o",
		file,
		machO
	};
}
function sideOf(own) {
	return {
		label: own.code.label,
		own,
		children: own.children
	};
}
function isWrapper({ own }) {
	return own === void 0 || own.code.kind === "archive";
}
function isContainer(side) {
	return isWrapper(side) || side.own !== void 0 && isSignedContainer(side.own.code);
}
function unwrapped(side) {
	const [only, other] = side.children;
	return isWrapper(side) && only && !other ? unwrapped(sideOf(only)) : side;
}
function align(left, right) {
	const [a, b] = [unwrapped(left), unwrapped(right)];
	if (!isWrapper(a) && a.own?.code.kind === b.own?.code.kind) return [a, b];
	if (isContainer(a) && isContainer(b)) {
		const [inA, inB] = [insideOf(a), insideOf(b)];
		return unwrapped(inA).own && unwrapped(inB).own ? align(inA, inB) : [inA, inB];
	}
	if (isContainer(a)) return [counterpart(a, b), b];
	return [a, isContainer(b) ? counterpart(b, a) : b];
}
function insideOf({ label, children }) {
	return {
		label,
		children
	};
}
function outermostCode(side) {
	return isContainer(side) ? side.children.map(sideOf).flatMap(outermostCode) : [side];
}
function identifierOf({ own }) {
	return own?.slices[0]?.summary.identifier;
}
function counterpart(container, item) {
	const all = outermostCode(container);
	const identifier = identifierOf(item);
	const [match] = [
		all,
		all.filter(({ label }) => nameOf(label) === nameOf(item.label)),
		all.filter((one) => identifier !== void 0 && identifierOf(one) === identifier)
	].find(({ length }) => length === 1) ?? [];
	if (match) return match;
	throw new MachsealError("usage", `No one item in it answers to ${item.label}`, {
		path: container.label,
		hint: "Take its files out with `machseal extract`, and name the one to compare.",
		result: { findings: container.own?.findings ?? [] }
	});
}
function pairChildren(a, b) {
	const byPath = ({ label, children }) => new Map(children.map((child) => [pathBelow(label, child.code.label) ?? "", child]));
	const [inA, inB] = [byPath(a), byPath(b)];
	const [path = ""] = inA.keys();
	return isContainer(a) && inA.size === 1 && inB.size === 1 ? new Map([[path, [a.children[0], b.children[0]]]]) : pairByKey(inA, inB);
}
function pairByKey(a, b) {
	const keys = new Set([...a.keys(), ...b.keys()]);
	return new Map([...keys].map((key) => [key, [a.get(key), b.get(key)]]));
}
function fieldsLike(...patterns) {
	const pattern = new RegExp(`^(${patterns.join("|")})$`);
	return ({ field }) => pattern.test(field);
}
const isTocTime = fieldsLike("toc.(creationTime|signatureCreationTime)");
const isTime = fieldsLike("cms.attributes.signingTime", "cms.timestamp.(?!apple).+", "(cms|rsa).signature", "blobs.(cms|ticket)", "ticket.(issued|certificates)");
const isHashOfRest = fieldsLike("cdhash", "codeDirectories.[^.]+.specialSlots.resources");
const isDerived = fieldsLike("codeDirectories.[^.]+.(cdhash|fullHash|size|identifier|teamId|flags|pages|specialSlotCount)", "cms.attributes.(messageDigest|hashAgility|hashAgilityV2)", "blobs.(?!cms$|ticket$).+", "machO.signature(Offset|Size)", "seal.(files|symlinks|nested)", "ticket.hashes", "toc.checksum");
function differencesOf(a, b, withTimes) {
	return compare(a, b, "", {
		files: new Set(),
		items: new Set()
	}).filter((difference) => withTimes || !difference.isTime).map(({ isTime: _, path, ...change }) => ({
		path: path || ".",
		...change
	}));
}
function compare(a, b, path, timeOnly) {
	const below = [...pairChildren(a, b)].flatMap(([name, [left, right]]) => {
		const inner = joinPath(path, name);
		if (left && right) return compare(sideOf(left), sideOf(right), inner, timeOnly);
		return [{
			path: inner,
			field: "kind",
			a: left?.code.kind,
			b: right?.code.kind,
			isTime: false
		}];
	});
	return a.own && b.own ? [...compareItems(a.own, b.own, path, timeOnly), ...below] : below;
}
function compareItems(a, b, path, timeOnly) {
	const { code } = a;
	const located = (file) => joinPath(path, pathBelow(code.path, file) ?? "");
	const sealed = sealChanges(a, b, code.kind === "bundle" ? located(code.layout.root) : path, timeOnly);
	const changes = itemChanges(a, b);
	const isCause = (change) => !isTime(change) && !isTocTime(change) && !isDerived(change) && !isHashOfRest(change);
	const hasCause = changes.some(isCause) || sealed.some((one) => !one.isTime);
	const isRehashedByTime = !hasCause && (sealed.length > 0 || changes.some(isTocTime));
	const listsDerived = !hasCause && !changes.some(isHashOfRest);
	const own = changes.filter((change) => listsDerived || !isDerived(change)).map((change) => ({
		path,
		...change,
		isTime: isTime(change) || isTocTime(change) || isRehashedByTime && !isCause(change)
	}));
	if ((code.kind === "bundle" || code.kind === "mach-o" || code.kind === "file") && own.length > 0 && own.every((one) => one.isTime)) {
		for (const file of signatureFiles(code)) timeOnly.files.add(located(file));
		if (isRehashedByTime) timeOnly.items.add(path);
	}
	return [...own, ...sealed];
}
function signatureFiles(code) {
	const folder = code.kind === "bundle" ? `${code.layout.root}/${signatureFolder}` : void 0;
	return [
		executablePath(code),
		folder,
		ticketPath(code)
	].filter((path) => path !== void 0);
}
function sealChanges(a, b, root, timeOnly) {
	if (!a.sealed || !b.sealed) return [];
	const { files, items } = timeOnly;
	return [...pairByKey(a.sealed, b.sealed)].flatMap(([name, entries]) => {
		const path = joinPath(root, name);
		const holdsTime = files.has(path) || files.has(parentOf(path));
		return sealEntryChanges(entries).map((change) => ({
			path,
			...change,
			isTime: change.field.startsWith("sealed.sha") ? holdsTime : change.field === "sealed.cdhash" && items.has(path)
		}));
	});
}
const alwaysOpened = /^(entitlements|constraints|requirements)\b/;
function isGroup(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function shown(field, value) {
	if (/^(cms|cms\.timestamp|rsa|ticket)\.certificates$/.test(field) && Array.isArray(value)) return value.map(({ name, sha256 }) => `${name} (SHA-256 ${sha256})`);
	return isGroup(value) && !alwaysOpened.test(field) ? "present" : value;
}
function changesIn(a, b, field = "") {
	if (isDeepStrictEqual(a, b)) return [];
	const groupOf = (value) => value ?? (alwaysOpened.test(field) ? {} : void 0);
	const [left, right] = [groupOf(a), groupOf(b)];
	if (!isGroup(left) || !isGroup(right) || isDeepStrictEqual(left, right)) return [{
		field,
		a: shown(field, a),
		b: shown(field, b)
	}];
	return [...pairByKey(new Map(Object.entries(left)), new Map(Object.entries(right)))].flatMap(([key, values]) => changesIn(...values, field ? `${field}.${key}` : key));
}
function isUnsigned({ signature, damaged }) {
	return signature === void 0 && !damaged;
}
function sliceChanges(a, b) {
	if (isUnsigned(a) || isUnsigned(b)) {
		const kindOf = (slice) => slice.signature ?? (slice.damaged ? "damaged" : "unsigned");
		return changesIn(kindOf(a), kindOf(b), "signature");
	}
	const fieldsOf = ({ details, timestamp: _, signingTime: __, ...rest }) => ({
		...rest,
		...details
	});
	return changesIn(fieldsOf(a), fieldsOf(b));
}
function slicesChanges([a, b]) {
	const areThin = a.length === 1 && b.length === 1;
	const byArch = (slices) => new Map(slices.map((slice) => [areThin ? "" : slice.arch ?? "", slice]));
	return [...pairByKey(byArch(a), byArch(b)).values()].flatMap(([left, right]) => {
		const changes = left && right ? sliceChanges(left, right) : changesIn(left, right, "slice");
		const { arch } = left ?? right ?? {};
		const isOfOneArch = !right || right.arch === arch;
		return changes.map((change) => ({
			arch: isOfOneArch ? arch : void 0,
			...change
		}));
	});
}
function itemChanges(a, b) {
	const summariesOf = ({ slices }) => slices.map((one) => one.summary);
	const fieldsOf = ({ code, details }) => ({
		kind: code.kind,
		seal: details?.seal,
		ticket: details?.ticket
	});
	return [...slicesChanges([summariesOf(a), summariesOf(b)]), ...changesIn(fieldsOf(a), fieldsOf(b))];
}
function sealEntryChanges([a, b]) {
	const hash = [
		"sha256",
		"sha384",
		"sha1"
	].find((name) => a?.[name] && b?.[name]);
	const fieldsOf = (entry) => entry && Object.fromEntries(Object.entries(entry).filter(([name]) => !hash || !name.startsWith("sha") || name === hash).map(([name, value]) => {
		const field = value && name.startsWith("sha") ? Buffer.from(value, "base64") : value;
		return [name, field instanceof Uint8Array ? toHex(field) : field];
	}));
	return changesIn(fieldsOf(a), fieldsOf(b), "sealed");
}
async function inspectInput(input, options, context, reach) {
	return inspectAll((await openInput(input, context, reach)).codes, options, context);
}
function damageOf(inspections) {
	return allInspections(inspections).flatMap(({ findings }) => findings);
}
async function inspect(paths, settings, context) {
	const { part, nested, arch, output } = settings;
	if (part) return writePart(await findOnlyInput(paths, context), part, settings, context);
	if (arch !== void 0) throw new MachsealError("usage", phrase`${flag("arch")} chooses the slice for ${flag("part")}, which is not given`, { hint: "Leave it out to see every slice." });
	if (output) context.report({
		type: "info",
		message: phrase`Without ${flag("part")}, no ${flag("output")} is written`
	});
	const options = await verifyOptionsOf(settings, context);
	const inspections = [];
	for (const input of await findInputs(paths, context)) {
		const tops = await inspectInput(input, options, context);
		for (const top of nested ? [selectNested(tops, input.label, nested)] : tops) inspections.push(top);
	}
	const findings = damageOf(inspections);
	return {
		ok: !hasErrors(findings),
		verified: false,
		findings,
		items: itemsOf(inspections)
	};
}
async function writePart(input, name, settings, context) {
	const { nested } = settings;
	const output = settings.output && partOutput(input, name, settings.output, settings, context);
	const tops = await inspectInput(input, await verifyOptionsOf(settings, context), context, nested ? "everything" : "outsides");
	const item = onlySignable(nested ? [selectNested(tops, input.label, nested)] : tops, input.label);
	const bytes = selectPart(item, name, settings);
	const result = {
		ok: !hasErrors(item.findings),
		verified: false,
		findings: item.findings
	};
	if (!output) return {
		...result,
		part: toHex(bytes)
	};
	writeFileWhole(output.path, bytes);
	return {
		...result,
		outputs: [output.label]
	};
}
function partOutput(input, name, given, settings, { cwd }) {
	const output = outputAt(isIntoFolder(given, cwd) ? join(given, `${input.name}.${name}`) : given, cwd);
	if (output.path === input.path) refuseOutput(output, "The output would replace the input");
	requireSeparateOutputs([{
		input,
		output
	}], settings, cwd);
	requireNoCodeAt(output);
	return output;
}
async function diff([pathA = "", pathB = ""], settings, context) {
	const inputA = await findOnlyInput([pathA], context);
	const inputB = await findOnlyInput([pathB], context);
	const options = await verifyOptionsOf(settings, context);
	const inA = await inspectInput(inputA, options, context);
	const inB = await inspectInput(inputB, options, context);
	const sides = align({
		label: inputA.label,
		children: inA
	}, {
		label: inputB.label,
		children: inB
	});
	const differences = differencesOf(...sides, settings.times ?? false);
	const findings = distinct(damageOf([...inA, ...inB]));
	return {
		ok: differences.length === 0 && !hasErrors(findings),
		verified: false,
		findings,
		items: sides.map(briefItem),
		differences
	};
}
function briefItem({ label, own }) {
	if (!own) return {
		path: label,
		kind: "archive",
		slices: []
	};
	const { path, kind, slices, stapled } = itemOf(own);
	return {
		path,
		kind,
		slices: slices.map(({ details: _, ...summary }) => summary),
		stapled
	};
}
export { diff, inspect };
