import { fromUint8Array } from 'js-base64'
import { asEntities, entitiesOfKind } from '../../engine/entities.ts'
import { spoiledEntry } from '../campaign/opening.ts'
import { type CampaignEntities, isOfKind } from '../entities.ts'
import { type Entry, type Ledger, lastSeq } from '../journal/journal.ts'
import type { Campaign } from '../protocol.ts'
import { entrySchema } from '../records.ts'
import type { LeftOut } from '../routes.ts'
import type { Picture } from '../showing/picture.ts'
import { picturesOf } from '../showing/pictures.ts'
import { withWholePortraits } from '../showing/portraits.ts'
import { versionsIn } from '../upgrades/campaign.ts'
import { isAsStated } from './campaign-pictures.ts'

/** What an export reads. It must not change until the last piece is written. */
export type CampaignSource = Pick<Ledger, 'entities' | 'entriesBefore' | 'picture'>

/** How far an export has gone. */
export interface Written {
  /** From 0 to 1. */
  share: number
  leftOut: LeftOut
}

export function nothingWritten(): Written {
  return { share: 0, leftOut: { entries: 0, records: 0, pictures: 0 } }
}

/** For the share that is done: so many bytes of a picture take as long as one record. */
const bytesPerRecord = 8000

/** A multiple of 3, so that the slices of a picture join up in base 64. */
const sliceBytes = 3 * 2 ** 14

/** A picture whose bytes are spoiled would have the whole file refused. */
function entityToWrite(source: CampaignSource, key: string, value: unknown, written: Written): [string, unknown][] {
  if (!isOfKind(key, 'picture')) return withWholePortraits(source, [[key, value]])
  const picture = value as Picture
  if (isAsStated(picture, source.picture?.(picture.hash) ?? new Uint8Array())) return [[key, value]]
  written.leftOut.pictures++
  return [[`spoiled:${picture.id}`, { key, text: JSON.stringify(value) }]]
}

/** A notice stands for one that is spoiled or gone, since an import takes no gap. */
function entryToWrite(source: CampaignSource, seq: number, written: Written): Entry {
  const [entry] = source.entriesBefore(seq + 1, 1)
  const isSound = entry?.seq === seq && entrySchema.safeParse(entry).success
  // A ledger dates its own such notices from 0.
  if (!isSound || (entry.sentAt === 0 && entry.command === 'open')) written.leftOut.entries++
  return isSound ? entry : spoiledEntry(seq, `lost-${seq}`)
}

/** The file in pieces, with an entity, an entry or a picture on each line. It keeps `written` up to date. */
export function* writeCampaignFile(source: CampaignSource, written: Written = nothingWritten()): Generator<string> {
  const entities = asEntities<CampaignEntities>(source.entities())
  const count = lastSeq(source)
  const work = picturesOf(entities).reduce((sum, { size }) => sum + size / bytesPerRecord, entities.size + count)
  written.leftOut.records = entitiesOfKind(entities, 'spoiled').filter(({ key }) => !entities.has(key)).length
  const { game } = entities.get('campaign') as Campaign
  const { table } = versionsIn(entities.get('versions'))
  yield `{\n  "paravent": ${table},\n  "kind": "campaign",\n  "game": ${JSON.stringify(game)},\n  "entities": {`

  const hashes = new Set<string>()
  let comma = ''
  for (const [storedKey, stored] of entities) {
    written.share += 1 / work
    for (const [key, value] of entityToWrite(source, storedKey, stored, written)) {
      if (isOfKind(key, 'picture')) hashes.add((value as Picture).hash)
      yield `${comma}\n    ${JSON.stringify(key)}: ${JSON.stringify(value)}`
      comma = ','
    }
  }

  yield '\n  },\n  "journal": ['
  for (let seq = 1; seq <= count; seq++) {
    written.share += 1 / work
    yield `${seq > 1 ? ',' : ''}\n    ${JSON.stringify(entryToWrite(source, seq, written))}`
  }
  yield '\n  ]'

  // A campaign that has none gets no such field, so that the first release can still read it.
  for (const [index, hash] of [...hashes].entries()) {
    const bytes = source.picture?.(hash) ?? new Uint8Array()
    written.share += bytes.length / bytesPerRecord / work
    yield `${index === 0 ? ',\n  "pictures": {' : ','}\n    "${hash}": "`
    for (let at = 0; at < bytes.length; at += sliceBytes) yield fromUint8Array(bytes.subarray(at, at + sliceBytes))
    yield '"'
  }
  written.share = 1
  yield `${hashes.size > 0 ? '\n  }' : ''}\n}\n`
}
