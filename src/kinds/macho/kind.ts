import { isMachOCode, withSlices } from '../../formats/macho/macho.js'
import { requireEditable, withoutSignature } from '../../formats/macho/signature-room.js'
import { executablePath, type Signable } from '../code.js'
import type { Edits } from '../edits.js'
import type { ProgramKind } from '../kind.js'

export const machOKind: ProgramKind = {
  name: 'macho',
  item: 'mach-o',
  fileTypes: [
    { noun: 'Mach-O code', extensions: [], detect: (start, source) => isMachOCode(source, start) },
  ],
  signature: { key: 'code', form: 'code-directory', remove: removeSliceSignatures },
}

/** For a Mach-O file, or for a bundle's main executable. */
export function removeSliceSignatures(code: Signable, edits: Edits): void {
  const { tree, machO } = code
  if (!machO?.slices.some(({ signatureRange }) => signatureRange)) return
  requireEditable(machO)
  const slices = machO.slices.map((slice) => ({ ...slice, source: withoutSignature(slice) }))
  edits.write({ tree, path: executablePath(code) }, withSlices(machO, slices))
}
