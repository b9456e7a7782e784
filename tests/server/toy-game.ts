// The smallest game that prompts, keeps a secret and can go wrong, so that these tests depend on no rulebook.
import * as z from 'zod'
import type { Game } from '../../src/engine/game.ts'
import { d } from '../../src/engine/play.ts'
import { characterFields, idSchema } from '../../src/engine/state.ts'

const onCharacter = z.strictObject({ who: idSchema })
const stand = { id: 'stand', label: { text: 'Stand' } }
const duck = { id: 'duck', label: { text: 'Duck' } }

export const toyGame = {
  id: 'toy',
  settings: {},
  content: [],
  rollKinds: [],
  tactics: { round: () => 1 },
  presets: {},
  world: { schema: z.object({ omen: z.string().default('comet') }), settle() {} },
  sheet: {
    schema: z.object({ ...characterFields, life: z.int().default(10) }),
    settle() {},
    look: () => ({}),
    playerMayEdit: () => false,
    templates: {},
  },
  time: { start: 0 },
  commands: {
    /** A d6 of damage, unless the victim ducks. */
    strike: {
      args: onCharacter,
      access: 'gm',
      run(play, { who }) {
        const victim = play.character(who)
        const damage = play.roll(d(6), { by: null, for: 'damage', rule: 'TOY-1' })
        const { choice } = play.ask(who, { for: 'defence', rule: 'TOY-1', options: [stand, duck], suggested: stand })
        if (choice.id === 'stand') victim.life -= damage
      },
    },
    spy: {
      args: onCharacter,
      access: 'gm',
      secret: () => true,
      run: (play, { who }) => play.roll(d(6), { by: who, for: 'spying', rule: 'TOY-2', secret: true }),
    },
    stumble: {
      args: onCharacter,
      access: 'gm',
      run(play, { who }) {
        play.character(who).life = 0
        throw new Error('a bug in a rule')
      },
    },
  },
  wording: async () => ({ 'roll.damage': 'Damage', 'roll.spying': 'Spying' }),
  events: {},
  grades: {},
  orders: { defence: ['stand', 'duck'] },
  nameField: (_kind, _entity, path) => ({ text: path.join('.') }),
  example: async (language) => ({
    name: `Example ${language}`,
    characters: [{ sheet: { name: 'Aude' }, notes: 'Owes a debt' }],
  }),
} as unknown as Game
