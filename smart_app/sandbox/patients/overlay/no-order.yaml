scenario: Obesity and hypertension, Medicare, no order. Try the chart against any policy.
resources:
  coverage: {<<: *medicare, subscriberId: 3RA6MX1GP47}
