// Running a verb as the whole job of a process, for the command, the action and `codesign`.

import { constants } from 'node:os'
import type { Context } from '../../core/context.js'
import { type ErrorCode, exitStatusOf, type MachsealError } from '../../core/error.js'
import type { Spelling } from '../../core/phrase.js'
import type { Result } from '../../core/result.js'
import { Secrets } from '../../core/secrets.js'
import { declareSecrets, type Layer, variableLayer } from '../../options/layers.js'
import { resolveSettings } from '../../options/resolve.js'
import type { Safeguards } from '../../options/safeguards.js'
import type { Settings } from '../../options/settings.js'
import type { Verb } from '../../verbs/verb.js'
import { invoke, publicError, publicEvent, publicResult } from './invoke.js'
import { type Display, openDisplay } from './progress.js'

/** Windows sends SIGBREAK for Ctrl-Break and SIGHUP when the console closes, but never SIGTERM. */
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const
type StopSignal = (typeof stopSignals)[number]

function statusAfter(signal: StopSignal): number {
  return 128 + constants.signals[signal]
}

/** Turns signals and stray errors into an abort, so that the run cleans up before it ends. */
class Interruptions {
  readonly controller = new AbortController()
  stoppedBy: StopSignal | undefined
  crash: { readonly error: unknown } | undefined

  constructor() {
    let firstAt = Number.POSITIVE_INFINITY
    for (const signal of stopSignals) {
      process.on(signal, () => {
        // Under npx one Ctrl-C arrives twice. Only a later one means "do not wait".
        if (performance.now() - firstAt > 1000) process.exit(statusAfter(signal))
        firstAt = Math.min(firstAt, performance.now())
        this.stoppedBy ??= signal
        this.controller.abort()
      })
    }
    process.on('uncaughtException', (error) => {
      if (!this.controller.signal.aborted) this.crash = { error }
      this.controller.abort()
    })
  }
}

export interface Request {
  readonly verb: Verb
  readonly operands: readonly string[]
  readonly given: Layer
  /** Overrides those of the verb. */
  readonly safeguards?: Partial<Safeguards>
}

interface Failure {
  readonly code: ErrorCode | 'interrupted'
  readonly message: string
  readonly path?: string
  readonly hint?: string
}

/** What `--json` prints. */
export type Report = Result & { readonly error?: Failure }

export type Style = Pick<Settings, 'json' | 'quiet' | 'verbose'>

/** How a run ended. It holds no secret. */
export interface Outcome {
  readonly report: Report
  /** The same report for people to read, if the front end has its own names for options. */
  readonly respelt?: Report
  readonly status: number
  readonly style: Style
  readonly verb?: Verb
  /** Only for a bug of ours. */
  readonly stack?: string
}

type Ending = Pick<Outcome, 'report' | 'status' | 'stack'>

/** What differs between the command and the action. */
interface FrontEnd {
  readonly env: Context['env']
  /** Whether to print JSON if the run fails before its settings are known. */
  readonly json: boolean
  /** Reads the request. It must pass its secrets to `secret` first, since an error could quote one. */
  read(secret: Context['secret']): Request
  /** Tells the CI runner to hide a secret in its log. */
  mask?(secret: string): void
  /** The run now waits for someone to run this command elsewhere. */
  waitsFor?(command: string): void
  /** What its users call an option, if not by its flag. */
  readonly spelling?: Spelling
  readonly fetchKoffi?: Context['fetchKoffi']
}

/** Runs one request in this process. It never throws. */
export async function runRequest(front: FrontEnd): Promise<Outcome> {
  const interruptions = new Interruptions()
  const secrets = new Secrets()
  const declared = new Set<string>()
  const secret = (value: string): void => {
    if (declared.has(value)) return
    declared.add(value)
    secrets.add(value)
    front.mask?.(value)
  }
  const { env, fetchKoffi, spelling } = front
  let settings: Settings = { json: front.json }
  let verb: Verb | undefined
  let display: Display | undefined
  const ended = (endingIn: (spelling?: Spelling) => Ending): Outcome => {
    const { json, quiet, verbose, rehearse } = settings
    // A verb such as `package` sees `rehearse` too, but does its real work, so it is not marked.
    const isRehearsal = rehearse && verb?.options.includes('rehearse')
    const marked = ({ report }: Ending): Report =>
      isRehearsal ? { ...report, rehearsal: true } : report
    const ending = endingIn()
    const respelt = spelling && marked(endingIn(spelling))
    return { ...ending, report: marked(ending), respelt, verb, style: { json, quiet, verbose } }
  }
  try {
    declareSecrets(variableLayer(env), { env, secret })
    const request = front.read(secret)
    verb = request.verb
    settings = await resolveSettings(verb, request.given, {
      env,
      secret,
      safeguards: request.safeguards,
    })
    const { signal } = interruptions.controller
    const hasManySteps = ['release', 'notarize'].includes(verb.command)
    display = await openDisplay({ ...settings, hasManySteps }, env, signal)
    const { report: show, prompt } = display
    const report: Context['report'] = (reported) => {
      const event = publicEvent(reported, secrets, spelling)
      if (event.type === 'notice' && event.command) front.waitsFor?.(event.command)
      show(event)
    }
    const cwd = process.cwd()
    const host = { signal, env, cwd, secret, report, prompt, fetchKoffi, now: () => new Date() }
    const result = await invoke(verb, request.operands, settings, host)
    if (interruptions.crash) throw interruptions.crash.error
    return ended((names) => ({
      report: publicResult(result, secrets, names),
      status: result.ok ? 0 : 1,
    }))
  } catch (thrown) {
    const { crash, stoppedBy } = interruptions
    return ended((names) => {
      const error = publicError(crash ? crash.error : thrown, secrets, names)
      return stoppedBy && !crash ? interrupted(stoppedBy, error) : failed(error)
    })
  } finally {
    display?.close()
  }
}

function reportOf(error: Failure, result?: Partial<Result>): Report {
  const { ok: _, findings = [], ...rest } = result ?? {}
  return { ok: false, findings, ...rest, error }
}

function failed(error: MachsealError): Ending {
  const { code, message, path, hint, result, stack } = error
  return {
    report: reportOf({ code, message, path, hint }, result),
    status: exitStatusOf(code),
    stack: code === 'internal' ? stack : undefined,
  }
}

function interrupted(signal: StopSignal, { code, hint, result }: MachsealError): Ending {
  const failure: Failure = {
    code: 'interrupted',
    message: `Stopped by ${signal}`,
    hint: code === 'pending' ? hint : 'Run the command again to finish.',
  }
  return { report: reportOf(failure, result), status: statusAfter(signal) }
}
