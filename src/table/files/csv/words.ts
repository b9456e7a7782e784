// People do not type a screen's words to the letter.
import { folded } from '../../../engine/words/text.ts'

/** Without case, accents, spaces or punctuation. */
export function plain(text: string): string {
  return folded(text).replace(/[\s_'./:()*-]+(?!\d)|\s/g, '')
}

/** « Prix (pièces d’or) » and « Prix, en pièces » give « Prix ». */
export function withoutRemark(text: string): string {
  return text.replace(/\s*(?:\(.*\)|,\s(?:en|in|hors|au|at|si|if|par|per|dans)\s.*)$/, '')
}

const smallWords = new Set(['a', 'au', 'd', 'de', 'du', 'en', 'l', 'la', 'le', 'of', 'the'])
const sameWords = new Map(
  Object.entries({
    ...{ un: '1', une: '1', one: '1', deux: '2', two: '2', handed: 'hand', '1m': '1 main', '2m': '2 main' },
    ...{ tranchant: 'taille', estoc: 'perforant', cac: 'corp corp', tir: 'distance', melee: 'corp corp' },
  }),
)

/** The same for « Épée à une main » and « épée 1 main », or « Légère » and « léger ». */
export function gist(text: string): string {
  return (folded(withoutRemark(text)).match(/[\p{L}\d]+|[+−-](?=\d)/gu) ?? [])
    .filter((word) => !smallWords.has(word))
    .map((word) => sameWords.get(word) ?? word)
    .join(' ')
    .replace(/(?<=\p{L}{3})(?:es?|s)\b/gu, '')
}

/** Players' words for a column, and the fields that they may mean: the first that the list has. */
export const synonyms: readonly [words: string[], fields: string[]][] = [
  [
    ['dégâts', 'dégât', 'dommages', 'dommage', 'dom', '+dom', 'damage', 'dmg', 'formule', 'formula'],
    ['damage', 'damageBonus', 'dice', 'die', 'bonus', 'force'],
  ],
  [
    ['prix', 'coût', 'cost', 'price'],
    ['price', 'cost', 'destiny'],
  ],
  [
    ['mains', 'main', 'hands'],
    ['hands', 'twoHanded'],
  ],
  [['enc', 'encombrement', 'encumbrance'], ['encumbrance']],
  [['tirs', 'coups'], ['shots']],
  [['force', 'strength'], ['strength']],
  [
    ['compétence', 'skill'],
    ['skill', 'speciality'],
  ],
  [
    ['protection', 'armure', 'armour', 'armor', 'ca', 'ac'],
    ['protection', 'naturalProtection', 'reduction', 'die', 'bonus'],
  ],
  [
    ['description', 'notes', 'note', 'texte'],
    ['text', 'description', 'notes'],
  ],
  [
    ['vie', 'life'],
    ['maxLife', 'baseLife'],
  ],
  [['endurance'], ['maxEndurance']],
]
