import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { resolve } = require$("node:path");
import { Gn as flag, Jt as writeNewFile, Ln as MachsealError, Xn as phrase } from "./core.js";
import { n as newSparkleKey, r as readSparkleKey } from "./keys-sparkle.js";
async function identitySparkle(_paths, { output, sparkleKey }, context) {
	if (output !== void 0 && sparkleKey !== void 0) {
		const message = phrase`${flag("output")} makes a new key, and would not use ${flag("sparkleKey")}`;
		throw new MachsealError("usage", message, { hint: "Give only one of the two." });
	}
	if (output !== void 0) {
		const { publicKey, secret } = newSparkleKey();
		writeNewFile(resolve(context.cwd, output), secret, 384);
		return {
			ok: true,
			findings: [],
			outputs: [output],
			publicKey
		};
	}
	if (sparkleKey !== void 0) return {
		ok: true,
		findings: [],
		publicKey: readSparkleKey(sparkleKey, context).publicKey
	};
	throw new MachsealError("usage", "identity sparkle needs a key, or a place for a new one", { hint: phrase`Give ${flag("output")} FILE to make a key, or ${flag("sparkleKey")} to see its public half.` });
}
export { identitySparkle };
