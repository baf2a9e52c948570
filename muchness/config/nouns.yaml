# WordNet's lexicographer files for nouns, numbered from 3, and the dimensions that apply to each.
#   predicted: estimated for every noun of the category
#   observed:  answered from amounts that are said of the noun itself
#   nearby:    also answered from amounts beside the noun, as English says "breakfast at 8"
# Any other dimension is "unknown". `variety` is how much things of one name differ, as a multiple
# of how much animals of one kind do. It is 2.5 unless given. `doubt` scales the error that word
# vectors claim for themselves, and is 1.3 unless given.
categories:
  tops: {}
  act: &happening
    observed: [length, speed, currency]
    nearby: [duration, time, temperature]
  animal:
    variety: 0.8
    doubt: 0.9
    predicted: [length, mass, speed]
    observed: [area, volume, temperature, duration, currency]
  artifact:
    predicted: [length, mass]
    observed: [area, volume, speed, temperature, duration, voltage, currency]
  attribute: {observed: [temperature, speed]}
  body: {predicted: [length, mass], observed: [area, volume, temperature]}
  cognition: {}
  communication: {observed: [duration, time, currency]}
  event: *happening
  feeling: {}
  food: {predicted: [length, mass], observed: [volume, temperature, duration, currency], nearby: [time]}
  group: {observed: [area, currency]}
  location: {predicted: [length, area], observed: [volume, currency], nearby: [temperature]}
  motive: {}
  object: {predicted: [length, mass], observed: [area, volume, speed, duration], nearby: [temperature]}
  person: {variety: 0.6, doubt: 1.8, predicted: [length, mass], observed: [speed, temperature]}
  phenomenon: {observed: [length, area, speed, temperature, duration, time, voltage]}
  plant: {predicted: [length, mass], observed: [area, volume, duration, currency]}
  possession: {observed: [area, currency]}
  process: *happening
  quantity: {}
  relation: {}
  shape: {observed: [length, area]}
  state: {observed: [duration, temperature]}
  substance: {predicted: [length, mass], observed: [volume, temperature, speed, currency]}
  time: {observed: [duration], nearby: [time, temperature]}

# Names and phrases that WordNet lacks.
uncategorised:
  observed: [length, area, volume, mass, speed, duration, voltage, currency]
  nearby: [temperature, time]

# Regular plural endings, and the singular endings that they may stand for.
plurals: [[s, ""], [es, ""], [ies, y], [men, man], [people, person]]

# A language model's choice among units after these prompts hints at a noun's size. `share` is a
# prompt's part in the reading of size.
prompts:
  mass:
    model: HuggingFaceTB/SmolLM2-1.7B
    share: 0.35
    text: A typical {noun} weighs several {unit}
    units: [milligrams, grams, ounces, hundred grams, pounds, kilograms, hundred pounds,
            hundred kilograms, thousand pounds, tons, tonnes, hundred tons, thousand tons]
  length:
    model: HuggingFaceTB/SmolLM2-1.7B
    share: 0.35
    text: A typical {noun} measures several {unit}
    units: [millimeters, centimeters, inches, feet, meters, miles, kilometers]
  unit:
    model: HuggingFaceTB/SmolLM2-360M
    share: 0.3
    text: The weight of a {noun} is measured in {unit}
    units: [milligrams, grams, ounces, pounds, kilograms, tons, tonnes]
