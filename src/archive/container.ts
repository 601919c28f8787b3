import type { Context } from '../core/context.js'
import type { Source } from '../core/source.js'
import type { Tree } from '../core/tree.js'

/** An opened archive. Its tree lasts for the run, but `rewrite` reads the original file again. */
export interface Container {
  readonly tree: Tree
  /** What `rewrite` would change or cannot keep. One that `matters` would be noticed by users. */
  readonly losses?: readonly { readonly message: string; readonly matters: boolean }[]
  /** The container again, holding `tree` (a Draft over the original) instead. */
  rewrite(tree: Tree, context: Context): Promise<Source>
}
