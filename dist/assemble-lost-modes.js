import { An as walk, Bn as defectOf, Cn as joinPath, Dn as pathBelow, En as parentOf, P as isMachOCode, R as parseMachO, en as shouldYield, i as Draft, tn as yieldToEventLoop, yt as readStart } from "./core.js";
import { _t as isProgramFolder, mt as runnableMode } from "./verifying.js";
async function restoreModes(top, repair, folder = top) {
	const { draft, labelOf, isBeforeSigning } = repair;
	const holdsPrograms = folder !== top && isProgramFolder(pathBelow(top, folder) ?? "");
	for (const [name, entry] of draft.list(folder)) {
		if (shouldYield()) await yieldToEventLoop(repair.signal);
		const needsMode = entry.kind === "file" && (entry.mode & 73) === 0 && (holdsPrograms && isScript(entry.content) || !isBeforeSigning && isMachOExecutable(entry.content));
		if (!needsMode && entry.kind !== "directory") continue;
		const path = joinPath(folder, name);
		if (repair.isLeftAlone?.(labelOf(path), labelOf(top))) continue;
		if (needsMode) {
			draft.put(path, {
				...entry,
				mode: runnableMode(entry.mode)
			});
			repair.tally.modes++;
		} else await restoreModes(top, repair, path);
	}
}
function withRestoredModes(folder) {
	const draft = new Draft(folder.tree);
	for (const [path, entry] of walk(folder.tree, folder.name)) {
		if (entry.kind !== "file" || (entry.mode & 73) !== 0) continue;
		if (isProgramFolder(pathBelow(folder.name, parentOf(path)) ?? "") && isScript(entry.content) || isMachOExecutable(entry.content)) draft.put(path, {
			...entry,
			mode: runnableMode(entry.mode)
		});
	}
	return {
		...folder,
		tree: draft
	};
}
function isScript(content) {
	return readStart(content, 2).toString("latin1") === "#!";
}
function isMachOExecutable(content) {
	try {
		return isMachOCode(content) && parseMachO(content).slices[0].fileType === 2;
	} catch (error) {
		defectOf(error);
		return false;
	}
}
export { restoreModes, withRestoredModes };
