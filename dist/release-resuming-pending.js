import { n as __exportAll } from "./rolldown-runtime.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { existsSync, rmdirSync } = require$("node:fs");
const { basename, dirname, join, resolve } = require$("node:path");
import { C as optional, F as string, S as object } from "./valibot.js";
import { An as walk, Cn as joinPath, Dn as pathBelow, Gn as flag, Gt as readSettingsFile, Hn as inFile, Kn as joinTexts, Kt as succeeds, Ln as MachsealError, Nt as toHex, Ot as withOwnScratch, P as isMachOCode, Qt as forEachChunk, Xn as phrase, Xt as digestSource, a as draftOfFile, bn as entryAt, i as Draft, ln as shellWord, qt as withIo, x as removeAll, xn as fileAt } from "./core.js";
import { Et as examineAll, Li as isSignable, T as isDistributable, Vi as topItems, Zt as ticketParts, _n as kindOfFile, fn as openCode, gt as entryOf, hn as extensionPattern, o as inputAt, or as ticketPath, ut as subjectsOf, vn as kinds } from "./verifying.js";
import { t as openZip } from "./kinds-zip-reader.js";
import { i as writeZip } from "./kinds-zip-writer.js";
import { i as readJson } from "./system-replies.js";
import { C as pendingFolderOf, D as codeAt, J as Artifact, T as requireUnchanged, U as realPath, at as withStaging, ct as fitnessFindings, k as holdsRelease, ot as writeFileWhole, ut as unpackedPermissionFindings, z as isInPlace } from "./signing.js";
const { createHash, hash } = require$("node:crypto");
const replacedExtension = extensionPattern(["app", ...kinds.flatMap(({ notary }) => notary?.extension ?? [])]);
const uploadQuestions = ["notary", "launch"];
async function prepareUpload(artifact, verifyOptions, context) {
	const { name, content, open } = await inFile(artifact.label, () => packed(artifact, context));
	const findings = await withOwnScratch(context, async (checking) => {
		const codes = await inFile(artifact.label, () => open(checking));
		context.report({
			type: "step",
			message: `Checking ${artifact.label}`
		});
		const examinations = await examineAll(codes, verifyOptions, checking);
		return fitnessFindings(examinations, uploadQuestions, verifyOptions, checking);
	});
	const [sha256] = await digestSource(content, ["sha256"], context.signal);
	return {
		upload: {
			name,
			content,
			sha256: toHex(sha256)
		},
		findings
	};
}
async function privateFileFindings(artifact, { package: formats = [] }, context) {
	const name = artifact.target.input.name.toLowerCase();
	if (formats.some((format) => !name.endsWith(`.${format}`))) return [];
	const codes = await artifact.codes(context);
	return unpackedPermissionFindings({
		codes,
		subjects: subjectsOf(codes, new Map())
	});
}
function uploadName({ target, isIntermediate }, extension) {
	return `${(isIntermediate ? target.input.name : basename(target.output.path)).replace(replacedExtension, "")}.${extension}`;
}
async function packed(artifact, context) {
	const { label, files } = artifact;
	const file = fileAt(files.tree, files.name);
	const search = (tree, checking) => openCode({
		tree,
		path: files.name,
		label
	}, checking);
	const keepsContents = file && !isDistributable(artifact);
	const codes = await (keepsContents ? artifact.codesWithContents(context) : artifact.codes(context));
	const [whole] = file ? codes : [];
	const kind = file && kindOfFile(file.content);
	const notary = kind?.codeKind === whole?.kind ? kind?.notary : void 0;
	if (file && notary && (notary.takes?.(file.content) ?? true)) return {
		name: uploadName(artifact, notary.extension),
		content: file.content,
		open: async (checking) => keepsContents ? codes : search(files.tree, checking)
	};
	const name = uploadName(artifact, "zip");
	const archive = whole?.kind === "archive" ? whole : void 0;
	context.report({
		type: "step",
		message: `Zipping ${label}`
	});
	const code = archive ? onlyCode(archive.container.tree, archive.children) : onlyCode(files.tree, codes);
	const content = await writeZip(code, context);
	const zipped = async (checking) => archive ? draftOfFile(files.name, { content }) : (await openZip(content, checking)).tree;
	return {
		name,
		content,
		open: async (checking) => search(await zipped(checking), checking)
	};
}
function onlyCode(tree, codes) {
	const draft = new Draft();
	for (const { path } of codes) draft.copy(tree, path, path);
	return draft;
}
async function signedFingerprint(codes, signal) {
	const hash = createHash("sha256");
	for (const item of topItems(codes)) {
		const hashes = (await ticketParts(item)).flatMap(({ ticketHash }) => ticketHash?.hash ?? []);
		for (const cdhash of hashes) hash.update(cdhash);
		if (hashes.length === 0) await addEntry(hash, "", item.file, signal);
		hash.update("\n");
	}
	return hash.digest("hex");
}
async function contentDigest(item, signal) {
	const hash = createHash("sha256");
	await addEntry(hash, "", entryOf(item), signal);
	for (const [path, entry] of walk(item.tree, item.name)) await addEntry(hash, pathBelow(item.name, path), entry, signal);
	return hash.digest("hex");
}
async function packedInputDigest(tree, codes, signal) {
	const hash = createHash("sha256");
	const byPath = new Map(codes.map((code) => [code.path, code]));
	async function addFolder(folder) {
		for (const [name, entry] of sortedListing(tree, folder)) {
			const path = joinPath(folder, name);
			const code = byPath.get(path);
			if (code?.kind === "archive") hash.update(path).update(await packedInputDigest(code.container.tree, code.children, signal));
			else if (code && isSignable(code)) hash.update(path).update(await signedFingerprint([code], signal));
			else {
				await addEntry(hash, path, entry, signal);
				if (entry.kind === "directory") await addFolder(path);
			}
		}
	}
	await addFolder("");
	return hash.digest("hex");
}
function modesDigest(items) {
	const hash = createHash("sha256");
	for (const item of items) {
		const top = entryOf(item);
		if (top.kind !== "file" || isMachOCode(top.content)) hash.update(`${top.mode}\0`);
		const sorted = { list: (folder) => new Map(sortedListing(item.tree, folder)) };
		for (const [path, { kind, mode }] of walk(sorted, item.name)) {
			if (kind === "symlink" || path.endsWith("/Contents/CodeResources")) continue;
			hash.update(`${pathBelow(item.name, path)}\0${mode}\0`);
		}
	}
	return hash.digest("hex");
}
async function signedOutputDigest({ tree, name }, codes, signal) {
	const hash = createHash("sha256");
	const byPath = new Map(codes.map((code) => [code.path, code]));
	async function add(path, entry) {
		const code = byPath.get(path);
		const below = pathBelow(name, path) ?? path;
		if (code?.kind === "archive") hash.update(below).update(await signedOutputDigest({
			tree: code.container.tree,
			name: ""
		}, code.children, signal));
		else if (code && isSignable(code)) hash.update(below).update(await signedFingerprint([code], signal)).update(modesDigest([{
			tree,
			name: path
		}]));
		else {
			await addEntry(hash, `${below} ${entry.kind === "file" ? entry.mode : ""}`, entry, signal);
			for (const [child, inner] of sortedListing(tree, path)) await add(joinPath(path, child), inner);
		}
	}
	await add(name, entryAt(tree, name) ?? {
		kind: "directory",
		mode: 0,
		mtime: 0
	});
	return hash.digest("hex");
}
function settingsDigest(options) {
	const text = JSON.stringify(options, (key, value) => ["label", "values"].includes(key) ? void 0 : value);
	return createHash("sha256").update(text).digest("hex");
}
function sortedListing(tree, folder) {
	return [...tree.list(folder)].sort(([a], [b]) => a < b ? -1 : 1);
}
async function addEntry(hash$1, path, entry, signal) {
	hash$1.update(JSON.stringify([path, entry.kind === "symlink" ? entry.target : entry.kind]));
	if (entry.kind !== "file") return;
	const { content } = entry;
	if (content.size === 0 || content.size > 1048576) {
		hash$1.update((await digestSource(content, ["sha256"], signal))[0]);
		return;
	}
	await forEachChunk(content, signal, (whole) => {
		hash$1.update(hash("sha256", whole, "binary"), "binary");
	});
}
var pending_exports = __exportAll({
	clearAfterFailure: () => clearAfterFailure,
	clearAfterPlacing: () => clearAfterPlacing,
	clearPackedInputs: () => clearPackedInputs,
	destinationOfPendingCopy: () => destinationOfPendingCopy,
	isLive: () => isLive,
	keepForResuming: () => keepForResuming,
	noteSubmission: () => noteSubmission,
	pendingCopyOf: () => pendingCopyOf,
	pendingSubmissionOf: () => pendingSubmissionOf,
	savePendingCopy: () => savePendingCopy,
	unzipped: () => unzipped
});
const noteFile = object({
	submissionId: optional(string()),
	replaces: string()
});
function pendingCopyOf({ target, isIntermediate }) {
	const { label, path } = pendingFolderOf(target);
	const name = isIntermediate ? "contents.zip" : basename(target.output.path);
	return {
		label: `${label}/${name}`,
		path: join(path, name)
	};
}
function notePath({ target }) {
	return join(pendingFolderOf(target).path, "pending.json");
}
function isOnlyInMemory({ isSigned, signedLocation }) {
	return isSigned && !signedLocation;
}
function liesInPendingFolder(artifact) {
	return artifact.signedLocation?.path === pendingCopyOf(artifact).path;
}
async function outputDigest({ target }, context) {
	const found = await codeAt(target.output, context);
	if (!found) return "";
	const tree = new Draft(onlyCode(found.tree, found.codes));
	for (const path of found.codes.flatMap((code) => ticketPath(code) ?? [])) tree.remove(path);
	return contentDigest({
		tree,
		name: found.name
	}, context.signal);
}
async function pendingSubmissionOf(artifact, context) {
	const note = existsSync(pendingCopyOf(artifact).path) ? readNote(artifact) : void 0;
	if (!note || note.replaces !== await outputDigest(artifact, context)) return void 0;
	return note.submissionId;
}
function readNote(artifact) {
	const path = notePath(artifact);
	return existsSync(path) ? readJson(noteFile, readSettingsFile(path)) : void 0;
}
function writeNote(artifact, note) {
	writeFileWhole(notePath(artifact), Buffer.from(`${JSON.stringify(note, void 0, 2)}\n`));
}
function noteSubmission(artifact, submissionId) {
	const note = liesInPendingFolder(artifact) && !artifact.isIntermediate ? readNote(artifact) : void 0;
	if (note && note.submissionId !== submissionId) writeNote(artifact, {
		...note,
		submissionId
	});
}
async function destinationOfPendingCopy(path, context) {
	const folder = dirname(path);
	if (!folder.endsWith(".machseal-pending")) return path;
	for (const place of [join(folder, "..", basename(path)), join(folder, "..")]) {
		if (!existsSync(resolve(context.cwd, place))) continue;
		const input = inputAt(place, context);
		const artifact = new Artifact({
			input,
			output: input
		});
		if (pendingCopyOf(artifact).path === realPath(resolve(context.cwd, path)) && await pendingSubmissionOf(artifact, context)) return place;
	}
	return path;
}
async function unzipped({ tree, name }, context) {
	const file = fileAt(tree, name);
	const inside = file && (await openZip(file.content, context)).tree;
	const [top] = inside?.list("").keys() ?? [];
	return inside && top !== void 0 ? {
		tree: inside,
		name: top
	} : {
		tree,
		name
	};
}
async function savePendingCopy(artifact, context) {
	if (!isOnlyInMemory(artifact)) return;
	const copy = pendingCopyOf(artifact);
	let { tree, name } = artifact.files;
	if (artifact.isIntermediate) tree = draftOfFile(name, { content: await writeZip(tree, context) });
	else if (isInPlace(artifact.target)) tree = onlyCode(tree, await artifact.codes(context));
	await withStaging(copy.path, context.signal, async (staging) => {
		await staging.prepare({
			tree,
			name
		});
		await requireUnchanged([artifact], context);
		withIo("write", copy.label, () => removeAll(notePath(artifact)));
		staging.commit();
	});
	artifact.signedLocation = copy;
	if (!artifact.isIntermediate) writeNote(artifact, { replaces: await outputDigest(artifact, context) });
}
function isUnplaced(artifact) {
	return isOnlyInMemory(artifact) || liesInPendingFolder(artifact);
}
function clearAfterPlacing(artifacts) {
	for (const { target } of artifacts.filter(isUnplaced)) succeeds(() => removeAll(pendingFolderOf(target).path));
}
function clearPackedInputs(artifacts) {
	for (const { target } of artifacts) if (target.packedInto) succeeds(() => removeAll(dirname(target.output.path)));
}
function clearAfterFailure(artifacts, context) {
	for (const artifact of artifacts.filter(liesInPendingFolder)) {
		const copy = pendingCopyOf(artifact);
		if (isAtNotary(artifact)) {
			const message = `The signed ${artifact.label} is kept in ${copy.label}, so that the next run need not upload it again`;
			context.report({
				type: "notice",
				message
			});
			continue;
		}
		succeeds(() => {
			for (const path of [notePath(artifact), copy.path]) removeAll(path);
			rmdirSync(dirname(copy.path));
			if (artifact.target.packedInto) rmdirSync(dirname(artifact.target.output.path));
		});
	}
}
function isLive({ notarization }) {
	return notarization?.stage === "live";
}
function isAtNotary(artifact) {
	return isLive(artifact) || artifact.notarization?.stage === "stapled";
}
async function keepForResuming(artifacts, results, placer, options, outer) {
	if (!(options.receipt === void 0 ? results : artifacts).some(isLive) || placer.hasBegun()) return void clearAfterFailure(artifacts, outer);
	const context = {
		...outer,
		signal: new AbortController().signal
	};
	const signed = results.filter(({ isSigned, notarization }) => isSigned && notarization?.stage !== "failed");
	try {
		const free = [];
		for (const artifact of signed.filter(isUnplaced)) if (!await holdsRelease(artifact.target, context)) free.push(artifact);
		else {
			await savePendingCopy(artifact, context);
			if (artifact.notarization) noteSubmission(artifact, artifact.notarization.submission.id);
		}
		await placer.place(free, { despiteSignal: true });
		clearAfterPlacing(free);
		for (const artifact of free) artifact.signedLocation = artifact.target.output;
	} catch (error) {
		if (!(error instanceof MachsealError)) throw error;
		return { hint: `The signed files could not be kept. ${error.path ?? "The output"}: ${error.message}. Run the command again.` };
	}
	return {
		outputs: signed.flatMap(({ signedLocation }) => signedLocation?.label ?? []),
		hint: resumeHint(results, options)
	};
}
function resumeCommand(artifact) {
	const { notarization, signedLocation, target } = artifact;
	const isAtOutput = signedLocation?.path === target.output.path;
	if (!isAtNotary(artifact) || isAtOutput && !isLive(artifact)) return void 0;
	const [input, output] = [target.input, target.output].map(({ label }) => shellWord(label));
	const id = notarization?.submission.id;
	return isAtOutput || liesInPendingFolder(artifact) ? `machseal notarize ${output} --submission ${id}` : `machseal notarize ${input} --output ${output} --submission ${id}`;
}
function resumeHint(results, { receipt }) {
	const commands = results.flatMap((artifact) => resumeCommand(artifact) ?? []);
	const lead = receipt === void 0 ? "Go on later, with the same API key and no new upload" : "Run the same command again, or";
	const lines = [commands.length > 0 ? `${lead}: ${commands.join("; ")}` : "Run the same command again."];
	for (const artifact of results.filter(liesInPendingFolder)) lines.push(`${artifact.target.output.label} is still the earlier release. The new one waits in ${pendingCopyOf(artifact).label}.`);
	const isLeftOut = (artifact) => !isAtNotary(artifact) && (artifact.notarization !== void 0 || !artifact.signedLocation || liesInPendingFolder(artifact));
	const leftOut = results.filter(isLeftOut).map(({ target }) => target.output.label);
	if (leftOut.length > 0) {
		const [input, ...others] = results.filter(({ target }) => !target.format);
		const id = input && others.length === 0 && isAtNotary(input) ? input.notarization?.submission.id : void 0;
		const again = receipt === void 0 && id ? phrase`the first command again with ${flag("submission", id)}` : "the first command again";
		lines.push(phrase`That does not finish ${leftOut.join(" and ")}. For the whole release, run ${again}.`);
	}
	return joinTexts(lines, "\n");
}
export { uploadQuestions as _, pending_exports as a, contentDigest as c, settingsDigest as d, signedFingerprint as f, privateFileFindings as g, prepareUpload as h, pendingSubmissionOf as i, modesDigest as l, onlyCode as m, noteSubmission as n, savePendingCopy as o, signedOutputDigest as p, pendingCopyOf as r, unzipped as s, destinationOfPendingCopy as t, packedInputDigest as u };
