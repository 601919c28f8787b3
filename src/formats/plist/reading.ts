import { MachsealError } from '../../core/error.js'
import type { PlistValue } from './value.js'

/** Hears of a key that comes twice in one dictionary. As in CoreFoundation, the later one counts. */
export type OnRepeat = (key: string, earlier: PlistValue, later: PlistValue) => void

export function setEntry(
  dictionary: Map<string, PlistValue>,
  key: string,
  value: PlistValue,
  onRepeat: OnRepeat | undefined,
): void {
  const earlier = onRepeat && dictionary.get(key)
  if (earlier !== undefined) onRepeat?.(key, earlier, value)
  dictionary.set(key, value)
}

export function badPlist(message: string): MachsealError {
  return new MachsealError('bad-plist', message, {
    hint: 'Correct the property list, or have the build write it again.',
  })
}

export function badPlistAt(text: string, offset: number, problem: string): MachsealError {
  const breaks = /\r\n?|\n/g
  let line = 1
  while (breaks.test(text) && breaks.lastIndex <= offset) line++
  return badPlist(`Line ${line} of the property list: ${problem}`)
}
