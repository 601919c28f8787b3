import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { repairBuild } from '../../src/assemble/repair.js'
import { package as buildPackage, check, extract, release, sign, verify } from '../../src/index.js'
import { openCode } from '../../src/kinds/discover.js'
import { writeZip } from '../../src/kinds/zip/writer.js'
import { verifyOptionsOf } from '../../src/release/verifying.js'
import { diskTree } from '../../src/system/disk-tree.js'
import { examineAll, verdictFindings } from '../../src/verify/examine.js'
import { adHoc, codesOf, developerId, offline, standIns } from '../support/apple.js'
import { unpacked } from '../support/archives.js'
import {
  addFiles,
  appBundle,
  binary,
  copyOf,
  demoApp,
  fileWith,
  framework,
  frameworkVersion,
  link,
  snapshot,
} from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'
import { acceptance, program, sample } from '../support/outside.js'
import { bytesOf, file, treeOf } from '../support/zip.js'

const kit = 'Contents/Frameworks/Kit.framework'
const script = { bytes: '#!/bin/sh\necho hello\n', mode: 0o755 }

/** As Sparkle is: version B, with an app and another framework inside. */
const updater = (path) =>
  addFiles(path, {
    'Versions/B': frameworkVersion('Up', {
      Autoupdate: binary('tool-universal'),
      'Updater.app': appBundle('Updater'),
      'Frameworks/Inner.framework': framework('Inner'),
    }),
    'Versions/Current': link('B'),
    ...Object.fromEntries(
      ['Up', 'Resources', 'Autoupdate', 'Updater.app', 'Frameworks'].map((name) => [
        name,
        link(`Versions/Current/${name}`),
      ]),
    ),
  })

const frameworks = { [kit]: framework('Kit'), 'Contents/Frameworks/Up.framework': updater }

/** Only a seal tells of these links. */
const linkedFiles = {
  'Contents/Frameworks/libmore.1.2.dylib': binary('libgreet.dylib'),
  'Contents/Frameworks/libmore.1.dylib': link('libmore.1.2.dylib'),
  'Contents/Frameworks/libmore.dylib': link('libmore.1.dylib'),
  'Contents/Resources/data/a.txt': 'a',
  'Contents/Resources/data/b.txt': link('a.txt'),
  'Contents/Resources/more': link('data'),
  'Contents/Resources/Kit.framework': link('../Frameworks/Kit.framework'),
  'Contents/Resources/.bin/a': link('../data/a.txt'),
}

/** A copy in which each symlink has become `copies`, `text` or `nothing`, and each file is 644. */
function flattened(from, links, to = join(tempFolder(), basename(from))) {
  const isLink = lstatSync(from).isSymbolicLink()
  if (isLink && links === 'nothing') return to
  if (isLink && links === 'text') writeFileSync(to, readlinkSync(from))
  else if (statSync(from).isDirectory()) {
    mkdirSync(to)
    for (const name of readdirSync(from)) flattened(join(from, name), links, join(to, name))
  } else writeFileSync(to, readFileSync(from), { mode: 0o644 })
  return to
}

function linksIn(folder, below = '') {
  return readdirSync(join(folder, below), { withFileTypes: true })
    .flatMap((entry) => {
      const path = join(below, entry.name)
      if (entry.isSymbolicLink()) return [`${path} -> ${readlinkSync(join(folder, path))}`]
      return entry.isDirectory() ? linksIn(folder, path) : []
    })
    .sort()
}

async function signedApp() {
  const app = demoApp({ ...frameworks, ...linkedFiles, 'Contents/MacOS/start': script })
  await sign(app, adHoc)
  return app
}

async function refusal(path, options = adHoc) {
  const before = snapshot(dirname(path))
  const error = await sign(path, options).then(
    () => undefined,
    (thrown) => thrown,
  )
  expect(snapshot(dirname(path))).toEqual(before)
  return `${error?.path}: ${error?.message}. ${error?.hint}`
}

/** Repairs without signing, and verifies the signatures that were there. */
async function faultsAfterRepair(path) {
  const context = testContext()
  const tree = diskTree(path)
  const { item } = await repairBuild({ tree, name: tree.name, label: path }, context)
  const codes = await openCode({ tree: item.tree, path: item.name, label: path }, context)
  const examinations = await examineAll(codes, await verifyOptionsOf({}, context), context)
  return examinations.flatMap(verdictFindings)
}

const carriers = ['copies', 'text', 'nothing']

describe.each(carriers)('links that became %s', (links) => {
  test('a signed app comes back with its links, its modes and a valid seal', async () => {
    const original = await signedApp()
    const app = flattened(original, links)
    if (links === 'nothing') rmSync(`${app}/Contents/Resources/.bin`, { recursive: true })
    expect(await faultsAfterRepair(app)).toEqual([])
    await sign(app, adHoc)
    expect(linksIn(app)).toEqual(linksIn(original))
    expect(codesOf(await verify(app, adHoc))).toEqual([])
    const modeOf = (path) => statSync(join(app, 'Contents', path)).mode & 0o777
    const paths = ['MacOS/start', 'Frameworks/Up.framework/Autoupdate', 'Resources/data/a.txt']
    expect(paths.map(modeOf)).toEqual([0o755, 0o755, 0o644])
  })

  test('an unsigned app in a folder is repaired into the output, and the input stays', async () => {
    const original = demoApp(frameworks)
    const folder = dirname(flattened(original, links))
    const [before, output] = [snapshot(folder), join(tempFolder(), 'out')]
    await sign(folder, { ...adHoc, output })
    expect(linksIn(`${output}/Demo.app`)).toEqual(linksIn(original))
    expect(codesOf(await verify(output, adHoc))).toEqual([])
    expect(snapshot(folder)).toEqual(before)
  })

  test('an app in a zip in a zip is repaired', async () => {
    const original = await signedApp()
    const inner = bytesOf(await writeZip(diskTree(flattened(original, links)), testContext()))
    const outer = bytesOf(await writeZip(treeOf({ 'Demo.zip': file(inner) }), testContext()))
    const zip = fileWith('artifact.zip', outer)
    await sign(zip, adHoc)
    const [first, second] = [tempFolder(), tempFolder()]
    await extract(zip, { ...offline, output: first })
    await extract(`${first}/Demo.zip`, { ...offline, output: second })
    expect(linksIn(`${second}/Demo.app`)).toEqual(linksIn(original))
    expect(codesOf(await verify(`${second}/Demo.app`, adHoc))).toEqual([])
  })

  test('package packs the app with its old seal valid, and changes no input', async () => {
    const app = flattened(await signedApp(), links)
    const [before, output] = [snapshot(app), join(tempFolder(), 'Demo.zip')]
    await buildPackage(app, { ...offline, output })
    expect(codesOf(await verify(output, adHoc))).toEqual([])
    expect(snapshot(app)).toEqual(before)
  })

  test('verify and check say that sign repairs it', async () => {
    const app = flattened(await signedApp(), links)
    for (const judge of [verify, check]) {
      const { findings } = await judge(app, offline)
      expect(findings.find(({ path }) => path.endsWith(kit))).toMatchObject({
        severity: 'error',
        hint: expect.stringContaining('`machseal sign` and `release` repair that'),
      })
    }
  })
})

test.for([
  ['zip', 'zip -qr ../Demo.zip Demo.app', 'Demo.zip'],
  ['zip', 'zip -qrD ../Demo.zip Demo.app', 'Demo.zip'],
  ['tar', 'tar -chzf ../Demo.tgz Demo.app', 'Demo.tgz'],
  ['tar', 'find -L Demo.app -type f | tar -chf ../Demo.tar -T -', 'Demo.tar'],
  ['tar', 'find Demo.app -type f | tar -czf ../Demo.tgz -T -', 'Demo.tgz'],
])('an archive that %s has flattened: %s', acceptance, async ([tool, command, name], context) => {
  program(context, tool)
  const cwd = join(tempFolder(), 'build')
  const original = await signedApp()
  addFiles(cwd, { 'Demo.app': (path) => renameSync(copyOf(original), path) })
  execFileSync(program(context, 'sh'), ['-c', command], { cwd })
  const archive = join(cwd, '..', name)
  await sign(archive, adHoc)
  const app = `${unpacked(context, archive)}/Demo.app`
  expect(linksIn(app)).toEqual(linksIn(original))
  expect(codesOf(await verify(app, adHoc))).toEqual([])
})

test('a build that has lost nothing is the very same item', async () => {
  const tree = diskTree(await signedApp())
  const item = { tree, name: tree.name, label: 'Demo.app' }
  const repaired = await repairBuild(item, testContext())
  expect(repaired.item).toBe(item)
  expect(repaired.notes).toEqual([])
})

test('with no signing, a framework that was sealed as data without its links stays so', async () => {
  const inside = 'Contents/Resources/Qt.framework'
  const app = demoApp({ [`${inside}/Versions/A`]: frameworkVersion('Qt') })
  await sign(app, { ...adHoc, exclude: ['Qt.framework'] })
  const tree = diskTree(app)
  const item = { tree, name: tree.name, label: 'Demo.app' }
  expect((await repairBuild(item, testContext())).item).toBe(item)
})

test('a dry run shows the repair, and a run says it in one line', async () => {
  const app = flattened(demoApp({ [kit]: framework('Kit') }), 'copies')
  const before = snapshot(app)
  const { plan } = await sign(app, { ...adHoc, dryRun: true })
  expect(plan.tasks).toMatchObject([
    { action: 'repair', note: 'restored 3 symlinks' },
    { action: 'sign', after: [1] },
    { action: 'place' },
  ])
  expect(snapshot(app)).toEqual(before)
  const messages = []
  await sign(app, { ...adHoc, onProgress: ({ message }) => messages.push(message) })
  expect(messages.filter((text) => /^Repaired/.test(text))).toEqual([
    `Repaired ${app}: restored 3 symlinks`,
  ])
})

describe('what is not certain', () => {
  const flatKit = (links = 'copies') => flattened(demoApp({ [kit]: framework('Kit') }), links)

  test.for([
    ['Resources/Info.plist', 'Versions/A/Resources/Info.plist'],
    ['Kit', 'Versions/A/Kit'],
    ['Versions/Current/Kit', 'Versions/A/Kit'],
  ])('%s that differs by a bit is named with its original', async ([copy, original]) => {
    const app = flatKit()
    const bytes = readFileSync(`${app}/${kit}/${copy}`)
    bytes[bytes.length - 1] ^= 1
    writeFileSync(`${app}/${kit}/${copy}`, bytes)
    expect(await refusal(app)).toContain(
      `${app}/${kit}/${copy}: It differs from ${app}/${kit}/${original}`,
    )
  })

  test('a file that was added to one copy is named', async () => {
    const app = addFiles(flatKit(), { [`${kit}/Resources/new.txt`]: 'new' })
    expect(await refusal(app)).toMatch(
      /Resources\/new.txt: It has no counterpart at .*A\/Resources/,
    )
  })

  test('two versions with no trace of the current one', async () => {
    const app = addFiles(flatKit('nothing'), { [`${kit}/Versions/B`]: frameworkVersion('Kit') })
    expect(await refusal(app)).toContain('nothing tells which version')
  })

  test('a copy that differs from what an old seal links it to is kept, with a warning', async () => {
    const app = flattened(await signedApp(), 'copies')
    writeFileSync(`${app}/Contents/Resources/.bin/a`, 'changed')
    const { findings } = await sign(app, adHoc)
    expect(findings.find(({ code }) => code === 'differing-copies')).toMatchObject({
      path: `${app}/Contents/Resources/.bin/a`,
      message: expect.stringContaining(`${app}/Contents/Resources/data/a.txt`),
    })
    expect(readFileSync(`${app}/Contents/Resources/.bin/a`, 'utf8')).toBe('changed')
  })

  test('a link that was removed from a whole app stays away', async () => {
    const app = demoApp({ ...frameworks, 'Contents/Resources/more': link('../Frameworks') })
    await sign(app, adHoc)
    rmSync(`${app}/Contents/Resources/more`)
    const links = linksIn(app)
    await sign(app, adHoc)
    expect(linksIn(app)).toEqual(links)
  })

  test('a seal cannot make a link outside the app, or to what lies outside it', async () => {
    const entries = { '../../escape': 'Demo.app', 'Resources/up': '../../../other.txt' }
    const links = Object.entries(entries).map(
      ([path, to]) => `<key>${path}</key><dict><key>symlink</key><string>${to}</string></dict>`,
    )
    const seal = `<plist><dict><key>files2</key><dict>${links.join('')}</dict><key>rules2</key><dict/></dict></plist>`
    const app = demoApp({ 'Contents/_CodeSignature/CodeResources': seal })
    const folder = addFiles(dirname(app), { 'other.txt': 'other' })
    await sign(folder, adHoc)
    expect(linksIn(folder)).toEqual([])
  })

  test('plain codesign settings, and code that is kept, are not repaired', async () => {
    expect(await refusal(flatKit(), { ...adHoc, preset: 'none' })).toContain('Versions/Current')
    expect(await refusal(flatKit(), { ...adHoc, shallow: true })).toContain('Versions/Current')
    for (const exclude of ['Kit.framework', 'Contents/Frameworks']) {
      const app = flatKit()
      const before = snapshot(`${app}/${kit}`)
      await sign(app, { ...adHoc, exclude: [exclude] })
      expect(snapshot(`${app}/${kit}`)).toEqual(before)
    }
  })
})

test('of several versions, the one that was copied becomes the current one', async () => {
  const old = frameworkVersion('Kit', { 'Resources/old.txt': 'old' })
  const original = fileWith('Kit.framework', framework('Kit', { 'Versions/0': old }))
  const copy = flattened(original, 'copies')
  await sign(copy, adHoc)
  expect(linksIn(copy)).toEqual(linksIn(original))
})

test('an unsigned Python.framework from Git on Windows gets its inner links too', async () => {
  const original = fileWith('Python.framework', (path) =>
    addFiles(path, {
      'Versions/3.12': frameworkVersion('Python', {
        'bin/python3.12': binary('tool-universal'),
        'bin/python3': link('python3.12'),
        'lib/libpython3.12.dylib': link('../Python'),
        'include/python3.12/Python.h': 'int a;\n',
        Headers: link('include/python3.12'),
        'share/en/words.txt': 'words',
        'share/default': 'en',
      }),
      'Versions/Current': link('3.12'),
      Python: link('Versions/Current/Python'),
      Headers: link('Versions/Current/Headers'),
      Resources: link('Versions/Current/Resources'),
    }),
  )
  const copy = flattened(original, 'text')
  await sign(copy, adHoc)
  expect(linksIn(copy)).toEqual(linksIn(original))
  expect(codesOf(await verify(copy, adHoc))).toEqual([])
})

test('a library that Git on Windows made a text file is a link again', async () => {
  const libraries = Object.entries(linkedFiles).filter(([path]) => path.endsWith('.dylib'))
  const original = demoApp(Object.fromEntries(libraries))
  const app = flattened(original, 'text')
  await sign(app, adHoc)
  expect(linksIn(app)).toEqual(linksIn(original))
})

test('text links in a framework vouch for those in the rest of the app', async () => {
  const original = demoApp({
    ...frameworks,
    'Contents/Resources/code': link('../Frameworks'),
    'Contents/Resources/path.txt': '../Frameworks\n',
    'Contents/Resources/dot.txt': './',
  })
  const app = flattened(original, 'text')
  await sign(app, adHoc)
  expect(linksIn(app)).toEqual(linksIn(original))
})

test('a data file that holds the path of another stays a file, with a warning', async () => {
  const original = demoApp({
    ...frameworks,
    'Contents/Resources/theme.txt': 'themes/dark.css',
    'Contents/Resources/themes/dark.css': 'body {}\n',
  })
  const app = flattened(original, 'text')
  const { findings } = await sign(app, adHoc)
  expect(linksIn(app)).toEqual(linksIn(original))
  expect(findings.filter(({ code }) => code === 'possible-link')).toMatchObject([
    { path: `${app}/Contents/Resources/theme.txt` },
  ])
})

describe('frameworks as pip ships them', () => {
  /** The Info.plist is only at the top, as in PyQt's wheels. */
  const fromPip = (path) => {
    addFiles(path, { 'Versions/5': frameworkVersion('Qt', { 'Resources/a.txt': 'a' }) })
    mkdirSync(`${path}/Resources`)
    renameSync(`${path}/Versions/5/Resources/Info.plist`, `${path}/Resources/Info.plist`)
  }

  test('in an app, what is only at the top moves into the version', async () => {
    const app = demoApp({ 'Contents/Frameworks/Qt.framework': fromPip })
    await sign(app, adHoc)
    const resources = readdirSync(`${app}/Contents/Frameworks/Qt.framework/Versions/5/Resources`)
    expect(resources).toEqual(['Info.plist', 'a.txt'])
    expect(codesOf(await verify(app, adHoc))).toEqual([])
  })

  test('a wheel is released with no link in it, and check agrees', async () => {
    const { options } = await standIns()
    const folder = addFiles(tempFolder(), {
      'qt/Qt.framework': fromPip,
      'qt/Kit.framework/Versions/A': frameworkVersion('Kit'),
      'qt/Tool.app': appBundle('Tool', {
        'Contents/Frameworks/Kit.framework/Versions/A': frameworkVersion('Kit'),
      }),
      'qt-1.dist-info/WHEEL': 'Wheel-Version: 1.0\n',
      'qt-1.dist-info/RECORD': 'qt-1.dist-info/RECORD,,\n',
    })
    const disk = diskTree(folder)
    const tree = { list: (path) => disk.list(path ? `${disk.name}/${path}` : disk.name) }
    const wheel = fileWith('qt-1-py3-none-any.whl', bytesOf(await writeZip(tree, testContext())))
    expect(codesOf(await release(wheel, options))).toEqual([])
    const { trusting } = await developerId()
    const { items, ...verdict } = await verify(wheel, trusting)
    expect([codesOf(verdict), codesOf(await check(wheel, trusting))]).toEqual([[], []])
    expect(items.map(({ path }) => path.slice(wheel.length))).toEqual(
      expect.arrayContaining(['/qt/Kit.framework/Versions/A', '/qt/Qt.framework/Versions/5/Qt']),
    )
    const output = tempFolder()
    await extract(wheel, { ...offline, output })
    expect(linksIn(output)).toEqual([])
  })

  test('Qt’s own are signed inside an app', acceptance, async (context) => {
    const names = ['QtCore.framework', 'QtXml.framework']
    const copy = (name) => (path) =>
      renameSync(copyOf(sample(context, 'pyside6', `PySide6/Qt/lib/${name}`)), path)
    const app = demoApp(
      Object.fromEntries(names.map((name) => [`Contents/Frameworks/${name}`, copy(name)])),
    )
    await sign(app, adHoc)
    expect(linksIn(app)).toHaveLength(6)
    expect(codesOf(await verify(app, adHoc))).toEqual([])
  })
})

test('an executable in another letter case is signed under its own name', async () => {
  const app = demoApp({ [kit]: framework('Kit') })
  renameSync(`${app}/Contents/MacOS/Demo`, `${app}/Contents/MacOS/demo`)
  expect((await verify(app, adHoc)).findings).toContainEqual(
    expect.objectContaining({ hint: expect.stringContaining('`machseal sign` does that') }),
  )
  await sign(app, adHoc)
  expect(readFileSync(`${app}/Contents/Info.plist`, 'utf8')).toMatch(
    /CFBundleExecutable<\/key>\s*<string>demo</,
  )
  expect(codesOf(await verify(app, adHoc))).toEqual([])
})

test('scripts get the execute permission only in an app that has lost all its modes', async () => {
  const app = demoApp({ 'Contents/MacOS/sourced.sh': { ...script, mode: 0o644 } })
  await sign(app, adHoc)
  expect(statSync(`${app}/Contents/MacOS/sourced.sh`).mode & 0o777).toBe(0o644)
  chmodSync(`${app}/Contents/MacOS/Demo`, 0o644)
  await sign(app, adHoc)
  expect(statSync(`${app}/Contents/MacOS/sourced.sh`).mode & 0o777).toBe(0o755)
})

test(
  'an app that Apple’s tools signed is valid after repair alone',
  acceptance,
  async (context) => {
    const app = flattened(sample(context, 'qviple-app', 'Qviple.app'), 'copies')
    expect(await faultsAfterRepair(app)).toEqual([])
  },
)
