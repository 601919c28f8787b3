export const PLATFORM_MACOS = 1
export const PLATFORM_IOS = 2
export const PLATFORM_TVOS = 3
export const PLATFORM_WATCHOS = 4
export const PLATFORM_MACCATALYST = 6
export const PLATFORM_VISIONOS = 11

/** A version as load commands hold it: `x << 16 | y << 8 | z`. */
export function packVersion(major: number, minor = 0, patch = 0): number {
  return major * 0x10000 + minor * 0x100 + patch
}

export function parseVersion(text: string): number | undefined {
  if (!/^\d+(\.\d+){0,2}$/.test(text)) return undefined
  const [major = 0, minor = 0, patch = 0] = text.split('.').map(Number)
  return major < 0x10000 && minor < 0x100 && patch < 0x100
    ? packVersion(major, minor, patch)
    : undefined
}

export function formatVersion(version: number): string {
  return `${version >>> 16}.${(version >>> 8) & 0xff}.${version & 0xff}`
}
