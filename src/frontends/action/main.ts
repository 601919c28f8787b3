import { sizeThreadPool } from '../../system/worker-pool.js'
import { exitOnOtherNode, runToExit } from '../common/streams.js'
import { runStep } from './step.js'

exitOnOtherNode('::error title=machseal::', 1)
sizeThreadPool(process.env)
runToExit(() => runStep(process.env))
