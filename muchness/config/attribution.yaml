# The words by which the miner decides what a measurement is of. Nouns and verbs are lemmas.
# Lists are separated by spaces; an underscore joins the words of a phrase.

# placeholders: what the parser sees in a measurement's place, standing alone and before a noun.
# verbs: those whose subject has the measurement. The others: word -> aspect.
dimensions:
  length:
    placeholders: [10 feet, 10-foot]
    verbs: measure stand grow span stretch
    attributes: {length: length, height: height, stature: height, width: width, breadth: width,
      depth: depth, thickness: thickness, diameter: diameter, radius: radius, size: "",
      dimension: "", wingspan: wingspan, wingspread: wingspan, span: span,
      circumference: circumference, girth: circumference, expanse: wingspan}
    adjectives: {long: length, tall: height, high: height, wide: width, broad: width,
      across: width, deep: depth, thick: thickness, square: width}
    comparatives: {longer: length, shorter: length, taller: height, wider: width, thicker: thickness,
      thinner: thickness, larger: "", smaller: ""}
    superlatives: {longest: length, tallest: height, highest: height, deepest: depth, widest: width}
  mass:
    placeholders: [10 pounds, 10-pound]
    verbs: weigh weight mass grow displace scale
    attributes: {mass: "", weight: "", bodyweight: "", displacement: "", size: ""}
    comparatives: {heavier: "", lighter: ""}
    superlatives: {heaviest: ""}
  area:
    placeholders: [10 acres, 10-acre]
    verbs: cover occupy span encompass measure comprise extend spread sprawl total
    attributes: {area: "", size: "", extent: "", surface: ""}
    superlatives: {largest: "", biggest: "", smallest: ""}
  volume:
    placeholders: [10 gallons, 10-gallon]
    verbs: hold displace measure
    attributes: {volume: "", capacity: "", displacement: "", size: ""}
  speed:
    placeholders: [10 mph, 10-mph]
    verbs: reach attain exceed average achieve hit do clock sustain maintain
    attributes: {speed: "", velocity: "", airspeed: "", pace: ""}
    adjectives: {fast: ""}
  temperature:
    placeholders: [10 degrees, 10-degree]
    verbs: reach
    attributes: {temperature: "", point: ""}
    adjectives: {hot: "", warm: "", cold: ""}
  duration:
    placeholders: [10 minutes, 10-minute]
    verbs: last take live span continue persist endure
    attributes: {duration: "", length: "", runtime: "", lifespan: lifespan, lifetime: lifespan,
      longevity: lifespan, expectancy: lifespan, half-life: half-life, time: ""}
    adjectives: {long: ""}
  voltage:
    placeholders: [10 volts, 10-volt]
    verbs: operate run produce supply provide deliver rate output generate
    attributes: {voltage: "", potential: "", emf: ""}
  currency:
    placeholders: [$10, $10]
    verbs: cost retail price value fetch budget
    attributes: {price: "", cost: "", value: "", worth: "", denomination: "", tag: ""}
  time:
    placeholders: [10 pm, 10 pm]
    verbs: begin start commence open occur happen serve hold eat schedule air depart arrive kick
    attributes: {}

abbreviations: >-
  mr mrs ms dr prof st mt gen col lt sgt capt rev sen gov jr sr vs approx ca c e.g i.e cf fig figs
  no vol pp u.s u.k inc ltd co corp jan feb aug sept sep oct nov dec al sp spp subsp var est avg
# Plurals of two words, where the rules would pick the rarer.
plurals: {axes: axe, lenses: lens}
invariant_nouns: >-
  species subspecies series means news physics cattle data media lens gas bus bass clothes scissors
  pants jeans olympics rabies herpes diabetes mantis ibis iris pancreas asbestos rhinoceros

# What may stand between a measurement and the word that governs it.
hedges: >-
  about around approximately approx approx. roughly nearly almost some only just over under to from
  between up_to upto upwards_of upward_of in_excess_of more_than less_than greater_than at_least
  at_most as_much_as as_little_as as_high_as as_low_as as_long_as as_large_as as_small_as as_fast_as
  as_big_as as_tall_as larger_than smaller_than close_to on_average an_average_of a_maximum_of
  a_minimum_of a_mere a_whopping an_estimated an_average a_massive a_little anywhere somewhere well
  often still even also perhaps maybe circa c. ca. ~ ≈ < > in_the_range_of in_the_region_of
  on_the_order_of of_the_order_of in_at sometimes each both all now then range_of as_heavy_as
  as_wide_as an_impressive reportedly a_median_of a_mean_of in_principle quite
  a_further an_additional another a_total_of little_more_than a_little_more_than no_more_than
  slightly_more_than slightly_less_than

# What follows a measurement that is not a property.
rate_words: per / annually yearly daily monthly weekly hourly
periods: second minute hour day night week month year decade century season annum
distance_words: >-
  away apart north south east west northeast northwest southeast southwest north-east north-west
  south-east south-west from off offshore inland upstream downstream upriver behind ahead beyond
  outside into out distant along past onto
elapsed_words: >-
  ago later earlier after before prior since early late ahead behind olds apart off until preceding following
  afterwards afterward hence
comparatives: >-
  more less longer shorter taller higher lower wider narrower deeper thicker thinner heavier
  lighter larger smaller bigger greater faster slower warmer cooler hotter colder cheaper older
  younger further farther short extra
change_nouns: >-
  increase decrease rise fall drop gain loss reduction change difference variation growth decline
  cut improvement error margin increment deviation accuracy precision tolerance uncertainty
  warming cooling raise hike
altitude_nouns: altitude elevation ceiling
# "From nose to tail" is a length, and not a distance.
body_ends: head nose snout beak bill tip end wingtip muzzle top side bow stem base wing

# Verbs that give their subject a measurement of any dimension.
linking_verbs: >-
  be range vary average reach attain exceed measure estimate fluctuate total amount surpass
# Verbs that do so when the aspect is named: "runs 5 km long", "rises to a height of 30 m".
extent_verbs: stand grow rise extend run stretch span become get remain tower top build make
having_verbs: have reach attain possess achieve average measure boast exceed sustain maintain cover
  encompass occupy span enjoy exhibit display feature
change_verbs: peak gain lose rise fall drop increase decrease shrink grow add shed warm cool climb
# Verbs whose object has the measurement: "bought a lamp for $9", "ate lunch at noon".
trading_verbs: buy sell purchase acquire auction rent lease
timing_verbs: eat have serve take hold start begin launch open schedule air broadcast attend
motion_verbs: >-
  run fly swim travel move cruise drive dive gallop walk sprint hop trot sail go race ride blow flow
  orbit fall crawl glide steam clock accelerate speed propagate roll operate head
# A bare "walking speed" is a person's, where a bare "cruising speed" is some vehicle's.
gaits: walk run jog swim cycle hike march sprint
# Verbs that name no activity without their object, or whose "for an hour" times the state after.
empty_verbs: >-
  be have do get go come make take give put let keep leave last continue remain use allow reach
  complete finish start begin stop open try become find see look add place return turn bring call pay
  account provide achieve occur happen follow repeat contain go_on carry_on carry_out keep_up
  spend
# After these, "for a year" is how long the result holds: "elected for four years".
instant_verbs: >-
  elect re-elect appoint sign agree plan schedule design intend expect propose announce decide
  approve authorize grant award extend renew arrive die win lose name nominate order
  receive offer suffice qualify ask request apply vote say seem appear mean need require include
  know estimate report set record enter re-enter render omit refer shift move transfer switch retire
  cause spark ensure calculate establish create show exceed relate result help declare pass obtain
  disappear measure detect determine rate define compare note
# Verbs that take a time without "for", and that open a recipe's sentence.
lasting_verbs: >-
  bake boil simmer roast fry stew steam cook broil grill braise poach toast soak steep marinate
  infuse ferment knead whisk beat stir mix blend chill cool rest rise stand dry smoke wait sleep
  reign rule serve incubate wash rinse sauté saute microwave refrigerate freeze drain fly sail walk
  march travel work fight watch teach study
# "Walked 5 km" is what a walk reaches.
travel_verbs: >-
  walk hike march swim sail travel drive ride cycle row paddle trek migrate fly jump leap dive crawl
making_verbs: build construct complete make produce erect develop renovate restore rebuild
# "Served at 12 °C" and "heated to 90 °C" are of the thing. "Baked at 200 °C" is of the verb.
keeping_verbs: serve keep store maintain hold set drink
heating_verbs: heat preheat warm reheat cook cool chill
process_verbs: >-
  bake roast fry simmer boil steam smoke brew steep mash ferment incubate hybridize anneal denature
  dry melt freeze fire sinter pasteurize sterilize autoclave wash centrifuge digest culture grow
  store keep serve
# Before "for ten minutes", these make it a purpose or a share.
not_durative: and but enough sufficient except account accounts accounted time
sequence_words: past last next first previous following preceding prior final remaining coming
warmths: hot warm cold cool lukewarm tepid chilly scalding
journeys: flight journey trip voyage walk march run ride route course circuit race jump leap throw
processes: >-
  incubation fermentation centrifugation denaturation hybridization digestion extension treatment
  exposure storage fixation imprisonment incarceration immersion cooking baking heating
fluids: water air steam oil gas
confinements: exile captivity hiding custody quarantine detention
spells: period spell stint
# Amounts of money with a name: "the budget reached $9 million".
sums: >-
  budget revenue income profit gdp gnp product sale export import debt deficit surplus expenditure
  expense spending salary wage pay payroll fee fine tax rent fare toll tuition loan grant fund
  funding endowment asset receipt earning earnings turnover investment aid damage damages prize
  reward bid payment pension allowance subsidy bill fortune wealth reserve trade capitalization
  capitalisation bail bonus money capital cost compensation donation remittance valuation
# A weight or a volume of these is how much is traded, and not a size.
flows: demand supply consumption market export import trade harvest crop catch emission share reserve flow
routes: >-
  road highway motorway freeway route street avenue trail path track line railway railroad canal
  river stream creek border boundary coast coastline wall tunnel pipeline range valley reef beach
portions: >-
  piece strip slice sheet block lump chunk bar roll length band belt layer bed patch stretch section
  ball cube slab plate column stick bundle bale leg joint loin
quantifiers: most many some each
# Too vague alone, but a thing in a compound: "gestation period", "speed limit".
compound_heads: time period limit interval day week year unit area source
# In "the 100 m butterfly" the figure is a distance to be covered.
course_nouns: >-
  butterfly hurdle drive sack return kick punt pitch strike goal game zone range title
  champion final medal gold event contour athletics medley relay freestyle racer runner skater swimmer
# What marks a measurement as the greatest or the least of its kind.
extremes: >-
  largest biggest heaviest longest tallest highest deepest widest fastest oldest greatest thickest
  smallest lightest shortest lowest tiniest slowest hottest coldest
record_words: >-
  record records ever exceptional exceptionally occasional occasionally rarely extremes
imitations: toy replica figurine modelling doll
# A giant clam, or a model train, says nothing of clams or trains.
unlike_adjectives: >-
  giant dwarf pygmy miniature mini micro toy model replica mock fake false artificial inflatable
  stuffed colossal gigantic oversized life-size life-sized scaled
# What is set to a temperature.
heaters: oven grill griddle fryer smoker furnace kiln thermostat incubator sauna freezer fridge refrigerator

# "Body length" is its owner's length; "tail length" is the tail's; "focal length" is no one's.
neutral_modifiers: >-
  body head-and-body head-body head-to-body snout-vent snout-to-vent total top average mean median
  maximum minimum record shoulder standard standing cruising cruise running flight swimming curb
  kerb gross empty land surface floor purchase retail sale list market construction life operating
  peak overall road walking launch hip route dry dead design transverse face elimination price opening
  closing unit production target
foreign_modifiers: >-
  focal muzzle escape critical atomic molecular molar melting boiling freezing ignition transition
  combined cumulative rotational angular stall landing takeoff take-off payload carrying lifting
  catchment drainage metropolitan urban track chord bond planck optimal optimum ambient extra
  additional dressed curie color colour revenue feature relative resting base transformation school

young_words: >-
  newborn baby infant juvenile young calf cub pup chick hatchling fledgling neonate foal fawn larva
  joey offspring birth hatching fetus embryo immature
# Nouns that stand for the document's topic: always, and when the topic is a living thing.
members: male female adult
stand_ins: >-
  species subspecies individual specimen breed animal creature body sex race form variety example
  bull cow boar sow buck doe ram ewe stag hind stallion mare bitch cock hen drake dog bird plant
 
kind_nouns: >-
  species subspecies genus breed kind type sort variety form member one family version variant
life_cues: >-
  species subspecies genus breed breeds breeding habitat habitats plumage predators prey fur burrows
  litter nests mating muzzle foliage
human_cues: women men patients people

parts: >-
  tail head neck leg arm wing foot ear eye nose beak bill horn antler tusk tooth claw fang tongue
  skull brain heart liver bone fur hair coat mane feather fin shell carapace trunk hump tarsus
  culmen leaf flower petal sepal stem root seed fruit branch bark blade barrel handle wheel engine
  plumage crest canine forearm snout egg nest
empty_nouns: >-
  one other total average maximum minimum mean median number amount figure estimate value rate range
  limit level order rest remainder majority half part lot thing result case way time distance
  measurement record sum excess quantity series kind type sort version variant example unit mark
  point end side top age % percent scale class category standard extreme high low area size period
  interval factor matter space use set latter former minute hour day year week month second
  resolution capacity output production yield worth shape performance estimation north south east
  west northeast northwest southeast southwest model direction position addition comparison contrast
  fact measure old equivalent proportion fraction portion target goal threshold requirement
  difference separation combination wavelength inside outside tenth bracket ranking rainfall
  precipitation snowfall elevation altitude increment displacement amplitude pound ton tonne ounce
  tonnage mtow design hundred thousand million billion square-foot passage lapse acre third fourth
  fifth sixth seventh eighth ninth parameter tune verge brink mile kilometre kilometer metre meter option
  millimetre millimeter centimetre centimeter inch place anything something nothing everything
  none population statement rms source assumption
# In "a 9 mm pistol" and "35 mm film" the figure is a bore or a gauge.
calibre_nouns: >-
  gun cannon pistol rifle howitzer mortar round cartridge ammunition shell bullet caliber calibre
  film lens camera gauge telescope reflector refractor autocannon artillery revolver carbine
  weapon launcher grenade rocket projectile armor armour print format jack process battery
  machinegun bore turret drive tape negative band line isobath contour
# Adjectives that describe a thing, where others ("polar", "electric") name a kind of it.
plain_adjectives: >-
  large small big huge tiny little massive enormous heavy light long short tall high low fast slow
  new old modern typical average mature wild adult male female full-grown grown healthy single
  medium-sized ordinary normal original entire whole full famous young thin thick wide narrow good
  nice beautiful fine ancient largest smallest biggest heaviest tallest longest fastest slowest
  special simple uniform solid empty loaded final initial proposed actual real main major modest
  impressive minimal cold hot warm standard common
empty_adjectives: >-
  other same such many most more several few first second third last next own certain various only
  total overall average mean maximum minimum approximate additional further latter former
  respective known following particular individual
# An adjective and a noun that together name something else than the noun does.
false_friends: >-
  martial_law hot_dog red_panda flying_fox flying_lemur flying_fish electric_eel tasmanian_devil white_dwarf
  red_dwarf brown_dwarf red_giant black_hole solar_system milky_way solar_wind hard_drive
  floppy_disk white_house killer_whale domestic_product national_product prickly_pear mock_orange miniature_horse
# What "it" can still follow and mean the animal: "Its plumage is grey. It is 14 cm long."
coverings: plumage coat fur skin
# A title such as "Economy of Chile" names no thing.
survey_titles: geography history economy demographics politics climate list timeline transport
# A time that these have or take is no length of theirs: "his wife of 30 years".
persons: >-
  wife husband partner fiancé fiancée mistress friend companion girlfriend boyfriend son daughter
  child boy girl man woman person people assistant student patient worker player veteran resident
# "A four-year college" is named for its courses.
schools: college university institution school institute
# In an article on one of these, bare "temperatures" are its own.
places: city town capital country state region island province county municipality
# Empty before "of", and things otherwise.
collections: series set half
# A time in brackets after one of these is its length.
stages: phase stage term season session cycle
# Verbs of "rose from $2 to $3", and the durations that move so.
level_verbs: >-
  go rise fall drop grow increase decrease decline climb shrink sink soar jump surge plummet double
  triple swell raise reduce cut lower limit extend shorten lengthen expand boost bring
tenures: term sentence lease contract leave service journey trip
# What has a height that is told as "reaches 900 m", and what marks the name of one.
summits: mountain peak hill summit volcano dune ridge cliff massif
summit_titles: mount mt mt. mont monte pico cerro ben mountain peak hill
