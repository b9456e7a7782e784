import type { CheckWording } from '../../../engine/formats/check-wording.ts'
import { skills } from '../content/people.ts'
import { qualities } from '../sheet/qualities.ts'
import { qualitySpellings } from '../sheet/spellings.ts'
import { word } from '../words.ts'

const poison = ['Jet de protection contre les poisons', 'Jet de protection contre poison', 'Save against poison']

/** `épreuve d’Adresse à -4`, `épreuve de Courage avec un malus de 5` */
export const checkWording: CheckWording = {
  command: 'check',
  subjects: (context) => [
    ...qualities.map((quality) => ({
      label: word(`quality.${quality}`),
      // Two letters are too often a word.
      also: qualitySpellings[quality].filter(({ length }) => length > 2),
      args: { quality },
    })),
    // A skill with a daily limit needs a patient. Last first, so that a GM's own wins over ours of the same name.
    ...skills
      .offered(context)
      .toReversed()
      .flatMap(([skill, { usesPerDay }]) => {
        return usesPerDay ? [] : { label: skills.label(context, skill), args: { skill, untrained: true } }
      }),
    { also: ['Jet de protection', 'Jets de protection', 'Saving throw'], args: { save: 'anything' }, counts: 'always' },
    { also: ['Save'], args: { save: 'anything' } },
    {
      label: word('save.poison'),
      also: [...poison, 'Saving throw against poison'],
      args: { save: 'poison' },
      counts: 'always',
    },
  ],
  degrees: () => [
    {
      also: ['/2', ':2', 'divisé par deux', 'divisée par deux', 'divisé par 2', 'divisée par 2', 'halved', 'at half'],
      args: { half: true },
    },
  ],
  modifier: { field: 'modifier', lowest: -20, highest: 20 },
}
