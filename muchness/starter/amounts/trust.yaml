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
  periodic-table:
    any: [0.0, 0.002, 0.002, 0.0]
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
    area: [0.0, 0.12, 0.12, 0.74]
    area artifact: [0.0, 0.12, 0.12, 0.74]
    currency: [0.0, 0.12, 0.08, 1.33]
    duration: [0.0, 0.12, 0.08, 1.09]
    height: [0.0, 0.12, 0.06, 0.99]
    height artifact: [0.0, 0.12, 0.1, 0.83]
    length: [0.0, 0.12, 0.05, 0.56]
    length animal: [0.0, 0.12, 0.05, 0.33]
    length artifact: [0.0, 0.12, 0.05, 0.55]
    length body: [0.0, 0.12, 0.08, 0.62]
    length food: [0.0, 0.12, 0.05, 0.6]
    length plant: [0.0, 0.12, 0.08, 0.54]
    mass: [0.0, 0.12, 0.07, 0.85]
    mass animal: [0.0, 0.12, 0.05, 0.99]
    mass artifact: [0.0, 0.12, 0.1, 0.76]
    mass body: [0.0, 0.12, 0.11, 0.58]
    mass food: [0.0, 0.12, 0.07, 0.71]
    mass plant: [0.0, 0.12, 0.15, 0.67]
    speed: [0.0, 0.12, 0.09, 0.98]
    temperature: [0.0, 0.12, 0.07, 0.92]
    time: [0.0, 0.12, 0.11, 0.96]
    voltage: [0.0, 0.12, 0.24, 0.81]
    volume: [0.0, 0.12, 0.08, 0.96]
    volume artifact: [0.0, 0.12, 0.08, 0.9]
    width: [0.0, 0.12, 0.06, 0.67]
  procthor:
    length: [0.0, 0.06, 0.05, 0.51]
    length artifact: [0.0, 0.06, 0.05, 0.51]
  smollm3:
    area: [0.0, 0.05, 0.06, 1.44]
    currency: [0.0, 0.12, 0.11, 1.13]
    duration: [0.0, 0.07, 0.05, 1.24]
    height: [0.0, 0.12, 0.05, 0.93]
    length: [0.0, 0.09, 0.08, 1.54]
    length animal: [0.0, 0.07, 0.08, 1.29]
    length artifact: [0.0, 0.12, 0.07, 1.49]
    length food: [0.0, 0.09, 0.17, 1.14]
    mass: [0.0, 0.24, 0.09, 1.71]
    mass animal: [0.0, 0.08, 0.08, 1.67]
    mass artifact: [0.0, 0.38, 0.09, 1.65]
    mass food: [0.0, 0.21, 0.17, 1.64]
    speed: [0.0, 0.19, 0.05, 1.05]
    temperature: [0.0, 0.06, 0.05, 0.87]
    time: [0.0, 0.12, 0.06, 0.79]
    voltage: [0.0, 0.12, 0.11, 1.88]
    volume: [0.0, 0.12, 0.06, 0.72]
    volume artifact: [0.0, 0.12, 0.06, 0.86]
  starter:
    area: [0.0, 0.71, 0.1, 1.09]
    area artifact: [0.92, 1.1, 0.12, 0.66]
    area location: [0.34, 1.55, 0.12, 0.83]
    area name: [-0.16, 0.3, 0.05, 0.17]
    area object: [0.65, 1.45, 0.12, 1.11]
    boiling point: [0.0, 0.3, 0.07, 0.25]
    currency: [0.0, 1.42, 0.12, 1.61]
    currency act: [0.86, 1.42, 0.12, 1.21]
    currency artifact: [1.07, 1.62, 0.13, 1.07]
    currency communication: [0.88, 1.81, 0.12, 0.79]
    currency possession: [0.83, 1.99, 0.14, 0.75]
    depth: [0.0, 0.66, 0.11, 0.43]
    diameter: [0.0, 0.55, 0.11, 0.34]
    diameter artifact: [-0.15, 0.47, 0.1, 0.39]
    duration: [0.0, 1.12, 0.08, 0.89]
    duration act: [0.92, 1.5, 0.52, 0.47]
    duration communication: [0.37, 0.6, 0.09, 0.58]
    duration event: [0.65, 1.27, 0.12, 0.61]
    duration group: [0.31, 0.86, 0.13, 0.66]
    duration state: [0.25, 0.86, 0.12, 0.4]
    duration time: [0.16, 0.3, 0.06, 0.66]
    duration verb.motion: [0.72, 1.52, 0.12, 0.57]
    height: [0.0, 0.35, 0.07, 1.01]
    height animal: [-0.02, 0.3, 0.05, 0.15]
    height artifact: [0.91, 0.53, 0.12, 0.63]
    height plant: [0.47, 0.42, 0.1, 0.32]
    length: [0.0, 0.6, 0.09, 1.12]
    length act: [0.7, 1.21, 0.13, 0.79]
    length animal: [0.16, 0.3, 0.05, 0.18]
    length artifact: [0.45, 0.75, 0.19, 0.89]
    length body: [-0.05, 0.83, 0.12, 0.93]
    length food: [0.18, 0.48, 0.13, 0.5]
    length location: [0.09, 1.02, 0.12, 0.95]
    length object: [0.59, 1.25, 0.12, 1.04]
    length plant: [-0.05, 0.55, 0.13, 1.44]
    lifespan: [0.0, 0.3, 0.05, 0.19]
    lifespan animal: [0.21, 0.3, 0.05, 0.18]
    mass: [0.0, 0.54, 0.08, 1.05]
    mass animal: [0.26, 0.3, 0.05, 0.14]
    mass artifact: [0.69, 1.25, 0.14, 0.71]
    mass body: [0.3, 1.48, 0.12, 0.38]
    mass food: [0.52, 0.85, 0.13, 0.43]
    melting point: [0.0, 0.3, 0.06, 0.21]
    speed: [0.0, 0.31, 0.06, 0.21]
    speed animal: [-0.23, 0.3, 0.06, 0.2]
    speed artifact: [-0.14, 0.3, 0.07, 0.22]
    temperature: [0.0, 0.3, 0.05, 0.25]
    temperature name: [0.08, 0.3, 0.05, 0.15]
    thickness: [0.0, 0.95, 0.13, 0.77]
    time: [0.0, 0.65, 0.11, 0.71]
    voltage: [0.0, 0.36, 0.12, 1.12]
    voltage artifact: [0.29, 0.34, 0.13, 0.63]
    volume: [0.0, 0.58, 0.12, 0.66]
    volume artifact: [0.03, 0.61, 0.12, 0.82]
    width: [0.0, 0.51, 0.14, 0.7]
    width artifact: [0.37, 0.56, 0.14, 0.5]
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
kinship: {length: 0.25, area: 0.81, volume: 0.63, mass: 0.52, temperature: 0.21, duration: 0.56,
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
mass_by_length: [0.91, 2.3]
