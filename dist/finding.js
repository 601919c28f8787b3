function error(cause, fix) {
	return {
		severity: "error",
		cause,
		fix
	};
}
function warning(cause, fix) {
	return {
		severity: "warning",
		cause,
		fix
	};
}
const signLast = "Make every change before signing, then sign again.";
const findingKinds = {
	unsigned: error("The code has no signature.", "Sign it with `machseal sign`."),
	"invalid-signature": error("The signature is damaged, or does not match the code that it covers.", signLast),
	"file-added": error("A file in a bundle is not in its seal.", signLast),
	"file-modified": error("A sealed file has changed.", signLast),
	"file-missing": error("A sealed file is gone.", signLast),
	"invalid-ticket": error("The stapled ticket is damaged, is not Apple’s, or was issued for other code.", "Notarize and staple again."),
	"not-stapled": error("A stapled ticket was demanded, and there is none.", "Run `machseal staple`."),
	"requirement-failed": error("The code does not meet a requirement or team that was demanded of it.", "Check that it was signed with the right certificate and identifier."),
	"damaged-file": error("A Mach-O file, property list or container cannot be read.", "Build or download it again."),
	"bad-layout": error("A bundle holds something that strict verification refuses.", "Keep all files under Contents, and pass bundles between jobs as a zip or tar archive."),
	"bad-symlink": error("A symlink in a bundle dangles or leads outside it. Gatekeeper refuses that.", "Remove it, or point it at a file in the bundle by a relative path."),
	"not-executable": error("A program has lost its execute permission, so it cannot start.", "actions/upload-artifact drops modes and symlinks: pass a zip or tar archive between jobs."),
	"not-developer-id": error("The notary accepts only Developer ID certificates.", "Sign code with a Developer ID Application certificate."),
	"no-timestamp": error("The signature has no timestamp from Apple’s authority.", "Sign again, without `--timestamp-url none`."),
	"no-hardened-runtime": error("An executable was signed without the hardened runtime.", "Sign again with the default flags, or with `--flags runtime`."),
	"debug-entitlement": error("The code asks for com.apple.security.get-task-allow, which lets debuggers attach.", "Remove the key from the entitlements and sign again."),
	"old-sdk": error("The code was built with an SDK older than macOS 10.9, or names none.", "Build it again with a newer SDK. Signing cannot mend this."),
	"weak-digest": error("The signature has no SHA-256 CodeDirectory.", "Sign again with the default digests."),
	"bad-entitlements": error("The embedded entitlements are not a plain XML property list.", "Sign again: machseal writes them afresh."),
	"no-code": error("The upload holds no signed code.", "Check that this is the right file."),
	"missing-profile": error("An entitlement needs a provisioning profile that allows it, or macOS kills the process.", "Give one with `--profile`, or remove the entitlement."),
	"notary-issue": error("The notary reported something that has no code of its own here.", "See the whole log with `machseal notary log ID`."),
	"notary-account": error("The notary rejected the account, not the files.", "Ask Apple Developer Support to enable notarization for the team."),
	"missing-jit-entitlement": warning("A hardened JavaScript or Java engine crashes at launch without com.apple.security.cs.allow-jit.", "Add the key to its entitlements."),
	"library-validation": warning("A hardened executable may load only libraries of its own team or of Apple.", "Sign the libraries with the same certificate, or add com.apple.security.cs.disable-library-validation."),
	"data-in-code-folder": warning("A file that is not code lies where a bundle keeps code. It is sealed through an added rule, which Apple’s tools never write.", "Move it to Resources, and leave a relative symlink if the program needs the old path."),
	"missing-executable": warning("CFBundleExecutable names a file that is not there, so the bundle is signed as one with no code.", "Correct CFBundleExecutable in Info.plist."),
	"unstable-name": warning("A name has composed accents. Finder and HFS+ may decompose it, which breaks the seal.", "Rename it to plain ASCII or to its decomposed form (NFD) before signing."),
	"ignored-entitlements": warning("Entitlements count only on a Mach-O executable, so `codesign` leaves them out of anything else.", "Give them to the program that loads this code."),
	"unmet-requirement": error("The signature does not meet its own designated requirement.", "Leave out `--requirements` to get one that fits the certificate."),
	"certificate-expiring": warning("The signing certificate expires soon, or comes from an authority that does.", "Make a new certificate, and choose the G2 authority. Timestamped signatures stay valid."),
	"cannot-staple": warning("Only an app-style bundle, a disk image or a package has a place for a ticket.", "Nothing is wrong: Gatekeeper looks the ticket up online.")
};
function finding(code, path, message, details = {}) {
	const { severity, fix } = findingKinds[code];
	const { arch, hint = fix } = details;
	return {
		code,
		severity: details.severity ?? severity,
		path,
		...arch && { arch },
		message,
		hint
	};
}
function hasErrors(findings) {
	return findings.some(({ severity }) => severity === "error");
}
function asWarning(found) {
	return {
		...found,
		severity: "warning"
	};
}
function distinct(findings) {
	return [...new Map(findings.map((found) => [JSON.stringify(found), found])).values()];
}
export { hasErrors as i, distinct as n, finding as r, asWarning as t };
