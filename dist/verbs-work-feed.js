import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { readdirSync } = require$("node:fs");
const { join } = require$("node:path");
import { Gn as flag, Hn as inFile, It as finding, Ln as MachsealError, Xn as phrase, in as alternatives, qt as withIo, vn as formats } from "./core.js";
import { E as verifyOptionsOf, Jt as stapledTicket, M as diskTree, S as applyAllowances, Tt as examine, Ut as canHoldTicket, Vi as topItems, h as formatOfName, i as findInputs, l as noCode, o as inputAt, s as isSearchedFolder } from "./verifying.js";
import { J as Artifact, R as isFolder, V as outputAt, o as runPlan } from "./signing.js";
import { i as readFacts, n as factsOf, t as contentsAs } from "./release-facts.js";
import { planFeeds } from "./release-feeds-publishing.js";
import { t as staleFeedFindings } from "./release-feeds-stale-feeds.js";
async function feed(paths, settings, context) {
	if (!settings.feed && settings.checksums === void 0) throw new MachsealError("usage", "Nothing says which feed to write", { hint: phrase`Pass ${flag("feed")} or ${flag("checksums")}.` });
	const files = await findReleased(paths, context);
	const targets = files.map(({ input }) => ({
		input,
		output: input
	}));
	return runPlan(targets, settings, context, async (placer, guard) => {
		const distributables = [];
		const unfit = [];
		for (const file of files) {
			const distributable = await inFile(file.input.label, () => openReleased(file, context));
			if (!distributable) continue;
			distributables.push(distributable);
			await guard.checkCode(await distributable.artifact.codes(context));
			unfit.push(...await unreleasedFindings(distributable.artifact, settings, context));
		}
		if (distributables.length === 0) throw nothingReleased(paths);
		const plan = await planFeeds(distributables, [], {
			options: settings,
			placer
		}, context);
		const sources = distributables.flatMap(({ artifact }) => artifact.sources);
		plan.results[0]?.sources.push(...sources);
		const findings = applyAllowances([
			...unfit,
			...plan.findings,
			...staleFeedFindings(plan.results)
		], settings, context);
		return {
			...plan,
			findings,
			facts: new Map()
		};
	});
}
async function findReleased(paths, context) {
	return (await findInputs(paths, context)).flatMap((input) => {
		if (!isSearchedFolder(input)) return input;
		return withIo("read", input.label, () => readdirSync(input.path)).filter((name) => formatOfName(name) && !name.startsWith(".")).sort().map((name) => ({
			...inputAt(join(input.label, name), context),
			isMatch: true
		}));
	}).flatMap((input) => {
		const format = isFolder(input.path) ? void 0 : formatOfName(input.name);
		if (format) return [{
			input,
			format
		}];
		context.report({
			type: "info",
			message: `Passing over ${input.label}, which is no download`
		});
		return [];
	});
}
function nothingReleased(paths) {
	return new MachsealError("usage", "There is no file here for a feed to describe", {
		path: paths[0],
		hint: `Name the ${alternatives(formats)} that users will download.`
	});
}
async function openReleased({ input, format }, context) {
	const artifact = new Artifact({
		input,
		output: outputAt(input.label, context.cwd)
	});
	artifact.fillFromDisk(diskTree(input.path));
	const codes = await artifact.codes(context).catch((error) => {
		if (error instanceof MachsealError && error.code === "no-code") return [];
		throw error;
	});
	for (const code of codes) if (code.kind === "unreadable") throw code.error;
	if (topItems(codes).every(({ kind }) => kind === "file")) {
		if (!input.isMatch) throw noCode(input.label);
		context.report({
			type: "notice",
			message: `Passing over ${input.label}, which holds no code`
		});
		return;
	}
	const archive = artifact.openContainer();
	return {
		artifact,
		format,
		facts: archive ? factsOf(contentsAs(input.name, archive.tree)) : await readFacts(artifact.files, context)
	};
}
async function unreleasedFindings(artifact, settings, context) {
	const verifyOptions = {
		...await verifyOptionsOf(settings, context),
		depth: "signature"
	};
	const findings = [];
	for (const code of topItems(await artifact.codes(context))) {
		const { parts } = await examine(code, verifyOptions, context);
		if (parts[0]?.claims?.signer?.chain[0]?.subject.O === "machseal release --rehearse, not for distribution") findings.push(finding("doubtful-feed", code.label, "A rehearsal signed it", { hint: "No Mac will open it. Write the feeds for the real release." }));
		if (!canHoldTicket(code) || await inFile(code.label, () => stapledTicket(code))) continue;
		findings.push(finding("not-stapled", code.label, "No ticket is stapled to it", {
			severity: "warning",
			hint: "Stapling changes the file, so write the feeds again after it."
		}));
	}
	return findings;
}
export { feed };
