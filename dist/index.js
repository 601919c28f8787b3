import { et as MachsealError } from "./core.js";
import { O as isRecord, a as objectLayer, b as isFor, c as safeError, s as invoke, t as resolveSettings } from "./options.js";
import { r as verbs, t as Secrets } from "./secrets.js";
function wrongArgument(name, wanted) {
	return new MachsealError("usage", `${name} must be ${wanted}`, { hint: "Call it as (paths, options). docs/reference.md lists the options." });
}
function isEnvironment(env) {
	const isText = (value) => value === void 0 || typeof value === "string";
	return typeof env === "object" && env !== null && Object.values(env).every(isText);
}
async function callVerb(verb, paths, options, defaultEnv) {
	const operands = [paths].flat();
	if (!operands.every((path) => typeof path === "string")) throw wrongArgument("The first argument", "a string or an array of strings");
	if (!isRecord(options)) throw wrongArgument("The options", "an object");
	const { signal = new AbortController().signal, onProgress, env = defaultEnv, ...values } = options;
	if (!(signal instanceof AbortSignal)) throw wrongArgument("signal", "an AbortSignal");
	if (!isEnvironment(env)) throw wrongArgument("env", "an object of strings");
	if (onProgress !== void 0 && typeof onProgress !== "function") throw wrongArgument("onProgress", "a function");
	const secrets = new Secrets();
	const host = {
		signal,
		env,
		now: () => new Date(),
		secret: (value) => secrets.add(value),
		report: (event) => onProgress?.(event)
	};
	try {
		const given = objectLayer(values);
		const unmet = given.find(({ option, value }) => option.safeguard && value && verb.writes && !isFor(option, verb.name));
		if (unmet) throw new MachsealError("usage", `${verb.name} has no option ${unmet.option.name}`, { hint: "Leave it out to run for real." });
		const settings = await resolveSettings(verb.name, given, host);
		return await invoke(verb, operands, settings, host, secrets);
	} catch (error) {
		if (signal.aborted && !(error instanceof MachsealError)) throw signal.reason;
		throw safeError(error, secrets);
	}
}
function release(paths, options = {}) {
	return callVerb(verbs.release, paths, options, process.env);
}
function sign(paths, options = {}) {
	return callVerb(verbs.sign, paths, options, process.env);
}
function unsign(paths, options = {}) {
	return callVerb(verbs.unsign, paths, options, process.env);
}
function universal(paths, options = {}) {
	return callVerb(verbs.universal, paths, options, process.env);
}
function verify(paths, options = {}) {
	return callVerb(verbs.verify, paths, options, process.env);
}
function check(paths, options = {}) {
	return callVerb(verbs.check, paths, options, process.env);
}
function notarize(paths, options = {}) {
	return callVerb(verbs.notarize, paths, options, process.env);
}
function staple(paths, options = {}) {
	return callVerb(verbs.staple, paths, options, process.env);
}
function buildPackage(path, options = {}) {
	return callVerb(verbs.package, path, options, process.env);
}
function extract(path, options = {}) {
	return callVerb(verbs.extract, path, options, process.env);
}
function inspect(paths, options = {}) {
	return callVerb(verbs.inspect, paths, options, process.env);
}
function diff(paths, options = {}) {
	return callVerb(verbs.diff, paths, options, process.env);
}
function notaryStatus(id, options = {}) {
	return callVerb(verbs.notaryStatus, id, options, process.env);
}
function notaryLog(id, options = {}) {
	return callVerb(verbs.notaryLog, id, options, process.env);
}
function withoutPaths(verb) {
	return (first, options = {}) => Array.isArray(first) ? callVerb(verb, first, options, process.env) : callVerb(verb, [], first ?? options, process.env);
}
const notaryList = withoutPaths(verbs.notaryList);
const identityShow = withoutPaths(verbs.identityShow);
const identityList = withoutPaths(verbs.identityList);
const identityGenerate = withoutPaths(verbs.identityGenerate);
const identityRequest = withoutPaths(verbs.identityRequest);
const identityImport = withoutPaths(verbs.identityImport);
export { MachsealError, check, diff, extract, identityGenerate, identityImport, identityList, identityRequest, identityShow, inspect, notarize, notaryList, notaryLog, notaryStatus, buildPackage as package, release, sign, staple, universal, unsign, verify };
