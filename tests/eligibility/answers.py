"""Made-up 271s. PLAIN clears surgery, and each test changes one thing in it."""

ACTIVE = "EB*1*IND*30*PR*SILVER"
FREE = "EB*1*IND*2********N*Y"
COPAY = "EB*B*IND*2***27*250*****Y"
SHARE = "EB*A*IND*2*****.2****Y"
DEDUCTIBLE = "EB*C*IND*30***29*500*****Y"
CAP = "EB*G*IND*30***29*6000*****Y"
PLAIN = ("DTP*291*RD8*20260101-20261231", ACTIVE, FREE, COPAY, SHARE, DEDUCTIBLE, CAP)


def envelope(*body, kind="271"):
    segments = [
        "ISA*00*          *00*          *ZZ*PAYER          *ZZ*CLINIC         "
        "*261021*1200*^*00501*000000007*0*P*:",
        "GS*HB*PAYER*CLINIC*20261021*1200*7*X*005010X279A1",
        *(f"ST*{kind}*0001", *body, f"SE*{len(body) + 2}*0001"),
        *("GE*1*7", "IEA*1*000000007"),
    ]
    return "~".join(segments) + "~"


def answer(lines=PLAIN, patients=1):
    body = ["BHT*0022*11*R1*20261021*1200", "HL*1**20*1", "NM1*PR*2*HARBOUR*****PI*H1"]
    body += ["HL*2*1*21*1", "NM1*1P*2*CLINIC*****XX*1234567893"]
    for number in range(3, 3 + patients):
        body += [f"HL*{number}*2*22*0", f"NM1*IL*1*OKAFOR*ADA****MI*M{number}", *lines]
    return envelope(*body)


def plus(*lines):
    return (*PLAIN, *lines)


def swap(old, *new):
    place = PLAIN.index(old)
    return (*PLAIN[:place], *new, *PLAIN[place + 1 :])
