// An Assets.car is a BOMStore. Its tree FACETKEYS leads from each asset's name to a hot spot, a count
// and that many pairs of an attribute and its value, all little-endian in 16 bits. Apple publishes
// none of this, so the numbers are those of catalogs that Xcode made.

import { readBytes, readStart } from '../core/source.js'
import { StoreReader } from './bom/store.js'

const partAttribute = 2
const appIconPart = 220

/** The names that CFBundleIconName may have. */
export function appIconNames(catalog: Uint8Array): string[] {
  const store = new StoreReader(catalog)
  const names: string[] = []
  for (const [value, key] of store.pairs('FACETKEYS')) {
    const facet = store.block(value)
    const count = readBytes(facet, 4, 2).readUInt16LE()
    const attributes = readBytes(facet, 6, 4 * Math.min(count, 64))
    for (let at = 0; at < attributes.length; at += 4) {
      const [attribute, number] = [attributes.readUInt16LE(at), attributes.readUInt16LE(at + 2)]
      if (attribute !== partAttribute || number !== appIconPart) continue
      names.push(readStart(store.block(key), 255).toString())
    }
  }
  return names
}
