// Signatures that are stored outside the code: in a detached file, or as separate components.
//
// A detached signature follows signerutils.cpp and detachedrep.cpp. For Mach-O it is a SuperBlob
// 0xfade0cc1 of ordinary signatures by CPU type, and type 0 holds the bundle's seal. For other code
// it is one ordinary signature that also holds the seal.

import { asBuffer } from '../../core/bytes.js'
import { damaged, MachsealError } from '../../core/error.js'
import type { Cpu } from '../macho/platform.js'
import {
  type Blobs,
  CSMAGIC_BLOBWRAPPER,
  CSMAGIC_EMBEDDED_SIGNATURE,
  decodeSuperBlob,
  encodeSuperBlob,
  slots,
  unwrapBlob,
  wrapBlob,
} from './blob.js'

const CSMAGIC_DETACHED_SIGNATURE = 0xfade0cc1
const CSSLOT_IDENTIFICATION = 0x10001
const shared = 0

/** Signatures by CPU type. */
export type DetachedSignature = ReadonlyMap<number, Blobs>

interface DetachedPart {
  readonly cpu?: Cpu
  readonly blobs: Blobs
  /** The key by which a Mac's database of detached signatures finds the code. */
  readonly identification: Uint8Array
}

export function encodeDetached(parts: readonly DetachedPart[], seal?: Uint8Array): Buffer {
  const common = new Map(seal && [[slots.resources, wrapBlob(CSMAGIC_BLOBWRAPPER, seal)]])
  const byCpu = new Map<number, Buffer>([[shared, encodeSuperBlob(common)]])
  for (const { cpu, blobs, identification } of parts) {
    const own = new Map(blobs)
    own.set(CSSLOT_IDENTIFICATION, wrapBlob(CSMAGIC_BLOBWRAPPER, identification))
    if (!cpu) return encodeSuperBlob(new Map([...common, ...own]))
    if (byCpu.has(cpu.cpuType)) {
      throw new MachsealError('unsupported', 'A detached signature holds one slice of each CPU', {
        hint: 'Embed the signature instead.',
      })
    }
    byCpu.set(cpu.cpuType, encodeSuperBlob(own))
  }
  return encodeSuperBlob(byCpu, CSMAGIC_DETACHED_SIGNATURE)
}

export function decodeDetached(bytes: Buffer): DetachedSignature {
  if (bytes.length >= 4 && bytes.readUInt32BE(0) === CSMAGIC_EMBEDDED_SIGNATURE) {
    return new Map([[shared, decodeSuperBlob(bytes)]])
  }
  const byCpu = decodeSuperBlob(bytes, CSMAGIC_DETACHED_SIGNATURE)
  return new Map([...byCpu].map(([cpuType, blob]) => [cpuType, decodeSuperBlob(blob)]))
}

export function detachedBlobs(detached: DetachedSignature, cpu: Cpu | undefined): Blobs {
  const blobs = detached.get(cpu?.cpuType ?? shared) ?? detached.get(shared)
  if (blobs?.has(slots.codeDirectory)) return blobs
  throw damaged('The detached signature has no part for this code')
}

export function detachedSeal(detached: DetachedSignature): Buffer | undefined {
  const blob = detached.get(shared)?.get(slots.resources)
  return blob && unwrapBlob(CSMAGIC_BLOBWRAPPER, blob)
}

// Code that is not Mach-O has no room for a signature, so each blob is stored as a named component:
// a file in the bundle's _CodeSignature, or an extended attribute `com.apple.cs.NAME`.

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
