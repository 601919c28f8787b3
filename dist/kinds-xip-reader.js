import { i as Draft, xn as fileAt, zn as damaged } from "./core.js";
import { t as memberElements } from "./formats-xar-members.js";
import { d as readXar } from "./formats-xar-toc.js";
import { i as foldAppleDoubles } from "./kinds-archive-members.js";
import { n as openMembers, r as unpackArchive, t as BoundedSpool } from "./kinds-pkg-unpack.js";
function isXip(source) {
	const members = memberElements(readXar(source).toc);
	return members.has("Content") && !members.has("Distribution") && !members.has("PackageInfo");
}
async function openXip(source, context) {
	const members = await openMembers(readXar(source), (path) => path === "Content", context);
	const content = fileAt(members, "Content")?.content;
	if (!content) throw damaged("The XIP has no Content");
	const draft = new Draft();
	const output = new BoundedSpool(context, source.size);
	await unpackArchive(content, {
		draft,
		folder: "",
		output
	}, context);
	output.finish();
	foldAppleDoubles(draft);
	return draft;
}
export { isXip, openXip };
