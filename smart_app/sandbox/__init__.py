"""The local EHR and payer, for the demo and the tests. `ehr` puts them together."""
