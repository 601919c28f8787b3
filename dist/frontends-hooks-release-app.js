import { Ln as MachsealError, mn as Secrets } from "./core.js";
import { Dt as print, Et as plain, a as verbs, b as resolveSettings, c as logDisplay, it as errorLines, ot as outputLines, u as publicError, w as objectLayer } from "./options.js";
import { n as snapshotOf, t as callVerb } from "./frontends-common-call.js";
const style = {
	verbose: false,
	hasManySteps: true
};
function say(line) {
	print(process.stderr, [`machseal: ${line}`]);
}
function verbFor({ isForAppStore, withToolSettings, withPackagingSettings }) {
	async function run(paths, settings, context) {
		const notice = (message) => context.report({
			type: "notice",
			message
		});
		if (settings.rehearse || settings.dryRun) notice("This is a trial: the build goes on with the app unsigned");
		else if (settings.output !== void 0) throw new MachsealError("usage", "With output, the build would go on with the unsigned app", { hint: "Remove output from the hook\u2019s options, MACHSEAL_OUTPUT and machseal.yml." });
		const isOnlySigned = !settings.rehearse && (settings.adHoc || isForAppStore);
		if (!isOnlySigned && settings.wait === false) throw new MachsealError("usage", "Without waiting, the build would go on with no verdict", { hint: "Remove wait from the hook\u2019s options, MACHSEAL_WAIT and machseal.yml." });
		if (isOnlySigned) notice("Ad hoc and App Store builds are signed, but not notarized or packaged");
		const verb = isOnlySigned ? verbs.sign : verbs.release;
		const signing = await withToolSettings?.(settings, context) ?? settings;
		const whole = !isOnlySigned && withPackagingSettings?.(signing, context) || signing;
		return (await verb.load())(paths, {
			...whole,
			universal: false
		}, context);
	}
	return {
		...verbs.release,
		load: async () => run
	};
}
function explained(error) {
	const { code, path, hint, result, cause } = error;
	const outcome = {
		report: {
			ok: false,
			findings: [],
			...result,
			error
		},
		status: 1,
		style
	};
	const lines = [...errorLines(outcome, plain), ...outputLines(outcome, plain)];
	return new MachsealError(code, `machseal: ${lines.join("\n")}`, {
		path,
		hint,
		result,
		cause
	});
}
async function runAndPrint(verb, paths, options, cwd) {
	const given = {
		...options,
		onProgress: options.onProgress ?? logDisplay(style, say).report
	};
	const result = await callVerb(verb, paths, given, {}, cwd).catch(rethrowExplained);
	const lines = outputLines({
		report: result,
		status: result.ok ? 0 : 1,
		style,
		verb
	}, plain);
	if (!result.ok) throw new Error([`machseal: ${paths.join(" with ")} is not fit to ship`, ...lines].join("\n"));
	for (const line of lines) say(line);
}
function rethrowExplained(error) {
	throw error instanceof MachsealError ? explained(error) : error;
}
function releaseApp(app, options, cwd) {
	return runAndPrint(verbFor(app), [app.path], options, cwd);
}
async function hookSettings(options, cwd) {
	const { signal: _signal, onProgress: _onProgress, env, ...values } = snapshotOf(options, {});
	const secrets = new Secrets();
	const host = {
		signal: new AbortController().signal,
		env,
		cwd,
		now: () => new Date(),
		secret: (value) => secrets.add(value),
		report: () => void 0
	};
	try {
		return await resolveSettings(verbs.release, objectLayer(values), host);
	} catch (error) {
		return rethrowExplained(publicError(error, secrets));
	}
}
function mergeApps(halves, output, options, cwd) {
	async function run(paths, _, context) {
		const result = await (await verbs.universal.load())(paths, { output }, context);
		return {
			...result,
			findings: result.findings.filter(({ code }) => code !== "unsigned")
		};
	}
	return runAndPrint({
		...verbs.release,
		load: async () => run
	}, halves, options, cwd);
}
export { say as a, releaseApp as i, hookSettings as n, mergeApps as r, explained as t };
