// The builds that are merged, and the architectures that each of them is for.

import { inFile, MachsealError } from '../core/error.js'
import { fileAt, joinPath, pathBelow, walk } from '../core/tree.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { compareCpus } from '../formats/macho/platform.js'
import type { Slice } from '../formats/macho/slice.js'
import { isBundleFolder } from '../kinds/bundle/detection.js'
import { readLayout } from '../kinds/bundle/layout.js'
import { entryOf, type LabelledItem } from '../kinds/item.js'
import { namesArchitecture, sameAppHint } from './names.js'

export interface Half extends LabelledItem {
  readonly archs: readonly string[]
}

/** What one half has at some path. */
export interface FromHalf<T> {
  readonly half: Half
  readonly value: T
}

export type FromHalves<T> = readonly [FromHalf<T>, ...FromHalf<T>[]]

/** The copies of the halves for which `read` finds something. Undefined if none has it. */
export function fromHalves<T>(
  halves: readonly Half[],
  read: (half: Half) => T | undefined,
): FromHalves<T> | undefined {
  const [first, ...others] = halves.flatMap((half) => {
    const value = read(half)
    return value === undefined ? [] : [{ half, value }]
  })
  return first && [first, ...others]
}

/** Why the halves cannot be merged at some path. */
export class Conflict {
  readonly problem: string
  readonly hint: string
  /** The member at fault, if the path is that of an archive. */
  readonly inner: string

  constructor(
    problem: string,
    hint = 'Build both from the same sources. If either file serves both, copy it over the other. A file that must differ needs the architecture in its name or its folder’s, as in data-arm64.bin and data-x86_64.bin.',
    inner = '',
  ) {
    this.problem = problem
    this.hint = hint
    this.inner = inner
  }
}

export function differsFrom({ half }: FromHalf<unknown>): Conflict {
  return new Conflict(`It differs from the one in ${half.label}`)
}

/** Undefined if `path` may stay, although only some of the halves have it. */
export function oneSidedConflict(
  path: string,
  copies: FromHalves<unknown>,
  halves: readonly Half[],
): Conflict | undefined {
  const lacking = halves.find((half) => !copies.some((copy) => copy.half === half))
  if (!lacking || namesArchitecture(path)) return undefined
  return new Conflict(`It is missing from ${lacking.label}`)
}

function slicesAt({ tree, name, label }: LabelledItem, path: string): readonly Slice[] {
  const content = fileAt(tree, joinPath(name, path))?.content
  if (!content || !isMachOCode(content)) return []
  return inFile(joinPath(label, path), () => parseMachO(content).slices)
}

function mainProgramOf(build: LabelledItem): string | undefined {
  const { tree, name, label } = build
  if (entryOf(build).kind === 'file') return ''
  if (!isBundleFolder({ tree, path: name })) return undefined
  const layout = inFile(label, () => readLayout(tree, name, label))
  return layout && pathBelow(name, layout.executable)
}

/**
 * For each build, the slices of the file that tells them apart. That is the main program, unless it
 * is a script or a universal launcher.
 */
function distinguishingSlices(
  first: LabelledItem,
  builds: readonly LabelledItem[],
): (readonly Slice[])[] {
  const programs = builds.map((build) => {
    const path = mainProgramOf(build)
    return path === undefined ? [] : slicesAt(build, path)
  })
  const isInAll = (found: readonly (readonly Slice[])[]): boolean =>
    found.every((slices) => slices.length > 0)
  if (isInAll(programs) && programs.some((slices) => slices.length === 1)) return programs
  let alike = programs
  for (const [path] of walk(first.tree, first.name)) {
    const found = builds.map((build) => slicesAt(build, pathBelow(first.name, path) ?? ''))
    if (!isInAll(found)) continue
    const archs = found.flat().map(({ arch }) => arch)
    if (new Set(archs).size === archs.length) return found
    alike = found
  }
  if (isInAll(alike)) return alike
  throw new MachsealError('no-code', 'The builds have no Mach-O program or library in common', {
    path: first.label,
    hint: sameAppHint,
  })
}

/** In the order of their architectures, so that the order of the arguments changes nothing. */
export function halvesOf(first: LabelledItem, builds: readonly LabelledItem[]): Half[] {
  const unlike = builds.find((build) => entryOf(build).kind !== entryOf(first).kind)
  if (unlike) {
    const message = `One of it and ${first.label} is a folder, and the other is not`
    throw new MachsealError('usage', message, { path: unlike.label, hint: sameAppHint })
  }
  const distinguishing = distinguishingSlices(first, builds)
  const owners = new Map<string, Half>()
  const owned = builds.flatMap((build, index) => {
    const slices = distinguishing[index] ?? []
    const half = { ...build, archs: slices.map(({ arch }) => arch) }
    for (const arch of half.archs) {
      const owner = owners.get(arch)
      if (owner) {
        const details = { path: build.label, hint: sameAppHint }
        throw new MachsealError('usage', `${owner.label} holds ${arch} too`, details)
      }
      owners.set(arch, half)
    }
    return slices.map((slice) => ({ slice, half }))
  })
  owned.sort((left, right) => compareCpus(left.slice, right.slice))
  return [...new Set(owned.map(({ half }) => half))]
}
