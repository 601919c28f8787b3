import { availableParallelism } from "node:os";
import { C as breathe, X as enforceLimit, c as readBytes, et as MachsealError, w as isTurnOver } from "./core.js";
import { t as decodeChunk } from "./decoding-chunk.js";
import { Worker } from "node:worker_threads";
var WorkerPool = class {
	#size;
	#threads = new Set();
	constructor(size) {
		this.#size = size;
	}
	run(job) {
		const [idlest] = [...this.#threads].sort((a, b) => a.waiting.length - b.waiting.length);
		const isEnough = idlest?.waiting.length === 0 || this.#threads.size === this.#size;
		const { worker, waiting } = idlest && isEnough ? idlest : this.#start();
		return new Promise((resolve, reject) => {
			waiting.push({
				resolve,
				reject
			});
			worker.ref();
			worker.postMessage(job);
		});
	}
	async close() {
		await Promise.all([...this.#threads].map(({ worker }) => worker.terminate()));
	}
	#start() {
		const worker = new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
		const thread = {
			worker,
			waiting: []
		};
		worker.on("message", (reply) => {
			const caller = thread.waiting.shift();
			if (thread.waiting.length === 0) worker.unref();
			if ("plain" in reply) caller?.resolve(reply.plain);
			else caller?.reject(new MachsealError(reply.code, reply.message, { hint: reply.hint }));
		});
		worker.on("error", (error) => {
			this.#threads.delete(thread);
			for (const caller of thread.waiting.splice(0)) caller.reject(error);
		});
		this.#threads.add(thread);
		return thread;
	}
};
const MiB = 1 << 20;
const mostBytesAhead = 128 * MiB;
const mostThreads = 8;
const millisecondsPerMiB = {
	raw: 0,
	zlib: 0,
	lzfse: 10,
	xz: 40,
	bzip2: 300
};
const workerStartMilliseconds = 100;
async function* decodeInOrder(chunks, signal) {
	const threads = Math.min(availableParallelism(), mostThreads);
	const pool = new WorkerPool(threads);
	const ahead = [];
	let milliseconds = 0;
	function start({ codec, stored, size }) {
		const job = {
			codec,
			size,
			stored: readBytes(stored, 0, stored.size)
		};
		const cost = millisecondsPerMiB[codec] * size / MiB;
		milliseconds += cost;
		const plain = cost > 0 && milliseconds > workerStartMilliseconds ? pool.run(job) : decodeChunk(job);
		plain.catch(() => {});
		return plain;
	}
	async function* drainWhile(isFull) {
		while (ahead[0] && isFull()) {
			const plain = await ahead[0].plain;
			ahead.shift();
			if (isTurnOver()) await breathe(signal);
			signal.throwIfAborted();
			yield plain;
		}
	}
	try {
		for (const chunk of chunks) {
			enforceLimit("chunkBytes", Math.max(chunk.size, chunk.stored.size));
			const weight = chunk.size + chunk.stored.size;
			const total = () => ahead.reduce((sum, next) => sum + next.weight, weight);
			yield* drainWhile(() => ahead.length >= 2 * threads || total() > mostBytesAhead);
			ahead.push({
				plain: start(chunk),
				weight
			});
		}
		yield* drainWhile(() => true);
	} finally {
		await pool.close();
	}
}
export { decodeInOrder as t };
