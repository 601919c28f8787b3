import { promisify } from 'node:util'
import { deflate } from 'node:zlib'
import { digestSource } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import {
  bytesSource,
  concatSources,
  readBytes,
  type Source,
  sliceSource,
} from '../../core/source.js'
import { type Change, type Entry, nameOf, parentOf } from '../../core/tree.js'
import { encodings, memberElements } from './members.js'
import { encodeToc, layOutHeap, newToc, sha1Bytes, tocTime, type Xar } from './toc.js'
import {
  childrenOf,
  type Element,
  insertTag,
  removeElement,
  type Tag,
  tag,
  textTag,
} from './xml.js'

/** Installer reads these straight from the file, and they are compressed already. */
const rawNames = ['Payload', 'Scripts']

/** Larger members are stored raw, so that none has to be held in memory. */
const mostDeflatedBytes = 32 << 20

function nameTag(name: string): Tag {
  // Other names are written as xar writes those that it cannot put in XML.
  if (/^[ -~]*$/.test(name)) return textTag('name', name)
  return tag('name', { enctype: 'base64' }, Buffer.from(name).toString('base64'))
}

function fieldsOf(path: string, entry: Entry): Tag[] {
  if (entry.kind === 'special') {
    throw new MachsealError('unsupported', 'A package cannot hold a device, pipe or socket', {
      path,
      hint: 'Remove it.',
    })
  }
  return [
    nameTag(nameOf(path)),
    textTag('type', entry.kind),
    textTag('mode', entry.mode.toString(8).padStart(4, '0')),
    textTag('uid', entry.owner?.uid ?? 0),
    textTag('gid', entry.owner?.gid ?? 0),
    textTag('mtime', `${tocTime(entry.mtime)}Z`),
    ...(entry.kind === 'symlink' ? [tag('link', { type: 'file' }, entry.target)] : []),
  ]
}

async function storeData(
  name: string,
  content: Source,
  offset: number,
  signal: AbortSignal,
): Promise<{ stored: Source; data: Tag }> {
  const isRaw = rawNames.includes(name) || content.size > mostDeflatedBytes
  const stored = isRaw
    ? content
    : bytesSource(await promisify(deflate)(readBytes(content, 0, content.size)))
  const [extracted] = await digestSource(content, ['sha1'], signal)
  const [archived] = isRaw ? [extracted] : await digestSource(stored, ['sha1'], signal)
  const data = tag('data', {}, [
    textTag('length', stored.size),
    textTag('offset', offset),
    textTag('size', content.size),
    tag('encoding', { style: isRaw ? encodings.raw : encodings.zlib }),
    tag('extracted-checksum', { style: 'sha1' }, extracted.toString('hex')),
    tag('archived-checksum', { style: 'sha1' }, archived.toString('hex')),
  ])
  return { stored, data }
}

async function applyChanges(
  toc: Element,
  oldHeap: Source,
  changes: readonly Change[],
  signal: AbortSignal,
): Promise<Source> {
  const elements = memberElements(toc)
  let lastId = [...elements.values()].reduce(
    (most, element) => Math.max(most, Number(element.getAttribute('id')) || 0),
    0,
  )
  const parts = [oldHeap]
  let end = oldHeap.size
  for (const { path, entry } of changes) {
    const old = elements.get(path)
    if (!entry) {
      if (old) removeElement(old)
      continue
    }
    const element =
      old ?? insertTag(elements.get(parentOf(path)) ?? toc, tag('file', { id: ++lastId }))
    elements.set(path, element)
    const fields = fieldsOf(path, entry)
    if (entry.kind === 'file' && entry.content.size > 0) {
      const { stored, data } = await storeData(nameOf(path), entry.content, end, signal)
      fields.push(data)
      parts.push(stored)
      end += stored.size
    }
    for (const name of ['data', 'link', ...fields.map((field) => field.name)]) {
      for (const field of childrenOf(element, name)) removeElement(field)
    }
    for (const field of fields) insertTag(element, field)
  }
  const heap = concatSources(parts)
  const runs = layOutHeap(toc, sha1Bytes).map((run) => sliceSource(heap, run.offset, run.length))
  const { header, compressedToc, checksum } = encodeToc(toc)
  return concatSources([...[header, compressedToc, checksum].map(bytesSource), ...runs])
}

/** An unsigned archive of `members`, which come parents first. */
export function writeXar(
  members: readonly Change[],
  time: Date,
  signal: AbortSignal,
): Promise<Source> {
  return applyChanges(newToc(time), concatSources([]), members, signal)
}

/**
 * An unsigned copy with `changes`, which come parents first. Other members keep their stored bytes,
 * and a changed one keeps its extended attributes. This edits the table of the `Xar` it is given.
 */
export function rewriteXar(
  { toc, heap }: Xar,
  changes: readonly Change[],
  signal: AbortSignal,
): Promise<Source> {
  return applyChanges(toc, heap, changes, signal)
}
