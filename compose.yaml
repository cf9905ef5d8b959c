# Two nodes behind nginx: POSTGRES_PASSWORD=letters-and-digits docker compose up --build
# More settings for the nodes go in durak.env, one DURAK_NAME=value a line.
name: durak

x-node: &node
  build: .
  restart: unless-stopped
  env_file:
    - path: durak.env
      required: false
  environment:
    DURAK_DATABASE_URL: postgresql://durak:${POSTGRES_PASSWORD:?choose a password of letters and digits}@postgres/durak
    DURAK_BROADCAST_URL: redis://redis
    # The nodes publish no port, so requests come only through the proxy.
    DURAK_TRUSTED_PROXIES: "*"
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  node-1: *node
  node-2: *node

  proxy:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports:
      - "${PORT:-8000}:8000"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      # nginx looks the nodes up as it starts, so it restarts with them.
      node-1: { condition: service_healthy, restart: true }
      node-2: { condition: service_healthy, restart: true }

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: durak
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password of letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=durak"]
      interval: 2s
      retries: 30

  redis:
    image: redis:7-bookworm
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

volumes:
  postgres:
