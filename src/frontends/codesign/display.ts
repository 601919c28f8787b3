// `codesign --display`.

import { asBuffer, toHex } from '../../core/bytes.js'
import { encodeDerPlist } from '../../formats/plist/entitlements.js'
import { isArray, isDictionary, type PlistValue } from '../../formats/plist/value.js'
import { printRequirement, printRequirementSet } from '../../formats/requirement/print.js'
import { blobHeaderBytes, slots } from '../../formats/signature/blob.js'
import {
  boundBlob,
  cmsOf,
  constraintKinds,
  decodeConstraint,
  entitlementValuesOf,
  isAdHoc,
  requirementsOf,
  type Signature,
} from '../../formats/signature/signature.js'
import type { Signable } from '../../kinds/code.js'
import { designatedRequirement, nativePart, type Part } from '../../kinds/description.js'
import type { CmsVerdict } from '../../pki/cms-verify.js'
import { verifyOptionsOf } from '../../release/verifying.js'
import { safeLine } from '../../verbs/render/safe-text.js'
import { examine } from '../../verify/examine.js'
import type { VerifyOptions } from '../../verify/signature.js'
import { signatureLines } from './display-lines.js'
import { refusalLines } from './messages.js'
import {
  type CodesignRun,
  forEachOperand,
  listFiles,
  note,
  readSubject,
  type Status,
  say,
  writeOut,
} from './run.js'

export async function display(run: CodesignRun): Promise<Status> {
  const { line, settings, context } = run
  const options = { ...(await verifyOptionsOf(settings, context)), depth: 'signature' } as const
  return forEachOperand(run, async (input, operand) => {
    const code = await readSubject(run, input)
    const { parts, findings, stapled } = await examine(code, options, context)
    const { slice, signature } = nativePart(code, parts, settings.hostArch)
    if (!signature) {
      const finding = findings.find(({ arch }) => arch === slice?.arch)
      if (!finding) throw new Error('Code with no signature has a finding')
      note(
        run,
        0,
        ...refusalLines(operand, { finding: { ...finding, arch: undefined }, resources: [] }),
      )
      return 1
    }
    const cms = await readCms(signature, options, context.now())
    const shown = { code, slice, signature, cms, hasTicket: stapled !== undefined }
    const lines = signatureLines(shown, line.verbosity, line.has('deep'))
    say(
      process.stderr,
      lines.flatMap(([level, text]) => (level <= line.verbosity ? [text] : [])),
    )
    showRequirements(run, code, parts, signature)
    for (const kind of constraintKinds) {
      const blob = boundBlob(signature, slots[kind])
      if (blob && line.verbosity >= 4) say(process.stderr, treeLines(decodeConstraint(blob), '\t'))
    }
    if (line.has('extract-certificates')) {
      const prefix = line.value('extract-certificates') ?? 'codesign'
      for (const [index, { der }] of (cms?.signer?.chain ?? []).entries()) {
        writeOut(`${prefix}${index}`, der, 'replace')
      }
    }
    showEntitlements(run, signature)
    listFiles(run, code, signature.blobs)
    return 0
  })
}

async function readCms(
  signature: Signature,
  { trust }: VerifyOptions,
  now: Date,
): Promise<CmsVerdict | undefined> {
  const cms = isAdHoc(signature) ? undefined : cmsOf(signature)
  if (!cms) return undefined
  const { verifyCodeDirectories } = await import('../../pki/cms-verify.js')
  return verifyCodeDirectories(cms, signature.directories, await trust(), { now })
}

function showRequirements(
  run: CodesignRun,
  code: Signable,
  parts: readonly Part[],
  signature: Signature,
): void {
  const destination = run.line.value('requirements')
  const set = requirementsOf(signature)
  if (destination === undefined) {
    const blob = boundBlob(signature, slots.requirements)
    note(
      run,
      1,
      `Internal requirements${blob ? ` count=${set.size} size=${blob.length}` : '=none'}`,
    )
    return
  }
  const lines = printRequirementSet(set).split('\n').filter(Boolean)
  const implied =
    !set.has('designated') && designatedRequirement(code, parts, run.settings.hostArch)
  if (implied) lines.push(`# designated => ${printRequirement(implied)}`)
  writeOut(destination, lines, 'replace')
}

function showEntitlements(run: CodesignRun, signature: Signature): void {
  const { line } = run
  const given = line.value('entitlements')
  if (given === undefined) return
  const isOldForm = given.startsWith(':')
  if (isOldForm) {
    const warning = "Specifying ':' in the path is deprecated and will not work in a future release"
    note(run, 0, `warning: ${warning}`)
  }
  const values = entitlementValuesOf(signature)
  if (!values) return
  const destination = isOldForm ? given.slice(1) : given
  if (line.has('der')) {
    const stored = boundBlob(signature, slots.derEntitlements)?.subarray(blobHeaderBytes)
    writeOut(destination, stored ?? encodeDerPlist(values), 'append')
  } else {
    const isXml = isOldForm || line.has('xml')
    writeOut(destination, isXml ? [compactXml(values)] : treeLines(values), 'append')
  }
}

const prologue =
  '<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "https://www.apple.com/DTDs/PropertyList-1.0.dtd">'

export function treeLines(value: PlistValue, indent = ''): string[] {
  const inner = `${indent}\t`
  if (isDictionary(value)) {
    const entries = [...value].flatMap(([key, item]) => [
      `${inner}[Key] ${key}`,
      `${inner}[Value]`,
      ...treeLines(item, `${inner}\t`),
    ])
    return [`${indent}[Dict]`, ...entries]
  }
  if (isArray(value))
    return [`${indent}[Array]`, ...value.flatMap((item) => treeLines(item, inner))]
  if (value instanceof Uint8Array) return [`${indent}[Data] ${toHex(value)}`]
  const kind = typeof value === 'boolean' ? 'Bool' : typeof value === 'bigint' ? 'Int' : 'String'
  return [`${indent}[${kind}] ${value}`]
}

/** The property list as XML on one line. */
function compactXml(value: PlistValue): string {
  return `${prologue}<plist version="1.0">${element(value)}</plist>`
}

function element(value: PlistValue): string {
  if (isDictionary(value)) {
    const entries = [...value].map(([key, item]) => `<key>${escaped(key)}</key>${element(item)}`)
    return `<dict>${entries.join('')}</dict>`
  }
  if (isArray(value)) return `<array>${value.map(element).join('')}</array>`
  if (value instanceof Uint8Array) return `<data>${asBuffer(value).toString('base64')}</data>`
  if (typeof value === 'boolean') return `<${value}/>`
  if (typeof value === 'bigint') return `<integer>${value}</integer>`
  return `<string>${escaped(String(value))}</string>`
}

/** What is unsafe to print becomes a character reference, so the XML still says the same. */
function escaped(text: string): string {
  const marked = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  return marked
    .split('\\')
    .map((piece) => safeLine(piece).replace(/\\u(\w{4})/g, '&#x$1;'))
    .join('\\')
}
