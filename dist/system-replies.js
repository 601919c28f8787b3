import { F as string, M as safeParse, O as pipe, T as parseJson } from "./valibot.js";
import { Et as Retry, kt as asBuffer } from "./core.js";
const longestQuote = 500;
function readJson(schema, body) {
	const result = safeParse(pipe(string(), parseJson(), schema), asBuffer(body).toString());
	return result.success ? result.output : void 0;
}
async function readXml(body) {
	const { parseXml } = await import("./formats-xml.js").then((n) => n.d);
	const text = asBuffer(body).toString().trim();
	if (text.includes("\uFFFD")) return void 0;
	try {
		return parseXml(Buffer.from(text), "The reply");
	} catch {
		return;
	}
}
function descendantText(parent, name) {
	return parent.getElementsByTagName(name)[0]?.textContent ?? "";
}
const unreadableReply = new Retry("sent a reply that cannot be read");
function quoteReply(words, secrets = []) {
	const line = secrets.reduce((text, secret) => text.replaceAll(secret, "***"), words).replace(/[\s\p{Cc}]+/gu, " ").trim();
	return line.length > longestQuote ? line.slice(0, longestQuote).replace(/\S*$/, "\u2026") : line;
}
const clockToleranceMilliseconds = 3e4;
const wrongClock = new Retry("keeps another time than this machine");
function serviceClock(context) {
	let offset = 0;
	return {
		now: () => new Date(context.now().getTime() + offset),
		correct({ headers }, signedAt) {
			const theirs = Date.parse(headers.date ?? "");
			const differs = Math.abs(theirs - signedAt.getTime()) > clockToleranceMilliseconds;
			if (differs) offset = theirs - context.now().getTime();
			return differs;
		}
	};
}
function amzDate(time) {
	return time.toISOString().replace(/[:-]|\.\d+/g, "");
}
export { readXml as a, wrongClock as c, readJson as i, descendantText as n, serviceClock as o, quoteReply as r, unreadableReply as s, amzDate as t };
