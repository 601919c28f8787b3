import { F as enforceLimit, it as __exportAll, q as MachsealError } from "./secrets.js";
import { o as parseCertificate } from "./certificate.js";
import { c as pemBlocks, i as readMaterial, n as isDer, t as inMaterial } from "./material.js";
var certificates_exports = __exportAll({ readCertificates: () => readCertificates });
function asCertificate(der) {
	try {
		return parseCertificate(der);
	} catch {
		return;
	}
}
function readCertificates(value, option, context) {
	const bytes = readMaterial(value, option, context);
	return inMaterial(value, option, () => {
		const blocks = isDer(bytes) ? [{ der: bytes }] : pemBlocks(bytes).filter(({ label }) => label.endsWith("CERTIFICATE"));
		enforceLimit("certificates", blocks.length);
		const certificates = blocks.flatMap(({ der }) => asCertificate(der)?.der ?? []);
		if (certificates.length > 0 && certificates.length === blocks.length) return certificates;
		throw new MachsealError("bad-credentials", "It holds no certificate, or a damaged one", { hint: `Give ${option} a PEM or .cer file.` });
	});
}
export { certificates_exports as n, asCertificate as t };
