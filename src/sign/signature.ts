// Makes the signature of one slice, or of one file that is not Mach-O.

import { roundUp } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { Subject } from '../core/identity.js'
import { patchSource, type Source, sliceSource } from '../core/source.js'
import { withSlices } from '../formats/macho/macho.js'
import { codeLimitOf, signingExtent, withSignatureRoom } from '../formats/macho/signature-room.js'
import { embeddedInfoPlist, type Slice } from '../formats/macho/slice.js'
import { encodeRequirementSet } from '../formats/requirement/binary.js'
import {
  type Blobs,
  CSMAGIC_BLOBWRAPPER,
  CSMAGIC_EMBEDDED_DER_ENTITLEMENTS,
  CSMAGIC_EMBEDDED_ENTITLEMENTS,
  encodeSuperBlob,
  slots,
  superBlobHeaderSize,
  wrapBlob,
} from '../formats/signature/blob.js'
import {
  type DirectoryFields,
  encodeCodeDirectory,
  hashTypeOf,
  reservedDirectorySize,
} from '../formats/signature/code-directory.js'
import { directorySlot, parseSignature } from '../formats/signature/signature.js'
import type { Signable } from '../kinds/code.js'
import { claimsOf, type Part } from '../kinds/description.js'
import { signatureStoreOf, ticketHashOf } from '../kinds/stored-signature.js'
import { hashPages } from '../system/hashing.js'
import type { VerifyOptions } from '../verify/signature.js'
import { examineCms } from '../verify/signature.js'
import { defaultPageSize, execSegmentOf } from './defaults.js'
import type { SignatureSettings } from './settings.js'

export interface SignatureOptions extends VerifyOptions {
  readonly context: Context
}

/** One signature to be made. `hashed` holds the special slots that are hashed but not embedded. */
interface SignatureRequest {
  readonly label: string
  readonly settings: SignatureSettings
  readonly slice?: Slice
  readonly hashed: ReadonlyMap<number, Uint8Array>
}

/** What `codesign` reserves for the CMS blob, with or without a certificate. */
const usualCmsRoom = 18000
/** The signature value, the signed attributes and a timestamp with its own chain. */
const cmsBytesBesideChain = 10000

/** `content` is the new executable. It is absent where the signature is stored beside the code. */
export async function signExecutable(
  code: Signable,
  settings: SignatureSettings,
  bundleSlots: ReadonlyMap<number, Uint8Array> | undefined,
  options: SignatureOptions,
): Promise<{ parts: Part[]; content?: Source }> {
  const { label, machO, file } = code
  const { trailer } = signatureStoreOf(code)
  if (trailer) {
    // The old signature may be damaged, so the file is read as it would be with an empty one.
    const emptied = patchSource(
      file.content,
      trailer.patches(file.content, encodeSuperBlob(new Map())),
    )
    const { codeLimit, trailerForSigning } = trailer.locate(emptied)
    const request = {
      label,
      settings,
      hashed: new Map([[slots.diskImageTrailer, trailerForSigning]]),
    }
    const part = await makeSignature(request, sliceSource(file.content, 0, codeLimit), options)
    const patches = trailer.patches(file.content, encodeSuperBlob(part.signature.blobs))
    return { parts: [part], content: patchSource(file.content, patches) }
  }
  if (!machO) {
    const request = { label, settings, hashed: bundleSlots ?? new Map() }
    return { parts: [await makeSignature(request, file.content, options)] }
  }
  const signed = await Promise.all(
    machO.slices.map((slice) => {
      const info = bundleSlots ? undefined : embeddedInfoPlist(slice)
      const hashed = bundleSlots ?? new Map(info ? [[slots.infoPlist, info]] : [])
      return signSlice({ label, settings, slice, hashed }, slice, options)
    }),
  )
  const content = withSlices(
    machO,
    signed.map(({ slice }) => slice),
  )
  return { parts: signed.map(({ part }) => part), content }
}

async function signSlice(
  request: SignatureRequest,
  slice: Slice,
  options: SignatureOptions,
): Promise<{ part: Part; slice: Slice }> {
  if (request.settings.detached) {
    const code = sliceSource(slice.source, 0, signingExtent(slice))
    return { part: await makeSignature(request, code, options), slice }
  }
  const size = reservedSize(request, codeLimitOf(slice))
  const room = withSignatureRoom(slice, size)
  const part = await makeSignature(request, room.code, options)
  const superBlob = encodeSuperBlob(part.signature.blobs)
  if (superBlob.length > size) {
    throw new MachsealError(
      'unsupported',
      'The certificates and the timestamp are too large to embed',
      {
        hint: 'Use a shorter chain, or another timestamp server.',
        appleError: 'errSecCSCMSTooLarge',
      },
    )
  }
  return { part, slice: { ...slice, source: room.withSignature(superBlob) } }
}

function fieldsOf({ settings, slice }: SignatureRequest, codeLimit: number): DirectoryFields {
  const { identifier, teamId, flags, entitlements } = settings
  return {
    identifier,
    teamId,
    flags,
    codeLimit,
    pageSize: settings.pageSize ?? defaultPageSize(slice),
    execSegment: execSegmentOf(slice, entitlements?.values),
    runtimeVersion: settings.runtimeVersions.get(slice?.arch) ?? 0,
  }
}

function embeddedBlobs({ requirements, entitlements, constraints }: SignatureSettings): Blobs {
  const blobs = new Map([[slots.requirements, encodeRequirementSet(requirements)], ...constraints])
  if (!entitlements) return blobs
  return blobs
    .set(slots.entitlements, wrapBlob(CSMAGIC_EMBEDDED_ENTITLEMENTS, entitlements.xml))
    .set(slots.derEntitlements, wrapBlob(CSMAGIC_EMBEDDED_DER_ENTITLEMENTS, entitlements.der))
}

/** Apple's estimate, to the byte: it is written into the first page, so the cdhash depends on it. */
function reservedSize(request: SignatureRequest, codeLimit: number): number {
  const { digests, key, signatureSize } = request.settings
  const embedded = embeddedBlobs(request.settings)
  const specialSlotCount = Math.max(...embedded.keys(), ...request.hashed.keys())
  const sum = (sizes: readonly number[]): number => sizes.reduce((total, size) => total + size, 0)
  const chainBytes = sum(key?.signer.chain.map(({ der }) => der.length) ?? [])
  const sizes = [
    ...[...embedded.values()].map(({ length }) => length),
    ...digests.map((hash) =>
      reservedDirectorySize(fieldsOf(request, codeLimit), hash, specialSlotCount),
    ),
    signatureSize ?? Math.max(usualCmsRoom, chainBytes + cmsBytesBesideChain),
  ]
  return roundUp(superBlobHeaderSize(sizes.length) + sum(sizes), 16)
}

async function makeSignature(
  request: SignatureRequest,
  code: Source,
  options: SignatureOptions,
): Promise<Part & Required<Pick<Part, 'signature'>>> {
  const { label, settings, slice, hashed } = request
  const fields = fieldsOf(request, code.size)
  const blobs = new Map(embeddedBlobs(settings))
  const specialSlots = new Map([...hashed, ...blobs])
  const tables = await hashPages(
    code,
    fields.pageSize,
    settings.digests.map(hashTypeOf),
    options.context.signal,
  )
  const directories = tables.map(({ hash, digests }) => ({
    hash,
    bytes: encodeCodeDirectory(fields, hash, specialSlots, digests),
  }))
  const [xml, der] = [blobs.get(slots.entitlements), blobs.get(slots.derEntitlements)]
  const subject: Subject = {
    kind: 'code',
    path: label,
    codeDirectories: directories.map(({ bytes }) => bytes),
    entitlements: xml && der && { xml, der },
  }
  const signing = settings.key && {
    ...settings.key,
    subject,
    directories,
    signal: options.context.signal,
  }
  const cms = signing && (await (await import('../pki/cms-sign.js')).signCodeDirectories(signing))
  for (const [index, { bytes }] of directories.entries()) blobs.set(directorySlot(index), bytes)
  blobs.set(slots.cms, wrapBlob(CSMAGIC_BLOBWRAPPER, cms ?? new Uint8Array()))
  const signature = parseSignature(blobs)
  // Only now is the timestamp known, and with it whether the certificate was valid at that time.
  const { problems, ...made } = await examineCms(signature, options, options.context)
  if (problems.length > 0) {
    throw new MachsealError('unfit-certificate', `The new signature is not valid. ${problems[0]}`, {
      hint: 'Check the certificate, the timestamp server and this machine’s clock.',
    })
  }
  return {
    slice,
    signature,
    ticketHash: ticketHashOf(signature),
    claims: claimsOf(signature, made),
  }
}
