import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { basename, resolve } = require$("node:path");
import { Gn as flag, It as finding, Ln as MachsealError, Xn as phrase } from "./core.js";
import { E as verifyOptionsOf, Mr as hasBundleExtension, h as formatOfName, r as findAnyInputs } from "./verifying.js";
import { B as isIntoFolder, K as targetsOf, N as requireNoRealResult, U as realPath, V as outputAt, o as runPlan } from "./signing.js";
import { a as filesToPack, c as products, n as buildTask, s as planProduct, t as assemblyTasks } from "./release-packaging.js";
import { assembleInputs } from "./release-assembling-builds.js";
async function findHalves(patterns, output, context) {
	const found = await findAnyInputs(patterns, context);
	const isResult = ({ path, name }) => [output, `${output}/${name}`].some((place) => realPath(resolve(context.cwd, place)) === path);
	return found.filter((input) => !(input.isMatch && found.length > 2 && isResult(input)));
}
function targetOf(input, output, cwd) {
	const format = isIntoFolder(output, cwd) ? void 0 : formatOfName(basename(output));
	if (format) return {
		input,
		format,
		output: outputAt(output, cwd)
	};
	const isFolder = hasBundleExtension(input.name) && !hasBundleExtension(basename(output));
	const [target] = targetsOf([input], { output: isFolder ? `${output}/` : output }, cwd);
	if (!target) throw new Error(`${input.label} has no target`);
	return target;
}
async function mergeInputs(patterns, options, context) {
	const halves = await findHalves(patterns, options.output, context);
	const [input, other] = await assembleInputs(halves, {
		universal: true,
		wantsApp: false
	}, context);
	if (!input || other) throw new MachsealError("usage", "The paths are builds of more than one thing", { hint: phrase`Run the command once for each, or use release with ${flag("universal")}.` });
	const target = targetOf(input, options.output, context.cwd);
	const findings = [...input.build?.findings ?? [], finding("unsigned", target.output.label, "The merged build must be signed", {
		severity: "warning",
		hint: "Run `machseal sign` or `machseal release` on it."
	})];
	return runPlan([target], options, context, async (placer, guard) => {
		if (options.rehearse) await requireNoRealResult(target, await verifyOptionsOf(options, context), context);
		const merged = placer.open(target.format ? {
			input,
			output: input
		} : target);
		const tasks = assemblyTasks(merged, context);
		if (!target.format) return {
			tasks,
			results: [merged],
			findings
		};
		const product = await products[target.format]({ signingTime: options.signingTime }, context);
		const { label } = merged;
		const files = await filesToPack(merged, context);
		const packed = await planProduct(target, product, {
			artifact: merged,
			files
		}, guard, context);
		const packing = buildTask(packed, product, {
			label,
			files: async () => files
		}, tasks, context);
		return {
			tasks: [...tasks, packing],
			results: [packed],
			findings
		};
	});
}
export { mergeInputs };
