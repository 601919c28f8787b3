import { gn as MachsealError } from "./core.js";
import { a as verbs } from "./options.js";
import { t as callVerb } from "./frontends-common-call.js";
import { a as outputLines, d as print, r as errorLines, t as logDisplay, u as plain } from "./frontends-common-progress.js";
const style = {
	verbose: false,
	hasManySteps: true
};
function say(line) {
	print(process.stderr, [`machseal: ${line}`]);
}
function verbFor({ isForAppStore, withToolSettings }) {
	async function run(paths, settings, context) {
		const notice = (message) => context.report({
			type: "notice",
			message
		});
		if (settings.rehearse || settings.dryRun) notice("This is a trial: the build goes on with the app unsigned");
		else if (settings.output !== void 0) throw new MachsealError("usage", "With output, the build would go on with the unsigned app", { hint: "Remove output from the hook’s options, MACHSEAL_OUTPUT and machseal.yml." });
		const isOnlySigned = !settings.rehearse && (settings.adHoc || isForAppStore);
		if (!isOnlySigned && settings.wait === false) throw new MachsealError("usage", "Without waiting, the build would go on with no verdict", { hint: "Remove wait from the hook’s options, MACHSEAL_WAIT and machseal.yml." });
		if (isOnlySigned) notice("Ad hoc and App Store builds are signed, but not notarized or packaged");
		const verb = isOnlySigned ? verbs.sign : verbs.release;
		const whole = await withToolSettings?.(settings, context) ?? settings;
		return (await verb.load())(paths, whole, context);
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
async function releaseApp(app, options, cwd) {
	const verb = verbFor(app);
	const given = {
		...options,
		onProgress: options.onProgress ?? logDisplay(style, say).report
	};
	const result = await callVerb(verb, app.path, given, {}, cwd).catch((error) => {
		throw error instanceof MachsealError ? explained(error) : error;
	});
	const lines = outputLines({
		report: result,
		status: result.ok ? 0 : 1,
		style,
		verb
	}, plain);
	if (!result.ok) throw new Error([`machseal: ${app.path} is not fit to ship`, ...lines].join("\n"));
	for (const line of lines) say(line);
}
export { releaseApp as n, explained as t };
