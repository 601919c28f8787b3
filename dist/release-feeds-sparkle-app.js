import { Bn as defectOf, bn as entryAt } from "./core.js";
import { Pr as readLayout, oi as stringAt } from "./verifying.js";
const frameworkPath = "Contents/Frameworks/Sparkle.framework";
function usesSparkle({ tree, name }, info) {
	return entryAt(tree, `${name}/${frameworkPath}`) !== void 0 || info.has("SUFeedURL") || info.has("SUPublicEDKey");
}
function sparklePublicKey(info) {
	return stringAt(info, "SUPublicEDKey")?.trim() || void 0;
}
function isSwitchedOn(info, key) {
	return /^\s*([yt]|0*[1-9])/i.test(String(info.get(key) ?? ""));
}
function sparkleVersionIn({ tree, name }) {
	const path = `${name}/${frameworkPath}`;
	try {
		const layout = entryAt(tree, path) && readLayout(tree, path, path);
		return layout && stringAt(layout.info, "CFBundleShortVersionString");
	} catch (error) {
		defectOf(error);
		return;
	}
}
export { usesSparkle as i, sparklePublicKey as n, sparkleVersionIn as r, isSwitchedOn as t };
