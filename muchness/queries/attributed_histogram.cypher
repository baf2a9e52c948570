// One histogram of what is said of a noun, by its id
// example: {"id": "car|noun||||attributed|mass|starter"}
// indexed
MATCH (h:Histogram {id: $id})
WHERE h.context = 'attributed' AND h.pos = 'noun' AND h.head = ''
RETURN h AS histogram
