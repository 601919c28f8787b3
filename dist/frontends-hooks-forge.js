import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { cp, readdir, rm } = require$("node:fs/promises");
const { join, resolve } = require$("node:path");
import { Ln as MachsealError } from "./core.js";
import { a as say, i as releaseApp, n as hookSettings, r as mergeApps, t as explained } from "./frontends-hooks-release-app.js";
const macFolder = /-(darwin|mas)-\w+$/;
const halfFolder = /-(x64|arm64)$/;
async function appsIn(folder, cwd) {
	const apps = (await readdir(resolve(cwd, folder))).filter((name) => name.endsWith(".app"));
	if (apps.length > 0) return apps;
	throw explained(new MachsealError("not-found", "It holds no app", {
		path: folder,
		hint: "Call this hook before any step that moves the app."
	}));
}
async function mergeFolders(folders, options, cwd) {
	const universalOf = (folder) => folder.replace(halfFolder, "-universal");
	const merged = [...new Set(folders.map(universalOf))];
	for (const output of merged.filter((folder) => !folders.includes(folder))) {
		const [first, second] = folders.filter((folder) => universalOf(folder) === output);
		if (!first || !second) throw explained(new MachsealError("usage", "A universal app needs both builds", { hint: "Run `forge package --arch x64,arm64`, or leave out the option universal." }));
		for (const app of await appsIn(first, cwd)) await mergeApps([join(first, app), join(second, app)], join(output, app), options, cwd);
		for (const half of [second, first]) for (const name of await readdir(resolve(cwd, half))) {
			if (name.endsWith(".app")) continue;
			const to = resolve(cwd, output, name);
			await rm(to, {
				recursive: true,
				force: true
			});
			await cp(resolve(cwd, half, name), to, {
				recursive: true,
				verbatimSymlinks: true
			});
		}
	}
	return merged;
}
async function postPackage({ outputPaths }, options, cwd) {
	const built = outputPaths.filter((folder) => macFolder.test(folder));
	if (built.length === 0) return;
	const { universal, dryRun, rehearse } = await hookSettings(options, cwd);
	const folders = universal ? await mergeFolders(built, options, cwd) : built;
	for (const folder of folders) {
		const isForAppStore = macFolder.exec(folder)?.[1] === "mas";
		for (const app of await appsIn(folder, cwd)) await releaseApp({
			path: join(folder, app),
			isForAppStore
		}, options, cwd);
	}
	const halves = built.filter((folder) => !folders.includes(folder));
	if (halves.length === 0 || dryRun || rehearse) return;
	for (const half of halves) await rm(resolve(cwd, half), { recursive: true });
	say("The halves are removed. To run the makers, use `forge make --skip-package --arch universal`");
}
export { postPackage };
