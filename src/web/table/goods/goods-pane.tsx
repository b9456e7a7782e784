import './goods.css'
import { ChevronDown, ScrollText } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { type Good, type Goods, money } from '../../../engine/rules/goods.ts'
import type { GameTypes, Id } from '../../../engine/state.ts'
import { listingOf } from '../../../table/campaign/lists/listings.ts'
import { listsOf } from '../../../table/campaign/lists/lists.ts'
import { entryOfThing } from '../../../table/campaign/lists/mentions.ts'
import { emptyStash } from '../../../table/campaign/stash.ts'
import { useNavigation } from '../../core/navigation.ts'
import { everyone } from '../../core/people.ts'
import { useRules } from '../../core/rules.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { ActionButton } from '../../parts/forms/form.tsx'
import { Select } from '../../parts/forms/inputs.tsx'
import { Block, Chip } from '../../parts/layout.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { useT } from '../../words.ts'
import { tradesOf } from './trades.ts'

const EntryDialog = onDemand('EntryDialog', () => import('../../library/entry-card.tsx'))

interface GoodLineProps {
  good: Good
  isOpen: boolean
  onToggle(): void
  /** What this seat may do with it. */
  children: ReactNode
}

/** A thing's name. A tap unfolds its buttons, with its card if there is something to read there. */
function GoodLine({ good: { thing, label, count }, isOpen, onToggle, children }: GoodLineProps): ReactNode {
  const t = useT()
  const table = useTable()
  const open = useOpen()
  const entry = entryOfThing(listsOf(table.game), table, thing)
  const { description, secret, trueName } = (entry && listingOf(table, entry.list.kind, entry.id)) ?? {}
  const isDescribed = entry && (description ?? secret ?? trueName)
  const name = (
    <span>
      {t('good.counted', { good: label, count })} {isDescribed && <ScrollText aria-hidden />}{' '}
      {trueName && <Chip tone="bad">{trueName}</Chip>}
    </span>
  )
  if (!children && !isDescribed) return <li>{name}</li>
  return (
    <li>
      <button type="button" aria-expanded={isOpen} onClick={onToggle}>
        {name}
        <ChevronDown aria-hidden />
      </button>
      {isOpen && (
        <div className="row">
          {isDescribed && (
            <Button small icon={ScrollText} onClick={() => open(<EntryDialog {...entry} />)}>
              {t('ui.goods.examine')}
            </Button>
          )}
          {children}
        </div>
      )}
    </li>
  )
}

interface BelongingsProps {
  goods: Goods<GameTypes>
  title: string
  /** `undefined` for the stash. */
  who: Id | undefined
  purse: number
  things: Good[]
}

function Belongings({ goods, title, who, purse, things }: BelongingsProps): ReactNode {
  const t = useT()
  const table = useTable()
  const { focus } = useNavigation()
  const trades = tradesOf(table, t, goods)
  const [opened, setOpened] = useState<string>()
  const mayGive = who ? table.controls(who) : table.roster.some(({ id }) => table.controls(id))
  const maySell = who ? mayGive : table.isGm
  return (
    <Block title={title} aside={<b>{t(money(goods.coins, purse))}</b>}>
      <div className="row">
        {who && maySell && <ActionButton small action={trades.buy(who)} />}
        {mayGive && purse > 0 && <ActionButton small action={trades.giveMoney(who, focus)} />}
        {maySell && <ActionButton small action={trades.adjust(who)} />}
        {!who &&
          table.isGm &&
          [trades.loot(), trades.split(), trades.find()].map((action) => (
            <ActionButton key={action.label} small action={action} />
          ))}
      </div>
      <ul className="lines tight goods">
        {things.map((good) => (
          <GoodLine
            key={good.key}
            good={good}
            isOpen={opened === good.key}
            onToggle={() => setOpened(opened === good.key ? undefined : good.key)}
          >
            {mayGive && (
              <>
                <ActionButton small action={trades.give(who, good, focus)}>
                  {t(who ? 'ui.goods.give' : 'ui.goods.take')}
                </ActionButton>
                {maySell && (
                  <ActionButton small action={trades.sell(who, good)}>
                    {t('ui.goods.sell')}
                  </ActionButton>
                )}
              </>
            )}
          </GoodLine>
        ))}
      </ul>
      {things.length === 0 && <p className="hint">{t(who ? 'ui.goods.nothing' : 'ui.goods.emptyStash')}</p>}
    </Block>
  )
}

export function GoodsPane(): ReactNode {
  const t = useT()
  const table = useTable()
  const { focus, show } = useNavigation()
  const { goods } = useRules()
  const character = table.character(focus)
  const stash = table.view.stash ?? emptyStash()
  const owners = everyone(table, ({ id }) => table.controls(id))
  return (
    <div className="stack">
      {owners.length > 1 && (
        <Select label={t('ui.goods.whose')} options={owners} value={focus ?? ''} onChange={(id) => show('goods', id)} />
      )}
      <div className="columns">
        {character && (
          <Belongings
            goods={goods}
            title={character.name}
            who={character.id}
            purse={character.purse ?? 0}
            things={goods.carried(character, table).filter(({ count }) => count > 0)}
          />
        )}
        <Belongings
          goods={goods}
          title={t('stash.name')}
          who={undefined}
          purse={stash.purse}
          things={Object.values(stash.goods)}
        />
      </div>
    </div>
  )
}
