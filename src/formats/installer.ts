// PackageInfo describes one component: what it is, where it goes, and which scripts it runs.

import { unescape as percentDecode } from 'node:querystring'
import { damaged } from '../core/error.js'
import {
  childElement,
  childElements,
  encodeXml,
  newXml,
  parseXml,
  type Tag,
  tag,
  textTag,
} from './xml.js'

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
  /** Absent if it only runs scripts. */
  readonly totals?: PayloadTotals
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
        component.totals && tag('payload', { ...component.totals }),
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

/** What a Distribution calls each `postinstall-action`. */
const conclusions = new Map([
  ['logout', 'RequireLogout'],
  ['restart', 'RequireRestart'],
  ['shutdown', 'RequireShutdown'],
])

/** What a product must know of a finished component. */
export function parsePackageInfo(bytes: Uint8Array): Omit<ProductComponent, 'folder' | 'title'> & {
  readonly installLocation: string
  readonly minimumOs?: string
} {
  const root = parseXml(bytes, 'PackageInfo')
  const identifier = root.getAttribute('identifier')
  if (!identifier) throw damaged('PackageInfo gives no identifier')
  // Older tools describe the bundles inside `bundle-version`.
  const bundles = [root, ...childElements(root, 'bundle-version')]
    .flatMap((parent) => childElements(parent, 'bundle'))
    .filter((bundle) => bundle.hasAttribute('path'))
    .map((bundle) => ({
      path: bundle.getAttribute('path')?.replace(/^\.\//, '') ?? '',
      id: bundle.getAttribute('id') ?? '',
      CFBundleShortVersionString: bundle.getAttribute('CFBundleShortVersionString') ?? undefined,
      CFBundleVersion: bundle.getAttribute('CFBundleVersion') ?? undefined,
    }))
  return {
    identifier,
    version: root.getAttribute('version') || '0',
    installLocation: root.getAttribute('install-location') || '/',
    installKBytes: Number(childElement(root, 'payload')?.getAttribute('installKBytes')) || 0,
    bundles,
    onConclusion: conclusions.get(root.getAttribute('postinstall-action') ?? ''),
    minimumOs: root.getAttribute('minimumSystemVersion') ?? undefined,
  }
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

export interface ProductComponent extends Pick<Component, 'identifier' | 'version' | 'bundles'> {
  readonly title: string
  /** Its folder in the product. */
  readonly folder: string
  /** The name of the package that it was taken from. */
  readonly fileName?: string
  readonly installKBytes: number
  /** What the user must do afterwards, such as `RequireRestart`. */
  readonly onConclusion?: string
}

export interface Distribution {
  readonly title?: string
  readonly identifier?: string
  readonly version?: string
  /** In the order in which they are installed. */
  readonly components: readonly ProductComponent[]
  readonly architectures: readonly string[]
  readonly minimumOs?: string
  /** Files in Resources, by their role: `welcome`, `readme`, `license` or `conclusion`. */
  readonly texts: ReadonlyMap<string, string>
}

export function bundleVersionsTag(id: string, { bundles }: ProductComponent): Tag {
  const versions = bundles.map((bundle) => tag('bundle', { ...bundle }))
  return tag('pkg-ref', { id }, [tag('bundle-version', {}, versions)])
}

export function osVersionsTag(min: string): Tag {
  return tag('allowed-os-versions', {}, [tag('os-version', { min })])
}

export function componentUrl({ folder }: ProductComponent): string {
  return `#${encodeURIComponent(folder)}`
}

function componentTags(component: ProductComponent): Tag[] {
  const { identifier: id, title, version, installKBytes, onConclusion = 'none' } = component
  return [
    tag('choice', { id, title, visible: 'false' }, [tag('pkg-ref', { id })]),
    tag('pkg-ref', { id, version, onConclusion, installKBytes }, componentUrl(component)),
  ]
}

/** In the form that `productbuild` writes when it is given no Distribution. */
export function encodeDistribution(product: Distribution): Buffer {
  const { title = '', identifier, version, minimumOs, components } = product
  const ids = components.map((component) => component.identifier)
  const outerChoice = ids.includes('default') ? 'all' : 'default'
  const lines = ids.map((choice) => tag('line', { choice }))
  return encodeXml(
    newXml(
      tag('installer-gui-script', { minSpecVersion: 2 }, [
        ...components.map((component) => bundleVersionsTag(component.identifier, component)),
        tag('product', { id: identifier, version }),
        textTag('title', title),
        ...[...product.texts].map(([role, file]) => tag(role, { file })),
        tag('options', {
          customize: 'never',
          'require-scripts': 'false',
          hostArchitectures: product.architectures.join(','),
        }),
        minimumOs === undefined ? undefined : tag('volume-check', {}, [osVersionsTag(minimumOs)]),
        tag('choices-outline', {}, [tag('line', { choice: outerChoice }, lines)]),
        tag('choice', { id: outerChoice, title }),
        ...components.flatMap(componentTags),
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
