// What a merged Electron app needs beyond its files: an entry that chooses between two copies of its
// JavaScript, where one cannot serve both, and hashes of its archives that are true again.

import { isDeepStrictEqual } from 'node:util'
import { forEachChunk } from '../core/chunks.js'
import { digest } from '../core/digest.js'
import type { Draft } from '../core/draft.js'
import { defectOf, MachsealError } from '../core/error.js'
import {
  bytesSource,
  type Patch,
  patchSource,
  readBytes,
  readWhole,
  type Source,
} from '../core/source.js'
import { decodeText } from '../core/text.js'
import {
  entryAt,
  fileAt,
  joinPath,
  nameOf,
  pathBelow,
  resolvePath,
  type Tree,
  walk,
} from '../core/tree.js'
import { type AsarMember, asarFieldsOf, asarHeaderHash, writeAsar } from '../formats/asar.js'
import { isDictionary, type PlistDictionary, stringAt } from '../formats/plist/value.js'
import { encodeXmlPlist } from '../formats/plist/xml.js'
import type { Half } from './halves.js'
import { membersOf } from './merge-asar.js'
import { asarIntegrityKey, readInfoPlist } from './merge-files.js'
import { sameAppHint } from './names.js'

/** An app's `Contents` folder, in the result and in the halves. */
export interface ElectronApp {
  readonly draft: Draft
  /** Its path in the draft. */
  readonly contents: string
  /** Its path below the top of each half. */
  readonly path: string
  readonly halves: readonly Half[]
}

/** The places below `Resources` that hold the app's own code. */
export const appCodeNames = ['app.asar', 'app.asar.unpacked', 'app']

const nodeArchs: Readonly<Record<string, string>> = { x86_64: 'x64', arm64: 'arm64' }

/** Electron's framework has a slot after this: a byte for "in use", a version byte, and a digest. */
const digestMarker = 'AGbevlPCksUGKNL8TSn7wGmJEuJsXb2A'
const digestSlotBytes = 34

export function isElectronContents(tree: Tree, contents: string): boolean {
  const holds = (path: string): boolean => fileAt(tree, joinPath(contents, path)) !== undefined
  return holds('Info.plist') && (holds('Resources/app.asar') || holds('Resources/app/package.json'))
}

type Manifest = Readonly<Record<string, unknown>>

function manifestOf({ tree, name, label }: Half, path: string): Manifest {
  const resources = `${joinPath(name, path)}/Resources`
  const archive = fileAt(tree, `${resources}/app.asar`)
  const file = archive
    ? (membersOf(archive.content)?.get('package.json')?.content ??
      fileAt(tree, `${resources}/app.asar.unpacked/package.json`)?.content)
    : fileAt(tree, `${resources}/app/package.json`)?.content
  const text = file ? decodeText(readWhole(file, 'settingsBytes')) : ''
  try {
    return { ...JSON.parse(text) }
  } catch {
    throw new MachsealError('bad-bundle', 'The app’s code has no package.json that can be read', {
      path: `${joinPath(label, path)}/Resources/${archive ? 'app.asar' : 'app'}`,
      hint: 'Package the app again. An encrypted archive must be the same in both builds.',
    })
  }
}

/** The package.json of the first half, if all are of one app and version. */
function commonManifest({ halves, path }: ElectronApp): Manifest {
  const [first = {}, ...others] = halves.map((half) => manifestOf(half, path))
  for (const key of ['name', 'version']) {
    const index = others.findIndex((other) => other[key] !== first[key])
    if (index < 0) continue
    const [here, there] = [first, others[index]].map((manifest) => JSON.stringify(manifest?.[key]))
    const message = `The ${key} in its package.json is ${here}, but ${there} in ${halves[index + 1]?.label}`
    throw new MachsealError('builds-differ', message, { path: halves[0]?.label, hint: sameAppHint })
  }
  return first
}

function entryScript(extension: string, isModule: boolean): string {
  const choice = `const chosen = join(dirname(app.getAppPath()), \`app-\${process.arch}${extension}\`)
app.setAppPath(chosen)`
  return isModule
    ? `import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { app } from 'electron'
${choice}
await import(pathToFileURL(createRequire(import.meta.url).resolve(chosen)).href)
`
    : `const { dirname, join } = require('path')
const { app } = require('electron')
${choice}
require(chosen)
`
}

async function entryArchive(
  { type, ...manifest }: Manifest,
  extension: string,
  signal: AbortSignal,
): Promise<Source> {
  const main = String(manifest.main)
  const isModule = main.endsWith('.mjs') || (type === 'module' && !main.endsWith('.cjs'))
  const script = isModule ? 'index.mjs' : 'index.js'
  const members = new Map<string, AsarMember>()
  for (const [name, text] of [
    [script, entryScript(extension, isModule)],
    ['package.json', `${JSON.stringify({ ...manifest, main: script })}\n`],
  ] as const) {
    const content = bytesSource(Buffer.from(text))
    members.set(name, { fields: await asarFieldsOf(content, signal), content })
  }
  return writeAsar(members)
}

/**
 * Keeps each half's code under a name of its own, such as app-arm64.asar, behind a small app.asar
 * that loads the right one. False if the halves are not of a form that allows this.
 */
export async function splitAppCode(app: ElectronApp, signal: AbortSignal): Promise<boolean> {
  const { draft, contents, path, halves } = app
  const resourcesOf = ({ name }: Half): string => `${joinPath(name, path)}/Resources`
  const packed = halves.filter((half) => fileAt(half.tree, `${resourcesOf(half)}/app.asar`))
  if (packed.length > 0 && packed.length < halves.length) return false
  const entry = await entryArchive(commonManifest(app), packed.length > 0 ? '.asar' : '', signal)
  const resources = `${contents}/Resources`
  const mtime = entryAt(draft, resources)?.mtime ?? 0
  for (const name of appCodeNames) draft.remove(`${resources}/${name}`)
  for (const half of halves) {
    const [arch = '', ...moreArchs] = half.archs
    if (!nodeArchs[arch] || moreArchs.length > 0) return false
    for (const name of appCodeNames) {
      const from = `${resourcesOf(half)}/${name}`
      const to = `${resources}/${name.replace('app', `app-${nodeArchs[arch]}`)}`
      if (entryAt(half.tree, from) && entryAt(draft, to)) return false
      draft.copy(half.tree, from, to)
    }
  }
  draft.put(`${resources}/app.asar`, { kind: 'file', mode: 0o644, mtime, content: entry })
  return true
}

function infoAt(tree: Tree, path: string): PlistDictionary | undefined {
  const file = fileAt(tree, path)
  return file && readInfoPlist(file.content)
}

type IntegrityTable = Map<string, PlistDictionary>

function integrityTable({ draft, contents }: ElectronApp): IntegrityTable {
  const earlier = infoAt(draft, `${contents}/Info.plist`)?.get(asarIntegrityKey)
  const table: IntegrityTable = new Map()
  for (const [path, entry] of walk(draft, contents)) {
    const key = pathBelow(contents, path) ?? ''
    const listed = isDictionary(earlier) ? earlier.get(key) : undefined
    if (entry.kind !== 'file' || !(listed || /^Resources\/.*\.asar$/s.test(key))) continue
    try {
      const hash = asarHeaderHash(entry.content)
      table.set(key, new Map(Object.entries({ algorithm: 'SHA256', hash })))
    } catch (error) {
      defectOf(error)
      if (isDictionary(listed)) table.set(key, listed)
    }
  }
  return table
}

/** Brings `ElectronAsarIntegrity` up to date, in the app, in its helpers and in its framework. */
export async function renewIntegrity(app: ElectronApp, signal: AbortSignal): Promise<void> {
  const { draft, contents, path, halves } = app
  const table = integrityTable(app)
  const main = `${contents}/Info.plist`
  const frameworks = `${contents}/Frameworks`
  const nested = [...walk(draft, frameworks)].map(([below]) => below)
  for (const plist of [main, ...nested.filter((below) => nameOf(below) === 'Info.plist')]) {
    const [file, info] = [fileAt(draft, plist), infoAt(draft, plist)]
    const earlier = info?.get(asarIntegrityKey)
    const isWanted = earlier !== undefined || (plist === main && table.size > 0)
    if (!file || !info || !isWanted || isDeepStrictEqual(earlier, table)) continue
    const content = bytesSource(encodeXmlPlist(new Map(info).set(asarIntegrityKey, table)))
    draft.put(plist, { ...file, content })
  }
  // The framework is large, so it is searched only if the digest that it may hold has changed.
  const isAsBefore = ({ tree, name }: Half): boolean => {
    const earlier = infoAt(tree, `${joinPath(name, path)}/Info.plist`)?.get(asarIntegrityKey)
    return isDeepStrictEqual(earlier ?? new Map(), table)
  }
  if (halves.every(isAsBefore)) return
  for (const folder of draft.list(frameworks).keys()) {
    // Some apps give the framework their own name, in the place of "Electron".
    const name = /^(.* Framework)\.framework$/.exec(folder)?.[1]
    const binary = name && resolvePath(draft, `${frameworks}/${folder}/${name}`)
    const file = binary && fileAt(draft, binary)
    if (!file) continue
    const label = joinPath(halves[0]?.label ?? '', `${path}/Frameworks/${folder}`)
    const patches = await digestPatches(file.content, tableDigest(table), label, signal)
    if (patches.length > 0) {
      draft.put(binary, { ...file, content: patchSource(file.content, patches) })
    }
  }
}

function tableDigest(table: IntegrityTable): Buffer {
  const rows = [...table].sort(([left], [right]) => (left < right ? -1 : 1))
  const text = rows.map(([key, row]) => key + stringAt(row, 'algorithm') + stringAt(row, 'hash'))
  return digest('sha256', Buffer.from(text.join('')))
}

async function digestPatches(
  binary: Source,
  insert: Buffer,
  label: string,
  signal: AbortSignal,
): Promise<Patch[]> {
  const slots: number[] = []
  const search = (bytes: Buffer, offset: number): void => {
    for (let at = bytes.indexOf(digestMarker); at >= 0; at = bytes.indexOf(digestMarker, at + 1)) {
      slots.push(offset + at + digestMarker.length)
    }
  }
  // A marker may lie across two chunks, so the seam between them is searched too.
  const reach = digestMarker.length - 1
  await forEachChunk(binary, signal, (chunk, offset) => {
    if (offset > 0) {
      const seam = readBytes(binary, offset - reach, reach + Math.min(reach, chunk.length))
      search(seam, offset - reach)
    }
    search(chunk, offset)
  })
  return slots.flatMap((slot) => {
    if (slot + digestSlotBytes > binary.size) return []
    const [isUsed, version] = readBytes(binary, slot, 2)
    if (isUsed !== 1) return []
    if (version === 1) return [{ offset: slot + 2, remove: insert.length, insert }]
    const message = `Its digest of the app’s archives is of version ${version}, which is not known`
    throw new MachsealError('unsupported', message, {
      path: label,
      hint: 'Build both halves without the asar integrity digest, or update machseal.',
    })
  })
}
