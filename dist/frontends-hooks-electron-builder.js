import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { basename, dirname, join, resolve } = require$("node:path");
import { Dn as pathBelow, Gt as readSettingsFile, Hn as inFile, Ln as MachsealError } from "./core.js";
const { existsSync, readdirSync } = require$("node:fs");
import { $ as teamIdentifier, E as verifyOptionsOf, G as applicationIdentifier, Ii as isExecutable, Li as isSignable, Lr as encodeXmlPlist, M as diskTree, fn as openCode, ii as plistFromJson, oi as stringAt, rr as parseEntitlements } from "./verifying.js";
import { ht as bundleIdOf, m as Selection, vt as parseProfile } from "./signing.js";
import { a as say, i as releaseApp, n as hookSettings, r as mergeApps, t as explained } from "./frontends-hooks-release-app.js";
const builderDefaults = {
	"com.apple.security.cs.allow-jit": true,
	"com.apple.security.cs.allow-unsigned-executable-memory": true,
	"com.apple.security.cs.disable-library-validation": true
};
const neverSigned = /^Contents\/PlugIns|\.kext(\/|$)|\/node_modules\/(puppeteer\/\.local-chromium|playwright(-firefox)?\/\.local-browsers)/;
function signConfigOf({ mac, mas, masDev }, appOutDir, isForAppStore) {
	const isDevelopment = isForAppStore && basename(appOutDir).startsWith("mas-dev");
	const entries = [
		mac,
		isForAppStore && mas,
		isDevelopment && masDev
	].flatMap((level) => level ? [level, typeof level.sign === "object" ? level.sign : null] : []).flatMap((level) => Object.entries(level ?? {}));
	return Object.fromEntries(entries.filter(([, value]) => value !== void 0));
}
function findFile(name, ...folders) {
	if (!name) return void 0;
	const paths = folders.map((folder) => resolve(folder, name));
	return paths.find(existsSync) ?? paths[0];
}
function foundByName(build, ending) {
	const name = `entitlements.${build.isForAppStore ? "mas" : "mac"}${ending}`;
	return [resolve(build.buildResourcesDir, name)].find(existsSync);
}
function isIgnored({ config, path }, below) {
	const given = config.ignore ?? config.signIgnore ?? [];
	const file = join(path, below);
	if (neverSigned.test(below)) return true;
	if (typeof given === "function") return given(file);
	return [given].flat().some((pattern) => pattern !== "" && new RegExp(pattern).test(file));
}
function nestedCode(bundle) {
	return bundle.children.flatMap((code) => code.kind === "bundle" ? [code, ...nestedCode(code)] : [code]);
}
function nestedRules(app, build, entitlementsFor, { exclude = [], shallow }) {
	if (shallow) return [];
	const selection = new Selection({
		rules: [],
		exclude
	});
	return nestedCode(app).flatMap((code) => {
		const below = pathBelow(app.label, code.label) ?? "";
		if (!isSignable(code) || !isExecutable(code) || isIgnored(build, below)) return [];
		if (selection.isExcluded(code, app.label, app)) return [];
		const entitlements = entitlementsFor(below);
		return entitlements ? [{
			match: below.replace(/[\\*?[\]{}!+@|]/g, "\\$&"),
			entitlements
		}] : [];
	});
}
async function tiedToProfile(given, path, app, settings, context) {
	const { trust } = await verifyOptionsOf(settings, context);
	const profile = await parseProfile(path, readSettingsFile(path), await trust());
	const values = typeof given === "string" ? inFile(given, () => parseEntitlements(readSettingsFile(given))).values : plistFromJson(given ?? {});
	const team = stringAt(profile.entitlements, teamIdentifier);
	const tied = new Map(values);
	if (!tied.has("com.apple.application-identifier")) {
		const bundleId = settings.bundleId ?? bundleIdOf(app.layout.info);
		tied.set(applicationIdentifier, `${profile.prefix}.${bundleId}`);
	}
	if (team && !tied.has("com.apple.developer.team-identifier")) tied.set(teamIdentifier, team);
	return Buffer.from(encodeXmlPlist(tied)).toString();
}
async function withBuilderSettings(build, settings, context) {
	const { config, isForAppStore, projectDir, buildResourcesDir } = build;
	const tree = diskTree(build.path);
	const [app] = await openCode({
		tree,
		path: tree.name,
		label: tree.name
	}, context);
	if (app?.kind !== "bundle") return settings;
	const named = (name) => findFile(name, context.cwd, projectDir, buildResourcesDir);
	const defaults = isForAppStore || settings.preset === "none" ? void 0 : builderDefaults;
	const inherited = named(config.entitlementsInherit) ?? foundByName(build, ".inherit.plist") ?? defaults;
	const entitlementsFor = (below) => below.includes("Library/LoginItems") ? named(config.entitlementsLoginHelper) : inherited;
	const ofApp = named(config.entitlements) ?? foundByName(build, ".plist") ?? (isForAppStore && inherited ? { ["com.apple.security.app-sandbox"]: true } : defaults);
	const profile = settings.profile || settings.adHoc ? void 0 : named(config.provisioningProfile);
	const isTied = profile !== void 0 && config.preAutoEntitlements !== false;
	const requirements = isForAppStore ? void 0 : findFile(config.requirements, buildResourcesDir, projectDir);
	if (config.hardenedRuntime === false && !isForAppStore && !settings.adHoc) context.report({
		type: "notice",
		message: "warning: hardenedRuntime is false, but the notary demands it, so it is enabled"
	});
	return {
		...settings,
		entitlements: settings.entitlements ?? (isTied ? await tiedToProfile(ofApp, profile, app, settings, context) : ofApp),
		requirements: settings.requirements ?? requirements,
		profile: profile ? [profile] : settings.profile,
		flags: settings.flags ?? (isForAppStore && config.hardenedRuntime !== true ? [] : void 0),
		rules: [...nestedRules(app, build, entitlementsFor, settings), ...settings.rules ?? []]
	};
}
const builderIconSize = 80;
const builderWindow = {
	width: 540,
	height: 380
};
const builderContents = [{
	x: 130,
	y: 220
}, {
	x: 410,
	y: 220,
	type: "link",
	path: "/Applications"
}];
function licensesOf({ license }, { buildResourcesDir }) {
	if (typeof license === "string") return [license];
	const found = (license === void 0 && existsSync(buildResourcesDir) ? readdirSync(buildResourcesDir) : []).sort().flatMap((name) => {
		const language = /^(?:license|eula)_(.+)\.(?:rtf|txt)$/i.exec(name)?.[1];
		return language ? [[language, name]] : [];
	});
	const all = license ? Object.entries(license) : found;
	const english = all.filter(([language]) => /^en(_|$)/i.test(language));
	return [...new Set([...english, ...all])].map(([, file]) => file);
}
function layoutOf(contents, build) {
	const layout = {
		positions: [],
		files: [],
		leftOut: []
	};
	const app = basename(build.path);
	for (const { x, y, type = "file", path = app, name } of contents) {
		if (basename(path).startsWith(".")) continue;
		const isLink = type === "link";
		if (isLink && !/^\/Applications\/?$/.test(path)) {
			layout.leftOut.push(`the link to ${path}`);
			continue;
		}
		if (name && name !== basename(path)) layout.leftOut.push(`the name \u201C${name}\u201D`);
		if (!isLink && basename(path) !== app) layout.files.push(resolve(build.projectDir, path));
		layout.positions.push([basename(path), {
			x: Math.round(x),
			y: Math.round(y)
		}]);
	}
	return layout;
}
function withImageSettings(build, config, macros, settings, context) {
	if (!settings.package?.includes("dmg")) return settings;
	const { buildResourcesDir, projectDir } = build;
	const named = (name) => findFile(name, buildResourcesDir, projectDir);
	const found = (...names) => names.map((name) => join(buildResourcesDir, name)).find(existsSync);
	const theirBackground = named(config.background) ?? (config.backgroundColor ? void 0 : found("background.tiff", "background.png"));
	const background = settings.background ?? theirBackground;
	const contents = config.contents ?? (background && !settings.background ? builderContents : []);
	const { positions, files, leftOut } = layoutOf(contents, build);
	const { width, height } = config.window ?? {};
	const hasWindow = background ? width && height : width || height || contents.length > 0;
	const window = {
		width: width ?? builderWindow.width,
		height: height ?? builderWindow.height
	};
	const [license, ...translations] = settings.dmgLicense ? [] : licensesOf(config, build);
	leftOut.push(...translations, ...[
		"backgroundColor",
		"badgeIcon",
		"iconTextSize"
	].filter((key) => config[key]));
	if (leftOut.length > 0) {
		const message = `warning: of electron-builder\u2019s dmg settings, the image goes without ${leftOut.join(", ")}`;
		context.report({
			type: "notice",
			message
		});
	}
	const ownFiles = settings.extraFile ?? [];
	const isNew = (file) => !ownFiles.some((own) => basename(own) === basename(file));
	return {
		...settings,
		volumeName: settings.volumeName ?? config.title?.replace(/\$\{(\w+)\}/g, (macro, name) => macros[name] ?? macro),
		volumeIcon: settings.volumeIcon ?? (config.icon === void 0 ? found("icon.icns") : named(config.icon)),
		background,
		windowSize: settings.windowSize ?? (hasWindow ? window : void 0),
		iconSize: settings.iconSize ?? config.iconSize ?? (contents.length > 0 ? builderIconSize : void 0),
		...positions.length > 0 && { iconPosition: [...positions, ...settings.iconPosition ?? []] },
		...files.length > 0 && { extraFile: [...files.filter(isNew), ...ownFiles] },
		dmgLicense: settings.dmgLicense ?? named(license)
	};
}
const builderArchs = {
	x64: 1,
	arm64: 3,
	universal: 4
};
const waiting = new WeakMap();
function requireBothHalves(asked, configured) {
	const named = [[...asked?.values() ?? []].every((names) => names.length === 0) && configured || []].flat().flatMap((target) => typeof target === "string" ? target.split(":").slice(1) : target.arch ?? []);
	const isBuilt = (arch) => asked?.has(builderArchs[arch]) || named.includes(arch);
	if (isBuilt("x64") && isBuilt("arm64")) return;
	throw explained(new MachsealError("usage", "A universal app needs both builds", { hint: "Run electron-builder with --x64 --arm64, or leave out the option universal." }));
}
function pairHalves(packager, half) {
	const first = waiting.get(packager);
	if (!first) {
		waiting.set(packager, half);
		replaceBuilds(half, async () => void 0);
		return;
	}
	waiting.delete(packager);
	const halves = [first, half].sort((left, right) => left.arch - right.arch);
	const app = join(dirname(dirname(half.app)), "mac-universal", basename(half.app));
	const lacking = first.targets.find((target) => !half.targets.includes(target));
	if (lacking) {
		const message = `The target ${lacking.name} is built for only one half of the universal app`;
		throw explained(new MachsealError("usage", message, { hint: "Give it both x64 and arm64." }));
	}
	replaceBuilds(half, (build) => build(app, builderArchs.universal));
	return {
		halves,
		app
	};
}
function replaceBuilds(half, instead) {
	for (const target of half.targets) {
		const build = target.build.bind(target);
		target.build = (app, arch) => arch === half.arch ? instead(build) : build(app, arch);
	}
}
const universalHalf = /-(x64|arm64)-temp$/;
function refuseLaterSigning({ config }, { identity }) {
	const refuse = (hint) => {
		throw explained(new MachsealError("usage", "electron-builder would replace the signature afterwards", { hint }));
	};
	if (config.electronFuses?.resetAdHocDarwinSignature) refuse("Remove electronFuses.resetAdHocDarwinSignature from its config.");
	if (process.platform !== "darwin" || identity === null) return;
	refuse("Set mac.identity to null in its config, and remove any mas.identity and masDev.identity. From version 27 they are mac.sign.identity and so on.");
}
function macrosOf({ appInfo, config: { mac } }, arch) {
	const { name, productName, version } = appInfo;
	const [archName] = Object.entries(builderArchs).find(([, number]) => number === arch) ?? [];
	const suffix = !archName || archName === (mac?.defaultArch ?? "x64") ? "" : `-${archName}`;
	return {
		name,
		productName,
		version,
		shortVersion: mac?.bundleShortVersion ?? version,
		arch: suffix
	};
}
function besideBuilderFiles({ outDir, targets = [] }, settings, context) {
	if (settings.artifactName === void 0 || settings.output !== void 0) return settings;
	const placed = {
		...settings,
		packageFolder: outDir
	};
	if (!targets.some(({ name }) => name === "zip")) return placed;
	const formats = settings.package?.filter((format) => format !== "zip");
	const feed = settings.feed?.filter((name) => name !== "electron");
	if (formats?.length !== settings.package?.length || feed?.length !== settings.feed?.length) context.report({
		type: "notice",
		message: "The zip and latest-mac.yml are left to electron-builder\u2019s own zip target"
	});
	return {
		...placed,
		package: formats,
		feed
	};
}
async function afterPack(context, options, cwd) {
	const { electronPlatformName: platform, appOutDir, targets = [] } = context;
	if (!["darwin", "mas"].includes(platform)) return;
	const half = universalHalf.exec(appOutDir)?.[1];
	if (half === "x64" && process.platform !== "darwin") say("electron-builder merges only on a Mac. Build --x64 --arm64, with the option universal");
	if (half) return;
	const packager = context.packager;
	const isForAppStore = platform === "mas";
	const config = signConfigOf(packager.config, appOutDir, isForAppStore);
	refuseLaterSigning(packager, config);
	const fuses = packager.config.electronFuses;
	if (fuses) await packager.addElectronFuses(context, await packager.generateFuseConfig(fuses));
	let path = join(appOutDir, `${packager.appInfo.productFilename}.app`);
	let { arch = builderArchs.universal } = context;
	if (!isForAppStore && arch !== builderArchs.universal && (await hookSettings(options, cwd)).universal) {
		requireBothHalves(packager.packagerOptions?.targets?.get(packager.platform), packager.config.mac?.target);
		const pair = pairHalves(packager, {
			app: path,
			arch,
			targets
		});
		if (!pair) return say(`${path} is one half of the universal app, and stays unsigned`);
		await mergeApps(pair.halves.map(({ app }) => app), pair.app, options, cwd);
		path = pair.app;
		arch = builderArchs.universal;
	}
	const { projectDir = cwd, buildResourcesDir } = packager;
	const build = {
		path,
		isForAppStore,
		config,
		projectDir,
		buildResourcesDir
	};
	const macros = macrosOf(packager, arch);
	await releaseApp({
		path,
		isForAppStore,
		withToolSettings: (settings, run) => withBuilderSettings(build, settings, run),
		withPackagingSettings(settings, run) {
			return besideBuilderFiles(context, withImageSettings(build, packager.config.dmg ?? {}, macros, settings, run), run);
		}
	}, options, cwd);
}
export { afterPack };
