import { dirname, join } from 'node:path'
import { identityPem, standIns } from './apple.js'
import { demoApp } from './builds.js'
import { authority } from './notary.js'

/**
 * Stand-ins, the options for a release with both certificates, and a folder that holds Demo.app.
 * While `notary.waits` is set, no verdict comes. `notary.refuse` is a pattern of "METHOD url".
 */
export async function releaseSetup({ files, judge } = {}) {
  const notary = { waits: false, refuse: undefined, onRequest: undefined }
  const { options, services, ...rest } = await standIns({
    ...(judge && { judge }),
    pollsBeforeVerdict: () => (notary.waits ? Number.POSITIVE_INFINITY : 0),
    intercept({ method, url }, response) {
      if (notary.onRequest?.(`${method} ${url}`)) return true
      return Boolean(notary.refuse?.test(`${method} ${url}`) && response.writeHead(400).end())
    },
  })
  const installerCertificate = identityPem((await authority()).installer)
  const app = demoApp(files)
  const folder = dirname(app)
  return {
    ...rest,
    notary,
    services,
    app,
    folder,
    at: (path) => join(folder, path),
    options: { ...options, installerCertificate },
    keyless: rest.notary,
    env: { ...rest.env, MACHSEAL_INSTALLER_CERTIFICATE: installerCertificate },
    inputs: { ...rest.inputs, 'installer-certificate': installerCertificate },
    uploaded: () => services.submissions.map(({ name }) => name).sort(),
  }
}

/** The words of each `machseal notarize` command in a hint. */
export const commandsIn = (text) =>
  [...text.matchAll(/machseal (notarize [^;\n]+)/g)].map(([, line]) => line.split(' '))
