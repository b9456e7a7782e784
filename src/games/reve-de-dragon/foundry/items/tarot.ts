import { tarotList } from '../../draws/lists.ts'
import { listed, type Mapping } from '../listed.ts'
import { fold } from '../names.ts'
import { textsOf } from '../texts.ts'

export const mapTarot: Mapping = (item) => {
  const stated = fold(item.text('aspect'))
  const aspect = stated === 'positif' ? 'good' : stated === 'negatif' ? 'bad' : 'neutral'
  const card = { aspect, concept: item.text('concept').slice(0, 200) }
  return { kind: 'tarot', parts: [listed(item, tarotList, card, textsOf(item))] }
}
