import type { RuleId } from './origins.ts'

export const en: Record<RuleId, { title: string; summary: string }> = {
  'SAN-01': {
    title: 'Nine characteristics',
    summary:
      'Strength, Endurance and Constitution describe the body; Intelligence, Willpower and Knowledge, the mind; Agility, Speed and Precision, dexterity. A peasant has 5, and the background changes no figure. Paravent’s ruling: the names of the three groups, and scores from 1 to 30.',
  },
  'SAN-02': {
    title: 'Carrying',
    summary:
      'A load is light up to 4 × Strength kilograms, then heavy up to 6 × Strength; no more can be carried. A heavy load hampers every physical or magical action, by an amount the author left open. Paravent’s ruling: anyone who ends up over their limit keeps that penalty, and cannot run, swim or flee.',
  },
  'SAN-03': {
    title: 'Contest of strength',
    summary:
      'Against a person, in arm wrestling or grappling, the higher Strength wins. 8 against 6 wins by a margin of 2. Paravent’s ruling: a tie is a deadlock, and any other characteristic is contested in the same way.',
  },
  'SAN-04': {
    title: 'Test of strength',
    summary:
      'Against an obstacle, Strength need only match the difficulty. A one-metre wall has a difficulty of 1. Paravent’s ruling: Endurance, Constitution, Intelligence, Willpower and Speed are tested in the same way.',
  },
  'SAN-05': {
    title: 'Test of agility',
    summary:
      'Each stunt has a difficulty, which is compared with Agility. The text says both that it must be exceeded, and that this works like Strength. Paravent’s ruling: matching it is enough, unless a setting says otherwise.',
  },
  'SAN-06': {
    title: 'Test of precision',
    summary:
      'Whatever is done with the hands, such as juggling or steering a mount, calls on Precision. It is compared with the difficulty, like Strength or Agility.',
  },
  'SAN-07': {
    title: 'Breath',
    summary:
      'Under water or strangled, a character lasts 10 × Endurance seconds. After that, the lack of air is a harmful effect that strikes every turn. Paravent’s ruling: the 10 points of the author’s example hold in every case; a setting makes them rise by one each turn.',
  },
  'SAN-08': {
    title: 'Running time',
    summary:
      'Jogging, or a short run, costs nothing. Running flat out from danger lasts as many minutes as one has Endurance, and then comes exhaustion. Paravent’s ruling: whoever stops before that starts afresh.',
  },
  'SAN-09': {
    title: 'Sprint and swim',
    summary: 'A character sprints at 2 × Speed km/h, and swims at Speed km/h. Speed 10 gives 20 km/h and 10 km/h.',
  },
  'SAN-10': {
    title: 'Non-lethal blows',
    summary:
      'Constitution is subtracted from each non-lethal blow separately. A blow of 7 against Constitution 5 deals 2 points. Paravent’s ruling: damage never goes below 0.',
  },
  'SAN-11': {
    title: 'Harmful effects',
    summary:
      'Constitution is subtracted each time poison, drowning or the like deals damage. 10 points a turn against Constitution 5 come to 5. Paravent’s ruling: damage never goes below 0.',
  },
  'SAN-12': {
    title: 'Mana',
    summary: 'A character’s mana is 3 × Intelligence. Intelligence 8 gives 24 points.',
  },
  'SAN-13': {
    title: 'Interpretation and divine aid',
    summary:
      'High Intelligence lets the GM rescue a character, through an idea that the player has on the spot and not through luck. Low Intelligence may lead to disaster. No number settles it: the GM decides, and the sheet keeps the account.',
  },
  'SAN-14': {
    title: 'Resisting magic',
    summary:
      'Willpower is subtracted each time magic deals damage. A spell of power 12 against Willpower 7 deals 5 points. Paravent’s ruling: damage never goes below 0.',
  },
  'SAN-15': {
    title: 'Morale effects',
    summary:
      'Strong Willpower lessens fear, disgust, sleep or an altered mind, depending on the context. The author holds that no rule is possible: the GM sees the Willpower, names the effect and ends it at will.',
  },
  'SAN-16': {
    title: 'Knowledge',
    summary:
      'The higher the Knowledge, the more a character knows; what the player knows, the character may not. There are eight fields: Architecture and Engineering, Barbarians, Local Folklore, Geography, History, Arcana, Nature and Religion. Paravent’s ruling: fields have no score of their own, and a fact is known if Knowledge matches its difficulty.',
  },
  'SAN-17': {
    title: 'Armour class',
    summary:
      'AC is Agility, plus the armour’s bonus if there is any. Agility 8 and armour of +2 give 10. The author never said what it does.',
  },
  'SAN-18': {
    title: 'Attacks per turn',
    summary:
      'A character has one attack, and one more for each full 5 points of Speed above 5: two at 10, three at 15. Paravent’s ruling: there is still one below 5, a second weapon adds none, and all those of a turn are made with the same weapon.',
  },
  'SAN-19': {
    title: 'Melee',
    summary: 'This is any blow struck directly, with a weapon, the body or an object. Strength sets its damage.',
  },
  'SAN-20': {
    title: 'Ranged attack',
    summary: 'These are bows, crossbows, throwing weapons and anything thrown. Precision sets their damage.',
  },
  'SAN-21': {
    title: 'Creation',
    summary:
      'Paravent’s ruling: everything starts at 5, and 20 more points are spread, to at most 15 each. Take the gear and spells that the GM accepts, and start with full hit points and mana. The GM’s characters are free of the budget, and the GM grants later points, to be spent one for one, up to 30.',
  },
  'SAN-22': {
    title: 'Heavy load penalty',
    summary:
      'Paravent’s ruling: Strength, Agility, Speed and Precision count 2 less, and at least 1, and spell power is 2 less. The load limits do not change. Agility 5 under plate that is too heavy gives an AC of 3 + 4.',
  },
  'SAN-23': {
    title: 'Turn and order',
    summary:
      'Paravent’s ruling: a turn lasts 10 seconds, and fighters act by falling Speed, whatever order their posts came in; on a tie they all act, even if one of them drops. Each does one thing: all their attacks, a spell, flight or another action, and may change weapon first. Blows meant for someone who is already down go to the next enemy. Harmful effects strike at the end of the turn.',
  },
  'SAN-24': {
    title: 'Damage',
    summary:
      'Paravent’s ruling: every attack lands, for Strength or Precision plus the weapon, and the GM may add a modifier. One defence is subtracted from each blow: AC if it is lethal, Constitution if it is non-lethal or harmful, Willpower if it is magic. Non-lethal blows leave bruises, and all others wounds.',
  },
  'SAN-25': {
    title: 'Weapons and armour',
    summary:
      'Paravent’s ruling: weapons run from +2 unarmed to +8 for the crossbow, which shoots only once a turn. One armour is worn at a time (leather +1, mail +2, plate +4), and a shield adds 1 while the weapon in hand allows it. Range and ammunition are the GM’s call.',
  },
  'SAN-26': {
    title: 'Spells',
    summary:
      'Paravent’s ruling: the caster spends 1 to Intelligence mana, or the spell’s fixed cost, for a power of Intelligence + mana on one target. A damage spell meets Willpower; a healing spell removes as many points as the mana spent, wounds first. Any other spell works if its power matches the difficulty, and the GM judges morale effects.',
  },
  'SAN-27': {
    title: 'Hit points, falling and death',
    summary:
      'Paravent’s ruling: a character has 10 + Endurance + Constitution hit points, less wounds and bruises, which give no penalty. At 0 they are unconscious; if wounds alone reach the maximum they are dying, and only the GM pronounces death. A fight ends when one side alone is standing, and is a draw if none is.',
  },
  'SAN-28': {
    title: 'Stalemate',
    summary:
      'Paravent’s ruling: if nobody can hurt an enemy, with any weapon or any spell they can pay for, and no harmful effect is at work, it is a stalemate and automatic play stops. The GM calls a draw, or changes something: a modifier, a weapon, a contest. The GM is also warned when one side alone is powerless, or when a harmful effect does nothing.',
  },
  'SAN-29': {
    title: 'Flight and exhaustion',
    summary:
      'Paravent’s ruling: a fighter escapes with more Speed than every pursuer, or as much and more Endurance; otherwise the action is lost. Every standing enemy pursues, unless they flee too, cannot run, or are excused by the GM. The exhausted cannot sprint or flee, and take the heavy load penalty, once only, until they have rested for 10 minutes.',
  },
  'SAN-30': {
    title: 'Recovery',
    summary:
      'Paravent’s ruling: each full hour of rest removes Constitution bruises and restores Intelligence mana; each full 8 hours also removes Constitution wounds. Outside a fight, time that passes is rest, except for those who are busy, running or without air; taking damage, striking or casting a spell starts it afresh. The dying recover only once tended, or by a spell.',
  },
  'SAN-31': {
    title: 'Forum post',
    summary:
      'Paravent’s ruling: a sheet, a test, a turn or a fight can be copied as BBCode with its arithmetic, so that readers can check it. Only tags that every forum knows are used, and square brackets in a name become round ones. The same state always gives the same text.',
  },
}
