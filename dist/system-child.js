import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { spawn } = require$("node:child_process");
const { accessSync, constants, statSync } = require$("node:fs");
const { delimiter, isAbsolute, join } = require$("node:path");
import { Kt as succeeds, Ln as MachsealError, Pn as limits, k as onWindows } from "./core.js";
const quotedCharacters = 500;
function withoutSettings(env) {
	return Object.fromEntries(Object.entries(env).filter(([name]) => !/^(MACHSEAL|INPUT)_/i.test(name)));
}
async function runProgram(run) {
	const { program, args, env, cwd, input, seconds, signal, hint } = run;
	signal.throwIfAborted();
	const cleanups = [];
	try {
		return await new Promise((resolve, reject) => {
			const child = spawn(program, args, {
				env,
				cwd,
				windowsHide: true
			});
			const output = [];
			let size = 0;
			let errorText = "";
			const fail = (problem) => {
				const words = errorText.replace(/\s+/g, " ").trim();
				const message = `${program} ${problem}${words && `: ${words}`}`;
				reject(new MachsealError("signer-failed", message, { hint }));
			};
			const abort = () => reject(signal.reason);
			const timer = setTimeout(fail, seconds * 1e3, `did not finish in ${seconds} s`);
			signal.addEventListener("abort", abort);
			cleanups.push(() => {
				clearTimeout(timer);
				signal.removeEventListener("abort", abort);
				child.kill("SIGKILL");
				for (const stream of child.stdio ?? []) stream?.destroy();
			});
			child.on("error", reject).on("close", (status, killer) => {
				if (status === 0) resolve(Buffer.concat(output));
				else fail(killer ? `was ended by ${killer}` : `exited with status ${status}`);
			});
			child.stdout?.on("data", (chunk) => {
				size += chunk.length;
				if (size <= limits.programBytes.most) output.push(chunk);
				else fail(`wrote more than ${limits.programBytes.most} bytes`);
			});
			child.stderr?.setEncoding("utf8").on("data", (text) => {
				errorText += text;
				if (errorText.length > quotedCharacters) errorText = errorText.slice(-500).replace(/^\S*/, "");
			});
			child.stdin?.on("error", () => {}).end(input);
		});
	} catch (error) {
		const { syscall, code } = error ?? {};
		if (!syscall?.startsWith("spawn")) throw error;
		throw new MachsealError("not-found", `${program} cannot be started (${code})`, { hint: onWindows ? "Name one .exe file, with no arguments. Windows starts no script or batch file without a shell." : "Name one executable file, with no arguments. A script needs a #! line and chmod +x." });
	} finally {
		for (const cleanup of cleanups) cleanup();
	}
}
function systemVariable(env, name) {
	if (!onWindows) return env[name];
	return Object.entries(env).find(([one]) => one.toUpperCase() === name)?.[1];
}
function findOnPath(name, env) {
	const endings = onWindows ? [
		".exe",
		".cmd",
		".bat"
	] : [""];
	return (systemVariable(env, "PATH") ?? "").split(delimiter).map((folder) => folder.replace(/^"(.*)"$/, "$1")).filter((folder) => isAbsolute(folder)).flatMap((folder) => endings.map((ending) => join(folder, name + ending))).find((path) => succeeds(() => accessSync(path, constants.X_OK)) && statSync(path).isFile());
}
function toolCommand([name, ...words], env) {
	const path = findOnPath(name, env);
	if (!path) throw new MachsealError("not-found", `${name} is not on the PATH`, { hint: "Install it." });
	if (!onWindows) return {
		program: path,
		args: words,
		env: withoutSettings(env)
	};
	return {
		program: `${systemVariable(env, "SYSTEMROOT") ?? "C:\\Windows"}\\System32\\cmd.exe`,
		args: [
			"/d",
			"/c",
			name,
			...words
		],
		env: {
			...withoutSettings(env),
			NoDefaultCurrentDirectoryInExePath: "1"
		}
	};
}
export { withoutSettings as i, runProgram as n, toolCommand as r, findOnPath as t };
