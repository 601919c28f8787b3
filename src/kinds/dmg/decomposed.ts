import { Draft } from '../../core/draft.js'
import { defectOf } from '../../core/error.js'
import { bytesSource, readWhole } from '../../core/source.js'
import { type Entry, type FileEntry, joinPath, nameOf, pathBelow, walk } from '../../core/tree.js'
import { hfsName } from '../../formats/hfs/layout.js'
import { parseDictionary } from '../../formats/plist/plist.js'
import { stringAt } from '../../formats/plist/value.js'
import { encodeXmlPlist } from '../../formats/plist/xml.js'
import { entryOf, type Item } from '../item.js'

/** The item with its names as HFS+ stores them. Undefined if no name inside it would change. */
export function decomposedItem(item: Item): Item | undefined {
  const entries = [...walk(item.tree, item.name)]
  if (entries.every(([path]) => hfsName(nameOf(path)) === nameOf(path))) return undefined
  const name = hfsName(nameOf(item.name))
  const tree = new Draft()
  tree.put(name, entryOf(item))
  for (const [path, entry] of entries) {
    tree.put(joinPath(name, hfsName(pathBelow(item.name, path) ?? '')), withReferences(path, entry))
  }
  return { tree, name }
}

/** Whatever names a file must follow it. */
function withReferences(path: string, entry: Entry): Entry {
  if (entry.kind === 'symlink') return { ...entry, target: hfsName(entry.target) }
  return entry.kind === 'file' && nameOf(path) === 'Info.plist' ? withExecutable(entry) : entry
}

function withExecutable(file: FileEntry): FileEntry {
  try {
    const info = parseDictionary(readWhole(file.content, 'plistBytes'))
    const executable = stringAt(info, 'CFBundleExecutable') ?? ''
    if (hfsName(executable) === executable) return file
    const bytes = encodeXmlPlist(new Map(info).set('CFBundleExecutable', hfsName(executable)))
    return { ...file, content: bytesSource(bytes) }
  } catch (error) {
    // A template is no property list yet, and names nothing.
    defectOf(error)
    return file
  }
}
