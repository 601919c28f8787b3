// What the notary rejects in the layers of an installer package.

import { defectOf } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { readWhole } from '../core/source.js'
import { entryAt, fileAt, joinPath, nameOf, type Tree, walk } from '../core/tree.js'
import { decodeBom } from '../formats/bom/bom.js'
import { allCode, type SignedContainer } from '../kinds/code.js'
import type { CheckedCode, RuleInput } from './rule.js'

export async function packageFindings(
  { code, parts }: CheckedCode,
  input: RuleInput,
): Promise<Finding[]> {
  if (code.kind !== 'package' || !code.container) return []
  const { parseXml } = await import('../formats/xml.js')
  const { tree } = code.container
  const components = ['', ...tree.list('').keys()].filter((folder) =>
    fileAt(tree, joinPath(folder, 'PackageInfo')),
  )
  const documents = ['Distribution', ...components.map((folder) => joinPath(folder, 'PackageInfo'))]
  const hash = parts[0]?.xar?.checksum.hash ?? 'sha1'
  const otherChecksum = finding('bad-package', code.label, `Its checksum is ${hash}, not sha1`, {
    severity: 'warning',
    hint: 'Sign it with `machseal sign`, which writes the checksum that Apple’s tools do.',
  })
  return [
    ...(hash === 'sha1' ? [] : [otherChecksum]),
    ...documents.flatMap((path) => readMember(code, path, (bytes) => parseXml(bytes, 'It') && [])),
    ...(isToBeRebuilt(code, input) ? [] : components).flatMap((folder) =>
      readMember(code, joinPath(folder, 'Bom'), (bytes) =>
        payloadFindings(code, tree, joinPath(folder, 'Payload'), bytes),
      ),
    ),
  ]
}

/** Signing the code inside writes the Payload and its Bom afresh. */
function isToBeRebuilt({ children }: SignedContainer, { subjects }: RuleInput): boolean {
  const inside = new Set(allCode(children))
  return subjects.some(({ code, plan }) => plan && inside.has(code))
}

function readMember(
  { container, label }: SignedContainer,
  path: string,
  read: (bytes: Buffer) => Finding[],
): Finding[] {
  const file = container && fileAt(container.tree, path)
  try {
    return file ? read(readWhole(file.content, 'plistBytes')) : []
  } catch (error) {
    return [finding('bad-package', `${label}/${path}`, defectOf(error).message)]
  }
}

function payloadFindings(
  { container, label }: SignedContainer,
  tree: Tree,
  payload: string,
  bomBytes: Buffer,
): Finding[] {
  const bom = decodeBom(bomBytes)
  const place = `${label}/${payload}`
  const bare = container?.bareNames?.get(payload)
  if (bare !== undefined && bom.has(`./${bare}`)) {
    return [finding('bad-package', place, `It has “${bare}” where its Bom has “./${bare}”`)]
  }
  if (entryAt(tree, payload)?.kind !== 'directory') return []
  // A `._` name stands for attributes, and a record with no mode for a folder that is not installed.
  const isReal = (name: string): boolean => !nameOf(name).startsWith('._')
  const packed = new Set([...walk(tree, payload)].map(([path]) => `.${path.slice(payload.length)}`))
  const unlisted = [...packed].find((name) => isReal(name) && !bom.has(name))
  const [absent] =
    [...bom].find(
      ([name, { mode }]) => name !== '.' && mode !== 0 && isReal(name) && !packed.has(name),
    ) ?? []
  return [
    ...(unlisted ? [`It holds ${unlisted}, which its Bom does not list`] : []),
    ...(absent ? [`It lacks ${absent}, which its Bom lists`] : []),
  ].map((message) => finding('bad-package', place, message, { severity: 'warning' }))
}
