// What a row of the table of kinds holds. The stages ask a row, and do not branch on the format.

import type { Patch, Source } from '../core/source.js'
import type { Blobs } from '../formats/signature/blob.js'
import type { TicketHash } from '../formats/ticket.js'
import type { SignatureLocation } from '../formats/udif/trailer.js'
import type { Purpose } from '../pki/trust.js'
import type { Signable, SignedContainer } from './code.js'
import type { Opener } from './container.js'
import type { Edits } from './edits.js'

/** One form that the files of a kind take. A tarball has two: plain and compressed. */
export interface FileType {
  /** For messages, with its article: "a disk image". */
  readonly noun: string
  /** In lower case, and without the dot. Names are matched in any case. */
  readonly extensions: readonly string[]
  /** `start` holds the first `startBytes` of `source`. */
  detect(start: Buffer, source: Source): boolean
}

/** Where a kind keeps its signature. That of a Mach-O slice is always in the slice. */
export interface SignatureStore {
  /** Which certificate signs it: Application (`code`) or Installer (`package`). */
  readonly purpose: Purpose
  /** A XAR has no CodeDirectory. Its signatures are over its table of contents. */
  readonly form: 'code-directory' | 'xar'
  /** True if macOS and the notary accept it unsigned. */
  readonly isOptional?: boolean
  /** Set if the signature lies between the contents and a trailer, and covers both. */
  readonly trailer?: {
    locate(file: Source): SignatureLocation
    patches(file: Source, superBlob: Buffer | undefined): Patch[]
  }
  /** The blobs of code that is not Mach-O. Undefined if it is unsigned. */
  read?(code: Signable): Blobs | undefined
  /** Leaves the signatures of nested code. Unsigned code stays as it is. */
  remove(code: Signable, edits: Edits): void | Promise<void>
}

/** Where a kind keeps the notary's ticket. */
interface TicketStore {
  /** Set if only some code of the kind has room for one. */
  canHold?(code: Signable): boolean
  /** Set if the notary knows it by something else than a cdhash. Undefined if it is unsigned. */
  hash?(code: Signable): Promise<TicketHash | undefined>
  read(code: Signable): Promise<Uint8Array | undefined>
  /** Replaces any ticket that is there. */
  write(code: Signable, ticket: Uint8Array, edits: Edits): Promise<void>
}

interface KindBase {
  /** The name of its folder. */
  readonly name: string
  readonly fileTypes: readonly FileType[]
  /** Those extensions with which it only wraps what it holds: a .zip does, and a .jar does not. */
  readonly wrapperExtensions?: readonly string[]
  /** Set if the notary takes it as it is. The code in anything else is uploaded in a new zip. */
  readonly notary?: { readonly extension: string; takes?(source: Source): boolean }
  readonly signature?: SignatureStore
  readonly ticket?: TicketStore
  readonly open?: Opener
  /** A cheap test for a kind whose `detect` reads more than the start. False rules the file out. */
  couldBe?(path: string, start: Buffer): boolean
  /** Asked of a file that no kind detects. Throws if it is a broken or unreadable one of this kind. */
  refuseUnreadable?(path: string, source: Source): void
}

/** Code that runs. `codeKind` is the `kind` that it has as `Code`, and in results. */
export interface ProgramKind extends KindBase {
  readonly codeKind: 'mach-o' | 'bundle'
  readonly open?: undefined
  readonly signature: SignatureStore
}

/** A container with no signature of Apple's. It is packed again around its signed code. */
export interface ArchiveKind extends KindBase {
  readonly codeKind: 'archive'
  readonly open: Opener
}

export interface SignedContainerKind extends KindBase {
  readonly codeKind: SignedContainer['kind']
  readonly open: Opener
  readonly signature: SignatureStore
  readonly ticket: TicketStore
}

export type Kind = ProgramKind | ArchiveKind | SignedContainerKind
