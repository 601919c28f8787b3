// What the hooks share: one app, finished where it lies, with the outcome in the tool's own log.

import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import type { Result } from '../../core/result.js'
import { Secrets } from '../../core/secrets.js'
import { objectLayer } from '../../options/layers.js'
import { resolveSettings } from '../../options/resolve.js'
import type { Settings } from '../../options/settings.js'
import type { BaseContext } from '../../system/run.js'
import type { Verb } from '../../verbs/verb.js'
import { verbs } from '../../verbs/verbs.js'
import { callVerb, snapshotOf } from '../common/call.js'
import { publicError } from '../common/invoke.js'
import { errorLines, outputLines } from '../common/outcome.js'
import { logDisplay } from '../common/progress.js'
import { plain, print } from '../common/streams.js'

export interface PackedApp {
  readonly path: string
  readonly isForAppStore: boolean
  /** Adds the build tool's own signing settings to ours. */
  withToolSettings?(settings: Settings, context: Context): Promise<Settings>
  /** The same for the distributables, if any are built. */
  withPackagingSettings?(settings: Settings, context: Context): Settings
}

const style = { verbose: false, hasManySteps: true }

export function say(line: string): void {
  print(process.stderr, [`machseal: ${line}`])
}

/** `release`, or `sign` for what the notary does not take. */
function verbFor({ isForAppStore, withToolSettings, withPackagingSettings }: PackedApp): Verb {
  async function run(
    paths: readonly string[],
    settings: Settings,
    context: Context,
  ): Promise<Result> {
    const notice = (message: string): void => context.report({ type: 'notice', message })
    if (settings.rehearse || settings.dryRun) {
      notice('This is a trial: the build goes on with the app unsigned')
    } else if (settings.output !== undefined) {
      throw new MachsealError('usage', 'With output, the build would go on with the unsigned app', {
        hint: 'Remove output from the hook’s options, MACHSEAL_OUTPUT and machseal.yml.',
      })
    }
    const isOnlySigned = !settings.rehearse && (settings.adHoc || isForAppStore)
    if (!isOnlySigned && settings.wait === false) {
      throw new MachsealError('usage', 'Without waiting, the build would go on with no verdict', {
        hint: 'Remove wait from the hook’s options, MACHSEAL_WAIT and machseal.yml.',
      })
    }
    if (isOnlySigned)
      notice('Ad hoc and App Store builds are signed, but not notarized or packaged')
    const verb = isOnlySigned ? verbs.sign : verbs.release
    const signing = (await withToolSettings?.(settings, context)) ?? settings
    const whole = (!isOnlySigned && withPackagingSettings?.(signing, context)) || signing
    // The hook has done any merging by now.
    return (await verb.load())(paths, { ...whole, universal: false }, context)
  }
  return { ...verbs.release, load: async () => run }
}

/** Build tools show only an error's message, so the path, the hint and the findings go into it. */
export function explained(error: MachsealError): MachsealError {
  const { code, path, hint, result, cause } = error
  const outcome = { report: { ok: false, findings: [], ...result, error }, status: 1, style }
  const lines = [...errorLines(outcome, plain), ...outputLines(outcome, plain)]
  return new MachsealError(code, `machseal: ${lines.join('\n')}`, { path, hint, result, cause })
}

/** A snapshot, which holds the environment too. */
type HookOptions = { readonly onProgress?: unknown }

async function runAndPrint(
  verb: Verb,
  paths: readonly string[],
  options: HookOptions,
  cwd: string,
): Promise<void> {
  const given = { ...options, onProgress: options.onProgress ?? logDisplay(style, say).report }
  const result = await callVerb(verb, paths, given, {}, cwd).catch(rethrowExplained)
  const lines = outputLines({ report: result, status: result.ok ? 0 : 1, style, verb }, plain)
  if (!result.ok) {
    throw new Error([`machseal: ${paths.join(' with ')} is not fit to ship`, ...lines].join('\n'))
  }
  for (const line of lines) say(line)
}

function rethrowExplained(error: unknown): never {
  throw error instanceof MachsealError ? explained(error) : error
}

export function releaseApp(app: PackedApp, options: HookOptions, cwd: string): Promise<void> {
  return runAndPrint(verbFor(app), [app.path], options, cwd)
}

/** The hook's options, with those from variables and the config file. */
export async function hookSettings(options: HookOptions, cwd: string): Promise<Settings> {
  const { signal: _signal, onProgress: _onProgress, env, ...values } = snapshotOf(options, {})
  const secrets = new Secrets()
  const host: BaseContext = {
    signal: new AbortController().signal,
    env: env as BaseContext['env'],
    cwd,
    now: () => new Date(),
    secret: (value) => secrets.add(value),
    report: () => undefined,
  }
  try {
    return await resolveSettings(verbs.release, objectLayer(values), host)
  } catch (error) {
    return rethrowExplained(publicError(error, secrets))
  }
}

/** The build tool goes on with the merged app, so even a trial makes it. */
export function mergeApps(
  halves: readonly string[],
  output: string,
  options: HookOptions,
  cwd: string,
): Promise<void> {
  async function run(paths: readonly string[], _: Settings, context: Context): Promise<Result> {
    const result = await (await verbs.universal.load())(paths, { output }, context)
    // It is signed next.
    return { ...result, findings: result.findings.filter(({ code }) => code !== 'unsigned') }
  }
  return runAndPrint({ ...verbs.release, load: async () => run }, halves, options, cwd)
}
