export * from '../volume.js'
