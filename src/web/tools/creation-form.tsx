import './creation-form.css'
import { Dices, Eraser, Undo2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { secureDice } from '../../dice/rolling/sources.ts'
import type { Context } from '../../engine/play.ts'
import { type Budget, type Creation, unspent } from '../../engine/rules/creation.ts'
import type { GameTypes } from '../../engine/state.ts'
import { useRemembered } from '../core/browser/storage.ts'
import type { Screens } from '../core/screens.ts'
import { classes, numbered } from '../core/text.ts'
import { Button } from '../parts/button.tsx'
import { Flag, TextInput } from '../parts/forms/inputs.tsx'
import { Block } from '../parts/layout.tsx'
import { RuleLink } from '../parts/rule.tsx'
import { useT } from './words.ts'

export interface Work {
  name: string
  draft: unknown
  waive: boolean
  /** It has a name, and no fault that is not waived. */
  isReady: boolean
  forget(): void
}

interface Kept {
  name?: string | undefined
  draft?: unknown
  /** Drawn at random, and not touched since. */
  isDrawn?: boolean
}

const draftsKept = 10

interface CreationFormProps {
  creation: Creation<GameTypes>
  Creator: Screens['Creator']
  context: Context
  /** Names the draft that this browser keeps. */
  place: string
  mayWaive: boolean
  /** The names that a random character should not get. */
  taken?: readonly string[]
  /** Beside the name. */
  fields?: ReactNode
  /** The buttons that make something of the draft. */
  children(work: Work): ReactNode
}

function Leftovers({ budgets }: { budgets: readonly Budget[] }): ReactNode {
  const t = useT()
  const list = unspent(budgets).map(({ label, spent, total }) => ({ text: `${t(label)} (${total - spent})` }))
  return list.length > 0 && <p className="warning toned bad">{t('ui.create.unspent', { budgets: { list } })}</p>
}

/** The frame of a game's creator, at a table or away from one: the name, the budgets and the faults. */
export function CreationForm({
  creation,
  Creator,
  context,
  place,
  mayWaive,
  taken = [],
  fields,
  children,
}: CreationFormProps): ReactNode {
  const t = useT()
  const [kept, keep] = useRemembered<Kept>(`draft.${place}`, {})
  const [earlier, keepEarlier] = useRemembered<Kept[]>(`drafts.${place}`, [])
  const [waive, setWaive] = useState(false)
  const { name = '' } = kept
  // A draft kept from an older version may no longer fit.
  const draft = creation.draft.safeParse(kept.draft ?? {}).data ?? creation.draft.parse({})
  const { budgets, faults } = creation.review(draft, context)
  const isNamed = name.trim() !== ''
  const current = kept.draft === undefined ? [] : [kept]

  function forget(): void {
    keep(undefined)
    keepEarlier(undefined)
  }

  /** Of the random draws only the last is kept, so that no number of them pushes out work done by hand. */
  function replace(next: Kept | undefined): void {
    if (current.length > 0) keepEarlier([...earlier.filter(({ isDrawn }) => !isDrawn), kept].slice(-draftsKept))
    keep(next)
  }

  /** The draft on screen goes to the back of the line, so that going back loses nothing either. */
  function goBack(): void {
    keep(earlier.at(-1))
    keepEarlier([...current, ...earlier.slice(0, -1)])
  }

  function change(wanted: unknown): void {
    if (creation.draft.safeParse(wanted).success) keep({ name, draft: wanted })
  }

  function draw(): void {
    const drawn = creation.random(secureDice, context, t.language)
    replace({ ...drawn, name: numbered(drawn.name, 1, taken)[0], isDrawn: true })
  }

  return (
    <div className="stack creator">
      <header className="title">
        <h2>{t('ui.create.title')}</h2>
        <Button small icon={Dices} onClick={draw}>
          {t('ui.create.random')}
        </Button>
        <Button small look="quiet" icon={Eraser} onClick={() => replace(undefined)}>
          {t('ui.create.clear')}
        </Button>
        <Button
          small
          look="quiet"
          icon={Undo2}
          label={t('ui.create.back')}
          disabled={earlier.length === 0}
          onClick={goBack}
        />
      </header>
      <div className="budgets" role="status">
        {budgets.map(({ label, spent, total }) => (
          <span key={t(label)} className={classes('budget', spent > total && 'over', spent === total && 'met')}>
            {t(label)} <b>{t('ui.create.budget', { spent, total })}</b>
          </span>
        ))}
      </div>
      <div className="fields">
        <TextInput label={t('ui.name')} maxLength={80} value={name} onChange={(name) => keep({ name, draft })} />
        {fields}
      </div>
      {Creator && <Creator draft={draft} onChange={change} context={context} />}
      {faults.length > 0 && (
        <Block title={t('ui.create.faults')}>
          <ul className="plain-list toned dire">
            {[...new Map(faults.map(({ label, rule }) => [t(label), rule]))].map(([text, rule]) => (
              <li key={text}>
                <RuleLink rule={rule}>{text}</RuleLink>
              </li>
            ))}
          </ul>
          {mayWaive && <Flag label={t('ui.create.waive')} value={waive} onChange={setWaive} />}
        </Block>
      )}
      {(faults.length === 0 || waive) && <Leftovers budgets={budgets} />}
      <div className="row">
        {children({ name, draft, waive, isReady: isNamed && (faults.length === 0 || waive), forget })}
        {!isNamed && <small>{t('ui.create.needsName')}</small>}
      </div>
    </div>
  )
}
