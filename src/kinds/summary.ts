import { toHex } from '../core/bytes.js'
import type { Item, ItemKind, SliceSummary } from '../core/result.js'
import { plistToJson } from '../formats/plist/value.js'
import { cdhashOf, codeFlags, flagNames } from '../formats/signature/code-directory.js'
import { type Code, childrenOf } from './code.js'
import type { Descriptions, Part } from './description.js'
import { canHoldTicket } from './ticket-place.js'

export function itemKindOf({ kind }: Code): ItemKind {
  return kind === 'unreadable' ? 'file' : kind
}

/** `stapled` holds the code that has a valid ticket. */
export function itemsOf(
  codes: readonly Code[],
  descriptions: Descriptions,
  stapled: ReadonlySet<Code> = new Set(),
  parent?: string,
): Item[] {
  return codes.flatMap((code) => [
    {
      path: code.label,
      kind: itemKindOf(code),
      slices: (descriptions.get(code) ?? []).map(summarize),
      parent,
      stapled: canHoldTicket(code) ? stapled.has(code) : undefined,
    },
    ...itemsOf(childrenOf(code), descriptions, stapled, code.label),
  ])
}

function summarize({ slice, claims, signature, ticketHash }: Part): SliceSummary {
  if (!claims) return { arch: slice?.arch }
  const { identifier, teamId, flags, entitlements, signer, timestamp } = claims
  return {
    arch: slice?.arch,
    identifier: identifier || undefined,
    teamId,
    cdhash: signature ? toHex(cdhashOf(signature.best)) : ticketHash && toHex(ticketHash.hash),
    flags: flagNames(flags),
    entitlements: entitlements && plistToJson(entitlements),
    signature: signer?.kind ?? (flags & codeFlags['linker-signed'] ? 'linker' : 'ad-hoc'),
    authorities: signer?.chain.map(({ subject }) => subject.CN ?? ''),
    timestamp: timestamp?.time?.toISOString(),
  }
}
