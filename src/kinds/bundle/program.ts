// Which code macOS starts as a process, and so needs the execute permission.

import { readStart } from '../../core/source.js'
import { stringAt } from '../../formats/plist/value.js'
import { type Bundle, isExecutable, type Signable } from '../code.js'

/** True for an app, an extension or a service, as against a bundle that another program loads. */
export function isLaunched({ path, layout }: Bundle): boolean {
  const type = stringAt(layout.info, 'CFBundlePackageType')
  return /\.(app|appex|xpc|systemextension)$/i.test(path) || (type === 'APPL' && isNameless(path))
}

/** Plug-ins often keep the package type of the template that they were made from. */
function isNameless(path: string): boolean {
  return !/\.[a-z]\w*$/i.test(path)
}

export function hasExecutable({ layout }: Bundle): boolean {
  return layout.executable !== layout.infoPlist?.path
}

/** True for a Mach-O executable, and for the script that an app has in the place of one. */
function isProgram(code: Signable): boolean {
  if (code.machO || code.kind !== 'bundle') return isExecutable(code)
  return isLaunched(code) && readStart(code.file.content, 2).toString('latin1') === '#!'
}

/** For a program with no execute permission, the mode that it should have. */
export function mendedMode(code: Signable): number | undefined {
  const { mode } = code.file
  return mode & 0o111 || !isProgram(code) ? undefined : runnableMode(mode)
}

/** Lets all who can read a file run it. */
export function runnableMode(mode: number): number {
  return mode | 0o100 | ((mode & 0o044) >> 2)
}
