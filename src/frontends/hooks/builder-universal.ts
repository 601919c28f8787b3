// electron-builder's own `--universal` needs a Mac. With our option `universal`, the hook merges the
// x64 and the arm64 build instead, and has electron-builder's targets pack that app in their place.

import { basename, dirname, join } from 'node:path'
import { MachsealError } from '../../core/error.js'
import { explained } from './release-app.js'

/** The numbers of electron-builder's `Arch`. */
export const builderArchs = { x64: 1, arm64: 3, universal: 4 } as const

/** One of electron-builder's formats. It is built after the hook, once for each architecture. */
export interface BuilderTarget {
  readonly name: string
  build(app: string, arch: number): Promise<unknown>
}

export type TargetConfig = string | { readonly target: string; readonly arch?: string | string[] }

export interface BuilderOutput {
  readonly app: string
  readonly arch: number
  readonly targets: readonly BuilderTarget[]
}

/** The half that waits for the other, for each run of electron-builder. */
const waiting = new WeakMap<object, BuilderOutput>()

/**
 * The first half is left unsigned, so a build with no second one must fail. `asked` has the targets
 * of the command line by architecture. If it names none, those of the config count too.
 */
export function requireBothHalves(
  asked: ReadonlyMap<number, readonly string[]> | undefined,
  configured: TargetConfig | readonly TargetConfig[] | null | undefined,
): void {
  const isConfigUsed = [...(asked?.values() ?? [])].every((names) => names.length === 0)
  const named = [(isConfigUsed && configured) || []]
    .flat()
    .flatMap((target) =>
      typeof target === 'string' ? target.split(':').slice(1) : (target.arch ?? []),
    )
  const isBuilt = (arch: 'x64' | 'arm64'): boolean =>
    asked?.has(builderArchs[arch]) || named.includes(arch)
  if (isBuilt('x64') && isBuilt('arm64')) return
  const hint = 'Run electron-builder with --x64 --arm64, or leave out the option universal.'
  throw explained(new MachsealError('usage', 'A universal app needs both builds', { hint }))
}

/** Undefined for the first half. For the second, both of them and the place of their merged app. */
export function pairHalves(
  packager: object,
  half: BuilderOutput,
): { readonly halves: readonly BuilderOutput[]; readonly app: string } | undefined {
  const first = waiting.get(packager)
  if (!first) {
    waiting.set(packager, half)
    replaceBuilds(half, async () => undefined)
    return undefined
  }
  waiting.delete(packager)
  const halves = [first, half].sort((left, right) => left.arch - right.arch)
  const app = join(dirname(dirname(half.app)), 'mac-universal', basename(half.app))
  const lacking = first.targets.find((target) => !half.targets.includes(target))
  if (lacking) {
    const message = `The target ${lacking.name} is built for only one half of the universal app`
    throw explained(new MachsealError('usage', message, { hint: 'Give it both x64 and arm64.' }))
  }
  replaceBuilds(half, (build) => build(app, builderArchs.universal))
  return { halves, app }
}

/** A half is not signed, so no target may pack it. */
function replaceBuilds(
  half: BuilderOutput,
  instead: (build: BuilderTarget['build']) => Promise<unknown>,
): void {
  for (const target of half.targets) {
    const build = target.build.bind(target)
    target.build = (app, arch) => (arch === half.arch ? instead(build) : build(app, arch))
  }
}
