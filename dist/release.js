import { existsSync } from "node:fs";
import { Q as withDetails, h as digest, w as toHex } from "./secrets.js";
import { n as distinct } from "./finding.js";
import { join, parse, resolve } from "node:path";
import { r as writeZip } from "./zip-reader.js";
import { Lt as hasBundleExtension, Wt as diskTree, ct as findInputs, ut as openInput } from "./verify-options.js";
import { t as Draft } from "./draft.js";
import { a as targetsOf, f as withStaging, i as requireSafeOutputs, n as outputAt, r as requireNoFolderAt, s as assertUnchanged } from "./targets.js";
import { a as signedFingerprint, i as contentFingerprint } from "./staple.js";
import { notarizeTargets, openDesk } from "./notarize.js";
import { signTargets, t as readSigningOptions } from "./sign.js";
function zipTargets(targets) {
	const zips = targets.filter(({ output }) => !output.path.endsWith(".zip")).map(({ output }) => {
		const { name, base } = parse(resolve(output.label));
		const stem = hasBundleExtension(base) ? name : base;
		return {
			input: output,
			output: outputAt(join(output.label, "..", `${stem}.zip`))
		};
	});
	requireSafeOutputs([...targets.map(({ output }) => ({
		input: output,
		output
	})), ...zips]);
	for (const { output } of zips) requireNoFolderAt(output);
	return zips;
}
async function packZips(zips, { signingTime }, context) {
	for (const { input, output } of zips) {
		context.report({
			type: "step",
			message: `Packing ${output.label}`
		});
		await withStaging(output.path, context.signal, async (staging) => {
			const source = diskTree(input.path);
			const content = await writeZip(source, context, { mtime: signingTime?.getTime() });
			const tree = new Draft();
			tree.put("zip", {
				kind: "file",
				mode: 420,
				mtime: context.now().getTime(),
				content
			});
			await staging.prepare({
				tree,
				name: "zip"
			});
			assertUnchanged(source);
			staging.commit();
		});
	}
}
async function release(paths, settings, context) {
	const inputs = await findInputs(paths, context);
	if (!settings.rehearse) return releaseInputs(inputs, settings, context);
	const { rehearse } = await import("./rehearse.js");
	return rehearse(inputs, settings, context, releaseInputs);
}
async function releaseInputs(inputs, settings, context) {
	const targets = targetsOf(inputs, settings.output, settings.package !== void 0);
	const zips = settings.package?.includes("zip") ? zipTargets(targets) : [];
	if (settings.dryRun) return signTargets(targets, "notary", settings, context);
	const desk = await openDesk(targets, settings, context);
	const unsigned = await stillToSign(targets, desk, context);
	const signed = unsigned.length > 0 ? await signTargets(unsigned, "notary", settings, context) : {
		ok: true,
		findings: []
	};
	if (!signed.ok) return signed;
	const outputs = targets.map(({ output }) => output.label);
	const rest = targets.map(({ input, output }) => ({
		input: existsSync(output.path) ? output : input,
		output
	}));
	const notarized = await notarizeTargets(rest, desk, context).catch((error) => {
		throw withDetails(error, { result: { outputs } });
	});
	const result = {
		outputs,
		...notarized,
		findings: distinct([...signed.findings, ...notarized.findings])
	};
	if (!notarized.ok || zips.length === 0) return result;
	if (settings.wait === false) {
		context.report({
			type: "notice",
			message: "Packages are made once the notary has accepted: run this again without --no-wait"
		});
		return result;
	}
	await packZips(zips, settings, context);
	return {
		...result,
		outputs: [...outputs, ...zips.map(({ output }) => output.label)]
	};
}
async function stillToSign(targets, desk, context) {
	const { settings, receipt, verifying, origins } = desk;
	if (settings.submission !== void 0) return [];
	if (settings.receipt === void 0) return targets;
	const asked = settingsFingerprint(await readSigningOptions(settings, verifying));
	const unsigned = [];
	for (const target of targets) {
		const { input, output } = target;
		const build = input.path === output.path ? void 0 : await contentFingerprint(input, context.signal);
		const earlier = existsSync(output.path) ? receipt.find(signedFingerprint(await openInput(output, context))) : void 0;
		const isSameBuild = build === void 0 || build === earlier?.origin?.input;
		const isSameSettings = (earlier?.origin?.settings ?? asked) === asked;
		if (earlier && isSameBuild && isSameSettings) {
			context.report({
				type: "info",
				message: `The receipt shows that ${output.label} is signed already`
			});
			continue;
		}
		unsigned.push(target);
		origins.set(output.path, {
			input: build,
			settings: asked
		});
	}
	return unsigned;
}
function settingsFingerprint(options) {
	const text = JSON.stringify(options, (key, value) => ["label", "values"].includes(key) ? void 0 : value);
	return toHex(digest("sha256", Buffer.from(text)));
}
export { release };
