// What an app says about its use of Sparkle.

import { defectOf } from '../../core/error.js'
import { entryAt } from '../../core/tree.js'
import { type PlistDictionary, stringAt } from '../../formats/plist/value.js'
import { readLayout } from '../../kinds/bundle/layout.js'
import type { TreeItem } from '../../kinds/item.js'

const frameworkPath = 'Contents/Frameworks/Sparkle.framework'

export function usesSparkle({ tree, name }: TreeItem, info: PlistDictionary): boolean {
  const hasFramework = entryAt(tree, `${name}/${frameworkPath}`) !== undefined
  return hasFramework || info.has('SUFeedURL') || info.has('SUPublicEDKey')
}

/** In base64. Sparkle ignores white space around it. */
export function sparklePublicKey(info: PlistDictionary): string | undefined {
  return stringAt(info, 'SUPublicEDKey')?.trim() || undefined
}

/** As `boolValue` reads it, which also takes a number, or a string such as YES. */
export function isSwitchedOn(info: PlistDictionary, key: string): boolean {
  return /^\s*([yt]|0*[1-9])/i.test(String(info.get(key) ?? ''))
}

/** The version of the framework in the app, if it has one that says so. */
export function sparkleVersionIn({ tree, name }: TreeItem): string | undefined {
  const path = `${name}/${frameworkPath}`
  try {
    const layout = entryAt(tree, path) && readLayout(tree, path, path)
    return layout && stringAt(layout.info, 'CFBundleShortVersionString')
  } catch (error) {
    // Signing and verifying report a broken framework.
    return void defectOf(error)
  }
}
