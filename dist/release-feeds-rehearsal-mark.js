import { kt as asBuffer, yt as readStart } from "./core.js";
const rehearsalMark = "A machseal rehearsal wrote this file, and a real run replaces it";
const markPattern = new RegExp(`^\\W*(rehearsal": ?")?${rehearsalMark}`, "m");
function hasRehearsalMark(content) {
	const start = asBuffer(readStart(content, 4096)).toString("latin1").replaceAll("\0", "");
	return markPattern.test(start);
}
function withRehearsalMark(text, { rehearse }) {
	return rehearse && !markPattern.test(text) ? `# ${rehearsalMark}\n${text}` : text;
}
export { rehearsalMark as n, withRehearsalMark as r, hasRehearsalMark as t };
