import { A as ticketPath$1, N as slicesOf, Wt as diskTree, _t as topItems, c as verdictFindings, ct as findInputs, dn as walk, j as readSignature, k as ticketHashOf, l as ticketProblems, ln as pathBelow, o as examineAll, t as verifyOptionsOf, ut as openInput } from "./verify-options.js";
import { a as targetsOf, c as Edits, o as withStagedTargets, t as commitEdits, u as nativePart } from "./targets.js";
import { D as inputChanged, L as Retry, Y as defectOf, Z as inFile, g as digestSource, it as __exportAll, q as MachsealError } from "./secrets.js";
import { r as finding } from "./finding.js";
import { t as bytesSource } from "./source.js";
import { E as nullish, N as string, O as object, _ as array, a as outageHint, d as quote, f as readJson, h as unreadable, n as polls, t as keepOutage, u as serviceUrl, v as boolean } from "./polling.js";
import { r as ticketRecordName } from "./ticket.js";
import { createHash } from "node:crypto";
import { t as verifyInputs } from "./verify.js";
function ticketHashesOf(code) {
	return slicesOf(code).flatMap((slice) => {
		try {
			const signature = readSignature(code, slice);
			return signature ? [ticketHashOf(signature)] : [];
		} catch (error) {
			defectOf(error);
			return [];
		}
	});
}
function signedFingerprint({ codes }) {
	const hash = createHash("sha256");
	for (const item of topItems(codes)) {
		for (const own of ticketHashesOf(item)) hash.update(own.hash);
		hash.update("\n");
	}
	return hash.digest("hex");
}
async function contentFingerprint({ path }, signal) {
	const tree = diskTree(path);
	const hash = createHash("sha256");
	for (const [below, entry] of walk(tree)) {
		hash.update(JSON.stringify([pathBelow(tree.name, below), entry.kind === "symlink" ? entry.target : entry.kind]));
		if (entry.kind === "file") hash.update((await digestSource(entry.content, ["sha256"], signal))[0]);
	}
	return hash.digest("hex");
}
async function stapleTickets(codes, tickets, edits, context) {
	for (const code of codes) {
		if (code.kind === "archive") {
			await stapleTickets(code.children, tickets, edits, context);
			await edits.repack(code, context);
		}
		const [path, ticket] = [ticketPath$1(code), tickets.get(code.label)];
		if (path && ticket) edits.write({
			tree: code.tree,
			path
		}, bytesSource(ticket));
	}
}
const ticketPath = "/database/1/com.apple.gk.ticket-delivery/production/public/records/lookup";
const appleHost = "https://api.apple-cloudkit.com";
const lookupReply = object({ records: array(object({
	recordName: string(),
	serverErrorCode: nullish(string(), "NOT_FOUND"),
	deleted: nullish(boolean()),
	fields: nullish(object({ signedTicket: nullish(object({ value: string() })) }))
})) });
async function fetchTicket(hash, { ticketUrl = appleHost, patienceSeconds, pollSeconds }, context) {
	const url = serviceUrl("--ticket-url", ticketUrl, ticketPath).href;
	const recordName = ticketRecordName(hash);
	const deadline = new Date(context.now().getTime() + patienceSeconds * 1e3);
	let answer;
	for await (const count of polls({
		pollSeconds,
		deadline
	}, context)) {
		if (count === 2) context.report({
			type: "info",
			message: "Waiting for the ticket to appear"
		});
		answer = await lookUp(url, recordName, context).catch(keepOutage);
		if (answer instanceof Uint8Array) return answer;
	}
	throw answer ?? new MachsealError("no-ticket", `Apple has no ticket for this code (${recordName})`, { hint: "It was never notarized, was found Invalid, or was signed again since: see `machseal notary list`. If it was accepted moments ago, run `machseal staple` in a few minutes." });
}
function lookUp(url, name, context) {
	return context.http({
		service: "The ticket server",
		hint: outageHint,
		request: () => ({
			url,
			method: "POST",
			headers: { "content-type": "application/json" },
			body: JSON.stringify({ records: [{ recordName: name }] })
		}),
		read({ status, body }) {
			if (status !== 200) throw new MachsealError("service-failed", `The ticket server answered HTTP ${status}`, { hint: "Check any proxy, and that --ticket-url is the whole lookup URL." });
			const reply = readJson(lookupReply, body);
			if (!reply) return unreadable;
			const record = reply.records.find(({ recordName }) => recordName === name);
			if (!record || record.deleted) return void 0;
			const { fields, serverErrorCode } = record;
			if (fields?.signedTicket) return Buffer.from(fields.signedTicket.value, "base64");
			if (serverErrorCode === "NOT_FOUND") return void 0;
			return new Retry(`answered ${quote(serverErrorCode, [])}`);
		}
	});
}
var staple_exports = __exportAll({ staple: () => staple });
const defaultPolls = 4;
async function staple(paths, settings, context) {
	const targets = targetsOf(await findInputs(paths, context), settings.output);
	const verifying = await verifyOptionsOf(settings, context);
	const opened = [];
	for (const target of targets) opened.push({
		target,
		input: await openInput(target.input, context)
	});
	const faults = (await examineAll(opened.flatMap(({ input }) => input.codes), verifying, context)).flatMap(verdictFindings).filter(({ code, severity }) => severity === "error" && code !== "invalid-ticket");
	if (faults.length > 0) return {
		ok: false,
		findings: faults
	};
	const patienceSeconds = settings.timeout ?? defaultPolls * (settings.pollInterval ?? 5);
	const findings = [];
	for (const { target, input } of opened) findings.push(...await stapleTarget(target, input, {
		...settings,
		...verifying,
		patienceSeconds
	}, context));
	const outputs = targets.map(({ output }) => output);
	const verified = await verifyInputs(outputs, {}, verifying, context);
	return {
		...verified,
		findings: [...findings, ...verified.findings],
		outputs: outputs.map(({ label }) => label)
	};
}
async function stapleTarget(target, input, options, context) {
	const fingerprint = signedFingerprint(input);
	const tickets = new Map();
	const findings = [];
	for (const item of topItems(input.codes)) if (ticketPath$1(item)) tickets.set(item.label, await inFile(item.label, () => ticketFor(item, options, context)));
	else findings.push(finding("cannot-staple", item.label, "It has no place for a ticket, so it is not stapled"));
	if (tickets.size === 0 && target.output.path === target.input.path) return findings;
	await withStagedTargets([target], context, async (staged) => {
		const edits = new Edits(options.signingTime ?? context.now());
		for (const { input: now } of staged) {
			if (signedFingerprint(now) !== fingerprint) throw inputChanged(now.label);
			await stapleTickets(now.codes, tickets, edits, context);
		}
		await commitEdits(staged, edits);
	});
	return findings;
}
async function ticketFor(item, options, context) {
	const { ticketUrl, patienceSeconds, pollInterval: pollSeconds, hostArch } = options;
	context.report({
		type: "step",
		message: `Stapling ${item.label}`
	});
	const parts = slicesOf(item).map((slice) => ({
		slice,
		signature: readSignature(item, slice)
	}));
	const { signature } = nativePart(item, parts, hostArch);
	if (!signature) throw new MachsealError("not-signed", "It is not signed", { hint: "Run `machseal release`." });
	const ticket = await fetchTicket(ticketHashOf(signature), {
		ticketUrl,
		patienceSeconds,
		pollSeconds
	}, context);
	const [problem] = await ticketProblems(ticket, parts, options);
	if (problem === void 0) return ticket;
	throw new MachsealError("service-failed", `The ticket service sent a ticket that cannot be used. ${problem}`, { hint: "Check --ticket-url and --apple-root, then run `machseal staple`." });
}
export { signedFingerprint as a, contentFingerprint as i, staple_exports as n, ticketHashesOf as o, ticketPath as r, stapleTarget as t };
