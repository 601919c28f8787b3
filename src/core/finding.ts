import type { AppleError } from './error.js'
import { type FindingCode, findingKinds } from './finding-kinds.js'
import { optionsIn, type Spelling, spell, type Text } from './phrase.js'

/** Something wrong, or worth knowing, about the user's files. */
export interface Finding {
  readonly code: FindingCode
  readonly severity: 'error' | 'warning'
  /** It may run through containers: `A.zip/A.app/Contents/MacOS/A`. */
  readonly path: string
  readonly arch?: string
  readonly message: string
  readonly hint?: string
  /** What the notary or macOS says of it. */
  readonly appleMessage?: string
  /** For machseal's own use: a result never has it. */
  readonly appleError?: AppleError
  /** For machseal's own use: the same texts with their options as data, if they name any. */
  readonly wording?: { readonly message: Text; readonly hint: Text }
}

/** The severity and the hint default to those of the code. */
export function finding(
  code: FindingCode,
  path: string,
  message: Text,
  details: Partial<Pick<Finding, 'severity' | 'arch' | 'appleError'>> & { hint?: Text } = {},
): Finding {
  const { severity, fix } = findingKinds[code]
  const { arch, hint = fix, appleError } = details
  return {
    code,
    severity: details.severity ?? severity,
    path,
    ...(arch && { arch }),
    message: String(message),
    hint: String(hint),
    ...([message, hint].flatMap(optionsIn).length > 0 && { wording: { message, hint } }),
    ...(appleError && { appleError }),
  }
}

/** The finding as a result shows it: without our own fields, and with its options spelt out. */
export function publicFinding(found: Finding, spelling?: Spelling): Finding {
  const { appleError: _, wording, ...shown } = found
  if (!wording || !spelling) return shown
  // A stage may have copied the finding with another message or hint, which `wording` then lacks.
  const spelt = (text: Text): string => spell(text, spelling)
  return {
    ...shown,
    ...(String(wording.message) === shown.message && { message: spelt(wording.message) }),
    ...(String(wording.hint) === shown.hint && { hint: spelt(wording.hint) }),
  }
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'error')
}

export function asWarning(found: Finding): Finding {
  return { ...found, severity: 'warning' }
}

/** Removes duplicates, since several stages may find the same defect. */
export function distinct(findings: readonly Finding[]): Finding[] {
  return [...new Map(findings.map((found) => [JSON.stringify(found), found])).values()]
}

/** A finding that the user has decided to live with. */
export interface Allowance {
  readonly code: FindingCode
  /** Absent for every path. */
  readonly glob?: string
}
