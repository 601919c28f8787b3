import { option } from './option.js'
import { text, toggle } from './values.js'

export const verifyOptions = {
  requirement: option({
    help: 'A requirement that the top item must meet, in Apple’s requirement language.',
    type: text('TEXT'),
    verbs: ['verify'],
  }),
  stapled: option({
    help: 'Demand a stapled notarization ticket.',
    type: toggle,
    verbs: ['verify'],
  }),
}
