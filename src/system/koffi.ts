// Calls native libraries through koffi, our only native dependency. It is optional, and only hardware
// tokens and the systems' key stores load it.

import { createRequire } from 'node:module'
import type * as koffi from 'koffi'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'

export type Koffi = typeof koffi
export type NativeFunction = ReturnType<koffi.LibraryHandle['func']>

export const koffiVersion = '3.3.6'
/** Long enough for a person to touch a token or answer a dialog. */
const deadlineSeconds = 120
/** Drivers expect a thread's usual stack, and koffi's default is 128 KiB. */
const stackBytes = 2 * 1024 * 1024

const load = createRequire(import.meta.url)
let loaded: Koffi | undefined
/** Keeps each handle alive: koffi unloads a library on garbage collection, even if it is in use. */
const libraries = new Map<string, koffi.LibraryHandle>()

function unavailable(cause: unknown): MachsealError {
  return new MachsealError(
    'unsupported',
    'Tokens, the Keychain and the Windows store need the package koffi',
    {
      hint: `Install machseal with its optional dependencies, or run \`npm install koffi@${koffiVersion}\` beside it.`,
      cause,
    },
  )
}

async function locate(context: Context): Promise<string> {
  try {
    return load.resolve('koffi')
  } catch (cause) {
    if (context.fetchKoffi) return context.fetchKoffi(context)
    throw unavailable(cause)
  }
}

export async function loadKoffi(context: Context): Promise<Koffi> {
  if (loaded) return loaded
  const path = await locate(context)
  try {
    loaded = load(path) as Koffi
  } catch (cause) {
    throw unavailable(cause)
  }
  try {
    loaded.config({ async_stack_size: stackBytes })
  } catch {
    // The program that imported machseal has already used koffi, so its settings cannot change.
  }
  return loaded
}

export function loadLibrary(koffi: Koffi, path: string): koffi.LibraryHandle {
  try {
    const library = libraries.get(path) ?? koffi.load(path)
    libraries.set(path, library)
    return library
  } catch (cause) {
    throw new MachsealError('not-found', String((cause as Error).message), {
      path,
      hint: `Check the path, and that the library is built for ${process.platform} on ${process.arch}.`,
    })
  }
}

/** Makes the call on another thread, so that waiting for a person blocks nothing else. */
export function callNative<T>(
  what: string,
  native: NativeFunction,
  ...args: unknown[]
): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const hint = 'Look for a dialog or a blinking light, then run this again.'
      reject(
        new MachsealError('signer-failed', `${what} did not answer in ${deadlineSeconds} s`, {
          hint,
        }),
      )
    }, deadlineSeconds * 1000)
    native.async(...args, (error: unknown, result: T) => {
      clearTimeout(timer)
      // Naming the arguments here keeps their buffers alive while the other thread uses them.
      args.length = 0
      if (error) reject(error)
      else resolve(result)
    })
  })
}
