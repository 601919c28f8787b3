import { Gn as flag, Ln as MachsealError, Xn as phrase, Yt as digest, k as onWindows } from "./core.js";
import { J as ecdsaDer, a as fingerprintOf, t as asCertificate } from "./cms-reading.js";
import { i as loadLibrary, r as loadKoffi, t as callNative } from "./system-koffi.js";
import { $ as availableKey, Q as allHashes } from "./signing.js";
const libraries = {
	crypt32: {
		CertOpenStore: "void * (intptr, uint32, void *, uint32, str16)",
		CertCloseStore: "int (void *, uint32)",
		CertEnumCertificatesInStore: "void * (void *, void *)",
		CertDuplicateCertificateContext: "void * (void *)",
		CertFreeCertificateContext: "int (void *)",
		CertGetCertificateContextProperty: "int (void *, uint32, void *, _Inout_ uint32 *)",
		CryptAcquireCertificatePrivateKey: "int (void *, uint32, void *, _Out_ void **, _Out_ uint32 *, _Out_ int *)"
	},
	ncrypt: { NCryptSignHash: "uint32 (void *, str16 *, void *, uint32, void *, uint32, _Out_ uint32 *, uint32)" },
	advapi32: {
		CryptGetProvParam: "int (void *, uint32, void *, _Inout_ uint32 *, uint32)",
		CryptAcquireContextA: "int (_Out_ void **, void *, str, uint32, uint32)",
		CryptReleaseContext: "int (void *, uint32)",
		CryptCreateHash: "int (void *, uint32, void *, uint32, _Out_ void **)",
		CryptSetHashParam: "int (void *, uint32, void *, uint32)",
		CryptSignHashW: "int (void *, uint32, void *, uint32, void *, _Inout_ uint32 *)",
		CryptDestroyHash: "int (void *)"
	}
};
const CERT_STORE_PROV_SYSTEM_W = 10;
const CERT_SYSTEM_STORE_CURRENT_USER = 65536;
const CERT_SYSTEM_STORE_LOCAL_MACHINE = 131072;
const CERT_KEY_PROV_INFO_PROP_ID = 2;
const CERT_NCRYPT_KEY_SPEC = 0xffffffff;
const BCRYPT_PAD_PKCS1 = 2;
const HP_HASHVAL = 2;
const PP_CONTAINER = 6;
const PP_KEYSET_TYPE = 27;
const PROV_RSA_AES = 24;
const MS_ENH_RSA_AES_PROV = "Microsoft Enhanced RSA and AES Cryptographic Provider";
const algorithmIds = {
	sha1: 32772,
	sha256: 32780,
	sha384: 32781,
	sha512: 32782
};
const signatureBytes = 2048;
const what = "The Windows certificate store";
function bind(koffi) {
	const kernel = loadLibrary(koffi, "kernel32.dll");
	const path = Buffer.alloc(2048);
	const length = kernel.func("uint32 __stdcall GetSystemDirectoryW(void *, uint32)")(path, path.length / 2);
	const folder = path.toString("utf16le", 0, length * 2);
	const bound = Object.entries(libraries).flatMap(([file, signatures]) => {
		const library = loadLibrary(koffi, `${folder}\\${file}.dll`);
		return Object.entries(signatures).map(([name, signature]) => [name, library.func(signature.replace("(", `__stdcall ${name}(`))]);
	});
	return Object.fromEntries(bound);
}
function failure(problem) {
	return new MachsealError("signer-failed", `${what} ${problem}`, { hint: "Check that this user may use the key, and that its token is plugged in. For a key of the machine, see Manage Private Keys in certlm.msc." });
}
async function acquire(api, certificate) {
	const handle = [0n];
	const spec = [0];
	if (await callNative(what, api.CryptAcquireCertificatePrivateKey, certificate, 131073, null, handle, spec, [0])) return {
		handle: handle[0],
		spec: spec[0]
	};
	throw failure("cannot open the certificate\u2019s private key");
}
async function signWithCng(api, { handle }, isRsa, hash, value) {
	const signature = Buffer.alloc(signatureBytes);
	const length = [0];
	const padding = isRsa ? [hash.toUpperCase()] : null;
	const status = await callNative(what, api.NCryptSignHash, handle, padding, value, value.length, signature, signature.length, length, isRsa ? BCRYPT_PAD_PKCS1 : 0);
	if (status !== 0) throw failure(`refused to sign (0x${status.toString(16)})`);
	const bytes = signature.subarray(0, length[0]);
	return isRsa ? bytes : ecdsaDer(bytes);
}
function reopenedWithSha2(api, provider) {
	const container = Buffer.alloc(1024);
	const keysetType = Buffer.alloc(4);
	const reopened = [0n];
	return api.CryptGetProvParam(provider, PP_CONTAINER, container, [container.length], 0) && api.CryptGetProvParam(provider, PP_KEYSET_TYPE, keysetType, [keysetType.length], 0) && api.CryptAcquireContextA(reopened, container, MS_ENH_RSA_AES_PROV, PROV_RSA_AES, keysetType.readUInt32LE()) ? reopened[0] : void 0;
}
async function signWithCryptoApi(api, { handle, spec }, hash, value) {
	const hashObject = [0n];
	const startHash = (provider) => api.CryptCreateHash(provider, algorithmIds[hash], null, 0, hashObject) !== 0;
	const isStarted = startHash(handle);
	const reopened = isStarted ? void 0 : reopenedWithSha2(api, handle);
	if (!isStarted && !(reopened && startHash(reopened))) throw new MachsealError("signer-failed", `The key\u2019s provider cannot sign with ${hash}`, { hint: "Import the .p12 again with: certutil -user -csp \"Microsoft Software Key Storage Provider\" -importPFX FILE" });
	const signature = Buffer.alloc(signatureBytes);
	const length = [signature.length];
	const isSigned = api.CryptSetHashParam(hashObject[0], HP_HASHVAL, value, 0) && await callNative(what, api.CryptSignHashW, hashObject[0], spec, null, 0, signature, length);
	api.CryptDestroyHash(hashObject[0]);
	if (reopened) api.CryptReleaseContext(reopened, 0);
	if (!isSigned) throw failure("refused to sign");
	return signature.subarray(0, length[0]).reverse();
}
function certificatesIn(koffi, api, location) {
	const flags = location | 49152;
	const store = api.CertOpenStore(CERT_STORE_PROV_SYSTEM_W, 0, null, flags, "MY");
	if (!store) return [];
	const startOfContext = koffi.struct({
		encoding: "uint32",
		der: "void *",
		length: "uint32"
	});
	const next = (previous) => api.CertEnumCertificatesInStore(store, previous);
	const found = [];
	for (let handle = next(null); handle; handle = next(handle)) {
		if (!api.CertGetCertificateContextProperty(handle, CERT_KEY_PROV_INFO_PROP_ID, null, [0])) continue;
		const { der, length } = koffi.decode(handle, startOfContext);
		const certificate = asCertificate(Buffer.from(koffi.decode(der, "uint8", length)));
		if (certificate) found.push({
			handle: api.CertDuplicateCertificateContext(handle),
			certificate
		});
	}
	api.CertCloseStore(store, 0);
	return found;
}
async function openWindowsStore({ uri, isLooking }, context) {
	if (!onWindows) throw new MachsealError("unsupported", "There is a certificate store only on Windows", { hint: phrase`Export the identity there as a .pfx file, and give it as ${flag("certificate")}.` });
	const koffi = await loadKoffi(context);
	const api = bind(koffi);
	const stored = [CERT_SYSTEM_STORE_CURRENT_USER, CERT_SYSTEM_STORE_LOCAL_MACHINE].flatMap((location) => certificatesIn(koffi, api, location));
	if (stored.length === 0 && !isLooking) throw new MachsealError("no-identity", `${what} holds no certificate with a private key`, { hint: "Import the .p12 into the Personal store of the machine, or of the user that runs this." });
	let unfinished = 0;
	function keyOf({ handle, certificate }) {
		const { publicKey } = certificate;
		const sign = async ({ message, hash, signal }) => {
			signal.throwIfAborted();
			unfinished++;
			const key = await acquire(api, handle);
			const value = digest(hash, message);
			const signature = await (key.spec === CERT_NCRYPT_KEY_SPEC ? signWithCng(api, key, publicKey.asymmetricKeyType === "rsa", hash, value) : signWithCryptoApi(api, key, hash, value));
			unfinished--;
			return signature;
		};
		return availableKey(publicKey, {
			hashes: allHashes,
			concurrency: 1,
			sign,
			uri: `winstore:${fingerprintOf(certificate)}`
		});
	}
	return {
		certificates: stored.map(({ certificate }) => certificate),
		keys: stored.map(keyOf),
		name: uri.slice(9),
		async close() {
			if (unfinished === 0) for (const { handle } of stored.splice(0)) api.CertFreeCertificateContext(handle);
		}
	};
}
export { openWindowsStore };
