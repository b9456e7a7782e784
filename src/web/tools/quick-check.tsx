import { Dices } from 'lucide-react'
import { type FormEvent, type ReactNode, useMemo, useState } from 'react'
import { describe } from '../../dice/describe.ts'
import { DiceError } from '../../dice/error.ts'
import { secureDice } from '../../dice/sources.ts'
import { Refusal } from '../../engine/label.ts'
import { parse } from '../../engine/parse.ts'
import type { Play } from '../../engine/play.ts'
import { runRule } from '../../engine/run.ts'
import { scripted } from '../../engine/script.ts'
import type { GameEvent } from '../../engine/state.ts'
import type { Translator } from '../../engine/translate.ts'
import { randomId } from '../../table/ids.ts'
import { narrate } from '../../table/narrate.ts'
import { type Field, resolve, type Values } from '../core/actions.ts'
import { sharesOf } from '../core/odds.ts'
import { useT } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { Card } from '../parts/card.tsx'
import { Choices, Flag, NumberInput, TextInput } from '../parts/inputs.tsx'
import { OddsBar } from '../parts/odds-bar.tsx'
import type { Bare } from './context.ts'
import { quickFields } from './quick-fields.ts'

type Check = (play: Play) => string

const mostKept = 5

function causeOf(t: Translator, thrown: unknown): string {
  if (thrown instanceof DiceError) return describe(thrown, t.language)
  if (thrown instanceof Refusal) return t(thrown.reason)
  throw thrown
}

/** The check that the form asks for and the dice that it starts with, or why there is none. */
function readForm(t: Translator, bare: Bare, fields: Field[], values: Values): Reading {
  if (fields.some(({ name }) => values[name] === undefined)) return {}
  const { quickCheck } = bare.game
  try {
    const placeOf = ([name]: readonly string[]): { text: string } => ({
      text: fields.find((field) => field.name === name)?.label ?? '',
    })
    const args = parse(quickCheck.args, values, placeOf)
    const check: Check = (play) => quickCheck.run(play, args).outcome
    const { prompts } = runRule(bare.entities, check, { ...scripted({}, secureDice, randomId), faces: () => undefined })
    const dice = prompts[0]?.kind === 'dice' ? prompts[0].dice : undefined
    return { check, dice: dice ? `${dice.count}d${dice.sides}` : '' }
  } catch (thrown) {
    return { fault: causeOf(t, thrown) }
  }
}

interface Reading {
  check?: Check
  dice?: string
  fault?: string
}

function eventsOf({ entities }: Bare, check: Check, faces?: number[]): GameEvent[] {
  const sources = scripted({ dice: faces }, secureDice, randomId)
  const { events } = runRule(entities, check, sources)
  sources.finish()
  return events.map((event) => (faces && event.type === 'rolled' ? { ...event, typed: true } : event))
}

function Figure({
  field,
  value,
  onChange,
}: {
  field: Field
  value: unknown
  onChange(value: unknown): void
}): ReactNode {
  if (field.kind === 'number') return <NumberInput {...field} value={value as number | undefined} onChange={onChange} />
  if (field.kind === 'choice') return <Choices<unknown> {...field} value={value} onChange={onChange} />
  return <Flag {...field} value={value === true} onChange={onChange} />
}

function Result({ bare, events }: { bare: Bare; events: GameEvent[] }): ReactNode {
  const t = useT()
  return (
    <div className="entry">
      <Card sections={narrate(bare.game, t, { events, names: {} })} />
    </div>
  )
}

function Odds({ bare: { game, entities }, check }: { bare: Bare; check: Check }): ReactNode {
  const t = useT()
  const shares = sharesOf(entities, { rule: check }, game.quickCheck.outcomes, (outcome) => ({
    label: t(`grade.${outcome}`),
    tone: game.grades[outcome] ?? 'plain',
  }))
  return <OddsBar shares={shares} />
}

export function QuickCheckTool(bare: Bare): ReactNode {
  const t = useT()
  const { game, screens } = bare
  const fields = useMemo(() => quickFields(t, game), [t, game])
  const [changed, setChanged] = useState<Values>({})
  const [typed, setTyped] = useState('')
  const [refused, setRefused] = useState<unknown>()
  const [results, setResults] = useState<{ key: string; events: GameEvent[] }[]>([])
  const { values } = resolve(fields, changed)
  const { check, dice, fault } = readForm(t, bare, fields, values)
  const problem = fault ?? (refused !== undefined && causeOf(t, refused))

  function roll(event: FormEvent): void {
    event.preventDefault()
    if (!check || screens.diceless) return
    try {
      const events = eventsOf(bare, check, typed.match(/\d+/g)?.map(Number))
      setResults([{ key: randomId(), events }, ...results].slice(0, mostKept))
      retype('')
    } catch (thrown) {
      setRefused(thrown)
    }
  }

  function retype(text: string): void {
    setTyped(text)
    setRefused(undefined)
  }

  return (
    <div className="columns">
      <form className="stack panel tl-check" onSubmit={roll}>
        <div className="fields">
          {fields.map((field) => (
            <Figure
              key={field.name}
              field={field}
              value={values[field.name]}
              onChange={(value) => setChanged({ ...changed, [field.name]: value })}
            />
          ))}
        </div>
        {!check && !fault && <p className="hint">{t(`tools.check.${screens.diceless ? 'fillDiceless' : 'fill'}`)}</p>}
        {check && !screens.diceless && <Odds bare={bare} check={check} />}
        {problem && (
          <p role="alert" className="toned dire">
            {problem}
          </p>
        )}
        {!screens.diceless && (
          <div className="tl-throw">
            <TextInput
              label={t('tools.check.dice')}
              hint={t('tools.check.dice.help')}
              placeholder={dice ?? ''}
              maxLength={40}
              value={typed}
              onChange={(text) => retype(text.replace(/[^\d\s,;]/g, ''))}
            />
            <Button submit look="primary" icon={Dices} disabled={!check}>
              {t(/\d/.test(typed) ? 'tools.check.read' : 'tools.check.roll')}
            </Button>
          </div>
        )}
      </form>
      <div className="stack" role="log">
        {check && screens.diceless && <Result bare={bare} events={eventsOf(bare, check)} />}
        {results.map(({ key, events }) => (
          <Result key={key} bare={bare} events={events} />
        ))}
      </div>
    </div>
  )
}
