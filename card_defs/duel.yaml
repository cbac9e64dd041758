# A short game for two, on two sheets of card. Tokens go down one a turn,
# so each claim can be answered.
# Game records depend on these cards, so edit a copy: isleside convert duel mine.yaml

format: 1
name: Duel

rules:
  players: [2, 2]           # the fewest and the most players
  turns_each: 7             # turns for each player, or all
  grid: 12                  # the map's greatest width and height, in cells
  tokens: 4                 # exploration tokens for each player
  tokens_per_turn: 1        # tokens that a player may place in one turn

expect:
  cards: 18                 # cards in the deck

# A face is two rows of three cells. A cell is a terrain, or terrain+object.
#   Terrains: plains road mountain forest coast
#   On road: fort
#   On coast: port
#   On plains, mountain, forest: feather
#   On plains, road, forest, coast: deer rabbit fox owl crab turtle
cards:
  - id: 1
    front:
      - mountain          coast+port        mountain
      - mountain          mountain          road
    back:
      - plains            plains            plains+turtle
      - plains            forest            coast

  - id: 2
    front:
      - coast             coast+crab        mountain
      - forest            coast             coast
    back:
      - plains+rabbit     plains            plains
      - plains            mountain          forest

  - id: 3
    front:
      - plains            plains            plains
      - coast+turtle      mountain          plains
    back:
      - mountain          coast+crab        coast
      - coast             coast             forest

  - id: 4
    front:
      - mountain          plains            coast+crab
      - mountain          mountain          mountain
    back:
      - road              forest            forest+deer
      - mountain          forest            forest

  - id: 5
    front:
      - mountain          plains            forest
      - mountain          road              road+fort
    back:
      - coast+crab        coast             coast
      - coast             forest            mountain

  - id: 6
    front:
      - forest            road              mountain
      - forest            road+fort         forest
    back:
      - plains            mountain          coast+port
      - mountain          mountain          road

  - id: 7
    front:
      - road              forest            coast
      - forest            forest            forest+owl
    back:
      - mountain          coast+port        plains
      - mountain          mountain          coast

  - id: 8
    front:
      - road              plains+rabbit     mountain
      - mountain          mountain          mountain
    back:
      - plains            coast             forest
      - plains+deer       plains            plains

  - id: 9
    front:
      - mountain          mountain          coast
      - forest+fox        mountain          mountain
    back:
      - road              road              road
      - road              forest            road

  - id: 10
    front:
      - forest            forest            coast
      - plains            forest            forest+owl
    back:
      - road              road              road
      - coast             plains            road+fox

  - id: 11
    front:
      - road              mountain          plains
      - road              road+fox          road
    back:
      - forest            forest+owl        forest
      - forest            road              plains

  - id: 12
    front:
      - mountain          mountain          mountain
      - plains            road+fox          mountain
    back:
      - plains            coast             road
      - road+fort         coast             coast

  - id: 13
    front:
      - plains+rabbit     road              road
      - mountain          road              road
    back:
      - mountain          plains            plains+rabbit
      - plains            plains            road

  - id: 14
    front:
      - mountain          coast             coast
      - forest            forest+deer       forest
    back:
      - coast             plains            coast
      - road+fort         road              coast

  - id: 15
    front:
      - coast             plains            forest+feather
      - road              forest            plains
    back:
      - mountain          coast             mountain+feather
      - forest            coast             forest

  - id: 16
    front:
      - mountain          mountain          forest
      - road              forest+owl        forest
    back:
      - mountain          road              coast+port
      - mountain          mountain          plains

  - id: 17
    front:
      - forest            mountain          plains+turtle
      - mountain          mountain          mountain
    back:
      - plains            plains+deer       mountain
      - forest            plains            mountain

  - id: 18
    front:
      - plains            forest            mountain+feather
      - forest            mountain          forest
    back:
      - coast             plains            road
      - road              coast             plains+feather
