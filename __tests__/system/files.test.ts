import { execFileSync, spawn } from 'node:child_process'
import { readFileSync, rmSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { limits } from '../../src/core/limits.js'
import { readBytes } from '../../src/core/source.js'
import { FileSink, fileSource, readSettingsFile } from '../../src/system/files.js'
import { tempFolder } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { lay } from './staging/scene.js'

const fileOf = (text) => join(lay(tempFolder(), { file: text }), 'file')
const coded = (code) => expect.objectContaining({ code })

test('a source reads ranges, and notices a file that shrank or went', () => {
  const source = fileSource(fileOf('0123456789'))
  expect(readBytes(source, 3, 4).toString()).toBe('3456')
  truncateSync(source.file, 5)
  expect(() => readBytes(source, 3, 4)).toThrow(coded('input-changed'))
  rmSync(source.file)
  expect(() => readBytes(source, 0, 1)).toThrow(coded('input-changed'))
})

test('a sink fills gaps with zeros, and is cut or extended at the end', () => {
  for (const [size, expected] of [
    [undefined, '\0\0abc'],
    [3, '\0\0a'],
    [6, '\0\0abc\0'],
  ]) {
    const sink = new FileSink(join(tempFolder(), 'file'))
    sink.write(Buffer.from('ab'), 2)
    sink.write(Buffer.from('c'))
    const source = sink.finish(size)
    expect([source.size, readFileSync(source.file, 'utf8')]).toEqual([expected.length, expected])
    expect(() => sink.write(Buffer.of(1))).toThrow(/no longer open/)
  }
})

test('a new sink never opens a file that is there', () => {
  expect(() => new FileSink(fileOf('old'))).toThrow(/name is taken/)
})

test('a settings file may be a pipe', acceptance, () => {
  const pipe = join(tempFolder(), 'pipe')
  execFileSync('mkfifo', [pipe])
  spawn('sh', ['-c', '{ printf one; sleep 0.05; printf two; } > "$0"', pipe])
  expect(readSettingsFile(pipe).toString()).toBe('onetwo')
})

test('a settings file that is too large, missing or a folder is refused', () => {
  const { most } = limits.settingsBytes
  expect(readSettingsFile(fileOf('x'.repeat(most))).length).toBe(most)
  expect(() => readSettingsFile(fileOf('x'.repeat(most + 1)))).toThrow(coded('limit-exceeded'))
  expect(() => readSettingsFile(join(tempFolder(), 'none'))).toThrow(coded('not-found'))
  expect(() => readSettingsFile(tempFolder())).toThrow(/it is a folder/)
})
