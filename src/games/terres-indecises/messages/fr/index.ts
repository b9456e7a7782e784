import { series } from '../series.ts'
import { lists } from './lists.ts'
import { paper } from './paper.ts'
import { play } from './play.ts'
import { terms } from './terms.ts'

export const fr = {
  ...terms,
  ...lists,
  ...play,
  ...paper,
  ...series(terms, {
    cell: (attack, defence) => `«\u00a0${attack}\u00a0» contre «\u00a0${defence}\u00a0»`,
    face: (face) => `Face ${face}`,
  }),
}
