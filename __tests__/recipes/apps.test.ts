// @module-tag acceptance
// The recipes whose own build tools need a Mac or a download. Each test puts real Mac files, or the
// nearest thing to them, where that tool would, and runs the rest of the recipe as it stands.
import { cpSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { addFiles, link, plist } from '../support/builds.js'
import { program, sample } from '../support/outside.js'
import { project, recipe, tool } from './project.js'

const jit = 'com.apple.security.cs.allow-jit'
const unsignedMemory = 'com.apple.security.cs.allow-unsigned-executable-memory'

const sliceOf = (items, ending) => items.find(({ path }) => path.endsWith(ending)).slices[0]
const executable = (path) => ({ bytes: readFileSync(path), mode: 0o755 })
const infoOf = (CFBundleIdentifier, CFBundleExecutable, CFBundlePackageType) =>
  plist({ CFBundleIdentifier, CFBundleExecutable, CFBundlePackageType })

test('a self-contained .NET program may compile its code', async (t) => {
  const runtime = (path) => sample(t, 'dotnetcore2', `dotnetcore2/bin/${path}`)
  const user = await project(t, { files: {} })
  cpSync(runtime('dotnet'), user.at('published/demo'))
  cpSync(runtime('host/fxr/3.1.23/libhostfxr.dylib'), user.at('published/libhostfxr.dylib'))
  for (const name of ['libcoreclr.dylib', 'libclrjit.dylib', 'libhostpolicy.dylib', 'System.dll']) {
    cpSync(runtime(`shared/Microsoft.NETCore.App/3.1.23/${name}`), user.at(`published/${name}`))
  }
  await user.run(`dotnet() { mv published demo; }\n${recipe('.NET').commands}`)
  const items = await user.shipped('demo.dmg', { stapled: true })
  expect(sliceOf(items, '/demo.app')).toMatchObject({
    flags: ['runtime'],
    entitlements: { [jit]: true },
  })
  expect(sliceOf(items, 'libcoreclr.dylib').signature).toBe('developer-id-application')
  expect(await user.verdicts()).toEqual(['Accepted', 'Accepted'])
})

test('a PyInstaller app has its extensions signed, and may make callbacks', async (t) => {
  const extension = 'markupsafe/_speedups.cpython-312-darwin.so'
  const user = await project(t, { files: {} })
  addFiles(user.at('built/Demo.app/Contents'), {
    'Info.plist': infoOf('com.example.demo', 'Demo', 'APPL'),
    'MacOS/Demo': executable(tool('mac-python/PyInstaller/bootloader/Darwin-64bit/runw')),
    [`Frameworks/${extension}`]: executable(sample(t, 'markupsafe-wheel', extension)),
    'Resources/markupsafe': link('../Frameworks/markupsafe'),
  })
  await user.run(`pyinstaller() { mv built dist; }\n${recipe('Python app').commands}`)
  const items = await user.shipped('dist/Demo.dmg', { stapled: true })
  expect(sliceOf(items, 'Demo.app')).toMatchObject({
    flags: ['runtime'],
    entitlements: { [unsignedMemory]: true },
  })
  expect(sliceOf(items, extension).signature).toBe('developer-id-application')
  expect(await user.verdicts()).toEqual(['Accepted', 'Accepted'])
})

/** LÖVE's layout: a launcher that links Lua.framework, which has LuaJIT's export and nothing more. */
const buildLove = `
  cc() { zig cc -O2 -target aarch64-macos -Wl,-headerpad,0x100 "$@"; }
  lua=Lua.framework/Versions/A/Lua
  cd love.app/Contents
  mkdir MacOS Resources
  cc -shared ../../lua.c -install_name @rpath/$lua -o Frameworks/$lua
  cp Frameworks/$lua ../../lua.dylib
  cc ../../love.c ../../lua.dylib -Wl,-rpath,@executable_path/../Frameworks -o MacOS/love`

test('a LÖVE game is sealed in its own app, where LuaJIT may compile it', async (t) => {
  const user = await project(t, {
    files: {
      'game/main.lua': 'function love.draw() end\n',
      'lua.c': 'int luaJIT_setmode(void) { return 0; }\n',
      'love.c': 'int luaJIT_setmode(void);\nint main(void) { return luaJIT_setmode(); }\n',
    },
    programs: [tool('rust/bin/zig'), program(t, 'zip')],
  })
  addFiles(user.at('love.app/Contents'), {
    'Info.plist': infoOf('org.love2d.love', 'love', 'APPL'),
    'Frameworks/Lua.framework': (path) =>
      addFiles(path, {
        'Versions/A/Resources/Info.plist': infoOf('org.luajit.Lua', 'Lua', 'FMWK'),
        'Versions/Current': link('A'),
        Lua: link('Versions/Current/Lua'),
        Resources: link('Versions/Current/Resources'),
      }),
  })
  await user.run(buildLove)
  await user.run(recipe('A game').commands)
  expect(sliceOf(await user.shipped('Demo.zip', { stapled: true }), 'Demo.app')).toMatchObject({
    identifier: 'com.example.demo',
    entitlements: { [unsignedMemory]: true },
  })
  const seal = readFileSync(user.at('Demo.app/Contents/_CodeSignature/CodeResources'), 'utf8')
  expect(seal).toContain('Resources/game.love')
  expect(await user.verdicts()).toEqual(['Accepted'])
})
