# Spanish. en.yaml explains the lists.

language_hints: [importe, efectivo, cambio, precio, cantidad, gracias, tarjeta, cajero, descuento,
  fecha, entregado, imponible, descripción, camarero]
form_keys: [apellido, apellidos, cantidad, ciudad, cliente, dirección, factura, fecha, importe,
  nombre, número, precio, teléfono]
phone_keys: [teléfono, tlf, telf, tfn, tfno, tfo, tf, móvil, movil]
person_keys: [cajero]
role_keys: [nombre, paciente]
name_keys: [apellido, apellidos, nombre completo]
firm_keys: [empresa, razón social, proveedor]
titles: [sr, sra, señor, señora, doña]
lower_case_titles: [señor, señora, doña]
roles: [rey, alcalde, secretario]
legal_forms: [slu, sau, sa de cv]
short_legal_forms: [sl]
trades: [cafetería, panadería, restaurante, supermercado]
business_words: [cervecería]
organisation_words: [asociación, banco, consejo, fundación, instituto, ministerio, partido,
  universidad]
street_words: [calle, carrer, avenida, avda, plaza, paseo, camino, carretera, ctra]
place_words: [avenida, calle]
before_organisations: [empresa, compañía]
verbs_of_work: [trabaja, trabajo, trabajó]
before_employers: [para]

# Towns take no article here, so a name with one is a firm, a party or a team,
articles_of_organisations: [el]

# unless it is a country or one of these.
places_with_articles: [ebro, tajo, duero, guadalquivir, mediterráneo, atlántico, pacífico, caribe,
  cantábrico, amazonas]
before_places: [desde]
verbs_of_people: [dijo, afirmó, explicó]
before_subjects: [pero]
determiners: [un, una, este, esta, cada, el, los, las, del, al]
countries: [inglaterra]
legal_filler: [cláusula, artículo]
medical_words: [paciente, pacientes, comprimidos, medicamento]
unfinished_words: [con, del, el, los, para, por, y]
