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
    mass: [0.0, 0.17, 0.08, 0.1]
    mass animal: [0.0, 0.17, 0.08, 0.1]
  atus:
    duration: [0.0, 0.1, 0.1, 0.1]
  behavior-1k:
    length: [0.0, 0.09, 0.05, 0.47]
    length artifact: [0.0, 0.06, 0.05, 0.44]
    length food: [0.0, 0.13, 0.07, 0.72]
    mass: [0.0, 0.05, 0.06, 0.76]
    mass artifact: [0.0, 0.05, 0.05, 0.62]
    mass food: [0.0, 0.12, 0.12, 0.99]
  like-senses:
    area: [0.0, 0.12, 0.13, 0.74]
    area artifact: [0.0, 0.12, 0.11, 0.79]
    currency: [0.0, 0.12, 0.11, 1.01]
    duration: [0.0, 0.12, 0.1, 0.91]
    height: [0.0, 0.12, 0.07, 0.89]
    height artifact: [0.0, 0.12, 0.09, 0.68]
    length: [0.0, 0.12, 0.05, 0.54]
    length animal: [0.0, 0.12, 0.05, 0.4]
    length artifact: [0.0, 0.12, 0.05, 0.52]
    length body: [0.0, 0.12, 0.08, 0.58]
    length food: [0.0, 0.12, 0.05, 0.58]
    length plant: [0.0, 0.12, 0.08, 0.48]
    lifespan: [0.0, 0.12, 0.07, 0.7]
    mass: [0.0, 0.12, 0.09, 0.79]
    mass animal: [0.0, 0.12, 0.06, 0.98]
    mass artifact: [0.0, 0.12, 0.1, 0.71]
    mass body: [0.0, 0.12, 0.11, 0.53]
    mass food: [0.0, 0.12, 0.08, 0.62]
    mass plant: [0.0, 0.12, 0.1, 0.7]
    speed: [0.0, 0.12, 0.08, 0.91]
    temperature: [0.0, 0.12, 0.08, 0.86]
    time: [0.0, 0.12, 0.12, 0.86]
    voltage: [0.0, 0.12, 0.13, 1.02]
    voltage artifact: [0.0, 0.12, 0.14, 0.95]
    volume: [0.0, 0.12, 0.09, 0.75]
    volume artifact: [0.0, 0.12, 0.09, 0.77]
    width: [0.0, 0.12, 0.07, 0.61]
  periodic-table:
    boiling point: [0.0, 0.14, 0.14, 0.1]
    melting point: [0.0, 0.05, 0.05, 0.1]
  procthor:
    height: [0.0, 0.14, 0.07, 1.1]
    length: [0.0, 0.06, 0.05, 0.51]
    length artifact: [0.0, 0.06, 0.05, 0.53]
  smollm3:
    area: [0.0, 0.05, 0.06, 1.38]
    area artifact: [0.0, 0.26, 0.2, 1.24]
    boiling point: [0.0, 0.12, 0.24, 1.14]
    currency: [0.0, 0.09, 0.1, 1.41]
    duration: [0.0, 0.06, 0.05, 1.17]
    height: [0.0, 0.1, 0.05, 0.69]
    length: [0.0, 0.1, 0.1, 1.6]
    length animal: [0.0, 0.1, 0.08, 1.14]
    length artifact: [0.0, 0.11, 0.09, 1.59]
    length food: [0.0, 0.08, 0.22, 0.97]
    lifespan: [0.0, 0.06, 0.05, 0.66]
    mass: [0.0, 0.19, 0.12, 1.72]
    mass animal: [0.0, 0.08, 0.09, 1.7]
    mass artifact: [0.0, 0.24, 0.15, 1.69]
    mass food: [0.0, 0.2, 0.15, 1.65]
    melting point: [0.0, 0.05, 0.05, 1.09]
    speed: [0.0, 0.07, 0.05, 1.25]
    temperature: [0.0, 0.06, 0.05, 1.03]
    time: [0.0, 0.1, 0.05, 0.93]
    voltage: [0.0, 0.06, 0.11, 1.75]
    volume: [0.0, 0.12, 0.06, 0.87]
    volume artifact: [0.0, 0.12, 0.06, 0.87]
  starter:
    area: [0.0, 0.73, 0.1, 0.94]
    area artifact: [0.86, 1.07, 0.12, 0.65]
    area location: [0.43, 1.69, 0.12, 0.67]
    area name: [-0.14, 0.3, 0.05, 0.16]
    area object: [0.7, 1.51, 0.12, 0.84]
    currency: [0.0, 1.43, 0.12, 1.61]
    currency artifact: [1.06, 1.69, 0.13, 0.99]
    currency communication: [0.74, 1.87, 0.12, 0.66]
    currency possession: [0.8, 1.36, 0.13, 0.97]
    depth: [0.0, 0.51, 0.11, 0.53]
    diameter: [0.0, 0.46, 0.12, 0.39]
    diameter artifact: [-0.09, 0.38, 0.1, 0.42]
    duration: [0.0, 1.26, 0.08, 0.82]
    duration act: [0.87, 1.64, 0.43, 0.48]
    duration communication: [0.21, 1.06, 0.1, 0.35]
    duration event: [0.57, 1.41, 0.13, 0.52]
    duration group: [0.3, 0.96, 0.16, 0.51]
    duration state: [0.47, 1.03, 0.13, 0.54]
    duration time: [0.16, 0.36, 0.07, 0.67]
    duration verb.motion: [0.67, 1.57, 0.12, 0.44]
    height: [0.0, 0.34, 0.07, 1.04]
    height animal: [-0.08, 0.3, 0.05, 0.15]
    height artifact: [0.88, 0.51, 0.12, 0.65]
    height plant: [0.34, 0.45, 0.1, 0.32]
    length: [0.0, 0.61, 0.1, 1.09]
    length animal: [0.17, 0.3, 0.05, 0.22]
    length artifact: [0.44, 0.76, 0.26, 0.8]
    length body: [-0.1, 0.78, 0.12, 1.09]
    length food: [0.18, 0.47, 0.12, 0.49]
    length location: [0.19, 1.21, 0.13, 0.54]
    length object: [0.58, 1.38, 0.12, 0.99]
    length plant: [-0.06, 0.63, 0.13, 1.1]
    lifespan: [0.0, 0.3, 0.05, 0.2]
    lifespan animal: [0.22, 0.3, 0.05, 0.18]
    mass: [0.0, 0.62, 0.08, 0.9]
    mass animal: [0.28, 0.3, 0.05, 0.14]
    mass artifact: [0.69, 1.26, 0.14, 0.71]
    mass body: [0.27, 1.45, 0.12, 0.35]
    mass food: [0.54, 0.85, 0.12, 0.41]
    speed: [0.0, 0.3, 0.05, 0.21]
    speed animal: [-0.25, 0.3, 0.06, 0.21]
    speed artifact: [-0.11, 0.3, 0.06, 0.21]
    temperature: [0.0, 0.3, 0.05, 0.21]
    temperature name: [0.1, 0.3, 0.05, 0.15]
    thickness: [0.0, 1.05, 0.13, 0.64]
    time: [0.0, 0.63, 0.11, 0.43]
    voltage: [0.0, 0.31, 0.12, 1.03]
    voltage artifact: [0.19, 0.3, 0.12, 0.63]
    volume: [0.0, 0.36, 0.12, 0.99]
    volume artifact: [-0.11, 0.43, 0.12, 0.97]
    width: [0.0, 0.51, 0.13, 0.87]
    width artifact: [0.49, 0.52, 0.14, 0.55]
    wingspan: [0.0, 0.3, 0.07, 0.25]
  thingsplus:
    length: [0.0, 0.07, 0.07, 0.1]
    length animal: [0.0, 0.11, 0.1, 0.1]
    length artifact: [0.0, 0.06, 0.06, 0.1]
    length food: [0.0, 0.07, 0.07, 0.1]
    mass: [0.0, 0.17, 0.21, 0.1]
    mass animal: [0.0, 0.3, 0.26, 0.1]
    mass artifact: [0.0, 0.14, 0.19, 0.1]
    mass food: [0.0, 0.17, 0.17, 0.1]
  unu-appliances:
    mass: [0.0, 0.1, 0.1, 0.1]
  usda-sr28:
    mass: [0.0, 0.13, 0.23, 0.1]
    mass food: [0.0, 0.13, 0.23, 0.11]
kinship: {length: 0.25, area: 0.93, volume: 0.62, mass: 0.6, temperature: 0.26, duration: 0.85,
  speed: 0.4, voltage: 0.39, time: 0.44, currency: 0.62}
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
mass_by_length: [0.86, 2.31]
