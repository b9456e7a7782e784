// RDD-82. The cards and the syllables here are ours: the game's own are the GM's to bring.
import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { entriesOf, text } from '../../../engine/rules/schemas.ts'
import { entrySchema } from '../sheet/schemas.ts'

const list = { rule: 'RDD-82', secret: true, standIn: true } as const

const card = entrySchema({
  aspect: z.enum(['good', 'bad', 'neutral']).default('neutral').meta({ words: 'aspect' }),
  concept: text,
})

export const tarotList = contentList({
  ...list,
  kind: 'tarot',
  schema: card,
  entries: entriesOf(card, {
    ford: { aspect: 'good' },
    warmBread: { aspect: 'good' },
    swallow: { aspect: 'good' },
    dryWell: { aspect: 'bad' },
    falseCoin: { aspect: 'bad' },
    bramble: { aspect: 'bad' },
    weathercock: { aspect: 'neutral' },
  }),
})

/** Anything but a letter or an apostrophe separates two syllables. */
export function syllablesIn({ syllables }: { syllables: string }): string[] {
  return syllables.match(/[\p{L}\p{M}'’]+/gu) ?? []
}

const syllableSet = entrySchema({ syllables: z.string().max(2000).regex(/\p{L}/u) })

export const syllableList = contentList({
  ...list,
  kind: 'syllables',
  schema: syllableSet,
  entries: entriesOf(syllableSet, {
    soft: { syllables: 'aul bli cey dou elm fio ilu jol lué miel noa oli piv quel soé ten ulm vey yol zé' },
    harsh: { syllables: 'arg brux crom darg esk frug gorp hask irk jort krag murg orx prak rusk torg urb vrok' },
  }),
})
