name: receipt
cues:
  en: [receipt, cash, change, cashier]
