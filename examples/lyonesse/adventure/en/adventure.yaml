paravent: 1
game: lyonesse
name: Sleep in Pawn

characters:
  - name: Maheut
    role: player
    tagline: Fencing mistress, dismissed nine days ago
    notes: |-
      For six years you tried to teach Lord Gaudemar the sword. Nine days ago he beat a freebooter in three passes, and dismissed you that evening. The first two were not his. The third was: you knew it at once, and you did not tell him.

      You still have the key of the postern. What you hold dearest: the thrust that your mother taught you, which you have never yet had to use.
    sheet:
      nationality: dahaut
      background: middle
      trade: { name: Fencing mistress }
      age: 41
      purse: 12
      aptitudes:
        {
          strength: d6,
          dexterity: d8,
          resistance: d8,
          movement: d8,
          perception: d4,
          combat: d4,
          sword: d12,
          dagger: d8,
          eloquence: d4,
          trade: d8,
          feint: d8,
          riding: d4-1,
        }
      resources: { body: 4, wits: 3, heart: 1 }
      equipment: { main: sword, off: dagger, armour: leather }
      belongings: { key: { name: Postern key } }

  - name: Tibald
    role: player
    tagline: Baker, as wide as his door
    notes: |-
      You bake all the town’s bread in the lord’s oven, and are the one man here who is used to being up all night. But yesterday your daughter Perrette, who is six, stopped asking for a story. You have brought the log mallet and the lid of the kneading trough.

      You have never struck the first blow. What you hold dearest: the voice of your wife, three winters dead, which you can still hear perfectly.
    sheet:
      nationality: dahaut
      background: low
      trade: { name: Baker }
      age: 34
      purse: 5
      aptitudes:
        {
          strength: d10,
          dexterity: d4,
          resistance: d10,
          movement: d4,
          perception: d6,
          combat: d4,
          axeHammerMace: d10,
          shield: d6,
          eloquence: d6,
          trade: d10,
          care: d4,
        }
      resources: { body: 4, wits: 1, heart: 3 }
      equipment: { main: hammer, off: shield, armour: leather }

  - name: Osmond
    role: player
    tagline: Notary, something of a doctor, very pale
    notes: |-
      Ten days ago, after a good dinner, Lord Gaudemar had you witness a paper that smelt of bracken. You did not read it. It is the only time in your life, nobody knows, and your name is at the bottom.

      Every contract has its flaw, if you can only get a look at this one. What you hold dearest: your signature, with its flourish, which took you eleven years.
    sheet:
      nationality: dahaut
      background: high
      trade: { name: Notary }
      age: 47
      purse: 30
      aptitudes:
        {
          strength: d4,
          dexterity: d6,
          resistance: d6,
          movement: d4,
          perception: d8,
          combat: d4,
          staff: d6,
          stealth: d4,
          eloquence: d12,
          trade: d8,
          lore: d10,
          care: d8,
          etiquette: d6,
        }
      resources: { body: 1, wits: 2, heart: 4 }
      equipment: { main: staff }
      belongings: { case: { entry: "ware:writing" } }

  - name: Linnet
    role: player
    tagline: Magician’s apprentice, returned by the fairies
    notes: |-
      The fairies took you from the cradle, and brought you back at seven with a note: “Does not suit.” You came away with four spells, which go off when they please, and the knowledge that a fairy never lies and always cheats.

      Dormelle fed you and asked no questions, and you would like for once to be of use to it. What you hold dearest: your true name, which nobody else knows.
    sheet:
      nationality: dahaut
      background: middle
      trade: { kind: magician }
      age: 18
      purse: 3
      aptitudes:
        {
          strength: d4,
          dexterity: d8,
          resistance: d6,
          movement: d10,
          perception: d10,
          combat: d4,
          dagger: d6,
          stealth: d10,
          eloquence: d4,
          trade: d4,
          fairyLore: d8,
          sling: d8,
        }
      resources: { body: 2, wits: 4, heart: 1 }
      equipment: { main: dagger, armour: leather, missiles: [sling] }
      magic:
        spells: { glowworm: { memorised: true }, latch: { memorised: true }, homewardThread: {}, drySole: {} }

  - name: Mother Aubrey
    tagline: The midwife, upright from habit
    notes: |-
      Wants the children to sleep, at any price. Counts on her fingers, and loses her place.

      Her secret: it was she who told Gaudemar of the dovecote. She once left her tears there, to save a woman in labour.

  - name: Gaudemar of Dormelle
    tagline: A small, red-eyed lord with one glove
    notes: |-
      Wants to protect his town, and to go on being listened to. Delighted and talkative, he finishes your objections for you.

      His secret: he hopes that someone will beat him. Without the glove, his Sword and Eloquence drop to d4.
    sheet:
      role: neutral
      background: high
      age: 38
      purse: 40
      aptitudes:
        {
          strength: d4,
          dexterity: d4,
          resistance: d4,
          movement: d4,
          perception: d4,
          combat: d4,
          sword: d12,
          eloquence: d20,
        }
      equipment: { main: dormelle-dress-sword }

  - name: Brulart the Snorer
    tagline: A pink and well-rested freebooter
    notes: |-
      Wants Dormelle, to winter in. He is cordial, calls everyone “my lamb”, and takes whatever people seem anxious to keep.

      His secret: eleven villages are waiting behind his eyelids. One sleepless night, and he will turn monk.
    sheet:
      role: neutral
      age: 44
      purse: 20
      aptitudes:
        {
          strength: d8,
          dexterity: d4,
          resistance: d8,
          movement: d4,
          perception: d6,
          combat: d4,
          axeHammerMace: d10,
          eloquence: d6,
        }
      equipment: { main: axe, armour: leather }

  - name: Agio
    template: imp
    tagline: A clerk as tall as a boot, in buckled shoes
    notes: |-
      Wants to set up on his own, and not to end as a paperweight. Calls everyone “valued customer”.

      His secret: he is a pledge himself, and nobody ever came back for him. It would cost nine coins, and he would follow whoever paid them anywhere.
    sheet: { role: neutral }

  - name: Dame Usance
    tagline: A pawnbroker in a nightcap
    notes: |-
      Wants to close her books and go to bed for a hundred years. Never lies, says “naturally” before refusing, and bites whatever is put before her.

      Her secret: nobody has ever returned the glove. She would give a good deal to see it done once.

content:
  weapon:
    dormelle-dress-sword:
      entry: { name: Dress sword, speciality: sword, die: d4 }
      description: Much gilded, never sharpened.
  thing:
    dormelle-loaf:
      entry: { name: Dormelle loaf }
      description: Four pounds, with a brown crust and the lord’s arms stamped on it. It smells wonderful.
      secret: Whoever bites it sees their sleep go off to join the pledge.
    dormelle-pillow:
      entry: { name: Brulart’s pillow, price: 20 }
      description: Swansdown, stolen from a bishop. It has seen so much use that it yawns.
      secret: It does nothing for those whose sleep is in pawn. It would put the dead to sleep.
    dormelle-dormouse-1:
      entry: { name: Perrette’s dormouse }
      description: The size of a walnut. Its feet twitch, for it dreams of running.
    dormelle-dormouse-2:
      entry: { name: Gaudemar’s dormouse }
      description: Thin, and very tightly curled. It flinches at every sound.
    dormelle-dormouse-3:
      entry: { name: Osmond’s dormouse }
      description: Plump and dignified, with its hands folded on its stomach.
    dormelle-glove:
      entry: { name: Eelskin glove }
      description: Its wearer starts every fight with the advantage, fences with a d12 and argues with a d20.
      secret: With each season, its wearer can bear contradiction a little less.
    dormelle-bell-jar:
      entry: { name: Bell jar of laughter }
      description: Lift it, and a child laughs. For that round, nobody within ten paces can strike a blow. It works once.
      secret: Somewhere a very solemn old man is saving up to redeem it.
