// What the notary accepts, and macOS then kills at launch or denies later.

import { type Finding, finding } from '../core/finding.js'
import { phrase, quotedFlag, type Text } from '../core/phrase.js'
import { familyOf } from '../formats/macho/platform.js'
import { codeFlags } from '../formats/signature/code-directory.js'
import { mendedMode } from '../kinds/bundle/program.js'
import { executablePath, isExecutable, placeAt } from '../kinds/code.js'
import type { Claims } from '../kinds/description.js'
import { disableLibraryValidation } from '../kinds/macho/entitlements.js'
import { type CheckedCode, grants, isHardened, isInPackage } from './rule.js'

export function modeFindings({ code, plan }: Pick<CheckedCode, 'code' | 'plan'>): Finding[] {
  if (plan?.mode !== undefined || mendedMode(code) === undefined) return []
  const { label } = placeAt(code, executablePath(code))
  // A loose tool may be made executable by whatever installs it.
  const severity = code.kind === 'bundle' ? 'error' : 'warning'
  return [finding('not-executable', label, 'It has lost its execute permission', { severity })]
}

/** The kernel takes hashes of 4 KiB, or of its own page size (cs_validate_codedirectory). */
export function pageSizeFindings({ code, parts }: CheckedCode): Finding[] {
  return parts.flatMap(({ slice, claims }) => {
    const size = claims?.pageSize
    if (!slice || size === undefined || size === 4096) return []
    if (size === 16384 && familyOf(slice).startsWith('arm64')) return []
    const message = size ? `It is hashed in pages of ${size} bytes` : 'It is hashed as one page'
    return [finding('bad-page-size', code.label, message, { arch: slice.arch })]
  })
}

export function bareToolFindings(subject: CheckedCode): Finding[] {
  const { code, holders } = subject
  const isBare = code.kind === 'mach-o' && !holders.some(({ kind }) => kind === 'bundle')
  if (!isBare || !isExecutable(code) || isInPackage(subject)) return []
  return [finding('bare-tool', code.label, 'Gatekeeper blocks it if it is opened from the Finder')]
}

export function validatesLibraries(claims: Claims | undefined): claims is Claims {
  if (!claims || grants(claims, disableLibraryValidation)) return false
  return (claims.flags & codeFlags['library-validation']) !== 0 || isHardened(claims)
}

/** Anyone can write a team into a signature. macOS believes it only under Apple's certificate. */
export function believedTeam({ signer, teamId }: Claims): string | undefined {
  return signer && signer.kind !== 'self-signed' ? teamId : undefined
}

/** Why `host` cannot load `library`, if it cannot. */
export function validationProblem(
  host: Claims | undefined,
  library: Claims | undefined,
): { message: string; hint?: Text } | undefined {
  if (!library || !validatesLibraries(host) || library.signer?.kind === 'other-apple') return
  const [ours, theirs] = [believedTeam(host), believedTeam(library)]
  if (ours === undefined) {
    return {
      message: `${host.identifier} validates its libraries, and has no team that macOS believes`,
      hint: phrase`Only a certificate from Apple gives code a team, so signing both alike does not help. Use a Developer ID, or sign with ${quotedFlag('flags', 'none')}, or give the executable ${disableLibraryValidation}.`,
    }
  }
  if (ours === theirs) return undefined
  return {
    message: `Its team is ${theirs ?? 'not set'}, so ${host.identifier}, of ${ours}, cannot load it`,
  }
}
