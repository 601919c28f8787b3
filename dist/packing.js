import { $r as diskTree, Gt as containerOpener, Qt as Budget, Ut as hasBundleExtension } from "./verifying.js";
import { H as fileAt, J as walk, K as pathBelow, W as nameOf, at as inFile, et as MachsealError, l as readStart, n as Draft, nt as damaged } from "./core.js";
import { E as assertUnchanged, st as withStaging } from "./signing.js";
import { parse } from "node:path";
const wrapperExtension = /(?<=.)\.(zip|tar|tgz|tar\.gz)$/i;
function isWrapperName(name) {
	return wrapperExtension.test(name);
}
function stemOf(name) {
	const unwrapped = name.replace(wrapperExtension, "");
	return hasBundleExtension(unwrapped) ? parse(unwrapped).name : unwrapped;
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
				staging.excludeNested(input.path);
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
async function unwrap(name, content, context) {
	const budget = new Budget();
	budget.admit(content.size);
	const container = await containerOpener(readStart(content, 512))?.(content, context, {
		name,
		budget
	});
	if (!container) throw damaged("The file does not start as a zip or a tarball does");
	return container.tree;
}
async function itemToPack(item, context) {
	const file = isWrapperName(item.name) ? fileAt(item.tree, item.name) : void 0;
	if (!file) return item;
	const name = nameOf(item.name);
	const tree = await unwrap(name, file.content, context);
	const [only, ...others] = [...tree.list("").keys()].filter((name) => name !== ".DS_Store");
	if (only !== void 0 && others.length === 0) return {
		tree,
		name: only
	};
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
export { namedItem as a, namedFile as i, openPacker as n, stemOf as o, isWrapperName as r, timesOf as s, itemToPack as t };
