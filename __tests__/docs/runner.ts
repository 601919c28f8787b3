// As much of a GitHub runner as the manual's workflows need. It refuses whatever else they hold.
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, delimiter, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { expect } from 'vitest'
import { parse } from 'yaml'
import { addFiles, appBundle, binary, fileWith, fixture, framework } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { runAction } from '../support/run.js'
import { read } from './pages.js'
import { password, script } from './scene.js'

const { inputs: knownInputs } = parse(read('action.yml'))

function expectOnly(keys, object) {
  expect(keys).toEqual(expect.arrayContaining(Object.keys(object)))
}

/** `a.b`, or `a.b == 'c'`. */
function evaluate(expression, contexts) {
  const [, context, name, wanted] = /^(\w+)\.(\w+)(?: == '(\w+)')?$/.exec(expression.trim())
  expect(contexts[context]).toHaveProperty(name)
  return wanted === undefined ? contexts[context][name] : contexts[context][name] === wanted
}

function filled(values, contexts) {
  const fill = (value) => String(value).replace(/\$\{\{(.+?)\}\}/g, (_, e) => evaluate(e, contexts))
  return Object.fromEntries(Object.entries(values ?? {}).map(([key, value]) => [key, fill(value)]))
}

export function secretsOf(scene) {
  return {
    DEVELOPER_ID_P12: scene.bytes('id.p12').toString('base64'),
    DEVELOPER_ID_PASSWORD: password,
    NOTARY_KEY: String(scene.bytes('AuthKey.p8')),
    NOTARY_KEY_ID: scene.services.apiKey.id,
    NOTARY_ISSUER: scene.services.apiKey.issuer,
  }
}

/** With an architecture, it builds a thin app with a framework. With none, the demo app. */
function buildScript(scene) {
  const info = { CFBundleShortVersionString: '1.0.0', CFBundleVersion: '1', ...scene.appInfo }
  const builds = tempFolder()
  for (const arch of ['arm64', 'x86_64']) {
    const files = {
      'Contents/MacOS/Demo': binary(`tool-${arch}`),
      'Contents/Frameworks/Greet.framework': framework('Greet', {
        'Versions/A/Greet': readFileSync(fixture('Demo.app/Contents/Frameworks/libgreet.dylib')),
      }),
    }
    addFiles(builds, { [`${arch}/Demo.app`]: appBundle('Demo', files, info) })
  }
  const choice = `from='${fixture('')}'; [ -z "$1" ] || from='${builds}'/$1`
  return script(`${choice}; mkdir dist && cp -R "$from/Demo.app" dist/`)
}

/** Artifacts are folders of `artifacts/` in the scene. Like GitHub's, they lose modes and symlinks. */
const actions = {
  'actions/checkout': (inputs, { cwd, scene }) => {
    expectOnly([], inputs)
    addFiles(cwd, { 'build.sh': buildScript(scene) })
  },
  'actions/upload-artifact': (inputs, { cwd, scene }) => {
    expectOnly(['name', 'path', 'include-hidden-files'], inputs)
    const add = (file, name) => {
      if (statSync(file).isFile()) scene.add({ [name]: readFileSync(file) })
      else for (const inner of readdirSync(file)) add(join(file, inner), `${name}/${inner}`)
    }
    for (const pattern of inputs.path.trim().split('\n')) {
      if (pattern.endsWith('/')) {
        add(join(cwd, pattern), `artifacts/${inputs.name}`)
        continue
      }
      const files = globSync(pattern, { cwd, absolute: true })
      expect(files).not.toEqual([])
      for (const file of files) add(file, `artifacts/${inputs.name}/${basename(file)}`)
    }
  },
  'actions/download-artifact': (inputs, { cwd, scene }) => {
    expectOnly(['name'], inputs)
    // With no name, each artifact gets a folder of its own.
    cpSync(scene.path(`artifacts/${inputs.name ?? ''}`), cwd, { recursive: true })
  },
  'OWNER/machseal': async (inputs, { cwd, env, runs, status = 0, onStart }) => {
    expectOnly(Object.keys(knownInputs), inputs)
    const GITHUB_PATH = fileWith('path', '')
    const run = await runAction(inputs, { cwd, env: { ...env, GITHUB_PATH }, onStart })
    expect(run.status, run.stdout + run.stderr).toBe(status)
    env.PATH = readFileSync(GITHUB_PATH, 'utf8').replaceAll('\n', delimiter) + env.PATH
    runs.push(run)
  },
}

async function runJob({ steps, permissions }, contexts, { oidc, ...job }) {
  const env = { ...job.scene.machine, RUNNER_TOOL_CACHE: tempFolder(), ...job.env }
  if (permissions?.['id-token'] === 'write') Object.assign(env, oidc)
  for (const step of steps) {
    expectOnly(step.run ? ['run', 'env'] : ['uses', 'with', 'if'], step)
    if (step.if && !evaluate(step.if, contexts)) continue
    if (step.uses) {
      await actions[step.uses.split('@')[0]](filled(step.with, contexts), { ...job, env })
      continue
    }
    const { run } = filled({ run: step.run }, contexts)
    await job.scene.run(run, { cwd: job.cwd, env: { ...env, ...filled(step.env, contexts) } })
  }
}

/**
 * Runs steps, a job or a whole workflow, and resolves to the runs of our action. A job that checks
 * out or downloads nothing starts in the scene's folder, where `dist/Demo.app` has been built.
 */
export async function runWorkflow(scene, block, { swaps, event = 'push', secrets, ...more } = {}) {
  const workflow = parse(scene.take(block, 'yaml', swaps))
  const jobs = workflow.jobs ?? { only: Array.isArray(workflow) ? { steps: workflow } : workflow }
  if (workflow.jobs) expect(workflow.on).toHaveProperty(event)
  cpSync(fixture('Demo.app'), scene.path('dist/Demo.app'), { recursive: true })
  const github = { event_name: event, repository: 'acme/demo', ref_name: 'v1.0.0', token: 'none' }
  const contexts = { github, secrets: { ...secretsOf(scene), ...secrets } }
  const runs = []
  let previous = null
  for (const [name, job] of Object.entries(jobs)) {
    expectOnly(['runs-on', 'needs', 'environment', 'permissions', 'strategy', 'steps'], job)
    expect(job.needs ?? null).toBe(previous)
    const [[axis, values] = ['', ['']]] = Object.entries(job.strategy?.matrix ?? {})
    for (const value of values) {
      const cwd = job.steps[0].uses?.startsWith('actions/') ? tempFolder() : scene.cwd
      await runJob(job, { ...contexts, matrix: { [axis]: value } }, { scene, cwd, runs, ...more })
    }
    previous = name
  }
  return runs
}
