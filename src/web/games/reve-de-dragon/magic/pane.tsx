import { type ReactNode, useState } from 'react'
import { own } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import type { Event } from '../../../../games/reve-de-dragon/events.ts'
import { cellName } from '../../../../games/reve-de-dragon/magic/dreamlands/cell-names.ts'
import { jumpsOf, mayStep } from '../../../../games/reve-de-dragon/magic/dreamlands/journey.ts'
import { type Cell, cells, distance } from '../../../../games/reve-de-dragon/magic/dreamlands/map.ts'
import { isFree } from '../../../../games/reve-de-dragon/magic/dreamlands/visit.ts'
import { cellsIn, markJumps, pendingPick } from '../../../../games/reve-de-dragon/magic/marks/mark-effects.ts'
import { castingCells } from '../../../../games/reve-de-dragon/magic/spells/casting.ts'
import { spellName, spellOf, suits } from '../../../../games/reve-de-dragon/magic/spells/spells.ts'
import type { Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { useNavigation } from '../../../core/navigation.ts'
import { characterChoices } from '../../../core/people.ts'
import { useLibrary } from '../../../library/place.ts'
import { Button } from '../../../parts/button.tsx'
import { ActionButton, PaneActions } from '../../../parts/forms/form.tsx'
import { Choices } from '../../../parts/forms/inputs.tsx'
import { Gauge } from '../../../parts/gauge.tsx'
import { Block, Chip, Fold } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { whyNoMagic } from '../obstacles.ts'
import { dreamersOf, focusedDreamer, type Table, useGame } from '../table.ts'
import { badgesOf } from './dreamlands/badges.ts'
import { Journey } from './dreamlands/journey.tsx'
import { DreamMap, Legend } from './dreamlands/map.tsx'
import { SelectedCell } from './dreamlands/selected-cell.tsx'
import { castAction } from './spells/cast.tsx'
import { MarkList } from './spells/marks.tsx'
import { spellTerms } from './spells/terms.ts'
import { Signs, Studies } from './study/study.tsx'
import { MagicWording } from './wording.tsx'
import { useT } from './words.ts'

/** While an encounter waits for its answer, the half-dream is shown where its move has taken it. */
function cellShown({ pendings }: Table, { id, halfDream }: Person): Cell | null {
  const events = pendings.flatMap(({ events }) => events as Event[])
  const reached = events.findLast((event) => event.type === 'reached' && event.who === id)
  const where = reached?.type === 'reached' ? reached.where : undefined
  return (where && 'params' in where && cells.find((cell) => cell === where.params?.cell)) || halfDream.cell
}

function Status({ person }: { person: Person }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isGm, send } = table
  const { lost, visit, repression, cast, shadowed } = person.halfDream
  const cell = cellShown(table, person)
  return (
    <>
      <Gauge label={t('field.dreamPoints')} value={person.dreamPoints} max={person.dreamThreshold} />
      <div className="row">
        {visit && <Chip tone="great">{t(visit.hasty ? 'rdd.dream.hastyNow' : 'state.halfDream')}</Chip>}
        {cell && <Chip>{t(cellName(table, cell))}</Chip>}
        {lost && <Chip tone="bad">{t('dream.somewhere', { terrain: t(`terrain.${lost}`) })}</Chip>}
        {repression > 0 && <Chip tone="bad">{t('event.repressed', { count: repression })}</Chip>}
        {shadowed && <Chip tone="bad">{t('rdd.dream.shadowed')}</Chip>}
        {cast && <Chip>{t('event.spellPending')}</Chip>}
        {lost && isGm && (
          <Button small look="quiet" onClick={() => send('placeHalfDream', { who: person.id })}>
            {t('rdd.dream.reveal')}
          </Button>
        )}
      </div>
    </>
  )
}

function Spells({ person, chosen, choose }: { person: Person; chosen?: Id; choose(id?: Id): void }): ReactNode {
  const t = useT()
  const table = useGame()
  const ids = Object.keys(person.spells)
  return (
    <Block title={t('field.spells')} aside={<RuleLink rule="RDD-61" />}>
      {ids.length === 0 && <p className="hint">{t('rdd.dream.noSpells')}</p>}
      <ul className="lines">
        {ids.map((id) => {
          const spell = spellOf(table, person, id)
          if (!spell) return null
          const name = t(spellName(table, person, id))
          return (
            <li key={id}>
              <button
                type="button"
                className="rdd-spell"
                aria-pressed={id === chosen}
                onClick={() => choose(id === chosen ? undefined : id)}
              >
                <strong>{name}</strong> <small>{spellTerms(table, t, spell)}</small>
              </button>
              {isFree(person) && castingCells(person, spell).length > 0 && (
                <ActionButton small action={castAction(table, t, person, id, spell)}>
                  {t('rdd.dream.cast')}
                  <span className="unseen"> {name}</span>
                </ActionButton>
              )}
            </li>
          )
        })}
      </ul>
    </Block>
  )
}

function MapAndSpells({ person }: { person: Person }): ReactNode {
  const t = useT()
  const table = useGame()
  const [selected, select] = useState<Cell | null>(null)
  const [chosen, choose] = useState<Id>()
  const { id: who, halfDream } = person
  const { cell, visit, lost, reserves } = halfDream
  const fight = table.fightOf(who)
  const mayAct = !whyNoMagic(table, t, person)
  const canStep = mayAct && (!fight || (visit !== null && mayStep(visit, fight.roundBegan)))
  const neighbours = cell && canStep ? cells.filter((each) => distance(cell, each) === 1) : []
  const reachable =
    mayAct && isFree(person) ? [...neighbours, ...jumpsOf(person), ...(canStep ? markJumps(person) : [])] : []
  const spell = chosen === undefined ? undefined : spellOf(table, person, chosen)
  const toPlace = Object.values(person.marks).find((mark) => pendingPick(mark) === 'chosen')
  const bonuses: Record<Cell, number> = {}
  for (const [id, known] of Object.entries(person.spells)) {
    if (id !== (chosen ?? id)) continue
    for (const [each, bonus] of Object.entries(known.bonuses)) bonuses[each] = Math.max(bonuses[each] ?? 0, bonus)
  }

  function go(to: Cell): Promise<boolean> {
    select(null)
    return table.send('moveHalfDream', { who, cell: to })
  }

  return (
    <div className="rdd-dream">
      <div className="stack controls">
        <Status person={person} />
        <Journey person={person} mayStep={canStep} />
      </div>
      <DreamMap
        {...{ selected, reachable, reserves, bonuses }}
        here={lost ? (own(table.world.lost ?? {}, who) ?? null) : cellShown(table, person)}
        suited={spell ? cells.filter((each) => suits(spell, each)) : toPlace ? cellsIn(toPlace.acts?.where) : []}
        isVisiting={visit !== null}
        badges={badgesOf(t, person)}
        onSelect={select}
        onGo={go}
      />
      <div className="stack details">
        {selected && (
          <SelectedCell
            person={person}
            cell={selected}
            onGo={reachable.includes(selected) ? () => go(selected) : undefined}
          />
        )}
        <Signs person={person} />
        {Object.keys(person.marks).length > 0 && <MarkList person={person} />}
        <Spells person={person} chosen={chosen} choose={choose} />
        <Studies person={person} />
        <Fold title={t('rdd.map.legend')}>
          <Legend />
        </Fold>
      </div>
    </div>
  )
}

/** One high dreamer's map and spells, in their turn of a fight. */
export function Dreamlands({ person }: { person: Person }): ReactNode {
  return (
    <MagicWording>
      <MapAndSpells person={person} />
    </MagicWording>
  )
}

export function DreamPane(): ReactNode {
  return (
    <MagicWording>
      <Dreamers />
    </MagicWording>
  )
}

function Dreamers(): ReactNode {
  const t = useT()
  const table = useGame()
  const showLibrary = useLibrary()
  const { focus, show } = useNavigation()
  const dreamers = dreamersOf(table)
  const person = focusedDreamer(table, focus)
  if (!person) return null
  return (
    <div className="stack">
      <header className="title rdd-dream-title">
        <h2>{t('rdd.dream.of', { name: person.name })}</h2>
        <RuleLink rule="RDD-59" />
      </header>
      {dreamers.length > 1 && (
        <Choices
          unlabelled
          label={t('field.highDreamer')}
          options={characterChoices(table, dreamers)}
          value={person.id}
          onChange={(id) => show('dream', id)}
        />
      )}
      <MapAndSpells key={person.id} person={person} />
      {table.isGm && (
        <Block
          title={t('ui.otherActions')}
          aside={
            <Button small look="quiet" onClick={() => showLibrary('spell')}>
              {t('content.spell')}
            </Button>
          }
        >
          <PaneActions pane="dream" />
        </Block>
      )}
    </div>
  )
}
