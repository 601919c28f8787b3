export * from '../cpio.js'
