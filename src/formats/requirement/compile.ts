import { asBuffer } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { decodeText } from '../../core/text.js'
import {
  decodeRequirement,
  decodeRequirementSet,
  encodeRequirement,
  requirementIn,
  requirementMagic,
  requirementSetMagic,
} from './binary.js'
import {
  type Expression,
  type RequirementSet,
  type RequirementType,
  requirementTypes,
} from './expression.js'
import { parseExpression, type ReadCertificate } from './grammar.js'
import { type Tokens, tokensOf } from './tokens.js'

export function compileRequirement(text: string, readCertificate?: ReadCertificate): Expression {
  return decodeRequirement(soleRequirement(tokensOf(text), readCertificate))
}

/** Reads text or compiled bytes. A single requirement is taken as the designated one. */
export function parseRequirementSet(
  textOrCompiledBytes: Uint8Array,
  selfIdentifier: string,
  readCertificate?: ReadCertificate,
): RequirementSet {
  const bytes = asBuffer(textOrCompiledBytes)
  enforceLimit('requirementBytes', bytes.length)
  const magic = bytes.length < 4 ? undefined : bytes.readUInt32BE()
  if (magic === requirementMagic) return checked(new Map([['designated', requirementIn(bytes)]]))
  if (magic === requirementSetMagic) return checked(readAs(decodeRequirementSet, bytes))
  const tokens = tokensOf(readAs(decodeText, bytes), selfIdentifier)
  if (tokens.peek(1).kind === 'symbol' && tokens.peek(1).value === '=>') {
    return labelledRequirements(tokens, readCertificate)
  }
  return new Map([['designated', soleRequirement(tokens, readCertificate)]])
}

function checked(set: RequirementSet): RequirementSet {
  for (const blob of set.values()) decodeRequirement(blob)
  return set
}

function readAs<Value>(decode: (bytes: Uint8Array) => Value, bytes: Uint8Array): Value {
  try {
    return decode(bytes)
  } catch (cause) {
    if (!(cause instanceof MachsealError) || cause.code !== 'damaged') throw cause
    throw new MachsealError('bad-requirement', 'The requirements are damaged, or are not text', {
      hint: 'Give UTF-8 text, or a whole file as csreq compiles it.',
      cause,
    })
  }
}

/** Encoding applies the limits to the finished tree, where a long chain of `and` is deep. */
function requirement(tokens: Tokens, readCertificate?: ReadCertificate): Buffer {
  const blob = encodeRequirement(parseExpression(tokens, readCertificate))
  while (tokens.accept(';'));
  return blob
}

function soleRequirement(tokens: Tokens, readCertificate?: ReadCertificate): Buffer {
  const blob = requirement(tokens, readCertificate)
  return tokens.peek().kind === 'end' ? blob : tokens.expected('"and", "or" or the end')
}

function labelledRequirements(tokens: Tokens, readCertificate?: ReadCertificate): RequirementSet {
  const set = new Map<RequirementType, Uint8Array>()
  while (tokens.peek().kind !== 'end') {
    const label = tokens.peek()
    const numbered = label.kind === 'integer' && requirementTypes[Number(label.value) - 1]
    if (numbered) tokens.take('integer')
    const type =
      (numbered || tokens.accept(...requirementTypes)) ??
      tokens.expected(`${set.size > 0 ? '"and", "or" or ' : ''}a type such as "designated"`)
    if (set.has(type)) tokens.fail(`there is already a ${type} requirement`, label)
    tokens.expect('=>')
    set.set(type, requirement(tokens, readCertificate))
  }
  return set
}
