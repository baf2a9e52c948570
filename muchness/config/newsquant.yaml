# How to read the unit names of NewsQuant and quantulum3 when scoring. Other names go to pint.
units:
  pound-mass: pound
  degree celsius: degC
  celsius: degC
  degree fahrenheit: degF
  fahrenheit: degF
  light-year: light_year
  light year: light_year
  nautical mile: nautical_mile
  astronomical unit: astronomical_unit
  fluid ounce: fluid_ounce
  metric ton: metric_ton
  long ton: long_ton
  short ton: short_ton
  barrel: oil_barrel
  barrel of oil: oil_barrel
  decade: 10 year
  age: year
# Counted things that pint would read as units: a point is 0.35 mm to it.
not_units: [point, hand, unit, link, chain, rod, pixel, dot, shot, bag, drop, pick, league, pica, line,
            section]
currencies:
  dollar: [USD, 1]
  united states dollar: [USD, 1]
  cent: [USD, 0.01]
  euro: [EUR, 1]
  pound sterling: [GBP, 1]
  penny: [GBP, 0.01]
  japanese yen: [JPY, 1]
  chinese yuan: [CNY, 1]
  renminbi: [CNY, 1]
  indian rupee: [INR, 1]
  australian dollar: [AUD, 1]
  canadian dollar: [CAD, 1]
  hong kong dollar: [HKD, 1]
  new zealand dollar: [NZD, 1]
  singapore dollar: [SGD, 1]
  singaporean dollar: [SGD, 1]
  new taiwan dollar: [TWD, 1]
  swiss franc: [CHF, 1]
  danish krone: [DKK, 1]
  norwegian krone: [NOK, 1]
  swedish krona: [SEK, 1]
  russian ruble: [RUB, 1]
  shekel: [ILS, 1]
  israeli new shekel: [ILS, 1]
  malaysian ringgit: [MYR, 1]
  sen: [MYR, 0.01]
  south korean won: [KRW, 1]
  south african rand: [ZAR, 1]
  croatian kuna: [HRK, 1]
