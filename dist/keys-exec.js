import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { basename, resolve } = require$("node:path");
import { Gn as flag, Ln as MachsealError, Xn as phrase } from "./core.js";
import { Y as isValidSignature } from "./cms-reading.js";
import { i as withoutSettings, n as runProgram } from "./system-child.js";
import { $ as availableKey } from "./signing.js";
const seconds = 120;
const concurrency = 16;
const failureMemoryMilliseconds = 5e3;
const trial = Buffer.from("machseal is trying this key");
function firstCallAlone(sign) {
	let first;
	return async (request) => {
		if (first) return first.then(() => sign(request));
		first = sign(request);
		try {
			return await first;
		} catch (error) {
			setTimeout(() => {
				first = void 0;
			}, failureMemoryMilliseconds).unref();
			throw error;
		}
	};
}
async function openProgram(query, context) {
	const { uri, option, wanted, settings, purpose, isLooking } = query;
	const program = uri.slice(5);
	if (program === "") throw new MachsealError("usage", phrase`${option} names no program`, { hint: "Write exec:PROGRAM." });
	if (wanted.length === 0) throw new MachsealError("no-identity", "An exec: key needs its certificate", { hint: phrase`Set ${flag("certificate")}. For \`identity request\`, ${flag("publicKey")} will do.` });
	const env = {
		...withoutSettings(context.env),
		MACHSEAL_KEY_PIN: settings.keyPin
	};
	const hint = "It gets the name of a hash and the message, and must write the raw signature.";
	const { cwd } = context;
	const command = {
		program: basename(program) === program ? program : resolve(cwd, program),
		cwd,
		env,
		seconds,
		hint
	};
	const run = ({ message, hash, signal }) => runProgram({
		...command,
		args: [hash],
		input: message,
		signal
	});
	const signTrial = (hash) => run({
		message: trial,
		hash,
		signal: context.signal
	});
	async function trySha1() {
		try {
			return await signTrial("sha1");
		} catch (error) {
			if (!(error instanceof MachsealError) || error.code !== "signer-failed") throw error;
			context.report({
				type: "info",
				message: `Going without SHA-1, since ${error.message}`
			});
			return;
		}
	}
	const sha256 = isLooking ? await signTrial("sha256") : void 0;
	const sha1 = isLooking || purpose === "package" ? await trySha1() : void 0;
	const sign = firstCallAlone(run);
	return {
		certificates: [],
		keys: wanted.filter((publicKey) => !sha256 || isValidSignature({ publicKey }, "sha256", trial, sha256)).map((publicKey) => {
			const hashes = sha1 && isValidSignature({ publicKey }, "sha1", trial, sha1) ? ["sha1", "sha256"] : ["sha256"];
			return availableKey(publicKey, {
				hashes,
				concurrency,
				sign
			});
		})
	};
}
export { openProgram };
