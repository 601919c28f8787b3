import { homedir } from 'node:os'
import { join } from 'node:path'

/** Where the tests and benchmarks keep what they download. `.ci/run` uses the same folder. */
export const cacheFolder = process.env.MACHSEAL_TEST_CACHE || join(homedir(), '.cache', 'machseal')
export const samplesFolder = join(cacheFolder, 'samples')
export const programsFolder = join(cacheFolder, 'bin')
