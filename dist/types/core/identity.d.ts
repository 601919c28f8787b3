/** It is declared here, and not in digest.ts, because the published types must not need Node's. */
export type Hash = 'sha1' | 'sha256' | 'sha384' | 'sha512';
/** What a signature is for, so that a signer elsewhere can see what it is asked to sign. */
export type Subject = {
    readonly kind: 'code';
    readonly path: string;
    /** The first is the one whose digest the message holds. */
    readonly codeDirectories: readonly Uint8Array[];
    /** The whole blobs of slots 5 and 7, which the CodeDirectories hash. */
    readonly entitlements?: {
        readonly xml: Uint8Array;
        readonly der: Uint8Array;
    };
} | {
    readonly kind: 'package';
    readonly path: string;
    readonly compressedToc: Uint8Array;
};
export interface SignRequest {
    /** The whole message, not its digest. */
    readonly message: Uint8Array;
    readonly hash: Hash;
    readonly subject: Subject;
    readonly signal: AbortSignal;
}
/** A certificate and a way to use its key. It only signs bytes: CMS is built in one place. */
export interface Identity {
    /** DER certificates, the leaf first. */
    readonly chain: readonly Uint8Array[];
    /** The hashes that the key can sign with. */
    readonly hashes: readonly Hash[];
    /** How many requests may be under way at once. */
    readonly concurrency: number;
    /** Resolves to an RSA PKCS#1 v1.5 signature, or a DER ECDSA one. Throws if it cannot sign. */
    sign(request: SignRequest): Promise<Uint8Array>;
    /** RSA-OAEP with SHA-256, to open a relay's join string. Only a key in memory has it. */
    decrypt?(ciphertext: Uint8Array): Uint8Array;
    close(): Promise<void>;
}
/** A file that an option names, or a secret that it gives as text. */
export interface NamedFile {
    /** As the library spells it: `apiKey`. */
    readonly option: string;
    /** Absolute. Absent if the value is the content itself. */
    readonly path?: string;
    readonly content?: string;
    /** It may hold a private key or a password. */
    readonly isSecret: boolean;
}
