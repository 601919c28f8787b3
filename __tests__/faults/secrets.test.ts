import { createHash } from 'node:crypto'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startRelay } from '../../src/remote/relay.js'
import { base64, certificatePem, keyPem, p12Of } from '../keys/files.js'
import { standIns } from '../support/apple.js'
import { demoApp, fileWith } from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'
import { script } from '../support/keys/program.js'
import { serve } from '../support/keys/servers.js'
import { softHsm } from '../support/keys/token.js'
import { authority } from '../support/notary.js'
import { acceptance } from '../support/outside.js'
import { runAction, runCli } from '../support/run.js'
import { firstIsQuick } from '../support/sweeps.js'
import { withFault } from './scene.js'

/** The signs are those that a URL or a form escapes. The rest shows through any such escaping. */
const marker = (kind) => `~+/marked${createHash('sha1').update(kind).digest('hex').slice(0, 16)}=`
const piecesOf = (secret) => secret.replace(/-----.*-----/g, '').match(/[\w+/-]{24}/g) ?? []

const { application } = await authority()
const chain = fileWith('chain.pem', application.chain.map(certificatePem).join(''))
const password = marker('password')

/**
 * Runs a release through the command and through the action, and gives what the command printed.
 * Neither may show, write or pass as an argument any marker, nor any piece of `secrets()`.
 */
async function expectNoLeak(inputs, env, secrets = () => []) {
  const variables = Object.entries(inputs).map(([name, value]) => [
    `MACHSEAL_${name.toUpperCase().replaceAll('-', '_')}`,
    value,
  ])
  async function leaksOf(start) {
    const [path, spy] = [demoApp(), withFault()]
    const receipt = join(dirname(path), 'receipt.json')
    const run = await start(path, receipt, { ...env, ...spy.env, HOME: tempFolder() })
    const places = {
      stdout: run.stdout.replace(/^::add-mask::.*$/gm, ''),
      stderr: run.stderr,
      'files and arguments': JSON.stringify(spy.entries()),
    }
    const pieces = ['marked', ...secrets().flatMap(piecesOf)]
    const leaks = Object.entries(places).flatMap(([place, content]) =>
      content
        .split('\n')
        .filter((line) => pieces.some((piece) => line.includes(piece)))
        .map((line) => `${place}: ${line.slice(0, 600)}`),
    )
    expect(leaks).toEqual([])
    expect(run.status, run.stderr).not.toBe(70)
    return { ...run, ...places }
  }
  const byCommand = leaksOf((path, receipt, env) =>
    runCli(['release', path, '--receipt', receipt, '--verbose', '--json'], {
      env: { ...Object.fromEntries(variables), ...env },
    }),
  )
  const byAction = leaksOf((path, receipt, env) =>
    runAction({ ...inputs, path, receipt, verbose: true }, { env }),
  )
  const [command, action] = await Promise.all([byCommand, byAction])
  expect(action.status).toBe(command.status)
  // The search sees what is written: here, the outputs and the summary.
  expect(action['files and arguments']).toMatch(/submission-id<</)
  return command
}

/** A refusal that quotes `words`, in the shape that each service gives its errors. */
function refusalQuoting(words, path) {
  const message = `Refused ${words}`
  if (/token$/.test(path)) return { error: 'invalid_grant', error_description: message }
  if (path.startsWith('/notary/')) return { errors: [{ title: 'Refused', detail: message }] }
  return {
    __type: 'AccessDeniedException',
    message,
    error: { code: 'Denied', message },
    errors: [message],
  }
}
const xmlRefusalQuoting = (words) =>
  `<Error><Code>AccessDenied</Code><Message>Refused ${words.replaceAll('&', ' ')}</Message></Error>`
const credentialsIn = (headers) =>
  ['x-amz-security-token', 'x-vault-token', 'authorization'].flatMap((name) => headers[name] ?? [])

describe('a service that fails, and quotes the credentials that it got', () => {
  test.for([
    ['nothing', /^$/],
    ['the timestamp', /ts01/],
    ['the submission', /^POST .*submissions$/],
    ['the upload', /^PUT/],
    ['the wait', /^GET .*submissions\/[\w-]+$/],
    ['the log', /submissions.*logs$/],
    ['the ticket', /lookup/],
  ])('%s', acceptance, async ([stage, pattern], t) => {
    const seen = []
    let refusals = 0
    async function intercept(request, response) {
      const { method, url, headers } = request
      const sent = credentialsIn(headers)
      seen.push(...sent.filter((value) => !value.startsWith('AWS4')))
      const end = response.end.bind(response)
      response.end = (body) => {
        const granted = String(body).matchAll(/"aws(?:SecretAccessKey|SessionToken)":"(.*?)"/g)
        seen.push(...[...granted].map(([, value]) => value))
        return end(body)
      }
      if (!pattern.test(`${method} ${url}`)) return false
      refusals++
      await text(request)
      const words = sent.join(' ')
      const body =
        method === 'PUT' ? xmlRefusalQuoting(words) : JSON.stringify(refusalQuoting(words, url))
      return Boolean(response.writeHead(400).end(body))
    }
    const { inputs } = await standIns({ intercept })
    const certificate = base64(p12Of(t, application, password))
    const given = { ...inputs, certificate, 'certificate-password': password }
    const secrets = () => [
      certificate,
      inputs['api-key'],
      keyPem(application.key).slice(500),
      ...seen,
    ]
    // A refusal of a poll counts as an outage, which is waited out.
    await expectNoLeak({ ...given, ...(stage === 'the wait' && { timeout: '0' }) }, {}, secrets)
    expect(refusals > 0).toBe(stage !== 'nothing')
  })
})

describe('a key service that quotes the credentials that it got', () => {
  const grants = {
    '/oidc': { value: marker('job token') },
    '/tenant/oauth2/v2.0/token': { access_token: marker('azure token') },
    '/v1/token': { access_token: marker('google token') },
    '/v1/auth/jwt/login': { auth: { client_token: marker('vault login'), lease_duration: 600 } },
    '/sts/': `<R>${['AccessKeyId', 'SecretAccessKey', 'SessionToken'].map((tag) => `<${tag}>${marker(tag)}</${tag}>`).join('')}</R>`,
  }
  const keys = {
    aws: () => 'awskms:///alias/apple',
    azure: (host) => `azurekms://${host}/apple`,
    google: () => 'gcpkms://projects/p/locations/global/keyRings/r/cryptoKeys/k',
    vault: () => 'hashivault://apple',
  }
  const roles = {
    aws: 'arn:aws:iam::123456789012:role/release',
    azure: 'tenant/client',
    google: 'projects/1/locations/global/workloadIdentityPools/ci/providers/github',
    vault: 'release',
  }
  const cases = Object.keys(keys).flatMap((vendor) => [
    [vendor, 'its variables', 0],
    [vendor, 'a role', 1],
    [vendor, 'a role', 2],
  ])

  firstIsQuick([...cases, ['azure', 'its variables', 1], ['vault', 'a role', 0]])(
    '%s, by %s, after %i requests',
    async ([vendor, login, granted]) => {
      let count = 0
      const { url, host } = await serve(({ url: { pathname }, headers, text }) => {
        count++
        const turn = login === 'a role' && pathname !== '/oidc' ? 2 : 1
        if (grants[pathname] && turn <= granted) return [200, grants[pathname]]
        const words = [
          ...credentialsIn(headers),
          ...text.split('&').filter((field) => field.includes('marked')),
        ].join(' ')
        return [
          403,
          pathname === '/sts/' ? xmlRefusalQuoting(words) : refusalQuoting(words, pathname),
        ]
      })
      const secretNames = `ACTIONS_ID_TOKEN_REQUEST_TOKEN AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY
        AWS_SESSION_TOKEN AZURE_CLIENT_SECRET CLOUDSDK_AUTH_ACCESS_TOKEN VAULT_TOKEN`.split(/\s+/)
      const env = {
        ...Object.fromEntries(secretNames.map((name) => [name, marker(name)])),
        ACTIONS_ID_TOKEN_REQUEST_URL: `${url}/oidc`,
        AWS_REGION: 'eu-west-1',
        AWS_ENDPOINT_URL: url,
        AWS_ENDPOINT_URL_STS: `${url}/sts`,
        AZURE_AUTHORITY_HOST: url,
        AZURE_TENANT_ID: 'tenant',
        AZURE_CLIENT_ID: 'client',
        CLOUDSDK_API_ENDPOINT_OVERRIDES_CLOUDKMS: `${url}/`,
        CLOUDSDK_API_ENDPOINT_OVERRIDES_STS: `${url}/`,
        VAULT_ADDR: url,
      }
      const { inputs } = await standIns()
      const role = login === 'a role' ? { 'key-role': roles[vendor] } : {}
      const given = { ...inputs, certificate: chain, key: keys[vendor](host), ...role }
      const { json } = await expectNoLeak(given, env)
      expect([count, json.error.message]).toEqual([
        2 * (granted + 1),
        expect.stringMatching(/Refused|HTTP 403/),
      ])
    },
  )
})

describe('a secret that is wrong, damaged or in the wrong place', () => {
  const pem = keyPem(application.key)
  const locked = keyPem(application.key, { cipher: 'aes-256-cbc', passphrase: marker('right') })
  const tattler = () => script('echo "No luck with $MACHSEAL_KEY_PIN" >&2; exit 1')

  test.for(
    Object.entries({
      'a wrong password': () => ({ key: locked, 'certificate-password': password }),
      'a key that is cut short': () => ({ key: pem.slice(0, 900) }),
      'a key on one line as the certificate': () => ({ certificate: pem.replaceAll('\n', ' ') }),
      'a password as the certificate': () => ({
        certificate: password,
        'certificate-password': password,
      }),
      'a damaged .p12': (t) => ({
        certificate: base64(p12Of(t, application, password).subarray(0, 999)),
      }),
      'the signing key as the API key': () => ({ key: pem, 'api-key': pem }),
      'a key as the entitlements': () => ({ key: pem, entitlements: pem }),
      'a PIN that a program prints': () => ({ key: `exec:${tattler()}`, 'key-pin': marker('pin') }),
      'a PIN in a URI': () => ({
        key: `pkcs11:token=a?module-path=/missing.so&pin-value=${encodeURIComponent(marker('pin'))}`,
      }),
    }),
  )('%s', acceptance, async ([_, make], t) => {
    const { inputs } = await standIns()
    const given = { ...inputs, certificate: chain, ...make(t) }
    const secrets = [
      pem.slice(500),
      locked,
      given['api-key'],
      ...(given.certificate === chain ? [] : [given.certificate]),
    ]
    expect((await expectNoLeak(given, {}, () => secrets)).status).toBeGreaterThan(1)
  })

  test('a PIN that the token refuses', acceptance, async (t) => {
    const [{ inputs }, token] = [await standIns(), softHsm(t)]
    token.put(application.key)
    const given = { certificate: chain, key: token.uri('token=release'), 'key-pin': marker('pin') }
    const { json } = await expectNoLeak({ ...inputs, ...given }, token.env)
    expect(json.error.message).toMatch(/PIN/)
  })

  test('a shared secret that nobody joins with', async () => {
    const relay = await startRelay({ host: '127.0.0.1', port: 0 }, testContext())
    onTestFinished(() => relay.close())
    const { inputs } = await standIns()
    const given = { key: relay.url, 'remote-secret': marker('shared'), 'remote-timeout': '0.2' }
    const { stderr } = await expectNoLeak({ ...inputs, certificate: chain, ...given }, {})
    expect(stderr).toContain('machseal remote sign')
  })
})
