export * from './zip/manifests.js'
