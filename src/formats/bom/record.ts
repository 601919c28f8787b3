export * from './bom.js'
