import { MachsealError } from '../../core/error.js'
import { asPrivateUrl } from '../../core/url.js'

/** With TLS, or else on this machine. */
export function isProtected(text: string, scheme: 'ws' | 'http'): boolean {
  const url = asPrivateUrl(text, scheme)
  return url !== undefined && !url.username && !url.password && !url.hash
}

export function protectedUrl(text: string, scheme: 'ws' | 'http', option: string): URL {
  if (isProtected(text, scheme)) return new URL(text)
  throw new MachsealError('usage', `${option} must be a ${scheme}s:// URL`, {
    hint: `Plain ${scheme}:// is only for 127.0.0.1, [::1] and localhost. Leave out any user, password or #fragment.`,
  })
}

/** The `aud` of a token for a signing server: its URL, however that is spelled. */
export function audienceOf({ origin, pathname }: URL): string {
  return origin + pathname.replace(/\/$/, '')
}
