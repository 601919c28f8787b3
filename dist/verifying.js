import { i as __toESM, n as __exportAll, t as __commonJSMin } from "./rolldown-runtime.js";
import { $ as encodeName, A as withInferredMode, An as walk, At as roundUp, B as sliceLayoutProblem, Bn as defectOf, Bt as errnoOf, C as statOf, Cn as joinPath, Dn as pathBelow, En as parentOf, F as isProgram$1, G as embeddedInfoPlist, Gn as flag, Gt as readSettingsFile, H as universalLayoutProblem, Hn as inFile, Ht as inputChanged, I as isZeroRange, It as finding, J as findSegment, Kt as succeeds, Ln as MachsealError, Lt as hasErrors, M as endsWithStringTable, Mn as enforceExpansion, Mt as startsWith, Nn as enforceLimit, Nt as toHex, On as resolvePath, Ot as withOwnScratch, P as isMachOCode, Pn as limits, Pt as asWarning, Q as decodeName, R as parseMachO, Sn as foldersBelow, St as zeroSource, T as unwritableFolder, U as withSlices, Ut as ioError, V as stringTableEnd, Vt as fileSource, W as Fields, Wn as withDetails, Wt as makeFolder, Xn as phrase, Xt as digestSource, Yt as digest, Z as segmentFields, Zn as quotedFlag, _t as patchSource, an as decodeText, at as upToNul, bn as entryAt, bt as readWhole, ct as compareCpus, en as shouldYield, f as hashEach, ft as nativeSlice, g as piecesOfPages, gt as concatSources, h as hashPages, ht as bytesSource, it as uint32s, j as withSlashes, jt as sameBytes, k as onWindows, kn as underFolder, kt as asBuffer, lt as familyOf, p as hashEachAhead, q as findCommand, qt as withIo, rn as findingKinds, sn as ownCopy, st as writeUint64, tn as yieldToEventLoop, tt as readUint64, u as readSmallFiles, vn as formats, vt as readBytes, wn as nameOf, x as removeAll, xn as fileAt, xt as sliceSource, y as move, yt as readStart, zn as damaged } from "./core.js";
import { $ as encodeSuperBlob, B as flagNames, J as CSMAGIC_EMBEDDED_DER_ENTITLEMENTS, K as strongestOf, L as cdhashOf, Q as decodeSuperBlob, R as codeFlags, U as parseCodeDirectory, V as hashTypeOf, X as CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT, et as slots, h as ownerTag, nt as unwrapBlob, p as isOwnerGone, q as CSMAGIC_BLOBWRAPPER, rt as wrapBlob } from "./options.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { isUtf8 } = require$("node:buffer");
const { isDeepStrictEqual } = require$("node:util");
const { existsSync, lstatSync, mkdirSync, readdirSync, readlinkSync, realpathSync, rmdirSync, statSync } = require$("node:fs");
const { basename, dirname, extname, join, normalize, posix, relative, resolve, sep } = require$("node:path");
var require_constants = __commonJSMin(((exports, module) => {
	const WIN_SLASH = "\\\\/";
	const WIN_NO_SLASH = `[^${WIN_SLASH}]`;
	const DEFAULT_MAX_EXTGLOB_RECURSION = 0;
	const DOT_LITERAL = "\\.";
	const PLUS_LITERAL = "\\+";
	const QMARK_LITERAL = "\\?";
	const SLASH_LITERAL = "\\/";
	const ONE_CHAR = "(?=.)";
	const QMARK = "[^/]";
	const END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
	const START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
	const DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
	const POSIX_CHARS = {
		DOT_LITERAL,
		PLUS_LITERAL,
		QMARK_LITERAL,
		SLASH_LITERAL,
		ONE_CHAR,
		QMARK,
		END_ANCHOR,
		DOTS_SLASH,
		NO_DOT: `(?!${DOT_LITERAL})`,
		NO_DOTS: `(?!${START_ANCHOR}${DOTS_SLASH})`,
		NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`,
		NO_DOTS_SLASH: `(?!${DOTS_SLASH})`,
		QMARK_NO_DOT: `[^.${SLASH_LITERAL}]`,
		STAR: `${QMARK}*?`,
		START_ANCHOR,
		SEP: "/"
	};
	const WINDOWS_CHARS = {
		...POSIX_CHARS,
		SLASH_LITERAL: `[${WIN_SLASH}]`,
		QMARK: WIN_NO_SLASH,
		STAR: `${WIN_NO_SLASH}*?`,
		DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
		NO_DOT: `(?!${DOT_LITERAL})`,
		NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
		NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
		NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
		QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
		START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
		END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
		SEP: "\\"
	};
	module.exports = {
		DEFAULT_MAX_EXTGLOB_RECURSION,
		MAX_LENGTH: 65536,
		POSIX_REGEX_SOURCE: {
			__proto__: null,
			alnum: "a-zA-Z0-9",
			alpha: "a-zA-Z",
			ascii: "\\x00-\\x7F",
			blank: " \\t",
			cntrl: "\\x00-\\x1F\\x7F",
			digit: "0-9",
			graph: "\\x21-\\x7E",
			lower: "a-z",
			print: "\\x20-\\x7E ",
			punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
			space: " \\t\\r\\n\\v\\f",
			upper: "A-Z",
			word: "A-Za-z0-9_",
			xdigit: "A-Fa-f0-9"
		},
		REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
		REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
		REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
		REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
		REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
		REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
		REPLACEMENTS: {
			__proto__: null,
			"***": "*",
			"**/**": "**",
			"**/**/**": "**"
		},
		CHAR_0: 48,
		CHAR_9: 57,
		CHAR_UPPERCASE_A: 65,
		CHAR_LOWERCASE_A: 97,
		CHAR_UPPERCASE_Z: 90,
		CHAR_LOWERCASE_Z: 122,
		CHAR_LEFT_PARENTHESES: 40,
		CHAR_RIGHT_PARENTHESES: 41,
		CHAR_ASTERISK: 42,
		CHAR_AMPERSAND: 38,
		CHAR_AT: 64,
		CHAR_BACKWARD_SLASH: 92,
		CHAR_CARRIAGE_RETURN: 13,
		CHAR_CIRCUMFLEX_ACCENT: 94,
		CHAR_COLON: 58,
		CHAR_COMMA: 44,
		CHAR_DOT: 46,
		CHAR_DOUBLE_QUOTE: 34,
		CHAR_EQUAL: 61,
		CHAR_EXCLAMATION_MARK: 33,
		CHAR_FORM_FEED: 12,
		CHAR_FORWARD_SLASH: 47,
		CHAR_GRAVE_ACCENT: 96,
		CHAR_HASH: 35,
		CHAR_HYPHEN_MINUS: 45,
		CHAR_LEFT_ANGLE_BRACKET: 60,
		CHAR_LEFT_CURLY_BRACE: 123,
		CHAR_LEFT_SQUARE_BRACKET: 91,
		CHAR_LINE_FEED: 10,
		CHAR_NO_BREAK_SPACE: 160,
		CHAR_PERCENT: 37,
		CHAR_PLUS: 43,
		CHAR_QUESTION_MARK: 63,
		CHAR_RIGHT_ANGLE_BRACKET: 62,
		CHAR_RIGHT_CURLY_BRACE: 125,
		CHAR_RIGHT_SQUARE_BRACKET: 93,
		CHAR_SEMICOLON: 59,
		CHAR_SINGLE_QUOTE: 39,
		CHAR_SPACE: 32,
		CHAR_TAB: 9,
		CHAR_UNDERSCORE: 95,
		CHAR_VERTICAL_LINE: 124,
		CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
		extglobChars(chars) {
			return {
				"!": {
					type: "negate",
					open: "(?:(?!(?:",
					close: `))${chars.STAR})`
				},
				"?": {
					type: "qmark",
					open: "(?:",
					close: ")?"
				},
				"+": {
					type: "plus",
					open: "(?:",
					close: ")+"
				},
				"*": {
					type: "star",
					open: "(?:",
					close: ")*"
				},
				"@": {
					type: "at",
					open: "(?:",
					close: ")"
				}
			};
		},
		globChars(win32) {
			return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
		}
	};
}));
var require_utils = __commonJSMin(((exports) => {
	const { REGEX_BACKSLASH, REGEX_REMOVE_BACKSLASH, REGEX_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_GLOBAL } = require_constants();
	exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
	exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
	exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
	exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
	exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
	exports.isWindows = () => {
		if (typeof navigator !== "undefined" && navigator.platform) {
			const platform = navigator.platform.toLowerCase();
			return platform === "win32" || platform === "windows";
		}
		if (typeof process !== "undefined" && process.platform) return process.platform === "win32";
		return false;
	};
	exports.removeBackslashes = (str) => {
		return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
			return match === "\\" ? "" : match;
		});
	};
	exports.escapeLast = (input, char, lastIdx) => {
		const idx = input.lastIndexOf(char, lastIdx);
		if (idx === -1) return input;
		if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
		return `${input.slice(0, idx)}\\${input.slice(idx)}`;
	};
	exports.removePrefix = (input, state = {}) => {
		let output = input;
		if (output.startsWith("./")) {
			output = output.slice(2);
			state.prefix = "./";
		}
		return output;
	};
	exports.wrapOutput = (input, state = {}, options = {}) => {
		let output = `${options.contains ? "" : "^"}(?:${input})${options.contains ? "" : "$"}`;
		if (state.negated === true) output = `(?:^(?!${output}).*$)`;
		return output;
	};
	exports.basename = (path, { windows } = {}) => {
		const segs = path.split(windows ? /[\\/]/ : "/");
		const last = segs[segs.length - 1];
		if (last === "") return segs[segs.length - 2];
		return last;
	};
}));
var require_scan = __commonJSMin(((exports, module) => {
	const utils = require_utils();
	const { CHAR_ASTERISK, CHAR_AT, CHAR_BACKWARD_SLASH, CHAR_COMMA, CHAR_DOT, CHAR_EXCLAMATION_MARK, CHAR_FORWARD_SLASH, CHAR_LEFT_CURLY_BRACE, CHAR_LEFT_PARENTHESES, CHAR_LEFT_SQUARE_BRACKET, CHAR_PLUS, CHAR_QUESTION_MARK, CHAR_RIGHT_CURLY_BRACE, CHAR_RIGHT_PARENTHESES, CHAR_RIGHT_SQUARE_BRACKET } = require_constants();
	const isPathSeparator = (code) => {
		return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
	};
	const depth = (token) => {
		if (token.isPrefix !== true) token.depth = token.isGlobstar ? 1e400 : 1;
	};
	const scan = (input, options) => {
		const opts = options || {};
		const length = input.length - 1;
		const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
		const slashes = [];
		const tokens = [];
		const parts = [];
		let str = input;
		let index = -1;
		let start = 0;
		let lastIndex = 0;
		let isBrace = false;
		let isBracket = false;
		let isGlob = false;
		let isExtglob = false;
		let isGlobstar = false;
		let braceEscaped = false;
		let backslashes = false;
		let negated = false;
		let negatedExtglob = false;
		let finished = false;
		let braces = 0;
		let prev;
		let code;
		let token = {
			value: "",
			depth: 0,
			isGlob: false
		};
		const eos = () => index >= length;
		const peek = () => str.charCodeAt(index + 1);
		const advance = () => {
			prev = code;
			return str.charCodeAt(++index);
		};
		while (index < length) {
			code = advance();
			let next;
			if (code === CHAR_BACKWARD_SLASH) {
				backslashes = token.backslashes = true;
				code = advance();
				if (code === CHAR_LEFT_CURLY_BRACE) braceEscaped = true;
				continue;
			}
			if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
				braces++;
				while (eos() !== true && (code = advance())) {
					if (code === CHAR_BACKWARD_SLASH) {
						backslashes = token.backslashes = true;
						advance();
						continue;
					}
					if (code === CHAR_LEFT_CURLY_BRACE) {
						braces++;
						continue;
					}
					if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
						isBrace = token.isBrace = true;
						isGlob = token.isGlob = true;
						finished = true;
						if (scanToEnd === true) continue;
						break;
					}
					if (braceEscaped !== true && code === CHAR_COMMA) {
						isBrace = token.isBrace = true;
						isGlob = token.isGlob = true;
						finished = true;
						if (scanToEnd === true) continue;
						break;
					}
					if (code === CHAR_RIGHT_CURLY_BRACE) {
						braces--;
						if (braces === 0) {
							braceEscaped = false;
							isBrace = token.isBrace = true;
							finished = true;
							break;
						}
					}
				}
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_FORWARD_SLASH) {
				slashes.push(index);
				tokens.push(token);
				token = {
					value: "",
					depth: 0,
					isGlob: false
				};
				if (finished === true) continue;
				if (prev === CHAR_DOT && index === start + 1) {
					start += 2;
					continue;
				}
				lastIndex = index + 1;
				continue;
			}
			if (opts.noext !== true) {
				if ((code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK) === true && peek() === CHAR_LEFT_PARENTHESES) {
					isGlob = token.isGlob = true;
					isExtglob = token.isExtglob = true;
					finished = true;
					if (code === CHAR_EXCLAMATION_MARK && index === start) negatedExtglob = true;
					if (scanToEnd === true) {
						let parens = 0;
						while (eos() !== true && (code = advance())) {
							if (code === CHAR_BACKWARD_SLASH) {
								backslashes = token.backslashes = true;
								advance();
								continue;
							}
							if (code === CHAR_LEFT_PARENTHESES) {
								parens++;
								continue;
							}
							if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
								finished = true;
								break;
							}
						}
						continue;
					}
					break;
				}
			}
			if (code === CHAR_ASTERISK) {
				if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
				isGlob = token.isGlob = true;
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_QUESTION_MARK) {
				isGlob = token.isGlob = true;
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_LEFT_SQUARE_BRACKET) {
				while (eos() !== true && (next = advance())) {
					if (next === CHAR_BACKWARD_SLASH) {
						backslashes = token.backslashes = true;
						advance();
						continue;
					}
					if (next === CHAR_RIGHT_SQUARE_BRACKET) {
						isBracket = token.isBracket = true;
						isGlob = token.isGlob = true;
						finished = true;
						break;
					}
				}
				if (scanToEnd === true) continue;
				break;
			}
			if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
				negated = token.negated = true;
				start++;
				continue;
			}
			if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
				isGlob = token.isGlob = true;
				if (scanToEnd === true) {
					let parens = 1;
					while (eos() !== true && (code = advance())) {
						if (code === CHAR_BACKWARD_SLASH) {
							backslashes = token.backslashes = true;
							advance();
							continue;
						}
						if (code === CHAR_LEFT_PARENTHESES) {
							parens++;
							continue;
						}
						if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
							finished = true;
							break;
						}
					}
					continue;
				}
				break;
			}
			if (isGlob === true) {
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
		}
		if (opts.noext === true) {
			isExtglob = false;
			isGlob = false;
		}
		let base = str;
		let prefix = "";
		let glob = "";
		if (start > 0) {
			prefix = str.slice(0, start);
			str = str.slice(start);
			lastIndex -= start;
		}
		if (base && isGlob === true && lastIndex > 0) {
			base = str.slice(0, lastIndex);
			glob = str.slice(lastIndex);
		} else if (isGlob === true) {
			base = "";
			glob = str;
		} else base = str;
		if (base && base !== "" && base !== "/" && base !== str) {
			if (isPathSeparator(base.charCodeAt(base.length - 1))) base = base.slice(0, -1);
		}
		if (opts.unescape === true) {
			if (glob) glob = utils.removeBackslashes(glob);
			if (base && backslashes === true) base = utils.removeBackslashes(base);
		}
		const state = {
			prefix,
			input,
			start,
			base,
			glob,
			isBrace,
			isBracket,
			isGlob,
			isExtglob,
			isGlobstar,
			negated,
			negatedExtglob
		};
		if (opts.tokens === true) {
			state.maxDepth = 0;
			if (!isPathSeparator(code)) tokens.push(token);
			state.tokens = tokens;
		}
		if (opts.parts === true || opts.tokens === true) {
			let prevIndex;
			for (let idx = 0; idx < slashes.length; idx++) {
				const n = prevIndex !== void 0 ? prevIndex + 1 : start;
				const i = slashes[idx];
				const value = input.slice(n, i);
				if (opts.tokens) {
					if (idx === 0 && start !== 0) {
						tokens[idx].isPrefix = true;
						tokens[idx].value = prefix;
					} else tokens[idx].value = value;
					depth(tokens[idx]);
					state.maxDepth += tokens[idx].depth;
				}
				if (i >= start) {
					parts.push(value);
					prevIndex = i;
				}
			}
			const n = prevIndex !== void 0 ? prevIndex + 1 : start;
			const value = input.slice(n);
			parts.push(value);
			if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
				tokens[tokens.length - 1].value = value;
				depth(tokens[tokens.length - 1]);
				state.maxDepth += tokens[tokens.length - 1].depth;
			}
			state.slashes = slashes;
			state.parts = parts;
		}
		return state;
	};
	module.exports = scan;
}));
var require_parse = __commonJSMin(((exports, module) => {
	const constants = require_constants();
	const utils = require_utils();
	const { MAX_LENGTH, POSIX_REGEX_SOURCE, REGEX_NON_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_BACKREF, REPLACEMENTS } = constants;
	const expandRange = (args, options) => {
		if (typeof options.expandRange === "function") return options.expandRange(...args, options);
		args.sort();
		const value = `[${args.join("-")}]`;
		try {
			new RegExp(value);
		} catch (ex) {
			return args.map((v) => utils.escapeRegex(v)).join("..");
		}
		return value;
	};
	const syntaxError = (type, char) => {
		return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
	};
	const splitTopLevel = (input) => {
		const parts = [];
		let bracket = 0;
		let paren = 0;
		let quote = 0;
		let value = "";
		let escaped = false;
		for (const ch of input) {
			if (escaped === true) {
				value += ch;
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				value += ch;
				escaped = true;
				continue;
			}
			if (ch === "\"") {
				quote = quote === 1 ? 0 : 1;
				value += ch;
				continue;
			}
			if (quote === 0) {
				if (ch === "[") bracket++;
				else if (ch === "]" && bracket > 0) bracket--;
				else if (bracket === 0) {
					if (ch === "(") paren++;
					else if (ch === ")" && paren > 0) paren--;
					else if (ch === "|" && paren === 0) {
						parts.push(value);
						value = "";
						continue;
					}
				}
			}
			value += ch;
		}
		parts.push(value);
		return parts;
	};
	const isPlainBranch = (branch) => {
		let escaped = false;
		for (const ch of branch) {
			if (escaped === true) {
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				escaped = true;
				continue;
			}
			if (/[?*+@!()[\]{}]/.test(ch)) return false;
		}
		return true;
	};
	const normalizeSimpleBranch = (branch) => {
		let value = branch.trim();
		let changed = true;
		while (changed === true) {
			changed = false;
			if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
				value = value.slice(2, -1);
				changed = true;
			}
		}
		if (!isPlainBranch(value)) return;
		return value.replace(/\\(.)/g, "$1");
	};
	const hasRepeatedCharPrefixOverlap = (branches) => {
		const values = branches.map(normalizeSimpleBranch).filter(Boolean);
		for (let i = 0; i < values.length; i++) for (let j = i + 1; j < values.length; j++) {
			const a = values[i];
			const b = values[j];
			const char = a[0];
			if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) continue;
			if (a === b || a.startsWith(b) || b.startsWith(a)) return true;
		}
		return false;
	};
	const parseRepeatedExtglob = (pattern, requireEnd = true) => {
		if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") return;
		let bracket = 0;
		let paren = 0;
		let quote = 0;
		let escaped = false;
		for (let i = 1; i < pattern.length; i++) {
			const ch = pattern[i];
			if (escaped === true) {
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				escaped = true;
				continue;
			}
			if (ch === "\"") {
				quote = quote === 1 ? 0 : 1;
				continue;
			}
			if (quote === 1) continue;
			if (ch === "[") {
				bracket++;
				continue;
			}
			if (ch === "]" && bracket > 0) {
				bracket--;
				continue;
			}
			if (bracket > 0) continue;
			if (ch === "(") {
				paren++;
				continue;
			}
			if (ch === ")") {
				paren--;
				if (paren === 0) {
					if (requireEnd === true && i !== pattern.length - 1) return;
					return {
						type: pattern[0],
						body: pattern.slice(2, i),
						end: i
					};
				}
			}
		}
	};
	const buildCharClassStar = (chars) => {
		return `${chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`}*`;
	};
	const getStarExtglobSequenceChars = (pattern) => {
		let index = 0;
		const chars = [];
		while (index < pattern.length) {
			const match = parseRepeatedExtglob(pattern.slice(index), false);
			if (!match || match.type !== "*") return;
			const branches = splitTopLevel(match.body).map((branch) => branch.trim());
			if (branches.length !== 1) return;
			const branch = normalizeSimpleBranch(branches[0]);
			if (!branch || branch.length !== 1) return;
			chars.push(branch);
			index += match.end + 1;
		}
		if (chars.length < 1) return;
		return chars;
	};
	const repeatedExtglobRecursion = (pattern) => {
		let depth = 0;
		let value = pattern.trim();
		let match = parseRepeatedExtglob(value);
		while (match) {
			depth++;
			value = match.body.trim();
			match = parseRepeatedExtglob(value);
		}
		return depth;
	};
	const analyzeRepeatedExtglob = (body, options) => {
		if (options.maxExtglobRecursion === false) return { risky: false };
		const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
		const branches = splitTopLevel(body).map((branch) => branch.trim());
		if (branches.length > 1) {
			if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) return { risky: true };
		}
		const safeChars = [];
		let sawStarSequence = false;
		let combinable = true;
		for (const branch of branches) {
			const chars = getStarExtglobSequenceChars(branch);
			if (chars) {
				sawStarSequence = true;
				safeChars.push(...chars);
				continue;
			}
			const literal = normalizeSimpleBranch(branch);
			if (literal && literal.length === 1) {
				safeChars.push(literal);
				continue;
			}
			combinable = false;
			if (repeatedExtglobRecursion(branch) > max) return { risky: true };
		}
		if (sawStarSequence) return combinable ? {
			risky: true,
			safeOutput: buildCharClassStar([...new Set(safeChars)])
		} : { risky: true };
		return { risky: false };
	};
	const parse = (input, options) => {
		if (typeof input !== "string") throw new TypeError("Expected a string");
		input = REPLACEMENTS[input] || input;
		const opts = { ...options };
		const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
		let len = input.length;
		if (len > max) throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
		const bos = {
			type: "bos",
			value: "",
			output: opts.prepend || ""
		};
		const tokens = [bos];
		const capture = opts.capture ? "" : "?:";
		const PLATFORM_CHARS = constants.globChars(opts.windows);
		const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);
		const { DOT_LITERAL, PLUS_LITERAL, SLASH_LITERAL, ONE_CHAR, DOTS_SLASH, NO_DOT, NO_DOT_SLASH, NO_DOTS_SLASH, QMARK, QMARK_NO_DOT, STAR, START_ANCHOR } = PLATFORM_CHARS;
		const globstar = (opts) => {
			return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
		};
		const nodot = opts.dot ? "" : NO_DOT;
		const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
		let star = opts.bash === true ? globstar(opts) : STAR;
		if (opts.capture) star = `(${star})`;
		if (typeof opts.noext === "boolean") opts.noextglob = opts.noext;
		const state = {
			input,
			index: -1,
			start: 0,
			dot: opts.dot === true,
			consumed: "",
			output: "",
			prefix: "",
			backtrack: false,
			negated: false,
			brackets: 0,
			braces: 0,
			parens: 0,
			quotes: 0,
			globstar: false,
			tokens
		};
		input = utils.removePrefix(input, state);
		len = input.length;
		const extglobs = [];
		const braces = [];
		const stack = [];
		let prev = bos;
		let value;
		const eos = () => state.index === len - 1;
		const peek = state.peek = (n = 1) => input[state.index + n];
		const advance = state.advance = () => input[++state.index] || "";
		const remaining = () => input.slice(state.index + 1);
		const consume = (value = "", num = 0) => {
			state.consumed += value;
			state.index += num;
		};
		const append = (token) => {
			state.output += token.output != null ? token.output : token.value;
			consume(token.value);
		};
		const negate = () => {
			let count = 1;
			while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
				advance();
				state.start++;
				count++;
			}
			if (count % 2 === 0) return false;
			state.negated = true;
			state.start++;
			return true;
		};
		const increment = (type) => {
			state[type]++;
			stack.push(type);
		};
		const decrement = (type) => {
			state[type]--;
			stack.pop();
		};
		const push = (tok) => {
			if (prev.type === "globstar") {
				const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
				const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
				if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
					state.output = state.output.slice(0, -prev.output.length);
					prev.type = "star";
					prev.value = "*";
					prev.output = star;
					state.output += prev.output;
				}
			}
			if (extglobs.length && tok.type !== "paren") extglobs[extglobs.length - 1].inner += tok.value;
			if (tok.value || tok.output) append(tok);
			if (prev && prev.type === "text" && tok.type === "text") {
				prev.output = (prev.output || prev.value) + tok.value;
				prev.value += tok.value;
				return;
			}
			tok.prev = prev;
			tokens.push(tok);
			prev = tok;
		};
		const extglobOpen = (type, value) => {
			const token = {
				...EXTGLOB_CHARS[value],
				conditions: 1,
				inner: ""
			};
			token.prev = prev;
			token.parens = state.parens;
			token.output = state.output;
			token.startIndex = state.index;
			token.tokensIndex = tokens.length;
			const output = (opts.capture ? "(" : "") + token.open;
			increment("parens");
			push({
				type,
				value,
				output: state.output ? "" : ONE_CHAR
			});
			push({
				type: "paren",
				extglob: true,
				value: advance(),
				output
			});
			extglobs.push(token);
		};
		const extglobClose = (token) => {
			const literal = input.slice(token.startIndex, state.index + 1);
			const body = input.slice(token.startIndex + 2, state.index);
			const analysis = analyzeRepeatedExtglob(body, opts);
			if ((token.type === "plus" || token.type === "star") && analysis.risky) {
				const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
				const open = tokens[token.tokensIndex];
				open.type = "text";
				open.value = literal;
				open.output = safeOutput || utils.escapeRegex(literal);
				for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
					tokens[i].value = "";
					tokens[i].output = "";
					delete tokens[i].suffix;
				}
				state.output = token.output + open.output;
				state.backtrack = true;
				push({
					type: "paren",
					extglob: true,
					value,
					output: ""
				});
				decrement("parens");
				return;
			}
			let output = token.close + (opts.capture ? ")" : "");
			let rest;
			if (token.type === "negate") {
				let extglobStar = star;
				if (token.inner && token.inner.length > 1 && token.inner.includes("/")) extglobStar = globstar(opts);
				if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) output = token.close = `)$))${extglobStar}`;
				if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) output = token.close = `)${parse(rest, {
					...options,
					fastpaths: false
				}).output})${extglobStar})`;
				if (token.prev.type === "bos") state.negatedExtglob = true;
			}
			push({
				type: "paren",
				extglob: true,
				value,
				output
			});
			decrement("parens");
		};
		if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
			let backslashes = false;
			let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
				if (first === "\\") {
					backslashes = true;
					return m;
				}
				if (first === "?") {
					if (esc) return esc + first + (rest ? QMARK.repeat(rest.length) : "");
					if (index === 0) return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
					return QMARK.repeat(chars.length);
				}
				if (first === ".") return DOT_LITERAL.repeat(chars.length);
				if (first === "*") {
					if (esc) return esc + first + (rest ? star : "");
					return star;
				}
				return esc ? m : `\\${m}`;
			});
			if (backslashes === true) {
				if (opts.unescape === true) output = output.replace(/\\/g, "");
				else output = output.replace(/\\+/g, (m) => {
					return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
				});
			}
			if (output === input && opts.contains === true) {
				state.output = input;
				return state;
			}
			state.output = utils.wrapOutput(output, state, options);
			return state;
		}
		while (!eos()) {
			value = advance();
			if (value === "\0") continue;
			if (value === "\\") {
				const next = peek();
				if (next === "/" && opts.bash !== true) continue;
				if (next === "." || next === ";") continue;
				if (!next) {
					value += "\\";
					push({
						type: "text",
						value
					});
					continue;
				}
				const match = /^\\+/.exec(remaining());
				let slashes = 0;
				if (match && match[0].length > 2) {
					slashes = match[0].length;
					state.index += slashes;
					if (slashes % 2 !== 0) value += "\\";
				}
				if (opts.unescape === true) value = advance();
				else value += advance();
				if (state.brackets === 0) {
					push({
						type: "text",
						value
					});
					continue;
				}
			}
			if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
				if (opts.posix !== false && value === ":") {
					const inner = prev.value.slice(1);
					if (inner.includes("[")) {
						prev.posix = true;
						if (inner.includes(":")) {
							const idx = prev.value.lastIndexOf("[");
							const pre = prev.value.slice(0, idx);
							const rest = prev.value.slice(idx + 2);
							const posix = POSIX_REGEX_SOURCE[rest];
							if (posix) {
								prev.value = pre + posix;
								state.backtrack = true;
								advance();
								if (!bos.output && tokens.indexOf(prev) === 1) bos.output = ONE_CHAR;
								continue;
							}
						}
					}
				}
				if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") value = `\\${value}`;
				if (value === "]" && (prev.value === "[" || prev.value === "[^")) value = `\\${value}`;
				if (opts.posix === true && value === "!" && prev.value === "[") value = "^";
				prev.value += value;
				append({ value });
				continue;
			}
			if (state.quotes === 1 && value !== "\"") {
				value = utils.escapeRegex(value);
				prev.value += value;
				append({ value });
				continue;
			}
			if (value === "\"") {
				state.quotes = state.quotes === 1 ? 0 : 1;
				if (opts.keepQuotes === true) push({
					type: "text",
					value
				});
				continue;
			}
			if (value === "(") {
				increment("parens");
				push({
					type: "paren",
					value
				});
				continue;
			}
			if (value === ")") {
				if (state.parens === 0 && opts.strictBrackets === true) throw new SyntaxError(syntaxError("opening", "("));
				const extglob = extglobs[extglobs.length - 1];
				if (extglob && state.parens === extglob.parens + 1) {
					extglobClose(extglobs.pop());
					continue;
				}
				push({
					type: "paren",
					value,
					output: state.parens ? ")" : "\\)"
				});
				decrement("parens");
				continue;
			}
			if (value === "[") {
				if (opts.nobracket === true || !remaining().includes("]")) {
					if (opts.nobracket !== true && opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
					value = `\\${value}`;
				} else increment("brackets");
				push({
					type: "bracket",
					value
				});
				continue;
			}
			if (value === "]") {
				if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
					push({
						type: "text",
						value,
						output: `\\${value}`
					});
					continue;
				}
				if (state.brackets === 0) {
					if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("opening", "["));
					push({
						type: "text",
						value,
						output: `\\${value}`
					});
					continue;
				}
				decrement("brackets");
				const prevValue = prev.value.slice(1);
				if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) value = `/${value}`;
				prev.value += value;
				append({ value });
				if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) continue;
				const escaped = utils.escapeRegex(prev.value);
				state.output = state.output.slice(0, -prev.value.length);
				if (opts.literalBrackets === true) {
					state.output += escaped;
					prev.value = escaped;
					continue;
				}
				prev.value = `(${capture}${escaped}|${prev.value})`;
				state.output += prev.value;
				continue;
			}
			if (value === "{" && opts.nobrace !== true) {
				increment("braces");
				const open = {
					type: "brace",
					value,
					output: "(",
					outputIndex: state.output.length,
					tokensIndex: state.tokens.length
				};
				braces.push(open);
				push(open);
				continue;
			}
			if (value === "}") {
				const brace = braces[braces.length - 1];
				if (opts.nobrace === true || !brace) {
					push({
						type: "text",
						value,
						output: value
					});
					continue;
				}
				let output = ")";
				if (brace.dots === true) {
					const arr = tokens.slice();
					const range = [];
					for (let i = arr.length - 1; i >= 0; i--) {
						tokens.pop();
						if (arr[i].type === "brace") break;
						if (arr[i].type !== "dots") range.unshift(arr[i].value);
					}
					output = expandRange(range, opts);
					state.backtrack = true;
				}
				if (brace.comma !== true && brace.dots !== true) {
					const out = state.output.slice(0, brace.outputIndex);
					const toks = state.tokens.slice(brace.tokensIndex);
					brace.value = brace.output = "\\{";
					value = output = "\\}";
					state.output = out;
					for (const t of toks) state.output += t.output || t.value;
				}
				push({
					type: "brace",
					value,
					output
				});
				decrement("braces");
				braces.pop();
				continue;
			}
			if (value === "|") {
				if (extglobs.length > 0) extglobs[extglobs.length - 1].conditions++;
				push({
					type: "text",
					value
				});
				continue;
			}
			if (value === ",") {
				let output = value;
				const brace = braces[braces.length - 1];
				if (brace && stack[stack.length - 1] === "braces") {
					brace.comma = true;
					output = "|";
				}
				push({
					type: "comma",
					value,
					output
				});
				continue;
			}
			if (value === "/") {
				if (prev.type === "dot" && state.index === state.start + 1) {
					state.start = state.index + 1;
					state.consumed = "";
					state.output = "";
					tokens.pop();
					prev = bos;
					continue;
				}
				push({
					type: "slash",
					value,
					output: SLASH_LITERAL
				});
				continue;
			}
			if (value === ".") {
				if (state.braces > 0 && prev.type === "dot") {
					if (prev.value === ".") prev.output = DOT_LITERAL;
					const brace = braces[braces.length - 1];
					prev.type = "dots";
					prev.output += value;
					prev.value += value;
					brace.dots = true;
					continue;
				}
				if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
					push({
						type: "text",
						value,
						output: DOT_LITERAL
					});
					continue;
				}
				push({
					type: "dot",
					value,
					output: DOT_LITERAL
				});
				continue;
			}
			if (value === "?") {
				if (!(prev && prev.value === "(") && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					extglobOpen("qmark", value);
					continue;
				}
				if (prev && prev.type === "paren") {
					const next = peek();
					let output = value;
					if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) output = `\\${value}`;
					push({
						type: "text",
						value,
						output
					});
					continue;
				}
				if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
					push({
						type: "qmark",
						value,
						output: QMARK_NO_DOT
					});
					continue;
				}
				push({
					type: "qmark",
					value,
					output: QMARK
				});
				continue;
			}
			if (value === "!") {
				if (opts.noextglob !== true && peek() === "(") {
					if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
						extglobOpen("negate", value);
						continue;
					}
				}
				if (opts.nonegate !== true && state.index === 0) {
					negate();
					continue;
				}
			}
			if (value === "+") {
				if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					extglobOpen("plus", value);
					continue;
				}
				if (prev && prev.value === "(" || opts.regex === false) {
					push({
						type: "plus",
						value,
						output: PLUS_LITERAL
					});
					continue;
				}
				if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
					push({
						type: "plus",
						value
					});
					continue;
				}
				push({
					type: "plus",
					value: PLUS_LITERAL
				});
				continue;
			}
			if (value === "@") {
				if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					push({
						type: "at",
						extglob: true,
						value,
						output: ""
					});
					continue;
				}
				push({
					type: "text",
					value
				});
				continue;
			}
			if (value !== "*") {
				if (value === "$" || value === "^") value = `\\${value}`;
				const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
				if (match) {
					value += match[0];
					state.index += match[0].length;
				}
				push({
					type: "text",
					value
				});
				continue;
			}
			if (prev && (prev.type === "globstar" || prev.star === true)) {
				prev.type = "star";
				prev.star = true;
				prev.value += value;
				prev.output = star;
				state.backtrack = true;
				state.globstar = true;
				consume(value);
				continue;
			}
			let rest = remaining();
			if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
				extglobOpen("star", value);
				continue;
			}
			if (prev.type === "star") {
				if (opts.noglobstar === true) {
					consume(value);
					continue;
				}
				const prior = prev.prev;
				const before = prior.prev;
				const isStart = prior.type === "slash" || prior.type === "bos";
				const afterStar = before && (before.type === "star" || before.type === "globstar");
				if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
					push({
						type: "star",
						value,
						output: ""
					});
					continue;
				}
				const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
				const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
				if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
					push({
						type: "star",
						value,
						output: ""
					});
					continue;
				}
				while (rest.slice(0, 3) === "/**") {
					const after = input[state.index + 4];
					if (after && after !== "/") break;
					rest = rest.slice(3);
					consume("/**", 3);
				}
				const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
				if (prior.type === "bos" && eos()) {
					prev.type = "globstar";
					prev.value += value;
					prev.output = globstar(opts);
					state.output = prev.output;
					state.globstar = true;
					consume(value);
					continue;
				}
				if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
					state.output = state.output.slice(0, -(prior.output + prev.output).length);
					prior.output = `(?:${prior.output}`;
					prev.type = "globstar";
					prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
					prev.value += value;
					state.globstar = true;
					state.output += prior.output + prev.output;
					consume(value);
					continue;
				}
				if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
					const end = rest[1] !== void 0 ? "|$" : "";
					state.output = state.output.slice(0, -(prior.output + prev.output).length);
					prior.output = `(?:${prior.output}`;
					prev.type = "globstar";
					prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
					prev.value += value;
					state.output += prior.output + prev.output;
					state.globstar = true;
					consume(value + advance());
					push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				if (prior.type === "bos" && rest[0] === "/") {
					prev.type = "globstar";
					prev.value += value;
					prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
					state.output = prev.output;
					state.globstar = true;
					consume(value + advance());
					push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				state.output = state.output.slice(0, -prev.output.length);
				prev.type = "globstar";
				prev.output = globstar(opts);
				prev.value += value;
				state.output += prev.output;
				state.globstar = true;
				consume(value);
				continue;
			}
			const token = {
				type: "star",
				value,
				output: star
			};
			if (opts.bash === true) {
				token.output = ".*?";
				if (prev.type === "bos" || prev.type === "slash") token.output = nodot + token.output;
				push(token);
				continue;
			}
			if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
				token.output = value;
				push(token);
				continue;
			}
			if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
				if (prev.type === "dot") {
					state.output += NO_DOT_SLASH;
					prev.output += NO_DOT_SLASH;
				} else if (opts.dot === true) {
					state.output += NO_DOTS_SLASH;
					prev.output += NO_DOTS_SLASH;
				} else {
					state.output += nodot;
					prev.output += nodot;
				}
				if (peek() !== "*") {
					state.output += ONE_CHAR;
					prev.output += ONE_CHAR;
				}
			}
			push(token);
		}
		while (state.brackets > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
			state.output = utils.escapeLast(state.output, "[");
			decrement("brackets");
		}
		while (state.parens > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
			state.output = utils.escapeLast(state.output, "(");
			decrement("parens");
		}
		while (state.braces > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
			state.output = utils.escapeLast(state.output, "{");
			decrement("braces");
		}
		if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) push({
			type: "maybe_slash",
			value: "",
			output: `${SLASH_LITERAL}?`
		});
		if (state.backtrack === true) {
			state.output = "";
			for (const token of state.tokens) {
				state.output += token.output != null ? token.output : token.value;
				if (token.suffix) state.output += token.suffix;
			}
		}
		return state;
	};
	parse.fastpaths = (input, options) => {
		const opts = { ...options };
		const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
		const len = input.length;
		if (len > max) throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
		input = REPLACEMENTS[input] || input;
		const { DOT_LITERAL, SLASH_LITERAL, ONE_CHAR, DOTS_SLASH, NO_DOT, NO_DOTS, NO_DOTS_SLASH, STAR, START_ANCHOR } = constants.globChars(opts.windows);
		const nodot = opts.dot ? NO_DOTS : NO_DOT;
		const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
		const capture = opts.capture ? "" : "?:";
		const state = {
			negated: false,
			prefix: ""
		};
		let star = opts.bash === true ? ".*?" : STAR;
		if (opts.capture) star = `(${star})`;
		const globstar = (opts) => {
			if (opts.noglobstar === true) return star;
			return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
		};
		const create = (str) => {
			switch (str) {
				case "*": return `${nodot}${ONE_CHAR}${star}`;
				case ".*": return `${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "*.*": return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "*/*": return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
				case "**": return nodot + globstar(opts);
				case "**/*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
				case "**/*.*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "**/.*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
				default: {
					const match = /^(.*?)\.(\w+)$/.exec(str);
					if (!match) return;
					const source = create(match[1]);
					if (!source) return;
					return source + DOT_LITERAL + match[2];
				}
			}
		};
		let source = create(utils.removePrefix(input, state));
		if (source && opts.strictSlashes !== true) source += `${SLASH_LITERAL}?`;
		return source;
	};
	module.exports = parse;
}));
var require_picomatch = __commonJSMin(((exports, module) => {
	const scan = require_scan();
	const parse = require_parse();
	const utils = require_utils();
	const constants = require_constants();
	const isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
	const picomatch = (glob, options, returnState = false) => {
		if (Array.isArray(glob)) {
			const fns = glob.map((input) => picomatch(input, options, returnState));
			const arrayMatcher = (str) => {
				for (const isMatch of fns) {
					const state = isMatch(str);
					if (state) return state;
				}
				return false;
			};
			return arrayMatcher;
		}
		const isState = isObject(glob) && glob.tokens && glob.input;
		if (glob === "" || typeof glob !== "string" && !isState) throw new TypeError("Expected pattern to be a non-empty string");
		const opts = options || {};
		const posix = opts.windows;
		const regex = isState ? picomatch.compileRe(glob, options) : picomatch.makeRe(glob, options, false, true);
		const state = regex.state;
		delete regex.state;
		let isIgnored = () => false;
		if (opts.ignore) {
			const ignoreOpts = {
				...options,
				ignore: null,
				onMatch: null,
				onResult: null
			};
			isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
		}
		const matcher = (input, returnObject = false) => {
			const { isMatch, match, output } = picomatch.test(input, regex, options, {
				glob,
				posix
			});
			const result = {
				glob,
				state,
				regex,
				posix,
				input,
				output,
				match,
				isMatch
			};
			if (typeof opts.onResult === "function") opts.onResult(result);
			if (isMatch === false) {
				result.isMatch = false;
				return returnObject ? result : false;
			}
			if (isIgnored(input)) {
				if (typeof opts.onIgnore === "function") opts.onIgnore(result);
				result.isMatch = false;
				return returnObject ? result : false;
			}
			if (typeof opts.onMatch === "function") opts.onMatch(result);
			return returnObject ? result : true;
		};
		if (returnState) matcher.state = state;
		return matcher;
	};
	picomatch.test = (input, regex, options, { glob, posix } = {}) => {
		if (typeof input !== "string") throw new TypeError("Expected input to be a string");
		if (input === "") return {
			isMatch: false,
			output: ""
		};
		const opts = options || {};
		const format = opts.format || (posix ? utils.toPosixSlashes : null);
		let match = input === glob;
		let output = match && format ? format(input) : input;
		if (match === false) {
			output = format ? format(input) : input;
			match = output === glob;
		}
		if (match === false || opts.capture === true) {
			if (opts.matchBase === true || opts.basename === true) match = picomatch.matchBase(input, regex, options, posix);
			else match = regex.exec(output);
		}
		return {
			isMatch: Boolean(match),
			match,
			output
		};
	};
	picomatch.matchBase = (input, glob, options, posix = options && options.windows) => {
		return (glob instanceof RegExp ? glob : picomatch.makeRe(glob, options)).test(utils.basename(input, { windows: posix }));
	};
	picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str);
	picomatch.parse = (pattern, options) => {
		if (Array.isArray(pattern)) return pattern.map((p) => picomatch.parse(p, options));
		return parse(pattern, {
			...options,
			fastpaths: false
		});
	};
	picomatch.scan = (input, options) => scan(input, options);
	picomatch.compileRe = (state, options, returnOutput = false, returnState = false) => {
		if (returnOutput === true) return state.output;
		const opts = options || {};
		const prepend = opts.contains ? "" : "^";
		const append = opts.contains ? "" : "$";
		let source = `${prepend}(?:${state.output})${append}`;
		if (state && state.negated === true) source = `^(?!${source}).*$`;
		const regex = picomatch.toRegex(source, options);
		if (returnState === true) regex.state = state;
		return regex;
	};
	picomatch.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
		if (!input || typeof input !== "string") throw new TypeError("Expected a non-empty string");
		let parsed = {
			negated: false,
			fastpaths: true
		};
		if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) parsed.output = parse.fastpaths(input, options);
		if (!parsed.output) parsed = parse(input, options);
		return picomatch.compileRe(parsed, options, returnOutput, returnState);
	};
	picomatch.toRegex = (source, options) => {
		try {
			const opts = options || {};
			return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
		} catch (err) {
			if (options && options.debug === true) throw err;
			return /$^/;
		}
	};
	picomatch.constants = constants;
	module.exports = picomatch;
}));
function isSignable(code) {
	return code.kind !== "archive" && code.kind !== "unreadable";
}
function isContainer(code) {
	if (code.kind === "unreadable") return code.isData === true;
	return code.kind === "archive" || isSignedContainer(code);
}
function isSignedContainer(code) {
	return code.kind === "disk-image" || code.kind === "package";
}
function isExecutable({ machO }) {
	return machO?.slices[0].fileType === 2;
}
function childrenOf$1(code) {
	if (code.kind === "bundle") return [...code.children, ...code.otherVersions];
	return "children" in code ? code.children : [];
}
function allCode(codes) {
	return codes.flatMap((code) => [code, ...allCode(childrenOf$1(code))]);
}
function topItems(codes) {
	return codes.flatMap((code) => isSignable(code) ? [code] : topItems(childrenOf$1(code)));
}
function outerItems(codes) {
	return topItems(codes).flatMap((item) => [item, ...isSignedContainer(item) ? outerItems(item.children) : []]);
}
function placeAt(place, path) {
	const below = pathBelow(place.path, path);
	return {
		tree: place.tree,
		path,
		label: below ? `${place.label}/${below}` : place.label
	};
}
function executablePath(code) {
	return code.kind === "bundle" ? code.layout.executable : code.path;
}
const derTags = {
	boolean: 1,
	integer: 2,
	bitString: 3,
	octetString: 4,
	null: 5,
	oid: 6,
	utf8String: 12,
	printableString: 19,
	utcTime: 23,
	generalizedTime: 24,
	universalString: 28,
	bmpString: 30,
	sequence: 48,
	set: 49,
	context0: 160,
	context1: 161,
	context3: 163
};
function malformedDer() {
	return damaged("The ASN.1 structure is malformed");
}
function firstElement(input, depth = 0) {
	const bytes = asBuffer(input);
	const [tag, form] = bytes;
	if (!tag || form === void 0) throw malformedDer();
	const lengthBytes = Math.max(form - 128, 0);
	const start = 2 + lengthBytes;
	if (lengthBytes > 4 || start > bytes.length) throw malformedDer();
	if (form !== 128) {
		const end = start + (lengthBytes > 0 ? bytes.readUIntBE(2, lengthBytes) : form);
		if (end > bytes.length) throw malformedDer();
		return {
			tag,
			bytes: bytes.subarray(0, end),
			contents: bytes.subarray(start, end)
		};
	}
	if (!(tag & 32) || depth === limits.berDepth.most) throw malformedDer();
	let end = start;
	while (bytes[end] !== 0 || bytes[end + 1] !== 0) end += firstElement(bytes.subarray(end), depth + 1).bytes.length;
	return {
		tag,
		bytes: bytes.subarray(0, end + 2),
		contents: bytes.subarray(start, end)
	};
}
function wholeElement(bytes) {
	const element = firstElement(bytes);
	if (element.bytes.length !== bytes.length) throw malformedDer();
	return element;
}
function paddedElement(bytes) {
	const element = firstElement(bytes);
	if (bytes.subarray(element.bytes.length).some(Boolean)) throw malformedDer();
	return element;
}
function expectTag(element, tag) {
	if (element?.tag !== tag) throw malformedDer();
	return element;
}
function childrenOf(element, tag = derTags.sequence) {
	const children = [];
	let rest = expectTag(element, tag).contents;
	while (rest.length > 0) {
		const child = firstElement(rest);
		children.push(child);
		rest = rest.subarray(child.bytes.length);
	}
	return children;
}
function onlyChild(element, tag) {
	const [child, extra] = childrenOf(element, tag);
	if (!child || extra) throw malformedDer();
	return child;
}
function takeIf(fields, tag) {
	return fields[0]?.tag === tag ? fields.shift() : void 0;
}
function readOctets(element) {
	if (element?.tag !== (derTags.octetString | 32)) return expectTag(element, derTags.octetString).contents;
	const pieces = childrenOf(element, element.tag);
	return Buffer.concat(pieces.map((piece) => expectTag(piece, derTags.octetString).contents));
}
function readSmallInteger(element) {
	const { contents } = expectTag(element, derTags.integer);
	if (contents.length < 1 || contents.length > 6) throw malformedDer();
	return contents.readIntBE(0, contents.length);
}
function readOid(element) {
	const dotted = decodeOid(expectTag(element, derTags.oid).contents);
	if (!dotted) throw malformedDer();
	return dotted;
}
const oneByteStringTags = [
	18,
	19,
	20,
	21,
	22,
	25,
	26,
	27
];
function readText(element) {
	if (!element) throw malformedDer();
	const { tag, contents } = element;
	if (tag === derTags.utf8String) return contents.toString(isUtf8(contents) ? "utf8" : "latin1");
	if (oneByteStringTags.includes(tag)) return contents.toString("latin1");
	if (tag === derTags.bmpString && contents.length % 2 === 0) return Buffer.from(contents).swap16().toString("utf16le");
	if (tag !== derTags.universalString || contents.length % 4 !== 0) throw malformedDer();
	let text = "";
	for (let at = 0; at < contents.length; at += 4) {
		const codePoint = contents.readUInt32BE(at);
		if (codePoint > 1114111) throw malformedDer();
		text += String.fromCodePoint(codePoint);
	}
	return text;
}
function readTime(element) {
	const isUtcTime = element?.tag === derTags.utcTime;
	const text = expectTag(element, isUtcTime ? derTags.utcTime : derTags.generalizedTime).contents.toString("latin1");
	const century = isUtcTime ? text < "50" ? "20" : "19" : "";
	const [, digits, fraction = "0"] = /^(\d{14})(\.\d+)?Z$/.exec(century + text) ?? [];
	const date = parseTimestamp(`${digits}Z`);
	if (!date) throw malformedDer();
	return new Date(date.getTime() + Math.round(Number(fraction) * 1e3));
}
function tagged(tag, ...parts) {
	const length = parts.reduce((sum, part) => sum + part.length, 0);
	const digits = [];
	for (let rest = length; rest > 0; rest >>>= 8) digits.unshift(rest & 255);
	const header = length < 128 ? [tag, length] : [
		tag,
		128 | digits.length,
		...digits
	];
	return Buffer.concat([Buffer.from(header), ...parts]);
}
function indefinite(tag, ...parts) {
	return Buffer.concat([
		Buffer.of(tag, 128),
		...parts,
		Buffer.alloc(2)
	]);
}
function setOf(tag, members) {
	return tagged(tag, ...members.toSorted(Buffer.compare));
}
const derNull = Uint8Array.of(derTags.null, 0);
const derTrue = Uint8Array.of(derTags.boolean, 1, 255);
function sequence(...parts) {
	return tagged(derTags.sequence, ...parts);
}
function octets(bytes) {
	return tagged(derTags.octetString, bytes);
}
function oid(dotted) {
	const contents = encodeOid(dotted);
	if (!contents) throw malformedDer();
	return tagged(derTags.oid, contents);
}
function integer$1(value) {
	let bits = 8;
	while (BigInt.asIntN(bits, value) !== value) bits += 8;
	const digits = BigInt.asUintN(bits, value).toString(16);
	return tagged(derTags.integer, Buffer.from(digits.padStart(bits / 4, "0"), "hex"));
}
function time(date) {
	const year = date.getUTCFullYear();
	const text = formatTimestamp(date);
	return year >= 1950 && year < 2050 ? tagged(derTags.utcTime, Buffer.from(text.slice(2))) : tagged(derTags.generalizedTime, Buffer.from(text));
}
const encodedOids = new Map();
const decodedOids = new Map();
const mostKnownOids = 256;
function encodeOid(dotted) {
	const known = encodedOids.get(dotted);
	if (known) return known;
	if (!/^(?:[01]\.[1-3]?\d|2\.\d{1,40})(?:\.\d{1,40}){0,62}$/.test(dotted)) return void 0;
	const [first = 0n, second = 0n, ...rest] = dotted.split(".").map(BigInt);
	const contents = Buffer.from([first * 40n + second, ...rest].flatMap(base128));
	if (encodedOids.size < mostKnownOids) encodedOids.set(dotted, contents);
	return contents;
}
function base128(arc) {
	const digits = [Number(arc & 127n)];
	for (let rest = arc >> 7n; rest > 0n; rest >>= 7n) digits.unshift(Number(rest & 127n) | 128);
	return digits;
}
function decodeOid(bytes) {
	if (bytes.length > 1280) return void 0;
	const key = asBuffer(bytes).toString("latin1");
	const known = decodedOids.get(key);
	if (known) return known;
	const arcs = [];
	let arc = 0n;
	for (const byte of bytes) {
		arc = arc << 7n | BigInt(byte & 127);
		if (byte >= 128) continue;
		arcs.push(arc);
		arc = 0n;
	}
	const [joined = 0n, ...rest] = arcs;
	const first = joined < 80n ? joined / 40n : 2n;
	const dotted = [
		first,
		joined - first * 40n,
		...rest
	].join(".");
	if (!encodeOid(dotted)?.equals(bytes)) return void 0;
	if (decodedOids.size < mostKnownOids) decodedOids.set(key, dotted);
	return dotted;
}
function formatTimestamp(date) {
	return date.toISOString().replace(/[-T:]|\.\d+/g, "");
}
function parseTimestamp(text) {
	const parts = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)Z$/;
	if (!parts.test(text)) return void 0;
	const date = new Date(text.replace(parts, "$1-$2-$3T$4:$5:$6Z"));
	return !Number.isNaN(date.getTime()) && formatTimestamp(date) === text ? date : void 0;
}
const appleEpoch = Date.UTC(2001, 0, 1);
function isDictionary(value) {
	return value instanceof Map;
}
function isArray(value) {
	return Array.isArray(value);
}
function stringAt(dictionary, key) {
	const value = dictionary.get(key);
	return typeof value === "string" ? value : void 0;
}
function plistToJson(value) {
	if (isDictionary(value)) return Object.fromEntries([...value].map(([key, item]) => [key, plistToJson(item)]));
	if (isArray(value)) return value.map((item) => plistToJson(item));
	if (value instanceof Uint8Array) return asBuffer(value).toString("base64");
	if (value instanceof Date) return value.toISOString();
	if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
	return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}
function plistFromJson(plain) {
	return dictionaryFromJson(plain, 1);
}
function dictionaryFromJson(plain, depth) {
	return new Map(Object.entries(plain).map(([key, item]) => [key, fromJson(item, key, depth + 1)]));
}
function fromJson(plain, key, depth) {
	enforceLimit("plistDepth", depth);
	if (plain === null || plain === void 0) throw new MachsealError("bad-plist", `${JSON.stringify(key)} has no value`, { hint: "A property list cannot hold null: give the key a value, or leave it out." });
	if (Array.isArray(plain)) return plain.map((item) => fromJson(item, key, depth + 1));
	if (typeof plain === "object") return dictionaryFromJson(plain, depth);
	return typeof plain === "number" && Number.isSafeInteger(plain) ? BigInt(plain) : plain;
}
function setEntry(dictionary, key, value, onDuplicateKey) {
	const earlier = onDuplicateKey && dictionary.get(key);
	if (earlier !== void 0) onDuplicateKey?.(key, earlier, value);
	dictionary.set(key, value);
}
function badPlist(message) {
	return new MachsealError("bad-plist", message, { hint: "Correct the property list, or have the build write it again." });
}
function badPlistAt(text, offset, problem) {
	const breaks = /\r\n?|\n/g;
	let line = 1;
	while (breaks.test(text) && breaks.lastIndex <= offset) line++;
	return badPlist(`Line ${line} of the property list: ${problem}`);
}
const requirementTypes = [
	"host",
	"guest",
	"designated",
	"library",
	"plugin"
];
const developerRelationsMarker = "1.2.840.113635.100.6.2.1";
const developerIdMarker = "1.2.840.113635.100.6.2.6";
const developerIdLeafMarker = "1.2.840.113635.100.6.1.13";
const issuerSlot = 1;
function defaultDesignatedRequirement(identifier, chain, appleAnchored) {
	const [leaf] = chain;
	if (!leaf) throw new MachsealError("internal", "A designated requirement needs a certificate");
	return all({
		op: "identifier",
		name: Buffer.from(identifier)
	}, appleAnchored ? appleAuthority(leaf, chain) : otherAuthority(leaf, chain));
}
function cdhashRequirement(cdhashes) {
	const [first, ...rest] = cdhashes.map((hash) => ({
		op: "cdhash",
		hash: hash.subarray(0, 20)
	}));
	if (!first) return { op: "never" };
	return rest.reduce((left, right) => ({
		op: "or",
		left,
		right
	}), first);
}
function all(...conditions) {
	return conditions.reduceRight((right, left) => ({
		op: "and",
		left,
		right
	}));
}
function appleAuthority(leaf, chain) {
	const markers = chain.length === 3 ? chain[issuerSlot]?.extensions : void 0;
	const generic = { op: "anchor apple generic" };
	if (markers?.has(developerRelationsMarker)) return all(generic, sameSubject(leaf, "CN"), hasField(issuerSlot, developerRelationsMarker));
	if (!markers?.has(developerIdMarker)) return { op: "anchor apple" };
	return all(generic, hasField(issuerSlot, developerIdMarker), hasField(0, developerIdLeafMarker), sameSubject(leaf, "OU"));
}
function otherAuthority(leaf, chain) {
	const organization = leaf.subject.O;
	let pinned = {
		slot: 0,
		certificate: leaf
	};
	for (const [index, certificate] of chain.entries()) {
		if (organization === void 0 || certificate.subject.O !== organization) break;
		pinned = {
			slot: index === chain.length - 1 ? -1 : index,
			certificate
		};
	}
	return {
		op: "certificate",
		slot: pinned.slot,
		hash: digest("sha1", pinned.certificate.der)
	};
}
function hasField(slot, oid) {
	return {
		op: "field",
		slot,
		oid,
		match: { test: "exists" }
	};
}
function sameSubject(leaf, field) {
	const match = {
		test: "=",
		value: Buffer.from(leaf.subject[field] ?? "")
	};
	return {
		op: "subject",
		slot: 0,
		key: Buffer.from(`subject.${field}`),
		match
	};
}
const requirementMagic = 0xfade0c00;
const requirementSetMagic = 0xfade0c01;
const headerSize = 12;
const exprForm = 1;
const lwcrForm = 2;
const opcodes = [
	"never",
	"always",
	"identifier",
	"anchor apple",
	"certificate",
	"old info",
	"and",
	"or",
	"cdhash",
	"not",
	"info",
	"subject",
	"trusted",
	"anchor trusted",
	"field",
	"anchor apple generic",
	"entitlement",
	"policy",
	"named anchor",
	"named code",
	"platform",
	"notarized",
	"timestamp",
	"legacy"
];
const opcodeMask = 0xffffff;
const opGenericFalse = 0x80000000;
const opGenericSkip = 0x40000000;
const matchExists = 0;
const valueTests = [
	"=",
	"contains",
	"prefix",
	"suffix",
	"<",
	">",
	"<=",
	">="
];
const matchOn = 9;
const dateTests = [
	"=",
	"<",
	">",
	"<=",
	">="
];
const matchAbsent = 14;
function fail(problem) {
	throw new MachsealError("bad-requirement", `The compiled requirement is not valid: ${problem}`, { hint: "Compile it again, or give the requirement as text." });
}
function padded$1(bytes) {
	return Buffer.concat([uint32s(bytes.length), bytes], 4 + roundUp(bytes.length, 4));
}
function requirementIn(bytes) {
	const buffer = asBuffer(bytes);
	if (buffer.length < headerSize) fail("it is cut short");
	if (buffer.readUInt32BE(0) !== 0xfade0c00) fail("its magic number is wrong");
	const length = buffer.readUInt32BE(4);
	if (length < headerSize || length > buffer.length) fail("its length is wrong");
	enforceLimit("requirementBytes", length);
	return buffer.subarray(0, length);
}
function encodeRequirement(expression) {
	const parts = expression.op === "constraint" ? [uint32s(lwcrForm), padded$1(expression.der)] : [uint32s(exprForm), ...encodeNode(expression, 1)];
	const blob = wrapBlob(requirementMagic, Buffer.concat(parts));
	enforceLimit("requirementBytes", blob.length);
	return blob;
}
function encodeNode(node, depth) {
	enforceLimit("requirementDepth", depth);
	if (node.op === "constraint") fail("a constraint cannot be part of an expression");
	if (node.op === "unknown") {
		const next = node.next ? encodeNode(node.next, depth + 1) : [];
		return [
			uint32s(node.opcode, node.data.length),
			node.data,
			...next
		];
	}
	const parts = [uint32s(opcodes.indexOf(node.op))];
	if ("slot" in node) parts.push(uint32s(node.slot >>> 0));
	if ("platform" in node) parts.push(uint32s(node.platform >>> 0));
	if ("name" in node) parts.push(padded$1(node.name));
	if ("hash" in node) parts.push(padded$1(node.hash));
	if ("key" in node) parts.push(padded$1(node.key));
	if ("oid" in node) parts.push(padded$1(encodeOid(node.oid) ?? fail("an OID is malformed")));
	if ("match" in node) parts.push(...encodeMatch(node.match));
	if ("operand" in node) return parts.concat(encodeNode(node.operand, depth + 1));
	if (!("left" in node)) return parts;
	return parts.concat(encodeNode(node.left, depth + 1), encodeNode(node.right, depth + 1));
}
function encodeMatch(match) {
	if ("value" in match) return [uint32s(1 + valueTests.indexOf(match.test)), padded$1(match.value)];
	if (!("date" in match)) return [uint32s(match.test === "exists" ? matchExists : matchAbsent)];
	const seconds = Buffer.alloc(8);
	seconds.writeBigInt64BE(BigInt(Math.floor((match.date.getTime() - appleEpoch) / 1e3)));
	return [uint32s(matchOn + dateTests.indexOf(match.test)), seconds];
}
function decodeRequirement(blob) {
	const bytes = requirementIn(blob);
	let at = 8;
	function take(length) {
		if (at + length > bytes.length) fail("it is cut short");
		at += length;
		return bytes.subarray(at - length, at);
	}
	const word = () => take(4).readUInt32BE();
	const signed = () => take(4).readInt32BE();
	const oid = () => decodeOid(data()) ?? fail("an OID is malformed");
	function data() {
		const length = word();
		return take(roundUp(length, 4)).subarray(0, length);
	}
	function hash() {
		const value = data();
		return value.length === 20 ? value : fail(`a hash is not 20 bytes long`);
	}
	function subjectKey() {
		const key = data();
		return key.toString().startsWith("subject.") ? key : fail("a certificate field is unknown");
	}
	function match() {
		const code = word();
		if (code === matchExists) return { test: "exists" };
		if (code === matchAbsent) return { test: "absent" };
		const valueTest = valueTests[code - 1];
		if (valueTest) return {
			test: valueTest,
			value: data()
		};
		const test = dateTests[code - matchOn] ?? fail(`match operation ${code} is unknown`);
		const date = new Date(appleEpoch + Number(take(8).readBigInt64BE()) * 1e3);
		const year = date.getUTCFullYear();
		return year >= 0 && year <= 9999 ? {
			test,
			date
		} : fail("a timestamp is out of range");
	}
	function expression(depth) {
		enforceLimit("requirementDepth", depth);
		const opcode = word();
		const op = opcodes[opcode & opcodeMask];
		switch (op) {
			case "and":
			case "or": return {
				op,
				left: expression(depth + 1),
				right: expression(depth + 1)
			};
			case "not": return {
				op,
				operand: expression(depth + 1)
			};
			case "identifier":
			case "named anchor":
			case "named code": return {
				op,
				name: data()
			};
			case "cdhash": return {
				op,
				hash: hash()
			};
			case "platform": return {
				op,
				platform: signed()
			};
			case "old info": return {
				op: "info",
				key: data(),
				match: {
					test: "=",
					value: data()
				}
			};
			case "info":
			case "entitlement": return {
				op,
				key: data(),
				match: match()
			};
			case "certificate": return {
				op,
				slot: signed(),
				hash: hash()
			};
			case "trusted": return {
				op,
				slot: signed()
			};
			case "subject": return {
				op,
				slot: signed(),
				key: subjectKey(),
				match: match()
			};
			case "field":
			case "policy":
			case "timestamp": return {
				op,
				slot: signed(),
				oid: oid(),
				match: match()
			};
			case void 0:
				if (opcode & opGenericFalse) return {
					op: "unknown",
					opcode,
					data: take(word())
				};
				if (!(opcode & opGenericSkip)) fail(`opcode ${opcode} is unknown`);
				return {
					op: "unknown",
					opcode,
					data: take(word()),
					next: expression(depth + 1)
				};
			default: return { op };
		}
	}
	const kind = word();
	if (kind === lwcrForm) return {
		op: "constraint",
		der: data()
	};
	return kind === exprForm ? expression(1) : fail(`kind ${kind} is unknown`);
}
function encodeRequirementSet(set) {
	const blobs = [...set].map(([type, blob]) => [requirementTypes.indexOf(type) + 1, asBuffer(blob)]);
	return encodeSuperBlob(new Map(blobs), requirementSetMagic);
}
function decodeRequirementSet(blob) {
	const entries = [...decodeSuperBlob(asBuffer(blob), requirementSetMagic)];
	return new Map(entries.map(([number, bytes]) => [requirementTypes[number - 1] ?? fail(`type ${number} is unknown`), requirementIn(bytes)]));
}
function compileRequirement(text, readCertificate) {
	return decodeRequirement(soleRequirement(tokensOf(text), readCertificate));
}
function parseRequirementSet(textOrCompiledBytes, selfIdentifier, readCertificate) {
	const bytes = asBuffer(textOrCompiledBytes);
	enforceLimit("requirementBytes", bytes.length);
	const magic = bytes.length < 4 ? void 0 : bytes.readUInt32BE();
	if (magic === 0xfade0c00) return validated(new Map([["designated", requirementIn(bytes)]]));
	if (magic === 0xfade0c01) return validated(readAs(decodeRequirementSet, bytes));
	const tokens = tokensOf(readAs(decodeText, bytes), selfIdentifier);
	if (tokens.peek(1).kind === "symbol" && tokens.peek(1).value === "=>") return labelledRequirements(tokens, readCertificate);
	return new Map([["designated", soleRequirement(tokens, readCertificate)]]);
}
function validated(set) {
	for (const blob of set.values()) decodeRequirement(blob);
	return set;
}
function readAs(decode, bytes) {
	try {
		return decode(bytes);
	} catch (cause) {
		if (!(cause instanceof MachsealError) || cause.code !== "damaged") throw cause;
		throw new MachsealError("bad-requirement", "The requirements are damaged, or are not text", {
			hint: "Give UTF-8 text, or a whole file as csreq compiles it.",
			cause
		});
	}
}
function requirement(tokens, readCertificate) {
	const blob = encodeRequirement(parseExpression(tokens, readCertificate));
	while (tokens.accept(";"));
	return blob;
}
function soleRequirement(tokens, readCertificate) {
	const blob = requirement(tokens, readCertificate);
	return tokens.peek().kind === "end" ? blob : tokens.expected("\"and\", \"or\" or the end");
}
function labelledRequirements(tokens, readCertificate) {
	const set = new Map();
	while (tokens.peek().kind !== "end") {
		const label = tokens.peek();
		const numbered = label.kind === "integer" && requirementTypes[Number(label.value) - 1];
		if (numbered) tokens.take("integer");
		const type = (numbered || tokens.accept(...requirementTypes)) ?? tokens.expected(`${set.size > 0 ? "\"and\", \"or\" or " : ""}a type such as "designated"`);
		if (set.has(type)) tokens.fail(`there is already a ${type} requirement`, label);
		tokens.expect("=>");
		set.set(type, requirement(tokens, readCertificate));
	}
	return set;
}
function parseExpression(tokens, readCertificate) {
	function disjunction(depth) {
		let left = conjunction(depth);
		while (tokens.accept("or")) left = {
			op: "or",
			left,
			right: conjunction(depth)
		};
		return left;
	}
	function conjunction(depth) {
		let left = primary(depth);
		while (tokens.accept("and")) left = {
			op: "and",
			left,
			right: primary(depth)
		};
		return left;
	}
	function primary(depth) {
		enforceLimit("requirementDepth", depth);
		if (tokens.accept("!")) return {
			op: "not",
			operand: primary(depth + 1)
		};
		if (!tokens.accept("(")) return condition(tokens, readCertificate);
		const inner = isData(tokens) ? {
			op: "named code",
			name: data(tokens)
		} : disjunction(depth + 1);
		tokens.expect(")");
		return inner;
	}
	return disjunction(1);
}
function condition(tokens, readCertificate) {
	if (tokens.accept("always", "true")) return { op: "always" };
	if (tokens.accept("never", "false")) return { op: "never" };
	if (tokens.accept("anchor")) return appleAnchor(tokens) ?? certificateCondition(tokens, readCertificate, -1);
	if (tokens.accept("certificate", "cert")) return certificateCondition(tokens, readCertificate);
	const alone = tokens.accept("notarized", "legacy");
	if (alone) return { op: alone };
	const keyed = tokens.accept("info", "entitlement");
	if (keyed) return {
		op: keyed,
		key: bracketed(tokens),
		match: match(tokens)
	};
	const op = tokens.accept("identifier", "cdhash", "platform") ?? tokens.expected("a condition");
	tokens.accept("=", "==");
	if (op === "identifier") return {
		op,
		name: data(tokens)
	};
	return op === "cdhash" ? {
		op,
		hash: hash(tokens)
	} : {
		op,
		platform: integer(tokens)
	};
}
function appleAnchor(tokens) {
	if (tokens.accept("generic")) {
		tokens.expect("apple");
		return { op: "anchor apple generic" };
	}
	if (!tokens.accept("apple")) return void 0;
	if (tokens.accept("generic")) return { op: "anchor apple generic" };
	return isData(tokens) ? {
		op: "named anchor",
		name: data(tokens)
	} : { op: "anchor apple" };
}
function certificateCondition(tokens, readCertificate, implied) {
	if (tokens.accept("trusted")) return { op: "anchor trusted" };
	const slot = implied ?? slotOf(tokens);
	if (tokens.accept("trusted")) return {
		op: "trusted",
		slot
	};
	const next = tokens.peek();
	if (next.kind === "symbol" && next.value === "[") return certificateField(tokens, slot);
	tokens.accept("=", "==");
	const file = tokens.peek();
	const path = tokens.take("string") ?? tokens.take("path");
	if (path === void 0) return {
		op: "certificate",
		slot,
		hash: hash(tokens)
	};
	if (!readCertificate) return tokens.fail("expected a hash H\"\u2026\", not the name of a file", file);
	return {
		op: "certificate",
		slot,
		hash: digest("sha1", readCertificate(path))
	};
}
function slotOf(tokens) {
	if (tokens.accept("leaf")) return 0;
	return tokens.accept("root") ? -1 : integer(tokens, "\"leaf\", \"root\" or a number");
}
function certificateField(tokens, slot) {
	const token = tokens.peek(1);
	const key = bracketed(tokens);
	const [, prefix, oid = ""] = /^(\w+)\.(.*)$/s.exec(key.toString()) ?? [];
	const op = prefix === "extension" ? "field" : prefix;
	if (op === "subject") return {
		op,
		slot,
		key,
		match: match(tokens)
	};
	if (op !== "field" && op !== "policy" && op !== "timestamp") return tokens.fail("expected subject.NAME, field.OID, policy.OID or timestamp.OID", token);
	if (!encodeOid(oid)) tokens.fail("the OID is malformed", token);
	return {
		op,
		slot,
		oid,
		match: match(tokens)
	};
}
function match(tokens) {
	if (tokens.accept("~")) return {
		test: "contains",
		value: data(tokens)
	};
	const operator = tokens.accept("=", "==", "<", ">", "<=", ">=");
	if (!operator) return { test: tokens.accept("exists", "absent") ?? "exists" };
	const test = operator === "==" ? "=" : operator;
	if (tokens.accept("timestamp")) return {
		test,
		date: timestamp(tokens)
	};
	if (test !== "=") return {
		test,
		value: data(tokens)
	};
	const anyStart = tokens.accept("*");
	const value = data(tokens);
	if (tokens.accept("*")) return {
		test: anyStart ? "contains" : "prefix",
		value
	};
	return {
		test: anyStart ? "suffix" : "=",
		value
	};
}
function bracketed(tokens) {
	tokens.expect("[");
	const key = data(tokens);
	tokens.expect("]");
	return key;
}
function isData(tokens) {
	return ["string", "hex"].includes(tokens.peek().kind);
}
function data(tokens) {
	const token = tokens.peek();
	const hex = tokens.take("hex");
	if (hex === void 0) return Buffer.from(tokens.take("string") ?? tokens.expected("a string"));
	return hex.length % 2 ? tokens.fail("odd number of hex digits", token) : Buffer.from(hex, "hex");
}
function hash(tokens) {
	const token = tokens.peek();
	const digits = tokens.take("hash") ?? tokens.expected("a hash H\"\u2026\"");
	if (digits.length === 40 && /^[\da-f]+$/i.test(digits)) return Buffer.from(digits, "hex");
	return tokens.fail(`a hash has 40 hex digits`, token);
}
function integer(tokens, what = "a number") {
	const token = tokens.peek();
	const value = Number((tokens.accept("-") ?? "") + (tokens.take("integer") ?? tokens.expected(what)));
	return value === (value | 0) ? value : tokens.fail("the number is too large", token);
}
function timestamp(tokens) {
	const token = tokens.peek();
	return parseTimestamp(tokens.take("string") ?? "") ?? tokens.fail("expected a time as \"YYYYMMDDHHMMSSZ\"", token);
}
const keywords = new Set(`guest host designated library plugin or and always true never false identifier cdhash platform
  notarized legacy anchor apple generic certificate cert trusted info entitlement exists absent
  leaf root timestamp`.split(/\s+/));
const selfVariable = "$self.identifier";
const wordPattern = /[A-Za-z][A-Za-z\d]*(?:\.(?:[A-Za-z][A-Za-z\d]*|\d+))*/;
const patterns = [
	["blank", /\s+|(?:#|\/\/).*|\/\*[\s\S]*?\*\//y],
	["hash", /H"([^"]*)"/y],
	["string", /"((?:[^"\\]|\\["\\])*)"/y],
	["variable", /(?:[A-Za-z][A-Za-z\d.]{0,255})?\$self\.identifier[A-Za-z\d.]*/y],
	["word", new RegExp(wordPattern, "y")],
	["hex", /0x([\da-fA-F]+)/y],
	["integer", /\d+/y],
	["path", /\/[\w.][\w./-]*/y],
	["symbol", /=>|[<>=]=?|[;()[\]~!*-]/y]
];
function tokensOf(text, selfIdentifier) {
	enforceLimit("requirementBytes", text.length);
	const tokens = scan(text, selfIdentifier);
	const last = {
		kind: "end",
		value: "",
		start: text.length,
		end: text.length
	};
	let at = 0;
	const cursor = {
		peek: (ahead = 0) => tokens[at + ahead] ?? last,
		take: (kind) => cursor.peek().kind === kind ? tokens[at++]?.value : void 0,
		accept(...symbols) {
			const { kind, value } = cursor.peek();
			const symbol = symbols.find((candidate) => kind === "symbol" && candidate === value);
			if (symbol) at++;
			return symbol;
		},
		expect: (symbol) => cursor.accept(symbol) ?? cursor.expected(`"${symbol}"`),
		expected(what) {
			const token = cursor.peek();
			const source = text.slice(token.start, token.end).slice(0, 40);
			const found = token === last ? "the end" : JSON.stringify(source);
			return cursor.fail(`expected ${what}, but found ${found}`, token);
		},
		fail: (problem, token) => failAt(text, token.start, problem)
	};
	return cursor;
}
function scan(text, selfIdentifier) {
	const tokens = [];
	let size = 0;
	for (let start = 0; start < text.length;) {
		const [form, match] = matchAt(text, start);
		const end = start + match[0].length;
		let value = match[1] ?? match[0];
		if (form === "variable" && selfIdentifier === void 0) failAt(text, start, `${selfVariable} has a value only when signing`);
		if (form === "string" || form === "variable") {
			const pieces = value.replace(/\\(.)/g, "$1").split(selfVariable);
			size += (pieces.length - 1) * (selfIdentifier?.length ?? 0);
			enforceLimit("requirementBytes", size);
			value = pieces.join(selfIdentifier ?? selfVariable);
			tokens.push({
				kind: "string",
				value,
				start,
				end
			});
		} else if (form === "word") tokens.push({
			kind: keywords.has(value) ? "symbol" : "string",
			value,
			start,
			end
		});
		else if (form !== "blank") tokens.push({
			kind: form,
			value,
			start,
			end
		});
		start = end;
	}
	return tokens;
}
function matchAt(text, start) {
	for (const [form, pattern] of patterns) {
		pattern.lastIndex = start;
		const match = pattern.exec(text);
		if (match) return [form, match];
	}
	if (text.startsWith("/*", start)) failAt(text, start, "the comment never ends");
	if (text[start] === "\"") failAt(text, start, "the string never ends, or has an unknown escape");
	const [character] = text.slice(start, start + 2);
	return failAt(text, start, `unexpected character ${JSON.stringify(character)}`);
}
function failAt(text, offset, problem) {
	const lines = text.slice(0, offset).split(/\r\n?|\n/);
	const place = `Line ${lines.length}, column ${[...lines.at(-1) ?? ""].length + 1}`;
	throw new MachsealError("bad-requirement", `${place} of the requirement: ${problem}`, { hint: "Put names and values in straight double quotes: designated => identifier \"com.example.app\" and anchor apple generic" });
}
const codeFolders = "^(Frameworks|SharedFrameworks|PlugIns|Plug-ins|XPCServices|Helpers|MacOS|Library/(Automator|Spotlight|LoginItems))/";
function defaultRules(resources) {
	const localized = [
		[`^${resources}.*\\.lproj/`, {
			optional: true,
			weight: 1e3
		}],
		[`^${resources}Base\\.lproj/`, { weight: 1010 }],
		[`^${resources}.*\\.lproj/locversion.plist$`, {
			omit: true,
			weight: 1100
		}]
	];
	const deepOnly = [
		[`^${resources}`, { weight: 20 }],
		["^[^/]+$", {
			nested: true,
			weight: 10
		}],
		[codeFolders, {
			nested: true,
			weight: 10
		}]
	];
	return {
		rules: new Map([
			[resources ? `^${resources}` : "^.*", {}],
			["^version.plist$", {}],
			...localized
		]),
		rules2: new Map([
			["^.*", {}],
			[".*\\.dSYM($|/)", { weight: 11 }],
			["^(.*/)?\\.DS_Store$", {
				omit: true,
				weight: 2e3
			}],
			["^Info\\.plist$", {
				omit: true,
				weight: 20
			}],
			["^PkgInfo$", {
				omit: true,
				weight: 20
			}],
			["^version\\.plist$", { weight: 20 }],
			["^embedded\\.provisionprofile$", { weight: 20 }],
			...localized,
			...resources ? deepOnly : []
		])
	};
}
const literalPattern = /^\^((?:[^\\[\]{}().+*?^$|]|\\\W)+)(\$|\(\$\|\/\))$/;
function firstMatch(rules, path) {
	for (const { expression, rule } of rules) if (expression.test(path)) return rule;
}
function ruleMatcher(rules) {
	const files = new Map();
	const folders = new Map();
	const searched = [];
	for (const [pattern, rule] of rules) {
		const [, literal, ending] = literalPattern.exec(pattern) ?? [];
		if (literal) (ending === "$" ? files : folders).set(literal.replace(/\\(.)/gs, "$1"), rule);
		else searched.push({
			expression: compilePattern(pattern),
			rule
		});
	}
	searched.sort((left, right) => weightOf(right.rule) - weightOf(left.rule));
	return (path) => {
		let best = heavier(files.get(path), firstMatch(searched, path));
		for (let above = path; above !== "" && folders.size > 0; above = parentOf(above)) best = heavier(folders.get(above), best);
		return best;
	};
}
function heavier(left, right) {
	return left && (!right || weightOf(left) >= weightOf(right)) ? left : right;
}
function weightOf({ weight = 1 }) {
	return weight;
}
function compilePattern(pattern) {
	const source = pattern.replace(/^\.\*/, "");
	const bare = source.replace(/\\./gs, "");
	const count = (operators) => bare.match(operators)?.length ?? 0;
	const isSimple = !/\)[*+{]/.test(bare) && count(/[*+{]/g) <= 2 && count(/[(?]/g) <= 6;
	try {
		if (isSimple) return new RegExp(source, "s");
	} catch {}
	throw damaged(`The seal\u2019s rule ${JSON.stringify(pattern)} is malformed or too intricate`);
}
const signatureFolder = "_CodeSignature";
const sealName = "CodeResources";
const ticketName = "CodeResources";
const unsealedNames = [
	signatureFolder,
	ticketName,
	"_MASReceipt"
];
function sealScope(place, rules) {
	return {
		...place,
		match: ruleMatcher(rules)
	};
}
function scanResources({ tree, root, executable, match }, isWanted) {
	const found = [];
	const scan = (directory, depth) => {
		enforceLimit("folderDepth", depth);
		for (const [name, entry] of tree.list(joinPath(root, directory))) {
			const path = joinPath(directory, name);
			if (path === executable || depth === 0 && unsealedNames.includes(name)) continue;
			if (isWanted && !isWanted(path, entry)) continue;
			const rule = match(path);
			const nested = rule?.nested === true && entry.kind !== "symlink";
			if (entry.kind === "directory" && !(nested && name.includes("."))) scan(path, depth + 1);
			else if (rule && !rule.omit) found.push({
				path,
				entry,
				rule,
				nested
			});
		}
	};
	scan("", 0);
	return found;
}
function isCovered({ executable, match }, path) {
	if (path === "" || path === executable) return true;
	const rule = match(path);
	return rule !== void 0 && !rule.omit && !unsealedNames.includes(path.split("/", 1)[0] ?? "");
}
const suffix = ".machseal-staging";
const markPrefix = "owner-";
function isStagingName(name) {
	return name.startsWith(".") && name.endsWith(suffix);
}
function fittingName(path, before, after) {
	const plain = before + basename(path) + after;
	if (Buffer.byteLength(plain) <= 255) return plain;
	return before + toHex(digest("sha256", Buffer.from(basename(path)))) + after;
}
function stagingName(path) {
	return fittingName(path, ".", suffix);
}
var StagingFolder = class StagingFolder {
	destination;
	path;
	previous;
	#mark = markPrefix + ownerTag();
	#madeParents = [];
	constructor(destination, where = "beside") {
		const parent = where === "inside" ? destination : dirname(destination);
		this.destination = destination;
		this.path = join(parent, stagingName(destination));
		this.previous = join(this.path, "previous");
		withIo("write", destination, () => refuseDevice(destination));
		try {
			for (let folder = parent; !statOf(folder) && folder !== dirname(folder);) {
				this.#madeParents.push(folder);
				folder = dirname(folder);
			}
			makeFolder(parent);
			this.#lock();
		} catch (error) {
			this.#removeEmptyParents();
			throw unwritableFolder(error, parent);
		}
		try {
			withIo("write", this.path, () => this.#clear());
		} catch (error) {
			this.#unlock();
			throw error;
		}
	}
	excludeNested(input) {
		for (let above = dirname(this.destination); above !== dirname(above); above = dirname(above)) for (const parent of [above, dirname(above)]) {
			const path = join(parent, stagingName(above));
			if (this.#isHeldByAnother(path)) throw busy(above, path);
		}
		if (input === void 0) return;
		for (const path of stagingFoldersIn(input)) {
			if (path === this.path) continue;
			if (this.#isHeldByAnother(path)) throw busy(input, path);
			new StagingFolder(join(dirname(path), basename(path).slice(1, -17))).release();
		}
	}
	release() {
		try {
			withIo("write", this.path, () => this.#clear());
		} finally {
			this.#unlock();
			this.#removeEmptyParents();
		}
	}
	#lock() {
		try {
			mkdirSync(this.path, 448);
		} catch (error) {
			if (errnoOf(error) !== "EEXIST") throw error;
			if (!isOurFolder(this.path)) throw this.#busy();
		}
		try {
			mkdirSync(join(this.path, this.#mark));
		} catch (error) {
			succeeds(() => rmdirSync(this.path));
			throw ["EEXIST", "ENOENT"].includes(errnoOf(error) ?? "") ? this.#busy() : error;
		}
		if (!this.#hasOtherMark(this.path)) return;
		this.#unlock();
		throw this.#busy();
	}
	#hasOtherMark(path) {
		return readdirSync(path).some((name) => name !== this.#mark && isLiveMark(name));
	}
	#isHeldByAnother(path) {
		let isHeld = false;
		succeeds(() => {
			isHeld = isOurFolder(path) && this.#hasOtherMark(path);
		});
		return isHeld;
	}
	#unlock() {
		succeeds(() => rmdirSync(join(this.path, this.#mark)));
		succeeds(() => rmdirSync(this.path));
	}
	#clear() {
		if (statOf(this.previous)) {
			const isReplaced = statOf(this.destination) !== void 0;
			move(this.previous, isReplaced ? join(this.path, `discarded-${ownerTag()}`) : this.destination);
		}
		for (const name of readdirSync(this.path)) if (!isLiveMark(name)) removeAll(join(this.path, name));
	}
	#removeEmptyParents() {
		for (const folder of this.#madeParents) succeeds(() => rmdirSync(folder));
	}
	#busy() {
		return busy(this.destination, this.path);
	}
};
function busy(path, stagingFolder) {
	return new MachsealError("busy", "Another run is writing it", {
		path,
		hint: `Wait for that run. If there is none, remove ${stagingFolder}.`
	});
}
function stagingFoldersIn(top) {
	const found = [];
	const folders = [top];
	for (const folder of folders) succeeds(() => {
		for (const entry of readdirSync(folder, { withFileTypes: true })) {
			if (!entry.isDirectory()) continue;
			(isStagingName(entry.name) ? found : folders).push(join(folder, entry.name));
		}
	});
	return found;
}
function isLiveMark(name) {
	return name.startsWith(markPrefix) && !isOwnerGone(name.slice(6));
}
function isOurFolder(path) {
	const stats = lstatSync(path, { throwIfNoEntry: false });
	return stats?.isDirectory() === true && stats.uid === (process.geteuid?.() ?? stats.uid);
}
function refuseDevice(path) {
	const stats = statSync(path, { throwIfNoEntry: false });
	if (!stats || stats.isFile() || stats.isDirectory()) return;
	throw new MachsealError("unsupported", "It is a device, pipe or socket", {
		path,
		hint: "Name a file to write."
	});
}
const BPLIST_MAGIC = `bplist00`;
const EPOCH_2001 = 9783072e5;
const MIN_INTEGER = -(2n ** 63n);
const MAX_INTEGER = 2n ** 64n - 1n;
function isIntegerInRange(value) {
	return value >= MIN_INTEGER && value <= MAX_INTEGER;
}
function isIntegerNumber(value) {
	return Number.isInteger(value) && value >= -(2 ** 63) && value < 2 ** 64;
}
function toIntegerResult(value, bigint) {
	const number = Number(value);
	return bigint && !Number.isSafeInteger(number) ? value : number;
}
function assertSafeKey(key) {
	if (typeof key !== "string") throw new Error(`Invalid plist dictionary key of type ${typeof key}`);
	if (key === "__proto__") throw new Error("__proto__ keys can lead to prototype pollution. More details on CVE-2022-22912");
}
const ObjectPrototype$1 = Object.prototype;
function defineValue(dict, key, value) {
	if (!(key in ObjectPrototype$1)) {
		dict[key] = value;
		return;
	}
	Object.defineProperty(dict, key, {
		__proto__: null,
		value,
		writable: true,
		enumerable: true,
		configurable: true
	});
}
const ObjectPrototype = Object.prototype;
const ArrayPrototype = Array.prototype;
const getPrototypeOf = Object.getPrototypeOf;
const getTime = Date.prototype.getTime;
const byteLengthGetter = Object.getOwnPropertyDescriptor(ArrayBuffer.prototype, "byteLength").get;
const typedArrayTagGetter = Object.getOwnPropertyDescriptor(getPrototypeOf(Uint8Array.prototype), Symbol.toStringTag).get;
function mayBeBranded(value, skip) {
	if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
	const proto = getPrototypeOf(value);
	return proto !== ObjectPrototype && proto !== null && proto !== ArrayPrototype && proto !== skip;
}
function isDate(value) {
	if (!mayBeBranded(value, ArrayBuffer.prototype)) return false;
	try {
		getTime.call(value);
		return true;
	} catch {
		return false;
	}
}
function isArrayBuffer(value) {
	if (!mayBeBranded(value, Date.prototype)) return false;
	try {
		byteLengthGetter.call(value);
		return true;
	} catch {
		return false;
	}
}
function isUint8Array(value) {
	return ArrayBuffer.isView(value) && typedArrayTagGetter.call(value) === "Uint8Array";
}
const defaultBuildOperations = Object.freeze({
	typeOf: (value) => value === null ? "null" : typeof value,
	toPrimitive: (value) => value,
	kindOf: (value) => Array.isArray(value) ? "array" : isDate(value) ? "date" : ArrayBuffer.isView(value) || isArrayBuffer(value) ? "data" : "dict",
	timeOf: (date) => date.getTime(),
	bytesOf: (data) => !ArrayBuffer.isView(data) ? new Uint8Array(data) : isUint8Array(data) ? data : new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
	lengthOf: (array) => array.length,
	keysOf: (dict) => Object.keys(dict),
	get: (value, key) => value[key]
});
function isSkippedType(type) {
	return type === "undefined" || type === "function" || type === "symbol";
}
function mergeOperations(defaults, overrides) {
	if (!overrides) return defaults;
	const merged = {};
	const keys = objectKeys(defaults);
	for (let i = 0; i < keys.length; i++) merged[keys[i]] = overrides[keys[i]] ?? defaults[keys[i]];
	return merged;
}
const objectKeys = Object.keys;
const defaultParseOperations = Object.freeze({
	fromPrimitive: (value) => value,
	createDate: (time) => new Date(time),
	createData: (bytes) => bytes,
	createArray: () => [],
	createDict: () => ({}),
	set: (target, key, value) => {
		if (typeof key === "number") target[key] = value;
		else defineValue(target, key, value);
	}
});
function readSizedInt(view, offset, size) {
	switch (size) {
		case 1: return view.getUint8(offset);
		case 2: return view.getUint16(offset);
		case 4: return view.getUint32(offset);
	}
	let value = 0;
	for (let i = Math.max(0, size - 8); i < size; i++) value = value * 256 + view.getUint8(offset + i);
	return value;
}
const MAX_EXT_SIZE_BYTES = 128;
function parseBinary(data, opts) {
	const bigint = opts?.bigint !== false;
	const ops = mergeOperations(defaultParseOperations, opts?.operations);
	const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
	const len = data.byteLength;
	if (String.fromCharCode(...data.subarray(0, 7)) !== "bplist0") throw new Error("Invalid binary plist: bad magic");
	if (len < 40) throw new Error("Invalid binary plist: file too short");
	const trailerOffset = len - 32;
	const offsetTableOffsetSize = view.getUint8(trailerOffset + 6);
	const objectRefSize = view.getUint8(trailerOffset + 7);
	const numObjects = readSizedInt(view, trailerOffset + 8, 8);
	const topObject = readSizedInt(view, trailerOffset + 16, 8);
	const offsetTableOffset = readSizedInt(view, trailerOffset + 24, 8);
	if (offsetTableOffsetSize < 1 || objectRefSize < 1) throw new Error("Invalid binary plist: bad trailer int size");
	if (numObjects < 1 || topObject >= numObjects || offsetTableOffset < 8 || offsetTableOffset + numObjects * offsetTableOffsetSize > trailerOffset) throw new Error("Invalid binary plist: bad trailer");
	const offsets = [];
	for (let i = 0; i < numObjects; i++) {
		const objOffset = readSizedInt(view, offsetTableOffset + i * offsetTableOffsetSize, offsetTableOffsetSize);
		if (objOffset < 8 || objOffset >= offsetTableOffset) throw new Error(`Invalid binary plist: bad offset for object ${i}`);
		offsets.push(objOffset);
	}
	const cache = new Map();
	const stringCache = new Map();
	const inProgress = new Set();
	const objectAreaEnd = offsetTableOffset;
	let budget = objectAreaEnd - 8;
	function claim(offset, byteLength) {
		if (!Number.isSafeInteger(byteLength) || byteLength > objectAreaEnd - offset) throw new Error("Invalid binary plist: object extends past object area");
		budget -= byteLength;
		if (budget < 0) throw new Error("Invalid binary plist: overlapping objects");
	}
	function readRef(offset) {
		const ref = readSizedInt(view, offset, objectRefSize);
		if (ref >= numObjects) throw new Error(`Invalid binary plist: object ref ${ref} out of range`);
		return ref;
	}
	let headerSize = 0;
	let headerEnd = 0;
	function readHeader(objOffset, marker) {
		let offset = objOffset + 1;
		const type = marker >> 4;
		let size = marker & 15;
		if (type !== 0 && type !== 8 && size === 15) {
			const extMarker = view.getUint8(offset);
			offset++;
			const extSize = 1 << (extMarker & 15);
			if (extSize > 8) {
				if (extSize > MAX_EXT_SIZE_BYTES) throw new Error(`Unsupported int size: ${extSize}`);
				if (extSize > objectAreaEnd - offset) throw new Error("Invalid binary plist: object extends past object area");
			}
			size = readSizedInt(view, offset, extSize);
			offset += extSize;
		}
		headerSize = size;
		headerEnd = offset;
	}
	function readString(objOffset, type, offset, size) {
		const cached = stringCache.get(objOffset);
		if (cached !== void 0) return cached;
		let s = "";
		if (type === 5) {
			claim(offset, size);
			for (let i = 0; i < size; i++) s += String.fromCharCode(view.getUint8(offset + i));
		} else {
			claim(offset, size * 2);
			for (let i = 0; i < size; i++) s += String.fromCharCode(view.getUint16(offset + i * 2));
		}
		stringCache.set(objOffset, s);
		return s;
	}
	function parseKey(index) {
		const objOffset = offsets[index];
		const cached = stringCache.get(objOffset);
		if (cached !== void 0) return cached;
		const marker = view.getUint8(objOffset);
		const type = marker >> 4;
		if (type !== 5 && type !== 6) throw new Error(`Invalid plist dictionary key of type ${type === 0 ? marker === 0 ? "object" : "boolean" : type === 1 || type === 2 ? "number" : "object"}`);
		readHeader(objOffset, marker);
		const key = readString(objOffset, type, headerEnd, headerSize);
		assertSafeKey(key);
		return key;
	}
	function parseObject(index) {
		const objOffset = offsets[index];
		const cached = cache.get(objOffset);
		if (cached !== void 0 || cache.has(objOffset)) return cached;
		if (inProgress.has(objOffset)) throw new Error("Invalid binary plist: circular object reference");
		inProgress.add(objOffset);
		try {
			const marker = view.getUint8(objOffset);
			const value = parseObjectUncached(objOffset, marker);
			const type = marker >> 4;
			if (type !== 3 && type !== 4) cache.set(objOffset, value);
			return value;
		} finally {
			inProgress.delete(objOffset);
		}
	}
	function parseObjectUncached(objOffset, marker) {
		readHeader(objOffset, marker);
		const type = marker >> 4;
		const size = headerSize;
		const offset = headerEnd;
		switch (type) {
			case 0:
				if (marker === 0) return ops.fromPrimitive(null);
				if (marker === 8) return ops.fromPrimitive(false);
				if (marker === 9) return ops.fromPrimitive(true);
				throw new Error(`Unknown singleton: 0x${marker.toString(16)}`);
			case 1: {
				const byteCount = 1 << size;
				if (byteCount <= 4) return ops.fromPrimitive(readSizedInt(view, offset, byteCount));
				if (byteCount === 8) return ops.fromPrimitive(toIntegerResult(view.getBigInt64(offset), bigint));
				if (byteCount === 16) return ops.fromPrimitive(toIntegerResult(view.getBigUint64(offset + 8), bigint));
				throw new Error(`Unsupported int size: ${byteCount}`);
			}
			case 2: {
				const byteCount = 1 << size;
				if (byteCount !== 4 && byteCount !== 8) throw new Error(`Unsupported real size: ${byteCount}`);
				claim(offset, byteCount);
				return ops.fromPrimitive(byteCount === 4 ? view.getFloat32(offset) : view.getFloat64(offset));
			}
			case 3: {
				const timestamp = view.getFloat64(offset);
				return ops.createDate(timestamp * 1e3 + EPOCH_2001);
			}
			case 4:
				if (size > objectAreaEnd - offset) throw new Error("Invalid binary plist: object extends past object area");
				return ops.createData(new Uint8Array(data.buffer, data.byteOffset + offset, size));
			case 5:
			case 6: return ops.fromPrimitive(readString(objOffset, type, offset, size));
			case 8: {
				const byteCount = size + 1;
				claim(offset, byteCount);
				const uid = readSizedInt(view, offset, byteCount);
				if (uid > 0xffffffff) throw new RangeError("Binary plist UID exceeds 32 bits");
				const dict = ops.createDict();
				ops.set(dict, "CF$UID", ops.fromPrimitive(uid));
				return dict;
			}
			case 10: {
				claim(offset, size * objectRefSize);
				const arr = ops.createArray();
				for (let i = 0; i < size; i++) {
					const ref = readRef(offset + i * objectRefSize);
					ops.set(arr, i, parseObject(ref));
				}
				return arr;
			}
			case 13: {
				claim(offset, size * 2 * objectRefSize);
				const dict = ops.createDict();
				const seen = new Set();
				for (let i = 0; i < size; i++) {
					const keyRef = readRef(offset + i * objectRefSize);
					const valRef = readRef(offset + (size + i) * objectRefSize);
					const key = parseKey(keyRef);
					const value = parseObject(valRef);
					if (seen.has(key)) continue;
					seen.add(key);
					ops.set(dict, key, value);
				}
				return dict;
			}
			default: throw new Error(`Unknown object type: 0x${type.toString(16)}`);
		}
	}
	return parseObject(topObject);
}
function hexDigit(c) {
	if (c >= 48 && c <= 57) return c - 48;
	if (c >= 65 && c <= 70) return c - 55;
	if (c >= 97 && c <= 102) return c - 87;
	return -1;
}
function isLineEnd(c) {
	return c === 10 || c === 13 || c === 8232 || c === 8233;
}
function isDataWhitespace(c) {
	return c === 32 || c === 10 || c === 9 || c === 13 || c === 8232 || c === 8233;
}
function isQuote(ch) {
	return ch === "\"" || ch === "'";
}
const CONTROL_ESCAPES = {
	a: "\x07",
	b: "\b",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v"
};
const NEXTSTEP = "\u00A0\u00C0\u00C1\u00C2\u00C3\u00C4\u00C5\u00C7\u00C8\u00C9\u00CA\u00CB\u00CC\u00CD\u00CE\u00CF\u00D0\u00D1\u00D2\u00D3\u00D4\u00D5\u00D6\u00D9\u00DA\u00DB\u00DC\u00DD\u00DE\u00B5\u00D7\u00F7\u00A9\u00A1\u00A2\u00A3\u2044\u00A5\u0192\u00A7\u00A4\u2019\u201C\u00AB\u2039\u203A\uFB01\uFB02\u00AE\u2013\u2020\u2021\u00B7\u00A6\u00B6\u2022\u201A\u201E\u201D\u00BB\u2026\u2030\u00AC\u00BF\u00B9\u02CB\u00B4\u02C6\u02DC\u00AF\u02D8\u02D9\u00A8\u00B2\u02DA\u00B8\u00B3\u02DD\u02DB\u02C7\u2014\u00B1\u00BC\u00BD\u00BE\u00E0\u00E1\u00E2\u00E3\u00E4\u00E5\u00E7\u00E8\u00E9\u00EA\u00EB\u00EC\u00C6\u00ED\u00AA\u00EE\u00EF\u00F0\u00F1\u0141\u00D8\u0152\u00BA\u00F2\u00F3\u00F4\u00F5\u00F6\u00E6\u00F9\u00FA\u00FB\u0131\u00FC\u00FD\u0142\u00F8\u0153\u00DF\u00FE\u00FF\uFFFD\uFFFD";
var OpenStepParser = class {
	input;
	pos;
	ops;
	constructor(input, ops) {
		this.input = input;
		this.pos = 0;
		this.ops = ops;
	}
	skipWhitespaceAndComments() {
		while (this.pos < this.input.length) {
			const ch = this.input[this.pos];
			if (/\s/.test(ch)) {
				this.pos++;
				continue;
			}
			if (ch === "/" && this.pos + 1 < this.input.length && this.input[this.pos + 1] === "*") {
				const end = this.input.indexOf("*/", this.pos + 2);
				this.pos = end === -1 ? this.input.length : end + 2;
				continue;
			}
			if (ch === "/" && this.pos + 1 < this.input.length && this.input[this.pos + 1] === "/") {
				this.pos += 2;
				while (this.pos < this.input.length && !isLineEnd(this.input.charCodeAt(this.pos))) this.pos++;
				continue;
			}
			break;
		}
	}
	parseValue() {
		this.skipWhitespaceAndComments();
		if (this.pos >= this.input.length) throw new Error("Unexpected end of input");
		const ch = this.input[this.pos];
		if (ch === "{") return this.parseDict();
		if (ch === "(") return this.parseArray();
		if (ch === "<") return this.ops.createData(this.parseData());
		return this.ops.fromPrimitive(this.parseString());
	}
	parseString() {
		return isQuote(this.input[this.pos]) ? this.parseQuotedString() : this.parseUnquotedString();
	}
	parseKey() {
		this.skipWhitespaceAndComments();
		if (this.pos >= this.input.length) throw new Error("Unexpected end of input");
		const ch = this.input[this.pos];
		const key = ch === "{" || ch === "(" || ch === "<" ? {} : this.parseString();
		assertSafeKey(key);
		return key;
	}
	parseTopLevel() {
		this.skipWhitespaceAndComments();
		if (this.input.length > 0 && this.pos >= this.input.length) return this.ops.createDict();
		const isString = !"{(<".includes(this.input[this.pos]);
		const value = this.parseValue();
		this.skipWhitespaceAndComments();
		if (this.pos >= this.input.length) return value;
		if (!isString) throw new Error(`Junk after plist at position ${this.pos}`);
		this.pos = 0;
		return this.parseDictContent();
	}
	parseDict() {
		this.pos++;
		return this.parseDictContent("}");
	}
	parseDictContent(end) {
		const obj = this.ops.createDict();
		let terminated = true;
		while (true) {
			this.skipWhitespaceAndComments();
			if (this.pos >= this.input.length) {
				if (end) throw new Error("Unterminated dictionary");
				return obj;
			}
			if (this.input[this.pos] === end) {
				this.pos++;
				return obj;
			}
			const key = this.parseKey();
			this.skipWhitespaceAndComments();
			let value;
			if (terminated && this.input[this.pos] === ";") value = this.ops.fromPrimitive(key);
			else {
				if (this.pos >= this.input.length || this.input[this.pos] !== "=") throw new Error(`Expected '=' after key "${key}" at position ${this.pos}`);
				this.pos++;
				value = this.parseValue();
			}
			this.ops.set(obj, key, value);
			this.skipWhitespaceAndComments();
			terminated = this.input[this.pos] === ";";
			if (terminated) this.pos++;
		}
	}
	parseArray() {
		this.pos++;
		const arr = this.ops.createArray();
		let length = 0;
		this.skipWhitespaceAndComments();
		if (this.pos < this.input.length && this.input[this.pos] === ")") {
			this.pos++;
			return arr;
		}
		while (true) {
			this.ops.set(arr, length++, this.parseValue());
			this.skipWhitespaceAndComments();
			if (this.pos >= this.input.length) throw new Error("Unterminated array");
			if (this.input[this.pos] === ")") {
				this.pos++;
				return arr;
			}
			if (this.input[this.pos] === ",") {
				this.pos++;
				this.skipWhitespaceAndComments();
				if (this.pos < this.input.length && this.input[this.pos] === ")") {
					this.pos++;
					return arr;
				}
			} else throw new Error(`Expected ',' or ')' in array at position ${this.pos}`);
		}
	}
	parseData() {
		const { input } = this;
		const start = ++this.pos;
		const end = input.indexOf(">", start);
		if (end === -1) throw new Error("Unterminated data");
		const bytes = new Uint8Array(end - start >> 1);
		let length = 0;
		let pos = start;
		while (pos < end) {
			const high = hexDigit(input.charCodeAt(pos));
			if (high !== -1) {
				const low = pos + 1 < end ? hexDigit(input.charCodeAt(pos + 1)) : -1;
				if (low === -1) throw new Error(`Malformed data at position ${pos}: uneven number of hex digits`);
				bytes[length++] = high << 4 | low;
				pos += 2;
			} else if (isDataWhitespace(input.charCodeAt(pos))) pos++;
			else throw new Error(`Malformed data at position ${pos}: invalid hex digit`);
		}
		this.pos = end + 1;
		return length === bytes.length ? bytes : bytes.slice(0, length);
	}
	parseQuotedString() {
		const quote = this.input[this.pos++];
		let result = "";
		while (this.pos < this.input.length) {
			const ch = this.input[this.pos];
			if (ch === "\\") {
				this.pos++;
				if (this.pos >= this.input.length) throw new Error("Unterminated string escape");
				result += this.parseEscape();
				continue;
			}
			if (ch === quote) {
				this.pos++;
				return result;
			}
			result += ch;
			this.pos++;
		}
		throw new Error("Unterminated string");
	}
	parseEscape() {
		const numeric = /U([\da-fA-F]{1,4})|[0-7]{1,3}/y;
		numeric.lastIndex = this.pos;
		const match = numeric.exec(this.input);
		if (match) {
			this.pos = numeric.lastIndex;
			if (match[1]) return String.fromCharCode(parseInt(match[1], 16));
			const code = parseInt(match[0], 8) & 255;
			return code < 128 ? String.fromCharCode(code) : NEXTSTEP[code - 128];
		}
		const ch = this.input[this.pos++];
		return CONTROL_ESCAPES[ch] ?? ch;
	}
	parseUnquotedString() {
		const start = this.pos;
		while (this.pos < this.input.length) {
			const ch = this.input[this.pos];
			if (/[a-zA-Z0-9._\/$:-]/.test(ch)) this.pos++;
			else break;
		}
		if (this.pos === start) throw new Error(`Unexpected character '${this.input[this.pos]}' at position ${this.pos}`);
		return this.input.substring(start, this.pos);
	}
};
function parseOpenStep(input, opts) {
	return new OpenStepParser(input, mergeOperations(defaultParseOperations, opts?.operations)).parseTopLevel();
}
function writeSizedInt(view, offset, size, value) {
	switch (size) {
		case 1:
			view.setUint8(offset, value);
			break;
		case 2:
			view.setUint16(offset, value);
			break;
		case 4: view.setUint32(offset, value);
	}
}
function withSizeHeader(typeNibble, size, payload) {
	if (size < 15) {
		const buf = new Uint8Array(1 + payload.length);
		buf[0] = typeNibble << 4 | size;
		buf.set(payload, 1);
		return buf;
	}
	const pow = size <= 255 ? 0 : size <= 65535 ? 1 : 2;
	const sizeBytes = 1 << pow;
	const buf = new Uint8Array(2 + sizeBytes + payload.length);
	buf[0] = typeNibble << 4 | 15;
	buf[1] = 16 | pow;
	writeSizedInt(new DataView(buf.buffer), 2, sizeBytes, size);
	buf.set(payload, 2 + sizeBytes);
	return buf;
}
function flattenObjects(root, ops) {
	const objects = [];
	const primitiveMap = new Map();
	function addPrimitive(val) {
		const key = typeof val === "string" ? `s:${val}` : typeof val === "number" ? `n:${val}` : typeof val === "boolean" ? `b:${val}` : typeof val === "bigint" ? `bi:${val}` : "null";
		const existing = primitiveMap.get(key);
		if (existing !== void 0) return existing;
		const idx = objects.length;
		objects.push({
			kind: "primitive",
			value: val
		});
		primitiveMap.set(key, idx);
		return idx;
	}
	function visit(val, type = ops.typeOf(val)) {
		if (type === "null") return addPrimitive(null);
		if (type === "boolean" || type === "number" || type === "bigint" || type === "string") return addPrimitive(ops.toPrimitive(val));
		const kind = type === "object" ? ops.kindOf(val) : "dict";
		if (kind === "date") {
			const idx = objects.length;
			objects.push({
				kind: "date",
				time: ops.timeOf(val)
			});
			return idx;
		}
		if (kind === "data") {
			const idx = objects.length;
			objects.push({
				kind: "data",
				data: ops.bytesOf(val)
			});
			return idx;
		}
		if (kind === "array") {
			const idx = objects.length;
			const childRefs = [];
			objects.push({
				kind: "array",
				childRefs
			});
			for (let i = 0, n = ops.lengthOf(val); i < n; i++) {
				const child = ops.get(val, i);
				const childType = ops.typeOf(child);
				if (!isSkippedType(childType)) childRefs.push(visit(child, childType));
			}
			return idx;
		}
		const allKeys = ops.keysOf(val);
		const keys = [];
		const values = [];
		const types = [];
		for (let i = 0; i < allKeys.length; i++) {
			const child = ops.get(val, allKeys[i]);
			const childType = ops.typeOf(child);
			if (isSkippedType(childType)) continue;
			keys.push(allKeys[i]);
			values.push(child);
			types.push(childType);
		}
		if (keys.length === 1 && keys[0] === "CF$UID") {
			const valueType = types[0];
			if (valueType === "number" || valueType === "bigint") {
				const value = ops.toPrimitive(values[0]);
				const uid = typeof value === "bigint" ? Number(value) : value;
				if (typeof uid === "number" && Number.isInteger(uid) && uid >= 0 && uid <= 0xffffffff) {
					const idx = objects.length;
					objects.push({
						kind: "uid",
						uid
					});
					return idx;
				}
			}
		}
		const idx = objects.length;
		const keyRefs = [];
		const valueRefs = [];
		objects.push({
			kind: "dict",
			keyRefs,
			valueRefs
		});
		for (let i = 0; i < keys.length; i++) keyRefs.push(addPrimitive(keys[i]));
		for (let i = 0; i < values.length; i++) valueRefs.push(visit(values[i], types[i]));
		return idx;
	}
	visit(root);
	return objects;
}
function serializeInteger(value) {
	if (!isIntegerInRange(value)) throw new RangeError(`Integer ${value} does not fit in a binary plist int`);
	const pow = value < 0n ? 3 : value <= 255n ? 0 : value <= 65535n ? 1 : value <= 4294967295n ? 2 : value < 1n << 63n ? 3 : 4;
	const byteCount = 1 << pow;
	const buf = new Uint8Array(1 + byteCount);
	buf[0] = 16 | pow;
	let bits = BigInt.asUintN(byteCount * 8, value);
	for (let i = byteCount; i >= 1; i--) {
		buf[i] = Number(bits & 255n);
		bits >>= 8n;
	}
	return buf;
}
function serializeObject(entry, refSize) {
	if (entry.kind === "date") {
		const buf = new Uint8Array(9);
		const v = new DataView(buf.buffer);
		buf[0] = 51;
		v.setFloat64(1, (entry.time - EPOCH_2001) / 1e3);
		return buf;
	}
	if (entry.kind === "data") return withSizeHeader(4, entry.data.length, entry.data);
	if (entry.kind === "array") {
		const refs = entry.childRefs;
		const payload = new Uint8Array(refs.length * refSize);
		const pv = new DataView(payload.buffer);
		for (let i = 0; i < refs.length; i++) writeSizedInt(pv, i * refSize, refSize, refs[i]);
		return withSizeHeader(10, refs.length, payload);
	}
	if (entry.kind === "uid") {
		const uid = entry.uid;
		const size = uid <= 255 ? 1 : uid <= 65535 ? 2 : 4;
		const buf = new Uint8Array(1 + size);
		buf[0] = 128 | size - 1;
		writeSizedInt(new DataView(buf.buffer), 1, size, uid);
		return buf;
	}
	if (entry.kind === "dict") {
		const keyRefs = entry.keyRefs;
		const valueRefs = entry.valueRefs;
		const n = keyRefs.length;
		const payload = new Uint8Array(n * 2 * refSize);
		const pv = new DataView(payload.buffer);
		for (let i = 0; i < n; i++) writeSizedInt(pv, i * refSize, refSize, keyRefs[i]);
		for (let i = 0; i < n; i++) writeSizedInt(pv, (n + i) * refSize, refSize, valueRefs[i]);
		return withSizeHeader(13, n, payload);
	}
	const val = entry.value;
	if (val === null) return new Uint8Array([0]);
	if (typeof val === "boolean") return new Uint8Array([val ? 9 : 8]);
	if (typeof val === "bigint") return serializeInteger(val);
	if (typeof val === "number") {
		if (isIntegerNumber(val)) return serializeInteger(BigInt(val));
		const buf = new Uint8Array(9);
		const v = new DataView(buf.buffer);
		buf[0] = 35;
		v.setFloat64(1, val);
		return buf;
	}
	if (typeof val === "string") {
		let isAscii = true;
		for (let i = 0; i < val.length; i++) if (val.charCodeAt(i) > 127) {
			isAscii = false;
			break;
		}
		if (isAscii) {
			const bytes = new Uint8Array(val.length);
			for (let i = 0; i < val.length; i++) bytes[i] = val.charCodeAt(i);
			return withSizeHeader(5, val.length, bytes);
		}
		const payload = new Uint8Array(val.length * 2);
		const pv = new DataView(payload.buffer);
		for (let i = 0; i < val.length; i++) pv.setUint16(i * 2, val.charCodeAt(i));
		return withSizeHeader(6, val.length, payload);
	}
	throw new TypeError("Unexpected plist value");
}
function buildBinary(value, opts) {
	const entries = flattenObjects(value, mergeOperations(defaultBuildOperations, opts?.operations));
	const objectRefSize = entries.length < 256 ? 1 : entries.length < 65536 ? 2 : 4;
	const serialized = [];
	for (const entry of entries) serialized.push(serializeObject(entry, objectRefSize));
	let currentOffset = 8;
	const offsets = [];
	for (const s of serialized) {
		offsets.push(currentOffset);
		currentOffset += s.length;
	}
	const offsetTableOffset = currentOffset;
	const offsetSize = offsetTableOffset <= 255 ? 1 : offsetTableOffset <= 65535 ? 2 : 4;
	const totalSize = offsetTableOffset + entries.length * offsetSize + 32;
	const buf = new Uint8Array(totalSize);
	const view = new DataView(buf.buffer);
	for (let i = 0; i < 8; i++) buf[i] = BPLIST_MAGIC.charCodeAt(i);
	let pos = 8;
	for (const s of serialized) {
		buf.set(s, pos);
		pos += s.length;
	}
	for (let i = 0; i < entries.length; i++) {
		writeSizedInt(view, pos, offsetSize, offsets[i]);
		pos += offsetSize;
	}
	const trailerStart = totalSize - 32;
	view.setUint8(trailerStart + 6, offsetSize);
	view.setUint8(trailerStart + 7, objectRefSize);
	view.setUint32(trailerStart + 8, 0);
	view.setUint32(trailerStart + 12, entries.length);
	view.setUint32(trailerStart + 16, 0);
	view.setUint32(trailerStart + 20, 0);
	view.setUint32(trailerStart + 24, 0);
	view.setUint32(trailerStart + 28, offsetTableOffset);
	return buf;
}
const namePattern = /<[A-Za-z]+/y;
const attributesPattern = /(?:\s[^<>]*|\/)>/y;
const closingEndPattern = /\s+>/y;
const doctypePattern = /<!DOCTYPE[^[>]*(?:\[[^\]]*\]\s*)?>/y;
const entityPattern = /&(?:([a-z]+);|#(\d+);|#x([\da-fA-F]+);)?/g;
const entities = new Map(Object.entries({
	lt: "<",
	gt: ">",
	amp: "&",
	apos: "'",
	quot: "\""
}));
function readXmlPlist(text, { onDuplicateKey, readerOf }) {
	let at = 0;
	let values = 0;
	let selfClosed = false;
	function fail(problem, offset = at) {
		throw badPlistAt(text, offset, problem);
	}
	function take(pattern) {
		pattern.lastIndex = at;
		const found = pattern.test(text);
		if (found) at = pattern.lastIndex;
		return found;
	}
	function endTag(rest) {
		if (text[at] !== ">") return take(rest);
		at++;
		return true;
	}
	function between(opening, closing) {
		const start = at + opening.length;
		const end = text.indexOf(closing, start);
		if (end < 0) fail(`${opening} has no ${closing}`);
		at = end + closing.length;
		return text.slice(start, end);
	}
	function skipBlanks() {
		for (;;) {
			const code = text.charCodeAt(at);
			if (code === 9 || code === 10 || code === 13 || code === 32) at++;
			else if (code !== 60) return;
			else if (text[at + 1] === "?") between("<?", "?>");
			else if (text[at + 1] === "!" && text.startsWith("--", at + 2)) between("<!--", "-->");
			else return;
		}
	}
	function open(expected) {
		skipBlanks();
		const start = at;
		const name = take(namePattern) && text.slice(start + 1, at);
		if (!name || !endTag(attributesPattern)) fail(`expected ${expected}`, start);
		selfClosed = text[at - 2] === "/";
		return name;
	}
	function close(name) {
		const start = at;
		at += name.length + 2;
		if (!(text[start] === "<" && text[start + 1] === "/" && text.slice(start + 2, at) === name) || !endTag(closingEndPattern)) fail(`expected </${name}>`, start);
	}
	function closes(name) {
		skipBlanks();
		if (at < text.length && text[at + 1] !== "/") return false;
		close(name);
		return true;
	}
	function plainText() {
		const start = at;
		const next = text.indexOf("<", at);
		at = next < 0 ? text.length : next;
		const raw = text.slice(start, at);
		if (!raw.includes("&")) return raw;
		return raw.replace(entityPattern, (_, name, decimal, hex, offset) => {
			const code = decimal ? Number(decimal) : Number.parseInt(hex, 16);
			if (code <= 1114111) return String.fromCodePoint(code);
			return entities.get(name) ?? fail("unknown entity (write \"&\" as \"&amp;\")", start + offset);
		});
	}
	function content(name) {
		if (selfClosed) return "";
		let result = plainText();
		while (text[at + 1] === "!" && text.startsWith("<![CDATA[", at)) result += between("<![CDATA[", "]]>") + plainText();
		close(name);
		return result;
	}
	function dictionary(depth, rootKey) {
		const entries = new Map();
		const reader = rootKey === void 0 ? void 0 : readerOf?.(rootKey);
		if (selfClosed) return entries;
		while (!closes("dict")) {
			if (open("<key>") !== "key") fail("expected <key>");
			const key = content("key");
			const item = value(open("a value after the key"), depth + 1, depth === 1 ? key : void 0);
			if (reader) reader(key, item);
			else setEntry(entries, key, item, onDuplicateKey);
		}
		return entries;
	}
	function array(depth) {
		const items = [];
		if (selfClosed) return items;
		while (!closes("array")) items.push(value(open("a value"), depth + 1));
		return items;
	}
	function value(name, depth, rootKey) {
		enforceLimit("plistDepth", depth);
		enforceLimit("plistValues", ++values);
		if (name === "dict") return dictionary(depth, rootKey);
		if (name === "array") return array(depth);
		const start = at;
		return (scalars.get(name) ?? fail(`expected a value, not <${name.slice(0, 40)}>`))(content(name)) ?? fail(`<${name}> cannot hold this text`, start);
	}
	skipBlanks();
	take(doctypePattern);
	const root = open("<plist>");
	const result = value(root === "plist" ? open("a value") : root, 1);
	if (root === "plist" && !closes("plist")) fail("expected </plist>");
	skipBlanks();
	if (take(doctypePattern) || take(namePattern)) fail("there is more after the end");
	return result;
}
const scalars = new Map([
	["string", (text) => text],
	["true", (text) => text.trim() ? void 0 : true],
	["false", (text) => text.trim() ? void 0 : false],
	["data", (text) => /[^A-Za-z\d+/=\s]/.test(text) ? void 0 : Buffer.from(text, "base64")],
	["integer", toInteger],
	["real", toReal],
	["date", toDate]
]);
function toInteger(text) {
	const [, sign, digits] = /^([-+]?)(0x[\da-f]{1,32}|\d{1,40})$/i.exec(text.trim()) ?? [];
	if (digits === void 0) return void 0;
	const value = sign === "-" ? -BigInt(digits) : BigInt(digits);
	return value >= -(2n ** 63n) && value < 2n ** 64n ? value : void 0;
}
function toReal(text) {
	const word = text.trim().toLowerCase();
	if (word === "nan") return NaN;
	const value = Number(word.replace(/inf(inity)?$/, "Infinity"));
	return word === "" || Number.isNaN(value) ? void 0 : value;
}
function toDate(text) {
	const date = new Date(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/.exec(text.trim())?.[0] ?? NaN);
	return Number.isNaN(date.getTime()) ? void 0 : date;
}
const prologue = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
`;
const pieceLength = 16384;
function encodeXmlPlist(root) {
	const writer = new XmlPlistWriter();
	writer.value(root);
	return writer.finish();
}
function byKey(left, right) {
	return left < right ? -1 : 1;
}
var XmlPlistWriter = class {
	#pieces = [];
	#text = prologue;
	#indent = "";
	value(value) {
		if (isDictionary(value)) {
			const sorted = [...value].sort(([left], [right]) => byKey(left, right));
			this.dictionary(sorted, ([key, item]) => {
				this.key(key);
				this.value(item);
			});
		} else if (isArray(value)) this.#container("array", value, (item) => this.value(item));
		else if (value instanceof Uint8Array) this.data(asBuffer(value).toString("base64"));
		else this.#add(`${this.#indent}${scalar(value)}\n`);
	}
	dictionary(items, write) {
		this.#container("dict", items, write);
	}
	key(key) {
		this.#add(`${this.#indent}<key>${escaped(key)}</key>\n`);
	}
	data(base64) {
		const margin = this.#indent.slice(0, 8);
		const width = 76 - 8 * margin.length;
		let lines = "";
		for (let at = 0; at < base64.length; at += width) lines += `${margin}${base64.slice(at, at + width)}\n`;
		this.#add(`${this.#indent}<data>\n${lines}${this.#indent}</data>\n`);
	}
	finish() {
		return Buffer.concat([...this.#pieces, Buffer.from(`${this.#text}</plist>\n`)]);
	}
	#container(name, items, write) {
		const indent = this.#indent;
		if (items.length === 0) {
			this.#add(`${indent}<${name}/>\n`);
			return;
		}
		this.#add(`${indent}<${name}>\n`);
		this.#indent += "	";
		for (const item of items) write(item);
		this.#indent = indent;
		this.#add(`${indent}</${name}>\n`);
	}
	#add(text) {
		this.#text += text;
		if (this.#text.length < pieceLength) return;
		this.#pieces.push(Buffer.from(this.#text));
		this.#text = "";
	}
};
function scalar(value) {
	if (typeof value === "string") return `<string>${escaped(value)}</string>`;
	if (typeof value === "boolean") return `<${value}/>`;
	if (typeof value === "bigint") return `<integer>${value}</integer>`;
	if (typeof value === "number") return `<real>${real(value)}</real>`;
	return `<date>${value.toISOString().replace(/\.\d+/, "")}</date>`;
}
function escaped(text) {
	if (!/[&<>]/.test(text)) return text;
	return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
function real(value) {
	if (Number.isNaN(value)) return "nan";
	if (!Number.isFinite(value)) return value > 0 ? "+infinity" : "-infinity";
	if (value === 0) return "0.0";
	const [digits = "", power] = value.toExponential(16).split("e");
	const exponent = Number(power);
	if (exponent >= -4 && exponent < 17) return trimFraction(value.toPrecision(17));
	const magnitude = String(Math.abs(exponent)).padStart(2, "0");
	return `${trimFraction(digits)}e${exponent < 0 ? "-" : "+"}${magnitude}`;
}
function trimFraction(digits) {
	return digits.includes(".") ? digits.replace(/\.?0*$/, "") : digits;
}
function parsePlist(bytes, hooks = {}) {
	enforceLimit("plistBytes", bytes.length);
	const buffer = asBuffer(bytes);
	if (buffer.toString("latin1", 0, 7) === "bplist0") return readBinaryPlist(buffer);
	const text = textOf(bytes);
	const first = /\S/.exec(text)?.[0];
	if (first === void 0) throw badPlist("The property list is empty");
	return first === "<" ? readXmlPlist(text, hooks) : readOpenStepPlist(text, hooks.onDuplicateKey);
}
function parseDictionary(bytes, hooks) {
	const value = parsePlist(bytes, hooks);
	if (!isDictionary(value)) throw badPlist("The property list is not a dictionary");
	return value;
}
function textOf(bytes) {
	try {
		return decodeText(bytes);
	} catch (cause) {
		throw new MachsealError("bad-plist", "The property list is neither binary nor UTF-8 text", {
			hint: "Save it as UTF-8.",
			cause
		});
	}
}
function parseOperations(onDuplicateKey) {
	const open = [];
	let created = 0;
	function measured(value, bytes = 0) {
		enforceLimit("plistValues", ++created);
		return {
			value,
			values: 1,
			bytes,
			levels: 1
		};
	}
	function container(value) {
		const empty = measured(value);
		enforceLimit("plistDepth", open.push(empty));
		return empty;
	}
	return {
		fromPrimitive(value) {
			if (value === null) throw new Error("an object is null");
			if (typeof value === "string") return measured(value, value.length);
			return measured(typeof value === "number" ? BigInt(value) : value);
		},
		createDate(time) {
			const date = new Date(time);
			if (Number.isNaN(date.getTime())) throw new Error("a date is out of range");
			return measured(date);
		},
		createData: (bytes) => measured(asBuffer(bytes), bytes.length),
		createArray: () => container([]),
		createDict: () => container(new Map()),
		set(parent, key, child) {
			open.length = open.lastIndexOf(parent) + 1;
			parent.values += child.values;
			parent.bytes += child.bytes + (typeof key === "string" ? key.length : 0);
			parent.levels = Math.max(parent.levels, child.levels + 1);
			enforceLimit("plistValues", parent.values);
			enforceLimit("plistBytes", parent.bytes);
			enforceLimit("plistDepth", parent.levels);
			if (Array.isArray(parent.value)) parent.value.push(child.value);
			else setEntry(parent.value, String(key), child.value, onDuplicateKey);
		}
	};
}
const openStepTokens = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"|'[^'\\]*(?:\\[\s\S][^'\\]*)*'|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[\w$/:.-]+|;/g;
function readOpenStepPlist(text, onDuplicateKey) {
	const operations = parseOperations(onDuplicateKey);
	let unterminated = 0;
	const set = (parent, key, child) => {
		if (typeof key === "string") unterminated++;
		operations.set(parent, key, child);
	};
	try {
		const { value } = parseOpenStep(text, { operations: {
			...operations,
			set
		} });
		for (const [token] of text.matchAll(openStepTokens)) if (token === ";") unterminated--;
		if (unterminated > 0) throw new Error("an entry does not end with \";\"");
		return value;
	} catch (error) {
		if (error instanceof MachsealError) throw error;
		const [what, offset] = error.message.replace(/ after key ".*"/s, "").split(" at position ");
		const problem = `${what} (the text is not XML, so it was read as OpenStep)`;
		if (offset) throw badPlistAt(text, Number.parseInt(offset, 10), problem);
		throw badPlist(`The property list is damaged: ${problem}`);
	}
}
const trailerBytes$1 = 32;
const trailerFields = {
	offsetSize: 6,
	objectCount: 8,
	tableOffset: 24
};
const [floatMarker, doubleMarker, dataMarker] = [
	34,
	35,
	64
];
function objectOffsets(file) {
	const trailer = file.length - trailerBytes$1;
	if (trailer < 0) throw new Error("it is cut short");
	const size = file.readUInt8(trailer + trailerFields.offsetSize);
	const count = readUint64(file, trailer + trailerFields.objectCount);
	const table = readUint64(file, trailer + trailerFields.tableOffset);
	if (size === 0 || table + count * size > trailer) throw new Error("its trailer is wrong");
	enforceLimit("plistValues", count);
	return Array.from({ length: count }, (_, index) => {
		const start = table + index * size;
		const offset = file.subarray(start, start + size).reduce((sum, byte) => sum * 256 + byte, 0);
		if (offset >= table) throw new Error("an object lies outside the file");
		return offset;
	});
}
function withRealsAsData(file) {
	const offsets = objectOffsets(file);
	const isReal = (offset) => file[offset] === floatMarker || file[offset] === doubleMarker;
	const table = file.length + 9 * offsets.filter(isReal).length;
	const copy = Buffer.alloc(table + 4 * offsets.length + trailerBytes$1);
	let end = file.copy(copy);
	for (const [index, offset] of offsets.entries()) {
		copy.writeUInt32BE(isReal(offset) ? end : offset, table + 4 * index);
		if (!isReal(offset)) continue;
		const real = file[offset] === floatMarker ? file.readFloatBE(offset + 1) : file.readDoubleBE(offset + 1);
		copy[end] = dataMarker | 8;
		end = copy.writeDoubleBE(real, end + 1);
	}
	const trailer = copy.subarray(-32);
	trailer.set(file.subarray(-32));
	trailer[trailerFields.offsetSize] = 4;
	writeUint64(trailer, trailerFields.tableOffset, table);
	return copy;
}
function readBinaryPlist(file) {
	const operations = parseOperations();
	try {
		const copy = withRealsAsData(file);
		const createData = (bytes) => {
			const data = operations.createData(bytes);
			const start = bytes.byteOffset - copy.byteOffset;
			if (start > file.length) return {
				...data,
				value: copy.readDoubleBE(start)
			};
			if (start + bytes.length > file.length - trailerBytes$1) throw new Error("an object lies outside the file");
			return data;
		};
		return parseBinary(copy, { operations: {
			...operations,
			createData
		} }).value;
	} catch (error) {
		if (error instanceof MachsealError) throw error;
		throw badPlist(`The binary property list is damaged: ${error.message.replace("Invalid binary plist: ", "")}`);
	}
}
function encodeBinaryPlist(root) {
	const isReal = [];
	const file = asBuffer(buildBinary(root, { operations: {
		typeOf: (value) => typeof value === "number" ? "object" : typeof value,
		kindOf(value) {
			if (typeof value === "number" || value instanceof Uint8Array) return "data";
			if (value instanceof Date) return "date";
			return isDictionary(value) ? "dict" : "array";
		},
		bytesOf(value) {
			isReal.push(typeof value === "number");
			if (typeof value !== "number") return value;
			const bytes = Buffer.alloc(8);
			bytes.writeDoubleBE(value);
			return bytes;
		},
		keysOf: (dictionary) => [...dictionary.keys()],
		get: (parent, key) => isDictionary(parent) ? parent.get(String(key)) : parent[key]
	} }));
	const dataOffsets = objectOffsets(file).filter((at) => (file.readUInt8(at) & 240) === dataMarker);
	for (const [index, offset] of dataOffsets.entries()) if (isReal[index]) file[offset] = doubleMarker;
	return file;
}
const lostLinksHint = "Its symlinks were probably lost in a copy, as with actions/upload-artifact, npm, pip or `zip` without -y. `machseal sign` and `release` repair that, unless they are told to leave the code as it is or to use no preset. If it lies in a disk image, a package or an archive inside an app, sign it before it is packed.";
const bundleExtensions = /\.(app|appex|bundle|component|dext|driver|framework|fs|kext|mdimporter|plugin|prefPane|qlgenerator|saver|systemextension|vst3?|xcframework|xpc)$/i;
function hasBundleExtension(path) {
	return bundleExtensions.test(path);
}
function badBundle(message, hint, appleError) {
	return new MachsealError("bad-bundle", message, {
		hint,
		appleError
	});
}
function findName(tree, directory, wanted) {
	const listing = tree.list(directory);
	if (listing.has(wanted)) return joinPath(directory, wanted);
	const folded = wanted.normalize("NFD").toLowerCase();
	const isAscii = /^[ -~]*$/.test(wanted);
	for (const name of listing.keys()) {
		if (isAscii && name.length !== folded.length) continue;
		if (name.normalize("NFD").toLowerCase() === folded) return joinPath(directory, name);
	}
}
function findFolder(tree, directory, wanted) {
	const path = findName(tree, directory, wanted);
	const resolved = path && resolvePath(tree, path);
	return resolved && entryAt(tree, resolved)?.kind === "directory" ? resolved : void 0;
}
function findInfoPlist(tree, directory) {
	if (directory === void 0) return void 0;
	return findName(tree, directory, "Info-macos.plist") ?? findName(tree, directory, "Info.plist");
}
function hasInfoPlist(tree, path) {
	const folders = ["Contents", "Resources"].map((name) => findFolder(tree, path, name));
	const current = resolvePath(tree, `${path}/Versions/Current/Resources`);
	return [
		path,
		...folders,
		current
	].some((folder) => findInfoPlist(tree, folder));
}
function currentVersion(tree, path) {
	const versions = joinPath(path, "Versions");
	const current = entryAt(tree, `${versions}/Current`);
	if (!current && !(entryAt(tree, versions) && /\.framework$/i.test(path))) return void 0;
	const version = findFolder(tree, versions, "Current");
	if (current?.kind === "symlink" && version && parentOf(version) === versions) return version;
	throw badBundle("The framework has no symlink Versions/Current to a version", lostLinksHint, "errSecCSAmbiguousBundleFormat");
}
function findFolders(tree, path) {
	const contents = findFolder(tree, path, "Contents");
	if (contents) return {
		style: "contents",
		root: contents,
		resources: "Resources/",
		infoFolder: contents,
		executableFolders: [
			`${contents}/MacOS`,
			contents,
			path
		]
	};
	if (entryAt(tree, `${path}/Support Files`)) throw badBundle("The bundle has the obsolete \u201CSupport Files\u201D layout", "Use a Contents folder.");
	const version = currentVersion(tree, path);
	const root = version ?? path;
	const style = version ? "versioned" : "flat";
	const resources = findFolder(tree, root, "Resources");
	if (!resources) return {
		style,
		root,
		resources: "",
		infoFolder: root,
		executableFolders: [`${root}/MacOS`, root]
	};
	if (findInfoPlist(tree, root) && !findInfoPlist(tree, resources)) throw badBundle(`macOS looks for the Info.plist in the folder \u201C${nameOf(resources)}\u201D, because of its name`, "Rename that folder, or move the Info.plist into it.");
	return {
		style,
		root,
		resources: "Resources/",
		infoFolder: resources,
		executableFolders: [root]
	};
}
function findExecutable(tree, folders, name) {
	for (const folder of folders) {
		const parent = resolvePath(tree, parentOf(`${folder}/${name}`));
		const path = parent === void 0 ? void 0 : findName(tree, parent, nameOf(name));
		if (path !== void 0 && entryAt(tree, path)?.kind !== "directory") return path;
	}
}
function isOldInstaller(tree, path) {
	const contents = tree.list(`${path}/Contents`);
	return ["Archive.bom", "distribution.dist"].some((name) => contents.has(name));
}
function readLayout(tree, path, label) {
	const { infoFolder, executableFolders, ...folders } = findFolders(tree, path);
	const labelOf = (inner) => label + inner.slice(path.length);
	const infoPath = findInfoPlist(tree, infoFolder);
	const { infoPlist, info } = infoPath ? inFile(labelOf(infoPath), () => readInfoPlist(tree, infoPath)) : {
		infoPlist: void 0,
		info: new Map()
	};
	if (info.has("IFMajorVersion") || isOldInstaller(tree, path)) throw new MachsealError("unsupported", "It is an old-style package, a folder that can be neither signed nor notarized", { hint: "Build a flat package of its files, with `machseal package` or pkgbuild." });
	if (info.has("MainHTML")) throw new MachsealError("unsupported", "Widgets are obsolete", { hint: "Ship an app." });
	const ownName = nameOf(folders.style === "versioned" ? folders.root : path).replace(/\.[^.]*$/, "");
	const name = stringAt(info, "CFBundleExecutable") || ownName;
	const executable = findExecutable(tree, executableFolders, name) ?? infoPath;
	if (executable === void 0) return void 0;
	inFile(labelOf(executable), () => regularFile(tree, executable));
	const isMiscased = executable !== infoPath && nameOf(executable).normalize("NFD") !== nameOf(name).normalize("NFD");
	return {
		...folders,
		infoPlist,
		info,
		executable,
		...isMiscased && { miscasedName: name }
	};
}
function regularFile(tree, path) {
	const file = fileAt(tree, path);
	if (file) return file;
	throw badBundle("A bundle\u2019s executable and Info.plist must be regular files", "Put the file itself there, not a symlink.", "errSecCSRegularFile");
}
function readInfoPlist(tree, path) {
	const bytes = readWhole(regularFile(tree, path).content, "plistBytes");
	return {
		infoPlist: {
			path,
			bytes
		},
		info: parseDictionary(bytes)
	};
}
const allowedBesideContents = [
	".DS_Store",
	".LSOverride",
	"Icon\r",
	".SoftwareDepot.tracking"
];
const detritus = ["com.apple.ResourceFork", "com.apple.FinderInfo"];
function bundleScope({ tree, layout }, rules) {
	const { root, executable } = layout;
	return sealScope({
		tree,
		root,
		executable: pathBelow(root, executable)
	}, rules);
}
function isInertFile(entry) {
	return entry.kind === "file" && (entry.mode & 73) === 0;
}
function unsealedFindings(bundle) {
	const { tree, path, layout } = bundle;
	const strays = (folder, isAllowed) => [...tree.list(folder)].filter(([name, entry]) => !isAllowed(name, entry)).map(([name]) => placeAt(bundle, `${folder}/${name}`).label);
	if (layout.style === "flat") return [];
	if (layout.style === "contents") return strays(path, (name, entry) => name === "Contents" ? entry.kind === "directory" : allowedBesideContents.includes(name) && isInertFile(entry)).map((label) => finding("bad-layout", label, "Nothing may lie beside the Contents folder of a bundle", {
		hint: "Move it into Contents/Resources, or remove it.",
		appleError: "errSecCSUnsealedAppRoot"
	}));
	const isLinkToNamesake = (name, entry) => entry.kind === "symlink" && ["Current", nameOf(layout.root)].some((version) => entry.target.replace(/^\.\//, "") === `Versions/${version}/${name}`);
	const atTop = strays(path, (name, entry) => [".DS_Store", "module.map"].includes(name) && isInertFile(entry) ? true : name === "Versions" || isLinkToNamesake(name, entry));
	const inVersions = strays(`${path}/Versions`, (name, entry) => {
		if (name === "Current" && entry.kind === "symlink") return /^(\.\/)?[^/]+$/.test(entry.target);
		return entry.kind === "directory" || name === ".DS_Store" && isInertFile(entry);
	});
	const message = "A framework may hold only its versions, and symlinks into the current one";
	const hint = `Move it into the current version, or remove it. If it should be a symlink: ${lostLinksHint}`;
	return [...atTop, ...inVersions].map((label) => finding("bad-layout", label, message, {
		hint,
		appleError: "errSecCSUnsealedFrameworkRoot"
	}));
}
function miscasedFindings({ label, layout }) {
	if (layout.miscasedName === void 0) return [];
	const message = `The executable is named \u201C${nameOf(layout.executable)}\u201D, but macOS looks for \u201C${layout.miscasedName}\u201D`;
	return [finding("bad-layout", label, message, { hint: "Make CFBundleExecutable match the file\u2019s name, letter for letter. `machseal sign` does that, unless it is told to use no preset." })];
}
function resourceFindings(bundle, resources, scopes) {
	return resources.flatMap(({ path: below, entry }) => {
		if (entry.kind === "file" || entry.kind === "directory") return [];
		const { path, label } = placeAt(bundle, joinPath(bundle.layout.root, below));
		if (entry.kind === "special") return [finding("bad-layout", label, "A device, pipe or socket cannot be sealed", {
			hint: "Remove it.",
			appleError: "errSecCSResourceNotSupported"
		})];
		const problem = symlinkProblem(path, entry.target, scopes);
		return problem ? [finding("bad-symlink", label, `The symlink to ${entry.target} ${problem}`)] : [];
	});
}
function symlinkProblem(path, target, scopes) {
	if (target.startsWith("/")) return /^\/(System|Library)\/./.test(posix.normalize(target)) ? void 0 : "is absolute, and not into /System or /Library";
	for (const scope of scopes) {
		const resolved = resolvePath(scope.tree, path);
		const below = resolved === void 0 ? void 0 : pathBelow(scope.root, resolved);
		if (below !== void 0) return isCovered(scope, below) ? void 0 : "ends at an unsealed file";
	}
	return "dangles or leaves the bundle";
}
function detritusFindings(bundle, resources) {
	const { tree, path, layout } = bundle;
	const sealed = resources.filter(({ entry }) => entry.attributes && entry.kind === "file");
	return [
		path,
		layout.executable,
		...sealed.map((file) => joinPath(layout.root, file.path))
	].filter((place) => detritus.some((name) => entryAt(tree, place)?.attributes?.has(name))).map((place) => finding("bad-layout", placeAt(bundle, place).label, "It has a resource fork or Finder information", {
		hint: "Sign the archive again, which removes them.",
		appleError: "errSecCSInvalidAssociatedFileData"
	}));
}
function nameFindings(bundle) {
	return [...foldersBelow(bundle.tree, bundle.path)].flatMap(([folder, listing]) => folderFindings(listing.keys(), (name) => placeAt(bundle, joinPath(folder, name)).label));
}
function folderFindings(names, labelOf) {
	const findings = [];
	const refuse = (name, message, hint) => findings.push(finding("bad-layout", labelOf(name), message, { hint }));
	const seen = new Map();
	for (const name of names) {
		const isAscii = /^[ -~]*$/.test(name);
		const decomposed = isAscii ? name : name.normalize("NFD");
		const folded = decomposed.toLowerCase();
		const twin = seen.get(folded);
		seen.set(folded, name);
		if (twin !== void 0) refuse(name, `A Mac cannot tell its name from \u201C${twin}\u201D`, "Rename or remove one of the two.");
		else if (name.startsWith("._")) findings.push(finding("attribute-file", labelOf(name), "A Mac folds ._ files into attributes, which breaks the seal"));
		else if (isStagingName(name)) refuse(name, "A run that was killed left this behind", "Remove it.");
		else if (!isAscii && !name.isWellFormed()) refuse(name, "The name is not UTF-8, so a Mac cannot hold it", "Rename it.");
		else if (decomposed !== name) findings.push(finding("unstable-name", labelOf(name), "A Mac may decompose its accents"));
	}
	return findings;
}
function isBundleFolder({ tree, path }) {
	if (entryAt(tree, path)?.kind !== "directory") return false;
	return hasBundleExtension(path) || hasInfoPlist(tree, path);
}
function isUnmistakableBundle(path, holds) {
	return hasBundleExtension(path) || holds("Contents/Info.plist");
}
function folderRole({ tree, path, label }, { within, isBundled }) {
	if (!isBundled && /\.m?pkg$/i.test(path) && isOldInstaller(tree, path)) return "bundle";
	if (lacksCurrentLink(tree, path) && holdsNoLinks(tree)) return "folder";
	const isNamedAsOne = hasBundleExtension(path);
	const hasInfo = hasInfoPlist(tree, path);
	if (!isNamedAsOne && !hasInfo) return "folder";
	const isAppOrFramework = /\.framework$/i.test(path) || isShapedAsApp(tree, path);
	if ((within ? nameOf(path).includes(".") && within.match(pathBelow(within.layout.root, path) ?? "")?.nested : isNamedAsOne && !isBundled) && (hasInfo || isAppOrFramework)) return "bundle";
	try {
		const layout = readLayout(tree, path, label);
		if (!layout) return isAppOrFramework ? "broken-bundle" : "folder";
		const hasProgram = isNamedAsOne ? layout.executable !== layout.infoPlist?.path : isMachOCode(regularFile(tree, layout.executable).content);
		const isSealed = fileAt(tree, `${layout.root}/${signatureFolder}/${sealName}`);
		return hasProgram || isSealed ? "bundle" : "folder";
	} catch (error) {
		defectOf(error);
		return isNamedAsOne ? "broken-bundle" : "folder";
	}
}
function lacksCurrentLink(tree, path) {
	if (!/\.framework$/i.test(path) || !entryAt(tree, `${path}/Versions`)) return false;
	return entryAt(tree, `${path}/Versions/Current`)?.kind !== "symlink";
}
function holdsNoLinks(archive) {
	const isOfWheel = (name) => name.endsWith(".dist-info") && archive.list(name).has("WHEEL");
	return archive.list("META-INF").has("MANIFEST.MF") || [...archive.list("").keys()].some(isOfWheel);
}
function isShapedAsApp(tree, path) {
	const ownName = /^(.*)\.app$/is.exec(nameOf(path))?.[1];
	if (ownName === void 0) return false;
	const parts = [
		"contents",
		"macos",
		ownName.toLowerCase()
	];
	return [...tree.list(path).keys()].some((name) => parts.includes(name.toLowerCase()));
}
function requireRootIsNoBundle(archive, label) {
	if (folderRole({
		tree: underFolder("root", archive, 0),
		path: "root",
		label
	}, {}) !== "bundle") return;
	throw badBundle("The archive holds the inside of a bundle, but not the bundle itself", "Pack it from the folder above, as in `zip -ry Demo.zip Demo.app` or `ditto -c -k --keepParent`.");
}
var UnpackBudget = class {
	#storedBytes = 0;
	#expandedBytes = 0;
	#entries = 0;
	#unpacked = 0;
	#ownBytes;
	constructor(ownBytes = 0) {
		this.#ownBytes = ownBytes;
	}
	admit(storedBytes) {
		this.#storedBytes += storedBytes;
	}
	spend({ bytes = 0, entries = 0, unpacked = 0 }) {
		this.#expandedBytes += bytes;
		this.#entries += entries;
		this.#unpacked += unpacked;
		enforceExpansion(this.#storedBytes, this.#expandedBytes, this.#ownBytes);
		enforceLimit("archivedEntries", this.#entries);
		enforceLimit("unpackedArchives", this.#unpacked);
	}
	foresee(bytes) {
		enforceExpansion(this.#storedBytes, this.#expandedBytes + bytes, this.#ownBytes);
	}
	spendOn(tree) {
		let [bytes, entries] = [0, 0];
		for (const [, entry] of walk(tree)) {
			bytes += entry.kind === "file" ? entry.content.size : 0;
			entries++;
		}
		this.spend({
			bytes,
			entries,
			unpacked: 1
		});
	}
};
const smallBytes = 16384;
const mostBytesAhead = 64 << 20;
var ResourceCache = class {
	#isData;
	#data = new Map();
	#larger = [];
	#largerBytes = 0;
	#ahead = new Map();
	onRead;
	constructor(isData) {
		this.#isData = isData;
	}
	async readSmallFiles(tree, folder, signal) {
		try {
			await readSmallFiles(this.#unread(tree, folder), signal, ({ name, content }, bytes, digests) => {
				if (!this.#isData(name, bytes.subarray(0, 512), content)) return;
				this.#data.set(content, digests);
				this.onRead?.(content, bytes);
			});
		} catch (error) {
			if (signal.aborted || !(error instanceof MachsealError)) throw error;
		}
	}
	*#unread(tree, folder) {
		for (const [, listing] of foldersBelow(tree, folder)) for (const [name, entry] of listing) {
			if (entry.kind !== "file" || entry.content.size > smallBytes) continue;
			const { content } = entry;
			if ((content.file !== void 0 || this.onRead !== void 0) && !this.#data.has(content)) yield {
				name,
				content
			};
		}
	}
	isKnownData(content) {
		return this.#data.has(content);
	}
	startUnlessData(name, content) {
		const start = readStart(content, 512);
		if (!this.#isData(name, start, content)) return start;
		if (content.file === void 0) return void 0;
		this.#data.set(content, {});
		if (this.#largerBytes + content.size <= mostBytesAhead) {
			this.#larger.push(content);
			this.#largerBytes += content.size;
		}
	}
	hashAhead(signal) {
		const contents = this.#larger.splice(0);
		const join = hashEachAhead(contents, [hashTypeOf("sha1"), hashTypeOf("sha256")], signal);
		if (!join) return;
		const finish = async () => {
			const tables = await join().catch(() => []);
			for (const [index, content] of contents.entries()) {
				this.#data.set(content, digestsAt(tables, index));
				this.#ahead.delete(content);
			}
		};
		for (const content of contents) this.#ahead.set(content, finish);
	}
	async settle(contents) {
		for (const content of this.#ahead.size > 0 ? contents : []) {
			const finish = this.#ahead.get(content);
			if (finish) await finish();
		}
	}
	digestsOf(content) {
		return this.#data.get(content);
	}
};
function digestsAt(tables, index) {
	const found = {};
	for (const { hash, size, digests } of tables) found[hash] = digests.toString("base64", index * size, (index + 1) * size);
	return found;
}
var ResourceDigests = class {
	#cache;
	#added = new Map();
	constructor(cache) {
		this.#cache = cache;
	}
	async add(contents, hashes, signal) {
		await this.#cache?.settle(contents);
		const unread = contents.filter((content) => {
			const known = this.of(content);
			return !hashes.every((hash) => known[hash]);
		});
		const tables = await hashEach(unread, [...new Set(hashes)].map(hashTypeOf), signal);
		for (const [index, content] of unread.entries()) this.#added.set(content, {
			...this.of(content),
			...digestsAt(tables, index)
		});
	}
	of(content) {
		return this.#added.get(content) ?? this.#cache?.digestsOf(content) ?? {};
	}
};
const CSMAGIC_DETACHED_SIGNATURE = 0xfade0cc1;
const CSSLOT_IDENTIFICATION = 65537;
const shared = 0;
function encodeDetached(parts, seal) {
	const common = new Map(seal && [[slots.resources, wrapBlob(0xfade0b01, seal)]]);
	const byCpu = new Map([[shared, encodeSuperBlob(common)]]);
	for (const { cpu, blobs, identification } of parts) {
		const own = new Map(blobs);
		own.set(CSSLOT_IDENTIFICATION, wrapBlob(CSMAGIC_BLOBWRAPPER, identification));
		if (!cpu) return encodeSuperBlob(new Map([...common, ...own]));
		if (byCpu.has(cpu.cpuType)) throw new MachsealError("unsupported", "A detached signature holds one slice of each CPU", { hint: "Embed the signature instead." });
		byCpu.set(cpu.cpuType, encodeSuperBlob(own));
	}
	return encodeSuperBlob(byCpu, CSMAGIC_DETACHED_SIGNATURE);
}
function decodeDetached(bytes) {
	if (bytes.length >= 4 && bytes.readUInt32BE(0) === 0xfade0cc0) return new Map([[shared, decodeSuperBlob(bytes)]]);
	const byCpu = decodeSuperBlob(bytes, CSMAGIC_DETACHED_SIGNATURE);
	return new Map([...byCpu].map(([cpuType, blob]) => [cpuType, decodeSuperBlob(blob)]));
}
function detachedBlobs(detached, cpu) {
	const blobs = detached.get(cpu?.cpuType ?? shared) ?? detached.get(shared);
	if (blobs?.has(slots.codeDirectory)) return blobs;
	throw damaged("The detached signature has no part for this code");
}
function detachedSeal(detached) {
	const blob = detached.get(shared)?.get(slots.resources);
	return blob && unwrapBlob(0xfade0b01, blob);
}
const attributePrefix = "com.apple.cs.";
const componentSlots = new Map([
	["CodeDirectory", slots.codeDirectory],
	["CodeRequirements", slots.requirements],
	["CodeEntitlements", slots.entitlements],
	["CodeEntitlementDER", slots.derEntitlements],
	["LaunchConstraintSelf", slots.launchConstraintSelf],
	["LaunchConstraintParent", slots.launchConstraintParent],
	["LaunchConstraintResponsible", slots.launchConstraintResponsible],
	["LibraryConstraint", slots.libraryConstraint],
	["CodeSignature", slots.cms],
	...[
		1,
		2,
		3,
		4,
		5
	].map((count) => [`CodeRequirements-${count}`, slots.firstAlternateDirectory + count - 1])
]);
function componentSlot(name) {
	return componentSlots.get(name);
}
function blobsFromComponents(read) {
	const blobs = new Map();
	for (const [name, slot] of componentSlots) {
		const bytes = read(name);
		if (!bytes) continue;
		blobs.set(slot, slot === slots.cms ? wrapBlob(CSMAGIC_BLOBWRAPPER, bytes) : asBuffer(bytes));
	}
	return blobs;
}
function componentsFromBlobs(blobs) {
	const components = new Map();
	for (const [name, slot] of componentSlots) {
		const blob = blobs.get(slot);
		if (!blob) continue;
		components.set(name, slot === slots.cms ? unwrapBlob(CSMAGIC_BLOBWRAPPER, blob) : blob);
	}
	return components;
}
const commandBytes = 16;
const linkeditAlignment = 16384;
function appendedData(message) {
	return new MachsealError("appended-data", `${message}, and signing would drop or hide them`, { hint: "Put the payload in a segment or in a file of its own. Newer PyInstaller, pkg, Bun and Deno do that." });
}
function linkeditOf(slice) {
	const linkedit = findSegment(slice, "__LINKEDIT");
	if (!linkedit) throw damaged("The Mach-O file has no __LINKEDIT segment");
	return linkedit;
}
function signingExtent({ source, signatureRange }) {
	return signatureRange?.offset ?? source.size;
}
function codeLimitOf(slice) {
	return slice.signatureRange?.offset ?? roundUp(slice.source.size, 16);
}
function requireSignable(machO) {
	requireEditable(machO);
	for (const slice of machO.slices) if (!slice.signatureRange) requireHeaderRoom(slice);
}
function requireEditable(machO) {
	const problem = universalLayoutProblem(machO);
	if (problem) throw appendedData(problem);
	for (const slice of machO.slices) requireWholeCode(slice);
}
function requireWholeCode(slice) {
	const { source, signatureRange } = slice;
	const linkedit = linkeditOf(slice);
	const problem = sliceLayoutProblem(slice);
	const linkeditEnd = linkedit.offset + linkedit.size;
	if (problem && linkeditEnd < source.size) throw appendedData(problem);
	const codeEnd = signatureRange?.offset ?? linkeditEnd;
	if (codeEnd > source.size) throw damaged("The Mach-O file is cut short");
	const isPastLinkeditStart = (segment) => segment !== linkedit && segment.size > 0 && segment.offset + segment.size > linkedit.offset;
	if (endsWithStringTable(slice) || linkedit.offset < slice.head.length || slice.segments.some(isPastLinkeditStart)) throw damaged("__LINKEDIT is not the last part of the Mach-O file");
	if (codeEnd < linkedit.offset || (stringTableEnd(slice) ?? 0) > codeEnd) throw damaged("The old signature overlaps the code or its symbols");
	const signatureEnd = codeEnd + (signatureRange?.size ?? 0);
	if (!isZeroRange(source, signatureEnd, source.size)) throw appendedData(`${source.size - signatureEnd} bytes follow the old signature`);
}
function freeHeaderBytes({ head, segments, signatureRange, source }) {
	return segments.flatMap((segment) => [segment, ...segment.sections]).filter(({ offset, size }) => offset > 0 && size > 0).reduce((first, { offset }) => Math.min(first, offset), source.size) - head.length - (signatureRange ? 0 : commandBytes);
}
function requireHeaderRoom(slice) {
	if (freeHeaderBytes(slice) < 0) throw new MachsealError("no-header-room", "There is no room for a signature load command", { hint: "Link again with -headerpad 0x100." });
}
function withSignatureRoom(slice, size) {
	const codeLimit = codeLimitOf(slice);
	enforceLimit("machOBytes", codeLimit + size);
	const existing = findCommand(slice, 29);
	const head = Buffer.concat([slice.head], slice.head.length + (existing ? 0 : commandBytes));
	const fields = new Fields(head, slice.encoding);
	const command = fields.part(existing?.offset ?? slice.head.length, commandBytes);
	if (!existing) {
		fields.setU32(16, fields.u32(16) + 1);
		fields.setU32(20, fields.u32(20) + commandBytes);
		command.setU32(0, 29);
		command.setU32(4, commandBytes);
	}
	command.setU32(8, codeLimit);
	command.setU32(12, size);
	const linkedit = linkeditOf(slice);
	const linkeditSize = codeLimit + size - linkedit.offset;
	const { vmsize, filesize } = segmentFields(slice.encoding);
	fields.setWord(linkedit.command.offset + filesize, linkeditSize);
	fields.setWord(linkedit.command.offset + vmsize, roundUp(linkeditSize, linkeditAlignment));
	const kept = Math.min(codeLimit, slice.source.size);
	const endingWith = (tail) => patchSource(slice.source, [headPatch(head), tailPatch(slice, kept, tail)]);
	const padding = Buffer.alloc(codeLimit - kept);
	return {
		code: endingWith(padding),
		withSignature: (superBlob) => endingWith(Buffer.concat([padding, superBlob], padding.length + size))
	};
}
function withoutSignature(slice) {
	const command = findCommand(slice, 29);
	if (!command) return slice.source;
	const padding = codeLimitOf(slice) - (stringTableEnd(slice) ?? 0);
	const end = codeLimitOf(slice) - (padding <= 12 ? padding : 0);
	const head = Buffer.from(slice.head);
	const fields = new Fields(head, slice.encoding);
	const linkedit = linkeditOf(slice);
	const { filesize } = segmentFields(slice.encoding);
	const removed = command.fields.bytes.length;
	fields.setWord(linkedit.command.offset + filesize, end - linkedit.offset);
	fields.setU32(16, fields.u32(16) - 1);
	fields.setU32(20, fields.u32(20) - removed);
	head.copyWithin(command.offset, command.offset + removed).fill(0, head.length - removed);
	return patchSource(slice.source, [headPatch(head), tailPatch(slice, end, new Uint8Array())]);
}
function headPatch(head) {
	return {
		offset: 0,
		remove: head.length,
		insert: head
	};
}
function tailPatch({ source }, offset, insert) {
	return {
		offset,
		remove: source.size - offset,
		insert
	};
}
const machOKind = {
	name: "macho",
	codeKind: "mach-o",
	fileTypes: [{
		noun: "Mach-O code",
		extensions: [],
		detect: (start, source) => isMachOCode(source, start)
	}],
	signature: {
		purpose: "code",
		form: "code-directory",
		remove: removeSliceSignatures
	}
};
function removeSliceSignatures(code, edits) {
	const { tree, machO } = code;
	if (!machO?.slices.some(({ signatureRange }) => signatureRange)) return;
	requireEditable(machO);
	const slices = machO.slices.map((slice) => ({
		...slice,
		source: withoutSignature(slice)
	}));
	edits.write({
		tree,
		path: executablePath(code)
	}, withSlices(machO, slices));
}
function parseEmbeddedInfo(section) {
	return parseDictionary(section.toString("latin1", 0, 6) !== "bplist" ? section.subarray(0, section.findLastIndex(Boolean) + 1) : section);
}
function isFor({ machO }, platforms) {
	return machO?.slices.some(({ platform }) => platforms.includes(platform)) ?? false;
}
function isForMac(code) {
	return isFor(code, [
		0,
		1,
		6
	]);
}
function isDeviceApp(code) {
	return code.kind === "bundle" && isExecutable(code) && isFor(code, [
		2,
		3,
		4,
		11
	]);
}
function signatureFilePath({ layout }, name) {
	return `${layout.root}/${signatureFolder}/${name}`;
}
function ticketPath(code) {
	return code.kind === "bundle" && code.layout.style === "contents" ? `${code.layout.root}/${ticketName}` : void 0;
}
function removeOldSignature(bundle, edits) {
	const draft = edits.draftOf(bundle.tree);
	const folder = `${bundle.layout.root}/${signatureFolder}`;
	if (entryAt(draft, folder)?.kind !== "directory") draft.remove(folder);
	for (const name of [...draft.list(folder).keys()]) draft.remove(`${folder}/${name}`);
	const ticket = ticketPath(bundle);
	if (ticket) draft.remove(ticket);
}
const bundleKind = {
	name: "bundle",
	codeKind: "bundle",
	fileTypes: [],
	signature: {
		purpose: "code",
		form: "code-directory",
		read(bundle) {
			const blobs = blobsFromComponents((name) => {
				const file = fileAt(bundle.tree, signatureFilePath(bundle, name));
				return file && readWhole(file.content, "signatureBytes");
			});
			return blobs.size > 0 ? blobs : void 0;
		},
		remove(bundle, edits) {
			removeSliceSignatures(bundle, edits);
			removeOldSignature(bundle, edits);
			edits.draftOf(bundle.tree).remove(`${bundle.layout.root}/${signatureFolder}`);
		}
	},
	ticket: {
		canHold: (code) => ticketPath(code) !== void 0,
		async read(code) {
			const path = ticketPath(code);
			const file = path === void 0 ? void 0 : fileAt(code.tree, path);
			if (!file || readStart(file.content, 5).toString() === "<?xml") return void 0;
			return readWhole(file.content, "ticketBytes");
		},
		async write(code, ticket, edits) {
			const path = ticketPath(code);
			if (path) edits.write({
				tree: code.tree,
				path
			}, bytesSource(ticket));
		}
	}
};
function entitlementsOf(values) {
	return {
		values,
		der: encodeDerPlist(values),
		xml: encodeXmlPlist(values)
	};
}
function parseEntitlements(fileBytes) {
	enforceLimit("settingsBytes", fileBytes.length);
	let repeats = false;
	try {
		const values = parseDictionary(fileBytes, { onDuplicateKey(key, earlier, later) {
			repeats = true;
			if (isDeepStrictEqual(earlier, later)) return;
			const message = `The entitlement ${JSON.stringify(key)} is given twice, with different values`;
			throw new MachsealError("bad-entitlements", message, { hint: "Remove one of them." });
		} });
		if (repeats || !isKernelReadable(asBuffer(fileBytes).toString("latin1"))) return entitlementsOf(values);
		return {
			values,
			xml: fileBytes,
			der: encodeDerPlist(values)
		};
	} catch (error) {
		if (!(error instanceof MachsealError) || error.code !== "bad-plist") throw error;
		throw new MachsealError("bad-entitlements", error.message, {
			hint: "Entitlements are a property list with one <dict>, saved as UTF-8.",
			cause: error
		});
	}
}
const cleanPrologue = /^(?:<\?xml version="1\.0" encoding="(?:UTF|utf)-8"\?>)?\s*(?:<!DOCTYPE plist [\w "/:.-]*>\s*)?<plist version="1\.0">/;
const cleanParts = /<\/?(?:dict|array|key|string)>|<(?:dict|array|true|false)\/>|<integer>(?:0|-?[1-9]\d*)<\/integer>|<data>[\w+/=\s]*<\/data>|&(?:amp|lt|gt);/g;
const cleanComment = /<!--(?:-?[\t\n -,.-~])*-->/g;
function isKernelReadable(text) {
	if (/<(?:key|string|integer|data)>[^<]*<!--/.test(text)) return false;
	const xml = text.replace(cleanComment, " ");
	const prologue = cleanPrologue.exec(xml)?.[0];
	if (prologue === void 0 || xml.includes("\r")) return false;
	return /^[^<&]*<\/plist>[ \t\n]*$/.test(xml.slice(prologue.length).replace(cleanParts, ""));
}
const wrapperTag = 112;
const dictionaryTag = 176;
function encodeDerPlist(dictionary) {
	return limitedElement(wrapperTag, [encodeValue(1n, ""), encodeValue(dictionary, "")]);
}
function limitedElement(tag, parts) {
	const contents = Buffer.concat(parts);
	enforceLimit("settingsBytes", contents.length);
	return tagged(tag, contents);
}
function encodeValue(value, key) {
	if (isDictionary(value)) {
		const pairs = [...value].sort(([left], [right]) => Buffer.compare(Buffer.from(left), Buffer.from(right))).map((pair) => encodeValue(pair, pair[0]));
		return limitedElement(dictionaryTag, pairs);
	}
	if (isArray(value)) {
		const items = value.map((item) => encodeValue(item, key));
		return limitedElement(derTags.sequence, items);
	}
	if (value instanceof Uint8Array) return limitedElement(derTags.octetString, [value]);
	if (typeof value === "boolean") return limitedElement(derTags.boolean, [Buffer.of(value ? 255 : 0)]);
	if (typeof value === "bigint") return integer$1(value);
	if (typeof value === "string") {
		if (value.includes("\0") || !value.isWellFormed()) throw unsupportedValue(key, "an invalid character");
		return limitedElement(derTags.utf8String, [Buffer.from(value)]);
	}
	throw unsupportedValue(key, value instanceof Date ? "a date" : "a real number");
}
function unsupportedValue(key, what) {
	return new MachsealError("bad-entitlements", `${JSON.stringify(key)} holds ${what}`, { hint: "Use only booleans, plain strings, integers, data, arrays and dictionaries." });
}
function parseDerPlist(bytes) {
	enforceLimit("settingsBytes", bytes.length);
	try {
		const top = wholeElement(bytes);
		const value = decodeValue(top.tag === wrapperTag ? unwrap(top) : top, 1);
		return isDictionary(value) ? value : failDer("the value is not a dictionary");
	} catch (error) {
		if (!(error instanceof MachsealError) || error.code !== "damaged") throw error;
		return failDer("a length is wrong, or it is cut short");
	}
}
function failDer(problem) {
	throw new MachsealError("bad-entitlements", `The DER property list is damaged: ${problem}`, { hint: "Sign the code again, and give its entitlements as a file." });
}
function unwrap(wrapper) {
	const [version, body, ...extra] = elementsOf(wrapper);
	if (!version || !body || extra.length > 0) failDer("expected a version and a dictionary");
	return decodeValue(version, 1) === 1n ? body : failDer("the version is not 1");
}
function elementsOf(parent) {
	if (parent.bytes[1] === 128) failDer("a length is wrong");
	return childrenOf(parent, parent.tag);
}
function decodeValue(element, depth) {
	const { tag, contents } = element;
	enforceLimit("plistDepth", depth);
	switch (tag) {
		case derTags.boolean: return contents.length === 1 ? contents[0] !== 0 : failDer("a boolean has the wrong size");
		case derTags.integer:
			if (contents.length < 1 || contents.length > 9) failDer("an integer has the wrong size");
			return BigInt.asIntN(contents.length * 8, BigInt(`0x${toHex(contents)}`));
		case derTags.octetString: return contents;
		case derTags.utf8String: return isUtf8(contents) ? contents.toString() : failDer("a string is not UTF-8");
		case derTags.sequence: return elementsOf(element).map((item) => decodeValue(item, depth + 1));
		case derTags.set:
		case dictionaryTag: return decodeDictionary(element, depth);
		default: return failDer(`a value has the unknown type 0x${tag.toString(16)}`);
	}
}
function decodeDictionary(dictionary, depth) {
	const entries = new Map();
	for (const element of elementsOf(dictionary)) {
		if (element.tag !== derTags.sequence) failDer("an entry is not a sequence");
		const [key, value, ...extra] = elementsOf(element).map((part) => decodeValue(part, depth + 1));
		if (typeof key !== "string" || value === void 0 || extra.length > 0) failDer("an entry is not a key and a value");
		if (entries.has(key)) failDer(`${JSON.stringify(key)} comes twice`);
		entries.set(key, value);
	}
	return entries;
}
function directorySlot(index) {
	return index === 0 ? slots.codeDirectory : slots.firstAlternateDirectory + index - 1;
}
function parseSignature(blobs) {
	const directories = [];
	for (let index = 0; index < 6; index++) {
		const blob = blobs.get(directorySlot(index));
		if (!blob) break;
		directories.push(parseCodeDirectory(blob));
	}
	const best = strongestOf(directories);
	if (!best) throw damaged("The signature has no CodeDirectory");
	if (new Set(directories.map(({ hashType }) => hashType)).size < directories.length) throw damaged("The signature has two CodeDirectories of one hash type");
	return {
		blobs,
		directories,
		best
	};
}
function isAdHoc({ best }) {
	return (best.flags & codeFlags.adhoc) !== 0;
}
function isLinkerSigned({ best }) {
	return (best.flags & codeFlags["linker-signed"]) !== 0;
}
function boundBlob({ blobs, best }, slot) {
	return best.specialHashes.has(slot) ? blobs.get(slot) : void 0;
}
function cmsOf({ blobs }) {
	const blob = blobs.get(slots.cms);
	const cms = blob && unwrapBlob(0xfade0b01, blob);
	return cms?.length ? cms : void 0;
}
function entitlementsXmlOf(signature) {
	const blob = boundBlob(signature, slots.entitlements);
	return blob && unwrapBlob(0xfade7171, blob);
}
function entitlementValuesOf(signature) {
	const der = boundBlob(signature, slots.derEntitlements);
	if (der) return parseDerPlist(unwrapBlob(CSMAGIC_EMBEDDED_DER_ENTITLEMENTS, der));
	const xml = entitlementsXmlOf(signature);
	return xml && parseDictionary(xml);
}
function requirementsOf(signature) {
	const blob = boundBlob(signature, slots.requirements);
	return blob ? decodeRequirementSet(blob) : new Map();
}
const constraintKinds = [
	"launchConstraintSelf",
	"launchConstraintParent",
	"launchConstraintResponsible",
	"libraryConstraint"
];
function compileConstraint(fileBytes) {
	const given = parseDictionary(fileBytes);
	const envelope = new Map([
		["ccat", 0n],
		["comp", 1n],
		["reqs", given],
		["vers", 1n]
	]);
	const whole = given.has("reqs") ? new Map([...envelope, ...given]) : envelope;
	return wrapBlob(CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT, encodeDerPlist(whole));
}
function decodeConstraint(blob) {
	return parseDerPlist(unwrapBlob(CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT, blob));
}
const trailerBytes = 512;
const kUDIFSignature = "koly";
const udifVersion = 4;
const CRC32 = 2;
const at = {
	version: 4,
	headerSize: 8,
	flags: 12,
	data: 24,
	resourceFork: 40,
	segmentCount: 60,
	dataChecksum: 80,
	plist: 216,
	signature: 296,
	masterChecksum: 352,
	variant: 488,
	sectors: 492
};
function looksLikeUdif(source) {
	if (source.size < trailerBytes) return false;
	const start = readBytes(source, source.size - trailerBytes, 8);
	return start.toString("latin1", 0, 4) === kUDIFSignature && start.readUInt32BE(at.version) === udifVersion;
}
function describeUnreadableImage(source) {
	const start = readStart(source, 8).toString("latin1");
	const end = source.size < 8 ? "" : readBytes(source, source.size - 8, 8).toString("latin1");
	if (start === "encrcdsa" || end === "cdsaencr") return "The disk image is encrypted";
	return start.startsWith("sprs") ? "The disk image is a sparse image" : void 0;
}
function unreadableImage(message) {
	return new MachsealError("unsupported", message, { hint: "Make the image from the app with `machseal package`, or on a Mac with `hdiutil create -format UDZO -fs HFS+`." });
}
function readCrc(bytes, offset) {
	const type = bytes.readUInt32BE(offset);
	if (type === CRC32) return bytes.readUInt32BE(offset + 8);
	if (type === 0) return void 0;
	throw unreadableImage(`The disk image has a checksum of type ${type}, which is not CRC-32`);
}
function writeCrc(bytes, offset, crc) {
	bytes.writeUInt32BE(CRC32, offset);
	bytes.writeUInt32BE(32, offset + 4);
	bytes.writeUInt32BE(crc, offset + 8);
}
function readSpan(bytes, offset) {
	return {
		offset: readUint64(bytes, offset),
		length: readUint64(bytes, offset + 8)
	};
}
function writeSpan(bytes, offset, span) {
	writeUint64(bytes, offset, span.offset);
	writeUint64(bytes, offset + 8, span.length);
}
function locateTrailer(source) {
	if (!looksLikeUdif(source)) throw damaged("The disk image has no trailer: it may be cut short");
	const start = source.size - trailerBytes;
	const bytes = readBytes(source, start, trailerBytes);
	const codeLimit = readSpan(bytes, at.signature).offset || start;
	if ([
		at.data,
		at.resourceFork,
		at.plist
	].map((field) => readSpan(bytes, field)).some(({ offset, length }) => length > 0 && offset + length > codeLimit) || codeLimit > start) throw damaged("The disk image's trailer points outside its contents");
	return {
		bytes,
		codeLimit
	};
}
function readTrailer(source) {
	const { bytes } = locateTrailer(source);
	return {
		data: readSpan(bytes, at.data),
		resourceFork: readSpan(bytes, at.resourceFork),
		plist: readSpan(bytes, at.plist),
		segmentCount: bytes.readUInt32BE(at.segmentCount),
		dataCrc: readCrc(bytes, at.dataChecksum),
		masterCrc: readCrc(bytes, at.masterChecksum)
	};
}
function encodeTrailer(plist, masterCrc, sectors) {
	const bytes = Buffer.alloc(trailerBytes);
	bytes.write(kUDIFSignature, "latin1");
	bytes.writeUInt32BE(udifVersion, at.version);
	bytes.writeUInt32BE(trailerBytes, at.headerSize);
	bytes.writeUInt32BE(1, at.flags);
	writeSpan(bytes, at.data, {
		offset: 0,
		length: plist.offset
	});
	writeSpan(bytes, at.plist, plist);
	writeCrc(bytes, at.masterChecksum, masterCrc);
	bytes.writeUInt32BE(1, at.variant);
	writeUint64(bytes, at.sectors, sectors);
	return bytes;
}
function locateSignature(source) {
	const { bytes, codeLimit } = locateTrailer(source);
	const { offset, length } = readSpan(bytes, at.signature);
	writeSpan(bytes, at.signature, {
		offset: codeLimit,
		length: 0
	});
	if (offset === 0) return {
		codeLimit,
		trailerForSigning: bytes
	};
	const gap = source.size - trailerBytes - codeLimit;
	if (gap < 8 || length !== gap || readBytes(source, codeLimit, 8).readUInt32BE(4) !== gap) throw damaged("The disk image's signature is not as long as its trailer says");
	enforceLimit("signatureBytes", gap);
	return {
		codeLimit,
		signature: readBytes(source, codeLimit, gap),
		trailerForSigning: bytes
	};
}
function signaturePatches(source, superblob) {
	const { bytes, codeLimit } = locateTrailer(source);
	const span = superblob ? {
		offset: codeLimit,
		length: superblob.length
	} : {
		offset: 0,
		length: 0
	};
	writeSpan(bytes, at.signature, span);
	const insert = superblob ? Buffer.concat([superblob, bytes]) : bytes;
	return [{
		offset: codeLimit,
		remove: source.size - codeLimit,
		insert
	}];
}
const imageStarts = [
	"x",
	"x^",
	"x\u009C",
	"x\u00DA",
	"BZh",
	"bvx",
	"\u00FD7zXZ",
	"\0".repeat(32)
];
const imageName = /\.dmg$/i;
function readBlobs({ file }) {
	const { signature } = locateSignature(file.content);
	return signature && decodeSuperBlob(asBuffer(signature));
}
function checkedBlobs(code) {
	const blobs = readBlobs(code);
	return blobs && parseSignature(blobs).blobs;
}
const dmgKind = {
	name: "dmg",
	codeKind: "disk-image",
	fileTypes: [{
		noun: "a disk image",
		extensions: ["dmg"],
		detect: (_, source) => looksLikeUdif(source)
	}],
	notary: { extension: "dmg" },
	couldBe: (path, start) => imageName.test(path) || imageStarts.some((text) => startsWith(start, text)),
	refuseUnreadable(path, source) {
		const problem = describeUnreadableImage(source);
		if (problem) throw unreadableImage(problem);
		if (imageName.test(path)) locateSignature(source);
	},
	open: async (source, context) => (await import("./kinds-dmg-reader.js")).openDiskImage(source, context),
	signature: {
		purpose: "code",
		form: "code-directory",
		isOptional: true,
		trailer: {
			locate: locateSignature,
			patches: signaturePatches
		},
		read: readBlobs,
		remove(code, edits) {
			const { content } = code.file;
			const patches = signaturePatches(content, void 0);
			if (patches.some(({ remove, insert }) => remove !== insert.length)) edits.write(code, patchSource(content, patches));
		}
	},
	ticket: {
		async read(code) {
			const blob = checkedBlobs(code)?.get(slots.ticket);
			return blob && unwrapBlob(0xfade0b01, blob);
		},
		async write(code, ticket, edits) {
			const { content } = code.file;
			const blobs = new Map(checkedBlobs(code));
			blobs.set(slots.ticket, wrapBlob(CSMAGIC_BLOBWRAPPER, ticket));
			edits.write(code, patchSource(content, signaturePatches(content, encodeSuperBlob(blobs))));
		}
	}
};
const xarMagic = "xar!";
function looksLikeXar(start) {
	return startsWith(start, xarMagic);
}
const openings = [
	"PK",
	"PK",
	"JM\0PK"
];
function looksLikeZip(start) {
	return openings.some((opening) => startsWith(start, opening));
}
async function readPackageSignature({ file }) {
	return (await import("./formats-xar-signature.js")).readXarSignature(file.content);
}
function packageTicketHash({ checksum }) {
	return {
		hashType: checksum.hash === "sha1" ? 1 : 2,
		hash: checksum.stored.subarray(0, 20)
	};
}
const pkgKind = {
	name: "pkg",
	codeKind: "package",
	fileTypes: [{
		noun: "a package",
		extensions: ["pkg"],
		detect: looksLikeXar
	}],
	notary: { extension: "pkg" },
	open: async (source, context) => (await import("./kinds-pkg-reader.js")).openPackage(source, context),
	signature: {
		purpose: "package",
		form: "xar",
		async remove(code, edits) {
			const { prepareXarSignature, signatureElements } = await import("./formats-xar-signature.js");
			const { readXar } = await import("./formats-xar-toc.js").then((n) => n.v);
			const { content } = code.file;
			const { rsa, cms } = signatureElements(readXar(content).toc);
			const patches = (rsa ?? cms) && prepareXarSignature(content, void 0).patches();
			if (patches) edits.write(code, patchSource(content, patches));
		}
	},
	ticket: {
		async hash(code) {
			const signature = await readPackageSignature(code);
			return signature.rsa && packageTicketHash(signature);
		},
		read: async (code) => (await readPackageSignature(code)).ticket,
		async write(code, ticket, edits) {
			const { stapleXar } = await import("./formats-xar-signature.js");
			const { content } = code.file;
			edits.write(code, patchSource(content, stapleXar(content, ticket)));
		}
	}
};
const [FHCRC, FEXTRA, FNAME, FCOMMENT] = [
	2,
	4,
	8,
	16
];
const fixedBytes = 10;
function looksLikeGzip(start) {
	return start[0] === 31 && start[1] === 139 && start[2] === 8;
}
function gzipHeader(source) {
	const flags = readBytes(source, 3, 1).readUInt8();
	let size = fixedBytes;
	if (flags & FEXTRA) size += 2 + readBytes(source, size, 2).readUInt16LE();
	if (flags & FNAME) size = afterText(source, size);
	if (flags & FCOMMENT) size = afterText(source, size);
	return sliceSource(source, 0, flags & FHCRC ? size + 2 : size);
}
function statedGzipSize(source) {
	return readBytes(source, source.size - 4, 4).readUInt32LE();
}
function encodeGzipTrailer(crc, size) {
	const trailer = Buffer.alloc(8);
	trailer.writeUInt32LE(crc);
	trailer.writeUInt32LE(size % 2 ** 32, 4);
	return trailer;
}
function afterText(source, start) {
	for (let offset = start;;) {
		const chunk = readBytes(source, offset, Math.max(1, Math.min(4096, source.size - offset)));
		if (chunk.includes(0)) return offset + chunk.indexOf(0) + 1;
		offset += chunk.length;
	}
}
const blockBytes = 512;
const fieldRanges = {
	name: [0, 100],
	mode: [100, 108],
	uid: [108, 116],
	gid: [116, 124],
	size: [124, 136],
	mtime: [136, 148],
	checksum: [148, 156],
	type: [156, 157],
	linkName: [157, 257],
	magic: [257, 263],
	version: [263, 265],
	prefix: [345, 500]
};
const tarTypes = {
	file: "0",
	hardLink: "1",
	symlink: "2",
	directory: "5",
	pax: "x",
	longName: "L",
	longLinkName: "K",
	sparse: "S"
};
function bytesOf(block, field) {
	return block.subarray(...fieldRanges[field]);
}
function textUpToNul(bytes) {
	return decodeName(upToNul(bytes));
}
function textAt(block, field) {
	return textUpToNul(bytesOf(block, field));
}
function numberAt(block, field) {
	const bytes = bytesOf(block, field);
	const first = bytes.readUInt8();
	if (first & 128) return bytes.subarray(1).reduce((sum, byte) => sum * 256 + byte, first << 25 >> 25);
	const digits = textUpToNul(bytes).trim();
	if (!/^[0-7]*$/.test(digits)) throw damaged(`A tar header\u2019s ${field} is not a number`);
	return Number.parseInt(digits || "0", 8);
}
function prefixAt(block) {
	return textAt(block, "magic") === "ustar" ? textAt(block, "prefix") : "";
}
function nameAt(block) {
	const prefix = prefixAt(block);
	return `${prefix}${prefix && "/"}${textAt(block, "name")}`;
}
function checksumOf(block) {
	const sum = (bytes) => bytes.reduce((total, byte) => total + byte, 0);
	return sum(block.subarray(0, blockBytes)) - sum(bytesOf(block, "checksum")) + 256;
}
function hasValidChecksum(block) {
	const first = block[fieldRanges.checksum[0]] ?? 0;
	if (first < 32 || first > 55) return false;
	const digits = /^ *([0-7]+)[ \0]/.exec(bytesOf(block, "checksum").toString("latin1"))?.[1];
	return digits !== void 0 && Number.parseInt(digits, 8) === checksumOf(block);
}
function looksLikeTar(start) {
	if (start.length < blockBytes) return false;
	const [at] = fieldRanges.magic;
	return startsWith(start, "ustar\0", at) || startsWith(start, "ustar  \0", at) || hasValidChecksum(start);
}
function withHeaderFields(block, values) {
	const copy = Buffer.from(block);
	for (const [field, value] of Object.entries(values)) {
		const bytes = bytesOf(copy, field).fill(0);
		if (typeof value === "string") encodeName(value).copy(bytes);
		else if (value < 8 ** (bytes.length - 1)) bytes.write(value.toString(8).padStart(bytes.length - 1, "0"));
		else bytes.fill(128, 0, 1).writeUIntBE(value, bytes.length - 6, 6);
	}
	bytesOf(copy, "checksum").write(`${checksumOf(copy).toString(8).padStart(6, "0")}\0 `);
	return copy;
}
function fitsField(field, text) {
	const [start, end] = fieldRanges[field];
	return encodeName(text).length <= end - start;
}
function parsePax(bytes) {
	const records = new Map();
	for (let rest = bytes; rest.length > 0 && rest[0] !== 0;) {
		const [lead = "", length] = /^(\d+) /.exec(rest.toString("latin1", 0, 12)) ?? [];
		const record = rest.subarray(lead.length, Number(length));
		const equals = record.indexOf("=");
		if (equals < 1 || Number(length) > rest.length || record.at(-1) !== 10) throw damaged("A pax header of the tar is malformed");
		records.set(decodeName(record.subarray(0, equals)), record.subarray(equals + 1, -1));
		rest = rest.subarray(Number(length));
	}
	return records;
}
function encodePax(records) {
	return Buffer.concat([...records].flatMap(([key, value]) => {
		const body = Buffer.concat([
			encodeName(` ${key}=`),
			value,
			Buffer.from("\n")
		]);
		const length = body.length + String(body.length + String(body.length).length).length;
		return [Buffer.from(String(length)), body];
	}));
}
function attributeOf(key, value) {
	const [, writer, name] = /^(SCHILY|LIBARCHIVE)\.xattr\.(.+)/s.exec(key) ?? [];
	if (name === void 0) return void 0;
	return [name, writer === "SCHILY" ? value : Buffer.from(value.toString("latin1"), "base64")];
}
const zeroBlock = Buffer.alloc(blockBytes);
const noRecords = new Map();
const withoutData = /[1-6]/;
const paxKeys = {
	[tarTypes.longName]: "path",
	[tarTypes.longLinkName]: "linkpath"
};
function readMember(tar, start) {
	let pax = noRecords;
	for (let offset = start, headers = 0; headers < 8; headers++) {
		const block = offset === tar.size ? zeroBlock : readBytes(tar, offset, blockBytes);
		if (headers === 0 && block.equals(zeroBlock)) return void 0;
		if (!hasValidChecksum(block)) throw damaged(`The tar header at byte ${offset} is corrupt`);
		const type = textAt(block, "type") || tarTypes.file;
		const longKey = paxKeys[type];
		const isExtension = type === tarTypes.pax || longKey !== void 0;
		const claimed = (isExtension ? void 0 : paxNumber(pax, "size")) ?? numberAt(block, "size");
		const size = withoutData.test(type) ? 0 : Math.floor(claimed);
		const data = sliceSource(tar, offset + blockBytes, size);
		offset += blockBytes + roundUp(size, blockBytes);
		if (!isExtension) {
			const record = sliceSource(tar, start, offset - start);
			return {
				...describe(block, type, pax),
				data,
				record
			};
		}
		const bytes = readWhole(data, "attributeBytes");
		const more = longKey ? new Map([[longKey, upToNul(bytes)]]) : parsePax(bytes);
		pax = new Map([...pax, ...more]);
	}
	throw damaged(`The tar entry at byte ${start} has too many headers`);
}
function describe(block, type, pax) {
	const [path, linkPath, mtime] = [
		pax.get("path"),
		pax.get("linkpath"),
		paxNumber(pax, "mtime")
	];
	const name = path ? decodeName(path) : nameAt(block);
	if (type === tarTypes.sparse || [...pax.keys()].some((key) => key.startsWith("GNU.sparse."))) throw new MachsealError("unsupported", `The entry ${JSON.stringify(name)} is a sparse file`, { hint: "Make the tar again: without --sparse for GNU tar, with --no-read-sparse for bsdtar." });
	return {
		block,
		type: type === tarTypes.file && name.endsWith("/") ? tarTypes.directory : type,
		name,
		linkName: linkPath ? decodeName(linkPath) : textAt(block, "linkName"),
		mode: numberAt(block, "mode") & 4095,
		mtime: (mtime ?? numberAt(block, "mtime")) * 1e3,
		pax
	};
}
function paxNumber(pax, key) {
	const text = pax.get(key)?.toString();
	if (text && !/^-?\d+(\.\d*)?$/.test(text)) throw damaged(`A pax header\u2019s ${key} is not a number`);
	return text ? Number(text) : void 0;
}
function encodeMember(description, data) {
	const { type, name, linkName, mode } = description;
	const isRenamed = nameAt(description.block) !== name;
	const block = withHeaderFields(description.block, {
		...isRenamed && {
			name,
			prefix: ""
		},
		type,
		linkName,
		mode,
		size: data.size,
		mtime: Math.max(0, Math.floor(description.mtime / 1e3))
	});
	const pax = new Map(description.pax);
	for (const key of [
		"size",
		"mtime",
		"path",
		"linkpath"
	]) pax.delete(key);
	if (nameAt(block) !== name) pax.set("path", encodeName(name));
	if (!fitsField("linkName", linkName)) pax.set("linkpath", encodeName(linkName));
	if (pax.size === 0) return padded(block, data);
	const records = bytesSource(encodePax(pax));
	const extension = {
		name: "PaxHeader",
		prefix: "",
		linkName: "",
		type: tarTypes.pax
	};
	const posix = {
		magic: "ustar",
		version: "00"
	};
	return [...padded(withHeaderFields(block, {
		...extension,
		...posix,
		size: records.size
	}), records), ...padded(withHeaderFields(block, {
		...posix,
		prefix: prefixAt(block)
	}), data)];
}
function padded(block, data) {
	return [
		bytesSource(block),
		data,
		zeroSource(roundUp(data.size, blockBytes) - data.size)
	];
}
const tarKind = {
	name: "tar",
	codeKind: "archive",
	fileTypes: [{
		noun: "gzip data",
		extensions: ["gz", "tgz"],
		detect: looksLikeGzip
	}, {
		noun: "a tar archive",
		extensions: ["tar"],
		detect: looksLikeTar
	}],
	wrapperExtensions: [
		"tar",
		"tgz",
		"tar.gz"
	],
	async open(source, context, options) {
		return looksLikeGzip(readStart(source, 512)) ? (await import("./kinds-tar-gzip.js")).openGzip(source, context, options) : (await import("./kinds-tar-archive.js")).openTar(source, context, options);
	}
};
const otherCompressions = [
	{
		name: "xz",
		magic: /^fd377a585a00/
	},
	{
		name: "bzip2",
		magic: /^425a683[1-9]/
	},
	{
		name: "zstd",
		magic: /^28b52ffd/
	}
];
function unsupportedCompression(source, path) {
	const start = readStart(source, 512).toString("hex");
	const name = otherCompressions.find(({ magic }) => magic.test(start))?.name;
	if (!name) return void 0;
	return new MachsealError("unsupported", `It is compressed with ${name}, which is not read`, {
		path,
		hint: `Decompress it first with \`${name} -d\`, or make the archive a .tar.gz or a .zip.`
	});
}
const xipKind = {
	...pkgKind,
	name: "xip",
	fileTypes: [{
		noun: "a XIP",
		extensions: ["xip"],
		detect: looksLikeXar
	}]
};
const kinds = [
	machOKind,
	bundleKind,
	{
		name: "zip",
		codeKind: "archive",
		fileTypes: [{
			noun: "a zip",
			extensions: [
				"zip",
				"ipa",
				"jar",
				"jmod",
				"whl"
			],
			detect: looksLikeZip
		}],
		wrapperExtensions: ["zip"],
		notary: {
			extension: "zip",
			takes: (source) => startsWith(readStart(source, 4), "PK")
		},
		open: async (...given) => (await import("./kinds-zip-reader.js").then((n) => n.n)).openWantedZip(...given)
	},
	tarKind,
	pkgKind,
	xipKind,
	dmgKind
];
function detects({ fileTypes }, start, source) {
	return fileTypes.some(({ detect }) => detect(start, source));
}
function kindOfFile(source, start = readStart(source, 512)) {
	return kinds.find((kind) => detects(kind, start, source));
}
function isPlainData(path, start, source) {
	return !kinds.some((kind) => kind.couldBe?.(path, start) ?? detects(kind, start, source));
}
function refuseUnreadableContainer(path, source) {
	for (const kind of kinds) kind.refuseUnreadable?.(path, source);
}
function kindOfCode({ kind }) {
	return kind === "archive" ? void 0 : kinds.find(({ codeKind }) => codeKind === kind);
}
function extensionPattern(extensions) {
	return new RegExp(`(?<=.)\\.(${extensions.join("|").replaceAll(".", "\\.")})$`, "i");
}
const typesByExtension = new Map(kinds.flatMap((kind) => kind.fileTypes.flatMap((type) => type.extensions.map((extension) => [extension, {
	kind,
	type,
	extension
}]))));
function claimedType(path) {
	const dot = path.lastIndexOf(".");
	return dot < 0 ? void 0 : typesByExtension.get(path.slice(dot + 1).toLowerCase());
}
async function openContainer(kind, name, source, context) {
	const budget = new UnpackBudget(context.packed.bytes);
	budget.admit(source.size);
	return kind?.open?.(source, context, {
		name,
		budget
	});
}
function newSearch(context, depth, resourceCache = new ResourceCache(isPlainData)) {
	return {
		context,
		archiveDepth: 0,
		budget: new UnpackBudget(context.packed.bytes),
		resourceCache,
		depth
	};
}
async function openCode(place, context, depth, cache) {
	const search = newSearch(context, depth, cache);
	const entry = entryAt(place.tree, place.path);
	if (entry?.kind === "file") return [await openFile(place, entry, search) ?? {
		...place,
		kind: "file",
		file: entry
	}];
	const codes = isBundleFolder(place) ? [await openBundle(place, search)] : await searchFolder(place, search);
	if (depth === "everything") cache?.hashAhead(context.signal);
	return codes;
}
async function openNested(place, entry, context) {
	if (entry.kind === "file") return {
		...place,
		kind: "file",
		file: entry
	};
	return openBundle(place, newSearch(context));
}
function unreadable(place, thrown) {
	return {
		...place,
		kind: "unreadable",
		error: defectOf(withDetails(thrown, { path: place.label }))
	};
}
async function searchFolder(folder, search) {
	enforceLimit("folderDepth", folder.path.split("/").length, folder.label);
	const { tree } = folder;
	const { isBundled, resourceCache } = search;
	const layout = search.within?.layout;
	const found = [];
	for (const [name, entry] of tree.list(folder.path)) {
		if (isBundled && entry.kind === "file" && resourceCache.isKnownData(entry.content)) continue;
		if (shouldYield()) await yieldToEventLoop(search.context.signal);
		const place = {
			tree,
			path: joinPath(folder.path, name),
			label: `${folder.label}/${name}`
		};
		if (place.path === layout?.executable) continue;
		if (entry.kind === "file") {
			const code = await openFile(place, entry, search);
			if (code) found.push(code);
		} else if (entry.kind === "directory") {
			const isOurs = layout ? folder.path === layout.root && name === "_CodeSignature" : isStagingName(name);
			for (const code of isOurs ? [] : await openFolder(place, search)) found.push(code);
		}
	}
	return found;
}
async function openFile(place, file, search) {
	let countsAsData;
	try {
		const { isBundled, depth, resourceCache } = search;
		const { content } = file;
		const start = isBundled ? resourceCache.startUnlessData(place.path, content) : readStart(content, 512);
		if (!start) return void 0;
		const kind = kindOfFile(content, start);
		if (kind?.codeKind === "mach-o") return {
			...place,
			kind: "mach-o",
			file,
			machO: parseMachO(content)
		};
		if (depth === "no-containers" && (isBundled || kind?.codeKind === "archive")) return void 0;
		countsAsData = isBundled || kind?.codeKind === "archive";
		if (kind?.codeKind === "archive") return await openArchive(place, file, kind.open, search);
		if (!kind?.open) return void refuseUnreadableContainer(place.path, content);
		return await withContents({
			...place,
			kind: kind.codeKind,
			file,
			isBundled,
			children: []
		}, kind.open, search);
	} catch (error) {
		const code = unreadable(place, error);
		return {
			...code,
			isData: countsAsData && isNested(search) && code.error.code !== "bad-bundle"
		};
	}
}
function isNested({ isBundled, archiveDepth }) {
	return isBundled || archiveDepth > 0;
}
function enter({ content }, search) {
	const archiveDepth = search.archiveDepth + 1;
	enforceLimit("archiveDepth", archiveDepth);
	if (archiveDepth === 1) search.budget.admit(content.size);
	return {
		...search,
		archiveDepth,
		within: void 0
	};
}
function searchContainer({ label }, { tree }, inside) {
	return searchFolder({
		tree,
		path: "",
		label
	}, inside);
}
async function openArchive(place, file, open, search) {
	const { context, budget, isBundled } = search;
	const inside = enter(file, search);
	const wants = isNested(search) || parentOf(place.path) !== "" ? mayBeCode : void 0;
	const container = await open(file.content, context, {
		name: nameOf(place.path),
		budget,
		wants
	});
	if (!container) return void 0;
	const found = await searchContainer(place, container, inside);
	const children = isBundled ? found.filter(holdsMachO) : found;
	const [first] = children;
	if (first || !isBundled) requireRootIsNoBundle(container.tree, place.label);
	const isLost = (code) => code.kind === "unreadable" && isContainer(code);
	if (first?.kind === "unreadable" && !isNested(search) && children.every(isLost)) throw first.error;
	return first && {
		...place,
		kind: "archive",
		container,
		...foldHardLinks(children)
	};
}
async function withContents(outside, open, search) {
	if (search.depth === "outsides" || search.depth === "no-containers") return outside;
	const { context, budget } = search;
	context.report({
		type: "step",
		message: `Opening ${outside.label}`
	});
	try {
		const inside = enter(outside.file, search);
		const container = await open(outside.file.content, context, {
			name: nameOf(outside.path),
			budget
		});
		if (!container) return outside;
		budget.spendOn(container.tree);
		requireRootIsNoBundle(container.tree, outside.label);
		const found = await searchContainer(outside, container, inside);
		return {
			...outside,
			container,
			children: outside.isBundled ? found.filter(holdsMachO) : found
		};
	} catch (error) {
		if (outside.isBundled) throw error;
		return {
			...outside,
			unopened: defectOf(withDetails(error, { path: outside.label }))
		};
	}
}
async function openFolder(place, search) {
	const role = folderRole(place, search);
	if (role === "bundle") return [await openBundle(place, search)];
	const inside = await searchFolder(place, search);
	return role === "broken-bundle" && inside.length > 0 ? [await openBundle(place, search)] : inside;
}
async function openBundle(place, search) {
	try {
		const layout = readLayout(place.tree, place.path, place.label);
		if (!layout) throw badBundle("The bundle has neither an Info.plist nor an executable where macOS looks for them", "An app keeps its Info.plist in Contents, and a framework in Resources.");
		const file = regularFile(place.tree, layout.executable);
		const machO = isMachOCode(file.content) ? parseMachO(file.content) : void 0;
		const within = {
			layout,
			match: ruleMatcher(defaultRules(layout.resources).rules2)
		};
		const { resourceCache, context } = search;
		if (!search.within) await resourceCache.readSmallFiles(place.tree, place.path, context.signal);
		const children = await searchFolder(placeAt(place, layout.root), {
			...search,
			within,
			isBundled: true
		});
		const otherVersions = await openOtherVersions(place, layout, search);
		return {
			...place,
			kind: "bundle",
			layout,
			file,
			machO,
			children,
			otherVersions,
			resourceCache
		};
	} catch (error) {
		return unreadable(place, error);
	}
}
async function openOtherVersions(place, layout, search) {
	const versions = `${place.path}/Versions`;
	const others = [];
	for (const [name, { kind }] of layout.style === "versioned" ? place.tree.list(versions) : []) {
		const path = `${versions}/${name}`;
		if (kind !== "directory" || path === layout.root) continue;
		others.push(await openBundle(placeAt(place, path), search));
	}
	return others;
}
const pageBytes = 4096;
function mayBeCode({ path, size = pageBytes, peek }) {
	if (size < pageBytes && path.endsWith(".class")) return false;
	const start = /\/Info\.plist$/i.test(path) || claimedType(path)?.kind.couldBe !== void 0 ? void 0 : peek();
	return !start || !isPlainData(path, start, bytesSource(start));
}
function holdsMachO(code) {
	return allCode([code]).some((inner) => !isSignable(inner) || inner.machO);
}
function foldHardLinks(found) {
	const firstNames = new Map();
	const hardLinks = new Map();
	for (const code of found) {
		if (code.kind !== "mach-o") continue;
		const first = firstNames.get(code.file);
		if (first === void 0) firstNames.set(code.file, code.path);
		else hardLinks.set(code.path, first);
	}
	return {
		children: found.filter(({ path }) => !hardLinks.has(path)),
		hardLinks
	};
}
const S_IFMT = 61440;
const S_IFDIR = 16384;
const S_IFREG = 32768;
const S_IFLNK = 40960;
const UF_HIDDEN = 32768;
const finderInfoName = "com.apple.FinderInfo";
const resourceForkName = "com.apple.ResourceFork";
function isFolder(inode) {
	return (inode.mode & S_IFMT) === S_IFDIR;
}
function addToGroup(groups, key, value) {
	const group = groups.get(key);
	if (group) group.push(value);
	else groups.set(key, [value]);
}
const ADH_MAGIC_AND_VERSION = Buffer.from("0005160700020000", "hex");
const ADH_MACOSX = "Mac OS X        ";
const AD_RESOURCE = 2;
const AD_FINDERINFO = 9;
const FINDERINFOSIZE = 32;
const RF_EMPTY_TAG = "This resource fork intentionally left blank";
const partsStart = 26;
const finderInfoStart = 50;
const tableStart = 120;
const nameOffset = 11;
const longestNameBytes = 254;
function looksLikeAppleDouble(start) {
	return ADH_MAGIC_AND_VERSION.equals(start.subarray(0, ADH_MAGIC_AND_VERSION.length));
}
function parseAppleDouble(bytes) {
	const file = asBuffer(bytes);
	if (!looksLikeAppleDouble(file) || file.length < partsStart) return void 0;
	const parts = new Map();
	for (let index = 0; index < file.readUInt16BE(24); index++) {
		const at = partsStart + 12 * index;
		const part = at + 12 <= file.length && rangeAt(file, at + 4);
		if (!part) return void 0;
		parts.set(file.readUInt32BE(at), part);
	}
	const finderPart = parts.get(AD_FINDERINFO) ?? Buffer.alloc(FINDERINFOSIZE);
	const listed = finderPart.length >= FINDERINFOSIZE && readTable(file, finderPart);
	if (!listed) return void 0;
	const attributes = new Map(listed);
	const finderInfo = finderPart.subarray(0, FINDERINFOSIZE);
	if (finderInfo.some((byte) => byte !== 0)) attributes.set(finderInfoName, finderInfo);
	const fork = parts.get(AD_RESOURCE);
	if (fork?.length && !isPlaceholder(fork)) attributes.set(resourceForkName, fork);
	return attributes;
}
function rangeAt(file, at) {
	const start = file.readUInt32BE(at);
	const end = start + file.readUInt32BE(at + 4);
	return end <= file.length ? file.subarray(start, end) : void 0;
}
function isPlaceholder(fork) {
	return fork.length === 286 && fork.includes(RF_EMPTY_TAG);
}
function readTable(file, finderPart) {
	if (!(finderPart.length >= 70 && file.toString("latin1", 84, 88) === "ATTR") || file.length < tableStart) return [];
	const attributes = [];
	let valueBytes = 0;
	for (let at = tableStart; attributes.length < file.readUInt16BE(118);) {
		const nameLength = file[at + nameOffset - 1];
		const nameEnd = at + nameOffset + (nameLength ?? 0);
		const value = nameLength && file[nameEnd - 1] === 0 && rangeAt(file, at);
		if (!value) return void 0;
		attributes.push([decodeName(file.subarray(at + nameOffset, nameEnd - 1)), value]);
		valueBytes += value.length;
		at = roundUp(nameEnd, 4);
	}
	return valueBytes <= file.length ? attributes : void 0;
}
function encodeAppleDouble(attributes) {
	const listed = [...attributes].filter(([name]) => name !== "com.apple.FinderInfo" && name !== "com.apple.ResourceFork").map(([name, value]) => ({
		name: encodeName(name),
		value
	})).sort((left, right) => left.name.compare(right.name));
	const rowBytes = (name) => roundUp(nameOffset + name.length + 1, 4);
	const dataStart = listed.reduce((end, { name }) => end + rowBytes(name), tableStart);
	const head = Buffer.alloc(dataStart);
	let [row, end] = [tableStart, dataStart];
	for (const { name, value } of listed) {
		if (name.length > longestNameBytes) throw new MachsealError("unsupported", `The attribute name ${name} is too long for a Mac`, { hint: "Remove the attribute." });
		head.writeUInt32BE(end, row);
		head.writeUInt32BE(value.length, row + 4);
		head.writeUInt8(name.length + 1, row + nameOffset - 1);
		name.copy(head, row + nameOffset);
		row += rowBytes(name);
		end += value.length;
	}
	const fork = attributes.get("com.apple.ResourceFork") ?? Buffer.alloc(0);
	const writeWords = (at, words) => words.reduce((next, word) => head.writeUInt32BE(word, next), at);
	ADH_MAGIC_AND_VERSION.copy(head);
	head.write(ADH_MACOSX, ADH_MAGIC_AND_VERSION.length);
	head.writeUInt16BE(2, 24);
	writeWords(partsStart, [
		AD_FINDERINFO,
		finderInfoStart,
		end - finderInfoStart
	]);
	writeWords(38, [
		AD_RESOURCE,
		end,
		fork.length
	]);
	head.set(attributes.get("com.apple.FinderInfo")?.subarray(0, FINDERINFOSIZE) ?? [], finderInfoStart);
	head.write("ATTR", 84);
	writeWords(92, [
		end,
		dataStart,
		end - dataStart
	]);
	head.writeUInt16BE(listed.length, 118);
	return Buffer.concat([
		head,
		...listed.map(({ value }) => value),
		fork
	]);
}
function slicesOf(code) {
	return code.machO?.slices ?? [void 0];
}
function attributeFilePath(path) {
	return path.replace(/[^/]*$/, "._$&");
}
function readSignature(code, slice) {
	if (code.detached) return parseSignature(detachedBlobs(code.detached, slice));
	if (slice) return sliceSignature(slice);
	const blobs = storedBlobs(code);
	return blobs && parseSignature(blobs);
}
function sliceSignature(slice) {
	const blobs = embeddedBlobs(slice);
	return blobs && parseSignature(blobs);
}
function embeddedBlobs({ source, signatureRange }) {
	if (!signatureRange) return void 0;
	const { offset, size } = signatureRange;
	if (offset + size > source.size) throw damaged("The signature is cut short");
	enforceLimit("signatureBytes", size);
	return decodeSuperBlob(readBytes(source, offset, size));
}
const attributeStore = {
	purpose: "code",
	form: "code-directory",
	read(code) {
		const attributes = attributesOf(code);
		const blobs = blobsFromComponents((name) => attributes?.get(attributePrefix + name));
		return blobs.size > 0 ? blobs : void 0;
	},
	remove() {}
};
function signatureStoreOf(code) {
	return kindOfCode(code)?.signature ?? attributeStore;
}
function storedBlobs(code) {
	return signatureStoreOf(code).read?.(code);
}
function attributesOf({ tree, path, file }) {
	const companion = fileAt(tree, attributeFilePath(path));
	return file.attributes ?? (companion && parseAppleDouble(readWhole(companion.content, "attributeBytes")));
}
function canHoldTicket(code) {
	const store = kindOfCode(code)?.ticket;
	return store !== void 0 && isSignable(code) && (store.canHold?.(code) ?? true);
}
async function stapledTicket(code) {
	return kindOfCode(code)?.ticket?.read(code);
}
async function writeTicket(code, ticket, edits) {
	await kindOfCode(code)?.ticket?.write(code, ticket, edits);
}
function ticketHashOf({ directories, best }) {
	const directory = directories.find(({ hashType }) => hashType === 2) ?? best;
	return {
		hashType: directory.hash === "sha1" ? 1 : 2,
		hash: cdhashOf(directory)
	};
}
function ticketParts(code) {
	async function hashOf(slice) {
		const store = kindOfCode(code)?.ticket;
		if (store?.hash) return store.hash(code);
		const signature = readSignature(code, slice);
		return signature && ticketHashOf(signature);
	}
	const orNone = (error) => void defectOf(error);
	return Promise.all(slicesOf(code).map(async (slice) => ({
		slice,
		ticketHash: await hashOf(slice).catch(orNone)
	})));
}
function evaluateRequirement(expression, subject) {
	return evaluate(expression, subject, 1);
}
function evaluate(node, subject, depth) {
	enforceLimit("requirementDepth", depth);
	if ("slot" in node) return evaluateCertificate(node, subject.chain.at(node.slot));
	switch (node.op) {
		case "never":
		case "always": return node.op === "always";
		case "and":
		case "or": {
			const decisive = node.op === "or";
			const left = evaluate(node.left, subject, depth + 1);
			const right = evaluate(node.right, subject, depth + 1);
			if (left === decisive || right === decisive) return decisive;
			return left === right ? left : void 0;
		}
		case "not": {
			const verdict = evaluate(node.operand, subject, depth + 1);
			return verdict === void 0 ? void 0 : !verdict;
		}
		case "identifier": return sameBytes(node.name, Buffer.from(subject.identifier));
		case "cdhash": return sameBytes(node.hash, subject.cdhash.subarray(0, 20));
		case "platform": return node.platform === (subject.platform ?? 0);
		case "info": return matches(node.match, subject.info?.get(asBuffer(node.key).toString()));
		case "entitlement": return matches(node.match, subject.entitlements?.get(asBuffer(node.key).toString()));
		case "anchor apple generic": return subject.appleAnchored;
		case "anchor apple": return isApplesOwn(subject) || (subject.platform ? void 0 : false);
		case "anchor trusted": return subject.chain.length > 0 ? void 0 : false;
		case "notarized": return subject.notarized;
		case "unknown": return node.next ? evaluate(node.next, subject, depth + 1) : false;
		case "legacy":
		case "named anchor":
		case "named code":
		case "constraint": return;
	}
}
function isApplesOwn({ appleAnchored, chain }) {
	const softwareSigningMarker = "1.2.840.113635.100.6.22";
	const authority = chain.at(-2)?.subject;
	return appleAnchored && authority?.CN === "Apple Code Signing Certification Authority" && authority.O === "Apple Inc." && chain[0]?.extensions.has(softwareSigningMarker) === true;
}
function evaluateCertificate(node, certificate) {
	if (node.op === "timestamp") return matches(node.match, certificate && dateIn(certificate, node.oid));
	if (!certificate) return false;
	switch (node.op) {
		case "certificate": return sameBytes(node.hash, digest("sha1", certificate.der));
		case "trusted": return;
		case "subject": {
			const key = asBuffer(node.key).toString();
			const field = Object.entries(certificate.subject).find(([name]) => key === `subject.${name}`);
			return field?.[1] !== void 0 && matches(node.match, field[1]);
		}
		case "field":
		case "policy": {
			const oids = node.op === "field" ? certificate.extensions : certificate.policies;
			return matches(node.match, oids.has(node.oid) || void 0);
		}
	}
}
function dateIn(certificate, oid) {
	const id = encodeOid(oid);
	if (!id || !certificate.extensions.has(oid)) return void 0;
	const der = asBuffer(certificate.der);
	const tagged = Buffer.concat([Buffer.of(6, id.length), id]);
	const start = der.indexOf(tagged);
	if (start < 0 || start !== der.lastIndexOf(tagged)) return void 0;
	const rest = der.toString("hex", start + tagged.length);
	const time = /^(?:0101..)?04110c0f(.{30})/.exec(rest)?.[1] ?? "";
	return parseTimestamp(Buffer.from(time, "hex").toString());
}
function matches(match, candidate) {
	if (candidate === void 0) return match.test === "absent";
	if (isArray(candidate) && candidate.some((item) => matches(match, item))) return true;
	if ("date" in match) return candidate instanceof Date && holds(match.test, Number(candidate) - Number(match.date));
	if (!("value" in match)) return match.test === "exists" && candidate !== false;
	if (typeof candidate !== "string" || !isUtf8(match.value)) return false;
	const wanted = asBuffer(match.value).toString();
	switch (match.test) {
		case "=": return candidate === wanted;
		case "contains": return wanted !== "" && candidate.includes(wanted);
		case "prefix": return wanted !== "" && candidate.startsWith(wanted);
		case "suffix": return wanted !== "" && candidate.endsWith(wanted);
		default: return holds(match.test, compareNumerically(candidate, wanted));
	}
}
function holds(comparison, order) {
	return comparison.includes(order < 0 ? "<" : order > 0 ? ">" : "=");
}
function compareNumerically(left, right) {
	const [leftKey, rightKey] = [sortKey(left), sortKey(right)];
	return leftKey < rightKey ? -1 : Number(leftKey > rightKey);
}
function sortKey(text) {
	return text.replace(/0*(\d+)/g, (_, digits) => String(digits.length).padStart(9, "0") + digits);
}
function meetsRequirement(code, parts, requirement, notarized) {
	const verdicts = parts.map(({ slice, claims, signature }) => {
		if (!claims) return false;
		const { identifier, entitlements, signer } = claims;
		return evaluateRequirement(requirement, {
			identifier,
			entitlements,
			notarized,
			cdhash: signature ? cdhashOf(signature.best) : new Uint8Array(),
			chain: signer?.chain ?? [],
			appleAnchored: signer !== void 0 && signer.kind !== "self-signed",
			platform: signature?.best.platform,
			get info() {
				if (code.kind === "bundle") return code.layout.info;
				const embedded = slice && embeddedInfoPlist(slice);
				return embedded && parseDictionary(embedded);
			}
		});
	});
	if (verdicts.includes(false)) return false;
	return verdicts.includes(void 0) ? void 0 : true;
}
function ownRequirementFindings(code, parts) {
	return parts.flatMap((part) => {
		const unmet = (message) => [finding("unmet-requirement", code.label, message, { arch: part.slice?.arch })];
		try {
			const own = part.claims?.designated;
			return own && meetsRequirement(code, [part], decodeRequirement(own)) === false ? unmet("It does not meet its own designated requirement") : [];
		} catch (error) {
			return unmet(defectOf(error).message);
		}
	});
}
function demandFindings(examination, demands) {
	const { code, parts, stapled, children } = examination;
	if (!isSignable(code)) return children.flatMap((child) => demandFindings(child, demands));
	const findings = [];
	const fail = (message) => findings.push(finding("requirement-failed", code.label, message));
	const notarized = demands.notarized?.get(code.label) ?? stapled;
	const verdict = demands.requirement && meetsRequirement(code, parts, demands.requirement, notarized);
	if (demands.requirement && !verdict) fail(verdict === false ? "It does not meet the requirement" : "Only a Mac can tell whether it meets the requirement");
	const teams = parts.map(({ claims }) => claims?.signer && claims.signer.kind !== "self-signed" ? claims.signer.chain[0]?.subject.OU : void 0);
	const stranger = demands.teamId ? teams.findIndex((team) => team !== demands.teamId) : -1;
	if (stranger >= 0) fail(teams[stranger] ? `Its team is ${teams[stranger]}, not ${demands.teamId}` : "It has no certificate of Apple\u2019s that names a team");
	if (demands.stapled && stapled === void 0) {
		const hint = canHoldTicket(code) ? void 0 : phrase`It has no place for a ticket: leave out ${flag("stapled")}.`;
		findings.push(finding("not-stapled", code.label, "No ticket is stapled to it", { hint }));
	}
	return [...findings, ...ownRequirementFindings(code, parts).map(asWarning)];
}
const hugeSealBytes = 4 << 20;
const entryKeys = {
	cdhash: "cdhash",
	sha1: "hash",
	sha256: "hash2",
	sha384: "hash4",
	optional: "optional",
	requirement: "requirement",
	symlink: "symlink"
};
function mapValues(map, convert) {
	const converted = new Map();
	for (const [key, value] of map) converted.set(key, convert(value));
	return converted;
}
const entryFields = Object.keys(entryKeys);
const digestFields = [
	"sha1",
	"sha256",
	"sha384"
];
function writeEntry(writer, entry) {
	const fields = entryFields.filter((field) => entry[field]);
	if (fields.length === 1 && entry.sha1) {
		writer.data(entry.sha1);
		return;
	}
	writer.dictionary(fields, (field) => {
		const value = entry[field] ?? "";
		writer.key(entryKeys[field]);
		if (typeof value === "string" && digestFields.includes(field)) writer.data(value);
		else writer.value(value);
	});
}
function encodeRule(rule) {
	const fields = Object.entries(rule);
	return fields.length === 0 || new Map(fields);
}
function encodeSeal(seal) {
	const writer = new XmlPlistWriter();
	function writeList({ items, entryOf }) {
		const sorted = items.toSorted((left, right) => byKey(left.path, right.path));
		writer.dictionary(sorted, (item) => {
			writer.key(item.path);
			writeEntry(writer, entryOf(item));
		});
	}
	writer.dictionary([
		"files",
		"files2",
		"rules",
		"rules2"
	], (section) => {
		writer.key(section);
		if (section === "files" || section === "files2") writeList(seal[section]);
		else writer.value(mapValues(seal[section], encodeRule));
	});
	return writer.finish();
}
function dictionaryOf(value) {
	if (value === void 0 || !isDictionary(value)) throw damaged("The resource seal is malformed");
	return value;
}
function base64Of(bytes) {
	return bytes && asBuffer(bytes).toString("base64");
}
function decodeEntry(value) {
	if (value instanceof Uint8Array) return { sha1: base64Of(value) };
	const dictionary = dictionaryOf(value);
	const data = (key) => {
		const field = dictionary.get(key);
		return field instanceof Uint8Array ? field : void 0;
	};
	const text = (key) => {
		const field = dictionary.get(key);
		return typeof field === "string" ? ownCopy(field) : void 0;
	};
	const sha256 = base64Of(data(entryKeys.sha256));
	if (sha256 !== void 0 && dictionary.size === 1) return { sha256 };
	return {
		sha1: base64Of(data(entryKeys.sha1)),
		sha256,
		sha384: base64Of(data(entryKeys.sha384)),
		cdhash: data(entryKeys.cdhash),
		symlink: text(entryKeys.symlink),
		requirement: text(entryKeys.requirement),
		optional: dictionary.get(entryKeys.optional) === true
	};
}
function decodeRule(value) {
	if (typeof value === "boolean") return value ? {} : { omit: true };
	const dictionary = dictionaryOf(value);
	const weight = dictionary.get("weight");
	return {
		weight: typeof weight === "number" || typeof weight === "bigint" ? Number(weight) : 1,
		omit: dictionary.get("omit") === true,
		optional: dictionary.get("optional") === true,
		nested: dictionary.get("nested") === true
	};
}
function decodeSeal(bytes) {
	let files2 = new Map();
	const addEntry = (path, value) => void files2.set(ownCopy(path), decodeEntry(value));
	const seal = parseDictionary(bytes, { readerOf(section) {
		if (section === "files") return () => {};
		if (section !== "files2") return void 0;
		files2 = new Map();
		return addEntry;
	} });
	if (!seal.has("files2")) return void 0;
	for (const [path, value] of dictionaryOf(seal.get("files2"))) addEntry(path, value);
	const rules2 = new Map();
	for (const [pattern, rule] of dictionaryOf(seal.get("rules2"))) rules2.set(ownCopy(pattern), decodeRule(rule));
	return {
		files2,
		rules2
	};
}
const hugeSeals = new WeakMap();
async function readSeal(source, run) {
	if (source.size < 4194304) return decodeSeal(readWhole(source, "plistBytes"));
	const last = hugeSeals.get(run);
	if (last) {
		const [hash] = await digestSource(source, ["sha256"], run);
		if (hash.equals(last.hash)) return last.seal;
	}
	const bytes = readWhole(source, "plistBytes");
	const seal = decodeSeal(bytes);
	hugeSeals.set(run, {
		hash: digest("sha256", bytes),
		seal
	});
	return seal;
}
const filesPerBatch = 1e4;
async function examineResources(bundle, sealed, outerScopes, signal) {
	const seal = await readSeal(sealed.seal, signal);
	if (!seal || isWeak(seal.rules2, bundle)) throw damaged("The resource seal is of an obsolete kind, which leaves files out", seal ? "errSecCSWeakResourceRules" : "errSecCSWeakResourceEnvelope");
	const scope = bundleScope(bundle, seal.rules2);
	const scopes = [scope, ...outerScopes];
	const resources = scanResources(scope);
	const hashes = sealed.signature.directories.map(({ hash }) => hash);
	const labelOf = (path) => placeAt(bundle, joinPath(scope.root, path)).label;
	const findings = [];
	const nested = [];
	const plain = [];
	const mismatches = [];
	const modified = (path) => finding("file-modified", labelOf(path), "It changed after signing");
	async function compareDigests() {
		const batch = plain.splice(0);
		const digests = new ResourceDigests(bundle.resourceCache);
		await digests.add(batch.map(({ content }) => content), hashes, signal);
		for (const { path, content, expected } of batch) {
			const found = digests.of(content);
			const isSame = (hash) => expected[hash] !== void 0 && found[hash] === expected[hash];
			if (!hashes.every(isSame)) mismatches.push(modified(path));
		}
	}
	let foundInSeal = 0;
	for (const { path, entry } of resources) {
		const expected = seal.files2.get(path);
		if (!expected) {
			if (entry.kind === "file" && holdsSignature(bundle, path, seal.files2)) continue;
			findings.push(finding("file-added", labelOf(path), "It was added after signing"));
			continue;
		}
		foundInSeal++;
		if (expected.requirement !== void 0 && entry.kind !== "symlink") nested.push({
			path: joinPath(scope.root, path),
			entry,
			requirement: expected.requirement
		});
		else if (entry.kind === "file") plain.push({
			path,
			content: entry.content,
			expected
		});
		else if (entry.kind !== "symlink" || entry.target !== expected.symlink) findings.push(modified(path));
		if (plain.length === filesPerBatch) await compareDigests();
	}
	await compareDigests();
	const missing = foundInSeal < seal.files2.size ? missingPaths(seal.files2, resources) : [];
	return {
		nested,
		scopes,
		findings: [
			...findings,
			...mismatches,
			...missing.map((path) => finding("file-missing", labelOf(path), "It was sealed, and is gone")),
			...resourceFindings(bundle, resources, scopes),
			...detritusFindings(bundle, resources),
			...straysBesideSeal(bundle, sealed.signature)
		]
	};
}
function missingPaths(sealed, resources) {
	const found = new Set();
	for (const { path } of resources) found.add(path);
	const missing = [];
	for (const [path, { optional }] of sealed) if (!optional && !found.has(path)) missing.push(path);
	return missing;
}
function holdsSignature({ tree, layout }, path, sealed) {
	const owner = path.replace(/(?<=^|\/)\._(?=[^/]+$)/, "");
	const file = sealed.get(owner)?.requirement && fileAt(tree, joinPath(layout.root, owner));
	return !!file && !file.attributes && !isMachOCode(file.content);
}
function isWeak(rules, { layout }) {
	const usual = defaultRules(layout.resources).rules2;
	const catchAll = rules.get("^.*");
	if (!catchAll || Object.keys(catchAll).length > 0) return true;
	return [...rules].some(([pattern, { omit }]) => omit && !usual.get(pattern)?.omit);
}
function straysBesideSeal(bundle, { blobs, best }) {
	const isUsed = (name, size) => {
		if (name === "CodeResources" || name === "CodeSignature" && size === 0) return true;
		const slot = bundle.machO ? void 0 : componentSlot(name);
		return slot !== void 0 && (slot !== void 0 && slot > 0 && slot < 4096 ? best.specialHashes.has(slot) : blobs.has(slot));
	};
	return [...bundle.tree.list(`${bundle.layout.root}/${signatureFolder}`)].filter(([name, entry]) => entry.kind !== "file" || !isUsed(name, entry.content.size)).map(([name]) => placeAt(bundle, signatureFilePath(bundle, name)).label).map((label) => finding("file-added", label, "It is no part of the signature", { appleError: "errSecCSUnsealedAppRoot" }));
}
function claimsOf(signature, made) {
	const { identifier, teamId, flags, pageSize } = signature.best;
	const digests = signature.directories.map(({ hash }) => hash);
	const { signer, timestamp } = made;
	return {
		identifier,
		teamId,
		flags,
		digests,
		pageSize,
		entitlements: entitlementValuesOf(signature),
		designated: requirementsOf(signature).get("designated"),
		signer,
		timestamp
	};
}
function nativePart(code, parts, hostArch) {
	const native = code.machO && nativeSlice(code.machO.slices, hostArch);
	return parts.find(({ slice }) => slice === native) ?? {};
}
function designatedRequirement(code, parts, hostArch) {
	const native = nativePart(code, parts, hostArch);
	if (!native.signature) return void 0;
	const stored = requirementsOf(native.signature).get("designated");
	if (stored) return decodeRequirement(stored);
	const { signer } = native.claims ?? {};
	if (signer) {
		const { identifier } = native.signature.best;
		return defaultDesignatedRequirement(identifier, signer.chain, signer.kind !== "self-signed");
	}
	return cdhashRequirement([native, ...parts.filter((part) => part !== native).sort((left, right) => left.slice && right.slice ? compareCpus(left.slice, right.slice) : 0)].flatMap(({ signature }) => signature?.directories.toSorted((a, b) => a.hashType - b.hashType) ?? []).map(cdhashOf));
}
function itemKindOf({ kind }) {
	return kind === "unreadable" ? "file" : kind;
}
function summarizeItems(codes, descriptions, stapled = new Set(), parent) {
	return codes.flatMap((code) => [{
		path: code.label,
		kind: itemKindOf(code),
		slices: (descriptions.get(code) ?? []).map(summarize),
		parent,
		stapled: canHoldTicket(code) ? stapled.has(code) : void 0
	}, ...summarizeItems(childrenOf$1(code), descriptions, stapled, code.label)]);
}
function summarize({ slice, claims, signature, ticketHash }) {
	if (!claims) return { arch: slice?.arch };
	const { identifier, teamId, flags, entitlements, signer, timestamp } = claims;
	return {
		arch: slice?.arch,
		identifier: identifier || void 0,
		teamId,
		cdhash: signature ? toHex(cdhashOf(signature.best)) : ticketHash && toHex(ticketHash.hash),
		flags: flagNames(flags),
		entitlements: entitlements && plistToJson(entitlements),
		signature: signer?.kind ?? (flags & codeFlags["linker-signed"] ? "linker" : "ad-hoc"),
		authorities: signer?.chain.map(({ subject }) => subject.CN ?? ""),
		timestamp: timestamp?.time?.toISOString()
	};
}
async function checkedPageDigests(code, pageSize, formats, { packed, signal }) {
	if (pageSize === 0 || packed.pieces.size === 0) return hashPages(code, pageSize, formats, signal);
	const terms = [pageSize, ...formats.flatMap(({ hash, size }) => [hash, size])].join();
	const pieces = piecesOfPages(code, pageSize).map((piece) => {
		const place = piece.locate?.(0, piece.size);
		const known = (place && packed.pageDigests.get(place.whole)) ?? new Map();
		if (place) packed.pageDigests.set(place.whole, known);
		return {
			piece,
			known,
			key: `${place?.offset},${piece.size},${terms}`
		};
	});
	const unknown = pieces.filter(({ known, key }) => !known.has(key));
	const joined = concatSources(unknown.map(({ piece }) => piece));
	const tables = await hashPages(joined, pageSize, formats, signal);
	let page = 0;
	for (const { piece, known, key } of unknown) {
		const first = page;
		page += Math.ceil(piece.size / pageSize);
		known.set(key, tables.map(({ size, digests }) => digests.subarray(first * size, page * size)));
	}
	return formats.map((format, index) => ({
		...format,
		digests: Buffer.concat(pieces.flatMap(({ known, key }) => known.get(key)?.[index] ?? []))
	}));
}
function reachesResources(depth) {
	return depth !== "signature" && depth !== "executable";
}
const slotNames = {
	[slots.infoPlist]: "Info.plist",
	[slots.requirements]: "requirements",
	[slots.resources]: "resource seal",
	[slots.entitlements]: "entitlements",
	[slots.diskImageTrailer]: "trailer",
	[slots.derEntitlements]: "DER entitlements"
};
const slotErrors = {
	[slots.infoPlist]: "errSecCSInfoPlistFailed",
	[slots.resources]: "errSecCSResourceDirectoryFailed"
};
function sealSource(bundle) {
	const detached = bundle.detached && detachedSeal(bundle.detached);
	if (detached) return bytesSource(detached);
	const content = fileAt(bundle.tree, signatureFilePath(bundle, sealName))?.content;
	if (content) enforceLimit("plistBytes", content.size);
	return content;
}
function sealBytes(bundle) {
	const source = sealSource(bundle);
	return source && readWhole(source, "plistBytes");
}
async function examinePart(code, slice, options, context) {
	const arch = slice?.arch;
	const problems = [];
	let part = { slice };
	try {
		const signature = readSignature(code, slice);
		if (!signature) return {
			part,
			findings: [finding("unsigned", code.label, "It is not signed", { arch })]
		};
		part = {
			slice,
			signature,
			ticketHash: ticketHashOf(signature)
		};
		const cms = await examineCms(signature, options, context);
		const ofPages = options.depth === "signature" ? [] : await pageProblems(code, slice, signature, context);
		const ofLayout = slice && sliceLayoutProblem(slice);
		problems.push(...cms.problems.map((message) => ({ message })), ...await specialSlotProblems(code, slice, signature, options, context.signal), ...ofPages.map((message) => ({ message })));
		if (ofLayout) problems.push({
			message: ofLayout,
			appleError: "errSecCSBadMainExecutable"
		});
		part = {
			...part,
			claims: claimsOf(signature, cms)
		};
	} catch (error) {
		problems.push({
			message: defectOf(error).message,
			appleError: "errSecCSSignatureInvalid"
		});
	}
	const findings = problems.map(({ message, appleError }) => finding("invalid-signature", code.label, message, {
		arch,
		appleError
	}));
	return {
		part,
		findings
	};
}
async function examineCms(signature, { trust, checkExpiration }, context) {
	const { directories, best } = signature;
	if (directories.some(({ flags }) => flags !== best.flags)) return { problems: ["The CodeDirectories have different flags"] };
	if (isAdHoc(signature)) return { problems: [] };
	const cms = cmsOf(signature);
	if (!cms) return { problems: ["The signature is not ad hoc, yet it holds no CMS signature"] };
	const { verifyCodeDirectories } = await import("./cms-reading.js").then((n) => n.x);
	const verdict = verifyCodeDirectories(cms, directories, await trust(), {
		now: context.now(),
		demandUnexpired: checkExpiration || (best.flags & codeFlags.expires) !== 0
	});
	const problems = [...verdict.problems];
	const team = verdict.signer?.teamId;
	if (team && best.teamId && team !== best.teamId) problems.push(`The signature names the team ${best.teamId}, but its certificate is of ${team}`);
	if (problems.length === 0 && (verdict.boundDirectories ?? 1) < directories.length) problems.push("The CMS signature does not cover every CodeDirectory");
	return {
		...verdict,
		problems
	};
}
async function specialSlotProblems(code, slice, signature, { depth }, signal) {
	const { specialHashes, hash, hashSize } = signature.best;
	const bytesOf = (slot) => {
		if (slot === slots.diskImageTrailer) return imageOf(code)?.trailerForSigning;
		if (slot !== slots.infoPlist) return signature.blobs.get(slot);
		return code.kind === "bundle" ? code.layout.infoPlist?.bytes : slice && embeddedInfoPlist(slice);
	};
	async function digestOf(slot) {
		if (slot !== slots.resources) {
			const bytes = bytesOf(slot);
			return bytes && digest(hash, bytes);
		}
		const seal = code.kind === "bundle" ? sealSource(code) : void 0;
		return seal && (await digestSource(seal, [hash], signal))[0];
	}
	const problems = [];
	for (const [slot, expected] of specialHashes) {
		if (slot === slots.resources && !reachesResources(depth)) continue;
		const actual = await digestOf(slot);
		const name = slotNames[slot] ?? `part in slot ${slot}`;
		const appleError = slot === slots.resources && !actual ? "errSecCSResourcesNotFound" : slotErrors[slot];
		if (!actual) problems.push({
			message: `The signed ${name} cannot be found`,
			appleError
		});
		else if (!sameBytes(actual.subarray(0, hashSize), expected)) problems.push({
			message: `The ${name} changed after signing`,
			appleError
		});
	}
	if (code.kind === "bundle" && !specialHashes.has(slots.resources) && reachesResources(depth)) problems.push({
		message: "Only the executable is signed: the bundle has no resource seal",
		appleError: "errSecCSResourcesNotFound"
	});
	if (signatureStoreOf(code).trailer && !specialHashes.has(slots.diskImageTrailer)) problems.push({ message: "The signature does not cover the image\u2019s trailer" });
	return problems;
}
function imageOf(code) {
	return signatureStoreOf(code).trailer?.locate(code.file.content);
}
async function pageProblems(code, slice, { directories, best }, context) {
	const source = slice?.source ?? code.file.content;
	const { codeLimit, pageSize } = best;
	if (codeLimit !== (slice ? signingExtent(slice) : imageOf(code)?.codeLimit ?? source.size)) return ["The code is not of the size that was signed"];
	if (directories.some((other) => other.codeLimit !== codeLimit || other.pageSize !== pageSize)) return ["The CodeDirectories do not cover the same pages"];
	const tables = directories.map(({ hash, hashSize, pageHashes }) => ({
		hash,
		size: hashSize,
		signed: pageHashes
	}));
	return (await checkedPageDigests(sliceSource(source, 0, codeLimit), pageSize, tables, context)).every(({ signed, digests }) => sameBytes(signed, digests)) ? [] : ["The code changed after signing"];
}
async function ticketProblems(ticket, parts, { trust }) {
	const { verifyTicket } = await import("./pki-ticket.js");
	const { problems, hashes } = verifyTicket(ticket, await trust());
	if (problems.length > 0) return problems;
	return parts.flatMap(({ ticketHash }) => ticketHash ?? []).some(({ hashType, hash }) => hashes.some((listed) => listed.hashType === hashType && sameBytes(listed.hash, hash))) ? [] : ["The ticket was issued for other code"];
}
async function stapledTicketProblems(code, parts, options) {
	try {
		const ticket = await stapledTicket(code);
		return ticket && await ticketProblems(ticket, parts, options);
	} catch (error) {
		return parts.some(({ ticketHash }) => ticketHash) ? [defectOf(error).message] : void defectOf(error);
	}
}
function examine(code, options, context, outerScopes = []) {
	return inFile(code.label, async () => {
		if (code.kind === "unreadable") {
			const { code: cause, path = code.label, appleError } = code.error;
			const { message, hint } = code.error.wording;
			const kind = cause === "bad-bundle" ? "bad-layout" : "damaged-file";
			return {
				code,
				parts: [],
				findings: [code.isData ? finding("unreadable-archive", path, message) : finding(kind, path, message, {
					hint,
					appleError
				})],
				children: []
			};
		}
		if (code.kind === "archive") return {
			code,
			parts: [],
			findings: [],
			children: await examineAll(code.children, options, context)
		};
		const own = await examineSignatures(code, options, context);
		if (isSignedContainer(code)) {
			const isExcused = (found) => signatureStoreOf(code).isOptional === true && code.isBundled === true && found.code === "unsigned";
			const findings = [...own.findings.filter((found) => !isExcused(found)), ...unopenedFindings(code)];
			return {
				...own,
				findings,
				children: await examineAll(code.children, options, context)
			};
		}
		return code.kind === "bundle" ? examineBundle(code, own, options, context, outerScopes) : own;
	});
}
async function examineAll(codes, options, context) {
	const examinations = [];
	for (const code of codes) examinations.push(await examine(code, options, context));
	return examinations;
}
function flatten(examinations) {
	return examinations.flatMap((examination) => [examination, ...flatten(examination.children)]);
}
function descriptionsOf(examinations) {
	return new Map(flatten(examinations).map(({ code, parts }) => [code, parts]));
}
function verdictFindings({ findings, children, sealedAsData }) {
	const all = [...findings, ...children.flatMap(verdictFindings)];
	return sealedAsData ? all.map(asWarning) : all;
}
function unopenedFindings({ unopened, label }) {
	if (!unopened) return [];
	const kind = unopened.code === "unsupported" ? "unreadable-archive" : "damaged-file";
	return [finding(kind, label, unopened.message)];
}
async function examineSignatures(code, options, context) {
	const parts = [];
	const findings = [];
	for (const slice of slicesOf(code)) {
		const examined = signatureStoreOf(code).form === "xar" ? await (await import("./verify-package.js")).examinePackage(code, options, context) : await examinePart(code, slice, options, context);
		parts.push(examined.part);
		findings.push(...examined.findings);
	}
	const teams = new Set(parts.flatMap(({ claims }) => claims ? [claims.teamId] : []));
	const refuse = (message, appleError) => findings.push(finding("invalid-signature", code.label, message, { appleError }));
	const ofLayout = code.machO && universalLayoutProblem(code.machO);
	if (ofLayout) refuse(ofLayout, "errSecCSBadMainExecutable");
	if (teams.size > 1) refuse("The slices are signed by different teams", "errSecCSSignatureInvalid");
	const ofTicket = await stapledTicketProblems(code, parts, options);
	for (const problem of ofTicket ?? []) findings.push(finding("invalid-ticket", code.label, problem));
	return {
		code,
		parts,
		findings,
		children: [],
		stapled: ofTicket && ofTicket.length === 0
	};
}
async function examineBundle(bundle, own, options, context, outerScopes) {
	const signature = own.parts.find((part) => part.signature?.best.specialHashes.has(slots.resources))?.signature;
	const seal = signature && reachesResources(options.depth) && sealSource(bundle);
	const { findings, nested, scopes } = await (signature && seal ? examineResources(bundle, {
		seal,
		signature
	}, outerScopes, context.signal) : Promise.resolve({
		findings: [],
		nested: [],
		scopes: outerScopes
	})).catch((error) => {
		const { message, appleError = "errSecCSResourcesInvalid" } = defectOf(error);
		return {
			findings: [finding("invalid-signature", bundle.label, message, { appleError })],
			nested: [],
			scopes: outerScopes
		};
	});
	const inner = options.depth === "resources" ? {
		...options,
		depth: "signature"
	} : options;
	const unsealed = new Map(childrenOf$1(bundle).map((child) => [child.path, child]));
	const children = [];
	for (const sealed of nested) {
		const place = placeAt(bundle, sealed.path);
		const found = unsealed.get(sealed.path);
		const known = found && !isContainer(found) ? found : void 0;
		if (known) unsealed.delete(sealed.path);
		const child = known ?? await openNested(place, sealed.entry, context);
		children.push(asSealedCode(await examine(child, inner, context, scopes), sealed));
	}
	for (const child of options.depth ? bundle.otherVersions : unsealed.values()) children.push({
		...await examine(child, inner, context, scopes),
		sealedAsData: true
	});
	const ofLayout = [...unsealedFindings(bundle), ...miscasedFindings(bundle)];
	return {
		...own,
		children,
		findings: [
			...own.findings,
			...ofLayout,
			...findings
		]
	};
}
function asSealedCode(examination, sealed) {
	const { code, parts, findings } = examination;
	const isVersion = (child) => code.kind === "bundle" && code.otherVersions.includes(child.code);
	const children = examination.children.map((child) => isVersion(child) ? {
		...asSealedCode(child, sealed),
		sealedAsData: false
	} : child);
	return {
		...examination,
		children,
		findings: sealedCodeFindings(code, parts, findings, sealed)
	};
}
function sealedCodeFindings(code, parts, findings, { requirement }) {
	const appleError = "errSecCSBadNestedCode";
	const modified = (message, more = {}) => [finding("file-modified", code.label, message, {
		appleError,
		...more
	})];
	if (code.kind === "file" && !parts[0]?.signature) return modified("It was sealed as signed code, and has no signature now", {
		hint: "A signature on a file that is not Mach-O is kept in extended attributes, which most copies lose. Sign the bundle again.",
		appleError: "errSecCSUnsigned"
	});
	if (!isSignable(code) || findings.length > 0) return findings;
	try {
		const verdict = meetsRequirement(code, parts, compileRequirement(requirement));
		if (verdict) return [];
		const ofItsOwn = verdict === false ? ownRequirementFindings(code, parts) : [];
		if (ofItsOwn.length > 0) return ofItsOwn.map((found) => ({
			...found,
			appleError
		}));
		return verdict === false ? modified(`It is not the code that was sealed: it does not meet ${requirement}`) : modified(`Only a Mac can tell whether it meets ${requirement}`, { severity: "warning" });
	} catch (error) {
		return modified(`Its requirement in the seal cannot be tested: ${defectOf(error).message}`);
	}
}
function entryOf({ tree, name }) {
	const entry = entryAt(tree, name);
	if (entry) return entry;
	throw new MachsealError("not-found", "There is no such file or folder", {
		path: name,
		hint: "Check the path."
	});
}
function renamed(item, name) {
	if (item.name === name) return item;
	const top = new Map([[name, entryOf(item)]]);
	const list = (directory) => {
		const below = pathBelow(name, directory);
		return directory === "" ? top : below === void 0 ? new Map() : item.tree.list(joinPath(item.name, below));
	};
	return {
		tree: { list },
		name
	};
}
function slug(text) {
	return text.replace(/[^\p{L}\p{N}._-]+/gu, "-").replace(/^\./, "-");
}
function isProgramFolder(path) {
	return /^$|(^|\/)(MacOS|Helpers|PrivilegedHelperTools|s?bin|libexec)$/.test(path);
}
function isSetId({ kind, mode }) {
	return kind === "file" && (mode & 3072) !== 0;
}
function openMode(path, entry) {
	if (entry.kind === "symlink" || entry.kind === "special" || isSetId(entry)) return entry.mode;
	const runs = entry.kind === "directory" || (entry.mode & 64) !== 0 || isProgramFolder(parentOf(path)) && isProgram$1(entry.content);
	return entry.mode | (runs ? 365 : 292);
}
function asPacked(entry, mode, latest) {
	if (!entry.owner && entry.mode === mode && entry.mtime <= latest) return entry;
	return Object.assign({}, entry, {
		owner: void 0,
		mode,
		mtime: Math.min(entry.mtime, latest)
	});
}
function openToAll(tree) {
	const opened = (path, entry) => {
		const mode = openMode(path, entry);
		return mode === entry.mode ? entry : {
			...entry,
			mode
		};
	};
	const listings = new Map();
	return { list(directory) {
		const listing = listings.get(directory) ?? new Map(Array.from(tree.list(directory), ([name, entry]) => [name, opened(joinPath(directory, name), entry)]));
		listings.set(directory, listing);
		return listing;
	} };
}
function isLaunched({ path, layout }) {
	const type = stringAt(layout.info, "CFBundlePackageType");
	return /\.(app|appex|xpc|systemextension)$/i.test(path) || type === "APPL" && isNameless(path);
}
function isNameless(path) {
	return !/\.[a-z]\w*$/i.test(path);
}
function hasExecutable({ layout }) {
	return layout.executable !== layout.infoPlist?.path;
}
function isProgram(code) {
	if (code.machO || code.kind !== "bundle") return isExecutable(code);
	return isLaunched(code) && readStart(code.file.content, 2).toString("latin1") === "#!";
}
function mendedMode(code) {
	const { mode } = code.file;
	return mode & 73 || !isProgram(code) ? void 0 : runnableMode(mode);
}
function runnableMode(mode) {
	return mode | 64 | (mode & 36) >> 2;
}
function subjectsOf(codes, descriptions, planned, holders = []) {
	return codes.flatMap((code) => [...isSignable(code) ? [{
		code,
		holders,
		parts: descriptions.get(code) ?? [],
		plan: planned?.get(code)
	}] : [], ...subjectsOf(childrenOf$1(code), descriptions, planned, [...holders, code])]);
}
function forEachCode(judge) {
	return async (input) => {
		const findings = [];
		for (const subject of input.subjects) try {
			findings.push(await judge(subject, input));
		} catch (error) {
			findings.push([finding("damaged-file", subject.code.label, defectOf(error).message)]);
		}
		return findings.flat();
	};
}
function isOuter({ holders }) {
	return holders.findLast(({ kind }) => kind !== "archive")?.kind !== "bundle";
}
function isInPackage({ holders }) {
	return holders.some(({ kind }) => kind === "package");
}
function allClaims({ parts }) {
	return parts.flatMap(({ claims }) => claims ?? []);
}
function isHardened(claims) {
	return claims !== void 0 && (claims.flags & codeFlags.runtime) !== 0;
}
function grants(claims, entitlement) {
	return claims?.entitlements?.get(entitlement) === true;
}
const lastDay = new Date("2027-02-01T00:00:00Z");
function isUnderRetiredAuthority({ code, parts }) {
	return parts.some(({ claims }) => claims?.signer?.isFirstGeneration) && signatureStoreOf(code).purpose === "package";
}
function authorityFindings(signed, { now }) {
	if (!isUnderRetiredAuthority(signed)) return [];
	const hasEnded = now >= lastDay;
	const message = `It is signed under Apple\u2019s first Developer ID authority (G1), so ${hasEnded ? "it has not installed since" : "it will stop installing on"} 2027-02-01`;
	const severity = hasEnded ? "error" : "warning";
	return [finding("retired-authority", signed.code.label, message, { severity })];
}
const debugEntitlement = "com.apple.security.get-task-allow";
const applicationIdentifier = "com.apple.application-identifier";
const deviceApplicationIdentifier = "application-identifier";
const teamIdentifier = "com.apple.developer.team-identifier";
const appSandbox = "com.apple.security.app-sandbox";
const allowDyldVariables = "com.apple.security.cs.allow-dyld-environment-variables";
const allowJit = "com.apple.security.cs.allow-jit";
const allowUnsignedMemory = "com.apple.security.cs.allow-unsigned-executable-memory";
const disablePageProtection = "com.apple.security.cs.disable-executable-page-protection";
const disableLibraryValidation = "com.apple.security.cs.disable-library-validation";
const xcodeVariable = /\$(?:\([^()]*\)|\{[^{}]*\})/g;
const restricted = /^(com\.apple\.(developer|vm)\.|keychain-access-groups$)/;
function restrictedEntitlements(entitlements) {
	const keys = [...entitlements.keys()].filter((key) => restricted.test(key));
	return keys.length > 0 && entitlements.has("com.apple.application-identifier") ? [applicationIdentifier, ...keys] : keys;
}
function unknownEntitlements(entitlements) {
	const known = [...restrictedEntitlements(entitlements), ...sparkleEntitlements(entitlements)];
	return [...entitlements.keys()].filter((key) => !key.startsWith("com.apple.security.") && !known.includes(key));
}
function sparkleEntitlements(entitlements) {
	return stringAt(entitlements, "com.apple.application-identifier")?.startsWith("org.sparkle-project.") ? [applicationIdentifier] : [];
}
const resources = "com.apple.security.personal-information";
const usagesByEntitlement = {
	"com.apple.security.device.camera": ["Camera"],
	"com.apple.security.device.audio-input": ["Microphone"],
	"com.apple.security.automation.apple-events": ["AppleEvents"],
	[`${resources}.addressbook`]: ["Contacts"],
	[`${resources}.calendars`]: [
		"Calendars",
		"CalendarsFullAccess",
		"CalendarsWriteOnlyAccess",
		"Reminders",
		"RemindersFullAccess"
	],
	[`${resources}.location`]: [
		"Location",
		"LocationWhenInUse",
		"LocationAlways",
		"LocationAlwaysAndWhenInUse"
	],
	[`${resources}.photos-library`]: ["PhotoLibrary", "PhotoLibraryAdd"]
};
function usageEntitlements(info) {
	return Object.entries(usagesByEntitlement).flatMap(([entitlement, names]) => {
		const usage = names.map((name) => `NS${name}UsageDescription`).find((key) => info.has(key));
		return usage ? [{
			entitlement,
			usage
		}] : [];
	});
}
function isDeviceEntitlement(key) {
	return key.startsWith("com.apple.security.device.") || key.startsWith(`${resources}.`);
}
function modeFindings({ code, plan }) {
	if (plan?.mode !== void 0 || mendedMode(code) === void 0) return [];
	const { label } = placeAt(code, executablePath(code));
	const severity = code.kind === "bundle" ? "error" : "warning";
	return [finding("not-executable", label, "It has lost its execute permission", { severity })];
}
function pageSizeFindings({ code, parts }) {
	return parts.flatMap(({ slice, claims }) => {
		const size = claims?.pageSize;
		if (!slice || size === void 0 || size === 4096) return [];
		if (size === 16384 && familyOf(slice).startsWith("arm64")) return [];
		const message = size ? `It is hashed in pages of ${size} bytes` : "It is hashed as one page";
		return [finding("bad-page-size", code.label, message, { arch: slice.arch })];
	});
}
function bareToolFindings(subject) {
	const { code, holders } = subject;
	if (!(code.kind === "mach-o" && !holders.some(({ kind }) => kind === "bundle")) || !isExecutable(code) || isInPackage(subject)) return [];
	return [finding("bare-tool", code.label, "Gatekeeper blocks it if it is opened from the Finder")];
}
function validatesLibraries(claims) {
	if (!claims || grants(claims, "com.apple.security.cs.disable-library-validation")) return false;
	return (claims.flags & codeFlags["library-validation"]) !== 0 || isHardened(claims);
}
function believedTeam({ signer, teamId }) {
	return signer && signer.kind !== "self-signed" ? teamId : void 0;
}
function validationProblem(host, library) {
	if (!library || !validatesLibraries(host) || library.signer?.kind === "other-apple") return;
	const [ours, theirs] = [believedTeam(host), believedTeam(library)];
	if (ours === void 0) return {
		message: `${host.identifier} validates its libraries, and has no team that macOS believes`,
		hint: phrase`Only a certificate from Apple gives code a team, so signing both alike does not help. Use a Developer ID, or sign with ${quotedFlag("flags", "none")}, or give the executable ${disableLibraryValidation}.`
	};
	if (ours === theirs) return void 0;
	return { message: `Its team is ${theirs ?? "not set"}, so ${host.identifier}, of ${ours}, cannot load it` };
}
function notUtf8(path) {
	return new MachsealError("unsupported", "The name is not UTF-8, so a Mac cannot hold it", {
		path,
		hint: "Rename it."
	});
}
function readEntry(path) {
	return onWindows ? withInferredMode(statEntry(path)) : statEntry(path);
}
function statEntry(path) {
	try {
		const stats = lstatSync(path);
		const mode = stats.mode & 4095;
		const mtime = stats.mtimeMs;
		if (stats.isFile()) {
			const { ctimeMs: ctime, nlink: links } = stats;
			return {
				kind: "file",
				mode,
				mtime,
				ctime,
				links,
				content: fileSource(path, stats.size)
			};
		}
		if (stats.isDirectory()) return {
			kind: "directory",
			mode,
			mtime
		};
		if (!stats.isSymbolicLink()) return {
			kind: "special",
			mode,
			mtime
		};
		const target = readlinkSync(path, "buffer");
		if (!isUtf8(target)) throw notUtf8(`${path} -> ${target}`);
		return {
			kind: "symlink",
			mode,
			mtime,
			target: withSlashes(target.toString())
		};
	} catch (error) {
		if (errnoOf(error) !== "ENOENT" || !path.includes("\uFFFD")) throw ioError(error, "read", path);
		throw notUtf8(path);
	}
}
function diskTree(path, isLeftOut) {
	const real = withIo("read", path, () => realpathSync.native(path));
	const [folder, name] = [dirname(real), basename(real)];
	if (folder === real) throw new MachsealError("usage", "It is the top of a drive or file system", {
		path,
		hint: "Name a file or folder in it."
	});
	const listings = new Map([["", new Map([[name, readEntry(real)]])]]);
	let count = 0;
	function namesIn(location) {
		const names = withIo("read", location, () => readdirSync(location));
		return isLeftOut ? names.filter((child) => !isLeftOut(location, child)) : names;
	}
	function readListing(directory) {
		const location = join(folder, directory);
		const names = namesIn(location).sort();
		count += names.length;
		enforceLimit("entries", count, path);
		const listing = new Map(names.map((child) => [child, readEntry(location + sep + child)]));
		listings.set(directory, listing);
		return listing;
	}
	const tree = {
		folder,
		path: real,
		name,
		listings,
		namesIn,
		list: (directory) => listings.get(directory) ?? (entryAt(tree, directory)?.kind === "directory" ? readListing(directory) : new Map())
	};
	return tree;
}
function isSameEntry(then, now) {
	if (then.kind === "file" && now.kind === "file") {
		const hasSameMode = onWindows || then.mode === now.mode;
		const hasSameTimes = then.mtime === now.mtime && (then.ctime === now.ctime || then.links !== now.links);
		return then.content.size === now.content.size && hasSameTimes && hasSameMode;
	}
	if (then.kind === "symlink" && now.kind === "symlink") return then.target === now.target;
	return then.kind === now.kind;
}
function assertUnchanged(tree, matters = () => true) {
	try {
		for (const [directory, listing] of tree.listings) {
			const location = join(tree.folder, directory);
			for (const [name, entry] of listing) if (matters(joinPath(directory, name)) && !isSameEntry(entry, readEntry(location + sep + name))) throw inputChanged(join(location, name));
			if (directory === "" || !matters(directory)) continue;
			const added = tree.namesIn(location).find((name) => !listing.has(name));
			if (added !== void 0) throw inputChanged(join(location, added));
		}
	} catch (error) {
		throw error instanceof MachsealError && error.code === "not-found" ? inputChanged(error.path ?? tree.name) : error;
	}
}
const wordings = [
	{
		text: "The binary is not signed.",
		codes: ["unsigned"]
	},
	{
		text: "The signature of the binary is invalid.",
		codes: [
			"invalid-signature",
			"file-added",
			"file-modified",
			"file-missing",
			"bad-layout"
		],
		hint: "Apple names the main executable for any fault in a bundle: `machseal verify` names the file."
	},
	{
		text: "The binary is not signed with a valid Developer ID certificate.",
		codes: ["not-developer-id", "no-kext-certificate"]
	},
	{
		text: "The signature does not include a secure timestamp.",
		codes: ["no-timestamp"]
	},
	{
		text: "The executable does not have the hardened runtime enabled.",
		codes: ["no-hardened-runtime"]
	},
	{
		text: "The executable requests the com.apple.security.get-task-allow entitlement.",
		codes: ["debug-entitlement"]
	},
	{
		text: "The binary uses an SDK older than the 10.9 SDK.",
		codes: ["old-sdk"]
	},
	{
		text: "The signature algorithm used is too weak.",
		codes: ["weak-digest"]
	},
	{
		text: "Embedded entitlements are invalid: *",
		codes: ["bad-entitlements"]
	},
	{
		text: "Package * has no signed executables or bundles. No tickets can be generated.",
		codes: ["no-code"]
	},
	{
		text: "gunzip: *: not in gzip format",
		codes: ["wrong-extension"],
		names: /\.t?gz$/i
	},
	{
		text: "The archive at * could not be unpacked.",
		codes: ["unreadable-archive", "wrong-extension"],
		hint: "If it is neither damaged nor encrypted, submit it again: the notary has said this in error."
	},
	{
		text: "The contents of the package * could not be extracted",
		codes: ["bad-package"]
	},
	{
		text: "Team is not yet configured for notarization.",
		codes: ["notary-account"]
	}
];
const macWordings = {
	"library-validation": "not valid for use in process",
	"code-in-asar": "not valid for use in process",
	"missing-library": "Library not loaded",
	"relative-import": "relative path not allowed in hardened program",
	"unsigned-image": "no usable signature"
};
function meaningOf(message) {
	const wording = wordings.find(({ text }) => {
		const [before = "", after = ""] = text.split("*");
		return message.startsWith(before) && message.includes(after, before.length);
	});
	return {
		code: wording?.codes[0] ?? "notary-issue",
		hint: wording?.hint
	};
}
function notaryWordingOf({ code, path }) {
	return wordings.find(({ codes, names }) => codes.includes(code) && names?.test(path) !== false)?.text.replace("*", () => code === "bad-entitlements" ? "\u2026" : path);
}
function wordingOf(found) {
	return notaryWordingOf(found) ?? found.message;
}
function appleMessageOf(found) {
	const isGuess = found.severity !== findingKinds[found.code].severity;
	return macWordings[found.code] ?? (isGuess ? void 0 : notaryWordingOf(found));
}
var import_posix = __toESM(__commonJSMin(((exports, module) => {
	module.exports = (...terms) => require_picomatch()(...terms);
}))(), 1);
function globMatcher(text) {
	const pattern = text.replace(/^\.\/|\/$/g, "");
	const matches = (0, import_posix.default)(pattern.replace(/(?<!\\)[()]/g, "\\$&") || "/", {
		dot: true,
		nonegate: true
	});
	const isPath = pattern.includes("/");
	return (path) => path === pattern || matches(isPath ? path : nameOf(path));
}
async function verifyOptionsOf({ appleRoot = [], hostArch, rehearse }, context) {
	async function load() {
		const { appleTrust } = await import("./cms-reading.js").then((n) => n.G);
		if (appleRoot.length === 0) return appleTrust();
		const { readCertificates } = await import("./cms-reading.js").then((n) => n.i);
		return appleTrust(appleRoot.flatMap((root) => readCertificates(root, flag("appleRoot"), context)));
	}
	let trust = appleRoot.length > 0 ? Promise.resolve(await load()) : void 0;
	return {
		hostArch,
		isRehearsal: rehearse,
		trust() {
			trust ??= load();
			return trust;
		}
	};
}
function examinedItems(examinations) {
	const stapled = new Set(flatten(examinations).flatMap(({ code, stapled }) => stapled ? [code] : []));
	return summarizeItems(examinations.map(({ code }) => code), descriptionsOf(examinations), stapled);
}
function lostModeFindings({ code }) {
	return code.kind === "bundle" ? modeFindings({ code }) : [];
}
function defectsOf(examination) {
	const images = flatten([examination]).flatMap(({ code }) => signatureStoreOf(code).isOptional ? [code.label] : []);
	return verdictFindings(examination).filter(({ code, path }) => code !== "unsigned" || !images.includes(path));
}
function faultsBeforeStapling(examinations) {
	return examinations.flatMap(defectsOf).filter(({ code, severity }) => severity === "error" && code !== "invalid-ticket");
}
function isDistributable({ target, isIntermediate }) {
	return target.format !== void 0 && !isIntermediate;
}
function verifyTask(artifact, after, verifyOptions, applyAllowances, context) {
	function resultOf(examinations) {
		return {
			findings: examinations.flatMap((top) => [
				...defectsOf(top),
				...demandFindings(top, {}),
				...applyAllowances(lostModeFindings(top))
			]),
			items: examinedItems(examinations)
		};
	}
	return {
		action: "verify",
		artifacts: [artifact],
		after: [after],
		async run() {
			context.report({
				type: "step",
				message: `Verifying ${artifact.label}`
			});
			if (!isDistributable(artifact)) return resultOf(await artifact.examine(verifyOptions, context));
			const { files, label } = artifact;
			return withOwnScratch(context, async (verifying) => {
				return resultOf(await examineAll(await openCode({
					tree: files.tree,
					path: files.name,
					label
				}, verifying, "outsides"), verifyOptions, verifying));
			});
		}
	};
}
function matcherOf({ code, glob }) {
	if (glob === void 0) return (found) => found.code === code;
	const matches = globMatcher(glob);
	return (found) => found.code === code && stretchesOf(found.path).some(matches);
}
function stretchesOf(path) {
	const names = path.split("/");
	return names.flatMap((_, start) => names.slice(start).map((_, more) => names.slice(start, start + more + 1).join("/")));
}
function applyAllowances(findings, { allow = [], uploadAnyway }, context) {
	const matchers = allow.map(matcherOf);
	const kept = findings.filter((found) => !matchers.some((matches) => matches(found)));
	if (kept.length < findings.length) {
		const count = findings.length - kept.length;
		context.report({
			type: "info",
			message: phrase`${flag("allow")} passes over ${count} of the findings`
		});
	}
	return kept.map((found) => {
		const appleMessage = appleMessageOf(found);
		const told = appleMessage === void 0 ? found : {
			...found,
			appleMessage
		};
		return uploadAnyway ? asWarning(told) : told;
	});
}
function bundleOfContents(folder) {
	const contents = basename(folder) === "MacOS" ? dirname(folder) : folder;
	return basename(contents) === "Contents" && existsSync(join(contents, "Info.plist")) ? dirname(contents) : void 0;
}
function bundleOfExecutable(file) {
	const folder = dirname(file);
	const isIn = (name) => basename(dirname(folder)) === name;
	const bundle = (isIn("Contents") || isIn("Versions") ? dirname(dirname(folder)) : void 0) ?? (basename(folder) === "Contents" ? dirname(folder) : folder);
	const hasPlist = ["", "Resources"].some((at) => existsSync(join(folder, at, "Info.plist")));
	if (bundle === folder && !hasPlist) return void 0;
	return (isIn("Versions") ? [bundle, folder] : [bundle]).find((candidate) => isExecutableOf(candidate, file));
}
function isExecutableOf(bundle, file) {
	try {
		const tree = diskTree(bundle);
		const layout = hasInfoPlist(tree, tree.name) ? readLayout(tree, tree.name, bundle) : void 0;
		return layout !== void 0 && layout.executable !== layout.infoPlist?.path && join(tree.folder, layout.executable) === file;
	} catch (error) {
		defectOf(error);
		return false;
	}
}
const wrapperExtension = extensionPattern(kinds.flatMap((kind) => kind.wrapperExtensions ?? []));
function isWrapperName(name) {
	return wrapperExtension.test(name);
}
function stemOf(name) {
	const unwrapped = name.replace(wrapperExtension, "");
	return hasBundleExtension(unwrapped) ? posix.parse(unwrapped).name : unwrapped;
}
function productName(inputName, format) {
	return `${stemOf(inputName)}.${format}`;
}
function archiveRootOf(item) {
	const { tree, name } = item;
	if (isWrapperName(name) && entryAt(tree, name)?.kind === "directory") return { list: (directory) => tree.list(joinPath(name, directory)) };
	const top = new Map([[nameOf(name), entryOf(item)]]);
	return { list: (directory) => directory === "" ? top : tree.list(joinPath(parentOf(name), directory)) };
}
function formatOfName(name) {
	const spelt = name.replace(/\.tgz$/i, ".tar.gz");
	return formats.find((format) => extensionPattern([format]).test(spelt));
}
function namedItem(path) {
	const source = diskTree(path);
	for (const [, entry] of walk(source)) if (entry.kind === "file") readStart(entry.content, 1);
	return {
		...renamed({
			tree: source,
			name: source.name
		}, basename(resolve(path))),
		label: path,
		source
	};
}
function namedFile(path) {
	const item = namedItem(path);
	const content = fileAt(item.tree, item.name)?.content;
	if (content) return {
		...item,
		content
	};
	throw new MachsealError("usage", "It is not a file", {
		path,
		hint: "Name a file."
	});
}
function choicesOf(given) {
	const isItem = (value) => typeof value === "object" && value !== null && "source" in value;
	return Object.entries(given).flatMap(([option, value]) => {
		const values = [value].flat();
		if (values.every(isItem)) return values.map((file) => [
			option,
			void 0,
			file
		]);
		return value === void 0 ? [] : [[option, value]];
	});
}
function timesOf({ signingTime }, context) {
	return {
		time: signingTime ?? context.now(),
		clampTimes: signingTime !== void 0
	};
}
const pendingSuffix = ".machseal-pending";
const inferredModes = "Windows keeps no execute permissions, so Mach-O files and #! scripts are taken to have them. Ship a folder in a zip, dmg or pkg that machseal packs: other tools there drop them";
async function findInputs(patterns, context, without = (found) => found) {
	if (patterns.length === 0) throw new MachsealError("usage", "No path was given", { hint: "Name a file, a bundle or a glob." });
	const byPath = new Map();
	for (const pattern of patterns) {
		const found = existsSync(resolve(context.cwd, pattern)) ? [inputAt(pattern, context)] : await expand(pattern, context);
		for (const input of found) if (!byPath.has(input.path)) byPath.set(input.path, input);
	}
	if (onWindows && [...byPath.keys()].some((path) => statSync(path).isDirectory())) context.report({
		type: "info",
		message: inferredModes
	});
	return outermost(without([...byPath.values()]));
}
async function findAnyInputs(patterns, context) {
	const found = [];
	for (const pattern of patterns) for (const match of await matchesOf(pattern, context.cwd)) found.push({
		...inputAt(match, context),
		isMatch: match !== pattern
	});
	return found;
}
function onlyInput(found) {
	const [input, ...others] = found;
	if (input && others.length === 0) return input;
	throw new MachsealError("usage", `One path is wanted, and there are ${found.length}`, { hint: "Run the command once for each." });
}
async function findOnlyInput(patterns, context) {
	return onlyInput(await findAnyInputs(patterns, context));
}
async function openInput(input, context, depth) {
	const tree = diskTree(input.path);
	const codes = await openCode({
		tree,
		path: tree.name,
		label: input.label
	}, context, depth);
	if (codes.length === 0) throw noCode(input.label);
	return {
		...input,
		tree,
		codes
	};
}
function noCode(label) {
	return new MachsealError("no-code", "It holds no Mach-O files and no bundles", {
		path: label,
		hint: "Check the path, and that the build was for macOS."
	});
}
function isSearchedFolder({ path }) {
	const tree = diskTree(path);
	return statSync(path).isDirectory() && !isBundleFolder({
		tree,
		path: tree.name
	});
}
function ancestorsOf(path) {
	const parent = dirname(path);
	return parent === path ? [] : [parent, ...ancestorsOf(parent)];
}
function inputAt(given, context) {
	const label = withSlashes(normalize(given).replace(/(?<=.)[\\/]$/, ""));
	const located = resolve(context.cwd, given);
	const path = withIo("read", given, () => realpathSync.native(located));
	const bundle = statSync(path).isFile() ? bundleOfExecutable(path) : bundleOfContents(path);
	if (bundle === void 0) return {
		label,
		path,
		name: shippedName(located, path)
	};
	const climbed = join(label, relative(path, bundle));
	const there = resolve(context.cwd, climbed);
	const isSame = existsSync(there) && realpathSync.native(there) === bundle;
	const input = {
		label: withSlashes(isSame ? climbed : bundle),
		path: bundle,
		name: shippedName(isSame ? there : bundle, bundle)
	};
	context.report({
		type: "info",
		message: `${label} holds the executable of ${input.label}, so that is the input`
	});
	return input;
}
function shippedName(given, real) {
	const name = basename(given);
	if (hasBundleExtension(real) && extname(name) !== extname(real)) return name + extname(real);
	return isWrapperName(name) ? name : name + (wrapperExtension.exec(real)?.[0] ?? "");
}
function outermost(inputs) {
	const paths = new Set(inputs.map(({ path }) => path));
	return inputs.filter(({ path }) => !ancestorsOf(path).some((above) => paths.has(above)));
}
async function expand(pattern, context) {
	const matches = await matchesOf(pattern, context.cwd);
	const withCode = [];
	for (const input of outermost(matches.map((match) => inputAt(match, context)))) if (await holdsCode(input, context)) withCode.push({
		...input,
		isMatch: true
	});
	else {
		const message = `Passing over ${input.label}, which holds no code`;
		context.report({
			type: "notice",
			message
		});
	}
	if (withCode.length > 0) return withCode;
	throw new MachsealError("no-code", "Nothing that matches holds Mach-O code", {
		path: pattern,
		hint: "Check the pattern, and that the build was for macOS."
	});
}
async function holdsCode({ path, label }, context) {
	const tree = diskTree(path);
	const place = {
		tree,
		path: tree.name,
		label
	};
	return isBundleFolder(place) || (await openCode(place, context, "outsides")).some(({ kind }) => kind !== "file");
}
async function matchesOf(pattern, cwd) {
	if (existsSync(resolve(cwd, pattern))) return [pattern];
	const { glob, isDynamicPattern } = await import("./tinyglobby.js");
	const [folder, rest] = splitAtPattern(withSlashes(pattern), cwd);
	const matches = isDynamicPattern(rest) ? await glob(rest, {
		cwd: resolve(cwd, folder),
		ignore: [`**/*${pendingSuffix}`],
		expandDirectories: false,
		onlyFiles: false,
		followSymbolicLinks: false
	}) : [];
	if (/^\*\*\/?$/.test(rest) && resolve(cwd, folder) !== cwd) matches.push("");
	if (matches.length > 0) return matches.map((match) => withSlashes(join(folder, match))).sort();
	throw new MachsealError("not-found", "Nothing matches this path", {
		path: pattern,
		hint: `Check the path. It is taken from ${cwd}.`
	});
}
function splitAtPattern(pattern, cwd) {
	const end = [...pattern.matchAll(/\/+(?=[^/])/g)].map((run) => run.index + run[0].length).findLast((at) => existsSync(resolve(cwd, pattern.slice(0, at)))) ?? 0;
	const rest = end > 0 ? pattern.slice(end).replace(/^!(?!\()/, "\\!") : pattern;
	return [pattern.slice(0, end), rest];
}
var verifying_exports = __exportAll({
	check: () => check,
	verify: () => verify
});
async function verify(paths, settings, context) {
	const { teamId, stapled } = settings;
	const text = settings.requirement?.replace(/^\s*(=|(# )?designated\s*=>)/, "");
	const requirement = text === void 0 ? void 0 : compileRequirement(text, readSettingsFile);
	const verifyOptions = await verifyOptionsOf(settings, context);
	const examinations = await examineInputs(await findInputs(paths, context), "Verifying", verifyOptions, context);
	const online = settings.online ? await (await import("./apple-online.js")).askApple(examinations, settings, verifyOptions, context) : void 0;
	const { notarized, outages = [] } = online ?? {};
	const now = context.now();
	const findings = examinations.flatMap((top) => [
		...verdictFindings(top),
		...demandFindings(top, {
			requirement,
			teamId,
			stapled,
			notarized
		}),
		...lostModeFindings(top).map(asWarning),
		...flatten([top]).flatMap((one) => authorityFindings(one, { now }).map(asWarning))
	]).concat(online?.findings ?? []);
	const ok = !hasErrors(findings);
	if (!hasErrors(findings.filter(({ code }) => code !== "requirement-failed")) && outages[0]) throw outages[0];
	for (const { message } of outages) context.report({
		type: "notice",
		message
	});
	return {
		ok,
		findings,
		items: examinedItems(examinations).map((item) => notarized?.has(item.path) ? {
			...item,
			notarized: notarized.get(item.path)
		} : item)
	};
}
async function examineInputs(inputs, doing, verifyOptions, context) {
	const examinations = [];
	for (const input of inputs) {
		context.report({
			type: "step",
			message: `${doing} ${input.label}`
		});
		const { codes } = await openInput(input, context);
		for (const examination of await examineAll(codes, verifyOptions, context)) examinations.push(examination);
	}
	return examinations;
}
function isOnlyForDevices(code) {
	const items = topItems([code]);
	return items.some(isDeviceApp) && !items.some(isForMac);
}
function hasStoreCertificate({ code, parts, children }) {
	if (!isSignable(code)) return children.length > 0 && children.every(hasStoreCertificate);
	const kind = parts[0]?.claims?.signer?.kind;
	return kind === "distribution" || kind === "app-store-installer";
}
async function check(paths, settings, context) {
	const { fitnessFindings } = await import("./signing.js").then((n) => n.lt);
	const verifyOptions = await verifyOptionsOf(settings, context);
	const examinations = await examineInputs(await findInputs(paths, context), "Checking", verifyOptions, context);
	const forStore = examinations.filter((top) => settings.for ? settings.for === "store" : isOnlyForDevices(top.code) || hasStoreCertificate(top));
	if (forStore.length > 0 && !settings.for) context.report({
		type: "info",
		message: "It is for iOS or its kin, or has a store certificate, so the App Store\u2019s rules apply"
	});
	const found = [...await fitnessFindings(examinations.filter((examination) => !forStore.includes(examination)), [
		"notary",
		"launch",
		"advice"
	], verifyOptions, context), ...forStore.length > 0 ? await fitnessFindings(forStore, ["store", "launch"], verifyOptions, context) : []];
	if (settings.previous !== void 0) {
		const { previousFindings } = await import("./release-feeds-previous.js");
		const release = {
			codes: examinations.map(({ code }) => code),
			descriptions: descriptionsOf(examinations)
		};
		found.push(...await previousFindings(release, settings, verifyOptions, context));
	}
	const findings = applyAllowances(found, settings, context);
	return {
		ok: !hasErrors(findings),
		findings,
		items: examinedItems(examinations)
	};
}
export { teamIdentifier as $, requirementsOf as $n, opcodeMask as $r, encodeAppleDouble as $t, wordingOf as A, time as Ai, gzipHeader as An, unsealedFindings as Ar, examineCms as At, validationProblem as B, placeAt as Bi, unreadableImage as Bn, isStagingName as Br, hugeSealBytes as Bt, examinedItems as C, readSmallInteger as Ci, encodeMember as Cn, holdsNoLinks as Cr, asSealedCode as Ct, verifyTask as D, setOf as Di, tarTypes as Dn, miscasedFindings as Dr, flatten as Dt, verifyOptionsOf as E, sequence as Ei, readMember as En, bundleScope as Er, examineAll as Et, bareToolFindings as F, isContainer as Fi, xarMagic as Fn, encodeBinaryPlist as Fr, itemKindOf as Ft, applicationIdentifier as G, constraintKinds as Gn, ticketName as Gr, signatureStoreOf as Gt, allowJit as H, require_picomatch as Hi, boundBlob as Hn, scanResources as Hr, ownRequirementFindings as Ht, believedTeam as I, isExecutable as Ii, describeUnreadableImage as In, parseDictionary as Ir, nativePart as It, disableLibraryValidation as J, entitlementValuesOf as Jn, wordPattern as Jr, stapledTicket as Jt, debugEntitlement as K, decodeConstraint as Kn, keywords as Kr, sliceSignature as Kt, modeFindings as L, isSignable as Li, encodeTrailer as Ln, encodeXmlPlist as Lr, summarizeItems as Lt, diskTree as M, allCode as Mi, packageTicketHash as Mn, hasBundleExtension as Mr, ticketProblems as Mt, notUtf8 as N, childrenOf$1 as Ni, readPackageSignature as Nn, lostLinksHint as Nr, claimsOf as Nt, globMatcher as O, tagged as Oi, withHeaderFields as On, nameFindings as Or, unopenedFindings as Ot, readEntry as P, executablePath as Pi, looksLikeXar as Pn, readLayout as Pr, designatedRequirement as Pt, sparkleEntitlements as Q, parseSignature as Qn, encodeRequirementSet as Qr, writeTicket as Qt, pageSizeFindings as R, isSignedContainer as Ri, readCrc as Rn, StagingFolder as Rr, decodeSeal as Rt, applyAllowances as S, readOid as Si, attributeOf as Sn, UnpackBudget as Sr, slug as St, isDistributable as T, readTime as Ti, numberAt as Tn, isUnmistakableBundle as Tr, examine as Tt, allowUnsignedMemory as U, require_utils as Ui, cmsOf as Un, sealName as Ur, canHoldTicket as Ut, allowDyldVariables as V, topItems as Vi, writeCrc as Vn, defaultRules as Vr, meetsRequirement as Vt, appSandbox as W, compileConstraint as Wn, signatureFolder as Wr, readSignature as Wt, isDeviceEntitlement as X, isAdHoc as Xn, decodeRequirementSet as Xr, ticketHashOf as Xt, disablePageProtection as Y, entitlementsXmlOf as Yn, decodeRequirement as Yr, storedBlobs as Yt, restrictedEntitlements as Z, isLinkerSigned as Zn, encodeRequirement as Zr, ticketParts as Zt, namedFile as _, octets as _i, kindOfFile as _n, componentsFromBlobs as _r, isProgramFolder as _t, findOnlyInput as a, plistToJson as ai, S_IFREG as an, signatureFilePath as ar, forEachCode as at, stemOf as b, paddedElement as bi, refuseUnreadableContainer as bn, ResourceCache as br, openToAll as bt, matchesOf as c, derNull as ci, finderInfoName as cn, isForMac as cr, isInPackage as ct, openInput as d, expectTag as di, mayBeCode as dn, freeHeaderBytes as dr, hasExecutable as dt, defaultDesignatedRequirement as ei, looksLikeAppleDouble as en, encodeDerPlist as er, unknownEntitlements as et, pendingSuffix as f, firstElement as fi, openCode as fn, requireEditable as fr, isLaunched as ft, isWrapperName as g, malformedDer as gi, isPlainData as gn, attributePrefix as gr, entryOf as gt, formatOfName as h, integer$1 as hi, extensionPattern as hn, withSignatureRoom as hr, asPacked as ht, findInputs as i, plistFromJson as ii, S_IFMT as in, removeOldSignature as ir, allClaims as it, assertUnchanged as j, wholeElement as ji, statedGzipSize as jn, badBundle as jr, sealBytes as jt, meaningOf as k, takeIf as ki, encodeGzipTrailer as kn, resourceFindings as kr, verdictFindings as kt, noCode as l, derTags as li, isFolder as ln, parseEmbeddedInfo as lr, isOuter as lt, choicesOf as m, indefinite as mi, claimedType as mn, signingExtent as mr, runnableMode as mt, ancestorsOf as n, isArray as ni, S_IFDIR as nn, parseDerPlist as nr, xcodeVariable as nt, inputAt as o, stringAt as oi, UF_HIDDEN as on, ticketPath as or, grants as ot, archiveRootOf as p, formatTimestamp as pi, openNested as pn, requireSignable as pr, mendedMode as pt, deviceApplicationIdentifier as q, directorySlot as qn, parseRequirementSet as qr, slicesOf as qt, findAnyInputs as r, isDictionary as ri, S_IFLNK as rn, parseEntitlements as rr, authorityFindings as rt, isSearchedFolder as s, childrenOf as si, addToGroup as sn, isDeviceApp as sr, isHardened as st, verifying_exports as t, requirementTypes as ti, parseAppleDouble as tn, entitlementsOf as tr, usageEntitlements as tt, onlyInput as u, derTrue as ui, resourceForkName as un, codeLimitOf as ur, subjectsOf as ut, namedItem as v, oid as vi, kinds as vn, decodeDetached as vr, isSetId as vt, faultsBeforeStapling as w, readText as wi, looksLikeTar as wn, isBundleFolder as wr, descriptionsOf as wt, timesOf as x, readOctets as xi, unsupportedCompression as xn, ResourceDigests as xr, renamed as xt, productName as y, onlyChild as yi, openContainer as yn, encodeDetached as yr, openMode as yt, validatesLibraries as z, outerItems as zi, readTrailer as zn, fittingName as zr, encodeSeal as zt };
