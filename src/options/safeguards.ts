// `rehearse` and `dry-run` hold work back, so a verb that lacks one may not just pass over it.
import type { MachsealError } from '../core/error.js'
import { isProgram } from './keys.js'
import type { Given } from './layers.js'
import { invalid, type VerbName } from './option.js'
import type { Settings } from './settings.js'

/** `note` hands the wish to the verb, which only makes new files and must then replace no real one. */
type Answer = 'honour' | 'refuse' | 'note' | 'ignore'

export type Answers = Readonly<Record<'rehearse' | 'dryRun', Answer>>

const onlyReads: Answers = { rehearse: 'ignore', dryRun: 'ignore' }
const onlyForReal: Answers = { rehearse: 'refuse', dryRun: 'refuse' }
const hasDryRun: Answers = { rehearse: 'refuse', dryRun: 'honour' }
const makesNewFiles: Answers = { rehearse: 'ignore', dryRun: 'refuse' }
const mayReplaceFiles: Answers = { rehearse: 'note', dryRun: 'refuse' }

/** To see which key a program has, it is asked for a signature. */
const looksAtKey = ({ key }: Settings): Answers => (isProgram(key) ? onlyForReal : onlyReads)

const answers: Readonly<Record<VerbName, Answers | ((settings: Settings) => Answers)>> = {
  release: { rehearse: 'honour', dryRun: 'honour' },
  sign: hasDryRun,
  unsign: hasDryRun,
  notarize: hasDryRun,
  staple: hasDryRun,
  package: { rehearse: 'note', dryRun: 'honour' },
  universal: mayReplaceFiles,
  extract: makesNewFiles,
  inspect: ({ output, part }) =>
    output && part ? mayReplaceFiles : { ...onlyReads, rehearse: 'note' },
  verify: onlyReads,
  check: onlyReads,
  diff: onlyReads,
  notaryStatus: onlyReads,
  notaryLog: onlyReads,
  notaryList: onlyReads,
  remoteRelay: onlyReads,
  remoteSign: onlyForReal,
  remoteServe: onlyForReal,
  identityShow: looksAtKey,
  identityList: looksAtKey,
  identityGenerate: ({ key }) => (key ? onlyForReal : makesNewFiles),
  identityRequest: onlyForReal,
  identityImport: onlyForReal,
}

/** A front end whose command does not do just what its verb does gives its own answers. */
export type OwnAnswers = Partial<Answers>

export function answersOf(verb: VerbName, settings: Settings, own?: OwnAnswers): Answers {
  const answer = answers[verb]
  return { ...(typeof answer === 'function' ? answer(settings) : answer), ...own }
}

export function unmetWish({ option, origin }: Given, { dryRun }: Answers): MachsealError {
  const isRehearsal = option.name === 'rehearse'
  const forReal = `To run this for real, remove ${origin.label} or set it to false.`
  const instead = `Only release can be rehearsed${dryRun === 'honour' ? ', but this command has a dry run' : ''}.`
  return invalid(
    origin,
    `asks for a ${isRehearsal ? 'rehearsal' : 'dry run'}, which this command cannot do`,
    isRehearsal ? `${instead} ${forReal}` : forReal,
  )
}
