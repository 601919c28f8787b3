export * from './plist.js'
