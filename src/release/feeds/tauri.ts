// latest.json, which Tauri's updater reads: one version, and for each platform the URL of a file and
// its minisign signature. On a Mac that file is a tar.gz of the app.

import { generateKeyPairSync, randomBytes } from 'node:crypto'
import { constants, gunzipSync } from 'node:zlib'
import { forEachChunk } from '../../core/chunks.js'
import type { Context } from '../../core/context.js'
import { inFile, MachsealError } from '../../core/error.js'
import { type Finding, finding } from '../../core/finding.js'
import { flag, passwordOption, phrase } from '../../core/phrase.js'
import { isRecord } from '../../core/record.js'
import { bytesSource, readBytes, readStart, type Source } from '../../core/source.js'
import { fileAt } from '../../core/tree.js'
import {
  encodeSignature,
  isSecretKey,
  type MinisignKey,
  openSecretKey,
  parsePublicKey,
  publicKeyOf,
} from '../../formats/minisign.js'
import { isSemver } from '../../formats/release-version.js'
import { pathIn, readKeyFile } from '../../keys/material.js'
import { readLayout } from '../../kinds/bundle/layout.js'
import { pastedText } from '../../pki/pem.js'
import {
  appsIn,
  type Downloads,
  downloadFor,
  nameByArchitecture,
  pathInside,
  semverOf,
} from './downloads.js'
import {
  damagedFeed,
  droppedFindings,
  feedText,
  fileNameIn,
  isSameRelease,
  otherAppFindings,
} from './earlier-feed.js'
import type { Download, Feed, FeedOptions, FeedPlan, FeedSettings } from './feed.js'
import { rehearsalMark } from './rehearsal-mark.js'

interface Manifest {
  readonly version: string
  readonly platforms: Readonly<Record<string, { readonly url: string; readonly signature: string }>>
  readonly [other: string]: unknown
}

type KeyOptions = Pick<FeedOptions, 'tauriKey' | 'tauriKeyPassword'>

const client = 'Tauri’s updater'
const platformNames = { arm64: 'darwin-aarch64', x86_64: 'darwin-x86_64' }

export function tauriFeed(settings: FeedSettings, context: Context): Feed {
  const key = settings.rehearse ? throwawayKey() : readKey(settings, context)
  // Tauri has no channels of its own, so an app chooses one by the URL that it asks.
  const fileName = `${settings.channel ?? 'latest'}.json`
  const tarballsIn = (downloads: readonly Download[]): Downloads =>
    appsIn(downloads, 'tar.gz', client)
  return {
    fileNames: (downloads) => [fileName, ...tarballsIn(downloads).map(signatureName)],
    async plan(downloads, existing) {
      const tarballs = tarballsIn(downloads)
      const content = existing.get(fileName)
      const earlier = content && inFile(fileName, () => parseManifest(content))
      const plan = planManifest(fileName, tarballs, earlier, key, settings)
      const doubts = settings.rehearse ? [] : await otherKeyFindings(tarballs, key, context)
      return { ...plan, findings: [...(plan.findings ?? []), ...doubts] }
    },
  }
}

function signatureName({ fileName }: Download): string {
  return `${fileName}.sig`
}

function throwawayKey(): MinisignKey {
  return { id: randomBytes(8), privateKey: generateKeyPairSync('ed25519').privateKey }
}

function readKey({ tauriKey, tauriKeyPassword = '' }: KeyOptions, context: Context): MinisignKey {
  if (!tauriKey) {
    throw new MachsealError('no-identity', `${client} takes only signed updates`, {
      hint: phrase`Pass ${flag('tauriKey')}. If a secret gives it, check that it is not empty.`,
    })
  }
  const path = pathIn(tauriKey, context)
  const label = path ?? flag('tauriKey')
  const text = pastedText(path ? readKeyFile(path, context) : Buffer.from(tauriKey))
  if (!isSecretKey(text)) {
    const problem = path ? 'is not a secret key of Tauri' : 'names no file, and is not a secret key'
    const what = parsePublicKey(text) ? 'is a public key' : problem
    throw new MachsealError('bad-credentials', phrase`${flag('tauriKey')} ${what}`, {
      path,
      hint: 'Give the whole file that `tauri signer generate` wrote, and not the one that ends in .pub.',
    })
  }
  context.secret(text)
  const key = inFile(label, () => openSecretKey(text, tauriKeyPassword))
  if (key) return key
  const problem = tauriKeyPassword ? 'The password does not open the key' : 'The key has a password'
  throw new MachsealError('wrong-password', problem, {
    path: label,
    hint: phrase`Give the password of the Tauri key in ${passwordOption('tauriKeyPassword')}.`,
  })
}

export function parseManifest(content: Source): Manifest {
  const text = feedText(content)
  let manifest: unknown
  try {
    manifest = JSON.parse(text)
  } catch {
    throw damagedFeed('it is not JSON')
  }
  if (!isRecord(manifest) || !isRecord(manifest.platforms)) throw damagedFeed('it has no platforms')
  if (!isSemver(manifest.version)) throw damagedFeed('it has no semantic version')
  for (const [name, entry] of Object.entries(manifest.platforms)) {
    if (!isRecord(entry) || typeof entry.url !== 'string' || typeof entry.signature !== 'string') {
      throw damagedFeed(`the platform ${JSON.stringify(name)} lacks its url or signature`)
    }
  }
  return manifest as Manifest
}

/** The updater takes the top folder of the tarball for the app. */
function requireFitTarball(tarball: Download): void {
  const { fileName: path, facts } = tarball
  const { item, app } = facts
  const isAlone = app?.name === item.name || item.tree.list(item.name).size === 1
  if (!isAlone || pathInside(tarball, app?.name ?? '').includes('/')) {
    throw new MachsealError(
      'usage',
      `${client} needs a tarball with nothing but the app at its top`,
      {
        path,
        hint: 'Release the app itself, and not a folder that holds it.',
      },
    )
  }
  if (/[\t\r\n]/.test(path)) {
    throw new MachsealError('usage', 'A signature cannot name a file with a tab or a line break', {
      path,
      hint: phrase`Choose another name with ${flag('artifactName')}.`,
    })
  }
}

/** The updater drops the first name of each path. If that is `.`, the app ends up inside itself. */
function requireBareNames({ fileName, content }: Download): void {
  const header = gunzipSync(readStart(content(), 4096), { finishFlush: constants.Z_SYNC_FLUSH })
  // The name of a pax header may start so too, and means nothing.
  if (!/^\.\/(?!PaxHeader)/.test(header.toString('latin1', 0, 100))) return
  throw new MachsealError('usage', `${client} cannot install a tarball whose names start with ./`, {
    path: fileName,
    hint: phrase`Release the app itself with ${flag('package', 'tar.gz')}.`,
  })
}

/** The tarball for each platform whose entry is written. */
function assignPlatforms(
  tarballs: Downloads,
  kept: Manifest['platforms'],
  { urlOf }: FeedSettings,
): Map<string, Download> {
  const assigned = new Map<string, Download>()
  for (const [arch, platform] of Object.entries(platformNames)) {
    const tarball = downloadFor(tarballs, arch)
    // The updater looks for the longer name first, so an earlier entry of that name must follow.
    const names = [platform, ...(`${platform}-app` in kept ? [`${platform}-app`] : [])]
    if (tarball) for (const name of names) assigned.set(name, tarball)
  }
  for (const [name, { url }] of Object.entries(kept)) {
    const tarball = tarballs.find((one) => urlOf(one) === url)
    if (!tarball || assigned.has(name)) continue
    if (tarball.facts.arch !== 'universal') {
      throw new MachsealError(
        'usage',
        `It is for ${tarball.facts.arch}, but the feed gives its URL to ${name}`,
        {
          path: tarball.fileName,
          hint: nameByArchitecture,
        },
      )
    }
    assigned.set(name, tarball)
  }
  return assigned
}

function planManifest(
  fileName: string,
  tarballs: Downloads,
  earlier: Manifest | undefined,
  key: MinisignKey,
  settings: FeedSettings,
): FeedPlan {
  const { date, notes, urlOf } = settings
  const version = semverOf(tarballs[0], client)
  tarballs.forEach(requireFitTarball)
  tarballs.filter(({ isInput }) => isInput).forEach(requireBareNames)
  const urls = new Map(tarballs.map((tarball) => [tarball, urlOf(tarball)]))
  const current = earlier && isSameRelease(fileName, earlier.version, version) ? earlier : undefined
  const assigned = assignPlatforms(tarballs, current?.platforms ?? {}, settings)
  // Under the new version, an earlier file would be refused, or be installed again at every start.
  const dropped = Object.keys(current ? {} : (earlier?.platforms ?? {})).filter(
    (name) => !assigned.has(name.replace(/-app$/, '')),
  )
  const listed = Object.values(earlier?.platforms ?? {}).map(({ url }) => fileNameIn(url))
  return {
    findings: [
      ...droppedFindings(fileName, dropped, earlier?.version),
      ...otherAppFindings(fileName, tarballs[0], listed),
    ],
    async write() {
      const files = new Map<string, Source>()
      const platforms = { ...current?.platforms }
      for (const [tarball, url] of urls) {
        const time = Math.floor(date.getTime() / 1000)
        const comment = `timestamp:${time}\tfile:${tarball.fileName}\tversion:${version}`
        const text = encodeSignature(key, await tarball.digest('blake2b512'), comment)
        const signature = Buffer.from(text).toString('base64')
        files.set(signatureName(tarball), bytesSource(Buffer.from(signature)))
        for (const [name, one] of assigned) {
          if (one === tarball) platforms[name] = { ...platforms[name], url, signature }
        }
      }
      const manifest = {
        ...(settings.rehearse && { rehearsal: rehearsalMark }),
        ...earlier,
        version,
        notes: notes?.text ?? current?.notes,
        pub_date: date.toISOString(),
        platforms,
      }
      return files.set(fileName, bytesSource(Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`)))
    },
  }
}

/** How every public key of Tauri starts: "untrusted comment: minisign public key" in base64. */
const publicKeyStart = 'dW50cnVzdGVkIGNvbW1lbnQ6IG1pbmlzaWduIHB1YmxpYyBrZXk'
const mostPublicKeyBytes = 160

/** Tauri compiles the public key into the program. True if there are such keys, and none is ours. */
async function holdsOnlyOtherKeys(
  program: Source,
  key: MinisignKey,
  { signal }: Context,
): Promise<boolean> {
  const keys: Buffer[] = []
  await forEachChunk(program, signal, (chunk, offset) => {
    const end = offset + chunk.length
    const next = readBytes(program, end, Math.min(mostPublicKeyBytes, program.size - end))
    const bytes = Buffer.concat([chunk, next])
    for (let at = bytes.indexOf(publicKeyStart); at >= 0; ) {
      const found = parsePublicKey(bytes.toString('latin1', at, at + mostPublicKeyBytes))
      if (found) keys.push(found)
      at = bytes.indexOf(publicKeyStart, at + 1)
    }
  })
  const own = publicKeyOf(key)
  return keys.length > 0 && !keys.some((found) => found.equals(own))
}

/** True if the program holds public keys of Tauri's, and none is that of `tauriKey`. */
export function trustsOtherKey(
  program: Source,
  options: KeyOptions,
  context: Context,
): Promise<boolean> {
  return holdsOnlyOtherKeys(program, readKey(options, context), context)
}

/** It is only a warning, because the release that changes the key is signed with the old one. */
async function otherKeyFindings(
  tarballs: Downloads,
  key: MinisignKey,
  context: Context,
): Promise<Finding[]> {
  const findings: Finding[] = []
  for (const { fileName, facts } of tarballs) {
    const { app } = facts
    const executable = app && readLayout(app.tree, app.name, fileName)?.executable
    const program = app && executable && fileAt(app.tree, executable)?.content
    if (!program || !(await holdsOnlyOtherKeys(program, key, context))) continue
    const message = 'The app trusts another update key than the one that signs it'
    const hint = phrase`Unless this release changes the key, check that ${flag('tauriKey')} fits plugins.updater.pubkey in tauri.conf.json.`
    findings.push(finding('doubtful-feed', fileName, message, { hint }))
  }
  return findings
}
