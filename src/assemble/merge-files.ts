// One file from the halves' copies of it: Mach-O files are joined, and property lists reconciled.

import { isDeepStrictEqual } from 'node:util'
import { haveSameBytes } from '../core/chunks.js'
import { defectOf, inFile } from '../core/error.js'
import { bytesSource, readStart, readWhole, type Source } from '../core/source.js'
import { joinPath, nameOf } from '../core/tree.js'
import {
  fileOfSlices,
  isMachOCode,
  parseMachO,
  universalLayoutProblem,
} from '../formats/macho/macho.js'
import { isForMacOs, parseVersion } from '../formats/macho/platform.js'
import { withSignatureRoom } from '../formats/macho/signature-room.js'
import { fileTypeOf, type Slice } from '../formats/macho/slice.js'
import { parseDictionary } from '../formats/plist/plist.js'
import { type PlistDictionary, type PlistValue, plistToJson } from '../formats/plist/value.js'
import { encodeXmlPlist } from '../formats/plist/xml.js'
import { Conflict, differsFrom, type FromHalf, type FromHalves } from './halves.js'
import { sameAppHint } from './names.js'

export const asarIntegrityKey = 'ElectronAsarIntegrity'

/** These record the machine and the tools of a build. Electron's table is made anew afterwards. */
const incidentalKeys = new RegExp(`^(DT[A-Z]\\w+|BuildMachineOSBuild|${asarIntegrityKey})$`)

/** In a universal app, these would send a Mac to the slice of one half. */
const architectureKeys = ['LSArchitecturePriority', 'LSRequiresNativeExecution']

const identityKeys: Readonly<Record<string, string>> = {
  CFBundleIdentifier: 'apps',
  CFBundleShortVersionString: 'versions',
  CFBundleVersion: 'versions',
}

/** The first copy whose bytes are not those of the first half. */
export async function differingHalf(
  [first, ...others]: FromHalves<Source>,
  signal: AbortSignal,
): Promise<FromHalf<Source> | undefined> {
  for (const other of others) {
    if (!(await haveSameBytes(first.value, other.value, signal))) return other
  }
  return undefined
}

/** For copies that differ. Undefined if this type of file cannot be merged. */
export async function mergeContents(
  path: string,
  copies: FromHalves<Source>,
  signal: AbortSignal,
): Promise<Source | Conflict | undefined> {
  if (copies.every(({ value }) => isMachO(value))) return mergeMachOs(path, copies, signal)
  if (nameOf(path) === 'Info.plist') return mergeInfoPlists(copies)
  return isCompiledAnew(path, copies) ? copies[0].value : undefined
}

/** Xcode never compiles Electron's menu or an asset catalog to the same bytes twice. */
function isCompiledAnew(path: string, [first, ...others]: FromHalves<Source>): boolean {
  if (/Framework\.framework\/.*\/MainMenu\.nib(\/|$)/.test(path)) return true
  const isOfOneSize = others.every(({ value }) => value.size === first.value.size)
  return nameOf(path) === 'Assets.car' && isOfOneSize
}

/** Code, or a thin file of another type, such as the debug symbols in a dSYM. */
function isMachO(content: Source): boolean {
  return isMachOCode(content) || fileTypeOf(readStart(content, 16)) !== undefined
}

async function mergeMachOs(
  path: string,
  copies: FromHalves<Source>,
  signal: AbortSignal,
): Promise<Source | Conflict> {
  const all: FromHalf<Slice>[] = []
  for (const { half, value } of copies) {
    const machO = inFile(joinPath(half.label, path), () => parseMachO(value))
    const problem = universalLayoutProblem(machO)
    if (problem) {
      const hint = 'Build each half with a thin file in its place.'
      return new Conflict(`${problem} in ${half.label}, which joining would drop`, hint)
    }
    all.push(...machO.slices.map((slice) => ({ half, value: slice })))
  }
  const isNative = ({ half, value }: FromHalf<Slice>): boolean => half.archs.includes(value.arch)
  // If every half has code for its own Macs, each Mac goes on running just what its half ran.
  const isCompleteInEach = copies.every(({ half }) =>
    all.some((copy) => copy.half === half && isNative(copy)),
  )
  const chosen = new Map<string, Slice>()
  for (const copy of all) {
    const { half, value: slice } = copy
    if (all[0] && !isSameType(all[0].value, slice)) {
      const problem = `It is for another system, or of another type, than the one in ${half.label}`
      return new Conflict(problem, sameAppHint)
    }
    const rival = chosen.get(slice.arch)
    if (rival && !isCompleteInEach && !(await sameCode(rival, slice, signal))) {
      return new Conflict(
        `Its ${slice.arch} code differs from that in ${half.label}`,
        'Build it for the architecture of each half, or put the very same file in both.',
      )
    }
    if (!rival || isNative(copy)) chosen.set(slice.arch, slice)
  }
  return fileOfSlices([...chosen.values()])
}

function isSameType(left: Slice, right: Slice): boolean {
  return left.fileType === right.fileType && isForMacOs(left) === isForMacOs(right)
}

/** Each half may have signed its copy of one vendor's file. */
function sameCode(left: Slice, right: Slice, signal: AbortSignal): Promise<boolean> {
  const codeOf = (slice: Slice): Source =>
    isMachOCode(slice.source) ? withSignatureRoom(slice, 0).code : slice.source
  return haveSameBytes(codeOf(left), codeOf(right), signal)
}

/** Undefined if it is no dictionary. A file of that name may be a template or a test's data. */
export function readInfoPlist(content: Source): PlistDictionary | undefined {
  try {
    return parseDictionary(readWhole(content, 'plistBytes'))
  } catch (error) {
    defectOf(error)
    return undefined
  }
}

function mergeInfoPlists([first, ...others]: FromHalves<Source>): Source | Conflict {
  const original = readInfoPlist(first.value)
  const merged = new Map(original)
  for (const other of others) {
    const theirs = readInfoPlist(other.value)
    if (!original || !theirs) return differsFrom(other)
    for (const key of new Set([...Object.keys(identityKeys), ...merged.keys(), ...theirs.keys()])) {
      const [here, there] = [merged.get(key), theirs.get(key)]
      if (isDeepStrictEqual(here, there)) continue
      if (architectureKeys.includes(key)) merged.delete(key)
      else if (incidentalKeys.test(key)) merged.set(key, here ?? there ?? '')
      else if (key === 'LSMinimumSystemVersion') {
        // Each slice states its own minimum too, so no Mac runs code that is too new for it.
        if (there === undefined) merged.delete(key)
        else if (versionOf(there) < versionOf(here)) merged.set(key, there)
      } else return keyConflict(key, here, { half: other.half, value: there })
    }
  }
  return isDeepStrictEqual(merged, original) ? first.value : bytesSource(encodeXmlPlist(merged))
}

function versionOf(value: PlistValue | undefined): number {
  return parseVersion(String(value)) ?? 0
}

function keyConflict(
  key: string,
  here: PlistValue | undefined,
  there: FromHalf<PlistValue | undefined>,
): Conflict {
  const shown = (value: PlistValue | undefined): string =>
    value === undefined ? 'not set' : JSON.stringify(plistToJson(value)).slice(0, 80)
  const values = `${key} is ${shown(here)} here, but ${shown(there.value)} in ${there.half.label}`
  return Object.hasOwn(identityKeys, key)
    ? new Conflict(`These are different ${identityKeys[key]}: ${values}`, sameAppHint)
    : new Conflict(values, 'Give that key the same value in both builds.')
}
