// Reads the user's own Distribution, and finds the files that it shows. Only those are packed, since
// it often lies at the top of a project.

import { existsSync, realpathSync } from 'node:fs'
import { dirname, isAbsolute, join, posix, relative, sep } from 'node:path'
import { inFile, MachsealError } from '../../core/error.js'
import { readWhole } from '../../core/source.js'
import { resourcesOfDistribution } from '../../formats/distribution.js'
import type { OwnDistribution } from '../../kinds/pkg/product.js'
import { diskTree } from '../../system/disk-tree.js'
import { type NamedItem, namedFile, namedItem } from './product.js'

export interface DistributionFiles extends OwnDistribution {
  readonly file: NamedItem
  readonly resources: ReadonlyMap<string, NamedItem>
}

function namesIn(folder: string, pattern: RegExp): string[] {
  const tree = diskTree(folder)
  return [...tree.list(tree.name).keys()].filter((name) => pattern.test(name)).sort()
}

function isInside(folder: string, path: string): boolean {
  const below = relative(realpathSync.native(folder), path)
  return !isAbsolute(below) && below.split(sep)[0] !== '..'
}

/** `replaced` lists the roles whose texts other options give. */
export function readDistribution(
  path: string,
  replaced: readonly string[],
  cwd: string,
): DistributionFiles {
  const file = namedFile(path)
  const bytes = inFile(path, () => readWhole(file.content, 'xmlBytes'))
  const home = dirname(path)
  const folders = [...namesIn(home, /^resources$/i).map((name) => join(home, name)), home]
  const refuse = (name: string, problem: string): never => {
    const message = `The Distribution shows ${JSON.stringify(name)}, which ${problem}`
    const hint = `Put the file in ${join(home, 'Resources')}, and give its name alone.`
    throw new MachsealError('usage', message, { path, hint })
  }

  /** The file and its translations, from the first folder that has any of them. */
  function find(name: string): [string, NamedItem][] {
    for (const folder of folders) {
      const places = [name, ...namesIn(folder, /\.lproj$/).map((one) => `${one}/${name}`)]
      const found = places.filter((place) => existsSync(join(folder, place)))
      if (found.length > 0) return found.map((place) => [place, namedItem(join(folder, place))])
    }
    return []
  }

  const shown = inFile(path, () => resourcesOfDistribution(bytes)).flatMap(([role, given]) => {
    if (replaced.includes(role)) return []
    const name = posix.normalize(given)
    if (/^(\/|\.\.?(\/|$))|\\|\/$/.test(name)) refuse(given, 'is no name in its Resources')
    const found = find(name)
    return found.length > 0 ? found : refuse(given, 'is not there')
  })
  const resources = new Map([...shown, ...find('Localizable.strings')])
  for (const [name, { source }] of resources) {
    // A Distribution may come with a pull request, and must not pack the machine's own files.
    if (![home, cwd].some((folder) => isInside(folder, source.path)))
      refuse(name, 'is a symlink that leaves the project')
  }
  return { file, label: path, bytes, resources }
}
