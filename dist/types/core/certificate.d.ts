export type SubjectField = 'C' | 'CN' | 'D' | 'L' | 'O' | 'OU' | 'ST' | 'STREET' | 'UID';
/** What requirements and reports need of an X.509 certificate. */
export interface Certificate {
    readonly der: Uint8Array;
    /** If a field occurs several times, this holds its last value. */
    readonly subject: Readonly<Partial<Record<SubjectField, string>>>;
    /** Dotted OIDs. */
    readonly extensions: ReadonlySet<string>;
    readonly policies: ReadonlySet<string>;
    readonly notBefore: Date;
    readonly notAfter: Date;
}
export type SignerKind = 'developer-id-application' | 'developer-id-installer' | 'development' | 'distribution' | 'app-store-installer' | 'other-apple'
/** The chain ends at a root that is not Apple's. */
 | 'self-signed';
/** Whose certificate it is, and what Apple issued it for. */
export interface Signer {
    /** From the leaf to the root. */
    readonly chain: readonly Certificate[];
    readonly name: string;
    readonly kind: SignerKind;
    /** Set only where `codesign` would take the team from the certificate. */
    readonly teamId?: string;
    /** Set if Apple's first Developer ID authority (G1), which ends on 2027-02-01, issued it. */
    readonly isFirstGeneration?: true;
}
export declare function isDeveloperId(signer: Signer | undefined): boolean;
/** What a certificate signs: code, or installer packages. */
export declare const purposes: readonly ['code', 'package'];
