# Two servers on one PostgreSQL, at ports 4000 and 4001. Their files are on one volume, or with STORAGE_URL in a bucket.
#   ADMIN_TOKEN=… POSTGRES_PASSWORD=… docker compose up
# docs/deployment.md says how much of this file is tested.
x-server: &server
  build: .
  restart: unless-stopped
  read_only: true
  stop_grace_period: 15s
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    ADMIN_TOKEN: ${ADMIN_TOKEN:?Choose an admin token}
    DATABASE_URL: postgresql://stillopen:${POSTGRES_PASSWORD:?Choose a password of letters and digits}@postgres/stillopen
    QUEUE_DRIVER: bullmq
    STORAGE_URL: ${STORAGE_URL:-}
    AWS_ACCESS_KEY_ID: ${AWS_ACCESS_KEY_ID:-}
    AWS_SECRET_ACCESS_KEY: ${AWS_SECRET_ACCESS_KEY:-}
    AWS_SESSION_TOKEN: ${AWS_SESSION_TOKEN:-}
    AWS_REGION: ${AWS_REGION:-}
    AWS_ENDPOINT_URL: ${AWS_ENDPOINT_URL:-}
  volumes:
    - stores:/data

services:
  first:
    <<: *server
    ports: ["127.0.0.1:4000:4000"]
  second:
    <<: *server
    ports: ["127.0.0.1:4001:4000"]
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: stillopen
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U stillopen
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  stores:
  database:
