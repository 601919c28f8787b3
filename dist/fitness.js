import { At as formatVersion, Bt as isDictionary, Dt as findSegment, Et as findCommand, Rt as parseDictionary, Ut as stringAt, _t as topItems, an as fileAt, ft as allCode, g as ownRequirementFindings, gt as placeAt, ht as isSignable, jt as packVersion, mt as isExecutable, pt as executablePath, s as flatten, sn as nameOf } from "./verify-options.js";
import { V as codeFlags, q as MachsealError } from "./secrets.js";
import { r as finding, t as asWarning } from "./finding.js";
import { i as readBytes } from "./source.js";
const debugEntitlement = "com.apple.security.get-task-allow";
const applicationIdentifier = "com.apple.application-identifier";
const restricted = /^(com\.apple\.(developer|vm)\.|keychain-access-groups$)/;
function restrictedEntitlements(entitlements) {
	const keys = [...entitlements.keys()].filter((key) => restricted.test(key));
	return keys.length > 0 && entitlements.has("com.apple.application-identifier") ? [applicationIdentifier, ...keys] : keys;
}
function profilePath({ layout }) {
	const name = layout.style === "flat" ? "embedded.mobileprovision" : "embedded.provisionprofile";
	return `${layout.root}/${name}`;
}
async function parseProfile(label, bytes, trust) {
	const { openSignedContent } = await import("./cms-verify.js");
	try {
		const values = parseDictionary(openSignedContent(bytes, trust).content);
		const allowed = values.get("Entitlements");
		return {
			label,
			bytes,
			values,
			bundleId: (isDictionary(allowed) ? stringAt(allowed, "com.apple.application-identifier") ?? stringAt(allowed, "application-identifier") : void 0)?.replace(/^[^.]*\./, "") ?? "*"
		};
	} catch (cause) {
		if (!(cause instanceof MachsealError)) throw cause;
		throw new MachsealError("bad-profile", "This is not a provisioning profile", {
			path: label,
			hint: "Download it again from Apple’s developer site, and pass the file as it is.",
			cause
		});
	}
}
function matchesWildcard(pattern, value) {
	return pattern.endsWith("*") ? value.startsWith(pattern.slice(0, -1)) : value === pattern;
}
const LC_LOAD_DYLIB = 12;
const LC_LOAD_WEAK_DYLIB = 0x80000018;
const LC_REEXPORT_DYLIB = 0x8000001f;
const LC_LOAD_UPWARD_DYLIB = 0x80000023;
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
function linkedLibraries(slice) {
	return slice.commands.filter(({ type }) => loadCommands.includes(type)).map(({ fields }) => fields.text(fields.u32(8)));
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
const allowJit = "com.apple.security.cs.allow-jit";
const allowUnsignedMemory = "com.apple.security.cs.allow-unsigned-executable-memory";
const disableLibraryValidation = "com.apple.security.cs.disable-library-validation";
const pyInstallerCookie = Buffer.from("MEI\f\v\n\v", "latin1");
function runtimeOf(code) {
	const slices = code.machO?.slices ?? [];
	if (slices[0]?.fileType !== 2) return void 0;
	const libraries = slices.flatMap(linkedLibraries).map(nameOf);
	if (libraries.includes("Electron Framework")) {
		const more = code.path.endsWith("(Plugin).app") ? [allowUnsignedMemory, disableLibraryValidation] : [];
		return {
			name: "Electron",
			needs: [allowJit, ...more]
		};
	}
	if (libraries.some((name) => /^lib(jli|jvm)\.dylib$/.test(name)) || isJavaLauncher(code)) return {
		name: "the JVM",
		needs: [allowJit, allowUnsignedMemory]
	};
	if (slices.some(hostsJavaScript) || libraries.some((name) => /^libnode\b/.test(name))) {
		const more = slices.some(({ arch }) => arch.startsWith("x86_64")) ? [allowUnsignedMemory] : [];
		return {
			name: "Node, Bun or Deno",
			needs: [allowJit, ...more]
		};
	}
}
function hostsJavaScript(slice) {
	return ["NODE_SEA", "__BUN"].some((name) => findSegment(slice, name)) || exportsSymbolStartingWith(slice, "_napi_create_function");
}
function isJavaLauncher(code) {
	if (code.kind !== "bundle") return false;
	const { root, executable } = code.layout;
	return fileAt(code.tree, `${root}/app/${nameOf(executable)}.cfg`) !== void 0;
}
function isPyInstallerOneFile({ source, signatureRange }) {
	const end = Math.min(signatureRange?.offset ?? source.size, source.size);
	const length = Math.min(end, 256);
	return readBytes(source, end - length, length).includes(pyInstallerCookie);
}
function launchFindings(code, circumstances) {
	const claims = circumstances.descriptions.get(code)?.[0]?.claims;
	if (!claims || !isExecutable(code)) return [];
	return [
		...modeFindings(code),
		...profileFindings(code, claims, circumstances),
		...claims.flags & codeFlags.runtime ? hardeningFindings(code, claims, circumstances) : []
	];
}
function modeFindings(code) {
	if (code.file.mode & 73) return [];
	const { label } = placeAt(code, executablePath(code));
	const severity = code.kind === "bundle" ? "error" : "warning";
	return [finding("not-executable", label, "It has lost its execute permission", { severity })];
}
function profileFindings(code, { entitlements }, { hasProfile }) {
	const keys = entitlements ? restrictedEntitlements(entitlements) : [];
	if (keys.length === 0 || hasProfile(code)) return [];
	const hint = code.kind === "bundle" ? void 0 : "A bare tool has no place for one: put it in a bundle, or remove the entitlement.";
	return [finding("missing-profile", code.label, `It has no provisioning profile for ${keys.join(", ")}`, { hint })];
}
function hardeningFindings(code, claims, { descriptions }) {
	const has = (key) => claims.entitlements?.get(key) === true;
	const findings = [];
	const runtime = has("com.apple.security.cs.allow-jit") ? void 0 : runtimeOf(code);
	if (runtime) {
		const message = `It runs ${runtime.name}, and is hardened without ${allowJit}`;
		findings.push(finding("missing-jit-entitlement", code.label, message));
	}
	if (has("com.apple.security.cs.disable-library-validation")) return findings;
	if (code.machO?.slices.some(isPyInstallerOneFile)) findings.push(finding("library-validation", code.label, "It is a PyInstaller one-file program, and the libraries packed in it are not signed with it"));
	for (const library of code.kind === "bundle" ? allCode(code.children) : []) {
		const theirs = descriptions.get(library)?.[0]?.claims;
		if (!theirs || !isSignable(library) || !library.machO || isExecutable(library)) continue;
		if (claims.teamId && theirs.teamId === claims.teamId) continue;
		const message = `Its team is ${theirs.teamId ?? "not set"}, so the hardened ${claims.identifier} cannot load it`;
		findings.push(finding("library-validation", library.label, message));
	}
	return findings;
}
const oldestSdk = packVersion(10, 9);
function notaryFindings(code, { slice, claims }) {
	return [...slice ? sdkProblems(slice) : [], ...claims ? claimProblems(claims, slice) : []].map(([kind, message]) => finding(kind, code.label, message, { arch: slice?.arch }));
}
function sdkProblems({ platform, sdk }) {
	if (![0, 1].includes(platform) || sdk >= oldestSdk) return [];
	return [["old-sdk", sdk ? `It was built with the ${formatVersion(sdk)} SDK` : "It names no SDK"]];
}
function claimProblems(claims, slice) {
	const { signer, timestamp, flags, digests, entitlements } = claims;
	const problems = [];
	if (signer?.kind !== "developer-id-application") problems.push(["not-developer-id", signer ? `It is signed by “${signer.name}”` : "It is signed ad hoc"]);
	if (!timestamp?.apple) problems.push(["no-timestamp", timestamp ? "Its timestamp is not Apple’s" : "It has no timestamp"]);
	if (slice?.fileType === 2 && !(flags & codeFlags.runtime)) problems.push(["no-hardened-runtime", "It does not have the hardened runtime"]);
	if (entitlements?.get("com.apple.security.get-task-allow") === true && entitlements.get("com.apple.security.cs.disable-library-validation") !== true) problems.push(["debug-entitlement", `It has the entitlement ${debugEntitlement}`]);
	if (!digests.includes("sha256")) problems.push(["weak-digest", "It has no SHA-256 CodeDirectory"]);
	return problems;
}
function judgedByNotary(codes) {
	const tops = new Set(topItems(codes));
	return allCode(codes).filter(isSignable).filter((code) => code.machO || tops.has(code));
}
function rejectionFindings(codes, descriptions) {
	return judgedByNotary(codes).flatMap((code) => (descriptions.get(code) ?? []).flatMap((part) => notaryFindings(code, part)));
}
function startFindings(codes, descriptions, gettingProfile = new Set()) {
	const hasProfile = (code) => gettingProfile.has(code) || code.kind === "bundle" && fileAt(code.tree, profilePath(code)) !== void 0;
	return allCode(codes).filter(isSignable).flatMap((code) => [...ownRequirementFindings(code, descriptions.get(code) ?? []), ...launchFindings(code, {
		descriptions,
		hasProfile
	})]);
}
function integrityFindings(examinations) {
	return flatten(examinations).flatMap(({ code, findings, sealedAsData }) => {
		const isIgnored = sealedAsData && isSignable(code) && !code.machO;
		return findings.filter((found) => found.code !== "invalid-ticket").map((found) => isIgnored ? asWarning(found) : found);
	});
}
export { matchesWildcard as a, debugEntitlement as c, runtimeOf as i, restrictedEntitlements as l, rejectionFindings as n, parseProfile as o, startFindings as r, profilePath as s, integrityFindings as t };
