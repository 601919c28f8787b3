import { option } from './option.js'
import { path } from './paths.js'
import { number, oneOf, toggle } from './values.js'

export const generalOptions = {
  config: option({
    help: 'The config file. Only one that is named here may name a program, a server or a root to trust, or pack or write files outside its folder.',
    type: path('FILE', 'read'),
    byDefault: 'machseal.yml in the working directory, if it is there',
    verbs: 'all',
  }),
  hostArch: option({
    help: 'The architecture of the Mac to act as. It picks the slice of a universal file that codesign would take there.',
    type: oneOf(['arm64', 'arm64e', 'x86_64', 'x86_64h', 'i386'], 'ARCH'),
    byDefault: 'arm64',
    verbs: 'all',
  }),
  jobs: option({
    help: 'How many files to sign at once.',
    type: number('N', 'a whole number from 1', 4, (jobs) => Number.isSafeInteger(jobs) && jobs > 0),
    short: 'j',
    byDefault: '32',
    verbs: 'all',
  }),
  json: option({
    help: 'Print the result as one JSON object, on failure too.',
    type: toggle,
    verbs: 'all',
  }),
  quiet: option({
    help: 'Print no progress and no summary: only findings, errors and what was asked for.',
    type: toggle,
    short: 'q',
    verbs: 'all',
  }),
  verbose: option({
    help: 'Print each step, each retry and all nested code.',
    type: toggle,
    short: 'v',
    verbs: 'all',
  }),
}
