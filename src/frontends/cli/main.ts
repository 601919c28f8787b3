#!/usr/bin/env node
import { sizeThreadPool } from '../../system/worker-pool.js'
import { exitOnOtherNode, runToExit } from '../common/streams.js'
import { runCommand } from './command.js'

exitOnOtherNode('error: ', 2)
sizeThreadPool(process.env)
runToExit(() => runCommand(process.argv.slice(2), process.env))
