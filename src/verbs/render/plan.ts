import type { Json, PlannedSettings, PlanStep, PlanTask, Result } from '../../core/result.js'
import type { Paint } from './safe-text.js'
import { safeLine } from './safe-text.js'

export function entitlementOf([key, value]: [string, Json]): string {
  return value === true ? key : `${key} = ${JSON.stringify(value)}`
}

/** Gives one value if the slices agree, and otherwise each value with its architecture. */
function bySlice(
  { slices }: PlannedSettings,
  name: 'runtimeVersion' | 'pageSize',
): string | undefined {
  const first = slices[0]?.[name]
  if (slices.every((slice) => slice[name] === first)) return first?.toString()
  return slices.map((slice) => `${slice[name] ?? 'none'} (${slice.arch})`).join(', ')
}

function fieldsOf(settings: PlannedSettings): Record<string, string | string[] | undefined> {
  return {
    identifier: settings.identifier,
    team: settings.teamId,
    flags: settings.flags.join(', ') || 'none',
    runtime: bySlice(settings, 'runtimeVersion'),
    digests: settings.digests.join(', '),
    'page size': bySlice(settings, 'pageSize'),
    timestamp: settings.timestamp ? 'yes' : 'no',
    entitlements: Object.entries(settings.entitlements ?? {}).map(entitlementOf),
    requirements: settings.requirements?.trim().split('\n'),
    constraints: Object.entries(settings.constraints ?? {}).map(entitlementOf),
    profile: settings.profile,
  }
}

function stepLines(steps: readonly PlanStep[], paint: Paint): string[] {
  return steps.flatMap(({ action, path, settings, reasons }) => [
    paint('bold', `${action} ${safeLine(path)}`),
    ...Object.entries({ ...(settings && fieldsOf(settings)), why: reasons }).flatMap(
      ([name, values]) =>
        [values ?? []]
          .flat()
          .map((value, at) => `  ${(at ? '' : name).padEnd(14)}${safeLine(value)}`),
    ),
  ])
}

function taskLine({ action, paths, note }: PlanTask, index: number): string {
  const line = `${String(index + 1).padStart(3)}. ${action.padEnd(9)}${paths.join(', ')}`
  return safeLine(note ? `${line} (${note})` : line)
}

export function planLines({ steps, tasks }: NonNullable<Result['plan']>, paint: Paint): string[] {
  return [...stepLines(steps, paint), paint('bold', 'tasks'), ...tasks.map(taskLine)]
}
