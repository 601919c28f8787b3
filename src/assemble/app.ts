// Makes an app of one program, or of a folder that holds a program and its files.

import type { Context } from '../core/context.js'
import { Draft } from '../core/draft.js'
import { inFile, MachsealError } from '../core/error.js'
import { flag, phrase, type Text } from '../core/phrase.js'
import { bytesSource, readBytes, readStart, type Source } from '../core/source.js'
import { alternatives } from '../core/text.js'
import { type Entry, type FileEntry, fileAt, nameOf, walk } from '../core/tree.js'
import { isMachOCode, isProgram, parseMachO } from '../formats/macho/macho.js'
import { findSegment, MH_EXECUTE, type Slice } from '../formats/macho/slice.js'
import { stringAt } from '../formats/plist/value.js'
import { encodeXmlPlist } from '../formats/plist/xml.js'
import { isUnmistakableBundle } from '../kinds/bundle/detection.js'
import { entryOf, type LabelledItem } from '../kinds/item.js'
import { appInfo, type InfoSettings, type LabelledFile, readInfo } from './app-info.js'
import type { Assembled } from './assembled.js'
import { isForMacOs } from './library-search.js'

export interface AppSettings extends InfoSettings {
  readonly appName?: string
  readonly executable?: string
  readonly icon?: LabelledFile
  readonly infoPlist?: LabelledFile
  readonly resource?: readonly LabelledItem[]
}

/** The program that the app starts. A script has no slices. */
interface Program {
  readonly name: string
  readonly entry: FileEntry
  readonly slices: readonly Slice[]
}

/** The name of the app, with its extension. */
export function appNameOf(
  sourceName: string,
  { appName, executable }: Pick<AppSettings, 'appName' | 'executable'>,
): string {
  return `${(appName ?? executable ?? sourceName).replace(/\.app$/i, '')}.app`
}

export async function makeApp(
  source: LabelledItem,
  settings: AppSettings,
  context: Context,
): Promise<Assembled> {
  const name = appNameOf(nameOf(source.name), settings)
  const stem = name.slice(0, -'.app'.length)
  context.report({ type: 'step', message: `Making ${name}` })
  const ownPlist = fileAt(source.tree, `${source.name}/Info.plist`)
  const own = ownPlist && readInfo({ ...ownPlist, label: `${source.label}/Info.plist` })
  const given = settings.infoPlist && readInfo(settings.infoPlist)
  const namedInPlist = given && stringAt(given, 'CFBundleExecutable')
  const program = programOf(source, settings.executable ?? usable(namedInPlist), stem)

  const app = new AppLayout(name, program.entry.mtime)
  app.put(`MacOS/${program.name}`, { ...program.entry, mode: 0o755 }, source.label)
  if (entryOf(source).kind === 'directory') layOutFolder(app, source, program.name)
  for (const resource of settings.resource ?? []) {
    app.copy(`Resources/${nameOf(resource.name)}`, resource)
  }
  const iconFile = settings.icon && (await addIcon(app, settings.icon, given))
  const { info, notes, findings } = appInfo(
    {
      source,
      name: stem,
      executable: program.name,
      slices: program.slices,
      iconFile,
      resources: app.tree.list(`${name}/Contents/Resources`),
      own,
      given,
    },
    settings,
  )
  app.write('Info.plist', bytesSource(encodeXmlPlist(info)), source.label)
  app.write('PkgInfo', bytesSource(Buffer.from('APPL????')), source.label)
  const made = `Made ${name}, which starts ${program.name}`
  return { item: { tree: app.tree, name }, notes: [made, ...notes], findings }
}

/** A file's name from a property list, unless it is a path or one of Xcode's variables. */
function usable(name: string | undefined): string | undefined {
  return name && !/^\.|[/\\]|\$[({]/.test(name) ? name : undefined
}

/** The files of an app, by their paths below `Contents`. No two may take one place. */
class AppLayout {
  readonly tree = new Draft()
  readonly mtime: number
  readonly #contents: string
  /** What put each file there, by its path as a Mac's disk compares it. */
  readonly #owners = new Map<string, string>()

  constructor(name: string, mtime: number) {
    this.#contents = `${name}/Contents`
    this.mtime = mtime
  }

  ownerOf(path: string): string | undefined {
    return this.#owners.get(path.normalize('NFD').toLowerCase())
  }

  put(path: string, entry: Entry, label: string): void {
    const owner = this.ownerOf(path)
    if (owner !== undefined) {
      throw new MachsealError('usage', `It would take the place of ${owner}, at Contents/${path}`, {
        path: label,
        hint: 'Rename one of the two, or leave it out.',
      })
    }
    this.#owners.set(path.normalize('NFD').toLowerCase(), label)
    this.tree.put(`${this.#contents}/${path}`, entry)
  }

  write(path: string, content: Source, label: string): void {
    this.put(path, { kind: 'file', mode: 0o644, mtime: this.mtime, content }, label)
  }

  copy(path: string, item: LabelledItem): void {
    this.put(path, entryOf(item), item.label)
    for (const [inner, entry] of walk(item.tree, item.name)) {
      this.tree.put(`${this.#contents}/${path}${inner.slice(item.name.length)}`, entry)
    }
  }
}

/**
 * A signature wants code in MacOS and data in Resources, but the program wants its files beside it.
 * So each of the two folders gets symlinks to what lies in the other. Both need them, since .NET
 * resolves the link to its main assembly and then looks for its runtime beside that.
 */
function layOutFolder(app: AppLayout, { tree, name, label }: LabelledItem, program: string): void {
  const isCode = (entry: Entry): boolean => entry.kind === 'file' && isMachOCode(entry.content)
  const members = [...tree.list(name)]
    .filter(([member]) => member !== '.DS_Store' && member !== 'Info.plist')
    .map(([member, entry]) => ({
      member,
      isInMacOs: member === program || entry.kind === 'symlink' || isCode(entry),
    }))
  const hasData = members.some(({ isInMacOs }) => !isInMacOs)
  for (const { member, isInMacOs } of members) {
    const [home, other] = isInMacOs ? ['MacOS', 'Resources'] : ['Resources', 'MacOS']
    const item = { tree, name: `${name}/${member}`, label: `${label}/${member}` }
    if (member !== program) app.copy(`${home}/${member}`, item)
    if (!hasData) continue
    const target = `../${home}/${member}`
    const link: Entry = { kind: 'symlink', mode: 0o755, mtime: app.mtime, target }
    app.put(`${other}/${member}`, link, item.label)
  }
}

/** Returns the icon's file name, which a given Info.plist may choose. */
async function addIcon(
  app: AppLayout,
  { content, label }: LabelledFile,
  given: ReturnType<typeof readInfo> | undefined,
): Promise<string> {
  const { icnsFrom } = await import('./icon.js')
  const chosen = usable(given && stringAt(given, 'CFBundleIconFile'))
  const stem = chosen?.replace(/\.icns$/, '') ?? 'AppIcon'
  let name = `${stem}.icns`
  for (let count = 2; app.ownerOf(`Resources/${name}`); count++) name = `${stem}-${count}.icns`
  const icon = inFile(label, () => icnsFrom(content))
  app.write(`Resources/${name}`, icon, label)
  return name
}

function programOf(source: LabelledItem, wanted: string | undefined, appName: string): Program {
  const { tree, name, label } = source
  const entry = entryOf(source)
  if (entry.kind === 'file') {
    const slices = inFile(label, () => slicesToStart(entry.content))
    if (slices.some(isBareDotNetHost)) {
      throw new MachsealError('usage', 'It only starts a .NET program that lies beside it', {
        path: label,
        hint: 'Name the whole folder that `dotnet publish` wrote.',
      })
    }
    return { name: wanted ?? nameOf(name), entry, slices }
  }
  if (isUnmistakableBundle(name, (below) => fileAt(tree, `${name}/${below}`) !== undefined)) {
    throw new MachsealError('usage', 'It is a bundle already', {
      path: label,
      hint: 'Name a program, or a folder that holds one.',
    })
  }
  const chosen = wanted ?? mainProgramIn(source, appName)
  const file = fileAt(tree, `${name}/${chosen}`)
  if (!file) throw noProgram(source, `It holds no file named “${chosen}”`)
  const slices = inFile(`${label}/${chosen}`, () => slicesToStart(file.content))
  return { name: chosen, entry: file, slices }
}

/**
 * .NET's launcher has a marker in its data. The eight bytes before it say where the packed files of a
 * single-file program are, and are zero in any other.
 */
function isBareDotNetHost(slice: Slice): boolean {
  const data = findSegment(slice, '__DATA')?.sections.find(({ name }) => name === '__data')
  const unpacked = Buffer.from('00000000000000008b1202b96a612038727b930214d7a032', 'hex')
  return (
    !!data && readBytes(slice.source, data.offset, Math.min(data.size, 1 << 20)).includes(unpacked)
  )
}

function programsIn({ tree, name, label }: LabelledItem): string[] {
  return [...tree.list(name)].flatMap(([member, entry]) => {
    if (entry.kind !== 'file' || !isMachOCode(entry.content)) return []
    const { slices } = inFile(`${label}/${member}`, () => parseMachO(entry.content))
    return slices[0].fileType === MH_EXECUTE ? [member] : []
  })
}

function mainProgramIn(source: LabelledItem, appName: string): string {
  // .NET puts its crash reporter beside every self-contained program.
  const programs = programsIn(source).filter((name) => name !== 'createdump')
  const [only, ...others] = programs
  const main =
    others.length === 0
      ? only
      : programs.find((name) => name.toLowerCase() === appName.toLowerCase())
  if (main !== undefined) return main
  throw noProgram(source, only ? 'It holds several programs' : 'It holds no Mac program at its top')
}

function noProgram(source: LabelledItem, message: string): MachsealError {
  const programs = programsIn(source)
  const hint: Text =
    programs.length > 0
      ? phrase`Name the one that the app starts with ${flag('executable')}: ${alternatives(programs)}.`
      : 'Name the program itself, or the folder that directly holds it. It must be built for macOS.'
  return new MachsealError('usage', message, { path: source.label, hint })
}

function slicesToStart(content: Source): readonly Slice[] {
  const refusal = (message: string): MachsealError =>
    new MachsealError('usage', message, { hint: 'Name a program that is built for macOS.' })
  if (!isProgram(content)) {
    const start = readStart(content, 4).toString('latin1')
    if (start === '\x7fELF') throw refusal('It is a program for Linux')
    throw refusal(start.startsWith('MZ') ? 'It is a program for Windows' : 'It is not a program')
  }
  if (!isMachOCode(content)) return []
  const { slices } = parseMachO(content)
  if (slices[0].fileType !== MH_EXECUTE) throw refusal('It is a library, not a program')
  if (!slices.every(isForMacOs)) throw refusal('It is not built for macOS')
  return slices
}
