// What `codesign` chooses from the Mach-O file itself (machorep.cpp and signer.cpp).

import {
  familyOf,
  PLATFORM_IOS,
  PLATFORM_MACOS,
  PLATFORM_TVOS,
  PLATFORM_WATCHOS,
  packVersion,
} from '../formats/macho/platform.js'
import { findSegment, MH_EXECUTE, type Slice } from '../formats/macho/slice.js'
import type { PlistDictionary } from '../formats/plist/value.js'
import type { CodeHash, ExecSegment } from '../formats/signature/code-directory.js'
import type { Signable } from '../kinds/code.js'

/** The first release of each platform that needs no SHA-1 directory. */
const firstWithoutSha1: Readonly<Record<number, number>> = {
  [PLATFORM_MACOS]: packVersion(10, 11, 4),
  [PLATFORM_IOS]: packVersion(11),
  [PLATFORM_TVOS]: packVersion(11),
  [PLATFORM_WATCHOS]: packVersion(12),
}

const CS_EXECSEG_MAIN_BINARY = 0x1

/** The entitlements that the kernel reads from the directory's flags. */
const execSegmentFlags: Readonly<Record<string, number>> = {
  'get-task-allow': 0x10,
  'run-unsigned-code': 0x10,
  'com.apple.private.cs.debugger': 0x20,
  'dynamic-codesigning': 0x40,
  'com.apple.private.skip-library-validation': 0x80,
  'com.apple.private.amfi.can-load-cdhash': 0x100,
  'com.apple.private.amfi.can-execute-cdhash': 0x200,
}

export function defaultDigests({ machO }: Signable): CodeHash[] {
  const isOld = ({ platform, minOs }: Slice): boolean => minOs < (firstWithoutSha1[platform] ?? 0)
  return machO?.slices.some(isOld) ? ['sha1', 'sha256'] : ['sha256']
}

/** What is not Mach-O is hashed as one page. */
export function defaultPageSize(slice: Slice | undefined): number {
  if (!slice) return 0
  return familyOf(slice).startsWith('arm64') && slice.platform !== PLATFORM_TVOS ? 16384 : 4096
}

export function execSegmentOf(
  slice: Slice | undefined,
  entitlements?: PlistDictionary,
): ExecSegment {
  const text = slice?.platform ? findSegment(slice, '__TEXT') : undefined
  const flags = Object.entries(execSegmentFlags)
    .filter(([key]) => entitlements?.get(key) === true)
    .reduce(
      (all, [, flag]) => all | flag,
      slice?.fileType === MH_EXECUTE ? CS_EXECSEG_MAIN_BINARY : 0,
    )
  return { base: text?.offset ?? 0, limit: text?.size ?? 0, flags }
}
