import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { allOptions, byFlag, isFor } from '../../src/options/settings.js'
import { allVerbs } from '../../src/verbs/verbs.js'

const root = fileURLToPath(new URL('../../src/', import.meta.url))
const sources = readdirSync(root, { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => [name.replaceAll('\\', '/'), readFileSync(root + name, 'utf8')])

/** These speak only to someone at a command line: ours, or that of Apple's codesign. */
const commandLines = /^frontends\/(cli|codesign)\//

/** What is typed as it stands: a verb's examples, a whole command, or another program's arguments. */
const typedAsItIs = [
  /\bexamples: \[.*?\],\n/gs,
  /^(export )?const example\w+ =\s.*/gm,
  /machseal \w+ [^`'\n]*/g,
  /\\?`(?!machseal)[a-z]+ (?:[a-z-]+ )*--[^`\n]*`/g,
  /--[a-z-]+ \$\{shellWord\(/g,
  /\['(aws|az|gcloud)', .*/g,
]

function flagsAsText(source) {
  const code = source.replace(/^\s*(\/\/|\/?\*).*/gm, '')
  const prose = typedAsItIs.reduce((text, pattern) => text.replace(pattern, ''), code)
  return [...prose.matchAll(/(?<![\w-])--(?:no-)?([a-z][a-z\d-]*)/g)]
    .filter(([, name]) => byFlag.has(name))
    .map(([found]) => found)
}

test('no message spells one of our flags as text: it takes flag() of core/phrase.ts', () => {
  expect(flagsAsText("hint: 'Give --output, or `--no-wait`.'")).toEqual(['--output', '--no-wait'])
  const found = sources
    .filter(([name]) => !commandLines.test(name))
    .flatMap(([name, source]) => flagsAsText(source).map((text) => `${name}: ${text}`))
  expect(found).toEqual([])
})

test('every option that a message names is declared', () => {
  const named = sources.flatMap(([, source]) =>
    [...source.matchAll(/\b(?:flag|quotedFlag|passwordOption)\('([^']*)'/g)].map(
      ([, name]) => name,
    ),
  )
  expect(named).toContain('output')
  expect(named.filter((name) => !allOptions.some((option) => option.name === name))).toEqual([])
})

test('each option is declared once, and some verb takes it', () => {
  expect(byFlag.size).toBe(allOptions.length)
  expect(allOptions.filter((option) => !allVerbs.some((verb) => isFor(option, verb)))).toEqual([])
})

test('a verb honours just the safeguards that it takes as options', () => {
  for (const { command, options, safeguards } of allVerbs) {
    const responses = typeof safeguards === 'function' ? safeguards({}) : safeguards
    for (const [name, response] of Object.entries(responses)) {
      expect(response === 'honour', `${command} ${name}`).toBe(options.includes(name))
    }
  }
})

test('each password has one option for its file, and a verb takes both or neither', () => {
  const passwords = allOptions.filter(({ reach }) => reach === 'no-flag')
  const files = allOptions.filter(({ holds }) => holds)
  expect(files.map(({ holds }) => holds)).toEqual(passwords.map(({ name }) => name))
  for (const { options } of allVerbs) {
    for (const { name, holds } of files)
      expect(options.includes(name)).toBe(options.includes(holds))
  }
})
