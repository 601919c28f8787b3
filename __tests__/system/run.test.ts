import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { ownerTag, Scratch, withContext } from '../../src/system/run.js'
import { tempFolder, testContext } from '../support/context.js'

afterEach(() => vi.unstubAllEnvs())

function privateTemp() {
  const folder = tempFolder()
  vi.stubEnv('TMPDIR', folder)
  return folder
}

test('a temporary folder that cannot be written is named as that', () => {
  vi.stubEnv('TMPDIR', join(tempFolder(), 'missing'))
  const naming = expect.objectContaining({ code: 'io', hint: expect.stringContaining('TMPDIR') })
  expect(() => new Scratch().create()).toThrow(naming)
})

test('scratch files are private, and end with the run even if it fails', async () => {
  const temp = privateTemp()
  let signal: AbortSignal | undefined
  const run = withContext(testContext(), async (context) => {
    signal = context.signal
    expect(readdirSync(temp)).toEqual([])
    context.scratch().write(Buffer.from('never finished'))
    const { file } = context.scratch().finish()
    expect([statSync(file).mode & 0o77, statSync(dirname(file)).mode & 0o77]).toEqual([0, 0])
    throw new Error('failed')
  })
  await expect(run).rejects.toThrow(/^failed$/)
  expect([readdirSync(temp), signal.aborted]).toEqual([[], true])
})

test('removes the folders of dead runs only', () => {
  const temp = privateTemp()
  const [host, pid, thread] = ownerTag().split('-')
  const deadPid = spawnSync(process.execPath, ['--version']).pid
  const gone = [`${host}-${deadPid}-0-1`, `${host}-${pid}-${thread}-1`]
  const kept = [ownerTag(), `${host}-${process.ppid}-0-1`, `00000000-${deadPid}-0-1`]
  const named = (tag) => `machseal-scratch-${tag}-abcdef`
  for (const tag of [...gone, ...kept]) mkdirSync(join(temp, named(tag)))
  const scratch = new Scratch()
  scratch.create()
  scratch.remove()
  expect(readdirSync(temp).sort()).toEqual(kept.map(named).sort())
})
