import { createHash } from 'node:crypto'
import {
  appendFileSync,
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { plistFromJson } from '../../src/formats/plist/value.js'
import { encodeXmlPlist } from '../../src/formats/plist/xml.js'
import { tempFolder } from './context.js'

export function fixture(path) {
  return fileURLToPath(new URL(`../../fixtures/${path}`, import.meta.url))
}

export function copyOf(source, name = basename(source)) {
  const copy = join(tempFolder(), name)
  cpSync(source, copy, { recursive: true, verbatimSymlinks: true })
  return copy
}

export const plist = (values) => encodeXmlPlist(plistFromJson(values))
export const binary = (name) => ({ bytes: readFileSync(fixture(`bin/${name}`)), mode: 0o755 })
export const link = (target) => ({ target })

/** Each value is text, bytes, a `binary`, a `link`, or a function that fills a folder. */
export function addFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name)
    mkdirSync(dirname(path), { recursive: true })
    if (typeof content === 'function') content(path)
    else if (content.target) symlinkSync(content.target, path)
    else writeFileSync(path, content.bytes ?? content)
    if (content.mode) chmodSync(path, content.mode)
  }
  return folder
}

export const demoApp = (files = {}) => addFiles(copyOf(fixture('Demo.app')), files)
export const demoTool = (name = 'tool-arm64', as = 'tool') => copyOf(fixture(`bin/${name}`), as)
export const fileWith = (name, content) => join(addFiles(tempFolder(), { [name]: content }), name)

function infoOf(name, more) {
  return plist({ CFBundleIdentifier: `com.example.${name}`, CFBundleExecutable: name, ...more })
}

export const appBundle =
  (name, files = {}, info = {}) =>
  (path) =>
    addFiles(path, {
      'Contents/Info.plist': infoOf(name, { CFBundlePackageType: 'APPL', ...info }),
      [`Contents/MacOS/${name}`]: binary('tool-universal'),
      ...files,
    })

export const flatBundle =
  (name, executable, files = {}) =>
  (path) =>
    addFiles(path, { 'Info.plist': infoOf(name), [name]: binary(executable), ...files })

export const frameworkVersion =
  (name, files = {}) =>
  (path) =>
    addFiles(path, {
      'Resources/Info.plist': infoOf(name),
      [name]: binary('libgreet.dylib'),
      ...files,
    })

export const framework =
  (name, files = {}) =>
  (path) =>
    addFiles(path, {
      'Versions/A': frameworkVersion(name),
      'Versions/Current': link('A'),
      [name]: link(`Versions/Current/${name}`),
      Resources: link('Versions/Current/Resources'),
      ...files,
    })

/** Every name, mode, link and content at or below a path. */
export function snapshot(path) {
  const stats = lstatSync(path)
  if (stats.isSymbolicLink()) return `-> ${readlinkSync(path)}`
  if (stats.isDirectory()) {
    return Object.fromEntries(readdirSync(path).map((name) => [name, snapshot(join(path, name))]))
  }
  const content = stats.isFile() && createHash('sha256').update(readFileSync(path)).digest('hex')
  return `${stats.mode.toString(8)} ${content}`
}

/** A negative offset counts from the end. */
export function flipBit(path, offset) {
  const bytes = readFileSync(path)
  bytes[offset < 0 ? bytes.length + offset : offset] ^= 1
  writeFileSync(path, bytes)
}

/** The arm64 fixture, with this many zeros in __LINKEDIT before its signature. */
export function toolOfSize(zeros) {
  const path = demoTool()
  const tool = readFileSync(path)
  const linkedit = tool.indexOf('__LINKEDIT') - 8
  const command = tool.indexOf(Buffer.from('1d00000010000000', 'hex'))
  const codeLimit = tool.readUInt32LE(command + 8)
  tool.writeUInt32LE(codeLimit + zeros, command + 8)
  for (const field of [linkedit + 32, linkedit + 48])
    tool.writeBigUInt64LE(tool.readBigUInt64LE(field) + BigInt(zeros), field)
  writeFileSync(path, tool.subarray(0, codeLimit))
  truncateSync(path, codeLimit + zeros)
  appendFileSync(path, tool.subarray(codeLimit))
  return path
}
