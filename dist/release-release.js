import { existsSync } from "node:fs";
import { Tt as hasErrors, kn as phrase, wn as flag } from "./core.js";
import { N as productOptions } from "./options.js";
import { A as findTargets, H as withKeyring, a as readSigningOptions, f as allSteps, j as isInPlace, n as planSignatures, o as runPlan, p as printablePlan, r as signerNames, s as requireNoLinkedCode, t as findCodeAndRefuseSecrets, tt as fitnessFindings, z as Artifact } from "./signing.js";
import { S as verifyTask, f as isWrapperName, rn as openCode, v as applyAllowances, vt as examineAll, x as verifyOptionsOf } from "./verifying.js";
import { i as filesToPack, n as contentsOf, o as planProduct, r as filesOf, s as products, t as buildTask } from "./release-packaging.js";
import { _ as uploadQuestions, c as contentDigest, d as settingsDigest, l as modesDigest, u as packedInputDigest } from "./release-pending.js";
import { a as certificateDigest, c as resumeSubmission, d as signersIn, i as openNotarizing, l as reuseSignedResult, r as notaryRound, s as keyPurposeOf, u as savedDigest } from "./release-notarizing.js";
import { t as requireStapleable } from "./release-stapling.js";
async function uploadFindings(files, { verifyOptions, context }) {
	const examinations = [];
	for (const { tree, name, label } of files) {
		const codes = (await openCode({
			tree,
			path: name,
			label
		}, context)).filter(({ kind }) => kind !== "file");
		examinations.push(...await examineAll(codes, verifyOptions, context));
	}
	if (examinations.length === 0) return [];
	return fitnessFindings(examinations, uploadQuestions, verifyOptions, context);
}
async function extraFileFindings(product, judge) {
	const files = filesOf(product).filter((file) => file !== product.scripts);
	return applyAllowances(await uploadFindings(files, judge), judge.options, judge.context).filter(({ severity }) => severity === "error");
}
async function unfitScripts({ product: { scripts }, artifact }, judge) {
	if (!scripts || !hasErrors(await uploadFindings([scripts], judge))) return void 0;
	const copy = new Artifact(artifact.target, {
		label: scripts.label,
		isIntermediate: true
	});
	copy.fill(scripts);
	return copy;
}
function forScripts({ general: { teamId, preserve }, hostArch }) {
	return {
		general: {
			teamId,
			preserve
		},
		rules: [],
		exclude: [],
		shallow: false,
		hostArch
	};
}
async function inputOrigin({ files }, signingOptions, { signingTime, timestampUrl }, { signal }) {
	return {
		settings: settingsDigest(signingOptions),
		input: await contentDigest(files, signal),
		metadata: settingsDigest([files.name, modesDigest([files])]),
		signing: settingsDigest({
			signingTime,
			isTimestamped: timestampUrl !== "none"
		})
	};
}
async function productOrigin(product, source, { options, verifyOptions }, context) {
	const { signal } = context;
	const choices = [];
	for (const [option, value, file] of product.choices) choices.push(file ? [
		option,
		file.name,
		await contentDigest(file, signal)
	] : [option, value]);
	const files = await filesToPack(source, context);
	const decisions = product.decisions?.(contentsOf(files)) ?? [];
	if (decisions.length > 0) choices.push(decisions);
	const { signingTime } = options;
	const isTimestamped = options.timestampUrl !== "none";
	const inside = signersIn(await source.examine(verifyOptions, context));
	return {
		settings: settingsDigest(choices),
		input: await packedInputDigest(source.files.tree, await source.codes(context), signal),
		metadata: settingsDigest([files.name, modesDigest([files, ...filesOf(product)])]),
		signing: settingsDigest({
			...productOptions(options),
			signingTime,
			isTimestamped,
			inside
		})
	};
}
async function noteSigning(artifacts, steps, context) {
	const signers = new Map();
	for (const top of steps) {
		const own = signers.get(top.code.tree) ?? {};
		signers.set(top.code.tree, own);
		for (const step of allSteps([top])) {
			const signer = step.action === "sign" ? step.settings.key?.signer : void 0;
			if (signer) own[keyPurposeOf(step.code)] ??= certificateDigest(signer);
		}
	}
	for (const artifact of artifacts) {
		const { code, package: ofPackage } = signers.get(artifact.files.tree) ?? {};
		artifact.origin &&= {
			...artifact.origin,
			signers: {
				code,
				package: ofPackage
			},
			result: await savedDigest(artifact, context)
		};
	}
}
async function release(paths, options, context) {
	return releaseTo(await findTargets(paths, options, context), options, context);
}
async function releaseTo(targets, options, context) {
	const verifyOptions = await verifyOptionsOf(options, context);
	const signingOptions = await readSigningOptions(options, verifyOptions);
	const chosen = new Map();
	for (const format of options.package ?? []) chosen.set(format, await products[format](options, context));
	const keyUse = {
		...verifyOptions,
		isForNotary: true
	};
	const result = await withKeyring(options, keyUse, context, (keyring) => {
		const shared = {
			...openNotarizing(targets, options, verifyOptions, context),
			options,
			keyring,
			signingOptions,
			context
		};
		return runPlan(targets, options, context, (placer, guard) => planRelease(targets, chosen, {
			...shared,
			placer,
			guard
		}));
	});
	if (result.ok && options.wait === false && targets.some(({ format }) => format)) {
		const message = phrase`Packages are made once the notary has accepted: run this again without ${flag("wait", false)}`;
		context.report({
			type: "notice",
			message
		});
	}
	return result;
}
async function planRelease(targets, chosen, planner) {
	const { options, signingOptions, keyring, context } = planner;
	const inputs = new Map();
	for (const target of targets) if (!target.format) inputs.set(target.input, await planInput(target, planner));
	const planned = [];
	const findings = [];
	const scripts = new Map();
	for (const [format, product] of chosen) {
		for (const target of targets) {
			const source = target.format === format ? inputs.get(target.input) : void 0;
			if (source) planned.push(await planProductFor(target, product, source, planner));
		}
		for (const found of await extraFileFindings(product, planner)) findings.push(found);
		const first = planned.find((one) => one.product === product && !one.artifact.isSigned);
		const unfit = first && await unfitScripts(first, planner);
		if (unfit) scripts.set(product, unfit);
	}
	findings.push(...applyAllowances(planned.flatMap((one) => one.findings), options, context));
	const toBuild = planned.filter(({ artifact }) => !artifact.isSigned);
	const wanted = options.wait === false ? [] : planned;
	const copies = wanted.flatMap(({ copy }) => copy ?? []);
	const unsigned = [...inputs.values()].filter(({ isSigned }) => !isSigned);
	const groups = [...unsigned.length > 0 ? [{
		artifacts: unsigned,
		isPartial: unsigned.length < inputs.size
	}] : [], ...copies.flatMap((copy) => copy.isSigned ? [] : [{
		artifacts: [copy],
		isPartial: true
	}])];
	const allSignatures = [];
	const signing = [];
	for (const { artifacts, isPartial } of groups) {
		const signatures = await planSignatures(artifacts, {
			...signingOptions,
			isPartial
		}, planner, context);
		allSignatures.push(signatures);
		signing.push(signingTask(artifacts, signatures, context));
	}
	const isOnlyResuming = options.wait === false && unsigned.length === 0;
	for (const { product } of isOnlyResuming ? [] : toBuild) if (product.signedWith) await keyring.peek(product.signedWith);
	for (const artifact of isOnlyResuming ? [] : scripts.values()) {
		const signatures = await planSignatures([artifact], forScripts(signingOptions), planner, context);
		if (options.wait === false) {
			findings.push(...signatures.findings);
			continue;
		}
		allSignatures.push(signatures);
		signing.push(signingTask([artifact], signatures, context));
	}
	const first = [...signing, ...notaryRound([...inputs.values(), ...copies], signing, planner, context)];
	return {
		tasks: [...first, ...secondRound(wanted, scripts, first, planner)],
		results: [...inputs.values(), ...wanted.map(({ artifact }) => artifact)],
		findings: [...allSignatures.flatMap((signatures) => signatures.findings), ...findings],
		steps: () => printablePlan(allSignatures.flatMap(({ steps }) => steps))
	};
}
function signingTask(artifacts, signatures, context) {
	return {
		action: "sign",
		artifacts,
		after: [],
		note: signerNames(signatures.steps),
		run: () => makeSignatures(artifacts, signatures, context)
	};
}
async function makeSignatures(artifacts, signatures, context) {
	await signatures.make();
	await noteSigning(artifacts, signatures.steps, context);
}
async function planInput(target, planner) {
	const { options, signingOptions, placer, guard, context } = planner;
	const artifact = placer.open(target);
	if (options.submission !== void 0) await resumeSubmission(artifact, planner, context, existsSync(target.output.path) ? target.output : target.input);
	else if (options.receipt !== void 0) {
		artifact.origin = await inputOrigin(artifact, signingOptions, options, context);
		await reuseSignedResult(artifact, artifact.origin, planner, context);
	}
	await findCodeAndRefuseSecrets([artifact], guard, context);
	if (isInPlace(target)) requireNoLinkedCode({
		...artifact.files,
		label: artifact.label
	}, target.input.path);
	await requireStapleable(artifact, context);
	return artifact;
}
async function planProductFor(target, product, source, planner) {
	const { options, guard, context } = planner;
	const original = await filesToPack(source, context);
	const adapted = product.adapt?.(contentsOf(original)) && product.adapt(original);
	const files = adapted?.item ?? original;
	const artifact = await planProduct(target, product, {
		artifact: source,
		files
	}, guard, context);
	if (product.signedWith && source.isSigned && options.receipt !== void 0) await reuseSignedResult(artifact, await productOrigin(product, source, planner, context), planner, context);
	const findings = product.doubts?.(contentsOf(files), artifact.label) ?? [];
	if (!adapted || artifact.isSigned) return {
		artifact,
		product,
		source,
		findings
	};
	context.report({
		type: "info",
		message: `${adapted.reason}, so ${artifact.label} gets a copy that is signed that way`
	});
	const label = isWrapperName(files.name) ? artifact.label : `${artifact.label}/${files.name}`;
	const copy = new Artifact(target, {
		label,
		isIntermediate: true
	});
	copy.fill(files);
	if (source.origin) {
		copy.origin = {
			...source.origin,
			signers: void 0
		};
		await reuseSignedResult(copy, copy.origin, planner, context);
	}
	return {
		artifact,
		product,
		source,
		copy,
		findings
	};
}
function secondRound(planned, scripts, firstRound, planner) {
	const { context } = planner;
	const verifications = firstRound.filter(({ action }) => action === "verify");
	const verified = new Map(verifications.map((task) => [task.artifacts[0], task]));
	const toBuild = planned.filter(({ artifact }) => !artifact.isSigned);
	const building = toBuild.flatMap(({ artifact, product, source, copy }) => {
		const files = async () => copy?.files ?? filesToPack(source, context);
		const after = [verified.get(copy ?? source) ?? []].flat();
		const from = {
			label: source.label,
			files,
			scripts: scripts.get(product)
		};
		const build = buildTask(artifact, product, from, after, context);
		return product.signedWith ? [build] : [build, archiveVerifyTask(artifact, build, planner)];
	});
	const ready = [...verifications, ...building];
	const toSign = toBuild.filter(({ product }) => product.signedWith);
	const signing = toSign.length > 0 ? [signContainersTask(toSign, ready, planner)] : [];
	const toNotarize = planned.flatMap(({ artifact, product }) => product.signedWith ? artifact : []);
	return [
		...building,
		...signing,
		...notaryRound(toNotarize, signing.length > 0 ? signing : ready, planner, context)
	];
}
function archiveVerifyTask(artifact, build, { verifyOptions, context }) {
	const task = verifyTask(artifact, build, verifyOptions, () => [], context);
	return {
		...task,
		async run() {
			const errors = (await task.run())?.findings?.filter(({ severity }) => severity === "error");
			if (!errors?.length) artifact.isSigned = true;
			return { findings: errors };
		}
	};
}
function signContainersTask(planned, after, planner) {
	const { options, signingOptions, context } = planner;
	const outside = {
		general: productOptions(signingOptions.general),
		rules: [],
		exclude: [],
		shallow: true,
		hostArch: signingOptions.hostArch,
		isOutsideOnly: true
	};
	const artifacts = planned.map(({ artifact }) => artifact);
	return {
		action: "sign",
		artifacts,
		after,
		async run() {
			const signatures = await planSignatures(artifacts, outside, planner, context);
			if (hasErrors(signatures.findings)) return signatures;
			for (const { artifact, product, source } of options.receipt === void 0 ? [] : planned) artifact.origin = await productOrigin(product, source, planner, context);
			await makeSignatures(artifacts, signatures, context);
			return signatures;
		}
	};
}
export { release, releaseTo };
