import { G as walk, U as pathBelow, V as nameOf, Z as MachsealError, l as readStart, n as Draft, tt as inFile, z as fileAt } from "./core.js";
import { hr as diskTree, st as hasBundleExtension } from "./verifying.js";
import { E as assertUnchanged, ct as withStaging } from "./signing.js";
import { parse } from "node:path";
function isZipName(name) {
	return /\.zip$/i.test(name);
}
function stemOf(name) {
	const unzipped = isZipName(name) ? parse(name).name : name;
	return hasBundleExtension(unzipped) ? parse(unzipped).name : unzipped;
}
function namedItem(path) {
	const tree = diskTree(path);
	for (const [, entry] of walk(tree)) if (entry.kind === "file") readStart(entry.content, 1);
	return {
		tree,
		name: tree.name
	};
}
function namedFile(path) {
	const tree = diskTree(path);
	const content = fileAt(tree, tree.name)?.content;
	if (!content) throw new MachsealError("usage", "It is not a file", {
		path,
		hint: "Name a file."
	});
	readStart(content, 1);
	return {
		name: parse(path).base,
		content
	};
}
function timesOf({ signingTime }, context) {
	return {
		time: signingTime ?? context.now(),
		clampTimes: signingTime !== void 0
	};
}
const builders = {
	dmg: async (...given) => (await import("./packing-dmg.js")).diskImageBuilder(...given),
	pkg: async (...given) => (await import("./packing-pkg.js")).packageBuilder(...given),
	zip: async (...given) => (await import("./packing-zip.js")).zipBuilder(...given)
};
async function openPacker(format, settings, context) {
	const { check, build } = await builders[format](settings, context);
	return {
		check,
		async write(input, output) {
			context.report({
				type: "step",
				message: `Packing ${output.label}`
			});
			await withStaging(output.path, context.signal, async (staging) => {
				const source = diskTree(input.path);
				const content = await inFile(input.label, async () => build(await itemToPack({
					tree: source,
					name: source.name
				}, context)));
				const tree = new Draft();
				tree.put(format, {
					kind: "file",
					mode: 420,
					mtime: context.now().getTime(),
					content
				});
				await staging.prepare({
					tree,
					name: format
				});
				assertUnchanged(source);
				staging.commit();
			});
		}
	};
}
async function itemToPack(item, context) {
	const file = isZipName(item.name) ? fileAt(item.tree, item.name) : void 0;
	if (!file) return item;
	const { openZip } = await import("./zip-reader.js").then((n) => n.n);
	const { tree } = await openZip(file.content, context);
	const [only, ...others] = [...tree.list("").keys()].filter((name) => name !== ".DS_Store");
	if (only !== void 0 && others.length === 0) return {
		tree,
		name: only
	};
	const name = nameOf(item.name);
	const top = new Map([[name, {
		kind: "directory",
		mode: 493,
		mtime: file.mtime
	}]]);
	return {
		tree: { list: (directory) => directory === "" ? top : tree.list(pathBelow(name, directory) ?? "..") },
		name
	};
}
export { namedItem as a, namedFile as i, openPacker as n, stemOf as o, isZipName as r, timesOf as s, itemToPack as t };
