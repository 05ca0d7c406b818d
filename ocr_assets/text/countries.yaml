# What shows where a document is from, and what follows from that.
#
# marks       Regular expressions that are seldom met elsewhere.
# hints       Weaker ones, which count only where no country's marks are found.
# date_order  dmy, unless given. `either` is for a country that writes both ways.
# currency    What a bare $ means there, or what its prices with three decimals are in.
US:
  currency: USD
  date_order: mdy
  marks:
    - >-
      [A-Za-z](?:,\ ?|\ )(?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]
      |O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY])\W{1,3}\d{5}(?:-\d{4})?(?![\d.,]\d)(?!\ \w\w\w)
  hints:
    - '(?<![\d-])(?:\([2-9]\d\d\)\ ?|(?:1-)?[2-9]\d\d[-.])[2-9]\d\d[-.\ ]\d{4}(?![\d-])'
    - >-
      [A-Za-z]{3}\ ?,\ ?(?:A[KLRZ]|C[AOT]|DC|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEN]|N[CDEHJMVY]|O[HKR]|T[NX]
      |UT|V[AT]|W[IVY])\b\.?(?:\ \d|$)
    - >-
      \b(?i:Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|Florida|Georgia
      |Hawaii|Idaho|Illinois|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts
      |Michigan|Minnesota|Mississippi|Missouri|Montana|Nebraska|Nevada|Hampshire|Jersey|New\ Mexico
      |New\ York|Carolina|Dakota|Ohio|Oklahoma|Oregon|Pennsylvania|Rhode\ Island|Tennessee|Texas|Utah
      |Vermont|Virginia|Washington|Wisconsin|Wyoming)\W{1,3}\d{5}
CA:
  currency: CAD
  date_order: either
  marks: ['\b[ABCEGHJ-NPRSTVXY]\d[A-Z]\ ?\d[A-Z]\d\b', '\b(?:HST|TPS|TVQ|QST|Canada|CANADA)\b']
AU:
  currency: AUD
  marks: ['\bA\.?B\.?N\b', '\b(?:NSW|VIC|QLD|TAS|ACT|WA|SA|NT),?\ \d{4}$', '\.com\.au\b', '\bAustralia\b']
NZ:
  currency: NZD
  marks: ['\.co\.nz\b', '\b(?i:New\ Zealand|Auckland|Christchurch)\b']
SG:
  currency: SGD
  marks: ['\b(?i:Singapore\W{0,2}\d{6}|Pte\.?\ Ltd)', '\.com\.sg\b']
HK:
  currency: HKD
  marks: ['(?i:Kowloon|,\ ?Hong\ Kong$)', '\.com\.hk\b']
MX:
  currency: MXN
  marks: ['\b(?:R\.?F\.?C\b|(?i:S\.?A\.?\ ?de\ ?C\.?V)|CDMX|México\b)', '\.com\.mx\b']
CL:
  currency: CLP
  marks: ['\b(?:Chile|CHILE|(?i:boleta\ electr))', '\b\d\d?\.\d{3}\.\d{3}-[\dK]\b']
CO:
  currency: COP
  marks: ['\b(?:NIT|Colombia|COLOMBIA|(?i:Bogot[aá]|Medell[ií]n))\b']
AR:
  currency: ARS
  marks: ['\b(?:C\.?U\.?I\.?T|(?i:Buenos\ Aires))\b']
KW: {currency: KWD, marks: ['\b(?:Kuwait|KUWAIT)\b']}
BH: {currency: BHD, marks: ['\b(?:Bahrain|BAHRAIN|Manama)\b']}
OM: {currency: OMR, marks: ['\b(?:Oman|OMAN)\b']}
JO: {currency: JOD, marks: ['\b(?:Amman|AMMAN)\b']}
TN: {currency: TND, marks: ['\b(?:Tunis|TUNIS)']}
PH: {date_order: either, marks: ['\b(?i:Philippines|VATable)\b']}
MY:
  marks: ['\b(?i:SST|Bhd)\b']
  company_number: '\d{5}-?[A-Z]\b'
elsewhere:
  # Taxes, legal forms, dialling codes and postcodes that the United States do not have.
  marks:
    - '\b(?i:VAT|GST|IVA|TVA|BTW|MwSt|IBAN|GmbH|Pty|Pte|Pvt)\b'
    - '\b[A-Z]{1,2}\d[A-Z\d]?\ \d[A-Z]{2}\b'
    - '\+\ ?[2-9]\d[\ \d(-]{7}'
    - '^\d{4,5},?\ (?![NSEW]\b)[A-Za-z]\w+(?:\ (?!(?i:St|Street|Ave|Avenue|Rd|Road|Blvd|Dr)\b)\w+)?,'
