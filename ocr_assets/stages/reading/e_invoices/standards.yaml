# Where each standard keeps an invoice's values, as XPath without namespaces.
# Of a list of paths, the first that finds something counts. Amounts that one path finds are added.

- name: CII  # Factur-X, ZUGFeRD and XRechnung. The second of two names is ZUGFeRD 1's.
  roots:
    - '{urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100}CrossIndustryInvoice'
    - '{urn:ferd:CrossIndustryDocument:invoice:1p0}CrossIndustryDocument'
  invoices: .
  variables:
    document: ExchangedDocument | HeaderExchangedDocument
    agreement: '*/ApplicableHeaderTradeAgreement | */ApplicableSupplyChainTradeAgreement'
    settlement: '*/ApplicableHeaderTradeSettlement | */ApplicableSupplyChainTradeSettlement'
    sums: $settlement/SpecifiedTradeSettlementHeaderMonetarySummation
      | $settlement/SpecifiedTradeSettlementMonetarySummation
    seller: $agreement/SellerTradeParty
  type_code: $document/TypeCode
  credit_codes: &untdid_1001 ['81', '83', '261', '262', '296', '308', '381', '396', '420', '458', '532',
    CreditNote]
  amounts:
    total: $sums/GrandTotalAmount[1]
    net: $sums/TaxBasisTotalAmount[1]
    tax:  # It may stand a second time, in the currency of the seller's books.
      - $sums/TaxTotalAmount[not(@currencyID != $settlement/InvoiceCurrencyCode)][1]
      - $settlement/ApplicableTradeTax/CalculatedAmount
    amount_due: $sums/DuePayableAmount[1]
  # What may lie between net plus tax and the total.
  other_amounts: $sums/RoundingAmount
  dates:
    date: $document/IssueDateTime
    due_date: $settlement/SpecifiedTradePaymentTerms/DueDateDateTime
  texts:
    number: $document/ID
    currency: $settlement/InvoiceCurrencyCode
    sender: $seller/Name
    receiver: $agreement/BuyerTradeParty/Name
    sender_tax_id:
      - $seller/SpecifiedTaxRegistration/ID[@schemeID = 'VA']
      - $seller/SpecifiedTaxRegistration/ID
    iban: $settlement/SpecifiedTradeSettlementPaymentMeans/PayeePartyCreditorFinancialAccount/IBANID
    order_number: $agreement/BuyerOrderReferencedDocument/*[self::IssuerAssignedID or self::ID]
  address:
    - $seller/PostalTradeAddress/LineOne
    - $seller/PostalTradeAddress/LineTwo
    - $seller/PostalTradeAddress/LineThree
    - concat($seller/PostalTradeAddress/PostcodeCode, ' ', $seller/PostalTradeAddress/CityName)
  lines:
    # The lines of a group's sum, and those that only inform, would count an amount twice.
    - rows: '*/IncludedSupplyChainTradeLineItem[not(AssociatedDocumentLineDocument/LineStatusReasonCode[. = "GROUP" or . = "INFORMATION"])]'
      description: [SpecifiedTradeProduct/Name, SpecifiedTradeProduct/Description]
      quantity: '*/BilledQuantity'
      price: '*/NetPriceProductTradePrice/ChargeAmount'
      price_quantity: '*/NetPriceProductTradePrice/BasisQuantity'
      amount: '*/*/LineTotalAmount'
  adjustments:
    - rows: $settlement/SpecifiedTradeAllowanceCharge
      description: Reason
      amount: ActualAmount
      is_discount: ChargeIndicator[normalize-space() = 'false' or normalize-space() = '0']
    - rows: $settlement/SpecifiedLogisticsServiceCharge
      description: Description
      amount: AppliedAmount
  taxes:
    rows: $settlement/ApplicableTradeTax
    rate: RateApplicablePercent | ApplicablePercent
    net: BasisAmount
    tax: CalculatedAmount

- name: UBL  # Peppol and XRechnung
  roots:
    - '{urn:oasis:names:specification:ubl:schema:xsd:Invoice-2}Invoice'
    - '{urn:oasis:names:specification:ubl:schema:xsd:CreditNote-2}CreditNote'
  invoices: .
  variables:
    seller: AccountingSupplierParty/Party
    buyer: AccountingCustomerParty/Party
    currency: DocumentCurrencyCode
    # It may stand a second time, in the currency of the seller's books.
    taxes: TaxTotal[not(TaxAmount/@currencyID != $currency)]
  type_code: [InvoiceTypeCode, local-name()]
  credit_codes: *untdid_1001
  amounts:
    total: [LegalMonetaryTotal/TaxInclusiveAmount, LegalMonetaryTotal/PayableAmount]
    net: LegalMonetaryTotal/TaxExclusiveAmount
    tax: [$taxes/TaxSubtotal/../TaxAmount, $taxes/TaxAmount]
    amount_due: LegalMonetaryTotal/PayableAmount
  other_amounts: LegalMonetaryTotal/PayableRoundingAmount
  dates:
    date: IssueDate
    due_date: [DueDate, PaymentMeans/PaymentDueDate]
  texts:
    number: ID
    currency: [$currency, LegalMonetaryTotal/PayableAmount/@currencyID]
    sender: [$seller/PartyLegalEntity/RegistrationName, $seller/PartyName/Name]
    receiver: [$buyer/PartyLegalEntity/RegistrationName, $buyer/PartyName/Name]
    sender_tax_id:
      - $seller/PartyTaxScheme[TaxScheme/ID = 'VAT']/CompanyID
      - $seller/PartyTaxScheme/CompanyID
    iban: PaymentMeans/PayeeFinancialAccount/ID
    order_number: OrderReference/ID[. != 'NA']
  address:
    - concat($seller/PostalAddress/StreetName, ' ', $seller/PostalAddress/BuildingNumber)
    - $seller/PostalAddress/AdditionalStreetName
    - $seller/PostalAddress/AddressLine/Line
    - concat($seller/PostalAddress/PostalZone, ' ', $seller/PostalAddress/CityName)
  lines:
    - rows: InvoiceLine | CreditNoteLine
      description: [Item/Name, Item/Description]
      quantity: InvoicedQuantity | CreditedQuantity
      price: Price/PriceAmount
      price_quantity: Price/BaseQuantity
      amount: LineExtensionAmount
  adjustments:
    - rows: AllowanceCharge
      description: AllowanceChargeReason
      amount: Amount
      is_discount: ChargeIndicator[normalize-space() = 'false' or normalize-space() = '0']
  taxes:
    rows: $taxes/TaxSubtotal
    rate: [TaxCategory/Percent, Percent]
    net: TaxableAmount
    tax: TaxAmount

- name: FatturaPA
  roots:
    - '{http://ivaservizi.agenziaentrate.gov.it/docs/xsd/fatture/v1.2}FatturaElettronica'
    - '{http://www.fatturapa.gov.it/sdi/fatturapa/v1.1}FatturaElettronica'
    - '{http://www.fatturapa.gov.it/sdi/fatturapa/v1.0}FatturaElettronica'
    - '{http://ivaservizi.agenziaentrate.gov.it/docs/xsd/fatture/v1.0}FatturaElettronicaSemplificata'
  invoices: FatturaElettronicaBody
  variables:
    document: DatiGenerali/DatiGeneraliDocumento
    seller: ../FatturaElettronicaHeader/CedentePrestatore
    buyer: ../FatturaElettronicaHeader/CessionarioCommittente
    summary: DatiBeniServizi/DatiRiepilogo
  type_code: $document/TipoDocumento
  credit_codes: [TD04, TD08]
  amounts:
    total:
      - $document/ImportoTotaleDocumento
      - $summary/ImponibileImporto | $summary/Imposta
      - DatiBeniServizi/Importo  # A simplified invoice has only lines, with their tax included.
    net: $summary/ImponibileImporto
    tax: [$summary/Imposta, DatiBeniServizi/DatiIVA/Imposta]
    amount_due: DatiPagamento/DettaglioPagamento/ImportoPagamento
  other_amounts: $document/Arrotondamento | $document/DatiBollo/ImportoBollo
    | $document/ScontoMaggiorazione/Importo | $document/DatiRitenuta/ImportoRitenuta
  dates:
    date: $document/Data
    due_date: (DatiPagamento/DettaglioPagamento/DataScadenzaPagamento)[last()]
  texts:
    number: $document/Numero
    currency: $document/Divisa
    sender: [$seller//Denominazione, "concat($seller//Nome, ' ', $seller//Cognome)"]
    receiver:
      - $buyer/*[not(self::RappresentanteFiscale)]//Denominazione
      - concat($buyer//Nome, ' ', $buyer//Cognome)
    sender_tax_id: concat($seller//IdFiscaleIVA/IdPaese, $seller//IdFiscaleIVA/IdCodice)
    iban: DatiPagamento/DettaglioPagamento/IBAN
    order_number: DatiGenerali/DatiOrdineAcquisto/IdDocumento
  address:
    - concat($seller/Sede/Indirizzo, ' ', $seller/Sede/NumeroCivico)
    - concat($seller/Sede/CAP, ' ', $seller/Sede/Comune, ' ', $seller/Sede/Provincia)
  lines:
    - rows: DatiBeniServizi/DettaglioLinee | DatiBeniServizi[Importo]
      description: Descrizione
      quantity: Quantita
      price: PrezzoUnitario
      amount: PrezzoTotale | Importo
  adjustments:
    - rows: $document/DatiCassaPrevidenziale
      description: concat('Cassa previdenziale ', TipoCassa)
      amount: ImportoContributoCassa
  taxes:
    rows: $summary
    rate: AliquotaIVA
    net: ImponibileImporto
    tax: Imposta
