import { i as __toESM, t as __commonJSMin } from "./rolldown-runtime.js";
import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); const { crc32 } = require$("node:zlib");
import { $ as encodeName, En as parentOf, Ln as MachsealError, Mn as enforceExpansion, Nn as enforceLimit, Q as decodeName, Qt as forEachChunk, St as zeroSource, bn as entryAt, en as shouldYield, ht as bytesSource, jn as walkSorted, tn as yieldToEventLoop, vt as readBytes, xt as sliceSource, yt as readStart, zn as damaged } from "./core.js";
const { isUtf8 } = require$("node:buffer");
import { in as S_IFMT } from "./verifying.js";
import { t as byteProgress } from "./kinds-archive-compression.js";
import { n as companionPath, t as companionOf } from "./kinds-archive-members.js";
import { r as deflatePieces, t as Spool } from "./kinds-archive-spool.js";
const { createRequire: __createRequire } = require$("node:module");
function __require() {
	const require = __createRequire(import.meta.url);
	__require = () => require;
	return require;
}
var require_pend = __commonJSMin(((exports, module) => {
	module.exports = Pend;
	function Pend() {
		this.pending = 0;
		this.max = 1e400;
		this.listeners = [];
		this.waiting = [];
		this.error = null;
	}
	Pend.prototype.go = function(fn) {
		if (this.pending < this.max) pendGo(this, fn);
		else this.waiting.push(fn);
	};
	Pend.prototype.wait = function(cb) {
		if (this.pending === 0) cb(this.error);
		else this.listeners.push(cb);
	};
	Pend.prototype.hold = function() {
		return pendHold(this);
	};
	function pendHold(self) {
		self.pending += 1;
		var called = false;
		return onCb;
		function onCb(err) {
			if (called) throw new Error("callback called twice");
			called = true;
			self.error = self.error || err;
			self.pending -= 1;
			if (self.waiting.length > 0 && self.pending < self.max) pendGo(self, self.waiting.shift());
			else if (self.pending === 0) {
				var listeners = self.listeners;
				self.listeners = [];
				listeners.forEach(cbListener);
			}
		}
		function cbListener(listener) {
			listener(self.error);
		}
	}
	function pendGo(self, fn) {
		fn(pendHold(self));
	}
}));
var require_fd_slicer = __commonJSMin(((exports) => {
	var fs = __require()("fs");
	var util = __require()("util");
	var stream = __require()("stream");
	var Readable = stream.Readable;
	var PassThrough = stream.PassThrough;
	var Pend = require_pend();
	var EventEmitter = __require()("events").EventEmitter;
	exports.BufferSlicer = BufferSlicer;
	exports.FdSlicer = FdSlicer;
	util.inherits(FdSlicer, EventEmitter);
	function FdSlicer(fd) {
		EventEmitter.call(this);
		this.fd = fd;
		this.pend = new Pend();
		this.pend.max = 1;
		this.refCount = 0;
	}
	FdSlicer.prototype.read = function(buffer, offset, length, position, callback) {
		var self = this;
		self.pend.go(function(cb) {
			fs.read(self.fd, buffer, offset, length, position, function(err, bytesRead, buffer) {
				cb();
				callback(err, bytesRead, buffer);
			});
		});
	};
	FdSlicer.prototype.createReadStream = function(options) {
		return new ReadStream(this, options);
	};
	FdSlicer.prototype.ref = function() {
		this.refCount += 1;
	};
	FdSlicer.prototype.unref = function() {
		var self = this;
		self.refCount -= 1;
		if (self.refCount < 0) throw new Error("invalid unref");
		if (self.refCount > 0) return;
		fs.close(self.fd, onCloseDone);
		function onCloseDone(err) {
			if (err) self.emit("error", err);
			else self.emit("close");
		}
	};
	util.inherits(ReadStream, Readable);
	function ReadStream(context, options) {
		options = options || {};
		Readable.call(this, options);
		this.context = context;
		this.context.ref();
		this.start = options.start || 0;
		this.endOffset = options.end;
		this.pos = this.start;
	}
	ReadStream.prototype._read = function(n) {
		var self = this;
		var toRead = Math.min(self._readableState.highWaterMark, n);
		if (self.endOffset != null) toRead = Math.min(toRead, self.endOffset - self.pos);
		if (toRead <= 0) {
			self.push(null);
			this._cleanup();
			return;
		}
		self.context.pend.go(function(cb) {
			var buffer = Buffer.allocUnsafe(toRead);
			fs.read(self.context.fd, buffer, 0, toRead, self.pos, function(err, bytesRead) {
				if (err) self.destroy(err);
				else if (bytesRead === 0) {
					self.push(null);
					self._cleanup();
				} else {
					self.pos += bytesRead;
					self.push(buffer.slice(0, bytesRead));
				}
				cb();
			});
		});
	};
	ReadStream.prototype._destroy = function(err, cb) {
		this._cleanup();
		cb(err);
	};
	ReadStream.prototype._cleanup = function() {
		if (this.context != null) {
			this.context.unref();
			this.context = null;
		}
	};
	util.inherits(BufferSlicer, EventEmitter);
	function BufferSlicer(buffer) {
		EventEmitter.call(this);
		this.refCount = 0;
		this.buffer = buffer;
	}
	BufferSlicer.prototype.read = function(buffer, offset, length, position, callback) {
		if (!(0 <= offset && offset <= buffer.length)) throw new RangeError("offset outside buffer: 0 <= " + offset + " <= " + buffer.length);
		if (position < 0) throw new RangeError("position is negative: " + position);
		if (offset + length > buffer.length) length = buffer.length - offset;
		if (position + length > this.buffer.length) length = this.buffer.length - position;
		if (length <= 0) {
			setImmediate(function() {
				callback(null, 0);
			});
			return;
		}
		this.buffer.copy(buffer, offset, position, position + length);
		setImmediate(function() {
			callback(null, length);
		});
	};
	BufferSlicer.prototype.createReadStream = function(options) {
		options = options || {};
		var readStream = new PassThrough(options);
		readStream.start = options.start || 0;
		readStream.endOffset = options.end;
		readStream.pos = readStream.endOffset || this.buffer.length;
		var entireSlice = this.buffer.slice(readStream.start, readStream.pos);
		var maxChunkSize = 65536;
		var offset = 0;
		while (true) {
			var nextOffset = offset + maxChunkSize;
			if (nextOffset >= entireSlice.length) {
				if (offset < entireSlice.length) readStream.write(entireSlice.slice(offset, entireSlice.length));
				break;
			}
			readStream.write(entireSlice.slice(offset, nextOffset));
			offset = nextOffset;
		}
		readStream.end();
		return readStream;
	};
	BufferSlicer.prototype.ref = function() {
		this.refCount += 1;
	};
	BufferSlicer.prototype.unref = function() {
		this.refCount -= 1;
		if (this.refCount < 0) throw new Error("invalid unref");
	};
}));
var require_crc32 = __commonJSMin(((exports, module) => {
	const CRC_TABLE = new Int32Array([
		0,
		0x77073096,
		0xee0e612c,
		0x990951ba,
		0x76dc419,
		0x706af48f,
		0xe963a535,
		0x9e6495a3,
		0xedb8832,
		0x79dcb8a4,
		0xe0d5e91e,
		0x97d2d988,
		0x9b64c2b,
		0x7eb17cbd,
		0xe7b82d07,
		0x90bf1d91,
		498536548,
		0x6ab020f2,
		0xf3b97148,
		0x84be41de,
		450548861,
		0x6ddde4eb,
		0xf4d4b551,
		0x83d385c7,
		325883990,
		0x646ba8c0,
		0xfd62f97a,
		0x8a65c9ec,
		335633487,
		0x63066cd9,
		0xfa0f3d63,
		0x8d080df5,
		997073096,
		0x4c69105e,
		0xd56041e4,
		0xa2677172,
		0x3c03e4d1,
		0x4b04d447,
		0xd20d85fd,
		0xa50ab56b,
		901097722,
		0x42b2986c,
		0xdbbbc9d6,
		0xacbcf940,
		853044451,
		0x45df5c75,
		0xdcd60dcf,
		0xabd13d59,
		651767980,
		0x51de003a,
		0xc8d75180,
		0xbfd06116,
		565507253,
		0x56b3c423,
		0xcfba9599,
		0xb8bda50f,
		671266974,
		0x5f058808,
		0xc60cd9b2,
		0xb10be924,
		795835527,
		0x58684c11,
		0xc1611dab,
		0xb6662d3d,
		0x76dc4190,
		31158534,
		0x98d220bc,
		0xefd5102a,
		0x71b18589,
		0x6b6b51f,
		0x9fbfe4a5,
		0xe8b8d433,
		0x7807c9a2,
		0xf00f934,
		0x9609a88e,
		0xe10e9818,
		0x7f6a0dbb,
		0x86d3d2d,
		0x91646c97,
		0xe6635c01,
		0x6b6b51f4,
		476864866,
		0x856530d8,
		0xf262004e,
		0x6c0695ed,
		453092731,
		0x8208f4c1,
		0xf50fc457,
		0x65b0d9c6,
		314042704,
		0x8bbeb8ea,
		0xfcb9887c,
		0x62dd1ddf,
		366619977,
		0x8cd37cf3,
		0xfbd44c65,
		0x4db26158,
		984961486,
		0xa3bc0074,
		0xd4bb30e2,
		0x4adfa541,
		0x3dd895d7,
		0xa4d1c46d,
		0xd3d6f4fb,
		0x4369e96a,
		879679996,
		0xad678846,
		0xda60b8d0,
		0x44042d73,
		855842277,
		0xaa0a4c5f,
		0xdd0d7cc9,
		0x5005713c,
		654459306,
		0xbe0b1010,
		0xc90c2086,
		0x5768b525,
		544179635,
		0xb966d409,
		0xce61e49f,
		0x5edef90e,
		702138776,
		0xb0d09822,
		0xc7d7a8b4,
		0x59b33d17,
		783551873,
		0xb7bd5c3b,
		0xc0ba6cad,
		0xedb88320,
		0x9abfb3b6,
		62317068,
		0x74b1d29a,
		0xead54739,
		0x9dd277af,
		81470997,
		0x73dc1683,
		0xe3630b12,
		0x94643b84,
		0xd6d6a3e,
		0x7a6a5aa8,
		0xe40ecf0b,
		0x9309ff9d,
		0xa00ae27,
		0x7d079eb1,
		0xf00f9344,
		0x8708a3d2,
		503444072,
		0x6906c2fe,
		0xf762575d,
		0x806567cb,
		426522225,
		0x6e6b06e7,
		0xfed41b76,
		0x89d32be0,
		282753626,
		0x67dd4acc,
		0xf9b9df6f,
		0x8ebeeff9,
		397917763,
		0x60b08ed5,
		0xd6d6a3e8,
		0xa1d1937e,
		953729732,
		0x4fdff252,
		0xd1bb67f1,
		0xa6bc5767,
		0x3fb506dd,
		0x48b2364b,
		0xd80d2bda,
		0xaf0a1b4c,
		906185462,
		0x41047a60,
		0xdf60efc3,
		0xa867df55,
		829329135,
		0x4669be79,
		0xcb61b38c,
		0xbc66831a,
		628085408,
		0x5268e236,
		0xcc0c7795,
		0xbb0b4703,
		570562233,
		0x5505262f,
		0xc5ba3bbe,
		0xb2bd0b28,
		733239954,
		0x5cb36a04,
		0xc2d7ffa7,
		0xb5d0cf31,
		752459403,
		0x5bdeae1d,
		0x9b64c2b0,
		0xec63f226,
		0x756aa39c,
		40735498,
		0x9c0906a9,
		0xeb0e363f,
		0x72076785,
		83908371,
		0x95bf4a82,
		0xe2b87a14,
		0x7bb12bae,
		0xcb61b38,
		0x92d28e9b,
		0xe5d5be0d,
		0x7cdcefb7,
		0xbdbdf21,
		0x86d3d2d4,
		0xf1d4e242,
		0x68ddb3f8,
		534414190,
		0x81be16cd,
		0xf6b9265b,
		0x6fb077e1,
		414664567,
		0x88085ae6,
		0xff0f6a70,
		0x66063bca,
		285281116,
		0x8f659eff,
		0xf862ae69,
		0x616bffd3,
		376229701,
		0xa00ae278,
		0xd70dd2ee,
		0x4e048354,
		956543938,
		0xa7672661,
		0xd06016f7,
		0x4969474d,
		0x3e6e77db,
		0xaed16a4a,
		0xd9d65adc,
		0x40df0b66,
		936918e3,
		0xa9bcae53,
		0xdebb9ec5,
		0x47b2cf7f,
		817233897,
		0xbdbdf21c,
		0xcabac28a,
		0x53b39330,
		615818150,
		0xbad03605,
		0xcdd70693,
		0x54de5729,
		601450431,
		0xb3667a2e,
		0xc4614ab8,
		0x5d681b02,
		711928724,
		0xb40bbe37,
		0xc30c8ea1,
		0x5a05df1b,
		755167117
	]);
	function crc32(buf) {
		let crc = -1;
		for (let x of buf) crc = CRC_TABLE[(crc ^ x) & 255] ^ crc >>> 8;
		return (crc ^ -1) >>> 0;
	}
	module.exports = crc32;
}));
var import_yauzl = __toESM(__commonJSMin(((exports) => {
	__require()("fs");
	var zlib = __require()("zlib");
	require_fd_slicer();
	var util = __require()("util");
	var EventEmitter = __require()("events").EventEmitter;
	var Transform = __require()("stream").Transform;
	var PassThrough = __require()("stream").PassThrough;
	var Writable = __require()("stream").Writable;
	const crc32 = typeof zlib.crc32 === "function" ? zlib.crc32 : require_crc32();
	exports.fromRandomAccessReaderPromise = fromRandomAccessReaderPromise;
	exports.parseExtraFields = parseExtraFields;
	exports.RandomAccessReader = RandomAccessReader;
	function fromRandomAccessReaderPromise(reader, totalSize, options) {
		return new Promise((resolve, reject) => {
			fromRandomAccessReader(reader, totalSize, {
				...options,
				lazyEntries: true
			}, function(err, zipfile) {
				if (err) return reject(err);
				resolve(zipfile);
			});
		});
	}
	function fromRandomAccessReader(reader, totalSize, options, callback) {
		if (typeof options === "function") {
			callback = options;
			options = null;
		}
		if (options == null) options = {};
		if (options.autoClose == null) options.autoClose = true;
		if (options.lazyEntries == null) options.lazyEntries = false;
		if (options.decodeStrings == null) options.decodeStrings = true;
		var decodeStrings = !!options.decodeStrings;
		if (options.validateEntrySizes == null) options.validateEntrySizes = true;
		if (options.strictFileNames == null) options.strictFileNames = false;
		if (callback == null) callback = defaultCallback;
		if (typeof totalSize !== "number") throw new Error("expected totalSize parameter to be a number");
		if (totalSize > Number.MAX_SAFE_INTEGER) throw new Error("zip file too large. only file sizes up to 2^52 are supported due to JavaScript's Number type being an IEEE 754 double.");
		reader.ref();
		var eocdrWithoutCommentSize = 22;
		var zip64EocdlSize = 20;
		var bufferSize = Math.min(zip64EocdlSize + eocdrWithoutCommentSize + 65535, totalSize);
		var buffer = newBuffer(bufferSize);
		readAndAssertNoEof(reader, buffer, 0, bufferSize, totalSize - buffer.length, function(err) {
			if (err) return callback(err);
			for (var i = bufferSize - eocdrWithoutCommentSize; i >= 0; i -= 1) {
				if (buffer.readUInt32LE(i) !== 0x6054b50) continue;
				var eocdrBuffer = buffer.subarray(i);
				var diskNumber = eocdrBuffer.readUInt16LE(4);
				var entryCount = eocdrBuffer.readUInt16LE(10);
				var centralDirectoryOffset = eocdrBuffer.readUInt32LE(16);
				var commentLength = eocdrBuffer.readUInt16LE(20);
				var expectedCommentLength = eocdrBuffer.length - eocdrWithoutCommentSize;
				if (commentLength !== expectedCommentLength) return callback(new Error("Invalid comment length. Expected: " + expectedCommentLength + ". Found: " + commentLength + ". Are there extra bytes at the end of the file? Or is the end of central dir signature `PK\u263A\u263B` in the comment?"));
				var comment = decodeStrings ? decodeBuffer(eocdrBuffer.subarray(22), false) : eocdrBuffer.subarray(22);
				if (i - zip64EocdlSize >= 0 && buffer.readUInt32LE(i - zip64EocdlSize) === 0x7064b50) {
					var zip64EocdrOffset = readUInt64LE(buffer.subarray(i - zip64EocdlSize, i - zip64EocdlSize + zip64EocdlSize), 8);
					var zip64EocdrBuffer = newBuffer(56);
					return readAndAssertNoEof(reader, zip64EocdrBuffer, 0, zip64EocdrBuffer.length, zip64EocdrOffset, function(err) {
						if (err) return callback(err);
						if (zip64EocdrBuffer.readUInt32LE(0) !== 0x6064b50) return callback(new Error("invalid zip64 end of central directory record signature"));
						diskNumber = zip64EocdrBuffer.readUInt32LE(16);
						if (diskNumber !== 0) return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
						entryCount = readUInt64LE(zip64EocdrBuffer, 32);
						centralDirectoryOffset = readUInt64LE(zip64EocdrBuffer, 48);
						return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options.autoClose, options.lazyEntries, decodeStrings, options.validateEntrySizes, options.strictFileNames));
					});
				}
				if (diskNumber !== 0) return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
				return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options.autoClose, options.lazyEntries, decodeStrings, options.validateEntrySizes, options.strictFileNames));
			}
			callback(new Error("End of central directory record signature not found. Either not a zip file, or file is truncated."));
		});
	}
	util.inherits(ZipFile, EventEmitter);
	function ZipFile(reader, centralDirectoryOffset, fileSize, entryCount, comment, autoClose, lazyEntries, decodeStrings, validateEntrySizes, strictFileNames) {
		var self = this;
		EventEmitter.call(self);
		self.reader = reader;
		self.reader.on("error", function(err) {
			emitError(self, err);
		});
		self.reader.once("close", function() {
			self.emit("close");
		});
		self.readEntryCursor = centralDirectoryOffset;
		self.fileSize = fileSize;
		self.entryCount = entryCount;
		self.comment = comment;
		self.entriesRead = 0;
		self.autoClose = !!autoClose;
		self.lazyEntries = !!lazyEntries;
		self.decodeStrings = !!decodeStrings;
		self.validateEntrySizes = !!validateEntrySizes;
		self.strictFileNames = !!strictFileNames;
		self.isOpen = true;
		self.emittedError = false;
		self.hasEachEntryBeenCalled = false;
		if (!self.lazyEntries) self._readEntry();
	}
	ZipFile.prototype.close = function() {
		if (!this.isOpen) return;
		this.isOpen = false;
		this.reader.unref();
	};
	function emitErrorAndAutoClose(self, err) {
		if (self.autoClose) self.close();
		emitError(self, err);
	}
	function emitError(self, err) {
		if (self.emittedError) return;
		self.emittedError = true;
		self.emit("error", err);
	}
	ZipFile.prototype.readEntry = function() {
		if (!this.lazyEntries) throw new Error("readEntry() called without lazyEntries:true");
		this._readEntry();
	};
	ZipFile.prototype._readEntry = function() {
		var self = this;
		if (self.entryCount === self.entriesRead) {
			setImmediate(function() {
				if (self.autoClose) self.close();
				if (self.emittedError) return;
				self.emit("end");
			});
			return;
		}
		if (self.emittedError) return;
		var buffer = newBuffer(46);
		readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err) {
			if (err) return emitErrorAndAutoClose(self, err);
			if (self.emittedError) return;
			var entry = new Entry();
			var signature = buffer.readUInt32LE(0);
			if (signature !== 33639248) return emitErrorAndAutoClose(self, new Error("invalid central directory file header signature: 0x" + signature.toString(16)));
			entry.versionMadeBy = buffer.readUInt16LE(4);
			entry.versionNeededToExtract = buffer.readUInt16LE(6);
			entry.generalPurposeBitFlag = buffer.readUInt16LE(8);
			entry.compressionMethod = buffer.readUInt16LE(10);
			entry.lastModFileTime = buffer.readUInt16LE(12);
			entry.lastModFileDate = buffer.readUInt16LE(14);
			entry.crc32 = buffer.readUInt32LE(16);
			entry.compressedSize = buffer.readUInt32LE(20);
			entry.uncompressedSize = buffer.readUInt32LE(24);
			entry.fileNameLength = buffer.readUInt16LE(28);
			entry.extraFieldLength = buffer.readUInt16LE(30);
			entry.fileCommentLength = buffer.readUInt16LE(32);
			entry.internalFileAttributes = buffer.readUInt16LE(36);
			entry.externalFileAttributes = buffer.readUInt32LE(38);
			entry.relativeOffsetOfLocalHeader = buffer.readUInt32LE(42);
			if (entry.generalPurposeBitFlag & 64) return emitErrorAndAutoClose(self, new Error("strong encryption is not supported"));
			self.readEntryCursor += 46;
			buffer = newBuffer(entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength);
			readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err) {
				if (err) return emitErrorAndAutoClose(self, err);
				if (self.emittedError) return;
				entry.fileNameRaw = buffer.subarray(0, entry.fileNameLength);
				var fileCommentStart = entry.fileNameLength + entry.extraFieldLength;
				entry.extraFieldRaw = buffer.subarray(entry.fileNameLength, fileCommentStart);
				entry.fileCommentRaw = buffer.subarray(fileCommentStart, fileCommentStart + entry.fileCommentLength);
				try {
					entry.extraFields = parseExtraFields(entry.extraFieldRaw);
				} catch (err) {
					return emitErrorAndAutoClose(self, err);
				}
				if (self.decodeStrings) {
					var isUtf8 = (entry.generalPurposeBitFlag & 2048) !== 0;
					entry.fileComment = decodeBuffer(entry.fileCommentRaw, isUtf8);
					entry.fileName = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, self.strictFileNames);
					var errorMessage = validateFileName(entry.fileName);
					if (errorMessage != null) return emitErrorAndAutoClose(self, new Error(errorMessage));
				} else {
					entry.fileComment = entry.fileCommentRaw;
					entry.fileName = entry.fileNameRaw;
				}
				entry.comment = entry.fileComment;
				self.readEntryCursor += buffer.length;
				self.entriesRead += 1;
				for (var i = 0; i < entry.extraFields.length; i++) {
					var extraField = entry.extraFields[i];
					if (extraField.id !== 1) continue;
					var zip64EiefBuffer = extraField.data;
					var index = 0;
					if (entry.uncompressedSize === 0xffffffff) {
						if (index + 8 > zip64EiefBuffer.length) return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include uncompressed size"));
						entry.uncompressedSize = readUInt64LE(zip64EiefBuffer, index);
						index += 8;
					}
					if (entry.compressedSize === 0xffffffff) {
						if (index + 8 > zip64EiefBuffer.length) return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include compressed size"));
						entry.compressedSize = readUInt64LE(zip64EiefBuffer, index);
						index += 8;
					}
					if (entry.relativeOffsetOfLocalHeader === 0xffffffff) {
						if (index + 8 > zip64EiefBuffer.length) return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include relative header offset"));
						entry.relativeOffsetOfLocalHeader = readUInt64LE(zip64EiefBuffer, index);
						index += 8;
					}
					break;
				}
				if (self.validateEntrySizes && entry.compressionMethod === 0) {
					var expectedCompressedSize = entry.uncompressedSize;
					if (entry.isEncrypted()) expectedCompressedSize += 12;
					if (entry.compressedSize !== expectedCompressedSize) {
						var msg = "compressed/uncompressed size mismatch for stored file: " + entry.compressedSize + " != " + entry.uncompressedSize;
						return emitErrorAndAutoClose(self, new Error(msg));
					}
				}
				self.emit("entry", entry);
				if (!self.lazyEntries) self._readEntry();
			});
		});
	};
	ZipFile.prototype.eachEntry = function() {
		const self = this;
		if (!self.lazyEntries) throw new Error("eachEntry() requires lazyEntries: true");
		if (self.hasEachEntryBeenCalled) throw new Error("eachEntry() must only be called once per ZipFile");
		self.hasEachEntryBeenCalled = true;
		let pendingResolveReject = null;
		self.on("entry", onEntry);
		self.on("end", onEnd);
		self.on("error", onError);
		function cleanup() {
			self.removeListener("entry", onEntry);
			self.removeListener("end", onEnd);
			self.removeListener("error", onError);
			if (self.autoClose) self.close();
		}
		function onEntry(entry) {
			let { resolve } = pendingResolveReject;
			pendingResolveReject = null;
			resolve({ value: entry });
		}
		function onEnd() {
			let { resolve } = pendingResolveReject;
			pendingResolveReject = null;
			cleanup();
			resolve({ done: true });
		}
		function onError(err) {
			let { reject } = pendingResolveReject;
			pendingResolveReject = null;
			cleanup();
			reject(err);
		}
		return {
			[Symbol.asyncIterator]() {
				return this;
			},
			next() {
				const promise = new Promise((resolve, reject) => {
					if (pendingResolveReject != null) throw new Error("next() called before previous Promise was resolved.");
					pendingResolveReject = {
						resolve,
						reject
					};
				});
				self.readEntry();
				return promise;
			},
			return(value) {
				cleanup();
				return Promise.resolve({
					done: true,
					value
				});
			},
			throw(value) {
				cleanup();
				return Promise.reject(value);
			}
		};
	};
	ZipFile.prototype.openReadStream = function(entry, options, callback) {
		var self = this;
		var relativeStart = 0;
		var relativeEnd = entry.compressedSize;
		if (callback == null) {
			callback = options;
			options = null;
		}
		if (options == null) options = {};
		else {
			if (options.decodeFileData === false) {
				if (options.decrypt != null) throw new Error("cannot use options.decrypt when options.decodeFileData === false");
				if (options.decompress != null) throw new Error("cannot use options.decompress when options.decodeFileData === false");
			} else {
				if (options.decrypt != null) {
					if (!entry.isEncrypted()) throw new Error("options.decrypt can only be specified for encrypted entries. See also option decodeFileData.");
					if (options.decrypt !== false) throw new Error("invalid options.decrypt value: " + options.decrypt);
					if (entry.isCompressed()) {
						if (options.decompress !== false) throw new Error("entry is encrypted and compressed, and options.decompress !== false. See also option decodeFileData.");
					}
				}
				if (options.decompress != null) {
					if (!entry.isCompressed()) throw new Error("options.decompress can only be specified for compressed entries. See also option decodeFileData.");
					if (!(options.decompress === false || options.decompress === true)) throw new Error("invalid options.decompress value: " + options.decompress);
					decompress = options.decompress;
				}
			}
			if (options.start != null) {
				relativeStart = options.start;
				if (relativeStart < 0) throw new Error("options.start < 0");
				if (relativeStart > entry.compressedSize) throw new Error("options.start > entry.compressedSize");
			}
			if (options.end != null) {
				relativeEnd = options.end;
				if (relativeEnd < 0) throw new Error("options.end < 0");
				if (relativeEnd > entry.compressedSize) throw new Error("options.end > entry.compressedSize");
				if (relativeEnd < relativeStart) throw new Error("options.end < options.start");
			}
		}
		var rawMode = options.decodeFileData === false || (entry.compressionMethod === 0 || entry.compressionMethod === 8 && options.decompress === false) && (!entry.isEncrypted() || options.decrypt === false);
		if (options.start != null || options.end != null) {
			if (!rawMode) throw new Error("start/end range require options.decodeFileData === false for non-trivial encoded entries.");
		}
		if (!self.isOpen) return callback(new Error("closed"));
		if (entry.isEncrypted() && !rawMode) {
			if (options.decrypt !== false) return callback(new Error("entry is encrypted, and options.decodeFileData !== false"));
		}
		var decompress;
		if (rawMode) decompress = false;
		else if (entry.compressionMethod === 8) decompress = options.decodeFileData !== true;
		else return callback(new Error("unsupported compression method: " + entry.compressionMethod));
		self.readLocalFileHeader(entry, { minimal: true }, function(err, localFileHeader) {
			if (err) return callback(err);
			self.openReadStreamLowLevel(localFileHeader.fileDataStart, entry.compressedSize, relativeStart, relativeEnd, decompress, entry.uncompressedSize, callback);
		});
	};
	ZipFile.prototype.openReadStreamLowLevel = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, callback) {
		var self = this;
		fileDataStart + compressedSize;
		var readStream = self.reader.createReadStream({
			start: fileDataStart + relativeStart,
			end: fileDataStart + relativeEnd
		});
		var endpointStream = readStream;
		if (decompress) {
			var destroyed = false;
			var inflateFilter = zlib.createInflateRaw();
			readStream.on("error", function(err) {
				setImmediate(function() {
					if (!destroyed) inflateFilter.emit("error", err);
				});
			});
			readStream.pipe(inflateFilter);
			if (self.validateEntrySizes) {
				endpointStream = new AssertByteCountStream(uncompressedSize);
				inflateFilter.on("error", function(err) {
					setImmediate(function() {
						if (!destroyed) endpointStream.emit("error", err);
					});
				});
				inflateFilter.pipe(endpointStream);
			} else endpointStream = inflateFilter;
			installDestroyFn(endpointStream, function() {
				destroyed = true;
				if (inflateFilter !== endpointStream) inflateFilter.unpipe(endpointStream);
				readStream.unpipe(inflateFilter);
				readStream.destroy();
			});
		}
		callback(null, endpointStream);
	};
	ZipFile.prototype.readLocalFileHeader = function(entry, options, callback) {
		var self = this;
		if (callback == null) {
			callback = options;
			options = null;
		}
		if (options == null) options = {};
		self.reader.ref();
		var buffer = newBuffer(30);
		readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader, function(err) {
			try {
				if (err) return callback(err);
				var signature = buffer.readUInt32LE(0);
				if (signature !== 67324752) return callback(new Error("invalid local file header signature: 0x" + signature.toString(16)));
				var fileNameLength = buffer.readUInt16LE(26);
				var extraFieldLength = buffer.readUInt16LE(28);
				var fileDataStart = entry.relativeOffsetOfLocalHeader + 30 + fileNameLength + extraFieldLength;
				if (fileDataStart + entry.compressedSize > self.fileSize) return callback(new Error("file data overflows file bounds: " + fileDataStart + " + " + entry.compressedSize + " > " + self.fileSize));
				if (options.minimal) return callback(null, { fileDataStart });
				var localFileHeader = new LocalFileHeader();
				localFileHeader.fileDataStart = fileDataStart;
				localFileHeader.versionNeededToExtract = buffer.readUInt16LE(4);
				localFileHeader.generalPurposeBitFlag = buffer.readUInt16LE(6);
				localFileHeader.compressionMethod = buffer.readUInt16LE(8);
				localFileHeader.lastModFileTime = buffer.readUInt16LE(10);
				localFileHeader.lastModFileDate = buffer.readUInt16LE(12);
				localFileHeader.crc32 = buffer.readUInt32LE(14);
				localFileHeader.compressedSize = buffer.readUInt32LE(18);
				localFileHeader.uncompressedSize = buffer.readUInt32LE(22);
				localFileHeader.fileNameLength = fileNameLength;
				localFileHeader.extraFieldLength = extraFieldLength;
				buffer = newBuffer(fileNameLength + extraFieldLength);
				self.reader.ref();
				readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader + 30, function(err) {
					try {
						if (err) return callback(err);
						localFileHeader.fileName = buffer.subarray(0, fileNameLength);
						localFileHeader.extraField = buffer.subarray(fileNameLength);
						return callback(null, localFileHeader);
					} finally {
						self.reader.unref();
					}
				});
			} finally {
				self.reader.unref();
			}
		});
	};
	ZipFile.prototype.openReadStreamPromise = function(entry, options) {
		return new Promise((resolve, reject) => {
			this.openReadStream(entry, options, function(err, readStream) {
				if (err) return reject(err);
				resolve(readStream);
			});
		});
	};
	ZipFile.prototype.openReadStreamLowLevelPromise = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize) {
		return new Promise((resolve, reject) => {
			this.openReadStream(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, function(err, readStream) {
				if (err) return reject(err);
				resolve(readStream);
			});
		});
	};
	ZipFile.prototype.readLocalFileHeaderPromise = function(entry, options) {
		return new Promise((resolve, reject) => {
			this.readLocalFileHeader(entry, options, function(err, localFileHeader) {
				if (err) return reject(err);
				resolve(localFileHeader);
			});
		});
	};
	function Entry() {}
	Entry.prototype.getLastModDate = function(options) {
		if (options == null) options = {};
		if (!options.forceDosFormat) for (var i = 0; i < this.extraFields.length; i++) {
			var extraField = this.extraFields[i];
			if (extraField.id === 21589) {
				var data = extraField.data;
				if (data.length < 5) continue;
				if (!(data[0] & 1)) continue;
				var posixTimestamp = data.readInt32LE(1);
				return new Date(posixTimestamp * 1e3);
			} else if (extraField.id === 10) {
				var data = extraField.data;
				if (data.length !== 32) continue;
				if (data.readUInt16LE(4) !== 1) continue;
				if (data.readUInt16LE(6) !== 24) continue;
				var millisecondsSince1970 = (data.readUInt32LE(8) + 4294967296 * data.readInt32LE(12)) / 1e4 - 116444736e5;
				return new Date(millisecondsSince1970);
			}
		}
		return dosDateTimeToDate(this.lastModFileDate, this.lastModFileTime, options.timezone);
	};
	Entry.prototype.canDecodeFileData = function() {
		return !this.isEncrypted() && (this.compressionMethod === 0 || this.compressionMethod === 8);
	};
	Entry.prototype.isEncrypted = function() {
		return (this.generalPurposeBitFlag & 1) !== 0;
	};
	Entry.prototype.isCompressed = function() {
		return this.compressionMethod === 8;
	};
	function LocalFileHeader() {}
	function dosDateTimeToDate(date, time, timezone) {
		var day = date & 31;
		var month = (date >> 5 & 15) - 1;
		var year = (date >> 9 & 127) + 1980;
		var millisecond = 0;
		var second = (time & 31) * 2;
		var minute = time >> 5 & 63;
		var hour = time >> 11 & 31;
		if (timezone == null || timezone === "local") return new Date(year, month, day, hour, minute, second, millisecond);
		else if (timezone === "UTC") return new Date(Date.UTC(year, month, day, hour, minute, second, millisecond));
		else throw new Error("unrecognized options.timezone: " + options.timezone);
	}
	function getFileNameLowLevel(generalPurposeBitFlag, fileNameBuffer, extraFields, strictFileNames) {
		var fileName = null;
		for (var i = 0; i < extraFields.length; i++) {
			var extraField = extraFields[i];
			if (extraField.id === 28789) {
				if (extraField.data.length < 6) continue;
				if (extraField.data.readUInt8(0) !== 1) continue;
				var oldNameCrc32 = extraField.data.readUInt32LE(1);
				if (crc32(fileNameBuffer) !== oldNameCrc32) continue;
				fileName = decodeBuffer(extraField.data.subarray(5), true);
				break;
			}
		}
		if (fileName == null) fileName = decodeBuffer(fileNameBuffer, (generalPurposeBitFlag & 2048) !== 0);
		if (!strictFileNames) fileName = fileName.replace(/\\/g, "/");
		return fileName;
	}
	function validateFileName(fileName) {
		if (fileName.indexOf("\\") !== -1) return "invalid characters in fileName: " + fileName;
		if (/^[a-zA-Z]:/.test(fileName) || /^\//.test(fileName)) return "absolute path: " + fileName;
		if (fileName.split("/").indexOf("..") !== -1) return "invalid relative path: " + fileName;
		return null;
	}
	function parseExtraFields(extraFieldBuffer) {
		var extraFields = [];
		var i = 0;
		while (i < extraFieldBuffer.length - 3) {
			var headerId = extraFieldBuffer.readUInt16LE(i + 0);
			var dataSize = extraFieldBuffer.readUInt16LE(i + 2);
			var dataStart = i + 4;
			var dataEnd = dataStart + dataSize;
			if (dataEnd > extraFieldBuffer.length) throw new Error("extra field length exceeds extra field buffer size");
			var dataBuffer = extraFieldBuffer.subarray(dataStart, dataEnd);
			extraFields.push({
				id: headerId,
				data: dataBuffer
			});
			i = dataEnd;
		}
		return extraFields;
	}
	function readAndAssertNoEof(reader, buffer, offset, length, position, callback) {
		if (length === 0) return setImmediate(function() {
			callback(null, newBuffer(0));
		});
		reader.read(buffer, offset, length, position, function(err, bytesRead) {
			if (err) return callback(err);
			if (bytesRead < length) return callback(new Error("unexpected EOF"));
			callback();
		});
	}
	util.inherits(AssertByteCountStream, Transform);
	function AssertByteCountStream(byteCount) {
		Transform.call(this);
		this.actualByteCount = 0;
		this.expectedByteCount = byteCount;
	}
	AssertByteCountStream.prototype._transform = function(chunk, encoding, cb) {
		this.actualByteCount += chunk.length;
		if (this.actualByteCount > this.expectedByteCount) {
			var msg = "too many bytes in the stream. expected " + this.expectedByteCount + ". got at least " + this.actualByteCount;
			return cb(new Error(msg));
		}
		cb(null, chunk);
	};
	AssertByteCountStream.prototype._flush = function(cb) {
		if (this.actualByteCount < this.expectedByteCount) {
			var msg = "not enough bytes in the stream. expected " + this.expectedByteCount + ". got only " + this.actualByteCount;
			return cb(new Error(msg));
		}
		cb();
	};
	util.inherits(RandomAccessReader, EventEmitter);
	function RandomAccessReader() {
		EventEmitter.call(this);
		this.refCount = 0;
	}
	RandomAccessReader.prototype.ref = function() {
		this.refCount += 1;
	};
	RandomAccessReader.prototype.unref = function() {
		var self = this;
		self.refCount -= 1;
		if (self.refCount > 0) return;
		if (self.refCount < 0) throw new Error("invalid unref");
		self.close(onCloseDone);
		function onCloseDone(err) {
			if (err) return self.emit("error", err);
			self.emit("close");
		}
	};
	RandomAccessReader.prototype.createReadStream = function(options) {
		if (options == null) options = {};
		var start = options.start;
		var end = options.end;
		if (start === end) {
			var emptyStream = new PassThrough();
			setImmediate(function() {
				emptyStream.end();
			});
			return emptyStream;
		}
		var stream = this._readStreamForRange(start, end);
		var destroyed = false;
		var refUnrefFilter = new RefUnrefFilter(this);
		stream.on("error", function(err) {
			setImmediate(function() {
				if (!destroyed) refUnrefFilter.emit("error", err);
			});
		});
		installDestroyFn(refUnrefFilter, function() {
			stream.unpipe(refUnrefFilter);
			refUnrefFilter.unref();
			stream.destroy();
		});
		var byteCounter = new AssertByteCountStream(end - start);
		refUnrefFilter.on("error", function(err) {
			setImmediate(function() {
				if (!destroyed) byteCounter.emit("error", err);
			});
		});
		installDestroyFn(byteCounter, function() {
			destroyed = true;
			refUnrefFilter.unpipe(byteCounter);
			refUnrefFilter.destroy();
		});
		return stream.pipe(refUnrefFilter).pipe(byteCounter);
	};
	RandomAccessReader.prototype._readStreamForRange = function(start, end) {
		throw new Error("not implemented");
	};
	RandomAccessReader.prototype.read = function(buffer, offset, length, position, callback) {
		var readStream = this.createReadStream({
			start: position,
			end: position + length
		});
		var writeStream = new Writable();
		var written = 0;
		writeStream._write = function(chunk, encoding, cb) {
			chunk.copy(buffer, offset + written, 0, chunk.length);
			written += chunk.length;
			cb();
		};
		writeStream.on("finish", callback);
		readStream.on("error", function(error) {
			callback(error);
		});
		readStream.pipe(writeStream);
	};
	RandomAccessReader.prototype.close = function(callback) {
		setImmediate(callback);
	};
	util.inherits(RefUnrefFilter, PassThrough);
	function RefUnrefFilter(context) {
		PassThrough.call(this);
		this.context = context;
		this.context.ref();
		this.unreffedYet = false;
	}
	RefUnrefFilter.prototype._flush = function(cb) {
		this.unref();
		cb();
	};
	RefUnrefFilter.prototype.unref = function(cb) {
		if (this.unreffedYet) return;
		this.unreffedYet = true;
		this.context.unref();
	};
	var cp437 = "\0\u263A\u263B\u2665\u2666\u2663\u2660\u2022\u25D8\u25CB\u25D9\u2642\u2640\u266A\u266B\u263C\u25BA\u25C4\u2195\u203C\u00B6\u00A7\u25AC\u21A8\u2191\u2193\u2192\u2190\u221F\u2194\u25B2\u25BC !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\u2302\u00C7\u00FC\u00E9\u00E2\u00E4\u00E0\u00E5\u00E7\u00EA\u00EB\u00E8\u00EF\u00EE\u00EC\u00C4\u00C5\u00C9\u00E6\u00C6\u00F4\u00F6\u00F2\u00FB\u00F9\u00FF\u00D6\u00DC\u00A2\u00A3\u00A5\u20A7\u0192\u00E1\u00ED\u00F3\u00FA\u00F1\u00D1\u00AA\u00BA\u00BF\u2310\u00AC\u00BD\u00BC\u00A1\u00AB\u00BB\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03B1\u00DF\u0393\u03C0\u03A3\u03C3\u00B5\u03C4\u03A6\u0398\u03A9\u03B4\u221E\u03C6\u03B5\u2229\u2261\u00B1\u2265\u2264\u2320\u2321\u00F7\u2248\u00B0\u2219\u00B7\u221A\u207F\u00B2\u25A0\u00A0";
	function decodeBuffer(buffer, isUtf8) {
		if (isUtf8) return buffer.toString("utf8");
		else {
			var result = "";
			for (var i = 0; i < buffer.length; i++) result += cp437[buffer[i]];
			return result;
		}
	}
	function readUInt64LE(buffer, offset) {
		var lower32 = buffer.readUInt32LE(offset);
		return buffer.readUInt32LE(offset + 4) * 4294967296 + lower32;
	}
	var newBuffer;
	if (typeof Buffer.allocUnsafe === "function") newBuffer = function(len) {
		return Buffer.allocUnsafe(len);
	};
	else newBuffer = function(len) {
		return new Buffer(len);
	};
	function installDestroyFn(stream, fn) {
		if (typeof stream.destroy === "function") stream._destroy = function(err, cb) {
			fn();
			if (cb != null) cb(err);
		};
		else stream.destroy = fn;
	}
	function defaultCallback(err) {
		if (err) throw err;
	}
}))(), 1);
const UTF8_NAME = 2048;
const LOCAL_SIGNATURE = Buffer.from("PK");
const localHeaderBytes = 30;
const CENTRAL_SIGNATURE = Buffer.from("PK");
const ZIP64_VERSION = 45;
const [max16, max32] = [65535, 0xffffffff];
function describeEntry(name) {
	return `The entry ${JSON.stringify(name)}`;
}
function pack(...fields) {
	const bytes = Buffer.allocUnsafe(fields.reduce((sum, [width]) => sum + width, 0));
	let at = 0;
	for (const [width, value] of fields) at = width === 8 ? bytes.writeBigUInt64LE(BigInt(value), at) : bytes.writeUIntLE(value, at, width);
	return bytes;
}
function extraField(id, data) {
	return Buffer.concat([pack([2, id], [2, data.length]), data]);
}
function withZip64Field(extra, values) {
	if (values.length === 0) return extra;
	const data = pack(...values.map((value) => [8, value]));
	return Buffer.concat([extraField(1, data), extra]);
}
function sharedFields(header, extra) {
	if (Math.max(header.name.length, extra.length) > max16) throw new MachsealError("unsupported", "A name or its extra fields are too long for a zip", { hint: "Shorten the path." });
	const isZip64 = extra.length > header.extra.length;
	return pack([2, Math.max(header.versionNeeded, isZip64 ? ZIP64_VERSION : 0)], [2, header.flags], [2, header.method], [2, header.dosTime], [2, header.dosDate], [4, header.crc], [4, Math.min(header.compressedSize, max32)], [4, Math.min(header.size, max32)], [2, header.name.length], [2, extra.length]);
}
function hasWideSizes({ size, method }) {
	return size * (method === 8 ? 1.001 : 1) >= max32;
}
function encodeLocalHeader(header) {
	const isWide = hasWideSizes(header);
	const extra = withZip64Field(header.extra, isWide ? [header.size, header.compressedSize] : []);
	const narrow = isWide ? {
		...header,
		size: max32,
		compressedSize: max32
	} : header;
	return Buffer.concat([
		LOCAL_SIGNATURE,
		sharedFields(narrow, extra),
		header.name,
		extra
	]);
}
function checkLocalHeader(zip, listed) {
	const name = encodeName(listed.name);
	const local = readBytes(zip, listed.offset, localHeaderBytes + name.length);
	if (!(LOCAL_SIGNATURE.compare(local, 0, LOCAL_SIGNATURE.length) === 0 && local.readUInt16LE(8) === listed.method && (local.readUInt16LE(6) & 8 || local.readUInt32LE(14) === listed.crc) && local.readUInt16LE(26) === name.length && name.compare(local, localHeaderBytes) === 0)) throw damaged(`${describeEntry(listed.name)} does not match the directory of the zip`);
	return local.length + local.readUInt16LE(28);
}
function encodeCentralHeader(header, offset) {
	const wide = [
		header.size,
		header.compressedSize,
		offset
	].filter((value) => value >= max32);
	const extra = withZip64Field(header.extra, wide);
	return Buffer.concat([
		CENTRAL_SIGNATURE,
		pack([2, header.madeBy]),
		sharedFields(header, extra),
		pack([2, header.comment.length], [2, 0], [2, header.internalAttributes], [4, header.externalAttributes], [4, Math.min(offset, max32)]),
		header.name,
		extra,
		header.comment
	]);
}
const END_SIGNATURE = Buffer.from("PK");
const END64_SIGNATURE = Buffer.from("PK");
const LOCATOR_SIGNATURE = Buffer.from("PK\x07");
const [endBytes, end64Bytes, locatorBytes] = [
	22,
	56,
	20
];
function encodeEnd({ count, size, offset, comment }) {
	const [count16, size32, offset32] = [
		Math.min(count, max16),
		Math.min(size, max32),
		Math.min(offset, max32)
	];
	const end = [
		END_SIGNATURE,
		pack([4, 0], [2, count16], [2, count16], [4, size32], [4, offset32], [2, comment.length]),
		comment
	];
	if (count <= max16 && size < max32 && offset < max32) return Buffer.concat(end);
	return Buffer.concat([
		END64_SIGNATURE,
		pack([8, end64Bytes - 12], [2, ZIP64_VERSION], [2, ZIP64_VERSION], [8, 0]),
		pack([8, count], [8, count], [8, size], [8, offset]),
		LOCATOR_SIGNATURE,
		pack([4, 0], [8, offset + size], [4, 1]),
		...end
	]);
}
function readEnd(source) {
	const tailStart = Math.max(0, source.size - 2 * max16);
	const tail = readBytes(source, tailStart, source.size - tailStart);
	const at = tail.subarray(0, END_SIGNATURE.length - endBytes).lastIndexOf(END_SIGNATURE);
	const stop = at < 0 ? 1e400 : at + endBytes + tail.readUInt16LE(at + 20);
	if (stop > tail.length || tail.subarray(stop).some((byte) => byte !== 0)) throw damaged("The zip does not end as it should: it is cut short, or data was appended");
	const at64 = at - locatorBytes - end64Bytes;
	const isZip64 = at64 >= 0 && END64_SIGNATURE.equals(tail.subarray(at64, at64 + 4));
	const read64 = (field) => Number(tail.readBigUInt64LE(at64 + field));
	const count = isZip64 ? read64(32) : tail.readUInt16LE(at + 10);
	const size = isZip64 ? read64(40) : tail.readUInt32LE(at + 12);
	const offset = isZip64 ? read64(48) : tail.readUInt32LE(at + 16);
	const base = tailStart + (isZip64 ? at64 : at) - size - offset;
	if (base < 0) throw damaged("The start of the zip is missing");
	return {
		count,
		size,
		offset,
		comment: Buffer.from(tail.subarray(at + endBytes, stop)),
		base,
		stop: tailStart + stop
	};
}
const UNIX = 3;
const DARWIN = 19;
const typeBits = {
	file: 32768,
	directory: 16384,
	symlink: 40960
};
const DOS_DIRECTORY = 16;
const noComment$1 = Buffer.alloc(0);
const timeFields = {
	universal: 21589,
	oldUnix: 22613,
	ntfs: 10
};
function isFromUnix({ madeBy }) {
	return madeBy >> 8 === UNIX || madeBy >> 8 === DARWIN;
}
function describeMember(header) {
	const written = decodeName(header.name);
	const isUnix = isFromUnix(header);
	const name = isUnix ? written : written.replaceAll("\\", "/");
	if (name.startsWith("/") || !isUnix && /^[a-z]:\//i.test(name)) throw new MachsealError("unsafe-path", `The entry ${JSON.stringify(written)} is absolute`, { hint: "Make the archive again from a plain folder." });
	const path = name.replace(/^(\.\/)+/, "").replace(/\/$/, "");
	const bits = isUnix ? header.externalAttributes >>> 16 : 0;
	const type = bits & S_IFMT;
	const isDirectory = name.endsWith("/") || type === typeBits.directory;
	return {
		name: written,
		path,
		kind: isDirectory ? "directory" : type === typeBits.symlink ? "symlink" : "file",
		mode: bits ? bits & 4095 : isDirectory ? 493 : 420
	};
}
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
function encodeTime(mtime) {
	const seconds = clamp(Math.floor(mtime / 1e3), 0, 2 ** 31 - 1);
	const date = new Date(Math.max(seconds * 1e3, Date.UTC(1980, 0)));
	const years = date.getUTCFullYear() - 1980;
	return {
		dosTime: date.getUTCHours() << 11 | date.getUTCMinutes() << 5 | date.getUTCSeconds() >> 1,
		dosDate: years << 9 | date.getUTCMonth() + 1 << 5 | date.getUTCDate(),
		extra: extraField(timeFields.universal, pack([1, 1], [4, seconds]))
	};
}
function newHeader(path, entry, size) {
	const isDirectory = entry.kind === "directory";
	const name = encodeName(isDirectory ? `${path}/` : path);
	const bits = typeBits[entry.kind] | entry.mode;
	return {
		name,
		madeBy: 789,
		versionNeeded: 20,
		flags: isUtf8(name) ? UTF8_NAME : 0,
		method: entry.kind === "file" && size > 0 ? 8 : 0,
		...encodeTime(entry.mtime),
		crc: 0,
		compressedSize: 0,
		size,
		comment: noComment$1,
		internalAttributes: 0,
		externalAttributes: bits * 65536 + (isDirectory ? DOS_DIRECTORY : 0)
	};
}
function inheritHeader(fresh, old, extraWithoutTimes) {
	const [was, is] = [describeMember(old), describeMember(fresh)];
	if (was.kind !== is.kind || was.mode !== is.mode && !isFromUnix(old)) return {
		...fresh,
		method: was.kind === is.kind ? old.method : fresh.method
	};
	return {
		...fresh,
		name: old.name,
		madeBy: old.madeBy,
		flags: old.flags & UTF8_NAME,
		method: old.method,
		extra: Buffer.concat([extraWithoutTimes, fresh.extra]),
		comment: old.comment,
		externalAttributes: (was.mode === is.mode ? old : fresh).externalAttributes
	};
}
const longestDescriptorBytes = 24;
const noComment = Buffer.alloc(0);
var ZipMember = class {
	name;
	path;
	kind;
	mode;
	mtime;
	method;
	crc;
	size;
	offset;
	#zip;
	#compressedSize;
	#hasDescriptor;
	#dataStart = 0;
	#stop = 0;
	constructor(zip, header, offset, mtime) {
		const { name, path, kind, mode } = describeMember(header);
		this.name = name;
		this.path = path;
		this.kind = kind;
		this.mode = mode;
		this.mtime = mtime;
		this.method = header.method;
		this.crc = header.crc;
		this.size = header.size;
		this.offset = offset;
		this.#zip = zip;
		this.#compressedSize = header.compressedSize;
		this.#hasDescriptor = (header.flags & 8) !== 0;
	}
	findData(next) {
		this.#dataStart = this.offset + checkLocalHeader(this.#zip, this);
		const dataEnd = this.#dataStart + this.#compressedSize;
		if (dataEnd > next) throw damaged(`${describeEntry(this.name)} overlaps another part of the zip`);
		this.#stop = Math.min(next, dataEnd + (this.#hasDescriptor ? longestDescriptorBytes : 0));
	}
	get compressed() {
		return sliceSource(this.#zip, this.#dataStart, this.#compressedSize);
	}
	get record() {
		return sliceSource(this.#zip, this.offset, this.#stop - this.offset);
	}
};
var SourceReader = class extends import_yauzl.RandomAccessReader {
	#source;
	constructor(source) {
		super();
		this.#source = source;
	}
	read(buffer, offset, length, position, done) {
		sliceSource(this.#source, position, length).readInto(buffer.subarray(offset), 0);
		done(null);
	}
};
function readDirectory(source, signal, ownBytes = 0) {
	return read(source, signal, ownBytes, (member) => member);
}
function readDirectoryWithHeaders(source, signal, ownBytes = 0) {
	return read(source, signal, ownBytes, (member, header) => Object.assign(member, { header }));
}
async function read(source, signal, ownBytes, keep) {
	const end = readEnd(source);
	const members = await list(sliceSource(source, end.base, end.stop - end.base), end, signal, keep);
	enforceExpansion(source.size, members.reduce((sum, { size }) => sum + size, 0), ownBytes);
	const stored = members.toSorted((left, right) => left.offset - right.offset);
	const prefix = sliceSource(source, 0, end.base + (stored[0]?.offset ?? end.offset));
	if (readStart(prefix, LOCAL_SIGNATURE.length).equals(LOCAL_SIGNATURE)) throw source.size > max32 ? unsupported("The zip is past 4 GiB but does not use zip64") : damaged("The zip starts with an entry that its directory does not list");
	for (const [rank, member] of stored.entries()) {
		if (shouldYield()) await yieldToEventLoop(signal);
		member.findData(stored[rank + 1]?.offset ?? end.offset);
	}
	return {
		members,
		prefix,
		end
	};
}
async function list(zip, end, signal, keep) {
	enforceLimit("entries", end.count);
	const members = [];
	let unread = end.size;
	try {
		const file = await import_yauzl.fromRandomAccessReaderPromise(new SourceReader(zip), zip.size, { decodeStrings: false });
		file.entryCount = unread > 0 ? 1e400 : 0;
		for await (const entry of file.eachEntry()) {
			const header = headerOf(entry);
			const member = new ZipMember(zip, header, entry.relativeOffsetOfLocalHeader, mtimeOf(entry));
			enforceLimit("entries", members.push(keep(member, header)));
			unread -= 46 + entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength;
			if (unread <= 0) break;
			if (shouldYield()) await yieldToEventLoop(signal);
		}
	} catch (error) {
		signal.throwIfAborted();
		if (error instanceof MachsealError || !(error instanceof Error)) throw error;
		throw (error.message.includes("not supported") ? unsupported : damaged)(`The zip cannot be read: ${error.message}`);
	}
	if (unread !== 0 || (members.length - end.count) % 65536 !== 0) throw damaged("The directory of the zip does not have the size that it claims");
	return members;
}
function headerOf(entry) {
	const { fileNameRaw: name, compressionMethod: method } = entry;
	if (entry.isEncrypted()) throw unsupported(`${describeEntry(decodeName(name))} is encrypted`);
	if (method !== 0 && method !== 8) throw unsupported(`${describeEntry(decodeName(name))} is compressed with method ${method}, which is not deflate`);
	return {
		name,
		madeBy: entry.versionMadeBy,
		versionNeeded: entry.versionNeededToExtract,
		flags: entry.generalPurposeBitFlag,
		method,
		dosTime: entry.lastModFileTime,
		dosDate: entry.lastModFileDate,
		crc: entry.crc32,
		compressedSize: entry.compressedSize,
		size: entry.uncompressedSize,
		extra: withoutFields(entry.extraFieldRaw, [1]),
		comment: entry.fileCommentLength > 0 ? entry.fileCommentRaw : noComment,
		internalAttributes: entry.internalFileAttributes,
		externalAttributes: entry.externalFileAttributes
	};
}
function unsupported(message) {
	return new MachsealError("unsupported", message, { hint: "Make the zip again with `zip -ry`, in one piece and with no password." });
}
function withoutFields(extra, ids) {
	const fields = import_yauzl.parseExtraFields(extra);
	const kept = fields.filter(({ id }) => !ids.includes(id));
	if (kept.length === fields.length) return extra;
	return Buffer.concat(kept.map(({ id, data }) => extraField(id, data)));
}
function mtimeOf(entry) {
	const ditto = entry.extraFields.find(({ id }) => id === timeFields.oldUnix)?.data;
	if (ditto && ditto.length >= 8) return ditto.readUInt32LE(4) * 1e3;
	return entry.getLastModDate({ timezone: "UTC" }).getTime();
}
async function writeZip(tree, context, options = {}) {
	const entries = walkSorted(tree);
	const members = [...entries, ...newCompanions(tree, entries, new Set())];
	function* items() {
		for (const [path, entry] of members) yield newItem(path, {
			...entry,
			mtime: options.mtime ?? entry.mtime
		});
	}
	const total = members.reduce((sum, [, entry]) => sum + bytesOf(entry).size, 0);
	return writeMembers(items(), total, context, plainFrame);
}
function bytesOf(entry) {
	if (entry.kind === "file") return entry.content;
	return entry.kind === "symlink" ? bytesSource(encodeName(entry.target)) : zeroSource(0);
}
function newItem(path, entry) {
	if (entry.kind === "special") throw new MachsealError("unsupported", "A zip cannot hold a device, pipe or socket", {
		path,
		hint: "Remove it."
	});
	const bytes = bytesOf(entry);
	return {
		header: newHeader(path, entry, bytes.size),
		bytes,
		holds: "content"
	};
}
function newCompanions(tree, owners, written) {
	const added = new Map();
	function add(path, entry) {
		const present = entryAt(tree, path);
		if (present && (present.kind !== "directory" || entry.kind !== "directory")) throw new MachsealError("unsupported", "It lies where a zip keeps extended attributes", {
			path,
			hint: "Remove it."
		});
		if (path === "" || present || written.has(path) || added.has(path)) return;
		add(parentOf(path), {
			kind: "directory",
			mode: 493,
			mtime: entry.mtime
		});
		added.set(path, entry);
	}
	for (const [path, entry] of owners) {
		const companion = companionOf(entry);
		if (companion) add(companionPath(path), companion);
	}
	return [...added];
}
function planRewrite(original, tree) {
	const items = new Map();
	const accompanied = new Set();
	for (const member of original.members) {
		const { path } = member;
		const [entry, owner] = [entryAt(tree, path), original.owners.get(path)];
		if (entry) items.set(member, itemFor(member, entryAt(original.tree, path), entry));
		else if (path === "") items.set(member, untouched(member));
		else if (owner !== void 0) {
			const item = companionItem(member, entryAt(original.tree, owner), entryAt(tree, owner));
			if (!item) continue;
			items.set(member, item);
			accompanied.add(owner);
		}
	}
	const remaining = new Set([...items.keys()].map(({ path }) => path));
	const holders = new Set([...remaining].flatMap(foldersAbove));
	const kept = original.members.flatMap((member) => items.get(member) ?? (holders.has(member.path) ? untouched(member) : []));
	const entries = walkSorted(tree);
	const added = entries.filter(([path, entry]) => {
		const isStillImplied = holders.has(path) && entry === entryAt(original.tree, path);
		return !remaining.has(path) && !isStillImplied;
	});
	const unaccompanied = entries.filter(([path]) => !accompanied.has(path));
	const fresh = [...added, ...newCompanions(tree, unaccompanied, holders)];
	return [...kept, ...fresh.map(([path, entry]) => newItem(path, entry))];
}
function foldersAbove(path) {
	const parent = parentOf(path);
	return parent === "" ? [] : [parent, ...foldersAbove(parent)];
}
function untouched({ header, record }) {
	return {
		header,
		bytes: record,
		holds: "record"
	};
}
function itemFor(member, before, entry) {
	if (entry === before) return untouched(member);
	const hasSameData = before?.kind === entry.kind && dataOf(before) === dataOf(entry);
	if (hasSameData && entry.mode === member.mode && entry.mtime === member.mtime) return untouched(member);
	const old = member.header;
	const item = newItem(member.path, entry);
	const header = inheritHeader(item.header, old, withoutFields(old.extra, Object.values(timeFields)));
	if (!hasSameData) return {
		...item,
		header
	};
	const { crc, size, compressedSize } = old;
	return {
		header: {
			...header,
			crc,
			size,
			compressedSize
		},
		bytes: member.compressed,
		holds: "compressed"
	};
}
function dataOf(entry) {
	return entry.kind === "file" ? entry.content : entry.kind === "symlink" ? entry.target : void 0;
}
function companionItem(member, ownerBefore, owner) {
	if (owner?.attributes && owner.attributes === ownerBefore?.attributes) return untouched(member);
	const companion = owner && companionOf(owner);
	return companion && itemFor(member, void 0, companion);
}
const plainFrame = {
	prefix: zeroSource(0),
	base: 0,
	comment: Buffer.alloc(0)
};
function needsDeflate({ holds, header }) {
	return holds === "content" && header.method === 8;
}
function writeItems(items, context, frame = plainFrame) {
	return writeMembers(items, items.reduce((sum, { bytes }) => sum + bytes.size, 0), context, frame);
}
async function writeMembers(items, total, context, { prefix, base, comment }) {
	const { signal } = context;
	signal.throwIfAborted();
	const [zip, directory] = [new Spool(context), new Spool(context)];
	const advance = byteProgress(context, total);
	const copy = (source) => forEachChunk(source, signal, (chunk) => zip.add(chunk));
	let count = 0;
	function begin({ holds }, header) {
		directory.add(encodeCentralHeader(header, zip.size - base));
		if (holds !== "record") zip.add(encodeLocalHeader(header));
		count++;
	}
	function* streams() {
		for (const item of items) yield {
			item,
			parts: needsDeflate(item) ? [item.bytes] : []
		};
	}
	await copy(prefix);
	let member = {
		pieces: [],
		compressedSize: 0
	};
	for await (const { stream, plain, deflated, crc, isLast } of deflatePieces(streams(), context)) {
		const { item } = stream;
		if (!needsDeflate(item)) {
			begin(item, await storedHeader(item, signal));
			await copy(item.bytes);
			advance(item.bytes.size);
			continue;
		}
		if (!isLast && Buffer.isBuffer(deflated)) throw new Error("A piece of a zip member cannot wait");
		member.pieces.push(deflated);
		member.compressedSize += Buffer.isBuffer(deflated) ? deflated.length : deflated.size;
		advance(plain.size);
		if (!isLast) continue;
		begin(item, {
			...item.header,
			crc,
			compressedSize: member.compressedSize
		});
		for (const piece of member.pieces) zip.add(piece);
		member = {
			pieces: [],
			compressedSize: 0
		};
	}
	const end = encodeEnd({
		count,
		size: directory.size,
		offset: zip.size - base,
		comment
	});
	zip.add(directory.finish());
	zip.add(end);
	return zip.finish();
}
async function storedHeader({ header, bytes, holds }, signal) {
	if (holds !== "content") return header;
	let crc = 0;
	await forEachChunk(bytes, signal, (chunk) => {
		crc = crc32(chunk, crc);
	});
	return {
		...header,
		crc,
		compressedSize: bytes.size
	};
}
export { readDirectory as a, writeZip as i, planRewrite as n, readDirectoryWithHeaders as o, writeItems as r, describeEntry as s, newItem as t };
