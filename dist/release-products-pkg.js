import { A as parseMachO, D as isProgram, E as isMachOCode, J as parseVersion, W as familyOf, Wt as decodeText, an as parentOf, at as bytesSource, gn as MachsealError, in as nameOf, kn as phrase, ln as walk, lt as readStart, on as pathBelow, rn as joinPath, sn as resolvePath, t as Draft, tn as fileAt, ut as readWhole, wn as flag, wt as finding, xn as inFile, yn as defectOf } from "./core.js";
import { A as entryOf, Dr as sealName, F as slug, Ft as readSignature, M as openMode, Or as signatureFolder, Wr as stringAt, _ as timesOf, br as parseDictionary, d as choicesOf, f as isWrapperName, g as stemOf, gr as hasBundleExtension, j as isSetId, m as namedItem, p as namedFile, sn as kindOfFile } from "./verifying.js";
import { h as isGenerated, m as identifierFromName, ot as encodeBom, st as nameOnlyFolder } from "./signing.js";
import { i as writeCpio } from "./formats-cpio.js";
import { n as encodePackageInfo, t as encodeDistribution } from "./formats-installer.js";
import { i as writeXar } from "./formats-xar-members.js";
import { c as releaseNameOf, i as placeFolder, n as installedPath, o as isGenericName, r as isFilteredOut, s as parseReleaseName, t as firstOnSystemVolume } from "./kinds-pkg-places.js";
import { a as listScripts, n as describePayload, o as totalsOf, r as listInstalled, t as compressPayload } from "./kinds-pkg-payload.js";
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
function factsOf(item, givenLocation) {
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
const textRoles = [
	"welcome",
	"readme",
	"license",
	"conclusion"
];
const macArchitectures = ["arm64", "x86_64"];
function usage(message, hint) {
	throw new MachsealError("usage", message, { hint });
}
function resolveComponent(facts, options) {
	const identifier = options.identifier || facts.identifier || usage("Nothing gives the package an identifier", phrase`Pass ${flag("pkgIdentifier", "com.example.name")}.`);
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
function architecturesOf(bom, { executable }) {
	const main = executable === void 0 ? [] : bom.get(`./${executable}`)?.slices ?? [];
	const slices = main.length > 0 ? main : [...bom.values()].flatMap((record) => record.slices);
	const families = new Set(slices.map(familyOf));
	const found = macArchitectures.filter((name) => families.has(name));
	return found.length > 0 ? found : macArchitectures;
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
function requireWritablePlaces(items, location) {
	const path = firstOnSystemVolume(items.map(({ name, entry }) => [installedPath(location, name), entry]));
	if (path === void 0) return;
	usage(`The package would install ${JSON.stringify(path)} on the system volume, which is read-only`, phrase`Install below /Applications, /Library, /usr/local or /opt: move the file, or pass ${flag("pkgInstallLocation")}.`);
}
function planPackage(item, options) {
	const facts = factsOf(item, options.installLocation);
	const { minimumOs, ...settings } = resolveComponent(facts, options);
	const scripts = options.scripts ? scriptsIn(options.scripts) : [];
	const resources = textRoles.flatMap((role) => options[role] ? [{
		role,
		...textResource(role, options[role])
	}] : []);
	const folder = `${slug(settings.identifier)}.pkg`;
	const { installLocation } = settings;
	const items = listInstalled(facts.payload, installedModes(facts, installLocation), options);
	requireWritablePlaces(items, installLocation);
	return {
		facts,
		settings,
		resources,
		folder,
		items,
		scriptItems: options.scripts && listScripts(options.scripts, options),
		manifests(bom) {
			const component = {
				...settings,
				scripts,
				bundles: facts.bundles,
				totals: totalsOf(bom)
			};
			const title = options.title || facts.title;
			const architectures = architecturesOf(bom, facts);
			const texts = new Map(resources.map(({ role, file }) => [role, file]));
			const product = {
				title,
				component,
				folder,
				architectures,
				minimumOs,
				texts
			};
			return {
				packageInfo: encodePackageInfo(component),
				distribution: encodeDistribution(product)
			};
		}
	};
}
function checkPackage(item, options) {
	const { items, manifests } = planPackage(item, options);
	writeCpio(items);
	manifests(new Map());
}
async function packPackage(item, options, context) {
	const { items, scriptItems, resources, folder, manifests } = planPackage(item, options);
	const members = new Draft();
	const add = (path, content) => members.put(path, {
		kind: "file",
		mode: 420,
		mtime: options.time.getTime(),
		content
	});
	for (const { file, content } of resources) add(`Resources/${file}`, content);
	const payload = await compressPayload(items, context);
	const bom = await describePayload(items, ({ name }) => name === "." ? nameOnlyFolder : void 0, context.signal);
	const { packageInfo, distribution } = manifests(bom);
	add(`${folder}/Bom`, bytesSource(encodeBom(bom)));
	add(`${folder}/Payload`, payload);
	if (scriptItems) add(`${folder}/Scripts`, await compressPayload(scriptItems, context));
	add(`${folder}/PackageInfo`, bytesSource(packageInfo));
	add("Distribution", bytesSource(distribution));
	return writeXar(members.changes(), options.time, context.signal);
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
	throw new MachsealError("usage", "The package would install this file, not the code in it", { hint: phrase`Name the app or tool; \`machseal extract\` takes it out. To install the file itself, pass ${flag("pkgInstallLocation")}.` });
}
function doubtsAbout(item, options, label) {
	const { kind, identifier = "", installLocation, isGuess } = factsOf(item, options.installLocation);
	const doubts = [];
	const isGeneric = isGenericName(parseReleaseName(identifier).product);
	if (kind === "folder" && !options.identifier && isGeneric) {
		const message = `Its identifier is “${identifier}”, so Installer takes any other package of that name for a version of it`;
		const hint = phrase`Pass ${flag("pkgIdentifier", "com.example.name")}.`;
		doubts.push(finding("doubtful-default", label, message, { hint }));
	}
	if (isGuess) {
		const message = `Nothing tells where its files belong, so they go to ${installLocation}`;
		const hint = phrase`Pass ${flag("pkgInstallLocation")}.`;
		doubts.push(finding("doubtful-default", label, message, { hint }));
	}
	return doubts;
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
	const common = {
		version: pkgVersion,
		minimumOs: pkgMinimumOs,
		scripts: pkgScripts,
		welcome: textOf(pkgWelcome),
		readme: textOf(pkgReadme),
		license: textOf(pkgLicense),
		conclusion: textOf(pkgConclusion)
	};
	const optionsFor = (item) => ({
		...common,
		...timesOf(settings, context),
		installLocation: installLocationOf(item, pkgInstallLocation),
		identifier: pkgIdentifier ?? signingIdentifier(item),
		title: pkgTitle ?? (isWrapperName(item.name) ? stemOf(nameOf(item.name)) : void 0)
	});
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
			pkgMinimumOs
		}),
		check: (item) => checkPackage(item, optionsFor(item)),
		doubts: (item, label) => doubtsAbout(item, optionsFor(item), label),
		decisions: (item) => decisionsFor(item, optionsFor(item)),
		scripts: pkgScripts,
		build: (item, scripts = pkgScripts) => packPackage(item, {
			...optionsFor(item),
			scripts
		}, context)
	};
}
export { packageProduct };
