import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { logFindings, readLog } from '../../src/apple/log.js'
import { meaningOf, wordingOf } from '../../src/apple/messages.js'
import { finding, publicFinding } from '../../src/core/finding.js'
import { faults } from '../support/faults.js'
import {
  answering,
  failureOf,
  notarySetup,
  randomUpload,
  reply,
  within,
} from '../support/notary.js'

const logOf = (fields) =>
  readLog(
    Buffer.from(
      JSON.stringify({
        status: 'Invalid',
        archiveFilename: 'A.zip',
        ticketContents: null,
        issues: null,
        ...fields,
      }),
    ),
  )
const issue = (path, message, more) => ({
  severity: 'error',
  code: null,
  path,
  message,
  docUrl: null,
  architecture: null,
  ...more,
})

describe('findings', () => {
  test.for([
    ['The binary is not signed.', 'unsigned'],
    ['The signature of the binary is invalid.', 'invalid-signature'],
    ['The binary is not signed with a valid Developer ID certificate.', 'not-developer-id'],
    ['The signature does not include a secure timestamp.', 'no-timestamp'],
    ['The executable does not have the hardened runtime enabled.', 'no-hardened-runtime'],
    [
      'The executable requests the com.apple.security.get-task-allow entitlement.',
      'debug-entitlement',
    ],
    ['The binary uses an SDK older than the 10.9 SDK.', 'old-sdk'],
    ['The signature algorithm used is too weak.', 'weak-digest'],
    ['Embedded entitlements are invalid: syntax error near line 1', 'bad-entitlements'],
    ['Package A.zip has no signed executables or bundles. No tickets can be generated.', 'no-code'],
    ['The archive at A.zip/x.jar could not be unpacked.', 'unreadable-archive'],
    ['The contents of the package at A.pkg could not be extracted.', 'bad-package'],
    ['gunzip: x.gz: not in gzip format', 'wrong-extension'],
  ])('"%s" is %s', ([message, code]) => {
    expect(
      logFindings(logOf({ issues: [issue('A.zip/a', message, { architecture: 'arm64' })] })).map(
        (found) => publicFinding(found),
      ),
    ).toEqual([
      {
        code,
        severity: 'error',
        path: 'A.zip/a',
        arch: 'arm64',
        message,
        hint: expect.any(String),
      },
    ])
    expect(meaningOf(wordingOf(finding(code, 'A.zip/$&.gz', message))).code).toBe(code)
  })

  test('are grouped by file, in Apple’s order', () => {
    const issues = [issue('b', '1'), issue('a', '2'), issue('b', '3'), issue(null, '4')]
    expect(logFindings(logOf({ issues })).map(({ path, message }) => path + message)).toEqual([
      'b1',
      'b3',
      'a2',
      'A.zip4',
    ])
  })

  test('warnings of an accepted upload stay warnings, with advice', () => {
    const issues = [
      issue('a', 'The archive at a could not be unpacked.', { severity: 'warning' }),
      issue('b', 'Something new.', { severity: 'warning', docUrl: 'https://docs.invalid/new' }),
    ]
    expect(logFindings(logOf({ status: 'Accepted', issues }))).toMatchObject([
      { severity: 'warning', hint: expect.stringContaining('submit it again') },
      { severity: 'warning', hint: 'See https://docs.invalid/new' },
    ])
    expect(logFindings(logOf({ status: 'Accepted' }))).toEqual([])
  })

  test.for([
    ['Rejected', 'notary-account'],
    ['Invalid', 'notary-issue'],
  ])('%s with no issues is still an error', ([status, code]) => {
    expect(logFindings(logOf({ status, statusSummary: 'Why' }))).toMatchObject([
      { code, severity: 'error', path: 'A.zip', message: 'Why' },
    ])
  })

  test('a log with any field damaged is read or refused, and never throws', () => {
    const field = fc.constantFrom(
      'status',
      'sha256',
      'issues',
      'ticketContents',
      'path',
      'message',
      'severity',
    )
    fc.assert(
      fc.property(field, fc.jsonValue(), (name, value) => {
        const log = logOf({ issues: [issue('a', 'b', { [name]: value })], [name]: value })
        if (log?.status === 'Invalid') expect(logFindings(log)[0].severity).toBe('error')
      }),
      { seed: 1 },
    )
  })
})

describe('fetching', () => {
  async function judged(options) {
    const setup = await notarySetup(options)
    const upload = randomUpload()
    const { id } = await setup.notary.submit(upload)
    return { ...setup, id, upload, verdict: await setup.notary.wait(id, within(0)) }
  }
  const link = (developerLogUrl) => reply(200, { data: { attributes: { developerLogUrl } } })

  test('gives the hashes, masks the link and sends it no token', async () => {
    const { notary, id, upload, requests, context, settings } = await judged()
    expect(await notary.log(id)).toMatchObject({
      status: 'Accepted',
      summary: 'Ready for distribution',
      sha256: upload.sha256,
      cdhashes: ['ab'.repeat(20), 'cd'.repeat(20)],
      raw: { logFormatVersion: 1, jobId: id, statusCode: 0, issues: null },
    })
    expect(requests.at(-1).headers.authorization).toBeUndefined()
    expect(context.secrets).toContain(settings.s3Url + requests.at(-1).url)
  })

  test('a rejection comes back as findings in Apple’s words', async () => {
    const findings = [finding('file-added', 'Demo.zip/a', 'ours', { arch: 'x86_64' })]
    const { notary, id, verdict } = await judged({ findings })
    expect(verdict.status).toBe('Invalid')
    expect(logFindings(await notary.log(id))).toMatchObject([
      {
        code: 'invalid-signature',
        path: 'Demo.zip/a',
        arch: 'x86_64',
        message: 'The signature of the binary is invalid.',
      },
    ])
  })

  test.for([
    ['is not ready', /logs$/, reply(404)],
    ['has an expired link', /developer_log/, reply(403)],
    ['comes as a web page', /developer_log/, faults.html],
  ])('a log that %s is asked for again', async ([, pattern, answer]) => {
    const { notary, id } = await judged({ intercept: answering(pattern, answer, answer) })
    expect((await notary.log(id)).status).toBe('Accepted')
  })

  test('a log that never comes is a failure of the service', async () => {
    const { notary, id } = await judged({
      intercept: answering(/logs$/, ...Array(99).fill(reply(404))),
    })
    expect(await failureOf(notary.log(id))).toMatchObject({
      code: 'service-failed',
      hint: expect.stringContaining(id),
    })
  })

  test('before the verdict there is no log', async () => {
    const { notary, id } = await judged({ pollsBeforeVerdict: () => Infinity })
    expect(await failureOf(notary.log(id))).toMatchObject({
      code: 'pending',
      result: { submissions: [{ id }] },
    })
  })

  test('a log that is ready before the status says so can be read', async () => {
    const { notary, id, verdict } = await judged({ pollsBeforeVerdict: () => 1 })
    expect([verdict.status, (await notary.log(id)).status]).toEqual(['In Progress', 'Accepted'])
  })

  test('a link that is not https is neither followed nor printed', async () => {
    const unsafe = (response, { headers }) => link(`ftp://${headers.host}/log?secret`)(response)
    const { notary, id, context } = await judged({ intercept: answering(/logs$/, unsafe) })
    const { code, message, hint } = await failureOf(notary.log(id))
    expect([code, message]).toEqual(['service-failed', expect.stringContaining('not https')])
    expect(message + hint + JSON.stringify(context.events)).not.toContain('secret')
  })
})
