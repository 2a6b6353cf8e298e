"""From a wiki's language code to ISO 639's, which is what the Hugging Face Hub's metadata takes."""

_NOT_ISO = {
    "als": "gsw",
    "bat-smg": "sgs",
    "eml": "egl",
    "fiu-vro": "vro",
    "map-bms": "jv",
    "mo": "ro",
    "nrm": "nrf",
    "roa-rup": "rup",
    "roa-tara": "nap",
    "simple": "en",
    "zh-classical": "lzh",
    "zh-min-nan": "nan",
    "zh-yue": "yue",
}
"""The codes whose first part is no ISO code, or that of another language, as MediaWiki's LanguageCode maps them."""


def iso_code(lang: str) -> str:
    """Give the ISO 639 code of a wiki's language. A variant, such as be-tarask, has that of its language."""
    return _NOT_ISO.get(lang, lang.partition("-")[0])
