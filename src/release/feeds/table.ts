// The kinds of feed. The code of each is loaded only if it is asked for.

import type { Context } from '../../core/context.js'
import type { Feed, FeedName, FeedSettings } from './feed.js'

export interface FeedKind {
  /** Whether it could write a feed of this name, given in lower case. */
  isFeedName(name: string, channel?: string): boolean
  /** Matches the files that it writes beside each download, which have no room for a rehearsal's mark. */
  readonly companions?: RegExp
  /** Reads and checks its keys. */
  open(settings: FeedSettings, context: Context): Promise<Feed>
}

export const feedKinds: Record<FeedName, FeedKind> = {
  sparkle: {
    isFeedName: (name) => name === 'appcast.xml',
    open: async (...given) => (await import('./sparkle.js')).sparkleFeed(...given),
  },
  electron: {
    isFeedName: (name) => name.endsWith('-mac.yml'),
    companions: /\.zip\.blockmap$/i,
    open: async (...given) => (await import('./electron.js')).electronFeed(...given),
  },
  tauri: {
    isFeedName: (name, channel = 'latest') => name === `${channel.toLowerCase()}.json`,
    companions: /\.(tar\.gz|tgz)\.sig$/i,
    open: async (...given) => (await import('./tauri.js')).tauriFeed(...given),
  },
  homebrew: {
    isFeedName: (name) => name.endsWith('.rb'),
    open: async (...given) => (await import('./homebrew.js')).homebrewFeed(...given),
  },
}
