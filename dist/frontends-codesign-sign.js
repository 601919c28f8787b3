import { Bn as defectOf, Cn as joinPath, Ft as distinct, Gt as readSettingsFile, Hn as inFile, Ln as MachsealError, Pn as limits, bt as readWhole, ft as nativeSlice, mt as parseVersion, wn as nameOf, xn as fileAt } from "./core.js";
import { Ar as unsealedFindings, Bi as placeAt, E as verifyOptionsOf, Er as bundleScope, Gt as signatureStoreOf, Hr as scanResources, It as nativePart, Ur as sealName, Vr as defaultRules, Wn as compileConstraint, Wt as readSignature, Zn as isLinkerSigned, ar as signatureFilePath, d as openInput, fn as openCode, pn as openNested, rr as parseEntitlements, yr as encodeDetached } from "./verifying.js";
import { O as perPathOptions, W as parseFlags, bt as number, vt as checkedText, y as withToolAdvice } from "./options.js";
import { E as withPlacer, Y as Edits, Z as withKeyring, h as executeSteps, ot as writeFileWhole, p as planSigning, x as uniqueSuffix } from "./signing.js";
import { a as listFiles, d as subjectOf, i as forEachOperand, l as reportError, n as asSignable, o as note, p as formatOf, r as explain, s as readRequirements, t as wordsAmong } from "./frontends-codesign-main.js";
import { strictnessOf } from "./frontends-codesign-verify.js";
async function editSubject(input, { commits, time }, context, change) {
	const edits = new Edits(time);
	if (!commits) return change(subjectOf(await openInput(input, context, "no-containers")), edits);
	const target = {
		input,
		output: input
	};
	return withPlacer([target], {}, context, async (placer) => {
		const artifact = placer.open(target);
		const { tree, name } = artifact.files;
		const codes = await openCode({
			tree,
			path: name,
			label: input.label
		}, context, "no-containers");
		const result = await change(subjectOf({ codes }), edits);
		artifact.apply(edits);
		await placer.place([artifact]);
		return result;
	});
}
function existingSignature(code, hostArch) {
	try {
		const signature = readSignature(code, code.machO && nativeSlice(code.machO.slices, hostArch));
		if (!signature) return "none";
		return isLinkerSigned(signature) ? "linker" : "whole";
	} catch (error) {
		defectOf(error);
		return "damaged";
	}
}
async function planSubject(code, job) {
	const { options, keyring, context } = job;
	if (code.kind === "file" && !options.detached) throw plainFile("Cannot sign a plain file");
	const verifyOptions = {
		...job.verifyOptions,
		depth: "signature"
	};
	const reached = await withNestedCodeOnly(code, job);
	return {
		...await planSigning([{
			label: code.label,
			codes: [reached]
		}], {
			...verifyOptions,
			keyring,
			isFit: () => true,
			general: options,
			nested: options,
			rules: [],
			exclude: [],
			shallow: false,
			keeps: (nested) => keeps(nested, job)
		}, context),
		reached
	};
}
async function signSubject(code, edits, job) {
	const { options, context } = job;
	const verifyOptions = {
		...job.verifyOptions,
		depth: "signature"
	};
	const { steps, findings, reached } = await planSubject(code, job);
	const parts = (await executeSteps(steps, {
		...verifyOptions,
		context,
		edits
	})).get(reached) ?? [];
	const matters = ({ severity, code }) => severity === "error" || code === "data-in-code-folder";
	const detached = options.detached ? detachedFile(code, parts, edits) : void 0;
	return {
		code,
		parts,
		warnings: distinct(findings.filter(matters)),
		detached
	};
}
function plainFile(message, path, appleError) {
	return new MachsealError("unsupported", `${message}: its signature would go into extended attributes, which only a Mac can store`, {
		path,
		appleError,
		hint: "Keep the file in a bundle\u2019s Resources, sign the bundle with --deep, or use --detached. For a package or a zip, use `machseal sign`."
	});
}
function keeps(code, { deep, force, verifyOptions }) {
	if (!deep) return true;
	return !force && existingSignature(asSignable(code), verifyOptions.hostArch) === "whole";
}
async function withNestedCodeOnly(code, job) {
	if (code.kind !== "bundle") return code;
	const [stray] = job.strict ? unsealedFindings(code) : [];
	if (stray) throw unfit(code, stray);
	const found = new Map(code.children.map((child) => [child.path, child]));
	const scope = bundleScope(code, defaultRules(code.layout.resources).rules2);
	const children = [];
	for (const { path, entry, nested } of scanResources(scope)) {
		const place = placeAt(code, joinPath(scope.root, path));
		if (entry.kind === "special") throw unfit(code, {
			path: place.label,
			message: "A device, pipe or socket cannot be sealed",
			appleError: "errSecCSResourceNotSupported"
		});
		if (!nested) continue;
		const child = asSignable(found.get(place.path) ?? await openNested(place, entry, job.context));
		if (child.kind === "file" && job.deep) continue;
		children.push(keeps(child, job) ? requireSigned(child, job) : await withNestedCodeOnly(child, job));
	}
	return {
		...code,
		children,
		otherVersions: []
	};
}
function unfit(bundle, { path, message, hint, appleError }) {
	const details = {
		path: bundle.label,
		hint,
		appleError
	};
	return new MachsealError("bad-bundle", `${message}: ${nameOf(path)}`, details);
}
function requireSigned(code, { verifyOptions }) {
	const existing = existingSignature(code, verifyOptions.hostArch);
	if (existing === "whole" || existing === "linker") return code;
	if (code.kind === "file") throw plainFile("A plain file lies where code is expected", code.label, "errSecCSUnsigned");
	throw new MachsealError("not-signed", "Nested code must be signed before its bundle", {
		path: code.label,
		hint: "Sign it first, or add --deep.",
		appleError: existing === "none" ? "errSecCSUnsigned" : "errSecCSSignatureInvalid"
	});
}
function detachedFile(code, parts, edits) {
	const seal = code.kind === "bundle" ? fileAt(edits.draftOf(code.tree), signatureFilePath(code, sealName)) : void 0;
	return encodeDetached(parts.map(({ slice, signature }) => ({
		cpu: slice,
		blobs: signature?.blobs ?? new Map(),
		identification: Buffer.from(uniqueSuffix(code, slice), "hex")
	})), seal && readWhole(seal.content, "plistBytes"));
}
const whereFrom = "Identities come from MACHSEAL_CERTIFICATE or machseal.yml. `-s -` signs ad hoc. MACHSEAL_CREDENTIALS_FROM reads another tool\u2019s variables.";
function isDryRun({ line, settings }) {
	return line.has("dryrun") || settings.dryRun === true;
}
function unsupported(message) {
	return new MachsealError("unsupported", message, { hint: "Leave out --detached." });
}
function remove(run) {
	const { line, context } = run;
	if (line.has("detached")) throw unsupported("A detached signature is removed by deleting its file");
	const how = {
		commits: !isDryRun(run),
		time: context.now()
	};
	return forEachOperand(run, (input) => editSubject(input, how, context, async (code, edits) => {
		await signatureStoreOf(code).remove(code, edits);
		return 0;
	}));
}
async function sign(run) {
	const { line, settings, context } = run;
	const identity = line.value("sign") ?? "";
	const options = signingOptionsOf(line);
	const deep = line.has("deep") || line.has("deep-verify");
	if (options.detached && (deep || line.operands.length > 1)) throw unsupported("A detached signature is for one item, so it takes one path and no --deep");
	const verifyOptions = await verifyOptionsOf(settings, context);
	const job = {
		options,
		verifyOptions,
		context,
		deep,
		force: line.has("force")
	};
	const strict = strictnessOf(line).layout;
	const timestampsOnlyDeveloperId = !line.has("timestamp");
	const use = {
		...verifyOptions,
		isForNotary: false,
		timestampsOnlyDeveloperId
	};
	return withKeyring(settings, use, context, async (keyring) => {
		try {
			if (identity.trim() === "") throw new MachsealError("no-identity", "The name after -s is empty");
			await keyring.forCode();
		} catch (error) {
			const shown = error instanceof MachsealError && error.code === "no-identity" ? new MachsealError(error.code, error.message, { hint: whereFrom }) : withToolAdvice(error, settings, context.env);
			return reportError(run, identity, shown);
		}
		return signAll(run, {
			...job,
			keyring,
			strict
		});
	});
}
function signAll(run, job) {
	const { line, settings, context } = run;
	const detached = line.value("detached");
	const how = {
		commits: !isDryRun(run) && detached === void 0,
		time: settings.signingTime ?? context.now()
	};
	return forEachOperand(run, async (input, operand) => {
		if (settings.dryRun) return editSubject(input, how, context, async (code) => {
			if (!mayReplace(run, operand, code)) return 1;
			await planSubject(code, job);
			return 0;
		});
		const signed = await editSubject(input, how, context, async (code, edits) => mayReplace(run, operand, code) ? signSubject(code, edits, job) : void 0);
		if (!signed) return 1;
		if (detached !== void 0 && signed.detached && !isDryRun(run)) writeFileWhole(detached, signed.detached);
		report(run, operand, signed);
		return 0;
	});
}
function mayReplace(run, operand, code) {
	const existing = existingSignature(code, run.settings.hostArch);
	const tell = (text) => note(run, 0, `${operand}: ${text}`);
	if (existing === "none") return true;
	const isDamaged = existing === "damaged";
	if (run.line.has("detached")) tell(isDamaged ? "ignoring invalid embedded signature" : "not disturbing embedded signature");
	else if (run.line.has("force")) tell(`replacing ${isDamaged ? "invalid " : ""}existing signature`);
	else if (existing !== "linker") {
		tell("is already signed");
		return false;
	}
	return true;
}
function report(run, operand, { code, parts, warnings }) {
	for (const { path, message, arch } of warnings) explain(run, `warning: ${path}: ${message}${arch ? ` (${arch})` : ""}`);
	const { signature } = nativePart(code, parts, run.settings.hostArch);
	if (!signature) throw new Error("What was signed has no signature");
	note(run, 1, `${operand}: signed ${formatOf(code)} [${signature.best.identifier}]`);
	listFiles(run, code, signature.blobs);
}
const keptByBareOption = [
	"identifier",
	"requirements",
	"entitlements",
	"flags"
];
const metadata = [
	...keptByBareOption,
	"runtime",
	"launch-constraints",
	"library-constraints",
	"team-identifier",
	"resource-rules"
];
const signatureSize = number("BYTES", `a whole number of bytes, at most ${limits.cmsBytes.most}`, 18e3, (size) => Number.isInteger(size) && size <= limits.cmsBytes.most);
const team = checkedText("TEAM", "1 to 100 letters and digits", "ABCDE12345", (text) => /^[a-z\d]{1,100}$/i.test(text));
function signingOptionsOf(line) {
	const read = (name, parse) => {
		const text = line.value(name);
		return text === void 0 ? void 0 : parse(text);
	};
	const typed = (name, type) => read(name, (text) => type.parse(text, { label: `--${name}` }));
	const file = (name, parse) => read(name, (path) => inFile(path, () => parse(readSettingsFile(path))));
	const runtimeVersion = typed("runtime-version", perPathOptions.runtimeVersion.type);
	return {
		preset: "none",
		preserve: preserved(line),
		identifier: line.value("identifier") || void 0,
		prefix: line.value("prefix"),
		teamId: typed("team-identifier", team),
		flags: read("options", (list) => parseFlags(list.split(",").filter(Boolean))) || void 0,
		runtimeVersion: runtimeVersion === void 0 ? void 0 : parseVersion(runtimeVersion),
		entitlements: file("entitlements", parseEntitlements),
		forceLibraryEntitlements: line.has("force-library-entitlements"),
		requirements: read("requirements", readRequirements),
		launchConstraintSelf: file("launch-constraint-self", compileConstraint),
		launchConstraintParent: file("launch-constraint-parent", compileConstraint),
		launchConstraintResponsible: file("launch-constraint-responsible", compileConstraint),
		libraryConstraint: file("library-constraint", compileConstraint),
		digests: typed("digest-algorithm", perPathOptions.digest.type),
		pageSize: typed("pagesize", perPathOptions.pageSize.type),
		signatureSize: typed("signature-size", signatureSize) || void 0,
		detached: line.has("detached")
	};
}
function preserved(line) {
	if (!line.has("preserve-metadata")) return [];
	const list = line.value("preserve-metadata");
	if (list === void 0) return keptByBareOption;
	return wordsAmong(list, metadata, "unknown metadata").filter((word) => word !== "resource-rules");
}
export { remove, sign };
