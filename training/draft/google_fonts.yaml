# Families of Google Fonts by kind of print. All are under the SIL Open Font License or Apache-2.0.
varied: >-
  abel alegreya alegreya-sans archivo archivo-narrow arvo asap assistant barlow barlow-condensed
  barlow-semi-condensed belleza besley bitter bodoni-moda cardo carrois-gothic chivo
  cormorant-garamond crimson-text didact-gothic dm-sans domine encode-sans-condensed exo-2
  fanwood-text faustina fira-sans fira-sans-condensed gelasio gentium-book-plus
  goudy-bookletter-1911 hind ibm-plex-sans ibm-plex-serif im-fell-double-pica im-fell-dw-pica
  im-fell-english istok-web jost karla lexend libre-baskerville libre-bodoni libre-caslon-text
  libre-franklin linden-hill literata lora manrope merriweather montserrat mulish news-cycle
  newsreader noticia-text nunito nunito-sans overpass ovo oxygen pathway-gothic-one playfair-display
  pontano-sans poppins pragati-narrow public-sans puritan quattrocento questrial quicksand radley
  raleway rokkitt rosario rubik saira-semi-condensed sanchez signika sorts-mill-goudy source-sans-3
  source-serif-4 spectral stix-two-text tenor-sans titillium-web unna vollkorn work-sans yantramanav
  zilla-slab
display: >-
  abril-fatface alfa-slab-one amaranth anton antonio archivo-black audiowide
  bree-serif chango comfortaa federo fjalla-one fredoka josefin-sans
  kanit league-gothic lilita-one limelight michroma orbitron oswald passion-one
  patua-one philosopher righteous russo-one saira-extra-condensed stardos-stencil teko ultra
  yanone-kaffeesatz
typewriter: >-
  cutive cutive-mono fragment-mono ibm-plex-mono kode-mono lekton libertinus-mono sometype-mono
  special-elite xanh-mono
till: >-
  azeret-mono b612-mono chivo-mono dm-mono doto fira-mono geist-mono handjet martian-mono nova-mono
  overpass-mono oxygen-mono pixelify-sans red-hat-mono reddit-mono roboto-mono share-tech
  share-tech-mono sono source-code-pro space-mono spline-sans-mono victor-mono vt323
handwriting: >-
  allura bad-script caveat cedarville-cursive dawning-of-a-new-day herr-von-muellerhoff
  homemade-apple la-belle-aurore league-script marck-script meddon mr-dafoe mrs-saint-delafield
  nothing-you-could-do over-the-rainbow pinyon-script reenie-beanie zeyada
