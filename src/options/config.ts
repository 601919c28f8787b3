import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Document } from 'yaml'
import { inFile, MachsealError } from '../core/error.js'
import { decodeText } from '../core/text.js'
import { readSettingsFile } from '../system/files.js'
import { type Layer, objectLayer, withCwd } from './layers.js'
import { booleanOf } from './values.js'

type Yaml = typeof import('yaml')

const usualNames = ['machseal.yml', 'machseal.yaml']

/** Our words for the parser's error codes. Its own messages can quote a secret from the file. */
const problems: Readonly<Record<string, string>> = {
  BAD_INDENT: 'wrong indentation or an unclosed bracket',
  BAD_DQ_ESCAPE: 'a backslash in double quotes',
  DUPLICATE_KEY: 'a key that is given twice',
  MISSING_CHAR: 'a missing quote, comma, colon or space',
  MULTIPLE_DOCS: 'a second document',
  TAB_AS_INDENT: 'a tab as indentation',
}

export function findConfig(cwd = ''): string | undefined {
  return usualNames.find((name) => existsSync(resolve(cwd, name)))
}

export async function configLayer(file: string | undefined, cwd?: string): Promise<Layer> {
  if (file === undefined) return []
  const values = await readYaml(cwd === undefined ? file : resolve(cwd, file))
  return withCwd(objectLayer(values ?? {}, file), cwd)
}

/** A YAML or JSON file, with its scalars as text. */
export async function readYaml(file: string): Promise<unknown> {
  // The parser does not take a lone CR for a line break, so one comment would swallow the file.
  const text = inFile(file, () => decodeText(readSettingsFile(file))).replace(/\r\n?/g, '\n')
  const yaml = await import('yaml')
  return inFile(file, () => parseConfig(yaml, text))
}

function parseConfig(yaml: Yaml, text: string): unknown {
  const lineCounter = new yaml.LineCounter()
  const document = yaml.parseDocument(text, { lineCounter, logLevel: 'error', stringKeys: true })
  const refuse = (offset: number, problem: string): never => {
    const { line } = lineCounter.linePos(offset)
    const hasHiddenSpace = text.split('\n')[line - 1]?.includes('\u00a0')
    throw notYaml(`Line ${line} has ${hasHiddenSpace ? 'a no-break space' : problem}`)
  }
  // A warning is an unknown tag, as in `!word`: the value would silently lose its start.
  const [fault] = [...document.errors, ...document.warnings]
  if (fault) refuse(fault.pos[0], problems[fault.code] ?? 'something that is not valid YAML')
  yaml.visit(document, {
    Scalar(_, { anchor, value, range }) {
      if (anchor && value === null) refuse(range?.[0] ?? 0, 'a value that starts with &')
    },
    Alias(_, alias) {
      if (!alias.resolve(document)) refuse(alias.range?.[0] ?? 0, 'a value that starts with *')
    },
  })
  keepText(yaml, document)
  try {
    return document.toJS()
  } catch {
    throw notYaml('Its aliases expand too far')
  }
}

/** Options parse their own text, so that 14.10 stays 14.10. Only entitlements have YAML's types. */
function keepText({ visit, isPair, isScalar, isCollection }: Yaml, document: Document): void {
  const holdsEntitlements = (node: unknown): boolean =>
    isPair(node) &&
    isScalar(node.key) &&
    node.key.value === 'entitlements' &&
    isCollection(node.value)
  visit(document, {
    Scalar(role, scalar, ancestors) {
      const { type, value, source = '' } = scalar
      if (role === 'key' || type !== 'PLAIN' || value === null) return
      if (!ancestors.some(holdsEntitlements)) scalar.value = source
      else if (typeof value === 'string') scalar.value = booleanOf(value) ?? value
    },
  })
}

function notYaml(message: string): MachsealError {
  return new MachsealError('bad-config', message, {
    hint: 'Indent with spaces, give each key once, and put single quotes around a value that starts with a mark such as * or !, or holds ": ".',
  })
}
