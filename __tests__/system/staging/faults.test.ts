// @module-tag acceptance
import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'rolldown'
import { beforeAll, expect, test } from 'vitest'
import { tempFolder } from '../../support/context.js'
import { lay, look, sign, signed, unsigned } from './scene.js'

const script = join(tempFolder(), 'child.mjs')
beforeAll(() =>
  build({
    input: join(import.meta.dirname, 'child.ts'),
    platform: 'node',
    output: { file: script },
  }),
)

function run(job) {
  const child = spawnSync(process.execPath, [script, JSON.stringify(job)], { encoding: 'utf8' })
  expect(child.stderr).toBe('')
  return { killed: child.signal === 'SIGKILL', error: child.stdout && JSON.parse(child.stdout) }
}

/** Permissions do not bind root, so under root the child runs as nobody. */
function runUnprivileged(folder, job) {
  if (process.getuid() !== 0) return run(job)
  spawnSync('chown', ['-hR', '65534:65534', folder])
  return run({ ...job, user: 65534 })
}

function scene(files = unsigned) {
  const folder = tempFolder()
  return { folder, input: lay(join(folder, 'A.app'), files), output: join(folder, 'B.app') }
}

test('a kill at any step in place leaves whole files, and a second run finishes', async () => {
  let mixed = 0
  for (let killAt = 1; ; killAt++) {
    const { folder, input } = scene()
    if (!run({ input, killAt }).killed) break
    const { Seal: _emptyFolder, ...found } = look(input)
    for (const path of Object.keys({ ...unsigned, ...signed, ...found })) {
      expect([unsigned[path], signed[path]]).toContain(found[path])
    }
    if (found['Frameworks/lib'][0] !== found['MacOS/tool'][0]) mixed++
    await sign(input)
    expect(look(input)).toEqual(signed)
    expect(readdirSync(folder)).toEqual(['A.app'])
  }
  expect(mixed).toBeGreaterThan(2)
})

test('a kill at any step never loses the old output bundle', async () => {
  const earlier = { 'Contents/earlier': 'release' }
  let recovered = 0
  for (let killAt = 1; ; killAt++) {
    const { folder, input, output } = scene()
    lay(output, earlier)
    if (!run({ input, output, killAt }).killed) break
    if (!existsSync(output)) recovered++
    // Even a run that fails puts the old bundle back.
    await expect(sign(join(input, 'MacOS'), output)).rejects.toThrow()
    expect([earlier, signed]).toContainEqual(look(output))
    expect(readdirSync(folder)).toEqual(['A.app', 'B.app'])
    expect(look(input)).toEqual(unsigned)
  }
  expect(recovered).toBe(1)
})

test('a read-only folder in the bundle rolls back what was renamed', () => {
  const { folder, input } = scene()
  const { ino, mtimeMs } = statSync(join(input, 'Frameworks/lib'))
  chmodSync(join(input, 'MacOS'), 0o555)
  const { error } = runUnprivileged(folder, { input })
  chmodSync(join(input, 'MacOS'), 0o755)
  expect(error).toMatchObject({ code: 'io', path: join(input, 'MacOS/tool') })
  expect(look(input)).toEqual(unsigned)
  expect(statSync(join(input, 'Frameworks/lib'))).toMatchObject({ ino, mtimeMs })
  expect(readdirSync(folder)).toEqual(['A.app'])
})

test('read-only files and folders are written out, and replaced again', () => {
  const { folder, input, output } = scene()
  spawnSync('chmod', ['-R', 'a-w', input])
  expect(runUnprivileged(folder, { input, output }).error).toBe('')
  expect(runUnprivileged(folder, { input, output }).error).toBe('')
  const modes = ['', 'MacOS', 'MacOS/tool'].map((path) => statSync(join(output, path)).mode & 0o222)
  spawnSync('chmod', ['-R', 'u+w', folder])
  expect(modes).toEqual([0, 0, 0])
  expect(look(output)).toEqual(signed)
  expect(readdirSync(folder)).toEqual(['A.app', 'B.app'])
})

test('names a parent folder that is not writable', () => {
  const { folder, input } = scene()
  chmodSync(folder, 0o555)
  const { error } = runUnprivileged(folder, { input })
  chmodSync(folder, 0o755)
  expect(error).toEqual({
    code: 'io',
    path: folder,
    message: expect.stringMatching(/not writable/),
  })
})

test('a full disk changes nothing, in place or from another file system', async (t) => {
  const disk = tempFolder()
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=3m', 'tmpfs', disk]).status !== 0) {
    t.skip('This user cannot mount a tmpfs')
  }
  try {
    const large = { ...unsigned, 'Frameworks/lib': 'x'.repeat(2 << 20) }
    const input = lay(join(disk, 'A.app'), large)
    const full = { code: 'io', message: expect.stringMatching(/disk is full/) }
    await expect(sign(input)).rejects.toMatchObject({
      ...full,
      path: join(input, 'Frameworks/lib'),
    })
    await expect(sign(scene(large).input, join(disk, 'a/b/B.app'))).rejects.toMatchObject(full)
    expect(look(input)).toEqual(large)
    expect(readdirSync(disk)).toEqual(['A.app'])
    await sign(scene().input, join(disk, 'B.app'))
    expect(look(join(disk, 'B.app'))).toEqual(signed)
  } finally {
    spawnSync('umount', [disk])
  }
})
