import { n as snapshotOf, t as callVerb } from "./frontends-common-call.js";
import { a as verbs } from "./options.js";
import { Ln as MachsealError } from "./core.js";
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
function feed(paths, options = {}) {
	return callVerb(verbs.feed, paths, options, process.env);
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
const identityExport = withoutPaths(verbs.identityExport);
const identitySparkle = withoutPaths(verbs.identitySparkle);
async function afterPack(context, options = {}) {
	const cwd = process.cwd();
	const fixed = snapshotOf(options, process.env);
	await (await import("./frontends-hooks-electron-builder.js")).afterPack(context, fixed, cwd);
}
async function postPackage(_forgeConfig, packaged, options = {}) {
	const cwd = process.cwd();
	const fixed = snapshotOf(options, process.env);
	await (await import("./frontends-hooks-forge.js")).postPackage(packaged, fixed, cwd);
}
export { MachsealError, afterPack, check, diff, extract, feed, identityExport, identityGenerate, identityImport, identityList, identityRequest, identityShow, identitySparkle, inspect, notarize, notaryList, notaryLog, notaryStatus, buildPackage as package, postPackage, release, sign, staple, universal, unsign, verify };
