import { expect, test } from 'vitest'
import { hostUrl, privateUrl } from '../../../src/keys/cloud/service.js'

// These only judge text: nothing is sent.
test.each([
  'http://vault.example',
  'http://192.0.2.1',
  'http://127.0.0.1.example',
  'http://localhost@vault.example',
  'ftp://localhost',
  'vault.example',
])('sends no secret to %s', (url) =>
  expect(() => privateUrl(url, 'VAULT_ADDR')).toThrow('VAULT_ADDR is not an https URL'),
)

test('speaks plain http to a URI’s host on loopback only', () => {
  const hosts = ['127.0.0.1:80', 'localhost:4566', '[::1]:4566', 'localhost.example']
  expect(hosts.map((host) => hostUrl(host, '--key'))).toEqual([
    'http://127.0.0.1',
    'http://localhost:4566',
    'http://[::1]:4566',
    'https://localhost.example',
  ])
})
