"""The simulated payer's benefits, as the segments of a 271. Every figure is made up."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

PAYER_IDS = {
    "Example Commercial Health": "SIM01",
    "Example Medicare Advantage": "SIM02",
    "Medicare": "SIM03",
    "Lakeshore Mutual": "SIM04",
    "Meridian": "SIM05",
}


class _Plan(NamedTuple):
    deductible: int = 1500
    deductible_left: int = 400
    cap: int = 6000
    cap_left: int = 4900
    share: str = ".2"
    authorization: str = "Y"  # EB11
    ended: bool = False
    carved_out: bool = False


_MEDICARE = _Plan(deductible=280, deductible_left=80, cap=8000, cap_left=7800, authorization="N")
_BY_PATIENT = {
    "carve-out": _Plan(8500, 8500, 9000, 9000, ".1", carved_out=True),
    "knee-notes": _MEDICARE._replace(authorization="Y"),  # the tutorial goes on to request it
    "knee-wrong-side": _Plan(ended=True),
    "cpap": _MEDICARE._replace(authorization=""),
}


def benefits(
    patient: str, payer_id: str, types: Sequence[str], code: str, today: date
) -> list[str]:
    plan = _BY_PATIENT.get(patient, _MEDICARE if payer_id == PAYER_IDS["Medicare"] else _Plan())
    # A plan year that moves with the clock, so that the demo is the same on every day.
    first = today - timedelta(2 if plan.carved_out else 120)
    last = today - timedelta(20) if plan.ended else first + timedelta(364)
    lines = [
        f"DTP*291*RD8*{first:%Y%m%d}-{last:%Y%m%d}",
        f"EB*{6 if plan.ended else 1}*IND*30**SIMULATED PLAN",
        "MSG*SIMULATED PAYER. THESE BENEFITS ARE MADE UP",
    ]
    if plan.ended:
        return lines
    lines += [
        f"EB*C*IND*30***25*{plan.deductible}*****Y",
        f"EB*C*IND*30***29*{plan.deductible_left}*****Y",
        f"EB*G*IND*30***25*{plan.cap}*****Y",
        f"EB*G*IND*30***29*{plan.cap_left}*****Y",
    ]
    for type_ in (type_ for type_ in types if type_ != "30"):
        flag = "N" if type_ == "98" else plan.authorization
        lines += [
            f"EB*1*IND*{type_}********{flag}*Y",
            f"EB*A*IND*{type_}*****{plan.share}****Y",
            f"EB*B*IND*{type_}***27*0*****Y",
        ]
    if "98" in types:
        return lines
    if code and plan.authorization:
        lines.append(f"EB*1*IND*********{plan.authorization}*Y*HC:{code}")
    if plan.carved_out:
        lines += [
            "EB*B*IND*98***27*250****N*Y",  # the figure in the brochure, which is not for surgery
            "EB*CB*IND*2**SURGICAL CARVE-OUT******Y*Y",
            "MSG*SURGERY HAS ITS OWN RULES. PRECERTIFICATION BY EXAMPLE SPINE REVIEW IS REQUIRED",
        ]
    return lines
