import { createPrivateKey, createPublicKey, sign, verify } from "node:crypto";
import { q as MachsealError, x as asBuffer } from "./secrets.js";
import { r as keyTypeOf } from "./certificate.js";
function asPrivateKey(der) {
	for (const type of [
		"pkcs8",
		"pkcs1",
		"sec1"
	]) try {
		return createPrivateKey({
			key: asBuffer(der),
			format: "der",
			type
		});
	} catch {}
}
function requireWorking(key) {
	keyTypeOf(key);
	const message = Buffer.from("machseal");
	try {
		if (verify("sha256", message, key, sign("sha256", message, key))) return;
	} catch {}
	throw new MachsealError("bad-credentials", "The private key is damaged", { hint: "Copy or export it again." });
}
function localIdentity(chain, key) {
	requireWorking(key);
	return {
		chain,
		hashes: [
			"sha1",
			"sha256",
			"sha384",
			"sha512"
		],
		concurrency: 16,
		async sign({ message, hash, signal }) {
			signal.throwIfAborted();
			return sign(hash, message, key);
		},
		async close() {}
	};
}
function localKey(key) {
	return {
		publicKey: createPublicKey(key),
		identity: (chain) => localIdentity(chain, key)
	};
}
export { localKey as n, requireWorking as r, asPrivateKey as t };
