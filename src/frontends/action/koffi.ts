// An action is only its repository, so native code comes from the npm registry on first need.

import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { cacheDir, downloadTool, extractTar, find } from '@actions/tool-cache'
import type { Context } from '../../core/context.js'
import { digest } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import { koffiVersion } from '../../system/koffi.js'
import { npmSettings, type Registry, registryFor } from './npm-registry.js'

const tool = 'machseal-koffi'

/** The SHA-512 of each package's archive, as package-lock.json has it. */
export const koffiHashes: Readonly<Record<string, string>> = {
  koffi: 'pPqCZg8o4laLvzxySGEju/T1Fd+eCJTVnJmcH6h1u98HFRoBQ9EokNuBSj3NxIQdzkEPRxPnHKjhBVkLeB+X0g==',
  '@koromix/koffi-darwin-arm64':
    '++V4qscXff/Ya5cE6vOPOomcxk3T5JQu81Uc0fvoso3VVELcoHt2/dz9E0FY0EPyQNIRcWOVg7CgvsPCKId9lg==',
  '@koromix/koffi-darwin-x64':
    'eOyit0eyfkmdXCNlOkG8cNtpQUx+dikr1QsozJdwm7/zH1u7KP5dRtmsaGUMLSUY7cVYSRTUStkwHBrHjBtuzw==',
  '@koromix/koffi-linux-arm64':
    '8LuJcdH74wTg7JcZjnRnb3z+qWPKcEDSv8HRPkWTVD56TFm0CXZXgl/WJ4maDbWem6ZoXxc87a8nQEA+wABzNA==',
  '@koromix/koffi-linux-x64':
    'RTRbVTZ1rf1GFowSsbuU2acYoRq66ZwJGh+rTgau1Cat3muv2884p0FRH6UKfwlgWkpjIHJ7N8N0liM7Oe2eAQ==',
  '@koromix/koffi-win32-arm64':
    'WDVsrvWAaHbA7xiCMXX3PBmfDf4+VnfY67ryRAW86QNW8109W9WPS3YVGGD2YoPswDmSZsMBVzzZCEFUrLdJuA==',
  '@koromix/koffi-win32-x64':
    'g9KC6VKQLe88Tjgeubk3yhu0CjtqSeRq4XjWFWxUq4rsP0/wfLUBoeISvG60HoPmhYQp+U7hVd8Ms+amOMHDvA==',
}

/** Resolves to the archive's path, once its hash is known to be the pinned one. */
async function download(name: string, { url, authorization }: Registry): Promise<string> {
  const file = `${name.split('/').at(-1)}-${koffiVersion}.tgz`
  // The toolkit drops the login if the registry redirects to another host.
  const archive = await downloadTool(`${url}/${name}/-/${file}`, undefined, authorization)
  if (digest('sha512', readFileSync(archive)).toString('base64') === koffiHashes[name])
    return archive
  rmSync(archive)
  throw new Error(`the registry's ${name} does not have the pinned hash`)
}

async function install(names: readonly string[], context: Context): Promise<string> {
  context.report({ type: 'step', message: `Fetching koffi ${koffiVersion}` })
  const settings = npmSettings(context)
  const archives = await Promise.all(
    names.map(async (name) => ({
      name,
      path: await download(name, registryFor(name, settings, context)),
    })),
  )
  const folder = `${archives[0]?.path}.unpacked`
  for (const { name, path } of archives) {
    await extractTar(path, join(folder, 'node_modules', name), ['-xz', '--strip-components=1'])
  }
  return cacheDir(folder, tool, koffiVersion)
}

/** Resolves to koffi's folder in the runner's tool cache. */
export async function fetchKoffi(context: Context): Promise<string> {
  const platform = `${process.platform}-${process.arch}`
  const native = `@koromix/koffi-${platform}`
  const instead = 'Or install machseal from its git URL with npm, which brings koffi.'
  if (!koffiHashes[native]) {
    throw new MachsealError('unsupported', `The action has no koffi for ${platform}`, {
      hint: `Use another runner. ${instead}`,
    })
  }
  try {
    const folder = find(tool, koffiVersion) || (await install(['koffi', native], context))
    return join(folder, 'node_modules', 'koffi')
  } catch (cause) {
    throw new MachsealError('service-failed', `Cannot fetch koffi: ${(cause as Error).message}`, {
      hint: `Check the network, and the registry and its login in ~/.npmrc or npm_config_registry. ${instead}`,
    })
  }
}
