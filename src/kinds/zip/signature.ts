// The signature that a jar or a wheel has of its own. Any change to an entry breaks it.
import type { Draft } from '../../core/draft.js'
import { MachsealError } from '../../core/error.js'
import { bytesSource, readWhole } from '../../core/source.js'
import { fileAt, type Tree } from '../../core/tree.js'
import { jarManifestWithoutDigests } from '../../formats/zip/manifests.js'

const jarSignature = /^META-INF\/(.*\.(SF|RSA|DSA|EC)|SIG-.*)$/i
const wheelSignature = /\.dist-info\/RECORD\.(jws|p7s)$/

function secondLevel(tree: Tree): string[] {
  return [...tree.list('').keys()].flatMap((folder) =>
    [...tree.list(folder).keys()].map((name) => `${folder}/${name}`),
  )
}

/** A jar is signed only if it has a .SF file: a lone .RSA may be anything. */
export function archiveSignatureFiles(tree: Tree): string[] {
  const paths = secondLevel(tree)
  const ofJar = paths.filter((path) => jarSignature.test(path))
  const isSignedJar = ofJar.some((path) => /\.SF$/i.test(path))
  return [...(isSignedJar ? ofJar : []), ...paths.filter((path) => wheelSignature.test(path))]
}

export function requireNoArchiveSignature(tree: Tree, label: string): void {
  const [file] = archiveSignatureFiles(tree)
  if (file === undefined) return
  const message = `It has a signature of its own (${file}), which a change to its code would break`
  throw new MachsealError('signed-archive', message, {
    path: label,
    hint: 'Sign the code before the archive is signed. Or pass --unsign-archives to remove its signature, or --exclude the archive if its code is signed already.',
  })
}

export function removeArchiveSignature(draft: Draft): void {
  for (const path of archiveSignatureFiles(draft)) draft.remove(path)
  const path = secondLevel(draft).find((path) => path.toUpperCase() === 'META-INF/MANIFEST.MF')
  const manifest = path && fileAt(draft, path)
  if (!manifest) return
  const content = bytesSource(
    jarManifestWithoutDigests(readWhole(manifest.content, 'manifestBytes')),
  )
  draft.put(path, { ...manifest, content })
}
