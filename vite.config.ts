import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin, type Rolldown } from 'vite'

/** A module, and all those that cannot load without it. */
function needing(id: string, context: Rolldown.ChunkingContext, found = new Set<string>()): Set<string> {
  found.add(id)
  for (const by of context.getModuleInfo(id)?.importers ?? []) if (!found.has(by)) needing(by, context, found)
  return found
}

/**
 * `render` for what every page is drawn with, `table` for what the table's page or several games open with, and a
 * game's id for what that game alone does.
 */
function chunkOf(id: string, context: Rolldown.ChunkingContext): string | null {
  // The icons' index imports every one of them.
  if (id.includes('lucide')) return null
  const users = [...needing(id, context)]
  if (users.some((user) => user.endsWith('/web/render.tsx'))) return 'render'
  const games = users.flatMap((user) => /\/web\/games\/([^/]+)\/index\.tsx$/.exec(user)?.[1] ?? [])
  return games.length > 1 || users.some((user) => user.endsWith('/web/table/page.tsx')) ? 'table' : (games[0] ?? null)
}

/** Has the page itself ask for React's chunk, a round trip before the first script would. */
const preloadRender: Plugin = {
  name: 'preload-render',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => /^assets\/render-.*\.js$/.test(file))
      .map((file) => ({ tag: 'link', attrs: { rel: 'modulepreload', href: `./${file}` }, injectTo: 'head' })),
}

/** The rest of what `pageWording` and the shell load: a browser fetches only six files at a time. */
const pageWords = /src\/(?:engine|table|web)\/messages\/(?:files-|host\/storage-)?(fr|en)\.ts$/

const opening = /\/web\/(render|table\/page|games\/[^/]+\/index)\.tsx$/

/** Has Chrome compile what a player opens with while it downloads, and not function by function at the first taps. */
const compileAhead: Plugin = {
  name: 'compile-ahead',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const chunk of Object.values(bundle))
        if (chunk.type === 'chunk' && chunk.moduleIds.some((id) => opening.test(id)))
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`
    },
  },
}

export default defineConfig({
  root: 'src/web',
  // Relative addresses, so that the pages work behind a proxy at a sub-path.
  base: './',
  plugins: [react(), preloadRender, compileAhead],
  // As modules, so that a worker loads one game.
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licences.md' },
    // The content policy allows no font in a data: address.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        // What a player needs anyway compresses better, and arrives sooner, in one piece than in twenty.
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'] },
            { debugName: 'render', name: (id, context) => (chunkOf(id, context) === 'render' ? 'render' : null) },
            // Every page loads these words, and must not wait for the table's chunk, which imports them too.
            { debugName: 'dice words', name: (id) => /dice\/messages\/(\w+)\.ts$/.exec(id)?.[1] ?? null },
            { debugName: 'words', name: (id) => (pageWords.test(id) ? `words-${pageWords.exec(id)?.[1]}` : null) },
            { name: 'schemas', test: /node_modules.zod/ },
            // First, or a game's chunk would take along the shared modules that it imports.
            { debugName: 'table', name: (id, context) => (chunkOf(id, context) === 'table' ? 'table' : null) },
            { debugName: 'game', name: chunkOf },
          ],
        },
      },
    },
  },
})
