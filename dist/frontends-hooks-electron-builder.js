import { basename, join, resolve } from "node:path";
import { Nt as readSettingsFile, gn as MachsealError, on as pathBelow, xn as inFile } from "./core.js";
import { existsSync } from "node:fs";
import { D as diskTree, Gn as parseEntitlements, Hr as plistFromJson, K as applicationIdentifier, Wr as stringAt, _i as isSignable, et as teamIdentifier, gi as isExecutable, rn as openCode, x as verifyOptionsOf, xr as encodeXmlPlist } from "./verifying.js";
import { ct as bundleIdOf, dt as parseProfile, u as Selection } from "./signing.js";
import { n as releaseApp, t as explained } from "./frontends-hooks-release-app.js";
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
const universalHalf = /-(x64|arm64)-temp$/;
function refuseLaterSigning({ config }, { identity }) {
	const refuse = (hint) => {
		throw explained(new MachsealError("usage", "electron-builder would replace the signature afterwards", { hint }));
	};
	if (config.electronFuses?.resetAdHocDarwinSignature) refuse("Remove electronFuses.resetAdHocDarwinSignature from its config.");
	if (process.platform !== "darwin" || identity === null) return;
	refuse("Set mac.identity to null in its config, and remove any mas.identity and masDev.identity. From version 27 they are mac.sign.identity and so on.");
}
async function afterPack(context, options, cwd) {
	const { electronPlatformName: platform, appOutDir } = context;
	if (!["darwin", "mas"].includes(platform) || universalHalf.test(appOutDir)) return;
	const packager = context.packager;
	const isForAppStore = platform === "mas";
	const config = signConfigOf(packager.config, appOutDir, isForAppStore);
	refuseLaterSigning(packager, config);
	const fuses = packager.config.electronFuses;
	if (fuses) await packager.addElectronFuses(context, await packager.generateFuseConfig(fuses));
	const path = join(appOutDir, `${packager.appInfo.productFilename}.app`);
	const { projectDir = cwd, buildResourcesDir } = packager;
	const build = {
		path,
		isForAppStore,
		config,
		projectDir,
		buildResourcesDir
	};
	await releaseApp({
		path,
		isForAppStore,
		withToolSettings: (settings, run) => withBuilderSettings(build, settings, run)
	}, options, cwd);
}
export { afterPack };
