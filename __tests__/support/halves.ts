// Small builds of one app for two architectures.
import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { bytesSource, readBytes } from '../../src/core/source.js'
import { parentOf } from '../../src/core/tree.js'
import { asarFieldsOf, writeAsar } from '../../src/formats/asar.js'
import { addFiles, appBundle, binary } from './builds.js'
import { tempFolder } from './context.js'

export const archs = ['x86_64', 'arm64']
export const nodeArch = { x86_64: 'x64', arm64: 'arm64' }
export const tool = (arch) => binary(`tool-${arch}`)
export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex')

/** `filesOf` and `infoOf` give what each half has beyond its program. */
export async function halves(filesOf = () => ({}), infoOf = () => ({})) {
  const folder = tempFolder()
  const apps = []
  for (const arch of archs) {
    const files = { 'Contents/MacOS/Demo': tool(arch), ...(await filesOf(arch)) }
    addFiles(folder, { [`${arch}/Demo.app`]: appBundle('Demo', files, await infoOf(arch)) })
    apps.push(join(folder, arch, 'Demo.app'))
  }
  return { folder, apps, output: join(folder, 'merged/Demo.app') }
}

/** An archive at `path`, and its `.unpacked` folder with the files that are named in `unpacked`. */
export async function asarAt(path, files, unpacked = []) {
  const members = new Map()
  const beside = {}
  const addFolder = (folder) => {
    if (folder === '' || members.has(folder)) return
    addFolder(parentOf(folder))
    members.set(folder, { fields: {}, isFolder: true })
  }
  for (const [name, file] of Object.entries(files)) {
    addFolder(parentOf(name))
    const content = bytesSource(Buffer.from(file.bytes ?? file))
    const fields = await asarFieldsOf(content, new AbortController().signal)
    const isUnpacked = unpacked.includes(name)
    members.set(name, isUnpacked ? { fields: { ...fields, unpacked: true } } : { fields, content })
    if (isUnpacked) beside[`${path}.unpacked/${name}`] = file
  }
  const archive = writeAsar(members)
  return { [path]: readBytes(archive, 0, archive.size), ...beside }
}
