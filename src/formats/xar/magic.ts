export * from '../magic.js'
