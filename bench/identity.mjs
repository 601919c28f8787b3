// A throwaway Developer ID, and a timestamp server on loopback that takes 100 ms to answer.
import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { work } from './measure.mjs'
import { createAuthority } from './source.mjs'

const authority = await createAuthority(new Date())
const { key, chain } = authority.application
const pem = (der) => new X509Certificate(der).toString()

export const identityFile = join(work, 'identity.pem')
writeFileSync(
  identityFile,
  [key.export({ type: 'pkcs8', format: 'pem' }), ...chain.map(pem)].join(''),
)
writeFileSync(join(work, 'root.pem'), pem(authority.root))

export const trusting = ['--apple-root', join(work, 'root.pem')]
export const signing = (timestampUrl = 'none') => [
  '--certificate',
  identityFile,
  '--timestamp-url',
  timestampUrl,
  ...trusting,
]

const server = createServer(async (request, response) => {
  const due = sleep(100)
  const reply = authority.answerTimestampQuery(Buffer.concat(await request.toArray()))
  await due
  response.writeHead(200, { 'content-type': 'application/timestamp-reply' }).end(reply)
})
await once(server.listen(0, '127.0.0.1').unref(), 'listening')
export const slowTimestampUrl = `http://127.0.0.1:${server.address().port}/`
