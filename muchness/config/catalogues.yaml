# How `check` reads a catalogue. docs/checking.md explains the method. The constants that
# benchmarks/catalogues.py lists are chosen with its --fit, and `heads` by benchmarks/titles.py. The
# others are rough priors.

headers:
  # The column that names the thing, the likeliest first.
  titles: [word, title, product title, product name, item name, name, product, item, article, thing,
           noun, object, product description, item description, description]
  categories: [category, product category, product type, item type, type, department, group]
  # Columns of amounts that name no measure.
  amounts: [amount, dimensions, dimension, dims, measurements, measurement]
  abbreviations: {wt: weight, wgt: weight, ht: height, len: length, dia: diameter, vol: volume,
                  temp: temperature, msrp: price, rrp: price}
  # These leave a column the thing's own. Others, as in "seat height", make it a part's or a load's.
  neutral: [item, product, article, variant, unit, net, gross, overall, total, assembled, actual,
            approx, shipping, package, selling, retail, list, sale, regular, body, size, value, in, of]

titles:
  # What follows one of these says what the thing is for, or comes with.
  prepositions: [for, with, w, without, by, from, in, "on", to, includes, including, incl, featuring,
                 compatible, fits, plus]
  # Words that describe a product, and are seldom the product itself though they may be nouns.
  describing: [black, white, grey, gray, red, blue, green, yellow, pink, purple, brown, beige, navy,
               teal, tan, khaki, taupe, ivory, cream, charcoal, burgundy, indigo, turquoise, amber,
               emerald, natural, clear, multicolor, multi, color, colour, colors, colours, assorted,
               small, medium, large, mini, jumbo, standard, regular, single, double, twin, full,
               queen, king, size, xs, xl, xxl, slim, compact, long, short, wide, round, square, oval,
               left, right, front, rear, adult, adults, kids, child, men, women, mens, womens, boys,
               girls, unisex, new, pro, max, deluxe, premium, classic, vintage, original, edition,
               series, collection, style, design, print, pattern, finish, effect, version, type,
               set, pack, pk, piece, pieces, pc, pcs, pair, pairs, count, ct, each, bundle, kit,
               assembly, unit, accessory, accessories, gift, gifts, inch, inches, wireless,
               cordless, portable, model, scale, brand, of, and, the, a, an]
  materials:
    usual: [wood, wooden, oak, pine, walnut, beech, maple, ash, cedar, mahogany, teak, bamboo, rattan,
            wicker, metal, steel, stainless, aluminium, aluminum, chrome, copper, silver, gold, ceramic,
            porcelain, leather, suede, cotton, wool, linen, silk, velvet, fabric, canvas, nylon,
            polyester, rubber, silicone, vinyl, resin, acrylic, pewter, tin]
    light: [paper, cardboard, foam, plastic, inflatable, disposable]
    heavy: [cast iron, wrought iron, marble, granite, stone, concrete, bronze, brass]
  toys: [toy, toys, plush, plushie, stuffed animal, figure, figures, figurine, die-cast, diecast,
         miniature, playset, play set, pretend, model kit, rc, r/c, collectible, building kit,
         building set, ride-on]
  # Which of WordNet's categories a shop sells, against a made thing. Any other is never the thing.
  sold: {artifact: 1, food: 1, substance: 0.3, plant: 0.3, object: 0.2, communication: 0.2,
         possession: 0.1, animal: 0.15, body: 0.03, person: 0.02}

# The weights of the features by which heads.py chooses the noun that names the thing.
heads:
  noun: 2.81
  strange word: -0.92
  sold: 0.97
  compound: 1.77
  in a compound: -1.64
  senses: -0.69
  adjective too: 0.12
  plural: -0.12
  pictured: 1.00
  part: 0.07
  no mass: -1.04
  mass: 0.26
  too large: -1.14
  before edge: 1.03
  before detail: 0.88
  before adjective: 0.49
  before thing: -0.33
  before other: -0.17
  after edge: -0.92
  after detail: 0.53
  after adjective: 0.72
  after thing: 1.16
  after other: 0.41
  things next: 0.31
  before the last thing: -1.36
  things later: 0.25
  words before: 0.20
  phrases before: -2.06
  short opening: 0.76
  attached: -0.07
# In a listing, a sense's share of its word's uses is raised to a power, and lessened if people have
# not been asked to rate it.
flattening: 0.5
unrated: 0.5
# A factor on the chance that a title names no known thing, and the least weight of a toy that it
# speaks of.
unnamed: 4
toy: 3
# On that scale, an amount that the title states.
stated: {same: 0.5, by_volume: 0.25}
# A pack's amount may be that of one or of all. Pieces are more often the parts of one thing.
whole_pack: {pack: 0.7, pieces: 0.4}
# Powers of ten: a light or heavy material, and a side other than the longest.
material: 0.5
side: {shift: -0.4, spread: 0.4}

# The rest is on the measure's axis, which but for temperature and time is powers of ten.
# What shops sell, as a centre and a standard deviation. It stands in for a table that is too short.
goods: {mass: [-0.2, 1.1], length: [-0.4, 0.55], currency: [1.4, 0.65]}
# The least standard deviation of a toy, of any other product, and of rows that are alike.
toy_spread: {length: 0.3, other: 0.6}
product_spread: {length: 0.2, temperature: 0.2, time: 0.2, other: 0.6}
least_spread: {length: 0.18, temperature: 0.18, time: 0.18, other: 0.3}
# A product's is the graph's times this, and for a length grows by this share of its distance from
# the length that its mass implies.
graph_scale: {length: 1, other: 1.0}
discord: 0.3
# The greatest of a product: a wider one would pass the slips that matter.
most_spread: {length: 0.4, other: 0.8}
# A reading is dropped if its density is under this share of the likeliest one's.
faintest: {length: 0.06, other: 0.35}
# A factor on the table's spread, whose tails are heavier than a normal's.
table_scale: {length: 1.0, other: 1.1}
# The chance that a row is like the rest of its table.
like_its_table: {length: 0.8, other: 0.99}
# An amount is flagged where its density is under this share of the highest.
threshold: {length: 0.023, other: 0.03}
