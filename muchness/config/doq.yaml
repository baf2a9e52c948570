# The DoQ release of Elazar et al. (2019): what one of its units is in ours.
# Its author gives grams, metres, seconds, kelvin, dollars and metres per hour. Its volumes are
# litres, judging by its rows (0.473176 is a US pint). Area and voltage are taken to be SI.
length: 1
area: 1
volume: 0.001
mass: 0.001
temperature: 1
duration: 1
speed: 0.0002777777777777778
voltage: 1
time: 1
currency: 1
