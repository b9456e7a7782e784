import react from '@vitejs/plugin-react'
import { defineConfig, type Rolldown } from 'vite'

/** A module, and all those that cannot load without it. */
function needing(id: string, context: Rolldown.ChunkingContext, found = new Set<string>()): Set<string> {
  found.add(id)
  for (const by of context.getModuleInfo(id)?.importers ?? []) if (!found.has(by)) needing(by, context, found)
  return found
}

/** `table` for what the table's page or several games open with, and a game's id for what that game alone does. */
function chunkOf(id: string, context: Rolldown.ChunkingContext): string | null {
  // The icons' index imports every one of them.
  if (id.includes('lucide')) return null
  const users = [...needing(id, context)]
  const games = users.flatMap((user) => /\/web\/games\/([^/]+)\/index\.tsx$/.exec(user)?.[1] ?? [])
  return games.length > 1 || users.some((user) => user.endsWith('/web/table/page.tsx')) ? 'table' : (games[0] ?? null)
}

export default defineConfig({
  root: 'src/web',
  // Relative addresses, so that the pages work behind a proxy at a sub-path.
  base: './',
  plugins: [react()],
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
