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
    length artifact: [0.0, 0.06, 0.05, 0.44]
    length food: [0.0, 0.12, 0.07, 0.67]
    mass: [0.0, 0.06, 0.07, 0.8]
    mass artifact: [0.0, 0.05, 0.05, 0.68]
    mass food: [0.0, 0.13, 0.12, 1.02]
  like-senses:
    area: [0.0, 0.12, 0.13, 0.98]
    currency: [0.0, 0.12, 0.17, 0.87]
    duration: [0.0, 0.12, 0.3, 0.61]
    height: [0.0, 0.12, 0.06, 0.73]
    height artifact: [0.0, 0.12, 0.08, 0.75]
    length: [0.0, 0.12, 0.05, 0.51]
    length animal: [0.0, 0.12, 0.06, 0.37]
    length artifact: [0.0, 0.12, 0.05, 0.49]
    length body: [0.0, 0.12, 0.07, 0.74]
    length food: [0.0, 0.12, 0.05, 0.59]
    length plant: [0.0, 0.12, 0.1, 0.39]
    lifespan: [0.0, 0.12, 0.1, 0.93]
    mass: [0.0, 0.12, 0.19, 0.56]
    mass animal: [0.0, 0.12, 0.14, 0.8]
    mass artifact: [0.0, 0.12, 0.19, 0.47]
    mass body: [0.0, 0.12, 0.1, 0.42]
    mass food: [0.0, 0.12, 0.17, 0.43]
    mass plant: [0.0, 0.12, 0.18, 0.55]
    speed: [0.0, 0.12, 0.15, 0.6]
    temperature: [0.0, 0.12, 0.14, 0.91]
    time: [0.0, 0.12, 0.12, 0.86]
    voltage: [0.0, 0.12, 0.12, 1.3]
    volume: [0.0, 0.12, 0.17, 0.46]
    volume artifact: [0.0, 0.12, 0.16, 0.49]
    width: [0.0, 0.12, 0.08, 0.65]
  procthor:
    height: [0.0, 0.17, 0.07, 1.09]
    length: [0.0, 0.06, 0.05, 0.51]
    length artifact: [0.0, 0.06, 0.05, 0.52]
  smollm3:
    area: [0.0, 0.05, 0.06, 0.59]
    currency: [0.0, 0.13, 0.11, 0.88]
    diameter: [0.0, 0.1, 0.12, 1.69]
    duration: [0.0, 0.08, 0.05, 0.63]
    height: [0.0, 0.09, 0.05, 0.63]
    length: [0.0, 0.13, 0.11, 1.16]
    length animal: [0.0, 0.12, 0.08, 0.88]
    length artifact: [0.0, 0.15, 0.11, 1.19]
    length food: [0.0, 0.08, 0.13, 0.99]
    lifespan: [0.0, 0.06, 0.05, 0.58]
    mass: [0.0, 0.25, 0.11, 1.36]
    mass animal: [0.0, 0.11, 0.09, 1.51]
    mass artifact: [0.0, 0.31, 0.12, 1.34]
    mass food: [0.0, 0.23, 0.13, 1.53]
    speed: [0.0, 0.17, 0.07, 0.57]
    temperature: [0.0, 0.05, 0.05, 0.85]
    time: [0.0, 0.12, 0.05, 0.63]
    voltage: [0.0, 0.09, 0.18, 1.2]
    volume: [0.0, 0.12, 0.06, 0.5]
    volume artifact: [0.0, 0.12, 0.05, 0.53]
  starter:
    area: [0.0, 0.48, 0.09, 0.99]
    area artifact: [0.79, 0.89, 0.13, 0.6]
    area location: [0.54, 1.54, 0.12, 0.7]
    area name: [-0.13, 0.3, 0.05, 0.16]
    currency: [0.0, 1.45, 0.12, 1.66]
    currency artifact: [1.11, 1.76, 0.13, 1.06]
    currency possession: [0.56, 1.36, 0.12, 0.94]
    depth: [0.0, 0.54, 0.11, 0.52]
    diameter: [0.0, 0.39, 0.1, 0.36]
    diameter artifact: [0.01, 0.37, 0.1, 0.39]
    duration: [0.0, 1.59, 0.09, 0.88]
    duration act: [1.01, 1.76, 0.81, 0.37]
    duration communication: [0.16, 0.95, 0.09, 0.35]
    duration event: [0.66, 2.19, 0.12, 0.75]
    duration time: [0.35, 0.42, 0.08, 0.71]
    duration verb.motion: [0.66, 1.69, 0.12, 0.69]
    height: [0.0, 0.31, 0.07, 1.21]
    height animal: [-0.05, 0.3, 0.05, 0.16]
    height artifact: [1.01, 0.53, 0.12, 0.61]
    length: [0.0, 0.73, 0.1, 1.09]
    length animal: [0.16, 0.32, 0.08, 0.46]
    length artifact: [0.49, 0.84, 0.2, 0.88]
    length body: [-0.34, 1.13, 0.12, 0.89]
    length food: [0.18, 0.59, 0.11, 0.4]
    length location: [0.14, 1.42, 0.12, 0.58]
    length object: [0.65, 1.76, 0.12, 0.87]
    length plant: [-0.07, 0.68, 0.13, 1.16]
    lifespan: [0.0, 0.3, 0.05, 0.21]
    lifespan animal: [0.24, 0.3, 0.05, 0.19]
    mass: [0.0, 0.78, 0.08, 0.75]
    mass animal: [0.32, 0.3, 0.05, 0.15]
    mass artifact: [0.74, 1.39, 0.15, 0.62]
    mass body: [0.3, 1.51, 0.12, 0.38]
    speed: [0.0, 0.34, 0.06, 0.22]
    speed animal: [-0.11, 0.3, 0.07, 0.23]
    speed artifact: [-0.1, 0.39, 0.07, 0.22]
    temperature: [0.0, 0.3, 0.05, 0.2]
    temperature name: [-0.05, 0.3, 0.05, 0.17]
    thickness: [0.0, 1.11, 0.12, 0.51]
    time: [0.0, 0.61, 0.11, 0.37]
    voltage: [0.0, 0.36, 0.11, 0.87]
    voltage artifact: [0.15, 0.31, 0.1, 0.54]
    volume: [0.0, 0.54, 0.13, 0.6]
    volume artifact: [0.06, 0.59, 0.15, 0.48]
    width: [0.0, 0.53, 0.14, 0.69]
    width artifact: [0.54, 0.56, 0.12, 0.32]
    wingspan: [0.0, 0.3, 0.08, 0.26]
  thingsplus:
    length: [0.0, 0.07, 0.07, 0.1]
    length animal: [0.0, 0.1, 0.1, 0.1]
    length artifact: [0.0, 0.06, 0.06, 0.1]
    length food: [0.0, 0.07, 0.07, 0.1]
    mass: [0.0, 0.16, 0.2, 0.1]
    mass animal: [0.0, 0.27, 0.25, 0.1]
    mass artifact: [0.0, 0.13, 0.17, 0.1]
    mass food: [0.0, 0.17, 0.17, 0.1]
  unu-appliances:
    mass: [0.0, 0.1, 0.1, 0.1]
  usda-sr28:
    mass: [0.0, 0.21, 0.18, 0.11]
    mass food: [0.0, 0.17, 0.19, 0.11]
kinship: {length: 0.23, area: 1.12, volume: 0.82, mass: 0.6, temperature: 0.26, duration: 0.81,
  speed: 0.33, voltage: 0.58, time: 0.65, currency: 0.79}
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
mass_by_length: [1.0, 2.36]
