import { c as isRefusal, h as logFindings, r as notaryOf } from "./release-notarizing.js";
async function notaryStatus([id = ""], settings, context) {
	const submission = await notaryOf(settings, context).status(id);
	return {
		ok: !isRefusal(submission.status),
		findings: [],
		submissions: [submission]
	};
}
async function notaryLog([id = ""], settings, context) {
	const log = await notaryOf(settings, context).log(id);
	const submissions = [{
		id,
		status: log.status,
		name: log.name
	}];
	return {
		ok: true,
		findings: logFindings(log),
		submissions,
		log: log.raw
	};
}
async function notaryList(_paths, settings, context) {
	return {
		ok: true,
		findings: [],
		submissions: await notaryOf(settings, context).list()
	};
}
export { notaryList, notaryLog, notaryStatus };
