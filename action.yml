# Written by `npm run bundle` from src/options/ and src/frontends/action/.
name: machseal
description: Sign, notarize and staple Mac builds on any runner
branding:
  icon: award
  color: gray-dark
inputs:
  command:
    description: "What to run: release, sign, unsign, universal, verify, check, notarize, staple, package, feed, extract, inspect, diff, notary status, notary log, notary list, remote relay, remote sign, remote serve, identity show, identity list, identity generate, identity request, identity import, identity export, identity sparkle."
    default: "release"
  path:
    description: "The files, bundles, archives or folders to work on: one path or glob a line, and two lines for diff. Where the command takes a submission id, give it here or in the submission input."
  install:
    description: "Set it to true to put machseal and codesign on the PATH of later steps. With no path, that is all the step does."
  output:
    description: "The path of the result. It is instead a folder to write into if it ends in / or is a folder that is no bundle, or if there are several inputs or `package` is given. A name such as Demo.dmg gives only that file. For extract it is always a folder. For inspect it is the file that `part` is written to, and for the identity commands a new file. Default: in place, or beside the input for package."
  package:
    description: "What to make of each input: app, dmg, pkg, zip, tar.gz. app wraps a program or a folder, and the other formats then hold that app. One a line."
  format:
    description: "What to build. Default: the extension of `output`."
  universal:
    description: "First merge the inputs, which are builds of one app or program for different architectures, or archives of them. Set it to true or false."
  artifact-name:
    description: "The name of each distributable, less its extension. {name}, {version} and {arch} stand for those of the build. Default: the name of the input."
  notary-rounds:
    description: "With 1, only the images and packages go to the notary, so that you wait for Apple once. The app inside them then has no ticket of its own. Default: 2."
  rehearse:
    description: "Run the whole release on a copy, against stand-ins for Apple on this machine. It needs no credentials, and the result is not for distribution. Set it to true or false."
  receipt:
    description: "A JSON file that records each upload. The same command, run again with it, signs and uploads nothing twice."
  certificate:
    description: "A .p12, PEM or .cer file with the signing certificate, its key or its chain: a path, or the content as PEM or base64. One a line."
  certificate-password:
    description: "The password of the .p12 file or of an encrypted key."
  certificate-password-file:
    description: "A file that holds the password of the certificate. One final line break is dropped."
  key:
    description: "The private key, where it is apart from the certificate: a path, the content as PEM, or a URI: awskms://, gcpkms://, azurekms://, hashivault://, openbao://, pkcs11:, keychain:, winstore:, exec:, a relay’s wss:// or a signing server’s https://."
  identity:
    description: "Part of a name, or a fingerprint, to choose among several certificates."
  credentials-from:
    description: "Also read the certificate and API key from the variables of another tool: electron-builder (CSC_LINK), tauri (APPLE_CERTIFICATE) or quill (QUILL_SIGN_P12). Our own options win."
  key-pin:
    description: "The PIN of the token that holds the key. A wrong one is tried once."
  key-pin-file:
    description: "A file that holds the PIN. One final line break is dropped."
  installer-certificate:
    description: "As `certificate`, for the Developer ID Installer identity that signs packages. Default: an Installer identity in `certificate`. One a line."
  installer-certificate-password:
    description: "The password of the installer certificate or of its key. Default: the password of the certificate."
  installer-certificate-password-file:
    description: "A file that holds the password of the installer certificate. One final line break is dropped."
  installer-key:
    description: "As `key`, for the installer certificate."
  ad-hoc:
    description: "Sign with no certificate. Such code runs on Apple silicon, but cannot be notarized. Set it to true or false."
  key-role:
    description: "Log in to the key service with the job’s OIDC token, as this: a role’s ARN (AWS), a workload identity provider (Google), TENANT/CLIENT (Azure) or a role (Vault). Default: the login in the vendor’s own variables or command."
  common-name:
    description: "The name in the request or the self-signed certificate. Apple puts its own in what it issues. Default: machseal."
  self-signed:
    description: "Add a self-signed code signing certificate to the key file. It cannot be notarized. Set it to true or false."
  public-key:
    description: "The public half of an exec: key that has no certificate yet."
  touch:
    description: "When a YubiKey wants a touch for the new key. With cached, one lasts 15 seconds; always means one for each slice of each file. Default: never."
  replace:
    description: "Overwrite the key or certificate in that place on the token. A key is lost for good. Set it to true or false."
  management-key:
    description: "The management key of a YubiKey, in hex. It is not needed if the PIN protects it."
  management-key-file:
    description: "A file that holds the management key."
  remote-secret:
    description: "With a relay: the secret that the job and the lender share, in place of a public key."
  remote-secret-file:
    description: "A file that holds the shared secret."
  remote-timeout:
    description: "How long to wait for the other end to join, sign or say anything. Default: 600 through a relay, and 30 for each try with a signing server."
  remote-public-key:
    description: "With a relay as the key: the RSA public key or certificate of whoever lends the key, as a path, PEM or base64."
  relay:
    description: "The one relay that the lender may connect to."
  pairing-key:
    description: "The RSA private key that opens a join string made for its public key: a path, or the content as PEM. Default: the signing key, if it is in a file."
  yes:
    description: "Show each request, but sign it without asking. Set it to true or false."
  policy:
    description: "The YAML or JSON file that says which jobs may sign what."
  audit-log:
    description: "The file to which a line of JSON is added for each signature and each refusal. Default: standard error."
  listen:
    description: "The address to listen on. Port 0 picks a free one."
  tls-certificate:
    description: "The TLS certificate and its chain, as PEM. Default: no TLS, for use behind a proxy."
  tls-key:
    description: "The key of the TLS certificate, as PEM with no password. Default: the one in the certificate’s file."
  identifier:
    description: "The signing identifier of the outermost code, such as the app. Nested code has its own. Default: the bundle’s identifier, or a stable one from the old signature or the file name."
  entitlements:
    description: "The entitlements of the outermost code, such as the app: a property list, as a path or as its text. The config file and the library also take a mapping. They are added to the preset’s, and a key that is false opts out."
  flags:
    description: "Signature flags: runtime, kill, hard, restrict, library-validation, enforcement, expires, host. Default: runtime for macOS executables that are signed with a certificate. One a line."
  runtime-version:
    description: "The version of the hardened runtime. Default: the version of the SDK."
  requirements:
    description: "The requirements to embed in the outermost code: their text, or a file of text or compiled requirements. Default: the designated requirement that codesign writes."
  launch-constraint-self:
    description: "The outermost code’s constraint on its own launch: a property list, as a path or as its text."
  launch-constraint-parent:
    description: "The outermost code’s constraint on the process that launches it: a property list, as a path or as its text."
  launch-constraint-responsible:
    description: "The outermost code’s constraint on the process that is responsible for it: a property list, as a path or as its text."
  library-constraint:
    description: "The outermost code’s constraint on the libraries that it loads: a property list, as a path or as its text."
  digest:
    description: "The hashes to make CodeDirectories with: sha1, sha256, sha384. Default: sha256, with sha1 where the minimum OS needs it. One a line."
  page-size:
    description: "The number of bytes that each code hash covers, or 0 for one hash over all. Default: 16384 for arm64, otherwise 4096."
  profile:
    description: "A provisioning profile to embed in the bundle that it is for. Give one for the app and one for each extension. One a line."
  preset:
    description: "With auto, executables are hardened, and engines such as Electron, Node, .NET and the JVM get the entitlements that they need to start. Lost symlinks and execute permissions are restored. Default: auto."
  preserve:
    description: "What to keep of an old signature: identifier, entitlements, requirements, flags, runtime, launch-constraints, library-constraints. Default: the old signature’s settings, less those that would stop a release; `dry-run: true` shows them. One a line."
  team-id:
    description: "To sign: the team, where the certificate is not Apple’s. To verify: the team that the code must have."
  bundle-id:
    description: "The CFBundleIdentifier of an app that is made, or a new one for the top bundle. Its extensions and helpers follow it."
  signing-time:
    description: "The time of signing, and of what is packed: ISO 8601 with a zone, or seconds since 1970. Default: SOURCE_DATE_EPOCH, or now."
  dry-run:
    description: "Print the plan, and change nothing. Set it to true or false."
  shallow:
    description: "Change only the outermost code, such as the app itself. To sign it, the code nested in it must be signed already. Set it to true or false."
  exclude:
    description: "A glob, relative to the bundle, folder or archive. Code that matches is left as it is, but its bundle still seals it. One a line."
  unsign-archives:
    description: "Remove the signature that a jar or wheel has of its own, where signing the code in it would break that. Set it to true or false."
  app-name:
    description: "The name of the app that is made from a program or a folder. Default: `executable`, or else the name of the input."
  app-version:
    description: "The version of that app. A leading v, as in a Git tag, is dropped. Default: the one in the input’s name, or 0.0.0."
  executable:
    description: "Which program of a folder the app starts. For a lone program, its name in the app. Default: the only program at the top of the folder, or the one that is named as the app."
  icon:
    description: "The app’s icon: a square PNG, best of 1024 pixels, or an .icns file."
  info-plist:
    description: "A property list that is merged over the generated keys of the app’s Info.plist."
  resource:
    description: "A file or folder to put in the app’s Resources, such as a ready Assets.car. One a line."
  library-path:
    description: "A folder with libraries. Those that the app loads and macOS lacks are copied into it. One a line."
  volume-name:
    description: "The name of the disk image’s volume. Default: the name of the input."
  volume-icon:
    description: "The icon of the disk image’s volume: an .icns file or a PNG."
  background:
    description: "A PNG, JPEG, TIFF, GIF or BMP for the disk image’s window. A NAME@2x.png beside NAME.png serves Retina displays."
  window-size:
    description: "The size of that window, in points. One as high as the background grows by its title bar. Default: the size of the background, or else one that fits the icons."
  icon-size:
    description: "The size of its icons, in points. Default: 128."
  icon-position:
    description: "Where the centre of an icon lies, from the top left of the window. One a line."
  extra-file:
    description: "A file or folder to put in the disk image beside the input. One a line."
  dmg-license:
    description: "The agreement that is shown before the disk image mounts: RTF or plain text."
  pkg-identifier:
    description: "The identifier of the installer package. Default: a bundle’s CFBundleIdentifier, a tool’s signing identifier, or a folder’s name without its version."
  pkg-version:
    description: "The version of the package. Default: a bundle’s own version, the one in the input’s name, or 0."
  pkg-title:
    description: "The name that Installer shows. Default: the name of the input."
  pkg-install-location:
    description: "The folder that the package installs into. Default: /Applications for an app, /usr/local/bin for tools, /usr/local for a Unix prefix, / for a disk’s root."
  pkg-scripts:
    description: "A folder with preinstall, postinstall or both, and anything that they need."
  pkg-license:
    description: "The licence that Installer asks the user to accept: RTF or HTML by its extension, and otherwise plain text."
  pkg-welcome:
    description: "The text of Installer’s first page: RTF or HTML by its extension, and otherwise plain text."
  pkg-readme:
    description: "The text of Installer’s Read Me page: RTF or HTML by its extension, and otherwise plain text."
  pkg-conclusion:
    description: "The text of Installer’s last page: RTF or HTML by its extension, and otherwise plain text."
  pkg-minimum-os:
    description: "The oldest macOS that the package installs on. Default: a bundle’s LSMinimumSystemVersion."
  pkg-distribution:
    description: "Your own Distribution XML. The files that it names are taken from a Resources folder beside it, or else from its own folder."
  feed:
    description: "Update feeds to write beside the distributables: sparkle, electron, tauri, homebrew. One that is there already is added to. One a line."
  download-url:
    description: "The folder that the distributables will be served from. {version} stands for their version."
  release-notes:
    description: "What is new, for the feeds: HTML or Markdown by its extension, and otherwise plain text."
  channel:
    description: "The update channel, such as beta. Default: the one that every user gets."
  checksums:
    description: "A file to write the SHA-256 of each distributable to, as `sha256sum -c` reads it."
  sparkle-key:
    description: "The private EdDSA key for Sparkle, as its generate_keys -x exports it: a path or the content."
  tauri-key:
    description: "The private key for Tauri’s updater, as tauri signer generate writes it: a path or the content."
  tauri-key-password:
    description: "The password of `tauri-key`."
  tauri-key-password-file:
    description: "A file that holds the password of the Tauri key. One final line break is dropped."
  previous:
    description: "The last release: an app, or an archive, disk image or package with it. It is an error if its users could not update to this one."
  requirement:
    description: "A requirement that the outermost code must meet, in Apple’s requirement language."
  stapled:
    description: "Demand a stapled notarization ticket. Set it to true or false."
  online:
    description: "Also ask Apple whether each item is notarized, and whether its certificates are revoked. Set it to true or false."
  for:
    description: "Whose rules to judge by: the notary’s or the App Store’s. Default: the store’s for an app for iOS or its kin and for code with a store certificate, and otherwise the notary’s."
  allow:
    description: "A finding to pass over: its code, and after a colon a glob for the paths that it may be found at or below. One a line."
  upload-anyway:
    description: "Upload even if the check finds errors, and let the notary judge. They are shown as warnings. Set it to true or false."
  nested:
    description: "The code inside the input to look at: its path below the input, or enough of the end of that to be unique."
  part:
    description: "Write out one raw part, to `output` or to standard output: signature, code-directory, alternate-code-directory, cms, certificates, timestamp, entitlements, der-entitlements, requirements, launch-constraint-self, launch-constraint-parent, launch-constraint-responsible, library-constraint, seal, ticket, toc."
  arch:
    description: "The slice to take `part` from. Default: the one that `host-arch` picks."
  times:
    description: "Also compare signing times, timestamps and the values that follow from them. Set it to true or false."
  api-key:
    description: "An App Store Connect API key: a path or the content, as .p8, base64 or rcodesign’s JSON."
  api-key-id:
    description: "The id of the API key. Default: the one in the key’s file name or JSON."
  api-issuer:
    description: "The issuer id of a team’s API key. An individual key has none."
  wait:
    description: "With `wait: false`, end after the upload and print the submission id. Set it to true or false."
  submission:
    description: "Go on with an earlier submission, without uploading again."
  timeout:
    description: "How long to wait for the notary before ending with exit code 4. Default: 3600, and 4 poll intervals for staple."
  poll-interval:
    description: "The first delay between questions to the notary. Fractions are allowed. Default: 5."
  timestamp-url:
    description: "The RFC 3161 timestamp server, or none for no timestamp. Default: Apple’s."
  notary-url:
    description: "The notary service. Default: Apple’s."
  s3-url:
    description: "The S3 endpoint that takes the upload, in path style. Default: Amazon’s."
  ticket-url:
    description: "The service that hands out notarization tickets. Default: Apple’s."
  ocsp-url:
    description: "The OCSP responder that an online verification asks whether a certificate is revoked. Default: the one that the certificate names."
  apple-root:
    description: "A root certificate to treat as Apple’s, for code, timestamps, tickets and profiles: a path, or the content as PEM. One a line."
  config:
    description: "The config file. A file that is found without this option is trusted less: it cannot name a program, a server or a root certificate, nor pack or write files outside its folder. Default: machseal.yml in the working directory, if it is there."
  host-arch:
    description: "The architecture of the Mac to act as. It picks the slice of a universal file that codesign would take there. Default: arm64."
  jobs:
    description: "How many files to sign at once. Default: 32."
  json:
    description: "Print the result as one JSON object, on failure too. Set it to true or false."
  quiet:
    description: "Print no progress and no summary: only findings, errors and what was asked for. Set it to true or false."
  verbose:
    description: "Print each step, each retry and all nested code. Set it to true or false."
outputs:
  path:
    description: "The path of the first result."
  paths:
    description: "The paths of all results, one a line."
  app:
    description: "The paths of the apps among the results, one a line."
  dmg:
    description: "The paths of the disk images among the results, one a line."
  pkg:
    description: "The paths of the installer packages among the results, one a line."
  zip:
    description: "The paths of the zips among the results, one a line."
  tar-gz:
    description: "The paths of the tarballs among the results, one a line."
  artifacts:
    description: "A JSON list of the results. Each has a `path` and a `format`, and as they apply a `name`, `version`, `arch`, `size`, `sha256` and `stapled`."
  submission-id:
    description: "The id of the notary submission. Of several, the first that is not accepted."
  status:
    description: "The status of that submission: Accepted, In Progress, Invalid or Rejected."
  result:
    description: "The whole result, as the JSON that `machseal COMMAND --json` prints. For a large app it is too long for a variable in `env:`, so prefer `result-file`."
  result-file:
    description: "The path of a file that holds the whole result. It lasts until the job ends."
runs:
  using: node24
  main: dist/action.js
