import { Ln as MachsealError, _t as patchSource } from "./core.js";
import { prepareXarSignature } from "./formats-xar-signature.js";
import { examinePackage, n as signPackageToc, t as rsaSignatureBytes } from "./verify-package.js";
const usualCmsRoom = 9216;
const slackBytes = 512;
async function signPackage({ label, file }, key, options) {
	const { signer } = key;
	const { context } = options;
	const room = {
		certificates: signer.chain.map(({ der }) => der),
		rsaBytes: rsaSignatureBytes(signer)
	};
	async function signWithRoom(cmsBytes) {
		const prepared = prepareXarSignature(file.content, {
			...room,
			cmsBytes
		});
		const signatures = await signPackageToc(prepared, label, {
			...key,
			signal: context.signal
		});
		if (signatures.cms.length > cmsBytes) return signWithRoom(signatures.cms.length + slackBytes);
		return patchSource(file.content, prepared.patches(signatures));
	}
	const content = await signWithRoom(usualCmsRoom);
	const { part, findings } = await examinePackage({
		label,
		file: {
			...file,
			content
		}
	}, options, context);
	const [problem] = findings;
	if (!problem) return {
		parts: [part],
		content
	};
	throw new MachsealError("damaged", `The signed package would not verify. ${problem.message}`, { hint: "Build the package again." });
}
export { signPackage };
