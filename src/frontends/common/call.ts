// Running a verb as a function call, for the library and the hooks.

import { MachsealError } from '../../core/error.js'
import type { ProgressEvent } from '../../core/progress.js'
import { isRecord } from '../../core/record.js'
import type { Result } from '../../core/result.js'
import { Secrets } from '../../core/secrets.js'
import { objectLayer } from '../../options/layers.js'
import { resolveSettings } from '../../options/resolve.js'
import type { OptionName } from '../../options/settings.js'
import type { BaseContext } from '../../system/run.js'
import type { Verb } from '../../verbs/verb.js'
import { invoke, publicError, publicEvent, publicResult } from './invoke.js'
import { nodeVersionProblem } from './node-version.js'

type Callback = (event: ProgressEvent) => unknown

/**
 * Calls the library user's `onProgress`. An error that it throws must not pass through the stages,
 * which would take it for a failure of their own work. So it stops the run as a signal does.
 */
class ProgressListener {
  /** Aborts when the caller's signal does, or when the callback fails. */
  readonly signal: AbortSignal
  readonly #callback: Callback
  readonly #stop = new AbortController()
  readonly #unsettled = new Set<Promise<unknown>>()
  #failure: { readonly error: unknown } | undefined

  constructor(callback: Callback, signal: AbortSignal) {
    this.#callback = callback
    this.signal = AbortSignal.any([signal, this.#stop.signal])
  }

  report(event: ProgressEvent): void {
    // A notice may hold the id of a submission, so even a callback that has failed gets it.
    if (this.#failure && event.type !== 'notice') return
    try {
      const returned = this.#callback(event)
      if (returned === undefined) return
      const settled: Promise<unknown> = Promise.resolve(returned)
        .catch((error: unknown) => this.#fail(error))
        .then(() => this.#unsettled.delete(settled))
      this.#unsettled.add(settled)
    } catch (error) {
      this.#fail(error)
    }
  }

  /** Waits for the callback's promises, and throws its first error. `done` is what the run did. */
  async finish(done: Partial<Result> | undefined, howToResume?: string): Promise<void> {
    if (this.#unsettled.size > 0 && !this.signal.aborted) {
      await new Promise((resolve) => {
        this.signal.addEventListener('abort', resolve, { once: true })
        Promise.all(this.#unsettled).then(() => {
          this.signal.removeEventListener('abort', resolve)
          resolve(undefined)
        })
      })
    }
    if (!this.#failure) return
    const ids = done?.submissions?.map(({ id }) => id) ?? []
    if (ids.length > 0) {
      // The error is not ours to change, and the callback cannot be relied on to show the ids.
      process.emitWarning(`onProgress failed in a run with the submissions ${ids.join(', ')}`, {
        type: 'MachsealWarning',
        detail: howToResume,
      })
    }
    throw this.#failure.error
  }

  #fail(error: unknown): void {
    this.#failure ??= { error }
    this.#stop.abort()
  }
}

function wrongArgument(name: string, wanted: string): MachsealError {
  return new MachsealError('usage', `${name} must be ${wanted}`, {
    hint: 'Call it as (paths, options). docs/reference.md lists the options.',
  })
}

function isEnvironment(env: unknown): env is BaseContext['env'] {
  const isText = (value: unknown): boolean => value === undefined || typeof value === 'string'
  return typeof env === 'object' && env !== null && Object.values(env).every(isText)
}

/** On Windows the names in `process.env` have no case, which a plain copy would lose. */
function copyOfEnvironment(env: BaseContext['env']): BaseContext['env'] {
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

/**
 * The options as they are now, with their `env`, so that the caller may go on to change both. Every
 * library function starts here, so this is also where a Node that we cannot run on is refused.
 */
export function snapshotOf(
  options: unknown,
  defaultEnv: BaseContext['env'],
): Record<string, unknown> {
  const problem = nodeVersionProblem()
  if (problem) throw new MachsealError('unsupported', problem)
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
  defaultEnv: BaseContext['env'],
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
  const host: BaseContext = {
    signal: listener.signal,
    env: env as BaseContext['env'],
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
