/** The parts of a signature that `inspect` can write out. */
export const partNames = [
  'signature',
  'code-directory',
  'alternate-code-directory',
  'cms',
  'certificates',
  'timestamp',
  'entitlements',
  'der-entitlements',
  'requirements',
  'launch-constraint-self',
  'launch-constraint-parent',
  'launch-constraint-responsible',
  'library-constraint',
  'seal',
  'ticket',
  'toc',
] as const

export type PartName = (typeof partNames)[number]
