import { i as __toESM, t as __commonJSMin } from "./rolldown-runtime.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { once } = require$("node:events");
const { createSecureContext } = require$("node:tls");
import { Et as Retry, Gn as flag, Gt as readSettingsFile, Hn as inFile, Ln as MachsealError, Nn as enforceLimit, Nt as toHex, Pn as limits, Xn as phrase, Yt as digest, gn as defaults, jt as sameBytes, kt as asBuffer, qt as withIo, wt as isLoopback } from "./core.js";
import { a as greet, c as peerFailed, d as acceptBySecret, h as sessionId, i as sessionApis, l as replySeconds, m as parseJoinString, n as RelayLink, o as machsealMarker, r as longestSessionSeconds, u as acceptByKey } from "./keys-remote-relay-link.js";
import { c as quoted, d as toWire, i as isProtected, l as routes, r as fromWire, s as protectedUrl, t as audienceOf, u as signRequest } from "./keys-remote-protocol.js";
import { B as flagNames, L as cdhashOf, et as slots, g as withContext, x as readYaml } from "./options.js";
import { $ as parseCertificate, B as describeTime, D as leafOf, K as certificateName, L as readAttributes, N as bindsDirectories, P as onlyValue, V as hasPurpose, Z as keyTypeOf, h as schemeOf, y as pemBlocks } from "./cms-reading.js";
const { appendFileSync } = require$("node:fs");
import { It as attributeOids, Lt as contentTypes, Ut as signatureOids, et as identityKinds } from "./signing.js";
import { f as readCredentials, h as decryptWith, i as signChecked, p as unlocker, s as openIdentity } from "./cms-writing.js";
const { inflateSync } = require$("node:zlib");
import { Jn as entitlementValuesOf, Qn as parseSignature, Si as readOid, Ti as readTime, Yn as entitlementsXmlOf, ai as plistToJson, er as encodeDerPlist, ji as wholeElement, li as derTags, qn as directorySlot, rr as parseEntitlements, vi as oid, xi as readOctets } from "./verifying.js";
import { n as childElements, s as parseXml } from "./formats-xml.js";
const { createPublicKey, randomBytes } = require$("node:crypto");
const { isDeepStrictEqual } = require$("node:util");
import { B as unknown, C as optional, D as picklist, F as string, H as variant, I as toLowerCase, L as transform, M as safeParse, N as strictObject, O as pipe, R as trim, S as object, a as digits$1, b as nullish, f as literal, g as minValue, j as regex, m as maxLength, o as getDotPath, p as looseObject, r as check, t as array, v as nonEmpty, x as number } from "./valibot.js";
const { createServer } = require$("node:http");
const { createServer: createServer$1 } = require$("node:https");
const { buffer } = require$("node:stream/consumers");
import { A as JWSInvalid, C as JOSEAlgNotAllowed, D as JWKSMultipleMatchingKeys, E as JWKSInvalid, I as concat, L as decoder, M as JWTClaimValidationFailed, N as JWTExpired, O as JWKSNoMatchingKey, P as JWTInvalid, R as encode, S as jwsAlgorithm, T as JOSENotSupported, _ as validateAlgorithms, a as jwkToKey, c as snapshotJwk, d as decodeBase64url, f as encodeAsciiMember, h as parseJoseHeader, i as checkModulusLength, j as JWSSignatureVerificationFailed, k as JWKSTimeout, l as JWS_RECOGNIZED, m as isJwkSet, o as prepareKey, p as isDisjoint, r as validateClaimsSet, s as rawKey, v as validateB64, w as JOSEError, x as JWS, y as validateCrit } from "./jose-jwt_claims_set.js";
import { i as readJson } from "./system-replies.js";
const { createRequire: __createRequire } = require$("node:module");
function __require() {
	const require = __createRequire(import.meta.url);
	__require = () => require;
	return require;
}
function consentOf({ prompt, report }) {
	const show = (message) => report({
		type: "notice",
		message
	});
	const agreedKinds = new Set();
	const ask = async (question) => prompt ? (await prompt(question, "shown")).trim().toLowerCase() : "y";
	return {
		async toPairing(code, isAuthenticated) {
			show(`Paired. The pairing code is ${code}`);
			if (isAuthenticated) return true;
			show("Anyone can make a join string for a public key. A machseal job logs the same code.");
			return /^y(es)?$/.test(await ask("Is this your job? [y/N]"));
		},
		async toSigning(facts) {
			show(describe(facts).join("\n"));
			if (agreedKinds.has(facts.kind)) return true;
			const answer = await ask(`Sign ${titleOf(facts)}? [y]es, [N]o, or [a]ll ${plurals[facts.kind]} of this run:`);
			if (/^a(ll)?$/.test(answer)) agreedKinds.add(facts.kind);
			return /^(y(es)?|a(ll)?)$/.test(answer);
		}
	};
}
const plurals = {
	code: "code",
	package: "packages",
	unproved: "requests"
};
function titleOf(facts) {
	if (facts.kind === "unproved") return "it unseen";
	if (facts.kind === "package") return `the package ${facts.checksum}`;
	return `${quoted(facts.identifier)} (entitlements: ${Object.keys(facts.entitlements).length})`;
}
function describe(facts) {
	if (facts.kind === "unproved") return ["Warning: the other end cannot show what it wants signed. It could be anything.", `SHA-256 of the message: ${facts.digest}`];
	if (facts.kind === "package") return [
		`A package, which the job calls ${quoted(facts.path)}`,
		`Checksum:     ${facts.checksum}`,
		`Members:      ${quoted(facts.members)}`
	];
	const entitlements = Object.entries(facts.entitlements);
	return [
		`Code, which the job calls ${quoted(facts.path)}`,
		`Identifier:   ${quoted(facts.identifier)}`,
		`Team:         ${facts.teamId === void 0 ? "none" : quoted(facts.teamId)}`,
		`CDHash:       ${facts.cdhash}`,
		`Flags:        ${facts.flags.join(", ") || "none"}`,
		`Entitlements:${entitlements.length === 0 ? " none" : ""}`,
		...entitlements.map(([key, value]) => `  ${quoted(key)}: ${quoted(value)}`)
	];
}
function unprovable(message) {
	return new MachsealError("signer-failed", message, { hint: "Find out who sent the request. machseal itself sends none like it." });
}
function readCode({ path, codeDirectories, entitlements }) {
	const blobs = new Map(codeDirectories.map((bytes, index) => [directorySlot(index), asBuffer(bytes)]));
	if (entitlements) {
		blobs.set(slots.entitlements, asBuffer(entitlements.xml));
		blobs.set(slots.derEntitlements, asBuffer(entitlements.der));
	}
	const signature = parseSignature(blobs);
	const { directories, best } = signature;
	const { identifier, teamId = "", flags } = best;
	const agrees = (one) => one.identifier === identifier && one.teamId === best.teamId && one.flags === flags;
	if (directories.length < codeDirectories.length || !directories.every(agrees)) throw unprovable("The CodeDirectories disagree with each other");
	const longestName = limits.remoteNameCharacters.most;
	if (identifier.length > longestName || teamId.length > longestName) throw unprovable(`The identifier or team is longer than ${longestName} characters`);
	for (const slot of [slots.entitlements, slots.derEntitlements]) if (!directories.every((directory) => holds(directory, slot, blobs.get(slot)))) throw unprovable("The code has other entitlements than the request shows");
	const [xml, values = new Map()] = [entitlementsXmlOf(signature), entitlementValuesOf(signature)];
	if (xml && !encodeDerPlist(values).equals(parseEntitlements(xml).der)) throw unprovable("The XML and DER entitlements differ");
	return {
		directories,
		facts: {
			kind: "code",
			path,
			identifier,
			teamId: best.teamId,
			cdhash: toHex(cdhashOf(best)),
			flags: flagNames(flags),
			entitlements: plistToJson(values)
		}
	};
}
function holds(directory, slot, blob) {
	const held = directory.specialHashes.get(slot);
	if (!held || !blob) return !held && !blob;
	return held.equals(digest(directory.hash, blob).subarray(0, directory.hashSize));
}
function readToc({ path, compressedToc }) {
	const root = parseToc(compressedToc);
	const [toc] = root?.tagName === "xar" ? childElements(root, "toc") : [];
	if (!toc) throw unprovable("The request shows no table of contents of a package");
	const members = childElements(toc, "file").flatMap((file) => childElements(file, "name")).map(({ textContent }) => textContent ?? "");
	return {
		kind: "package",
		path,
		checksum: toHex(digest("sha1", compressedToc)),
		members
	};
}
function parseToc(compressed) {
	try {
		const options = {
			info: true,
			maxOutputLength: limits.remoteTocBytes.most
		};
		const { buffer, engine } = inflateSync(compressed, options);
		if (engine.bytesWritten !== compressed.length) return null;
		return parseXml(buffer, "The table of contents");
	} catch {
		return null;
	}
}
const plainAttributes = [
	attributeOids.contentType,
	attributeOids.messageDigest,
	attributeOids.signingTime
];
const codeAttributes = [
	...plainAttributes,
	attributeOids.hashAgility,
	attributeOids.hashAgilityV2
];
const checksumSizes = [
	20,
	32,
	64
];
function prove({ message, hash, subject }) {
	if (subject.kind === "code") {
		if (hash !== "sha256") throw unprovable(`Code is not signed with ${hash}`);
		const { directories, facts } = readCode(subject);
		const attributes = attributesOf(message, codeAttributes);
		requireContent(attributes, hash, subject.codeDirectories[0]);
		if (bindsDirectories(attributes, directories)) return facts;
		throw unprovable("The message lists other CodeDirectories than the request shows");
	}
	if (hash !== "sha1" && hash !== "sha256") throw unprovable(`A package is not signed with ${hash}`);
	const facts = readToc(subject);
	const checksum = digest("sha1", subject.compressedToc);
	if (!checksum.equals(message) && Buffer.compare(message, subject.compressedToc) !== 0) requireContent(attributesOf(message, plainAttributes), hash, checksum);
	return facts;
}
function checkMessageForm(message, signsPackages) {
	const facts = {
		kind: "unproved",
		digest: toHex(digest("sha256", message))
	};
	if (signsPackages && checksumSizes.includes(message.length)) return facts;
	attributesOf(message, ...signsPackages ? [codeAttributes, plainAttributes] : [codeAttributes]);
	return facts;
}
function attributesOf(message, ...forms) {
	try {
		enforceLimit("signedAttributeBytes", message.length);
		const attributes = readAttributes(wholeElement(message), derTags.set);
		const isKnown = forms.some((types) => types.length === attributes.size && types.every((type) => attributes.has(type)));
		readTime(onlyValue(attributes, attributeOids.signingTime));
		const contentType = readOid(onlyValue(attributes, attributeOids.contentType));
		if (isKnown && contentType === contentTypes.data) return attributes;
	} catch (error) {
		if (!(error instanceof MachsealError)) throw error;
	}
	throw unprovable("The message is not a code or package signature that this key makes");
}
function requireContent(attributes, hash, content) {
	const signed = readOctets(onlyValue(attributes, attributeOids.messageDigest));
	if (!content || !digest(hash, content).equals(signed)) throw unprovable("The message is for other content than the request shows");
}
async function withHeldKeys(settings, context, work) {
	if ([settings.key, settings.installerKey].some(isRelay)) throw new MachsealError("usage", "The key to sign with cannot itself be a relay", { hint: phrase`Name the relay with ${flag("relay")}, and the key with ${flag("certificate")} or ${flag("key")}. Check machseal.yml too.` });
	const isOneSource = !settings.installerKey && !settings.installerCertificate?.length;
	const opening = isOneSource ? askingOnce(context) : void 0;
	const opened = [];
	const keys = new Map();
	let noIdentityError;
	try {
		for (const purpose of ["code", "package"]) try {
			const identity = await openIdentity(settings, purpose, opening?.[purpose] ?? context);
			opened.push(identity);
			const leaf = parseCertificate(leafOf(identity.chain));
			if (!hasPurpose(leaf, purpose)) continue;
			keys.set(purpose, identity);
			const what = purpose === "code" ? "Code is" : "Packages are";
			context.report({
				type: "info",
				message: `${what} signed as "${certificateName(leaf)}"`
			});
		} catch (error) {
			if (!(error instanceof MachsealError && error.code === "no-identity") || purpose === "package" && !isOneSource) throw error;
			noIdentityError ??= error;
		}
		if (keys.size > 0) return await work(keys);
		throw noIdentityError ?? new MachsealError("unfit-certificate", "The certificate signs neither code nor packages", { hint: "Use a Developer ID Application or Installer certificate." });
	} finally {
		await Promise.all(opened.map((identity) => identity.close()));
	}
}
function isRelay(key) {
	return typeof key === "string" && /^wss?$/.test(schemeOf(key) ?? "");
}
function offersOf(keys) {
	return [...keys].map(([purpose, { chain, hashes }]) => ({
		certificate: leafOf(chain),
		chain: chain.slice(1),
		purpose,
		hashes: [...hashes]
	}));
}
function keyFor(keys, purpose) {
	const identity = keys.get(purpose);
	if (identity) return identity;
	throw unprovable(`No ${identityKinds[purpose]} identity is held`);
}
function askingOnce(context) {
	const { prompt } = context;
	if (!prompt) return {
		code: context,
		package: context
	};
	const answers = new Map();
	const record = async (question, style) => {
		const answer = await prompt(question, style);
		answers.set(question, answer);
		return answer;
	};
	const replay = async (question, style) => {
		const answer = answers.get(question);
		answers.delete(question);
		return answer ?? prompt(question, style);
	};
	return {
		code: {
			...context,
			prompt: record
		},
		package: {
			...context,
			prompt: replay
		}
	};
}
function auditLog(file, context) {
	const append = (path, text) => withIo("write", path, () => appendFileSync(path, text, { mode: 384 }));
	if (file !== void 0) append(file, "");
	return (event, details) => {
		const line = quoted({
			time: context.now().toISOString(),
			event,
			...details
		});
		if (file === void 0) context.report({
			type: "notice",
			message: line
		});
		else append(file, `${line}\n`);
	};
}
const declined = new Error("The person who holds the key said no");
async function lend(options, context) {
	const { relay, acceptance, timeout } = options;
	const link = await RelayLink.open(relay, replySeconds(timeout), context);
	let session;
	try {
		await link.join(acceptance.sessionId, acceptance.context, replySeconds(timeout));
		session = new LenderSession(options, link, await greet(link, acceptance.cipher, replySeconds(timeout)));
		return await session.run();
	} catch (error) {
		link.end(error);
		if (!(error === declined || link.isClosedByPeer && session?.isIdle)) throw error;
		return {
			signatures: session?.signatures ?? 0,
			isDeclined: error === declined
		};
	}
}
var LenderSession = class {
	signatures = 0;
	#options;
	#link;
	#peer;
	#confirmed = Promise.resolve();
	#isMachseal;
	#isPairingConfirmed = false;
	#unanswered = 0;
	constructor(options, link, peer) {
		this.#options = options;
		this.#link = link;
		this.#peer = peer;
	}
	get isIdle() {
		return this.#unanswered === 0;
	}
	async run() {
		const { timeout } = this.#options;
		const idleTimer = setTimeout(() => {
			if (this.isIdle) this.#link.end(peerFailed(`said nothing for ${timeout} s`));
		}, timeout * 1e3);
		try {
			for (;;) {
				const message = await this.#peer.receive();
				this.#link.signal.throwIfAborted();
				idleTimer.refresh();
				if (message.type === "ping") this.#peer.send("pong");
				else if (message.type === "request-signing-certificate" && this.#isMachseal === void 0) {
					this.#isMachseal = message.payload?.machseal !== void 0;
					this.#peer.send("signing-certificate", {
						...machsealMarker,
						certificates: offersOf(this.#options.keys)
					});
				} else if (message.type === "sign-request") this.#answer(message.payload).then(() => idleTimer.refresh(), (error) => this.#link.end(error));
				else throw peerFailed(`sent a ${message.type} out of turn`);
			}
		} finally {
			clearTimeout(idleTimer);
		}
	}
	async #answer(asked) {
		const { audit, acceptance } = this.#options;
		const { signal } = this.#link;
		const session = acceptance.sessionId;
		let facts;
		this.#unanswered++;
		try {
			if (this.#unanswered > 32) throw peerFailed(`sent more than 32 requests at once`);
			enforceLimit("lentSignatures", this.signatures + this.#unanswered);
			const { identity, request, ...read } = this.#read(asked);
			facts = read.facts;
			this.#confirmed = this.#confirmed.then(() => this.#confirm(read.facts));
			await this.#confirmed;
			const signature = await signChecked(identity, {
				...request,
				signal
			});
			signal.throwIfAborted();
			audit("signed", {
				session,
				...facts
			});
			this.signatures++;
			this.#unanswered--;
			this.#peer.send("signature", {
				id: asked.id,
				signature,
				...this.#echo(identity, request)
			});
		} catch (error) {
			if (signal.aborted) return;
			const reason = error instanceof MachsealError || error === declined ? error.message : "An unexpected error";
			if (this.#isMachseal) this.#peer.send("refusal", { reason });
			this.#link.end(error);
			audit("refused", {
				session,
				reason,
				...facts
			});
		}
	}
	#read({ message, hash, subject }) {
		const { keys } = this.#options;
		if (this.#isMachseal) {
			if (!hash || !subject) throw unprovable("The request does not show what it is for");
			const request = {
				message,
				hash,
				subject
			};
			return {
				identity: keyFor(keys, subject.kind),
				request,
				facts: prove(request)
			};
		}
		const identity = keys.get("code") ?? keyFor(keys, "package");
		const facts = checkMessageForm(message, hasPurpose(parseCertificate(leafOf(identity.chain)), "package"));
		return {
			identity,
			request: {
				message,
				hash: "sha256",
				subject: {
					kind: "code",
					path: "",
					codeDirectories: []
				}
			},
			facts
		};
	}
	async #confirm(facts) {
		const { consent, acceptance } = this.#options;
		this.#link.signal.throwIfAborted();
		this.#isPairingConfirmed ||= await consent.toPairing(acceptance.cipher.code, acceptance.isAuthenticated);
		if (!this.#isPairingConfirmed || !await consent.toSigning(facts)) throw declined;
	}
	#echo({ chain }, { message, hash }) {
		if (this.#isMachseal) return {};
		const keyType = keyTypeOf(parseCertificate(leafOf(chain)).publicKey);
		return {
			message,
			algorithm_oid: oid(signatureOids[keyType][hash])
		};
	}
};
async function accept(join, relay, keys, settings, context) {
	const secret = settings.remoteSecret?.trim();
	if (join[0] === "sharedsecret0") return acceptBySecret(join[1], secret || await askSecret(context));
	if (secret) throw new MachsealError("usage", "A remote-secret is set, but this join string does not use one", { hint: phrase`If your job uses ${flag("remotePublicKey")}, unset the secret. If not, this is not your job.` });
	const [, [, spki]] = join;
	const { decrypt } = (await pairingKeys(keys, settings, context)).find(({ publicKey }) => sameBytes(publicKey.export({
		type: "spki",
		format: "der"
	}), spki)) ?? {};
	if (!decrypt) throw new MachsealError("bad-credentials", "No key at hand can open this join string", { hint: phrase`Give ${flag("pairingKey")} the private half of the job's ${flag("remotePublicKey")}. A signing key serves only if it is in a file.` });
	const acceptance = acceptByKey(join[1], decrypt);
	const named = acceptance.relay ?? relay.href;
	if (URL.canParse(named) && new URL(named).href === relay.href) return acceptance;
	throw new MachsealError("usage", `The join string is for another relay, ${quoted(named)}`, { hint: phrase`Give that URL to ${flag("relay")} only if you know the relay.` });
}
async function askSecret({ prompt, secret }) {
	const typed = (await prompt?.("The shared secret:", "hidden"))?.trim();
	if (!typed) throw new MachsealError("bad-credentials", "This join string needs the shared secret", { hint: phrase`Set MACHSEAL_REMOTE_SECRET, or use ${flag("remoteSecretFile")}.` });
	secret(typed);
	return typed;
}
async function pairingKeys(keys, { pairingKey, certificatePassword }, context) {
	if (pairingKey === void 0) return [...keys.values()].map(({ chain, decrypt }) => ({
		publicKey: parseCertificate(leafOf(chain)).publicKey,
		decrypt
	}));
	const unlock = unlocker(certificatePassword, "certificatePassword", context);
	return (await readCredentials(pairingKey, flag("pairingKey"), unlock, context)).keys.map((key) => ({
		publicKey: createPublicKey(key),
		decrypt: decryptWith(key)
	}));
}
const text = pipe(string("must be text"), trim(), nonEmpty("must not be empty"));
const oneOrMore = (item) => pipe(unknown(), transform((value) => [value].flat()), array(item));
const patterns = oneOrMore(text);
const digits = pipe(text, digits$1("must be a whole number"));
const url = pipe(text, check((value) => isProtected(value, "http"), "must be an https URL, or http on loopback"));
function mapping(entries) {
	return strictObject(entries, ({ expected }) => {
		if (expected === "never") return `is not a key. The keys are ${Object.keys(entries).join(", ")}`;
		return expected === "Object" ? "must map keys to values" : "is missing";
	});
}
const rule = pipe(mapping({
	repository: optional(pipe(text, regex(/^[\w.-]+\/[\w.-]+$/, "must be one OWNER/NAME, with no *"))),
	repositoryId: optional(digits),
	ref: oneOrMore(pipe(text, regex(/^(refs\/|\*$)/, "must start with refs/, as in refs/tags/v*"))),
	event: oneOrMore(pipe(text, regex(/^[a-z_]+$/, "must be the name of an event, with no *"))),
	environment: optional(patterns),
	workflow: optional(patterns),
	runner: optional(patterns),
	identifiers: patterns,
	entitlements: optional(patterns),
	packages: optional(pipe(string("must be true or false"), toLowerCase(), picklist(["true", "false"], "must be true or false"), transform((word) => word === "true")), "false")
}), check((one) => !!(one.repository ?? one.repositoryId), "needs repository or repositoryId"));
const policy = mapping({
	version: literal("1", "must be 1. A later one needs a later machseal"),
	audience: optional(pipe(url, transform((value) => audienceOf(new URL(value))))),
	issuer: optional(url, "https://token.actions.githubusercontent.com"),
	jwks: optional(url),
	requestsPerMinute: optional(pipe(digits, transform(Number), minValue(1, "must be 1 or more")), "12000"),
	allow: nullish(array(rule, "must be a list of rules, each after a dash"), [])
});
function parsePolicy(document) {
	const isEmpty = isDeepStrictEqual(document ?? {}, {});
	const parsed = safeParse(policy, isEmpty ? { version: "1" } : document);
	if (parsed.success) return parsed.output;
	const issue = parsed.issues.find(({ path }) => path?.[0].key === "version") ?? parsed.issues.find(({ expected }) => expected === "never") ?? parsed.issues[0];
	const place = getDotPath(issue)?.replace(/\.(\d+)/g, "[$1]") ?? "The policy";
	throw new MachsealError("bad-config", `${place} ${issue.message}`, { hint: "docs/remote-signing.md describes the policy." });
}
function matches(pattern, value) {
	const [first = "", ...rest] = pattern.split("*");
	const last = rest.pop();
	if (last === void 0) return value === first;
	let at = first.length;
	for (const part of rest) {
		const found = value.indexOf(part, at);
		if (found < 0) return false;
		at = found + part.length;
	}
	return value.startsWith(first) && value.endsWith(last) && at <= value.length - last.length;
}
function isAllowed(allowed, value) {
	if (allowed === void 0) return true;
	return typeof value === "string" && [allowed].flat().some((pattern) => matches(pattern, value));
}
const conditions = [
	["repository", "repository"],
	["repository_id", "repositoryId"],
	["ref", "ref"],
	["event_name", "event"],
	["environment", "environment"],
	["job_workflow_ref", "workflow"],
	["runner_environment", "runner"]
];
function rulesFor({ allow }, claims) {
	let rules = allow;
	for (const [claim, key] of conditions) {
		const value = claims[claim];
		rules = rules.filter((one) => key === "repository" ? isAllowed(one.repository?.toLowerCase(), String(value).toLowerCase()) : isAllowed(one[key], value));
		if (rules.length === 0) return `No rule admits a job whose ${claim} is ${value === void 0 ? "not set" : quoted(value)}`;
	}
	return rules;
}
function objectionTo(facts, rules) {
	if (facts.kind === "package") return rules.some(({ packages }) => packages) ? void 0 : "This job may not sign packages";
	const [first, ...others] = rules.filter(({ identifiers }) => isAllowed(identifiers, facts.identifier)).map(({ entitlements }) => Object.keys(facts.entitlements).filter((key) => !isAllowed(entitlements, key)));
	if (!first) return `This job may not sign the identifier ${quoted(facts.identifier)}`;
	if ([first, ...others].some((forbidden) => forbidden.length === 0)) return void 0;
	return `This job may not give ${quoted(facts.identifier)} the entitlement ${quoted(first[0])}`;
}
var require_constants = __commonJSMin(((exports, module) => {
	const BINARY_TYPES = [
		"nodebuffer",
		"arraybuffer",
		"fragments"
	];
	const hasBlob = typeof Blob !== "undefined";
	if (hasBlob) BINARY_TYPES.push("blob");
	module.exports = {
		BINARY_TYPES,
		CLOSE_TIMEOUT: 3e4,
		EMPTY_BUFFER: Buffer.alloc(0),
		GUID: "258EAFA5-E914-47DA-95CA-C5AB0DC85B11",
		hasBlob,
		kForOnEventAttribute: Symbol("kIsForOnEventAttribute"),
		kListener: Symbol("kListener"),
		kStatusCode: Symbol("status-code"),
		kWebSocket: Symbol("websocket"),
		NOOP: () => {}
	};
}));
var require_buffer_util = __commonJSMin(((exports, module) => {
	const { websocketMask, websocketUnmask } = __require()("http");
	const { types: { isAnyArrayBuffer } } = __require()("util");
	const { EMPTY_BUFFER } = require_constants();
	const FastBuffer = Buffer[Symbol.species];
	function concat(list, totalLength) {
		if (list.length === 0) return EMPTY_BUFFER;
		if (list.length === 1) return list[0];
		const target = Buffer.allocUnsafe(totalLength);
		let offset = 0;
		for (let i = 0; i < list.length; i++) {
			const buf = list[i];
			target.set(buf, offset);
			offset += buf.length;
		}
		if (offset < totalLength) return new FastBuffer(target.buffer, target.byteOffset, offset);
		return target;
	}
	function concatSlow(list, totalLength) {
		if (list.length === 0) return EMPTY_BUFFER;
		if (list.length === 1) {
			const buf = list[0];
			if (buf.length === buf.buffer.byteLength) return buf;
			const target = Buffer.allocUnsafeSlow(buf.length);
			target.set(buf);
			return target;
		}
		const target = Buffer.allocUnsafeSlow(totalLength);
		let offset = 0;
		for (let i = 0; i < list.length; i++) {
			const buf = list[i];
			target.set(buf, offset);
			offset += buf.length;
		}
		if (offset < totalLength) return new FastBuffer(target.buffer, target.byteOffset, offset);
		return target;
	}
	function _mask(source, mask, output, offset, length) {
		for (let i = 0; i < length; i++) output[offset + i] = source[i] ^ mask[i & 3];
	}
	function _unmask(buffer, mask) {
		for (let i = 0; i < buffer.length; i++) buffer[i] ^= mask[i & 3];
	}
	function toArrayBuffer(buf) {
		if (buf.length === buf.buffer.byteLength) return buf.buffer;
		return buf.buffer.slice(buf.byteOffset, buf.byteOffset + buf.length);
	}
	function toBuffer(data) {
		toBuffer.readOnly = true;
		if (Buffer.isBuffer(data)) return data;
		let buf;
		if (isAnyArrayBuffer(data)) buf = new FastBuffer(data);
		else if (ArrayBuffer.isView(data)) buf = new FastBuffer(data.buffer, data.byteOffset, data.byteLength);
		else {
			buf = Buffer.from(data);
			toBuffer.readOnly = false;
		}
		return buf;
	}
	module.exports = {
		concat,
		concatSlow,
		mask: _mask,
		toArrayBuffer,
		toBuffer,
		unmask: _unmask
	};
	if (websocketMask) {
		module.exports.mask = function(source, mask, output, offset, length) {
			if (length < 24) _mask(source, mask, output, offset, length);
			else websocketMask(source, mask, output, offset, length);
		};
		module.exports.unmask = function(buffer, mask) {
			if (buffer.length < 24) _unmask(buffer, mask);
			else websocketUnmask(buffer, mask);
		};
	} else if (!process.env.WS_NO_BUFFER_UTIL) try {
		const bufferUtil = __require()("bufferutil");
		module.exports.mask = function(source, mask, output, offset, length) {
			if (length < 48) _mask(source, mask, output, offset, length);
			else bufferUtil.mask(source, mask, output, offset, length);
		};
		module.exports.unmask = function(buffer, mask) {
			if (buffer.length < 32) _unmask(buffer, mask);
			else bufferUtil.unmask(buffer, mask);
		};
	} catch (e) {}
}));
var require_limiter = __commonJSMin(((exports, module) => {
	const kDone = Symbol("kDone");
	const kRun = Symbol("kRun");
	var Limiter = class {
		constructor(concurrency) {
			this[kDone] = () => {
				this.pending--;
				this[kRun]();
			};
			this.concurrency = concurrency || 1e400;
			this.jobs = [];
			this.pending = 0;
		}
		add(job) {
			this.jobs.push(job);
			this[kRun]();
		}
		[kRun]() {
			if (this.pending === this.concurrency) return;
			if (this.jobs.length) {
				const job = this.jobs.shift();
				this.pending++;
				job(this[kDone]);
			}
		}
	};
	module.exports = Limiter;
}));
var require_permessage_deflate = __commonJSMin(((exports, module) => {
	const zlib = __require()("zlib");
	const bufferUtil = require_buffer_util();
	const Limiter = require_limiter();
	const { kStatusCode, NOOP } = require_constants();
	const FastBuffer = Buffer[Symbol.species];
	const TRAILER = Buffer.from([
		0,
		0,
		255,
		255
	]);
	const kPerMessageDeflate = Symbol("permessage-deflate");
	const kTotalLength = Symbol("total-length");
	const kCallback = Symbol("callback");
	const kBuffers = Symbol("buffers");
	const windowBitsRegex = /^(?:[89]|1[0-5])$/;
	let zlibLimiter;
	var PerMessageDeflate = class {
		constructor(options) {
			this._options = options || {};
			this._threshold = this._options.threshold !== void 0 ? this._options.threshold : 1024;
			this._maxPayload = this._options.maxPayload | 0;
			this._isServer = !!this._options.isServer;
			this._deflate = null;
			this._inflate = null;
			this.params = null;
			if (!zlibLimiter) {
				const concurrency = this._options.concurrencyLimit !== void 0 ? this._options.concurrencyLimit : 10;
				zlibLimiter = new Limiter(concurrency);
			}
		}
		static get extensionName() {
			return "permessage-deflate";
		}
		offer() {
			const params = {};
			if (this._options.serverNoContextTakeover) params.server_no_context_takeover = true;
			if (this._options.clientNoContextTakeover) params.client_no_context_takeover = true;
			if (this._options.serverMaxWindowBits) params.server_max_window_bits = this._options.serverMaxWindowBits;
			if (this._options.clientMaxWindowBits) params.client_max_window_bits = this._options.clientMaxWindowBits;
			else if (this._options.clientMaxWindowBits == null) params.client_max_window_bits = true;
			return params;
		}
		accept(configurations) {
			configurations = this.normalizeParams(configurations);
			this.params = this._isServer ? this.acceptAsServer(configurations) : this.acceptAsClient(configurations);
			return this.params;
		}
		cleanup() {
			if (this._inflate) {
				this._inflate.close();
				this._inflate = null;
			}
			if (this._deflate) {
				const callback = this._deflate[kCallback];
				this._deflate.close();
				this._deflate = null;
				if (callback) callback(new Error("The deflate stream was closed while data was being processed"));
			}
		}
		acceptAsServer(offers) {
			const opts = this._options;
			const accepted = offers.find((params) => {
				if (opts.serverNoContextTakeover === false && params.server_no_context_takeover || params.server_max_window_bits && (opts.serverMaxWindowBits === false || typeof opts.serverMaxWindowBits === "number" && opts.serverMaxWindowBits > params.server_max_window_bits) || typeof opts.clientMaxWindowBits === "number" && (typeof params.client_max_window_bits === "number" ? opts.clientMaxWindowBits > params.client_max_window_bits : !params.client_max_window_bits)) return false;
				return true;
			});
			if (!accepted) throw new Error("None of the extension offers can be accepted");
			if (opts.serverNoContextTakeover) accepted.server_no_context_takeover = true;
			if (opts.clientNoContextTakeover) accepted.client_no_context_takeover = true;
			if (typeof opts.serverMaxWindowBits === "number") accepted.server_max_window_bits = opts.serverMaxWindowBits;
			if (typeof opts.clientMaxWindowBits === "number") accepted.client_max_window_bits = opts.clientMaxWindowBits;
			else if (accepted.client_max_window_bits === true || opts.clientMaxWindowBits === false) delete accepted.client_max_window_bits;
			return accepted;
		}
		acceptAsClient(response) {
			if (response.length > 1) throw new Error("Multiple extension negotiation responses");
			const params = response[0];
			if (!params.client_no_context_takeover) {
				if (this._options.clientNoContextTakeover) params.client_no_context_takeover = true;
			} else if (this._options.clientNoContextTakeover === false) throw new Error("Unexpected parameter \"client_no_context_takeover\"");
			if (this._options.serverNoContextTakeover && !params.server_no_context_takeover) throw new Error("Missing parameter \"server_no_context_takeover\"");
			if (!params.client_max_window_bits) {
				if (typeof this._options.clientMaxWindowBits === "number") params.client_max_window_bits = this._options.clientMaxWindowBits;
			} else if (this._options.clientMaxWindowBits === false || typeof this._options.clientMaxWindowBits === "number" && params.client_max_window_bits > this._options.clientMaxWindowBits) throw new Error("Unexpected or invalid parameter \"client_max_window_bits\"");
			if (typeof this._options.serverMaxWindowBits === "number" && (!params.server_max_window_bits || params.server_max_window_bits > this._options.serverMaxWindowBits)) throw new Error("Missing or invalid parameter \"server_max_window_bits\"");
			return params;
		}
		normalizeParams(configurations) {
			configurations.forEach((params) => {
				Object.keys(params).forEach((key) => {
					let value = params[key];
					if (value.length > 1) throw new Error(`Parameter "${key}" must have only a single value`);
					value = value[0];
					if (key === "client_max_window_bits") {
						if (value !== true) {
							if (!windowBitsRegex.test(value)) throw new TypeError(`Invalid value for parameter "${key}": ${value}`);
							value = +value;
						} else if (!this._isServer) throw new TypeError(`Invalid value for parameter "${key}": ${value}`);
					} else if (key === "server_max_window_bits") {
						if (!windowBitsRegex.test(value)) throw new TypeError(`Invalid value for parameter "${key}": ${value}`);
						value = +value;
					} else if (key === "client_no_context_takeover" || key === "server_no_context_takeover") {
						if (value !== true) throw new TypeError(`Invalid value for parameter "${key}": ${value}`);
					} else throw new Error(`Unknown parameter "${key}"`);
					params[key] = value;
				});
			});
			return configurations;
		}
		decompress(data, fin, callback) {
			zlibLimiter.add((done) => {
				this._decompress(data, fin, (err, result) => {
					done();
					callback(err, result);
				});
			});
		}
		compress(data, fin, callback) {
			zlibLimiter.add((done) => {
				this._compress(data, fin, (err, result) => {
					done();
					callback(err, result);
				});
			});
		}
		_decompress(data, fin, callback) {
			const endpoint = this._isServer ? "client" : "server";
			if (!this._inflate) {
				const key = `${endpoint}_max_window_bits`;
				const windowBits = typeof this.params[key] !== "number" ? zlib.Z_DEFAULT_WINDOWBITS : this.params[key];
				this._inflate = zlib.createInflateRaw({
					...this._options.zlibInflateOptions,
					windowBits
				});
				this._inflate[kPerMessageDeflate] = this;
				this._inflate[kTotalLength] = 0;
				this._inflate[kBuffers] = [];
				this._inflate.on("error", inflateOnError);
				this._inflate.on("data", inflateOnData);
			}
			this._inflate[kCallback] = callback;
			this._inflate.write(data);
			if (fin) this._inflate.write(TRAILER);
			this._inflate.flush(() => {
				if (!this._inflate) return;
				const data = (fin ? bufferUtil.concat : bufferUtil.concatSlow)(this._inflate[kBuffers], this._inflate[kTotalLength]);
				if (this._inflate._readableState.endEmitted) {
					this._inflate.close();
					this._inflate = null;
				} else {
					this._inflate[kTotalLength] = 0;
					this._inflate[kBuffers] = [];
					if (fin && this.params[`${endpoint}_no_context_takeover`]) this._inflate.reset();
				}
				callback(null, data);
			});
		}
		_compress(data, fin, callback) {
			const endpoint = this._isServer ? "server" : "client";
			if (!this._deflate) {
				const key = `${endpoint}_max_window_bits`;
				const windowBits = typeof this.params[key] !== "number" ? zlib.Z_DEFAULT_WINDOWBITS : this.params[key];
				this._deflate = zlib.createDeflateRaw({
					...this._options.zlibDeflateOptions,
					windowBits
				});
				this._deflate[kTotalLength] = 0;
				this._deflate[kBuffers] = [];
				this._deflate.on("data", deflateOnData);
			}
			this._deflate[kCallback] = callback;
			this._deflate.write(data);
			this._deflate.flush(zlib.Z_SYNC_FLUSH, () => {
				if (!this._deflate) return;
				let data = bufferUtil.concat(this._deflate[kBuffers], this._deflate[kTotalLength]);
				if (fin) data = new FastBuffer(data.buffer, data.byteOffset, data.length - 4);
				this._deflate[kCallback] = null;
				this._deflate[kTotalLength] = 0;
				this._deflate[kBuffers] = [];
				if (fin && this.params[`${endpoint}_no_context_takeover`]) this._deflate.reset();
				callback(null, data);
			});
		}
	};
	module.exports = PerMessageDeflate;
	function deflateOnData(chunk) {
		this[kBuffers].push(chunk);
		this[kTotalLength] += chunk.length;
	}
	function inflateOnData(chunk) {
		this[kTotalLength] += chunk.length;
		if (this[kPerMessageDeflate]._maxPayload < 1 || this[kTotalLength] <= this[kPerMessageDeflate]._maxPayload) {
			this[kBuffers].push(chunk);
			return;
		}
		this.removeListener("data", inflateOnData);
		this.removeListener("error", inflateOnError);
		this.on("error", NOOP);
		this.close();
		this[kPerMessageDeflate]._inflate = null;
		const err = new RangeError("Max payload size exceeded");
		err.code = "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH";
		err[kStatusCode] = 1009;
		this[kCallback](err);
	}
	function inflateOnError(err) {
		this[kPerMessageDeflate]._inflate = null;
		err[kStatusCode] = 1007;
		this[kCallback](err);
	}
}));
var require_validation = __commonJSMin(((exports, module) => {
	const { isUtf8 } = __require()("buffer");
	const { hasBlob } = require_constants();
	function isValidStatusCode(code) {
		return code >= 1e3 && code <= 1014 && code !== 1004 && code !== 1005 && code !== 1006 || code >= 3e3 && code <= 4999;
	}
	function _isValidUTF8(buf) {
		const len = buf.length;
		let i = 0;
		while (i < len) if ((buf[i] & 128) === 0) i++;
		else if ((buf[i] & 224) === 192) {
			if (i + 1 === len || (buf[i + 1] & 192) !== 128 || (buf[i] & 254) === 192) return false;
			i += 2;
		} else if ((buf[i] & 240) === 224) {
			if (i + 2 >= len || (buf[i + 1] & 192) !== 128 || (buf[i + 2] & 192) !== 128 || buf[i] === 224 && (buf[i + 1] & 224) === 128 || buf[i] === 237 && (buf[i + 1] & 224) === 160) return false;
			i += 3;
		} else if ((buf[i] & 248) === 240) {
			if (i + 3 >= len || (buf[i + 1] & 192) !== 128 || (buf[i + 2] & 192) !== 128 || (buf[i + 3] & 192) !== 128 || buf[i] === 240 && (buf[i + 1] & 240) === 128 || buf[i] === 244 && buf[i + 1] > 143 || buf[i] > 244) return false;
			i += 4;
		} else return false;
		return true;
	}
	function isBlob(value) {
		return hasBlob && typeof value === "object" && typeof value.arrayBuffer === "function" && typeof value.type === "string" && typeof value.stream === "function" && (value[Symbol.toStringTag] === "Blob" || value[Symbol.toStringTag] === "File");
	}
	module.exports = {
		isBlob,
		isValidStatusCode,
		isValidUTF8: _isValidUTF8,
		tokenChars: [
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			1,
			0,
			1,
			1,
			1,
			1,
			1,
			0,
			0,
			1,
			1,
			0,
			1,
			1,
			0,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			0,
			0,
			0,
			0,
			0,
			0,
			0,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			0,
			0,
			0,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			1,
			0,
			1,
			0,
			1,
			0
		]
	};
	if (isUtf8) module.exports.isValidUTF8 = function(buf) {
		return buf.length < 24 ? _isValidUTF8(buf) : isUtf8(buf);
	};
	else if (!process.env.WS_NO_UTF_8_VALIDATE) try {
		const isValidUTF8 = __require()("utf-8-validate");
		module.exports.isValidUTF8 = function(buf) {
			return buf.length < 32 ? _isValidUTF8(buf) : isValidUTF8(buf);
		};
	} catch (e) {}
}));
var require_receiver = __commonJSMin(((exports, module) => {
	const { Writable } = __require()("stream");
	const PerMessageDeflate = require_permessage_deflate();
	const { BINARY_TYPES, EMPTY_BUFFER, kStatusCode, kWebSocket } = require_constants();
	const { concat, toArrayBuffer, unmask } = require_buffer_util();
	const { isValidStatusCode, isValidUTF8 } = require_validation();
	const FastBuffer = Buffer[Symbol.species];
	const GET_INFO = 0;
	const GET_PAYLOAD_LENGTH_16 = 1;
	const GET_PAYLOAD_LENGTH_64 = 2;
	const GET_MASK = 3;
	const GET_DATA = 4;
	const INFLATING = 5;
	const DEFER_EVENT = 6;
	var Receiver = class extends Writable {
		constructor(options = {}) {
			super();
			this._allowSynchronousEvents = options.allowSynchronousEvents !== void 0 ? options.allowSynchronousEvents : true;
			this._binaryType = options.binaryType || BINARY_TYPES[0];
			this._extensions = options.extensions || {};
			this._isServer = !!options.isServer;
			this._maxBufferedChunks = options.maxBufferedChunks | 0;
			this._maxFragments = options.maxFragments | 0;
			this._maxPayload = options.maxPayload | 0;
			this._skipUTF8Validation = !!options.skipUTF8Validation;
			this[kWebSocket] = void 0;
			this._bufferedBytes = 0;
			this._buffers = [];
			this._headIndex = 0;
			this._compressed = false;
			this._payloadLength = 0;
			this._mask = void 0;
			this._fragmented = 0;
			this._masked = false;
			this._fin = false;
			this._opcode = 0;
			this._totalPayloadLength = 0;
			this._messageLength = 0;
			this._numFragments = 0;
			this._fragments = [];
			this._errored = false;
			this._loop = false;
			this._state = GET_INFO;
		}
		_write(chunk, encoding, cb) {
			if (this._errored || this._opcode === 8 && this._state === GET_INFO) {
				cb();
				return;
			}
			if (this._maxBufferedChunks > 0 && this._buffers.length >= this._maxBufferedChunks) {
				cb(this.createError(RangeError, "Too many buffered chunks", false, 1008, "WS_ERR_TOO_MANY_BUFFERED_PARTS"));
				return;
			}
			this._bufferedBytes += chunk.length;
			this._buffers.push(chunk);
			this.startLoop(cb);
		}
		consume(n) {
			this._bufferedBytes -= n;
			const head = this._buffers[this._headIndex];
			if (n === head.length) {
				this._headIndex++;
				if (!this._fin && !this._compressed && this._state === GET_DATA && head.length !== head.buffer.byteLength) {
					const dst = Buffer.allocUnsafeSlow(n);
					dst.set(head);
					return dst;
				}
				return head;
			}
			if (n < head.length) {
				this._buffers[this._headIndex] = new FastBuffer(head.buffer, head.byteOffset + n, head.length - n);
				if (!this._fin && !this._compressed && this._state === GET_DATA) {
					const dst = Buffer.allocUnsafeSlow(n);
					dst.set(new Uint8Array(head.buffer, head.byteOffset, n));
					return dst;
				}
				return new FastBuffer(head.buffer, head.byteOffset, n);
			}
			let dst;
			if (!this._fin && !this._compressed && this._state === GET_DATA) dst = Buffer.allocUnsafeSlow(n);
			else dst = Buffer.allocUnsafe(n);
			do {
				const buf = this._buffers[this._headIndex];
				const offset = dst.length - n;
				if (n >= buf.length) {
					dst.set(buf, offset);
					this._headIndex++;
				} else {
					dst.set(new Uint8Array(buf.buffer, buf.byteOffset, n), offset);
					this._buffers[this._headIndex] = new FastBuffer(buf.buffer, buf.byteOffset + n, buf.length - n);
				}
				n -= buf.length;
			} while (n > 0);
			return dst;
		}
		flushConsumedBuffers() {
			if (this._headIndex === 0) return;
			this._buffers.splice(0, this._headIndex);
			this._headIndex = 0;
		}
		startLoop(cb) {
			this._loop = true;
			do
				switch (this._state) {
					case GET_INFO:
						this.getInfo(cb);
						break;
					case GET_PAYLOAD_LENGTH_16:
						this.getPayloadLength16(cb);
						break;
					case GET_PAYLOAD_LENGTH_64:
						this.getPayloadLength64(cb);
						break;
					case GET_MASK:
						this.getMask();
						break;
					case GET_DATA:
						this.getData(cb);
						break;
					case INFLATING:
					case DEFER_EVENT:
						this.flushConsumedBuffers();
						this._loop = false;
						return;
				}
			while (this._loop);
			this.flushConsumedBuffers();
			if (!this._errored) cb();
		}
		getInfo(cb) {
			if (this._bufferedBytes < 2) {
				this._loop = false;
				return;
			}
			let buf = this._buffers[this._headIndex];
			if (buf.length > 2) {
				this._bufferedBytes -= 2;
				this._buffers[this._headIndex] = new FastBuffer(buf.buffer, buf.byteOffset + 2, buf.length - 2);
			} else buf = this.consume(2);
			if ((buf[0] & 48) !== 0) {
				cb(this.createError(RangeError, "RSV2 and RSV3 must be clear", true, 1002, "WS_ERR_UNEXPECTED_RSV_2_3"));
				return;
			}
			const compressed = (buf[0] & 64) === 64;
			if (compressed && !this._extensions[PerMessageDeflate.extensionName]) {
				cb(this.createError(RangeError, "RSV1 must be clear", true, 1002, "WS_ERR_UNEXPECTED_RSV_1"));
				return;
			}
			this._fin = (buf[0] & 128) === 128;
			this._opcode = buf[0] & 15;
			this._payloadLength = buf[1] & 127;
			if (this._opcode === 0) {
				if (compressed) {
					cb(this.createError(RangeError, "RSV1 must be clear", true, 1002, "WS_ERR_UNEXPECTED_RSV_1"));
					return;
				}
				if (!this._fragmented) {
					cb(this.createError(RangeError, "invalid opcode 0", true, 1002, "WS_ERR_INVALID_OPCODE"));
					return;
				}
				this._opcode = this._fragmented;
			} else if (this._opcode === 1 || this._opcode === 2) {
				if (this._fragmented) {
					cb(this.createError(RangeError, `invalid opcode ${this._opcode}`, true, 1002, "WS_ERR_INVALID_OPCODE"));
					return;
				}
				this._compressed = compressed;
			} else if (this._opcode > 7 && this._opcode < 11) {
				if (!this._fin) {
					cb(this.createError(RangeError, "FIN must be set", true, 1002, "WS_ERR_EXPECTED_FIN"));
					return;
				}
				if (compressed) {
					cb(this.createError(RangeError, "RSV1 must be clear", true, 1002, "WS_ERR_UNEXPECTED_RSV_1"));
					return;
				}
				if (this._payloadLength > 125 || this._opcode === 8 && this._payloadLength === 1) {
					cb(this.createError(RangeError, `invalid payload length ${this._payloadLength}`, true, 1002, "WS_ERR_INVALID_CONTROL_PAYLOAD_LENGTH"));
					return;
				}
			} else {
				cb(this.createError(RangeError, `invalid opcode ${this._opcode}`, true, 1002, "WS_ERR_INVALID_OPCODE"));
				return;
			}
			if (!this._fin && !this._fragmented) this._fragmented = this._opcode;
			this._masked = (buf[1] & 128) === 128;
			if (this._isServer) {
				if (!this._masked) {
					cb(this.createError(RangeError, "MASK must be set", true, 1002, "WS_ERR_EXPECTED_MASK"));
					return;
				}
			} else if (this._masked) {
				cb(this.createError(RangeError, "MASK must be clear", true, 1002, "WS_ERR_UNEXPECTED_MASK"));
				return;
			}
			if (this._payloadLength === 126) this._state = GET_PAYLOAD_LENGTH_16;
			else if (this._payloadLength === 127) this._state = GET_PAYLOAD_LENGTH_64;
			else this.haveLength(cb);
		}
		getPayloadLength16(cb) {
			if (this._bufferedBytes < 2) {
				this._loop = false;
				return;
			}
			this._payloadLength = this.consume(2).readUInt16BE(0);
			this.haveLength(cb);
		}
		getPayloadLength64(cb) {
			if (this._bufferedBytes < 8) {
				this._loop = false;
				return;
			}
			const buf = this.consume(8);
			const num = buf.readUInt32BE(0);
			if (num > Math.pow(2, 21) - 1) {
				cb(this.createError(RangeError, "Unsupported WebSocket frame: payload length > 2^53 - 1", false, 1009, "WS_ERR_UNSUPPORTED_DATA_PAYLOAD_LENGTH"));
				return;
			}
			this._payloadLength = num * Math.pow(2, 32) + buf.readUInt32BE(4);
			this.haveLength(cb);
		}
		haveLength(cb) {
			if (this._payloadLength && this._opcode < 8) {
				this._totalPayloadLength += this._payloadLength;
				if (this._totalPayloadLength > this._maxPayload && this._maxPayload > 0) {
					cb(this.createError(RangeError, "Max payload size exceeded", false, 1009, "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH"));
					return;
				}
			}
			if (this._masked) this._state = GET_MASK;
			else this._state = GET_DATA;
		}
		getMask() {
			if (this._bufferedBytes < 4) {
				this._loop = false;
				return;
			}
			this._mask = this.consume(4);
			this._state = GET_DATA;
		}
		getData(cb) {
			let data = EMPTY_BUFFER;
			if (this._payloadLength) {
				if (this._bufferedBytes < this._payloadLength) {
					this._loop = false;
					return;
				}
				data = this.consume(this._payloadLength);
				if (this._masked && (this._mask[0] | this._mask[1] | this._mask[2] | this._mask[3]) !== 0) unmask(data, this._mask);
			}
			this._mask = void 0;
			if (this._opcode > 7) {
				this.controlMessage(data, cb);
				return;
			}
			if (this._maxFragments > 0 && ++this._numFragments > this._maxFragments) {
				cb(this.createError(RangeError, "Too many message fragments", false, 1008, "WS_ERR_TOO_MANY_BUFFERED_PARTS"));
				return;
			}
			if (this._compressed) {
				this._state = INFLATING;
				this.decompress(data, cb);
				return;
			}
			if (data.length) {
				this._messageLength = this._totalPayloadLength;
				this._fragments.push(data);
			}
			this.dataMessage(cb);
		}
		decompress(data, cb) {
			this._extensions[PerMessageDeflate.extensionName].decompress(data, this._fin, (err, buf) => {
				if (err) return cb(err);
				if (buf.length) {
					this._messageLength += buf.length;
					if (this._messageLength > this._maxPayload && this._maxPayload > 0) {
						cb(this.createError(RangeError, "Max payload size exceeded", false, 1009, "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH"));
						return;
					}
					this._fragments.push(buf);
				}
				this.dataMessage(cb);
				if (this._state === GET_INFO) this.startLoop(cb);
			});
		}
		dataMessage(cb) {
			if (!this._fin) {
				this._state = GET_INFO;
				return;
			}
			const messageLength = this._messageLength;
			const fragments = this._fragments;
			this._totalPayloadLength = 0;
			this._messageLength = 0;
			this._fragmented = 0;
			this._numFragments = 0;
			this._fragments = [];
			if (this._opcode === 2) {
				let data;
				if (this._binaryType === "nodebuffer") data = concat(fragments, messageLength);
				else if (this._binaryType === "arraybuffer") data = toArrayBuffer(concat(fragments, messageLength));
				else if (this._binaryType === "blob") data = new Blob(fragments);
				else data = fragments;
				if (this._allowSynchronousEvents) {
					this.emit("message", data, true);
					this._state = GET_INFO;
				} else {
					this._state = DEFER_EVENT;
					setImmediate(() => {
						this.emit("message", data, true);
						this._state = GET_INFO;
						this.startLoop(cb);
					});
				}
			} else {
				const buf = concat(fragments, messageLength);
				if (!this._skipUTF8Validation && !isValidUTF8(buf)) {
					cb(this.createError(Error, "invalid UTF-8 sequence", true, 1007, "WS_ERR_INVALID_UTF8"));
					return;
				}
				if (this._state === INFLATING || this._allowSynchronousEvents) {
					this.emit("message", buf, false);
					this._state = GET_INFO;
				} else {
					this._state = DEFER_EVENT;
					setImmediate(() => {
						this.emit("message", buf, false);
						this._state = GET_INFO;
						this.startLoop(cb);
					});
				}
			}
		}
		controlMessage(data, cb) {
			if (this._opcode === 8) {
				if (data.length === 0) {
					this._loop = false;
					this.emit("conclude", 1005, EMPTY_BUFFER);
					this.end();
				} else {
					const code = data.readUInt16BE(0);
					if (!isValidStatusCode(code)) {
						cb(this.createError(RangeError, `invalid status code ${code}`, true, 1002, "WS_ERR_INVALID_CLOSE_CODE"));
						return;
					}
					const buf = new FastBuffer(data.buffer, data.byteOffset + 2, data.length - 2);
					if (!this._skipUTF8Validation && !isValidUTF8(buf)) {
						cb(this.createError(Error, "invalid UTF-8 sequence", true, 1007, "WS_ERR_INVALID_UTF8"));
						return;
					}
					this._loop = false;
					this.emit("conclude", code, buf);
					this.end();
				}
				this._state = GET_INFO;
				return;
			}
			if (this._allowSynchronousEvents) {
				this.emit(this._opcode === 9 ? "ping" : "pong", data);
				this._state = GET_INFO;
			} else {
				this._state = DEFER_EVENT;
				setImmediate(() => {
					this.emit(this._opcode === 9 ? "ping" : "pong", data);
					this._state = GET_INFO;
					this.startLoop(cb);
				});
			}
		}
		createError(ErrorCtor, message, prefix, statusCode, errorCode) {
			this._loop = false;
			this._errored = true;
			const err = new ErrorCtor(prefix ? `Invalid WebSocket frame: ${message}` : message);
			Error.captureStackTrace(err, this.createError);
			err.code = errorCode;
			err[kStatusCode] = statusCode;
			return err;
		}
	};
	module.exports = Receiver;
}));
var require_sender = __commonJSMin(((exports, module) => {
	const { Duplex } = __require()("stream");
	const { randomFillSync } = __require()("crypto");
	const { types: { isUint8Array } } = __require()("util");
	const PerMessageDeflate = require_permessage_deflate();
	const { EMPTY_BUFFER, kWebSocket, NOOP } = require_constants();
	const { isBlob, isValidStatusCode } = require_validation();
	const { mask: applyMask, toBuffer } = require_buffer_util();
	const kByteLength = Symbol("kByteLength");
	const maskBuffer = Buffer.alloc(4);
	const RANDOM_POOL_SIZE = 8192;
	let randomPool;
	let randomPoolPointer = RANDOM_POOL_SIZE;
	const DEFAULT = 0;
	const DEFLATING = 1;
	const GET_BLOB_DATA = 2;
	module.exports = class Sender {
		constructor(socket, extensions, generateMask) {
			this._extensions = extensions || {};
			if (generateMask) {
				this._generateMask = generateMask;
				this._maskBuffer = Buffer.alloc(4);
			}
			this._socket = socket;
			this._firstFragment = true;
			this._compress = false;
			this._bufferedBytes = 0;
			this._queue = [];
			this._state = DEFAULT;
			this.onerror = NOOP;
			this[kWebSocket] = void 0;
		}
		static frame(data, options) {
			let mask;
			let merge = false;
			let offset = 2;
			let skipMasking = false;
			if (options.mask) {
				mask = options.maskBuffer || maskBuffer;
				if (options.generateMask) options.generateMask(mask);
				else {
					if (randomPoolPointer === RANDOM_POOL_SIZE) {
						if (randomPool === void 0) randomPool = Buffer.alloc(RANDOM_POOL_SIZE);
						randomFillSync(randomPool, 0, RANDOM_POOL_SIZE);
						randomPoolPointer = 0;
					}
					mask[0] = randomPool[randomPoolPointer++];
					mask[1] = randomPool[randomPoolPointer++];
					mask[2] = randomPool[randomPoolPointer++];
					mask[3] = randomPool[randomPoolPointer++];
				}
				skipMasking = (mask[0] | mask[1] | mask[2] | mask[3]) === 0;
				offset = 6;
			}
			let dataLength;
			if (typeof data === "string") {
				if ((!options.mask || skipMasking) && options[kByteLength] !== void 0) dataLength = options[kByteLength];
				else {
					data = Buffer.from(data);
					dataLength = data.length;
				}
			} else {
				dataLength = data.length;
				merge = options.mask && options.readOnly && !skipMasking;
			}
			let payloadLength = dataLength;
			if (dataLength >= 65536) {
				offset += 8;
				payloadLength = 127;
			} else if (dataLength > 125) {
				offset += 2;
				payloadLength = 126;
			}
			const target = Buffer.allocUnsafe(merge ? dataLength + offset : offset);
			target[0] = options.fin ? options.opcode | 128 : options.opcode;
			if (options.rsv1) target[0] |= 64;
			target[1] = payloadLength;
			if (payloadLength === 126) target.writeUInt16BE(dataLength, 2);
			else if (payloadLength === 127) {
				target[2] = target[3] = 0;
				target.writeUIntBE(dataLength, 4, 6);
			}
			if (!options.mask) return dataLength ? [target, data] : [target];
			target[1] |= 128;
			target[offset - 4] = mask[0];
			target[offset - 3] = mask[1];
			target[offset - 2] = mask[2];
			target[offset - 1] = mask[3];
			if (!dataLength) return [target];
			if (skipMasking) return [target, data];
			if (merge) {
				applyMask(data, mask, target, offset, dataLength);
				return [target];
			}
			applyMask(data, mask, data, 0, dataLength);
			return [target, data];
		}
		close(code, data, mask, cb) {
			let buf;
			if (code === void 0) buf = EMPTY_BUFFER;
			else if (typeof code !== "number" || !isValidStatusCode(code)) throw new TypeError("First argument must be a valid error code number");
			else if (data === void 0 || !data.length) {
				buf = Buffer.allocUnsafe(2);
				buf.writeUInt16BE(code, 0);
			} else {
				const length = Buffer.byteLength(data);
				if (length > 123) throw new RangeError("The message must not be greater than 123 bytes");
				buf = Buffer.allocUnsafe(2 + length);
				buf.writeUInt16BE(code, 0);
				if (typeof data === "string") buf.write(data, 2);
				else if (isUint8Array(data)) buf.set(data, 2);
				else throw new TypeError("Second argument must be a string or a Uint8Array");
			}
			const options = {
				[kByteLength]: buf.length,
				fin: true,
				generateMask: this._generateMask,
				mask,
				maskBuffer: this._maskBuffer,
				opcode: 8,
				readOnly: false,
				rsv1: false
			};
			if (this._state !== DEFAULT) this.enqueue([
				this.dispatch,
				buf,
				false,
				options,
				cb
			]);
			else this.sendFrame(Sender.frame(buf, options), cb);
		}
		ping(data, mask, cb) {
			let byteLength;
			let readOnly;
			if (typeof data === "string") {
				byteLength = Buffer.byteLength(data);
				readOnly = false;
			} else if (isBlob(data)) {
				byteLength = data.size;
				readOnly = false;
			} else {
				data = toBuffer(data);
				byteLength = data.length;
				readOnly = toBuffer.readOnly;
			}
			if (byteLength > 125) throw new RangeError("The data size must not be greater than 125 bytes");
			const options = {
				[kByteLength]: byteLength,
				fin: true,
				generateMask: this._generateMask,
				mask,
				maskBuffer: this._maskBuffer,
				opcode: 9,
				readOnly,
				rsv1: false
			};
			if (isBlob(data)) {
				if (this._state !== DEFAULT) this.enqueue([
					this.getBlobData,
					data,
					false,
					options,
					cb
				]);
				else this.getBlobData(data, false, options, cb);
			} else if (this._state !== DEFAULT) this.enqueue([
				this.dispatch,
				data,
				false,
				options,
				cb
			]);
			else this.sendFrame(Sender.frame(data, options), cb);
		}
		pong(data, mask, cb) {
			let byteLength;
			let readOnly;
			if (typeof data === "string") {
				byteLength = Buffer.byteLength(data);
				readOnly = false;
			} else if (isBlob(data)) {
				byteLength = data.size;
				readOnly = false;
			} else {
				data = toBuffer(data);
				byteLength = data.length;
				readOnly = toBuffer.readOnly;
			}
			if (byteLength > 125) throw new RangeError("The data size must not be greater than 125 bytes");
			const options = {
				[kByteLength]: byteLength,
				fin: true,
				generateMask: this._generateMask,
				mask,
				maskBuffer: this._maskBuffer,
				opcode: 10,
				readOnly,
				rsv1: false
			};
			if (isBlob(data)) {
				if (this._state !== DEFAULT) this.enqueue([
					this.getBlobData,
					data,
					false,
					options,
					cb
				]);
				else this.getBlobData(data, false, options, cb);
			} else if (this._state !== DEFAULT) this.enqueue([
				this.dispatch,
				data,
				false,
				options,
				cb
			]);
			else this.sendFrame(Sender.frame(data, options), cb);
		}
		send(data, options, cb) {
			const perMessageDeflate = this._extensions[PerMessageDeflate.extensionName];
			let opcode = options.binary ? 2 : 1;
			let rsv1 = options.compress;
			let byteLength;
			let readOnly;
			if (typeof data === "string") {
				byteLength = Buffer.byteLength(data);
				readOnly = false;
			} else if (isBlob(data)) {
				byteLength = data.size;
				readOnly = false;
			} else {
				data = toBuffer(data);
				byteLength = data.length;
				readOnly = toBuffer.readOnly;
			}
			if (this._firstFragment) {
				this._firstFragment = false;
				if (rsv1 && perMessageDeflate && perMessageDeflate.params[perMessageDeflate._isServer ? "server_no_context_takeover" : "client_no_context_takeover"]) rsv1 = byteLength >= perMessageDeflate._threshold;
				this._compress = rsv1;
			} else {
				rsv1 = false;
				opcode = 0;
			}
			if (options.fin) this._firstFragment = true;
			const opts = {
				[kByteLength]: byteLength,
				fin: options.fin,
				generateMask: this._generateMask,
				mask: options.mask,
				maskBuffer: this._maskBuffer,
				opcode,
				readOnly,
				rsv1
			};
			if (isBlob(data)) {
				if (this._state !== DEFAULT) this.enqueue([
					this.getBlobData,
					data,
					this._compress,
					opts,
					cb
				]);
				else this.getBlobData(data, this._compress, opts, cb);
			} else if (this._state !== DEFAULT) this.enqueue([
				this.dispatch,
				data,
				this._compress,
				opts,
				cb
			]);
			else this.dispatch(data, this._compress, opts, cb);
		}
		getBlobData(blob, compress, options, cb) {
			this._bufferedBytes += options[kByteLength];
			this._state = GET_BLOB_DATA;
			blob.arrayBuffer().then((arrayBuffer) => {
				if (this._socket.destroyed) {
					const err = new Error("The socket was closed while the blob was being read");
					process.nextTick(callCallbacks, this, err, cb);
					return;
				}
				this._bufferedBytes -= options[kByteLength];
				const data = toBuffer(arrayBuffer);
				if (!compress) {
					this._state = DEFAULT;
					this.sendFrame(Sender.frame(data, options), cb);
					this.dequeue();
				} else this.dispatch(data, compress, options, cb);
			}).catch((err) => {
				process.nextTick(onError, this, err, cb);
			});
		}
		dispatch(data, compress, options, cb) {
			if (!compress) {
				this.sendFrame(Sender.frame(data, options), cb);
				return;
			}
			const perMessageDeflate = this._extensions[PerMessageDeflate.extensionName];
			this._bufferedBytes += options[kByteLength];
			this._state = DEFLATING;
			perMessageDeflate.compress(data, options.fin, (_, buf) => {
				if (this._socket.destroyed) {
					const err = new Error("The socket was closed while data was being compressed");
					callCallbacks(this, err, cb);
					return;
				}
				this._bufferedBytes -= options[kByteLength];
				this._state = DEFAULT;
				options.readOnly = false;
				this.sendFrame(Sender.frame(buf, options), cb);
				this.dequeue();
			});
		}
		dequeue() {
			while (this._state === DEFAULT && this._queue.length) {
				const params = this._queue.shift();
				this._bufferedBytes -= params[3][kByteLength];
				Reflect.apply(params[0], this, params.slice(1));
			}
		}
		enqueue(params) {
			this._bufferedBytes += params[3][kByteLength];
			this._queue.push(params);
		}
		sendFrame(list, cb) {
			if (list.length === 2) {
				this._socket.cork();
				this._socket.write(list[0]);
				this._socket.write(list[1], cb);
				this._socket.uncork();
			} else this._socket.write(list[0], cb);
		}
	};
	function callCallbacks(sender, err, cb) {
		if (typeof cb === "function") cb(err);
		for (let i = 0; i < sender._queue.length; i++) {
			const params = sender._queue[i];
			const callback = params[params.length - 1];
			if (typeof callback === "function") callback(err);
		}
	}
	function onError(sender, err, cb) {
		callCallbacks(sender, err, cb);
		sender.onerror(err);
	}
}));
var require_event_target = __commonJSMin(((exports, module) => {
	const { kForOnEventAttribute, kListener } = require_constants();
	const kCode = Symbol("kCode");
	const kData = Symbol("kData");
	const kError = Symbol("kError");
	const kMessage = Symbol("kMessage");
	const kReason = Symbol("kReason");
	const kTarget = Symbol("kTarget");
	const kType = Symbol("kType");
	const kWasClean = Symbol("kWasClean");
	var Event = class {
		constructor(type) {
			this[kTarget] = null;
			this[kType] = type;
		}
		get target() {
			return this[kTarget];
		}
		get type() {
			return this[kType];
		}
	};
	Object.defineProperty(Event.prototype, "target", { enumerable: true });
	Object.defineProperty(Event.prototype, "type", { enumerable: true });
	var CloseEvent = class extends Event {
		constructor(type, options = {}) {
			super(type);
			this[kCode] = options.code === void 0 ? 0 : options.code;
			this[kReason] = options.reason === void 0 ? "" : options.reason;
			this[kWasClean] = options.wasClean === void 0 ? false : options.wasClean;
		}
		get code() {
			return this[kCode];
		}
		get reason() {
			return this[kReason];
		}
		get wasClean() {
			return this[kWasClean];
		}
	};
	Object.defineProperty(CloseEvent.prototype, "code", { enumerable: true });
	Object.defineProperty(CloseEvent.prototype, "reason", { enumerable: true });
	Object.defineProperty(CloseEvent.prototype, "wasClean", { enumerable: true });
	var ErrorEvent = class extends Event {
		constructor(type, options = {}) {
			super(type);
			this[kError] = options.error === void 0 ? null : options.error;
			this[kMessage] = options.message === void 0 ? "" : options.message;
		}
		get error() {
			return this[kError];
		}
		get message() {
			return this[kMessage];
		}
	};
	Object.defineProperty(ErrorEvent.prototype, "error", { enumerable: true });
	Object.defineProperty(ErrorEvent.prototype, "message", { enumerable: true });
	var MessageEvent = class extends Event {
		constructor(type, options = {}) {
			super(type);
			this[kData] = options.data === void 0 ? null : options.data;
		}
		get data() {
			return this[kData];
		}
	};
	Object.defineProperty(MessageEvent.prototype, "data", { enumerable: true });
	module.exports = {
		CloseEvent,
		ErrorEvent,
		Event,
		EventTarget: {
			addEventListener(type, handler, options = {}) {
				for (const listener of this.listeners(type)) if (!options[kForOnEventAttribute] && listener[kListener] === handler && !listener[kForOnEventAttribute]) return;
				let wrapper;
				if (type === "message") wrapper = function onMessage(data, isBinary) {
					const event = new MessageEvent("message", { data: isBinary ? data : data.toString() });
					event[kTarget] = this;
					callListener(handler, this, event);
				};
				else if (type === "close") wrapper = function onClose(code, message) {
					const event = new CloseEvent("close", {
						code,
						reason: message.toString(),
						wasClean: this._closeFrameReceived && this._closeFrameSent
					});
					event[kTarget] = this;
					callListener(handler, this, event);
				};
				else if (type === "error") wrapper = function onError(error) {
					const event = new ErrorEvent("error", {
						error,
						message: error.message
					});
					event[kTarget] = this;
					callListener(handler, this, event);
				};
				else if (type === "open") wrapper = function onOpen() {
					const event = new Event("open");
					event[kTarget] = this;
					callListener(handler, this, event);
				};
				else return;
				wrapper[kForOnEventAttribute] = !!options[kForOnEventAttribute];
				wrapper[kListener] = handler;
				if (options.once) this.once(type, wrapper);
				else this.on(type, wrapper);
			},
			removeEventListener(type, handler) {
				for (const listener of this.listeners(type)) if (listener[kListener] === handler && !listener[kForOnEventAttribute]) {
					this.removeListener(type, listener);
					break;
				}
			}
		},
		MessageEvent
	};
	function callListener(listener, thisArg, event) {
		if (typeof listener === "object" && listener.handleEvent) listener.handleEvent.call(listener, event);
		else listener.call(thisArg, event);
	}
}));
var require_extension = __commonJSMin(((exports, module) => {
	const { tokenChars } = require_validation();
	function push(dest, name, elem) {
		if (dest[name] === void 0) dest[name] = [elem];
		else dest[name].push(elem);
	}
	function parse(header) {
		const offers = Object.create(null);
		let params = Object.create(null);
		let mustUnescape = false;
		let isEscaping = false;
		let inQuotes = false;
		let extensionName;
		let paramName;
		let start = -1;
		let code = -1;
		let end = -1;
		let i = 0;
		for (; i < header.length; i++) {
			code = header.charCodeAt(i);
			if (extensionName === void 0) {
				if (end === -1 && tokenChars[code] === 1) {
					if (start === -1) start = i;
				} else if (i !== 0 && (code === 32 || code === 9)) {
					if (end === -1 && start !== -1) end = i;
				} else if (code === 59 || code === 44) {
					if (start === -1) throw new SyntaxError(`Unexpected character at index ${i}`);
					if (end === -1) end = i;
					const name = header.slice(start, end);
					if (code === 44) {
						push(offers, name, params);
						params = Object.create(null);
					} else extensionName = name;
					start = end = -1;
				} else throw new SyntaxError(`Unexpected character at index ${i}`);
			} else if (paramName === void 0) {
				if (end === -1 && tokenChars[code] === 1) {
					if (start === -1) start = i;
				} else if (code === 32 || code === 9) {
					if (end === -1 && start !== -1) end = i;
				} else if (code === 59 || code === 44) {
					if (start === -1) throw new SyntaxError(`Unexpected character at index ${i}`);
					if (end === -1) end = i;
					push(params, header.slice(start, end), true);
					if (code === 44) {
						push(offers, extensionName, params);
						params = Object.create(null);
						extensionName = void 0;
					}
					start = end = -1;
				} else if (code === 61 && start !== -1 && end === -1) {
					paramName = header.slice(start, i);
					start = end = -1;
				} else throw new SyntaxError(`Unexpected character at index ${i}`);
			} else if (isEscaping) {
				if (tokenChars[code] !== 1) throw new SyntaxError(`Unexpected character at index ${i}`);
				if (start === -1) start = i;
				else if (!mustUnescape) mustUnescape = true;
				isEscaping = false;
			} else if (inQuotes) {
				if (tokenChars[code] === 1) {
					if (start === -1) start = i;
				} else if (code === 34 && start !== -1) {
					inQuotes = false;
					end = i;
				} else if (code === 92) isEscaping = true;
				else throw new SyntaxError(`Unexpected character at index ${i}`);
			} else if (code === 34 && header.charCodeAt(i - 1) === 61) inQuotes = true;
			else if (end === -1 && tokenChars[code] === 1) {
				if (start === -1) start = i;
			} else if (start !== -1 && (code === 32 || code === 9)) {
				if (end === -1) end = i;
			} else if (code === 59 || code === 44) {
				if (start === -1) throw new SyntaxError(`Unexpected character at index ${i}`);
				if (end === -1) end = i;
				let value = header.slice(start, end);
				if (mustUnescape) {
					value = value.replace(/\\/g, "");
					mustUnescape = false;
				}
				push(params, paramName, value);
				if (code === 44) {
					push(offers, extensionName, params);
					params = Object.create(null);
					extensionName = void 0;
				}
				paramName = void 0;
				start = end = -1;
			} else throw new SyntaxError(`Unexpected character at index ${i}`);
		}
		if (start === -1 || inQuotes || code === 32 || code === 9) throw new SyntaxError("Unexpected end of input");
		if (end === -1) end = i;
		const token = header.slice(start, end);
		if (extensionName === void 0) push(offers, token, params);
		else {
			if (paramName === void 0) push(params, token, true);
			else if (mustUnescape) push(params, paramName, token.replace(/\\/g, ""));
			else push(params, paramName, token);
			push(offers, extensionName, params);
		}
		return offers;
	}
	function format(extensions) {
		return Object.keys(extensions).map((extension) => {
			let configurations = extensions[extension];
			if (!Array.isArray(configurations)) configurations = [configurations];
			return configurations.map((params) => {
				return [extension].concat(Object.keys(params).map((k) => {
					let values = params[k];
					if (!Array.isArray(values)) values = [values];
					return values.map((v) => v === true ? k : `${k}=${v}`).join("; ");
				})).join("; ");
			}).join(", ");
		}).join(", ");
	}
	module.exports = {
		format,
		parse
	};
}));
var require_websocket = __commonJSMin(((exports, module) => {
	const EventEmitter = __require()("events");
	const https = __require()("https");
	const http = __require()("http");
	const net = __require()("net");
	const querystring = __require()("querystring");
	const tls = __require()("tls");
	const { randomBytes, createHash } = __require()("crypto");
	const { Duplex, Readable } = __require()("stream");
	const { URL } = __require()("url");
	const PerMessageDeflate = require_permessage_deflate();
	const Receiver = require_receiver();
	const Sender = require_sender();
	const { isBlob } = require_validation();
	const { BINARY_TYPES, CLOSE_TIMEOUT, EMPTY_BUFFER, GUID, kForOnEventAttribute, kListener, kStatusCode, kWebSocket, NOOP } = require_constants();
	const { EventTarget: { addEventListener, removeEventListener } } = require_event_target();
	const { format, parse } = require_extension();
	const { toBuffer } = require_buffer_util();
	const kAborted = Symbol("kAborted");
	const protocolVersions = [8, 13];
	const readyStates = [
		"CONNECTING",
		"OPEN",
		"CLOSING",
		"CLOSED"
	];
	const subprotocolRegex = /^[!#$%&'*+\-.0-9A-Z^_`|a-z~]+$/;
	var WebSocket = class WebSocket extends EventEmitter {
		constructor(address, protocols, options) {
			super();
			this._binaryType = BINARY_TYPES[0];
			this._closeCode = 1006;
			this._closeFrameReceived = false;
			this._closeFrameSent = false;
			this._closeMessage = EMPTY_BUFFER;
			this._closeTimer = null;
			this._errorEmitted = false;
			this._extensions = {};
			this._paused = false;
			this._protocol = "";
			this._readyState = WebSocket.CONNECTING;
			this._receiver = null;
			this._sender = null;
			this._socket = null;
			if (address !== null) {
				this._bufferedAmount = 0;
				this._isServer = false;
				this._redirects = 0;
				if (protocols === void 0) {
					if (!options || options.protocols === void 0) protocols = [];
					else if (Array.isArray(options.protocols)) protocols = options.protocols;
					else protocols = [options.protocols];
				} else if (!Array.isArray(protocols)) {
					if (typeof protocols === "object" && protocols !== null) {
						options = protocols;
						if (options.protocols === void 0) protocols = [];
						else if (Array.isArray(options.protocols)) protocols = options.protocols;
						else protocols = [options.protocols];
					} else protocols = [protocols];
				}
				options = initAsClient(this, address, protocols, options);
			} else this._isServer = true;
			if (options.autoPong) {
				this._autoPong = true;
				this._autoPongComplete = () => autoPongComplete(this);
				this._pendingAutoPongs = 0;
				this._maxPendingAutoPongs = options.maxPendingAutoPongs | 0;
			}
			this._closeTimeout = options.closeTimeout;
		}
		get binaryType() {
			return this._binaryType;
		}
		set binaryType(type) {
			if (!BINARY_TYPES.includes(type)) return;
			this._binaryType = type;
			if (this._receiver) this._receiver._binaryType = type;
		}
		get bufferedAmount() {
			if (!this._socket) return this._bufferedAmount;
			return this._socket._writableState.length + this._sender._bufferedBytes;
		}
		get extensions() {
			return Object.keys(this._extensions).join();
		}
		get isPaused() {
			return this._paused;
		}
		get onclose() {
			return null;
		}
		get onerror() {
			return null;
		}
		get onopen() {
			return null;
		}
		get onmessage() {
			return null;
		}
		get protocol() {
			return this._protocol;
		}
		get readyState() {
			return this._readyState;
		}
		get url() {
			return this._url;
		}
		setSocket(socket, head, options) {
			const receiver = new Receiver({
				allowSynchronousEvents: options.allowSynchronousEvents,
				binaryType: this.binaryType,
				extensions: this._extensions,
				isServer: this._isServer,
				maxBufferedChunks: options.maxBufferedChunks,
				maxFragments: options.maxFragments,
				maxPayload: options.maxPayload,
				skipUTF8Validation: options.skipUTF8Validation
			});
			const sender = new Sender(socket, this._extensions, options.generateMask);
			this._receiver = receiver;
			this._sender = sender;
			this._socket = socket;
			receiver[kWebSocket] = this;
			sender[kWebSocket] = this;
			socket[kWebSocket] = this;
			receiver.on("conclude", receiverOnConclude);
			receiver.on("drain", receiverOnDrain);
			receiver.on("error", receiverOnError);
			receiver.on("message", receiverOnMessage);
			receiver.on("ping", receiverOnPing);
			receiver.on("pong", receiverOnPong);
			sender.onerror = senderOnError;
			if (socket.setTimeout) socket.setTimeout(0);
			if (socket.setNoDelay) socket.setNoDelay();
			if (head.length > 0) socket.unshift(head);
			socket.on("close", socketOnClose);
			socket.on("data", socketOnData);
			socket.on("end", socketOnEnd);
			socket.on("error", socketOnError);
			this._readyState = WebSocket.OPEN;
			this.emit("open");
		}
		emitClose() {
			if (!this._socket) {
				this._readyState = WebSocket.CLOSED;
				this.emit("close", this._closeCode, this._closeMessage);
				return;
			}
			if (this._extensions[PerMessageDeflate.extensionName]) this._extensions[PerMessageDeflate.extensionName].cleanup();
			this._receiver.removeAllListeners();
			this._readyState = WebSocket.CLOSED;
			this.emit("close", this._closeCode, this._closeMessage);
		}
		close(code, data) {
			if (this.readyState === WebSocket.CLOSED) return;
			if (this.readyState === WebSocket.CONNECTING) {
				abortHandshake(this, this._req, "WebSocket was closed before the connection was established");
				return;
			}
			if (this.readyState === WebSocket.CLOSING) {
				if (this._closeFrameSent && (this._closeFrameReceived || this._receiver._writableState.errorEmitted)) this._socket.end();
				return;
			}
			this._sender.close(code, data, !this._isServer, (err) => {
				if (err) return;
				this._closeFrameSent = true;
				if (this._closeFrameReceived || this._receiver._writableState.errorEmitted) this._socket.end();
			});
			this._readyState = WebSocket.CLOSING;
			setCloseTimer(this);
		}
		pause() {
			if (this.readyState === WebSocket.CONNECTING || this.readyState === WebSocket.CLOSED) return;
			this._paused = true;
			this._socket.pause();
		}
		ping(data, mask, cb) {
			if (this.readyState === WebSocket.CONNECTING) throw new Error("WebSocket is not open: readyState 0 (CONNECTING)");
			if (typeof data === "function") {
				cb = data;
				data = mask = void 0;
			} else if (typeof mask === "function") {
				cb = mask;
				mask = void 0;
			}
			if (typeof data === "number") data = data.toString();
			if (this.readyState !== WebSocket.OPEN) {
				sendAfterClose(this, data, cb);
				return;
			}
			if (mask === void 0) mask = !this._isServer;
			this._sender.ping(data || EMPTY_BUFFER, mask, cb);
		}
		pong(data, mask, cb) {
			if (this.readyState === WebSocket.CONNECTING) throw new Error("WebSocket is not open: readyState 0 (CONNECTING)");
			if (typeof data === "function") {
				cb = data;
				data = mask = void 0;
			} else if (typeof mask === "function") {
				cb = mask;
				mask = void 0;
			}
			if (typeof data === "number") data = data.toString();
			if (this.readyState !== WebSocket.OPEN) {
				sendAfterClose(this, data, cb);
				return;
			}
			if (mask === void 0) mask = !this._isServer;
			this._sender.pong(data || EMPTY_BUFFER, mask, cb);
		}
		resume() {
			if (this.readyState === WebSocket.CONNECTING || this.readyState === WebSocket.CLOSED) return;
			this._paused = false;
			if (!this._receiver._writableState.needDrain) this._socket.resume();
		}
		send(data, options, cb) {
			if (this.readyState === WebSocket.CONNECTING) throw new Error("WebSocket is not open: readyState 0 (CONNECTING)");
			if (typeof options === "function") {
				cb = options;
				options = {};
			}
			if (typeof data === "number") data = data.toString();
			if (this.readyState !== WebSocket.OPEN) {
				sendAfterClose(this, data, cb);
				return;
			}
			const opts = {
				binary: typeof data !== "string",
				mask: !this._isServer,
				compress: true,
				fin: true,
				...options
			};
			if (!this._extensions[PerMessageDeflate.extensionName]) opts.compress = false;
			this._sender.send(data || EMPTY_BUFFER, opts, cb);
		}
		terminate() {
			if (this.readyState === WebSocket.CLOSED) return;
			if (this.readyState === WebSocket.CONNECTING) {
				abortHandshake(this, this._req, "WebSocket was closed before the connection was established");
				return;
			}
			if (this._socket) {
				this._readyState = WebSocket.CLOSING;
				this._socket.destroy();
			}
		}
	};
	Object.defineProperty(WebSocket, "CONNECTING", {
		enumerable: true,
		value: readyStates.indexOf("CONNECTING")
	});
	Object.defineProperty(WebSocket.prototype, "CONNECTING", {
		enumerable: true,
		value: readyStates.indexOf("CONNECTING")
	});
	Object.defineProperty(WebSocket, "OPEN", {
		enumerable: true,
		value: readyStates.indexOf("OPEN")
	});
	Object.defineProperty(WebSocket.prototype, "OPEN", {
		enumerable: true,
		value: readyStates.indexOf("OPEN")
	});
	Object.defineProperty(WebSocket, "CLOSING", {
		enumerable: true,
		value: readyStates.indexOf("CLOSING")
	});
	Object.defineProperty(WebSocket.prototype, "CLOSING", {
		enumerable: true,
		value: readyStates.indexOf("CLOSING")
	});
	Object.defineProperty(WebSocket, "CLOSED", {
		enumerable: true,
		value: readyStates.indexOf("CLOSED")
	});
	Object.defineProperty(WebSocket.prototype, "CLOSED", {
		enumerable: true,
		value: readyStates.indexOf("CLOSED")
	});
	[
		"binaryType",
		"bufferedAmount",
		"extensions",
		"isPaused",
		"protocol",
		"readyState",
		"url"
	].forEach((property) => {
		Object.defineProperty(WebSocket.prototype, property, { enumerable: true });
	});
	[
		"open",
		"error",
		"close",
		"message"
	].forEach((method) => {
		Object.defineProperty(WebSocket.prototype, `on${method}`, {
			enumerable: true,
			get() {
				for (const listener of this.listeners(method)) if (listener[kForOnEventAttribute]) return listener[kListener];
				return null;
			},
			set(handler) {
				for (const listener of this.listeners(method)) if (listener[kForOnEventAttribute]) {
					this.removeListener(method, listener);
					break;
				}
				if (typeof handler !== "function") return;
				this.addEventListener(method, handler, { [kForOnEventAttribute]: true });
			}
		});
	});
	WebSocket.prototype.addEventListener = addEventListener;
	WebSocket.prototype.removeEventListener = removeEventListener;
	module.exports = WebSocket;
	function initAsClient(websocket, address, protocols, options) {
		const opts = {
			allowSynchronousEvents: true,
			autoPong: true,
			closeTimeout: CLOSE_TIMEOUT,
			protocolVersion: protocolVersions[1],
			maxBufferedChunks: 262144,
			maxFragments: 16384,
			maxPayload: 0x6400000,
			maxPendingAutoPongs: 60,
			skipUTF8Validation: false,
			perMessageDeflate: true,
			followRedirects: false,
			maxRedirects: 10,
			...options,
			socketPath: void 0,
			hostname: void 0,
			protocol: void 0,
			protocols: void 0,
			timeout: void 0,
			method: "GET",
			host: void 0,
			path: void 0,
			port: void 0
		};
		if (!protocolVersions.includes(opts.protocolVersion)) throw new RangeError(`Unsupported protocol version: ${opts.protocolVersion} (supported versions: ${protocolVersions.join(", ")})`);
		let parsedUrl;
		if (address instanceof URL) parsedUrl = address;
		else try {
			parsedUrl = new URL(address);
		} catch {
			throw new SyntaxError(`Invalid URL: ${address}`);
		}
		if (parsedUrl.protocol === "http:" || parsedUrl.protocol === "https:") {
			parsedUrl = new URL(parsedUrl);
			parsedUrl.protocol = parsedUrl.protocol === "http:" ? "ws:" : "wss:";
		}
		websocket._url = parsedUrl.href;
		const isSecure = parsedUrl.protocol === "wss:";
		const isIpcUrl = parsedUrl.protocol === "ws+unix:";
		let invalidUrlMessage;
		if (parsedUrl.protocol !== "ws:" && !isSecure && !isIpcUrl) invalidUrlMessage = "The URL's protocol must be one of \"ws:\", \"wss:\", \"http:\", \"https:\", or \"ws+unix:\"";
		else if (isIpcUrl && !parsedUrl.pathname) invalidUrlMessage = "The URL's pathname is empty";
		else if (parsedUrl.hash) invalidUrlMessage = "The URL contains a fragment identifier";
		if (invalidUrlMessage) {
			const err = new SyntaxError(invalidUrlMessage);
			if (websocket._redirects === 0) throw err;
			else {
				emitErrorAndClose(websocket, err);
				return;
			}
		}
		const defaultPort = isSecure ? 443 : 80;
		const key = randomBytes(16).toString("base64");
		const request = isSecure ? https.request : http.request;
		const protocolSet = new Set();
		let perMessageDeflate;
		opts.createConnection = opts.createConnection || (isSecure ? tlsConnect : netConnect);
		opts.defaultPort = opts.defaultPort || defaultPort;
		opts.port = parsedUrl.port || defaultPort;
		opts.host = parsedUrl.hostname.startsWith("[") ? parsedUrl.hostname.slice(1, -1) : parsedUrl.hostname;
		opts.headers = {
			...opts.headers,
			"Sec-WebSocket-Version": opts.protocolVersion,
			"Sec-WebSocket-Key": key,
			Connection: "Upgrade",
			Upgrade: "websocket"
		};
		opts.path = parsedUrl.pathname + parsedUrl.search;
		opts.timeout = opts.handshakeTimeout;
		if (opts.perMessageDeflate) {
			perMessageDeflate = new PerMessageDeflate({
				...opts.perMessageDeflate,
				isServer: false,
				maxPayload: opts.maxPayload
			});
			opts.headers["Sec-WebSocket-Extensions"] = format({ [PerMessageDeflate.extensionName]: perMessageDeflate.offer() });
		}
		if (protocols.length) {
			for (const protocol of protocols) {
				if (typeof protocol !== "string" || !subprotocolRegex.test(protocol) || protocolSet.has(protocol)) throw new SyntaxError("An invalid or duplicated subprotocol was specified");
				protocolSet.add(protocol);
			}
			opts.headers["Sec-WebSocket-Protocol"] = protocols.join(",");
		}
		if (opts.origin) {
			if (opts.protocolVersion < 13) opts.headers["Sec-WebSocket-Origin"] = opts.origin;
			else opts.headers.Origin = opts.origin;
		}
		if (parsedUrl.username || parsedUrl.password) opts.auth = `${querystring.unescape(parsedUrl.username)}:${querystring.unescape(parsedUrl.password)}`;
		if (isIpcUrl) {
			const i = opts.path.indexOf(":");
			if (i === -1) {
				opts.socketPath = opts.path;
				opts.path = "";
			} else {
				opts.socketPath = opts.path.slice(0, i);
				opts.path = opts.path.slice(i + 1);
			}
		}
		let req;
		if (opts.followRedirects) {
			if (websocket._redirects === 0) {
				websocket._originalIpc = isIpcUrl;
				websocket._originalSecure = isSecure;
				websocket._originalHostOrSocketPath = isIpcUrl ? opts.socketPath : parsedUrl.host;
				const headers = options && options.headers;
				options = {
					...options,
					headers: {}
				};
				if (headers) for (const [key, value] of Object.entries(headers)) options.headers[key.toLowerCase()] = value;
			} else if (websocket.listenerCount("redirect") === 0) {
				const isSameHost = isIpcUrl ? websocket._originalIpc ? opts.socketPath === websocket._originalHostOrSocketPath : false : websocket._originalIpc ? false : parsedUrl.host === websocket._originalHostOrSocketPath;
				if (!isSameHost || websocket._originalSecure && !isSecure) {
					delete opts.headers.authorization;
					delete opts.headers.cookie;
					if (!isSameHost) delete opts.headers.host;
					opts.auth = void 0;
				}
			}
			if (opts.auth && !options.headers.authorization) options.headers.authorization = "Basic " + Buffer.from(opts.auth).toString("base64");
			try {
				req = websocket._req = request(opts);
			} catch (err) {
				if (websocket._redirects === 0) throw err;
				emitErrorAndClose(websocket, err);
				return;
			}
			if (websocket._redirects) websocket.emit("redirect", websocket.url, req);
		} else req = websocket._req = request(opts);
		if (opts.timeout) req.on("timeout", () => {
			abortHandshake(websocket, req, "Opening handshake has timed out");
		});
		req.on("error", (err) => {
			if (req === null || req[kAborted]) return;
			req = websocket._req = null;
			emitErrorAndClose(websocket, err);
		});
		req.on("information", (info) => {
			if (req[kAborted]) return;
			abortHandshake(websocket, req, `Unexpected server response: ${info.statusCode}`);
		});
		req.on("response", (res) => {
			if (req[kAborted]) return;
			const location = res.headers.location;
			const statusCode = res.statusCode;
			if (location && opts.followRedirects && statusCode >= 300 && statusCode < 400) {
				if (++websocket._redirects > opts.maxRedirects) {
					abortHandshake(websocket, req, "Maximum redirects exceeded");
					return;
				}
				req.abort();
				let addr;
				try {
					addr = new URL(location, address);
				} catch (e) {
					emitErrorAndClose(websocket, new SyntaxError(`Invalid URL: ${location}`));
					return;
				}
				initAsClient(websocket, addr, protocols, options);
			} else if (!websocket.emit("unexpected-response", req, res)) abortHandshake(websocket, req, `Unexpected server response: ${res.statusCode}`);
		});
		req.on("upgrade", (res, socket, head) => {
			if (req[kAborted]) return;
			websocket.emit("upgrade", res);
			if (websocket.readyState !== WebSocket.CONNECTING) return;
			req = websocket._req = null;
			const upgrade = res.headers.upgrade;
			if (upgrade === void 0 || upgrade.toLowerCase() !== "websocket") {
				abortHandshake(websocket, socket, "Invalid Upgrade header");
				return;
			}
			const digest = createHash("sha1").update(key + GUID).digest("base64");
			if (res.headers["sec-websocket-accept"] !== digest) {
				abortHandshake(websocket, socket, "Invalid Sec-WebSocket-Accept header");
				return;
			}
			const serverProt = res.headers["sec-websocket-protocol"];
			let protError;
			if (serverProt !== void 0) {
				if (!protocolSet.size) protError = "Server sent a subprotocol but none was requested";
				else if (!protocolSet.has(serverProt)) protError = "Server sent an invalid subprotocol";
			} else if (protocolSet.size) protError = "Server sent no subprotocol";
			if (protError) {
				abortHandshake(websocket, socket, protError);
				return;
			}
			if (serverProt) websocket._protocol = serverProt;
			const secWebSocketExtensions = res.headers["sec-websocket-extensions"];
			if (secWebSocketExtensions !== void 0) {
				if (!perMessageDeflate) {
					abortHandshake(websocket, socket, "Server sent a Sec-WebSocket-Extensions header but no extension was requested");
					return;
				}
				let extensions;
				try {
					extensions = parse(secWebSocketExtensions);
				} catch (err) {
					abortHandshake(websocket, socket, "Invalid Sec-WebSocket-Extensions header");
					return;
				}
				const extensionNames = Object.keys(extensions);
				if (extensionNames.length !== 1 || extensionNames[0] !== PerMessageDeflate.extensionName) {
					abortHandshake(websocket, socket, "Server indicated an extension that was not requested");
					return;
				}
				try {
					perMessageDeflate.accept(extensions[PerMessageDeflate.extensionName]);
				} catch (err) {
					abortHandshake(websocket, socket, "Invalid Sec-WebSocket-Extensions header");
					return;
				}
				websocket._extensions[PerMessageDeflate.extensionName] = perMessageDeflate;
			}
			websocket.setSocket(socket, head, {
				allowSynchronousEvents: opts.allowSynchronousEvents,
				generateMask: opts.generateMask,
				maxBufferedChunks: opts.maxBufferedChunks,
				maxFragments: opts.maxFragments,
				maxPayload: opts.maxPayload,
				skipUTF8Validation: opts.skipUTF8Validation
			});
		});
		if (opts.finishRequest) opts.finishRequest(req, websocket);
		else req.end();
		return opts;
	}
	function emitErrorAndClose(websocket, err) {
		websocket._readyState = WebSocket.CLOSING;
		websocket._errorEmitted = true;
		websocket.emit("error", err);
		websocket.emitClose();
	}
	function netConnect(options) {
		options.path = options.socketPath;
		return net.connect(options);
	}
	function tlsConnect(options) {
		options.path = void 0;
		if (!options.servername && options.servername !== "") options.servername = net.isIP(options.host) ? "" : options.host;
		return tls.connect(options);
	}
	function abortHandshake(websocket, stream, message) {
		websocket._readyState = WebSocket.CLOSING;
		const err = new Error(message);
		Error.captureStackTrace(err, abortHandshake);
		if (stream.setHeader) {
			stream[kAborted] = true;
			stream.abort();
			if (stream.socket && !stream.socket.destroyed) stream.socket.destroy();
			process.nextTick(emitErrorAndClose, websocket, err);
		} else {
			stream.destroy(err);
			stream.once("error", websocket.emit.bind(websocket, "error"));
			stream.once("close", websocket.emitClose.bind(websocket));
		}
	}
	function sendAfterClose(websocket, data, cb) {
		if (data) {
			const length = isBlob(data) ? data.size : toBuffer(data).length;
			if (websocket._socket) websocket._sender._bufferedBytes += length;
			else websocket._bufferedAmount += length;
		}
		if (cb) {
			const err = new Error(`WebSocket is not open: readyState ${websocket.readyState} (${readyStates[websocket.readyState]})`);
			process.nextTick(cb, err);
		}
	}
	function receiverOnConclude(code, reason) {
		const websocket = this[kWebSocket];
		websocket._closeFrameReceived = true;
		websocket._closeCode = code;
		if (reason.length === 0) websocket._closeMessage = EMPTY_BUFFER;
		else {
			websocket._closeMessage = Buffer.allocUnsafeSlow(reason.length);
			websocket._closeMessage.set(reason);
		}
		if (websocket._socket[kWebSocket] === void 0) return;
		websocket._socket.removeListener("data", socketOnData);
		process.nextTick(resume, websocket._socket);
		if (code === 1005) websocket.close();
		else websocket.close(code, reason);
	}
	function receiverOnDrain() {
		const websocket = this[kWebSocket];
		if (!websocket.isPaused) websocket._socket.resume();
	}
	function receiverOnError(err) {
		const websocket = this[kWebSocket];
		if (websocket._socket[kWebSocket] !== void 0) {
			websocket._socket.removeListener("data", socketOnData);
			process.nextTick(resume, websocket._socket);
			websocket.close(err[kStatusCode]);
		}
		if (!websocket._errorEmitted) {
			websocket._errorEmitted = true;
			websocket.emit("error", err);
		}
	}
	function receiverOnFinish() {
		this[kWebSocket].emitClose();
	}
	function receiverOnMessage(data, isBinary) {
		this[kWebSocket].emit("message", data, isBinary);
	}
	function receiverOnPing(data) {
		const websocket = this[kWebSocket];
		if (websocket._autoPong && websocket.readyState === WebSocket.OPEN) {
			if (websocket._maxPendingAutoPongs > 0 && websocket._pendingAutoPongs >= websocket._maxPendingAutoPongs) websocket.terminate();
			else {
				websocket._pendingAutoPongs++;
				websocket.pong(data, !this._isServer, websocket._autoPongComplete);
			}
		}
		websocket.emit("ping", data);
	}
	function autoPongComplete(websocket) {
		websocket._pendingAutoPongs--;
	}
	function receiverOnPong(data) {
		this[kWebSocket].emit("pong", data);
	}
	function resume(stream) {
		stream.resume();
	}
	function senderOnError(err) {
		const websocket = this[kWebSocket];
		if (websocket.readyState === WebSocket.CLOSED) return;
		if (websocket.readyState === WebSocket.OPEN) {
			websocket._readyState = WebSocket.CLOSING;
			setCloseTimer(websocket);
		}
		this._socket.end();
		if (!websocket._errorEmitted) {
			websocket._errorEmitted = true;
			websocket.emit("error", err);
		}
	}
	function setCloseTimer(websocket) {
		websocket._closeTimer = setTimeout(websocket._socket.destroy.bind(websocket._socket), websocket._closeTimeout);
	}
	function socketOnClose() {
		const websocket = this[kWebSocket];
		this.removeListener("close", socketOnClose);
		this.removeListener("data", socketOnData);
		this.removeListener("end", socketOnEnd);
		websocket._readyState = WebSocket.CLOSING;
		if (!this._readableState.endEmitted && !websocket._closeFrameReceived && !websocket._receiver._writableState.errorEmitted && this._readableState.length !== 0) {
			const chunk = this.read(this._readableState.length);
			websocket._receiver.write(chunk);
		}
		websocket._receiver.end();
		this[kWebSocket] = void 0;
		clearTimeout(websocket._closeTimer);
		if (websocket._receiver._writableState.finished || websocket._receiver._writableState.errorEmitted) websocket.emitClose();
		else {
			websocket._receiver.on("error", receiverOnFinish);
			websocket._receiver.on("finish", receiverOnFinish);
		}
	}
	function socketOnData(chunk) {
		if (!this[kWebSocket]._receiver.write(chunk)) this.pause();
	}
	function socketOnEnd() {
		const websocket = this[kWebSocket];
		websocket._readyState = WebSocket.CLOSING;
		websocket._receiver.end();
		this.end();
	}
	function socketOnError() {
		const websocket = this[kWebSocket];
		this.removeListener("error", socketOnError);
		this.on("error", NOOP);
		if (websocket) {
			websocket._readyState = WebSocket.CLOSING;
			this.destroy();
		}
	}
}));
var require_stream = __commonJSMin(((exports, module) => {
	require_websocket();
	const { Duplex } = __require()("stream");
	function emitClose(stream) {
		stream.emit("close");
	}
	function duplexOnEnd() {
		if (!this.destroyed && this._writableState.finished) this.destroy();
	}
	function duplexOnError(err) {
		this.removeListener("error", duplexOnError);
		this.destroy();
		if (this.listenerCount("error") === 0) this.emit("error", err);
	}
	function createWebSocketStream(ws, options) {
		let terminateOnDestroy = true;
		const duplex = new Duplex({
			...options,
			autoDestroy: false,
			emitClose: false,
			objectMode: false,
			writableObjectMode: false
		});
		ws.on("message", function message(msg, isBinary) {
			const data = !isBinary && duplex._readableState.objectMode ? msg.toString() : msg;
			if (!duplex.push(data)) ws.pause();
		});
		ws.once("error", function error(err) {
			if (duplex.destroyed) return;
			terminateOnDestroy = false;
			duplex.destroy(err);
		});
		ws.once("close", function close() {
			if (duplex.destroyed) return;
			duplex.push(null);
		});
		duplex._destroy = function(err, callback) {
			if (ws.readyState === ws.CLOSED) {
				callback(err);
				process.nextTick(emitClose, duplex);
				return;
			}
			let called = false;
			ws.once("error", function error(err) {
				called = true;
				callback(err);
			});
			ws.once("close", function close() {
				if (!called) callback(err);
				process.nextTick(emitClose, duplex);
			});
			if (terminateOnDestroy) ws.terminate();
		};
		duplex._final = function(callback) {
			if (ws.readyState === ws.CONNECTING) {
				ws.once("open", function open() {
					duplex._final(callback);
				});
				return;
			}
			if (ws._socket === null) return;
			if (ws._socket._writableState.finished) {
				callback();
				if (duplex._readableState.endEmitted) duplex.destroy();
			} else {
				ws._socket.once("finish", function finish() {
					callback();
				});
				ws.close();
			}
		};
		duplex._read = function() {
			if (ws.isPaused) ws.resume();
		};
		duplex._write = function(chunk, encoding, callback) {
			if (ws.readyState === ws.CONNECTING) {
				ws.once("open", function open() {
					duplex._write(chunk, encoding, callback);
				});
				return;
			}
			ws.send(chunk, callback);
		};
		duplex.on("end", duplexOnEnd);
		duplex.on("error", duplexOnError);
		return duplex;
	}
	module.exports = createWebSocketStream;
}));
var require_subprotocol = __commonJSMin(((exports, module) => {
	const { tokenChars } = require_validation();
	function parse(header) {
		const protocols = new Set();
		let start = -1;
		let end = -1;
		let i = 0;
		for (; i < header.length; i++) {
			const code = header.charCodeAt(i);
			if (end === -1 && tokenChars[code] === 1) {
				if (start === -1) start = i;
			} else if (i !== 0 && (code === 32 || code === 9)) {
				if (end === -1 && start !== -1) end = i;
			} else if (code === 44) {
				if (start === -1) throw new SyntaxError(`Unexpected character at index ${i}`);
				if (end === -1) end = i;
				const protocol = header.slice(start, end);
				if (protocols.has(protocol)) throw new SyntaxError(`The "${protocol}" subprotocol is duplicated`);
				protocols.add(protocol);
				start = end = -1;
			} else throw new SyntaxError(`Unexpected character at index ${i}`);
		}
		if (start === -1 || end !== -1) throw new SyntaxError("Unexpected end of input");
		const protocol = header.slice(start, i);
		if (protocols.has(protocol)) throw new SyntaxError(`The "${protocol}" subprotocol is duplicated`);
		protocols.add(protocol);
		return protocols;
	}
	module.exports = { parse };
}));
var require_websocket_server = __commonJSMin(((exports, module) => {
	const EventEmitter = __require()("events");
	const http = __require()("http");
	const { Duplex } = __require()("stream");
	const { createHash } = __require()("crypto");
	const extension = require_extension();
	const PerMessageDeflate = require_permessage_deflate();
	const subprotocol = require_subprotocol();
	const WebSocket = require_websocket();
	const { CLOSE_TIMEOUT, GUID, kWebSocket } = require_constants();
	const keyRegex = /^[+/0-9A-Za-z]{22}==$/;
	const RUNNING = 0;
	const CLOSING = 1;
	const CLOSED = 2;
	var WebSocketServer = class extends EventEmitter {
		constructor(options, callback) {
			super();
			options = {
				allowSynchronousEvents: true,
				autoPong: true,
				maxBufferedChunks: 262144,
				maxFragments: 16384,
				maxPayload: 0x6400000,
				maxPendingAutoPongs: 60,
				skipUTF8Validation: false,
				perMessageDeflate: false,
				handleProtocols: null,
				clientTracking: true,
				closeTimeout: CLOSE_TIMEOUT,
				verifyClient: null,
				noServer: false,
				backlog: null,
				server: null,
				host: null,
				path: null,
				port: null,
				WebSocket,
				...options
			};
			if (options.port == null && !options.server && !options.noServer || options.port != null && (options.server || options.noServer) || options.server && options.noServer) throw new TypeError("One and only one of the \"port\", \"server\", or \"noServer\" options must be specified");
			if (options.port != null) {
				this._server = http.createServer((req, res) => {
					const body = http.STATUS_CODES[426];
					res.writeHead(426, {
						Connection: "Upgrade",
						"Content-Length": body.length,
						"Content-Type": "text/plain",
						Upgrade: "websocket"
					});
					res.end(body);
				});
				this._server.listen(options.port, options.host, options.backlog, callback);
			} else if (options.server) this._server = options.server;
			if (this._server) {
				const emitConnection = this.emit.bind(this, "connection");
				this._removeListeners = addListeners(this._server, {
					listening: this.emit.bind(this, "listening"),
					error: this.emit.bind(this, "error"),
					upgrade: (req, socket, head) => {
						this.handleUpgrade(req, socket, head, emitConnection);
					}
				});
			}
			if (options.perMessageDeflate === true) options.perMessageDeflate = {};
			if (options.clientTracking) {
				this.clients = new Set();
				this._shouldEmitClose = false;
			}
			this.options = options;
			this._state = RUNNING;
		}
		address() {
			if (this.options.noServer) throw new Error("The server is operating in \"noServer\" mode");
			if (!this._server) return null;
			return this._server.address();
		}
		close(cb) {
			if (this._state === CLOSED) {
				if (cb) this.once("close", () => {
					cb(new Error("The server is not running"));
				});
				process.nextTick(emitClose, this);
				return;
			}
			if (cb) this.once("close", cb);
			if (this._state === CLOSING) return;
			this._state = CLOSING;
			if (this.options.noServer || this.options.server) {
				if (this._server) {
					this._removeListeners();
					this._removeListeners = this._server = null;
				}
				if (this.clients) {
					if (!this.clients.size) process.nextTick(emitClose, this);
					else this._shouldEmitClose = true;
				} else process.nextTick(emitClose, this);
			} else {
				const server = this._server;
				this._removeListeners();
				this._removeListeners = this._server = null;
				server.close(() => {
					emitClose(this);
				});
			}
		}
		shouldHandle(req) {
			if (this.options.path) {
				const index = req.url.indexOf("?");
				if ((index !== -1 ? req.url.slice(0, index) : req.url) !== this.options.path) return false;
			}
			return true;
		}
		handleUpgrade(req, socket, head, cb) {
			socket.on("error", socketOnError);
			const key = req.headers["sec-websocket-key"];
			const upgrade = req.headers.upgrade;
			const version = req.headers["sec-websocket-version"];
			if (req.method !== "GET") {
				abortHandshakeOrEmitwsClientError(this, req, socket, 405, "Invalid HTTP method", { Allow: "GET" });
				return;
			}
			if (upgrade === void 0 || upgrade.toLowerCase() !== "websocket") {
				abortHandshakeOrEmitwsClientError(this, req, socket, 400, "Invalid Upgrade header");
				return;
			}
			if (key === void 0 || !keyRegex.test(key)) {
				abortHandshakeOrEmitwsClientError(this, req, socket, 400, "Missing or invalid Sec-WebSocket-Key header");
				return;
			}
			if (version !== "13" && version !== "8") {
				abortHandshakeOrEmitwsClientError(this, req, socket, 400, "Missing or invalid Sec-WebSocket-Version header", { "Sec-WebSocket-Version": "13, 8" });
				return;
			}
			if (!this.shouldHandle(req)) {
				abortHandshake(socket, 400);
				return;
			}
			const secWebSocketProtocol = req.headers["sec-websocket-protocol"];
			let protocols = new Set();
			if (secWebSocketProtocol !== void 0) try {
				protocols = subprotocol.parse(secWebSocketProtocol);
			} catch (err) {
				abortHandshakeOrEmitwsClientError(this, req, socket, 400, "Invalid Sec-WebSocket-Protocol header");
				return;
			}
			const secWebSocketExtensions = req.headers["sec-websocket-extensions"];
			const extensions = {};
			if (this.options.perMessageDeflate && secWebSocketExtensions !== void 0) {
				const perMessageDeflate = new PerMessageDeflate({
					...this.options.perMessageDeflate,
					isServer: true,
					maxPayload: this.options.maxPayload
				});
				try {
					const offers = extension.parse(secWebSocketExtensions);
					if (offers[PerMessageDeflate.extensionName]) {
						perMessageDeflate.accept(offers[PerMessageDeflate.extensionName]);
						extensions[PerMessageDeflate.extensionName] = perMessageDeflate;
					}
				} catch (err) {
					abortHandshakeOrEmitwsClientError(this, req, socket, 400, "Invalid or unacceptable Sec-WebSocket-Extensions header");
					return;
				}
			}
			if (this.options.verifyClient) {
				const info = {
					origin: req.headers[`${version === "8" ? "sec-websocket-origin" : "origin"}`],
					secure: !!(req.socket.authorized || req.socket.encrypted),
					req
				};
				if (this.options.verifyClient.length === 2) {
					this.options.verifyClient(info, (verified, code, message, headers) => {
						if (!verified) return abortHandshake(socket, code || 401, message, headers);
						this.completeUpgrade(extensions, key, protocols, req, socket, head, cb);
					});
					return;
				}
				if (!this.options.verifyClient(info)) return abortHandshake(socket, 401);
			}
			this.completeUpgrade(extensions, key, protocols, req, socket, head, cb);
		}
		completeUpgrade(extensions, key, protocols, req, socket, head, cb) {
			if (!socket.readable || !socket.writable) return socket.destroy();
			if (socket[kWebSocket]) throw new Error("server.handleUpgrade() was called more than once with the same socket, possibly due to a misconfiguration");
			if (this._state > RUNNING) return abortHandshake(socket, 503);
			const headers = [
				"HTTP/1.1 101 Switching Protocols",
				"Upgrade: websocket",
				"Connection: Upgrade",
				`Sec-WebSocket-Accept: ${createHash("sha1").update(key + GUID).digest("base64")}`
			];
			const ws = new this.options.WebSocket(null, void 0, this.options);
			if (protocols.size) {
				const protocol = this.options.handleProtocols ? this.options.handleProtocols(protocols, req) : protocols.values().next().value;
				if (protocol) {
					headers.push(`Sec-WebSocket-Protocol: ${protocol}`);
					ws._protocol = protocol;
				}
			}
			if (extensions[PerMessageDeflate.extensionName]) {
				const params = extensions[PerMessageDeflate.extensionName].params;
				const value = extension.format({ [PerMessageDeflate.extensionName]: [params] });
				headers.push(`Sec-WebSocket-Extensions: ${value}`);
				ws._extensions = extensions;
			}
			this.emit("headers", headers, req);
			socket.write(headers.concat("\r\n").join("\r\n"));
			socket.removeListener("error", socketOnError);
			ws.setSocket(socket, head, {
				allowSynchronousEvents: this.options.allowSynchronousEvents,
				maxBufferedChunks: this.options.maxBufferedChunks,
				maxFragments: this.options.maxFragments,
				maxPayload: this.options.maxPayload,
				skipUTF8Validation: this.options.skipUTF8Validation
			});
			if (this.clients) {
				this.clients.add(ws);
				ws.on("close", () => {
					this.clients.delete(ws);
					if (this._shouldEmitClose && !this.clients.size) process.nextTick(emitClose, this);
				});
			}
			cb(ws, req);
		}
	};
	module.exports = WebSocketServer;
	function addListeners(server, map) {
		for (const event of Object.keys(map)) server.on(event, map[event]);
		return function removeListeners() {
			for (const event of Object.keys(map)) server.removeListener(event, map[event]);
		};
	}
	function emitClose(server) {
		server._state = CLOSED;
		server.emit("close");
	}
	function socketOnError() {
		this.destroy();
	}
	function abortHandshake(socket, code, message, headers) {
		message = message || http.STATUS_CODES[code];
		headers = {
			Connection: "close",
			"Content-Type": "text/html",
			"Content-Length": Buffer.byteLength(message),
			...headers
		};
		socket.once("finish", socket.destroy);
		socket.end(`HTTP/1.1 ${code} ${http.STATUS_CODES[code]}\r\n` + Object.keys(headers).map((h) => `${h}: ${headers[h]}`).join("\r\n") + "\r\n\r\n" + message);
	}
	function abortHandshakeOrEmitwsClientError(server, req, socket, code, message, headers) {
		if (server.listenerCount("wsClientError")) {
			const err = new Error(message);
			Error.captureStackTrace(err, abortHandshakeOrEmitwsClientError);
			server.emit("wsClientError", err, socket, req);
		} else abortHandshake(socket, code, message, headers);
	}
}));
require_stream();
require_extension();
require_permessage_deflate();
require_receiver();
require_sender();
require_subprotocol();
require_websocket();
var import_websocket_server = __toESM(require_websocket_server(), 1);
const graceMilliseconds = 5e3;
const timeouts = {
	headersTimeout: 2e4,
	requestTimeout: 12e4,
	keepAliveTimeout: 75e3,
	connectionsCheckingInterval: 5e3
};
const notFound = {
	status: 404,
	body: { error: "There is no such route" }
};
async function listen({ host, port, tls }, scheme, answer) {
	async function respond(request, response) {
		const closed = new AbortController();
		response.once("close", () => closed.abort());
		const { status, body, headers } = request.url === routes.health ? {
			status: 200,
			body: { ok: true }
		} : await answer(request, closed.signal);
		response.writeHead(status, {
			"content-type": "application/json",
			"cache-control": "no-store",
			...!server.listening && { connection: "close" },
			...headers
		});
		response.end(toWire(body));
	}
	const server = tls ? createServer$1({
		...timeouts,
		...tls,
		handshakeTimeout: timeouts.headersTimeout
	}, respond) : createServer(timeouts, respond);
	server.maxConnections = limits.connections.most;
	const sockets = new Set();
	server.on("connection", (socket) => {
		sockets.add(socket.once("close", () => sockets.delete(socket)));
	});
	try {
		await once(server.listen(port, host), "listening");
	} catch (cause) {
		const { code } = cause;
		throw new MachsealError("io", `Cannot listen on port ${port} of ${host}: ${code}`, {
			hint: phrase`Give ${flag("listen")} an address of this machine and a free port. Port 0 picks one.`,
			cause
		});
	}
	server.on("error", () => {});
	const bound = server.address();
	const name = host.includes(":") ? `[${host}]` : host;
	return {
		server,
		url: new URL(`${scheme}${tls ? "s" : ""}://${name}:${bound.port}`),
		async close() {
			const graceTimer = setTimeout(() => {
				for (const socket of sockets) socket.destroy();
			}, graceMilliseconds);
			await new Promise((resolve) => server.close(resolve));
			clearTimeout(graceTimer);
		}
	};
}
const note = nullish(pipe(string(), maxLength(1024)), null);
const envelope = { request_id: note };
const request = variant("api", [
	object({
		...envelope,
		api: literal("hello")
	}),
	object({
		...envelope,
		api: literal("create-session"),
		payload: object({
			session_id: sessionId,
			ttl: nullish(pipe(number(), minValue(0)), 600),
			context: note
		})
	}),
	object({
		...envelope,
		api: literal("join-session"),
		payload: object({
			session_id: sessionId,
			context: note
		})
	}),
	object({
		...envelope,
		api: literal("send-message"),
		payload: object({
			session_id: sessionId,
			message: string()
		})
	}),
	object({
		...envelope,
		api: literal("goodbye"),
		payload: object({
			session_id: sessionId,
			reason: note
		})
	})
]);
const mostErrors = 5;
function error(code, message) {
	return { reply: {
		type: "error",
		payload: {
			code,
			message
		}
	} };
}
var RelaySessions = class {
	#byId = new Map();
	#byClient = new Map();
	#errors = new WeakMap();
	#log;
	constructor(log) {
		this.#log = log;
	}
	has(client) {
		return this.#byClient.has(client);
	}
	receive(client, text) {
		const errors = this.#errors.get(client) ?? 0;
		if (errors >= mostErrors) return;
		const asked = fromWire(request, text ?? "");
		const { reply, push } = asked ? this.#handle(client, asked) : error("BAD_REQUEST", "That is not a request of this protocol");
		client.send({
			...reply,
			request_id: asked?.request_id ?? null
		});
		push?.();
		if (reply.type !== "error") return;
		this.#errors.set(client, errors + 1);
		if (errors + 1 === mostErrors) client.close();
	}
	lose(client) {
		const session = this.#byClient.get(client);
		if (session) this.#end(session, {
			reason: "its connection was lost",
			lost: true
		}, client);
	}
	#handle(client, asked) {
		if (asked.api === "hello") return { reply: {
			type: "greeting",
			payload: { apis: ["hello", ...sessionApis] }
		} };
		const { session_id: id } = asked.payload;
		const session = this.#byId.get(id);
		if (asked.api === "create-session") {
			if (session || this.has(client)) return error("SESSION_CREATE_FAILED", "The id is taken, or this connection has a session");
			const { ttl, context } = asked.payload;
			const created = {
				id,
				context,
				members: [client],
				expiry: this.#expire(id, ttl)
			};
			this.#byId.set(id, created);
			this.#byClient.set(client, created);
			this.#log(`A session is open (${this.#byId.size} in all)`);
			return { reply: { type: "session-created" } };
		}
		const other = session?.members.find((member) => member !== client);
		if (asked.api === "join-session") {
			if (session?.members.length !== 1 || this.has(client)) return error("SESSION_JOIN_FAILED", "No such session is waiting");
			session.members.push(client);
			this.#byClient.set(client, session);
			clearTimeout(session.expiry);
			session.expiry = this.#expire(id, longestSessionSeconds);
			const joined = (context) => ({
				type: "session-joined",
				payload: { context }
			});
			return {
				reply: joined(session.context),
				push: () => other?.send(joined(asked.payload.context))
			};
		}
		if (!session?.members.includes(client)) return error("NOT_SESSION_MEMBER", "This connection is not in that session");
		if (asked.api === "goodbye") {
			const payload = { reason: asked.payload.reason };
			return {
				reply: {
					type: "session-closed",
					payload
				},
				push: () => this.#end(session, payload, client)
			};
		}
		if (!other) return error("MESSAGE_SEND_FAILURE", "Nobody has joined the session");
		const payload = { message: asked.payload.message };
		return {
			reply: { type: "message-sent" },
			push: () => other.send({
				type: "peer-message",
				payload
			})
		};
	}
	#expire(id, seconds) {
		const end = () => {
			const session = this.#byId.get(id);
			if (session) this.#end(session, {
				reason: "the session expired",
				lost: true
			});
		};
		return setTimeout(end, Math.min(seconds, longestSessionSeconds) * 1e3);
	}
	#end(session, payload, leaver) {
		clearTimeout(session.expiry);
		this.#byId.delete(session.id);
		for (const member of session.members) {
			this.#byClient.delete(member);
			if (member !== leaver) member.send({
				type: "session-closed",
				payload
			});
		}
		this.#log(`A session has ended (${this.#byId.size} left)`);
	}
};
const usualLimits = {
	pingSeconds: 30,
	silenceSeconds: 600,
	heldBytes: limits.relayHeldBytes.most
};
async function startRelay(settings, context, { pingSeconds, silenceSeconds, heldBytes } = usualLimits) {
	const { server, url, close } = await listen(settings, "ws", async () => notFound);
	const sessions = new RelaySessions((message) => context.report({
		type: "detail",
		message
	}));
	const connections = new Set();
	let total = 0;
	function count(connection) {
		const held = connections.has(connection) ? connection.unread + connection.socket.bufferedAmount : 0;
		total += held - connection.held;
		connection.held = held;
	}
	function drop(connection) {
		connections.delete(connection);
		count(connection);
		connection.socket.terminate();
		sessions.lose(connection);
	}
	function enforceHeldBytes(connection) {
		count(connection);
		if (total <= heldBytes) return;
		connections.forEach(count);
		for (const largest of [...connections].sort((left, right) => right.held - left.held)) if (total > heldBytes) drop(largest);
	}
	function admit(socket, request) {
		const connection = {
			socket,
			unread: 0,
			held: 0,
			heardAt: performance.now(),
			wasIdle: false,
			send(frame) {
				socket.send(JSON.stringify(frame));
				enforceHeldBytes(connection);
			},
			close: () => socket.close(1008)
		};
		connections.add(connection);
		request.socket.prependListener("data", (chunk) => {
			connection.unread += chunk.length;
			connection.heardAt = performance.now();
			enforceHeldBytes(connection);
		});
		socket.on("message", (data, isBinary) => {
			connection.unread = 0;
			if (connections.has(connection)) sessions.receive(connection, isBinary ? void 0 : String(data));
		});
		socket.on("error", () => sessions.lose(connection));
		socket.on("close", () => drop(connection));
	}
	const upgrader = new import_websocket_server.default({
		noServer: true,
		clientTracking: false,
		maxPayload: limits.remoteMessageBytes.most
	});
	server.on("upgrade", (request, socket, head) => upgrader.handleUpgrade(request, socket, head, admit));
	const pinger = setInterval(() => {
		for (const connection of connections) {
			const isIdle = !sessions.has(connection);
			if (performance.now() - connection.heardAt > silenceSeconds * 1e3 || isIdle && connection.wasIdle) drop(connection);
			else connection.socket.ping();
			connection.wasIdle = isIdle;
		}
	}, pingSeconds * 1e3);
	return {
		url,
		close() {
			clearInterval(pinger);
			upgrader.close();
			for (const { socket } of connections) socket.close(1001);
			return close();
		}
	};
}
function prepareVerify(options) {
	return [options && validateAlgorithms("algorithms", options.algorithms), options?.crit];
}
function parseProtectedHeader(encodedProtectedHeader) {
	return encodedProtectedHeader === void 0 ? {} : parseJoseHeader(encodedProtectedHeader, JWSInvalid, "JWS Protected Header is invalid");
}
function encodeCompactUnencodedPayload(payload) {
	try {
		return encode(payload);
	} catch (cause) {
		throw new JWSInvalid("JWS Compact Serialization payload must use only ASCII characters", { cause });
	}
}
async function verifySignature(jws, shared, key, encodeUnencodedPayload, parsedProtected) {
	const { protected: encodedProtectedHeader, header, payload: inputPayload } = jws, protectedHeader = parsedProtected ?? parseProtectedHeader(encodedProtectedHeader);
	if (!isDisjoint(protectedHeader, header)) throw new JWSInvalid("JWS Protected and JWS Unprotected Header Parameter names must be disjoint");
	const joseHeader = {
		...protectedHeader,
		...header
	}, b64 = validateB64(protectedHeader, validateCrit(JWSInvalid, JWS_RECOGNIZED, shared[1], protectedHeader, joseHeader)), { alg } = joseHeader;
	if (typeof alg != "string" || !alg) throw new JWSInvalid("JWS \"alg\" (Algorithm) Header Parameter missing or invalid");
	if (shared[0] && !shared[0].has(alg)) throw new JOSEAlgNotAllowed("\"alg\" (Algorithm) Header Parameter value not allowed");
	if (b64) {
		if (typeof inputPayload != "string") throw new JWSInvalid("JWS Payload must be a string");
	} else if (typeof inputPayload != "string" && !(inputPayload instanceof Uint8Array)) throw new JWSInvalid("JWS Payload must be a string or an Uint8Array instance");
	const signingPayload = b64 || typeof inputPayload != "string" ? inputPayload : encodeUnencodedPayload(inputPayload);
	let resolvedKey = !1;
	typeof key == "function" && (key = await key(structuredClone(protectedHeader), structuredClone(jws)), resolvedKey = !0);
	const entry = jwsAlgorithm(alg), signingInput = concat(encodedProtectedHeader !== void 0 ? encode(encodedProtectedHeader) : new Uint8Array(), encode("."), typeof signingPayload == "string" ? shared[2] ??= encodeAsciiMember(signingPayload, "payload", JWSInvalid) : signingPayload), signature = decodeBase64url(jws.signature, "signature", JWSInvalid), verificationKey = await prepareKey(entry, key, "verify"), cryptoKey = await rawKey(verificationKey, entry.subtle, "verify");
	entry.minRsaBits && checkModulusLength(entry.alg, cryptoKey);
	let verified = !1;
	try {
		verified = await crypto.subtle.verify(entry.signing, cryptoKey, signature, signingInput);
	} catch (cause) {
		throw new JWSSignatureVerificationFailed(void 0, { cause });
	}
	if (!verified) throw new JWSSignatureVerificationFailed();
	const result = { payload: typeof signingPayload == "string" ? decodeBase64url(signingPayload, "payload", JWSInvalid) : signingPayload };
	return encodedProtectedHeader !== void 0 && (result.protectedHeader = protectedHeader), header !== void 0 && (result.unprotectedHeader = header), resolvedKey ? [{
		...result,
		key: verificationKey
	}, b64] : [result, b64];
}
async function verifyCompact(jws, shared, key) {
	if (jws instanceof Uint8Array && (jws = decoder.decode(jws)), typeof jws != "string") throw new JWSInvalid("Compact JWS must be a string or Uint8Array");
	const { 0: protectedHeader, 1: payload, 2: signature, length } = jws.split(".");
	if (length !== 3) throw new JWSInvalid("Invalid Compact JWS");
	return verifySignature({
		payload,
		protected: protectedHeader,
		signature
	}, shared, key, encodeCompactUnencodedPayload);
}
async function jwtVerify(jwt, key, options) {
	const [verified, b64] = await verifyCompact(jwt, prepareVerify(options), key);
	if (!b64) throw new JWTInvalid("JWTs MUST NOT use unencoded payload");
	const payload = validateClaimsSet(verified.protectedHeader, verified.payload, options);
	return {
		...verified,
		payload
	};
}
function isUsableJWK(jwk, entry, alg, kid) {
	const { kty, key_ops: keyOps, ext, kid: jwkKid, alg: jwkAlg, use, crv } = jwk;
	return (ext === void 0 || typeof ext == "boolean") && (keyOps === void 0 || Array.isArray(keyOps) && keyOps.every((operation, index) => typeof operation == "string" && keyOps.indexOf(operation) === index) && keyOps.includes("verify")) && entry.kty.includes(kty) && (kid === void 0 || typeof kid == "string" && kid === jwkKid) && (jwkAlg === void 0 ? kty !== "AKP" : alg === jwkAlg) && (use === void 0 || use === "sig") && (!entry.crv || crv === entry.crv);
}
async function importWithAlgCache(cache, jwk, entry) {
	const cached = cache.get(jwk) || cache.set(jwk, {}).get(jwk), { alg } = entry;
	if (cached[alg] === void 0) {
		const pending = jwkToKey(entry, jwk, !0).then((key) => {
			if (key.type !== "public") throw new JWKSInvalid("JSON Web Key Set members must be public keys");
			return cached[alg] = key, key;
		}).catch((error) => {
			throw cached[alg] === pending && delete cached[alg], error;
		});
		cached[alg] = pending;
	}
	return cached[alg];
}
function createLocalJWKSet(jwks) {
	let snapshot;
	try {
		snapshot = structuredClone(jwks);
	} catch (cause) {
		throw new JWKSInvalid("JSON Web Key Set malformed", { cause });
	}
	if (!isJwkSet(snapshot)) throw new JWKSInvalid("JSON Web Key Set malformed");
	const metadata = snapshot.keys.map((jwk) => {
		const normalized = snapshotJwk(jwk);
		return Array.isArray(normalized.key_ops) && (normalized.key_ops = [...normalized.key_ops]), normalized;
	}), cached = new WeakMap();
	return Object.defineProperty(async (protectedHeader, token) => {
		const { alg, kid } = {
			...protectedHeader,
			...token?.header
		}, entry = typeof alg == "string" ? JWS[alg] : void 0;
		if (!entry || entry.secret) throw new JOSENotSupported("Unsupported \"alg\" value for a JSON Web Key Set");
		const candidates = snapshot.keys.filter((_, index) => isUsableJWK(metadata[index], entry, alg, kid)), { 0: jwk, length } = candidates;
		if (!length) throw new JWKSNoMatchingKey();
		if (length !== 1) {
			const error = new JWKSMultipleMatchingKeys();
			throw error[Symbol.asyncIterator] = async function* () {
				for (const jwk2 of candidates) try {
					yield await importWithAlgCache(cached, jwk2, entry);
				} catch {}
			}, error;
		}
		return importWithAlgCache(cached, jwk, entry);
	}, "jwks", { value: () => structuredClone(snapshot) });
}
function isCloudflareWorkers() {
	return typeof WebSocketPair < "u" || typeof navigator < "u" && navigator.userAgent === "Cloudflare-Workers" || typeof EdgeRuntime < "u" && EdgeRuntime === "vercel";
}
let USER_AGENT;
(typeof navigator > "u" || !navigator.userAgent?.startsWith?.("Mozilla/5.0 ")) && (USER_AGENT = "jose/v6.3.1");
const customFetch = Symbol();
async function fetchJwks(url, headers, signal, fetchImpl = fetch) {
	const response = await fetchImpl(url, {
		method: "GET",
		signal,
		redirect: "manual",
		headers
	}).catch((err) => {
		throw err.name === "TimeoutError" ? new JWKSTimeout(void 0, { cause: err }) : err;
	});
	if (response.status !== 200) throw new JOSEError("Expected 200 OK from the JSON Web Key Set HTTP response");
	try {
		return await response.json();
	} catch (cause) {
		throw signal.aborted ? new JWKSTimeout(void 0, { cause }) : new JOSEError("Failed to parse the JSON Web Key Set HTTP response as JSON", { cause });
	}
}
const jwksCache = Symbol();
function isFreshFor(timestamp, duration) {
	return Number.isFinite(timestamp) && Date.now() < timestamp + duration;
}
function validateDuration(value, fallback, option) {
	if (Number.isNaN(value)) throw new TypeError(`"${option}" option must not be NaN`);
	if (typeof value == "number" && value < 0) throw new TypeError(`"${option}" option must not be negative`);
	return typeof value == "number" ? value : fallback;
}
function createRemoteJWKSet(url, options) {
	if (!(url instanceof URL)) throw new TypeError("url must be an instance of URL");
	const href = new URL(url.href).href, opts = options ?? {}, timeoutOption = opts.timeoutDuration;
	if (typeof timeoutOption == "number" && (!Number.isInteger(timeoutOption) || timeoutOption < 0)) throw new TypeError("\"timeoutDuration\" option must be a non-negative integer");
	const timeoutDuration = typeof timeoutOption == "number" ? timeoutOption : 5e3, cooldownDuration = validateDuration(opts.cooldownDuration, 3e4, "cooldownDuration"), cacheMaxAge = validateDuration(opts.cacheMaxAge, 6e5, "cacheMaxAge"), headers = new Headers(opts.headers);
	USER_AGENT && !headers.has("User-Agent") && headers.set("User-Agent", USER_AGENT), headers.has("accept") || headers.set("accept", "application/json, application/jwk-set+json");
	const fetchImpl = opts[customFetch], cache = opts[jwksCache];
	let jwksTimestamp, pendingFetch, reloadSequence = 0, appliedSequence = 0, local;
	if (cache && typeof cache == "object") {
		const { uat, jwks } = cache;
		isFreshFor(uat, cacheMaxAge) && isJwkSet(jwks) && (jwksTimestamp = uat, local = createLocalJWKSet(jwks));
	}
	const reload = async () => {
		if (pendingFetch && isCloudflareWorkers() && (pendingFetch = void 0), !pendingFetch) {
			const sequence = ++reloadSequence, current = pendingFetch = fetchJwks(href, headers, AbortSignal.timeout(timeoutDuration), fetchImpl).then((json) => {
				const next = createLocalJWKSet(json);
				if (sequence <= appliedSequence) return;
				local = next;
				const updatedAt = Date.now();
				cache && (cache.uat = updatedAt, cache.jwks = json), jwksTimestamp = updatedAt, appliedSequence = sequence;
			}).finally(() => {
				pendingFetch === current && (pendingFetch = void 0);
			});
		}
		await pendingFetch;
	};
	return Object.defineProperties(async (protectedHeader, token) => {
		(!local || !isFreshFor(jwksTimestamp, cacheMaxAge)) && await reload();
		try {
			return await local(protectedHeader, token);
		} catch (err) {
			if (err instanceof JWKSNoMatchingKey && !isFreshFor(jwksTimestamp, cooldownDuration)) return await reload(), local(protectedHeader, token);
			throw err;
		}
	}, {
		coolingDown: {
			get: () => isFreshFor(jwksTimestamp, cooldownDuration),
			enumerable: !0
		},
		fresh: {
			get: () => isFreshFor(jwksTimestamp, cacheMaxAge),
			enumerable: !0
		},
		reload: {
			value: reload,
			enumerable: !0
		},
		reloading: {
			get: () => !!pendingFetch,
			enumerable: !0
		},
		jwks: {
			value: () => local?.jwks(),
			enumerable: !0
		}
	});
}
const leewaySeconds = 60;
const oldestSeconds = 600;
const keySet = object({ keys: array(looseObject({})) });
const auditedClaims = [
	"repository",
	"repository_id",
	"ref",
	"sha",
	"environment",
	"event_name",
	"job_workflow_ref",
	"actor",
	"run_id",
	"run_attempt",
	"jti"
];
function tokenChecker(policy, context) {
	const { issuer, jwks = `${issuer.replace(/\/$/, "")}/.well-known/jwks` } = policy;
	const keys = createRemoteJWKSet(new URL(jwks), { [customFetch]: (url) => fetchKeys(url, context) });
	const used = new ExpiringMap(780, context.now);
	return async (token, audience) => {
		let payload;
		try {
			payload = (await jwtVerify(token, keys, {
				issuer,
				audience,
				algorithms: ["RS256"],
				requiredClaims: ["exp", "jti"],
				maxTokenAge: oldestSeconds,
				clockTolerance: leewaySeconds,
				currentDate: context.now()
			})).payload;
		} catch (error) {
			if (error instanceof MachsealError) throw error;
			return { reason: `The token is not valid: ${faultOf(error, audience, context.now())}` };
		}
		const claims = Object.fromEntries(auditedClaims.map((name) => [name, payload[name]]));
		const rules = rulesFor(policy, payload);
		if (typeof rules === "string") return {
			reason: rules,
			claims
		};
		if (used.get(String(payload.jti))) return {
			reason: "The token has been used before",
			claims
		};
		used.set(String(payload.jti), true);
		return {
			claims,
			rules
		};
	};
}
function faultOf(error, audience, now) {
	const byClock = `by the server\u2019s clock, which says ${describeTime(now)}`;
	if (error instanceof JWTExpired) return `it has expired ${byClock}`;
	if (error instanceof JWTClaimValidationFailed) {
		if (/^(nbf|iat)$/.test(error.claim) && error.reason === "check_failed") return `its ${error.claim} is in the future ${byClock}`;
		if (error.claim === "aud") return `its audience is not ${audience}`;
		return error.claim === "iss" ? "it has another issuer" : `its ${error.claim} is wrong or missing`;
	}
	return "the issuer did not sign it with RS256";
}
function fetchKeys(url, context) {
	return context.http({
		service: "The OIDC issuer",
		attempts: 2,
		timeoutSeconds: 5,
		maxBytes: limits.settingsBytes.most,
		request: () => ({
			url,
			method: "GET"
		}),
		read({ status, body }) {
			const set = status === 200 && readJson(keySet, body);
			return set ? Response.json(set) : new Retry(`sent no keys (HTTP ${status})`);
		}
	});
}
var ExpiringMap = class {
	#entries = new Map();
	#seconds;
	#now;
	constructor(seconds, now) {
		this.#seconds = seconds;
		this.#now = now;
	}
	get(key) {
		const entry = this.#entries.get(key);
		return entry && entry.until > this.#now().getTime() ? entry.value : void 0;
	}
	set(key, value) {
		const now = this.#now().getTime();
		for (const [old, { until }] of this.#entries) {
			if (until > now) break;
			this.#entries.delete(old);
		}
		this.#entries.delete(key);
		this.#entries.set(key, {
			value,
			until: now + this.#seconds * 1e3
		});
	}
};
const sessionSeconds = 600;
const auditedStrangersPerMinute = 120;
async function startServer(settings, context) {
	const { policy, keys, audit } = settings;
	const check = tokenChecker(policy, context);
	const sessions = new ExpiringMap(sessionSeconds, context.now);
	const minutes = new ExpiringMap(60, context.now);
	function countInMinute(key) {
		const minute = minutes.get(key) ?? { count: 0 };
		if (minute.count === 0) minutes.set(key, minute);
		return ++minute.count;
	}
	function throttle({ claims }) {
		const excess = countInMinute(`repository ${claims.repository}`) - policy.requestsPerMinute;
		if (excess <= 0) return void 0;
		const error = `More than ${policy.requestsPerMinute} requests a minute`;
		if (excess === 1) audit("refused", {
			reason: error,
			job: claims
		});
		return {
			status: 429,
			body: { error },
			headers: { "retry-after": "15" }
		};
	}
	async function logIn(request) {
		const address = request.socket.remoteAddress;
		const job = await check(bearerOf(request), policy.audience ?? audienceOf(service.url));
		if ("reason" in job) {
			const { reason, claims } = job;
			if (countInMinute("strangers") <= auditedStrangersPerMinute) audit("refused", {
				reason,
				address,
				job: claims
			});
			return {
				status: claims ? 403 : 401,
				body: { error: reason }
			};
		}
		const throttled = throttle(job);
		if (throttled) return throttled;
		audit("admitted", {
			address,
			job: job.claims
		});
		const token = randomBytes(32).toString("base64url");
		sessions.set(token, job);
		return {
			status: 200,
			body: {
				token,
				certificates: offersOf(keys)
			}
		};
	}
	async function sign(request, job, hungUp) {
		let facts;
		const refuse = (status, reason) => {
			audit("refused", {
				reason,
				job: job.claims,
				...facts
			});
			return {
				status,
				body: { error: reason }
			};
		};
		const { most, of } = limits.remoteMessageBytes;
		const length = request.headers["content-length"];
		if (length === void 0) return refuse(411, "The request has no Content-Length");
		if (Number(length) > most) return refuse(413, `More than ${most} ${of}`);
		const asked = fromWire(signRequest, await buffer(request).then(String, () => ""));
		if (!asked) return refuse(400, "The request cannot be read");
		let identity;
		try {
			facts = prove(asked);
			identity = keyFor(keys, facts.kind);
		} catch (error) {
			if (!(error instanceof MachsealError)) throw error;
			return refuse(422, error.message);
		}
		const objection = objectionTo(facts, job.rules);
		if (objection) return refuse(403, objection);
		if (!identity.hashes.includes(asked.hash)) return refuse(422, `The key cannot use ${asked.hash}`);
		let signature;
		try {
			signature = await signChecked(identity, {
				...asked,
				signal: hungUp
			});
		} catch (error) {
			if (hungUp.aborted) return refuse(400, "The job hung up");
			if (!(error instanceof MachsealError) || error.code === "service-failed") throw error;
			logFailure(error);
			return refuse(424, "Its key failed. Its log says why");
		}
		audit("signed", {
			job: job.claims,
			...facts
		});
		return {
			status: 200,
			body: { signature }
		};
	}
	async function route(request, hungUp) {
		if (request.method !== "POST") return notFound;
		if (request.url === routes.session) return logIn(request);
		if (request.url !== routes.sign) return notFound;
		const job = sessions.get(bearerOf(request));
		if (!job) return {
			status: 401,
			body: { error: "There is no such session" }
		};
		return throttle(job) ?? sign(request, job, hungUp);
	}
	function logFailure(error) {
		const reason = error instanceof MachsealError ? error.message : String(error?.stack ?? error);
		context.report({
			type: "notice",
			message: `A request failed: ${reason}`
		});
	}
	function failure(error) {
		logFailure(error);
		return {
			status: 503,
			body: { error: "The server failed. Its log says why" }
		};
	}
	const service = await listen(settings, "http", (request, hungUp) => route(request, hungUp).catch(failure));
	return service;
}
function bearerOf({ headers }) {
	return /^Bearer (\S+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
}
function required(value, option, hint) {
	if (value !== void 0) return value;
	throw new MachsealError("usage", phrase`${option} is needed`, { hint });
}
function listenSettings({ listen, tlsCertificate, tlsKey }) {
	const address = required(listen, flag("listen"), phrase`For example: ${flag("listen", "127.0.0.1:8080")}`);
	if (tlsCertificate === void 0 && tlsKey === void 0) return address;
	const file = required(tlsCertificate, flag("tlsCertificate"), phrase`Give it along with ${flag("tlsKey")}.`);
	const tls = {
		cert: pemOf(file, "CERTIFICATE"),
		key: pemOf(tlsKey ?? file, "PRIVATE KEY")
	};
	try {
		createSecureContext(tls);
	} catch (cause) {
		throw new MachsealError("bad-credentials", "The TLS key does not fit its certificate", {
			hint: "Put the server\u2019s own certificate first, and give its key with no password.",
			cause
		});
	}
	return {
		...address,
		tls
	};
}
function pemOf(file, kind) {
	const wanted = inFile(file, () => pemBlocks(readSettingsFile(file))).filter(({ label }) => label.endsWith(kind));
	if (wanted.length > 0) return wanted.map(({ pem }) => pem).join("");
	throw new MachsealError("bad-credentials", `It holds no PEM ${kind}`, {
		path: file,
		hint: phrase`Give ${flag("tlsCertificate")} the chain and ${flag("tlsKey")} the key, both as PEM.`
	});
}
async function runUntilStopped(service, { report, signal }) {
	const { url } = service;
	report({
		type: "notice",
		message: `Listening on ${url.origin}`
	});
	if (!url.protocol.endsWith("s:") && !isLoopback(url)) report({
		type: "notice",
		message: "There is no TLS. Only a proxy that adds it should be able to reach this port."
	});
	if (!signal.aborted) await once(signal, "abort");
	await service.close();
	report({
		type: "info",
		message: "Stopped"
	});
	return {
		ok: true,
		findings: []
	};
}
async function remoteRelay(_, settings, context) {
	return runUntilStopped(await startRelay(listenSettings(settings), context), context);
}
async function remoteServe(_, settings, context) {
	const address = listenSettings(settings);
	const file = required(settings.policy, flag("policy"), "docs/remote-signing.md describes the file.");
	const policy = await inFile(file, async () => parsePolicy(await readYaml(file)));
	if (policy.allow.length === 0) context.report({
		type: "notice",
		message: "The policy has no rule, so it admits nobody"
	});
	const audit = auditLog(settings.auditLog, context);
	const starting = new AbortController();
	const cancel = () => starting.abort(context.signal.reason);
	context.signal.throwIfAborted();
	context.signal.addEventListener("abort", cancel);
	return withContext({
		...context,
		signal: starting.signal
	}, (lasting) => withHeldKeys(settings, lasting, async (keys) => {
		context.signal.removeEventListener("abort", cancel);
		return runUntilStopped(await startServer({
			...address,
			policy,
			keys,
			audit
		}, lasting), context);
	}));
}
async function remoteSign(words, settings, context) {
	const { yes, remoteTimeout: timeout = defaults.relayTimeoutSeconds } = settings;
	const join = parseJoinString(words.join("\n"));
	const address = required(settings.relay, flag("relay"), "There is no default. Name the relay that the job uses.");
	const relay = protectedUrl(address, "ws", flag("relay"));
	if (!yes && !context.prompt) throw new MachsealError("usage", "There is no terminal on which to confirm each signature", { hint: phrase`Run this on a terminal, or add ${flag("yes")}.` });
	const consent = consentOf({
		report: context.report,
		prompt: yes ? void 0 : context.prompt
	});
	const audit = auditLog(settings.auditLog, context);
	const { signatures, isDeclined } = await withHeldKeys(settings, context, async (keys) => {
		const acceptance = await accept(join, relay, keys, settings, context);
		return lend({
			relay,
			acceptance,
			keys,
			consent,
			audit,
			timeout
		}, context);
	});
	const ending = isDeclined ? "Declined" : "The job has ended the session";
	context.report({
		type: "info",
		message: `${ending}. Signatures made: ${signatures}`
	});
	return {
		ok: !isDeclined,
		findings: []
	};
}
export { remoteRelay, remoteServe, remoteSign };
