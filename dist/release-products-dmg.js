import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { existsSync } = require$("node:fs");
import { icnsFrom, t as require_png } from "./assemble-icon.js";
import { An as walk, At as roundUp, Bn as defectOf, Cn as joinPath, Dn as pathBelow, En as parentOf, Hn as inFile, It as finding, Ln as MachsealError, Nn as enforceLimit, Pn as limits, an as decodeText, bn as entryAt, bt as readWhole, cn as retinaPair, gn as defaults, ht as bytesSource, i as Draft, it as uint32s, ot as utf16, rt as uint16s, wn as nameOf, xn as fileAt, zn as damaged } from "./core.js";
import { b as toHfsDate, c as compareUnits, g as kHasCustomIcon, l as encodeUniStr, m as hfsName, n as checkHfs, t as writeDiskImage, u as foldName, y as storedName } from "./kinds-dmg-writer.js";
import { Fr as encodeBinaryPlist, Ir as parseDictionary, Lr as encodeXmlPlist, Tr as isUnmistakableBundle, _ as namedFile, b as stemOf, cn as finderInfoName, gt as entryOf, ht as asPacked, m as choicesOf, oi as stringAt, v as namedItem, x as timesOf, yt as openMode } from "./verifying.js";
const { inflateSync } = require$("node:zlib");
const { isUtf8 } = require$("node:buffer");
var import_png = require_png();
const magics = {
	png: /^\x89PNG\r\n.\n/s,
	jpeg: /^\xff\xd8\xff/,
	tiff: /^(II\*\0|MM\0\*)/,
	gif: /^GIF8[79]a/,
	bmp: /^BM.{4}\0{4}/s,
	pdf: /^%PDF-/,
	webp: /^RIFF.{4}WEBP/s,
	heif: /^.{4}ftyp(hei[cx]|mif1|avif)/s
};
function pictureFormatOf(bytes) {
	const start = bytes.toString("latin1", 0, 16);
	return Object.keys(magics).find((format) => magics[format].test(start));
}
function inPoints({ width, height, dpi }) {
	const points = (pixels) => Math.round(pixels * 72 / dpi);
	return {
		width: points(width),
		height: points(height)
	};
}
function cutShort() {
	return damaged("The picture is cut short or damaged");
}
function part(bytes, offset, length) {
	if (length < 0 || offset + length > bytes.length) throw cutShort();
	return bytes.subarray(offset, offset + length);
}
function pngChunks(bytes) {
	const chunks = new Map();
	for (let at = 8; !chunks.has("IEND");) {
		const head = part(bytes, at, 8);
		const [length, type] = [head.readUInt32BE(0), head.toString("latin1", 4)];
		const data = part(bytes, at + 8, length);
		if (!chunks.has(type)) chunks.set(type, data);
		at += 12 + length;
	}
	return chunks;
}
const inchesPerMetre = 1 / .0254;
const centimetresPerInch = 2.54;
function readPng(bytes) {
	const chunks = pngChunks(bytes);
	const [header, density] = [chunks.get("IHDR"), chunks.get("pHYs")];
	if (header?.length !== 13 || !chunks.has("IDAT")) throw cutShort();
	const dpi = density?.[8] === 1 ? density.readUInt32BE(0) / inchesPerMetre : 0;
	return {
		width: header.readUInt32BE(0),
		height: header.readUInt32BE(4),
		dpi
	};
}
const tags = {
	ImageWidth: 256,
	ImageLength: 257,
	BitsPerSample: 258,
	Compression: 259,
	PhotometricInterpretation: 262,
	StripOffsets: 273,
	Orientation: 274,
	SamplesPerPixel: 277,
	RowsPerStrip: 278,
	StripByteCounts: 279,
	XResolution: 282,
	YResolution: 283,
	PlanarConfiguration: 284,
	ResolutionUnit: 296,
	ExtraSamples: 338,
	InterColorProfile: 34675
};
const [SHORT, LONG, RATIONAL, UNDEFINED] = [
	3,
	4,
	5,
	7
];
function tiffFields(bytes) {
	const read = (offset, length) => part(bytes, offset, length)[bytes[0] === 73 ? "readUIntLE" : "readUIntBE"](0, length);
	const directory = read(4, 4);
	const entries = Array.from({ length: read(directory, 2) }, (_, at) => directory + 2 + 12 * at);
	return (name) => {
		const entry = entries.find((offset) => read(offset, 2) === tags[name]);
		if (entry === void 0) return 0;
		const type = read(entry + 2, 2);
		const value = read(entry + 8, type === SHORT ? 2 : 4);
		return type === RATIONAL ? read(value, 4) / (read(value + 4, 4) || 1) : value;
	};
}
function tiffDpi(field) {
	const unit = field("ResolutionUnit");
	return unit === 1 ? 0 : field("XResolution") * (unit === 3 ? centimetresPerInch : 1);
}
function readTiff(bytes) {
	const field = tiffFields(bytes);
	return {
		width: field("ImageWidth"),
		height: field("ImageLength"),
		dpi: tiffDpi(field)
	};
}
const [APP0, APP1, APP13, SOS] = [
	224,
	225,
	237,
	218
];
const frameMarkers = [
	192,
	193,
	194,
	195,
	197,
	198,
	199,
	201,
	202,
	203,
	205,
	206,
	207
];
function jpegSegments(bytes) {
	const segments = [];
	for (let at = 2;;) {
		const head = part(bytes, at, 4);
		const marker = head.readUInt8(1);
		if (head[0] !== 255) throw cutShort();
		if (marker === SOS) {
			if (!bytes.includes(uint16s(65497), at)) throw cutShort();
			return [...segments, {
				marker,
				bytes: bytes.subarray(at)
			}];
		}
		const length = marker === 255 ? 1 : 2 + head.readUInt16BE(2);
		if (marker !== 255) segments.push({
			marker,
			bytes: part(bytes, at, length)
		});
		at += length;
	}
}
function readJpeg(bytes) {
	const segments = jpegSegments(bytes);
	const named = (marker, name) => segments.find((one) => one.marker === marker && one.bytes.toString("latin1", 4, 8) === name)?.bytes;
	const frame = segments.find(({ marker }) => frameMarkers.includes(marker));
	if (!frame) throw cutShort();
	const size = part(frame.bytes, 5, 4);
	const [height, width] = [size.readUInt16BE(0), size.readUInt16BE(2)];
	const [jfif, exif] = [named(APP0, "JFIF"), named(APP1, "Exif")];
	const density = jfif && part(jfif, 11, 3);
	const perUnit = [
		0,
		1,
		centimetresPerInch
	][density?.[0] ?? 0] ?? 0;
	const field = exif && tiffFields(exif.subarray(10));
	const dpi = field && tiffDpi(field) || (density?.readUInt16BE(1) ?? 0) * perUnit;
	return (field?.("Orientation") ?? 0) > 4 ? {
		width: height,
		height: width,
		dpi
	} : {
		width,
		height,
		dpi
	};
}
function readGif(bytes) {
	const size = part(bytes, 6, 4);
	return {
		width: size.readUInt16LE(0),
		height: size.readUInt16LE(2),
		dpi: 0
	};
}
function readBmp(bytes) {
	const header = part(bytes, 14, 40);
	const dpi = header.readUInt32LE(24) / inchesPerMetre;
	return {
		width: header.readUInt32LE(4),
		height: Math.abs(header.readInt32LE(8)),
		dpi
	};
}
const readers = {
	png: readPng,
	jpeg: readJpeg,
	tiff: readTiff,
	gif: readGif,
	bmp: readBmp
};
function readPicture(bytes, format) {
	const picture = readers[format]?.(bytes);
	if (picture?.width === 0 || picture?.height === 0) throw cutShort();
	return picture && {
		...picture,
		dpi: picture.dpi > 1 ? Math.round(picture.dpi) : 72
	};
}
function jpegWithDpi(bytes, dpi) {
	const kept = jpegSegments(bytes).filter(({ marker }) => ![
		APP0,
		APP1,
		APP13
	].includes(marker));
	return Buffer.concat([
		uint16s(65496, 65280 | APP0, 16),
		Buffer.from("JFIF\0"),
		uint16s(dpi, dpi, 0),
		...kept.map((segment) => segment.bytes)
	]);
}
function fieldsOf(page, pixelsOffset) {
	const { width, height, dpi, pixels, colorProfile: profile } = page;
	const [uncompressed, rgb, interleaved, inches, straightAlpha] = [
		1,
		2,
		1,
		2,
		2
	];
	const fields = [
		[
			"ImageWidth",
			LONG,
			1,
			uint32s(width)
		],
		[
			"ImageLength",
			LONG,
			1,
			uint32s(height)
		],
		[
			"BitsPerSample",
			SHORT,
			4,
			uint16s(8, 8, 8, 8)
		],
		[
			"Compression",
			SHORT,
			1,
			uint16s(uncompressed)
		],
		[
			"PhotometricInterpretation",
			SHORT,
			1,
			uint16s(rgb)
		],
		[
			"StripOffsets",
			LONG,
			1,
			uint32s(pixelsOffset)
		],
		[
			"SamplesPerPixel",
			SHORT,
			1,
			uint16s(4)
		],
		[
			"RowsPerStrip",
			LONG,
			1,
			uint32s(height)
		],
		[
			"StripByteCounts",
			LONG,
			1,
			uint32s(pixels.length)
		],
		[
			"XResolution",
			RATIONAL,
			1,
			uint32s(dpi, 1)
		],
		[
			"YResolution",
			RATIONAL,
			1,
			uint32s(dpi, 1)
		],
		[
			"PlanarConfiguration",
			SHORT,
			1,
			uint16s(interleaved)
		],
		[
			"ResolutionUnit",
			SHORT,
			1,
			uint16s(inches)
		],
		[
			"ExtraSamples",
			SHORT,
			1,
			uint16s(straightAlpha)
		]
	];
	return profile ? [...fields, [
		"InterColorProfile",
		UNDEFINED,
		profile.length,
		profile
	]] : fields;
}
function encodeTiff(pages) {
	const parts = [];
	let end = 0;
	function append(bytes) {
		const offset = end;
		const padding = Buffer.alloc(bytes.length % 2);
		parts.push(bytes, padding);
		end += bytes.length + padding.length;
		return offset;
	}
	append(Buffer.from("MM\0*"));
	let link = uint32s(0);
	append(link);
	for (const page of pages) {
		const entries = fieldsOf(page, append(page.pixels)).map(([name, type, count, value]) => {
			const inPlace = value.length > 4 ? uint32s(append(value)) : value;
			return Buffer.concat([
				uint16s(tags[name], type),
				uint32s(count),
				inPlace
			], 12);
		});
		link.writeUInt32BE(append(Buffer.concat([uint16s(entries.length), ...entries])));
		link = uint32s(0);
		append(link);
	}
	return Buffer.concat(parts);
}
const retinaDpi = 144;
function openPicture(file) {
	return inFile(file.label, () => {
		const bytes = readWhole(file.content, "backgroundBytes");
		const format = pictureFormatOf(bytes);
		if (format) return {
			...file,
			bytes,
			format,
			picture: readPicture(bytes, format)
		};
		throw new MachsealError("usage", "The background is not a picture that Finder can show", { hint: "Give a PNG, a JPEG or a TIFF. If the file is in Git LFS, check it out with LFS." });
	});
}
function colorProfileOf(png) {
	const chunk = pngChunks(png).get("iCCP");
	const maxOutputLength = limits.settingsBytes.most;
	const profile = chunk && inflateSync(chunk.subarray(chunk.indexOf(0) + 2), { maxOutputLength });
	return profile?.toString("latin1", 16, 20) === "RGB " ? profile : void 0;
}
function pageOf({ label, bytes, picture }, dpi) {
	enforceLimit("backgroundBytes", picture ? 4 * picture.width * picture.height : 0, label);
	try {
		const { width, height, data } = import_png.PNG.sync.read(bytes);
		return {
			width,
			height,
			dpi,
			pixels: data,
			colorProfile: colorProfileOf(bytes)
		};
	} catch (error) {
		return inFile(label, () => {
			throw damaged(`The PNG cannot be read: ${error.message}`);
		});
	}
}
function asItIs({ name, content, picture }) {
	return {
		name,
		content,
		size: picture && inPoints(picture)
	};
}
function tiffOf(name, pages) {
	return {
		name: `${name.replace(/(@2x)?\.[^.]*$/, "")}.tiff`,
		content: bytesSource(encodeTiff(pages)),
		size: inPoints(pages[0])
	};
}
function atRetinaDpi(file) {
	const { name, bytes, format, picture } = file;
	if (!picture) return void 0;
	if (picture.dpi === retinaDpi) return asItIs(file);
	if (format === "png") return tiffOf(name, [pageOf(file, retinaDpi)]);
	if (format !== "jpeg") return void 0;
	return {
		name,
		content: bytesSource(jpegWithDpi(bytes, retinaDpi)),
		size: inPoints({
			...picture,
			dpi: retinaDpi
		})
	};
}
function isTwice(large, small) {
	return ["width", "height"].every((side) => Math.abs(large[side] - 2 * small[side]) < 2);
}
function joined(plain, retina) {
	const [small, large] = [plain.picture, retina.picture];
	const unused = (reason) => ({
		...asItIs(plain),
		problem: `${retina.label} is not used, since ${reason}`
	});
	if (small && large && !isTwice(large, small)) return unused(`its ${large.width}x${large.height} pixels are not twice ${small.width}x${small.height}`);
	if (plain.format === "png" && retina.format === "png") return tiffOf(plain.name, [pageOf(plain, 72), pageOf(retina, retinaDpi)]);
	return atRetinaDpi(retina) ?? unused("it is neither a PNG nor a JPEG");
}
function backgroundOf(plain, retina) {
	const [small, large] = [plain && openPicture(plain), retina && openPicture(retina)];
	if (small) return large ? joined(small, large) : asItIs(small);
	return large && (atRetinaDpi(large) ?? asItIs(large));
}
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
const mostColumns = 4;
const mostPlacedIcons = 12;
const mostPoints = 32767;
const titleBarPoints = 28;
const labelPoints = 32;
function requireWhole(what, value, least, most) {
	if (Number.isInteger(value) && value >= least && value <= most) return;
	throw new MachsealError("usage", `${what} cannot be ${value}`, { hint: `Give a whole number from ${least} to ${most}.` });
}
function askedSize({ windowSize, background }) {
	const picture = background?.size;
	const size = windowSize ?? picture;
	if (!size || !picture || size.height < picture.height) return size;
	return {
		width: size.width,
		height: Math.max(size.height, picture.height + titleBarPoints)
	};
}
function layOutWindow(names, options) {
	const { iconSize = defaults.iconSize } = options;
	requireWhole("The icon size", iconSize, 16, 512);
	const visible = names.filter((name) => !name.startsWith("."));
	const count = Math.max(1, Math.min(visible.length, mostPlacedIcons));
	const rows = Math.ceil(count / mostColumns);
	const columns = Math.ceil(count / rows);
	const size = askedSize(options) ?? {
		width: Math.max(640, columns * (iconSize + 72)),
		height: Math.max(400, rows * (iconSize + 72) + titleBarPoints + labelPoints)
	};
	requireWhole("The window's width", size.width, 1, mostPoints);
	requireWhole("The window's height", size.height, 1, mostPoints);
	const height = Math.max(0, size.height - titleBarPoints - labelPoints);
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
function iconsOutside({ size, icons }) {
	const [width, height] = [size.width, size.height - titleBarPoints];
	return [...icons].filter(([name, { x, y }]) => !name.startsWith(".") && (x >= width || y >= height)).map(([name, { x, y }]) => `The icon of ${JSON.stringify(name)} at ${x},${y} lies outside the window, which shows ${width}x${height} points`);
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
	const copy = (path, entry) => volume.put(path, asPacked(entry, openMode(path, entry), latest));
	copy(base, top);
	for (const [path, entry] of walk(tree, name)) copy(joinPath(base, pathBelow(name, path) ?? path), entry);
}
function customIconAttributes() {
	const finderInfo = Buffer.alloc(32);
	finderInfo.writeUInt16BE(kHasCustomIcon, 8);
	return new Map([[finderInfoName, finderInfo]]);
}
function needsApplicationsLink(contents, extras) {
	const isLink = (item) => {
		const entry = entryOf(item);
		return entry.kind === "symlink" && /^\/Applications\/?$/.test(entry.target) || /^applications$/i.test(nameOf(item.name));
	};
	const hasPackage = contents.some(({ name }) => /\.m?pkg$/i.test(name));
	return contents.some(isApp) && !hasPackage && ![...contents, ...extras].some(isLink);
}
function composeVolume(item, options) {
	const { volumeName, volumeIcon, background, time, extraFiles = [] } = options;
	const mtime = time.getTime();
	const volume = new Draft();
	const copy = (copied) => copyInto(volume, copied, options.clampTimes ? mtime : Number.POSITIVE_INFINITY);
	const putFile = (path, content) => volume.put(path, {
		kind: "file",
		mode: 420,
		mtime,
		content
	});
	const { tree, name: top } = item;
	const contents = isPlainFolder(item) ? [...tree.list(top).keys()].sort().map((name) => ({
		tree,
		name: joinPath(top, name)
	})) : [item];
	const apps = needsApplicationsLink(contents, extraFiles) ? contents.filter(isApp) : [];
	for (const app of apps) copy(app);
	if (apps.length > 0) volume.put("Applications", {
		kind: "symlink",
		mode: 493,
		mtime,
		target: "/Applications"
	});
	for (const other of contents) if (!apps.includes(other)) copy(other);
	for (const extra of extraFiles) copy(extra);
	if (volumeIcon) putFile(iconFile, volumeIcon);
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
	const window = (background ?? options.windowSize ?? options.iconSize ?? options.iconPositions?.size) || !entryAt(volume, layoutFile) ? layOutWindow([...volume.list("").keys()], options) : void 0;
	if (window) putFile(layoutFile, bytesSource(encodeWindow({
		...window,
		background: alias
	})));
	const root = {
		mode: 493,
		mtime,
		attributes: entryAt(volume, iconFile) && customIconAttributes()
	};
	const resources = options.license;
	return {
		tree: volume.settled(),
		options: {
			volumeName,
			time,
			root,
			identities,
			resources
		},
		window
	};
}
function layoutProblems(item, options) {
	const window = options.iconPositions?.size ? composeVolume(item, options).window : void 0;
	return [options.background?.problem ?? [], window ? iconsOutside(window) : []].flat();
}
function reopenedPaths(item, extraFiles) {
	return [item, ...extraFiles].flatMap((one) => {
		const isSpread = one === item && isPlainFolder(item);
		const top = isSpread ? one.name : parentOf(one.name);
		return [...isSpread ? [] : [[one.name, entryOf(one)]], ...walk(one.tree, one.name)].map(([path, entry]) => [pathBelow(top, path) ?? path, entry]).flatMap(([path, entry]) => openMode(path, entry) === entry.mode ? [] : [path]).sort();
	});
}
function checkDiskImage(item, options) {
	const volume = composeVolume(item, options);
	checkHfs(volume.tree, volume.options);
}
async function packDiskImage(item, options, context) {
	const volume = composeVolume(item, options);
	return writeDiskImage(volume.tree, volume.options, context);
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
const resourceId = "5000";
const rtfStart = "{\\rtf";
const labels = [
	"English",
	"Agree",
	"Disagree",
	"Print",
	"Save...",
	"To open this disk image, accept the license with \"Agree\". If you do not accept it, click \"Disagree\"."
];
function refuse(message, hint = "Save it as RTF, or as plain text in UTF-8.") {
	throw new MachsealError("usage", message, { hint });
}
function withUnicodeEscapes(rtf) {
	const escaped = (unit) => `\\u${unit.charCodeAt(0) << 16 >> 16}?`;
	return Buffer.from(rtf.replace(/[\u0080-\uffff]+/g, (run) => `{\\uc1${run.split("").map(escaped).join("")}}`));
}
function rtfOf(text) {
	return `{\\rtf1\\ansi\\ansicpg1252\\deff0{\\fonttbl{\\f0\\fswiss Helvetica;}}\\f0\\fs24 ${text.replace(/[\\{}]/g, "\\$&").replaceAll("	", "\\tab ").replaceAll("\n", "\\par\n")}}`;
}
function requireWholeRtf(rtf) {
	if (/\\bin\d/.test(rtf)) return;
	const braces = rtf.replace(/\\.|[^{}]/gs, "");
	if (braces.replaceAll("}", "").length * 2 > braces.length) refuse("The RTF is cut short");
}
function textOf(file) {
	const raw = file.toString("latin1");
	if (/^(%PDF-|PK..[^ -~]|\xd0\xcf)/s.test(raw)) refuse("A disk image cannot show such a document");
	const hasCodePage = raw.startsWith(rtfStart) && !isUtf8(file);
	const decoded = hasCodePage ? raw : decodeText(file);
	if (decoded.trimStart().startsWith(rtfStart)) {
		requireWholeRtf(decoded);
		return ["RTF ", hasCodePage ? file : withUnicodeEscapes(decoded.trimStart())];
	}
	const text = decoded.replace(/\r\n?|[\f\v]/g, "\n");
	if (text.trim() === "") refuse("The licence is empty", "Name the file that holds its text.");
	if (/[^\t\n -\uffff]/.test(text)) refuse("The licence is not text, or is UTF-16 without a mark");
	if (/^\s*<(!doctype html|html)/i.test(text)) refuse("A disk image cannot show HTML");
	return /^[\t\n -~]*$/.test(text) ? ["TEXT", Buffer.from(text)] : ["RTF ", withUnicodeEscapes(rtfOf(text))];
}
function resource(name, data) {
	return [new Map(Object.entries({
		Attributes: "0x0000",
		Data: data,
		ID: resourceId,
		Name: name
	}))];
}
function licenseResources(file) {
	const [type, text] = textOf(file);
	const strings = labels.flatMap((label) => [Buffer.of(label.length), Buffer.from(label)]);
	const languages = uint16s(0, 1, 0, 0, 0);
	return new Map([
		["LPic", resource("", languages)],
		["STR#", resource("English", Buffer.concat([uint16s(labels.length), ...strings]))],
		[type, resource("English SLA", text)]
	]);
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
function backgroundFiles(given) {
	const [plain, retina] = retinaPair(given);
	const open = (path) => path === given || existsSync(path) ? namedFile(path) : void 0;
	return [open(plain), retina === plain ? void 0 : open(retina)];
}
function diskImageProduct(settings, context) {
	const { volumeName, windowSize, iconSize, iconPosition } = settings;
	const volumeIcon = settings.volumeIcon === void 0 ? void 0 : namedFile(settings.volumeIcon);
	const icon = volumeIcon && inFile(volumeIcon.label, () => icnsFrom(volumeIcon.content));
	const [background, retinaBackground] = settings.background === void 0 ? [] : backgroundFiles(settings.background);
	const picture = backgroundOf(background, retinaBackground);
	const dmgLicense = settings.dmgLicense === void 0 ? void 0 : namedFile(settings.dmgLicense);
	const license = dmgLicense && inFile(dmgLicense.label, () => licenseResources(readWhole(dmgLicense.content, "licenseBytes")));
	const extraFile = (settings.extraFile ?? []).map(namedItem);
	extraFile.forEach(requireLastingSeals);
	const optionsFor = ({ name }) => ({
		...timesOf(settings, context),
		volumeName: volumeName ?? stemOf(nameOf(name)),
		volumeIcon: icon,
		background: picture,
		license,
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
			extraFile,
			retinaBackground,
			dmgLicense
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
		warnings: (item, label) => layoutProblems(item, optionsFor(item)).map((problem) => finding("doubtful-layout", label, problem)),
		decisions: (item) => reopenedPaths(item, extraFile),
		build: (item) => packDiskImage(item, optionsFor(item), context)
	};
}
export { diskImageProduct };
