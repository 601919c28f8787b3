import { a as writeZip, r as newItem } from "./zip-writer.js";
import { G as parentOf, J as walk, U as joinPath, V as entryAt, W as nameOf } from "./core.js";
import { t as entryOf } from "./package-item.js";
import { r as isWrapperName } from "./packing.js";
function contentsOf(item) {
	const { tree, name } = item;
	if (isWrapperName(name) && entryAt(tree, name)?.kind === "directory") return { list: (directory) => tree.list(joinPath(name, directory)) };
	const top = new Map([[nameOf(name), entryOf(item)]]);
	return { list: (directory) => directory === "" ? top : tree.list(joinPath(parentOf(name), directory)) };
}
function zipBuilder({ signingTime }, context) {
	return {
		check(item) {
			for (const [path, entry] of walk(contentsOf(item))) newItem(path, entry);
		},
		build: (item) => writeZip(contentsOf(item), context, { mtime: signingTime?.getTime() })
	};
}
export { zipBuilder };
