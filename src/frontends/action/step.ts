import { randomUUID } from 'node:crypto'
import { appendFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { error, setOutput, setSecret, warning } from '@actions/core'
import type { Context } from '../../core/context.js'
import { exitStatusOf } from '../../core/error.js'
import type { Submission } from '../../core/result.js'
import { partsOfSecret } from '../../core/secrets.js'
import { alternatives } from '../../core/text.js'
import type { Settings } from '../../options/settings.js'
import { booleanOf, linesOf } from '../../options/values.js'
import { safeJson, safeLines } from '../../verbs/render/safe-text.js'
import type { Verb } from '../../verbs/verb.js'
import { outputLines } from '../common/outcome.js'
import { type Outcome, type Report, type Request, runRequest } from '../common/run.js'
import { plain, print } from '../common/streams.js'
import { type Annotated, annotate, chooseAnnotations } from './annotations.js'
import { inputOf, inputSpelling, inputWarnings, readInputs } from './inputs.js'
import { commandSummary, jobSummary } from './summary.js'

interface Output {
  readonly description: string
  valueIn(report: Report, env: Context['env']): string | undefined
}

/** The first submission that is not accepted, since a later step must act on it, or else the first. */
function mainSubmission({ submissions = [] }: Report): Submission | undefined {
  return submissions.find(({ status }) => status !== 'Accepted') ?? submissions[0]
}

function pathsOf(format: string, plural: string): Output {
  return {
    description: `The paths of the ${plural} among the results, one a line.`,
    valueIn: ({ artifacts = [] }) =>
      artifacts.flatMap((one) => (one.format === format ? one.path : [])).join('\n'),
  }
}

/** The runner empties RUNNER_TEMP after the job. Each step gets a file of its own in it. */
function writeResultFile(report: Report, env: Context['env']): string | undefined {
  try {
    const file = join(env.RUNNER_TEMP || tmpdir(), `machseal-result-${randomUUID()}.json`)
    writeFileSync(file, `${safeJson(report)}\n`)
    return file
  } catch (cause) {
    warning(`Cannot write the result file: ${cause}`)
    return undefined
  }
}

export const outputs: Readonly<Record<string, Output>> = {
  path: {
    description: 'The path of the first result.',
    valueIn: (report) => report.outputs?.[0],
  },
  paths: {
    description: 'The paths of all results, one a line.',
    valueIn: (report) => report.outputs?.join('\n'),
  },
  app: pathsOf('app', 'apps'),
  dmg: pathsOf('dmg', 'disk images'),
  pkg: pathsOf('pkg', 'installer packages'),
  zip: pathsOf('zip', 'zips'),
  'tar-gz': pathsOf('tar.gz', 'tarballs'),
  artifacts: {
    description:
      'A JSON list of the results. Each has a `path` and a `format`, and as they apply a `name`, `version`, `arch`, `size`, `sha256` and `stapled`.',
    valueIn: ({ artifacts = [] }) => safeJson(artifacts),
  },
  'submission-id': {
    description: 'The id of the notary submission. Of several, the first that is not accepted.',
    valueIn: (report) => mainSubmission(report)?.id,
  },
  status: {
    description: 'The status of that submission: Accepted, In Progress, Invalid or Rejected.',
    valueIn: (report) => mainSubmission(report)?.status,
  },
  result: {
    description:
      'The whole result, as the JSON that `machseal COMMAND --json` prints. For a large app it is too long for a variable in `env:`, so prefer `result-file`.',
    valueIn: (report) => safeJson(report),
  },
  'result-file': {
    description: 'The path of a file that holds the whole result. It lasts until the job ends.',
    valueIn: writeResultFile,
  },
}

/** The same verb, which also hands over the settings that it runs with. */
function watchingSettings(verb: Verb, see: (settings: Settings) => void): Verb {
  return {
    ...verb,
    load: async () => async (operands, settings, context) => {
      see(settings)
      return (await verb.load())(operands, settings, context)
    },
  }
}

/** A step that succeeds without a format that it was asked for would leave that output empty. */
function unmadeWarnings({ report, verb }: Outcome, settings: Settings): string[] {
  if (!report.ok || report.plan || !verb?.options.includes('package')) return []
  const unmade = (settings.package ?? []).filter(
    (format) => !report.artifacts?.some((one) => one.format === format),
  )
  if (unmade.length === 0) return []
  const reason = 'It is made once the notary has accepted: run this again without `wait: false`.'
  const message = `This step made no ${alternatives(unmade)}, although \`package\` asks for it.`
  return [settings.wait === false ? `${message} ${reason}` : message]
}

function addToSummary(env: Context['env'], summary: string): void {
  try {
    if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, summary)
  } catch (cause) {
    warning(`Cannot write the job summary: ${cause}`)
  }
}

const emptyJob =
  'A job starts with no files: build or download what `path` names in an earlier step. An artifact holds what is in the uploaded folder, and not the folder itself.'

/** `paths` are the lines of the path input. */
function withEmptyJobHint(report: Report, paths: readonly string[]): Report {
  const { error } = report
  if (error?.code !== 'not-found' || !paths.includes(error.path ?? '')) return report
  return { ...report, error: { ...error, hint: `${error.hint} ${emptyJob}` } }
}

/** Does not print the error: it becomes an annotation, and the runner shows those in the log. */
function printResult(outcome: Outcome, { unlisted }: Annotated): void {
  const { style, stack } = outcome
  print(process.stdout, outputLines(outcome, plain, style.verbose || unlisted > 0))
  if (stack) print(process.stderr, [safeLines(stack, '')])
}

/** Resolves to the exit status, which is the command's. */
export async function runStep(env: Context['env']): Promise<number> {
  let warnings: readonly string[] = []
  let settings: Settings = {}
  const outcome = await runRequest({
    env,
    read(secret: Context['secret']): Request {
      const request = readInputs(env, secret)
      warnings = inputWarnings(request)
      for (const message of warnings) warning(message, { title: 'machseal' })
      const verb = watchingSettings(request.verb, (resolved) => {
        settings = resolved
      })
      return { ...request, verb }
    },
    json: booleanOf(inputOf(env, 'json') ?? env.MACHSEAL_JSON ?? '') === true,
    fetchKoffi: async (context) => (await import('./koffi.js')).fetchKoffi(context),
    mask(secret: string): void {
      for (const part of partsOfSecret(secret)) setSecret(part)
    },
    spelling: inputSpelling,
    waitsFor: (command) => addToSummary(env, commandSummary(command)),
  })
  const report = withEmptyJobHint(
    outcome.respelt ?? outcome.report,
    linesOf(inputOf(env, 'path') ?? ''),
  )
  const unmade = unmadeWarnings(outcome, settings)
  for (const message of unmade) warning(message, { title: 'machseal' })
  const annotated = chooseAnnotations({ ...outcome, report }, warnings.length + unmade.length)
  printResult(outcome.style.json ? outcome : { ...outcome, report }, annotated)
  annotate({ ...outcome, report }, annotated)
  addToSummary(env, jobSummary({ ...outcome, report }))
  try {
    for (const [name, output] of Object.entries(outputs)) {
      setOutput(name, output.valueIn(outcome.report, env) ?? '')
    }
  } catch (cause) {
    error(`Cannot set the outputs: ${cause}`)
    return outcome.status || exitStatusOf('io')
  }
  return outcome.status
}
