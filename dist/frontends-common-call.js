import { Ln as MachsealError, mn as Secrets, pn as isRecord } from "./core.js";
import { b as resolveSettings, d as publicEvent, f as publicResult, kt as nodeVersionProblem, l as invoke, u as publicError, w as objectLayer } from "./options.js";
var ProgressListener = class {
	signal;
	#callback;
	#stop = new AbortController();
	#unsettled = new Set();
	#failure;
	constructor(callback, signal) {
		this.#callback = callback;
		this.signal = AbortSignal.any([signal, this.#stop.signal]);
	}
	report(event) {
		if (this.#failure && event.type !== "notice") return;
		try {
			const returned = this.#callback(event);
			if (returned === void 0) return;
			const settled = Promise.resolve(returned).catch((error) => this.#fail(error)).then(() => this.#unsettled.delete(settled));
			this.#unsettled.add(settled);
		} catch (error) {
			this.#fail(error);
		}
	}
	async finish(done, howToResume) {
		if (this.#unsettled.size > 0 && !this.signal.aborted) await new Promise((resolve) => {
			this.signal.addEventListener("abort", resolve, { once: true });
			Promise.all(this.#unsettled).then(() => {
				this.signal.removeEventListener("abort", resolve);
				resolve(void 0);
			});
		});
		if (!this.#failure) return;
		const ids = done?.submissions?.map(({ id }) => id) ?? [];
		if (ids.length > 0) process.emitWarning(`onProgress failed in a run with the submissions ${ids.join(", ")}`, {
			type: "MachsealWarning",
			detail: howToResume
		});
		throw this.#failure.error;
	}
	#fail(error) {
		this.#failure ??= { error };
		this.#stop.abort();
	}
};
function wrongArgument(name, wanted) {
	return new MachsealError("usage", `${name} must be ${wanted}`, { hint: "Call it as (paths, options). docs/reference.md lists the options." });
}
function isEnvironment(env) {
	const isText = (value) => value === void 0 || typeof value === "string";
	return typeof env === "object" && env !== null && Object.values(env).every(isText);
}
function copyOfEnvironment(env) {
	if (process.platform !== "win32") return { ...env };
	const byUpperCase = new Map(Object.entries(env).map(([name, text]) => [name.toUpperCase(), text]));
	return new Proxy({ ...env }, { get: (copy, name) => Reflect.get(copy, name) ?? byUpperCase.get(String(name).toUpperCase()) });
}
function copyOf(value, copies = new Map()) {
	if (value instanceof Date) return new Date(value);
	if (!(Array.isArray(value) || isRecord(value) && typeof value.sign !== "function")) return value;
	if (copies.has(value)) return copies.get(value);
	const copy = Array.isArray(value) ? [...value] : { ...value };
	copies.set(value, copy);
	for (const [key, item] of Object.entries(copy)) copy[key] = copyOf(item, copies);
	return copy;
}
function snapshotOf(options, defaultEnv) {
	const problem = nodeVersionProblem();
	if (problem) throw new MachsealError("unsupported", problem);
	if (!isRecord(options)) throw wrongArgument("The options", "an object");
	const { signal, onProgress, env = defaultEnv, ...values } = options;
	if (!isEnvironment(env)) throw wrongArgument("env", "an object of strings");
	return {
		...copyOf(values),
		signal,
		onProgress,
		env: copyOfEnvironment(env)
	};
}
async function callVerb(verb, paths, options, defaultEnv, cwd = process.cwd()) {
	const operands = [paths].flat();
	if (!operands.every((path) => typeof path === "string")) throw wrongArgument("The first argument", "a string or an array of strings");
	const { signal = new AbortController().signal, onProgress, env, ...values } = snapshotOf(options, defaultEnv);
	if (!(signal instanceof AbortSignal)) throw wrongArgument("signal", "an AbortSignal");
	if (onProgress !== void 0 && typeof onProgress !== "function") throw wrongArgument("onProgress", "a function");
	const secrets = new Secrets();
	const listener = new ProgressListener((event) => onProgress?.(event), signal);
	const host = {
		signal: listener.signal,
		env,
		cwd,
		now: () => new Date(),
		secret: (value) => secrets.add(value),
		report: (event) => listener.report(publicEvent(event, secrets))
	};
	let result;
	try {
		const settings = await resolveSettings(verb, objectLayer(values), host);
		result = publicResult(await invoke(verb, operands, settings, host), secrets);
	} catch (thrown) {
		const error = publicError(thrown, secrets);
		await listener.finish(error.result, error.code === "pending" ? error.hint : void 0);
		throw signal.aborted && !(thrown instanceof MachsealError) ? signal.reason : error;
	}
	await listener.finish(result);
	return result;
}
export { snapshotOf as n, callVerb as t };
