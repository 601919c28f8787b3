import { n as __exportAll } from "./rolldown-runtime.js";
import { Gn as flag, Hn as inFile, Kt as succeeds, Ln as MachsealError, Nn as enforceLimit, Xn as phrase, Yn as passwordOption, Yt as digest, an as decodeText, k as onWindows } from "./core.js";
import { J as ecdsaDer, p as readKeyFile, q as digestInfo, t as asCertificate } from "./cms-reading.js";
import { $ as availableKey, Q as allHashes, Ut as signatureOids, nt as isWanted, st as pLimit } from "./signing.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { existsSync, readdirSync } = require$("node:fs");
const { delimiter, join, resolve } = require$("node:path");
import { i as loadLibrary, r as loadKoffi, t as callNative } from "./system-koffi.js";
const { createPublicKey } = require$("node:crypto");
import { Ei as sequence, ji as wholeElement, vi as oid, xi as readOctets } from "./verifying.js";
import { _ as bitString } from "./cms-writing.js";
import { i as tokenFields, n as parseTokenUri, t as keyUri } from "./keys-token-uri.js";
const CKA = {
	CLASS: 0,
	TOKEN: 1,
	PRIVATE: 2,
	LABEL: 3,
	VALUE: 17,
	CERTIFICATE_TYPE: 128,
	ISSUER: 129,
	SERIAL_NUMBER: 130,
	KEY_TYPE: 256,
	SUBJECT: 257,
	ID: 258,
	SENSITIVE: 259,
	SIGN: 264,
	VERIFY: 266,
	MODULUS: 288,
	MODULUS_BITS: 289,
	PUBLIC_EXPONENT: 290,
	EXTRACTABLE: 354,
	EC_PARAMS: 384,
	EC_POINT: 385,
	ALWAYS_AUTHENTICATE: 514,
	YUBICO_TOUCH_POLICY: 0xd9554201
};
const CKR = {
	GENERAL_ERROR: 5,
	FUNCTION_FAILED: 6,
	ARGUMENTS_BAD: 7,
	CANT_LOCK: 10,
	ATTRIBUTE_SENSITIVE: 17,
	ATTRIBUTE_TYPE_INVALID: 18,
	ATTRIBUTE_VALUE_INVALID: 19,
	DEVICE_ERROR: 48,
	DEVICE_MEMORY: 49,
	DEVICE_REMOVED: 50,
	FUNCTION_CANCELED: 80,
	FUNCTION_NOT_SUPPORTED: 84,
	KEY_FUNCTION_NOT_PERMITTED: 104,
	MECHANISM_INVALID: 112,
	OPERATION_ACTIVE: 144,
	PIN_INCORRECT: 160,
	PIN_LEN_RANGE: 162,
	PIN_EXPIRED: 163,
	PIN_LOCKED: 164,
	SESSION_CLOSED: 176,
	SESSION_HANDLE_INVALID: 179,
	TEMPLATE_INCOMPLETE: 208,
	TEMPLATE_INCONSISTENT: 209,
	TOKEN_NOT_PRESENT: 224,
	TOKEN_NOT_RECOGNIZED: 225,
	TOKEN_WRITE_PROTECTED: 226,
	USER_ALREADY_LOGGED_IN: 256,
	USER_NOT_LOGGED_IN: 257,
	USER_PIN_NOT_INITIALIZED: 258,
	USER_ANOTHER_ALREADY_LOGGED_IN: 260,
	CRYPTOKI_ALREADY_INITIALIZED: 401,
	FUNCTION_REJECTED: 512
};
const CKF_OS_LOCKING_OK = 2;
const functions = {
	Initialize: [0, "options"],
	Finalize: [1, "bytes"],
	GetSlotList: [
		4,
		"bool",
		"ulongs",
		"ulongs"
	],
	GetTokenInfo: [
		6,
		"ulong",
		"bytes"
	],
	OpenSession: [
		12,
		"ulong",
		"ulong",
		"bytes",
		"bytes",
		"ulongs"
	],
	CloseSession: [13, "ulong"],
	Login: [
		18,
		"ulong",
		"ulong",
		"bytes",
		"ulong"
	],
	CreateObject: [
		20,
		"ulong",
		"attributes",
		"ulong",
		"ulongs"
	],
	DestroyObject: [
		22,
		"ulong",
		"ulong"
	],
	GetAttributeValue: [
		24,
		"ulong",
		"ulong",
		"attributes",
		"ulong"
	],
	FindObjectsInit: [
		26,
		"ulong",
		"attributes",
		"ulong"
	],
	FindObjects: [
		27,
		"ulong",
		"ulongs",
		"ulong",
		"ulongs"
	],
	FindObjectsFinal: [28, "ulong"],
	SignInit: [
		42,
		"ulong",
		"mechanism",
		"ulong"
	],
	Sign: [
		43,
		"ulong",
		"bytes",
		"ulong",
		"bytes",
		"ulongs"
	],
	GenerateKeyPair: [
		59,
		"ulong",
		"mechanism",
		"attributes",
		"ulong",
		"attributes",
		"ulong",
		"ulongs",
		"ulongs"
	]
};
function tokenFailure(name, status) {
	const known = Object.entries(CKR).find(([, value]) => value === status);
	const reason = known ? `CKR_${known[0]}` : `0x${status.toString(16)}`;
	return new MachsealError("signer-failed", `The token failed: C_${name} gave ${reason}`, { hint: "Check that it is plugged in and that nothing else is using it. If it blinks, touch it." });
}
function ulongBytes(value) {
	const isWide = !onWindows && !["ia32", "arm"].includes(process.arch);
	return Buffer.from((isWide ? BigUint64Array.of(BigInt(value)) : Uint32Array.of(value)).buffer);
}
function bind(koffi, path) {
	const library = loadLibrary(koffi, path);
	const list = [null];
	try {
		library.func("ulong C_GetFunctionList(_Out_ void **list)")(list);
	} catch {}
	if (!list[0]) throw new MachsealError("usage", "It is not a PKCS#11 module", {
		path,
		hint: "Name the library that came with the token."
	});
	const struct = onWindows ? koffi.pack : koffi.struct;
	const field = struct({
		type: "ulong",
		value: "void *",
		length: "ulong"
	});
	const options = struct({
		mutexes: koffi.array("void *", 4),
		flags: "ulong",
		reserved: "void *"
	});
	const types = {
		ulong: "ulong",
		bool: "uint8",
		bytes: "void *",
		ulongs: koffi.inout("ulong *"),
		attributes: koffi.inout(koffi.pointer(field)),
		mechanism: koffi.pointer(field),
		options: koffi.pointer(options)
	};
	const pointerBytes = koffi.sizeof("void *");
	const start = onWindows ? 2 : pointerBytes;
	const bound = new Map();
	return (name) => {
		const [index, ...parameters] = functions[name];
		const native = bound.get(name) ?? koffi.decode(koffi.decode(list[0], start + index * pointerBytes, "void *"), koffi.proto("ulong", parameters.map((one) => types[one])));
		bound.set(name, native);
		return native;
	};
}
function moduleAt(koffi, path) {
	const native = bind(koffi, path);
	const exclusively = pLimit(1);
	let users = 0;
	let isInitializedByUs = false;
	let hang;
	async function attempt(name, ...args) {
		if (hang) throw hang;
		try {
			return await callNative("The token", native(name), ...args);
		} catch (error) {
			hang = error;
			throw error;
		}
	}
	async function call(name, ...args) {
		const status = await attempt(name, ...args);
		if (status !== 0) throw tokenFailure(name, status);
	}
	const release = () => exclusively(async () => {
		if (--users === 0 && isInitializedByUs && !hang) await attempt("Finalize", null);
	});
	return () => exclusively(async () => {
		if (users === 0) {
			const status = await attempt("Initialize", {
				mutexes: [
					null,
					null,
					null,
					null
				],
				flags: CKF_OS_LOCKING_OK,
				reserved: null
			});
			isInitializedByUs = status === 0;
			if (!isInitializedByUs && status !== CKR.CRYPTOKI_ALREADY_INITIALIZED) throw tokenFailure("Initialize", status);
		}
		users++;
		return {
			path,
			attempt,
			call,
			exclusively,
			release
		};
	});
}
const modules = new Map();
async function acquireModule(path, context) {
	const koffi = await loadKoffi(context);
	const acquire = modules.get(path) ?? moduleAt(koffi, path);
	modules.set(path, acquire);
	return acquire();
}
const CKO = {
	CERTIFICATE: 1,
	PUBLIC_KEY: 2,
	PRIVATE_KEY: 3
};
const CKF = {
	LOGIN_REQUIRED: 4,
	PROTECTED_AUTHENTICATION_PATH: 256,
	TOKEN_INITIALIZED: 1024,
	USER_PIN_FINAL_TRY: 131072,
	USER_PIN_LOCKED: 262144
};
const CKF_RW_SESSION = 2;
const CKF_SERIAL_SESSION = 4;
const tokenInfoBytes = 256;
const batch = 64;
function templateArguments(template) {
	const attributes = Object.entries(template).flatMap(([name, given]) => {
		if (given === void 0) return [];
		const value = typeof given === "number" ? ulongBytes(given) : Buffer.from(typeof given === "boolean" ? [Number(given)] : given);
		return {
			type: CKA[name],
			value,
			length: value.length
		};
	});
	return [attributes, attributes.length];
}
function mechanism(type) {
	return {
		type,
		value: null,
		length: 0
	};
}
async function tokensOf(cryptoki) {
	const count = [0];
	await cryptoki.call("GetSlotList", 1, null, count);
	const slots = new Array(count[0] ?? 0).fill(0);
	if (slots.length > 0) await cryptoki.call("GetSlotList", 1, slots, count);
	const tokens = [];
	for (const slot of slots.slice(0, count[0])) {
		const info = Buffer.alloc(tokenInfoBytes);
		if (await cryptoki.attempt("GetTokenInfo", slot, info) !== 0) continue;
		const text = (start, end) => info.toString("utf8", start, end).replace(/[ \0]+$/, "");
		const fields = {
			token: text(0, 32),
			manufacturer: text(32, 64),
			model: text(64, 80),
			serial: text(80, 96),
			"slot-id": String(slot)
		};
		const flags = info.readUInt32LE(96);
		const isYubiKey = fields.token.startsWith("YubiKey PIV");
		if (flags & CKF.TOKEN_INITIALIZED) tokens.push({
			cryptoki,
			slot,
			fields,
			flags,
			isYubiKey
		});
	}
	return tokens;
}
async function openSession(token, access) {
	const handle = [0];
	const flags = CKF_SERIAL_SESSION | (access === "write" ? CKF_RW_SESSION : 0);
	await token.cryptoki.call("OpenSession", token.slot, flags, null, null, handle);
	return {
		...token,
		handle: handle[0]
	};
}
async function findObjects({ cryptoki, handle }, template) {
	await cryptoki.call("FindObjectsInit", handle, ...templateArguments({
		...template,
		TOKEN: true
	}));
	const found = [];
	for (const count = [batch]; count[0] > 0;) {
		const objects = new Array(batch).fill(0);
		await cryptoki.call("FindObjects", handle, objects, batch, count);
		found.push(...objects.slice(0, count[0]));
		enforceLimit("tokenObjects", found.length);
	}
	await cryptoki.call("FindObjectsFinal", handle);
	return found;
}
async function attributeOf({ cryptoki, handle }, object, name) {
	const probe = [{
		type: CKA[name],
		value: null,
		length: 0
	}];
	const status = await cryptoki.attempt("GetAttributeValue", handle, object, probe, 1);
	if (status === CKR.ATTRIBUTE_TYPE_INVALID || status === CKR.ATTRIBUTE_SENSITIVE) return void 0;
	if (status !== 0) throw tokenFailure("GetAttributeValue", status);
	enforceLimit("settingsBytes", Number(probe[0].length));
	const value = Buffer.alloc(Number(probe[0].length));
	if (value.length === 0) return value;
	const request = [{
		type: CKA[name],
		value,
		length: value.length
	}];
	await cryptoki.call("GetAttributeValue", handle, object, request, 1);
	return value.subarray(0, Number(request[0].length));
}
const attestationId = Buffer.of(25);
async function idOf(session, object) {
	const id = await attributeOf(session, object, "ID") ?? Buffer.alloc(0);
	return session.isYubiKey && id.equals(attestationId) ? void 0 : id;
}
async function certificatesOn(session, withId) {
	const stored = [];
	for (const object of await findObjects(session, {
		CLASS: CKO.CERTIFICATE,
		ID: withId
	})) {
		const id = await idOf(session, object);
		const der = id && await attributeOf(session, object, "VALUE");
		const certificate = der && asCertificate(der);
		if (certificate) stored.push({
			object,
			id,
			certificate
		});
	}
	return stored;
}
async function publicKeyIn(session, object) {
	const n = await attributeOf(session, object, "MODULUS");
	const e = n && await attributeOf(session, object, "PUBLIC_EXPONENT");
	const point = n ? void 0 : await attributeOf(session, object, "EC_POINT");
	const curve = point && await attributeOf(session, object, "EC_PARAMS");
	try {
		if (n && e) {
			const key = {
				kty: "RSA",
				n: n.toString("base64url"),
				e: e.toString("base64url")
			};
			return createPublicKey({
				key,
				format: "jwk"
			});
		}
		if (!point || !curve) return void 0;
		const key = sequence(sequence(oid(signatureOids.ec.key), curve), bitString(0, readOctets(wholeElement(point))));
		return createPublicKey({
			key,
			format: "der",
			type: "spki"
		});
	} catch {
		return;
	}
}
async function publicHalf(session, id) {
	const [object] = await findObjects(session, {
		CLASS: CKO.PUBLIC_KEY,
		ID: id
	});
	return (object === void 0 ? void 0 : await publicKeyIn(session, object)) ?? (await certificatesOn(session, id))[0]?.certificate.publicKey;
}
async function keysOn(session, kind, { id, label }) {
	const keys = [];
	for (const object of await findObjects(session, {
		CLASS: CKO[kind],
		ID: id,
		LABEL: label
	})) {
		const id = await idOf(session, object);
		const publicKey = id && (await publicKeyIn(session, object) ?? await publicHalf(session, id));
		if (publicKey) keys.push({
			object,
			id,
			publicKey
		});
	}
	return keys;
}
const usualNames = ["ykcs11", "opensc-pkcs11"];
function usualFolders(env) {
	if (onWindows) return ["Yubico/Yubico PIV Tool/bin", "OpenSC Project/OpenSC/pkcs11"].map((folder) => join(env.ProgramFiles ?? "C:/Program Files", folder));
	const machine = process.arch === "arm64" ? "aarch64" : "x86_64";
	return [
		...env.LD_LIBRARY_PATH?.split(delimiter).filter(Boolean) ?? [],
		"/usr/local/lib",
		"/opt/homebrew/lib",
		"/Library/OpenSC/lib",
		`/usr/lib/${machine}-linux-gnu`,
		"/usr/lib64",
		"/usr/lib"
	].flatMap((folder) => [
		folder,
		join(folder, "pkcs11"),
		join(folder, "softhsm")
	]);
}
function filesIn(folder) {
	let names = [];
	succeeds(() => {
		names = readdirSync(folder).sort();
	});
	return names;
}
function modulePathOf(uri, { cwd, env }) {
	if (!uri.modulePath) return findModule(uri, env);
	const path = resolve(cwd, uri.modulePath);
	return /[/\\]/.test(uri.modulePath) || existsSync(path) ? path : uri.modulePath;
}
function findModule({ moduleName }, env) {
	const stem = (name) => name.replace(/^lib|\.(so[.\d]*|dylib|dll)$/g, "");
	for (const wanted of moduleName ? [stem(moduleName)] : usualNames) for (const folder of usualFolders(env)) {
		const file = filesIn(folder).find((name) => name !== wanted && stem(name) === wanted);
		if (file) return resolve(folder, file);
	}
	throw new MachsealError("not-found", `No PKCS#11 module ${moduleName ? "of that name " : ""}is installed`, { hint: phrase`For a YubiKey, install ykcs11 or Yubico\u2019s PIV Tool. Or name a module: ${flag("key")} pkcs11:?module-path=FILE` });
}
function listOf(tokens) {
	return tokens.map(({ fields }) => `\n  pkcs11:token=${encodeURIComponent(fields.token)};serial=${encodeURIComponent(fields.serial)}`).join("");
}
async function connect(uri, access, context) {
	const cryptoki = await acquireModule(modulePathOf(uri, context), context);
	const sessions = [];
	let closing;
	async function end() {
		await cryptoki.exclusively(async () => {
			for (const { handle } of sessions) await cryptoki.attempt("CloseSession", handle).catch(() => {});
		});
		await cryptoki.release();
	}
	const close = () => {
		closing ??= end();
		return closing;
	};
	try {
		const all = await tokensOf(cryptoki);
		const named = all.filter(({ fields }) => tokenFields.every((name) => (uri.token[name] ?? fields[name]) === fields[name]));
		if (named.length === 0) {
			const message = all.length > 0 ? `The URI matches none of these tokens:${listOf(all)}` : "No token is plugged in";
			throw new MachsealError("no-identity", message, { hint: phrase`The module is ${cryptoki.path}. For another, give ${flag("key")} 'pkcs11:?module-path=FILE'.` });
		}
		for (const token of named) sessions.push(await openSession(token, access));
		return {
			sessions,
			close
		};
	} catch (error) {
		await close();
		throw error;
	}
}
async function onlyToken(sessions, uri, query) {
	const holders = [];
	for (const session of sessions.length > 1 && query.wanted.length > 0 ? sessions : []) if ((await keysOn(session, "PUBLIC_KEY", uri)).some(({ publicKey }) => isWanted(publicKey, query))) holders.push(session);
	const [only, ...others] = holders.length > 0 ? holders : sessions;
	if (only && others.length === 0) return only;
	throw new MachsealError("ambiguous-identity", `Several tokens fit:${listOf(sessions)}`, { hint: "Name one in the URI." });
}
const CKU = {
	SO: 0,
	USER: 1,
	CONTEXT_SPECIFIC: 2
};
const pinPlaces = passwordOption("keyPin");
const managementHint = phrase`Set ${passwordOption("managementKey")} to the YubiKey\u2019s management key, in hex.`;
function givenPin({ pin, pinSource }, { keyPin }, context) {
	const stored = pinSource && inFile(pinSource, () => decodeText(readKeyFile(pinSource, context)));
	const given = (pin || stored || keyPin)?.replace(/\r?\n$/, "");
	if (given) context.secret(given);
	return given || void 0;
}
function locked({ fields }) {
	return new MachsealError("bad-credentials", `The PIN of "${fields.token}" is locked`, { hint: "Unblock it with the PUK, using the token\u2019s own tool." });
}
async function send(session, user, secret) {
	const bytes = secret === void 0 ? null : Buffer.from(`${secret}\0`);
	const status = await session.cryptoki.attempt("Login", session.handle, CKU[user], bytes, bytes ? bytes.length - 1 : 0);
	bytes?.fill(0);
	if (status === 0 || status === CKR.USER_ALREADY_LOGGED_IN) return;
	if (status === CKR.PIN_LOCKED) throw locked(session);
	const token = `"${session.fields.token}"`;
	if (user === "SO" && status === CKR.USER_PIN_NOT_INITIALIZED) throw new MachsealError("bad-credentials", `Writing to ${token} needs its management key`, { hint: managementHint });
	if (![
		CKR.PIN_INCORRECT,
		CKR.PIN_LEN_RANGE,
		CKR.ARGUMENTS_BAD
	].includes(status)) throw tokenFailure("Login", status);
	throw new MachsealError("wrong-password", `Wrong ${user === "SO" ? "management key or PIN" : "PIN"} for ${token}`, { hint: `It was tried once. Correct it before you run this again: a few wrong PINs lock the token.` });
}
async function pinFor(session, given, context) {
	const { flags, fields } = session;
	if (flags & CKF.USER_PIN_LOCKED) throw locked(session);
	const isLastTry = (flags & CKF.USER_PIN_FINAL_TRY) !== 0;
	if (given && !isLastTry) return given;
	if (!given && flags & CKF.PROTECTED_AUTHENTICATION_PATH) return void 0;
	const typed = await context.prompt?.(`PIN for "${fields.token}"${isLastTry ? " (last try)" : ""}`, "hidden");
	if (typed) {
		context.secret(typed);
		return typed;
	}
	throw isLastTry ? new MachsealError("bad-credentials", `One more wrong PIN locks "${fields.token}", so none was tried`, { hint: "Run this on a terminal and type the PIN. That resets the count." }) : new MachsealError("bad-credentials", `"${fields.token}" needs a PIN, and none was given`, { hint: phrase`Set ${pinPlaces}.` });
}
async function logIn(session, given, context) {
	if (!given && !(session.flags & CKF.LOGIN_REQUIRED)) return async () => {};
	const pin = await pinFor(session, given, context);
	await send(session, "USER", pin);
	return () => send(session, "CONTEXT_SPECIFIC", pin);
}
async function logInToWrite(session, pin, settings, context) {
	if (!session.isYubiKey) {
		await logIn(session, pin, context);
		return;
	}
	const key = settings.managementKey?.trim();
	if (key && !/^([\da-f]{16}){2,4}$/i.test(key)) throw new MachsealError("bad-credentials", "The management key is not 32, 48 or 64 hex digits", { hint: managementHint });
	if (key) context.secret(key);
	await send(session, "SO", key || await pinFor(session, pin, context));
}
var token_exports = __exportAll({ openToken: () => openToken });
const CKM_RSA_PKCS = 1;
const CKM_ECDSA = 4161;
const longestSignature = 2048;
const touchPolicies = {
	never: 1,
	always: 2,
	cached: 3
};
function signer(session, key, givePinAgain, context) {
	const { cryptoki, handle, isYubiKey } = session;
	const isRsa = key.publicKey.asymmetricKeyType === "rsa";
	let refusal;
	let needsPin;
	async function announceTouch() {
		const policy = isYubiKey && (await attributeOf(session, key.object, "YUBICO_TOUCH_POLICY"))?.[0];
		if (policy === touchPolicies.always || policy === touchPolicies.cached) context.report({
			type: "notice",
			message: "Touch the YubiKey if it blinks"
		});
	}
	return ({ message, hash, signal }) => cryptoki.exclusively(async () => {
		signal.throwIfAborted();
		if (refusal) throw refusal;
		if (needsPin === void 0) {
			await announceTouch();
			needsPin = Boolean((await attributeOf(session, key.object, "ALWAYS_AUTHENTICATE"))?.[0]);
		}
		await cryptoki.call("SignInit", handle, mechanism(isRsa ? CKM_RSA_PKCS : CKM_ECDSA), key.object);
		if (needsPin) await givePinAgain().catch((error) => {
			refusal = error;
			throw error;
		});
		const input = (isRsa ? digestInfo : digest)(hash, message);
		const output = Buffer.alloc(longestSignature);
		const length = [output.length];
		await cryptoki.call("Sign", handle, input, input.length, output, length);
		const signature = output.subarray(0, length[0]);
		return isRsa ? signature : ecdsaDer(signature);
	});
}
async function openToken(query, context) {
	const uri = parseTokenUri(query.uri, query.option);
	const pin = givenPin(uri, query.settings, context);
	const { sessions, close } = await connect(uri, "read", context);
	try {
		const skipsLogin = query.isLooking && (!pin || sessions.length > 1);
		const certificates = [];
		const keys = [];
		for (const session of skipsLogin ? sessions : [await onlyToken(sessions, uri, query)]) {
			const givePinAgain = skipsLogin ? async () => {} : await logIn(session, pin, context);
			for (const key of await keysOn(session, skipsLogin ? "PUBLIC_KEY" : "PRIVATE_KEY", uri)) keys.push(availableKey(key.publicKey, {
				hashes: allHashes,
				concurrency: 1,
				sign: signer(session, key, givePinAgain, context),
				uri: keyUri(session.fields, key.id, session.cryptoki.path)
			}));
			certificates.push(...(await certificatesOn(session)).map(({ certificate }) => certificate));
		}
		if (keys.length > 0 || query.isLooking) return {
			certificates,
			keys,
			close
		};
		throw new MachsealError("no-identity", "The token holds no key that the URI matches", { hint: "See its keys with `machseal identity list`, or make one with `machseal identity generate`." });
	} catch (error) {
		await close();
		throw error;
	}
}
export { connect as a, attributeOf as c, keysOn as d, mechanism as f, tokenFailure as g, CKR as h, logInToWrite as i, certificatesOn as l, templateArguments as m, touchPolicies as n, onlyToken as o, publicKeyIn as p, givenPin as r, CKO as s, token_exports as t, findObjects as u };
