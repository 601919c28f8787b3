import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { existsSync } = require$("node:fs");
import { Gn as flag, Lt as hasErrors, Xn as phrase } from "./core.js";
import { H as productFormats, J as Artifact, Z as withKeyring, a as readSigningOptions, ct as fitnessFindings, g as allSteps, l as planRepair, n as planSignatures, o as runPlan, r as signerNames, s as requireNoLinkedCode, t as findCodeAndRefuseSecrets, v as printablePlan, z as isInPlace } from "./signing.js";
import { D as verifyTask, E as verifyOptionsOf, Et as examineAll, S as applyAllowances, fn as openCode, g as isWrapperName, h as formatOfName } from "./verifying.js";
import { a as filesToPack, c as products, i as filesOf, l as unusedOptions, n as buildTask, r as contentsOf, s as planProduct, t as assemblyTasks } from "./release-packaging.js";
import { _ as uploadQuestions, c as contentDigest, d as settingsDigest, l as modesDigest, u as packedInputDigest } from "./release-resuming-pending.js";
import { a as withStatedVersion, r as factsOfInputs } from "./release-facts.js";
import { t as staleFeedFindings } from "./release-feeds-stale-feeds.js";
import { a as openNotarizing, d as reuseSignedResult, f as savedDigest, i as notaryRound, l as keyPurposeOf, o as ticketTasks, p as signersIn, s as certificateDigest, t as isOneRound, u as resumeSubmission } from "./release-notarizing.js";
import { F as productOptions } from "./options.js";
import { t as requireStapleable } from "./release-stapling.js";
import { findReleaseTargets } from "./release-targets.js";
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
	if (isOneRound(options)) choices.push("one round");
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
function inTwoRounds(signed, planner) {
	const { inputs, planned, signing } = signed;
	const copies = planned.flatMap(({ copy }) => copy ?? []);
	const first = notaryRound([...inputs, ...copies], signing, planner, planner.context);
	const building = buildTasks(planned, signed, verificationIn(first), planner);
	const ready = [...first.filter(({ action }) => action === "verify"), ...building];
	return [
		...first,
		...building,
		...containerRound(planned, ready, planner)
	];
}
function inOneRound(signed, planner) {
	const { inputs, planned, signing } = signed;
	const { options, context } = planner;
	const containers = planned.filter(({ product }) => product.signedWith);
	const holders = new Map();
	for (const { artifact, source, copy } of containers) if (!copy && !holders.has(source)) holders.set(source, artifact);
	const building = buildTasks(containers, signed, () => signing, planner);
	const loose = inputs.filter((input) => !holders.has(input));
	const round = containerRound(containers, [...signing, ...building], planner, loose, holders);
	if (options.wait === false) return [...building, ...round];
	const verified = verificationIn(round);
	const stapling = [...holders].flatMap(([input, holder]) => ticketTasks(input, verified(holder), planner, context));
	const packing = buildTasks(planned.filter(({ product }) => !product.signedWith), signed, verificationIn([...round, ...stapling]), planner);
	return [
		...building,
		...round,
		...stapling,
		...packing
	];
}
function verificationIn(tasks) {
	const verifications = tasks.filter(({ action }) => action === "verify");
	const byArtifact = new Map(verifications.map((task) => [task.artifacts[0], task]));
	return (artifact) => [byArtifact.get(artifact) ?? []].flat();
}
function buildTasks(planned, { scripts }, prerequisitesOf, planner) {
	const { context } = planner;
	return planned.flatMap(({ artifact, product, source, copy }) => {
		if (artifact.isSigned) return [];
		const files = async () => copy?.files ?? filesToPack(source, context);
		const from = {
			label: source.label,
			files,
			scripts: scripts.get(product)
		};
		const build = buildTask(artifact, product, from, prerequisitesOf(copy ?? source), context);
		return product.signedWith ? [build] : [build, archiveVerifyTask(artifact, build, planner)];
	});
}
function containerRound(planned, after, planner, others = [], holders) {
	const containers = planned.filter(({ product }) => product.signedWith);
	const toSign = containers.filter(({ artifact }) => !artifact.isSigned);
	const signing = toSign.length > 0 ? [signContainersTask(toSign, after, planner)] : [];
	const uploaded = [...others, ...containers.map(({ artifact }) => artifact)];
	const ready = signing.length > 0 ? signing : after;
	return [...signing, ...notaryRound(uploaded, ready, planner, planner.context, holders)];
}
function signingTask(artifacts, signatures, after, context) {
	return {
		action: "sign",
		artifacts,
		after,
		note: signerNames(signatures.steps),
		run: () => makeSignatures(artifacts, signatures, context)
	};
}
async function makeSignatures(artifacts, signatures, context) {
	await signatures.make();
	await noteSigning(artifacts, signatures.steps, context);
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
async function release(paths, options, context) {
	return releaseTo(await findReleaseTargets(paths, options, context), options, context);
}
async function releaseTo(targets, options, context) {
	const verifyOptions = await verifyOptionsOf(options, context);
	const signingOptions = await readSigningOptions(options, verifyOptions);
	const chosen = new Map();
	for (const format of new Set([...productFormats(options), ...targets.flatMap((target) => target.format ?? [])])) chosen.set(format, await products[format](options, context));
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
	const assembly = [];
	for (const target of targets) {
		if (target.format) continue;
		const { artifact, tasks } = await planInput(target, planner);
		inputs.set(target.input, artifact);
		assembly.push(...tasks);
	}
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
	findings.push(...applyAllowances([
		...[...inputs.keys()].flatMap(({ build }) => build?.findings ?? []),
		...planned.flatMap((one) => one.findings),
		...unusedOptions(options, targets)
	], options, context));
	const toBuild = planned.filter(({ artifact }) => !artifact.isSigned);
	const isInFirstRound = ({ product }) => isOneRound(options) && product.signedWith !== void 0;
	const wanted = options.wait === false ? planned.filter(isInFirstRound) : planned;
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
		signing.push(signingTask(artifacts, signatures, assembly, context));
	}
	const packsNothing = options.wait === false && wanted.length === 0;
	const isOnlyResuming = packsNothing && unsigned.length === 0;
	for (const { product } of isOnlyResuming ? [] : toBuild) if (product.signedWith) await keyring.openEarly(product.signedWith);
	for (const artifact of isOnlyResuming ? [] : scripts.values()) {
		const signatures = await planSignatures([artifact], forScripts(signingOptions), planner, context);
		if (packsNothing) {
			findings.push(...signatures.findings);
			continue;
		}
		allSignatures.push(signatures);
		signing.push(signingTask([artifact], signatures, [], context));
	}
	const finishing = (isOneRound(options) ? inOneRound : inTwoRounds)({
		inputs: [...inputs.values()],
		planned: wanted,
		scripts,
		signing
	}, planner);
	const steps = allSignatures.flatMap((signatures) => signatures.steps);
	const facts = await factsOfAll([...inputs.values()], planned, planner);
	const ofUpdate = await updateFindings([...inputs.values()], steps, planner);
	const feeds = await planPublishing(facts, finishing, planner);
	const results = [
		...inputs.values(),
		...wanted.map(({ artifact }) => artifact),
		...feeds.results
	];
	const ofPublishing = [
		...ofUpdate,
		...feeds.findings,
		...staleFeedFindings(results)
	];
	return {
		tasks: [
			...assembly,
			...signing,
			...finishing,
			...feeds.tasks
		],
		results,
		findings: [
			...allSignatures.flatMap((signatures) => signatures.findings),
			...findings,
			...applyAllowances(ofPublishing, options, context)
		],
		steps: () => printablePlan(steps),
		facts
	};
}
async function factsOfAll(inputs, planned, { options, context }) {
	const facts = new Map();
	for (const input of options.feed ? inputs : []) await input.codesWithContents(context);
	for (const [input, found] of await factsOfInputs(inputs, context)) {
		const own = withStatedVersion(found, options);
		facts.set(input, own);
		for (const { artifact, source } of planned) if (source === input) facts.set(artifact, own);
	}
	return facts;
}
async function updateFindings(inputs, steps, { options, verifyOptions, context }) {
	if (options.previous === void 0) return [];
	const { previousFindingsOfPlan } = await import("./release-feeds-previous.js");
	return previousFindingsOfPlan(inputs, steps, options, verifyOptions, context);
}
async function planPublishing(facts, after, planner) {
	const { options, context } = planner;
	const nothing = {
		tasks: [],
		results: [],
		findings: []
	};
	if (options.feed === void 0 && options.checksums === void 0) return nothing;
	const distributables = [...facts].flatMap(([artifact, own]) => {
		const { format = formatOfName(artifact.target.input.name), packedInto } = artifact.target;
		return format && !packedInto ? {
			artifact,
			format,
			facts: own
		} : [];
	});
	const { planFeeds } = await import("./release-feeds-publishing.js");
	const feeds = await planFeeds(distributables, after, planner, context);
	return options.wait === false ? {
		...nothing,
		findings: feeds.findings
	} : feeds;
}
async function planInput(target, planner) {
	const { options, signingOptions, placer, guard, context } = planner;
	const artifact = placer.open(target);
	const tasks = assemblyTasks(artifact, context);
	await guard.watch(artifact);
	if (options.submission !== void 0) {
		await planRepair(artifact, options, context);
		await resumeSubmission(artifact, planner, context, existsSync(target.output.path) ? target.output : target.input);
	} else if (options.receipt !== void 0) {
		artifact.origin = await inputOrigin(artifact, signingOptions, options, context);
		await reuseSignedResult(artifact, artifact.origin, planner, context);
	}
	if (!artifact.isSigned) tasks.push(...await planRepair(artifact, options, context));
	await findCodeAndRefuseSecrets([artifact], guard, context);
	if (isInPlace(target)) requireNoLinkedCode({
		...artifact.files,
		label: artifact.label
	}, target.input.path);
	await requireStapleable(artifact, context);
	return {
		artifact,
		tasks: artifact.isSigned ? [] : tasks
	};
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
	const findings = await product.warnings?.(contentsOf(files), artifact.label) ?? [];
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
export { release, releaseTo };
