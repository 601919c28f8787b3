import { An as walk, Cn as joinPath, Dn as pathBelow, En as parentOf, Gn as flag, Hn as inFile, It as finding, Ln as MachsealError, N as fileOfSlices, On as resolvePath, P as isMachOCode, R as parseMachO, Xn as phrase, bn as entryAt, dt as isForMacOs, en as shouldYield, i as Draft, lt as familyOf, mt as parseVersion, tn as yieldToEventLoop, ut as formatVersion, wn as nameOf, xn as fileAt } from "./core.js";
import { At as rpathsOf, Ct as alsoInMacOs, Dt as importsOf, Et as compatibilityVersionOf, Mt as versionAskedFor, Nt as withLinkage, Ot as installNameOf, Tt as macPathResolver, jt as splitAnchor, kt as linkedLibraries, wt as isSystemPath } from "./signing.js";
import { Pr as readLayout, fr as requireEditable, oi as stringAt, wr as isBundleFolder } from "./verifying.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { posix } = require$("node:path");
function sliceFor(slices, family) {
	return slices.find((slice) => slice.arch === family && isForMacOs(slice));
}
function splitAtFramework(path) {
	const [, outer = path, inner = ""] = /^(.*\.framework)\/(.+)$/s.exec(path) ?? [];
	return [outer, inner];
}
function libraryNameOf(path) {
	const [outer, inner] = splitAtFramework(path);
	return joinPath(nameOf(outer), inner);
}
function endingsOf(path) {
	const [outer, inner] = splitAtFramework(path);
	const names = outer.split("/").filter((name) => name !== "" && name !== ".");
	const start = names.findLastIndex((name) => name === ".." || /^@\w*path$/.test(name)) + 1;
	return names.slice(start).map((_, at) => joinPath(names.slice(start + at).join("/"), inner));
}
function searchLibrary({ path, family, version, paths, origin }, folders) {
	const name = libraryNameOf(path);
	const endings = [...new Set([
		...paths.flatMap(endingsOf),
		...endingsOf(path),
		`lib/${name}`
	])];
	const places = [
		...paths.flatMap((one) => /^@loader_path\/(.+)/s.exec(one)?.[1] ?? []).map((ending) => ({
			folder: origin,
			ending
		})),
		...folders.flatMap((folder) => endings.map((ending) => ({
			folder,
			ending
		}))),
		{
			folder: origin,
			ending: name
		}
	];
	const fits = [];
	let rejection;
	for (const { folder, ending } of places) {
		const [outer, below] = splitAtFramework(ending);
		const item = folder?.open(outer);
		const real = item && resolvePath(item.tree, joinPath(item.name, below));
		const entry = item && real ? fileAt(item.tree, real) : void 0;
		if (!item || !real || !entry) continue;
		const label = joinPath(item.label, below);
		const slices = isMachOCode(entry.content) ? inFile(label, () => parseMachO(entry.content)).slices : [];
		const slice = sliceFor(slices, family);
		if (slice?.fileType === 6 && compatibilityVersionOf(slice) >= version) fits.push({
			item,
			inner: real.slice(item.name.length + 1),
			entry,
			slice
		});
		else rejection ??= `${label} ${problemWith(slices, family, version)}`;
	}
	const hasThatInstallName = ({ slice }) => path.startsWith("/") && installNameOf(slice) === path;
	return {
		found: fits.find(hasThatInstallName) ?? fits[0],
		rejection
	};
}
function problemWith(slices, family, version) {
	if (slices[0]?.fileType !== 6) return "is not a Mach-O library";
	const own = slices.find((slice) => familyOf(slice) === family);
	if (own && !isForMacOs(own)) return "is not built for macOS";
	if (!own || compatibilityVersionOf(own) >= version) return `has no ${family} slice`;
	return `has the compatibility version ${formatVersion(compatibilityVersionOf(own))}, and ${formatVersion(version)} is needed`;
}
const leftOutOfFrameworks = /^(Headers|PrivateHeaders|Modules|_CodeSignature)(\/|$)|\.(prl|tbd)$/;
var BundleImages = class {
	draft;
	root;
	resolve;
	frameworks;
	all = [];
	copied = new Map();
	#byPath = new Map();
	#byHead = new Map();
	#copiedAsData = new Set();
	constructor(draft, { name, label }, frameworks) {
		this.draft = draft;
		this.root = name;
		const resolver = macPathResolver();
		this.resolve = (path) => resolver(draft, path);
		this.frameworks = frameworks;
		for (const [path, entry] of walk(draft, name)) {
			const own = label + path.slice(name.length);
			for (const slice of slicesOf(entry, own)) if (isForMacOs(slice) && ["arm64", "x86_64"].includes(familyOf(slice))) this.#add({
				path,
				label: own,
				slice
			});
		}
	}
	at(path) {
		return this.#byPath.get(path) ?? [];
	}
	bringIn(found, name) {
		const { item, inner, entry, slice } = found;
		const identity = slice.head.toString("latin1");
		const known = this.#byHead.get(identity);
		if (known) return known;
		const top = `${this.frameworks}/${name.split("/", 1)[0]}`;
		const earlier = this.copied.get(top);
		this.copied.set(top, earlier && earlier !== item.label ? `${earlier} and ${item.label}` : item.label);
		const image = inner ? this.#copyFramework(found, top) : this.#copySlice(entry, {
			path: top,
			label: item.label,
			slice,
			origin: item.beside
		});
		this.#byHead.set(identity, image);
		return image;
	}
	findings(mains, info) {
		const stated = parseVersion(stringAt(info, "LSMinimumSystemVersion") ?? "") ?? 0;
		return [...this.#byHead.values()].flatMap(({ label, slice }) => {
			const main = mains.find((one) => familyOf(one.slice) === familyOf(slice))?.slice;
			const oldest = Math.max(stated, main?.minOs ?? 0);
			if (oldest === 0 || slice.minOs <= oldest) return [];
			const message = `It is built for macOS ${formatVersion(slice.minOs)}, and the app for ${formatVersion(oldest)}`;
			return [finding("newer-library", label, message, { arch: slice.arch })];
		});
	}
	#add(parts) {
		const image = {
			...parts,
			moved: new Map()
		};
		this.all.push(image);
		this.#byPath.set(image.path, [...this.at(image.path), image]);
		return image;
	}
	#copySlice(entry, parts) {
		const { path, label, slice } = parts;
		const others = this.at(path);
		const rival = others.find((other) => familyOf(other.slice) === familyOf(slice));
		if (rival?.slice.head.equals(slice.head)) return rival;
		const isTaken = others.length === 0 && entryAt(this.draft, path) && !this.#copiedAsData.has(path);
		if (rival || isTaken) {
			const message = `It and ${rival?.label ?? path} are different files of one name`;
			throw new MachsealError("usage", message, {
				path: label,
				hint: phrase`Link all the code against one of them, or leave the other\u2019s folder out of ${flag("libraryPath")}.`
			});
		}
		if (others.length === 0) this.draft.put(path, {
			...entry,
			mode: 493
		});
		return this.#add(parts);
	}
	#copyFramework({ item, inner, entry, slice }, top) {
		const { tree, name, beside } = item;
		const [, folder = "", version = "A"] = /^(Versions\/([^/]+))\//.exec(inner) ?? [];
		const [from, to] = [joinPath(name, folder), `${top}/Versions/${version}`];
		const hasResources = tree.list(from).has("Resources");
		const files = [...[...walk(tree, from)].map(([path, file]) => ({
			path,
			file,
			below: path.slice(from.length + 1)
		})), ...[...hasResources ? [] : walk(tree, `${name}/Resources`)].map(([path, file]) => ({
			path,
			file,
			below: path.slice(name.length + 1)
		}))].filter(({ below }) => !leftOutOfFrameworks.test(below) && !/^Versions(\/|$)/.test(below));
		const partsOf = (path, below, own) => ({
			path: `${to}/${below}`,
			label: item.label + path.slice(name.length),
			slice: own,
			origin: folderAt(beside, parentOf(path))
		});
		const binary = `${name}/${inner}`;
		const image = this.#copySlice(entry, partsOf(binary, binary.slice(from.length + 1), slice));
		for (const { path, file, below } of files) {
			const own = sliceFor(slicesOf(file, item.label + path.slice(name.length)), slice.arch);
			if (own) this.#copySlice(file, partsOf(path, below, own));
			else if (!entryAt(this.draft, `${to}/${below}`)) {
				this.draft.put(`${to}/${below}`, {
					...file,
					mode: file.mode | 128
				});
				this.#copiedAsData.add(`${to}/${below}`);
			}
		}
		const link = (path, target) => {
			if (entryAt(this.draft, path)) return;
			this.draft.put(path, {
				kind: "symlink",
				mode: 493,
				mtime: entry.mtime,
				target
			});
		};
		link(`${top}/Versions/Current`, version);
		for (const member of this.draft.list(to).keys()) if (tree.list(name).has(member) || [nameOf(inner), "Resources"].includes(member)) link(`${top}/${member}`, `Versions/Current/${member}`);
		return image;
	}
};
function slicesOf(entry, label) {
	if (entry.kind !== "file" || !isMachOCode(entry.content)) return [];
	return inFile(label, () => parseMachO(entry.content)).slices;
}
function folderAt(folder, path) {
	return {
		label: joinPath(folder.label, path),
		open: (below) => folder.open(`${path}/${below}`)
	};
}
const needs = {
	none: 0,
	part: 1,
	app: 2
};
const inTree = "@tree/";
function anchored(path, image, program) {
	const { anchor, rest } = splitAnchor(path);
	const base = anchor === "loader" ? image : anchor && program;
	return base ? `${inTree}${parentOf(base.path)}${rest}` : path;
}
function anchoredRpaths(image, program) {
	return rpathsOf(image.slice).map((rpath) => anchored(rpath, image, program));
}
var ImportSearch = class {
	absent = new Set();
	findings = new Map();
	#takenFor = new Map();
	#images;
	#folders;
	constructor(images, folders) {
		this.#images = images;
		this.#folders = folders;
	}
	find(path, load, program) {
		const { image, inherited: rpaths, need } = load;
		if (isSystemPath(path)) return void 0;
		const known = image.moved.get(path);
		if (known) return known;
		const family = familyOf(image.slice);
		const below = /^@rpath\/(.*)/s.exec(path)?.[1];
		const under = (folders) => below === void 0 ? [path] : folders.map((folder) => `${folder}/${below}`);
		const tried = under(rpaths).map((one) => anchored(one, image, program));
		const atPath = this.#imagesAt(tried);
		const version = versionAskedFor(image.slice, path);
		const asWritten = atPath.find(({ slice, origin }) => familyOf(slice) === family && (!origin || compatibilityVersionOf(slice) >= version));
		if (asWritten) return asWritten;
		const name = libraryNameOf(path);
		const systemFolders = tried.filter(isSystemPath).map(parentOf);
		if (name.startsWith("libswift") && systemFolders.includes("/usr/lib/swift")) return void 0;
		if (!program && path.startsWith("@executable_path/")) return void 0;
		const nearby = [
			this.#images.frameworks,
			parentOf(image.path),
			parentOf((program ?? image).path)
		];
		const shipped = this.#imagesAt(nearby.map((folder) => `${inTree}${folder}/${name}`)).filter((one) => !one.origin && one !== image);
		const isOnlyLooking = this.#folders.length === 0;
		let target = shipped.find(({ slice }) => !isOnlyLooking && familyOf(slice) === family && compatibilityVersionOf(slice) >= version);
		const paths = under([...rpathsOf(image.slice), ...rpaths.filter((one) => one.startsWith("/"))]);
		const { found, rejection } = target ? {} : searchLibrary({
			path,
			family,
			version,
			paths,
			origin: image.origin
		}, this.#folders);
		if (found) target = this.#images.bringIn(found, name);
		if (target) {
			this.#noteUse(path, found?.item.label ?? target.label, image);
			if (!this.#imagesAt(tried).includes(target) || image.origin) image.moved.set(path, target);
			return target;
		}
		if (systemFolders.some((folder) => folder.startsWith("/System/") || folder === "/usr/lib" && alsoInMacOs.test(name)) && !rejection) return void 0;
		const [other] = [...atPath, ...isOnlyLooking ? [] : shipped];
		const problem = rejection ?? (other && `${other.label} ${problemWith([other.slice], family, version)}`);
		image.lacksLibrary = true;
		if (need === needs.none) {
			this.absent.add(`${image.label} may load ${path}, but ${problem ?? "that was not found"}`);
			return;
		}
		const folders = this.#folders.map((folder) => folder.label).join(", ") || "the app";
		const message = problem ? `It loads ${path}, but ${problem}` : `It loads ${path}, which is no part of macOS and is not in ${folders}`;
		const hint = phrase`Add a folder that has ${name}, built for macOS on ${family}, with ${flag("libraryPath")}.`;
		if (need === needs.app && !isOnlyLooking) throw new MachsealError("not-found", message, {
			path: image.label,
			hint
		});
		const warning = finding("missing-library", image.label, message, {
			severity: "warning",
			hint
		});
		this.findings.set(`${image.label}: ${message}`, warning);
	}
	#noteUse(path, label, { slice }) {
		if (!path.startsWith("/")) return;
		const key = `${label}/${libraryNameOf(path)} ${slice.arch}`;
		const earlier = this.#takenFor.get(key) ?? path;
		this.#takenFor.set(key, earlier);
		if (earlier === path) return;
		const message = `It is taken for both ${earlier} and ${path}`;
		this.findings.set(message, finding("ambiguous-library", label, message));
	}
	#imagesAt(paths) {
		return paths.flatMap((path) => {
			if (!path.startsWith(inTree)) return [];
			const real = this.#images.resolve(path.slice(6));
			return real === void 0 ? [] : this.#images.at(real);
		});
	}
};
function relink(images, hasProgram, isLeftAlone) {
	const { draft, all } = images;
	const programs = all.filter(({ slice }) => slice.fileType === 2);
	const programFolders = hasProgram ? [...new Set(programs.map(({ path }) => parentOf(path)))] : [];
	const notes = [];
	for (const path of new Set(all.map((image) => image.path))) {
		const [file, own] = [fileAt(draft, path), images.at(path)];
		if (isLeftAlone(path)) {
			for (const image of own) requireNoEdit(image);
			continue;
		}
		const edited = own.map((image) => ({
			...image.slice,
			source: inFile(image.label, () => relinked(image, images, programFolders))
		}));
		const shipped = own.find(({ origin }) => !origin);
		const isSame = own.every(({ slice, origin }, at) => !origin && slice.source === edited[at]?.source);
		if (!file || isSame) continue;
		const machO = shipped && parseMachO(file.content);
		if (machO) {
			inFile(shipped.label, () => requireEditable(machO));
			notes.push(`Changed where ${pathBelow(images.root, path)} looks for its libraries`);
		}
		const kept = machO?.slices.filter(({ arch }) => !edited.some((one) => one.arch === arch)) ?? [];
		draft.put(path, {
			...file,
			content: fileOfSlices([...edited, ...kept])
		});
	}
	return notes;
}
function requireNoEdit({ label, moved, origin }) {
	const [path] = moved.keys();
	if (path === void 0 && !origin) return;
	const change = origin ? "It must be copied into the app" : `Its import of ${path} must be changed`;
	throw new MachsealError("usage", `${change}, but it would not be signed again`, {
		path: label,
		hint: phrase`Have it signed: take it out of ${flag("exclude")}, and leave out ${flag("shallow")}.`
	});
}
function liveRpaths(image, { draft, root, resolve }, programFolders) {
	const folderAt = (path) => {
		const real = resolve(path);
		return real !== void 0 && pathBelow(root, real) !== void 0 && entryAt(draft, real)?.kind === "directory" ? real : void 0;
	};
	const live = new Map();
	const folders = new Set();
	for (const rpath of rpathsOf(image.slice)) {
		const { anchor, rest } = splitAnchor(rpath);
		if (!anchor) {
			const isForDriver = image.lacksLibrary && rpath.startsWith("/Library/");
			if (isSystemPath(rpath) || isForDriver) live.set(rpath, void 0);
		} else if (anchor === "loader" || image.slice.fileType === 2) {
			const folder = folderAt(`${parentOf(image.path)}${rest}`);
			if (folder === void 0 || folders.has(folder)) continue;
			folders.add(folder);
			live.set(rpath, folder);
		} else if (programFolders.length === 0 || programFolders.some((one) => folderAt(one + rest))) live.set(rpath, void 0);
	}
	return live;
}
function relinked(image, images, programFolders) {
	const { slice, moved, path, origin } = image;
	const { frameworks, draft } = images;
	const live = liveRpaths(image, images, programFolders);
	const anchor = slice.fileType === 2 ? "@executable_path" : "@loader_path";
	const from = (start, target) => [start, posix.relative(`/${parentOf(path)}`, `/${target}`)].filter(Boolean).join("/");
	const direct = (target) => from("@loader_path", target.path);
	const throughRpath = (target) => {
		const below = pathBelow(frameworks, target.path);
		const hides = (folder) => folder !== void 0 && folder !== frameworks && !!resolvePath(draft, `${folder}/${below}`);
		return below === void 0 || [...live.values()].some(hides) ? direct(target) : `@rpath/${below}`;
	};
	const needsRpath = ![...live.values()].includes(frameworks) && [...moved.values()].some((target) => throughRpath(target) !== direct(target));
	const rpaths = [...live.keys()];
	const installName = origin ? `@rpath/${pathBelow(frameworks, path)}` : installNameOf(slice);
	const source = withLinkage(slice, {
		installName,
		imports: importsWith(image, throughRpath),
		rpaths: needsRpath ? [...rpaths, from(anchor, frameworks)] : rpaths
	}) ?? withLinkage(slice, {
		installName,
		imports: importsWith(image, direct),
		rpaths
	}) ?? withLinkage(slice, {
		imports: importsWith(image, direct),
		rpaths
	});
	if (source) return source;
	throw new MachsealError("no-header-room", "There is no room for the new paths of its libraries", { hint: "Link it again with -headerpad_max_install_names." });
}
function importsWith({ slice, moved }, nameFor) {
	const imports = linkedLibraries(slice);
	const taken = new Set(imports.filter((path) => !moved.has(path)));
	return imports.map((path) => {
		const target = moved.get(path);
		if (!target) return path;
		let name = nameFor(target);
		while (taken.has(name)) name = name.replace("/", "/./");
		taken.add(name);
		return name;
	});
}
const qtPlatformPlugIn = /\/platforms\/libqcocoa\.dylib$/;
const qtGuiLibrary = /\/(QtGui|libQt\dGui[.\d]*dylib)$/;
async function bringInLibraries(item, folders, context, { isLeftAlone } = {}) {
	const { name, label } = item;
	const { layout, images, search, mains } = await followImports(item, folders, context);
	const edits = relink(images, mains.some(isExecutableImage), (path) => {
		const top = path === layout.executable ? void 0 : label;
		return isLeftAlone?.(top ? label + path.slice(name.length) : label, top) === true;
	});
	const copied = [...images.copied].map(([path, from]) => `Copied ${from} to ${pathBelow(name, path)}`);
	return {
		item: images.draft.changes().length > 0 ? {
			...item,
			tree: images.draft
		} : item,
		notes: [
			...copied,
			...edits,
			...search.absent
		],
		findings: [
			...search.findings.values(),
			...images.findings(mains, layout.info),
			...qtFindings(images, label)
		]
	};
}
async function missingLibraries(item, context) {
	const { search } = await followImports(item, [], context);
	return [...search.findings.values()];
}
function qtFindings({ all }, label) {
	const gui = all.find(({ path }) => qtGuiLibrary.test(path));
	if (!gui || all.some(({ path }) => nameOf(parentOf(path)) === "platforms")) return [];
	return [finding("missing-plugin", label, `It has ${nameOf(gui.path)}, and no platform plug-in`)];
}
async function followImports(item, folders, context) {
	const { tree, name, label } = item;
	const layout = isBundleFolder({
		tree,
		path: name
	}) ? inFile(label, () => readLayout(tree, name, label)) : void 0;
	if (!layout || layout.style === "flat") throw new MachsealError("usage", "Libraries can be brought only into a bundle for macOS", {
		path: label,
		hint: phrase`Make an app of it with the format app, or leave out ${flag("libraryPath")}.`
	});
	const images = new BundleImages(new Draft(tree), item, `${layout.root}/Frameworks`);
	const search = new ImportSearch(images, folders);
	const mains = images.at(layout.executable);
	const reached = new Set();
	const needsByProgram = new Map();
	async function follow(first, program) {
		const queue = [first];
		const seen = needsByProgram.get(program) ?? new Map();
		needsByProgram.set(program, seen.set(first.image, first.need));
		for (const { image, inherited, need } of queue) {
			if (shouldYield()) await yieldToEventLoop(context.signal);
			reached.add(image);
			const rpaths = [...new Set([...anchoredRpaths(image, program), ...inherited])];
			for (const { path, isWeak } of importsOf(image.slice)) {
				const load = {
					image,
					inherited: rpaths,
					need: isWeak ? needs.none : need
				};
				const next = search.find(path, load, program);
				if (!next || (seen.get(next) ?? -1) >= load.need) continue;
				seen.set(next, load.need);
				queue.push({
					...load,
					image: next
				});
			}
		}
	}
	for (const image of mains) await follow({
		image,
		inherited: [],
		need: needs.app
	}, isExecutableImage(image) ? image : void 0);
	for (const image of images.all) {
		if (!isExecutableImage(image) || mains.includes(image)) continue;
		await follow({
			image,
			inherited: [],
			need: nameOf(parentOf(image.path)) === "MacOS" ? needs.app : needs.part
		}, image);
	}
	for (const image of images.all) {
		if (reached.has(image)) continue;
		const main = mains.find(({ slice }) => familyOf(slice) === familyOf(image.slice));
		if (!main && mains.length > 0 && !isExecutableImage(image)) continue;
		const program = [image, main].find((one) => one && isExecutableImage(one));
		await follow({
			image,
			inherited: main && program === main ? anchoredRpaths(main, main) : [],
			need: qtPlatformPlugIn.test(image.path) ? needs.app : needs.part
		}, program);
	}
	return {
		layout,
		images,
		search,
		mains
	};
}
function isExecutableImage({ slice }) {
	return slice.fileType === 2;
}
export { bringInLibraries, missingLibraries };
