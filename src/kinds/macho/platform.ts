import {
  PLATFORM_IOS,
  PLATFORM_MACCATALYST,
  PLATFORM_MACOS,
  PLATFORM_TVOS,
  PLATFORM_VISIONOS,
  PLATFORM_WATCHOS,
} from '../../formats/macho/platform.js'
import { isExecutable, type Signable } from '../code.js'

function isFor({ machO }: Signable, platforms: readonly number[]): boolean {
  return machO?.slices.some(({ platform }) => platforms.includes(platform)) ?? false
}

/** Code that names no platform is older than any but the Mac. */
export function isForMac(code: Signable): boolean {
  return isFor(code, [0, PLATFORM_MACOS, PLATFORM_MACCATALYST])
}

/** An app or extension for an iPhone or its kin, not for a simulator. It always needs a profile. */
export function isDeviceApp(code: Signable): boolean {
  const devices = [PLATFORM_IOS, PLATFORM_TVOS, PLATFORM_WATCHOS, PLATFORM_VISIONOS]
  return code.kind === 'bundle' && isExecutable(code) && isFor(code, devices)
}
