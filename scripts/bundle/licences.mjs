import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const packageFolder = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/

function notice(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8').trim()
  const { name, version, license, author } = JSON.parse(read('package.json'))
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
  const texts = files.sort().map(read)
  const credit = `Published with no licence file${author ? `, by ${author.name ?? author}` : ''}.`
  return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : [credit])].join('\n\n')
}

/** The licence of every package that has code in the chunks. */
export function licences(chunks) {
  const folders = chunks
    .flatMap(({ modules }) => Object.entries(modules))
    .filter(([, { renderedLength }]) => renderedLength > 0)
    .flatMap(([id]) => packageFolder.exec(id) ?? [])
  const notices = new Set([...new Set(folders)].map(notice).sort())
  return `${['machseal bundles these packages.', ...notices].join(`\n\n${'='.repeat(80)}\n\n`)}\n`
}
