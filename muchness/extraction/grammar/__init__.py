"""The measurement grammar, from the bottom up.

`english` and `lexicon` hold the words and units; `numbers`, `units` and `clock` each read one thing
at a position; `phrases` joins them into compounds, ranges and lists; `scanner` finds the positions.
"""
