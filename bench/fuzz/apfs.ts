// machseal writes no APFS, so this lays out the least container that has each kind of record.
const blockBytes = 4096
const objectBlocks = 5

/** Little-endian 32-bit words by offset. */
function record(size, words) {
  const bytes = Buffer.alloc(size)
  for (const [at, value] of Object.entries(words)) bytes.writeUInt32LE(value, Number(at))
  return bytes
}

function leaf(pairs, isFixed) {
  const entryBytes = isFixed ? 4 : 8
  const tableBytes = pairs.length * entryBytes
  const node = record(blockBytes, { 32: isFixed ? 7 : 3, 36: pairs.length, 40: tableBytes << 16 })
  let [keyAt, valueAt] = [0, 0]
  for (const [index, [key, value]] of pairs.entries()) {
    valueAt += value.length
    const entry = isFixed ? [keyAt, valueAt] : [keyAt, key.length, valueAt, value.length]
    node.set(new Uint8Array(Uint16Array.from(entry).buffer), 56 + index * entryBytes)
    keyAt += key.copy(node, 56 + tableBytes + keyAt)
    value.copy(node, blockBytes - 40 - valueAt)
  }
  return node
}

const key = (type, id, rest = '') =>
  Buffer.concat([record(8, { 0: id, 4: type * 2 ** 28 }), Buffer.from(rest)])
const named = (type, id, name) =>
  key(type, id, `${String.fromCharCode(name.length + 1)}\0${name}\0`)
const inode = (id, mode) => [
  key(3, id),
  record(140, { 8: id, 80: mode, 92: 1, 96: 0x280008, 100: 9 }),
]
const link = (parent, name, id) => [named(9, parent, name), record(18, { 0: id })]
const attribute = (id, name, text) => [
  named(4, id, name),
  Buffer.concat([record(4, { 0: (text.length << 16) | 2 }), Buffer.from(text)]),
]
const mapped = (id, block) => [record(16, { 0: id }), record(16, { 8: block })]

/** Fletcher-64, in place. */
export function withChecksums(disk) {
  const modulus = 0xffffffff
  const view = new DataView(disk.buffer, disk.byteOffset, disk.length)
  const end = Math.min(disk.length, objectBlocks * blockBytes)
  for (let start = 0; start + blockBytes <= end; start += blockBytes) {
    let [low, high] = [0, 0]
    for (let at = start + 8; at < start + blockBytes; at += 4) {
      low += view.getUint32(at, true)
      high += low
    }
    const first = modulus - (((low % modulus) + (high % modulus)) % modulus)
    view.setUint32(start, first, true)
    view.setUint32(start + 4, modulus - ((low + first) % modulus), true)
  }
  return disk
}

const magic = (text) => Buffer.from(text).readUInt32LE()
export const container = Buffer.concat([
  record(blockBytes, { 32: magic('NXSB'), 36: blockBytes, 104: 1, 160: 1, 184: 1026 }),
  record(blockBytes, { 48: 2 }),
  leaf([mapped(1026, 3), mapped(1027, 4)], true),
  record(blockBytes, { 32: magic('APSB'), 128: 1, 136: 1027, 264: 1, 704: magic('Demo') }),
  leaf([
    inode(2, 0o40755),
    link(2, 'folder', 16),
    inode(16, 0o40755),
    link(16, 'file', 17),
    link(16, 'link', 18),
    inode(17, 0o100644),
    attribute(17, 'com.example.note', 'note'),
    [key(8, 17, '\0'.repeat(8)), record(24, { 0: blockBytes, 8: objectBlocks })],
    inode(18, 0o120755),
    attribute(18, 'com.apple.fs.symlink', 'file\0'),
  ]),
  record(blockBytes, { 0: magic('text') }),
])
