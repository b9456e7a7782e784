// Runs the store's tests once more, on a Node whose SQLite is not this one's: libsql on Node 20, node:sqlite from 22.16.
import { lacks, otherNode } from './programs.js'
import { run } from './run.js'

const tests =
  'src/store tests/stored/stored tests/server/storage tests/server/opening tests/server/backups tests/server/damage'

if (!lacks(otherNode, 'The store’s tests on a second Node'))
  run(`"${otherNode.PARAVENT_OTHER_NODE}" node_modules/vitest/vitest.mjs run ${tests}`)
