// A bundle's main executable, or a folder that holds it, stands for the whole bundle. Signed alone,
// the executable would lose its seal.

import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { defectOf } from '../../core/error.js'
import { diskTree } from '../../system/disk-tree.js'
import { hasInfoPlist, readLayout } from './layout.js'

export function bundleOfContents(folder: string): string | undefined {
  const contents = basename(folder) === 'MacOS' ? dirname(folder) : folder
  const isContents = basename(contents) === 'Contents' && existsSync(join(contents, 'Info.plist'))
  return isContents ? dirname(contents) : undefined
}

export function bundleOfExecutable(file: string): string | undefined {
  const folder = dirname(file)
  const isIn = (name: string): boolean => basename(dirname(folder)) === name
  const nested = isIn('Contents') || isIn('Versions') ? dirname(dirname(folder)) : undefined
  const bundle = nested ?? (basename(folder) === 'Contents' ? dirname(folder) : folder)
  // Most files lie in plain folders, which may be huge, so those are not listed.
  const hasPlist = ['', 'Resources'].some((at) => existsSync(join(folder, at, 'Info.plist')))
  if (bundle === folder && !hasPlist) return undefined
  // A framework's version that is not the current one is a bundle of its own.
  const candidates = isIn('Versions') ? [bundle, folder] : [bundle]
  return candidates.find((candidate) => isExecutableOf(candidate, file))
}

function isExecutableOf(bundle: string, file: string): boolean {
  try {
    const tree = diskTree(bundle)
    const layout = hasInfoPlist(tree, tree.name) ? readLayout(tree, tree.name, bundle) : undefined
    return (
      layout !== undefined &&
      layout.executable !== layout.infoPlist?.path &&
      join(tree.folder, layout.executable) === file
    )
  } catch (error) {
    defectOf(error)
    return false
  }
}
