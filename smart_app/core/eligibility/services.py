"""The X12 service types that suit a procedure code."""

# The first range that holds the code. Each is (first, last, service types).
_RANGES = (
    ("00100", "01999", ("7",)),  # anesthesia
    ("10004", "69990", ("2",)),  # surgery
    ("70336", "70336", ("62",)),  # MRI and CT
    ("70450", "70498", ("62",)),
    ("70540", "70559", ("62",)),
    ("71250", "71275", ("62",)),
    ("71550", "71555", ("62",)),
    ("72125", "72159", ("62",)),
    ("72191", "72198", ("62",)),
    ("73200", "73225", ("62",)),
    ("73700", "73725", ("62",)),
    ("74150", "74185", ("62",)),
    ("75557", "75574", ("62",)),
    ("77046", "77049", ("62",)),
    ("77261", "77799", ("6",)),  # radiation therapy
    ("70010", "79999", ("4",)),  # other imaging
    ("80047", "89398", ("5",)),  # laboratory
    ("90785", "90899", ("MH",)),
    ("90935", "90999", ("76",)),  # dialysis
    ("93000", "96020", ("73",)),  # diagnostic medicine
    ("96401", "96549", ("78",)),  # chemotherapy
    ("97165", "97168", ("AD",)),  # occupational therapy
    ("97010", "97799", ("PT",)),
    ("98940", "98943", ("33",)),  # chiropractic
    ("99202", "99215", ("98",)),  # office visit
    ("99242", "99245", ("98",)),
    ("99281", "99285", ("86",)),  # emergency
    ("A4206", "A9999", ("DM",)),  # equipment and its supplies
    ("E0100", "E8002", ("DM",)),
    ("K0001", "K0900", ("DM",)),
    ("L0112", "L9900", ("75",)),  # prosthetics and orthotics
)
_MEDICAL_CARE = ("1",)


def service_types_for(code: str) -> tuple[str, ...]:
    """The chart does not say where a service is done, so no type for a facility is guessed."""
    if not code[1:].isdigit():
        return _MEDICAL_CARE
    return next((types for first, last, types in _RANGES if first <= code <= last), _MEDICAL_CARE)
