// Writes dist/licenses.txt. Bundling drops the packages' licence files and copyright comments, so
// they are collected here.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseSync } from 'rolldown/utils'

const packageFolder = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/
const licenceFile = /^(licen[cs]e|notice|copying)/i
const claimOfRights = /copyright|\(c\) \d{4}|\bMIT\b|Apache-2|public domain/i
const base64Wasm = 'AGFzbQE'

/** What each package's WebAssembly was compiled from, which no tool can read out of it. */
const compiledFrom = {
  'hash-wasm':
    'the BLAKE2 reference code, Copyright 2012, Samuel Neves (CC0, OpenSSL or Apache-2.0)',
  undici: 'llhttp, Copyright Fedor Indutny, 2018 (MIT)',
  'xz-decompress': 'xzwasm, xz-embedded and walloc, as below',
}

const read = (path) => readFileSync(path, 'utf8').trim()

/** The licence files in the package's folder, and in each subfolder that leads to a module. */
function licenceTexts(folder, modules) {
  const folders = new Set([folder])
  for (const module of modules) {
    for (let inner = dirname(module); !folders.has(inner); inner = dirname(inner)) {
      folders.add(inner)
    }
  }
  return [...folders]
    .flatMap((inner) =>
      readdirSync(inner).map((file) => licenceFile.test(file) && join(inner, file)),
    )
    .filter(Boolean)
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
    .map(read)
}

/** A package credits the code that it took from elsewhere in comments. */
function creditsIn(module) {
  const code = read(module)
  const passages = []
  for (const { type, start, end } of parseSync(module, code).comments) {
    const last = passages.at(-1)
    const continues = type === 'Line' && last && /^\r?\n[ \t]*$/.test(code.slice(last.end, start))
    if (continues) last.end = end
    else passages.push({ start, end })
  }
  return passages
    .map(({ start, end }) => code.slice(start, end).replace(/^[ \t]+(?=\/\/)/gm, ''))
    .filter((passage) => claimOfRights.test(passage))
}

function notice(folder, modules) {
  const { name, version, license, author } = JSON.parse(read(join(folder, 'package.json')))
  const texts = licenceTexts(folder, modules)
  if (texts.length === 0) texts.push(`By ${author.name ?? author}. It has no licence file.`)
  if (modules.some((module) => read(module).includes(base64Wasm))) {
    if (!compiledFrom[name]) throw new Error(`Say in licences.mjs what the wasm in ${name} holds`)
    texts.push(`It holds WebAssembly compiled from ${compiledFrom[name]}.`)
  }
  const credits = new Set(modules.toSorted().flatMap(creditsIn))
  if (credits.size > 0) texts.push('Its source has these notices:', ...credits)
  return [`${name} ${version} (${license})`, ...texts].join('\n\n')
}

/** The notices of every package that has code in the chunks. */
export function licences(root, chunks) {
  const modules = chunks
    .flatMap(({ modules }) => Object.entries(modules))
    .filter(([id, { renderedLength }]) => renderedLength > 0 && packageFolder.test(id))
    .map(([id]) => id)
  const folderOf = (module) => packageFolder.exec(module)[0]
  // The bundler adds helpers of its own.
  const folders = new Set([...modules.map(folderOf), join(root, 'node_modules/rolldown')])
  const notices = [...folders].map((folder) =>
    notice(
      folder,
      modules.filter((module) => folderOf(module) === folder),
    ),
  )
  const terms = ['MIT', 'Apache-2.0'].map(
    (name) => `The terms of ${name}\n\n${read(new URL(`terms/${name}.txt`, import.meta.url))}`,
  )
  const opening =
    'machseal bundles code of these packages. Terms that a notice only names are at the end.'
  return `${[opening, ...new Set(notices.sort()), ...terms].join(`\n\n${'='.repeat(80)}\n\n`)}\n`
}
