import { X509Certificate } from 'node:crypto'
import { onTestFinished } from 'vitest'
import { appleTrust } from '../../src/pki/trust.js'
import { startServices } from '../../src/rehearsal/services.js'
import { notaryJudge } from '../../src/rehearsal/verdict.js'
import { fileWith } from './builds.js'
import { testContext } from './context.js'
import { authority } from './notary.js'
import { cleanEnvironment } from './run.js'

const certificatePem = (der) => new X509Certificate(der).toString()
const keyPem = (key) => key.export({ type: 'pkcs8', format: 'pem' })

export const identityPem = ({ key, chain }) => [keyPem(key), ...chain.map(certificatePem)].join('')

/** Library options under which every service is out of reach. */
export const offline = { env: cleanEnvironment() }
export const adHoc = { ...offline, adHoc: true }

/** A Developer ID of the throwaway PKI, with no timestamp. `trusting` is for `verify`. */
export async function developerId() {
  const { root, application, teamId } = await authority()
  const trusting = { ...offline, appleRoot: [fileWith('root.pem', certificatePem(root))] }
  const signing = { ...trusting, certificate: [identityPem(application)], timestampUrl: 'none' }
  return { signing, trusting, teamId }
}

/** Stand-ins that last until the test ends, with the options, or `env`, that lead to them. */
export async function standIns(serviceOptions = {}) {
  const pki = await authority()
  const context = testContext()
  const judge = notaryJudge({ trust: async () => appleTrust([pki.root]) }, context)
  const services = await startServices({ authority: pki, judge, context, ...serviceOptions })
  onTestFinished(() => services.close())
  const { signing, trusting } = await developerId()
  const { key, id, issuer } = services.apiKey
  const notary = {
    ...trusting,
    ...services.urls,
    apiKey: keyPem(key),
    apiKeyId: id,
    apiIssuer: issuer,
    pollInterval: 0.01,
  }
  const options = { ...signing, ...notary }
  const { env: _, ...named } = options
  const dashed = Object.entries(named).map(([name, value]) => [
    name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
    String(value),
  ])
  const env = Object.fromEntries(
    dashed.map(([name, value]) => [`MACHSEAL_${name.toUpperCase().replaceAll('-', '_')}`, value]),
  )
  const { certificate: __, ...withoutIdentity } = options
  const forSigning = { ...signing, timestampUrl: services.urls.timestampUrl }
  return {
    services,
    options,
    notary: withoutIdentity,
    signing: forSigning,
    trusting,
    env,
    inputs: Object.fromEntries(dashed),
  }
}

/** The distinct codes of a result's findings of one severity. */
export function codesOf({ findings }, severity = 'error') {
  return [
    ...new Set(findings.filter((found) => found.severity === severity).map(({ code }) => code)),
  ].sort()
}

export function sliceOf({ items }, ending) {
  return items.find(({ path }) => path.endsWith(ending)).slices[0]
}
