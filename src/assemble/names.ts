// What the name of a file says about its build: the architecture, and the version.

import { MachsealError } from '../core/error.js'

const architectures = 'x64|x86[_-]64h?|amd64|arm64e?|aarch64'
const architectureWord = new RegExp(`(?<![a-z\\d])(${architectures})(?![a-z\\d])`, 'i')

/** A number after the name of the system, as in `macos-10.15`, is not the build's version. */
const versionWord = /(?<!mac|macos|osx|darwin)[-_ ]v?(\d+\.\d+(?:\.\d+)*)/i

export const sameAppHint = 'Give one build of the same app and version for each architecture.'

/** Such a file is chosen by its name when the program runs, so the halves' files can lie side by side. */
export function namesArchitecture(path: string): boolean {
  return architectureWord.test(path)
}

/** Takes out each of `words` with its separator. The result is empty if the name has no other. */
function without(words: string, name: string): string {
  return name
    .replace(new RegExp(`[-_. ](${words})(?![a-z\\d])`, 'gi'), '')
    .replace(new RegExp(`^(${words})([-_ ]|(?=\\.)|$)`, 'i'), '')
}

/** `tool-arm64` and `tool-x64` give `tool`. A name that all the halves have is kept. */
export function mergedName(first: string, names: readonly string[]): string {
  if (names.every((name) => name === first)) return first
  const name = without(`${architectures}|arm|intel`, first)
  return /^(\.|$)/.test(name) ? `universal${name}` : name
}

export function versionInName(name: string): string | undefined {
  return versionWord.exec(name)?.[1]
}

/** `demo-1.0.0-arm64` gives `demo`. What follows a version describes the build, not the program. */
export function programNameIn(name: string): string {
  return without(architectures, name.slice(0, versionWord.exec(name)?.index)) || name
}

/** A program has no Info.plist to compare, so only the names can show a mix of two releases. */
export function requireOneVersion(
  builds: readonly { readonly label: string; readonly version: string | undefined }[],
): void {
  const [first, ...others] = builds.filter(({ version }) => version !== undefined)
  const other = others.find(({ version }) => version !== first?.version)
  if (!first || !other) return
  const message = `By their names, it is version ${first.version} and ${other.label} is ${other.version}`
  throw new MachsealError('builds-differ', message, { path: first.label, hint: sameAppHint })
}
