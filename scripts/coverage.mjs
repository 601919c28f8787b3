// Prints the share of the statements of src/ that the tests run, in their own process or through
// dist/ in a child, and lists the rest in coverage/missed.txt. Arguments go to vitest.
import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { runByChildren } from './coverage/children.mjs'

const root = fileURLToPath(new URL('..', import.meta.url))
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

const records = mkdtempSync(join(tmpdir(), 'machseal-coverage-'))
process.once('exit', () => rmSync(records, { recursive: true, force: true }))
// Some tests run the command as another user.
chmodSync(records, 0o1777)
const maps = join(root, '.cache/maps.json')
mkdirSync(join(root, '.cache'), { recursive: true })

const options = { cwd: root, stdio: 'inherit' }
execFileSync(process.execPath, ['scripts/bundle.mjs', '--maps', maps], options)
const vitest = [
  'node_modules/vitest/vitest.mjs',
  'run',
  '--mode=all',
  '--coverage',
  ...process.argv.slice(2),
]
const env = { ...process.env, CHILD_COVERAGE: records }
process.exitCode = spawnSync(process.execPath, vitest, { ...options, env }).status ?? 1

const inChildren = runByChildren(records, join(root, 'dist'), readJson(maps))
const statements = Object.values(readJson(join(root, 'coverage/coverage-final.json'))).flatMap(
  ({ path, statementMap, s: counts }) =>
    Object.entries(statementMap).map(([id, { start }]) => ({
      place: `${relative(root, path)}:${start.line}`,
      folder: relative(root, path).split(sep)[1],
      inProcess: counts[id] > 0,
      ran: counts[id] > 0 || inChildren.has(`${path}:${start.line}:${start.column}`),
    })),
)

function row(some) {
  const percent = (key) =>
    Math.floor((1000 * some.filter((one) => one[key]).length) / some.length) / 10
  return {
    statements: some.length,
    '% in process': percent('inProcess'),
    '% in all': percent('ran'),
  }
}

const folders = [...new Set(statements.map(({ folder }) => folder))].sort()
const rows = folders.map((name) => [name, row(statements.filter(({ folder }) => folder === name))])
console.table({ ...Object.fromEntries(rows), 'all of src': row(statements) })
const missed = new Set(statements.filter(({ ran }) => !ran).map(({ place }) => `${place}\n`))
writeFileSync(join(root, 'coverage/missed.txt'), [...missed].join(''))
