import { F as string, L as transform, O as pipe, S as object, j as regex, t as array } from "./valibot.js";
import { Et as Retry, Ln as MachsealError, Nn as enforceLimit, Pn as limits, gn as defaults, kt as asBuffer } from "./core.js";
import { s as unreadableReply } from "./system-replies.js";
import { t as githubIdToken } from "./keys-github-oidc.js";
import { a as offer, d as toWire, l as routes, n as bytes, o as peerText, r as fromWire, s as protectedUrl, t as audienceOf } from "./keys-remote-protocol.js";
import { t as remoteKeys } from "./keys-remote-remote-keys.js";
const name = "The signing server";
const sessionReply = object({
	token: pipe(string(), regex(/^[\w-]+$/)),
	certificates: array(offer)
});
const signReply = pipe(object({ signature: bytes }), transform(({ signature }) => signature));
const errorReply = object({ error: peerText });
function openServerKeys({ uri, option, purpose, settings }, context) {
	const url = protectedUrl(uri, "http", option);
	const { remoteTimeout = defaults.signingServerTimeoutSeconds } = settings;
	return remoteKeys(url, purpose, context, () => connect(audienceOf(url), remoteTimeout, context));
}
async function connect(base, seconds, context) {
	const call = {
		service: name,
		hint: "Check its URL and its log, the network and any proxy, then run this again.",
		timeoutSeconds: seconds,
		maxBytes: limits.cmsBytes.most
	};
	async function logIn() {
		const session = await context.http({
			...call,
			request: async () => ({
				url: base + routes.session,
				method: "POST",
				headers: { authorization: `Bearer ${await githubIdToken(base, context)}` }
			}),
			read: (response) => readReply(sessionReply, response)
		});
		context.secret(session.token);
		return session;
	}
	let session = logIn();
	function sign({ message, hash, subject, signal }) {
		const body = toWire({
			message,
			hash,
			subject
		});
		enforceLimit("remoteMessageBytes", body.length, subject.path);
		let used = session;
		return context.http({
			...call,
			signal,
			async request() {
				used = session;
				const headers = {
					authorization: `Bearer ${(await used).token}`,
					"content-type": "application/json"
				};
				return {
					url: base + routes.sign,
					method: "POST",
					headers,
					body
				};
			},
			async read(response) {
				if (response.status !== 401) return readReply(signReply, response);
				if (used === session) session = logIn();
				await session;
				return new Retry("does not know the session");
			}
		});
	}
	return {
		name,
		offers: (await session).certificates,
		concurrency: 32,
		sign
	};
}
function readReply(schema, { status, body }) {
	const text = asBuffer(body).toString();
	if (status === 200) return fromWire(schema, text) ?? unreadableReply;
	const refusal = fromWire(errorReply, text);
	if (refusal) throw new MachsealError("signer-failed", `${name} refused: ${refusal.error}`, { hint: "Compare this job and what it signs with the server\u2019s policy. Its audit log has the details." });
	throw new MachsealError("signer-failed", `${name} gave an unknown answer (HTTP ${status})`, { hint: "Check that the URL leads to `machseal remote serve`, and that a proxy in between takes large requests." });
}
export { openServerKeys };
