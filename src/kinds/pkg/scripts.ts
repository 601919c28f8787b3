import { MachsealError } from '../../core/error.js'
import { readStart, type Source } from '../../core/source.js'
import { fileAt, joinPath, pathBelow, resolvePath } from '../../core/tree.js'
import { isMachOCode } from '../../formats/macho/macho.js'
import { entryOf, type Item } from '../item.js'

const scriptNames = ['preinstall', 'postinstall']

function firstLine(content: Source): string {
  return readStart(content, 512).toString('latin1').replace(/\n.*/s, '')
}

function requireRunnable(path: string, content: Source): void {
  if (isMachOCode(content)) return
  const refuse = (problem: string, hint: string): never => {
    throw new MachsealError('usage', `A Mac cannot run the script: ${problem}`, { path, hint })
  }
  const line = firstLine(content)
  if (/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(line)) {
    refuse('it starts with a byte order mark', 'Save it as UTF-8 without one.')
  }
  if (!line.startsWith('#!')) refuse('it has no #! line', 'Start it with #!/bin/sh.')
  if (line.includes('\r')) {
    refuse(
      'its #! line ends in CRLF',
      'Save it with LF line ends, and set eol=lf in .gitattributes.',
    )
  }
}

/** The scripts that Installer is to run. One that would fail on every Mac is refused. */
export function scriptsIn(folder: Item): string[] {
  entryOf(folder)
  const found = scriptNames.filter((name) => {
    const path = joinPath(folder.name, name)
    const resolved = resolvePath(folder.tree, path)
    const isInside = resolved !== undefined && pathBelow(folder.name, resolved) !== undefined
    const script = isInside ? fileAt(folder.tree, resolved) : undefined
    if (script) requireRunnable(path, script.content)
    else if (folder.tree.list(folder.name).has(name)) {
      throw new MachsealError('usage', 'The script is not a file inside the scripts folder', {
        path,
        hint: 'Put the script itself there.',
      })
    }
    return script
  })
  if (found.length > 0) return found
  throw new MachsealError('usage', 'The scripts folder has no preinstall and no postinstall', {
    path: folder.name,
    hint: 'Name a folder with one of them or both, without an extension.',
  })
}
