export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)
}

/** Whether a secret may be sent there: with TLS, or else on this machine. */
export function isPrivate(url: URL, scheme: 'http' | 'ws' = 'http'): boolean {
  return url.protocol === `${scheme}s:` || (url.protocol === `${scheme}:` && isLoopback(url))
}

/** Undefined unless the text is a URL to which a secret may be sent. */
export function asPrivateUrl(text: string, scheme?: 'http' | 'ws'): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined
  return url && isPrivate(url, scheme) ? url : undefined
}
