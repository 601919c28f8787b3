// PackageInfo describes one component: what it is, where it goes, and which scripts it runs.

import { unescape as percentDecode } from 'node:querystring'
import { childElements, encodeXml, newXml, parseXml, type Tag, tag, textTag } from './xml.js'

export interface PayloadTotals {
  readonly numberOfFiles: number
  readonly installKBytes: number
}

export interface BundleVersion {
  /** The bundle's path in the payload. */
  readonly path: string
  readonly id: string
  readonly CFBundleShortVersionString?: string
  readonly CFBundleVersion?: string
}

export interface Component {
  readonly identifier: string
  readonly version: string
  readonly installLocation: string
  readonly totals: PayloadTotals
  readonly bundles: readonly BundleVersion[]
  /** `preinstall`, `postinstall` or both. */
  readonly scripts: readonly string[]
}

export function encodePackageInfo(component: Component): Buffer {
  const { bundles, scripts } = component
  const attributes = {
    'format-version': 2,
    identifier: component.identifier,
    version: component.version,
    'install-location': component.installLocation,
    auth: 'root',
    // Folders that are there already, such as /usr/local, keep their modes and owners.
    'overwrite-permissions': 'false',
    relocatable: 'false',
    'postinstall-action': 'none',
    'preserve-xattr': 'true',
  }
  const ids = [...new Set(bundles.map(({ id }) => id))].map((id) => tag('bundle', { id }))
  const listing = (name: string): Tag => tag(name, {}, ids)
  const scriptTags = scripts.map((name) => tag(name, { file: `./${name}` }))
  return encodeXml(
    newXml(
      tag('pkg-info', attributes, [
        tag('payload', { ...component.totals }),
        ...bundles.map((bundle) => tag('bundle', { ...bundle, path: `./${bundle.path}` })),
        listing('bundle-version'),
        listing('upgrade-bundle'),
        tag('update-bundle'),
        tag('atomic-update-bundle'),
        listing('strict-identifier'),
        // This list stays empty. Installer would put a listed bundle over any existing copy,
        // wherever that is.
        tag('relocate'),
        scripts.length > 0 ? tag('scripts', {}, scriptTags) : undefined,
      ]),
    ),
  )
}

export function updatePackageInfoTotals(bytes: Uint8Array, totals: PayloadTotals): Buffer {
  const root = parseXml(bytes, 'PackageInfo')
  for (const payload of childElements(root, 'payload')) {
    for (const [name, value] of Object.entries(totals)) payload.setAttribute(name, String(value))
  }
  return encodeXml(root)
}

// Distribution joins components into a product. It gives the title, the texts to show, and which
// Macs can install it.

export interface Distribution {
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
export function encodeDistribution(product: Distribution): Buffer {
  const { title, minimumOs } = product
  const { identifier: id, version, bundles, totals } = product.component
  const outerChoice = id === 'default' ? 'all' : 'default'
  const osVersions = tag('allowed-os-versions', {}, [tag('os-version', { min: minimumOs })])
  return encodeXml(
    newXml(
      tag('installer-gui-script', { minSpecVersion: 2 }, [
        tag('pkg-ref', { id }, [
          tag(
            'bundle-version',
            {},
            bundles.map((bundle) => tag('bundle', { ...bundle })),
          ),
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

/** The folder in the package that the text of a `pkg-ref` names. */
export function componentFolderOf(url: string): string {
  return percentDecode(url.trim().replace(/^(#|file:)(\.\/)?/, ''))
}

/** `sizes` maps the folder of each changed component to its new `installKBytes`. */
export function updateDistributionSizes(
  bytes: Uint8Array,
  sizes: ReadonlyMap<string, number>,
): Buffer {
  const root = parseXml(bytes, 'Distribution')
  // Installer merges `pkg-ref` elements with the same id, so the size and the location may be in
  // different ones.
  const references = [...root.getElementsByTagName('pkg-ref')]
  const sizesById = new Map<string | null, number>()
  for (const reference of references) {
    const url = reference.textContent?.trim() ?? ''
    const size = sizes.get(componentFolderOf(url))
    if (url && size !== undefined) sizesById.set(reference.getAttribute('id'), size)
  }
  for (const reference of references) {
    const size = sizesById.get(reference.getAttribute('id'))
    if (size === undefined || !reference.hasAttribute('installKBytes')) continue
    reference.setAttribute('installKBytes', String(size))
  }
  return encodeXml(root)
}
