// The least that any signer in Node must do: walk, hash, copy each Mach-O file and rename the copy.
// It parses nothing and signs nothing.
import { createHash, hash } from 'node:crypto'
import { closeSync, openSync, readdirSync, readSync, renameSync, statSync } from 'node:fs'
import { copyFile } from 'node:fs/promises'

const buffer = Buffer.allocUnsafeSlow(2 ** 20)
const pageSizes = { 16777228: 16384, 16777223: 4096 }

async function visitFile(path) {
  const file = openSync(path)
  let length = readSync(file, buffer)
  const isCode = length > 8 && [0xcffaedfe, 0xcafebabe].includes(buffer.readUInt32BE(0))
  const page = pageSizes[buffer.readUInt32LE(4)] ?? 4096
  const copying = isCode && copyFile(path, `${path}.new`)
  const digests = isCode ? [] : [createHash('sha1'), createHash('sha256')]
  for (; length > 0; length = length < buffer.length ? 0 : readSync(file, buffer)) {
    for (const digest of digests) digest.update(buffer.subarray(0, length))
    for (let at = 0; isCode && at < length; at += page) {
      hash('sha256', buffer.subarray(at, Math.min(length, at + page)), 'latin1')
    }
  }
  for (const digest of digests) digest.digest()
  closeSync(file)
  if (!isCode) return
  await copying
  renameSync(`${path}.new`, path)
}

async function visit(path, entry) {
  if (entry.isFile()) await visitFile(path)
  if (!entry.isDirectory()) return
  for (const child of readdirSync(path, { withFileTypes: true }))
    await visit(`${path}/${child.name}`, child)
}

await visit(process.argv[2], statSync(process.argv[2]))
