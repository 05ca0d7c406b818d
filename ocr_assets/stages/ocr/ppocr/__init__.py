"""PP-OCRv6 small on OpenVINO: the default engine."""
