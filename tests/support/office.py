"""Small PDF and Word files."""

import io
import zipfile

import docx
from docx.oxml.parser import parse_xml

FONTS = {"plain": "Helvetica", "bold": "Helvetica-Bold", "code": "Courier"}
NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def line(text, y, x=72, size=11, font="plain"):
    escaped = text.replace("(", r"\(").replace(")", r"\)")
    return f"BT /{font} {size} Tf {x} {y} Td ({escaped}) Tj ET"


def lines(*texts, y=700, **options):
    return "\n".join(line(text, y - 14 * number, **options) for number, text in enumerate(texts))


def pdf(*pages, trailer=""):
    """Each page is a list of what `line` and `lines` give."""
    fonts = " ".join(
        f"/{name} << /Type /Font /Subtype /Type1 /BaseFont /{font} /Encoding /WinAnsiEncoding >>"
        for name, font in FONTS.items()
    )
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"]
    for page in pages:
        content = "\n".join(page)
        resources = f"/Resources << /Font << {fonts} >> >> /Contents {len(objects) + 2} 0 R"
        objects.append(f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] {resources} >>")
        objects.append(f"<< /Length {len(content)} >>\nstream\n{content}\nendstream")
    text = "%PDF-1.4\n"
    table = "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    text += f"xref\n0 {size}\n{table}trailer\n<< /Size {size} /Root 1 0 R {trailer} >>\nstartxref\n{len(text)}\n%%EOF\n"
    return text.encode("cp1252")


def encrypted_pdf():
    secret = f"<{'ab' * 32}>"
    trailer = f"/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O {secret} /U {secret} >>"
    return pdf([line("A secret stands here.", 700)], trailer=trailer)


def word(*paragraphs):
    document = docx.Document()
    for text in paragraphs:
        document.add_paragraph(text)
    return saved(document)


def saved(document):
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


def element(tag, inner):
    return parse_xml(f"<w:{tag} {NAMESPACE}>{inner}</w:{tag}>")


TRANSITIONAL = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
}
STRICT = {
    "w": "http://purl.oclc.org/ooxml/wordprocessingml/main",
    "m": "http://purl.oclc.org/ooxml/officeDocument/math",
    "r": "http://purl.oclc.org/ooxml/officeDocument/relationships",
}
_OF_BOTH = {
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "o": "urn:schemas-microsoft-com:office:office",
}


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, style=None):
    properties = f'<w:pStyle w:val="{style}"/>' if style else ""
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def package(body, namespaces=TRANSITIONAL, links=(), files=(), **parts):
    """A Word file from its XML. `parts` are such as `styles`, and each of `links` is a kind and a target."""
    declarations = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in (namespaces | _OF_BOTH).items())

    def relationships(*pairs):
        inner = "".join(
            f'<Relationship Id="r{number}" Type="{namespaces["r"]}/{kind}" Target="{target}"/>'
            for number, (kind, target) in enumerate(pairs)
        )
        namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
        return f'<Relationships xmlns="{namespace}">{inner}</Relationships>'

    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", relationships(("officeDocument", "word/document.xml")))
        own_links = [(name, f"{name}.xml") for name in parts]
        archive.writestr("word/_rels/document.xml.rels", relationships(*links, *own_links))
        for name, inner in {"document": f"<w:body>{body}</w:body>", **parts}.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {declarations}>{inner}</w:{name}>")
        for name, data in files:
            archive.writestr(name, data)
    return content.getvalue()
