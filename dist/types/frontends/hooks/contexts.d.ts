/** What electron-builder gives its `afterPack` hook. */
export interface AfterPackContext {
    readonly appOutDir: string;
    readonly electronPlatformName: string;
    readonly packager: object;
}
/** What Electron Forge gives its `postPackage` hook, after the config. */
export interface PostPackageResult {
    readonly outputPaths: readonly string[];
}
