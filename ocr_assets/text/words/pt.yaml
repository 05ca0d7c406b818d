# Portuguese. en.yaml explains the lists.

language_hints: [fatura, troco, dinheiro, preço, quantidade, obrigado, desconto, descrição,
  contribuinte]
phone_keys: [telefone, telemóvel]
name_keys: [apelido, sobrenome, nome completo]
firm_keys: [razão social, fornecedor]
legal_forms: [lda, ltda, unipessoal]
business_words: [padaria, pastelaria]
street_words: [rua, praça, travessa, estrada]
place_words: [rua]
before_places: [em]
unfinished_words: [com, da, do, em]
