FROM python:3.11-slim-bookworm

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir -c constraints.txt '.[postgresql,redis]'

# For a language model, and the masking that it needs: --build-arg WITH_MODEL=1
ARG WITH_MODEL=
RUN if [ -n "$WITH_MODEL" ]; then \
      pip install --no-cache-dir -c constraints.txt '.[model]' && python scripts/install_name_model.py; \
    fi

# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --create-home --uid 1000 chartproof && install -d -o chartproof -m 700 /data
USER chartproof
WORKDIR /data
ENV CHARTPROOF_HOME=/data PYTHONUNBUFFERED=1

EXPOSE 8000 8001
CMD ["chartproof", "demo", "--host", "0.0.0.0", "--no-browser"]
