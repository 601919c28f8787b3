import { readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { gn as MachsealError } from "./core.js";
import { n as releaseApp, t as explained } from "./frontends-hooks-release-app.js";
const macFolder = /-(darwin|mas)-\w+$/;
async function postPackage({ outputPaths }, options, cwd) {
	for (const folder of outputPaths) {
		const platform = macFolder.exec(folder)?.[1];
		if (!platform) continue;
		const apps = (await readdir(resolve(cwd, folder))).filter((name) => name.endsWith(".app"));
		if (apps.length === 0) throw explained(new MachsealError("not-found", "It holds no app", {
			path: folder,
			hint: "Call this hook before any step that moves the app."
		}));
		for (const app of apps) await releaseApp({
			path: join(folder, app),
			isForAppStore: platform === "mas"
		}, options, cwd);
	}
}
export { postPackage };
