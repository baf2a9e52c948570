// Adjectives of about one length that start or end as given
// example: {"first": "l", "last": "on", "shortest": 4, "longest": 5}
MATCH (w:Adjective)
WHERE (w.lemma STARTS WITH $first OR w.lemma ENDS WITH $last)
  AND size(w.lemma) >= $shortest AND size(w.lemma) <= $longest
RETURN w.lemma AS word, w.frequency AS frequency
ORDER BY word
