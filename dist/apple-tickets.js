import { F as string, S as object, b as nullish, n as boolean, t as array } from "./valibot.js";
import { Et as Retry, Gn as flag, Ln as MachsealError, Tt as isPrivate, Xn as phrase, gn as defaults, kt as asBuffer } from "./core.js";
import { r as ticketRecordName } from "./formats-ticket.js";
import { Li as isSignable, Qt as writeTicket } from "./verifying.js";
import { c as wrongClock, i as readJson, o as serviceClock, r as quoteReply, s as unreadableReply } from "./system-replies.js";
import { v as sleep } from "./options.js";
function serviceUrl(option, text, usualPath = "/") {
	const url = URL.canParse(text) ? new URL(text) : void 0;
	if (url?.protocol !== "https:" && url?.protocol !== "http:") throw new MachsealError("usage", phrase`${option} is not an http or https URL`, { hint: "Write it as https://HOST/PATH, or leave it out to use Apple\u2019s service." });
	if (url.pathname === "/") url.pathname = usualPath;
	return url;
}
function privateBaseUrl(option, text, usualPath) {
	const url = serviceUrl(option, text, usualPath);
	if (!isPrivate(url)) throw new MachsealError("usage", phrase`${option} would send credentials unencrypted`, { hint: "Use https. Plain http is for loopback addresses only." });
	return url.origin + url.pathname.replace(/\/$/, "");
}
function escapeInUrl(text) {
	return encodeURIComponent(text.toWellFormed()).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
function isDotSegment(text) {
	return text === "." || text === "..";
}
const longestPollSeconds = 30;
const growth = 1.5;
const mostGrowth = 6;
async function* polls({ pollSeconds = defaults.pollSeconds, deadline }, context) {
	const longest = Math.max(pollSeconds, Math.min(pollSeconds * mostGrowth, longestPollSeconds));
	for (let count = 1, seconds = pollSeconds;; count++) {
		yield count;
		const left = deadline ? deadline.getTime() - context.now().getTime() : 1e400;
		if (left <= 0) return;
		await sleep(Math.min(seconds * 1e3, left), context.signal);
		seconds = Math.min(seconds * growth, longest);
	}
}
function returnIfOutage(error) {
	if (error instanceof MachsealError && error.code === "service-failed") return error;
	throw error;
}
const secondsBefore = 60;
const secondsAfter = 600;
const mostRefusals = 4;
async function mintToken({ key, id, issuer }, now) {
	const { SignJWT } = await import("./jose-sign.js");
	const seconds = Math.floor(now.getTime() / 1e3);
	return new SignJWT(issuer ? { iss: issuer } : { sub: "user" }).setProtectedHeader({
		alg: "ES256",
		kid: id,
		typ: "JWT"
	}).setAudience("appstoreconnect-v1").setIssuedAt(seconds - secondsBefore).setExpirationTime(seconds + secondsAfter).sign(key);
}
const notaryPath = "/notary/v2";
const appleHost$1 = "https://appstoreconnect.apple.com";
const outageHint = "Check the network, any proxy and https://developer.apple.com/system-status/, then run this again.";
function notaryApi(apiKey, url, context) {
	const base = privateBaseUrl(flag("notaryUrl"), url ?? appleHost$1, notaryPath);
	const clock = serviceClock(context);
	let hasKeyWorked = false;
	return (path, data, { body, signal, ifNotFound } = {}) => {
		let signedAt;
		let token;
		let corrected = false;
		let refusals = 0;
		return context.http({
			service: "The notary",
			hint: outageHint,
			signal,
			async request() {
				signedAt = clock.now();
				token = await mintToken(apiKey, signedAt);
				context.secret(token);
				return {
					url: base + path,
					method: body ? "POST" : "GET",
					headers: {
						authorization: `Bearer ${token}`,
						accept: "application/json",
						...body && { "content-type": "application/json" }
					},
					body: body && JSON.stringify(body)
				};
			},
			read(response) {
				const { status } = response;
				if (status < 300) {
					const reply = readJson(object({ data }), response.body);
					hasKeyWorked ||= reply !== void 0;
					return reply?.data ?? unreadableReply;
				}
				if (status === 404) {
					if (errorIn(response.body) === void 0) return void 0;
					hasKeyWorked = true;
					return ifNotFound;
				}
				if (status === 401) refusals++;
				if (status === 401 && !corrected && clock.correct(response, signedAt)) {
					corrected = true;
					return wrongClock;
				}
				if (status === 401 && hasKeyWorked) return new Retry("answered HTTP 401 to a key that it had accepted");
				if (status === 401 && refusals < mostRefusals) return new Retry("answered HTTP 401");
				throw refusal(status, quoteReply(wordsOf(response), [token]), apiKey);
			}
		});
	};
}
const text = nullish(string(), "");
const seenErrors = object({ errors: array(object({
	code: text,
	title: text,
	detail: text
})) });
const documentedError = object({
	name: text,
	description: string()
});
function errorIn(body) {
	const seen = readJson(seenErrors, body)?.errors;
	if (seen) return seen.map(({ code, title, detail }) => `${title} ${detail} ${code && `(${code})`}`).join(" ");
	const error = readJson(documentedError, body);
	return error && `${error.description} ${error.name && `(${error.name})`}`;
}
function wordsOf({ status, body }) {
	const words = errorIn(body) ?? asBuffer(body).toString();
	return /^\s*(<|$)/.test(words) ? `HTTP ${status}` : words;
}
function refusal(status, words, { issuer }) {
	if (status === 401) {
		const kind = issuer ? phrase`and that ${flag("apiIssuer")} is its team\u2019s; leave the issuer out for an individual key` : phrase`and give ${flag("apiIssuer")} if it is a team key: with no issuer it is sent as an individual key`;
		return new MachsealError("bad-credentials", `The notary refused the API key: ${words}`, { hint: phrase`Check that the key is not revoked, that ${flag("apiKeyId")} is its id, ${kind}.` });
	}
	if (status === 403) return new MachsealError("notary-account", `The notary refused the account: ${words}`, { hint: /agreement/i.test(words) ? "The Account Holder must accept the agreement at https://developer.apple.com/account. It can take a while to count." : "Check that the key is not revoked and has at least the Developer role, and that the membership and its agreements are current." });
	return new MachsealError("service-failed", `The notary refused the request: ${words}`, { hint: phrase`It answered HTTP ${status}. Check ${flag("notaryUrl")} and any proxy.` });
}
const ticketServicePath = "/database/1/com.apple.gk.ticket-delivery/production/public/records/lookup";
const appleHost = "https://api.apple-cloudkit.com";
const lookupReply = object({ records: array(object({
	recordName: string(),
	serverErrorCode: nullish(string(), "NOT_FOUND"),
	deleted: nullish(boolean()),
	fields: nullish(object({ signedTicket: nullish(object({ value: string() })) }))
})) });
function findTicket(hash, { ticketUrl = appleHost }, context) {
	return lookUp(serviceUrl(flag("ticketUrl"), ticketUrl, ticketServicePath).href, ticketRecordName(hash), context);
}
async function fetchTicket(hash, { ticketUrl, patienceSeconds, pollSeconds }, context) {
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
		answer = await findTicket(hash, { ticketUrl }, context).catch(returnIfOutage);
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
			if (status !== 200) throw new MachsealError("service-failed", `The ticket server answered HTTP ${status}`, { hint: phrase`Check any proxy, and that ${flag("ticketUrl")} is the whole lookup URL.` });
			const reply = readJson(lookupReply, body);
			if (!reply) return unreadableReply;
			const record = reply.records.find(({ recordName }) => recordName === name);
			if (!record || record.deleted) return void 0;
			const { fields, serverErrorCode } = record;
			if (fields?.signedTicket) return Buffer.from(fields.signedTicket.value, "base64");
			if (serverErrorCode === "NOT_FOUND") return void 0;
			return new Retry(`answered ${quoteReply(serverErrorCode)}`);
		}
	});
}
async function stapleTickets(codes, tickets, edits, context) {
	for (const code of codes) {
		if (code.kind === "archive") {
			await stapleTickets(code.children, tickets, edits, context);
			await edits.repack(code, context);
		}
		const ticket = tickets.get(code.label);
		if (ticket && isSignable(code)) await writeTicket(code, ticket, edits);
	}
}
export { notaryApi as a, escapeInUrl as c, privateBaseUrl as d, returnIfOutage as f, ticketServicePath as i, isDotSegment as l, findTicket as n, notaryPath as o, stapleTickets as r, outageHint as s, fetchTicket as t, polls as u };
