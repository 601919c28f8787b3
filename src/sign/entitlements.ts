// The entitlements that an executable gets when none are given.

import type { Signer } from '../core/certificate.js'
import { type Entitlements, entitlementsOf } from '../formats/plist/entitlements.js'
import type { Signable } from '../kinds/code.js'
import { runtimeOf } from '../kinds/macho/engines.js'
import { debugEntitlement, restrictedEntitlements } from '../kinds/macho/entitlement-kinds.js'

/** The old ones, less what cannot ship, plus what a hardened engine needs in order to start. */
export function entitlementsToShip(
  code: Signable,
  kept: Entitlements | undefined,
  { signer, hardened }: { readonly signer?: Signer; readonly hardened: boolean },
  explain: (reason: string) => void,
): Entitlements | undefined {
  const values = new Map(kept?.values)
  const drop = (keys: readonly string[], why: string): void => {
    const present = keys.filter((key) => values.delete(key))
    if (present.length > 0) explain(`Dropped ${present.join(', ')}: ${why}`)
  }
  if (signer?.kind === 'developer-id-application') {
    drop([debugEntitlement, 'get-task-allow'], 'the notary refuses debuggable code')
  }
  if (signer?.kind === 'distribution') drop([debugEntitlement], 'the store refuses debuggable code')
  if (code.kind !== 'bundle') {
    drop(restrictedEntitlements(values), 'a bare tool has no place for the profile that it takes')
  }
  const remaining = values.size
  const runtime = hardened ? runtimeOf(code) : undefined
  // An author who has granted JIT has thought about the rest.
  const lacking = runtime && !values.has(runtime.needs[0] ?? '') ? runtime.needs : []
  const added = lacking.filter((key) => !values.has(key))
  for (const key of added) values.set(key, true)
  if (added.length > 0)
    explain(`Added ${added.join(', ')}, which ${runtime?.name} needs in order to start`)
  if (added.length === 0 && remaining === (kept?.values.size ?? 0)) return kept
  return values.size > 0 ? entitlementsOf(values) : undefined
}
