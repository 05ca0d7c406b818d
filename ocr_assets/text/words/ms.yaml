# Malay. en.yaml explains the lists.

phone_keys: [telp]
titles: [encik, puan]
name_particles: [bin, binti]
legal_forms: [sdn bhd, sdn, bhd, berhad, plt]
short_legal_forms: [sb]
trades: [restoran, kedai]
business_words: [perniagaan, syarikat, pasaraya, pasar mini, farmasi]
street_words: [jalan, jln, taman, tmn, lorong, persiaran, lebuh, bandar, kampung, kawasan, seksyen,
  tingkat, wisma, bangunan, menara, batu]
weak_street_words: [jl]
place_words: [jalan, jln, taman]

# The number of a plot of land follows these, and may look like a postcode.
plot_words: [lot, pt, ptd]

# Words that would pass for a misread legal form.
no_legal_forms: [sri]
