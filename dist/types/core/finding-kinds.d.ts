interface FindingKind {
    readonly severity: 'error' | 'warning';
    readonly cause: string;
    readonly fix: string;
}
/** Every finding. The codes are stable, and the page of findings is written from this table. */
export declare const findingKinds: {
    readonly unsigned: FindingKind;
    readonly 'invalid-signature': FindingKind;
    readonly 'file-added': FindingKind;
    readonly 'file-modified': FindingKind;
    readonly 'file-missing': FindingKind;
    readonly 'invalid-ticket': FindingKind;
    readonly 'not-stapled': FindingKind;
    readonly 'requirement-failed': FindingKind;
    readonly 'damaged-file': FindingKind;
    readonly 'bad-layout': FindingKind;
    readonly 'bad-symlink': FindingKind;
    readonly 'not-executable': FindingKind;
    readonly 'not-developer-id': FindingKind;
    readonly 'no-timestamp': FindingKind;
    readonly 'no-hardened-runtime': FindingKind;
    readonly 'debug-entitlement': FindingKind;
    readonly 'old-sdk': FindingKind;
    readonly 'weak-digest': FindingKind;
    readonly 'bad-entitlements': FindingKind;
    readonly 'no-code': FindingKind;
    readonly 'missing-profile': FindingKind;
    readonly 'notary-issue': FindingKind;
    readonly 'notary-account': FindingKind;
    readonly 'missing-jit-entitlement': FindingKind;
    readonly 'library-validation': FindingKind;
    readonly 'data-in-code-folder': FindingKind;
    readonly 'missing-executable': FindingKind;
    readonly 'unstable-name': FindingKind;
    readonly 'ignored-entitlements': FindingKind;
    readonly 'unmet-requirement': FindingKind;
    readonly 'certificate-expiring': FindingKind;
    readonly 'cannot-staple': FindingKind;
};
export type FindingCode = keyof typeof findingKinds;
export {};
