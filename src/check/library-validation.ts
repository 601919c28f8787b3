// A process with library validation loads only code of its own team, or of macOS.

import { codeFlags } from '../formats/signature/code-directory.js'
import type { Claims } from '../kinds/description.js'
import { disableLibraryValidation } from '../kinds/macho/engines.js'
import { grants, isHardened } from './scene.js'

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
): { message: string; hint?: string } | undefined {
  if (!library || !validatesLibraries(host) || library.signer?.kind === 'other-apple') return
  const [ours, theirs] = [believedTeam(host), believedTeam(library)]
  if (ours === undefined) {
    return {
      message: `${host.identifier} validates its libraries, and has no team that macOS believes`,
      hint: `Only a certificate from Apple gives code a team, so signing both alike does not help. Use a Developer ID, or sign with \`--flags none\`, or give the executable ${disableLibraryValidation}.`,
    }
  }
  if (ours === theirs) return undefined
  return {
    message: `Its team is ${theirs ?? 'not set'}, so ${host.identifier}, of ${ours}, cannot load it`,
  }
}
