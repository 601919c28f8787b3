// The defaults that are plain values. The stage that uses one and the help that shows it both read
// it here, so that the help need not load the stage. A default that depends on the input is worked
// out by its stage, and the option's declaration describes it in words.

export const defaults = {
  /** Lower than any real version, so that the first one that is given counts as an update. */
  appVersion: '0.0.0',
  /** The name in a certificate request or a self-signed certificate. */
  commonName: 'machseal',
  hostArch: 'arm64',
  /** In points, in the window of a disk image. */
  iconSize: 128,
  /** How many files are signed at once. */
  jobs: 32,
  notaryRounds: 2,
  notaryTimeoutSeconds: 3600,
  /** The first delay between questions to Apple. */
  pollSeconds: 5,
  /** How many poll intervals `staple` waits for a ticket that is late. */
  staplePolls: 4,
  relayTimeoutSeconds: 600,
  /** For each try. */
  signingServerTimeoutSeconds: 30,
} as const

/** What `package` and `release` can build, by extension. Each has a file in `release/products/`. */
export const formats = ['dmg', 'pkg', 'zip', 'tar.gz'] as const

/** The update feeds that `release` and `feed` can write. Each has a file in `release/feeds/`. */
export const feedNames = ['sparkle', 'electron', 'tauri', 'homebrew'] as const

/** What `--package` and `--format` take. An app is made before signing, and the others then hold it. */
export const packageFormats = ['app', ...formats] as const
