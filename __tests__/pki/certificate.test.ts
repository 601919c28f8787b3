import { createHash, X509Certificate } from 'node:crypto'
import { expect, test } from 'vitest'
import { appleCertificates } from '../../src/pki/apple-certificates.js'
import { parseCertificate } from '../../src/pki/certificate.js'
import { parseSignedData } from '../../src/pki/signed-data.js'
import { refusal, survivesDamage } from '../formats/damage.js'
import { acceptance } from '../support/outside.js'
import { openssl, pem, realSignatures } from './support.js'

test('the built-in certificates are Apple’s', () => {
  const hashes = Object.entries(appleCertificates).map(([name, der]) => [
    name,
    createHash('sha256').update(der).digest('hex'),
  ])
  expect(Object.fromEntries(hashes)).toEqual({
    appleRoot: 'b0b1730ecbc7ff4505142c49f1295e6eda6bcaed7e2c68c5be91b5a11001f024',
    appleRootG2: 'c2b9b042dd57830e7d117dac55ac8ae19407d38e41d88f3215bc3a890444a050',
    appleRootG3: '63343abfb89a6a03ebb57e9b3f5fa7be7c4f5c756f3017b3a8c488c3653e9179',
    developerIdG1: '7afc9d01a62f03a2de9637936d4afe68090d2de18d03f29c88cfb0b1ba63587f',
    developerIdG2: 'f16cd3c54c7f83cea4bf1a3e6a0819c8aaa8e4a1528fd144715f350643d2df3a',
    developerRelationsG3: 'dcf21878c77f4198e4b4614f03d696d89c66c66008d4244e1b99161aac91601f',
    timestamp: '66285e2e374d00a8ba3d8d3d04393a48bd16554b284bc88dabec85b479adcd6b',
    // That of AppleTimestampCA2.pem in anchore/quill.
    timestamp2: 'e2bccabb4c1c37b34702d16aaaca60e86a92af2145a1ba9769500ab908e2bef2',
  })
})

test('reads a Developer ID certificate', acceptance, (t) => {
  const [{ cms }] = realSignatures(t, 'node-arm64')
  const leaf = parseCertificate(parseSignedData(cms).certificates.at(-1))
  expect(leaf).toMatchObject({
    subject: {
      UID: 'HX7739G8FX',
      CN: 'Developer ID Application: Node.js Foundation (HX7739G8FX)',
      OU: 'HX7739G8FX',
      O: 'Node.js Foundation',
      C: 'US',
    },
    notBefore: new Date('2025-01-28T17:49:41Z'),
    notAfter: new Date('2027-02-01T22:12:15Z'),
    policies: new Set(['1.2.840.113635.100.5.1']),
  })
  expect(leaf.extensions).toContain('1.2.840.113635.100.6.1.13')
})

test(
  'reads names beyond ASCII, the last of a repeated field, and dates past 2049',
  acceptance,
  (t) => {
    const der = openssl(t)(
      'req -x509 -newkey ed25519 -nodes -keyout key -days 20000 -outform der -utf8 ' +
        '-subj /CN=Café😀/OU=first/OU=last/street=Main/description=About',
    )
    const certificate = parseCertificate(der)
    expect(certificate.subject).toEqual({ CN: 'Café😀', OU: 'last', STREET: 'Main', D: 'About' })
    expect(certificate.notAfter).toEqual(new Date(new X509Certificate(der).validTo))
  },
)

test('takes one DER certificate and nothing else', () => {
  const der = appleCertificates.appleRoot
  for (const bytes of [Buffer.alloc(0), Buffer.from(pem(der)), Buffer.concat([der, der])]) {
    expect(refusal(() => parseCertificate(bytes)).code).toBe('damaged')
  }
})

test('a damaged certificate raises our error', () => {
  survivesDamage(appleCertificates.developerIdG2, ['damaged'], parseCertificate)
})
