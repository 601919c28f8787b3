import { An as walk } from "./core.js";
import { bt as openToAll, p as archiveRootOf } from "./verifying.js";
import { i as writeZip, t as newItem } from "./kinds-zip-writer.js";
function zipProduct({ signingTime }, context) {
	return {
		choices: [],
		check(item) {
			for (const [path, entry] of walk(archiveRootOf(item))) newItem(path, entry);
		},
		build: (item) => writeZip(openToAll(archiveRootOf(item)), context, { mtime: signingTime?.getTime() })
	};
}
export { zipProduct };
