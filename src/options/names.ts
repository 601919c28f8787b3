export * from '../core/phrase.js'
