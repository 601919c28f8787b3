// Will each executable find its libraries, and be allowed to load them?

import { type Finding, finding } from '../core/finding.js'
import type { FindingCode } from '../core/finding-kinds.js'
import type { Text } from '../core/phrase.js'
import { nameOf, parentOf } from '../core/tree.js'
import { importsOf } from '../formats/macho/linkage.js'
import { MH_KEXT_BUNDLE, type Slice } from '../formats/macho/slice.js'
import { dyldRefusals } from '../formats/macho/validity.js'
import { isExecutable } from '../kinds/code.js'
import { allowDyldVariables, disableLibraryValidation } from '../kinds/macho/entitlements.js'
import { isForMac } from '../kinds/macho/kind.js'
import { validationProblem } from './launch-rules.js'
import {
  alsoInMacOs,
  codeLookup,
  folderOf,
  imagesOf,
  isSystemPath,
  type Link,
  type LoadedSlice,
  type LoadResult,
  load,
} from './loader.js'
import {
  type CheckedCode,
  forEachCode,
  grants,
  isHardened,
  isInPackage,
  isOuter,
  type RuleInput,
} from './rule.js'

function sliceFinding(
  { subject, part }: LoadedSlice,
  code: FindingCode,
  isSure: boolean,
  { message, hint }: { message: string; hint?: Text },
): Finding {
  const severity = isSure ? 'error' : 'warning'
  return finding(code, subject.code.label, message, { severity, hint, arch: part.slice.arch })
}

export async function linkageFindings(input: RuleInput): Promise<Finding[]> {
  const subjects = input.subjects.filter(({ code }) => isForMac(code))
  const find = codeLookup(input.subjects)
  const byCode = new Map<unknown, CheckedCode>(subjects.map((subject) => [subject.code, subject]))
  const names = new Set(subjects.map(({ code }) => nameOf(code.path).replace(/\.framework$/, '')))
  const linked = new Set<CheckedCode>()
  const required = new Set<Slice>()

  /** A package may install the very library that is named by an absolute path. */
  const isInstalled = (subject: CheckedCode, path: string): boolean =>
    isInPackage(subject) && names.has(nameOf(path))

  function ofExecutable(subject: CheckedCode): Finding[] {
    if (!isExecutable(subject.code)) return []
    // A tool that was named by itself may have its libraries beside it, out of our sight.
    const isAlone = subject.holders.length === 0 && parentOf(subject.code.path) === ''
    const isBlind = ({ path }: Link): boolean =>
      path.startsWith('@') ? isAlone && subject.code.kind === 'mach-o' : isInstalled(subject, path)
    return imagesOf(subject).flatMap((main) => {
      const process = load(main, find)
      for (const { found, isWeak } of process.links) {
        if (found) linked.add(found.subject)
        if (found && !isWeak) required.add(found.part.slice)
      }
      return [
        ...process.links.flatMap((link) => {
          const { found, isWeak, isUnexamined } = link
          if (found) {
            return [...validationFindings(main, found, !isWeak), ...platformFindings(main, link)]
          }
          return isWeak || isUnexamined || isBlind(link) ? [] : missingFindings(main, link)
        }),
        ...danglingFindings(main, process),
      ]
    })
  }

  /**
   * A library that nothing links is taken for a plug-in. We can only guess which process loads it,
   * so these are warnings.
   */
  function ofPlugIn(subject: CheckedCode): Finding[] {
    if (isExecutable(subject.code) || linked.has(subject)) return []
    const host = subject.holders
      .map((holder) => byCode.get(holder))
      .findLast((holder) => holder && isExecutable(holder.code))
    const hostImages = host ? imagesOf(host) : []
    return imagesOf(subject).flatMap((image) => {
      const { slice } = image.part
      if (slice.fileType === MH_KEXT_BUNDLE) return []
      const main = hostImages.find(({ part }) => part.slice.cpuType === slice.cpuType)
      const isAbsent = (path: string): boolean => {
        if (path.startsWith('/')) return !isSystemPath(path) && !isInstalled(subject, path)
        // Only `@loader_path` is the same in every process, and only in an app can we see all that
        // is shipped.
        const [, rest] = /^@loader_path(\/.*)/s.exec(path) ?? []
        return !!main && !!rest && !find(subject.code.tree, `${folderOf(image)}${rest}`)
      }
      const strangers = importsOf(slice).filter(({ path, isWeak }) => !isWeak && isAbsent(path))
      return [
        ...(main ? validationFindings(main, image, false) : []),
        ...strangers.map(({ path }) =>
          sliceFinding(image, 'missing-library', false, { message: notShipped(path) }),
        ),
      ]
    })
  }

  /** dyld is sure to refuse such a file, but a library that nothing needs may never be opened. */
  function ofLoadCommands(subject: CheckedCode): Finding[] {
    const { code, holders, plan } = subject
    const isNeeded = isExecutable(code) || holders.every(({ kind }) => kind !== 'bundle')
    return imagesOf(subject).flatMap((image) => {
      const { slice } = image.part
      return dyldRefusals(slice, plan !== undefined).map(({ message, hint, isPast }) =>
        sliceFinding(image, 'dyld-refusal', !isPast && (isNeeded || required.has(slice)), {
          message: isPast ? `${message}, which macOS 15.4 and 15.5 refuse` : message,
          hint,
        }),
      )
    })
  }

  const onMac = { ...input, subjects }
  const findings = [
    ...(await forEachCode(ofExecutable)(onMac)),
    ...(await forEachCode(ofPlugIn)(onMac)),
    ...(await forEachCode(ofLoadCommands)(onMac)),
  ]
  return oncePerCause(findings)
}

/**
 * Many executables may load one library. Its fault is reported once, and as an error if it is one
 * for any of them.
 */
function oncePerCause(findings: readonly Finding[]): Finding[] {
  const kept = new Map<string, Finding>()
  for (const found of findings) {
    const { code, path, arch, message, severity } = found
    const key = JSON.stringify([code, path, arch, code === 'library-validation' || message])
    const earlier = kept.get(key)
    if (!earlier || (severity === 'error' && earlier.severity !== 'error')) kept.set(key, found)
  }
  return [...kept.values()]
}

function notShipped(path: string): string {
  return `It loads ${path}, which is no part of macOS and is not shipped with it`
}

function validationFindings(main: LoadedSlice, library: LoadedSlice, isSure: boolean): Finding[] {
  const problem = validationProblem(main.part.claims, library.part.claims)
  return problem ? [sliceFinding(library, 'library-validation', isSure, problem)] : []
}

function platformFindings(main: LoadedSlice, { from, path, found, isWeak }: Link): Finding[] {
  if (!found || isWeak || isForMac(found.subject.code)) return []
  const message = `It loads ${path}, which is not built for macOS`
  const hint = 'Ship the library’s build for macOS.'
  return [
    sliceFinding(from, 'missing-library', main.subject.code.kind === 'bundle', { message, hint }),
  ]
}

function missingFindings(main: LoadedSlice, { from, path, tried, misfit }: Link): Finding[] {
  const { claims, slice } = main.part
  const kinds = new Set(tried.map(({ kind }) => kind))
  if (kinds.has('system')) return []
  const obeysEnvironment = grants(claims, allowDyldVariables)
  const relative = tried.find(({ kind }) => kind === 'relative')
  if (relative && !kinds.has('outside')) {
    const message = `It looks for ${relative.path} in the working directory`
    return [
      sliceFinding(from, 'relative-import', isHardened(claims) && !obeysEnvironment, { message }),
    ]
  }
  // A bare tool may be run with its libraries put in place first, or never be run at all.
  const isSure =
    main.subject.code.kind === 'bundle' &&
    !obeysEnvironment &&
    !kinds.has('outside') &&
    !alsoInMacOs.test(nameOf(path))
  const problem = misfit
    ? {
        message: `It loads ${path}, which has no ${slice.arch} slice`,
        hint: 'Build the library for every architecture that the executable has.',
      }
    : { message: notShipped(path) }
  return [sliceFinding(from, 'missing-library', isSure, problem)]
}

/** With no library validation, whoever can write to such a path could plant code in the app. */
function danglingFindings(main: LoadedSlice, { links, strayRpaths }: LoadResult): Finding[] {
  const { subject, part } = main
  const isApp = subject.code.kind === 'bundle' && isOuter(subject) && !isInPackage(subject)
  if (!isApp || !grants(part.claims, disableLibraryValidation)) return []
  const searched = links.flatMap(({ from, tried, isWeak }) =>
    tried.flatMap(({ kind, path }) => (kind === 'outside' ? [{ from, path, isWeak }] : [])),
  )
  const isSearched = (rpath: string): boolean => searched.some(({ path }) => path.startsWith(rpath))
  return [
    // A weak import is how apps use a driver's framework if it is installed, and such apps do ship.
    ...searched.map(({ from, path, isWeak }) =>
      sliceFinding(from, 'dangling-path', !isWeak, {
        message: `It looks outside the app for ${path}`,
      }),
    ),
    ...strayRpaths
      .filter(({ rpath }) => !isSearched(rpath))
      .map(({ from, rpath }) =>
        sliceFinding(from, 'dangling-path', false, {
          message: `Its rpath ${rpath} leads out of the app`,
        }),
      ),
  ]
}
