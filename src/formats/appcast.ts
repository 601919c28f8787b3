// Sparkle's feed, the appcast: RSS 2.0 with an item for each update. It is edited as a document,
// so that all that is not ours stays. Sparkle's manual, "Publishing an update", names the elements.
//
// A signed feed ends in these lines. The signature covers exactly the bytes before them.
//
//   <!-- sparkle-signatures:
//   edSignature: BASE64
//   length: BYTES
//   -->

import { asBuffer } from '../core/bytes.js'
import { damaged } from '../core/error.js'
import { decodeText } from '../core/text.js'
import { compareBundleVersions } from './bundle-version.js'
import {
  childElement,
  childElements,
  childText,
  type Element,
  encodeXml,
  insertTag,
  newXml,
  parseXml,
  removeElement,
  type Tag,
  tag,
  textTag,
} from './xml.js'

const namespace = 'http://www.andymatuschak.org/xml-namespaces/sparkle'
const signatureMarker = '<!-- sparkle-signatures:'

export interface SignedContent {
  readonly content: Buffer
  /** In base64. Absent if the feed is not signed. */
  readonly signature?: string
}

export function splitSignature(feed: Uint8Array): SignedContent {
  const bytes = asBuffer(feed)
  const start = bytes.lastIndexOf(signatureMarker)
  if (start < 0) {
    if (!decodeText(bytes).includes(signatureMarker)) return { content: bytes }
    throw damaged('The feed was signed, and has been saved as UTF-16 since')
  }
  const block = bytes.toString('latin1', start)
  const signature = /^edSignature: *([\w+/=]+)\r?$/m.exec(block)?.[1]
  const isLast = block.trimEnd().indexOf('-->') === block.trimEnd().length - '-->'.length
  if (signature && isLast) return { content: bytes.subarray(0, start), signature }
  throw damaged('The signature at the end of the feed is cut short, or something follows it')
}

export function withSignature(content: Buffer, signature: string): Buffer {
  const block = `${signatureMarker}\nedSignature: ${signature}\nlength: ${content.length}\n-->\n`
  return Buffer.concat([content, Buffer.from(block)])
}

/** What tells one update for macOS from another. */
export interface Update {
  /** CFBundleVersion, which is what Sparkle compares. */
  readonly version: string
  readonly shortVersion?: string
  readonly url?: string
  readonly channel?: string
  readonly needsAppleSilicon: boolean
}

export interface AppcastItem extends Update {
  readonly element: Element
  /** Of its file, as the feed had it. */
  readonly size?: number
}

export interface NewUpdate extends Update {
  readonly url: string
  readonly isPackage: boolean
  readonly date: Date
  readonly minimumOs?: string
  readonly notes?: { readonly text: string; readonly format: 'html' | 'markdown' | 'plain-text' }
}

export class Appcast {
  readonly #root: Element
  readonly #channel: Element
  /** Sparkle goes by the namespace, which a feed may give any prefix. */
  readonly #prefix: string

  static empty(title: string): Appcast {
    const channel = tag('channel', {}, [textTag('title', title)])
    return new Appcast(newXml(tag('rss', { version: '2.0' }, [channel])))
  }

  static parse(content: Uint8Array): Appcast {
    return new Appcast(parseXml(content, 'The feed'))
  }

  private constructor(root: Element) {
    const channel = root.nodeName === 'rss' ? childElement(root, 'channel') : undefined
    if (!channel) throw damaged('The file is no appcast: it has no rss element with a channel')
    const declaration = [...channel.attributes, ...root.attributes].find(
      ({ name, value }) => name.startsWith('xmlns:') && value === namespace,
    )
    if (!declaration && !root.hasAttribute('xmlns:sparkle'))
      root.setAttribute('xmlns:sparkle', namespace)
    this.#root = root
    this.#channel = channel
    this.#prefix = declaration?.name.slice('xmlns:'.length) ?? 'sparkle'
  }

  get title(): string | undefined {
    return childText(this.#channel, 'title')?.trim()
  }

  #name(local: string): string {
    return `${this.#prefix}:${local}`
  }

  /** One item may hold a file for each system, where WinSparkle shares the feed. */
  #enclosureOf(item: Element): Element | undefined {
    return childElements(item, 'enclosure').find(
      (enclosure) => (enclosure.getAttribute(this.#name('os')) || 'macos') === 'macos',
    )
  }

  /** The updates for macOS. Older feeds have their versions as attributes of the enclosure. */
  items(): AppcastItem[] {
    return childElements(this.#channel, 'item').flatMap((element) => {
      const enclosure = this.#enclosureOf(element)
      if (!enclosure && childElement(element, 'enclosure')) return []
      const field = (local: string): string | undefined =>
        (
          enclosure?.getAttribute(this.#name(local)) || childText(element, this.#name(local))
        )?.trim()
      const version = field('version')
      if (!version) return []
      return {
        element,
        version,
        shortVersion: field('shortVersionString'),
        url: enclosure?.getAttribute('url') ?? undefined,
        size: Number(enclosure?.getAttribute('length')),
        channel: field('channel') || undefined,
        needsAppleSilicon: /\barm64\b/i.test(field('hardwareRequirements') ?? ''),
      }
    })
  }

  /**
   * Adds an item, or rewrites `earlier` and keeps all of it that `update` does not speak of.
   * The item is complete once `setFile` is called.
   */
  put(update: NewUpdate, earlier?: AppcastItem): AppcastItem {
    const { version, shortVersion, notes } = update
    const item = earlier?.element ?? this.#newItem(update)
    this.#set(item, 'version', version)
    this.#set(item, 'shortVersionString', shortVersion)
    this.#set(item, 'channel', update.channel)
    this.#set(item, 'hardwareRequirements', update.needsAppleSilicon ? 'arm64' : undefined)
    if (update.minimumOs) this.#set(item, 'minimumSystemVersion', update.minimumOs)
    if (notes) {
      const format = notes.format === 'html' ? undefined : notes.format
      replaceTag(item, tag('description', { [this.#name('format')]: format }, notes.text))
    }
    const enclosure = this.#enclosureOf(item) ?? insertTag(item, tag('enclosure'))
    enclosure.setAttribute('url', update.url)
    enclosure.setAttribute('type', 'application/octet-stream')
    if (!update.isPackage) enclosure.removeAttribute(this.#name('installationType'))
    return { ...update, element: item }
  }

  setFile({ element }: AppcastItem, size: number, signature: string): void {
    const enclosure = this.#enclosureOf(element)
    // The signature of the old DSA key can stay only if the file is the same.
    if (enclosure?.getAttribute(this.#name('edSignature')) !== signature)
      enclosure?.removeAttribute(this.#name('dsaSignature'))
    enclosure?.setAttribute('length', String(size))
    enclosure?.setAttribute(this.#name('edSignature'), signature)
  }

  /** Newest first. Of two with one version Sparkle takes the first that the Mac can run. */
  #newItem({ version, shortVersion, needsAppleSilicon, date }: NewUpdate): Element {
    const before = this.items().findLast((other) => {
      const order = compareBundleVersions(other.version, version)
      return order > 0 || (order === 0 && !needsAppleSilicon)
    })
    const first = childElement(this.#channel, 'item')
    const heading = [
      textTag('title', shortVersion ?? version),
      textTag('pubDate', date.toUTCString().replace('GMT', '+0000')),
    ]
    const item = insertTag(this.#channel, tag('item', {}, heading), before?.element ?? first)
    if (first && !before) {
      // The two change places, which leaves the line break between them.
      const end = item.nextSibling
      this.#channel.insertBefore(item, first)
      this.#channel.insertBefore(first, end)
    }
    return item
  }

  #set(item: Element, local: string, text: string | undefined): void {
    const name = this.#name(local)
    if (text !== undefined) replaceTag(item, textTag(name, text))
    else for (const old of childElements(item, name)) removeElement(old)
  }

  remove({ element }: AppcastItem): void {
    removeElement(element)
  }

  /** `comment` goes before the root, unless the feed has it already. */
  encode(comment?: string): Buffer {
    // Line breaks after the root would otherwise grow by one with each release.
    const text = `${encodeXml(this.#root).toString().trimEnd()}\n`
    const line = comment === undefined ? '' : `<!-- ${comment} -->\n`
    return Buffer.from(text.includes(line) ? text : text.replace('<rss', `${line}<rss`))
  }
}

/** Translations of the element stay. */
function replaceTag(parent: Element, content: Tag): void {
  const old = childElements(parent, content.name).find((one) => !one.hasAttribute('xml:lang'))
  insertTag(parent, content, old)
  if (old) removeElement(old)
}
