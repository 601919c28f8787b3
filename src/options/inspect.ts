import { partNames } from '../core/part-names.js'
import { flag, phrase } from '../core/phrase.js'
import { option } from './option.js'
import { oneOf, text, toggle } from './values.js'

export const inspectOptions = {
  nested: option({
    help: 'The code inside the input to look at: its path below the input, or enough of the end of that to be unique.',
    type: text('PATH'),
    verbs: ['inspect'],
  }),
  part: option({
    help: phrase`Write out one raw part, to ${flag('output')} or to standard output: ${partNames.join(', ')}.`,
    type: oneOf(partNames, 'PART'),
    verbs: ['inspect'],
  }),
  arch: option({
    help: phrase`The slice to take ${flag('part')} from.`,
    type: text('ARCH'),
    byDefault: phrase`the one that ${flag('hostArch')} picks`,
    verbs: ['inspect'],
  }),
  times: option({
    help: 'Also compare signing times, timestamps and the values that follow from them.',
    type: toggle,
    verbs: ['diff'],
  }),
}
