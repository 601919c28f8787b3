// Mach-O files that hold only the evidence by which engines are recognised. None can be run.

const cpus = { arm64: [0x100000c, 0], x86_64: [0x1000007, 3] }
const textBytes = 16384

function words(...values) {
  return Buffer.from(Uint32Array.from(values).buffer)
}

const longs = (...values) => words(...values.flatMap((value) => [value, 0]))
const padded = (text, size) => Buffer.concat([Buffer.from(text)], size)
const terminated = (texts) => Buffer.from(texts.map((text) => `${text}\0`).join(''))

function command(type, ...parts) {
  const body = Buffer.concat(parts)
  const size = Math.ceil((8 + body.length) / 8) * 8
  return Buffer.concat([words(type, size), body], size)
}

function segment(name, offset, size, ...sections) {
  const place = longs(offset, textBytes, offset, size)
  return command(0x19, padded(name, 16), place, words(5, 5, sections.length, 0), ...sections)
}

/** Each edge of the export trie holds a whole name. The node that they lead to is never read. */
function trieOf(names) {
  return Buffer.concat([Buffer.of(0, names.length), terminated(names.map((name) => `${name}\0`))])
}

export function programWith({
  arch = 'arm64',
  links = [],
  imports = [],
  exports = [],
  strings = [],
  fileType = 2,
} = {}) {
  const names = terminated(imports)
  const symbols = Buffer.concat(imports.map((name) => words(names.indexOf(`${name}\0`), 1, 0, 0)))
  const trie = trieOf(exports)
  const linkedit = Buffer.concat([trie, symbols, names])
  const cStrings = terminated(strings)
  const section = Buffer.concat([
    padded('__cstring', 16),
    padded('__TEXT', 16),
    longs(4096, cStrings.length),
    words(4096, 0, 0, 0, 2, 0, 0, 0),
  ])
  const symbolsAt = textBytes + trie.length
  const commands = [
    segment('__TEXT', 0, textBytes, section),
    segment('__LINKEDIT', textBytes, linkedit.length),
    command(0x32, words(1, 0xb0000, 0xe0000, 0)),
    command(0x1b, Buffer.alloc(16, 1)),
    command(0x80000033, words(textBytes, trie.length)),
    command(0x2, words(symbolsAt, imports.length, symbolsAt + symbols.length, names.length)),
    command(0xb, words(0, 0, 0, 0, 0, imports.length), Buffer.alloc(48)),
    ...links.map((name) => command(0xc, words(24, 0, 0, 0), terminated([`@rpath/${name}`]))),
  ]
  const table = Buffer.concat(commands)
  const header = words(0xfeedfacf, ...cpus[arch], fileType, commands.length, table.length, 0x85, 0)
  const head = Buffer.concat([header, table], 4096)
  const bytes = Buffer.concat([Buffer.concat([head, cStrings], textBytes), linkedit])
  return { bytes, mode: 0o755 }
}

export const libraryWith = (evidence = {}) => programWith({ ...evidence, fileType: 6 })
