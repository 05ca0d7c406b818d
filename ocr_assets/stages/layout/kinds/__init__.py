"""Tell what each block of a page is: a heading, a list item, a running head and so on."""
