// What an acceptance test may use and a quick one may not: samples and other people's programs.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { programsFolder, samplesFolder } from '../../scripts/cache.mjs'

/** The options that move a test or a `describe` from `npm test` to `npm run test:acceptance`. */
export const acceptance = { tags: ['acceptance'] }

function assertAcceptance(test, need) {
  if (test.task.tags?.includes('acceptance')) return
  throw new Error(
    `A quick test cannot use ${need}. Mark it: test(name, acceptance, …), from support/outside.ts`,
  )
}

/** A path in an unpacked sample of scripts/samples.json. Copy it before changing it. */
export function sample(test, id, path = '') {
  assertAcceptance(test, `the sample ${id}`)
  const location = join(samplesFolder, id, path)
  if (!existsSync(location)) throw new Error(`The sample ${id} is missing: run npm run samples`)
  return location
}

export function findProgram(name) {
  const folders = [programsFolder, ...(process.env.PATH ?? '').split(delimiter)]
  return folders.map((folder) => join(folder, name)).find(existsSync)
}

/** The path of an outside program that .ci/run installs. */
export function program(test, name) {
  assertAcceptance(test, name)
  const path = findProgram(name)
  if (!path) throw new Error(`${name} is not installed: run the install scripts of .ci/`)
  return path
}
