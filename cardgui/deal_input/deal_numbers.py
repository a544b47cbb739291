"""A deal number in typed or pasted text."""

import re

from cardgui.deal_input.text import INVISIBLE, DealInputError, quoted
from cardgui.model.core.deals import DEAL_DIGITS
from cardgui.words import deal_input as say

_LABEL = re.compile(r"(deal\s*(number|no\.?)?\s*:?\s*)?#?\s*", re.IGNORECASE)
_NUMBER = re.compile(
    r"\d+|\d{1,3}([\s'’_]\d{3})+|[1-9]\d{0,2}(,\d{3})+"
    r"|[1-9]\d{0,2}(\.\d{3}){2,}"  # With one point alone, 1.234 is a fraction.
)


def parse_deal_number(text: str) -> int:
    """The number in text such as "Deal #1,234". Anything else raises DealInputError."""
    text = re.sub(f"[{INVISIBLE}]", "", text).strip()
    number = _LABEL.sub("", text, count=1)
    digits = re.sub(r"\D", "", number).lstrip("0")
    if not _NUMBER.fullmatch(number):
        fault = say.NOT_A_NUMBER(text=quoted(text)) if text else say.NO_NUMBER()
    elif len(digits) > DEAL_DIGITS:
        fault = say.NUMBER_TOO_LONG(text=quoted(text))
    else:
        return int(digits or "0")
    raise DealInputError(say.NUMBER_ADVICE(fault=fault, digits=DEAL_DIGITS))
