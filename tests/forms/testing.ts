import { filled, obstacleTo, passageOf, submit } from '../../src/web/core/forms/filled.ts'
import { loadScreens } from '../../src/web/games/index.ts'
import { clientOf } from './client.ts'

/** Gives the function that opens a form on a game's test table, by its French label, with these values typed. */
export async function formsOf(game) {
  const { t, tableFor } = await clientOf(game)
  const paneActions = await (await loadScreens(game.id)).paneActions?.('fr')

  function fill(action, typed = {}) {
    const form = filled(action, typed)
    return {
      values: form.values,
      disabled: action.disabled || undefined,
      obstacle: obstacleTo(t, action, form)?.replace(/\s/g, ' '),
      seconds: passageOf(action, form.values)?.seconds,
      options: (name) => form.fields.find((field) => field.name === name).options.map(({ value }) => value),
      /** The arguments that applying it sends, if any. */
      async sent() {
        const calls = []
        await submit(action, form, (_type, args) => calls.push(args))
        return calls[0]
      },
    }
  }

  function open({ table }, label, { focus, seat = 'gm', ...typed } = {}) {
    const page = tableFor(table, seat)
    const action = [page.screens.actions, paneActions]
      .flatMap((list) => list?.(page, t, page.character(focus)) ?? [])
      .find((each) => each.label === label)
    return action && fill(action, typed)
  }

  return { t, tableFor, fill, open }
}
