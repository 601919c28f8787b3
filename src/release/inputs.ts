// From the user's paths and globs to the things on disk that they mean.
import { existsSync, realpathSync, statSync } from 'node:fs'
import { dirname, join, normalize, relative } from 'node:path'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { Code } from '../kinds/code.js'
import { isBundleFolder, openCode, type Reach } from '../kinds/discover.js'
import { type DiskTree, diskTree } from '../system/disk-tree.js'
import { withIo } from '../system/io-error.js'
import { onWindows, withSlashes } from '../system/windows.js'
import { enclosingBundle } from './enclosing-bundle.js'
import { matchesOf } from './globs.js'

export interface Input {
  /** As the user wrote it, or as a glob found it. */
  readonly label: string
  /** Absolute, with no symlinks. */
  readonly path: string
}

export interface OpenInput extends Input {
  readonly tree: DiskTree
  readonly codes: readonly Code[]
}

const inferredModes =
  'Windows keeps no execute permissions, so Mach-O files and #! scripts are taken to have them. Ship a folder in a zip, dmg or pkg that machseal packs: other tools there drop them'

/** Each input once, in the order given. One that lies inside another is part of that other. */
export async function findInputs(patterns: readonly string[], context: Context): Promise<Input[]> {
  if (patterns.length === 0) {
    throw new MachsealError('usage', 'No path was given', {
      hint: 'Name a file, a bundle or a glob.',
    })
  }
  const inputs = new Map<string, Input>()
  for (const pattern of patterns) {
    const found = existsSync(pattern) ? [inputAt(pattern, context)] : await expand(pattern, context)
    for (const input of found) if (!inputs.has(input.path)) inputs.set(input.path, input)
  }
  if (onWindows && [...inputs.keys()].some((path) => statSync(path).isDirectory())) {
    context.report({ type: 'info', message: inferredModes })
  }
  return [...inputs.values()].filter(
    ({ path }) => !ancestorsOf(path).some((above) => inputs.has(above)),
  )
}

export async function openInput(input: Input, context: Context, reach?: Reach): Promise<OpenInput> {
  const tree = diskTree(input.path)
  const codes = await openCode({ tree, path: tree.name, label: input.label }, context, reach)
  if (codes.length > 0) return { ...input, tree, codes }
  throw new MachsealError('no-code', 'It holds no Mach-O files and no bundles', {
    path: input.label,
    hint: 'Check the path, and that the build was for macOS.',
  })
}

export function isSearchedFolder({ path }: Input): boolean {
  const tree = diskTree(path)
  return statSync(path).isDirectory() && !isBundleFolder({ tree, path: tree.name })
}

export function ancestorsOf(path: string): string[] {
  const parent = dirname(path)
  return parent === path ? [] : [parent, ...ancestorsOf(parent)]
}

async function expand(pattern: string, context: Context): Promise<Input[]> {
  const inputs = (await matchesOf(pattern)).map((match) => inputAt(match, context))
  const paths = new Set(inputs.map(({ path }) => path))
  const withCode: Input[] = []
  for (const input of inputs) {
    if (ancestorsOf(input.path).some((above) => paths.has(above))) continue
    if (await holdsCode(input, context)) withCode.push(input)
    else
      context.report({
        type: 'notice',
        message: `Passing over ${input.label}, which holds no code`,
      })
  }
  if (withCode.length > 0) return withCode
  throw new MachsealError('no-code', 'Nothing that matches holds Mach-O code', {
    path: pattern,
    hint: 'Check the pattern, and that the build was for macOS.',
  })
}

async function holdsCode({ path, label }: Input, context: Context): Promise<boolean> {
  const tree = diskTree(path)
  const place = { tree, path: tree.name, label }
  return (
    isBundleFolder(place) ||
    (await openCode(place, context, 'outsides')).some(({ kind }) => kind !== 'file')
  )
}

/** What a path that exists stands for. */
export function inputAt(given: string, context: Context): Input {
  const label = withSlashes(normalize(given).replace(/(?<=.)[\\/]$/, ''))
  const path = withIo('read', given, () => realpathSync.native(given))
  const bundle = enclosingBundle(path)
  if (bundle === undefined) return { label, path }
  const climbed = join(label, relative(path, bundle))
  const isSame = existsSync(climbed) && realpathSync.native(climbed) === bundle
  const input = { label: withSlashes(isSame ? climbed : bundle), path: bundle }
  context.report({
    type: 'info',
    message: `${label} holds the executable of ${input.label}, so that is the input`,
  })
  return input
}
