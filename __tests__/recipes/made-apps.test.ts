// @module-tag acceptance
// The recipes that make an app of a program with a window.
import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { infoAt, png } from '../assemble/making.js'
import { plist } from '../support/builds.js'
import { program } from '../support/outside.js'
import { project, recipe, tool } from './project.js'

const identifier = 'com.example.demo'
const appOf = (items) => items.find(({ path }) => path.endsWith('Demo.app'))

const goWindow = `package main

import (
	"runtime"

	"github.com/ebitengine/purego"
	"github.com/ebitengine/purego/objc"
)

type rectangle struct{ X, Y, Width, Height float64 }

func init() { runtime.LockOSThread() }

func send(to objc.ID, name string, args ...any) objc.ID {
	return to.Send(objc.RegisterName(name), args...)
}

func main() {
	if _, err := purego.Dlopen("/System/Library/Frameworks/AppKit.framework/AppKit", purego.RTLD_LAZY); err != nil {
		panic(err)
	}
	app := send(objc.ID(objc.GetClass("NSApplication")), "sharedApplication")
	window := send(objc.ID(objc.GetClass("NSWindow")), "alloc")
	window = send(window, "initWithContentRect:styleMask:backing:defer:", rectangle{0, 0, 320, 240}, 3, 2, false)
	send(window, "makeKeyAndOrderFront:", objc.ID(0))
	send(app, "run")
}
`

test('a Go program with a window becomes a universal app in a stapled image', async (t) => {
  const user = await project(t, {
    files: {
      'go.mod':
        'module example.com/demo\n\ngo 1.21\n\nrequire github.com/ebitengine/purego v0.9.1\n',
      'main.go': goWindow,
      'icon.png': png(128),
    },
    programs: [program(t, 'go')],
    env: { GOMODCACHE: tool('go-modules'), GOFLAGS: '-mod=mod', GOSUMDB: 'off' },
  })
  await user.run(recipe('A Go or Rust program with a window').commands)
  const { slices } = appOf(await user.shipped('out/Demo.dmg', { stapled: true }))
  expect(slices).toMatchObject(['x86_64', 'arm64'].map((arch) => ({ arch, identifier })))
  expect(infoAt(user.at('out/Demo.app/Contents/Info.plist'))).toMatchObject({
    CFBundleShortVersionString: '1.2.0',
    CFBundleIconFile: 'AppIcon.icns',
  })
  expect(await user.verdicts()).toEqual(['Accepted', 'Accepted'])
})

/** Tauri needs Apple's SDK to link. In its place is a plain Rust program, where Tauri leaves its own. */
const tauriStandIn = `npx() {
  [ "$1 $2" = 'tauri build' ]
  (cd src-tauri && cargo zigbuild --release --target aarch64-apple-darwin)
}`

test('Tauri’s binary becomes an app with its icon, its resources and its own keys', async (t) => {
  const user = await project(t, {
    files: {
      'src-tauri/Cargo.toml': '[package]\nname = "demo"\nversion = "1.2.0"\nedition = "2021"\n',
      'src-tauri/src/main.rs': 'fn main() { println!("hello"); }\n',
      'src-tauri/icons/icon.png': png(128),
      'src-tauri/resources/words.txt': 'words',
      'src-tauri/Info.plist': plist({ LSApplicationCategoryType: 'public.app-category.utilities' }),
    },
    programs: [tool('rust/bin/cargo'), tool('python/bin/cargo-zigbuild')],
  })
  await user.run(`${tauriStandIn}\n${recipe('Tauri').commands}`)
  const { slices } = appOf(await user.shipped('out/Demo.dmg', { stapled: true }))
  expect(slices).toMatchObject([{ arch: 'arm64', identifier, flags: ['runtime'] }])
  const contents = user.at('out/Demo.app/Contents')
  expect(infoAt(`${contents}/Info.plist`)).toHaveProperty('LSApplicationCategoryType')
  expect(existsSync(`${contents}/Resources/AppIcon.icns`)).toBe(true)
  expect(readFileSync(`${contents}/Resources/resources/words.txt`, 'utf8')).toBe('words')
  expect(await user.verdicts()).toEqual(['Accepted', 'Accepted'])
})
