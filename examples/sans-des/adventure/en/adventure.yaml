paravent: 1
game: sans-des
name: Dead Letters
characters:
  - name: Madge
    role: player
    tagline: A Post Office porter, who once finished a stage carrying the mule
    notes: |-
      Twenty-two years of service, and not one parcel lost. You cannot read, which the Post does not know: you tell addresses by their shape.

      Your son went to sea six years ago. He wrote once. The letter is in the lining of your coat, and you have never dared ask anyone to read it to you. It is getting heavy.

      You carry 48 kg with ease, and 72 at most.
    sheet:
      characteristics:
        {
          strength: 12,
          endurance: 8,
          constitution: 9,
          intelligence: 5,
          willpower: 6,
          knowledge: 5,
          agility: 6,
          speed: 7,
          precision: 7,
        }
      belongings:
        axe: { weapon: twoHanded, name: Ice axe }
        coat: { armour: leather }
        letter: { name: Her son’s letter, weight: 3 }
      purse: 9
  - name: Fife
    role: player
    tagline: A messenger boy of fifteen, in a cap too big for him
    notes: |-
      You were found in a mailbag, with insufficient postage. The Post kept you, and named you after the horse. At every office you ask, casually, whether anyone has put in a claim for a three-kilo parcel.

      You can climb anything and you strike twice a turn, as long as you travel light.

      You carry 20 kg with ease, not a gram more, and 30 at most.
    sheet:
      characteristics:
        {
          strength: 5,
          endurance: 9,
          constitution: 5,
          intelligence: 5,
          willpower: 5,
          knowledge: 5,
          agility: 11,
          speed: 12,
          precision: 8,
        }
      belongings:
        knives: { weapon: throwing, name: Paper knife, count: 3 }
      purse: 2
  - name: Onesimus
    role: player
    tagline: Clerk of dead letters, something of a wizard, with a heavy cold
    notes: |-
      You run the office of lost letters, and learnt your magic from the ones that nobody claimed. This is your first outing in eleven years: you had always said that the Tally’s End bag would turn up.

      You applied for a transfer to the seaside nineteen years ago. You still look in your pigeonhole every morning.

      You know nearly everything. Your mana is good for three great fireballs, or else for healing. You carry 20 kg with ease, and 30 at most.
    sheet:
      characteristics:
        {
          strength: 5,
          endurance: 5,
          constitution: 5,
          intelligence: 12,
          willpower: 9,
          knowledge: 12,
          agility: 6,
          speed: 5,
          precision: 6,
        }
      belongings:
        knife: { weapon: dagger, name: Penknife }
        book: { name: Postal regulations, weight: 1 }
      spells: [fireball, healing, light, unlock]
      purse: 14
  - name: Rook
    role: player
    tagline: Guard of the mail coach, which she used to rob
    notes: |-
      The judge gave you a choice between the rope and the cap. You have one round left to serve, this one, and then you are quits.

      One winter you burnt a whole mailbag to keep warm. Two hundred letters. You heard afterwards that one was for you; you will never know who sent it.

      Your crossbow goes through almost anything, and nobody stares you down. You carry 28 kg with ease, and 42 at most.
    sheet:
      characteristics:
        {
          strength: 7,
          endurance: 7,
          constitution: 7,
          intelligence: 6,
          willpower: 9,
          knowledge: 5,
          agility: 7,
          speed: 5,
          precision: 12,
        }
      belongings:
        crossbow: { weapon: crossbow }
        knife: { weapon: dagger }
        coat: { armour: leather }
      purse: 6

  - name: The Postman
    role: neutral
    tagline: A postman under three fingers of ice
    notes: |-
      Wants: to finish his round, by the book.
      Hides: nothing. He knows who bolted the door, and will point at nobody: the Post does not judge the public.
      Speaks: by pointing to a regulation.
    sheet:
      characteristics:
        {
          strength: 20,
          endurance: 30,
          constitution: 30,
          intelligence: 5,
          willpower: 30,
          knowledge: 6,
          agility: 1,
          speed: 1,
          precision: 2,
        }
      belongings:
        ice: { armour: dead-letters-ice }
  - name: Baby
    role: neutral
    tagline: The postmistress, six foot three
    notes: |-
      Wants: a name, and to know why he never came home.
      Hides: she is his daughter. And since childhood she has kept a list of names, all crossed out.
      Speaks: as if over the counter. “What’s it for? Next.”
    sheet:
      characteristics: { strength: 11, endurance: 8, constitution: 8, intelligence: 7, willpower: 12, knowledge: 7 }
  - name: Eulalie
    tagline: Ringer of the fog bell, and as deaf as it is
    notes: |-
      Wants: nobody to be lost again, ever.
      Hides: that evening, she did not ring.
      Speaks: AT THE TOP OF HER VOICE, even in confidence.
  - name: Bushel
    tagline: Miller, mayor and benefactor
    notes: |-
      Wants: to save everyone, and not to open that letter.
      Hides: he turned the signpost. He brought Baby up like a niece.
      Speaks: giving something away with every sentence: an apple, his scarf, his chair.
  - name: Tibbs
    role: neutral
    tagline: A conscript with a white beard
    notes: |-
      Wants: someone to knock once more, so that he can open.
      Hides: he bolted the shelter.
      Speaks: like a boy of eighteen, in the slang of forty years ago.
    sheet:
      characteristics: { strength: 7, endurance: 11, constitution: 6, willpower: 3, knowledge: 2, precision: 8 }
      belongings:
        crossbow: { weapon: crossbow }

content:
  template:
    dead-letters-nephew:
      entry:
        name: Nephew
        sheet:
          role: foe
          characteristics: { strength: 7, endurance: 7, constitution: 7, intelligence: 4 }
          belongings:
            shovel: { weapon: club, name: Grain shovel }
      description: Nicely brought up. Says “sorry” before each swing of the shovel.
    dead-letters-block:
      entry:
        name: Serac
        sheet:
          role: foe
          characteristics:
            {
              strength: 14,
              endurance: 12,
              constitution: 14,
              intelligence: 1,
              willpower: 14,
              knowledge: 1,
              agility: 5,
              speed: 3,
              precision: 1,
            }
          belongings:
            edge: { weapon: fangs, name: Edge of ice }
            crust: { armour: plate, name: Blue ice }
      description: A piece of glacier that walks. It does not strike so much as fall on you, and get up again.
  armour:
    dead-letters-ice:
      entry: { name: Forty winters, bonus: 25 }
  ware:
    dead-letters-first:
      entry: { name: Letter for Eulalie, weight: 20 }
      description: A hurried hand. It once smelt of lavender.
    dead-letters-second:
      entry: { name: Letter for Bushel, weight: 20 }
      description: Thick paper, an engraved heading, something official about it.
    dead-letters-third:
      entry: { name: Letter for Tibbs, weight: 20 }
      description: A grey cover, sealed with two crossed swords.
    dead-letters-door:
      entry: { name: Blue door, weight: 40 }
      description: Larch, and forty coats of paint.
  weapon:
    dead-letters-pick:
      entry: { name: Miner’s pick, bonus: 7, weight: 4, allowsShield: false }
      description: Sharpened every evening for forty years.
  thing:
    dead-letters-wax:
      entry: { name: Wax earplugs }
      description: The wearer hears neither bells nor boos, and has +2 Willpower against anything said.
    dead-letters-weight:
      entry: { name: False weight }
      description: Marked “one pound”, it weighs twelve ounces. Bushel has had it in his pocket for forty years.
    dead-letters-stamp:
      entry: { name: Office stamp }
      description: Whatever it touches becomes post.
