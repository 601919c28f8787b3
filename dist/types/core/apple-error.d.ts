/**
 * How Apple's Security framework (CSCommon.h) names a defect, where our own code for it is coarser.
 * The `codesign` front end chooses its words by it. It is never part of a result.
 */
export type AppleError = 'errSecCSAmbiguousBundleFormat' | 'errSecCSBadFrameworkVersion' | 'errSecCSBadLVArch' | 'errSecCSBadMainExecutable' | 'errSecCSBadNestedCode' | 'errSecCSBadObjectFormat' | 'errSecCSCMSTooLarge' | 'errSecCSInfoPlistFailed' | 'errSecCSInvalidAssociatedFileData' | 'errSecCSRegularFile' | 'errSecCSResourceDirectoryFailed' | 'errSecCSResourceNotSupported' | 'errSecCSResourcesInvalid' | 'errSecCSResourcesNotFound' | 'errSecCSSignatureInvalid' | 'errSecCSStaticCodeNotFound' | 'errSecCSUnsealedAppRoot' | 'errSecCSUnsealedFrameworkRoot' | 'errSecCSUnsigned' | 'errSecCSWeakResourceEnvelope' | 'errSecCSWeakResourceRules' | 'errSecTimestampServiceNotAvailable';
