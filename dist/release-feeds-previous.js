import { Ft as distinct, Gn as flag, It as finding, Ln as MachsealError, Xn as phrase, bn as entryAt, lt as familyOf, wn as nameOf } from "./core.js";
import { i as compareBundleVersions, n as firstArmOs, t as compareReleaseVersions } from "./formats-release-version.js";
import { Ii as isExecutable, Pt as designatedRequirement, Tt as examine, Vt as meetsRequirement, d as openInput, i as findInputs, oi as stringAt, zi as outerItems } from "./verifying.js";
import { _ as forecast, g as allSteps, rt as printRequirement } from "./signing.js";
import { n as factsOf } from "./release-facts.js";
import { i as usesSparkle, n as sparklePublicKey, t as isSwitchedOn } from "./release-feeds-sparkle-app.js";
async function previousFindingsOfPlan(inputs, steps, options, verifyOptions, context) {
	const codes = [];
	for (const input of inputs) codes.push(...await input.codesWithContents(context));
	const infos = new Map(allSteps(steps).flatMap((step) => step.action === "sign" && step.info ? [[step.code, step.info]] : []));
	return previousFindings({
		codes,
		descriptions: forecast(steps),
		infos
	}, options, verifyOptions, context);
}
async function previousFindings(release, options, verifyOptions, context) {
	const { previous, package: formats = [] } = options;
	if (previous === void 0) return [];
	context.report({
		type: "step",
		message: `Comparing with ${previous}`
	});
	const codes = [];
	for (const input of await findInputs([previous], context)) codes.push(...(await openInput(input, context)).codes);
	const olds = await shippedIn({
		codes,
		descriptions: new Map()
	}, verifyOptions, context);
	const news = await shippedIn(release, verifyOptions, context);
	const [[firstOld], [firstNew]] = [olds, news];
	if (!firstOld || !firstNew) {
		const message = phrase`There is no app or program here for ${flag("previous")} to compare`;
		throw new MachsealError("no-code", message, {
			path: firstOld ? release.codes[0]?.label : previous,
			hint: "Name an app, or an archive, disk image or package with one. `machseal verify` says if it is damaged."
		});
	}
	if (verifyOptions.isRehearsal) context.report({
		type: "info",
		message: "A rehearsal cannot tell whether your certificate fits the last release"
	});
	const hasImage = formats.includes("dmg") || outerItems(release.codes).some(({ kind }) => kind === "disk-image");
	const pairs = olds.map((old) => ({
		old,
		successors: successorsOf(old, news)
	})).filter(({ successors }) => successors.length > 0);
	if (pairs.length === 0) pairs.push({
		old: firstOld,
		successors: [firstNew]
	});
	const findings = [];
	for (const { old, successors } of pairs) findings.push(...successors.flatMap((next) => updateFindings(old, next, {
		verifyOptions,
		hasImage
	})), ...reachFindings(old, successors), ...await tauriKeyFindings(old, options, context));
	return distinct(findings);
}
async function tauriKeyFindings({ code }, options, context) {
	if (!options.feed?.includes("tauri") || options.tauriKey === void 0) return [];
	const { trustsOtherKey } = await import("./release-feeds-tauri.js");
	if (!await trustsOtherKey(code.file.content, options, context)) return [];
	const message = phrase`The last release trusts another key than ${flag("tauriKey")}`;
	return [finding("update-key-changed", code.label, message, { hint: "Sign with the old key. To change keys, first release the new public key under the old one." })];
}
async function shippedIn({ codes, descriptions, infos }, verifyOptions, context) {
	const items = outerItems(codes);
	const choices = [
		items.filter((code) => code.kind === "bundle" && isExecutable(code)),
		items.filter(({ kind }) => kind === "bundle"),
		items.filter(isExecutable)
	];
	const shipped = [];
	for (const found of choices.find(({ length }) => length > 0) ?? []) {
		const parts = descriptions.get(found) ?? (await examine(found, {
			...verifyOptions,
			depth: "signature"
		}, context)).parts;
		const info = infos?.get(found) ?? (found.kind === "bundle" ? found.layout.info : new Map());
		const code = found.kind === "bundle" ? {
			...found,
			layout: {
				...found.layout,
				info
			}
		} : found;
		const identifier = stringAt(info, "CFBundleIdentifier") ?? parts[0]?.claims?.identifier;
		shipped.push({
			code,
			parts,
			info,
			identifier
		});
	}
	return shipped;
}
function successorsOf(old, news) {
	return news.filter(({ identifier, code }) => identifier !== void 0 && identifier === old.identifier || nameOf(code.path) === nameOf(old.code.path));
}
function updateFindings(old, next, comparison) {
	const { label } = next.code;
	if (old.identifier !== void 0 && old.identifier !== next.identifier) {
		const message = `Its identifier is ${next.identifier ?? "missing"}, and that of the last release is ${old.identifier}`;
		return [finding("identifier-changed", label, message), ...versionFindings(old, next)];
	}
	const unmet = unmetRequirement(old, next, comparison.verifyOptions);
	const oldKey = sparklePublicKey(old.info);
	const keepsKey = oldKey !== void 0 && oldKey === sparklePublicKey(next.info);
	const severity = !usesSquirrel(old) && (keepsKey && next.parts[0]?.claims !== void 0 || !old.parts[0]?.claims?.signer) ? "warning" : "error";
	return [
		...unmet ? [finding("previous-requirement", label, unmet, { severity })] : [],
		...versionFindings(old, next),
		...oldKey === void 0 || keepsKey ? [] : [keyFinding(old, next, !unmet, comparison)]
	];
}
function usesSquirrel({ code }) {
	return entryAt(code.tree, `${code.path}/Contents/Frameworks/Squirrel.framework`) !== void 0;
}
function unmetRequirement(old, next, { hostArch, isRehearsal }) {
	const requirement = designatedRequirement(old.code, old.parts, hostArch);
	const signer = old.parts[0]?.claims?.signer;
	const parts = next.parts.map((part) => {
		if (!isRehearsal || !signer || !part.claims) return part;
		const standIn = {
			...signer,
			kind: "developer-id-application"
		};
		return {
			...part,
			claims: {
				...part.claims,
				signer: standIn
			}
		};
	});
	if (requirement && meetsRequirement(next.code, parts, requirement) !== false) return void 0;
	if (!requirement || !signer) return "The last release has no certificate, so macOS takes this one for other code";
	return `It does not meet the designated requirement of the last release: ${printRequirement(requirement)}`;
}
function keyFinding(old, next, meetsOldRequirement, { hasImage }) {
	const refused = (message) => finding("update-key-changed", next.code.label, message);
	if (sparklePublicKey(next.info) === void 0) return refused("The last release has an SUPublicEDKey, and this one has none");
	const changed = "SUPublicEDKey is not that of the last release";
	if (!meetsOldRequirement) return refused(`${changed}, and neither is the signing identity`);
	if (isSwitchedOn(old.info, "SURequireSignedFeed")) return refused(`${changed}, which wants its feed signed with the old key`);
	if (isSwitchedOn(old.info, "SUVerifyUpdateBeforeExtraction") && !hasImage) return refused(`${changed}, which takes a new key only from a disk image`);
	return {
		...refused(`${changed}. Sparkle will take the update only on the word of its code signature`),
		severity: "warning"
	};
}
function versionFindings(old, next) {
	const compared = (key, order) => {
		const [was, is] = [stringAt(old.info, key)?.trim(), stringAt(next.info, key)?.trim()];
		if (!was) return void 0;
		const message = `Its ${key} is ${is || "missing"}, and that of the last release is ${was}`;
		const found = finding("version-not-higher", next.code.label, message);
		return {
			rise: is ? order(is, was) : -1,
			found
		};
	};
	const isSparkle = usesSparkle({
		tree: old.code.tree,
		name: old.code.path
	}, old.info);
	const build = compared("CFBundleVersion", isSparkle ? compareBundleVersions : compareReleaseVersions);
	const shown = isSparkle ? void 0 : compared("CFBundleShortVersionString", compareReleaseVersions);
	if (shown && (shown.rise < 0 || shown.rise === 0 && (!build || usesSquirrel(old)))) return [shown.found];
	if (!build || build.rise > 0) return [];
	return [shown && shown.rise > 0 ? {
		...build.found,
		severity: "warning"
	} : build.found];
}
function shippedArchitectures({ code }) {
	const families = code.machO?.slices.map(familyOf) ?? [];
	return ["arm64", "x86_64"].filter((family) => families.includes(family));
}
function minimumOsOn({ code }, arch) {
	const { minimumOs } = factsOf({
		tree: code.tree,
		name: code.path
	});
	return arch === "arm64" && compareBundleVersions(minimumOs ?? "0", "11.0") < 0 ? firstArmOs : minimumOs;
}
function reachFindings(old, successors) {
	return shippedArchitectures(old).flatMap((arch) => {
		const next = successors.find((one) => shippedArchitectures(one).includes(arch));
		if (!next) {
			const message = `The last release has code for ${arch}, and this one has none`;
			return successors.map(({ code }) => finding("architecture-dropped", code.label, message));
		}
		const [was, is] = [minimumOsOn(old, arch), minimumOsOn(next, arch)];
		if (!was || !is || compareBundleVersions(is, was) <= 0) return [];
		const message = `It needs macOS ${is}, and the last release ran on ${was}`;
		return finding("minimum-os-raised", next.code.label, message, { arch });
	});
}
export { previousFindings, previousFindingsOfPlan };
