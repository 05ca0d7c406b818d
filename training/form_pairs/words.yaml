# What generated forms are written from. Entries are parted by commas.

# Keys, by the kind of value that they ask for.
keys:
  person: >-
    Name, Name, To, To, From, From, Attention, Attn, cc, Copies to, Full name, Last name, First name,
    Prepared by, Approved by, Submitted by, Requested by, Checked by, Received by, Reported by,
    Written by, Sent by, Issued by, Signature, Signed, Contact, Contact person, Author, Supervisor,
    Manager, Owner, Applicant, Recipient, Sender, Operator, Inspector, Investigator, Analyst, Patient,
    Physician, Tenant, Driver, Witness, Counsel, Judge, Originator, Project leader, Policy holder,
    Next of kin, Instructor, Buyer, Cashier, Technician, Director, Name of employee, Guest, Approvals,
    Person in charge, Authorized signature, Please deliver to, Representative, Kunde, Nom, Nombre
  firm: >-
    Company, Company, Firm, Supplier, Vendor, Client, Customer, Agency, Employer, Bank, Carrier,
    Manufacturer, Institution, Organization, Contractor, Sponsor, Insurer, School, Laboratory, Court,
    Publisher, Name of firm, Business name, Payee, Pay to, Advertiser, Account, Dealer, Store,
    Affiliation, Distributor, Name of business, Firma, Société
  date: >-
    Date, Date, Date, Date, Dated, Due date, Date of birth, Start date, End date, Effective date,
    Date received, Date sent, Date issued, Date filed, Completion date, Delivery date, Deadline,
    Expires, Period, Week ending, Revised, Issue, Arrival, Departure, Member since, Date required,
    Today's date, Date of event, Valid until, Start, Finish, Timing, Shipped, Datum, Fecha
  time: Time, Time, Time sent, Hours, Start time, Time in, Time out, Duration
  phone: >-
    Phone, Phone, Fax, Fax, Tel, Tel., Telephone, Fax no., Fax number, Phone number, Phone no., Fax #,
    Phone #, Facsimile, Telecopier, Mobile, Direct dial, Voice, Home phone, Telex, Confirmation no.
  code: >-
    No., Number, Invoice number, Order ID, Serial no., Reference, Ref, Our ref, Account no., Code,
    Project no., File no., Job #, Lot, Lot no., Batch, Sample no., Policy number, Licence plate, Model,
    Part number, P.O. no., Cost center, Budget code, Contract no., Case no., Room, Ext., Zip,
    Tax ID, Client/Matter no., Item code, Ticket, SKU, Permit #, Study number, Route, Kundennummer
  count: >-
    Quantity, Qty, Pages, Number of pages, No. of pages, Total pages, Age, Units, Count, Copies,
    Number of items, Units sold, No. of staff, Volume, Score, Year, Page, Attendance, Circulation,
    Sample size, Days, Nights, Stock, Cartons, Visits, Base, Frequency, # of sites, Rank, Menge,
    Number of pages including cover sheet, Total number of pages (including this page),
    Pages to follow, Number of people attending, No. ordered
  money: >-
    Amount, Total, Total, Price, Cost, Unit price, Subtotal, Tax, Balance, Fee, Budget, Total cost,
    Amount due, Deposit, Salary, Rate, Discount, Freight, Estimated cost, Spent to date, Net, Gross,
    Current year, Prior year, Cash, Change, Paid, Allowance, Actual, Variance, Value, Betrag, Montant
  measure: >-
    Weight, Length, Width, Height, Size, Temperature, Pressure, Moisture, Density, Diameter, Dose,
    Speed, Capacity, Yield, Purity, pH, Thickness, Depth, Concentration, Share, Average, Target,
    Minimum, Maximum, Tolerance, Flow, Humidity, Net weight, Result, Mean, Range, Percent, Male, Female
  place: >-
    City, State, Location, Country, County, Region, Area, Destination, Site, Place, Market, Town,
    Territory, Branch, Plant, Venue, Place of birth, Division, District, Origin, City/State, Ort
  address: >-
    Address, Address, Home address, Bill to, Ship to, Mailing address, Street, Remit to, Sold to,
    Deliver to, Return to, Street address, Adresse
  email: Email, E-mail, Web, Email address
  thing: >-
    Subject, Subject, Re, Title, Description, Item, Product, Brand, Type, Project, Department, Dept.,
    Position, Course, Diagnosis, Material, Color, Method, Status, Category, Grade, Occupation, Event,
    Program, Publication, Service, Equipment, Style, Format, Source, Finish, Packaging, Terms, Task,
    Project title, Product name, Type of business, Ship via, Condition, Solvent, Species, Media, Test,
    Priority, Language, Make, Activity, Matter, Relationship, Paper, Storage, Appearance, Betreff
  answer: >-
    Urgent, Approved, Enclosed, Insured, Original to follow, Sample attached, Is this a renewal?,
    Have you applied before?, Was anyone injured?, Are funds available?, Reply requested, Tested
  sentence: >-
    Comments, Comments, Remarks, Notes, Note, Message, Purpose, Objective, Reason, Summary, Results,
    Background, Instructions, Special instructions, Explanation, Recommendation, Conclusions, Details,
    Action taken, Description of work, Reason for change, Findings, Other, Justification, Procedure,
    Additional information, Scope, Follow-up, What went wrong?, How did you hear of us?, Evaluation,
    Please describe the problem, If yes explain, Requirements, Next steps

# They stand before a key, or after it.
qualifiers: >-
  Total, Original, Current, New, Previous, Proposed, Estimated, Actual, Final, Primary, Local, Annual,
  Project, Product, Customer, Sample, Order, Office, Shipping, Test, Field, Sales, Contract, Report,
  Payment, Job, Vehicle, Event, Plant, Claim, Your, Our, Sender's, Expected, Initial, Average
hints: (s), (optional), (print), (if any), (if known), (mm), (%), ($), (specify), (see note), required, used

options: >-
  Yes, No, Yes, No, Other, None, Male, Female, New, Revised, Urgent, For review, Please reply, Mail,
  Courier, Good, Fair, Poor, Excellent, Cash, Check, Approved, Rejected, Full time, Part time, Daily,
  Weekly, Monthly, Single, Married, Will follow, Will not follow, Not applicable, Domestic, Export
answers: Yes, No, N/A, None, Same, TBD, OK, X, Y, N, See attached, As above, ASAP, Pending, All, NA
units: mm, cm, g, kg, mg, ml, %, %, lbs., in., °C, ppm, days, weeks, hrs, m, pcs, min
titles: >-
  Form, Request, Report, Application, Order, Record, Sheet, Authorization, Summary, Questionnaire,
  Notice, Specification, Information, Estimate, Review, Log, Statement, Data, Details, Approval
fax_titles: >-
  Fax, Facsimile, Fax cover sheet, Facsimile transmission, Telecopy cover page, Fax message,
  Memorandum, Interoffice memo, Transmittal
trades: >-
  Inc., Inc., Ltd, Co., Corp., LLC, GmbH, Company, Group, & Sons, Associates, Laboratories, Foods,
  Market, Oil, Supply, Services, University, Institute, Bros., Mart, Stores, Research, Express, LLP
streets: Street, St., Avenue, Ave., Road, Drive, Blvd., Lane, Plaza, Way
months: January, February, March, April, May, June, July, August, September, October, November, December
syllables: >-
  an, bar, ber, bro, cal, car, dal, den, dor, el, far, fen, gal, gor, ham, har, ing, kel, kin, lan,
  ley, lin, man, mar, mor, nel, nor, os, pel, quin, ran, rich, ros, sen, ski, son, stein, ter, ton,
  val, ville, wal, well, win, wood, zo
nouns: >-
  paper, steel, water, garden, light, blue, white, red, gold, spring, summer, winter, box, pack, display,
  filter, pump, valve, cable, frame, glass, cotton, leather, coffee, bread, oil, acid, sodium, powder,
  liquid, solid, mouse, cell, tissue, survey, study, test, plan, program, meeting, training, travel,
  safety, quality, marketing, research, sales, finance, legal, engineering, retail, national, regular,
  special, standard, premium, small, large, extra, annual, monthly, new, old, mixed, printed, plain,
  poster, coupon, magazine, radio, outdoor, direct, mail, carton, label, design, launch, offer, review,
  analysis, control, system, process, machine, repair, service, product, project, order, report, price,
  sample, unit, group, office, account, brand, draft, proposal, contract, budget, schedule, north,
  south, central, double, soft, dry, fresh, classic, ultra, family, health, public, policy, science
filler: >-
  the, the, the, the, of, of, of, and, and, to, to, to, in, in, a, a, is, for, for, that, on, with, as,
  by, be, at, or, this, are, from, was, it, not, an, will, have, we, you, your, our, all, no, if, any,
  please, should, may, has, been, which, were, must, each, than, before, after, only, also, per
verbs: >-
  send, receive, received, call, check, checked, return, attached, provide, include, including, use,
  used, made, required, intended, contain, notify, complete, completed, increase, reduce, determine,
  show, shown, found, expected, needed, discuss, submit, keep, sign, see, following, available, above,
  below, possible, immediately, information, date, time, number, name, address, pages, message, copy
