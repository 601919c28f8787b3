import { F as enforceLimit, J as damaged } from "./secrets.js";
function requireRange(source, offset, length) {
	if (!(offset >= 0 && length >= 0 && offset + length <= source.size)) throw damaged(`The data is cut short: ${length} bytes at ${offset} of ${source.size}`);
}
function readBytes(source, offset, length) {
	requireRange(source, offset, length);
	const bytes = Buffer.allocUnsafe(length);
	source.readInto(bytes, offset);
	return bytes;
}
function readStart(source, length) {
	return readBytes(source, 0, Math.min(length, source.size));
}
function readWhole(source, limit) {
	enforceLimit(limit, source.size);
	return readBytes(source, 0, source.size);
}
function bytesSource(bytes) {
	return {
		size: bytes.length,
		readInto: (target, offset) => target.set(bytes.subarray(offset, offset + target.length))
	};
}
function zeroSource(size) {
	return {
		size,
		readInto: (target) => void target.fill(0)
	};
}
function sliceSource(source, start, size) {
	requireRange(source, start, size);
	return {
		size,
		readInto: (target, offset) => source.readInto(target, start + offset)
	};
}
function concatSources(parts) {
	let size = 0;
	const placed = parts.map((part) => {
		size += part.size;
		return {
			part,
			start: size - part.size,
			end: size
		};
	});
	const firstEndingAfter = (offset) => {
		let [low, high] = [0, placed.length];
		while (low < high) {
			const middle = low + high >>> 1;
			if ((placed[middle]?.end ?? size) > offset) high = middle;
			else low = middle + 1;
		}
		return low;
	};
	return {
		size,
		readInto(target, offset) {
			const stop = offset + target.length;
			for (let index = firstEndingAfter(offset);; index++) {
				const next = placed[index];
				if (!next || next.start >= stop) return;
				const from = Math.max(offset, next.start);
				const to = Math.min(stop, next.end);
				if (to > from) next.part.readInto(target.subarray(from - offset, to - offset), from - next.start);
			}
		}
	};
}
function patchSource(base, patches) {
	const parts = [];
	let kept = 0;
	for (const { offset, remove, insert } of patches) {
		parts.push(sliceSource(base, kept, offset - kept), bytesSource(insert));
		kept = offset + remove;
	}
	parts.push(sliceSource(base, kept, base.size - kept));
	return {
		...concatSources(parts),
		patched: {
			base,
			patches
		}
	};
}
export { readStart as a, zeroSource as c, readBytes as i, concatSources as n, readWhole as o, patchSource as r, sliceSource as s, bytesSource as t };
