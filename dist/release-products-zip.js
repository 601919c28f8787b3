import { an as parentOf, en as entryAt, in as nameOf, ln as walk, rn as joinPath } from "./core.js";
import { A as entryOf, N as openToAll, f as isWrapperName } from "./verifying.js";
import { i as writeZip, t as newItem } from "./kinds-zip-writer.js";
function zipRootOf(item) {
	const { tree, name } = item;
	if (isWrapperName(name) && entryAt(tree, name)?.kind === "directory") return { list: (directory) => tree.list(joinPath(name, directory)) };
	const top = new Map([[nameOf(name), entryOf(item)]]);
	return { list: (directory) => directory === "" ? top : tree.list(joinPath(parentOf(name), directory)) };
}
function zipProduct({ signingTime }, context) {
	return {
		choices: [],
		check(item) {
			for (const [path, entry] of walk(zipRootOf(item))) newItem(path, entry);
		},
		build: (item) => writeZip(openToAll(zipRootOf(item)), context, { mtime: signingTime?.getTime() })
	};
}
export { zipProduct };
