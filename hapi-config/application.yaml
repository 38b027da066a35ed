# For the official HAPI image in docker-compose.yml, laid over that image's own defaults.
# The launcher in src/ makes the same choices.
spring:
  datasource:
    url: jdbc:postgresql://postgres:5432/hapi
    username: hapi
    password: ${POSTGRES_PASSWORD}
    driver-class-name: org.postgresql.Driver
  jpa:
    properties:
      hibernate:
        dialect: ca.uhn.fhir.jpa.model.dialect.HapiFhirPostgresDialect
        search:
          enabled: false

hapi:
  fhir:
    fhir_version: R4
    default_encoding: JSON
    default_pretty_print: false
    default_page_size: 20
    max_page_size: 1000
    # One demo order points at a missing patient, and a cited resource must be deletable.
    enforce_referential_integrity_on_write: false
    enforce_referential_integrity_on_delete: false
    # By default a corrected chart would look unchanged for a minute.
    reuse_cached_search_results_millis: 0
    # With the image's own list, $everything ends without a word after about 2,000 resources.
    search_prefetch_thresholds: 13,503,2003,1000003,-1

logging:
  level:
    root: warn
