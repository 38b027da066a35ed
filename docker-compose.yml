# The demo on the official HAPI FHIR image: `docker compose up`, then open http://127.0.0.1:8001.
name: chartproof

# It guards synthetic patients, in a database that only these containers can reach.
x-database-password: &database-password
  POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-demo-only}

services:
  app:
    build: .
    command: chartproof demo --host 0.0.0.0 --fhir http://hapi:8080/fhir --no-browser
    init: true
    ports:
      - 127.0.0.1:8000:8000  # Chartproof
      - 127.0.0.1:8001:8001  # the sandbox EHR
    environment:
      CHARTPROOF_HOME: /data
    volumes:
      - chartproof:/data
    # HAPI's image has no shell to run a health check in, so the demo itself waits for it.
    depends_on:
      - hapi

  # HAPI has no login. It is not published: the sandbox's gateway is the only way in.
  hapi:
    image: hapiproject/hapi:v8.8.0-1
    environment:
      <<: *database-password
      SPRING_CONFIG_ADDITIONAL_LOCATION: file:/chartproof/application.yaml
    volumes:
      - ./hapi-config/application.yaml:/chartproof/application.yaml:ro
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:16.10-alpine
    environment:
      <<: *database-password
      POSTGRES_USER: hapi
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that runs only during first set-up answers on the socket.
      test: pg_isready --host 127.0.0.1 --username hapi
      interval: 2s
      retries: 60

volumes:
  chartproof:
  postgres:
