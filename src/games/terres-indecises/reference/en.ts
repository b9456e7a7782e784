import type { RuleId } from './origins.ts'

export const en: Record<RuleId, { title: string; summary: string }> = {
  'IND-01': {
    title: 'The d100 test',
    summary:
      'Two d10, one for tens and one for units, give 1 to 100: a double zero is 100. The higher the roll, the better. The outcome depends on the die, the difficulty, and the level of the characteristic and the skill.',
  },
  'IND-02': {
    title: 'Success levels',
    summary:
      'Every roll is read as one of seven levels. After the critical failure come “Did you just do something?”, “Might just about work…”, “Decent, nothing more”, “Classy!”, “Just too perfect” and the straight 100. Paravent’s ruling: they are numbered from rank 0 to rank 6, and the first, whose name is lost, is called Critical failure.',
  },
  'IND-03': {
    title: 'Level of a test',
    summary:
      'Paravent’s ruling: the level adds a characteristic, a skill and whatever changes them, such as armour or Quick. It may be negative or end in a half. The roll gains 5 a level, rounded down: +12 at level 2.5.',
  },
  'IND-04': {
    title: 'Success table',
    summary:
      'Paravent’s ruling: the author’s table is lost, and all the odds shown rest on this one. The total of the die, the level bonus and the modifiers reaches ranks 1 to 5 from 6, 31, 51, 76 and 96. Nothing is added to a 01 or a 100. The GM may change these thresholds, or enter a table with a row for each level, which is then read with no level bonus.',
  },
  'IND-05': {
    title: 'Difficulties',
    summary:
      'A difficulty modifies the roll and sets the rank to reach. “Piece of cake” gives +20 and needs rank 2, “Nice and smooth” needs rank 3, “Tricky, but doable” rank 4 at −10, and “Pray!” rank 5 at −20. Paravent’s ruling: these modifiers also apply to non-player characters.',
  },
  'IND-06': {
    title: 'Automatic success',
    summary: 'An action that is even simpler than “Piece of cake” succeeds with no roll. The GM is the judge of that.',
  },
  'IND-07': {
    title: 'Critical and absolute failure',
    summary:
      'At the lowest level the action fails and brings trouble at once: a wound, a racket, a bad position. A 01 is the absolute failure, whatever the bonuses. Paravent’s ruling: the setback is flagged, and the GM picks it and applies it.',
  },
  'IND-08': {
    title: 'The straight 100',
    summary:
      'A 100 on the dice is a level of its own, above “Just too perfect”. Paravent’s ruling: no bonus reaches it, and no penalty takes it away.',
  },
  'IND-09': {
    title: 'Opposed tests',
    summary:
      'Paravent’s ruling: both roll, with no difficulty, and the higher rank wins. On a tie, whoever resists wins; if nobody does, nothing changes.',
  },
  'IND-10': {
    title: 'Species and races',
    summary:
      'Players are elves or dwarves, and each species has three races. Only the lutins, or silver elves, are known: 60 to 70 cm tall, at 4 kg for every 10 cm. The GM may add the other five.',
  },
  'IND-11': {
    title: 'Lutin aptitudes',
    summary:
      'A lutin picks 3 aptitudes for free. Quick gives +1 Initiative, Agile makes the projectile penalty 10 smaller, Great Destiny returns 1 point per waking hour and 4 per hour of sleep, Virtuoso gives an extra action, and Zip Zap teleports to a place in sight. In the other version they pick 4, Quick gives +2, Great Destiny returns 1 point a turn, and Celerity is added, with no known effect. Paravent’s ruling: Virtuoso is 1 action point a turn, and Zip Zap carries 10 m for 1 action point and 1 Destiny.',
  },
  'IND-12': {
    title: 'Tough as nails',
    summary:
      'This aptitude belongs to dwarves. One who has it climbs a step for each hour of rest, instead of one every 10 hours.',
  },
  'IND-13': {
    title: 'Characteristics and skills',
    summary:
      'Paravent’s ruling: Deftness and Wits join Power, Vitality and Initiative, which the author names. To the author’s Dodge are added Melee, Shooting, Care, Magic, ten everyday skills (from Sneaking to Carousing) and any skill that a player makes up. Levels run from 0 to 3, and higher for the GM’s creatures.',
  },
  'IND-14': {
    title: 'Creation',
    summary:
      'Paravent’s ruling: pick a race, then spread 7 characteristic points and 10 skill points, with no level above 3. Take the aptitudes of your race and any ordinary gear that the GM accepts. You start in good shape, with full Destiny; the GM grants later levels by hand.',
  },
  'IND-15': {
    title: 'Destiny heals',
    summary:
      'A point of Destiny climbs one step, with no roll, once a turn unless the GM allows more. Paravent’s ruling: it costs no action and can be done at any time, except in the middle of an attack, in a coma or knocked out. Outside a fight there is no limit.',
  },
  'IND-16': {
    title: 'Destiny buys actions',
    summary:
      'A point of Destiny is worth an action point, with no known limit. Paravent’s ruling: a point that was bought is lost at the end of the turn.',
  },
  'IND-17': {
    title: 'The Destiny pool',
    summary:
      'The pool holds 9 points. In the other version it regains 2 for each hour of rest and 4 for each hour of sleep. Paravent’s ruling: it usually refills at half that rate, by the full hour, and a non-player character has none unless the GM gives some.',
  },
  'IND-18': {
    title: 'Turn and initiative',
    summary:
      'Paravent’s ruling: a turn lasts 6 seconds. When the fight starts, each adds the bonus of their Initiative level to a d100, and the highest acts first to the end. Ties go to the higher level, then to player characters, then to whoever entered first.',
  },
  'IND-19': {
    title: 'Action points',
    summary:
      'Paravent’s ruling: everyone gets 2 points at the start of the turn, and keeps none for the next. A point pays for an attack, a parry, a move, a change of weapon, one shot loaded, a potion, a spell or a test. Dodging is free and unlimited.',
  },
  'IND-20': {
    title: 'Attack and defence',
    summary:
      'Paravent’s ruling: strike with Melee and the better of Power and Deftness (Power alone for a heavy weapon), and shoot with Deftness + Shooting. Dodge with Deftness + Dodge, less armour, and at −20 against a projectile. A parry is rolled like an attack, costs 1 action point, needs a melee weapon in hand and stops no projectile. An unaware or unconscious target counts as rank 1.',
  },
  'IND-21': {
    title: 'Combat matrix',
    summary:
      'The attack’s rank picks the row, and the defence’s the column. A better attack wounds by as many steps as it leads in ranks, sometimes with a location bonus or a chosen location. A better defence earns from +5 to +50 on the next action. Paravent’s ruling: eight lost cells are inferred from that scale of bonuses.',
  },
  'IND-22': {
    title: 'Ties',
    summary:
      'With equal success levels the defence wins, with no bonus. Paravent’s ruling: ranks are compared, never totals.',
  },
  'IND-23': {
    title: 'The next action',
    summary:
      'A bonus or penalty to the next action is added to it, and is then gone. Paravent’s ruling: this means the next roll that costs an action point, so never a dodge. Only the best bonus is kept, the −10 of a Vitality test adds to it, and all lapses when the fight ends.',
  },
  'IND-24': {
    title: 'Declared location',
    summary:
      'The attacker says what they aim at, down to a toe if they wish. With a chosen location, the blow lands there. Paravent’s ruling: aiming costs nothing, each spot falls under one of the six pieces of armour, and the default is the torso.',
  },
  'IND-25': {
    title: 'Location die',
    summary:
      'Paravent’s ruling: with no chosen location, a d10 decides: 1 feet, 2 and 3 legs, 4 hands, 5 to 7 torso, 8 and 9 shoulders, 10 head. A location bonus moves the die toward the zone aimed at, by that many faces at most. The zone matters only for armour and for a knock-out.',
  },
  'IND-26': {
    title: 'Wound steps',
    summary:
      'To the matrix’s steps, add the weapon’s and take off the armour’s. The target goes down that many states. Paravent’s ruling: a blow can be reduced to nothing, unless a setting says otherwise, and steps past Coma are lost.',
  },
  'IND-27': {
    title: 'Straight to coma!',
    summary:
      'A 100 against a critical failure puts the target in a coma, at the spot aimed at. Paravent’s ruling: neither weapon nor armour counts, but plate still stops a slashing blow.',
  },
  'IND-28': {
    title: 'Melee weapons',
    summary:
      'Bare hands and the cosh do a step less, light weapons change nothing, and heavy weapons do a step more. Paravent’s ruling: each weapon has its damage type, and the halberd offers a choice between slashing and piercing.',
  },
  'IND-29': {
    title: 'Momentum',
    summary:
      'Whoever puts their whole weight behind bare hands or a cosh no longer loses a step. Paravent’s ruling: momentum costs one more action point.',
  },
  'IND-30': {
    title: 'Ranged weapons',
    summary:
      'Pistols, bows and the hand crossbow are light, and carry 5 to 50 m. The musket, blunderbuss, arquebus and crossbow are heavy, do a step more, and carry 10 to 150 m. Paravent’s ruling: all are piercing.',
  },
  'IND-31': {
    title: 'Range and reloading',
    summary:
      'Paravent’s ruling: a weapon holds one shot, or up to three depending on the model, and starts loaded. Once empty it cannot fire; a bow needs no loading. Distance is optional, and only the GM can allow a shot beyond the range.',
  },
  'IND-32': {
    title: 'Hybrid weapons',
    summary:
      'The pistoblade, pistolaxe, musksword and blunderaxe are worth whatever they combine. Paravent’s ruling: they have two profiles, ranged and melee, and one is chosen for each attack.',
  },
  'IND-33': {
    title: 'Legendary weapons',
    summary:
      'A legendary or magic weapon does exactly one step more than its model: +1 for a rapier, +2 for a two-handed sword. All come from the hands of Baf, the goddess of war.',
  },
  'IND-34': {
    title: 'Legendary powers',
    summary:
      'The GM makes up the powers, in moderation. A weapon whose name is lost gives an extra action for a minute, and Tabasse an extra step, each three times a day; Tabasse also brings Power up to 3. Paravent’s ruling: the weapon must be in hand, a power costs no action, and Tabasse’s step is decided after a hit, on top of its +2. Uses come back at midnight.',
  },
  'IND-35': {
    title: 'Damage resistance',
    summary: 'Only armour reduces a wound. No characteristic makes any difference, not even Vitality.',
  },
  'IND-36': {
    title: 'Mail and thick leather',
    summary:
      'They take a step off slashing, piercing and blunt blows. Each of the six pieces costs half a level of Initiative and of dodge, so 3 levels for the lot.',
  },
  'IND-37': {
    title: 'Plate',
    summary:
      'It stops slashing blows dead, and takes two steps off piercing and blunt ones. Each of the six pieces costs a level of Initiative and of dodge.',
  },
  'IND-38': {
    title: 'Mixed suits',
    summary:
      'Paravent’s ruling: a piece protects only its own zone, with one piece to a zone. Kinds may be mixed, and their penalties add up. Fire, poison and falls ignore armour.',
  },
  'IND-39': {
    title: 'Physical state',
    summary:
      'There are no hit points, but seven states: In good shape, Bruised, Wounded, Badly wounded, All busted, “Smells like a coffin!” and Coma. Wounds move down, and healing up. Paravent’s ruling: no state penalises ordinary tests.',
  },
  'IND-40': {
    title: 'Vitality test',
    summary:
      'It is made with no penalty when Badly wounded, at −5 when All busted and at −10 when it smells like a coffin. A 100 climbs a step, and a 01 drops one. Paravent’s ruling: the penalties are lined up on the coma’s, and rank 3 climbs a step with −10 to the next action. The test is optional, in a fight only and once a turn.',
  },
  'IND-41': {
    title: 'Ceiling in a fight',
    summary:
      'While the fight lasts, nobody climbs above Wounded. Paravent’s ruling: this holds for all healing, and a refused attempt costs nothing.',
  },
  'IND-42': {
    title: 'Coma',
    summary:
      'From the next turn, a point of Destiny pays for a Vitality test at −20, or worse if the GM finds the shock a hard one. Success leads to “Smells like a coffin!” with −10 to the next action, which a 100 spares; a 01 adds −10 to later tests. Paravent’s ruling: there is one try a turn, even after the fight, and the penalty of a hard shock shrinks by 10 a turn. One acts on the turn after waking.',
  },
  'IND-43': {
    title: 'Knock-out',
    summary:
      'From the next turn, someone knocked out tests Vitality at −20, then at −10, then with no penalty. Paravent’s ruling: it comes from a blunt blow declared as such, which lands on the head and keeps a step after armour, leaving aside the penalty for bare hands. The test is free, rank 3 wakes for the next turn, a coma replaces the knock-out and the end of the fight clears it.',
  },
  'IND-44': {
    title: 'Rest',
    summary:
      'Ten hours of rest climb one step. Paravent’s ruling: this repeats, sleep counts, and even a coma gives way in the end. Spare hours are kept until the next wound.',
  },
  'IND-45': {
    title: 'Care and potions',
    summary:
      'Paravent’s ruling: outside a fight, Wits + Care heals one step, or two from rank 5. It is “Nice and smooth”, or “Tricky” from All busted down, and each patient gets one try a day. A potion heals one step with no roll. Both work on someone in a coma.',
  },
  'IND-46': {
    title: 'Flight, the end of a fight and death',
    summary:
      'Paravent’s ruling: the fight stops when only one side has anyone standing, or when the GM says so. Fleeing costs an action point, and means beating the best pursuer on Initiative. No known rule kills: only the GM declares a death.',
  },
  'IND-47': {
    title: 'Magic',
    summary:
      'Paravent’s ruling: a spell costs an action point and its price in Destiny, even if it fails, and is cast with Wits + Magic. An attack spell plays like a shot, and any other like a test at its difficulty. The twelve spells supplied are examples, and the GM writes their own.',
  },
}
