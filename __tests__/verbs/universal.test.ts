import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sign, universal, verify } from '../../src/index.js'
import { adHoc, offline } from '../support/apple.js'
import { demoApp, demoTool, fixture } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance, findProgram, program, sample } from '../support/outside.js'

const bin = (name) => fixture(`bin/${name}`)
const archesOf = ({ items }) => items[0].slices.map(({ arch }) => arch)

test(
  'llvm-lipo gets both builds back, and they sign with one identifier',
  acceptance,
  async (t) => {
    const lipo = findProgram('llvm-lipo') ?? program(t, 'llvm-lipo-14')
    const builds = {
      arm64: sample(t, 'esbuild-arm64', 'package/bin/esbuild'),
      x86_64: sample(t, 'esbuild-x64', 'package/bin/esbuild'),
    }
    const output = join(tempFolder(), 'esbuild')
    await universal(Object.values(builds), { ...offline, output })
    expect(execFileSync(lipo, ['-archs', output]).toString().trim()).toBe('x86_64 arm64')
    for (const [arch, build] of Object.entries(builds)) {
      execFileSync(lipo, [output, '-thin', arch, '-output', `${output}.thin`])
      expect(readFileSync(`${output}.thin`).equals(readFileSync(build))).toBe(true)
    }
    expect(statSync(output).mode).toBe(statSync(builds.arm64).mode)
    await sign(output, adHoc)
    const { ok, items } = await verify(output, offline)
    expect([ok, ...items[0].slices.map(({ identifier }) => identifier)]).toEqual([
      true,
      'esbuild',
      'esbuild',
    ])
  },
)

test('takes a glob, a bundle’s executable, and an input as the output', async () => {
  const output = demoTool()
  const joined = await universal([output, bin('tool-x86*')], { ...offline, output })
  expect(archesOf(joined)).toEqual(['x86_64', 'arm64'])
  const folder = tempFolder()
  const executable = join(demoApp(), 'Contents/MacOS/Demo')
  const { outputs } = await universal(executable, { ...offline, output: folder })
  expect(outputs).toEqual([join(folder, 'Demo')])
})

test.for([
  [['tool-arm64', 'tool-universal'], 'holds arm64 too'],
  [['tool-x86_64', 'libgreet.dylib'], 'another type of Mach-O file'],
  [['tool-x86_64', 'object.o'], 'not a Mach-O program or library'],
  [['tool-x86_64', 'gone'], 'Nothing matches'],
])('refuses %j', async ([names, words]) => {
  const output = join(tempFolder(), 'out')
  await expect(universal(names.map(bin), { ...offline, output })).rejects.toThrow(words)
  expect(existsSync(output)).toBe(false)
})

test('needs an output', async () => {
  await expect(universal(bin('tool-arm64'), offline)).rejects.toThrow('needs --output')
})
