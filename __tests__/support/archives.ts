import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { addFiles } from './builds.js'
import { tempFolder } from './context.js'
import { run } from './zip.js'

/** The path of an archive of `files` (as for `addFiles`), made by `zip` or by a tar program. */
export function packed(t, name, files, [tool, ...flags] = defaultPacker(name)) {
  const cwd = addFiles(tempFolder(), files)
  const path = join(tempFolder(), name)
  const tops = [...new Set(Object.keys(files).map((file) => file.split('/')[0]))]
  run(t, tool, [...flags, path, ...tops], { cwd })
  return path
}

function defaultPacker(name) {
  if (name.endsWith('.tar')) return ['tar', '-cf']
  return /\.(tgz|tar\.gz)$/.test(name) ? ['tar', '-czf'] : ['zip', '-qry']
}

export const packedBytes = (...args) => readFileSync(packed(...args))

export function unpacked(t, archive) {
  const folder = tempFolder()
  run(t, 'bsdtar', ['-xpf', archive, '-C', folder])
  return folder
}
