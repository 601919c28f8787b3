// A raw part may hold any bytes, so it is written as it is only to a pipe or a file.
import { isUtf8 } from 'node:buffer'
import { findingLines } from '../../verbs/render/findings.js'
import { safeLine } from '../../verbs/render/safe-text.js'
import type { Outcome } from '../shared/run.js'
import { paintFor, print } from '../shared/streams.js'

/** For a terminal, and for the log of the action. */
export function partLines(hex: string): string[] {
  const bytes = Buffer.from(hex, 'hex')
  if (!isUtf8(bytes) || bytes.includes(0)) {
    return [`The part is ${bytes.length} bytes of binary data. Write it to a file with --output.`]
  }
  return bytes.toString().trimEnd().replaceAll('\t', '  ').split(/\r?\n/).map(safeLine)
}

/** False if there is no part, or no pipe or file for it. Findings go to standard error. */
export function pipePart({ report, style }: Outcome): boolean {
  if (report.part === undefined || style.json || process.stdout.isTTY) return false
  process.stdout.write(Buffer.from(report.part, 'hex'))
  print(process.stderr, findingLines(report.findings, true, paintFor(process.stderr)))
  return true
}
