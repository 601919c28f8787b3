import * as builtin$1 from "node:worker_threads"; const { parentPort } = builtin$1;
import { gn as MachsealError, l as hashOnWorker } from "./core.js";
async function perform(job) {
	switch (job.kind) {
		case "hash":
			await hashOnWorker(job);
			return new Uint8Array();
		case "decode": {
			const { decodeChunk } = await import("./system-decoding.js").then((n) => n.r);
			return decodeChunk(job);
		}
		case "write": {
			const { writeSmallFiles } = await import("./core.js").then((n) => n.i);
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
