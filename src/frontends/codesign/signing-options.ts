// From codesign's options to the signing stage's. No variable or config file has a say in these.

import { inFile } from '../../core/error.js'
import { limits } from '../../core/limits.js'
import { parseVersion } from '../../formats/macho/platform.js'
import { parseEntitlements } from '../../formats/plist/entitlements.js'
import { parseFlags } from '../../formats/signature/code-directory.js'
import { compileConstraint } from '../../formats/signature/signature.js'
import type { ValueType } from '../../options/option.js'
import { perPathOptions } from '../../options/signing.js'
import { checkedText, number } from '../../options/values.js'
import type { PathOptions, Preservable } from '../../sign/options.js'
import { readSettingsFile } from '../../system/files.js'
import { type CodesignLine, type Name, wordsAmong } from './options.js'
import { readRequirements } from './run.js'

const keptByBareOption: readonly Preservable[] = [
  'identifier',
  'requirements',
  'entitlements',
  'flags',
]
const metadata = [
  ...keptByBareOption,
  'runtime',
  'launch-constraints',
  'library-constraints',
  'team-identifier',
  'resource-rules',
] as const

const signatureSize = number(
  'BYTES',
  `a whole number of bytes, at most ${limits.cmsBytes.most}`,
  18000,
  (size) => Number.isInteger(size) && size <= limits.cmsBytes.most,
)
const team = checkedText('TEAM', '1 to 100 letters and digits', 'ABCDE12345', (text) =>
  /^[a-z\d]{1,100}$/i.test(text),
)

export function signingOptionsOf(line: CodesignLine): PathOptions {
  const read = <Value>(name: Name, parse: (text: string) => Value): Value | undefined => {
    const text = line.value(name)
    return text === undefined ? undefined : parse(text)
  }
  const typed = <Value>(name: Name, type: ValueType<unknown, Value>): Value | undefined =>
    read(name, (text) => type.parse(text, { label: `--${name}` }))
  const file = <Value>(name: Name, parse: (bytes: Buffer) => Value): Value | undefined =>
    read(name, (path) => inFile(path, () => parse(readSettingsFile(path))))
  const runtimeVersion = typed('runtime-version', perPathOptions.runtimeVersion.type)
  // To Apple, an empty identifier and a zero are the same as none.
  return {
    preset: 'none',
    preserve: preserved(line),
    identifier: line.value('identifier') || undefined,
    prefix: line.value('prefix'),
    teamId: typed('team-identifier', team),
    flags: read('options', (list) => parseFlags(list.split(',').filter(Boolean))) || undefined,
    runtimeVersion: runtimeVersion === undefined ? undefined : parseVersion(runtimeVersion),
    entitlements: file('entitlements', parseEntitlements),
    forceLibraryEntitlements: line.has('force-library-entitlements'),
    requirements: read('requirements', readRequirements),
    launchConstraintSelf: file('launch-constraint-self', compileConstraint),
    launchConstraintParent: file('launch-constraint-parent', compileConstraint),
    launchConstraintResponsible: file('launch-constraint-responsible', compileConstraint),
    libraryConstraint: file('library-constraint', compileConstraint),
    digests: typed('digest-algorithm', perPathOptions.digest.type),
    pageSize: typed('pagesize', perPathOptions.pageSize.type),
    signatureSize: typed('signature-size', signatureSize) || undefined,
    detached: line.has('detached'),
  }
}

/** Old resource rules are never kept: a seal gets the default ones, the only kind that verifies. */
function preserved(line: CodesignLine): readonly Preservable[] {
  if (!line.has('preserve-metadata')) return []
  const list = line.value('preserve-metadata')
  if (list === undefined) return keptByBareOption
  return wordsAmong(list, metadata, 'unknown metadata').filter((word) => word !== 'resource-rules')
}
