// What lies at an output already. Only an earlier result is ever replaced.

import { toHex } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { digestSource } from '../core/digest.js'
import { defectOf } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import type { Entry } from '../core/tree.js'
import { entryAt, fileAt, joinPath, nameOf, pathBelow, walk } from '../core/tree.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { stringAt } from '../formats/plist/value.js'
import { sealName, signatureFolder, ticketName } from '../formats/seal/rules.js'
import { isBundleFolder } from '../kinds/bundle/detection.js'
import { type Layout, readLayout } from '../kinds/bundle/layout.js'
import { type Code, topItems } from '../kinds/code.js'
import { type PackedFile, UnpackBudget } from '../kinds/container.js'
import { mayBeCode, openCode } from '../kinds/discover.js'
import type { TreeItem } from '../kinds/item.js'
import type { Kind } from '../kinds/kind.js'
import { canHoldTicket, stapledTicket } from '../kinds/stored-signature.js'
import { claimedType, kindOfFile } from '../kinds/table.js'
import { diskTree } from '../system/disk-tree.js'
import { withIo } from '../system/files.js'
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
    phrase`Remove it, or choose another ${flag('output')}. One that ends in / is a folder to write into.`,
  )
}

/** `input` is what the result is made from. The caller has made sure that the two lie apart. */
export function requireReplaceable(target: Target, input: TreeItem, bundleId?: string): void {
  const { output, format } = target
  const old = itemAt(output)
  if (!old) return
  if (!format && target.input.build?.parts && output.label === target.input.label)
    requireSameApp(old, input, output)
  const inputFile = fileAt(input.tree, input.name)
  if (format || inputFile) {
    const ofFormat = format && claimedType(`.${format}`)?.kind
    requireFileOfKind(old, ofFormat ?? (inputFile && kindOfFile(inputFile.content)), output)
  } else if (entryAt(old.tree, old.name)?.kind !== 'directory') {
    refuseUnrelated(output, 'it is a file, and the result is a folder')
  } else if (!isEarlierBundle(old, input, bundleId)) {
    const lost = firstLostPath(old, input)
    if (lost !== undefined) refuseUnrelated(output, `it holds ${lost}, which the result does not`)
  }
}

/** For a place that the user has not named. An app that lies there may be anybody's. */
function requireSameApp(old: TreeItem, made: TreeItem, output: Location): void {
  const [was, is] = [old, made].map((item) => {
    const layout = layoutOf(item)
    const program = layout && fileAt(item.tree, layout.executable)?.content
    const slices = program && isMachOCode(program) ? parseMachO(program).slices : []
    const id = layout && stringAt(layout.info, 'CFBundleIdentifier')
    const seal = layout && fileAt(item.tree, `${layout.root}/${signatureFolder}/${sealName}`)
    return { id, isSealed: seal !== undefined, archs: slices.map(({ arch }) => arch) }
  })
  if (was?.id !== is?.id) refuseUnrelated(output, `its identifier is ${was?.id ?? 'missing'}`)
  const lost = was?.archs.find((arch) => !is?.archs.includes(arch))
  if (lost) refuseUnrelated(output, `it has ${lost} code, which the result has not`)
  // An app that nobody has signed may be one that the user keeps by hand.
  const lostPath = was?.isSealed ? undefined : firstLostPath(old, made)
  if (lostPath) refuseUnrelated(output, `it holds ${lostPath}, which the result does not`)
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
  if (oldKind?.codeKind !== kind?.codeKind && entry.content.size > 0 && !isDamaged)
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

/**
 * A folder of sources can have a bundle's name and an Info.plist, but neither a seal nor a program.
 * A signed bundle with another identifier is taken for an earlier build of the input, unless it has
 * a stapled ticket: it may then be the release of another product.
 */
function isEarlierBundle(old: TreeItem, input: TreeItem, bundleId: string | undefined): boolean {
  const [was, is] = [layoutOf(old), layoutOf(input)]
  if (!was || !is) return false
  const isSealed = fileAt(old.tree, `${was.root}/${signatureFolder}/${sealName}`) !== undefined
  const [oldId, newId] = [was, is].map(({ info }) => stringAt(info, 'CFBundleIdentifier'))
  if (oldId !== newId && oldId !== bundleId)
    return isSealed && !fileAt(old.tree, `${was.root}/${ticketName}`)
  const program = fileAt(old.tree, was.executable)
  return isSealed || (program !== undefined && isMachOCode(program.content))
}

/** A distributable is named for its input, so another zip can have its name by chance. */
export async function requireRelatedArchive(
  output: Location,
  name: string,
  context: Context,
): Promise<void> {
  const old = itemAt(output)
  const content = old && fileAt(old.tree, old.name)?.content
  const kind = content && kindOfFile(content)
  if (!content || kind?.codeKind !== 'archive') return
  let stranger: string | undefined
  let isRelated = false
  // An archive in which nothing is wanted is only listed, and not unpacked.
  const wants = (entry: PackedFile): boolean => {
    isRelated ||= pathBelow(name, entry.path) !== undefined || mayBeCode(entry)
    stranger ??= entry.path
    return false
  }
  const budget = new UnpackBudget()
  budget.admit(content.size)
  await kind.open(content, context, { name, budget, wants }).catch(defectOf)
  if (stranger !== undefined && !isRelated)
    refuseUnrelated(output, `it holds ${stranger}, and no code`)
}

/**
 * The first file in which `signed` is plainly not made from `input`. Containers are passed over,
 * and programs are compared by the UUID that the linker gave them.
 */
export async function firstDifference(
  signed: TreeItem,
  input: TreeItem,
  signal: AbortSignal,
): Promise<string | undefined> {
  const identityOf = async (entry: Entry | undefined): Promise<string | undefined> => {
    if (entry?.kind !== 'file') return entry?.kind === 'symlink' ? entry.target : entry?.kind
    if (isMachOCode(entry.content))
      return parseMachO(entry.content)
        .slices.map(({ arch, uuid }) => `${arch} ${uuid && toHex(uuid)}`)
        .sort()
        .join()
    return (
      kindOfFile(entry.content)?.name ??
      toHex((await digestSource(entry.content, ['sha256'], signal))[0])
    )
  }
  const paths = [input.name, ...Array.from(walk(input.tree, input.name), ([path]) => path)]
  for (const path of paths) {
    const below = pathBelow(input.name, path) ?? path
    // Signing can give a bundle another identifier.
    if (addedPaths.test(below) || nameOf(below) === 'Info.plist') continue
    const [ours, theirs] = [
      entryAt(input.tree, path),
      entryAt(signed.tree, joinPath(signed.name, below)),
    ]
    if ((await identityOf(ours)) !== (await identityOf(theirs))) return below || input.name
  }
  return firstLostPath(signed, input)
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

/** Who signed each item at the place: a rehearsal, some other certificate, or nobody with one. */
async function signedByAt(
  output: Location,
  verifyOptions: VerifyOptions,
  context: Context,
): Promise<('rehearsal' | 'certificate' | 'nobody')[] | undefined> {
  const { codes } = (await codeAt(output, context)) ?? {}
  if (!codes) return undefined
  const examinations = await examineAll(
    topItems(codes),
    { ...verifyOptions, depth: 'signature' },
    context,
  )
  return examinations.map(({ parts: [part] }) => {
    const leaf = part?.claims?.signer?.chain[0]
    if (!leaf) return 'nobody'
    return leaf.subject.O === rehearsalOrganization ? 'rehearsal' : 'certificate'
  })
}

/** True if the place is empty, or holds only what a rehearsal has signed. */
export async function isFreeForRehearsal(
  output: Location,
  verifyOptions: VerifyOptions,
  context: Context,
): Promise<boolean> {
  const signers = await signedByAt(output, verifyOptions, context)
  return !signers || (signers.length > 0 && signers.every((signer) => signer === 'rehearsal'))
}

/**
 * For a command that runs for real during a rehearsal, because it only makes a new file. It may
 * replace what it made the last time, which no certificate has signed.
 */
export async function requireNoRealResult(
  target: Target,
  verifyOptions: VerifyOptions,
  context: Context,
): Promise<void> {
  const { input, output } = target
  const isReal =
    input.path === output.path ||
    (await signedByAt(output, verifyOptions, context))?.includes('certificate')
  if (!isReal) return
  refuseOutput(
    output,
    'A rehearsal never replaces a real result',
    phrase`Choose another ${flag('output')}, or remove this one.`,
  )
}
