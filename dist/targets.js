import { A as ioError, D as inputChanged, F as enforceLimit, M as withIo, T as FileSink, Z as inFile, b as isTurnOver, h as digest, j as succeeds, k as errnoOf, q as MachsealError, v as forEachChunk, y as breathe } from "./secrets.js";
import { B as requirementsOf, G as decodeRequirement, Gt as notUtf8, It as nativeSlice, Kt as readEntry, Lt as hasBundleExtension, Pt as compareCpus, Qt as tryToOwn, V as cdhashOf, Xt as onWindows, Yt as move, Zt as statOf, an as fileAt, in as entryAt, ln as pathBelow, lt as isSearchedFolder, on as joinPath, qt as StagingFolder, st as ancestorsOf, un as resolvePath, ut as openInput } from "./verify-options.js";
import { t as Draft } from "./draft.js";
import { s as sliceSource } from "./source.js";
import { chmodSync, constants, copyFileSync, existsSync, linkSync, lstatSync, lutimesSync, mkdirSync, readdirSync, readlinkSync, realpathSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { copyFile } from "node:fs/promises";
function undoableMove(from, to, undo) {
	move(from, to);
	undo.push(() => move(to, from));
}
function undoableChmod(path, mode, undo) {
	const old = lstatSync(path).mode & 4095;
	if (old === mode) return;
	chmodSync(path, mode);
	undo.push(() => chmodSync(path, old));
}
function backUp(path, stats, backup) {
	if (stats.isSymbolicLink()) symlinkSync(readlinkSync(path), backup);
	else if (!succeeds(() => linkSync(path, backup))) {
		copyFileSync(path, backup, constants.COPYFILE_FICLONE);
		tryToOwn(backup, stats);
	}
}
function liesInRealFolders(path, top) {
	if (path === top) return true;
	const parent = dirname(path);
	return liesInRealFolders(parent, top) && statOf(parent)?.isDirectory() === true;
}
function apply(step, backup, isOnlyStep, undo) {
	const { target, staged } = step;
	const old = statOf(target);
	const isFolder = step.folderMode !== void 0;
	if (old?.isDirectory() && isFolder && step.keepsContents) return;
	if (old?.isDirectory() || onWindows && old?.isFile()) undoableChmod(target, old.mode & 4095 | 128, undo);
	if (old && staged && !isFolder && (old.isFile() || old.isSymbolicLink())) {
		if (!isOnlyStep) backUp(target, old, backup);
		move(staged, target);
		undo.push(() => move(backup, target));
		return;
	}
	if (old) undoableMove(target, backup, undo);
	if (staged) undoableMove(staged, target, undo);
}
function commitSteps(steps, folder) {
	const { destination } = folder;
	const undo = [];
	try {
		for (const [index, step] of steps.entries()) {
			const { target, staged } = step;
			const backup = target === destination ? folder.previous : join(folder.path, `old-${index}`);
			withIo("write", target, () => {
				if (liesInRealFolders(target, destination)) apply(step, backup, steps.length === 1, undo);
				else if (staged) throw inputChanged(dirname(target));
			});
		}
		for (const { target, folderMode } of steps.toReversed()) {
			if (folderMode === void 0) continue;
			withIo("write", target, () => undoableChmod(target, folderMode, undo));
		}
	} catch (cause) {
		if (undo.reverse().map(succeeds).every(Boolean)) throw cause;
		throw new MachsealError("io", "Writing failed, and not every old file could be put back", {
			path: destination,
			hint: "Each file is whole, old or new. Check the disk, then run this again.",
			cause
		});
	}
}
var Node = class {
	value;
	next;
	constructor(value) {
		this.value = value;
	}
};
var Queue = class {
	#head;
	#tail;
	#size;
	constructor() {
		this.clear();
	}
	enqueue(value) {
		const node = new Node(value);
		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}
		this.#size++;
	}
	dequeue() {
		const current = this.#head;
		if (!current) return;
		this.#head = this.#head.next;
		this.#size--;
		if (!this.#head) this.#tail = void 0;
		return current.value;
	}
	peek() {
		if (!this.#head) return;
		return this.#head.value;
	}
	clear() {
		this.#head = void 0;
		this.#tail = void 0;
		this.#size = 0;
	}
	get size() {
		return this.#size;
	}
	*[Symbol.iterator]() {
		let current = this.#head;
		while (current) {
			yield current.value;
			current = current.next;
		}
	}
	*drain() {
		while (this.#head) yield this.dequeue();
	}
};
function pLimit(concurrency) {
	let rejectOnClear = false;
	if (typeof concurrency === "object") ({concurrency, rejectOnClear = false} = concurrency);
	validateConcurrency(concurrency);
	if (typeof rejectOnClear !== "boolean") throw new TypeError("Expected `rejectOnClear` to be a boolean");
	const queue = new Queue();
	let activeCount = 0;
	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};
	const next = () => {
		activeCount--;
		resumeNext();
	};
	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();
		resolve(result);
		try {
			await result;
		} catch {}
		next();
	};
	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = { reject };
		new Promise((internalResolve) => {
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(void 0, function_, resolve, arguments_));
		if (activeCount < concurrency) resumeNext();
	};
	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});
	Object.defineProperties(generator, {
		activeCount: { get: () => activeCount },
		pendingCount: { get: () => queue.size },
		clearQueue: { value() {
			if (!rejectOnClear) {
				queue.clear();
				return;
			}
			const abortError = AbortSignal.abort().reason;
			while (queue.size > 0) queue.dequeue().reject(abortError);
		} },
		concurrency: {
			get: () => concurrency,
			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;
				queueMicrotask(() => {
					while (activeCount < concurrency && queue.size > 0) resumeNext();
				});
			}
		},
		map: { async value(iterable, function_) {
			const promises = [];
			try {
				Array.from(iterable, (value, index) => {
					const promise = generator(function_, value, index);
					promises.push(promise);
					return promise;
				});
			} catch (error) {
				for (const promise of promises) promise.catch(() => {});
				throw error;
			}
			return Promise.all(promises);
		} }
	});
	return generator;
}
function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) throw new TypeError("Expected `concurrency` to be a number from 1 and up");
}
const flags = constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE;
var Copier = class {
	#folder;
	#limit = pLimit(2);
	#ahead = new Map();
	#started = [];
	#stopped = false;
	constructor(folder) {
		this.#folder = folder;
	}
	start(file) {
		if (this.#ahead.has(file)) return;
		const path = join(this.#folder, `copy-${this.#started.length}`);
		const copy = this.#limit(async () => {
			if (!this.#stopped) await copyFile(file, path, flags);
			return path;
		});
		this.#ahead.set(file, copy);
		this.#started.push(copy.catch(() => void 0));
	}
	async copy(file, size, path) {
		if (size > 1048576) this.start(file);
		const ahead = this.#ahead.get(file);
		this.#ahead.delete(file);
		try {
			if (ahead) {
				writeFileSync(path, "", { flag: "wx" });
				move(await ahead, path);
			} else copyFileSync(file, path, flags);
		} catch (error) {
			throw errnoOf(error) === "ENOENT" ? inputChanged(file) : error;
		}
		if (statSync(path).size !== size) throw inputChanged(file);
	}
	async stop() {
		this.#stopped = true;
		await Promise.all(this.#started);
	}
};
async function writeContent(content, path, copier, signal) {
	const { base, patches } = content.patched ?? {
		base: content,
		patches: []
	};
	if (base.file !== void 0) {
		await copier.copy(base.file, base.size, path);
		if (patches.length === 0) return;
		chmodSync(path, 384);
	}
	const sink = new FileSink(path, base.file === void 0 ? "wx" : "r+");
	try {
		const moving = patches.find(({ remove, insert }) => remove !== insert.length);
		const start = base.file === void 0 ? 0 : moving?.offset ?? content.size;
		for (const { offset, insert } of patches) if (offset < start) sink.write(insert, offset);
		const rest = sliceSource(content, start, content.size - start);
		await forEachChunk(rest, signal, (chunk, offset) => sink.write(chunk, start + offset));
		sink.finish(content.size);
	} finally {
		sink.close();
	}
}
const unsafeName = onWindows ? /^$|[\0/\\:*?"<>|]|[. ]$/ : /^\.{0,2}$|[\0/]/;
function childOf(folder, name) {
	const path = folder + sep + name;
	if (!name.isWellFormed()) throw notUtf8(path);
	if (!unsafeName.test(name)) return path;
	throw new MachsealError("unsafe-path", "This system cannot hold a file of that name", {
		path,
		hint: "Rename it, or keep the result in an archive."
	});
}
function writeSymlink({ tree }, link, { path, staged, target }) {
	if (!link.isWellFormed()) throw notUtf8(`${target} -> ${link}`);
	if (link === "" || link.includes("\0")) throw new MachsealError("unsafe-path", "The symlink does not hold a path", {
		path: target,
		hint: "Remove it, or make it again."
	});
	const end = onWindows ? entryAt(tree, resolvePath(tree, path) ?? path) : void 0;
	try {
		symlinkSync(link, staged, end?.kind === "directory" ? "dir" : "file");
	} catch (error) {
		if (errnoOf(error) !== "EPERM") throw error;
		throw new MachsealError("io", "A symlink cannot be made there", {
			path: target,
			hint: "Keep the result in a zip, or on Windows turn on Developer Mode."
		});
	}
}
async function writeEntry(job, entry, place) {
	const { staged, target } = place;
	if (isTurnOver()) await breathe(job.signal);
	if (entry.kind === "special") throw new MachsealError("unsupported", "A device, pipe or socket cannot be written", {
		path: target,
		hint: "Remove it from the input."
	});
	try {
		if (entry.kind === "file") await writeContent(entry.content, staged, job.copier, job.signal);
		else if (entry.kind === "directory") mkdirSync(staged);
		else writeSymlink(job, entry.target, place);
		tryToOwn(staged, place.owner);
		if (entry.kind === "symlink") return;
		chmodSync(staged, entry.kind === "file" ? entry.mode : entry.mode | 448);
	} catch (error) {
		const isOfStaged = error instanceof MachsealError && error.path === staged;
		throw ioError(isOfStaged ? error.cause : error, "write", target);
	}
}
async function writeAll(job, entry, place, depth) {
	const { path, staged, target, owner } = place;
	enforceLimit("folderDepth", depth, target);
	await writeEntry(job, entry, place);
	for (const [name, child] of entry.kind === "directory" ? job.tree.list(path) : []) await writeAll(job, child, {
		path: joinPath(path, name),
		staged: staged + sep + name,
		owner,
		target: childOf(target, name)
	}, depth + 1);
	withIo("write", target, () => {
		if (entry.kind === "directory" && depth > 0) chmodSync(staged, entry.mode);
		if (!(entry.kind === "file" && entry.content.patched)) lutimesSync(staged, new Date(), new Date(entry.mtime));
	});
}
async function prepareWhole(job) {
	const { destination: target, path: folder } = job.folder;
	const entry = entryAt(job.tree, job.name);
	if (!entry) throw new Error(`The tree has no ${job.name}`);
	const staged = join(folder, "new");
	const owner = withIo("write", target, () => statOf(target));
	await writeAll(job, entry, {
		path: job.name,
		staged,
		target,
		owner
	}, 0);
	return [{
		target,
		staged,
		folderMode: entry.kind === "directory" ? entry.mode : void 0
	}];
}
async function prepareChanges(job, changes) {
	const { destination, path: folder } = job.folder;
	const top = withIo("write", destination, () => statOf(destination));
	if (top?.isSymbolicLink()) throw new Error(`${destination} is not the input's real path`);
	const steps = [];
	for (const { path, entry } of changes) {
		const below = pathBelow(job.name, path);
		if (below === void 0) throw new Error(`${path} lies outside ${job.name}`);
		const target = below === "" ? destination : below.split("/").reduce(childOf, destination);
		if (!entry) {
			steps.push({ target });
			continue;
		}
		const staged = join(folder, `new-${steps.length}`);
		await writeEntry(job, entry, {
			path,
			staged,
			target,
			owner: withIo("write", target, () => statOf(target)) ?? top
		});
		const folderMode = entry.kind === "directory" ? entry.mode : void 0;
		steps.push({
			target,
			staged,
			folderMode,
			keepsContents: true
		});
	}
	return steps;
}
async function withStaging(destination, signal, work, where = "beside") {
	signal.throwIfAborted();
	const folder = new StagingFolder(resolve(destination), where);
	const copier = new Copier(folder.path);
	const ended = new AbortController();
	let preparing;
	let steps;
	try {
		return await work({
			precopy(sources) {
				for (const source of sources) {
					const { file } = source.patched?.base ?? source;
					if (file !== void 0) copier.start(file);
				}
			},
			async prepare({ tree, name, changes }) {
				if (preparing) throw new Error("A staging folder is prepared only once");
				const job = {
					tree,
					name,
					folder,
					copier,
					signal: AbortSignal.any([signal, ended.signal])
				};
				preparing = changes ? prepareChanges(job, changes) : prepareWhole(job);
				steps = await preparing;
			},
			commit() {
				if (!steps) throw new Error("Nothing is prepared");
				signal.throwIfAborted();
				commitSteps(steps.splice(0), folder);
			}
		});
	} finally {
		ended.abort();
		await preparing?.catch(() => void 0);
		await copier.stop();
		folder.release();
	}
}
function writeFileWhole(path, bytes) {
	const folder = new StagingFolder(resolve(path));
	try {
		withIo("write", path, () => {
			const staged = join(folder.path, "new");
			const old = statOf(path);
			writeFileSync(staged, bytes, { flush: true });
			tryToOwn(staged, old);
			if (old?.isFile()) chmodSync(staged, old.mode);
			move(staged, path);
		});
	} finally {
		folder.release();
	}
}
const developerRelationsMarker = "1.2.840.113635.100.6.2.1";
const developerIdMarker = "1.2.840.113635.100.6.2.6";
const developerIdLeafMarker = "1.2.840.113635.100.6.1.13";
const issuerSlot = 1;
function defaultDesignatedRequirement(identifier, chain, appleAnchored) {
	const [leaf] = chain;
	if (!leaf) throw new MachsealError("internal", "A designated requirement needs a certificate");
	return all({
		op: "identifier",
		name: Buffer.from(identifier)
	}, appleAnchored ? appleAuthority(leaf, chain) : otherAuthority(leaf, chain));
}
function cdhashRequirement(cdhashes) {
	const [first, ...rest] = cdhashes.map((hash) => ({
		op: "cdhash",
		hash: hash.subarray(0, 20)
	}));
	if (!first) return { op: "never" };
	return rest.reduce((left, right) => ({
		op: "or",
		left,
		right
	}), first);
}
function all(...conditions) {
	return conditions.reduceRight((right, left) => ({
		op: "and",
		left,
		right
	}));
}
function appleAuthority(leaf, chain) {
	const markers = chain.length === 3 ? chain[issuerSlot]?.extensions : void 0;
	const generic = { op: "anchor apple generic" };
	if (markers?.has(developerRelationsMarker)) return all(generic, sameSubject(leaf, "CN"), hasField(issuerSlot, developerRelationsMarker));
	if (!markers?.has(developerIdMarker)) return { op: "anchor apple" };
	return all(generic, hasField(issuerSlot, developerIdMarker), hasField(0, developerIdLeafMarker), sameSubject(leaf, "OU"));
}
function otherAuthority(leaf, chain) {
	const organization = leaf.subject.O;
	let pinned = {
		slot: 0,
		certificate: leaf
	};
	for (const [index, certificate] of chain.entries()) {
		if (organization === void 0 || certificate.subject.O !== organization) break;
		pinned = {
			slot: index === chain.length - 1 ? -1 : index,
			certificate
		};
	}
	return {
		op: "certificate",
		slot: pinned.slot,
		hash: digest("sha1", pinned.certificate.der)
	};
}
function hasField(slot, oid) {
	return {
		op: "field",
		slot,
		oid,
		match: { test: "exists" }
	};
}
function sameSubject(leaf, field) {
	const match = {
		test: "=",
		value: Buffer.from(leaf.subject[field] ?? "")
	};
	return {
		op: "subject",
		slot: 0,
		key: Buffer.from(`subject.${field}`),
		match
	};
}
function nativePart(code, parts, hostArch) {
	const native = code.machO && nativeSlice(code.machO.slices, hostArch);
	return parts.find(({ slice }) => slice === native) ?? {};
}
function designatedRequirement(code, parts, hostArch) {
	const native = nativePart(code, parts, hostArch);
	if (!native.signature) return void 0;
	const stored = requirementsOf(native.signature).get("designated");
	if (stored) return decodeRequirement(stored);
	const { signer } = native.claims ?? {};
	if (signer) {
		const { identifier } = native.signature.best;
		return defaultDesignatedRequirement(identifier, signer.chain, signer.kind !== "self-signed");
	}
	return cdhashRequirement([native, ...parts.filter((part) => part !== native).sort((left, right) => left.slice && right.slice ? compareCpus(left.slice, right.slice) : 0)].flatMap(({ signature }) => signature?.directories.toSorted((a, b) => a.hashType - b.hashType) ?? []).map(cdhashOf));
}
var Edits = class {
	#drafts = new Map();
	#time;
	constructor(time) {
		this.#time = time.getTime();
	}
	draftOf(tree) {
		const draft = this.#drafts.get(tree) ?? new Draft(tree);
		this.#drafts.set(tree, draft);
		return draft;
	}
	write({ tree, path }, content) {
		const draft = this.draftOf(tree);
		const { mode = 420, owner } = fileAt(draft, path) ?? {};
		draft.put(path, {
			kind: "file",
			mode,
			owner,
			mtime: this.#time,
			content
		});
	}
	async repack(archive, context) {
		const inside = this.draftOf(archive.container.tree);
		if (inside.changes().length === 0) return;
		context.report({
			type: "step",
			message: `Packing ${archive.label}`
		});
		this.write(archive, await inFile(archive.label, () => archive.container.rewrite(inside, context)));
	}
};
function isSame(then, now) {
	if (then.kind === "file" && now.kind === "file") return then.content.size === now.content.size && then.mtime === now.mtime && then.mode === now.mode;
	if (then.kind === "symlink" && now.kind === "symlink") return then.target === now.target;
	return then.kind === now.kind;
}
function assertUnchanged(tree) {
	try {
		for (const [directory, listing] of tree.listings) {
			const location = join(tree.folder, directory);
			for (const [name, entry] of listing) if (!isSame(entry, readEntry(location + sep + name))) throw inputChanged(join(location, name));
			if (directory === "") continue;
			const added = withIo("read", location, () => readdirSync(location)).find((name) => !listing.has(name));
			if (added !== void 0) throw inputChanged(join(location, added));
		}
	} catch (error) {
		throw error instanceof MachsealError && error.code === "not-found" ? inputChanged(error.path ?? tree.name) : error;
	}
}
function isFolder(path) {
	return existsSync(path) && statSync(path).isDirectory();
}
function isPlainFolder(path) {
	const isBundle = hasBundleExtension(resolve(path)) || existsSync(join(path, "Contents", "Info.plist"));
	return isFolder(path) && !isBundle;
}
function realPath(path) {
	return existsSync(path) ? realpathSync.native(path) : join(realPath(dirname(path)), basename(path));
}
function outputAt(path) {
	return {
		label: path.replaceAll(sep, "/"),
		path: realPath(resolve(path))
	};
}
function targetsOf(inputs, output, manyResults = false) {
	if (output === void 0) return inputs.map((input) => ({
		input,
		output: input
	}));
	const isIntoFolder = manyResults || inputs.length > 1 || /[\\/]$/.test(output) || isPlainFolder(output);
	const targets = inputs.map((input) => ({
		input,
		output: outputAt(isIntoFolder ? join(output, basename(resolve(input.label))) : output)
	}));
	requireSafeOutputs(targets);
	return targets;
}
function requireSafeOutputs(targets) {
	const inputs = new Set(targets.map(({ input }) => input.path));
	const holdingInputs = new Set([...inputs].flatMap(ancestorsOf));
	const taken = new Set();
	for (const { input, output } of targets) {
		const refuse = (message) => {
			throw new MachsealError("usage", message, {
				path: output.label,
				hint: "Choose another --output."
			});
		};
		if (taken.has(output.path)) refuse("Two results would have this path");
		taken.add(output.path);
		if (output.path === input.path) continue;
		if (holdingInputs.has(output.path) || [output.path, ...ancestorsOf(output.path)].some((path) => inputs.has(path))) refuse("The output would replace an input, or lie inside one");
		if (isPlainFolder(output.path)) refuse("The output is a plain folder, which is never replaced");
		if (!isFolder(input.path)) requireNoFolderAt(output);
	}
}
function requireNoFolderAt({ path, label }) {
	if (!isFolder(path)) return;
	throw new MachsealError("usage", "The result is a file, and cannot replace this folder", {
		path: label,
		hint: "Choose another --output."
	});
}
async function withStagedTargets(targets, context, work) {
	const staged = [];
	const stageNext = async () => {
		const target = targets[staged.length];
		if (!target) return work(staged);
		const { input, output } = target;
		const enter = async (staging) => {
			staged.push({
				input: await openInput(input, context),
				output,
				staging
			});
			return stageNext();
		};
		const isSearched = input.path === output.path && isSearchedFolder(input);
		return withStaging(output.path, context.signal, enter, isSearched ? "inside" : "beside");
	};
	return stageNext();
}
async function commitEdits(staged, edits) {
	for (const { input, output, staging } of staged) {
		const tree = edits.draftOf(input.tree);
		const changes = output.path === input.path ? tree.changes() : void 0;
		await staging.prepare({
			tree,
			name: input.tree.name,
			changes
		});
	}
	for (const { input } of staged) assertUnchanged(input.tree);
	for (const { staging } of staged) staging.commit();
}
export { targetsOf as a, Edits as c, defaultDesignatedRequirement as d, withStaging as f, requireSafeOutputs as i, designatedRequirement as l, pLimit as m, outputAt as n, withStagedTargets as o, writeFileWhole as p, requireNoFolderAt as r, assertUnchanged as s, commitEdits as t, nativePart as u };
