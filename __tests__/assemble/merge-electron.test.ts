import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { bytesSource, readBytes } from '../../src/core/source.js'
import { listAsar, writeAsar } from '../../src/formats/asar.js'
import { parseMachO } from '../../src/formats/macho/macho.js'
import { parseDictionary } from '../../src/formats/plist/plist.js'
import { plistToJson } from '../../src/formats/plist/value.js'
import { universal } from '../../src/index.js'
import { offline } from '../support/apple.js'
import { addFiles, appBundle, framework } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { asarAt, halves, nodeArch, sha256, tool } from '../support/halves.js'

const resources = 'Contents/Resources'
const archive = `${resources}/app.asar`
const helper = 'Contents/Frameworks/Demo Helper.app'
const electron = 'Contents/Frameworks/Electron Framework.framework'
const marker = 'AGbevlPCksUGKNL8TSn7wGmJEuJsXb2A'
const manifest = (more) => JSON.stringify({ name: 'demo', version: '1', main: 'main.js', ...more })
const whole = (source) => readBytes(source, 0, source.size)
const archsOf = (bytes) => parseMachO(bytesSource(bytes)).slices.map(({ arch }) => arch)
const membersOf = (path) => listAsar(bytesSource(readFileSync(path)))

function tableOf(app) {
  const info = parseDictionary(readFileSync(join(app, 'Contents/Info.plist')))
  return plistToJson(info).ElectronAsarIntegrity
}

function rowOf(path) {
  const bytes = readFileSync(path)
  return { algorithm: 'SHA256', hash: sha256(bytes.subarray(16, 16 + bytes.readUInt32LE(12))) }
}

async function merged(filesOf, infoOf) {
  const { apps, output } = await halves(filesOf, infoOf)
  const { findings } = await universal(apps, { ...offline, output })
  return { app: output, apps, findings, at: (path) => join(output, resources, path) }
}

test('archives that differ only in native code become one', async () => {
  const prebuild = (arch) => `prebuilds/darwin-${nodeArch[arch]}/c.node`
  const { app, at, findings } = await merged((arch) =>
    asarAt(
      archive,
      {
        'package.json': manifest(),
        'inside/a.node': tool(arch),
        'build/b.node': tool(arch),
        [prebuild(arch)]: tool(arch),
        'prebuilds/darwin-x64/same.node': tool('x86_64'),
        'last.js': 'last',
      },
      ['build/b.node', prebuild(arch), 'prebuilds/darwin-x64/same.node'],
    ),
  )
  expect(findings.map(({ code }) => code)).toEqual(['unsigned'])
  expect(readdirSync(at(''))).toEqual(['app.asar', 'app.asar.unpacked'])
  const members = membersOf(at('app.asar'))
  expect(whole(members.get('last.js').content).toString()).toBe('last')
  for (const [name, bytes] of [
    ['inside/a.node', whole(members.get('inside/a.node').content)],
    ['build/b.node', readFileSync(at('app.asar.unpacked/build/b.node'))],
  ]) {
    expect(archsOf(bytes)).toEqual(['x86_64', 'arm64'])
    const integrity = { hash: sha256(bytes), blocks: [sha256(bytes)] }
    expect(members.get(name).fields).toMatchObject({ size: bytes.length, integrity })
  }
  for (const arch of ['x86_64', 'arm64']) {
    expect(members.get(prebuild(arch)).fields.unpacked).toBe(true)
    expect(archsOf(readFileSync(at(`app.asar.unpacked/${prebuild(arch)}`)))).toEqual([arch])
  }
  expect(tableOf(app)).toEqual({ 'Resources/app.asar': rowOf(at('app.asar')) })
})

test.for([
  ['a script', (arch) => ({ 'main.js': arch })],
  [
    'a module that only one has',
    (arch) => (arch === 'arm64' ? { 'build/a.node': tool(arch) } : {}),
  ],
])('archives that differ in %s are both kept, byte for byte', async ([, filesOf]) => {
  const { app, apps, at } = await merged((arch) =>
    asarAt(archive, { 'package.json': manifest(), 'b.node': tool(arch), ...filesOf(arch) }, [
      'b.node',
    ]),
  )
  for (const [index, name] of ['app-x64.asar', 'app-arm64.asar'].entries()) {
    for (const ending of ['', '.unpacked/b.node']) {
      const original = readFileSync(join(apps[index], archive + ending))
      expect(readFileSync(at(name + ending)).equals(original)).toBe(true)
    }
  }
  expect(readdirSync(at(''))).not.toContain('app.asar.unpacked')
  const names = ['app.asar', 'app-x64.asar', 'app-arm64.asar']
  expect(tableOf(app)).toEqual(
    Object.fromEntries(names.map((name) => [`Resources/${name}`, rowOf(at(name))])),
  )
})

test.for([{}, { type: 'module' }])('the entry starts the right `app` folder: %j', async (more) => {
  const { at } = await merged((arch) => ({
    [`${resources}/app/package.json`]: manifest(more),
    [`${resources}/app/main.js`]: `console.log(${more.type ? 'await ' : ''}'${arch}')`,
  }))
  // Node reads no asar, so the entry is unpacked, with a module in the place of Electron's.
  const entry = tempFolder()
  for (const [name, { content }] of membersOf(at('app.asar'))) {
    writeFileSync(join(entry, name), whole(content))
  }
  const appPath = JSON.stringify(at('app.asar'))
  addFiles(entry, {
    'node_modules/electron/index.js': `exports.app = { getAppPath: () => ${appPath}, setAppPath: console.log }`,
    'arch.cjs': 'Object.defineProperty(process, "arch", { value: process.env.ARCH })',
  })
  for (const [arch, ARCH] of Object.entries(nodeArch)) {
    const run = { cwd: entry, env: { ARCH }, encoding: 'utf8' }
    const printed = execFileSync(process.execPath, ['-r', './arch.cjs', '.'], run)
    expect(printed).toBe(`${at(`app-${ARCH}`)}\n${arch}\n`)
  }
})

/** The slot lies across the first mebibyte of the thin file, and again further on. */
function frameworkWithSlots(arch, flags) {
  const slot = Buffer.concat([Buffer.from(marker), Buffer.from(flags), Buffer.alloc(32, 7)])
  const { bytes } = tool(arch)
  const gap = Buffer.alloc(2 ** 20 - 2 ** 14 - bytes.length - 10)
  return { bytes: Buffer.concat([bytes, gap, slot, Buffer.alloc(99), slot]), mode: 0o755 }
}

async function withSlots(flags) {
  const stale = (arch) => ({
    ElectronAsarIntegrity: { 'Resources/app.asar': { algorithm: 'SHA256', hash: arch } },
  })
  const { app } = await merged(
    async (arch) => ({
      ...(await asarAt(archive, { 'package.json': manifest(), 'main.js': arch })),
      [helper]: appBundle('helper', { 'Contents/MacOS/helper': tool(arch) }, stale(arch)),
      [electron]: framework('Electron Framework'),
      [`${electron}/Versions/A/Electron Framework`]: frameworkWithSlots(arch, flags),
    }),
    stale,
  )
  const text = readFileSync(join(app, electron, 'Electron Framework'), 'latin1')
  const digests = text
    .split(marker)
    .slice(1)
    .map((rest) => Buffer.from(rest.slice(2, 34), 'latin1').toString('hex'))
  return { app, digests }
}

test('renews the table in the helpers, and its digest in every slot of the framework', async () => {
  const { app, digests } = await withSlots([1, 1])
  const table = tableOf(app)
  expect(tableOf(join(app, helper))).toEqual(table)
  const keys = ['app-arm64', 'app-x64', 'app'].map((name) => `Resources/${name}.asar`)
  const expected = sha256(keys.map((key) => `${key}SHA256${table[key].hash}`).join(''))
  expect(digests).toEqual(Array(4).fill(expected))
})

test('leaves a slot that is not in use, and refuses one of an unknown version', async () => {
  expect((await withSlots([0, 0])).digests).toEqual(Array(4).fill('07'.repeat(32)))
  await expect(withSlots([1, 2])).rejects.toThrow('version 2')
})

test.for([
  [
    'two versions',
    /version in its package.json is "x86_64", but "arm64"/,
    (arch) => asarAt(archive, { 'package.json': manifest({ version: arch }) }),
  ],
  [
    'a resource that differs, and names no difference that it could get around',
    { message: /^It differs from the one in \S+$/, path: /Resources\/data$/ },
    (arch) => ({
      [`${resources}/app/package.json`]: manifest(),
      [`${resources}/app/main.js`]: arch,
      [`${resources}/data`]: arch,
    }),
  ],
  ['archives that cannot be read', /no package.json/, (arch) => ({ [archive]: arch.repeat(9) })],
  [
    'an archive and a folder',
    /missing from/,
    (arch) =>
      arch === 'arm64'
        ? asarAt(archive, { 'package.json': manifest() })
        : { [`${resources}/app/package.json`]: manifest() },
  ],
  [
    'a script that differs in another archive',
    { path: /other\.asar\/a\.js$/ },
    async (arch) => ({
      ...(await asarAt(archive, { 'package.json': manifest() })),
      ...(await asarAt(`${resources}/other.asar`, { 'a.js': arch })),
    }),
  ],
])('refuses %s', async ([, expected, filesOf]) => {
  const { message = expected instanceof RegExp ? expected : /./, path = /./ } = expected
  await expect(merged(filesOf)).rejects.toMatchObject({
    message: expect.stringMatching(message),
    path: expect.stringMatching(path),
  })
})

test('an archive reads back as it was written, whatever its names and sizes', () => {
  const names = ['__proto__', 'files', 'offset', '1', '0', 'é "x"', 'constructor']
  let seed = 1
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647
    return seed % limit
  }
  for (let round = 0; round < 200; round++) {
    const members = new Map()
    const folders = ['']
    for (let count = below(12); count > 0; count--) {
      const path = folders[below(folders.length)] + names[below(names.length)]
      if (members.has(path)) continue
      const bytes = Buffer.alloc(below(9), count)
      const isFolder = below(3) === 0
      if (isFolder) folders.push(`${path}/`)
      const file = { fields: { size: bytes.length }, content: bytesSource(bytes) }
      members.set(path, isFolder ? { fields: {}, isFolder } : file)
    }
    const plain = (all) =>
      new Map(
        [...all].map(([path, { fields, content }]) => [path, [fields, content && whole(content)]]),
      )
    expect(plain(listAsar(writeAsar(members)))).toEqual(plain(members))
  }
})
