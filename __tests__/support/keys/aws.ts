// AWS KMS and STS as moto emulates them. It checks request signatures with botocore.
import { createPublicKey } from 'node:crypto'
import { AwsClient } from 'aws4fetch'
import { tempFolder } from '../context.js'
import { program } from '../outside.js'
import { startDaemon } from './servers.js'

const region = 'eu-west-1'
const allowAll = JSON.stringify({
  Version: '2012-10-17',
  Statement: [{ Effect: 'Allow', Action: '*', Resource: '*' }],
})
let started = null

async function start(path) {
  const env = { HOME: tempFolder(), AWS_EC2_METADATA_DISABLED: 'true' }
  const url = await startDaemon(
    path,
    (port) => ['-H', '127.0.0.1', '-p', String(port)],
    env,
    '/moto-api/data.json',
  )
  const anyone = new AwsClient({
    accessKeyId: 'none',
    secretAccessKey: 'none',
    service: 'iam',
    region: 'us-east-1',
    retries: 0,
  })
  async function iam(Action, fields) {
    const body = String(new URLSearchParams({ Action, Version: '2010-05-08', ...fields }))
    const headers = { 'content-type': 'application/x-www-form-urlencoded' }
    return (await anyone.fetch(url, { body, headers })).text()
  }
  const [UserName, RoleName, policy] = [
    'ci',
    'release',
    { PolicyName: 'all', PolicyDocument: allowAll },
  ]
  await iam('CreateUser', { UserName })
  await iam('PutUserPolicy', { UserName, ...policy })
  const role = /<Arn>(.*?)</.exec(
    await iam('CreateRole', { RoleName, AssumeRolePolicyDocument: '{}' }),
  )[1]
  await iam('PutRolePolicy', { RoleName, ...policy })
  const xml = await iam('CreateAccessKey', { UserName })
  const [accessKeyId, secretAccessKey] = ['AccessKeyId', 'SecretAccessKey'].map(
    (tag) => new RegExp(`<${tag}>(.*?)<`).exec(xml)[1],
  )
  /** moto demands a signature of every request after this many, even of those to STS. */
  const allowUnsigned = (count) =>
    fetch(`${url}/moto-api/reset-auth`, { method: 'POST', body: String(count) })
  await allowUnsigned(0)
  return { url, role, allowUnsigned, accessKeyId, secretAccessKey }
}

export async function awsKey(t, KeySpec = 'RSA_2048', KeyUsage = 'SIGN_VERIFY') {
  started ??= start(program(t, 'moto_server'))
  const moto = await started
  const { url, accessKeyId, secretAccessKey } = moto
  const owner = new AwsClient({ accessKeyId, secretAccessKey, service: 'kms', region, retries: 0 })
  async function kms(action, fields) {
    const headers = {
      'content-type': 'application/x-amz-json-1.1',
      'x-amz-target': `TrentService.${action}`,
    }
    const text = await (
      await owner.fetch(`${url}/`, { headers, body: JSON.stringify(fields) })
    ).text()
    return text && JSON.parse(text)
  }
  const { KeyId, Arn } = (await kms('CreateKey', { KeySpec, KeyUsage })).KeyMetadata
  const der = Buffer.from((await kms('GetPublicKey', { KeyId })).PublicKey, 'base64')
  return {
    ...moto,
    kms,
    id: KeyId,
    arn: Arn,
    key: `awskms:///${KeyId}`,
    publicKey: createPublicKey({ key: der, format: 'der', type: 'spki' }),
    env: {
      AWS_ENDPOINT_URL: url,
      AWS_REGION: region,
      AWS_ACCESS_KEY_ID: accessKeyId,
      AWS_SECRET_ACCESS_KEY: secretAccessKey,
    },
  }
}
