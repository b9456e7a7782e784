import { Minus, Plus, Swords } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { clamp } from '../../../engine/data.ts'
import { entitiesOfKind } from '../../../engine/entities.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import type { Id } from '../../../engine/state.ts'
import { groupOf } from '../../../table/campaign/groups.ts'
import type { Want } from '../../../table/protocol.ts'
import { type FoeLine, maxFoeCount, readEncounter } from '../../../table/story/encounter.ts'
import type { Page } from '../../../table/story/page.ts'
import { named } from '../../core/forms/fields.ts'
import { useNavigation } from '../../core/navigation.ts'
import { useWanted } from '../../core/network/use-wanted.ts'
import { everyone, groupWith, isHidden } from '../../core/people.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Choices, Several } from '../../parts/forms/inputs.tsx'
import { useStatBlockReader } from '../../stat-blocks/reader.ts'
import { lineUp } from '../../table/fight/line-up.ts'
import { useStory } from '../context.ts'
import { useT } from '../words.ts'
import { Danger } from './danger.tsx'
import { arrivalsOf, type Foe, foeOf } from './foes.ts'
import { statBlockNamed } from './stat-blocks.ts'
import { NameLink } from './text.tsx'

/** The players' characters and their allies who can fight: those of one group, or of none. */
function partyOf(table: TableClient, group: Id, foes: readonly Foe[]): Id[] {
  return table.roster
    .filter((seen) => inParty(seen) && !table.screens.isOut(seen.look))
    .map(({ id }) => id)
    .filter((id) => !isHidden(table, id) && groupWith(table, id) === group && !foes.some((foe) => foe.id === id))
}

function FoeRow({ foe, onCount }: { foe: Foe; onCount(count: number): void }): ReactNode {
  const t = useT()
  const { name, count } = foe
  const step = (by: number): ReactNode => (
    <Button
      small
      look="quiet"
      icon={by > 0 ? Plus : Minus}
      label={t(by > 0 ? 'ui.more' : 'ui.less', { label: name })}
      disabled={clamp(count + by, 0, maxFoeCount) === count}
      onClick={() => onCount(count + by)}
    />
  )
  return (
    <li>
      <span>
        <b className="count">{count}</b> {foe.named ? <NameLink linked={foe.named}>{name}</NameLink> : name}
      </span>
      {step(-1)}
      {step(1)}
    </li>
  )
}

interface EncounterProps {
  title: string
  foes: Foe[]
  /** What is wrong with its other lines. */
  faults?: string[]
  /** Other buttons. */
  children?: ReactNode
}

/** The numbers may be changed here for one evening: the page keeps its own. */
export function Encounter({ title, foes: written, faults = [], children }: EncounterProps): ReactNode {
  const t = useT()
  const table = useTable()
  const { focus, show } = useNavigation()
  const [counts, setCounts] = useState<Record<number, number>>({})
  const [standingBy, setStandingBy] = useState<Id[]>([])
  const [chosen, setGroup] = useState<Id>()
  const foes = written.map((foe, at) => ({ ...foe, count: counts[at] ?? foe.count }))
  const groups = [...named(table.groups), { value: '', label: t('ui.fight.ungrouped') }].filter(
    ({ value }) => partyOf(table, value, foes).length > 0,
  )
  const wanted = chosen ?? groupOf(table.groups, focus ?? '')?.id ?? ''
  const group = (groups.find(({ value }) => value === wanted) ?? groups[0])?.value ?? ''
  const present = partyOf(table, group, foes)
  const party = lineUp(
    table,
    present.filter((id) => !standingBy.includes(id)),
  )
  const fight = party.map(table.fightOf).find(Boolean)
  const arrivals = arrivalsOf(table, foes).filter((each) => !('id' in each && table.fightOf(each.id)))
  const obstacle = party.length === 0 ? t('story.encounter.noParty') : arrivals.length === 0

  async function start(): Promise<void> {
    const against = fight ? { fight: fight.id } : { party }
    if (await table.send('startEncounter', { foes: arrivals, ...against })) show('fight')
  }

  return (
    <div className="live-card encounter">
      <header>
        <h4>
          <Swords aria-hidden /> {title || t('story.encounter')}
        </h4>
        {children}
        <Button small disabled={obstacle} onClick={start}>
          {t(fight ? 'story.encounter.join' : 'story.encounter.start')}
        </Button>
      </header>
      <ul className="lines tight">
        {foes.map((foe, at) => (
          <FoeRow key={at} foe={foe} onCount={(count) => setCounts({ ...counts, [at]: count })} />
        ))}
      </ul>
      {[...new Set(faults)].map((fault) => (
        <p key={fault} className="toned bad">
          {fault}
        </p>
      ))}
      {groups.length > 1 && <Choices label={t('ui.fight.group')} options={groups} value={group} onChange={setGroup} />}
      {present.length > 1 && !fight && (
        <Several
          label={t('story.encounter.who')}
          options={everyone(table, ({ id }) => present.includes(id))}
          value={party}
          onChange={(ticked) => setStandingBy(present.filter((id) => !ticked.includes(id)))}
        />
      )}
      {party.length > 0 && foes.some(({ count }) => count > 0) && (
        <Danger party={party} foes={foes.flatMap(({ sheet, count }) => Array<object>(count).fill(sheet))} />
      )}
    </div>
  )
}

export function EncounterCard({ page, title, text }: { page: Id; title: string; text: string }): ReactNode {
  const t = useT()
  const table = useTable()
  const { names } = useStory()
  const reader = useStatBlockReader()
  const wants = new Set<Want>()

  /** The page's own « Brigand » comes before the game's, but a character who was made from a block before that block. */
  function foeNamed(name: string, how: Pick<FoeLine, 'count' | 'alias'>): Foe | undefined {
    const blockIn = (pages: Page[]): Foe | undefined => {
      const sheet = reader && statBlockNamed(pages, reader, name)
      return sheet && { name: how.alias ?? sheet.name, count: how.count, sheet: { ...sheet } }
    }
    const named = names.findFoe(name)
    if (named?.type === 'character' && table.view[`awayHead:${named.id}`]) wants.add(`away:${named.id}`)
    const known = foeOf(table, t, named, how)
    if (known?.id && !known.sheet.figureless && how.count === 1) return known
    const pages = entitiesOfKind(table.entities, 'page').filter(({ author }) => author === table.seat.id)
    const here = blockIn(pages.filter(({ id }) => id === page))
    const near = here ?? (known && !known.sheet.figureless ? known : undefined)
    // Its stat block may be in any other page.
    if (!near && reader && (known || !named)) wants.add('page:')
    const found = near ?? blockIn(pages)
    return found && known?.id && known.sheet.figureless
      ? { ...found, id: known.id, needsFigures: true }
      : (found ?? known)
  }

  const foes: Foe[] = []
  const faults: string[] = []
  for (const line of readEncounter(text)) {
    // « Sept Lieues » may be a name, and not seven of something.
    const foe = names.findFoe(line.text)
      ? foeNamed(line.text, { count: 1, alias: undefined })
      : foeNamed(line.name, line)
    if (!foe) faults.push(t('story.encounter.unknown', { line: line.text }))
    else if (foe.sheet.figureless) faults.push(t('story.encounter.figureless', { name: foe.name }))
    else if (foe.count > maxFoeCount) faults.push(t('story.encounter.tooMany', { line: line.text, limit: maxFoeCount }))
    else foes.push(foe)
  }
  return useWanted(...wants) && <Encounter title={title} foes={foes} faults={faults} />
}
