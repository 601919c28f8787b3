// @module-tag acceptance
// Apple's first Developer ID authority ends on 2027-02-01, and its Timestamp CA on 2027-04-05.
import { createPrivateKey, createPublicKey, X509Certificate } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readXarSignature } from '../../src/formats/xar/signature.js'
import { issueCertificate } from '../../src/pki/issue.js'
import { appleTrust } from '../../src/pki/trust.js'
import { createAuthority } from '../../src/rehearsal/authority.js'
import { notaryJudge } from '../../src/rehearsal/verdict.js'
import { fileSource } from '../../src/system/files.js'
import { codesOf, identityPem, standIns } from '../support/apple.js'
import { copyOf, demoApp, demoTool, fileWith } from '../support/builds.js'
import { clockAt } from '../support/clock.js'
import { testContext } from '../support/context.js'
import { authority } from '../support/notary.js'
import { authorityExtensions, opensslServices, serving } from '../support/openssl-services.js'
import { sample } from '../support/outside.js'
import { dwtPackage } from '../support/packages.js'
import { runCli } from '../support/run.js'

const pem = (der) => new X509Certificate(der).toString()
const runAt = (time, args, env) =>
  runCli([...args, '--json'], { env: { ...env, ...clockAt(time) } })

describe.each(['2027-02-02', '2027-04-06'])('with the clock at %s', (day) => {
  test('a release is signed, notarized and stapled in every format', async () => {
    const shift = Date.parse(day) - Date.now()
    const context = testContext({ now: () => new Date(Date.now() + shift) })
    const pki = await createAuthority(context.now())
    const judge = notaryJudge({ trust: async () => appleTrust([pki.root]) }, context)
    const env = {
      ...(await standIns({ authority: pki, judge, context })).env,
      MACHSEAL_APPLE_ROOT: fileWith('root.pem', pem(pki.root)),
      MACHSEAL_CERTIFICATE: identityPem(pki.application),
      MACHSEAL_INSTALLER_CERTIFICATE: identityPem(pki.installer),
    }
    const release = ['release', demoApp(), '--package', 'dmg,pkg,zip']
    const { status, json } = await runAt(context.now(), release, env)
    expect([status, json.findings, json.outputs.length]).toEqual([0, [], 4])
    const verified = await runAt(context.now(), ['verify', ...json.outputs, '--stapled'], env)
    expect([verified.status, verified.json.findings]).toEqual([0, []])
    const { slices } = verified.json.items[0]
    expect(slices[0].timestamp.slice(0, 10)).toBe(day)
  })

  test.for([
    ['node-arm64', 'package/bin/node'],
    ['node-x64', 'package/bin/node'],
    ['bun-arm64', 'package/bin/bun'],
    ['vsce-sign', 'package/bin/vsce-sign'],
    ['sparkle-fw', 'sparklehelper-0.1.2.data/purelib/sparklehelper/bin'],
    ['talsec-xcframework', 'package/ios/TalsecRuntime.xcframework'],
    ['qviple-app', 'Qviple.app'],
  ])('%s verifies', async ([id, path], t) => {
    const { status, json } = await runAt(day, ['verify', sample(t, id, path)])
    expect([status, json.findings]).toEqual([0, []])
  })

  test('osxfuse verifies', async (t) => {
    const bundle = dirname(copyOf(sample(t, 'osxfuse', 'Contents')))
    const { status, json } = await runAt(day, ['verify', bundle])
    expect([status, codesOf(json)]).toEqual([0, []])
  })

  test('dwt-pkg verifies, with a warning that it no longer installs', async (t) => {
    const { status, json } = await runAt(day, ['verify', dwtPackage(t), '--stapled'])
    expect([status, codesOf(json, 'warning')]).toEqual([0, ['retired-authority']])
    expect(json.findings).toMatchObject([
      { path: dwtPackage(t), hint: expect.stringMatching(/G2/) },
      { path: expect.stringMatching(/\/Uninstall\.pkg$/) },
    ])
  })
})

describe('a package under the first Developer ID authority', () => {
  test.for([
    ['2027-01-31T23:00:00Z', 0, 'warning'],
    ['2027-02-01T00:00:00Z', 1, 'error'],
  ])('is checked at %s with exit code %i', async ([time, exitCode, severity], t) => {
    const { status, json } = await runAt(time, ['check', dwtPackage(t)])
    const found = json.findings.filter(({ code }) => code === 'retired-authority')
    expect([status, found]).toMatchObject([
      exitCode,
      [{ severity, path: dwtPackage(t) }, { severity }],
    ])
  })

  test.for(['2026-12-01', '2027-02-02'])('is not made on %s, nor anything else', async (day, t) => {
    const [leaf] = readXarSignature(fileSource(dwtPackage(t))).rsa.certificates
    const { env, services } = await standIns()
    // Only the certificate is at hand, and a program is taken to hold its key.
    const program = { bytes: Buffer.from('#!/bin/sh\n'), mode: 0o755 }
    const app = demoApp()
    const keys = {
      MACHSEAL_INSTALLER_CERTIFICATE: pem(leaf),
      MACHSEAL_INSTALLER_KEY: `exec:${fileWith('key', program)}`,
    }
    const pki = await createAuthority(new Date(day))
    const { status, json } = await runAt(day, ['release', app, '--package', 'pkg'], {
      ...env,
      ...keys,
      MACHSEAL_APPLE_ROOT: fileWith('root.pem', pem(pki.root)),
      MACHSEAL_CERTIFICATE: identityPem(pki.application),
    })
    expect([status, json.error]).toMatchObject([
      2,
      {
        code: 'unfit-certificate',
        message: expect.stringMatching(/G1.*2027-02-01/),
        hint: expect.stringContaining('G2'),
      },
    ])
    expect([services.submissions, readdirSync(dirname(app))]).toEqual([[], ['Demo.app']])
  })
})

test('OpenSSL’s timestamps count through a renewed authority, beside its expired copy', async (t) => {
  // The keys are those of Timestamp CA 2 and its root: P-256 under P-384.
  const openssl = opensslServices(t)
  openssl.issue('root', { extensions: authorityExtensions, curve: 'P-384' })
  openssl.issue('ca', { issuer: 'root', extensions: authorityExtensions })
  openssl.issue('tsa', { issuer: 'ca', extensions: ['extendedKeyUsage=critical,timeStamping'] })
  const terms = {
    subject: { CN: 'ca' },
    publicKey: createPublicKey(openssl.read('ca.key')),
    role: 'authority',
    notBefore: new Date('2012-04-05'),
    notAfter: new Date('2022-04-05'),
  }
  const root = { subject: { CN: 'root' }, key: createPrivateKey(openssl.read('root.key')) }
  openssl.write('expired.pem', pem(issueCertificate(terms, root)))
  let chain = 'ca.pem'
  // What is given as a root is searched with the built-in certificates, before those of the token.
  const roots = [
    pem((await authority()).root),
    openssl.read('root.pem'),
    openssl.read('expired.pem'),
  ]
  const env = {
    ...(await standIns()).env,
    MACHSEAL_APPLE_ROOT: fileWith('roots.pem', roots.join('')),
    MACHSEAL_TIMESTAMP_URL: await serving((query) => openssl.timestamp(query, 'tsa', chain)),
  }
  const tool = demoTool()
  expect((await runCli(['sign', tool], { env })).status).toBe(0)
  const { status, json } = await runCli(['check', tool, '--json'], { env })
  expect([status, json.items[0].slices[0].timestamp]).toEqual([0, expect.any(String)])

  chain = 'expired.pem'
  const refused = await runCli(['sign', demoTool()], { env })
  expect([refused.status, refused.stderr]).toEqual([3, expect.stringContaining('expired on 2022')])
})
