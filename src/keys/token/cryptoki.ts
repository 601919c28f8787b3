// The C interface of a PKCS#11 module (OASIS PKCS #11 2.40). Constants keep the standard's names.

import pLimit, { type LimitFunction } from 'p-limit'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import {
  callNative,
  type Koffi,
  loadKoffi,
  loadLibrary,
  type NativeFunction,
} from '../../system/koffi.js'
import { onWindows } from '../../system/windows.js'

/** A slot, a session or an object. */
export type Handle = number | bigint

export const CKA = {
  CLASS: 0x0,
  TOKEN: 0x1,
  PRIVATE: 0x2,
  LABEL: 0x3,
  VALUE: 0x11,
  CERTIFICATE_TYPE: 0x80,
  ISSUER: 0x81,
  SERIAL_NUMBER: 0x82,
  KEY_TYPE: 0x100,
  SUBJECT: 0x101,
  ID: 0x102,
  SENSITIVE: 0x103,
  SIGN: 0x108,
  VERIFY: 0x10a,
  MODULUS: 0x120,
  MODULUS_BITS: 0x121,
  PUBLIC_EXPONENT: 0x122,
  EXTRACTABLE: 0x162,
  EC_PARAMS: 0x180,
  EC_POINT: 0x181,
  ALWAYS_AUTHENTICATE: 0x202,
  YUBICO_TOUCH_POLICY: 0xd9554201,
} as const

export const CKR = {
  GENERAL_ERROR: 0x5,
  FUNCTION_FAILED: 0x6,
  ARGUMENTS_BAD: 0x7,
  CANT_LOCK: 0xa,
  ATTRIBUTE_SENSITIVE: 0x11,
  ATTRIBUTE_TYPE_INVALID: 0x12,
  ATTRIBUTE_VALUE_INVALID: 0x13,
  DEVICE_ERROR: 0x30,
  DEVICE_MEMORY: 0x31,
  DEVICE_REMOVED: 0x32,
  FUNCTION_CANCELED: 0x50,
  FUNCTION_NOT_SUPPORTED: 0x54,
  KEY_FUNCTION_NOT_PERMITTED: 0x68,
  MECHANISM_INVALID: 0x70,
  OPERATION_ACTIVE: 0x90,
  PIN_INCORRECT: 0xa0,
  PIN_LEN_RANGE: 0xa2,
  PIN_EXPIRED: 0xa3,
  PIN_LOCKED: 0xa4,
  SESSION_CLOSED: 0xb0,
  SESSION_HANDLE_INVALID: 0xb3,
  TEMPLATE_INCOMPLETE: 0xd0,
  TEMPLATE_INCONSISTENT: 0xd1,
  TOKEN_NOT_PRESENT: 0xe0,
  TOKEN_NOT_RECOGNIZED: 0xe1,
  TOKEN_WRITE_PROTECTED: 0xe2,
  USER_ALREADY_LOGGED_IN: 0x100,
  USER_NOT_LOGGED_IN: 0x101,
  USER_PIN_NOT_INITIALIZED: 0x102,
  USER_ANOTHER_ALREADY_LOGGED_IN: 0x104,
  CRYPTOKI_ALREADY_INITIALIZED: 0x191,
  FUNCTION_REJECTED: 0x200,
} as const

const CKF_OS_LOCKING_OK = 2

type Parameter = 'ulong' | 'bool' | 'bytes' | 'ulongs' | 'attributes' | 'mechanism' | 'options'

/** Each function's place in CK_FUNCTION_LIST, and its parameters. All return a CK_RV. */
const functions = {
  Initialize: [0, 'options'],
  Finalize: [1, 'bytes'],
  GetSlotList: [4, 'bool', 'ulongs', 'ulongs'],
  GetTokenInfo: [6, 'ulong', 'bytes'],
  OpenSession: [12, 'ulong', 'ulong', 'bytes', 'bytes', 'ulongs'],
  CloseSession: [13, 'ulong'],
  Login: [18, 'ulong', 'ulong', 'bytes', 'ulong'],
  CreateObject: [20, 'ulong', 'attributes', 'ulong', 'ulongs'],
  DestroyObject: [22, 'ulong', 'ulong'],
  GetAttributeValue: [24, 'ulong', 'ulong', 'attributes', 'ulong'],
  FindObjectsInit: [26, 'ulong', 'attributes', 'ulong'],
  FindObjects: [27, 'ulong', 'ulongs', 'ulong', 'ulongs'],
  FindObjectsFinal: [28, 'ulong'],
  SignInit: [42, 'ulong', 'mechanism', 'ulong'],
  Sign: [43, 'ulong', 'bytes', 'ulong', 'bytes', 'ulongs'],
  GenerateKeyPair: [
    59,
    'ulong',
    'mechanism',
    'attributes',
    'ulong',
    'attributes',
    'ulong',
    'ulongs',
    'ulongs',
  ],
} as const satisfies Record<string, readonly [number, ...Parameter[]]>

type Name = keyof typeof functions

export interface Cryptoki {
  readonly path: string
  /** Resolves to the CK_RV. */
  attempt(name: Name, ...args: unknown[]): Promise<number>
  /** Throws unless it succeeds. */
  call(name: Name, ...args: unknown[]): Promise<void>
  /**
   * Runs work while no other user of the module can. A token may accept a PIN only for the very
   * next command.
   */
  readonly exclusively: LimitFunction
  release(): Promise<void>
}

export function tokenFailure(name: Name, status: number): MachsealError {
  const known = Object.entries(CKR).find(([, value]) => value === status)
  const reason = known ? `CKR_${known[0]}` : `0x${status.toString(16)}`
  return new MachsealError('signer-failed', `The token failed: C_${name} gave ${reason}`, {
    hint: 'Check that it is plugged in and that nothing else is using it. If it blinks, touch it.',
  })
}

export function ulongBytes(value: number): Buffer {
  const isWide = !onWindows && !['ia32', 'arm'].includes(process.arch)
  return Buffer.from((isWide ? BigUint64Array.of(BigInt(value)) : Uint32Array.of(value)).buffer)
}

function bind(koffi: Koffi, path: string): (name: Name) => NativeFunction {
  const library = loadLibrary(koffi, path)
  const list: unknown[] = [null]
  try {
    library.func('ulong C_GetFunctionList(_Out_ void **list)')(list)
  } catch {
    // Reported below.
  }
  if (!list[0]) {
    throw new MachsealError('usage', 'It is not a PKCS#11 module', {
      path,
      hint: 'Name the library that came with the token.',
    })
  }
  const struct = onWindows ? koffi.pack : koffi.struct
  const field = struct({ type: 'ulong', value: 'void *', length: 'ulong' })
  const options = struct({ mutexes: koffi.array('void *', 4), flags: 'ulong', reserved: 'void *' })
  const types = {
    ulong: 'ulong',
    bool: 'uint8',
    bytes: 'void *',
    ulongs: koffi.inout('ulong *'),
    attributes: koffi.inout(koffi.pointer(field)),
    mechanism: koffi.pointer(field),
    options: koffi.pointer(options),
  }
  const pointerBytes = koffi.sizeof('void *')
  // CK_FUNCTION_LIST starts with a two-byte version. It is padded to the size of a pointer, except
  // on Windows.
  const start = onWindows ? 2 : pointerBytes
  const bound = new Map<Name, NativeFunction>()
  return (name) => {
    const [index, ...parameters] = functions[name]
    const native: NativeFunction =
      bound.get(name) ??
      koffi.decode(
        koffi.decode(list[0], start + index * pointerBytes, 'void *'),
        koffi.proto(
          'ulong',
          parameters.map((one) => types[one]),
        ),
      )
    bound.set(name, native)
    return native
  }
}

function moduleAt(koffi: Koffi, path: string): () => Promise<Cryptoki> {
  const native = bind(koffi, path)
  const exclusively = pLimit(1)
  let users = 0
  let isInitializedByUs = false
  let hang: unknown

  async function attempt(name: Name, ...args: unknown[]): Promise<number> {
    // A call that timed out still holds the module's locks, so no further call is made.
    if (hang) throw hang
    try {
      return await callNative<number>('The token', native(name), ...args)
    } catch (error) {
      hang = error
      throw error
    }
  }
  async function call(name: Name, ...args: unknown[]): Promise<void> {
    const status = await attempt(name, ...args)
    if (status !== 0) throw tokenFailure(name, status)
  }
  const release = (): Promise<void> =>
    exclusively(async () => {
      if (--users === 0 && isInitializedByUs && !hang) await attempt('Finalize', null)
    })
  return () =>
    exclusively(async () => {
      if (users === 0) {
        const options = {
          mutexes: [null, null, null, null],
          flags: CKF_OS_LOCKING_OK,
          reserved: null,
        }
        const status = await attempt('Initialize', options)
        isInitializedByUs = status === 0
        if (!isInitializedByUs && status !== CKR.CRYPTOKI_ALREADY_INITIALIZED)
          throw tokenFailure('Initialize', status)
      }
      users++
      return { path, attempt, call, exclusively, release }
    })
}

/**
 * A module is initialized once for the whole process, so its users are counted, and the last one
 * finalizes it.
 */
const modules = new Map<string, () => Promise<Cryptoki>>()

/** The caller must release the module. */
export async function acquireModule(path: string, context: Context): Promise<Cryptoki> {
  const koffi = await loadKoffi(context)
  const acquire = modules.get(path) ?? moduleAt(koffi, path)
  modules.set(path, acquire)
  return acquire()
}
