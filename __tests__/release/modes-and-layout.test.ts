// Packing gives away nothing that was private, and a folder's default layout breaks no tool.

import { spawnSync } from 'node:child_process'
import { chmodSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { Draft } from '../../src/core/draft.js'
import { entryAt, fileAt } from '../../src/core/tree.js'
import { check, release } from '../../src/index.js'
import { openToAll } from '../../src/kinds/item.js'
import { packPackage, planPackage } from '../../src/kinds/pkg/build.js'
import { installFactsOf } from '../../src/kinds/pkg/component.js'
import { installedPath } from '../../src/kinds/pkg/places.js'
import { openPackage } from '../../src/kinds/pkg/reader.js'
import { writeZip } from '../../src/kinds/zip/writer.js'
import { diskTree } from '../../src/system/disk-tree.js'
import { fileSource } from '../../src/system/files.js'
import { offline } from '../support/apple.js'
import { addFiles, binary, demoApp, fileWith, fixture, plist } from '../support/builds.js'
import { testContext } from '../support/context.js'
import { bytesOf, fileEntry } from '../support/packages.js'
import { releaseSetup } from '../support/releasing.js'

const context = testContext()
const time = new Date('2020-01-02T03:04:05Z')
const tool = (mode = 0o755) => fileEntry(bytesOf(fileSource(fixture('bin/tool-arm64'))), { mode })
const text = (mode = 0o644) => fileEntry('text', { mode })
const script = (mode = 0o755) => fileEntry('#!/bin/sh\n', { mode })
const link = (target) => ({ kind: 'symlink', mode: 0o755, mtime: 0, target })
const privateFiles = ({ findings }) => findings.filter(({ code }) => code === 'private-file')

function folder(entries, name = 'acme') {
  const tree = new Draft()
  for (const [path, entry] of Object.entries(entries)) tree.put(`${name}/${path}`, entry)
  return { tree, name }
}

/** The files and links that a package of these entries installs, by their paths on the Mac. */
function installed(entries) {
  const { items, settings } = planPackage(folder(entries), { time })
  return Object.fromEntries(
    items
      .filter(({ entry }) => entry.kind !== 'directory')
      .map(({ name, entry }) => [installedPath(settings.installLocation, name), entry]),
  )
}
const modes = (entries) => Object.values(installed(entries)).map(({ mode }) => mode)
const paths = (entries) => Object.keys(installed(entries))

describe('modes', () => {
  test.for([0o4750, 0o2710])('a program with the mode %d keeps it', (mode) => {
    const entries = {
      'A.app/Contents/Info.plist': fileEntry(plist({ CFBundleIdentifier: 'a' })),
      'A.app/Contents/MacOS/helper': tool(mode),
    }
    expect(modes(entries)).toEqual([0o644, mode])
    const opened = openToAll(folder(entries).tree)
    expect(entryAt(opened, 'acme/A.app/Contents/MacOS/helper').mode).toBe(mode)
  })

  test('outside the public places, only Mach-O code and launchd plists are opened', () => {
    const entries = {
      'Library/Acme/agent': tool(0o700),
      'Library/Acme/enroll.sh': script(0o700),
      'Library/Acme/token.json': text(0o600),
      'Library/LaunchDaemons/a.plist': text(0o600),
    }
    const expected = [0o755, 0o700, 0o600, 0o644]
    expect(modes(entries)).toEqual(expected)
    expect(modes({ ...entries, 'Library/Z': text() })).toEqual([...expected, 0o644])
  })
})

describe('the layout', () => {
  test('keeps a script with what it sources, behind a wrapper', () => {
    const files = installed({ acme: script(), 'common.bash': text(), 'README.md': text() })
    expect(Object.keys(files)).toContain('/usr/local/acme/common.bash')
    expect(`${bytesOf(files['/usr/local/bin/acme'].content)}`).toBe(
      `#!/bin/sh\nexec '/usr/local/acme/acme' "$@"\n`,
    )
    expect(paths({ acme: script(), 'completions/acme.bash': text() })).toEqual([
      '/usr/local/bin/acme',
      '/usr/local/share/doc/acme/completions/acme.bash',
    ])
  })

  test.skipIf(process.platform === 'win32')('quotes the path in a wrapper', () => {
    const name = `it's $HOME "a"`
    const wrapper = installed({ [name]: script(), data: text() })[`/usr/local/bin/${name}`]
    const printing = `${bytesOf(wrapper.content)}`.replace('exec', `printf '%s|'`)
    const { stdout } = spawnSync('/bin/sh', ['-c', printing, 'sh', 'b c'])
    expect(`${stdout}`).toBe(`/usr/local/acme/${name}|b c|`)
  })

  test.for([
    { LICENSE: text(), 'share/LICENSE': link('../LICENSE') },
    { LICENSE: link('share/LICENSE'), 'share/LICENSE': text() },
  ])('breaks no symlink: %#', (entries) => {
    expect(paths({ 'bin/acme': tool(), ...entries })).toEqual([
      '/usr/local/acme/LICENSE',
      '/usr/local/acme/bin/acme',
      '/usr/local/acme/share/LICENSE',
      '/usr/local/bin/acme',
    ])
  })

  test('puts manual pages where man looks', () => {
    expect(paths({ acme: tool(), 'manpages/acme.1.gz': text(), 'manpages/a.5': text() })).toEqual([
      '/usr/local/bin/acme',
      '/usr/local/share/man/man1/acme.1.gz',
      '/usr/local/share/man/man5/a.5',
    ])
  })

  test('does not quietly put Library below /usr/local', () => {
    const entries = { 'bin/acme': tool(), 'README.md': text() }
    expect(() => installed({ ...entries, 'Library/LaunchDaemons/x.plist': text() })).toThrow(
      'mixes Library/LaunchDaemons',
    )
    expect(installFactsOf(folder({ ...entries, 'Library/Acme/a': text() })).isGuess).toBe(true)
  })
})

describe('private-file', () => {
  test('is said by a release of what ships as it is', async () => {
    const { app, at, options } = await releaseSetup()
    chmodSync(app, 0o700)
    const zip = fileWith('A.zip', bytesOf(await writeZip(diskTree(app), context)))
    const count = async (input, more) =>
      privateFiles(await release(input, { ...options, ...more })).length
    expect(await count(app, { output: at('a/') })).toBe(1)
    expect(await count(zip)).toBe(1)
    expect(await count(app, { output: at('b/'), package: 'zip' })).toBe(0)
  })

  test('names the data that a released package keeps private', async () => {
    const { at, folder: top, options } = await releaseSetup()
    addFiles(top, { 'acme/Library/A/a': binary('tool-arm64'), 'acme/Library/A/token.json': '{}' })
    chmodSync(at('acme/Library/A/token.json'), 0o600)
    const result = await release(at('acme'), { ...options, package: 'pkg' })
    expect(privateFiles(result)).toMatchObject([
      { severity: 'warning', path: expect.stringMatching(/token\.json$/) },
    ])
  })

  test.for([
    ['Payload/Demo.app', 0o600, false, ['error']],
    ['Payload/Demo.app', 0o600, true, ['warning']],
    ['Payload/Demo.app', 0o4750, false, []],
    ['Payload/Demo.bundle', 0o600, false, ['warning']],
    ['Scripts/Demo.app', 0o600, false, ['warning']],
  ])('in %s, mode %d, postinstall %s', async ([place, mode, hasPostinstall, expected]) => {
    const app = { tree: diskTree(demoApp()), name: 'Demo.app' }
    const scripts = folder({ [hasPostinstall ? 'postinstall' : 'preinstall']: script() })
    const built = await packPackage(app, { time, identifier: 'a', scripts }, context)
    const container = await openPackage(built, context)
    const tree = new Draft(container.tree)
    for (const path of ['Contents/Info.plist', 'Contents/MacOS/Demo']) {
      tree.put(`a.pkg/${place}/${path}`, fileAt(tree, `a.pkg/Payload/Demo.app/${path}`))
    }
    tree.put(`a.pkg/${place}/Contents/Resources/x`, text(mode))
    const path = fileWith('a.pkg', bytesOf(await container.rewrite(tree, context)))
    const found = privateFiles(await check(path, offline))
    expect(found.map(({ severity }) => severity)).toEqual(expected)
  })
})
