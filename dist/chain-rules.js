import { a as nameOf, i as keyUsages, n as issuerNameOf, p as keyPurposes, s as appleArc, u as extensionOids } from "./certificate.js";
const understoodExtensions = Object.values(extensionOids);
const markerArcs = [
	6,
	11,
	12,
	13,
	15
].map((number) => `${appleArc}.${number}.`);
const installerPurposes = [
	keyPurposes.developerIdInstaller,
	keyPurposes.appStoreInstaller,
	keyPurposes.softwareUpdate
];
function chainProblems(chain) {
	return chain.flatMap((certificate, height) => {
		const faults = certificate.criticalExtensions.filter((oid) => !isUnderstood(oid)).map((oid) => `has the unknown critical extension ${oid}`);
		const { digitalSignature, nonRepudiation, keyCertSign } = keyUsages;
		const { keyUsage = 255, pathLength = -1 } = certificate;
		if (height === 0 && !(keyUsage & (digitalSignature | nonRepudiation))) faults.push("has a key usage that does not allow signatures");
		if (height > 0 && !(keyUsage & keyCertSign && pathLength >= height - 1)) faults.push("may not issue the certificates below it");
		return faults.map((fault) => about(certificate, fault));
	});
}
function validityProblems(chain, at) {
	return chain.flatMap((certificate) => {
		const { notBefore, notAfter } = certificate;
		if (at > notAfter) return about(certificate, `expired on ${describeTime(notAfter)}`);
		if (at < notBefore) return about(certificate, `is not valid until ${describeTime(notBefore)}`);
		return [];
	});
}
function purposeProblems(leaf, purpose) {
	if (serves(leaf, purpose)) return [];
	if (purpose === "package") return [about(leaf, "is not for signing installer packages")];
	if (serves(leaf, "package")) return [about(leaf, "signs installer packages, not code")];
	return [about(leaf, "lacks the codeSigning extended key usage")];
}
function orphanProblems({ orphan }) {
	return orphan ? [missingIssuer(orphan)] : [];
}
function strayProblems(chain, carried, trust) {
	const stray = carried.find((certificate) => !chain.certificates.includes(certificate) && (chain.orphan || !trust.issuerOf(certificate, carried)));
	return stray ? [about(stray, "is damaged, or belongs to no chain")] : [];
}
function missingIssuer(orphan) {
	return about(orphan, `was issued by ${issuerNameOf(orphan)}, and no certificate at hand fits`);
}
function serves(leaf, purpose) {
	const signsCode = leaf.keyPurposes.has(keyPurposes.codeSigning);
	if (purpose === "code") return signsCode;
	const marked = [...leaf.extensions].some((oid) => oid.startsWith(`${appleArc}.6.1.`));
	return installerPurposes.some((oid) => leaf.keyPurposes.has(oid)) || signsCode && !marked;
}
function describeTime(time) {
	return time.toISOString().replace(/T(.{8}).*/, " at $1 UTC");
}
function about(certificate, fault) {
	return `The certificate "${nameOf(certificate)}" ${fault}`;
}
function isUnderstood(oid) {
	return understoodExtensions.includes(oid) || markerArcs.some((arc) => oid.startsWith(arc));
}
export { orphanProblems as a, strayProblems as c, missingIssuer as i, validityProblems as l, chainProblems as n, purposeProblems as o, describeTime as r, serves as s, about as t };
