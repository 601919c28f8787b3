export * from './available-keys.js'
