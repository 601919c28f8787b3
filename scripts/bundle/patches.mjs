// Changes that the bundler makes to the text of packages. The build fails if one of them finds
// nothing to change, which is what an upgrade of the package would cause.

const patches = [
  // Outside node_modules, Node prints a warning for `new Buffer(size)`.
  { file: 'seek-bzip/lib/index.js', edits: [['new Buffer(', 'Buffer.alloc(']] },
  { file: 'seek-bzip/lib/bitreader.js', edits: [['new Buffer(', 'Buffer.alloc(']] },
  // On loading, undici would take over the `fetch` of the program that imports the library.
  { file: 'undici/lib/global.js', edits: [['setGlobalDispatcher(new Agent())', '']] },
  // Few runs have a glob, so the others need not build its tables of patterns.
  {
    file: 'picomatch/posix.js',
    edits: [["require('./lib/picomatch')", "(...terms) => require('./lib/picomatch')(...terms)"]],
  },
  // We use only this module's key derivation, which needs none of these ciphers.
  {
    file: 'node-forge/lib/pbe.js',
    edits: [
      [/^require\('\.\/(aes|des|pbkdf2|pem|random|rsa)'\);$/gm, ''],
      ['var BigInteger = forge.jsbn.BigInteger;', ''],
    ],
  },
]

function patchFor(id) {
  return patches.find(({ file }) => id.replaceAll('\\', '/').endsWith(`/node_modules/${file}`))
}

function transform(original, id) {
  const patch = patchFor(id)
  if (!patch) return undefined
  const code = patch.edits.reduce((text, [old, replacement]) => {
    const changed = text.replaceAll(old, replacement)
    if (changed === text) throw new Error(`The patch of ${patch.file} no longer finds ${old}`)
    return changed
  }, original)
  return { code, map: null }
}

/** The bundler's plugin. It also fails if a package no longer has the file that a patch names. */
export function patchPackages() {
  return {
    name: 'patch-packages',
    transform: { filter: { id: /node_modules/ }, handler: transform },
    buildEnd(error) {
      const applied = new Set([...this.getModuleIds()].map(patchFor))
      const missed = patches.find((patch) => !applied.has(patch))
      if (missed && !error) throw new Error(`The patch of ${missed.file} found no such file`)
    },
  }
}
