import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { unescape } = require$("node:querystring");
import { Gn as flag, It as finding, Ln as MachsealError, Xn as phrase, an as decodeText, bt as readWhole } from "./core.js";
import { t as compareReleaseVersions } from "./formats-release-version.js";
function feedText(content) {
	return decodeText(readWhole(content, "settingsBytes")).replace(/\r\n?/g, "\n");
}
function damagedFeed(problem) {
	return new MachsealError("damaged", `It cannot be added to, because ${problem}`, { hint: "Mend it or download it again. To start a new one, remove it." });
}
function isSameRelease(feed, feedVersion, version) {
	const order = compareReleaseVersions(feedVersion, version);
	const buildOf = (text) => text.split("+")[1];
	if (order <= 0) return order === 0 && buildOf(feedVersion) === buildOf(version);
	throw new MachsealError("usage", `It offers version ${feedVersion}, which is later than ${version}`, {
		path: feed,
		hint: phrase`Raise the version, or use another ${flag("channel")}. To withdraw ${feedVersion}, remove this file first.`
	});
}
function droppedFindings(feed, names, version = "") {
	if (names.length === 0) return [];
	return [finding("doubtful-feed", feed, `Its entries for ${names.join(", ")} were of ${version}, and are left out`, { hint: "Add those builds of the new version before you publish it." })];
}
function fileNameIn(url) {
	return unescape(url.slice(url.lastIndexOf("/") + 1));
}
function otherAppFindings(feed, { fileName, facts }, names) {
	const lettersOf = (text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
	const showsApp = (name) => lettersOf(name).includes(lettersOf(facts.name));
	if (names.length === 0 || !showsApp(fileName) || names.some(showsApp)) return [];
	const message = `It names ${names[0]} and not ${facts.name}, so it may be another app\u2019s feed`;
	return [finding("doubtful-feed", feed, message, { hint: "Unless the app has a new name, give each app a folder of its own." })];
}
export { isSameRelease as a, fileNameIn as i, droppedFindings as n, otherAppFindings as o, feedText as r, damagedFeed as t };
