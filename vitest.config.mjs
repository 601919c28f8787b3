// `vitest run` is the quick suite. `--mode acceptance` runs the tests that carry that tag, and
// `--mode all` runs both.
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { defineConfig } from 'vitest/config'
import { sourceWorker } from './scripts/source-worker.mjs'

function folderForPrograms() {
  const folder = mkdtempSync(join(tmpdir(), 'machseal-path-'))
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A cloud's real command would use the developer's own login, and may ask a metadata address. */
function pathWithoutClouds() {
  const folder = folderForPrograms()
  const refusal = '#!/bin/sh\necho "Tests hide this command" >&2\nexit 127\n'
  for (const name of ['aws', 'az', 'gcloud'])
    writeFileSync(join(folder, name), refusal, { mode: 0o755 })
  return folder + delimiter + process.env.PATH
}

/** The only PATH of the quick suite, so that a test which needs more fails on every machine. */
function folderWithNode() {
  const folder = folderForPrograms()
  symlinkSync(process.execPath, join(folder, 'node'))
  return folder
}

/** Loading a file takes time, so each suite leaves out the files that hold none of its tests. */
function filesWithout(isOwn) {
  const files = globSync('__tests__/**/*.test.ts', { cwd: import.meta.dirname })
  return files.filter((file) => !isOwn(readFileSync(join(import.meta.dirname, file), 'utf8')))
}

function suiteOf(mode) {
  if (mode === 'all') return {}
  if (mode === 'acceptance') {
    const marked =
      /@module-tag acceptance|import \{[^}]*\bacceptance\b|sweeps\.js'|tags:.*'acceptance'/
    return { tagsFilter: ['acceptance'], exclude: filesWithout((text) => marked.test(text)) }
  }
  return {
    tagsFilter: ['!acceptance'],
    exclude: filesWithout((text) => !text.includes('@module-tag acceptance')),
    env: { PATH: folderWithNode() },
    isolate: false,
    setupFiles: ['__tests__/support/fresh-modules.mjs'],
    // Some tests wait between tries, and another file can use the processor meanwhile. Vitest
    // takes no percentage above 100.
    maxWorkers: Math.ceil(1.5 * availableParallelism()),
  }
}

export default defineConfig(({ mode }) => ({
  plugins: [sourceWorker()],
  test: {
    include: ['__tests__/**/*.test.ts'],
    tags: [{ name: 'acceptance', description: 'Needs more than Node and npm, or takes long' }],
    runner: '__tests__/support/suite-runner.mjs',
    env: { PATH: pathWithoutClouds() },
    maxWorkers: '100%',
    testTimeout: 180_000,
    hookTimeout: 600_000,
    setupFiles: ['scripts/coverage/record-children.mjs'],
    coverage: {
      include: ['src/**'],
      exclude: ['**/*.d.ts'],
      reporter: 'json',
      reportOnFailure: true,
    },
    ...suiteOf(mode),
  },
}))
