import { mkdirSync } from "node:fs";
import { Ft as withIo, _ as tryToOwn, an as parentOf, fn as enforceLimit, gn as MachsealError, in as nameOf, m as removeAll, r as FileBatches, t as Draft, tn as fileAt, vn as damaged } from "./core.js";
import { t as memberElements } from "./formats-xar-members.js";
import { u as readXar } from "./formats-xar-toc.js";
import { $ as childOf, Q as requireFree } from "./signing.js";
import { r as foldAppleDoubles } from "./kinds-archive-members.js";
import { n as openMembers, r as unpackArchive, t as UnpackedData } from "./kinds-pkg-unpack.js";
function isXip(source) {
	const members = memberElements(readXar(source).toc);
	return members.has("Content") && !members.has("Distribution") && !members.has("PackageInfo");
}
async function openXip(source, context, onFile) {
	const members = await openMembers(readXar(source), (path) => path === "Content", context);
	const content = fileAt(members, "Content")?.content;
	if (!content) throw damaged("The XIP has no Content");
	const draft = new Draft();
	const output = new UnpackedData(context, source.size);
	await unpackArchive(content, {
		draft,
		folder: "",
		output,
		onFile
	}, context);
	output.finish();
	foldAppleDoubles(draft);
	return draft;
}
async function extractXip(source, staging, context) {
	const early = new EarlyFiles(staging.additionsFolder());
	try {
		const tree = await openXip(source, context, (...file) => early.add(...file));
		return {
			tree,
			written: await early.keepFor(tree)
		};
	} finally {
		await early.close();
	}
}
const spareFolders = 1024;
var EarlyFiles = class {
	#top;
	#owner;
	#destination;
	#batches = new FileBatches();
	#files = new Map();
	#folders = new Map();
	#hasFailed = false;
	constructor({ destination, top, owner }) {
		this.#destination = destination;
		this.#top = top;
		this.#owner = owner;
	}
	add(path, entry, bytes) {
		if (nameOf(path).startsWith("._") || entry.mode & 3072) return;
		const isMostlyFolders = this.#folders.size > this.#files.size + spareFolders;
		if (this.#hasFailed || isMostlyFolders || bytes.length > 32768) return;
		try {
			enforceLimit("folderDepth", path.split("/").length);
			const staged = this.#placeOf(path);
			const { mode, mtime } = entry;
			this.#files.set(path, entry);
			this.#batches.add({
				staged,
				target: path,
				owner: this.#owner,
				mode,
				mtime,
				bytes: Buffer.from(bytes)
			});
		} catch (error) {
			this.#fail(error);
		}
	}
	async keepFor(tree) {
		await this.#batches.finish().catch((error) => this.#fail(error));
		await this.close();
		const isRight = ([path, { content, mode, mtime }]) => {
			const file = fileAt(tree, path);
			return file?.content === content && file.mode === mode && file.mtime === mtime;
		};
		if (!this.#hasFailed && [...this.#files].every(isRight)) return { has: (path) => this.#files.has(path) || this.#folders.has(path) };
		withIo("write", this.#destination, () => removeAll(this.#top));
		this.#makeFolder(this.#top);
		return new Set();
	}
	close() {
		return this.#batches.close();
	}
	#placeOf(path) {
		const folder = parentOf(path);
		if (folder === "") requireFree(childOf(this.#destination, path));
		let staged = folder === "" ? this.#top : this.#folders.get(folder);
		if (staged === void 0) {
			staged = this.#placeOf(folder);
			this.#makeFolder(staged);
			tryToOwn(staged, this.#owner);
			this.#folders.set(folder, staged);
		}
		return childOf(staged, nameOf(path));
	}
	#makeFolder(staged) {
		withIo("write", this.#destination, () => mkdirSync(staged));
	}
	#fail(error) {
		if (!(error instanceof MachsealError)) throw error;
		this.#hasFailed = true;
	}
};
export { extractXip, isXip };
