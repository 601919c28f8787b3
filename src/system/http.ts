import { setTimeout as sleep } from 'node:timers/promises'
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

const defaults = { attempts: 7, timeoutSeconds: 60 }
const firstDelayMilliseconds = 200
const longestDelayMilliseconds = 120_000

type Surroundings = Pick<Context, 'signal' | 'env' | 'report' | 'now'>

/** Every request of a run: proxies from the environment, deadlines, size caps and retries. */
export class HttpClient {
  readonly #run: Surroundings
  #dispatcher: Promise<Dispatcher> | undefined

  constructor(run: Surroundings) {
    this.#run = run
  }

  async call<T>(call: HttpCall<T>): Promise<T> {
    const signal = AbortSignal.any([this.#run.signal, ...(call.signal ? [call.signal] : [])])
    const attempts = call.attempts ?? defaults.attempts
    for (let attempt = 1; ; attempt++) {
      const request = await call.request()
      const response = await this.#exchange(request, call, signal)
      const outcome = response instanceof Retry ? response : await judge(call, response)
      if (!(outcome instanceof Retry)) return outcome
      // Only the host is named: the rest of a presigned URL is a secret.
      const failure = `${call.service} (${new URL(request.url).host}) ${outcome.reason}`
      if (attempt >= attempts) {
        throw new MachsealError('service-failed', `${failure}, after ${attempts} tries`, {
          hint: call.hint ?? 'Check the network and any proxy, then run this again.',
        })
      }
      this.#run.report({ type: 'detail', message: `${failure}; trying again` })
      const asked = response instanceof Retry ? 0 : retryAfter(response, this.#run.now())
      const backoff = firstDelayMilliseconds * 2 ** (attempt - 1) * (0.5 + Math.random() / 2)
      await pause(Math.min(Math.max(asked, backoff), longestDelayMilliseconds), signal)
    }
  }

  async close(): Promise<void> {
    await (await this.#dispatcher?.catch(() => undefined))?.destroy()
  }

  async #exchange(
    { url, method, headers, body }: HttpRequest,
    call: HttpCall<unknown>,
    signal: AbortSignal,
  ): Promise<HttpResponse | Retry> {
    this.#dispatcher ??= proxyDispatcher(this.#run.env)
    const dispatcher = await this.#dispatcher
    const { origin, pathname, search } = new URL(url)
    const seconds = call.timeoutSeconds ?? defaults.timeoutSeconds
    const maxBytes = call.maxBytes ?? limits.replyBytes.most
    const deadline = AbortSignal.timeout(Math.ceil(seconds * 1000))
    try {
      const reply = await dispatcher.request({
        origin,
        path: pathname + search,
        method,
        headers: { 'user-agent': 'machseal', ...headers },
        body,
        signal: AbortSignal.any([signal, deadline]),
      })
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
      const { code, message } = error as NodeJS.ErrnoException
      return new Retry(`could not be reached: ${code?.startsWith('E') ? code : message}`)
    }
  }
}

/** Like curl, takes a bare HOST:PORT for an HTTP proxy. */
function proxyUrl(value = ''): string {
  return value === '' || value.includes('://') ? value : `http://${value}`
}

export async function proxyDispatcher(env: Context['env']): Promise<Dispatcher> {
  const { EnvHttpProxyAgent } = await import('undici')
  try {
    return new EnvHttpProxyAgent({
      httpProxy: proxyUrl(env.http_proxy || env.HTTP_PROXY),
      httpsProxy: proxyUrl(env.https_proxy || env.HTTPS_PROXY),
      noProxy: env.no_proxy || env.NO_PROXY || '',
      // Many proxies refuse CONNECT to port 80, where Apple's timestamp server listens.
      proxyTunnel: false,
      // Apple's hosts have IPv6 addresses, and hosted runners have no IPv6.
      autoSelectFamily: true,
      headersTimeout: 0,
      bodyTimeout: 0,
    })
  } catch {
    throw new MachsealError('usage', 'HTTP_PROXY or HTTPS_PROXY is not a URL', {
      hint: 'Write it as http://HOST:PORT.',
    })
  }
}

/** Rejects with the signal's own reason, as every other cancelled wait does. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await sleep(milliseconds, undefined, { signal }).catch(() => signal.throwIfAborted())
}

async function judge<T>(call: HttpCall<T>, response: HttpResponse): Promise<T | Retry> {
  const { status } = response
  const passing = status === 408 || status === 429 || status >= 500
  return passing ? new Retry(`answered HTTP ${status}`) : call.read(response)
}

function retryAfter({ headers }: HttpResponse, now: Date): number {
  const value = headers['retry-after'] ?? ''
  if (/^\d+$/.test(value)) return Number(value) * 1000
  // A date is by the server's clock, which ours may not match.
  return Date.parse(value) - (Date.parse(headers.date ?? '') || now.getTime()) || 0
}
