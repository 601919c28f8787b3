import { n as __exportAll } from "./rolldown-runtime.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { dirname, resolve } = require$("node:path");
import { J as Artifact, L as findTargets, O as firstDifference, U as realPath, o as runPlan, ot as writeFileWhole, st as pLimit, t as findCodeAndRefuseSecrets, z as isInPlace } from "./signing.js";
import { B as unknown, C as optional, F as string, L as transform, M as safeParse, O as pipe, S as object, V as url, b as nullish, f as literal, j as regex, n as boolean, p as looseObject, r as check, s as gtValue, t as array, u as is, v as nonEmpty, x as number } from "./valibot.js";
import { Bn as defectOf, Et as Retry, Gn as flag, Gt as readSettingsFile, It as finding, Ln as MachsealError, Lt as hasErrors, Nt as toHex, Pt as asWarning, S as requireWritable, Tt as isPrivate, Xn as phrase, Xt as digestSource, Yt as digest$1, an as decodeText, gn as defaults, s as purposes, vt as readBytes, xn as fileAt } from "./core.js";
import { a as readXml, i as readJson, n as descendantText, o as serviceClock, r as quoteReply, s as unreadableReply, t as amzDate } from "./system-replies.js";
import { a as notaryApi, c as escapeInUrl, d as privateBaseUrl, f as returnIfOutage, l as isDotSegment, s as outageHint, u as polls } from "./apple-tickets.js";
import { D as verifyTask, E as verifyOptionsOf, Gt as signatureStoreOf, Li as isSignable, M as diskTree, S as applyAllowances, Vi as topItems, Zt as ticketParts, k as meaningOf, kt as verdictFindings, w as faultsBeforeStapling } from "./verifying.js";
import { n as openApiKey } from "./keys-api-key.js";
import { r as factsOfInputs } from "./release-facts.js";
import { f as signedFingerprint, g as privateFileFindings, h as prepareUpload, i as pendingSubmissionOf, m as onlyCode, n as noteSubmission, o as savePendingCopy, p as signedOutputDigest, r as pendingCopyOf, s as unzipped, t as destinationOfPendingCopy } from "./release-resuming-pending.js";
const { existsSync } = require$("node:fs");
import { n as stapleTask, t as requireStapleable } from "./release-stapling.js";
const text = nullish(string(), "");
const issue = object({
	severity: text,
	path: text,
	message: string(),
	docUrl: text,
	architecture: text
});
const developerLog = object({
	jobId: text,
	status: string(),
	statusSummary: text,
	archiveFilename: text,
	sha256: text,
	ticketContents: nullish(array(object({ cdhash: text })), []),
	issues: nullish(array(issue), [])
});
function readLog(bytes) {
	const raw = readJson(unknown(), bytes);
	const { success, output: log } = safeParse(developerLog, raw);
	if (!success) return void 0;
	return {
		raw,
		id: log.jobId,
		name: log.archiveFilename,
		status: log.status,
		summary: log.statusSummary,
		sha256: log.sha256.toLowerCase() || void 0,
		cdhashes: [...new Set(log.ticketContents.map(({ cdhash }) => cdhash.toLowerCase()))],
		issues: log.issues
	};
}
function logFindings(log) {
	const byFile = new Map();
	for (const { severity, path, message, docUrl, architecture } of log.issues) {
		const { code, hint } = meaningOf(message);
		const found = finding(code, path || log.name, message, {
			severity: severity === "warning" ? "warning" : "error",
			arch: architecture,
			hint: code === "notary-issue" && docUrl ? `See ${docUrl}` : hint
		});
		const group = byFile.get(found.path) ?? [];
		group.push(found);
		byFile.set(found.path, group);
	}
	const findings = [...byFile.values()].flat();
	if (hasErrors(findings) || !["Invalid", "Rejected"].includes(log.status)) return findings;
	const code = log.status === "Rejected" ? "notary-account" : "notary-issue";
	return [finding(code, log.name, log.summary || log.status), ...findings];
}
const s3Region = "us-west-2";
const triesPerHost = 2;
const timeoutSeconds = 600;
const temporaryCodes = [
	"InternalError",
	"OperationAborted",
	"RequestTimeout",
	"ServiceUnavailable",
	"SlowDown",
	"BadDigest",
	"IncompleteBody",
	"XAmzContentSHA256Mismatch"
];
const startAgain = "Run the command again, which makes a new submission and uploads afresh.";
const headerText = pipe(string(), regex(/^[ -~]*$/));
const uploadTarget = object({
	awsAccessKeyId: headerText,
	awsSecretAccessKey: string(),
	awsSessionToken: nullish(headerText, ""),
	bucket: pipe(string(), regex(/^\w[\w.-]*$/)),
	object: pipe(string(), check((key) => key !== "" && !key.split("/").some(isDotSegment)))
});
function s3Object(target, endpoint, context) {
	const { awsAccessKeyId, awsSecretAccessKey, awsSessionToken, bucket, object } = target;
	const secrets = [
		awsSessionToken,
		awsSecretAccessKey,
		awsAccessKeyId
	].filter(Boolean);
	for (const secret of secrets) context.secret(secret);
	const hosts = endpoint ? [`${endpoint}/${bucket}`] : [`s3.${s3Region}`, "s3-accelerate"].map((name) => `https://${bucket}.${name}.amazonaws.com`);
	const key = object.split("/").map(escapeInUrl).join("/");
	const clock = serviceClock(context);
	let answeringHost = 0;
	return async ({ method, query, body = new Uint8Array(), signal, read, ifAlreadyDone }) => {
		const { AwsV4Signer } = await import("./aws4fetch.js");
		const bodyHash = toHex(digest$1("sha256", body));
		const firstHost = answeringHost;
		let tries = 0;
		let host;
		let signedAt;
		return context.http({
			service: "The upload server",
			hint: phrase`Check the network and any proxy. ${startAgain}`,
			timeoutSeconds,
			signal,
			async request() {
				host = (firstHost + Math.floor(tries++ / triesPerHost)) % hosts.length;
				signedAt = clock.now();
				const url = `${hosts[host]}/${key}${query ? `?${query}` : ""}`;
				const { headers } = await new AwsV4Signer({
					method,
					url,
					headers: { "x-amz-content-sha256": bodyHash },
					accessKeyId: awsAccessKeyId,
					secretAccessKey: awsSecretAccessKey,
					sessionToken: awsSessionToken,
					service: "s3",
					region: s3Region,
					datetime: amzDate(signedAt)
				}).sign();
				return {
					url,
					method,
					headers: Object.fromEntries(headers),
					body
				};
			},
			async read(response) {
				answeringHost = host;
				const xml = response.body.length > 0 ? await readXml(response.body) : void 0;
				const error = xml?.tagName === "Error" ? xml : void 0;
				if (!error && response.status < 300) return read(response, xml);
				const code = error && descendantText(error, "Code");
				if (code === "NoSuchUpload" && tries > 1 && ifAlreadyDone !== void 0) return ifAlreadyDone;
				if (code === "RequestTimeTooSkewed" && clock.correct(response, signedAt) || code && temporaryCodes.includes(code)) return new Retry(`answered ${code}`);
				const words = error ? `${code}: ${descendantText(error, "Message")}` : `HTTP ${response.status}`;
				throw new MachsealError("service-failed", `The upload server refused the upload: ${quoteReply(words, secrets)}`, { hint: startAgain });
			}
		});
	};
}
const usualPartBytes = 8 << 20;
const mostParts = 1e4;
const partsAtOnce = 4;
const s3Namespace = "http://s3.amazonaws.com/doc/2006-03-01/";
function partSizeFor(size) {
	return Math.max(usualPartBytes, Math.ceil(size / mostParts));
}
async function upload(s3, content, context) {
	let done = 0;
	const advance = (bytes) => {
		done += bytes;
		context.report({
			type: "progress",
			done,
			total: content.size,
			unit: "bytes"
		});
	};
	advance(0);
	if (content.size > usualPartBytes) return uploadInParts(s3, content, advance);
	await s3({
		method: "PUT",
		body: readBytes(content, 0, content.size),
		read: ({ headers, body }) => Boolean(headers.etag) || body.length === 0 || unreadableReply
	});
	advance(content.size);
}
async function uploadInParts(s3, content, advance) {
	const uploadId = await s3({
		method: "POST",
		query: "uploads",
		read: (_, xml) => xml && descendantText(xml, "UploadId") || unreadableReply
	});
	const query = `uploadId=${escapeInUrl(uploadId)}`;
	const partBytes = partSizeFor(content.size);
	const etags = [];
	const failed = new AbortController();
	let next = 0;
	const sendParts = async () => {
		const buffer = Buffer.allocUnsafeSlow(partBytes);
		while (next * partBytes < content.size && !failed.signal.aborted) {
			const index = next++;
			const body = buffer.subarray(0, Math.min(partBytes, content.size - index * partBytes));
			content.readInto(body, index * partBytes);
			etags[index] = await s3({
				method: "PUT",
				query: `partNumber=${index + 1}&${query}`,
				body,
				signal: failed.signal,
				read: ({ headers }) => headers.etag || unreadableReply
			});
			advance(body.length);
		}
	};
	await Promise.all(Array.from({ length: partsAtOnce }, () => sendParts().catch((error) => failed.abort(error))));
	failed.signal.throwIfAborted();
	await s3({
		method: "POST",
		query,
		body: Buffer.from(completion(etags)),
		read: (_, xml) => xml?.tagName === "CompleteMultipartUploadResult" || unreadableReply,
		ifAlreadyDone: true
	});
}
function completion(etags) {
	const parts = etags.map((etag, index) => {
		const text = etag.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
		return `<Part><PartNumber>${index + 1}</PartNumber><ETag>${text}</ETag></Part>`;
	});
	return `<CompleteMultipartUpload xmlns="${s3Namespace}">${parts.join("")}</CompleteMultipartUpload>`;
}
const inProgress = "In Progress";
const mostMisses = 6;
const pollMilliseconds = {
	least: 3e3,
	most: 6e5
};
const idText = pipe(string(), nonEmpty());
const newSubmission = object({
	id: idText,
	attributes: uploadTarget
});
const logLink = object({ attributes: object({ developerLogUrl: pipe(string(), url()) }) });
const submissionData = pipe(object({
	id: idText,
	attributes: object({
		status: string(),
		name: nullish(string()),
		createdDate: nullish(string())
	})
}), transform(({ id, attributes: { status, name, createdDate } }) => ({
	id,
	status,
	...name && { name },
	...createdDate && { createdDate }
})));
function notaryClient(settings, context) {
	const api = notaryApi(settings.apiKey, settings.notaryUrl, context);
	const s3Url = settings.s3Url && privateBaseUrl(flag("s3Url"), settings.s3Url);
	const madeHere = new Set();
	let pollSeconds;
	return {
		async submit({ name, content, sha256 }, onCreated) {
			const { id, attributes } = await api("/submissions", newSubmission, { body: {
				submissionName: name,
				sha256
			} }) ?? noApi();
			const s3 = s3Object(attributes, s3Url, context);
			madeHere.add(id.toLowerCase());
			context.report({
				type: "notice",
				message: `The submission id of ${name} is ${id}`
			});
			onCreated?.(id);
			await upload(s3, content, context);
			return {
				id,
				status: inProgress,
				name
			};
		},
		status: (id) => status(api, id),
		list: async () => await api("/submissions", array(submissionData), { ifNotFound: [] }) ?? noApi(),
		log: (id) => fetchLog(api, id, pollSeconds, context),
		wait(id, options) {
			pollSeconds = options.pollSeconds;
			return wait(api, id, {
				...options,
				isNew: madeHere.has(id.toLowerCase())
			}, context);
		}
	};
}
async function status(api, id) {
	return await api(pathOf(id), submissionData) ?? unknownId(id);
}
async function wait(api, id, { isNew, ...options }, context) {
	const start = context.now().getTime();
	let latest;
	let misses = 0;
	let minutesTold = 0;
	for await (const _ of polls(options, context)) {
		const left = options.deadline.getTime() - context.now().getTime();
		const { least, most } = pollMilliseconds;
		const signal = AbortSignal.timeout(Math.min(Math.max(left, least), most));
		const answer = await api(pathOf(id), submissionData, { signal }).catch((error) => signal.aborted && error === signal.reason ? noAnswer() : returnIfOutage(error));
		if (answer instanceof MachsealError) context.report({
			type: "info",
			message: `${answer.message}; ${id} is not affected`
		});
		else if (!answer) {
			if (++misses >= mostMisses) unknownId(id);
		} else if (hasVerdict(answer)) return answer;
		else {
			latest = answer;
			misses = 0;
			const minutes = Math.floor((context.now().getTime() - start) / 6e4);
			const type = minutes > minutesTold ? "info" : "detail";
			minutesTold = minutes;
			context.report({
				type,
				message: `${id} is ${answer.status} after ${minutes} min`
			});
		}
	}
	if (misses > 0 && !latest && !isNew) unknownId(id);
	return {
		id,
		...latest,
		status: inProgress
	};
}
async function fetchLog(api, id, pollSeconds, context) {
	for await (const count of polls({ pollSeconds }, context)) {
		const link = await api(`${pathOf(id)}/logs`, logLink);
		const log = link && await downloadLog(link.attributes.developerLogUrl, context);
		if (log) return log;
		if (count >= mostMisses) break;
		const submission = await status(api, id);
		if (!hasVerdict(submission)) throw new MachsealError("pending", `Submission ${id} has no verdict, and so no log, yet`, {
			hint: "Ask again in a few minutes.",
			result: { submissions: [submission] }
		});
	}
	throw new MachsealError("service-failed", `The notary has not delivered the log of ${id}`, { hint: `Ask again later with \`machseal notary log ${id}\`.` });
}
function downloadLog(url, context) {
	context.secret(url);
	if (!isPrivate(new URL(url))) throw new MachsealError("service-failed", "The notary gave a log address that is not https", { hint: phrase`Check ${flag("notaryUrl")}. Plain http is for loopback addresses only.` });
	return context.http({
		service: "The notary\u2019s log server",
		hint: outageHint,
		request: () => ({
			url,
			method: "GET"
		}),
		read: ({ status, body }) => status === 200 ? readLog(body) ?? unreadableReply : void 0
	});
}
function hasVerdict({ status }) {
	return [
		"Accepted",
		"Invalid",
		"Rejected"
	].includes(status);
}
function pathOf(id) {
	const text = id.trim().toLowerCase();
	return text === "" || isDotSegment(text) ? unknownId(id) : `/submissions/${escapeInUrl(text)}`;
}
function unknownId(id) {
	throw new MachsealError("not-found", `The notary knows no submission ${JSON.stringify(id)}`, { hint: "`machseal notary list` shows the team\u2019s submissions. One whose upload never finished vanishes: submit the file again." });
}
function noApi() {
	throw new MachsealError("service-failed", "The notary answered HTTP 404", { hint: phrase`Check ${flag("notaryUrl")}: it stands for https://appstoreconnect.apple.com/notary/v2.` });
}
function noAnswer() {
	return new MachsealError("service-failed", "The notary gave no answer in time");
}
const version = 1;
const digest = optional(string());
const receiptFile = object({
	version: literal(version),
	uploads: array(looseObject({
		name: string(),
		sha256: string(),
		fingerprint: string(),
		origin: optional(object({
			settings: string(),
			input: digest,
			metadata: digest,
			signing: digest,
			result: digest,
			signers: optional(object({
				code: digest,
				package: digest
			}))
		})),
		submissionId: string(),
		uploaded: boolean(),
		status: string()
	}))
});
const newerFile = object({ version: pipe(number(), gtValue(version)) });
function openReceipt(path) {
	let uploads = path === void 0 ? [] : readEntries(path);
	if (path !== void 0) requireWritable(existsSync(path) ? dirname(path) : path, path);
	return {
		find: (fingerprint) => uploads.filter((entry) => entry.fingerprint === fingerprint).reverse(),
		record(entry) {
			uploads = withEntry(uploads, entry);
			if (path === void 0) return;
			writeFileWhole(path, () => {
				uploads = withEntry(readEntries(path), entry);
				return Buffer.from(`${JSON.stringify({
					version,
					uploads
				}, void 0, 2)}\n`);
			});
		}
	};
}
function withEntry(uploads, entry) {
	const keyOf = ({ submissionId, fingerprint, origin }) => JSON.stringify([
		submissionId,
		fingerprint,
		origin
	]);
	const at = uploads.findIndex((other) => keyOf(other) === keyOf(entry));
	return at < 0 ? [...uploads, entry].slice(-3e3) : uploads.with(at, entry);
}
function readEntries(path) {
	const bytes = existsSync(path) ? readSettingsFile(path) : void 0;
	if (!bytes?.length) return [];
	const json = parse(bytes);
	if (is(receiptFile, json)) return json.uploads;
	if (is(newerFile, json)) {
		const message = `The receipt has version ${json.version}, and this machseal reads version ${version}`;
		throw new MachsealError("bad-receipt", message, {
			path,
			hint: "Use the release of machseal that wrote it, or a later one."
		});
	}
	throw new MachsealError("bad-receipt", "This is not a receipt, or it is damaged", {
		path,
		hint: phrase`Check ${flag("receipt")}. With a new path, everything is signed and uploaded afresh.`
	});
}
function parse(bytes) {
	try {
		return JSON.parse(decodeText(bytes));
	} catch {
		return;
	}
}
function isRefusal(status) {
	return status === "Invalid" || status === "Rejected";
}
function resumableEntry(entries) {
	const refused = new Set(entries.flatMap(({ status, submissionId }) => isRefusal(status) ? submissionId : []));
	return entries.find(({ uploaded, submissionId }) => uploaded && !refused.has(submissionId));
}
function goOnWith(artifact, id) {
	if (id !== void 0) artifact.notarization = {
		submission: {
			id,
			status: "In Progress"
		},
		stage: "live"
	};
}
async function openSigned(artifact, location, context) {
	const { target, label, isIntermediate } = artifact;
	if (location.path === target.input.path) return artifact;
	const signed = new Artifact(target, {
		label,
		isIntermediate
	});
	const tree = diskTree(location.path);
	if (isIntermediate) signed.fill(await unzipped({
		tree,
		name: tree.name
	}, context));
	else signed.fillFromDisk(tree);
	return signed;
}
async function adopt(artifact, signed, location, context) {
	artifact.isSigned = true;
	artifact.signedLocation = location;
	if (signed === artifact) return;
	if (isInPlace(artifact.target)) {
		const paths = (await signed.codes(context)).map(({ path }) => path);
		artifact.copyIn(signed, paths);
	} else artifact.takeOver(signed);
}
function reportSource({ label }, place, context) {
	context.report({
		type: "notice",
		message: `The signed ${label} is taken from ${place.label}`
	});
}
async function requireSignedFrom(input, signed, place, context) {
	const changed = await firstDifference(signed.files, input.files, context.signal);
	if (changed === void 0) return reportSource(input, place, context);
	throw new MachsealError("usage", `It has changed since ${place.label} was signed from it, in ${changed}`, {
		path: input.label,
		hint: `Release it afresh, with no submission. To finish the earlier one, run \`machseal notarize\` on ${input.target.output.label}.`
	});
}
async function resumeSubmission(artifact, { options, receipt }, context, fallback = artifact.target.input) {
	const receipted = async (one) => {
		if (options.receipt === void 0) return void 0;
		const fingerprint = await signedFingerprint(await one.codes(context), context.signal);
		return resumableEntry(receipt.find(fingerprint))?.submissionId;
	};
	const waiting = options.submission !== void 0 || options.receipt !== void 0 ? await pendingSubmissionOf(artifact, context) : void 0;
	if (waiting !== void 0) {
		const copy = pendingCopyOf(artifact);
		const signed = await openSigned(artifact, copy, context);
		const id = options.submission ?? await receipted(signed);
		if (id?.trim().toLowerCase() === waiting.toLowerCase()) {
			if (isInPlace(artifact.target)) reportSource(artifact, copy, context);
			else await requireSignedFrom(artifact, signed, copy, context);
			await adopt(artifact, signed, copy, context);
			return goOnWith(artifact, id);
		}
	}
	const signed = await openSigned(artifact, fallback, context);
	if (signed !== artifact) await requireSignedFrom(artifact, signed, fallback, context);
	await adopt(artifact, signed, fallback, context);
	goOnWith(artifact, options.submission ?? await receipted(artifact));
}
async function savedDigest(artifact, context) {
	const [{ tree, name }, codes] = [artifact.files, await artifact.codes(context)];
	const saved = isInPlace(artifact.target) ? onlyCode(tree, codes) : tree;
	return signedOutputDigest({
		tree: saved,
		name
	}, codes, context.signal);
}
async function reuseSignedResult(artifact, wanted, run, context) {
	const { input, output, format } = artifact.target;
	const places = [
		pendingCopyOf(artifact),
		...artifact.isIntermediate ? [] : [output],
		...format || input.path === output.path ? [] : [input]
	];
	for (const place of places.filter(({ path }) => existsSync(path))) {
		const signed = await openSigned(artifact, place, context);
		const codes = await signed.codes(context).catch((error) => void defectOf(error));
		const known = codes ? run.receipt.find(await signedFingerprint(codes, context.signal)) : [];
		if (known.length === 0) continue;
		const entries = await fittingEntries(signed, known, signed === artifact ? {
			...wanted,
			input: void 0,
			metadata: void 0,
			result: void 0
		} : {
			...wanted,
			result: await savedDigest(signed, context)
		}, run, context);
		if (typeof entries === "string") {
			context.report({
				type: "info",
				message: `${place.label} ${entries}, so it is not used as it is`
			});
			continue;
		}
		context.report({
			type: "info",
			message: `The receipt shows that ${place.label} is signed already`
		});
		await adopt(artifact, signed, place, context);
		const live = resumableEntry(entries);
		artifact.origin = (live ?? entries[0])?.origin;
		return goOnWith(artifact, live?.submissionId);
	}
}
async function fittingEntries(signed, entries, wanted, run, context) {
	const sameOrigin = entries.filter(({ origin }) => isSameOrigin(wanted, origin));
	if (sameOrigin.length === 0) return "was made from other files, modes or settings";
	const examinations = await signed.examine(run.verifyOptions, context);
	if (hasErrors(examinations.flatMap(verdictFindings))) return "has changed since it was signed";
	const found = signersIn(examinations);
	const used = purposes.filter((purpose) => found[purpose] ?? sameOrigin.some(({ origin }) => origin?.signers?.[purpose]));
	const atHand = await signersAtHand(used, run);
	const sameSigners = sameOrigin.filter(({ origin }) => agree(found, origin?.signers) && agree(atHand, origin?.signers));
	if (sameSigners.length === 0 || !agree(found, atHand)) return "was signed with another certificate";
	const hasKey = used.some((purpose) => atHand[purpose]);
	const fitting = sameSigners.filter(({ origin }) => origin || !hasKey);
	return fitting.length > 0 ? fitting : "was signed with settings that the receipt does not know";
}
function isSameOrigin(wanted, stored) {
	const isSame = (part) => wanted[part] === void 0 || (stored?.[part] ?? wanted[part]) === wanted[part];
	return (wanted.input === void 0 || wanted.input === stored?.input) && [
		"settings",
		"metadata",
		"signing",
		"result"
	].every(isSame);
}
function agree(one, other = {}) {
	return purposes.every((purpose) => !one[purpose] || !other[purpose] || one[purpose] === other[purpose]);
}
function certificateDigest({ chain: [leaf] }) {
	return leaf && toHex(digest$1("sha256", leaf.der));
}
function keyPurposeOf(code) {
	return signatureStoreOf(code).purpose;
}
function signersIn(examinations) {
	const outermost = (one) => isSignable(one.code) ? [one] : one.children.flatMap(outermost);
	const tops = examinations.flatMap(outermost);
	return Object.fromEntries(purposes.flatMap((purpose) => {
		const parts = tops.flatMap(({ code, parts }) => keyPurposeOf(code) === purpose ? parts : []);
		const [only, ...others] = new Set(parts.map(({ claims }) => claims?.signer && certificateDigest(claims.signer)));
		return only && others.length === 0 ? [[purpose, only]] : [];
	}));
}
async function signersAtHand(needed, { keyring, options }) {
	const found = {};
	for (const purpose of needed) try {
		const key = await keyring.openEarly(purpose);
		found[purpose] = key && certificateDigest(key.signer);
	} catch (error) {
		const code = error instanceof MachsealError ? error.code : void 0;
		const isOnlyForCode = purpose === "package" && !options.installerCertificate && !options.installerKey;
		if (code !== "no-identity" && !(code === "unfit-certificate" && isOnlyForCode)) throw error;
	}
	return found;
}
var notarizing_exports = __exportAll({ notarize: () => notarize });
const ticketPolls = 60;
function isOneRound({ notaryRounds, submission }) {
	return (notaryRounds ?? defaults.notaryRounds) === 1 && submission === void 0;
}
function notaryOf(settings, context) {
	const { notaryUrl, s3Url } = settings;
	return notaryClient({
		apiKey: openApiKey(settings, context),
		notaryUrl,
		s3Url
	}, context);
}
function openNotarizing(targets, options, verifyOptions, context) {
	const { submission, receipt, dryRun, apiKey } = options;
	if (submission !== void 0 && targets.filter(({ format }) => !format).length > 1) throw new MachsealError("usage", "A submission belongs to one input, and several were given", { hint: phrase`Name one input, or resume them all with ${flag("receipt")}.` });
	const client = dryRun && !apiKey?.trim() ? void 0 : notaryOf(options, context);
	return {
		options,
		verifyOptions,
		receipt: openReceipt(receipt && realPath(resolve(context.cwd, receipt))),
		inUploadTurn: pLimit(4),
		notary: () => client ?? notaryOf(options, context)
	};
}
function notaryRound(artifacts, after, notarizing, context, holders = new Map()) {
	if (artifacts.length === 0) return [];
	const { options, verifyOptions } = notarizing;
	const uploads = new Map();
	const reviewed = (findings) => applyAllowances(findings, options, context);
	async function findingsOf(artifact) {
		if (artifact.notarization) return faultsBeforeStapling(await artifact.examine(verifyOptions, context));
		const { upload, findings } = await prepareUpload(artifact, verifyOptions, context);
		uploads.set(artifact, upload);
		const ofModes = await privateFileFindings(artifact, options, context);
		return reviewed([...honouringOptOut(findings, options), ...ofModes]);
	}
	const checking = {
		action: "check",
		artifacts,
		after,
		async run() {
			const findings = [];
			for (const artifact of artifacts) findings.push(await findingsOf(artifact));
			return { findings: findings.flat() };
		}
	};
	const plainNote = options.wait === false ? "uploads, and does not wait" : "uploads, and waits";
	return [checking, ...artifacts.flatMap((artifact) => {
		const resumed = artifact.notarization?.submission.id;
		const covered = [...holders].flatMap(([input, holder]) => holder === artifact ? input : []);
		const submitting = {
			action: "notarize",
			artifacts: [artifact],
			after: [checking],
			note: resumed ? `goes on with submission ${resumed}` : plainNote,
			run: async () => ({ findings: await notarizeOne(artifact, uploads.get(artifact), covered, notarizing, context) })
		};
		if (options.wait === false) return [submitting];
		return [submitting, ...ticketTasks(artifact, [submitting], notarizing, context)];
	})];
}
function ticketTasks(artifact, after, { options, verifyOptions }, context) {
	const waitSeconds = ticketPolls * (options.pollInterval ?? defaults.pollSeconds);
	const stapling = stapleTask(artifact, after, {
		options,
		verifyOptions,
		waitSeconds
	}, context);
	const reviewed = (findings) => applyAllowances(findings, options, context);
	return [stapling, verifyTask(artifact, stapling, verifyOptions, reviewed, context)];
}
async function notarizeOne(artifact, upload, covered, { options, receipt, notary, inUploadTurn }, context) {
	const { label, origin } = artifact;
	const fingerprints = new Map();
	for (const one of [artifact, ...covered]) {
		if (options.receipt !== void 0) await savePendingCopy(one, context);
		fingerprints.set(one, await signedFingerprint(await one.codes(context), context.signal));
	}
	const entries = receipt.find(fingerprints.get(artifact) ?? "");
	const earlierId = artifact.notarization?.submission.id ?? (upload && await earlierSubmission(artifact, upload, entries, notary()));
	const earlier = entries.find(({ submissionId }) => submissionId === earlierId);
	const known = earlierId === void 0 ? upload : earlier;
	function note(submission, stage) {
		for (const [one, fingerprint] of fingerprints) {
			one.notarization = {
				submission,
				stage
			};
			if (!known) continue;
			noteSubmission(one, submission.id);
			receipt.record({
				name: known.name,
				sha256: known.sha256,
				fingerprint,
				origin: one === artifact ? origin ?? earlier?.origin : one.origin,
				submissionId: submission.id,
				uploaded: stage !== "created",
				status: submission.status
			});
		}
		return submission;
	}
	let submission;
	if (earlierId !== void 0) {
		context.report({
			type: "notice",
			message: `Going on with submission ${earlierId} of ${label}`
		});
		submission = {
			id: earlierId,
			status: inProgress
		};
		artifact.notarization = {
			submission,
			stage: "live"
		};
	} else if (upload) {
		context.report({
			type: "step",
			message: `Uploading ${upload.name}`
		});
		const onCreated = (id) => note({
			id,
			status: inProgress,
			name: upload.name
		}, "created");
		submission = await inUploadTurn(() => notary().submit(upload, onCreated));
	} else throw new Error(`${label} was not checked`);
	note(earlier ? {
		...submission,
		status: earlier.status
	} : submission, "live");
	if (options.wait === false) return [];
	context.report({
		type: "step",
		message: `Waiting for the notary\u2019s verdict on ${label}`
	});
	const seconds = options.timeout ?? defaults.notaryTimeoutSeconds;
	const deadline = new Date(context.now().getTime() + seconds * 1e3);
	const verdict = await notary().wait(submission.id, {
		deadline,
		pollSeconds: options.pollInterval
	});
	note(verdict, isRefusal(verdict.status) ? "failed" : "live");
	if (verdict.status === "In Progress") throw new MachsealError("pending", `The notary is still at work on submission ${verdict.id}`, { path: label });
	const log = await notary().log(verdict.id).catch((error) => {
		if (!(error instanceof MachsealError) || !(known || isRefusal(verdict.status))) throw error;
		return error;
	});
	if (log instanceof MachsealError) {
		const message = `The verdict is ${verdict.status}, but its log could not be read. ${log.message}`;
		return [finding("notary-issue", label, message, { severity: isRefusal(verdict.status) ? "error" : "warning" })];
	}
	const mismatch = isRefusal(verdict.status) ? void 0 : known ? otherBytes(log, known, label) : await otherCode(log, artifact, context);
	if (!mismatch) return logFindings(log);
	for (const one of fingerprints.keys()) one.notarization = {
		submission: verdict,
		stage: "failed"
	};
	throw mismatch;
}
async function earlierSubmission({ origin }, upload, entries, notary) {
	const signatureOf = (one) => JSON.stringify([one.signers, one.signing]);
	const ours = entries.filter((entry) => entry.sha256 === upload.sha256 || !origin || !entry.origin || signatureOf(entry.origin) === signatureOf(origin));
	const settled = resumableEntry(ours) ?? ours.find(({ status, sha256 }) => status === "Invalid" && sha256 === upload.sha256);
	const [latest] = ours;
	if (settled || !latest || latest.uploaded) return settled?.submissionId;
	return (await notary.status(latest.submissionId).catch((error) => {
		if (error instanceof MachsealError && error.code === "not-found") return void 0;
		throw error;
	}))?.status === "Accepted" ? latest.submissionId : void 0;
}
function otherBytes(log, { sha256 }, path) {
	if (log.sha256 === void 0 || log.sha256 === sha256) return void 0;
	return new MachsealError("service-failed", "The notary judged other bytes than were uploaded", {
		path,
		hint: "Notarize it again, with a new receipt if you use one."
	});
}
async function otherCode(log, artifact, context) {
	const listed = new Set(log.cdhashes);
	for (const item of topItems(await artifact.codes(context))) {
		const all = await ticketParts(item);
		const modern = all.filter(({ slice }) => !slice || /^(arm64|x86_64)/.test(slice.arch));
		if ((modern.length > 0 ? modern : all).every(({ ticketHash }) => ticketHash && listed.has(toHex(ticketHash.hash)))) continue;
		const file = fileAt(artifact.files.tree, artifact.files.name);
		const [sha256] = file ? await digestSource(file.content, ["sha256"], context.signal) : [];
		if (sha256 && toHex(sha256) === log.sha256) return void 0;
		return new MachsealError("usage", `Submission ${log.id} was accepted, but it does not cover this code`, {
			path: item.label,
			hint: "Use the very files that were uploaded. Code that was signed again must be notarized again."
		});
	}
}
async function notarize(paths, options, context) {
	const isResuming = options.submission !== void 0 || options.receipt !== void 0;
	const named = [];
	for (const path of paths) named.push(isResuming && !options.output ? await destinationOfPendingCopy(path, context) : path);
	const found = await findTargets(named, options, context);
	const placesNothing = options.wait === false;
	const targets = placesNothing ? found.map(({ input }) => ({
		input,
		output: input
	})) : found;
	const notarizing = openNotarizing(targets, options, await verifyOptionsOf(options, context), context);
	return runPlan(targets, {
		...options,
		placesNothing
	}, context, async (placer, guard) => {
		const artifacts = targets.map(placer.open);
		for (const artifact of artifacts) {
			await resumeSubmission(artifact, notarizing, context);
			if (!placesNothing) await requireStapleable(artifact, context);
		}
		await findCodeAndRefuseSecrets(artifacts, guard, context);
		const facts = await factsOfInputs(artifacts, context);
		return {
			tasks: notaryRound(artifacts, [], notarizing, context),
			results: artifacts,
			facts
		};
	});
}
function honouringOptOut(findings, { preset, rules = [] }) {
	if (preset !== "none" && !rules.some((rule) => rule.preset === "none")) return findings;
	return findings.map((found) => found.code === "missing-jit-entitlement" ? asWarning(found) : found);
}
export { openNotarizing as a, isRefusal as c, reuseSignedResult as d, savedDigest as f, logFindings as h, notaryRound as i, keyPurposeOf as l, s3Region as m, notarizing_exports as n, ticketTasks as o, signersIn as p, notaryOf as r, certificateDigest as s, isOneRound as t, resumeSubmission as u };
