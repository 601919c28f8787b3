// The task that repairs an input. The repair is laid over the artifact while planning, because the
// signatures are planned on the repaired files. The task itself only says what was done.

import { randomUUID } from 'node:crypto'
import { symlinkSync, unlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import {
  describeRepair,
  emptyTally,
  type RepairOptions,
  type RepairTally,
  repairDraft,
} from '../../assemble/repair.js'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import type { Finding } from '../../core/finding.js'
import { globMatcher } from '../../core/glob.js'
import { type Change, parentOf, pathBelow } from '../../core/tree.js'
import { holdsNoLinks } from '../../kinds/bundle/detection.js'
import type { Code } from '../../kinds/code.js'
import { Edits } from '../../kinds/edits.js'
import { succeeds } from '../../system/files.js'
import { requireWritable } from '../../system/staging/disk.js'
import { onWindows } from '../../system/windows.js'
import type { Artifact } from '../artifact.js'
import type { Task } from '../runner.js'
import type { SigningSettings } from '../signing-options.js'

export type RepairSettings = Pick<SigningSettings, 'exclude' | 'shallow' | 'preset' | 'rules'> & {
  readonly signingTime?: Date
}

/** No task if nothing was lost. The artifact must be signed afterwards. */
export async function planRepair(
  artifact: Artifact,
  settings: RepairSettings,
  context: Context,
): Promise<Task[]> {
  if (settings.preset === 'none') return []
  const { label, files } = artifact
  const options = repairOptions(label, settings)
  const tally = emptyTally()
  const newEdits = (): Edits => new Edits(settings.signingTime ?? context.now())

  // Signing needs this search too, and finds it done unless something is repaired.
  await artifact.codesWithContents(context)
  const loose = newEdits()
  const draft = loose.draftOf(files.tree)
  await repairDraft({ tree: draft, path: files.name, label }, tally, options, context)
  requireRepairable(artifact, draft.changes())
  artifact.apply(loose)

  const packed = newEdits()
  await repairArchives(await artifact.codesWithContents(context), packed, tally, options, context)
  artifact.apply(packed)
  return tasksFor(artifact, tally, context)
}

/** The disk must take symlinks, and in place each folder that changes must be writable. */
function requireRepairable(artifact: Artifact, changes: readonly Change[]): void {
  if (onWindows && changes.some(({ entry }) => entry?.kind === 'symlink') && !canMakeSymlinks()) {
    throw new MachsealError('io', 'It has lost symlinks, and this account cannot make any', {
      path: artifact.label,
      hint: 'Pack it with `machseal package --format zip`, which restores them, and sign the zip. Or turn on Developer Mode.',
    })
  }
  const { path: top } = artifact.target.output
  if (changes.length === 0 || !artifact.changesAt(top)) return
  for (const folder of new Set(changes.map(({ path }) => parentOf(path)))) {
    const path = join(dirname(top), folder)
    requireWritable(path, path)
  }
}

function canMakeSymlinks(): boolean {
  const probe = join(tmpdir(), `machseal-${randomUUID()}`)
  return succeeds(() => symlinkSync('.', probe, 'file')) && succeeds(() => unlinkSync(probe))
}

/**
 * An archive inside a bundle is left, since the app may unpack it with a library that makes no
 * symlinks. So are disk images and packages, which keep their links.
 */
async function repairArchives(
  codes: readonly Code[],
  edits: Edits,
  tally: RepairTally,
  options: RepairOptions,
  context: Context,
): Promise<void> {
  for (const code of codes) {
    if (code.kind !== 'archive' || holdsNoLinks(code.container.tree)) continue
    const { container, label, children } = code
    if (options.isLeftAlone?.(label, undefined)) continue
    await repairArchives(children, edits, tally, options, context)
    const place = { tree: edits.draftOf(container.tree), path: '', label }
    await repairDraft(place, tally, options, context)
    // `tar -h` stores a copy as a hard link, which must not come back over the restored symlink.
    await edits.repack({ ...code, hardLinks: new Map() }, context)
  }
}

/** Code that keeps its signature is left as it is. Globs are matched as they are for signing. */
export function repairOptions(
  input: string,
  { exclude = [], rules = [], shallow }: RepairSettings,
): RepairOptions {
  const plainRules = rules.filter(({ preset }) => preset === 'none').map(({ match }) => match)
  const globs = [...exclude, ...plainRules].map(globMatcher)
  const isMatch = (path: string): boolean =>
    path !== '' && (globs.some((test) => test(path)) || isMatch(parentOf(path)))
  return {
    isBeforeSigning: true,
    isLeftAlone(label, top) {
      if (top !== undefined && shallow) return true
      const bases = top === undefined ? [input] : [input, top]
      return globs.length > 0 && bases.some((base) => isMatch(pathBelow(base, label) ?? ''))
    },
  }
}

function tasksFor(artifact: Artifact, tally: RepairTally, context: Context): Task[] {
  const done = describeRepair(tally)
  const findings: readonly Finding[] = tally.findings
  if (!done && findings.length === 0) return []
  async function run(): ReturnType<Task['run']> {
    if (done) context.report({ type: 'info', message: `Repaired ${artifact.label}: ${done}` })
    return { findings }
  }
  const note = done ?? 'left files that may have been symlinks'
  return [{ action: 'repair', artifacts: [artifact], after: [], note, run }]
}
