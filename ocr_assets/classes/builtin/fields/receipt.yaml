name: receipt
fields:
  total: {type: amount}
  date: {type: date}
  sender: {type: party}
