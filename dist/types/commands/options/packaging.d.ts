import { type ValueType } from './option.js';
export declare const formats: readonly ['dmg', 'pkg', 'zip'];
export declare const format: ValueType<"dmg" | "pkg" | "zip", "dmg" | "pkg" | "zip">;
type IconPosition = readonly [name: string, point: {
    readonly x: number;
    readonly y: number;
}];
export declare const packagingOptions: {
    /** What to build. Default: the extension of --output. */
    format: import("./option.js").Option<"dmg" | "pkg" | "zip", "dmg" | "pkg" | "zip">;
    /** The name of the disk image’s volume. Default: the name of the input. */
    volumeName: import("./option.js").Option<string, string>;
    /** An .icns file for the disk image’s volume. */
    volumeIcon: import("./option.js").Option<string, string>;
    /** A picture for the disk image’s window. */
    background: import("./option.js").Option<string, string>;
    /** The size of that window, in points. Default: the size of a PNG background, or else one that fits the icons. */
    windowSize: import("./option.js").Option<string, {
        readonly width: number;
        readonly height: number;
    }>;
    /** The size of its icons, in points. Default: 128. */
    iconSize: import("./option.js").Option<number, number>;
    /** Where the centre of an icon lies, from the top left of the window. */
    iconPosition: import("./option.js").Option<string | readonly string[], readonly IconPosition[]>;
    /** A file or folder to put in the disk image beside the input. */
    extraFile: import("./option.js").Option<string | readonly string[], readonly string[]>;
    /** The identifier of the installer package. Default: a bundle’s CFBundleIdentifier, a tool’s signing identifier, or a folder’s name. */
    pkgIdentifier: import("./option.js").Option<string, string>;
    /** The version of the package. Default: a bundle’s own version, or 0. */
    pkgVersion: import("./option.js").Option<string, string>;
    /** The name that Installer shows. Default: the name of the input. */
    pkgTitle: import("./option.js").Option<string, string>;
    /** The folder that the package installs into. Default: /Applications for an app, /usr/local/bin for tools, / for a folder of folders. */
    pkgInstallLocation: import("./option.js").Option<string, string>;
    /** A folder with preinstall, postinstall or both, and anything that they need. */
    pkgScripts: import("./option.js").Option<string, string>;
    /** The licence that Installer asks the user to accept: RTF or HTML by its extension, and otherwise plain text. */
    pkgLicense: import("./option.js").Option<string, string>;
    /** The text of Installer’s first page: RTF or HTML by its extension, and otherwise plain text. */
    pkgWelcome: import("./option.js").Option<string, string>;
    /** The text of Installer’s Read Me page: RTF or HTML by its extension, and otherwise plain text. */
    pkgReadme: import("./option.js").Option<string, string>;
    /** The text of Installer’s last page: RTF or HTML by its extension, and otherwise plain text. */
    pkgConclusion: import("./option.js").Option<string, string>;
    /** The oldest macOS that the package installs on. Default: a bundle’s LSMinimumSystemVersion. */
    pkgMinimumOs: import("./option.js").Option<string, string>;
};
export {};
