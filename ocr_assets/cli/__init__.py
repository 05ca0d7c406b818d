"""The ocr-assets command."""
