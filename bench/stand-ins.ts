// Apple's services, served by the benchmark's own process, so that they count in no measurement.
import { X509Certificate } from 'node:crypto'
import { appleTrust } from '../src/pki/trust.js'
import { createAuthority } from '../src/rehearsal/authority.js'
import { startServices } from '../src/rehearsal/services.js'
import { notaryJudge } from '../src/rehearsal/verdict.js'
import { withContext } from '../src/system/run.js'

const host = {
  signal: new AbortController().signal,
  env: {},
  cwd: process.cwd(),
  now: () => new Date(),
  report() {},
  secret() {},
}

const certificatePem = (der) => new X509Certificate(der).toString()
const keyPem = (key) => key.export({ type: 'pkcs8', format: 'pem' })

/** Gives `work` the flags that lead to the stand-ins. `save` writes a file, and returns its path. */
export async function withStandIns(save, work) {
  const authority = await createAuthority(new Date())
  const trust = async () => appleTrust([authority.root])
  const judge = (upload) => withContext(host, (context) => notaryJudge({ trust }, context)(upload))
  const identity = (name) => {
    const { key, chain } = authority[name]
    return save(`${name}.pem`, [keyPem(key), ...chain.map(certificatePem)].join(''))
  }
  return withContext(host, async (context) => {
    const { urls, apiKey, close } = await startServices({ authority, judge, context })
    const flags = [
      ['--certificate', identity('application')],
      ['--certificate', identity('installer')],
      ['--apple-root', save('stand-in-root.pem', certificatePem(authority.root))],
      ['--api-key', save('api-key.p8', keyPem(apiKey.key))],
      ['--api-key-id', apiKey.id],
      ['--api-issuer', apiKey.issuer],
      ['--timestamp-url', urls.timestampUrl],
      ['--notary-url', urls.notaryUrl],
      ['--s3-url', urls.s3Url],
      ['--ticket-url', urls.ticketUrl],
    ]
    try {
      return await work(flags.flat())
    } finally {
      await close()
    }
  })
}
