// What is not Mach-O has no room for a signature, so each blob is stored under a name: as a file in
// a bundle's _CodeSignature, or as an extended attribute `com.apple.cs.NAME`.
import { asBuffer } from '../../core/bytes.js'
import { type Blobs, CSMAGIC_BLOBWRAPPER, slots, unwrapBlob, wrapBlob } from './blob.js'

export const attributePrefix = 'com.apple.cs.'

const componentSlots: ReadonlyMap<string, number> = new Map([
  ['CodeDirectory', slots.codeDirectory],
  ['CodeRequirements', slots.requirements],
  ['CodeEntitlements', slots.entitlements],
  ['CodeEntitlementDER', slots.derEntitlements],
  ['LaunchConstraintSelf', slots.launchConstraintSelf],
  ['LaunchConstraintParent', slots.launchConstraintParent],
  ['LaunchConstraintResponsible', slots.launchConstraintResponsible],
  ['LibraryConstraint', slots.libraryConstraint],
  ['CodeSignature', slots.cms],
  // Despite their names, these hold the other CodeDirectories.
  ...[1, 2, 3, 4, 5].map(
    (count) => [`CodeRequirements-${count}`, slots.firstAlternateDirectory + count - 1] as const,
  ),
])

export function componentSlot(name: string): number | undefined {
  return componentSlots.get(name)
}

export function blobsFromComponents(read: (name: string) => Uint8Array | undefined): Blobs {
  const blobs = new Map<number, Buffer>()
  for (const [name, slot] of componentSlots) {
    const bytes = read(name)
    if (!bytes) continue
    blobs.set(slot, slot === slots.cms ? wrapBlob(CSMAGIC_BLOBWRAPPER, bytes) : asBuffer(bytes))
  }
  return blobs
}

export function componentsFromBlobs(blobs: Blobs): Map<string, Buffer> {
  const components = new Map<string, Buffer>()
  for (const [name, slot] of componentSlots) {
    const blob = blobs.get(slot)
    if (!blob) continue
    components.set(name, slot === slots.cms ? unwrapBlob(CSMAGIC_BLOBWRAPPER, blob) : blob)
  }
  return components
}
