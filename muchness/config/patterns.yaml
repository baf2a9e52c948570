# The intensity patterns of de Melo and Bansal (2013), which Cocos et al. (2018) use in section 4.1.
# X and Y are the two words. Brackets hold optional words, with | between the choices.

# X is the weaker: "good but not great".
weak-strong:
  X but not Y: X [,] but not [a|an|the] Y
  X if not Y: X [,] if not [a|an|the] Y
  X although not Y: X [,] although not [a|an|the] Y
  X though not Y: X [,] though not [a|an|the] Y
  X and even Y: X [,] [and|or] even [a|an|the] Y
  X and almost Y: X [,] [and|or] almost [a|an|the] Y
  not only X but Y: not only X but Y
  not just X but Y: not just X but Y

# X is the stronger: "not great, just good".
strong-weak:
  not X just Y: not [a|an|the] X [,] just [a|an|the] Y
  not X but just Y: not [a|an|the] X [,] but just [a|an|the] Y
  not X still Y: not [a|an|the] X [,] still [a|an|the] Y
  not X but still Y: not [a|an|the] X [,] but still [a|an|the] Y
  not X although still Y: not [a|an|the] X [,] although still [a|an|the] Y
  not X though still Y: not [a|an|the] X [,] though still [a|an|the] Y
  X or very Y: X [,] or very Y

# The Web 1T counts hold no form of under four tokens: a bare "X even Y" is mostly "is even better".
fewest_tokens: 4

# Every pattern holds one of these, so only the text around them is looked at.
cues: [not, even, almost, very]
