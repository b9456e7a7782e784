paravent: 1
game: terres-indecises
name: A Firm Maybe

characters:
  - name: Zelie
    role: player
    tagline: Two feet tall, rapier not included
    notes: |-
      Six years ago, after a party, you proposed to the mayor’s son. It seemed safe, since nobody here ever answers. You come back every summer for the free board.

      This morning he said yes. He has chosen the cake. This island must go back to how it was, and fast. You challenge anyone who crouches to talk to you.
    sheet:
      race: lutin
      aptitudes: [quick, virtuoso, zipZap]
      characteristics: { power: 0, vitality: 1, initiative: 2, deftness: 3, wits: 1 }
      skills: { melee: 3, dodge: 2, stealth: 2, athletics: 2, intimidation: 1 }
      weapons: { rapier: rapier, pistol: pocketPistol }
      belongings: { potion: { potion: healing }, hat: { entry: "ware:hat" } }
      purse: 9

  - name: Brunhilda
    role: player
    tagline: Ferry pilot, as gentle as an anvil
    notes: |-
      Thirty years on the ferry, and never lost a passenger who wasn’t asking for it. Nobody knows that you paint soup tureens. Little flowers, mostly.

      Your life’s work goes on show today, for the first time, at the Great Porcelain Fair, aisle 12. You have done the sums, and aisle 12 is directly underneath. You cannot abide people who beat about the bush, and you are going to have to be one.
    sheet:
      race: dwarf
      aptitudes: [toughAsNails]
      characteristics: { power: 3, vitality: 2, initiative: 0, deftness: 1, wits: 1 }
      skills: { melee: 2, dodge: 1, piloting: 3, revelry: 2, intimidation: 2 }
      weapons: { tromblache: tromblache, cosh: cosh }
      armour: { head: plate, torso: mail }
      belongings: { rope: { entry: "ware:rope" } }
      purse: 21

  - name: Aristide
    role: player
    tagline: An elf of affairs, presumed innocent
    notes: |-
      You have sold this island three times, once to its mayor. The jury has been out for nine years, during which the parish has given you bed, board and laundry.

      The verdict is now expected tomorrow morning. You lie beautifully, and that is your tragedy: you have never known how to stop when people were just convinced enough.
    sheet:
      race: elf
      characteristics: { power: 0, vitality: 1, initiative: 1, deftness: 2, wits: 3 }
      skills: { patter: 3, pilfering: 2, search: 1, shooting: 2, dodge: 2 }
      weapons: { pistol: { kind: pistol, capacity: 3 }, dagger: dagger }
      belongings: { cards: { entry: "ware:cards" }, lockpicks: { entry: "ware:lockpicks" } }
      purse: 2

  - name: Pip
    role: player
    tagline: Lutin, wizard, in the eleventh year of his thesis
    notes: |-
      Your thesis proves that this island cannot fall. You defend it on Monday.

      You began it on the day your uncle Hilary, a councillor, went over the edge while looking to see if it was raining underneath. You had just lent him your umbrella, a very good umbrella, which you had enchanted yourself. You often think of them both.
    sheet:
      race: lutin
      aptitudes: [greatDestiny, zipZap, agile]
      characteristics: { power: 0, vitality: 1, initiative: 1, deftness: 2, wits: 3 }
      skills: { magic: 3, tinkering: 2, lore: 2, search: 1, care: 1, dodge: 1 }
      spells: [spark, patchUp, dandelion, soap, chatterbox]
      weapons: { crossbow: { kind: handCrossbow, capacity: 2 } }
      belongings: { potion: { potion: healing } }
      purse: 4

  - name: Placid Middling
    tagline: The mayor, in a manner of speaking
    notes: |-
      Wants nothing to happen. Never finishes his sentences…

      His secret: he has had a violent opinion about the bandstand since childhood. He keeps it down for love of his parish, and is a hero.

  - name: Octavius Cleaver
    tagline: Decision coach, in plate and a tie
    notes: |-
      Wants the island down, and his flag in it. Asks only closed questions, and “hears what you’re saying”.

      His secret: he was born here, and has never managed to finish a watercolour of the bandstand. The gavel does not work on whoever holds it. He has corns.
    sheet:
      role: neutral
      race: dwarf
      characteristics: { power: 3, vitality: 3, initiative: 3, deftness: 3, wits: 2 }
      skills: { melee: 3, dodge: 3, patter: 3 }
      weapons: { gavel: ballottage-gavel }
      armour: { head: plate, shoulders: plate, torso: plate, hands: plate, legs: plate }
      maxDestiny: 5
      purse: 30

  - name: Mister Block
    template: troll
    tagline: A troll in a waistcoat, on reception
    notes: |-
      Wants a yes or a no. Understands everything, four hours later.

      His secret: the rubber plant is called Maureen. He would change sides for a bag of compost.
    sheet: { role: neutral }

  - name: Nanny
    template: goat
    tagline: Parish councillor, goat
    notes: |-
      Wants salt, and the mayor’s hat.

      Her secret: she alone has been through the whole file. She found it rather dry.
    sheet: { role: neutral }

  - name: Gontran
    tagline: Councillor, twin, in agreement
    notes: |-
      Wants his sister to call him an old anvil again.

      His secret: he hates green. He only voted for it the first time because she had voted against.

  - name: Gertrude
    tagline: Councillor, twin, of the same opinion
    notes: |-
      Wants to slam a door, and no longer has occasion to.

      Her secret: she knows that Gontran is the elder, by four minutes. She ate that page of the register, and the goat was blamed.

  - name: Fulmina Linstock
    tagline: Councillor, firework maker, just leaving
    notes: |-
      Wants to see the world, very fast. Replies warmly to what nobody said.

      Her secret: she has made no arrangements for arriving, and would be relieved if someone pointed it out.

  - name: Anselm the Elder
    tagline: Councillor, in a nightshirt, rampant
    notes: |-
      Wants to get through his list: omelette, tattoo, war. Shouts everything.

      His secret: for the first ten years, he was pretending.

  - name: Hilary Stalk
    tagline: A gentleman under an umbrella
    notes: |-
      Wants to sit down. Is against, in general.

      His secret: he could have landed a dozen times. It is the first holiday he has ever had.

content:
  weapon:
    ballottage-gavel:
      entry:
        name: The Last Word
        legendary: true
        profiles: [{ mode: melee, class: light, damage: [blunt] }]
        powers: [{ effect: narrated, usesPerDay: 20 }]
      description: An auctioneer’s gavel. A small tap on the head, and you know what you want. A large one, and you want to lie down.
      secret: It does nothing for whoever holds it. The goddess who forged it used it for walnuts, and is looking for it.
  thing:
    ballottage-sandwich:
      entry: { name: Fulmina’s sandwich }
      description: Sardine and saltpetre. Keep away from flames and gulls.
    ballottage-proxy:
      entry: { name: Fulmina’s proxy }
      description: “I, the undersigned, vote as the gentleman says.” There is some room after “gentleman”.
    ballottage-claim:
      entry: { name: Claim of salvage }
      description: “Found this Thursday at 6.11 pm, by the merest chance, one island.” Signed, Captain Cleaver.
    ballottage-picture:
      entry: { name: Unfinished watercolour }
      description: The sky, the trees and every pigeon are admirable. The bandstand has been left blank.
