export * from './detached.js'
