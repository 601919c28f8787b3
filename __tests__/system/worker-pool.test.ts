import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { sizeThreadPool, WorkerGroup } from '../../src/system/worker-pool.js'
import { tempFolder } from '../support/context.js'

function group(size) {
  const workers = new WorkerGroup(size)
  onTestFinished(() => workers.close())
  return workers
}

function startedThreads() {
  const started = []
  const note = (worker) => started.push(worker)
  process.on('worker', note)
  onTestFinished(() => void process.off('worker', note))
  return started
}

async function echo(workers, text) {
  const job = { kind: 'decode', codec: 'zlib', stored: deflateSync(text), size: text.length }
  return Buffer.from(await workers.run(job)).toString()
}

test('a group keeps to its size, and another takes over its idle thread', async () => {
  const started = startedThreads()
  const [first, second] = [group(1), group(1)]
  expect(await Promise.all([echo(first, 'a'), echo(first, 'b')])).toEqual(['a', 'b'])
  const running = echo(second, 'c')
  await first.close()
  expect([await running, started.length]).toEqual(['c', 1])
})

test('closing a group rejects its own jobs and no others', async () => {
  const [first, second] = [group(1), group(1)]
  const outcomes = Promise.allSettled([echo(first, 'a'), echo(second, 'b')])
  await first.close()
  expect(await outcomes).toMatchObject([{ status: 'rejected' }, { value: 'b' }])
})

test('a group goes on after its thread has crashed', async () => {
  const workers = group(1)
  await expect(workers.run({ kind: 'write', files: undefined })).rejects.toThrow(/not iterable/)
  expect(await echo(workers, 'a')).toBe('a')
})

test("a worker's error keeps its code, path and hint", async () => {
  const file = { staged: join(tempFolder(), 'none/file'), target: 'A.app/file' }
  const error = await group(1)
    .run({ kind: 'write', files: [file] })
    .catch((error) => error)
  expect(error).toBeInstanceOf(MachsealError)
  expect(error).toMatchObject({
    code: 'io',
    path: 'A.app/file',
    hint: expect.stringMatching(/^Check the path/),
  })
})

test('asks for a thread for each core, unless the user has chosen', () => {
  const [unset, chosen] = [{}, { UV_THREADPOOL_SIZE: '1' }]
  sizeThreadPool(unset)
  sizeThreadPool(chosen)
  const cores = Math.min(availableParallelism(), 32)
  expect(Number(unset.UV_THREADPOOL_SIZE)).toBeGreaterThanOrEqual(Math.max(4, cores))
  expect(chosen.UV_THREADPOOL_SIZE).toBe('1')
})
