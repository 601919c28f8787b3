// `machseal codesign`: Apple's command line, over the same stages as the other commands.

import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { isMachOCode } from '../../formats/macho/macho.js'
import type { Layer } from '../../options/layers.js'
import { allOptions, type GivenOptions, type Settings } from '../../options/settings.js'
import { fileSource } from '../../system/files.js'
import type { Verb } from '../../verbs/verb.js'
import { verbs } from '../../verbs/verbs.js'
import { errorLines } from '../common/outcome.js'
import { type Request, runRequest } from '../common/run.js'
import { plain, print } from '../common/streams.js'
import { usage } from './messages.js'
import { type CodesignLine, type Operation, readLine } from './options.js'
import { type CodesignRun, explain, reportError, type Status, say } from './run.js'

const operations: Readonly<Record<Operation, (run: CodesignRun) => Promise<Status>>> = {
  sign: async (run) => (await import('./sign.js')).sign(run),
  remove: async (run) => (await import('./sign.js')).remove(run),
  verify: async (run) => (await import('./verify.js')).verify(run),
  display: async (run) => (await import('./display.js')).display(run),
  async install({ line }: CodesignRun): Promise<Status> {
    const { bundleFolder, writeLauncher } = await import('../common/launchers.js')
    const folder = resolve(line.value('install') ?? '')
    say(process.stdout, [writeLauncher(folder, 'codesign', bundleFolder())])
    return 0
  },
}

async function perform(operation: Operation, run: CodesignRun): Promise<Status> {
  requireSafeDestinations(run.line)
  // The setting may come from a variable, and a script would take silence to mean that the code was
  // signed.
  if (run.settings.dryRun) explain(run, 'dry-run is set, so nothing is changed')
  return operations[operation](run)
}

/** The few options that are settings of ours too, and so win over variables and the config file. */
function layerOf(line: CodesignLine): Layer {
  const identity = line.operation === 'sign' ? line.value('sign') : '-'
  const values: Partial<Record<keyof (GivenOptions & Settings), [unknown, string]>> = {
    quiet: [true, '--quiet'],
    json: [false, '--json'],
    adHoc: [identity === '-', '--sign'],
    identity: [identity === '-' ? undefined : identity, '--sign'],
    dryRun: [(writesOtherFiles(line) && line.has('dryrun')) || undefined, '--dryrun'],
    timestampUrl: [line.value('timestamp') || undefined, '--timestamp'],
    signingTime: [line.value('signing-time'), '--signing-time'],
  }
  return allOptions.flatMap((option) => {
    const [value, label = ''] = values[option.name] ?? []
    return value === undefined ? [] : [{ option, value, origin: { label } }]
  })
}

/** Resolves to Apple's exit status: 0, 1 for a failure, 2 for wrong usage, 3 for a requirement. */
export async function runCodesign(args: readonly string[], env: Context['env']): Promise<number> {
  let line: CodesignLine
  try {
    line = readLine(args)
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
    const isUsage = error.code === 'usage'
    say(process.stderr, [`codesign: ${error.message}`, ...(isUsage ? usage : [])])
    return isUsage ? 2 : 1
  }
  const { operation, operands } = line
  if (!operation || line.has('help') || (operands.length === 0) !== (operation === 'install')) {
    say(process.stderr, usage)
    return 2
  }
  let status: Status = 1
  const verb: Verb = {
    ...(operation === 'sign' || operation === 'remove' ? verbs.sign : verbs.verify),
    operand: undefined,
    load: async () => async (_, settings, context) => {
      const run = { line, settings, context }
      status = await perform(operation, run).catch((error: unknown) =>
        reportError(run, error instanceof MachsealError ? error.path : undefined, error),
      )
      return { ok: status === 0, findings: [] }
    },
  }
  const read = (): Request => ({
    verb,
    operands: [],
    given: layerOf(line),
    safeguards: writesOtherFiles(line) ? { dryRun: 'refuse' } : undefined,
  })
  const outcome = await runRequest({ env, json: false, read })
  const { error } = outcome.report
  print(process.stderr, errorLines(outcome, plain))
  if (!error) return status
  return error.code === 'interrupted' || error.code === 'internal' ? outcome.status : 1
}

// The files that options name for output. Apple's tool writes over whatever is there, so one
// forgotten `-`, as in `codesign -d -r *.dylib`, costs a library.

/** Undefined for all but a regular file. What cannot be reached fails later, when it is used. */
function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true })
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined
  } catch {
    return undefined
  }
}

function destinationsOf({ operation, value }: CodesignLine): (string | undefined)[] {
  if (operation === 'sign') return [value('file-list'), value('detached')]
  if (operation !== 'display') return []
  return [value('file-list'), value('requirements'), value('entitlements')?.replace(/^:/, '')]
}

/** Whether an operation that changes no code writes a file all the same. */
function writesOtherFiles(line: CodesignLine): boolean {
  if (line.operation === 'install') return true
  if (line.operation === 'sign') return false
  if (line.operation === 'display' && line.has('extract-certificates')) return true
  return destinationsOf(line).some((path) => path && path !== '-')
}

function requireSafeDestinations(line: CodesignLine): void {
  for (const path of destinationsOf(line)) {
    const identity = path && path !== '-' && identityOf(path)
    if (!identity) continue
    const isOperand = line.operands.some((operand) => identityOf(operand) === identity)
    if (!isOperand && !isMachOCode(fileSource(path))) continue
    throw new MachsealError('usage', 'The output would be written over code', {
      path,
      hint: 'Name another file after the option.',
    })
  }
}
