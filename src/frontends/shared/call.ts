import { MachsealError } from '../../core/error.js'
import type { Result } from '../../core/result.js'
import { Secrets } from '../../core/secrets.js'
import { objectLayer } from '../../options/layers.js'
import { resolveSettings } from '../../options/resolve.js'
import type { OptionName } from '../../options/settings.js'
import { isRecord } from '../../options/values.js'
import type { Host } from '../../system/run.js'
import type { Verb } from '../../verbs/verb.js'
import { invoke, publicError, publicEvent, publicResult } from './invoke.js'
import { ProgressListener } from './progress-listener.js'

function wrongArgument(name: string, wanted: string): MachsealError {
  return new MachsealError('usage', `${name} must be ${wanted}`, {
    hint: 'Call it as (paths, options). docs/reference.md lists the options.',
  })
}

function isEnvironment(env: unknown): env is Host['env'] {
  const isText = (value: unknown): boolean => value === undefined || typeof value === 'string'
  return typeof env === 'object' && env !== null && Object.values(env).every(isText)
}

/** On Windows the names in `process.env` have no case, which a plain copy would lose. */
function copyOfEnvironment(env: Host['env']): Host['env'] {
  if (process.platform !== 'win32') return { ...env }
  const byUpperCase = new Map(Object.entries(env).map(([name, text]) => [name.toUpperCase(), text]))
  return new Proxy(
    { ...env },
    { get: (copy, name) => Reflect.get(copy, name) ?? byUpperCase.get(String(name).toUpperCase()) },
  )
}

/** Copies data at any depth. An `Identity` is no data: it stays the caller's own object. */
function copyOf(value: unknown, copies = new Map<unknown, unknown>()): unknown {
  if (value instanceof Date) return new Date(value)
  const isData = Array.isArray(value) || (isRecord(value) && typeof value.sign !== 'function')
  if (!isData) return value
  if (copies.has(value)) return copies.get(value)
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>
  copies.set(value, copy)
  for (const [key, item] of Object.entries(copy)) copy[key] = copyOf(item, copies)
  return copy
}

/** The options as they are now, with their `env`, so that the caller may go on to change both. */
export function snapshotOf(options: unknown, defaultEnv: Host['env']): Record<string, unknown> {
  if (!isRecord(options)) throw wrongArgument('The options', 'an object')
  const { signal, onProgress, env = defaultEnv, ...values } = options
  if (!isEnvironment(env)) throw wrongArgument('env', 'an object of strings')
  const copy = copyOf(values) as Record<string, unknown>
  return { ...copy, signal, onProgress, env: copyOfEnvironment(env) }
}

/**
 * A library function. Its arguments are checked here, since JavaScript callers have no types.
 * All that the caller can change is captured before the first `await`.
 */
export async function callVerb<R extends Result>(
  verb: Verb<OptionName, R>,
  paths: unknown,
  options: unknown,
  defaultEnv: Host['env'],
  cwd: string = process.cwd(),
): Promise<R> {
  const operands = [paths].flat()
  if (!operands.every((path) => typeof path === 'string')) {
    throw wrongArgument('The first argument', 'a string or an array of strings')
  }
  const {
    signal = new AbortController().signal,
    onProgress,
    env,
    ...values
  } = snapshotOf(options, defaultEnv)
  if (!(signal instanceof AbortSignal)) throw wrongArgument('signal', 'an AbortSignal')
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw wrongArgument('onProgress', 'a function')
  }
  const secrets = new Secrets()
  const listener = new ProgressListener((event) => onProgress?.(event), signal)
  const host: Host = {
    signal: listener.signal,
    env: env as Host['env'],
    cwd,
    now: () => new Date(),
    secret: (value) => secrets.add(value),
    report: (event) => listener.report(publicEvent(event, secrets)),
  }
  let result: R
  try {
    const settings = await resolveSettings(verb, objectLayer(values), host)
    result = publicResult(await invoke(verb, operands, settings, host), secrets)
  } catch (thrown) {
    const error = publicError(thrown, secrets)
    await listener.finish(error.result, error.code === 'pending' ? error.hint : undefined)
    throw signal.aborted && !(thrown instanceof MachsealError) ? signal.reason : error
  }
  await listener.finish(result)
  return result
}
