// Options that shape a format which the run does not build. They get a warning and not an error,
// since one config file may serve several steps that each build another format.

import { type Finding, finding } from '../../core/finding.js'
import { flag, joinTexts, phrase } from '../../core/phrase.js'
import type { DiskImageSettings } from './dmg.js'
import type { PackageSettings } from './pkg.js'
import type { Format } from './product.js'

type Settings = Omit<DiskImageSettings & PackageSettings, 'signingTime'>

const formatOfOption: Readonly<Record<keyof Settings, 'dmg' | 'pkg'>> = {
  volumeName: 'dmg',
  volumeIcon: 'dmg',
  background: 'dmg',
  windowSize: 'dmg',
  iconSize: 'dmg',
  iconPosition: 'dmg',
  extraFile: 'dmg',
  dmgLicense: 'dmg',
  pkgIdentifier: 'pkg',
  pkgVersion: 'pkg',
  pkgTitle: 'pkg',
  pkgInstallLocation: 'pkg',
  pkgScripts: 'pkg',
  pkgLicense: 'pkg',
  pkgWelcome: 'pkg',
  pkgReadme: 'pkg',
  pkgConclusion: 'pkg',
  pkgMinimumOs: 'pkg',
  pkgDistribution: 'pkg',
}

interface VersionUses {
  readonly appVersion?: string
  readonly artifactName?: string
  readonly feed?: readonly string[]
}

/** A program has no version of its own, so its names and feeds take that of the package. */
function takesPackageVersion(
  { appVersion, artifactName, feed }: VersionUses,
  label: string,
): boolean {
  const isAsked = artifactName?.includes('{version}') || feed !== undefined
  return isAsked && appVersion === undefined && !/\.app[/\\]?$/i.test(label)
}

/** One warning for each format that has options but is not among `built`. */
export function unusedOptionFindings(
  settings: Settings & VersionUses,
  built: readonly Format[],
  label: string,
): Finding[] {
  const given = (Object.keys(formatOfOption) as (keyof Settings)[]).filter(
    (name) =>
      [settings[name] ?? []].flat().length > 0 &&
      !(name === 'pkgVersion' && takesPackageVersion(settings, label)),
  )
  return (['dmg', 'pkg'] as const).flatMap((format) => {
    const unused = given.filter((name) => formatOfOption[name] === format).map((name) => flag(name))
    if (built.includes(format) || unused.length === 0) return []
    const message = phrase`No ${format} is built, so nothing uses ${joinTexts(unused, ', ')}`
    return finding('unused-option', label, message)
  })
}
