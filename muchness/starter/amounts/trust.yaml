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
  usda-sr28:
    mass quantity: [0.0, 0.03, 0.02, 0.3]
    mass: [0.0, 0.13, 0.26, 0.1]
    mass food: [0.0, 0.12, 0.25, 0.1]
  amniote:
    length: [0.0, 0.05, 0.05, 0.1]
    mass: [0.0, 0.07, 0.07, 0.1]
    mass animal: [0.0, 0.07, 0.07, 0.1]
  animaltraits:
    mass: [0.0, 0.16, 0.08, 0.11]
    mass animal: [0.0, 0.16, 0.08, 0.11]
  behavior-1k:
    length: [0.0, 0.07, 0.05, 0.49]
    length artifact: [0.0, 0.06, 0.05, 0.45]
    length food: [0.0, 0.11, 0.07, 0.7]
    mass: [0.0, 0.05, 0.06, 0.76]
    mass artifact: [0.0, 0.05, 0.05, 0.64]
    mass food: [0.0, 0.11, 0.11, 0.95]
  like-senses:
    area: [0.0, 0.12, 0.12, 0.71]
    area artifact: [0.0, 0.12, 0.12, 0.74]
    currency: [0.0, 0.12, 0.08, 1.35]
    duration: [0.0, 0.12, 0.09, 1.06]
    height: [0.0, 0.12, 0.06, 0.91]
    height artifact: [0.0, 0.12, 0.1, 0.66]
    length: [0.0, 0.12, 0.05, 0.56]
    length animal: [0.0, 0.12, 0.05, 0.33]
    length artifact: [0.0, 0.12, 0.05, 0.55]
    length body: [0.0, 0.12, 0.08, 0.62]
    length food: [0.0, 0.12, 0.05, 0.6]
    length plant: [0.0, 0.12, 0.08, 0.53]
    mass: [0.0, 0.12, 0.07, 0.85]
    mass animal: [0.0, 0.12, 0.05, 0.99]
    mass artifact: [0.0, 0.12, 0.09, 0.77]
    mass body: [0.0, 0.12, 0.11, 0.6]
    mass food: [0.0, 0.12, 0.07, 0.71]
    mass plant: [0.0, 0.12, 0.15, 0.68]
    speed: [0.0, 0.12, 0.1, 0.84]
    temperature: [0.0, 0.12, 0.07, 0.87]
    time: [0.0, 0.12, 0.12, 0.95]
    voltage: [0.0, 0.12, 0.24, 0.83]
    volume: [0.0, 0.12, 0.08, 0.96]
    volume artifact: [0.0, 0.12, 0.08, 0.9]
    width: [0.0, 0.12, 0.06, 0.67]
  procthor:
    length: [0.0, 0.06, 0.05, 0.51]
    length artifact: [0.0, 0.06, 0.05, 0.51]
  smollm3:
    area: [0.0, 0.05, 0.06, 1.44]
    currency: [0.0, 0.12, 0.11, 1.13]
    duration: [0.0, 0.08, 0.05, 1.12]
    height: [0.0, 0.12, 0.05, 0.92]
    length: [0.0, 0.09, 0.08, 1.54]
    length animal: [0.0, 0.07, 0.08, 1.28]
    length artifact: [0.0, 0.12, 0.07, 1.49]
    length food: [0.0, 0.09, 0.17, 1.14]
    mass: [0.0, 0.23, 0.09, 1.71]
    mass animal: [0.0, 0.08, 0.08, 1.66]
    mass artifact: [0.0, 0.38, 0.09, 1.66]
    mass food: [0.0, 0.21, 0.17, 1.64]
    speed: [0.0, 0.19, 0.05, 1.08]
    temperature: [0.0, 0.09, 0.05, 0.83]
    time: [0.0, 0.12, 0.06, 0.79]
    voltage: [0.0, 0.12, 0.1, 1.89]
    volume: [0.0, 0.12, 0.06, 0.72]
    volume artifact: [0.0, 0.12, 0.06, 0.86]
  starter:
    area: [0.0, 0.79, 0.1, 0.99]
    area artifact: [0.87, 1.17, 0.13, 0.65]
    area location: [0.32, 1.56, 0.12, 0.75]
    area name: [-0.15, 0.3, 0.05, 0.17]
    area object: [0.65, 1.44, 0.12, 1.08]
    currency: [0.0, 1.43, 0.12, 1.6]
    currency act: [0.86, 1.48, 0.12, 1.16]
    currency artifact: [1.1, 1.65, 0.13, 1.05]
    currency communication: [0.83, 2.05, 0.12, 0.73]
    currency possession: [0.8, 1.57, 0.13, 0.78]
    depth: [0.0, 0.56, 0.11, 0.51]
    diameter: [0.0, 0.53, 0.11, 0.37]
    diameter artifact: [-0.04, 0.44, 0.1, 0.44]
    duration: [0.0, 1.14, 0.08, 0.88]
    duration act: [0.92, 1.5, 0.55, 0.44]
    duration communication: [0.34, 0.67, 0.09, 0.49]
    duration event: [0.54, 1.3, 0.13, 0.69]
    duration group: [0.36, 0.83, 0.11, 0.64]
    duration state: [0.32, 0.76, 0.12, 0.47]
    duration time: [0.16, 0.37, 0.06, 0.66]
    duration verb.motion: [0.75, 1.45, 0.12, 0.59]
    height: [0.0, 0.34, 0.07, 1.03]
    height animal: [-0.03, 0.3, 0.05, 0.15]
    height artifact: [0.92, 0.53, 0.12, 0.64]
    height plant: [0.48, 0.43, 0.1, 0.3]
    length: [0.0, 0.59, 0.1, 1.12]
    length act: [0.74, 1.33, 0.13, 0.78]
    length animal: [0.15, 0.3, 0.05, 0.18]
    length artifact: [0.43, 0.75, 0.19, 0.87]
    length body: [-0.05, 0.8, 0.12, 0.95]
    length food: [0.2, 0.5, 0.13, 0.5]
    length location: [0.15, 1.07, 0.12, 0.87]
    length object: [0.59, 1.23, 0.12, 1.03]
    length plant: [-0.03, 0.53, 0.13, 1.47]
    lifespan: [0.0, 0.3, 0.05, 0.19]
    lifespan animal: [0.21, 0.3, 0.05, 0.18]
    mass: [0.0, 0.54, 0.08, 1.06]
    mass animal: [0.26, 0.3, 0.05, 0.14]
    mass artifact: [0.68, 1.25, 0.13, 0.71]
    mass body: [0.3, 1.49, 0.12, 0.37]
    mass food: [0.52, 0.85, 0.13, 0.43]
    speed: [0.0, 0.31, 0.06, 0.21]
    speed animal: [-0.23, 0.3, 0.06, 0.2]
    speed artifact: [-0.14, 0.3, 0.06, 0.21]
    temperature: [0.0, 0.3, 0.05, 0.22]
    temperature name: [-0.02, 0.3, 0.05, 0.14]
    thickness: [0.0, 0.95, 0.12, 0.73]
    time: [0.0, 0.69, 0.11, 0.43]
    voltage: [0.0, 0.36, 0.12, 1.12]
    voltage artifact: [0.29, 0.34, 0.13, 0.65]
    volume: [0.0, 0.55, 0.12, 0.75]
    volume artifact: [0.04, 0.59, 0.12, 0.84]
    width: [0.0, 0.53, 0.14, 0.68]
    width artifact: [0.37, 0.58, 0.14, 0.48]
    wingspan: [0.0, 0.3, 0.08, 0.25]
  thingsplus:
    length: [0.0, 0.07, 0.07, 0.1]
    length animal: [0.0, 0.11, 0.11, 0.1]
    length artifact: [0.0, 0.06, 0.06, 0.1]
    length food: [0.0, 0.08, 0.08, 0.1]
    mass: [0.0, 0.16, 0.22, 0.1]
    mass animal: [0.0, 0.29, 0.26, 0.1]
    mass artifact: [0.0, 0.13, 0.19, 0.1]
    mass food: [0.0, 0.17, 0.17, 0.1]
kinship: {length: 0.25, area: 0.81, volume: 0.62, mass: 0.52, temperature: 0.21, duration: 0.56,
  speed: 0.32, voltage: 0.39, time: 0.44, currency: 0.52}
variety:
  length: {person: 0.03, any: 0.17}
  area: {any: 0.3}
  volume: {any: 0.22}
  mass: {food: 0.1, quantity: 0.08, animal: 0.1, person: 0.11, any: 0.21}
  temperature: {any: 0.11}
  duration: {act: 0.31, any: 0.21}
  speed: {any: 0.17}
  voltage: {any: 0.19}
  time: {any: 0.22}
  currency: {any: 0.28}
mass_by_length: [0.9, 2.29]
