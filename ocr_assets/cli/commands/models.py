def models() -> None:
    """Fetch every model now, for offline use."""
    from ocr_assets.settings import load_settings
    from ocr_assets.stages.language.models import ensure_all

    for folder in ensure_all(load_settings()):
        print(folder)
