import { Ln as MachsealError } from "./core.js";
import { t as asCertificate } from "./cms-reading.js";
import { et as identityKinds } from "./signing.js";
const signers = new WeakMap();
async function remoteKeys(url, purpose, { signal }, connect) {
	const ofRun = signers.get(signal) ?? new Map();
	const connected = ofRun.get(url.href) ?? connect();
	signers.set(signal, ofRun.set(url.href, connected));
	const { name, offers, concurrency, sign } = await connected;
	const offer = offers.find((one) => (one.purpose ?? purpose) === purpose);
	if (!offer) {
		const kind = identityKinds[purpose];
		throw new MachsealError("no-identity", `${name} holds no ${kind} identity`, { hint: `Give it a Developer ID ${kind} certificate with its key.` });
	}
	const [leaf, ...others] = [offer.certificate, ...offer.chain].map(asCertificate);
	if (!leaf || !others.every((one) => one !== void 0)) throw new MachsealError("signer-failed", `${name} sent a damaged certificate`, { hint: "Check the certificates that it was given." });
	const identity = (chain) => ({
		chain,
		hashes: offer.hashes,
		concurrency,
		sign,
		async close() {}
	});
	return {
		certificates: [leaf, ...others],
		keys: [{
			publicKey: leaf.publicKey,
			identity
		}]
	};
}
export { remoteKeys as t };
