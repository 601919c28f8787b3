// The one set-up of the XML DOM, with helpers to read and edit documents. Property lists have their
// own codec. This module loads a large package, so import it lazily.

import { DOMParser, type Document, type Element, type Text, XMLSerializer } from '@xmldom/xmldom'
import { damaged, MachsealError } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { decodeText, notInXml } from '../core/text.js'

export type { Element }

/** Returns the root element. `what` names the document in errors. */
export function parseXml(bytes: Uint8Array, what: string): Element {
  enforceLimit('xmlBytes', bytes.length)
  // The parser wraps what is thrown here in words of its own.
  let problem: string | undefined
  const parser = new DOMParser({
    locator: false,
    // This is the rule of XML 1.0. The default, that of XML 1.1, would also change U+0085 and
    // U+2028.
    normalizeLineEndings: (text) => text.replace(/\r\n?/g, '\n'),
    onError(level, message) {
      if (level === 'warning') return
      problem ??= message
      throw new Error(message)
    },
  })
  const text = decodeText(bytes)
  try {
    return parser.parseFromString(text, 'text/xml').documentElement as Element
  } catch (error) {
    throw damaged(
      `${what} is not well-formed XML: ${(problem ?? (error as Error).message).split('\n')[0]}`,
    )
  }
}

/** The whole document around `root`, in UTF-8. */
export function encodeXml(root: Element): Buffer {
  const text = new XMLSerializer()
    .serializeToString(root.ownerDocument ?? root)
    .replace(/^(<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[^"']*/i, '$1UTF-8')
    .replaceAll('\r', '&#13;')
  return Buffer.from(`${text}\n`)
}

export function childElements(parent: Element, name: string): Element[] {
  const found: Element[] = []
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node.nodeName === name && node.nodeType === node.ELEMENT_NODE) found.push(node as Element)
  }
  return found
}

export function childElement(parent: Element, name: string): Element | undefined {
  return childElements(parent, name)[0]
}

export function childText(parent: Element, name: string): string | undefined {
  return childElement(parent, name)?.textContent ?? undefined
}

/** An element to be written. Attributes and children that are undefined are left out. */
export interface Tag {
  readonly name: string
  readonly attributes: Readonly<Record<string, string | number | undefined>>
  readonly content: string | readonly (Tag | undefined)[]
}

export function tag(
  name: string,
  attributes: Tag['attributes'] = {},
  content: Tag['content'] = [],
): Tag {
  return { name, attributes, content }
}

export function textTag(name: string, value: string | number): Tag {
  return tag(name, {}, String(value))
}

function checkedText(text: string): string {
  if (!notInXml.test(text)) return text
  throw new MachsealError('usage', `XML cannot hold the text ${JSON.stringify(text)}`, {
    hint: 'Remove its control characters.',
  })
}

function indentOf(element: Element): string {
  const parent = element.parentElement
  return parent ? `${indentOf(parent)} ` : '\n'
}

function lineBreak(inside: Element, indent: string): Text {
  return (inside.ownerDocument as Document).createTextNode(indent)
}

function fillElement(element: Element, { attributes, content }: Tag): Element {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, checkedText(String(value)))
  }
  if (typeof content === 'string') element.textContent = checkedText(content)
  else for (const child of content) if (child) insertTag(element, child)
  return element
}

/** Adds an element on a line of its own, after the child `after` or else at the end. */
export function insertTag(parent: Element, content: Tag, after?: Element): Element {
  const indent = indentOf(parent)
  const last = parent.lastChild ?? parent.appendChild(lineBreak(parent, indent))
  const end = last.nodeType === last.TEXT_NODE ? last : null
  const next = after ? after.nextSibling : end
  const element = (parent.ownerDocument as Document).createElement(content.name)
  parent.insertBefore(lineBreak(parent, `${indent} `), next)
  parent.insertBefore(element, next)
  return fillElement(element, content)
}

/** Removes an element along with its indentation. */
export function removeElement(element: Element): void {
  const before = element.previousSibling
  if (before?.nodeType === element.TEXT_NODE) element.parentNode?.removeChild(before)
  element.parentNode?.removeChild(element)
}

/** The root element of a new document. */
export function newXml(root: Tag): Element {
  const empty = `<?xml version="1.0" encoding="UTF-8"?>\n<${root.name}/>`
  return fillElement(parseXml(Buffer.from(empty), root.name), root)
}
