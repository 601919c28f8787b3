// The whole of node-forge is many times the size of the one cipher that Node lacks.
declare module 'node-forge/lib/rc2.js' {
  import { rc2 } from 'node-forge'
  export = rc2
}

declare module 'node-forge/lib/util.js' {
  import { util } from 'node-forge'
  export = util
}
