import { createHash } from 'node:crypto'
import { rmSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { expect, test } from 'vitest'
import { bytesSource } from '../../src/core/source.js'
import { fileSource } from '../../src/system/files.js'
import { filesBeforeWorkers, readSmallFiles } from '../../src/system/small-files.js'
import { fileWith } from '../support/builds.js'

const { signal } = new AbortController()
const base64 = (hash, bytes) => createHash(hash).update(bytes).digest('base64')

// Seven files, named over and over, put different bytes at each place of a batch.
const kinds = [0, 1, 511, 16_384, 3, 4097, 64].map((size, at) => {
  const bytes = Buffer.alloc(size, `file ${at} `)
  const digests = { sha1: base64('sha1', bytes), sha256: base64('sha256', bytes) }
  return { bytes, digests, content: fileSource(fileWith('small', bytes)) }
})
const manyFiles = () =>
  Array.from({ length: 3 * filesBeforeWorkers }, (_, at) => ({ ...kinds[at % kinds.length] }))

test('each file is shown once with its own bytes and digests, whichever thread read it', async () => {
  const files = manyFiles()
  let readHere = 0
  for (const file of files) {
    const { content } = file
    const readInto = (target, offset) => {
      readHere++
      content.readInto(target, offset)
    }
    file.content = { file: content.file, size: content.size, readInto }
  }
  // No worker can read this one.
  files[filesBeforeWorkers + 600].content = bytesSource(files[filesBeforeWorkers + 600].bytes)
  const shown = []
  await readSmallFiles(files, signal, (file, bytes, { sha1, sha256 }) => {
    const isRight = sha1 === file.digests.sha1 && sha256 === file.digests.sha256
    shown.push(isRight && bytes.equals(file.bytes) && file)
  })
  expect(shown).not.toContain(false)
  expect([shown.length, new Set(shown).size]).toEqual([files.length, files.length])
  expect(readHere < files.length - 1).toBe(availableParallelism() > 1)
})

test('a file that a worker cannot read is reported', async () => {
  const files = manyFiles()
  const gone = fileSource(fileWith('gone', 'x'))
  rmSync(gone.file)
  files[filesBeforeWorkers + 600] = { content: gone }
  await expect(readSmallFiles(files, signal, () => {})).rejects.toMatchObject({
    code: 'input-changed',
    path: gone.file,
  })
})

test('ends when cancelled', async () => {
  const cancel = new AbortController()
  let count = 0
  const reading = readSmallFiles(manyFiles(), cancel.signal, () => {
    if (++count > filesBeforeWorkers) cancel.abort(new Error('Cancelled'))
  })
  await expect(reading).rejects.toThrow('Cancelled')
  expect(count).toBeLessThan(3 * filesBeforeWorkers)
})
