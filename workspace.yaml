load_from:
  - python_module: ocr_assets.definitions
