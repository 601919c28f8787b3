import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { parentPort } = require$("node:worker_threads");
import { Ln as MachsealError, l as readOnWorker, m as hashOnWorker } from "./core.js";
async function perform(job) {
	switch (job.kind) {
		case "hash":
			await hashOnWorker(job);
			return new Uint8Array();
		case "read": return readOnWorker(job);
		case "decode": {
			const { decodeChunk } = await import("./system-decoding.js").then((n) => n.r);
			return decodeChunk(job);
		}
		case "write": {
			const { writeSmallFiles } = await import("./core.js").then((n) => n.n);
			writeSmallFiles(job.files);
			return new Uint8Array();
		}
	}
}
async function answer(job) {
	try {
		const output = await perform(job);
		parentPort?.postMessage({ output }, [output.buffer]);
	} catch (error) {
		if (!(error instanceof MachsealError)) throw error;
		const { code, wording } = error;
		parentPort?.postMessage({
			code,
			wording
		});
	}
}
let previous = Promise.resolve();
parentPort?.on("message", (job) => {
	previous = previous.then(() => answer(job));
});
export {};
