import { An as walk, Cn as joinPath, F as isProgram, Gn as flag, Hn as inFile, It as finding, Ln as MachsealError, Xn as phrase, bn as entryAt, bt as readWhole, ht as bytesSource, wn as nameOf, xn as fileAt, zn as damaged } from "./core.js";
import { oi as stringAt, wr as isBundleFolder } from "./verifying.js";
import { n as parseReleaseName } from "./kinds-pkg-names.js";
import { a as pathInside, i as nameByArchitecture, n as downloadFor, o as preferredFormats, r as highestMinimumOs, s as requireOneRelease } from "./release-feeds-downloads.js";
import { a as isSameRelease, n as droppedFindings, r as feedText, t as damagedFeed } from "./release-feeds-earlier-feed.js";
import { r as withRehearsalMark } from "./release-feeds-rehearsal-mark.js";
const stanzaGroups = [
	["arch"],
	["version", "sha256"],
	[
		"url",
		"name",
		"desc",
		"homepage"
	],
	["livecheck"],
	[
		"auto_updates",
		"conflicts_with",
		"depends_on",
		"container"
	],
	[
		"suite",
		"app",
		"pkg",
		"installer",
		"binary",
		"manpage"
	],
	["preflight", "postflight"],
	["uninstall"],
	["zap"],
	["caveats"]
];
const stanzaOrder = stanzaGroups.flat();
const longestLine = 1e4;
const literal = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs;
function newCask(token) {
	return {
		head: `cask ${rubyString(token)} do`,
		indent: "  ",
		stanzas: [],
		tail: "end\n"
	};
}
function parseCask(text) {
	const lines = text.split("\n");
	if (lines.some((line) => line.length > longestLine)) throw damaged("it has too long a line");
	const isCode = (line) => !/^\s*(#|$)/.test(line);
	const first = lines.findIndex(isCode);
	const last = lines.findLastIndex(isCode);
	if (!/^cask ["'][^"']+["'] do\b/.test(lines[first] ?? "") || !/^end\b/.test(lines[last] ?? "")) throw damaged("it is not one cask from `cask` to `end`");
	const body = lines.slice(first + 1, last);
	const indent = /^\s*/.exec(body.find(isCode) ?? "")?.[0] || "  ";
	const stanzas = [];
	let open = [];
	let depth = 0;
	let heredocEnd;
	for (const [index, line] of body.entries()) {
		open.push(open.length === 0 ? line.trimStart() : line);
		if (heredocEnd !== void 0) {
			if (line.trim() === heredocEnd) heredocEnd = void 0;
		} else {
			const code = line.replace(literal, "_").replace(/(^|\s)#.*/, "").trimEnd();
			const isOwnLine = open.length === 1 || line.startsWith(`${indent}end`);
			if (isCode(line) && (!line.startsWith(indent) || isOwnLine && /["']/.test(code))) throw damaged(`line ${first + index + 2} is not a part of a stanza`);
			if (open.length === 1 && /^\s*end\b/.test(code)) throw damaged("it has an `end` too many");
			if (open.length === 1 && /\bdo( \|.*\|)?$|^\s*(if|unless|case)\b/.test(code)) depth = 1;
			else if (isOwnLine) depth = 0;
			heredocEnd = /<<[~-]?['"]?([A-Z_]+)/.exec(code.includes("<<") ? line : "")?.[1];
			const next = body[index + 1] ?? "";
			if ((/[,[({\\]$/.test(code) || /^\s*[\])}]/.test(next) || isDeeper(next, indent)) && isCode(open[0] ?? "")) continue;
		}
		if (depth > 0 || heredocEnd !== void 0) continue;
		stanzas.push(open.join("\n"));
		open = [];
	}
	if (open.length > 0) throw damaged("its last stanza is not closed");
	return {
		head: lines.slice(0, first + 1).join("\n"),
		indent,
		stanzas,
		tail: lines.slice(last).join("\n")
	};
}
function isDeeper(line, indent) {
	return line.trim() !== "" && line.length - line.trimStart().length > indent.length;
}
function encodeCask({ head, indent, stanzas, tail }) {
	return [
		head,
		...stanzas.map((stanza) => stanza && indent + stanza),
		tail
	].join("\n");
}
function stanzaName(stanza) {
	return /^\w*/.exec(stanza)?.[0] ?? "";
}
function named(name) {
	return (stanza) => stanzaName(stanza) === name;
}
function withStanzas(cask, added, isReplaced = () => false) {
	const stanzas = cask.stanzas.filter((stanza) => !isReplaced(stanza));
	const at = cask.stanzas.findIndex(isReplaced);
	if (at >= 0) stanzas.splice(at, 0, ...added);
	else for (const stanza of added) insertInOrder(stanzas, stanza);
	const tidy = stanzas.filter((stanza, index) => stanza !== "" || stanzas[index - 1]);
	return {
		...cask,
		stanzas: tidy.at(-1) === "" ? tidy.slice(0, -1) : tidy
	};
}
function insertInOrder(stanzas, stanza) {
	const rankOf = (one) => stanzaOrder.indexOf(stanzaName(one));
	const groupOf = (one = "") => stanzaGroups.findIndex((all) => all.includes(stanzaName(one)));
	let at = 1 + stanzas.findLastIndex((one) => rankOf(one) >= 0 && rankOf(one) <= rankOf(stanza));
	if (stanzas[at] === "" && groupOf(stanzas[at + 1]) === groupOf(stanza)) at++;
	const gapTo = (other) => other && groupOf(other) !== groupOf(stanza) ? [""] : [];
	stanzas.splice(at, 0, ...gapTo(stanzas[at - 1]), stanza, ...gapTo(stanzas[at]));
}
function rubyString(...parts) {
	return `"${parts.map((part) => typeof part === "string" ? part.replace(/["#\\]/g, "\\$&").replace(/\p{Cc}/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`) : `#{${part.variable}}`).join("")}"`;
}
function stringIn(stanza, variables = {}, key) {
	const start = key ? `\\b${key}:\\s*` : "^\\w+[ (]\\s*";
	const quoted = new RegExp(`${start}(${literal.source})`, "s").exec(stanza ?? "")?.[1];
	if (!quoted?.startsWith("\"")) return quoted?.slice(1, -1).replace(/\\(['\\])/g, "$1");
	let isKnown = true;
	const value = quoted.slice(1, -1).replace(/\\u([\da-f]{4})|\\(["#\\])|#\{(\w+)\}|\\|#[{$@]/gi, (_, code, escaped, name) => {
		const known = Object.hasOwn(variables, name) ? variables[name] : escaped;
		const text = code ? String.fromCharCode(Number.parseInt(code, 16)) : known;
		isKnown &&= text !== void 0;
		return text;
	});
	return isKnown ? value : void 0;
}
function withFirstString(stanza, value) {
	return stanza.replace(/^(\w+[ (]\s*)(?:"(?:#\{[^{}]*\}|\\.|#(?!\{)|[^"\\#])*"|'(?:[^'\\]|\\.)*'|[^,\n]*)/s, (_, start) => start + value);
}
const sides = ["arm", "intel"];
function isArmOnly(stanza) {
	return /^depends_on arch: +:arm64\s*(#.*)?$/.test(stanza);
}
function isIntelOnly(stanza) {
	return /^depends_on arch: +:(x86_64|intel)\s*(#.*)?$/.test(stanza);
}
function cannotEdit(problem) {
	return new MachsealError("unsupported", `It cannot be added to, because ${problem}`, { hint: "Edit it by hand, or remove it to start a new one. machseal edits a cask with one version, sha256 and url at its top level." });
}
function archOf({ stanzas }) {
	const stanza = stanzas.find(named("arch"));
	return {
		arm: stringIn(stanza, {}, "arm") ?? "",
		intel: stringIn(stanza, {}, "intel") ?? ""
	};
}
function variablesOf(cask, side) {
	return {
		version: stringIn(cask.stanzas.find(named("version"))),
		arch: archOf(cask)[side]
	};
}
function isInstall(stanza) {
	return /^(app|pkg|binary) ["'](?!#\{appdir\})/.test(stanza);
}
function installsIn(cask, side) {
	return cask.stanzas.filter(isInstall).map((stanza) => ({
		stanza: stanzaName(stanza),
		path: stringIn(stanza, variablesOf(cask, side)) ?? "",
		target: stringIn(stanza, {}, "target")
	}));
}
function buildIn(cask, side) {
	const { stanzas } = cask;
	const hashes = stanzas.find(named("sha256"));
	const onlySide = stanzas.some(isArmOnly) ? "arm" : "intel";
	if (stringIn(hashes) !== void 0 && side !== onlySide) return void 0;
	const sha256 = stringIn(hashes) ?? stringIn(hashes, {}, side);
	const url = stringIn(stanzas.find(named("url")), variablesOf(cask, side));
	if (!sha256 || !url) throw cannotEdit(`only Ruby can tell its download for ${side}`);
	const installs = installsIn(cask, side);
	const holds = (path) => installs.some((one) => one.path === path);
	return {
		url,
		installs,
		holds,
		sha256: async () => sha256
	};
}
function differenceOf(arm, intel) {
	const [ours = [], theirs = []] = [arm, intel].map((url) => url.split(/([^a-z\d])/i));
	while (ours.length > 1 && theirs.length > 1 && ours[0] === theirs[0]) {
		ours.shift();
		theirs.shift();
	}
	while (ours.length > 0 && theirs.length > 0 && ours.at(-1) === theirs.at(-1)) {
		ours.pop();
		theirs.pop();
	}
	return {
		arm: ours.join(""),
		intel: theirs.join("")
	};
}
function withVersion(text, version) {
	const pattern = new RegExp(`(?<![\\d.])${version.replace(/\W/g, "\\$&")}(?!\\.?\\d)`);
	return text.split(pattern).flatMap((part, at) => at > 0 ? [{ variable: "version" }, part] : part);
}
function stringForBoth(arm, intel, arch, version) {
	if (arm === intel) return rubyString(...withVersion(arm, version));
	const around = splitAround(arm, intel, arch);
	if (!around) throw differentContents();
	const [before, after] = around;
	return rubyString(...withVersion(before, version), { variable: "arch" }, ...withVersion(after, version));
}
function splitAround(arm, intel, arch) {
	for (let at = 0; at <= arm.length; at++) {
		const [before, after] = [arm.slice(0, at), arm.slice(at + arch.arm.length)];
		if (before + arch.arm + after === arm && before + arch.intel + after === intel) return [before, after];
	}
}
function differentContents() {
	return new MachsealError("usage", "One cask cannot install both builds, since their contents have different names", { hint: "Give the app or the programs the same names in both builds, and pack them in the same format." });
}
function withArch(cask, arm, intel) {
	const isUsed = cask.stanzas.some((stanza) => stanza.includes("#{arch}") && stanzaName(stanza) !== "url" && !isInstall(stanza));
	if (isUsed && (arm === intel || splitAround(arm, intel, archOf(cask)))) return cask;
	if (isUsed) throw cannotEdit("other stanzas use its `arch`, whose values are not in the new URLs");
	const arch = differenceOf(arm, intel);
	const stanza = `arch arm: ${rubyString(arch.arm)}, intel: ${rubyString(arch.intel)}`;
	return withStanzas(cask, arm === intel ? [] : [stanza], named("arch"));
}
function withInstalls(cask, builds, version) {
	const pathIn = (stanza, side = "arm") => stringIn(stanza, variablesOf(cask, side));
	const own = cask.stanzas.filter(isInstall);
	const unknown = own.filter((stanza) => pathIn(stanza) === void 0);
	const stale = own.filter((stanza) => !unknown.includes(stanza) && sides.some((side) => !builds[side].holds(pathIn(stanza, side) ?? "")));
	const doubts = unknown.map((one) => `Only Ruby can tell whether the download fits \`${one}\`, which is kept`);
	if (own.length > 0 && stale.length === 0) return {
		cask,
		doubts
	};
	const { arm, intel } = builds;
	if (arm.installs.length !== intel.installs.length) throw differentContents();
	let edited = cask;
	for (const [index, { stanza, path, target }] of arm.installs.entries()) {
		if (own.some((one) => !stale.includes(one) && pathIn(one) === path) || unknown.some(named(stanza))) continue;
		const source = stringForBoth(path, intel.installs[index]?.path ?? "", archOf(cask), version);
		const alike = stale.filter(named(stanza));
		const moved = alike.find((one) => nameOf(pathIn(one) ?? "") === nameOf(path)) ?? (arm.installs.length === 1 ? alike[0] : void 0);
		if (moved) stale.splice(stale.indexOf(moved), 1);
		const added = moved ? withFirstString(moved, source) : `${stanza} ${source}${target ? `, target: ${rubyString(target)}` : ""}`;
		edited = withStanzas(edited, [added], (one) => one === moved);
	}
	doubts.push(...stale.map((one) => `The download has nothing for \`${one}\`, which is left out`));
	return {
		cask: withStanzas(edited, [], (one) => stale.includes(one)),
		doubts
	};
}
function withValue(cask, name, value) {
	const earlier = cask.stanzas.find(named(name));
	return withStanzas(cask, [earlier ? withFirstString(earlier, value) : `${name} ${value}`], named(name));
}
function doubtsAbout({ stanzas }, version, url) {
	const needsBuild = /\bversion\.(csv\.(?!first)|csv\[[1-9]|after_comma)/;
	const doubts = stanzas.filter((stanza) => !version.includes(",") && needsBuild.test(stanza)).map((stanza) => `The version is now ${version}, but its \`${stanzaName(stanza)}\` uses a part after a comma`);
	const verified = stringIn(stanzas.find(named("url")), {}, "verified");
	if (verified && !url.includes(verified)) doubts.push(`The new URL is not below its \`verified:\` ${verified}`);
	return doubts;
}
function withBuilds(start, version, builds) {
	const { arm = builds.intel, intel = builds.arm } = builds;
	if (!arm || !intel) throw cannotEdit("no download is for arm64 or x86_64");
	let cask = withArch(start, arm.url, intel.url);
	const url = stringForBoth(arm.url, intel.url, archOf(cask), version);
	cask = withValue(cask, "version", rubyString(version));
	cask = withValue(cask, "url", url);
	cask = withStanzas(cask, builds.intel ? [] : ["depends_on arch: :arm64"], isArmOnly);
	if (builds.arm) cask = withStanzas(cask, [], isIntelOnly);
	const edited = withInstalls(cask, {
		arm,
		intel
	}, version);
	return {
		...edited,
		doubts: [...edited.doubts, ...doubtsAbout(edited.cask, version, arm.url)]
	};
}
function installsOf(download) {
	const { fileName, format, facts } = download;
	if (format === "pkg") return [{
		stanza: "pkg",
		path: fileName
	}];
	if (facts.app && /\.app$/i.test(facts.app.name)) return [{
		stanza: "app",
		path: pathInside(download, facts.app.name)
	}];
	const programs = facts.app ? [] : highestPrograms(facts.item);
	if (programs.length === 0) throw new MachsealError("usage", "It holds no single app and no program for a cask to install", {
		path: fileName,
		hint: phrase`Let the cask install a package: pass ${flag("package", "pkg")} alone.`
	});
	return programs.map((path) => {
		const { product } = parseReleaseName(nameOf(path));
		const isRenamed = programs.length === 1 && product !== "" && nameOf(path).startsWith(product) && product !== nameOf(path);
		return {
			stanza: "binary",
			path: pathInside(download, path),
			target: isRenamed ? product : void 0
		};
	});
}
function holds(download, path) {
	if (download.format === "pkg") return path === download.fileName;
	const { tree, name } = download.facts.item;
	return [path, joinPath(name, path)].some((inTree) => entryAt(tree, inTree) && pathInside(download, inTree) === path);
}
function highestPrograms({ tree, name }) {
	for (let level = [name]; level.length > 0;) {
		const programs = level.filter((path) => {
			const file = fileAt(tree, path);
			return file && isProgram(file.content);
		});
		const inBin = programs.filter((path) => /\/bin\/[^/]+$/.test(path));
		if (programs.length > 0) return (inBin.length > 0 ? inBin : programs).sort();
		level = level.filter((path) => entryAt(tree, path)?.kind === "directory" && !isBundleFolder({
			tree,
			path
		})).flatMap((folder) => Array.from(tree.list(folder).keys(), (inner) => joinPath(folder, inner)));
	}
	return [];
}
async function packageIdentifiers(download, context) {
	const [{ readXar }, { openMembers }, { parseXml }] = await Promise.all([
		import("./formats-xar-toc.js").then((n) => n.v),
		import("./kinds-pkg-unpack.js").then((n) => n.i),
		import("./formats-xml.js").then((n) => n.d)
	]);
	const members = await openMembers(readXar(download.content()), () => true, context);
	return [...walk(members)].flatMap(([path, entry]) => {
		if (entry.kind !== "file" || nameOf(path) !== "PackageInfo") return [];
		return parseXml(readWhole(entry.content, "xmlBytes"), path).getAttribute("identifier") ?? [];
	});
}
const macOsNames = new Map([
	[11, "big_sur"],
	[12, "monterey"],
	[13, "ventura"],
	[14, "sonoma"],
	[15, "sequoia"],
	[26, "tahoe"],
	[27, "golden_gate"]
]);
const macOsIn = (stanza) => /^depends_on macos: +(?:">= *)?:(\w+)"?\s*(?:#.*)?$/.exec(stanza)?.[1];
function homebrewFeed(settings, context) {
	return {
		fileNames: (downloads) => [...byToken(downloads, settings).keys()].map((token) => `${token}.rb`),
		async plan(downloads, existing) {
			const plans = [...byToken(downloads, settings)].map(([token, own]) => inFile(`${token}.rb`, () => planCask(token, own, existing.get(`${token}.rb`), settings, context)));
			return {
				findings: plans.flatMap(({ findings = [] }) => findings),
				async write() {
					const written = await Promise.all(plans.map((plan) => plan.write()));
					return new Map(written.flatMap((files) => [...files]));
				}
			};
		}
	};
}
function tokenOf({ fileName, facts }, { channel }) {
	const wordsOf = (text) => text.normalize("NFKD").toLowerCase().replaceAll("+", " plus ").replaceAll("@", " at ").replace(/[^a-z\d\s_-]/g, "").match(/[a-z\d]+/g) ?? [];
	const words = wordsOf(facts.name);
	if (words.length === 0) throw new MachsealError("usage", "Its name has no Latin letter or digit to name a cask after", {
		path: fileName,
		hint: "Rename the app or the program, or write the cask by hand."
	});
	const isDefault = channel === void 0 || channel === "latest";
	return words.join("-") + (isDefault ? "" : `@${wordsOf(channel).join("-")}`);
}
function byToken(downloads, settings) {
	const groups = new Map();
	for (const download of downloads) {
		const token = tokenOf(download, settings);
		groups.set(token, [download, ...groups.get(token) ?? []]);
	}
	return groups;
}
function chooseFormat(downloads, earlier) {
	const url = earlier?.stanzas.find(named("url")) ?? "";
	const rank = ({ format }) => url.includes(`.${format}"`) ? -1 : preferredFormats.indexOf(format);
	const [best = downloads[0], ...rest] = downloads.toSorted((a, b) => rank(a) - rank(b));
	return requireOneRelease([best, ...rest.filter(({ format }) => format === best.format)], downloads);
}
function versionOf({ fileName, facts: { version } }) {
	if (version && !/[:/\s]/.test(version)) return version;
	throw new MachsealError("usage", "A cask needs a version, with no colon, slash or space", {
		path: fileName,
		hint: "Give the app a CFBundleShortVersionString, or put the version in the name of the input, as in tool-1.2.3."
	});
}
function readCask(content) {
	const text = feedText(content);
	let cask;
	try {
		cask = parseCask(text);
	} catch (error) {
		throw error instanceof MachsealError ? damagedFeed(error.message) : error;
	}
	const isConditional = (stanza) => /^(on_\w+|if|unless|case|language)\b/.test(stanza) && /^\s+(version|sha256|url)\b/m.test(stanza);
	if (cask.stanzas.some(isConditional)) throw cannotEdit("it chooses its download in a block");
	for (const name of [
		"version",
		"sha256",
		"url"
	]) if (cask.stanzas.filter(named(name)).length !== 1) throw damagedFeed(`it needs one ${name}`);
	return cask;
}
function planCask(token, all, content, settings, context) {
	const fileName = `${token}.rb`;
	const earlier = content && readCask(content);
	const downloads = chooseFormat(all, earlier);
	const version = versionOf(downloads[0]);
	const earlierVersion = earlier && variablesOf(earlier, "arm").version;
	const current = earlierVersion && isSameRelease(fileName, earlierVersion, version) ? earlier : void 0;
	function buildFor(side) {
		const download = downloadFor(downloads, side === "arm" ? "arm64" : "x86_64");
		if (!download) return current && buildIn(current, side);
		const sha256 = async () => (await download.digest("sha256")).toString("hex");
		return {
			url: settings.urlOf(download),
			installs: installsOf(download),
			holds: (path) => holds(download, path),
			sha256
		};
	}
	const builds = {
		arm: buildFor("arm"),
		intel: buildFor("intel")
	};
	if (builds.arm?.url === builds.intel?.url && !downloadFor(downloads, "universal")) throw new MachsealError("usage", "Both architectures would have the same URL", { hint: nameByArchitecture });
	const edited = withBuilds(earlier ?? startCask(token, downloads[0], settings), version, builds);
	const cask = withMacOs(edited.cask, downloads, current !== void 0);
	const dropsIntel = earlier && !earlier.stanzas.some(isArmOnly) && !builds.intel;
	return {
		findings: [...droppedFindings(fileName, dropsIntel ? ["intel"] : [], earlierVersion), ...edited.doubts.map((doubt) => finding("doubtful-feed", fileName, doubt, { hint: "Check the cask before you publish it." }))],
		async write() {
			const [arm, intel] = [await builds.arm?.sha256(), await builds.intel?.sha256()];
			const hashes = arm && intel && arm !== intel ? `sha256 arm:   ${rubyString(arm)},\n${cask.indent}       intel: ${rubyString(intel)}` : `sha256 ${rubyString(arm ?? intel ?? "")}`;
			const hashed = withStanzas(cask, [hashes], named("sha256"));
			const added = downloads[0].format === "pkg" && !cask.stanzas.some(named("uninstall")) ? [await uninstallOf(downloads[0], context)] : [];
			const text = withRehearsalMark(encodeCask(withStanzas(hashed, added)), settings);
			return new Map([[fileName, bytesSource(Buffer.from(text))]]);
		}
	};
}
async function uninstallOf(download, context) {
	const identifiers = (await packageIdentifiers(download, context)).map((one) => rubyString(one));
	return `uninstall pkgutil: ${identifiers.length === 1 ? identifiers[0] : `[${identifiers.join(", ")}]`}`;
}
function startCask(token, download, { urlOf }) {
	const { name, app } = download.facts;
	const url = urlOf(download);
	const homepage = /^https:\/\/github\.com\/[^/]+\/[^/]+/.exec(url)?.[0] ?? `${new URL(url).origin}/`;
	const updatesItself = app && (stringAt(app.info, "SUFeedURL") || fileAt(app.tree, `${app.name}/Contents/Resources/app-update.yml`));
	return withStanzas(newCask(token), [
		`name ${rubyString(name)}`,
		`homepage ${rubyString(homepage)}`,
		...updatesItself ? ["auto_updates true"] : []
	]);
}
function withMacOs(cask, downloads, isJoining) {
	const [major = 0] = highestMinimumOs(downloads) ?? [];
	const stated = [...macOsNames].find(([, name]) => cask.stanzas.some((one) => macOsIn(one) === name));
	const needed = Math.max(major, isJoining && stated?.[0] || 0);
	const [, name] = [...macOsNames].findLast(([number]) => number <= needed) ?? [];
	const isOwn = (stanza) => macOsIn(stanza) !== void 0;
	if (!name) return cask;
	if (cask.stanzas.some((one) => /^depends_on\b.*\bmacos:/s.test(one) && !isOwn(one))) return cask;
	return withStanzas(cask, [`depends_on macos: :${name}`], isOwn);
}
export { homebrewFeed };
