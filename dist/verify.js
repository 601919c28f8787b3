import { it as __exportAll } from "./secrets.js";
import { A as ticketPath, _ as compileRequirement, c as verdictFindings, ct as findInputs, g as ownRequirementFindings, h as meetsRequirement, ht as isSignable, i as descriptionsOf, o as examineAll, r as itemsOf, s as flatten, t as verifyOptionsOf, ut as openInput } from "./verify-options.js";
import { i as hasErrors, r as finding, t as asWarning } from "./finding.js";
function demandFindings(examination, demands) {
	const { code, parts, stapled, children } = examination;
	if (!isSignable(code)) return children.flatMap((child) => demandFindings(child, demands));
	const findings = [];
	const fail = (message) => findings.push(finding("requirement-failed", code.label, message));
	const verdict = demands.requirement && meetsRequirement(code, parts, demands.requirement, stapled);
	if (demands.requirement && !verdict) fail(verdict === false ? "It does not meet the requirement" : "Only a Mac can tell whether it meets the requirement");
	const stranger = demands.teamId && parts.find(({ claims }) => claims?.teamId !== demands.teamId);
	if (stranger) fail(`Its team is ${stranger.claims?.teamId ?? "not set"}, not ${demands.teamId}`);
	if (demands.stapled && stapled === void 0) {
		const hint = ticketPath(code) ? void 0 : "It has no place for a ticket: leave out --stapled.";
		findings.push(finding("not-stapled", code.label, "No ticket is stapled to it", { hint }));
	}
	return [...findings, ...ownRequirementFindings(code, parts).map(asWarning)];
}
var verify_exports = __exportAll({ verify: () => verify });
async function verify(paths, settings, context) {
	const { teamId, stapled } = settings;
	const text = settings.requirement?.replace(/^\s*(=|(# )?designated\s*=>)/, "");
	const requirement = text === void 0 ? void 0 : compileRequirement(text);
	const verifying = await verifyOptionsOf(settings, context);
	return verifyInputs(await findInputs(paths, context), {
		requirement,
		teamId,
		stapled
	}, verifying, context);
}
async function verifyInputs(inputs, demands, verifying, context) {
	const examinations = [];
	for (const input of inputs) {
		context.report({
			type: "step",
			message: `Verifying ${input.label}`
		});
		const { codes } = await openInput(input, context);
		for (const examination of await examineAll(codes, verifying, context)) examinations.push(examination);
	}
	const findings = examinations.flatMap((top) => [...verdictFindings(top), ...demandFindings(top, demands)]);
	const stapled = new Set(flatten(examinations).flatMap(({ code, stapled }) => stapled ? [code] : []));
	const items = itemsOf(examinations.map(({ code }) => code), descriptionsOf(examinations), stapled);
	return {
		ok: !hasErrors(findings),
		findings,
		items
	};
}
export { verify_exports as n, verifyInputs as t };
