import { G as embeddedInfoPlist, Nt as toHex, Yt as digest, kt as asBuffer, ut as formatVersion } from "./core.js";
import { $n as requirementsOf, Bi as placeAt, E as verifyOptionsOf, Gn as constraintKinds, Hn as boundBlob, Ir as parseDictionary, It as nativePart, Jn as entitlementValuesOf, Kn as decodeConstraint, Pi as executablePath, Pt as designatedRequirement, Tt as examine, Un as cmsOf, Xn as isAdHoc, er as encodeDerPlist, jt as sealBytes, lr as parseEmbeddedInfo, ni as isArray, ri as isDictionary } from "./verifying.js";
import { it as printRequirementSet, rt as printRequirement } from "./signing.js";
import { B as flagNames, H as pageCount, L as cdhashOf, et as slots, jt as safeLine } from "./options.js";
import { a as listFiles, c as readSubject, f as writeOut, i as forEachOperand, m as refusalLines, o as note, p as formatOf, u as say } from "./frontends-codesign-main.js";
const constraintWords = {
	launchConstraintSelf: "Self Launch",
	launchConstraintParent: "Parent Launch",
	launchConstraintResponsible: "Responsible Launch",
	libraryConstraint: "Library Load"
};
function at(level, ...texts) {
	return texts.flatMap((text) => text ? [[level, text]] : []);
}
function signatureLines(shown, verbosity, deep) {
	const { code, slice, signature } = shown;
	const { best } = signature;
	const { version, bytes, flags, execSegment: segment, runtimeVersion } = best;
	const info = infoOf(shown);
	const form = `0x${flags.toString(16)}(${flagNames(flags).join() || "none"})`;
	const hashes = `${pageCount(best)}+${best.specialSlotCount}`;
	const location = code.detached ? "explicit detached" : "embedded";
	return [
		...at(0, `Executable=${placeAt(code, executablePath(code)).label}`),
		...at(1, `Identifier=${best.identifier}`, `Format=${formatOf(code)}`, `CodeDirectory v=${version.toString(16)} size=${bytes.length} flags=${form} hashes=${hashes} location=${location}`, best.platform && `Platform identifier=${best.platform}`),
		...slice?.platform ? at(4, `VersionPlatform=${slice.platform}`, `VersionMin=${slice.minOs}`, `VersionSDK=${slice.sdk}`) : [],
		...at(3, ...hashLines(signature)),
		...segment.limit ? at(4, `Executable Segment base=${segment.base}`, `Executable Segment limit=${segment.limit}`, `Executable Segment flags=0x${segment.flags.toString(16)}`) : [],
		...at(4, `Page size=${best.pageSize || "none"}`),
		...slotLines(best, verbosity),
		...at(3, ...constraintLines(signature), `CDHash=${toHex(cdhashOf(best))}`),
		...signerLines(shown),
		...at(1, shown.hasTicket && "Notarization Ticket=stapled", info ? `Info.plist entries=${info.size}` : "Info.plist=not bound", `TeamIdentifier=${best.teamId ?? "not set"}`, runtimeVersion && `Runtime Version=${formatVersion(runtimeVersion)}`),
		...sealLines(shown, deep)
	];
}
function hashName({ hash, hashType }) {
	return hashType === 3 ? `${hash}T` : hash;
}
function hashLines({ best, directories }) {
	const byType = directories.toSorted((left, right) => left.hashType - right.hashType);
	return [
		`Hash type=${hashName(best)} size=${best.hashSize}`,
		...byType.flatMap((one) => [`CandidateCDHash ${hashName(one)}=${toHex(cdhashOf(one))}`, `CandidateCDHashFull ${hashName(one)}=${toHex(digest(one.hash, one.bytes))}`]),
		`Hash choices=${byType.map(hashName).join()}`,
		`CMSDigest=${toHex(digest("sha256", (directories[0] ?? best).bytes))}`,
		"CMSDigestType=2"
	];
}
function slotLines(directory, verbosity) {
	const { specialSlotCount, specialHashes, pageHashes, hashSize } = directory;
	const length = verbosity < 5 ? 0 : specialSlotCount + (verbosity > 5 ? pageCount(directory) : 0);
	return Array.from({ length }, (_, index) => {
		const slot = index - specialSlotCount;
		const hash = slot < 0 ? specialHashes.get(-slot) ?? Buffer.alloc(hashSize) : pageHashes.subarray(slot * hashSize, (slot + 1) * hashSize);
		return [5, `${String(slot).padStart(6)}=${toHex(hash)}`];
	});
}
function constraintLines(signature) {
	return constraintKinds.filter((kind) => boundBlob(signature, slots[kind])).flatMap((kind, index) => [
		...kind === "libraryConstraint" ? ["Library Load Constraints:"] : [],
		...kind !== "libraryConstraint" && index === 0 ? ["Launch Constraints:"] : [],
		`\tHas ${constraintWords[kind]} Constraints`
	]);
}
function signerLines({ signature, cms }) {
	if (isAdHoc(signature)) return at(1, "Signature=adhoc");
	const names = cms?.signer?.chain.map(({ subject }) => subject.CN ?? "") ?? ["(unavailable)"];
	const { timestamp, signingTime } = cms ?? {};
	return [
		...at(1, `Signature size=${cmsOf(signature)?.length ?? 0}`),
		...at(2, ...names.map((name) => `Authority=${name}`)),
		...at(1, timestamp ? `Timestamp=${localTime(timestamp.time)}` : signingTime && `Signed Time=${localTime(signingTime)}`)
	];
}
function localTime(time) {
	return `${time.toLocaleDateString("en-US", { dateStyle: "medium" })} at ${time.toLocaleTimeString("en-US", { timeStyle: "medium" }).replace(/\s/, " ")}`;
}
function ifSigned(bytes, slot, { best }) {
	const hash = bytes && digest(best.hash, bytes).subarray(0, best.hashSize);
	return hash && best.specialHashes.get(slot)?.equals(hash) ? bytes : void 0;
}
function infoOf({ code, slice, signature }) {
	const signed = ifSigned(code.kind === "bundle" ? code.layout.infoPlist?.bytes : slice && embeddedInfoPlist(slice), slots.infoPlist, signature);
	return code.kind === "bundle" ? signed && code.layout.info : signed && parseEmbeddedInfo(signed);
}
function sealLines({ code, signature }, deep) {
	const bytes = code.kind === "bundle" && ifSigned(sealBytes(code), slots.resources, signature);
	if (!bytes) return at(1, "Sealed Resources=none");
	const seal = parseDictionary(bytes);
	const version = seal.has("rules2") ? 2 : 1;
	const part = (name) => {
		const value = seal.get(version === 2 ? `${name}2` : name);
		return isDictionary(value) ? value : new Map();
	};
	const [rules, files] = [part("rules"), part("files")];
	const nested = [...files].filter(([, entry]) => deep && isDictionary(entry) && entry.has("requirement"));
	return [...at(1, `Sealed Resources version=${version} rules=${rules.size} files=${files.size}`), ...nested.flatMap(([path]) => at(0, `Nested=${path}`))];
}
async function display(run) {
	const { line, settings, context } = run;
	const options = {
		...await verifyOptionsOf(settings, context),
		depth: "signature"
	};
	return forEachOperand(run, async (input, operand) => {
		const code = await readSubject(run, input);
		const { parts, findings, stapled } = await examine(code, options, context);
		const { slice, signature } = nativePart(code, parts, settings.hostArch);
		if (!signature) {
			const finding = findings.find(({ arch }) => arch === slice?.arch);
			if (!finding) throw new Error("Code with no signature has a finding");
			note(run, 0, ...refusalLines(operand, {
				finding: {
					...finding,
					arch: void 0
				},
				resources: []
			}));
			return 1;
		}
		const cms = await readCms(signature, options, context.now());
		const lines = signatureLines({
			code,
			slice,
			signature,
			cms,
			hasTicket: stapled !== void 0
		}, line.verbosity, line.has("deep"));
		say(process.stderr, lines.flatMap(([level, text]) => level <= line.verbosity ? [text] : []));
		showRequirements(run, code, parts, signature);
		for (const kind of constraintKinds) {
			const blob = boundBlob(signature, slots[kind]);
			if (blob && line.verbosity >= 4) say(process.stderr, treeLines(decodeConstraint(blob), "	"));
		}
		if (line.has("extract-certificates")) {
			const prefix = line.value("extract-certificates") ?? "codesign";
			for (const [index, { der }] of (cms?.signer?.chain ?? []).entries()) writeOut(`${prefix}${index}`, der, "replace");
		}
		showEntitlements(run, signature);
		listFiles(run, code, signature.blobs);
		return 0;
	});
}
async function readCms(signature, { trust }, now) {
	const cms = isAdHoc(signature) ? void 0 : cmsOf(signature);
	if (!cms) return void 0;
	const { verifyCodeDirectories } = await import("./cms-reading.js").then((n) => n.x);
	return verifyCodeDirectories(cms, signature.directories, await trust(), { now });
}
function showRequirements(run, code, parts, signature) {
	const destination = run.line.value("requirements");
	const set = requirementsOf(signature);
	if (destination === void 0) {
		const blob = boundBlob(signature, slots.requirements);
		note(run, 1, `Internal requirements${blob ? ` count=${set.size} size=${blob.length}` : "=none"}`);
		return;
	}
	const lines = printRequirementSet(set).split("\n").filter(Boolean);
	const implied = !set.has("designated") && designatedRequirement(code, parts, run.settings.hostArch);
	if (implied) lines.push(`# designated => ${printRequirement(implied)}`);
	writeOut(destination, lines, "replace");
}
function showEntitlements(run, signature) {
	const { line } = run;
	const given = line.value("entitlements");
	if (given === void 0) return;
	const isOldForm = given.startsWith(":");
	if (isOldForm) note(run, 0, `warning: Specifying ':' in the path is deprecated and will not work in a future release`);
	const values = entitlementValuesOf(signature);
	if (!values) return;
	const destination = isOldForm ? given.slice(1) : given;
	if (line.has("der")) {
		const stored = boundBlob(signature, slots.derEntitlements)?.subarray(8);
		writeOut(destination, stored ?? encodeDerPlist(values), "append");
	} else {
		const isXml = isOldForm || line.has("xml");
		writeOut(destination, isXml ? [compactXml(values)] : treeLines(values), "append");
	}
}
const prologue = "<?xml version=\"1.0\" encoding=\"UTF-8\"?><!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" \"https://www.apple.com/DTDs/PropertyList-1.0.dtd\">";
function treeLines(value, indent = "") {
	const inner = `${indent}\t`;
	if (isDictionary(value)) {
		const entries = [...value].flatMap(([key, item]) => [
			`${inner}[Key] ${key}`,
			`${inner}[Value]`,
			...treeLines(item, `${inner}\t`)
		]);
		return [`${indent}[Dict]`, ...entries];
	}
	if (isArray(value)) return [`${indent}[Array]`, ...value.flatMap((item) => treeLines(item, inner))];
	if (value instanceof Uint8Array) return [`${indent}[Data] ${toHex(value)}`];
	return [`${indent}[${typeof value === "boolean" ? "Bool" : typeof value === "bigint" ? "Int" : "String"}] ${value}`];
}
function compactXml(value) {
	return `${prologue}<plist version="1.0">${element(value)}</plist>`;
}
function element(value) {
	if (isDictionary(value)) return `<dict>${[...value].map(([key, item]) => `<key>${escaped(key)}</key>${element(item)}`).join("")}</dict>`;
	if (isArray(value)) return `<array>${value.map(element).join("")}</array>`;
	if (value instanceof Uint8Array) return `<data>${asBuffer(value).toString("base64")}</data>`;
	if (typeof value === "boolean") return `<${value}/>`;
	if (typeof value === "bigint") return `<integer>${value}</integer>`;
	return `<string>${escaped(String(value))}</string>`;
}
function escaped(text) {
	return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").split("\\").map((piece) => safeLine(piece).replace(/\\u(\w{4})/g, "&#x$1;")).join("\\");
}
export { display };
