// A Distribution that someone else wrote, as Apple's "Distribution XML Reference" describes it. The
// lines of its outline name choices, a choice names `pkg-ref` ids, and Installer merges all the
// `pkg-ref` elements of one id. The text of one of them says where the component is.

import { MachsealError } from '../core/error.js'
import {
  bundleVersionsTag,
  componentFolderOf,
  componentUrl,
  type Distribution,
  osVersionsTag,
  type ProductComponent,
} from './installer.js'
import {
  childElement,
  childElements,
  type Element,
  encodeXml,
  insertTag,
  parseXml,
  removeElement,
  type Tag,
  tag,
  textTag,
} from './xml.js'

/** The elements whose `file` is in the product's Resources. */
const resourceRoles = [
  'background',
  'background-darkAqua',
  'welcome',
  'readme',
  'license',
  'conclusion',
]

function refuse(message: string, hint: string): never {
  throw new MachsealError('usage', message, { hint })
}

function parseDistribution(bytes: Uint8Array): Element {
  const root = parseXml(bytes, 'The Distribution')
  if (/^installer-(gui-)?script$/.test(root.nodeName)) return root
  return refuse(
    `It is not a Distribution: its top element is <${root.nodeName}>`,
    'Give the file that `productbuild --distribution` takes, with <installer-gui-script> at its top.',
  )
}

const all = (root: Element, name: string): Element[] => [...root.getElementsByTagName(name)]
const idOf = (element: Element): string => element.getAttribute('id') ?? ''
const urlOf = (reference: Element): string => reference.textContent?.trim() ?? ''
const isDownload = (url: string): boolean => /^https?:/i.test(url)

function referencesById(root: Element): Map<string, Element[]> {
  const byId = new Map<string, Element[]>()
  for (const reference of all(root, 'pkg-ref')) {
    const id = idOf(reference)
    if (!byId.has(id)) byId.set(id, [])
    byId.get(id)?.push(reference)
  }
  return byId
}

/** The `pkg-ref` ids that the outline leads to, in its order. */
function offeredIds(root: Element): Set<string> {
  const choices = new Map(childElements(root, 'choice').map((choice) => [idOf(choice), choice]))
  const ids = all(root, 'line').flatMap((line) => {
    const name = line.getAttribute('choice') ?? ''
    const choice =
      choices.get(name) ??
      refuse(
        `The Distribution has no choice ${JSON.stringify(name)}, which its outline names`,
        'Add that <choice>, or remove the <line>.',
      )
    return childElements(choice, 'pkg-ref').map(idOf)
  })
  return new Set(ids)
}

/** The files that it shows, by their role. */
export function resourcesOfDistribution(bytes: Uint8Array): [role: string, file: string][] {
  const root = parseDistribution(bytes)
  return resourceRoles.flatMap((role) =>
    childElements(root, role).flatMap((element): [string, string][] => {
      const file = element.getAttribute('file')
      return file ? [[role, file]] : []
    }),
  )
}

/** What a product's Distribution says, as far as another product can take it over. */
export interface DistributionSummary {
  readonly minimumOs?: string
  /** The components that it installs, in order. */
  readonly installed: readonly { folder: string; onConclusion?: string; location?: string }[]
  /** False if the user, a script or a download has a say in what is installed. */
  readonly installsAll: boolean
  /** The names of its elements that this summary leaves out. */
  readonly others: readonly string[]
}

export function summarizeDistribution(bytes: Uint8Array): DistributionSummary {
  const root = parseDistribution(bytes)
  const references = referencesById(root)
  const located = [...offeredIds(root)].map((id) => {
    const elements = references.get(id) ?? []
    const first = (read: (element: Element) => string | null | undefined): string | undefined =>
      elements.map(read).find(Boolean) ?? undefined
    return {
      url: first(urlOf) ?? '',
      onConclusion: first((element) => element.getAttribute('onConclusion')),
      location: first((element) => element.parentElement?.getAttribute('customLocation')),
    }
  })
  const isConditional = [...all(root, 'choice'), ...all(root, 'pkg-ref')].some((element) =>
    ['selected', 'start_selected', 'active'].some(
      (name) => (element.getAttribute(name) ?? 'true') !== 'true',
    ),
  )
  const others = [...resourceRoles, 'script', 'installation-check', 'domains', 'must-close']
  return {
    minimumOs: all(root, 'os-version')[0]?.getAttribute('min') ?? undefined,
    installed: located.map(({ url, ...rest }) => ({ ...rest, folder: componentFolderOf(url) })),
    installsAll: !isConditional && !located.some(({ url }) => isDownload(url)),
    others: others.filter((name) => all(root, name).some(isMeaningful)),
  }
}

/** `productbuild` writes some elements even if it has nothing to put in them. */
function isMeaningful(element: Element): boolean {
  return element.attributes.length > 0 || element.childNodes.length > 0
}

/** By the name of its file, as `productbuild` finds it, or else by its identifier. */
function componentFor(
  id: string,
  url: string,
  components: readonly ProductComponent[],
): ProductComponent {
  const name = componentFolderOf(url).replace(/.*\//s, '')
  const named = components.filter(({ folder, fileName }) => [folder, fileName].includes(name))
  const hasId = ({ identifier }: ProductComponent): boolean => identifier === id
  const found = named.length === 1 ? named[0] : (named.find(hasId) ?? components.find(hasId))
  const known = components.map(({ folder, identifier }) => `${folder} (${identifier})`)
  return (
    found ??
    refuse(
      `The Distribution’s pkg-ref ${JSON.stringify(id)}${url && ` to ${url}`} matches no component`,
      `Give that package too, or correct the pkg-ref. The components are ${known.join(', ')}.`,
    )
  )
}

function completeReferences(root: Element, components: readonly ProductComponent[]): void {
  const offered = offeredIds(root)
  const installed = new Set<ProductComponent>()
  for (const [id, elements] of referencesById(root)) {
    const located = elements.find(urlOf)
    const url = located ? urlOf(located) : ''
    if (isDownload(url)) continue
    const component = componentFor(id, url, components)
    if (offered.has(id)) installed.add(component)

    const { identifier, version, installKBytes, onConclusion } = component
    const packageIdentifier = identifier === id ? undefined : identifier
    for (const element of elements) {
      for (const name of ['packageIdentifier', 'version', 'installKBytes'])
        element.removeAttribute(name)
      for (const stale of childElements(element, 'bundle-version')) removeElement(stale)
    }
    const main = located ?? insertTag(root, tag('pkg-ref', { id }))
    const children = [...main.childNodes].filter((node) => node.nodeType === node.ELEMENT_NODE)
    main.textContent = componentUrl(component)
    for (const child of children) main.appendChild(child)
    setAttributes(main, { packageIdentifier, version, installKBytes })
    if (!elements.some((element) => element.hasAttribute('onConclusion')))
      setAttributes(main, { onConclusion })
    insertTag(root, bundleVersionsTag(id, component))
  }
  const unused = components.find((component) => !installed.has(component))
  if (!unused) return
  refuse(
    `The Distribution never installs ${unused.folder} (${unused.identifier})`,
    'Give it a <pkg-ref> in a <choice> that <choices-outline> lists, or leave that package out.',
  )
}

function setAttributes(element: Element, attributes: Tag['attributes']): void {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, String(value))
}

function childOrNew(parent: Element, name: string): Element {
  return childElement(parent, name) ?? insertTag(parent, tag(name))
}

function replaceChild(parent: Element, replacement: Tag): void {
  for (const old of childElements(parent, replacement.name)) removeElement(old)
  insertTag(parent, replacement)
}

/**
 * Checks it against the components, and fills in their versions, sizes and places as `productbuild`
 * does. All else that `product` has takes the place of what the file says.
 */
export function completeDistribution(bytes: Uint8Array, product: Distribution): Buffer {
  const { title, identifier, version, minimumOs } = product
  const root = parseDistribution(bytes)
  completeReferences(root, product.components)
  if (title !== undefined) replaceChild(root, textTag('title', title))
  for (const [role, file] of product.texts) replaceChild(root, tag(role, { file }))
  if (identifier ?? version) {
    const own = childElement(root, 'product')
    const id = identifier ?? own?.getAttribute('id') ?? product.components[0]?.identifier
    replaceChild(
      root,
      tag('product', { id, version: version ?? own?.getAttribute('version') ?? undefined }),
    )
  }
  if (minimumOs !== undefined) {
    for (const old of all(root, 'allowed-os-versions')) removeElement(old)
    insertTag(childOrNew(root, 'volume-check'), osVersionsTag(minimumOs))
  }
  // Without this list, Installer asks for Rosetta on Apple silicon.
  if (!childElements(root, 'options').some((one) => one.hasAttribute('hostArchitectures')))
    childOrNew(root, 'options').setAttribute('hostArchitectures', product.architectures.join(','))
  return encodeXml(root)
}
