import { buffer } from 'node:stream/consumers'
import * as v from 'valibot'
import { asBuffer } from '../core/bytes.js'
import { readJson } from '../system/replies.js'
import { type Call, jsonReply, type Reply } from './exchange.js'
import { type Ledger, verdictOf } from './submission.js'

const lookup = v.object({ records: v.array(v.object({ recordName: v.string() })) })

/** CloudKit's record lookup, over the tickets of accepted submissions. */
export async function answerTicketLookup({ request }: Call, ledger: Ledger): Promise<Reply> {
  const body = readJson(lookup, await buffer(request))
  if (!body || request.method !== 'POST') {
    return jsonReply(400, { serverErrorCode: 'BAD_REQUEST', reason: 'Unexpected input' })
  }
  const verdicts = await Promise.all(ledger.submissions.map((each) => verdictOf(each, ledger)))
  const records = body.records.map(({ recordName }) => {
    const ticket = verdicts.findLast((each) => each?.ticket?.recordNames.has(recordName))?.ticket
    if (!ticket) return { recordName, reason: 'Record not found', serverErrorCode: 'NOT_FOUND' }
    const signedTicket = { type: 'BYTES', value: asBuffer(ticket.bytes).toString('base64') }
    return { recordName, recordType: 'DeveloperIDTicket', fields: { signedTicket }, deleted: false }
  })
  return jsonReply(200, { records })
}
