import { C as sameBytes, F as enforceLimit, it as __exportAll, q as MachsealError } from "./secrets.js";
import { r as finding } from "./finding.js";
import { t as appleCertificates } from "./apple-certificates.js";
import { a as nameOf, m as markers, o as parseCertificate, r as keyTypeOf } from "./certificate.js";
import { i as missingIssuer, l as validityProblems, n as chainProblems, o as purposeProblems, r as describeTime, s as serves } from "./chain-rules.js";
var signer_exports = __exportAll({
	describeSigner: () => describeSigner,
	leafOf: () => leafOf,
	purposeOf: () => purposeOf,
	requireFit: () => requireFit,
	requireValid: () => requireValid,
	signerOf: () => signerOf
});
const warningMilliseconds = 2592e6;
const kindsWithTeam = [
	"developer-id-application",
	"development",
	"distribution"
];
const purposeHints = {
	code: "Sign code with a Developer ID Application certificate, or another made for code signing.",
	package: "Sign packages with a Developer ID Installer certificate."
};
function describeSigner(certificates, trust) {
	enforceLimit("certificates", certificates.length);
	const parsed = certificates.map((der) => trust.parse(der));
	const chain = trust.chainOf(leafOf(parsed), parsed);
	if (chain.orphan) throw new MachsealError("bad-credentials", missingIssuer(chain.orphan), { hint: "Add the issuer’s certificate, and any above it, to the .p12 or PEM file. Apple’s are at https://www.apple.com/certificateauthority/." });
	return signerOf(chain);
}
function signerOf(chain) {
	const kind = kindOf(chain);
	const teamId = kindsWithTeam.includes(kind) ? chain.leaf.subject.OU : void 0;
	return {
		chain: chain.certificates,
		name: nameOf(chain.leaf),
		kind,
		...teamId && { teamId }
	};
}
function requireFit(signer, purpose, at) {
	const chain = signer.chain.map(({ der }) => parseCertificate(der));
	const leaf = leafOf(chain);
	refuse(purposeProblems(leaf, purpose), purposeHints[purpose]);
	keyTypeOf(leaf.publicKey);
	refuse(chainProblems(chain), "Have the certificate issued again, or use another.");
	requireValid(chain, at);
	return expiryWarnings(signer, at);
}
function requireValid(chain, at) {
	const hint = chain.some(({ notAfter }) => at > notAfter) ? "Make a new certificate. For Developer ID, choose the G2 authority." : `Wait until then, or correct the clock, which says ${describeTime(at)}.`;
	refuse(validityProblems(chain, at), hint);
}
function purposeOf(leafDer) {
	const leaf = parseCertificate(leafDer);
	return ["code", "package"].find((purpose) => serves(leaf, purpose));
}
function leafOf([leaf]) {
	if (leaf) return leaf;
	throw new MachsealError("bad-credentials", "The identity has no certificate", { hint: "Give the certificate along with its key." });
}
function kindOf({ leaf, certificates: [, issuer], apple }) {
	if (!apple) return "self-signed";
	const has = (...oids) => oids.some((oid) => leaf.extensions.has(oid));
	if (issuer?.extensions.has(markers.developerIdAuthority)) {
		if (has(markers.developerIdApplication)) return "developer-id-application";
		if (has(markers.developerIdInstaller)) return "developer-id-installer";
	}
	if (has(markers.iphoneDeveloper, markers.macDeveloper)) return "development";
	if (has(markers.iphoneDistribution, markers.macDistribution)) return "distribution";
	return has(markers.macInstaller) ? "app-store-installer" : "other-apple";
}
function expiryWarnings({ chain, name }, at) {
	const end = new Date(Math.min(...chain.map(({ notAfter }) => notAfter.getTime())));
	const isFirstGeneration = chain.some(({ der }) => sameBytes(der, appleCertificates.developerIdG1));
	if (!isFirstGeneration && end.getTime() - at.getTime() >= warningMilliseconds) return [];
	const message = `The certificate ${isFirstGeneration ? "comes from Apple’s retiring G1 authority, and " : ""}cannot sign after ${describeTime(end)}`;
	return [finding("certificate-expiring", name, message)];
}
function refuse([problem], hint) {
	if (problem) throw new MachsealError("unfit-certificate", problem, { hint });
}
export { signer_exports as a, signerOf as i, purposeOf as n, requireValid as r, leafOf as t };
