# What one US dollar buys. Histograms of money use these rates whatever the date of the text, and
# leave out a currency that has none. Override or add rates under `rates:` in a unit file.
#
# Source: the European Central Bank's euro reference rates for the date, divided by that of the
# dollar. AED and SAR are at their pegs; DEM, ESP, FRF, HRK, ITL and NLG at their fixed euro rates.
rates:
  date: "2024-12-31"
  per_usd:
    AED: 3.6725
    AUD: 1.6144
    BGN: 1.8826
    BRL: 6.1847
    CAD: 1.4388
    CHF: 0.90596
    CNY: 7.2994
    CZK: 24.242
    DEM: 1.8826
    DKK: 7.1786
    ESP: 160.16
    EUR: 0.96256
    FRF: 6.314
    GBP: 0.79813
    HKD: 7.7665
    HRK: 7.2524
    HUF: 395.95
    IDR: 16191
    ILS: 3.6466
    INR: 85.604
    ISK: 138.51
    ITL: 1863.8
    JPY: 156.95
    KRW: 1474.8
    MXN: 20.743
    MYR: 4.4715
    NLG: 2.1212
    NOK: 11.353
    NZD: 1.7838
    PHP: 58.043
    PLN: 4.1149
    RON: 4.788
    SAR: 3.75
    SEK: 11.03
    SGD: 1.3634
    THB: 34.34
    TRY: 35.362
    USD: 1
    ZAR: 18.884
