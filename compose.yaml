# Two servers on one PostgreSQL and one volume, at ports 4000 and 4001. Untested: this file has not been run.
#   ADMIN_TOKEN=… POSTGRES_PASSWORD=… docker compose up
x-server: &server
  build: .
  restart: unless-stopped
  stop_grace_period: 15s
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    ADMIN_TOKEN: ${ADMIN_TOKEN:?Choose an admin token}
    DATABASE_URL: postgresql://stillopen:${POSTGRES_PASSWORD:?Choose a password of letters and digits}@postgres/stillopen
    QUEUE_DRIVER: bullmq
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
