import { Bn as defectOf, F as isProgram, G as embeddedInfoPlist, Gn as flag, Hn as inFile, It as finding, J as findSegment, Ln as MachsealError, P as isMachOCode, R as parseMachO, Xn as phrase, at as upToNul, bt as readWhole, dt as isForMacOs, gn as defaults, ht as bytesSource, i as Draft, in as alternatives, ut as formatVersion, vt as readBytes, wn as nameOf, xn as fileAt, yt as readStart } from "./core.js";
import { Ir as parseDictionary, Lr as encodeXmlPlist, Tr as isUnmistakableBundle, gt as entryOf, oi as stringAt, ri as isDictionary } from "./verifying.js";
import { Pt as StoreReader } from "./signing.js";
import { o as versionInName, r as programNameIn } from "./assemble-names.js";
import { withRestoredModes } from "./assemble-lost-modes.js";
const partAttribute = 2;
const appIconPart = 220;
function appIconNames(catalog) {
	const store = new StoreReader(catalog);
	const names = [];
	for (const [value, key] of store.pairs("FACETKEYS")) {
		const facet = store.block(value);
		const count = readBytes(facet, 4, 2).readUInt16LE();
		const attributes = readBytes(facet, 6, 4 * Math.min(count, 64));
		for (let at = 0; at < attributes.length; at += 4) {
			const [attribute, number] = [attributes.readUInt16LE(at), attributes.readUInt16LE(at + 2)];
			if (attribute !== partAttribute || number !== appIconPart) continue;
			names.push(readStart(store.block(key), 255).toString());
		}
	}
	return names;
}
const xcodeVariable = /\$[({][A-Z_][^$)}]*[)}]/;
function readInfo({ label, content }) {
	return inFile(label, () => parseDictionary(readWhole(content, "plistBytes")));
}
function appInfo(facts, settings) {
	const { source, name, slices, given } = facts;
	const info = new Map();
	const set = (keys) => {
		for (const [key, value] of Object.entries(keys)) if (value !== void 0) info.set(key, value);
	};
	const merge = (keys = new Map()) => {
		for (const [key, value] of keys) if (!(typeof value === "string" && xcodeVariable.test(value)) || !info.has(key)) info.set(key, value);
	};
	const names = {
		CFBundleName: name,
		CFBundleDisplayName: name
	};
	const version = settings.appVersion?.replace(/^v/, "");
	set({
		...names,
		CFBundleDevelopmentRegion: "en",
		CFBundleInfoDictionaryVersion: "6.0",
		CFBundlePackageType: "APPL",
		LSMinimumSystemVersion: minimumSystem(slices),
		NSHighResolutionCapable: true
	});
	merge(inFile(source.label, () => embeddedInfo(slices)));
	merge(facts.own);
	set({
		CFBundlePackageType: "APPL",
		...settings.appName && names
	});
	set({
		CFBundleShortVersionString: version,
		CFBundleVersion: version
	});
	merge(given);
	set({
		CFBundleIdentifier: settings.bundleId,
		CFBundleExecutable: facts.executable,
		CFBundleIconFile: facts.iconFile
	});
	const label = settings.infoPlist?.label ?? source.label;
	requireIdentifier(info, source.label);
	requireUsableValues(info, label);
	const notes = [];
	const stated = stringAt(info, "CFBundleShortVersionString") ?? stringAt(info, "CFBundleVersion");
	const named = versionInName(nameOf(source.name)) ?? versionInName(source.archiveName ?? "");
	const shown = stated ?? named ?? defaults.appVersion;
	set({
		CFBundleShortVersionString: shown,
		CFBundleVersion: info.get("CFBundleVersion") ?? shown
	});
	if (stated === void 0) notes.push(`No version was given, so it has ${shown}`);
	const catalog = facts.resources.get("Assets.car");
	if (catalog?.kind === "file" && !info.has("CFBundleIconName")) {
		const icon = iconNameIn(catalog.content);
		set({ CFBundleIconName: icon });
		notes.push(icon ? `Its icon is ${icon}, from Assets.car` : "No one icon was found in Assets.car. If it has one, name it in CFBundleIconName");
	}
	const findings = [];
	if (version !== void 0 && shown !== version) {
		const message = phrase`Its CFBundleShortVersionString, ${shown}, overrides ${flag("appVersion")}`;
		findings.push(finding("ignored-options", label, message, { hint: "Remove one of the two." }));
	}
	return {
		info,
		notes,
		findings
	};
}
function iconNameIn(catalog) {
	try {
		const names = appIconNames(readWhole(catalog, "assetCatalogBytes"));
		return names.length === 1 ? names[0] : names.find((name) => name === "AppIcon");
	} catch (error) {
		defectOf(error);
		return;
	}
}
function minimumSystem(slices) {
	const versions = slices.map(({ minOs }) => minOs).filter(Boolean);
	return versions.length > 0 ? formatVersion(Math.min(...versions)).replace(/\.0$/, "") : void 0;
}
function embeddedInfo(slices) {
	const bytes = slices.map(embeddedInfoPlist).find((found) => found?.some(Boolean));
	if (!bytes) return void 0;
	return parseDictionary(bytes.toString("latin1", 0, 1) === "<" ? upToNul(bytes) : bytes);
}
function requireIdentifier(info, path) {
	const id = stringAt(info, "CFBundleIdentifier");
	if (id !== void 0 && /^[\w-]+(\.[\w-]+)*$/.test(id)) return;
	const message = id ? `\u201C${id}\u201D is no bundle identifier` : "An app needs a bundle identifier";
	throw new MachsealError("usage", message, {
		path,
		hint: phrase`Pass ${flag("bundleId")}, such as com.example.demo, and keep it in every release. macOS ties settings, permissions and updates to it.`
	});
}
const textKeys = [
	"CFBundleShortVersionString",
	"CFBundleVersion",
	"LSMinimumSystemVersion"
];
function variableIn(value) {
	if (typeof value === "string") return xcodeVariable.exec(value)?.[0];
	return (isDictionary(value) ? [...value].flat() : Array.isArray(value) ? value : []).map(variableIn).find(Boolean);
}
function requireUsableValues(info, path) {
	const refuse = (message, hint) => {
		throw new MachsealError("bad-plist", message, {
			path,
			hint
		});
	};
	for (const [key, value] of info) {
		const variable = variableIn(value);
		if (variable) refuse(`${key} holds ${variable}, which only Xcode fills in`, "Write the value out.");
		if (textKeys.includes(key) && typeof value !== "string") refuse(`${key} is not a string`, "Put its value between <string> and </string>.");
	}
}
function appNameOf(sourceName, { appName, executable }) {
	return `${(appName ?? executable ?? programNameIn(sourceName)).replace(/\.app$/i, "")}.app`;
}
async function makeApp(source, settings, context) {
	const name = appNameOf(nameOf(source.name), settings);
	const stem = name.slice(0, -4);
	context.report({
		type: "step",
		message: `Making ${name}`
	});
	const ownPlist = fileAt(source.tree, `${source.name}/Info.plist`);
	const own = ownPlist && readInfo({
		...ownPlist,
		label: `${source.label}/Info.plist`
	});
	const given = settings.infoPlist && readInfo(settings.infoPlist);
	const program = programOf(source, settings.executable ?? usable(given && stringAt(given, "CFBundleExecutable")), [own && stringAt(own, "CFBundleExecutable"), stem]);
	const app = new AppLayout(name, program.entry.mtime);
	app.put(`MacOS/${program.name}`, {
		...program.entry,
		mode: 493
	}, program.label);
	if (entryOf(source).kind === "directory") {
		const folder = (program.entry.mode & 73) === 0 ? withRestoredModes(source) : source;
		if (program.subfolder) layOutPrefix(app, folder, program.subfolder, program.name);
		else layOutFolder(app, folder, program.name);
	}
	for (const resource of settings.resource ?? []) app.copy(`Resources/${nameOf(resource.name)}`, resource);
	const iconFile = settings.icon && await addIcon(app, settings.icon, given);
	const { info, notes, findings } = appInfo({
		source,
		name: stem,
		executable: program.name,
		slices: program.slices,
		iconFile,
		resources: app.tree.list(`${name}/Contents/Resources`),
		own,
		given
	}, settings);
	app.write("Info.plist", bytesSource(encodeXmlPlist(info)), source.label);
	app.write("PkgInfo", bytesSource(Buffer.from("APPL????")), source.label);
	const made = `Made ${name}, which starts ${program.name}`;
	return {
		item: {
			tree: app.tree,
			name
		},
		notes: [made, ...notes],
		findings
	};
}
function usable(name) {
	return name && !/^\.|[/\\]|\$[({]/.test(name) ? name : void 0;
}
var AppLayout = class {
	tree = new Draft();
	mtime;
	#contents;
	#owners = new Map();
	constructor(name, mtime) {
		this.#contents = `${name}/Contents`;
		this.mtime = mtime;
	}
	ownerOf(path) {
		return this.#owners.get(path.normalize("NFD").toLowerCase());
	}
	put(path, entry, label) {
		const owner = this.ownerOf(path);
		if (owner !== void 0) throw new MachsealError("usage", `It would take the place of ${owner}, at Contents/${path}`, {
			path: label,
			hint: "Rename one of the two, or leave it out. A Mac takes names that differ only in letter case for the same."
		});
		this.#owners.set(path.normalize("NFD").toLowerCase(), label);
		this.tree.put(`${this.#contents}/${path}`, entry);
	}
	write(path, content, label) {
		this.put(path, {
			kind: "file",
			mode: 420,
			mtime: this.mtime,
			content
		}, label);
	}
	copy(path, item) {
		this.put(path, entryOf(item), item.label);
		this.tree.copy(item.tree, item.name, `${this.#contents}/${path}`);
	}
	link(path, target, label) {
		this.put(path, {
			kind: "symlink",
			mode: 493,
			mtime: this.mtime,
			target
		}, label);
	}
};
const notCopied = [".DS_Store", "Info.plist"];
function memberOf({ tree, name, label }, member) {
	return {
		tree,
		name: `${name}/${member}`,
		label: `${label}/${member}`
	};
}
function layOutFolder(app, folder, program) {
	const isCode = (entry) => entry.kind === "file" && isMachOCode(entry.content);
	const members = [...folder.tree.list(folder.name)].filter(([member]) => !notCopied.includes(member)).map(([member, entry]) => ({
		member,
		isInMacOs: member === program || entry.kind === "symlink" || isCode(entry)
	}));
	const hasData = members.some(({ isInMacOs }) => !isInMacOs);
	for (const { member, isInMacOs } of members) {
		const [home, other] = isInMacOs ? ["MacOS", "Resources"] : ["Resources", "MacOS"];
		const item = memberOf(folder, member);
		if (member !== program) app.copy(`${home}/${member}`, item);
		if (hasData) app.link(`${other}/${member}`, `../${home}/${member}`, item.label);
	}
}
const reservedNames = /^(MacOS|Resources|Frameworks|_CodeSignature|CodeResources)$/i;
function layOutPrefix(app, prefix, subfolder, program) {
	layOutFolder(app, memberOf(prefix, subfolder), program);
	for (const member of prefix.tree.list(prefix.name).keys()) {
		if (notCopied.includes(member)) continue;
		const item = memberOf(prefix, member);
		if (member === subfolder) app.link(`Resources/${member}`, "../MacOS", item.label);
		else if (reservedNames.test(member)) throw new MachsealError("usage", `An app has a use of its own for Contents/${member}`, {
			path: item.label,
			hint: "Rename it, or put the program at the top of the folder."
		});
		else {
			app.copy(`Resources/${member}`, item);
			app.link(member, `Resources/${member}`, item.label);
		}
	}
}
async function addIcon(app, { content, label }, given) {
	const { icnsFrom } = await import("./assemble-icon.js");
	const stem = usable(given && stringAt(given, "CFBundleIconFile"))?.replace(/\.icns$/, "") ?? "AppIcon";
	let name = `${stem}.icns`;
	for (let count = 2; app.ownerOf(`Resources/${name}`); count++) name = `${stem}-${count}.icns`;
	const icon = inFile(label, () => icnsFrom(content));
	app.write(`Resources/${name}`, icon, label);
	return name;
}
function programOf(source, wanted, likely) {
	const { tree, name, label } = source;
	const entry = entryOf(source);
	if (entry.kind === "file") {
		const slices = inFile(label, () => slicesToStart(entry.content));
		if (slices.some(isBareDotNetHost)) throw new MachsealError("usage", "It only starts a .NET program that lies beside it", {
			path: label,
			hint: "Name the whole folder that `dotnet publish` wrote."
		});
		return {
			name: wanted ?? programNameIn(nameOf(name)),
			label,
			entry,
			slices
		};
	}
	if (isUnmistakableBundle(name, (below) => fileAt(tree, `${name}/${below}`) !== void 0)) throw new MachsealError("usage", "It is a bundle already", {
		path: label,
		hint: "Name a program, or a folder that holds one."
	});
	const [ownName] = likely;
	const named = wanted ?? (usable(ownName) && fileAt(tree, `${name}/${ownName}`) ? ownName : void 0);
	const subfolder = subfolderWithProgram(source, named);
	const folder = subfolder ? memberOf(source, subfolder) : source;
	const chosen = named ?? mainProgramIn(folder, likely);
	const program = memberOf(folder, chosen);
	const file = fileAt(tree, program.name);
	if (!file) throw noProgram(source, `It holds no file named \u201C${chosen}\u201D`);
	const slices = inFile(program.label, () => slicesToStart(file.content));
	return {
		name: chosen,
		label: program.label,
		subfolder,
		entry: file,
		slices
	};
}
function subfolderWithProgram(source, wanted) {
	const holdsIt = (folder) => wanted ? !!fileAt(folder.tree, `${folder.name}/${wanted}`) : programsIn(folder).length > 0;
	if (holdsIt(source)) return void 0;
	const found = [...source.tree.list(source.name).keys()].filter((member) => holdsIt(memberOf(source, member)));
	return found.length === 1 ? found[0] : found.find((member) => member === "bin");
}
function isBareDotNetHost(slice) {
	const data = findSegment(slice, "__DATA")?.sections.find(({ name }) => name === "__data");
	const unpacked = Buffer.from("00000000000000008b1202b96a612038727b930214d7a032", "hex");
	return !!data && readBytes(slice.source, data.offset, Math.min(data.size, 1 << 20)).includes(unpacked);
}
function programsIn({ tree, name, label }) {
	return [...tree.list(name)].flatMap(([member, entry]) => {
		if (entry.kind !== "file" || !isMachOCode(entry.content)) return [];
		const { slices } = inFile(`${label}/${member}`, () => parseMachO(entry.content));
		return slices[0].fileType === 2 ? [member] : [];
	});
}
function mainProgramIn(source, likely) {
	const programs = programsIn(source).filter((name) => name !== "createdump");
	const [only, ...others] = programs;
	const main = others.length === 0 ? only : likely.flatMap((one) => programs.filter((name) => name.toLowerCase() === one?.toLowerCase()))[0];
	if (main !== void 0) return main;
	throw noProgram(source, only ? "It holds several programs" : "It holds no Mac program at its top");
}
function noProgram(source, message) {
	const programs = programsIn(source);
	const hint = programs.length > 0 ? phrase`Name the one that the app starts with ${flag("executable")}: ${alternatives(programs)}.` : "Name the program itself, or the folder that directly holds it. It must be built for macOS.";
	return new MachsealError("usage", message, {
		path: source.label,
		hint
	});
}
function slicesToStart(content) {
	const refusal = (message) => new MachsealError("usage", message, { hint: "Name a program that is built for macOS." });
	if (!isProgram(content)) {
		const start = readStart(content, 4).toString("latin1");
		if (start === "ELF") throw refusal("It is a program for Linux");
		throw refusal(start.startsWith("MZ") ? "It is a program for Windows" : "It is not a program");
	}
	if (!isMachOCode(content)) return [];
	const { slices } = parseMachO(content);
	if (slices[0].fileType !== 2) throw refusal("It is a library, not a program");
	if (!slices.every(isForMacOs)) throw refusal("It is not built for macOS");
	return slices;
}
export { makeApp };
