export * from './entitlements.js'
