// What `release --package` adds beside each result.
import { join, parse, resolve } from 'node:path'
import { writeZip } from '../archive/zip-writer.js'
import { hasBundleExtension } from '../code/bundle-layout.js'
import type { Context } from '../core/context.js'
import { Draft } from '../core/draft.js'
import { diskTree } from '../system/disk-tree.js'
import { withStaging } from '../system/staging/staging.js'
import { assertUnchanged } from '../system/unchanged.js'
import type { Settings } from './options/settings.js'
import { outputAt, requireNoFolderAt, requireSafeOutputs, type Target } from './targets.js'

/** `Demo.app` gives `Demo.zip`. A result that is a zip already needs no other. */
export function zipTargets(targets: readonly Target[]): Target[] {
  const zips = targets
    .filter(({ output }) => !output.path.endsWith('.zip'))
    .map(({ output }) => {
      const { name, base } = parse(resolve(output.label))
      const stem = hasBundleExtension(base) ? name : base
      return { input: output, output: outputAt(join(output.label, '..', `${stem}.zip`)) }
    })
  requireSafeOutputs([...targets.map(({ output }) => ({ input: output, output })), ...zips])
  for (const { output } of zips) requireNoFolderAt(output)
  return zips
}

export async function packZips(
  zips: readonly Target[],
  { signingTime }: Settings,
  context: Context,
): Promise<void> {
  for (const { input, output } of zips) {
    context.report({ type: 'step', message: `Packing ${output.label}` })
    await withStaging(output.path, context.signal, async (staging) => {
      const source = diskTree(input.path)
      const content = await writeZip(source, context, { mtime: signingTime?.getTime() })
      const tree = new Draft()
      tree.put('zip', { kind: 'file', mode: 0o644, mtime: context.now().getTime(), content })
      await staging.prepare({ tree, name: 'zip' })
      assertUnchanged(source)
      staging.commit()
    })
  }
}
