// Downloads other people's signed files into a cache, by pinned name and hash. None is committed.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { samplesFolder } from './cache.mjs'

const samples = JSON.parse(readFileSync(new URL('samples.json', import.meta.url), 'utf8'))

function downloadCommand({ npm, pypi, sdist, maven, platform = 'macosx_14_0_arm64' }) {
  if (npm) return ['npm', 'pack', '--silent', npm]
  if (maven) return ['mvn', '-q', 'dependency:copy', `-Dartifact=${maven}`, '-DoutputDirectory=.']
  const pip = ['python3', '-m', 'pip', 'download', '--quiet', '--no-deps']
  if (sdist) return [...pip, `--no-binary=${sdist.split('==')[0]}`, sdist]
  const forMac = ['--only-binary=:all:', '--python-version=3.12', `--platform=${platform}`]
  return [...pip, ...forMac, pypi]
}

function unpackCommand(file) {
  return /\.(tgz|tar\.gz)$/.test(file) ? ['tar', '-xf', file] : ['unzip', '-q', file]
}

for (const [id, sample] of Object.entries(samples)) {
  const folder = join(samplesFolder, id)
  if (existsSync(join(folder, sample.file))) continue
  console.log(`Fetching ${id}`)
  const cwd = `${folder}.partial`
  const run = ([program, ...args]) =>
    execFileSync(program, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] })
  rmSync(cwd, { recursive: true, force: true })
  mkdirSync(cwd, { recursive: true })
  run(downloadCommand(sample))
  const hash = createHash('sha256')
    .update(readFileSync(join(cwd, sample.file)))
    .digest('hex')
  if (hash !== sample.sha256)
    throw new Error(`${sample.file} has SHA-256 ${hash}, not the pinned one`)
  run(unpackCommand(sample.file))
  if (sample.inner) run(unpackCommand(sample.inner))
  rmSync(folder, { recursive: true, force: true })
  renameSync(cwd, folder)
}
