// Every histogram of amounts that are said of a noun
MATCH (h:Histogram)
WHERE h.context = 'attributed' AND h.pos = 'noun' AND h.head = ''
RETURN h AS histogram
ORDER BY h.id
