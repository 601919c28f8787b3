import { An as walk, Bn as defectOf, Cn as joinPath, Dn as pathBelow, En as parentOf, F as isProgram, Gn as flag, Hn as inFile, It as finding, Ln as MachsealError, On as resolvePath, P as isMachOCode, R as parseMachO, Xn as phrase, an as decodeText, bt as readWhole, ht as bytesSource, i as Draft, lt as familyOf, mt as parseVersion, wn as nameOf, xn as fileAt, yt as readStart, zn as damaged } from "./core.js";
import { Ir as parseDictionary, M as diskTree, Mr as hasBundleExtension, Pn as looksLikeXar, St as slug, Ur as sealName, Wr as signatureFolder, Wt as readSignature, _ as namedFile, _n as kindOfFile, b as stemOf, g as isWrapperName, gt as entryOf, m as choicesOf, oi as stringAt, v as namedItem, vt as isSetId, x as timesOf, yt as openMode } from "./verifying.js";
import { b as isGenerated, ft as decodeBom, mt as nameOnlyFolder, pt as encodeBom, y as identifierFromName } from "./signing.js";
import { n as openMembers, o as writeCpio } from "./kinds-pkg-unpack.js";
import { a as encodePackageInfo, c as parsePackageInfo, i as encodeDistribution, n as componentFolderOf, r as componentUrl, s as osVersionsTag, t as bundleVersionsTag } from "./formats-installer.js";
import { n as parseReleaseName, r as releaseNameOf, t as isGenericName } from "./kinds-pkg-names.js";
import { firstOnSystemVolume, installedPath, isFilteredOut, placeFolder } from "./kinds-pkg-places.js";
import { a as listScripts, n as describePayload, o as totalsOf, r as listInstalled, t as compressPayload } from "./kinds-pkg-payload.js";
import { a as insertTag, c as removeElement, i as encodeXml, l as tag, n as childElements, s as parseXml, t as childElement, u as textTag } from "./formats-xml.js";
import { i as writeXar } from "./formats-xar-members.js";
import { d as readXar } from "./formats-xar-toc.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { existsSync, realpathSync } = require$("node:fs");
const { dirname, isAbsolute, join, posix, relative, sep } = require$("node:path");
function bundleFacts({ tree, name }, path) {
	const [, base, suffix] = /^(.+)\.([^.]+)$/s.exec(nameOf(name)) ?? [];
	if (!base || !suffix) return void 0;
	const extension = suffix.toLowerCase();
	const infoPath = resolvePath(tree, `${name}/${extension === "framework" ? "Resources" : "Contents"}/Info.plist`);
	const file = infoPath === void 0 ? void 0 : fileAt(tree, infoPath);
	if (!infoPath || !file) {
		if (extension !== "app") return void 0;
		throw new MachsealError("bad-bundle", "The app has no Contents/Info.plist", {
			path: name,
			hint: "Only a macOS app can be installed from a package."
		});
	}
	const info = inFile(infoPath, () => parseDictionary(readWhole(file.content, "plistBytes")));
	const text = (key) => stringAt(info, key)?.trim() || void 0;
	const id = text("CFBundleIdentifier");
	const CFBundleShortVersionString = text("CFBundleShortVersionString");
	const CFBundleVersion = text("CFBundleVersion");
	return {
		kind: "bundle",
		title: text("CFBundleDisplayName") ?? text("CFBundleName") ?? base,
		identifier: id,
		version: CFBundleShortVersionString ?? CFBundleVersion,
		installLocation: extension === "app" ? "/Applications" : void 0,
		minimumOs: text("LSMinimumSystemVersion"),
		bundles: id ? [{
			path,
			id,
			CFBundleShortVersionString,
			CFBundleVersion
		}] : [],
		executable: `${path}/Contents/MacOS/${text("CFBundleExecutable") ?? base}`
	};
}
function bundlesIn(payload, folder = "") {
	const { tree, name: top } = payload;
	return [...tree.list(joinPath(top, folder))].sort(([left], [right]) => left < right ? -1 : 1).flatMap(([name, { kind }]) => {
		if (kind !== "directory") return [];
		const path = joinPath(folder, name);
		try {
			return bundleFacts({
				tree,
				name: joinPath(top, path)
			}, path)?.bundles ?? bundlesIn(payload, path);
		} catch (error) {
			defectOf(error);
			return [];
		}
	});
}
function folderAround(item) {
	const folder = parentOf(item.name);
	const itself = new Map([[nameOf(item.name), entryOf(item)]]);
	const list = (directory) => directory === folder ? itself : item.tree.list(directory);
	return {
		tree: { list },
		name: folder
	};
}
function filtered({ tree, name }) {
	function isSealed(directory, child) {
		const seal = fileAt(tree, joinPath(directory, `${signatureFolder}/${sealName}`));
		const isOmitted = () => !!seal && readWhole(seal.content, "plistBytes").includes("\\.DS_Store$");
		if (seal && !(child === ".DS_Store" && isOmitted())) return true;
		return directory !== name && directory !== "" && isSealed(parentOf(directory), child);
	}
	const listings = new Map();
	const list = (directory) => {
		const listing = listings.get(directory) ?? new Map([...tree.list(directory)].filter(([child, entry]) => !isFilteredOut(child, entry) || isSealed(directory, child)));
		listings.set(directory, listing);
		return listing;
	};
	return {
		tree: { list },
		name
	};
}
function installFactsOf(item, givenLocation) {
	const title = nameOf(item.name);
	const { product, version } = releaseNameOf(item);
	if (entryOf(item).kind !== "directory") return {
		kind: "tool",
		title,
		identifier: withoutVersion(slug(title)),
		version,
		installLocation: "/usr/local/bin",
		bundles: [],
		payload: folderAround(item)
	};
	const bundle = bundleFacts(item, title);
	if (bundle) return {
		...bundle,
		payload: filtered(folderAround(item))
	};
	const { folder, ...place } = givenLocation ? { folder: item } : placeFolder(item);
	const payload = filtered(folder);
	const bundles = bundlesIn(payload);
	const [app, otherApp] = bundles.filter(({ path }) => /\.app$/i.test(path));
	return {
		...place,
		kind: "folder",
		title,
		identifier: product || slug(title),
		version: version ?? (otherApp ? void 0 : app?.CFBundleShortVersionString),
		bundles,
		payload
	};
}
function withoutVersion(identifier) {
	const { product, version } = parseReleaseName(identifier);
	return version && product ? product : identifier;
}
const launchdJob = /\/Launch(Daemons|Agents)\/[^/]+\.plist$/i;
const onlyRootWrites = /\/(Launch(Daemons|Agents)|PrivilegedHelperTools|[^/]+\.kext)(\/|$)/i;
const settingsPlace = /\/(etc|var)(\/|$)/;
const publicPlace = /^\/(Applications|usr\/local)(\/|$)/i;
function privatePaths({ payload, bundles }, location) {
	const entries = [...walk(payload.tree, payload.name)];
	const isUmask = entries.every(([, { kind, mode }]) => kind !== "file" || !(mode & 4));
	const bundlePaths = new Set(bundles.map(({ path }) => path));
	const isInBundle = (path) => path !== "" && (bundlePaths.has(path) || hasBundleExtension(path) || isInBundle(parentOf(path)));
	function mayBePrivate(below, entry) {
		const installed = installedPath(location, below);
		if (isInBundle(below) || launchdJob.test(installed)) return false;
		if (isSetId(entry)) return true;
		if (isUmask && entry.kind === "directory") return false;
		if (settingsPlace.test(installed)) return true;
		if (publicPlace.test(installed)) return false;
		return entry.kind !== "file" || !isMachOCode(entry.content);
	}
	const kept = new Set();
	const leadToOpen = new Set();
	for (const [path, entry] of entries.reverse()) {
		const below = pathBelow(payload.name, path) ?? path;
		if (!leadToOpen.has(path) && mayBePrivate(below, entry)) kept.add(path);
		else leadToOpen.add(parentOf(path));
	}
	return kept;
}
function isReadableProgram(entry) {
	return entry.kind === "file" && (entry.mode & 4) !== 0 && isProgram(entry.content);
}
function installedModes(facts, location) {
	const kept = facts.kind === "folder" ? privatePaths(facts, location) : new Set();
	return (path, entry) => {
		const isSticky = entry.kind === "directory" && (entry.mode & 512) !== 0;
		if (entry.kind === "symlink" || isSticky) return entry.mode;
		const below = pathBelow(facts.payload.name, path) ?? path;
		const installed = installedPath(location, below);
		if (entry.kind === "file" && launchdJob.test(installed)) return 420;
		const searchable = entry.kind === "directory" ? (entry.mode & 292) >> 2 : 0;
		return (kept.has(path) && !isReadableProgram(entry) ? entry.mode | searchable : openMode(below, entry)) & (onlyRootWrites.test(installed) ? -19 : -3);
	};
}
const resourceRoles = [
	"background",
	"background-darkAqua",
	"welcome",
	"readme",
	"license",
	"conclusion"
];
function refuse(message, hint) {
	throw new MachsealError("usage", message, { hint });
}
function parseDistribution(bytes) {
	const root = parseXml(bytes, "The Distribution");
	if (/^installer-(gui-)?script$/.test(root.nodeName)) return root;
	return refuse(`It is not a Distribution: its top element is <${root.nodeName}>`, "Give the file that `productbuild --distribution` takes, with <installer-gui-script> at its top.");
}
const all = (root, name) => [...root.getElementsByTagName(name)];
const idOf = (element) => element.getAttribute("id") ?? "";
const urlOf = (reference) => reference.textContent?.trim() ?? "";
const isDownload = (url) => /^https?:/i.test(url);
function referencesById(root) {
	const byId = new Map();
	for (const reference of all(root, "pkg-ref")) {
		const id = idOf(reference);
		if (!byId.has(id)) byId.set(id, []);
		byId.get(id)?.push(reference);
	}
	return byId;
}
function offeredIds(root) {
	const choices = new Map(childElements(root, "choice").map((choice) => [idOf(choice), choice]));
	const ids = all(root, "line").flatMap((line) => {
		const name = line.getAttribute("choice") ?? "";
		const choice = choices.get(name) ?? refuse(`The Distribution has no choice ${JSON.stringify(name)}, which its outline names`, "Add that <choice>, or remove the <line>.");
		return childElements(choice, "pkg-ref").map(idOf);
	});
	return new Set(ids);
}
function resourcesOfDistribution(bytes) {
	const root = parseDistribution(bytes);
	return resourceRoles.flatMap((role) => childElements(root, role).flatMap((element) => {
		const file = element.getAttribute("file");
		return file ? [[role, file]] : [];
	}));
}
function summarizeDistribution(bytes) {
	const root = parseDistribution(bytes);
	const references = referencesById(root);
	const located = [...offeredIds(root)].map((id) => {
		const elements = references.get(id) ?? [];
		const first = (read) => elements.map(read).find(Boolean) ?? void 0;
		return {
			url: first(urlOf) ?? "",
			onConclusion: first((element) => element.getAttribute("onConclusion")),
			location: first((element) => element.parentElement?.getAttribute("customLocation"))
		};
	});
	const isConditional = [...all(root, "choice"), ...all(root, "pkg-ref")].some((element) => [
		"selected",
		"start_selected",
		"active"
	].some((name) => (element.getAttribute(name) ?? "true") !== "true"));
	const others = [
		...resourceRoles,
		"script",
		"installation-check",
		"domains",
		"must-close"
	];
	return {
		minimumOs: all(root, "os-version")[0]?.getAttribute("min") ?? void 0,
		installed: located.map(({ url, ...rest }) => ({
			...rest,
			folder: componentFolderOf(url)
		})),
		installsAll: !isConditional && !located.some(({ url }) => isDownload(url)),
		others: others.filter((name) => all(root, name).some(isMeaningful))
	};
}
function isMeaningful(element) {
	return element.attributes.length > 0 || element.childNodes.length > 0;
}
function componentFor(id, url, components) {
	const name = componentFolderOf(url).replace(/.*\//s, "");
	const named = components.filter(({ folder, fileName }) => [folder, fileName].includes(name));
	const hasId = ({ identifier }) => identifier === id;
	const found = named.length === 1 ? named[0] : named.find(hasId) ?? components.find(hasId);
	const known = components.map(({ folder, identifier }) => `${folder} (${identifier})`);
	return found ?? refuse(`The Distribution\u2019s pkg-ref ${JSON.stringify(id)}${url && ` to ${url}`} matches no component`, `Give that package too, or correct the pkg-ref. The components are ${known.join(", ")}.`);
}
function completeReferences(root, components) {
	const offered = offeredIds(root);
	const installed = new Set();
	for (const [id, elements] of referencesById(root)) {
		const located = elements.find(urlOf);
		const url = located ? urlOf(located) : "";
		if (isDownload(url)) continue;
		const component = componentFor(id, url, components);
		if (offered.has(id)) installed.add(component);
		const { identifier, version, installKBytes, onConclusion } = component;
		const packageIdentifier = identifier === id ? void 0 : identifier;
		for (const element of elements) {
			for (const name of [
				"packageIdentifier",
				"version",
				"installKBytes"
			]) element.removeAttribute(name);
			for (const stale of childElements(element, "bundle-version")) removeElement(stale);
		}
		const main = located ?? insertTag(root, tag("pkg-ref", { id }));
		const children = [...main.childNodes].filter((node) => node.nodeType === node.ELEMENT_NODE);
		main.textContent = componentUrl(component);
		for (const child of children) main.appendChild(child);
		setAttributes(main, {
			packageIdentifier,
			version,
			installKBytes
		});
		if (!elements.some((element) => element.hasAttribute("onConclusion"))) setAttributes(main, { onConclusion });
		insertTag(root, bundleVersionsTag(id, component));
	}
	const unused = components.find((component) => !installed.has(component));
	if (!unused) return;
	refuse(`The Distribution never installs ${unused.folder} (${unused.identifier})`, "Give it a <pkg-ref> in a <choice> that <choices-outline> lists, or leave that package out.");
}
function setAttributes(element, attributes) {
	for (const [name, value] of Object.entries(attributes)) if (value !== void 0) element.setAttribute(name, String(value));
}
function childOrNew(parent, name) {
	return childElement(parent, name) ?? insertTag(parent, tag(name));
}
function replaceChild(parent, replacement) {
	for (const old of childElements(parent, replacement.name)) removeElement(old);
	insertTag(parent, replacement);
}
function completeDistribution(bytes, product) {
	const { title, identifier, version, minimumOs } = product;
	const root = parseDistribution(bytes);
	completeReferences(root, product.components);
	if (title !== void 0) replaceChild(root, textTag("title", title));
	for (const [role, file] of product.texts) replaceChild(root, tag(role, { file }));
	if (identifier ?? version) {
		const own = childElement(root, "product");
		const id = identifier ?? own?.getAttribute("id") ?? product.components[0]?.identifier;
		replaceChild(root, tag("product", {
			id,
			version: version ?? own?.getAttribute("version") ?? void 0
		}));
	}
	if (minimumOs !== void 0) {
		for (const old of all(root, "allowed-os-versions")) removeElement(old);
		insertTag(childOrNew(root, "volume-check"), osVersionsTag(minimumOs));
	}
	if (!childElements(root, "options").some((one) => one.hasAttribute("hostArchitectures"))) childOrNew(root, "options").setAttribute("hostArchitectures", product.architectures.join(","));
	return encodeXml(root);
}
const textRoles = [
	"welcome",
	"readme",
	"license",
	"conclusion"
];
const macArchitectures = ["arm64", "x86_64"];
function architecturesOf(bom, executable) {
	const main = executable === void 0 ? [] : bom.get(`./${executable}`)?.slices ?? [];
	const slices = main.length > 0 ? main : [...bom.values()].flatMap((record) => record.slices);
	return [...new Set(slices.map(familyOf))];
}
function textResource(role, { name, content }) {
	if (/\.rtf$/i.test(name)) return {
		file: `${role}.rtf`,
		content
	};
	if (/\.html?$/i.test(name)) return {
		file: `${role}.html`,
		content
	};
	const text = inFile(name, () => decodeText(readWhole(content, "settingsBytes")));
	return {
		file: `${role}.txt`,
		content: bytesSource(Buffer.from(text))
	};
}
function layOutProduct(components, options) {
	const members = new Draft();
	const mtime = options.time.getTime();
	const add = (path, content) => members.put(path, {
		kind: "file",
		mode: 420,
		mtime,
		content
	});
	function addAll(top, item) {
		const below = [...walk(item.tree, item.name)].map(([path, entry]) => [joinPath(top, pathBelow(item.name, path) ?? path), entry]);
		const itself = item.name === "" ? [] : [[top, entryOf(item)]];
		for (const [path, entry] of [...itself, ...below]) if (entry.kind === "file") add(path, entry.content);
	}
	const { distribution: own } = options;
	for (const [path, item] of own?.resources ?? []) addAll(`Resources/${path}`, item);
	const texts = new Map();
	for (const role of textRoles) {
		const text = options[role] && textResource(role, options[role]);
		if (!text) continue;
		texts.set(role, text.file);
		add(`Resources/${text.file}`, text.content);
	}
	for (const component of components) addAll(component.folder, component.members);
	const found = macArchitectures.filter((name) => components.some(({ architectures }) => architectures.includes(name)));
	const architectures = !own && components.some(({ architectures }) => architectures.includes("arm64") && !architectures.includes("x86_64")) ? ["arm64"] : found.length > 0 ? found : macArchitectures;
	const product = {
		...options,
		components,
		architectures,
		texts
	};
	const distribution = own ? inFile(own.label, () => completeDistribution(own.bytes, product)) : encodeDistribution(product);
	add("Distribution", bytesSource(distribution));
	return members;
}
function packProduct(components, options, { signal }) {
	return writeXar(layOutProduct(components, options).changes(), options.time, signal);
}
function usage(message, hint) {
	throw new MachsealError("usage", message, { hint });
}
function resolveComponent(facts, options) {
	const identifier = options.identifier || options.defaultIdentifier || facts.identifier || usage("Nothing gives the package an identifier", phrase`Pass ${flag("pkgIdentifier", "com.example.name")}.`);
	const installLocation = options.installLocation || facts.installLocation || usage("A bundle that is not an app has no usual place", phrase`Pass ${flag("pkgInstallLocation")}.`);
	if (!installLocation.startsWith("/") || installLocation.split("/").includes("..")) usage(`The install location ${JSON.stringify(installLocation)} is not a full path`, phrase`Pass ${flag("pkgInstallLocation")} with a path such as /usr/local.`);
	const minimumOs = options.minimumOs || facts.minimumOs;
	if (minimumOs !== void 0 && parseVersion(minimumOs) === void 0) usage(`The minimum macOS ${JSON.stringify(minimumOs)} is not a version`, phrase`Give one such as 11.0, in ${flag("pkgMinimumOs")} or in LSMinimumSystemVersion.`);
	return {
		identifier,
		version: options.version || facts.version || "0",
		installLocation,
		minimumOs
	};
}
function addMember(members, name, content) {
	members.put(name, {
		kind: "file",
		mode: 420,
		mtime: 0,
		content
	});
}
function isScriptsOnly({ tree, name }, options) {
	const isFolder = entryOf({
		tree,
		name
	}).kind === "directory";
	return !!options.scripts && isFolder && [...tree.list(name).keys()].every((one) => /^\.(DS_Store|(git)?keep)$/.test(one));
}
function requireWritablePlaces(items, location) {
	const path = firstOnSystemVolume(items.map(({ name, entry }) => [installedPath(location, name), entry]));
	if (path === void 0) return;
	usage(`The package would install ${JSON.stringify(path)} on the system volume, which is read-only`, phrase`Install below /Applications, /Library, /usr/local or /opt: move the file, or pass ${flag("pkgInstallLocation")}.`);
}
function planPackage(item, options) {
	const hasPayload = !isScriptsOnly(item, options);
	const given = options.installLocation ?? (hasPayload ? void 0 : "/");
	const facts = installFactsOf(item, given);
	const { minimumOs, ...settings } = resolveComponent(facts, {
		...options,
		installLocation: given
	});
	const scripts = options.scripts ? scriptsIn(options.scripts) : [];
	const title = options.title || options.defaultTitle || facts.title;
	const { installLocation } = settings;
	const items = hasPayload ? listInstalled(facts.payload, installedModes(facts, installLocation), options) : [];
	requireWritablePlaces(items, installLocation);
	return {
		facts,
		settings,
		items,
		scriptItems: options.scripts && listScripts(options.scripts, options),
		product: options.distribution ? options : {
			...options,
			...settings,
			title,
			minimumOs
		},
		describe(bom, members) {
			const totals = hasPayload ? totalsOf(bom) : void 0;
			const component = {
				...settings,
				scripts,
				bundles: facts.bundles,
				totals
			};
			addMember(members, "PackageInfo", bytesSource(encodePackageInfo(component)));
			return {
				...component,
				title,
				folder: `${slug(settings.identifier)}.pkg`,
				fileName: `${facts.kind === "bundle" ? nameOf(item.name).replace(/\.[^.]*$/, "") : facts.title}.pkg`,
				installKBytes: totals?.installKBytes ?? 0,
				architectures: architecturesOf(bom, facts.executable),
				members: {
					tree: members,
					name: ""
				}
			};
		}
	};
}
function checkPackage(item, options) {
	const { items, product, describe } = planPackage(item, options);
	writeCpio(items);
	layOutProduct([describe(new Map(), new Draft())], product);
}
async function withPayload(item, options, context) {
	const { items, ...plan } = planPackage(item, options);
	const payload = items.length > 0 ? await compressPayload(items, context) : void 0;
	const bom = await describePayload(items, ({ name }) => name === "." ? nameOnlyFolder : void 0, context.signal);
	return {
		...plan,
		payload,
		bom
	};
}
async function packPackage(item, options, context) {
	const { payload, bom, scriptItems, product, describe } = await withPayload(item, options, context);
	const members = new Draft();
	if (payload) {
		addMember(members, "Bom", bytesSource(encodeBom(bom)));
		addMember(members, "Payload", payload);
	}
	if (scriptItems) addMember(members, "Scripts", await compressPayload(scriptItems, context));
	return packProduct([describe(bom, members)], product, context);
}
const scriptNames = ["preinstall", "postinstall"];
function firstLine(content) {
	return readStart(content, 512).toString("latin1").replace(/\n.*/s, "");
}
function requireRunnable(path, content) {
	if (isMachOCode(content)) return;
	const refuse = (problem, hint) => {
		throw new MachsealError("usage", `A Mac cannot run the script: ${problem}`, {
			path,
			hint
		});
	};
	const line = firstLine(content);
	if (/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(line)) refuse("it starts with a byte order mark", "Save it as UTF-8 without one.");
	if (!line.startsWith("#!")) refuse("it has no #! line", "Start it with #!/bin/sh.");
	if (line.includes("\r")) refuse("its #! line ends in CRLF", "Save it with LF line ends, and set eol=lf in .gitattributes.");
}
function scriptsIn(folder) {
	entryOf(folder);
	const found = scriptNames.filter((name) => {
		const path = joinPath(folder.name, name);
		const resolved = resolvePath(folder.tree, path);
		const script = resolved !== void 0 && pathBelow(folder.name, resolved) !== void 0 ? fileAt(folder.tree, resolved) : void 0;
		if (script) requireRunnable(path, script.content);
		else if (folder.tree.list(folder.name).has(name)) throw new MachsealError("usage", "The script is not a file inside the scripts folder", {
			path,
			hint: "Put the script itself there."
		});
		return script;
	});
	if (found.length > 0) return found;
	throw new MachsealError("usage", "The scripts folder has no preinstall and no postinstall", {
		path: folder.name,
		hint: "Name a folder with one of them or both, without an extension."
	});
}
function componentAt(members, folder, fileName) {
	const info = fileAt(members, joinPath(folder, "PackageInfo"));
	if (!info) throw damaged(`The package has no ${joinPath(folder, "PackageInfo")}`);
	const bom = fileAt(members, joinPath(folder, "Bom"));
	const records = bom?.content.size ? decodeBom(readWhole(bom.content, "plistBytes")) : new Map();
	const name = nameOf(folder) || fileName;
	return {
		...parsePackageInfo(readWhole(info.content, "xmlBytes")),
		fileName,
		folder: /\.pkg$/i.test(name) ? name : `${name}.pkg`,
		title: name.replace(/\.pkg$/i, ""),
		architectures: architecturesOf(records),
		members: {
			tree: members,
			name: folder
		}
	};
}
function installedBy(summary, members, name) {
	const refuse = () => {
		throw new MachsealError("usage", "The product\u2019s own Distribution decides what it installs, or where", { hint: phrase`Write those choices into a Distribution for ${flag("pkgDistribution")}. \`machseal extract\` shows this product\u2019s own.` });
	};
	if (!summary.installsAll) refuse();
	return [...new Map(summary.installed.map((one) => [one.folder, one])).values()].map(({ folder, onConclusion, location }) => {
		const component = componentAt(members, folder, name);
		if (location !== void 0 && location !== component.installLocation) refuse();
		return {
			...component,
			onConclusion: onConclusion ?? component.onConclusion
		};
	});
}
async function openComponents({ name, content }, hasOwnDistribution, context) {
	if (!looksLikeXar(readStart(content, 512))) throw damaged("The file is not a flat package");
	const isArchive = (path) => ["Payload", "Scripts"].includes(nameOf(path));
	const members = await openMembers(readXar(content), isArchive, context);
	const distribution = fileAt(members, "Distribution");
	if (!distribution) return { components: [componentAt(members, "", name)] };
	const summary = hasOwnDistribution ? void 0 : summarizeDistribution(readWhole(distribution.content, "xmlBytes"));
	const components = summary ? installedBy(summary, members, name) : [...members.list("").keys()].filter((folder) => fileAt(members, `${folder}/PackageInfo`)).map((folder) => componentAt(members, folder, name));
	if (components.length === 0) throw damaged("The product installs no component");
	return {
		components,
		summary
	};
}
function withDistinctFolders(components) {
	const taken = new Set();
	return components.map((component) => {
		let { folder } = component;
		for (let count = 2; taken.has(folder.toLowerCase()); count++) folder = `${slug(component.identifier)}-${count}.pkg`;
		taken.add(folder.toLowerCase());
		return {
			...component,
			folder
		};
	});
}
function requireDistinctIdentifiers(components) {
	const files = new Map();
	for (const { identifier, fileName } of components) {
		if (files.has(identifier)) {
			const message = `${files.get(identifier)} and ${fileName} both hold the component ${JSON.stringify(identifier)}`;
			throw new MachsealError("usage", message, { hint: phrase`Leave one out, or build it with another ${flag("pkgIdentifier")}.` });
		}
		files.set(identifier, fileName);
	}
}
async function joinComponents(files, hasOwnDistribution, context) {
	const opened = [];
	for (const file of files) {
		const one = await inFile(file.name, () => openComponents(file, hasOwnDistribution, context));
		opened.push({
			...one,
			name: file.name
		});
	}
	const components = withDistinctFolders(opened.flatMap((one) => one.components));
	if (!hasOwnDistribution) requireDistinctIdentifiers(components);
	const [minimumOs] = [...components, ...opened.map(({ summary }) => summary)].flatMap((one) => one?.minimumOs ?? []).sort((left, right) => (parseVersion(right) ?? 0) - (parseVersion(left) ?? 0));
	return {
		components,
		minimumOs,
		dropped: opened.flatMap(({ name, summary }) => summary?.others.length ? [[name, summary.others]] : [])
	};
}
function namesIn(folder, pattern) {
	const tree = diskTree(folder);
	return [...tree.list(tree.name).keys()].filter((name) => pattern.test(name)).sort();
}
function isInside(folder, path) {
	const below = relative(realpathSync.native(folder), path);
	return !isAbsolute(below) && below.split(sep)[0] !== "..";
}
function readDistribution(path, replaced, cwd) {
	const file = namedFile(path);
	const bytes = inFile(path, () => readWhole(file.content, "xmlBytes"));
	const home = dirname(path);
	const folders = [...namesIn(home, /^resources$/i).map((name) => join(home, name)), home];
	const refuse = (name, problem) => {
		const message = `The Distribution shows ${JSON.stringify(name)}, which ${problem}`;
		const hint = `Put the file in ${join(home, "Resources")}, and give its name alone.`;
		throw new MachsealError("usage", message, {
			path,
			hint
		});
	};
	function find(name) {
		for (const folder of folders) {
			const found = [name, ...namesIn(folder, /\.lproj$/).map((one) => `${one}/${name}`)].filter((place) => existsSync(join(folder, place)));
			if (found.length > 0) return found.map((place) => [place, namedItem(join(folder, place))]);
		}
		return [];
	}
	const shown = inFile(path, () => resourcesOfDistribution(bytes)).flatMap(([role, given]) => {
		if (replaced.includes(role)) return [];
		const name = posix.normalize(given);
		if (/^(\/|\.\.?(\/|$))|\\|\/$/.test(name)) refuse(given, "is no name in its Resources");
		const found = find(name);
		return found.length > 0 ? found : refuse(given, "is not there");
	});
	const resources = new Map([...shown, ...find("Localizable.strings")]);
	for (const [name, { source }] of resources) if (![home, cwd].some((folder) => isInside(folder, source.path))) refuse(name, "is a symlink that leaves the project");
	return {
		file,
		label: path,
		bytes,
		resources
	};
}
function signingIdentifier({ tree, name }) {
	const file = fileAt(tree, name);
	if (!file || !isMachOCode(file.content)) return void 0;
	const machO = parseMachO(file.content);
	const tool = {
		kind: "mach-o",
		tree,
		path: name,
		label: name,
		file,
		machO
	};
	const identifier = machO.slices.map((slice) => readSignature(tool, slice)?.best.identifier).find((one) => one && !isGenerated(one)) ?? slug(identifierFromName(name));
	const { product, version } = parseReleaseName(nameOf(name));
	return product && version && nameOf(name).startsWith(identifier) ? product : withoutVersion(identifier);
}
function installLocationOf({ tree, name }, given) {
	const content = given === void 0 ? fileAt(tree, name)?.content : void 0;
	if (!content || !kindOfFile(content)?.ticket) return given;
	throw new MachsealError("usage", "The package would install this file, not the code in it", { hint: phrase`Name the app or tool; \`machseal extract\` takes it out. To make a product of packages, name several, or their folder. To install the file itself, pass ${flag("pkgInstallLocation")}.` });
}
function isPackage(name, entry) {
	if (entry.kind !== "file" || /\.xip$/i.test(name)) return /\.pkg$/i.test(name);
	return /\.pkg$/i.test(name) || looksLikeXar(readStart(entry.content, 512));
}
function packagesIn(item, settings) {
	const hasDistribution = settings.pkgDistribution !== void 0;
	if (!hasDistribution && settings.pkgInstallLocation !== void 0) return void 0;
	const top = entryOf(item);
	const entries = top.kind === "file" && hasDistribution ? [[nameOf(item.name), top]] : [...item.tree.list(item.name)].filter(([name, entry]) => !name.startsWith(".") && !isFilteredOut(name, entry));
	const packages = entries.filter(([name, entry]) => isPackage(name, entry));
	if (packages.length === 0) return void 0;
	const isCode = (name, entry) => entry.kind === "file" ? isMachOCode(entry.content) : hasBundleExtension(name);
	const [other] = entries.find(([name, entry]) => !isPackage(name, entry) && (!hasDistribution || isCode(name, entry))) ?? [];
	if (other !== void 0) {
		const message = `${JSON.stringify(other)} is no package, so it cannot be joined with ${packages[0]?.[0]}`;
		throw new MachsealError("usage", message, { hint: phrase`Leave it out, or make a package of it first. To install the packages themselves as files, pass ${flag("pkgInstallLocation")}.` });
	}
	if (settings.pkgScripts !== void 0) throw new MachsealError("usage", "Scripts belong to a component, and these are finished", { hint: phrase`Make a package of only the scripts, with ${flag("pkgScripts")} and no path, and join it with the others.` });
	return packages.map(([name, entry]) => {
		if (entry.kind === "file") return {
			name,
			content: entry.content
		};
		throw new MachsealError("unsupported", `It is a ${entry.kind}, and not a flat package`, {
			path: name,
			hint: "Give the package itself, as `pkgbuild` or `machseal package` writes it."
		});
	});
}
function doubtsAbout(item, options, label) {
	const { kind, identifier = "", installLocation, isGuess } = installFactsOf(item, options.installLocation);
	const warnings = [];
	const isGeneric = isGenericName(parseReleaseName(identifier).product);
	if (kind === "folder" && !options.identifier && isGeneric) {
		const message = `Its identifier is \u201C${identifier}\u201D, so Installer takes any other package of that name for a version of it`;
		const hint = phrase`Pass ${flag("pkgIdentifier", "com.example.name")}.`;
		warnings.push(finding("doubtful-default", label, message, { hint }));
	}
	if (isGuess && !isScriptsOnly(item, options)) {
		const message = `Nothing tells where its files belong, so they go to ${installLocation}`;
		const hint = phrase`Pass ${flag("pkgInstallLocation")}.`;
		warnings.push(finding("doubtful-default", label, message, { hint }));
	}
	return warnings;
}
function decisionsFor(item, options) {
	const { facts, settings, items } = planPackage(item, options);
	const [, ...files] = items;
	const isWhole = files.length === [...walk(item.tree, item.name)].length + 1;
	const isPlain = files.every(({ name, isCompanion }) => !isCompanion && !/\/\._|\/Launch(Daemons|Agents)\/|\.kext\//i.test(`${settings.installLocation}/${name}`));
	if ((facts.kind === "bundle" || facts.kind === "tool" && !facts.version) && isWhole && isPlain) return [];
	return [settings, files.filter(({ name }) => !name.endsWith("/Contents/CodeResources")).map(({ name, mode }) => [name, mode])];
}
function textOf(file) {
	const text = file && textResource("text", {
		content: file.content,
		name: file.label
	});
	return text && {
		name: text.file,
		content: text.content
	};
}
function packageProduct(settings, context) {
	const { pkgIdentifier, pkgVersion, pkgTitle, pkgInstallLocation, pkgMinimumOs } = settings;
	const pkgScripts = settings.pkgScripts === void 0 ? void 0 : namedItem(settings.pkgScripts);
	if (pkgScripts) scriptsIn(pkgScripts);
	const [pkgLicense, pkgWelcome, pkgReadme, pkgConclusion] = [
		settings.pkgLicense,
		settings.pkgWelcome,
		settings.pkgReadme,
		settings.pkgConclusion
	].map((path) => path === void 0 ? void 0 : namedFile(path));
	const texts = {
		welcome: textOf(pkgWelcome),
		readme: textOf(pkgReadme),
		license: textOf(pkgLicense),
		conclusion: textOf(pkgConclusion)
	};
	const givenTexts = Object.entries(texts).flatMap(([role, text]) => text ? role : []);
	const distribution = settings.pkgDistribution === void 0 ? void 0 : readDistribution(settings.pkgDistribution, givenTexts, context.cwd);
	const given = () => ({
		...texts,
		...timesOf(settings, context),
		identifier: pkgIdentifier,
		version: pkgVersion,
		title: pkgTitle,
		minimumOs: pkgMinimumOs,
		distribution
	});
	const optionsFor = (item) => ({
		...given(),
		scripts: pkgScripts,
		installLocation: installLocationOf(item, pkgInstallLocation),
		defaultIdentifier: signingIdentifier(item),
		defaultTitle: isWrapperName(item.name) ? stemOf(nameOf(item.name)) : void 0
	});
	async function join(item) {
		const packages = packagesIn(item, settings);
		if (!packages) return void 0;
		const joined = await joinComponents(packages, !!distribution, context);
		if (distribution) return {
			...joined,
			options: given()
		};
		const [first] = joined.components;
		const options = {
			...given(),
			identifier: pkgIdentifier ?? first?.identifier,
			version: pkgVersion ?? first?.version,
			title: pkgTitle ?? stemOf(nameOf(item.name)).replace(/\.pkg$/i, ""),
			minimumOs: pkgMinimumOs ?? joined.minimumOs
		};
		return {
			...joined,
			options
		};
	}
	let last;
	function joinOnce(item) {
		const files = packagesIn(item, settings) ?? [];
		const isSame = (file, at) => file.name === files[at]?.name && file.content === files[at]?.content;
		if (last?.name !== item.name || last.files.length !== files.length || !last.files.every(isSame)) last = {
			name: item.name,
			files,
			joined: join(item)
		};
		return last.joined;
	}
	return {
		signedWith: "package",
		choices: choicesOf({
			pkgIdentifier,
			pkgVersion,
			pkgTitle,
			pkgInstallLocation,
			pkgScripts,
			pkgLicense,
			pkgWelcome,
			pkgReadme,
			pkgConclusion,
			pkgMinimumOs,
			pkgDistribution: distribution?.file,
			resources: [...distribution?.resources.values() ?? []]
		}),
		async check(item) {
			const joined = await joinOnce(item);
			if (joined) layOutProduct(joined.components, joined.options);
			else checkPackage(item, optionsFor(item));
		},
		async warnings(item, label) {
			const joined = await joinOnce(item);
			if (!joined) return doubtsAbout(item, optionsFor(item), label);
			return joined.dropped.map(([name, elements]) => {
				const message = `These parts of the Distribution in ${name} are left out: ${elements.join(", ")}`;
				return finding("dropped-distribution", label, message);
			});
		},
		decisions: (item) => packagesIn(item, settings)?.map(({ name }) => name) ?? decisionsFor(item, optionsFor(item)),
		scripts: pkgScripts,
		async build(item, scripts = pkgScripts) {
			const joined = await joinOnce(item);
			return joined ? packProduct(joined.components, joined.options, context) : packPackage(item, {
				...optionsFor(item),
				scripts
			}, context);
		}
	};
}
export { packageProduct };
