import { flag, phrase } from '../core/phrase.js'
import { keyLocation, keyPrivilege, keyVerbs } from './keys.js'
import { option, type VerbName } from './option.js'
import { credential, path, splitCredentials } from './paths.js'
import { toolNames } from './tool-variables.js'
import { listOf, oneOf, password, text, toggle } from './values.js'

const verbs: readonly VerbName[] = ['release', 'sign', 'remoteSign', 'remoteServe']

export const identityOptions = {
  certificate: option({
    help: 'A .p12, PEM or .cer file with the signing certificate, its key or its chain: a path, or the content as PEM or base64.',
    type: listOf(credential, splitCredentials),
    mayBeEmpty: true,
    verbs: keyVerbs,
  }),
  certificatePassword: option({
    help: 'The password of the .p12 file or of an encrypted key.',
    type: password,
    reach: 'no-flag',
    verbs: keyVerbs,
  }),
  certificatePasswordFile: option({
    help: 'A file that holds the password of the certificate. One final line break is dropped.',
    type: path('FILE', 'secret'),
    verbs: keyVerbs,
  }),
  key: option({
    help: 'The private key, where it is apart from the certificate: a path, the content as PEM, or a URI: awskms://, gcpkms://, azurekms://, hashivault://, openbao://, pkcs11:, keychain:, exec:, a relay’s wss:// or a signing server’s https://.',
    type: keyLocation,
    privilege: keyPrivilege,
    mayBeEmpty: true,
    verbs: keyVerbs,
  }),
  installerCertificate: option({
    help: phrase`As ${flag('certificate')}, for the Developer ID Installer identity that signs packages.`,
    type: listOf(credential, splitCredentials),
    byDefault: phrase`an Installer identity in ${flag('certificate')}`,
    mayBeEmpty: true,
    verbs,
  }),
  installerCertificatePassword: option({
    help: 'The password of the installer certificate or of its key.',
    type: password,
    byDefault: 'the password of the certificate',
    reach: 'no-flag',
    verbs,
  }),
  installerCertificatePasswordFile: option({
    help: 'A file that holds the password of the installer certificate. One final line break is dropped.',
    type: path('FILE', 'secret'),
    verbs,
  }),
  installerKey: option({
    help: phrase`As ${flag('key')}, for the installer certificate.`,
    type: keyLocation,
    privilege: keyPrivilege,
    mayBeEmpty: true,
    verbs,
  }),
  identity: option({
    help: 'Part of a name, or a fingerprint, to choose among several certificates.',
    type: text('NAME'),
    mayBeEmpty: true,
    verbs: keyVerbs,
  }),
  credentialsFrom: option({
    help: 'Also read the certificate and API key from the variables of another tool: electron-builder (CSC_LINK), tauri (APPLE_CERTIFICATE) or quill (QUILL_SIGN_P12). Our own options win.',
    type: oneOf(toolNames, 'TOOL'),
    verbs: [...keyVerbs, 'notarize', 'notaryStatus', 'notaryLog', 'notaryList'],
  }),
  adHoc: option({
    help: 'Sign with no certificate. Such code runs on Apple silicon, but cannot be notarized.',
    type: toggle,
    verbs: ['release', 'sign'],
  }),
}
