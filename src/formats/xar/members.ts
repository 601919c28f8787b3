// Reads and writes the members of a XAR archive, which are the `file` elements of its table of
// contents.

import { promisify } from 'node:util'
import { deflate } from 'node:zlib'
import { digestSource } from '../../core/digest.js'
import { damaged, MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import {
  bytesSource,
  concatSources,
  readBytes,
  type Source,
  sliceSource,
} from '../../core/source.js'
import {
  type Change,
  type Entry,
  joinPath,
  type Metadata,
  nameOf,
  parentOf,
} from '../../core/tree.js'
import {
  childElement,
  childElements,
  childText,
  type Element,
  insertTag,
  removeElement,
  type Tag,
  tag,
  textTag,
} from '../xml.js'
import {
  type Checksum,
  checksumIn,
  encodeToc,
  heapBytesOf,
  layOutHeap,
  newToc,
  numberIn,
  sha1Bytes,
  tocTime,
  type Xar,
} from './toc.js'

/** `x-gzip` is a zlib stream, in spite of its name. */
const encodings = {
  raw: 'application/octet-stream',
  zlib: 'application/x-gzip',
  bzip2: 'application/x-bzip2',
  xz: 'application/x-xz',
} as const

/** The contents of a member, or of one of its extended attributes, as they lie in the heap. */
export interface XarData {
  readonly stored: Source
  readonly codec: keyof typeof encodings
  /** The size after decompression. */
  readonly size: number
  readonly archived?: Checksum
  readonly extracted?: Checksum
}

export type XarMember = Omit<Metadata, 'attributes'> & {
  readonly path: string
  readonly attributes: ReadonlyMap<string, XarData>
} & (
    | { readonly kind: 'file'; readonly data: XarData | undefined }
    | { readonly kind: 'symlink'; readonly target: string }
    | { readonly kind: 'directory' | 'special' }
  )

function nameIn(element: Element): string {
  // Apple's tools sometimes write the name twice.
  const [name = '', other] = new Set(
    childElements(element, 'name').map((field) => {
      const text = field.textContent ?? ''
      const isEncoded = field.getAttribute('enctype') === 'base64'
      return isEncoded ? Buffer.from(text, 'base64').toString() : text
    }),
  )
  if (other !== undefined) throw damaged(`The member ${JSON.stringify(name)} has two names`)
  return name
}

/** Every `file` element by its path, parents first. */
export function memberElements(
  parent: Element,
  directory = '',
  found = new Map<string, Element>(),
): Map<string, Element> {
  enforceLimit('folderDepth', directory.split('/').length)
  for (const element of childElements(parent, 'file')) {
    const name = nameIn(element)
    const path = joinPath(directory, name)
    if (/^\.{0,2}$|[/\0]/.test(name)) {
      throw new MachsealError(
        'unsafe-path',
        `A member has the unsafe name ${JSON.stringify(name)}`,
        {
          hint: 'Make the package again from a plain folder.',
        },
      )
    }
    if (found.has(path)) throw damaged(`The member ${JSON.stringify(path)} is listed twice`)
    memberElements(element, path, found.set(path, element))
  }
  return found
}

function readData(xar: Xar, element: Element, path: string): XarData {
  const style = childElement(element, 'encoding')?.getAttribute('style') ?? encodings.raw
  const codec = (Object.keys(encodings) as XarData['codec'][]).find(
    (key) => encodings[key] === style,
  )
  if (!codec) {
    throw new MachsealError('unsupported', `The member ${path} has the unknown encoding ${style}`, {
      hint: 'Make the package again with the default compression.',
    })
  }
  return {
    stored: heapBytesOf(xar, element),
    codec,
    size: numberIn(element, 'size'),
    archived: checksumIn(element, 'archived-checksum'),
    extracted: checksumIn(element, 'extracted-checksum'),
  }
}

/** Lists the members, parents first. Hard links to one file share the same `data` object. */
export function readMembers(xar: Xar): XarMember[] {
  const elements = [...memberElements(xar.toc)]
  const dataById = new Map<string | null, XarData>()
  const dataByPath = new Map<string, XarData>()
  for (const [path, element] of elements) {
    const field = childElement(element, 'data')
    if (!field) continue
    const data = readData(xar, field, path)
    dataById.set(element.getAttribute('id'), data)
    dataByPath.set(path, data)
  }
  const created = Date.parse(`${childText(xar.toc, 'creation-time')}Z`) || 0

  return elements.map(([path, element]) => {
    const type = childText(element, 'type') ?? 'file'
    const mode = Number.parseInt(childText(element, 'mode') ?? '', 8)
    const mtime = Date.parse(childText(element, 'mtime') ?? '')
    const [uid, gid] = [Number(childText(element, 'uid')), Number(childText(element, 'gid'))]
    const common = {
      path,
      mode: Number.isNaN(mode) ? (type === 'file' ? 0o644 : 0o755) : mode & 0o7777,
      mtime: Number.isNaN(mtime) ? created : mtime,
      owner: uid >= 0 && gid >= 0 ? { uid, gid } : undefined,
      attributes: new Map(
        childElements(element, 'ea').map((ea) => [nameIn(ea), readData(xar, ea, path)]),
      ),
    }
    if (type === 'directory') return { ...common, kind: type }
    if (type === 'symlink')
      return { ...common, kind: type, target: childText(element, 'link') ?? '' }
    if (type !== 'file' && type !== 'hardlink') return { ...common, kind: 'special' }
    const original = childElement(element, 'type')?.getAttribute('link')
    const data = dataByPath.get(path) ?? (original ? dataById.get(original) : undefined)
    return { ...common, kind: 'file', data }
  })
}

/** Installer reads these straight from the file, and they are compressed already. */
const rawNames = ['Payload', 'Scripts']

/** Larger members are stored raw, so that none has to be held in memory. */
const mostDeflatedBytes = 32 << 20

function nameTag(name: string): Tag {
  // Any other name is written as base64, as xar does with names that XML cannot hold.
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
      for (const field of childElements(element, name)) removeElement(field)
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
