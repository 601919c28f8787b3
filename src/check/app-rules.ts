// Can macOS open this bundle? It needs a main executable that a Mac can run, and Gatekeeper must
// take it for an app.

import { type Finding, finding } from '../core/finding.js'
import { readStart } from '../core/source.js'
import { parentOf } from '../core/tree.js'
import { familyOf } from '../formats/macho/platform.js'
import { stringAt } from '../formats/plist/value.js'
import { hasExecutable, isLaunched } from '../kinds/bundle/program.js'
import { type Bundle, isExecutable, placeAt } from '../kinds/code.js'
import { isForMac } from '../kinds/macho/kind.js'
import { type CheckedCode, isInPackage, isOuter } from './rule.js'

interface Problem {
  readonly message: string
  readonly hint?: string
  readonly isGuess?: boolean
}

/** The kernel looks no further for the end of a script's first line (IMG_SHSIZE). */
const firstLineBytes = 512

/** Interpreters of Linux or of an older macOS. No user can add a file to these folders. */
const absentInterpreters =
  /^\/(bin\/(env|ash|python[\d.]*|perl|ruby|node)|usr\/bin\/(sh|bash|dash|zsh|ksh|python(2[\d.]*)?|pythonw|node|php|pwsh|fish|mono|lua))$/

export function executableFindings(subject: CheckedCode): Finding[] {
  const { code } = subject
  if (code.kind !== 'bundle') return []
  if (!hasExecutable(code)) return missingFindings(code, subject)
  const problem = isLaunched(code) && (code.machO ? machOProblem(code) : scriptProblem(code))
  if (!problem) return []
  // An app may carry a helper for another system, and never start it.
  const severity = isOuter(subject) && !problem.isGuess ? 'error' : 'warning'
  const { label } = placeAt(code, code.layout.executable)
  return [finding('bad-executable', label, problem.message, { severity, hint: problem.hint })]
}

function missingFindings(bundle: Bundle, subject: CheckedCode): Finding[] {
  const { label, layout, children } = bundle
  const named = stringAt(layout.info, 'CFBundleExecutable')
  const isRenamed = children.some(
    ({ kind, path }) => kind === 'mach-o' && parentOf(path) === `${layout.root}/MacOS`,
  )
  // Xcode's bundles of plain resources often name an executable that was never built, and what a
  // package installs may be opened by its path alone.
  const isLostPlugIn = named && isRenamed && !isInPackage(subject)
  const isLostFramework = named && /\.framework$/i.test(bundle.path)
  if (!isLaunched(bundle) && !isLostPlugIn && !isLostFramework) return []
  const message = named
    ? `Its executable “${named}” is missing`
    : 'Its Info.plist names no executable'
  const isFatal = isOuter(subject) ? !isLostFramework : isRenamed && isLaunched(bundle)
  const severity = isFatal ? 'error' : 'warning'
  return [finding('missing-executable', label, message, { severity })]
}

function machOProblem(bundle: Bundle): Problem | undefined {
  const slices = bundle.machO?.slices ?? []
  if (!isExecutable(bundle)) return { message: 'It is a library, not a program' }
  if (!isForMac(bundle)) {
    // An app for a device or a simulator is flat.
    return bundle.layout.style === 'flat' ? undefined : { message: 'It is not built for macOS' }
  }
  if (slices.some((slice) => ['arm64', 'x86_64'].includes(familyOf(slice)))) return undefined
  const archs = slices.map(({ arch }) => arch).join(' and ')
  return { message: `It is built only for ${archs}, which macOS 10.15 and later cannot run` }
}

function scriptProblem({ file }: Bundle): Problem | undefined {
  const start = readStart(file.content, firstLineBytes).toString('latin1')
  if (start === '') return { message: 'It is empty' }
  if (start.startsWith('\x7fELF')) return { message: 'It is a program for Linux' }
  if (start.startsWith('MZ')) return { message: 'It is a program for Windows' }
  const hint = 'Start it with a line such as #!/bin/sh, and save it as plain UTF-8 with LF endings.'
  if (start.startsWith('\xef\xbb\xbf#!')) {
    return { message: 'It has a byte order mark before its #! line', hint }
  }
  const interpreter = /^#![ \t]*([^ \t\n#]+)/.exec(start)?.[1]
  if (!interpreter) return { message: 'It is not Mach-O code, and names no interpreter', hint }
  if (/^[^\n#]*\r/.test(start.slice(2))) {
    return { message: 'Its #! line ends in a carriage return, as on Windows', hint }
  }
  const shipIt = 'Use #!/bin/sh, and let that start an interpreter that the app ships.'
  const isThroughEnv = interpreter === '/usr/bin/env'
  const path = isThroughEnv ? startedByEnv(start) : interpreter
  const isAbsent = !path.startsWith('/') || absentInterpreters.test(path)
  if (!isAbsent && /^\/(bin|usr\/bin|System)\//.test(path)) return undefined
  const message = `Its interpreter ${path} is no part of macOS`
  // A user may have put a copy on the PATH, where env would find it.
  return { message, hint: shipIt, isGuess: isThroughEnv || !isAbsent }
}

/** Where macOS would have the program that a `#!/usr/bin/env` line names. Its shells are in /bin. */
function startedByEnv(script: string): string {
  const words = script
    .slice(2)
    .split('\n', 1)
    .join('')
    .trim()
    .split(/[ \t]+/)
    .slice(1)
  const name = words.find((word) => !word.startsWith('-') && !word.includes('=')) ?? 'env'
  if (name.includes('/')) return name
  return /^(ba|da|z|k)?sh$/.test(name) ? `/bin/${name}` : `/usr/bin/${name}`
}

/** `mAppLike` in Apple's bundlediskrep.cpp. Gatekeeper does not assess what a package installs. */
export function packageTypeFindings(subject: CheckedCode): Finding[] {
  const { code, plan } = subject
  if (code.kind !== 'bundle' || !/\.app$/i.test(code.path)) return []
  if (!isOuter(subject) || isInPackage(subject) || (code.machO && !isForMac(code))) return []
  const type = stringAt(plan?.info ?? code.layout.info, 'CFBundlePackageType')
  if (type === 'APPL') return []
  const message = type
    ? `Its CFBundlePackageType is “${type}”, not APPL`
    : 'It has no CFBundlePackageType'
  // `spctl` refuses an app with no type. We have only others' reports that such an app also fails
  // to open, so it gets a warning.
  return [finding('not-an-app', code.label, message, type ? {} : { severity: 'warning' })]
}

export function frameworkFindings({ code }: CheckedCode): Finding[] {
  const isFramework = code.kind === 'bundle' && code.machO && /\.framework$/i.test(code.path)
  if (!isFramework || code.layout.infoPlist) return []
  return [finding('no-info-plist', code.label, 'The framework has no Info.plist')]
}
