"""What the stages know of plain text: its words, amounts, dates, addresses and names."""
