import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { createRequire } = require$("node:module");
import { Ln as MachsealError } from "./core.js";
const koffiVersion = "3.3.6";
const deadlineSeconds = 120;
const stackBytes = 2097152;
const load = createRequire(import.meta.url);
let loaded;
const libraries = new Map();
function unavailable(cause) {
	return new MachsealError("unsupported", "Tokens, the Keychain and the Windows store need the package koffi", {
		hint: `Install machseal with its optional dependencies, or run \`npm install koffi@${koffiVersion}\` beside it.`,
		cause
	});
}
async function locate(context) {
	try {
		return load.resolve("koffi");
	} catch (cause) {
		if (context.fetchKoffi) return context.fetchKoffi(context);
		throw unavailable(cause);
	}
}
async function loadKoffi(context) {
	if (loaded) return loaded;
	const path = await locate(context);
	try {
		loaded = load(path);
	} catch (cause) {
		throw unavailable(cause);
	}
	try {
		loaded.config({ async_stack_size: stackBytes });
	} catch {}
	return loaded;
}
function loadLibrary(koffi, path) {
	try {
		const library = libraries.get(path) ?? koffi.load(path);
		libraries.set(path, library);
		return library;
	} catch (cause) {
		throw new MachsealError("not-found", String(cause.message), {
			path,
			hint: `Check the path, and that the library is built for ${process.platform} on ${process.arch}.`
		});
	}
}
function callNative(what, native, ...args) {
	return new Promise((resolve, reject) => {
		const timer = setTimeout(() => {
			reject(new MachsealError("signer-failed", `${what} did not answer in ${deadlineSeconds} s`, { hint: "Look for a dialog or a blinking light, then run this again." }));
		}, deadlineSeconds * 1e3);
		native.async(...args, (error, result) => {
			clearTimeout(timer);
			args.length = 0;
			if (error) reject(error);
			else resolve(result);
		});
	});
}
export { loadLibrary as i, koffiVersion as n, loadKoffi as r, callNative as t };
