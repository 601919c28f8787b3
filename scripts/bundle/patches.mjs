// Changes that the bundler makes to the text of packages. The build fails if one of them finds
// nothing to change, which is what an upgrade of the package would cause.

/** Matches these methods of every class, in code that is indented with tabs. */
function methods(names) {
  return new RegExp(String.raw`^\t(${names})\(.*\{\r?\n(.*\r?\n)*?\t\}\r?\n`, 'gm')
}

const patches = [
  // Outside node_modules, Node prints a warning for `new Buffer(size)`.
  { file: 'seek-bzip/lib/index.js', edits: [['new Buffer(', 'Buffer.alloc(']] },
  { file: 'seek-bzip/lib/bitreader.js', edits: [['new Buffer(', 'Buffer.alloc(']] },
  // On loading, undici would take over the `fetch` of the program that imports the library.
  { file: 'undici/lib/global.js', edits: [['setGlobalDispatcher(new Agent())', '']] },
  // Static blocks, the crypto engine and the readers keep every class of PKI.js in the bundle, for
  // each run to compile. We use only a few classes, and those only to write.
  {
    file: 'pkijs/build/index.js',
    edits: [
      [/static \{\s*this\.(CLASS_NAME = "\w+";)\s*\}/g, 'static $1'],
      [/^initCryptoEngine\(\);$/gm, ''],
      // These methods do the cryptography, and would bring all of chain validation along.
      [methods('async (verify|sign|decrypt|encrypt)'), ''],
      [/^import .* from "@noble\/hashes\/.*$/gm, ''],
      [methods('static schema|fromSchema|toJSON|toString'), ''],
      // SignedData needs these only for certificates that it is given, and it is given none.
      [
        /^var (AttributeCertificateV\d|CertificateSet) = class .*\r?\n(.*\r?\n)*?\};/gm,
        'class $1 {}',
      ],
    ],
  },
  // Nothing prints an ASN.1 value.
  { file: 'asn1js/build/index.js', edits: [[methods('toJSON|onAsciiEncoding'), '']] },
  // asn1js checks the type of a buffer thousands of times for one signature, each time by building
  // a string. This gives the same answers directly for the two usual types.
  {
    file: '@peculiar/utils/build/bytes/buffer-source.js',
    edits: [
      [
        'function tagOf(value) {',
        `$&
        if (value instanceof Uint8Array) return '[object Uint8Array]';
        if (value instanceof ArrayBuffer) return '[object ArrayBuffer]';`,
      ],
    ],
  },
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

/** Vitest's plugin, so that tests of src/ run the same patched PKI.js that dist/ holds. */
export function patchPackagesInTests() {
  return {
    name: 'patch-packages',
    enforce: 'pre',
    config: () => ({
      test: { server: { deps: { inline: ['pkijs', 'asn1js', '@peculiar/utils'] } } },
    }),
    transform,
  }
}
