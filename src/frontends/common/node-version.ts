// The versions of Node that machseal runs on. Each front end asks before it does any work, so that
// another version gets one clear line and not a crash halfway through a release.

/** Node 21 and the first releases of 22 have no `zlib.crc32`. package.json states the same range. */
export function nodeVersionProblem(version: string = process.versions.node): string | undefined {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 2) || major > 22
  if (isSupported) return undefined
  return `machseal cannot run on Node ${version}: use Node 20 from 20.19, or 22.2 or later`
}
