// @module-tag acceptance
import { X509Certificate } from 'node:crypto'
import { expect, test } from 'vitest'
import { createAuthority } from '../../src/rehearsal/authority.js'
import { now, openssl, pem } from '../pki/support.js'

const authority = await createAuthority(now)
const root = pem(authority.root)

test.for([
  ['application', '6.1.13', 'Code Signing'],
  ['installer', '6.1.14', '1.2.840.113635.100.4.13'],
])(
  'OpenSSL finds the %s certificate sound, and shaped like Apple’s',
  ([name, marker, usage], t) => {
    const { chain, key } = authority[name]
    const run = openssl(t)
    const files = { leaf: pem(chain[0]), issuer: pem(chain[1]), root }
    const verify = 'verify -x509_strict -ignore_critical -CAfile root -untrusted issuer leaf'
    expect(run(verify, files).toString()).toBe('leaf: OK\n')
    const text = run('x509 -in leaf -noout -text').toString()
    expect(text).toContain(`1.2.840.113635.100.${marker}: critical`)
    expect(text).toMatch(new RegExp(`Extended Key Usage: critical\\s+${usage}`))
    expect(text).toMatch(/Subject: .*Rehearsal.*not for distribution/)
    expect(text).toContain('(2048 bit)')
    expect(new X509Certificate(chain[0]).checkPrivateKey(key)).toBe(true)
  },
)

test.for(['-sha256', '-sha1 -no_nonce', '-sha256 -tspolicy 1.2.3.4.5.6'])(
  'OpenSSL verifies the reply to its request with %s',
  (options, t) => {
    const run = openssl(t)
    const query = run(`ts -query -data data -cert ${options}`, { data: 'a signature' })
    const files = { query, reply: authority.answerTimestampQuery(query), root }
    const verdict = run('ts -verify -queryfile query -in reply -CAfile root', files)
    expect(verdict.toString()).toContain('Verification: OK')
  },
)

test('rejects a request that is malformed, or has a hash that macOS does not take', (t) => {
  const run = openssl(t)
  const query = (hash) => run(`ts -query -data data ${hash}`, { data: 'a signature' })
  const requests = [
    Buffer.alloc(0),
    Buffer.from('text'),
    query('-sha512'),
    Buffer.concat([query('-sha256'), Buffer.of(0)]),
  ]
  for (const request of requests) {
    const reply = authority.answerTimestampQuery(request)
    expect(run('ts -reply -in reply -text', { reply }).toString()).toContain('Status: Rejected')
  }
})

test('its clock starts at the time that it is given', async (t) => {
  const run = openssl(t)
  const past = await createAuthority(new Date('2021-03-04T05:00:00Z'))
  const reply = past.answerTimestampQuery(run('ts -query -data data', { data: 'a signature' }))
  expect(run('ts -reply -in reply -text', { reply }).toString()).toMatch(
    /Mar {2}4 05:0\d:\d\d 2021/,
  )
})
