import type { RuleId } from './origins.ts'

export const en: Record<RuleId, { title: string; summary: string }> = {
  'RED-01': {
    title: 'Check',
    summary:
      'A check succeeds if the D20 does not exceed the score, with bonuses added and maluses taken off. Paravent’s ruling: a 20 always fails, and so does a target of 0 or less.',
  },
  'RED-02': {
    title: 'Percentages',
    summary:
      'A score in % is tested with a D100, where 00 is 100. Paravent’s ruling: no result is automatic, a point of malus costs 5%, and “1D” means a D6.',
  },
  'RED-03': {
    title: 'Rounding and order of maluses',
    summary:
      'Paravent’s ruling: every division rounds up. Start from the base score, apply weapon, armour, wounds and conditions, then the halving for extreme weakness: that is the effective score, which the tables read. Any halving that the action asks for comes next, and the roll’s own modifiers last.',
  },
  'RED-04': {
    title: 'Cumulative malus',
    summary:
      'Paravent’s ruling: in a series the first check has no malus, and each later one takes one step more, whether the earlier ones passed or not. The count starts again when the cause ends.',
  },
  'RED-05': {
    title: 'Time',
    summary:
      'Paravent’s ruling: a round lasts 2 seconds and a turn 5 minutes. An effect of N rounds covers the rest of this round and the next N. Daily limits reset at midnight, night runs from 22:00 to 6:00, and a periodic check falls at the end of each period.',
  },
  'RED-06': {
    title: 'Courage and initiative',
    summary:
      'Courage changes initiative: −4 at 2, −3 at 4, −2 at 6, −1 at 8, +1 at 14, +2 at 16, +3 at 18, +4 at 20, then +1 a point. Paravent’s ruling: an odd score takes the milder effect of its neighbours.',
  },
  'RED-07': {
    title: 'Strength',
    summary:
      'Strength adds one point of impact for each point above 12, and takes some away below 9. It gives a score out of 20 to force doors and a percentage to bend bars, with extra tries from 22 and from 25. Paravent’s ruling: the blank cells at the foot of the table are 0.',
  },
  'RED-08': {
    title: 'Constitution',
    summary:
      'Constitution changes each level’s life die and the save against poison, and gives two percentages: system shock and resurrection. Paravent’s ruling: they are the chances to survive a great ordeal and to be raised, with 1 life.',
  },
  'RED-09': {
    title: 'Regeneration',
    summary:
      'From Constitution 21 to 25, sleep restores 10 to 50% of base life each day, in 8, 8, 6, 6 or 5 hours. Paravent’s ruling: this adds to ordinary rest.',
  },
  'RED-10': {
    title: 'Other qualities',
    summary:
      'Wisdom governs stability and a priest’s Karma, and Intelligence judgement, but no table survives for them, nor for Dexterity or Perception. Paravent’s ruling: they serve only as check scores, and stability is a Wisdom check.',
  },
  'RED-11': {
    title: 'Creating a character',
    summary:
      'Paravent’s ruling: the eight qualities are rolled in order at 1D6+7, and then come race, height, skills and profession. One starts at level 1 with 30 life, clothing, one weapon and 2D6 × 5 gold. A spellcaster has 30 astral energy, and a priest 30 Karma.',
  },
  'RED-12': {
    title: 'Starting attack and parry',
    summary:
      'A level 1 warrior has attack 10 and parry 8; the sheet gives them for each weapon and each attack of the cadence. Paravent’s ruling: every profession starts that way.',
  },
  'RED-13': {
    title: 'Races',
    summary:
      'An Amazon stands 165 + 1D20 cm. A Barbarian stands 175 + 1D20 cm, adds 1 to each life die, and 1.5 impact per point of Strength above 12. Paravent’s ruling: that bonus replaces the table’s, and other races stand 160 or 110 + 1D20 cm, with no other effect.',
  },
  'RED-14': {
    title: 'Professions',
    summary:
      'Only the names of the professions are known. Paravent’s ruling: no minimum is required and a profession sets only the cadence; the Fencer is a fencer, and knows three moves to begin with.',
  },
  'RED-15': {
    title: 'Saving throw',
    summary:
      'Paravent’s ruling: one score, 8 plus 1 per two complete levels, changed by Constitution against poison. A poison or a fever strikes at each interval, until a save succeeds.',
  },
  'RED-16': {
    title: 'Levels',
    summary:
      'Paravent’s ruling: level n takes 50 × n × (n − 1) experience. It gives +1 to a quality, +1 to attack or parry up to 18, one skill degree, and 1D6 life changed by Constitution and race, 1 at least.',
  },
  'RED-17': {
    title: 'Linked skills',
    summary:
      'A linked skill tests its quality at −7, −5, −3, −1 or 0, from degree I to V. Paravent’s ruling: without the skill it takes the GM’s leave, and the try is at −10, or at half of degree I for a free skill.',
  },
  'RED-18': {
    title: 'Free skills',
    summary:
      'A free skill has its own score for each degree, out of 20 or in %. Climbing takes one check per 3 metres, and gains 4% a degree if professional. Paravent’s ruling: a started stretch counts, a failure is a fall from the foot of that stretch, and the high degrees of Hunting and Tracking extend the known series.',
  },
  'RED-19': {
    title: 'List of skills',
    summary:
      'Some skills have a harder use: −3 with another animal, −2 for a signature, −6 to slip one’s own bonds. Treat fever serves once a day per person. Paravent’s ruling: lost names and qualities are rebuilt, Theology goes with Intelligence, and a successful treatment ends the fever. We add Persuasion, Fast talk, Intimidation, Haggling, Searching, Lockpicking, Pickpocketing, Acrobatics, Survival and Herb lore.',
  },
  'RED-20': {
    title: 'First aid',
    summary:
      'Five minutes of successful care restore 2, 3, 4, 5 or 7 life by degree, at −2 on oneself, once a day per person. Paravent’s ruling: the limit is the patient’s, a failure uses it up, and care for a critical wound or for the dying is outside it.',
  },
  'RED-21': {
    title: 'Gaining skills',
    summary:
      'Paravent’s ruling: choose three skills at degree I, then one degree a level. As an option, 3D20 pick them by number: a repeat adds a degree, and an unknown number gives a free choice.',
  },
  'RED-22': {
    title: 'Surprise',
    summary:
      'Each one rolls a die, which the GM may modify, and is not surprised above 2. Paravent’s ruling: it is a D6, and the surprised neither act, parry nor dodge for one round.',
  },
  'RED-23': {
    title: 'Initiative',
    summary:
      'Paravent’s ruling: each round, 1D10 plus the effect of Courage, highest first. Courage, then Dexterity, then another die break ties; automatic initiative goes before all.',
  },
  'RED-24': {
    title: 'Attack, parry, damage',
    summary:
      'Paravent’s ruling: on one’s turn, make every attack or take one other action. The defender has one parry or dodge a round, on the blow of their choice. Wounds are impact (weapon dice, Strength, bonuses, then the highest multiplier) less protection. The unconscious are hit without a roll, and whoever flees takes one unstoppable blow from each opponent engaged with them.',
  },
  'RED-25': {
    title: 'Dodge',
    summary:
      'Paravent’s ruling: dodge is half the effective Dexterity, and replaces the round’s parry. It needs no weapon, takes the maluses that the attacker puts on the parry, and never fumbles.',
  },
  'RED-26': {
    title: 'Weapons',
    summary:
      'A weapon has its impact and its handling, which changes attack and parry: a sword is 1D+4 (0/0), a war axe 1D+4 (0/−3). Paravent’s ruling: the figures of the weapons missing from the text, and which weapons need two hands.',
  },
  'RED-27': {
    title: 'Two-handed grip',
    summary:
      'Holding a hand-and-a-half weapon in both hands takes one point off each of its maluses, and never gives a bonus. Paravent’s ruling: this holds for the bastard sword, war axe, spear and club, with no shield.',
  },
  'RED-28': {
    title: 'Magic damage',
    summary: 'An enchantment may raise a weapon’s impact. That bonus is kept apart from its ordinary damage.',
  },
  'RED-29': {
    title: 'Armour and shields',
    summary:
      'Each piece takes its points off damage, and the heavier ones lower Dexterity itself. Paravent’s ruling: one wears one armour and one shield, which add to their magic and to natural protection.',
  },
  'RED-30': {
    title: 'Master stroke',
    summary:
      'A 1 or a 2 on the D20 is a master stroke; on a 1, a second D20 may raise the damage. Paravent’s ruling: only attacks and shots give them, and only if the final target is above 2.',
  },
  'RED-31': {
    title: 'Effects of a master stroke',
    summary:
      'Paravent’s ruling: it is neither parried nor dodged, ignores protection and tests the armour. The second D20 adds 1D6 from 11 to 15, doubles impact from 16 to 19, and adds a critical wound to that on a 20.',
  },
  'RED-32': {
    title: 'Damage to armour',
    summary:
      'A master stroke damages a piece if the D100 falls within its risk; a magic one saves at 12%, plus 12% a point. A failed repair may make things worse. Paravent’s ruling: the shield is tested before the armour, each further damage costs a point, a destroyed piece counts for nothing, and a repair takes an hour and a Dexterity check.',
  },
  'RED-33': {
    title: 'Fumble',
    summary:
      'A 20 on an attack or a parry calls for 2D6: from 3 to 5 and from 9 to 11, one falls. Paravent’s ruling: a 2 drops the weapon, 6 to 8 loses the next defence, a 12 is a blow to oneself; the round’s attacks end there, and a fumbled parry lets the blow through.',
  },
  'RED-34': {
    title: 'Getting up',
    summary:
      'On the second round down, rising in plate takes Strength −4 and Dexterity; in great or full plate, Strength −8 and Dexterity −2. Paravent’s ruling: others rise without a check, it is the round’s action, an ally can help, and on the ground one cannot attack and defends at −4.',
  },
  'RED-35': {
    title: 'Attacks per round',
    summary:
      'By profession and level, one makes 1, 3/2, 2 or 5/2 attacks a round; the second is at −2, −3 or −4 by table, the third at twice that. The odd attack comes every other round, against the same opponent. Paravent’s ruling: the levels and professions of the first table, and the count starting again with each new opponent.',
  },
  'RED-36': {
    title: 'Ambidexterity',
    summary:
      'With two weapons, the ambidextrous strike one more blow, at −2, or at no malus if pure. The two weapons’ damage bonuses total +5 at most. Paravent’s ruling: this holds for any profession, that blow comes last with no cadence malus, and magic does not count toward the +5.',
  },
  'RED-37': {
    title: 'Two weapons, not ambidextrous',
    summary:
      'The favoured hand attacks at −6, the other at −10, and the parry loses 6 points. Paravent’s ruling: one extra blow only, and the same limit of +5.',
  },
  'RED-38': {
    title: 'Specialist’s hold',
    summary:
      'On a 1, 2 or 3 the specialist doubles the wounds or keeps the hold: the victim is at (−2/−2), loses 2 life a round, and breaks free on half Dexterity. Paravent’s ruling: the weapon is the whip, the blow must land, the victim tries on each turn, and the holder makes no other attack.',
  },
  'RED-39': {
    title: 'Net',
    summary:
      'After a Dexterity check, then a D100 under level + Dexterity, the victim avoids the net only on Dexterity −4, or on half Dexterity the next round. Paravent’s ruling: if the D100 fails, a plain Dexterity check will do; once netted, one does nothing until helped, or for a minute.',
  },
  'RED-40': {
    title: 'Polearm specialist',
    summary:
      'A specialist’s opponents attack at −2 then −1 against a spear, −3 to −1 against a halberd, −5 to −2 against a pike. Paravent’s ruling: they rank in the order in which they attack that round, and the specialist must be standing and alert.',
  },
  'RED-41': {
    title: 'Unarmed combat',
    summary:
      'Paravent’s ruling: a bare-handed blow deals 1D6 plus Strength, less protection, as temporary damage. Bare hands parry only bare hands, and a natural weapon parries nothing.',
  },
  'RED-42': {
    title: 'Knocking out',
    summary:
      'After the attack the victim checks Constitution, at +1 per point of Strength more, or −1 per two points less. A cosh is worth +4 to the attack and −4 to that check, a club 2; nobody knocks out a creature over 150% of their height. Paravent’s ruling: the attack is halved if the victim is wary, failure knocks out for 3D6 rounds, success stuns for 3, and a helmet softens each result.',
  },
  'RED-43': {
    title: 'Stunned',
    summary:
      'A stunned fighter is at −2 to attack and −3 to parry. Paravent’s ruling: a new stun restarts the duration, and does not stack.',
  },
  'RED-44': {
    title: 'Shooting and throwing',
    summary:
      'A shot is a Dexterity check, with a malus read where range crosses the size of the target. Paravent’s ruling: one shot a round, with no defence and no fumble; only thrown weapons take Strength, and they need not be drawn first.',
  },
  'RED-45': {
    title: 'Range and size tables',
    summary:
      'Paravent’s ruling: one table serves all six weapons, from 0 to −16, fitted to the one known cell: −5 on a medium target at medium range. There is no shot beyond extreme range, and a crossbow takes two rounds to reload.',
  },
  'RED-46': {
    title: 'Moving target, aiming',
    summary:
      'A target costs −1 from 4 to 6 m/s, −2 at 7 or 8, −3 from 9 to 12, and nothing if it flees straight away; aiming gives +1. Paravent’s ruling: −4 above 12 m/s, and aiming takes a round and does not build up.',
  },
  'RED-47': {
    title: 'Shooting past protection',
    summary:
      'A shooter may get past worn protection, never natural, for a malus equal to its non-magical value. Paravent’s ruling: the shooter picks the pieces, and their magic still protects.',
  },
  'RED-48': {
    title: 'Kun-To strikes',
    summary:
      'Each strike has its attack value, base damage, a maximum, and a malus to the parry that follows: −5 for the knee. Paravent’s ruling: every other figure; that malus lasts until the next attack, the wounds are real, and a Kun-Toka parries weapons.',
  },
  'RED-49': {
    title: 'Placed strike',
    summary:
      'A Kun-Toka may take a malus of up to half the attack in that strike, and adds it to impact on a hit. Paravent’s ruling: that half rounds down, and the bonus goes past the maximum.',
  },
  'RED-50': {
    title: 'Kun-To and armour',
    summary:
      'Any protection is allowed, but “armour” forbids feet, knees and the nunchaku. Paravent’s ruling: the word means the three suits of plate.',
  },
  'RED-51': {
    title: 'Nunchaku',
    summary:
      'A nunchaku deals 2D10 plus Strength, and parries at −3. After a successful blow, if the Kun-Toka’s D100 is above 85, the victim checks Constitution −3 or is stunned for 3 rounds. Paravent’s ruling: an unparried blow is enough, even with no wound.',
  },
  'RED-52': {
    title: 'Sequences',
    summary:
      'A sequence is a run of strikes, with its percentage; the left fist is at −3 in it, unless ambidextrous. Paravent’s ruling: it replaces the round’s attacks: all its strikes are made if the D100 succeeds, otherwise only the first.',
  },
  'RED-53': {
    title: 'A fencer’s protection',
    summary:
      'Mail costs a fencer 2 Dexterity and scale 3; a shield costs 1 and leaves one attack a round. Paravent’s ruling: these maluses replace the usual ones, the tower shield keeps its −2, and plate forbids fencing moves.',
  },
  'RED-54': {
    title: 'Using fencing moves',
    summary:
      'Paravent’s ruling: a move needs a rapier or a foil, is declared before the first attack, and there is only one a round. It comes back after its wait. Where it works until the opponent understands, the opponent checks Intelligence after each use, and one success gives immunity for the fight.',
  },
  'RED-55': {
    title: 'Sumorian fencing',
    summary:
      'Paravent’s ruling: the fencer gets past protection as an archer does, for a malus equal to its value. It is the round’s only attack, with no other move.',
  },
  'RED-56': {
    title: 'Renan’s pass',
    summary:
      'The opposing parry loses the attack’s margin: attack 14 and a roll of 8 make −6. Paravent’s ruling: the margin is counted from the final target, and the pass serves every other round.',
  },
  'RED-57': {
    title: 'Reguinarth’s multiple touches',
    summary:
      'Every other round, the fencer puts speed before precision. Paravent’s ruling: there is one more attack, with no cadence malus, and all of the round’s are at −4.',
  },
  'RED-58': {
    title: 'Belly thrust',
    summary:
      'For two rounds the fencer gives ground, makes no attack and parries at −2; on the third, the thrust triples impact. Paravent’s ruling: it is the round’s only attack, is parried as usual, and serves once per fight.',
  },
  'RED-59': {
    title: 'Scarring touch',
    summary:
      'At will and at −4, it leaves a scar and 1D2 wounds. Paravent’s ruling: no Strength, protection or master stroke applies.',
  },
  'RED-60': {
    title: 'Quitterface’s feint',
    summary:
      'Attacked by two opponents, the fencer may dodge in place of a parry, and avoid both blows with one roll. Paravent’s ruling: the roll comes at the first hit, while a second opponent has yet to act, and its result holds for that one’s first hit.',
  },
  'RED-61': {
    title: 'Circular sweep',
    summary:
      'The fencer attacks each one around at half score, with +5 impact and −3 to the opposing parry. Paravent’s ruling: the fencer picks the targets, makes no other attack, and does so once per fight.',
  },
  'RED-62': {
    title: 'Jirgan Ragnar’s move',
    summary:
      'Once per fight the fencer makes twice as many attacks, at −3, then parries at −4 the next round. Paravent’s ruling: that −3 replaces the cadence maluses, and a second weapon’s blow is not doubled.',
  },
  'RED-63': {
    title: 'Delgado’s rush',
    summary:
      'Every third round, until it is understood, the opponent checks Courage −5 or steps back, giving up the initiative, a flight or a way past. Paravent’s ruling: it costs one attack, the fencer picks the benefit, and such a flight is safe.',
  },
  'RED-64': {
    title: 'Change of hand',
    summary:
      'With the rapier in the wrong hand and without the initiative, the fencer parries with the dodge score, or changes hands on Dexterity −5 and parries at −2. Paravent’s ruling: the move is parried at −4, once per fight; the trouble lasts through the next round until the fencer’s turn, and a failure leaves no defence.',
  },
  'RED-65': {
    title: 'Blade breaker',
    summary:
      'It serves every third round, until the opponent understands. Paravent’s ruling: it is an attack at −4 on a rapier or a foil, and deals no wounds: unless parried, the blade saves against a crushing blow or breaks.',
  },
  'RED-66': {
    title: 'The jester',
    summary:
      'While a Constitution check holds each round, at a cumulative −1, the fencer is attacked only once by each opponent, but attacks and parries at −4. Paravent’s ruling: the check opens the round, and a failure ends the move for the fight.',
  },
  'RED-67': {
    title: 'Tactical movement',
    summary:
      'Over short spans, speed is in metres per second, each worth 3.6 km/h. Paravent’s ruling: 1.5 walking, 4 running, 8 sprinting.',
  },
  'RED-68': {
    title: 'Sprint',
    summary:
      'Each attempt after the first takes −1 more; after a failure one may run, but not sprint before ten minutes of rest. Paravent’s ruling: it is a Constitution check for 5 rounds, a 20 leaves only a walk, and the rest resets the count.',
  },
  'RED-69': {
    title: 'Temporary damage',
    summary:
      'Paravent’s ruling: it is counted apart, by cause. When the total reaches current life one falls unconscious and stops whatever one was doing, and any that comes later is wounds. Each count falls by one every ten minutes once its cause has ended.',
  },
  'RED-70': {
    title: 'Weakened',
    summary:
      'Sunstroke, hypothermia and privation cost 2 points of attack, parry, Strength, Dexterity and Constitution, one degree of cadence and half one’s speed. Paravent’s ruling: these three causes stack, thirst and hunger being one.',
  },
  'RED-71': {
    title: 'Holding one’s breath',
    summary:
      'One lasts two rounds per point of Constitution, then checks it each round at a cumulative −1; at the first failure, one suffocates. Paravent’s ruling: one falls unconscious, drops to 0 life the next round, and dies the round after unless air comes.',
  },
  'RED-72': {
    title: 'Heat',
    summary:
      'From 35 °C, whoever does more than stroll checks Constitution each hour, and every ten minutes from 45 °C, at a cumulative −1 and at −4 in armour or warm clothing; a failure is 1D4 temporary damage. In the sun, 33% of base life brings sunstroke. Paravent’s ruling: the malus grows with each check, plain clothing is no burden, and sunstroke ends below the threshold.',
  },
  'RED-73': {
    title: 'Cold',
    summary:
      'At −5 °C or below, whoever is not walking briskly or fighting checks Constitution each hour, at a cumulative −1; a failure is 1D6 temporary damage. At 33% of base life comes hypothermia, until one gets warm. Paravent’s ruling: from −20 °C the check comes every ten minutes whatever one does, and warm clothing gives +4.',
  },
  'RED-74': {
    title: 'Sustained effort',
    summary:
      'An effort can be kept up one turn per point of Constitution, then takes a check each turn at a cumulative −2. Paravent’s ruling: it means a brisk walk or a fight in intense cold, or whatever the GM says, and a failure forces two turns of rest.',
  },
  'RED-75': {
    title: 'Thirst',
    summary:
      'One lasts 24 hours without water, plus one per point of Constitution, then checks it each hour at a cumulative −1. A failure is 1D6 temporary damage, and weakens until one drinks. Paravent’s ruling: that span reads the base Constitution.',
  },
  'RED-76': {
    title: 'Hunger',
    summary:
      'One fasts three days unharmed, then checks Constitution each day, with a cumulative malus. A failure is 1D6 temporary damage, and weakens until one eats. Paravent’s ruling: the malus grows by one a day, though the text says by the hour.',
  },
  'RED-77': {
    title: 'Falls',
    summary:
      'Height sets a Constitution malus, from 0 to −15, a risk of unconsciousness, from 15 to 90%, and a risk of a critical wound, from 3 to 75%. Unconsciousness lasts 3D6 rounds, plus 5 per metre above 10. Paravent’s ruling: a successful check avoids both risks, and the fall deals 1D6 wounds per 3 metres, 20D6 at most, with no protection.',
  },
  'RED-78': {
    title: 'Critical wounds',
    summary:
      'A D10 gives a strain, a sprain, one or more fractures, or a head trauma, with a 60% coma and death within 1D6 days if untended. Paravent’s ruling: the limb is rolled, any successful care averts that death, a wound is tended once an hour, and a wounded arm forbids a shield, a second weapon and a two-handed grip.',
  },
  'RED-79': {
    title: 'Strain',
    summary:
      'In the favoured wrist, one fights with the other hand at (−2/−3); in the ankle, one parries at −1. It is cured by two first-aid checks from one person and a Balsamon of 10, which restores no life.',
  },
  'RED-80': {
    title: 'Sprain',
    summary:
      'In the favoured hand it costs (−2/−3), in the ankle (−1/−2). Paravent’s ruling: it is cured by three first-aid checks from one person and a Balsamon of 20.',
  },
  'RED-81': {
    title: 'Fracture',
    summary:
      'The pain costs 1 Intelligence, 3 Dexterity and (−1/−2); a leg or the favoured arm adds (−2/−3). It takes four first-aid checks from one person, a Balsamon of 40 and 2D6 hours of rest, or else a Balsamon of 90 and 1D6 hours. Paravent’s ruling: pain counts only once, and a drug dulls it for eight hours.',
  },
  'RED-82': {
    title: 'Severed limb',
    summary:
      'To a fracture’s maluses is added one wound a round, until a first-aid check or a Balsamon of 20. Paravent’s ruling: only the GM inflicts or removes it, and the tourniquet takes a round and may be tried again.',
  },
  'RED-83': {
    title: 'Arrows',
    summary:
      'An arrow that wounds may stay lodged; it is pulled out on Dexterity or first aid, at −2 if barbed. Paravent’s ruling: the risk is 25%, it costs (−1/−1) and prevents rest, and a failure tears it out for 1D4 wounds.',
  },
  'RED-84': {
    title: 'Illusions',
    summary:
      'Whoever voices a doubt gets a save, at −1 per five levels of the illusionist. The GM rolls it out of the players’ sight.',
  },
  'RED-85': {
    title: 'Invisible creatures',
    summary:
      'One is located on Perception, at −6 to −10, or by Listening, and at once if it strikes in contact. Paravent’s ruling: −8 as a rule; once located it is fought at (−4/−4), and otherwise it cannot be attacked.',
  },
  'RED-86': {
    title: 'Object saves',
    summary:
      'A magic object has +2, and hard metal that is frozen and then struck −10. A fall counts from 1.5 m, at −1 per further 1.5 m, +1 onto wood and +5 onto something very soft. Paravent’s ruling: the table comes from another game, a 20 is no automatic failure in it, and a failure destroys the object.',
  },
  'RED-87': {
    title: 'Keeping a spell',
    summary:
      'A wounded caster must pass Intelligence and Wisdom, each less half the wounds taken, rounded up. Paravent’s ruling: this holds for each wound in a round of casting, and a failure loses the spell and its cost; the spells themselves are our examples, and their damage ignores protection.',
  },
  'RED-88': {
    title: 'Gaze',
    summary:
      'Whoever looks away has one chance in two each round to avoid the gaze, and fights at (−2/−3). Paravent’s ruling: the gaze’s effect is the GM’s; the paralysed neither act nor defend.',
  },
  'RED-89': {
    title: 'Births',
    summary:
      'On a D100 it is a girl up to 51, a boy up to 99, and twins on 00. Paravent’s ruling: one then rolls for each, with no further 00.',
  },
  'RED-90': {
    title: 'Wind',
    summary:
      'Shots are at −2 from 30 km/h, −4 from 50, and impossible from 80, except for siege engines. By its height, a creature is checked, knocked down or blown away. Paravent’s ruling: a Strength check resists each round, perception suffers and then fails, and being blown away deals 1D4 temporary damage per 3 metres.',
  },
  'RED-91': {
    title: 'Low vitality',
    summary:
      'At 10% of base life or less, one loses 2 points of attack, parry, Strength, Dexterity and Constitution. At 1 or 2 life everything is halved, speed and initiative too, and one spell in two fails. Paravent’s ruling: that halving replaces the −2, and falls on the qualities, attack, parry and the initiative total.',
  },
  'RED-92': {
    title: 'Dying and death',
    summary:
      'Paravent’s ruling: at 0 life or less, one is unconscious and dying. Death comes at −10, or after as many minutes as points of Constitution without successful care or magic. Once stabilised one wakes at 1 life, but a new wound starts the dying again.',
  },
  'RED-93': {
    title: 'Rest and magic healing',
    summary:
      'Paravent’s ruling: eight hours of sleep or unconsciousness restore 1D6 life, once in 24 hours. A Balsamon restores its points, unless spent on a critical wound. Without magic a strain heals in 7 days, a sprain in 14, a fracture in 42.',
  },
}
