import { F as enforceLimit, J as damaged, w as toHex } from "./secrets.js";
const freeze = (fn) => Object.freeze(fn());
function isBytes$1(a) {
	return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
function abytes(b) {
	if (!isBytes$1(b)) throw new TypeError("Uint8Array expected");
}
function afn(input) {
	if (typeof input !== "function") throw new TypeError("function expected");
	return true;
}
function astr(label, input) {
	if (typeof input !== "string") throw new TypeError(`${label}: string expected`);
	return true;
}
function anumber(n, title = "number") {
	if (typeof n !== "number") throw new TypeError(`${title}: expected number, got ${typeof n}`);
	if (!Number.isSafeInteger(n)) throw new RangeError(`${title}: expected safe integer, got ${n}`);
}
function chain(...args) {
	const id = (a) => a;
	const wrap = (a, b) => (c) => a(b(c));
	return {
		encode: args.map((x) => x.encode).reduceRight(wrap, id),
		decode: args.map((x) => x.decode).reduce(wrap, id)
	};
}
function normalize(fn) {
	afn(fn);
	return {
		encode: (from) => from,
		decode: (to) => fn(to)
	};
}
const powers = (() => {
	let res = [];
	for (let i = 0; i < 40; i++) res.push(2 ** i);
	return res;
})();
const asciiDecoder = (() => {
	try {
		const decoder = new TextDecoder();
		return decoder.decode(Uint8Array.of(65, 48, 43, 127)) === "A0+" ? decoder : void 0;
	} catch (e) {
		return;
	}
})();
const B2S_CHUNK = 8192;
function charcodesToString(codes) {
	const len = codes.length;
	if (asciiDecoder !== void 0 && len >= 12) return asciiDecoder.decode(codes);
	if (len <= B2S_CHUNK) return String.fromCharCode.apply(null, codes);
	let res = "";
	for (let i = 0; i < len; i += B2S_CHUNK) res += String.fromCharCode.apply(null, codes.subarray(i, i + B2S_CHUNK));
	return res;
}
function radix2(bits) {
	anumber(bits);
	if (bits <= 0 || bits > 8) throw new RangeError("radix2: bits should be in (0..8]");
	const mask = powers[bits] - 1;
	return {
		encode: (bytes) => {
			abytes(bytes);
			const len = bytes.length;
			const res = new Uint8Array(Math.ceil(len * 8 / bits));
			let carry = 0;
			let pos = 0;
			let j = 0;
			for (let i = 0; i < len;) {
				if (i + 2 < len) {
					carry = carry << 24 | bytes[i] << 16 | bytes[i + 1] << 8 | bytes[i + 2];
					pos += 24;
					i += 3;
				} else {
					carry = (carry << 8 | bytes[i]) & 65535;
					pos += 8;
					i++;
				}
				for (;;) {
					pos -= bits;
					res[j++] = carry >> pos & mask;
					if (pos < bits) break;
				}
			}
			if (pos > 0) res[j] = carry << bits - pos & mask;
			return res;
		},
		decode: (digits) => {
			const len = digits.length;
			const res = new Uint8Array(Math.floor(len * bits / 8));
			let carry = 0;
			let pos = 0;
			let j = 0;
			for (let i = 0; i < len; i++) {
				carry = (carry << bits | digits[i]) & 65535;
				pos += bits;
				for (; pos >= 8; pos -= 8) res[j++] = carry >> pos - 8 & 255;
			}
			carry = carry << 8 - pos & 255;
			if (pos >= bits) throw new Error("Excess padding");
			if (carry > 0) throw new Error(`Non-zero padding: ${carry}`);
			return res;
		}
	};
}
function alphabet(letters, aliases) {
	const len = letters.length;
	if (len > 128) throw new Error("alphabet: max 128 letters");
	const encTable = new Uint8Array(len);
	const decTable = new Int8Array(128).fill(-1);
	for (let i = 0; i < len; i++) {
		const code = letters.charCodeAt(i);
		if (letters.codePointAt(i) !== code || code > 127) throw new Error("alphabet: single-char ASCII letters only");
		encTable[i] = code;
		decTable[code] = i;
	}
	if (aliases !== void 0) for (const alias of Object.keys(aliases)) {
		const code = alias.charCodeAt(0);
		const target = decTable[aliases[alias].charCodeAt(0)];
		if (alias.length !== 1 || code > 127 || target === void 0 || target === -1) throw new Error(`alphabet: invalid alias ${alias}`);
		decTable[code] = target;
	}
	return {
		encode: (digits) => {
			const codes = new Uint8Array(digits.length);
			for (let i = 0; i < digits.length; i++) {
				const d = digits[i];
				const code = encTable[d];
				if (code === void 0) throw new Error(`alphabet.encode: invalid digit ${d}`);
				codes[i] = code;
			}
			return charcodesToString(codes);
		},
		decode: (input) => {
			astr("decode", input);
			const slen = input.length;
			const digits = new Uint8Array(slen);
			for (let i = 0; i < slen; i++) {
				const code = input.charCodeAt(i);
				const digit = code < 128 ? decTable[code] : -1;
				if (digit === -1) throw new Error(`Unknown letter "${input[i]}". Allowed: ${letters}`);
				digits[i] = digit;
			}
			return digits;
		}
	};
}
const _isWellFormedShim = (str) => {
	try {
		return encodeURI(str) !== null;
	} catch {
		return false;
	}
};
const _isWellFormed = (() => typeof "".isWellFormed === "function" ? (str) => str.isWellFormed() : _isWellFormedShim)();
const utf8err = (i) => new TypeError(`invalid utf8 at byte ${i}`);
const utf8Fallback = freeze(() => ({
	encode(data) {
		abytes(data);
		let res = "";
		for (let i = 0; i < data.length;) {
			const a = data[i++];
			if (a < 128) {
				res += String.fromCharCode(a);
				continue;
			}
			if (a < 194 || i >= data.length) throw utf8err(i - 1);
			const b = data[i++];
			if ((b & 192) !== 128) throw utf8err(i - 1);
			let cp = (a & 31) << 6 | b & 63;
			if (a >= 224) {
				if (i >= data.length) throw utf8err(i - 1);
				const c = data[i++];
				if ((c & 192) !== 128 || a === 224 && b < 160 || a === 237 && b >= 160) throw utf8err(i - 1);
				cp = (a & 15) << 12 | (b & 63) << 6 | c & 63;
				if (a >= 240) {
					if (i >= data.length) throw utf8err(i - 1);
					const d = data[i++];
					if (a > 244 || (d & 192) !== 128 || a === 240 && b < 144 || a === 244 && b >= 144) throw utf8err(i - 1);
					cp = (a & 7) << 18 | (b & 63) << 12 | (c & 63) << 6 | d & 63;
				}
			}
			if (cp < 65536) res += String.fromCharCode(cp);
			else {
				cp -= 65536;
				res += String.fromCharCode((cp >> 10) + 55296, (cp & 1023) + 56320);
			}
		}
		return res;
	},
	decode(str) {
		astr("utf8", str);
		if (!_isWellFormed(str)) throw new TypeError("utf8 expected well-formed string");
		const res = new Uint8Array(str.length * 3);
		let pos = 0;
		for (let i = 0; i < str.length; i++) {
			let c = str.charCodeAt(i);
			if (c < 128) {
				res[pos++] = c;
				continue;
			}
			if (c >= 55296 && c <= 57343) {
				const d = str.charCodeAt(++i);
				c = 65536 + (c - 55296 << 10) + d - 56320;
			}
			if (c >= 65536) {
				res[pos++] = c >> 18 | 240;
				res[pos++] = c >> 12 & 63 | 128;
			} else if (c >= 2048) res[pos++] = c >> 12 | 224;
			else res[pos++] = c >> 6 | 192;
			if (c >= 2048) res[pos++] = c >> 6 & 63 | 128;
			res[pos++] = c & 63 | 128;
		}
		return res.subarray(0, pos);
	}
}));
const utf8 = freeze(() => {
	let _utf8Encoder;
	let _utf8Decoder;
	const utf8Builtin = {
		encode(data) {
			abytes(data);
			return (_utf8Decoder || (_utf8Decoder = new TextDecoder("utf-8", {
				ignoreBOM: true,
				fatal: true
			}))).decode(data);
		},
		decode(str) {
			astr("utf8", str);
			if (!_isWellFormed(str)) throw new TypeError("utf8 expected well-formed string");
			return (_utf8Encoder || (_utf8Encoder = new TextEncoder())).encode(str);
		}
	};
	return {
		encode: typeof TextDecoder === "function" ? utf8Builtin.encode : utf8Fallback.encode,
		decode: typeof TextEncoder === "function" ? utf8Builtin.decode : utf8Fallback.decode
	};
});
const hexFallback = freeze(() => chain(radix2(4), alphabet("0123456789abcdef", {
	A: "a",
	B: "b",
	C: "c",
	D: "d",
	E: "e",
	F: "f"
}), normalize((s) => {
	astr("hex", s);
	if (s.length % 2 !== 0) throw new TypeError(`hex.decode: odd-length string (${s.length})`);
	return s;
})));
const hasHexBuiltin = (() => typeof Uint8Array.from([]).toHex === "function" && typeof Uint8Array.fromHex === "function")();
const hexBuiltin = {
	encode(data) {
		abytes(data);
		return data.toHex();
	},
	decode(s) {
		astr("hex", s);
		return Uint8Array.fromHex(s);
	}
};
const hex = freeze(() => hasHexBuiltin ? hexBuiltin : hexFallback);
const restrictedKeys = new Set([
	"__proto__",
	"constructor",
	"prototype"
]);
const validateFieldName = (name, label) => {
	if (typeof name !== "string") throw new Error(`${label} should be string, got ${typeof name}`);
	if (name.includes("..")) throw new TypeError(`${label} ${name} cannot contain path parent ..`);
	if (name.includes("/")) throw new TypeError(`${label} ${name} cannot contain path separator /`);
	if (restrictedKeys.has(name)) throw new Error(`${label} ${name} is reserved`);
};
function equalBytes(a, b) {
	if (a.length !== b.length) return false;
	for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
	return true;
}
function createFindBytes(needle) {
	if (needle.length === 1) {
		const byte = needle[0];
		return (data, pos = 0) => {
			const idx = data.indexOf(byte, pos);
			return idx === -1 ? void 0 : idx;
		};
	}
	const back = new Uint32Array(needle.length);
	for (let i = 1, j = 0; i < needle.length; i++) {
		while (j && needle[i] !== needle[j]) j = back[j - 1];
		if (needle[i] === needle[j]) back[i] = ++j;
	}
	return (data, pos = 0) => {
		for (let i = pos, j = 0; i < data.length; i++) {
			while (j && data[i] !== needle[j]) j = back[j - 1];
			if (data[i] !== needle[j]) continue;
			if (++j === needle.length) return i - needle.length + 1;
		}
	};
}
const findBytes = (needle, data, pos = 0) => createFindBytes(needle)(data, pos);
function equal(a, b) {
	const aBytes = isBytes(a);
	const bBytes = isBytes(b);
	if (aBytes || bBytes) return aBytes && bBytes && equalBytes(a, b);
	return a === b;
}
function isBytes(a) {
	return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
const createView = (arr) => new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
const _0n = BigInt(0);
const _1n = BigInt(1);
const _2n = BigInt(2);
const _8n = BigInt(8);
const _255n = BigInt(255);
function isPlainObject(obj) {
	return Object.prototype.toString.call(obj) === "[object Object]";
}
function isNum(num) {
	return Number.isSafeInteger(num);
}
const lengthCoder = (len) => {
	if (len !== null && typeof len !== "string" && !isCoder(len) && !isBytes(len) && !isNum(len)) throw new TypeError(`lengthCoder: expected null | number | Uint8Array | CoderType, got ${len} (${typeof len})`);
	if (typeof len === "number" && len < 0) throw new Error(`lengthCoder: wrong length=${len}`);
	if (isBytes(len) && !len.length) throw new Error("lengthCoder: empty terminator");
	return {
		encodeStream(w, value) {
			if (len === null) return;
			if (isCoder(len)) return len.encodeStream(w, value);
			let byteLen;
			if (typeof len === "number") byteLen = len;
			else if (typeof len === "string") byteLen = Path.resolve(w.stack, len);
			if (typeof byteLen === "bigint") byteLen = Number(byteLen);
			if (!isNum(byteLen) || byteLen < 0 || byteLen !== value) throw w.err(`Wrong length: ${byteLen} len=${len} exp=${value} (${typeof value})`);
		},
		decodeStream(r) {
			let byteLen;
			if (isCoder(len)) byteLen = len.decodeStream(r);
			else if (typeof len === "number") byteLen = len;
			else if (typeof len === "string") byteLen = Path.resolve(r.stack, len);
			if (typeof byteLen === "bigint") byteLen = Number(byteLen);
			else if (typeof byteLen !== "number") throw r.err(`Wrong length: ${byteLen}`);
			if (!isNum(byteLen) || byteLen < 0) throw r.err(`Wrong length: ${byteLen}`);
			return byteLen;
		}
	};
};
const Bitset = Object.freeze({
	BITS: 32,
	FULL_MASK: -1 >>> 0,
	len: (len) => {
		if (!isNum(len) || len < 0) throw new Error(`wrong len=${len}`);
		return Math.ceil(len / 32);
	},
	create: (len) => new Uint32Array(Bitset.len(len)),
	clean: (bs) => bs.fill(0),
	debug: (bs) => Array.from(bs).map((i) => (i >>> 0).toString(2).padStart(32, "0")),
	checkLen: (bs, len) => {
		if (Bitset.len(len) === bs.length) return;
		throw new Error(`wrong length=${bs.length}. Expected: ${Bitset.len(len)}`);
	},
	chunkLen: (bsLen, pos, len) => {
		if (!isNum(bsLen) || bsLen < 0) throw new Error(`wrong bsLen=${bsLen}`);
		if (!isNum(pos) || pos < 0) throw new Error(`wrong pos=${pos}`);
		if (!isNum(len) || len < 0) throw new Error(`wrong len=${len}`);
		if (pos > bsLen - len) throw new Error(`wrong range=${pos}/${len} of ${bsLen}`);
	},
	set: (bs, chunk, value, allowRewrite = true) => {
		if (!isNum(chunk) || chunk < 0 || chunk >= bs.length) return false;
		if (!allowRewrite && (bs[chunk] & value) !== 0) return false;
		bs[chunk] |= value;
		return true;
	},
	pos: (pos, i) => ({
		chunk: Math.floor((pos + i) / 32),
		mask: 1 << 32 - (pos + i) % 32 - 1
	}),
	indices: (bs, len, invert = false) => {
		Bitset.checkLen(bs, len);
		const { FULL_MASK, BITS } = Bitset;
		const left = BITS - len % BITS;
		const lastMask = left ? FULL_MASK >>> left << left : FULL_MASK;
		const res = [];
		for (let i = 0; i < bs.length; i++) {
			let c = bs[i];
			if (invert) c = ~c;
			if (i === bs.length - 1) c &= lastMask;
			if (c === 0) continue;
			for (let j = 0; j < BITS; j++) {
				const m = 1 << BITS - j - 1;
				if (c & m) res.push(i * BITS + j);
			}
		}
		return res;
	},
	range: (arr) => {
		const res = [];
		let cur;
		for (const i of arr) if (cur === void 0 || i !== cur.pos + cur.length) res.push(cur = {
			pos: i,
			length: 1
		});
		else cur.length += 1;
		return res;
	},
	rangeDebug: (bs, len, invert = false) => `[${Bitset.range(Bitset.indices(bs, len, invert)).map((i) => `(${i.pos}/${i.length})`).join(", ")}]`,
	setRange: (bs, bsLen, pos, len, allowRewrite = true) => {
		Bitset.chunkLen(bsLen, pos, len);
		if (len === 0) return true;
		const { FULL_MASK, BITS } = Bitset;
		const first = pos % BITS ? Math.floor(pos / BITS) : void 0;
		const lastPos = pos + len;
		const last = lastPos % BITS ? Math.floor(lastPos / BITS) : void 0;
		const canSet = (chunk, value) => chunk >= 0 && chunk < bs.length && (bs[chunk] & value) === 0;
		if (!allowRewrite) {
			if (first !== void 0 && first === last) {
				if (!canSet(first, FULL_MASK >>> BITS - len << BITS - len - pos)) return false;
			} else {
				if (first !== void 0 && !canSet(first, FULL_MASK >>> pos % BITS)) return false;
				const start = first !== void 0 ? first + 1 : pos / BITS;
				const end = last !== void 0 ? last : lastPos / BITS;
				for (let i = start; i < end; i++) if (!canSet(i, FULL_MASK)) return false;
				if (last !== void 0 && first !== last) {
					if (!canSet(last, FULL_MASK << BITS - lastPos % BITS)) return false;
				}
			}
		}
		if (first !== void 0 && first === last) return Bitset.set(bs, first, FULL_MASK >>> BITS - len << BITS - len - pos, allowRewrite);
		if (first !== void 0) {
			if (!Bitset.set(bs, first, FULL_MASK >>> pos % BITS, allowRewrite)) return false;
		}
		const start = first !== void 0 ? first + 1 : pos / BITS;
		const end = last !== void 0 ? last : lastPos / BITS;
		for (let i = start; i < end; i++) if (!Bitset.set(bs, i, FULL_MASK, allowRewrite)) return false;
		if (last !== void 0 && first !== last) {
			if (!Bitset.set(bs, last, FULL_MASK << BITS - lastPos % BITS, allowRewrite)) return false;
		}
		return true;
	}
});
const Path = Object.freeze({
	pushObj: (stack, obj, objFn) => {
		stack.push({ obj });
		objFn();
		stack.pop();
	},
	path: (stack) => {
		const res = [];
		for (const i of stack) if (i.field !== void 0) res.push(i.field === "" ? "\"\"" : `${i.field}`);
		return res.join("/");
	},
	err: (name, stack, msg) => {
		const text = `${name}(${Path.path(stack)}): ${typeof msg === "string" ? msg : msg.message}`;
		const err = msg instanceof TypeError ? new TypeError(text) : msg instanceof RangeError ? new RangeError(text) : new Error(text);
		if (msg instanceof Error && msg.stack) {
			const from = `${msg.name}: ${msg.message}`;
			const to = `${err.name}: ${err.message}`;
			err.stack = msg.stack.startsWith(from) ? `${to}${msg.stack.slice(from.length)}` : msg.stack;
		}
		return err;
	},
	resolve: (stack, path) => {
		const parts = path.split("/");
		const objPath = stack.map((i) => i.obj);
		let i = 0;
		for (; i < parts.length; i++) if (parts[i] === "..") objPath.pop();
		else break;
		let cur = objPath.pop();
		for (; i < parts.length; i++) {
			if (!cur || cur[parts[i]] === void 0) return void 0;
			cur = cur[parts[i]];
		}
		return cur;
	}
});
var _Reader = class _Reader {
	pos = 0;
	data;
	opts;
	stack;
	parent;
	parentOffset;
	bitBuf = 0;
	bitPos = 0;
	bs;
	view;
	constructor(data, opts = {}, stack = [], parent = void 0, parentOffset = 0) {
		if (!isBytes(data)) throw new TypeError(`Reader: expected Uint8Array, got ${typeof data}`);
		if (!isPlainObject(opts)) throw new TypeError(`ReaderOpts: expected plain object, got ${opts}`);
		if (opts.allowUnreadBytes !== void 0 && typeof opts.allowUnreadBytes !== "boolean") throw new TypeError(`ReaderOpts.allowUnreadBytes: expected boolean, got ${typeof opts.allowUnreadBytes}`);
		if (opts.allowMultipleReads !== void 0 && typeof opts.allowMultipleReads !== "boolean") throw new TypeError(`ReaderOpts.allowMultipleReads: expected boolean, got ${typeof opts.allowMultipleReads}`);
		this.data = data;
		this.opts = opts;
		this.stack = stack;
		this.parent = parent;
		this.parentOffset = parentOffset;
		this.view = createView(data);
	}
	_enablePointers() {
		if (this.parent) return this.parent._enablePointers();
		if (this.bs) return;
		this.bs = Bitset.create(this.data.length);
		Bitset.setRange(this.bs, this.data.length, 0, this.pos, this.opts.allowMultipleReads);
	}
	markBytesBS(pos, len) {
		if (this.parent) return this.parent.markBytesBS(this.parentOffset + pos, len);
		if (!len) return true;
		if (!this.bs) return true;
		return Bitset.setRange(this.bs, this.data.length, pos, len, false);
	}
	markBytes(len) {
		const pos = this.pos;
		const res = this.markBytesBS(pos, len);
		if (!this.opts.allowMultipleReads && !res) throw this.err(`multiple read pos=${pos} len=${len}`);
		this.pos += len;
		return res;
	}
	pushObj(obj, objFn) {
		return Path.pushObj(this.stack, obj, objFn);
	}
	enterField(field) {
		const last = this.stack[this.stack.length - 1];
		if (last === void 0 || last.field !== void 0) throw this.err(`enterField: invalid stack state, field=${field}`);
		last.field = field;
	}
	exitField() {
		this.stack[this.stack.length - 1].field = void 0;
	}
	readView(n, fn) {
		if (!isNum(n) || n < 0) throw this.err(`readView: wrong length=${n}`);
		if (this.pos + n > this.data.length) throw this.err("readView: Unexpected end of buffer");
		const res = fn(this.view, this.pos);
		this.markBytes(n);
		return res;
	}
	absBytes(n) {
		if (!isNum(n) || n < 0 || n > this.data.length) throw new Error("Unexpected end of buffer");
		return this.data.subarray(n);
	}
	finish() {
		if (this.opts.allowUnreadBytes) return;
		if (this.bitPos) throw this.err(`${this.bitPos} bits left after unpack: ${hex.encode(this.data.subarray(this.pos))}`);
		if (this.bs && !this.parent) {
			const notRead = Bitset.indices(this.bs, this.data.length, true);
			if (notRead.length) {
				const formatted = Bitset.range(notRead).map(({ pos, length }) => `(${pos}/${length})[${hex.encode(this.data.subarray(pos, pos + length))}]`).join(", ");
				throw this.err(`unread byte ranges: ${formatted} (total=${this.data.length})`);
			} else return;
		}
		if (!this.isEnd()) throw this.err(`${this.leftBytes} bytes ${this.bitPos} bits left after unpack: ${hex.encode(this.data.subarray(this.pos))}`);
	}
	err(msg) {
		return Path.err("Reader", this.stack, msg);
	}
	offsetReader(n) {
		if (!isNum(n) || n < 0 || n > this.data.length) throw this.err("offsetReader: Unexpected end of buffer");
		return new _Reader(this.absBytes(n), this.opts, this.stack, this, n);
	}
	bytes(n, peek = false) {
		if (this.bitPos) throw this.err("readBytes: bitPos not empty");
		if (!isNum(n) || n < 0) throw this.err(`readBytes: wrong length=${n}`);
		if (this.pos + n > this.data.length) throw this.err("readBytes: Unexpected end of buffer");
		const slice = this.data.subarray(this.pos, this.pos + n);
		if (!peek) this.markBytes(n);
		return slice;
	}
	byte(peek = false) {
		if (this.bitPos) throw this.err("readByte: bitPos not empty");
		if (this.pos + 1 > this.data.length) throw this.err("readByte: Unexpected end of buffer");
		const data = this.data[this.pos];
		if (!peek) this.markBytes(1);
		return data;
	}
	get leftBytes() {
		return this.data.length - this.pos;
	}
	get totalBytes() {
		return this.data.length;
	}
	isEnd() {
		return this.pos >= this.data.length && !this.bitPos;
	}
	progress() {
		return this.pos * 8 - this.bitPos;
	}
	bits(bits) {
		if (!isNum(bits) || bits < 0) throw this.err(`BitReader: wrong length=${bits}`);
		if (bits > 32) throw this.err("BitReader: cannot read more than 32 bits in single call");
		let out = 0;
		while (bits) {
			if (!this.bitPos) {
				this.bitBuf = this.byte();
				this.bitPos = 8;
			}
			const take = Math.min(bits, this.bitPos);
			this.bitPos -= take;
			out = out << take | this.bitBuf >> this.bitPos & 2 ** take - 1;
			this.bitBuf &= 2 ** this.bitPos - 1;
			bits -= take;
		}
		return out >>> 0;
	}
	find(needle, pos = this.pos) {
		if (!isBytes(needle)) throw this.err(`find: needle is not bytes! ${needle}`);
		if (this.bitPos) throw this.err("find: bitPos not empty");
		if (!needle.length) throw this.err(`find: needle is empty`);
		if (!isNum(pos) || pos < 0) throw this.err(`find: wrong pos=${pos}`);
		return findBytes(needle, this.data, pos);
	}
};
var _Writer = class {
	pos = 0;
	stack;
	buffers = [];
	chunks = [];
	chunk;
	chunkView;
	chunkPos = 0;
	run;
	nextChunkSize = 0;
	ptrs = [];
	bitBuf = 0;
	bitPos = 0;
	finished = false;
	constructor(stack = []) {
		this.stack = stack;
	}
	carve(len) {
		if (this.chunk === void 0 || this.chunk.length - this.chunkPos < len) {
			const size = Math.max(len, this.nextChunkSize, 64);
			this.nextChunkSize = Math.min(size * 8, 4096);
			this.chunk = new Uint8Array(size);
			this.chunkView = void 0;
			this.chunkPos = 0;
			this.run = void 0;
			this.chunks.push(this.chunk);
		}
		const pos = this.chunkPos;
		if (this.run === void 0) {
			this.run = {
				chunk: this.chunk,
				start: pos,
				end: pos + len
			};
			this.buffers.push(this.run);
		} else this.run.end += len;
		this.chunkPos = pos + len;
		this.pos += len;
		return pos;
	}
	pushObj(obj, objFn) {
		return Path.pushObj(this.stack, obj, objFn);
	}
	enterField(field) {
		const last = this.stack[this.stack.length - 1];
		if (last === void 0 || last.field !== void 0) throw this.err(`enterField: invalid stack state, field=${field}`);
		last.field = field;
	}
	exitField() {
		this.stack[this.stack.length - 1].field = void 0;
	}
	writeView(len, fn) {
		if (this.finished) throw this.err("buffer: finished");
		if (!isNum(len) || len < 0 || len > 8) throw new Error(`wrong writeView length=${len}`);
		if (this.bitPos) throw this.err("writeBytes: ends with non-empty bit buffer");
		const pos = this.carve(len);
		if (this.chunkView === void 0) this.chunkView = createView(this.chunk);
		fn(this.chunkView, pos);
	}
	err(msg) {
		return Path.err("Writer", this.stack, msg);
	}
	bytes(b) {
		if (this.finished) throw this.err("buffer: finished");
		if (this.bitPos) throw this.err("writeBytes: ends with non-empty bit buffer");
		if (!isBytes(b)) throw this.err(`writeBytes: expected Uint8Array, got ${typeof b}`);
		this.buffers.push(b);
		this.run = void 0;
		this.pos += b.length;
	}
	byte(b) {
		if (this.finished) throw this.err("buffer: finished");
		if (this.bitPos) throw this.err("writeByte: ends with non-empty bit buffer");
		if (!isNum(b) || b < 0 || b > 255) throw this.err(`writeByte: wrong value=${b}`);
		const pos = this.carve(1);
		this.chunk[pos] = b;
	}
	finish(clean = true) {
		if (this.finished) throw this.err("buffer: finished");
		if (this.bitPos) throw this.err("buffer: ends with non-empty bit buffer");
		const buffers = this.buffers;
		let sum = 0;
		for (let i = 0; i < buffers.length; i++) {
			const b = buffers[i];
			sum += isBytes(b) ? b.length : b.end - b.start;
		}
		for (let i = 0; i < this.ptrs.length; i++) sum += this.ptrs[i].buffer.length;
		const buf = new Uint8Array(sum);
		let pad = 0;
		for (let i = 0; i < buffers.length; i++) {
			const b = buffers[i];
			if (isBytes(b)) {
				buf.set(b, pad);
				pad += b.length;
			} else {
				buf.set(b.chunk.subarray(b.start, b.end), pad);
				pad += b.end - b.start;
			}
		}
		for (let i = 0; i < this.ptrs.length; i++) {
			buf.set(this.ptrs[i].buffer, pad);
			pad += this.ptrs[i].buffer.length;
		}
		for (let pos = this.pos, i = 0; i < this.ptrs.length; i++) {
			const ptr = this.ptrs[i];
			buf.set(ptr.ptr.encode(pos), ptr.pos);
			pos += ptr.buffer.length;
		}
		if (clean) {
			for (const c of this.chunks) c.fill(0);
			this.chunks = [];
			this.chunk = void 0;
			this.chunkView = void 0;
			this.chunkPos = 0;
			this.run = void 0;
			this.buffers = [];
			for (const p of this.ptrs) p.buffer.fill(0);
			this.ptrs = [];
			this.finished = true;
			this.bitBuf = 0;
		}
		return buf;
	}
	bits(value, bits) {
		if (this.finished) throw this.err("buffer: finished");
		if (!isNum(bits) || bits < 0) throw this.err(`writeBits: wrong length=${bits}`);
		if (bits > 32) throw this.err("writeBits: cannot write more than 32 bits in single call");
		if (!isNum(value) || value < 0) throw this.err(`writeBits: wrong value=${value}`);
		if (value >= 2 ** bits) throw this.err(`writeBits: value (${value}) >= 2**bits (${bits})`);
		while (bits) {
			const take = Math.min(bits, 8 - this.bitPos);
			this.bitBuf = this.bitBuf << take | value >> bits - take;
			this.bitPos += take;
			bits -= take;
			value &= 2 ** bits - 1;
			if (this.bitPos === 8) {
				this.bitPos = 0;
				const pos = this.carve(1);
				this.chunk[pos] = this.bitBuf;
			}
		}
	}
};
const swapEndianness = (b) => Uint8Array.from(b).reverse();
function checkMinimalBigintBytes(value, le, signed, err) {
	if (!value.length) return;
	const b = le ? swapEndianness(value) : value;
	const fail = () => {
		throw err("bigint: non-minimal encoding");
	};
	if (!signed) {
		if (b[0] === 0) fail();
		return;
	}
	if (b[0] === 0 && (b.length === 1 || (b[1] & 128) === 0)) fail();
	if (b.length > 1 && b[0] === 255 && (b[1] & 128) !== 0) fail();
}
function checkBounds(value, bits, signed) {
	if (signed) {
		if (bits <= _0n) throw new Error(`checkBounds: signed bits must be positive, got ${bits}`);
		const signBit = _2n ** (bits - _1n);
		if (value < -signBit || value >= signBit) throw new Error(`value out of signed bounds. Expected ${-signBit} <= ${value} < ${signBit}`);
	} else {
		const max = _2n ** bits;
		if (_0n > value || value >= max) throw new Error(`value out of unsigned bounds. Expected 0 <= ${value} < ${max}`);
	}
}
function _wrap(inner) {
	const _inner = inner;
	return {
		encodeStream: _inner.encodeStream,
		decodeStream: _inner.decodeStream,
		size: _inner.size,
		encode: (value) => {
			const w = new _Writer();
			_inner.encodeStream(w, value);
			return w.finish();
		},
		decode: (data, opts = {}) => {
			if (!isBytes(data)) throw new TypeError(`decode: expected Uint8Array, got ${typeof data}`);
			const r = new _Reader(data, opts);
			const res = _inner.decodeStream(r);
			r.finish();
			return res;
		}
	};
}
function validate(inner, fn) {
	if (!isCoder(inner)) throw new TypeError(`validate: invalid inner value ${inner}`);
	if (typeof fn !== "function") throw new TypeError("validate: fn should be function");
	return _wrap({
		size: inner.size,
		encodeStream: (w, value) => {
			let res;
			try {
				res = fn(value);
			} catch (e) {
				throw w.err(e);
			}
			inner.encodeStream(w, res);
		},
		decodeStream: (r) => {
			const res = inner.decodeStream(r);
			try {
				return fn(res);
			} catch (e) {
				throw r.err(e);
			}
		}
	});
}
const wrap = (inner) => {
	const _inner = inner;
	if (!isPlainObject(_inner)) throw new TypeError(`wrap: invalid inner value ${_inner}`);
	if (typeof _inner.encodeStream !== "function") throw new TypeError("wrap: encodeStream should be function");
	if (typeof _inner.decodeStream !== "function") throw new TypeError("wrap: decodeStream should be function");
	if (_inner.size !== void 0 && (!isNum(_inner.size) || _inner.size < 0)) throw new TypeError(`wrap: invalid size ${_inner.size}`);
	if (_inner.validate !== void 0 && typeof _inner.validate !== "function") throw new TypeError("wrap: validate should be function");
	const res = _wrap(_inner);
	return _inner.validate !== void 0 ? validate(res, _inner.validate) : res;
};
const isBaseCoder = (elm) => isPlainObject(elm) && typeof elm.decode === "function" && typeof elm.encode === "function";
function isCoder(elm) {
	return isPlainObject(elm) && isBaseCoder(elm) && typeof elm.encodeStream === "function" && typeof elm.decodeStream === "function" && (elm.size === void 0 || isNum(elm.size) && elm.size >= 0);
}
const bigint = (size, le = false, signed = false, sized = true, minimal = false) => {
	if (!isNum(size) || size <= 0) throw new Error(`bigint/size: wrong value ${size}`);
	if (typeof le !== "boolean") throw new Error(`bigint/le: expected boolean, got ${typeof le}`);
	if (typeof signed !== "boolean") throw new Error(`bigint/signed: expected boolean, got ${typeof signed}`);
	if (typeof sized !== "boolean") throw new Error(`bigint/sized: expected boolean, got ${typeof sized}`);
	if (typeof minimal !== "boolean") throw new Error(`bigint/minimal: expected boolean, got ${typeof minimal}`);
	const bLen = BigInt(size);
	const signBit = _2n ** (_8n * bLen - _1n);
	return wrap({
		size: sized ? size : void 0,
		encodeStream: (w, value) => {
			const zero = value === _0n;
			if (signed && value < 0) value = value | signBit;
			let res = new Uint8Array(size);
			for (let i = size - 1; i >= 0; i--) {
				res[i] = Number(value & _255n);
				value >>= _8n;
			}
			if (!sized) {
				let pos = 0;
				if (signed) {
					for (; pos < res.length - 1; pos++) {
						const next = res[pos + 1];
						if (res[pos] === 0 && (next & 128) === 0) continue;
						if (res[pos] === 255 && (next & 128) !== 0) continue;
						break;
					}
					res = zero ? res.subarray(res.length) : res.subarray(pos);
				} else {
					for (; pos < res.length; pos++) if (res[pos] !== 0) break;
					res = res.subarray(pos);
				}
			}
			w.bytes(le ? res.reverse() : res);
		},
		decodeStream: (r) => {
			const value = r.bytes(sized ? size : Math.min(size, r.leftBytes));
			if (!sized && minimal) checkMinimalBigintBytes(value, le, signed, (msg) => r.err(msg));
			let res = _0n;
			if (le) for (let i = value.length - 1; i >= 0; i--) res = res << _8n | BigInt(value[i]);
			else for (let i = 0; i < value.length; i++) res = res << _8n | BigInt(value[i]);
			const sBit = sized || !value.length ? signBit : _2n ** (_8n * BigInt(value.length) - _1n);
			if (signed && res & sBit) res = (res ^ sBit) - sBit;
			return res;
		},
		validate: (value) => {
			if (typeof value !== "bigint") throw new Error(`bigint: invalid value: ${value}`);
			checkBounds(value, _8n * bLen, !!signed);
			return value;
		}
	});
};
const U64LE = Object.freeze(bigint(8, true));
const view = (len, opts) => wrap({
	size: len,
	encodeStream: (w, value) => w.writeView(len, (view, pos) => opts.write(view, pos, value)),
	decodeStream: (r) => r.readView(len, opts.read),
	validate: (value) => {
		if (typeof value !== "number") throw new TypeError(`viewCoder: expected number, got ${typeof value}`);
		if (opts.validate) opts.validate(value);
		return value;
	}
});
const intView = (len, signed, opts) => {
	const bits = len * 8;
	const signBit = 2 ** (bits - 1);
	const validateSigned = (value) => {
		if (!isNum(value)) throw new TypeError(`sintView: value is not safe integer: ${value}`);
		if (value < -signBit || value >= signBit) throw new RangeError(`sintView: value out of bounds. Expected ${-signBit} <= ${value} < ${signBit}`);
	};
	const maxVal = 2 ** bits;
	const validateUnsigned = (value) => {
		if (!isNum(value)) throw new TypeError(`uintView: value is not safe integer: ${value}`);
		if (0 > value || value >= maxVal) throw new RangeError(`uintView: value out of bounds. Expected 0 <= ${value} < ${maxVal}`);
	};
	return view(len, {
		write: opts.write,
		read: opts.read,
		validate: signed ? validateSigned : validateUnsigned
	});
};
const U32LE = Object.freeze(intView(4, false, {
	read: (view, pos) => view.getUint32(pos, true),
	write: (view, pos, value) => view.setUint32(pos, value, true)
}));
const U16LE = Object.freeze(intView(2, false, {
	read: (view, pos) => view.getUint16(pos, true),
	write: (view, pos, value) => view.setUint16(pos, value, true)
}));
const U8 = Object.freeze(intView(1, false, {
	read: (view, pos) => view.getUint8(pos),
	write: (view, pos, value) => view.setUint8(pos, value)
}));
const createBytes = (len, le = false) => {
	if (typeof le !== "boolean") throw new TypeError(`bytes/le: expected boolean, got ${typeof le}`);
	const _length = lengthCoder(len);
	const _isb = isBytes(len);
	const terminator = _isb ? Uint8Array.from(len) : void 0;
	const findTerminator = terminator && terminator.length ? createFindBytes(terminator) : void 0;
	return wrap({
		size: typeof len === "number" ? len : void 0,
		encodeStream: (w, value) => {
			if (!_isb) _length.encodeStream(w, value.length);
			w.bytes(le ? swapEndianness(value) : value);
			if (terminator) w.bytes(terminator);
		},
		decodeStream: (r) => {
			let bytes;
			if (terminator) {
				const tPos = r.find(terminator);
				if (tPos === void 0) throw r.err(`bytes: cannot find terminator`);
				bytes = r.bytes(tPos - r.pos);
				r.bytes(terminator.length);
			} else bytes = r.bytes(len === null ? r.leftBytes : _length.decodeStream(r));
			return le ? swapEndianness(bytes) : bytes;
		},
		validate: (value) => {
			if (!isBytes(value)) throw new TypeError(`bytes: invalid value ${value}`);
			if (findTerminator) {
				const data = le ? swapEndianness(value) : value;
				if (findTerminator(data) !== void 0) throw new Error("bytes: value contains terminator");
			}
			return value;
		}
	});
};
function magic(inner, constant, check = true) {
	if (!isCoder(inner)) throw new TypeError(`magic: invalid inner value ${inner}`);
	if (typeof check !== "boolean") throw new TypeError(`magic: expected boolean, got ${typeof check}`);
	return wrap({
		size: inner.size,
		encodeStream: (w, _value) => inner.encodeStream(w, constant),
		decodeStream: (r) => {
			const value = inner.decodeStream(r);
			const valueObj = value !== null && typeof value === "object" && !isBytes(value);
			const constantObj = constant !== null && typeof constant === "object" && !isBytes(constant);
			if (check && (!valueObj || !constantObj) && !equal(value, constant)) throw r.err(`magic: invalid value: ${value} !== ${constant}`);
		},
		validate: (value) => {
			if (value !== void 0) throw new Error(`magic: wrong value=${typeof value}`);
			return value;
		}
	});
}
const magicBytes = (constant) => {
	if (typeof constant !== "string" && !isBytes(constant)) throw new TypeError(`magicBytes: expected Uint8Array or string, got ${typeof constant}`);
	const c = typeof constant === "string" ? utf8.decode(constant) : Uint8Array.from(constant);
	return magic(createBytes(c.length), c);
};
function sizeof(fields) {
	let size = 0;
	for (const f of fields) {
		if (f.size === void 0) return;
		if (!isNum(f.size)) throw new Error(`sizeof: wrong element size=${f.size}`);
		size += f.size;
	}
	return size;
}
function struct(fields) {
	if (!isPlainObject(fields)) throw new TypeError(`struct: expected plain object, got ${fields}`);
	const coders = [];
	for (const name in fields) {
		validateFieldName(name, "struct: field");
		if (!isCoder(fields[name])) throw new TypeError(`struct: field ${name} is not CoderType`);
		coders.push(fields[name]);
	}
	return wrap({
		size: sizeof(coders),
		encodeStream: (w, value) => {
			const _w = w;
			_w.pushObj(value, () => {
				for (const name in fields) {
					_w.enterField(name);
					fields[name].encodeStream(w, value[name]);
					_w.exitField();
				}
			});
		},
		decodeStream: (r) => {
			const res = {};
			const _r = r;
			_r.pushObj(res, () => {
				for (const name in fields) {
					_r.enterField(name);
					res[name] = fields[name].decodeStream(r);
					_r.exitField();
				}
			});
			return res;
		},
		validate: (value) => {
			if (typeof value !== "object" || value === null) throw new Error(`struct: invalid value ${value}`);
			return value;
		}
	});
}
function array(len, inner) {
	if (!isCoder(inner)) throw new TypeError(`array: invalid inner value ${inner}`);
	const terminator = isBytes(len) ? Uint8Array.from(len) : void 0;
	const _length = lengthCoder(typeof len === "string" ? `../${len}` : terminator || len);
	if (len === null && inner.size === 0) throw new Error("array: null length cannot use zero-size inner");
	if ((isCoder(len) || typeof len === "string") && inner.size === 0) throw new Error("array: dynamic length cannot use zero-size inner");
	return wrap({
		size: typeof len === "number" && inner.size !== void 0 ? len * inner.size : void 0,
		encodeStream: (w, value) => {
			const _w = w;
			_w.pushObj(value, () => {
				if (!terminator) _length.encodeStream(w, value.length);
				for (let i = 0; i < value.length; i++) {
					_w.enterField(i);
					const elm = value[i];
					const startPos = _w.pos;
					inner.encodeStream(w, elm);
					if (terminator && terminator.length <= _w.pos - startPos) {
						const data = _w.finish(false).subarray(startPos, _w.pos);
						if (equalBytes(data.subarray(0, terminator.length), terminator)) throw _w.err(`array: inner element encoding same as separator. elm=${elm} data=${data}`);
					}
					_w.exitField();
				}
			});
			if (terminator) w.bytes(terminator);
		},
		decodeStream: (r) => {
			const res = [];
			const _r = r;
			_r.pushObj(res, () => {
				if (len === null) for (let i = 0; !r.isEnd(); i++) {
					_r.enterField(i);
					const progress = _r.progress();
					res.push(inner.decodeStream(r));
					if (_r.progress() === progress) throw r.err("array: inner decoder did not consume input");
					_r.exitField();
					if (inner.size && r.leftBytes < inner.size) break;
				}
				else if (terminator) for (let i = 0;; i++) {
					if (equalBytes(r.bytes(terminator.length, true), terminator)) {
						r.bytes(terminator.length);
						break;
					}
					_r.enterField(i);
					const progress = _r.progress();
					res.push(inner.decodeStream(r));
					if (_r.progress() === progress) throw r.err("array: inner decoder did not consume input");
					_r.exitField();
				}
				else {
					_r.enterField("arrayLen");
					const length = _length.decodeStream(r);
					_r.exitField();
					if (inner.size && length * inner.size > r.leftBytes) throw r.err(`array: length=${length} elements of size=${inner.size} exceed ${r.leftBytes} bytes left`);
					for (let i = 0; i < length; i++) {
						_r.enterField(i);
						res.push(inner.decodeStream(r));
						_r.exitField();
					}
				}
			});
			return res;
		},
		validate: (value) => {
			if (!Array.isArray(value)) throw new Error(`array: invalid value ${value}`);
			return value;
		}
	});
}
const hashBytes = 20;
const signatureBytes = 72;
const envelope = struct({
	magic: magicBytes("s8ch"),
	version: magic(U32LE, 1),
	chainLength: U32LE,
	bodyLength: U32LE,
	chain: createBytes("chainLength"),
	body: createBytes("bodyLength")
});
const body = struct({
	magic: magicBytes("g8tk"),
	version: magic(U16LE, 2),
	hashLength: magic(U16LE, hashBytes),
	count: U32LE,
	flags: U32LE,
	seconds: U64LE,
	entries: array("count", struct({
		hashType: U8,
		hash: createBytes(hashBytes)
	}))
});
function parseTicket(bytes) {
	enforceLimit("ticketBytes", bytes.length);
	const signed = bytes.subarray(0, -72);
	const outer = decode(envelope, signed);
	const { seconds, entries } = decode(body, outer.body);
	const issued = new Date(Number(seconds) * 1e3);
	if (Number.isNaN(issued.getTime())) throw damaged("The ticket has an impossible date");
	return {
		chain: outer.chain,
		issued,
		hashes: entries.filter((entry) => [1, 2].includes(entry.hashType)),
		signed,
		signature: bytes.subarray(-72)
	};
}
function encodeTicket({ chain, issued, hashes }, sign) {
	const seconds = BigInt(issued.getTime()) / 1000n;
	const inner = body.encode({
		count: hashes.length,
		flags: 0,
		seconds,
		entries: [...hashes]
	});
	const lengths = {
		chainLength: chain.length,
		bodyLength: inner.length
	};
	const signed = envelope.encode({
		...lengths,
		chain,
		body: inner
	});
	return Buffer.concat([signed, sign(signed)], signed.length + signatureBytes);
}
function ticketRecordName({ hashType, hash }) {
	return `2/${hashType}/${toHex(hash)}`;
}
function decode(layout, bytes) {
	try {
		return layout.decode(bytes);
	} catch {
		throw damaged("The bytes are not laid out as a notarization ticket");
	}
}
export { parseTicket as n, ticketRecordName as r, encodeTicket as t };
