export * from './held-keys.js'
