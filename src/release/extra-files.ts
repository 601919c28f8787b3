// The code in the files that a product adds to its input, such as a package's scripts.

import { fitnessFindings } from '../check/fitness.js'
import type { Context } from '../core/context.js'
import { type Finding, hasErrors } from '../core/finding.js'
import { openCode } from '../kinds/discover.js'
import type { SigningOptions } from '../sign/options.js'
import { examineAll } from '../verify/examine.js'
import { Artifact } from './artifact.js'
import { filesOf } from './packaging.js'
import type { NamedItem, Product } from './products/product.js'
import type { SigningRun } from './signing.js'
import { uploadQuestions } from './upload.js'
import { applyAllowances } from './verifying.js'

interface Judge extends Pick<SigningRun, 'options' | 'verifyOptions'> {
  readonly context: Context
}

/** What would be wrong with the code in these files, if they were uploaded as they are. */
async function uploadFindings(
  files: readonly NamedItem[],
  { verifyOptions, context }: Judge,
): Promise<Finding[]> {
  const examinations = []
  for (const { tree, name, label } of files) {
    const codes = (await openCode({ tree, path: name, label }, context)).filter(
      ({ kind }) => kind !== 'file',
    )
    examinations.push(...(await examineAll(codes, verifyOptions, context)))
  }
  if (examinations.length === 0) return []
  return fitnessFindings(examinations, uploadQuestions, verifyOptions, context)
}

/** Apart from scripts, the release signs no file that a product adds, so its code must be fit already. */
export async function extraFileFindings(product: Product, judge: Judge): Promise<Finding[]> {
  const files = filesOf(product).filter((file) => file !== product.scripts)
  const findings = applyAllowances(await uploadFindings(files, judge), judge.options, judge.context)
  return findings.filter(({ severity }) => severity === 'error')
}

/**
 * A copy of the product's scripts to sign, unless their code is fit to ship as it is. It goes to the
 * notary inside the product, and the user's own folder is never changed.
 */
export async function unfitScripts(
  { product: { scripts }, artifact }: { readonly product: Product; readonly artifact: Artifact },
  judge: Judge,
): Promise<Artifact | undefined> {
  if (!scripts || !hasErrors(await uploadFindings([scripts], judge))) return undefined
  const copy = new Artifact(artifact.target, { label: scripts.label, isIntermediate: true })
  copy.fill(scripts)
  return copy
}

/** Identifiers, entitlements, presets and rules were given for the inputs. */
export function forScripts({
  general: { teamId, preserve },
  hostArch,
}: SigningOptions): SigningOptions {
  return { general: { teamId, preserve }, rules: [], exclude: [], shallow: false, hostArch }
}
