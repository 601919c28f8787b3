export * from './toc.js'
