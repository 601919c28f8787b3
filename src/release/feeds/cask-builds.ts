// The stanzas of a cask that say what each kind of Mac downloads and installs. Two builds share one
// `url`, in which the value of `arch` stands for their difference.

import { MachsealError } from '../../core/error.js'
import { nameOf } from '../../core/tree.js'
import {
  type Cask,
  named,
  rubyString,
  type StringPart,
  stanzaName,
  stringIn,
  withFirstString,
  withStanzas,
} from '../../formats/cask.js'
import type { Install } from './cask-contents.js'

/** Homebrew's names for the two kinds of Mac. */
const sides = ['arm', 'intel'] as const
export type Side = (typeof sides)[number]

/** What one kind of Mac downloads and installs. */
export interface Build {
  readonly url: string
  readonly installs: readonly Install[]
  holds(path: string): boolean
  sha256(): Promise<string>
}
type Builds = Partial<Record<Side, Build>>

interface EditedCask {
  readonly cask: Cask
  /** What its author should look at. */
  readonly doubts: readonly string[]
}

export function isArmOnly(stanza: string): boolean {
  return /^depends_on arch: +:arm64\s*(#.*)?$/.test(stanza)
}

function isIntelOnly(stanza: string): boolean {
  return /^depends_on arch: +:(x86_64|intel)\s*(#.*)?$/.test(stanza)
}

export function cannotEdit(problem: string): MachsealError {
  return new MachsealError('unsupported', `It cannot be added to, because ${problem}`, {
    hint: 'Edit it by hand, or remove it to start a new one. machseal edits a cask with one version, sha256 and url at its top level.',
  })
}

function archOf({ stanzas }: Cask): Record<Side, string> {
  const stanza = stanzas.find(named('arch'))
  return { arm: stringIn(stanza, {}, 'arm') ?? '', intel: stringIn(stanza, {}, 'intel') ?? '' }
}

/** The values that Ruby gives to `version` and `arch` on one kind of Mac. */
export function variablesOf(cask: Cask, side: Side): Record<string, string | undefined> {
  return { version: stringIn(cask.stanzas.find(named('version'))), arch: archOf(cask)[side] }
}

/** Those that name a file of the download, and not one below `appdir`. */
function isInstall(stanza: string): boolean {
  return /^(app|pkg|binary) ["'](?!#\{appdir\})/.test(stanza)
}

function installsIn(cask: Cask, side: Side): Install[] {
  return cask.stanzas.filter(isInstall).map((stanza) => ({
    stanza: stanzaName(stanza),
    path: stringIn(stanza, variablesOf(cask, side)) ?? '',
    target: stringIn(stanza, {}, 'target'),
  }))
}

/** The build that the cask has for this kind of Mac alone. One without `arch` counts as Intel's. */
export function buildIn(cask: Cask, side: Side): Build | undefined {
  const { stanzas } = cask
  const hashes = stanzas.find(named('sha256'))
  const onlySide = stanzas.some(isArmOnly) ? 'arm' : 'intel'
  if (stringIn(hashes) !== undefined && side !== onlySide) return undefined
  const sha256 = stringIn(hashes) ?? stringIn(hashes, {}, side)
  const url = stringIn(stanzas.find(named('url')), variablesOf(cask, side))
  if (!sha256 || !url) throw cannotEdit(`only Ruby can tell its download for ${side}`)
  const installs = installsIn(cask, side)
  const holds = (path: string): boolean => installs.some((one) => one.path === path)
  return { url, installs, holds, sha256: async () => sha256 }
}

/** The words in which the two URLs differ. */
function differenceOf(arm: string, intel: string): Record<Side, string> {
  const [ours = [], theirs = []] = [arm, intel].map((url) => url.split(/([^a-z\d])/i))
  while (ours.length > 1 && theirs.length > 1 && ours[0] === theirs[0]) {
    ours.shift()
    theirs.shift()
  }
  while (ours.length > 0 && theirs.length > 0 && ours.at(-1) === theirs.at(-1)) {
    ours.pop()
    theirs.pop()
  }
  return { arm: ours.join(''), intel: theirs.join('') }
}

/** `brew audit` wants the URL to be made from the version. */
function withVersion(text: string, version: string): StringPart[] {
  const pattern = new RegExp(`(?<![\\d.])${version.replace(/\W/g, '\\$&')}(?!\\.?\\d)`)
  return text
    .split(pattern)
    .flatMap((part, at) => (at > 0 ? [{ variable: 'version' }, part] : part))
}

/** One Ruby string that gives `arm` on Apple silicon and `intel` on Intel. */
function stringForBoth(
  arm: string,
  intel: string,
  arch: Record<Side, string>,
  version: string,
): string {
  if (arm === intel) return rubyString(...withVersion(arm, version))
  const around = splitAround(arm, intel, arch)
  if (!around) throw differentContents()
  const [before, after] = around
  return rubyString(
    ...withVersion(before, version),
    { variable: 'arch' },
    ...withVersion(after, version),
  )
}

/** The text before and after the value of `arch`, if that is all in which the two differ. */
function splitAround(
  arm: string,
  intel: string,
  arch: Record<Side, string>,
): [string, string] | undefined {
  for (let at = 0; at <= arm.length; at++) {
    const [before, after] = [arm.slice(0, at), arm.slice(at + arch.arm.length)]
    if (before + arch.arm + after === arm && before + arch.intel + after === intel)
      return [before, after]
  }
  return undefined
}

function differentContents(): MachsealError {
  return new MachsealError(
    'usage',
    'One cask cannot install both builds, since their contents have different names',
    {
      hint: 'Give the app or the programs the same names in both builds, and pack them in the same format.',
    },
  )
}

/** The cask's own values of `arch` stay if another of the user's stanzas is made from them. */
function withArch(cask: Cask, arm: string, intel: string): Cask {
  const isUsed = cask.stanzas.some(
    (stanza) => stanza.includes('#{arch}') && stanzaName(stanza) !== 'url' && !isInstall(stanza),
  )
  if (isUsed && (arm === intel || splitAround(arm, intel, archOf(cask)))) return cask
  if (isUsed) throw cannotEdit('other stanzas use its `arch`, whose values are not in the new URLs')
  const arch = differenceOf(arm, intel)
  const stanza = `arch arm: ${rubyString(arch.arm)}, intel: ${rubyString(arch.intel)}`
  return withStanzas(cask, arm === intel ? [] : [stanza], named('arch'))
}

/**
 * The user's own stanzas stay for as long as they name something that the downloads hold, or if
 * only Ruby can tell. One whose file has moved gets the new path, and keeps its other arguments.
 */
function withInstalls(cask: Cask, builds: Record<Side, Build>, version: string): EditedCask {
  const pathIn = (stanza: string, side: Side = 'arm'): string | undefined =>
    stringIn(stanza, variablesOf(cask, side))
  const own = cask.stanzas.filter(isInstall)
  const unknown = own.filter((stanza) => pathIn(stanza) === undefined)
  const stale = own.filter(
    (stanza) =>
      !unknown.includes(stanza) &&
      sides.some((side) => !builds[side].holds(pathIn(stanza, side) ?? '')),
  )
  const doubts = unknown.map(
    (one) => `Only Ruby can tell whether the download fits \`${one}\`, which is kept`,
  )
  if (own.length > 0 && stale.length === 0) return { cask, doubts }
  const { arm, intel } = builds
  if (arm.installs.length !== intel.installs.length) throw differentContents()
  let edited = cask
  for (const [index, { stanza, path, target }] of arm.installs.entries()) {
    const isListed = own.some((one) => !stale.includes(one) && pathIn(one) === path)
    if (isListed || unknown.some(named(stanza))) continue
    const source = stringForBoth(path, intel.installs[index]?.path ?? '', archOf(cask), version)
    const alike = stale.filter(named(stanza))
    const moved =
      alike.find((one) => nameOf(pathIn(one) ?? '') === nameOf(path)) ??
      (arm.installs.length === 1 ? alike[0] : undefined)
    if (moved) stale.splice(stale.indexOf(moved), 1)
    const added = moved
      ? withFirstString(moved, source)
      : `${stanza} ${source}${target ? `, target: ${rubyString(target)}` : ''}`
    edited = withStanzas(edited, [added], (one) => one === moved)
  }
  doubts.push(...stale.map((one) => `The download has nothing for \`${one}\`, which is left out`))
  return { cask: withStanzas(edited, [], (one) => stale.includes(one)), doubts }
}

/** The arguments and the comment that follow the value are the user's own. */
function withValue(cask: Cask, name: string, value: string): Cask {
  const earlier = cask.stanzas.find(named(name))
  const stanza = earlier ? withFirstString(earlier, value) : `${name} ${value}`
  return withStanzas(cask, [stanza], named(name))
}

/** The user's own text that no longer fits the new version or URL. */
function doubtsAbout({ stanzas }: Cask, version: string, url: string): string[] {
  const needsBuild = /\bversion\.(csv\.(?!first)|csv\[[1-9]|after_comma)/
  const doubts = stanzas
    .filter((stanza) => !version.includes(',') && needsBuild.test(stanza))
    .map(
      (stanza) =>
        `The version is now ${version}, but its \`${stanzaName(stanza)}\` uses a part after a comma`,
    )
  const verified = stringIn(stanzas.find(named('url')), {}, 'verified')
  if (verified && !url.includes(verified))
    doubts.push(`The new URL is not below its \`verified:\` ${verified}`)
  return doubts
}

/** All but `sha256`, which is known only once the downloads are final. */
export function withBuilds(start: Cask, version: string, builds: Builds): EditedCask {
  const { arm = builds.intel, intel = builds.arm } = builds
  if (!arm || !intel) throw cannotEdit('no download is for arm64 or x86_64')
  let cask = withArch(start, arm.url, intel.url)
  const url = stringForBoth(arm.url, intel.url, archOf(cask), version)
  cask = withValue(cask, 'version', rubyString(version))
  cask = withValue(cask, 'url', url)
  cask = withStanzas(cask, builds.intel ? [] : ['depends_on arch: :arm64'], isArmOnly)
  if (builds.arm) cask = withStanzas(cask, [], isIntelOnly)
  const edited = withInstalls(cask, { arm, intel }, version)
  return { ...edited, doubts: [...edited.doubts, ...doubtsAbout(edited.cask, version, arm.url)] }
}
