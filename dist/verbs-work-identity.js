import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { resolve } = require$("node:path");
import { Gn as flag, Jt as writeNewFile, Ln as MachsealError, Xn as phrase, gn as defaults } from "./core.js";
import { l as leavesOf, o as isNamed, u as openAvailableKeys, v as certificateRequest } from "./cms-writing.js";
import { Y as isValidSignature, o as keySummary, r as certificateSummary } from "./cms-reading.js";
import { tt as isSameKey } from "./signing.js";
import { E as verifyOptionsOf } from "./verifying.js";
async function withAvailableKeys(settings, isLooking, context, work) {
	const available = await openAvailableKeys(settings, {
		purpose: "code",
		isLooking
	}, context);
	try {
		return await work(available);
	} finally {
		await available.close?.();
	}
}
function keyOf({ keys }, { publicKey }) {
	return keys.find((key) => isSameKey(key.publicKey, publicKey));
}
function availableKeySummary(key) {
	return {
		...keySummary(key.publicKey),
		hasKey: true,
		key: key.uri,
		hashes: key.identity([]).hashes
	};
}
async function describe(settings, which, context) {
	const trust = await (await verifyOptionsOf(settings, context)).trust();
	return withAvailableKeys(settings, true, context, async (available) => {
		const { certificates, keys } = available;
		const name = available.name || settings.identity;
		const judged = leavesOf(certificates).filter((one) => (!name || isNamed(one, name)) && (which === "all" || keyOf(available, one))).map((leaf) => {
			const { certificate, findings } = certificateSummary(leaf, {
				certificates,
				trust,
				now: context.now()
			});
			const key = keyOf(available, leaf);
			return {
				findings,
				identity: {
					certificate,
					...key ? availableKeySummary(key) : {
						...keySummary(leaf.publicKey),
						hasKey: false
					}
				}
			};
		});
		const bare = name ? [] : keys.filter((key) => !certificates.some((one) => isSameKey(one.publicKey, key.publicKey)));
		return {
			ok: true,
			findings: judged.flatMap(({ findings }) => findings),
			identities: [...judged.map(({ identity }) => identity), ...bare.map(availableKeySummary)]
		};
	});
}
async function identityShow(_paths, settings, context) {
	const result = await describe(settings, "all", context);
	const { identities } = result;
	const isPaired = identities.some(({ certificate, hasKey }) => certificate && hasKey);
	if (settings.key && settings.certificate && !isPaired) throw new MachsealError("bad-credentials", "The private key matches no certificate given", {
		hint: "Use the key with which the certificate was requested.",
		result
	});
	if (identities.length > 0) return result;
	throw new MachsealError("no-identity", "There is no certificate or key to show", { hint: phrase`Set ${flag("certificate")} or ${flag("key")}, and check any ${flag("identity")}.` });
}
function identityList(_paths, settings, context) {
	const usual = process.platform === "darwin" ? "keychain:" : "pkcs11:";
	return describe(settings.key || settings.certificate?.length ? settings : {
		...settings,
		key: usual
	}, "with-key", context);
}
function onlyKey(available, settings) {
	const name = available.name || settings.identity;
	const named = available.certificates.filter((one) => name && isNamed(one, name)).flatMap((one) => keyOf(available, one) ?? []);
	const [key, ...others] = new Set(name && available.certificates.length > 0 ? named : available.keys);
	if (!key) throw new MachsealError("no-identity", "There is no key to request a certificate for", { hint: phrase`Set ${flag("key")}, and check any ${flag("identity")}. \`machseal identity generate\` makes a key.` });
	if (others.length === 0) return key;
	const uris = [key, ...others].map(({ uri }) => uri ? `\n  ${uri}` : "").join("");
	throw new MachsealError("ambiguous-identity", `Several keys fit${uris && `:${uris}`}`, { hint: phrase`Name one with ${flag("key")}, or by its certificate with ${flag("identity")}.` });
}
function identityRequest(_paths, settings, context) {
	return withAvailableKeys(settings, false, context, async (available) => {
		const { publicKey, signBytes, identity } = onlyKey(available, settings);
		if (!signBytes || !identity([]).hashes.includes("sha256")) throw new MachsealError("unsupported", "This key cannot sign a certificate request", { hint: "Make the request where the key is kept, with a key that signs with SHA-256." });
		const { commonName = defaults.commonName, output } = settings;
		const request = await certificateRequest(commonName, publicKey, async (message) => {
			const signature = await signBytes({
				message,
				hash: "sha256",
				signal: context.signal
			});
			if (isValidSignature({ publicKey }, "sha256", message, signature)) return signature;
			throw new MachsealError("signer-failed", "The key made a signature that is not valid", { hint: "Check that the public key is its own, and that it signs with PKCS#1 v1.5 or ECDSA." });
		});
		const { keyType } = keySummary(publicKey);
		if (keyType !== "RSA 2048") context.report({
			type: "notice",
			message: `Apple issues Developer ID for RSA 2048 keys only, and this one is ${keyType}`
		});
		if (output === void 0) return {
			ok: true,
			findings: [],
			request
		};
		writeNewFile(resolve(context.cwd, output), request, 420);
		return {
			ok: true,
			findings: [],
			request,
			outputs: [output]
		};
	});
}
export { identityList, identityRequest, identityShow };
