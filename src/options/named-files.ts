// The files that options name. The stages get a list of them, so that they neither ship a key nor
// overwrite a settings file. A config file that was only found may name just some kinds of them.

import { readlinkSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { MachsealError } from '../core/error.js'
import type { NamedFile } from '../core/identity.js'
import { phrase, quotedFlag } from '../core/phrase.js'
import type { Layer, RawValue } from './layers.js'
import { type FileRole, type FileUse, invalid } from './option.js'

function filesOf({ option, value, origin }: RawValue): FileUse[] {
  return option.type.files?.(value, origin) ?? []
}

function holdsSecret({ option, value, origin }: RawValue): boolean {
  return option.type.secrets?.(value, origin).some(Boolean) ?? false
}

/** `all` holds every level. `config` is the file that was read, with its own level. */
export function namedFiles(
  all: Layer,
  config: { readonly file?: string; readonly layer: Layer },
  cwd = '',
): NamedFile[] {
  const files = all.flatMap((given) =>
    filesOf(given)
      .filter(({ role }) => role !== 'result')
      .map(
        ({ role, path, content }): NamedFile => ({
          option: given.option.name,
          ...(path === undefined ? { content } : { path: resolve(cwd, path) }),
          isSecret: role === 'secret',
        }),
      ),
  )
  if (config.file === undefined) return files
  const path = resolve(cwd, config.file)
  return [
    { option: 'config', path, isSecret: config.layer.some(holdsSecret) },
    ...files.filter((file) => file.option !== 'config' || file.path !== path),
  ]
}

/** Linux follows this many symlinks in one path. */
const mostLinks = 40

function attempt(read: () => string): string | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

/** Where a path leads, even if its end is missing or a dangling link. Undefined for a loop. */
function destinationOf(start: string): string | undefined {
  const missing: string[] = []
  let path = start
  for (let links = 0; links <= mostLinks; ) {
    const parent = dirname(path)
    const real = attempt(() => realpathSync.native(path))
    if (real !== undefined) return join(real, missing.reverse().join(sep))
    if (parent === path) return undefined
    const name = basename(path)
    const target = attempt(() => readlinkSync(`${parent}${sep}${name}`))
    if (target === undefined) {
      missing.push(name)
      path = parent
    } else {
      links++
      path = isAbsolute(target) ? target : `${parent}${sep}${target}`
    }
  }
  return undefined
}

/** The system resolves `link/..` from the link's target and `resolve` does not, so both are tried. */
function isWithin(folder: string, path: string): boolean {
  const home = realpathSync.native(folder)
  const spellings = [resolve(folder, path), isAbsolute(path) ? path : `${folder}${sep}${path}`]
  return spellings.map(destinationOf).every((place) => {
    const below = place === undefined ? '..' : relative(home, place)
    return below.split(sep)[0] !== '..' && !isAbsolute(below)
  })
}

/** Keys and passwords may lie anywhere, since nothing of them is passed on. */
const confinedRoles: Readonly<Partial<Record<FileRole, string>>> = {
  shipped: 'a file to pack from outside its folder',
  record: 'a file to write outside its folder',
  result: 'a file to write outside its folder',
}

/** The parsed value is judged, since parsing can change it: `./exec:x` becomes `exec:x`. */
function privilegeOf({ option, value, origin }: RawValue): string | undefined {
  if (!option.privilege || value === '') return undefined
  try {
    return option.privilege(option.type.parse(value, origin))
  } catch (error) {
    // A value that does not parse is refused by the verbs that use it.
    if (error instanceof MachsealError) return undefined
    throw error
  }
}

/**
 * An artifact or a pull request can leave a config file in the working directory. So one that was
 * only found is judged whole, whatever the verb and whatever overrides it. If it is a symlink, its
 * folder is still the one where it was found, as for its relative paths.
 */
export function refuseUntrustedSettings(found: Layer, cwd = ''): void {
  for (const given of found) {
    const outside = filesOf(given).find(
      ({ role, path }) => confinedRoles[role] && path && !isWithin(resolve(cwd), path),
    )
    const named = privilegeOf(given) ?? (outside && confinedRoles[outside.role])
    if (named === undefined) continue
    throw invalid(
      given.origin,
      `names ${named}, which a config file that was only found may not do`,
      phrase`If you trust this file, name it with ${quotedFlag('config', given.origin.file)} or MACHSEAL_CONFIG. Otherwise remove it.`,
    )
  }
}
