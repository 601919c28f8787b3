import type { NamedFile } from '../core/identity.js'
import { checkOptions } from './check.js'
import { generalOptions } from './general.js'
import { identityOptions } from './identity.js'
import { inspectOptions } from './inspect.js'
import { keyOptions } from './keys.js'
import { kebabName } from './names.js'
import { notaryOptions } from './notary.js'
import type { GivenOf, Option, ValuesOf, VerbName } from './option.js'
import { packagingOptions } from './packaging.js'
import { releaseOptions } from './release.js'
import { remoteOptions } from './remote.js'
import { serviceOptions } from './services.js'
import { signingOptions } from './signing.js'
import { verifyOptions } from './verify.js'

export type { Rule } from './signing.js'

type Declarations = typeof releaseOptions &
  typeof identityOptions &
  typeof remoteOptions &
  typeof keyOptions &
  typeof signingOptions &
  typeof packagingOptions &
  typeof verifyOptions &
  typeof checkOptions &
  typeof inspectOptions &
  typeof notaryOptions &
  typeof serviceOptions &
  typeof generalOptions

export type OptionName = keyof Declarations

/** Each is read into the option whose name it extends. */
type PasswordFile = `${OptionName}File`

/** Validated, and undefined where not given: the stage that uses a setting has its default. */
export type Settings = ValuesOf<Omit<Declarations, PasswordFile>> & {
  /** From every level, even where the value was overridden or the verb has no use for it. */
  readonly namedFiles?: readonly NamedFile[]
  /** With `credentialsFrom`: the tool's variable for each option that we do not give ourselves. */
  readonly toolVariables?: Readonly<Partial<Record<OptionName, string>>>
}

/** The options as the library takes them. It prints nothing, so it has no use for three. */
export type GivenOptions = GivenOf<Omit<Declarations, 'json' | 'quiet' | 'verbose'>>

export type NamedOption = Option & { readonly name: OptionName; readonly group: string }

const groups: Readonly<Record<string, Readonly<Record<string, Option>>>> = {
  Results: releaseOptions,
  Identity: { ...identityOptions, ...keyOptions },
  'Remote signing': remoteOptions,
  Signing: signingOptions,
  Packaging: packagingOptions,
  Verifying: verifyOptions,
  Checking: checkOptions,
  Inspecting: inspectOptions,
  Notary: notaryOptions,
  Services: serviceOptions,
  General: generalOptions,
}

/** In the order of the help. */
export const allOptions: readonly NamedOption[] = Object.entries(groups).flatMap(([group, all]) =>
  Object.entries(all).map(([name, option]) => ({ ...option, name: name as OptionName, group })),
)

/** By the name of the flag and of the action's input: `api-key-id`. */
export const byFlag: ReadonlyMap<string, NamedOption> = new Map(
  allOptions.map((option) => [kebabName(option.name), option]),
)

export function isFor({ verbs }: Option, verb: VerbName): boolean {
  return verbs === 'all' || verbs.includes(verb)
}

/** A rehearsal brings its own keys and services. */
export function isIgnoredByRehearsal({ group }: NamedOption): boolean {
  return ['Identity', 'Remote signing', 'Notary', 'Services'].includes(group)
}
