// What a job and the holder of a key say to each other, through a relay or over HTTP.
import * as v from 'valibot'
import { limits } from '../../core/limits.js'
import { bytes } from './wire.js'

/** How many requests a job keeps under way. */
export const overlap = 32

const hash = v.picklist(['sha1', 'sha256', 'sha384', 'sha512'])
const path = v.pipe(v.string(), v.maxLength(4096))

const subject = v.variant('kind', [
  v.object({
    kind: v.literal('code'),
    path,
    codeDirectories: v.array(bytes),
    entitlements: v.optional(v.object({ xml: bytes, der: bytes })),
  }),
  v.object({ kind: v.literal('package'), path, compressedToc: bytes }),
])

/** The defaults describe rcodesign, which sends only the certificate and perhaps a chain. */
export const offer = v.object({
  certificate: bytes,
  chain: v.optional(v.pipe(v.array(bytes), v.maxLength(limits.certificates.most)), []),
  purpose: v.optional(v.picklist(['code', 'package'])),
  hashes: v.optional(v.array(hash), ['sha256']),
})

export type Offer = v.InferOutput<typeof offer>

export const signRequest = v.object({ message: bytes, hash, subject })

/** The signing server's routes, below its URL. */
export const routes = { session: '/v1/session', sign: '/v1/sign', health: '/health' } as const
