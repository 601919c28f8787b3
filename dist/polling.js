import { L as Retry, N as pause, ot as __toESM, q as MachsealError, x as asBuffer } from "./secrets.js";
const DEFAULT_CONFIG = {
	lang: void 0,
	message: void 0,
	abortEarly: void 0,
	abortPipeEarly: void 0
};
function getGlobalConfig(config$1) {
	if (!config$1 && true) return DEFAULT_CONFIG;
	return {
		lang: config$1?.lang ?? void 0,
		message: config$1?.message,
		abortEarly: config$1?.abortEarly ?? void 0,
		abortPipeEarly: config$1?.abortPipeEarly ?? void 0
	};
}
function _stringify(input) {
	const type = typeof input;
	if (type === "string") return `"${input}"`;
	if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
	if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
	return type;
}
function _addIssue(context, label, dataset, config$1, other) {
	const input = other && "input" in other ? other.input : dataset.value;
	const expected = other?.expected ?? context.expects ?? null;
	const received = other?.received ?? _stringify(input);
	const issue = {
		kind: context.kind,
		type: context.type,
		input,
		expected,
		received,
		message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
		requirement: context.requirement,
		path: other?.path,
		issues: other?.issues,
		lang: config$1.lang,
		abortEarly: config$1.abortEarly,
		abortPipeEarly: config$1.abortPipeEarly
	};
	const isSchema = context.kind === "schema";
	const message$1 = other?.message ?? context.message ?? (context.reference, issue.lang, void 0) ?? (isSchema ? (issue.lang, void 0) : null) ?? config$1.message ?? (issue.lang, void 0);
	if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
	if (isSchema) dataset.typed = false;
	if (dataset.issues) dataset.issues.push(issue);
	else dataset.issues = [issue];
}
function _isSameValueZero(value1, value2) {
	return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
function _isValidObjectKey(object$1, key) {
	return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}
function _joinExpects(values$1, separator) {
	const list = [...new Set(values$1)];
	if (list.length > 1) return `(${list.join(` ${separator} `)})`;
	return list[0] ?? "never";
}
function _standardSchema(schema) {
	schema["~standard"] = {
		version: 1,
		vendor: "valibot",
		validate: (value$1) => schema["~run"]({ value: value$1 }, getGlobalConfig())
	};
	return schema;
}
function check(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: check,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}
function gtValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "gt_value",
		reference: gtValue,
		async: false,
		expects: `>${requirement instanceof Date ? requirement.toJSON() : _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value > this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : _stringify(dataset.value) });
			return dataset;
		}
	};
}
function nonEmpty(message$1) {
	return {
		kind: "validation",
		type: "non_empty",
		reference: nonEmpty,
		async: false,
		expects: "!0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
			return dataset;
		}
	};
}
function parseJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "parse_json",
		reference: parseJson,
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				dataset.value = JSON.parse(dataset.value, this.config?.reviver);
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}
function regex(requirement, message$1) {
	return {
		kind: "validation",
		type: "regex",
		reference: regex,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
			return dataset;
		}
	};
}
function transform(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transform,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = this.operation(dataset.value);
			return dataset;
		}
	};
}
function url(message$1) {
	return {
		kind: "validation",
		type: "url",
		reference: url,
		async: false,
		expects: null,
		requirement(input) {
			try {
				if (URL.canParse) return URL.canParse(input);
				new URL(input);
				return true;
			} catch {
				return false;
			}
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "URL", dataset, config$1);
			return dataset;
		}
	};
}
const ABORT_EARLY_CONFIG = { abortEarly: true };
function getFallback(schema, dataset, config$1) {
	return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
function getDefault(schema, dataset, config$1) {
	return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
function is(schema, input) {
	return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}
function array(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: array,
		expects: "Array",
		async: false,
		item,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function boolean(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "boolean",
		reference: boolean,
		expects: "boolean",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "boolean") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function literal(literal_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "literal",
		reference: literal,
		expects: _stringify(literal_),
		async: false,
		literal: literal_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (_isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function looseObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (_isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function never(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "never",
		reference: never,
		expects: "never",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			_addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function nullish(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullish,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}
function number(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "number",
		reference: number,
		expects: "number",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function object(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: object,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function optional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optional,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}
function string(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "string",
		reference: string,
		expects: "string",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "string") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}
function _subIssues(datasets) {
	let issues;
	if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
	else issues = dataset.issues;
	return issues;
}
function union(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: union,
		expects: _joinExpects(options.map((option) => option.expects), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}
function unknown() {
	return _standardSchema({
		kind: "schema",
		type: "unknown",
		reference: unknown,
		expects: "unknown",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}
function pipe(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		"~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}
function safeParse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}
const toleranceMilliseconds = 3e4;
function serviceClock(context) {
	let offset = 0;
	return {
		now: () => new Date(context.now().getTime() + offset),
		correct({ headers }, signedAt) {
			const theirs = Date.parse(headers.date ?? "");
			const differs = Math.abs(theirs - signedAt.getTime()) > toleranceMilliseconds;
			if (differs) offset = theirs - context.now().getTime();
			return differs;
		}
	};
}
const longestQuote = 500;
function readJson(schema, body) {
	const result = safeParse(pipe(string(), parseJson(), schema), asBuffer(body).toString());
	return result.success ? result.output : void 0;
}
async function readXml(body) {
	const { DOMParser, onWarningStopParsing } = await import("./lib.js").then((m) => __toESM(m.default, 1));
	try {
		const parser = new DOMParser({ onError: onWarningStopParsing });
		const text = asBuffer(body).toString().trim();
		return parser.parseFromString(text, "text/xml").documentElement ?? void 0;
	} catch {
		return;
	}
}
function textOf(parent, name) {
	return parent.getElementsByTagName(name)[0]?.textContent ?? "";
}
const unreadable = new Retry("sent a reply that cannot be read");
function quote(words, secrets) {
	return secrets.reduce((text, secret) => text.replaceAll(secret, "***"), words).replace(/[\s\p{Cc}]+/gu, " ").trim().slice(0, longestQuote);
}
const secondsBefore = 60;
const secondsAfter = 600;
function requireUsableKey({ key }) {
	if (key.type === "private" && key.asymmetricKeyDetails?.namedCurve === "prime256v1") return;
	throw new MachsealError("bad-credentials", "The API key is not a P-256 private key", { hint: "Give --api-key the AuthKey_ID.p8 file from App Store Connect, not the signing key." });
}
async function mintToken({ key, id, issuer }, now) {
	const { SignJWT } = await import("./jose.js");
	const seconds = Math.floor(now.getTime() / 1e3);
	return new SignJWT(issuer ? { iss: issuer } : { sub: "user" }).setProtectedHeader({
		alg: "ES256",
		kid: id,
		typ: "JWT"
	}).setAudience("appstoreconnect-v1").setIssuedAt(seconds - secondsBefore).setExpirationTime(seconds + secondsAfter).sign(key);
}
function isPrivate({ protocol, hostname }) {
	const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
	return protocol === "https:" || protocol === "http:" && loopback;
}
function serviceUrl(option, text, usualPath = "/") {
	const url = URL.canParse(text) ? new URL(text) : void 0;
	if (url?.protocol !== "https:" && url?.protocol !== "http:") throw new MachsealError("usage", `${option} is not an http or https URL`, { hint: "Write it as https://HOST/PATH, or leave it out to use Apple’s service." });
	if (url.pathname === "/") url.pathname = usualPath;
	return url;
}
function privateBaseUrl(option, text, usualPath) {
	const url = serviceUrl(option, text, usualPath);
	if (!isPrivate(url)) throw new MachsealError("usage", `${option} would send credentials unencrypted`, { hint: "Use https. Plain http is for loopback addresses only." });
	return url.origin + url.pathname.replace(/\/$/, "");
}
function escapeInUrl(text) {
	return encodeURIComponent(text.toWellFormed()).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
function isDotSegment(text) {
	return text === "." || text === "..";
}
const notaryPath = "/notary/v2";
const appleHost = "https://appstoreconnect.apple.com";
const outageHint = "Check the network, any proxy and https://developer.apple.com/system-status/, then run this again.";
function notaryApi(apiKey, url, context) {
	requireUsableKey(apiKey);
	const base = privateBaseUrl("--notary-url", url ?? appleHost, notaryPath);
	const clock = serviceClock(context);
	return (path, data, { body, signal } = {}) => {
		let signedAt;
		let token;
		let corrected = false;
		return context.http({
			service: "The notary",
			hint: outageHint,
			signal,
			async request() {
				signedAt = clock.now();
				token = await mintToken(apiKey, signedAt);
				context.secret(token);
				return {
					url: base + path,
					method: body ? "POST" : "GET",
					headers: {
						authorization: `Bearer ${token}`,
						accept: "application/json",
						...body && { "content-type": "application/json" }
					},
					body: body && JSON.stringify(body)
				};
			},
			read(response) {
				const { status } = response;
				if (status < 300) return readJson(object({ data }), response.body)?.data ?? unreadable;
				if (status === 404) return void 0;
				if (status === 401 && !corrected && clock.correct(response, signedAt)) {
					corrected = true;
					return new Retry("keeps another time than this machine");
				}
				throw refusal(status, quote(wordsOf(response), [token]), apiKey);
			}
		});
	};
}
const text = nullish(string(), "");
const seenError = object({
	code: text,
	title: text,
	detail: text
});
const documentedError = object({
	name: text,
	description: string()
});
function wordsOf({ status, body }) {
	const seen = readJson(object({ errors: array(seenError) }), body)?.errors;
	const documented = readJson(documentedError, body);
	const plain = asBuffer(body).toString();
	const words = seen ? seen.map(({ code, title, detail }) => `${title} ${detail} ${code && `(${code})`}`).join(" ") : documented ? `${documented.description} ${documented.name && `(${documented.name})`}` : plain;
	return /^\s*(<|$)/.test(words) ? `HTTP ${status}` : words;
}
function refusal(status, words, { issuer }) {
	if (status === 401) {
		const kind = issuer ? "and that --api-issuer is its team’s; leave the issuer out for an individual key" : "and give --api-issuer if it is a team key: with no issuer it is sent as an individual key";
		return new MachsealError("bad-credentials", `The notary refused the API key: ${words}`, { hint: `Check that the key is not revoked, that --api-key-id is its id, ${kind}.` });
	}
	if (status === 403) return new MachsealError("notary-account", `The notary refused the account: ${words}`, { hint: /agreement/i.test(words) ? "The Account Holder must accept the agreement at https://developer.apple.com/account. It can take a while to count." : "Check that the key has at least the Developer role, and that the membership and its agreements are current." });
	return new MachsealError("service-failed", `The notary refused the request: ${words}`, { hint: `It answered HTTP ${status}. Check --notary-url and any proxy.` });
}
const defaultPollSeconds = 5;
const longestPollSeconds = 30;
const growth = 1.5;
const mostGrowth = 6;
async function* polls({ pollSeconds = defaultPollSeconds, deadline }, context) {
	const longest = Math.max(pollSeconds, Math.min(pollSeconds * mostGrowth, longestPollSeconds));
	for (let count = 1, seconds = pollSeconds;; count++) {
		yield count;
		const left = deadline ? deadline.getTime() - context.now().getTime() : 1e400;
		if (left <= 0) return;
		await pause(Math.min(seconds * 1e3, left), context.signal);
		seconds = Math.min(seconds * growth, longest);
	}
}
function keepOutage(error) {
	if (error instanceof MachsealError && error.code === "service-failed") return error;
	throw error;
}
export { pipe as A, looseObject as C, number as D, nullish as E, union as F, unknown as I, url as L, safeParse as M, string as N, object as O, transform as P, literal as S, nonEmpty as T, array as _, outageHint as a, gtValue as b, isPrivate as c, quote as d, readJson as f, serviceClock as g, unreadable as h, notaryPath as i, regex as j, optional as k, privateBaseUrl as l, textOf as m, polls as n, escapeInUrl as o, readXml as p, notaryApi as r, isDotSegment as s, keepOutage as t, serviceUrl as u, boolean as v, never as w, is as x, check as y };
