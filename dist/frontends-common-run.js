import * as builtin$1 from "node:os"; const { constants } = builtin$1;
import { Xt as Secrets, bn as exitStatusOf } from "./core.js";
import { S as variableLayer, _ as resolveSettings, c as publicError, l as publicEvent, s as invoke, u as publicResult, y as declareSecrets } from "./options.js";
import { n as openDisplay } from "./frontends-common-progress.js";
const stopSignals = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP",
	"SIGBREAK"
];
function statusAfter(signal) {
	return 128 + constants.signals[signal];
}
var Interruptions = class {
	controller = new AbortController();
	stoppedBy;
	crash;
	constructor() {
		let firstAt = Number.POSITIVE_INFINITY;
		for (const signal of stopSignals) process.on(signal, () => {
			if (performance.now() - firstAt > 1e3) process.exit(statusAfter(signal));
			firstAt = Math.min(firstAt, performance.now());
			this.stoppedBy ??= signal;
			this.controller.abort();
		});
		process.on("uncaughtException", (error) => {
			if (!this.controller.signal.aborted) this.crash = { error };
			this.controller.abort();
		});
	}
};
async function runRequest(front) {
	const interruptions = new Interruptions();
	const secrets = new Secrets();
	const declared = new Set();
	const secret = (value) => {
		if (declared.has(value)) return;
		declared.add(value);
		secrets.add(value);
		front.mask?.(value);
	};
	const { env, fetchKoffi, spelling } = front;
	let settings = { json: front.json };
	let verb;
	let display;
	const ended = (endingIn) => {
		const { json, quiet, verbose, rehearse } = settings;
		const isRehearsal = rehearse && verb?.options.includes("rehearse");
		const marked = ({ report }) => isRehearsal ? {
			...report,
			rehearsal: true
		} : report;
		const ending = endingIn();
		const respelt = spelling && marked(endingIn(spelling));
		return {
			...ending,
			report: marked(ending),
			respelt,
			verb,
			style: {
				json,
				quiet,
				verbose
			}
		};
	};
	try {
		declareSecrets(variableLayer(env), {
			env,
			secret
		});
		const request = front.read(secret);
		verb = request.verb;
		settings = await resolveSettings(verb, request.given, {
			env,
			secret,
			safeguards: request.safeguards
		});
		const { signal } = interruptions.controller;
		const hasManySteps = ["release", "notarize"].includes(verb.command);
		display = await openDisplay({
			...settings,
			hasManySteps
		}, env, signal);
		const { report: show, prompt } = display;
		const report = (reported) => {
			const event = publicEvent(reported, secrets, spelling);
			if (event.type === "notice" && event.command) front.waitsFor?.(event.command);
			show(event);
		};
		const host = {
			signal,
			env,
			cwd: process.cwd(),
			secret,
			report,
			prompt,
			fetchKoffi,
			now: () => new Date()
		};
		const result = await invoke(verb, request.operands, settings, host);
		if (interruptions.crash) throw interruptions.crash.error;
		return ended((names) => ({
			report: publicResult(result, secrets, names),
			status: result.ok ? 0 : 1
		}));
	} catch (thrown) {
		const { crash, stoppedBy } = interruptions;
		return ended((names) => {
			const error = publicError(crash ? crash.error : thrown, secrets, names);
			return stoppedBy && !crash ? interrupted(stoppedBy, error) : failed(error);
		});
	} finally {
		display?.close();
	}
}
function reportOf(error, result) {
	const { ok: _, findings = [], ...rest } = result ?? {};
	return {
		ok: false,
		findings,
		...rest,
		error
	};
}
function failed(error) {
	const { code, message, path, hint, result, stack } = error;
	return {
		report: reportOf({
			code,
			message,
			path,
			hint
		}, result),
		status: exitStatusOf(code),
		stack: code === "internal" ? stack : void 0
	};
}
function interrupted(signal, { code, hint, result }) {
	return {
		report: reportOf({
			code: "interrupted",
			message: `Stopped by ${signal}`,
			hint: code === "pending" ? hint : "Run the command again to finish."
		}, result),
		status: statusAfter(signal)
	};
}
export { runRequest as t };
