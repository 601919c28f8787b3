/** Distribution makes components into a product: its title and texts, and the Macs that it fits. */
import { unescape as percentDecode } from 'node:querystring'
import { encodeXml, newXml, parseXml, tag, textTag } from '../xar/xml.js'
import type { Component } from './package-info.js'

export interface Product {
  readonly title: string
  readonly component: Component
  /** The component's folder in the package. */
  readonly folder: string
  readonly architectures: readonly string[]
  readonly minimumOs?: string
  /** Files in Resources, by their role: `welcome`, `readme`, `license` or `conclusion`. */
  readonly texts: ReadonlyMap<string, string>
}

/** In the form that `productbuild --component` writes. */
export function encodeDistribution(product: Product): Buffer {
  const { title, minimumOs } = product
  const { identifier: id, version, bundle, totals } = product.component
  const outerChoice = id === 'default' ? 'all' : 'default'
  const osVersions = tag('allowed-os-versions', {}, [tag('os-version', { min: minimumOs })])
  return encodeXml(
    newXml(
      tag('installer-gui-script', { minSpecVersion: 2 }, [
        tag('pkg-ref', { id }, [
          tag('bundle-version', {}, [bundle && tag('bundle', { ...bundle })]),
        ]),
        tag('product', { id, version }),
        textTag('title', title),
        ...[...product.texts].map(([role, file]) => tag(role, { file })),
        tag('options', {
          customize: 'never',
          'require-scripts': 'false',
          hostArchitectures: product.architectures.join(','),
        }),
        minimumOs === undefined ? undefined : tag('volume-check', {}, [osVersions]),
        tag('choices-outline', {}, [
          tag('line', { choice: outerChoice }, [tag('line', { choice: id })]),
        ]),
        tag('choice', { id: outerChoice, title }),
        tag('choice', { id, title, visible: 'false' }, [tag('pkg-ref', { id })]),
        tag(
          'pkg-ref',
          { id, version, onConclusion: 'none', installKBytes: totals.installKBytes },
          `#${encodeURIComponent(product.folder)}`,
        ),
      ]),
    ),
  )
}

/** `sizes` has the new `installKBytes` of components, by their folders. */
export function correctDistribution(bytes: Uint8Array, sizes: ReadonlyMap<string, number>): Buffer {
  const root = parseXml(bytes, 'Distribution')
  // Elements with one id are merged, so the size and the location may stand in different ones.
  const references = [...root.getElementsByTagName('pkg-ref')]
  const sizesById = new Map<string | null, number>()
  for (const reference of references) {
    const url = reference.textContent?.trim() ?? ''
    const size = sizes.get(percentDecode(url.replace(/^(#|file:)(\.\/)?/, '')))
    if (url && size !== undefined) sizesById.set(reference.getAttribute('id'), size)
  }
  for (const reference of references) {
    const size = sizesById.get(reference.getAttribute('id'))
    if (size === undefined || !reference.hasAttribute('installKBytes')) continue
    reference.setAttribute('installKBytes', String(size))
  }
  return encodeXml(root)
}
