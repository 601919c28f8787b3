import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { existsSync, statSync } = require$("node:fs");
const { resolve } = require$("node:path");
import { An as walk, E as canHoldLink, Gn as flag, Hn as inFile, It as finding, Ln as MachsealError, Wt as makeFolder, Xn as phrase, bn as entryAt, in as alternatives, j as withSlashes, k as onWindows, qt as withIo, xn as fileAt, yt as readStart, zn as damaged } from "./core.js";
import { Bn as unreadableImage, M as diskTree, Pn as looksLikeXar, _n as kindOfFile, a as findOnlyInput, bn as refuseUnreadableContainer, j as assertUnchanged, mn as claimedType, vn as kinds, xn as unsupportedCompression, yn as openContainer } from "./verifying.js";
import { U as realPath, at as withStaging } from "./signing.js";
function unsupported(message, hint) {
	return new MachsealError("unsupported", message, { hint });
}
function notAFile(tree) {
	const holds = (path) => entryAt(tree, `${tree.name}/${path}`) !== void 0;
	if (holds("bands") || /\.sparsebundle$/i.test(tree.name)) return unreadableImage("The disk image is a sparse bundle");
	if (holds("Contents/Archive.bom") || /\.m?pkg$/i.test(tree.name)) return unsupported("It is an old folder-style package, which is not read", "Its files are in Contents/Archive.pax.gz, which tar reads. `machseal package` builds a flat package.");
	return unsupported("It is not a file", `Name ${anyContainer()}.`);
}
async function openToExtract(input, context) {
	const { name } = input;
	const source = fileAt(input, name)?.content;
	if (!source) throw notAFile(input);
	const start = readStart(source, 512);
	if (looksLikeXar(start)) {
		const { isXip, openXip } = await import("./kinds-xip-reader.js");
		if (isXip(source)) return { tree: await openXip(source, context) };
	}
	const container = await openContainer(kindOfFile(source, start), name, source, context);
	if (container) return container;
	refuseUnreadableContainer(name, source);
	const compressed = unsupportedCompression(source);
	if (compressed) throw compressed;
	const claimed = claimedType(name);
	if (claimed) throw damaged(`The file does not start as a .${claimed.extension} does`);
	throw unsupported(`It is not ${anyContainer()}`, "Check that this is the right file.");
}
function anyContainer() {
	const names = kinds.flatMap(({ name, open }) => open ? name : []).sort();
	return `${/^[aeiou]/.test(names[0] ?? "") ? "an" : "a"} ${alternatives(names)} file`;
}
const setIdBits = 3072;
function outputFolder({ output }, cwd) {
	const hint = phrase`Pass ${flag("output")} with the folder to write into.`;
	if (output === void 0) throw new MachsealError("usage", "extract needs an output", { hint });
	const label = withSlashes(output.replace(/(?<=[^\\/:])[\\/]+$/, ""));
	const folder = {
		label,
		path: realPath(resolve(cwd, label))
	};
	if (!existsSync(folder.path) || statSync(folder.path).isDirectory()) return folder;
	throw new MachsealError("usage", "The output is not a folder", {
		path: folder.label,
		hint
	});
}
function isForeignLink(entry) {
	return entry.kind === "symlink" && !canHoldLink(entry.target);
}
function writable(tree) {
	const tame = (entry) => entry.mode & setIdBits ? {
		...entry,
		mode: entry.mode & -3073
	} : entry;
	const listings = new Map();
	return { list(directory) {
		const listing = listings.get(directory) ?? new Map([...tree.list(directory)].filter(([, entry]) => entry.kind !== "special" && !isForeignLink(entry)).map(([name, entry]) => [name, tame(entry)]));
		listings.set(directory, listing);
		return listing;
	} };
}
function omissionsOf(entry) {
	if (entry.kind === "special") return ["Devices, pipes and sockets are not written"];
	if (isForeignLink(entry)) return ["Symlinks that Windows would change are not written"];
	const attributes = [...entry.attributes?.keys() ?? []].map((name) => name.startsWith("com.apple.cs.") ? "Signatures kept in extended attributes are not written, so those files come out unsigned" : "Extended attributes and resource forks are not written");
	const setId = entry.mode & setIdBits ? ["Setuid and setgid bits are not set"] : [];
	const mode = onWindows && entry.kind === "file" && entry.mode & 73 ? ["Windows keeps no execute permissions"] : [];
	return [
		...new Set(attributes),
		...setId,
		...mode
	];
}
function omissionsIn(tree) {
	const found = new Map();
	for (const [path, entry] of walk(tree)) for (const omission of omissionsOf(entry)) {
		const earlier = found.get(omission);
		if (earlier) earlier.more++;
		else found.set(omission, {
			first: path,
			more: 0
		});
	}
	return [...found].map(([omission, { first, more }]) => `${omission}: ${first}${more > 0 ? ` and ${more} more` : ""}`);
}
async function extract(paths, options, context) {
	const input = await findOnlyInput(paths, context);
	const output = outputFolder(options, context.cwd);
	const source = diskTree(input.path);
	async function unpack(staging) {
		context.report({
			type: "step",
			message: `Reading ${input.label}`
		});
		const { tree, unread } = await inFile(input.label, () => openToExtract(source, context));
		const omissions = [...unread ? [unread] : [], ...omissionsIn(tree)];
		context.report({
			type: "step",
			message: `Writing ${output.label}`
		});
		await staging.prepareAdditions(writable(tree));
		assertUnchanged(source);
		staging.commit();
		return omissions;
	}
	const omissions = await withStaging(output.path, context.signal, unpack, "inside");
	withIo("write", output.label, () => makeFolder(output.path));
	return {
		ok: true,
		findings: omissions.map((message) => finding("not-extracted", input.label, message)),
		outputs: [output.label]
	};
}
export { extract };
