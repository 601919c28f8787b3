import { C as sameBytes, h as digest } from "./secrets.js";
import { Rt as parseDictionary, m as encodeXmlPlist, zt as isArray } from "./verify-options.js";
import { S as readOctets, c as attributeOids, d as hashOids } from "./certificate.js";
import { c as oid, s as octets, u as sequence } from "./timestamp-token.js";
import { n as onlyValue } from "./signed-data.js";
const cdhashBytes = 20;
function agilityAttributes(directories) {
	const { cdhashes, uncut } = hashesOf(directories);
	const plist = encodeXmlPlist(new Map([["cdhashes", cdhashes]]));
	return [{
		type: attributeOids.hashAgility,
		values: [octets(plist)]
	}, {
		type: attributeOids.hashAgilityV2,
		values: uncut
	}];
}
function bindsDirectories(attributes, directories) {
	const plist = onlyValue(attributes, attributeOids.hashAgility);
	const values = attributes.get(attributeOids.hashAgilityV2)?.map(({ bytes }) => bytes);
	if (!plist && !values) return void 0;
	const { cdhashes, uncut } = hashesOf(directories);
	const listed = plist ? parseDictionary(readOctets(plist)).get("cdhashes") : cdhashes;
	return isArray(listed) && isSameList(listed, cdhashes) && (!values || isSameList(values.sort(Buffer.compare), uncut.sort(Buffer.compare)));
}
function hashesOf(directories) {
	const hashes = directories.map(({ hash, bytes }) => ({
		hash,
		value: digest(hash, bytes)
	})).sort((left, right) => left.value.length - right.value.length);
	return {
		cdhashes: hashes.map(({ value }) => value.subarray(0, cdhashBytes)),
		uncut: hashes.map(({ hash, value }) => sequence(oid(hashOids[hash]), octets(value)))
	};
}
function isSameList(found, expected) {
	return found.length === expected.length && expected.every((bytes, index) => {
		const other = found[index];
		return other instanceof Uint8Array && sameBytes(other, bytes);
	});
}
export { bindsDirectories as n, agilityAttributes as t };
