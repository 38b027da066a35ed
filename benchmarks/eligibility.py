"""Reading and judging a 271: against x12sdk's parsing alone, and as the file grows."""

from functools import partial
from importlib.util import find_spec

from benchmarks.timing import medians, verdict
from smart_app.desk.eligibility.reading import read, read_question
from tests.eligibility.answers import answer

SIZES = (10, 100, 1_000)
_QUESTION = read_question({"service_type": "2", "allowed": "10000", "network": "in"})


def report(rounds: int) -> None:
    print("\nReading and judging a 271: ms")
    usual = answer().replace("ST*271*0001", "ST*271*0001*005010X279A1")
    if find_spec("x12sdk"):
        from x12sdk.io import X12ModelReader

        def parse() -> object:
            with X12ModelReader(usual) as reader:
                return list(reader.models())

        ours, theirs = medians(partial(read, usual.encode(), _QUESTION), parse, rounds=rounds)
        print(f"  One patient {ours:.2f}, x12sdk's parsing {theirs:.2f}: {verdict(ours < theirs)}")
    else:
        print("  Not compared with x12sdk, which is missing: pip install '.[bench]'")
    jobs = [partial(read, answer(patients=size).encode(), _QUESTION) for size in SIZES]
    each = [ms / size for ms, size in zip(medians(*jobs, rounds=rounds), SIZES, strict=True)]
    for size, ms in zip(SIZES, each, strict=True):
        print(f"  {size:>5,} patients: {ms:.3f} each")
    print(f"  Linear, within a factor of 2: {verdict(each[-1] <= 2 * each[0])}")
