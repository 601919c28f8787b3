export * from '../release/extracting.js'
