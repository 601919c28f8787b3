import { n as __exportAll } from "./rolldown-runtime.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { createHash } = require$("node:crypto");
const { basename } = require$("node:path");
import { En as parentOf, Nt as toHex, Qt as forEachChunk, xn as fileAt } from "./core.js";
import { h as formatOfName } from "./verifying.js";
var summaries_exports = __exportAll({ summarize: () => summarize });
const digests = new WeakMap();
async function digestOf(content, hash, { signal }) {
	const known = digests.get(content) ?? new Map();
	const earlier = known.get(hash);
	if (earlier) return earlier;
	const state = createHash(hash);
	await forEachChunk(content, signal, (chunk) => void state.update(chunk));
	const digest = state.digest();
	digests.set(content, known.set(hash, digest));
	return digest;
}
async function summarize(artifacts, facts, { items = [], submissions }, context) {
	const summaries = [];
	const byPath = stapledPaths(items);
	const byInput = new Map();
	for (const artifact of artifacts) {
		const { input, output } = artifact.target;
		const own = byPath.get(output.label.replace(/\/$/, ""));
		if (!byInput.has(input)) byInput.set(input, own);
		const stapled = own ?? byInput.get(input) ?? (submissions ? false : void 0);
		summaries.push(await summaryOf(artifact, facts.get(artifact), stapled, context));
	}
	return summaries;
}
async function summaryOf(artifact, facts, stapled, context) {
	const { output, input, format: built } = artifact.target;
	const content = fileAt(artifact.files.tree, artifact.files.name)?.content;
	const sha256 = content && await digestOf(content, "sha256", context);
	const isApp = /\.app$/i.test(input.name) || /\.app$/i.test(basename(output.path));
	const ownFormat = content ? formatOfName(input.name) ?? "file" : isApp ? "app" : "folder";
	return {
		path: output.label,
		format: facts ? built ?? ownFormat : "feed",
		...facts && { name: facts.name },
		...facts?.version && { version: facts.version },
		...facts?.arch && { arch: facts.arch },
		...content && sha256 && {
			size: content.size,
			sha256: toHex(sha256)
		},
		...facts && stapled !== void 0 && { stapled }
	};
}
function stapledPaths(items) {
	const archives = new Set(items.flatMap((item) => item.kind === "archive" ? item.path : []));
	const byPath = new Map();
	for (const { path, kind, parent, stapled = false } of items) {
		if (kind === "archive" || parent !== void 0 && !archives.has(parent)) continue;
		for (let above = path; above !== ""; above = parentOf(above)) byPath.set(above, stapled && (byPath.get(above) ?? true));
	}
	return byPath;
}
export { summaries_exports as n, digestOf as t };
