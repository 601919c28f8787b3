// The one way that `package` and `release` build a distributable.

import type { Context } from '../../core/context.js'
import { draftOfFile } from '../../core/draft.js'
import { damaged, inFile, MachsealError } from '../../core/error.js'
import { readStart, type Source } from '../../core/source.js'
import { fileAt, nameOf, type Tree, underFolder, walk } from '../../core/tree.js'
import { Budget } from '../../kinds/budget.js'
import { lostLinksHint } from '../../kinds/bundle/layout.js'
import { startBytes } from '../../kinds/container.js'
import { containerOpener } from '../../kinds/containers.js'
import type { Item } from '../../kinds/item.js'
import type { Settings } from '../../options/settings.js'
import { diskTree } from '../../system/disk-tree.js'
import { withStaging } from '../../system/staging/staging.js'
import { assertUnchanged } from '../../system/unchanged.js'
import { onWindows } from '../../system/windows.js'
import type { Input } from '../inputs.js'
import { type Builder, isWrapperName } from './builder.js'

export type Format = NonNullable<Settings['format']>

export interface Packer {
  /** All that can be known to fail for this item, without compressing anything. */
  check(item: Item): void
  /** Builds the unsigned distributable of what is at `input`, and writes it whole to `output`. */
  write(input: Input, output: Input): Promise<void>
}

const builders: Record<Format, (settings: Settings, context: Context) => Promise<Builder>> = {
  dmg: async (...given) => (await import('./dmg.js')).diskImageBuilder(...given),
  pkg: async (...given) => (await import('./pkg.js')).packageBuilder(...given),
  zip: async (...given) => (await import('./zip.js')).zipBuilder(...given),
}

/** Reads and checks every file that the settings name, so a release can fail before it signs. */
export async function openPacker(
  format: Format,
  settings: Settings,
  context: Context,
): Promise<Packer> {
  const { check, build } = await builders[format](settings, context)
  return {
    check,
    async write(input, output) {
      context.report({ type: 'step', message: `Packing ${output.label}` })
      await withStaging(output.path, context.signal, async (staging) => {
        staging.excludeNested(input.path)
        const source = diskTree(input.path)
        const content = await inFile(input.label, async () =>
          build(await itemToPack({ tree: source, name: source.name }, context)),
        )
        const mtime = context.now().getTime()
        const tree = draftOfFile(format, { mtime, content })
        await staging.prepare({ tree, name: format })
        assertUnchanged(source)
        staging.commit()
      })
    },
  }
}

async function unwrap(name: string, content: Source, context: Context): Promise<Tree> {
  const budget = new Budget()
  budget.admit(content.size)
  const open = containerOpener(readStart(content, startBytes))
  const container = await open?.(content, context, { name, budget })
  if (!container) throw damaged('The file does not start as a zip or a tarball does')
  return container.tree
}

/** Git on Windows checks a symlink out as a file that holds its target. */
function requireRealLinks({ tree, name }: Item): void {
  for (const [path, { kind }] of walk(tree, name)) {
    if (kind !== 'file' || !path.endsWith('.framework/Versions/Current')) continue
    throw new MachsealError('bad-bundle', 'It is a file, where a framework has a symlink', {
      path,
      hint: lostLinksHint,
    })
  }
}

/**
 * The item itself, unless it is a zip or tarball: then the one thing in it, or else a folder of its
 * name with all that it holds.
 */
export async function itemToPack(item: Item, context: Context): Promise<Item> {
  const file = isWrapperName(item.name) ? fileAt(item.tree, item.name) : undefined
  if (!file) {
    if (onWindows) requireRealLinks(item)
    return item
  }
  const name = nameOf(item.name)
  const tree = await unwrap(name, file.content, context)
  const [only, ...others] = [...tree.list('').keys()].filter((name) => name !== '.DS_Store')
  if (only !== undefined && others.length === 0) return { tree, name: only }
  return { tree: underFolder(name, tree, file.mtime), name }
}
