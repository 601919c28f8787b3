import { AwsV4Signer } from "./aws4fetch.js";
import { C as optional, F as string, L as transform, O as pipe, R as trim, S as object, T as parseJson, b as nullish, t as array, x as number } from "./valibot.js";
import { Gn as flag, Ln as MachsealError, Xn as phrase, Yt as digest, kt as asBuffer } from "./core.js";
import { s as parseXml } from "./formats-xml.js";
import { o as serviceClock, t as amzDate } from "./system-replies.js";
import { t as githubIdToken } from "./keys-github-oidc.js";
import { $ as availableKey, Q as allHashes } from "./signing.js";
import { _ as readTextFile, a as renewingLogin, c as callService, d as hostUrl, g as publicKeyOf, l as endpoint, n as askVendor, o as badUri, r as maskedCredential, s as bytesIn, u as formRequest, v as unfitKey, y as variable } from "./keys-cloud-login.js";
const sessionSeconds = 900;
const domains = new Map([["cn", "amazonaws.com.cn"], ["eusc", "amazonaws.eu"]]);
const sts = {
	name: "AWS STS",
	hint: "Check that the role trusts GitHub\u2019s OIDC provider for this repository and ref.",
	parse(text) {
		const elements = [...parseXml(Buffer.from(text.trim()), "The reply").getElementsByTagName("*")];
		return Object.fromEntries(elements.map((one) => [one.localName, one.textContent?.trim()]));
	},
	refusal: pipe(object({
		Code: string(),
		Message: optional(string(), "")
	}), transform(({ Code, Message }) => ({
		kind: /^(Throttling|IDPCommunicationError)/.test(Code) ? "temporary" : "denied",
		words: `${Code} ${Message}`
	})))
};
function awsEndpoint(service, region, context) {
	const domain = domains.get(region.replace(/-.*/, "")) ?? "amazonaws.com";
	return endpoint(context, `AWS_ENDPOINT_URL_${service.toUpperCase()}`, "AWS_ENDPOINT_URL") ?? `https://${service}.${region}.${domain}`;
}
function masked(id, key, token, context) {
	return {
		accessKeyId: maskedCredential(id, context),
		secretAccessKey: maskedCredential(key, context),
		sessionToken: token && maskedCredential(token, context)
	};
}
const exportedCredentials = pipe(string(), parseJson(), object({
	AccessKeyId: string(),
	SecretAccessKey: string(),
	SessionToken: nullish(string()),
	Expiration: nullish(pipe(string(), transform(Date.parse), number()))
}));
const shortestLoginSeconds = 60;
async function cliLogin(settings, context) {
	const { AccessKeyId, SecretAccessKey, SessionToken, Expiration } = await askVendor({
		command: [
			"aws",
			"configure",
			"export-credentials",
			"--format",
			"process"
		],
		reply: exportedCredentials,
		failure: (why) => new MachsealError("bad-credentials", `There are no AWS credentials: ${why}`, { hint: phrase`In a job, set ${flag("keyRole")} to a role\u2019s ARN. Elsewhere log in with version 2.9 or later of the AWS CLI, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.` })
	}, settings, context);
	const value = masked(AccessKeyId, SecretAccessKey, SessionToken ?? void 0, context);
	if (!Expiration) return { value };
	const seconds = (Expiration - context.now().getTime()) / 1e3;
	return {
		value,
		seconds: Math.max(seconds, shortestLoginSeconds)
	};
}
async function awsLogin(settings, region, context) {
	const { keyRole } = settings;
	const id = variable(context, "AWS_ACCESS_KEY_ID");
	const key = variable(context, "AWS_SECRET_ACCESS_KEY");
	if (id && key && !keyRole) return { value: masked(id, key, variable(context, "AWS_SESSION_TOKEN"), context) };
	const role = keyRole ?? variable(context, "AWS_ROLE_ARN");
	if (!role) return cliLogin(settings, context);
	const url = `${awsEndpoint("sts", region, context)}/`;
	const tokenFile = variable(context, "AWS_WEB_IDENTITY_TOKEN_FILE");
	const token = tokenFile ? readTextFile(tokenFile, context) : await githubIdToken("sts.amazonaws.com", context);
	const request = formRequest(url, {
		Action: "AssumeRoleWithWebIdentity",
		Version: "2011-06-15",
		RoleArn: role,
		RoleSessionName: variable(context, "AWS_ROLE_SESSION_NAME") ?? "machseal",
		DurationSeconds: String(sessionSeconds),
		WebIdentityToken: maskedCredential(token, context)
	});
	const reply = object({
		AccessKeyId: string(),
		SecretAccessKey: string(),
		SessionToken: string()
	});
	const got = await callService(sts, {
		request: () => request,
		reply
	}, context);
	return {
		value: masked(got.AccessKeyId, got.SecretAccessKey, got.SessionToken, context),
		seconds: sessionSeconds
	};
}
const longestRawMessage = 4096;
function kindOf(type) {
	if (/Throttling|LimitExceeded/.test(type)) return "temporary";
	if (/NotFound|InvalidArn/.test(type)) return "missing";
	return /AccessDenied|UnrecognizedClient|Signature|Token|RequestExpired/.test(type) ? "denied" : void 0;
}
const kms = {
	name: "AWS KMS",
	hint: "Check the credentials, and allow them kms:GetPublicKey and kms:Sign on the key.",
	refusal: pipe(object({
		__type: string(),
		message: nullish(string()),
		Message: nullish(string())
	}), transform(({ __type, message, Message }) => ({
		kind: kindOf(__type),
		words: `${__type} ${message ?? Message ?? ""}`
	})))
};
const description = object({
	PublicKey: bytesIn("base64"),
	SigningAlgorithms: nullish(array(string()), [])
});
function noRegion(why) {
	return new MachsealError("usage", `The region of the AWS key is not known: ${why}`, { hint: "Name the key by its ARN, or set AWS_REGION to a name such as us-east-1." });
}
async function regionOf(keyId, settings, context) {
	const inArn = /^arn:[^:]*:kms:([^:]+):/.exec(keyId)?.[1];
	if (inArn && !/^[a-z]+(-[a-z]+)+-\d+$/.test(inArn)) throw noRegion("its ARN names none");
	const region = inArn ?? variable(context, "AWS_REGION", "AWS_DEFAULT_REGION") ?? await askVendor({
		command: [
			"aws",
			"configure",
			"get",
			"region"
		],
		reply: pipe(string(), trim()),
		failure: noRegion
	}, settings, context);
	if (/^[a-z0-9-]+$/.test(region)) return region;
	throw noRegion("what is set is not a region\u2019s name");
}
async function openAwsKey(query, context) {
	const [, host, KeyId] = /^awskms:\/\/([^/]*)\/(\S+)$/.exec(query.uri) ?? [];
	if (!KeyId || /^(alias$|arn:)/.test(host ?? "")) throw badUri(query.option, "awskms:///ID, awskms:///ARN or awskms:///alias/NAME, with three slashes.");
	const region = await regionOf(KeyId, query.settings, context);
	const url = `${host ? hostUrl(host, query.option) : awsEndpoint("kms", region, context)}/`;
	const login = renewingLogin(() => awsLogin(query.settings, region, context), context);
	const clock = serviceClock(context);
	const cache = new Map();
	async function signed(action, fields, now) {
		const body = JSON.stringify({
			KeyId,
			...fields
		});
		const { headers } = await new AwsV4Signer({
			...await login(),
			url,
			method: "POST",
			headers: {
				"content-type": "application/x-amz-json-1.1",
				"x-amz-target": `TrentService.${action}`
			},
			body,
			service: "kms",
			region,
			cache,
			datetime: amzDate(now)
		}).sign();
		return {
			url,
			method: "POST",
			headers: Object.fromEntries(headers),
			body
		};
	}
	const key = await callService(kms, {
		request: (now) => signed("GetPublicKey", {}, now),
		reply: description,
		clock
	}, context);
	const publicKey = publicKeyOf({
		key: key.PublicKey,
		format: "der",
		type: "spki"
	}, kms);
	const family = publicKey.asymmetricKeyType === "rsa" ? "RSASSA_PKCS1_V1_5" : "ECDSA";
	const algorithmOf = (hash) => `${family}_SHA_${hash.slice(3)}`;
	const hashes = allHashes.filter((hash) => key.SigningAlgorithms.includes(algorithmOf(hash)));
	if (hashes.length === 0) throw unfitKey(kms, "is not for signing");
	const sign = async ({ message, hash, signal }) => {
		const isRaw = message.length <= longestRawMessage;
		const fields = {
			Message: (isRaw ? asBuffer(message) : digest(hash, message)).toString("base64"),
			MessageType: isRaw ? "RAW" : "DIGEST",
			SigningAlgorithm: algorithmOf(hash)
		};
		const reply = object({ Signature: bytesIn("base64") });
		const request = (now) => signed("Sign", fields, now);
		return (await callService(kms, {
			request,
			reply,
			clock,
			signal
		}, context)).Signature;
	};
	return {
		certificates: [],
		keys: [availableKey(publicKey, {
			hashes,
			concurrency: 256,
			sign
		})]
	};
}
export { openAwsKey };
