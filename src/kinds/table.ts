// The table of kinds. Each row is declared in the `kind.ts` of its folder. Every run loads every
// row, so a row imports its readers and writers only when they are used.

import type { Context } from '../core/context.js'
import { readStart, type Source } from '../core/source.js'
import { bundleKind } from './bundle/kind.js'
import type { Code } from './code.js'
import { type Container, startBytes, UnpackBudget } from './container.js'
import { dmgKind } from './dmg/kind.js'
import type { FileType, Kind } from './kind.js'
import { machOKind } from './macho/kind.js'
import { pkgKind } from './pkg/kind.js'
import { tarKind } from './tar/kind.js'
import { xipKind } from './xip/kind.js'
import { zipKind } from './zip/kind.js'

/** The first row that fits a file wins. A disk image can start with any bytes, so it comes last. */
export const kinds: readonly Kind[] = [
  machOKind,
  bundleKind,
  zipKind,
  tarKind,
  pkgKind,
  xipKind,
  dmgKind,
]

function detects({ fileTypes }: Kind, start: Buffer, source: Source): boolean {
  return fileTypes.some(({ detect }) => detect(start, source))
}

/** The kind that a file's content shows. */
export function kindOfFile(
  source: Source,
  start: Buffer = readStart(source, startBytes),
): Kind | undefined {
  return kinds.find((kind) => detects(kind, start, source))
}

/** True if the name and the first bytes show that a file is plain data. Its end is not read. */
export function isPlainData(path: string, start: Buffer, source: Source): boolean {
  return !kinds.some((kind) => kind.couldBe?.(path, start) ?? detects(kind, start, source))
}

/** For a file of no kind. Throws if it is a container after all, but cut short or encrypted. */
export function refuseUnreadableContainer(path: string, source: Source): void {
  for (const kind of kinds) kind.refuseUnreadable?.(path, source)
}

/** Undefined for a plain file, for what cannot be read, and for an archive, which has several rows. */
export function kindOfCode({ kind }: Code): Kind | undefined {
  return kind === 'archive' ? undefined : kinds.find(({ codeKind }) => codeKind === kind)
}

/** Matches a name that ends in one of the extensions, in any case, and has something before it. */
export function extensionPattern(extensions: readonly string[]): RegExp {
  return new RegExp(`(?<=.)\\.(${extensions.join('|').replaceAll('.', '\\.')})$`, 'i')
}

interface ClaimedType {
  readonly kind: Kind
  readonly type: FileType
  readonly extension: string
}

const typesByExtension = new Map(
  kinds.flatMap((kind) =>
    kind.fileTypes.flatMap((type) =>
      type.extensions.map((extension) => [extension, { kind, type, extension }] as const),
    ),
  ),
)

/** What a file's name claims that it is. */
export function claimedType(path: string): ClaimedType | undefined {
  const dot = path.lastIndexOf('.')
  return dot < 0 ? undefined : typesByExtension.get(path.slice(dot + 1).toLowerCase())
}

/** Opens one container with a new budget for unpacking. Undefined if the kind is no container. */
export async function openContainer(
  kind: Kind | undefined,
  name: string,
  source: Source,
  context: Context,
): Promise<Container | undefined> {
  const budget = new UnpackBudget(context.packed.bytes)
  budget.admit(source.size)
  return kind?.open?.(source, context, { name, budget })
}
