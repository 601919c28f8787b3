import { An as walk, Cn as joinPath, It as finding, Ln as MachsealError, On as resolvePath, bt as readWhole, lt as familyOf, mt as parseVersion, pt as packVersion, ut as formatVersion, vt as readBytes, wn as nameOf, xn as fileAt } from "./core.js";
import { Bi as placeAt, G as applicationIdentifier, Ii as isExecutable, Mi as allCode, at as forEachCode, cr as isForMac, ft as isLaunched, it as allClaims, lt as isOuter, oi as stringAt, ot as grants, q as deviceApplicationIdentifier, ri as isDictionary, sr as isDeviceApp } from "./verifying.js";
import { _t as listOf, gt as embeddedProfile, ht as bundleIdOf } from "./signing.js";
import { n as childElements, s as parseXml, t as childElement } from "./formats-xml.js";
function documentAt(tree, path) {
	const file = fileAt(tree, path);
	return file && parseXml(readWhole(file.content, "xmlBytes"), path);
}
function storePackageFindings(subject) {
	const { code, holders } = subject;
	if (holders.length > 0) return [];
	const refuse = (message) => finding("store-package", code.label, message);
	if (code.kind === "disk-image") return [refuse("The store takes no disk image")];
	if (code.kind !== "package" || !code.container) return [];
	const { tree } = code.container;
	const apps = code.children.filter((child) => child.kind === "bundle");
	const distribution = documentAt(tree, "Distribution");
	const components = ["", ...tree.list("").keys()].flatMap((folder) => {
		const info = documentAt(tree, joinPath(folder, "PackageInfo"));
		return info ? [{
			folder,
			info
		}] : [];
	});
	const listed = components.flatMap(({ info }) => childElements(info, "bundle").map((bundle) => bundle.getAttribute("id")));
	const hasScripts = components.some(({ folder, info }) => tree.list(folder).has("Scripts") || childElement(info, "scripts"));
	const problems = [
		...distribution ? productProblems(distribution, apps) : ["It is a component, not a product archive (ITMS-90270)"],
		...apps.filter(({ layout }) => !listed.includes(bundleIdOf(layout.info))).map(({ layout }) => `Its PackageInfo does not list ${bundleIdOf(layout.info)} (ITMS-90229)`),
		...hasScripts ? ["It has install scripts"] : []
	];
	const isForeign = components.some(({ info }) => !info.hasAttribute("generator-version"));
	const foreign = "The store may refuse a package that productbuild did not make (ITMS-90270)";
	return [
		...signerFindings(subject),
		...problems.map(refuse),
		...isForeign ? [finding("store-package", code.label, foreign, { severity: "warning" })] : []
	];
}
function signerFindings(subject) {
	return allClaims(subject).filter(({ signer }) => signer?.kind !== "app-store-installer").map(({ signer }) => `It is signed by \u201C${signer?.name}\u201D, not for the store (ITMS-90237)`).map((message) => finding("store-signature", subject.code.label, message));
}
function productProblems(distribution, apps) {
	const product = childElement(distribution, "product");
	const id = product?.getAttribute("id") ?? "";
	const app = apps.find(({ layout }) => bundleIdOf(layout.info) === id) ?? apps[0];
	if (!app) return [];
	const { info } = app.layout;
	const problems = [];
	const differs = (what, ours, theirs, number) => problems.push(`Its ${what} is \u201C${ours}\u201D, and the app\u2019s \u201C${theirs}\u201D (ITMS-${number})`);
	if (id !== bundleIdOf(info)) differs("product identifier", id, bundleIdOf(info), 90230);
	const version = product?.getAttribute("version") ?? "";
	const appVersion = stringAt(info, "CFBundleShortVersionString") ?? "";
	if (version !== appVersion) differs("product version", version, appVersion, 90230);
	const [osVersion] = distribution.getElementsByTagName("os-version");
	const minimum = osVersion?.getAttribute("min") ?? "";
	const appMinimum = stringAt(info, "LSMinimumSystemVersion");
	if (appMinimum !== void 0 && parseVersion(minimum) !== parseVersion(appMinimum)) differs("minimum macOS", minimum, appMinimum, 90264);
	return problems;
}
const sdk26Deadline = new Date("2026-04-28");
const simulators = [
	7,
	8,
	9,
	12
];
const versionKeys = ["CFBundleShortVersionString", "CFBundleVersion"];
function isApp(code) {
	return code.kind === "bundle" && /\.app$/i.test(code.path);
}
async function appStoreFindings(input) {
	const apps = input.subjects.flatMap((subject) => isApp(subject.code) && isOuter(subject) ? [subject.code] : []);
	const withoutApp = input.codes.filter((code) => !allCode([code]).some((inner) => isApp(inner) || inner.kind === "unreadable"));
	const ofApps = forEachCode(async (subject) => {
		const { code, holders } = subject;
		const app = apps.find((one) => one === code || holders.includes(one));
		if (!app) return [];
		const isMac = isForMac(app) || app.layout.style !== "flat";
		return [
			...await signatureRefusals(subject, isMac, input),
			...code.kind === "bundle" && isLaunched(code) ? versionRefusals(code, app) : [],
			...isMac ? macRefusals(subject, app) : deviceRefusals(subject, app, input.now)
		].map(([kind, number, message, severity]) => finding(kind, code.label, `${message} (ITMS-${number})`, { severity }));
	});
	return [
		...withoutApp.map(({ label }) => finding("store-contents", label, "It holds no app", { hint: "Give an app, an .ipa, or the package of a Mac app." })),
		...await ofApps(input),
		...apps.flatMap(quarantineFindings),
		...await forEachCode(storePackageFindings)(input)
	];
}
async function signatureRefusals(subject, isMac, { trust }) {
	const { code } = subject;
	const claims = code.machO ? allClaims(subject) : [];
	const refusals = [];
	const other = claims.find(({ signer }) => signer?.kind !== "distribution");
	if (other) {
		const how = other.signer ? `by \u201C${other.signer.name}\u201D` : "ad hoc";
		const severity = isMac && !isExecutable(code) ? "warning" : "error";
		refusals.push([
			"store-signature",
			90034,
			`It is signed ${how}, not for the store`,
			severity
		]);
	}
	if (code.kind !== "bundle" || !isExecutable(code)) return refusals;
	const profile = await embeddedProfile(code, trust);
	if (profile && !(profile instanceof MachsealError) && profile.namesDevices) refusals.push([
		"store-signature",
		90161,
		"Its profile is not one for the App Store"
	]);
	if (!isMac || claims.length === 0) return refusals;
	const hasId = claims.every(({ entitlements }) => entitlements?.has(applicationIdentifier));
	const barsTestFlight = (number, fault) => refusals.push([
		"store-signature",
		number,
		`${fault}, which bars TestFlight`,
		"warning"
	]);
	if (profile && !hasId) barsTestFlight(90886, `It has a profile, but no ${applicationIdentifier}`);
	if (!profile && isOuter(subject)) barsTestFlight(90889, "It has no provisioning profile");
	else if (!profile && hasId) barsTestFlight(90885, "It has an app ID, but no profile");
	return refusals;
}
function versionRefusals(bundle, app) {
	const isExtension = /\.appex$/i.test(bundle.path);
	if (bundle !== app && !isExtension) return [];
	return versionKeys.flatMap((key) => {
		const [own = "", apps = ""] = [bundle, app].map(({ layout }) => stringAt(layout.info, key));
		if (own !== apps) return [[
			"store-info",
			90473,
			`Its ${key} is \u201C${own}\u201D, and the app\u2019s \u201C${apps}\u201D`,
			"warning"
		]];
		if (isExtension || /^\d+(\.\d+){0,2}$/.test(own)) return [];
		return [[
			"store-info",
			90060,
			`Its ${key} \u201C${own}\u201D is not one to three integers`,
			"warning"
		]];
	});
}
function macRefusals(subject, app) {
	const { code } = subject;
	const claims = isExecutable(code) ? allClaims(subject) : [];
	const refusals = [];
	if (claims.some((one) => !grants(one, "com.apple.security.app-sandbox"))) refusals.push([
		"no-sandbox",
		90296,
		"It is not sandboxed",
		"error"
	]);
	if (claims.some(({ entitlements }) => entitlements?.has("application-identifier"))) {
		const message = `It has the entitlement ${deviceApplicationIdentifier}, which is for iOS`;
		refusals.push([
			"store-signature",
			90285,
			message,
			"warning"
		]);
	}
	if (code !== app) return refusals;
	const { info } = app.layout;
	if (!stringAt(info, "LSApplicationCategoryType")?.startsWith("public.app-category.")) refusals.push([
		"store-info",
		90242,
		"It has no valid LSApplicationCategoryType"
	]);
	if (!mayHaveLargeIcon(app)) refusals.push([
		"store-contents",
		90236,
		"It has no icon of 512 by 512 points at 2x"
	]);
	const minimum = parseVersion(stringAt(info, "LSMinimumSystemVersion") ?? "");
	const slices = app.machO?.slices ?? [];
	if (slices.length > 0 && slices.every((slice) => familyOf(slice) === "arm64") && (minimum ?? slices[0]?.minOs ?? 0) < packVersion(12)) refusals.push([
		"store-info",
		90869,
		"It is only for arm64, so its LSMinimumSystemVersion must be 12.0 or later"
	]);
	return refusals;
}
function resource({ tree, layout }, name) {
	const path = resolvePath(tree, `${layout.root}/${layout.resources}${name}`);
	return path === void 0 ? void 0 : fileAt(tree, path)?.content;
}
function mayHaveLargeIcon(app) {
	const { info } = app.layout;
	if (info.has("CFBundleIconName") && resource(app, "Assets.car")) return true;
	const name = stringAt(info, "CFBundleIconFile");
	const icons = name && (resource(app, `${name}.icns`) ?? resource(app, name));
	if (!icons) return false;
	const mostIcons = 64;
	for (let at = 8, count = 0; at + 8 <= icons.size && count < mostIcons; count++) {
		const header = readBytes(icons, at, 8);
		if (header.toString("latin1", 0, 4) === "ic10") return true;
		at += header.readUInt32BE(4);
	}
	return false;
}
function deviceRefusals({ code, holders }, app, now) {
	const refusals = [];
	if (code.machO?.slices.some(({ platform }) => simulators.includes(platform))) refusals.push([
		"store-contents",
		90087,
		"It has a slice for a simulator",
		"warning"
	]);
	if (code.kind === "mach-o" && !nameOf(code.path).startsWith("libswift")) refusals.push([
		"store-contents",
		90171,
		"It is code that lies in no framework",
		"warning"
	]);
	if (code.kind !== "bundle") return refusals;
	const isForIos = code.machO?.slices.some(({ platform }) => platform === 2) ?? false;
	if (isForIos && /\.appex$/i.test(code.path) && code.tree.list(code.path).has("Frameworks")) refusals.push([
		"store-contents",
		90206,
		"It is an extension, and has a Frameworks folder"
	]);
	const parent = holders.at(-1);
	if (isForIos && parent && /\.appex$/i.test(parent.path)) refusals.push([
		"store-contents",
		90205,
		"It is a bundle inside an extension"
	]);
	if (code !== app) return refusals;
	return [
		...refusals,
		...buildRefusals(app, now),
		...isForIos ? iosRefusals(app) : []
	];
}
function buildRefusals(app, now) {
	const refusals = [];
	const absent = ["DTXcode", "DTSDKName"].filter((key) => !app.layout.info.has(key));
	if (absent.length > 0) refusals.push([
		"store-info",
		90534,
		`It has no ${absent.join(" or ")}`
	]);
	const old = app.machO?.slices.find(({ sdk }) => sdk < packVersion(26));
	if (old && now >= sdk26Deadline && isDeviceApp(app)) {
		const message = `It was built with the ${formatVersion(old.sdk)} SDK, not with 26 or later`;
		refusals.push([
			"store-contents",
			90725,
			message
		]);
	}
	if (app.tree.list(app.path).has("iTunesMetadata.plist")) refusals.push([
		"store-contents",
		90047,
		"It holds an iTunesMetadata.plist"
	]);
	return refusals;
}
function namesIcon(info) {
	return [info, ...["CFBundleIcons", "CFBundleIcons~ipad"].map((key) => {
		const icons = info.get(key);
		return isDictionary(icons) ? icons.get("CFBundlePrimaryIcon") : void 0;
	})].some((one) => isDictionary(one) && one.has("CFBundleIconName"));
}
function iosRefusals(app) {
	const { info } = app.layout;
	const refusals = [];
	if (!namesIcon(info)) refusals.push([
		"store-info",
		90713,
		"It has no CFBundleIconName"
	]);
	if (!resource(app, "Assets.car")) refusals.push([
		"store-contents",
		90546,
		"It has no Assets.car"
	]);
	const isForIpad = listOf(info.get("UIDeviceFamily")).some((family) => String(family) === "2");
	const key = "UISupportedInterfaceOrientations";
	const orientations = new Set(listOf(info.get(`${key}~ipad`) ?? info.get(key)));
	if (isForIpad && info.get("UIRequiresFullScreen") !== true && orientations.size > 0 && orientations.size < 4) refusals.push([
		"store-info",
		90474,
		"It lacks some of the iPad\u2019s orientations",
		"warning"
	]);
	return refusals;
}
function quarantineFindings(app) {
	for (const [path, { attributes }] of walk(app.tree, app.path)) {
		if (!attributes?.has("com.apple.quarantine")) continue;
		return [finding("store-contents", placeAt(app, path).label, "It has the attribute com.apple.quarantine (ITMS-91109)", { hint: "Sign the app again, which drops its extended attributes." })];
	}
	return [];
}
export { appStoreFindings };
