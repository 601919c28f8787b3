// The kinds of feed. The code of each is loaded only if it is asked for.

import type { Context } from '../../core/context.js'
import type { Feed, FeedName, FeedSettings } from './feed.js'

export interface FeedKind {
  /** Matches the name of every file that it could write. A rehearsal stays away from these. */
  readonly fileNames: RegExp
  /** Reads and checks its keys. */
  open(settings: FeedSettings, context: Context): Promise<Feed>
}

export const feedKinds: Record<FeedName, FeedKind> = {
  sparkle: {
    fileNames: /^appcast\.xml$/i,
    open: async (...given) => (await import('./sparkle.js')).sparkleFeed(...given),
  },
  electron: {
    fileNames: /-mac\.yml$|\.zip\.blockmap$/i,
    open: async (...given) => (await import('./electron.js')).electronFeed(...given),
  },
  tauri: {
    fileNames: /^latest\.json$|\.(tar\.gz|tgz)\.sig$/i,
    open: async (...given) => (await import('./tauri.js')).tauriFeed(...given),
  },
  homebrew: {
    fileNames: /\.rb$/i,
    open: async (...given) => (await import('./homebrew.js')).homebrewFeed(...given),
  },
}
