# Small islands in a wide sea, for 2 to 4. The coast is the prize, with twelve ports to fight over,
# and any strip of land can cut it.
# Game records depend on these cards, so edit a copy: isleside convert archipelago mine.yaml

format: 1
name: Archipelago

expect:
  terrain:
    coast: [30, 40]         # percent of all cells

# A face is two rows of three cells. A cell is a terrain, or terrain+object.
#   Terrains: plains road mountain forest coast
#   On road: fort
#   On coast: port
#   On plains, mountain, forest: feather
#   On plains, road, forest, coast: deer rabbit fox owl crab turtle
cards:
  - id: 1
    front:
      - forest            coast             coast
      - plains            coast             coast
    back:
      - plains            mountain          coast+turtle
      - mountain          mountain          mountain

  - id: 2
    front:
      - mountain+feather  forest            coast
      - coast             mountain          mountain
    back:
      - coast             plains            road
      - mountain+feather  mountain          coast

  - id: 3
    front:
      - plains            plains            plains
      - coast             plains+rabbit     road
    back:
      - forest            coast             plains
      - forest            forest            forest+deer

  - id: 4
    front:
      - mountain          forest            coast
      - coast             coast             coast
    back:
      - coast             forest            plains
      - plains+rabbit     plains            plains

  - id: 5
    front:
      - coast             forest            forest
      - plains            coast+port        road
    back:
      - road              road+fox          coast
      - road              road              forest

  - id: 6
    front:
      - mountain          mountain          mountain
      - coast+port        plains            forest
    back:
      - road              forest            road
      - coast             forest            coast+port

  - id: 7
    front:
      - coast             mountain          road
      - coast+crab        mountain          mountain
    back:
      - forest+deer       coast             coast
      - coast             plains            plains+rabbit

  - id: 8
    front:
      - plains            coast             coast
      - coast             coast             road
    back:
      - forest            mountain          forest
      - forest            coast+port        forest

  - id: 9
    front:
      - forest            forest            mountain
      - coast             forest+owl        forest
    back:
      - coast             coast             plains
      - plains+rabbit     plains+deer       forest

  - id: 10
    front:
      - forest            forest            forest
      - road              coast             coast+crab
    back:
      - mountain          mountain          coast+port
      - coast             plains            mountain

  - id: 11
    front:
      - coast             mountain+feather  mountain
      - plains            road              coast
    back:
      - road              road              coast
      - forest            forest            plains+feather

  - id: 12
    front:
      - mountain          mountain          coast+turtle
      - forest            mountain          mountain
    back:
      - forest            coast             road
      - mountain          coast             road+fort

  - id: 13
    front:
      - plains            forest            coast
      - forest            forest+owl        forest
    back:
      - mountain          mountain          coast
      - coast+port        plains            road

  - id: 14
    front:
      - coast             coast             plains
      - mountain          road+fort         road
    back:
      - plains            forest            coast+crab
      - forest            forest            coast

  - id: 15
    front:
      - forest            coast             road
      - plains            plains            road+fort
    back:
      - plains            coast+port        mountain
      - mountain          mountain          coast

  - id: 16
    front:
      - forest+fox        forest+owl        mountain
      - plains            coast             mountain
    back:
      - road              coast             coast
      - forest            coast             coast

  - id: 17
    front:
      - mountain          plains            coast
      - plains            plains+turtle     plains
    back:
      - mountain          mountain          road
      - mountain          mountain          coast+turtle

  - id: 18
    front:
      - coast             coast             coast
      - coast             road              forest
    back:
      - coast+turtle      forest            mountain
      - road+fort         mountain          coast

  - id: 19
    front:
      - coast             mountain          plains+turtle
      - road              road              plains+rabbit
    back:
      - coast+crab        plains            mountain
      - coast             mountain          mountain

  - id: 20
    front:
      - forest            coast             coast
      - mountain          coast             coast
    back:
      - road              road              plains
      - forest+deer       forest+owl        coast

  - id: 21
    front:
      - mountain          road+fort         forest
      - road              road              mountain
    back:
      - mountain          plains            coast
      - coast             coast             coast

  - id: 22
    front:
      - coast+crab        mountain          mountain
      - mountain          mountain          plains
    back:
      - forest            coast             plains
      - coast             coast             coast

  - id: 23
    front:
      - road              road              road
      - road+fox          coast             mountain
    back:
      - coast             coast             plains
      - forest            coast             coast

  - id: 24
    front:
      - coast             coast             plains
      - coast             coast             mountain
    back:
      - coast             road              road
      - plains            road+fox          road

  - id: 25
    front:
      - coast             plains            plains
      - forest+fox        plains            coast+crab
    back:
      - mountain          forest            coast
      - mountain          coast+port        road

  - id: 26
    front:
      - mountain          mountain          coast+turtle
      - mountain          road              coast
    back:
      - coast             coast             road
      - forest            coast             coast

  - id: 27
    front:
      - coast             coast             mountain
      - coast             plains            plains+deer
    back:
      - coast             forest            coast+port
      - plains            road              road

  - id: 28
    front:
      - coast             mountain+feather  road
      - mountain          coast             road
    back:
      - plains            plains            coast
      - coast             mountain          forest+feather

  - id: 29
    front:
      - mountain          coast             plains+rabbit
      - plains            coast             plains+turtle
    back:
      - forest            mountain          coast+crab
      - mountain          mountain          mountain

  - id: 30
    front:
      - plains            plains            plains
      - mountain          plains+turtle     coast
    back:
      - road              coast             coast
      - forest            forest+owl        coast

  - id: 31
    front:
      - forest            forest            coast
      - mountain          forest            coast+crab
    back:
      - plains            mountain          plains
      - coast+port        mountain          coast

  - id: 32
    front:
      - coast             forest            forest+owl
      - coast             coast             plains
    back:
      - coast             road              road+fort
      - plains            plains            coast

  - id: 33
    front:
      - road              road+fox          forest
      - coast             road              road
    back:
      - coast             plains            mountain
      - coast             coast             coast

  - id: 34
    front:
      - mountain          mountain          coast+crab
      - mountain          mountain          forest
    back:
      - coast             coast             mountain
      - plains            road              coast+port

  - id: 35
    front:
      - coast             forest            coast
      - forest+feather    coast             mountain
    back:
      - road              mountain          mountain
      - road              plains+feather    coast

  - id: 36
    front:
      - coast             coast             forest+deer
      - plains            coast             forest
    back:
      - mountain          mountain          coast
      - coast+port        plains            forest
