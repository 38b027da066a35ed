from datetime import timedelta

from smart_app.adapters.clock import today
from smart_app.core.chart.dates import day_in_words


def day(ahead):
    return str(today() + timedelta(ahead))


def in_words(ahead):
    return day_in_words(today() + timedelta(ahead))


def track(tab):
    return tab.follow("Tracking", ".tabs")


def state(tab):
    return tab.text("#standing")
