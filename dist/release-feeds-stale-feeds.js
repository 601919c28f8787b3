import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { existsSync, readFileSync, readdirSync, statSync } = require$("node:fs");
const { basename, dirname, join } = require$("node:path");
import { Gn as flag, It as finding, Xn as phrase, j as withSlashes } from "./core.js";
const feedName = /^appcast\.xml$|-mac\.yml$|\.json$|\.rb$|sha256|sums(\.txt)?$/i;
const hashSign = /edSignature|sha512:|"signature"|^\s*sha256 |^\\?[\da-f]{64} /m;
const mostFeedBytes = 4 << 20;
function staleFeedFindings(results) {
	const outputs = results.flatMap(({ target }) => target.packedInto ? [] : target.output);
	const written = new Set(outputs.map(({ path }) => path));
	const replaced = outputs.filter(({ path }) => existsSync(path) && statSync(path).isFile());
	return [...new Map(replaced.map(({ path, label }) => [dirname(path), dirname(label)]))].flatMap(([folder, label]) => {
		const names = replaced.flatMap(({ path }) => dirname(path) === folder ? basename(path) : []);
		return feedsIn(folder).flatMap(([feed, text]) => {
			const named = written.has(join(folder, feed)) ? [] : names.filter((one) => isNamed(one, text));
			if (named.length === 0) return [];
			const message = `It describes ${named.join(", ")}, which this run replaces, so it will no longer fit`;
			const hint = phrase`Write it again with ${flag("feed")} or ${flag("checksums")}, or remove it.`;
			return finding("doubtful-feed", withSlashes(join(label, feed)), message, { hint });
		});
	});
}
function feedsIn(folder) {
	return orElse(() => readdirSync(folder), []).filter((name) => feedName.test(name)).flatMap((name) => {
		const text = orElse(() => {
			const stats = statSync(join(folder, name));
			return stats.isFile() && stats.size <= mostFeedBytes ? readFileSync(join(folder, name), "utf8") : "";
		}, "");
		return hashSign.test(text) ? [[name, text]] : [];
	});
}
function orElse(read, otherwise) {
	try {
		return read();
	} catch {
		return otherwise;
	}
}
function isNamed(name, text) {
	const version = /^ *version "(.*?)"/m.exec(text)?.[1] ?? "";
	const [, ...archs] = /^ *arch +arm: "(.*?)", +intel: "(.*?)"/m.exec(text) ?? ["", ""];
	return archs.some((arch) => {
		const filled = text.replaceAll("#{version}", () => version).replaceAll("#{arch}", () => arch);
		const names = new Set(filled.split(/["/\r\n]| {2}| \*|: | #/));
		return names.has(name) || names.has(encodeURIComponent(name));
	});
}
export { staleFeedFindings as t };
