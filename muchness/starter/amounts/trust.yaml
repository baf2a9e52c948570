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
    mass: [0.0, 0.12, 0.1, 0.13]
    mass animal: [0.0, 0.12, 0.1, 0.13]
  atus:
    duration: [0.0, 0.1, 0.11, 0.1]
  behavior-1k:
    length: [0.0, 0.08, 0.05, 0.48]
    length artifact: [0.0, 0.06, 0.05, 0.44]
    length food: [0.0, 0.12, 0.07, 0.7]
    mass: [0.0, 0.08, 0.09, 0.86]
    mass artifact: [0.0, 0.06, 0.07, 0.77]
    mass food: [0.0, 0.13, 0.12, 1.03]
  like-senses:
    area: [0.0, 0.12, 0.13, 0.92]
    currency: [0.0, 0.12, 0.14, 0.95]
    duration: [0.0, 0.12, 0.22, 0.66]
    height: [0.0, 0.12, 0.06, 0.71]
    height artifact: [0.0, 0.12, 0.08, 0.7]
    length: [0.0, 0.12, 0.05, 0.51]
    length animal: [0.0, 0.12, 0.06, 0.37]
    length artifact: [0.0, 0.12, 0.05, 0.5]
    length body: [0.0, 0.12, 0.07, 0.77]
    length food: [0.0, 0.12, 0.05, 0.59]
    length plant: [0.0, 0.12, 0.1, 0.39]
    lifespan: [0.0, 0.12, 0.1, 0.96]
    mass: [0.0, 0.12, 0.19, 0.57]
    mass animal: [0.0, 0.12, 0.14, 0.81]
    mass artifact: [0.0, 0.12, 0.19, 0.5]
    mass body: [0.0, 0.12, 0.1, 0.44]
    mass food: [0.0, 0.12, 0.19, 0.41]
    mass plant: [0.0, 0.12, 0.23, 0.53]
    speed: [0.0, 0.12, 0.14, 0.61]
    temperature: [0.0, 0.12, 0.14, 0.92]
    time: [0.0, 0.12, 0.12, 0.89]
    voltage: [0.0, 0.12, 0.12, 1.25]
    volume: [0.0, 0.12, 0.15, 0.49]
    volume artifact: [0.0, 0.12, 0.14, 0.53]
    width: [0.0, 0.12, 0.08, 0.65]
  procthor:
    height: [0.0, 0.16, 0.08, 1.15]
    length: [0.0, 0.06, 0.05, 0.51]
    length artifact: [0.0, 0.06, 0.05, 0.52]
  smollm3:
    area: [0.0, 0.05, 0.07, 0.84]
    currency: [0.0, 0.12, 0.11, 1.33]
    diameter: [0.0, 0.09, 0.11, 1.9]
    duration: [0.0, 0.07, 0.06, 0.81]
    height: [0.0, 0.1, 0.05, 0.59]
    length: [0.0, 0.09, 0.1, 1.64]
    length animal: [0.0, 0.11, 0.08, 1.09]
    length artifact: [0.0, 0.11, 0.1, 1.73]
    length food: [0.0, 0.08, 0.14, 1.1]
    lifespan: [0.0, 0.06, 0.05, 0.59]
    mass: [0.0, 0.2, 0.13, 1.9]
    mass animal: [0.0, 0.09, 0.09, 1.94]
    mass artifact: [0.0, 0.25, 0.16, 1.93]
    mass food: [0.0, 0.2, 0.13, 1.93]
    speed: [0.0, 0.17, 0.06, 0.8]
    temperature: [0.0, 0.05, 0.05, 1.17]
    time: [0.0, 0.12, 0.05, 0.66]
    voltage: [0.0, 0.08, 0.2, 1.53]
    volume: [0.0, 0.12, 0.06, 0.65]
    volume artifact: [0.0, 0.12, 0.05, 0.75]
  starter:
    area: [0.0, 0.5, 0.09, 1.0]
    area artifact: [0.82, 0.93, 0.14, 0.62]
    area location: [0.58, 1.41, 0.12, 0.8]
    area name: [-0.14, 0.3, 0.05, 0.16]
    currency: [0.0, 1.45, 0.12, 1.66]
    currency artifact: [1.13, 1.75, 0.13, 1.05]
    currency possession: [0.55, 1.22, 0.12, 0.93]
    depth: [0.0, 0.54, 0.11, 0.51]
    diameter: [0.0, 0.39, 0.1, 0.35]
    diameter artifact: [0.01, 0.36, 0.1, 0.41]
    duration: [0.0, 1.55, 0.09, 0.89]
    duration act: [0.99, 1.74, 0.77, 0.39]
    duration communication: [0.2, 1.05, 0.09, 0.38]
    duration event: [0.66, 2.18, 0.12, 0.68]
    duration time: [0.33, 0.41, 0.08, 0.7]
    duration verb.motion: [0.63, 1.49, 0.12, 0.81]
    height: [0.0, 0.32, 0.07, 1.23]
    height animal: [-0.03, 0.3, 0.05, 0.16]
    height artifact: [1.02, 0.53, 0.13, 0.65]
    length: [0.0, 0.73, 0.1, 1.13]
    length animal: [0.15, 0.32, 0.08, 0.42]
    length artifact: [0.47, 0.86, 0.26, 0.88]
    length body: [-0.31, 1.11, 0.12, 0.89]
    length food: [0.22, 0.56, 0.12, 0.39]
    length object: [0.68, 1.75, 0.12, 0.87]
    length plant: [-0.09, 0.7, 0.12, 1.14]
    lifespan: [0.0, 0.3, 0.05, 0.21]
    lifespan animal: [0.24, 0.3, 0.05, 0.19]
    mass: [0.0, 0.76, 0.08, 0.75]
    mass animal: [0.32, 0.3, 0.05, 0.14]
    mass artifact: [0.69, 1.39, 0.14, 0.63]
    mass body: [0.27, 1.46, 0.12, 0.35]
    mass food: [0.6, 0.87, 0.13, 0.48]
    speed: [0.0, 0.33, 0.06, 0.21]
    speed animal: [-0.12, 0.3, 0.07, 0.23]
    speed artifact: [-0.12, 0.39, 0.07, 0.21]
    temperature: [0.0, 0.3, 0.05, 0.22]
    temperature name: [-0.05, 0.3, 0.05, 0.16]
    thickness: [0.0, 0.98, 0.12, 0.43]
    time: [0.0, 0.61, 0.11, 0.37]
    voltage: [0.0, 0.4, 0.12, 0.89]
    voltage artifact: [0.2, 0.35, 0.11, 0.53]
    volume: [0.0, 0.58, 0.14, 0.58]
    volume artifact: [0.06, 0.57, 0.14, 0.69]
    width: [0.0, 0.62, 0.12, 0.59]
    width artifact: [0.53, 0.61, 0.11, 0.3]
    wingspan: [0.0, 0.3, 0.08, 0.26]
  thingsplus:
    length: [0.0, 0.06, 0.07, 0.1]
    length animal: [0.0, 0.1, 0.1, 0.1]
    length artifact: [0.0, 0.05, 0.06, 0.1]
    length food: [0.0, 0.07, 0.07, 0.1]
    mass: [0.0, 0.16, 0.21, 0.1]
    mass animal: [0.0, 0.27, 0.25, 0.1]
    mass artifact: [0.0, 0.13, 0.18, 0.1]
    mass food: [0.0, 0.18, 0.17, 0.1]
  unu-appliances:
    mass: [0.0, 0.1, 0.1, 0.1]
  usda-sr28:
    mass: [0.0, 0.22, 0.18, 0.11]
    mass food: [0.0, 0.18, 0.19, 0.11]
kinship: {length: 0.23, area: 1.15, volume: 0.82, mass: 0.6, temperature: 0.26, duration: 0.79,
  speed: 0.34, voltage: 0.58, time: 0.65, currency: 0.79}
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
mass_by_length: [0.99, 2.39]
