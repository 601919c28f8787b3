import { n as __exportAll } from "./rolldown-runtime.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { unescape } = require$("node:querystring");
import { zn as damaged } from "./core.js";
import { i as encodeXml, l as tag, n as childElements, o as newXml, s as parseXml, t as childElement, u as textTag } from "./formats-xml.js";
var installer_exports = __exportAll({ componentFolderOf: () => componentFolderOf });
function encodePackageInfo(component) {
	const { bundles, scripts } = component;
	const attributes = {
		"format-version": 2,
		identifier: component.identifier,
		version: component.version,
		"install-location": component.installLocation,
		auth: "root",
		"overwrite-permissions": "false",
		relocatable: "false",
		"postinstall-action": "none",
		"preserve-xattr": "true"
	};
	const ids = [...new Set(bundles.map(({ id }) => id))].map((id) => tag("bundle", { id }));
	const listing = (name) => tag(name, {}, ids);
	const scriptTags = scripts.map((name) => tag(name, { file: `./${name}` }));
	return encodeXml(newXml(tag("pkg-info", attributes, [
		component.totals && tag("payload", { ...component.totals }),
		...bundles.map((bundle) => tag("bundle", {
			...bundle,
			path: `./${bundle.path}`
		})),
		listing("bundle-version"),
		listing("upgrade-bundle"),
		tag("update-bundle"),
		tag("atomic-update-bundle"),
		listing("strict-identifier"),
		tag("relocate"),
		scripts.length > 0 ? tag("scripts", {}, scriptTags) : void 0
	])));
}
const conclusions = new Map([
	["logout", "RequireLogout"],
	["restart", "RequireRestart"],
	["shutdown", "RequireShutdown"]
]);
function parsePackageInfo(bytes) {
	const root = parseXml(bytes, "PackageInfo");
	const identifier = root.getAttribute("identifier");
	if (!identifier) throw damaged("PackageInfo gives no identifier");
	const bundles = [root, ...childElements(root, "bundle-version")].flatMap((parent) => childElements(parent, "bundle")).filter((bundle) => bundle.hasAttribute("path")).map((bundle) => ({
		path: bundle.getAttribute("path")?.replace(/^\.\//, "") ?? "",
		id: bundle.getAttribute("id") ?? "",
		CFBundleShortVersionString: bundle.getAttribute("CFBundleShortVersionString") ?? void 0,
		CFBundleVersion: bundle.getAttribute("CFBundleVersion") ?? void 0
	}));
	return {
		identifier,
		version: root.getAttribute("version") || "0",
		installLocation: root.getAttribute("install-location") || "/",
		installKBytes: Number(childElement(root, "payload")?.getAttribute("installKBytes")) || 0,
		bundles,
		onConclusion: conclusions.get(root.getAttribute("postinstall-action") ?? ""),
		minimumOs: root.getAttribute("minimumSystemVersion") ?? void 0
	};
}
function updatePackageInfoTotals(bytes, totals) {
	const root = parseXml(bytes, "PackageInfo");
	for (const payload of childElements(root, "payload")) for (const [name, value] of Object.entries(totals)) payload.setAttribute(name, String(value));
	return encodeXml(root);
}
function bundleVersionsTag(id, { bundles }) {
	const versions = bundles.map((bundle) => tag("bundle", { ...bundle }));
	return tag("pkg-ref", { id }, [tag("bundle-version", {}, versions)]);
}
function osVersionsTag(min) {
	return tag("allowed-os-versions", {}, [tag("os-version", { min })]);
}
function componentUrl({ folder }) {
	return `#${encodeURIComponent(folder)}`;
}
function componentTags(component) {
	const { identifier: id, title, version, installKBytes, onConclusion = "none" } = component;
	return [tag("choice", {
		id,
		title,
		visible: "false"
	}, [tag("pkg-ref", { id })]), tag("pkg-ref", {
		id,
		version,
		onConclusion,
		installKBytes
	}, componentUrl(component))];
}
function encodeDistribution(product) {
	const { title = "", identifier, version, minimumOs, components } = product;
	const ids = components.map((component) => component.identifier);
	const outerChoice = ids.includes("default") ? "all" : "default";
	const lines = ids.map((choice) => tag("line", { choice }));
	return encodeXml(newXml(tag("installer-gui-script", { minSpecVersion: 2 }, [
		...components.map((component) => bundleVersionsTag(component.identifier, component)),
		tag("product", {
			id: identifier,
			version
		}),
		textTag("title", title),
		...[...product.texts].map(([role, file]) => tag(role, { file })),
		tag("options", {
			customize: "never",
			"require-scripts": "false",
			hostArchitectures: product.architectures.join(",")
		}),
		minimumOs === void 0 ? void 0 : tag("volume-check", {}, [osVersionsTag(minimumOs)]),
		tag("choices-outline", {}, [tag("line", { choice: outerChoice }, lines)]),
		tag("choice", {
			id: outerChoice,
			title
		}),
		...components.flatMap(componentTags)
	])));
}
function componentFolderOf(url) {
	return unescape(url.trim().replace(/^(#|file:)(\.\/)?/, ""));
}
function updateDistributionSizes(bytes, sizes) {
	const root = parseXml(bytes, "Distribution");
	const references = [...root.getElementsByTagName("pkg-ref")];
	const sizesById = new Map();
	for (const reference of references) {
		const url = reference.textContent?.trim() ?? "";
		const size = sizes.get(componentFolderOf(url));
		if (url && size !== void 0) sizesById.set(reference.getAttribute("id"), size);
	}
	for (const reference of references) {
		const size = sizesById.get(reference.getAttribute("id"));
		if (size === void 0 || !reference.hasAttribute("installKBytes")) continue;
		reference.setAttribute("installKBytes", String(size));
	}
	return encodeXml(root);
}
export { encodePackageInfo as a, parsePackageInfo as c, encodeDistribution as i, updateDistributionSizes as l, componentFolderOf as n, installer_exports as o, componentUrl as r, osVersionsTag as s, bundleVersionsTag as t, updatePackageInfoTotals as u };
