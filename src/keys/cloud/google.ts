// Google Cloud KMS: gcpkms://projects/P/locations/L/keyRings/R/cryptoKeys/K[/versions/V].

import * as v from 'valibot'
import type { Context } from '../../core/context.js'
import { digest } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import { digestInfo } from '../../pki/certificate.js'
import {
  type AvailableKey,
  allHashes,
  availableKey,
  isWanted,
  type KeyQuery,
  type KeySource,
  type SignBytes,
} from '../key-source.js'
import { googleLogin, googleRefusal } from './google-login.js'
import { renewingLogin } from './login.js'
import {
  badUri,
  bytesIn,
  type CloudService,
  concurrency,
  endpoint,
  jsonApi,
  publicKeyOf,
  unfitKey,
} from './service.js'

const keyUri =
  /^gcpkms:\/\/(projects\/\w[\w.:-]*\/locations\/[\w-]+\/keyRings\/[\w-]+\/cryptoKeys\/[\w-]+)(?:\/(?:cryptoKeyV|v)ersions\/(\d+))?$/

const kms: CloudService = {
  name: 'Google Cloud KMS',
  hint: 'Grant roles/cloudkms.signerVerifier on the key. A URI with no version also needs roles/cloudkms.viewer.',
  refusal: googleRefusal,
}

const mostPages = 100
const listing = v.object({
  cryptoKeyVersions: v.optional(v.array(v.object({ name: v.string() })), []),
  nextPageToken: v.optional(v.string()),
})
const description = v.object({ pem: v.string(), algorithm: v.string() })
const signed = v.object({ signature: bytesIn('base64') })

export async function openGoogleKey(query: KeyQuery, context: Context): Promise<KeySource> {
  const [, name, pinned] = keyUri.exec(query.uri) ?? []
  if (!name) {
    throw badUri(
      query.option,
      'gcpkms://projects/P/locations/L/keyRings/R/cryptoKeys/K/versions/V.',
    )
  }
  const origin =
    endpoint(context, 'CLOUDSDK_API_ENDPOINT_OVERRIDES_CLOUDKMS') ??
    'https://cloudkms.googleapis.com'
  const token = renewingLogin(() => googleLogin(query.settings, context), context)
  const call = jsonApi(
    kms,
    (path) => `${origin}/v1/${name}/cryptoKeyVersions${path}`,
    async () => ({ authorization: `Bearer ${await token()}` }),
    context,
  )

  /** A page may hold fewer versions than were asked for, or none, and still not be the last. */
  async function newestFirst(): Promise<number[]> {
    const numbers: number[] = []
    const search = new URLSearchParams({ filter: 'state=ENABLED', pageSize: '1000' })
    for (let page = 0; page < mostPages; page++) {
      const { cryptoKeyVersions, nextPageToken } = await call(`?${search}`, listing)
      for (const one of cryptoKeyVersions) numbers.push(Number(one.name.split('/').at(-1)))
      if (!nextPageToken) return numbers.sort((a, b) => b - a)
      search.set('pageToken', nextPageToken)
    }
    throw new MachsealError('signer-failed', `${kms.name} lists too many versions of the key`, {
      hint: 'End the key’s URI with /versions/NUMBER.',
    })
  }

  /**
   * A key version's padding and hash are fixed when it is made. Only a raw PKCS#1 key takes any
   * hash.
   */
  async function versionOf(number: number): Promise<AvailableKey> {
    const { pem, algorithm } = await call(`/${number}/publicKey`, description)
    const isRaw = algorithm.startsWith('RSA_SIGN_RAW_PKCS1_')
    const fixed = /^(?:RSA_SIGN_PKCS1_\d+|EC_SIGN_P\d+)_(SHA\d+)$/.exec(algorithm)?.[1]
    const hashes = allHashes.filter((hash) => isRaw || hash === fixed?.toLowerCase())
    if (hashes.length === 0) throw unfitKey(kms, `has the algorithm ${algorithm}`)
    const sign: SignBytes = async ({ message, hash, signal }) => {
      const body = isRaw
        ? { data: digestInfo(hash, message).toString('base64') }
        : { digest: { [hash]: digest(hash, message).toString('base64') } }
      return (await call(`/${number}:asymmetricSign`, signed, body, signal)).signature
    }
    const uri = `gcpkms://${name}/versions/${number}`
    return availableKey(publicKeyOf(pem, kms), { hashes, concurrency, sign, uri })
  }

  // A certificate is for one version of the key, which need not be the newest.
  let newest: AvailableKey | undefined
  for (const number of pinned ? [Number(pinned)] : await newestFirst()) {
    const key = await versionOf(number)
    if (query.wanted.length === 0 || isWanted(key.publicKey, query))
      return { certificates: [], keys: [key] }
    newest ??= key
  }
  if (!newest) throw unfitKey(kms, 'has no enabled version')
  return { certificates: [], keys: [newest] }
}
