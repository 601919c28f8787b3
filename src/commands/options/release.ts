import { option } from './option.js'
import { path } from './paths.js'
import { oneOf, someOf, toggle } from './values.js'

export const releaseOptions = {
  output: option({
    help: 'Where the result goes. It is a folder to write into if it is a plain folder or ends in /, or with several inputs or --package; otherwise it is the result’s own path.',
    type: path('PATH'),
    short: 'o',
    byDefault: 'in place',
    verbs: ['release', 'sign', 'unsign', 'universal', 'notarize', 'staple'],
  }),
  package: option({
    help: 'Distributables to add, each named after its input: zip.',
    type: someOf(oneOf(['zip'])),
    verbs: ['release'],
  }),
  rehearse: option({
    help: 'Run the whole release on a copy, against stand-ins for Apple on this machine. It needs no credentials, and the result is not for distribution.',
    type: toggle,
    safeguard: true,
    verbs: ['release'],
  }),
  receipt: option({
    help: 'A JSON file that records each upload. The same command, run again with it, signs and uploads nothing twice.',
    type: path('FILE'),
    verbs: ['release', 'notarize'],
  }),
}
