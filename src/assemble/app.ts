// Makes an app of one program, or of a folder that holds a program and its files.

import type { Context } from '../core/context.js'
import { Draft } from '../core/draft.js'
import { inFile, MachsealError } from '../core/error.js'
import { flag, phrase, type Text } from '../core/phrase.js'
import { bytesSource, readBytes, readStart, type Source } from '../core/source.js'
import { alternatives } from '../core/text.js'
import { type Entry, type FileEntry, fileAt, nameOf } from '../core/tree.js'
import { isMachOCode, isProgram, parseMachO } from '../formats/macho/macho.js'
import { isForMacOs } from '../formats/macho/platform.js'
import { findSegment, MH_EXECUTE, type Slice } from '../formats/macho/slice.js'
import { stringAt } from '../formats/plist/value.js'
import { encodeXmlPlist } from '../formats/plist/xml.js'
import { isUnmistakableBundle } from '../kinds/bundle/detection.js'
import { entryOf, type LabelledItem } from '../kinds/item.js'
import { appInfo, type InfoSettings, type LabelledFile, readInfo } from './app-info.js'
import type { Assembled } from './assembled.js'
import { withRestoredModes } from './lost-modes.js'
import { programNameIn } from './names.js'

export interface AppSettings extends InfoSettings {
  readonly executable?: string
  readonly icon?: LabelledFile
  readonly resource?: readonly LabelledItem[]
}

/** The program that the app starts. A script has no slices. */
interface Program {
  readonly name: string
  readonly label: string
  /** The subfolder of the source that holds it, such as `bin`. */
  readonly subfolder?: string
  readonly entry: FileEntry
  readonly slices: readonly Slice[]
}

/** The name of the app, with its extension. */
export function appNameOf(
  sourceName: string,
  { appName, executable }: Pick<AppSettings, 'appName' | 'executable'>,
): string {
  return `${(appName ?? executable ?? programNameIn(sourceName)).replace(/\.app$/i, '')}.app`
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
  const wanted = settings.executable ?? usable(given && stringAt(given, 'CFBundleExecutable'))
  const program = programOf(source, wanted, [own && stringAt(own, 'CFBundleExecutable'), stem])

  const app = new AppLayout(name, program.entry.mtime)
  app.put(`MacOS/${program.name}`, { ...program.entry, mode: 0o755 }, program.label)
  if (entryOf(source).kind === 'directory') {
    const hasLostModes = (program.entry.mode & 0o111) === 0
    const folder = hasLostModes ? withRestoredModes(source) : source
    if (program.subfolder) layOutPrefix(app, folder, program.subfolder, program.name)
    else layOutFolder(app, folder, program.name)
  }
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
        hint: 'Rename one of the two, or leave it out. A Mac takes names that differ only in letter case for the same.',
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
    this.tree.copy(item.tree, item.name, `${this.#contents}/${path}`)
  }

  link(path: string, target: string, label: string): void {
    this.put(path, { kind: 'symlink', mode: 0o755, mtime: this.mtime, target }, label)
  }
}

const notCopied = ['.DS_Store', 'Info.plist']

function memberOf({ tree, name, label }: LabelledItem, member: string): LabelledItem {
  return { tree, name: `${name}/${member}`, label: `${label}/${member}` }
}

/**
 * A signature wants code in MacOS and data in Resources, but the program wants its files beside it.
 * So each of the two folders gets symlinks to what lies in the other. Both need them, since .NET
 * resolves the link to its main assembly and then looks for its runtime beside that.
 */
function layOutFolder(app: AppLayout, folder: LabelledItem, program: string): void {
  const isCode = (entry: Entry): boolean => entry.kind === 'file' && isMachOCode(entry.content)
  const members = [...folder.tree.list(folder.name)]
    .filter(([member]) => !notCopied.includes(member))
    .map(([member, entry]) => ({
      member,
      isInMacOs: member === program || entry.kind === 'symlink' || isCode(entry),
    }))
  const hasData = members.some(({ isInMacOs }) => !isInMacOs)
  for (const { member, isInMacOs } of members) {
    const [home, other] = isInMacOs ? ['MacOS', 'Resources'] : ['Resources', 'MacOS']
    const item = memberOf(folder, member)
    if (member !== program) app.copy(`${home}/${member}`, item)
    if (hasData) app.link(`${other}/${member}`, `../${home}/${member}`, item.label)
  }
}

/** In `Contents`, these mean something to macOS, so no link may have their names. */
const reservedNames = /^(MacOS|Resources|Frameworks|_CodeSignature|CodeResources)$/i

/**
 * `MacOS` takes the place of the program's subfolder. What lay beside that goes to Resources, with
 * a link in Contents, so that a path such as `../lib` still leads from the program to it.
 */
function layOutPrefix(
  app: AppLayout,
  prefix: LabelledItem,
  subfolder: string,
  program: string,
): void {
  layOutFolder(app, memberOf(prefix, subfolder), program)
  for (const member of prefix.tree.list(prefix.name).keys()) {
    if (notCopied.includes(member)) continue
    const item = memberOf(prefix, member)
    if (member === subfolder) app.link(`Resources/${member}`, '../MacOS', item.label)
    else if (reservedNames.test(member)) {
      throw new MachsealError('usage', `An app has a use of its own for Contents/${member}`, {
        path: item.label,
        hint: 'Rename it, or put the program at the top of the folder.',
      })
    } else {
      app.copy(`Resources/${member}`, item)
      app.link(member, `Resources/${member}`, item.label)
    }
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

/** Without `wanted`, the first of the `likely` names that a program has decides. */
function programOf(
  source: LabelledItem,
  wanted: string | undefined,
  likely: readonly (string | undefined)[],
): Program {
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
    return { name: wanted ?? programNameIn(nameOf(name)), label, entry, slices }
  }
  if (isUnmistakableBundle(name, (below) => fileAt(tree, `${name}/${below}`) !== undefined)) {
    throw new MachsealError('usage', 'It is a bundle already', {
      path: label,
      hint: 'Name a program, or a folder that holds one.',
    })
  }
  const [ownName] = likely
  const named =
    wanted ?? (usable(ownName) && fileAt(tree, `${name}/${ownName}`) ? ownName : undefined)
  const subfolder = subfolderWithProgram(source, named)
  const folder = subfolder ? memberOf(source, subfolder) : source
  const chosen = named ?? mainProgramIn(folder, likely)
  const program = memberOf(folder, chosen)
  const file = fileAt(tree, program.name)
  if (!file) throw noProgram(source, `It holds no file named “${chosen}”`)
  const slices = inFile(program.label, () => slicesToStart(file.content))
  return { name: chosen, label: program.label, subfolder, entry: file, slices }
}

/** If the program is not at the top: `bin`, or else the only subfolder that holds one. */
function subfolderWithProgram(
  source: LabelledItem,
  wanted: string | undefined,
): string | undefined {
  const holdsIt = (folder: LabelledItem): boolean =>
    wanted ? !!fileAt(folder.tree, `${folder.name}/${wanted}`) : programsIn(folder).length > 0
  if (holdsIt(source)) return undefined
  const found = [...source.tree.list(source.name).keys()].filter((member) =>
    holdsIt(memberOf(source, member)),
  )
  return found.length === 1 ? found[0] : found.find((member) => member === 'bin')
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

function mainProgramIn(source: LabelledItem, likely: readonly (string | undefined)[]): string {
  // .NET puts its crash reporter beside every self-contained program.
  const programs = programsIn(source).filter((name) => name !== 'createdump')
  const [only, ...others] = programs
  const main =
    others.length === 0
      ? only
      : likely.flatMap((one) =>
          programs.filter((name) => name.toLowerCase() === one?.toLowerCase()),
        )[0]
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
