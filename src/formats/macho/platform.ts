// The CPUs, operating systems and OS versions that a slice is built for.

import { defaults } from '../../core/defaults.js'

export interface Cpu {
  readonly cpuType: number
  readonly cpuSubtype: number
}

const CPU_SUBTYPE_MASK = 0x00ffffff

const cpuTypes: Readonly<Record<string, number>> = {
  i386: 7,
  x86_64: 0x1000007,
  arm: 12,
  arm64: 0x100000c,
  arm64_32: 0x200000c,
  ppc: 18,
  ppc64: 0x1000012,
}

const subtypeNames: Readonly<Record<string, Readonly<Record<number, string>>>> = {
  x86_64: { 8: 'x86_64h' },
  arm: { 6: 'armv6', 9: 'armv7', 11: 'armv7s', 12: 'armv7k' },
  arm64: { 2: 'arm64e' },
  ppc: { 10: 'ppc7400', 100: 'ppc970' },
}

/** The architecture without its subtype, so `arm64e` gives `arm64`. */
export function familyOf({ cpuType }: Cpu): string {
  return Object.keys(cpuTypes).find((name) => cpuTypes[name] === cpuType) ?? `cpu${cpuType}`
}

export function archName(cpu: Cpu): string {
  const family = familyOf(cpu)
  return subtypeNames[family]?.[cpu.cpuSubtype & CPU_SUBTYPE_MASK] ?? family
}

export function compareCpus(left: Cpu, right: Cpu): number {
  return (
    left.cpuType - right.cpuType ||
    (left.cpuSubtype & CPU_SUBTYPE_MASK) - (right.cpuSubtype & CPU_SUBTYPE_MASK)
  )
}

/** The slice that `codesign` would read on a Mac of `hostArch`. */
export function nativeSlice<T extends Cpu>(
  slices: readonly [T, ...T[]],
  hostArch: string = defaults.hostArch,
): T {
  return (
    slices.find((slice) => archName(slice) === hostArch) ??
    slices.find((slice) => familyOf(slice) === hostArch) ??
    slices.find((slice) => familyOf(slice) === 'x86_64') ??
    slices[0]
  )
}

export const PLATFORM_MACOS = 1
export const PLATFORM_IOS = 2
export const PLATFORM_TVOS = 3
export const PLATFORM_WATCHOS = 4
export const PLATFORM_MACCATALYST = 6
export const PLATFORM_VISIONOS = 11

/** Old code names no platform, and a Mac runs Catalyst's code too. */
export function isForMacOs({ platform }: { readonly platform: number }): boolean {
  return [0, PLATFORM_MACOS, PLATFORM_MACCATALYST].includes(platform)
}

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
