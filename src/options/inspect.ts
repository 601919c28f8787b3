import { partNames } from '../core/part-names.js'
import { option } from './option.js'
import { oneOf, text, toggle } from './values.js'

export const inspectOptions = {
  nested: option({
    help: 'The code inside the input to look at: its path below the input, or enough of the end of that to be unique.',
    type: text('PATH'),
    verbs: ['inspect'],
  }),
  part: option({
    help: `Write out one raw part, to --output or to standard output: ${partNames.join(', ')}.`,
    type: oneOf(partNames, 'PART'),
    verbs: ['inspect'],
  }),
  arch: option({
    help: 'The slice to take --part from.',
    type: text('ARCH'),
    byDefault: 'the one that --host-arch picks',
    verbs: ['inspect'],
  }),
  times: option({
    help: 'Also compare signing times, timestamps and the values that follow from them.',
    type: toggle,
    verbs: ['diff'],
  }),
}
