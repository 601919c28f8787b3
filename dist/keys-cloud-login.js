import { B as unknown, C as optional, F as string, L as transform, M as safeParse, O as pipe, S as object, w as parse } from "./valibot.js";
import { Ct as asPrivateUrl, Et as Retry, Gn as flag, Hn as inFile, Ln as MachsealError, Pn as limits, Xn as phrase, an as decodeText, kt as asBuffer } from "./core.js";
import { n as runProgram, r as toolCommand } from "./system-child.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { createPublicKey } = require$("node:crypto");
import { c as wrongClock, r as quoteReply, s as unreadableReply } from "./system-replies.js";
import { p as readKeyFile } from "./cms-reading.js";
const timeoutSeconds = 20;
const codes = {
	denied: "bad-credentials",
	missing: "no-identity"
};
const kindsByStatus = {
	401: "denied",
	403: "denied",
	404: "missing",
	412: "temporary"
};
function callService(service, call, context) {
	const { name, parse: parse$1 = JSON.parse } = service;
	const { clock, signal } = call;
	let signedAt;
	function request() {
		signedAt = (clock ?? context).now();
		return call.request(signedAt);
	}
	function bodyAs(schema, body) {
		try {
			return parse(schema, parse$1(asBuffer(body).toString()));
		} catch {
			return;
		}
	}
	function read(response) {
		const { status, body } = response;
		if (status === 200) return bodyAs(call.reply, body) ?? unreadableReply;
		const { words = "", kind = kindsByStatus[status] } = bodyAs(service.refusal, body) ?? {};
		if (kind === "temporary") return new Retry("is throttling requests, or is not ready");
		if (kind === "denied" && clock?.correct(response, signedAt)) return wrongClock;
		const said = quoteReply(words);
		const message = `${name} refused (HTTP ${status})${said && `: ${said}`}`;
		throw new MachsealError(codes[kind ?? ""] ?? "signer-failed", message, { hint: kind === "denied" ? service.hint : "Check the key\u2019s URI, and that the key is enabled." });
	}
	const maxBytes = limits.keyReplyBytes.most;
	const explain = ({ body }) => quoteReply(bodyAs(service.refusal, body)?.words ?? "");
	return context.http({
		...service.connection,
		service: name,
		request,
		signal,
		read,
		explain,
		timeoutSeconds,
		maxBytes
	});
}
function jsonRequest(url, headers, body) {
	if (!body) return {
		url,
		method: "GET",
		headers
	};
	return {
		url,
		method: "POST",
		headers: {
			"content-type": "application/json",
			...headers
		},
		body: JSON.stringify(body)
	};
}
function jsonApi(service, urlOf, headers, context) {
	return (path, reply, body, signal) => {
		const request = async () => jsonRequest(urlOf(path), await headers(), body);
		return callService(service, {
			request,
			reply,
			signal
		}, context);
	};
}
function formRequest(url, fields) {
	return {
		url,
		method: "POST",
		headers: { "content-type": "application/x-www-form-urlencoded" },
		body: String(new URLSearchParams(fields))
	};
}
function bytesIn(encoding) {
	return pipe(string(), transform((text) => Buffer.from(text, encoding)));
}
function publicKeyOf(key, service) {
	try {
		return createPublicKey(key);
	} catch {
		throw unfitKey(service, "is not an RSA or ECDSA key");
	}
}
function unfitKey({ name }, problem) {
	return new MachsealError("bad-credentials", `The key in ${name} ${problem}`, { hint: "Apple takes an RSA key of 2048 bits that signs with PKCS#1 v1.5 and SHA-256." });
}
function badUri(option, form) {
	return new MachsealError("usage", phrase`${option} is not a well-formed URI`, { hint: `Write it as ${form}` });
}
function isLoopbackHost(host) {
	return asPrivateUrl(`http://${host}`) !== void 0;
}
function privateUrl(text, source) {
	const url = asPrivateUrl(text);
	if (url) return url.href.replace(/\/$/, "");
	throw new MachsealError("usage", phrase`${source} is not an https URL`, { hint: "Write it as https://HOST. Plain http is for loopback addresses only." });
}
function hostUrl(host, option) {
	return privateUrl(`${isLoopbackHost(host) ? "http" : "https"}://${host}`, phrase`The host in ${option}`);
}
function variable({ env }, ...names) {
	return names.map((name) => env[name]?.trim()).find(Boolean);
}
function endpoint(context, ...names) {
	const name = names.find((one) => variable(context, one));
	return name && privateUrl(variable(context, name) ?? "", name);
}
function readTextFile(path, context) {
	return inFile(path, () => decodeText(readKeyFile(path, context)).trim());
}
function maskedCredential(value, context) {
	context.secret(value);
	if (/^[!-~]+$/.test(value)) return value;
	throw new MachsealError("bad-credentials", "A cloud credential is empty or holds stray characters", { hint: "Copy it again, with no spaces or line breaks." });
}
function renewingLogin(logIn, context) {
	let current;
	let renewAt = Number.POSITIVE_INFINITY;
	async function renew() {
		const started = context.now().getTime();
		renewAt = Number.POSITIVE_INFINITY;
		try {
			const { value, seconds } = await logIn();
			if (seconds) renewAt = started + seconds * 500;
			return value;
		} catch (error) {
			renewAt = started;
			throw error;
		}
	}
	return () => {
		if (!current || context.now().getTime() >= renewAt) current = renew();
		return current;
	};
}
async function askVendor({ command, reply, failure }, { isCloudKeyUntrusted }, { env, cwd, signal, report }) {
	const [name] = command;
	if (isCloudKeyUntrusted) {
		const message = `This key needs ${name} to be run, which a config file that was only found may not ask for`;
		throw new MachsealError("bad-config", message, { hint: phrase`If you trust that file, name it with ${flag("config")} or MACHSEAL_CONFIG. Or give the key as ${flag("key")}.` });
	}
	report({
		type: "detail",
		message: `Running ${command.join(" ")}`
	});
	let output;
	try {
		output = await runProgram({
			...toolCommand(command, env),
			cwd,
			seconds: 60,
			signal,
			hint: ""
		});
	} catch (error) {
		signal.throwIfAborted();
		throw error instanceof MachsealError ? failure(error.message) : error;
	}
	const answer = safeParse(reply, output.toString());
	if (answer.success) return answer.output;
	throw failure(`${name} printed something else than was asked for`);
}
const oauthUrn = "urn:ietf:params:oauth:";
const refusal = pipe(object({
	error: string(),
	error_description: optional(string(), "")
}), transform((body) => ({
	kind: "denied",
	words: `${body.error} ${body.error_description}`
})));
const reply = object({
	access_token: string(),
	expires_in: optional(pipe(unknown(), transform(Number)), 300)
});
async function accessToken(service, call, context) {
	const answer = await callService({
		...service,
		refusal
	}, {
		...call,
		reply
	}, context);
	return {
		value: maskedCredential(answer.access_token, context),
		seconds: answer.expires_in
	};
}
export { readTextFile as _, renewingLogin as a, callService as c, hostUrl as d, isLoopbackHost as f, publicKeyOf as g, privateUrl as h, oauthUrn as i, endpoint as l, jsonRequest as m, askVendor as n, badUri as o, jsonApi as p, maskedCredential as r, bytesIn as s, accessToken as t, formRequest as u, unfitKey as v, variable as y };
