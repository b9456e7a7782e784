import { Check, Gem } from 'lucide-react'
import { type ReactNode, Suspense, useMemo, useState } from 'react'
import { own } from '../../../engine/data.ts'
import { money } from '../../../engine/rules/goods.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import type { Id } from '../../../engine/state.ts'
import { ownWaresFirst } from '../../../table/campaign/wares.ts'
import type { TableArgs } from '../../../table/running/dispatch.ts'
import type { Fence } from '../../../table/story/blocks.ts'
import type { CountedLine } from '../../../table/story/lines.ts'
import { coinsIn, readLoot } from '../../../table/story/loot.ts'
import { finderOf } from '../../../table/story/names.ts'
import { living } from '../../core/people.ts'
import { useRules } from '../../core/rules.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Flag, Select } from '../../parts/forms/inputs.tsx'
import { useStory } from '../context.ts'
import { useT } from '../words.ts'

interface LootProps {
  page: Id
  fence: Fence
  /** Of its lines. */
  keys: string[]
}

interface Find {
  label: string
  /** What else the GM should know before handing it over. */
  hint?: string
  line: TableArgs['handOver']['lines'][number]
}

function useFinds({ fence, keys }: LootProps): Find[] {
  const t = useT()
  const table = useTable()
  const game = useRules()
  const { goods } = game
  const { spellings } = useStory()
  const { content, settings, clock } = table
  const wareNamed = useMemo(
    () =>
      finderOf(
        ownWaresFirst(game, { content, settings, clock }).flatMap((ware) =>
          spellings(ware.trueLabel).map((name) => [name, ware] as const),
        ),
      ),
    [game, content, settings, clock, spellings],
  )

  function findOf(written: CountedLine, key: string): Find {
    const coins = coinsIn(written.text, goods.coins, spellings)
    if (coins !== undefined) return { label: t(money(goods.coins, coins)), line: { key, coins } }
    const { name, count } = wareNamed(written.text) ? { name: written.text, count: 1 } : written
    const ware = wareNamed(name)
    const label = t('good.counted', { good: ware?.trueLabel ?? name, count })
    if (ware) return { label, line: { key, ware: ware.key, count } }
    return { label, hint: t('story.loot.plain'), line: { key, name, count } }
  }

  return readLoot(fence.text).map((written, at) => findOf(written, keys[at] ?? ''))
}

function Loot(props: LootProps): ReactNode {
  const t = useT()
  const table = useTable()
  const { page, fence } = props
  const finds = useFinds(props)
  const [chosen, setTarget] = useState<Id>()
  const [kept, setKept] = useState<string[]>([])
  const handed = own(table.view.handed, page) ?? []
  const left = finds.filter(({ line }) => !handed.includes(line.key))
  const lines = left.map(({ line }) => line).filter(({ key }) => !kept.includes(key))
  const party = living(table, inParty)
  const target = party.find(({ value }) => value === chosen)?.value

  async function handOver(): Promise<void> {
    if (await table.send('handOver', { page, target, lines })) setKept([])
  }

  return (
    <div className="live-card loot">
      <header>
        <h4>
          <Gem aria-hidden /> {fence.title || t('story.loot')}
        </h4>
      </header>
      <ul className="finds">
        {finds.map(({ label, hint, line: { key } }) => (
          <li key={key}>
            {handed.includes(key) ? (
              <span className="flag handed">
                <Check aria-hidden /> {label} <small>{t('story.loot.handed')}</small>
              </span>
            ) : (
              <Flag
                label={label}
                hint={hint}
                value={!kept.includes(key)}
                onChange={(isGiven) => setKept(isGiven ? kept.filter((each) => each !== key) : [...kept, key])}
              />
            )}
          </li>
        ))}
      </ul>
      {left.length > 0 && (
        <footer>
          <Select
            unlabelled
            label={t('story.loot.to')}
            options={[{ value: undefined, label: t('stash.name') }, ...party]}
            value={target}
            onChange={setTarget}
          />
          <Button small disabled={lines.length === 0} onClick={handOver}>
            {t('story.loot.hand')}
          </Button>
        </footer>
      )}
    </div>
  )
}

export function LootCard(props: LootProps): ReactNode {
  return (
    <Suspense>
      <Loot {...props} />
    </Suspense>
  )
}
