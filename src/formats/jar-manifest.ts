// META-INF/MANIFEST.MF (the JAR File Specification): sections of "Name: value" lines, each ended by
// an empty line. A line that starts with a space continues the one before it.

const restOfAttribute = String.raw`.*(?:\r?\n .*)*\r?\n`
const digest = new RegExp(String.raw`^[\w-]+-Digest: ${restOfAttribute}`, 'gim')
const bareSection = new RegExp(String.raw`(?<=\n\r?\n)Name: ${restOfAttribute}(?:\r?\n|$)`, 'gi')

/** Without the digests that signing added. A stale one would spoil the jar's next signature. */
export function withoutDigests(manifest: Buffer): Buffer {
  const text = manifest.toString('latin1')
  return Buffer.from(text.replace(digest, '').replace(bareSection, ''), 'latin1')
}
