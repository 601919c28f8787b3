import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { createHash, createPublicKey, randomBytes, verify } = require$("node:crypto");
import { n as bytesToNumberLE, r as numberToBytesLE, t as ed25519 } from "./curves-ed25519.js";
import { Gn as flag, Ln as MachsealError, Qt as forEachChunk, Xn as phrase, dn as withoutPromptMark, un as unquoted } from "./core.js";
import { _ as fromBase64, f as pathIn, p as readKeyFile, v as pastedText } from "./cms-reading.js";
const { BASE, Fn } = ed25519.Point;
const seedBytes = 32;
const expandedBytes = 96;
function newSparkleKey() {
	const seed = randomBytes(seedBytes);
	return {
		...keyOfSeed(seed),
		secret: seed.toString("base64")
	};
}
function readSparkleKey(value, context) {
	const path = pathIn(value, context);
	const text = unquoted(pastedText(path ? readKeyFile(path, context) : Buffer.from(value)));
	const secret = fromBase64(withoutPromptMark(text));
	if (secret) context.secret(text);
	const key = secret && keyOfSecret(secret);
	if (key) return key;
	const problem = path ? "is not a Sparkle key" : "names no file, and is not a Sparkle key";
	throw new MachsealError("bad-credentials", phrase`${flag("sparkleKey")} ${problem}`, {
		path,
		hint: "A key is 44 or 128 characters of base64. Export it with Sparkle\u2019s `generate_keys -x FILE`, or make one with `machseal identity sparkle --output FILE`."
	});
}
function keyOfSecret(secret) {
	if (secret.length === seedBytes) return keyOfSeed(secret);
	const scalar = secret.length === expandedBytes ? scalarOf(secret.subarray(0, 32)) : 0n;
	const key = scalar === 0n ? void 0 : keyOfScalar(scalar, secret.subarray(32, 64));
	return key?.publicKey === secret.toString("base64", 64) ? key : void 0;
}
function keyOfSeed(seed) {
	const { scalar, prefix } = ed25519.utils.getExtendedPublicKey(seed);
	return keyOfScalar(scalar, prefix);
}
function keyOfScalar(scalar, prefix) {
	const point = BASE.multiply(scalar).toBytes();
	async function sign(content, signal) {
		const [nonce] = await hashesAfter([prefix], content, signal);
		const commitment = BASE.multiply(nonce).toBytes();
		const [nonceAgain, challenge] = await hashesAfter([prefix, Buffer.concat([commitment, point])], content, signal);
		if (nonceAgain !== nonce) throw new MachsealError("input-changed", "A file changed while it was signed for Sparkle", { hint: "Run this again once nothing else writes to it." });
		const proof = Fn.add(nonce, Fn.mul(challenge, scalar));
		return Buffer.concat([commitment, numberToBytesLE(proof, 32)]).toString("base64");
	}
	return {
		publicKey: Buffer.from(point).toString("base64"),
		sign
	};
}
function scalarOf(bytes) {
	return Fn.create(bytesToNumberLE(bytes));
}
async function hashesAfter(starts, content, signal) {
	const states = starts.map((start) => createHash("sha512").update(start));
	await forEachChunk(content, signal, (chunk) => {
		for (const state of states) state.update(chunk);
	});
	return states.map((state) => scalarOf(state.digest()));
}
function isSparkleSignature(signature, content, publicKey) {
	const x = Buffer.from(publicKey, "base64").toString("base64url");
	const key = createPublicKey({
		format: "jwk",
		key: {
			kty: "OKP",
			crv: "Ed25519",
			x
		}
	});
	return verify(null, content, key, Buffer.from(signature, "base64"));
}
export { newSparkleKey as n, readSparkleKey as r, isSparkleSignature as t };
