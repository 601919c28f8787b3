import { Gt as readSettingsFile, Ln as MachsealError } from "./core.js";
import { E as verifyOptionsOf, Ht as ownRequirementFindings, It as nativePart, Li as isSignable, Tt as examine, Vt as meetsRequirement, Yr as decodeRequirement, qr as parseRequirementSet } from "./verifying.js";
import { c as readSubject, h as resourceLines, i as forEachOperand, m as refusalLines, o as note, r as explain, s as readRequirements, t as wordsAmong, u as say } from "./frontends-codesign-main.js";
const strictWords = [
	"all",
	"symlinks",
	"sideband",
	"none"
];
function strictnessOf(line) {
	const words = line.values("strict").flatMap((list) => wordsAmong(list || "all", strictWords, "invalid strict option"));
	return {
		layout: !line.has("no-strict") && !words.includes("none"),
		symlinks: words.includes("all") || words.includes("symlinks"),
		sideband: words.includes("all") || words.includes("sideband")
	};
}
function depthOf(line) {
	if (line.has("ignore-resources")) return "executable";
	return line.has("deep") || line.has("deep-verify") ? "nested" : "resources";
}
function testRequirementOf(line) {
	const given = line.value("test-requirement");
	if (given === void 0) return void 0;
	const blob = parseRequirementSet(readRequirements(given), "", readSettingsFile).get("designated");
	if (blob) return decodeRequirement(blob);
	throw new MachsealError("bad-requirement", "-R takes one requirement, not a set", { path: given });
}
function nestedLines({ children }) {
	return children.filter(({ sealedAsData }) => !sealedAsData).flatMap((child) => [
		`--prepared:${child.code.label}`,
		...nestedLines(child),
		`--validated:${child.code.label}`
	]);
}
async function verify(run) {
	const { line, settings, context } = run;
	const { hostArch } = settings;
	const strictness = strictnessOf(line);
	const requirement = testRequirementOf(line);
	const options = {
		...await verifyOptionsOf(settings, context),
		depth: depthOf(line),
		checkExpiration: line.has("check-expiration")
	};
	return forEachOperand(run, async (input, operand) => {
		const code = await readSubject(run, input);
		const examination = await examine(code, options, context);
		const { parts, stapled } = examination;
		const refusal = refusalOf(examination, strictness, hostArch);
		if (refusal) {
			note(run, 0, ...refusalLines(operand, refusal));
			if (line.verbosity > 0) say(process.stdout, resourceLines(refusal));
			return 1;
		}
		const caveat = options.depth === "executable" ? " (not all contents verified)" : "";
		note(run, 2, ...nestedLines(examination));
		note(run, 1, `${operand}: valid on disk${caveat}`);
		const tested = line.verbosity > 0 ? [nativePart(code, parts, hostArch)] : [];
		const status = ownRequirementFindings(code, tested).length > 0 ? 3 : 0;
		if (status) note(run, 0, `${operand}: does not satisfy its designated Requirement`);
		else note(run, 1, `${operand}: satisfies its Designated Requirement`);
		if (!requirement) return status;
		const verdict = meetsRequirement(code, parts, requirement, stapled);
		if (verdict) note(run, 1, `${operand}: explicit requirement satisfied`);
		else note(run, 0, "test-requirement: code failed to satisfy specified code requirement(s)");
		if (verdict === void 0) explain(run, "Only a Mac can tell whether it meets the requirement");
		return verdict ? status : 3;
	});
}
const ofLayout = [
	"errSecCSBadMainExecutable",
	"errSecCSUnsealedAppRoot",
	"errSecCSUnsealedFrameworkRoot",
	"errSecCSResourceNotSupported"
];
const ofResources = [
	"file-added",
	"file-modified",
	"file-missing",
	"bad-symlink"
];
function stageOf(found) {
	const { code, severity, appleError } = found;
	if (severity !== "error" || code === "invalid-ticket") return void 0;
	if (ofLayout.includes(appleError)) return "layout";
	if (appleError === "errSecCSUnsigned") return "signature";
	return appleError === "errSecCSInvalidAssociatedFileData" || isOtherCode(found) || ofResources.includes(code) ? "resources" : "signature";
}
function isChecked(found, { layout, symlinks, sideband }) {
	if (found.code === "bad-symlink") return layout && symlinks;
	if (found.appleError === "errSecCSInvalidAssociatedFileData") return layout && sideband;
	return layout || stageOf(found) !== "layout";
}
function isOtherCode({ appleError }) {
	return appleError === "errSecCSBadNestedCode";
}
function refusalOf({ code, parts, findings, children }, strictness, hostArch) {
	const at = (stage, among = findings) => among.filter((found) => stageOf(found) === stage && isChecked(found, strictness));
	const native = isSignable(code) ? nativePart(code, parts, hostArch).slice?.arch : void 0;
	const broken = at("signature");
	const first = broken.find(({ arch }) => arch === native) ?? broken[0];
	if (first) return {
		finding: first,
		resources: []
	};
	const resources = at("resources").filter((found) => !isOtherCode(found));
	for (const child of children.filter(({ sealedAsData }) => !sealedAsData)) {
		const isVersion = code.kind === "bundle" && code.otherVersions.includes(child.code);
		if (isVersion && !strictness.layout) continue;
		const changed = at("resources", child.findings).filter(isOtherCode);
		const inner = refusalOf(child, strictness, hostArch);
		const ofVersion = isVersion ? inner?.finding ?? changed[0] : void 0;
		if (ofVersion) {
			const appleError = "errSecCSBadFrameworkVersion";
			return {
				finding: {
					...ofVersion,
					arch: void 0,
					appleError
				},
				resources: []
			};
		}
		if (inner) return {
			subcomponent: child.code.label,
			...inner
		};
		resources.push(...changed);
	}
	const [finding] = [...resources, ...at("layout")];
	return finding && {
		finding,
		resources
	};
}
export { strictnessOf, verify };
