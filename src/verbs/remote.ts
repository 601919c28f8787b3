import { installerOptions, keyOptions } from '../options/identity.js'
import { namesOf } from '../options/option.js'
import { listeningOptions, pairingOptions } from '../options/remote.js'
import { onlyForReal, onlyReads } from '../options/safeguards.js'
import { resultLines } from './render/result.js'
import { verb } from './verb.js'

export const remoteRelay = verb({
  command: 'remote relay',
  summary: 'Pass encrypted messages between jobs and those who lend them a key',
  serves: true,
  examples: [
    '--listen 127.0.0.1:8080',
    "--listen '[::]:443' --tls-certificate chain.pem --tls-key key.pem",
  ],
  options: [...namesOf(listeningOptions)],
  safeguards: onlyReads,
  load: async () => (await import('./work/remote.js')).remoteRelay,
  render: resultLines,
})

export const remoteSign = verb({
  command: 'remote sign',
  operand: 'JOIN-STRING',
  summary: 'Lend a key to one waiting job',
  serves: true,
  examples: ['JOIN-STRING --relay wss://relay.example.com --certificate id.p12'],
  options: [
    ...namesOf(keyOptions),
    ...namesOf(installerOptions),
    'keyRole',
    'auditLog',
    ...namesOf(pairingOptions),
    'relay',
    'pairingKey',
    'yes',
  ],
  safeguards: onlyForReal,
  load: async () => (await import('./work/remote.js')).remoteSign,
  render: resultLines,
})

export const remoteServe = verb({
  command: 'remote serve',
  summary: 'Sign for the GitHub jobs that a policy admits',
  serves: true,
  examples: ['--listen 127.0.0.1:8080 --policy policy.yml --certificate id.p12'],
  options: [
    ...namesOf(keyOptions),
    ...namesOf(installerOptions),
    'keyRole',
    'auditLog',
    ...namesOf(listeningOptions),
    'policy',
  ],
  safeguards: onlyForReal,
  load: async () => (await import('./work/remote.js')).remoteServe,
  render: resultLines,
})
