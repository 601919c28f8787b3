import { defaults, packageFormats } from '../core/defaults.js'
import { flag, phrase, type Text } from '../core/phrase.js'
import { ignoredWith, option } from './option.js'
import { path, publicCredential, splitCredentials } from './paths.js'
import { checkedText, listOf, numberIn, oneOf, someOf, toggle } from './values.js'

/** The help of `output`, for a verb with or without the option `package`. */
export function outputHelp(takesPackage: boolean): Text {
  const orPackage = takesPackage
    ? phrase` or ${flag('package')} is given. A name such as Demo.dmg gives only that file`
    : ''
  return phrase`The path of the result. It is instead a folder to write into if it ends in / or is a folder that is no bundle, or if there are several inputs${orPackage}.`
}

export const releaseOptions = {
  output: option({
    help: phrase`${outputHelp(true)} For extract it is always a folder. For inspect it is the file that ${flag('part')} is written to, and for the identity commands a new file.`,
    type: path('PATH', 'result'),
    short: 'o',
    byDefault: 'in place, or beside the input for package',
  }),
  package: option({
    help: `What to make of each input: ${packageFormats.join(', ')}. app wraps a program or a folder, and the other formats then hold that app.`,
    type: someOf(oneOf(packageFormats)),
  }),
  format: option({
    help: 'What to build.',
    type: oneOf(packageFormats),
    byDefault: phrase`the extension of ${flag('output')}`,
  }),
  universal: option({
    help: 'First merge the inputs, which are builds of one app or program for different architectures, or archives of them.',
    type: toggle,
  }),
  artifactName: option({
    help: 'The name of each distributable, less its extension. {name}, {version} and {arch} stand for those of the build.',
    type: checkedText(
      'TEMPLATE',
      'a file name with no folder, in which braces hold only name, version or arch',
      '{name}-{version}-{arch}',
      (template) => /^(?!\.)(?:\{(?:name|version|arch)\}|[^{}$/\\:\p{Cc}])+$/u.test(template),
    ),
    byDefault: 'the name of the input',
  }),
  notaryRounds: option({
    help: 'With 1, only the images and packages go to the notary, so that you wait for Apple once. The app inside them then has no ticket of its own.',
    type: numberIn('1|2', '1 or 2', 1, { type: 'integer', minimum: 1, maximum: 2 }),
    byDefault: defaults.notaryRounds,
  }),
  rehearse: option({
    help: 'Run the whole release on a copy, against stand-ins for Apple on this machine. It needs no credentials, and the result is not for distribution.',
    type: toggle,
    safeguard: true,
  }),
  receipt: option({
    help: 'A JSON file that records each upload. The same command, run again with it, signs and uploads nothing twice.',
    type: path('FILE', 'record'),
  }),
}

export const generalOptions = {
  config: option({
    help: 'The config file. A file that is found without this option is trusted less: it cannot name a program, a server or a root certificate, nor pack or write files outside its folder.',
    type: path('FILE', 'read'),
    byDefault: 'machseal.yml in the working directory, if it is there',
  }),
  hostArch: option({
    help: 'The architecture of the Mac to act as. It picks the slice of a universal file that codesign would take there.',
    type: oneOf(['arm64', 'arm64e', 'x86_64', 'x86_64h', 'i386'], 'ARCH'),
    byDefault: defaults.hostArch,
  }),
  jobs: option({
    help: 'How many files to sign at once.',
    type: numberIn('N', 'a whole number from 1', 4, { type: 'integer', minimum: 1 }),
    short: 'j',
    byDefault: defaults.jobs,
  }),
  json: option({
    help: 'Print the result as one JSON object, on failure too.',
    type: toggle,
  }),
  quiet: option({
    help: 'Print no progress and no summary: only findings, errors and what was asked for.',
    type: toggle,
    short: 'q',
  }),
  verbose: option({
    help: 'Print each step, each retry and all nested code.',
    type: toggle,
    short: 'v',
  }),
}

function isHttpUrl(value: string): boolean {
  return /^https?:\/\//i.test(value) && URL.canParse(value)
}

const url = checkedText('URL', 'an http or https URL', 'https://example.com', isHttpUrl)

/** Every verb takes these, so that a script can pass one set to all. */
export const serviceOptions = ignoredWith(['rehearse'], {
  timestampUrl: option({
    help: 'The RFC 3161 timestamp server, or none for no timestamp.',
    type: checkedText(
      'URL|none',
      'an http or https URL, or none',
      'http://timestamp.example.com',
      (value) => value === 'none' || isHttpUrl(value),
    ),
    privilege: (value) => (value === 'none' ? undefined : 'a server'),
    byDefault: 'Apple’s',
  }),
  notaryUrl: option({
    help: 'The notary service.',
    type: url,
    privilege: () => 'a server',
    byDefault: 'Apple’s',
  }),
  s3Url: option({
    help: 'The S3 endpoint that takes the upload, in path style.',
    type: url,
    privilege: () => 'a server',
    byDefault: 'Amazon’s',
  }),
  ticketUrl: option({
    help: 'The service that hands out notarization tickets.',
    type: url,
    privilege: () => 'a server',
    byDefault: 'Apple’s',
  }),
  ocspUrl: option({
    help: 'The OCSP responder that an online verification asks whether a certificate is revoked.',
    type: url,
    privilege: () => 'a server',
    byDefault: 'the one that the certificate names',
  }),
  appleRoot: option({
    help: 'A root certificate to treat as Apple’s, for code, timestamps, tickets and profiles: a path, or the content as PEM.',
    type: listOf(publicCredential, splitCredentials),
    privilege: (roots) => (roots.length > 0 ? 'a root to trust' : undefined),
  }),
})
