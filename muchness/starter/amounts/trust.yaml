# Fitted by `muchness starter`; docs/quantities.md gives the method. All are on the measure's axis.
#   sources: [bias, noise, floor, scale] by source or kind, then by measure and category
#   kinship: how far a sense lies from its hypernym
#   variety: how much things of one sense differ, by category
#   mass_by_length: the level and slope of log mass against log length
sources:
  measured:
    any: [0.0, 0.1, 0.1, 0.1]
  rated:
    any: [0.0, 0.2, 0.2, 0.1]
  model:
    any: [0.0, 0.12, 0.12, 1.0]
  mined:
    any: [0.0, 0.4, 0.12, 0.4]
  amniote:
    length: [0.0, 0.05, 0.05, 0.1]
    mass: [0.0, 0.07, 0.07, 0.1]
    mass animal: [0.0, 0.07, 0.07, 0.1]
  animaltraits:
    mass: [0.0, 0.13, 0.1, 0.12]
    mass animal: [0.0, 0.13, 0.1, 0.12]
  atus:
    duration: [0.0, 0.1, 0.11, 0.1]
  behavior-1k:
    length: [0.0, 0.08, 0.05, 0.47]
    length artifact: [0.0, 0.06, 0.05, 0.45]
    length food: [0.0, 0.13, 0.07, 0.65]
    mass: [0.0, 0.07, 0.08, 0.81]
    mass artifact: [0.0, 0.05, 0.05, 0.7]
    mass food: [0.0, 0.13, 0.12, 1.02]
  like-senses:
    area: [0.0, 0.12, 0.12, 0.92]
    currency: [0.0, 0.12, 0.14, 0.89]
    duration: [0.0, 0.12, 0.18, 0.64]
    height: [0.0, 0.12, 0.07, 0.75]
    height artifact: [0.0, 0.12, 0.09, 0.79]
    length: [0.0, 0.12, 0.05, 0.5]
    length animal: [0.0, 0.12, 0.06, 0.38]
    length artifact: [0.0, 0.12, 0.05, 0.49]
    length body: [0.0, 0.12, 0.07, 0.73]
    length food: [0.0, 0.12, 0.05, 0.59]
    length plant: [0.0, 0.12, 0.1, 0.38]
    lifespan: [0.0, 0.12, 0.1, 0.94]
    mass: [0.0, 0.12, 0.19, 0.55]
    mass animal: [0.0, 0.12, 0.14, 0.81]
    mass artifact: [0.0, 0.12, 0.19, 0.46]
    mass body: [0.0, 0.12, 0.1, 0.39]
    mass food: [0.0, 0.12, 0.17, 0.46]
    mass plant: [0.0, 0.12, 0.26, 0.48]
    speed: [0.0, 0.12, 0.15, 0.58]
    temperature: [0.0, 0.12, 0.12, 1.07]
    time: [0.0, 0.12, 0.12, 0.85]
    voltage: [0.0, 0.12, 0.12, 1.24]
    volume: [0.0, 0.12, 0.18, 0.44]
    volume artifact: [0.0, 0.12, 0.17, 0.47]
    width: [0.0, 0.12, 0.08, 0.63]
  procthor:
    height: [0.0, 0.18, 0.07, 1.09]
    length: [0.0, 0.06, 0.05, 0.52]
    length artifact: [0.0, 0.06, 0.05, 0.52]
  smollm3:
    area: [0.0, 0.06, 0.06, 0.55]
    currency: [0.0, 0.13, 0.11, 0.88]
    duration: [0.0, 0.08, 0.05, 0.61]
    height: [0.0, 0.09, 0.05, 0.68]
    length: [0.0, 0.15, 0.1, 1.14]
    length animal: [0.0, 0.13, 0.07, 0.86]
    length artifact: [0.0, 0.17, 0.1, 1.2]
    length food: [0.0, 0.12, 0.12, 0.95]
    lifespan: [0.0, 0.06, 0.05, 0.58]
    mass: [0.0, 0.32, 0.11, 1.34]
    mass animal: [0.0, 0.11, 0.1, 1.42]
    mass artifact: [0.0, 0.4, 0.13, 1.34]
    mass food: [0.0, 0.25, 0.12, 1.59]
    speed: [0.0, 0.17, 0.07, 0.57]
    temperature: [0.0, 0.05, 0.05, 0.85]
    time: [0.0, 0.12, 0.05, 0.63]
    voltage: [0.0, 0.29, 0.16, 1.62]
    volume: [0.0, 0.12, 0.06, 0.5]
    volume artifact: [0.0, 0.12, 0.05, 0.53]
  starter:
    area: [0.0, 0.44, 0.09, 1.05]
    area artifact: [0.81, 0.83, 0.13, 0.64]
    area location: [0.52, 1.58, 0.12, 0.71]
    area name: [-0.12, 0.3, 0.05, 0.17]
    currency: [0.0, 1.47, 0.12, 1.62]
    currency artifact: [1.12, 1.77, 0.13, 1.04]
    currency possession: [0.52, 1.34, 0.12, 0.96]
    depth: [0.0, 0.54, 0.11, 0.5]
    diameter: [0.0, 0.3, 0.1, 0.29]
    duration: [0.0, 1.59, 0.1, 0.92]
    duration act: [1.05, 1.78, 0.78, 0.37]
    duration communication: [0.26, 0.9, 0.1, 0.42]
    duration event: [0.59, 2.31, 0.12, 0.63]
    duration time: [0.31, 0.37, 0.09, 0.79]
    duration verb.motion: [0.66, 1.87, 0.12, 0.72]
    height: [0.0, 0.31, 0.08, 1.26]
    height animal: [-0.18, 0.3, 0.05, 0.17]
    height artifact: [1.02, 0.53, 0.12, 0.65]
    length: [0.0, 0.75, 0.1, 1.07]
    length animal: [0.16, 0.33, 0.08, 0.36]
    length artifact: [0.47, 0.86, 0.3, 0.79]
    length body: [-0.35, 1.14, 0.12, 0.88]
    length food: [0.2, 0.6, 0.11, 0.38]
    length object: [0.68, 1.71, 0.12, 0.9]
    length plant: [-0.03, 0.69, 0.13, 1.17]
    lifespan: [0.0, 0.3, 0.05, 0.21]
    lifespan animal: [0.25, 0.3, 0.05, 0.19]
    mass: [0.0, 0.79, 0.08, 0.78]
    mass animal: [0.33, 0.3, 0.05, 0.15]
    mass artifact: [0.74, 1.4, 0.15, 0.64]
    mass body: [0.33, 1.64, 0.12, 0.38]
    speed: [0.0, 0.33, 0.06, 0.22]
    speed animal: [-0.12, 0.3, 0.07, 0.22]
    speed artifact: [-0.1, 0.39, 0.07, 0.22]
    temperature: [0.0, 0.3, 0.05, 0.19]
    temperature name: [-0.07, 0.3, 0.05, 0.16]
    time: [0.0, 0.61, 0.11, 0.37]
    voltage: [0.0, 0.37, 0.11, 0.68]
    voltage artifact: [0.11, 0.33, 0.11, 0.63]
    volume: [0.0, 0.54, 0.13, 0.6]
    volume artifact: [0.06, 0.59, 0.14, 0.5]
    width: [0.0, 0.54, 0.12, 0.7]
    wingspan: [0.0, 0.3, 0.08, 0.26]
  thingsplus:
    length: [0.0, 0.07, 0.07, 0.1]
    length animal: [0.0, 0.09, 0.09, 0.1]
    length artifact: [0.0, 0.06, 0.07, 0.1]
    length food: [0.0, 0.07, 0.07, 0.1]
    mass: [0.0, 0.17, 0.2, 0.1]
    mass animal: [0.0, 0.29, 0.25, 0.1]
    mass artifact: [0.0, 0.13, 0.17, 0.1]
    mass food: [0.0, 0.18, 0.17, 0.1]
  unu-appliances:
    mass: [0.0, 0.1, 0.1, 0.1]
  usda-sr28:
    mass: [0.0, 0.22, 0.18, 0.11]
    mass food: [0.0, 0.17, 0.2, 0.11]
kinship: {length: 0.23, area: 1.04, volume: 0.82, mass: 0.6, temperature: 0.25, duration: 0.79,
  speed: 0.33, voltage: 0.68, time: 0.65, currency: 0.79}
variety:
  length: {person: 0.03, any: 0.17}
  area: {any: 0.3}
  volume: {any: 0.22}
  mass: {food: 0.1, animal: 0.1, person: 0.11, any: 0.21}
  temperature: {any: 0.11}
  duration: {act: 0.31, any: 0.21}
  speed: {any: 0.17}
  voltage: {any: 0.19}
  time: {any: 0.22}
  currency: {any: 0.28}
mass_by_length: [0.81, 2.24]
