export * from '../installer.js'
