// Every command that signs, packs or publishes a build is a plan of tasks, and this runs it. Tasks
// only change artifacts in memory. The runner places the results, keeps what a live submission needs
// if the run stops, and reports what was done.

import pLimit from 'p-limit'
import type { Context } from '../core/context.js'
import { amended, MachsealError } from '../core/error.js'
import { distinct, type Finding, hasErrors } from '../core/finding.js'
import { joinTexts } from '../core/phrase.js'
import type { Item, PlanStep, PlanTask, Result } from '../core/result.js'
import { parentOf } from '../core/tree.js'
import type { Artifact } from './artifact.js'
import type { BuildFacts } from './facts.js'
import { isInPlace, requireSeparateOutputs, type Target } from './outputs.js'
import { type Placer, type PlacerOptions, requireUnchanged, withPlacer } from './placing.js'
import type { ResumeAdvice } from './resuming/pending.js'
import { requireCopyable } from './shipped-links.js'
import { type SecretGuard, type SecretOptions, secretGuard } from './shipped-secrets.js'

interface TaskResult {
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
  /** Set if the result is to list its `artifacts`. A result that has no entry is a feed. */
  readonly facts?: ReadonlyMap<Artifact, BuildFacts>
}

export interface RunOptions extends PlacerOptions, SecretOptions {
  readonly rehearse?: boolean
  readonly wait?: boolean
}

const sealFaults: readonly Finding['code'][] = ['file-modified', 'invalid-signature']

/** What the tasks have found so far. */
interface TaskOutcomes {
  readonly findings: Finding[]
  readonly items: Map<Task, readonly Item[]>
}

/**
 * Locks the outputs, has `makePlan` open the inputs, runs the tasks and places their results.
 * `makePlan` must fail on all that can be known to fail, since a dry run then runs only the checks
 * that wait for no other task.
 */
export async function runPlan(
  targets: readonly Target[],
  options: RunOptions,
  context: Context,
  makePlan: (placer: Placer, guard: SecretGuard) => Promise<Plan>,
): Promise<Result> {
  requireSeparateOutputs(targets, options, context.cwd)
  return withPlacer(targets, options, context, async (placer) => {
    const guard = secretGuard(options, context)
    const plan = await makePlan(placer, guard)
    for (const artifact of plan.results) {
      const { target, files, label } = artifact
      const isCopy = artifact.isFilled && !target.format && !isInPlace(target)
      if (!isCopy) continue
      await guard.checkFiles({ ...files, label })
      requireCopyable({ ...files, label }, context.cwd)
    }
    const outcomes: TaskOutcomes = { findings: [...(plan.findings ?? [])], items: new Map() }
    const placed = plan.results.filter(({ target }) => !target.packedInto || options.wait === false)
    if (options.dryRun) return dryRun(plan, placed, outcomes)
    if (hasErrors(outcomes.findings)) return { ok: false, findings: distinct(outcomes.findings) }

    // Only a plan that goes to the notary can leave something pending.
    const artifacts = [...new Set([...submitted(plan), ...plan.results])]
    const isPendingKept = submitted(plan).length > 0 && !options.rehearse
    const pending = isPendingKept ? await import('./resuming/pending.js') : undefined
    try {
      await runTasks(plan.tasks, outcomes, context)
      if (hasErrors(outcomes.findings)) {
        // An input that has changed meanwhile explains a broken seal better than the finding does.
        if (outcomes.findings.some(({ code }) => sealFaults.includes(code)))
          await requireUnchanged(artifacts, context)
        pending?.clearAfterFailure(artifacts, context)
        return { ok: false, ...unfinished(plan, outcomes) }
      }
      const result = finished(plan, placed, outcomes)
      const summaries =
        plan.facts &&
        (await (await import('./summaries.js')).summarize(placed, plan.facts, result, context))
      report(plan.tasks.length, { action: 'place', artifacts: placed }, context)
      await placer.place(placed, { despiteSignal: pending && artifacts.some(pending.isLive) })
      if (!options.placesNothing) pending?.clearAfterPlacing(artifacts)
      if (options.wait !== false) pending?.clearPackedInputs(plan.results)
      return { ...result, ...(summaries && { artifacts: summaries }) }
    } catch (error) {
      const advice = await pending?.keepForResuming(
        artifacts,
        plan.results,
        placer,
        options,
        context,
      )
      throw stopped(error, unfinished(plan, outcomes), advice, context)
    }
  })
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
  { tasks, steps }: Plan,
  placed: readonly Artifact[],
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
    paths: placed.map(({ target }) => target.output.label),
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
function finished(plan: Plan, placed: readonly Artifact[], outcomes: TaskOutcomes): Result {
  const outputs = new Map(placed.map(({ label, target }) => [label, target.output.label]))
  for (const { label, target } of plan.results) {
    if (!outputs.has(label)) outputs.set(label, `${target.packedInto?.label}/${target.input.name}`)
  }
  const hasMoves = [...outputs].some(([from, to]) => from !== to)
  const moved = (path: string): string => {
    for (let top = path; hasMoves && top !== ''; top = parentOf(top)) {
      const output = outputs.get(top)
      if (output !== undefined) return output + path.slice(top.length)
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
    outputs: placed.map(({ target }) => target.output.label),
    ...(submissions && { submissions }),
    ...(outcomes.items.size > 0 && { items }),
  }
}

/** The error, with all that had been done by then and the way to go on. */
function stopped(
  error: unknown,
  sofar: Pick<Result, 'findings' | 'submissions'>,
  kept: ResumeAdvice | undefined,
  context: Context,
): unknown {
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
