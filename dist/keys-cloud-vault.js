import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { existsSync } = require$("node:fs");
const { resolve } = require$("node:path");
import { A as record, F as string, L as transform, O as pipe, S as object, t as array, x as number, z as union } from "./valibot.js";
import { Ln as MachsealError, Yt as digest } from "./core.js";
import { t as githubIdToken } from "./keys-github-oidc.js";
import { $ as availableKey, Q as allHashes, nt as isWanted } from "./signing.js";
import { _ as readTextFile, a as renewingLogin, c as callService, g as publicKeyOf, l as endpoint, m as jsonRequest, o as badUri, p as jsonApi, r as maskedCredential, v as unfitKey, y as variable } from "./keys-cloud-login.js";
const hashNames = {
	sha1: "sha1",
	sha256: "sha2-256",
	sha384: "sha2-384",
	sha512: "sha2-512"
};
const refusal = pipe(object({ errors: array(string()) }), transform(({ errors }) => ({ words: errors.join("; ") })));
const version = union([object({ public_key: string() }), number()]);
const description = object({ data: object({ keys: record(string(), version) }) });
const signature = object({ data: object({ signature: string() }) });
const grant = object({ auth: object({
	client_token: string(),
	lease_duration: number()
}) });
function parse(text) {
	return /^\s*[{<]/.test(text) ? JSON.parse(text) : { errors: [text] };
}
function authoritiesIn(names, context) {
	const path = variable(context, ...names);
	if (!path) return void 0;
	const text = readTextFile(path, context);
	if (text.includes("-----BEGIN CERTIFICATE-----")) return text;
	throw new MachsealError("usage", "It holds no PEM certificate", {
		path,
		hint: `Set ${names[0]} to the certificate of the authority that issued the server\u2019s own.`
	});
}
function serverOf(isBao, context) {
	const prefixes = isBao ? ["BAO", "VAULT"] : ["VAULT", "BAO"];
	const names = (setting) => prefixes.map((prefix) => `${prefix}_${setting}`);
	const name = isBao ? "OpenBao" : "Vault";
	const address = endpoint(context, ...names("ADDR"));
	if (!address) throw new MachsealError("usage", `The address of ${name} is not known`, { hint: `Set ${names("ADDR")[0]}.` });
	const namespace = variable(context, ...names("NAMESPACE"));
	return {
		service: {
			name,
			hint: "Check the token or role. It needs read on transit/keys/KEY, and update on transit/sign/KEY/*.",
			refusal,
			parse,
			connection: {
				authorities: authoritiesIn(names("CACERT"), context),
				followsRedirects: true,
				hint: `Check ${names("ADDR")[0]}, and that the server is unsealed. If a private authority issued its TLS certificate, set ${names("CACERT")[0]}.`
			}
		},
		address,
		names,
		headers: {
			"x-vault-request": "true",
			...namespace && { "x-vault-namespace": namespace }
		}
	};
}
function storedToken({ service, names }, context) {
	const home = variable(context, "HOME", "USERPROFILE");
	const file = home && resolve(context.cwd, home, ".vault-token");
	const token = variable(context, ...names("TOKEN")) ?? (file && existsSync(file) && readTextFile(file, context));
	if (token) return maskedCredential(token, context);
	throw new MachsealError("bad-credentials", `There is no token for ${service.name}`, { hint: `Set ${names("TOKEN")[0]}, or in a job set key-role to a role of the JWT login.` });
}
async function jwtLogin(keyRole, server, context) {
	const { address, headers } = server;
	const [, mount = "jwt", role] = /^(?:(.+)\/)?(.*)$/s.exec(keyRole) ?? [];
	const jwt = await githubIdToken(address, context);
	const request = jsonRequest(`${address}/v1/auth/${mount}/login`, headers, {
		role,
		jwt
	});
	const service = {
		...server.service,
		hint: `Check the role\u2019s bound claims. Its bound_audiences must hold ${address}.`,
		refusal: pipe(refusal, transform(({ words }) => ({
			kind: "denied",
			words
		})))
	};
	const { auth } = await callService(service, {
		request: () => request,
		reply: grant
	}, context);
	return {
		value: maskedCredential(auth.client_token, context),
		seconds: auth.lease_duration
	};
}
async function openVaultKey(query, context) {
	const [, scheme, name] = /^(\w+):\/\/(\w[\w.-]*)$/.exec(query.uri) ?? [];
	if (!name) throw badUri(query.option, "hashivault://KEY, with the address in VAULT_ADDR and the mount in TRANSIT_SECRET_ENGINE_PATH.");
	const server = serverOf(scheme === "openbao", context);
	const { service, address } = server;
	const mount = variable(context, "TRANSIT_SECRET_ENGINE_PATH")?.replace(/^\/|\/$/g, "") ?? "transit";
	const { keyRole } = query.settings;
	const token = renewingLogin(async () => keyRole ? jwtLogin(keyRole, server, context) : { value: storedToken(server, context) }, context);
	const call = jsonApi(service, (path) => `${address}/v1/${mount}/${path}`, async () => ({
		...server.headers,
		"x-vault-token": await token()
	}), context);
	const { data } = await call(`keys/${name}`, description);
	const versions = Object.entries(data.keys).map(([number, key]) => ({
		number: Number(number),
		publicKey: publicKeyOf(typeof key === "number" ? "" : key.public_key, service)
	}));
	const chosen = versions.findLast(({ publicKey }) => isWanted(publicKey, query)) ?? versions.at(-1);
	if (!chosen) throw unfitKey(service, "has no version");
	const sign = async ({ message, hash, signal }) => {
		const body = {
			input: digest(hash, message).toString("base64"),
			prehashed: true,
			signature_algorithm: "pkcs1v15",
			key_version: chosen.number
		};
		const { data } = await call(`sign/${name}/${hashNames[hash]}`, signature, body, signal);
		return Buffer.from(data.signature.replace(/^.*:/, ""), "base64");
	};
	return {
		certificates: [],
		keys: [availableKey(chosen.publicKey, {
			hashes: allHashes,
			concurrency: 256,
			sign
		})]
	};
}
export { openVaultKey };
