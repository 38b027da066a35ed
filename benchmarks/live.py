"""Fetching what the policy needs, against fetching and validating the whole chart."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import httpx
from fhir.resources.R4B.bundle import Bundle
from platformdirs import user_cache_path

from benchmarks.timing import medians, verdict
from smart_app.adapters.clock import today
from smart_app.adapters.documents import encode
from smart_app.adapters.ehr.client import FhirClient
from smart_app.adapters.ehr.habits import Habits
from smart_app.adapters.ehr.live_chart import LiveChart
from smart_app.adapters.ehr.transport import pool
from smart_app.adapters.policy_files import shipped_library
from smart_app.core.errors import ChartproofError
from smart_app.core.request import Request
from smart_app.desk.justify import Justified, justify
from smart_app.sandbox.hapi import running_hapi
from smart_app.sandbox.loading import first_loaded, load
from smart_app.sandbox.patients import demo_patients
from smart_app.shipped import shipped

PATIENT = "glucose-insulin"
GOAL = 5
REPLAY_GOAL = 1.5
_LARGEST_PAGE = 1000  # see hapi-config/


def report(fhir: str | None, rounds: int) -> None:
    print(f"\nLive on HAPI, patient {PATIENT}: wall time")
    if fhir:
        _compare(fhir.rstrip("/"), rounds)
        return
    config, build = shipped("hapi-config"), user_cache_path("chartproof") / "hapi"
    try:
        with (
            tempfile.TemporaryDirectory() as data,
            running_hapi(config, build, Path(data), lambda text: print(f"  {text}")) as base,
        ):
            _compare(base, rounds)
    except ChartproofError as error:
        if error.code not in ("jdk_missing", "jdk_too_old", "maven_missing"):
            raise
        print(f"  Not measured. {error.message}")


def _compare(base: str, rounds: int) -> None:
    load(base, demo_patients(first_loaded(base, today())), lambda count: None)
    library = replace(shipped_library(), demo=True)
    headers = {"Accept": "application/fhir+json", "Cache-Control": "no-cache"}

    def ours() -> Justified:
        source = LiveChart(FhirClient(base, lambda refused: None))
        justified = justify(source, Request(patient=PATIENT), library)
        encode(justified.result)
        return justified

    def everything() -> list[dict]:
        pages, url = [], f"{base}/Patient/{PATIENT}/$everything?_count={_LARGEST_PAGE}"
        while url:
            pages.append(http.get(url).raise_for_status().json())
            url = next((to["url"] for to in pages[-1]["link"] if to["relation"] == "next"), "")
        return pages

    def validated() -> list[Bundle]:
        return [Bundle.model_validate(page) for page in everything()]

    def replay() -> None:
        """As many at once as we send, but none waits for an earlier answer, and none is parsed."""
        with ThreadPoolExecutor(Habits().at_once) as threads:
            list(threads.map(lambda url: http.get(url).raise_for_status(), asked))

    with httpx.Client(headers=headers, timeout=120) as http:
        asked: list[httpx.URL] = []
        pool().event_hooks = {"request": [lambda request: asked.append(request.url)]}
        result = ours().result
        pool().event_hooks = {}
        # A read that failed would be quick.
        assert result.sentences and all(read.outcome == "complete" for read in result.reads)
        resources = sum(len(page.get("entry", ())) for page in everything())
        our_ms, replay_ms, fetch_ms, their_ms = medians(
            ours, replay, everything, validated, rounds=rounds, warm_ups=3
        )

    print(f"  {our_ms:7.0f} ms  ours: {result.decision}, {len(result.sentences)} sentences")
    print(f"  {their_ms:7.0f} ms  $everything and fhir.resources: {resources:,} resources")
    print(f"  {fetch_ms:7.0f} ms  $everything alone")
    ratio = their_ms / our_ms
    print(f"  {ratio:.1f}x faster. Goal of at least {GOAL}x: {verdict(ratio >= GOAL)}")
    print(f"  {replay_ms:7.0f} ms  a bare replay of our {len(asked)} requests")
    ratio = our_ms / replay_ms
    print(f"  {ratio:.2f}x that. Goal of at most {REPLAY_GOAL}x: {verdict(ratio <= REPLAY_GOAL)}")
