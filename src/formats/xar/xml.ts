export * from '../xml.js'
