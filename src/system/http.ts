import { addAbortListener } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import type { Dispatcher } from 'undici'
import {
  type Context,
  type HttpCall,
  type HttpRequest,
  type HttpResponse,
  Retry,
} from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { limits } from '../core/limits.js'
import { isLoopback, isPrivate } from '../core/url.js'

const defaults = { attempts: 7, timeoutSeconds: 60 }
const mostRedirects = 3
const firstDelayMilliseconds = 200
/** Backing off from here outlasts a quota that is counted over ten seconds, as Key Vault's is. */
const firstThrottledMilliseconds = 500
const longestDelayMilliseconds = 120_000
/** A longer pause is announced, or it would look like a hang. */
const quietMilliseconds = 15_000

type HttpContext = Pick<Context, 'signal' | 'env' | 'report' | 'now'>

/** Sends every request of a run, with the environment's proxies, deadlines, size caps and retries. */
export class HttpClient {
  readonly #context: HttpContext
  /** One for each set of authorities, with and without the proxies. */
  readonly #dispatchers = new Map<string, Promise<Dispatcher>>()

  constructor(context: HttpContext) {
    this.#context = context
  }

  async call<T>(call: HttpCall<T>): Promise<T> {
    const signal = AbortSignal.any([this.#context.signal, ...(call.signal ? [call.signal] : [])])
    const attempts = call.attempts ?? defaults.attempts
    for (let attempt = 1; ; attempt++) {
      let request = await call.request()
      let response = await this.#exchange(request, call, signal)
      for (let hops = 0; call.followsRedirects && isRedirect(response); hops++) {
        if (hops === mostRedirects) {
          response = new Retry('redirects without end')
          break
        }
        request = { ...request, url: redirectTarget(call.service, request.url, response) }
        response = await this.#exchange(request, call, signal)
      }
      const outcome = response instanceof Retry ? response : await readOrRetry(call, response)
      if (!(outcome instanceof Retry)) return outcome
      // Only the host is named: the rest of a presigned URL is a secret.
      const failure = `${call.service} (${new URL(request.url).host}) ${outcome.reason}`
      if (attempt >= attempts) {
        throw new MachsealError('service-failed', `${failure}, after ${attempts} tries`, {
          hint: call.hint ?? 'Check the network and any proxy, then run this again.',
        })
      }
      const delay = delayAfter(attempt, response, this.#context.now())
      const message = `${failure}; trying again in ${Math.ceil(delay / 1000)} s`
      this.#context.report({ type: delay < quietMilliseconds ? 'detail' : 'info', message })
      await sleep(delay, signal)
    }
  }

  async close(): Promise<void> {
    for (const dispatcher of this.#dispatchers.values()) {
      await (await dispatcher.catch(() => undefined))?.destroy()
    }
  }

  #dispatcherFor(url: URL, authorities: string | undefined): Promise<Dispatcher> {
    const { env } = this.#context
    const key = `${bypassesProxy(url, env)} ${authorities}`
    const dispatcher = this.#dispatchers.get(key) ?? dispatcherFor(url, env, authorities)
    this.#dispatchers.set(key, dispatcher)
    return dispatcher
  }

  async #exchange(
    { url, method, headers, body }: HttpRequest,
    call: HttpCall<unknown>,
    signal: AbortSignal,
  ): Promise<HttpResponse | Retry> {
    const target = new URL(url)
    const dispatcher = await this.#dispatcherFor(target, call.authorities)
    const { origin, pathname, search } = target
    const seconds = call.timeoutSeconds ?? defaults.timeoutSeconds
    const maxBytes = call.maxBytes ?? limits.replyBytes.most
    const deadline = AbortSignal.timeout(Math.ceil(seconds * 1000))
    const wanted = AbortSignal.any([signal, deadline])
    try {
      const asking = dispatcher.request({
        origin,
        path: pathname + search,
        method,
        headers: { 'user-agent': 'machseal', ...headers },
        body,
        signal: wanted,
      })
      // undici ignores the signal until it has connected, and a proxy can delay that for ever.
      const reply = await unlessAborted(asking, wanted)
      const chunks: Buffer[] = []
      let size = 0
      for await (const chunk of reply.body) {
        size += chunk.length
        if (size > maxBytes) return new Retry(`sent more than ${maxBytes} bytes`)
        chunks.push(chunk)
      }
      const fields = Object.entries(reply.headers).map(([name, value]) => [name, String(value)])
      return {
        status: reply.statusCode,
        headers: Object.fromEntries(fields),
        body: Buffer.concat(chunks),
      }
    } catch (error) {
      signal.throwIfAborted()
      if (deadline.aborted) return new Retry(`did not answer in ${seconds} s`)
      const failure = error as NodeJS.ErrnoException
      if (proxyStatusOf(failure) === '407') throw proxyWantsLogin(call.service, target)
      return new Retry(describeNetworkError(failure, call, this.#context.env))
    }
  }
}

function isRedirect(reply: HttpResponse | Retry): reply is HttpResponse & { status: 307 | 308 } {
  return !(reply instanceof Retry) && (reply.status === 307 || reply.status === 308)
}

/** The request carries secrets, so it may not lose its TLS, nor leave this machine without it. */
function redirectTarget(service: string, from: string, { headers }: HttpResponse): string {
  const { location } = headers
  const to = location && URL.canParse(location, from) ? new URL(location, from) : undefined
  if (to && isPrivate(to) && (to.protocol === 'https:' || from.startsWith('http:'))) return to.href
  const place = to ? `${to.protocol}//${to.host}, which has no TLS` : 'no address'
  throw new MachsealError('service-failed', `${service} redirects to ${place}`, {
    hint: 'Have the server name an https address, or use the address of its active node.',
  })
}

function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(signal.reason))
    work.then(resolve, reject).finally(() => listener[Symbol.dispose]())
  })
}

/** undici gives the status of a proxy's refusal only in its message. */
function proxyStatusOf({ message }: Error): string | undefined {
  return /^Proxy [\w ]+\((\d{3})\)/.exec(message)?.[1]
}

/** This is not tried again, since repeating a wrong password can lock the account. */
function proxyWantsLogin(service: string, { host }: URL): MachsealError {
  const message = `${service} (${host}) could not be reached: the proxy wants another login (HTTP 407)`
  return new MachsealError('service-failed', message, {
    hint: 'Write HTTP_PROXY and HTTPS_PROXY as http://USER:PASSWORD@HOST:PORT, with the password percent-encoded.',
  })
}

function describeNetworkError(
  error: NodeJS.ErrnoException,
  { authorities }: HttpCall<unknown>,
  env: Context['env'],
): string {
  const { code = '', message } = error
  const refusal = proxyStatusOf(error)
  if (refusal) return `could not be reached: the proxy refused it (HTTP ${refusal})`
  // The error does not say whose certificate it is about.
  const proxies = [env.https_proxy, env.HTTPS_PROXY, env.http_proxy, env.HTTP_PROXY]
  const has = proxies.some((url) => url?.startsWith('https:')) ? 'or its proxy has' : 'has'
  if (/^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/.test(code)) {
    return `${has} a TLS certificate that is out of date by this machine’s clock (${code})`
  }
  if (/SELF_SIGNED|^UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/.test(code)) {
    if (authorities) return `${has} a TLS certificate from none of the authorities that were given`
    return `${has} a TLS certificate from an authority that neither Node nor NODE_EXTRA_CA_CERTS knows`
  }
  return `could not be reached: ${code.startsWith('E') ? code : message}`
}

/**
 * An unencrypted request to loopback may carry secrets, so it must not leave this machine. It goes
 * through a proxy only if the proxy is on loopback too.
 */
function bypassesProxy(url: URL, env: Context['env']): boolean {
  const proxy = proxyUrl(env.http_proxy || env.HTTP_PROXY)
  const isProxyHere = URL.canParse(proxy) && isLoopback(new URL(proxy))
  return isLoopback(url) && !url.protocol.endsWith('s:') && !isProxyHere
}

/** A bare HOST:PORT means an HTTP proxy, as it does to curl. */
function proxyUrl(value = ''): string {
  return value === '' || value.includes('://') ? value : `http://${value}`
}

export async function dispatcherFor(
  url: URL,
  variables: Context['env'],
  authorities?: string,
): Promise<Dispatcher> {
  const env = bypassesProxy(url, variables) ? {} : variables
  // A certificate that the user names is trusted as it is, even if it is not a root.
  const tls = { ca: authorities, allowPartialTrustChain: true }
  const { EnvHttpProxyAgent } = await import('./http-agent.js')
  try {
    return new EnvHttpProxyAgent({
      httpProxy: proxyUrl(env.http_proxy || env.HTTP_PROXY),
      httpsProxy: proxyUrl(env.https_proxy || env.HTTPS_PROXY),
      noProxy: env.no_proxy || env.NO_PROXY || '',
      // Many proxies refuse CONNECT to port 80, where Apple's timestamp server listens.
      proxyTunnel: false,
      // Apple's hosts have IPv6 addresses, and hosted runners have no IPv6.
      autoSelectFamily: true,
      ...(authorities && { connect: tls, requestTls: tls }),
      headersTimeout: 0,
      bodyTimeout: 0,
    })
  } catch {
    throw new MachsealError('usage', 'HTTP_PROXY or HTTPS_PROXY is not a URL', {
      hint: 'Write it as http://HOST:PORT.',
    })
  }
}

/** Waits. If cancelled, it rejects with the signal's reason instead of Node's own AbortError. */
export async function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  await setTimeout(milliseconds, undefined, { signal }).catch(() => signal.throwIfAborted())
}

async function readOrRetry<T>(call: HttpCall<T>, response: HttpResponse): Promise<T | Retry> {
  const { status } = response
  const isTemporary = status === 408 || status === 429 || status >= 500
  if (!isTemporary) return call.read(response)
  const words = call.explain?.(response)
  return new Retry(`answered HTTP ${status}${words ? `: ${words}` : ''}`)
}

function delayAfter(attempt: number, reply: HttpResponse | Retry, now: Date): number {
  const asked = reply instanceof Retry ? 0 : retryAfter(reply, now)
  const mustGuess =
    !(reply instanceof Retry) && reply.status === 429 && !reply.headers['retry-after']
  const first = mustGuess ? firstThrottledMilliseconds : firstDelayMilliseconds
  const backoff = first * 2 ** (attempt - 1) * (0.5 + Math.random() / 2)
  return Math.min(Math.max(asked, backoff), longestDelayMilliseconds)
}

function retryAfter({ headers }: HttpResponse, now: Date): number {
  const value = headers['retry-after'] ?? ''
  if (/^\d+$/.test(value)) return Number(value) * 1000
  // A date is measured against the server's clock, because ours may differ from it.
  return Date.parse(value) - (Date.parse(headers.date ?? '') || now.getTime()) || 0
}
