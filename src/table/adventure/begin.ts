import type { Game } from '../../engine/game.ts'
import { recommendedSettings } from '../../engine/rules/settings.ts'
import { createCampaign } from '../campaign/create.ts'
import { gmSeat } from '../campaign/seats/seats.ts'
import { type Ledger, memoryLedger, withPictures } from '../journal/journal.ts'
import type { Surroundings } from '../journal/transaction.ts'
import { pictureAmong } from '../showing/picture.ts'
import { dataAddressOf } from '../showing/portraits.ts'
import { Table } from '../table.ts'
import { importInto } from './import.ts'
import type { Adventure } from './reading/read.ts'

function fill(table: Table, { name, content, characters, pages, pictures }: Adventure): void {
  for (const { name, bytes, isPortrait } of pictures) if (!isPortrait) table.addPicture(gmSeat, name, bytes)
  const cast = characters.map(({ portrait, ...character }) => character)
  const { things } = importInto(table, { name, content, characters: cast, pages }).result
  for (const { key, portrait } of characters) {
    const bytes = portrait && pictureAmong(pictures, portrait)?.bytes
    if (!bytes) continue
    const who = things.find((thing) => thing.kind === 'character' && thing.key === key)?.id
    table.submit(gmSeat, { type: 'setPortrait', args: { who, image: dataAddressOf(bytes) } })
  }
}

/** Starts a campaign that holds this adventure. Its journal is empty, so no undo takes the adventure away. */
export function beginAdventure(game: Game, ledger: Ledger, surroundings: Surroundings, adventure: Adventure): Table {
  const pictures = new Map<string, Uint8Array | undefined>()
  const draft = withPictures(memoryLedger(), pictures)
  const settings = recommendedSettings(game.settings)
  fill(createCampaign(game, draft, surroundings, { name: adventure.name, settings }), adventure)
  ledger.commit({ receipt: 'created', entities: draft.entities(), entries: [], pictures })
  return new Table(game, ledger, surroundings)
}
