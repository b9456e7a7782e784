import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { spells } from '../../../../games/lyonesse/content/spells.ts'
import { memory, memoryUsed, syllablesOf, ticksToLevel } from '../../../../games/lyonesse/magic/spells.ts'
import { dieName, rankCovering } from '../../../../games/lyonesse/sheet/ladder.ts'
import type { Character, Magic as MagicState } from '../../../../games/lyonesse/sheet/sheet.ts'
import { entriesWhere, field } from '../../../core/forms/fields.ts'
import { Button } from '../../../parts/button.tsx'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block, Chip, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { CastingOdds } from '../checks/odds.tsx'
import { whyBusy, whyNotFromAfar } from '../reasons.ts'
import { Pips } from '../sheet/tracks.tsx'
import { type Action, type Table, timeUntil, useGame } from '../table.ts'
import { type Translator, useT, wordFor } from '../words.ts'

type SpellProps = { character: Character; room: number; id: Id } & MagicState['spells'][Id]

/** `room` is what is left of the caster's memory. */
function Spell({ character, room, id, memorised, readyAt }: SpellProps): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing, mayEdit, apply } = useEditing()
  const name = t(spells.label(table, id))
  const entry = spells.get(table, id)
  const effect = entry?.effect || (t.has(`spell.${id}.effect`) ? t(wordFor('spell', `${id}.effect`)) : '')
  const syllables = syllablesOf(table, id)
  const path = ['magic', 'spells', id]
  const who = character.id
  const reasons = {
    cast: memorised && whyNotFromAfar(table, t, character),
    memorise: whyBusy(table, t, character) ?? (syllables > room && t('lyo.why.memory')),
    forget: false,
  }
  const button = (type: 'cast' | 'memorise' | 'forget', look?: 'quiet'): ReactNode =>
    table.controls(who) &&
    character.status !== 'dead' &&
    !isEditing && (
      <Button
        small
        look={look}
        disabled={reasons[type]}
        label={`${t(`lyo.${type}`)} · ${name}`}
        onClick={() => table.send(type, { who, spell: id })}
      >
        {t(`lyo.${type}`)}
      </Button>
    )
  return (
    <li className="lyo-spell">
      <div>
        <strong>{name}</strong>{' '}
        <small>{t('lyo.syllables', { syllables, die: dieName(table, rankCovering(syllables)) })}</small>
        <p className="hint">{effect}</p>
        {entry?.mishap && (
          <p className="hint">{t('recap.labelled', { label: t('content.spell.mishap'), text: entry.mishap })}</p>
        )}
        {memorised && <CastingOdds who={who} spell={id} />}
      </div>
      {readyAt !== null && <Chip>{t('lyo.readyIn', { span: timeUntil(table, readyAt) })}</Chip>}
      <span className="row">
        {memorised && button('cast')}
        {memorised || readyAt !== null ? button('forget', 'quiet') : button('memorise')}
      </span>
      {isEditing && mayEdit(path) && (
        <>
          <small>{t('field.memorised')}</small>
          <Value path={[...path, 'memorised']} value={memorised} label={`${name}, ${t('field.memorised')}`} />
          <Button small icon={Trash2} label={t('ui.removeNamed', { name })} onClick={() => apply({ path })} />
        </>
      )}
    </li>
  )
}

export function teachSpell(table: Table, t: Translator, { id: who, magic }: Character): Action {
  const options = entriesWhere(t, table, spells, (_, id) => !magic?.spells[id])
  return {
    id: 'teachSpell',
    pane: 'spells',
    gm: true,
    rule: 'LYO-46',
    args: { who },
    label: t('lyo.teachSpell'),
    disabled: options.length === 0 && t('lyo.why.nothingLeft'),
    fields: [field.choice('spell', t('lyo.spell'), options)],
  }
}

export function Magic({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { magic } = character
  if (!magic) return null
  const [used, room] = [memoryUsed(table, magic), memory(magic)]
  const known = Object.entries(magic.spells)
  const aside = (
    <>
      {table.isGm && character.status !== 'dead' && (
        <ActionButton small look="quiet" action={teachSpell(table, t, character)} />
      )}
      <RuleLink rule="LYO-48" />
    </>
  )
  return (
    <Block chapter="spells" title={t('field.magic')} aside={aside}>
      <div className="stats">
        <Stat label={t('lyo.level')}>
          <Value path={['magic', 'level']} value={magic.level} label={t('lyo.level')} min={1} />
        </Stat>
        <Stat label={t('lyo.ticks')}>
          <Value path={['magic', 'ticks']} value={magic.ticks} label={t('lyo.ticks')} min={0} />/
          {ticksToLevel(table, magic)}
        </Stat>
        <Stat label={t('lyo.memory')}>
          {room <= 6 && <Pips count={used} of={room} />} {used}/{room}
        </Stat>
      </div>
      {known.length === 0 && <p className="hint">{t('lyo.noSpell')}</p>}
      <ul className="lines">
        {known.map(([id, held]) => (
          <Spell key={id} character={character} room={room - used} id={id} {...held} />
        ))}
      </ul>
    </Block>
  )
}
