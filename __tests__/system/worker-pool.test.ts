import { availableParallelism } from 'node:os'
import { expect, test } from 'vitest'
import { sizeThreadPool } from '../../src/system/worker-pool.js'

test('asks for a thread for each core, unless the user has chosen', () => {
  const [unset, chosen] = [{}, { UV_THREADPOOL_SIZE: '1' }]
  sizeThreadPool(unset)
  sizeThreadPool(chosen)
  const cores = Math.min(availableParallelism(), 32)
  expect(Number(unset.UV_THREADPOOL_SIZE)).toBeGreaterThanOrEqual(Math.max(4, cores))
  expect(chosen.UV_THREADPOOL_SIZE).toBe('1')
})
