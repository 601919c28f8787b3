// Every command that changes files is a plan of tasks, and this runs it. Tasks only change
// artifacts in memory. The runner alone writes to the user's disk, and reports what was done.

import pLimit from 'p-limit'
import type { Context } from '../core/context.js'
import { amended, MachsealError } from '../core/error.js'
import { distinct, type Finding, hasErrors } from '../core/finding.js'
import { joinTexts } from '../core/phrase.js'
import type { Item, PlanStep, PlanTask, Result } from '../core/result.js'
import { joinPath, pathBelow } from '../core/tree.js'
import type { Artifact } from './artifact.js'
import { type OutputOptions, requireSeparateOutputs, type Target } from './outputs.js'
import { type Placer, withPlacer } from './placing.js'

export interface TaskResult {
  /** An error among these fails the task. */
  readonly findings?: readonly Finding[]
  /** The code as it ends up, for the result. */
  readonly items?: readonly Item[]
}

export interface Task {
  readonly action: Exclude<PlanTask['action'], 'place'>
  /** Several where they share one piece of work, as inputs share the rules of signing. */
  readonly artifacts: readonly Artifact[]
  /** The tasks that must have succeeded first. */
  readonly after: readonly Task[]
  /** What a dry run says of it. */
  readonly note?: string
  run(): Promise<TaskResult | undefined>
}

export interface Plan {
  /** Each comes after those that it waits for. */
  readonly tasks: readonly Task[]
  /** What is placed once every task has succeeded, in the order of `outputs`. */
  readonly results: readonly Artifact[]
  /** With an error among these, no task is run. */
  readonly findings?: readonly Finding[]
  /** Each signature that will be made or removed, for a dry run. */
  steps?(): readonly PlanStep[]
}

export interface RunOptions extends OutputOptions {
  readonly dryRun?: boolean
  readonly rehearse?: boolean
}

/** What the tasks have found so far. */
interface TaskOutcomes {
  readonly findings: Finding[]
  readonly items: Map<Task, readonly Item[]>
}

/**
 * Locks the outputs, has `makePlan` open the inputs, runs the tasks and places their results.
 * `makePlan` must fail on all that can be known to fail, since a dry run ends after it.
 */
export async function runPlan(
  targets: readonly Target[],
  options: RunOptions,
  context: Context,
  makePlan: (placer: Placer) => Promise<Plan>,
): Promise<Result> {
  requireSeparateOutputs(targets, options, context.cwd)
  const outcomes: TaskOutcomes = { findings: [], items: new Map() }
  let started: Plan | undefined
  let result: Result
  try {
    result = await withPlacer(targets, options, context, async (placer) => {
      const plan = await makePlan(placer)
      for (const found of plan.findings ?? []) outcomes.findings.push(found)
      if (options.dryRun) return dryRun(plan, outcomes)
      if (hasErrors(outcomes.findings)) return { ok: false, findings: distinct(outcomes.findings) }
      started = plan
      await runTasks(plan.tasks, outcomes, options, context)
      if (hasErrors(outcomes.findings)) return { ok: false, ...unfinished(plan, outcomes) }
      report(plan.tasks.length, { action: 'place', artifacts: plan.results }, context)
      await placer.place(plan.results)
      return finished(plan, outcomes)
    })
  } catch (error) {
    throw started ? await stopped(error, started, outcomes, options, context) : error
  }
  if (started && submitted(started).length > 0) {
    const { clearPending } = await import('./pending.js')
    clearPending(submitted(started), result.ok, context)
  }
  return result
}

/** The artifacts that the plan takes to the notary. */
function submitted({ tasks }: Plan): Artifact[] {
  return tasks.flatMap(({ action, artifacts }) => (action === 'notarize' ? artifacts : []))
}

function report(
  index: number,
  { action, artifacts }: { action: string; artifacts: readonly Artifact[] },
  context: Context,
): void {
  const what = artifacts.length === 1 ? artifacts[0]?.label : `${artifacts.length} items`
  context.report({ type: 'detail', message: `Task ${index + 1}: ${action} ${what}` })
}

/**
 * Tasks that wait for Apple do so side by side. The others take turns, which keeps memory low.
 * After a finding, tasks that do not depend on it go on, so that one run shows all that is wrong.
 * After an error no task starts, and those under way are waited for.
 */
async function runTasks(
  tasks: readonly Task[],
  outcomes: TaskOutcomes,
  { receipt }: RunOptions,
  context: Context,
): Promise<void> {
  const inTurn = pLimit(1)
  const successes = new Map<Task, Promise<boolean>>()
  const errors: unknown[] = []

  async function runOne(task: Task, index: number): Promise<boolean> {
    if (errors.length > 0) return false
    try {
      context.signal.throwIfAborted()
      report(index, task, context)
      if (task.action === 'notarize' && receipt !== undefined) {
        const { saveBeforeUpload } = await import('./pending.js')
        await saveBeforeUpload(task.artifacts, context)
      }
      const { findings = [], items } = (await task.run()) ?? {}
      for (const found of findings) outcomes.findings.push(found)
      if (items) outcomes.items.set(task, items)
      return !hasErrors(findings)
    } catch (error) {
      errors.push(error)
      return false
    }
  }

  async function runWhenReady(task: Task, index: number): Promise<boolean> {
    const earlier = await Promise.all(task.after.map((before) => successes.get(before)))
    if (!earlier.every(Boolean)) return false
    const waits = task.action === 'notarize' || task.action === 'staple'
    return waits ? runOne(task, index) : inTurn(() => runOne(task, index))
  }

  for (const [index, task] of tasks.entries()) successes.set(task, runWhenReady(task, index))
  await Promise.all(successes.values())
  // A timeout must not hide a fault that waiting longer would not cure.
  const isTimeout = (error: unknown): boolean =>
    error instanceof MachsealError && error.code === 'pending'
  const faults = errors.filter((error) => !isTimeout(error))
  if (faults.length > 0) throw faults[0]
  if (errors.length > 0 && !hasErrors(outcomes.findings)) throw errors[0]
}

async function dryRun(
  { tasks, results, steps }: Plan,
  { findings }: TaskOutcomes,
): Promise<Result> {
  // A check that waits for no other task judges the input as it is, and only reads.
  for (const task of tasks) {
    if (task.action !== 'check' || task.after.length > 0) continue
    for (const found of (await task.run())?.findings ?? []) findings.push(found)
  }
  const numbers = new Map(tasks.map((task, index) => [task, index + 1]))
  const printed = tasks.map(
    ({ action, artifacts, after, note }): PlanTask => ({
      action,
      paths: artifacts.map(({ label }) => label),
      after: after.flatMap((before) => numbers.get(before) ?? []),
      note,
    }),
  )
  const awaited = new Set(printed.flatMap(({ after }) => after))
  const place: PlanTask = {
    action: 'place',
    paths: results.map(({ target }) => target.output.label),
    after: [...numbers.values()].filter((number) => !awaited.has(number)),
  }
  const plan = { steps: steps?.() ?? [], tasks: [...printed, place] }
  return { ok: !hasErrors(findings), findings: distinct(findings), plan }
}

function unfinished(
  plan: Plan,
  { findings }: TaskOutcomes,
): Pick<Result, 'findings' | 'submissions'> {
  const submissions = submitted(plan).flatMap(({ notarization }) => notarization?.submission ?? [])
  return { findings: distinct(findings), ...(submissions.length > 0 && { submissions }) }
}

/** Once the results are placed, paths name them and no longer the inputs. */
function finished(plan: Plan, outcomes: TaskOutcomes): Result {
  const moves = plan.results.flatMap(({ label, target: { output } }) =>
    label === output.label ? [] : [{ from: label, to: output.label }],
  )
  const moved = (path: string): string => {
    for (const { from, to } of moves) {
      const below = pathBelow(from, path)
      if (below !== undefined) return joinPath(to, below)
    }
    return path
  }
  const { findings, submissions } = unfinished(plan, outcomes)
  const items = plan.tasks
    .flatMap((task) => outcomes.items.get(task) ?? [])
    .map((item) => ({ ...item, path: moved(item.path), parent: item.parent && moved(item.parent) }))
  return {
    ok: true,
    findings: findings.map((found) => ({ ...found, path: moved(found.path) })),
    outputs: plan.results.map(({ target }) => target.output.label),
    ...(submissions && { submissions }),
    ...(outcomes.items.size > 0 && { items }),
  }
}

/** Keeps what a live submission needs, and gives the error all that had been done by then. */
async function stopped(
  error: unknown,
  plan: Plan,
  outcomes: TaskOutcomes,
  options: RunOptions,
  context: Context,
): Promise<unknown> {
  const sofar = unfinished(plan, outcomes)
  const pending = submitted(plan).length > 0 ? await import('./pending.js') : undefined
  const kept = await pending?.keepForResuming(submitted(plan), plan.results, options, context)
  const result = { ...sofar, ...(kept && { outputs: kept.outputs }) }
  if (error instanceof MachsealError) {
    const findings = distinct([...result.findings, ...(error.result?.findings ?? [])])
    const hint = error.hint || kept ? joinTexts([error.wording.hint, kept?.hint], '\n') : undefined
    return amended(error, { hint, result: { ...result, findings } })
  }
  if (!context.signal.aborted || !sofar.submissions) return error
  // A signal's own reason cannot carry the ids, so the run ends as `pending`.
  return new MachsealError('pending', 'The run was stopped after a submission was made', {
    hint: kept?.hint ?? 'Run the command again to finish.',
    cause: error,
    result,
  })
}
