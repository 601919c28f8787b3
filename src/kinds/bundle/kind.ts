// A bundle. Its seal is in `_CodeSignature`, and so is its signature unless its executable is Mach-O.

import { bytesSource, readStart, readWhole } from '../../core/source.js'
import { entryAt, fileAt } from '../../core/tree.js'
import { signatureFolder, ticketName } from '../../formats/seal/rules.js'
import { blobsFromComponents } from '../../formats/signature/detached.js'
import type { Bundle, Code } from '../code.js'
import type { Edits } from '../edits.js'
import type { ProgramKind } from '../kind.js'
import { removeSliceSignatures } from '../macho/kind.js'

export function signatureFilePath({ layout }: Bundle, name: string): string {
  return `${layout.root}/${signatureFolder}/${name}`
}

/** Apple reads a bundle's ticket only from `Contents/CodeResources`. */
export function ticketPath(code: Code): string | undefined {
  const isAppStyle = code.kind === 'bundle' && code.layout.style === 'contents'
  return isAppStyle ? `${code.layout.root}/${ticketName}` : undefined
}

/** Empties `_CodeSignature`, and removes the ticket. */
export function removeOldSignature(bundle: Bundle, edits: Edits): void {
  const draft = edits.draftOf(bundle.tree)
  const folder = `${bundle.layout.root}/${signatureFolder}`
  if (entryAt(draft, folder)?.kind !== 'directory') draft.remove(folder)
  for (const name of [...draft.list(folder).keys()]) draft.remove(`${folder}/${name}`)
  const ticket = ticketPath(bundle)
  if (ticket) draft.remove(ticket)
}

export const bundleKind: ProgramKind = {
  name: 'bundle',
  codeKind: 'bundle',
  // A bundle is a folder. See `isBundleFolder` for how one is recognised.
  fileTypes: [],
  signature: {
    purpose: 'code',
    form: 'code-directory',
    read(bundle: Bundle) {
      const blobs = blobsFromComponents((name) => {
        const file = fileAt(bundle.tree, signatureFilePath(bundle, name))
        return file && readWhole(file.content, 'signatureBytes')
      })
      return blobs.size > 0 ? blobs : undefined
    },
    remove(bundle: Bundle, edits) {
      removeSliceSignatures(bundle, edits)
      removeOldSignature(bundle, edits)
      edits.draftOf(bundle.tree).remove(`${bundle.layout.root}/${signatureFolder}`)
    },
  },
  ticket: {
    canHold: (code) => ticketPath(code) !== undefined,
    async read(code) {
      const path = ticketPath(code)
      const file = path === undefined ? undefined : fileAt(code.tree, path)
      // Old tools left a copy of the seal under that name.
      if (!file || readStart(file.content, 5).toString() === '<?xml') return undefined
      return readWhole(file.content, 'ticketBytes')
    },
    async write(code, ticket, edits) {
      const path = ticketPath(code)
      if (path) edits.write({ tree: code.tree, path }, bytesSource(ticket))
    },
  },
}
