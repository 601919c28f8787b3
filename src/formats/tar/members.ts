export * from '../tar.js'
