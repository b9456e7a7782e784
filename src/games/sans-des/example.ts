import type { ExampleCampaign } from '../../engine/game.ts'
import type { Language } from '../../engine/words/translate.ts'
import { sheetWith, templates } from './sheet/templates.ts'

const words = {
  fr: {
    name: 'L’écluse de Brumeval',
    foes: ['Contrebandier roux', 'Contrebandière borgne', 'Le Noyeur'],
    mahaut: 'Ancienne sergente du guet. Son frère, l’éclusier, ne répond plus à ses lettres.',
    tancrede: 'Copiste renvoyé pour avoir lu les grimoires qu’il devait seulement recopier.',
    lison: 'Braconne dans les marais depuis l’enfance, et nage mieux qu’elle ne lit.',
    smugglers: 'Décharge des ballots la nuit. Fuit dès que l’autre tombe.',
    drowner: 'Dort sous la vanne. S’il gagne un test de lutte, il tient sa proie sous l’eau.',
  },
  en: {
    name: 'The Lock at Brumeval',
    foes: ['Red-haired smuggler', 'One-eyed smuggler', 'The Drowner'],
    mahaut: 'Once a sergeant of the watch. Her brother, the lock-keeper, no longer answers her letters.',
    tancrede: 'A copyist, dismissed for reading the grimoires he was only meant to copy.',
    lison: 'Has poached in the marshes since childhood, and swims better than she reads.',
    smugglers: 'Unloads bales by night. Flees as soon as the other one falls.',
    drowner: 'Sleeps under the sluice. If it wins a contest of strength, it holds its prey under water.',
  },
}

export function example(language: Language): ExampleCampaign {
  const { name, foes, mahaut, tancrede, lison, smugglers, drowner } = words[language]
  const poacher = sheetWith([5, 8, 6, 5, 5, 6, 9, 10, 11], ['bow', 'dagger'], ['leather'])
  return {
    name,
    characters: [
      { sheet: { ...templates.warrior, name: 'Mahaut', background: mahaut } },
      { sheet: { ...templates.mage, name: 'Tancrède', background: tancrede } },
      { sheet: { ...poacher, name: 'Lison', purse: 7, background: lison } },
      { sheet: { ...templates.bandit, name: foes[0] }, notes: smugglers },
      { sheet: { ...templates.guard, name: foes[1] }, notes: smugglers },
      { sheet: { ...templates.ogre, name: foes[2], hidden: true }, notes: drowner },
    ],
  }
}
