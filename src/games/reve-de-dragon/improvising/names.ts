// biome-ignore format: a list of names reads best in rows
export const names = [
  'Aldebrande', 'Amiel', 'Ancelin', 'Apolline', 'Arsinoé', 'Aubierge', 'Balthasine', 'Bérangier',
  'Blandin', 'Brunissende', 'Calixte', 'Capucin', 'Célestine', 'Clothaire', 'Colombe', 'Cyprienne',
  'Doriane', 'Eudeline', 'Eustache', 'Évrard', 'Fantine', 'Faustin', 'Fleurimond', 'Fulbert',
  'Gaubert', 'Gersende', 'Gildas', 'Guillemette', 'Hilarion', 'Honorine', 'Isambart', 'Jacinthe',
  'Jéhanne', 'Joconde', 'Lambelin', 'Léocadie', 'Loupiot', 'Ludivine', 'Mahaud', 'Marjolin',
  'Mélisse', 'Nicodème', 'Noémon', 'Odilon', 'Olympe', 'Pacôme', 'Pervenche', 'Philémon',
  'Quentille', 'Radegonde', 'Romarin', 'Sidoine', 'Sylvestrine', 'Tiburce', 'Tiphaine', 'Urbain',
  'Ursuline', 'Valérien', 'Violaine', 'Zéphyrin',
]
