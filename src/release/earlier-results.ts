// What lies at an output already. Only an earlier result is ever replaced.

import type { Context } from '../core/context.js'
import { defectOf } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import { entryAt, fileAt, joinPath, nameOf, pathBelow, walk } from '../core/tree.js'
import { isMachOCode } from '../formats/macho/macho.js'
import { stringAt } from '../formats/plist/value.js'
import { sealName, signatureFolder } from '../formats/seal/rules.js'
import { isBundleFolder } from '../kinds/bundle/detection.js'
import { type Layout, readLayout } from '../kinds/bundle/layout.js'
import { type Code, topItems } from '../kinds/code.js'
import { openCode } from '../kinds/discover.js'
import type { TreeItem } from '../kinds/item.js'
import type { Kind } from '../kinds/kind.js'
import { canHoldTicket, stapledTicket } from '../kinds/stored-signature.js'
import { claimedType, kindOfFile } from '../kinds/table.js'
import { diskTree } from '../system/disk-tree.js'
import { withIo } from '../system/io-error.js'
import { statOf } from '../system/staging/disk.js'
import { examineAll } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/signature.js'
import { type Location, pendingSuffix } from './inputs.js'
import { refuseOutput, type Target } from './outputs.js'

/** What is at the output now, if anything. */
function itemAt(output: Location): TreeItem | undefined {
  const stats = withIo('write', output.label, () => statOf(output.path))
  if (stats?.isSymbolicLink()) {
    refuseOutput(
      output,
      'The output is a symlink, and neither it nor what it points to is replaced',
      phrase`Remove the link, or choose another ${flag('output')}.`,
    )
  }
  const tree = stats && diskTree(output.path)
  return tree && { tree, name: tree.name }
}

function refuseUnrelated(output: Location, reason: string): never {
  refuseOutput(
    output,
    `This is no earlier result, so it is not replaced: ${reason}`,
    phrase`Remove it, or choose another ${flag('output')}. To write into a folder, end ${flag('output')} with /.`,
  )
}

/** `input` is what the result is made from. The caller has made sure that the two lie apart. */
export function requireReplaceable({ output, format }: Target, input: TreeItem): void {
  const old = itemAt(output)
  if (!old) return
  const inputFile = fileAt(input.tree, input.name)
  if (format || inputFile) {
    const ofFormat = format && claimedType(`.${format}`)?.kind
    requireFileOfKind(old, ofFormat ?? (inputFile && kindOfFile(inputFile.content)), output)
  } else if (entryAt(old.tree, old.name)?.kind !== 'directory') {
    refuseUnrelated(output, 'it is a file, and the result is a folder')
  } else if (!isEarlierBundle(old, input)) {
    const lost = firstLostPath(old, input)
    if (lost !== undefined) refuseUnrelated(output, `it holds ${lost}, which the result does not`)
  }
}

/** For a part of a signature, which can look like anything except code or a container. */
export function requireNoCodeAt(output: Location): void {
  const old = itemAt(output)
  if (old) requireFileOfKind(old, undefined, output)
}

function requireFileOfKind(old: TreeItem, kind: Kind | undefined, output: Location): void {
  const entry = entryAt(old.tree, old.name)
  // Staging refuses a device with words of its own.
  if (entry?.kind === 'special') return
  if (entry?.kind !== 'file')
    refuseOutput(output, 'The result is a file, and cannot replace this folder')
  const oldKind = kindOfFile(entry.content)
  // `mktemp` leaves an empty file, and a download that was cut short is known only by its name.
  const isDamaged = !oldKind && claimedType(old.name)?.kind === kind
  if (oldKind?.item !== kind?.item && entry.content.size > 0 && !isDamaged)
    refuseUnrelated(output, 'it is another kind of file than the result')
}

function layoutOf({ tree, name }: TreeItem): Layout | undefined {
  try {
    return isBundleFolder({ tree, path: name }) ? readLayout(tree, name, name) : undefined
  } catch (error) {
    defectOf(error)
    return undefined
  }
}

/** A folder of sources can have a bundle's name and an Info.plist, but neither a seal nor a program. */
function isEarlierBundle(old: TreeItem, input: TreeItem): boolean {
  const [was, is] = [layoutOf(old), layoutOf(input)]
  if (!was || !is) return false
  if (fileAt(old.tree, `${was.root}/${signatureFolder}/${sealName}`)) return true
  const program = fileAt(old.tree, was.executable)
  const [oldId, newId] = [was, is].map(({ info }) => stringAt(info, 'CFBundleIdentifier'))
  return oldId === newId && program !== undefined && isMachOCode(program.content)
}

/** The input lacks these, but signing and stapling add them to the result. */
const addedPaths =
  /(^|\/)(_CodeSignature(\/[^/]+)?|Contents\/CodeResources|embedded\.(provisionprofile|mobileprovision))$/

function firstLostPath(old: TreeItem, input: TreeItem): string | undefined {
  for (const [path] of walk(old.tree, old.name)) {
    const below = pathBelow(old.name, path) ?? path
    const isKept = entryAt(input.tree, joinPath(input.name, below)) || addedPaths.test(below)
    if (!isKept && nameOf(below) !== '.DS_Store') return below
  }
  return undefined
}

/** The code at a place that may hold anything. Undefined if there is nothing at all. */
export async function codeAt(
  { path, label }: Location,
  context: Context,
): Promise<(TreeItem & { readonly codes: readonly Code[] }) | undefined> {
  if (!withIo('read', label, () => statOf(path))) return undefined
  const tree = diskTree(path, (_, name) => name.endsWith(pendingSuffix))
  const codes = await openCode({ tree, path: tree.name, label }, context, 'outsides')
  return { tree, name: tree.name, codes }
}

/**
 * True if the place holds a finished release. A tool has no room for a ticket, so where the place
 * is not the input, any tool there may be one.
 */
export async function holdsRelease(target: Target, context: Context): Promise<boolean> {
  const isInput = target.input.path === target.output.path
  for (const item of topItems((await codeAt(target.output, context))?.codes ?? [])) {
    if (!canHoldTicket(item)) {
      if (!isInput && item.kind !== 'file') return true
    } else if (await stapledTicket(item).catch((error: unknown) => void defectOf(error)))
      return true
  }
  return false
}

/** The organization in the certificates of a rehearsal, by which its results are recognised. */
export const rehearsalOrganization = 'machseal release --rehearse, not for distribution'

/** True if something lies at the place that no rehearsal has signed. */
export async function holdsRealResult(
  output: Location,
  verifying: VerifyOptions,
  context: Context,
): Promise<boolean> {
  const { codes } = (await codeAt(output, context)) ?? {}
  if (!codes) return false
  const examinations = await examineAll(
    topItems(codes),
    { ...verifying, depth: 'signature' },
    context,
  )
  return !examinations.some(({ parts }) =>
    parts.some(({ claims }) => claims?.signer?.chain[0]?.subject.O === rehearsalOrganization),
  )
}

/** For a command that goes on for real during a rehearsal, because it only makes a new file. */
export async function requireNoRealResult(
  output: Location,
  verifying: VerifyOptions,
  context: Context,
): Promise<void> {
  if (!(await holdsRealResult(output, verifying, context))) return
  refuseOutput(
    output,
    'A rehearsal never replaces a real result',
    phrase`Choose another ${flag('output')}, or remove this one.`,
  )
}
