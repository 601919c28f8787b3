import { option } from './option.js'
import { path } from './paths.js'
import { checkedText, listOf } from './values.js'

function isHttpUrl(value: string): boolean {
  return /^https?:\/\//i.test(value) && URL.canParse(value)
}

const url = checkedText('URL', 'an http or https URL', 'https://example.com', isHttpUrl)

/** Every verb takes these, so that a script can pass one set to all. */
export const serviceOptions = {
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
    verbs: 'all',
  }),
  notaryUrl: option({
    help: 'The notary service.',
    type: url,
    privilege: () => 'a server',
    byDefault: 'Apple’s',
    verbs: 'all',
  }),
  s3Url: option({
    help: 'The S3 endpoint that takes the upload, in path style.',
    type: url,
    privilege: () => 'a server',
    byDefault: 'Amazon’s',
    verbs: 'all',
  }),
  ticketUrl: option({
    help: 'The service that hands out notarization tickets.',
    type: url,
    privilege: () => 'a server',
    byDefault: 'Apple’s',
    verbs: 'all',
  }),
  appleRoot: option({
    help: 'A root certificate to treat as Apple’s, for code, timestamps, tickets and profiles.',
    type: listOf(path('FILE', 'read')),
    privilege: (roots) => (roots.length > 0 ? 'a root to trust' : undefined),
    verbs: 'all',
  }),
}
