import type { Context } from '../core/context.js'
import type { Result } from '../core/result.js'
import type { VerbName } from '../options/option.js'
import type { Settings } from '../options/settings.js'
import { identityVerbs } from './identity-verbs.js'

type Run = (paths: readonly string[], settings: Settings, context: Context) => Promise<Result>

export interface Verb {
  /** The library's function. */
  readonly name: VerbName
  /** The words on the command line. */
  readonly command: string
  readonly operand?: 'PATHS' | 'PATH' | 'A B' | 'ID' | 'JOIN-STRING'
  readonly summary: string
  /** It changes files, or sends them somewhere. */
  readonly writes?: boolean
  /** It serves other runs until it is stopped, so the library has no function for it. */
  readonly serves?: boolean
  /** Each follows `machseal COMMAND`. */
  readonly examples: readonly string[]
  /** A verb's code is loaded only when it runs. */
  load(): Promise<Run>
}

const apiKey = '--api-key AuthKey.p8 --api-key-id KEY_ID --api-issuer ISSUER'
const submissionId = '2efe2717-52ef-43a5-96dc-0797e4ca1041'

export const verbs: { readonly [Name in VerbName]: Verb & { readonly name: Name } } = {
  release: {
    name: 'release',
    command: 'release',
    operand: 'PATHS',
    summary: 'Sign, check, notarize, staple and verify',
    writes: true,
    examples: [
      'Demo.app --rehearse',
      `Demo.app --certificate id.p12 ${apiKey}`,
      "'dist/*.app' --package dmg,pkg --output out/ --receipt receipt.json",
    ],
    load: async () => async (paths, settings, context) =>
      settings.rehearse
        ? (await import('../rehearsal/rehearse.js')).rehearse(paths, settings, context)
        : (await import('../release/release.js')).release(paths, settings, context),
  },
  sign: {
    name: 'sign',
    command: 'sign',
    operand: 'PATHS',
    summary: 'Sign binaries, bundles and archives, from the inside out',
    writes: true,
    examples: [
      'Demo.app --certificate id.p12 --certificate-password-file password.txt',
      'Demo.app --certificate id.p12 --entitlements app.plist --dry-run',
      'tool --ad-hoc',
    ],
    load: async () => (await import('../release/signing.js')).sign,
  },
  unsign: {
    name: 'unsign',
    command: 'unsign',
    operand: 'PATHS',
    summary: 'Remove signatures, seals and tickets',
    writes: true,
    examples: ['Demo.app', 'Demo.app --exclude Sparkle.framework --dry-run'],
    load: async () => (await import('../release/signing.js')).unsign,
  },
  universal: {
    name: 'universal',
    command: 'universal',
    operand: 'PATHS',
    summary: 'Join Mach-O files of different architectures into one',
    writes: true,
    examples: ['arm64/tool x86_64/tool --output tool'],
    load: async () => (await import('./work/universal.js')).universal,
  },
  verify: {
    name: 'verify',
    command: 'verify',
    operand: 'PATHS',
    summary: 'Check every signature, seal and stapled ticket, offline',
    examples: ['Demo.app', 'Demo.zip --stapled --team-id ABCDE12345'],
    load: async () => (await import('./work/verifying.js')).verify,
  },
  check: {
    name: 'check',
    command: 'check',
    operand: 'PATHS',
    summary: 'Tell, offline, whether the notary will accept it and whether it will start',
    examples: ['Demo.app', "Demo.dmg --allow 'library-validation:PlugIns/*'"],
    load: async () => (await import('./work/check.js')).check,
  },
  notarize: {
    name: 'notarize',
    command: 'notarize',
    operand: 'PATHS',
    summary: 'Upload signed code to Apple, wait for the verdict and staple',
    writes: true,
    examples: [`Demo.app ${apiKey}`, 'Demo.app --no-wait', `Demo.app --submission ${submissionId}`],
    load: async () => (await import('../release/notarizing.js')).notarize,
  },
  staple: {
    name: 'staple',
    command: 'staple',
    operand: 'PATHS',
    summary: 'Attach the ticket of code that is already notarized',
    writes: true,
    examples: ['Demo.app'],
    load: async () => (await import('../release/stapling.js')).staple,
  },
  package: {
    name: 'package',
    command: 'package',
    operand: 'PATH',
    summary: 'Build an unsigned disk image, installer package or zip',
    writes: true,
    examples: [
      'Demo.app --format dmg',
      'Demo.app --output Demo.dmg --background window.png --icon-position Demo.app=160,180',
      'tool --output tool.pkg --pkg-identifier com.example.tool --pkg-version 1.2.0',
    ],
    load: async () => (await import('../release/packaging.js')).buildPackage,
  },
  extract: {
    name: 'extract',
    command: 'extract',
    operand: 'PATH',
    summary: 'Take the files out of a dmg, pkg, xip, zip or ipa',
    writes: true,
    examples: ['Demo.dmg --output files/'],
    load: async () => (await import('../release/extracting.js')).extract,
  },
  inspect: {
    name: 'inspect',
    command: 'inspect',
    operand: 'PATHS',
    summary: 'Show what signatures say, without verifying them',
    examples: [
      'Demo.app',
      'Demo.dmg --nested Helper.app --verbose',
      'tool --part cms --arch x86_64 --output cms.der',
    ],
    load: async () => (await import('./work/inspecting.js')).inspect,
  },
  diff: {
    name: 'diff',
    command: 'diff',
    operand: 'A B',
    summary: 'List what differs between two signatures, and exit 1 if anything does',
    examples: ['old/Demo.app new/Demo.app', 'Demo.dmg Demo.app --times'],
    load: async () => (await import('./work/diff.js')).diff,
  },
  notaryStatus: {
    name: 'notaryStatus',
    command: 'notary status',
    operand: 'ID',
    summary: 'Show the status of a submission',
    examples: [`${submissionId} ${apiKey}`],
    load: async () => (await import('./work/notary.js')).notaryStatus,
  },
  notaryLog: {
    name: 'notaryLog',
    command: 'notary log',
    operand: 'ID',
    summary: 'Show Apple’s log of a submission',
    examples: [`${submissionId} ${apiKey}`],
    load: async () => (await import('./work/notary.js')).notaryLog,
  },
  notaryList: {
    name: 'notaryList',
    command: 'notary list',
    summary: 'List the latest submissions',
    examples: [apiKey],
    load: async () => (await import('./work/notary.js')).notaryList,
  },
  remoteRelay: {
    name: 'remoteRelay',
    command: 'remote relay',
    summary: 'Pass encrypted messages between jobs and those who lend them a key',
    serves: true,
    examples: [
      '--listen 127.0.0.1:8080',
      "--listen '[::]:443' --tls-certificate chain.pem --tls-key key.pem",
    ],
    load: async () => (await import('./work/remote-relay.js')).remoteRelay,
  },
  remoteSign: {
    name: 'remoteSign',
    command: 'remote sign',
    operand: 'JOIN-STRING',
    summary: 'Lend a key to one waiting job',
    serves: true,
    examples: ['JOIN-STRING --relay wss://relay.example.com --certificate id.p12'],
    load: async () => (await import('./work/remote-sign.js')).remoteSign,
  },
  remoteServe: {
    name: 'remoteServe',
    command: 'remote serve',
    summary: 'Sign for the GitHub jobs that a policy admits',
    serves: true,
    examples: ['--listen 127.0.0.1:8080 --policy policy.yml --certificate id.p12'],
    load: async () => (await import('./work/remote-serve.js')).remoteServe,
  },
  ...identityVerbs,
}
