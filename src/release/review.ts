// From what the rules found to what the user is told.

import { appleMessageOf } from '../apple/messages.js'
import type { Context } from '../core/context.js'
import { asWarning, type Finding } from '../core/finding.js'
import type { FindingCode } from '../core/finding-kinds.js'
import { globMatcher } from '../core/glob.js'

/** A finding that the user has decided to live with. */
export interface Allowance {
  readonly code: FindingCode
  /** Absent for every path. */
  readonly glob?: string
}

export interface ReviewOptions {
  readonly allow?: readonly Allowance[]
  readonly uploadAnyway?: boolean
}

/** A glob may fit any stretch of the path, so it holds wherever the input lies or is written to. */
function matcherOf({ code, glob }: Allowance): (found: Finding) => boolean {
  if (glob === undefined) return (found) => found.code === code
  const matches = globMatcher(glob)
  return (found) => found.code === code && stretchesOf(found.path).some(matches)
}

function stretchesOf(path: string): string[] {
  const names = path.split('/')
  return names.flatMap((_, start) =>
    names.slice(start).map((_, more) => names.slice(start, start + more + 1).join('/')),
  )
}

/** Drops what the user allows, and adds Apple's words to the rest. */
export function review(
  findings: readonly Finding[],
  { allow = [], uploadAnyway }: ReviewOptions,
  context: Context,
): Finding[] {
  const matchers = allow.map(matcherOf)
  const kept = findings.filter((found) => !matchers.some((matches) => matches(found)))
  if (kept.length < findings.length) {
    const count = findings.length - kept.length
    context.report({ type: 'info', message: `--allow passes over ${count} of the findings` })
  }
  return kept.map((found) => {
    const appleMessage = appleMessageOf(found)
    const told = appleMessage === undefined ? found : { ...found, appleMessage }
    return uploadAnyway ? asWarning(told) : told
  })
}
