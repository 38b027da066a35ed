FROM python:3.11-slim-bookworm

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir -c constraints.txt .

# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --create-home --uid 1000 chartproof && install -d -o chartproof -m 700 /data
USER chartproof
WORKDIR /data
ENV CHARTPROOF_HOME=/data PYTHONUNBUFFERED=1

EXPOSE 8000 8001
CMD ["chartproof", "demo", "--host", "0.0.0.0", "--no-browser"]
