// Writes everything that is generated from src/: dist/, action.yml and the generated pages of docs/.

import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { build } from 'rolldown'
import { chunkNamer } from './bundle/chunk-names.mjs'
import { licences } from './bundle/licences.mjs'
import { patchPackages } from './bundle/patches.mjs'
import { quickToLoad } from './bundle/start-up.mjs'
import { declarations } from './bundle/types.mjs'

const root = fileURLToPath(new URL('..', import.meta.url))
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
// For `npm run coverage`: where to write the source map of each chunk.
const mapsFile = parseArgs({ options: { maps: { type: 'string' } } }).values.maps

const common = {
  cwd: root,
  platform: 'node',
  write: false,
  // Rolldown's comments on where each module came from would differ between checkouts.
  experimental: { attachDebugInfo: 'none' },
  // Without this, the Actions toolkit would bring its HTTP client along, and `plist` its XML code.
  treeshake: {
    moduleSideEffects: [
      { test: /[\\/]node_modules[\\/](@actions|plist)[\\/]/, sideEffects: false },
    ],
  },
  onLog(level, log, handle) {
    handle(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log)
  },
}

/**
 * Node spends about a millisecond on each file that it imports, so modules that are loaded together
 * share a chunk. A group holds the modules that match and everything that they import, except what
 * an earlier group already holds.
 */
const groups = Object.entries({
  // glob.ts brings a large package along, which most runs do not need. Hashing and file batches
  // are here so that a worker thread loads only this chunk.
  core: /src.(core.(?!glob)|system.(files|hashing|small-files|staging.file-batches)\.)/,
  options: /src.(frontends.common.(invoke|run|outcome|node-version)|options.resolve|verbs.verbs)\./,
  verifying: /src.verbs.work.verifying\./,
  signing: /src.release.signing\./,
  'cms-reading': /src.(pki.cms-verify|keys.certificates)\./,
  'cms-writing': /src.(pki.(cms-sign|timestamp)|keys.open)\./,
  http: /src.system.http-agent\./,
}).map(([name, test], index) => ({ name, test, priority: 100 - index }))

/** A group whose file has been moved would silently make every start slower. */
function requireGroupsMatch(moduleIds) {
  const stale = groups.find(({ test }) => !moduleIds.some((id) => test.test(id)))
  if (stale)
    throw new Error(`The chunk group ${stale.name} matches no file: mend scripts/bundle.mjs`)
}

async function bundledCode() {
  const { output } = await build({
    ...common,
    input: {
      cli: 'src/frontends/cli/main.ts',
      action: 'src/frontends/action/main.ts',
      index: 'src/index.ts',
      worker: 'src/system/worker.ts',
    },
    plugins: [patchPackages()],
    // The Actions toolkit depends on an older undici. It gets ours, so that dist/ holds only one.
    resolve: { alias: { undici$: join(root, 'node_modules/undici/index.js') } },
    transform: { target: 'node20.19', define: { MACHSEAL_VERSION: JSON.stringify(version) } },
    output: {
      format: 'esm',
      charset: 'ascii',
      chunkFileNames: chunkNamer(groups),
      comments: false,
      codeSplitting: { groups },
      sourcemap: mapsFile ? 'hidden' : false,
    },
  })
  const chunks = output.filter(({ type }) => type === 'chunk')
  requireGroupsMatch(chunks.flatMap(({ moduleIds }) => moduleIds))
  return chunks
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
  ...quickToLoad(chunks),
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
