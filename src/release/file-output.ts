// Where a verb that makes one new file from an input puts it.
import { existsSync } from 'node:fs'
import { MachsealError } from '../core/error.js'
import { ancestorsOf, type Input, isSearchedFolder } from './inputs.js'
import { outputAt, requireNoFolderAt, requireSafeOutputs } from './targets.js'

export function isIntoFolder(output: string): boolean {
  if (/[\\/]$/.test(output)) return true
  const place = outputAt(output)
  return existsSync(output) && (ancestorsOf(place.path).length === 0 || isSearchedFolder(place))
}

/** The file may be neither the input, nor inside it, nor in the place of a folder. */
export function outputBeside(input: Input, file: string): Input {
  const output = outputAt(file)
  if (output.path === input.path) {
    throw new MachsealError('usage', 'The output would replace the input', {
      path: output.label,
      hint: 'Choose another --output.',
    })
  }
  requireSafeOutputs([{ input, output }])
  requireNoFolderAt(output)
  return output
}
