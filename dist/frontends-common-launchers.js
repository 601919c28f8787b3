import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { chmodSync, lstatSync, mkdirSync, readFileSync } = require$("node:fs");
const { dirname, join } = require$("node:path");
const { fileURLToPath } = require$("node:url");
import { Ln as MachsealError, k as onWindows, qt as withIo } from "./core.js";
import { ot as writeFileWhole } from "./signing.js";
const mark = "Written by machseal.";
const mostLauncherBytes = 16384;
function bundleFolder() {
	return dirname(fileURLToPath(import.meta.url));
}
function isOursOrAbsent(path) {
	const stats = lstatSync(path, { throwIfNoEntry: false });
	if (!stats) return true;
	return stats.isFile() && stats.size < mostLauncherBytes && readFileSync(path).includes(mark);
}
function shellScript(words) {
	const quoted = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`);
	return `#!/bin/sh\n# ${mark}\nexec ${quoted.join(" ")} "$@"\n`;
}
function batchFile(words) {
	const command = words.map((word) => `"${word.replaceAll("%", "%%")}"`).join(" ");
	const toUtf8 = /\P{ASCII}/u.test(command) ? ["@chcp 65001 <nul >nul"] : [];
	return [
		`@rem ${mark}`,
		...toUtf8,
		`@${command} %*`,
		""
	].join("\r\n");
}
function writeLauncher(folder, name, bundle) {
	const words = [
		process.execPath,
		join(bundle, "cli.js"),
		...name === "codesign" ? [name] : []
	];
	const path = join(folder, name);
	const scripts = new Map([[path, shellScript(words)]]);
	if (onWindows) scripts.set(`${path}.cmd`, batchFile(words));
	for (const [file, script] of scripts) withIo("write", file, () => {
		mkdirSync(folder, { recursive: true });
		if (!isOursOrAbsent(file)) throw new MachsealError("usage", "Another program has this name, and is never replaced", {
			path: file,
			hint: "Choose a folder that comes before it on the PATH."
		});
		writeFileWhole(file, Buffer.from(script));
		chmodSync(file, 493);
	});
	return path;
}
export { bundleFolder, writeLauncher };
