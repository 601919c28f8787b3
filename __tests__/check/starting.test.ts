// What keeps an app from starting: its executable, its load commands, its modes.
import { chmodSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { bytesSource } from '../../src/core/source.js'
import { parseSlice } from '../../src/formats/macho/slice.js'
import { dyldRefusals } from '../../src/formats/macho/validity.js'
import { check, sign, verify } from '../../src/index.js'
import { adHoc, offline } from '../support/apple.js'
import { packed } from '../support/archives.js'
import { appBundle, binary, plist } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { linking } from '../support/linkage.js'
import { acceptance } from '../support/outside.js'

const main = 'Contents/MacOS/A'
const app = (files = {}, info = {}) => appBundle('A', files, info)(join(tempFolder(), 'A.app'))
const script = (text) => ({ bytes: Buffer.from(text), mode: 0o755 })

/** The severity and message of each finding of one code. */
async function told(path, code) {
  const { findings } = await check(path, offline)
  const own = findings.filter((found) => found.code === code)
  return [...new Set(own.map(({ severity, message }) => `${severity}: ${message}`))]
}

describe('the main executable', () => {
  test.for([
    ['a script', script('#!/bin/sh\nexit 0\n'), undefined],
    ['a script through env', script('#! /usr/bin/env bash\n'), undefined],
    ['an empty file', script(''), /^error: It is empty/],
    ['a build for Linux', script('\x7fELF\x02\x01'), /^error: .*Linux/],
    ['a build for Windows', script('MZ\x00'), /^error: .*Windows/],
    ['a build for iOS', binary('tool-ios'), /^error: .*not built for macOS/],
    ['a library', binary('libgreet.dylib'), /^error: .*library/],
    ['a script with no #!', script('echo hello\n'), /^error: .*no interpreter/],
    ['a script with CRLF', script('#!/bin/sh\r\nexit 0\r\n'), /^error: .*carriage return/],
    ['a script with a BOM', script('\ufeff#!/bin/sh\n'), /^error: .*byte order mark/],
    ['a script for Python 2', script('#!/usr/bin/python\n'), /^error: .*no part of macOS/],
    ['a script for Linux’s bash', script('#!/usr/bin/bash\n'), /^error: .*no part of macOS/],
    ['a script for Homebrew', script('#!/opt/homebrew/bin/node\n'), /^warning: /],
  ])('%s', async ([, content, expected]) => {
    const found = await told(app({ [main]: content }), 'bad-executable')
    expect(found).toEqual(expected ? [expect.stringMatching(expected)] : [])
  })

  test('is an error if it is missing, except in a bundle of resources', async () => {
    expect(await told(app({}, { CFBundleExecutable: 'B' }), 'missing-executable')).toEqual([
      'error: Its executable “B” is missing',
    ])
    const resources = { 'Contents/PlugIns/R.bundle/Info.plist': plist({ CFBundleExecutable: 'R' }) }
    expect(await told(app(resources), 'missing-executable')).toEqual([])
  })

  test('is found when Info.plist composes its accents and the disk does not', async () => {
    const path = appBundle(
      'Cafe\u0301',
      {},
      { CFBundleExecutable: 'Caf\xe9' },
    )(join(tempFolder(), 'A.app'))
    const { items } = await sign(path, adHoc)
    expect(items.map((item) => [item.path, item.slices.length])).toEqual([[path, 2]])
    expect(await verify(path, offline)).toMatchObject({ ok: true, findings: [] })
  })

  test.for([
    ['a script', script('#!/bin/sh\n')],
    ['a program', binary('tool-arm64')],
  ])('gets its execute permission back when it is %s', async ([, content]) => {
    const path = app({ [main]: { ...content, mode: 0o644 } })
    const mode = () => statSync(join(path, main)).mode & 0o777
    expect(await told(path, 'not-executable')).toEqual([expect.stringMatching(/^error/)])
    await sign(path, { ...adHoc, preset: 'none', preserve: 'none', shallow: true })
    expect(mode()).toBe(0o644)
    const { plan } = await sign(path, { ...adHoc, dryRun: true })
    const said = [...plan.steps[0].reasons, ...plan.tasks.map(({ note }) => note)]
    expect(said).toContainEqual(expect.stringContaining('execute permission'))
    const { findings } = await sign(path, adHoc)
    expect([findings, mode(), (await verify(path, offline)).findings]).toEqual([[], 0o755, []])
  })
})

test('Gatekeeper takes only APPL for an app, and asks only about the outermost', async () => {
  const plugIn = { CFBundlePackageType: 'BNDL' }
  expect(await told(app({}, plugIn), 'not-an-app')).toEqual([expect.stringMatching(/^error.*BNDL/)])
  const untyped = {
    'Contents/Info.plist': plist({ CFBundleIdentifier: 'a.b', CFBundleExecutable: 'A' }),
  }
  expect(await told(app(untyped), 'not-an-app')).toEqual([expect.stringMatching(/^warning/)])
  const nested = { 'Contents/Helpers/B.app': appBundle('B', {}, plugIn) }
  expect(await told(app(nested), 'not-an-app')).toEqual([])
})

test('a framework with no Info.plist gets a warning', async () => {
  const path = app({ 'Contents/Frameworks/K.framework/K': binary('libgreet.dylib') })
  expect(await told(path, 'no-info-plist')).toEqual([expect.stringMatching(/^warning/)])
})

test('a static library gets a warning only if it is universal', async () => {
  const thin = Buffer.from('!<arch>\n'.padEnd(64))
  const table = Buffer.from('cafebabe000000010100000c000000000000001c0000004000000002', 'hex')
  const { findings } = await check(
    app({
      'Contents/Resources/thin.a': thin,
      'Contents/Resources/fat.a': Buffer.concat([table, thin]),
    }),
    offline,
  )
  expect(findings.filter(({ code }) => code === 'static-library')).toMatchObject([
    { severity: 'warning', path: expect.stringMatching(/fat\.a$/) },
  ])
})

test('a library in a framework that lost its links is not called missing', async () => {
  const inside = 'Frameworks/K.framework/Versions/A/K'
  const program = { [main]: linking('tool-arm64', ['load', `@executable_path/../${inside}`]) }
  const path = app({ ...program, [`Contents/${inside}`]: binary('libgreet.dylib') })
  expect(await told(path, 'missing-library')).toEqual([])
  expect(await told(app(program), 'missing-library')).toHaveLength(1)
})

describe('files that other users cannot read', () => {
  test.for([
    ['Contents/Info.plist', 0o600],
    ['Contents/MacOS', 0o744],
    [main, 0o744],
    ['', 0o700],
  ])('“%s” with the mode %d', async ([below, mode]) => {
    const path = app()
    expect(await told(path, 'private-file')).toEqual([])
    chmodSync(join(path, below), mode)
    expect(await told(path, 'private-file')).toEqual([expect.stringMatching(/^warning/)])
  })

  test.for(['a.zip', 'a.tar.gz'])('in %s', acceptance, async (name, t) => {
    const secret = { bytes: 'x', mode: 0o600 }
    const files = { 'A.app': appBundle('A', { 'Contents/Resources/x': secret }), notes: secret }
    const { findings } = await check(packed(t, name, files), offline)
    const paths = findings.filter(({ code }) => code === 'private-file').map(({ path }) => path)
    expect(paths.map((path) => path.split('/').at(-1))).toEqual(['x', 'notes'])
  })
})

describe('what dyld refuses', () => {
  const [LC_UUID, LC_BUILD_VERSION, LC_MAIN, LC_ID_DYLIB] = [0x1b, 0x32, 0x80000028, 0xd]
  const LC_NOTE = 0x31
  const sliceIn = (bytes) => parseSlice(bytesSource(bytes))
  const commandAt = (bytes, wanted) =>
    sliceIn(bytes).commands.find(({ type }) => type === wanted).offset
  const segmentAt = (bytes, wanted) =>
    sliceIn(bytes).segments.find(({ name }) => name === wanted).command.offset
  const retyped = (from, to) => (bytes) => bytes.writeUInt32LE(to, commandAt(bytes, from))
  const segment = (name, field, value) => (bytes) =>
    bytes.writeUInt32LE(value, segmentAt(bytes, name) + field)

  function built(bytes, sdk, change = () => {}) {
    const [major, minor = 0] = sdk.split('.').map(Number)
    bytes.writeUInt32LE((major << 16) | (minor << 8), commandAt(bytes, LC_BUILD_VERSION) + 16)
    // The fixture's linker is too old to set SG_READ_ONLY.
    segment('__DATA_CONST', 68, 0x10)(bytes)
    change(bytes)
    return bytes
  }

  const tool = (...commands) => linking('tool-arm64', ...commands).bytes
  /** The tool as a dylib: its LC_LOAD_DYLINKER has the layout of a name, and becomes that. */
  const library = (...commands) => {
    const bytes = tool(...commands)
    bytes.writeUInt32LE(6, 12)
    retyped(0xe, LC_ID_DYLIB)(bytes)
    return bytes
  }
  const rpath = ['rpath', '@loader_path']
  const libz = ['load', '/usr/lib/libz.dylib']

  // Each row gives the first SDK that is refused, and the last that is not.
  test.for([
    ['a program with no UUID', tool, retyped(LC_UUID, LC_NOTE), '26', '15.5'],
    ['a library with no UUID', library, retyped(LC_UUID, LC_NOTE), '12', '11.3'],
    ['one rpath twice', () => tool(rpath, rpath), undefined, '15.4', '15.2'],
    ['one library twice', () => tool(libz, libz), undefined, '15', '14.5'],
    ['no libraries', tool, retyped(0xc, LC_NOTE), '15.4', '15.2'],
    ['writable __TEXT', tool, segment('__TEXT', 60, 7), '10.15', '10.14'],
    ['a program’s writable __LINKEDIT', tool, segment('__LINKEDIT', 60, 3), '26', '15.5'],
    ['a library’s writable __LINKEDIT', library, segment('__LINKEDIT', 60, 3), '10.11', '10.10'],
    ['__DATA_CONST that stays writable', tool, segment('__DATA_CONST', 68, 0), '26', '15.5'],
    ['no entry point', tool, retyped(LC_MAIN, LC_NOTE), '10.9'],
    ['an unknown required command', tool, retyped(LC_UUID, 0x800000ff), '10.9'],
    ['a dylib with no name', library, retyped(LC_ID_DYLIB, LC_NOTE), '10.9'],
    ['a segment that does not fit its memory', tool, segment('__LINKEDIT', 32, 1), '10.9'],
    ['segments that overlap', tool, segment('__LINKEDIT', 24, 0), '10.9'],
  ])('%s', ([, make, change, refused, accepted]) => {
    const refusals = (sdk, edit) => dyldRefusals(sliceIn(built(make(), sdk, edit)))
    expect(refusals(refused, change)).toHaveLength(1)
    expect(accepted ? refusals(accepted, change) : refusals(refused)).toEqual([])
  })

  test('is an error in what the app needs, and a warning in what it may never open', async () => {
    const needs = { [main]: linking('tool-arm64', ['load', '@executable_path/libk.dylib']) }
    const withSdk = (sdk) => ({ 'Contents/MacOS/libk.dylib': built(library(rpath, rpath), sdk) })
    const twice = 'It has the rpath @loader_path twice'
    expect([
      await told(app({ ...needs, ...withSdk('26') }), 'dyld-refusal'),
      await told(app(withSdk('26')), 'dyld-refusal'),
      await told(app({ ...needs, ...withSdk('15.4') }), 'dyld-refusal'),
    ]).toEqual([
      [`error: ${twice}`],
      [`warning: ${twice}`],
      [`warning: ${twice}, which macOS 15.4 and 15.5 refuse`],
    ])
  })
})
