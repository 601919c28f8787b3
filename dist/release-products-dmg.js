import { Qt as defaults, an as parentOf, at as bytesSource, en as entryAt, et as uint16s, gn as MachsealError, in as nameOf, ln as walk, lt as readStart, on as pathBelow, rn as joinPath, rt as utf16, t as Draft, tn as fileAt, tt as uint32s, ut as readWhole, vt as roundUp, xn as inFile, yn as defectOf } from "./core.js";
import { C as storedName, b as kHasCustomIcon, f as compareUnits, m as foldName, n as layOutHfs, p as encodeUniStr, t as writeDiskImage, v as hfsName, w as toHfsDate } from "./kinds-dmg-writer.js";
import { $t as finderInfoName, A as entryOf, M as openMode, Wr as stringAt, _ as timesOf, br as parseDictionary, d as choicesOf, g as stemOf, m as namedItem, p as namedFile, ur as isUnmistakableBundle, xr as encodeXmlPlist, yr as encodeBinaryPlist } from "./verifying.js";
const ejectableDisk = 5;
const volumeAttributes = 3330;
function tagged(tag, value) {
	return Buffer.concat([uint16s(tag, value.length), value], 4 + roundUp(value.length, 2));
}
function encodeAlias({ volumeName, folder, file, created }) {
	const volume = storedName(volumeName);
	const folderName = storedName(folder.name);
	const fileName = storedName(file.name);
	const date = toHfsDate(created.getTime());
	const fixed = Buffer.alloc(150);
	const writePascal = (text, offset, most) => {
		fixed[offset] = fixed.write(text, offset + 1, most);
	};
	fixed.writeUInt16BE(2, 6);
	writePascal(volume, 10, 27);
	fixed.writeUInt32BE(date, 38);
	fixed.write("H+", 42, "latin1");
	fixed.writeUInt16BE(ejectableDisk, 44);
	fixed.writeUInt32BE(folder.id, 46);
	writePascal(fileName, 50, 63);
	fixed.set(uint32s(file.id, date), 114);
	fixed.set(uint16s(65535, 65535), 130);
	fixed.writeUInt32BE(volumeAttributes, 134);
	const alias = Buffer.concat([
		fixed,
		tagged(0, Buffer.from(folderName)),
		tagged(1, uint32s(folder.id)),
		tagged(2, Buffer.from(`${volume}:${folderName}:\0${fileName}`)),
		tagged(14, encodeUniStr(fileName)),
		tagged(15, encodeUniStr(volume)),
		tagged(18, Buffer.from(hfsName(`/${folder.name}/${file.name}`))),
		tagged(19, Buffer.from(`/Volumes/${hfsName(volumeName).replaceAll("/", ":")}`)),
		uint16s(65535, 0)
	]);
	alias.writeUInt16BE(alias.length, 4);
	return alias;
}
const pageBytes = 4096;
const headerBytes = 32;
const firstNode = 2;
function encodeRecord({ name, code, value }) {
	const head = [
		uint32s(name.length),
		utf16(name),
		Buffer.from(code)
	];
	if (typeof value === "string") return Buffer.concat([...head, Buffer.from(`type${value}`)]);
	if (typeof value === "number") return Buffer.concat([
		...head,
		Buffer.from("long"),
		uint32s(value)
	]);
	return Buffer.concat([
		...head,
		Buffer.from("blob"),
		uint32s(value.length),
		value
	]);
}
function buildNodes(records) {
	const nodes = [];
	let children = [];
	for (let height = 0, level = records;; height++) {
		const entries = level.map((record, index) => height === 0 ? record : Buffer.concat([uint32s(children[index] ?? 0), record]));
		const promoted = [];
		const made = [];
		for (let start = 0, end = 0; start <= entries.length; start = ++end) {
			for (let used = 8; end < entries.length; end++) {
				used += entries[end]?.length ?? 0;
				if (used > pageBytes && end > start + 1) break;
			}
			if (end === entries.length - 1) end--;
			const head = uint32s(children[end] ?? 0, end - start);
			made.push(firstNode + nodes.push(Buffer.concat([head, ...entries.slice(start, end)])) - 1);
			promoted.push(...level.slice(end, end + 1));
		}
		if (made.length === 1) return {
			nodes,
			height
		};
		level = promoted;
		children = made;
	}
}
function freeLists(gaps) {
	const lists = Array.from({ length: 32 }, () => []);
	for (const [start, end] of gaps) for (let offset = start; offset < end;) {
		let power = 31 - Math.clz32(offset & -offset);
		while (offset + 2 ** power > end) power--;
		lists[power]?.push(offset);
		offset += 2 ** power;
	}
	return lists.map((list) => uint32s(list.length, ...list));
}
function encodeDsStore(records) {
	const { nodes, height } = buildNodes(records.map((record) => ({
		...record,
		name: hfsName(record.name)
	})).sort((a, b) => compareUnits(foldName(a.name), foldName(b.name)) || compareUnits(a.code, b.code)).map(encodeRecord));
	const blockCount = firstNode + nodes.length;
	const addressBytes = 4 * roundUp(blockCount, 256);
	const gaps = [];
	let end = headerBytes;
	function allocate(bytes) {
		const power = Math.ceil(Math.log2(bytes));
		const offset = roundUp(end, 2 ** power);
		gaps.push([end, offset]);
		end = offset + 2 ** power;
		return {
			offset,
			size: 2 ** power,
			address: offset + power
		};
	}
	const tree = allocate(32);
	const table = allocate(addressBytes + 1024);
	const pages = nodes.map((node) => ({
		node,
		...allocate(Math.max(pageBytes, node.length))
	}));
	const file = Buffer.alloc(4 + end);
	const put = (offset, ...parts) => file.set(Buffer.concat(parts), 4 + offset);
	file.writeUInt32BE(1);
	put(0, Buffer.from("Bud1"), uint32s(table.offset, table.size, table.offset));
	put(tree.offset, uint32s(blockCount - 1, height, records.length, nodes.length, pageBytes));
	const addresses = [
		table,
		tree,
		...pages
	].map(({ address }) => uint32s(address));
	put(table.offset, uint32s(blockCount, 0), Buffer.concat(addresses, addressBytes), uint32s(1), Buffer.from("DSDB"), uint32s(1), ...freeLists([...gaps, [end, 2 ** 31]]));
	for (const { offset, node } of pages) put(offset, node);
	return file;
}
function plist(fields) {
	return encodeBinaryPlist(new Map(Object.entries(fields)));
}
function encodeWindow({ size, iconSize, icons, background }) {
	const browser = plist({
		WindowBounds: `{{200, 200}, {${size.width}, ${size.height}}}`,
		ContainerShowSidebar: false,
		PreviewPaneVisibility: false,
		ShowPathbar: false,
		ShowSidebar: false,
		ShowStatusBar: false,
		ShowTabView: false,
		ShowToolbar: false,
		SidebarWidth: 180n
	});
	const iconView = plist({
		viewOptionsVersion: 1n,
		arrangeBy: "none",
		backgroundColorRed: 1,
		backgroundColorGreen: 1,
		backgroundColorBlue: 1,
		backgroundType: background ? 2n : 0n,
		...background && { backgroundImageAlias: background },
		gridOffsetX: 0,
		gridOffsetY: 0,
		gridSpacing: 100,
		iconSize,
		labelOnBottom: true,
		scrollPositionX: 0,
		scrollPositionY: 0,
		showIconPreview: false,
		showItemInfo: false,
		textSize: 13
	});
	return encodeDsStore([
		{
			name: ".",
			code: "bwsp",
			value: browser
		},
		{
			name: ".",
			code: "icvl",
			value: "icnv"
		},
		{
			name: ".",
			code: "icvp",
			value: iconView
		},
		{
			name: ".",
			code: "vSrn",
			value: 1
		},
		...Array.from(icons, ([name, { x, y }]) => ({
			name,
			code: "Iloc",
			value: uint32s(x, y, 0xffffffff, 0xffff0000)
		}))
	]);
}
const iconFile = ".VolumeIcon.icns";
const layoutFile = ".DS_Store";
const backgroundFolder = {
	name: ".background",
	id: 16
};
const backgroundId = 17;
function isApp({ tree, name }) {
	return /\.app$/i.test(name) && entryAt(tree, name)?.kind === "directory";
}
function isPlainFolder({ tree, name }) {
	if (name !== "" && entryAt(tree, name)?.kind !== "directory") return false;
	return !isUnmistakableBundle(name, (below) => !!entryAt(tree, joinPath(name, below)));
}
function copyInto(volume, item, latest) {
	const { tree, name } = item;
	const top = entryOf(item);
	const base = nameOf(name);
	if (entryAt(volume, base)) throw new MachsealError("usage", `The disk image would hold ${JSON.stringify(base)} twice`, { hint: "Rename the extra file, or leave it out." });
	const copy = (path, entry) => volume.put(path, {
		...entry,
		owner: void 0,
		mode: openMode(path, entry),
		mtime: Math.min(entry.mtime, latest)
	});
	copy(base, top);
	for (const [path, entry] of walk(tree, name)) copy(joinPath(base, pathBelow(name, path) ?? path), entry);
}
function customIconAttributes() {
	const finderInfo = Buffer.alloc(32);
	finderInfo.writeUInt16BE(kHasCustomIcon, 8);
	return new Map([[finderInfoName, finderInfo]]);
}
function requireIcon(icon) {
	if (readStart(icon, 4).toString("latin1") === "icns") return;
	throw new MachsealError("usage", "The volume's icon is not an .icns file", { hint: "Use the one in the app's Contents/Resources, or convert the picture to .icns." });
}
function composeVolume(item, options) {
	const { volumeName, volumeIcon, background, time } = options;
	const mtime = time.getTime();
	const volume = new Draft();
	const copy = (copied) => copyInto(volume, copied, options.clampTimes ? mtime : Number.POSITIVE_INFINITY);
	const putFile = (path, content) => volume.put(path, {
		kind: "file",
		mode: 420,
		mtime,
		content
	});
	if (isPlainFolder(item)) {
		const names = [...item.tree.list(item.name).keys()].sort();
		for (const name of names) copy({
			tree: item.tree,
			name: joinPath(item.name, name)
		});
	} else copy(item);
	if (isApp(item)) volume.put("Applications", {
		kind: "symlink",
		mode: 493,
		mtime,
		target: "/Applications"
	});
	for (const extra of options.extraFiles ?? []) copy(extra);
	if (volumeIcon) {
		requireIcon(volumeIcon);
		putFile(iconFile, volumeIcon);
	}
	const identities = new Map();
	let alias;
	if (background) {
		const file = {
			name: nameOf(background.name),
			id: backgroundId
		};
		const path = joinPath(backgroundFolder.name, file.name);
		putFile(path, background.content);
		identities.set(backgroundFolder.name, {
			id: backgroundFolder.id,
			created: mtime
		});
		identities.set(path, {
			id: file.id,
			created: mtime
		});
		alias = encodeAlias({
			volumeName,
			folder: backgroundFolder,
			file,
			created: time
		});
	}
	if ((background ?? options.windowSize ?? options.iconSize ?? options.iconPositions?.size) || !entryAt(volume, layoutFile)) {
		const window = layOutWindow([...volume.list("").keys()], options);
		putFile(layoutFile, bytesSource(encodeWindow({
			...window,
			background: alias
		})));
	}
	return [volume, {
		volumeName,
		time,
		root: {
			mode: 493,
			mtime,
			attributes: entryAt(volume, iconFile) && customIconAttributes()
		},
		identities
	}];
}
function reopenedPaths(item, extraFiles) {
	return [item, ...extraFiles].flatMap((one) => {
		const isSpread = one === item && isPlainFolder(item);
		const top = isSpread ? one.name : parentOf(one.name);
		return [...isSpread ? [] : [[one.name, entryOf(one)]], ...walk(one.tree, one.name)].map(([path, entry]) => [pathBelow(top, path) ?? path, entry]).flatMap(([path, entry]) => openMode(path, entry) === entry.mode ? [] : [path]).sort();
	});
}
function checkDiskImage(item, options) {
	layOutHfs(...composeVolume(item, options));
}
async function packDiskImage(item, options, context) {
	return writeDiskImage(...composeVolume(item, options), context);
}
const mostColumns = 4;
const mostPlacedIcons = 12;
const mostPoints = 32767;
function requireWhole(what, value, least, most) {
	if (Number.isInteger(value) && value >= least && value <= most) return;
	throw new MachsealError("usage", `${what} cannot be ${value}`, { hint: `Give a whole number from ${least} to ${most}.` });
}
function pngSize(picture) {
	const start = readStart(picture, 65536);
	if (start.length < 24 || start.toString("latin1", 0, 8) !== "PNG\r\n\n") return void 0;
	let dpi = 72;
	for (let at = 8; at + 17 <= start.length; at += 12 + start.readUInt32BE(at)) if (start.toString("latin1", at + 4, at + 8) === "pHYs" && start[at + 16] === 1) dpi = Math.round(start.readUInt32BE(at + 8) * .0254) || dpi;
	const points = (offset) => Math.round(start.readUInt32BE(offset) * 72 / dpi);
	return {
		width: points(16),
		height: points(20)
	};
}
function layOutWindow(names, options) {
	const { iconSize = defaults.iconSize, background } = options;
	requireWhole("The icon size", iconSize, 16, 512);
	const visible = names.filter((name) => !name.startsWith("."));
	const count = Math.max(1, Math.min(visible.length, mostPlacedIcons));
	const rows = Math.ceil(count / mostColumns);
	const columns = Math.ceil(count / rows);
	const size = options.windowSize ?? (background && pngSize(background.content)) ?? {
		width: Math.max(640, columns * (iconSize + 72)),
		height: Math.max(400, rows * (iconSize + 72) + 60)
	};
	requireWhole("The window's width", size.width, 1, mostPoints);
	requireWhole("The window's height", size.height, 1, mostPoints);
	const height = Math.max(0, size.height - 60);
	const icons = new Map();
	for (const [index, name] of (visible.length > mostPlacedIcons ? [] : visible).entries()) icons.set(hfsName(name), {
		x: Math.round((index % columns + .5) * size.width / columns),
		y: Math.round((Math.floor(index / columns) + .5) * height / rows)
	});
	const present = new Set(names.map(hfsName));
	for (const [name, point] of options.iconPositions ?? []) {
		if (!present.has(hfsName(name))) throw new MachsealError("usage", `The disk image has no ${JSON.stringify(name)} to place`, { hint: `It holds ${visible.slice(0, mostPlacedIcons).join(", ")}.` });
		for (const value of [point.x, point.y]) requireWhole(`The position of ${JSON.stringify(name)}`, value, 0, mostPoints);
		icons.set(hfsName(name), point);
	}
	return {
		size,
		iconSize,
		icons
	};
}
function decomposedItem(item) {
	const entries = [...walk(item.tree, item.name)];
	if (entries.every(([path]) => hfsName(nameOf(path)) === nameOf(path))) return void 0;
	const name = hfsName(nameOf(item.name));
	const tree = new Draft();
	tree.put(name, entryOf(item));
	for (const [path, entry] of entries) tree.put(joinPath(name, hfsName(pathBelow(item.name, path) ?? "")), withReferences(path, entry));
	return {
		tree,
		name
	};
}
function withReferences(path, entry) {
	if (entry.kind === "symlink") return {
		...entry,
		target: hfsName(entry.target)
	};
	return entry.kind === "file" && nameOf(path) === "Info.plist" ? withExecutable(entry) : entry;
}
function withExecutable(file) {
	try {
		const info = parseDictionary(readWhole(file.content, "plistBytes"));
		const executable = stringAt(info, "CFBundleExecutable") ?? "";
		if (hfsName(executable) === executable) return file;
		const bytes = encodeXmlPlist(new Map(info).set("CFBundleExecutable", hfsName(executable)));
		return {
			...file,
			content: bytesSource(bytes)
		};
	} catch (error) {
		defectOf(error);
		return file;
	}
}
function requireLastingSeals({ tree, name }) {
	for (const [path] of walk(tree, name)) {
		if (hfsName(nameOf(path)) === nameOf(path)) continue;
		if (!path.split("/").map((_, depth, names) => names.slice(0, depth).join("/")).map((folder) => joinPath(folder, `_CodeSignature/CodeResources`)).some((seal) => fileAt(tree, seal))) continue;
		throw new MachsealError("unsupported", "A disk image would decompose the accents of this name, and break the seal of its bundle", {
			path,
			hint: "Rename it to plain ASCII or to its decomposed form (NFD) and sign again, or use `machseal release --package dmg`."
		});
	}
}
function diskImageProduct(settings, context) {
	const { volumeName, windowSize, iconSize, iconPosition } = settings;
	const volumeIcon = settings.volumeIcon === void 0 ? void 0 : namedFile(settings.volumeIcon);
	if (volumeIcon) inFile(volumeIcon.label, () => requireIcon(volumeIcon.content));
	const background = settings.background === void 0 ? void 0 : namedFile(settings.background);
	const extraFile = (settings.extraFile ?? []).map(namedItem);
	extraFile.forEach(requireLastingSeals);
	const optionsFor = ({ name }) => ({
		...timesOf(settings, context),
		volumeName: volumeName ?? stemOf(nameOf(name)),
		volumeIcon: volumeIcon?.content,
		background,
		windowSize,
		iconSize,
		iconPositions: new Map(iconPosition),
		extraFiles: extraFile
	});
	return {
		signedWith: "code",
		choices: choicesOf({
			volumeName,
			volumeIcon,
			background,
			windowSize,
			iconSize,
			iconPosition,
			extraFile
		}),
		adapt(original) {
			const item = decomposedItem(original);
			return item && {
				item,
				reason: "A disk image decomposes accents in names"
			};
		},
		check(item) {
			requireLastingSeals(item);
			checkDiskImage(item, optionsFor(item));
		},
		decisions: (item) => reopenedPaths(item, extraFile),
		build: (item) => packDiskImage(item, optionsFor(item), context)
	};
}
export { diskImageProduct };
