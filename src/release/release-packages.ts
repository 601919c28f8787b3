// What `release --package` adds beside each result, once that result is stapled.

import { basename, join, resolve } from 'node:path'
import type { Context } from '../core/context.js'
import { inFile } from '../core/error.js'
import type { Result } from '../core/result.js'
import { decomposedItem } from '../kinds/dmg/decomposed.js'
import type { Item } from '../kinds/item.js'
import { allOptions, type Settings } from '../options/settings.js'
import { signingOptions } from '../options/signing.js'
import { diskTree } from '../system/disk-tree.js'
import { withStaging } from '../system/staging/staging.js'
import { contentFingerprint, releasedFingerprint, settingsFingerprint } from './fingerprints.js'
import { type Input, openInput } from './inputs.js'
import { isWrapperName, stemOf } from './products/builder.js'
import { type Format, itemToPack, openPacker, type Packer } from './products/products.js'
import { zippedItem } from './products/zip.js'
import { andThen, isReceipted, type ReleaseDesk, releaseRound } from './release-round.js'
import { outputAt, requireNoFolderAt, requireSafeOutputs, type Target } from './targets.js'

/** `input` is the released item, and `output` the distributable. */
interface Order extends Target {
  readonly format: Format
  readonly packer: Packer
}

function itemAt({ path }: Input, context: Context): Promise<Item> {
  const tree = diskTree(path)
  return itemToPack({ tree, name: tree.name }, context)
}

/** Fails on all that is known to fail before anything is signed. */
export async function planPackages(
  targets: readonly Target[],
  settings: Settings,
  context: Context,
): Promise<Order[]> {
  const orders: Order[] = []
  for (const format of settings.package ?? []) {
    const packer = await openPacker(format, settings, context)
    // A result of that very format needs no other.
    for (const { input, output } of targets.filter(
      ({ output }) => !output.path.endsWith(`.${format}`),
    )) {
      await inFile(input.label, async () => packer.check(await itemAt(input, context)))
      const name = `${stemOf(basename(resolve(output.label)))}.${format}`
      orders.push({
        format,
        packer,
        input: output,
        output: outputAt(join(output.label, '..', name)),
      })
    }
  }
  requireSafeOutputs([...targets.map(({ output }) => ({ input: output, output })), ...orders])
  for (const { output } of orders) requireNoFolderAt(output)
  return orders
}

export async function releasePackages(
  orders: readonly Order[],
  outer: ReleaseDesk,
  context: Context,
): Promise<Result> {
  const desk = { ...outer, settings: { ...outer.settings, submission: undefined } }
  const unsigned: Target[] = []
  let result: Result = { ok: true, findings: [] }
  for (const order of orders) {
    const { format, packer, input, output } = order
    if (format === 'zip') {
      await packer.write(input, output)
      result = await andThen(
        result,
        async () => ({
          ok: true,
          findings: [],
          outputs: [output.label],
        }),
        context,
      )
      continue
    }
    if (desk.settings.receipt !== undefined) {
      const released = await openInput(input, context, 'outsides')
      const origin = {
        settings: await packagingFingerprint(format, desk.settings, context),
        input: await releasedFingerprint(released, context.signal),
      }
      if (await isReceipted(output, origin, desk, context)) continue
    }
    // It reaches its place only when it is signed.
    const built = {
      label: output.label,
      path: join(context.scratchFolder(), basename(output.path)),
    }
    result = await andThen(result, () => build(order, built, desk, context), context)
    unsigned.push({ input: built, output })
  }
  const signable = orders
    .filter(({ format }) => format !== 'zip')
    .map(({ output }) => ({ input: output, output }))
  const outside = deskForTheOutside(desk)
  if (signable.length > 0)
    result = await andThen(
      result,
      () => releaseRound(signable, unsigned, outside, context),
      context,
    )
  return result.ok ? { ...result, outputs: orders.map(({ output }) => output.label) } : result
}

/** All other signing options were meant for the app. A plan gives them all to an unopened image. */
const forTheOutside: readonly string[] = ['teamId', 'preset', 'preserve', 'signingTime']

function deskForTheOutside(desk: ReleaseDesk): ReleaseDesk {
  const forTheApp = Object.keys(signingOptions).filter((name) => !forTheOutside.includes(name))
  const cleared = Object.fromEntries(forTheApp.map((name) => [name, undefined]))
  // If the notary has just accepted all the code inside, it is unpacked only to check the upload.
  const isAllAccepted = !desk.settings.extraFile && !desk.settings.pkgScripts
  return {
    ...desk,
    settings: { ...desk.settings, ...cleared, shallow: true },
    reach: isAllAccepted ? 'outsides' : 'everything',
  }
}

const namesFiles =
  /^(volumeIcon|background|extraFile|pkg(Scripts|License|Welcome|Readme|Conclusion))$/

/** Of the options for one format. A file counts by its name and content, wherever it lies. */
async function packagingFingerprint(
  format: Format,
  settings: Readonly<Record<string, unknown>>,
  { signal }: Context,
): Promise<string> {
  const parts: unknown[] = []
  for (const { name, group } of allOptions) {
    const value = settings[name]
    const isOfFormat = group === 'Packaging' && name.startsWith('pkg') === (format === 'pkg')
    if (!isOfFormat || value === undefined) continue
    if (!namesFiles.test(name)) parts.push([name, value])
    else {
      for (const path of [value].flat().map(String))
        parts.push([name, basename(resolve(path)), await contentFingerprint({ path }, signal)])
    }
  }
  return settingsFingerprint(parts)
}

/** HFS+ decomposes accents, so an image may need a copy that is sealed and notarized that way. */
async function build(
  { format, packer, input }: Order,
  built: Input,
  desk: ReleaseDesk,
  context: Context,
): Promise<Result> {
  const renamed = format === 'dmg' ? decomposedItem(await itemAt(input, context)) : undefined
  if (!renamed) {
    await packer.write(input, built)
    return { ok: true, findings: [] }
  }
  // What came in an archive stays in one: this disk may not hold its links, modes and names.
  const isWrapped = isWrapperName(input.path)
  const item = isWrapped ? await zippedItem(renamed, basename(input.path), context) : renamed
  const copy = {
    label: isWrapped ? built.label : `${built.label}/${item.name}`,
    path: join(context.scratchFolder(), item.name),
  }
  context.report({
    type: 'info',
    message: `A disk image decomposes accents in names, so ${built.label} gets a copy that is signed that way`,
  })
  await withStaging(copy.path, context.signal, async (staging) => {
    await staging.prepare(item)
    staging.commit()
  })
  const targets = [{ input: copy, output: copy }]
  const { ok, findings, submissions } = await releaseRound(targets, targets, desk, context)
  if (ok) await packer.write(copy, built)
  return { ok, findings, submissions }
}
