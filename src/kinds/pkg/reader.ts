import type { Context } from '../../core/context.js'
import { Draft } from '../../core/draft.js'
import { MachsealError } from '../../core/error.js'
import type { Source } from '../../core/source.js'
import {
  entryAt,
  fileAt,
  joinPath,
  nameOf,
  parentOf,
  pathBelow,
  type Tree,
  walk,
} from '../../core/tree.js'
import { memberElements, rewriteXar } from '../../formats/xar/members.js'
import { readXar } from '../../formats/xar/toc.js'
import { foldAppleDoubles } from '../archive/companions.js'
import type { Container, Loss } from '../container.js'
import { openMembers } from './members.js'
import { changedMembers } from './rewrite.js'
import { Spill } from './spill.js'
import { type Unpacked, unpackArchive } from './unpack.js'

/** The paths of the members that are cpio archives. */
function archivesAmong(paths: ReadonlySet<string>): Set<string> {
  if (!paths.has('Distribution') && !paths.has('PackageInfo')) {
    throw new MachsealError('unsupported', 'The XAR archive is not an installer package', {
      hint: 'A package has a Distribution or a PackageInfo at its top.',
    })
  }
  const ofComponents = [...paths].filter(
    (path) => parentOf(path) === '' || paths.has(joinPath(parentOf(path), 'PackageInfo')),
  )
  if (ofComponents.some((path) => nameOf(path) === 'LargeSegmentedPayload')) {
    throw new MachsealError(
      'unsupported',
      'The package has a segmented payload, which is not read',
      {
        hint: 'Build it without --large-payload.',
      },
    )
  }
  return new Set(ofComponents.filter((path) => ['Payload', 'Scripts'].includes(nameOf(path))))
}

function* lossesIn(
  tree: Tree,
  archive: string,
  { compression, hasHardLinks }: Unpacked,
  companions: ReadonlyMap<string, string>,
): Generator<Loss> {
  if (compression !== 'gzip') {
    yield { message: `${archive} is written with gzip instead of ${compression}`, matters: false }
  }
  if (hasHardLinks) yield { message: `Hard links in ${archive} become copies`, matters: false }
  const special = [...walk(tree, archive)].find(([, entry]) => entry.kind === 'special')
  if (special) {
    yield { message: `${special[0]} is a device, pipe or socket, which is not kept`, matters: true }
  }
  const orphan = [...companions].find(
    ([path, owner]) => pathBelow(archive, path) !== undefined && !entryAt(tree, owner),
  )
  if (orphan) {
    yield { message: `Attributes that belong to no file go, as in ${orphan[0]}`, matters: false }
  }
}

/**
 * Checks and unpacks a component or a product package. Its tree is the one that
 * `pkgutil --expand-full` makes: each Payload and Scripts is a folder.
 */
export async function openPackage(
  source: Source,
  context: Context,
): Promise<Container & { readonly losses: readonly Loss[] }> {
  const xar = readXar(source)
  const candidates = archivesAmong(new Set(memberElements(xar.toc).keys()))
  const members = await openMembers(xar, (path) => candidates.has(path), context)

  const draft = new Draft(members)
  const spill = new Spill(context, source.size)
  const unpacked = new Map<string, Unpacked>()
  for (const folder of candidates) {
    const member = fileAt(members, folder)
    if (!member?.content.size) continue
    draft.put(folder, { kind: 'directory', mode: 0o755, mtime: member.mtime })
    unpacked.set(folder, await unpackArchive(member.content, { draft, folder, spill }, context))
  }
  spill.finish()
  const companions = foldAppleDoubles(draft)

  const opened = { members, expanded: draft, archives: new Set(unpacked.keys()) }
  const { compressedToc } = xar
  return {
    tree: draft,
    bareNames: new Map([...unpacked].map(([path, { bareName }]) => [path, bareName])),
    losses: [...unpacked].flatMap(([path, facts]) => [...lossesIn(draft, path, facts, companions)]),
    async rewrite(tree, context) {
      const current = readXar(source)
      if (!current.compressedToc.equals(compressedToc)) {
        throw new MachsealError('input-changed', 'The package changed after it was opened', {
          hint: 'Let the build finish, then run this again.',
        })
      }
      return rewriteXar(current, await changedMembers(opened, tree, context), context.signal)
    },
  }
}
