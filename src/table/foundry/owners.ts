// Who plays which actor. A world's users are never read, since they hold passwords.
import { best, isRecord } from '../../engine/data.ts'
import { classOf, type Data, type Found } from './documents.ts'

const OWNER = 3

function ownersOf({ ownership, permission }: Data): string[] {
  const levels = ownership ?? permission
  return isRecord(levels) ? Object.keys(levels).filter((user) => Number(levels[user]) === OWNER) : []
}

/** Whoever makes a document owns it, so the GM is the one who owns the most, with anyone who owns a roll table. */
function gmsOf(documents: readonly Data[]): Set<string | undefined> {
  const counts = new Map<string, number>()
  for (const user of documents.flatMap(ownersOf)) if (user !== 'default') counts.set(user, (counts.get(user) ?? 0) + 1)
  const ofTables = documents.filter((data) => classOf(data) === 'RollTable').flatMap(ownersOf)
  return new Set([best([...counts], ([, count]) => count)?.[0], ...ofTables.filter((user) => user !== 'default')])
}

/** The documents that someone other than a GM owns. A compendium's owners are its authors. */
export function playersDocuments(found: readonly Found[]): Set<Data> {
  const owned = new Set<Data>()
  const inWorlds = found.filter(({ origin }) => origin.kind !== 'pack')
  for (const world of new Set(inWorlds.map(({ origin }) => origin.name))) {
    const documents = inWorlds.filter(({ origin }) => origin.name === world).map(({ data }) => data)
    const gms = gmsOf(documents)
    for (const data of documents) if (ownersOf(data).some((user) => !gms.has(user))) owned.add(data)
  }
  return owned
}
