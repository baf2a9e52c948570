# Constants of the best estimates, in powers of ten. docs/quantities.md says how they were set.
#   noise:  how far one mention typically lies from the noun's true median
#   bias:   the error that more mentions do not remove, from other senses and from reporting bias
#   within: how much one kind of thing varies, times its category's `variety` in nouns.yaml
dimensions:
  length: {noise: 0.6, bias: 0.12, within: 0.1}
  area: {noise: 1.0, bias: 0.3, within: 0.6}
  volume: {noise: 1.0, bias: 0.3, within: 0.4}
  mass: {noise: 1.1, bias: 0.15, within: 0.2}
  duration: {noise: 0.8, bias: 0.2, within: 0.4}
  speed: {noise: 0.3, bias: 0.1, within: 0.15}
  voltage: {noise: 0.8, bias: 0.2, within: 0.4}
  currency: {noise: 1.2, bias: 0.4, within: 0.5}

# `check` flags an amount this many deviations from the median, and never within `tolerance`.
# Past `always` powers of ten, half way to a thousandfold slip, it flags all outside p5 to p95.
deviations: 2.8
always: 1.5
tolerance: {logarithmic: 0.5, mass: 0.9, temperature: 25, time: 10800}

# A thing one metre long weighs about this many kg, and mass grows by this power of length.
mass_of_a_metre: 20
mass_exponent: 2.6
# Scales the gap between two estimates before it is read as a confidence.
sharpness: 1.0

# Units that are written for one another by mistake, the likeliest slip first.
slips:
  mass: [[kg, g, mg, t], [lb, oz]]
  length: [[m, cm, mm, km], [ft, in, mi]]
  volume: [[l, ml, m³]]
  area: [[m², cm², km², ha]]
  duration: [[s, min, h, days, years]]
  speed: [[km/h, m/s, mph]]
  voltage: [[V, mV, kV]]
  temperature: [[°C, °F, K]]
