// The order of the versions that people see, as every updater but Sparkle has it.

import parse from 'semver/functions/parse.js'
import { compareBundleVersions } from './bundle-version.js'

/** The first macOS for Apple silicon, whatever an app says that it needs. */
export const firstArmOs = '11.0'

export function isSemver(version: unknown): version is string {
  return typeof version === 'string' && parse(version) !== null
}

/**
 * In the order of semantic versions, where 1.0.0-beta10 comes before 1.0.0-beta9. Before the dash,
 * it also takes any count of numbers, and `1.0b2`. A build after a plus or a comma is ignored.
 */
export function compareReleaseVersions(a: string, b: string): number {
  const [[left = '', leftTag = ''], [right = '', rightTag = '']] = [partsOf(a), partsOf(b)]
  const [ours, theirs] = [leftTag, rightTag].map((tag) => parse(`0.0.0${tag}`, { loose: true }))
  return (
    compareBundleVersions(left, right) ||
    (ours && theirs
      ? ours.compare(theirs)
      : Number(!leftTag) - Number(!rightTag) ||
        compareBundleVersions(leftTag.slice(1), rightTag.slice(1)))
  )
}

function partsOf(version: string): string[] {
  return version.replace(/^v|[+,].*/gis, '').split(/(-.*)/s)
}
