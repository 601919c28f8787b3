// @module-tag acceptance
import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { entryAt } from '../../src/core/tree.js'
import { encodeAppleDouble } from '../../src/formats/apple-double.js'
import { openZip } from '../../src/kinds/zip/reader.js'
import { fileSource } from '../../src/system/files.js'
import { testContext } from '../support/context.js'
import { sample } from '../support/outside.js'
import {
  bytesOf,
  file,
  folder,
  link,
  open,
  outline,
  prose,
  pythonList,
  pythonNames,
  pythonZip,
  run,
  save,
  treeOf,
} from '../support/zip.js'

/** `change` maps paths to entries, or to undefined for removal. The result must hold that tree. */
async function rewritten(zip, change) {
  const { tree, rewrite } = await open(zip)
  const draft = treeOf(
    change((path) => entryAt(tree, path)),
    tree,
  )
  const result = bytesOf(await rewrite(draft, testContext()))
  expect(outline((await open(result)).tree)).toEqual(outline(draft))
  return result
}

const decorated = { comment: Buffer.from('note').toString('hex'), extra: 'feca0000' }

test('keeps untouched members and the places of changed ones, and appends the new', async (t) => {
  const zip = pythonZip(
    t,
    [
      ['z/kept', prose(5000), decorated],
      ['./stored', 'old', { ...decorated, compress_type: 0 }],
      ['gone', 'old'],
      ['deflated', 'old'],
      ['a', prose(5000)],
    ],
    'the comment',
  )
  const result = await rewritten(zip, () => ({
    'new/file': file('new'),
    gone: undefined,
    stored: file('changed'),
    deflated: file(''),
  }))
  const before = pythonList(t, zip)
  expect(pythonList(t, result)).toMatchObject([
    before[0],
    {
      name: './stored',
      method: 0,
      size: 7,
      comment: 'note',
      extra: expect.stringMatching(/^feca/),
    },
    { name: 'deflated', method: 8, size: 0 },
    before[4],
    { name: 'new/' },
    { name: 'new/file', size: 3 },
  ])
  expect(run(t, 'unzip', ['-z', save(result)])).toContain('the comment')
  expect(run(t, 'unzip', ['-t', save(result)])).toContain('No errors')
})

test('does not compress again for a change of mode or time', async (t) => {
  const zip = pythonZip(t, [['tool', prose(50_000)]])
  const [{ compressed, crc }] = pythonList(t, zip)
  const result = await rewritten(zip, (at) => ({
    tool: { ...at('tool'), mode: 0o755, mtime: 1e12 },
  }))
  expect(pythonList(t, result)).toMatchObject([
    { compressed, crc, mode: 0o100755, time: [2001, 9, 9, 1, 46, 40] },
  ])
  const again = await rewritten(zip, () => ({ tool: file(prose(50_000)) }))
  expect(pythonList(t, again)[0].compressed).not.toBe(compressed)
})

test('follows a change of kind, and keeps an implied folder that is left empty', async (t) => {
  const zip = pythonZip(t, [['a', 'file'], ['b/'], ['b/inner'], ['c/inner']])
  const result = await rewritten(zip, () => ({ a: folder(), b: link('a'), 'c/inner': undefined }))
  expect(pythonNames(t, result)).toEqual(['a/', 'b', 'c/'])
})

test('makes a member from Windows a Unix one only to give it a mode', async (t) => {
  const windows = { create_system: 0, external_attr: 0x20 }
  const zip = pythonZip(t, [
    ['a\\text', 'old', windows],
    ['a\\tool', 'old', windows],
  ])
  const result = await rewritten(zip, () => ({
    'a/text': file('new'),
    'a/tool': file('new', { mode: 0o755 }),
  }))
  expect(pythonList(t, result)).toMatchObject([
    { name: 'a\\text', host: 0 },
    { name: 'a/tool', host: 3, mode: 0o100755 },
  ])
})

test.for([false, true])('keeps a launcher script (offsets count it: %s)', async (isAdjusted, t) => {
  const prefix = Buffer.from('#!/bin/sh\nexec java -jar "$0"\n')
  const path = save(
    Buffer.concat([
      prefix,
      pythonZip(t, [
        ['a', 'old'],
        ['b', 'kept'],
      ]),
    ]),
  )
  if (isAdjusted) run(t, 'zip', ['-qA', path])
  const zip = readFileSync(path)
  expect(await rewritten(zip, () => ({}))).toEqual(zip)
  const result = await rewritten(zip, () => ({ a: file(prose(1000)) }))
  expect(result.subarray(0, prefix.length)).toEqual(prefix)
  expect(pythonList(t, result)).toMatchObject([{ size: 1000 }, { size: 4 }])
})

test('writes a companion exactly for each entry that has attributes', async (t) => {
  const only = (name) => new Map([[name, Buffer.from('value')]])
  const double = encodeAppleDouble(only('old'))
  const zip = pythonZip(t, [
    ...['a/kept', 'a/edited', 'a/bare', 'b/stripped', 'b/gone'].map((name) => [name, 'text']),
    ['a/._edited', double],
    ['__MACOSX/'],
    ['__MACOSX/a/'],
    ['__MACOSX/a/._kept', double],
    ['__MACOSX/b/'],
    ['__MACOSX/b/._stripped', double],
    ['__MACOSX/b/._gone', double],
  ])
  expect(await rewritten(zip, () => ({}))).toEqual(zip)

  const result = await rewritten(zip, (at) => ({
    'a/edited': { ...at('a/edited'), attributes: only('new') },
    'a/bare': { ...at('a/bare'), attributes: only('new') },
    'b/stripped': { ...at('b/stripped'), attributes: undefined },
    'b/gone': undefined,
  }))
  expect(pythonList(t, result).slice(0, 4)).toEqual(pythonList(t, zip).slice(0, 4))
  expect(pythonNames(t, result).slice(4).join(' ')).toBe(
    'a/._edited __MACOSX/ __MACOSX/a/ __MACOSX/a/._kept __MACOSX/a/._bare',
  )
})

test('changes one library of a real jar and nothing else', async (t) => {
  const jar = readFileSync(sample(t, 'jna-jar', 'jna-5.19.1.jar'))
  const name = 'com/sun/jna/darwin-aarch64/libjnidispatch.jnilib'
  const result = await rewritten(jar, (at) => ({
    [name]: { ...at(name), content: file('new').content },
  }))
  const changed = (member) => expect.objectContaining({ name, size: 3, time: member.time })
  expect(pythonList(t, result)).toEqual(
    pythonList(t, jar).map((member) => (member.name === name ? changed(member) : member)),
  )
})

test('refuses to copy from a file that has been replaced', async (t) => {
  const [path, context] = [save(pythonZip(t, [['a', 'old']])), testContext()]
  const { tree, rewrite } = await openZip(fileSource(path), context)
  writeFileSync(path, pythonZip(t, [['a', 'new']]))
  expect(bytesOf(entryAt(tree, 'a').content).toString()).toBe('old')
  await expect(rewrite(tree, context)).rejects.toMatchObject({ code: 'input-changed' })
})
