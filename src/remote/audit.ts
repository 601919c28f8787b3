import { appendFileSync } from 'node:fs'
import type { Context } from '../core/context.js'
import { quoted } from '../keys/remote/wire.js'
import { withIo } from '../system/io-error.js'

/** Throws if the line cannot be kept. A signature is handed out only after its line. */
export type Audit = (event: 'admitted' | 'signed' | 'refused', details: object) => void

/** One line of JSON for each event. The file is opened each time, so it can be rotated. */
export function auditLog(
  file: string | undefined,
  context: Pick<Context, 'now' | 'report'>,
): Audit {
  const append = (path: string, text: string): void =>
    withIo('write', path, () => appendFileSync(path, text, { mode: 0o600 }))
  if (file !== undefined) append(file, '')
  return (event, details) => {
    const line = quoted({ time: context.now().toISOString(), event, ...details })
    if (file === undefined) context.report({ type: 'notice', message: line })
    else append(file, `${line}\n`)
  }
}
