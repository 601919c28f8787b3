import { damaged, MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import type { Source } from '../../core/source.js'
import { joinPath, type Metadata } from '../../core/tree.js'
import { type Checksum, checksumIn } from './checksums.js'
import { bytesOf, numberIn, type Xar } from './toc.js'
import { childOf, childrenOf, type Element, textIn } from './xml.js'

/** `x-gzip` is a zlib stream, in spite of its name. */
export const encodings = {
  raw: 'application/octet-stream',
  zlib: 'application/x-gzip',
  bzip2: 'application/x-bzip2',
  xz: 'application/x-xz',
} as const

/** The contents of a member, or of one of its extended attributes, as they lie in the heap. */
export interface XarData {
  readonly stored: Source
  readonly codec: keyof typeof encodings
  /** Of the plain bytes. */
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
    childrenOf(element, 'name').map((field) => {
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
  for (const element of childrenOf(parent, 'file')) {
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
  const style = childOf(element, 'encoding')?.getAttribute('style') ?? encodings.raw
  const codec = (Object.keys(encodings) as XarData['codec'][]).find(
    (key) => encodings[key] === style,
  )
  if (!codec) {
    throw new MachsealError('unsupported', `The member ${path} has the unknown encoding ${style}`, {
      hint: 'Make the package again with the default compression.',
    })
  }
  return {
    stored: bytesOf(xar, element),
    codec,
    size: numberIn(element, 'size'),
    archived: checksumIn(element, 'archived-checksum'),
    extracted: checksumIn(element, 'extracted-checksum'),
  }
}

/** Hard links share one `data`. */
export function readMembers(xar: Xar): XarMember[] {
  const elements = [...memberElements(xar.toc)]
  const dataById = new Map<string | null, XarData>()
  const dataByPath = new Map<string, XarData>()
  for (const [path, element] of elements) {
    const field = childOf(element, 'data')
    if (!field) continue
    const data = readData(xar, field, path)
    dataById.set(element.getAttribute('id'), data)
    dataByPath.set(path, data)
  }
  const created = Date.parse(`${textIn(xar.toc, 'creation-time')}Z`) || 0

  return elements.map(([path, element]) => {
    const type = textIn(element, 'type') ?? 'file'
    const mode = Number.parseInt(textIn(element, 'mode') ?? '', 8)
    const mtime = Date.parse(textIn(element, 'mtime') ?? '')
    const [uid, gid] = [Number(textIn(element, 'uid')), Number(textIn(element, 'gid'))]
    const common = {
      path,
      mode: Number.isNaN(mode) ? (type === 'file' ? 0o644 : 0o755) : mode & 0o7777,
      mtime: Number.isNaN(mtime) ? created : mtime,
      owner: uid >= 0 && gid >= 0 ? { uid, gid } : undefined,
      attributes: new Map(
        childrenOf(element, 'ea').map((ea) => [nameIn(ea), readData(xar, ea, path)]),
      ),
    }
    if (type === 'directory') return { ...common, kind: type }
    if (type === 'symlink') return { ...common, kind: type, target: textIn(element, 'link') ?? '' }
    if (type !== 'file' && type !== 'hardlink') return { ...common, kind: 'special' }
    const original = childOf(element, 'type')?.getAttribute('link')
    const data = dataByPath.get(path) ?? (original ? dataById.get(original) : undefined)
    return { ...common, kind: 'file', data }
  })
}
