import { F as enforceLimit, q as MachsealError } from "./secrets.js";
import { cn as parentOf, dn as walk, in as entryAt, sn as nameOf } from "./verify-options.js";
const nothing = new Map();
var Draft = class {
	#base;
	#listings = new Map();
	#touched = new Set();
	constructor(base = { list: () => nothing }) {
		this.#base = base;
	}
	list(directory) {
		return this.#listings.get(directory) ?? this.#base.list(directory);
	}
	put(path, entry) {
		const names = path.split("/");
		if (names.some((name) => name === "" || name === "." || name === ".." || name.includes("\0"))) throw unsafePath(path, "does not stay inside its folder");
		enforceLimit("folderDepth", names.length);
		const parent = parentOf(path);
		const parentKind = parent === "" ? "directory" : entryAt(this, parent)?.kind;
		if (!parentKind) this.put(parent, {
			kind: "directory",
			mode: 493,
			mtime: entry.mtime
		});
		else if (parentKind !== "directory") throw unsafePath(path, `lies below a ${parentKind}`);
		if (entry.kind !== "directory") this.#empty(path);
		this.#own(parent).set(nameOf(path), entry);
		this.#touch(path);
	}
	remove(path) {
		if (!entryAt(this, path)) return;
		this.#empty(path);
		this.#own(parentOf(path)).delete(nameOf(path));
		this.#touch(path);
	}
	changes() {
		return [...this.#touched].map((path) => ({
			path,
			entry: entryAt(this, path)
		})).filter(({ path, entry }) => entry !== entryAt(this.#base, path));
	}
	#empty(directory) {
		if (entryAt(this, directory)?.kind !== "directory") return;
		for (const [path] of [...walk(this, directory)].reverse()) this.remove(path);
	}
	#own(directory) {
		const listing = this.#listings.get(directory) ?? new Map(this.#base.list(directory));
		this.#listings.set(directory, listing);
		return listing;
	}
	#touch(path) {
		this.#touched.add(path);
		enforceLimit("entries", this.#touched.size);
	}
};
function unsafePath(path, problem) {
	return new MachsealError("unsafe-path", `The entry ${JSON.stringify(path)} ${problem}`, { hint: "Make the archive again from a plain folder." });
}
export { Draft as t };
