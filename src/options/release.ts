import { formats } from '../core/defaults.js'
import { flag, phrase } from '../core/phrase.js'
import { option } from './option.js'
import { format } from './packaging.js'
import { path } from './paths.js'
import { someOf, toggle } from './values.js'

export const releaseOptions = {
  output: option({
    help: phrase`Where the result goes. It is a folder to write into if it is a plain folder or ends in /, or with several inputs or ${flag('package')}; otherwise it is the result’s own path. For extract it is always a folder, for inspect the file that takes ${flag('part')}, and for the identity commands a new file.`,
    type: path('PATH', 'result'),
    short: 'o',
    byDefault: 'in place, or beside the input for package',
  }),
  package: option({
    help: `Distributables to add, each named after its input: ${formats.join(', ')}.`,
    type: someOf(format),
  }),
  rehearse: option({
    help: 'Run the whole release on a copy, against stand-ins for Apple on this machine. It needs no credentials, and the result is not for distribution.',
    type: toggle,
    safeguard: true,
  }),
  receipt: option({
    help: 'A JSON file that records each upload. The same command, run again with it, signs and uploads nothing twice.',
    type: path('FILE', 'record'),
  }),
}
