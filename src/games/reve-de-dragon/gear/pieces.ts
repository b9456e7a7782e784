// RDD-78. A weapon, a spare suit or a potion becomes an item while it is packed, and so is of no use until taken out.
import { own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import type { Character, Person } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import type { Item, Piece } from './belongings.ts'

export const piecePlaces = ['weapons', 'spareArmour', 'potions'] as const
export type PiecePlace = (typeof piecePlaces)[number]

export function pieceAt(person: Person, place: PiecePlace, id: Id): Piece | undefined {
  const [weapon, armour, potion] = [own(person.weapons, id), own(person.spareArmour, id), own(person.potions, id)]
  if (place === 'weapons') return weapon && { weapon }
  return place === 'spareArmour' ? armour && { armour } : potion && { potion }
}

export function asLuggage(piece: Piece): Item {
  const encumbrance = 'weapon' in piece ? piece.weapon.encumbrance : 'armour' in piece ? piece.armour.encumbrance : 0
  return { kind: null, name: null, quantity: 1, encumbrance, piece }
}

/** Puts back in its place each piece that a person holds in no container. */
export function unpackPieces(play: Play, character: Character): void {
  if (character.kind !== 'person') return
  for (const [key, { piece, inside }] of Object.entries(character.items)) {
    if (!piece || inside !== undefined) continue
    delete character.items[key]
    if ('weapon' in piece) character.weapons[play.newId()] = piece.weapon
    else if ('armour' in piece) character.spareArmour[play.newId()] = piece.armour
    else character.potions[play.newId()] = piece.potion
  }
}
