import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { readdirSync } = require$("node:fs");
const { basename, dirname, extname, join, resolve } = require$("node:path");
import { C as statOf, Gn as flag, Gt as readSettingsFile, Hn as inFile, It as finding, Ln as MachsealError, Rn as amended, Xn as phrase, a as draftOfFile, an as decodeText, gn as defaults, ht as bytesSource, j as withSlashes, on as notInXml, qt as withIo, xn as fileAt } from "./core.js";
import { M as diskTree } from "./verifying.js";
import { J as Artifact, R as isFolder, V as outputAt, W as refuseOutput, f as secretGuard } from "./signing.js";
import { t as digestOf } from "./release-summaries.js";
import { t as hasRehearsalMark } from "./release-feeds-rehearsal-mark.js";
function readFeedSettings(options, context) {
	const { releaseNotes, downloadUrl, signingTime } = options;
	return {
		...options,
		notes: releaseNotes === void 0 ? void 0 : readNotes(releaseNotes, options, context),
		date: signingTime ?? context.now(),
		urlOf: (download) => urlIn(downloadUrl, download)
	};
}
function readNotes(path, { feed }, { cwd }) {
	const text = inFile(path, () => decodeText(readSettingsFile(resolve(cwd, path)))).replace(/\r\n?/g, "\n").trimEnd();
	if (text === "") return void 0;
	if (feed?.includes("sparkle")) requireXmlText(text, path);
	if (/^\.html?$/i.test(extname(path))) return {
		text,
		format: "html"
	};
	return {
		text,
		format: /^\.(md|markdown)$/i.test(extname(path)) ? "markdown" : "plain-text"
	};
}
function requireXmlText(text, path) {
	const at = text.search(notInXml);
	if (at < 0) return;
	const message = `Line ${text.slice(0, at).split("\n").length} has the control character U+${text.charCodeAt(at).toString(16).toUpperCase().padStart(4, "0")}, which an appcast cannot hold`;
	throw new MachsealError("usage", message, {
		path,
		hint: "Remove it from the notes."
	});
}
function urlIn(folder, { fileName, facts: { version } }) {
	if (folder === void 0) throw new MachsealError("usage", "The feed must say where the files will be served", { hint: phrase`Pass ${flag("downloadUrl")}, such as https://github.com/OWNER/REPO/releases/download/v{version}.` });
	if (!version && folder.includes("{version}")) throw new MachsealError("usage", phrase`It has no version for ${flag("downloadUrl")}`, {
		path: fileName,
		hint: "Give the build a version, or write the version into the URL."
	});
	const { href } = new URL(folder.replaceAll("{version}", encodeURIComponent(version ?? "")));
	if (/^https:\/\/github\.com\/[^/]+\/[^/]+\/releases\//.test(href)) requireGitHubName(fileName);
	return `${href.replace(/\/?$/, "/")}${encodeURIComponent(fileName)}`;
}
function requireGitHubName(fileName) {
	if (!/[^\w.+@-]/.test(fileName)) return;
	throw new MachsealError("usage", "GitHub renames such a file, so the feed would not lead to it", {
		path: fileName,
		hint: phrase`Choose a name of letters, digits, dots and dashes with ${flag("artifactName")}.`
	});
}
const feedKinds = {
	sparkle: {
		isFeedName: (name) => name === "appcast.xml",
		open: async (...given) => (await import("./release-feeds-sparkle.js")).sparkleFeed(...given)
	},
	electron: {
		isFeedName: (name) => name.endsWith("-mac.yml"),
		companions: /\.zip\.blockmap$/i,
		open: async (...given) => (await import("./release-feeds-electron.js")).electronFeed(...given)
	},
	tauri: {
		isFeedName: (name, channel = "latest") => name === `${channel.toLowerCase()}.json`,
		companions: /\.(tar\.gz|tgz)\.sig$/i,
		open: async (...given) => (await import("./release-feeds-tauri.js")).tauriFeed(...given)
	},
	homebrew: {
		isFeedName: (name) => name.endsWith(".rb"),
		open: async (...given) => (await import("./release-feeds-homebrew.js")).homebrewFeed(...given)
	}
};
async function planFeeds(distributables, after, run, context) {
	const planned = {
		tasks: [],
		results: [],
		findings: []
	};
	for (const placed of await placeFeeds(distributables, planned.results, run.options, context)) {
		const { task, findings } = await planFeed(placed, [...after, ...planned.tasks], run, context);
		planned.tasks.push(task);
		planned.results.push(...task.artifacts);
		planned.findings.push(...findings);
	}
	if (run.options.feed?.length) planned.findings.push(...distributables.flatMap(versionFindings));
	return planned;
}
function versionFindings({ artifact, facts: { version } }) {
	if (version !== defaults.appVersion) return [];
	const message = `Its version is ${version}, as for a program that was given none`;
	const hint = phrase`Release it with ${flag("appVersion")}, and raise that each time.`;
	return [finding("doubtful-feed", artifact.target.output.label, message, { hint })];
}
async function placeFeeds(distributables, feedFiles, options, context) {
	const { feed: names = [], checksums } = options;
	if (names.length === 0 && checksums === void 0) return [];
	const input = distributables[0]?.artifact.target.input;
	if (!input) {
		const option = flag(names.length > 0 ? "feed" : "checksums");
		throw new MachsealError("usage", phrase`${option} has no distributable to describe`, { hint: phrase`Add one, as with ${flag("package", "zip")}.` });
	}
	const settings = readFeedSettings(options, context);
	if (settings.notes) {
		const tree = draftOfFile("notes", { content: bytesSource(Buffer.from(settings.notes.text)) });
		const label = options.releaseNotes ?? "";
		await secretGuard(options, context).checkFiles({
			tree,
			name: "notes",
			label
		});
	}
	const all = distributables.map((one) => downloadOf(one, context));
	const folders = distributables.map(({ artifact }) => folderOf(artifact.target.output));
	const placed = [];
	for (const name of names) {
		const feed = await feedKinds[name].open(settings, context);
		for (const folder of new Map(folders.map((one) => [one.path, one])).values()) {
			const downloads = all.filter(({ path }) => dirname(path) === folder.path);
			placed.push({
				feed,
				folder,
				downloads,
				input
			});
		}
	}
	if (checksums !== void 0) {
		const { checksumsFeed } = await import("./release-feeds-checksums.js");
		const file = outputAt(checksums, context.cwd);
		const feed = checksumsFeed(file.path, options, (path) => {
			const artifact = feedFiles.find(({ target }) => target.output.path === path);
			return artifact && digestOf(contentOf(artifact), "sha256", context);
		});
		placed.push({
			feed,
			folder: folderOf(file),
			downloads: all,
			input
		});
	}
	return placed;
}
function folderOf({ label, path }) {
	return {
		label: dirname(label),
		path: dirname(path)
	};
}
function downloadOf({ artifact, format, facts }, context) {
	const { path } = artifact.target.output;
	return {
		fileName: basename(path),
		path,
		format,
		facts,
		isInput: artifact.target.format === void 0,
		content: () => contentOf(artifact),
		digest: (hash) => digestOf(contentOf(artifact), hash, context)
	};
}
function contentOf({ files, label }) {
	const file = fileAt(files.tree, files.name);
	if (!file) throw new Error(`${label} is not built`);
	return file.content;
}
async function planFeed({ feed, folder, downloads, input }, after, { options, placer }, context) {
	const artifacts = new Map();
	const existing = new Map();
	for (const name of feed.fileNames(downloads)) {
		const label = withSlashes(join(folder.label, name));
		const target = {
			input,
			output: {
				label,
				path: join(folder.path, name)
			}
		};
		await placer.reserve(target);
		const artifact = new Artifact(target, { label });
		const content = earlierFeed(artifact, options, context);
		if (content) existing.set(name, content);
		artifacts.set(name, artifact);
	}
	const located = (path) => artifacts.has(path) || downloads.some(({ fileName }) => fileName === path) ? withSlashes(join(folder.label, path)) : path;
	const plan = await feed.plan(downloads, existing).catch((error) => {
		const path = error instanceof MachsealError && error.path;
		throw path && path !== located(path) ? amended(error, { path: located(path) }) : error;
	});
	const task = {
		action: "build",
		artifacts: [...artifacts.values()],
		after,
		note: `from ${downloads.map(({ fileName }) => fileName).join(", ")}`,
		async run() {
			context.report({
				type: "step",
				message: `Writing ${task.artifacts[0]?.label}`
			});
			const written = await plan.write();
			const mtime = context.now().getTime();
			for (const [name, artifact] of artifacts) {
				const content = written.get(name);
				if (!content) throw new Error(`${artifact.label} is not written`);
				artifact.fill({
					tree: draftOfFile(name, {
						mtime,
						content
					}),
					name
				});
			}
		}
	};
	return {
		task,
		findings: (plan.findings ?? []).map((found) => ({
			...found,
			path: located(found.path)
		}))
	};
}
function earlierFeed(artifact, { rehearse, feed = [] }, context) {
	const { output } = artifact.target;
	const stats = withIo("read", output.label, () => statOf(output.path));
	if (!stats) return void 0;
	if (!stats.isFile()) refuseOutput(output, "A feed goes here, and this is no plain file", "Move it away.");
	if (feed.some((kind) => feedKinds[kind].companions?.test(output.path))) return void 0;
	const isRehearsed = !isRealFile(output.path);
	if (rehearse && !isRehearsed) refuseOutput(output, "A rehearsal never replaces a real feed");
	if (isRehearsed && !rehearse) {
		const message = `A rehearsal wrote ${output.label}, so it is replaced and not added to`;
		context.report({
			type: "notice",
			message
		});
		return;
	}
	const tree = diskTree(output.path);
	artifact.sources.push(tree);
	return fileAt(tree, tree.name)?.content;
}
function isRealFile(path) {
	const stats = withIo("read", path, () => statOf(path));
	if (!stats?.isFile()) return stats !== void 0;
	const tree = diskTree(path);
	const content = fileAt(tree, tree.name)?.content;
	return !content || !hasRehearsalMark(content);
}
function realFeedAt(targets, { feed = [], checksums, channel }, context) {
	if (checksums !== void 0 && isRealFile(outputAt(checksums, context.cwd).path)) return checksums;
	const folders = new Map(targets.map(({ output }) => [dirname(output.path), folderOf(output)]));
	for (const { label, path } of feed.length > 0 ? folders.values() : []) {
		const names = isFolder(path) ? withIo("read", label, () => readdirSync(path)) : [];
		for (const { isFeedName, companions } of feed.map((kind) => feedKinds[kind])) {
			const feeds = names.filter((name) => isFeedName(name.toLowerCase(), channel));
			const real = feeds.length > 0 ? feeds.find((name) => isRealFile(join(path, name))) : names.find((name) => companions?.test(name));
			if (real !== void 0) return withSlashes(join(label, real));
		}
	}
}
export { planFeeds, realFeedAt, requireGitHubName as t };
