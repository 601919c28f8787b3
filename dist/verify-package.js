import { Bn as defectOf, It as finding, Ln as MachsealError, jt as sameBytes } from "./core.js";
import { checkXarHeap } from "./formats-xar-signature.js";
import { Mn as packageTicketHash, Nn as readPackageSignature } from "./verifying.js";
import { $ as parseCertificate, A as signerOf, D as leafOf, F as parseProblem, T as verifyCms, U as missingIssuerProblems, W as purposeProblems, Y as isValidSignature, Z as keyTypeOf, z as chainProblems } from "./cms-reading.js";
import { a as signCms, i as signChecked } from "./cms-writing.js";
function rsaSignatureBytes({ chain, name }) {
	const { publicKey } = parseCertificate(leafOf(chain).der);
	const bits = keyTypeOf(publicKey) === "rsa" && publicKey.asymmetricKeyDetails?.modulusLength;
	if (bits) return Math.ceil(bits / 8);
	throw new MachsealError("unfit-certificate", `A package needs an RSA key, and \u201C${name}\u201D has none`, { hint: "Sign it with a Developer ID Installer certificate." });
}
async function signPackageToc({ compressedToc, checksum }, path, signing) {
	const { identity, signal } = signing;
	const subject = {
		kind: "package",
		path,
		compressedToc
	};
	const hash = identity.hashes.includes("sha1") ? "sha1" : "sha256";
	return {
		rsa: await signChecked(identity, {
			message: hash === "sha1" ? compressedToc : checksum,
			hash,
			subject,
			signal
		}),
		cms: await signCms({
			...signing,
			subject,
			content: checksum,
			hash
		})
	};
}
function verifyPackageToc({ compressedToc, checksum, rsa, cms }, trust, now) {
	try {
		const listed = rsa.certificates.map((der) => trust.parse(der));
		const chain = trust.chainOf(leafOf(listed), listed, now);
		const { leaf } = chain;
		const isSigned = isValidSignature(leaf, checksum.hash, compressedToc, rsa.value) || isValidSignature(leaf, "sha1", checksum.stored, rsa.value) || isValidSignature(leaf, "sha256", checksum.stored, rsa.value);
		const verdict = cms ? verifyCms(cms, checksum.stored, trust, {
			purpose: "package",
			now
		}) : {
			signer: signerOf(chain),
			problems: [
				...missingIssuerProblems(chain),
				...chainProblems(chain.certificates),
				...purposeProblems(leaf, "package")
			]
		};
		const isSameSigner = verdict.signer?.chain.every(({ der }, at) => at > 0 || sameBytes(der, leaf.der));
		const problems = [
			...isSigned ? [] : ["The RSA signature does not match the table of contents"],
			...verdict.problems,
			...isSameSigner === false ? ["The two signatures are by different certificates"] : []
		];
		return {
			...verdict,
			problems
		};
	} catch (error) {
		return { problems: [parseProblem("The package\u2019s certificates", error)] };
	}
}
async function examinePackage(code, { trust }, context) {
	const invalid = (problem) => finding("invalid-signature", code.label, problem);
	try {
		const signature = await readPackageSignature(code);
		const { rsa } = signature;
		if (!rsa) return {
			part: {},
			findings: [finding("unsigned", code.label, "It is not signed")]
		};
		const { problems, signer, timestamp } = verifyPackageToc({
			...signature,
			rsa
		}, await trust(), context.now());
		const teamId = signer?.kind === "self-signed" ? void 0 : signer?.chain[0]?.subject.OU;
		return {
			part: {
				claims: signer && {
					identifier: "",
					teamId,
					flags: 0,
					digests: [],
					signer,
					timestamp
				},
				ticketHash: packageTicketHash(signature),
				xar: signature
			},
			findings: [...problems, ...await checkXarHeap(code.file.content, context.signal)].map(invalid)
		};
	} catch (error) {
		return {
			part: {},
			findings: [invalid(defectOf(error).message)]
		};
	}
}
export { examinePackage, signPackageToc as n, rsaSignatureBytes as t };
