export * from './macho.js'
