// The files that options name for output. Apple's tool writes over whatever is there, so one
// forgotten `-`, as in `codesign -d -r *.dylib`, costs a library.
import { statSync } from 'node:fs'
import { MachsealError } from '../../core/error.js'
import { isMachOCode } from '../../formats/macho/macho.js'
import { fileSource } from '../../system/files.js'
import type { CodesignLine } from './options.js'

/** Undefined for all but a regular file. What cannot be reached fails later, when it is used. */
function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true })
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined
  } catch {
    return undefined
  }
}

function destinationsOf({ operation, value }: CodesignLine): (string | undefined)[] {
  if (operation === 'sign') return [value('file-list'), value('detached')]
  if (operation !== 'display') return []
  return [value('file-list'), value('requirements'), value('entitlements')?.replace(/^:/, '')]
}

/** Whether an operation that changes no code writes a file all the same. */
export function writesOtherFiles(line: CodesignLine): boolean {
  if (line.operation === 'install') return true
  if (line.operation === 'sign') return false
  if (line.operation === 'display' && line.has('extract-certificates')) return true
  return destinationsOf(line).some((path) => path && path !== '-')
}

export function requireSafeDestinations(line: CodesignLine): void {
  for (const path of destinationsOf(line)) {
    const identity = path && path !== '-' && identityOf(path)
    if (!identity) continue
    const isOperand = line.operands.some((operand) => identityOf(operand) === identity)
    if (!isOperand && !isMachOCode(fileSource(path))) continue
    throw new MachsealError('usage', 'The output would be written over code', {
      path,
      hint: 'Name another file after the option.',
    })
  }
}
