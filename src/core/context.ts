import type { Text } from './phrase.js'
import type { ProgressEvent } from './progress.js'
import type { Sink, Source } from './source.js'

export interface HttpRequest {
  readonly url: string
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE'
  readonly headers?: Readonly<Record<string, string>>
  readonly body?: Uint8Array | string
}

export interface HttpResponse {
  readonly status: number
  /** By lower-case name. */
  readonly headers: Readonly<Record<string, string | undefined>>
  readonly body: Uint8Array
}

/** What `read` returns to have the request made again. */
export class Retry {
  readonly reason: string

  constructor(reason: string) {
    this.reason = reason
  }
}

export interface HttpCall<T> {
  /** For messages: "The timestamp server". */
  readonly service: string
  /** What to tell the user if every attempt fails. */
  readonly hint?: Text
  /** Called for each attempt, so that tokens and request signatures are fresh. */
  request(): HttpRequest | Promise<HttpRequest>
  /** Sees every reply but 408, 429 and 5xx, which are retried. An error that it throws is final. */
  read(response: HttpResponse): T | Retry | Promise<T | Retry>
  /** The service's own words in a reply that is retried, as one short line. */
  explain?(response: HttpResponse): string
  /** PEM certificates that TLS trusts for this call, in place of Node's. */
  readonly authorities?: string
  /** Repeats the request, with its secrets, where a 307 or 308 points. It never drops TLS. */
  readonly followsRedirects?: boolean
  readonly attempts?: number
  /** The deadline of one attempt. */
  readonly timeoutSeconds?: number
  readonly maxBytes?: number
  /** Ends the call early, as the run's own signal does. */
  readonly signal?: AbortSignal
}

/** Throws `service-failed` once the attempts are used up. */
type Http = <T>(call: HttpCall<T>) => Promise<T>

export interface FilePlace {
  readonly file: Source
  readonly offset: number
}

/** A piece of a large file, which every format can hold as it is once it is deflated. */
export interface SharedPiece {
  /** Where its plain bytes lie, and how many they are. */
  readonly place: FilePlace
  readonly size: number
  readonly deflated: Source
}

/** What a run has packed so far. `kinds/archive/pieces.ts` keeps it. */
export interface PackedSoFar {
  /** By the CRC-32 of their plain bytes. */
  readonly pieces: Map<number, SharedPiece>
  /** How much went into all of it. The run may unpack that much again, however well it compressed. */
  bytes: number
  /** The digests that checks have made of parts of each file. `verify/page-digests.ts` keeps them. */
  readonly pageDigests: WeakMap<Source, Map<string, Buffer[]>>
}

/** All that a stage may know of the world, apart from the files that it is given. */
export interface Context {
  readonly signal: AbortSignal
  readonly env: Readonly<Record<string, string | undefined>>
  /** The working directory when the run began. Every relative path is taken from it. */
  readonly cwd: string
  readonly http: Http
  report(event: ProgressEvent<Text>): void
  now(): Date
  /** Asks the user. It is absent where there is no terminal. */
  readonly prompt?: (question: string, answer: 'hidden' | 'shown') => Promise<string>
  /** Keeps a value out of all later output. */
  secret(value: string): void
  /** Where koffi is not installed: fetches it, and resolves to its folder. */
  readonly fetchKoffi?: (context: Context) => Promise<string>
  /** A temporary file that lasts until the run ends, or until `withOwnScratch` does. */
  scratch(): Sink
  /** An empty temporary folder that lasts until the run ends. */
  scratchFolder(): string
  readonly packed: PackedSoFar
}

/** The same context, and a function that removes the scratch files which were made through it. */
function trackingScratch(context: Context): { tracked: Context; discard(): void } {
  const sinks: Sink[] = []
  function scratch(): Sink {
    const sink = context.scratch()
    sinks.push(sink)
    return sink
  }
  return {
    tracked: { ...context, scratch },
    discard() {
      for (const sink of sinks) sink.discard()
    },
  }
}

/** Runs `work` with scratch files that go when it ends. Its result must refer to none of them. */
export async function withOwnScratch<T>(
  context: Context,
  work: (context: Context) => Promise<T>,
): Promise<T> {
  const { tracked, discard } = trackingScratch(context)
  // A piece that `work` packs loses its file, so the rest of the run must not find it.
  const packed = { ...context.packed, pieces: new Map(context.packed.pieces) }
  try {
    return await work({ ...tracked, packed })
  } finally {
    discard()
  }
}

/** Unpacks a container. If that fails, its scratch files go, since the run may open many more. */
export async function unpackOrDiscard<T>(
  context: Context,
  unpack: (context: Context) => Promise<T>,
): Promise<T> {
  const { tracked, discard } = trackingScratch(context)
  try {
    return await unpack(tracked)
  } catch (error) {
    discard()
    throw error
  }
}

export type Environment = Context['env']
