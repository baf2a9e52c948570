# The public sources. config/sources.py explains the keys, and docs/sources.md how to add one.

starter:
  kind: corpus
  loader: counts
  version: "1"
  licence: CC BY-SA 4.0
  citation: Counts mined from Wikipedia, the Open American National Corpus and others; see NOTICE.
  shipped: {folder: counts}

wordnet-nouns:
  kind: wordnet
  loader: shipped_rows
  version: "3.0"
  licence: WordNet 3.0 licence
  citation: &wordnet "Fellbaum (ed.) 1998. WordNet: An Electronic Lexical Database."
  shipped: {folder: senses/wordnet}

added-senses:
  kind: wordnet
  loader: shipped_rows
  version: "1"
  licence: CC BY-SA 4.0
  citation: Words from the tables below, the starter's corpus, wordfreq and SmolLM3-3B.
  shipped: {folder: senses/added}
  needs: [wordnet-nouns]

usda-sr28:
  kind: measured
  loader: shipped_rows
  version: "SR28"
  licence: US federal work
  citation: USDA Agricultural Research Service. National Nutrient Database for Standard Reference.
  shipped: {folder: amounts/usda}
  needs: [wordnet-nouns, added-senses]

amniote:
  kind: measured
  loader: shipped_rows
  version: "2015"
  licence: CC0
  citation: Myhrvold et al. 2015. An amniote life-history database.
  shipped: {folder: amounts/amniote}
  needs: [wordnet-nouns, added-senses]

animaltraits:
  kind: measured
  loader: shipped_rows
  version: "06c8727"
  licence: CC0
  citation: Herberstein et al. 2022. AnimalTraits.
  shipped: {folder: amounts/animaltraits}
  needs: [wordnet-nouns, added-senses]

nhanes:
  kind: measured
  loader: shipped_rows
  version: "2009-2012"
  licence: US federal work
  citation: CDC. National Health and Nutrition Examination Survey.
  shipped: {folder: amounts/nhanes}
  needs: [wordnet-nouns, added-senses]

atus:
  kind: measured
  loader: shipped_rows
  version: "1049d1d"
  licence: US federal work
  citation: US Bureau of Labor Statistics. American Time Use Survey.
  shipped: {folder: amounts/atus}
  needs: [wordnet-nouns, added-senses]

unu-appliances:
  kind: measured
  loader: shipped_rows
  version: "ec30251"
  licence: MIT
  citation: Statistics Netherlands and UNU. Mean weights of electrical equipment.
  shipped: {folder: amounts/appliances}
  needs: [wordnet-nouns, added-senses]

periodic-table:
  kind: measured
  loader: shipped_rows
  version: "ea41119"
  licence: CC BY-SA 3.0
  citation: Wikipedia, by way of Bowserinator's Periodic-Table-JSON.
  shipped: {folder: amounts/elements}
  needs: [wordnet-nouns, added-senses]

thingsplus:
  kind: rated
  loader: shipped_rows
  version: "5e0ecca"
  licence: CC0
  citation: Stoinski, Perkuhn and Hebart. THINGSplus.
  shipped: {folder: amounts/things}
  needs: [wordnet-nouns, added-senses]

behavior-1k:
  kind: model
  loader: shipped_rows
  version: "3.6.0"
  licence: MIT
  citation: Stanford's BEHAVIOR-1K; its masses are four language models', and its sizes 3D models'.
  shipped: {folder: amounts/behavior}
  needs: [wordnet-nouns, added-senses]

procthor:
  kind: model
  loader: shipped_rows
  version: "53d5bd4"
  licence: Apache-2.0
  citation: Allen Institute for AI. ProcTHOR's 3D models.
  shipped: {folder: amounts/procthor}
  needs: [wordnet-nouns, added-senses]

smollm3:
  kind: model
  loader: shipped_rows
  version: "fcdab60"
  licence: Apache-2.0
  citation: Answers of HuggingFaceTB/SmolLM3-3B.
  shipped: {folder: amounts/smollm3}
  needs: [wordnet-nouns, added-senses]
  replaces: [noun-vectors, smollm3-again]

like-senses:
  kind: model
  loader: shipped_rows
  version: "2"
  licence: CC BY-SA 4.0
  citation: The tables and those answers, spread by WordNet's hypernyms and the states of SmolLM3-3B.
  shipped: {folder: amounts/like-senses}
  needs: [wordnet-nouns, added-senses]
  replaces: [noun-vectors]

wordnet:
  kind: wordnet
  loader: wordnet_adjectives
  version: "3.0"
  licence: WordNet 3.0 licence
  citation: *wordnet
  shipped: {file: adjectives/wordnet.json.xz}

adjective-vectors:
  kind: model
  loader: adjective_figures
  version: "2"
  licence: MIT; Apache-2.0
  citation: Figures derived from the word vectors of spaCy's en_core_web_lg 3.8.0, and from the models
    of adjective-suggestions and adjective-entailments.
  shipped: {file: adjectives/vectors.csv.xz}

adjective-usage:
  kind: model
  loader: word_scores
  version: "2"
  licence: Apache-2.0
  citation: Figures derived from HuggingFaceTB/SmolLM2-360M and the same word vectors.
  shipped: {file: adjectives/usage.csv.xz}

adjective-preferences:
  kind: model
  loader: adjective_preferences
  version: "1"
  licence: Apache-2.0
  citation: Figures derived from HuggingFaceTB/SmolLM2-360M.
  shipped: {file: adjectives/preferences.csv.xz}

adjective-suggestions:
  kind: model
  loader: adjective_suggestions
  version: "1"
  licence: Apache-2.0
  citation: Figures derived from HuggingFaceTB/SmolLM3-3B.
  shipped: {pairs: adjectives/suggestions.csv.xz, file: adjectives/suggested.csv.xz}
  needs: [adjective-vectors]

adjective-entailments:
  kind: model
  loader: adjective_entailments
  version: "1"
  licence: MIT
  citation: Figures derived from MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli.
  shipped: {file: adjectives/entailments.csv.xz}
  needs: [adjective-vectors]

adjective-scales:
  kind: model
  loader: adjective_qualities
  version: "1"
  licence: Apache-2.0; WordNet 3.0 licence
  citation: Adjectives grouped by those two models, and named by WordNet's senses.
  shipped: {file: adjectives/qualities.jsonl.xz}
  needs: [wordnet]

glasgow:
  kind: lexicon
  loader: word_scores
  version: "2019"
  licence: CC BY 4.0
  citation: Scott et al. 2019. The Glasgow Norms; the mean valence of adjectives.
  shipped: {file: adjectives/glasgow.csv.xz}
  needs: [wordnet]

capphrase:
  kind: lexicon
  loader: word_scores
  version: f12d355
  licence: CC BY 4.0
  citation: Kucharski 2026. CAPphrase; the mean probability that people read into an adjective.
  shipped: {file: adjectives/capphrase.csv.xz}
  needs: [wordnet]

intensity-weights:
  kind: model
  loader: intensity_weights
  version: "2"
  licence: MIT
  citation: The weights of the best intensity model, learned by muchness.
  shipped: {file: adjectives/weights.json}

vader:
  kind: lexicon
  loader: vader
  package: vaderSentiment
  licence: MIT
  citation: "Hutto and Gilbert 2014. VADER: A Parsimonious Rule-based Model for Sentiment Analysis."

textblob:
  kind: lexicon
  loader: textblob
  package: textblob
  licence: PDDL
  citation: De Smedt and Daelemans 2012. The adjective lexicon of Pattern, as TextBlob ships it.

jjgraph:
  kind: ppdb
  loader: jjgraph
  version: b483263
  licence: none stated; derived from PPDB 2.0
  citation: Cocos et al. 2018; rebuilt by Xiao Ling from PPDB 2.0 (Pavlick et al. 2015).
  files:
    graph:
      mirror: evidence/jjgraph/graph.json
      url: https://raw.githubusercontent.com/lingxiao/adj-relation/b48326329d3ac00a98b4162e6c3bc519e7b0611c/scalar-adj/input/graph.json
      sha256: a9545f2a48be0b4df541eaf5994f7e247c7c3f8bbdd92c430cb41a8fed743958
  instead:
    graph:
      mirror: evidence/jjgraph/jjgraph.json
      url: https://raw.githubusercontent.com/acocos/scalar-adj/3651196601c955bf90152551011d975f39c2e491/jjgraph/jjgraph.json
      blob: ef174b3608e8177cefc69d1edef93978232f5ce6
  instead_credit:
    version: "3651196"
    citation: Cocos et al. 2018, the authors' own graph, from PPDB 2.0 (Pavlick et al. 2015).

web1t:
  kind: patterns
  loader: web1t
  version: "3651196"
  licence: MIT; the counts derive from Google Web 1T
  citation: de Melo and Bansal 2013; Cocos et al. 2018. Word counts as Xiao Ling published them.
  files:
    strong_weak:
      mirror: evidence/web1t-patterns/word-paths.sw.counts
      url: https://raw.githubusercontent.com/acocos/scalar-adj/3651196601c955bf90152551011d975f39c2e491/globalorder/data/pattern_data/word-paths.sw.counts
      sha256: c2b943ad710ff414d404043fcbf3235ffa0e6a7b6803d17ae97339618b90d40f
    strong_weak_totals:
      mirror: evidence/web1t-patterns/paths.sw.counts
      url: https://raw.githubusercontent.com/acocos/scalar-adj/3651196601c955bf90152551011d975f39c2e491/globalorder/data/pattern_data/paths.sw.counts
      sha256: e1d7513faf09cc8125b4318409998637081361ea9ff25d9f1e64d3493c11f1a2
    weak_strong_totals:
      mirror: evidence/web1t-patterns/paths.ws.counts
      url: https://raw.githubusercontent.com/acocos/scalar-adj/3651196601c955bf90152551011d975f39c2e491/globalorder/data/pattern_data/paths.ws.counts
      sha256: 9c89aa42411559c37d99517cb01ddf3c323a4837c2dbe068bfe45a1c091122b5
    words:
      mirror: evidence/web1t-patterns/word-freq.txt
      url: https://raw.githubusercontent.com/lingxiao/good-great-excellent/4e9ec235d363df92e17cd5467848e30e3650843a/inputs/vendor/word-freq.txt
      sha256: b40b4b65dffdff47ecd39aaad497296fbaccf2024d5dede3445c685f59fd07d3
  instead:
    words:
      mirror: evidence/web1t-patterns/1gms.vocab_cs.gz
      url: https://raw.githubusercontent.com/acocos/scalar-adj/3651196601c955bf90152551011d975f39c2e491/globalorder/data/pattern_data/1gms.vocab_cs.gz
      blob: e22c603f08137007a4177c5129b3a6d2e7be3f62
  instead_credit:
    citation: de Melo and Bansal 2013; Cocos et al. 2018.
  optional:
    weak_strong:
      mirror: evidence/web1t-patterns/word-paths.ws.counts
      url: https://raw.githubusercontent.com/acocos/scalar-adj/3651196601c955bf90152551011d975f39c2e491/globalorder/data/pattern_data/word-paths.ws.counts
      blob: d176da2903f5a4e967053a813b22cba9364028cb

socal:
  kind: lexicon
  loader: socal
  version: "1.11"
  profiles: [research]
  licence: CC BY-NC-SA 4.0
  citation: Taboada et al. 2011. Lexicon-Based Methods for Sentiment Analysis.
  files:
    adjectives:
      mirror: evidence/socal/adj_dictionary1.11.txt
      url: https://raw.githubusercontent.com/sfu-discourse-lab/SO-CAL/6e00c814921a5a1812a0a104c6286f153e7011d8/Resources/dictionaries/English/adj_dictionary1.11.txt
      sha256: 5b2635dacd3f3c3312843924a996022c827099ed59a76a4ebfe64e431fd15dfb

# Its loader annotates the words of the other sources: `load(adjectives, nouns)`.
wordfreq:
  kind: frequencies
  loader: frequencies
  package: wordfreq
  licence: CC BY-SA 4.0
  citation: Speer 2022. wordfreq.
