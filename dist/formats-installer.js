import { n as __exportAll } from "./rolldown-runtime.js";
import { unescape } from "node:querystring";
import { i as encodeXml, l as tag, n as childElements, o as newXml, s as parseXml, u as textTag } from "./formats-xml.js";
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
		tag("payload", { ...component.totals }),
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
function updatePackageInfoTotals(bytes, totals) {
	const root = parseXml(bytes, "PackageInfo");
	for (const payload of childElements(root, "payload")) for (const [name, value] of Object.entries(totals)) payload.setAttribute(name, String(value));
	return encodeXml(root);
}
function encodeDistribution(product) {
	const { title, minimumOs } = product;
	const { identifier: id, version, bundles, totals } = product.component;
	const outerChoice = id === "default" ? "all" : "default";
	const osVersions = tag("allowed-os-versions", {}, [tag("os-version", { min: minimumOs })]);
	return encodeXml(newXml(tag("installer-gui-script", { minSpecVersion: 2 }, [
		tag("pkg-ref", { id }, [tag("bundle-version", {}, bundles.map((bundle) => tag("bundle", { ...bundle })))]),
		tag("product", {
			id,
			version
		}),
		textTag("title", title),
		...[...product.texts].map(([role, file]) => tag(role, { file })),
		tag("options", {
			customize: "never",
			"require-scripts": "false",
			hostArchitectures: product.architectures.join(",")
		}),
		minimumOs === void 0 ? void 0 : tag("volume-check", {}, [osVersions]),
		tag("choices-outline", {}, [tag("line", { choice: outerChoice }, [tag("line", { choice: id })])]),
		tag("choice", {
			id: outerChoice,
			title
		}),
		tag("choice", {
			id,
			title,
			visible: "false"
		}, [tag("pkg-ref", { id })]),
		tag("pkg-ref", {
			id,
			version,
			onConclusion: "none",
			installKBytes: totals.installKBytes
		}, `#${encodeURIComponent(product.folder)}`)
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
export { updatePackageInfoTotals as a, updateDistributionSizes as i, encodePackageInfo as n, installer_exports as r, encodeDistribution as t };
