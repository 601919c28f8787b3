import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'rolldown'
import { tempFolder } from './context.js'

/** Bundles scripted-verb.ts, without the real verbs, for the `entry` of `runCli` and `runAction`. */
export async function buildScripted() {
  const dir = tempFolder()
  const skipVerbs = {
    name: 'skip-verbs',
    resolveDynamicImport: (_, importer) => (importer.endsWith('verbs.ts') ? false : null),
  }
  await build({
    input: fileURLToPath(new URL('scripted-verb.ts', import.meta.url)),
    platform: 'node',
    plugins: [skipVerbs],
    transform: { define: { MACHSEAL_VERSION: '"1.2.3"' } },
    output: { dir, entryFileNames: 'main.mjs', chunkFileNames: '[name].mjs' },
  })
  return join(dir, 'main.mjs')
}
