export * from './ds-store.js'
