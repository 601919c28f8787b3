import { defaults } from '../core/defaults.js'
import { flag, phrase } from '../core/phrase.js'
import { keyLocation, keyPrivilege } from './key-location.js'
import { ignoredWith, option } from './option.js'
import { credential, path, publicCredential, splitCredentials } from './paths.js'
import { toolNames } from './tool-variables.js'
import { checkedText, listOf, oneOf, password, text, toggle } from './values.js'

/** A rehearsal brings its own keys, and ad hoc signing needs none. */
const keyless = ['rehearse', 'adHoc'] as const

/** A certificate and its key, for every verb that opens one. */
export const keyOptions = ignoredWith(keyless, {
  certificate: option({
    help: 'A .p12, PEM or .cer file with the signing certificate, its key or its chain: a path, or the content as PEM or base64.',
    type: listOf(credential, splitCredentials),
    namesSigner: true,
    mayBeEmpty: true,
  }),
  certificatePassword: option({
    help: 'The password of the .p12 file or of an encrypted key.',
    type: password,
    reach: 'no-flag',
  }),
  certificatePasswordFile: option({
    help: 'A file that holds the password of the certificate. One final line break is dropped.',
    type: path('FILE', 'secret'),
    holds: 'certificatePassword',
  }),
  key: option({
    help: 'The private key, where it is apart from the certificate: a path, the content as PEM, or a URI: awskms://, gcpkms://, azurekms://, hashivault://, openbao://, pkcs11:, keychain:, winstore:, exec:, a relay’s wss:// or a signing server’s https://.',
    type: keyLocation,
    namesSigner: true,
    privilege: keyPrivilege,
    mayBeEmpty: true,
  }),
  identity: option({
    help: 'Part of a name, or a fingerprint, to choose among several certificates.',
    type: text('NAME'),
    mayBeEmpty: true,
  }),
  credentialsFrom: option({
    help: 'Also read the certificate and API key from the variables of another tool: electron-builder (CSC_LINK), tauri (APPLE_CERTIFICATE) or quill (QUILL_SIGN_P12). Our own options win.',
    type: oneOf(toolNames, 'TOOL'),
  }),
  keyPin: option({
    help: 'The PIN of the token that holds the key. A wrong one is tried once.',
    type: password,
    reach: 'no-flag',
  }),
  keyPinFile: option({
    help: 'A file that holds the PIN. One final line break is dropped.',
    type: path('FILE', 'secret'),
    holds: 'keyPin',
  }),
})

/** The second identity, for the verbs that can sign packages. */
export const installerOptions = ignoredWith(keyless, {
  installerCertificate: option({
    help: phrase`As ${flag('certificate')}, for the Developer ID Installer identity that signs packages.`,
    type: listOf(credential, splitCredentials),
    namesSigner: true,
    byDefault: phrase`an Installer identity in ${flag('certificate')}`,
    mayBeEmpty: true,
  }),
  installerCertificatePassword: option({
    help: 'The password of the installer certificate or of its key.',
    type: password,
    byDefault: 'the password of the certificate',
    reach: 'no-flag',
  }),
  installerCertificatePasswordFile: option({
    help: 'A file that holds the password of the installer certificate. One final line break is dropped.',
    type: path('FILE', 'secret'),
    holds: 'installerCertificatePassword',
  }),
  installerKey: option({
    help: phrase`As ${flag('key')}, for the installer certificate.`,
    type: keyLocation,
    namesSigner: true,
    privilege: keyPrivilege,
    mayBeEmpty: true,
  }),
})

/** Each of these is taken by only a few verbs, which name it. */
export const otherKeyOptions = ignoredWith(keyless, {
  adHoc: option({
    help: 'Sign with no certificate. Such code runs on Apple silicon, but cannot be notarized.',
    type: toggle,
  }),
  keyRole: option({
    help: 'Log in to the key service with the job’s OIDC token, as this: a role’s ARN (AWS), a workload identity provider (Google), TENANT/CLIENT (Azure) or a role (Vault).',
    type: text('ROLE'),
    byDefault: 'the login in the vendor’s own variables or command',
  }),
  commonName: option({
    help: 'The name in the request or the self-signed certificate. Apple puts its own in what it issues.',
    type: checkedText('NAME', 'at most 64 characters on one line', 'Example Ltd', (name) =>
      /^\P{Cc}{1,64}$/u.test(name),
    ),
    byDefault: defaults.commonName,
  }),
  selfSigned: option({
    help: 'Add a self-signed code signing certificate to the key file. It cannot be notarized.',
    type: toggle,
  }),
  publicKey: option({
    help: 'The public half of an exec: key that has no certificate yet.',
    type: { ...publicCredential, secrets: credential.secrets },
  }),
  touch: option({
    help: 'When a YubiKey wants a touch for the new key. With cached, one lasts 15 seconds; always means one for each slice of each file.',
    type: oneOf(['never', 'cached', 'always']),
    byDefault: 'never',
  }),
})

/** For the verbs that write to a token. */
export const tokenOptions = ignoredWith(keyless, {
  replace: option({
    help: 'Overwrite the key or certificate in that place on the token. A key is lost for good.',
    type: toggle,
    privilege: (isOn) => (isOn ? 'consent to destroy a key' : undefined),
  }),
  managementKey: option({
    help: 'The management key of a YubiKey, in hex. It is not needed if the PIN protects it.',
    type: password,
    reach: 'no-flag',
  }),
  managementKeyFile: option({
    help: 'A file that holds the management key.',
    type: path('FILE', 'secret'),
    holds: 'managementKey',
  }),
})
