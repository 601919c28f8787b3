/** Apart from digest.ts, because the public types must not need Node's. */
export type Hash = 'sha1' | 'sha256' | 'sha384' | 'sha512';
