// @module-tag acceptance
// Apple's own cctools judge where signing puts things in a Mach-O file.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { bytesSource, readBytes } from '../../src/core/source.js'
import { parseMachO } from '../../src/formats/macho/macho.js'
import { sign, universal, unsign } from '../../src/index.js'
import { adHoc, offline } from '../support/apple.js'
import { copyOf, fixture } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { program, sample } from '../support/outside.js'

const apple = (t, name, ...args) =>
  execFileSync(program(t, `apple-${name}`), args, { encoding: 'utf8', stdio: 'pipe' })
const slicesOf = (path) => parseMachO(bytesSource(readFileSync(path))).slices
const newFile = () => join(tempFolder(), 'out')

const inputs = [
  ...['tool-arm64', 'tool-x86_64', 'tool-universal', 'libgreet.dylib', 'plugin.bundle'].map(
    (name) => [name, () => fixture(`bin/${name}`)],
  ),
  ['a Go tool', (t) => sample(t, 'esbuild-arm64', 'package/bin/esbuild')],
  ['a Rust library', (t) => sample(t, 'rollup-arm64', 'package/rollup.darwin-arm64.node')],
]

/**
 * The bytes of each slice, with zeros for its signature and for the size of __LINKEDIT in memory.
 * `codesign` allocates by itself now. Unlike this tool, it rounds that size to 16 KiB for every
 * architecture, and starts every slice on such a boundary.
 */
function comparableSlices(path) {
  return slicesOf(path).map(({ source, segments, signatureRange: { offset, size } }) => {
    const vmsize = segments.find(({ name }) => name === '__LINKEDIT').command.offset + 32
    const bytes = Buffer.from(readBytes(source, 0, source.size))
    bytes.fill(0, offset, offset + size).fill(0, vmsize, vmsize + 8)
    return createHash('sha256').update(bytes).digest('hex')
  })
}

test.for(inputs)('%s is laid out as codesign_allocate does it', async ([, source], t) => {
  const [ours, theirs] = [copyOf(source(t)), newFile()]
  await sign(ours, adHoc)
  const sizes = slicesOf(ours).flatMap(({ arch, signatureRange }) => [
    '-a',
    arch,
    String(signatureRange.size),
  ])
  apple(t, 'codesign_allocate', '-i', source(t), ...sizes, '-o', theirs)
  expect(comparableSlices(ours)).toEqual(comparableSlices(theirs))
  const listing = apple(t, 'otool', '-l', '-arch', 'all', ours)
  const linkedits = [...listing.matchAll(/__LINKEDIT\n.*\n +vmsize (\w+)\n.*\n +filesize (\d+)/g)]
  expect(linkedits).toHaveLength(slicesOf(ours).length)
  for (const [, vmsize, filesize] of linkedits) {
    expect(Number(vmsize)).toBe(Math.ceil(Number(filesize) / 16384) * 16384)
  }
})

test.for(inputs)('install_name_tool can edit %s, signed or stripped', async ([, source], t) => {
  for (const isStripped of [false, true]) {
    const path = copyOf(source(t))
    await sign(path, adHoc)
    if (isStripped) await unsign(path, offline)
    // It refuses a file whose __LINKEDIT has a gap or is out of order. The new name needs no room.
    apple(
      t,
      'install_name_tool',
      '-change',
      '/usr/lib/libSystem.B.dylib',
      '/usr/lib/libc.dylib',
      path,
    )
    await sign(path, adHoc)
    expect(apple(t, 'otool', '-L', path)).toContain('/usr/lib/libc.dylib')
  }
})

test('lipo takes a universal file apart into the slices that were joined', async (t) => {
  const thin = ['x86_64', 'arm64'].map((arch) => [arch, fixture(`bin/tool-${arch}`)])
  const output = newFile()
  await universal(
    thin.map(([, path]) => path),
    { ...offline, output },
  )
  for (const [arch, path] of thin) {
    const slice = newFile()
    apple(t, 'lipo', output, '-thin', arch, '-output', slice)
    expect(readFileSync(slice).equals(readFileSync(path))).toBe(true)
  }
})
