// The requests and replies of the stand-in services.
import type { IncomingMessage } from 'node:http'

/** A request to a stand-in. */
export interface StandInCall {
  readonly request: IncomingMessage
  readonly url: URL
}

export interface StandInReply {
  readonly status: number
  readonly headers?: Readonly<Record<string, string>>
  readonly body?: Uint8Array | string
}

export function typedReply(status: number, type: string, body: Uint8Array | string): StandInReply {
  return { status, headers: { 'content-type': type }, body }
}

export function jsonReply(status: number, value: object): StandInReply {
  return typedReply(status, 'application/json', JSON.stringify(value))
}
