export * from '../shared/launchers.js'
