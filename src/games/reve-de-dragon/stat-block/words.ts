import { recordOf } from '../../../engine/data.ts'
import type { Detail } from '../../../engine/formats/stat-block.ts'
import { both } from '../../../engine/formats/stat-block-terms.ts'

export const names = {
  level: both('niv', 'lvl'),
  initiative: both('init'),
  damage: both('+dom', '+dmg'),
  parries: both('parade', 'parries'),
  encumbrance: both('enc'),
  capacity: both('cap'),
  structure: both('struct'),
  quality: both('qual'),
  exoticism: both('exo'),
  alcohol: both('alc'),
  holder: both('contenant', 'holder'),
  inside: both('rangé dans', 'packed in'),
  dropped: both('posé à terre', 'set down'),
  penalty: both('malus', 'penalty'),
  spare: both('en réserve', 'spare'),
  protection: both('Protection'),
  entityLevel: both('Niveau', 'Level'),
  age: both('Âge', 'Age'),
  left: both('Gaucher', 'Left-handed'),
  right: both('Droitier', 'Right-handed'),
  both: both('Ambidextre', 'Ambidextrous'),
}

export const damageSpellings = ['dom', 'dommages', '+dommages', 'dégâts', 'dmg', 'damage', '+dom', '+dmg']

// biome-ignore format: a list reads best in a row
export const luggageFigures = ['encumbrance', 'capacity', 'structure', 'quality', 'exoticism', 'alcohol', 'holder', 'inside'] as const

export const details: Record<string, Detail> = {
  ...recordOf([...luggageFigures, 'penalty' as const], (id): Detail => ({ name: names[id], figure: 'after' })),
  level: { name: names.level, also: ['niveau', 'nv', 'level'], figure: 'after' },
  initiative: { name: names.initiative, also: ['ini', 'initiative'], figure: 'after' },
  damage: { name: names.damage, also: damageSpellings, figure: 'after' },
  parries: { name: names.parries },
  dropped: { name: names.dropped },
  protection: { name: names.protection, also: ['prot'], figure: 'after' },
  spare: { name: names.spare },
}
