export * from './code-directory.js'
