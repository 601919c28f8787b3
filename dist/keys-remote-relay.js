import { st as pLimit } from "./signing.js";
import { Gn as flag, Ln as MachsealError, Xn as phrase, gn as defaults, ln as shellWord } from "./core.js";
import { c as inMaterial, l as isDer, m as readMaterial, n as asPublicKey, t as asCertificate, y as pemBlocks } from "./cms-reading.js";
import { a as greet, c as peerFailed, f as inviteByKey, l as replySeconds, n as RelayLink, o as machsealMarker, p as inviteBySecret, s as notPaired, t as AsyncQueue } from "./keys-remote-relay-link.js";
import { s as protectedUrl } from "./keys-remote-protocol.js";
import { t as remoteKeys } from "./keys-remote-remote-keys.js";
const shortestGoodSecret = 16;
function openRelayKeys({ uri, option, purpose, settings }, context) {
	const url = protectedUrl(uri, "ws", option);
	return remoteKeys(url, purpose, context, () => pair(url, settings, context));
}
async function pair(url, settings, context) {
	const { remoteTimeout: timeout = defaults.relayTimeoutSeconds } = settings;
	const invitation = invite(url, settings, context);
	const link = await RelayLink.open(url, replySeconds(timeout), context);
	try {
		await link.create(invitation.sessionId, replySeconds(timeout));
		const command = `machseal remote sign ${invitation.joinString} --relay ${shellWord(url.href)}`;
		const message = `Waiting up to ${timeout} s for a key. Run this where the key is, adding its options:`;
		context.report({
			type: "notice",
			message: `${message}\n${command}`,
			command
		});
		const late = new MachsealError("signer-failed", `Nobody lent a key within ${timeout} s`, { hint: phrase`Run the job again, then the command that it prints. ${flag("remoteTimeout")} gives more time.` });
		const cipher = invitation.finish(await link.joined(timeout, late));
		if (!cipher) throw notPaired();
		const peer = await greet(link, cipher, replySeconds(timeout));
		context.report({
			type: "notice",
			message: `Paired. The pairing code is ${cipher.code}`
		});
		return await signerThrough(link, peer, timeout);
	} catch (error) {
		link.end(error);
		throw error;
	}
}
function invite(url, settings, context) {
	const secret = settings.remoteSecret?.trim();
	const { remotePublicKey } = settings;
	if (remotePublicKey && !secret) return inviteByKey(readPublicKey(remotePublicKey, context), url.href);
	if (remotePublicKey || !secret) throw new MachsealError("usage", phrase`A relay ${secret ? "takes only one of" : "needs one of"} ${flag("remotePublicKey")} and remote-secret`, { hint: "Give the lender's public key, or set MACHSEAL_REMOTE_SECRET at both ends. In a fork's pull request, secrets are empty." });
	if (secret.length < shortestGoodSecret) context.report({
		type: "info",
		message: "The remote-secret is short. Make a better one with `openssl rand -hex 16`."
	});
	return inviteBySecret(secret);
}
function readPublicKey(value, context) {
	const option = flag("remotePublicKey");
	const material = readMaterial(value, option, {
		...context,
		secret() {}
	});
	return inMaterial(value, option, context, () => {
		const [key] = (isDer(material) ? [{ der: material }] : pemBlocks(material)).flatMap(({ der }) => asCertificate(der)?.publicKey ?? asPublicKey(der) ?? []);
		const bits = key?.asymmetricKeyDetails?.modulusLength ?? 0;
		if (key?.asymmetricKeyType === "rsa" && bits >= 2048) return key;
		throw new MachsealError("bad-credentials", "It is not an RSA public key of 2,048 bits or more", { hint: "Give the lender's certificate, or the output of `openssl pkey -pubout` for its pairing key." });
	});
}
const secondsBetweenPings = 15;
async function signerThrough(link, peer, timeout) {
	const seconds = replySeconds(timeout);
	const silence = peerFailed(`said nothing for ${seconds} s`);
	peer.send("request-signing-certificate", machsealMarker);
	const reply = await link.within(seconds, silence, peer.receive());
	if (reply.type !== "signing-certificate") throw peerFailed("sent no certificate");
	const isMachseal = reply.payload.machseal !== void 0;
	const inTurn = pLimit(isMachseal ? 32 : 1);
	const pongs = new AsyncQueue();
	const waiting = new Map();
	let lastId = 0;
	const idleTimer = setTimeout(() => {
		if (waiting.size > 0) link.end(peerFailed(`signed nothing for ${timeout} s`));
	}, timeout * 1e3);
	async function deliver() {
		for (;;) {
			const message = await peer.receive();
			if (message.type === "refusal") throw new MachsealError("signer-failed", `The lender refused: ${message.payload.reason}`, { hint: "Ask whoever holds the key, then run the job again." });
			if (message.type === "pong") pongs.put();
			else if (message.type === "signature" && waiting.has(message.payload.id)) {
				waiting.get(message.payload.id)?.put(message.payload.signature);
				idleTimer.refresh();
			} else throw peerFailed(`sent a ${message.type} that was not asked for`);
		}
	}
	async function request({ message, hash, subject, signal }) {
		signal.throwIfAborted();
		link.signal.throwIfAborted();
		const id = isMachseal ? ++lastId : void 0;
		const answer = new AsyncQueue();
		if (waiting.size === 0) idleTimer.refresh();
		peer.send("sign-request", isMachseal ? {
			id,
			message,
			hash,
			subject
		} : { message });
		waiting.set(id, answer);
		const wanted = AbortSignal.any([signal]);
		wanted.onabort = () => link.end(signal.reason);
		return answer.take().finally(() => {
			waiting.delete(id);
			wanted.onabort = null;
		});
	}
	function ping() {
		peer.send("ping");
		return link.within(seconds, silence, pongs.take());
	}
	const pinger = setTimeout(() => (isMachseal ? ping() : inTurn(ping)).then(() => pinger.refresh(), (error) => link.end(error)), Math.min(secondsBetweenPings, timeout / 2) * 1e3);
	deliver().catch((reason) => {
		link.end(reason);
		clearTimeout(idleTimer);
		clearTimeout(pinger);
		for (const queue of [pongs, ...waiting.values()]) queue.end(reason);
	});
	return {
		name: "The lender",
		offers: reply.payload.certificates,
		concurrency: inTurn.concurrency,
		sign: (wanted) => inTurn(request, wanted)
	};
}
export { openRelayKeys };
