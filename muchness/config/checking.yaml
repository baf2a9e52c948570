# `check` flags an amount this many deviations from the median, but never one within `tolerance`.
# Past `always`, it flags all that lie outside p5 to p95. Both are on the dimension's axis: powers
# of ten, or 25 degrees and 3 hours. They leave room for a tenth of a slip of a hundredfold.
deviations: 4.0
always: 1.3
tolerance: {any: 0.5, length: 0.35, temperature: 0.5, time: 0.5}

# Units that are written for one another by mistake, by family.
slips:
  mass: [[kg, g, mg, t], [lb, oz]]
  length: [[m, cm, mm, km], [ft, in, mi]]
  volume: [[l, ml, m³]]
  area: [[m², cm², km², ha]]
  duration: [[s, min, h, days, years]]
  speed: [[km/h, m/s, mph]]
  voltage: [[V, mV, kV]]
  temperature: [[°C, °F, K]]
