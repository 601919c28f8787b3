import { parentPort } from "node:worker_threads";
import { et as MachsealError } from "./core.js";
import { t as decodeChunk } from "./decoding-chunk.js";
async function answer(job) {
	try {
		const plain = await decodeChunk(job);
		parentPort?.postMessage({ plain }, [plain.buffer]);
	} catch (error) {
		if (!(error instanceof MachsealError)) throw error;
		const { code, message, hint } = error;
		parentPort?.postMessage({
			code,
			message,
			hint
		});
	}
}
let previous = Promise.resolve();
parentPort?.on("message", (job) => {
	previous = previous.then(() => answer(job));
});
export {};
