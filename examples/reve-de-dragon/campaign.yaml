# A few days on the road: loot, an absence, a split party and a death.
# Play it with: paravent play examples/reve-de-dragon/campaign.yaml
paravent: 1
game: reve-de-dragon
seed: the long road

characters:
  orane:
    name: Orane
    characteristics: { constitution: 13 }
    weapons: { sword: dragonSword }
    purse: 300 # in deniers; a sol is 100
  merle:
    name: Merle
    weapons: { dagger: dagger }
    purse: 50
  sabine:
    name: Sabine
    fatigue: 12
  gaspard:
    template: brigand
    name: Gaspard
    dead: true
    purse: 100

commands:
  - beginEvening: { name: The toll bridge }

  # Loot. All that Gaspard had goes to the stash, and its money is shared in three.
  - loot: { party: [gaspard] }
  - splitPurse: { party: [orane, merle, sabine] }
  - removeCharacter: { who: gaspard }
  - give: { who: orane, target: merle, coins: 33 }

  # An absence. Sabine's player is away for a day, then she catches up on her sleep.
  - setAside: { who: sabine }
  - advance: { seconds: 86400 }
  - bringBack: { id: sabine, catchUp: true }

  # A split party. The camp rests for two hours while Merle scouts alone.
  - beginEvening: { name: The ruined tower }
  - setGroup: { id: camp, name: The camp, party: [orane, sabine] }
  - setGroup: { id: scout, name: The tower, party: [merle], private: true }
  - advanceGroup: { group: camp, seconds: 14400 }

  # A death. A second critical wound kills (RDD-42), and Orane inherits.
  - wound: { who: merle, grade: critical }
  - wound: { who: merle, grade: critical }
  - disbandGroup: { group: scout }
  - disbandGroup: { group: camp, catchUp: true }
  - setAside: { who: merle, why: dead, bequeaths: true, target: orane }
