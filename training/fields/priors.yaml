# Where each ranker's weights start, and what they are pulled back to. Others start at 0.
# A ranker or a feature that no example bears on keeps these values.
reading:
  always: 7
  OCR was unsure of it: -3.2

calibration:
  any: {always: 0.3, lead: 1, it is hard to read: -1}
  total:
    nothing on the page confirms it: -0.5
    the sums above it give another amount: -3
    a sum differs from it by one digit: -4
    the page shows another digit: -1
    it is printed with both signs: -4
  net: {net and tax do not make the total: -3}
  amount_due: {no payment explains it: -2}
  shop: {it is only a web address: -1}
  seller: {it is only a web address: -1}
  parties: {only one party is named: -3}

weights:
  keyed: &keyed
    always: -1
    labelled by a keyword: 5
    labelled by a hint: 3.2
    labelled as something else: -4
    like its examples: 4
    its key is not beside it: -0.8
    from a form: -1.5
    has no cents: -1.8
    after "no.": 1.5
    in a sentence: -1.8
    repeated: 0.5
    fits the pattern: 1.8
    has a street: 0.2
    has a postcode: 0.2
    right over an address: 0.8
    in a greeting: -1.7
  total:
    always: -1
    labelled as total: 3
    labelled as the final total: 1
    labelled as due: 2.6
    labelled as card: 1.8
    labelled as gross: 1.3
    labelled as subtotal: 1.2
    labelled as payment: 0.8
    labelled as net: 0.3
    labelled as tax: -1
    labelled as change: -1.5
    labelled as cashback: -1.5
    labelled by a keyword: 4
    labelled by a hint: 2.4
    labelled as something else: -4
    like its examples: 3
    its key is not beside it: -0.6
    its key has unknown words: -0.4
    its key also counts items: 1
    at the foot of a table of taxes: -2
    also printed as card: 1
    repeated: 1.5
    is zero: -3
    has no cents: -0.5
    has no cents, unlike the prices: -2
    payment less change: 2.5
    follows from the sum before it: 1.5
    a later sum follows from it: -2
    is rounded later: -2
    rounded: 1.5
    net plus tax: 1.2
    the items add up to it: 1
    is what a payment leaves: -3
    includes cash paid out: -6
    the largest amount: 1
    the only amount: 1
    is a tax: -2
    includes an earlier balance: -4
    what was paid plus what is due: 6
    follows a percentage: -1.5
    the amounts above add up to it: 1
    the next two amounts differ by it: 1
    is like cash that gets change: -2
    the amounts stand a row off their keys: 1.5
    may have slipped into the total's row: -1.5
    is not printed: -2
    the printed total differs by one digit: 1.5
    a sum gives a printed amount one digit off: -1.5
    restores a lost decimal point: 2
    mends a digit that OCR was unsure of: 1
  tax:
    <<: *keyed
    the taxes of each rate or kind, added: 3
    net plus tax is the total: 3
    is too much: -6
    is zero: -1
  net:
    always: -1
    labelled as net: 2.5
    labelled as subtotal: 1.5
    with the tax it makes the total: 4
    leaves no room for the tax: -5
    far below the total: -4
  amount_due:
    <<: *keyed
    is the total: 1
    is the total less what was paid: 3
    is the change: -5
    earns a discount: -5
  tip:
    <<: *keyed
    labelled by a keyword: 2.5
    the total includes it: 3
    one of several on offer: -3
    is too much: -4
  date:
    always: 0.5
    labelled by a keyword: 4
    labelled by a hint: 2.4
    labelled as something else: -4
    like its examples: 3
    shares its key with another day: 3
    its key is not beside it: -0.4
    is of another document: -6
    the only one: 1.5
    the first one: 0.4
    repeated: 1.2
    the day of departure: 0.6
    an unlikely year: -2
    with a time: 1.5
    after the document's number: 3
    after a place: 2
    in a sentence or a period: -1
    beside an amount: -2.5
    is spelled almost like a date: -1
    is only digits: -1.5
    has a month's name: 1
    is part of a longer code: -2
  due_date:
    <<: *keyed
    labelled by a hint: 2
    earns a discount: -4
    the latest: 0.5
    is before the day of issue: -4
    ends a period: -2
  effective_date:
    <<: *keyed
    labelled by a keyword: 4
    labelled by a hint: 2.4
    like its examples: 3
    in the opening: 1.5
    the first one: 2
    in the closing: -1
    deep in the text: -2
    on a line of its own: 1
  shop: &shop
    always: -1
    labelled by a keyword: 4
    labelled by a hint: 2.4
    in a greeting: -1.2
    has a legal form: 2.6
    fits a web address: 1.8
    repeated: 0.8
    repeated in an address: -0.3
    names a trade: 1
    is only a trade: -1.5
    has the words of a form: -0.6
    has digits: -1
    names an owner or a branch: -1.5
    is a bank: -2.5
    is part of a firm's name: -2.5
    is a key of a form: -3
    is like a sentence: -2
    has a web address in it: -1
    is very short: -1
    is hard to read: -1
    the first name: 1.2
    the second name: 0.6
    the third name: 0.2
    near the top: 1
    in large type: 0.8
    on one line with its address: 2
    over an address: 1
    right over an address: 0.5
    under an address: -1
    has a price: -2
    with its registration: 1
    comes after the first address: -0.5
    comes after the first price: -0.5
    reads like something else: -1.5
    reads like an address: -1.5
    two names joined: -2
    with the name of its branch: -0.5
    a web address: 0.5
  seller:
    <<: *shop
    has a legal form: 1.6
    under an address: 0
    comes after the first address: 0
    comes after the first price: 0
    with contact or tax details: 1.2
    in the small print: 1.5
    is addressed: -2
    is the receiver: -6
  receiver:
    <<: *keyed
    heads an address: 2
    lines stand between it and the address: -0.2
    under the sender's line: 0.5
    has a legal form: 1.2
    is addressed: 0.5
    is not first in its block: -0.9
    is where goods go: -0.8
    is in the sender's block: -2
    is the sender: -6
  address:
    always: -1
    has a street: 1.5
    has a postcode: 1.5
    after the sender: 1.5
  number:
    <<: *keyed
    is of another document: -4
    is in an address: -2
    follows the document's title: 1.5
    the first one: 0.5
  currency:
    always: 1.5
    printed often: 1.6
    beside the total: 2
    labelled: 3
    another currency is named: -4
  iban:
    always: -1
    labelled by a keyword: 2.5
    its check digits hold: 4
    the first one: 2.5
    is the customer's: -7
  sender_tax_id:
    <<: *keyed
    labelled by a keyword: 3.5
    labelled by a hint: 1.8
    its check digits hold: 2
    in the sender's block: 2
    in the small print: 1
    in the receiver's block: -5
    is the customer's: -6
  parties:
    named in the opening sentence: 2
    firms named in the opening: 0.5
