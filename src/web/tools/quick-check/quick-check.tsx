import { Dices } from 'lucide-react'
import { type FormEvent, type ReactNode, useMemo, useState } from 'react'
import { DiceError } from '../../../dice/error.ts'
import { describe } from '../../../dice/rolling/describe.ts'
import { parse } from '../../../engine/parse.ts'
import type { Dice } from '../../../engine/play.ts'
import type { GameEvent } from '../../../engine/state.ts'
import { Refusal } from '../../../engine/words/label.ts'
import { randomId } from '../../../table/campaign/ids.ts'
import { narrate } from '../../../table/narration/narrate.ts'
import { type Field, resolve, type Values } from '../../core/forms/fields.ts'
import { Button } from '../../parts/button.tsx'
import { Card } from '../../parts/card.tsx'
import { Fields } from '../../parts/forms/fields.tsx'
import { TextInput } from '../../parts/forms/inputs.tsx'
import { OddsBar } from '../../parts/odds/odds-bar.tsx'
import { Problem } from '../../parts/problem.tsx'
import type { Bare } from '../context.ts'
import { type Translator, useT } from '../words.ts'
import { quickFields } from './fields.ts'
import { eventsOf, firstDice, oddsOfCheck } from './run.ts'

interface Reading {
  args?: unknown
  dice?: Dice | undefined
  fault?: string
}

const maxKept = 5

function causeOf(t: Translator, thrown: unknown): string {
  if (thrown instanceof DiceError) return describe(thrown, t.language)
  if (thrown instanceof Refusal) return t(thrown.reason)
  throw thrown
}

/** The check's arguments and the dice that it starts with, or what is wrong with the form. */
function readForm(t: Translator, bare: Bare, fields: Field[], values: Values): Reading {
  if (fields.some(({ name }) => values[name] === undefined)) return {}
  const { quickCheck } = bare.game
  try {
    const placeOf = ([name]: readonly string[]): { text: string } => ({
      text: fields.find((field) => field.name === name)?.label ?? '',
    })
    const args = parse(quickCheck.args, values, placeOf)
    return { args, dice: firstDice(bare, args) }
  } catch (thrown) {
    return { fault: causeOf(t, thrown) }
  }
}

/** On a phone, results come below the form. */
function reveal(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'nearest' })
}

function Result({ bare, events }: { bare: Bare; events: GameEvent[] }): ReactNode {
  const t = useT()
  return (
    <div ref={reveal} className="entry">
      <Card sections={narrate(bare.game, t, { events, names: {} })} />
    </div>
  )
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
  const { args, dice, fault } = readForm(t, bare, fields, values)
  const isReady = args !== undefined
  const problem = fault ?? (refused !== undefined && causeOf(t, refused))

  function roll(event: FormEvent): void {
    event.preventDefault()
    if (!isReady || screens.diceless) return
    try {
      const events = eventsOf(bare, args, typed.match(/\d+/g)?.map(Number))
      setResults([{ key: randomId(), events }, ...results].slice(0, maxKept))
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
      <form className="stack panel tools-check" onSubmit={roll}>
        <Fields fields={fields} values={values} onChange={(change) => setChanged({ ...changed, ...change })} />
        {!isReady && !fault && <p className="hint">{t(`tools.check.${screens.diceless ? 'fillDiceless' : 'fill'}`)}</p>}
        {isReady && !screens.diceless && <OddsBar shares={oddsOfCheck(t, bare, args)} />}
        <Problem label={problem} />
        {!screens.diceless && (
          <div className="tools-throw">
            <TextInput
              label={t('tools.check.dice')}
              hint={t('tools.check.dice.help')}
              placeholder={dice ? `${dice.count}d${dice.sides}` : ''}
              maxLength={40}
              value={typed}
              onChange={(text) => retype(text.replace(/[^\d\s,;]/g, ''))}
            />
            <Button submit look="primary" icon={Dices} disabled={!isReady}>
              {t(/\d/.test(typed) ? 'tools.check.read' : 'tools.check.roll')}
            </Button>
          </div>
        )}
      </form>
      <div className="stack" role="log">
        {isReady && screens.diceless && <Result bare={bare} events={eventsOf(bare, args)} />}
        {results.map(({ key, events }) => (
          <Result key={key} bare={bare} events={events} />
        ))}
      </div>
    </div>
  )
}
