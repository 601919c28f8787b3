export * from '../shared/streams.js'
