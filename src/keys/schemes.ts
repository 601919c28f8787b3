export * from './material.js'
