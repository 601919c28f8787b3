import { MachsealError } from '../core/error.js'
import { didYouMean, quotedIfSafe } from '../options/option.js'
import { check } from './check.js'
import { diff } from './diff.js'
import { extract } from './extract.js'
import { feed } from './feed.js'
import {
  identityExport,
  identityGenerate,
  identityImport,
  identityList,
  identityRequest,
  identityShow,
  identitySparkle,
} from './identity.js'
import { inspect } from './inspect.js'
import { notarize } from './notarize.js'
import { notaryList, notaryLog, notaryStatus } from './notary.js'
import { buildPackage } from './package.js'
import { release } from './release.js'
import { remoteRelay, remoteServe, remoteSign } from './remote.js'
import { sign } from './sign.js'
import { staple } from './staple.js'
import { universal } from './universal.js'
import { unsign } from './unsign.js'
import type { Verb } from './verb.js'
import { verify } from './verify.js'

/** In the order of the help, each by the name of its library function. */
export const verbs = {
  release,
  sign,
  unsign,
  universal,
  verify,
  check,
  notarize,
  staple,
  package: buildPackage,
  feed,
  extract,
  inspect,
  diff,
  notaryStatus,
  notaryLog,
  notaryList,
  remoteRelay,
  remoteSign,
  remoteServe,
  identityShow,
  identityList,
  identityGenerate,
  identityRequest,
  identityImport,
  identityExport,
  identitySparkle,
}

export const allVerbs: readonly Verb[] = Object.values(verbs)

export function findVerb(words: readonly string[]): Verb | undefined {
  return allVerbs.find(({ command }) =>
    command.split(' ').every((word, index) => words[index] === word),
  )
}

/** The verbs of two words that start with this one. */
export function familyOf(word: string): Verb[] {
  return allVerbs.filter(({ command }) => command.startsWith(`${word} `))
}

/** The verb that the words start with, and the words after it. */
export function readCommand(words: readonly string[]): { verb: Verb; operands: readonly string[] } {
  const verb = findVerb(words)
  if (verb) return { verb, operands: words.slice(verb.command.split(' ').length) }
  const commands = allVerbs.map(({ command }) => command)
  const family = familyOf(words[0] ?? '').map(({ command }) => command)
  const typed = words.slice(0, family.length > 0 ? 2 : 1).join(' ')
  const choices = `The commands are: ${(family.length > 0 ? family : commands).join(', ')}.`
  const message = typed === '' ? 'No command is given' : `Unknown command ${quotedIfSafe(typed)}`
  const hint = didYouMean(typed, commands) ?? `${choices} See machseal --help.`
  throw new MachsealError('usage', message, { hint })
}
