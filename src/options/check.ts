import { type FindingCode, findingKinds } from '../core/finding-kinds.js'
import { didYouMean, mention } from './names.js'
import { invalid, type Origin, option, type ValueType } from './option.js'
import { isRecord, listOf, stringOf, toggle } from './values.js'

export interface Allowance {
  readonly code: FindingCode
  /** Absent for every path. */
  readonly glob?: string
}

const allowance: ValueType<string, Allowance> = {
  placeholder: 'CODE[:GLOB]',
  parse(given: unknown, origin: Origin): Allowance {
    // YAML reads `CODE: GLOB`, with a space, as a mapping.
    const [pair, another] = isRecord(given) ? Object.entries(given) : []
    const text =
      pair && !another ? `${pair[0]}:${stringOf(pair[1], origin)}` : stringOf(given, origin)
    const [typed = '', glob] = text.split(/:(.*)/s).map((part) => part.trim())
    const codes = Object.keys(findingKinds) as FindingCode[]
    const code = codes.find((known) => known === typed)
    if (code === undefined) {
      const hint = didYouMean(typed, codes) ?? 'Give one code at a time, from docs/findings.md.'
      throw invalid(origin, `has an unknown code ${mention(typed)}`, hint)
    }
    if (glob !== '') return { code, glob }
    throw invalid(
      origin,
      'has no glob after its colon',
      'To allow every path, leave out the colon.',
    )
  },
}

export const checkOptions = {
  allow: option({
    help: 'A finding to pass over: its code, and after a colon a glob for the paths that it may be found at or below.',
    type: listOf(allowance),
    verbs: ['release', 'check', 'notarize'],
  }),
  uploadAnyway: option({
    help: 'Upload even if the check finds errors, and let the notary judge. They are shown as warnings.',
    type: toggle,
    verbs: ['release', 'notarize'],
  }),
}
