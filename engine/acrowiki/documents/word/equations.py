"""Word's equations and symbols, written on one line as people type them: (a+b)/2, x^2, √n."""

from string import ascii_lowercase, ascii_uppercase

from acrowiki.documents.word.package import Element, attribute, name_of, properties

DELETED = frozenset({"w:del", "w:moveFrom"})
"""What tracked changes have taken out."""
_SCRIPTS = {"m:sub": "_", "m:sup": "^", "m:lim": "_"}
_BETWEEN_PARTS = {"m:oMathPara": "; ", "m:eqArr": "; ", "m:m": "; ", "m:mr": ", ", "m:func": " "}
_SYMBOL_FONT = str.maketrans(
    ascii_lowercase + ascii_uppercase + "\xa3\xa5\xae\xb3\xb4\xb8\xb9\xbb",
    "αβχδεφγηιϕκλμνοπθρστυϖωξψζ" + "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ" + "≤∞→≥×÷≠≈",
)
_SAME_IN_SYMBOL_FONT = "0123456789!#%&()+,-./:;<=>?[]_{|}°±"


def equation_text(element: Element) -> str:
    """An equation, or a part of one, on one line."""
    name = name_of(element)
    if name in DELETED:
        return ""
    if name in ("m:t", "w:t"):
        return element.text or ""
    parts = [(name_of(child), equation_text(child)) for child in element if not name_of(child).endswith("Pr")]
    named = dict(parts)
    texts = [text for _, text in parts if text]
    settings = properties(element, f"{name}Pr")
    if not texts:
        return ""
    if name in _SCRIPTS:
        return _SCRIPTS[name] + _grouped("".join(texts))
    if name == "m:f":
        return "/".join(map(_grouped, texts))
    if name == "m:rad":
        return f"{_degree(named.get('m:deg', ''))}√{_grouped(named.get('m:e', ''))}"
    if name == "m:d":
        inner = settings.get("m:sepChr", "|").join(texts)
        return settings.get("m:begChr", "(") + inner + settings.get("m:endChr", ")")
    if name == "m:nary":
        limits = named.get("m:sub", "") + named.get("m:sup", "")
        return f"{settings.get('m:chr', '∫')}{limits} {named.get('m:e', '')}"
    if name == "m:acc":
        return "".join(texts) + settings.get("m:chr", "\N{COMBINING CIRCUMFLEX ACCENT}")
    return _BETWEEN_PARTS.get(name, "").join(texts)


def _grouped(text: str) -> str:
    if len(text) == 1 or text.isalnum():
        return text
    return f"({text})"


def _degree(text: str) -> str:
    return text.translate(str.maketrans("0123456789n", "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ"))


def symbol_text(symbol: Element) -> str:
    """The letter or sign that a w:sym shows. Pictures, such as those of Wingdings, give nothing."""
    if attribute(symbol, "font") != "Symbol":
        return ""
    character = chr(int(attribute(symbol, "char", "0"), 16) & 0xFF)
    if ord(character) in _SYMBOL_FONT or character in _SAME_IN_SYMBOL_FONT:
        return character.translate(_SYMBOL_FONT)
    return ""
