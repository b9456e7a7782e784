import '../core/browser/jitless.ts'
import { expose } from 'comlink'
import { loadGame } from '../../games/index.ts'
import { remoteFor } from '../../table/simulation/remote.ts'

expose(remoteFor(loadGame))
