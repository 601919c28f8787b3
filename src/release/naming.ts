// The names that `--artifact-name` gives, and the places that keep two architectures apart.

import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Context } from '../core/context.js'
import { defectOf, inFile, MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import { renamed } from '../kinds/item.js'
import { diskTree } from '../system/disk-tree.js'
import {
  type BuildFacts,
  factsOf,
  readFacts,
  type StatedVersions,
  withStatedVersion,
} from './facts.js'
import type { Input } from './inputs.js'
import { isInPlace, outputAt, refuseOutput, type Target } from './outputs.js'
import { formatOfName } from './products/product.js'

export interface NamingOptions extends StatedVersions {
  readonly artifactName?: string
}

export function inputFacts(
  { path, name, label, build }: Input,
  context: Context,
): Promise<BuildFacts> {
  if (build) return readFacts(build.files, context)
  const tree = diskTree(path)
  return inFile(label, () => readFacts(renamed({ tree, name: tree.name }, name), context))
}

function fillIn(template: string, facts: BuildFacts, label: string): string {
  const name = template.replace(/\{(name|version|arch)\}/g, (_, key: string) => {
    const value = facts[key as 'name' | 'version' | 'arch']
    // These come from the build, and must not lead the file out of its folder.
    if (value) return value.replace(/[/\\:\p{Cc}]+|^\.+/gu, '-')
    throw new MachsealError(
      'usage',
      phrase`${flag('artifactName')} has {${key}}, and this has none`,
      {
        path: label,
        hint:
          key === 'version'
            ? phrase`Set CFBundleShortVersionString, or for a program give ${flag('appVersion')}.`
            : 'Take it out of the name.',
      },
    )
  })
  return name.trim()
}

/** The same targets, with each distributable under the name that the template gives it. */
export async function namedTargets(
  targets: readonly Target[],
  template: string,
  options: NamingOptions,
  context: Context,
): Promise<Target[]> {
  const facts = new Map<Input, BuildFacts>()
  for (const input of new Set(targets.map((target) => target.input)))
    facts.set(input, withStatedVersion(await inputFacts(input, context), options))
  const named = targets.map((target) => {
    const { input, output } = target
    const own = facts.get(input)
    if (!own || target.isNamed || target.packedInto) return target
    const format = target.format ?? (isInPlace(target) ? undefined : formatOfName(input.name))
    const beside = (...names: string[]): Target => ({
      ...target,
      output: outputAt(join(output.label, '..', ...names), context.cwd),
    })
    if (format) return beside(`${fillIn(template, own, input.label)}.${format}`)
    if (isInPlace(target) || own.arch === undefined) return target
    const apart = beside(own.arch, basename(output.path))
    const isShared = targets.some((other) => other !== target && other.output.path === output.path)
    return isShared || existsSync(apart.output.path) || holdsOtherArch(target, own) ? apart : target
  })
  if (!template.includes('{arch}')) await requireSameArchs(named, context)
  return named
}

/** For a run that fills a folder to publish, where a name that two builds share would cost a download. */
export async function requireSameArchs(
  targets: readonly Target[],
  context: Context,
): Promise<void> {
  for (const { input, output, format, isNamed } of targets) {
    if (!format || isNamed || !existsSync(output.path)) continue
    const { arch } = await inputFacts(input, context)
    if (arch === undefined || arch === 'universal') continue
    const tree = diskTree(output.path)
    const earlier = await readFacts({ tree, name: tree.name }, context).catch(
      (error: unknown) => void defectOf(error),
    )
    if (earlier?.arch === undefined || earlier.arch === arch) continue
    refuseOutput(
      output,
      `It is the ${earlier.arch} download, which the ${arch} one would replace`,
      phrase`Tell them apart, with ${flag('artifactName', '{name}-{arch}')}, or remove this file.`,
    )
  }
}

/** True if a run for another architecture has left its app or program at the target. */
function holdsOtherArch({ output }: Target, { arch }: BuildFacts): boolean {
  if (!existsSync(output.path)) return false
  const tree = diskTree(output.path)
  const earlier = factsOf({ tree, name: tree.name }).arch
  return earlier !== undefined && earlier !== arch
}
