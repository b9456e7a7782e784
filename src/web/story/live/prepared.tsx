import './live.css'
import type { ReactNode } from 'react'
import { tableLists } from '../../../table/campaign/lists/lists.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { useT } from '../words.ts'
import { Encounter } from './encounter.tsx'
import { arrivalsOf, foeOf } from './foes.ts'

/** The encounters of the campaign's lists, which scripts and content files fill. They play like a page's. */
export function PreparedEncounters(): ReactNode {
  const t = useT()
  const table = useTable()
  const list = tableLists(table.game).encounters
  return list.offered(table).map(([id, { foes: lines, hidden }]) => {
    const foes = lines.flatMap(
      ({ template, count }) =>
        foeOf(table, t, { type: 'entry', kind: 'template', id: template }, { count, alias: undefined }) ?? [],
    )
    const characters = arrivalsOf(table, foes).map((foe) => ({ ...foe, role: 'foe' as const, hidden }))
    return (
      <Encounter key={`${id} ${JSON.stringify(lines)}`} title={t(list.label(table, id))} foes={foes}>
        <Button small look="quiet" onClick={() => table.send('addCharacters', { characters })}>
          {t(hidden ? 'story.encounter.addHidden' : 'story.encounter.add')}
        </Button>
      </Encounter>
    )
  })
}
