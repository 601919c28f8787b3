import { n as __exportAll } from "./rolldown-runtime.js";
import { r as stapleTickets, t as fetchTicket } from "./apple-tickets.js";
import { Gn as flag, Hn as inFile, It as finding, Ln as MachsealError, Pt as asWarning, Xn as phrase, gn as defaults } from "./core.js";
import { D as verifyTask, E as verifyOptionsOf, Gt as signatureStoreOf, It as nativePart, Mt as ticketProblems, Ut as canHoldTicket, Vi as topItems, Zt as ticketParts, kt as verdictFindings } from "./verifying.js";
import { L as findTargets, Y as Edits, o as runPlan, w as requireChangeable } from "./signing.js";
import { r as factsOfInputs } from "./release-facts.js";
var stapling_exports = __exportAll({ staple: () => staple });
function stapleTask(artifact, after, { options, verifyOptions, waitSeconds }, context) {
	async function ticketFor(item) {
		context.report({
			type: "step",
			message: `Stapling ${item.label}`
		});
		const parts = await ticketParts(item);
		const { ticketHash } = nativePart(item, parts, verifyOptions.hostArch);
		if (!ticketHash) throw new MachsealError("not-signed", "It is not signed", { hint: "Run `machseal release`." });
		const { ticketUrl, pollInterval: pollSeconds } = options;
		const ticket = await fetchTicket(ticketHash, {
			ticketUrl,
			patienceSeconds: waitSeconds,
			pollSeconds
		}, context);
		const [problem] = await ticketProblems(ticket, parts, verifyOptions);
		if (problem === void 0) return ticket;
		throw new MachsealError("service-failed", `The ticket service sent a ticket that cannot be used. ${problem}`, { hint: phrase`Check ${flag("ticketUrl")} and ${flag("appleRoot")}, then run \`machseal staple\`.` });
	}
	async function run() {
		const codes = await artifact.codes(context);
		const tickets = new Map();
		const findings = [];
		for (const item of topItems(codes)) {
			const obstacle = await obstacleTo(item);
			if (obstacle) findings.push(obstacle);
			else tickets.set(item.label, await inFile(item.label, () => ticketFor(item)));
		}
		const edits = new Edits(options.signingTime ?? context.now());
		await stapleTickets(codes, tickets, edits, context);
		artifact.apply(edits);
		artifact.notarization &&= {
			...artifact.notarization,
			stage: "stapled"
		};
		return { findings };
	}
	return {
		action: "staple",
		artifacts: [artifact],
		after,
		run
	};
}
async function obstacleTo(item) {
	const { label } = item;
	if (!canHoldTicket(item)) return finding("cannot-staple", label, "It has no place for a ticket, so it is not stapled");
	if (!signatureStoreOf(item).isOptional || (await ticketParts(item))[0]?.ticketHash) return void 0;
	return finding("cannot-staple", label, "It has no signature to hold a ticket", { hint: "Use `machseal release`, which signs the image first." });
}
async function requireStapleable(artifact, context) {
	const codes = await artifact.codes(context);
	requireChangeable(artifact, codes.filter((code) => topItems([code]).some(canHoldTicket)));
}
async function staple(paths, options, context) {
	const targets = await findTargets(paths, options, context);
	const verifyOptions = await verifyOptionsOf(options, context);
	const waitSeconds = options.timeout ?? defaults.staplePolls * (options.pollInterval ?? defaults.pollSeconds);
	return runPlan(targets, options, context, async (placer) => {
		const artifacts = targets.map(placer.open);
		const findings = [];
		for (const artifact of artifacts) {
			await requireStapleable(artifact, context);
			for (const found of (await artifact.examine(verifyOptions, context)).flatMap(verdictFindings)) if (found.severity === "error" && found.code !== "invalid-ticket") findings.push(found);
		}
		return {
			tasks: artifacts.flatMap((artifact) => {
				const stapling = stapleTask(artifact, [], {
					options,
					verifyOptions,
					waitSeconds
				}, context);
				return [stapling, verifyTask(artifact, stapling, verifyOptions, (found) => found.map(asWarning), context)];
			}),
			results: artifacts,
			findings,
			facts: await factsOfInputs(artifacts, context)
		};
	});
}
export { stapleTask as n, stapling_exports as r, requireStapleable as t };
