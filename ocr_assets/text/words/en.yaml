# English. The comments here explain the lists of every language.

# On a receipt or a form, these tell the language better than names and slogans do.
language_hints: [this, you, your, thank, please, cash, cashier, change, quantity, price, amount,
  tax, item, invoice, receipt, paid, payment, discount, balance, due, sales, goods]

# The words of which a form's keys are made.
form_keys: [account, address, age, agency, amount, applicant, approval, approved, area, attention,
  attn, author, balance, bank, bic, birth, brand, budget, by, category, cc, charge, city, class,
  client, code, color, colour, comment, comments, company, contact, cost, country, county, currency,
  customer, date, dated, dates, day, department, dept, description, director, discount, division,
  due, e-mail, email, employee, employer, end, ext, fax, file, firm, from, gender, group, height,
  iban, id, invoice, issued, item, job, length, level, location, manager, method, mobile, model,
  month, name, names, nationality, no, note, notes, number, objective, occupation, office, order,
  organization, other, page, pages, payment, period, phone, place, position, postcode, prepared,
  price, product, project, purpose, qty, quantity, rate, re, reason, received, recipient, ref,
  reference, region, remarks, requested, results, sample, sender, sex, signature, signed, size,
  source, start, state, status, street, subject, submitted, subtotal, supplier, surname, tax, tel,
  telephone, terms, time, title, to, total, type, unit, value, vat, vendor, version, weight, width,
  year, zip]
# Keys often have these too, but so does other text.
weak_form_keys: [accounts, action, activity, actual, addressee, affiliation, amounts, analysis,
  analyst, appearance, arrival, attendance, attorney, authorization, authorized, average,
  background, balances, basis, batch, branch, business, buyer, capacity, carrier, case, change,
  charges, checked, circulation, codes, completed, completion, concentration, conclusion,
  conclusions, condition, conditions, confirmation, content, contract, contractor, copies, copy,
  costs, count, course, court, current, days, deadline, delivery, density, departure, deposit,
  depth, destination, details, diagnosis, diameter, distribution, district, dosage, dose, duration,
  effective, equipment, estimate, estimated, evaluation, event, expected, expires, explain,
  explanation, extension, facsimile, fee, filed, findings, format, frequency, function, grade,
  hours, identification, initials, inspector, institution, instructions, investigator, items, lot,
  manufacturer, market, material, materials, matter, maximum, medium, message, minimum, nature, net,
  numbers, objectives, operator, origin, originator, owner, paid, part, patient, percent, plan,
  plant, pressure, previous, priority, procedure, program, proposed, publication, quality, range,
  reasons, recommendation, recommendations, relationship, reported, request, required, requirements,
  response, result, return, reviewed, revised, revision, room, route, salary, schedule, scope,
  score, section, sent, serial, service, share, shift, ship, site, specification, sponsor, store,
  stores, style, summary, supervisor, target, task, telecopier, telex, temperature, territory, test,
  tested, thickness, totals, types, units, volume, week, written]

# They stand before a telephone number.
phone_keys: [tel, tele, telephone, phone, ph, fax, telefax, mobile, cell, cellular, hp, h/p, call,
  hotline, whatsapp]

# With a colon, they introduce a person, if what follows looks like a name.
person_keys: [to, from, cc, bcc, by, authors, cashier, server, waiter, signed]

# Stronger: at the start of a line, one word that is no everyday word makes the rest a name.
role_keys: [name, attn, attention, author, contact, guest, patient, employee, applicant, student,
  tenant]

# Whatever follows one of these is a person's name.
name_keys: [first name, last name, middle name, given name, family name, full name, maiden name,
  surname, forename, patient name, employee name, applicant name, guest name, contact name,
  print name, printed name, contact person]

# With a colon, they introduce an organisation.
firm_keys: [company, company name, business name, firm, organization, organisation, employer,
  vendor, supplier, manufacturer]

# They stand before a person's name and are no part of it. A full stop may follow.
titles: [mr, mrs, ms, miss, mx, dr, prof, professor, sir, dame, madam, capt, rev]

# These too are no part of a name, but need not stand before one.
roles: [president, minister, senator, governor, general, judge, king, queen, emperor, pope, prince,
  princess, mayor, director]

# These begin the line after a name more often than they end the name.
no_surnames: [thank, thanks, dear, date, title, phone, tel, fax, email, online, typing]

# A firm's name ends in one. Case, spaces and full stops are ignored.
legal_forms: [ltd, limited, llc, llp, inc, incorporated, corp, corporation, plc, pty ltd, pte ltd,
  pvt ltd, co ltd]

# These are also words, so they count only in capitals or with full stops, after a name.
short_legal_forms: [lp, co]

# In a sentence, these need a name that is no everyday word.
everyday_legal_forms: [company, corporation, limited, incorporated, co, spa, sas]

# A line at the top of a page that begins or ends in one of these is the name of a shop.
trades: [bakery, bistro, bookshop, bookstore, boutique, brewery, cafe, café, coffee, diner, grocery,
  hardware, inn, mart, pharmacy, pub, restaurant, stationery, supermarket, trading]

# Weaker than a trade: they speak for a line that is a name for other reasons.
business_words: [hotel, shop, store, stores, market, enterprise, enterprises, services, company,
  kitchen, taxi, parking, station, books, motor, electrical, florist, bar, grill, pizza, sushi, deli,
  tavern, lounge, steakhouse, burger, burgers, bbq, foods, eatery, buffet, cuisine, brasserie, club,
  resort, lodge, motel, hostel, cinema, theatre, museum, salon, garage, car wash, fuel, supply,
  outlet, wholesale, liquor, butchery, butcher, supercenter, superstore, hypermarket]

# With other capitalised words, these make the name of an organisation.
organisation_words: [academy, administration, agency, airlines, airways, assembly, associates,
  association, authority, bank, bureau, church, club, college, commission, committee, congress,
  council, court, department, enterprise, enterprises, federation, foundation, group, holdings,
  hospital, hotel, industries, institute, institution, laboratories, league, ministry, organisation,
  organization, parliament, school, senate, society, times, union, university]

# With a number, they make a line part of an address.
street_words: [street, road, motorway, avenue, ave, lane, drive, boulevard, blvd, highway, suite,
  floor, flr, level, block, lot, unit, po box, building]
weak_street_words: [st, rd, dr, way, mall, centre, center, square, park, no]

# With other capitalised words, these make the name of a place.
place_words: [airport, avenue, ave, bay, beach, boulevard, blvd, bridge, canal, city, coast, county,
  desert, district, drive, east, gulf, harbour, harbor, hill, hills, island, islands, isle, lake,
  lane, mount, mountain, mountains, north, ocean, park, peninsula, plaza, province, rd, river, road,
  sea, south, square, strait, street, tower, valley, west, fort, san, santa, sankt, saint, st]

# Laws, events and papers, which the models take for organisations and places.
no_name_endings: [act, agreement, amendment, convention, law, plan, protocol, report, treaty, war,
  award, games]

# A firm's name does not reach back over one of these.
joining_words: [the, this, by, to, for, at, from, between, with, is, or]

# With one of `before_employers`, they make a name an employer's: "works for Deloitte".
verbs_of_work: [work, works, worked, working, employed]
before_employers: [at, for, by]

# The word before a town's name.
before_places: [in, at, from, of, near]

# A name beside one is a person's, if it begins a clause or follows one of `before_subjects`.
verbs_of_people: [said, says, told, added, asked, wrote, explained, claimed, met, won, had, who]
before_subjects: [that, but, when, while, as]

# A capitalised word after one of these is rarely a name.
determiners: [a, an, the, this, such, each, any, every, no, its, their, our, your, my, his, her,
  other, either, both, said]

# Short names, beside the official ones that Babel knows.
countries: [uk, u.k., u.s., usa, u.s.a., britain, great britain, england, scotland, holland]

# They may join two words of a name or a key phrase.
links: [of]

# No part of a key phrase, though lists of stop words lack them.
legal_filler: [shall, hereby, herein, hereof, hereto, hereunder, thereof, thereto, therein, whereas,
  pursuant, including, include, includes, provided, agree, agrees, agreed, forth, respect,
  accordance, connection, set, following, section, article, page, iii, vii, viii]

# Given names that are also words. Before a capitalised word in a sentence, they begin a name.
everyday_given_names: [amber, april, art, august, autumn, bailey, bill, brook, brooke, carter,
  chase, chip, cliff, cooper, crystal, daisy, dawn, dean, devon, don, drew, earl, faith, gene,
  georgia, ginger, grace, grant, guy, harper, hazel, holly, hope, hunter, iris, ivy, jade, jasmine,
  jay, jordan, joy, june, lance, lee, lily, logan, madison, mason, max, may, miles, morgan, olive,
  parker, pat, pearl, penny, ray, reed, rich, rob, rod, rose, ruby, sandy, sue, summer, taylor,
  troy, tyler, victoria, violet, virginia, wade, warren, will]

# Where one of these stands, an unknown word is more often a medicine than a surname.
medical_words: [patient, patients, dose, doses, dosage, mg, mcg, tablet, tablets, capsule, capsules,
  prescribed, prescription, medication, medications, drug, placebo, therapy, pharmacy]

# A line that ends in one of these goes on in the next.
unfinished_words: [a, an, and, as, at, by, for, from, in, of, on, or, per, the, to, with]
