// @module-tag acceptance
import { expect, test } from 'vitest'
import { uint32s } from '../../../src/formats/fields.js'
import { encodeDsStore } from '../../../src/formats/finder/ds-store.js'
import { python, saved } from '../../support/disk-image.js'

// Searching needs the order to be right. Used and free blocks must fill 2 GiB without overlap.
const script = `import ds_store
with ds_store.DSStore.open(sys.argv[1], 'r') as store:
    listed = [entry.filename for entry in store]
    found = [store[name]['Iloc'][0] for name in listed[::50]]
    used = [(address & ~31, address & 31) for address in store._store._offsets]
    free = [(offset, power) for power, offsets in enumerate(store._store._free) for offset in offsets]
    end = 32
    for offset, power in sorted(used + free):
        assert offset == end and offset % 2 ** power == 0
        end += 2 ** power
    print(json.dumps([listed, found, end]))`

test.for([0, 7, 8, 16, 64, 2500])('ds-store reads %i long names', (count, t) => {
  const names = Array.from({ length: count }, (_, index) =>
    `${index % 2 ? 'N' : 'n'}${String(index).padStart(5, '0')}`.padEnd(255, 'x'),
  )
  const records = names.map((name, x) => ({ name, code: 'Iloc', value: uint32s(x, 0, 0, 0) }))
  expect(python(t, script, saved(encodeDsStore(records.reverse())))).toEqual([
    names,
    [...names.keys()].filter((index) => index % 50 === 0),
    2 ** 31,
  ])
})
