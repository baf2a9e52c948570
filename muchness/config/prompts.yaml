# What the best intensity method asks language models.

# Sentences that are likelier with the weaker word first. The model scores both orders.
pairs:
  - It was {weak}, if not {strong}
  - It was {weak}, bordering on {strong}
  - It was {weak} but not {strong}
  - It was not just {weak} but {strong}

# Extreme adjectives take "absolutely" and moderate ones "very" (the idea of Ruppenhofer et al.'s
# Collex, as Cocos et al. describe it). Each adverb is tried after each opening.
openings: [It was, She is, They were all, I felt, The results are, This place looks]
before_extreme: [absolutely, almost, downright, literally, nearly, nothing short of, positively,
  simply, truly, utterly]
before_moderate: [a bit, fairly, moderately, not very, rather, reasonably, relatively, slightly,
  somewhat, very]

# The adverbs of frequency, in alphabetical order. The pairs order each pole, and "if ever" follows
# only the adverbs of the lower pole.
frequency_adverbs: [always, constantly, frequently, generally, infrequently, invariably, never,
  normally, occasionally, often, rarely, regularly, seldom, sometimes, usually]
adverb_pairs:
  - They {weak}, if not {strong}
  - This is {weak}, though not {strong}
  - This is {weak} but not {strong}
  - not just {weak} but {strong}
  - It is {weak}, perhaps even {strong}
lower_pole: They {adverb}, if ever
upper_pole: They {adverb}, if not

# Lists that the larger model of elicitation.yaml continues. What it might write after a word is
# read from one pass, so a word costs the same however many others it is compared with.
# `kept` is how many of the likeliest tokens are kept, and `token` which of those count.
# The examples only show the task: a word among them is asked about in a list that leaves it out.
lists:
  stronger:
    title: Each adjective, and a stronger adjective for the same quality
    examples: {smelly: putrid, tangy: sour, embarrassed: mortified, frugal: stingy, messy: chaotic,
      firm: rigid, wary: suspicious}
  milder:
    title: Each adjective, and a milder adjective for the same quality
    examples: {putrid: smelly, sour: tangy, mortified: embarrassed, stingy: frugal, chaotic: messy,
      rigid: firm, suspicious: wary}
  plain:
    title: Each adjective, and the plainest everyday adjective for the same quality
    kept: 20
    examples: {putrid: smelly, tangy: sour, salty: salty, mortified: ashamed, sheepish: ashamed,
      garrulous: talkative, drizzly: rainy, chaotic: messy, steep: steep, torrential: rainy}
  degree:
    title: "Each adjective in plain words: how much, and of what"
    kept: 12
    examples: {putrid: extremely smelly, tangy: slightly sour, salty: just salty,
      mortified: extremely ashamed, sheepish: slightly ashamed, talkative: quite chatty,
      drizzly: slightly rainy, stingy: very frugal, steep: just steep, torrential: extremely rainy}
  rating:
    title: How intense is each adjective, from 1 (the mildest word for its quality) to 9 (the most extreme)?
    kept: 10
    colon: ": "
    token: "[1-9]"
    examples: {putrid: "9", tangy: "2", smelly: "5", mortified: "8", sheepish: "2", drizzly: "1",
      torrential: "9", messy: "4", chaotic: "7", rainy: "4"}

# The classifier that says whether one word entails another. It is given the two words alone, which
# orders and joins the development scales as well as "It was X." does, at under half the cost.
entailment:
  model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
  revision: 6f5cf0a2b59cabb106aca4c287eed12e357e90eb
