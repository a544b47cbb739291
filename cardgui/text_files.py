"""Reading a small text file, whichever program saved it."""

import codecs
import os
import re
import stat

LARGEST_FILE = 1024 * 1024

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Not Escape, which text copied from a terminal can hold: its line and word are worth naming.
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_DOS_END_OF_FILE = "\x1a"
# "surrogateescape" leaves a marker for each byte that is not UTF-8. These are their meanings
# in the Western Windows code page. Other code pages come out wrong, which harms no comment.
_STRAY_BYTES = {
    ord(byte.decode("utf-8", "surrogateescape")): byte.decode("cp1252", "replace")
    for byte in (bytes([value]) for value in range(0x80, 0x100))
}


class UnreadableFileError(Exception):
    """Its text is the cause, as a clause: 'it is a folder'."""


def read_text(path: str | os.PathLike[str]) -> str:
    text = _decode(_read_bytes(path)).removesuffix(_DOS_END_OF_FILE)
    if _CONTROL_CHARACTER.search(text):
        raise UnreadableFileError("it is a binary file, not text. Save it as plain text or CSV")
    return text


def _read_bytes(path: str | os.PathLike[str]) -> bytes:
    try:
        # Look before opening: opening a pipe waits for a writer, and a device may never end.
        mode = os.stat(path).st_mode
        if stat.S_ISDIR(mode):
            raise UnreadableFileError("it is a folder, not a file")
        if not stat.S_ISREG(mode):
            raise UnreadableFileError("it is a pipe or a device, not an ordinary file")
        with open(path, "rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise UnreadableFileError("there is no such file") from error
    except OSError as error:
        raise UnreadableFileError(f"it cannot be read ({error.strerror})") from error
    if len(data) > LARGEST_FILE:
        raise UnreadableFileError("it is larger than 1 MB")
    return data


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # UTF-16 without a mark: in mostly Latin text, every other byte is zero.
    for encoding, high_bytes in ("utf-16-le", data[1::2]), ("utf-16-be", data[::2]):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return data.decode(encoding, "replace")
    return data.decode("utf-8-sig", "surrogateescape").translate(_STRAY_BYTES)
