"""One made-up invoice in each standard: 3 shelves and 200 screws, less 10.00, at two rates."""

from datetime import UTC, datetime
from io import BytesIO

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import pkcs7
from pypdf import PdfWriter
from reportlab.pdfgen.canvas import Canvas

IBAN = "DE89370400440532013000"


def at(path, *children):
    """Elements inside each other. The last may have attributes."""
    text = "".join(children)
    for tag in reversed(path.split("/")):
        text = f"<{tag}>{text}</{tag.split()[0]}>"
    return text


def cii(type_code="380"):
    def line(name, quantity, price, basis, amount):
        return at(
            "IncludedSupplyChainTradeLineItem",
            at("SpecifiedTradeProduct/Name", name),
            at(
                "SpecifiedLineTradeAgreement/NetPriceProductTradePrice",
                at("ChargeAmount", price) + at("BasisQuantity", basis),
            ),
            at("SpecifiedLineTradeDelivery/BilledQuantity", quantity),
            at(
                "SpecifiedLineTradeSettlement/SpecifiedTradeSettlementLineMonetarySummation",
                at("LineTotalAmount", amount),
            ),
        )

    def tax(amount, net, rate):
        figures = at("CalculatedAmount", amount), at("BasisAmount", net)
        return at("ApplicableTradeTax", *figures, at("RateApplicablePercent", rate))

    address = at("PostcodeCode", "24103") + at("LineOne", "Kaistraße 4") + at("CityName", "Kiel")
    agreement = at(
        "ApplicableHeaderTradeAgreement",
        at(
            "SellerTradeParty",
            at("Name", "Möwe Holzbau GmbH") + at("PostalTradeAddress", address),
            at('SpecifiedTaxRegistration/ID schemeID="FC"', "20/291/00011"),
            at('SpecifiedTaxRegistration/ID schemeID="VA"', "DE136695976"),
        ),
        at("BuyerTradeParty/Name", "Tarn &amp; Reed Ltd"),
        at("BuyerOrderReferencedDocument/IssuerAssignedID", "PO-88"),
    )
    settlement = at(
        "ApplicableHeaderTradeSettlement",
        at("InvoiceCurrencyCode", "EUR"),
        at("SpecifiedTradeSettlementPaymentMeans/PayeePartyCreditorFinancialAccount/IBANID", IBAN),
        tax("20.90", "110.00", "19") + tax("1.40", "20.00", "7"),
        at(
            "SpecifiedTradeAllowanceCharge",
            at("ChargeIndicator/Indicator", "false"),
            at("ActualAmount", "10.00") + at("Reason", "Loyalty"),
        ),
        at("SpecifiedTradePaymentTerms/DueDateDateTime/DateTimeString", "20250417"),
        at(
            "SpecifiedTradeSettlementHeaderMonetarySummation",
            at("TaxBasisTotalAmount", "130.00"),
            at('TaxTotalAmount currencyID="DKK"', "166.40"),
            at('TaxTotalAmount currencyID="EUR"', "22.30"),
            at("GrandTotalAmount", "152.30") + at("DuePayableAmount", "102.30"),
        ),
    )
    head = at("ID", "R-2025-71") + at("TypeCode", type_code)
    body = at("ExchangedDocument", head, at("IssueDateTime/DateTimeString", "20250318")) + at(
        "SupplyChainTradeTransaction",
        line("Oak shelf", "3", "40.00", "1", "120.00") + line("Screw", "200", "10", "100", "20"),
        agreement + settlement,
    )
    return _document(
        "CrossIndustryInvoice", "urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100", body
    )


def zugferd_1():
    text = cii()
    for new, old in {
        "urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100": (
            "urn:ferd:CrossIndustryDocument:invoice:1p0"
        ),
        "CrossIndustryInvoice": "CrossIndustryDocument",
        "ExchangedDocument": "HeaderExchangedDocument",
        "SupplyChainTradeTransaction": "SpecifiedSupplyChainTradeTransaction",
        "HeaderTrade": "SupplyChainTrade",
        "LineTrade": "SupplyChainTrade",
        "HeaderMonetary": "Monetary",
        "LineMonetary": "Monetary",
        "RateApplicable": "Applicable",
        "IssuerAssignedID": "ID",
    }.items():
        text = text.replace(new, old)
    return text


def ubl(kind="Invoice"):
    def line(name, quantity, price, basis, amount):
        return at(
            f"{kind}Line",
            at("InvoicedQuantity" if kind == "Invoice" else "CreditedQuantity", quantity),
            at("LineExtensionAmount", amount) + at("Item/Name", name),
            at("Price", at("PriceAmount", price), at("BaseQuantity", basis)),
        )

    def tax(amount, net, rate):
        figures = at("TaxableAmount", net), at("TaxAmount", amount)
        return at("TaxSubtotal", *figures, at("TaxCategory/Percent", rate))

    address = at("StreetName", "Kaistraße 4") + at("CityName", "Kiel") + at("PostalZone", "24103")
    body = [
        at("ID", "R-2025-71") + at("IssueDate", "2025-03-18+01:00") + at("DueDate", "2025-04-17"),
        at("DocumentCurrencyCode", "EUR") + at("OrderReference/ID", "PO-88"),
        at(
            "AccountingSupplierParty/Party",
            at("PartyName/Name", "Möwe") + at("PostalAddress", address),
            at("PartyTaxScheme", at("CompanyID", "DE136695976"), at("TaxScheme/ID", "VAT")),
            at("PartyLegalEntity/RegistrationName", "Möwe Holzbau GmbH"),
        ),
        at("AccountingCustomerParty/Party/PartyName/Name", "Tarn &amp; Reed Ltd"),
        at("PaymentMeans/PayeeFinancialAccount/ID", IBAN),
        at(
            "AllowanceCharge",
            at("ChargeIndicator", "false"),
            at("AllowanceChargeReason", "Loyalty") + at("Amount", "10.00"),
        ),
        at('TaxTotal/TaxAmount currencyID="DKK"', "166.40"),
        at(
            "TaxTotal",
            at('TaxAmount currencyID="EUR"', "22.30"),
            tax("20.90", "110.00", "19") + tax("1.40", "20.00", "7"),
        ),
        at(
            "LegalMonetaryTotal",
            at("TaxExclusiveAmount", "130.00") + at("TaxInclusiveAmount", "152.30"),
            at("PayableAmount", "102.30"),
        ),
        line("Oak shelf", "3", "40.00", "1", "120.00") + line("Screw", "200", "10", "100", "20"),
    ]
    return _document(kind, f"urn:oasis:names:specification:ubl:schema:xsd:{kind}-2", "".join(body))


def fattura(kind="TD01", bodies=1):
    """It leaves out the total, as the standard allows."""

    def line(name, quantity, price, amount):
        figures = at("Quantita", quantity), at("PrezzoUnitario", price), at("PrezzoTotale", amount)
        return at("DettaglioLinee", at("Descrizione", name), *figures)

    def tax(amount, net, rate):
        figures = at("AliquotaIVA", rate), at("ImponibileImporto", net), at("Imposta", amount)
        return at("DatiRiepilogo", *figures)

    def payment(day, amount):
        terms = at("DataScadenzaPagamento", day) + at("ImportoPagamento", amount)
        return at("DettaglioPagamento", terms, at("IBAN", IBAN))

    seller = at("IdFiscaleIVA", at("IdPaese", "DE"), at("IdCodice", "136695976"))
    address = at("Indirizzo", "Kaistraße") + at("NumeroCivico", "4")
    header = at(
        "FatturaElettronicaHeader",
        at(
            "CedentePrestatore",
            at("DatiAnagrafici", seller, at("Anagrafica/Denominazione", "Möwe Holzbau GmbH")),
            at("Sede", address, at("CAP", "24103"), at("Comune", "Kiel")),
        ),
        at("CessionarioCommittente/DatiAnagrafici/Anagrafica/Denominazione", "Tarn &amp; Reed Ltd"),
    )
    general = at("TipoDocumento", kind) + at("Divisa", "EUR") + at("Data", "2025-03-18")
    body = at(
        "FatturaElettronicaBody",
        at(
            "DatiGenerali",
            at("DatiGeneraliDocumento", general, at("Numero", "R-2025-71")),
            at("DatiOrdineAcquisto/IdDocumento", "PO-88"),
        ),
        at(
            "DatiBeniServizi",
            line("Oak shelf", "3", "40.00", "120.00") + line("Screw", "200", "0.10", "20.00"),
            line("Loyalty", "", "", "-10.00") + line("As agreed", "", "0.00", "0.00"),
            tax("19.00", "100.00", "19") + tax("1.90", "10.00", "19") + tax("1.40", "20.00", "7"),
        ),
        at("DatiPagamento", payment("2025-04-01", "50.00"), payment("2025-04-17", "52.30")),
    )
    namespace = "http://ivaservizi.agenziaentrate.gov.it/docs/xsd/fatture/v1.2"
    return _document("FatturaElettronica", namespace, header + body * bodies)


def _document(root, namespace, body):
    start = (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<p:{root} xmlns:p="{namespace}" xmlns="urn:x">'
    )
    return f"{start}{body}</p:{root}>"


def signed(content, encoding=serialization.Encoding.DER):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=Test")
    days = datetime(2025, 1, 1, tzinfo=UTC), datetime(2035, 1, 1, tzinfo=UTC)
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, *days)
    signer = certificate.sign(key, hashes.SHA256()), key, hashes.SHA256()
    builder = pkcs7.PKCS7SignatureBuilder().set_data(content).add_signer(*signer)
    return builder.sign(encoding, [pkcs7.PKCS7Options.Binary])


PRINTED = """Möwe Holzbau GmbH
Kaistraße 4, 24103 Kiel
Rechnung Nr. R-2025-71
Rechnungsdatum: 18.03.2025
Oak shelf|120,00
Screw|20,00
Loyalty|-10,00
Nettobetrag|130,00
MwSt|22,30
Gesamtbetrag|152,30 €
IBAN DE89 3704 0044 0532 0130 00"""


def pdf_with(xml, printed=PRINTED, name="factur-x.xml"):
    canvas = Canvas(None)
    for number, row in enumerate(printed.splitlines()):
        left, _, right = row.partition("|")
        canvas.drawString(72, 750 - 24 * number, left)
        canvas.drawRightString(500, 750 - 24 * number, right)
    writer, output = PdfWriter(clone_from=BytesIO(canvas.getpdfdata())), BytesIO()
    writer.add_attachment(name, xml.encode())
    writer.write(output)
    return output.getvalue()
