// One simulation worker for each game, joined in one CommonJS file. Within a function, V8 knows that a rule's name
// will never be given to another, and drops the check that it makes at each call between modules: a tenth of the time.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { root } from './run.js'

const dist = (path) => join(root, 'dist', path)

function buildWorker(id) {
  const entry = dist(`cli/workers/${id}.js`)
  const source = `
    import { game } from ${JSON.stringify(dist(`games/${id}/index.js`))}
    import { work } from ${JSON.stringify(dist('cli/simulate-worker.js'))}
    work(game)`
  const plugin = {
    name: 'worker',
    enforce: 'pre',
    // What a game loads on demand is its wording, which a worker never asks for.
    resolveId: (path, _importer, { kind }) =>
      path === entry ? entry : kind === 'dynamic-import' ? { id: path, external: true } : null,
    load: (path) => (path === entry ? source : null),
  }
  return build({
    configFile: false,
    root,
    logLevel: 'warn',
    plugins: [plugin],
    ssr: { noExternal: ['pure-rand'] },
    build: {
      ssr: true,
      outDir: 'dist/cli/workers',
      emptyOutDir: false,
      rolldownOptions: {
        input: entry,
        output: { format: 'cjs', entryFileNames: `${id}.cjs`, topLevelVar: false, strict: true },
      },
    },
  })
}

export async function buildWorkers() {
  const { gameIds } = await import(pathToFileURL(dist('games/index.js')).href)
  for (const id of gameIds) await buildWorker(id)
}
