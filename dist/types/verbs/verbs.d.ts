import type { Verb } from './verb.js';
/** In the order of the help, each by the name of its library function. */
export declare const verbs: {
    release: Verb<"adHoc" | "allow" | "apiIssuer" | "apiKey" | "apiKeyId" | "appName" | "appVersion" | "artifactName" | "background" | "bundleId" | "certificate" | "certificatePassword" | "certificatePasswordFile" | "channel" | "checksums" | "credentialsFrom" | "digest" | "dmgLicense" | "downloadUrl" | "dryRun" | "entitlements" | "exclude" | "executable" | "extraFile" | "feed" | "flags" | "icon" | "iconPosition" | "iconSize" | "identifier" | "identity" | "infoPlist" | "installerCertificate" | "installerCertificatePassword" | "installerCertificatePasswordFile" | "installerKey" | "key" | "keyPin" | "keyPinFile" | "keyRole" | "launchConstraintParent" | "launchConstraintResponsible" | "launchConstraintSelf" | "libraryConstraint" | "libraryPath" | "notaryRounds" | "output" | "package" | "pageSize" | "pkgConclusion" | "pkgDistribution" | "pkgIdentifier" | "pkgInstallLocation" | "pkgLicense" | "pkgMinimumOs" | "pkgReadme" | "pkgScripts" | "pkgTitle" | "pkgVersion" | "pkgWelcome" | "pollInterval" | "preserve" | "preset" | "previous" | "profile" | "receipt" | "rehearse" | "releaseNotes" | "remotePublicKey" | "remoteSecret" | "remoteSecretFile" | "remoteTimeout" | "requirements" | "resource" | "rules" | "runtimeVersion" | "shallow" | "signingTime" | "sparkleKey" | "submission" | "tauriKey" | "tauriKeyPassword" | "tauriKeyPasswordFile" | "teamId" | "timeout" | "universal" | "unsignArchives" | "uploadAnyway" | "volumeIcon" | "volumeName" | "wait" | "windowSize", import("../index.js").Result>;
    sign: Verb<"adHoc" | "bundleId" | "certificate" | "certificatePassword" | "certificatePasswordFile" | "credentialsFrom" | "digest" | "dryRun" | "entitlements" | "exclude" | "flags" | "identifier" | "identity" | "installerCertificate" | "installerCertificatePassword" | "installerCertificatePasswordFile" | "installerKey" | "key" | "keyPin" | "keyPinFile" | "keyRole" | "launchConstraintParent" | "launchConstraintResponsible" | "launchConstraintSelf" | "libraryConstraint" | "output" | "pageSize" | "preserve" | "preset" | "profile" | "remotePublicKey" | "remoteSecret" | "remoteSecretFile" | "remoteTimeout" | "requirements" | "rules" | "runtimeVersion" | "shallow" | "signingTime" | "teamId" | "universal" | "unsignArchives", import("../index.js").Result>;
    unsign: Verb<"dryRun" | "exclude" | "output" | "shallow" | "signingTime" | "unsignArchives", import("../index.js").Result>;
    universal: Verb<"output", import("../index.js").Result>;
    verify: Verb<"online" | "requirement" | "stapled" | "teamId", import("./verify.js").VerifyResult>;
    check: Verb<"allow" | "for" | "previous", import("./check.js").CheckResult>;
    notarize: Verb<"allow" | "apiIssuer" | "apiKey" | "apiKeyId" | "credentialsFrom" | "dryRun" | "output" | "pollInterval" | "receipt" | "submission" | "timeout" | "uploadAnyway" | "wait", import("../index.js").Result>;
    staple: Verb<"dryRun" | "output" | "pollInterval" | "timeout", import("../index.js").Result>;
    package: Verb<"appName" | "appVersion" | "artifactName" | "background" | "bundleId" | "dmgLicense" | "dryRun" | "executable" | "extraFile" | "format" | "icon" | "iconPosition" | "iconSize" | "infoPlist" | "libraryPath" | "output" | "pkgConclusion" | "pkgDistribution" | "pkgIdentifier" | "pkgInstallLocation" | "pkgLicense" | "pkgMinimumOs" | "pkgReadme" | "pkgScripts" | "pkgTitle" | "pkgVersion" | "pkgWelcome" | "resource" | "signingTime" | "volumeIcon" | "volumeName" | "windowSize", import("../index.js").Result>;
    feed: Verb<"allow" | "channel" | "checksums" | "credentialsFrom" | "downloadUrl" | "dryRun" | "feed" | "releaseNotes" | "signingTime" | "sparkleKey" | "tauriKey" | "tauriKeyPassword" | "tauriKeyPasswordFile", import("../index.js").Result>;
    extract: Verb<"output", import("../index.js").Result>;
    inspect: Verb<"arch" | "nested" | "output" | "part", import("./inspect.js").InspectResult>;
    diff: Verb<"times", import("./diff.js").DiffResult>;
    notaryStatus: Verb<"apiIssuer" | "apiKey" | "apiKeyId" | "credentialsFrom", import("./notary.js").NotaryResult>;
    notaryLog: Verb<"apiIssuer" | "apiKey" | "apiKeyId" | "credentialsFrom", import("./notary.js").NotaryLogResult>;
    notaryList: Verb<"apiIssuer" | "apiKey" | "apiKeyId" | "credentialsFrom", import("./notary.js").NotaryResult>;
    remoteRelay: Verb<"listen" | "tlsCertificate" | "tlsKey", import("../index.js").Result>;
    remoteSign: Verb<"auditLog" | "certificate" | "certificatePassword" | "certificatePasswordFile" | "credentialsFrom" | "identity" | "installerCertificate" | "installerCertificatePassword" | "installerCertificatePasswordFile" | "installerKey" | "key" | "keyPin" | "keyPinFile" | "keyRole" | "pairingKey" | "relay" | "remoteSecret" | "remoteSecretFile" | "remoteTimeout" | "yes", import("../index.js").Result>;
    remoteServe: Verb<"auditLog" | "certificate" | "certificatePassword" | "certificatePasswordFile" | "credentialsFrom" | "identity" | "installerCertificate" | "installerCertificatePassword" | "installerCertificatePasswordFile" | "installerKey" | "key" | "keyPin" | "keyPinFile" | "keyRole" | "listen" | "policy" | "tlsCertificate" | "tlsKey", import("../index.js").Result>;
    identityShow: Verb<"certificate" | "certificatePassword" | "certificatePasswordFile" | "credentialsFrom" | "identity" | "key" | "keyPin" | "keyPinFile" | "keyRole", import("./identity.js").IdentityResult>;
    identityList: Verb<"certificate" | "certificatePassword" | "certificatePasswordFile" | "credentialsFrom" | "identity" | "key" | "keyPin" | "keyPinFile" | "keyRole", import("./identity.js").IdentityResult>;
    identityGenerate: Verb<"certificate" | "certificatePassword" | "certificatePasswordFile" | "commonName" | "credentialsFrom" | "identity" | "key" | "keyPin" | "keyPinFile" | "managementKey" | "managementKeyFile" | "output" | "replace" | "selfSigned" | "touch", import("./identity.js").IdentityResult>;
    identityRequest: Verb<"certificate" | "certificatePassword" | "certificatePasswordFile" | "commonName" | "credentialsFrom" | "identity" | "key" | "keyPin" | "keyPinFile" | "keyRole" | "output" | "publicKey", import("./identity.js").IdentityRequestResult>;
    identityImport: Verb<"certificate" | "certificatePassword" | "certificatePasswordFile" | "credentialsFrom" | "identity" | "key" | "keyPin" | "keyPinFile" | "managementKey" | "managementKeyFile" | "replace", import("./identity.js").IdentityResult>;
    identityExport: Verb<"certificate" | "certificatePassword" | "certificatePasswordFile" | "credentialsFrom" | "identity" | "key" | "keyPin" | "keyPinFile" | "output", import("./identity.js").IdentityResult>;
    identitySparkle: Verb<"output" | "sparkleKey", import("./identity.js").SparkleKeyResult>;
};
export declare const allVerbs: readonly Verb[];
export declare function findVerb(words: readonly string[]): Verb | undefined;
/** The verbs of two words that start with this one. */
export declare function familyOf(word: string): Verb[];
/** The verb that the words start with, and the words after it. */
export declare function readCommand(words: readonly string[]): {
    verb: Verb;
    operands: readonly string[];
};
