"""The demo's patients: Synthea charts, with the orders and evidence that Synthea does not write."""

from smart_app.sandbox.patients.roster import DemoPatient, demo_patients

__all__ = ["DemoPatient", "demo_patients"]
