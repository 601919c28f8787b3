import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { Draft } from '../../../src/core/draft.js'
import { bytesSource, patchSource } from '../../../src/core/source.js'
import { fileAt } from '../../../src/core/tree.js'
import { diskTree } from '../../../src/system/disk-tree.js'
import { withStaging } from '../../../src/system/staging/staging.js'

export const signal = new AbortController().signal

export function file(text, mode = 0o644) {
  return { kind: 'file', mode, mtime: 1e12, content: bytesSource(Buffer.from(text)) }
}

/** Writes files by path. A text that starts with `-> ` makes a symlink. */
export function lay(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    if (text.startsWith('-> ')) symlinkSync(text.slice(3), join(folder, path))
    else writeFileSync(join(folder, path), text)
  }
  return folder
}

/** The inverse of `lay`. An empty folder shows as `/`. */
export function look(folder, path = '') {
  const location = join(folder, path)
  const stats = lstatSync(location)
  if (stats.isSymbolicLink()) return { [path]: `-> ${readlinkSync(location)}` }
  if (stats.isFile()) return { [path]: readFileSync(location, 'utf8') }
  const names = readdirSync(location)
  if (names.length === 0 && path) return { [path]: '/' }
  return Object.assign({}, ...names.map((name) => look(folder, path ? `${path}/${name}` : name)))
}

export const unsigned = {
  'Frameworks/lib': 'old library',
  'Frameworks/current': '-> lib',
  'MacOS/tool': 'old tool',
  ticket: 'old ticket',
}

export const signed = {
  'Frameworks/lib': 'NEW library',
  'Frameworks/current': '-> lib',
  'MacOS/tool': 'NEW tool',
  'Seal/CodeResources': 'seal',
}

/** Turns `unsigned` into `signed`, with each kind of change that signing makes. */
export function sign(input, output = input) {
  const tree = diskTree(input)
  const { name } = tree
  const draft = new Draft(tree)
  const patch = (path) => {
    const entry = fileAt(tree, `${name}/${path}`)
    const content = patchSource(entry.content, [
      { offset: 0, remove: 3, insert: Buffer.from('NEW') },
    ])
    draft.put(`${name}/${path}`, { ...entry, content })
    return entry.content
  }
  return withStaging(output, signal, async (staging) => {
    staging.precopy([patch('Frameworks/lib')])
    draft.remove(`${name}/ticket`)
    draft.put(`${name}/Seal/CodeResources`, file('seal'))
    patch('MacOS/tool')
    await staging.prepare({
      tree: draft,
      name,
      changes: output === input ? draft.changes() : undefined,
    })
    staging.commit()
  })
}
