import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { createHash } = require$("node:crypto");
const { readFileSync, readdirSync, writeFileSync } = require$("node:fs");
const { join } = require$("node:path");
import { t as addPath } from "./action.js";
import { i as find, t as cacheDir } from "./tool-cache.js";
import { Ln as MachsealError, Ut as ioError, qt as withIo } from "./core.js";
import { bundleFolder, writeLauncher } from "./frontends-common-launchers.js";
function cacheVersion(bundle) {
	const hash = createHash("sha256");
	for (const name of readdirSync(bundle).sort()) if (name.endsWith(".js")) hash.update(readFileSync(join(bundle, name)));
	return `1.0.0-g${hash.digest("hex").slice(0, 16)}`;
}
async function install({ env, report }) {
	const cache = env.RUNNER_TOOL_CACHE;
	if (!cache) throw new MachsealError("usage", "install needs a runner\u2019s tool cache", { hint: "Set RUNNER_TOOL_CACHE. Outside a workflow, run: machseal codesign --install FOLDER" });
	const version = cacheVersion(bundleFolder());
	const tool = find("machseal", version) || await cacheDir(bundleFolder(), "machseal", version).catch((cause) => {
		throw ioError(cause, "write", cache);
	});
	withIo("write", tool, () => writeFileSync(join(tool, "package.json"), "{ \"type\": \"module\" }\n"));
	const commands = join(tool, "bin");
	for (const name of ["machseal", "codesign"]) writeLauncher(commands, name, tool);
	addPath(commands);
	report({
		type: "info",
		message: `machseal and codesign are on the PATH, in ${commands}`
	});
}
export { install };
