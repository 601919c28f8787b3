export * from './manifests.js'
