"""Files that hold other files: mails, archives and PDFs with attachments."""
