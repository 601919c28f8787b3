// Pairs the code on one side of a comparison with its counterpart on the other.

import { MachsealError } from '../core/error.js'
import { nameOf, pathBelow } from '../core/tree.js'
import { isSignedContainer } from '../kinds/code.js'
import type { Inspection } from './inspection.js'

export type Pair<T> = readonly [a: T, b: T]

/** An item, or a plain folder, which has no `own`. */
export interface Side {
  readonly label: string
  readonly own?: Inspection
  readonly children: readonly Inspection[]
}

export function sideOf(own: Inspection): Side {
  return { label: own.code.label, own, children: own.children }
}

/** True for a folder or an archive, neither of which has a signature of its own. */
function isWrapper({ own }: Side): boolean {
  return own === undefined || own.code.kind === 'archive'
}

function isContainer(side: Side): boolean {
  return isWrapper(side) || (side.own !== undefined && isSignedContainer(side.own.code))
}

function unwrapped(side: Side): Side {
  const [only, other] = side.children
  return isWrapper(side) && only && !other ? unwrapped(sideOf(only)) : side
}

/** Looks through containers until the two sides are of one kind, where that can be done. */
export function align(left: Side, right: Side): Pair<Side> {
  const [a, b] = [unwrapped(left), unwrapped(right)]
  if (!isWrapper(a) && a.own?.code.kind === b.own?.code.kind) return [a, b]
  if (isContainer(a) && isContainer(b)) {
    const [inA, inB] = [insideOf(a), insideOf(b)]
    return unwrapped(inA).own && unwrapped(inB).own ? align(inA, inB) : [inA, inB]
  }
  if (isContainer(a)) return [counterpart(a, b), b]
  return [a, isContainer(b) ? counterpart(b, a) : b]
}

function insideOf({ label, children }: Side): Side {
  return { label, children }
}

function outermostCode(side: Side): Side[] {
  return isContainer(side) ? side.children.map(sideOf).flatMap(outermostCode) : [side]
}

function identifierOf({ own }: Side): string | undefined {
  return own?.slices[0]?.summary.identifier
}

/** The only code in the container, or else the only one of that name, or of that identifier. */
function counterpart(container: Side, item: Side): Side {
  const all = outermostCode(container)
  const identifier = identifierOf(item)
  const [match] =
    [
      all,
      all.filter(({ label }) => nameOf(label) === nameOf(item.label)),
      all.filter((one) => identifier !== undefined && identifierOf(one) === identifier),
    ].find(({ length }) => length === 1) ?? []
  if (match) return match
  throw new MachsealError('usage', `No one item in it answers to ${item.label}`, {
    path: container.label,
    hint: 'Take its files out with `machseal extract`, and name the one to compare.',
    result: { findings: container.own?.findings ?? [] },
  })
}

/** By path below the two sides. The only item of a container may have any name. */
export function pairChildren(a: Side, b: Side): Map<string, Pair<Inspection | undefined>> {
  const byPath = ({ label, children }: Side): Map<string, Inspection> =>
    new Map(children.map((child) => [pathBelow(label, child.code.label) ?? '', child]))
  const [inA, inB] = [byPath(a), byPath(b)]
  const [path = ''] = inA.keys()
  const areAlone = isContainer(a) && inA.size === 1 && inB.size === 1
  return areAlone ? new Map([[path, [a.children[0], b.children[0]]]]) : pairByKey(inA, inB)
}

export function pairByKey<T>(
  a: ReadonlyMap<string, T>,
  b: ReadonlyMap<string, T>,
): Map<string, Pair<T | undefined>> {
  const keys = new Set([...a.keys(), ...b.keys()])
  return new Map([...keys].map((key) => [key, [a.get(key), b.get(key)]]))
}
