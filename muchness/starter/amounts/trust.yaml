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
    mass: [0.0, 0.16, 0.08, 0.11]
    mass animal: [0.0, 0.16, 0.08, 0.11]
  behavior-1k:
    length: [0.0, 0.08, 0.05, 0.49]
    length artifact: [0.0, 0.06, 0.05, 0.45]
    length food: [0.0, 0.11, 0.07, 0.7]
    mass: [0.0, 0.05, 0.06, 0.74]
    mass artifact: [0.0, 0.05, 0.05, 0.61]
    mass food: [0.0, 0.11, 0.11, 0.94]
  like-senses:
    area: [0.0, 0.12, 0.14, 0.73]
    area artifact: [0.0, 0.12, 0.13, 0.74]
    currency: [0.0, 0.12, 0.09, 1.26]
    duration: [0.0, 0.12, 0.09, 1.03]
    height: [0.0, 0.12, 0.06, 0.98]
    height artifact: [0.0, 0.12, 0.11, 0.74]
    length: [0.0, 0.12, 0.05, 0.55]
    length animal: [0.0, 0.12, 0.05, 0.31]
    length artifact: [0.0, 0.12, 0.05, 0.54]
    length body: [0.0, 0.12, 0.07, 0.64]
    length food: [0.0, 0.12, 0.05, 0.59]
    length plant: [0.0, 0.12, 0.07, 0.53]
    mass: [0.0, 0.12, 0.08, 0.81]
    mass animal: [0.0, 0.12, 0.06, 0.96]
    mass artifact: [0.0, 0.12, 0.09, 0.75]
    mass body: [0.0, 0.12, 0.11, 0.57]
    mass food: [0.0, 0.12, 0.1, 0.64]
    mass plant: [0.0, 0.12, 0.13, 0.62]
    speed: [0.0, 0.12, 0.09, 0.85]
    temperature: [0.0, 0.12, 0.07, 0.91]
    time: [0.0, 0.12, 0.11, 0.94]
    voltage: [0.0, 0.12, 0.2, 0.94]
    volume: [0.0, 0.12, 0.1, 0.94]
    volume artifact: [0.0, 0.12, 0.1, 0.88]
    width: [0.0, 0.12, 0.07, 0.66]
  procthor:
    length: [0.0, 0.06, 0.05, 0.51]
    length artifact: [0.0, 0.06, 0.05, 0.52]
  smollm3:
    area: [0.0, 0.05, 0.06, 1.44]
    currency: [0.0, 0.12, 0.11, 1.14]
    duration: [0.0, 0.08, 0.05, 1.12]
    height: [0.0, 0.12, 0.05, 0.92]
    length: [0.0, 0.09, 0.08, 1.56]
    length animal: [0.0, 0.07, 0.08, 1.28]
    length artifact: [0.0, 0.12, 0.08, 1.53]
    length food: [0.0, 0.09, 0.17, 1.12]
    mass: [0.0, 0.24, 0.08, 1.71]
    mass animal: [0.0, 0.08, 0.08, 1.66]
    mass artifact: [0.0, 0.38, 0.08, 1.66]
    mass food: [0.0, 0.22, 0.16, 1.65]
    speed: [0.0, 0.19, 0.05, 1.08]
    temperature: [0.0, 0.06, 0.05, 0.82]
    time: [0.0, 0.12, 0.06, 0.79]
    voltage: [0.0, 0.12, 0.1, 1.88]
    volume: [0.0, 0.12, 0.06, 0.72]
    volume artifact: [0.0, 0.12, 0.06, 0.86]
  starter:
    area: [0.0, 0.76, 0.1, 1.02]
    area artifact: [0.86, 1.13, 0.13, 0.61]
    area location: [0.34, 1.56, 0.12, 0.81]
    area name: [-0.15, 0.3, 0.05, 0.17]
    area object: [0.61, 1.4, 0.12, 1.13]
    currency: [0.0, 1.43, 0.12, 1.6]
    currency act: [0.89, 1.68, 0.12, 1.1]
    currency artifact: [1.08, 1.66, 0.13, 1.03]
    currency communication: [0.8, 1.98, 0.12, 0.7]
    currency possession: [0.8, 1.54, 0.13, 0.83]
    depth: [0.0, 0.56, 0.11, 0.51]
    diameter: [0.0, 0.56, 0.11, 0.35]
    diameter artifact: [-0.1, 0.45, 0.1, 0.41]
    duration: [0.0, 1.15, 0.08, 0.87]
    duration act: [0.9, 1.52, 0.5, 0.47]
    duration communication: [0.35, 0.66, 0.09, 0.53]
    duration event: [0.59, 1.38, 0.14, 0.55]
    duration group: [0.38, 0.82, 0.12, 0.67]
    duration state: [0.31, 0.74, 0.12, 0.46]
    duration time: [0.16, 0.37, 0.06, 0.66]
    duration verb.motion: [0.77, 1.46, 0.12, 0.59]
    height: [0.0, 0.34, 0.07, 1.05]
    height animal: [-0.03, 0.3, 0.05, 0.15]
    height artifact: [0.91, 0.52, 0.12, 0.66]
    height plant: [0.48, 0.43, 0.1, 0.3]
    length: [0.0, 0.6, 0.1, 1.11]
    length act: [0.7, 1.25, 0.12, 0.81]
    length animal: [0.16, 0.3, 0.05, 0.17]
    length artifact: [0.44, 0.76, 0.2, 0.85]
    length body: [-0.04, 0.76, 0.12, 0.99]
    length food: [0.2, 0.5, 0.13, 0.51]
    length location: [0.15, 1.09, 0.12, 0.87]
    length object: [0.59, 1.23, 0.12, 1.04]
    length plant: [-0.03, 0.52, 0.13, 1.46]
    lifespan: [0.0, 0.3, 0.05, 0.19]
    lifespan animal: [0.21, 0.3, 0.05, 0.18]
    mass: [0.0, 0.51, 0.08, 1.1]
    mass animal: [0.26, 0.3, 0.05, 0.14]
    mass artifact: [0.69, 1.24, 0.14, 0.72]
    mass body: [0.31, 1.47, 0.12, 0.39]
    mass food: [0.51, 0.83, 0.13, 0.45]
    speed: [0.0, 0.31, 0.06, 0.21]
    speed animal: [-0.23, 0.3, 0.06, 0.2]
    speed artifact: [-0.14, 0.3, 0.06, 0.21]
    temperature: [0.0, 0.3, 0.05, 0.22]
    temperature name: [0.02, 0.3, 0.05, 0.14]
    thickness: [0.0, 0.96, 0.12, 0.73]
    time: [0.0, 0.69, 0.11, 0.45]
    voltage: [0.0, 0.36, 0.12, 1.16]
    voltage artifact: [0.27, 0.35, 0.13, 0.72]
    volume: [0.0, 0.59, 0.12, 0.75]
    volume artifact: [0.02, 0.63, 0.12, 0.83]
    width: [0.0, 0.53, 0.14, 0.69]
    width artifact: [0.37, 0.58, 0.14, 0.49]
    wingspan: [0.0, 0.3, 0.08, 0.25]
  thingsplus:
    length: [0.0, 0.07, 0.07, 0.1]
    length animal: [0.0, 0.11, 0.11, 0.1]
    length artifact: [0.0, 0.06, 0.06, 0.1]
    length food: [0.0, 0.08, 0.08, 0.1]
    mass: [0.0, 0.16, 0.22, 0.1]
    mass animal: [0.0, 0.29, 0.26, 0.1]
    mass artifact: [0.0, 0.14, 0.19, 0.1]
    mass food: [0.0, 0.18, 0.17, 0.1]
  usda-sr28:
    mass: [0.0, 0.13, 0.25, 0.1]
    mass food: [0.0, 0.12, 0.25, 0.1]
kinship: {length: 0.25, area: 0.81, volume: 0.63, mass: 0.52, temperature: 0.21, duration: 0.62,
  speed: 0.32, voltage: 0.39, time: 0.44, currency: 0.52}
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
mass_by_length: [0.87, 2.36]
