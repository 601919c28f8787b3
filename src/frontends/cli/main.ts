#!/usr/bin/env node
import { sizeThreadPool } from '../../system/worker-pool.js'
import { runToExit } from '../shared/streams.js'
import { runCommand } from './command.js'

sizeThreadPool(process.env)
runToExit(() => runCommand(process.argv.slice(2), process.env))
