/** Opens a UDIF disk image as the tree of its volume, and says what building it again would lose. */
import type { Context } from '../../core/context.js'
import { readWhole, type Source } from '../../core/source.js'
import { nameOf, type Tree, walk } from '../../core/tree.js'
import { listApfsVolumes, looksLikeApfs } from '../../formats/apfs/container.js'
import { hfsName } from '../../formats/hfs/layout.js'
import { looksLikeHfs, readHfs } from '../../formats/hfs/reader.js'
import type { ItemIdentity } from '../../formats/hfs/writer.js'
import type { Resources } from '../../formats/udif/block-table.js'
import { readPartitions } from '../../formats/udif/partitions.js'
import {
  describeUnreadableImage,
  readTrailer,
  type Trailer,
  unreadableImage,
} from '../../formats/udif/trailer.js'
import { UF_HIDDEN, type Volume } from '../../formats/volume.js'
import type { Container, Loss } from '../container.js'
import { decodeDisk, readResources, spanSource } from './sectors.js'
import { buildTree, isCompressed, metadataOf, type PlacedInode, placeInodes } from './tree.js'
import { type DiskImageOptions, writeDiskImage } from './writer.js'

interface DiskImageContainer extends Container {
  readonly volumeName: string

  readonly losses: readonly Loss[]
}

const licenceResource = 'LPic'

function loss(applies: boolean, matters: boolean, message: string): Loss[] {
  return applies ? [{ message, matters }] : []
}

/** The first volume that can be read, and how many the disk holds of any kind. */
function findVolume(disk: Source): { volume: Volume; count: number } {
  const volumes = readPartitions(disk).flatMap((partition) => {
    if (looksLikeApfs(partition)) return listApfsVolumes(partition)
    return [looksLikeHfs(partition) ? (): Volume => readHfs(partition) : undefined]
  })
  const read = volumes.find((candidate) => candidate !== undefined)
  if (!read) throw unreadableImage('The disk image holds no HFS+ or APFS volume')
  return { volume: read(), count: volumes.length }
}

function imageLosses(image: Source, trailer: Trailer, { tables, extras }: Resources): Loss[] {
  const kinds = new Set(tables.flatMap(({ chunks }) => chunks.map(({ kind }) => kind)))
  const other = (['bzip2', 'lzfse', 'xz'] as const).find((kind) => kinds.has(kind))
  const hasOldLicence =
    trailer.resourceFork.length > 0 &&
    !extras.has(licenceResource) &&
    readWhole(spanSource(image, trailer.resourceFork), 'plistBytes').includes(licenceResource)
  return [
    ...loss(other !== undefined, false, `The image's compression changes from ${other} to zlib`),
    ...loss(!other && !kinds.has('zlib'), false, 'The uncompressed image becomes compressed'),
    ...loss(hasOldLicence, true, 'The licence agreement, kept in an old resource fork, is lost'),
  ]
}

function fileLosses(placed: readonly PlacedInode[], tree: Tree): Loss[] {
  const paths = placed.map(([path]) => path)
  const inodes = new Set(placed.map(([, inode]) => inode))
  const special = [...walk(tree)].find(([, { kind }]) => kind === 'special')?.[0]
  const renamed = paths.filter((path) => hfsName(nameOf(path)) !== nameOf(path))
  // A seal lists the names in its bundle, and a bundle's own name has an extension.
  const sealed = renamed.find((path) => /[^/]\.\w+\//.test(path))
  const example = JSON.stringify(sealed ?? renamed[0])
  return [
    ...loss(inodes.size < placed.length, false, 'Hard links become separate files'),
    ...loss([...inodes].some(isCompressed), false, 'Files that macOS compressed are stored plain'),
    ...loss(special !== undefined, true, `The device or pipe ${JSON.stringify(special)} is lost`),
    ...loss(renamed.length > 0, sealed !== undefined, `HFS+ decomposes names such as ${example}`),
  ]
}

/** With the same IDs and dates, the alias to the window's background still finds its picture. */
function rebuildOptions(volume: Volume, placed: readonly PlacedInode[]): DiskImageOptions {
  const identities = new Map<string, ItemIdentity>()
  for (const [path, { id, created, flags }] of [['', volume.root] as const, ...placed]) {
    identities.set(path, { id, created, isHidden: (flags & UF_HIDDEN) !== 0 })
  }
  return {
    volumeName: volume.name,
    caseSensitive: volume.caseSensitive,
    time: new Date(volume.root.created),
    root: metadataOf(volume.root),
    identity: volume.identity,
    identities,
  }
}

export async function openDiskImage(source: Source, context: Context): Promise<DiskImageContainer> {
  const problem = describeUnreadableImage(source)
  if (problem) throw unreadableImage(problem)
  const trailer = readTrailer(source)
  const resources = readResources(source, trailer)
  const { volume, count } = findVolume(await decodeDisk(source, trailer, resources.tables, context))
  const placed = placeInodes(volume)
  const tree = await buildTree(placed, source.size, context)
  const options = { ...rebuildOptions(volume, placed), resources: resources.extras }
  const others = `The image has ${count} volumes, and only ${JSON.stringify(volume.name)} is read`
  return {
    tree,
    volumeName: volume.name,
    unread: count > 1 ? others : undefined,
    losses: [
      ...loss(count > 1, true, others),
      ...loss(!volume.identity, false, 'The APFS volume becomes HFS+'),
      ...imageLosses(source, trailer, resources),
      ...fileLosses(placed, tree),
    ],
    rewrite: (changed, rewriting) => writeDiskImage(changed, options, rewriting),
  }
}
