import type { RuleId } from './origins.ts'

export const en: Record<RuleId, { title: string; summary: string }> = {
  'RDD-01': {
    title: 'Resolution table',
    summary:
      'A check succeeds when the d100 does not exceed the chance, which is score × (adjustment + 10) / 2, rounded down: 10 at 0 gives 50%, 13 at −3 gives 45%. At −9 take half the score and at −10 a quarter, never less than 1%. Only 1% remains from −11 to −16, and nothing from −17 on. The chance may go above 100%.',
  },
  'RDD-02': {
    title: 'Special results',
    summary:
      'A success is particular (particulière) up to a fifth of the chance, rounded up, significant (significative) up to half, rounded down, and normal above that. A failure turns particular from 80 + chance / 5, and total from 91 + chance / 10 or on 100, rounding up: at 50%, from 90 and from 96. With 100% or more, 100 is still a normal failure; with 1%, 01 is only a normal success. From −11 to −16 any die but 01 is a particular failure, or a total one from 90, 70, 50, 30, 10 and then 02; from −17 on, failure is always total. Paravent’s ruling: 01 still succeeds at −16.',
  },
  'RDD-03': {
    title: 'Adjustment and condition',
    summary:
      'The final adjustment adds up skill level, difficulty, circumstances and condition (état général), which is −1 per life point lost plus the penalties for fatigue and drink. Condition spares Luck checks, Dream checks with no skill and checks that have modifiers of their own, such as healing. The armour penalty weighs on Agility and Evasion, overload on physical checks; morale is added to Will, the stars to Luck and to rituals. Paravent’s ruling: condition affects neither a weapon’s resistance nor the first check of a knockback.',
  },
  'RDD-04': {
    title: 'Significant success required',
    summary:
      'For someone stunned, or defending against a finesse attack, a normal success is no longer enough and counts as a failure. Other tools add two cases: an awkward parry, and half-surprise, which is not counted again when it comes from the stun. They also halve the chance for each reason: at 60%, one reason calls for 30 or less, two for 15 or less.',
  },
  'RDD-05': {
    title: 'Task points and quality',
    summary:
      'Long work takes one check per period, with its cost in fatigue, until enough task points (points de tâche) are gathered. From particular success down to total failure, a check brings +3, +2, +1, 0, −2 or −4; the tally can be negative, and each total failure makes the rest of the task 1 harder. A performance is as difficult as its level; its quality is that level, changed by +2, +1, 0, −2, −4 or −6 in the same order. After a failure, start from the skill level if that is lower. Paravent’s ruling: a task may be abandoned midway.',
  },
  'RDD-06': {
    title: 'Opposed checks',
    summary:
      'Paravent’s ruling: each side makes its check and the higher grade of result prevails, so that a significant success beats a normal one. With equal grades, things stay as they were. The GM freely names each side’s characteristic and skill.',
  },
  'RDD-07': {
    title: 'Starting characteristics',
    summary:
      'A traveller shares exactly 160 points among fourteen characteristics, each from 6 to 15. Strength never exceeds Size by more than 4. Beauty is free up to 10; each further point, up to 16, comes out of the 160.',
  },
  'RDD-08': {
    title: 'Derived values',
    summary:
      'Four derived characteristics are averages, rounded down: Melee (Strength and Agility), Missile (Sight and Dexterity), Throw (Missile and Strength) and Evasion, or Dérobée (Agility and 21 − Size). Life is the average of Size and Constitution rounded up, endurance the better of Size + Constitution and life + Will, and the constitution threshold (SC) a third of Constitution rounded down. The average of Size and Strength, half point included, is the encumbrance threshold. Rounded down, it also gives the damage bonus (+dom): −1 for 6 or 7, 0 from 8 to 11, +1 for 12 or 13, +2 for 14 or 15, +3 for 16 or 17. Sustenance follows Size: 2 from 6 to 9, 3 from 10 to 13, 4 from 14 to 16.',
  },
  'RDD-09': {
    title: 'Skills',
    summary:
      'A traveller may attempt any skill: without training, it is used at its base level (niveau de base). That level is −4 for general skills, −6 for melee skills, and −8 for missile, throwing and particular skills. Specialised skills, knowledge skills and the four draconic paths start from −11.',
  },
  'RDD-10': {
    title: 'Buying skills and spells',
    summary:
      'With 3,000 points and nothing above +3, each level costs 5 up to −8, 10 up to −4, 15 up to 0, 20 up to +4, then in play 30, 40 and 60 for each pair of levels, and 100 from +11. Two trunks rise as one up to 0: unarmed, dagger and dodge on one hand, swords, axes, maces and spear on the other. While outdoor survival is below 0 it caps the other survivals, except that of cities. Only a high dreamer buys draconic skills (Thanatos costs double) and up to 300 points of spells, at 10 per point of difficulty, plus 20 per point beyond the path + 3. Paravent’s ruling: a variable difficulty counts as 7, and points may be left unspent.',
  },
  'RDD-11': {
    title: 'Birth hour, archetype and purse',
    summary:
      'A traveller picks a birth hour or rolls it on a d12, and has 50 sols for equipment. The archetype gives skills one level of +11, one of +10, two of +9, three of +8, and so on down to ten of +1; the rest are at 0. Paravent’s ruling: the archetype only limits the experience that comes from stress, and may be completed in play.',
  },
  'RDD-12': {
    title: 'Load',
    summary:
      'Everything carried counts for its encumbrance (encombrement), times its quantity. Each point over the encumbrance threshold costs −1; swimming and acrobatics also lose every whole point carried, even under the threshold. Paravent’s ruling: part of a point of overload counts as a whole one, and this penalty falls on Strength, Agility, Melee, Missile, Throw and Evasion.',
  },
  'RDD-13': {
    title: 'Draconic hours and calendar',
    summary:
      'Ten rounds of 6 seconds make a minute, 120 minutes a draconic hour, 12 hours a day, 28 days a month and 12 months a year. Hours and months run under the same names: Vaisseau, Sirène, Faucon, Couronne, Dragon, Épées, Lyre, Serpent, Poisson Acrobate, Araignée, Roseau and Château Dormant. Vaisseau opens the day and, as a month, the spring; each season lasts three months.',
  },
  'RDD-14': {
    title: 'Influence of the stars',
    summary:
      'The day’s astral number and the hour of birth settle each person’s lucky and unlucky hours. Out of twelve hours, one is worth +4 (major conjunction), two +2 (minor conjunction), two −2 (minor opposition) and one −4 (major opposition), and the remaining six are neutral. Only Luck checks and rituals take this into account.',
  },
  'RDD-15': {
    title: 'Astral number',
    summary:
      'Each day the GM secretly rolls one d12 that holds for everybody. Counting that many hours on from your hour of birth gives your +4 hour. Four hours away from it, in either direction, you have +2; three hours away, −2; six hours away, −4. A secret Sight/Astrology check reveals a day’s number, at −1 for every two days ahead; if it fails, the astrologer gets a false number.',
  },
  'RDD-16': {
    title: 'Calling on luck',
    summary:
      'After an unlucky roll, the player may check current luck points at 0, stars included (appel à la chance). On a success, 1 point is spent and the roll is made anew; otherwise both the point and the result stay. This works only in combat and for Strength, Agility, Dexterity, Evasion, Appearance and active perception. Spent points are gone, unless a campaign setting gives 1 back for each day without spending. Paravent’s ruling: it takes at least 1 point, you call only once, on your own failure and before its effects, and the new roll, at the same adjustment, is final; combat covers attacks, parries and dodges, and perception covers Sight, Hearing, Smell-Taste and Empathy unless the check is declared passive.',
  },
  'RDD-17': {
    title: 'Destiny',
    summary:
      'A destiny point (destinée) redeems an attack or a defence you have just missed: it becomes a significant success, and the point is spent. Paravent’s ruling: these points come from the GM alone.',
  },
  'RDD-18': {
    title: 'Morale and Will',
    summary:
      'Every Will check is adjusted by morale as it stands, for better or worse. A morale of −2 thus gives −2, whether the player likes it or not.',
  },
  'RDD-19': {
    title: 'Morale roll',
    summary:
      'A d20 must come strictly under 10 + morale; a campaign setting accepts an equal die too. Other tools add the effects: +1 for a success in a happy situation, −1 for a failure in an unhappy one and, in a neutral one, a step toward 0 on a success with negative morale or a failure with positive morale. They hold morale between −3 and +3, the excess becoming exaltation above and dissolution below. Paravent’s ruling: a neutral roll leaves a morale of 0 alone.',
  },
  'RDD-20': {
    title: 'Calling on morale',
    summary:
      'With morale of +1 or better, you may announce a call on it (appel au moral) before rolling, for +1 to the final adjustment. Only a failure costs 1 point of morale. It applies to the same checks as luck: combat, Strength, Agility, Dexterity, Evasion, Appearance and active perception. Paravent’s ruling: one call for each check, and what counts is the final result, after luck and any need for a significant success.',
  },
  'RDD-21': {
    title: 'Energy of despair',
    summary:
      'Morale of 0 or below can still be used, at the price of a morale roll first (énergie du désespoir): a success provides a virtual point, hence +1 to the action, and a failure lowers morale by 1. Paravent’s ruling: that point serves for this one check, losing it does not touch real morale, and the action takes place with no bonus if the morale roll fails. A campaign setting does away with that roll, a failed action then costing 1 real point; another lets the d20 succeed when it equals its target.',
  },
  'RDD-22': {
    title: 'The round',
    summary:
      'A round lasts 6 seconds and runs through seven phases: intentions, magic, shooting, throwing, melee, movement, then health and other actions. Everyone announces whether they fight, work magic, move, break off or do something else; they may give that up later, but not swap it for another. The last phase advances only the wounds of earlier rounds. Paravent’s ruling: a fighter announces weapon, target and any charge; anyone may defend whatever their intention, unless unconscious or totally surprised; a fighter brought down before their turn loses the action; if the declared target falls, the blow goes to another opponent.',
  },
  'RDD-23': {
    title: 'Initiative',
    summary:
      'In shooting, throwing and melee, fighters act from the highest total of initiative factor + 1d6 to the lowest. Other tools supply the factor: half of Melee, Missile or Throw, plus weapon skill and condition. A campaign setting puts weapons first, bare hands and natural weapons next, and the half-surprised last. Paravent’s ruling: it is rolled anew each round, and ties are broken by the factor, then by another d6.',
  },
  'RDD-24': {
    title: 'Engagement round',
    summary:
      'In the first round (round d’engagement) reach replaces initiative: the longest weapon strikes first, unless there is a charge. Paravent’s ruling: with equal lengths, initiative is rolled as usual. Also by Paravent’s ruling, a charger and the target share out by initiative the two places they would have had, leaving everyone else in order.',
  },
  'RDD-25': {
    title: 'Melee attack',
    summary:
      'The attacker sets a free difficulty (difficulté libre), then checks Melee with the weapon’s skill. On a success the opponent suffers that same difficulty to parry or dodge; without a successful defence, the damage roll follows. The range of 0 to −10 for the free difficulty comes from other tools.',
  },
  'RDD-26': {
    title: 'Parry and dodge',
    summary:
      'A parry (parade) uses Melee with the skill of the shield or weapon, and a dodge (esquive) uses Evasion with the Dodge skill. A normal success stops even a particular attack, unless a significant one is required. Other tools add that an attack allows a single defence. Paravent’s ruling: parrying is not for shields alone, and any weapon fit for it will do.',
  },
  'RDD-27': {
    title: 'Uses per round',
    summary:
      'In one round a fighter has one attack and one dodge, and each weapon serves only once, to strike or to parry. Only particular successes grant more. Paravent’s ruling: a shield counts as a weapon, the tally is shared by shooting, throwing and melee, and parrying with the announced weapon forfeits the attack.',
  },
  'RDD-28': {
    title: 'Shooting and throwing',
    summary:
      'The check is Missile (Tir) or Throw (Lancer) with the weapon’s skill; a shot can only be parried with a shield, while a throw can also be dodged. Other tools add the difficulties: 0, −3 or −5 at short, medium or extreme range, and 0, −3, −4 or −5 for a target that is still or surprised, active, moving or fighting, or zigzagging. They count its Size too: −8 for 1, −4 for 2 or 3, −2 for 4 or 5, 0 from 6 to 15, +2 from 16 to 20, +4 beyond. With them the defence bears only the free difficulty, unless the GM says otherwise. Paravent’s ruling: one shot a round, and a whole round to reload a crossbow.',
  },
  'RDD-29': {
    title: 'Particular attack',
    summary:
      'Before the opponent defends, whoever rolled a particular success chooses force (+5 damage), finesse (the defence must be significant) or speed, rapidité (the weapon serves again this round, to strike at once or parry later). Slow weapons (two-handed, maces, flails) and those shot or thrown are limited to force. A campaign setting instead opens finesse to every melee weapon and speed to quick weapons, provided the free difficulty is −1 or worse. Paravent’s ruling: a weapon never serves three times in a round.',
  },
  'RDD-30': {
    title: 'Particular defence',
    summary:
      'A particular parry leaves the weapon available a second time in the round. Likewise, a particular dodge allows another dodge. Paravent’s ruling: slow weapons benefit as well, but two uses are the most anyone gets.',
  },
  'RDD-31': {
    title: 'Charge and feint',
    summary:
      'Possible only in the engagement round, a charge gives +4 to attack and +2 to damage, but forbids dodging and puts parries at −4; initiative is then rolled with no regard to reach. A feint (feinte), in single combat, means yielding the initiative: if you are neither wounded nor stunned when your turn comes, you gain +1 to attack and to damage. Other tools add that these bonuses leave the defender’s difficulty as it is. Paravent’s ruling: the charge’s penalties last all round; for a feint, only the current round matters and a bruise is no wound.',
  },
  'RDD-32': {
    title: 'Weapons',
    summary:
      'A melee weapon has its damage (+1 for a dagger, +3 for an épée dragonne, +5 for a double dragonne), a minimum Strength, a resistance and a reach. Some are held in one hand or two: in two, they take the matching skill, deal 1 more damage and need 1 less Strength. Bare hands deal non-lethal damage. The bow (+2, ranges of 10, 20 and 50 m) and the crossbow (+3, ranges of 15, 30 and 70 m) ignore 2 points of armour. Paravent’s ruling: each missing point of Strength costs −1 to attack and parry, two hands on a weapon rule out a shield, natural weapons are quick and have no reach, a javeline reaches as far as a short spear and a shield just farther than a fist.',
  },
  'RDD-33': {
    title: 'Armour',
    summary:
      'Padded cloth, soft leather, thick leather, leather and metal, mail and plate protect for 1 to 6 points, in that order. The first two do not hinder; the others impose −1, −2, −4 and −6 on Agility and Evasion. A weapon’s penetration reduces armour, down to 0 at most, but not natural protection. In a fall, protection is capped at 2, and the GM can always set it aside. Paravent’s ruling: suits of armour are not worn one over another.',
  },
  'RDD-34': {
    title: 'Damage bonus',
    summary:
      'The attacker’s +dom is added to the weapon’s damage: in full in melee, kept between 0 and the weapon’s damage for a throw, and not at all for a shot. That sum is the impact, which also drives deterioration. On top come +5 for force, +2 for a charge or +1 for a feint, and +1 against someone half-surprised or +10 on total surprise.',
  },
  'RDD-35': {
    title: 'Surprise',
    summary:
      'Anyone stunned, prone, restrained or fighting in half-dream is half-surprised (demi-surprise): they act as if stunned, needing significant successes, and blows against them do +1 damage. Anyone unconscious, blinded or under two of those causes together is totally surprised: they can neither act nor defend, and the opponent has +6 to attack and +10 to damage. The GM can decree either state. Paravent’s ruling: getting up requires declaring a move for the round, and a decreed surprise lasts one round.',
  },
  'RDD-36': {
    title: 'Awkward parries',
    summary:
      'A shield parries everything with ease, and nothing else stops a flail. A weapon parries those of its own category normally, and dagger and short sword parry each other too; against the rest it needs a significant success. Axes and polearms always need one, and bare hands stop only non-lethal blows. A campaign setting turns this rule off.',
  },
  'RDD-37': {
    title: 'Deterioration',
    summary:
      'Parrying a force attack, a charge, or a sword with an axe or spear, short of a particular success, makes the weapon check its resistance at −impact: on a failure it loses as much resistance as the impact, and it breaks at 0. If it holds and is not a shield, a check of Strength and the parrying skill at −impact is still needed to keep hold of it. Armour tallies the impacts it takes and worsens every 10 points: a protection of 3 becomes 1d3, then 1d3 − 1, then 1d3 − 2, then nothing. A campaign setting turns this rule off. Paravent’s ruling: picking a weapon up is the round’s action.',
  },
  'RDD-38': {
    title: 'Knockback and fumbles',
    summary:
      'Hit by a force attack or a charge, or even parrying it, the defender checks a score of 10, adjusted by their Size less the attacker’s Strength and the weapon’s damage. On a failure they are driven back (recul) and lose this round’s attack; they fall on a total failure, or if they then miss an Agility check at the same adjustment. A total failure in attack or defence that luck has not erased is a fumble (maladresse), rolled on 2d10. From the middle of the table outward, you lose 2d6 endurance, risk half-surprise, damage or drop your weapon if you are using one, fall, hamper an ally or, on 2 and 20, knock yourself out (endurance to 0, −1 life). Knockback and fumbles can each be turned off by a campaign setting; by Paravent’s ruling, a defender’s fumble is played after the blow, if they are still conscious.',
  },
  'RDD-39': {
    title: 'Moving and breaking off',
    summary:
      'Paravent’s ruling: all of this rule, which uses no grid; fighters are in contact or not, and the GM states distances. A person goes 12 m in a round, or 24 m at a run. Breaking off (désengagement) means giving up the attack while still defending, so as to be free in the movement phase if no blow has landed; fleeing is sure to work, but means half-surprise for the round. The fight stops when no more than one side is left to carry it on, but wounds go on bleeding.',
  },
  'RDD-40': {
    title: 'Damage roll',
    summary:
      'Whether it comes from a blow, a fall or anything else, harm is settled by 2d10 plus the damage bonus, less protection (jet d’encaissement). The total is looked up on the suitable damage table. A mere bruise is painful and can stun, but it puts no life at risk and is not written down among the wounds.',
  },
  'RDD-41': {
    title: 'Damage tables',
    summary:
      'A total of 0 or less does nothing. With lethal damage, 1 to 10 gives a bruise (−1d4 endurance), 11 to 15 a light wound (−1d6), 16 to 19 a serious one (−2d6 and −2 life), and 20 or more a critical one (endurance to 0, −4 life and a further −1 per point over 20). With non-lethal damage endurance falls in the same way, but the result is only a bruise up to 15 and a light wound beyond. An entity loses nothing but endurance: 1d4, 1d6, 2d6, then 3d6 plus whatever exceeds 20. The location, rolled on a d20, serves only the story.',
  },
  'RDD-42': {
    title: 'Accumulating wounds',
    summary:
      'A body can bear five light wounds, two serious ones and one critical. One light wound too many is written down as serious, with the blow’s losses unchanged; one serious wound too many becomes critical, and the losses are then all endurance and 4 life points. Nobody survives a second critical wound.',
  },
  'RDD-43': {
    title: 'Fatigue',
    summary:
      'Efforts of body, mind or will tick fatigue boxes, and so does every point of endurance lost. When none is left, the character drops off to sleep. An hour of sleep wipes the last segment begun, full or not, but as much fatigue always remains as endurance is missing. A campaign setting also wipes the segment before it when the last is more than half empty.',
  },
  'RDD-44': {
    title: 'Fatigue segments',
    summary:
      'The fatigue track has twice maximum endurance in boxes, spread over 12 nearly equal segments. The last segment begun sets the penalty: none for the first three, −1 from the fourth to the sixth, then one more per segment, from −2 to −7. On easy ground, an hour’s march costs 1, 2, 3, 4 or 6 boxes at paces 4, 6, 8, 10 and 12; each harder grade of ground moves those costs up a step and rules out the fastest remaining pace. Paravent’s ruling: pace is counted in kilometres per draconic hour.',
  },
  'RDD-45': {
    title: 'Losing endurance',
    summary:
      'Endurance is worn down by breathlessness, suffocation, weakening (hunger, disease) and blows; other tools add fumbles and drink. At 0 the character passes out, and life suffers for it. Those tools set the loss at 1 life point, unless a critical wound caused the faint. Paravent’s ruling: that point is lost once for each drop to 0, and the character comes round as soon as endurance and life are both at least 1.',
  },
  'RDD-46': {
    title: 'Endurance roll and stun',
    summary:
      'Whoever loses at least 2 endurance in one go is stunned (sonné) unless a d20 comes strictly under their endurance; a campaign setting accepts an equal die. Once stunned, only significant successes count, and any rolled failure in an offensive action becomes total. Other tools add that the die is compared with the endurance remaining, that 20 always fails, that 1 brings 1 experience point in Constitution and that the state lasts to the end of the following round. With them a downgraded normal success stays a plain failure, and a stunned fighter gains no advantage from a particular attack. Paravent’s ruling: at 0 endurance this roll is not made.',
  },
  'RDD-47': {
    title: 'Recovering endurance',
    summary:
      'Rest gives back 1 point every 5 minutes, as far as half; a whole hour of sleep gives back everything. Endurance cannot climb above the lowest of these ceilings, though: the maximum less 2 per life point lost, half with a serious wound, 1 with a critical one. Other tools add that these ceilings remove no points. Paravent’s ruling: the half reached by resting is half the maximum, being unconscious is rest, and nothing returns while a serious or critical wound awaits first aid. Paravent also sets the ceiling at a quarter with two serious wounds, which a campaign setting can bring down to 0.',
  },
  'RDD-48': {
    title: 'Life points',
    summary:
      'Life is reduced only by fainting, serious or critical wounds, disease and poison; other tools add a total failure on a healing or recovery check. Every missing point weighs −1 on condition. Coma comes at 0, and death when life goes below minus the constitution threshold: with an SC of 4, at −5.',
  },
  'RDD-49': {
    title: 'Life roll',
    summary:
      'The wounded character loses 1 life point if a d20 exceeds current life (jet de vie), and dies on the spot on a 20. A 1 buys a wait twenty times as long as usual, which makes 20 × SC minutes with a serious wound and 20 rounds with a critical one. With life at 0 or below, a 1 still avoids the loss, but brings no respite. Paravent’s ruling: a character follows a single rhythm of rolls, that of the most pressing wound, and a respite does not lengthen intervals counted in hours.',
  },
  'RDD-50': {
    title: 'Light wound',
    summary:
      'Nobody dies of a light wound (blessure légère). Tended, it gets its healing check after 2 days; neglected, after 6. Paravent’s ruling: first aid is enough for it to count as tended.',
  },
  'RDD-51': {
    title: 'Serious wound',
    summary:
      'From the following round, each serious wound (blessure grave) drains 1 endurance a round; at 0 the victim passes out and makes a life roll every SC minutes. First aid spaces those rolls to one every SC hours, and full care ends them; other tools add that first aid stops the bleeding. The victim can act in moderation, condition penalty included, but without care will die in the end. Paravent’s ruling: bleeding prompts no endurance roll, the life rolls counted in minutes wait for endurance 0, the hours are draconic, and neither a serious nor a critical wound heals before full care.',
  },
  'RDD-52': {
    title: 'Critical wound',
    summary:
      'From the following round, a critical wound (blessure critique) means a life roll at the end of every round. First aid buys only SC hours, after which the rolls start again, and the victim has to remain lying down or reopen the wound. Paravent’s ruling: those hours are draconic, full care stops the rolls for good, and failing that first aid can be repeated when they start again. Also by Paravent’s ruling, any physical action reopens the wound, which loses its care, its bonuses and the days already passed.',
  },
  'RDD-53': {
    title: 'Care: 2, 4, 6',
    summary:
      'One figure, 2 for a light wound, 4 for a serious one, 6 for a critical one, gives the difficulty of care, the task points of first aid, the bandage points (6 per m² of cloth, one’s Size for one’s shirt), the half-measures of water, the sprigs of herb and the days before healing. Other tools play first aid (premiers soins) as Dexterity/Surgery, one check a round and one wound at a time. Paravent’s ruling: full care (soins complets) comes next, lasts 10, 20 or 30 minutes and is a single such check, raised by the spare task points; it gives a bonus of +1, +2 or +3 by grade of success and still counts after a failure, except a total one, which undoes first aid and makes the wound 1 harder. Also by Paravent’s ruling, each kind of care uses up water and bandages, with −2 for either that is missing, and a conscious patient can be their own healer.',
  },
  'RDD-54': {
    title: 'Healing wounds',
    summary:
      'Every 2, 4 or 6 days according to its grade, a wound goes down one grade if the patient passes a Constitution check, adjusted by the care and herb bonuses, less the missing life points. Other tools add that nothing else modifies this check, that herbs are worth their level (1 to 10), that light wounds go first and that a total failure is an infection, for −1 life. With them a wound cannot move down into a full row, and starts again from day zero, treated but with no bonus. After a failure a whole period must pass, unless a campaign setting allows a new try each day, without bonuses. Paravent’s ruling: bonuses are good for a single check, full care and herbs can be renewed once a period, and each missing sprig takes 1 off the herb bonus, down to 0.',
  },
  'RDD-55': {
    title: 'Recovering life and decoctions',
    summary:
      'Once rid of every wound, disease and active poison, a character tries a daily Constitution check at −1 per missing life point, with no other condition penalty. A herbal decoction aids that check, but cures no wound. Other tools supply the figures: +1 life on a success, +2 on a particular one, −1 on a total failure. With them a decoction needs 12 sprigs less the herb’s level, and adds that level to the next check, less 1 for each sprig short. Paravent’s ruling: only one decoction counts toward a given check.',
  },
  'RDD-56': {
    title: 'Enchanted potions',
    summary:
      'A high dreamer may enchant a decoction, which then heals wounds and life. According to other tools it is worth its herb bonus times the dream points put into it, and works only if the drinker fails a dream points check at −8, which costs them one. It cures what it can pay for in full, in order: critical wound 6, serious 4, light 2, life point 2, for 5 minutes of sleep a point. It loses a dream point a day unless given Permanence, and needs a Purification between two Enchantments. Paravent’s ruling: nothing breaks that sleep, which suspends bleeding and life rolls, and a second Enchantment adds to the first.',
  },
  'RDD-57': {
    title: 'Diseases and poisons',
    summary:
      'Paravent’s ruling: at each period of the ailment, the victim checks Constitution at minus its malignity, with no condition. A particular success cures, any other success spares, a failure deals the damage and a total failure twice that. An Intellect / Medicine check at the ailment’s difficulty names its remedies. A dose adds its bonus to the next check, on which any success then cures. The figures of the four ailments given come from other tools.',
  },
  'RDD-58': {
    title: 'Magic in the round',
    summary:
      'In phase 2 a high dreamer ascends to the Dreamlands or moves one cell there, and may cast in the round of the last step. According to other tools, ascending costs 1 dream point (2 at speed) and must leave one; the ascent and each cell cost 1 fatigue. The half-dream resumes from its last cell, comes down at will or by casting, and falls asleep at 0 dream points. Paravent’s ruling: the round of an ascent at speed allows any number of steps, the first cell is random, and being stunned, wounded or asleep ends the visit. In a fight, also by Paravent’s ruling, the target is named on casting and the spell acts in the next phase 2.',
  },
  'RDD-59': {
    title: 'The Dreamlands',
    summary:
      'The map has 189 cells of fourteen terrains. Each cell ascended to or entered brings, in order, a possible encounter, the mastering of a river, lake or marsh, then any spell in reserve there. A wet cell is mastered with dream points and the best path at −7: a failure ends the visit, and a total failure also brings a breath. Carried off the map, the half-dream lands at random and knows only its terrain. Paravent’s ruling: while lost it has no cell bonus and makes no reserve, and it finds its bearings on entering a city or a sanctuary, on one of its reserves, or by mastering a messenger, a ferryman or a changer.',
  },
  'RDD-60': {
    title: 'Encounters',
    summary:
      'On a 7 on a d7, a d100 picks an encounter by terrain, and its strength is rolled. It may be mastered (dream points and the best path, at minus its strength), repressed (a d20 at or under the repression count brings a breath and resets it) or slipped away from, to be mastered at the next ascent. Once mastered, messengers, ferrymen, flowers and changers are of service; otherwise eaters take dream points, changers mislead, breakers end the visit, and reflections and whirls hold. A Dragon’s dream gives its strength in dream points, even a head, or else leaves a tail. Paravent’s ruling: a held half-dream cannot come down, and faces only the cell where it breaks free.',
  },
  'RDD-61': {
    title: 'Casting a spell',
    summary:
      'From the spell’s terrain, the caster checks Dream and its path at its difficulty, with the stars for a ritual; the cell bonus is added to the percentage and gains 1 with each success. A success costs the spell’s points, a particular one half, a failure nothing, and a total failure one and a half times, with a mishap. For one more point a spell that is no ritual stays in reserve on the cell, and the visit goes on. Paravent’s ruling: one reserve per cell, the whole cost must be held before the roll, and a target resists with a dream points check at −8.',
  },
  'RDD-62': {
    title: 'Recovering dream points',
    summary:
      'Each hour of sleep begun below the dream threshold gives back a draconic die of points: a d8 on which 8 counts 0 and 7 is rolled again and added. On 7 or more it is a Dragon’s dream of that strength, which wakes the sleeper and must be mastered, at level 0 for want of better. Whatever exceeds the threshold drains by a point a day. Paravent’s ruling: the sleeper drops off again at once, and the unconscious do not dream.',
  },
  'RDD-63': {
    title: 'Experience',
    summary:
      'A particular success at a negative adjustment earns that many points: half, rounded down, for the characteristic and the rest for the skill. As soon as they pay for the next value it is gained; a characteristic costs from 6 to 10 up to 15, then 20, 30, and so on. What goes into Thanatos is taken from another path. Paravent’s ruling: the experience of Melee, Missile and Throw waits for the player to give it to a component, and a point of Dream gained raises the threshold. Also by Paravent’s ruling, the stars do not count in it, and neither secret checks nor foes earn any this way.',
  },
  'RDD-64': {
    title: 'Stress',
    summary:
      'The GM awards stress, which a dream points check at 0 converts at the end of a night: 100, 75, 50, 20, 10 or 0% by outcome, and 150% if a particular success is followed by a significant one. Stress falls by what was converted, plus 1. Exaltation is added to the result and dissolution taken from it. This free experience goes to any skill still below its archetype level.',
  },
  'RDD-65': {
    title: 'Hunger, thirst and drink',
    summary:
      'If the campaign counts provisions, each day takes one’s sustenance in food and as much in water. With more than half, half or less, or next to nothing, hunger costs 1, 2 or 3 endurance, and thirst 3, 6 or 12. Each drink calls for a check of maximum life, at minus its strength and the drinks since the last step: a failure costs 1d6 endurance and a step of drunkenness, which an hour of sleep undoes. Paravent’s ruling: a point of water is two half-measures, the endurance lost comes back only after a day of full rations, and foes feed themselves.',
  },
  'RDD-66': {
    title: 'Passing time and Château Dormant',
    summary:
      'Every hour of sleep restores endurance, clears drink, wipes fatigue and then restores dream points. The end of Château Dormant closes the day, in this order: healing of wounds, recovery of life, a neutral morale roll, luck (if a campaign setting brings it back), stress, excess dream points, provisions (if the campaign counts them), potions, and then a new astral number. A wound’s 2, 4 or 6 days are a minimum: its first check comes at the first dawn by which that many full days have passed, unless a campaign setting counts dawns, as other tools do. Paravent’s ruling: everybody goes through this, but morale and stress require having slept during that hour. Also by Paravent’s ruling, moving the clock on settles bleeding, life rolls and ailments in the order they occur, and halts at a coma, a death, a critical wound that reopens or a choice to be made, though not for foes.',
  },
  'RDD-67': {
    title: 'Creatures and entities',
    summary:
      'A creature has just Size, Constitution, Strength, Perception, Will and Dream, with Strength standing in for Agility; its life, endurance, +dom, protection and skills are given as they are. It is wounded as a traveller is, but knows nothing of fatigue, luck, morale or experience. An entity has just Size, Dream and a level, and loses nothing but endurance, which is Size + Dream. To be harmed it must be incarnate, and its attacker attuned by a dream points check at minus its level. Paravent’s ruling: attuning is tried at each hit until it succeeds, and the entity is destroyed at 0 endurance.',
  },
  'RDD-68': {
    title: 'Spells of several paths',
    summary:
      'Some spells, such as those that detect, read or annul magic, belong to several paths. The high dreamer picks one at each casting, and any other is refused. An annulment takes the difficulty, the cost and the threshold cost of the magic that it undoes, which the GM supplies. Paravent’s ruling: it is one spell, learnt once, and the path offered is the best known.',
  },
  'RDD-69': {
    title: 'Meditation',
    summary:
      'A method has a skill, a terrain, an object to study and up to four conditions: hour, purification, dress and earlier conduct. It takes 60 minutes and 2 fatigue, then a check of Intellect and the skill, at −2 for each unmet condition; the clock settles the hour, the GM the rest. A particular, a significant or a success gives a fleeting sign of difficulty 0, −3 or −7, worth 3, 5 or 10 points on the method’s terrain. A particular or total failure worsens the penalty with that method by 1, for good.',
  },
  'RDD-70': {
    title: 'Draconic signs',
    summary:
      'A sign has terrains, a difficulty and a worth for each degree of success. With the half-dream on one of those terrains, it is read by Intellect and a chosen path: any success adds its worth to that path’s spell experience. Read or not, it is gone and the visit ends. A d5 gives a random sign, the richer as it is harder and rarer. Paravent’s ruling: a fleeting sign is lost when the next visit or the next hour ends, and the terrains of a GM’s sign are secret until the half-dream stands on one.',
  },
  'RDD-71': {
    title: 'Learning a spell',
    summary:
      'Paravent’s ruling: the GM allows the spell, which costs its price at creation in the spell experience of one of its paths. A forgotten spell costs half, and a book may give points or a bonus. Whoever holds the price checks Intellect and that path at the spell’s difficulty, or at −7 if it is variable. Any success pays the price and gives the spell; a failure costs nothing, but the next try is another day.',
  },
  'RDD-72': {
    title: 'Names of the cells',
    summary:
      'Each cell has a proper name, shown with its coordinates, which a lost half-dream is not told. The names are the author’s, and none is shipped: the GM types them on the map or imports them. A cell without one shows its terrain.',
  },
  'RDD-73': {
    title: 'Effects of heads, tails and breaths',
    summary:
      'A head, a tail or a breath may change wet cells, make voids in the map, set a quest, open a shortcut, keep reserves, change encounters, make travel dearer, increase dream or withhold experience. Its cells are fixed when it is given, and the clock ends it if it has a duration. On a cell come, in order, void, encounter, water, quests, reserve and toll. A quest’s cell is mastered by dream points and the best path: a failure ends the visit, and a total one also brings a breath. Paravent’s ruling: these nine kinds are ours, a toll is also paid on ascending, a cell made safe stays safe, and a draconic die of 0 ends the effect at once.',
  },
  'RDD-74': {
    title: 'Draws and bad encounters',
    summary:
      'A head, a tail or a breath is drawn from its list by frequency, unless the GM picks; after a casting by Thanatos, even a failed one, the next tail is a shadow. A bad encounter is rolled on a d7. The red whirl holds, and each failure costs 2 dream points and 1 life, and drifts 4 cells. An unmastered mad ferryman throws the half-dream onto its nearest reserve, which goes off, or else in a straight line for as many cells as its strength. Paravent’s ruling: our own entries are drawn only if the GM has none, and those meant for high dreamers only for them.',
  },
  'RDD-75': {
    title: 'Possession and conjuration',
    summary:
      'Before any other action of the round, in the order of half the dream points + 1d6, a non-incarnate entity and its victim attack each other at a free difficulty: one with its Possession, the other with dream points and their best draconic path, at 0 or better. Each failed defence moves the count by one: at +2 the victim is possessed, and at −2 the entity is conjured. The victim has no other action, and an annulment at −7, which costs the entity’s Dream, exorcises them. Paravent’s ruling: the defence takes the attack’s difficulty, a particular is finesse, and neither luck, morale nor destiny helps. Also by our ruling, a victim fights one entity at a time, which leaves the fight whether it wins or loses.',
  },
  'RDD-76': {
    title: 'Grappling',
    summary:
      'Paravent’s ruling: after the blows of the melee, the grappler puts their weapon away and attacks with Melee and the unarmed skill at a free difficulty; the target counters with the same check, or dodges while nobody has a grip, and a particular is finesse. An attack that gets through gives 1 point or takes 1 of the other’s; from the first, neither moves nor uses any weapon but a dagger. At 2 points the victim is held, half-surprised, and can only try to break free. The holder may at once drag them to the ground, where they defend against nothing but the hold. At the end of the round the holder throws them (prone, a non-lethal damage roll at +0, and the hold ends) or chokes them (1d6 endurance).',
  },
  'RDD-77': {
    title: 'Followers, mounts and vehicles',
    summary:
      'A character may be linked to followers and mounts, each of which keeps its own sheet and load. A creature whose encumbrance threshold is stated suffers overload as a traveller does. A vehicle has resistance, structure, a crew and a capacity; mounted combat, sailing and damage are left to the GM. Paravent’s ruling: a rider does not count as load, a vehicle is among its owner’s equipment without weighing on them, and overloading it only brings a warning.',
  },
  'RDD-78': {
    title: 'Containers',
    summary:
      'A container has a capacity and its own encumbrance, and may hold others, but never itself. A thing goes in only if the contents, at any depth, stay within the capacity. Everything counts in full towards the load, down to a sprig, which weighs 0.00005. Paravent’s ruling: setting a container down takes no action, it then weighs nothing, and its contents are of no use until it is picked up. In a fight, picking it up or packing is an other action; a packed weapon, suit or potion is of no use until it is taken out.',
  },
  'RDD-79': {
    title: 'Alchemy and gems',
    summary:
      'Each step of a recipe is a colour, with Sight and Alchemy, at −4 without an alchemical crystal, or a consistency, with Dexterity and Alchemy. Its difficulty is −1 for each term, and one easier if all are the same; any failure spoils the recipe. Ingredients, time and product are up to the GM. A gem has an inertia of 7 − purity and an enchantability of size − inertia, is worth size × purity + quality in sols, and can hold 7 dream points for each point of enchantability. Paravent’s ruling: neither enchantability nor price goes below 0.',
  },
  'RDD-80': {
    title: 'Cooking and tasting',
    summary:
      'Cooking is a performance of Smell-Taste and Cooking, which yields a portion for each whole point of sustenance, and at least one. If exoticism or quality is negative, the eater checks Will and Cooking at the lower of the two: on a failure they leave the dish, or force it down and make an unhappy morale roll. Otherwise, a quality above both 0 and their Cooking allows a check of Smell-Taste and Cooking, at plus the quality, whose success earns a happy morale roll. Drinks go the same way. Paravent’s ruling: a portion is worth its quality in deniers, never less than 0, and what is eaten comes off the day’s ration.',
  },
  'RDD-81': {
    title: 'Arts, games and books',
    summary:
      'A song or a piece of music is a performance of Hearing, and a dance one of Agility or Appearance, as it allows. A game is played with one of its characteristics, at the higher of its base and the Gaming skill, and any success wins. A book is a task of Intellect and Writing, at 60 minutes and 2 fatigue a period, for which the GM awards experience. Paravent’s ruling: between players, each takes their best allowed characteristic, and the match goes to the best outcome of one check, or to the best total of task points over five.',
  },
  'RDD-82': {
    title: 'Sea weather, tarot and names',
    summary:
      'These draws serve the GM, and modify no check. The weather takes a draconic die each for wind, sea, sky, rain and temperature; no rain falls from a sky of 3 or less, and a d16 points the wind and the sea. The tarot gives one card of 21, at even odds, and a name joins two syllables. Paravent’s ruling: the cards and syllables that ship are our invention, and those cards leave the deck once the campaign has 21 of its own.',
  },
}
