# The units of phrases such as "a cup of flour".

# One of these is as dear as what it is of, unless it has a price of its own.
servings: [cup, glass, mug, bowl, pot, plate, slice]
# The measures whose known mass gives a density.
weighed by: [cup, gallon, liter, quart, pint, tablespoon, teaspoon, cubic foot, cubic yard]
# The measures whose known price gives that of any other amount.
sold by:
  mass: [pound, ounce, kilogram, ton]
  volume: [gallon, liter, quart, barrel, cubic yard]
