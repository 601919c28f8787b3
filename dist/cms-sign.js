import { m as pLimit } from "./targets.js";
import { q as MachsealError } from "./secrets.js";
import { a as nameOf, o as parseCertificate, t as hasSigned } from "./certificate.js";
import { t as agilityAttributes } from "./hash-agility.js";
import { r as prepareSignedData } from "./signed-data-writer.js";
import { r as requireValid, t as leafOf } from "./signer.js";
import { i as parseToken } from "./timestamp-token.js";
const keysInUse = new WeakMap();
async function signCodeDirectories(signing) {
	const [primary] = signing.directories;
	if (!primary) throw new MachsealError("internal", "There is no CodeDirectory to sign");
	const attributes = agilityAttributes(signing.directories);
	return signCms({
		...signing,
		content: primary.bytes,
		hash: "sha256",
		attributes
	});
}
async function signCms(signing) {
	const { identity, signer, subject, content, hash, attributes = [], signingTime, signal } = signing;
	const { message, finish } = prepareSignedData({
		leaf: keyOf(identity).leaf,
		certificates: signer.chain.map(({ der }) => der),
		content,
		hash,
		signingTime,
		attributes
	});
	const signature = await signChecked(identity, {
		message,
		hash,
		subject,
		signal
	});
	const token = await signing.timestamp?.(signature, signal);
	if (token) requireValid(signer.chain, parseToken(token).time);
	return finish(signature, token);
}
async function signChecked(identity, request) {
	const { leaf, limit } = keyOf(identity);
	const { message, hash, signal } = request;
	const key = `The key of "${nameOf(leaf)}"`;
	if (!identity.hashes.includes(hash)) throw new MachsealError("unsupported", `${key} cannot sign with ${hash}`, { hint: `It offers ${identity.hashes.join(", ")}. Use a key that also offers ${hash}.` });
	const signature = await limit(async () => {
		signal.throwIfAborted();
		try {
			return await identity.sign(request);
		} catch (cause) {
			signal.throwIfAborted();
			if (cause instanceof MachsealError) throw cause;
			const reason = cause instanceof Error ? cause.message : String(cause);
			throw new MachsealError("signer-failed", `${key} could not sign: ${reason}`, {
				hint: "Check that the key is still within reach, then run this again.",
				cause
			});
		}
	});
	if (hasSigned(leaf, hash, message, signature)) return signature;
	throw new MachsealError("signer-failed", `${key} made a signature that is not valid`, { hint: "Check that the key belongs to the certificate, and signs with PKCS#1 v1.5 or ECDSA." });
}
function keyOf(identity) {
	const key = keysInUse.get(identity) ?? {
		leaf: parseCertificate(leafOf(identity.chain)),
		limit: pLimit(identity.concurrency)
	};
	keysInUse.set(identity, key);
	return key;
}
export { signChecked, signCms, signCodeDirectories };
