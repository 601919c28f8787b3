import { n as __exportAll, t as __commonJSMin } from "./rolldown-runtime.js";
import { Ln as MachsealError, Nn as enforceLimit, an as decodeText, on as notInXml, zn as damaged } from "./core.js";
var require_conventions = __commonJSMin(((exports) => {
	function find(list, predicate, ac) {
		if (ac === void 0) ac = Array.prototype;
		if (list && typeof ac.find === "function") return ac.find.call(list, predicate);
		for (var i = 0; i < list.length; i++) if (hasOwn(list, i)) {
			var item = list[i];
			if (predicate.call(void 0, item, i, list)) return item;
		}
	}
	function freeze(object, oc) {
		if (oc === void 0) oc = Object;
		if (oc && typeof oc.getOwnPropertyDescriptors === "function") object = oc.create(null, oc.getOwnPropertyDescriptors(object));
		return oc && typeof oc.freeze === "function" ? oc.freeze(object) : object;
	}
	function hasOwn(object, key) {
		return Object.prototype.hasOwnProperty.call(object, key);
	}
	function assign(target, source) {
		if (target === null || typeof target !== "object") throw new TypeError("target is not an object");
		for (var key in source) if (hasOwn(source, key)) target[key] = source[key];
		return target;
	}
	var HTML_BOOLEAN_ATTRIBUTES = freeze({
		allowfullscreen: true,
		async: true,
		autofocus: true,
		autoplay: true,
		checked: true,
		controls: true,
		default: true,
		defer: true,
		disabled: true,
		formnovalidate: true,
		hidden: true,
		ismap: true,
		itemscope: true,
		loop: true,
		multiple: true,
		muted: true,
		nomodule: true,
		novalidate: true,
		open: true,
		playsinline: true,
		readonly: true,
		required: true,
		reversed: true,
		selected: true
	});
	function isHTMLBooleanAttribute(name) {
		return hasOwn(HTML_BOOLEAN_ATTRIBUTES, name.toLowerCase());
	}
	var HTML_VOID_ELEMENTS = freeze({
		area: true,
		base: true,
		br: true,
		col: true,
		embed: true,
		hr: true,
		img: true,
		input: true,
		link: true,
		meta: true,
		param: true,
		source: true,
		track: true,
		wbr: true
	});
	function isHTMLVoidElement(tagName) {
		return hasOwn(HTML_VOID_ELEMENTS, tagName.toLowerCase());
	}
	var HTML_RAW_TEXT_ELEMENTS = freeze({
		script: false,
		style: false,
		textarea: true,
		title: true
	});
	function isHTMLRawTextElement(tagName) {
		var key = tagName.toLowerCase();
		return hasOwn(HTML_RAW_TEXT_ELEMENTS, key) && !HTML_RAW_TEXT_ELEMENTS[key];
	}
	function isHTMLEscapableRawTextElement(tagName) {
		var key = tagName.toLowerCase();
		return hasOwn(HTML_RAW_TEXT_ELEMENTS, key) && HTML_RAW_TEXT_ELEMENTS[key];
	}
	function isHTMLMimeType(mimeType) {
		return mimeType === MIME_TYPE.HTML;
	}
	function hasDefaultHTMLNamespace(mimeType) {
		return isHTMLMimeType(mimeType) || mimeType === MIME_TYPE.XML_XHTML_APPLICATION;
	}
	var MIME_TYPE = freeze({
		HTML: "text/html",
		XML_APPLICATION: "application/xml",
		XML_TEXT: "text/xml",
		XML_XHTML_APPLICATION: "application/xhtml+xml",
		XML_SVG_IMAGE: "image/svg+xml"
	});
	var _MIME_TYPES = Object.keys(MIME_TYPE).map(function(key) {
		return MIME_TYPE[key];
	});
	function isValidMimeType(mimeType) {
		return _MIME_TYPES.indexOf(mimeType) > -1;
	}
	var NAMESPACE = freeze({
		HTML: "http://www.w3.org/1999/xhtml",
		SVG: "http://www.w3.org/2000/svg",
		XML: "http://www.w3.org/XML/1998/namespace",
		XMLNS: "http://www.w3.org/2000/xmlns/"
	});
	exports.assign = assign;
	exports.find = find;
	exports.freeze = freeze;
	exports.HTML_BOOLEAN_ATTRIBUTES = HTML_BOOLEAN_ATTRIBUTES;
	exports.HTML_RAW_TEXT_ELEMENTS = HTML_RAW_TEXT_ELEMENTS;
	exports.HTML_VOID_ELEMENTS = HTML_VOID_ELEMENTS;
	exports.hasDefaultHTMLNamespace = hasDefaultHTMLNamespace;
	exports.hasOwn = hasOwn;
	exports.isHTMLBooleanAttribute = isHTMLBooleanAttribute;
	exports.isHTMLRawTextElement = isHTMLRawTextElement;
	exports.isHTMLEscapableRawTextElement = isHTMLEscapableRawTextElement;
	exports.isHTMLMimeType = isHTMLMimeType;
	exports.isHTMLVoidElement = isHTMLVoidElement;
	exports.isValidMimeType = isValidMimeType;
	exports.MIME_TYPE = MIME_TYPE;
	exports.NAMESPACE = NAMESPACE;
}));
var require_errors = __commonJSMin(((exports) => {
	function extendError(constructor, writableName) {
		constructor.prototype = Object.create(Error.prototype, {
			constructor: { value: constructor },
			name: {
				value: constructor.name,
				enumerable: true,
				writable: writableName
			}
		});
	}
	var DOMExceptionName = require_conventions().freeze({
		Error: "Error",
		IndexSizeError: "IndexSizeError",
		DomstringSizeError: "DomstringSizeError",
		HierarchyRequestError: "HierarchyRequestError",
		WrongDocumentError: "WrongDocumentError",
		InvalidCharacterError: "InvalidCharacterError",
		NoDataAllowedError: "NoDataAllowedError",
		NoModificationAllowedError: "NoModificationAllowedError",
		NotFoundError: "NotFoundError",
		NotSupportedError: "NotSupportedError",
		InUseAttributeError: "InUseAttributeError",
		InvalidStateError: "InvalidStateError",
		SyntaxError: "SyntaxError",
		InvalidModificationError: "InvalidModificationError",
		NamespaceError: "NamespaceError",
		InvalidAccessError: "InvalidAccessError",
		ValidationError: "ValidationError",
		TypeMismatchError: "TypeMismatchError",
		SecurityError: "SecurityError",
		NetworkError: "NetworkError",
		AbortError: "AbortError",
		URLMismatchError: "URLMismatchError",
		QuotaExceededError: "QuotaExceededError",
		TimeoutError: "TimeoutError",
		InvalidNodeTypeError: "InvalidNodeTypeError",
		DataCloneError: "DataCloneError",
		EncodingError: "EncodingError",
		NotReadableError: "NotReadableError",
		UnknownError: "UnknownError",
		ConstraintError: "ConstraintError",
		DataError: "DataError",
		TransactionInactiveError: "TransactionInactiveError",
		ReadOnlyError: "ReadOnlyError",
		VersionError: "VersionError",
		OperationError: "OperationError",
		NotAllowedError: "NotAllowedError",
		OptOutError: "OptOutError"
	});
	var DOMExceptionNames = Object.keys(DOMExceptionName);
	function isValidDomExceptionCode(value) {
		return typeof value === "number" && value >= 1 && value <= 25;
	}
	function endsWithError(value) {
		return typeof value === "string" && value.substring(value.length - DOMExceptionName.Error.length) === DOMExceptionName.Error;
	}
	function DOMException(messageOrCode, nameOrMessage) {
		if (isValidDomExceptionCode(messageOrCode)) {
			this.name = DOMExceptionNames[messageOrCode];
			this.message = nameOrMessage || "";
		} else {
			this.message = messageOrCode;
			this.name = endsWithError(nameOrMessage) ? nameOrMessage : DOMExceptionName.Error;
		}
		if (Error.captureStackTrace) Error.captureStackTrace(this, DOMException);
	}
	extendError(DOMException, true);
	Object.defineProperties(DOMException.prototype, { code: {
		enumerable: true,
		get: function() {
			var code = DOMExceptionNames.indexOf(this.name);
			if (isValidDomExceptionCode(code)) return code;
			return 0;
		}
	} });
	var ExceptionCode = {
		INDEX_SIZE_ERR: 1,
		DOMSTRING_SIZE_ERR: 2,
		HIERARCHY_REQUEST_ERR: 3,
		WRONG_DOCUMENT_ERR: 4,
		INVALID_CHARACTER_ERR: 5,
		NO_DATA_ALLOWED_ERR: 6,
		NO_MODIFICATION_ALLOWED_ERR: 7,
		NOT_FOUND_ERR: 8,
		NOT_SUPPORTED_ERR: 9,
		INUSE_ATTRIBUTE_ERR: 10,
		INVALID_STATE_ERR: 11,
		SYNTAX_ERR: 12,
		INVALID_MODIFICATION_ERR: 13,
		NAMESPACE_ERR: 14,
		INVALID_ACCESS_ERR: 15,
		VALIDATION_ERR: 16,
		TYPE_MISMATCH_ERR: 17,
		SECURITY_ERR: 18,
		NETWORK_ERR: 19,
		ABORT_ERR: 20,
		URL_MISMATCH_ERR: 21,
		QUOTA_EXCEEDED_ERR: 22,
		TIMEOUT_ERR: 23,
		INVALID_NODE_TYPE_ERR: 24,
		DATA_CLONE_ERR: 25
	};
	var entries = Object.entries(ExceptionCode);
	for (var i = 0; i < entries.length; i++) {
		var key = entries[i][0];
		DOMException[key] = entries[i][1];
	}
	function ParseError(message, locator, cause) {
		this.message = message;
		this.locator = locator;
		this.cause = cause;
		if (Error.captureStackTrace) Error.captureStackTrace(this, ParseError);
	}
	extendError(ParseError);
	exports.DOMException = DOMException;
	exports.DOMExceptionName = DOMExceptionName;
	exports.ExceptionCode = ExceptionCode;
	exports.ParseError = ParseError;
}));
var require_grammar = __commonJSMin(((exports) => {
	function detectUnicodeSupport(RegExpImpl) {
		try {
			if (typeof RegExpImpl !== "function") RegExpImpl = RegExp;
			var match = new RegExpImpl("\u{1D306}", "u").exec("\u{1D306}");
			return !!match && match[0].length === 2;
		} catch (error) {}
		return false;
	}
	var UNICODE_SUPPORT = detectUnicodeSupport();
	function chars(regexp) {
		if (regexp.source[0] !== "[") throw new Error(regexp + " can not be used with chars");
		return regexp.source.slice(1, regexp.source.lastIndexOf("]"));
	}
	function chars_without(regexp, search) {
		if (regexp.source[0] !== "[") throw new Error("/" + regexp.source + "/ can not be used with chars_without");
		if (!search || typeof search !== "string") throw new Error(JSON.stringify(search) + " is not a valid search");
		if (regexp.source.indexOf(search) === -1) throw new Error("\"" + search + "\" is not is /" + regexp.source + "/");
		if (search === "-" && regexp.source.indexOf(search) !== 1) throw new Error("\"" + search + "\" is not at the first postion of /" + regexp.source + "/");
		return new RegExp(regexp.source.replace(search, ""), UNICODE_SUPPORT ? "u" : "");
	}
	function reg(args) {
		var self = this;
		return new RegExp(Array.prototype.slice.call(arguments).map(function(part) {
			var isStr = typeof part === "string";
			if (isStr && self === void 0 && part === "|") throw new Error("use regg instead of reg to wrap expressions with `|`!");
			return isStr ? part : part.source;
		}).join(""), UNICODE_SUPPORT ? "u" : "");
	}
	function regg(args) {
		if (arguments.length === 0) throw new Error("no parameters provided");
		return reg.apply(regg, ["(?:"].concat(Array.prototype.slice.call(arguments), [")"]));
	}
	var UNICODE_REPLACEMENT_CHARACTER = "\uFFFD";
	var Char = /[-\x09\x0A\x0D\x20-\x2C\x2E-\uD7FF\uE000-\uFFFD]/;
	if (UNICODE_SUPPORT) Char = reg("[", chars(Char), "\\u{10000}-\\u{10FFFF}", "]");
	var InvalidChar = new RegExp("[^" + chars(Char) + "]", UNICODE_SUPPORT ? "u" : "");
	var _SChar = /[\x20\x09\x0D\x0A]/;
	var SChar_s = chars(_SChar);
	var S = reg(_SChar, "+");
	var S_OPT = reg(_SChar, "*");
	var NameStartChar = /[:_a-zA-Z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD]/;
	if (UNICODE_SUPPORT) NameStartChar = reg("[", chars(NameStartChar), "\\u{10000}-\\u{10FFFF}", "]");
	var NameChar = reg("[", chars(NameStartChar), chars(/[-.0-9\xB7]/), chars(/[\u0300-\u036F\u203F-\u2040]/), "]");
	var Name = reg(NameStartChar, NameChar, "*");
	var Name_exact = reg("^", Name, "$");
	var Nmtoken = reg(NameChar, "+");
	var Reference = regg(reg("&", Name, ";"), "|", regg(/&#[0-9]+;|&#x[0-9a-fA-F]+;/));
	var PEReference = reg("%", Name, ";");
	var EntityValue = regg(reg("\"", regg(/[^%&"]/, "|", PEReference, "|", Reference), "*", "\""), "|", reg("'", regg(/[^%&']/, "|", PEReference, "|", Reference), "*", "'"));
	var AttValue = regg("\"", regg(/[^<&"]/, "|", Reference), "*", "\"", "|", "'", regg(/[^<&']/, "|", Reference), "*", "'");
	var NCName = reg(chars_without(NameStartChar, ":"), chars_without(NameChar, ":"), "*");
	var NCName_exact = reg("^", NCName, "$");
	var QName = reg(NCName, regg(":", NCName), "?");
	var QName_exact = reg("^", QName, "$");
	var QName_group = reg("(", QName, ")");
	var SystemLiteral = regg(/"[^"]*"|'[^']*'/);
	var PI = reg(/^<\?/, "(", Name, ")", regg(S, "(?!", _SChar, ")(", Char, "*?)"), "?", /\?>/);
	var PubidChar = /[\x20\x0D\x0Aa-zA-Z0-9-'()+,./:=?;!*#@$_%]/;
	var PubidLiteral = regg("\"", PubidChar, "*\"", "|", "'", chars_without(PubidChar, "'"), "*'");
	var COMMENT_START = "<!--";
	var COMMENT_END = "-->";
	var Comment = reg(COMMENT_START, regg(chars_without(Char, "-"), "|", reg("-", chars_without(Char, "-"))), "*", COMMENT_END);
	var PCDATA = "#PCDATA";
	var contentspec = regg("EMPTY", "|", "ANY", "|", regg(reg(/\(/, S_OPT, PCDATA, regg(S_OPT, /\|/, S_OPT, QName), "*", S_OPT, /\)\*/), "|", reg(/\(/, S_OPT, PCDATA, S_OPT, /\)/)), "|", reg(/\([^>]+\)/, /[?*+]?/));
	var elementdecl = reg("<!ELEMENT", S, regg(QName, "|", PEReference), S, regg(contentspec, "|", PEReference), S_OPT, ">");
	var AttlistDecl = reg("<!ATTLIST", S, Name, regg(S, Name, S, regg(/CDATA|ID|IDREF|IDREFS|ENTITY|ENTITIES|NMTOKEN|NMTOKENS/, "|", regg(reg("NOTATION", S, /\(/, S_OPT, Name, regg(S_OPT, /\|/, S_OPT, Name), "*", S_OPT, /\)/), "|", reg(/\(/, S_OPT, Nmtoken, regg(S_OPT, /\|/, S_OPT, Nmtoken), "*", S_OPT, /\)/))), S, regg(/#REQUIRED|#IMPLIED/, "|", regg(regg("#FIXED", S), "?", AttValue))), "*", S_OPT, ">");
	var ABOUT_LEGACY_COMPAT = "about:legacy-compat";
	var ABOUT_LEGACY_COMPAT_SystemLiteral = regg("\"" + ABOUT_LEGACY_COMPAT + "\"", "|", "'" + ABOUT_LEGACY_COMPAT + "'");
	var SYSTEM = "SYSTEM";
	var PUBLIC = "PUBLIC";
	var ExternalID = regg(regg(SYSTEM, S, SystemLiteral), "|", regg(PUBLIC, S, PubidLiteral, S, SystemLiteral));
	var ExternalID_match = reg("^", regg(regg(SYSTEM, S, "(?<SystemLiteralOnly>", SystemLiteral, ")"), "|", regg(PUBLIC, S, "(?<PubidLiteral>", PubidLiteral, ")", S, "(?<SystemLiteral>", SystemLiteral, ")")));
	var PubidLiteral_match = reg("^", PubidLiteral, "$");
	var SystemLiteral_match = reg("^", SystemLiteral, "$");
	var EntityDef = regg(EntityValue, "|", regg(ExternalID, regg(S, "NDATA", S, Name), "?"));
	var ENTITY_DECL_START = "<!ENTITY";
	var EntityDecl = regg(reg(ENTITY_DECL_START, S, Name, S, EntityDef, S_OPT, ">"), "|", reg(ENTITY_DECL_START, S, "%", S, Name, S, regg(EntityValue, "|", ExternalID), S_OPT, ">"));
	var NotationDecl = reg("<!NOTATION", S, Name, S, regg(ExternalID, "|", reg(PUBLIC, S, PubidLiteral)), S_OPT, ">");
	var Eq = reg(S_OPT, "=", S_OPT);
	var VersionNum = /1[.]\d+/;
	var VersionInfo = reg(S, "version", Eq, regg("'", VersionNum, "'", "|", "\"", VersionNum, "\""));
	var EncName = /[A-Za-z][-A-Za-z0-9._]*/;
	var XMLDecl = reg(/^<\?xml/, VersionInfo, regg(S, "encoding", Eq, regg("\"", EncName, "\"", "|", "'", EncName, "'")), "?", regg(S, "standalone", Eq, regg("'", regg("yes", "|", "no"), "'", "|", "\"", regg("yes", "|", "no"), "\"")), "?", S_OPT, /\?>/);
	var DOCTYPE_DECL_START = "<!DOCTYPE";
	var CDATA_START = "<![CDATA[";
	var CDATA_END = "]]>";
	var CDSect = reg(/<!\[CDATA\[/, reg(Char, "*?", /\]\]>/));
	exports.chars = chars;
	exports.chars_without = chars_without;
	exports.detectUnicodeSupport = detectUnicodeSupport;
	exports.reg = reg;
	exports.regg = regg;
	exports.ABOUT_LEGACY_COMPAT = ABOUT_LEGACY_COMPAT;
	exports.ABOUT_LEGACY_COMPAT_SystemLiteral = ABOUT_LEGACY_COMPAT_SystemLiteral;
	exports.AttlistDecl = AttlistDecl;
	exports.CDATA_START = CDATA_START;
	exports.CDATA_END = CDATA_END;
	exports.CDSect = CDSect;
	exports.Char = Char;
	exports.Comment = Comment;
	exports.COMMENT_START = COMMENT_START;
	exports.COMMENT_END = COMMENT_END;
	exports.DOCTYPE_DECL_START = DOCTYPE_DECL_START;
	exports.elementdecl = elementdecl;
	exports.EntityDecl = EntityDecl;
	exports.EntityValue = EntityValue;
	exports.ExternalID = ExternalID;
	exports.ExternalID_match = ExternalID_match;
	exports.Name = Name;
	exports.Name_exact = Name_exact;
	exports.NCName_exact = NCName_exact;
	exports.NotationDecl = NotationDecl;
	exports.Reference = Reference;
	exports.PEReference = PEReference;
	exports.PI = PI;
	exports.PUBLIC = PUBLIC;
	exports.PubidLiteral = PubidLiteral;
	exports.PubidLiteral_match = PubidLiteral_match;
	exports.QName = QName;
	exports.QName_exact = QName_exact;
	exports.QName_group = QName_group;
	exports.S = S;
	exports.SChar_s = SChar_s;
	exports.S_OPT = S_OPT;
	exports.SYSTEM = SYSTEM;
	exports.SystemLiteral = SystemLiteral;
	exports.SystemLiteral_match = SystemLiteral_match;
	exports.InvalidChar = InvalidChar;
	exports.UNICODE_REPLACEMENT_CHARACTER = UNICODE_REPLACEMENT_CHARACTER;
	exports.UNICODE_SUPPORT = UNICODE_SUPPORT;
	exports.XMLDecl = XMLDecl;
}));
var require_dom = __commonJSMin(((exports) => {
	var conventions = require_conventions();
	var find = conventions.find;
	var hasDefaultHTMLNamespace = conventions.hasDefaultHTMLNamespace;
	var hasOwn = conventions.hasOwn;
	var isHTMLMimeType = conventions.isHTMLMimeType;
	var isHTMLRawTextElement = conventions.isHTMLRawTextElement;
	var isHTMLVoidElement = conventions.isHTMLVoidElement;
	var MIME_TYPE = conventions.MIME_TYPE;
	var NAMESPACE = conventions.NAMESPACE;
	var PDC = Symbol();
	var errors = require_errors();
	var DOMException = errors.DOMException;
	var DOMExceptionName = errors.DOMExceptionName;
	var g = require_grammar();
	function checkSymbol(symbol) {
		if (symbol !== PDC) throw new TypeError("Illegal constructor");
	}
	function notEmptyString(input) {
		return input !== "";
	}
	function splitOnASCIIWhitespace(input) {
		return input ? input.split(/[\t\n\f\r ]+/).filter(notEmptyString) : [];
	}
	function orderedSetReducer(current, element) {
		if (!hasOwn(current, element)) current[element] = true;
		return current;
	}
	function toOrderedSet(input) {
		if (!input) return [];
		var list = splitOnASCIIWhitespace(input);
		return Object.keys(list.reduce(orderedSetReducer, {}));
	}
	function arrayIncludes(list) {
		return function(element) {
			return list && list.indexOf(element) !== -1;
		};
	}
	function validateQualifiedName(qualifiedName) {
		if (!g.QName_exact.test(qualifiedName)) throw new DOMException(DOMException.INVALID_CHARACTER_ERR, "invalid character in qualified name \"" + qualifiedName + "\"");
	}
	function validateAndExtract(namespace, qualifiedName) {
		validateQualifiedName(qualifiedName);
		namespace = namespace || null;
		var prefix = null;
		var localName = qualifiedName;
		if (qualifiedName.indexOf(":") >= 0) {
			var splitResult = qualifiedName.split(":");
			prefix = splitResult[0];
			localName = splitResult[1];
		}
		if (prefix !== null && namespace === null) throw new DOMException(DOMException.NAMESPACE_ERR, "prefix is non-null and namespace is null");
		if (prefix === "xml" && namespace !== conventions.NAMESPACE.XML) throw new DOMException(DOMException.NAMESPACE_ERR, "prefix is \"xml\" and namespace is not the XML namespace");
		if ((prefix === "xmlns" || qualifiedName === "xmlns") && namespace !== conventions.NAMESPACE.XMLNS) throw new DOMException(DOMException.NAMESPACE_ERR, "either qualifiedName or prefix is \"xmlns\" and namespace is not the XMLNS namespace");
		if (namespace === conventions.NAMESPACE.XMLNS && prefix !== "xmlns" && qualifiedName !== "xmlns") throw new DOMException(DOMException.NAMESPACE_ERR, "namespace is the XMLNS namespace and neither qualifiedName nor prefix is \"xmlns\"");
		return [
			namespace,
			prefix,
			localName
		];
	}
	function copy(src, dest) {
		for (var p in src) if (hasOwn(src, p)) dest[p] = src[p];
	}
	function _extends(Class, Super) {
		var pt = Class.prototype;
		if (!(pt instanceof Super)) {
			function t() {}
			t.prototype = Super.prototype;
			t = new t();
			copy(pt, t);
			Class.prototype = pt = t;
		}
		if (pt.constructor != Class) {
			if (typeof Class != "function") console.error("unknown Class:" + Class);
			pt.constructor = Class;
		}
	}
	var NodeType = {};
	var ELEMENT_NODE = NodeType.ELEMENT_NODE = 1;
	var ATTRIBUTE_NODE = NodeType.ATTRIBUTE_NODE = 2;
	var TEXT_NODE = NodeType.TEXT_NODE = 3;
	var CDATA_SECTION_NODE = NodeType.CDATA_SECTION_NODE = 4;
	var ENTITY_REFERENCE_NODE = NodeType.ENTITY_REFERENCE_NODE = 5;
	var ENTITY_NODE = NodeType.ENTITY_NODE = 6;
	var PROCESSING_INSTRUCTION_NODE = NodeType.PROCESSING_INSTRUCTION_NODE = 7;
	var COMMENT_NODE = NodeType.COMMENT_NODE = 8;
	var DOCUMENT_NODE = NodeType.DOCUMENT_NODE = 9;
	var DOCUMENT_TYPE_NODE = NodeType.DOCUMENT_TYPE_NODE = 10;
	var DOCUMENT_FRAGMENT_NODE = NodeType.DOCUMENT_FRAGMENT_NODE = 11;
	var NOTATION_NODE = NodeType.NOTATION_NODE = 12;
	var DocumentPosition = conventions.freeze({
		DOCUMENT_POSITION_DISCONNECTED: 1,
		DOCUMENT_POSITION_PRECEDING: 2,
		DOCUMENT_POSITION_FOLLOWING: 4,
		DOCUMENT_POSITION_CONTAINS: 8,
		DOCUMENT_POSITION_CONTAINED_BY: 16,
		DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC: 32
	});
	function commonAncestor(a, b) {
		if (b.length < a.length) return commonAncestor(b, a);
		var c = null;
		for (var n in a) {
			if (a[n] !== b[n]) return c;
			c = a[n];
		}
		return c;
	}
	function docGUID(doc) {
		if (!doc.guid) doc.guid = Math.random();
		return doc.guid;
	}
	function NodeList() {}
	NodeList.prototype = {
		length: 0,
		item: function(index) {
			return index >= 0 && index < this.length ? this[index] : null;
		},
		toString: function(options) {
			var opts;
			if (typeof options === "function") opts = {
				requireWellFormed: false,
				splitCDATASections: true,
				nodeFilter: options
			};
			else if (!!options) opts = {
				requireWellFormed: !!options.requireWellFormed,
				splitCDATASections: options.splitCDATASections !== false,
				nodeFilter: options.nodeFilter || null
			};
			else opts = {
				requireWellFormed: false,
				splitCDATASections: true,
				nodeFilter: null
			};
			for (var buf = [], i = 0; i < this.length; i++) serializeToString(this[i], buf, null, opts);
			return buf.join("");
		},
		filter: function(predicate) {
			return Array.prototype.filter.call(this, predicate);
		},
		indexOf: function(item) {
			return Array.prototype.indexOf.call(this, item);
		}
	};
	NodeList.prototype[Symbol.iterator] = function() {
		var me = this;
		var index = 0;
		return {
			next: function() {
				if (index < me.length) return {
					value: me[index++],
					done: false
				};
				else return { done: true };
			},
			return: function() {
				return { done: true };
			}
		};
	};
	function LiveNodeList(node, refresh) {
		this._node = node;
		this._refresh = refresh;
		_updateLiveList(this);
	}
	function _updateLiveList(list) {
		var inc = list._node._inc || list._node.ownerDocument._inc;
		if (list._inc !== inc) {
			var ls = list._refresh(list._node);
			__set__(list, "length", ls.length);
			if (!list.$$length || ls.length < list.$$length) {
				for (var i = ls.length; i in list; i++) if (hasOwn(list, i)) delete list[i];
			}
			copy(ls, list);
			list._inc = inc;
		}
	}
	LiveNodeList.prototype.item = function(i) {
		_updateLiveList(this);
		return this[i] || null;
	};
	_extends(LiveNodeList, NodeList);
	function NamedNodeMap() {
		this._nsIndex = Object.create(null);
		this._noNsIndex = Object.create(null);
	}
	function _findNodeIndex(list, node) {
		var i = 0;
		while (i < list.length) {
			if (list[i] === node) return i;
			i++;
		}
	}
	function _nnmBucket(map, namespaceURI, create) {
		if (!namespaceURI) return map._noNsIndex;
		var bucket = map._nsIndex[namespaceURI];
		if (!bucket && create) bucket = map._nsIndex[namespaceURI] = Object.create(null);
		return bucket;
	}
	function _nnmIndexFind(map, namespaceURI, localName) {
		var bucket = _nnmBucket(map, namespaceURI, false);
		var found = bucket && bucket[localName];
		return found ? found : null;
	}
	function _nnmIndexAdd(map, attr) {
		_nnmBucket(map, attr.namespaceURI, true)[attr.localName] = attr;
	}
	function _nnmIndexRemove(map, attr) {
		var bucket = _nnmBucket(map, attr.namespaceURI, false);
		if (bucket) delete bucket[attr.localName];
	}
	function _addNamedNode(el, list, newAttr, oldAttr) {
		if (oldAttr) list[_findNodeIndex(list, oldAttr)] = newAttr;
		else {
			list[list.length] = newAttr;
			list.length++;
		}
		_nnmIndexAdd(list, newAttr);
		if (el) {
			newAttr.ownerElement = el;
			var doc = el.ownerDocument;
			if (doc) {
				oldAttr && _onRemoveAttribute(doc, el, oldAttr);
				_onAddAttribute(doc, el, newAttr);
			}
		}
	}
	function _removeNamedNode(el, list, attr) {
		var i = _findNodeIndex(list, attr);
		if (i >= 0) {
			var lastIndex = list.length - 1;
			while (i <= lastIndex) list[i] = list[++i];
			list.length = lastIndex;
			_nnmIndexRemove(list, attr);
			if (el) {
				var doc = el.ownerDocument;
				if (doc) _onRemoveAttribute(doc, el, attr);
				attr.ownerElement = null;
			}
		}
	}
	NamedNodeMap.prototype = {
		length: 0,
		item: NodeList.prototype.item,
		getNamedItem: function(localName) {
			if (this._ownerElement && this._ownerElement._isInHTMLDocumentAndNamespace()) localName = localName.toLowerCase();
			var i = 0;
			while (i < this.length) {
				var attr = this[i];
				if (attr.nodeName === localName) return attr;
				i++;
			}
			return null;
		},
		setNamedItem: function(attr) {
			var el = attr.ownerElement;
			if (el && el !== this._ownerElement) throw new DOMException(DOMException.INUSE_ATTRIBUTE_ERR);
			var oldAttr = _nnmIndexFind(this, attr.namespaceURI, attr.localName);
			if (oldAttr === attr) return attr;
			_addNamedNode(this._ownerElement, this, attr, oldAttr);
			return oldAttr;
		},
		setNamedItemNS: function(attr) {
			return this.setNamedItem(attr);
		},
		removeNamedItem: function(localName) {
			var attr = this.getNamedItem(localName);
			if (!attr) throw new DOMException(DOMException.NOT_FOUND_ERR, localName);
			_removeNamedNode(this._ownerElement, this, attr);
			return attr;
		},
		removeNamedItemNS: function(namespaceURI, localName) {
			var attr = this.getNamedItemNS(namespaceURI, localName);
			if (!attr) throw new DOMException(DOMException.NOT_FOUND_ERR, namespaceURI ? namespaceURI + " : " + localName : localName);
			_removeNamedNode(this._ownerElement, this, attr);
			return attr;
		},
		getNamedItemNS: function(namespaceURI, localName) {
			if (!namespaceURI) namespaceURI = null;
			var i = 0;
			while (i < this.length) {
				var node = this[i];
				if (node.localName === localName && node.namespaceURI === namespaceURI) return node;
				i++;
			}
			return null;
		}
	};
	NamedNodeMap.prototype[Symbol.iterator] = function() {
		var me = this;
		var index = 0;
		return {
			next: function() {
				if (index < me.length) return {
					value: me[index++],
					done: false
				};
				else return { done: true };
			},
			return: function() {
				return { done: true };
			}
		};
	};
	function DOMImplementation() {}
	DOMImplementation.prototype = {
		hasFeature: function(feature, version) {
			return true;
		},
		createDocument: function(namespaceURI, qualifiedName, doctype) {
			var contentType = MIME_TYPE.XML_APPLICATION;
			if (namespaceURI === NAMESPACE.HTML) contentType = MIME_TYPE.XML_XHTML_APPLICATION;
			else if (namespaceURI === NAMESPACE.SVG) contentType = MIME_TYPE.XML_SVG_IMAGE;
			var doc = new Document(PDC, { contentType });
			doc.implementation = this;
			doc.childNodes = new NodeList();
			doc.doctype = doctype || null;
			if (doctype) doc.appendChild(doctype);
			if (qualifiedName) {
				var root = doc.createElementNS(namespaceURI, qualifiedName);
				doc.appendChild(root);
			}
			return doc;
		},
		createDocumentType: function(qualifiedName, publicId, systemId, internalSubset) {
			validateQualifiedName(qualifiedName);
			var node = new DocumentType(PDC);
			node.name = qualifiedName;
			node.nodeName = qualifiedName;
			node.publicId = publicId || "";
			node.systemId = systemId || "";
			node.internalSubset = internalSubset || "";
			node.childNodes = new NodeList();
			return node;
		},
		createHTMLDocument: function(title) {
			var doc = new Document(PDC, { contentType: MIME_TYPE.HTML });
			doc.implementation = this;
			doc.childNodes = new NodeList();
			if (title !== false) {
				doc.doctype = this.createDocumentType("html");
				doc.doctype.ownerDocument = doc;
				doc.appendChild(doc.doctype);
				var htmlNode = doc.createElement("html");
				doc.appendChild(htmlNode);
				var headNode = doc.createElement("head");
				htmlNode.appendChild(headNode);
				if (typeof title === "string") {
					var titleNode = doc.createElement("title");
					titleNode.appendChild(doc.createTextNode(title));
					headNode.appendChild(titleNode);
				}
				htmlNode.appendChild(doc.createElement("body"));
			}
			return doc;
		}
	};
	function Node(symbol) {
		checkSymbol(symbol);
	}
	Node.prototype = {
		firstChild: null,
		lastChild: null,
		previousSibling: null,
		nextSibling: null,
		parentNode: null,
		get parentElement() {
			return this.parentNode && this.parentNode.nodeType === this.ELEMENT_NODE ? this.parentNode : null;
		},
		childNodes: null,
		ownerDocument: null,
		nodeValue: null,
		namespaceURI: null,
		prefix: null,
		localName: null,
		baseURI: "about:blank",
		get isConnected() {
			var rootNode = this.getRootNode();
			return rootNode && rootNode.nodeType === rootNode.DOCUMENT_NODE;
		},
		contains: function(other) {
			if (!other) return false;
			var parent = other;
			do {
				if (this === parent) return true;
				parent = parent.parentNode;
			} while (parent);
			return false;
		},
		getRootNode: function(options) {
			var parent = this;
			do {
				if (!parent.parentNode) return parent;
				parent = parent.parentNode;
			} while (parent);
		},
		isEqualNode: function(otherNode) {
			if (!otherNode) return false;
			var stack = [{
				node: this,
				other: otherNode
			}];
			while (stack.length > 0) {
				var pair = stack.pop();
				var node = pair.node;
				var other = pair.other;
				if (node.nodeType !== other.nodeType) return false;
				switch (node.nodeType) {
					case node.DOCUMENT_TYPE_NODE:
						if (node.name !== other.name) return false;
						if (node.publicId !== other.publicId) return false;
						if (node.systemId !== other.systemId) return false;
						break;
					case node.ELEMENT_NODE:
						if (node.namespaceURI !== other.namespaceURI) return false;
						if (node.prefix !== other.prefix) return false;
						if (node.localName !== other.localName) return false;
						if (node.attributes.length !== other.attributes.length) return false;
						for (var i = 0; i < node.attributes.length; i++) {
							var attr = node.attributes.item(i);
							var otherAttr = other.getAttributeNodeNS(attr.namespaceURI, attr.localName);
							if (!otherAttr) return false;
							stack.push({
								node: attr,
								other: otherAttr
							});
						}
						break;
					case node.ATTRIBUTE_NODE:
						if (node.namespaceURI !== other.namespaceURI) return false;
						if (node.localName !== other.localName) return false;
						if (node.value !== other.value) return false;
						break;
					case node.PROCESSING_INSTRUCTION_NODE:
						if (node.target !== other.target || node.data !== other.data) return false;
						break;
					case node.TEXT_NODE:
					case node.CDATA_SECTION_NODE:
					case node.COMMENT_NODE: if (node.data !== other.data) return false;
				}
				if (node.childNodes.length !== other.childNodes.length) return false;
				for (var i = node.childNodes.length - 1; i >= 0; i--) stack.push({
					node: node.childNodes[i],
					other: other.childNodes[i]
				});
			}
			return true;
		},
		isSameNode: function(otherNode) {
			return this === otherNode;
		},
		insertBefore: function(newChild, refChild) {
			return _insertBefore(this, newChild, refChild);
		},
		replaceChild: function(newChild, oldChild) {
			_insertBefore(this, newChild, oldChild, assertPreReplacementValidityInDocument);
			if (oldChild) this.removeChild(oldChild);
		},
		removeChild: function(oldChild) {
			return _removeChild(this, oldChild);
		},
		appendChild: function(newChild) {
			return this.insertBefore(newChild, null);
		},
		hasChildNodes: function() {
			return this.firstChild != null;
		},
		cloneNode: function(deep) {
			return cloneNode(this.ownerDocument || this, this, deep);
		},
		normalize: function() {
			walkDOM(this, null, { enter: function(node) {
				var child = node.firstChild;
				while (child) {
					var next = child.nextSibling;
					if (next !== null && next.nodeType === TEXT_NODE && child.nodeType === TEXT_NODE) {
						var tail = [];
						var sibling = next;
						while (sibling !== null && sibling.nodeType === TEXT_NODE) {
							tail.push(sibling.data);
							sibling = sibling.nextSibling;
						}
						var removed = child.nextSibling;
						while (removed !== sibling) {
							var following = removed.nextSibling;
							removed.parentNode = null;
							removed.previousSibling = null;
							removed.nextSibling = null;
							removed = following;
						}
						child.nextSibling = sibling;
						if (sibling !== null) sibling.previousSibling = child;
						else node.lastChild = child;
						child.appendData(tail.join(""));
						_onUpdateChild(node.ownerDocument, node);
						child = sibling;
					} else child = next;
				}
				return true;
			} });
		},
		isSupported: function(feature, version) {
			return this.ownerDocument.implementation.hasFeature(feature, version);
		},
		lookupPrefix: function(namespaceURI) {
			var el = this;
			while (el) {
				var map = el._nsMap;
				if (map) {
					for (var n in map) if (hasOwn(map, n) && map[n] === namespaceURI) return n;
				}
				el = el.nodeType == ATTRIBUTE_NODE ? el.ownerDocument : el.parentNode;
			}
			return null;
		},
		lookupNamespaceURI: function(prefix) {
			var el = this;
			while (el) {
				var map = el._nsMap;
				if (map) {
					if (hasOwn(map, prefix)) return map[prefix];
				}
				el = el.nodeType == ATTRIBUTE_NODE ? el.ownerDocument : el.parentNode;
			}
			return null;
		},
		isDefaultNamespace: function(namespaceURI) {
			return this.lookupPrefix(namespaceURI) == null;
		},
		compareDocumentPosition: function(other) {
			if (this === other) return 0;
			var node1 = other;
			var node2 = this;
			var attr1 = null;
			var attr2 = null;
			if (node1 instanceof Attr) {
				attr1 = node1;
				node1 = attr1.ownerElement;
			}
			if (node2 instanceof Attr) {
				attr2 = node2;
				node2 = attr2.ownerElement;
				if (attr1 && node1 && node2 === node1) for (var i = 0, attr; attr = node2.attributes[i]; i++) {
					if (attr === attr1) return DocumentPosition.DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC + DocumentPosition.DOCUMENT_POSITION_PRECEDING;
					if (attr === attr2) return DocumentPosition.DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC + DocumentPosition.DOCUMENT_POSITION_FOLLOWING;
				}
			}
			if (!node1 || !node2 || node2.ownerDocument !== node1.ownerDocument) return DocumentPosition.DOCUMENT_POSITION_DISCONNECTED + DocumentPosition.DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC + (docGUID(node2.ownerDocument) > docGUID(node1.ownerDocument) ? DocumentPosition.DOCUMENT_POSITION_FOLLOWING : DocumentPosition.DOCUMENT_POSITION_PRECEDING);
			if (attr2 && node1 === node2) return DocumentPosition.DOCUMENT_POSITION_CONTAINS + DocumentPosition.DOCUMENT_POSITION_PRECEDING;
			if (attr1 && node1 === node2) return DocumentPosition.DOCUMENT_POSITION_CONTAINED_BY + DocumentPosition.DOCUMENT_POSITION_FOLLOWING;
			var chain1 = [];
			var ancestor1 = node1.parentNode;
			while (ancestor1) {
				if (!attr2 && ancestor1 === node2) return DocumentPosition.DOCUMENT_POSITION_CONTAINED_BY + DocumentPosition.DOCUMENT_POSITION_FOLLOWING;
				chain1.push(ancestor1);
				ancestor1 = ancestor1.parentNode;
			}
			chain1.reverse();
			var chain2 = [];
			var ancestor2 = node2.parentNode;
			while (ancestor2) {
				if (!attr1 && ancestor2 === node1) return DocumentPosition.DOCUMENT_POSITION_CONTAINS + DocumentPosition.DOCUMENT_POSITION_PRECEDING;
				chain2.push(ancestor2);
				ancestor2 = ancestor2.parentNode;
			}
			chain2.reverse();
			var ca = commonAncestor(chain1, chain2);
			for (var n in ca.childNodes) {
				var child = ca.childNodes[n];
				if (child === node2) return DocumentPosition.DOCUMENT_POSITION_FOLLOWING;
				if (child === node1) return DocumentPosition.DOCUMENT_POSITION_PRECEDING;
				if (chain2.indexOf(child) >= 0) return DocumentPosition.DOCUMENT_POSITION_FOLLOWING;
				if (chain1.indexOf(child) >= 0) return DocumentPosition.DOCUMENT_POSITION_PRECEDING;
			}
			return 0;
		}
	};
	function _xmlEncoder(c) {
		return c == "<" && "&lt;" || c == ">" && "&gt;" || c == "&" && "&amp;" || c == "\"" && "&quot;" || "&#" + c.charCodeAt() + ";";
	}
	copy(NodeType, Node);
	copy(NodeType, Node.prototype);
	copy(DocumentPosition, Node);
	copy(DocumentPosition, Node.prototype);
	function _visitNode(node, callback) {
		walkDOM(node, null, { enter: function(n) {
			return callback(n) ? walkDOM.STOP : true;
		} });
	}
	function walkDOM(node, context, callbacks) {
		var stack = [{
			node,
			context,
			phase: walkDOM.ENTER
		}];
		while (stack.length > 0) {
			var frame = stack.pop();
			if (frame.phase === walkDOM.ENTER) {
				var childContext = callbacks.enter(frame.node, frame.context);
				if (childContext === walkDOM.STOP) return walkDOM.STOP;
				stack.push({
					node: frame.node,
					context: childContext,
					phase: walkDOM.EXIT
				});
				if (childContext === null || childContext === void 0) continue;
				var child = frame.node.lastChild;
				while (child) {
					stack.push({
						node: child,
						context: childContext,
						phase: walkDOM.ENTER
					});
					child = child.previousSibling;
				}
			} else if (callbacks.exit) callbacks.exit(frame.node, frame.context);
		}
	}
	walkDOM.STOP = Symbol("walkDOM.STOP");
	walkDOM.ENTER = 0;
	walkDOM.EXIT = 1;
	function Document(symbol, options) {
		checkSymbol(symbol);
		var opt = options || {};
		this.ownerDocument = this;
		this.contentType = opt.contentType || MIME_TYPE.XML_APPLICATION;
		this.type = isHTMLMimeType(this.contentType) ? "html" : "xml";
	}
	function _onAddAttribute(doc, el, newAttr) {
		doc && doc._inc++;
		if (newAttr.namespaceURI === NAMESPACE.XMLNS) el._nsMap[newAttr.prefix ? newAttr.localName : ""] = newAttr.value;
	}
	function _onRemoveAttribute(doc, el, newAttr, remove) {
		doc && doc._inc++;
		if (newAttr.namespaceURI === NAMESPACE.XMLNS) delete el._nsMap[newAttr.prefix ? newAttr.localName : ""];
	}
	function _onUpdateChild(doc, parent, newChild) {
		if (doc && doc._inc) {
			doc._inc++;
			var childNodes = parent.childNodes;
			if (newChild && !newChild.nextSibling) childNodes[childNodes.length++] = newChild;
			else {
				var child = parent.firstChild;
				var i = 0;
				while (child) {
					childNodes[i++] = child;
					child = child.nextSibling;
				}
				childNodes.length = i;
				delete childNodes[childNodes.length];
			}
		}
	}
	function _removeChild(parentNode, child) {
		if (parentNode !== child.parentNode) throw new DOMException(DOMException.NOT_FOUND_ERR, "child's parent is not parent");
		var oldPreviousSibling = child.previousSibling;
		var oldNextSibling = child.nextSibling;
		if (oldPreviousSibling) oldPreviousSibling.nextSibling = oldNextSibling;
		else parentNode.firstChild = oldNextSibling;
		if (oldNextSibling) oldNextSibling.previousSibling = oldPreviousSibling;
		else parentNode.lastChild = oldPreviousSibling;
		_onUpdateChild(parentNode.ownerDocument, parentNode);
		child.parentNode = null;
		child.previousSibling = null;
		child.nextSibling = null;
		return child;
	}
	function hasValidParentNodeType(node) {
		return node && (node.nodeType === Node.DOCUMENT_NODE || node.nodeType === Node.DOCUMENT_FRAGMENT_NODE || node.nodeType === Node.ELEMENT_NODE);
	}
	function hasInsertableNodeType(node) {
		return node && (node.nodeType === Node.CDATA_SECTION_NODE || node.nodeType === Node.COMMENT_NODE || node.nodeType === Node.DOCUMENT_FRAGMENT_NODE || node.nodeType === Node.DOCUMENT_TYPE_NODE || node.nodeType === Node.ELEMENT_NODE || node.nodeType === Node.PROCESSING_INSTRUCTION_NODE || node.nodeType === Node.TEXT_NODE);
	}
	function isDocTypeNode(node) {
		return node && node.nodeType === Node.DOCUMENT_TYPE_NODE;
	}
	function isElementNode(node) {
		return node && node.nodeType === Node.ELEMENT_NODE;
	}
	function isTextNode(node) {
		return node && node.nodeType === Node.TEXT_NODE;
	}
	function isElementInsertionPossible(doc, child) {
		var parentChildNodes = doc.childNodes || [];
		if (find(parentChildNodes, isElementNode) || isDocTypeNode(child)) return false;
		var docTypeNode = find(parentChildNodes, isDocTypeNode);
		return !(child && docTypeNode && parentChildNodes.indexOf(docTypeNode) > parentChildNodes.indexOf(child));
	}
	function isElementReplacementPossible(doc, child) {
		var parentChildNodes = doc.childNodes || [];
		function hasElementChildThatIsNotChild(node) {
			return isElementNode(node) && node !== child;
		}
		if (find(parentChildNodes, hasElementChildThatIsNotChild)) return false;
		var docTypeNode = find(parentChildNodes, isDocTypeNode);
		return !(child && docTypeNode && parentChildNodes.indexOf(docTypeNode) > parentChildNodes.indexOf(child));
	}
	function assertPreInsertionValidity1to5(parent, node, child) {
		if (!hasValidParentNodeType(parent)) throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR, "Unexpected parent node type " + parent.nodeType);
		if (child && child.parentNode !== parent) throw new DOMException(DOMException.NOT_FOUND_ERR, "child not in parent");
		if (!hasInsertableNodeType(node) || isDocTypeNode(node) && parent.nodeType !== Node.DOCUMENT_NODE) throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR, "Unexpected node type " + node.nodeType + " for parent node type " + parent.nodeType);
	}
	function assertPreInsertionValidityInDocument(parent, node, child) {
		var parentChildNodes = parent.childNodes || [];
		var nodeChildNodes = node.childNodes || [];
		if (node.nodeType === Node.DOCUMENT_FRAGMENT_NODE) {
			var nodeChildElements = nodeChildNodes.filter(isElementNode);
			if (nodeChildElements.length > 1 || find(nodeChildNodes, isTextNode)) throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR, "More than one element or text in fragment");
			if (nodeChildElements.length === 1 && !isElementInsertionPossible(parent, child)) throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR, "Element in fragment can not be inserted before doctype");
		}
		if (isElementNode(node)) {
			if (!isElementInsertionPossible(parent, child)) throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR, "Only one element can be added and only after doctype");
		}
		if (isDocTypeNode(node)) {
			if (find(parentChildNodes, isDocTypeNode)) throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR, "Only one doctype is allowed");
			var parentElementChild = find(parentChildNodes, isElementNode);
			if (child && parentChildNodes.indexOf(parentElementChild) < parentChildNodes.indexOf(child)) throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR, "Doctype can only be inserted before an element");
			if (!child && parentElementChild) throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR, "Doctype can not be appended since element is present");
		}
	}
	function assertPreReplacementValidityInDocument(parent, node, child) {
		var parentChildNodes = parent.childNodes || [];
		var nodeChildNodes = node.childNodes || [];
		if (node.nodeType === Node.DOCUMENT_FRAGMENT_NODE) {
			var nodeChildElements = nodeChildNodes.filter(isElementNode);
			if (nodeChildElements.length > 1 || find(nodeChildNodes, isTextNode)) throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR, "More than one element or text in fragment");
			if (nodeChildElements.length === 1 && !isElementReplacementPossible(parent, child)) throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR, "Element in fragment can not be inserted before doctype");
		}
		if (isElementNode(node)) {
			if (!isElementReplacementPossible(parent, child)) throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR, "Only one element can be added and only after doctype");
		}
		if (isDocTypeNode(node)) {
			function hasDoctypeChildThatIsNotChild(node) {
				return isDocTypeNode(node) && node !== child;
			}
			if (find(parentChildNodes, hasDoctypeChildThatIsNotChild)) throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR, "Only one doctype is allowed");
			var parentElementChild = find(parentChildNodes, isElementNode);
			if (child && parentChildNodes.indexOf(parentElementChild) < parentChildNodes.indexOf(child)) throw new DOMException(DOMException.HIERARCHY_REQUEST_ERR, "Doctype can only be inserted before an element");
		}
	}
	function _insertBefore(parent, node, child, _inDocumentAssertion) {
		assertPreInsertionValidity1to5(parent, node, child);
		if (parent.nodeType === Node.DOCUMENT_NODE) (_inDocumentAssertion || assertPreInsertionValidityInDocument)(parent, node, child);
		var cp = node.parentNode;
		if (cp) cp.removeChild(node);
		if (node.nodeType === DOCUMENT_FRAGMENT_NODE) {
			var newFirst = node.firstChild;
			if (newFirst == null) return node;
			var newLast = node.lastChild;
		} else newFirst = newLast = node;
		var pre = child ? child.previousSibling : parent.lastChild;
		newFirst.previousSibling = pre;
		newLast.nextSibling = child;
		if (pre) pre.nextSibling = newFirst;
		else parent.firstChild = newFirst;
		if (child == null) parent.lastChild = newLast;
		else child.previousSibling = newLast;
		do
			newFirst.parentNode = parent;
		while (newFirst !== newLast && (newFirst = newFirst.nextSibling));
		_onUpdateChild(parent.ownerDocument || parent, parent, node);
		if (node.nodeType == DOCUMENT_FRAGMENT_NODE) node.firstChild = node.lastChild = null;
		return node;
	}
	Document.prototype = {
		implementation: null,
		nodeName: "#document",
		nodeType: DOCUMENT_NODE,
		doctype: null,
		documentElement: null,
		_inc: 1,
		insertBefore: function(newChild, refChild) {
			if (newChild.nodeType === DOCUMENT_FRAGMENT_NODE) {
				var child = newChild.firstChild;
				while (child) {
					var next = child.nextSibling;
					this.insertBefore(child, refChild);
					child = next;
				}
				return newChild;
			}
			_insertBefore(this, newChild, refChild);
			newChild.ownerDocument = this;
			if (this.documentElement === null && newChild.nodeType === ELEMENT_NODE) this.documentElement = newChild;
			return newChild;
		},
		removeChild: function(oldChild) {
			var removed = _removeChild(this, oldChild);
			if (removed === this.documentElement) this.documentElement = null;
			return removed;
		},
		replaceChild: function(newChild, oldChild) {
			_insertBefore(this, newChild, oldChild, assertPreReplacementValidityInDocument);
			newChild.ownerDocument = this;
			if (oldChild) this.removeChild(oldChild);
			if (isElementNode(newChild)) this.documentElement = newChild;
		},
		importNode: function(importedNode, deep) {
			return importNode(this, importedNode, deep);
		},
		getElementById: function(id) {
			var rtv = null;
			_visitNode(this.documentElement, function(node) {
				if (node.nodeType == ELEMENT_NODE) {
					if (node.getAttribute("id") == id) {
						rtv = node;
						return true;
					}
				}
			});
			return rtv;
		},
		createElement: function(tagName) {
			var node = new Element(PDC);
			node.ownerDocument = this;
			if (this.type === "html") tagName = tagName.toLowerCase();
			if (hasDefaultHTMLNamespace(this.contentType)) node.namespaceURI = NAMESPACE.HTML;
			node.nodeName = tagName;
			node.tagName = tagName;
			node.localName = tagName;
			node.childNodes = new NodeList();
			var attrs = node.attributes = new NamedNodeMap();
			attrs._ownerElement = node;
			return node;
		},
		createDocumentFragment: function() {
			var node = new DocumentFragment(PDC);
			node.ownerDocument = this;
			node.childNodes = new NodeList();
			return node;
		},
		createTextNode: function(data) {
			var node = new Text(PDC);
			node.ownerDocument = this;
			node.childNodes = new NodeList();
			node.appendData(data);
			return node;
		},
		createComment: function(data) {
			var node = new Comment(PDC);
			node.ownerDocument = this;
			node.childNodes = new NodeList();
			node.appendData(data);
			return node;
		},
		createCDATASection: function(data) {
			if (data.indexOf("]]>") !== -1) throw new DOMException(DOMException.INVALID_CHARACTER_ERR, "data contains \"]]>\"");
			var node = new CDATASection(PDC);
			node.ownerDocument = this;
			node.childNodes = new NodeList();
			node.appendData(data);
			return node;
		},
		createProcessingInstruction: function(target, data) {
			var node = new ProcessingInstruction(PDC);
			node.ownerDocument = this;
			node.childNodes = new NodeList();
			node.nodeName = node.target = target;
			node.nodeValue = node.data = data;
			return node;
		},
		createAttribute: function(name) {
			if (!g.QName_exact.test(name)) throw new DOMException(DOMException.INVALID_CHARACTER_ERR, "invalid character in name \"" + name + "\"");
			if (this.type === "html") name = name.toLowerCase();
			return this._createAttribute(name);
		},
		_createAttribute: function(name) {
			var node = new Attr(PDC);
			node.ownerDocument = this;
			node.childNodes = new NodeList();
			node.name = name;
			node.nodeName = name;
			node.localName = name;
			node.specified = true;
			return node;
		},
		createEntityReference: function(name) {
			if (!g.Name_exact.test(name)) throw new DOMException(DOMException.INVALID_CHARACTER_ERR, "not a valid xml name \"" + name + "\"");
			if (this.type === "html") throw new DOMException("document is an html document", DOMExceptionName.NotSupportedError);
			var node = new EntityReference(PDC);
			node.ownerDocument = this;
			node.childNodes = new NodeList();
			node.nodeName = name;
			return node;
		},
		createElementNS: function(namespaceURI, qualifiedName) {
			var validated = validateAndExtract(namespaceURI, qualifiedName);
			var node = new Element(PDC);
			var attrs = node.attributes = new NamedNodeMap();
			node.childNodes = new NodeList();
			node.ownerDocument = this;
			node.nodeName = qualifiedName;
			node.tagName = qualifiedName;
			node.namespaceURI = validated[0];
			node.prefix = validated[1];
			node.localName = validated[2];
			attrs._ownerElement = node;
			return node;
		},
		createAttributeNS: function(namespaceURI, qualifiedName) {
			var validated = validateAndExtract(namespaceURI, qualifiedName);
			var node = new Attr(PDC);
			node.ownerDocument = this;
			node.childNodes = new NodeList();
			node.nodeName = qualifiedName;
			node.name = qualifiedName;
			node.specified = true;
			node.namespaceURI = validated[0];
			node.prefix = validated[1];
			node.localName = validated[2];
			return node;
		}
	};
	_extends(Document, Node);
	function Element(symbol) {
		checkSymbol(symbol);
		this._nsMap = Object.create(null);
	}
	Element.prototype = {
		nodeType: ELEMENT_NODE,
		attributes: null,
		getQualifiedName: function() {
			return this.prefix ? this.prefix + ":" + this.localName : this.localName;
		},
		_isInHTMLDocumentAndNamespace: function() {
			return this.ownerDocument.type === "html" && this.namespaceURI === NAMESPACE.HTML;
		},
		hasAttributes: function() {
			return !!(this.attributes && this.attributes.length);
		},
		hasAttribute: function(name) {
			return !!this.getAttributeNode(name);
		},
		getAttribute: function(name) {
			var attr = this.getAttributeNode(name);
			return attr ? attr.value : null;
		},
		getAttributeNode: function(name) {
			if (this._isInHTMLDocumentAndNamespace()) name = name.toLowerCase();
			return this.attributes.getNamedItem(name);
		},
		setAttribute: function(name, value) {
			if (this._isInHTMLDocumentAndNamespace()) name = name.toLowerCase();
			var attr = this.getAttributeNode(name);
			if (attr) attr.value = attr.nodeValue = "" + value;
			else {
				attr = this.ownerDocument._createAttribute(name);
				attr.value = attr.nodeValue = "" + value;
				this.setAttributeNode(attr);
			}
		},
		removeAttribute: function(name) {
			var attr = this.getAttributeNode(name);
			attr && this.removeAttributeNode(attr);
		},
		setAttributeNode: function(newAttr) {
			return this.attributes.setNamedItem(newAttr);
		},
		setAttributeNodeNS: function(newAttr) {
			return this.attributes.setNamedItemNS(newAttr);
		},
		removeAttributeNode: function(oldAttr) {
			return this.attributes.removeNamedItem(oldAttr.nodeName);
		},
		removeAttributeNS: function(namespaceURI, localName) {
			var old = this.getAttributeNodeNS(namespaceURI, localName);
			old && this.removeAttributeNode(old);
		},
		hasAttributeNS: function(namespaceURI, localName) {
			return this.getAttributeNodeNS(namespaceURI, localName) != null;
		},
		getAttributeNS: function(namespaceURI, localName) {
			var attr = this.getAttributeNodeNS(namespaceURI, localName);
			return attr ? attr.value : null;
		},
		setAttributeNS: function(namespaceURI, qualifiedName, value) {
			var localName = validateAndExtract(namespaceURI, qualifiedName)[2];
			var attr = this.getAttributeNodeNS(namespaceURI, localName);
			if (attr) attr.value = attr.nodeValue = "" + value;
			else {
				attr = this.ownerDocument.createAttributeNS(namespaceURI, qualifiedName);
				attr.value = attr.nodeValue = "" + value;
				this.setAttributeNode(attr);
			}
		},
		getAttributeNodeNS: function(namespaceURI, localName) {
			return this.attributes.getNamedItemNS(namespaceURI, localName);
		},
		getElementsByClassName: function(classNames) {
			var classNamesSet = toOrderedSet(classNames);
			return new LiveNodeList(this, function(base) {
				var ls = [];
				if (classNamesSet.length > 0) _visitNode(base, function(node) {
					if (node !== base && node.nodeType === ELEMENT_NODE) {
						var nodeClassNames = node.getAttribute("class");
						if (nodeClassNames) {
							var matches = classNames === nodeClassNames;
							if (!matches) {
								var nodeClassNamesSet = toOrderedSet(nodeClassNames);
								matches = classNamesSet.every(arrayIncludes(nodeClassNamesSet));
							}
							if (matches) ls.push(node);
						}
					}
				});
				return ls;
			});
		},
		getElementsByTagName: function(qualifiedName) {
			var isHTMLDocument = (this.nodeType === DOCUMENT_NODE ? this : this.ownerDocument).type === "html";
			var lowerQualifiedName = qualifiedName.toLowerCase();
			return new LiveNodeList(this, function(base) {
				var ls = [];
				_visitNode(base, function(node) {
					if (node === base || node.nodeType !== ELEMENT_NODE) return;
					if (qualifiedName === "*") ls.push(node);
					else if (node.getQualifiedName() === (isHTMLDocument && node.namespaceURI === NAMESPACE.HTML ? lowerQualifiedName : qualifiedName)) ls.push(node);
				});
				return ls;
			});
		},
		getElementsByTagNameNS: function(namespaceURI, localName) {
			return new LiveNodeList(this, function(base) {
				var ls = [];
				_visitNode(base, function(node) {
					if (node !== base && node.nodeType === ELEMENT_NODE && (namespaceURI === "*" || node.namespaceURI === namespaceURI) && (localName === "*" || node.localName == localName)) ls.push(node);
				});
				return ls;
			});
		}
	};
	Document.prototype.getElementsByClassName = Element.prototype.getElementsByClassName;
	Document.prototype.getElementsByTagName = Element.prototype.getElementsByTagName;
	Document.prototype.getElementsByTagNameNS = Element.prototype.getElementsByTagNameNS;
	_extends(Element, Node);
	function Attr(symbol) {
		checkSymbol(symbol);
		this.namespaceURI = null;
		this.prefix = null;
		this.ownerElement = null;
	}
	Attr.prototype.nodeType = ATTRIBUTE_NODE;
	_extends(Attr, Node);
	function CharacterData(symbol) {
		checkSymbol(symbol);
	}
	CharacterData.prototype = {
		data: "",
		substringData: function(offset, count) {
			return this.data.substring(offset, offset + count);
		},
		appendData: function(text) {
			text = this.data + text;
			this.nodeValue = this.data = text;
			this.length = text.length;
		},
		insertData: function(offset, text) {
			this.replaceData(offset, 0, text);
		},
		deleteData: function(offset, count) {
			this.replaceData(offset, count, "");
		},
		replaceData: function(offset, count, text) {
			var start = this.data.substring(0, offset);
			var end = this.data.substring(offset + count);
			text = start + text + end;
			this.nodeValue = this.data = text;
			this.length = text.length;
		}
	};
	_extends(CharacterData, Node);
	function Text(symbol) {
		checkSymbol(symbol);
	}
	Text.prototype = {
		nodeName: "#text",
		nodeType: TEXT_NODE,
		splitText: function(offset) {
			var text = this.data;
			var newText = text.substring(offset);
			text = text.substring(0, offset);
			this.data = this.nodeValue = text;
			this.length = text.length;
			var newNode = this.ownerDocument.createTextNode(newText);
			if (this.parentNode) this.parentNode.insertBefore(newNode, this.nextSibling);
			return newNode;
		}
	};
	_extends(Text, CharacterData);
	function Comment(symbol) {
		checkSymbol(symbol);
	}
	Comment.prototype = {
		nodeName: "#comment",
		nodeType: COMMENT_NODE
	};
	_extends(Comment, CharacterData);
	function CDATASection(symbol) {
		checkSymbol(symbol);
	}
	CDATASection.prototype = {
		nodeName: "#cdata-section",
		nodeType: CDATA_SECTION_NODE
	};
	_extends(CDATASection, Text);
	function DocumentType(symbol) {
		checkSymbol(symbol);
	}
	DocumentType.prototype.nodeType = DOCUMENT_TYPE_NODE;
	_extends(DocumentType, Node);
	function Notation(symbol) {
		checkSymbol(symbol);
	}
	Notation.prototype.nodeType = NOTATION_NODE;
	_extends(Notation, Node);
	function Entity(symbol) {
		checkSymbol(symbol);
	}
	Entity.prototype.nodeType = ENTITY_NODE;
	_extends(Entity, Node);
	function EntityReference(symbol) {
		checkSymbol(symbol);
	}
	EntityReference.prototype.nodeType = ENTITY_REFERENCE_NODE;
	_extends(EntityReference, Node);
	function DocumentFragment(symbol) {
		checkSymbol(symbol);
	}
	DocumentFragment.prototype.nodeName = "#document-fragment";
	DocumentFragment.prototype.nodeType = DOCUMENT_FRAGMENT_NODE;
	_extends(DocumentFragment, Node);
	function ProcessingInstruction(symbol) {
		checkSymbol(symbol);
	}
	ProcessingInstruction.prototype.nodeType = PROCESSING_INSTRUCTION_NODE;
	_extends(ProcessingInstruction, CharacterData);
	function XMLSerializer() {}
	XMLSerializer.prototype.serializeToString = function(node, options) {
		return nodeSerializeToString.call(node, options);
	};
	Node.prototype.toString = nodeSerializeToString;
	function nodeSerializeToString(options) {
		var opts;
		if (typeof options === "function") opts = {
			requireWellFormed: false,
			splitCDATASections: true,
			nodeFilter: options
		};
		else if (options != null) opts = {
			requireWellFormed: !!options.requireWellFormed,
			splitCDATASections: options.splitCDATASections !== false,
			nodeFilter: options.nodeFilter || null
		};
		else opts = {
			requireWellFormed: false,
			splitCDATASections: true,
			nodeFilter: null
		};
		var buf = [];
		var refNode = this.nodeType === DOCUMENT_NODE && this.documentElement || this;
		var prefix = refNode.prefix;
		var uri = refNode.namespaceURI;
		if (uri && prefix == null) {
			var prefix = refNode.lookupPrefix(uri);
			if (prefix == null) var visibleNamespaces = [{
				namespace: uri,
				prefix: null
			}];
		}
		serializeToString(this, buf, visibleNamespaces, opts);
		return buf.join("");
	}
	function needNamespaceDefine(node, isHTML, visibleNamespaces) {
		var prefix = node.prefix || "";
		var uri = node.namespaceURI;
		if (!uri) return false;
		if (prefix === "xml" && uri === NAMESPACE.XML || uri === NAMESPACE.XMLNS) return false;
		var i = visibleNamespaces.length;
		while (i--) {
			var ns = visibleNamespaces[i];
			if (ns.prefix === prefix) return ns.namespace !== uri;
		}
		return true;
	}
	function addSerializedAttribute(buf, qualifiedName, value, requireWellFormed) {
		if (requireWellFormed && !g.QName_exact.test(qualifiedName)) throw new DOMException("The attribute name \"" + qualifiedName + "\" is not a valid XML QName", DOMExceptionName.InvalidStateError);
		buf.push(" ", qualifiedName, "=\"", value.replace(/[<>&"\t\n\r]/g, _xmlEncoder), "\"");
	}
	function serializeToString(node, buf, visibleNamespaces, opts) {
		if (!visibleNamespaces) visibleNamespaces = [];
		var nodeFilter = opts.nodeFilter;
		var requireWellFormed = opts.requireWellFormed;
		var splitCDATASections = opts.splitCDATASections;
		var isHTML = (node.nodeType === DOCUMENT_NODE ? node : node.ownerDocument).type === "html";
		walkDOM(node, { ns: visibleNamespaces }, {
			enter: function(n, ctx) {
				var namespaces = ctx.ns;
				if (nodeFilter) {
					n = nodeFilter(n);
					if (n) {
						if (typeof n == "string") {
							buf.push(n);
							return null;
						}
					} else return null;
				}
				switch (n.nodeType) {
					case ELEMENT_NODE:
						var attrs = n.attributes;
						var len = attrs.length;
						var nodeName = n.tagName;
						var prefixedNodeName = nodeName;
						if (!isHTML && !n.prefix && n.namespaceURI) {
							var defaultNS;
							for (var ai = 0; ai < attrs.length; ai++) if (attrs.item(ai).name === "xmlns") {
								defaultNS = attrs.item(ai).value;
								break;
							}
							if (!defaultNS) for (var nsi = namespaces.length - 1; nsi >= 0; nsi--) {
								var nsEntry = namespaces[nsi];
								if (nsEntry.prefix === "" && nsEntry.namespace === n.namespaceURI) {
									defaultNS = nsEntry.namespace;
									break;
								}
							}
							if (defaultNS !== n.namespaceURI) for (var nsi = namespaces.length - 1; nsi >= 0; nsi--) {
								var nsEntry = namespaces[nsi];
								if (nsEntry.namespace === n.namespaceURI) {
									if (nsEntry.prefix) prefixedNodeName = nsEntry.prefix + ":" + nodeName;
									break;
								}
							}
						}
						if (requireWellFormed && !g.QName_exact.test(prefixedNodeName)) throw new DOMException("The element name \"" + prefixedNodeName + "\" is not a valid XML QName", DOMExceptionName.InvalidStateError);
						buf.push("<", prefixedNodeName);
						var childNamespaces = namespaces.slice();
						for (var i = 0; i < len; i++) {
							var attr = attrs.item(i);
							if (attr.prefix == "xmlns") childNamespaces.push({
								prefix: attr.localName,
								namespace: attr.value
							});
							else if (attr.nodeName == "xmlns") childNamespaces.push({
								prefix: "",
								namespace: attr.value
							});
						}
						for (var i = 0; i < len; i++) {
							var attr = attrs.item(i);
							if (needNamespaceDefine(attr, isHTML, childNamespaces)) {
								var attrPrefix = attr.prefix || "";
								var uri = attr.namespaceURI;
								addSerializedAttribute(buf, attrPrefix ? "xmlns:" + attrPrefix : "xmlns", uri, requireWellFormed);
								childNamespaces.push({
									prefix: attrPrefix,
									namespace: uri
								});
							}
							var filteredAttr = nodeFilter ? nodeFilter(attr) : attr;
							if (filteredAttr) {
								if (typeof filteredAttr === "string") buf.push(filteredAttr);
								else addSerializedAttribute(buf, filteredAttr.name, filteredAttr.value, requireWellFormed);
							}
						}
						if (nodeName === prefixedNodeName && needNamespaceDefine(n, isHTML, childNamespaces)) {
							var nodePrefix = n.prefix || "";
							var uri = n.namespaceURI;
							addSerializedAttribute(buf, nodePrefix ? "xmlns:" + nodePrefix : "xmlns", uri, requireWellFormed);
							childNamespaces.push({
								prefix: nodePrefix,
								namespace: uri
							});
						}
						var canCloseTag = !n.firstChild;
						if (canCloseTag && (isHTML || n.namespaceURI === NAMESPACE.HTML)) canCloseTag = isHTMLVoidElement(nodeName);
						if (canCloseTag) {
							buf.push("/>");
							return null;
						}
						buf.push(">");
						if (isHTML && isHTMLRawTextElement(nodeName)) {
							var child = n.firstChild;
							while (child) {
								if (child.data) buf.push(child.data);
								else serializeToString(child, buf, childNamespaces.slice(), opts);
								child = child.nextSibling;
							}
							buf.push("</", prefixedNodeName, ">");
							return null;
						}
						return {
							ns: childNamespaces,
							tag: prefixedNodeName
						};
					case DOCUMENT_NODE:
					case DOCUMENT_FRAGMENT_NODE:
						if (requireWellFormed && n.nodeType === DOCUMENT_NODE && n.documentElement == null) throw new DOMException("The Document has no documentElement", DOMExceptionName.InvalidStateError);
						return { ns: namespaces };
					case ATTRIBUTE_NODE:
						addSerializedAttribute(buf, n.name, n.value, requireWellFormed);
						return null;
					case TEXT_NODE:
						if (requireWellFormed && g.InvalidChar.test(n.data)) throw new DOMException("The Text node data contains characters outside the XML Char production", DOMExceptionName.InvalidStateError);
						buf.push(n.data.replace(/[<&>]/g, _xmlEncoder));
						return null;
					case CDATA_SECTION_NODE:
						if (requireWellFormed && n.data.indexOf("]]>") !== -1) throw new DOMException("The CDATASection data contains \"]]>\"", DOMExceptionName.InvalidStateError);
						if (splitCDATASections) buf.push(g.CDATA_START, n.data.replace(/]]>/g, "]]]]><![CDATA[>"), g.CDATA_END);
						else buf.push(g.CDATA_START, n.data, g.CDATA_END);
						return null;
					case COMMENT_NODE:
						if (requireWellFormed) {
							if (g.InvalidChar.test(n.data)) throw new DOMException("The comment node data contains characters outside the XML Char production", DOMExceptionName.InvalidStateError);
							if (n.data.indexOf("--") !== -1 || n.data[n.data.length - 1] === "-") throw new DOMException("The comment node data contains \"--\" or ends with \"-\"", DOMExceptionName.InvalidStateError);
						}
						buf.push(g.COMMENT_START, n.data, g.COMMENT_END);
						return null;
					case DOCUMENT_TYPE_NODE:
						var pubid = n.publicId;
						var sysid = n.systemId;
						if (requireWellFormed) {
							if (!g.Name_exact.test(n.name)) throw new DOMException("The doctype name \"" + n.name + "\" is not a valid XML Name", DOMExceptionName.InvalidStateError);
							if (pubid && !g.PubidLiteral_match.test(pubid)) throw new DOMException("DocumentType publicId is not a valid PubidLiteral", DOMExceptionName.InvalidStateError);
							if (sysid && sysid !== "." && !g.SystemLiteral_match.test(sysid)) throw new DOMException("DocumentType systemId is not a valid SystemLiteral", DOMExceptionName.InvalidStateError);
							if (n.internalSubset && n.internalSubset.indexOf("]>") !== -1) throw new DOMException("DocumentType internalSubset contains \"]>\"", DOMExceptionName.InvalidStateError);
						}
						buf.push(g.DOCTYPE_DECL_START, " ", n.name);
						if (pubid) {
							buf.push(" ", g.PUBLIC, " ", pubid);
							if (sysid && sysid !== ".") buf.push(" ", sysid);
						} else if (sysid && sysid !== ".") buf.push(" ", g.SYSTEM, " ", sysid);
						if (n.internalSubset) buf.push(" [", n.internalSubset, "]");
						buf.push(">");
						return null;
					case PROCESSING_INSTRUCTION_NODE:
						if (requireWellFormed) {
							if (!g.NCName_exact.test(n.target) || n.target.toLowerCase() === "xml") throw new DOMException("The processing instruction target \"" + n.target + "\" is not a valid XML NCName or is reserved", DOMExceptionName.InvalidStateError);
							if (g.InvalidChar.test(n.data)) throw new DOMException("The ProcessingInstruction data contains characters outside the XML Char production", DOMExceptionName.InvalidStateError);
							if (n.data.indexOf("?>") !== -1) throw new DOMException("The ProcessingInstruction data contains \"?>\"", DOMExceptionName.InvalidStateError);
						}
						buf.push("<?", n.target, " ", n.data, "?>");
						return null;
					case ENTITY_REFERENCE_NODE:
						if (requireWellFormed && !g.Name_exact.test(n.nodeName)) throw new DOMException("The entity reference name \"" + n.nodeName + "\" is not a valid XML Name", DOMExceptionName.InvalidStateError);
						buf.push("&", n.nodeName, ";");
						return null;
					default:
						buf.push("??", n.nodeName);
						return null;
				}
			},
			exit: function(n, childCtx) {
				if (childCtx && childCtx.tag) buf.push("</", childCtx.tag, ">");
			}
		});
	}
	function importNode(doc, node, deep) {
		var destRoot;
		walkDOM(node, null, { enter: function(srcNode, destParent) {
			var destNode = srcNode.cloneNode(false);
			destNode.ownerDocument = doc;
			destNode.parentNode = null;
			if (destParent === null) destRoot = destNode;
			else destParent.appendChild(destNode);
			return srcNode.nodeType === ATTRIBUTE_NODE || deep ? destNode : null;
		} });
		return destRoot;
	}
	function cloneNode(doc, node, deep) {
		var destRoot;
		walkDOM(node, null, { enter: function(srcNode, destParent) {
			var destNode = new srcNode.constructor(PDC);
			for (var n in srcNode) if (hasOwn(srcNode, n)) {
				var v = srcNode[n];
				if (typeof v != "object") {
					if (v != destNode[n]) destNode[n] = v;
				}
			}
			if (srcNode.childNodes) destNode.childNodes = new NodeList();
			destNode.ownerDocument = doc;
			var shouldDeep = deep;
			switch (destNode.nodeType) {
				case ELEMENT_NODE:
					var attrs = srcNode.attributes;
					var attrs2 = destNode.attributes = new NamedNodeMap();
					var len = attrs.length;
					attrs2._ownerElement = destNode;
					for (var i = 0; i < len; i++) destNode.setAttributeNode(cloneNode(doc, attrs.item(i), true));
					break;
				case ATTRIBUTE_NODE: shouldDeep = true;
			}
			if (destParent !== null) destParent.appendChild(destNode);
			else destRoot = destNode;
			return shouldDeep ? destNode : null;
		} });
		return destRoot;
	}
	function __set__(object, key, value) {
		object[key] = value;
	}
	function childrenRefresh(node) {
		var ls = [];
		var child = node.firstChild;
		while (child) {
			if (child.nodeType === ELEMENT_NODE) ls.push(child);
			child = child.nextSibling;
		}
		return ls;
	}
	try {
		if (Object.defineProperty) {
			Object.defineProperty(LiveNodeList.prototype, "length", { get: function() {
				_updateLiveList(this);
				return this.$$length;
			} });
			Object.defineProperty(Node.prototype, "textContent", {
				get: function() {
					if (this.nodeType === ELEMENT_NODE || this.nodeType === DOCUMENT_FRAGMENT_NODE) {
						var buf = [];
						walkDOM(this, null, { enter: function(n) {
							if (n.nodeType === ELEMENT_NODE || n.nodeType === DOCUMENT_FRAGMENT_NODE) return true;
							if (n.nodeType === PROCESSING_INSTRUCTION_NODE || n.nodeType === COMMENT_NODE) return null;
							buf.push(n.nodeValue);
						} });
						return buf.join("");
					}
					return this.nodeValue;
				},
				set: function(data) {
					switch (this.nodeType) {
						case ELEMENT_NODE:
						case DOCUMENT_FRAGMENT_NODE:
							while (this.firstChild) this.removeChild(this.firstChild);
							if (data || String(data)) this.appendChild(this.ownerDocument.createTextNode(data));
							break;
						default:
							this.data = data;
							this.value = data;
							this.nodeValue = data;
					}
				}
			});
			Object.defineProperty(CharacterData.prototype, "data", {
				get: function() {
					return this._data != null ? this._data : "";
				},
				set: function(v) {
					this._data = v;
					this.length = typeof v === "string" ? v.length : 0;
				}
			});
			Object.defineProperty(CharacterData.prototype, "nodeValue", {
				get: function() {
					return this.data;
				},
				set: function(v) {
					this.data = v;
				},
				enumerable: true,
				configurable: true
			});
			Object.defineProperty(Element.prototype, "children", { get: function() {
				return new LiveNodeList(this, childrenRefresh);
			} });
			Object.defineProperty(Document.prototype, "children", { get: function() {
				return new LiveNodeList(this, childrenRefresh);
			} });
			Object.defineProperty(DocumentFragment.prototype, "children", { get: function() {
				return new LiveNodeList(this, childrenRefresh);
			} });
			__set__ = function(object, key, value) {
				object["$$" + key] = value;
			};
		}
	} catch (e) {}
	exports._updateLiveList = _updateLiveList;
	exports.Attr = Attr;
	exports.CDATASection = CDATASection;
	exports.CharacterData = CharacterData;
	exports.Comment = Comment;
	exports.Document = Document;
	exports.DocumentFragment = DocumentFragment;
	exports.DocumentType = DocumentType;
	exports.DOMImplementation = DOMImplementation;
	exports.Element = Element;
	exports.Entity = Entity;
	exports.EntityReference = EntityReference;
	exports.LiveNodeList = LiveNodeList;
	exports.NamedNodeMap = NamedNodeMap;
	exports.Node = Node;
	exports.NodeList = NodeList;
	exports.Notation = Notation;
	exports.Text = Text;
	exports.ProcessingInstruction = ProcessingInstruction;
	exports.walkDOM = walkDOM;
	exports.XMLSerializer = XMLSerializer;
}));
var require_entities = __commonJSMin(((exports) => {
	var freeze = require_conventions().freeze;
	exports.XML_ENTITIES = freeze({
		amp: "&",
		apos: "'",
		gt: ">",
		lt: "<",
		quot: "\""
	});
	exports.HTML_ENTITIES = freeze({
		Aacute: "\u00C1",
		aacute: "\u00E1",
		Abreve: "\u0102",
		abreve: "\u0103",
		ac: "\u223E",
		acd: "\u223F",
		acE: "\u223E\u0333",
		Acirc: "\u00C2",
		acirc: "\u00E2",
		acute: "\u00B4",
		Acy: "\u0410",
		acy: "\u0430",
		AElig: "\u00C6",
		aelig: "\u00E6",
		af: "\u2061",
		Afr: "\u{1D504}",
		afr: "\u{1D51E}",
		Agrave: "\u00C0",
		agrave: "\u00E0",
		alefsym: "\u2135",
		aleph: "\u2135",
		Alpha: "\u0391",
		alpha: "\u03B1",
		Amacr: "\u0100",
		amacr: "\u0101",
		amalg: "\u2A3F",
		AMP: "&",
		amp: "&",
		And: "\u2A53",
		and: "\u2227",
		andand: "\u2A55",
		andd: "\u2A5C",
		andslope: "\u2A58",
		andv: "\u2A5A",
		ang: "\u2220",
		ange: "\u29A4",
		angle: "\u2220",
		angmsd: "\u2221",
		angmsdaa: "\u29A8",
		angmsdab: "\u29A9",
		angmsdac: "\u29AA",
		angmsdad: "\u29AB",
		angmsdae: "\u29AC",
		angmsdaf: "\u29AD",
		angmsdag: "\u29AE",
		angmsdah: "\u29AF",
		angrt: "\u221F",
		angrtvb: "\u22BE",
		angrtvbd: "\u299D",
		angsph: "\u2222",
		angst: "\u00C5",
		angzarr: "\u237C",
		Aogon: "\u0104",
		aogon: "\u0105",
		Aopf: "\u{1D538}",
		aopf: "\u{1D552}",
		ap: "\u2248",
		apacir: "\u2A6F",
		apE: "\u2A70",
		ape: "\u224A",
		apid: "\u224B",
		apos: "'",
		ApplyFunction: "\u2061",
		approx: "\u2248",
		approxeq: "\u224A",
		Aring: "\u00C5",
		aring: "\u00E5",
		Ascr: "\u{1D49C}",
		ascr: "\u{1D4B6}",
		Assign: "\u2254",
		ast: "*",
		asymp: "\u2248",
		asympeq: "\u224D",
		Atilde: "\u00C3",
		atilde: "\u00E3",
		Auml: "\u00C4",
		auml: "\u00E4",
		awconint: "\u2233",
		awint: "\u2A11",
		backcong: "\u224C",
		backepsilon: "\u03F6",
		backprime: "\u2035",
		backsim: "\u223D",
		backsimeq: "\u22CD",
		Backslash: "\u2216",
		Barv: "\u2AE7",
		barvee: "\u22BD",
		Barwed: "\u2306",
		barwed: "\u2305",
		barwedge: "\u2305",
		bbrk: "\u23B5",
		bbrktbrk: "\u23B6",
		bcong: "\u224C",
		Bcy: "\u0411",
		bcy: "\u0431",
		bdquo: "\u201E",
		becaus: "\u2235",
		Because: "\u2235",
		because: "\u2235",
		bemptyv: "\u29B0",
		bepsi: "\u03F6",
		bernou: "\u212C",
		Bernoullis: "\u212C",
		Beta: "\u0392",
		beta: "\u03B2",
		beth: "\u2136",
		between: "\u226C",
		Bfr: "\u{1D505}",
		bfr: "\u{1D51F}",
		bigcap: "\u22C2",
		bigcirc: "\u25EF",
		bigcup: "\u22C3",
		bigodot: "\u2A00",
		bigoplus: "\u2A01",
		bigotimes: "\u2A02",
		bigsqcup: "\u2A06",
		bigstar: "\u2605",
		bigtriangledown: "\u25BD",
		bigtriangleup: "\u25B3",
		biguplus: "\u2A04",
		bigvee: "\u22C1",
		bigwedge: "\u22C0",
		bkarow: "\u290D",
		blacklozenge: "\u29EB",
		blacksquare: "\u25AA",
		blacktriangle: "\u25B4",
		blacktriangledown: "\u25BE",
		blacktriangleleft: "\u25C2",
		blacktriangleright: "\u25B8",
		blank: "\u2423",
		blk12: "\u2592",
		blk14: "\u2591",
		blk34: "\u2593",
		block: "\u2588",
		bne: "=\u20E5",
		bnequiv: "\u2261\u20E5",
		bNot: "\u2AED",
		bnot: "\u2310",
		Bopf: "\u{1D539}",
		bopf: "\u{1D553}",
		bot: "\u22A5",
		bottom: "\u22A5",
		bowtie: "\u22C8",
		boxbox: "\u29C9",
		boxDL: "\u2557",
		boxDl: "\u2556",
		boxdL: "\u2555",
		boxdl: "\u2510",
		boxDR: "\u2554",
		boxDr: "\u2553",
		boxdR: "\u2552",
		boxdr: "\u250C",
		boxH: "\u2550",
		boxh: "\u2500",
		boxHD: "\u2566",
		boxHd: "\u2564",
		boxhD: "\u2565",
		boxhd: "\u252C",
		boxHU: "\u2569",
		boxHu: "\u2567",
		boxhU: "\u2568",
		boxhu: "\u2534",
		boxminus: "\u229F",
		boxplus: "\u229E",
		boxtimes: "\u22A0",
		boxUL: "\u255D",
		boxUl: "\u255C",
		boxuL: "\u255B",
		boxul: "\u2518",
		boxUR: "\u255A",
		boxUr: "\u2559",
		boxuR: "\u2558",
		boxur: "\u2514",
		boxV: "\u2551",
		boxv: "\u2502",
		boxVH: "\u256C",
		boxVh: "\u256B",
		boxvH: "\u256A",
		boxvh: "\u253C",
		boxVL: "\u2563",
		boxVl: "\u2562",
		boxvL: "\u2561",
		boxvl: "\u2524",
		boxVR: "\u2560",
		boxVr: "\u255F",
		boxvR: "\u255E",
		boxvr: "\u251C",
		bprime: "\u2035",
		Breve: "\u02D8",
		breve: "\u02D8",
		brvbar: "\u00A6",
		Bscr: "\u212C",
		bscr: "\u{1D4B7}",
		bsemi: "\u204F",
		bsim: "\u223D",
		bsime: "\u22CD",
		bsol: "\\",
		bsolb: "\u29C5",
		bsolhsub: "\u27C8",
		bull: "\u2022",
		bullet: "\u2022",
		bump: "\u224E",
		bumpE: "\u2AAE",
		bumpe: "\u224F",
		Bumpeq: "\u224E",
		bumpeq: "\u224F",
		Cacute: "\u0106",
		cacute: "\u0107",
		Cap: "\u22D2",
		cap: "\u2229",
		capand: "\u2A44",
		capbrcup: "\u2A49",
		capcap: "\u2A4B",
		capcup: "\u2A47",
		capdot: "\u2A40",
		CapitalDifferentialD: "\u2145",
		caps: "\u2229\uFE00",
		caret: "\u2041",
		caron: "\u02C7",
		Cayleys: "\u212D",
		ccaps: "\u2A4D",
		Ccaron: "\u010C",
		ccaron: "\u010D",
		Ccedil: "\u00C7",
		ccedil: "\u00E7",
		Ccirc: "\u0108",
		ccirc: "\u0109",
		Cconint: "\u2230",
		ccups: "\u2A4C",
		ccupssm: "\u2A50",
		Cdot: "\u010A",
		cdot: "\u010B",
		cedil: "\u00B8",
		Cedilla: "\u00B8",
		cemptyv: "\u29B2",
		cent: "\u00A2",
		CenterDot: "\u00B7",
		centerdot: "\u00B7",
		Cfr: "\u212D",
		cfr: "\u{1D520}",
		CHcy: "\u0427",
		chcy: "\u0447",
		check: "\u2713",
		checkmark: "\u2713",
		Chi: "\u03A7",
		chi: "\u03C7",
		cir: "\u25CB",
		circ: "\u02C6",
		circeq: "\u2257",
		circlearrowleft: "\u21BA",
		circlearrowright: "\u21BB",
		circledast: "\u229B",
		circledcirc: "\u229A",
		circleddash: "\u229D",
		CircleDot: "\u2299",
		circledR: "\u00AE",
		circledS: "\u24C8",
		CircleMinus: "\u2296",
		CirclePlus: "\u2295",
		CircleTimes: "\u2297",
		cirE: "\u29C3",
		cire: "\u2257",
		cirfnint: "\u2A10",
		cirmid: "\u2AEF",
		cirscir: "\u29C2",
		ClockwiseContourIntegral: "\u2232",
		CloseCurlyDoubleQuote: "\u201D",
		CloseCurlyQuote: "\u2019",
		clubs: "\u2663",
		clubsuit: "\u2663",
		Colon: "\u2237",
		colon: ":",
		Colone: "\u2A74",
		colone: "\u2254",
		coloneq: "\u2254",
		comma: ",",
		commat: "@",
		comp: "\u2201",
		compfn: "\u2218",
		complement: "\u2201",
		complexes: "\u2102",
		cong: "\u2245",
		congdot: "\u2A6D",
		Congruent: "\u2261",
		Conint: "\u222F",
		conint: "\u222E",
		ContourIntegral: "\u222E",
		Copf: "\u2102",
		copf: "\u{1D554}",
		coprod: "\u2210",
		Coproduct: "\u2210",
		COPY: "\u00A9",
		copy: "\u00A9",
		copysr: "\u2117",
		CounterClockwiseContourIntegral: "\u2233",
		crarr: "\u21B5",
		Cross: "\u2A2F",
		cross: "\u2717",
		Cscr: "\u{1D49E}",
		cscr: "\u{1D4B8}",
		csub: "\u2ACF",
		csube: "\u2AD1",
		csup: "\u2AD0",
		csupe: "\u2AD2",
		ctdot: "\u22EF",
		cudarrl: "\u2938",
		cudarrr: "\u2935",
		cuepr: "\u22DE",
		cuesc: "\u22DF",
		cularr: "\u21B6",
		cularrp: "\u293D",
		Cup: "\u22D3",
		cup: "\u222A",
		cupbrcap: "\u2A48",
		CupCap: "\u224D",
		cupcap: "\u2A46",
		cupcup: "\u2A4A",
		cupdot: "\u228D",
		cupor: "\u2A45",
		cups: "\u222A\uFE00",
		curarr: "\u21B7",
		curarrm: "\u293C",
		curlyeqprec: "\u22DE",
		curlyeqsucc: "\u22DF",
		curlyvee: "\u22CE",
		curlywedge: "\u22CF",
		curren: "\u00A4",
		curvearrowleft: "\u21B6",
		curvearrowright: "\u21B7",
		cuvee: "\u22CE",
		cuwed: "\u22CF",
		cwconint: "\u2232",
		cwint: "\u2231",
		cylcty: "\u232D",
		Dagger: "\u2021",
		dagger: "\u2020",
		daleth: "\u2138",
		Darr: "\u21A1",
		dArr: "\u21D3",
		darr: "\u2193",
		dash: "\u2010",
		Dashv: "\u2AE4",
		dashv: "\u22A3",
		dbkarow: "\u290F",
		dblac: "\u02DD",
		Dcaron: "\u010E",
		dcaron: "\u010F",
		Dcy: "\u0414",
		dcy: "\u0434",
		DD: "\u2145",
		dd: "\u2146",
		ddagger: "\u2021",
		ddarr: "\u21CA",
		DDotrahd: "\u2911",
		ddotseq: "\u2A77",
		deg: "\u00B0",
		Del: "\u2207",
		Delta: "\u0394",
		delta: "\u03B4",
		demptyv: "\u29B1",
		dfisht: "\u297F",
		Dfr: "\u{1D507}",
		dfr: "\u{1D521}",
		dHar: "\u2965",
		dharl: "\u21C3",
		dharr: "\u21C2",
		DiacriticalAcute: "\u00B4",
		DiacriticalDot: "\u02D9",
		DiacriticalDoubleAcute: "\u02DD",
		DiacriticalGrave: "`",
		DiacriticalTilde: "\u02DC",
		diam: "\u22C4",
		Diamond: "\u22C4",
		diamond: "\u22C4",
		diamondsuit: "\u2666",
		diams: "\u2666",
		die: "\u00A8",
		DifferentialD: "\u2146",
		digamma: "\u03DD",
		disin: "\u22F2",
		div: "\u00F7",
		divide: "\u00F7",
		divideontimes: "\u22C7",
		divonx: "\u22C7",
		DJcy: "\u0402",
		djcy: "\u0452",
		dlcorn: "\u231E",
		dlcrop: "\u230D",
		dollar: "$",
		Dopf: "\u{1D53B}",
		dopf: "\u{1D555}",
		Dot: "\u00A8",
		dot: "\u02D9",
		DotDot: "\u20DC",
		doteq: "\u2250",
		doteqdot: "\u2251",
		DotEqual: "\u2250",
		dotminus: "\u2238",
		dotplus: "\u2214",
		dotsquare: "\u22A1",
		doublebarwedge: "\u2306",
		DoubleContourIntegral: "\u222F",
		DoubleDot: "\u00A8",
		DoubleDownArrow: "\u21D3",
		DoubleLeftArrow: "\u21D0",
		DoubleLeftRightArrow: "\u21D4",
		DoubleLeftTee: "\u2AE4",
		DoubleLongLeftArrow: "\u27F8",
		DoubleLongLeftRightArrow: "\u27FA",
		DoubleLongRightArrow: "\u27F9",
		DoubleRightArrow: "\u21D2",
		DoubleRightTee: "\u22A8",
		DoubleUpArrow: "\u21D1",
		DoubleUpDownArrow: "\u21D5",
		DoubleVerticalBar: "\u2225",
		DownArrow: "\u2193",
		Downarrow: "\u21D3",
		downarrow: "\u2193",
		DownArrowBar: "\u2913",
		DownArrowUpArrow: "\u21F5",
		DownBreve: "\u0311",
		downdownarrows: "\u21CA",
		downharpoonleft: "\u21C3",
		downharpoonright: "\u21C2",
		DownLeftRightVector: "\u2950",
		DownLeftTeeVector: "\u295E",
		DownLeftVector: "\u21BD",
		DownLeftVectorBar: "\u2956",
		DownRightTeeVector: "\u295F",
		DownRightVector: "\u21C1",
		DownRightVectorBar: "\u2957",
		DownTee: "\u22A4",
		DownTeeArrow: "\u21A7",
		drbkarow: "\u2910",
		drcorn: "\u231F",
		drcrop: "\u230C",
		Dscr: "\u{1D49F}",
		dscr: "\u{1D4B9}",
		DScy: "\u0405",
		dscy: "\u0455",
		dsol: "\u29F6",
		Dstrok: "\u0110",
		dstrok: "\u0111",
		dtdot: "\u22F1",
		dtri: "\u25BF",
		dtrif: "\u25BE",
		duarr: "\u21F5",
		duhar: "\u296F",
		dwangle: "\u29A6",
		DZcy: "\u040F",
		dzcy: "\u045F",
		dzigrarr: "\u27FF",
		Eacute: "\u00C9",
		eacute: "\u00E9",
		easter: "\u2A6E",
		Ecaron: "\u011A",
		ecaron: "\u011B",
		ecir: "\u2256",
		Ecirc: "\u00CA",
		ecirc: "\u00EA",
		ecolon: "\u2255",
		Ecy: "\u042D",
		ecy: "\u044D",
		eDDot: "\u2A77",
		Edot: "\u0116",
		eDot: "\u2251",
		edot: "\u0117",
		ee: "\u2147",
		efDot: "\u2252",
		Efr: "\u{1D508}",
		efr: "\u{1D522}",
		eg: "\u2A9A",
		Egrave: "\u00C8",
		egrave: "\u00E8",
		egs: "\u2A96",
		egsdot: "\u2A98",
		el: "\u2A99",
		Element: "\u2208",
		elinters: "\u23E7",
		ell: "\u2113",
		els: "\u2A95",
		elsdot: "\u2A97",
		Emacr: "\u0112",
		emacr: "\u0113",
		empty: "\u2205",
		emptyset: "\u2205",
		EmptySmallSquare: "\u25FB",
		emptyv: "\u2205",
		EmptyVerySmallSquare: "\u25AB",
		emsp: "\u2003",
		emsp13: "\u2004",
		emsp14: "\u2005",
		ENG: "\u014A",
		eng: "\u014B",
		ensp: "\u2002",
		Eogon: "\u0118",
		eogon: "\u0119",
		Eopf: "\u{1D53C}",
		eopf: "\u{1D556}",
		epar: "\u22D5",
		eparsl: "\u29E3",
		eplus: "\u2A71",
		epsi: "\u03B5",
		Epsilon: "\u0395",
		epsilon: "\u03B5",
		epsiv: "\u03F5",
		eqcirc: "\u2256",
		eqcolon: "\u2255",
		eqsim: "\u2242",
		eqslantgtr: "\u2A96",
		eqslantless: "\u2A95",
		Equal: "\u2A75",
		equals: "=",
		EqualTilde: "\u2242",
		equest: "\u225F",
		Equilibrium: "\u21CC",
		equiv: "\u2261",
		equivDD: "\u2A78",
		eqvparsl: "\u29E5",
		erarr: "\u2971",
		erDot: "\u2253",
		Escr: "\u2130",
		escr: "\u212F",
		esdot: "\u2250",
		Esim: "\u2A73",
		esim: "\u2242",
		Eta: "\u0397",
		eta: "\u03B7",
		ETH: "\u00D0",
		eth: "\u00F0",
		Euml: "\u00CB",
		euml: "\u00EB",
		euro: "\u20AC",
		excl: "!",
		exist: "\u2203",
		Exists: "\u2203",
		expectation: "\u2130",
		ExponentialE: "\u2147",
		exponentiale: "\u2147",
		fallingdotseq: "\u2252",
		Fcy: "\u0424",
		fcy: "\u0444",
		female: "\u2640",
		ffilig: "\uFB03",
		fflig: "\uFB00",
		ffllig: "\uFB04",
		Ffr: "\u{1D509}",
		ffr: "\u{1D523}",
		filig: "\uFB01",
		FilledSmallSquare: "\u25FC",
		FilledVerySmallSquare: "\u25AA",
		fjlig: "fj",
		flat: "\u266D",
		fllig: "\uFB02",
		fltns: "\u25B1",
		fnof: "\u0192",
		Fopf: "\u{1D53D}",
		fopf: "\u{1D557}",
		ForAll: "\u2200",
		forall: "\u2200",
		fork: "\u22D4",
		forkv: "\u2AD9",
		Fouriertrf: "\u2131",
		fpartint: "\u2A0D",
		frac12: "\u00BD",
		frac13: "\u2153",
		frac14: "\u00BC",
		frac15: "\u2155",
		frac16: "\u2159",
		frac18: "\u215B",
		frac23: "\u2154",
		frac25: "\u2156",
		frac34: "\u00BE",
		frac35: "\u2157",
		frac38: "\u215C",
		frac45: "\u2158",
		frac56: "\u215A",
		frac58: "\u215D",
		frac78: "\u215E",
		frasl: "\u2044",
		frown: "\u2322",
		Fscr: "\u2131",
		fscr: "\u{1D4BB}",
		gacute: "\u01F5",
		Gamma: "\u0393",
		gamma: "\u03B3",
		Gammad: "\u03DC",
		gammad: "\u03DD",
		gap: "\u2A86",
		Gbreve: "\u011E",
		gbreve: "\u011F",
		Gcedil: "\u0122",
		Gcirc: "\u011C",
		gcirc: "\u011D",
		Gcy: "\u0413",
		gcy: "\u0433",
		Gdot: "\u0120",
		gdot: "\u0121",
		gE: "\u2267",
		ge: "\u2265",
		gEl: "\u2A8C",
		gel: "\u22DB",
		geq: "\u2265",
		geqq: "\u2267",
		geqslant: "\u2A7E",
		ges: "\u2A7E",
		gescc: "\u2AA9",
		gesdot: "\u2A80",
		gesdoto: "\u2A82",
		gesdotol: "\u2A84",
		gesl: "\u22DB\uFE00",
		gesles: "\u2A94",
		Gfr: "\u{1D50A}",
		gfr: "\u{1D524}",
		Gg: "\u22D9",
		gg: "\u226B",
		ggg: "\u22D9",
		gimel: "\u2137",
		GJcy: "\u0403",
		gjcy: "\u0453",
		gl: "\u2277",
		gla: "\u2AA5",
		glE: "\u2A92",
		glj: "\u2AA4",
		gnap: "\u2A8A",
		gnapprox: "\u2A8A",
		gnE: "\u2269",
		gne: "\u2A88",
		gneq: "\u2A88",
		gneqq: "\u2269",
		gnsim: "\u22E7",
		Gopf: "\u{1D53E}",
		gopf: "\u{1D558}",
		grave: "`",
		GreaterEqual: "\u2265",
		GreaterEqualLess: "\u22DB",
		GreaterFullEqual: "\u2267",
		GreaterGreater: "\u2AA2",
		GreaterLess: "\u2277",
		GreaterSlantEqual: "\u2A7E",
		GreaterTilde: "\u2273",
		Gscr: "\u{1D4A2}",
		gscr: "\u210A",
		gsim: "\u2273",
		gsime: "\u2A8E",
		gsiml: "\u2A90",
		Gt: "\u226B",
		GT: ">",
		gt: ">",
		gtcc: "\u2AA7",
		gtcir: "\u2A7A",
		gtdot: "\u22D7",
		gtlPar: "\u2995",
		gtquest: "\u2A7C",
		gtrapprox: "\u2A86",
		gtrarr: "\u2978",
		gtrdot: "\u22D7",
		gtreqless: "\u22DB",
		gtreqqless: "\u2A8C",
		gtrless: "\u2277",
		gtrsim: "\u2273",
		gvertneqq: "\u2269\uFE00",
		gvnE: "\u2269\uFE00",
		Hacek: "\u02C7",
		hairsp: "\u200A",
		half: "\u00BD",
		hamilt: "\u210B",
		HARDcy: "\u042A",
		hardcy: "\u044A",
		hArr: "\u21D4",
		harr: "\u2194",
		harrcir: "\u2948",
		harrw: "\u21AD",
		Hat: "^",
		hbar: "\u210F",
		Hcirc: "\u0124",
		hcirc: "\u0125",
		hearts: "\u2665",
		heartsuit: "\u2665",
		hellip: "\u2026",
		hercon: "\u22B9",
		Hfr: "\u210C",
		hfr: "\u{1D525}",
		HilbertSpace: "\u210B",
		hksearow: "\u2925",
		hkswarow: "\u2926",
		hoarr: "\u21FF",
		homtht: "\u223B",
		hookleftarrow: "\u21A9",
		hookrightarrow: "\u21AA",
		Hopf: "\u210D",
		hopf: "\u{1D559}",
		horbar: "\u2015",
		HorizontalLine: "\u2500",
		Hscr: "\u210B",
		hscr: "\u{1D4BD}",
		hslash: "\u210F",
		Hstrok: "\u0126",
		hstrok: "\u0127",
		HumpDownHump: "\u224E",
		HumpEqual: "\u224F",
		hybull: "\u2043",
		hyphen: "\u2010",
		Iacute: "\u00CD",
		iacute: "\u00ED",
		ic: "\u2063",
		Icirc: "\u00CE",
		icirc: "\u00EE",
		Icy: "\u0418",
		icy: "\u0438",
		Idot: "\u0130",
		IEcy: "\u0415",
		iecy: "\u0435",
		iexcl: "\u00A1",
		iff: "\u21D4",
		Ifr: "\u2111",
		ifr: "\u{1D526}",
		Igrave: "\u00CC",
		igrave: "\u00EC",
		ii: "\u2148",
		iiiint: "\u2A0C",
		iiint: "\u222D",
		iinfin: "\u29DC",
		iiota: "\u2129",
		IJlig: "\u0132",
		ijlig: "\u0133",
		Im: "\u2111",
		Imacr: "\u012A",
		imacr: "\u012B",
		image: "\u2111",
		ImaginaryI: "\u2148",
		imagline: "\u2110",
		imagpart: "\u2111",
		imath: "\u0131",
		imof: "\u22B7",
		imped: "\u01B5",
		Implies: "\u21D2",
		in: "\u2208",
		incare: "\u2105",
		infin: "\u221E",
		infintie: "\u29DD",
		inodot: "\u0131",
		Int: "\u222C",
		int: "\u222B",
		intcal: "\u22BA",
		integers: "\u2124",
		Integral: "\u222B",
		intercal: "\u22BA",
		Intersection: "\u22C2",
		intlarhk: "\u2A17",
		intprod: "\u2A3C",
		InvisibleComma: "\u2063",
		InvisibleTimes: "\u2062",
		IOcy: "\u0401",
		iocy: "\u0451",
		Iogon: "\u012E",
		iogon: "\u012F",
		Iopf: "\u{1D540}",
		iopf: "\u{1D55A}",
		Iota: "\u0399",
		iota: "\u03B9",
		iprod: "\u2A3C",
		iquest: "\u00BF",
		Iscr: "\u2110",
		iscr: "\u{1D4BE}",
		isin: "\u2208",
		isindot: "\u22F5",
		isinE: "\u22F9",
		isins: "\u22F4",
		isinsv: "\u22F3",
		isinv: "\u2208",
		it: "\u2062",
		Itilde: "\u0128",
		itilde: "\u0129",
		Iukcy: "\u0406",
		iukcy: "\u0456",
		Iuml: "\u00CF",
		iuml: "\u00EF",
		Jcirc: "\u0134",
		jcirc: "\u0135",
		Jcy: "\u0419",
		jcy: "\u0439",
		Jfr: "\u{1D50D}",
		jfr: "\u{1D527}",
		jmath: "\u0237",
		Jopf: "\u{1D541}",
		jopf: "\u{1D55B}",
		Jscr: "\u{1D4A5}",
		jscr: "\u{1D4BF}",
		Jsercy: "\u0408",
		jsercy: "\u0458",
		Jukcy: "\u0404",
		jukcy: "\u0454",
		Kappa: "\u039A",
		kappa: "\u03BA",
		kappav: "\u03F0",
		Kcedil: "\u0136",
		kcedil: "\u0137",
		Kcy: "\u041A",
		kcy: "\u043A",
		Kfr: "\u{1D50E}",
		kfr: "\u{1D528}",
		kgreen: "\u0138",
		KHcy: "\u0425",
		khcy: "\u0445",
		KJcy: "\u040C",
		kjcy: "\u045C",
		Kopf: "\u{1D542}",
		kopf: "\u{1D55C}",
		Kscr: "\u{1D4A6}",
		kscr: "\u{1D4C0}",
		lAarr: "\u21DA",
		Lacute: "\u0139",
		lacute: "\u013A",
		laemptyv: "\u29B4",
		lagran: "\u2112",
		Lambda: "\u039B",
		lambda: "\u03BB",
		Lang: "\u27EA",
		lang: "\u27E8",
		langd: "\u2991",
		langle: "\u27E8",
		lap: "\u2A85",
		Laplacetrf: "\u2112",
		laquo: "\u00AB",
		Larr: "\u219E",
		lArr: "\u21D0",
		larr: "\u2190",
		larrb: "\u21E4",
		larrbfs: "\u291F",
		larrfs: "\u291D",
		larrhk: "\u21A9",
		larrlp: "\u21AB",
		larrpl: "\u2939",
		larrsim: "\u2973",
		larrtl: "\u21A2",
		lat: "\u2AAB",
		lAtail: "\u291B",
		latail: "\u2919",
		late: "\u2AAD",
		lates: "\u2AAD\uFE00",
		lBarr: "\u290E",
		lbarr: "\u290C",
		lbbrk: "\u2772",
		lbrace: "{",
		lbrack: "[",
		lbrke: "\u298B",
		lbrksld: "\u298F",
		lbrkslu: "\u298D",
		Lcaron: "\u013D",
		lcaron: "\u013E",
		Lcedil: "\u013B",
		lcedil: "\u013C",
		lceil: "\u2308",
		lcub: "{",
		Lcy: "\u041B",
		lcy: "\u043B",
		ldca: "\u2936",
		ldquo: "\u201C",
		ldquor: "\u201E",
		ldrdhar: "\u2967",
		ldrushar: "\u294B",
		ldsh: "\u21B2",
		lE: "\u2266",
		le: "\u2264",
		LeftAngleBracket: "\u27E8",
		LeftArrow: "\u2190",
		Leftarrow: "\u21D0",
		leftarrow: "\u2190",
		LeftArrowBar: "\u21E4",
		LeftArrowRightArrow: "\u21C6",
		leftarrowtail: "\u21A2",
		LeftCeiling: "\u2308",
		LeftDoubleBracket: "\u27E6",
		LeftDownTeeVector: "\u2961",
		LeftDownVector: "\u21C3",
		LeftDownVectorBar: "\u2959",
		LeftFloor: "\u230A",
		leftharpoondown: "\u21BD",
		leftharpoonup: "\u21BC",
		leftleftarrows: "\u21C7",
		LeftRightArrow: "\u2194",
		Leftrightarrow: "\u21D4",
		leftrightarrow: "\u2194",
		leftrightarrows: "\u21C6",
		leftrightharpoons: "\u21CB",
		leftrightsquigarrow: "\u21AD",
		LeftRightVector: "\u294E",
		LeftTee: "\u22A3",
		LeftTeeArrow: "\u21A4",
		LeftTeeVector: "\u295A",
		leftthreetimes: "\u22CB",
		LeftTriangle: "\u22B2",
		LeftTriangleBar: "\u29CF",
		LeftTriangleEqual: "\u22B4",
		LeftUpDownVector: "\u2951",
		LeftUpTeeVector: "\u2960",
		LeftUpVector: "\u21BF",
		LeftUpVectorBar: "\u2958",
		LeftVector: "\u21BC",
		LeftVectorBar: "\u2952",
		lEg: "\u2A8B",
		leg: "\u22DA",
		leq: "\u2264",
		leqq: "\u2266",
		leqslant: "\u2A7D",
		les: "\u2A7D",
		lescc: "\u2AA8",
		lesdot: "\u2A7F",
		lesdoto: "\u2A81",
		lesdotor: "\u2A83",
		lesg: "\u22DA\uFE00",
		lesges: "\u2A93",
		lessapprox: "\u2A85",
		lessdot: "\u22D6",
		lesseqgtr: "\u22DA",
		lesseqqgtr: "\u2A8B",
		LessEqualGreater: "\u22DA",
		LessFullEqual: "\u2266",
		LessGreater: "\u2276",
		lessgtr: "\u2276",
		LessLess: "\u2AA1",
		lesssim: "\u2272",
		LessSlantEqual: "\u2A7D",
		LessTilde: "\u2272",
		lfisht: "\u297C",
		lfloor: "\u230A",
		Lfr: "\u{1D50F}",
		lfr: "\u{1D529}",
		lg: "\u2276",
		lgE: "\u2A91",
		lHar: "\u2962",
		lhard: "\u21BD",
		lharu: "\u21BC",
		lharul: "\u296A",
		lhblk: "\u2584",
		LJcy: "\u0409",
		ljcy: "\u0459",
		Ll: "\u22D8",
		ll: "\u226A",
		llarr: "\u21C7",
		llcorner: "\u231E",
		Lleftarrow: "\u21DA",
		llhard: "\u296B",
		lltri: "\u25FA",
		Lmidot: "\u013F",
		lmidot: "\u0140",
		lmoust: "\u23B0",
		lmoustache: "\u23B0",
		lnap: "\u2A89",
		lnapprox: "\u2A89",
		lnE: "\u2268",
		lne: "\u2A87",
		lneq: "\u2A87",
		lneqq: "\u2268",
		lnsim: "\u22E6",
		loang: "\u27EC",
		loarr: "\u21FD",
		lobrk: "\u27E6",
		LongLeftArrow: "\u27F5",
		Longleftarrow: "\u27F8",
		longleftarrow: "\u27F5",
		LongLeftRightArrow: "\u27F7",
		Longleftrightarrow: "\u27FA",
		longleftrightarrow: "\u27F7",
		longmapsto: "\u27FC",
		LongRightArrow: "\u27F6",
		Longrightarrow: "\u27F9",
		longrightarrow: "\u27F6",
		looparrowleft: "\u21AB",
		looparrowright: "\u21AC",
		lopar: "\u2985",
		Lopf: "\u{1D543}",
		lopf: "\u{1D55D}",
		loplus: "\u2A2D",
		lotimes: "\u2A34",
		lowast: "\u2217",
		lowbar: "_",
		LowerLeftArrow: "\u2199",
		LowerRightArrow: "\u2198",
		loz: "\u25CA",
		lozenge: "\u25CA",
		lozf: "\u29EB",
		lpar: "(",
		lparlt: "\u2993",
		lrarr: "\u21C6",
		lrcorner: "\u231F",
		lrhar: "\u21CB",
		lrhard: "\u296D",
		lrm: "\u200E",
		lrtri: "\u22BF",
		lsaquo: "\u2039",
		Lscr: "\u2112",
		lscr: "\u{1D4C1}",
		Lsh: "\u21B0",
		lsh: "\u21B0",
		lsim: "\u2272",
		lsime: "\u2A8D",
		lsimg: "\u2A8F",
		lsqb: "[",
		lsquo: "\u2018",
		lsquor: "\u201A",
		Lstrok: "\u0141",
		lstrok: "\u0142",
		Lt: "\u226A",
		LT: "<",
		lt: "<",
		ltcc: "\u2AA6",
		ltcir: "\u2A79",
		ltdot: "\u22D6",
		lthree: "\u22CB",
		ltimes: "\u22C9",
		ltlarr: "\u2976",
		ltquest: "\u2A7B",
		ltri: "\u25C3",
		ltrie: "\u22B4",
		ltrif: "\u25C2",
		ltrPar: "\u2996",
		lurdshar: "\u294A",
		luruhar: "\u2966",
		lvertneqq: "\u2268\uFE00",
		lvnE: "\u2268\uFE00",
		macr: "\u00AF",
		male: "\u2642",
		malt: "\u2720",
		maltese: "\u2720",
		Map: "\u2905",
		map: "\u21A6",
		mapsto: "\u21A6",
		mapstodown: "\u21A7",
		mapstoleft: "\u21A4",
		mapstoup: "\u21A5",
		marker: "\u25AE",
		mcomma: "\u2A29",
		Mcy: "\u041C",
		mcy: "\u043C",
		mdash: "\u2014",
		mDDot: "\u223A",
		measuredangle: "\u2221",
		MediumSpace: "\u205F",
		Mellintrf: "\u2133",
		Mfr: "\u{1D510}",
		mfr: "\u{1D52A}",
		mho: "\u2127",
		micro: "\u00B5",
		mid: "\u2223",
		midast: "*",
		midcir: "\u2AF0",
		middot: "\u00B7",
		minus: "\u2212",
		minusb: "\u229F",
		minusd: "\u2238",
		minusdu: "\u2A2A",
		MinusPlus: "\u2213",
		mlcp: "\u2ADB",
		mldr: "\u2026",
		mnplus: "\u2213",
		models: "\u22A7",
		Mopf: "\u{1D544}",
		mopf: "\u{1D55E}",
		mp: "\u2213",
		Mscr: "\u2133",
		mscr: "\u{1D4C2}",
		mstpos: "\u223E",
		Mu: "\u039C",
		mu: "\u03BC",
		multimap: "\u22B8",
		mumap: "\u22B8",
		nabla: "\u2207",
		Nacute: "\u0143",
		nacute: "\u0144",
		nang: "\u2220\u20D2",
		nap: "\u2249",
		napE: "\u2A70\u0338",
		napid: "\u224B\u0338",
		napos: "\u0149",
		napprox: "\u2249",
		natur: "\u266E",
		natural: "\u266E",
		naturals: "\u2115",
		nbsp: "\u00A0",
		nbump: "\u224E\u0338",
		nbumpe: "\u224F\u0338",
		ncap: "\u2A43",
		Ncaron: "\u0147",
		ncaron: "\u0148",
		Ncedil: "\u0145",
		ncedil: "\u0146",
		ncong: "\u2247",
		ncongdot: "\u2A6D\u0338",
		ncup: "\u2A42",
		Ncy: "\u041D",
		ncy: "\u043D",
		ndash: "\u2013",
		ne: "\u2260",
		nearhk: "\u2924",
		neArr: "\u21D7",
		nearr: "\u2197",
		nearrow: "\u2197",
		nedot: "\u2250\u0338",
		NegativeMediumSpace: "\u200B",
		NegativeThickSpace: "\u200B",
		NegativeThinSpace: "\u200B",
		NegativeVeryThinSpace: "\u200B",
		nequiv: "\u2262",
		nesear: "\u2928",
		nesim: "\u2242\u0338",
		NestedGreaterGreater: "\u226B",
		NestedLessLess: "\u226A",
		NewLine: "\n",
		nexist: "\u2204",
		nexists: "\u2204",
		Nfr: "\u{1D511}",
		nfr: "\u{1D52B}",
		ngE: "\u2267\u0338",
		nge: "\u2271",
		ngeq: "\u2271",
		ngeqq: "\u2267\u0338",
		ngeqslant: "\u2A7E\u0338",
		nges: "\u2A7E\u0338",
		nGg: "\u22D9\u0338",
		ngsim: "\u2275",
		nGt: "\u226B\u20D2",
		ngt: "\u226F",
		ngtr: "\u226F",
		nGtv: "\u226B\u0338",
		nhArr: "\u21CE",
		nharr: "\u21AE",
		nhpar: "\u2AF2",
		ni: "\u220B",
		nis: "\u22FC",
		nisd: "\u22FA",
		niv: "\u220B",
		NJcy: "\u040A",
		njcy: "\u045A",
		nlArr: "\u21CD",
		nlarr: "\u219A",
		nldr: "\u2025",
		nlE: "\u2266\u0338",
		nle: "\u2270",
		nLeftarrow: "\u21CD",
		nleftarrow: "\u219A",
		nLeftrightarrow: "\u21CE",
		nleftrightarrow: "\u21AE",
		nleq: "\u2270",
		nleqq: "\u2266\u0338",
		nleqslant: "\u2A7D\u0338",
		nles: "\u2A7D\u0338",
		nless: "\u226E",
		nLl: "\u22D8\u0338",
		nlsim: "\u2274",
		nLt: "\u226A\u20D2",
		nlt: "\u226E",
		nltri: "\u22EA",
		nltrie: "\u22EC",
		nLtv: "\u226A\u0338",
		nmid: "\u2224",
		NoBreak: "\u2060",
		NonBreakingSpace: "\u00A0",
		Nopf: "\u2115",
		nopf: "\u{1D55F}",
		Not: "\u2AEC",
		not: "\u00AC",
		NotCongruent: "\u2262",
		NotCupCap: "\u226D",
		NotDoubleVerticalBar: "\u2226",
		NotElement: "\u2209",
		NotEqual: "\u2260",
		NotEqualTilde: "\u2242\u0338",
		NotExists: "\u2204",
		NotGreater: "\u226F",
		NotGreaterEqual: "\u2271",
		NotGreaterFullEqual: "\u2267\u0338",
		NotGreaterGreater: "\u226B\u0338",
		NotGreaterLess: "\u2279",
		NotGreaterSlantEqual: "\u2A7E\u0338",
		NotGreaterTilde: "\u2275",
		NotHumpDownHump: "\u224E\u0338",
		NotHumpEqual: "\u224F\u0338",
		notin: "\u2209",
		notindot: "\u22F5\u0338",
		notinE: "\u22F9\u0338",
		notinva: "\u2209",
		notinvb: "\u22F7",
		notinvc: "\u22F6",
		NotLeftTriangle: "\u22EA",
		NotLeftTriangleBar: "\u29CF\u0338",
		NotLeftTriangleEqual: "\u22EC",
		NotLess: "\u226E",
		NotLessEqual: "\u2270",
		NotLessGreater: "\u2278",
		NotLessLess: "\u226A\u0338",
		NotLessSlantEqual: "\u2A7D\u0338",
		NotLessTilde: "\u2274",
		NotNestedGreaterGreater: "\u2AA2\u0338",
		NotNestedLessLess: "\u2AA1\u0338",
		notni: "\u220C",
		notniva: "\u220C",
		notnivb: "\u22FE",
		notnivc: "\u22FD",
		NotPrecedes: "\u2280",
		NotPrecedesEqual: "\u2AAF\u0338",
		NotPrecedesSlantEqual: "\u22E0",
		NotReverseElement: "\u220C",
		NotRightTriangle: "\u22EB",
		NotRightTriangleBar: "\u29D0\u0338",
		NotRightTriangleEqual: "\u22ED",
		NotSquareSubset: "\u228F\u0338",
		NotSquareSubsetEqual: "\u22E2",
		NotSquareSuperset: "\u2290\u0338",
		NotSquareSupersetEqual: "\u22E3",
		NotSubset: "\u2282\u20D2",
		NotSubsetEqual: "\u2288",
		NotSucceeds: "\u2281",
		NotSucceedsEqual: "\u2AB0\u0338",
		NotSucceedsSlantEqual: "\u22E1",
		NotSucceedsTilde: "\u227F\u0338",
		NotSuperset: "\u2283\u20D2",
		NotSupersetEqual: "\u2289",
		NotTilde: "\u2241",
		NotTildeEqual: "\u2244",
		NotTildeFullEqual: "\u2247",
		NotTildeTilde: "\u2249",
		NotVerticalBar: "\u2224",
		npar: "\u2226",
		nparallel: "\u2226",
		nparsl: "\u2AFD\u20E5",
		npart: "\u2202\u0338",
		npolint: "\u2A14",
		npr: "\u2280",
		nprcue: "\u22E0",
		npre: "\u2AAF\u0338",
		nprec: "\u2280",
		npreceq: "\u2AAF\u0338",
		nrArr: "\u21CF",
		nrarr: "\u219B",
		nrarrc: "\u2933\u0338",
		nrarrw: "\u219D\u0338",
		nRightarrow: "\u21CF",
		nrightarrow: "\u219B",
		nrtri: "\u22EB",
		nrtrie: "\u22ED",
		nsc: "\u2281",
		nsccue: "\u22E1",
		nsce: "\u2AB0\u0338",
		Nscr: "\u{1D4A9}",
		nscr: "\u{1D4C3}",
		nshortmid: "\u2224",
		nshortparallel: "\u2226",
		nsim: "\u2241",
		nsime: "\u2244",
		nsimeq: "\u2244",
		nsmid: "\u2224",
		nspar: "\u2226",
		nsqsube: "\u22E2",
		nsqsupe: "\u22E3",
		nsub: "\u2284",
		nsubE: "\u2AC5\u0338",
		nsube: "\u2288",
		nsubset: "\u2282\u20D2",
		nsubseteq: "\u2288",
		nsubseteqq: "\u2AC5\u0338",
		nsucc: "\u2281",
		nsucceq: "\u2AB0\u0338",
		nsup: "\u2285",
		nsupE: "\u2AC6\u0338",
		nsupe: "\u2289",
		nsupset: "\u2283\u20D2",
		nsupseteq: "\u2289",
		nsupseteqq: "\u2AC6\u0338",
		ntgl: "\u2279",
		Ntilde: "\u00D1",
		ntilde: "\u00F1",
		ntlg: "\u2278",
		ntriangleleft: "\u22EA",
		ntrianglelefteq: "\u22EC",
		ntriangleright: "\u22EB",
		ntrianglerighteq: "\u22ED",
		Nu: "\u039D",
		nu: "\u03BD",
		num: "#",
		numero: "\u2116",
		numsp: "\u2007",
		nvap: "\u224D\u20D2",
		nVDash: "\u22AF",
		nVdash: "\u22AE",
		nvDash: "\u22AD",
		nvdash: "\u22AC",
		nvge: "\u2265\u20D2",
		nvgt: ">\u20D2",
		nvHarr: "\u2904",
		nvinfin: "\u29DE",
		nvlArr: "\u2902",
		nvle: "\u2264\u20D2",
		nvlt: "<\u20D2",
		nvltrie: "\u22B4\u20D2",
		nvrArr: "\u2903",
		nvrtrie: "\u22B5\u20D2",
		nvsim: "\u223C\u20D2",
		nwarhk: "\u2923",
		nwArr: "\u21D6",
		nwarr: "\u2196",
		nwarrow: "\u2196",
		nwnear: "\u2927",
		Oacute: "\u00D3",
		oacute: "\u00F3",
		oast: "\u229B",
		ocir: "\u229A",
		Ocirc: "\u00D4",
		ocirc: "\u00F4",
		Ocy: "\u041E",
		ocy: "\u043E",
		odash: "\u229D",
		Odblac: "\u0150",
		odblac: "\u0151",
		odiv: "\u2A38",
		odot: "\u2299",
		odsold: "\u29BC",
		OElig: "\u0152",
		oelig: "\u0153",
		ofcir: "\u29BF",
		Ofr: "\u{1D512}",
		ofr: "\u{1D52C}",
		ogon: "\u02DB",
		Ograve: "\u00D2",
		ograve: "\u00F2",
		ogt: "\u29C1",
		ohbar: "\u29B5",
		ohm: "\u03A9",
		oint: "\u222E",
		olarr: "\u21BA",
		olcir: "\u29BE",
		olcross: "\u29BB",
		oline: "\u203E",
		olt: "\u29C0",
		Omacr: "\u014C",
		omacr: "\u014D",
		Omega: "\u03A9",
		omega: "\u03C9",
		Omicron: "\u039F",
		omicron: "\u03BF",
		omid: "\u29B6",
		ominus: "\u2296",
		Oopf: "\u{1D546}",
		oopf: "\u{1D560}",
		opar: "\u29B7",
		OpenCurlyDoubleQuote: "\u201C",
		OpenCurlyQuote: "\u2018",
		operp: "\u29B9",
		oplus: "\u2295",
		Or: "\u2A54",
		or: "\u2228",
		orarr: "\u21BB",
		ord: "\u2A5D",
		order: "\u2134",
		orderof: "\u2134",
		ordf: "\u00AA",
		ordm: "\u00BA",
		origof: "\u22B6",
		oror: "\u2A56",
		orslope: "\u2A57",
		orv: "\u2A5B",
		oS: "\u24C8",
		Oscr: "\u{1D4AA}",
		oscr: "\u2134",
		Oslash: "\u00D8",
		oslash: "\u00F8",
		osol: "\u2298",
		Otilde: "\u00D5",
		otilde: "\u00F5",
		Otimes: "\u2A37",
		otimes: "\u2297",
		otimesas: "\u2A36",
		Ouml: "\u00D6",
		ouml: "\u00F6",
		ovbar: "\u233D",
		OverBar: "\u203E",
		OverBrace: "\u23DE",
		OverBracket: "\u23B4",
		OverParenthesis: "\u23DC",
		par: "\u2225",
		para: "\u00B6",
		parallel: "\u2225",
		parsim: "\u2AF3",
		parsl: "\u2AFD",
		part: "\u2202",
		PartialD: "\u2202",
		Pcy: "\u041F",
		pcy: "\u043F",
		percnt: "%",
		period: ".",
		permil: "\u2030",
		perp: "\u22A5",
		pertenk: "\u2031",
		Pfr: "\u{1D513}",
		pfr: "\u{1D52D}",
		Phi: "\u03A6",
		phi: "\u03C6",
		phiv: "\u03D5",
		phmmat: "\u2133",
		phone: "\u260E",
		Pi: "\u03A0",
		pi: "\u03C0",
		pitchfork: "\u22D4",
		piv: "\u03D6",
		planck: "\u210F",
		planckh: "\u210E",
		plankv: "\u210F",
		plus: "+",
		plusacir: "\u2A23",
		plusb: "\u229E",
		pluscir: "\u2A22",
		plusdo: "\u2214",
		plusdu: "\u2A25",
		pluse: "\u2A72",
		PlusMinus: "\u00B1",
		plusmn: "\u00B1",
		plussim: "\u2A26",
		plustwo: "\u2A27",
		pm: "\u00B1",
		Poincareplane: "\u210C",
		pointint: "\u2A15",
		Popf: "\u2119",
		popf: "\u{1D561}",
		pound: "\u00A3",
		Pr: "\u2ABB",
		pr: "\u227A",
		prap: "\u2AB7",
		prcue: "\u227C",
		prE: "\u2AB3",
		pre: "\u2AAF",
		prec: "\u227A",
		precapprox: "\u2AB7",
		preccurlyeq: "\u227C",
		Precedes: "\u227A",
		PrecedesEqual: "\u2AAF",
		PrecedesSlantEqual: "\u227C",
		PrecedesTilde: "\u227E",
		preceq: "\u2AAF",
		precnapprox: "\u2AB9",
		precneqq: "\u2AB5",
		precnsim: "\u22E8",
		precsim: "\u227E",
		Prime: "\u2033",
		prime: "\u2032",
		primes: "\u2119",
		prnap: "\u2AB9",
		prnE: "\u2AB5",
		prnsim: "\u22E8",
		prod: "\u220F",
		Product: "\u220F",
		profalar: "\u232E",
		profline: "\u2312",
		profsurf: "\u2313",
		prop: "\u221D",
		Proportion: "\u2237",
		Proportional: "\u221D",
		propto: "\u221D",
		prsim: "\u227E",
		prurel: "\u22B0",
		Pscr: "\u{1D4AB}",
		pscr: "\u{1D4C5}",
		Psi: "\u03A8",
		psi: "\u03C8",
		puncsp: "\u2008",
		Qfr: "\u{1D514}",
		qfr: "\u{1D52E}",
		qint: "\u2A0C",
		Qopf: "\u211A",
		qopf: "\u{1D562}",
		qprime: "\u2057",
		Qscr: "\u{1D4AC}",
		qscr: "\u{1D4C6}",
		quaternions: "\u210D",
		quatint: "\u2A16",
		quest: "?",
		questeq: "\u225F",
		QUOT: "\"",
		quot: "\"",
		rAarr: "\u21DB",
		race: "\u223D\u0331",
		Racute: "\u0154",
		racute: "\u0155",
		radic: "\u221A",
		raemptyv: "\u29B3",
		Rang: "\u27EB",
		rang: "\u27E9",
		rangd: "\u2992",
		range: "\u29A5",
		rangle: "\u27E9",
		raquo: "\u00BB",
		Rarr: "\u21A0",
		rArr: "\u21D2",
		rarr: "\u2192",
		rarrap: "\u2975",
		rarrb: "\u21E5",
		rarrbfs: "\u2920",
		rarrc: "\u2933",
		rarrfs: "\u291E",
		rarrhk: "\u21AA",
		rarrlp: "\u21AC",
		rarrpl: "\u2945",
		rarrsim: "\u2974",
		Rarrtl: "\u2916",
		rarrtl: "\u21A3",
		rarrw: "\u219D",
		rAtail: "\u291C",
		ratail: "\u291A",
		ratio: "\u2236",
		rationals: "\u211A",
		RBarr: "\u2910",
		rBarr: "\u290F",
		rbarr: "\u290D",
		rbbrk: "\u2773",
		rbrace: "}",
		rbrack: "]",
		rbrke: "\u298C",
		rbrksld: "\u298E",
		rbrkslu: "\u2990",
		Rcaron: "\u0158",
		rcaron: "\u0159",
		Rcedil: "\u0156",
		rcedil: "\u0157",
		rceil: "\u2309",
		rcub: "}",
		Rcy: "\u0420",
		rcy: "\u0440",
		rdca: "\u2937",
		rdldhar: "\u2969",
		rdquo: "\u201D",
		rdquor: "\u201D",
		rdsh: "\u21B3",
		Re: "\u211C",
		real: "\u211C",
		realine: "\u211B",
		realpart: "\u211C",
		reals: "\u211D",
		rect: "\u25AD",
		REG: "\u00AE",
		reg: "\u00AE",
		ReverseElement: "\u220B",
		ReverseEquilibrium: "\u21CB",
		ReverseUpEquilibrium: "\u296F",
		rfisht: "\u297D",
		rfloor: "\u230B",
		Rfr: "\u211C",
		rfr: "\u{1D52F}",
		rHar: "\u2964",
		rhard: "\u21C1",
		rharu: "\u21C0",
		rharul: "\u296C",
		Rho: "\u03A1",
		rho: "\u03C1",
		rhov: "\u03F1",
		RightAngleBracket: "\u27E9",
		RightArrow: "\u2192",
		Rightarrow: "\u21D2",
		rightarrow: "\u2192",
		RightArrowBar: "\u21E5",
		RightArrowLeftArrow: "\u21C4",
		rightarrowtail: "\u21A3",
		RightCeiling: "\u2309",
		RightDoubleBracket: "\u27E7",
		RightDownTeeVector: "\u295D",
		RightDownVector: "\u21C2",
		RightDownVectorBar: "\u2955",
		RightFloor: "\u230B",
		rightharpoondown: "\u21C1",
		rightharpoonup: "\u21C0",
		rightleftarrows: "\u21C4",
		rightleftharpoons: "\u21CC",
		rightrightarrows: "\u21C9",
		rightsquigarrow: "\u219D",
		RightTee: "\u22A2",
		RightTeeArrow: "\u21A6",
		RightTeeVector: "\u295B",
		rightthreetimes: "\u22CC",
		RightTriangle: "\u22B3",
		RightTriangleBar: "\u29D0",
		RightTriangleEqual: "\u22B5",
		RightUpDownVector: "\u294F",
		RightUpTeeVector: "\u295C",
		RightUpVector: "\u21BE",
		RightUpVectorBar: "\u2954",
		RightVector: "\u21C0",
		RightVectorBar: "\u2953",
		ring: "\u02DA",
		risingdotseq: "\u2253",
		rlarr: "\u21C4",
		rlhar: "\u21CC",
		rlm: "\u200F",
		rmoust: "\u23B1",
		rmoustache: "\u23B1",
		rnmid: "\u2AEE",
		roang: "\u27ED",
		roarr: "\u21FE",
		robrk: "\u27E7",
		ropar: "\u2986",
		Ropf: "\u211D",
		ropf: "\u{1D563}",
		roplus: "\u2A2E",
		rotimes: "\u2A35",
		RoundImplies: "\u2970",
		rpar: ")",
		rpargt: "\u2994",
		rppolint: "\u2A12",
		rrarr: "\u21C9",
		Rrightarrow: "\u21DB",
		rsaquo: "\u203A",
		Rscr: "\u211B",
		rscr: "\u{1D4C7}",
		Rsh: "\u21B1",
		rsh: "\u21B1",
		rsqb: "]",
		rsquo: "\u2019",
		rsquor: "\u2019",
		rthree: "\u22CC",
		rtimes: "\u22CA",
		rtri: "\u25B9",
		rtrie: "\u22B5",
		rtrif: "\u25B8",
		rtriltri: "\u29CE",
		RuleDelayed: "\u29F4",
		ruluhar: "\u2968",
		rx: "\u211E",
		Sacute: "\u015A",
		sacute: "\u015B",
		sbquo: "\u201A",
		Sc: "\u2ABC",
		sc: "\u227B",
		scap: "\u2AB8",
		Scaron: "\u0160",
		scaron: "\u0161",
		sccue: "\u227D",
		scE: "\u2AB4",
		sce: "\u2AB0",
		Scedil: "\u015E",
		scedil: "\u015F",
		Scirc: "\u015C",
		scirc: "\u015D",
		scnap: "\u2ABA",
		scnE: "\u2AB6",
		scnsim: "\u22E9",
		scpolint: "\u2A13",
		scsim: "\u227F",
		Scy: "\u0421",
		scy: "\u0441",
		sdot: "\u22C5",
		sdotb: "\u22A1",
		sdote: "\u2A66",
		searhk: "\u2925",
		seArr: "\u21D8",
		searr: "\u2198",
		searrow: "\u2198",
		sect: "\u00A7",
		semi: ";",
		seswar: "\u2929",
		setminus: "\u2216",
		setmn: "\u2216",
		sext: "\u2736",
		Sfr: "\u{1D516}",
		sfr: "\u{1D530}",
		sfrown: "\u2322",
		sharp: "\u266F",
		SHCHcy: "\u0429",
		shchcy: "\u0449",
		SHcy: "\u0428",
		shcy: "\u0448",
		ShortDownArrow: "\u2193",
		ShortLeftArrow: "\u2190",
		shortmid: "\u2223",
		shortparallel: "\u2225",
		ShortRightArrow: "\u2192",
		ShortUpArrow: "\u2191",
		shy: "\u00AD",
		Sigma: "\u03A3",
		sigma: "\u03C3",
		sigmaf: "\u03C2",
		sigmav: "\u03C2",
		sim: "\u223C",
		simdot: "\u2A6A",
		sime: "\u2243",
		simeq: "\u2243",
		simg: "\u2A9E",
		simgE: "\u2AA0",
		siml: "\u2A9D",
		simlE: "\u2A9F",
		simne: "\u2246",
		simplus: "\u2A24",
		simrarr: "\u2972",
		slarr: "\u2190",
		SmallCircle: "\u2218",
		smallsetminus: "\u2216",
		smashp: "\u2A33",
		smeparsl: "\u29E4",
		smid: "\u2223",
		smile: "\u2323",
		smt: "\u2AAA",
		smte: "\u2AAC",
		smtes: "\u2AAC\uFE00",
		SOFTcy: "\u042C",
		softcy: "\u044C",
		sol: "/",
		solb: "\u29C4",
		solbar: "\u233F",
		Sopf: "\u{1D54A}",
		sopf: "\u{1D564}",
		spades: "\u2660",
		spadesuit: "\u2660",
		spar: "\u2225",
		sqcap: "\u2293",
		sqcaps: "\u2293\uFE00",
		sqcup: "\u2294",
		sqcups: "\u2294\uFE00",
		Sqrt: "\u221A",
		sqsub: "\u228F",
		sqsube: "\u2291",
		sqsubset: "\u228F",
		sqsubseteq: "\u2291",
		sqsup: "\u2290",
		sqsupe: "\u2292",
		sqsupset: "\u2290",
		sqsupseteq: "\u2292",
		squ: "\u25A1",
		Square: "\u25A1",
		square: "\u25A1",
		SquareIntersection: "\u2293",
		SquareSubset: "\u228F",
		SquareSubsetEqual: "\u2291",
		SquareSuperset: "\u2290",
		SquareSupersetEqual: "\u2292",
		SquareUnion: "\u2294",
		squarf: "\u25AA",
		squf: "\u25AA",
		srarr: "\u2192",
		Sscr: "\u{1D4AE}",
		sscr: "\u{1D4C8}",
		ssetmn: "\u2216",
		ssmile: "\u2323",
		sstarf: "\u22C6",
		Star: "\u22C6",
		star: "\u2606",
		starf: "\u2605",
		straightepsilon: "\u03F5",
		straightphi: "\u03D5",
		strns: "\u00AF",
		Sub: "\u22D0",
		sub: "\u2282",
		subdot: "\u2ABD",
		subE: "\u2AC5",
		sube: "\u2286",
		subedot: "\u2AC3",
		submult: "\u2AC1",
		subnE: "\u2ACB",
		subne: "\u228A",
		subplus: "\u2ABF",
		subrarr: "\u2979",
		Subset: "\u22D0",
		subset: "\u2282",
		subseteq: "\u2286",
		subseteqq: "\u2AC5",
		SubsetEqual: "\u2286",
		subsetneq: "\u228A",
		subsetneqq: "\u2ACB",
		subsim: "\u2AC7",
		subsub: "\u2AD5",
		subsup: "\u2AD3",
		succ: "\u227B",
		succapprox: "\u2AB8",
		succcurlyeq: "\u227D",
		Succeeds: "\u227B",
		SucceedsEqual: "\u2AB0",
		SucceedsSlantEqual: "\u227D",
		SucceedsTilde: "\u227F",
		succeq: "\u2AB0",
		succnapprox: "\u2ABA",
		succneqq: "\u2AB6",
		succnsim: "\u22E9",
		succsim: "\u227F",
		SuchThat: "\u220B",
		Sum: "\u2211",
		sum: "\u2211",
		sung: "\u266A",
		Sup: "\u22D1",
		sup: "\u2283",
		sup1: "\u00B9",
		sup2: "\u00B2",
		sup3: "\u00B3",
		supdot: "\u2ABE",
		supdsub: "\u2AD8",
		supE: "\u2AC6",
		supe: "\u2287",
		supedot: "\u2AC4",
		Superset: "\u2283",
		SupersetEqual: "\u2287",
		suphsol: "\u27C9",
		suphsub: "\u2AD7",
		suplarr: "\u297B",
		supmult: "\u2AC2",
		supnE: "\u2ACC",
		supne: "\u228B",
		supplus: "\u2AC0",
		Supset: "\u22D1",
		supset: "\u2283",
		supseteq: "\u2287",
		supseteqq: "\u2AC6",
		supsetneq: "\u228B",
		supsetneqq: "\u2ACC",
		supsim: "\u2AC8",
		supsub: "\u2AD4",
		supsup: "\u2AD6",
		swarhk: "\u2926",
		swArr: "\u21D9",
		swarr: "\u2199",
		swarrow: "\u2199",
		swnwar: "\u292A",
		szlig: "\u00DF",
		Tab: "	",
		target: "\u2316",
		Tau: "\u03A4",
		tau: "\u03C4",
		tbrk: "\u23B4",
		Tcaron: "\u0164",
		tcaron: "\u0165",
		Tcedil: "\u0162",
		tcedil: "\u0163",
		Tcy: "\u0422",
		tcy: "\u0442",
		tdot: "\u20DB",
		telrec: "\u2315",
		Tfr: "\u{1D517}",
		tfr: "\u{1D531}",
		there4: "\u2234",
		Therefore: "\u2234",
		therefore: "\u2234",
		Theta: "\u0398",
		theta: "\u03B8",
		thetasym: "\u03D1",
		thetav: "\u03D1",
		thickapprox: "\u2248",
		thicksim: "\u223C",
		ThickSpace: "\u205F\u200A",
		thinsp: "\u2009",
		ThinSpace: "\u2009",
		thkap: "\u2248",
		thksim: "\u223C",
		THORN: "\u00DE",
		thorn: "\u00FE",
		Tilde: "\u223C",
		tilde: "\u02DC",
		TildeEqual: "\u2243",
		TildeFullEqual: "\u2245",
		TildeTilde: "\u2248",
		times: "\u00D7",
		timesb: "\u22A0",
		timesbar: "\u2A31",
		timesd: "\u2A30",
		tint: "\u222D",
		toea: "\u2928",
		top: "\u22A4",
		topbot: "\u2336",
		topcir: "\u2AF1",
		Topf: "\u{1D54B}",
		topf: "\u{1D565}",
		topfork: "\u2ADA",
		tosa: "\u2929",
		tprime: "\u2034",
		TRADE: "\u2122",
		trade: "\u2122",
		triangle: "\u25B5",
		triangledown: "\u25BF",
		triangleleft: "\u25C3",
		trianglelefteq: "\u22B4",
		triangleq: "\u225C",
		triangleright: "\u25B9",
		trianglerighteq: "\u22B5",
		tridot: "\u25EC",
		trie: "\u225C",
		triminus: "\u2A3A",
		TripleDot: "\u20DB",
		triplus: "\u2A39",
		trisb: "\u29CD",
		tritime: "\u2A3B",
		trpezium: "\u23E2",
		Tscr: "\u{1D4AF}",
		tscr: "\u{1D4C9}",
		TScy: "\u0426",
		tscy: "\u0446",
		TSHcy: "\u040B",
		tshcy: "\u045B",
		Tstrok: "\u0166",
		tstrok: "\u0167",
		twixt: "\u226C",
		twoheadleftarrow: "\u219E",
		twoheadrightarrow: "\u21A0",
		Uacute: "\u00DA",
		uacute: "\u00FA",
		Uarr: "\u219F",
		uArr: "\u21D1",
		uarr: "\u2191",
		Uarrocir: "\u2949",
		Ubrcy: "\u040E",
		ubrcy: "\u045E",
		Ubreve: "\u016C",
		ubreve: "\u016D",
		Ucirc: "\u00DB",
		ucirc: "\u00FB",
		Ucy: "\u0423",
		ucy: "\u0443",
		udarr: "\u21C5",
		Udblac: "\u0170",
		udblac: "\u0171",
		udhar: "\u296E",
		ufisht: "\u297E",
		Ufr: "\u{1D518}",
		ufr: "\u{1D532}",
		Ugrave: "\u00D9",
		ugrave: "\u00F9",
		uHar: "\u2963",
		uharl: "\u21BF",
		uharr: "\u21BE",
		uhblk: "\u2580",
		ulcorn: "\u231C",
		ulcorner: "\u231C",
		ulcrop: "\u230F",
		ultri: "\u25F8",
		Umacr: "\u016A",
		umacr: "\u016B",
		uml: "\u00A8",
		UnderBar: "_",
		UnderBrace: "\u23DF",
		UnderBracket: "\u23B5",
		UnderParenthesis: "\u23DD",
		Union: "\u22C3",
		UnionPlus: "\u228E",
		Uogon: "\u0172",
		uogon: "\u0173",
		Uopf: "\u{1D54C}",
		uopf: "\u{1D566}",
		UpArrow: "\u2191",
		Uparrow: "\u21D1",
		uparrow: "\u2191",
		UpArrowBar: "\u2912",
		UpArrowDownArrow: "\u21C5",
		UpDownArrow: "\u2195",
		Updownarrow: "\u21D5",
		updownarrow: "\u2195",
		UpEquilibrium: "\u296E",
		upharpoonleft: "\u21BF",
		upharpoonright: "\u21BE",
		uplus: "\u228E",
		UpperLeftArrow: "\u2196",
		UpperRightArrow: "\u2197",
		Upsi: "\u03D2",
		upsi: "\u03C5",
		upsih: "\u03D2",
		Upsilon: "\u03A5",
		upsilon: "\u03C5",
		UpTee: "\u22A5",
		UpTeeArrow: "\u21A5",
		upuparrows: "\u21C8",
		urcorn: "\u231D",
		urcorner: "\u231D",
		urcrop: "\u230E",
		Uring: "\u016E",
		uring: "\u016F",
		urtri: "\u25F9",
		Uscr: "\u{1D4B0}",
		uscr: "\u{1D4CA}",
		utdot: "\u22F0",
		Utilde: "\u0168",
		utilde: "\u0169",
		utri: "\u25B5",
		utrif: "\u25B4",
		uuarr: "\u21C8",
		Uuml: "\u00DC",
		uuml: "\u00FC",
		uwangle: "\u29A7",
		vangrt: "\u299C",
		varepsilon: "\u03F5",
		varkappa: "\u03F0",
		varnothing: "\u2205",
		varphi: "\u03D5",
		varpi: "\u03D6",
		varpropto: "\u221D",
		vArr: "\u21D5",
		varr: "\u2195",
		varrho: "\u03F1",
		varsigma: "\u03C2",
		varsubsetneq: "\u228A\uFE00",
		varsubsetneqq: "\u2ACB\uFE00",
		varsupsetneq: "\u228B\uFE00",
		varsupsetneqq: "\u2ACC\uFE00",
		vartheta: "\u03D1",
		vartriangleleft: "\u22B2",
		vartriangleright: "\u22B3",
		Vbar: "\u2AEB",
		vBar: "\u2AE8",
		vBarv: "\u2AE9",
		Vcy: "\u0412",
		vcy: "\u0432",
		VDash: "\u22AB",
		Vdash: "\u22A9",
		vDash: "\u22A8",
		vdash: "\u22A2",
		Vdashl: "\u2AE6",
		Vee: "\u22C1",
		vee: "\u2228",
		veebar: "\u22BB",
		veeeq: "\u225A",
		vellip: "\u22EE",
		Verbar: "\u2016",
		verbar: "|",
		Vert: "\u2016",
		vert: "|",
		VerticalBar: "\u2223",
		VerticalLine: "|",
		VerticalSeparator: "\u2758",
		VerticalTilde: "\u2240",
		VeryThinSpace: "\u200A",
		Vfr: "\u{1D519}",
		vfr: "\u{1D533}",
		vltri: "\u22B2",
		vnsub: "\u2282\u20D2",
		vnsup: "\u2283\u20D2",
		Vopf: "\u{1D54D}",
		vopf: "\u{1D567}",
		vprop: "\u221D",
		vrtri: "\u22B3",
		Vscr: "\u{1D4B1}",
		vscr: "\u{1D4CB}",
		vsubnE: "\u2ACB\uFE00",
		vsubne: "\u228A\uFE00",
		vsupnE: "\u2ACC\uFE00",
		vsupne: "\u228B\uFE00",
		Vvdash: "\u22AA",
		vzigzag: "\u299A",
		Wcirc: "\u0174",
		wcirc: "\u0175",
		wedbar: "\u2A5F",
		Wedge: "\u22C0",
		wedge: "\u2227",
		wedgeq: "\u2259",
		weierp: "\u2118",
		Wfr: "\u{1D51A}",
		wfr: "\u{1D534}",
		Wopf: "\u{1D54E}",
		wopf: "\u{1D568}",
		wp: "\u2118",
		wr: "\u2240",
		wreath: "\u2240",
		Wscr: "\u{1D4B2}",
		wscr: "\u{1D4CC}",
		xcap: "\u22C2",
		xcirc: "\u25EF",
		xcup: "\u22C3",
		xdtri: "\u25BD",
		Xfr: "\u{1D51B}",
		xfr: "\u{1D535}",
		xhArr: "\u27FA",
		xharr: "\u27F7",
		Xi: "\u039E",
		xi: "\u03BE",
		xlArr: "\u27F8",
		xlarr: "\u27F5",
		xmap: "\u27FC",
		xnis: "\u22FB",
		xodot: "\u2A00",
		Xopf: "\u{1D54F}",
		xopf: "\u{1D569}",
		xoplus: "\u2A01",
		xotime: "\u2A02",
		xrArr: "\u27F9",
		xrarr: "\u27F6",
		Xscr: "\u{1D4B3}",
		xscr: "\u{1D4CD}",
		xsqcup: "\u2A06",
		xuplus: "\u2A04",
		xutri: "\u25B3",
		xvee: "\u22C1",
		xwedge: "\u22C0",
		Yacute: "\u00DD",
		yacute: "\u00FD",
		YAcy: "\u042F",
		yacy: "\u044F",
		Ycirc: "\u0176",
		ycirc: "\u0177",
		Ycy: "\u042B",
		ycy: "\u044B",
		yen: "\u00A5",
		Yfr: "\u{1D51C}",
		yfr: "\u{1D536}",
		YIcy: "\u0407",
		yicy: "\u0457",
		Yopf: "\u{1D550}",
		yopf: "\u{1D56A}",
		Yscr: "\u{1D4B4}",
		yscr: "\u{1D4CE}",
		YUcy: "\u042E",
		yucy: "\u044E",
		Yuml: "\u0178",
		yuml: "\u00FF",
		Zacute: "\u0179",
		zacute: "\u017A",
		Zcaron: "\u017D",
		zcaron: "\u017E",
		Zcy: "\u0417",
		zcy: "\u0437",
		Zdot: "\u017B",
		zdot: "\u017C",
		zeetrf: "\u2128",
		ZeroWidthSpace: "\u200B",
		Zeta: "\u0396",
		zeta: "\u03B6",
		Zfr: "\u2128",
		zfr: "\u{1D537}",
		ZHcy: "\u0416",
		zhcy: "\u0436",
		zigrarr: "\u21DD",
		Zopf: "\u2124",
		zopf: "\u{1D56B}",
		Zscr: "\u{1D4B5}",
		zscr: "\u{1D4CF}",
		zwj: "\u200D",
		zwnj: "\u200C"
	});
	exports.entityMap = exports.HTML_ENTITIES;
}));
var require_sax = __commonJSMin(((exports) => {
	var conventions = require_conventions();
	var g = require_grammar();
	var errors = require_errors();
	var isHTMLEscapableRawTextElement = conventions.isHTMLEscapableRawTextElement;
	var isHTMLMimeType = conventions.isHTMLMimeType;
	var isHTMLRawTextElement = conventions.isHTMLRawTextElement;
	var hasOwn = conventions.hasOwn;
	var NAMESPACE = conventions.NAMESPACE;
	var ParseError = errors.ParseError;
	var DOMException = errors.DOMException;
	var S_TAG = 0;
	var S_ATTR = 1;
	var S_ATTR_SPACE = 2;
	var S_EQ = 3;
	var S_ATTR_NOQUOT_VALUE = 4;
	var S_ATTR_END = 5;
	var S_TAG_SPACE = 6;
	var S_TAG_CLOSE = 7;
	function XMLReader() {}
	XMLReader.prototype = { parse: function(source, defaultNSMap, entityMap) {
		var domBuilder = this.domBuilder;
		domBuilder.startDocument();
		_copy(defaultNSMap, defaultNSMap = Object.create(null));
		parse(source, defaultNSMap, entityMap, domBuilder, this.errorHandler);
		domBuilder.endDocument();
	} };
	var ENTITY_REG = /&#?\w+;?/g;
	function parse(source, defaultNSMapCopy, entityMap, domBuilder, errorHandler) {
		var isHTML = isHTMLMimeType(domBuilder.mimeType);
		if (source.indexOf(g.UNICODE_REPLACEMENT_CHARACTER) >= 0) errorHandler.warning("Unicode replacement character detected, source encoding issues?");
		function fixedFromCharCode(code) {
			if (code > 65535) {
				code -= 65536;
				var surrogate1 = 55296 + (code >> 10), surrogate2 = 56320 + (code & 1023);
				return String.fromCharCode(surrogate1, surrogate2);
			} else return String.fromCharCode(code);
		}
		function entityReplacer(a) {
			var complete = a[a.length - 1] === ";" ? a : a + ";";
			if (!isHTML && complete !== a) {
				errorHandler.error("EntityRef: expecting ;");
				return a;
			}
			var match = g.Reference.exec(complete);
			if (!match || match[0].length !== complete.length) {
				errorHandler.error("entity not matching Reference production: " + a);
				return a;
			}
			var k = complete.slice(1, -1);
			if (hasOwn(entityMap, k)) return entityMap[k];
			else if (k.charAt(0) === "#") return fixedFromCharCode(parseInt(k.substring(1).replace("x", "0x")));
			else {
				errorHandler.error("entity not found:" + a);
				return a;
			}
		}
		function appendText(end) {
			if (end > start) {
				var xt = source.substring(start, end).replace(ENTITY_REG, entityReplacer);
				locator && position(start);
				domBuilder.characters(xt, 0, end - start);
				start = end;
			}
		}
		var lineStart = 0;
		var lineEnd = 0;
		var linePattern = /\r\n?|\n|$/g;
		var locator = domBuilder.locator;
		function position(p, m) {
			while (p >= lineEnd && (m = linePattern.exec(source))) {
				lineStart = lineEnd;
				lineEnd = m.index + m[0].length;
				locator.lineNumber++;
			}
			locator.columnNumber = p - lineStart + 1;
		}
		var parseStack = [{ currentNSMap: defaultNSMapCopy }];
		var unclosedTags = [];
		var start = 0;
		while (true) {
			try {
				var tagStart = source.indexOf("<", start);
				if (tagStart < 0) {
					if (!isHTML && unclosedTags.length > 0) return errorHandler.fatalError("unclosed xml tag(s): " + unclosedTags.join(", "));
					if (!source.substring(start).match(/^\s*$/)) {
						var doc = domBuilder.doc;
						var text = doc.createTextNode(source.substring(start));
						if (doc.documentElement) return errorHandler.error("Extra content at the end of the document");
						doc.appendChild(text);
						domBuilder.currentElement = text;
					}
					return;
				}
				if (tagStart > start) {
					var fromSource = source.substring(start, tagStart);
					if (!isHTML && unclosedTags.length === 0) {
						fromSource = fromSource.replace(new RegExp(g.S_OPT.source, "g"), "");
						fromSource && errorHandler.error("Unexpected content outside root element: '" + fromSource + "'");
					}
					appendText(tagStart);
				}
				switch (source.charAt(tagStart + 1)) {
					case "/":
						var end = source.indexOf(">", tagStart + 2);
						var tagNameRaw = source.substring(tagStart + 2, end > 0 ? end : void 0);
						if (!tagNameRaw) return errorHandler.fatalError("end tag name missing");
						var endTagNameStrict = g.reg("^", g.QName_group, g.S_OPT, "$");
						var tagNameMatch = end > 0 && endTagNameStrict.exec(tagNameRaw);
						if (!tagNameMatch) {
							var leadingTagNameMatch = end > 0 && g.reg("^", g.QName_group).exec(tagNameRaw);
							if (isHTML && leadingTagNameMatch) {
								errorHandler.warning("end tag name contains invalid trailing characters: \"" + tagNameRaw + "\"");
								tagNameMatch = leadingTagNameMatch;
							} else if (leadingTagNameMatch && new RegExp(endTagNameStrict.source, endTagNameStrict.flags + "m").test(tagNameRaw)) {
								errorHandler.error("end tag name is followed by a line break and trailing content: \"" + tagNameRaw + "\"");
								tagNameMatch = leadingTagNameMatch;
							} else return errorHandler.fatalError("end tag name contains invalid characters: \"" + tagNameRaw + "\"");
						}
						if (!domBuilder.currentElement && !domBuilder.doc.documentElement) return;
						var currentTagName = unclosedTags[unclosedTags.length - 1] || domBuilder.currentElement.tagName || domBuilder.doc.documentElement.tagName || "";
						if (currentTagName !== tagNameMatch[1]) {
							var tagNameLower = tagNameMatch[1].toLowerCase();
							if (!isHTML || currentTagName.toLowerCase() !== tagNameLower) return errorHandler.fatalError("Opening and ending tag mismatch: \"" + currentTagName + "\" != \"" + tagNameRaw + "\"");
						}
						var config = parseStack.pop();
						unclosedTags.pop();
						var localNSMap = config.localNSMap;
						domBuilder.endElement(config.uri, config.localName, currentTagName);
						if (localNSMap) {
							for (var prefix in localNSMap) if (hasOwn(localNSMap, prefix)) domBuilder.endPrefixMapping(prefix);
						}
						end++;
						break;
					case "?":
						locator && position(tagStart);
						end = parseProcessingInstruction(source, tagStart, domBuilder, errorHandler);
						break;
					case "!":
						locator && position(tagStart);
						end = parseDoctypeCommentOrCData(source, tagStart, domBuilder, errorHandler, isHTML);
						break;
					default:
						locator && position(tagStart);
						var el = new ElementAttributes();
						var currentNSMap = parseStack[parseStack.length - 1].currentNSMap;
						var end = parseElementStartPart(source, tagStart, el, currentNSMap, entityReplacer, errorHandler, isHTML);
						var len = el.length;
						if (!el.closed) {
							if (isHTML && conventions.isHTMLVoidElement(el.tagName)) el.closed = true;
							else unclosedTags.push(el.tagName);
						}
						if (locator && len) {
							var locator2 = copyLocator(locator, {});
							for (var i = 0; i < len; i++) {
								var a = el[i];
								position(a.offset);
								a.locator = copyLocator(locator, {});
							}
							domBuilder.locator = locator2;
							if (appendElement(el, domBuilder, currentNSMap)) parseStack.push(el);
							domBuilder.locator = locator;
						} else if (appendElement(el, domBuilder, currentNSMap)) parseStack.push(el);
						if (isHTML && !el.closed) end = parseHtmlSpecialContent(source, end, el.tagName, entityReplacer, domBuilder);
						else end++;
				}
			} catch (e) {
				if (e instanceof ParseError) throw e;
				else if (e instanceof DOMException) return errorHandler.fatalError("Error constructing the DOM: " + e.name + ": " + e.message, e);
				errorHandler.error("element parse error: " + e);
				end = -1;
			}
			if (end > start) start = end;
			else appendText(Math.max(tagStart, start) + 1);
		}
	}
	function copyLocator(f, t) {
		t.lineNumber = f.lineNumber;
		t.columnNumber = f.columnNumber;
		return t;
	}
	function parseElementStartPart(source, start, el, currentNSMap, entityReplacer, errorHandler, isHTML) {
		function addAttribute(qname, value, startIndex) {
			if (hasOwn(el.attributeNames, qname)) return errorHandler.fatalError("Attribute " + qname + " redefined");
			if (!isHTML && value.indexOf("<") >= 0) return errorHandler.fatalError("Unescaped '<' not allowed in attributes values");
			el.addValue(qname, value.replace(/[\t\n\r]/g, " ").replace(ENTITY_REG, entityReplacer), startIndex);
		}
		var attrName;
		var value;
		var p = ++start;
		var s = S_TAG;
		while (true) {
			var c = source.charAt(p);
			if (s === S_TAG && c === "<") throw new Error("unexpected < in tag name: " + source.slice(start, p));
			switch (c) {
				case "=":
					if (s === S_ATTR) {
						attrName = source.slice(start, p);
						s = S_EQ;
					} else if (s === S_ATTR_SPACE) s = S_EQ;
					else throw new Error("attribute equal must after attrName");
					break;
				case "'":
				case "\"":
					if (s === S_EQ || s === S_ATTR) {
						if (s === S_ATTR) {
							errorHandler.warning("attribute value must after \"=\"");
							attrName = source.slice(start, p);
						}
						start = p + 1;
						p = source.indexOf(c, start);
						if (p > 0) {
							value = source.slice(start, p);
							addAttribute(attrName, value, start - 1);
							s = S_ATTR_END;
						} else throw new Error("attribute value no end '" + c + "' match");
					} else if (s == S_ATTR_NOQUOT_VALUE) {
						value = source.slice(start, p);
						addAttribute(attrName, value, start);
						errorHandler.warning("attribute \"" + attrName + "\" missed start quot(" + c + ")!!");
						start = p + 1;
						s = S_ATTR_END;
					} else throw new Error("attribute value must after \"=\"");
					break;
				case "/":
					switch (s) {
						case S_TAG: el.setTagName(source.slice(start, p));
						case S_ATTR_END:
						case S_TAG_SPACE:
						case S_TAG_CLOSE:
							s = S_TAG_CLOSE;
							el.closed = true;
						case S_ATTR_NOQUOT_VALUE:
						case S_ATTR: break;
						case S_ATTR_SPACE:
							el.closed = true;
							break;
						default: throw new Error("attribute invalid close char('/')");
					}
					break;
				case "":
					errorHandler.error("unexpected end of input");
					if (s == S_TAG) el.setTagName(source.slice(start, p));
					return p;
				case ">":
					switch (s) {
						case S_TAG: el.setTagName(source.slice(start, p));
						case S_ATTR_END:
						case S_TAG_SPACE:
						case S_TAG_CLOSE: break;
						case S_ATTR_NOQUOT_VALUE:
						case S_ATTR:
							value = source.slice(start, p);
							if (value.slice(-1) === "/") {
								el.closed = true;
								value = value.slice(0, -1);
							}
						case S_ATTR_SPACE:
							if (s === S_ATTR_SPACE) value = attrName;
							if (s == S_ATTR_NOQUOT_VALUE) {
								errorHandler.warning("attribute \"" + value + "\" missed quot(\")!");
								addAttribute(attrName, value, start);
							} else {
								if (!isHTML) errorHandler.warning("attribute \"" + value + "\" missed value!! \"" + value + "\" instead!!");
								addAttribute(value, value, start);
							}
							break;
						case S_EQ: if (!isHTML) return errorHandler.fatalError("AttValue: ' or \" expected");
					}
					return p;
				case "\u0080": c = " ";
				default: if (c <= " ") switch (s) {
					case S_TAG:
						el.setTagName(source.slice(start, p));
						s = S_TAG_SPACE;
						break;
					case S_ATTR:
						attrName = source.slice(start, p);
						s = S_ATTR_SPACE;
						break;
					case S_ATTR_NOQUOT_VALUE:
						var value = source.slice(start, p);
						errorHandler.warning("attribute \"" + value + "\" missed quot(\")!!");
						addAttribute(attrName, value, start);
					case S_ATTR_END: s = S_TAG_SPACE;
				}
				else switch (s) {
					case S_ATTR_SPACE:
						if (!isHTML) errorHandler.warning("attribute \"" + attrName + "\" missed value!! \"" + attrName + "\" instead2!!");
						addAttribute(attrName, attrName, start);
						start = p;
						s = S_ATTR;
						break;
					case S_ATTR_END: errorHandler.warning("attribute space is required\"" + attrName + "\"!!");
					case S_TAG_SPACE:
						s = S_ATTR;
						start = p;
						break;
					case S_EQ:
						s = S_ATTR_NOQUOT_VALUE;
						start = p;
						break;
					case S_TAG_CLOSE: throw new Error("elements closed character '/' and '>' must be connected to");
				}
			}
			p++;
		}
	}
	function appendElement(el, domBuilder, currentNSMap) {
		var tagName = el.tagName;
		var localNSMap = null;
		var i = el.length;
		while (i--) {
			var a = el[i];
			var qName = a.qName;
			var value = a.value;
			var nsp = qName.indexOf(":");
			if (nsp > 0) {
				var prefix = a.prefix = qName.slice(0, nsp);
				var localName = qName.slice(nsp + 1);
				var nsPrefix = prefix === "xmlns" && localName;
			} else {
				localName = qName;
				prefix = null;
				nsPrefix = qName === "xmlns" && "";
			}
			a.localName = localName;
			if (nsPrefix !== false) {
				if (localNSMap == null) {
					localNSMap = Object.create(null);
					currentNSMap = Object.create(currentNSMap);
				}
				currentNSMap[nsPrefix] = localNSMap[nsPrefix] = value;
				a.uri = NAMESPACE.XMLNS;
				domBuilder.startPrefixMapping(nsPrefix, value);
			}
		}
		var i = el.length;
		while (i--) {
			a = el[i];
			if (a.prefix) {
				if (a.prefix === "xml") a.uri = NAMESPACE.XML;
				if (a.prefix !== "xmlns") a.uri = currentNSMap[a.prefix];
			}
		}
		var nsp = tagName.indexOf(":");
		if (nsp > 0) {
			prefix = el.prefix = tagName.slice(0, nsp);
			localName = el.localName = tagName.slice(nsp + 1);
		} else {
			prefix = null;
			localName = el.localName = tagName;
		}
		var ns = el.uri = currentNSMap[prefix || ""];
		domBuilder.startElement(ns, localName, tagName, el);
		if (el.closed) {
			domBuilder.endElement(ns, localName, tagName);
			if (localNSMap) {
				for (prefix in localNSMap) if (hasOwn(localNSMap, prefix)) domBuilder.endPrefixMapping(prefix);
			}
		} else {
			el.currentNSMap = currentNSMap;
			el.localNSMap = localNSMap;
			return true;
		}
	}
	function parseHtmlSpecialContent(source, elStartEnd, tagName, entityReplacer, domBuilder) {
		var isEscapableRaw = isHTMLEscapableRawTextElement(tagName);
		if (isEscapableRaw || isHTMLRawTextElement(tagName)) {
			var closeTag = new RegExp("</" + tagName.replace(/[.*+?^${}()|[\]\\]/g, "\\$&") + ">", "ig");
			closeTag.lastIndex = elStartEnd;
			var match = closeTag.exec(source);
			var elEndStart = match ? match.index : -1;
			if (elEndStart < 0) return elStartEnd + 1;
			var text = source.substring(elStartEnd + 1, elEndStart);
			if (isEscapableRaw) text = text.replace(ENTITY_REG, entityReplacer);
			domBuilder.characters(text, 0, text.length);
			return elEndStart;
		}
		return elStartEnd + 1;
	}
	function _copy(source, target) {
		for (var n in source) if (hasOwn(source, n)) target[n] = source[n];
	}
	function parseUtils(source, start) {
		var index = start;
		function char(n) {
			n = n || 0;
			return source.charAt(index + n);
		}
		function skip(n) {
			n = n || 1;
			index += n;
		}
		function skipBlanks() {
			var blanks = 0;
			while (index < source.length) {
				var c = char();
				if (c !== " " && c !== "\n" && c !== "	" && c !== "\r") return blanks;
				blanks++;
				skip();
			}
			return -1;
		}
		function substringFromIndex() {
			return source.substring(index);
		}
		function substringStartsWith(text) {
			return source.substring(index, index + text.length) === text;
		}
		function substringStartsWithCaseInsensitive(text) {
			return source.substring(index, index + text.length).toUpperCase() === text.toUpperCase();
		}
		function getMatch(args) {
			var match = g.reg("^", args).exec(substringFromIndex());
			if (match) {
				skip(match[0].length);
				return match[0];
			}
			return null;
		}
		return {
			char,
			getIndex: function() {
				return index;
			},
			getMatch,
			getSource: function() {
				return source;
			},
			skip,
			skipBlanks,
			substringFromIndex,
			substringStartsWith,
			substringStartsWithCaseInsensitive
		};
	}
	function parseDoctypeInternalSubset(p, errorHandler) {
		function parsePI(p, errorHandler) {
			var match = g.PI.exec(p.substringFromIndex());
			if (!match) return errorHandler.fatalError("processing instruction is not well-formed at position " + p.getIndex());
			if (match[1].toLowerCase() === "xml") return errorHandler.fatalError("xml declaration is only allowed at the start of the document, but found at position " + p.getIndex());
			p.skip(match[0].length);
			return match[0];
		}
		var source = p.getSource();
		if (p.char() === "[") {
			p.skip(1);
			var intSubsetStart = p.getIndex();
			while (p.getIndex() < source.length) {
				p.skipBlanks();
				if (p.char() === "]") {
					var internalSubset = source.substring(intSubsetStart, p.getIndex());
					p.skip(1);
					return internalSubset;
				}
				var current = null;
				if (p.char() === "<" && p.char(1) === "!") switch (p.char(2)) {
					case "E":
						if (p.char(3) === "L") current = p.getMatch(g.elementdecl);
						else if (p.char(3) === "N") current = p.getMatch(g.EntityDecl);
						break;
					case "A":
						current = p.getMatch(g.AttlistDecl);
						break;
					case "N":
						current = p.getMatch(g.NotationDecl);
						break;
					case "-": current = p.getMatch(g.Comment);
				}
				else if (p.char() === "<" && p.char(1) === "?") current = parsePI(p, errorHandler);
				else if (p.char() === "%") current = p.getMatch(g.PEReference);
				else return errorHandler.fatalError("Error detected in Markup declaration");
				if (!current) return errorHandler.fatalError("Error in internal subset at position " + p.getIndex());
			}
			return errorHandler.fatalError("doctype internal subset is not well-formed, missing ]");
		}
	}
	function parseDoctypeCommentOrCData(source, start, domBuilder, errorHandler, isHTML) {
		var p = parseUtils(source, start);
		switch (isHTML ? p.char(2).toUpperCase() : p.char(2)) {
			case "-":
				var comment = p.getMatch(g.Comment);
				if (comment) {
					domBuilder.comment(comment, g.COMMENT_START.length, comment.length - g.COMMENT_START.length - g.COMMENT_END.length);
					return p.getIndex();
				} else return errorHandler.fatalError("comment is not well-formed at position " + p.getIndex());
			case "[":
				var cdata = p.getMatch(g.CDSect);
				if (cdata) {
					if (!isHTML && !domBuilder.currentElement) return errorHandler.fatalError("CDATA outside of element");
					domBuilder.startCDATA();
					domBuilder.characters(cdata, g.CDATA_START.length, cdata.length - g.CDATA_START.length - g.CDATA_END.length);
					domBuilder.endCDATA();
					return p.getIndex();
				} else return errorHandler.fatalError("Invalid CDATA starting at position " + start);
			case "D":
				if (domBuilder.doc && domBuilder.doc.documentElement) return errorHandler.fatalError("Doctype not allowed inside or after documentElement at position " + p.getIndex());
				if (isHTML ? !p.substringStartsWithCaseInsensitive(g.DOCTYPE_DECL_START) : !p.substringStartsWith(g.DOCTYPE_DECL_START)) return errorHandler.fatalError("Expected " + g.DOCTYPE_DECL_START + " at position " + p.getIndex());
				p.skip(g.DOCTYPE_DECL_START.length);
				if (p.skipBlanks() < 1) return errorHandler.fatalError("Expected whitespace after " + g.DOCTYPE_DECL_START + " at position " + p.getIndex());
				var doctype = {
					name: void 0,
					publicId: void 0,
					systemId: void 0,
					internalSubset: void 0
				};
				doctype.name = p.getMatch(g.Name);
				if (!doctype.name) return errorHandler.fatalError("doctype name missing or contains unexpected characters at position " + p.getIndex());
				if (isHTML && doctype.name.toLowerCase() !== "html") errorHandler.warning("Unexpected DOCTYPE in HTML document at position " + p.getIndex());
				p.skipBlanks();
				if (p.substringStartsWith(g.PUBLIC) || p.substringStartsWith(g.SYSTEM)) {
					var match = g.ExternalID_match.exec(p.substringFromIndex());
					if (!match) return errorHandler.fatalError("doctype external id is not well-formed at position " + p.getIndex());
					if (match.groups.SystemLiteralOnly !== void 0) doctype.systemId = match.groups.SystemLiteralOnly;
					else {
						doctype.systemId = match.groups.SystemLiteral;
						doctype.publicId = match.groups.PubidLiteral;
					}
					p.skip(match[0].length);
				} else if (isHTML && p.substringStartsWithCaseInsensitive(g.SYSTEM)) {
					p.skip(g.SYSTEM.length);
					if (p.skipBlanks() < 1) return errorHandler.fatalError("Expected whitespace after " + g.SYSTEM + " at position " + p.getIndex());
					doctype.systemId = p.getMatch(g.ABOUT_LEGACY_COMPAT_SystemLiteral);
					if (!doctype.systemId) return errorHandler.fatalError("Expected " + g.ABOUT_LEGACY_COMPAT + " in single or double quotes after " + g.SYSTEM + " at position " + p.getIndex());
				}
				if (isHTML && doctype.systemId && !g.ABOUT_LEGACY_COMPAT_SystemLiteral.test(doctype.systemId)) errorHandler.warning("Unexpected doctype.systemId in HTML document at position " + p.getIndex());
				if (!isHTML) {
					p.skipBlanks();
					doctype.internalSubset = parseDoctypeInternalSubset(p, errorHandler);
				}
				p.skipBlanks();
				if (p.char() !== ">") return errorHandler.fatalError("doctype not terminated with > at position " + p.getIndex());
				p.skip(1);
				domBuilder.startDTD(doctype.name, doctype.publicId, doctype.systemId, doctype.internalSubset);
				domBuilder.endDTD();
				return p.getIndex();
			default: return errorHandler.fatalError("Not well-formed XML starting with \"<!\" at position " + start);
		}
	}
	function parseProcessingInstruction(source, start, domBuilder, errorHandler) {
		var match = source.substring(start).match(g.PI);
		if (!match) return errorHandler.fatalError("Invalid processing instruction starting at position " + start);
		if (match[1].toLowerCase() === "xml") {
			if (start > 0) return errorHandler.fatalError("processing instruction at position " + start + " is an xml declaration which is only at the start of the document");
			if (!g.XMLDecl.test(source.substring(start))) return errorHandler.fatalError("xml declaration is not well-formed");
		}
		domBuilder.processingInstruction(match[1], match[2]);
		return start + match[0].length;
	}
	function ElementAttributes() {
		this.attributeNames = Object.create(null);
	}
	ElementAttributes.prototype = {
		setTagName: function(tagName) {
			if (!g.QName_exact.test(tagName)) throw new Error("invalid tagName:" + tagName);
			this.tagName = tagName;
		},
		addValue: function(qName, value, offset) {
			if (!g.QName_exact.test(qName)) throw new Error("invalid attribute:" + qName);
			this.attributeNames[qName] = this.length;
			this[this.length++] = {
				qName,
				value,
				offset
			};
		},
		length: 0,
		getLocalName: function(i) {
			return this[i].localName;
		},
		getLocator: function(i) {
			return this[i].locator;
		},
		getQName: function(i) {
			return this[i].qName;
		},
		getURI: function(i) {
			return this[i].uri;
		},
		getValue: function(i) {
			return this[i].value;
		}
	};
	exports.XMLReader = XMLReader;
	exports.parseUtils = parseUtils;
	exports.parseDoctypeCommentOrCData = parseDoctypeCommentOrCData;
}));
var require_dom_parser = __commonJSMin(((exports) => {
	var conventions = require_conventions();
	var dom = require_dom();
	var errors = require_errors();
	var entities = require_entities();
	var sax = require_sax();
	var DOMImplementation = dom.DOMImplementation;
	var hasDefaultHTMLNamespace = conventions.hasDefaultHTMLNamespace;
	var isHTMLMimeType = conventions.isHTMLMimeType;
	var isValidMimeType = conventions.isValidMimeType;
	var MIME_TYPE = conventions.MIME_TYPE;
	var NAMESPACE = conventions.NAMESPACE;
	var ParseError = errors.ParseError;
	var XMLReader = sax.XMLReader;
	function normalizeLineEndings(input) {
		return input.replace(/\r[\n\u0085]/g, "\n").replace(/[\r\u0085\u2028\u2029]/g, "\n");
	}
	function DOMParser(options) {
		options = options || {};
		if (options.locator === void 0) options.locator = true;
		this.assign = options.assign || conventions.assign;
		this.domHandler = options.domHandler || DOMHandler;
		this.onError = options.onError || options.errorHandler;
		if (options.errorHandler && typeof options.errorHandler !== "function") throw new TypeError("errorHandler object is no longer supported, switch to onError!");
		else if (options.errorHandler) options.errorHandler("warning", "The `errorHandler` option has been deprecated, use `onError` instead!", this);
		this.normalizeLineEndings = options.normalizeLineEndings || normalizeLineEndings;
		this.locator = !!options.locator;
		this.xmlns = this.assign(Object.create(null), options.xmlns);
	}
	DOMParser.prototype.parseFromString = function(source, mimeType) {
		if (!isValidMimeType(mimeType)) throw new TypeError("DOMParser.parseFromString: the provided mimeType \"" + mimeType + "\" is not valid.");
		var defaultNSMap = this.assign(Object.create(null), this.xmlns);
		var entityMap = entities.XML_ENTITIES;
		var defaultNamespace = defaultNSMap[""] || null;
		if (hasDefaultHTMLNamespace(mimeType)) {
			entityMap = entities.HTML_ENTITIES;
			defaultNamespace = NAMESPACE.HTML;
		} else if (mimeType === MIME_TYPE.XML_SVG_IMAGE) defaultNamespace = NAMESPACE.SVG;
		defaultNSMap[""] = defaultNamespace;
		defaultNSMap.xml = defaultNSMap.xml || NAMESPACE.XML;
		var domBuilder = new this.domHandler({
			mimeType,
			defaultNamespace,
			onError: this.onError
		});
		var locator = this.locator ? {} : void 0;
		if (this.locator) domBuilder.setDocumentLocator(locator);
		var sax = new XMLReader();
		sax.errorHandler = domBuilder;
		sax.domBuilder = domBuilder;
		if (!conventions.isHTMLMimeType(mimeType) && typeof source !== "string") sax.errorHandler.fatalError("source is not a string");
		sax.parse(this.normalizeLineEndings(String(source)), defaultNSMap, entityMap);
		if (!domBuilder.doc.documentElement) sax.errorHandler.fatalError("missing root element");
		return domBuilder.doc;
	};
	function DOMHandler(options) {
		var opt = options || {};
		this.mimeType = opt.mimeType || MIME_TYPE.XML_APPLICATION;
		this.defaultNamespace = opt.defaultNamespace || null;
		this.cdata = false;
		this.currentElement = void 0;
		this.doc = void 0;
		this.locator = void 0;
		this.onError = opt.onError;
	}
	function position(locator, node) {
		node.lineNumber = locator.lineNumber;
		node.columnNumber = locator.columnNumber;
	}
	DOMHandler.prototype = {
		startDocument: function() {
			var impl = new DOMImplementation();
			this.doc = isHTMLMimeType(this.mimeType) ? impl.createHTMLDocument(false) : impl.createDocument(this.defaultNamespace, "");
		},
		startElement: function(namespaceURI, localName, qName, attrs) {
			var doc = this.doc;
			var el = doc.createElementNS(namespaceURI, qName || localName);
			var len = attrs.length;
			appendElement(this, el);
			this.currentElement = el;
			this.locator && position(this.locator, el);
			for (var i = 0; i < len; i++) {
				var namespaceURI = attrs.getURI(i);
				var value = attrs.getValue(i);
				var qName = attrs.getQName(i);
				var attr = doc.createAttributeNS(namespaceURI, qName);
				this.locator && position(attrs.getLocator(i), attr);
				attr.value = attr.nodeValue = value;
				el.setAttributeNode(attr);
			}
		},
		endElement: function(namespaceURI, localName, qName) {
			this.currentElement = this.currentElement.parentNode;
		},
		startPrefixMapping: function(prefix, uri) {},
		endPrefixMapping: function(prefix) {},
		processingInstruction: function(target, data) {
			var ins = this.doc.createProcessingInstruction(target, data);
			this.locator && position(this.locator, ins);
			appendElement(this, ins);
		},
		ignorableWhitespace: function(ch, start, length) {},
		characters: function(chars, start, length) {
			chars = _toString.apply(this, arguments);
			if (chars) {
				if (this.cdata) var charNode = this.doc.createCDATASection(chars);
				else var charNode = this.doc.createTextNode(chars);
				if (this.currentElement) this.currentElement.appendChild(charNode);
				else if (/^\s*$/.test(chars)) this.doc.appendChild(charNode);
				this.locator && position(this.locator, charNode);
			}
		},
		skippedEntity: function(name) {},
		endDocument: function() {
			this.doc.normalize();
		},
		setDocumentLocator: function(locator) {
			if (locator) locator.lineNumber = 0;
			this.locator = locator;
		},
		comment: function(chars, start, length) {
			chars = _toString.apply(this, arguments);
			var comm = this.doc.createComment(chars);
			this.locator && position(this.locator, comm);
			appendElement(this, comm);
		},
		startCDATA: function() {
			this.cdata = true;
		},
		endCDATA: function() {
			this.cdata = false;
		},
		startDTD: function(name, publicId, systemId, internalSubset) {
			var impl = this.doc.implementation;
			if (impl && impl.createDocumentType) {
				var dt = impl.createDocumentType(name, publicId, systemId, internalSubset);
				this.locator && position(this.locator, dt);
				appendElement(this, dt);
				this.doc.doctype = dt;
			}
		},
		reportError: function(level, message) {
			if (typeof this.onError === "function") try {
				this.onError(level, message, this);
			} catch (e) {
				throw new ParseError("Reporting " + level + " \"" + message + "\" caused " + e, this.locator);
			}
			else console.error("[xmldom " + level + "]	" + message, _locator(this.locator));
		},
		warning: function(message) {
			this.reportError("warning", message);
		},
		error: function(message) {
			this.reportError("error", message);
		},
		fatalError: function(message, cause) {
			this.reportError("fatalError", message);
			throw new ParseError(message, this.locator, cause);
		}
	};
	function _locator(l) {
		if (l) return "\n@#[line:" + l.lineNumber + ",col:" + l.columnNumber + "]";
	}
	function _toString(chars, start, length) {
		if (typeof chars == "string") return chars.substr(start, length);
		else {
			if (chars.length >= start + length || start) return new java.lang.String(chars, start, length) + "";
			return chars;
		}
	}
	"endDTD,startEntity,endEntity,attributeDecl,elementDecl,externalEntityDecl,internalEntityDecl,resolveEntity,getExternalSubset,notationDecl,unparsedEntityDecl".replace(/\w+/g, function(key) {
		DOMHandler.prototype[key] = function() {
			return null;
		};
	});
	function appendElement(handler, node) {
		if (!handler.currentElement) handler.doc.appendChild(node);
		else handler.currentElement.appendChild(node);
	}
	function onErrorStopParsing(level) {
		if (level === "error") throw "onErrorStopParsing";
	}
	function onWarningStopParsing() {
		throw "onWarningStopParsing";
	}
	exports.__DOMHandler = DOMHandler;
	exports.DOMParser = DOMParser;
	exports.normalizeLineEndings = normalizeLineEndings;
	exports.onErrorStopParsing = onErrorStopParsing;
	exports.onWarningStopParsing = onWarningStopParsing;
}));
var require_lib = __commonJSMin(((exports) => {
	var conventions = require_conventions();
	exports.assign = conventions.assign;
	exports.hasDefaultHTMLNamespace = conventions.hasDefaultHTMLNamespace;
	exports.isHTMLMimeType = conventions.isHTMLMimeType;
	exports.isValidMimeType = conventions.isValidMimeType;
	exports.MIME_TYPE = conventions.MIME_TYPE;
	exports.NAMESPACE = conventions.NAMESPACE;
	var errors = require_errors();
	exports.DOMException = errors.DOMException;
	exports.DOMExceptionName = errors.DOMExceptionName;
	exports.ExceptionCode = errors.ExceptionCode;
	exports.ParseError = errors.ParseError;
	var dom = require_dom();
	exports.Attr = dom.Attr;
	exports.CDATASection = dom.CDATASection;
	exports.CharacterData = dom.CharacterData;
	exports.Comment = dom.Comment;
	exports.Document = dom.Document;
	exports.DocumentFragment = dom.DocumentFragment;
	exports.DocumentType = dom.DocumentType;
	exports.DOMImplementation = dom.DOMImplementation;
	exports.Element = dom.Element;
	exports.Entity = dom.Entity;
	exports.EntityReference = dom.EntityReference;
	exports.LiveNodeList = dom.LiveNodeList;
	exports.NamedNodeMap = dom.NamedNodeMap;
	exports.Node = dom.Node;
	exports.NodeList = dom.NodeList;
	exports.Notation = dom.Notation;
	exports.ProcessingInstruction = dom.ProcessingInstruction;
	exports.Text = dom.Text;
	exports.XMLSerializer = dom.XMLSerializer;
	var domParser = require_dom_parser();
	exports.DOMParser = domParser.DOMParser;
	exports.normalizeLineEndings = domParser.normalizeLineEndings;
	exports.onErrorStopParsing = domParser.onErrorStopParsing;
	exports.onWarningStopParsing = domParser.onWarningStopParsing;
}));
var xml_exports = __exportAll({
	childElement: () => childElement,
	childElements: () => childElements,
	childText: () => childText,
	encodeXml: () => encodeXml,
	insertTag: () => insertTag,
	newXml: () => newXml,
	parseXml: () => parseXml,
	removeElement: () => removeElement,
	tag: () => tag,
	textTag: () => textTag
});
var import_lib = require_lib();
function parseXml(bytes, what) {
	enforceLimit("xmlBytes", bytes.length);
	let problem;
	const parser = new import_lib.DOMParser({
		locator: false,
		normalizeLineEndings: (text) => text.replace(/\r\n?/g, "\n"),
		onError(level, message) {
			if (level === "warning") return;
			problem ??= message;
			throw new Error(message);
		}
	});
	const text = decodeText(bytes);
	try {
		return parser.parseFromString(text, "text/xml").documentElement;
	} catch (error) {
		throw damaged(`${what} is not well-formed XML: ${(problem ?? error.message).split("\n")[0]}`);
	}
}
function encodeXml(root) {
	const text = new import_lib.XMLSerializer().serializeToString(root.ownerDocument ?? root).replace(/^(<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[^"']*/i, "$1UTF-8").replaceAll("\r", "&#13;");
	return Buffer.from(`${text}\n`);
}
function childElements(parent, name) {
	const found = [];
	for (let node = parent.firstChild; node; node = node.nextSibling) if (node.nodeName === name && node.nodeType === node.ELEMENT_NODE) found.push(node);
	return found;
}
function childElement(parent, name) {
	return childElements(parent, name)[0];
}
function childText(parent, name) {
	return childElement(parent, name)?.textContent ?? void 0;
}
function tag(name, attributes = {}, content = []) {
	return {
		name,
		attributes,
		content
	};
}
function textTag(name, value) {
	return tag(name, {}, String(value));
}
function checkedText(text) {
	if (!notInXml.test(text)) return text;
	throw new MachsealError("usage", `XML cannot hold the text ${JSON.stringify(text)}`, { hint: "Remove its control characters." });
}
function indentOf(element) {
	const parent = element.parentElement;
	return parent ? `${indentOf(parent)} ` : "\n";
}
function lineBreak(inside, indent) {
	return inside.ownerDocument.createTextNode(indent);
}
function fillElement(element, { attributes, content }) {
	for (const [name, value] of Object.entries(attributes)) if (value !== void 0) element.setAttribute(name, checkedText(String(value)));
	if (typeof content === "string") element.textContent = checkedText(content);
	else for (const child of content) if (child) insertTag(element, child);
	return element;
}
function insertTag(parent, content, after) {
	const indent = indentOf(parent);
	const last = parent.lastChild ?? parent.appendChild(lineBreak(parent, indent));
	const end = last.nodeType === last.TEXT_NODE ? last : null;
	const next = after ? after.nextSibling : end;
	const element = parent.ownerDocument.createElement(content.name);
	parent.insertBefore(lineBreak(parent, `${indent} `), next);
	parent.insertBefore(element, next);
	return fillElement(element, content);
}
function removeElement(element) {
	const before = element.previousSibling;
	if (before?.nodeType === element.TEXT_NODE) element.parentNode?.removeChild(before);
	element.parentNode?.removeChild(element);
}
function newXml(root) {
	const empty = `<?xml version="1.0" encoding="UTF-8"?>\n<${root.name}/>`;
	return fillElement(parseXml(Buffer.from(empty), root.name), root);
}
export { insertTag as a, removeElement as c, xml_exports as d, encodeXml as i, tag as l, childElements as n, newXml as o, childText as r, parseXml as s, childElement as t, textTag as u };
