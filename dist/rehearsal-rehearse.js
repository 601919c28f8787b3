import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { X509Certificate, createHash, createHmac, createPublicKey, generateKeyPair, generateKeyPairSync, randomBytes, randomUUID, sign, verify } = require$("node:crypto");
const { basename, dirname, join: join$1, relative, sep } = require$("node:path");
import { Bn as defectOf, Gn as flag, It as finding, Kt as succeeds, Ln as MachsealError, Lt as hasErrors, Nt as toHex, Rn as amended, Xn as phrase, Xt as digestSource, Yt as digest, a as draftOfFile, bt as readWhole, gt as concatSources, kt as asBuffer, x as removeAll } from "./core.js";
import { $ as parseCertificate, R as appleTrust, S as imprintHashes } from "./cms-reading.js";
import { A as isFreeForRehearsal, G as requireSeparateOutputs, Ht as markers, It as attributeOids, Lt as contentTypes, V as outputAt, Vt as keyPurposes, ct as fitnessFindings, j as rehearsalOrganization, z as isInPlace, zt as hashOids } from "./signing.js";
import { realFeedAt } from "./release-feeds-publishing.js";
import { A as wordingOf, Ci as readSmallInteger, Dt as flatten, E as verifyOptionsOf, Ei as sequence, Et as examineAll, Oi as tagged, Si as readOid, _i as octets, di as expectTag, fn as openCode, hi as integer, ji as wholeElement, ki as takeIf, li as derTags, n as ancestorsOf, pi as formatTimestamp, si as childrenOf, vi as oid, xi as readOctets } from "./verifying.js";
import { releaseTo } from "./release-release.js";
import { findReleaseTargets } from "./release-targets.js";
import { g as withContext, m as makeTemporaryFolder } from "./options.js";
const { promisify } = require$("node:util");
import { r as ticketRecordName, t as encodeTicket } from "./formats-ticket.js";
import { r as prepareSignedData, x as randomPositive, y as issueCertificate } from "./cms-writing.js";
const { once } = require$("node:events");
const { createServer } = require$("node:http");
const { buffer } = require$("node:stream/consumers");
import { c as escapeInUrl, i as ticketServicePath, o as notaryPath } from "./apple-tickets.js";
const { unescape } = require$("node:querystring");
import "./release-notarizing.js";
import { a as readXml, i as readJson, n as descendantText } from "./system-replies.js";
import { C as optional, F as string, O as pipe, S as object, _ as never, f as literal, j as regex, t as array, v as nonEmpty, x as number, z as union } from "./valibot.js";
const defaultPolicy = "1.2.3";
const pkiStatus = {
	granted: 0,
	rejection: 2
};
function answerQuery(request, signer, now) {
	const query = parseQuery(request);
	if (!query) return rejection("The request is malformed");
	const hash = imprintHashes.find((name) => hashOids[name] === query.hashOid);
	if (!hash || digest(hash, request).length !== query.digestBytes) return rejection("The imprint is neither SHA-1 nor SHA-256");
	const tstInfo = sequence(integer(1n), oid(query.policy), query.imprint, integer(randomPositive()), tagged(derTags.generalizedTime, Buffer.from(formatTimestamp(now))), ...query.nonce ? [query.nonce] : []);
	const certificateId = sequence(octets(digest("sha1", signer.leaf.der)));
	const token = prepareSignedData({
		leaf: signer.leaf,
		certificates: query.certReq ? signer.chain : [],
		content: tstInfo,
		embedAs: contentTypes.tstInfo,
		hash: "sha256",
		signingTime: now,
		attributes: [{
			type: attributeOids.signingCertificate,
			values: [sequence(sequence(certificateId))]
		}]
	});
	const signature = sign("sha256", token.message, signer.key);
	return sequence(statusInfo(pkiStatus.granted, "Operation Okay"), token.finish(signature));
}
function parseQuery(request) {
	try {
		const [version, imprint, ...rest] = childrenOf(wholeElement(request));
		const [hashAlgorithm, hashedMessage] = childrenOf(imprint);
		const [hashOid, parameters] = childrenOf(hashAlgorithm);
		if (parameters) expectTag(parameters, derTags.null);
		const policy = takeIf(rest, derTags.oid);
		const nonce = takeIf(rest, derTags.integer);
		const certReq = Boolean(takeIf(rest, derTags.boolean)?.contents[0]);
		if (readSmallInteger(version) !== 1 || rest.length > 0) return void 0;
		return {
			imprint: expectTag(imprint, derTags.sequence).bytes,
			hashOid: readOid(hashOid),
			digestBytes: readOctets(hashedMessage).length,
			policy: policy ? readOid(policy) : defaultPolicy,
			nonce: nonce?.bytes,
			certReq
		};
	} catch (error) {
		defectOf(error);
		return;
	}
}
function rejection(reason) {
	return sequence(statusInfo(pkiStatus.rejection, reason));
}
function statusInfo(status, text) {
	return sequence(integer(BigInt(status)), sequence(tagged(derTags.utf8String, Buffer.from(text))));
}
const teamId = "REHEARSAL0";
const rsa2048 = { modulusLength: 2048 };
const yearMilliseconds = 31536e6;
const leafProfiles = {
	"developer-id-application": {
		title: "Developer ID Application",
		issuer: "developerId",
		markers: [markers.developerIdApplication]
	},
	"developer-id-installer": {
		title: "Developer ID Installer",
		issuer: "developerId",
		markers: [markers.developerIdInstaller],
		keyPurposes: [keyPurposes.developerIdInstaller]
	},
	development: {
		title: "Apple Development",
		issuer: "developerRelations",
		markers: [markers.iphoneDeveloper, markers.macDeveloper]
	},
	distribution: {
		title: "Apple Distribution",
		issuer: "developerRelations",
		markers: [markers.iphoneDistribution, markers.macDistribution]
	},
	"app-store-installer": {
		title: "3rd Party Mac Developer Installer",
		issuer: "developerRelations",
		markers: [markers.macInstaller],
		keyPurposes: [keyPurposes.appStoreInstaller]
	},
	"other-apple": {
		title: "Software Signing",
		issuer: "developerRelations"
	},
	"self-signed": { title: "Self-signed" }
};
async function createAuthority(now, organization = "machseal rehearsal, not for distribution") {
	const started = performance.now();
	const clock = () => new Date(now.getTime() + performance.now() - started);
	const newRsaKey = promisify(generateKeyPair);
	const leafKeys = Promise.all([newRsaKey("rsa", rsa2048), newRsaKey("rsa", rsa2048)]);
	function service(name, terms, issuer) {
		const subject = {
			CN: `Rehearsal ${name}`,
			O: organization
		};
		const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
		const validity = {
			notBefore: yearsFrom(now, -20),
			notAfter: yearsFrom(now, 20)
		};
		return issue({
			...terms,
			...validity,
			subject
		}, privateKey, issuer);
	}
	const root = service("Root CA", { role: "authority" });
	const authority = (name, marker) => service(`${name} Authority`, {
		role: "authority",
		markers: [marker]
	}, root);
	const issuers = {
		developerId: authority("Developer ID", markers.developerIdAuthority),
		developerRelations: authority("Developer Relations", markers.developerRelationsAuthority)
	};
	const timestamps = service("Timestamp Signer", {
		role: "leaf",
		keyPurposes: [keyPurposes.timeStamping]
	}, authority("Timestamp", markers.timestampAuthority));
	const tickets = service("Ticket Signer", {
		role: "leaf",
		markers: [markers.ticketSigner]
	}, authority("Ticket", markers.ticketAuthority));
	const timestampSigner = {
		...timestamps,
		leaf: parseCertificate(timestamps.der)
	};
	function issueLeaf(kind, overrides = {}) {
		const { title, issuer, ...profile } = leafProfiles[kind];
		const { teamId: team = teamId, name = `${title}: Rehearsal (${team})`, notAfter = yearsFrom(now, 5), notBefore = yearsFrom(notAfter < now ? notAfter : now, -1), key = generateKeyPairSync("rsa", rsa2048).privateKey, markers = profile.markers } = overrides;
		const subject = {
			UID: team,
			CN: name,
			OU: team,
			O: organization,
			C: "US"
		};
		const { chain } = issue({
			keyPurposes: [keyPurposes.codeSigning],
			...profile,
			markers,
			notBefore,
			notAfter,
			subject,
			role: "leaf"
		}, key, issuer && issuers[issuer]);
		return {
			chain,
			key
		};
	}
	const [application, installer] = await leafKeys;
	return {
		root: root.der,
		teamId,
		application: issueLeaf("developer-id-application", {
			key: application.privateKey,
			markers: [markers.developerIdApplication, markers.kext]
		}),
		installer: issueLeaf("developer-id-installer", { key: installer.privateKey }),
		issueLeaf,
		issueTicket: (hashes) => encodeTicket({
			chain: sequence(...tickets.chain.slice(0, -1)),
			issued: clock(),
			hashes
		}, (signed) => sign("sha256", signed, tickets.key)),
		answerTimestampQuery: (request) => answerQuery(request, timestampSigner, clock())
	};
}
function issue(terms, key, issuer) {
	const { subject } = terms;
	const publicKey = createPublicKey(key);
	const der = issueCertificate({
		...terms,
		publicKey
	}, issuer ?? {
		subject,
		key
	});
	return {
		subject,
		key,
		der,
		chain: [der, ...issuer?.chain ?? []]
	};
}
function yearsFrom(date, years) {
	return new Date(date.getTime() + years * yearMilliseconds);
}
function typedReply(status, type, body) {
	return {
		status,
		headers: { "content-type": type },
		body
	};
}
function jsonReply(status, value) {
	return typedReply(status, "application/json", JSON.stringify(value));
}
const bucketName = "notary-submissions-prod";
const leastPartBytes = 5 * 2 ** 20;
const mostBodyBytes = 5 * 2 ** 30;
const mostParts = 1e4;
const grantMilliseconds = 432e5;
const statuses = {
	AccessDenied: 403,
	InvalidAccessKeyId: 403,
	RequestTimeTooSkewed: 403,
	SignatureDoesNotMatch: 403,
	NoSuchUpload: 404,
	MethodNotAllowed: 405,
	MissingContentLength: 411
};
function createBucket(context) {
	const grants = new Map();
	return {
		grant(id, store) {
			const target = {
				awsAccessKeyId: `ASIA${randomBytes(8).toString("hex").toUpperCase()}`,
				awsSecretAccessKey: randomBytes(30).toString("base64"),
				awsSessionToken: randomBytes(200).toString("base64"),
				bucket: bucketName,
				object: `prod/AROAREHEARSAL:${id}`
			};
			const expires = context.now().getTime() + grantMilliseconds;
			grants.set(target.awsAccessKeyId, {
				target,
				expires,
				uploads: new Map(),
				store
			});
			return target;
		},
		async answer(call) {
			const grant = grants.get(accessKeyOf(call));
			if (!grant) return s3Error("InvalidAccessKeyId");
			const fault = signatureFault(call, grant.target, context.now()) ?? faultOf(call, grant, context.now());
			if (fault) return s3Error(fault);
			const body = await receive(call, context);
			return body ? act(call, grant, body) : s3Error("XAmzContentSHA256Mismatch");
		}
	};
}
function s3Error(code) {
	const fields = `<Code>${code}</Code><Message>The stand-in for S3 refuses the request.</Message>`;
	return xmlReply(statuses[code] ?? 400, "Error", fields);
}
function xmlReply(status, root, fields) {
	return typedReply(status, "application/xml", `<?xml version="1.0" encoding="UTF-8"?>\n<${root}>${fields}</${root}>`);
}
function faultOf({ request, url }, grant, now) {
	const length = request.headers["content-length"];
	if (now.getTime() > grant.expires) return "ExpiredToken";
	if (unescape(url.pathname) !== `/notary-submissions-prod/${grant.target.object}`) return "AccessDenied";
	if (length === void 0) return "MissingContentLength";
	return Number(length) > mostBodyBytes ? "EntityTooLarge" : void 0;
}
async function receive({ request }, context) {
	const sink = context.scratch();
	const hash = createHash("sha256");
	for await (const chunk of request) {
		sink.write(chunk);
		hash.update(chunk);
	}
	const content = sink.finish();
	const sha256 = hash.digest("hex");
	if (sha256 !== request.headers["x-amz-content-sha256"]) return void 0;
	return {
		content,
		etag: `"${sha256.slice(0, 32)}"`
	};
}
async function act({ request, url }, grant, body) {
	const { method } = request;
	const stored = {
		status: 200,
		headers: { etag: body.etag }
	};
	if (method === "PUT" && url.search === "") {
		grant.store(body.content);
		return stored;
	}
	if (method === "POST" && url.searchParams.has("uploads")) {
		const id = `${randomUUID()}+/=`;
		grant.uploads.set(id, new Map());
		return xmlReply(200, "InitiateMultipartUploadResult", `<UploadId>${id}</UploadId>`);
	}
	const id = url.searchParams.get("uploadId") ?? "";
	const parts = grant.uploads.get(id);
	if (!parts) return s3Error("NoSuchUpload");
	if (method === "PUT") {
		const number = Number(url.searchParams.get("partNumber"));
		if (!Number.isInteger(number) || number < 1 || number > mostParts) return s3Error("InvalidArgument");
		parts.set(number, body);
		return stored;
	}
	if (method !== "POST") return s3Error("MethodNotAllowed");
	const joined = await join(parts, body.content);
	if (typeof joined === "string") return s3Error(joined);
	grant.uploads.delete(id);
	grant.store(joined);
	return xmlReply(200, "CompleteMultipartUploadResult", `<Bucket>${bucketName}</Bucket>`);
}
async function join(parts, list) {
	const xml = await readXml(readWhole(list, "replyBytes"));
	const listed = xml?.tagName === "CompleteMultipartUpload" ? [...xml.getElementsByTagName("Part")] : [];
	if (listed.length === 0) return "MalformedXML";
	const contents = [];
	let previous = 0;
	for (const element of listed) {
		const number = Number(descendantText(element, "PartNumber"));
		const part = parts.get(number);
		if (part?.etag !== descendantText(element, "ETag")) return "InvalidPart";
		if (number <= previous) return "InvalidPartOrder";
		previous = number;
		contents.push(part.content);
	}
	return contents.slice(0, -1).some(({ size }) => size < leastPartBytes) ? "EntityTooSmall" : concatSources(contents);
}
const mostSkewMilliseconds = 9e5;
const mustBeSigned = [
	"host",
	"x-amz-content-sha256",
	"x-amz-date",
	"x-amz-security-token"
];
const authorization = /^AWS4-HMAC-SHA256 Credential=([^/]+)\/([^,]+), ?SignedHeaders=([^,]+), ?Signature=(\w+)$/;
function accessKeyOf({ request }) {
	return authorization.exec(request.headers.authorization ?? "")?.[1];
}
function signatureFault({ request, url }, credentials, now) {
	const header = (name) => String(request.headers[name] ?? "");
	const [, , scope = "", signedHeaders = "", signature] = authorization.exec(header("authorization")) ?? [];
	const names = signedHeaders.split(";");
	const stamp = header("x-amz-date");
	const time = Date.parse(stamp.replace(/^(....)(..)(..T..)(..)(..Z)$/, "$1-$2-$3:$4:$5"));
	if (header("x-amz-security-token") !== credentials.awsSessionToken) return "InvalidToken";
	if (!mustBeSigned.every((name) => names.includes(name))) return "AccessDenied";
	if (scope !== `${stamp.slice(0, 8)}/us-west-2/s3/aws4_request`) return "AuthorizationHeaderMalformed";
	if (!(Math.abs(time - now.getTime()) <= mostSkewMilliseconds)) return "RequestTimeTooSkewed";
	url.searchParams.sort();
	const canonicalRequest = [
		request.method,
		url.pathname.replace(/[^/]+/g, (segment) => escapeInUrl(unescape(segment))),
		[...url.searchParams].map((pair) => pair.map(escapeInUrl).join("=")).join("&"),
		names.map((name) => `${name}:${header(name)}\n`).join(""),
		signedHeaders,
		header("x-amz-content-sha256")
	].join("\n");
	const hash = toHex(digest("sha256", Buffer.from(canonicalRequest)));
	const expected = [...scope.split("/"), `AWS4-HMAC-SHA256\n${stamp}\n${scope}\n${hash}`].reduce((key, text) => createHmac("sha256", key).update(text).digest(), Buffer.from(`AWS4${credentials.awsSecretAccessKey}`));
	return toHex(expected) === signature ? void 0 : "SignatureDoesNotMatch";
}
const outcomes = {
	accepted: {
		status: "Accepted",
		statusSummary: "Ready for distribution",
		statusCode: 0
	},
	invalid: {
		status: "Invalid",
		statusSummary: "Archive contains critical validation errors",
		statusCode: 4e3
	},
	rejected: {
		status: "Rejected",
		statusSummary: "Team is not yet configured for notarization.",
		statusCode: 7e3
	}
};
async function reachVerdict({ id, name, sha256, createdDate }, content, { judge, authority, signal }) {
	const received = toHex((await digestSource(content, ["sha256"], signal))[0]);
	const mismatch = finding("notary-issue", name, "The upload does not have the announced SHA-256.");
	const { findings, tickets } = received === sha256.toLowerCase() ? await judge({
		name,
		content
	}) : {
		findings: [mismatch],
		tickets: []
	};
	const rejected = findings.some(({ code }) => code === "notary-account");
	const outcome = outcomes[rejected ? "rejected" : hasErrors(findings) ? "invalid" : "accepted"];
	const hashes = tickets.map(({ hash }) => hash);
	const ticketed = outcome === outcomes.accepted && hashes.length > 0;
	return {
		status: outcome.status,
		log: {
			logFormatVersion: 1,
			jobId: id,
			...outcome,
			archiveFilename: name,
			uploadDate: createdDate,
			sha256: received,
			ticketContents: ticketed ? tickets.map(ticketContent) : null,
			issues: findings.length > 0 && !rejected ? issuesOf(findings) : null
		},
		ticket: ticketed ? {
			bytes: authority.issueTicket(hashes),
			recordNames: new Set(hashes.map(ticketRecordName))
		} : void 0
	};
}
function ticketContent({ path, arch, hash }) {
	return {
		path,
		digestAlgorithm: hash.hashType === 1 ? "SHA-1" : "SHA-256",
		cdhash: toHex(hash.hash),
		arch
	};
}
function issuesOf(findings) {
	const issues = findings.map((found) => ({
		severity: found.severity,
		code: null,
		path: found.path,
		message: wordingOf(found),
		docUrl: null,
		architecture: found.arch ?? null
	}));
	return [...new Map(issues.map((issue) => [JSON.stringify(issue), issue])).values()];
}
function openSubmission(name, sha256, state) {
	const createdDate = state.now().toISOString();
	const submission = {
		id: randomUUID(),
		name,
		sha256,
		createdDate,
		uploads: [],
		polls: 0
	};
	state.submissions.push(submission);
	return submission;
}
async function verdictOf(submission, state) {
	const [content] = submission.uploads;
	if (content && submission.polls >= state.pollsBeforeVerdict()) submission.verdict ??= reachVerdict(submission, content, state);
	return submission.verdict;
}
function notaryJudge(options, context) {
	const silent = {
		...context,
		report: () => void 0
	};
	return async ({ name, content }) => {
		const tree = draftOfFile("upload", { content });
		const codes = await openCode({
			tree,
			path: "upload",
			label: name
		}, silent);
		if (codes.some(({ kind }) => kind === "mach-o")) return {
			findings: [finding("no-code", name, "It is no archive of signed code")],
			tickets: []
		};
		const examinations = await examineAll(codes, options, silent);
		const tickets = flatten(examinations).flatMap(({ code, parts }) => parts.flatMap(({ slice, ticketHash: hash }) => hash ? [{
			path: code.label,
			arch: slice?.arch,
			hash
		}] : []));
		return {
			findings: (await fitnessFindings(examinations, ["notary"], options, silent)).filter(({ severity }) => severity === "error"),
			tickets
		};
	};
}
const logsPath = "/notary-artifacts-prod";
const newSubmission = object({
	submissionName: pipe(string(), nonEmpty()),
	sha256: pipe(string(), regex(/^[\da-f]{64}$/i))
});
function createNotaryService(state, bucket) {
	const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
	const apiKey = {
		key: privateKey,
		id: "REHEARSAL0",
		issuer: randomUUID()
	};
	const logsByLink = new Map();
	const create = async ({ request }) => {
		const body = readJson(newSubmission, await buffer(request));
		if (!body || !request.headers["content-type"]?.startsWith("application/json")) return failure(400, "PARAMETER_ERROR", "Send JSON with a submissionName and a hex sha256.");
		const { id, uploads } = openSubmission(body.submissionName, body.sha256, state);
		return success({
			id,
			type: "newSubmissions",
			attributes: bucket.grant(id, (content) => uploads.push(content))
		});
	};
	const describe = async (submission) => {
		const { id, name, createdDate } = submission;
		return {
			id,
			type: "submissions",
			attributes: {
				status: (await verdictOf(submission, state))?.status ?? "In Progress",
				name,
				createdDate
			}
		};
	};
	const linkToLog = async (submission, { url }) => {
		const { id } = submission;
		const verdict = await verdictOf(submission, state);
		if (!verdict) return notFound();
		const signature = randomBytes(32).toString("hex");
		const developerLogUrl = `${url.origin}${logsPath}/prod/${id}/developer_log.json?X-Amz-Signature=${signature}`;
		logsByLink.set(developerLogUrl, verdict.log);
		return success({
			id,
			type: "submissionsLog",
			attributes: { developerLogUrl }
		});
	};
	return {
		apiKey,
		async answer(call) {
			const { method, headers } = call.request;
			if (!isAuthorized(headers.authorization, apiKey, state.now())) return typedReply(401, "text/plain", `Unauthenticated\n\nRequest ID: ${randomUUID()}\n`);
			const route = `${method} ${call.url.pathname.slice(notaryPath.length)}`;
			if (route === "POST /submissions") return create(call);
			if (route === "GET /submissions") {
				const newestFirst = state.submissions.slice(-100).reverse();
				return success(await Promise.all(newestFirst.map(describe)));
			}
			const [, wanted, logs] = /^GET \/submissions\/([^/]+)(\/logs)?$/.exec(route) ?? [];
			const submission = state.submissions.find(({ id }) => id === wanted?.toLowerCase());
			if (!submission) return notFound();
			if (logs) return linkToLog(submission, call);
			const data = await describe(submission);
			submission.polls++;
			return success(data);
		},
		answerLog({ request, url }) {
			if (request.headers.authorization) return s3Error("InvalidArgument");
			const log = logsByLink.get(url.href);
			return log ? jsonReply(200, log) : s3Error("AccessDenied");
		}
	};
}
function success(data) {
	return jsonReply(200, {
		data,
		meta: {}
	});
}
function failure(status, code, title) {
	return jsonReply(status, { errors: [{
		id: randomUUID(),
		status: String(status),
		code,
		title,
		detail: ""
	}] });
}
function notFound() {
	return failure(404, "NOT_FOUND", "The specified resource does not exist");
}
const longestLifeSeconds = 1200;
function isAuthorized(authorization, { key, id, issuer }, now) {
	const [, head = "", body = "", signature = ""] = /^Bearer ([\w-]+)\.([\w-]+)\.([\w-]+)$/.exec(authorization ?? "") ?? [];
	const decode = (text) => Buffer.from(text, "base64url");
	const absent = optional(never());
	const common = {
		aud: literal("appstoreconnect-v1"),
		iat: number(),
		exp: number()
	};
	const header = object({
		alg: literal("ES256"),
		kid: literal(id),
		typ: literal("JWT")
	});
	const teamClaims = object({
		...common,
		iss: literal(issuer),
		sub: absent
	});
	const individualClaims = object({
		...common,
		iss: absent,
		sub: literal("user")
	});
	const claims = readJson(union([teamClaims, individualClaims]), decode(body));
	if (!claims || !readJson(header, decode(head))) return false;
	const seconds = now.getTime() / 1e3;
	const signed = Buffer.from(`${head}.${body}`);
	return claims.iat <= seconds && seconds < claims.exp && claims.exp - claims.iat <= longestLifeSeconds && verify("sha256", signed, {
		key,
		dsaEncoding: "ieee-p1363"
	}, decode(signature));
}
const lookup = object({ records: array(object({ recordName: string() })) });
async function answerTicketLookup({ request }, state) {
	const body = readJson(lookup, await buffer(request));
	if (!body || request.method !== "POST") return jsonReply(400, {
		serverErrorCode: "BAD_REQUEST",
		reason: "Unexpected input"
	});
	const verdicts = await Promise.all(state.submissions.map((each) => verdictOf(each, state)));
	return jsonReply(200, { records: body.records.map(({ recordName }) => {
		const ticket = verdicts.findLast((each) => each?.ticket?.recordNames.has(recordName))?.ticket;
		if (!ticket) return {
			recordName,
			reason: "Record not found",
			serverErrorCode: "NOT_FOUND"
		};
		return {
			recordName,
			recordType: "DeveloperIDTicket",
			fields: { signedTicket: {
				type: "BYTES",
				value: asBuffer(ticket.bytes).toString("base64")
			} },
			deleted: false
		};
	}) });
}
const timestampPath = "/ts01";
async function startServices(options) {
	const { authority, judge, context, intercept, pollsBeforeVerdict = () => 0 } = options;
	const closing = new AbortController();
	const state = {
		submissions: [],
		authority,
		judge,
		signal: closing.signal,
		now: () => context.now(),
		pollsBeforeVerdict
	};
	const bucket = createBucket(context);
	const notary = createNotaryService(state, bucket);
	const errors = [];
	const route = (call) => {
		const path = call.url.pathname;
		if (path === timestampPath) return answerTimestamp(call, authority);
		if (path === "/database/1/com.apple.gk.ticket-delivery/production/public/records/lookup") return answerTicketLookup(call, state);
		if (path.startsWith(`/notary/v2/`)) return notary.answer(call);
		if (path.startsWith(`/notary-artifacts-prod/`)) return notary.answerLog(call);
		if (path.startsWith(`/notary-submissions-prod/`)) return bucket.answer(call);
		return { status: 404 };
	};
	const serve = async (request, response) => {
		response.setHeader("date", context.now().toUTCString());
		try {
			if (await intercept?.(request, response)) return;
			send(response, await route({
				request,
				url: new URL(request.url ?? "/", origin)
			}));
		} catch (error) {
			if (!(request.destroyed && !request.complete) && !closing.signal.aborted) {
				errors.push(error);
				options.onFailure?.();
			}
			if (!response.headersSent) send(response, typedReply(400, "text/plain", String(error)));
		}
	};
	const server = createServer(serve).listen(0, "127.0.0.1");
	await once(server, "listening");
	const origin = `http://127.0.0.1:${server.address().port}`;
	return {
		urls: {
			timestampUrl: origin + timestampPath,
			notaryUrl: origin + notaryPath,
			s3Url: origin,
			ticketUrl: origin + ticketServicePath
		},
		apiKey: notary.apiKey,
		submissions: state.submissions,
		async close() {
			closing.abort();
			server.close().closeAllConnections();
			await Promise.allSettled(state.submissions.map(({ verdict }) => verdict));
			if (errors.length > 0) throw errors[0];
		}
	};
}
function send(response, { status, headers, body }) {
	response.writeHead(status, headers).end(body);
}
async function answerTimestamp({ request }, authority) {
	const query = await buffer(request);
	const isQuery = request.headers["content-type"] === "application/timestamp-query";
	if (request.method !== "POST" || !isQuery || query.length === 0) return { status: 400 };
	return typedReply(200, "application/timestamp-reply", authority.answerTimestampQuery(query));
}
async function rehearse(paths, options, context) {
	const targets = await findReleaseTargets(paths, options, context);
	requireSeparateOutputs(targets, options, context.cwd);
	if (options.output !== void 0 && await mayTakeOutput(targets, options, context)) return rehearseTo(targets, options.output, options, context);
	const folder = makeTemporaryFolder("machseal-rehearsal-");
	let isKept = false;
	try {
		const checksums = options.checksums && join$1(folder, basename(options.checksums));
		const result = await rehearseTo(movedInto(folder, targets), folder, {
			...options,
			checksums
		}, context);
		isKept = result.ok && !options.dryRun;
		return result;
	} finally {
		if (!isKept) succeeds(() => removeAll(folder));
	}
}
async function mayTakeOutput(targets, options, context) {
	const real = await realResultAt(targets, options, context) ?? realFeedAt(targets, options, context);
	if (real === void 0) return true;
	const message = `A rehearsal never replaces ${real}, so it goes to a temporary folder`;
	context.report({
		type: "notice",
		message
	});
	return false;
}
async function realResultAt(targets, options, context) {
	const verifyOptions = await verifyOptionsOf(options, context);
	for (const target of targets) {
		const { input, output } = target;
		if (isInPlace(target) && output.label === options.output) throw new MachsealError("usage", "A rehearsal never changes its input", {
			path: input.label,
			hint: phrase`Choose another ${flag("output")}, or leave it out.`
		});
		if (isInPlace(target) || !await isFreeForRehearsal(output, verifyOptions, context)) return output.label;
	}
}
function movedInto(folder, targets) {
	const nameOf = ({ input, output, format }) => format || input.build || input.path !== output.path ? basename(output.path) : input.name;
	const hasClash = new Set(targets.map((target) => nameOf(target).normalize("NFD").toLowerCase())).size < targets.length;
	const parents = targets.map(({ output }) => dirname(output.path) + sep);
	const common = ancestorsOf(targets[0]?.output.path ?? folder).find((above) => parents.every((parent) => parent.startsWith(join$1(above, sep))));
	const moved = targets.map((target, index) => {
		const below = !hasClash ? "" : common === void 0 ? String(index) : relative(common, dirname(target.output.path));
		return {
			...target,
			output: outputAt(join$1(folder, below, nameOf(target)), folder)
		};
	});
	return moved.map((target) => {
		const holder = moved.find(({ input, format }) => format && input === target.input);
		return target.packedInto ? {
			...target,
			packedInto: holder?.output
		} : target;
	});
}
async function rehearseTo(targets, folder, options, outer) {
	try {
		outer.report({
			type: "notice",
			message: `This is a rehearsal: nothing goes to Apple, and the result in ${folder} is not for distribution`
		});
		const failure = new AbortController();
		const signal = AbortSignal.any([outer.signal, failure.signal]);
		return await withContext({
			...outer,
			signal,
			env: {}
		}, async (context) => {
			const authority = await createAuthority(context.now(), rehearsalOrganization);
			const trust = appleTrust([authority.root]);
			const services = await startServices({
				authority,
				judge: notaryJudge({ trust: async () => trust }, context),
				context,
				onFailure: () => failure.abort()
			});
			try {
				const standIns = {
					...withoutRealSettings(options),
					...standInSettings(authority, services)
				};
				return {
					...await releaseTo(targets, standIns, context),
					rehearsal: true
				};
			} finally {
				await services.close();
			}
		});
	} catch (error) {
		if (!(error instanceof MachsealError)) throw error;
		const hint = error.code === "pending" ? "Rehearse again." : error.wording.hint;
		throw amended(error, {
			hint,
			result: {
				...error.result,
				rehearsal: true
			}
		});
	}
}
function withoutRealSettings(options) {
	const rules = options.rules?.map((rule) => ({
		...rule,
		teamId: void 0
	}));
	return {
		...options,
		receipt: void 0,
		teamId: void 0,
		rules
	};
}
function standInSettings({ root, application, installer }, { urls, apiKey }) {
	const certificatePem = (der) => new X509Certificate(der).toString();
	const keyPem = (key) => String(key.export({
		type: "pkcs8",
		format: "pem"
	}));
	return {
		...urls,
		certificate: [application, installer].map(({ key, chain }) => [keyPem(key), ...chain.map(certificatePem)].join("")),
		appleRoot: [certificatePem(root)],
		apiKey: keyPem(apiKey.key),
		apiKeyId: apiKey.id,
		apiIssuer: apiKey.issuer,
		pollInterval: .05
	};
}
export { rehearse };
