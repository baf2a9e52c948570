# The wordings of plain questions. inference/questions/wording.py reads them.

# How each measure is spoken of, beside its names in measures.yaml. An adjective's comparative and
# superlative are made by rule. A word that stands under two measures is settled by its subject.
# The first two adjectives, or the first so many, are the `basic` terms that `describe` prefers.
measures:
  mass:
    adjectives: [heavy, light, massive]
    verbs: [weigh, weigh in at]
    outdoes: [outweigh]
  length: {adjectives: [long, short, far], verbs: [measure, stretch]}
  height: {adjectives: [tall, short, high, low], verbs: [stand]}
  size: {adjectives: [big, small, large, tiny, little, huge], nouns: [size, dimensions]}
  width: {adjectives: [wide, narrow, broad]}
  depth: {adjectives: [deep, shallow]}
  thickness: {adjectives: [thick, thin]}
  area: {verbs: [cover], nouns: [surface area]}
  capacity: {verbs: [hold]}
  temperature: {adjectives: [hot, cold, warm, cool], basic: 4, nouns: [temp]}
  melting point: {verbs: [melt]}
  boiling point: {verbs: [boil]}
  duration: {adjectives: [long, short, brief], verbs: [last, take, go on]}
  lifespan: {verbs: [live, survive], outdoes: [outlive], nouns: [lifetime]}
  speed:
    adjectives: [fast, slow, quick, quickly, slowly, swift]
    verbs: [go, run, move, travel, fly, swim, crawl, gallop, drive, sail, blow]
    outdoes: [outrun, outpace]
  voltage: {}
  time: {adjectives: [early, late], verbs: [start, begin, happen, take place]}
  currency:
    adjectives: [expensive, cheap, costly, dear, pricey, affordable]
    verbs: [cost, sell for, go for, set me back, set you back]

# The weights of the features by which `describe` chooses, from benchmarks/descriptions.py --fit.
describing:
  short of it: -0.45
  beyond it: -0.75
  overstates: -2.01
  of size: -0.72
  frequency: 1.43
  plain word: 2.71
  no word: 5.72
  unusual: -4.37

# The speed that the graph holds is a swimmer's or a flier's only for these classes.
movers:
  swim: [aquatic_vertebrate.n.01, aquatic_mammal.n.01, penguin.n.01, mollusk.n.01]
  fly: [bird.n.01, insect.n.01, bat.n.01, vehicle.n.01, projectile.n.01]

# Entries of measures.yaml that are no nouns.
not_nouns: [weigh, weighs, heavy, long, far, tall, high, wide, broad, deep, thick, across, hold,
  holds, hot, cold, warm, melt, melts, boils, last, lasts, take, takes, live, lives, fast, when,
  expensive, dear]

# Dropped from either end of a question, or from anywhere in it.
openers: [please, hey, hi, so, and, also, just, about, around, approx, (can|could|would) you,
  (do you|does anyone|does anybody) know, (tell|show|give|find) me, any idea, i wonder,
  i was wondering, i('d| would) like to know, i (want|need)( to know)?, remind me, guess, estimate,
  find( out)?, look up, suggest, list, name(?= (a|an|some|something|things) ), if, whether,
  is it true that, (do|would) you (think|say), (quick )?question, on average, in general]
closers: [please, thanks, thank you, on average, in general, these days, nowadays, in total, or so,
  or not, for me, again, at most, at (top|full) speed, to buy, '(?<=, )right']
asides: [usually, typically, normally, generally, roughly, approximately, actually, ever, exactly]
# Dropped before a thing.
plain: [a, an, the, my, your, our, one, (?<!the )most, some, typical, average, normal, ordinary, regular,
  standard, adult, grown, full-grown, fully grown, single]

# A phrase that names a thing holds none of these.
function_words: [a, an, the, is, are, was, were, be, been, am, do, does, did, has, have, had, could,
  would, should, will, what, which, who, whom, whose, why, where, when, how, i, me, you, he, she,
  it, we, they, them, this, that, these, those, there, here, than, as, and, or, but, if, vs, versus,
  in, "on", at, to, from, for, with, without, by, per, into, over, under, after, before, during,
  between, about, more, most, less, least, many, much, each, every, all, dozen, hundred, thousand, half,
  today, tomorrow, yesterday, now]
# Nor these, but for one that counts a measure: two cups of flour.
numerals: [two, three, four, five, six, seven, eight, nine, ten, twenty, 'half an?']

# Parts of the forms below. The program adds {a} and {b} for things, {list}, {amount}, {unit}, and
# the words for measures: {noun}, {adjective}, {comparative}, {superlative}, {verb} and {outdoes}.
parts:
  is: is|are|was|were
  does: do|does|did|can|could|will|would|might|should|may
  get: be|get|grow|become|reach|stand|grow to( be)?|get to( be)?
  people: you|i|we|one|people
  which: (which|what|who)( one| word| animal| thing| of these| of them)?
  more: more|less|the most|the least|most|least|longer|longest|the longest
  greater: (the )?(higher|greater|bigger|larger|longer|lower|smaller|shorter|more|less|highest|greatest|biggest|largest|longest|lowest|smallest|most|least)
  usual: (typical|average|normal|usual|mean|median|top|max|maximum|approximate|standard|body)
  likely: plausible|possible|realistic|reasonable|normal|right|correct|ok|okay|likely|typical|usual|believable|sensible|fair|good|unusual|a lot|too (much|little)|enough
  word: words?|terms?|adjectives?|adverbs?|synonyms?|alternatives?|versions?|forms?|ways?
  for: to say|of saying|for|than|of|to
  sort: rank|sort|order|arrange|put|compare|line up|place
  these: (these|the following|the)( words| adjectives| things| animals)?
  stronger: stronger|more (intense|extreme|emphatic|powerful|forceful)|harsher|better
  weaker: weaker|milder|softer|gentler|less (intense|extreme|strong|harsh|emphatic)
  strong: '{stronger}|{weaker}|worse|(the )?(best|worst|strongest|weakest|mildest|(most|least) (intense|extreme))'
  by: (by|in|on|for|in terms of|according to|in order of|by order of) (their )?({usual} )?({noun}|intensity|strength)
  ends: (from )?({strong}|{superlative}|{adjective}|weak|strong|least|most) to (the )?(most |least )?[a-z]+|({strong}|{superlative}) first
  order: (in order )?({by}|{ends})|in(to)? ((ascending|descending) )?order
  something: what( else)?|(what|which) (things?|objects?)|((something|anything|things|objects)( that| which)?)

# Tried in order, each against the whole question, without its commas, colons and quotation marks
# unless they part a list. `means` is the measure where no word of the form gives one.
forms:
  like:
    - '{amount}'
    - 'how (much|{adjective}) {is} {amount}'
    - '{something}( {does})?( {is}| be| {verb})?( at| for)?( as {adjective} as)? {amount}'
    - '{something} (has|have|with) an? {noun} of {amount}'
    - 'what {is} {amount} (like|comparable to|equivalent to|similar to)'
    - 'what does {amount} (look|feel) like'
    - '{something}( {does})?( {is}| be)?( about)? as {adjective} as {a}'
    - '{something}( {does})? {verb}( about)? (as (much|{adjective})|the same) as {a}'
    - '{something}( {is}| has| have| with| of)?( about)? the( same)? {noun} (of|as) {a}'
  describe:
    - '{is} (an? )?{amount} {a} {adjective}( or [a-z]+)?'
    - '{is} {a} (at|of) {amount} {adjective}( or [a-z]+)?'
    - '{is} {amount} {adjective}( or [a-z]+( for {a})?)?'
    - '(describe|(how|what) {does} {people} (describe|call)|(what {is} )?(the |an? )?{word} for) ((an? )?{amount}( for)? {a}|{b} (at|of|((who|that|which) )?({is}|{verb})) {amount}|{amount})'
  stronger:
    - '(what {is} )?(an? |some |the )?({stronger}) ({word}) ({for}) {a}'
    - '(what {is}|(what {is} )?(an? |some )?({word})( that {is})?)? ?({stronger}) than {a}'
    - '(what {is}|{word}) {comparative} than {a}'
    - '(what {is} )?(another |an? |one )?({word}) ({for}) (very|really|extremely) {a}'
    - '(intensify|strengthen|stronger) {a}'
    - '(make|({word}) ({for})) {a}( but)? ({stronger})'
  weaker:
    - '(what {is} )?(an? |some |the )?({weaker}) ({word}) ({for}) {a}'
    - '(what {is}|(what {is} )?(an? |some )?({word})( that {is})?)? ?({weaker}) than {a}'
    - '(what {is} )?(another |an? |one )?({word}) ({for}) (slightly|a bit|a little|somewhat) {a}'
    - '(tone down|soften|weaken|weaker) {a}'
    - '(make|({word}) ({for})) {a}( but)? ({weaker})'
  scales:
    - '(what|which) (scale|ladder)s? {is} {a} on'
    - '(the )?(scale|ladder)s? (of|for|with) {a}'
    - 'how (strong|intense) is( the word)? {a}'
  check:
    - '(check )?{a}( {is}| {verb}| at| of| =)?( for| at)? {amount}( {is} (that|this|it) ({likely}))?'
    - '(check )?{a} {noun}( {is}| of| =)? {amount}'
    - '({does}) {a}( really)? ({get}|{verb})( at| for| to| up to)?( as {adjective} as)? {amount}'
    - '{a} ({does}) ({get}|{verb})( at| for)? {amount}'
    - '({does}) {a} have an? {noun} of {amount}'
    - '{is} {a}( really)?( at| of| {verb})? {amount}( {likely})?'
    - '{is} {amount} (an? |the )?({likely}|(too )?{adjective})( {noun})? (for|of) {a}'
    - '{is} it ({likely}) (for|that) {a}( to| {does})? ({get}|{is}|{verb})( at| for)? {amount}'
    - '({is} )?(an? )?{amount}( for)? {a}( {likely})?'
    - '({does}) there be an? {amount} {a}'
  order:
    - '(how much |how many times )?{is} {a} ({comparative}|{strong}|[a-z]+er|more [a-z]+)( or {comparative})? than {b}'
    - '{a}( {is})? ({comparative}|{strong}) than {b}'
    - 'how {adjective} {is} {list}'
    - 'how (much|many times) ({comparative}|{strong}) {is} {a} than {b}'
    - '{is} {a} as {adjective} as {b}'
    - '{is} {a} the same {noun} as {b}'
    - '({does}) {a} {verb} (more|less|{comparative}) than {b}'
    - '({does}) {a} {verb} (as (much|{adjective})|the same) as {b}'
    - 'how many {a} {verb} (as much|the same) as {b}'
    - '({does}) {a} {get} {comparative} than {b}'
    - '({does}) {a} have (an? )?{greater} {noun} than {b}'
    - '({does}) {a} {outdoes} {b}'
    - {form: '({does}) {a} fit (in|into|inside) {b}', means: size}
    - {form: '({is} {a}|({does}) {a} come) (before|after) {b}', means: time}
    - 'how {does} {a} compare (to|with) {b}( {by})?'
    - '{which} ({is} ({comparative}|{superlative}|{strong})|({does} )?{verb} ({more}|{comparative}|{superlative})|(has|have) (an? )?{greater} {noun})( (out )?of| between| among)? {list}'
    - '((out )?of |between |among )?{list} {which} ({is} ({comparative}|{superlative}|{strong})|{verb} ({more}|{comparative}|{superlative}))'
    - '{which} of {list} ({is} ({comparative}|{superlative}|{strong})|{verb} ({more}|{comparative}))'
    - '{is} {list} ({comparative}|{superlative}|{strong})'
    - '({does}) {list} {verb} ({more}|{comparative})'
    - '(compare )?(the )?{noun} of {list}'
    - '({sort})( {these})?( {order})? {list}'
    - '(({sort})( {these})? )?{list}( in order)? ({order}|{noun})'
    - '({comparative}|{superlative}|{strong}|{noun})( of)? {list}'
    - '{list}'
  quantity:
    - {form: 'how long {does} it take (to (run|do|have|take|finish|watch|play) )?{a}', means: duration}
    - {form: 'how old ({does}) {a} ({get}|live( to( be)?)?)', means: lifespan}
    - {form: 'how long ({is}|{does}) {a}( be| stay)? pregnant( for)?', means: gestation}
    - {form: 'how {adjective} {is} {a} (across|in diameter)', means: diameter}
    - 'how {adjective} {is} {a}( served| kept)?'
    - 'how {adjective} {a} ({is}|({does} )?({verb}|({get})s?))'
    - 'how {adjective} ({does}) {a} ({verb}|{get})( for)?'
    - '(how much( water| liquid| money| time)?|what) ({does}) {a} {verb}'
    - '(how much( water| liquid| money| time)?|what) {a} ({does} )?{verb}'
    - '{a} ({verb} (how much|what|how {adjective})|{is} how {adjective})'
    - {form: 'how much( water| liquid)? (fits|goes|{is}) (in|into) {a}', means: capacity}
    - {form: '(how much|what) ({does}) {people} (pay for|spend on) {a}', means: currency}
    - {form: 'how much ({is}|for|({does}) it cost( to buy| for)?) {a}( worth)?', means: currency}
    - {form: 'what {is} {a} worth', means: currency}
    - 'how many {unit}( {adjective})? ({is}( there)?( in)?|in|(fit|go) in(to)?) {a}'
    - 'how many {unit} ({does}) {a} ({verb}|use|have|need|produce|supply)'
    - {form: '(when|(at )?what time( of day)?) ({is}|({does}) {people}( eat| have| take| go to)?) {a}( eaten| served)?', means: time}
    - {form: '(when|(at )?what time( of day)?) {does} {a} (start|begin|happen|take place|be)', means: time}
    - '(at )?what {noun} {is} {a}( served| kept| set)?( at| to)?'
    - '(at )?what {noun} {does} {a} ({verb}|{get}|use|have|need|run)( served| kept)?( at| on)?'
    - '(what {is} )?(the )?({usual} ){0,2}{noun} (of|for) {a}'
    - "(what {is} )?{a}'s? ({usual} )?{noun}"
    - '(what {is} )?{a} ({usual} )?{noun}'
    - '({usual} )?{noun} {a}'
  about:
    - '((what do you know |everything )?about |describe )?{a}'

examples:
  - How heavy is a piano?
  - Is a cheetah faster than a horse?
  - Could a cat weigh 90 kg?
  - Put superb, okay and good in order
  - A stronger word for tired
  - What weighs 5 kg?
