from datetime import date, timedelta

HEADER = "id,payer,code,decided,outcome,reason,documents"


def history(*cases, payer="Acme Health", code="27447", start=1):
    """Each case is its outcome and then its documents, as words. Each is a day after the last."""
    lines = [HEADER]
    for number, case in enumerate(cases, start):
        outcome, *documents = case.split()
        day = date(2026, 1, 1) + timedelta(number)
        lines.append(f"c{number},{payer},{code},{day},{outcome},,{'|'.join(documents)}")
    return "\n".join(lines) + "\n"


def load(chartproof, text, *options):
    return chartproof("outcomes", "import", chartproof.file(text, "h.csv"), *options, "--json")


def advise(chartproof, *documents, payer="acme health", code="27447", options=()):
    held = [part for name in documents for part in ("--document", name)]
    asked = "--payer", payer, "--code", code, *held, *options
    ran = chartproof("outcomes", "advise", *asked, "--json")
    assert ran.status == 0, ran.out
    return ran.json


def patterns(advice):
    return [" ".join([p["document"], p["when"], p["strength"]]) for p in advice["patterns"]]


def register(home, *ehrs):
    (home / "launch").mkdir(parents=True, exist_ok=True)
    for ehr in ehrs:
        text = f"id: {ehr}\nname: {ehr}\nfhir_base: https://{ehr}.invalid/fhir\nclient_id: c\n"
        (home / "launch" / f"{ehr}.yaml").write_text(text)
