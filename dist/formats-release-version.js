import { i as __toESM } from "./rolldown-runtime.js";
import { t as require_parse } from "./semver-parse.js";
var import_parse = __toESM(require_parse(), 1);
const piecePattern = /\d+|[\p{P}\s]|[^\d\p{P}\s]+/gu;
const ranks = {
	letters: 0,
	end: 1,
	separator: 2,
	number: 3
};
function rankOf(piece) {
	if (piece === void 0) return ranks.end;
	if (/^\d/.test(piece)) return ranks.number;
	return /^[\p{P}\s]/u.test(piece) ? ranks.separator : ranks.letters;
}
function split(version) {
	const [, head = "", rest = ""] = /^([\d.]*)([^-]*)/.exec(version) ?? [];
	return {
		numbers: head.split("."),
		pieces: rest.match(piecePattern) ?? []
	};
}
function order(a, b) {
	return Number(a > b) - Number(a < b);
}
function compareBundleVersions(a, b) {
	const [left, right] = [split(a), split(b)];
	for (let at = 0; at < Math.max(left.numbers.length, right.numbers.length); at++) {
		const result = order(BigInt(left.numbers[at] ?? 0), BigInt(right.numbers[at] ?? 0));
		if (result !== 0) return result;
	}
	for (let at = 0; at < Math.max(left.pieces.length, right.pieces.length); at++) {
		const result = comparePieces(left.pieces[at], right.pieces[at]);
		if (result !== 0) return result;
	}
	return 0;
}
function comparePieces(a, b) {
	const rank = rankOf(a);
	if (a === void 0 || b === void 0 || rank !== rankOf(b)) return order(rank, rankOf(b));
	if (rank === ranks.number) return order(BigInt(a), BigInt(b));
	return rank === ranks.letters ? order(a, b) : 0;
}
const firstArmOs = "11.0";
function isSemver(version) {
	return typeof version === "string" && (0, import_parse.default)(version) !== null;
}
function compareReleaseVersions(a, b) {
	const [[left = "", leftTag = ""], [right = "", rightTag = ""]] = [partsOf(a), partsOf(b)];
	const [ours, theirs] = [leftTag, rightTag].map((tag) => (0, import_parse.default)(`0.0.0${tag}`, { loose: true }));
	return compareBundleVersions(left, right) || (ours && theirs ? ours.compare(theirs) : Number(!leftTag) - Number(!rightTag) || compareBundleVersions(leftTag.slice(1), rightTag.slice(1)));
}
function partsOf(version) {
	return version.replace(/^v|[+,].*/gis, "").split(/(-.*)/s);
}
export { compareBundleVersions as i, firstArmOs as n, isSemver as r, compareReleaseVersions as t };
