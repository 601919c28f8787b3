// A receipt is JSON: { "version": 1, "uploads": [ReceiptEntry, …] }.
// Users keep these files, so every later release must still read version 1.
import { existsSync } from 'node:fs'
import * as v from 'valibot'
import { MachsealError } from '../core/error.js'
import { decodeText } from '../core/text.js'
import { readSettingsFile } from '../system/files.js'
import { writeFileWhole } from '../system/staging/staging.js'

export interface ReceiptEntry {
  readonly name: string
  /** Of the upload. */
  readonly sha256: string
  /** Identifies the signed code, and survives stapling and zipping again. */
  readonly fingerprint: string
  /** Digests of the signing settings and, unless it was signed in place, of the unsigned build. */
  readonly origin?: { readonly settings: string; readonly input?: string }
  readonly submissionId: string
  /** False if the upload never finished, in which case no verdict will come. */
  readonly uploaded: boolean
  readonly status: string
}

export interface Receipt {
  find(fingerprint: string): ReceiptEntry | undefined
  /** Replaces the entry with that fingerprint. The file is written at once, and whole. */
  record(entry: ReceiptEntry): void
}

const version = 1
const receiptFile = v.object({
  version: v.literal(version),
  uploads: v.array(
    v.looseObject({
      name: v.string(),
      sha256: v.string(),
      fingerprint: v.string(),
      origin: v.optional(v.object({ settings: v.string(), input: v.optional(v.string()) })),
      submissionId: v.string(),
      uploaded: v.boolean(),
      status: v.string(),
    }),
  ),
})
const newerFile = v.object({ version: v.pipe(v.number(), v.gtValue(version)) })

/** With no path the receipt is kept in memory. */
export function openReceipt(path: string | undefined): Receipt {
  const uploads = path === undefined ? [] : readEntries(path)
  const entries = new Map(uploads.map((entry) => [entry.fingerprint, entry]))
  const save = (): void => {
    if (path === undefined) return
    const text = JSON.stringify({ version, uploads: [...entries.values()] }, undefined, 2)
    writeFileWhole(path, Buffer.from(`${text}\n`))
  }
  // A place that cannot be written must fail before there is an upload to lose.
  save()
  return {
    find: (fingerprint) => entries.get(fingerprint),
    record(entry) {
      entries.set(entry.fingerprint, entry)
      save()
    },
  }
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
    hint: 'Check --receipt. With a new path, everything is signed and uploaded afresh.',
  })
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes))
  } catch {
    return undefined
  }
}
