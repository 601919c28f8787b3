import { MachsealError } from '../core/error.js'
import type { ProgressEvent } from '../core/progress.js'
import type { Result } from '../core/result.js'
import { Secrets } from '../core/secrets.js'
import { objectLayer } from '../options/layers.js'
import { resolveSettings } from '../options/resolve.js'
import { isFor } from '../options/settings.js'
import { isRecord } from '../options/values.js'
import type { Host } from '../system/run.js'
import type { Verb } from '../verbs/verbs.js'
import { invoke, safeError } from './invoke.js'

function wrongArgument(name: string, wanted: string): MachsealError {
  return new MachsealError('usage', `${name} must be ${wanted}`, {
    hint: 'Call it as (paths, options). docs/reference.md lists the options.',
  })
}

function isEnvironment(env: unknown): env is Host['env'] {
  const isText = (value: unknown): boolean => value === undefined || typeof value === 'string'
  return typeof env === 'object' && env !== null && Object.values(env).every(isText)
}

/** A library function. Its arguments are checked here, since JavaScript callers have no types. */
export async function callVerb(
  verb: Verb,
  paths: unknown,
  options: unknown,
  defaultEnv: Host['env'],
): Promise<Result> {
  const operands = [paths].flat()
  if (!operands.every((path) => typeof path === 'string')) {
    throw wrongArgument('The first argument', 'a string or an array of strings')
  }
  if (!isRecord(options)) throw wrongArgument('The options', 'an object')
  const { signal = new AbortController().signal, onProgress, env = defaultEnv, ...values } = options
  if (!(signal instanceof AbortSignal)) throw wrongArgument('signal', 'an AbortSignal')
  if (!isEnvironment(env)) throw wrongArgument('env', 'an object of strings')
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw wrongArgument('onProgress', 'a function')
  }
  const secrets = new Secrets()
  const host: Host = {
    signal,
    env,
    cwd: process.cwd(),
    now: () => new Date(),
    secret: (value) => secrets.add(value),
    report: (event: ProgressEvent) => onProgress?.(event),
  }
  try {
    const given = objectLayer(values)
    const unmet = given.find(
      ({ option, value }) => option.safeguard && value && verb.writes && !isFor(option, verb.name),
    )
    if (unmet) {
      throw new MachsealError('usage', `${verb.name} has no option ${unmet.option.name}`, {
        hint: 'Leave it out to run for real.',
      })
    }
    const settings = await resolveSettings(verb.name, given, host)
    return await invoke(verb, operands, settings, host, secrets)
  } catch (error) {
    if (signal.aborted && !(error instanceof MachsealError)) throw signal.reason
    throw safeError(error, secrets)
  }
}
