import { expect, test } from 'vitest'
import { descendantText, readXml } from '../../src/system/replies.js'

test('reads XML that follows the spaces of a slow reply', async () => {
  const root = await readXml(Buffer.from(' \n <?xml version="1.0"?><a><b><c>é</c></b></a>\n'))
  expect([root.tagName, descendantText(root, 'c'), descendantText(root, 'd')]).toEqual([
    'a',
    'é',
    '',
  ])
})

test.each([
  ['nothing', ''],
  ['plain text', 'Bad Gateway'],
  ['JSON', '{"a":1}'],
  ['a web page', '<html><body>Sign in<br></body></html>'],
  ['half a body', '<a><b>te'],
  ['two roots', '<a/><a/>'],
  ['an unknown entity', '<a>&nbsp;</a>'],
  ['bytes that are not UTF-8', '<a>\xff</a>'],
])('finds no XML in %s', async (_, body) => {
  expect(await readXml(Buffer.from(body, 'latin1'))).toBeUndefined()
})
