// Finds the registry and the login that npm would use on this runner, without running npm: a runner
// brings its own Node for actions, and need have no other.

import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import type { Context } from '../../core/context.js'
import { decodeText } from '../../core/text.js'
import { findOnPath } from '../../system/child.js'
import { readSettingsFile } from '../../system/files.js'
import { onWindows } from '../../system/windows.js'

const publicRegistry = 'https://registry.npmjs.org/'

type NpmSettings = ReadonlyMap<string, string>
type Setting = [name: string, value: string]

export interface Registry {
  /** With no login in it, and no final slash. */
  readonly url: string
  /** The value of the Authorization header. */
  readonly authorization?: string
}

function settingsInVariables(env: Context['env']): Setting[] {
  return Object.entries(env).flatMap(([variable, value]): Setting[] => {
    const name = /^npm_config_(.+)/i.exec(variable)?.[1]
    if (!name || !value) return []
    return [[name.startsWith('//') ? name : name.toLowerCase(), value]]
  })
}

/** An .npmrc has lines of NAME=VALUE, in which npm replaces the names of variables. */
function settingsInFile(path: string, env: Context['env']): Setting[] {
  if (!existsSync(path)) return []
  const expanded = (text: string): string =>
    text.replace(/\$\{([^${}?]+)\??\}/g, (_, name: string) => env[name] ?? '')
  return decodeText(readSettingsFile(path))
    .split(/[\r\n]+/)
    .flatMap((line): Setting[] => {
      const [, name, rest = ''] = /^([^#;=][^=]*)=(.*)/.exec(line.trim()) ?? []
      const value = /^(["'])(.*)\1$/.exec(rest.trim())?.[2] ?? rest.replace(/[#;].*/, '').trim()
      return name ? [[expanded(name.trim()), expanded(value)]] : []
    })
}

/** Where npm keeps the machine's settings: below its prefix, or in /etc on Debian. */
function machineFiles(given: NpmSettings, env: Context['env']): string[] {
  const named = given.get('globalconfig')
  if (named) return [named]
  const node = findOnPath('node', env)
  const usual = onWindows
    ? env.APPDATA && join(env.APPDATA, 'npm')
    : node && dirname(dirname(realpathSync(node)))
  const prefix = given.get('prefix') ?? usual
  return [...(onWindows ? [] : ['/etc/npmrc']), ...(prefix ? [join(prefix, 'etc', 'npmrc')] : [])]
}

/**
 * Variables win over the user's file, and that over the machine's. An .npmrc in the workspace is not
 * read: a pull request could name a host there, and any secret of the job as the login for it.
 */
export function npmSettings({ env, cwd }: Pick<Context, 'env' | 'cwd'>): NpmSettings {
  const variables = settingsInVariables(env)
  const home = (onWindows ? env.USERPROFILE : env.HOME) || homedir()
  const userFile = new Map(variables).get('userconfig') ?? join(home, '.npmrc')
  const own = [...settingsInFile(resolve(cwd, userFile), env), ...variables]
  const machine = machineFiles(new Map(own), env).flatMap((path) =>
    settingsInFile(resolve(cwd, path), env),
  )
  return new Map([...machine, ...own])
}

/** A login counts only for the host and the path that its name starts with. The longest path wins. */
function loginFor(url: URL, settings: NpmSettings, secret: Context['secret']): string | undefined {
  function header(scheme: string, credential: string): string {
    secret(credential)
    return `${scheme} ${credential}`
  }
  function basic(user: string, password: string): string {
    if (password) secret(password)
    return header('Basic', Buffer.from(`${user}:${password}`).toString('base64'))
  }
  const parts = `${url.host}${url.pathname}`.split('/').filter(Boolean)
  for (; parts.length > 0; parts.pop()) {
    const place = `//${parts.join('/')}`
    const [token, pair, user, password] = ['_authToken', '_auth', 'username', '_password'].map(
      (name) => settings.get(`${place}/:${name}`) ?? settings.get(`${place}:${name}`),
    )
    if (token) return header('Bearer', token)
    if (pair) return header('Basic', pair)
    if (user && password) return basic(user, Buffer.from(password, 'base64').toString())
  }
  if (!url.username) return undefined
  return basic(decodeURIComponent(url.username), decodeURIComponent(url.password))
}

/** The registry of the package `name`, whose scope may have one of its own. */
export function registryFor(
  name: string,
  settings: NpmSettings,
  { secret }: Pick<Context, 'secret'>,
): Registry {
  const [scope] = name.split('/')
  const text = settings.get(`${scope}:registry`) || settings.get('registry') || publicRegistry
  if (!URL.canParse(text)) throw new Error('the registry in npm’s settings is not a URL')
  const url = new URL(text)
  return {
    url: url.origin + url.pathname.replace(/\/+$/, ''),
    authorization: loginFor(url, settings, secret),
  }
}
