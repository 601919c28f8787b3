import { C as optional, F as string, L as transform, O as pipe, S as object, T as parseJson, j as regex, p as looseObject, t as array } from "./valibot.js";
import { Gn as flag, Ln as MachsealError, Xn as phrase, Yt as digest } from "./core.js";
import { J as ecdsaDer, q as digestInfo, t as asCertificate } from "./cms-reading.js";
import { t as githubIdToken } from "./keys-github-oidc.js";
import { $ as availableKey, Q as allHashes, nt as isWanted } from "./signing.js";
import { _ as readTextFile, a as renewingLogin, d as hostUrl, f as isLoopbackHost, g as publicKeyOf, i as oauthUrn, l as endpoint, n as askVendor, o as badUri, p as jsonApi, r as maskedCredential, s as bytesIn, t as accessToken, u as formRequest, v as unfitKey, y as variable } from "./keys-cloud-login.js";
const entra = {
	name: "Microsoft Entra ID",
	hint: "Check the tenant and client ids, and the application\u2019s secret or federated credential."
};
async function cliLogin(resource, settings, context) {
	const answer = await askVendor({
		command: [
			"az",
			"account",
			"get-access-token",
			"--output",
			"json",
			"--resource",
			resource
		],
		reply: pipe(string(), parseJson(), object({ accessToken: string() })),
		failure: (why) => new MachsealError("bad-credentials", `There are no Azure credentials: ${why}`, { hint: "In a job, set key-role to TENANT/CLIENT, or run azure/login. Elsewhere run `az login`." })
	}, settings, context);
	return {
		value: maskedCredential(answer.accessToken, context),
		seconds: 300
	};
}
async function clientCredentials(isOidcOnly, context) {
	const secret = !isOidcOnly && variable(context, "AZURE_CLIENT_SECRET");
	if (secret) return { client_secret: maskedCredential(secret, context) };
	const file = variable(context, "AZURE_FEDERATED_TOKEN_FILE");
	if (!file && !isOidcOnly && !variable(context, "ACTIONS_ID_TOKEN_REQUEST_URL")) return void 0;
	const token = file ? readTextFile(file, context) : await githubIdToken("api://AzureADTokenExchange", context);
	return {
		client_assertion_type: `${oauthUrn}client-assertion-type:jwt-bearer`,
		client_assertion: maskedCredential(token, context)
	};
}
async function azureLogin(settings, resource, context) {
	const { keyRole } = settings;
	const [tenant, client] = keyRole?.split("/") ?? [variable(context, "AZURE_TENANT_ID"), variable(context, "AZURE_CLIENT_ID")];
	if (keyRole && !(tenant && client)) throw new MachsealError("usage", phrase`${flag("keyRole")} is not an Azure tenant and client`, { hint: "Write it as TENANT-ID/CLIENT-ID." });
	const authority = endpoint(context, "AZURE_AUTHORITY_HOST") ?? "https://login.microsoftonline.com";
	const proved = tenant && client && await clientCredentials(keyRole !== void 0, context);
	if (!proved) return cliLogin(resource, settings, context);
	const url = `${authority}/${encodeURIComponent(tenant)}/oauth2/v2.0/token`;
	const fields = {
		grant_type: "client_credentials",
		client_id: client,
		scope: `${resource}/.default`
	};
	return accessToken(entra, { request: () => formRequest(url, {
		...fields,
		...proved
	}) }, context);
}
const keyUri = /^azurekms:\/\/([\w.:[\]-]+)\/([a-z\d-]+)(?:\/(\w+))?\/?$/i;
const algorithms = {
	RSA: {
		sha1: "RSNULL",
		sha256: "RS256",
		sha384: "RS384",
		sha512: "RS512"
	},
	"P-256": { sha256: "ES256" },
	"P-384": { sha384: "ES384" },
	"P-521": { sha512: "ES512" }
};
const keyVault = {
	name: "Azure Key Vault",
	hint: "Grant the role Key Vault Crypto User, or the key permissions get and sign.",
	refusal: pipe(object({ error: object({
		code: string(),
		message: string()
	}) }), transform(({ error }) => ({ words: `${error.code} ${error.message}` })))
};
const description = object({ key: looseObject({
	kid: pipe(string(), regex(/\/\w+$/)),
	kty: string(),
	crv: optional(string()),
	key_ops: array(string())
}) });
function resourceOf(host) {
	return `https://${isLoopbackHost(host) ? "vault.azure.net" : host.replace(/^[^.]*\.|:\d+$/g, "")}`;
}
async function openAzureKey(query, context) {
	const [, host = "", name, pinned] = keyUri.exec(query.uri) ?? [];
	if (!name || name === "keys" || !(host.includes(".") || isLoopbackHost(host))) throw badUri(query.option, "azurekms://VAULT.vault.azure.net/KEY, with /VERSION after it if you like.");
	const origin = hostUrl(host, query.option);
	const token = renewingLogin(() => azureLogin(query.settings, resourceOf(host), context), context);
	const call = jsonApi(keyVault, (path) => `${origin}/${path}?api-version=7.4`, async () => ({ authorization: `Bearer ${await token()}` }), context);
	const { key } = await call(`keys/${name}${pinned ? `/${pinned}` : ""}`, description);
	const version = key.kid.split("/").at(-1);
	const kty = key.kty.replace(/-HSM$/, "");
	const publicKey = publicKeyOf({
		key: {
			...key,
			kty
		},
		format: "jwk"
	}, keyVault);
	const offered = algorithms[key.crv ?? kty] ?? {};
	const hashes = allHashes.filter((hash) => offered[hash]);
	if (hashes.length === 0 || !key.key_ops.includes("sign")) throw unfitKey(keyVault, "is not for signing");
	const sign = async ({ message, hash, signal }) => {
		const alg = offered[hash];
		const value = (alg === "RSNULL" ? digestInfo : digest)(hash, message).toString("base64url");
		const reply = object({ value: bytesIn("base64url") });
		const answer = await call(`keys/${name}/${version}/sign`, reply, {
			alg,
			value
		}, signal);
		return kty === "RSA" ? answer.value : ecdsaDer(answer.value);
	};
	async function ownCertificate() {
		try {
			const { cer } = await call(`certificates/${name}/${version}`, object({ cer: bytesIn("base64") }));
			return asCertificate(cer);
		} catch (error) {
			if (!(error instanceof MachsealError) || error.code === "service-failed") throw error;
			context.report({
				type: "info",
				message: `No certificate comes with the key: ${error.message}`
			});
			return;
		}
	}
	const certificate = isWanted(publicKey, query) ? void 0 : await ownCertificate();
	const uri = `azurekms://${host}/${name}/${version}`;
	return {
		certificates: certificate ? [certificate] : [],
		keys: [availableKey(publicKey, {
			hashes,
			concurrency: 256,
			sign,
			uri
		})]
	};
}
export { openAzureKey };
