# The English Wikipedia's infoboxes whose figures are of the article's subject.

# What follows "Infobox", and the kind of thing that the figures also count for. Athletes are taller
# than most people, and breeds are kinds already, so those count for the title alone.
subjects:
  {film: film, television: television series, television episode: episode, song: song, single: song,
   album: album, automobile: car, electric vehicle: car, motorcycle: motorcycle, locomotive: locomotive,
   train: train, ship characteristics: ship, ship: ship, rocket: rocket, spaceflight: "", aircraft: aircraft,
   aircraft type: aircraft, weapon: "", mobile phone: mobile phone, camera: camera, computer: computer,
   information appliance: "", building: building, skyscraper: skyscraper, church: church, bridge: bridge,
   tunnel: tunnel, dam: dam, lighthouse: lighthouse, stadium: stadium, venue: "", road: road,
   roller coaster: roller coaster, waterfall: waterfall, river: river, lake: lake, body of water: "",
   islands: island, island: island, glacier: glacier, cave: cave, park: park, protected area: "",
   planet: "", country: country, continent: continent, u.s. state: state, settlement: "",
   province or territory of canada: "", dog breed: "", cattle breed: "", horse breed: "",
   poultry breed: "", person: "", sportsperson: "", football biography: "", basketball biography: "",
   tennis biography: ""}

# Each attribute of attribution.yaml, and its fields in lower case without spaces or "ship".
fields:
  length: [length, totallength, lengthtotal]
  height: [height, totalheight, maleheight, femaleheight, architectural, damheight]
  width: [width, beam]
  depth: [depth, maxdepth]
  diameter: [diameter]
  radius: [meanradius]
  wingspan: [wingspan]
  weight: [weight, mass, displacement, curbweight, kerbweight, dryweight, locoweight, launchmass,
    maleweight, femaleweight]
  area: [area, areatotal, totalarea, surfacearea, floorarea]
  volume: [volume]
  speed: [speed, maxspeed, topspeed]
  duration: [duration, runtime, missionduration]
  lifespan: [lifespan]
  cost: [cost, budget, price, unitcost, originalcost, constructioncost]

# Endings of a field's name that give a bare number its unit. Feet may go on in a field of inches.
units: {km2: km2, sqmi: sq mi, km: km, mi: miles, cm: cm, m: metres, kg: kg, lb: lb, ha: hectares}
