def models() -> None:
    """Fetch every model now, for offline use."""
    from ocr_assets.language.models import ensure_all
    from ocr_assets.settings import load_settings

    for folder in ensure_all(load_settings()):
        print(folder)
