// The half of undici that a request needs. The package's index also loads fetch, caches and mocks,
// and every signing with a timestamp would wait for those.

import methods from 'undici/lib/api/index.js'
import Dispatcher from 'undici/lib/dispatcher/dispatcher.js'
import EnvHttpProxyAgent from 'undici/lib/dispatcher/env-http-proxy-agent.js'

// The index does this too. It gives every dispatcher its `request` and its `connect`.
Object.assign(Dispatcher.prototype, methods)

export { EnvHttpProxyAgent }
