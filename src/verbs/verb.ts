import type { Context } from '../core/context.js'
import { phrase, type Text } from '../core/phrase.js'
import type { Result } from '../core/result.js'
import { outputHelp } from '../options/general.js'
import { installerOptions, keyOptions } from '../options/identity.js'
import { namesOf } from '../options/option.js'
import { pairingOptions } from '../options/remote.js'
import type { OptionName, Settings, VerbOptions } from '../options/settings.js'
import { scopeOptions, signingOptions } from '../options/signing.js'
import type { View } from './render/result.js'

/** @internal */
export type Work<R> = (
  operands: readonly string[],
  settings: Settings,
  context: Context,
) => Promise<R>

/** One command: what it takes, how to load its work, and how its result is shown. */
export interface Verb<Name extends OptionName = OptionName, R extends Result = Result>
  extends VerbOptions<Name> {
  /** The words on the command line. */
  readonly command: string
  readonly operand?: 'PATHS' | 'PATH' | 'A B' | 'ID' | 'JOIN-STRING'
  readonly summary: string
  /** Each follows `machseal COMMAND`. */
  readonly examples: readonly string[]
  /** This verb's own help for an option whose declaration has to cover several verbs. */
  readonly help?: Readonly<Partial<Record<OptionName, Text>>>
  /** It changes files, or sends them somewhere. */
  readonly writes?: boolean
  /** It serves other runs until it is stopped, so the library has no function for it. */
  readonly serves?: boolean
  /**
   * Imports the work only when the verb runs, which keeps start-up short. It is left out of the
   * published types, since `Context` needs Node's.
   * @internal
   */
  load(): Promise<Work<R>>
  /** The lines for standard output. It is not called for a run that ended in an error. */
  render(result: NoInfer<R>, view: View): string[]
  /** The result in a few words, where "OK" or "Failed" would not fit. */
  verdict?(result: NoInfer<R>): string
}

/** Infers the names of the options and the type of the result, which the library publishes. */
export function verb<Name extends OptionName, R extends Result>(
  declaration: Verb<Name, R>,
): Verb<Name, R> {
  return declaration
}

/** For `--output` of the verbs that rewrite their inputs. */
export const rewrittenOutputHelp = phrase`${outputHelp(false)} Default: in place.`

/** The options of the verbs that sign: who signs, and how. */
export const optionsForSigning = [
  ...namesOf(keyOptions),
  ...namesOf(installerOptions),
  'keyRole',
  'adHoc',
  ...namesOf(pairingOptions),
  'remotePublicKey',
  ...namesOf(signingOptions),
  ...namesOf(scopeOptions),
] as const

export const exampleApiKey = '--api-key AuthKey.p8 --api-key-id KEY_ID --api-issuer ISSUER'
export const exampleSubmission = '2efe2717-52ef-43a5-96dc-0797e4ca1041'
