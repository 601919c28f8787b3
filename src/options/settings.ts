// Every option of every verb, in one list. The flags, variables, action inputs, config keys and
// reference pages are all made from it.

import type { NamedFile } from '../core/identity.js'
import { kebabName } from '../core/phrase.js'
import { appOptions } from './app.js'
import { checkOptions, destinationOptions, inspectOptions, verifyOptions } from './examining.js'
import { generalOptions, releaseOptions, serviceOptions } from './general.js'
import { installerOptions, keyOptions, otherKeyOptions, tokenOptions } from './identity.js'
import { apiKeyOptions, pollingOptions, submissionOptions } from './notary.js'
import type { InputsOf, Option, ValuesOf } from './option.js'
import { packagingOptions } from './packaging.js'
import { feedOptions, previousOptions, updateKeyOptions } from './publishing.js'
import { listeningOptions, pairingOptions, remoteOptions } from './remote.js'
import type { Safeguards } from './safeguards.js'
import { scopeOptions, signingOptions } from './signing.js'

/** The tables of options below each heading of the help. A heading has no other effect. */
const sections = {
  Results: [releaseOptions],
  Identity: [keyOptions, installerOptions, otherKeyOptions, tokenOptions],
  'Remote signing': [pairingOptions, remoteOptions, listeningOptions],
  Signing: [signingOptions, scopeOptions],
  'Making an app': [appOptions],
  Packaging: [packagingOptions],
  Publishing: [feedOptions, updateKeyOptions, previousOptions],
  Verifying: [verifyOptions],
  Checking: [destinationOptions, checkOptions],
  Inspecting: [inspectOptions],
  Notary: [apiKeyOptions, submissionOptions, pollingOptions],
  Services: [serviceOptions],
  General: [generalOptions],
} as const satisfies Record<string, readonly Readonly<Record<string, Option>>[]>

/** Turns `A | B` into `A & B`. */
type Merged<Union> = (Union extends unknown ? (one: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never

type Declarations = Merged<(typeof sections)[keyof typeof sections][number]>

export type OptionName = keyof Declarations

/** The checked values. One that was not given is undefined, and its stage applies the default. */
export type Settings = ValuesOf<Declarations> & {
  /** Every file that an option names, even one that was overridden or that the verb does not use. */
  readonly namedFiles?: readonly NamedFile[]
  /** True if a config file that was only found names a cloud key. No program may then be run for it. */
  readonly isCloudKeyUntrusted?: boolean
  /** With `credentialsFrom`: the tool's variable for each option that the user has not set for us. */
  readonly toolVariables?: Readonly<Partial<Record<OptionName, string>>>
}

/** The library prints nothing, so it omits `json`, `quiet` and `verbose`. */
export type GivenOptions = InputsOf<Omit<Declarations, 'json' | 'quiet' | 'verbose'>>

export type NamedOption = Option & { readonly name: OptionName; readonly heading: string }

/** In the order of the help. */
export const allOptions: readonly NamedOption[] = Object.entries(sections).flatMap(
  ([heading, tables]) =>
    tables
      .flatMap((table) => Object.entries<Option>(table))
      .map(([name, option]) => ({ ...option, name: name as OptionName, heading })),
)

/** By the name of the flag and of the action's input: `api-key-id`. */
export const byFlag: ReadonlyMap<string, NamedOption> = new Map(
  allOptions.map((option) => [kebabName(option.name), option]),
)

/** Every verb takes these, beside those that it lists. */
export type CommonOptionName = keyof typeof generalOptions | keyof typeof serviceOptions

/** What resolving needs to know of a verb. */
export interface VerbOptions<Name extends OptionName = OptionName> {
  /** It writes a secret out, so a config file that was only found may not say where, or how. */
  readonly ignoresFoundConfig?: boolean
  /** The options that it takes, beside the general ones and the services' URLs. */
  readonly options: readonly Name[]
  readonly safeguards: Safeguards | ((settings: Settings) => Safeguards)
}

export function isFor({ name }: NamedOption, verb: VerbOptions): boolean {
  return name in generalOptions || name in serviceOptions || verb.options.includes(name)
}
