import { n as __exportAll } from "./rolldown-runtime.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { availableParallelism } = require$("node:os");
const { Worker } = require$("node:worker_threads");
const { accessSync, chmodSync, closeSync, constants: constants$1, existsSync, fchmodSync, fsyncSync, ftruncateSync, futimesSync, lchownSync, lstatSync, mkdirSync, openSync, readSync, readdirSync, renameSync, rmSync, statSync, writeFileSync, writeSync } = require$("node:fs");
const { dirname, join, sep } = require$("node:path");
const { isUtf8 } = require$("node:buffer");
const { createHash, hash } = require$("node:crypto");
const { setImmediate, setTimeout: setTimeout$1 } = require$("node:timers/promises");
var Phrase = class {
	parts;
	constructor(parts) {
		this.parts = parts;
	}
	toString() {
		return spell(this, ({ text }) => text);
	}
	toJSON() {
		return this.toString();
	}
};
function partsOf(text) {
	return text instanceof Phrase ? text.parts : [String(text)];
}
function phrase(literals, ...values) {
	return new Phrase(literals.flatMap((literal, at) => [literal, ...partsOf(values[at] ?? "")]));
}
function joinTexts(texts, separator) {
	return new Phrase(texts.filter((text) => text !== void 0 && String(text) !== "").flatMap((text, at) => [at > 0 ? separator : "", ...partsOf(text)]));
}
function kebabName(name) {
	return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
function variableName(name) {
	return `MACHSEAL_${kebabName(name).replaceAll("-", "_").toUpperCase()}`;
}
function flag(name, value) {
	const spelt = `--${value === false ? "no-" : ""}${kebabName(name)}`;
	return new Phrase([{
		name,
		value,
		text: value ? `${spelt} ${value}` : spelt
	}]);
}
function quotedFlag(name, value) {
	return new Phrase([{
		name,
		value,
		text: `\`${flag(name, value)}\``
	}]);
}
function passwordOption(name) {
	return new Phrase([{
		name,
		text: `${variableName(name)} or --${kebabName(name)}-file`
	}]);
}
function optionsIn(text) {
	return partsOf(text ?? "").flatMap((part) => typeof part === "string" ? [] : part.name);
}
function respell(text, spelling) {
	return new Phrase(partsOf(text).map((part) => typeof part === "string" ? part : spelling(part) ?? part));
}
function spell(text, spelling) {
	return respell(text, spelling).parts.map((part) => typeof part === "string" ? part : part.text).join("");
}
const exitStatuses = {
	usage: 2,
	"bad-config": 2,
	"not-found": 2,
	io: 2,
	busy: 2,
	"input-changed": 2,
	damaged: 2,
	unsupported: 2,
	"limit-exceeded": 2,
	"unsafe-path": 2,
	"no-code": 2,
	"not-signed": 2,
	"appended-data": 2,
	"no-header-room": 2,
	"bad-bundle": 2,
	"builds-differ": 2,
	"bad-plist": 2,
	"bad-entitlements": 2,
	"bad-requirement": 2,
	"bad-profile": 2,
	"signed-archive": 2,
	"bad-receipt": 2,
	"no-identity": 2,
	"bad-credentials": 2,
	"wrong-password": 2,
	"ambiguous-identity": 2,
	"unfit-certificate": 2,
	"notary-account": 2,
	"service-failed": 3,
	"signer-failed": 3,
	"no-ticket": 3,
	pending: 4,
	internal: 70
};
var MachsealError = class extends Error {
	name = "MachsealError";
	code;
	path;
	hint;
	appleError;
	result;
	constructor(code, message, details = {}) {
		const { path, hint } = details;
		super(String(message), details.cause === void 0 ? void 0 : { cause: details.cause });
		this.code = code;
		this.path = path?.toString();
		this.hint = hint?.toString();
		Object.defineProperty(this, "wording", { value: {
			message,
			path,
			hint
		} });
		this.appleError = details.appleError;
		this.result = details.result;
	}
};
function exitStatusOf(code) {
	return exitStatuses[code];
}
function damaged(message, appleError) {
	return new MachsealError("damaged", message, {
		hint: "Build or download the file again.",
		appleError
	});
}
function amended(error, details, message = error.wording.message) {
	const { code, cause, appleError, result } = error;
	const { path, hint } = error.wording;
	return new MachsealError(code, message, {
		path,
		hint,
		cause,
		appleError,
		result,
		...details
	});
}
function respellError(error, spelling) {
	const { message, path, hint } = error.wording;
	return amended(error, {
		path: path && respell(path, spelling),
		hint: hint && respell(hint, spelling)
	}, respell(message, spelling));
}
function withDetails(error, details) {
	if (!(error instanceof MachsealError)) return error;
	return amended(error, {
		path: error.wording.path ?? details.path,
		hint: error.wording.hint ?? details.hint,
		appleError: error.appleError ?? details.appleError,
		result: details.result || error.result ? {
			...details.result,
			...error.result
		} : void 0
	});
}
function inFile(path, work) {
	const rethrow = (error) => {
		throw withDetails(error, { path });
	};
	try {
		const result = work();
		return result instanceof Promise ? result.catch(rethrow) : result;
	} catch (error) {
		return rethrow(error);
	}
}
const fatalCodes = [
	"io",
	"not-found",
	"input-changed",
	"limit-exceeded"
];
function defectOf(error) {
	if (error instanceof MachsealError && !fatalCodes.includes(error.code)) return error;
	throw error;
}
const pool = new Set();
var WorkerGroup = class {
	#size;
	constructor(size) {
		this.#size = size;
	}
	async run(job) {
		const own = this.#threads();
		const [leastBusy] = own.sort((a, b) => a.pending.length - b.pending.length);
		const thread = leastBusy && (isIdle(leastBusy) || own.length >= this.#size) ? leastBusy : this.#addThread();
		thread.worker.ref();
		return send(thread, job);
	}
	broadcast(job) {
		this.start();
		return this.#threads().map((thread) => send(thread, job));
	}
	start() {
		try {
			while (this.#threads().length < this.#size) this.#addThread();
		} catch {}
	}
	async close() {
		const stopping = this.#threads().map((thread) => {
			pool.delete(thread);
			return thread.worker.removeAllListeners("message").terminate();
		});
		await Promise.all(stopping);
	}
	#threads() {
		return [...pool].filter((thread) => thread.owner === this);
	}
	#addThread() {
		const spare = [...pool].find((thread) => thread.owner !== this && isIdle(thread));
		if (!spare) return startThread(this);
		spare.owner = this;
		return spare;
	}
};
function isIdle(thread) {
	return thread.pending.length === 0;
}
function send({ worker, pending }, job) {
	return new Promise((resolve, reject) => {
		worker.postMessage(job);
		pending.push({
			resolve,
			reject
		});
	});
}
function errorFrom({ code, wording: { message, path, hint } }) {
	const restore = (text) => typeof text === "string" ? text : new Phrase(text.parts);
	return new MachsealError(code, restore(message), {
		path: path && restore(path),
		hint: hint && restore(hint)
	});
}
function newWorker() {
	try {
		return new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
	} catch (cause) {
		throw new MachsealError("unsupported", "A worker thread cannot be started", {
			hint: "Under Node\u2019s permission model, add --allow-worker. Otherwise raise the limit on threads.",
			cause
		});
	}
}
function startThread(owner) {
	const worker = newWorker();
	const thread = {
		worker,
		pending: [],
		owner
	};
	function discard(error) {
		pool.delete(thread);
		for (const job of thread.pending.splice(0)) job.reject(error);
	}
	worker.on("message", (reply) => {
		const job = thread.pending.shift();
		if (isIdle(thread)) worker.unref();
		if ("output" in reply) job?.resolve(reply.output);
		else job?.reject(errorFrom(reply));
	});
	worker.on("error", discard);
	worker.on("exit", () => discard(new Error("A worker thread stopped before its job was done")));
	worker.unref();
	pool.add(thread);
	return thread;
}
const libuvDefaultThreads = 4;
const mostLibuvThreads = 32;
function sizeThreadPool(env) {
	const threads = Math.min(Math.max(libuvDefaultThreads, availableParallelism()), mostLibuvThreads);
	env.UV_THREADPOOL_SIZE ||= String(threads);
}
const KiB = 1024;
const MiB = 1024 * KiB;
const GiB = 1024 * MiB;
const limits = {
	settingsBytes: {
		most: 4 * MiB,
		of: "bytes in a config, key, entitlements or receipt file"
	},
	plistBytes: {
		most: 256 * MiB,
		of: "bytes in a property list or resource seal"
	},
	plistDepth: {
		most: 128,
		of: "levels in a property list"
	},
	plistValues: {
		most: 1e7,
		of: "values in a property list"
	},
	requirementBytes: {
		most: 256 * KiB,
		of: "bytes in a requirement"
	},
	requirementDepth: {
		most: 1e3,
		of: "levels in a requirement"
	},
	machOBytes: {
		most: 4 * GiB - 1,
		of: "bytes in a Mach-O file"
	},
	slices: {
		most: 100,
		of: "slices in a universal file"
	},
	loadCommandBytes: {
		most: 16 * MiB,
		of: "bytes of load commands in a slice"
	},
	signatureBytes: {
		most: 256 * MiB,
		of: "bytes in a code signature"
	},
	specialSlots: {
		most: 255,
		of: "special slots in a CodeDirectory"
	},
	cmsBytes: {
		most: 1 * MiB,
		of: "bytes in a CMS signature or timestamp"
	},
	certificates: {
		most: 256,
		of: "certificates in one file or signature"
	},
	chainLength: {
		most: 16,
		of: "certificates in a chain"
	},
	berDepth: {
		most: 16,
		of: "levels of indefinite length in ASN.1"
	},
	keyIterations: {
		most: 1e7,
		of: "key derivation rounds in a .p12 file"
	},
	scryptOperations: {
		most: 2 ** 25,
		of: "key derivation operations in a Tauri key"
	},
	ticketBytes: {
		most: 16 * MiB,
		of: "bytes in a notarization ticket"
	},
	entries: {
		most: 2e6,
		of: "files and folders in one input"
	},
	folderDepth: {
		most: 256,
		of: "levels of folders"
	},
	symlinkBytes: {
		most: 4 * KiB,
		of: "bytes in a symlink of a zip or disk image"
	},
	symlinkHops: {
		most: 32,
		of: "symlinks on the way to one file, as on macOS"
	},
	cpioNameBytes: {
		most: 64 * KiB,
		of: "bytes in a name or symlink of a payload"
	},
	expandedBytes: {
		most: 128 * GiB,
		of: "bytes in the unpacked archives of one input"
	},
	expansion: {
		most: 200,
		of: "times their size that the archives of one input unpack to, past 2 GiB"
	},
	chunkBytes: {
		most: 128 * MiB,
		of: "bytes in one chunk of a disk image or payload"
	},
	backgroundBytes: {
		most: 256 * MiB,
		of: "bytes in a disk image\u2019s background, or in its pixels"
	},
	licenseBytes: {
		most: 16 * MiB,
		of: "bytes in a disk image\u2019s licence"
	},
	partitions: {
		most: 1024,
		of: "partitions in a disk image"
	},
	checkpointBytes: {
		most: 256 * MiB,
		of: "bytes of checkpoints in an APFS container"
	},
	xmlBytes: {
		most: 16 * MiB,
		of: "bytes of XML in a package"
	},
	attributeBytes: {
		most: 64 * MiB,
		of: "bytes of extended attributes on one file"
	},
	archiveDepth: {
		most: 8,
		of: "archives inside one another"
	},
	archivedEntries: {
		most: 5e6,
		of: "entries in all the archives of one input"
	},
	unpackedArchives: {
		most: 1e4,
		of: "archives to unpack in one input"
	},
	assetCatalogBytes: {
		most: 1 * GiB,
		of: "bytes in an Assets.car whose icon is not named"
	},
	iconBytes: {
		most: 64 * MiB,
		of: "bytes in the PNG of an icon"
	},
	iconChunks: {
		most: 1e5,
		of: "chunks in the PNG of an icon"
	},
	iconSide: {
		most: 4096,
		of: "pixels along the side of an icon"
	},
	manifestBytes: {
		most: 256 * MiB,
		of: "bytes in a wheel\u2019s RECORD or a jar\u2019s manifest"
	},
	programBytes: {
		most: 64 * KiB,
		of: "bytes in the output of a signing program"
	},
	tokenObjects: {
		most: 1e4,
		of: "keys or certificates that one URI matches on a token"
	},
	replyBytes: {
		most: 64 * MiB,
		of: "bytes in the reply of a service"
	},
	keyReplyBytes: {
		most: 1 * MiB,
		of: "bytes in the reply of a cloud key service"
	},
	joinCharacters: {
		most: 16384,
		of: "characters in a join string"
	},
	remoteMessageBytes: {
		most: 32 * MiB,
		of: "bytes in a message to a relay or signing server"
	},
	remoteValues: {
		most: 1e4,
		of: "values in a message to a relay or signing server"
	},
	remoteNameCharacters: {
		most: 1024,
		of: "characters in an identifier that is signed remotely"
	},
	remoteTocBytes: {
		most: 4 * MiB,
		of: "bytes in the table of a package that is signed remotely"
	},
	signedAttributeBytes: {
		most: 16 * KiB,
		of: "bytes of attributes that are signed remotely"
	},
	lentSignatures: {
		most: 2e4,
		of: "signatures for one job through a relay"
	},
	connections: {
		most: 4096,
		of: "connections to a relay or signing server"
	},
	relayHeldBytes: {
		most: 512 * MiB,
		of: "bytes of messages under way in a relay"
	}
};
function enforceLimit(limit, value, path) {
	const { most, of } = limits[limit];
	if (value <= most) return;
	throw new MachsealError("limit-exceeded", `More than ${most.toLocaleString("en")} ${of}`, {
		path,
		hint: "Check that this is the right file. docs/limits.md lists every limit."
	});
}
function enforceExpansion(storedBytes, expandedBytes, ownBytes = 0) {
	enforceLimit("expandedBytes", expandedBytes);
	const foreignBytes = expandedBytes - ownBytes;
	if (foreignBytes > 2 * GiB) enforceLimit("expansion", foreignBytes / storedBytes);
}
function ownerAfter(last, uid, gid) {
	return last?.uid === uid && last.gid === gid ? last : {
		uid,
		gid
	};
}
function joinPath(directory, name) {
	return directory && name ? `${directory}/${name}` : directory || name;
}
function parentOf(path) {
	return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
function nameOf(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
function pathBelow(directory, path) {
	if (directory === "") return path;
	if (path === directory) return "";
	return path.startsWith(`${directory}/`) ? path.slice(directory.length + 1) : void 0;
}
function entryAt(tree, path) {
	return tree.list(parentOf(path)).get(nameOf(path));
}
function fileAt(tree, path) {
	const entry = entryAt(tree, path);
	return entry?.kind === "file" ? entry : void 0;
}
function* walk(tree, directory = "", depth = 0) {
	enforceLimit("folderDepth", depth, directory);
	for (const [name, entry] of tree.list(directory)) {
		const path = joinPath(directory, name);
		yield [path, entry];
		if (entry.kind === "directory") yield* walk(tree, path, depth + 1);
	}
}
function walkSorted(tree) {
	const byName = ([left], [right]) => left < right ? -1 : 1;
	return [...walk({ list: (directory) => new Map([...tree.list(directory)].sort(byName)) })];
}
function underFolder(name, tree, mtime) {
	const top = new Map([[name, {
		kind: "directory",
		mode: 493,
		mtime
	}]]);
	return { list: (directory) => directory === "" ? top : tree.list(pathBelow(name, directory) ?? "..") };
}
function* foldersBelow(tree, directory, depth = 0) {
	enforceLimit("folderDepth", depth, directory);
	const listing = tree.list(directory);
	yield [directory, listing];
	for (const name of subfoldersOf(listing)) yield* foldersBelow(tree, joinPath(directory, name), depth + 1);
}
function subfoldersOf(listing) {
	const names = [];
	for (const [name, { kind }] of listing) if (kind === "directory") names.push(name);
	return names;
}
function resolvePath(tree, path) {
	const pending = path.split("/").reverse();
	let resolved = "";
	let links = 0;
	for (let name = pending.pop(); name !== void 0; name = pending.pop()) {
		if (name === "" || name === ".") continue;
		if (name === "..") {
			if (resolved === "") return void 0;
			resolved = parentOf(resolved);
			continue;
		}
		const entry = tree.list(resolved).get(name);
		if (!entry) return void 0;
		if (entry.kind === "symlink") {
			if (++links > limits.symlinkHops.most || entry.target.startsWith("/")) return void 0;
			pending.push(...entry.target.split("/").reverse());
		} else resolved = joinPath(resolved, name);
	}
	return resolved;
}
const defaults = {
	appVersion: "0.0.0",
	commonName: "machseal",
	hostArch: "arm64",
	iconSize: 128,
	jobs: 32,
	notaryRounds: 2,
	notaryTimeoutSeconds: 3600,
	pollSeconds: 5,
	staplePolls: 4,
	relayTimeoutSeconds: 600,
	signingServerTimeoutSeconds: 30
};
const formats = [
	"dmg",
	"pkg",
	"zip",
	"tar.gz"
];
const feedNames = [
	"sparkle",
	"electron",
	"tauri",
	"homebrew"
];
const packageFormats = ["app", ...formats];
const mask = "***";
const unmistakableInProse = 12;
const unmistakableInData = 24;
const proseFields = new Set([
	"message",
	"hint",
	"reasons",
	"log",
	"status"
]);
function partsOfSecret(value) {
	const lines = value.split(/[\r\n]+|\\n/);
	const whole = /[\r\n]/.test(value) || value.trim() === "" ? [] : [value];
	const parts = lines.map((line) => line.trim()).filter((line) => line.length >= 4);
	return [...new Set([...whole, ...parts])];
}
function patternOf(secret) {
	const literal = secret.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
	const start = secret.length < 4 || /^[a-z]+$/i.test(secret) ? `(?<=["'=])` : "(?<![\\w/\\\\.-])";
	return new RegExp(`${start}${literal}(?![\\w/\\\\]|[.-]\\w)`, "g");
}
function formEncoded(secret) {
	return String(new URLSearchParams({ "": secret })).slice(1);
}
var Secrets = class {
	#known = [];
	add(value) {
		const added = partsOfSecret(value).filter((part) => !/^-----[A-Z\d ]+-----$/.test(part)).flatMap((part) => [...new Set([part, formEncoded(part)])]).map((part) => ({
			length: part.length,
			pattern: part.length >= unmistakableInProse ? part : patternOf(part)
		}));
		this.#known = [...this.#known, ...added].sort((a, b) => b.length - a.length);
	}
	redactText(text) {
		return this.#redact(text, 0);
	}
	redactData(data) {
		return this.#known.length === 0 ? data : this.#walk(data, unmistakableInData);
	}
	#walk(value, shortest) {
		if (typeof value === "string") return this.#redact(value, shortest);
		if (Array.isArray(value)) return value.map((item) => this.#walk(item, shortest));
		if (typeof value !== "object" || value === null) return value;
		const fields = Object.entries(value).map(([key, item]) => [key, this.#walk(item, proseFields.has(key) ? 0 : shortest)]);
		return Object.fromEntries(fields);
	}
	#redact(text, shortest) {
		let redacted = text;
		for (const { length, pattern } of this.#known) if (length >= shortest && length <= text.length) redacted = redacted.replaceAll(pattern, mask);
		return redacted;
	}
};
function isRecord(given) {
	return Object.prototype.toString.call(given) === "[object Object]";
}
function isAnyArrayBuffer(x) {
	if (x instanceof ArrayBuffer) return true;
	if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
	if (!x || typeof x.byteLength !== "number") return false;
	const s = Object.prototype.toString.call(x);
	return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
	if (x instanceof Uint8Array) return x;
	if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
	if (isAnyArrayBuffer(x)) {
		if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
		try {
			return new Uint8Array(x);
		} catch {
			return new Uint8Array();
		}
	}
	throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
	const u8 = fromSource(input);
	if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
	if (u8.length < 2) return null;
	if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
	if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
	return null;
}
function decodeText(bytes) {
	try {
		return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
	} catch {
		throw new MachsealError("damaged", "The file is not UTF-8 text", { hint: "Save it as UTF-8." });
	}
}
function ownCopy(slice) {
	return JSON.parse(JSON.stringify(slice));
}
function shellWord(text) {
	return /^[\w:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
function alternatives(words) {
	return [words.slice(0, -1).join(", "), ...words.slice(-1)].filter(Boolean).join(" or ");
}
function unquoted(value) {
	return value.trim().replace(/^(["'])(.*)\1$/s, "$2").trim();
}
function withoutPromptMark(text) {
	return text.replace(/%$/, "");
}
const notInXml = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
function retinaPair(given) {
	const plain = given.replace(/@2x(?=\.\w+$)/, "");
	return [plain, plain.replace(/\.\w+$/, "@2x$&")];
}
function error(cause, fix) {
	return {
		severity: "error",
		cause,
		fix
	};
}
function warning(cause, fix) {
	return {
		severity: "warning",
		cause,
		fix
	};
}
const signLast = "Make every change before signing, then sign again.";
const findingKinds = {
	unsigned: error("The code has no signature.", "Sign it with `machseal sign`."),
	"invalid-signature": error("The signature is damaged, or does not match the code that it covers.", signLast),
	"file-added": error("A file in a bundle is not in its seal.", signLast),
	"file-modified": error("A sealed file has changed.", signLast),
	"file-missing": error("A sealed file is gone.", signLast),
	"invalid-ticket": error("The stapled ticket is damaged, is not Apple\u2019s, or was issued for other code.", "Notarize and staple again."),
	"not-stapled": error("A stapled ticket was demanded, and there is none.", "Run `machseal staple`."),
	"not-notarized": error("Apple has no ticket for this very code.", "Notarize it with `machseal release`. Code that was signed again must be notarized again, and a ticket can lag minutes behind its verdict."),
	"certificate-revoked": error("Apple has revoked the certificate that signed the code.", "Sign it with a new certificate, and notarize it again."),
	"retired-authority": error("A package is signed under Apple\u2019s first Developer ID authority. From 2027-02-01 it does not install, even with a timestamp.", "Have the Account Holder make a Developer ID Installer certificate under the G2 authority, then sign and notarize the package again."),
	"requirement-failed": error("The code does not meet a requirement or team that was demanded of it.", "Check that it was signed with the right certificate and identifier."),
	"damaged-file": error("A Mach-O file, property list or container cannot be read.", "Build or download it again."),
	"bad-layout": error("A bundle holds something that strict verification refuses.", "Keep all files under Contents, and pass bundles between jobs as a zip or tar archive."),
	"bad-symlink": error("A symlink in a bundle dangles or leads outside it. Gatekeeper refuses that.", "Remove it, or point it at a file in the bundle by a relative path."),
	"differing-copies": warning("The old seal has a symlink where the bundle now has a copy, and the copy is not the same as what the link led to. Both are kept.", "If one of them is out of date, copy the other over it and sign again."),
	"possible-link": warning("Symlinks of this app have become text files, and this file holds nothing but a path too. It may be such a link, or data, so it is kept as it is.", "If it was a symlink, make it one again, or start from a zip or tar archive that has the symlinks."),
	"not-executable": error("A program has lost its execute permission, so it cannot start.", "`machseal sign` restores it in the code that it signs. Otherwise run `chmod +x` on it. actions/upload-artifact drops modes, so pass a signed build between jobs as a zip or tar archive. On Windows, make the zip with `machseal package`."),
	"missing-executable": error("CFBundleExecutable names a file that is not there, so macOS takes the bundle for one with no code.", "Correct CFBundleExecutable in Info.plist."),
	"bad-executable": error("An app\u2019s main executable is neither a program for a Mac of today nor a script that one can run.", "Put the build for macOS there, for arm64 or x86_64. Signing cannot mend this."),
	"not-an-app": error("Gatekeeper refuses a bundle that does not call itself an app: \u201Cthe code is valid but does not seem to be an app\u201D.", "Set CFBundlePackageType to APPL in Info.plist, before signing."),
	"dyld-refusal": error("dyld refuses the file\u2019s load commands. Many of its rules apply only to code that was built with a recent SDK.", "Link it again with a current linker, and check any tool that edits it afterwards. Signing cannot mend this."),
	"private-file": warning("Only the owner of a file can read or run it, so it fails for other users. After a package is installed, the owner is root.", "Run `chmod -R go+rX` on the files before they are packed."),
	"no-info-plist": warning("A framework has no Info.plist. The notary is reported to call its signature invalid.", "Add Resources/Info.plist with CFBundleExecutable and CFBundleIdentifier, or ship the library as a plain .dylib."),
	"static-library": warning("A universal static library has no room for a signature, and the notary is reported to call it unsigned.", "Leave it out, since only a linker reads it. If users need it, ship one file for each architecture: `llvm-lipo -thin`."),
	"store-signature": error("The App Store takes only its own kinds of certificate, provisioning profile and entitlement.", "Sign the app with an Apple Distribution certificate and an App Store profile, and a package with a Mac Installer Distribution certificate."),
	"store-info": error("Info.plist lacks something that the App Store demands, or has a value that it refuses.", "Correct Info.plist, then sign again."),
	"store-contents": error("An app holds something that the App Store refuses, or lacks something that it demands.", "Correct the build, then sign again."),
	"store-package": error("The Mac App Store takes a package that holds one app, describes it truly and has no scripts.", "Build it again from the signed app. The store is known to accept `productbuild --component Demo.app /Applications`."),
	"not-developer-id": error("The notary accepts only Developer ID certificates.", "Sign code and disk images with a Developer ID Application certificate, and packages with a Developer ID Installer one."),
	"no-kext-certificate": error("A kernel extension needs a Developer ID certificate that Apple has enabled for kexts.", "Ask Apple to enable kext signing for the team, then make a new certificate. With the present one, signing cannot mend this."),
	"no-timestamp": error("The signature has no timestamp from Apple\u2019s authority.", phrase`Sign it with a certificate. machseal adds the timestamp, unless ${quotedFlag("timestampUrl")} is none.`),
	"no-hardened-runtime": error("An executable was signed without the hardened runtime.", phrase`Sign again with the default flags, or with ${quotedFlag("flags", "runtime")}.`),
	"debug-entitlement": error("The code asks for com.apple.security.get-task-allow, which lets debuggers attach.", "Remove the key from the entitlements and sign again."),
	"old-sdk": error("The code was built with an SDK older than macOS 10.9, or names none.", "Build it again with a newer SDK. Signing cannot mend this."),
	"weak-digest": error("The signature has no SHA-256 CodeDirectory.", "Sign again with the default digests."),
	"bad-entitlements": error("The embedded entitlements are not an XML property list in plain ASCII.", "Sign again: machseal writes them afresh. Take any character that is not ASCII out of their keys and values."),
	"no-code": error("The upload holds no signed code.", "Check that this is the right file."),
	"bad-package": error("A layer of an installer package is malformed, so the notary cannot unpack it.", "Build the package again, with `machseal package` or productbuild."),
	"missing-library": error("Code links a library that is neither part of macOS nor where its load command and rpaths lead.", phrase`Release the app with ${flag("libraryPath")} and the folder that has the library, which copies it in and corrects the path. Signing alone cannot mend this.`),
	"newer-library": warning("A library that was copied into the app is built for a newer macOS than the app, so it may fail on the systems between.", "Build the library for the older system, or raise LSMinimumSystemVersion in the app\u2019s Info.plist."),
	"ambiguous-library": warning("The code loads libraries of one name from two places, and one file now serves for both. If they were different versions, symbols may be missing.", "Link all the code against one of them."),
	"missing-plugin": warning("The app uses Qt\u2019s windows, and has no platform plug-in. Qt stops at launch without one.", "Copy Qt\u2019s plugins/platforms/libqcocoa.dylib to Contents/PlugIns/platforms."),
	"relative-import": error("Code looks for a library by a relative path, which the hardened runtime refuses.", phrase`Start the path with @loader_path, @executable_path or @rpath. In an app, releasing with ${flag("libraryPath")} does that.`),
	"dangling-path": error("An app with no library validation looks for libraries outside itself. Gatekeeper blocks that.", phrase`Release the app with ${flag("libraryPath")}, which brings the library in and drops such rpaths, or drop com.apple.security.cs.disable-library-validation.`),
	"bad-page-size": error("The kernel runs only code that is hashed in pages of 4096 bytes, or on arm64 of 16384.", phrase`Sign again, without ${quotedFlag("pageSize")}.`),
	"attribute-file": error("A bundle holds a file named ._something. A Mac folds it into attributes when unpacking, which breaks the seal.", "Remove such files before signing: `find BUNDLE -name \"._*\" -delete`."),
	"missing-profile": error("An entitlement needs a provisioning profile that allows it, or macOS kills the process.", phrase`Give one with ${quotedFlag("profile")}, or remove the entitlement.`),
	"unfit-profile": error("A provisioning profile is not Apple\u2019s, has expired, or is for another platform, team, certificate or app. The code cannot start.", phrase`Make a profile for this app and certificate on Apple\u2019s developer site, and give it with ${quotedFlag("profile")}.`),
	"notary-issue": error("The notary reported something that has no code of its own here.", "See the whole log with `machseal notary log ID`."),
	"notary-account": error("The notary rejected the account, not the files.", "Ask Apple Developer Support to enable notarization for the team."),
	"missing-jit-entitlement": error("A hardened engine crashes without the entitlement that lets it make code. It is a warning where the engine is a guess, or where you opted out.", "Sign it again with the default preset, which adds the key. If the engine runs without its JIT, set the key to false."),
	"library-validation": error("A hardened executable may load only libraries of its own team or of Apple.", "Sign the libraries with the executable\u2019s certificate, or give it com.apple.security.cs.disable-library-validation."),
	"not-universal": warning("Both builds that were merged hold this file for the same architecture. Macs of the other kind cannot load it, and run an Intel program only with Rosetta.", "Build it for the architecture of each half. For a native module, have the packager rebuild it, or install its package for both."),
	"code-in-asar": warning("A native module inside an .asar archive is neither signed nor seen by the notary, and library validation refuses it when it is loaded.", "Leave it out of the archive, with `asarUnpack` or `asar pack --unpack \"*.node\"`, and sign again."),
	"missing-usage-entitlement": warning("Info.plist explains a use of a device, of private data or of Apple events, which the hardened runtime denies without an entitlement.", "If the app does use it, add the entitlement. If not, remove the key from Info.plist."),
	"ignored-environment": warning("The hardened runtime ignores DYLD_ variables.", "Find libraries by an rpath, or add com.apple.security.cs.allow-dyld-environment-variables."),
	"unknown-entitlement": warning("An entitlement is not among those that any code may have. If it needs a provisioning profile, macOS kills the process.", phrase`Check its spelling. Remove it, or give a profile that allows it with ${quotedFlag("profile")}.`),
	"wrong-extension": warning("A file is named as an archive and is not one, so the notary fails to open it and warns.", "Rename it or pack it properly. If there is code behind a launcher script, sign that before it is packed."),
	"unsigned-image": warning("The notary accepts a disk image that is not signed, but Gatekeeper finds no signature to assess.", "Sign it with `machseal sign`, or use `machseal release`."),
	"no-cms-signature": warning("A package has no CMS signature, and so no timestamp. The notary has accepted that, and Apple\u2019s stapler has refused it.", "Sign it again with `machseal sign`, which writes both signatures."),
	"bare-tool": warning("Gatekeeper blocks a tool that is not in a bundle when it is opened from the Finder, even if it is notarized. It runs in a terminal.", "If users will double-click it, ship an installer: `machseal release --package pkg`."),
	"no-sandbox": warning("The Mac App Store takes only executables that have com.apple.security.app-sandbox.", "Add the key to its entitlements, along with those for what it needs to reach."),
	"archive-unsigned": warning("A jar or wheel lost its own signature, which signing the code in it would have broken.", "Sign it again with its own tool, such as jarsigner, before any app around it is sealed."),
	"data-in-code-folder": warning("A file that is not code lies where a bundle keeps code. It is sealed through an added rule, which Apple\u2019s tools never write.", "Move it to Resources, and leave a relative symlink if the program needs the old path."),
	"unstable-name": warning("A name has composed accents. Finder and HFS+ may decompose it, which breaks the seal.", "Rename it to plain ASCII or to its decomposed form (NFD) before signing."),
	"ignored-entitlements": warning("Entitlements count only on a Mach-O executable, so `codesign` leaves them out of anything else.", "Give them to the program that loads this code."),
	"ignored-options": warning("An option had no effect. Above all, code in a disk image or package is not signed again if it is fit to ship, so signing options do not reach it.", "Sign the code with those options before it is packed."),
	"unmet-requirement": error("The signature does not meet its own designated requirement.", phrase`Sign again without given or preserved requirements. Code from a rehearsal, or from a root of your own without ${quotedFlag("appleRoot")}, never meets its requirement.`),
	"certificate-expiring": warning("The signing certificate expires soon, or comes from an authority that does.", "Make a new certificate, and choose the G2 authority. Timestamped apps go on working, but packages from the first authority stop installing on 2027-02-01."),
	"revocation-unknown": warning("A certificate names no OCSP responder, so nobody was asked whether it is revoked.", phrase`Name a responder with ${quotedFlag("ocspUrl")}.`),
	"flagged-ticket": warning("Apple\u2019s ticket has flags set. Their meaning is not public, and they may mark it as revoked.", "Ask a Mac: `spctl --assess -vv`."),
	"unfit-contents": warning("A disk image or package holds code that is not fit to ship, and signing the outside does not mend that.", phrase`Leave out ${quotedFlag("shallow")}, or sign the code before it is packed.`),
	"system-volume": error("A package installs a file on the system volume, which has been read-only since macOS 10.15. Installer refuses the package.", "Install below /Applications, /Library, /usr/local or /opt."),
	"bad-launchd-mode": error("launchd loads a job in /Library only if its property list belongs to root, and nobody else can write it.", "Give it the mode 644 and the owner root, as `machseal package` does."),
	"doubtful-default": warning("Nothing in the input gives a package a fit identifier or place.", phrase`Pass ${quotedFlag("pkgIdentifier")} or ${quotedFlag("pkgInstallLocation")}.`),
	"doubtful-layout": warning("A disk image\u2019s window will not look as it was meant to.", "Keep each icon\u2019s centre inside the window, and make an @2x background twice as wide and high as the plain one."),
	"unused-option": warning("An option shapes a disk image or a package, and the run builds none.", "Ask for that format, or leave the option out. If it is in a config file for another step, all is well."),
	"dropped-distribution": warning("A product that is joined with others gives its components, but not the texts and checks of its own Distribution.", phrase`To keep them, write them into a Distribution for ${quotedFlag("pkgDistribution")}.`),
	"container-rebuilt": warning("A disk image or package was built again around its newly signed code, and differs in some way.", "To keep it as its own tool wrote it, sign the code before it is packed."),
	"unreadable-archive": warning("An archive is encrypted, damaged or of a kind that cannot be opened here, so any code in it is neither signed nor checked.", "If it holds code, sign that before it is packed."),
	"not-extracted": warning("A container holds something that a plain folder cannot, or must not, be given.", "Where it matters, work on the container itself: `sign` and `verify` look inside it."),
	"sha256-package": warning("The key cannot sign with SHA-1, so the package is signed as rcodesign does it, not as Apple\u2019s tools do.", "The notary is reported to accept this. For Apple\u2019s form, use a key that can sign with SHA-1."),
	"cannot-staple": warning("Only an app-style bundle, a disk image or a package has a place for a ticket.", "Gatekeeper looks the ticket up online. On a Mac that is offline, only a stapled package around it will do."),
	"identifier-changed": error("The app has another identifier than the last release, so macOS and the updaters take it for another app.", "Give it the old CFBundleIdentifier and signing identifier again."),
	"previous-requirement": error("The app does not meet the designated requirement of the last release. Squirrel and electron-updater then refuse the update, and users lose their Keychain items and privacy grants.", "Sign with a Developer ID of the same team, and with the same identifier."),
	"version-not-higher": error("The version is not higher than that of an earlier release, so no updater will offer it.", "Raise CFBundleVersion and CFBundleShortVersionString. Sparkle compares the first, and ignores all of it after a dash."),
	"update-key-changed": error("The key that checks updates is gone, or is another than in the last release.", "Put the old SUPublicEDKey back. Sparkle lets a release change its key or its signing team, but never both, and never drop either."),
	"architecture-dropped": warning("The last release ran on an architecture that this one lacks.", "Build a universal app, or keep the update from those Macs."),
	"minimum-os-raised": warning("This release needs a later macOS than the last one.", "If that is meant, keep the last release available for older Macs."),
	"doubtful-feed": warning("An update feed can be written, but may not work as you expect.", "The message says what is wrong. See docs/publishing.md.")
};
const partNames = [
	"signature",
	"code-directory",
	"alternate-code-directory",
	"cms",
	"certificates",
	"timestamp",
	"entitlements",
	"der-entitlements",
	"requirements",
	"launch-constraint-self",
	"launch-constraint-parent",
	"launch-constraint-responsible",
	"library-constraint",
	"seal",
	"ticket",
	"toc"
];
const mostBusySeconds = .008;
let lastYieldAt = process.uptime();
function shouldYield() {
	return process.uptime() - lastYieldAt > mostBusySeconds;
}
async function yieldToEventLoop(signal) {
	await setImmediate();
	lastYieldAt = process.uptime();
	signal.throwIfAborted();
}
const chunkBytes = 1 << 20;
const shared = Buffer.allocUnsafeSlow(chunkBytes);
async function forEachChunk(source, signal, use) {
	for (let offset = 0; offset < source.size; offset += chunkBytes) {
		if (shouldYield()) await yieldToEventLoop(signal);
		const chunk = shared.subarray(0, Math.min(chunkBytes, source.size - offset));
		source.readInto(chunk, offset);
		use(chunk, offset);
	}
}
async function haveSameBytes(left, right, signal) {
	if (left.size !== right.size) return false;
	if (left === right) return true;
	const half = chunkBytes / 2;
	for (let offset = 0; offset < left.size; offset += half) {
		if (shouldYield()) await yieldToEventLoop(signal);
		const length = Math.min(half, left.size - offset);
		const [one, other] = [shared.subarray(0, length), shared.subarray(half, half + length)];
		left.readInto(one, offset);
		right.readInto(other, offset);
		if (!one.equals(other)) return false;
	}
	return true;
}
function digest(hash, bytes) {
	return createHash(hash).update(bytes).digest();
}
async function digestSource(source, hashes, signal) {
	const running = hashes.map((hash) => createHash(hash));
	await forEachChunk(source, signal, (chunk) => {
		for (const state of running) state.update(chunk);
	});
	return running.map((state) => state.digest());
}
const explanations = {
	ENOENT: ["there is no such file or folder", "Check the path and the working directory."],
	ENOTDIR: ["a part of the path is not a folder", "Check the path."],
	EISDIR: ["it is a folder", "Name a file."],
	EACCES: ["permission is denied", "Check the permissions of the file and of its folder."],
	EPERM: ["it is not permitted", "Check the permissions of the file and of its folder. On Windows, close whatever has it open."],
	EROFS: ["the file system is read-only", phrase`Write elsewhere with ${flag("output")}.`],
	ENOSPC: ["the disk is full", "Free some space there and in the temporary folder."],
	EDQUOT: ["the disk quota is used up", "Free some space there and in the temporary folder."],
	EFBIG: ["it would be larger than a file may be there", "Raise the limit with `ulimit -f`, or use a disk that holds larger files."],
	ELOOP: ["its symlinks form a loop", "Remove the loop."],
	EMFILE: ["too many files are open", phrase`Raise the limit with \`ulimit -n\`, or lower ${flag("jobs")}.`],
	EEXIST: ["the name is taken", "If two names differ only in case or accents, use a disk that tells them apart, or an archive."],
	EBUSY: ["it is in use, or is a mount point", phrase`Close it, or write elsewhere with ${flag("output")}.`],
	EXDEV: ["it is on another file system than its folder", phrase`Write elsewhere with ${flag("output")}.`],
	ENAMETOOLONG: ["the name is too long", "Check the path."]
};
function errnoOf(error) {
	return error instanceof Error && "syscall" in error && "code" in error ? String(error.code) : void 0;
}
function ioError(error, verb, path) {
	const errno = errnoOf(error);
	if (!errno) return error;
	const [problem, hint] = explanations[errno] ?? [errno, "Check the disk, and try again."];
	return new MachsealError(errno === "ENOENT" && verb === "read" ? "not-found" : "io", `Cannot ${verb} it: ${problem}`, {
		path,
		hint,
		cause: error
	});
}
function succeeds(work) {
	try {
		work();
		return true;
	} catch (error) {
		if (errnoOf(error)) return false;
		throw error;
	}
}
function withIo(verb, path, work) {
	try {
		return work();
	} catch (error) {
		throw ioError(error, verb, path);
	}
}
function inputChanged(path) {
	return new MachsealError("input-changed", "It changed while it was being read", {
		path,
		hint: "Let the build finish, then run this again."
	});
}
function withOpenFile(path, use) {
	return withIo("read", path, () => {
		const descriptor = openSync(path, "r");
		try {
			return use(descriptor);
		} finally {
			closeSync(descriptor);
		}
	});
}
var FileSource = class {
	file;
	size;
	constructor(file, size) {
		this.file = file;
		this.size = size;
	}
	locate(offset) {
		return {
			file: this.file,
			offset,
			whole: this
		};
	}
	readInto(target, offset) {
		try {
			withOpenFile(this.file, (descriptor) => {
				for (let done = 0; done < target.length;) {
					const count = readSync(descriptor, target, done, target.length - done, offset + done);
					if (count === 0) throw inputChanged(this.file);
					done += count;
				}
			});
		} catch (error) {
			if (!(error instanceof MachsealError) || error.code !== "not-found") throw error;
			throw new MachsealError("input-changed", "It was removed during the run", {
				path: this.file,
				hint: "Run this again, while nothing else changes the input or clears the temporary folder."
			});
		}
	}
};
function fileSource(path, size) {
	return new FileSource(path, size ?? withIo("read", path, () => statSync(path).size));
}
function readSettingsFile(path) {
	return withOpenFile(path, (descriptor) => {
		const bytes = Buffer.allocUnsafeSlow(limits.settingsBytes.most + 1);
		for (let size = 0;;) {
			const count = readSync(descriptor, bytes, size, bytes.length - size, null);
			if (count === 0) return Buffer.from(bytes.subarray(0, size));
			size += count;
			enforceLimit("settingsBytes", size, path);
		}
	});
}
var FileSink = class {
	size = 0;
	#path;
	#descriptor;
	constructor(path, flags = "wx") {
		this.#path = path;
		this.#descriptor = withIo("write", path, () => openSync(path, flags, 384));
	}
	write(bytes, offset = this.size) {
		this.#use((descriptor) => {
			for (let done = 0; done < bytes.length;) done += writeSync(descriptor, bytes, done, bytes.length - done, offset + done);
		});
		this.size = Math.max(this.size, offset + bytes.length);
	}
	finish(size = this.size) {
		this.#use((descriptor) => ftruncateSync(descriptor, size));
		this.close();
		return fileSource(this.#path, size);
	}
	close() {
		const descriptor = this.#descriptor;
		this.#descriptor = void 0;
		if (descriptor !== void 0) withIo("write", this.#path, () => closeSync(descriptor));
	}
	discard() {
		this.close();
		succeeds(() => rmSync(this.#path));
	}
	#use(work) {
		const descriptor = this.#descriptor;
		if (descriptor === void 0) throw new Error(`${this.#path} is no longer open`);
		withIo("write", this.#path, () => work(descriptor));
	}
};
function makeFolder(path) {
	if (existsSync(`${path}/`)) return;
	if (dirname(path) !== path) makeFolder(dirname(path));
	try {
		mkdirSync(path);
	} catch (error) {
		if (!existsSync(`${path}/`)) throw error;
	}
}
function openNewFile(path, mode) {
	withIo("write", path, () => makeFolder(dirname(path)));
	try {
		return openSync(path, "wx", mode);
	} catch (error) {
		if (errnoOf(error) !== "EEXIST") throw ioError(error, "write", path);
		throw new MachsealError("io", "It exists, and is never overwritten", {
			path,
			hint: phrase`Give ${flag("output")} the name of a new file.`
		});
	}
}
function writeNewFile(path, content, mode) {
	const descriptor = openNewFile(path, mode);
	try {
		writeFileSync(descriptor, content);
		fsyncSync(descriptor);
	} catch (error) {
		rmSync(path, { force: true });
		throw ioError(error, "write", path);
	} finally {
		closeSync(descriptor);
	}
}
function finding(code, path, message, details = {}) {
	const { severity, fix } = findingKinds[code];
	const { arch, hint = fix, appleError } = details;
	return {
		code,
		severity: details.severity ?? severity,
		path,
		...arch && { arch },
		message: String(message),
		hint: String(hint),
		...[message, hint].flatMap(optionsIn).length > 0 && { wording: {
			message,
			hint
		} },
		...appleError && { appleError }
	};
}
function publicFinding(found, spelling) {
	const { appleError: _, wording, ...shown } = found;
	if (!wording || !spelling) return shown;
	const spelt = (text) => spell(text, spelling);
	return {
		...shown,
		...String(wording.message) === shown.message && { message: spelt(wording.message) },
		...String(wording.hint) === shown.hint && { hint: spelt(wording.hint) }
	};
}
function hasErrors(findings) {
	return findings.some(({ severity }) => severity === "error");
}
function asWarning(found) {
	return {
		...found,
		severity: "warning"
	};
}
function distinct(findings) {
	return [...new Map(findings.map((found) => [JSON.stringify(found), found])).values()];
}
function asBuffer(bytes) {
	return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
function toHex(bytes) {
	return asBuffer(bytes).toString("hex");
}
function sameBytes(left, right) {
	return Buffer.compare(left, right) === 0;
}
function startsWith(bytes, text, offset = 0) {
	for (let at = 0; at < text.length; at++) if (bytes[offset + at] !== text.charCodeAt(at)) return false;
	return true;
}
function roundUp(value, multiple) {
	return Math.ceil(value / multiple) * multiple;
}
var Retry = class {
	reason;
	constructor(reason) {
		this.reason = reason;
	}
};
function trackingScratch(context) {
	const sinks = [];
	function scratch() {
		const sink = context.scratch();
		sinks.push(sink);
		return sink;
	}
	return {
		tracked: {
			...context,
			scratch
		},
		discard() {
			for (const sink of sinks) sink.discard();
		}
	};
}
async function withOwnScratch(context, work) {
	const { tracked, discard } = trackingScratch(context);
	const packed = {
		...context.packed,
		pieces: new Map(context.packed.pieces)
	};
	try {
		return await work({
			...tracked,
			packed
		});
	} finally {
		discard();
	}
}
async function unpackOrDiscard(context, unpack) {
	const { tracked, discard } = trackingScratch(context);
	try {
		return await unpack(tracked);
	} catch (error) {
		discard();
		throw error;
	}
}
function isLoopback({ hostname }) {
	return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
function isPrivate(url, scheme = "http") {
	return url.protocol === `${scheme}s:` || url.protocol === `${scheme}:` && isLoopback(url);
}
function asPrivateUrl(text, scheme) {
	const url = URL.canParse(text) ? new URL(text) : void 0;
	return url && isPrivate(url, scheme) ? url : void 0;
}
function requireRange(source, offset, length) {
	if (!(offset >= 0 && length >= 0 && offset + length <= source.size)) throw damaged(`The data is cut short: ${length} bytes at ${offset} of ${source.size}`);
}
function readBytes(source, offset, length) {
	requireRange(source, offset, length);
	const bytes = Buffer.allocUnsafe(length);
	source.readInto(bytes, offset);
	return bytes;
}
function readStart(source, length) {
	return readBytes(source, 0, Math.min(length, source.size));
}
function readWhole(source, limit) {
	enforceLimit(limit, source.size);
	return readBytes(source, 0, source.size);
}
function bytesSource(bytes) {
	return {
		size: bytes.length,
		readInto: (target, offset) => target.set(bytes.subarray(offset, offset + target.length))
	};
}
var Zeros = class {
	size;
	constructor(size) {
		this.size = size;
	}
	readInto(target) {
		target.fill(0);
	}
};
function zeroSource(size) {
	return new Zeros(size);
}
var Slice = class {
	size;
	#source;
	#start;
	constructor(source, start, size) {
		this.size = size;
		this.#source = source;
		this.#start = start;
	}
	readInto(target, offset) {
		this.#source.readInto(target, this.#start + offset);
	}
	locate(offset, length) {
		return this.#source.locate?.(this.#start + offset, length);
	}
};
function sliceSource(source, start, size) {
	requireRange(source, start, size);
	return new Slice(source, start, size);
}
function concatSources(parts) {
	let size = 0;
	const ends = parts.map((part) => {
		size += part.size;
		return size;
	});
	const startOf = (index) => ends[index - 1] ?? 0;
	const firstEndingAfter = (offset) => {
		let [low, high] = [0, ends.length];
		while (low < high) {
			const middle = low + high >>> 1;
			if ((ends[middle] ?? size) > offset) high = middle;
			else low = middle + 1;
		}
		return low;
	};
	return {
		size,
		parts,
		locate(offset, length) {
			const index = firstEndingAfter(offset);
			return offset + length <= startOf(index + 1) ? parts[index]?.locate?.(offset - startOf(index), length) : void 0;
		},
		readInto(target, offset) {
			const stop = offset + target.length;
			for (let index = firstEndingAfter(offset);; index++) {
				const [part, start] = [parts[index], startOf(index)];
				if (!part || start >= stop) return;
				const from = Math.max(offset, start);
				const to = Math.min(stop, start + part.size);
				if (to > from) part.readInto(target.subarray(from - offset, to - offset), from - start);
			}
		}
	};
}
function patchSource(base, patches) {
	const parts = [];
	let kept = 0;
	for (const { offset, remove, insert } of patches) {
		parts.push(sliceSource(base, kept, offset - kept), bytesSource(insert));
		kept = offset + remove;
	}
	parts.push(sliceSource(base, kept, base.size - kept));
	return {
		...concatSources(parts),
		parts: void 0,
		patched: {
			base,
			patches
		}
	};
}
const CPU_SUBTYPE_MASK = 0xffffff;
const cpuTypes = {
	i386: 7,
	x86_64: 16777223,
	arm: 12,
	arm64: 16777228,
	arm64_32: 33554444,
	ppc: 18,
	ppc64: 16777234
};
const subtypeNames = {
	x86_64: { 8: "x86_64h" },
	arm: {
		6: "armv6",
		9: "armv7",
		11: "armv7s",
		12: "armv7k"
	},
	arm64: { 2: "arm64e" },
	ppc: {
		10: "ppc7400",
		100: "ppc970"
	}
};
function familyOf({ cpuType }) {
	return Object.keys(cpuTypes).find((name) => cpuTypes[name] === cpuType) ?? `cpu${cpuType}`;
}
function archName(cpu) {
	const family = familyOf(cpu);
	return subtypeNames[family]?.[cpu.cpuSubtype & CPU_SUBTYPE_MASK] ?? family;
}
function compareCpus(left, right) {
	return left.cpuType - right.cpuType || (left.cpuSubtype & CPU_SUBTYPE_MASK) - (right.cpuSubtype & CPU_SUBTYPE_MASK);
}
function nativeSlice(slices, hostArch = defaults.hostArch) {
	return slices.find((slice) => archName(slice) === hostArch) ?? slices.find((slice) => familyOf(slice) === hostArch) ?? slices.find((slice) => familyOf(slice) === "x86_64") ?? slices[0];
}
function isForMacOs({ platform }) {
	return [
		0,
		1,
		6
	].includes(platform);
}
function packVersion(major, minor = 0, patch = 0) {
	return major * 65536 + minor * 256 + patch;
}
function parseVersion(text) {
	if (!/^\d+(\.\d+){0,2}$/.test(text)) return void 0;
	const [major = 0, minor = 0, patch = 0] = text.split(".").map(Number);
	return major < 65536 && minor < 256 && patch < 256 ? packVersion(major, minor, patch) : void 0;
}
function formatVersion(version) {
	return `${version >>> 16}.${version >>> 8 & 255}.${version & 255}`;
}
function readUint64(bytes, offset) {
	return bytes.readUInt32BE(offset) * 2 ** 32 + bytes.readUInt32BE(offset + 4);
}
function readUint64LE(bytes, offset) {
	return bytes.readUInt32LE(offset + 4) * 2 ** 32 + bytes.readUInt32LE(offset);
}
function writeUint64(bytes, offset, value) {
	bytes.writeBigUInt64BE(BigInt(value), offset);
}
function uint16s(...values) {
	const bytes = Buffer.allocUnsafe(2 * values.length);
	for (const [index, value] of values.entries()) bytes.writeUInt16BE(value, 2 * index);
	return bytes;
}
function uint32s(...values) {
	const bytes = Buffer.allocUnsafe(4 * values.length);
	for (const [index, value] of values.entries()) bytes.writeUInt32BE(value, 4 * index);
	return bytes;
}
function utf16(text) {
	return Buffer.from(text, "utf16le").swap16();
}
function upToNul(bytes) {
	const end = bytes.indexOf(0);
	return end < 0 ? bytes : bytes.subarray(0, end);
}
function partOfRecord(record, offset, length) {
	if (offset < 0 || length < 0 || offset + length > record.length) throw damaged("A record in the disk image is cut short");
	return record.subarray(offset, offset + length);
}
const escapeBase = 56320;
const escapedByte = /([\udc80-\udcff])/u;
function decodeName(bytes) {
	if (isUtf8(bytes)) return bytes.toString();
	let name = "";
	for (let at = 0; at < bytes.length;) {
		const length = [
			1,
			2,
			3,
			4
		].find((count) => isUtf8(bytes.subarray(at, at + count)));
		name += length ? bytes.toString("utf8", at, at + length) : String.fromCharCode(escapeBase + bytes.readUInt8(at));
		at += length ?? 1;
	}
	return name;
}
function encodeName(name) {
	if (name.isWellFormed()) return Buffer.from(name);
	const parts = name.split(escapedByte).map((part, index) => index % 2 ? Buffer.of(part.charCodeAt(0) - escapeBase) : Buffer.from(part));
	return Buffer.concat(parts);
}
const LC_SEGMENT = 1;
const LC_SEGMENT_64 = 25;
const LC_UUID = 27;
const LC_BUILD_VERSION = 50;
const LC_VERSION_MIN_MACOSX = 36;
const LC_VERSION_MIN_IPHONEOS = 37;
const LC_VERSION_MIN_TVOS = 47;
const LC_VERSION_MIN_WATCHOS = 48;
const [MH_MAGIC, MH_MAGIC_64] = [0xfeedface, 0xfeedfacf];
const [MH_CIGAM, MH_CIGAM_64] = [0xcefaedfe, 0xcffaedfe];
const versionMinPlatforms = {
	[LC_VERSION_MIN_MACOSX]: 1,
	[LC_VERSION_MIN_IPHONEOS]: 2,
	[LC_VERSION_MIN_TVOS]: 3,
	[LC_VERSION_MIN_WATCHOS]: 4
};
const encodings = {
	[MH_CIGAM_64]: {
		littleEndian: true,
		wordBytes: 8
	},
	[MH_CIGAM]: {
		littleEndian: true,
		wordBytes: 4
	},
	[MH_MAGIC_64]: {
		littleEndian: false,
		wordBytes: 8
	},
	[MH_MAGIC]: {
		littleEndian: false,
		wordBytes: 4
	}
};
function fileTypeOf(start) {
	const encoding = start.length < 16 ? void 0 : encodings[start.readUInt32BE(0)];
	return encoding && new Fields(start, encoding).u32(12);
}
function headerSize({ wordBytes }) {
	return 24 + wordBytes;
}
function findCommand(slice, type) {
	return slice.commands.find((command) => command.type === type);
}
function findSegment(slice, name) {
	return slice.segments.find((segment) => segment.name === name);
}
function embeddedInfoPlist(slice) {
	const section = findSegment(slice, "__TEXT")?.sections.find(({ name }) => name === "__info_plist");
	if (!section) return void 0;
	enforceLimit("plistBytes", section.size);
	return readBytes(slice.source, section.offset, section.size);
}
function parseSlice(source) {
	const start = readBytes(source, 0, 28);
	const encoding = encodings[start.readUInt32BE(0)];
	if (!encoding) throw damaged("A slice of the universal file is not Mach-O");
	const header = new Fields(start, encoding);
	enforceLimit("loadCommandBytes", header.u32(20));
	const head = readBytes(source, 0, headerSize(encoding) + header.u32(20));
	const commands = parseCommands(new Fields(head, encoding), headerSize(encoding));
	const cpu = {
		cpuType: header.u32(4),
		cpuSubtype: header.u32(8)
	};
	const signatures = commands.filter(({ type }) => type === 29);
	if (signatures.length > 1) throw damaged("The Mach-O file has two signature load commands");
	const signature = signatures[0]?.fields;
	const segmentType = encoding.wordBytes === 8 ? LC_SEGMENT_64 : LC_SEGMENT;
	return {
		...cpu,
		...parseVersions(commands),
		source,
		encoding,
		arch: archName(cpu),
		fileType: header.u32(12),
		head,
		commands,
		segments: commands.filter(({ type }) => type === segmentType).map((command) => parseSegment(command, encoding)),
		uuid: findCommand({ commands }, LC_UUID)?.fields.part(8, 16).bytes,
		signatureRange: signature && {
			offset: signature.u32(8),
			size: signature.u32(12)
		}
	};
}
function parseCommands(head, start) {
	const commands = [];
	let offset = start;
	for (let count = head.u32(16); count > 0; count--) {
		const size = head.u32(offset + 4);
		if (size < 8) throw damaged("A Mach-O load command has an impossible size");
		commands.push({
			type: head.u32(offset),
			offset,
			fields: head.part(offset, size)
		});
		offset += size;
	}
	if (offset !== head.bytes.length) throw damaged("The Mach-O load commands do not add up");
	return commands;
}
function segmentFields({ wordBytes }) {
	return {
		vmsize: 24 + wordBytes,
		fileoff: 24 + 2 * wordBytes,
		filesize: 24 + 3 * wordBytes
	};
}
function parseSegment(command, encoding) {
	const { fields } = command;
	const { wordBytes } = encoding;
	const { fileoff, filesize } = segmentFields(encoding);
	const sectionBytes = wordBytes === 8 ? 80 : 68;
	const count = fields.u32(32 + 4 * wordBytes);
	const table = fields.part(40 + 4 * wordBytes, count * sectionBytes);
	const sections = Array.from({ length: count }, (_, index) => {
		const section = table.part(index * sectionBytes, sectionBytes);
		return {
			name: section.text(0, 16),
			size: section.word(32 + wordBytes),
			offset: section.u32(32 + 2 * wordBytes)
		};
	});
	const range = {
		offset: fields.word(fileoff),
		size: fields.word(filesize)
	};
	return {
		name: fields.text(8, 16),
		...range,
		command,
		sections
	};
}
function parseVersions(commands) {
	const build = findCommand({ commands }, LC_BUILD_VERSION)?.fields;
	if (build) return {
		platform: build.u32(8),
		minOs: build.u32(12),
		sdk: build.u32(16)
	};
	for (const { type, fields } of commands) {
		const platform = versionMinPlatforms[type];
		if (platform) return {
			platform,
			minOs: fields.u32(8),
			sdk: fields.u32(12)
		};
	}
	return {
		platform: 0,
		minOs: 0,
		sdk: 0
	};
}
var Fields = class Fields {
	bytes;
	#encoding;
	constructor(bytes, encoding) {
		this.bytes = bytes;
		this.#encoding = encoding;
	}
	u32(offset) {
		return this.#view(offset, 4).getUint32(0, this.#encoding.littleEndian);
	}
	setU32(offset, value) {
		this.#view(offset, 4).setUint32(0, value, this.#encoding.littleEndian);
	}
	word(offset) {
		const { littleEndian, wordBytes } = this.#encoding;
		if (wordBytes === 4) return this.u32(offset);
		return Number(this.#view(offset, 8).getBigUint64(0, littleEndian));
	}
	setWord(offset, value) {
		const { littleEndian, wordBytes } = this.#encoding;
		if (wordBytes === 4) this.setU32(offset, value);
		else this.#view(offset, 8).setBigUint64(0, BigInt(value), littleEndian);
	}
	text(offset, length = this.bytes.length) {
		return upToNul(this.bytes.subarray(offset, offset + length)).toString();
	}
	part(offset, length) {
		this.#view(offset, length);
		return new Fields(this.bytes.subarray(offset, offset + length), this.#encoding);
	}
	#view(offset, length) {
		if (offset + length > this.bytes.length) throw damaged("A Mach-O load command is cut short");
		return new DataView(this.bytes.buffer, this.bytes.byteOffset + offset, length);
	}
};
const FAT_MAGIC = 0xcafebabe;
const FAT_MAGIC_64 = 0xcafebabf;
const MH_PRELOAD = 5;
const codeFileTypes = new Set([
	2,
	MH_PRELOAD,
	6,
	7,
	8,
	11
]);
const fatEntryBytes = 20;
const firstJavaVersion = 45;
const sliceAlignmentLog2 = 14;
function isMachOCode(source, start = readStart(source, 32)) {
	if (start.length < 28) return false;
	const magic = start.readUInt32BE(0);
	if (magic !== FAT_MAGIC && magic !== FAT_MAGIC_64) return codeFileTypes.has(fileTypeOf(start));
	const first = magic === FAT_MAGIC ? start.readUInt32BE(16) : Number(start.readBigUInt64BE(16));
	if (first + 16 > source.size) return start.readUInt32BE(4) < firstJavaVersion;
	return codeFileTypes.has(fileTypeOf(readBytes(source, first, 16)));
}
function parseMachO(source) {
	enforceLimit("machOBytes", source.size);
	const magic = readBytes(source, 0, 4).readUInt32BE(0);
	if (magic === FAT_MAGIC_64) throw new MachsealError("unsupported", "macOS does not take a fat64 file for signed code", { hint: "Join the slices again, without -fat64." });
	const machO = magic === FAT_MAGIC ? parseUniversal(source) : {
		source,
		slices: [parseSlice(source)]
	};
	if (machO.slices[0].fileType === MH_PRELOAD) throw new MachsealError("unsupported", "A preloaded program (MH_PRELOAD) cannot be signed", { hint: phrase`Leave it out with ${flag("exclude")}.` });
	return machO;
}
function readFatTable(source) {
	if (readBytes(source, 0, 4).readUInt32BE(0) !== FAT_MAGIC) return [];
	const count = readBytes(source, 4, 4).readUInt32BE(0);
	if (count > limits.slices.most) throw damaged(`The universal file claims ${count} slices`);
	const table = readBytes(source, 8, count * fatEntryBytes);
	return Array.from({ length: count }, (_, index) => {
		const field = (position) => table.readUInt32BE(index * fatEntryBytes + position * 4);
		return {
			cpuType: field(0),
			offset: field(2),
			size: field(3),
			alignment: 2 ** field(4)
		};
	});
}
function parseUniversal(source) {
	const entries = readFatTable(source).map(({ cpuType, ...entry }) => {
		const slice = parseSlice(sliceSource(source, entry.offset, entry.size));
		if (slice.cpuType !== cpuType) throw damaged("A slice is not of the CPU that its entry names");
		return {
			entry,
			slice
		};
	});
	const [first, ...others] = entries.map(({ slice }) => slice);
	if (!first) throw damaged("The universal file has no slices");
	if (others.some(({ fileType }) => fileType !== first.fileType)) throw damaged("The slices of the universal file are of different file types");
	if (new Set(entries.map(({ slice }) => slice.arch)).size < entries.length) throw damaged("The universal file has two slices for one architecture");
	return {
		source,
		slices: [first, ...others],
		fatEntries: entries.map(({ entry }) => entry)
	};
}
function fatHeaderSize(count) {
	return 8 + count * fatEntryBytes;
}
function joinSlices(slices) {
	const header = Buffer.alloc(fatHeaderSize(slices.length));
	header.writeUInt32BE(FAT_MAGIC, 0);
	header.writeUInt32BE(slices.length, 4);
	const parts = [bytesSource(header)];
	let end = header.length;
	for (const [index, { cpuType, cpuSubtype, source }] of slices.entries()) {
		const offset = roundUp(end, 2 ** sliceAlignmentLog2);
		parts.push(zeroSource(offset - end), source);
		end = offset + source.size;
		enforceLimit("machOBytes", end);
		const fields = [
			cpuType,
			cpuSubtype,
			offset,
			source.size,
			sliceAlignmentLog2
		];
		for (const [position, value] of fields.entries()) header.writeUInt32BE(value, fatHeaderSize(index) + position * 4);
	}
	return concatSources(parts);
}
function fileOfSlices(slices) {
	const [only, ...others] = slices;
	return only && others.length === 0 ? only.source : joinSlices(slices.toSorted(compareCpus));
}
function withSlices(machO, slices) {
	return !machO.fatEntries && slices[0] ? slices[0].source : joinSlices(slices);
}
function isProgram(content) {
	const start = readStart(content, 32);
	return start.toString("latin1", 0, 2) === "#!" || isMachOCode(content, start);
}
function isZeroRange(source, start, end) {
	const step = 65536;
	for (let offset = start; offset < end; offset += step) if (readBytes(source, offset, Math.min(step, end - offset)).some(Boolean)) return false;
	return true;
}
function stringTableEnd(slice) {
	const symbols = findCommand(slice, 2)?.fields;
	return symbols && symbols.u32(16) + symbols.u32(20);
}
function endsWithStringTable(slice) {
	const linkedit = findSegment(slice, "__LINKEDIT");
	const symbols = findCommand(slice, 2);
	return symbols !== void 0 && symbols.offset < (linkedit?.command.offset ?? slice.head.length);
}
function sliceLayoutProblem(slice) {
	const linkedit = findSegment(slice, "__LINKEDIT");
	const end = endsWithStringTable(slice) ? stringTableEnd(slice) : linkedit && linkedit.offset + linkedit.size;
	const { size } = slice.source;
	if (end === void 0) return "The Mach-O file has no __LINKEDIT segment";
	if (end < size) return `${size - end} bytes follow the end of the Mach-O file`;
	if (end > size) return `The last ${end - size} bytes of the Mach-O file are missing`;
}
function universalLayoutProblem({ source, fatEntries }) {
	if (!fatEntries) return void 0;
	let end = fatHeaderSize(fatEntries.length);
	for (const [index, entry] of fatEntries.toSorted((a, b) => a.offset - b.offset).entries()) {
		if (entry.offset < end) return "The slices of the universal file overlap";
		if (index > 0 && entry.offset - end >= entry.alignment || !isZeroRange(source, end, entry.offset)) return "Data lies between the slices of the universal file";
		end = entry.offset + entry.size;
	}
	return end < source.size ? `${source.size - end} bytes follow the last slice` : void 0;
}
const onWindows = process.platform === "win32";
function withSlashes(path) {
	return path.replaceAll(sep, "/");
}
function canHoldName(name) {
	if (!onWindows) return !/^\.{0,2}$|[\0/]/.test(name);
	return !/^$|[/\\:*?"<>|]|[. ]$/.test(name) && [...name].every((letter) => letter >= " ");
}
function canHoldLink(target) {
	return !onWindows || !/^\/|\\/.test(target);
}
function makeReplaceable(file) {
	if (onWindows) succeeds(() => chmodSync(file, 438));
}
function withInferredMode(entry) {
	if (entry.kind !== "file") return {
		...entry,
		mode: 493
	};
	let mode;
	return {
		...entry,
		get mode() {
			mode ??= entry.mode & 420 | (isProgram(entry.content) ? 73 : 0);
			return mode;
		}
	};
}
function statOf(path) {
	try {
		return lstatSync(path, { throwIfNoEntry: false });
	} catch (error) {
		if (errnoOf(error) === "ENOTDIR") return void 0;
		throw error;
	}
}
function firstMissing(path) {
	if (existsSync(path) || dirname(path) === path) return void 0;
	return firstMissing(dirname(path)) ?? path;
}
function requireWritable(path, label) {
	const missing = firstMissing(path);
	const folder = missing === void 0 ? path : dirname(missing);
	if (path.split(sep).some((name) => Buffer.byteLength(name) > 255)) throw new MachsealError("io", "Cannot write it: the name is too long", {
		path: label,
		hint: "Give it a shorter name."
	});
	try {
		accessSync(join(folder, sep), constants$1.W_OK | constants$1.X_OK);
	} catch (error) {
		throw unwritableFolder(error, folder);
	}
}
function unwritableFolder(error, folder) {
	if (![
		"EACCES",
		"EPERM",
		"EROFS"
	].includes(errnoOf(error) ?? "")) return ioError(error, "write", folder);
	return new MachsealError("io", "The folder is not writable, and new files are staged in it", {
		path: folder,
		hint: phrase`Make it writable, or write elsewhere with ${flag("output")}.`,
		cause: error
	});
}
function tryToOwn(path, owner) {
	if (!owner || succeeds(() => lchownSync(path, owner.uid, owner.gid))) return;
	succeeds(() => lchownSync(path, -1, owner.gid));
}
function pause(milliseconds) {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
function move(from, to) {
	for (let wait = 10; onWindows && wait < 2e3; wait *= 2) {
		if (succeeds(() => renameSync(from, to))) return;
		pause(wait);
	}
	renameSync(from, to);
}
function makeFoldersWritable(path) {
	if (!statOf(path)?.isDirectory()) return;
	succeeds(() => chmodSync(path, 448));
	for (const name of readdirSync(path)) makeFoldersWritable(join(path, name));
}
function removeAll(path) {
	if (succeeds(() => rmSync(path, {
		recursive: true,
		force: true
	}))) return;
	makeFoldersWritable(path);
	rmSync(path, {
		recursive: true,
		force: true,
		maxRetries: onWindows ? 5 : 0
	});
}
const pieceState = {
	free: 0,
	claimed: 1,
	done: 2
};
const bytesBeforeWorkers = 32 * chunkBytes;
const bytesPerOpen = 8192;
const mostWorkers$2 = 3;
const idleMilliseconds = 1e3;
let workers;
let recentBytes = 0;
let activeCalls = 0;
let idleTimer;
const pieceBuffer = Buffer.allocUnsafeSlow(chunkBytes);
function piecesOfPages(code, pageSize) {
	const pieceBytes = pageSize ? Math.max(pageSize, chunkBytes) : code.size;
	const pieces = [];
	for (let offset = 0; offset < code.size; offset += pieceBytes) pieces.push(sliceSource(code, offset, Math.min(pieceBytes, code.size - offset)));
	return pieces;
}
function hashPages(code, pageSize, formats, signal) {
	const pieces = piecesOfPages(code, pageSize);
	const count = pageSize ? Math.ceil(code.size / pageSize) : pieces.length;
	return hashPieces(pieces, {
		pageSize,
		digestsPerPiece: pageSize ? Math.max(1, chunkBytes / pageSize) : 1,
		count
	}, formats, signal);
}
function hashEach(sources, formats, signal) {
	return hashPieces(sources, {
		pageSize: 0,
		digestsPerPiece: 1,
		count: sources.length
	}, formats, signal);
}
function hashEachAhead(sources, formats, signal) {
	if (costOf(sources) < bytesBeforeWorkers) return void 0;
	let join = () => {};
	const joined = new Promise((resolve) => {
		join = resolve;
	});
	const hashing = hashPieces(sources, {
		pageSize: 0,
		digestsPerPiece: 1,
		count: sources.length
	}, formats, signal, joined);
	hashing.catch(() => void 0);
	return () => {
		join();
		return hashing;
	};
}
async function hashPieces(pieces, { count, ...layout }, formats, signal, joined) {
	const Memory = canBeShared(pieces) ? SharedArrayBuffer : ArrayBuffer;
	const outputs = formats.map((format) => ({
		format,
		memory: new Memory(count * format.size)
	}));
	const work = {
		...layout,
		outputs: outputs.map(({ format: { hash, size }, memory }) => ({
			hash,
			size,
			memory
		})),
		states: new Int32Array(new Memory(4 * pieces.length))
	};
	const { states } = work;
	const hashOwnShare = () => hashFreePieces(work, pieces.keys(), (index) => pieces[index], signal);
	const releaseClaims = () => {
		for (const index of states.keys()) Atomics.compareExchange(states, index, pieceState.claimed, pieceState.free);
	};
	activeCalls++;
	clearTimeout(idleTimer);
	try {
		const jobs = offerToWorkers(work, pieces).map((job) => job.catch(releaseClaims));
		if (joined) await Promise.race([joined, Promise.all(jobs)]);
		await hashOwnShare();
		while (states.some((state) => state !== pieceState.done)) {
			await setTimeout$1(1);
			signal.throwIfAborted();
			await hashOwnShare();
		}
	} finally {
		states.fill(pieceState.done);
		if (--activeCalls === 0 && recentBytes >= bytesBeforeWorkers) stopWorkersIfIdle();
	}
	return outputs.map(({ format, memory }) => ({
		...format,
		digests: Buffer.from(new Uint8Array(memory))
	}));
}
function canBeShared(pieces) {
	return pieces.length > 1;
}
function costOf(pieces) {
	return pieces.reduce((sum, { size }) => sum + size + bytesPerOpen, 0);
}
function offerToWorkers(work, pieces) {
	recentBytes += costOf(pieces);
	if (!canBeShared(pieces) || recentBytes < bytesBeforeWorkers) return [];
	const places = pieces.map((piece) => piece.locate?.(0, piece.size));
	return hashingWorkers().broadcast({
		kind: "hash",
		...work,
		files: places.map((place) => place?.file),
		offsets: Float64Array.from(places, (place) => place?.offset ?? 0),
		sizes: Float64Array.from(pieces, ({ size }) => size)
	});
}
function hashingWorkers() {
	workers ??= new WorkerGroup(Math.min(availableParallelism() - 1, mostWorkers$2));
	return workers;
}
function startHashingWorkers() {
	recentBytes += bytesBeforeWorkers;
	hashingWorkers().start();
	if (activeCalls === 0) stopWorkersIfIdle();
}
function stopWorkersIfIdle() {
	clearTimeout(idleTimer);
	idleTimer = setTimeout(() => {
		workers?.close();
		recentBytes = 0;
	}, idleMilliseconds).unref();
}
async function hashOnWorker(job) {
	function pieceAt(index) {
		const file = job.files[index];
		if (file === void 0) return void 0;
		const offset = job.offsets[index] ?? 0;
		const size = job.sizes[index] ?? 0;
		return sliceSource(fileSource(file, offset + size), offset, size);
	}
	try {
		const neverAborted = new AbortController().signal;
		await hashFreePieces(job, [...job.files.keys()].reverse(), pieceAt, neverAborted);
	} catch {}
}
async function hashFreePieces(work, indexes, pieceAt, signal) {
	const { states } = work;
	const outputs = work.outputs.map((output) => ({
		...output,
		digests: Buffer.from(output.memory)
	}));
	const hashes = outputs.map(({ hash }) => hash);
	function hashSmall(piece, firstSlot) {
		const bytes = pieceBuffer.subarray(0, piece.size);
		piece.readInto(bytes, 0);
		const step = work.pageSize || 1048576;
		const pages = Math.max(1, Math.ceil(bytes.length / step));
		for (let index = 0; index < pages; index++) {
			const page = pages > 1 ? bytes.subarray(index * step, (index + 1) * step) : bytes;
			for (const { hash: hash$1, size, digests } of outputs) digests.write(hash(hash$1, page, "binary"), (firstSlot + index) * size, size, "binary");
		}
	}
	async function hashLarge(piece, slot) {
		const results = await digestSource(piece, hashes, signal);
		for (const [index, { size, digests }] of outputs.entries()) results[index]?.copy(digests, slot * size, 0, size);
	}
	function claim(index) {
		const { free, claimed } = pieceState;
		return Atomics.compareExchange(states, index, free, claimed) === free;
	}
	for (const index of indexes) {
		if (shouldYield()) await yieldToEventLoop(signal);
		const piece = Atomics.load(states, index) === pieceState.free && pieceAt(index);
		if (!piece || !claim(index)) continue;
		let state = pieceState.free;
		try {
			if (piece.size > 1048576) await hashLarge(piece, index * work.digestsPerPiece);
			else hashSmall(piece, index * work.digestsPerPiece);
			state = pieceState.done;
		} finally {
			Atomics.store(states, index, state);
		}
	}
}
const sha1Digits = 28;
const digestDigits = 72;
const filesBeforeWorkers = 4096;
const mostWorkers$1 = 2;
const mostFilesInBatch = 512;
const mostPendingBatches = 6;
async function readSmallFiles(files, signal, use) {
	const workerCount = Math.min(availableParallelism() - 1, mostWorkers$1);
	const workers = new WorkerGroup(workerCount);
	const pending = new Set();
	const ready = [];
	function send(batch) {
		const job = jobFor(batch.map(({ content }) => content));
		if (!job) return false;
		const reply = workers.run({
			kind: "read",
			...job
		}).catch(() => void 0).then((read) => {
			pending.delete(reply);
			ready.push({
				batch,
				read
			});
		});
		pending.add(reply);
		return true;
	}
	function useReady() {
		for (const { batch, read } of ready.splice(0)) {
			const bytes = asBuffer(read ?? readBatch(batch.map(({ content }) => content)));
			const text = bytes.toString("latin1", 0, batch.length * digestDigits);
			let start = text.length;
			batch.forEach((file, index) => {
				const at = index * digestDigits;
				const sha1 = text.slice(at, at + sha1Digits);
				const sha256 = text.slice(at + sha1Digits, at + digestDigits);
				use(file, bytes.subarray(start, start + file.content.size), {
					sha1,
					sha256
				});
				start += file.content.size;
			});
		}
	}
	try {
		let count = 0;
		for (const batch of batchesOf(files)) {
			count += batch.length;
			if (!(count > 4096 && workerCount > 0 && pending.size < mostPendingBatches && send(batch))) ready.push({ batch });
			await yieldToEventLoop(signal);
			useReady();
		}
		while (pending.size > 0) {
			await Promise.race(pending);
			useReady();
		}
	} finally {
		await workers.close();
	}
}
function jobFor(contents) {
	const files = contents.map(({ file }) => file);
	return files.every((file) => file !== void 0) ? {
		files,
		sizes: contents.map(({ size }) => size)
	} : void 0;
}
function* batchesOf(files) {
	let batch = [];
	let size = 0;
	for (const file of files) {
		size += file.content.size;
		if (batch.push(file) < mostFilesInBatch && size < 1048576) continue;
		yield batch;
		batch = [];
		size = 0;
	}
	if (batch.length > 0) yield batch;
}
function readOnWorker({ files, sizes }) {
	return readBatch(files.map((file, index) => fileSource(file, sizes[index])));
}
function readBatch(contents) {
	let end = contents.length * digestDigits;
	const batch = Buffer.allocUnsafeSlow(contents.reduce((sum, { size }) => sum + size, end));
	let digests = "";
	for (const content of contents) {
		const bytes = new Uint8Array(batch.buffer, end, content.size);
		end += content.size;
		content.readInto(bytes, 0);
		digests += hash("sha1", bytes, "base64") + hash("sha256", bytes, "base64");
	}
	batch.write(digests, "latin1");
	return batch;
}
function isDeveloperId(signer) {
	return signer?.kind === "developer-id-application" || signer?.kind === "developer-id-installer";
}
const purposes = ["code", "package"];
const nothing = new Map();
var Draft = class {
	#base;
	#listings = new Map();
	#touched = new Set();
	constructor(base = { list: () => nothing }) {
		this.#base = base;
	}
	list(directory) {
		return this.#listings.get(directory) ?? this.#base.list(directory);
	}
	put(path, entry) {
		const names = path.split("/");
		if (names.some((name) => name === "" || name === "." || name === ".." || name.includes("\0"))) throw unsafePath(path, "does not stay inside its folder");
		enforceLimit("folderDepth", names.length);
		const parent = parentOf(path);
		const parentKind = parent === "" ? "directory" : entryAt(this, parent)?.kind;
		if (!parentKind) this.put(parent, {
			kind: "directory",
			mode: 493,
			mtime: entry.mtime
		});
		else if (parentKind !== "directory") throw unsafePath(path, `lies below a ${parentKind}`);
		if (entry.kind !== "directory") this.#empty(path);
		this.#own(parent).set(ownCopy(nameOf(path)), entry);
		this.#touch(path);
	}
	copy(tree, from, to) {
		const top = entryAt(tree, from);
		if (!top) return;
		this.put(to, top);
		for (const [path, entry] of walk(tree, from)) this.put(to + path.slice(from.length), entry);
	}
	remove(path) {
		if (!entryAt(this, path)) return;
		this.#empty(path);
		this.#own(parentOf(path)).delete(nameOf(path));
		this.#touch(path);
	}
	changes() {
		return [...this.#touched].map((path) => ({
			path,
			entry: entryAt(this, path)
		})).filter(({ path, entry }) => entry !== entryAt(this.#base, path));
	}
	settled() {
		this.#touched.clear();
		return this;
	}
	#empty(directory) {
		if (entryAt(this, directory)?.kind !== "directory") return;
		for (const [path] of [...walk(this, directory)].reverse()) this.remove(path);
	}
	#own(directory) {
		const listing = this.#listings.get(directory) ?? new Map(this.#base.list(directory));
		this.#listings.set(directory, listing);
		return listing;
	}
	#touch(path) {
		this.#touched.add(path);
		enforceLimit("entries", this.#touched.size);
	}
};
function draftOfFile(name, file) {
	const draft = new Draft();
	draft.put(name, {
		kind: "file",
		mode: 420,
		mtime: 0,
		...file
	});
	return draft;
}
function unsafePath(path, problem) {
	return new MachsealError("unsafe-path", `The entry ${JSON.stringify(path)} ${problem}`, { hint: "Make the archive again from a plain folder." });
}
var file_batches_exports = __exportAll({ writeSmallFiles: () => writeSmallFiles });
function writeSmallFiles(files) {
	const now = new Date();
	for (const { staged, target, bytes, mode, mtime, owner } of files) withIo("write", target, () => {
		const descriptor = openSync(staged, "wx", 384);
		try {
			writeFileSync(descriptor, bytes);
			tryToOwn(staged, owner);
			fchmodSync(descriptor, mode);
			futimesSync(descriptor, now, new Date(mtime));
		} finally {
			closeSync(descriptor);
		}
	});
}
const smallFileBytes = 32768;
const filesPerBatch = 128;
const batchesBeforeWorkers = 16;
const batchesPerWorker = 4;
const mostWorkers = 3;
var FileBatches = class {
	#workerCount = Math.min(availableParallelism() - 1, mostWorkers);
	#workers = new WorkerGroup(this.#workerCount);
	#pending = new Set();
	#batch = [];
	#batchCount = 0;
	#failure;
	add(file) {
		if (this.#batch.push(file) < filesPerBatch) return;
		if (this.#failure) throw this.#failure;
		const files = this.#batch.splice(0);
		const isWorkerFree = this.#pending.size < batchesPerWorker * this.#workerCount;
		if (++this.#batchCount > batchesBeforeWorkers && isWorkerFree) this.#sendToWorker(files);
		else writeSmallFiles(files);
	}
	async finish() {
		writeSmallFiles(this.#batch.splice(0));
		await Promise.all(this.#pending);
		if (this.#failure) throw this.#failure;
	}
	close() {
		return this.#workers.close();
	}
	#sendToWorker(files) {
		const writing = this.#workers.run({
			kind: "write",
			files
		}).catch((error) => {
			this.#failure ??= error;
		}).finally(() => this.#pending.delete(writing));
		this.#pending.add(writing);
	}
};
export { encodeName as $, variableName as $n, haveSameBytes as $t, withInferredMode as A, walk as An, roundUp as At, sliceLayoutProblem as B, defectOf as Bn, errnoOf as Bt, statOf as C, joinPath as Cn, asPrivateUrl as Ct, canHoldName as D, pathBelow as Dn, unpackOrDiscard as Dt, canHoldLink as E, parentOf as En, Retry as Et, isProgram as F, WorkerGroup as Fn, distinct as Ft, embeddedInfoPlist as G, flag as Gn, readSettingsFile as Gt, universalLayoutProblem as H, inFile as Hn, inputChanged as Ht, isZeroRange as I, sizeThreadPool as In, finding as It, findSegment as J, optionsIn as Jn, writeNewFile as Jt, fileTypeOf as K, joinTexts as Kn, succeeds as Kt, joinSlices as L, MachsealError as Ln, hasErrors as Lt, endsWithStringTable as M, enforceExpansion as Mn, startsWith as Mt, fileOfSlices as N, enforceLimit as Nn, toHex as Nt, makeReplaceable as O, resolvePath as On, withOwnScratch as Ot, isMachOCode as P, limits as Pn, asWarning as Pt, decodeName as Q, spell as Qn, forEachChunk as Qt, parseMachO as R, amended as Rn, publicFinding as Rt, requireWritable as S, foldersBelow as Sn, zeroSource as St, unwritableFolder as T, ownerAfter as Tn, isPrivate as Tt, withSlices as U, respellError as Un, ioError as Ut, stringTableEnd as V, exitStatusOf as Vn, fileSource as Vt, Fields as W, withDetails as Wn, makeFolder as Wt, parseSlice as X, phrase as Xn, digestSource as Xt, headerSize as Y, passwordOption as Yn, digest as Yt, segmentFields as Z, quotedFlag as Zn, chunkBytes as Zt, startHashingWorkers as _, feedNames as _n, patchSource as _t, draftOfFile as a, decodeText as an, upToNul as at, pause as b, entryAt as bn, readWhole as bt, filesBeforeWorkers as c, retinaPair as cn, compareCpus as ct, bytesBeforeWorkers as d, withoutPromptMark as dn, isForMacOs as dt, shouldYield as en, partOfRecord as et, hashEach as f, getBOMEncoding as fn, nativeSlice as ft, piecesOfPages as g, defaults as gn, concatSources as gt, hashPages as h, partsOfSecret as hn, bytesSource as ht, Draft as i, alternatives as in, uint32s as it, withSlashes as j, walkSorted as jn, sameBytes as jt, onWindows as k, underFolder as kn, asBuffer as kt, readOnWorker as l, shellWord as ln, familyOf as lt, hashOnWorker as m, Secrets as mn, parseVersion as mt, file_batches_exports as n, partNames as nn, readUint64LE as nt, isDeveloperId as o, notInXml as on, utf16 as ot, hashEachAhead as p, isRecord as pn, packVersion as pt, findCommand as q, kebabName as qn, withIo as qt, smallFileBytes as r, findingKinds as rn, uint16s as rt, purposes as s, ownCopy as sn, writeUint64 as st, FileBatches as t, yieldToEventLoop as tn, readUint64 as tt, readSmallFiles as u, unquoted as un, formatVersion as ut, firstMissing as v, formats as vn, readBytes as vt, tryToOwn as w, nameOf as wn, isLoopback as wt, removeAll as x, fileAt as xn, sliceSource as xt, move as y, packageFormats as yn, readStart as yt, readFatTable as z, damaged as zn, FileSink as zt };
