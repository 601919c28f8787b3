import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { existsSync, readFileSync, realpathSync, rmSync } = require$("node:fs");
const { dirname, join, resolve } = require$("node:path");
import { i as find, n as downloadTool, r as extractTar, t as cacheDir } from "./tool-cache.js";
import { Gt as readSettingsFile, Ln as MachsealError, Yt as digest, an as decodeText, k as onWindows } from "./core.js";
import { n as koffiVersion } from "./system-koffi.js";
const { homedir } = require$("node:os");
import { t as findOnPath } from "./system-child.js";
const publicRegistry = "https://registry.npmjs.org/";
function settingsInVariables(env) {
	return Object.entries(env).flatMap(([variable, value]) => {
		const name = /^npm_config_(.+)/i.exec(variable)?.[1];
		if (!name || !value) return [];
		return [[name.startsWith("//") ? name : name.toLowerCase(), value]];
	});
}
function settingsInFile(path, env) {
	if (!existsSync(path)) return [];
	const expanded = (text) => text.replace(/\$\{([^${}?]+)\??\}/g, (_, name) => env[name] ?? "");
	return decodeText(readSettingsFile(path)).split(/[\r\n]+/).flatMap((line) => {
		const [, name, rest = ""] = /^([^#;=][^=]*)=(.*)/.exec(line.trim()) ?? [];
		const value = /^(["'])(.*)\1$/.exec(rest.trim())?.[2] ?? rest.replace(/[#;].*/, "").trim();
		return name ? [[expanded(name.trim()), expanded(value)]] : [];
	});
}
function machineFiles(given, env) {
	const named = given.get("globalconfig");
	if (named) return [named];
	const node = findOnPath("node", env);
	const usual = onWindows ? env.APPDATA && join(env.APPDATA, "npm") : node && dirname(dirname(realpathSync(node)));
	const prefix = given.get("prefix") ?? usual;
	return [...onWindows ? [] : ["/etc/npmrc"], ...prefix ? [join(prefix, "etc", "npmrc")] : []];
}
function npmSettings({ env, cwd }) {
	const variables = settingsInVariables(env);
	const home = (onWindows ? env.USERPROFILE : env.HOME) || homedir();
	const userFile = new Map(variables).get("userconfig") ?? join(home, ".npmrc");
	const own = [...settingsInFile(resolve(cwd, userFile), env), ...variables];
	const machine = machineFiles(new Map(own), env).flatMap((path) => settingsInFile(resolve(cwd, path), env));
	return new Map([...machine, ...own]);
}
function loginFor(url, settings, secret) {
	function header(scheme, credential) {
		secret(credential);
		return `${scheme} ${credential}`;
	}
	function basic(user, password) {
		if (password) secret(password);
		return header("Basic", Buffer.from(`${user}:${password}`).toString("base64"));
	}
	const parts = `${url.host}${url.pathname}`.split("/").filter(Boolean);
	for (; parts.length > 0; parts.pop()) {
		const place = `//${parts.join("/")}`;
		const [token, pair, user, password] = [
			"_authToken",
			"_auth",
			"username",
			"_password"
		].map((name) => settings.get(`${place}/:${name}`) ?? settings.get(`${place}:${name}`));
		if (token) return header("Bearer", token);
		if (pair) return header("Basic", pair);
		if (user && password) return basic(user, Buffer.from(password, "base64").toString());
	}
	if (!url.username) return void 0;
	return basic(decodeURIComponent(url.username), decodeURIComponent(url.password));
}
function registryFor(name, settings, { secret }) {
	const [scope] = name.split("/");
	const text = settings.get(`${scope}:registry`) || settings.get("registry") || publicRegistry;
	if (!URL.canParse(text)) throw new Error("the registry in npm\u2019s settings is not a URL");
	const url = new URL(text);
	return {
		url: url.origin + url.pathname.replace(/\/+$/, ""),
		authorization: loginFor(url, settings, secret)
	};
}
const tool = "machseal-koffi";
const koffiHashes = {
	koffi: "pPqCZg8o4laLvzxySGEju/T1Fd+eCJTVnJmcH6h1u98HFRoBQ9EokNuBSj3NxIQdzkEPRxPnHKjhBVkLeB+X0g==",
	"@koromix/koffi-darwin-arm64": "++V4qscXff/Ya5cE6vOPOomcxk3T5JQu81Uc0fvoso3VVELcoHt2/dz9E0FY0EPyQNIRcWOVg7CgvsPCKId9lg==",
	"@koromix/koffi-darwin-x64": "eOyit0eyfkmdXCNlOkG8cNtpQUx+dikr1QsozJdwm7/zH1u7KP5dRtmsaGUMLSUY7cVYSRTUStkwHBrHjBtuzw==",
	"@koromix/koffi-linux-arm64": "8LuJcdH74wTg7JcZjnRnb3z+qWPKcEDSv8HRPkWTVD56TFm0CXZXgl/WJ4maDbWem6ZoXxc87a8nQEA+wABzNA==",
	"@koromix/koffi-linux-x64": "RTRbVTZ1rf1GFowSsbuU2acYoRq66ZwJGh+rTgau1Cat3muv2884p0FRH6UKfwlgWkpjIHJ7N8N0liM7Oe2eAQ==",
	"@koromix/koffi-win32-arm64": "WDVsrvWAaHbA7xiCMXX3PBmfDf4+VnfY67ryRAW86QNW8109W9WPS3YVGGD2YoPswDmSZsMBVzzZCEFUrLdJuA==",
	"@koromix/koffi-win32-x64": "g9KC6VKQLe88Tjgeubk3yhu0CjtqSeRq4XjWFWxUq4rsP0/wfLUBoeISvG60HoPmhYQp+U7hVd8Ms+amOMHDvA=="
};
async function download(name, { url, authorization }) {
	const file = `${name.split("/").at(-1)}-${koffiVersion}.tgz`;
	const archive = await downloadTool(`${url}/${name}/-/${file}`, void 0, authorization);
	if (digest("sha512", readFileSync(archive)).toString("base64") === koffiHashes[name]) return archive;
	rmSync(archive);
	throw new Error(`the registry's ${name} does not have the pinned hash`);
}
async function install(names, context) {
	context.report({
		type: "step",
		message: `Fetching koffi ${koffiVersion}`
	});
	const settings = npmSettings(context);
	const archives = await Promise.all(names.map(async (name) => ({
		name,
		path: await download(name, registryFor(name, settings, context))
	})));
	const folder = `${archives[0]?.path}.unpacked`;
	for (const { name, path } of archives) await extractTar(path, join(folder, "node_modules", name), ["-xz", "--strip-components=1"]);
	return cacheDir(folder, tool, koffiVersion);
}
async function fetchKoffi(context) {
	const platform = `${process.platform}-${process.arch}`;
	const native = `@koromix/koffi-${platform}`;
	const instead = "Or install machseal from its git URL with npm, which brings koffi.";
	if (!koffiHashes[native]) throw new MachsealError("unsupported", `The action has no koffi for ${platform}`, { hint: `Use another runner. ${instead}` });
	try {
		const folder = find(tool, "3.3.6") || await install(["koffi", native], context);
		return join(folder, "node_modules", "koffi");
	} catch (cause) {
		throw new MachsealError("service-failed", `Cannot fetch koffi: ${cause.message}`, { hint: `Check the network, and the registry and its login in ~/.npmrc or npm_config_registry. ${instead}` });
	}
}
export { fetchKoffi };
