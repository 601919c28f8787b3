// From the user's paths and globs to the things on disk that they mean.
import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, normalize, resolve, sep } from 'node:path'
import { hasInfoPlist, readLayout } from '../code/bundle-layout.js'
import type { Code } from '../code/code.js'
import { isBundleFolder, openCode, type Reach } from '../code/discover.js'
import type { Context } from '../core/context.js'
import { defectOf, MachsealError } from '../core/error.js'
import { type DiskTree, diskTree } from '../system/disk-tree.js'
import { withIo } from '../system/io-error.js'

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

/** The paths that a glob matches, in order. There is at least one. */
export async function matchesOf(pattern: string): Promise<string[]> {
  const { glob, isDynamicPattern } = await import('tinyglobby')
  const portable = pattern.replaceAll(sep, '/')
  const matches = isDynamicPattern(portable)
    ? await glob(portable, {
        absolute: isAbsolute(pattern),
        expandDirectories: false,
        onlyFiles: false,
        followSymbolicLinks: false,
      })
    : []
  if (matches.length === 0) {
    throw new MachsealError('not-found', 'Nothing matches this path', {
      path: pattern,
      hint: `Check the path. It is taken from ${resolve()}.`,
    })
  }
  return matches.sort()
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

/** Whatever holds a bundle's main executable stands for the bundle: alone, it would lose its seal. */
export function inputAt(given: string, context: Context): Input {
  const label = normalize(given)
    .replace(/(?<=.)[\\/]$/, '')
    .replaceAll(sep, '/')
  const path = withIo('read', given, () => realpathSync.native(given))
  const bundle = statSync(path).isFile() ? bundleOfExecutable(path) : bundleOfContents(path)
  if (bundle === undefined) return { label, path }
  const climbed = join(
    label,
    ...path
      .slice(bundle.length + 1)
      .split(sep)
      .map(() => '..'),
  )
  const isSame = existsSync(climbed) && realpathSync.native(climbed) === bundle
  const input = { label: (isSame ? climbed : bundle).replaceAll(sep, '/'), path: bundle }
  context.report({
    type: 'info',
    message: `${label} holds the executable of ${input.label}, so that is the input`,
  })
  return input
}

function bundleOfContents(folder: string): string | undefined {
  const contents = basename(folder) === 'MacOS' ? dirname(folder) : folder
  const isContents = basename(contents) === 'Contents' && existsSync(join(contents, 'Info.plist'))
  return isContents ? dirname(contents) : undefined
}

function bundleOfExecutable(file: string): string | undefined {
  const folder = dirname(file)
  const isIn = (name: string): boolean => basename(dirname(folder)) === name
  const nested = isIn('Contents') || isIn('Versions') ? dirname(dirname(folder)) : undefined
  const bundle = nested ?? (basename(folder) === 'Contents' ? dirname(folder) : folder)
  // Most files lie in plain folders, which may be huge, so those are not listed.
  if (
    bundle === folder &&
    !['', 'Resources'].some((at) => existsSync(join(folder, at, 'Info.plist')))
  ) {
    return undefined
  }
  // A framework's version that is not the current one is a bundle of its own.
  const candidates = isIn('Versions') ? [bundle, folder] : [bundle]
  return candidates.find((candidate) => isExecutableOf(candidate, file))
}

function isExecutableOf(bundle: string, file: string): boolean {
  try {
    const tree = diskTree(bundle)
    const layout = hasInfoPlist(tree, tree.name) ? readLayout(tree, tree.name, bundle) : undefined
    return (
      layout !== undefined &&
      layout.executable !== layout.infoPlist?.path &&
      join(tree.folder, layout.executable) === file
    )
  } catch (error) {
    defectOf(error)
    return false
  }
}
