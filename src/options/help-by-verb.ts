import { flag, phrase, type Text } from '../core/phrase.js'
import type { VerbName } from './option.js'
import type { OptionName } from './settings.js'

const rewritten =
  'Where the result goes: a folder to write into if it is a plain folder or ends in /, or with several inputs; otherwise the result’s own path. Default: in place.'

/** A declaration's help covers all of its verbs. One verb's own help says only what holds there. */
export const helpByVerb: Readonly<Partial<Record<OptionName, Partial<Record<VerbName, Text>>>>> = {
  output: {
    release: rewritten,
    sign: rewritten,
    unsign: rewritten,
    notarize: rewritten,
    staple: rewritten,
    universal: 'The universal file to write, which may be one of the inputs. Required.',
    package: 'The file to write, or a folder to write it into. Default: beside the input.',
    extract: 'The folder to write into. Required.',
    inspect: phrase`The file that takes ${flag('part')}. Default: standard output.`,
    identityGenerate: phrase`The new key file. Without it, ${flag('key')} must name a place on a token.`,
    identityRequest: 'A new file for the request. Default: standard output.',
  },
  timeout: { staple: 'How long to wait for a ticket that is late. Default: 4 poll intervals.' },
}
