import { flag, phrase, quotedFlag, type Text } from './phrase.js'

interface FindingKind {
  readonly severity: 'error' | 'warning'
  readonly cause: string
  readonly fix: Text
}

function error(cause: string, fix: Text): FindingKind {
  return { severity: 'error', cause, fix }
}

function warning(cause: string, fix: Text): FindingKind {
  return { severity: 'warning', cause, fix }
}

const signLast = 'Make every change before signing, then sign again.'

/** Every finding. The codes are stable, and the page of findings is written from this table. */
export const findingKinds = {
  unsigned: error('The code has no signature.', 'Sign it with `machseal sign`.'),
  'invalid-signature': error(
    'The signature is damaged, or does not match the code that it covers.',
    signLast,
  ),
  'file-added': error('A file in a bundle is not in its seal.', signLast),
  'file-modified': error('A sealed file has changed.', signLast),
  'file-missing': error('A sealed file is gone.', signLast),
  'invalid-ticket': error(
    'The stapled ticket is damaged, is not Apple’s, or was issued for other code.',
    'Notarize and staple again.',
  ),
  'not-stapled': error(
    'A stapled ticket was demanded, and there is none.',
    'Run `machseal staple`.',
  ),
  'not-notarized': error(
    'Apple has no ticket for this very code.',
    'Notarize it with `machseal release`. Code that was signed again must be notarized again, and a ticket can lag minutes behind its verdict.',
  ),
  'certificate-revoked': error(
    'Apple has revoked the certificate that signed the code.',
    'Sign it with a new certificate, and notarize it again.',
  ),
  'retired-authority': error(
    'A package is signed under Apple’s first Developer ID authority. From 2027-02-01 it does not install, even with a timestamp.',
    'Have the Account Holder make a Developer ID Installer certificate under the G2 authority, then sign and notarize the package again.',
  ),
  'requirement-failed': error(
    'The code does not meet a requirement or team that was demanded of it.',
    'Check that it was signed with the right certificate and identifier.',
  ),
  'damaged-file': error(
    'A Mach-O file, property list or container cannot be read.',
    'Build or download it again.',
  ),
  'bad-layout': error(
    'A bundle holds something that strict verification refuses.',
    'Keep all files under Contents, and pass bundles between jobs as a zip or tar archive.',
  ),
  'bad-symlink': error(
    'A symlink in a bundle dangles or leads outside it. Gatekeeper refuses that.',
    'Remove it, or point it at a file in the bundle by a relative path.',
  ),
  'differing-copies': warning(
    'The old seal has a symlink where the bundle now has a copy, and the copy is not the same as what the link led to. Both are kept.',
    'If one of them is out of date, copy the other over it and sign again.',
  ),
  'possible-link': warning(
    'Symlinks of this app have become text files, and this file holds nothing but a path too. It may be such a link, or data, so it is kept as it is.',
    'If it was a symlink, make it one again, or start from a zip or tar archive that has the symlinks.',
  ),
  'not-executable': error(
    'A program has lost its execute permission, so it cannot start.',
    '`machseal sign` restores it in the code that it signs. Otherwise run `chmod +x` on it. actions/upload-artifact drops modes, so pass a signed build between jobs as a zip or tar archive. On Windows, make the zip with `machseal package`.',
  ),
  'missing-executable': error(
    'CFBundleExecutable names a file that is not there, so macOS takes the bundle for one with no code.',
    'Correct CFBundleExecutable in Info.plist.',
  ),
  'bad-executable': error(
    'An app’s main executable is neither a program for a Mac of today nor a script that one can run.',
    'Put the build for macOS there, for arm64 or x86_64. Signing cannot mend this.',
  ),
  'not-an-app': error(
    'Gatekeeper refuses a bundle that does not call itself an app: “the code is valid but does not seem to be an app”.',
    'Set CFBundlePackageType to APPL in Info.plist, before signing.',
  ),
  'dyld-refusal': error(
    'dyld refuses the file’s load commands. Many of its rules apply only to code that was built with a recent SDK.',
    'Link it again with a current linker, and check any tool that edits it afterwards. Signing cannot mend this.',
  ),
  'private-file': warning(
    'Only the owner of a file can read or run it, so it fails for other users. After a package is installed, the owner is root.',
    'Run `chmod -R go+rX` on the files before they are packed.',
  ),
  'no-info-plist': warning(
    'A framework has no Info.plist. The notary is reported to call its signature invalid.',
    'Add Resources/Info.plist with CFBundleExecutable and CFBundleIdentifier, or ship the library as a plain .dylib.',
  ),
  'static-library': warning(
    'A universal static library has no room for a signature, and the notary is reported to call it unsigned.',
    'Leave it out, since only a linker reads it. If users need it, ship one file for each architecture: `llvm-lipo -thin`.',
  ),
  'store-signature': error(
    'The App Store takes only its own kinds of certificate, provisioning profile and entitlement.',
    'Sign the app with an Apple Distribution certificate and an App Store profile, and a package with a Mac Installer Distribution certificate.',
  ),
  'store-info': error(
    'Info.plist lacks something that the App Store demands, or has a value that it refuses.',
    'Correct Info.plist, then sign again.',
  ),
  'store-contents': error(
    'An app holds something that the App Store refuses, or lacks something that it demands.',
    'Correct the build, then sign again.',
  ),
  'store-package': error(
    'The Mac App Store takes a package that holds one app, describes it truly and has no scripts.',
    'Build it again from the signed app. The store is known to accept `productbuild --component Demo.app /Applications`.',
  ),
  'not-developer-id': error(
    'The notary accepts only Developer ID certificates.',
    'Sign code and disk images with a Developer ID Application certificate, and packages with a Developer ID Installer one.',
  ),
  'no-kext-certificate': error(
    'A kernel extension needs a Developer ID certificate that Apple has enabled for kexts.',
    'Ask Apple to enable kext signing for the team, then make a new certificate. With the present one, signing cannot mend this.',
  ),
  'no-timestamp': error(
    'The signature has no timestamp from Apple’s authority.',
    phrase`Sign it with a certificate. machseal adds the timestamp, unless ${quotedFlag('timestampUrl')} is none.`,
  ),
  'no-hardened-runtime': error(
    'An executable was signed without the hardened runtime.',
    phrase`Sign again with the default flags, or with ${quotedFlag('flags', 'runtime')}.`,
  ),
  'debug-entitlement': error(
    'The code asks for com.apple.security.get-task-allow, which lets debuggers attach.',
    'Remove the key from the entitlements and sign again.',
  ),
  'old-sdk': error(
    'The code was built with an SDK older than macOS 10.9, or names none.',
    'Build it again with a newer SDK. Signing cannot mend this.',
  ),
  'weak-digest': error(
    'The signature has no SHA-256 CodeDirectory.',
    'Sign again with the default digests.',
  ),
  'bad-entitlements': error(
    'The embedded entitlements are not an XML property list in plain ASCII.',
    'Sign again: machseal writes them afresh. Take any character that is not ASCII out of their keys and values.',
  ),
  'no-code': error('The upload holds no signed code.', 'Check that this is the right file.'),
  'bad-package': error(
    'A layer of an installer package is malformed, so the notary cannot unpack it.',
    'Build the package again, with `machseal package` or productbuild.',
  ),
  'missing-library': error(
    'Code links a library that is neither part of macOS nor where its load command and rpaths lead.',
    phrase`Release the app with ${flag('libraryPath')} and the folder that has the library, which copies it in and corrects the path. Signing alone cannot mend this.`,
  ),
  'newer-library': warning(
    'A library that was copied into the app is built for a newer macOS than the app, so it may fail on the systems between.',
    'Build the library for the older system, or raise LSMinimumSystemVersion in the app’s Info.plist.',
  ),
  'ambiguous-library': warning(
    'The code loads libraries of one name from two places, and one file now serves for both. If they were different versions, symbols may be missing.',
    'Link all the code against one of them.',
  ),
  'missing-plugin': warning(
    'The app uses Qt’s windows, and has no platform plug-in. Qt stops at launch without one.',
    'Copy Qt’s plugins/platforms/libqcocoa.dylib to Contents/PlugIns/platforms.',
  ),
  'relative-import': error(
    'Code looks for a library by a relative path, which the hardened runtime refuses.',
    phrase`Start the path with @loader_path, @executable_path or @rpath. In an app, releasing with ${flag('libraryPath')} does that.`,
  ),
  'dangling-path': error(
    'An app with no library validation looks for libraries outside itself. Gatekeeper blocks that.',
    phrase`Release the app with ${flag('libraryPath')}, which brings the library in and drops such rpaths, or drop com.apple.security.cs.disable-library-validation.`,
  ),
  'bad-page-size': error(
    'The kernel runs only code that is hashed in pages of 4096 bytes, or on arm64 of 16384.',
    phrase`Sign again, without ${quotedFlag('pageSize')}.`,
  ),
  'attribute-file': error(
    'A bundle holds a file named ._something. A Mac folds it into attributes when unpacking, which breaks the seal.',
    'Remove such files before signing: `find BUNDLE -name "._*" -delete`.',
  ),
  'missing-profile': error(
    'An entitlement needs a provisioning profile that allows it, or macOS kills the process.',
    phrase`Give one with ${quotedFlag('profile')}, or remove the entitlement.`,
  ),
  'unfit-profile': error(
    'A provisioning profile is not Apple’s, has expired, or is for another platform, team, certificate or app. The code cannot start.',
    phrase`Make a profile for this app and certificate on Apple’s developer site, and give it with ${quotedFlag('profile')}.`,
  ),
  'notary-issue': error(
    'The notary reported something that has no code of its own here.',
    'See the whole log with `machseal notary log ID`.',
  ),
  'notary-account': error(
    'The notary rejected the account, not the files.',
    'Ask Apple Developer Support to enable notarization for the team.',
  ),
  'missing-jit-entitlement': error(
    'A hardened engine crashes without the entitlement that lets it make code. It is a warning where the engine is a guess, or where you opted out.',
    'Sign it again with the default preset, which adds the key. If the engine runs without its JIT, set the key to false.',
  ),
  'library-validation': error(
    'A hardened executable may load only libraries of its own team or of Apple.',
    'Sign the libraries with the executable’s certificate, or give it com.apple.security.cs.disable-library-validation.',
  ),
  'not-universal': warning(
    'Both builds that were merged hold this file for the same architecture. Macs of the other kind cannot load it, and run an Intel program only with Rosetta.',
    'Build it for the architecture of each half. For a native module, have the packager rebuild it, or install its package for both.',
  ),
  'code-in-asar': warning(
    'A native module inside an .asar archive is neither signed nor seen by the notary, and library validation refuses it when it is loaded.',
    'Leave it out of the archive, with `asarUnpack` or `asar pack --unpack "*.node"`, and sign again.',
  ),
  'missing-usage-entitlement': warning(
    'Info.plist explains a use of a device, of private data or of Apple events, which the hardened runtime denies without an entitlement.',
    'If the app does use it, add the entitlement. If not, remove the key from Info.plist.',
  ),
  'ignored-environment': warning(
    'The hardened runtime ignores DYLD_ variables.',
    'Find libraries by an rpath, or add com.apple.security.cs.allow-dyld-environment-variables.',
  ),
  'unknown-entitlement': warning(
    'An entitlement is not among those that any code may have. If it needs a provisioning profile, macOS kills the process.',
    phrase`Check its spelling. Remove it, or give a profile that allows it with ${quotedFlag('profile')}.`,
  ),
  'wrong-extension': warning(
    'A file is named as an archive and is not one, so the notary fails to open it and warns.',
    'Rename it or pack it properly. If there is code behind a launcher script, sign that before it is packed.',
  ),
  'unsigned-image': warning(
    'The notary accepts a disk image that is not signed, but Gatekeeper finds no signature to assess.',
    'Sign it with `machseal sign`, or use `machseal release`.',
  ),
  'no-cms-signature': warning(
    'A package has no CMS signature, and so no timestamp. The notary has accepted that, and Apple’s stapler has refused it.',
    'Sign it again with `machseal sign`, which writes both signatures.',
  ),
  'bare-tool': warning(
    'Gatekeeper blocks a tool that is not in a bundle when it is opened from the Finder, even if it is notarized. It runs in a terminal.',
    'If users will double-click it, ship an installer: `machseal release --package pkg`.',
  ),
  'no-sandbox': warning(
    'The Mac App Store takes only executables that have com.apple.security.app-sandbox.',
    'Add the key to its entitlements, along with those for what it needs to reach.',
  ),
  'archive-unsigned': warning(
    'A jar or wheel lost its own signature, which signing the code in it would have broken.',
    'Sign it again with its own tool, such as jarsigner, before any app around it is sealed.',
  ),
  'data-in-code-folder': warning(
    'A file that is not code lies where a bundle keeps code. It is sealed through an added rule, which Apple’s tools never write.',
    'Move it to Resources, and leave a relative symlink if the program needs the old path.',
  ),
  'unstable-name': warning(
    'A name has composed accents. Finder and HFS+ may decompose it, which breaks the seal.',
    'Rename it to plain ASCII or to its decomposed form (NFD) before signing.',
  ),
  'ignored-entitlements': warning(
    'Entitlements count only on a Mach-O executable, so `codesign` leaves them out of anything else.',
    'Give them to the program that loads this code.',
  ),
  'ignored-options': warning(
    'An option had no effect. Above all, code in a disk image or package is not signed again if it is fit to ship, so signing options do not reach it.',
    'Sign the code with those options before it is packed.',
  ),
  'unmet-requirement': error(
    'The signature does not meet its own designated requirement.',
    phrase`Sign again without given or preserved requirements. Code from a rehearsal, or from a root of your own without ${quotedFlag('appleRoot')}, never meets its requirement.`,
  ),
  'certificate-expiring': warning(
    'The signing certificate expires soon, or comes from an authority that does.',
    'Make a new certificate, and choose the G2 authority. Timestamped apps go on working, but packages from the first authority stop installing on 2027-02-01.',
  ),
  'revocation-unknown': warning(
    'A certificate names no OCSP responder, so nobody was asked whether it is revoked.',
    phrase`Name a responder with ${quotedFlag('ocspUrl')}.`,
  ),
  'flagged-ticket': warning(
    'Apple’s ticket has flags set. Their meaning is not public, and they may mark it as revoked.',
    'Ask a Mac: `spctl --assess -vv`.',
  ),
  'unfit-contents': warning(
    'A disk image or package holds code that is not fit to ship, and signing the outside does not mend that.',
    phrase`Leave out ${quotedFlag('shallow')}, or sign the code before it is packed.`,
  ),
  'system-volume': error(
    'A package installs a file on the system volume, which has been read-only since macOS 10.15. Installer refuses the package.',
    'Install below /Applications, /Library, /usr/local or /opt.',
  ),
  'bad-launchd-mode': error(
    'launchd loads a job in /Library only if its property list belongs to root, and nobody else can write it.',
    'Give it the mode 644 and the owner root, as `machseal package` does.',
  ),
  'doubtful-default': warning(
    'Nothing in the input gives a package a fit identifier or place.',
    phrase`Pass ${quotedFlag('pkgIdentifier')} or ${quotedFlag('pkgInstallLocation')}.`,
  ),
  'doubtful-layout': warning(
    'A disk image’s window will not look as it was meant to.',
    'Keep each icon’s centre inside the window, and make an @2x background twice as wide and high as the plain one.',
  ),
  'unused-option': warning(
    'An option shapes a disk image or a package, and the run builds none.',
    'Ask for that format, or leave the option out. If it is in a config file for another step, all is well.',
  ),
  'dropped-distribution': warning(
    'A product that is joined with others gives its components, but not the texts and checks of its own Distribution.',
    phrase`To keep them, write them into a Distribution for ${quotedFlag('pkgDistribution')}.`,
  ),
  'container-rebuilt': warning(
    'A disk image or package was built again around its newly signed code, and differs in some way.',
    'To keep it as its own tool wrote it, sign the code before it is packed.',
  ),
  'unreadable-archive': warning(
    'An archive is encrypted, damaged or of a kind that cannot be opened here, so any code in it is neither signed nor checked.',
    'If it holds code, sign that before it is packed.',
  ),
  'not-extracted': warning(
    'A container holds something that a plain folder cannot, or must not, be given.',
    'Where it matters, work on the container itself: `sign` and `verify` look inside it.',
  ),
  'sha256-package': warning(
    'The key cannot sign with SHA-1, so the package is signed as rcodesign does it, not as Apple’s tools do.',
    'The notary is reported to accept this. For Apple’s form, use a key that can sign with SHA-1.',
  ),
  'cannot-staple': warning(
    'Only an app-style bundle, a disk image or a package has a place for a ticket.',
    'Gatekeeper looks the ticket up online. On a Mac that is offline, only a stapled package around it will do.',
  ),
  'identifier-changed': error(
    'The app has another identifier than the last release, so macOS and the updaters take it for another app.',
    'Give it the old CFBundleIdentifier and signing identifier again.',
  ),
  'previous-requirement': error(
    'The app does not meet the designated requirement of the last release. Squirrel and electron-updater then refuse the update, and users lose their Keychain items and privacy grants.',
    'Sign with a Developer ID of the same team, and with the same identifier.',
  ),
  'version-not-higher': error(
    'The version is not higher than that of an earlier release, so no updater will offer it.',
    'Raise CFBundleVersion and CFBundleShortVersionString. Sparkle compares the first, and ignores all of it after a dash.',
  ),
  'update-key-changed': error(
    'The key that checks updates is gone, or is another than in the last release.',
    'Put the old SUPublicEDKey back. Sparkle lets a release change its key or its signing team, but never both, and never drop either.',
  ),
  'architecture-dropped': warning(
    'The last release ran on an architecture that this one lacks.',
    'Build a universal app, or keep the update from those Macs.',
  ),
  'minimum-os-raised': warning(
    'This release needs a later macOS than the last one.',
    'If that is meant, keep the last release available for older Macs.',
  ),
  'doubtful-feed': warning(
    'An update feed can be written, but may not work as you expect.',
    'The message says what is wrong. See docs/publishing.md.',
  ),
} as const satisfies Record<string, FindingKind>

export type FindingCode = keyof typeof findingKinds
