import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { inflateSync } = require$("node:zlib");
import { Nt as toHex } from "./core.js";
import { n as readMembers } from "./formats-xar-members.js";
import { readXarSignature } from "./formats-xar-signature.js";
import { d as readXar } from "./formats-xar-toc.js";
import { r as childText } from "./formats-xml.js";
import { Mn as packageTicketHash } from "./verifying.js";
import { describeCertificates, inspectCms, parseEach } from "./inspect-cms.js";
async function inspectPackage({ file }, options, damage) {
	const xar = damage.attempt("The package", () => readXar(file.content));
	if (!xar) return {
		summary: {},
		raw: {}
	};
	const signature = damage.attempt("The signature", () => readXarSignature(file.content));
	const toc = tocDetails(xar, damage);
	const raw = {
		toc: inflateSync(xar.compressedToc),
		ticket: signature?.ticket
	};
	if (!signature?.rsa) return {
		summary: { details: { toc } },
		raw
	};
	const { checksum, rsa } = signature;
	const trust = await options.trust();
	const listed = parseEach(rsa.certificates, trust, damage);
	const [leaf] = listed;
	if (rsa.certificates.length === 0) damage.note("The package\u2019s signature lists no certificate");
	const certificates = describeCertificates(leaf, listed, trust, damage);
	for (const problem of certificates.problems) damage.note(problem);
	const cms = signature.cms && inspectCms(signature.cms, trust, damage);
	return {
		summary: {
			teamId: certificates.apple ? leaf?.subject.OU : void 0,
			cdhash: toHex(packageTicketHash(signature).hash),
			flags: [],
			...cms?.summary,
			...certificates.summary,
			details: {
				toc: {
					checksum: `${checksum.hash} ${toHex(checksum.stored)}`,
					...toc
				},
				rsa: {
					signature: toHex(rsa.value),
					certificates: certificates.details
				},
				cms: cms?.details
			}
		},
		raw: {
			...raw,
			...cms?.raw,
			certificates: certificates.pem
		}
	};
}
function tocDetails(xar, damage) {
	const checksums = (damage.attempt("The list of members", () => readMembers(xar)) ?? []).flatMap((member) => {
		const checksum = member.kind === "file" && (member.data?.extracted ?? member.data?.archived);
		return checksum ? [[member.path, `${checksum.style} ${checksum.hex}`]] : [];
	});
	return {
		creationTime: childText(xar.toc, "creation-time"),
		signatureCreationTime: childText(xar.toc, "signature-creation-time"),
		members: Object.fromEntries(checksums)
	};
}
export { inspectPackage };
