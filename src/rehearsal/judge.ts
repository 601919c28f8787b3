// The stand-in notary's view of an upload. It goes by the same rules as the check before an upload.
import { fitnessFindings } from '../check/fitness.js'
import type { Context } from '../core/context.js'
import { draftOfFile } from '../core/draft.js'
import { finding } from '../core/finding.js'
import { openCode } from '../kinds/discover.js'
import { examineAll, flatten } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/options.js'
import type { Judge } from './verdict.js'

export function notaryJudge(options: VerifyOptions, context: Context): Judge {
  const silent: Context = { ...context, report: () => undefined }
  return async ({ name, content }) => {
    const tree = draftOfFile('upload', { content })
    const codes = await openCode({ tree, path: 'upload', label: name }, silent)
    if (codes.some(({ kind }) => kind === 'mach-o')) {
      return {
        findings: [finding('no-code', name, 'It is no archive of signed code')],
        tickets: [],
      }
    }
    const examinations = await examineAll(codes, options, silent)
    const tickets = flatten(examinations).flatMap(({ code, parts }) =>
      parts.flatMap(({ slice, ticketHash: hash }) =>
        hash ? [{ path: code.label, arch: slice?.arch, hash }] : [],
      ),
    )
    const findings = await fitnessFindings(examinations, ['notary'], options, silent)
    return { findings: findings.filter(({ severity }) => severity === 'error'), tickets }
  }
}
