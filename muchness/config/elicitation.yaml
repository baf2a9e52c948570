# How a language model is asked for each measure.
#   asked: how questions about it begin. What the model expects next says which words people ask
#          about, and so the order in which they are put to it.
#   quota: how many of its questions are asked in a round, which has some of every measure's
#   only:  the classes that it is asked of, if they are fewer than those that may have it
#   lists: the model finishes one line of a list that has a `title` and some `examples`, which span
#          the measure's range and are never themselves asked. An example of `none` lets it decline.
#          A later list is for the answers that are in doubt.

model: HuggingFaceTB/SmolLM3-3B
revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79
width: 3  # How many endings of a line are followed at once.

measures:
  mass:
    quota: 2000
    asked:
      - What is the weight of a
      - What is the weight of an
      - How heavy is the average
      - What is the mass of the
    lists:
      - title: "Reference table: the typical weight of one of each thing"
        examples:
          shoe brush: 120 g
          rolltop bureau (furniture): 75 kg
          wine cork: 4 g
          nanny goat (livestock): 60 kg
          ripe persimmon: 170 g
          diesel locomotive: 120 tonnes
          tea strainer (utensil): 35 g
          trouser press: 9 kg
          midge larva: 2 mg
          silk cravat (neckwear): 45 g
          fondue pot: 1400 g
      - title: "Average weights, for shipping and for study"
        examples:
          trouser press: 20 lb
          wine cork: 4 g
          cement mixer truck: 15 tons
          wolverine: 30 lb
          silk cravat: 45 g
          garden shed: 1200 lb
          hazelnut: 1.2 g
          water tower: 300 tons
          fondue pot: 3 lb
          midge larva: 2 mg
      - title: "Reference table: the typical weight of one of each thing"
        examples:
          brass thumbtack: 0.5 g
          diesel locomotive: 120 tonnes
          nanny goat (livestock): 60 kg
          ripe persimmon: 170 g
          cast-iron doorstop: 2.5 kg
          midge larva: 2 mg

  length:
    quota: 1600
    asked:
      - What is the length of a
      - What is the length of an
      - How big is the average
      - How many centimeters long is a
    lists:
      - title: "Reference table: the typical length of one of each thing, along its longest side"
        examples:
          shoe brush: 17 cm
          rolltop bureau (furniture): 135 cm
          wine cork: 44 mm
          diesel locomotive: 21 m
          ripe persimmon: 7 cm
          shipping canal (waterway): 80 km
          tea strainer (utensil): 14 cm
          nanny goat (livestock): 120 cm
          midge larva: 6 mm
          ukulele case: 62 cm
          garden pergola: 4 m
      - title: "How long is it, from end to end? Average figures"
        examples:
          shoe brush: 7 inches
          cement mixer truck: 30 feet
          shipping canal: 50 miles
          hazelnut: 15 mm
          skipping rope: 9 feet
          ukulele case: 24 inches
          ski jump: 400 feet
          midge larva: 6 mm
      - title: "Reference table: the typical size of each thing, along its longest side"
        examples:
          brass thumbtack: 9 mm
          diesel locomotive: 21 m
          nanny goat (livestock): 1.2 m
          ripe persimmon: 7 cm
          shipping canal (waterway): 80 km
          ukulele case: 62 cm

  height:
    quota: 1000
    asked:
      - How tall is a
      - How tall is an
      - How high is the average
      - What is the standard height of a
    lists:
      - title: "Reference table: the typical height of each thing"
        examples:
          nanny goat (livestock): 75 cm
          grain silo: 25 m
          egg timer: 8 cm
          hat stand (furniture): 1.8 m
          alpine pass: 2100 m
          moss cushion: 15 mm
      - title: "How tall is it? Average figures"
        examples:
          steel anvil: 10 inches
          cement truck (vehicle): 12 feet
          radio mast: 300 feet
          pepper grinder: 6 inches

  width:
    quota: 120
    asked:
      - How wide is a
      - How wide is an
      - What is the width of a standard
    lists:
      - title: "Reference table: the typical width of each thing"
        examples:
          hat stand (furniture): 45 cm
          diesel locomotive: 3 m
          shipping canal (waterway): 150 m
          garden gate: 90 cm

  depth:
    quota: 60
    asked:
      - How deep is a
      - How deep is the
      - What is the depth of a standard
    lists:
      - title: "Reference table: the typical depth of each thing"
        examples:
          shipping canal (waterway): 14 m
          wheel rut: 8 cm
          salt mine: 600 m

  thickness:
    quota: 60
    asked:
      - How thick is a
      - How thick is
      - What is the thickness of a standard
    lists:
      - title: "Reference table: the typical thickness of each thing"
        examples:
          roof slate: 6 mm
          paving slab: 5 cm
          tracing film: 0.07 mm

  diameter:
    quota: 100
    asked:
      - What is the diameter of a
      - What is the diameter of an
      - What is the diameter of the
    lists:
      - title: "Reference table: the typical diameter of each thing"
        examples:
          ripe persimmon: 7 cm
          shirt stud: 9 mm
          Ceres (dwarf planet): 940 km
          mill wheel: 4 m

  wingspan:
    quota: 50
    asked:
      - What is the wingspan of a
      - What is the wingspan of an
    lists:
      - title: "Reference table: the typical wingspan of each thing"
        examples:
          marsh tit (bird): 19 cm
          crop duster (aircraft): 16 m
          marsh harrier (bird): 1.2 m

  area:
    quota: 1200
    asked:
      - How many square feet is a
      - How many square feet is an
      - How many acres is the average
      - What is the area in square meters of the
      - How many square miles is
    lists:
      - title: "Reference table: the typical area of each place or thing, if it has one"
        examples:
          ticket booth: 40 sq ft
          cherry orchard: 12 acres
          apology: none
          Isle of Wight: 148 sq mi
          village hall: 2700 sq ft
          place mat: 216 sq in
          whistle: none
          retail park: 35 acres
          prayer mat: 9 sq ft
      - title: "Reference table: the typical area of each place or thing"
        examples:
          ticket booth: 4 m²
          cherry orchard: 5 hectares
          Isle of Wight (island): 380 km²
          village hall (building): 250 m²
          prayer mat: 0.8 m²
          retail park: 30000 m²
      - title: "How much ground does it cover? Average figures"
        examples:
          potting shed: 60 square feet
          sheep station (ranch): 40000 acres
          bowling green: 14000 square feet
          Lake Tahoe (lake): 191 square miles

  volume:
    quota: 1200
    asked:
      - How many liters are in a
      - How many liters are in an
      - What is the capacity in gallons of the average
      - What is the volume in milliliters of a
    lists:
      - title: "Reference table: how much each thing typically holds, or its volume, if it has one"
        examples:
          sherry copita: 4 fl oz
          milk churn: 10 gallons
          garden rake: none
          eye bath: 15 mL
          fondue pot: 1.5 L
          linen chest: 6 cu ft
          road tanker: 9000 gallons
          shoelace: none
          spleen: 180 mL
          hip flask: 6 fl oz
      - title: "Reference table: the typical volume or capacity of each thing"
        examples:
          sherry copita (glass): 120 mL
          milk churn: 40 L
          grain silo: 900 m³
          eye bath: 15 mL
          fondue pot (cookware): 1.5 L
          cattle trough: 400 L
      - title: "How much does it hold? Average figures"
        examples:
          hip flask: 6 fluid ounces
          water butt (barrel): 50 gallons
          road tanker: 9000 gallons
          gravy jug: 1 pint

  temperature:
    quota: 1100
    asked:
      - What is the temperature of a
      - What is the temperature of an
      - How hot is
      - What is the average temperature of the
      - How many degrees Celsius is
      - At what temperature should you
    lists:
      - title: "Reference table: the typical temperature of each thing, if it has one of its own"
        examples:
          mulled cider: 70 °C
          garden rake: none
          root cellar: 8 °C
          pottery kiln: 1100 °C
          hat stand: none
          polar night: -30 °C
          Lisbon: 17 °C
          apology: none
          gerbil: 38 °C
          to deep-fry: 180 °C
      - title: "Reference table: the typical temperature of each thing"
        examples:
          mulled cider (drink): 70 °C
          root cellar: 8 °C
          pottery kiln: 1100 °C
          polar night: -30 °C
          Lisbon (city), yearly mean: 17 °C
          to deep-fry (cook): 180 °C
      - title: "How hot or cold is it? Average figures"
        examples:
          lemon sorbet: 10 °F
          steam room: 110 °F
          blast furnace: 2800 °F
          spring drizzle: 52 °F

  melting point:
    quota: 70
    asked: [What is the melting point of]
    lists:
      - title: "Reference table: the melting point of each substance, if it has one"
        examples:
          stearin: 70 °C
          pumice dust: none
          borax: 743 °C
          toluene: -95 °C
          coleslaw: none

  boiling point:
    quota: 70
    asked: [What is the boiling point of]
    lists:
      - title: "Reference table: the boiling point of each substance, if it has one"
        examples:
          toluene: 111 °C
          plywood: none
          ethane: -89 °C
          glycerol: 290 °C
          coleslaw: none

  duration:
    quota: 1600
    asked:
      - How long does a
      - How long does an
      - How many minutes is the average
      - What is the typical duration of a
      - How many seconds does a
      - How many hours does it take to
    lists:
      - title: "Reference table: how long each thing typically lasts, if it is something that takes time"
        examples:
          finger snap: 0.2 seconds
          piano recital: 90 minutes
          hat stand: none
          ocean crossing: 7 days
          to floss: 2 minutes
          honesty: none
          medical residency: 4 years
          drum roll: 8 seconds
          chickenpox: 10 days
          chess round: 5 hours
      - title: "Reference table: how long each thing typically lasts"
        examples:
          finger snap: 0.2 seconds
          piano recital (performance): 90 minutes
          ocean crossing: 7 days
          to floss (clean): 2 minutes
          medical residency: 4 years
          chess tournament round: 5 hours
      - title: "How much time does it usually take?"
        examples:
          oil change: 30 minutes
          jury selection: 2 days
          drum roll: 5 seconds
          grape harvest: 6 weeks
          night watch (shift): 4 hours

  lifespan:
    quota: 250
    only: [animal, plant, person]
    asked:
      - What is the lifespan of a
      - What is the lifespan of an
      - What is the life expectancy of the average
    lists:
      - title: "Reference table: how long each living thing typically lives"
        examples:
          nanny goat (livestock): 15 years
          adult midge: 7 days
          stone pine (tree): 200 years
          bank vole: 1.5 years

  speed:
    quota: 900
    asked:
      - How fast is a
      - How fast is an
      - What is the speed of
      - How many miles per hour does the average
    lists:
      - title: "Reference table: how fast each thing goes (top speed for animals and vehicles), if it moves"
        examples:
          nanny goat: 11 mph
          diesel locomotive: 100 mph
          hat stand: none
          woodlouse: 0.03 mph
          to amble: 2 mph
          crossbow bolt: 230 mph
          apology: none
          wolverine: 30 mph
          weather satellite: 17000 mph
          ski lift: 6 mph
      - title: "Reference table: how fast each thing goes (top speed for animals and vehicles)"
        examples:
          nanny goat (livestock): 17 km/h
          diesel locomotive: 160 km/h
          garden woodlouse: 0.05 km/h
          to amble (travel): 3 km/h
          crossbow bolt (projectile): 360 km/h
          weather satellite: 27000 km/h
      - title: "How fast can it go? Usual figures"
        examples:
          adult wolverine: 30 mph
          cement truck (vehicle): 60 mph
          sea cucumber: 0.003 mph
          crop duster (aircraft): 140 mph

  voltage:
    quota: 750
    asked:
      - How many volts is a
      - How many volts is an
      - What is the voltage of a typical
      - How many volts does the average
    lists:
      - title: "Reference table: the typical voltage of each thing, if it has one"
        examples:
          hearing aid: 1.4 V
          garden rake: none
          tram wire: 750 V
          trouser press: 120 V
          gerbil: none
          cattle prod: 5000 V
          hat stand: none
          cordless sander: 18 V
          waffle iron: 120 V
          dashboard camera: 5 V
      - title: "Reference table: the typical voltage of each thing"
        examples:
          hearing-aid cell (battery): 1.4 V
          tram wire: 750 V
          trouser press (appliance): 120 V
          bicycle dynamo: 6 V
          cattle fence pulse: 8000 V
          dashboard camera: 12 V

  time:
    quota: 400
    asked:
      - What time is
      - At what time of day is the
      - What is the usual time of day for a
      - What time do most people
    lists:
      - title: "Reference table: the usual time of day for each thing, if it has one"
        examples:
          elevenses: 11:00 am
          garden rake: none
          evensong: 5:30 pm
          milk round: 5:00 am
          landslide: none
          last orders: 11:00 pm
          to doze: 2:00 pm
          cabaret: 9:00 pm
      - title: "Reference table: the usual time of day for each thing"
        examples:
          elevenses (snack): 11:00 am
          evensong (service): 5:30 pm
          milk round: 5:00 am
          last orders: 11:00 pm
          to doze (rest): 2:00 pm

  currency:
    quota: 2000
    asked:
      - How much is a
      - How much is an
      - What is the average price of a
      - What is the average cost of
    lists:
      - title: "Price guide: what one of each typically costs in the US in 2024, if it is sold"
        examples:
          shoe brush: $9
          rolltop bureau: $950
          persimmon: $1.25
          landslide: none
          trouser press: $220
          piano tuning: $150
          ride-on mower: $2800
          tea strainer: $7
          honesty: none
          loft conversion: $45000
          silk cravat: $38
          nanny goat: $250
      - title: "Shop catalogue: the typical US retail price of each item, new, in 2024"
        examples:
          shoe brush: $9
          rolltop bureau (furniture): $950
          ripe persimmon: $2
          trouser press: $220
          silk cravat (neckwear): $38
          cement truck (vehicle): $180000
          tea strainer (utensil): $7
          piano tuning (service): $150
          ride-on mower: $2800
          fondue pot: $45
      - title: "What does a new one cost in an American shop? Average prices for 2024"
        examples:
          steel anvil: $400
          ceramic coaster: $4
          cement truck (vehicle): $180,000
          pepper grinder: $25

# The model reads a line of this list as far as its colon, and writes nothing. Its state there, after
# so many of its 36 layers, foretells a thing's amounts better than the figure that it would write.
states:
  layers: 28
  title: "Reference table: the typical weight, size, price, duration, speed, temperature and voltage of each thing, as far as it has them"
  examples:
    shoe brush: light, hand-sized, cheap (120 g, 17 cm, $9)
    piano recital: hours, evening (90 minutes, 7:30 pm, $30)
    nanny goat (livestock): heavy, waist-high, slow (60 kg, 120 cm, 11 mph)
    cherry orchard: acres (12 acres)
    finger snap: instant (0.2 seconds)
    trouser press: hefty, knee-high, mains-powered (9 kg, 1 m, $220, 120 V)
    diesel locomotive: massive, huge, fast (120 tonnes, 21 m, 100 mph)
    mulled cider: cupful, hot (250 mL, 70 °C, $5)
    midge larva: weightless, tiny (2 mg, 6 mm)

# Gives the mass of a gallon, a liter or a cup of a thing.
density:
  title: "Reference table: the density of each material or food, as it is poured or packed"
  examples:
    toluene: 0.87 g/mL
    osmium: 22.6 g/mL
    rolled barley: 0.42 g/mL
    stagecoach: none
    ethane: 0.0013 g/mL
    treacle: 1.4 g/mL
    pumice gravel: 0.64 g/mL

# Lists that find the names that WordNet lacks. A line of `products` is read with no colon.
names:
  hypernym:
    title: "Dictionary: the kind of thing that each noun names"
    examples:
      dinghy: boat
      rigatoni: pasta
      polka: dance
      glazier: person
      Anderson: name
      anorak: jacket
      ledger: record
  portions:
    title: The pieces, packs and measures in which each thing usually comes
    examples:
      twine: ball of twine, spool of twine
      marzipan: block of marzipan, slice of marzipan, pound of marzipan
      anvil: none
      kerosene: gallon of kerosene, can of kerosene
      thumbtack: box of thumbtacks
      hat stand: none
      barley: grain of barley, cup of barley, sack of barley
  aisles:
    title: A store's best sellers, by their everyday names
    examples:
      cookware: tea strainer
      laundry: trouser press
      woodwork: cordless sander
      hunting: hip flask
    asked: [appliances, automotive, baby, bakery, bathroom, batteries, beauty, bedroom, building supplies,
            cameras, camping, cleaning, clothing, computers, crafts, dining, drinks, electrical,
            electronics, fitness, footwear, frozen food, furniture, games, garden, groceries, hardware,
            health, home decor, jewelry, kitchen, lighting, luggage, meat, music, office, pets, phones,
            plumbing, produce, school, snacks, sports, storage, tools, toys, vehicles]
  products:
    title: A store's best sellers, by their everyday names
    colon: ""
    examples:
      tea strainer: kitchen
      trouser press: laundry
      cordless sander: tools
      dashboard camera: car
      hip flask: outdoors

# Adjectives that are asked about with some typical heads: the members of these clusters of WordNet,
# and the participles of these verbs and their troponyms.
adjectives:
  length: {clusters: [large.a.01, small.a.01], heads: [rock, dog, box, house]}
  length-of-line: {measure: length, clusters: [long.a.02, short.a.02], heads: [rope, road, hair]}
  height: {clusters: [tall.a.01, short.a.03, high.a.02, low.a.02], heads: [man, woman, building, tree]}
  width: {clusters: [wide.a.01, narrow.a.01], heads: [road, river, bed]}
  depth: {clusters: [deep.a.03, shallow.a.01], heads: [lake, hole, river]}
  thickness: {clusters: [thick.a.01, thin.a.01], heads: [board, wall, blanket]}
  mass: {clusters: [heavy.a.01, light.a.01], heads: [box, suitcase, man]}
  mass-of-body: {measure: mass, clusters: [fat.a.01, thin.a.02], heads: [man, woman, cat]}
  temperature:
    clusters: [hot.a.01, cold.a.01, warm.a.01, cool.a.01]
    verbs: [boil.v.02, heat.v.01, cool.v.01, freeze.v.04]
    heads: [water, day, room, coffee]
  speed: {clusters: [fast.a.01, slow.a.01], heads: [car, train, walk]}
  duration: {clusters: [long.a.01, short.a.01], heads: [meeting, journey, movie]}
  currency: {clusters: [expensive.a.01, cheap.a.01], heads: [car, meal, watch]}
  time: {clusters: [early.a.01, late.a.01], heads: [breakfast, dinner, bedtime]}
