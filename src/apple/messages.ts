// Translates between the notary's messages and our finding codes, in both directions.
import type { Finding } from '../core/finding.js'
import { type FindingCode, findingKinds } from '../core/finding-kinds.js'

interface Wording {
  /** Apple's message. A `*` stands for a path. */
  readonly text: string
  /** The findings that cause this message. A message in a log is reported as the first of them. */
  readonly codes: readonly [FindingCode, ...FindingCode[]]
  /** Replaces the finding's usual hint, where that is not enough. */
  readonly hint?: string
  /** If set, the notary gives this message only for files whose names match. */
  readonly names?: RegExp
}

export const wordings: readonly Wording[] = [
  { text: 'The binary is not signed.', codes: ['unsigned'] },
  {
    text: 'The signature of the binary is invalid.',
    codes: ['invalid-signature', 'file-added', 'file-modified', 'file-missing', 'bad-layout'],
    hint: 'Apple names the main executable for any fault in a bundle: `machseal verify` names the file.',
  },
  {
    text: 'The binary is not signed with a valid Developer ID certificate.',
    codes: ['not-developer-id', 'no-kext-certificate'],
  },
  { text: 'The signature does not include a secure timestamp.', codes: ['no-timestamp'] },
  {
    text: 'The executable does not have the hardened runtime enabled.',
    codes: ['no-hardened-runtime'],
  },
  {
    text: 'The executable requests the com.apple.security.get-task-allow entitlement.',
    codes: ['debug-entitlement'],
  },
  { text: 'The binary uses an SDK older than the 10.9 SDK.', codes: ['old-sdk'] },
  { text: 'The signature algorithm used is too weak.', codes: ['weak-digest'] },
  { text: 'Embedded entitlements are invalid: *', codes: ['bad-entitlements'] },
  {
    text: 'Package * has no signed executables or bundles. No tickets can be generated.',
    codes: ['no-code'],
  },
  { text: 'gunzip: *: not in gzip format', codes: ['wrong-extension'], names: /\.t?gz$/i },
  {
    text: 'The archive at * could not be unpacked.',
    codes: ['unreadable-archive', 'wrong-extension'],
    hint: 'If it is neither damaged nor encrypted, submit it again: the notary has said this in error.',
  },
  { text: 'The contents of the package * could not be extracted', codes: ['bad-package'] },
  { text: 'Team is not yet configured for notarization.', codes: ['notary-account'] },
]

/** What a Mac says, at launch or to `spctl`, of code that the notary has accepted. */
export const macWordings: Readonly<Partial<Record<FindingCode, string>>> = {
  'library-validation': 'not valid for use in process',
  'code-in-asar': 'not valid for use in process',
  'missing-library': 'Library not loaded',
  'relative-import': 'relative path not allowed in hardened program',
  'unsigned-image': 'no usable signature',
}

/**
 * The finding for a message of Apple's. Apple sometimes appends text, so only the start must match.
 */
export function meaningOf(message: string): { code: FindingCode; hint?: string } {
  const wording = wordings.find(({ text }) => {
    const [before = '', after = ''] = text.split('*')
    return message.startsWith(before) && message.includes(after, before.length)
  })
  return { code: wording?.codes[0] ?? 'notary-issue', hint: wording?.hint }
}

function notaryWordingOf({ code, path }: Finding): string | undefined {
  const wording = wordings.find(
    ({ codes, names }) => codes.includes(code) && names?.test(path) !== false,
  )
  return wording?.text.replace('*', () => (code === 'bad-entitlements' ? '…' : path))
}

/** The notary's message for a finding, or the finding's own if the notary has none. */
export function wordingOf(found: Finding): string {
  return notaryWordingOf(found) ?? found.message
}

/**
 * What the notary or a Mac would say about a finding. A finding whose severity was lowered is only
 * a guess, so no message of the notary is claimed for it.
 */
export function appleMessageOf(found: Finding): string | undefined {
  const isGuess = found.severity !== findingKinds[found.code].severity
  return macWordings[found.code] ?? (isGuess ? undefined : notaryWordingOf(found))
}
