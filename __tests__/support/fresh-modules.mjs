// The quick suite runs many files in one process, because starting one and loading the
// dependencies takes longer than most files do. Each file still gets its own copy of our modules.
import { vi } from 'vitest'

vi.resetModules()
vi.unstubAllEnvs()
vi.restoreAllMocks()
