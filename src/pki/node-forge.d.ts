// Types for the three modules of node-forge that are used. The whole package is far larger.
declare module 'node-forge/lib/pbe.js' {
  import type { util } from 'node-forge'

  export interface Digest {
    readonly digestLength: number
    readonly blockLength: number
    start(): void
    update(bytes: string): void
    digest(): util.ByteStringBuffer
  }

  const pbe: {
    generatePkcs12Key(
      password: string | null,
      salt: util.ByteStringBuffer,
      purpose: number,
      rounds: number,
      length: number,
      digest: Digest,
    ): util.ByteStringBuffer
  }
  // biome-ignore lint/style/noDefaultExport: This is how a CommonJS module is imported.
  export default pbe
}

declare module 'node-forge/lib/rc2.js' {
  import { rc2 } from 'node-forge'
  export = rc2
}

declare module 'node-forge/lib/util.js' {
  import { util } from 'node-forge'
  export = util
}
