// From the user's paths and globs to the things on disk that they mean.

import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, extname, join, normalize, relative, resolve } from 'node:path'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { Finding } from '../core/finding.js'
import { isBundleFolder } from '../kinds/bundle/detection.js'
import { bundleOfContents, bundleOfExecutable } from '../kinds/bundle/enclosing.js'
import { hasBundleExtension } from '../kinds/bundle/layout.js'
import type { Code } from '../kinds/code.js'
import { openCode, type SearchDepth } from '../kinds/discover.js'
import type { TreeItem } from '../kinds/item.js'
import { type DiskTree, diskTree } from '../system/disk-tree.js'
import { withIo } from '../system/files.js'
import { onWindows, withSlashes } from '../system/windows.js'
import { isWrapperName, wrapperExtension } from './products/product.js'

/** A place on disk. */
export interface Location {
  /** As the user wrote it, or as a glob found it. Messages and results use this. */
  readonly label: string
  /** Absolute, with no symlinks. */
  readonly path: string
}

export interface Input extends Location {
  /** The name that it ships under. If the user named a symlink, this is the name of the link. */
  readonly name: string
  /** A glob found it, so the user did not ask for it in particular. */
  readonly isMatch?: boolean
  /** Set if the run works on what it has assembled, and not on the files at `path` as they are. */
  readonly build?: Build
}

/** What `builds.ts` has assembled in memory. */
export interface Build {
  readonly files: TreeItem
  /**
   * Set if it is a new thing made of these inputs, which stay as they are. The label of its own
   * input is then the place that it takes by default.
   */
  readonly parts?: readonly Input[]
  /** True if it is an app that was made around a program. */
  readonly isWrapped: boolean
  /** All that it has read from the disk. */
  readonly sources: readonly DiskTree[]
  readonly steps: readonly {
    readonly action: 'repair' | 'merge' | 'bundle' | 'link'
    readonly notes: readonly string[]
  }[]
  readonly findings: readonly Finding[]
}

export interface OpenInput extends Input {
  readonly tree: DiskTree
  readonly codes: readonly Code[]
}

/** Ends the name of the folder in which signed files wait for the notary: see `pending.ts`. */
export const pendingSuffix = '.machseal-pending'

const inferredModes =
  'Windows keeps no execute permissions, so Mach-O files and #! scripts are taken to have them. Ship a folder in a zip, dmg or pkg that machseal packs: other tools there drop them'

/**
 * Each input once, in the order given. One that lies inside another is part of that other.
 * `without` takes out the matches of a glob that the caller knows to be no inputs.
 */
export async function findInputs(
  patterns: readonly string[],
  context: Context,
  without: (found: readonly Input[]) => readonly Input[] = (found) => found,
): Promise<Input[]> {
  if (patterns.length === 0) {
    throw new MachsealError('usage', 'No path was given', {
      hint: 'Name a file, a bundle or a glob.',
    })
  }
  const byPath = new Map<string, Input>()
  for (const pattern of patterns) {
    const isPath = existsSync(resolve(context.cwd, pattern))
    const found = isPath ? [inputAt(pattern, context)] : await expand(pattern, context)
    for (const input of found) if (!byPath.has(input.path)) byPath.set(input.path, input)
  }
  if (onWindows && [...byPath.keys()].some((path) => statSync(path).isDirectory())) {
    context.report({ type: 'info', message: inferredModes })
  }
  return outermost(without([...byPath.values()]))
}

/** For a verb whose inputs need not hold code: all that the patterns match, in their order. */
export async function findAnyInputs(
  patterns: readonly string[],
  context: Context,
): Promise<Input[]> {
  const found: Input[] = []
  for (const pattern of patterns) {
    for (const match of await matchesOf(pattern, context.cwd))
      found.push({ ...inputAt(match, context), isMatch: match !== pattern })
  }
  return found
}

export function onlyInput(found: readonly Input[]): Input {
  const [input, ...others] = found
  if (input && others.length === 0) return input
  throw new MachsealError('usage', `One path is wanted, and there are ${found.length}`, {
    hint: 'Run the command once for each.',
  })
}

/** For a verb that takes one path. A glob must match one thing. */
export async function findOnlyInput(patterns: readonly string[], context: Context): Promise<Input> {
  return onlyInput(await findAnyInputs(patterns, context))
}

export async function openInput(
  input: Input,
  context: Context,
  depth?: SearchDepth,
): Promise<OpenInput> {
  const tree = diskTree(input.path)
  const codes = await openCode({ tree, path: tree.name, label: input.label }, context, depth)
  if (codes.length === 0) throw noCode(input.label)
  return { ...input, tree, codes }
}

export function noCode(label: string): MachsealError {
  return new MachsealError('no-code', 'It holds no Mach-O files and no bundles', {
    path: label,
    hint: 'Check the path, and that the build was for macOS.',
  })
}

/** True for a folder that is no bundle, and so is searched for code. */
export function isSearchedFolder({ path }: Location): boolean {
  const tree = diskTree(path)
  return statSync(path).isDirectory() && !isBundleFolder({ tree, path: tree.name })
}

export function ancestorsOf(path: string): string[] {
  const parent = dirname(path)
  return parent === path ? [] : [parent, ...ancestorsOf(parent)]
}

/** What a path that exists stands for. */
export function inputAt(given: string, context: Context): Input {
  const label = withSlashes(normalize(given).replace(/(?<=.)[\\/]$/, ''))
  const located = resolve(context.cwd, given)
  const path = withIo('read', given, () => realpathSync.native(located))
  const bundle = statSync(path).isFile() ? bundleOfExecutable(path) : bundleOfContents(path)
  if (bundle === undefined) return { label, path, name: shippedName(located, path) }
  const climbed = join(label, relative(path, bundle))
  const there = resolve(context.cwd, climbed)
  const isSame = existsSync(there) && realpathSync.native(there) === bundle
  const input = {
    label: withSlashes(isSame ? climbed : bundle),
    path: bundle,
    name: shippedName(isSame ? there : bundle, bundle),
  }
  context.report({
    type: 'info',
    message: `${label} holds the executable of ${input.label}, so that is the input`,
  })
  return input
}

/**
 * The name of a symlink is used for the result. A bundle or an archive keeps its own extension, by
 * which it is recognised.
 */
function shippedName(given: string, real: string): string {
  const name = basename(given)
  if (hasBundleExtension(real) && extname(name) !== extname(real)) return name + extname(real)
  return isWrapperName(name) ? name : name + (wrapperExtension.exec(real)?.[0] ?? '')
}

function outermost(inputs: readonly Input[]): Input[] {
  const paths = new Set(inputs.map(({ path }) => path))
  return inputs.filter(({ path }) => !ancestorsOf(path).some((above) => paths.has(above)))
}

async function expand(pattern: string, context: Context): Promise<Input[]> {
  const matches = await matchesOf(pattern, context.cwd)
  const withCode: Input[] = []
  for (const input of outermost(matches.map((match) => inputAt(match, context)))) {
    if (await holdsCode(input, context)) withCode.push({ ...input, isMatch: true })
    else {
      const message = `Passing over ${input.label}, which holds no code`
      context.report({ type: 'notice', message })
    }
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

/** The path itself if it exists, or else what it matches as a glob, in order. Never empty. */
export async function matchesOf(pattern: string, cwd: string): Promise<string[]> {
  if (existsSync(resolve(cwd, pattern))) return [pattern]
  const { glob, isDynamicPattern } = await import('tinyglobby')
  const [folder, rest] = splitAtPattern(withSlashes(pattern), cwd)
  const matches = isDynamicPattern(rest)
    ? await glob(rest, {
        cwd: resolve(cwd, folder),
        ignore: [`**/*${pendingSuffix}`],
        expandDirectories: false,
        onlyFiles: false,
        followSymbolicLinks: false,
      })
    : []
  // `dist/**` matches dist itself too.
  if (/^\*\*\/?$/.test(rest) && resolve(cwd, folder) !== cwd) matches.push('')
  if (matches.length > 0) return matches.map((match) => withSlashes(join(folder, match))).sort()
  throw new MachsealError('not-found', 'Nothing matches this path', {
    path: pattern,
    hint: `Check the path. It is taken from ${cwd}.`,
  })
}

/** Leading folders that exist are no pattern, even with a name such as `Program Files (x86)`. */
function splitAtPattern(pattern: string, cwd: string): [folder: string, rest: string] {
  const ends = [...pattern.matchAll(/\/+(?=[^/])/g)].map((run) => run.index + run[0].length)
  const end = ends.findLast((at) => existsSync(resolve(cwd, pattern.slice(0, at)))) ?? 0
  // Only at the start of the whole pattern does `!` negate.
  const rest = end > 0 ? pattern.slice(end).replace(/^!(?!\()/, '\\!') : pattern
  return [pattern.slice(0, end), rest]
}
