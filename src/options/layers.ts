import type { Context } from '../core/context.js'
import { variableName } from '../core/phrase.js'
import { isRecord } from '../core/record.js'
import { didYouMean, invalid, quotedIfSafe, type ValueSource } from './option.js'
import { allOptions, type NamedOption } from './settings.js'
import { toolSecrets, toolsNamedIn } from './tool-layer.js'

/** A value as it was given, not yet checked. */
export interface RawValue {
  readonly option: NamedOption
  readonly value: unknown
  readonly origin: ValueSource
}

/** One level of precedence: the flags, the variables or the config file. */
export type Layer = readonly RawValue[]

/** Variables and action inputs. `nameOf` gives each option's name there, if it has one. */
export function flatLayer(
  nameOf: (option: NamedOption) => string | undefined,
  read: (name: string) => string | undefined,
): Layer {
  return allOptions.flatMap((option) => {
    const label = option.reach === 'structured' ? undefined : nameOf(option)
    const value = label && read(label)
    if (label === undefined || value === undefined) return []
    return [{ option, value, origin: { label, flat: true } }]
  })
}

export function variableLayer(env: Context['env']): Layer {
  return flatLayer(
    ({ name }) => variableName(name),
    (name) => env[name],
  )
}

/** The library's options, or the content of the config file `file`. */
export function objectLayer(values: unknown, file?: string): Layer {
  const whole = { label: file === undefined ? 'The options object' : 'The config file', file }
  if (!isRecord(values)) {
    throw invalid(whole, 'must map option names to values', 'For example: { adHoc: true }')
  }
  const known = allOptions.filter(({ name }) => file === undefined || name !== 'config')
  return Object.entries(values).flatMap(([key, value]) => {
    // Editors read this key to find the schema.
    if (key === '$schema' && file !== undefined) return []
    const option = known.find(({ name }) => name === key)
    if (option === undefined) {
      const names = known.map(({ name }) => name)
      const hint = /^paths?$/.test(key)
        ? 'Paths are given with the command, and are no option.'
        : (didYouMean(key, names) ?? 'docs/reference.md lists every option.')
      throw invalid(whole, `has an unknown key ${quotedIfSafe(key)}`, hint)
    }
    if (value === undefined || value === null) return []
    return [{ option, value, origin: { label: key, file } }]
  })
}

/** The same values, with their relative paths taken from `cwd`. */
export function withCwd(layer: Layer, cwd: string | undefined): Layer {
  return layer.map((given) => ({ ...given, origin: { ...given.origin, cwd } }))
}

/** Declares every secret, whether or not it is valid, used or overridden. */
export function declareSecrets(
  layer: Layer,
  { env, secret }: Pick<Context, 'env' | 'secret'>,
  cwd?: string,
): void {
  for (const { option, value, origin } of layer) {
    for (const part of option.type.secrets?.(value, origin) ?? []) secret(part)
  }
  for (const tool of toolsNamedIn(layer)) {
    for (const part of toolSecrets(tool, env, cwd)) secret(part)
  }
}
