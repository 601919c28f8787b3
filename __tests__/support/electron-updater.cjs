// Runs the real electron-updater as on a Mac, up to the point where Squirrel would install.
// node electron-updater.cjs MODULES FOLDER ARCH VERSION
// FOLDER holds app-update.yml, and takes the cache. It prints the update as JSON.
const { EventEmitter } = require('node:events')
const http = require('node:http')
const Module = require('node:module')
const os = require('node:os')
const { join } = require('node:path')

const [modules, folder, arch, version] = process.argv.slice(2)
Object.defineProperty(process, 'arch', { value: arch })
os.release = () => '24.0.0'

const autoUpdater = Object.assign(new EventEmitter(), { setFeedURL() {} })
const load = Module._load
Module._load = (name, ...rest) => (name === 'electron' ? { autoUpdater } : load(name, ...rest))

const { MacUpdater } = require(join(modules, 'electron-updater'))
const { ElectronHttpExecutor } = require(join(modules, 'electron-updater/out/electronHttpExecutor'))

const updater = new MacUpdater(null, {
  version,
  name: 'Demo',
  isPackaged: true,
  appUpdateConfigPath: join(folder, 'app-update.yml'),
  userDataPath: folder,
  baseCachePath: folder,
  whenReady: async () => {},
  onQuit() {},
})
updater.httpExecutor = Object.assign(new ElectronHttpExecutor(), { createRequest: http.request })
updater._testOnlyOptions = { platform: 'darwin', isUseDifferentialDownload: true }
updater.autoInstallOnAppQuit = false
updater.logger = null

updater.checkForUpdates().then(async ({ updateInfo, downloadPromise }) => {
  updater.on('update-downloaded', ({ downloadedFile }) => {
    process.stdout.write(JSON.stringify({ updateInfo, downloadedFile }), () => process.exit(0))
  })
  await downloadPromise
})
