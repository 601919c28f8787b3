import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { existsSync } = require$("node:fs");
const { delimiter, resolve } = require$("node:path");
import { Gn as flag, Ln as MachsealError, Xn as phrase, Yt as digest } from "./core.js";
import { i as loadLibrary, r as loadKoffi, t as callNative } from "./system-koffi.js";
import { a as fingerprintOf, t as asCertificate } from "./cms-reading.js";
import { $ as availableKey, Q as allHashes } from "./signing.js";
const coreFoundation = {
	CFArrayGetCount: "long (void *)",
	CFArrayGetValueAtIndex: "void * (void *, long)",
	CFDataCreate: "void * (void *, void *, long)",
	CFDataGetBytePtr: "void * (void *)",
	CFDataGetLength: "long (void *)",
	CFDictionaryCreate: "void * (void *, void **, void **, long, void *, void *)",
	CFErrorGetCode: "long (void *)",
	CFRelease: "void (void *)"
};
const security = {
	SecCertificateCopyData: "void * (void *)",
	SecIdentityCopyCertificate: "int32 (void *, _Out_ void **)",
	SecIdentityCopyPrivateKey: "int32 (void *, _Out_ void **)",
	SecItemCopyMatching: "int32 (void *, _Out_ void **)",
	SecKeyCreateSignature: "void * (void *, void *, void *, _Out_ void **)",
	SecKeyIsAlgorithmSupported: "uint8 (void *, long, void *)"
};
function frameworkPath(name, { cwd, env }) {
	const below = `${name}.framework/${name}`;
	const override = (env.DYLD_FRAMEWORK_PATH?.split(delimiter).filter(Boolean) ?? []).map((folder) => resolve(cwd, folder, below)).find((path) => existsSync(path));
	if (override) return override;
	if (process.platform === "darwin") return `/System/Library/Frameworks/${below}`;
	throw new MachsealError("unsupported", "There is a Keychain only on macOS", { hint: phrase`Export the identity from Keychain Access as a .p12 file, and give it as ${flag("certificate")}.` });
}
async function loadFrameworks(context) {
	const paths = {
		core: frameworkPath("CoreFoundation", context),
		sec: frameworkPath("Security", context)
	};
	const koffi = await loadKoffi(context);
	const core = loadLibrary(koffi, paths.core);
	const sec = loadLibrary(koffi, paths.sec);
	function bind(library, signatures) {
		const bound = Object.entries(signatures).map(([name, signature]) => [name, library.func(signature.replace("(", `${name}(`))]);
		return Object.fromEntries(bound);
	}
	const cf = bind(core, coreFoundation);
	const constant = (name) => koffi.decode((name.startsWith("kCF") ? core : sec).symbol(name), "void *");
	return {
		...cf,
		...bind(sec, security),
		constant,
		dictionary(constants) {
			const keys = Object.keys(constants).map(constant);
			const values = Object.values(constants).map(constant);
			const callbacks = ["Key", "Value"].map((side) => core.symbol(`kCFTypeDictionary${side}CallBacks`));
			return cf.CFDictionaryCreate(null, keys, values, keys.length, ...callbacks);
		},
		takeData(data) {
			const length = Number(cf.CFDataGetLength(data));
			const bytes = Buffer.from(length > 0 ? koffi.decode(cf.CFDataGetBytePtr(data), "uint8", length) : []);
			cf.CFRelease(data);
			return bytes;
		}
	};
}
const kSecKeyOperationTypeSign = 0;
const errSecItemNotFound = -25300;
const reasons = {
	[-128]: "the request was denied",
	[-25293]: "the password was wrong, or Node may not use the key",
	[-25308]: "it is locked or must ask first, and there is no desktop to ask on"
};
function failure(status) {
	const reason = reasons[status] ? `: ${reasons[status]}` : "";
	return new MachsealError("signer-failed", `The Keychain refused (${status})${reason}`, { hint: `Unlock it with \`security unlock-keychain\`, and allow this Node to use the key: ${process.execPath}. docs/keys.md has the steps for a runner.` });
}
function copied(copy, from) {
	const result = [0n];
	const status = copy(from, result);
	if (status !== 0) throw failure(status);
	return result[0];
}
function keyOf(api, key, certificate, calls) {
	const { publicKey } = certificate;
	const family = publicKey.asymmetricKeyType === "rsa" ? "RSASignatureDigestPKCS1v15" : "ECDSASignatureDigestX962";
	const algorithm = (hash) => api.constant(`kSecKeyAlgorithm${family}${hash.toUpperCase()}`);
	const hashes = allHashes.filter((hash) => api.SecKeyIsAlgorithmSupported(key, kSecKeyOperationTypeSign, algorithm(hash)));
	const sign = async ({ message, hash, signal }) => {
		signal.throwIfAborted();
		const bytes = digest(hash, message);
		const data = api.CFDataCreate(null, bytes, bytes.length);
		const error = [null];
		const call = callNative("The Keychain", api.SecKeyCreateSignature, key, algorithm(hash), data, error);
		calls.add(call);
		const signature = await call;
		calls.delete(call);
		api.CFRelease(data);
		if (signature) return api.takeData(signature);
		const status = error[0] ? Number(api.CFErrorGetCode(error[0])) : 0;
		if (error[0]) api.CFRelease(error[0]);
		throw failure(status);
	};
	const uri = `keychain:${fingerprintOf(certificate)}`;
	return availableKey(publicKey, {
		hashes,
		concurrency: 1,
		sign,
		uri
	});
}
async function openKeychain({ uri, isLooking }, context) {
	const api = await loadFrameworks(context);
	const owned = [];
	const own = (ref) => {
		owned.push(ref);
		return ref;
	};
	const calls = new Set();
	async function close() {
		if (calls.size === 0) for (const ref of owned.splice(0)) api.CFRelease(ref);
	}
	try {
		const query = own(api.dictionary({
			kSecClass: "kSecClassIdentity",
			kSecMatchLimit: "kSecMatchLimitAll",
			kSecReturnRef: "kCFBooleanTrue"
		}));
		const found = [0n];
		const status = api.SecItemCopyMatching(query, found);
		if (status !== 0 && status !== errSecItemNotFound) throw failure(status);
		const count = status === 0 ? Number(api.CFArrayGetCount(own(found[0]))) : 0;
		const certificates = [];
		const keys = [];
		for (let index = 0; index < count; index++) {
			const identity = api.CFArrayGetValueAtIndex(found[0], index);
			const data = api.SecCertificateCopyData(own(copied(api.SecIdentityCopyCertificate, identity)));
			const certificate = data ? asCertificate(api.takeData(data)) : void 0;
			if (!certificate) continue;
			certificates.push(certificate);
			keys.push(keyOf(api, own(copied(api.SecIdentityCopyPrivateKey, identity)), certificate, calls));
		}
		if (keys.length > 0 || isLooking) return {
			certificates,
			keys,
			name: uri.slice(9),
			close
		};
		throw new MachsealError("no-identity", "The Keychain holds no certificate with a private key", { hint: "Check that its keychain is in the list that `security list-keychains` prints." });
	} catch (error) {
		await close();
		throw error;
	}
}
export { openKeychain };
