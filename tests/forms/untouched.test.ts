import './browser-globals.ts'
import { createElement as h } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { describe, expect, it, vi } from 'vitest'
import { gmSeat } from '../../src/table/campaign/seats/seats.ts'
import { filled, obstacleTo, passageOf, submit } from '../../src/web/core/forms/filled.ts'
import { CurrentNavigation } from '../../src/web/core/navigation.ts'
import { withFieldLabel } from '../../src/web/core/notices.ts'
import { loadRules } from '../../src/web/core/rules.ts'
import { CurrentTable } from '../../src/web/core/table.ts'
import { CurrentTranslator } from '../../src/web/core/translator.ts'
import { ActionButtons, useActions } from '../../src/web/parts/forms/form.tsx'
import { CurrentGame } from '../../src/web/parts/rule.tsx'
import { Groups } from '../../src/web/table/characters/groups.tsx'
import { GoodsPane } from '../../src/web/table/goods/goods-pane.tsx'
import { TimePane } from '../../src/web/table/time/time-pane.tsx'
import { Branch } from '../conformance/branch.ts'
import { games, seeds } from '../conformance/games.ts'
import { answerAll, fightOn } from '../conformance/moves.ts'
import { gather, openSession } from '../conformance/session.ts'
import { canonical, gameState } from '../conformance/state.ts'
import { randomTableCall } from '../conformance/table-calls.ts'
import { clientOf } from './client.ts'

/** They send `set…` or `edit…`, but to do something: they show no present value. */
const deeds = [
  'Enseigner un sort',
  'Ajouter un objet',
  'Imposer un état',
  'Corriger un engagement',
  'Compléter l’archétype',
]

const drawn = vi.hoisted(() => ({ taps: [], opened: [], loading: [] }))

// Drawing a screen lists its enabled buttons, and nothing is fetched late.
vi.mock('../../src/web/parts/button.tsx', () => ({
  Button({ onClick, disabled }) {
    if (onClick && !disabled) drawn.taps.push(onClick)
  },
}))
vi.mock('../../src/web/parts/dialog.tsx', async (original) => ({
  ...(await original()),
  useOpen: () => (dialog) => drawn.opened.push(dialog),
}))
vi.mock('../../src/web/core/browser/signal.ts', async (original) => ({
  ...(await original()),
  useSignal: (signal) => signal.get(),
}))
vi.mock('../../src/web/core/browser/preferences.ts', async (original) => ({
  ...(await original()),
  useIsNarrow: () => false,
}))
vi.mock('../../src/web/parts/on-demand.ts', () => ({
  onDemand(name, load) {
    let Loaded: unknown
    drawn.loading.push(async () => {
      Loaded = (await load())[name]
    })
    return (props) => h(Loaded, props)
  },
}))

/** A round of any game is shorter, and needs no warning. */
const noticeable = 60
const isEdit = (type) => /^(set|edit)[A-Z]/.test(type)

const Listed = () => h(ActionButtons, { actions: useActions() })

/** Every form that this seat can open, in any pane, with this character at hand. */
function actionsOn(table, t, focus) {
  const { screens, isGm } = table
  const character = table.character(focus)
  const panes = [Listed, screens.Care, GoodsPane, ...(isGm ? [TimePane, Groups] : [])]
  const page = [
    ...[...panes, ...(screens.panes?.(table, character) ?? []).map(({ Component }) => Component)].map((pane) =>
      h(pane),
    ),
    ...table.fights.map((fight) => h(screens.Fight, { fight })),
    character && h(screens.Sheet, { character }),
  ]
  const contexts = [
    [CurrentTable, table],
    [CurrentTranslator, t],
    [CurrentGame, table.game],
    [CurrentNavigation, { pane: 'sheet', focus, show() {} }],
  ]
  drawn.taps.length = 0
  renderToStaticMarkup(
    contexts.reduce((inner, [context, value]) => h(context, { value }, inner), h('div', {}, ...page)),
  )
  for (const tap of drawn.taps) tap()
  return drawn.opened.splice(0).flatMap(({ props }) => props.action ?? [])
}

/**
 * Applies each form untouched, on a fork of the campaign. Gives the faults, as `<command> <fault>`, with an example.
 * - `refused`: its button is enabled and it can be sent untouched, only to be refused. It wants `disabled` or `obstacle`.
 * - `edits`: applied untouched, it sends present values back. It wants `edits`.
 * - `time`: it lets time pass without saying so. It wants `takes`.
 * - `blocked`: it cannot be sent, for an empty field that the command can do without.
 */
async function faultsOf(session, client, seat, focus, applied) {
  const { game, table } = session
  const calls = []
  const send = async (type, args) => calls.push(JSON.parse(JSON.stringify({ type, args }))) > 0
  const seen = client.tableFor(table, seat)
  // Drawing to a string runs no effect, and so fetches nothing.
  const lists = [seen.screens.actions, await seen.screens.paneActions?.('fr')]
  const screens = { ...seen.screens, actions: (...args) => lists.flatMap((list) => list?.(...args) ?? []) }
  const page = { ...seen, screens, send }
  const { t } = client
  const [faults, tried] = [[], new Set()]
  const actions = actionsOn(page, t, focus)
  // A button that opens nothing has sent its command.
  const atOnce = calls.splice(0).map(({ type, args }) => ({ id: type, args, label: type }))
  for (const action of [...actions, ...atOnce]) {
    const form = filled(action, {})
    const isBlocked = obstacleTo(t, action, form) !== undefined
    if (isBlocked && action.obstacle?.(form.values)) continue
    await submit(action, form, send)
    const [call] = calls.splice(0)
    if (!call || tried.has(JSON.stringify(call))) continue
    tried.add(JSON.stringify(call))
    applied.add(call.type)
    const branch = new Branch(game, table.entities)
    const { refusal } = branch.send({ step: 'form', seed: 1, seat, call })
    const after = branch.table.entities
    const fault = (kind, what) =>
      faults.push([`${call.type} ${kind}`, `« ${action.label} » ${what} ${JSON.stringify(call.args)}`])
    if (refusal) {
      const labelOf = (name) => form.fields.find((field) => field.name === name)?.label
      const told = t(withFieldLabel(refusal, labelOf))
      expect(told, 'a refusal must show no field id').not.toMatch(/^[a-z][\w.-]*\s:/)
      if (!isBlocked)
        fault(
          action.fields && refusal.key === 'refusal.nothingChanged' && isEdit(call.type) ? 'edits' : 'refused',
          told,
        )
    } else if (isBlocked) fault('blocked', obstacleTo(t, action, form))
    else {
      const passed = after.get('clock').now - table.entities.get('clock').now
      const isFighting = page.fights.length > 0
      // The clock's own buttons bear their span as a name.
      const isSaid = call.type === 'advance' || passageOf(action, form.values)
      if (passed >= noticeable && !isFighting && !isSaid) fault('time', `takes ${passed} s`)
      const isDeed = deeds.includes(action.label) || (call.type === 'setGroup' && !call.args.id)
      if (action.fields && isEdit(call.type) && !isDeed)
        fault(
          'edits',
          canonical(gameState(after)) === canonical(gameState(table.entities)) ? 'logs a change' : 'changes the table',
        )
    }
  }
  return faults
}

describe.each(games)('%s', async (id, { game, randomCall, reader }) => {
  const client = await clientOf(game)
  await loadRules(id)
  while (drawn.loading.length > 0) await drawn.loading.pop()()

  it.each(seeds)('has no form that misleads when it is applied untouched (seed %d)', async (seed) => {
    const session = await openSession(game, reader, `${id} forms ${seed}`)
    const { table, all, pick, die, send, player } = session
    gather(session, {})
    const [faults, applied] = [new Map(), new Set()]
    for (let stop = 0; stop < 10; stop++) {
      answerAll(session)
      // Half of the stops are in peace, when most forms are offered.
      if (stop % 2 === 1) for (const fight of all('fight')) fightOn(session, fight.id, 1)
      const held = table.seat(player).characters.filter((who) => table.entities.has(`character:${who}`))
      for (const [seat, focus] of [
        [gmSeat, pick(all('character')).id],
        [player, pick(held)],
      ])
        for (const [fault, example] of await faultsOf(session, client, seat, focus, applied)) faults.set(fault, example)
      for (let step = 0; step < 6; step++) {
        send(die(8) === 1 ? randomTableCall(session) : randomCall(table.entities, die))
        answerAll(session)
      }
    }
    expect(applied.size, 'enough forms must have been applied').toBeGreaterThan(10)
    expect(Object.fromEntries(faults)).toEqual({})
  })
})
