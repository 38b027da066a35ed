# The hosted SMART launcher. Anyone can log in there as anyone: it is for the demo only.
id: smart-launcher
name: SMART launcher
fhir_base: https://launch.smarthealthit.org/v/r4/fhir
client_id: chartproof
standalone: false  # its standalone launches use another base URL for each simulation
frame_ancestors: [https://launch.smarthealthit.org]
