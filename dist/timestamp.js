import { m as pLimit } from "./targets.js";
import { C as sameBytes, I as limits, L as Retry, q as MachsealError } from "./secrets.js";
import { D as tags, T as readText, _ as childrenOf, k as wholeElement, w as readSmallInteger } from "./certificate.js";
import { i as parseToken, n as foreignTimestamp, o as integer, t as checkToken } from "./timestamp-token.js";
import { i as randomPositive, n as encodeTimestampQuery } from "./timestamp-messages.js";
const appleTimestampUrl = "http://timestamp.apple.com/ts01";
const mostInFlight = 16;
const timeoutSeconds = 15;
const grantedStatuses = [0, 1];
function timestamper(service, context) {
	const limit = pLimit(mostInFlight);
	return (signatureValue, signal) => limit(() => {
		signal.throwIfAborted();
		const nonce = randomPositive();
		return context.http({
			service: "The timestamp server",
			hint: "Check the network, any proxy and `--timestamp-url`, then run this again.",
			request: () => ({
				url: service.url,
				method: "POST",
				headers: { "content-type": "application/timestamp-query" },
				body: encodeTimestampQuery(signatureValue, nonce)
			}),
			read: (response) => readReply(response, signatureValue, nonce, service),
			timeoutSeconds,
			maxBytes: limits.cmsBytes.most / 2,
			signal
		});
	});
}
function readReply({ status, body }, signatureValue, nonce, { trust, demandApple }) {
	if (status !== 200) return new Retry(`answered HTTP ${status}`);
	const reply = checkReply(body, signatureValue, nonce, trust);
	if (reply instanceof Retry) return reply;
	if (demandApple && !reply.apple) throw new MachsealError("service-failed", foreignTimestamp, { hint: "Leave out `--timestamp-url`. For a test authority, give its root with `--apple-root`." });
	return reply.token;
}
function checkReply(body, signatureValue, nonce, trust) {
	try {
		const [statusInfo, granted] = childrenOf(wholeElement(body));
		const [status, texts] = childrenOf(statusInfo);
		const code = readSmallInteger(status);
		if (!granted || !grantedStatuses.includes(code)) {
			const words = texts?.tag === tags.sequence ? childrenOf(texts).map(readText) : [];
			return new Retry(`refused with status ${code}${words.map(quoted).join("")}`);
		}
		const token = parseToken(granted.bytes);
		const { chain, problems } = checkToken(token, signatureValue, trust);
		if (!token.nonce || !sameBytes(token.nonce, integer(nonce))) problems.push("It answers another request");
		if (problems.length > 0) return new Retry(`sent a bad token (${problems[0]})`);
		return {
			token: granted.bytes,
			apple: chain.apple
		};
	} catch (error) {
		if (!(error instanceof MachsealError)) throw error;
		return new Retry(`sent something other than a timestamp (${error.message})`);
	}
}
function quoted(text) {
	return ` ${JSON.stringify(text.slice(0, 200))}`;
}
export { appleTimestampUrl, timestamper };
