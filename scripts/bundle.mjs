// Writes all that is made from src/: dist/, action.yml and the generated pages of docs/.

import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { build } from 'rolldown'
import { chunkNamer } from './bundle/chunk-names.mjs'
import { licences } from './bundle/licences.mjs'
import { patches } from './bundle/patches.mjs'
import { declarations } from './bundle/types.mjs'

const root = fileURLToPath(new URL('..', import.meta.url))
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
// For `npm run coverage`: where to write the source map of each chunk.
const mapsFile = parseArgs({ options: { maps: { type: 'string' } } }).values.maps

const common = {
  cwd: root,
  platform: 'node',
  write: false,
  // Its notes of where each module came from would differ from one checkout to the next.
  experimental: { attachDebugInfo: 'none' },
  onLog(level, log, handle) {
    handle(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log)
  },
}

/**
 * Node takes a millisecond over each file that it imports, so what is loaded together is kept
 * together: each group holds these modules and all that they import, less what an earlier one has.
 */
const groups = Object.entries({
  core: /src.(core.|system.(files|hashing-pieces)\.)/,
  options: /src.(frontends.invoke|options.resolve)\./,
  verifying: /src.verbs.verify\./,
  signing: /src.release.sign\./,
  'cms-reading': /src.(pki.cms-verify|keys.certificates)\./,
  'cms-writing': /src.(pki.(cms-sign|timestamp)|keys.open)\./,
}).map(([name, test], index) => ({ name, test, priority: 100 - index }))

async function bundledCode() {
  const { output } = await build({
    ...common,
    input: {
      cli: 'src/frontends/cli/main.ts',
      action: 'src/frontends/action/main.ts',
      index: 'src/index.ts',
      worker: 'src/system/worker.ts',
      'hashing-worker': 'src/system/hashing-worker.ts',
    },
    plugins: patches,
    transform: { target: 'node20.19', define: { MACHSEAL_VERSION: JSON.stringify(version) } },
    // Without this the toolkit brings its own HTTP client along.
    treeshake: { moduleSideEffects: [{ test: /[\\/]@actions[\\/]/, sideEffects: false }] },
    output: {
      format: 'esm',
      chunkFileNames: chunkNamer(groups),
      comments: false,
      codeSplitting: { groups },
      sourcemap: mapsFile ? 'hidden' : false,
    },
  })
  return output.filter(({ type }) => type === 'chunk')
}

/** The generators read TypeScript, which Node 20 cannot, so they are bundled first. */
async function loadGenerators() {
  const skipLazyCode = { name: 'skip-lazy-code', resolveDynamicImport: () => false }
  const { output } = await build({
    ...common,
    input: 'scripts/generate/pages.mjs',
    plugins: [skipLazyCode],
  })
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`)
}

const chunks = await bundledCode()
const { pages, optionDocs } = await loadGenerators()
const files = {
  ...Object.fromEntries(chunks.map(({ fileName, code }) => [`dist/${fileName}`, code])),
  'dist/licenses.txt': licences(root, chunks),
  ...declarations(root, optionDocs),
  ...pages,
}

rmSync(join(root, 'dist'), { recursive: true, force: true })
for (const [name, content] of Object.entries(files)) {
  mkdirSync(dirname(join(root, name)), { recursive: true })
  // Git stores text with LF, and some packages are published with CRLF.
  writeFileSync(join(root, name), content.replaceAll('\r\n', '\n'))
}
chmodSync(join(root, 'dist/cli.js'), 0o755)
if (mapsFile) {
  const maps = Object.fromEntries(chunks.map(({ fileName, map }) => [fileName, map]))
  writeFileSync(mapsFile, JSON.stringify(maps))
}
