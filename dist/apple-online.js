import { Bn as defectOf, Et as Retry, Gn as flag, Hn as inFile, It as finding, Ln as MachsealError, Nn as enforceLimit, Nt as toHex, Pn as limits, Xn as phrase, Yt as digest, Zn as quotedFlag, jt as sameBytes, o as isDeveloperId, zn as damaged } from "./core.js";
import { n as parseTicket, r as ticketRecordName } from "./formats-ticket.js";
import { Dt as flatten, Ei as sequence, Li as isSignable, Mt as ticketProblems, Si as readOid, Ti as readTime, _i as octets, ci as derNull, di as expectTag, gi as malformedDer, ji as wholeElement, ki as takeIf, li as derTags, si as childrenOf, vi as oid, xi as readOctets, yi as onlyChild } from "./verifying.js";
import { $ as parseCertificate, B as describeTime, H as isValidAt, K as certificateName, Y as isValidSignature, et as responderOf } from "./cms-reading.js";
import { b as keyIdentifier } from "./cms-writing.js";
import { Ut as signatureOids, Vt as keyPurposes, zt as hashOids } from "./signing.js";
import { f as returnIfOutage, n as findTicket } from "./apple-tickets.js";
const basicResponse = "1.3.6.1.5.5.7.48.1.1";
const enumeratedTag = 10;
const statusTags = {
	good: 128,
	revoked: 161
};
const refusals = {
	1: "malformedRequest",
	2: "internalError",
	3: "tryLater",
	5: "sigRequired",
	6: "unauthorized"
};
const clockToleranceMilliseconds = 3e5;
const usualLifeMilliseconds = 864e5;
const attempts = 4;
const timeoutSeconds = 15;
function askResponder(url, question, context) {
	return context.http({
		service: "The OCSP responder",
		hint: phrase`So it is not known whether \u201c${certificateName(question.certificate)}\u201d is revoked. Check the network, any proxy, the clock and ${quotedFlag("ocspUrl")}, then run this again.`,
		request: () => ({
			url,
			method: "POST",
			headers: { "content-type": "application/ocsp-request" },
			body: encodeOcspRequest(question)
		}),
		read({ status, body }) {
			if (status !== 200) return new Retry(`answered HTTP ${status}`);
			try {
				return readOcspResponse(body, question, context.now());
			} catch (error) {
				return new Retry(`gave no usable answer (${defectOf(error).message})`);
			}
		},
		attempts,
		timeoutSeconds,
		maxBytes: limits.cmsBytes.most
	});
}
function encodeOcspRequest(question) {
	const sha1 = sequence(oid(hashOids.sha1), derNull);
	return sequence(sequence(sequence(sequence(sequence(sha1, ...identifierOf(question))))));
}
function identifierOf({ certificate, issuer }) {
	return [
		octets(digest("sha1", certificate.issuerName)),
		octets(keyIdentifier(issuer.publicKey)),
		certificate.serialNumber
	];
}
function readOcspResponse(bytes, question, now) {
	const fields = childrenOf(signedDataOf(bytes, question.issuer, now));
	takeIf(fields, derTags.context0);
	const [, , responses, extensions] = fields;
	requireUnderstood(extensions);
	const answers = childrenOf(responses).map((response) => childrenOf(response)).filter(([identifier]) => isAbout(identifier, question));
	const revocation = answers.find(([, status]) => status?.tag === statusTags.revoked)?.[1];
	if (revocation) return {
		revoked: true,
		at: readTime(childrenOf(revocation, statusTags.revoked)[0])
	};
	const [answer] = answers;
	if (!answer) throw damaged("It is about another certificate");
	const [, status, thisUpdate, ...optional] = answer;
	if (status?.tag !== statusTags.good) throw damaged("It does not know the certificate");
	const nextUpdate = takeIf(optional, derTags.context0);
	requireUnderstood(optional[0]);
	requireCurrent(readTime(thisUpdate), nextUpdate && readTime(onlyChild(nextUpdate, derTags.context0)), now);
	return { revoked: false };
}
function signedDataOf(bytes, issuer, now) {
	const [status, body] = childrenOf(wholeElement(bytes));
	const [code] = expectTag(status, enumeratedTag).contents;
	if (code !== 0) throw damaged(`It refused the request: ${refusals[code ?? 0] ?? code}`);
	const [type, response] = childrenOf(onlyChild(body, derTags.context0));
	if (readOid(type) !== basicResponse) throw malformedDer();
	const [first, algorithm, bits, carried] = childrenOf(wholeElement(readOctets(response)));
	const data = expectTag(first, derTags.sequence);
	const hash = hashOfSignature(readOid(childrenOf(algorithm)[0]));
	const signature = expectTag(bits, derTags.bitString).contents.subarray(1);
	const certificates = carried ? childrenOf(onlyChild(carried, derTags.context0)) : [];
	enforceLimit("certificates", certificates.length);
	if ([issuer, ...certificates.map((certificate) => parseCertificate(certificate.bytes)).filter((certificate) => isDelegateOf(issuer, certificate, now))].some((one) => isValidSignature(one, hash, data.bytes, signature))) return data;
	throw damaged("It is not signed by the certificate\u2019s issuer, or a valid delegate of that");
}
function hashOfSignature(algorithm) {
	const hash = Object.keys(hashOids).find((name) => Object.values(signatureOids).some((oids) => oids[name] === algorithm));
	if (!hash) throw damaged(`The signature algorithm ${algorithm} is unknown`);
	return hash;
}
function isDelegateOf(issuer, delegate, now) {
	return delegate.keyPurposes.has(keyPurposes.ocspSigning) && isValidAt(delegate, now) && sameBytes(delegate.issuerName, issuer.subjectName) && delegate.x509.verify(issuer.publicKey);
}
function isAbout(identifier, question) {
	const [algorithm, ...fields] = childrenOf(identifier);
	return readOid(childrenOf(algorithm)[0]) === hashOids.sha1 && Buffer.concat(fields.map(({ bytes }) => bytes)).equals(Buffer.concat(identifierOf(question)));
}
function requireUnderstood(extensions) {
	for (const extension of extensions ? childrenOf(onlyChild(extensions, derTags.context1)) : []) {
		const [type, flag] = childrenOf(extension);
		if (flag?.tag === derTags.boolean && flag.contents[0]) throw damaged(`It has the unknown critical extension ${readOid(type)}`);
	}
}
function requireCurrent(from, next, now) {
	const until = next ?? new Date(from.getTime() + usualLifeMilliseconds);
	if (Math.max(from.getTime() - now.getTime(), now.getTime() - until.getTime()) <= clockToleranceMilliseconds) return;
	throw damaged(`It holds only from ${describeTime(from)} to ${describeTime(until)}`);
}
async function askApple(examinations, { ticketUrl, ocspUrl }, verifyOptions, context) {
	const asking = {
		ticketUrl,
		ocspUrl,
		verifyOptions,
		context
	};
	const items = topExaminations(examinations);
	const findings = [];
	const notarized = new Map();
	async function askForTickets() {
		for (const item of items) {
			context.report({
				type: "step",
				message: `Asking for the ticket of ${item.code.label}`
			});
			const found = await inFile(item.code.label, () => ticketFindings(item, asking));
			notarized.set(item.code.label, !found.some(({ code }) => code === "not-notarized"));
			findings.push(...found);
		}
	}
	async function askForRevocations() {
		const statuses = new Map();
		for (const item of items) for (const [key, signed] of signersIn(item)) {
			if (!statuses.has(key)) statuses.set(key, await statusOf(signed.signer, asking));
			findings.push(...revocationFindings(signed, statuses.get(key)));
		}
	}
	const outages = [];
	for (const ask of [askForTickets, askForRevocations]) await ask().catch((error) => outages.push(returnIfOutage(error)));
	return {
		findings,
		notarized,
		outages
	};
}
function topExaminations(examinations) {
	return examinations.flatMap((one) => one.code.kind === "archive" ? topExaminations(one.children) : [one]);
}
async function ticketFindings({ code, parts }, asking) {
	if (!isSignable(code)) return [finding("not-notarized", code.label, "It cannot be opened, so Apple cannot be asked about it", { hint: "Unpack it yourself, and verify the code in it." })];
	const modern = parts.filter(({ slice }) => !slice || /^(arm64|x86_64)/.test(slice.arch));
	const findings = [];
	for (const part of modern.length > 0 ? modern : parts) findings.push(...await partFindings(code, part, asking));
	return findings;
}
async function partFindings({ label }, part, { ticketUrl, verifyOptions, context }) {
	const { ticketHash, claims, slice } = part;
	const details = { arch: slice?.arch };
	const missing = (message) => [finding("not-notarized", label, message, details)];
	if (!ticketHash) return missing("It has no signature that Apple could have a ticket for");
	const ticket = await findTicket(ticketHash, { ticketUrl }, context);
	if (!ticket) return missing(`Apple has no ticket for this code (${ticketRecordName(ticketHash)})`);
	const [problem] = await ticketProblems(ticket, [part], verifyOptions);
	if (problem !== void 0) {
		const message = `The ticket service sent a ticket that cannot be used. ${problem}`;
		const hint = phrase`Check any proxy, ${flag("ticketUrl")} and ${flag("appleRoot")}.`;
		throw new MachsealError("service-failed", message, { hint });
	}
	if (!isDeveloperId(claims?.signer)) return missing("Apple has a ticket for its hash, but it has no Developer ID signature");
	const { flags } = parseTicket(ticket);
	const message = `Its ticket has the flags 0x${flags.toString(16)}`;
	return flags === 0 ? [] : [finding("flagged-ticket", label, message, details)];
}
function signersIn(item) {
	const signers = new Map();
	for (const { code, parts } of flatten([item])) for (const { signer, timestamp } of parts.flatMap(({ claims }) => claims ?? [])) {
		const [leaf] = signer?.chain ?? [];
		if (!signer || !leaf || signer.kind === "self-signed") continue;
		const key = toHex(leaf.der);
		if (!signers.has(key)) signers.set(key, {
			label: code.label,
			signer,
			timestamp: timestamp?.time
		});
	}
	return signers;
}
async function statusOf({ chain, name }, { ocspUrl, verifyOptions, context }) {
	const trust = await verifyOptions.trust();
	const [certificate, issuer = certificate] = chain.map(({ der }) => trust.parse(der));
	if (!certificate || !issuer) throw new Error(`${name} has no chain`);
	const url = ocspUrl ?? responderOf(certificate);
	if (url === void 0) return void 0;
	context.report({
		type: "step",
		message: `Asking whether \u201C${name}\u201D is revoked`
	});
	return askResponder(url, {
		certificate,
		issuer
	}, context);
}
function revocationFindings({ label, signer, timestamp }, status) {
	const certificate = `The certificate \u201C${signer.name}\u201D`;
	if (!status) return [finding("revocation-unknown", label, `${certificate} names no OCSP responder`)];
	if (!status.revoked) return [];
	const signed = timestamp ? `was timestamped on ${describeTime(timestamp)}` : "has no timestamp";
	const message = `${certificate} was revoked on ${describeTime(status.at)}. The signature ${signed}`;
	return [finding("certificate-revoked", label, message)];
}
export { askApple };
