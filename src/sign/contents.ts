// Whether the code inside a container can be signed, and what rebuilding the container costs.

import { defectOf, MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { flag, phrase, type Text } from '../core/phrase.js'
import { fileAt } from '../core/tree.js'
import type { Archive, Code, Signable, SignedContainer } from '../kinds/code.js'
import { signatureStoreOf } from '../kinds/stored-signature.js'
import { unsupportedCompression } from '../kinds/tar/kind.js'
import { archiveSignatureFiles, requireNoArchiveSignature } from '../kinds/zip/manifests.js'
import {
  type Keyring,
  optionsForContents,
  type SigningKey,
  type SigningOptions,
} from './options.js'
import { allSteps, type Step } from './step.js'

/** Someone with only an Installer certificate can still sign the outside of a package. */
export async function missingKeyFindings(
  { label }: SignedContainer,
  keyring: Keyring,
): Promise<Finding[]> {
  const problem = await keyProblem(keyring.forCode())
  if (problem === undefined) return []
  return [
    finding('unfit-contents', label, phrase`The code inside cannot be signed. ${problem}`, {
      hint: phrase`Give a Developer ID Application certificate too, with ${flag('certificate')}.`,
    }),
  ]
}

/**
 * Why a disk image or package inside an app will not be signed. The app itself can still be signed
 * around it.
 */
export async function whyNotSignable(
  code: SignedContainer,
  codeKey: SigningKey | undefined,
  keyring: Keyring,
): Promise<string | undefined> {
  if (!codeKey) return 'An ad hoc signature is not worth building it again'
  return signatureStoreOf(code).purpose === 'package'
    ? (await keyProblem(keyring.forPackages()))?.toString()
    : undefined
}

async function keyProblem(opening: Promise<unknown>): Promise<Text | undefined> {
  try {
    await opening
    return undefined
  } catch (thrown) {
    const { code, wording } = defectOf(thrown)
    if (code !== 'no-identity' && code !== 'unfit-certificate') throw thrown
    return wording.message
  }
}

/**
 * Code that needs no new signature stays as it is, so the options for it are ignored with a
 * warning.
 */
export function unusedOptionFindings({ label }: Code, options: SigningOptions): Finding[] {
  const unused = optionsForContents.filter((name) => options.general[name] !== undefined)
  if (options.shallow || unused.length === 0) return []
  const names = unused
    .map((name) => phrase`${flag(name === 'digests' ? 'digest' : name)}`)
    .reduce((list, name) => phrase`${list}, ${name}`)
  const message = phrase`It is fit to ship and stays as it is, without the given ${names}`
  return [finding('ignored-options', label, message)]
}

export function rebuildFindings({ label, container }: SignedContainer): Finding[] {
  const losses = container?.losses ?? []
  const serious = losses.find(({ matters }) => matters)
  if (!serious) return losses.map(({ message }) => finding('container-rebuilt', label, message))
  throw new MachsealError(
    'unsupported',
    `Signing the code inside takes a rebuild, which would lose something. ${serious.message}`,
    {
      hint: phrase`Sign the code before it is packed, or sign only the outside with ${flag('shallow')}.`,
    },
  )
}

/**
 * Fails if the contents could not be opened. If they are only in a format that we do not read,
 * `shallow` makes that a warning.
 */
export function requireOpened({ unopened }: SignedContainer, shallow: boolean): Finding[] {
  if (!unopened) return []
  const { code, path = '' } = unopened
  const { message } = unopened.wording
  if (code !== 'unsupported') throw unopened
  if (shallow) return [finding('unreadable-archive', path, message)]
  throw new MachsealError(code, message, {
    path,
    hint: phrase`${unopened.wording.hint ?? ''} To sign only the outside, use ${flag('shallow')}.`,
  })
}

/** Refuses steps that would break the archive's own signature, unless the user gives that up. */
export function unsignFindings(
  { container, label }: Archive,
  steps: readonly Step[],
  { unsignArchives }: SigningOptions,
): Finding[] {
  if (!allSteps(steps).some(({ action }) => action === 'sign')) return []
  if (!unsignArchives) requireNoArchiveSignature(container.tree, label)
  const files = archiveSignatureFiles(container.tree).join(', ')
  return files ? [finding('archive-unsigned', label, `Its own signature is removed: ${files}`)] : []
}

export function notCode({ label, tree, path }: Code, hint: string): MachsealError {
  const content = fileAt(tree, path)?.content
  const compressed = content && unsupportedCompression(content, label)
  if (compressed) return compressed
  const message = 'This is not Mach-O code, nor an archive that holds any'
  return new MachsealError('no-code', message, { path: label, hint })
}

// What is particular to an .ipa: a zip that holds Payload/Name.app.

const LC_ENCRYPTION_INFO = 0x21
const LC_ENCRYPTION_INFO_64 = 0x2c
const cryptidOffset = 16

/** SwiftSupport and its like hold Apple's own libraries, which the store wants as Apple signed them. */
export function codeBesidePayload({ children }: Archive): Code[] {
  const isIpa = children.some(({ path }) => /^Payload\/[^/]+\.app$/.test(path))
  return isIpa ? children.filter(({ path }) => !path.startsWith('Payload/')) : []
}

export function requireUnencrypted({ machO }: Signable): void {
  const isEncrypted = machO?.slices
    .flatMap(({ commands }) => commands)
    .filter(({ type }) => type === LC_ENCRYPTION_INFO || type === LC_ENCRYPTION_INFO_64)
    .some(({ fields }) => fields.u32(cryptidOffset) !== 0)
  if (!isEncrypted) return
  const message = 'The App Store has encrypted this code, so it cannot run under another signature'
  throw new MachsealError('unsupported', message, {
    hint: 'Sign the build that Xcode exported, not a download from the store.',
  })
}
