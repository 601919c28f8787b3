export * from './macho/macho.js'
