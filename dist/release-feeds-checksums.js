import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { basename, dirname, relative, resolve } = require$("node:path");
import { Hn as inFile, Ln as MachsealError, ht as bytesSource, j as withSlashes } from "./core.js";
import { r as feedText, t as damagedFeed } from "./release-feeds-earlier-feed.js";
import { r as withRehearsalMark } from "./release-feeds-rehearsal-mark.js";
const escapes = {
	"\\": "\\\\",
	"\n": "\\n",
	"\r": "\\r"
};
const unescapes = new Map(Object.entries(escapes).map(([plain, escaped]) => [escaped, plain]));
function checksumLine(sha256, name) {
	const escaped = name.replace(/[\\\n\r]/g, (character) => escapes[character] ?? character);
	return `${escaped === name ? "" : "\\"}${sha256}  ${escaped}`;
}
function parseChecksums(content) {
	const all = feedText(content);
	if (all.includes("-----BEGIN PGP SIGNATURE-----")) throw new MachsealError("usage", "It is signed, and adding to it would break its signature", { hint: "Add to the list without its signature, and sign it afterwards." });
	return all.split("\n").flatMap((text, index) => {
		if (text.trim() === "") return [];
		if (text.startsWith("#")) return [{ text }];
		const [, isEscaped, name] = /^(\\?)[\da-f]{64} [ *]?(.+)$/is.exec(text) ?? /^(\\?)SHA256 \((.+)\) = [\da-f]{64}$/is.exec(text) ?? [];
		if (name === void 0) throw damagedFeed(`line ${index + 1} is not a SHA-256 with a name`);
		return [{
			text,
			name: isEscaped ? name.replace(/\\./g, (pair) => unescapes.get(pair) ?? pair) : name
		}];
	});
}
function checksumsFeed(path, options, feedDigest) {
	const fileName = basename(path);
	const folder = dirname(path);
	return {
		fileNames: () => [fileName],
		async plan(downloads, existing) {
			const content = existing.get(fileName);
			const earlier = content ? inFile(fileName, () => parseChecksums(content)) : [];
			const paths = new Set([path, ...downloads.map((download) => download.path)]);
			const kept = earlier.filter(({ name }) => !name || !paths.has(resolve(folder, name)));
			return { async write() {
				const lines = [];
				for (const { text, name } of kept) {
					const digest = name && await feedDigest(resolve(folder, name));
					lines.push(digest ? checksumLine(digest.toString("hex"), name) : text);
				}
				for (const download of downloads) {
					const sha256 = (await download.digest("sha256")).toString("hex");
					lines.push(checksumLine(sha256, withSlashes(relative(folder, download.path))));
				}
				const text = withRehearsalMark(`${lines.join("\n")}\n`, options);
				return new Map([[fileName, bytesSource(Buffer.from(text))]]);
			} };
		}
	};
}
export { checksumsFeed };
