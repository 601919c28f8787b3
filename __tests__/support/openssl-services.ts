// OpenSSL as a certificate authority, a timestamp authority and an OCSP responder.
import { execFileSync } from 'node:child_process'
import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { tempFolder } from './context.js'
import { program } from './outside.js'

export const authorityExtensions = ['basicConstraints=critical,CA:TRUE', 'keyUsage=keyCertSign']

/** A server on loopback until the test ends. `answer` turns the body of a request into the reply. */
export async function serving(answer) {
  const server = createServer(async (request, response) =>
    response.end(answer(await buffer(request), request)),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

/** Each certificate NAME is kept as NAME.pem and NAME.key, in one folder. */
export function opensslServices(t) {
  const cwd = tempFolder()
  const path = (name) => join(cwd, name)
  const read = (name) => readFileSync(path(name))
  const write = (name, content) => writeFileSync(path(name), content)
  const run = (line, ...more) =>
    execFileSync(program(t, 'openssl'), [...line.split(' '), ...more], { cwd, stdio: 'pipe' })
  const certificate = (name) => new X509Certificate(read(`${name}.pem`))
  write('empty.cnf', '')

  function issue(name, { issuer, extensions, subject = `/CN=${name}`, curve = 'P-256' }) {
    run(
      `req -x509 -config empty.cnf -days 30 -nodes -newkey ec -pkeyopt ec_paramgen_curve:${curve} -keyout ${name}.key -out ${name}.pem`,
      ...['-subj', subject],
      ...(issuer ? ['-CA', `${issuer}.pem`, '-CAkey', `${issuer}.key`] : []),
      ...extensions.flatMap((extension) => ['-addext', extension]),
    )
  }

  /** The reply to a timestamp query. Its token carries the signer, and the file `chain`. */
  function timestamp(query, signer, chain) {
    const settings = `[tsa]\nserial=serial\nsigner_digest=sha256\ndefault_policy=1.2.3\ndigests=sha256\ness_cert_id_alg=sha256\n`
    write('tsa.cnf', settings)
    write('query', query)
    return run(
      `ts -reply -config tsa.cnf -section tsa -queryfile query -signer ${signer}.pem -inkey ${signer}.key -chain ${chain}`,
    )
  }

  /** `statuses` has, for each certificate that the responder knows, `good` or `revoked`. */
  function ocsp(request, { issuer, signer = issuer, statuses, options = [] }) {
    const rows = Object.entries(statuses).map(([name, status]) => {
      const [mark, date] = status === 'good' ? ['V', ''] : ['R', '250304050607Z,keyCompromise']
      const { serialNumber } = certificate(name)
      return `${[mark, '491231000000Z', date, serialNumber, 'unknown', `/CN=${name}`].join('\t')}\n`
    })
    write('index', rows.join(''))
    write('request', request)
    run(
      `ocsp -index index -CA ${issuer}.pem -rsigner ${signer}.pem -rkey ${signer}.key -reqin request -respout response`,
      ...options,
    )
    return read('response')
  }

  return { path, read, write, run, certificate, issue, timestamp, ocsp }
}
