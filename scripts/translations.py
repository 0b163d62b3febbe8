#!/usr/bin/env python3
"""Keeps translations/*.ts in step with the sources, or checks that they are.

`update` adds new strings as unfinished and drops those that are gone. `check` fails unless every
string has a translation with the same placeholders.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ["core", "gpu", "widgets"]
# The core's tr() cannot know the class that calls it, so all strings share one context.
CONTEXT = "Edgewise"
CREDIT = "Model-translated, and not reviewed by a native speaker."

# How many forms a message about a number of things has in each language.
PLURAL_FORMS = {"de": 2, "zh_CN": 1}

# A string, and the comment that tells two meanings of it apart. For tr_count(), the comment is the
# English plural.
Key = tuple[str, str]
# One text, or one for each plural form. An unfinished translation has none.
Translations = dict[Key, list[str]]


def is_counted(key: Key) -> bool:
    return "%1" in key[1]


def language_of(file: Path) -> str:
    return file.stem.removeprefix("edgewise_")


def key_of(message: ET.Element) -> Key:
    return message.findtext("source", ""), message.findtext("comment", "")


def extract() -> dict[Key, str]:
    """Every string of the sources, with the first file that has it."""
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        options = ["-silent", "-locations", "absolute", "-extensions", "cpp,h,cu,cuh"]
        options += ["-tr-function-alias", "tr+=tr_count"]
        # It warns of every class that is no QObject.
        subprocess.run(
            [lupdate, *options, *SOURCES, "-ts", found], cwd=ROOT, check=True, capture_output=True
        )
        files: dict[Key, str] = {}
        for message in ET.parse(found).iter("message"):
            for location in message.iter("location"):
                path = (found.parent / location.attrib["filename"]).resolve()
                name = path.relative_to(ROOT).as_posix()
                files[key_of(message)] = min(name, files.get(key_of(message), name))
    return files


def read(file: Path) -> Translations:
    return {
        key_of(message): [
            form.text or ""
            for form in translation.findall("numerusform") or [translation]
            if not translation.get("type")
        ]
        for message in ET.parse(file).iter("message")
        for translation in message.iter("translation")
    }


def write(file: Path, strings: dict[Key, str], translations: Translations) -> None:
    root = ET.Element("TS", version="2.1", language=language_of(file))
    ET.SubElement(root, "extra-credit").text = CREDIT
    context = ET.SubElement(root, "context")
    ET.SubElement(context, "name").text = CONTEXT
    for key in sorted(strings, key=lambda key: (strings[key], key)):
        message = ET.SubElement(context, "message")
        ET.SubElement(message, "location", filename=f"../{strings[key]}")
        ET.SubElement(message, "source").text = key[0]
        if key[1]:
            ET.SubElement(message, "comment").text = key[1]
        translation = ET.SubElement(message, "translation")
        if is_counted(key):
            message.set("numerus", "yes")
        for text in translations.get(key, []):
            form = ET.SubElement(translation, "numerusform") if is_counted(key) else translation
            form.text = text
        if not translations.get(key):
            translation.set("type", "unfinished")
    ET.indent(root)
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    file.write_text(header + ET.tostring(root, encoding="unicode") + "\n", encoding="utf-8")


def verbatim_parts(text: str) -> set[str]:
    """Placeholders and flags."""
    return set(re.findall(r"%\d|--[a-z]+(?:[-_][a-z]+)*", text))


def faults(strings: dict[Key, str], translations: Translations, plural_forms: int) -> list[str]:
    found = [f"no longer used: {key[0]!r}" for key in translations if key not in strings]
    for key, file in strings.items():
        texts = translations.get(key, [])
        if len(texts) != (plural_forms if is_counted(key) else 1) or not all(texts):
            found.append(f"untranslated, in {file}: {key[0]!r}")
        elif any(verbatim_parts(key[0]) != verbatim_parts(text) for text in texts):
            found.append(f"placeholders or flags differ: {key[0]!r}")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check"])
    action = parser.parse_args().action
    strings = extract()
    failed = False
    for file in sorted((ROOT / "translations").glob("edgewise_*.ts")):
        if action == "update":
            write(file, strings, read(file))
            continue
        for fault in faults(strings, read(file), PLURAL_FORMS[language_of(file)]):
            print(f"{file.name}: {fault}", file=sys.stderr)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
