import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, posix } from 'node:path'

const importedName = /(?:from |import\(|^import )['"]([^'"]+)['"]/gm

/** Editors show the comment of a declaration on the option that is mapped from it. */
function documented(text, optionDocs) {
  return text.replace(/^( +)(\w+): (?:import\(.+?\)\.)?Option</gm, (line, indent, name) =>
    name in optionDocs ? `${indent}/** ${optionDocs[name]} */\n${line}` : line,
  )
}

function reachedFromIndex(folder) {
  const texts = new Map()
  const names = new Set(['index.d.ts'])
  for (const name of names) {
    texts.set(name, readFileSync(join(folder, name), 'utf8'))
    for (const [, target] of texts.get(name).matchAll(importedName)) {
      if (!target.startsWith('.')) throw new Error(`The public types name ${target}, in ${name}`)
      names.add(posix.join(posix.dirname(name), target.replace(/\.js$/, '.d.ts')))
    }
  }
  return [...texts]
}

/** The declaration files that index.d.ts reaches, by their path in the repository. */
export function declarations(root, optionDocs) {
  const folder = mkdtempSync(join(tmpdir(), 'machseal-types-'))
  try {
    const tsc = join(root, 'node_modules/typescript/bin/tsc')
    const flags = [
      '--declaration',
      '--emitDeclarationOnly',
      '--noCheck',
      '--stripInternal',
      '--outDir',
      folder,
    ]
    execFileSync(process.execPath, [tsc, '--project', root, ...flags], { stdio: 'inherit' })
    return Object.fromEntries(
      reachedFromIndex(folder).map(([name, text]) => [
        `dist/types/${name}`,
        documented(text, optionDocs),
      ]),
    )
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
