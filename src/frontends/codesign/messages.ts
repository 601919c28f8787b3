// Apple's words, which scripts search for.

import type { AppleError, ErrorCode, MachsealError } from '../../core/error.js'
import type { FindingCode } from '../../core/finding-kinds.js'
import { compareCpus } from '../../formats/macho/platform.js'
import type { Signable } from '../../kinds/code.js'
import { errnoOf } from '../../system/files.js'
import type { Refusal } from './verify.js'

export const usage = [
  'Usage: codesign -s identity [-fv*] [-o flags] [-r reqs] [-i ident] path ... # sign',
  '       codesign -v [-v*] [-R=<req string>|-R <req file path>] path ... # verify',
  '       codesign -d [options] path ... # display contents',
  '       codesign --remove-signature path ...',
  '       codesign --install folder # put this command there',
  'This is machseal, standing in for Apple’s tool. docs/codesign.md lists its options.',
]

const texts: Readonly<Record<AppleError, string>> = {
  errSecCSAmbiguousBundleFormat: 'bundle format is ambiguous (could be app or framework)',
  errSecCSBadFrameworkVersion: 'embedded framework contains modified or invalid version',
  errSecCSBadLVArch: 'library validation flag cannot be used with an i386 binary',
  errSecCSBadMainExecutable: 'main executable failed strict validation',
  errSecCSBadNestedCode: 'nested code is modified or invalid',
  errSecCSBadObjectFormat: 'object file format unrecognized, invalid, or unsuitable',
  errSecCSCMSTooLarge: 'signature too large to embed (size limitation of on-disk representation)',
  errSecCSInfoPlistFailed: 'invalid Info.plist (plist or signature have been modified)',
  errSecCSInvalidAssociatedFileData:
    'resource fork, Finder information, or similar detritus not allowed',
  errSecCSRegularFile:
    'the main executable or Info.plist must be a regular file (no symlinks, etc.)',
  errSecCSResourceDirectoryFailed:
    'invalid resource directory (directory or signature have been modified)',
  errSecCSResourceNotSupported:
    'unsupported resource found (something not a directory, file or symlink)',
  errSecCSResourcesInvalid: 'the sealed resource directory is invalid',
  errSecCSResourcesNotFound: 'code has no resources but signature indicates they must be present',
  errSecCSSignatureInvalid: 'invalid or unsupported format for signature',
  errSecCSStaticCodeNotFound: 'cannot find code object on disk',
  errSecCSUnsealedAppRoot: 'unsealed contents present in the bundle root',
  errSecCSUnsealedFrameworkRoot:
    'unsealed contents present in the root directory of an embedded framework',
  errSecCSUnsigned: 'code object is not signed at all',
  errSecCSWeakResourceEnvelope: 'resource envelope is obsolete (version 1 signature)',
  errSecCSWeakResourceRules: 'resource envelope is obsolete (custom omit rules)',
  errSecTimestampServiceNotAvailable: 'The timestamp service is not available.',
}

const badBundleText = 'bundle format unrecognized, invalid, or unsuitable'
const badResource = 'a sealed resource is missing or invalid'
const badSignature = 'invalid signature (code or signature have been modified)'

const ofFindings: Readonly<Partial<Record<FindingCode, string>>> = {
  unsigned: texts.errSecCSUnsigned,
  'file-added': badResource,
  'file-modified': badResource,
  'file-missing': badResource,
  'bad-symlink': 'invalid destination for symbolic link in bundle',
  'bad-layout': badBundleText,
  'damaged-file': texts.errSecCSBadObjectFormat,
}

const ofErrors: Readonly<Partial<Record<ErrorCode, string>>> = {
  'appended-data': texts.errSecCSBadMainExecutable,
  'bad-bundle': badBundleText,
  'bad-plist': 'a required plist file or resource is malformed',
  'bad-requirement': 'invalid or corrupted code requirement(s)',
  damaged: texts.errSecCSBadObjectFormat,
  'no-header-room': 'internal error in Code Signing subsystem',
  'no-identity': 'no identity found',
  'ambiguous-identity': 'ambiguous (matches several identities)',
}

const ofSystem: Readonly<Record<string, string>> = {
  EACCES: 'Permission denied',
  ENOENT: 'No such file or directory',
  ENOTDIR: 'Not a directory',
  EPERM: 'Operation not permitted',
}

const resourceWords: Readonly<Partial<Record<FindingCode, string>>> = {
  'file-added': 'added',
  'file-modified': 'modified',
  'bad-symlink': 'modified',
  'unmet-requirement': 'modified',
  'file-missing': 'missing',
}

/** Apple's message for an error. Undefined if Apple has none. */
export function errorText({ appleError, code, cause }: MachsealError): string | undefined {
  return appleError ? texts[appleError] : (ofErrors[code] ?? ofSystem[errnoOf(cause) ?? ''])
}

/** Apple names a slice only for a defect in that slice's own signature. */
const ofWholeFile: readonly (AppleError | undefined)[] = [
  'errSecCSBadMainExecutable',
  'errSecCSBadNestedCode',
  'errSecCSResourceDirectoryFailed',
  'errSecCSResourcesNotFound',
]

export function refusalLines(operand: string, { finding, subcomponent }: Refusal): string[] {
  const { appleError, code, arch } = finding
  return [
    `${operand}: ${appleError ? texts[appleError] : (ofFindings[code] ?? badSignature)}`,
    ...(subcomponent ? [`In subcomponent: ${subcomponent}`] : []),
    ...(arch && !ofWholeFile.includes(appleError) ? [`In architecture: ${arch}`] : []),
  ]
}

export function resourceLines({ resources }: Refusal): string[] {
  return ['added', 'modified', 'missing'].flatMap((word) =>
    resources
      .filter(({ code }) => resourceWords[code] === word)
      .map(({ path }) => `file ${word}: ${path}`),
  )
}

export function formatOf(code: Signable): string {
  if (code.kind === 'disk-image') return 'disk image'
  const { machO } = code
  const arches = machO?.slices.toSorted(compareCpus).map(({ arch }) => arch)
  const ofFile = arches
    ? `Mach-O ${machO?.fatEntries ? 'universal' : 'thin'} (${arches.join(' ')})`
    : 'generic'
  if (code.kind !== 'bundle') return ofFile
  const { executable, infoPlist, info } = code.layout
  if (executable === infoPlist?.path) return 'bundle'
  return `${info.get('CFBundlePackageType') === 'APPL' ? 'app ' : ''}bundle with ${ofFile}`
}
