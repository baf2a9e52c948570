# The measures. One that is named as its dimension has no aspect.
#   words:    what people call it, the usual name first
#   of:       the classes whose every member has a typical amount, so that it may be inferred
#   not_of:   classes under those that have none
#   may_have: classes whose members have an amount only where evidence of their own gives one
#   reads:    other aspects that text uses for it
#   at_least: a measure that it cannot be less than
#   goes_with: measures whose adjectives move it too, as big does a mass
#   else:     the measure that answers where this one is unknown
# A class is a category of WordNet, or a sense with all that lies under it. One such as
# artifact~electric has the senses of a category whose gloss holds a word.

mass:
  dimension: mass
  words: [mass, weight, weigh, weighs, heavy]
  of: [animal, artifact, body, food, object, person, plant, coin.n.01, publication.n.01,
       card.n.02, rock.n.02, mass_unit.n.01, weight_unit.n.02, quantity~portion]
  not_of: [road.n.01, path.n.02, passage.n.03, body_of_water.n.01, land.n.04, area.n.05, facility.n.01, sky.n.01,
           workplace.n.01, establishment.n.04, excavation.n.03]
  may_have: [substance, possession, communication]
  goes_with: [length, height]

length:
  dimension: length
  words: [length, long, distance, far]
  of: [animal, artifact, body, food, object, plant, geographical_area.n.01, district.n.01,
       coin.n.01, publication.n.01, card.n.02, rock.n.02, linear_unit.n.01, race.n.02,
       journey.n.01]
  may_have: [location, substance, phenomenon, shape, act, event, quantity~portion]
  reads: [length, diameter]
  at_least: height
  goes_with: [height]

height:
  dimension: length
  words: [height, tall, high]
  of: [mammal.n.01, bird.n.01, artifact, person, vascular_plant.n.01, natural_elevation.n.01]
  not_of: [road.n.01, path.n.02, aquatic_mammal.n.01, clothing.n.01, fabric.n.01, drug.n.01, implement.n.01,
           line.n.18]
  may_have: [animal, artifact, food, object, plant, phenomenon, event, shape]
  goes_with: [length]

width:
  dimension: length
  words: [width, wide, breadth, broad]
  of: [furniture.n.01, home_appliance.n.01, wheeled_vehicle.n.01, way.n.06, room.n.01,
       movable_barrier.n.01, stream.n.01]
  may_have: &solid [animal, artifact, body, food, location, object, plant, shape]
  goes_with: [length]
  else: diameter

depth:
  dimension: length
  words: [depth, deep]
  of: [body_of_water.n.01, excavation.n.03, natural_depression.n.01]
  may_have: *solid

thickness: {dimension: length, words: [thickness, thick], of: [sheet.n.06], may_have: *solid}

diameter:
  dimension: length
  words: [diameter, across]
  of: [ball.n.01, celestial_body.n.01, coin.n.01, wheel.n.01, edible_fruit.n.01]
  may_have: *solid
  goes_with: [length]

wingspan: {dimension: length, words: [wingspan], of: [bird.n.01, airplane.n.01], may_have: [insect.n.01, bat.n.01, aircraft.n.01]}
span: {dimension: length, words: [span], may_have: *solid, else: wingspan}
radius: {dimension: length, words: [radius], may_have: *solid}
circumference: {dimension: length, words: [circumference, girth], may_have: *solid}

area:
  dimension: area
  words: [area, surface]
  of: [geographical_area.n.01, district.n.01, area.n.05, building.n.01, stadium.n.01, housing.n.01,
       facility.n.01, establishment.n.04, workplace.n.01, body_of_water.n.01, land.n.04,
       floor_cover.n.01, area_unit.n.01, real_property.n.01, area.n.01]
  may_have: [artifact, body, location, object, group, possession, communication]
  goes_with: [length]

volume:
  dimension: volume
  words: [volume]
  of: [container.n.01, white_goods.n.01, kitchen_appliance.n.01, cooking_utensil.n.01,
       plumbing_fixture.n.01, tableware.n.01, beverage.n.01, containerful.n.01, volume_unit.n.01,
       lake.n.01, pool.n.01, internal_organ.n.01, room.n.01, quantity~container]
  not_of: [wheeled_vehicle.n.01]
  may_have: [artifact, body, food, object, quantity, shape]
  goes_with: [length]

capacity: {dimension: volume, words: [capacity, hold, holds], may_have: [artifact], else: volume}

temperature:
  dimension: temperature
  words: [temperature, hot, cold, warm]
  of: [beverage.n.01, dish.n.02, dessert.n.01, kitchen_appliance.n.01, white_goods.n.01,
       heater.n.01, furnace.n.01, room.n.01, season.n.02, gregorian_calendar_month.n.01,
       atmospheric_phenomenon.n.01, municipality.n.01, biome.n.01, celestial_body.n.01,
       temperature.n.01, combustion.n.01, volcanic_rock.n.01, water.n.01, body_of_water.n.01,
       body.n.01, symptom.n.01, cooking.n.01, cook.v.03, change_state.v.01, artifact~heated,
       artifact~heating, substance~frozen, substance~molten, substance~vapor, event~burning]
  may_have: [animal, artifact, body, food, location, object, person, substance, phenomenon, process,
             time, event, act]

melting point: {dimension: temperature, words: [melting point, melt, melts], may_have: [substance, food]}
boiling point: {dimension: temperature, words: [boiling point, boils], may_have: [substance, beverage.n.01]}

duration:
  dimension: duration
  words: [duration, last, lasts, take, takes]
  of: [act, event, time_period.n.01, time_unit.n.01, meal.n.01, gathering.n.01, show.n.01,
       show.n.03, music.n.01, auditory_communication.n.01, bodily_process.n.01,
       physical_condition.n.01, storm.n.01, verb.body, verb.consumption, verb.competition,
       verb.motion, cook.v.03, clean.v.01, address.n.03, examination.n.02, reflex.n.01,
       ache.n.01, contagious_disease.n.01, respiratory_disease.n.01]
  may_have: [communication, phenomenon, process, state, time, cognition, feeling, group, hairdo.n.01]
  else: lifespan

lifespan:
  dimension: duration
  words: [lifespan, life span, life expectancy, longevity, live, lives]
  of: [animal, person, tree.n.01]
  may_have: [artifact, body, object, plant]
  else: maximum lifespan

maximum lifespan: {dimension: duration, words: [maximum lifespan], may_have: [animal]}
gestation: {dimension: duration, words: [gestation], may_have: [animal]}
half-life: {dimension: duration, words: [half-life, half life], may_have: [substance, artifact, object]}

speed:
  dimension: speed
  words: [speed, fast, velocity]
  of: [animal, conveyance.n.03, projectile.n.01, locomotion.n.02, travel.n.01, wind.n.01,
       storm.n.01, stream.n.01, radiation.n.01, mechanical_phenomenon.n.01, lifting_device.n.01,
       person.n.01, travel.v.01, travel_rapidly.v.01]
  may_have: [artifact, object, phenomenon, event, act, attribute, verb.motion]

voltage:
  dimension: voltage
  words: [voltage, volts]
  of: [electrical_device.n.01, electronic_equipment.n.01, electronic_device.n.01, appliance.n.02,
       computer.n.01, motor.n.01, power_tool.n.01, electric_lamp.n.01, conductor.n.04,
       electrical_phenomenon.n.01, artifact~electric, artifact~electrical, artifact~electricity,
       artifact~electronic, artifact~battery, artifact~batteries, animal~electric,
       phenomenon~electric]
  may_have: [animal, artifact, phenomenon, cell.n.02]

time:
  dimension: time
  words: [time, time of day, when]
  of: [meal.n.01, hour.n.02, morning.n.01, afternoon.n.01, evening.n.01, night.n.01,
       social_event.n.01, social_gathering.n.01, ceremony.n.02, sleeping.n.03, sleep.n.01,
       rest.v.05, wake_up.v.02, eat.v.02]
  may_have: [act, event, time, communication, group, phenomenon, process, state, verb.body,
             verb.consumption, verb.motion]

currency:
  dimension: currency
  words: [price, currency, cost, costs, expensive, dear, worth]
  of: [artifact, food, domestic_animal.n.01, livestock.n.01, flower.n.01, publication.n.01,
       commercial_document.n.01, cost.n.01, coin.n.01, dressing.n.06, hairdo.n.01,
       medical_care.n.01, journey.n.01, show.n.03, ceremony.n.01, quantity~portion]
  not_of: [road.n.01, path.n.02, passage.n.03, area.n.05]
  may_have: [animal, artifact, plant, substance, possession, communication, act, event]
