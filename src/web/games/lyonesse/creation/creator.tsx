import { Dices, Minus, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { secureDice } from '../../../../dice/rolling/sources.ts'
import type { Id } from '../../../../engine/state.ts'
import { aptitudes, resources } from '../../../../games/lyonesse/content/aptitudes.ts'
import { nationalities, trades } from '../../../../games/lyonesse/content/origins.ts'
import {
  buyable,
  draftRank,
  freeRank,
  isGranted,
  mayBeGift,
  priceOf,
  ratingPrice,
  upbringing,
} from '../../../../games/lyonesse/creation/creation.ts'
import { slots } from '../../../../games/lyonesse/gear/goods.ts'
import { dieName, dieOf } from '../../../../games/lyonesse/sheet/ladder.ts'
import { maxRating } from '../../../../games/lyonesse/sheet/sheet.ts'
import { firstAgeing } from '../../../../games/lyonesse/time/ageing.ts'
import { entriesWhere, entryChoices } from '../../../core/forms/fields.ts'
import type { CreatorProps } from '../../../core/screens.ts'
import { capitalised, classes } from '../../../core/text.ts'
import { Button } from '../../../parts/button.tsx'
import { Choices, NumberInput, Select, Several, TextInput } from '../../../parts/forms/inputs.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { markedName, upTo } from '../fields.ts'
import { missileChoices, slotChoices } from '../gear/gear.tsx'
import { Grouped } from '../sheet/aptitudes.tsx'
import { Ladder } from '../sheet/tracks.tsx'
import type { Types } from '../table.ts'
import { useT } from '../words.ts'

type Props = CreatorProps<Types>

function Background({ draft, onChange, context }: Props): ReactNode {
  const t = useT()
  const given = upbringing(draft.background)
  // One that was ticked before the trade or the nationality gave it stays listed, so that it can be taken back.
  const gifts = entriesWhere(t, context, aptitudes, (_, id) => mayBeGift(context, id)).flatMap(({ value, label }) => {
    if (!isGranted(context, draft, value)) return { value, label }
    return draft.gifts.includes(value) ? { value, label: t('lyo.gift.wasted', { name: label }) } : []
  })
  return (
    <Block title={t('field.background')} aside={<RuleLink rule="LYO-09" />}>
      <div className="row lyo-background">
        {!given && (
          <Button icon={Dices} onClick={() => onChange({ ...draft, background: secureDice(10) })}>
            {t('lyo.rollBackground')}
          </Button>
        )}
        <Select<number | null>
          label={t(given ? 'lyo.backgroundDie' : 'lyo.ownDie')}
          options={upTo(10).slice(1)}
          value={draft.background}
          onChange={(background) => onChange({ ...draft, background })}
        />
        {given && <p className="lead">{t('lyo.upbringing', { ...given })}</p>}
      </div>
      {given && (
        <Several
          label={t('lyo.gifts', { count: given.gifts, die: dieName(context, 1) })}
          options={gifts}
          value={draft.gifts}
          onChange={(gifts) => onChange({ ...draft, gifts })}
        />
      )}
    </Block>
  )
}

function Origins({ draft, onChange, context }: Props): ReactNode {
  const t = useT()
  const { trade, nationality, age } = draft
  return (
    <Block title={t('lyo.origins')} aside={<RuleLink rule="LYO-10" />}>
      <div className="fields">
        <Choices<Id | null>
          label={t('field.trade')}
          hint={trades.get(context, trade.kind ?? '')?.notes}
          options={[...entryChoices(t, context, trades), { value: null, label: t('lyo.other') }]}
          value={trade.kind}
          onChange={(kind) => onChange({ ...draft, trade: { ...trade, kind } })}
        />
        <TextInput
          label={t('lyo.tradeName')}
          value={trade.name}
          onChange={(name) => onChange({ ...draft, trade: { ...trade, name } })}
        />
        <Select
          label={t('field.nationality')}
          hint={nationalities.get(context, nationality)?.notes}
          options={entryChoices(t, context, nationalities)}
          value={nationality}
          onChange={(nationality) => onChange({ ...draft, nationality })}
        />
        <NumberInput
          label={t('field.age')}
          min={1}
          max={1000}
          value={age}
          onChange={(age) => age !== undefined && onChange({ ...draft, age })}
        />
      </div>
      {age >= firstAgeing && <p className="hint">{t('lyo.ageingOwed')}</p>}
    </Block>
  )
}

function Purchase({ draft, onChange, context, id }: Props & { id: Id }): ReactNode {
  const t = useT()
  const name = markedName(context, t, aptitudes, id)
  const rank = draftRank(context, draft, id)
  const free = freeRank(context, draft, id)
  const [lowest, highest] = buyable(context, id)
  const price = priceOf(context, draft, id, rank)
  const set = (wanted: number): void => {
    const { [id]: _before, ...others } = draft.aptitudes
    onChange({ ...draft, aptitudes: wanted <= free || wanted < lowest ? others : { ...others, [id]: dieOf(wanted) } })
  }
  return (
    <div className={classes('lyo-aptitude bought', rank === 0 && 'faint')}>
      <span className="name">
        {name} {price > 0 && <small>{t('lyo.cost', { price })}</small>}
      </span>
      <Ladder rank={rank} />
      <Button
        small
        look="quiet"
        icon={Minus}
        label={t('ui.less', { label: name })}
        disabled={rank <= free}
        onClick={() => set(rank - 1)}
      />
      <span className="value">{rank === 0 ? '0' : t(dieName(context, rank))}</span>
      <Button
        small
        look="quiet"
        icon={Plus}
        label={t('ui.more', { label: name })}
        disabled={rank >= highest}
        onClick={() => set(Math.max(lowest, rank + 1))}
      />
    </div>
  )
}

function Kit({ draft, onChange, context }: Props): ReactNode {
  const t = useT()
  const { equipment } = draft
  return (
    <Block title={t('field.equipment')}>
      <div className="fields">
        {slots.map((slot) => (
          <Select
            key={slot}
            label={capitalised(t(`field.${slot}`))}
            options={slotChoices(context, t, slot, equipment[slot])}
            value={equipment[slot]}
            onChange={(id) => onChange({ ...draft, equipment: { ...equipment, [slot]: id } })}
          />
        ))}
        <Several
          label={capitalised(t('field.missiles'))}
          options={missileChoices(context, t)}
          value={equipment.missiles}
          onChange={(missiles) => onChange({ ...draft, equipment: { ...equipment, missiles } })}
        />
      </div>
    </Block>
  )
}

export function Creator(props: Props): ReactNode {
  const t = useT()
  const { draft, onChange, context } = props
  const ids = [...new Set([...aptitudes.offeredIds(context), ...Object.keys(draft.aptitudes)])]
  return (
    <>
      <Background {...props} />
      <Origins {...props} />
      <Block title={t('field.aptitudes')} aside={<RuleLink rule="LYO-11" />}>
        <Grouped context={context} ids={ids} line={(id) => <Purchase key={id} {...props} id={id} />} />
      </Block>
      <Block title={t('field.resources')} aside={<RuleLink rule="LYO-12" />}>
        <div className="fields">
          {resources.offeredIds(context).map((id) => (
            <NumberInput
              key={id}
              label={markedName(context, t, resources, id)}
              min={0}
              max={maxRating}
              value={draft.resources[id] ?? 0}
              onChange={(rating) => onChange({ ...draft, resources: { ...draft.resources, [id]: rating ?? 0 } })}
            />
          ))}
        </div>
        <p className="hint">{t('lyo.ratingPrice', { price: ratingPrice })}</p>
      </Block>
      <Kit {...props} />
    </>
  )
}
