import type { SignerKind } from './certificate.js';
import type { Finding } from './finding.js';
export type Json = string | number | boolean | null | readonly Json[] | {
    readonly [key: string]: Json;
};
/** The signature of one architecture. An unsigned slice has only `arch`. */
export interface SliceSummary {
    /** Absent where the signed file is not Mach-O. */
    readonly arch?: string;
    readonly identifier?: string;
    readonly teamId?: string;
    /** 40 lower-case hex digits. */
    readonly cdhash?: string;
    readonly flags?: readonly string[];
    readonly entitlements?: {
        readonly [key: string]: Json;
    };
    readonly signature?: SignerKind | 'ad-hoc' | 'linker';
    /** The common names of the chain, the leaf first. */
    readonly authorities?: readonly string[];
    /** ISO 8601, from the timestamp authority. */
    readonly timestamp?: string;
    /** From `inspect`: ISO 8601, by the signer's own clock. */
    readonly signingTime?: string;
    /** From `inspect`: some part of the signature cannot be read, and a finding says which. */
    readonly damaged?: true;
    /** From `inspect`: every other field, as docs/inspecting.md lists them. */
    readonly details?: {
        readonly [field: string]: unknown;
    };
}
export type ItemKind = 'mach-o' | 'bundle' | 'disk-image' | 'package' | 'file' | 'archive';
/** A piece of code. Each top item comes before the code nested in it. */
export interface Item {
    readonly path: string;
    readonly kind: ItemKind;
    readonly slices: readonly SliceSummary[];
    /** The path of the item that holds this one. */
    readonly parent?: string;
    readonly stapled?: boolean;
    /** From an online `verify`, for a top item: whether Apple has a ticket for it. */
    readonly notarized?: boolean;
    /** From `inspect`: the bundle's versions, seal and profile, and the ticket. */
    readonly details?: {
        readonly [field: string]: unknown;
    };
}
/** One field in which two signatures differ. A side that lacks the field has no value. */
export interface Difference {
    /** Below the two items that are compared, which are both `.`. */
    readonly path: string;
    readonly arch?: string;
    readonly field: string;
    readonly a?: Json;
    readonly b?: Json;
}
export interface Submission {
    readonly id: string;
    /** In Apple's words: `In Progress`, `Accepted`, `Invalid` or `Rejected`. */
    readonly status: string;
    readonly name?: string;
    /** ISO 8601. */
    readonly createdDate?: string;
}
/** The settings of one signature, all resolved. */
export interface PlannedSettings {
    readonly identifier: string;
    readonly teamId?: string;
    readonly flags: readonly string[];
    readonly digests: readonly string[];
    readonly entitlements?: {
        readonly [key: string]: Json;
    };
    readonly requirements?: string;
    /** By the name of its option. */
    readonly constraints?: {
        readonly [key: string]: Json;
    };
    readonly profile?: string;
    readonly timestamp: boolean;
    readonly slices: readonly {
        readonly arch?: string;
        /** 0 means that the whole file is one page. */
        readonly pageSize: number;
        readonly runtimeVersion?: string;
    }[];
}
export interface PlanStep {
    readonly path: string;
    readonly kind: ItemKind;
    readonly action: 'sign' | 'unsign' | 'keep' | 'repack';
    readonly settings?: PlannedSettings;
    /** Why each setting that nobody asked for was chosen. */
    readonly reasons: readonly string[];
    /** The paths of the steps that must finish first. */
    readonly after: readonly string[];
}
/** One task of a run. */
export interface PlanTask {
    readonly action: 'repair' | 'merge' | 'bundle' | 'link' | 'build' | 'sign' | 'unsign' | 'check' | 'notarize' | 'staple' | 'verify' | 'place';
    /** What it works on. For `place`, where the results go. */
    readonly paths: readonly string[];
    /** The tasks that must finish first, counted from 1. */
    readonly after: readonly number[];
    readonly note?: string;
}
/** One output of a run. Each field is there only where it applies. */
export interface ArtifactSummary {
    readonly path: string;
    /** `app`, `dmg`, `pkg`, `zip`, `tar.gz`, `feed`, or for any other output `file` or `folder`. */
    readonly format: string;
    /** Of the app or program in it. */
    readonly name?: string;
    readonly version?: string;
    /** `arm64`, `x86_64` or `universal`. */
    readonly arch?: string;
    /** Of a file, in bytes. */
    readonly size?: number;
    readonly sha256?: string;
    /** Whether it has the notary's ticket. For an archive, whether all the code at its top has. */
    readonly stapled?: boolean;
}
export interface CertificateSummary {
    readonly name: string;
    readonly kind: SignerKind;
    readonly teamId?: string;
    /** Fingerprints, in upper-case hex. */
    readonly sha1: string;
    readonly sha256: string;
    /** ISO 8601. */
    readonly notBefore: string;
    readonly notAfter: string;
    /** The common names of its issuers, up to the root. */
    readonly authorities: readonly string[];
    /** What it can sign now. If nothing, `problem` says why. */
    readonly signs: readonly ('code' | 'package')[];
    readonly problem?: string;
}
/** A certificate, a key, or the two together. */
export interface IdentitySummary {
    readonly certificate?: CertificateSummary;
    /** Such as `RSA 2048`. */
    readonly keyType: string;
    readonly hasKey: boolean;
    /** A URI for `--key` that names this key alone. */
    readonly key?: string;
    readonly hashes?: readonly string[];
}
/** What a library function returns and `--json` prints. */
export interface Result {
    readonly ok: boolean;
    readonly findings: readonly Finding[];
    readonly outputs?: readonly string[];
    /** From `release`, `package`, `notarize` and `staple`: the facts of each output. */
    readonly artifacts?: readonly ArtifactSummary[];
    readonly items?: readonly Item[];
    /** From `inspect` and `diff`, whose `items` are only what the signatures claim. */
    readonly verified?: false;
    /** From `inspect` with `part` and no `output`: the bytes, in hex. */
    readonly part?: string;
    /** From `diff`. */
    readonly differences?: readonly Difference[];
    readonly submissions?: readonly Submission[];
    /** True if stand-ins took the place of Apple: the result is not for distribution. */
    readonly rehearsal?: boolean;
    /** From `--dry-run`: each signature in the inputs, and each task of the whole run. */
    readonly plan?: {
        readonly steps: readonly PlanStep[];
        readonly tasks: readonly PlanTask[];
    };
    /** From `notary log`: Apple's log as it came. */
    readonly log?: Json;
    /** From the `identity` commands. */
    readonly identities?: readonly IdentitySummary[];
    /** From `identity request`: the certificate signing request, as PEM. */
    readonly request?: string;
    /** From `identity sparkle`: the value for SUPublicEDKey. */
    readonly publicKey?: string;
}
/** The parts of a signature that `inspect` can write out. */
export declare const partNames: readonly ['signature', 'code-directory', 'alternate-code-directory', 'cms', 'certificates', 'timestamp', 'entitlements', 'der-entitlements', 'requirements', 'launch-constraint-self', 'launch-constraint-parent', 'launch-constraint-responsible', 'library-constraint', 'seal', 'ticket', 'toc'];
export type PartName = (typeof partNames)[number];
