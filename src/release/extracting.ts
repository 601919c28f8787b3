// `extract`: writes the contents of a container into a folder.

import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Context } from '../core/context.js'
import { damaged, inFile, MachsealError } from '../core/error.js'
import { finding } from '../core/finding.js'
import { flag, phrase } from '../core/phrase.js'
import type { Result } from '../core/result.js'
import { readStart } from '../core/source.js'
import { alternatives } from '../core/text.js'
import { type Entry, entryAt, fileAt, type Tree, walk } from '../core/tree.js'
import { looksLikeXar } from '../formats/magic.js'
import { unreadableImage } from '../formats/udif/trailer.js'
import { type Container, startBytes } from '../kinds/container.js'
import {
  claimedType,
  kindOfFile,
  kinds,
  openContainer,
  refuseUnreadableContainer,
} from '../kinds/table.js'
import { unsupportedCompression } from '../kinds/tar/kind.js'
import { assertUnchanged, type DiskTree, diskTree } from '../system/disk-tree.js'
import { makeFolder, withIo } from '../system/files.js'
import { type Staging, withStaging } from '../system/staging/staging.js'
import { canHoldLink, onWindows, withSlashes } from '../system/windows.js'
import { findOnlyInput, type Location } from './inputs.js'
import { realPath } from './outputs.js'

function unsupported(message: string, hint: string): MachsealError {
  return new MachsealError('unsupported', message, { hint })
}

function notAFile(tree: DiskTree): MachsealError {
  const holds = (path: string): boolean => entryAt(tree, `${tree.name}/${path}`) !== undefined
  if (holds('bands') || /\.sparsebundle$/i.test(tree.name)) {
    return unreadableImage('The disk image is a sparse bundle')
  }
  if (holds('Contents/Archive.bom') || /\.m?pkg$/i.test(tree.name)) {
    return unsupported(
      'It is an old folder-style package, which is not read',
      'Its files are in Contents/Archive.pax.gz, which tar reads. `machseal package` builds a flat package.',
    )
  }
  return unsupported('It is not a file', `Name ${anyContainer()}.`)
}

async function openToExtract(
  input: DiskTree,
  context: Context,
): Promise<Pick<Container, 'tree' | 'unread'>> {
  const { name } = input
  const source = fileAt(input, name)?.content
  if (!source) throw notAFile(input)
  const start = readStart(source, startBytes)
  // A XIP starts as a package does. It cannot be packed again, so nothing else opens one.
  if (looksLikeXar(start)) {
    const { isXip, openXip } = await import('../kinds/xip/reader.js')
    if (isXip(source)) return { tree: await openXip(source, context) }
  }
  const container = await openContainer(kindOfFile(source, start), name, source, context)
  if (container) return container
  refuseUnreadableContainer(name, source)
  const compressed = unsupportedCompression(source)
  if (compressed) throw compressed
  const claimed = claimedType(name)
  if (claimed) throw damaged(`The file does not start as a .${claimed.extension} does`)
  throw unsupported(`It is not ${anyContainer()}`, 'Check that this is the right file.')
}

/** As in "a dmg, pkg or zip file", with the article that the first name takes. */
function anyContainer(): string {
  const names = kinds.flatMap(({ name, open }) => (open ? name : [])).sort()
  return `${/^[aeiou]/.test(names[0] ?? '') ? 'an' : 'a'} ${alternatives(names)} file`
}

interface ExtractOptions {
  readonly output?: string
}

const setIdBits = 0o6000

function outputFolder({ output }: ExtractOptions, cwd: string): Location {
  const hint = phrase`Pass ${flag('output')} with the folder to write into.`
  if (output === undefined) throw new MachsealError('usage', 'extract needs an output', { hint })
  const label = withSlashes(output.replace(/(?<=[^\\/:])[\\/]+$/, ''))
  const folder = { label, path: realPath(resolve(cwd, label)) }
  if (!existsSync(folder.path) || statSync(folder.path).isDirectory()) return folder
  throw new MachsealError('usage', 'The output is not a folder', { path: folder.label, hint })
}

/** True for a symlink that Windows cannot hold, such as a disk image's link to /Applications. */
function isForeignLink(entry: Entry): boolean {
  return entry.kind === 'symlink' && !canHoldLink(entry.target)
}

/** The tree without what a folder on disk cannot, or must not, be given. */
function writable(tree: Tree): Tree {
  const tame = (entry: Entry): Entry =>
    entry.mode & setIdBits ? { ...entry, mode: entry.mode & ~setIdBits } : entry
  const listings = new Map<string, ReadonlyMap<string, Entry>>()
  return {
    list(directory) {
      const listing =
        listings.get(directory) ??
        new Map(
          [...tree.list(directory)]
            .filter(([, entry]) => entry.kind !== 'special' && !isForeignLink(entry))
            .map(([name, entry]) => [name, tame(entry)]),
        )
      listings.set(directory, listing)
      return listing
    },
  }
}

function omissionsOf(entry: Entry): string[] {
  if (entry.kind === 'special') return ['Devices, pipes and sockets are not written']
  if (isForeignLink(entry)) return ['Symlinks that Windows would change are not written']
  // A signature takes several attributes. They are reported once, and apart from the others, since
  // their loss breaks something.
  const attributes = [...(entry.attributes?.keys() ?? [])].map((name) =>
    name.startsWith('com.apple.cs.')
      ? 'Signatures kept in extended attributes are not written, so those files come out unsigned'
      : 'Extended attributes and resource forks are not written',
  )
  const setId = entry.mode & setIdBits ? ['Setuid and setgid bits are not set'] : []
  const losesMode = onWindows && entry.kind === 'file' && entry.mode & 0o111
  const mode = losesMode ? ['Windows keeps no execute permissions'] : []
  return [...new Set(attributes), ...setId, ...mode]
}

/** One line for each kind of thing that is left out. */
function omissionsIn(tree: Tree): string[] {
  const found = new Map<string, { first: string; more: number }>()
  for (const [path, entry] of walk(tree)) {
    for (const omission of omissionsOf(entry)) {
      const earlier = found.get(omission)
      if (earlier) earlier.more++
      else found.set(omission, { first: path, more: 0 })
    }
  }
  return [...found].map(
    ([omission, { first, more }]) => `${omission}: ${first}${more > 0 ? ` and ${more} more` : ''}`,
  )
}

export async function extract(
  paths: readonly string[],
  options: ExtractOptions,
  context: Context,
): Promise<Result> {
  const input = await findOnlyInput(paths, context)
  const output = outputFolder(options, context.cwd)
  const source = diskTree(input.path)
  async function unpack(staging: Staging): Promise<string[]> {
    context.report({ type: 'step', message: `Reading ${input.label}` })
    const { tree, unread } = await inFile(input.label, () => openToExtract(source, context))
    const omissions = [...(unread ? [unread] : []), ...omissionsIn(tree)]
    context.report({ type: 'step', message: `Writing ${output.label}` })
    await staging.prepareAdditions(writable(tree))
    assertUnchanged(source)
    staging.commit()
    return omissions
  }
  const omissions = await withStaging(output.path, context.signal, unpack, 'inside')
  // Staging takes away a folder that it made, if the container had nothing to put in it.
  withIo('write', output.label, () => makeFolder(output.path))
  const findings = omissions.map((message) => finding('not-extracted', input.label, message))
  return { ok: true, findings, outputs: [output.label] }
}
