// The options of verifying, checking, inspecting and comparing.

import type { Allowance } from '../core/finding.js'
import { type FindingCode, findingKinds } from '../core/finding-kinds.js'
import { flag, phrase } from '../core/phrase.js'
import { isRecord } from '../core/record.js'
import { partNames } from '../core/result.js'
import {
  didYouMean,
  invalid,
  option,
  quotedIfSafe,
  type ValueSource,
  type ValueType,
} from './option.js'
import { listOf, oneOf, stringOf, text, toggle } from './values.js'

const allowance: ValueType<string, Allowance> = {
  placeholder: 'CODE[:GLOB]',
  parse(given: unknown, origin: ValueSource): Allowance {
    // YAML reads `CODE: GLOB`, with a space, as a mapping.
    const [pair, another] = isRecord(given) ? Object.entries(given) : []
    const text =
      pair && !another ? `${pair[0]}:${stringOf(pair[1], origin)}` : stringOf(given, origin)
    const [typed = '', glob] = text.split(/:(.*)/s).map((part) => part.trim())
    const codes = Object.keys(findingKinds) as FindingCode[]
    const code = codes.find((known) => known === typed)
    if (code === undefined) {
      const hint = didYouMean(typed, codes) ?? 'Give one code at a time, from docs/findings.md.'
      throw invalid(origin, `has an unknown code ${quotedIfSafe(typed)}`, hint)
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
  }),
  uploadAnyway: option({
    help: 'Upload even if the check finds errors, and let the notary judge. They are shown as warnings.',
    type: toggle,
  }),
}

export const destinationOptions = {
  for: option({
    help: 'Whose rules to judge by: the notary’s or the App Store’s. Default: the store’s for an app for iOS or its kin and for code with a store certificate, and otherwise the notary’s.',
    type: oneOf(['notary', 'store']),
  }),
}

export const verifyOptions = {
  requirement: option({
    help: 'A requirement that the outermost code must meet, in Apple’s requirement language.',
    type: text('TEXT'),
  }),
  stapled: option({
    help: 'Demand a stapled notarization ticket.',
    type: toggle,
  }),
  online: option({
    help: 'Also ask Apple whether each item is notarized, and whether its certificates are revoked.',
    type: toggle,
  }),
}

export const inspectOptions = {
  nested: option({
    help: 'The code inside the input to look at: its path below the input, or enough of the end of that to be unique.',
    type: text('PATH'),
  }),
  part: option({
    help: phrase`Write out one raw part, to ${flag('output')} or to standard output: ${partNames.join(', ')}.`,
    type: oneOf(partNames, 'PART'),
  }),
  arch: option({
    help: phrase`The slice to take ${flag('part')} from.`,
    type: text('ARCH'),
    byDefault: phrase`the one that ${flag('hostArch')} picks`,
  }),
  times: option({
    help: 'Also compare signing times, timestamps and the values that follow from them.',
    type: toggle,
  }),
}
