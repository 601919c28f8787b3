import { $t as haveSameBytes, An as walk, Bn as defectOf, Cn as joinPath, Dn as pathBelow, H as universalLayoutProblem, Hn as inFile, It as finding, K as fileTypeOf, Ln as MachsealError, Mn as enforceExpansion, N as fileOfSlices, Nn as enforceLimit, On as resolvePath, P as isMachOCode, Qt as forEachChunk, R as parseMachO, Yt as digest, _t as patchSource, an as decodeText, bn as entryAt, bt as readWhole, ct as compareCpus, dt as isForMacOs, ht as bytesSource, i as Draft, mt as parseVersion, vt as readBytes, wn as nameOf, xn as fileAt, yt as readStart } from "./core.js";
import { Gr as ticketName, Ir as parseDictionary, Lr as encodeXmlPlist, Nr as lostLinksHint, Pr as readLayout, Wr as signatureFolder, ai as plistToJson, gt as entryOf, hr as withSignatureRoom, oi as stringAt, ri as isDictionary, wr as isBundleFolder } from "./verifying.js";
import { a as sameAppHint, n as namesArchitecture, t as mergedName } from "./assemble-names.js";
import { St as writeAsar, bt as asarHeaderHash, xt as listAsar, yt as asarFieldsOf } from "./signing.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { isDeepStrictEqual } = require$("node:util");
function fromHalves(halves, read) {
	const [first, ...others] = halves.flatMap((half) => {
		const value = read(half);
		return value === void 0 ? [] : [{
			half,
			value
		}];
	});
	return first && [first, ...others];
}
var Conflict = class {
	problem;
	hint;
	inner;
	constructor(problem, hint = "Build both from the same sources. If either file serves both, copy it over the other. A file that must differ needs the architecture in its name or its folder\u2019s, as in data-arm64.bin and data-x86_64.bin.", inner = "") {
		this.problem = problem;
		this.hint = hint;
		this.inner = inner;
	}
};
function differsFrom({ half }) {
	return new Conflict(`It differs from the one in ${half.label}`);
}
function oneSidedConflict(path, copies, halves) {
	const lacking = halves.find((half) => !copies.some((copy) => copy.half === half));
	if (!lacking || namesArchitecture(path)) return void 0;
	return new Conflict(`It is missing from ${lacking.label}`);
}
function slicesAt({ tree, name, label }, path) {
	const content = fileAt(tree, joinPath(name, path))?.content;
	if (!content || !isMachOCode(content)) return [];
	return inFile(joinPath(label, path), () => parseMachO(content).slices);
}
function mainProgramOf(build) {
	const { tree, name, label } = build;
	if (entryOf(build).kind === "file") return "";
	if (!isBundleFolder({
		tree,
		path: name
	})) return void 0;
	const layout = inFile(label, () => readLayout(tree, name, label));
	return layout && pathBelow(name, layout.executable);
}
function distinguishingSlices(first, builds) {
	const programs = builds.map((build) => {
		const path = mainProgramOf(build);
		return path === void 0 ? [] : slicesAt(build, path);
	});
	const isInAll = (found) => found.every((slices) => slices.length > 0);
	if (isInAll(programs) && programs.some((slices) => slices.length === 1)) return programs;
	let alike = programs;
	for (const [path] of walk(first.tree, first.name)) {
		const found = builds.map((build) => slicesAt(build, pathBelow(first.name, path) ?? ""));
		if (!isInAll(found)) continue;
		const archs = found.flat().map(({ arch }) => arch);
		if (new Set(archs).size === archs.length) return found;
		alike = found;
	}
	if (isInAll(alike)) return alike;
	throw new MachsealError("no-code", "The builds have no Mach-O program or library in common", {
		path: first.label,
		hint: sameAppHint
	});
}
function halvesOf(first, builds) {
	const unlike = builds.find((build) => entryOf(build).kind !== entryOf(first).kind);
	if (unlike) {
		const message = `One of it and ${first.label} is a folder, and the other is not`;
		throw new MachsealError("usage", message, {
			path: unlike.label,
			hint: sameAppHint
		});
	}
	const distinguishing = distinguishingSlices(first, builds);
	const owners = new Map();
	const owned = builds.flatMap((build, index) => {
		const slices = distinguishing[index] ?? [];
		const half = {
			...build,
			archs: slices.map(({ arch }) => arch)
		};
		for (const arch of half.archs) {
			const owner = owners.get(arch);
			if (owner) {
				const details = {
					path: build.label,
					hint: sameAppHint
				};
				throw new MachsealError("usage", `${owner.label} holds ${arch} too`, details);
			}
			owners.set(arch, half);
		}
		return slices.map((slice) => ({
			slice,
			half
		}));
	});
	owned.sort((left, right) => compareCpus(left.slice, right.slice));
	return [...new Set(owned.map(({ half }) => half))];
}
const asarIntegrityKey = "ElectronAsarIntegrity";
const incidentalKeys = new RegExp(`^(DT[A-Z]\\w+|BuildMachineOSBuild|${asarIntegrityKey})$`);
const architectureKeys = ["LSArchitecturePriority", "LSRequiresNativeExecution"];
const identityKeys = {
	CFBundleIdentifier: "apps",
	CFBundleShortVersionString: "versions",
	CFBundleVersion: "versions"
};
async function differingHalf([first, ...others], signal) {
	for (const other of others) if (!await haveSameBytes(first.value, other.value, signal)) return other;
}
async function mergeContents(path, copies, signal) {
	if (copies.every(({ value }) => isMachO(value))) return mergeMachOs(path, copies, signal);
	if (nameOf(path) === "Info.plist") return mergeInfoPlists(copies);
	return isCompiledAnew(path, copies) ? copies[0].value : void 0;
}
function isCompiledAnew(path, [first, ...others]) {
	if (/Framework\.framework\/.*\/MainMenu\.nib(\/|$)/.test(path)) return true;
	const isOfOneSize = others.every(({ value }) => value.size === first.value.size);
	return nameOf(path) === "Assets.car" && isOfOneSize;
}
function isMachO(content) {
	return isMachOCode(content) || fileTypeOf(readStart(content, 16)) !== void 0;
}
async function mergeMachOs(path, copies, signal) {
	const all = [];
	for (const { half, value } of copies) {
		const machO = inFile(joinPath(half.label, path), () => parseMachO(value));
		const problem = universalLayoutProblem(machO);
		if (problem) return new Conflict(`${problem} in ${half.label}, which joining would drop`, "Build each half with a thin file in its place.");
		all.push(...machO.slices.map((slice) => ({
			half,
			value: slice
		})));
	}
	const isNative = ({ half, value }) => half.archs.includes(value.arch);
	const isCompleteInEach = copies.every(({ half }) => all.some((copy) => copy.half === half && isNative(copy)));
	const chosen = new Map();
	for (const copy of all) {
		const { half, value: slice } = copy;
		if (all[0] && !isSameType(all[0].value, slice)) return new Conflict(`It is for another system, or of another type, than the one in ${half.label}`, sameAppHint);
		const rival = chosen.get(slice.arch);
		if (rival && !isCompleteInEach && !await sameCode(rival, slice, signal)) return new Conflict(`Its ${slice.arch} code differs from that in ${half.label}`, "Build it for the architecture of each half, or put the very same file in both.");
		if (!rival || isNative(copy)) chosen.set(slice.arch, slice);
	}
	return fileOfSlices([...chosen.values()]);
}
function isSameType(left, right) {
	return left.fileType === right.fileType && isForMacOs(left) === isForMacOs(right);
}
function sameCode(left, right, signal) {
	const codeOf = (slice) => isMachOCode(slice.source) ? withSignatureRoom(slice, 0).code : slice.source;
	return haveSameBytes(codeOf(left), codeOf(right), signal);
}
function readInfoPlist(content) {
	try {
		return parseDictionary(readWhole(content, "plistBytes"));
	} catch (error) {
		defectOf(error);
		return;
	}
}
function mergeInfoPlists([first, ...others]) {
	const original = readInfoPlist(first.value);
	const merged = new Map(original);
	for (const other of others) {
		const theirs = readInfoPlist(other.value);
		if (!original || !theirs) return differsFrom(other);
		for (const key of new Set([
			...Object.keys(identityKeys),
			...merged.keys(),
			...theirs.keys()
		])) {
			const [here, there] = [merged.get(key), theirs.get(key)];
			if (isDeepStrictEqual(here, there)) continue;
			if (architectureKeys.includes(key)) merged.delete(key);
			else if (incidentalKeys.test(key)) merged.set(key, here ?? there ?? "");
			else if (key === "LSMinimumSystemVersion") {
				if (there === void 0) merged.delete(key);
				else if (versionOf(there) < versionOf(here)) merged.set(key, there);
			} else return keyConflict(key, here, {
				half: other.half,
				value: there
			});
		}
	}
	return isDeepStrictEqual(merged, original) ? first.value : bytesSource(encodeXmlPlist(merged));
}
function versionOf(value) {
	return parseVersion(String(value)) ?? 0;
}
function keyConflict(key, here, there) {
	const shown = (value) => value === void 0 ? "not set" : JSON.stringify(plistToJson(value)).slice(0, 80);
	const values = `${key} is ${shown(here)} here, but ${shown(there.value)} in ${there.half.label}`;
	return Object.hasOwn(identityKeys, key) ? new Conflict(`These are different ${identityKeys[key]}: ${values}`, sameAppHint) : new Conflict(values, "Give that key the same value in both builds.");
}
function membersOf(archive) {
	try {
		return listAsar(archive);
	} catch (error) {
		defectOf(error);
		return;
	}
}
function storedBytes(members) {
	return [...members.values()].reduce((sum, { content }) => sum + (content?.size ?? 0), 0);
}
async function mergeAsars(path, archives, unpackedFile, signal) {
	const listings = new Map();
	for (const { half, value } of archives) {
		const members = membersOf(value);
		if (!members) return void 0;
		enforceExpansion(value.size, storedBytes(members));
		listings.set(half, members);
	}
	const halves = [...listings.keys()];
	async function mergeMember(inner, copies) {
		const [{ value: first }] = copies;
		const unlike = copies.find(({ value }) => formOf(value) !== formOf(first));
		if (unlike) return differsFrom(unlike);
		if (first.isFolder) return first;
		const oneSided = oneSidedConflict(inner, copies, halves);
		if (oneSided) return oneSided;
		const executable = copies.some(({ value }) => value.fields.executable) || void 0;
		const fields = {
			...first.fields,
			executable
		};
		const contents = fromHalves(halves, (half) => listings.get(half)?.get(inner)?.content);
		if (!contents) {
			const file = fields.unpacked ? unpackedFile(inner) : void 0;
			return { fields: {
				...fields,
				...file && await asarFieldsOf(file, signal)
			} };
		}
		const differing = await differingHalf(contents, signal);
		if (!differing) return {
			fields,
			content: first.content
		};
		const content = await mergeContents(joinPath(path, inner), contents, signal);
		if (!content || content instanceof Conflict) return content ?? differsFrom(differing);
		return {
			fields: {
				...fields,
				...await asarFieldsOf(content, signal)
			},
			content
		};
	}
	const merged = new Map();
	for (const inner of new Set([...listings.values()].flatMap((members) => [...members.keys()]))) {
		const copies = fromHalves(halves, (half) => listings.get(half)?.get(inner));
		const member = copies && await mergeMember(inner, copies);
		if (member instanceof Conflict) return new Conflict(member.problem, member.hint, inner);
		if (member) merged.set(inner, member);
	}
	return writeAsar(merged);
}
function formOf({ isFolder, content, fields }) {
	if (isFolder) return "folder";
	if (fields.link !== void 0) return `link to ${fields.link}`;
	return content ? "stored" : "unpacked";
}
const appCodeNames = [
	"app.asar",
	"app.asar.unpacked",
	"app"
];
const nodeArchs = {
	x86_64: "x64",
	arm64: "arm64"
};
const digestMarker = "AGbevlPCksUGKNL8TSn7wGmJEuJsXb2A";
const digestSlotBytes = 34;
function isElectronContents(tree, contents) {
	const holds = (path) => fileAt(tree, joinPath(contents, path)) !== void 0;
	return holds("Info.plist") && (holds("Resources/app.asar") || holds("Resources/app/package.json"));
}
function manifestOf({ tree, name, label }, path) {
	const resources = `${joinPath(name, path)}/Resources`;
	const archive = fileAt(tree, `${resources}/app.asar`);
	const file = archive ? membersOf(archive.content)?.get("package.json")?.content ?? fileAt(tree, `${resources}/app.asar.unpacked/package.json`)?.content : fileAt(tree, `${resources}/app/package.json`)?.content;
	const text = file ? decodeText(readWhole(file, "settingsBytes")) : "";
	try {
		return { ...JSON.parse(text) };
	} catch {
		throw new MachsealError("bad-bundle", "The app\u2019s code has no package.json that can be read", {
			path: `${joinPath(label, path)}/Resources/${archive ? "app.asar" : "app"}`,
			hint: "Package the app again. An encrypted archive must be the same in both builds."
		});
	}
}
function commonManifest({ halves, path }) {
	const [first = {}, ...others] = halves.map((half) => manifestOf(half, path));
	for (const key of ["name", "version"]) {
		const index = others.findIndex((other) => other[key] !== first[key]);
		if (index < 0) continue;
		const [here, there] = [first, others[index]].map((manifest) => JSON.stringify(manifest?.[key]));
		const message = `The ${key} in its package.json is ${here}, but ${there} in ${halves[index + 1]?.label}`;
		throw new MachsealError("builds-differ", message, {
			path: halves[0]?.label,
			hint: sameAppHint
		});
	}
	return first;
}
function entryScript(extension, isModule) {
	const choice = `const chosen = join(dirname(app.getAppPath()), \`app-\${process.arch}${extension}\`)
app.setAppPath(chosen)`;
	return isModule ? `import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { app } from 'electron'
${choice}
await import(pathToFileURL(createRequire(import.meta.url).resolve(chosen)).href)
` : `const { dirname, join } = require('path')
const { app } = require('electron')
${choice}
require(chosen)
`;
}
async function entryArchive({ type, ...manifest }, extension, signal) {
	const main = String(manifest.main);
	const isModule = main.endsWith(".mjs") || type === "module" && !main.endsWith(".cjs");
	const script = isModule ? "index.mjs" : "index.js";
	const members = new Map();
	for (const [name, text] of [[script, entryScript(extension, isModule)], ["package.json", `${JSON.stringify({
		...manifest,
		main: script
	})}\n`]]) {
		const content = bytesSource(Buffer.from(text));
		members.set(name, {
			fields: await asarFieldsOf(content, signal),
			content
		});
	}
	return writeAsar(members);
}
async function splitAppCode(app, signal) {
	const { draft, contents, path, halves } = app;
	const resourcesOf = ({ name }) => `${joinPath(name, path)}/Resources`;
	const packed = halves.filter((half) => fileAt(half.tree, `${resourcesOf(half)}/app.asar`));
	if (packed.length > 0 && packed.length < halves.length) return false;
	const entry = await entryArchive(commonManifest(app), packed.length > 0 ? ".asar" : "", signal);
	const resources = `${contents}/Resources`;
	const mtime = entryAt(draft, resources)?.mtime ?? 0;
	for (const name of appCodeNames) draft.remove(`${resources}/${name}`);
	for (const half of halves) {
		const [arch = "", ...moreArchs] = half.archs;
		if (!nodeArchs[arch] || moreArchs.length > 0) return false;
		for (const name of appCodeNames) {
			const from = `${resourcesOf(half)}/${name}`;
			const to = `${resources}/${name.replace("app", `app-${nodeArchs[arch]}`)}`;
			if (entryAt(half.tree, from) && entryAt(draft, to)) return false;
			draft.copy(half.tree, from, to);
		}
	}
	draft.put(`${resources}/app.asar`, {
		kind: "file",
		mode: 420,
		mtime,
		content: entry
	});
	return true;
}
function infoAt(tree, path) {
	const file = fileAt(tree, path);
	return file && readInfoPlist(file.content);
}
function integrityTable({ draft, contents }) {
	const earlier = infoAt(draft, `${contents}/Info.plist`)?.get(asarIntegrityKey);
	const table = new Map();
	for (const [path, entry] of walk(draft, contents)) {
		const key = pathBelow(contents, path) ?? "";
		const listed = isDictionary(earlier) ? earlier.get(key) : void 0;
		if (entry.kind !== "file" || !(listed || /^Resources\/.*\.asar$/s.test(key))) continue;
		try {
			const hash = asarHeaderHash(entry.content);
			table.set(key, new Map(Object.entries({
				algorithm: "SHA256",
				hash
			})));
		} catch (error) {
			defectOf(error);
			if (isDictionary(listed)) table.set(key, listed);
		}
	}
	return table;
}
async function renewIntegrity(app, signal) {
	const { draft, contents, path, halves } = app;
	const table = integrityTable(app);
	const main = `${contents}/Info.plist`;
	const frameworks = `${contents}/Frameworks`;
	const nested = [...walk(draft, frameworks)].map(([below]) => below);
	for (const plist of [main, ...nested.filter((below) => nameOf(below) === "Info.plist")]) {
		const [file, info] = [fileAt(draft, plist), infoAt(draft, plist)];
		const earlier = info?.get(asarIntegrityKey);
		const isWanted = earlier !== void 0 || plist === main && table.size > 0;
		if (!file || !info || !isWanted || isDeepStrictEqual(earlier, table)) continue;
		const content = bytesSource(encodeXmlPlist(new Map(info).set(asarIntegrityKey, table)));
		draft.put(plist, {
			...file,
			content
		});
	}
	const isAsBefore = ({ tree, name }) => {
		const earlier = infoAt(tree, `${joinPath(name, path)}/Info.plist`)?.get(asarIntegrityKey);
		return isDeepStrictEqual(earlier ?? new Map(), table);
	};
	if (halves.every(isAsBefore)) return;
	for (const folder of draft.list(frameworks).keys()) {
		const name = /^(.* Framework)\.framework$/.exec(folder)?.[1];
		const binary = name && resolvePath(draft, `${frameworks}/${folder}/${name}`);
		const file = binary && fileAt(draft, binary);
		if (!file) continue;
		const label = joinPath(halves[0]?.label ?? "", `${path}/Frameworks/${folder}`);
		const patches = await digestPatches(file.content, tableDigest(table), label, signal);
		if (patches.length > 0) draft.put(binary, {
			...file,
			content: patchSource(file.content, patches)
		});
	}
}
function tableDigest(table) {
	const text = [...table].sort(([left], [right]) => left < right ? -1 : 1).map(([key, row]) => key + stringAt(row, "algorithm") + stringAt(row, "hash"));
	return digest("sha256", Buffer.from(text.join("")));
}
async function digestPatches(binary, insert, label, signal) {
	const slots = [];
	const search = (bytes, offset) => {
		for (let at = bytes.indexOf(digestMarker); at >= 0; at = bytes.indexOf(digestMarker, at + 1)) slots.push(offset + at + 32);
	};
	const reach = 31;
	await forEachChunk(binary, signal, (chunk, offset) => {
		if (offset > 0) {
			const seam = readBytes(binary, offset - reach, reach + Math.min(reach, chunk.length));
			search(seam, offset - reach);
		}
		search(chunk, offset);
	});
	return slots.flatMap((slot) => {
		if (slot + digestSlotBytes > binary.size) return [];
		const [isUsed, version] = readBytes(binary, slot, 2);
		if (isUsed !== 1) return [];
		if (version === 1) return [{
			offset: slot + 2,
			remove: insert.length,
			insert
		}];
		const message = `Its digest of the app\u2019s archives is of version ${version}, which is not known`;
		throw new MachsealError("unsupported", message, {
			path: label,
			hint: "Build both halves without the asar integrity digest, or update machseal."
		});
	});
}
const nativeMember = /\.(node|dylib|so)$|(^|\/)[^./]+$/;
function mayHoldCode(path, content) {
	return !namesArchitecture(path) && (path.endsWith(".asar") || isMachOCode(content));
}
function missingSliceFindings(file) {
	const { path, label, content, halves } = file;
	if (!mayHoldCode(path, content)) return [];
	if (!path.endsWith(".asar")) {
		const present = archsOf(content);
		const lacking = present && halves.find(({ archs }) => !archs.some((arch) => present.includes(arch)));
		if (!lacking) return [];
		const where = halves.length > 1 ? ", in either build" : ", though its build is for that";
		const message = `It has no ${lacking.archs.join(" or ")} code${where}`;
		return [finding("not-universal", joinPath(label, path), message)];
	}
	return [...membersOf(content) ?? []].flatMap(([inner, member]) => member.content && nativeMember.test(inner) ? missingSliceFindings({
		...file,
		path: `${path}/${inner}`,
		content: member.content
	}) : []);
}
function archsOf(content) {
	try {
		return parseMachO(content).slices.map(({ arch }) => arch);
	} catch (error) {
		defectOf(error);
		return;
	}
}
const mostListedConflicts = 5;
async function mergeBuilds(builds, context) {
	const [first] = builds;
	if (!first || builds.length < 2) {
		const details = {
			path: first?.label,
			hint: sameAppHint
		};
		throw new MachsealError("usage", "There is no second build to merge it with", details);
	}
	const name = mergedName(first.name, builds.map((build) => build.name));
	const halves = halvesOf(first, builds);
	const merge = {
		halves,
		name,
		draft: new Draft(),
		signal: context.signal,
		notes: [],
		conflicts: new Map(),
		label: first.label,
		code: new Set()
	};
	await mergePath(merge, "");
	requireNoConflict(merge);
	const sources = halves.map(({ label, archs }) => `${label} (${archs.join(", ")})`);
	return {
		item: {
			tree: merge.draft,
			name
		},
		notes: [`Merged ${sources.join(" and ")}`, ...merge.notes],
		findings: [...merge.code].flatMap(missingSliceFindings)
	};
}
async function mergePath(merge, path) {
	const { halves, draft, conflicts } = merge;
	const copies = fromHalves(halves, ({ tree, name }) => entryAt(tree, joinPath(name, path)));
	if (!copies) return true;
	const [{ half, value: first }] = copies;
	const place = joinPath(merge.name, path);
	const isInAll = copies.length === halves.length;
	const conflict = kindConflict(copies) ?? (first.kind === "directory" ? void 0 : oneSidedConflict(path, copies, halves));
	if (conflict) {
		conflicts.set(path, {
			half,
			conflict
		});
		return false;
	}
	const entry = {
		...first,
		mode: copies.reduce((mode, { value }) => mode | value.mode & 73, first.mode),
		mtime: Math.max(...copies.map(({ value }) => value.mtime))
	};
	draft.put(place, entry);
	if (entry.kind === "directory") return await mergeFolder(merge, path, copies) && isInAll;
	const contents = fromHalves(halves, ({ tree, name }) => fileAt(tree, joinPath(name, path))?.content);
	if (entry.kind !== "file" || !contents) return isInAll;
	const differing = await differingHalf(contents, merge.signal);
	const content = differing ? await mergeFile(merge, path, contents) : entry.content;
	if (content instanceof Conflict) conflicts.set(path, {
		half,
		conflict: content
	});
	else if (content) {
		draft.put(place, {
			...entry,
			content
		});
		if (mayHoldCode(path, content)) merge.code.add({
			path,
			label: merge.label,
			content,
			halves
		});
		if (differing && nameOf(path) === "Assets.car") merge.notes.push(`The builds differ in ${path}, and that of ${half.label} was kept`);
	} else if (differing) conflicts.set(path, {
		half,
		conflict: differsFrom(differing)
	});
	return isInAll && !differing;
}
function kindConflict([{ value: first }, ...others]) {
	const describe = (entry) => entry.kind === "symlink" ? `a symlink to ${entry.target}` : {
		file: "a file",
		directory: "a folder",
		special: "a special file"
	}[entry.kind];
	const other = others.find(({ value }) => describe(value) !== describe(first));
	if (!other) return void 0;
	const isOneALink = first.kind === "symlink" !== (other.value.kind === "symlink");
	return new Conflict(`It is ${describe(first)}, but ${describe(other.value)} in ${other.half.label}`, isOneALink ? lostLinksHint : void 0);
}
function mergeFile({ draft, name, signal }, path, contents) {
	if (!path.endsWith(".asar")) return mergeContents(path, contents, signal);
	const unpackedFile = (inner) => fileAt(draft, `${joinPath(name, path)}.unpacked/${inner}`)?.content;
	return mergeAsars(path, contents, unpackedFile, signal);
}
function rankOf(name) {
	if (name === "Info.plist") return 0;
	return name.endsWith(".asar") ? 2 : 1;
}
async function mergeFolder(merge, path, copies) {
	enforceLimit("folderDepth", path.split("/").length, copies[0].half.label);
	const names = new Set(copies.flatMap(({ half }) => [...half.tree.list(joinPath(half.name, path)).keys()]));
	names.delete(".DS_Store");
	const isContents = nameOf(path) === "Contents";
	const signatureNames = [signatureFolder, ...isContents ? [ticketName] : []];
	for (const name of signatureNames) names.delete(name);
	let isAlike = true;
	for (const name of [...names].sort().sort((left, right) => rankOf(left) - rankOf(right))) if (!await mergePath(merge, joinPath(path, name))) isAlike = false;
	const [{ half: first }] = copies;
	if (isAlike || copies.length === 1) for (const below of signatureNames.map((name) => joinPath(path, name))) merge.draft.copy(first.tree, joinPath(first.name, below), joinPath(merge.name, below));
	else if (isContents && isElectronContents(first.tree, joinPath(first.name, path))) await finishElectronApp(merge, path);
	return isAlike;
}
async function finishElectronApp(merge, path) {
	const { draft, halves, conflicts, signal } = merge;
	const app = {
		draft,
		halves,
		path,
		contents: joinPath(merge.name, path)
	};
	const isAppCode = (place) => appCodeNames.some((name) => pathBelow(`${path}/Resources/${name}`, place) !== void 0);
	const inAppCode = [...conflicts].filter(([place]) => isAppCode(place));
	const [first] = inAppCode;
	if (first) {
		if (inAppCode.length === conflicts.size) {
			if (!await splitAppCode(app, signal)) return;
		}
		for (const [place] of inAppCode) conflicts.delete(place);
		for (const file of merge.code) if (isAppCode(file.path)) merge.code.delete(file);
		for (const half of halves) for (const [place, entry] of walk(half.tree, joinPath(half.name, `${path}/Resources`))) {
			const below = pathBelow(half.name, place) ?? place;
			if (entry.kind !== "file" || !isAppCode(below)) continue;
			merge.code.add({
				path: below,
				label: half.label,
				content: entry.content,
				halves: [half]
			});
		}
		const [place, { conflict }] = first;
		merge.notes.push(`Kept the app\u2019s code once for each architecture, because ${joinPath(place, conflict.inner)} is not the same in both`);
	}
	if (conflicts.size === 0) await renewIntegrity(app, signal);
}
function requireNoConflict({ conflicts }) {
	const [first, ...others] = conflicts;
	if (!first) return;
	const [path, { half, conflict }] = first;
	const listed = others.slice(0, mostListedConflicts).map(([other]) => other);
	if (others.length > listed.length) listed.push(`and ${others.length - listed.length} more`);
	const rest = listed.length > 0 ? `. The builds also differ in ${listed.join(", ")}` : "";
	throw new MachsealError("builds-differ", conflict.problem + rest, {
		path: joinPath(joinPath(half.label, path), conflict.inner),
		hint: conflict.hint
	});
}
export { mergeBuilds };
