import { defectOf } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import type { FindingCode } from '../core/finding-kinds.js'

/** Turns what cannot be read into findings, so that the rest can still be shown. */
export interface Damage {
  readonly findings: readonly Finding[]
  note(message: string): void
  attempt<T>(what: string, read: () => T): T | undefined
}

export function damageIn(code: FindingCode, path: string, arch?: string): Damage {
  const findings: Finding[] = []
  const note = (message: string): void => void findings.push(finding(code, path, message, { arch }))
  function attempt<T>(what: string, read: () => T): T | undefined {
    try {
      return read()
    } catch (error) {
      note(`${what} cannot be read. ${defectOf(error).message}`)
      return undefined
    }
  }
  return { findings, note, attempt }
}
