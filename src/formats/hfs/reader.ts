// Reads an HFS+ or HFSX volume from the leaves of its catalog and attributes trees.

import { damaged } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { bytesSource, readBytes, readStart, type Source, zeroSource } from '../../core/source.js'
import { partOfRecord } from '../fields.js'
import { unreadableImage } from '../udif/trailer.js'
import {
  addToGroup,
  type DirectoryEntry,
  finderInfoName,
  type Inode,
  resourceForkName,
  rootId,
  S_IFDIR,
  S_IFLNK,
  S_IFMT,
  S_IFREG,
  type Volume,
} from '../volume.js'
import {
  dataForkType,
  type ExtentOverflow,
  extentRecordBytes,
  keyCompareTypeOf,
  leafRecords,
  readFork,
  readOverflow,
  resourceForkType,
  type VolumeBlocks,
} from './btree.js'
import * as hfs from './layout.js'
import { posixName, readUniStr } from './layout.js'

const kHFSCatalogFileID = 4
const kHFSAttributesFileID = 8
const kHFSVolumeJournaledMask = 0x2000
const kHFSHasLinkChainMask = 0x20

const hardLinkFolder = posixName('\0\0\0\0HFS+ Private Data')
const journalFiles = ['.journal', '.journal_info_block']

/** Folders in the root that macOS never shows. A volume converted to APFS still has them. */
export const privateFolders = [hardLinkFolder, '.HFS+ Private Directory Data\r']

const noContent = zeroSource(0)
const noAttributes: ReadonlyMap<string, Source> = new Map()

type Attributes = Map<number, [name: string, value: Source][]>

export function looksLikeHfs(volume: Source): boolean {
  const start = readStart(volume, hfs.headerOffset + 4).toString('latin1', hfs.headerOffset)
  return start === 'H+\0\x04' || start === 'HX\0\x05'
}

function readAttributes(blocks: VolumeBlocks, file: Source): Attributes {
  const attributes: Attributes = new Map()
  const forks: { id: number; name: string; fork: Buffer; overflow: Buffer[] }[] = []
  let count = 0
  for (const { key, data } of leafRecords(file)) {
    enforceLimit('entries', ++count)
    const name = readUniStr(key, 12)
    const id = key.readUInt32BE(4)
    const type = partOfRecord(data, 0, 16).readUInt32BE(0)
    if (type === hfs.kHFSPlusAttrInlineData) {
      addToGroup(attributes, id, [name, bytesSource(partOfRecord(data, 16, data.readUInt32BE(12)))])
    } else if (type === hfs.kHFSPlusAttrForkData) {
      forks.push({ id, name, fork: data.subarray(8), overflow: [] })
    } else if (type === hfs.kHFSPlusAttrExtents) {
      forks.at(-1)?.overflow.push(partOfRecord(data, 8, extentRecordBytes))
    } else throw damaged(`The attribute ${JSON.stringify(name)} is of an unknown kind`)
  }
  for (const { id, name, fork, overflow } of forks) {
    addToGroup(attributes, id, [name, readFork(blocks, fork, overflow)])
  }
  return attributes
}

/**
 * FinderInfo as getxattr returns it, with the kernel's private fields zeroed. Undefined if nothing
 * is left.
 */
function visibleFinderInfo(record: Buffer, mode: number): Buffer | undefined {
  const info = Buffer.from(partOfRecord(record, hfs.item.finderInfo, hfs.finderInfoBytes))
  info.fill(0, 16, 24).fill(0, 28)
  if ((mode & S_IFMT) === S_IFLNK) info.fill(0, 0, 8)
  return info.some((byte) => byte !== 0) ? info : undefined
}

function readInode(
  record: Buffer,
  blocks: VolumeBlocks,
  overflow: ExtentOverflow,
  all: Attributes,
): Inode {
  const isFile = record.readUInt16BE(0) === hfs.kHFSPlusFileRecord
  const id = record.readUInt32BE(hfs.item.id)
  const fork = (offset: number, type: number): Source =>
    isFile ? readFork(blocks, record.subarray(offset), overflow(id, type)) : noContent
  // If the mode has no file type, no permissions were ever set, and macOS allows everything.
  const stored = record.readUInt16BE(hfs.item.fileMode)
  const mode = stored & S_IFMT ? stored : (isFile ? S_IFREG : S_IFDIR) | 0o755
  if (isFile === ((mode & S_IFMT) === S_IFDIR)) throw damaged('An HFS+ item has the wrong type')

  const attributes = all.get(id) ?? []
  const finderInfo = visibleFinderInfo(record, mode)
  if (finderInfo) attributes.push([finderInfoName, bytesSource(finderInfo)])
  const resourceFork = fork(hfs.item.resourceFork, resourceForkType)
  if (resourceFork.size > 0) attributes.push([resourceForkName, resourceFork])
  return {
    id,
    mode,
    uid: record.readUInt32BE(hfs.item.ownerID),
    gid: record.readUInt32BE(hfs.item.groupID),
    created: hfs.fromHfsDate(record.readUInt32BE(hfs.item.createDate)),
    modified: hfs.fromHfsDate(record.readUInt32BE(hfs.item.contentModDate)),
    flags: record.readUInt8(hfs.item.ownerFlags),
    content: fork(hfs.item.dataFork, dataForkType),
    attributes: attributes.length > 0 ? new Map(attributes) : noAttributes,
  }
}

/** For a hard link, the name of its content in the private folder. */
function hardLinkTarget(record: Buffer, name: string): string | undefined {
  const typeAndCreator = record.toString('latin1', hfs.item.finderInfo, hfs.item.finderInfo + 8)
  if (typeAndCreator === 'fdrpMACS' && record.readUInt16BE(hfs.item.flags) & kHFSHasLinkChainMask) {
    throw unreadableImage(`${JSON.stringify(name)} is a hard link to a folder`)
  }
  return typeAndCreator === 'hlnkhfs+' ? `iNode${record.readUInt32BE(hfs.item.special)}` : undefined
}

type CatalogEntry = DirectoryEntry & { readonly linkTarget?: string }

function readCatalog(catalog: Source, inodeOf: (record: Buffer) => Inode): CatalogEntry[] {
  const entries: CatalogEntry[] = []
  const ids = new Set<number>()
  for (const { key, data } of leafRecords(catalog)) {
    const type = partOfRecord(data, 0, 2).readUInt16BE(0)
    if (type === hfs.kHFSPlusFolderThreadRecord || type === hfs.kHFSPlusFileThreadRecord) continue
    const isFile = type === hfs.kHFSPlusFileRecord
    if (!isFile && type !== hfs.kHFSPlusFolderRecord) {
      throw damaged('The HFS+ catalog has a record of an unknown kind')
    }
    const record = partOfRecord(data, 0, isFile ? hfs.fileRecordBytes : hfs.folderRecordBytes)
    const inode = inodeOf(record)
    if (ids.has(inode.id)) throw damaged('Two items on the HFS+ volume have the same ID')
    enforceLimit('entries', ids.add(inode.id).size)
    const name = posixName(readUniStr(key, 6))
    const linkTarget = isFile ? hardLinkTarget(record, name) : undefined
    entries.push({ parent: key.readUInt32BE(2), name, inode, linkTarget })
  }
  return entries
}

function resolveHardLinks(entries: readonly CatalogEntry[]): DirectoryEntry[] {
  const folder = entries.find(({ parent, name }) => parent === rootId && name === hardLinkFolder)
  const targets = new Map(
    entries.filter(({ parent }) => parent === folder?.inode.id).map((e) => [e.name, e.inode]),
  )
  return entries.map((entry) => {
    if (entry.linkTarget === undefined) return entry
    const inode = targets.get(entry.linkTarget)
    if (!inode) throw damaged(`The hard link ${JSON.stringify(entry.name)} leads nowhere`)
    return { ...entry, inode }
  })
}

export function readHfs(volume: Source): Volume {
  const header = readBytes(volume, hfs.headerOffset, hfs.headerBytes)
  const blocks = { volume, blockSize: header.readUInt32BE(hfs.header.blockSize) }
  const overflow = readOverflow(readFork(blocks, header.subarray(hfs.header.extentsFile)))
  const treeFile = (offset: number, id: number): Source =>
    readFork(blocks, header.subarray(offset), overflow(id, dataForkType))
  const catalog = treeFile(hfs.header.catalogFile, kHFSCatalogFileID)
  const attributes = readAttributes(
    blocks,
    treeFile(hfs.header.attributesFile, kHFSAttributesFileID),
  )
  const entries = resolveHardLinks(
    readCatalog(catalog, (record) => readInode(record, blocks, overflow, attributes)),
  )
  const root = entries.find(({ inode }) => inode.id === rootId)
  if (!root) throw damaged('The HFS+ volume has no root folder')
  const isJournaled = header.readUInt32BE(hfs.header.attributes) & kHFSVolumeJournaledMask
  const hidden = isJournaled ? [...privateFolders, ...journalFiles] : privateFolders
  return {
    name: root.name,
    caseSensitive:
      header.toString('latin1', 0, 2) === 'HX' &&
      keyCompareTypeOf(catalog) === hfs.kHFSBinaryCompare,
    root: root.inode,
    entries: entries.filter(
      (entry) => entry !== root && !(entry.parent === rootId && hidden.includes(entry.name)),
    ),
    identity: {
      createDate: header.readUInt32BE(hfs.header.createDate),
      finderInfo: partOfRecord(header, hfs.header.finderInfo, hfs.finderInfoBytes),
    },
  }
}
