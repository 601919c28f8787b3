import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { createPrivateKey, createPublicKey, generateKeyPairSync, randomBytes, scryptSync, sign } = require$("node:crypto");
const { constants: constants$1, gunzipSync } = require$("node:zlib");
import { Gn as flag, Hn as inFile, It as finding, Ln as MachsealError, Nn as enforceLimit, Qt as forEachChunk, Xn as phrase, Yn as passwordOption, dn as withoutPromptMark, ht as bytesSource, pn as isRecord, un as unquoted, vt as readBytes, xn as fileAt, yt as readStart } from "./core.js";
import { r as isSemver } from "./formats-release-version.js";
import { f as pathIn, p as readKeyFile, v as pastedText } from "./cms-reading.js";
import { Pr as readLayout } from "./verifying.js";
import { a as pathInside, c as semverOf, i as nameByArchitecture, n as downloadFor, t as appsIn } from "./release-feeds-downloads.js";
import { a as isSameRelease, i as fileNameIn, n as droppedFindings, o as otherAppFindings, r as feedText, t as damagedFeed } from "./release-feeds-earlier-feed.js";
import "./release-feeds-rehearsal-mark.js";
const commentStart = "untrusted comment:";
const secretKeyBytes = 158;
const publicKeyBytes = 42;
const pkcs8Start = Buffer.from("302e020100300506032b657004220420", "hex");
function payloadOf(text) {
	const given = withoutPromptMark(unquoted(text));
	const file = [given, Buffer.from(given, "base64").toString()].find((form) => form.startsWith(commentStart));
	return Buffer.from(file === void 0 ? given : file.split(/[\r\n]+/)[1] ?? "", "base64");
}
function scryptParameters(opsLimit, memLimit) {
	const r = 8;
	const operations = Math.max(opsLimit, 32768);
	const isBoundByTime = operations < memLimit / 32;
	const mostN = isBoundByTime ? operations / 32 : memLimit / 1024;
	const N = 2 ** Math.max(1, Math.floor(Math.log2(mostN)));
	return {
		N,
		r,
		p: isBoundByTime ? 1 : Math.max(1, Math.floor(operations / (4 * N * r)))
	};
}
function decrypt(bytes, password) {
	const secret = bytes.subarray(54);
	if (bytes.toString("latin1", 2, 4) !== "Sc") return secret;
	const opsLimit = Number(bytes.readBigUInt64LE(38));
	enforceLimit("scryptOperations", opsLimit);
	const { N, r, p } = scryptParameters(opsLimit, Number(bytes.readBigUInt64LE(46)));
	const maxmem = 256 * r * (N + p);
	const stream = scryptSync(password, bytes.subarray(6, 38), secret.length, {
		N,
		r,
		p,
		maxmem
	});
	return Buffer.from(secret.map((byte, at) => byte ^ stream.readUInt8(at)));
}
function publicKeyOf({ privateKey }) {
	return createPublicKey(privateKey).export({
		type: "spki",
		format: "der"
	}).subarray(-32);
}
function isSecretKey(text) {
	const bytes = payloadOf(text);
	return bytes.length === secretKeyBytes && /^Ed(Sc|\0\0)B2/.test(bytes.toString("latin1"));
}
function openSecretKey(text, password) {
	const secret = decrypt(payloadOf(text), password);
	const der = Buffer.concat([pkcs8Start, secret.subarray(8, 40)]);
	const privateKey = createPrivateKey({
		key: der,
		format: "der",
		type: "pkcs8"
	});
	const key = {
		id: secret.subarray(0, 8),
		privateKey
	};
	return publicKeyOf(key).equals(secret.subarray(40, 72)) ? key : void 0;
}
function parsePublicKey(text) {
	const bytes = payloadOf(text);
	return bytes.length === publicKeyBytes && bytes.toString("latin1", 0, 2) === "Ed" ? bytes.subarray(10) : void 0;
}
function encodeSignature(key, digest, comment) {
	const ofFile = sign(null, digest, key.privateKey);
	const ofComment = sign(null, Buffer.concat([ofFile, Buffer.from(comment)]), key.privateKey);
	return [
		`${commentStart} signature from tauri secret key`,
		Buffer.concat([
			Buffer.from("ED"),
			key.id,
			ofFile
		]).toString("base64"),
		`trusted comment: ${comment}`,
		ofComment.toString("base64"),
		""
	].join("\n");
}
const client = "Tauri\u2019s updater";
const platformNames = {
	arm64: "darwin-aarch64",
	x86_64: "darwin-x86_64"
};
function tauriFeed(settings, context) {
	const key = settings.rehearse ? throwawayKey() : readKey(settings, context);
	const fileName = `${settings.channel ?? "latest"}.json`;
	const tarballsIn = (downloads) => appsIn(downloads, "tar.gz", client);
	return {
		fileNames: (downloads) => [fileName, ...tarballsIn(downloads).map(signatureName)],
		async plan(downloads, existing) {
			const tarballs = tarballsIn(downloads);
			const content = existing.get(fileName);
			const earlier = content && inFile(fileName, () => parseManifest(content));
			const plan = planManifest(fileName, tarballs, earlier, key, settings);
			const doubts = settings.rehearse ? [] : await otherKeyFindings(tarballs, key, context);
			return {
				...plan,
				findings: [...plan.findings ?? [], ...doubts]
			};
		}
	};
}
function signatureName({ fileName }) {
	return `${fileName}.sig`;
}
function throwawayKey() {
	return {
		id: randomBytes(8),
		privateKey: generateKeyPairSync("ed25519").privateKey
	};
}
function readKey({ tauriKey, tauriKeyPassword = "" }, context) {
	if (!tauriKey) throw new MachsealError("no-identity", `${client} takes only signed updates`, { hint: phrase`Pass ${flag("tauriKey")}. If a secret gives it, check that it is not empty.` });
	const path = pathIn(tauriKey, context);
	const label = path ?? flag("tauriKey");
	const text = pastedText(path ? readKeyFile(path, context) : Buffer.from(tauriKey));
	if (!isSecretKey(text)) {
		const problem = path ? "is not a secret key of Tauri" : "names no file, and is not a secret key";
		const what = parsePublicKey(text) ? "is a public key" : problem;
		throw new MachsealError("bad-credentials", phrase`${flag("tauriKey")} ${what}`, {
			path,
			hint: "Give the whole file that `tauri signer generate` wrote, and not the one that ends in .pub."
		});
	}
	context.secret(text);
	const key = inFile(label, () => openSecretKey(text, tauriKeyPassword));
	if (key) return key;
	throw new MachsealError("wrong-password", tauriKeyPassword ? "The password does not open the key" : "The key has a password", {
		path: label,
		hint: phrase`Give the password of the Tauri key in ${passwordOption("tauriKeyPassword")}.`
	});
}
function parseManifest(content) {
	const text = feedText(content);
	let manifest;
	try {
		manifest = JSON.parse(text);
	} catch {
		throw damagedFeed("it is not JSON");
	}
	if (!isRecord(manifest) || !isRecord(manifest.platforms)) throw damagedFeed("it has no platforms");
	if (!isSemver(manifest.version)) throw damagedFeed("it has no semantic version");
	for (const [name, entry] of Object.entries(manifest.platforms)) if (!isRecord(entry) || typeof entry.url !== "string" || typeof entry.signature !== "string") throw damagedFeed(`the platform ${JSON.stringify(name)} lacks its url or signature`);
	return manifest;
}
function requireFitTarball(tarball) {
	const { fileName: path, facts } = tarball;
	const { item, app } = facts;
	if (!(app?.name === item.name || item.tree.list(item.name).size === 1) || pathInside(tarball, app?.name ?? "").includes("/")) throw new MachsealError("usage", `${client} needs a tarball with nothing but the app at its top`, {
		path,
		hint: "Release the app itself, and not a folder that holds it."
	});
	if (/[\t\r\n]/.test(path)) throw new MachsealError("usage", "A signature cannot name a file with a tab or a line break", {
		path,
		hint: phrase`Choose another name with ${flag("artifactName")}.`
	});
}
function requireBareNames({ fileName, content }) {
	const header = gunzipSync(readStart(content(), 4096), { finishFlush: constants$1.Z_SYNC_FLUSH });
	if (!/^\.\/(?!PaxHeader)/.test(header.toString("latin1", 0, 100))) return;
	throw new MachsealError("usage", `${client} cannot install a tarball whose names start with ./`, {
		path: fileName,
		hint: phrase`Release the app itself with ${flag("package", "tar.gz")}.`
	});
}
function assignPlatforms(tarballs, kept, { urlOf }) {
	const assigned = new Map();
	for (const [arch, platform] of Object.entries(platformNames)) {
		const tarball = downloadFor(tarballs, arch);
		const names = [platform, ...`${platform}-app` in kept ? [`${platform}-app`] : []];
		if (tarball) for (const name of names) assigned.set(name, tarball);
	}
	for (const [name, { url }] of Object.entries(kept)) {
		const tarball = tarballs.find((one) => urlOf(one) === url);
		if (!tarball || assigned.has(name)) continue;
		if (tarball.facts.arch !== "universal") throw new MachsealError("usage", `It is for ${tarball.facts.arch}, but the feed gives its URL to ${name}`, {
			path: tarball.fileName,
			hint: nameByArchitecture
		});
		assigned.set(name, tarball);
	}
	return assigned;
}
function planManifest(fileName, tarballs, earlier, key, settings) {
	const { date, notes, urlOf } = settings;
	const version = semverOf(tarballs[0], client);
	tarballs.forEach(requireFitTarball);
	tarballs.filter(({ isInput }) => isInput).forEach(requireBareNames);
	const urls = new Map(tarballs.map((tarball) => [tarball, urlOf(tarball)]));
	const current = earlier && isSameRelease(fileName, earlier.version, version) ? earlier : void 0;
	const assigned = assignPlatforms(tarballs, current?.platforms ?? {}, settings);
	const dropped = Object.keys(current ? {} : earlier?.platforms ?? {}).filter((name) => !assigned.has(name.replace(/-app$/, "")));
	const listed = Object.values(earlier?.platforms ?? {}).map(({ url }) => fileNameIn(url));
	return {
		findings: [...droppedFindings(fileName, dropped, earlier?.version), ...otherAppFindings(fileName, tarballs[0], listed)],
		async write() {
			const files = new Map();
			const platforms = { ...current?.platforms };
			for (const [tarball, url] of urls) {
				const comment = `timestamp:${Math.floor(date.getTime() / 1e3)}\tfile:${tarball.fileName}\tversion:${version}`;
				const text = encodeSignature(key, await tarball.digest("blake2b512"), comment);
				const signature = Buffer.from(text).toString("base64");
				files.set(signatureName(tarball), bytesSource(Buffer.from(signature)));
				for (const [name, one] of assigned) if (one === tarball) platforms[name] = {
					...platforms[name],
					url,
					signature
				};
			}
			const manifest = {
				...settings.rehearse && { rehearsal: "A machseal rehearsal wrote this file, and a real run replaces it" },
				...earlier,
				version,
				notes: notes?.text ?? current?.notes,
				pub_date: date.toISOString(),
				platforms
			};
			return files.set(fileName, bytesSource(Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`)));
		}
	};
}
const publicKeyStart = "dW50cnVzdGVkIGNvbW1lbnQ6IG1pbmlzaWduIHB1YmxpYyBrZXk";
const mostPublicKeyBytes = 160;
async function holdsOnlyOtherKeys(program, key, { signal }) {
	const keys = [];
	await forEachChunk(program, signal, (chunk, offset) => {
		const end = offset + chunk.length;
		const next = readBytes(program, end, Math.min(mostPublicKeyBytes, program.size - end));
		const bytes = Buffer.concat([chunk, next]);
		for (let at = bytes.indexOf(publicKeyStart); at >= 0;) {
			const found = parsePublicKey(bytes.toString("latin1", at, at + mostPublicKeyBytes));
			if (found) keys.push(found);
			at = bytes.indexOf(publicKeyStart, at + 1);
		}
	});
	const own = publicKeyOf(key);
	return keys.length > 0 && !keys.some((found) => found.equals(own));
}
function trustsOtherKey(program, options, context) {
	return holdsOnlyOtherKeys(program, readKey(options, context), context);
}
async function otherKeyFindings(tarballs, key, context) {
	const findings = [];
	for (const { fileName, facts } of tarballs) {
		const { app } = facts;
		const executable = app && readLayout(app.tree, app.name, fileName)?.executable;
		const program = app && executable && fileAt(app.tree, executable)?.content;
		if (!program || !await holdsOnlyOtherKeys(program, key, context)) continue;
		const message = "The app trusts another update key than the one that signs it";
		const hint = phrase`Unless this release changes the key, check that ${flag("tauriKey")} fits plugins.updater.pubkey in tauri.conf.json.`;
		findings.push(finding("doubtful-feed", fileName, message, { hint }));
	}
	return findings;
}
export { tauriFeed, trustsOtherKey };
