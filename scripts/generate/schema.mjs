// The JSON schema of the config file. __tests__/docs/schema.test.ts holds it to the product.

import { findingKinds } from '../../src/core/finding-kinds.js'
import { codeFlags } from '../../src/formats/signature/code-directory.js'
import { describe } from '../../src/frontends/cli/help.js'
import { allOptions } from '../../src/options/settings.js'
import { perPathOptions } from '../../src/options/signing.js'

/** machseal reads `14.10` and `true` as text, where an editor sees a number and a boolean. */
const text = { type: ['string', 'number', 'boolean'] }

const matching = (pattern) => ({ type: 'string', pattern: `^(${pattern})$` })
const oneOrList = (item, more) => ({ anyOf: [item, { type: 'array', items: item, ...more }] })

/** Words in a list, or in one text with commas or spaces between them. */
function someOf(words, { orNone }) {
  const word = `(${words.join('|')})`
  const some = { anyOf: [{ enum: words }, matching(`${word}([ ,]+${word})+`)] }
  if (!orNone) return oneOrList(some, { minItems: 1 })
  return { anyOf: [...oneOrList(some).anyOf, ...oneOrList({ const: 'none' }).anyOf] }
}

const url = 'https?://\\S+'
const version = { anyOf: [{ type: 'number', minimum: 0 }, matching('\\d+(\\.\\d+){0,2}')] }
const findingCodes = Object.keys(findingKinds)
const powersOfTwo = Array.from({ length: 22 }, (_, index) => 512 * 2 ** index)
const day = '\\d{4}-\\d\\d-\\d\\d'
const clock = '\\d\\d:\\d\\d(:\\d\\d(\\.\\d+)?)?'

/** The options whose parser asks for more than text, a switch or a choice of words. */
const shapes = {
  entitlements: {
    anyOf: [text, { type: 'object', additionalProperties: { not: { type: 'null' } } }],
  },
  flags: someOf(
    Object.keys(codeFlags).filter((name) => name !== 'adhoc'),
    { orNone: true },
  ),
  rules: { type: 'array', items: { $ref: '#/definitions/rule' } },
  allow: oneOrList({
    anyOf: [
      { enum: findingCodes },
      matching(`(${findingCodes.join('|')}):.+`),
      {
        type: 'object',
        propertyNames: { enum: findingCodes },
        additionalProperties: text,
        minProperties: 1,
        maxProperties: 1,
      },
    ],
  }),
  runtimeVersion: version,
  pkgMinimumOs: version,
  bundleId: { ...text, pattern: '^[A-Za-z0-9-]+(\\.[A-Za-z0-9-]+)*$' },
  commonName: { ...text, maxLength: 64 },
  signingTime: {
    anyOf: [
      { type: 'integer', minimum: 0 },
      matching(`${day}([T ]${clock})? ?(Z|[+-]\\d\\d:?\\d\\d)`),
    ],
  },
  pageSize: { enum: [0, ...powersOfTwo] },
  windowSize: matching('\\d+ *[x×,] *\\d+'),
  iconPosition: oneOrList(matching('.+= *\\d+ *, *\\d+')),
  listen: matching('([\\w.-]+|\\[[\\da-fA-F:.]+\\]):\\d+'),
  timestampUrl: { anyOf: [{ const: 'none' }, matching(url)] },
  notaryUrl: matching(url),
  s3Url: matching(url),
  ticketUrl: matching(url),
  ocspUrl: matching(url),
  downloadUrl: matching(url),
  channel: { ...text, minimum: 0, pattern: '^[A-Za-z\\d][\\w.-]{0,63}$' },
  appVersion: { anyOf: [{ type: 'number', minimum: 0 }, matching('v?\\d[\\w.+-]*')] },
}

function shapeOf(option) {
  const { placeholder, repeatable, range } = option.type
  if (option.name in shapes) return shapes[option.name]
  if (range) return range
  if (placeholder === undefined) return { type: 'boolean' }
  const words = option.type.choices
  if (!words) return repeatable ? oneOrList(text) : text
  return repeatable ? someOf(words, { orNone: placeholder.endsWith('|none') }) : { enum: words }
}

export function configSchema() {
  const options = allOptions.filter(({ name }) => name !== 'config')
  const properties = options.map((option) => [
    option.name,
    // A key with no value is unset.
    { description: describe(option), anyOf: [shapeOf(option), { type: 'null' }] },
  ])
  const ofRule = Object.keys(perPathOptions).map((name) => [name, { $ref: `#/properties/${name}` }])
  const match = { description: 'A glob below the top item.', ...text }
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'machseal.yml',
    type: ['object', 'null'],
    additionalProperties: false,
    properties: { $schema: { type: 'string' }, ...Object.fromEntries(properties) },
    definitions: {
      rule: {
        type: 'object',
        required: ['match'],
        additionalProperties: false,
        properties: { match, ...Object.fromEntries(ofRule) },
      },
    },
  }
  return `${JSON.stringify(schema, undefined, 2)}\n`
}
