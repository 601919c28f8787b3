import { expect, test } from 'vitest'
import { helpFor } from '../../../src/frontends/cli/help.js'
import { batchFile } from '../../../src/frontends/common/launchers.js'
import { statusLine } from '../../../src/frontends/common/progress.js'
import { verbs } from '../../../src/verbs/verbs.js'

test('every help fits a terminal of 80 columns, but for lines to type', () => {
  const topics = [
    [],
    ['identity'],
    ...Object.values(verbs).map(({ command }) => command.split(' ')),
  ]
  const lines = topics.flatMap((words) => helpFor(words, 80).split('\n'))
  expect(lines.filter((line) => line.length > 80 && !line.startsWith('  machseal '))).toEqual([])
})

test('the help of a family lists only its commands', () => {
  const help = helpFor(['notary'], 100)
  expect(help).toContain('notary log ID')
  expect(help).not.toContain('release')
})

test('a command tells of --output only what holds for it', () => {
  expect(helpFor(['extract'], 100)).toMatch(
    /--output PATH +The folder to write into\. Required\.\n/,
  )
})

test.each([
  [5, 77, 'Checking out/Demo.app  ██████████░░░░░░░░░░ 5 of 10'],
  [5, 37, 'Checking out/Demo.app 50%'],
  [5, 21, 'Checking…Demo.app 50%'],
  [10, 77, 'Checking out/Demo.app'],
])('%i of 10 done, in %i columns', (done, columns, line) => {
  const progress = { type: 'progress', done, total: 10, unit: 'items' }
  expect(statusLine('Checking out/Demo.app', progress, columns)).toBe(line)
})

test('a batch file keeps percent signs, and changes the code page only for a path that needs it', () => {
  const linesOf = (path) => batchFile([path]).split('\r\n').slice(1, -1)
  expect(linesOf('C:\\100% a&b\\node.exe')).toEqual(['@"C:\\100%% a&b\\node.exe" %*'])
  expect(linesOf('C:\\José\\node.exe')).toEqual([
    '@chcp 65001 <nul >nul',
    '@"C:\\José\\node.exe" %*',
  ])
})
