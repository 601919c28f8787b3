import { An as walk, Cn as joinPath, Dn as pathBelow, En as parentOf, F as isProgram, Gn as flag, Ln as MachsealError, On as resolvePath, P as isMachOCode, R as parseMachO, Xn as phrase, bn as entryAt, ht as bytesSource, i as Draft, wn as nameOf, xn as fileAt } from "./core.js";
import { St as slug, gt as entryOf } from "./verifying.js";
import { r as releaseNameOf, t as isGenericName } from "./kinds-pkg-names.js";
const writablePlaces = [
	"/AppleInternal",
	"/Applications",
	"/Library",
	"/System/Library/Assets",
	"/System/Library/AssetsV2",
	"/System/Library/Caches",
	"/System/Library/CoreServices/CoreTypes.bundle/Contents/Library",
	"/System/Library/PreinstalledAssets",
	"/System/Library/PreinstalledAssetsV2",
	"/System/Library/Speech",
	"/System/Library/User Template",
	"/System/Volumes/Data",
	"/Users",
	"/Volumes",
	"/cores",
	"/etc",
	"/opt",
	"/private",
	"/tmp",
	"/usr/X11",
	"/usr/X11R6",
	"/usr/libexec/cups",
	"/usr/local",
	"/usr/share/snmp",
	"/var"
].map((place) => `${place.toLowerCase()}/`);
function installedPath(location, name) {
	const names = [];
	for (const part of `${location}/${name}`.split("/")) if (part === "..") names.pop();
	else if (part !== "" && part !== ".") names.push(part);
	return `/${names.join("/")}`;
}
function firstOnSystemVolume(installed) {
	let folder;
	for (const [path, { kind }] of installed) {
		const folded = path.toLowerCase();
		const inside = kind === "directory" ? `${folded}/` : folded;
		if (writablePlaces.some((place) => inside.startsWith(place))) continue;
		if (kind !== "directory") return path;
		if (!/^\/(|(bin|sbin|usr|system)(\/.*)?)$/s.test(folded)) folder ??= path;
	}
	return folder;
}
function isFilteredOut(name, { kind }) {
	if (name === ".DS_Store") return kind === "file";
	return kind === "directory" && [
		".svn",
		"CVS",
		".git",
		".hg"
	].includes(name);
}
const prefix = "/usr/local";
const rootFolder = /^(Applications|Library|System|Users|opt|private|usr)$/;
const prefixFolder = /^(bin|sbin|etc|include|lib|libexec|man|share|var|Frameworks)$/;
const documentFolder = /^(docs?|man|manpages|licen[cs]es?|examples?|(shell[-_]|auto)?complet(e|ions?))$/i;
const documentFile = /^(readme|(un)?licen[cs]e|copying|copyright|notice|change(s|log)|authors|credits|history|news|third[-_]?party\w*)([-_.].*)?$|^(un)?install\.sh$|\.(md|markdown|rst|adoc|pdf|[1-8](\.gz)?)$/i;
const shellFile = /\.(bash|zsh|fish|ps1)$/i;
const manualPage = /\.([1-8])(\.gz)?$/;
const launchdFolders = [
	"LaunchDaemons",
	"LaunchAgents",
	"PrivilegedHelperTools"
];
function commandsIn({ tree }, folder) {
	return [...tree.list(folder).keys()].filter((name) => {
		const path = resolvePath(tree, joinPath(folder, name));
		const file = path === void 0 ? void 0 : fileAt(tree, path);
		if (!file || name.startsWith(".") || !isProgram(file.content)) return false;
		if (!isMachOCode(file.content)) return !isDocument(name, file);
		return parseMachO(file.content).slices[0].fileType === 2;
	});
}
function isDocument(name, entry) {
	if (entry?.kind !== "file") return entry?.kind === "directory" && documentFolder.test(name);
	return (documentFile.test(name) || shellFile.test(name)) && !isMachOCode(entry.content);
}
function isScript({ tree, name: top }, command) {
	const path = resolvePath(tree, joinPath(top, command));
	const file = path === void 0 ? void 0 : fileAt(tree, path);
	return !!file && !isMachOCode(file.content);
}
function rearranged(item, places) {
	const { tree, name: top } = item;
	const draft = new Draft();
	draft.put(top, entryOf(item));
	for (const [name, place] of places) {
		const [from, to] = [joinPath(top, name), joinPath(top, place)];
		draft.put(to, entryOf({
			tree,
			name: from
		}));
		for (const [path, inner] of walk(tree, from)) draft.put(joinPath(to, pathBelow(from, path) ?? ""), inner);
	}
	return draft;
}
function keepsLinks({ tree, name: top }, moved, places) {
	function placeOf(path) {
		const below = pathBelow(top, path);
		if (!below) return path;
		const place = places.get(below);
		return place ? joinPath(top, place) : joinPath(placeOf(parentOf(path)), nameOf(path));
	}
	return [...walk(tree, top)].every(([path, { kind }]) => {
		if (kind !== "symlink" || !entryAt(moved, placeOf(path))) return true;
		const target = resolvePath(tree, path);
		return target === void 0 || resolvePath(moved, placeOf(path)) === placeOf(target);
	});
}
function placeManualPages({ tree, name: top }, places) {
	if (entryAt(tree, joinPath(top, "manpages"))?.kind !== "directory") return;
	const pages = new Map();
	for (const [name, entry] of tree.list(joinPath(top, "manpages"))) {
		if (isFilteredOut(name, entry)) continue;
		const section = manualPage.exec(name)?.[1];
		const place = `share/man/man${section}/${name}`;
		if (!section || entry.kind === "directory" || entryAt(tree, joinPath(top, place))) return;
		pages.set(`manpages/${name}`, place);
	}
	if ([
		"share",
		"share/man",
		...[...pages.values()].map(parentOf)
	].map((folder) => entryAt(tree, joinPath(top, folder))?.kind).some((kind) => kind && kind !== "directory")) return;
	places.delete("manpages");
	for (const [page, place] of pages) places.set(page, place);
}
function refuseLaunchdFolders({ tree, name: top }) {
	const found = launchdFolders.find((name) => entryAt(tree, joinPath(top, `Library/${name}`)));
	if (!found) return;
	throw new MachsealError("usage", `The folder mixes Library/${found}, which belongs at /, with files that belong below ${prefix}`, { hint: phrase`Move the programs to usr/local/bin in that folder, and the documents to usr/local/share/doc. To install it all in one place, pass ${flag("pkgInstallLocation")}.` });
}
function placeFolder(item) {
	const { tree, name: top } = item;
	const at = (installLocation) => ({
		installLocation,
		folder: item
	});
	const entries = [...tree.list(top)].filter(([name, entry]) => !isFilteredOut(name, entry));
	const folders = entries.flatMap(([name, { kind }]) => kind === "directory" ? [name] : []);
	if (entries.some(([name]) => /\.app$/i.test(name))) return at("/Applications");
	if (item.archiveName && rootFolder.test(nameOf(top))) return at(`/${nameOf(top)}`);
	const loose = commandsIn(item, top);
	const inBin = commandsIn(item, joinPath(top, "bin")).map((name) => `bin/${name}`);
	const commands = inBin.length > 0 ? inBin : loose;
	const hasOnlyFolders = folders.length === entries.length;
	if (folders.some((name) => rootFolder.test(name)) ? hasOnlyFolders || commands.length === 0 : hasOnlyFolders && folders.every((name) => /^(etc|var|tmp)$/.test(name))) return at("/");
	refuseLaunchdFolders(item);
	if (loose.length === entries.length) return at(`${prefix}/bin`);
	const { product } = releaseNameOf(item);
	const ownName = isGenericName(product) || prefixFolder.test(product) ? slug(nameOf(commands[0] ?? top)) : product;
	const isPrefix = folders.some((name) => name !== "man" && prefixFolder.test(name));
	const hasScript = [...inBin, ...loose].some((command) => isScript(item, command));
	const places = new Map();
	for (const [name, entry] of entries) {
		if (hasScript && shellFile.test(name) && !loose.includes(name)) continue;
		const asDocument = `share/doc/${ownName}/${name}`;
		if (isPrefix && entry.kind === "directory" && prefixFolder.test(name)) places.set(name, name);
		else if (!isPrefix && loose.includes(name)) places.set(name, `bin/${name}`);
		else if (isDocument(name, entry) && !entryAt(tree, joinPath(top, asDocument))) places.set(name, asDocument);
	}
	if (places.size === entries.length && (isPrefix || loose.length > 0)) {
		if ([...places].every(([name, place]) => name === place)) return at(prefix);
		placeManualPages(item, places);
		const moved = rearranged(item, places);
		if (keepsLinks(item, moved, places)) return {
			installLocation: prefix,
			folder: {
				tree: moved,
				name: top
			}
		};
	}
	if (commands.length === 0) return {
		...at(`${prefix}/${ownName}`),
		isGuess: true
	};
	const home = prefixFolder.test(ownName) ? `libexec/${ownName}` : ownName;
	const together = new Map(entries.map(([name]) => [name, `${home}/${name}`]));
	return {
		installLocation: prefix,
		folder: withCommands({
			tree: rearranged(item, together),
			name: top
		}, home, commands),
		isGuess: folders.some((name) => rootFolder.test(name))
	};
}
function withCommands(folder, home, commands) {
	const common = {
		mode: 493,
		mtime: entryOf(folder).mtime
	};
	for (const command of commands) {
		const path = `${home}/${command}`;
		const quoted = `'${prefix}/${path.replaceAll("'", "'\\''")}'`;
		const wrapper = bytesSource(Buffer.from(`#!/bin/sh\nexec ${quoted} "$@"\n`));
		const entry = isScript(folder, path) ? {
			...common,
			kind: "file",
			content: wrapper
		} : {
			...common,
			kind: "symlink",
			target: `../${path}`
		};
		folder.tree.put(`${folder.name}/bin/${nameOf(command)}`, entry);
	}
	return folder;
}
export { firstOnSystemVolume, installedPath, isFilteredOut, placeFolder };
