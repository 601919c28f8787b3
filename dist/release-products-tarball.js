import { Ln as MachsealError, St as zeroSource, gt as concatSources, jn as walkSorted } from "./core.js";
import { Cn as encodeMember, Dn as tarTypes, On as withHeaderFields, bt as openToAll, p as archiveRootOf } from "./verifying.js";
import { i as writeGzip } from "./kinds-archive-compression.js";
const endBytes = 1024;
function membersOf(item, time) {
	const block = withHeaderFields(Buffer.alloc(512), {
		magic: "ustar",
		version: "00",
		uid: 0,
		gid: 0
	});
	return walkSorted(openToAll(archiveRootOf(item))).flatMap(([path, entry]) => {
		if (entry.kind === "special") throw new MachsealError("unsupported", "A device, pipe or socket cannot be packed", {
			path,
			hint: "Remove it from the input."
		});
		const description = {
			block,
			type: tarTypes[entry.kind],
			name: entry.kind === "directory" ? `${path}/` : path,
			linkName: entry.kind === "symlink" ? entry.target : "",
			mode: entry.mode,
			mtime: time ?? entry.mtime,
			pax: new Map(Array.from(entry.attributes ?? [], ([name, value]) => [`SCHILY.xattr.${name}`, Buffer.from(value)]))
		};
		return encodeMember(description, entry.kind === "file" ? entry.content : zeroSource(0));
	});
}
function tarballProduct({ signingTime }, context) {
	const time = signingTime?.getTime();
	return {
		choices: [],
		check: (item) => void membersOf(item, time),
		build: (item) => writeGzip(concatSources([...membersOf(item, time), zeroSource(endBytes)]), context)
	};
}
export { tarballProduct };
