import { A as record, C as optional, F as string, H as variant, L as transform, M as safeParse, O as pipe, R as trim, S as object, T as parseJson, f as literal, j as regex, l as intersect, r as check, t as array, z as union } from "./valibot.js";
import { Ct as asPrivateUrl, Ln as MachsealError, Yt as digest } from "./core.js";
import { q as digestInfo } from "./cms-reading.js";
import { $ as availableKey, Q as allHashes, nt as isWanted } from "./signing.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { createPrivateKey } = require$("node:crypto");
import { o as serviceClock } from "./system-replies.js";
import { t as githubIdToken } from "./keys-github-oidc.js";
import { _ as readTextFile, a as renewingLogin, c as callService, g as publicKeyOf, h as privateUrl, i as oauthUrn, l as endpoint, m as jsonRequest, n as askVendor, o as badUri, p as jsonApi, r as maskedCredential, s as bytesIn, t as accessToken, u as formRequest, v as unfitKey, y as variable } from "./keys-cloud-login.js";
const scope = "https://www.googleapis.com/auth/cloud-platform";
const tokenUrl = "https://oauth2.googleapis.com/token";
const lifeSeconds = 3600;
const googleRefusal = pipe(object({ error: object({
	status: optional(string(), ""),
	message: string()
}) }), transform(({ error }) => ({ words: `${error.status} ${error.message}` })));
const loginService = {
	name: "Google\u2019s login service",
	hint: "Check the credentials, and that the workload identity provider admits this repository.",
	refusal: googleRefusal
};
const externalAccount = object({
	type: literal("external_account"),
	audience: string(),
	subject_token_type: string(),
	token_url: string(),
	service_account_impersonation_url: optional(string()),
	credential_source: intersect([union([object({ file: string() }), object({
		url: pipe(string(), check((url) => asPrivateUrl(url) !== void 0)),
		headers: optional(record(string(), string()), {})
	})]), object({ format: optional(object({ subject_token_field_name: optional(string()) })) })])
});
const serviceAccount = object({
	type: literal("service_account"),
	client_email: string(),
	private_key: string(),
	token_uri: optional(string(), tokenUrl)
});
const user = object({
	type: literal("authorized_user"),
	client_id: string(),
	client_secret: string(),
	refresh_token: string(),
	token_uri: optional(string(), tokenUrl)
});
const credentialsFile = pipe(string(), parseJson(), variant("type", [
	externalAccount,
	serviceAccount,
	user
]));
const anyCredentialsFile = pipe(string(), parseJson(), object({ type: string() }));
function badFile(problem) {
	return new MachsealError("bad-credentials", `GOOGLE_APPLICATION_CREDENTIALS ${problem}`, { hint: "Name the JSON file that google-github-actions/auth or gcloud writes." });
}
function tokenRequest(url, fields) {
	return formRequest(privateUrl(url, "Google\u2019s token URL"), fields);
}
function postForToken(url, fields, context) {
	return accessToken(loginService, { request: () => tokenRequest(url, fields) }, context);
}
function exchange(to, token, context) {
	const fields = {
		grant_type: `${oauthUrn}grant-type:token-exchange`,
		requested_token_type: `${oauthUrn}token-type:access_token`,
		audience: to.audience,
		scope,
		subject_token_type: to.subject_token_type,
		subject_token: maskedCredential(token, context)
	};
	return postForToken(to.token_url, fields, context);
}
async function subjectToken(source, context) {
	const field = source.format?.subject_token_field_name;
	const reply = field ? pipe(string(), parseJson(), object({ [field]: string() }), transform((all) => all[field] ?? "")) : pipe(string(), trim());
	if ("file" in source) {
		const token = safeParse(reply, readTextFile(source.file, context));
		if (token.success) return token.output;
		throw badFile("names a token file that holds no token");
	}
	for (const value of Object.values(source.headers)) if (value.startsWith("Bearer ")) context.secret(value.slice(7));
	const request = jsonRequest(source.url, source.headers);
	const service = {
		...loginService,
		name: "The credential source",
		parse: String
	};
	return callService(service, {
		request: () => request,
		reply
	}, context);
}
async function federatedLogin(account, context) {
	const login = await exchange(account, await subjectToken(account.credential_source, context), context);
	if (!account.service_account_impersonation_url) return login;
	const url = privateUrl(account.service_account_impersonation_url, "The impersonation URL");
	const request = jsonRequest(url, { authorization: `Bearer ${login.value}` }, { scope: [scope] });
	const reply = object({ accessToken: string() });
	const answer = await callService(loginService, {
		request: () => request,
		reply
	}, context);
	return {
		value: maskedCredential(answer.accessToken, context),
		seconds: lifeSeconds
	};
}
function accountKey(pem) {
	try {
		const key = createPrivateKey(pem);
		if (key.asymmetricKeyType === "rsa") return key;
	} catch {}
	throw badFile("holds a damaged key");
}
const printDefaultToken = [
	"gcloud",
	"auth",
	"application-default",
	"print-access-token"
];
const printAccountToken = [
	"gcloud",
	"auth",
	"print-access-token"
];
async function cliLogin(question, settings, context) {
	const reply = pipe(string(), trim(), regex(/^[!-~]+$/));
	const token = await askVendor({
		...question,
		reply
	}, settings, context);
	return {
		value: maskedCredential(token, context),
		seconds: 300
	};
}
async function defaultLogin(settings, context) {
	const reasons = new Set();
	function failure(why) {
		const all = [...reasons.add(why)].join("; and ");
		return new MachsealError("bad-credentials", `There are no Google credentials: ${all}`, { hint: "In a job, set key-role to a workload identity provider. Elsewhere run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS." });
	}
	try {
		return await cliLogin({
			command: printDefaultToken,
			failure
		}, settings, context);
	} catch (error) {
		if (reasons.size === 0) throw error;
		return cliLogin({
			command: printAccountToken,
			failure
		}, settings, context);
	}
}
async function fileLogin(path, settings, context) {
	if (path.startsWith("{")) {
		context.secret(path);
		throw badFile("holds JSON, not a path");
	}
	const text = readTextFile(path, context);
	if (!safeParse(anyCredentialsFile, text).success) throw badFile("is not a credentials file");
	const parsed = safeParse(credentialsFile, text);
	if (!parsed.success) {
		const failure = (why) => badFile(`is not a file of a kind that works without gcloud, and ${why}`);
		return cliLogin({
			command: printDefaultToken,
			failure
		}, settings, context);
	}
	const file = parsed.output;
	if (file.type === "external_account") return federatedLogin(file, context);
	if (file.type === "authorized_user") {
		const fields = {
			grant_type: "refresh_token",
			client_id: file.client_id,
			client_secret: maskedCredential(file.client_secret, context),
			refresh_token: maskedCredential(file.refresh_token, context)
		};
		return postForToken(file.token_uri, fields, context);
	}
	const { SignJWT } = await import("./jose-sign.js");
	const key = accountKey(file.private_key);
	const { client_email: iss, token_uri: aud } = file;
	async function request(now) {
		const iat = Math.floor(now.getTime() / 1e3);
		const jwt = await new SignJWT({
			iss,
			aud,
			scope,
			iat,
			exp: iat + lifeSeconds
		}).setProtectedHeader({
			alg: "RS256",
			typ: "JWT"
		}).sign(key);
		return tokenRequest(aud, {
			grant_type: `${oauthUrn}grant-type:jwt-bearer`,
			assertion: maskedCredential(jwt, context)
		});
	}
	return accessToken(loginService, {
		request,
		clock: serviceClock(context)
	}, context);
}
async function googleLogin(settings, context) {
	const { keyRole: provider } = settings;
	if (provider) {
		const audience = `//iam.googleapis.com/${provider}`;
		return exchange({
			token_url: `${endpoint(context, "CLOUDSDK_API_ENDPOINT_OVERRIDES_STS") ?? "https://sts.googleapis.com"}/v1/token`,
			audience,
			subject_token_type: `${oauthUrn}token-type:jwt`
		}, await githubIdToken(`https:${audience}`, context), context);
	}
	const token = variable(context, "CLOUDSDK_AUTH_ACCESS_TOKEN", "GOOGLE_OAUTH_ACCESS_TOKEN");
	if (token) return { value: maskedCredential(token, context) };
	const path = variable(context, "GOOGLE_APPLICATION_CREDENTIALS");
	return path ? fileLogin(path, settings, context) : defaultLogin(settings, context);
}
const keyUri = /^gcpkms:\/\/(projects\/\w[\w.:-]*\/locations\/[\w-]+\/keyRings\/[\w-]+\/cryptoKeys\/[\w-]+)(?:\/(?:cryptoKeyV|v)ersions\/(\d+))?$/;
const kms = {
	name: "Google Cloud KMS",
	hint: "Grant roles/cloudkms.signerVerifier on the key. A URI with no version also needs roles/cloudkms.viewer.",
	refusal: googleRefusal
};
const mostPages = 100;
const listing = object({
	cryptoKeyVersions: optional(array(object({ name: string() })), []),
	nextPageToken: optional(string())
});
const description = object({
	pem: string(),
	algorithm: string()
});
const signed = object({ signature: bytesIn("base64") });
async function openGoogleKey(query, context) {
	const [, name, pinned] = keyUri.exec(query.uri) ?? [];
	if (!name) throw badUri(query.option, "gcpkms://projects/P/locations/L/keyRings/R/cryptoKeys/K/versions/V.");
	const origin = endpoint(context, "CLOUDSDK_API_ENDPOINT_OVERRIDES_CLOUDKMS") ?? "https://cloudkms.googleapis.com";
	const token = renewingLogin(() => googleLogin(query.settings, context), context);
	const call = jsonApi(kms, (path) => `${origin}/v1/${name}/cryptoKeyVersions${path}`, async () => ({ authorization: `Bearer ${await token()}` }), context);
	async function newestFirst() {
		const numbers = [];
		const search = new URLSearchParams({
			filter: "state=ENABLED",
			pageSize: "1000"
		});
		for (let page = 0; page < mostPages; page++) {
			const { cryptoKeyVersions, nextPageToken } = await call(`?${search}`, listing);
			for (const one of cryptoKeyVersions) numbers.push(Number(one.name.split("/").at(-1)));
			if (!nextPageToken) return numbers.sort((a, b) => b - a);
			search.set("pageToken", nextPageToken);
		}
		throw new MachsealError("signer-failed", `${kms.name} lists too many versions of the key`, { hint: "End the key\u2019s URI with /versions/NUMBER." });
	}
	async function versionOf(number) {
		const { pem, algorithm } = await call(`/${number}/publicKey`, description);
		const isRaw = algorithm.startsWith("RSA_SIGN_RAW_PKCS1_");
		const fixed = /^(?:RSA_SIGN_PKCS1_\d+|EC_SIGN_P\d+)_(SHA\d+)$/.exec(algorithm)?.[1];
		const hashes = allHashes.filter((hash) => isRaw || hash === fixed?.toLowerCase());
		if (hashes.length === 0) throw unfitKey(kms, `has the algorithm ${algorithm}`);
		const sign = async ({ message, hash, signal }) => {
			const body = isRaw ? { data: digestInfo(hash, message).toString("base64") } : { digest: { [hash]: digest(hash, message).toString("base64") } };
			return (await call(`/${number}:asymmetricSign`, signed, body, signal)).signature;
		};
		const uri = `gcpkms://${name}/versions/${number}`;
		return availableKey(publicKeyOf(pem, kms), {
			hashes,
			concurrency: 256,
			sign,
			uri
		});
	}
	let newest;
	for (const number of pinned ? [Number(pinned)] : await newestFirst()) {
		const key = await versionOf(number);
		if (query.wanted.length === 0 || isWanted(key.publicKey, query)) return {
			certificates: [],
			keys: [key]
		};
		newest ??= key;
	}
	if (!newest) throw unfitKey(kms, "has no enabled version");
	return {
		certificates: [],
		keys: [newest]
	};
}
export { openGoogleKey };
