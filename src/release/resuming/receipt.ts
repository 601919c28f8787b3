// A receipt is JSON: { "version": 1, "uploads": [ReceiptEntry, …] }.
// Users keep these files, so every later release must still read version 1.

import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import * as v from 'valibot'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { decodeText } from '../../core/text.js'
import type { Purpose } from '../../pki/trust.js'
import { readSettingsFile } from '../../system/files.js'
import { requireWritable } from '../../system/staging/disk.js'
import { writeFileWhole } from '../../system/staging/staging.js'

/** The SHA-256 of the certificate that signed, for each purpose. */
export type Signers = Readonly<Partial<Record<Purpose, string>>>

/**
 * Digests of all that shapes a signed artifact. They are apart, and not one digest, because a job
 * cannot always know them all: it may have no key, or only the signed files.
 */
export interface Origin {
  /** A digest of the signing options, or of the options for a distributable. */
  readonly settings: string
  /** A digest of the names and contents of the files that it was made from. */
  readonly input?: string
  /** A digest of the item's name and of the modes of those files. */
  readonly metadata?: string
  /** A digest of the time and timestamp, and for a distributable of how it and its contents are signed. */
  readonly signing?: string
  readonly signers?: Signers
  /** A digest of the signed files. A cdhash covers neither modes nor what lies beside the code. */
  readonly result?: string
}

export interface ReceiptEntry {
  readonly name: string
  /** The hash of the uploaded file. */
  readonly sha256: string
  /** Identifies the signed code, and survives stapling and zipping again. */
  readonly fingerprint: string
  /** Absent if the code was signed by another run. */
  readonly origin?: Origin
  readonly submissionId: string
  /** False if the upload was not seen to finish. */
  readonly uploaded: boolean
  readonly status: string
}

export interface Receipt {
  /** The entries for this code, the latest first. */
  find(fingerprint: string): ReceiptEntry[]
  /** Adds the entry, or brings it up to date. The file is written at once, and whole. */
  record(entry: ReceiptEntry): void
}

const version = 1
/** With more, the file would grow too large to be read again. The oldest entries give way. */
const mostEntries = 3000
const digest = v.optional(v.string())
const receiptFile = v.object({
  version: v.literal(version),
  uploads: v.array(
    v.looseObject({
      name: v.string(),
      sha256: v.string(),
      fingerprint: v.string(),
      origin: v.optional(
        v.object({
          settings: v.string(),
          input: digest,
          metadata: digest,
          signing: digest,
          result: digest,
          signers: v.optional(v.object({ code: digest, package: digest })),
        }),
      ),
      submissionId: v.string(),
      uploaded: v.boolean(),
      status: v.string(),
    }),
  ),
})
const newerFile = v.object({ version: v.pipe(v.number(), v.gtValue(version)) })

/** Writes nothing yet. With no path the receipt is kept in memory. */
export function openReceipt(path: string | undefined): Receipt {
  let uploads = path === undefined ? [] : readEntries(path)
  // A place that cannot be written must fail before there is an upload to lose.
  if (path !== undefined) requireWritable(existsSync(path) ? dirname(path) : path, path)
  return {
    find: (fingerprint) => uploads.filter((entry) => entry.fingerprint === fingerprint).reverse(),
    record(entry) {
      uploads = withEntry(uploads, entry)
      if (path === undefined) return
      writeFileWhole(path, () => {
        // Another run may have written its own entries since this one read the file.
        uploads = withEntry(readEntries(path), entry)
        return Buffer.from(`${JSON.stringify({ version, uploads }, undefined, 2)}\n`)
      })
    },
  }
}

/** One submission serves several entries if different builds were signed to the same code. */
function withEntry(uploads: readonly ReceiptEntry[], entry: ReceiptEntry): ReceiptEntry[] {
  const keyOf = ({ submissionId, fingerprint, origin }: ReceiptEntry): string =>
    JSON.stringify([submissionId, fingerprint, origin])
  const at = uploads.findIndex((other) => keyOf(other) === keyOf(entry))
  return at < 0 ? [...uploads, entry].slice(-mostEntries) : uploads.with(at, entry)
}

function readEntries(path: string): readonly ReceiptEntry[] {
  const bytes = existsSync(path) ? readSettingsFile(path) : undefined
  // `mktemp` and `touch` leave an empty file.
  if (!bytes?.length) return []
  const json = parse(bytes)
  if (v.is(receiptFile, json)) return json.uploads
  if (v.is(newerFile, json)) {
    const message = `The receipt has version ${json.version}, and this machseal reads version ${version}`
    throw new MachsealError('bad-receipt', message, {
      path,
      hint: 'Use the release of machseal that wrote it, or a later one.',
    })
  }
  throw new MachsealError('bad-receipt', 'This is not a receipt, or it is damaged', {
    path,
    hint: phrase`Check ${flag('receipt')}. With a new path, everything is signed and uploaded afresh.`,
  })
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes))
  } catch {
    return undefined
  }
}
