// @module-tag acceptance
// `verify --online`, with OpenSSL as the certificate authority and the OCSP responder.
import { readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parseTicket } from '../../src/formats/ticket.js'
import { notarize, package as pack, sign, universal } from '../../src/index.js'
import { parseCertificate, responderOf } from '../../src/pki/certificate.js'
import { encodeOcspRequest, readOcspResponse } from '../../src/pki/ocsp.js'
import { markers } from '../../src/pki/oids.js'
import { parseSignedData } from '../../src/pki/signed-data.js'
import { appleTrust } from '../../src/pki/trust.js'
import { notaryJudge } from '../../src/rehearsal/verdict.js'
import { survivesDamage } from '../formats/damage.js'
import { realSignatures } from '../pki/support.js'
import { codesOf, offline, standIns } from '../support/apple.js'
import { demoApp, demoTool, fileWith } from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'
import { authority } from '../support/notary.js'
import { authorityExtensions, opensslServices, serving } from '../support/openssl-services.js'
import { sample } from '../support/outside.js'
import { runCli } from '../support/run.js'

const nowhere = 'http://127.0.0.1:1'

/** A Developer ID called `leaf`, under `ca` and `root`, that names this responder. */
function developerIdOf(t, responder) {
  const openssl = opensslServices(t)
  openssl.issue('root', { extensions: authorityExtensions })
  const marked = [...authorityExtensions, `${markers.developerIdAuthority}=DER:0500`]
  openssl.issue('ca', { issuer: 'root', extensions: marked })
  const issueLeaf = (name, url) =>
    openssl.issue(name, {
      issuer: 'ca',
      subject: `/CN=Developer ID Application: ${name}/OU=ABCDE12345`,
      extensions: [
        'extendedKeyUsage=codeSigning',
        `${markers.developerIdApplication}=DER:0500`,
        ...(url ? [`authorityInfoAccess=caIssuers;URI:${nowhere},OCSP;URI:${url}`] : []),
      ],
    })
  issueLeaf('leaf', responder)
  return { openssl, issueLeaf }
}

async function onlineSetup(t) {
  const responder = { statuses: { leaf: 'good' }, asked: [] }
  const url = await serving((request, { url }) => {
    responder.asked.push(url)
    return openssl.ocsp(request, { issuer: 'ca', ...responder })
  })
  const { openssl, issueLeaf } = developerIdOf(t, `${url}/named`)
  const trust = appleTrust([(await authority()).root, openssl.certificate('root').raw])
  const judge = notaryJudge({ trust: async () => trust }, testContext())
  const { options, notary } = await standIns({ judge })
  const appleRoot = [...options.appleRoot, openssl.path('root.pem')]

  async function signed(path, name = 'leaf', more = {}) {
    const certificate = [`${name}.key`, `${name}.pem`, 'ca.pem', 'root.pem'].map(openssl.read)
    await sign(path, { ...options, appleRoot, certificate: [certificate.join('')], ...more })
    return path
  }
  async function notarized(path) {
    expect((await notarize(path, { ...notary, appleRoot })).ok).toBe(true)
    return path
  }
  // Every certificate here names a responder on loopback, or none.
  const verify = (path, ...flags) =>
    runCli(['verify', path, '--json', ...flags], {
      env: {
        MACHSEAL_APPLE_ROOT: appleRoot.join('\n'),
        MACHSEAL_TICKET_URL: options.ticketUrl,
        MACHSEAL_OCSP_URL: undefined,
      },
    })
  return { url, responder, issueLeaf, signed, notarized, verify }
}

const outcome = ({ status, json }) => [status, json.error?.code ?? codesOf(json)]

test('proves that a bare tool is notarized, and only that very code', async (t) => {
  const { responder, signed, notarized, verify } = await onlineSetup(t)
  const tool = await signed(demoTool())
  expect(outcome(await verify(tool))).toEqual([0, []])
  expect(responder.asked).toEqual([])
  const before = await verify(tool, '--online')
  expect([outcome(before), before.json.items[0].notarized]).toEqual([[1, ['not-notarized']], false])

  await notarized(tool)
  const { status, json } = await verify(tool, '--online', '--requirement', 'notarized')
  expect([status, json.findings, json.items[0].notarized]).toEqual([0, [], true])
  expect(responder.asked).toEqual(['/named', '/named'])

  // Ad hoc code has no certificate to ask about, and no ticket.
  const adHoc = demoTool()
  await sign(adHoc, { ...offline, adHoc: true })
  expect(outcome(await verify(adHoc, '--online'))).toEqual([1, ['not-notarized']])

  const joined = `${tempFolder()}/tool`
  await universal([tool, await signed(demoTool('tool-x86_64'))], { ...offline, output: joined })
  expect((await verify(joined, '--online')).json.findings).toMatchObject([
    { code: 'not-notarized', arch: 'x86_64' },
  ])
})

test('asks once for each certificate, and reports a revocation beside the timestamp', async (t) => {
  const { responder, signed, notarized, verify } = await onlineSetup(t)
  const output = `${tempFolder()}/Demo.zip`
  await pack(await notarized(await signed(demoApp())), { ...offline, format: 'zip', output })
  expect(outcome(await verify(output, '--online'))).toEqual([0, []])
  expect(responder.asked).toHaveLength(1)

  responder.statuses.leaf = 'revoked'
  const revoked = await verify(output, '--online')
  expect(outcome(revoked)).toEqual([1, ['certificate-revoked']])
  expect(revoked.json.findings[0].message).toMatch(
    /revoked on 2025-03-04 at 05:06:07 UTC.*timestamped on \d{4}-/,
  )
})

test('no answer is never taken for a good one', async (t) => {
  const { responder, signed, notarized, verify } = await onlineSetup(t)
  const tool = await notarized(await signed(demoTool()))
  const page = await serving(() => '<html>Sign in to the network</html>')
  const stapled = readFileSync(sample(t, 'qviple-app', 'Qviple.app/Contents/CodeResources'))
  const ofOtherCode = await serving((body) => {
    const fields = { signedTicket: { value: stapled.toString('base64') } }
    return JSON.stringify({ records: [{ ...JSON.parse(body).records[0], fields }] })
  })
  responder.statuses = {}
  const silent = ['--ocsp-url', await serving(() => '')]
  const runs = await Promise.all([
    verify(tool, '--online'),
    verify(tool, '--online', '--ocsp-url', nowhere),
    verify(tool, '--online', '--ocsp-url', page),
    verify(tool, '--online', '--ticket-url', nowhere, ...silent),
    verify(tool, '--online', '--ticket-url', ofOtherCode, ...silent),
  ])
  expect(runs.map(outcome)).toEqual(runs.map(() => [3, 'service-failed']))
  expect(runs.map(({ json }) => json.error.message)).toEqual([
    expect.stringContaining('does not know the certificate'),
    expect.stringMatching(/OCSP responder.*could not be reached/),
    expect.stringContaining('no usable answer'),
    expect.stringMatching(/ticket server.*could not be reached/),
    expect.stringContaining('issued for other code'),
  ])

  responder.statuses = { leaf: 'revoked' }
  const settled = await verify(tool, '--online', '--ticket-url', ofOtherCode)
  expect(outcome(settled)).toEqual([1, ['certificate-revoked']])
})

test('a certificate that names no responder is a warning, unless one is given', async (t) => {
  const { url, responder, issueLeaf, signed, notarized, verify } = await onlineSetup(t)
  issueLeaf('silent')
  responder.statuses.silent = 'good'
  const tool = await notarized(await signed(demoTool(), 'silent'))
  const { status, json } = await verify(tool, '--online')
  expect([status, codesOf(json, 'warning')]).toEqual([0, ['revocation-unknown']])
  const given = await verify(tool, '--online', '--ocsp-url', `${url}/given`)
  expect([given.status, given.json.findings, responder.asked]).toEqual([0, [], ['/given']])
})

test('the address in a certificate that is not Apple’s is never asked', async (t) => {
  const { responder, signed, notarized, verify } = await onlineSetup(t)
  const tool = await notarized(await signed(demoTool()))
  const { trusting } = await standIns()
  // Without its root the same cdhash has a ticket, but a signature that macOS does not trust.
  const run = await verify(tool, '--online', '--apple-root', trusting.appleRoot[0])
  expect([outcome(run), responder.asked]).toEqual([[1, ['not-notarized']], []])
})

test('a config file that was only found may not name the responder', async () => {
  const cwd = dirname(fileWith('machseal.yml', `ocspUrl: ${nowhere}\n`))
  const { status, json } = await runCli(['verify', demoTool(), '--online', '--json'], { cwd })
  expect([status, json.error.message]).toEqual([2, expect.stringContaining('names a server')])
})

describe('what Apple issued', () => {
  test('a certificate names Apple’s responder', (t) => {
    const [{ cms }] = realSignatures(t, 'node-arm64')
    const leaf = parseCertificate(parseSignedData(cms).certificates.at(-1))
    expect(responderOf(leaf)).toMatch(/^http:\/\/ocsp\.apple\.com\/ocsp03-devid/)
  })

  test('a ticket has no flags, and counts for each slice of its app', async (t) => {
    const app = sample(t, 'qviple-app', 'Qviple.app')
    const ticket = readFileSync(`${app}/Contents/CodeResources`)
    expect(parseTicket(ticket).flags).toBe(0)
    const asked = []
    const ticketUrl = await serving((body) => {
      const [record] = JSON.parse(body).records
      asked.push(record.recordName)
      const fields = { signedTicket: { value: ticket.toString('base64') } }
      return JSON.stringify({ records: [{ ...record, fields }] })
    })
    const flags = ['--online', '--json', '--ticket-url', ticketUrl, '--ocsp-url', nowhere]
    const { status, json } = await runCli(['verify', app, ...flags])
    // Only Apple could sign an answer about this certificate, so the run ends at the responder.
    expect([status, new Set(asked).size]).toEqual([3, 2])
    expect(json.error.message).toContain('OCSP responder')
  })
})

describe('an answer of OpenSSL’s', () => {
  function asking(t) {
    const { openssl, issueLeaf } = developerIdOf(t)
    const [certificate, issuer] = ['leaf', 'ca'].map((name) =>
      parseCertificate(openssl.certificate(name).raw),
    )
    const request = encodeOcspRequest({ certificate, issuer })
    const answer = (more, question = request) =>
      openssl.ocsp(question, { issuer: 'ca', statuses: { leaf: 'good' }, ...more })
    const read = (bytes, hours = 0) =>
      readOcspResponse(bytes, { certificate, issuer }, new Date(Date.now() + hours * 3_600_000))
    const requestOf = (name) => {
      openssl.run(`ocsp -issuer ca.pem -cert ${name}.pem -no_nonce -reqout own`)
      return openssl.read('own')
    }
    return { openssl, issueLeaf, request, requestOf, answer, read }
  }

  test('is asked for with the bytes that OpenSSL would send', (t) => {
    const { request, requestOf } = asking(t)
    expect(request).toEqual(requestOf('leaf'))
  })

  test('counts only if the issuer or its valid delegate signed it', (t) => {
    const { openssl, answer, read } = asking(t)
    const extensions = ['extendedKeyUsage=OCSPSigning']
    openssl.issue('delegate', { issuer: 'ca', extensions })
    openssl.issue('namesake', { subject: '/CN=ca', extensions: authorityExtensions })
    openssl.issue('stranger', { issuer: 'namesake', extensions })
    for (const signer of ['ca', 'delegate']) {
      for (const options of [[], ['-resp_key_id', '-rmd', 'sha1']]) {
        expect(read(answer({ signer, options }))).toEqual({ revoked: false })
      }
    }
    for (const signer of ['leaf', 'namesake', 'stranger']) {
      expect(() => read(answer({ signer }))).toThrow('not signed by')
    }
    const lasting = answer({ signer: 'delegate', options: ['-ndays', '90'] })
    expect(() => read(lasting, 40 * 24)).toThrow('not signed by')
    expect(() => read(answer({ options: ['-badsig'] }))).toThrow('not signed by')
  })

  test('counts only for its own certificate', (t) => {
    const { issueLeaf, requestOf, answer, read } = asking(t)
    issueLeaf('other')
    const other = answer({ statuses: { other: 'good' } }, requestOf('other'))
    expect(() => read(other)).toThrow('another certificate')
  })

  test('is good only while it is current, and revoked for ever', (t) => {
    const { answer, read } = asking(t)
    const week = answer({ options: ['-ndays', '7'] })
    expect([read(week, 6 * 24), read(answer(), 23)]).toEqual(Array(2).fill({ revoked: false }))
    expect(() => read(week, 8 * 24)).toThrow('holds only')
    expect(() => read(week, -1)).toThrow('holds only')
    expect(() => read(answer(), 25)).toThrow('holds only')
    expect(read(answer({ statuses: { leaf: 'revoked' } }), 1000).revoked).toBe(true)
  })

  test('never turns from revoked to good by damage', (t) => {
    const { answer, read } = asking(t)
    const revoked = answer({ statuses: { leaf: 'revoked' }, options: ['-resp_no_certs'] })
    survivesDamage(revoked, ['damaged'], (bytes) => expect(read(bytes).revoked).toBe(true))
    expect(() => read(Buffer.from('30030a0106', 'hex'))).toThrow('unauthorized')
  })
})
