import { Gn as flag, Hn as inFile, It as finding, Ln as MachsealError, Xn as phrase, an as decodeText, bt as readWhole, ht as bytesSource, kt as asBuffer, zn as damaged } from "./core.js";
import { i as compareBundleVersions } from "./formats-release-version.js";
import { a as insertTag, c as removeElement, i as encodeXml, l as tag, n as childElements, o as newXml, r as childText, s as parseXml, t as childElement, u as textTag } from "./formats-xml.js";
import { oi as stringAt } from "./verifying.js";
import { n as newSparkleKey, r as readSparkleKey, t as isSparkleSignature } from "./keys-sparkle.js";
import { i as nameByArchitecture, o as preferredFormats } from "./release-feeds-downloads.js";
import { i as fileNameIn, o as otherAppFindings } from "./release-feeds-earlier-feed.js";
import { n as rehearsalMark } from "./release-feeds-rehearsal-mark.js";
import { n as sparklePublicKey, r as sparkleVersionIn, t as isSwitchedOn } from "./release-feeds-sparkle-app.js";
const namespace = "http://www.andymatuschak.org/xml-namespaces/sparkle";
const signatureMarker = "<!-- sparkle-signatures:";
function splitSignature(feed) {
	const bytes = asBuffer(feed);
	const start = bytes.lastIndexOf(signatureMarker);
	if (start < 0) {
		if (!decodeText(bytes).includes(signatureMarker)) return { content: bytes };
		throw damaged("The feed was signed, and has been saved as UTF-16 since");
	}
	const block = bytes.toString("latin1", start);
	const signature = /^edSignature: *([\w+/=]+)\r?$/m.exec(block)?.[1];
	const isLast = block.trimEnd().indexOf("-->") === block.trimEnd().length - 3;
	if (signature && isLast) return {
		content: bytes.subarray(0, start),
		signature
	};
	throw damaged("The signature at the end of the feed is cut short, or something follows it");
}
function withSignature(content, signature) {
	const block = `${signatureMarker}\nedSignature: ${signature}\nlength: ${content.length}\n-->\n`;
	return Buffer.concat([content, Buffer.from(block)]);
}
var Appcast = class Appcast {
	#root;
	#channel;
	#prefix;
	static empty(title) {
		const channel = tag("channel", {}, [textTag("title", title)]);
		return new Appcast(newXml(tag("rss", { version: "2.0" }, [channel])));
	}
	static parse(content) {
		return new Appcast(parseXml(content, "The feed"));
	}
	constructor(root) {
		const channel = root.nodeName === "rss" ? childElement(root, "channel") : void 0;
		if (!channel) throw damaged("The file is no appcast: it has no rss element with a channel");
		const declaration = [...channel.attributes, ...root.attributes].find(({ name, value }) => name.startsWith("xmlns:") && value === namespace);
		if (!declaration && !root.hasAttribute("xmlns:sparkle")) root.setAttribute("xmlns:sparkle", namespace);
		this.#root = root;
		this.#channel = channel;
		this.#prefix = declaration?.name.slice(6) ?? "sparkle";
	}
	get title() {
		return childText(this.#channel, "title")?.trim();
	}
	#name(local) {
		return `${this.#prefix}:${local}`;
	}
	#enclosureOf(item) {
		return childElements(item, "enclosure").find((enclosure) => (enclosure.getAttribute(this.#name("os")) || "macos") === "macos");
	}
	items() {
		return childElements(this.#channel, "item").flatMap((element) => {
			const enclosure = this.#enclosureOf(element);
			if (!enclosure && childElement(element, "enclosure")) return [];
			const field = (local) => (enclosure?.getAttribute(this.#name(local)) || childText(element, this.#name(local)))?.trim();
			const version = field("version");
			if (!version) return [];
			return {
				element,
				version,
				shortVersion: field("shortVersionString"),
				url: enclosure?.getAttribute("url") ?? void 0,
				size: Number(enclosure?.getAttribute("length")),
				channel: field("channel") || void 0,
				needsAppleSilicon: /\barm64\b/i.test(field("hardwareRequirements") ?? "")
			};
		});
	}
	put(update, earlier) {
		const { version, shortVersion, notes } = update;
		const item = earlier?.element ?? this.#newItem(update);
		this.#set(item, "version", version);
		this.#set(item, "shortVersionString", shortVersion);
		this.#set(item, "channel", update.channel);
		this.#set(item, "hardwareRequirements", update.needsAppleSilicon ? "arm64" : void 0);
		if (update.minimumOs) this.#set(item, "minimumSystemVersion", update.minimumOs);
		if (notes) {
			const format = notes.format === "html" ? void 0 : notes.format;
			replaceTag(item, tag("description", { [this.#name("format")]: format }, notes.text));
		}
		const enclosure = this.#enclosureOf(item) ?? insertTag(item, tag("enclosure"));
		enclosure.setAttribute("url", update.url);
		enclosure.setAttribute("type", "application/octet-stream");
		if (!update.isPackage) enclosure.removeAttribute(this.#name("installationType"));
		return {
			...update,
			element: item
		};
	}
	setFile({ element }, size, signature) {
		const enclosure = this.#enclosureOf(element);
		if (enclosure?.getAttribute(this.#name("edSignature")) !== signature) enclosure?.removeAttribute(this.#name("dsaSignature"));
		enclosure?.setAttribute("length", String(size));
		enclosure?.setAttribute(this.#name("edSignature"), signature);
	}
	#newItem({ version, shortVersion, needsAppleSilicon, date }) {
		const before = this.items().findLast((other) => {
			const order = compareBundleVersions(other.version, version);
			return order > 0 || order === 0 && !needsAppleSilicon;
		});
		const first = childElement(this.#channel, "item");
		const heading = [textTag("title", shortVersion ?? version), textTag("pubDate", date.toUTCString().replace("GMT", "+0000"))];
		const item = insertTag(this.#channel, tag("item", {}, heading), before?.element ?? first);
		if (first && !before) {
			const end = item.nextSibling;
			this.#channel.insertBefore(item, first);
			this.#channel.insertBefore(first, end);
		}
		return item;
	}
	#set(item, local, text) {
		const name = this.#name(local);
		if (text !== void 0) replaceTag(item, textTag(name, text));
		else for (const old of childElements(item, name)) removeElement(old);
	}
	remove({ element }) {
		removeElement(element);
	}
	encode(comment) {
		const text = `${encodeXml(this.#root).toString().trimEnd()}\n`;
		const line = comment === void 0 ? "" : `<!-- ${comment} -->\n`;
		return Buffer.from(text.includes(line) ? text : text.replace("<rss", `${line}<rss`));
	}
};
function replaceTag(parent, content) {
	const old = childElements(parent, content.name).find((one) => !one.hasAttribute("xml:lang"));
	insertTag(parent, content, old);
	if (old) removeElement(old);
}
const fileName = "appcast.xml";
function sparkleFeed(settings, context) {
	const key = settings.rehearse ? newSparkleKey() : requiredKey(settings, context);
	return {
		fileNames: () => [fileName],
		plan: async (downloads, existing) => planAppcast(buildsOf(downloads), existing.get(fileName), key, settings, context)
	};
}
function requiredKey({ sparkleKey }, context) {
	if (sparkleKey !== void 0) return readSparkleKey(sparkleKey, context);
	throw new MachsealError("usage", "A Sparkle feed needs the key that signs the updates", { hint: phrase`Pass ${flag("sparkleKey")}. If it comes from a secret, check that the secret is set. For an app that has no key yet, \`machseal identity sparkle --output FILE\` makes one.` });
}
function refuse(path, message, hint) {
	throw new MachsealError("usage", message, {
		path,
		hint
	});
}
function buildsOf(downloads) {
	const rank = ({ format }) => preferredFormats.indexOf(format);
	const builds = new Map();
	for (const download of downloads.toSorted((a, b) => rank(a) - rank(b))) {
		const { app, arch } = download.facts;
		if (!app) continue;
		const version = stringAt(app.info, "CFBundleVersion")?.trim();
		if (!version) refuse(download.fileName, "The app has no CFBundleVersion, which is what Sparkle compares", "Add it to the Info.plist, and raise it in each release.");
		const build = JSON.stringify([
			stringAt(app.info, "CFBundleIdentifier"),
			version,
			arch
		]);
		if (!builds.has(build)) builds.set(build, {
			download,
			info: app.info,
			version
		});
	}
	const all = [...builds.values()];
	const apps = new Set(all.map(({ info }) => stringAt(info, "CFBundleIdentifier")));
	if (apps.size === 0) refuse(downloads[0]?.fileName ?? fileName, "It holds no app for Sparkle to update", "Release the program as an app, or leave this feed out.");
	if (apps.size > 1) {
		const message = `An appcast is for one app, and here are ${[...apps].join(" and ")}`;
		refuse(fileName, message, "Give each app a folder of its own.");
	}
	const isCovered = ({ version, download }) => download.facts.arch !== "universal" && all.some((other) => other.version === version && other.download.facts.arch === "universal");
	return all.filter((one) => !isCovered(one)).sort((a, b) => compareBundleVersions(a.version, b.version));
}
function planAppcast(builds, existing, key, settings, { signal }) {
	const findings = builds.flatMap((build) => checkKey(build, key, settings));
	findings.push(...builds.flatMap(settingFindings));
	const earlier = existing && inFile(fileName, () => readEarlier(existing, key, settings));
	const appcast = earlier?.appcast ?? Appcast.empty(builds[0]?.download.facts.name ?? "");
	const mustBeSigned = builds.some(({ info }) => isSwitchedOn(info, "SURequireSignedFeed"));
	if (mustBeSigned && earlier && !earlier.isSigned) findings.push(finding("doubtful-feed", fileName, "The feed was not signed, and the new signature vouches for all that was in it", { hint: "Read it before you publish it. If it should have been signed, find out why not." }));
	const { title } = appcast;
	const listed = appcast.items().map(({ url = "" }) => fileNameIn(url));
	const newest = builds.at(-1);
	if (title && newest) findings.push(...otherAppFindings(fileName, newest.download, [title, ...listed]));
	const released = releasedVersion(builds, appcast.items(), settings);
	if (released === void 0 && (settings.channel !== void 0 || settings.notes)) findings.push(finding("doubtful-feed", fileName, "It lists all these versions already, so none gets the notes or the channel", { hint: "To change an item, name only the files of its version." }));
	const entries = builds.map((build) => addBuild(appcast, build, released, settings));
	return {
		findings: [...findings, ...entries.flatMap((entry) => entry.findings)],
		async write() {
			for (const { download, item, isKept } of entries) {
				const file = download.content();
				const isStale = fileNameIn(item.url ?? "") === download.fileName && item.size !== file.size;
				if (!isKept || isStale) appcast.setFile(item, file.size, await key.sign(file, signal));
			}
			const content = appcast.encode(settings.rehearse ? rehearsalMark : void 0);
			const signature = (mustBeSigned || earlier?.isSigned) && await key.sign(bytesSource(content), signal);
			const feed = signature ? withSignature(content, signature) : content;
			return new Map([[fileName, bytesSource(feed)]]);
		}
	};
}
function checkKey({ download, info }, { publicKey }, { rehearse }) {
	const expected = sparklePublicKey(info);
	if (expected === void 0) {
		const message = "The app has no SUPublicEDKey, so it cannot check the signatures of its updates";
		const hint = `Set SUPublicEDKey in its Info.plist to ${rehearse ? "what `machseal identity sparkle` prints." : publicKey}`;
		return [finding("doubtful-feed", download.fileName, message, { hint })];
	}
	if (rehearse || expected === publicKey) return [];
	throw new MachsealError("bad-credentials", phrase`${flag("sparkleKey")} does not match the app\u2019s SUPublicEDKey, so Sparkle would refuse the update`, {
		path: download.fileName,
		hint: `Pass the private key that belongs to it. The public half of this one is ${publicKey}`
	});
}
function settingFindings({ download, info }) {
	if (!(isSwitchedOn(info, "SURequireSignedFeed") && !isSwitchedOn(info, "SUVerifyUpdateBeforeExtraction"))) return [];
	return [finding("doubtful-feed", download.fileName, "The app has SURequireSignedFeed, which needs SUVerifyUpdateBeforeExtraction", { hint: "Set both in its Info.plist." })];
}
function readEarlier(existing, { publicKey }, { rehearse }) {
	try {
		const { content, signature } = splitSignature(readWhole(existing, "xmlBytes"));
		if (!signature || rehearse || isSparkleSignature(signature, content, publicKey)) return {
			appcast: Appcast.parse(content),
			isSigned: signature !== void 0
		};
	} catch (error) {
		if (!(error instanceof MachsealError) || error.code !== "damaged") throw error;
		throw new MachsealError("damaged", error.message, { hint: "Put the published feed here again, or remove this one to start a new feed." });
	}
	throw new MachsealError("damaged", phrase`The feed\u2019s signature does not fit ${flag("sparkleKey")}: it was changed after signing, or another key signed it`, { hint: "Put the published feed here again, with its line ends unchanged. If you edited it or changed the key, read it, and then remove the sparkle-signatures comment at its end." });
}
function releasedVersion(builds, items, { channel }) {
	const given = [...new Set(builds.map(({ version }) => version))];
	if (given.length === 1) return given[0];
	const added = given.filter((version) => !items.some((item) => item.version === version));
	if (added.length > 1 && channel !== void 0) {
		const message = `It lacks the versions ${added.join(", ")}, and nothing tells which is for the channel ${channel}`;
		refuse(fileName, message, "Name only the files of one version, and not their folder.");
	}
	return added.at(-1);
}
function addBuild(appcast, build, released, settings) {
	const { download, info, version } = build;
	const { arch, minimumOs } = download.facts;
	const url = settings.urlOf(download);
	const needsAppleSilicon = arch === "arm64";
	const items = appcast.items();
	const ofVersion = items.filter((item) => item.version === version);
	const replaced = ofVersion.filter((item) => arch === "universal" || item.needsAppleSilicon === needsAppleSilicon);
	const [earlier, ...superseded] = replaced;
	const isReleased = version === released;
	const kept = ofVersion.find((item) => fileNameIn(item.url ?? "") === download.fileName) ?? earlier;
	if (kept && !isReleased) return {
		download,
		item: kept,
		isKept: true,
		findings: []
	};
	if (ofVersion.some((item) => item.url === url && !replaced.includes(item))) {
		const message = `It is for ${arch}, but the feed gives its URL to the other architecture`;
		throw new MachsealError("usage", message, {
			path: download.fileName,
			hint: nameByArchitecture
		});
	}
	const update = {
		version,
		shortVersion: stringAt(info, "CFBundleShortVersionString")?.trim() || void 0,
		url,
		needsAppleSilicon,
		isPackage: download.format === "pkg",
		channel: isReleased ? settings.channel : ofVersion[0]?.channel,
		notes: isReleased ? settings.notes : void 0,
		date: settings.date,
		minimumOs: minimumOs && inThreeParts(minimumOs)
	};
	const others = items.filter((item) => !replaced.includes(item));
	const findings = [
		...isReleased ? versionFindings(update, items) : [],
		...sharedUrlFindings(update, others),
		...architectureFindings(build, others)
	];
	for (const item of superseded) appcast.remove(item);
	return {
		download,
		item: inFile(fileName, () => appcast.put(update, earlier)),
		findings
	};
}
function inThreeParts(version) {
	return [
		...version.trim().split("."),
		"0",
		"0"
	].slice(0, 3).join(".");
}
function versionFindings(update, items) {
	const { version, shortVersion, channel } = update;
	const twin = items.find((item) => compareBundleVersions(item.version, version) === 0 && (item.version !== version || (item.shortVersion ?? shortVersion) !== shortVersion));
	if (twin) {
		const message = `To Sparkle, CFBundleVersion ${version} equals the ${twin.version} that the feed has for release ${twin.shortVersion ?? twin.version}, so its users would get no update`;
		return [finding("version-not-higher", fileName, message)];
	}
	const newer = items.find((item) => (item.channel === void 0 || item.channel === channel) && compareBundleVersions(item.version, version) > 0);
	if (!newer) return [];
	const message = `The feed has version ${newer.version} already, which Sparkle offers before ${version}`;
	return [finding("version-not-higher", fileName, message, { severity: "warning" })];
}
function sharedUrlFindings({ url }, others) {
	const other = others.find((item) => item.url === url);
	if (!other) return [];
	const message = `The item of version ${other.version} has the same URL, and will not fit the new file`;
	const hint = phrase`Put {version} into ${flag("downloadUrl")} or into the names of the files.`;
	return [finding("doubtful-feed", fileName, message, { hint })];
}
function architectureFindings({ download, version }, others) {
	if (!others.some((item) => item.version === version)) return [];
	const bundled = download.facts.app && sparkleVersionIn(download.facts.app);
	const isTooOld = bundled !== void 0 && compareBundleVersions(bundled, "2.9") < 0;
	const message = `Version ${version} has an item for each architecture, and an Intel Mac with Sparkle ${isTooOld ? bundled : "before 2.9"} would install the one for Apple silicon`;
	const hint = phrase`Join the builds with ${flag("universal")}, or give each its own folder and SUFeedURL.`;
	return [finding("doubtful-feed", fileName, message, {
		hint,
		severity: isTooOld ? "error" : "warning"
	})];
}
export { sparkleFeed };
